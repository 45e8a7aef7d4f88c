// The colours and the icons of filled maps.
import { dimmed, rgb } from '../draw/color.ts';
import { Texture, texture } from './textures.ts';

export const MAP_SIZE = 128;

/** In the order of their ids. The first is clear. */
const BASES = `
  000000 7fb238 f7e9a3 c7c7c7 ff0000 a0a0ff a7a7a7 007c00 ffffff a4a8b8 976d4d 707070 4040ff 8f7748 fffcf5 d87f33
  b24cd8 6699d8 e5e533 7fcc19 f27fa5 4c4c4c 999999 4c7f99 7f3fb2 334cb2 664c33 667f33 993333 191919 faee4d 5cdbd5
  4a80ff 00d93a 815631 700200 d1b1a1 9f5224 95576c 706c8a ba8524 677535 a04d4e 392923 876b62 575c5c 7a4958 4c3e5c
  4c3223 4c522a 8e3c2e 251610 bd3031 943f61 5c191d 167e86 3a8e8c 562c3e 14b485 646464 d8af93 7fa796`
  .trim()
  .split(/\s+/)
  .map((digits) => rgb(`#${digits}`));
const SHADES = [180, 220, 255, 135];

export function mapTexture(pixels: Uint8Array) {
  const data = new Uint8Array(4 * pixels.length);
  pixels.forEach((id, index) => {
    if (id >= SHADES.length) data.set([...dimmed(BASES[id >> 2], SHADES[id & 3]).map(Math.round), 255], 4 * index);
  });
  return new Texture(MAP_SIZE, MAP_SIZE, data);
}

const RENAMED: Record<string, string> = { mansion: 'woodland_mansion', monument: 'ocean_monument' };

export const iconTexture = (icon: string) =>
  texture(`map/decorations/${RENAMED[icon] ?? icon.replace(/^(banner|village)_(.*)/, '$2_$1')}`);

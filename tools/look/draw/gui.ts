import { mat4 } from 'gl-matrix';
import { itemModel } from '../assets/item-models.ts';
import { MISSING_TEXTURE, type Texture, texture, WHITE_TEXTURE } from '../assets/textures.ts';
import type { Item } from '../frame.ts';
import { BLACK, dimmed, type Rgb, WHITE } from './color.ts';
import { normalOf, placement, product, radians, rectangle, transformed } from './geometry.ts';
import type { Paint, Surface } from './surface.ts';
import { drawLine, type Line, plainLine, type TextPaint, widthOf } from './text.ts';

const ITEM_SIZE = 16;
const GLINT = { veil: [0.6, 0.3, 1] as Rgb, veilShare: 0.25 };

/** Draws on the screen in the GUI's pixels, each of which is `scale` real ones wide. */
export class Gui {
  readonly width: number;
  readonly height: number;
  readonly #matrix: mat4;

  constructor(
    readonly surface: Surface,
    readonly scale: number,
    readonly standIns: Set<string>,
  ) {
    this.width = Math.ceil(surface.width / scale);
    this.height = Math.ceil(surface.height / scale);
    this.#matrix = mat4.fromScaling(mat4.create(), [scale, scale, 1]);
  }

  fill(left: number, top: number, width: number, height: number, opacity: number, color = BLACK) {
    this.surface.draw(rectangle(left, top, left + width, top + height, WHITE_TEXTURE), this.#matrix, {
      color,
      opacity,
      depth: 'none',
    });
  }

  /** `part` is the left, top, width and height of what is drawn of an image under `gui/`. */
  image(name: string, left: number, top: number, part?: number[], paint?: Paint) {
    const image = texture(`gui/${name}`);
    const [x, y, width, height] = part ?? [0, 0, image.width, image.height];
    const uvs = [x / image.width, y / image.height, (x + width) / image.width, (y + height) / image.height];
    const quad = rectangle(left, top, left + width, top + height, image, uvs as [number, number, number, number]);
    this.surface.draw(quad, this.#matrix, { depth: 'none', ...paint });
  }

  /** Draws an image round its middle, turned clockwise by `degrees`. */
  square(image: Texture, x: number, y: number, side: number, degrees = 0) {
    const matrix = product(this.#matrix, placement({ x, y, z: 0 }, 0, 0, side / 2));
    this.surface.draw(rectangle(-1, -1, 1, 1, image), mat4.rotateZ(matrix, matrix, radians(degrees)), {
      depth: 'none',
    });
  }

  text(line: Line, left: number, top: number, paint?: TextPaint, size = 1) {
    const matrix = product(this.#matrix, placement({ x: left, y: top, z: 0 }, 0, 0, size));
    drawLine(this.surface, matrix, line, 0, 0, { shadow: true, depth: 'none', ...paint });
  }

  centredText(line: Line, top: number, opacity = 1, size = 1) {
    this.text(line, (this.width >> 1) - size * (widthOf(line) >> 1), top, { opacity }, size);
  }

  item(item: Item | null, left: number, top: number) {
    if (!item) return;
    const { quads, flat } = itemModel(item);
    if (quads[0]?.texture === MISSING_TEXTURE) this.standIns.add(`item ${item.type}`);
    const tilt = flat
      ? mat4.create()
      : product(mat4.fromXRotation(mat4.create(), radians(30)), placement({ x: 0, y: 0, z: 0 }, -225, 0, 0.625));
    const centre = placement({ x: left + ITEM_SIZE / 2, y: top + ITEM_SIZE / 2, z: 0 });
    const matrix = mat4.scale(mat4.create(), product(this.#matrix, centre), [ITEM_SIZE, -ITEM_SIZE, 1]);
    const glints = item.components.enchantment_glint_override === true;
    for (const quad of transformed(flat ? quads.slice(0, 1) : quads, tilt).sort(
      (a, b) => a.points[2] + a.points[8] - b.points[2] - b.points[8],
    )) {
      const [x, y] = normalOf(quad);
      const color = dimmed(quad.tint ?? WHITE, flat || y > 0.5 ? 1 : x < 0 ? 0.75 : 0.5);
      this.surface.draw(quad, matrix, { color, depth: 'none', oneSided: true, ...(glints && GLINT) });
    }
    const count = plainLine(`${item.count}`);
    if (item.count > 1) this.text(count, left + 17 - widthOf(count), top + 9);
  }
}

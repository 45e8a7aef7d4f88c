import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { UsageError } from '../options.ts';
import type { Scene } from '../play/stage.ts';
import { behemoth } from './behemoth.ts';
import { bunny } from './bunny.ts';
import { daily } from './daily.ts';
import { hub } from './hub.ts';
import { level } from './level.ts';
import { refuge } from './refuge.ts';
import { versus } from './versus.ts';

const SCENES = new Map<string, Scene>(Object.entries({ hub, bunny, behemoth, daily, versus, refuge }));

/** A name that is neither a scene nor a file is taken for a level of EternalTD. */
export async function findScene(name: string): Promise<Scene> {
  if (!/\.m?[jt]s$/.test(name)) return SCENES.get(name) ?? level;
  if (!existsSync(name)) throw new UsageError(`${name} does not exist.`);
  const module = await import(pathToFileURL(name).href);
  // Outside a package of modules, the file is compiled to CommonJS, which wraps its exports once more.
  const scene = module.default?.default ?? module.default;
  if (typeof scene !== 'function') throw new UsageError(`${name} must export a function as its default.`);
  return scene;
}

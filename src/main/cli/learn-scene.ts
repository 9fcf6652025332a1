/** The part of `learn` that reads a MagicaVoxel scene. */
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import { UNINTERRUPTED } from '../../core/checkpoint';
import { within } from '../../core/errors';
import { readScene } from '../../core/formats/vox/read';
import { learnScene } from '../../core/scenes/learn-scene';
import { addSceneExample, describeScene } from '../../core/scenes/scene-example';
import type { SceneExample } from '../../core/scenes/scene-example';
import type { SceneCut } from '../../core/models/scene-cut';
import { DiskSources } from '../files/source-files';
import { readAsSaved } from './in-file';
import { refuseToOverwrite } from './out-file';
import { report } from './output';

export interface SceneOptions {
  readonly cell?: Pick<SceneCut, 'side' | 'height'>;
  readonly offset?: Pick<SceneCut, 'x' | 'y' | 'z'>;
}

export const SCENE_FLAGS = ['cell', 'offset'] as const;

export function addSceneOptions(command: Command): Command {
  return command
    .option(
      '--cell <size>',
      '.vox: a cell in voxels, as 8 or 8x8x4 (default: worked out)',
      parseCell,
    )
    .option(
      '--offset <x,y,z>',
      '.vox: where a cell begins, east, south and up (default: worked out)',
      parseOffset,
    );
}

function parseCell(text: string): SceneOptions['cell'] {
  const [, side, height = side] = /^([1-9]\d*)(?:x\1x([1-9]\d*))?$/.exec(text) ?? [];
  if (!side) throw new InvalidArgumentError('It must be like 8 or 8x8x4, and square from above.');
  return { side: Number(side), height: Number(height) };
}

function parseOffset(text: string): SceneOptions['offset'] {
  if (!/^\d{1,4},\d{1,4},\d{1,4}$/.test(text))
    throw new InvalidArgumentError('It must be like 2,0,1.');
  const [x, y, z] = text.split(',').map(Number);
  return { x, y, z };
}

/** With `with`, nothing is learned yet: the scene only becomes an example of that tileset. */
export function takeScene(
  source: string,
  options: SceneOptions & { with?: string; out: string },
): SceneExample {
  if (options.with !== undefined) refuseToOverwrite(options.with, options.out);
  const target = options.with === undefined ? undefined : readAsSaved(options.with);
  const file = new DiskSources().file(source);
  const read = within(source, () => readScene(file.stem, file.bytes()));
  // A noted offset is of the noted cell.
  const scene = { ...read, cut: { ...(options.cell ?? read.cut), ...options.offset } };
  const taken = within(source, () =>
    target ? addSceneExample(target, scene, UNINTERRUPTED) : learnScene(scene, UNINTERRUPTED),
  );
  report(`${source}: ${describeScene(taken)}`);
  return taken;
}

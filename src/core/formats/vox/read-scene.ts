import type { VoxelScene } from '../../models/scene-cut';
import { notedCells } from './cell-note';
import { readVox } from './read';

/** A whole file, to be cut into cells. */
export function readScene(name: string, bytes: Uint8Array): VoxelScene {
  const model = readVox(bytes);
  return { name, model, cut: notedCells(bytes, model) };
}

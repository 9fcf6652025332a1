/** An exported scene says in its name where its cells lie, so that it can be cut up again exactly. */
import type { SceneCut } from '../../models/scene-cut';
import type { VoxelSize } from '../../models/voxels';

const NOTE =
  /tilewright-export cells (\d+) (\d+) at (-?\d{1,9}) (-?\d{1,9}) (-?\d{1,9}) of (\d+) (\d+) (\d+)/;

/** `cut` and `size` are of the box round the scene's objects. */
export function nameWithCells({ side, height, x, y, z }: SceneCut, size: VoxelSize): string {
  const sides = [size.width, size.height, size.levels].join(' ');
  return `tilewright-export cells ${side} ${height} at ${x} ${y} ${z} of ${sides}`;
}

/** If the scene has grown or shrunk since, only the cell's size still holds. */
export function notedCells(bytes: Uint8Array, size: VoxelSize): Partial<SceneCut> {
  const found = NOTE.exec(latin1(bytes))?.slice(1).map(Number);
  if (!found) return {};
  const [side, height, x, y, z, ...sides] = found;
  const isSame = sides.join() === [size.width, size.height, size.levels].join();
  return { side, height, ...(isSame && { x, y, z }) };
}

function latin1(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes);
}

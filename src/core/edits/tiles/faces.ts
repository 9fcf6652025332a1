/** Edits of what a module is to the solver: the patches of its faces, and its corners. */
import type { Tileset } from '../../document/model';
import { patch } from '../../document/patch';
import { printCorners } from '../../document/tiles/corners';
import type { Side } from '../../grid/cell-type';
import { faceSide, resampledFace } from '../../grid/cube/face';
import { checkLimits, updateTile } from '../update';
import { withSegmentsFrom } from './edges';

/** `count` is each way. Each new patch takes the socket and passage of the old one at its middle. */
export function setPatchCount(
  tileset: Tileset,
  id: string,
  sides: readonly Side[],
  count: number,
): Tileset {
  const divided = updateTile(tileset, id, (old) =>
    sides
      .filter((side) => faceSide(old.edges[side]) !== count)
      .reduce(
        (tile, side) =>
          withSegmentsFrom(tile, side, resampledFace([...old.edges[side].keys()], count)),
        old,
      ),
  );
  return checkLimits(divided);
}

/** Without a mask, the module says nothing of blocks. */
export function setCorners(tileset: Tileset, id: string, mask?: number): Tileset {
  const corners = mask === undefined ? undefined : printCorners(mask);
  return updateTile(tileset, id, (tile) => patch(tile, { corners }));
}

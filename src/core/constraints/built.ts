/** Each cell takes a module whose `corners` are those that lie inside the layer's blocks. */
import { blockSitesOf } from '../document/maps/blocks';
import { EMPTY } from '../document/maps/layout';
import { patch } from '../document/patch';
import { CORNER_COUNT, CORNER_MASKS } from '../document/tiles/corners';
import { nameCell } from '../grid/names';
import { counted } from '../words';
import type { ConstraintKind } from './constraint-kind';

interface Built {
  readonly kind: 'built';
}

interface UnmetBuilt extends Built {
  readonly cells: readonly number[];
}

export const BUILT: ConstraintKind<Built, UnmetBuilt> = {
  of: ({ built }) => (built ? [{ kind: 'built' }] : []),
  keeping: (map, kept) => (kept.length > 0 ? map : patch(map, { built: undefined })),

  check(_specs, { map, variants, cells }) {
    const sites = blockSitesOf(map);
    const isBuilt = new Uint8Array(sites.pointCount * (sites.grid.levels + 1));
    for (const site of sites.sitesOf(map.built ?? [])) isBuilt[site] = 1;
    const wrong: number[] = [];
    cells.forEach((variant, cell) => {
      for (let corner = 0; corner < CORNER_COUNT && variant !== EMPTY; corner++) {
        if (((variants[variant].corners >> corner) & 1) === isBuilt[sites.siteAt(cell, corner)])
          continue;
        wrong.push(cell);
        return;
      }
    });
    return wrong.length > 0 ? [{ kind: 'built', cells: wrong }] : [];
  },

  compile: () => undefined,
  restrict(_spec, map) {
    const sites = blockSitesOf(map);
    const byMask = Array.from({ length: CORNER_MASKS }, (): number[] => []);
    sites.masksOf(sites.sitesOf(map.built ?? [])).forEach((mask, cell) => byMask[mask].push(cell));
    return byMask.flatMap((cells, mask) =>
      cells.length > 0
        ? {
            cells,
            name: `corners ${mask}`,
            allows: (variant) => !variant || variant.corners === mask,
          }
        : [],
    );
  },

  cellsOf: (spec, filled) => BUILT.check([spec], filled).flatMap(({ cells }) => cells),

  noun: 'the blocks',
  name: () => 'the blocks that were built',
  describeAim: () => 'follows the blocks',
  describeUnmet: ({ cells }, map) =>
    `does not follow the blocks in ${counted(cells.length, 'cell')}, from ${nameCell(map, cells[0])}`,
  advice: () => 'more modules for the corners of blocks',
};

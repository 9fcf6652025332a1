/** What a layer always has along a side of the map, such as ground below or a wall all round. */
import type { Side } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { SquareGrid } from '../../grid/square/square-grid';
import { fillOf, NOTHING } from './study';
import type { LayerStudy } from './study';

/** By side: the motifs that may lie along it. */
export type Borders = Readonly<Partial<Record<Side, ReadonlySet<number>>>>;

/** A door or two leave a wall a wall. */
const NEARLY_ALL = 0.85;
/** Props are absent from most lines of cells, so their absence from a border says nothing. */
const SPARSE = 0.15;

export function findBorders(study: LayerStudy, terrains: readonly string[]): Borders {
  const fill = fillOf(study);
  const entries = SQUARE.sides.flatMap((side) => {
    const along = study.grids.flatMap((grid) =>
      SquareGrid.of(grid)
        .outline(side)
        .map(({ cell }) => grid.cells[cell]),
    );
    const isMostly = (test: (motif: number) => boolean): boolean =>
      along.filter(test).length >= NEARLY_ALL * along.length;
    const isOneTerrain = [...new Set(along.map((motif) => terrains[motif]))].some((terrain) =>
      isMostly((motif) => terrains[motif] === terrain),
    );
    const isFilled = isMostly((motif) => motif !== NOTHING);
    const isKept = isFilled ? isOneTerrain || fill < NEARLY_ALL : isOneTerrain && fill > SPARSE;
    return isKept ? [[side, new Set(along)] as const] : [];
  });
  return Object.fromEntries(entries);
}

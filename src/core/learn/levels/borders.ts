/** What a layer always has along a border of the map, such as ground below or a wall all round. */
import type { Side } from '../../grid/cell-type';
import { COMPASS_BORDERS } from '../../grid/grid';
import type { BorderName } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { fillOf, NOTHING } from './study';
import type { LayerStudy } from './study';

/** By border, and then by the side that they turn to it: the motifs that may lie along it. */
export type Borders = ReadonlyMap<BorderName, Readonly<Record<Side, ReadonlySet<number>>>>;

/** A door or two leave a wall a wall. */
const NEARLY_ALL = 0.85;
/** Props are absent from most lines of cells, so their absence from a border says nothing. */
const SPARSE = 0.15;

export function findBorders(study: LayerStudy, terrains: readonly string[]): Borders {
  const fill = fillOf(study);
  const entries = COMPASS_BORDERS.flatMap((border) => {
    const outline = study.grids.flatMap((grid) =>
      gridOf(grid)
        .outline(border)
        .map(({ cell, side }) => ({ motif: grid.cells[cell], side })),
    );
    const along = outline.map(({ motif }) => motif);
    const isMostly = (test: (motif: number) => boolean): boolean =>
      along.filter(test).length >= NEARLY_ALL * along.length;
    const isOneTerrain = [...new Set(along.map((motif) => terrains[motif]))].some((terrain) =>
      isMostly((motif) => terrains[motif] === terrain),
    );
    const isFilled = isMostly((motif) => motif !== NOTHING);
    const isKept = isFilled ? isOneTerrain || fill < NEARLY_ALL : isOneTerrain && fill > SPARSE;
    const motifsOn = (side: Side): Set<number> =>
      new Set(outline.filter((it) => it.side === side).map(({ motif }) => motif));
    return isKept ? [[border, study.cellType.bySide(motifsOn)] as const] : [];
  });
  return new Map(entries);
}

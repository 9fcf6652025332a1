/** Checks a map seam by seam from the sockets and exceptions, without the solver's tables. */
import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { maskOf } from '../document/areas';
import { EMPTY } from '../document/maps/layout';
import { borderSockets, exemptCells, sidesBoundBy } from '../document/maps/presets';
import { forEachSeam } from '../document/maps/seam-visitor';
import type { Judgements, SeamVisitor } from '../document/maps/seam-visitor';
import type { MapLayer } from '../document/model';
import type { Side } from '../grid/cell-type';
import { gridOf } from '../grid/grids';
import { Memo } from '../memo';
import type { Rules } from '../rules/rules';
import { tileModelOf } from '../rules/tile-model';
import type { TileModel } from '../rules/tile-model';

type Clash = 'sockets-clash' | 'banned';

const judgements = new Memo<TileModel, Judgements<Clash>>();

/** An illegal seam, on one side of `cell`. */
export type Violation = { readonly cell: number; readonly side: Side } & (
  | { readonly cause: Clash; readonly neighbour: number }
  | { readonly cause: 'border' | 'painted' | 'corner'; readonly socket: string }
);

export function findViolations(
  rules: Rules,
  map: MapLayer,
  cells: Int32Array,
  checkpoint: Checkpoint = UNINTERRUPTED,
): Violation[] {
  const variants = rules.variants.list;
  const model = tileModelOf(rules, map);
  const violations: Violation[] = [];
  const exempt = model.patterns ? new Set() : exemptCells(rules.variants, map);

  // A game's own level is not at fault beside a blank, or where nobody has marked its art.
  const isUnjudged = (cell: number, side: Side): boolean => {
    const { isEmpty, edges } = variants[cells[cell]];
    return isEmpty || edges[side].some(({ socket }) => socket === null);
  };
  const isLevel = map.kept && map.game && !model.patterns;

  const clashes: SeamVisitor<Clash> = {
    variants: variants.length,
    judge: (near, side, far, facing) =>
      model.seamFault({ from: variants[near], side, to: variants[far], facing }),
    visit(cause, cell, side, neighbour, facing) {
      if (isLevel && (isUnjudged(cell, side) || isUnjudged(neighbour, facing))) return;
      if (!exempt.has(cell) || !exempt.has(neighbour))
        violations.push({ cell, side, neighbour, cause });
    },
  };
  forEachSeam(
    map,
    cells,
    clashes,
    checkpoint,
    judgements.of(model, [], () => ({})),
  );

  const grid = gridOf(map);
  for (const { border, socket } of borderSockets(map)) {
    for (const { cell, side } of grid.borderSides(border, maskOf(map))) {
      if (cells[cell] === EMPTY || rules.fitsBorder(variants[cells[cell]], side, socket)) continue;
      violations.push({ cell, side, socket, cause: 'border' });
    }
  }

  for (const seam of map.seams) {
    const { socket } = seam;
    for (const { side, ...place } of sidesBoundBy(map, seam)) {
      const cell = grid.indexOf(place);
      if (cells[cell] === EMPTY || rules.meetsPainted(variants[cells[cell]], side, seam)) continue;
      violations.push({ cell, side, socket, cause: seam.corner ? 'corner' : 'painted' });
    }
  }
  return violations;
}

/** The `apart` constraint: tiles with one tag keep some steps from those with another, or the same. */
import { widenedBy } from '../../document/bounds';
import { tagsNamedBy } from '../../document/maps/constraints';
import { cellsLedFrom } from '../../document/maps/presets';
import type { Apart } from '../../document/model';
import { directionsOf, neighbourTable } from '../../grid/directions';
import { gridOf } from '../../grid/grids';
import { nameCell } from '../../grid/names';
import { flagsOver } from '../../layers/stacking';
import type { Constraint } from '../../solver/constraint';
import { Nearby } from '../../solver/nearby';
import { spacingConstraint } from '../../solver/propagators/spacing';
import { cellsTagged } from '../../walks/playfield';
import { counted } from '../../words';
import type { CompileContext, ConstraintKind } from '../constraint-kind';
import { listedConstraints } from '../listed';
import { splitOptions } from '../options';
import { findClosePair } from './close-pair';
import type { ClosePair } from './close-pair';

export const APART: ConstraintKind<Apart, Apart & ClosePair> = {
  ...listedConstraints('apart'),

  check: (specs, filled) =>
    specs.flatMap((spec) => {
      const pair = findClosePair(spec, filled);
      return pair ? { ...spec, ...pair } : [];
    }),

  compile(spec, context) {
    const { tag, from = tag, min } = spec;
    if (min < 2) return undefined;
    return from === tag
      ? repelling(tag, tag, min, context)
      : [repelling(tag, from, min, context), repelling(from, tag, min, context)];
  },

  draftRule({ tag, from = tag, min }, { allNeighbours, directions }) {
    const nearby = new Nearby(allNeighbours(), directions.length);
    const nearTag = new Uint8Array(nearby.cells.length);
    const nearFrom = from === tag ? nearTag : new Uint8Array(nearTag.length);
    const mark = (flags: Uint8Array, cells: readonly number[]): void => {
      for (let at = nearby.find(cells, min - 1) - 1; at >= 0; at--) flags[nearby.cells[at]] = 1;
    };
    return {
      admits: (cells, { tags }) =>
        !(tags.includes(tag) && cells.some((cell) => nearFrom[cell])) &&
        !(tags.includes(from) && cells.some((cell) => nearTag[cell])),
      add(cells, { tags }) {
        if (tags.includes(tag)) mark(nearTag, cells);
        if (from !== tag && tags.includes(from)) mark(nearFrom, cells);
      },
    };
  },

  readsBelow: ({ tag, from = tag }) => from !== tag,

  restrict({ tag, from = tag, min }, map, variants) {
    const lowers = map.below?.filter(({ hidden }) => !hidden) ?? [];
    if (from === tag || lowers.length === 0) return [];
    const flags = flagsOver(variants, map, [from], lowers);
    const sources = [...flags.keys()].filter((cell) => flags[cell]);
    if (sources.length === 0) return [];
    const grid = gridOf(map);
    const nearby = new Nearby(neighbourTable(grid), directionsOf(grid).length);
    const cells = [...nearby.cells.subarray(0, nearby.find(sources, min - 1))];
    return [{ cells, allows: (variant) => !variant?.tags.includes(tag) }];
  },

  locality: (spec) => ({ reach: spec.min - 1, tags: tagsNamedBy(spec) }),

  cellsOf: (spec, filled) => tagsNamedBy(spec).flatMap((tag) => cellsTagged(filled, tag)),
  eased: widenedBy,

  noun: 'the spacing',
  name: describeApart,
  describeAim: (spec) => `keeps ${describeApart(spec)}`,
  describeUnmet(unmet, map) {
    const [one, other] = unmet.pair.map((cell) => nameCell(map, cell));
    return `must keep ${describeApart(unmet)}, and ${one} is ${counted(unmet.steps, 'step')} from ${other}`;
  },
  advice: () => 'less spacing',
};

/** Such as `tiles tagged "tree" 3 steps apart`. */
function describeApart({ tag, from = tag, min }: Apart): string {
  const distance = `tiles tagged "${tag}" ${counted(min, 'step')}`;
  return from === tag ? `${distance} apart` : `${distance} from those tagged "${from}"`;
}

function repelling(
  source: string,
  repelled: string,
  min: number,
  context: CompileContext,
): Constraint {
  const { map, variants, table, allNeighbours } = context;
  const single = splitOptions(context, ({ tags, part }) => tags.includes(source) && !part);
  const leading = splitOptions(
    context,
    ({ tags, part }) => tags.includes(source) && !!part?.isFirst,
  );
  const target = splitOptions(context, ({ tags }) => tags.includes(repelled));
  const cellsOf = cellsLedFrom(variants, map);
  return spacingConstraint({
    notSingle: single.others,
    leading: leading.counted,
    cellsOf: (cell, option) => cellsOf(cell, variants[table.variantOf[option]]) ?? [],
    repelled: target.counted,
    allowed: target.others,
    steps: min - 1,
    neighbours: allNeighbours,
  });
}

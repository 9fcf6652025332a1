/** Says which variant stands in each cell of a Tiled map. */
import { EMPTY } from '../../document/layout';
import type { Layout } from '../../document/layout';
import type { Tileset } from '../../document/model';
import { counted } from '../../words';
import { VariantFinder } from './finder';
import type { ImportedMap } from './model';
import { fits } from './stacks';
import type { Piece, Stacks } from './stacks';
import { leftOut, quoted } from './wording';

export interface Match {
  readonly layout: Layout;
  /** How many cells of the map hold something, and how many of those found a variant. */
  readonly filled: number;
  readonly found: number;
  /** Words for what a cell holds in Tiled, if it holds anything. */
  describe(cell: number): string | undefined;
  readonly warnings: readonly string[];
}

/** Where no variant shows all of a cell's layers, the highest tile that the tileset has wins. */
export function matchCells(map: ImportedMap, stacks: Stacks, tileset: Tileset): Match {
  const finder = new VariantFinder(tileset);
  const lacking = new Set<string>();
  let [filled, found, covered] = [0, 0, 0];

  const names = stacks.list.map(({ pieces, count }) => {
    const fitting = pieces.filter((piece) => fits(piece, tileset.tileSize));
    const merged = fitting.length > 1 ? finder.find(fitting) : undefined;
    const singles = pieces.map((it) =>
      merged && fitting.includes(it) ? merged : finder.find([it]),
    );
    for (const piece of pieces.filter((_, at) => !singles[at])) lacking.add(describePiece(piece));
    const known = singles.filter((name) => name !== undefined);
    filled += count;
    if (known.length > 0) found += count;
    if (known.length > 1 && !merged) covered += count;
    return merged ?? known.at(-1);
  });

  const variants = [...new Set(names)].filter((name) => name !== undefined);
  const indexOf = new Map<string | undefined, number>(variants.map((name, at) => [name, at]));
  const indices = names.map((name) => indexOf.get(name) ?? EMPTY);
  const cells = stacks.cells.map((stack) => (stack === EMPTY ? EMPTY : indices[stack]));
  const emptied = found < filled ? `, which leaves ${counted(filled - found, 'cell')} empty` : '';
  return {
    layout: { width: map.width, height: map.height, variants, cells },
    filled,
    found,
    describe: (cell) => stacks.list[stacks.cells[cell]]?.pieces.map(describePiece).join(' under '),
    warnings: [
      ...leftOut('tile', [...lacking], ` that the tileset lacks${emptied}`),
      ...(covered > 0
        ? [`Took only the highest layer's tile in ${counted(covered, 'cell')}.`]
        : []),
    ],
  };
}

function describePiece({ tileset, tile, orientation }: Piece): string {
  const how = orientation === 0 ? '' : orientation < 4 ? ' turned' : ' flipped';
  return `${quoted(tile.name)} of ${quoted(tileset.name)}${how}`;
}

/** Turns sockets and rules into mxgmn's <neighbor> lines. */
import type { Tile, Tileset } from '../../document/model';
import { countVariants, Variants } from '../../document/tiles/variants';
import type { Variant } from '../../document/tiles/variants';
import { InputError } from '../../errors';
import { SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { adjacency } from '../../rules/adjacency';
import { Rules } from '../../rules/rules';
import { counted } from '../../words';
import type { Entry } from './entry';

export type Neighbor = Readonly<Record<'left' | 'right', string>>;

/** One line for each pair that is legal in all eight orientations, and none for its turned copies. */
export function findNeighbors(
  tileset: Tileset,
  entries: readonly Entry[],
): { neighbors: Neighbor[]; changedPairs: number } {
  const theirTiles = entries.map(({ tile, symmetry }): Tile => {
    return { ...tile, orientations: 'all', symmetry };
  });
  if (countVariants(SQUARE, theirTiles) > LIMITS.variants) {
    const count = counted(countVariants(SQUARE, theirTiles), 'variant');
    throw new InputError(
      `In all orientations there are ${count}; the limit is ${LIMITS.variants}.`,
    );
  }
  const theirs = new Variants({ tiles: theirTiles, sockets: [] });
  const entryOf = new Map(entries.map((entry) => [entry.tile.id, entry]));
  const freed = new Rules({
    sockets: tileset.sockets,
    tiles: tileset.tiles.map((tile) => ({ ...tile, orientations: 'all' })),
    rules: tileset.rules.map((rule) => ({ ...rule, exact: false })),
  });
  const holdsAllRound = allRoundTest(freed);
  const ours = theirs.list.map(
    ({ tileId, orientation }) =>
      freed.variants.find(tileId, SQUARE.compose(entryOf.get(tileId)!.base, orientation))!.index,
  );
  const references = theirs.list.map((variant) => {
    const { name, turns } = entryOf.get(variant.tileId)!;
    const index = turns.findIndex((turn) => theirs.find(variant.tileId, turn) === variant);
    return index === 0 ? name : `${name} ${index}`;
  });

  const turned = turnTable(theirs);
  const neighbors: Neighbor[] = [];
  for (const left of ours.keys()) {
    for (const right of ours.keys()) {
      if (!holdsAllRound(ours[left], ours[right])) continue;
      const isFirst = levelCopies(turned, left, right).every(
        ([a, b]) => a > left || (a === left && b >= right),
      );
      if (isFirst) neighbors.push({ left: references[left], right: references[right] });
    }
    if (neighbors.length > LIMITS.rules) {
      throw new InputError(`It would take more than ${counted(LIMITS.rules, 'neighbor line')}.`);
    }
  }
  return { neighbors, changedPairs: countChanges(new Rules(tileset), freed, holdsAllRound) };
}

type TurnTable = readonly (readonly number[])[];
type PairTest = (left: number, right: number) => boolean;

/** By turn, then by variant. Every tile must take all orientations. */
function turnTable(variants: Variants): TurnTable {
  return SQUARE.orientations.map((turn) =>
    variants.list.map(
      (it) => variants.find(it.tileId, SQUARE.compose(it.orientation, turn))!.index,
    ),
  );
}

/** The copies of a pair that also lie side by side, each as left and right. */
function levelCopies(turned: TurnTable, left: number, right: number): [number, number][] {
  return [
    [left, right],
    [turned[6][left], turned[6][right]],
    [turned[4][right], turned[4][left]],
    [turned[2][right], turned[2][left]],
  ];
}

function allRoundTest(rules: Rules): PairTest {
  const turned = turnTable(rules.variants);
  const [east, south] = [adjacency(rules, 'east'), adjacency(rules, 'south')];
  return (left, right) =>
    east.has(left, right) &&
    levelCopies(turned, left, right).every(
      ([a, b]) => east.has(a, b) && south.has(turned[1][a], turned[1][b]),
    );
}

/** Among the variants that the tileset has now. */
function countChanges(rules: Rules, freed: Rules, holdsAllRound: PairTest): number {
  let changes = 0;
  for (const [side, toEast] of [
    ['east', 0],
    ['south', 3],
  ] as const) {
    const allowed = adjacency(rules, side);
    const level = ({ tileId, orientation }: Variant): number =>
      freed.variants.find(tileId, SQUARE.compose(orientation, toEast))!.index;
    const levelled = rules.variants.list.map(level);
    levelled.forEach((left, from) =>
      levelled.forEach((right, to) => {
        if (allowed.has(from, to) !== holdsAllRound(left, right)) changes++;
      }),
    );
  }
  return changes;
}

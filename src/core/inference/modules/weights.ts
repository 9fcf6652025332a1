/** Equal weights make rubble, since a kit has many corners and few straights. These favour long runs. */
import type { Tile } from '../../document/model';
import { CUBE, DOWN } from '../../grid/cube/cube-cell';
import { groupBy } from '../../groups';
import type { Findings } from './findings';
import type { KitModule } from './kit';
import { hangsFree } from './stacking';
import { fitKey } from './turns';
import { exitsOf, isStraight } from './ways';
import type { Ways } from './ways';

const BUILDING = { empty: 6, plain: 1, straight: 8, bend: 0.5, ornament: 4 };
/** `byExits` is by the number of sides that a street leaves on. */
const TOWN = { lot: 10, plot: 2, straight: 16, byExits: [0, 0.02, 0.02, 0.5, 0.5] };
/** Of a small module's weight, since a big one stands out. */
const BIG = 0.25;

/** Modules that can take each other's place share one weight. `tiles` are the kit's, marked. */
export function weightsOf(findings: Findings, tiles: readonly Tile[]): number[] {
  const { kit, ways } = findings;
  const keys = tiles.map((tile) => CUBE.orientations.map((turn) => fitKey(tile, turn)).sort()[0]);
  const alike = groupBy(keys, (key) => key);
  return kit.modules.map((module, at) => {
    if (hangsFree(module)) return 0;
    const weight = (ways && inTown(module, ways)) ?? inBuilding(module, findings);
    const share = (module.tile.size ? BIG : 1) / alike.get(keys[at])!.length;
    return Number((weight * share).toPrecision(2));
  });
}

function inTown(module: KitModule, ways: Ways): number | undefined {
  const { length } = exitsOf(module, ways);
  if (length > 0) return isStraight(module, ways) ? TOWN.straight : TOWN.byExits[length];
  if (module.allRound === ways.ground) return TOWN.lot;
  return ways.plots.includes(module.allRound!) ? TOWN.plot : undefined;
}

function inBuilding(module: KitModule, { stacking }: Findings): number {
  if (module.tile.empty) return BUILDING.empty;
  if (module.allRound) return BUILDING.plain;
  if (module.continues) return BUILDING.straight;
  return module.profilesOn(DOWN).some((it) => stacking.seats.has(it)) ? BUILDING.ornament : BUILDING.bend;
}

/** Equal weights make rubble, since a kit has many corners and few straights. These favour long runs. */
import { groupBy } from '../../collections';
import { moduleSurfaces } from '../../document/tiles/module-space';
import type { ModuleSetting } from '../../document/tiles/module-space';
import { CUBE } from '../../grid/cube/cube-cell';
import { sumOf } from '../../numbers';
import type { Findings } from './findings';
import type { KitModule } from './kit';
import { hangsFree, isOrnament } from './stacking';
import { fitKey } from './turns';
import { exitsOf, isStraight } from './ways';
import type { Ways } from './ways';

const BUILDING = { empty: 6, plain: 1, straight: 8, bend: 0.5, ornament: 4 };
/** `cliff` is a factor for what repeats upwards. */
const TERRAIN = { plain: 4, straight: 3, bend: 0.8, cliff: 0.6 };
/**
 * `yard` is for a bare lot where buildings face the street, since it is left the middle of each block.
 * `byExits` is by the number of sides that a street leaves on.
 */
const TOWN = { lot: 10, yard: 0.6, plot: 2, straight: 16, byExits: [0, 0.02, 0.02, 0.5, 0.5] };
/** Of a small module's weight, since a big one stands out. */
const BIG = 0.25;
/** How many times as common the plainest of a kind is as all its fancier forms, about. */
const PLAINEST = 3;

/**
 * Modules that can take each other's place share one weight. The plainest has most of it, as a wall
 * is commoner than its door, but a town's lots are shared evenly. `setting` has the kit's tiles, marked.
 */
export function weightsOf(findings: Findings, setting: ModuleSetting): number[] {
  const { kit, ways } = findings;
  const { tiles } = setting;
  const keys = tiles.map((tile) => CUBE.orientations.map((turn) => fitKey(tile, turn)).sort()[0]);
  const alike = groupBy(keys.keys(), (at) => keys[at]);
  const details = tiles.map((tile) =>
    sumOf(moduleSurfaces(setting, tile).map((it) => it.indices.length)),
  );
  return kit.modules.map((module, at) => {
    if (hangsFree(module)) return 0;
    const group = alike.get(keys[at])!;
    const least = Math.min(...group.map((it) => details[it]));
    const isLot = ways?.street && module.allRound && !isYard(module, findings);
    const partOf = (it: number): number =>
      details[it] === least && !isLot ? PLAINEST * group.length : 1;
    const share = ((module.tile.size ? BIG : 1) * partOf(at)) / sumOf(group.map(partOf));
    const weight = (ways && inTown(module, ways, findings)) ?? inBuilding(module, findings);
    return Number((weight * share).toPrecision(2));
  });
}

function isYard(module: KitModule, { ways, buildings }: Findings): boolean {
  return buildings.length > 0 && module.allRound === ways?.ground && !buildings.includes(module);
}

function inTown(module: KitModule, ways: Ways, findings: Findings): number | undefined {
  const { length } = exitsOf(module, ways);
  if (length > 0) return isStraight(module, ways) ? TOWN.straight : TOWN.byExits[length];
  if (module.allRound === ways.ground) return isYard(module, findings) ? TOWN.yard : TOWN.lot;
  return ways.plots.includes(module.allRound!) ? TOWN.plot : undefined;
}

function inTerrain(module: KitModule): number {
  if (module.allRound) return TERRAIN.plain;
  return (
    (module.continues ? TERRAIN.straight : TERRAIN.bend) *
    (module.repeatsUpward ? TERRAIN.cliff : 1)
  );
}

function inBuilding(module: KitModule, { stacking }: Findings): number {
  if (module.tile.empty) return BUILDING.empty;
  if (stacking.columns.every((it) => it.coversFloor)) return inTerrain(module);
  if (module.allRound) return BUILDING.plain;
  if (module.continues) return BUILDING.straight;
  return isOrnament(module, stacking) ? BUILDING.ornament : BUILDING.bend;
}

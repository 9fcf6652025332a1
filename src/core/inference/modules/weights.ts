/** Equal weights make rubble, since a kit has many corners and few straights. These favour long runs. */
import type { Tile } from '../../document/model';
import { groupBy } from '../../groups';
import { CUBE } from '../../grid/cube/cube-cell';
import { WALLS } from './kit';
import type { KitModule } from './kit';
import { hangsFree } from './stacking';
import { fitKey } from './turns';
import { isWay } from './ways';
import type { Ways } from './ways';

const BUILDING = { plain: 1, straight: 4, bend: 0.5 };
/** By how many sides it leaves on. */
const STREET = { lot: 10, straight: 10, bySides: [1, 0.02, 0.1, 0.5, 0.5] };

/** Modules that can take each other's place share one weight. `tiles` are the modules, marked. */
export function weightsOf(
  modules: readonly KitModule[],
  tiles: readonly Tile[],
  ways?: Ways,
): number[] {
  const keys = tiles.map((tile) => CUBE.orientations.map((turn) => fitKey(tile, turn)).sort()[0]);
  const alike = groupBy(keys, (key) => key);
  return modules.map((module, at) => {
    const weight = hangsFree(module) ? 0 : ways ? inTown(module, ways) : inBuilding(module);
    return Number((weight / alike.get(keys[at])!.length).toPrecision(2));
  });
}

function inTown(module: KitModule, ways: Ways): number {
  if (!isWay(module, ways))
    return module.allRound === ways.ground ? STREET.lot : inBuilding(module);
  const exits = WALLS.filter((side) =>
    module.profilesOn(side).some((it) => ways.lines.includes(it)),
  );
  const isStraight = exits.length === 2 && exits[0] === CUBE.opposite(exits[1]);
  return isStraight ? STREET.straight : STREET.bySides[exits.length];
}

function inBuilding(module: KitModule): number {
  if (module.allRound) return BUILDING.plain;
  return WALLS.some((side) => continues(module, side)) ? BUILDING.straight : BUILDING.bend;
}

/** Whether it goes on in a row of itself. */
function continues(module: KitModule, side: string): boolean {
  const [[near]] = module.faces[side];
  const far = module.faces[CUBE.opposite(side)][0].at(-1)!;
  return (
    !near.profile.isAir &&
    near.profile === far.profile &&
    (near.profile.isSymmetric || near.turn !== far.turn)
  );
}

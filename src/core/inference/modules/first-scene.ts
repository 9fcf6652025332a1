/** Chooses the first map's size and borders, by making it in each way that may suit the kit. */
import type { Checkpoint } from '../../checkpoint';
import { DEFAULT_MAP, newMap } from '../../document/defaults';
import { layersOf } from '../../document/layers';
import type { Tileset } from '../../document/model';
import { tileIdOf } from '../../document/variants';
import { generate } from '../../generation/generate';
import { DOWN, UP } from '../../grid/cube/cube-cell';
import { stackedSize } from '../../grid/grids';
import { Rules } from '../../rules/rules';
import { finish } from '../../solver/running';
import type { Kit, Profile } from './kit';
import { newSocket } from './marking';
import type { Marking } from './marking';
import { solidShare } from './sections';
import type { Stacking } from './stacking';
import type { Ways } from './ways';

interface Findings {
  readonly kit: Kit;
  readonly stacking: Stacking;
  readonly ways?: Ways;
  readonly marking: Marking;
}

/** The profiles that the map's floor and rim take. Without a rim, anything may run off the map. */
interface Surround {
  readonly floor: readonly Profile[];
  readonly rim?: readonly Profile[];
}

const SIDE = 16;
const LEVELS = 7;

export function withFirstScene(
  tileset: Tileset,
  findings: Findings,
  checkpoint: Checkpoint,
): Tileset {
  const scenes = surroundsOf(findings).map((it) => sceneOf(tileset, findings, it));
  const varieties = scenes.map((scene) => varietyOf(scene, checkpoint));
  return scenes[varieties.findIndex((it) => it >= 0.75 * Math.max(...varieties))];
}

/** The most finished first: ground all over and nothing cut off at the rim. */
function surroundsOf({ kit, stacking, ways }: Findings): Surround[] {
  const { modules, caps, walls } = kit;
  const air = [...caps, ...walls].filter(({ isAir }) => isAir);
  const grounds =
    stacking.bedrock.length > 0 ? stacking.bedrock : modules.filter((it) => it.coversFloor);
  const covering = grounds.flatMap((it) => it.profilesOn(DOWN));
  const shore = grounds
    .filter((it) => it.profilesOn(UP).every((top) => top.isAir || stacking.bare.has(top)))
    .flatMap(({ allRound }) => allRound ?? [])
    .sort((a, b) => solidShare(a.section) - solidShare(b.section));
  const floors = [covering, [...covering, ...stacking.feet, ...air]].filter(
    ({ length }) => length > 0,
  );
  // A street may leave the town, but a wall that is cut off shows its inside.
  const rims = ways?.street
    ? [undefined]
    : [[...air, ways?.ground ?? shore[0] ?? air[0]], undefined];
  return rims.flatMap((rim) => floors.map((floor) => ({ floor, rim })));
}

function sceneOf(
  tileset: Tileset,
  { kit, ways, marking }: Findings,
  { floor, rim }: Surround,
): Tileset {
  const sockets = [...tileset.sockets];
  const socketFor = (name: string, profiles: readonly Profile[]): string => {
    const matches = [...new Set(profiles.flatMap((it) => marking.socketsOf(it)))];
    if (matches.length === 1) return matches[0];
    sockets.push(newSocket(sockets, [name], { matches }));
    return sockets.at(-1)!.id;
  };
  const border = {
    ...(rim && { rim: socketFor('map rim', rim) }),
    [UP]: marking.air,
    [DOWN]: socketFor('map floor', floor),
  };
  const { id, seed } = tileset.maps.at(0) ?? DEFAULT_MAP;
  const { width, height, levels } = stackedSize(
    { width: SIDE, height: SIDE },
    kit.isFlat ? 1 : LEVELS,
  );
  const map = newMap({
    id,
    seed,
    grid: tileset.grid,
    width,
    height,
    levels,
    border,
    connect: ways?.street ? 'all' : 'none',
  });
  return { ...tileset, sockets, maps: [map, ...tileset.maps.slice(1)] };
}

/** How many modules its map shows. */
function varietyOf(tileset: Tileset, checkpoint: Checkpoint): number {
  const [layer] = layersOf(tileset.maps[0]);
  const { outcome, layout } = finish(generate(new Rules(tileset), layer, { checkpoint }));
  if (outcome !== 'solved') return 0;
  return new Set([...new Set(layout.cells)].map((it) => tileIdOf(layout.variants[it]))).size;
}

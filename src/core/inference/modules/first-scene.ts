/** Chooses the first map's size and borders, by making it in each way that may suit the kit. */
import type { Checkpoint } from '../../checkpoint';
import { DEFAULT_MAP, newMap } from '../../document/defaults';
import { allLayers, layersOf } from '../../document/layers';
import type { Subset, Tileset } from '../../document/model';
import { tileIdOf } from '../../document/tiles/variants';
import { renameSubset } from '../../edits/subsets';
import { freeId } from '../../edits/update';
import { withinLimits } from '../../errors';
import { generate } from '../../generation/generate';
import { DOWN, UP } from '../../grid/cube/cube-cell';
import { COMPASS_BORDERS } from '../../grid/grid';
import { Rules } from '../../rules/rules';
import { finish } from '../../solver/running';
import type { Findings } from './findings';
import type { FaceProfile } from './kit';
import { layoutsOf } from './layouts';
import type { SceneLayout } from './layouts';
import { solidShare } from './sections';
import { newSocket } from './socket-plan';
import type { SocketPlan } from './socket-plan';

/** The profiles that the map's floor and rim take. Without a rim, anything may run off the map. */
interface Surround {
  readonly floor: readonly FaceProfile[];
  readonly rim?: readonly FaceProfile[];
}

/** A more finished map is taken if it shows this share of the modules that a looser one does. */
const ENOUGH = 0.6;
/** A map with no more modules than this is bare ground, or was not made. */
const FEW = 3;

export function withFirstScene(
  tileset: Tileset,
  findings: Findings,
  plan: SocketPlan,
  checkpoint: Checkpoint,
): Tileset {
  const layouts = layoutsOf(findings);
  const tried: { scene: Tileset; variety: number }[] = [];
  for (const surround of surroundsOf(findings)) {
    for (const layout of layouts) {
      const scene = withMap(tileset, plan, surround, layout);
      const variety = withinLimits(() => varietyOf(scene, checkpoint)) ?? 0;
      if (variety >= ENOUGH * tileset.tiles.length) return scene;
      tried.push({ scene, variety });
      // A looser layout would show little more within these borders.
      if (variety > FEW) break;
    }
  }
  const most = Math.max(...tried.map(({ variety }) => variety));
  return tried.find(({ variety }) => variety >= ENOUGH * most)!.scene;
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
  // Lines that had to turn back at the rim would take much the same course on every seed.
  const rims = ways?.lines.length
    ? [undefined]
    : [[...air, ways?.ground ?? shore[0] ?? air[0]], undefined];
  return rims.flatMap((rim) => floors.map((floor) => ({ floor, rim })));
}

function withMap(
  tileset: Tileset,
  plan: SocketPlan,
  { floor, rim }: Surround,
  { subsets = [], ...layout }: SceneLayout,
): Tileset {
  const sockets = [...tileset.sockets];
  const socketFor = (name: string, profiles: readonly FaceProfile[]): string => {
    const matches = [...new Set(profiles.flatMap((it) => plan.socketsOf(it)))];
    if (matches.length === 1) return matches[0];
    const at = sockets.findIndex((it) => it.id === name && it.matches);
    if (at < 0) return sockets[sockets.push(newSocket(sockets, [name], { matches })) - 1].id;
    sockets[at] = { ...sockets[at], matches };
    return name;
  };
  const rimSocket = rim && socketFor('map rim', rim);
  const border = {
    ...(rimSocket && Object.fromEntries(COMPASS_BORDERS.map((name) => [name, rimSocket]))),
    [UP]: plan.air,
    [DOWN]: socketFor('map floor', floor),
  };
  const { id, seed } = tileset.maps.at(0) ?? DEFAULT_MAP;
  const rest = subsets.reduce(withSubset, { ...tileset, sockets, maps: tileset.maps.slice(1) });
  const map = newMap({ id, seed, grid: tileset.grid, border, ...layout });
  return { ...rest, maps: [map, ...rest.maps] };
}

/** It replaces its namesake from an earlier proposal. Maps that use that one keep it, under a new name. */
function withSubset(tileset: Tileset, subset: Subset): Tileset {
  const { id } = subset;
  const isUsed = allLayers(tileset).some((map) =>
    [map, ...map.zones].some((it) => it.subset === id),
  );
  const free = isUsed ? renameSubset(tileset, id, freeId(id, tileset.subsets ?? [])) : tileset;
  return { ...free, subsets: [...(free.subsets ?? []).filter((it) => it.id !== id), subset] };
}

/** How many modules its map shows. */
function varietyOf(tileset: Tileset, checkpoint: Checkpoint): number {
  const [layer] = layersOf(tileset.maps[0]);
  const { outcome, layout } = finish(generate(new Rules(tileset), layer, { checkpoint }));
  if (outcome !== 'solved') return 0;
  return new Set([...new Set(layout.cells)].map((it) => tileIdOf(layout.variants[it]))).size;
}

/** From bare models to a tileset whose first map is a scene. */
import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import type { Rule, Tile, Tileset } from '../../document/model';
import { patch } from '../../document/patch';
import { withoutUnusedSockets } from '../../edits/tiles/sockets';
import { checkLimits } from '../../edits/update';
import { CUBE } from '../../grid/cube/cube-cell';
import { isUnmarked } from '../infer';
import { findingsOf } from './findings';
import { withFirstScene } from './first-scene';
import { liesOnGround, withEmptyModule } from './fit-modules';
import { kitOf } from './kit';
import { tagsOf } from './layouts';
import { SocketPlan } from './socket-plan';
import { stackingBans } from './stacking';
import { withTurns } from './turns';
import { weightsOf } from './weights';

export interface ModuleOptions {
  readonly byColor: boolean;
  /** The percentage of a face's outline that may differ. */
  readonly tolerance: number;
  /** The other modules keep all that they have, and so does the map. */
  readonly onlyUnmarked: boolean;
  /** Whether the weights and the first map are set too. */
  readonly setsScene: boolean;
}

export const DEFAULT_MODULE_OPTIONS: ModuleOptions = {
  byColor: true,
  tolerance: 8,
  onlyUnmarked: false,
  setsScene: true,
};

/** What the author has marked or laid out is left alone. */
export function suggestedModuleOptions(tileset: Tileset): ModuleOptions {
  const modules = tileset.tiles.filter(({ model, empty }) => model && !empty);
  const { length } = modules.filter((tile) => isUnmarked(tileset, tile));
  const isBare = new Set(modules.flatMap(({ edges }) => CUBE.allSegments(edges))).size <= 1;
  const onlyUnmarked = length > 0 && length < modules.length;
  return { ...DEFAULT_MODULE_OPTIONS, onlyUnmarked, setsScene: isBare };
}

export function isModule({ model, empty }: Tile): boolean {
  return Boolean(model ?? empty);
}

/** The whole document as it would be, with sockets and symmetry from its models. */
export function proposeModules(
  given: Tileset,
  { byColor, tolerance, onlyUnmarked, setsScene }: ModuleOptions,
  checkpoint: Checkpoint = UNINTERRUPTED,
): Tileset {
  const before = withEmptyModule(given);
  const kit = kitOf(
    before,
    liesOnGround(before),
    { byColor, tolerance: tolerance / 100 },
    checkpoint,
  );
  const marked = new Set(
    kit.modules.filter(
      ({ tile }) => onlyUnmarked && given.tiles.includes(tile) && !isUnmarked(before, tile),
    ),
  );
  const chosen = kit.modules.filter((module) => !marked.has(module));
  const findings = findingsOf(before, kit);

  const ids = new Set(chosen.map(({ tile }) => tile.id));
  const cleared = before.tiles.map((tile) => (ids.has(tile.id) ? unmarked(tile) : tile));
  const staying = withoutUnusedSockets({ ...before, tiles: cleared }, before).sockets;
  const rest = {
    ...before,
    tiles: cleared,
    sockets: before.sockets.filter(({ id }) => staying.some((it) => it.id === id)),
  };
  const plan = new SocketPlan(findings, rest.sockets, marked);
  const edges = new Map(chosen.map((module) => [module.tile.id, plan.edgesOf(module)]));
  const tiles = withTurns(
    {
      ...rest,
      tiles: rest.tiles.map((tile) => ({ ...tile, edges: edges.get(tile.id) ?? tile.edges })),
    },
    ({ id }) => ids.has(id),
  );
  const bans = stackingBans(kit, findings.stacking).filter(
    (ban) => (ids.has(ban.from) || ids.has(ban.to)) && !rest.rules.some((it) => isAbout(it, ban)),
  );
  // A socket that is proposed again stays as the author left it, and so do the borders that name it.
  const sockets = [
    ...before.sockets.map((old) => {
      const anew = plan.sockets.find(({ id }) => id === old.id);
      return anew ? patch(old, { matches: anew.matches }) : old;
    }),
    ...plan.sockets.filter(({ id }) => !before.sockets.some((old) => old.id === id)),
  ];
  const tileset = withoutUnusedSockets(
    { ...before, tiles, sockets, rules: [...before.rules, ...bans] },
    before,
  );
  if (!setsScene || marked.size > 0) return checkLimits(tileset);

  const own = tiles.filter(({ id }) => ids.has(id));
  const weights = weightsOf(findings, { ...tileset, tiles: own });
  const weighed = tiles.map((tile) => {
    const at = own.indexOf(tile);
    if (at < 0) return tile;
    const tags = [...new Set([...(tile.tags ?? []), ...tagsOf(kit.modules[at], findings)])];
    return patch(tile, {
      weight: weights[at],
      tunedBy: undefined,
      tags: tags.length > 0 ? tags : undefined,
    });
  });
  return withFirstScene(checkLimits({ ...tileset, tiles: weighed }), findings, plan, checkpoint);
}

/** Passages go too, since they name patches that will no longer be there. */
function unmarked({ passages: _, ...tile }: Tile): Tile {
  return {
    ...tile,
    edges: Object.fromEntries(Object.keys(tile.edges).map((side) => [side, [null]])),
  };
}

function isAbout(a: Rule, b: Rule): boolean {
  return a.from === b.from && a.to === b.to && a.side === b.side;
}

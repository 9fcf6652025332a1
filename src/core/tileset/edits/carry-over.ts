/** Decides which of the cells on screen outlast an edit. docs/local-edits.md has the table. */
import { sameSize } from '../../geometry';
import { LIMITS } from '../../limits';
import { afresh } from '../choose-map';
import { samePatterns, sameRuleSource } from '../images';
import { EMPTY, fromKept } from '../layout';
import type { Layout } from '../layout';
import type { MapSpec, Tileset } from '../model';
import { parseVariantName } from '../names';
import { groundsOf, tileWeightsByGround } from '../zones';
import { withBase } from './base';
import { patch, revise } from './update';

/** What the editor knows of the maps just before an edit. */
export interface Sight {
  /** By the map's id: its cells, for those that are solved and up to date. */
  readonly layouts: ReadonlyMap<string, Layout>;
  /** The map on screen, unless it has no solution. Only that one gives up cells that could stay. */
  readonly watchedId?: string;
}

interface Change {
  readonly before: Tileset;
  readonly after: Tileset;
  readonly old: MapSpec;
  readonly map: MapSpec;
}

const STEERING = ['wrap', 'border', 'presets', 'seams', 'mask', 'connect', 'counts'] as const;

export function carryOver(before: Tileset, after: Tileset, sight: Sight): Tileset {
  const hasSameRules = sameRuleSource(before, after);
  const maps = revise(after.maps, (map) => {
    const old = before.maps.find(({ id }) => id === map.id);
    if (!old || map.kept || (map === old && hasSameRules)) return map;
    return carried({ before, after, old, map }, sight);
  });
  return patch(after, { maps });
}

function carried(change: Change, { layouts, watchedId }: Sight): MapSpec {
  const { before, after, old, map } = change;
  if (!hasSameOrigin(old, map)) return afresh(map);
  const setsItsOwnBase = old.kept || (old.base && !map.base) || old.base?.roll !== map.base?.roll;
  const ids = new Set(after.tiles.map(({ id }) => id));
  const remaining = before.tiles.filter(({ id }) => ids.has(id)).length;
  // The cells on screen go by the old names, while the edit has renamed those of the base.
  const renames = remaining < before.tiles.length && remaining < after.tiles.length;
  if (setsItsOwnBase || renames || map.width * map.height > LIMITS.localCells) return map;
  // New patterns, like a new weight, would otherwise never show.
  if (map.id === watchedId && !samePatterns(before, after)) return afresh(map);

  const layout = layouts.get(map.id) ?? (map.base && fromKept(map.base, map));
  const { gains, hasLoss } = compareWeights(change);
  if (!layout || !(map.base || hasLoss || isSteered(change) || gains?.includes(0))) return map;
  const reopened = map.id === watchedId ? gains : undefined;
  if (reopened && !reopened.includes(0)) return afresh(map);

  const isGone = layout.variants.map((name) => !ids.has(parseVariantName(name).tileId));
  const cells = layout.cells.map((it, cell) => (isGone[it] || reopened?.[cell] ? EMPTY : it));
  return withBase(map, { ...layout, cells });
}

function hasSameOrigin(a: MapSpec, b: MapSpec): boolean {
  return sameSize(a, b) && a.seed === b.seed && a.order === b.order && a.recovery === b.recovery;
}

function isSteered({ before, after, old, map }: Change): boolean {
  return (
    before.rules !== after.rules ||
    STEERING.some((field) => old[field] !== map[field]) ||
    (map.connect !== 'none' && old.markers !== map.markers)
  );
}

/**
 * A new weight makes no cell illegal, and so would never show unless cells are reopened for it.
 * `gains` is 1 in the cells where some tile has one. A loss is a tile that has left some cell.
 */
function compareWeights({ before, after, old, map }: Change): {
  gains?: Uint8Array;
  hasLoss: boolean;
} {
  const [was, is] = [tileWeightsByGround(before, old), tileWeightsByGround(after, map)];
  const verdicts = was.map((from) =>
    is.map((to) => ({
      gains: [...to].some(([id, weight]) => from.get(id) !== weight),
      loses: [...from.keys()].some((id) => !to.has(id)),
    })),
  );
  const [oldGrounds, grounds] = [groundsOf(old), groundsOf(map)];
  let hasLoss = false;
  const gains = new Uint8Array(map.width * map.height).map((_, cell) => {
    const verdict = verdicts[oldGrounds?.[cell] ?? 0][grounds?.[cell] ?? 0];
    hasLoss ||= verdict.loses;
    return Number(verdict.gains);
  });
  return { gains: gains.includes(1) ? gains : undefined, hasLoss };
}

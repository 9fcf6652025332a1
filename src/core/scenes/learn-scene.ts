/** "More scenes like this": a tileset whose map is new on every seed, and like a scene of voxels. */
import { MODULE_TILE_SIZE } from '../art/module-pictures';
import type { Checkpoint } from '../checkpoint';
import { groupBy } from '../collections';
import { newMap, newTileset } from '../document/defaults';
import { layersOf } from '../document/layers';
import { currentCells } from '../document/maps/layout';
import type { Example, MapLayer, Tileset, Zone } from '../document/model';
import { Variants } from '../document/tiles/variants';
import { generate } from '../generation/generate';
import { DOWN, UP } from '../grid/cube/cube-cell';
import { gridOf } from '../grid/grids';
import { newSocket } from '../inference/modules/socket-plan';
import { analyzeExamples } from '../learn/analyze-examples';
import { applyLearning, DEFAULT_LEARN_OPTIONS } from '../learn/apply-learning';
import { LIMITS } from '../limits';
import type { VoxelScene } from '../models/scene-cut';
import { sumOf } from '../numbers';
import { Rules } from '../rules/rules';
import { finish } from '../solver/running';
import { regionsOf } from './regions';
import type { SceneRegion } from './regions';
import { addSceneExample } from './scene-example';
import type { SceneExample } from './scene-example';

/** By region: how many of its cells each tile takes. */
type Census = readonly ReadonlyMap<string, number>[];

const ORDERS: readonly MapLayer['order'][] = ['scanline', 'entropy'];
/** The weights are corrected so often, while the trials together stay within so many cells. */
const TUNING = { rounds: 4, seeds: 2, cells: 60_000 };
/** Each zone gives the solver its own copy of the variants, and slows it. */
const MOST_OPTIONS = 4096;
/** Of a module's weight, where a region of the example lacks it. It may still be needed to close a gap. */
const UNSEEN = 0.01;

export function learnScene(scene: VoxelScene, checkpoint: Checkpoint): SceneExample {
  const blank: Tileset = {
    ...newTileset(scene.name, MODULE_TILE_SIZE),
    grid: 'cube',
    sockets: [],
    maps: [],
  };
  const read = addSceneExample(blank, scene, checkpoint);
  const { width, height, levels, grid } = read.example;
  const bordered = withBorders(read.tileset, read.example);
  const map = newMap({ id: 'new scene', width, height, levels, grid, border: bordered.border });
  const options = { ...DEFAULT_LEARN_OPTIONS, bansUnseen: true };
  const { tileset } = applyLearning(analyzeExamples({ ...bordered.tileset, maps: [map] }), options);
  return { ...read, tileset: tuned(tileset, read.example, checkpoint) };
}

/** Each border takes the sockets that the example has there. The four sides share theirs, since modules turn. */
function withBorders(
  tileset: Tileset,
  example: Example,
): { tileset: Tileset; border: MapLayer['border'] } {
  const [variants, grid] = [new Variants(tileset), gridOf(example)];
  const cells = currentCells(variants, example, example);
  const sockets = [...tileset.sockets];
  const groups = { 'map rim': grid.plan.borders, 'map floor': [DOWN], 'map sky': [UP] };
  const border = Object.entries(groups).flatMap(([name, borders]) => {
    const faces = borders
      .flatMap((it) => grid.outline(it))
      .map(({ cell, side }) => variants.list[cells[cell]].edges[side]);
    const matches = [...new Set([...new Set(faces)].flat().flatMap(({ socket }) => socket ?? []))];
    sockets.push(newSocket(sockets, [name], { matches }));
    return borders.map((it) => [it, sockets.at(-1)!.id] as const);
  });
  return { tileset: { ...tileset, sockets }, border: Object.fromEntries(border) };
}

/** Each region gets the example's shares as weights. The rules skew them, so they are corrected by trial. */
function tuned(tileset: Tileset, example: Example, checkpoint: Checkpoint): Tileset {
  const rules = new Rules(tileset);
  const room = Math.floor(MOST_OPTIONS / rules.variants.list.length) - 1;
  if (room < 1) return tileset;
  const cells = currentCells(rules.variants, example, example);
  const ids = Array.from(cells, (it) => rules.variants.list[it].tileId);
  const regions = regionsOf(example, ids, Math.min(LIMITS.zones, room));
  const [layer] = layersOf(tileset.maps[0]);
  const censusOf = (made: Int32Array): Census =>
    regions.map((region) =>
      countsOf(region.cells.map((it) => rules.variants.list[made[it]].tileId)),
    );
  const wanted = censusOf(cells);
  const first = regions.map((region, at) => zoneOf(tileset, region, wanted[at]));
  const trials = Math.floor(
    TUNING.cells / (gridOf(example).cellCount * TUNING.seeds * ORDERS.length),
  );

  let best = { layer: { ...layer, order: ORDERS[0], zones: first }, distance: Infinity };
  for (const order of ORDERS) {
    let zones = first;
    for (let round = 0; round < Math.min(TUNING.rounds, trials); round++) {
      const tried = { ...layer, order, zones };
      const made = Array.from({ length: TUNING.seeds }, (_, seed) =>
        finish(generate(rules, { ...tried, seed: layer.seed + seed }, { checkpoint })),
      );
      if (made.some(({ outcome }) => outcome !== 'solved')) break;
      const found = made.map(({ layout }) => censusOf(layout.cells));
      const distance = sumOf(found.map((it) => distanceOf(wanted, it)));
      if (distance < best.distance) best = { layer: tried, distance };
      zones = zones.map((zone, at) =>
        corrected(
          zone,
          wanted[at],
          found.map((it) => it[at]),
        ),
      );
    }
  }
  return { ...tileset, maps: [newMap(best.layer)] };
}

function countsOf(ids: readonly string[]): Map<string, number> {
  return new Map(
    Array.from(
      groupBy(ids, (id) => id),
      ([id, { length }]) => [id, length],
    ),
  );
}

function zoneOf(
  { tiles }: Tileset,
  { name, area, reachesRim }: SceneRegion,
  counts: Census[number],
): Zone {
  // An inner region grows with the map, and its one module may not fill it then.
  const isExclusive = reachesRim && counts.size === 1;
  return {
    id: name,
    area,
    anchor: 'edges',
    weights: tiles.map(({ id }) => ({
      tile: id,
      weight: counts.get(id) ?? (isExclusive ? 0 : UNSEEN),
    })),
  };
}

function corrected(zone: Zone, wanted: Census[number], found: Census): Zone {
  const weights = zone.weights.map(({ tile, weight }) => {
    const mean = sumOf(found.map((it) => it.get(tile) ?? 0)) / found.length;
    const factor = Math.sqrt(((wanted.get(tile) ?? 0) + 1) / (mean + 1));
    return { tile, weight: Number((weight * factor).toPrecision(2)) };
  });
  return { ...zone, weights };
}

/** Hellinger's, so that a rare module counts for more than its few cells. */
function distanceOf(a: Census, b: Census): number {
  const rootOf = (counts: Census[number], id: string): number => Math.sqrt(counts.get(id) ?? 0);
  return sumOf(
    a.flatMap((own, at) =>
      [...new Set([...own.keys(), ...b[at].keys()])].map(
        (id) => (rootOf(own, id) - rootOf(b[at], id)) ** 2,
      ),
    ),
  );
}

/** Makes a whole map: its layers in order, each over those before it. */
import { UNINTERRUPTED } from '../checkpoint';
import { constraintsOf } from '../constraints/constraints';
import { isOnMap } from '../document/areas';
import { patternsOf } from '../document/layer-patterns';
import { layersOf } from '../document/layers';
import { isOfWalks } from '../document/maps/constraints';
import { toKept } from '../document/maps/layout';
import { extentOf } from '../document/maps/pieces';
import { cellsOfPlaced, presetVariants } from '../document/maps/presets';
import type { MapLayer, MapSpec, Preset, RuleSource } from '../document/model';
import { patch, revise } from '../document/patch';
import type { Variant } from '../document/tiles/variants';
import { addsWalks, cellsOf, hasFailed, stackedLayer } from '../layers/stacking';
import { Rules } from '../rules/rules';
import { layerVariants } from '../rules/zones';
import { Random } from '../solver/random';
import { relay } from '../solver/running';
import type { Running } from '../solver/running';
import { isPlainlyImpossible } from '../solver/solve';
import { placeOf } from '../words';
import { buildProblem } from './build-problem';
import { generatePiece } from './endless/world';
import type { PieceControls } from './endless/world';
import { generate } from './generate';
import type { Generation } from './generate';
import type { Controls } from './search';

export interface StackGeneration {
  /** The worst of the layers'. It is 'impossible' only if no other earlier layers would help. */
  readonly outcome: Generation['outcome'];
  /** By layer. Those above a failed one are made over what there is. */
  readonly layers: readonly Generation[];
}

export interface StackControls extends PieceControls {
  /** Stands in for `generate`, so that a caller can answer from a cache. */
  readonly generateLayer?: typeof generate;
  /** Leaves out the layers above one that fails. */
  readonly stopsAtFailure?: boolean;
}

/** How often the earlier layers are made anew for one that proves impossible over them. */
const RETRIES = 12;
/** A search that spends its budget takes long, so it counts as this many tries. */
const TRIES_BY_BUDGET = 6;

/** The one way from a map's settings to its cells, for the editor, the command line and games. */
export function* generateStack(
  rules: Rules,
  map: MapSpec,
  controls: StackControls = {},
): Running<StackGeneration> {
  if (map.endless) {
    const layers = yield* generatePiece(rules, extentOf(map), controls);
    return { outcome: layers.find(hasFailed)?.outcome ?? 'solved', layers };
  }
  const layers = yield* generateLayers(rules, map, controls);
  const failed = layers.findIndex(hasFailed);
  if (failed < 0) return succeeded(layers);
  const { outcome } = layers[failed];
  if (mayBeWalledOff(rules, map, failed)) {
    const walled = yield* generateLayers(rules, map, controls, true, failed);
    if (!walled.some(hasFailed)) return succeeded(walled);
    const isLowestFree = map.layers.slice(0, failed).every(({ kept }) => kept);
    if (walled.length > failed + 1 && isLowestFree) return { outcome: 'budget', layers };
  }
  if (isHopeless(rules, map, failed, controls)) return { outcome, layers };

  const lowered = withWalksLowered(rules, map, failed);
  const helped = lowered === map ? layers : yield* generateLayers(rules, lowered, controls, true);
  if (!helped.some(hasFailed)) return succeeded(helped);

  const footed = withFootings(rules, map, layers);
  for (let tries = footed === map ? 1 : 0; tries <= RETRIES;) {
    const retried = tries === 0 ? footed : rerolledBelow(footed, map, failed, tries);
    if (!retried) break;
    const again = yield* generateLayers(rules, retried, controls, true);
    if (!again.some(hasFailed)) return succeeded(again);
    tries += again.at(-1)!.outcome === 'budget' ? TRIES_BY_BUDGET : 1;
  }
  return { outcome: 'budget', layers };
}

function succeeded(layers: readonly Generation[]): StackGeneration {
  return { outcome: layers.some(({ outcome }) => outcome === 'kept') ? 'kept' : 'solved', layers };
}

/** The layer at `unjoined` need join only the markers. */
function* generateLayers(
  rules: Rules,
  map: MapSpec,
  controls: StackControls,
  stopsAtFailure: boolean = controls.stopsAtFailure ?? false,
  unjoined?: number,
): Running<Generation[]> {
  const views = layersOf(map);
  const layers: Generation[] = [];
  const { generateLayer = generate } = controls;
  const run = (layer: MapLayer): Running<Generation> => {
    const index = layers.length;
    controls.onLayer?.(index, layer);
    return relay(generateLayer(rules, layer, controls), (snapshot) => ({
      progress: (index + snapshot.progress) / views.length,
      cells: () => snapshot.cells(),
    }));
  };
  for (const index of views.keys()) {
    const layer = stackedLayer(rules, map, index, cellsOf(layers));
    let made = yield* run(index === unjoined ? { ...layer, connect: 'markers' } : layer);
    if (layer.connect !== 'none' && views.slice(index + 1).some((it) => addsWalks(rules, it))) {
      // Bridges may yet join what this layer leaves apart.
      made = hasFailed(made)
        ? yield* run({ ...layer, connect: 'none' })
        : { ...made, unmet: made.unmet.filter(({ kind }) => kind !== 'connect') };
    }
    layers.push(made);
    if (stopsAtFailure && hasFailed(made)) break;
    // A layer that needs few choices or none must not add its work to the next one's step.
    if (layers.length < views.length)
      yield { progress: layers.length / views.length, cells: () => made.layout.cells.slice() };
  }
  return layers;
}

/** Whether later layers could make one region of the map by blocking all the others. */
function mayBeWalledOff(rules: Rules, map: MapSpec, index: number): boolean {
  const [layer, ...later] = layersOf(map).slice(index);
  const canBlock = (it: MapLayer): boolean =>
    !it.hidden && layerVariants(rules, it).some(({ blocks }) => blocks);
  return layer.connect === 'all' && addsWalks(rules, layer) && later.some(canBlock);
}

/** Hands a layer's constraints on walks to the ground, which can mend what props cannot. The very same map if it has none. */
function withWalksLowered(rules: Rules, map: MapSpec, index: number): MapSpec {
  const ground = layersOf(map).findIndex((it) => addsWalks(rules, it));
  const { constraints = [], hidden } = map.layers[index];
  const lowered = hidden ? [] : constraints.filter(isOfWalks);
  if (lowered.length === 0 || ground < 0 || ground >= index || map.layers[ground].kept) return map;
  const layers = map.layers
    .with(ground, {
      ...map.layers[ground],
      constraints: [...(map.layers[ground].constraints ?? []), ...lowered],
    })
    .with(index, { ...map.layers[index], constraints: constraints.filter((it) => !isOfWalks(it)) });
  return { ...map, layers };
}

/** Whether the layer would fail over any earlier layers that the map could have. */
function isHopeless(
  rules: Rules,
  map: MapSpec,
  index: number,
  { checkpoint = UNINTERRUPTED }: Controls,
): boolean {
  const views = layersOf(map);
  const layer = views[index];
  if (views.slice(0, index).every(({ kept }) => kept)) return true;
  const follows = layer.zones.some(({ where }) => where);
  const stands = layerVariants(rules, layer).some(({ on }) => on.length > 0);
  if (!follows && !stands && constraintsOf(layer).every(({ kind }) => kind === 'count'))
    return true;
  // At best, a prop finds its ground in every cell, if any earlier layer has such a tile.
  const lower = views.slice(0, index);
  const tags = new Set(
    lower.flatMap((it) =>
      (it.kept ? rules.variants.list : layerVariants(rules, it)).flatMap(({ tags }) => tags),
    ),
  );
  const tiles = rules.tiles.map((tile) =>
    tile.on?.some((tag) => tags.has(tag)) ? { ...tile, on: undefined } : tile,
  );
  // Tiles below may join what the layer leaves apart.
  const constraints = layer.constraints?.filter(
    ({ kind }) => kind !== 'joined' && !isOfWalks({ kind }),
  );
  const unjoined: MapLayer = { ...layer, constraints, taggedMarkers: undefined, connect: 'none' };
  const source = { ...rules.source, tiles };
  const [best, loose] = follows ? withoutZones(rules, source, unjoined) : [source, unjoined];
  return isPlainlyImpossible(buildProblem(new Rules(best, checkpoint), loose, checkpoint));
}

/** Every tile that the layer has anywhere may then stand in all its cells. */
function withoutZones(rules: Rules, source: RuleSource, layer: MapLayer): [RuleSource, MapLayer] {
  const used = new Set(layerVariants(rules, layer).map(({ tileId }) => tileId));
  const tiles = source.tiles.map((tile) => ({ ...tile, weight: Number(used.has(tile.id)) }));
  const patterns = patternsOf(source, layer) ?? false;
  return [
    { ...source, tiles },
    { ...layer, patterns, subset: undefined, zones: [] },
  ];
}

/** Nothing if the author has stored the cells of all the layers before `index`. */
function rerolledBelow(
  footed: MapSpec,
  map: MapSpec,
  index: number,
  tries: number,
): MapSpec | undefined {
  const isFree = map.layers.map(({ base, kept }, at) => at < index && !base && !kept);
  if (!isFree.includes(true)) return undefined;
  const layers = footed.layers.map((layer, at) =>
    isFree[at]
      ? { ...layer, base: undefined, roll: new Random(layer.roll ?? 0, tries).bits() | 0 }
      : layer,
  );
  return { ...footed, layers };
}

/**
 * Gives each preset that needs something to stand on presets of that ground in an earlier layer,
 * which is then mended round them. The very same map if there are no such presets.
 */
function withFootings(rules: Rules, map: MapSpec, made: readonly Generation[]): MapSpec {
  const { variants } = rules;
  const views = layersOf(map);
  const inUse = views.map((layer) =>
    layer.kept || layer.hidden ? [] : layerVariants(rules, layer),
  );
  const footings = views.map((): Preset[] => []);
  views.forEach(({ presets, hidden }, index) => {
    for (const preset of hidden ? [] : presets) {
      const choices = presetVariants(variants, preset).map((it) => variants.list[it]);
      if (choices.length === 0 || choices.some(({ on }) => on.length === 0)) continue;
      const [{ on }] = choices;
      const holds = ({ tags }: Variant): boolean => tags.some((tag) => on.includes(tag));
      const lower = inUse.findLastIndex((used, at) => at < index && used.some(holds));
      if (lower < 0) continue;
      const tiles = inUse[lower].filter(holds).map(({ name }) => name);
      for (const { place } of cellsOfPlaced(variants, views[index], preset, choices[0]))
        footings[lower].push({ ...place, tiles });
    }
  });
  const layers = revise(map.layers, (layer, index) => {
    const taken = new Set(layer.presets.map(placeOf));
    const byPlace = new Map(footings[index].map((it) => [placeOf(it), it]));
    const added = [...byPlace.values()].filter(
      (it) => isOnMap(views[index], it) && !taken.has(placeOf(it)),
    );
    if (added.length === 0) return layer;
    return { ...layer, presets: [...layer.presets, ...added], base: toKept(made[index].layout) };
  });
  return patch(map, { layers });
}

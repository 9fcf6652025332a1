/** Fields that make an island, lakes or caves of any terrains, by their names and by which border on which. */
import { DEFAULT_FEATURE_SIZE } from '../document/maps/fields';
import type { Field, MapLayer } from '../document/model';
import { addField, withFields } from '../edits/maps/fields';
import { InputError } from '../errors';
import { gridOf } from '../grid/grids';
import { LIMITS } from '../limits';
import type { Rules } from '../rules/rules';
import { Terrains } from '../rules/terrains';

export const LANDFORMS = ['lakes', 'island', 'caves'] as const;
export type Landform = (typeof LANDFORMS)[number];

export const LANDFORM_NAMES: Readonly<Record<Landform, string>> = {
  lakes: 'Lakes',
  island: 'Island',
  caves: 'Caves',
};

interface Recipe {
  /** Likely names of the terrain that lies round the ground, the likeliest first. */
  readonly names: readonly RegExp[];
  readonly relief: Pick<Field, 'shape' | 'rim' | 'invert'>;
  /** Of that terrain. */
  readonly share: number;
  /** For a map whose shorter side is this long. */
  readonly size: (side: number) => number;
  /** Of all the other terrains together. */
  readonly patches: number;
  /** On cubes, the solid terrain is a height map in its place. Its rise is a part of the levels. */
  readonly heights: Pick<Field, 'shape' | 'rim' | 'invert' | 'share'> & { readonly rise: number };
}

/** Inferred sockets are named after their colours. */
const WATERS = [/sea|ocean|deep/i, /water|lake|lava/i, /^(blue|navy|sky|teal|aqua|slate)\b/i];
const GROUND = /^(grass|ground|land|plains?|meadow|floor)$/i;
const SHORE_COVER = 0.12;
const LEAST_SIZE = 6;
const NEW_PATCHES = { share: 0.12, shape: 'noise', size: 7 } as const;

const RECIPES: Record<Landform, Recipe> = {
  lakes: {
    names: WATERS,
    relief: { shape: 'noise' },
    share: 0.3,
    size: (side) => Math.min(DEFAULT_FEATURE_SIZE, side / 2),
    patches: 0.2,
    heights: { shape: 'noise', share: 0.1, rise: 0.3 },
  },
  island: {
    names: WATERS,
    relief: { shape: 'island', invert: true },
    share: 0.58,
    size: (side) => Math.max(8, side / 3),
    patches: 0.12,
    heights: { shape: 'island', share: 0.13, rise: 0.35 },
  },
  caves: {
    names: [/wall|rock|stone|cliff/i, /forest|wood/i, ...WATERS],
    relief: { shape: 'ridges', rim: true, invert: true },
    share: 0.65,
    size: (side) => Math.min(10, side / 3),
    patches: 0.03,
    heights: { shape: 'ridges', rim: true, invert: true, share: 0.2, rise: 0.6 },
  },
};

/** The sockets that have a plain tile and border on another that has one. */
export function terrainSockets(terrains: Terrains): string[] {
  const plain = [...terrains.plain.keys()];
  return plain.filter((socket) => neighboursOf(terrains, socket).length > 0);
}

function neighboursOf(terrains: Terrains, socket: string): string[] {
  return [...terrains.stepsFrom([socket])]
    .filter(([id, steps]) => steps === 1 && terrains.plain.has(id))
    .map(([id]) => id);
}

/** Takes the place of the fields that shape terrains. The others stay, after these. */
export function withLandform(rules: Rules, layer: MapLayer, landform: Landform): MapLayer {
  const replaced = terrainFields(rules, layer);
  const others = layer.fields?.filter((field) => !replaced.includes(field)) ?? [];
  return withFields(layer, [...landformFields(rules, layer, landform), ...others]);
}

/** The landform that the layer has, if the author has not changed it. */
export function landformOf(rules: Rules, layer: MapLayer): Landform | undefined {
  const keyOf = (fields: readonly Field[]): string =>
    JSON.stringify(fields, ['socket', 'share', 'shape', 'size', 'rim', 'invert', 'rise']);
  const own = terrainFields(rules, layer);
  if (own.length === 0 || terrainSockets(Terrains.of(rules, layer)).length === 0) return undefined;
  return LANDFORMS.find((it) => keyOf(landformFields(rules, layer, it)) === keyOf(own));
}

/** Those that give a shape to a socket, or to a tag that stands for one. */
function terrainFields(rules: Rules, layer: MapLayer): Field[] {
  const terrains = Terrains.of(rules, layer);
  return (layer.fields ?? []).filter(
    (it) => it.shape && (it.socket !== undefined || terrains.affinityTo(it).corners),
  );
}

function landformFields(rules: Rules, layer: MapLayer, landform: Landform): Field[] {
  const { names, relief, share, size: sizeFor, patches, heights } = RECIPES[landform];
  const terrains = Terrains.of(rules, layer);
  const sockets = terrainSockets(terrains);
  if (sockets.length === 0)
    throw new InputError(
      'This needs two terrains: a plain tile of each, and tiles where they meet. A terrain template makes them.',
    );
  const { plan, levels } = gridOf(layer);
  const { width, height } = plan.rows ?? plan.geometry.extent;
  const size = Math.max(LEAST_SIZE, Math.round(sizeFor(Math.min(width, height))));
  if (levels > 1) {
    const socket = lowest(sockets, (it) => [
      !terrains.plain.get(it)!.some(({ corners }) => corners !== 0),
      terrains.plain.get(it)!.every(({ isEmpty }) => isEmpty),
    ]);
    const rise = Math.max(1, Math.round(heights.rise * levels));
    return [{ socket, ...heights, rise, size, seed: 0 }];
  }
  const isWalkable = (socket: string): boolean =>
    rules.source.sockets.some(({ id, walkable }) => id === socket && walkable);
  const degree = (socket: string): number => neighboursOf(terrains, socket).length;
  const low =
    names.map((name) => sockets.find((it) => name.test(it))).find(Boolean) ??
    lowest(sockets, (it) => [GROUND.test(it), isWalkable(it), degree(it)]);
  const steps = terrains.stepsFrom([low]);
  const reached = sockets.filter((it) => it !== low && steps.has(it));
  const ground = lowest(reached, (it) => [
    !GROUND.test(it),
    !isWalkable(it),
    -degree(it),
    -steps.get(it)!,
  ]);

  const fromGround = terrains.stepsFrom([ground]);
  const shores = reached
    .filter((it) => steps.get(it)! < steps.get(ground)!)
    .sort((a, b) => steps.get(a)! - steps.get(b)! || fromGround.get(b)! - fromGround.get(a)!);
  const rest = reached.filter((it) => it !== ground && !shores.includes(it));
  const rounded = (part: number): number => Math.max(1, Math.round(100 * part)) / 100;
  return [
    { socket: low, share, ...relief, size, seed: 0 },
    // A shore's share depends on the length of the coast, so it is only told where it may lie.
    ...shores.map((socket, at) => ({
      socket,
      share: Math.min(1, rounded(SHORE_COVER * (at + 1))),
      ...relief,
      size,
      seed: 0,
      scatter: true,
    })),
    ...rest.map((socket, at): Field => ({
      socket,
      share: rounded(patches / rest.length),
      shape: 'noise',
      size: Math.max(LEAST_SIZE, Math.round(0.6 * size)),
      seed: at + 1,
    })),
  ].slice(0, LIMITS.fields);
}

/** By the first measure, then by the next. */
function lowest(
  sockets: readonly string[],
  measures: (socket: string) => (number | boolean)[],
): string {
  const measured = sockets.map((socket) => ({ socket, by: measures(socket).map(Number) }));
  return measured.sort((a, b) => a.by.map((it, at) => it - b.by[at]).find(Boolean) ?? 0)[0].socket;
}

/** Where the author has shaped the terrains, a new one comes in patches, or it would fleck them all. */
export function withPatchesOfNewTerrains(before: Rules, after: Rules, layer: MapLayer): MapLayer {
  if (!layer.fields || terrainFields(after, layer).length === 0) return layer;
  const known = new Set(before.source.sockets.map(({ id }) => id));
  return terrainSockets(Terrains.of(after, layer))
    .filter((socket) => !known.has(socket))
    .slice(0, LIMITS.fields - layer.fields.length)
    .reduce((map, socket) => addField(map, { socket, ...NEW_PATCHES }), layer);
}

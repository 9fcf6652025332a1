/** A filled map as a game sees it: a tree of groups and layers, of cells, objects or an image. */
import { mapById } from '../../collections';
import type { GameFile, GameLayer, GameMap, GameObject, LayerLook } from '../../document/game-data';
import { withValuesOf } from '../../document/game-data';
import { levelSpaceOf } from '../../document/game/level-space';
import type { LevelSpace } from '../../document/game/level-space';
import { isFlat } from '../../document/layers';
import { EMPTY } from '../../document/maps/layout';
import type { Layer, MapSpec, Marker, Tile, Tileset } from '../../document/model';
import { footprintOf } from '../../document/tiles/footprint';
import { isLeading } from '../../document/tiles/variants';
import type { Variant, Variants } from '../../document/tiles/variants';
import { orientPoint, SQUARE } from '../../grid/square/square-cell';
import { ORIGIN, pointAt } from '../../points';
import type { Point, Size } from '../../points';
import { rotated } from '../../polygons';
import { ArtFrame } from '../import/art-frame';
import { variantCells } from './exporter';
import type { FilledMap } from './exporter';

export interface LevelObject extends GameObject {
  /** No two objects of a level have the same. */
  readonly id: number;
  /** The variant that the solver placed for it. */
  readonly variant?: Variant;
  /** Whether it is one cell of a tile that has no `object`, and so shows `variant`. */
  readonly isPlainTile?: boolean;
  readonly marker?: Marker;
}

interface Named extends Omit<GameLayer, 'group' | 'holds' | 'objects' | 'image'> {
  readonly id: string;
  readonly name: string;
  readonly locked?: boolean;
}

export type LevelLayer = Named &
  (
    | {
        readonly holds: 'tiles';
        /** Indices into the tileset's variants, or EMPTY. */
        readonly cells: Int32Array;
      }
    | { readonly holds: 'objects'; readonly objects: readonly LevelObject[] }
    | { readonly holds: 'image'; readonly image?: GameFile }
  );

export type LevelGroup = Named & {
  readonly holds: 'layers';
  readonly layers: readonly LevelNode[];
};
export type LevelNode = LevelLayer | LevelGroup;

export interface Level extends Size, Omit<GameMap, 'groups' | 'cell' | 'isometric'> {
  readonly space: LevelSpace;
  /** From the bottom up. Plans are left out. */
  readonly layers: readonly LevelNode[];
}

/** The layer of the markers that came in with none. */
const MARKERS = 'markers';

export function levelOf(tileset: Tileset, variants: Variants, filled: FilledMap): Level {
  const { map, layouts } = filled;
  const { groups = [], ...game } = map.game ?? {};
  const space = levelSpaceOf(tileset, map);
  const objects = new ObjectLister(tileset, variants, map, space);

  const layerOf = (layer: Layer, cells: Int32Array): LevelLayer & Pick<LayerLook, 'group'> => {
    const { holds, objects: _, image, ...look } = layer.game ?? {};
    const name = look.name ?? (isFlat(map) ? map.id : layer.id);
    const named = { ...look, id: layer.id, name, locked: layer.locked };
    if (holds === 'objects') return { ...named, holds, objects: objects.of(layer, cells) };
    if (holds === 'image')
      return { ...named, holds, image: tileset.sources?.find(({ id }) => id === image) };
    return { ...named, holds: 'tiles', cells };
  };
  const layers = map.layers.flatMap((layer, at) =>
    layer.hidden ? [] : layerOf(layer, variantCells(variants, layouts[at])),
  );
  const others = objects.markersIn(undefined);
  if (others.length > 0)
    layers.push({ id: MARKERS, name: MARKERS, holds: 'objects', objects: others });
  const linked = linker(layers.flatMap((it) => (it.holds === 'objects' ? it.objects : [])));
  const linkedLayers = layers.map((it) =>
    linked(it.holds === 'objects' ? { ...it, objects: it.objects.map(linked) } : it),
  );
  return {
    ...linked(game),
    width: map.width,
    height: map.height,
    space,
    layers: grouped(linkedLayers, groups),
  };
}

/** Points each link that has a `target` at the nearest such object that its holder does not link to yet. */
function linker(
  objects: readonly LevelObject[],
): <Holder extends Partial<Pick<GameObject, 'properties' | 'box'>>>(holder: Holder) => Holder {
  return (holder) => {
    const from = holder.box ?? { x: 0, y: 0 };
    const distanceOf = ({ box }: LevelObject): number => Math.hypot(box.x - from.x, box.y - from.y);
    const taken = new Set<unknown>([holder]);
    return withValuesOf(holder, 'object', ({ target, ...link }) => {
      if (target === undefined) return link;
      const named = objects.filter((it) => (it.name || it.kind) === target && !taken.has(it));
      const nearest = named.sort((a, b) => distanceOf(a) - distanceOf(b)).at(0);
      taken.add(nearest);
      return { ...link, value: nearest?.id ?? 0 };
    });
  };
}

/** For formats without groups: each layer takes on the offset, opacity and visibility of those it lies in. */
export function flattened(nodes: readonly LevelNode[]): LevelLayer[] {
  return nodes.flatMap((node) => {
    if (node.holds !== 'layers') return node;
    const { offset = { x: 0, y: 0 }, opacity = 1, invisible } = node;
    return flattened(node.layers).map((layer) => ({
      ...layer,
      offset: { x: offset.x + (layer.offset?.x ?? 0), y: offset.y + (layer.offset?.y ?? 0) },
      opacity: opacity * (layer.opacity ?? 1),
      invisible: invisible || layer.invisible,
    }));
  });
}

/** In drawing order, without the groups. */
export function leafLayers(nodes: readonly LevelNode[]): LevelLayer[] {
  return nodes.flatMap((node) => (node.holds === 'layers' ? leafLayers(node.layers) : node));
}

/** A group whose layers are no longer next to each other appears twice, which keeps the order. */
function grouped(
  layers: readonly (LevelLayer & Pick<LayerLook, 'group'>)[],
  groups: NonNullable<GameMap['groups']>,
): LevelNode[] {
  const [top, made] = [[] as LevelNode[], new Map<string, LevelNode[]>()];
  const byId = mapById(groups);
  const membersOf = (id: string | undefined, depth = 0): LevelNode[] => {
    const found = id === undefined ? undefined : byId.get(id);
    // Groups that lie in each other have no top.
    if (!found || depth > groups.length) return top;
    const { group, after: _, ...look } = found;
    const siblings = membersOf(group, depth + 1);
    const last = siblings.at(-1);
    if (last?.holds !== 'layers' || last.id !== look.id) {
      made.set(look.id, []);
      siblings.push({
        ...look,
        name: look.name ?? look.id,
        holds: 'layers',
        layers: made.get(look.id)!,
      });
    }
    return made.get(look.id)!;
  };
  const holders = new Set([...layers, ...groups].map(({ group }) => group));
  const addEmptyGroups = (layerId?: string): void =>
    groups.forEach(({ id, after }) => after === layerId && !holders.has(id) && membersOf(id));
  addEmptyGroups();
  for (const { group, ...layer } of layers) {
    membersOf(group).push(layer);
    addEmptyGroups(layer.id);
  }
  for (const { id } of groups) if (!made.has(id)) membersOf(id);
  return top;
}

class ObjectLister {
  private readonly tiles: ReadonlyMap<string, Tile>;
  private readonly taken = new Set<number>();
  private nextId: number;

  constructor(
    private readonly tileset: Tileset,
    private readonly variants: Variants,
    private readonly map: MapSpec,
    private readonly space: LevelSpace,
  ) {
    this.tiles = mapById(tileset.tiles);
    const given = [
      ...map.layers.flatMap(({ game }) => game?.objects ?? []),
      ...[...map.markers, ...tileset.tiles].flatMap(({ object }) => object ?? []),
    ];
    this.nextId = given.reduce((most, { id = 0 }) => Math.max(most, id), 0) + 1;
  }

  of(layer: Layer, cells: Int32Array): LevelObject[] {
    const objects = (layer.game?.objects ?? []).map((object) => this.numbered(object));
    // Tiled lists objects as they were made, so its id tells where a marker stood.
    for (const marker of this.markersIn(layer)) {
      const next = objects.findIndex(({ id }) => id > marker.id);
      objects.splice(next < 0 ? objects.length : next, 0, marker);
    }
    cells.forEach((index, at) => {
      const variant = index === EMPTY ? undefined : this.variants.list[index];
      const object = variant && this.objectOf(variant);
      if (object) objects.push(this.placed(object, pointAt(this.map, at), { variant }));
    });
    return objects;
  }

  markersIn(layer: Layer | undefined): LevelObject[] {
    const holders = this.map.layers.filter((it) => !it.hidden && it.game?.holds === 'objects');
    const named = (id?: string): Layer | undefined => holders.find((it) => it.id === id);
    return this.map.markers
      .filter((marker) => (named(marker.layer) ?? named(MARKERS)) === layer)
      .map((marker) => {
        const { kind, object = { name: kind, kind, box: this.cellBox } } = marker;
        const properties = marker.properties ?? object.properties;
        const name = marker.name ?? object.name;
        return this.placed({ ...object, name, properties }, marker, { marker });
      });
  }

  private get cellBox(): GameObject['box'] {
    return { x: 0, y: 0, ...this.space.step };
  }

  /** Of a tile's art, which may overhang its cell. */
  private get artBox(): GameObject['box'] {
    const { space } = this;
    const art = ArtFrame.of(this.tileset, space.box)?.rect;
    if (!art) return this.cellBox;
    // On slanted ground, a cell begins at the top of its diamond.
    return space.boxOfArt(ORIGIN, {
      ...art,
      x: art.x - (space.isSlanted ? space.box.width / 2 : 0),
    });
  }

  /** From the corner of the variant's cell. */
  private objectOf(variant: Variant): Omit<LevelObject, 'id'> | undefined {
    const tile = this.tiles.get(variant.tileId)!;
    const { object } = tile;
    if (!object) return tile.empty ? undefined : { box: this.artBox, isPlainTile: true };
    if (!isLeading(variant)) return undefined;
    // Each of them has its own id.
    const shared = { ...object, id: undefined };
    if (variant.orientation === 0) return shared;
    if (variant.cellType.fillsBox) return this.turned(shared, tile, variant);
    // Art stands upright, and is no part of the ground that turns.
    return object.tile ? shared : this.movedRoundCell(shared, variant);
  }

  private turned(object: GameObject, tile: Tile, { orientation, part }: Variant): GameObject {
    const { width, height } = this.space.step;
    const footprint = footprintOf(tile);
    const from = this.variants.find(tile.id, 0)?.part?.offset ?? { x: 0, y: 0 };
    const to = part?.offset ?? { x: 0, y: 0 };
    const between = { width: footprint.width * width + 1, height: footprint.height * height + 1 };
    const moved = ({ x, y }: Point): Point => {
      const inTile = { x: x + from.x * width, y: y + from.y * height };
      const turned = orientPoint(between, inTile, orientation);
      return { x: turned.x - to.x * width, y: turned.y - to.y * height };
    };
    const { box, points, tile: art, rotation } = object;
    const [a, b] = [moved(box), moved({ x: box.x + box.width, y: box.y + box.height })];
    const corner = { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) };
    return {
      ...object,
      box: { ...corner, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) },
      rotation: rotation && SQUARE.isMirrored(orientation) ? -rotation : rotation,
      points: points
        ?.map(({ x, y }) => moved({ x: box.x + x, y: box.y + y }))
        .map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y })),
      tile: art && { ...art, orientation: SQUARE.compose(art.orientation ?? 0, orientation) },
    };
  }

  /** On other grids a box cannot turn with its cell, so it only moves round it. An outline turns. */
  private movedRoundCell(object: GameObject, { cellType, orientation }: Variant): GameObject {
    const { space } = this;
    const { step, unit } = space;
    const moved = ({ x, y }: Point): Point => {
      const arm = space.toPlane(
        space.armInPicture({ x: x - step.width / 2, y: y - step.height / 2 }),
      );
      const to = cellType.orientPoint({ x: arm.x + 0.5, y: arm.y + 0.5 }, orientation);
      const back = space.armInLevel({
        x: (to.x - 0.5) * unit.width,
        y: (to.y - 0.5) * unit.height,
      });
      return rotated(back, 0, { x: step.width / 2, y: step.height / 2 });
    };
    const { box, points } = object;
    const pivot = points ? ORIGIN : { x: box.width / 2, y: box.height / 2 };
    const { x, y } = moved({ x: box.x + pivot.x, y: box.y + pivot.y });
    return {
      ...object,
      box: { ...box, x: x - pivot.x, y: y - pivot.y },
      points: points
        ?.map((it) => moved({ x: box.x + it.x, y: box.y + it.y }))
        .map((it) => ({ x: it.x - x, y: it.y - y })),
    };
  }

  private placed(
    object: GameObject,
    place: Point,
    cause: Pick<LevelObject, 'variant' | 'marker'>,
  ): LevelObject {
    const { box } = object;
    const { x, y } = this.space.cornerOf(place);
    const corner = { x: box.x + x, y: box.y + y };
    return { ...this.numbered({ ...object, box: { ...box, ...corner } }), ...cause };
  }

  private numbered(object: GameObject): LevelObject {
    const id = object.id && !this.taken.has(object.id) ? object.id : this.nextId++;
    this.taken.add(id);
    return { ...object, id };
  }
}

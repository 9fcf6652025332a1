/** Reads a map's objects. Some are markers, which go in the cell on which Tiled draws them. */
import type { GameObject } from '../../../document/game-data';
import type { LevelSpace } from '../../../document/game/level-space';
import { MARKER_KINDS } from '../../../document/model';
import type { Marker } from '../../../document/model';
import { within } from '../../../errors';
import type { GridShape } from '../../../grid/grid';
import { cellTypeOf } from '../../../grid/grids';
import { contains } from '../../../points';
import type { Point, Rect } from '../../../points';
import { rotated } from '../../../polygons';
import { placeOf } from '../../../words';
import { quoted } from '../../import/wording';
import { artFromAnchor } from '../anchors';
import type { ListedLayer } from './layers';
import type { ObjectTile, References, ResolvedObject } from './references';
import type { MapData, ObjectData } from './schema';
import { isExported } from './tileset';

/** The part of a map that comes in. */
export interface MapCut {
  readonly map: MapData;
  readonly shape: GridShape;
  readonly space: LevelSpace;
  /** Where its space begins in the map's. */
  readonly origin: Point;
}

/** Where an export of ours puts the markers that came in with no layer. */
export function isMarkerLayer(map: MapData, { id, type }: ListedLayer): boolean {
  return isExported(map) && type === 'objectgroup' && id === 'markers';
}

export function readObjects(
  cut: MapCut,
  layers: readonly ListedLayer[],
  references: References,
): { objects: Map<ListedLayer, GameObject[]>; markers: Marker[] } {
  const markers = new Map<string, Marker>();
  const { map, shape, space, origin } = cut;
  const from = <Placed extends Point>({ x, y }: Point, placed: Placed): Placed => ({
    ...placed,
    ...rotated({ x: -x, y: -y }, 0, placed),
  });
  // A marker belongs to the ground that it is seen on.
  const ground = layers.find(({ type, isShown }) => type === 'tilelayer' && isShown)?.wholeOffset;

  const objectsOf = (layer: ListedLayer): GameObject[] => {
    const { wholeOffset } = layer;
    const offset = { x: wholeOffset.x - (ground?.x ?? 0), y: wholeOffset.y - (ground?.y ?? 0) };
    return layer.objects.flatMap((own) => {
      const resolved = references.resolve(from(origin, own));
      const object = gameObjectOf(cut, resolved);
      const type = object.kind ?? resolved.tile?.type ?? '';
      const known = MARKER_KINDS.find((it) => it === type.trim().toLowerCase());
      const kind = known ?? (isMarkerLayer(map, layer) && type);
      const cell = cellOf(cut, offset, resolved);
      if (!kind || !contains(shape, cell) || markers.has(placeOf(cell))) return object;
      const { properties, ...rest } = { ...object, box: from(space.cornerOf(cell), object.box) };
      const name = object.name === kind ? undefined : object.name;
      const place = isMarkerLayer(map, layer) ? {} : { layer: layer.id, object: rest };
      markers.set(placeOf(cell), { kind, ...cell, name, properties, ...place });
      return [];
    });
  };
  const objects = new Map(
    layers.map((it) => [it, within(`layer ${quoted(it.id)}`, () => objectsOf(it))]),
  );
  return { objects, markers: [...markers.values()] };
}

function gameObjectOf(cut: MapCut, resolved: ResolvedObject): GameObject {
  const { object, tile, art, properties, template } = resolved;
  const { id, name, width = 0, height = 0, rotation = 0, polygon, polyline, text } = object;
  const shapes = [
    polygon && 'polygon',
    polyline && 'polyline',
    object.ellipse && 'ellipse',
    object.point && 'point',
  ] as const;
  return {
    id,
    name: name || undefined,
    kind: object.class || object.type || undefined,
    box: tile
      ? cut.space.boxOfArt(object, artOf(cut, object, tile), rotation)
      : { x: object.x, y: object.y, width, height },
    rotation: rotation || undefined,
    invisible: object.visible === false || undefined,
    shape: shapes.find(Boolean) || undefined,
    points: polygon ?? polyline,
    tile: art,
    text,
    template,
    properties,
  };
}

/** Tiled applies rotations and offsets on the screen, also in an isometric map. */
function cellOf(cut: MapCut, offset: Point, { object, tile }: ResolvedObject): Point {
  const { space } = cut;
  const arm = tile ? middleOfTile(cut, object, tile) : space.armInPicture(middleOfShape(object));
  const { x, y } = space.armInLevel(rotated(arm, object.rotation ?? 0, offset));
  return space.placeAt({ x: object.x + x, y: object.y + y });
}

function middleOfShape({ width = 0, height = 0, polygon, polyline }: ObjectData): Point {
  const points = polygon ?? polyline;
  if (!points?.length) return { x: width / 2, y: height / 2 };
  const middle = (axis: keyof Point): number => {
    const values = points.map((point) => point[axis]).sort((a, b) => a - b);
    return (values[0] + values.at(-1)!) / 2;
  };
  return { x: middle('x'), y: middle('y') };
}

/** On any grid but squares a tile rises from its cell, so only its foot counts. */
function middleOfTile(cut: MapCut, object: ObjectData, tile: ObjectTile): Point {
  const { x, y, width, height } = artOf(cut, object, { ...tile, offset: undefined });
  const foot = cellTypeOf(cut.shape).fillsBox ? height : Math.min(height, cut.space.box.height);
  return { x: x + width / 2, y: y + height - foot / 2 };
}

function artOf({ shape, space }: MapCut, object: ObjectData, tile: ObjectTile): Rect {
  const own = tile.size ?? space.cell;
  const size = { width: object.width || own.width, height: object.height || own.height };
  return artFromAnchor(shape, space, size, { ...tile, size: own });
}

/** Reads a map's objects. Some are markers, which go in the cell on which Tiled draws them. */
import type { GameObject } from '../../../document/game-data';
import { MARKER_KINDS } from '../../../document/model';
import type { Marker } from '../../../document/model';
import { within } from '../../../errors';
import { contains } from '../../../points';
import type { Point, Rect, Size } from '../../../points';
import { rotated } from '../../../polygons';
import { placeOf } from '../../../words';
import { quoted } from '../../import/wording';
import type { ListedLayer } from './layers';
import type { ObjectTile, References, ResolvedObject } from './references';
import type { MapData, ObjectData } from './schema';
import { isExported } from './tileset';

/** Keeps a place that lies on a cell's border from slipping across it. */
const ROUNDING = 1e-6;

/** Where an export of ours puts the markers that came in with no layer. */
export function isMarkerLayer(map: MapData, { id, type }: ListedLayer): boolean {
  return isExported(map) && type === 'objectgroup' && id === 'markers';
}

export function readObjects(
  map: MapData,
  layers: readonly ListedLayer[],
  bounds: Rect,
  references: References,
): { objects: Map<ListedLayer, GameObject[]>; markers: Marker[] } {
  const markers = new Map<string, Marker>();
  const step = stepOf(map);
  const from = (cell: Point, object: GameObject): GameObject => {
    const corner = { x: -cell.x * step.width, y: -cell.y * step.height };
    return { ...object, box: { ...object.box, ...rotated(corner, 0, object.box) } };
  };
  // A marker belongs to the ground that it is seen on.
  const ground = layers.find(({ type, isShown }) => type === 'tilelayer' && isShown)?.wholeOffset;

  const objectsOf = (layer: ListedLayer): GameObject[] => {
    const { wholeOffset } = layer;
    const offset = { x: wholeOffset.x - (ground?.x ?? 0), y: wholeOffset.y - (ground?.y ?? 0) };
    return layer.objects.flatMap((own) => {
      const resolved = references.resolve(own);
      const object = gameObjectOf(map, resolved);
      const type = object.kind ?? resolved.tile?.type ?? '';
      const known = MARKER_KINDS.find((it) => it === type.trim().toLowerCase());
      const kind = known ?? (isMarkerLayer(map, layer) && type);
      const under = cellOf(map, offset, resolved);
      const cell = { x: under.x - bounds.x, y: under.y - bounds.y };
      if (!kind || !contains(bounds, cell) || markers.has(placeOf(cell)))
        return from(bounds, object);
      const { properties, ...rest } = from(under, object);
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

function gameObjectOf(map: MapData, resolved: ResolvedObject): GameObject {
  const { object, tile, art, properties, template } = resolved;
  const { id, name, width = 0, height = 0, rotation = 0, polygon, polyline, text } = object;
  const box = tile ? boxOfTile(map, object, tile) : { x: 0, y: 0, width, height };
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
    box: { ...box, ...rotated(box, rotation, object) },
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

/** The pixels of a cell, in which objects are placed. */
function stepOf(map: MapData): Size {
  return { width: isIsometric(map) ? map.tileheight : map.tilewidth, height: map.tileheight };
}

/** Tiled applies rotations and offsets on the screen, also in an isometric map. */
function cellOf(map: MapData, offset: Point, { object, tile }: ResolvedObject): Point {
  const arm = tile ? middleOfTile(map, object, tile) : toScreen(map, middleOfShape(object));
  const middle = rotated(arm, object.rotation ?? 0, toScreen(map, object));
  const across = (offset.x + middle.x) / map.tilewidth;
  const down = (offset.y + middle.y) / map.tileheight;
  const [x, y] = isIsometric(map) ? [down + across, down - across] : [across, down];
  return { x: Math.floor(x + ROUNDING), y: Math.floor(y + ROUNDING) };
}

/** An isometric map measures both of its axes in tile heights. */
export function toScreen(map: MapData, { x, y }: Point): Point {
  if (!isIsometric(map)) return { x, y };
  return { x: ((x - y) * map.tilewidth) / map.tileheight / 2, y: (x + y) / 2 };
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

/** An isometric tile rises from its cell, so only its foot counts. */
function middleOfTile(map: MapData, object: ObjectData, tile: ObjectTile): Point {
  const { x, y, width, height } = boxOfTile(map, object, tile);
  const foot = isIsometric(map) ? Math.min(height, map.tileheight) : height;
  return { x: x + width / 2, y: y + height - foot / 2 };
}

/** From the object's place, before it is rotated. */
function boxOfTile(map: MapData, object: ObjectData, tile: ObjectTile): Rect {
  const width = object.width || (tile.size?.width ?? map.tilewidth);
  const height = object.height || (tile.size?.height ?? map.tileheight);
  const alignment = tile.alignment ?? (isIsometric(map) ? 'bottom' : 'bottomleft');
  const shareTo = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return {
    x: -width * shareTo('left', 'right'),
    y: -height * shareTo('top', 'bottom'),
    width,
    height,
  };
}

export function isIsometric({ orientation }: MapData): boolean {
  return orientation === 'isometric';
}

/** Finds the markers among a map's objects, and the cell on which Tiled draws each. */
import { MARKER_KINDS } from '../../../document/model';
import type { Marker } from '../../../document/model';
import { contains } from '../../../points';
import type { Point, Rect, Size } from '../../../points';
import { placeOf } from '../../../words';
import { leftOut, quoted } from '../../import/wording';
import type { ObjectTile, References } from './references';
import type { LayerData, MapData, ObjectData } from './schema';

/** Keeps a place that lies on a cell's border from slipping across it in a rotation. */
const ROUNDING = 1e-9;

export function readMarkers(
  map: MapData,
  layers: readonly LayerData[],
  bounds: Rect,
  references: References,
): { markers: Marker[]; warnings: string[] } {
  const markers = new Map<string, Marker>();
  const warnings: string[] = [];
  // Tile layers come in without their offsets, so objects are measured from the lowest.
  const ground = layers.find(({ type, visible }) => type === 'tilelayer' && visible);
  for (const layer of layers) {
    const offset = {
      x: layer.offsetx - (ground?.offsetx ?? 0),
      y: layer.offsety - (ground?.offsety ?? 0),
    };
    const others: string[] = [];
    const misplaced: string[] = [];
    for (const own of layer.objects) {
      const { object, tile } = references.resolve(own);
      const type = object.class || object.type || tile?.type || '';
      const kind = MARKER_KINDS.find((known) => known === type.trim().toLowerCase());
      const { x, y } = cellOf(map, offset, object, tile);
      const cell = { x: x - bounds.x, y: y - bounds.y };
      const name = object.name || type;
      const label = `${name ? quoted(name) : 'unnamed'} at ${placeOf(cell)}`;
      if (!kind) others.push(label);
      else if (!contains(bounds, cell) || markers.has(placeOf(cell))) misplaced.push(label);
      else markers.set(placeOf(cell), { kind, ...cell });
    }
    warnings.push(
      ...leftOut('object', others, ` of the layer ${quoted(layer.name)}`),
      ...leftOut('marker', misplaced, " outside the map or in another's cell"),
    );
  }
  return { markers: [...markers.values()], warnings: [...warnings, ...references.faults] };
}

/** Tiled applies rotations and offsets on the screen, also in an isometric map. */
function cellOf(map: MapData, offset: Point, object: ObjectData, tile?: ObjectTile): Point {
  const origin = toScreen(map, object);
  const arm = tile ? middleOfTile(map, object, tile) : toScreen(map, middleOfShape(object));
  const angle = ((object.rotation ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const across = (offset.x + origin.x + arm.x * cos - arm.y * sin) / map.tilewidth;
  const down = (offset.y + origin.y + arm.x * sin + arm.y * cos) / map.tileheight;
  const [x, y] = isIsometric(map) ? [down + across, down - across] : [across, down];
  return { x: Math.floor(x + ROUNDING), y: Math.floor(y + ROUNDING) };
}

/** An isometric map measures both of its axes in tile heights. */
function toScreen(map: MapData, { x, y }: Point): Point {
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
  const cell: Size = { width: map.tilewidth, height: map.tileheight };
  const width = object.width || (tile.size ?? cell).width;
  const height = object.height || (tile.size ?? cell).height;
  const alignment = tile.alignment ?? (isIsometric(map) ? 'bottom' : 'bottomleft');
  const shareTo = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  const foot = isIsometric(map) ? Math.min(height, cell.height) : height;
  return {
    x: width * (0.5 - shareTo('left', 'right')),
    y: height * (1 - shareTo('top', 'bottom')) - foot / 2,
  };
}

function isIsometric({ orientation }: MapData): boolean {
  return orientation === 'isometric';
}

/** What a game reads of a Tiled tile: its properties, collision shapes and animation. */
import type { GameTileData } from '../../../document/game/tile-digest';
import { InputError } from '../../../errors';
import { LIMITS } from '../../../limits';
import { sumOf } from '../../../numbers';
import type { Raster } from '../../../pixels/raster';
import { areaInside, cornersOf, ellipseIn, rotated } from '../../../polygons';
import type { Polygon } from '../../../polygons';
import { counted } from '../../../words';
import { readPlainProperties } from './properties';
import { BLOCKS_PROPERTY, isTrue } from './schema';
import type { ObjectData, PropertyData, TileData } from './schema';

const SOLID =
  /^(is_?)?(collides?|collision|collidable|solid|blocks|blocked|blocking|obstacle|impassable)$/i;
const OPEN = /^(is_?)?(walkable|passable)$/i;

/** `artOf` gives the image of another tile of the set. */
export function readTileData(
  image: Raster,
  tile: TileData | undefined,
  properties: readonly PropertyData[],
  artOf: (id: number) => Raster | undefined,
): GameTileData {
  const collision = tile?.objectgroup?.objects.map(outlineOf).filter(hasArea) ?? [];
  const frames = (tile?.animation ?? []).flatMap(({ tileid, duration }) => {
    const art = artOf(tileid);
    return art ? { image: art, duration: Math.max(1, Math.round(duration)) } : [];
  });
  checkCount(collision.length, LIMITS.outlines, 'collision shape');
  checkCount(frames.length, LIMITS.frames, 'frame');
  const isOurs = ({ name, value }: PropertyData): boolean =>
    name === BLOCKS_PROPERTY && isTrue(value);
  // A fence post or a ledge leaves room to walk.
  const fillsHalf = 2 * sumOf(collision.map(areaInside)) >= image.width * image.height;
  return {
    image,
    properties: readPlainProperties(properties.filter((it) => !isOurs(it))),
    collision: collision.length > 0 ? collision : undefined,
    frames: frames.length > 0 ? frames : undefined,
    blocks: (solidityOf(properties) ?? fillsHalf) || undefined,
  };
}

/** What the properties say, by the names that games commonly use. */
function solidityOf(properties: readonly PropertyData[]): boolean | undefined {
  const answers = properties.flatMap(({ name, value }) => {
    if (!/^(true|false)$/i.test(String(value))) return [];
    return SOLID.test(name) ? isTrue(value) : OPEN.test(name) ? !isTrue(value) : [];
  });
  return answers.length > 0 ? answers.includes(true) : undefined;
}

function outlineOf(object: ObjectData): Polygon {
  const { x, y, width = 0, height = 0, rotation = 0, ellipse, polygon, polyline } = object;
  const box = { x: 0, y: 0, width, height };
  const points = polygon ?? polyline ?? (ellipse ? ellipseIn(box) : cornersOf(box));
  return points.map((point) => rotated(point, rotation, { x, y }));
}

function hasArea(polygon: Polygon): boolean {
  return areaInside(polygon) > 0;
}

function checkCount(count: number, limit: number, noun: string): void {
  if (count > limit) throw new InputError(`has more than the limit of ${counted(limit, noun)}`);
}

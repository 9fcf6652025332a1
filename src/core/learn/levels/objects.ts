/** A layer of objects as cells, so that chests and spawn points are learned as props are. */
import { getOrInsert } from '../../collections';
import { TILE_DEFAULTS } from '../../document/defaults';
import type { GameObject, Properties } from '../../document/game-data';
import { withValuesOf } from '../../document/game-data';
import { levelSpaceOf } from '../../document/game/level-space';
import type { LevelSpace } from '../../document/game/level-space';
import type { Layer, MapSpec, Tile, Tileset } from '../../document/model';
import { patch } from '../../document/patch';
import { cellTypeOf } from '../../grid/grids';
import { scaleRaster } from '../../pixels/raster';
import { clamped, indexAt } from '../../points';
import type { Point, Size } from '../../points';
import { emptyMotif, motifGridOn, NOTHING, studyOf, unmarked } from './study';
import type { LayerStudy, Motif } from './study';

/** In cells. A larger area, like a path, was drawn round that level's own terrain. */
const LARGEST_AREA = 3;
/** In pixels. */
const HAIR = 0.001;

export function studyObjects(
  tileset: Tileset,
  layer: Layer,
  blank: string,
): LayerStudy & { readonly leftOut: number } {
  const motifs: Motif[] = [emptyMotif(cellTypeOf(tileset), blank)];
  const numbers = new Map<string, number>();
  let leftOut = 0;
  const grids = tileset.maps.map((level) => {
    const { width, height } = level;
    const space = levelSpaceOf(tileset, level);
    const cells = new Int32Array(width * height);
    const relinked = linksByName(level);
    for (const { id: _, ...found } of objectsIn(level, layer.id, space)) {
      const foot = footOf(found, space);
      const place = isPlaceable(found, space.step) && freeCellNear(level, cells, foot);
      if (!place) {
        leftOut++;
        continue;
      }
      const object = relinked(found);
      const key = JSON.stringify({ ...object, box: [object.box.width, object.box.height] });
      const { x, y } = space.cornerOf(foot);
      const box = { ...found.box, x: found.box.x - x, y: found.box.y - y };
      cells[indexAt(level, place)] = getOrInsert(
        numbers,
        key,
        () => motifs.push({ tile: tileOf(tileset, { ...object, box }) }) - 1,
      );
    }
    return motifGridOn(level, cells);
  });
  return { ...studyOf(layer, motifs, grids), leftOut };
}

function objectsIn({ layers, markers }: MapSpec, id: string, space: LevelSpace): GameObject[] {
  const marked = markers
    .filter(({ layer }) => layer === id)
    .map((marker) => ({ ...marker, ...space.cornerOf(marker) }))
    .map(({ x, y, kind, name, properties, object = { box: { x: 0, y: 0, ...space.step } } }) => ({
      ...object,
      kind: object.kind ?? kind,
      name: name ?? object.name,
      properties: properties ?? object.properties,
      box: { ...object.box, x: object.box.x + x, y: object.box.y + y },
    }));
  // Those that the game looks for come first, and so keep their cells.
  const placed = layers.find((it) => it.id === id)?.game?.objects ?? [];
  return [...marked, ...placed.toSorted((a, b) => Number(!isNamed(a)) - Number(!isNamed(b)))];
}

export function isNamed({ kind, name }: GameObject): boolean {
  return Boolean(kind || name);
}

function isPlaceable(object: GameObject, unit: Size): boolean {
  const { tile, points, box } = object;
  const isSmall =
    box.width <= LARGEST_AREA * unit.width && box.height <= LARGEST_AREA * unit.height;
  return tile !== undefined || (isNamed(object) && !points && isSmall);
}

/** The cell that it stands in: under its middle, or at the bottom if it is taller than one. */
function footOf({ box, tile }: GameObject, space: LevelSpace): Point {
  // A point on the line between two rows stands on the lower one, and so is in the upper.
  const rise = { x: 0, y: -Math.min(box.height, space.step.height) / 2 - HAIR };
  const { x, y } = tile ? space.armInLevel(rise) : rise;
  return space.placeAt({ x: box.x + box.width / 2 + x, y: box.y + box.height + y });
}

function freeCellNear(size: Size, cells: Int32Array, { x, y }: Point): Point | undefined {
  return [0, 1, -1]
    .flatMap((down) => [0, 1, -1].map((across) => clamped(size, { x: x + across, y: y + down })))
    .find((place) => cells[indexAt(size, place)] === NOTHING);
}

/** A new level's objects have new ids, so a link keeps only the name or kind of what it led to. */
export function linksByName(
  level: MapSpec,
): <Holder extends { properties?: Properties }>(holder: Holder) => Holder {
  const objects = [
    ...level.layers.flatMap(({ game }) => game?.objects ?? []),
    ...level.markers.map(({ kind, name, object }) => ({ kind, ...object, ...(name && { name }) })),
  ];
  const names = new Map(
    objects.map(({ id, name, kind }) => [id as unknown, name || kind || undefined]),
  );
  return (holder) =>
    withValuesOf(holder, 'object', (link) =>
      patch(link, { value: 0, target: names.get(link.value) }),
    );
}

/** The tile that has the art of a tile object. */
function artTileOf({ tiles }: Tileset, { tile }: GameObject): Tile | undefined {
  return (
    tile &&
    tiles.find(({ object }) => object?.tile?.source === tile.source && object.tile.id === tile.id)
  );
}

function tileOf(tileset: Tileset, object: GameObject): Tile {
  const art = artTileOf(tileset, object);
  const id = (
    object.name ||
    object.kind ||
    art?.id.replace(/ picture$/, '') ||
    'object'
  ).replaceAll('@', '_');
  const image = art?.image && scaleRaster(art.image, tileset.tileSize);
  return {
    ...TILE_DEFAULTS,
    id,
    edges: unmarked(cellTypeOf(tileset)),
    object,
    ...(image && { image }),
  };
}

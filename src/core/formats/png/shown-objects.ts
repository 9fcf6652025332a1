/** What the objects of a map look like, for its picture and for the window. */
import { getOrInsert, mapById } from '../../collections';
import type { GameTile } from '../../document/game-data';
import { levelSpaceOf } from '../../document/game/level-space';
import type { LevelSpace } from '../../document/game/level-space';
import type { Layout } from '../../document/maps/layout';
import type { Layer, MapSpec, Tile, Tileset } from '../../document/model';
import type { Variants } from '../../document/tiles/variants';
import type { Orientation } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { clamp } from '../../numbers';
import { cropRaster, orientRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import type { Point, Size } from '../../points';
import { cornersOf, ellipseIn, rotated } from '../../polygons';
import { leafLayers, levelOf } from '../export/level';
import type { LevelObject } from '../export/level';

/** Its places are in units of the plane. */
export interface ShownObject {
  readonly object: LevelObject;
  /** With art, the corners that it fills, clockwise from its top left. A closed line ends where it began. */
  readonly points: readonly Point[];
  readonly art?: Raster;
  readonly label?: string;
}

export const OUTLINE_COLOR = '#d8dee9';
/** In cells of fewer pixels, names would hide the art. */
export const SMALLEST_WITH_NAMES = 16;

const ELLIPSE_POINTS = 32;
/** Of the diamond that stands for a point, in cells. */
const POINT_RADIUS = 0.2;

export class ObjectLooks {
  /** By the game's tile: ours that has its picture. */
  private readonly holders = new Map<string, Tile>();
  private readonly arts = new Map<string, Raster>();
  private readonly tiles: ReadonlyMap<string, Tile>;
  private readonly space: LevelSpace;

  constructor(
    private readonly tileset: Tileset,
    private readonly variants: Variants,
    private readonly map: MapSpec,
  ) {
    this.tiles = mapById(tileset.tiles);
    this.space = levelSpaceOf(tileset, map);
    const drawn = tileset.tiles.filter(({ image }) => image).reverse();
    for (const tile of drawn)
      // A frame's padding is no part of the game's tile.
      if (variants.cellType.fillsBox && tile.origin?.length === 1 && tile.origin[0])
        this.holders.set(keyOf(tile.origin[0]), tile);
    for (const tile of drawn)
      if (tile.object?.tile) this.holders.set(keyOf(tile.object.tile), tile);
  }

  /** Whether, in a layer of objects, the tile is drawn in its cells as any other is. */
  isDrawnInCells(tileId: string): boolean {
    const { object, image } = this.tiles.get(tileId) ?? {};
    return !object || (!!image && !object.invisible && !this.artOf(object.tile));
  }

  /** In drawing order: those placed by hand and by the solver, and the layer's markers. */
  objectsOf(layer: Layer, layout: Layout): ShownObject[] {
    const map = { ...this.map, layers: [layer] };
    const [own] = leafLayers(
      levelOf(this.tileset, this.variants, { map, layouts: [layout] }).layers,
    );
    const objects = (own.holds === 'objects' ? own.objects : [])
      .filter(
        ({ invisible, variant }) => !invisible && !(variant && this.isDrawnInCells(variant.tileId)),
      )
      .filter(({ marker }) => !marker || marker.object);
    const { space } = this;
    const footOf = ({ box, tile }: LevelObject): number =>
      tile ? space.cornerOfArt(box).y + box.height : space.toPicture(box).y;
    if (layer.game?.drawOrder !== 'index') objects.sort((a, b) => footOf(a) - footOf(b));
    return objects.map((object) => this.shown(object));
  }

  private shown(object: LevelObject): ShownObject {
    const { box, rotation = 0, shape } = object;
    const art = this.artOf(object.tile);
    const { space } = this;
    const outline = art
      ? cornersOf({ ...box, x: 0, y: 0 })
      : outlineOf(object, space.step).map((arm) => space.armInPicture(arm));
    const corner = art ? space.cornerOfArt(box, rotation) : space.toPicture(box);
    const isClosed = !art && shape !== 'polyline' && outline.length > 0;
    const points = (isClosed ? [...outline, outline[0]] : outline).map((arm) =>
      space.toPlane(rotated(arm, rotation, corner)),
    );
    const label = String(object.text?.text ?? '') || object.name || object.kind;
    return { object, points, art, label: art ? undefined : label };
  }

  private artOf(tile?: GameTile): Raster | undefined {
    const holder = tile && this.holders.get(keyOf(tile));
    if (!holder) return undefined;
    const baked: Orientation = (holder.object?.tile ? 0 : holder.origin?.[0]?.orientation) ?? 0;
    const turn = SQUARE.compose(SQUARE.inverse(baked), tile.orientation ?? 0);
    const key = `${turn} ${holder.id}`;
    return getOrInsert(this.arts, key, () => orientRaster(pictureIn(holder), turn));
  }
}

/** The picture of an object's tile lies at the bottom left of its art, and the rest is padding. */
function pictureIn({ image, object }: Tile): Raster {
  if (!object?.tile) return image!;
  const [width, height] = (['width', 'height'] as const).map((side) =>
    clamp(Math.round(object.box[side]), 1, image![side]),
  );
  return cropRaster(image!, { x: 0, y: image!.height - height, width, height });
}

function keyOf({ source, id }: GameTile): string {
  return `${id} ${source}`;
}

/** In pixels from the corner of its box. */
function outlineOf(
  { box: { width, height }, shape, points = [] }: LevelObject,
  cell: Size,
): readonly Point[] {
  if (shape === 'polygon' || shape === 'polyline') return points;
  const [x, y] = [POINT_RADIUS * cell.width, POINT_RADIUS * cell.height];
  if (shape === 'point' || (width === 0 && height === 0))
    return ellipseIn({ x: -x, y: -y, width: 2 * x, height: 2 * y }, 4);
  const box = { x: 0, y: 0, width, height };
  return shape === 'ellipse' ? ellipseIn(box, ELLIPSE_POINTS) : cornersOf(box);
}

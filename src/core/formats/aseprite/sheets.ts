/** An Aseprite file's picture and tilesets as sheets, with a list of what they leave behind. */
import type { Frames } from '../../art/animation';
import { InputError, withinLimits } from '../../errors';
import { LIMITS } from '../../limits';
import { blit } from '../../pixels/raster';
import { pointAt, sameSize } from '../../points';
import { counted, listed, listedNames } from '../../words';
import { checkSheetSize } from '../sheet/sheet';
import type { Sheet } from '../sheet/sheet';
import { cellCorner, gridSize } from '../sheet/slice';
import type { SheetGrid } from '../sheet/slice';
import { flatten, shownLayers } from './flatten';
import { parseSprite } from './parse';
import type { Sprite, SpriteTileset } from './parse';
import { Unpacker } from './unpacker';
import type { Inflate } from './unpacker';

/** Fixed, so that a tile keeps its cell as the tileset grows. */
const TILESET_COLUMNS = 8;
/** What a sprite has until its author sets a grid. */
const UNSET_GRID = { width: 16, height: 16 };

export function asepriteSheets(name: string, bytes: Uint8Array, inflate: Inflate): Sheet[] {
  const sprite = parseSprite(bytes);
  checkSheetSize(sprite);
  if (sprite.tilesets.length > LIMITS.asepriteTilesets) {
    const most = counted(LIMITS.asepriteTilesets, 'tileset');
    throw new InputError(`has more than the limit of ${most}`);
  }
  const unpacker = new Unpacker(sprite, inflate);
  const image = flatten(sprite, unpacker);
  const frames = framesOf(sprite, inflate);
  const picture = {
    name,
    image,
    frames,
    grid: gridOf(sprite),
    warnings: [...lostFromPicture(sprite, !!frames), ...lostFromAll(sprite)],
  };
  const taken = new Set<string>();
  const tilesets = sprite.tilesets.filter(hasTiles).map((tileset) => {
    let label = labelOf(sprite, tileset);
    while (taken.has(label)) label += ` ${tileset.id + 1}`;
    taken.add(label);
    const laidOut = layOut(tileset, unpacker);
    return { name, tileset: label, ...laidOut, warnings: lostFromAll(sprite) };
  });
  return [picture, ...tilesets];
}

/** None of a still picture, or of one whose frames are past a limit. */
function framesOf(sprite: Sprite, inflate: Inflate): Frames | undefined {
  const { durations, width, height } = sprite;
  const { length } = durations;
  if (length === 1 || length > LIMITS.frames || length * width * height > LIMITS.sheetPixels)
    return undefined;
  const unpacker = new Unpacker(sprite, inflate);
  return withinLimits(() =>
    durations.map((duration, at) => ({
      image: flatten({ ...sprite, cels: sprite.celsAt(at) }, unpacker),
      duration,
    })),
  );
}

/** Every tileset starts with an empty tile. */
function hasTiles({ data, count }: SpriteTileset): boolean {
  return data !== undefined && count > 1;
}

/** Most tilesets have no name, and are known by their layer's. */
function labelOf({ layers }: Sprite, { id, name }: SpriteTileset): string {
  return name || layers.find(({ tilesetId }) => tilesetId === id)?.name || 'Tileset';
}

function layOut(tileset: SpriteTileset, unpacker: Unpacker): Pick<Sheet, 'image' | 'grid'> {
  const { tileSize, count } = tileset;
  const tiles = unpacker.tilesOf(tileset);
  const grid = { tileSize, margin: 0, spacing: 0 };
  const cells = {
    width: Math.min(count, TILESET_COLUMNS),
    height: Math.ceil(count / TILESET_COLUMNS),
  };
  const corner = cellCorner(grid, { x: cells.width, y: cells.height });
  const image = unpacker.blank({ width: corner.x, height: corner.y });
  for (const [at, tile] of tiles.entries()) {
    blit(image, tile, cellCorner(grid, pointAt(cells, at)));
  }
  return { image, grid };
}

/** The sprite's grid, if it can be the tiles'. */
function gridOf(sprite: Sprite): SheetGrid | undefined {
  const { x, y, width, height } = sprite.grid;
  if (width * height === 0 || Math.max(width, height) > LIMITS.tileSide) return undefined;
  const [margin, top] = [((x % width) + width) % width, ((y % height) + height) % height];
  const grid = { tileSize: { width, height }, margin, spacing: 0 };
  const cells = gridSize(sprite, grid);
  if (margin !== top || cells.width * cells.height === 0) return undefined;
  const isUnset = margin === 0 && sameSize(grid.tileSize, UNSET_GRID);
  return isUnset && (sprite.width % width || sprite.height % height) ? undefined : grid;
}

function lostFromPicture(sprite: Sprite, hasFrames: boolean): string[] {
  const { durations, layers, cels, tilesets } = sprite;
  const shown = new Set(shownLayers(sprite));
  const hidden = layers.filter((_, at) => cels.has(at) && !shown.has(at));
  const blended = layers.filter((layer, at) => shown.has(at) && !layer.blendsNormally);
  const external = tilesets.filter(({ data }) => !data);
  return [
    durations.length > 1 &&
      !hasFrames &&
      `Only the first of ${counted(durations.length, 'frame')} is read, since the rest are too large or damaged.`,
    hidden.length > 0 && `Hidden and reference layers are left out: ${namesOf(hidden)}.`,
    blended.length > 0 && `The blend mode is taken as Normal in ${namesOf(blended)}.`,
    external.length > 0 && `Tilesets kept in other files are left out: ${namesOf(external)}.`,
  ].filter((warning) => warning !== false);
}

function lostFromAll({ slices, hasUserData, hasColorProfile, hasSquarePixels }: Sprite): string[] {
  const lost = [
    slices > 0 && counted(slices, 'slice'),
    hasUserData && 'user data',
    hasColorProfile && 'the colour profile',
    !hasSquarePixels && 'the pixel aspect ratio',
  ].filter((what) => what !== false);
  return lost.length > 0 ? [`Not carried over: ${listed(lost)}.`] : [];
}

function namesOf(named: readonly { name: string }[]): string {
  return listedNames(named.map(({ name }) => name));
}

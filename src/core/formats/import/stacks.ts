/** A cell here holds one tile, so a map's layers become a stack of tiles in each cell. */
import { EMPTY } from '../../document/layout';
import { InputError } from '../../errors';
import type { Orientation } from '../../grid/cell-type';
import { isQuarterTurn } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { over } from '../../pixels/color';
import { orientRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { sameSize } from '../../points';
import type { Size } from '../../points';
import { counted, listed } from '../../words';
import { fromGid, NO_TILE } from './model';
import type { ImportedLayer, ImportedMap, ImportedTile, ImportedTileset } from './model';
import { leftOut, quoted } from './wording';

/** A tile as it lies in a cell. */
export interface Piece {
  readonly tileset: ImportedTileset;
  readonly tile: ImportedTile;
  readonly orientation: Orientation;
}

export interface Stack {
  /** Those that can be seen, and any terrain that they stand on. The lowest is first. */
  readonly pieces: readonly Piece[];
  /** How many cells hold it. */
  readonly count: number;
}

export interface Stacks {
  readonly list: readonly Stack[];
  /** Indices into `list`, or EMPTY. */
  readonly cells: Int32Array;
  readonly warnings: readonly string[];
}

/** Of the named layer alone, or else of all that are visible. */
export function stackLayers(map: ImportedMap, layerName?: string): Stacks {
  const layers = chosenLayers(map, layerName);
  const pile = new Pile(map);
  for (const layer of layers) pile.add(layer);

  const counts = new Map<number, number>();
  for (const id of pile.cells) if (id !== EMPTY) counts.set(id, (counts.get(id) ?? 0) + 1);
  const indices = new Map([...counts.keys()].map((id, index) => [id, index]));
  const others = map.layers.filter((layer) => !layers.includes(layer));
  const covered = sumOf(pile.covered);
  return {
    list: [...counts].map(([id, count]) => ({ pieces: pile.stacks[id], count })),
    cells: pile.cells.map((id) => indices.get(id) ?? EMPTY),
    warnings: [
      ...leftOut(
        layerName === undefined ? 'hidden layer' : 'other layer',
        others.map(({ name }) => quoted(name)),
      ),
      ...(covered > 0
        ? [`Left out what a higher layer covers in ${counted(covered, 'cell')}.`]
        : []),
      ...leftOut('tile number', [...pile.unknown].map(String), ' that no tileset of the map has'),
    ],
  };
}

export function artOf({ tile, orientation }: Piece): Raster {
  return orientRaster(tile.image, orientation);
}

export function fits({ tile: { image }, orientation }: Piece, tileSize: Size): boolean {
  const turned = { width: image.height, height: image.width };
  return sameSize(isQuarterTurn(orientation) ? turned : image, tileSize);
}

/** What the pieces look like together. Nothing if they differ in size. */
export function mergedArt(pieces: readonly Piece[]): Raster | undefined {
  const arts = pieces.map(artOf);
  if (!arts.every((art) => sameSize(art, arts[0]))) return undefined;
  return arts.reduce((below, above) => ({
    ...below,
    pixels: below.pixels.map((color, at) => over(above.pixels[at], color)),
  }));
}

/** The id of the tile that is made by merging the pieces. */
export function mergedId(pieces: readonly Piece[]): string {
  const nameOf = ({ tileset, tile, orientation }: Piece): string =>
    [
      tileset !== pieces[0].tileset && tileset.name,
      tile.name,
      orientation > 0 && `(${orientation})`,
    ]
      .filter(Boolean)
      .join(' ');
  return pieces.map(nameOf).join(' + ').replaceAll('@', '_');
}

export function defaultLayers(layers: readonly ImportedLayer[]): readonly ImportedLayer[] {
  const visible = layers.filter(({ isVisible }) => isVisible);
  return visible.length > 0 ? visible : layers;
}

function chosenLayers({ layers }: ImportedMap, name?: string): readonly ImportedLayer[] {
  if (name === undefined) return defaultLayers(layers);
  const layer = layers.find((other) => other.name === name);
  if (layer) return [layer];
  const known = listed(layers.map((other) => quoted(other.name)));
  throw new InputError(`there is no layer ${quoted(name)} with tiles; the map has ${known}`);
}

/** Numbers each different stack as the layers are laid down. */
class Pile {
  readonly cells: Int32Array;
  readonly covered: Uint8Array;
  readonly stacks: (readonly Piece[])[] = [];
  readonly unknown = new Set<number>();
  private readonly tiles: Map<number, ImportedTile>[];
  private readonly labelled: Set<ImportedTile | undefined>;
  /** By global id: the piece, and the stack that it makes on each other one. */
  private readonly uses = new Map<number, Use | undefined>();

  constructor(private readonly map: ImportedMap) {
    this.cells = new Int32Array(map.width * map.height).fill(EMPTY);
    this.covered = new Uint8Array(this.cells.length);
    this.tiles = map.tilesets.map(({ tiles }) => new Map(tiles.map((tile) => [tile.id, tile])));
    this.labelled = new Set(
      map.tilesets.flatMap(({ wangSets }, at) =>
        wangSets.flatMap(({ labels }) => labels.map(({ tile }) => this.tiles[at].get(tile))),
      ),
    );
  }

  add({ gids }: ImportedLayer): void {
    gids.forEach((gid, cell) => {
      if (gid === NO_TILE) return;
      if (!this.uses.has(gid)) {
        checkVariety(this.uses.size);
        this.uses.set(gid, this.useOf(gid));
      }
      const use = this.uses.get(gid);
      if (!use) return;
      const covers = use.isOpaque && !this.standsOnTerrain(use.piece, this.cells[cell]);
      if (covers && this.cells[cell] !== EMPTY) this.covered[cell] = 1;
      const below = covers ? EMPTY : this.cells[cell];
      if (!use.stacks.has(below)) {
        checkVariety(this.stacks.length);
        use.stacks.set(below, this.stacks.length);
        this.stacks.push([...(this.stacks[below] ?? []), use.piece]);
      }
      this.cells[cell] = use.stacks.get(below)!;
    });
  }

  /** The middle of a tree hides the grass, but that still says what fits beside it. */
  private standsOnTerrain({ tile }: Piece, stack: number): boolean {
    if (stack === EMPTY || this.labelled.has(tile)) return false;
    return this.stacks[stack].some((below) => this.labelled.has(below.tile));
  }

  private useOf(gid: number): Use | undefined {
    const { id, orientation } = fromGid(gid);
    const index = this.map.tilesets.findLastIndex(({ firstGid }) => firstGid <= id);
    const tileset = this.map.tilesets[index];
    if (tileset?.fault) throw new InputError(tileset.fault);
    const tile = index < 0 ? undefined : this.tiles[index].get(id - tileset.firstGid);
    if (!tile) return void this.unknown.add(id);
    const isOpaque = tile.image.pixels.every((color) => color >>> 24 === 255);
    return { piece: { tileset, tile, orientation }, isOpaque, stacks: new Map() };
  }
}

function checkVariety(count: number): void {
  if (count < LIMITS.tileStacks) return;
  const most = counted(LIMITS.tileStacks, 'different tile');
  throw new InputError(`has more than the limit of ${most} and stacks of tiles`);
}

interface Use {
  readonly piece: Piece;
  readonly isOpaque: boolean;
  readonly stacks: Map<number, number>;
}

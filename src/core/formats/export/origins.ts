/** Which of our variants are still the game's own tiles. */
import { artByName, drawnArt } from '../../art/art';
import { getOrInsert } from '../../collections';
import type { GameFile, GameTile } from '../../document/game-data';
import { turnedFurther } from '../../document/game/game-turns';
import { hasSameArt, tileDigest } from '../../document/game/tile-digest';
import type { Tile, Tileset } from '../../document/model';
import { footprintOf } from '../../document/tiles/footprint';
import { isLeading } from '../../document/tiles/variants';
import type { Variant, Variants } from '../../document/tiles/variants';
import { InputError } from '../../errors';
import type { Orientation } from '../../grid/cell-type';
import { isQuarterTurn, orientPoint, SQUARE } from '../../grid/square/square-cell';
import { digestOf, orientRaster, sameRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { pointAt, samePoint } from '../../points';
import type { Point } from '../../points';
import type { ArtFrame } from '../import/art-frame';
import type { GameFiles, GameTileset } from './game-files';
import { withNames } from './omissions';
import { hasSameData } from './source-tiles';
import type { SourceCell } from './source-tiles';

/** How to show a variant: one of the game's tiles, turned. */
export interface GamePlacing {
  readonly set: GameTileset;
  readonly id: number;
  /** A game turn. */
  readonly orientation: Orientation;
}

/** Of a cell that goes out as no tile, since a larger tile of the game's is drawn over it. */
export const COVERED = 'covered';

export class Origins {
  /** By variant. None for one that is new, redrawn or has other data, and so needs a tile of ours. */
  readonly placings: readonly (GamePlacing | typeof COVERED | undefined)[];
  private readonly sets = new Map<string, GameTileset | undefined>();
  private readonly unreadable = new Set<GameFile>();
  private readonly changed = new Set<GameFile>();

  /**
   * `accepts` turns down a tileset that the format cannot refer to, which is no cause for a warning.
   * `artFrame` is needed on any grid but squares.
   */
  constructor(
    private readonly tileset: Tileset,
    variants: Variants,
    private readonly files: GameFiles | undefined,
    private readonly accepts: (set: GameTileset) => boolean = () => true,
    artFrame?: ArtFrame,
  ) {
    const arts = artByName(tileset, variants.names) as Raster[];
    const placings: Origins['placings'][number][] = variants.list.map(() => undefined);
    for (const tile of tileset.tiles) {
      const cells = tile.empty ? [] : this.sourceCellsOf(tile);
      if (cells.length === 0) continue;
      // The picture of an object is in no cell, and so in no frame.
      const frame = tile.object?.tile ? undefined : artFrame;
      if (
        hasSameData(tileset.tileSize, tile, frame ? cells.map((it) => inFrame(frame, it)) : cells)
      ) {
        for (const { orientation } of variants.named(tile.id).filter(isLeading)) {
          const parts = variants.placed(tile.id, orientation);
          for (const cell of cells) {
            const placed = frame
              ? framedParts(frame, tile, cell, parts, arts)
              : placedParts(tileset, tile, cell, parts, arts);
            for (const [{ index }, placing] of placed) placings[index] = placing;
          }
        }
      }
      const isShown = variants.placed(tile.id, 0).every(({ index }) => placings[index]);
      for (const { origin, data, set } of isShown ? [] : cells) {
        if (origin.digest && origin.digest !== tileDigest(data)) this.changed.add(set.source);
      }
    }
    this.placings = placings;
  }

  /** About the sources that have been asked for so far. */
  get warnings(): string[] {
    const names = (sources: ReadonlySet<GameFile>): string[] => [
      ...new Set([...sources].map(({ id, path = id }) => path.split(/[/\\]/).at(-1)!)),
    ];
    return [
      ...withNames(
        'Their tiles go out as copies, as these or their images cannot be read',
        names(this.unreadable),
      ),
      ...withNames('Some tiles go out as copies, as these have changed', names(this.changed)),
    ];
  }

  /** Whether the variant shows art that no tile of the game's has. */
  isOwn({ index, isEmpty }: Variant): boolean {
    return !isEmpty && !this.placings[index];
  }

  /** By the id of its `GameFile`. Nothing if the export cannot refer to it. */
  source(id: string): GameTileset | undefined {
    return getOrInsert(this.sets, id, () => this.read(id));
  }

  /** For an object's art, of which we hold no copy to compare. */
  find({ source, id, orientation = 0 }: GameTile): GamePlacing | undefined {
    const set = this.source(source);
    if (set?.tiles.has(id)) return { set, id, orientation };
    if (set) this.changed.add(set.source);
    return undefined;
  }

  private read(id: string): GameTileset | undefined {
    const source = this.tileset.sources?.find((it) => it.id === id);
    if (source?.path === undefined || !this.files) return undefined;
    try {
      const set = this.files.tileset(source);
      if (this.files.pathTo(set.sheet?.path ?? source.path) !== undefined)
        return this.accepts(set) ? set : undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    this.unreadable.add(source);
    return undefined;
  }

  private sourceCellsOf(tile: Tile): SourceCell[] {
    return (tile.origin ?? []).flatMap((origin, at) => {
      const found = origin && this.find(origin);
      if (!found) return [];
      const data = found.set.tiles.get(found.id)!;
      return { ...pointAt(footprintOf(tile), at), origin, set: found.set, data };
    });
  }
}

/** With its collision and frames as import laid them in our pixels, and so with no turn left to make. */
function inFrame(frame: ArtFrame, { origin, data, ...cell }: SourceCell): SourceCell {
  const framed = frame.framed({ tile: data, orientation: origin.orientation });
  return { ...cell, origin: { ...origin, orientation: 0 }, data: { ...framed, image: data.image } };
}

/** The parts of a tile as placed that the game would draw just as we do, with one of its tiles. */
function framedParts(
  frame: ArtFrame,
  { symmetry }: Tile,
  { set, origin, data: tile }: SourceCell,
  parts: readonly Variant[],
  arts: readonly Raster[],
): [Variant, GamePlacing][] {
  const { cellType } = frame;
  const turn = cellType.turnForArt(symmetry, parts[0].orientation);
  const orientation = turnedFurther(cellType, origin.orientation ?? 0, turn);
  if (orientation === undefined || !frame.holds({ tile, orientation })) return [];
  const { image } = frame.framed({ tile, orientation });
  return parts
    .filter(({ index }) => sameRaster(arts[index], image))
    .map((part) => [part, { set, id: origin.id, orientation }]);
}

/** The same on squares: the parts that the game's tile in one of its cells still shows. */
function placedParts(
  tileset: Tileset,
  tile: Tile,
  cell: SourceCell,
  parts: readonly Variant[],
  arts: readonly Raster[],
): [Variant, GamePlacing | typeof COVERED][] {
  const { set, origin, data } = cell;
  const turn = parts[0].orientation;
  const placing = {
    set,
    id: origin.id,
    orientation: SQUARE.compose(origin.orientation ?? 0, turn),
  };
  const partAt = (place: Point): Variant | undefined =>
    parts.find(({ part }) => !part || samePoint(part.offset, place));
  const isFitted = (art: Raster | undefined): boolean =>
    !!art && digestOf(orientRaster(art, SQUARE.inverse(placing.orientation))) === origin.fitted;

  if (origin.fitted && !hasSameArt(origin.digest, data)) return [];
  const part = partAt(orientPoint(footprintOf(tile), cell, turn));
  const art = part && arts[part.index];
  const isShown = origin.fitted
    ? isFitted(art)
    : art && sameRaster(art, orientRaster(data.image, placing.orientation));
  if (part && isShown) return [[part, placing]];
  // A tile that is larger than a cell is flipped where it stands.
  const anchor = !isQuarterTurn(turn) && origin.fitted && partAt(cell);
  if (!anchor || !isFitted(drawnArt(tileset, tile, turn))) return [];
  return parts.map((it) => [it, it === anchor ? placing : COVERED]);
}

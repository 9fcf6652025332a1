import { storeOf } from '../../art/art';
import type { Checkpoint } from '../../checkpoint';
import { patternsOf } from '../../document/layer-patterns';
import { allLayers } from '../../document/layers';
import type { LayerRef, MapLayer, Tile, Tileset } from '../../document/model';
import { labelOf } from '../../document/tiles/variant-labels';
import type { Variant } from '../../document/tiles/variants';
import type { CellType, Orientation, Side } from '../../grid/cell-type';
import { isQuarterTurn } from '../../grid/square/square-cell';
import type { Point } from '../../points';
import { adjacency } from '../../rules/adjacency';
import { Rules } from '../../rules/rules';
import { layerVariants } from '../../rules/zones';
import type { BitRows } from '../../solver/bit-rows';
import type { MapPlace } from '../diagnostic';
import { quoted } from '../phrases';
import { toleranceFor } from './art-digest';
import type { ArtDigest } from './art-digest';

/** A tileset under examination, with the tables that several checks share. */
export class CheckContext {
  readonly rules: Rules;
  readonly cellType: CellType;
  readonly variants: readonly Variant[];
  /** Those that tiles of this size can take. */
  readonly orientations: readonly Orientation[];
  /** How large a step in tone still passes for no step. */
  readonly tolerance: number;
  private readonly tiles: ReadonlyMap<string, Tile<ArtDigest>>;
  private adjacencies?: Record<Side, BitRows>;
  private learned?: ReadonlySet<string>;

  constructor(
    readonly tileset: Tileset<ArtDigest>,
    readonly checkpoint: Checkpoint,
  ) {
    const { width, height } = tileset.tileSize;
    this.rules = new Rules(tileset, checkpoint);
    this.cellType = this.rules.cellType;
    this.variants = this.rules.variants.list;
    this.orientations = this.cellType.orientations.filter(
      (turn) => !this.cellType.fillsBox || width === height || !isQuarterTurn(turn),
    );
    this.tolerance = toleranceFor(
      this.cellType,
      (this.cellType.isSolid ? [] : tileset.tiles).map(({ image, images = {} }) => [
        ...(image ? [image] : []),
        ...Object.values(images),
      ]),
    );
    this.tiles = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  }

  /** By side, then by variant: the variants that the sockets and the rules let lie there. */
  get neighbours(): Readonly<Record<Side, BitRows>> {
    return (this.adjacencies ??= this.cellType.bySide((side) =>
      adjacency(this.rules, side, this.checkpoint),
    ));
  }

  tileOf({ tileId }: Variant): Tile<ArtDigest> {
    return this.tiles.get(tileId)!;
  }

  variantsOf(tileId: string): readonly Variant[] {
    return this.rules.variants.named(tileId);
  }

  /** The tile as it is drawn goes by its id alone. */
  nameOf(variant: Variant): string {
    return variant.orientation === 0 ? variant.tileId : labelOf(variant);
  }

  /** The layers that sockets rule. */
  get socketLayers(): MapLayer[] {
    return allLayers(this.tileset).filter((layer) => !patternsOf(this.tileset, layer));
  }

  /** The game's own tiles in layers that take after a level, which has shown how they are used. */
  get learnedTiles(): ReadonlySet<string> {
    if (!this.learned) {
      const led = this.tilesIn(allLayers(this.tileset).filter(({ like }) => like));
      const own = this.tileset.tiles.filter(({ id, origin }) => origin && led.has(id));
      this.learned = new Set(own.map(({ id }) => id));
    }
    return this.learned;
  }

  /** The ids of the tiles that some of the layers may hold. */
  tilesIn(layers: readonly MapLayer[]): Set<string> {
    return new Set(
      layers.flatMap((it) => layerVariants(this.rules, it).map(({ tileId }) => tileId)),
    );
  }

  /** Such as `map “world”`, or `layer “props” of map “world”`. */
  nameOfLayer(layer: LayerRef): string {
    const map = `map ${quoted(layer.id)}`;
    return this.isStacked(layer) ? `layer ${quoted(layer.layerId)} of ${map}` : map;
  }

  placeOfLayer(layer: LayerRef, cell?: Point): MapPlace {
    const { id, layerId } = layer;
    return { kind: 'map', id, ...(this.isStacked(layer) && { layerId }), ...(cell && { cell }) };
  }

  private isStacked({ id }: LayerRef): boolean {
    return this.tileset.maps.some((map) => map.id === id && map.layers.length > 1);
  }
}

/** The art that a tile shows in an orientation, and what is done to it. */
export function shownArt(
  tileset: Pick<Tileset, 'grid'>,
  tile: Tile<ArtDigest>,
  orientation: Orientation,
): { digest: ArtDigest; turn: Orientation } | undefined {
  const { key, turn } = storeOf(tileset, tile, orientation);
  const digest = key === undefined ? tile.image : tile.images?.[key];
  return digest && { digest, turn };
}

/** The side of the tile as it is drawn that a variant has on `side`. */
export function drawnSide({ cellType, orientation }: Variant, side: Side): Side {
  return cellType.orientSide(side, cellType.inverse(orientation));
}

/** Such as "east north", whichever way the variants lie. */
export function nameDrawnSides(edges: readonly { variant: Variant; side: Side }[]): string {
  return [...new Set(edges.map(({ variant, side }) => drawnSide(variant, side)))].sort().join(' ');
}

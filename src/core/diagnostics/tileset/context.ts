import { storeOf } from '../../art/art';
import type { Checkpoint } from '../../checkpoint';
import type { Tile, Tileset } from '../../document/model';
import type { Variant } from '../../document/variants';
import type { CellType, Orientation, Side } from '../../grid/cell-type';
import { isQuarterTurn } from '../../grid/square/square-cell';
import { adjacency } from '../../rules/adjacency';
import { Rules } from '../../rules/rules';
import type { BitRows } from '../../solver/bit-rows';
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

  constructor(
    readonly tileset: Tileset<ArtDigest>,
    readonly checkpoint: Checkpoint,
  ) {
    const { width, height } = tileset.tileSize;
    this.rules = new Rules(tileset, checkpoint);
    this.cellType = this.rules.cellType;
    this.variants = this.rules.variants.list;
    this.orientations = this.cellType.orientations.filter(
      (turn) => width === height || !isQuarterTurn(turn),
    );
    this.tolerance = toleranceFor(
      tileset.tiles.map(({ image, images = {} }) => [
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

  /** Without "@0", which is the tile as it is drawn. */
  nameOf({ tileId, orientation, name }: Variant): string {
    return orientation === 0 ? tileId : name;
  }
}

/** The art that a tile shows in an orientation, and what is done to it. */
export function shownArt(
  tile: Tile<ArtDigest>,
  orientation: Orientation,
): { digest: ArtDigest; turn: Orientation } | undefined {
  const { key, turn } = storeOf(tile, orientation);
  const digest = key === undefined ? tile.image : tile.images?.[key];
  return digest && { digest, turn };
}

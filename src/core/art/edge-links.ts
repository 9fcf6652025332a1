/** Which border pixels of a tileset must be the same for its seams to be invisible. */
import type { Segment } from '../document/footprint';
import type { Tileset } from '../document/model';
import type { Variant } from '../document/variants';
import type { Orientation, Side } from '../grid/cell-type';
import { ontoSide, orientPoint, SQUARE } from '../grid/square/square-cell';
import { indexAt, pointAt, samePoint } from '../points';
import type { Point, Size } from '../points';
import { Rules } from '../rules/rules';
import { storedArt, storeOf } from './art';

/** One stored image, and the variants that show it. */
export interface StoredImage {
  readonly tileId: string;
  readonly key?: Orientation;
  readonly faces: Face[];
}

interface Face {
  readonly image: StoredImage;
  readonly turn: Orientation;
  readonly seams: Partial<Record<Side, Seam>>;
}

/** Edges that can meet, or that can meet the same edges. They all need the same line of pixels. */
type Seam = { readonly face: Face; readonly side: Side }[];

export class EdgeLinks {
  private readonly images = new Map<string, StoredImage[]>();
  private readonly size: Size;

  /** Big tiles take no part, nor do tiles without art, but for the one that is being drawn. */
  constructor(tileset: Tileset, drawnId: string) {
    this.size = tileset.tileSize;
    const rules = new Rules({ ...tileset, rules: [] });
    const tiles = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
    const seamOf = findSeams(rules);
    for (const variant of rules.variants.list) {
      const tile = tiles.get(variant.tileId)!;
      const { key, turn } = storeOf(tileset, tile, variant.orientation);
      if (variant.part || (!storedArt(tile, key) && tile.id !== drawnId)) continue;
      const image = this.imageOf(tile.id, key);
      const face = { image, turn, seams: SQUARE.bySide((side) => seamOf(variant, side)) };
      image.faces.push(face);
      for (const side of SQUARE.sides) face.seams[side]?.push({ face, side });
    }
  }

  imageOf(tileId: string, key?: Orientation): StoredImage {
    if (!this.images.has(tileId)) this.images.set(tileId, []);
    const images = this.images.get(tileId)!;
    return (
      images.find((image) => image.key === key) ??
      images[images.push({ tileId, key, faces: [] }) - 1]
    );
  }

  /** Visits a stored pixel and all that are linked to it. A corner passes the link on to its other side. */
  follow(
    first: StoredImage,
    firstIndex: number,
    visit: (image: StoredImage, index: number) => void,
  ): void {
    const { size } = this;
    const followed = new Map<Seam, Set<number>>();
    const open: [StoredImage, Point][] = [[first, pointAt(size, firstIndex)]];
    for (const [image, stored] of open) {
      visit(image, indexAt(size, stored));
      for (const { turn, seams } of image.faces) {
        const point = orientPoint(size, stored, turn);
        for (const side of SQUARE.sides) {
          const seam = seams[side];
          const along = SQUARE.isHorizontal(side) ? point.x : point.y;
          if (!seam || !samePoint(ontoSide(size, side, point), point)) continue;
          if (followed.get(seam)?.has(along)) continue;
          followed.set(seam, (followed.get(seam) ?? new Set<number>()).add(along));
          for (const { face, side: other } of seam) {
            open.push([
              face.image,
              orientPoint(size, ontoSide(size, other, point), SQUARE.inverse(face.turn)),
            ]);
          }
        }
      }
    }
  }
}

/** Whole edges are linked and not single segments, since a coast need not cross a side at its middle. */
function findSeams(rules: Rules): (variant: Variant, side: Side) => Seam | undefined {
  const keyOf = ({ edges }: Variant, side: Side): string =>
    JSON.stringify(edges[side].map(({ socket }) => socket));
  const distinct = SQUARE.bySide(
    (side) =>
      new Map(rules.variants.list.map((variant) => [keyOf(variant, side), variant.edges[side]])),
  );
  const seams = SQUARE.bySide(() => new Map<string, Seam>());

  return (variant, side) => {
    if (variant.edges[side].some(({ socket }) => socket === null)) return undefined;
    const key = keyOf(variant, side);
    if (seams[side].has(key)) return seams[side].get(key);
    const seam: Seam = [];
    seams[side].set(key, seam);
    const open: { side: Side; edge: readonly Segment[] }[] = [{ side, edge: variant.edges[side] }];
    for (const near of open) {
      const facing = SQUARE.opposite(near.side);
      for (const [farKey, edge] of distinct[facing]) {
        if (seams[facing].has(farKey) || !rules.edgesFit(near.side, near.edge, edge)) continue;
        seams[facing].set(farKey, seam);
        open.push({ side: facing, edge });
      }
    }
    return seam;
  };
}

/** Which border pixels of a tileset must be the same for its seams to be invisible. */
import { getOrInsert, mapById } from '../../collections';
import type { Tileset } from '../../document/model';
import type { Segment } from '../../document/tiles/parts';
import { projectionOf } from '../../document/tiles/projection';
import type { Variant } from '../../document/tiles/variants';
import type { CellType, Orientation, Side } from '../../grid/cell-type';
import { indexAt } from '../../points';
import type { Size } from '../../points';
import { Rules } from '../../rules/rules';
import { storedArt, storeOf } from '../art';
import { rimOf } from './cell-rim';
import type { CellRim, RimPlace } from './cell-rim';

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
  private readonly cellType: CellType;
  private readonly rim: CellRim;

  /** Big tiles take no part, nor do tiles without art, but for the one that is being drawn. */
  constructor(tileset: Tileset, drawnId: string) {
    this.size = tileset.tileSize;
    this.rim = rimOf(projectionOf(tileset));
    const rules = new Rules({ ...tileset, rules: [] });
    const cellType = (this.cellType = rules.cellType);
    const tiles = mapById(tileset.tiles);
    const seamOf = findSeams(rules);
    for (const variant of rules.variants.list) {
      const tile = tiles.get(variant.tileId)!;
      const { key, turn } = storeOf(tileset, tile, variant.orientation);
      if (variant.part || (!storedArt(tile, key) && tile.id !== drawnId)) continue;
      const image = this.imageOf(tile.id, key);
      const face = { image, turn, seams: cellType.bySide((side) => seamOf(variant, side)) };
      image.faces.push(face);
      for (const side of cellType.sides) face.seams[side]?.push({ face, side });
    }
  }

  imageOf(tileId: string, key?: Orientation): StoredImage {
    const images = getOrInsert(this.images, tileId, () => []);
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
    const { size, cellType, rim } = this;
    const followed = new Map<Seam, Set<string>>();
    const open: [StoredImage, RimPlace][] = [];
    // A link keeps its share of the side and not its pixel, or it would creep along unequal sides.
    const reach = (image: StoredImage, index: number, by?: Side): void => {
      visit(image, index);
      for (const place of rim.placesOf(index)) if (place.side !== by) open.push([image, place]);
    };
    reach(first, firstIndex);
    for (const [image, stored] of open) {
      for (const { turn, seams } of image.faces) {
        const near = this.turned(stored, turn);
        const seam = seams[near.side];
        if (!seam) continue;
        const on = (side: Side): RimPlace => (side === near.side ? near : reversed(near, side));
        const key = `${on(seam[0].side).index}/${near.count}`;
        if (followed.get(seam)?.has(key)) continue;
        followed.set(seam, (followed.get(seam) ?? new Set<string>()).add(key));
        for (const { face, side } of seam) {
          const place = this.turned(on(side), cellType.inverse(face.turn));
          open.push([face.image, place]);
          for (const pixel of rim.pixelsAt(place))
            reach(face.image, indexAt(size, pixel), place.side);
        }
      }
    }
  }

  private turned(place: RimPlace, turn: Orientation): RimPlace {
    const side = this.cellType.orientSide(place.side, turn);
    return this.cellType.isMirrored(turn) ? reversed(place, side) : { ...place, side };
  }
}

function reversed({ index, count }: RimPlace, side: Side): RimPlace {
  return { side, index: count - 1 - index, count };
}

/** Whole edges are linked and not single segments, since a coast need not cross a side at its middle. */
function findSeams(rules: Rules): (variant: Variant, side: Side) => Seam | undefined {
  const { cellType } = rules;
  const keyOf = ({ edges }: Variant, side: Side): string =>
    JSON.stringify(edges[side].map(({ socket }) => socket));
  const distinct = cellType.bySide(
    (side) =>
      new Map(rules.variants.list.map((variant) => [keyOf(variant, side), variant.edges[side]])),
  );
  const seams = cellType.bySide(() => new Map<string, Seam>());

  return (variant, side) => {
    if (variant.edges[side].some(({ socket }) => socket === null)) return undefined;
    const key = keyOf(variant, side);
    if (seams[side].has(key)) return seams[side].get(key);
    const seam: Seam = [];
    seams[side].set(key, seam);
    const open: { side: Side; edge: readonly Segment[] }[] = [{ side, edge: variant.edges[side] }];
    for (const near of open) {
      const facing = cellType.opposite(near.side);
      for (const [farKey, edge] of distinct[facing]) {
        if (seams[facing].has(farKey) || !rules.edgesFit(near.side, near.edge, edge)) continue;
        seams[facing].set(farKey, seam);
        open.push({ side: facing, edge });
      }
    }
    return seam;
  };
}

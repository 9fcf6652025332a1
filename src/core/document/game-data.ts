/** What a game reads and the solver does not. It comes in with a level, and goes out again. */
import type { Orientation } from '../grid/cell-type';
import type { Point, Rect, Size } from '../points';

export type PlainValue = string | number | boolean;

/** A value with the type that the game's editor gave it, such as "color", "file" or "float". */
export interface TypedValue {
  readonly type: string;
  readonly value: unknown;
  /** The name of the game's own enum or class. */
  readonly customType?: string;
  /** Of a "file": the id of its `GameFile`, so that the path can be written from another folder. */
  readonly source?: string;
  /** Of an "object" whose id is not known yet: the name or kind of which the nearest is meant. */
  readonly target?: string;
}

export type Properties = Readonly<Record<string, PlainValue | TypedValue>>;

/** One of the game's own files, which exported maps refer to. */
export interface GameFile {
  readonly id: string;
  /** Relative in the file, and whole once the host has read it. A drop in a browser tells none. */
  readonly path?: string;
  /** Without a path: how the level named it, from a folder that is not known. */
  readonly reference?: string;
  /** Which of its tilesets, if it is a map or a project that holds them. */
  readonly tileset?: string;
}

/** A tile of the game's own, by its number there. */
export interface GameTile {
  /** The id of a `GameFile`. */
  readonly source: string;
  readonly id: number;
  /** See game-turns.ts. An object's is always one of a square's. */
  readonly orientation?: Orientation;
  /** Of the game's tile as it was read. It tells a change there from one that was made here. */
  readonly digest?: string;
  /** Of our tile's art as it came in, where that had to be padded, moved or scaled to fit its cells. */
  readonly fitted?: string;
}

export interface AnimationFrame<Art> {
  readonly image: Art;
  /** In milliseconds. */
  readonly duration: number;
}

export const OBJECT_SHAPES = ['ellipse', 'point', 'polygon', 'polyline'] as const;

/** A thing in a level that is not a cell, such as a chest or a trigger. */
export interface GameObject {
  /** Other objects' properties may refer to it. */
  readonly id?: number;
  readonly name?: string;
  readonly kind?: string;
  /** In pixels, before it is rotated about (x, y). From the corner of the map, or of its cell. */
  readonly box: Rect;
  /** In degrees, clockwise. */
  readonly rotation?: number;
  readonly invisible?: boolean;
  /** Without one, a rectangle. */
  readonly shape?: (typeof OBJECT_SHAPES)[number];
  /** Of a polygon or a polyline, from the box's corner. */
  readonly points?: readonly Point[];
  /** The art that fills its box. */
  readonly tile?: GameTile;
  /** Its words, as `text`, and their style under the names that Tiled has for it. */
  readonly text?: Readonly<Record<string, PlainValue>>;
  /** The id of the `GameFile` that it was made from. The fields above hold what that gave it. */
  readonly template?: string;
  readonly properties?: Properties;
}

/** What a layer and a group of layers both have. */
export interface LayerLook {
  /** Without one, its id. */
  readonly name?: string;
  /** The id of the group that it lies in. */
  readonly group?: string;
  readonly kind?: string;
  readonly opacity?: number;
  /** It is exported but not drawn, as a collision layer is. */
  readonly invisible?: boolean;
  /** In pixels. */
  readonly offset?: Point;
  readonly parallax?: Point;
  readonly tint?: string;
  readonly properties?: Properties;
}

export const LAYER_CONTENTS = ['objects', 'image'] as const;

export interface GameLayer extends LayerLook {
  /** Without it, tiles. In a layer of objects, each tile goes out as its `object`. */
  readonly holds?: (typeof LAYER_CONTENTS)[number];
  /** Placed by hand, and the same on every seed. */
  readonly objects?: readonly GameObject[];
  /** The id of a `GameFile`. */
  readonly image?: string;
  /** The colour that stands for transparency in the image. */
  readonly key?: string;
  readonly repeatX?: boolean;
  readonly repeatY?: boolean;
  /** In which the game's editor outlines its objects. */
  readonly color?: string;
  /** Its objects are drawn as they are listed, and not from the top down. */
  readonly drawOrder?: 'index';
  /** The id of the layer of values from which the game's editor draws this one, by its own rules. */
  readonly drawnFrom?: string;
}

export interface LayerGroup extends LayerLook {
  readonly id: string;
  /** Of one that holds no layer: the id of the last layer before it, if there is one. */
  readonly after?: string;
}

export const RENDER_ORDERS = ['right-up', 'left-down', 'left-up'] as const;

/** The box round a cell, in the level's pixels. */
export interface LevelCell extends Size {
  /** The length of a hexagon's two upright or level sides. */
  readonly side?: number;
}

export interface GameMap {
  readonly kind?: string;
  readonly background?: string;
  readonly properties?: Properties;
  readonly groups?: readonly LayerGroup[];
  /** The level's own, if it is not the tileset's. Boxes and offsets are in the level's pixels. */
  readonly cell?: LevelCell;
  /** Of a square map whose game draws its cells as diamonds. */
  readonly isometric?: boolean;
  /** Without one, right and then down. */
  readonly renderOrder?: (typeof RENDER_ORDERS)[number];
  readonly parallaxOrigin?: Point;
  /** The level that it came from or is like, by its id in a project among the sources. */
  readonly level?: string;
  /** Each with the number of its first tile, which a game may count on. Those that no cell uses too. */
  readonly tilesets?: readonly { readonly source: string; readonly firstGid: number }[];
}

/** Changes each value of one type, those in lists and classes too. */
export function withValuesOf<Holder extends { readonly properties?: Properties }>(
  holder: Holder,
  type: string,
  change: (value: TypedValue) => TypedValue,
): Holder {
  const changed = (it: unknown): unknown => {
    if (typeof it !== 'object' || it === null) return it;
    if (Array.isArray(it)) return it.map(changed);
    if ('type' in it && 'value' in it && it.type === type) return change(it as TypedValue);
    return Object.fromEntries(Object.entries(it).map(([name, inner]) => [name, changed(inner)]));
  };
  return holder.properties ? { ...holder, properties: changed(holder.properties) } : holder;
}

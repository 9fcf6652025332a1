/**
 * The document: immutable data, with every default filled in.
 * `Art` is a Raster in the editor and a string in the file. Code that reads only the rules takes
 * `Tileset<unknown>`.
 */
import type { CellBox, OrientationSet, Side, Symmetry } from '../grid/cell-type';
import type { BorderName, GridName, Tiling, Wrap } from '../grid/grid';
import type { Model, ModelCell } from '../models/model';
import type { Raster } from '../pixels/raster';
import type { Point, Rect, Size } from '../points';
import type { Order, RecoveryName } from '../solver/problem';
import type {
  AnimationFrame,
  GameFile,
  GameLayer,
  GameMap,
  GameObject,
  GameTile,
  PlainValue,
  Properties,
} from './game-data';

export const CONNECTS = ['none', 'markers', 'all'] as const;
/** Those that the editor knows. A marker of any other kind is joined as a waypoint is. */
export const MARKER_KINDS = ['entrance', 'exit', 'waypoint'] as const;

export const FIELD_SHAPES = ['noise', 'ridges', 'island', 'gradient', 'picture'] as const;

export type FieldShapeName = (typeof FIELD_SHAPES)[number];
export type Connect = (typeof CONNECTS)[number];
export type MarkerKind = (typeof MARKER_KINDS)[number];

export interface Socket {
  readonly id: string;
  readonly color: string;
  readonly walkable: boolean;
  /** When present, the socket fits these instead of itself. */
  readonly matches?: readonly string[];
}

/** Socket ids of equal segments, clockwise round the tile, or of a cube's patches. `null` fits nothing. */
export type Edge = readonly (string | null)[];

/** Decoded wherever images are. */
export type ModelArt<Art> = Art extends Raster ? Model : Art;

/** A .vox or .glb file from which a tile takes its model whenever that changes. */
export interface ModelLink {
  /** Relative in the file, and whole once the host has read it. */
  readonly path: string;
  /** Of a file that holds a module in each of its objects: the object's name. */
  readonly object?: string;
  /** Of the model as last seen. It tells a change in the file from one that was made in the editor. */
  readonly digest: string;
}

export interface Tile<Art = Raster> {
  readonly id: string;
  readonly weight: number;
  /**
   * The factor that tuning has applied. The weight divided by it is the share that was asked for.
   */
  readonly tunedBy?: number;
  readonly tags?: readonly string[];
  /** Where the editor's list shows it. Unlike a tag, it has no say in any map. */
  readonly group?: string;
  /** Placed and ruled like any tile, but drawn as nothing and exported as no tile. */
  readonly empty?: boolean;
  /** Of a big tile, in cells. Its art and its edges cover all of that. */
  readonly size?: Size & Pick<Tiling, 'levels'>;
  /** The cells within `size` that it leaves to other tiles. */
  readonly holes?: Area;
  /** Each of its cells needs a tile with one of these tags in an earlier layer. */
  readonly on?: readonly string[];
  /** Nobody walks through it, or through these cells of it, in any layer. */
  readonly blocks?: boolean | Area;
  /** For the game. */
  readonly properties?: Readonly<Record<string, PlainValue>>;
  /** Polygons in the pixels of its art, for the game's physics. Without them, the cells that it blocks. */
  readonly collision?: readonly (readonly Point[])[];
  /** Played in a loop in place of `image`. */
  readonly frames?: readonly AnimationFrame<Art>[];
  /** The game's tile that each of its cells came from, by rows. It holds while their art is the same. */
  readonly origin?: readonly (GameTile | null)[];
  /** What it goes out as in a layer of objects. */
  readonly object?: GameObject;
  /** Where the editor's sheet shows it. Without one, it follows the tiles that have one. */
  readonly sheetCell?: Point;
  readonly orientations: OrientationSet;
  readonly symmetry: Symmetry;
  readonly edges: Readonly<Record<Side, Edge>>;
  /** Groups of sides ("north") or segments ("north.0") that are joined inside the tile. */
  readonly passages?: readonly (readonly string[])[];
  readonly image?: Art;
  /** Separate art by orientation, used as it is. */
  readonly images?: Readonly<Record<string, Art>>;
  /** A cube's art. */
  readonly model?: ModelArt<Art>;
  readonly modelLink?: ModelLink;
  /** Which of a cube's corners lie inside a block, for building. See corners.ts. */
  readonly corners?: string;
}

export interface Rule {
  readonly kind: 'allow' | 'ban';
  readonly from: string;
  readonly side?: Side;
  readonly to: string;
  readonly exact: boolean;
  /** On a ban that was learned because no example showed the pair. A later example may lift it. */
  readonly unseen?: boolean;
}

/** The tiles that are on in the maps which name it. */
export interface Subset {
  readonly id: string;
  readonly tiles: readonly string[];
}

/** The cell takes one of the named variants, or any tile with the tag. */
export interface Preset extends Point {
  readonly tiles: readonly string[];
  readonly tag?: string;
  /** The seams between such presets need not be legal. See `exemptCells`. */
  readonly exempt?: boolean;
}

/** A socket that must cross the middle of the seam on one side of a cell. */
export interface SeamPreset extends Point {
  readonly side: Side;
  readonly socket: string;
  /** It must lie at the corner where that side begins, clockwise, in every cell that meets there. */
  readonly corner?: boolean;
}

/** It is centred on a point where cells meet: `x` and `y` of the plan, or a mesh's `point`. */
export interface BuiltBlock {
  readonly x?: number;
  readonly y?: number;
  readonly point?: number;
  /** The level on whose floor that point lies. */
  readonly z: number;
}

/** Some cells of a map. The rectangles may overlap. */
export type Area = readonly Rect[];

export const PLACES = ['rooms', 'corridors', 'dead-ends', 'chokepoints', 'route'] as const;
export type PlaceKind = (typeof PLACES)[number];

/** The cells under tiles with a tag in an earlier layer, less those within `inset` steps of any other. */
export interface ZoneSource {
  readonly layer: string;
  /** With `place`, it picks the places that hold such a tile. It has one of the two, or both. */
  readonly tag?: string;
  /** Of the walks that the layers up to that one make. */
  readonly place?: PlaceKind;
  /** Picks the places that hold a marker of this kind. */
  readonly marker?: string;
  readonly inset?: number;
  /** A coarse plan's regions are rounded and warped first, so that its cells do not show. */
  readonly natural?: boolean;
}

export const ZONE_ANCHORS = ['edges', 'middle'] as const;
export type ZoneAnchor = (typeof ZONE_ANCHORS)[number];

/** Part of a map with its own tiles and weights. Where zones overlap, the later one holds. */
export interface Zone {
  readonly id: string;
  /** Without one, the map's. */
  readonly subset?: string;
  /** Tiles that are not listed keep their own. */
  readonly weights: readonly { readonly tile: string; readonly weight: number }[];
  /** With `where`, it is empty in the document and filled in once the earlier layers are solved. */
  readonly area: Area;
  readonly where?: ZoneSource;
  /** What its cells keep their distance from when the map is resized. Without one, they stay. */
  readonly anchor?: ZoneAnchor;
}

export interface Marker extends Point {
  /** One of `MARKER_KINDS`, or the game's own. */
  readonly kind: string;
  readonly name?: string;
  readonly properties?: Properties;
  /** The layer of objects that it came in with, and how it stood there. */
  readonly layer?: string;
  readonly object?: GameObject;
}

/** It goes to a cell with that tag, once the map is made. See walks/markers.ts. */
export interface TaggedMarker extends Pick<Marker, 'kind' | 'name' | 'properties'> {
  readonly tag: string;
}

/** The map is seen from the side, and tiles that block are solid. */
export interface Movement {
  readonly kind: 'platformer';
  readonly jumpUp: number;
  readonly jumpAcross: number;
  /** The tag of the tiles that one stands on, and jumps through from below. */
  readonly platform?: string;
  /** The tag of the tiles that one climbs. */
  readonly ladder?: string;
}

/** How many cells may hold a tile, or any tile with a tag. It has one of the two. */
export interface Count {
  readonly tile?: string;
  readonly tag?: string;
  readonly min?: number;
  readonly max?: number;
  /** Only the cells of this zone of the layer are counted. */
  readonly zone?: string;
  /** The bounds hold for each of the zone's parts, such as each room. */
  readonly each?: boolean;
}

/** What a field steers. It has one of the three. */
export interface FieldTarget {
  readonly socket?: string;
  readonly tag?: string;
  readonly tile?: string;
}

/** Asks for more of something where a shape is high, and for less where it is low. */
export interface Field extends FieldTarget {
  /** Of the layer's cells, from 0 to 1. */
  readonly share?: number;
  /** Without one, it pulls alike everywhere. */
  readonly shape?: FieldShapeName;
  /** Of the noise's features, in cells. */
  readonly size?: number;
  /** Fields with the same one have the same noise. Without it, the field's place in the list. */
  readonly seed?: number;
  /** Where a gradient is highest. */
  readonly towards?: BorderName;
  /** Rows of hexadecimal digits, from 0 for black to f for white, stretched over the map. */
  readonly picture?: readonly string[];
  /** The shape sinks towards the map's edge. */
  readonly rim?: boolean;
  /** Swaps high and low, after `rim`. */
  readonly invert?: boolean;
  /** Makes the shape a height map on cubes: the levels from its outline up to where it is highest. */
  readonly rise?: number;
  /** From 0 for a sharp outline to 1 for a slow fade. */
  readonly softness?: number;
  /** It only thins out: the weights give the top density, and `share` is what the clumps cover. */
  readonly scatter?: boolean;
}

/** Each tile with `tag` is at least `min` steps from each other tile with `from`. */
export interface Apart {
  readonly kind: 'apart';
  readonly tag: string;
  /** By default `tag`. Another tag is also looked for in the earlier layers that are drawn. */
  readonly from?: string;
  readonly min: number;
}

/** The tiles with `tag`, in this layer and the drawn ones below, form one network of walks. */
export interface Joined {
  readonly kind: 'joined';
  readonly tag: string;
}

/** No straight line has more than `max` cells with the tag in a row. */
export interface RunLength {
  readonly kind: 'run';
  readonly tag: string;
  readonly max: number;
}

export const MIRROR_AXES = ['x', 'y', 'both'] as const;

export interface Mirror {
  readonly kind: 'mirror';
  /** `x` is left to right. */
  readonly axis: (typeof MIRROR_AXES)[number];
}

/** How many seams the shortest walk from entrance to exit crosses. */
export interface RouteLength {
  readonly kind: 'route';
  readonly min?: number;
  readonly max?: number;
}

/** With the cells tagged `lock` shut, the entrance reaches one tagged `key`, and not the exit. */
export interface Lock {
  readonly kind: 'lock';
  readonly key: string;
  readonly lock: string;
}

export type LayerConstraint =
  | Apart
  | Joined
  | RunLength
  | Mirror
  | { readonly kind: 'no-loops' }
  | { readonly kind: 'no-dead-ends' }
  | RouteLength
  | Lock;

/** Leads a layer to resemble examples, with the tiles' weights as their shares. It rules nothing out. */
export interface Likeness {
  /** Null holds the place of one that was deleted. */
  readonly examples: readonly (string | null)[];
  /** Earlier layers whose tiles decide what suits a cell. Their nth example lay under this one's nth. */
  readonly over?: readonly string[];
  /** Each cell takes what the examples have where the layers of `over` look the same. */
  readonly follows?: boolean;
}

/** A frozen result. Each row lists indices into `variants`, with "." for an empty cell. */
export interface KeptMap {
  readonly variants: readonly string[];
  readonly rows: readonly string[];
}

export interface KeptLayer extends KeptMap {
  /** Where the author has painted since these cells were stored. They are mended round it. */
  readonly painted?: Area;
}

/** What lay below each cell of a layer. Each row lists indices into `labels`. See layers/underlay.ts. */
export interface Underlay {
  readonly labels: readonly string[];
  readonly rows: readonly string[];
}

/** The cells that a map had before it was edited. It keeps as many of them as it can. */
export interface Base extends KeptMap {
  /** Changes what fills the empty cells, so that a part can be rerolled under one seed. */
  readonly roll?: number;
  /** The cells that the author rerolled or changed, which outlast a new weight. Without it, all do. */
  readonly editedArea?: Area;
  /** Cells that now lie over something else are filled anew. */
  readonly over?: Underlay;
}

/** What all the layers of a map share. */
export interface MapSettings extends Size, Tiling {
  readonly id: string;
  readonly seed: number;
  readonly wrap: Wrap;
  readonly markers: readonly Marker[];
  /** The file has them among `markers`. */
  readonly taggedMarkers?: readonly TaggedMarker[];
  readonly connect: Connect;
  /** Without one, the map is seen from above. */
  readonly movement?: Movement;
  /** It has no edge. Its size is then only that of an export, and places may lie anywhere. */
  readonly endless?: boolean;
  /** Never in a document. See pieces.ts. */
  readonly piece?: MapPiece;
}

/** Where a map lies in the endless one that it is cut from. */
export interface MapPiece extends Rect {
  /** What the piece has only a part of. */
  readonly whole: Pick<MapSpec, 'markers' | 'layers'>;
}

export interface Layer {
  readonly id: string;
  /** A plan for later layers: not drawn, and not walked on. */
  readonly hidden?: boolean;
  /** Of a hidden layer: each of its cells covers this many of the map's, each way. */
  readonly scale?: number;
  /** The editor's brushes leave it alone. */
  readonly locked?: boolean;
  /** Gives the layer other cells under the same seed. */
  readonly roll?: number;
  readonly game?: GameLayer;
  /** Other programs' fields on the file's layer. */
  readonly unknownLayerFields?: Readonly<Record<string, unknown>>;
  /** Without one, every tile is on. */
  readonly subset?: string;
  /** `false` for sockets, `true` for the tileset's patterns, or its own. See layer-patterns.ts. */
  readonly patterns?: boolean | LayerPatterns;
  readonly like?: Likeness;
  readonly border: Readonly<Partial<Record<BorderName, string>>>;
  readonly presets: readonly Preset[];
  readonly seams: readonly SeamPreset[];
  readonly zones: readonly Zone[];
  /** The cells that are no part of the map. */
  readonly mask: Area;
  /** With these, each cell takes a module whose `corners` are those that lie in the blocks. See blocks.ts. */
  readonly built?: readonly BuiltBlock[];
  readonly counts: readonly Count[];
  /** Where two ask for things that exclude each other, the earlier one holds. */
  readonly fields?: readonly Field[];
  readonly constraints?: readonly LayerConstraint[];
  readonly order: Order;
  readonly recovery: RecoveryName;
  readonly base?: Base;
  readonly kept?: KeptLayer;
}

export interface MapSpec extends MapSettings {
  /** From the bottom up, and never empty. */
  readonly layers: readonly Layer[];
  readonly game?: GameMap;
  /** Other programs' fields on the file's map. They are set apart so that none can shadow ours. */
  readonly unknownFields?: Readonly<Record<string, unknown>>;
}

/** Names one layer of one map. `id` is the map's. */
export interface LayerRef {
  readonly id: string;
  readonly layerId: string;
  /** Of an endless map: the rectangle from which places count. */
  readonly piece?: Rect;
}

/** One layer together with its map's settings: what is solved, checked and edited. See layers.ts. */
export interface MapLayer extends Omit<LayerRef, 'piece'>, MapSettings, Omit<Layer, 'id'> {
  /** The earlier layers, once they are solved. A document's views have none: see layers/stacking.ts. */
  readonly below?: readonly SolvedLayer[];
  /** Of a piece that is being solved again: the width of its fixed rim, and its variants before. */
  readonly block?: { readonly rim: number; readonly before: Int32Array };
}

/** `cells` are indices into the tileset's variants. */
export interface SolvedLayer extends Size, Pick<MapLayer, 'layerId' | 'hidden' | 'scale' | 'like'> {
  /** In an endless map, if it does not cover the same piece as the layer above. */
  readonly origin?: Point;
  readonly cells: Int32Array;
}

/** A map that was made by hand, to learn from. A sample picture is one, with a tile for each colour. */
export interface Example extends KeptMap, Size, Tiling {
  readonly id: string;
}

/** A piece of a map, to be placed as presets. Its empty cells leave the map as it is. */
export interface SavedStamp extends KeptMap, Size, Omit<Tiling, 'mesh'> {
  readonly id: string;
}

/** A finding that the author has accepted. It holds only for one that is alike in all of these. */
export interface Dismissal {
  readonly kind: string;
  readonly severity: 'warning' | 'note';
  readonly map?: string;
  readonly layer?: string;
  /** Names of tiles or variants, in any order. */
  readonly tiles?: readonly string[];
  /** Those that they clash with, or never meet. */
  readonly others?: readonly string[];
  readonly sockets?: readonly string[];
  /** What else tells it from others of its kind. It names nothing that can be renamed. */
  readonly detail?: string;
}

/** Stands in for the number of times that a pattern was seen. At 0 the pattern is off. */
export interface PatternWeight {
  /** Variant names, by rows. If they match no pattern, the weight is ignored. */
  readonly cells: readonly string[];
  readonly weight: number;
  /** Of a pattern that is off: the weight that it had been given, and gets back. */
  readonly weightWhenOn?: number;
}

export interface PatternSettings {
  /** A pattern's side, in cells. */
  readonly n: number;
  /** The ways in which the examples are also read. */
  readonly orientations: OrientationSet;
  readonly wrapInput: boolean;
  /** Whether the examples' bottom stays at the bottom of a map. */
  readonly ground: boolean;
  /** Whether the solver is guided towards the patterns' shares. */
  readonly keepProportions: boolean;
  readonly weights: readonly PatternWeight[];
}

export interface LayerPatterns extends PatternSettings {
  /** The ids of those that it learns from. Without a list, all. */
  readonly examples?: readonly string[];
}

/** A cell of a linked sheet with something drawn in it. Its place is in cells. */
export interface LinkedCell extends Point {
  /** Of its art as last seen. It tells a change on the sheet from one that was made in the editor. */
  readonly digest: string;
  /** The same of its animation. */
  readonly framesDigest?: string;
  /** The variant that it shows. Without one, it was left out or its tile was deleted. */
  readonly variant?: string;
}

/** A sheet from which tiles take their art whenever it changes. */
export interface SheetLink {
  /** Relative in the file, and whole once the host has read it. */
  readonly path: string;
  /** Of an Aseprite file: the tileset that is read in place of its picture. */
  readonly tileset?: string;
  readonly tileSize: Size;
  readonly margin: number;
  readonly spacing: number;
  readonly key?: string;
  readonly cells: readonly LinkedCell[];
}

export interface Tileset<Art = Raster> {
  /** A picture's tiles are single pixels, one for each colour, and its first example is its sample. */
  readonly kind?: 'picture';
  readonly name: string;
  readonly description?: string;
  /** Without one, squares. Its maps and examples each have a copy. */
  readonly grid?: GridName;
  /** Of a tile's art. */
  readonly tileSize: Size;
  /** Where the cell lies in the art, which may overhang it. Without one, it fills the art. */
  readonly cell?: CellBox;
  /** Without one, a cell is one unit each way, with the origin in the middle of its floor. */
  readonly modelCell?: ModelCell;
  /** Only in the file: the images that its own models name, by the paths that they give. */
  readonly textures?: Readonly<Record<string, string>>;
  readonly palette?: readonly string[];
  /** How many tiles the editor's sheet has in a row. */
  readonly sheetColumns?: number;
  /** A save writes the art as files beside the JSON, and not inside it. */
  readonly artFiles?: boolean;
  readonly sockets: readonly Socket[];
  readonly tiles: readonly Tile<Art>[];
  readonly rules: readonly Rule[];
  readonly subsets?: readonly Subset[];
  readonly examples?: readonly Example[];
  /** With these, the examples' patterns decide which maps are legal, and not the sockets. */
  readonly patterns?: PatternSettings;
  readonly maps: readonly MapSpec[];
  readonly stamps?: readonly SavedStamp[];
  readonly dismissed?: readonly Dismissal[];
  readonly links?: readonly SheetLink[];
  readonly sources?: readonly GameFile[];
  /** As a map's. */
  readonly unknownFields?: MapSpec['unknownFields'];
}

/** The part of a tileset that decides which maps are legal. */
export type RuleSource = Pick<
  Tileset<unknown>,
  'kind' | 'grid' | 'sockets' | 'tiles' | 'rules' | 'subsets' | 'examples' | 'patterns'
> &
  /** A learned set has it, since only square tiles can take quarter turns. */
  Partial<Pick<Tileset, 'tileSize'>>;

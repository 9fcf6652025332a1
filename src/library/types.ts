/** The library's public types. They import nothing, so that no change inside the project alters them. */

type Border = 'north' | 'east' | 'south' | 'west';

/** Only cubes have them. */
type Cap = 'up' | 'down';

/** Each grid has four or six of them. */
type Side = Border | 'north-east' | 'south-east' | 'south-west' | 'north-west' | Cap;

type GridName = 'square' | 'isometric' | 'hex-pointy' | 'hex-flat' | 'cube';

type Stagger = 'odd-rows' | 'even-rows' | 'odd-columns' | 'even-columns';

interface Place {
  readonly x: number;
  readonly y: number;
}

/** Only of cubes. Without it, the lowest. */
interface Level {
  readonly z?: number;
}

/** Only of cubes. The `height` is that of one level. */
interface Levels {
  readonly levels?: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A map on a mesh takes quads, and any other map takes columns and rows. */
type Cell = (Place | { readonly quad: number }) & Level;

/** On a mesh: `count` quads from that one on, by default one. Of cubes: `levels` from `z` up. */
type Area = readonly (((Place & Size) | { readonly quad: number; readonly count?: number }) &
  Level &
  Levels)[];

interface Mesh {
  /** Each is `[x, y]`. */
  readonly points: readonly (readonly number[])[];
  /** Each lists four points clockwise, from its north-west corner. */
  readonly quads: readonly (readonly number[])[];
}

type PlaceName = 'rooms' | 'corridors' | 'dead-ends' | 'chokepoints' | 'route';

type Properties = Readonly<Record<string, unknown>>;

export interface VariantInfo {
  /** Such as "bend@1". */
  readonly id: string;
  readonly tile: string;
  /** With n sides: from n up, mirror left-right first. Then turn `orientation % n` sides clockwise. */
  readonly orientation: number;
  readonly tags: readonly string[];
  readonly properties: Properties;
  /** The sides, as it is turned, that have a walkable socket. */
  readonly open: readonly Side[];
  /** Nobody walks through it. From the side, it is solid. */
  readonly blocks: boolean;
  /** Of a big tile: which cell of the footprint as placed it is, and that footprint's size. */
  readonly part?: Place & Level & Size & Levels;
  /** It is drawn as nothing. */
  readonly empty?: true;
}

/** Made by `loadTileset`. */
export interface LoadedTileset {
  readonly name: string;
  readonly grid: GridName;
  /** Of a tile's art, in pixels. */
  readonly tileSize: Size;
  /** On any grid but squares: the box round the cell in the art, and a hexagon's upright or level side. */
  readonly cell?: Place & Size & { readonly side?: number };
  /** In the order of the runtime export. With patterns, of its `cellVariants`: tiles or colours. */
  readonly variants: readonly VariantInfo[];
  /** The ids of the file's maps. */
  readonly maps: readonly string[];
  /** The ids of the file's subsets. */
  readonly subsets: readonly string[];
  /** A line for each field of the file that is ignored: repeated, or in version 1 misspelt or new. */
  readonly warnings: readonly string[];
}

/**
 * One of the file's maps, and settings to put in place of its own. They mean what they do in the file.
 * The file's presets and markers are left out where a smaller size has no room for them.
 */
export interface MapOptions extends LayerOptions, Levels {
  /** By default the first. */
  readonly map?: string;
  readonly width?: number;
  readonly height?: number;
  /** In place of a width and height. What the file's map has placed goes to the same part of it. */
  readonly mesh?: Mesh | { readonly rings: number; readonly seed?: number };
  /** Makes it endless, or not, whatever the file says. */
  readonly endless?: boolean;
  /** In an endless map: the north-west cell of the rectangle. By default 0, 0. */
  readonly at?: Place;
  /**
   * In an endless map: how many solved cells of each of the 16 latest layers are kept for later calls.
   * By default 524,288, which take 1 MB. It never changes a map.
   */
  readonly cache?: number;
  readonly seed?: number;
  readonly wrap?: 'none' | 'x' | 'y' | 'both';
  /** A `kind` is "entrance", "exit", "waypoint", or the game's own, which is joined as a waypoint is. */
  readonly markers?: readonly ({ readonly kind: string } & (Cell | { readonly tag: string }))[];
  readonly movement?: {
    readonly kind: 'platformer';
    readonly jumpUp: number;
    readonly jumpAcross: number;
    readonly platform?: string;
    readonly ladder?: string;
  };
  readonly connect?: 'none' | 'markers' | 'all';
  /** By a layer's id. */
  readonly layers?: Readonly<Record<string, LayerOptions>>;
}

/** Given for the map, they reach its first drawn layer, but `order` and `recovery` reach all. */
export interface LayerOptions {
  /** `null` switches every tile on. */
  readonly subset?: string | null;
  readonly border?: Readonly<Partial<Record<Border | Cap | 'rim', string>>>;
  readonly presets?: readonly (Cell & {
    readonly tiles?: readonly string[];
    readonly tag?: string;
    readonly exempt?: boolean;
  })[];
  readonly seams?: readonly (Cell & {
    readonly side: Side;
    readonly socket: string;
    readonly corner?: boolean;
  })[];
  readonly zones?: readonly {
    readonly id: string;
    readonly subset?: string;
    readonly weights?: readonly { readonly tile: string; readonly weight: number }[];
    readonly area?: Area;
    readonly where?: {
      readonly layer: string;
      readonly tag?: string;
      readonly place?: PlaceName;
      readonly marker?: string;
      readonly inset?: number;
    };
  }[];
  readonly mask?: Area;
  /** Of cubes: blocks, each on a point where cells meet, on the floor of level `z`. */
  readonly built?: readonly ((Place | { readonly point: number }) & { readonly z: number })[];
  readonly counts?: readonly {
    readonly tile?: string;
    readonly tag?: string;
    readonly min?: number;
    readonly max?: number;
    readonly zone?: string;
    readonly each?: boolean;
  }[];
  readonly constraints?: readonly (
    | { readonly kind: 'apart'; readonly tag: string; readonly from?: string; readonly min: number }
    | { readonly kind: 'joined'; readonly tag: string }
    | { readonly kind: 'run'; readonly tag: string; readonly max: number }
    | { readonly kind: 'mirror'; readonly axis: 'x' | 'y' | 'both' }
    | { readonly kind: 'no-loops' | 'no-dead-ends' }
    | { readonly kind: 'route'; readonly min?: number; readonly max?: number }
    | { readonly kind: 'lock'; readonly key: string; readonly lock: string }
  )[];
  readonly order?: 'entropy' | 'entropy-scan' | 'fewest' | 'scanline' | 'random';
  readonly recovery?: 'repair' | 'backtrack' | 'restart' | 'stop';
}

export interface GeneratedLayer extends Levels {
  readonly id: string;
  /** A plan, which is not drawn. It may be smaller than the map. */
  readonly hidden: boolean;
  /** In an endless map: where its first cell lies, in its own cells. */
  readonly at?: Place;
  /** Of a plan in an endless map, which may differ from the map's. */
  readonly stagger?: Stagger;
  readonly width: number;
  readonly height: number;
  readonly cells: Int32Array;
}

/** A marker or an object, at its cell. */
export interface PlacedThing extends Place, Level {
  /** On a mesh, where it is the same as `x`. */
  readonly quad?: number;
  readonly kind: string;
  readonly name?: string;
  readonly properties: Properties;
}

/** How a map is walked, or from the side jumped through. A cell is an index, `x + (y + z * height) * width`. */
export interface MapSurvey {
  /** The cells of each region. From the side there are two at most: what the entrance reaches, and the rest. */
  readonly regions: readonly (readonly number[])[];
  /** The cells that a shortest route passes, from entrance to exit. Empty if there is none. */
  readonly route: readonly number[];
  /** The cells of each such place. */
  places(kind: Exclude<PlaceName, 'route'>): number[][];
  /** By cell: the seams crossed on the shortest way there, or -1. Cells with a `shut` tag are not entered. */
  distancesFrom(cell: number, shut?: readonly string[]): Int32Array;
}

/** In the pixels of a map's picture, as `generate --out map.png` draws it. Of cubes: in cells, seen from above. */
export interface MapGeometry extends Size {
  /** Every cell, from the back to the front and from the lowest level. */
  drawingOrder(): number[];
  /** A cell's corners, clockwise. */
  outline(cell: number): Place[];
  /** Where its art goes, clockwise from the art's top left. It is a rectangle, except on a mesh. */
  artCorners(cell: number): Place[];
  levelOf(cell: number): number;
  /** The cell whose outline holds the point, or -1. */
  cellAt(point: Place & Level): number;
  /** For each side, clockwise from north or north-east, then up and down: the cell there, or -1. */
  neighbours(cell: number): number[];
}

/** On a mesh it has `points` and `quads`, and is one row with a cell for each quad. */
export interface GeneratedMap extends Partial<Mesh>, Levels {
  /** Without it, squares. */
  readonly grid?: GridName;
  /** Which rows lie half a cell further east, or which columns half a cell further south. */
  readonly stagger?: Stagger;
  /** In an endless map: where its first cell lies. Every other place counts from there. */
  readonly at?: Place;
  readonly width: number;
  readonly height: number;
  readonly seed: number;
  /** By level, then row: indices into the tileset's `variants`. -1 is a masked cell, or one that a failure left empty. */
  readonly cells: Int32Array;
  /** From the bottom up. `cells` are those of the first that is not hidden. */
  readonly layers: readonly GeneratedLayer[];
  /** Those with a tag have their places too. */
  readonly markers: readonly PlacedThing[];
  /** The tiles that stand for a game's objects, such as those of a learned level. */
  readonly objects: readonly PlacedThing[];
  /** Present when no map was found. "impossible" is proved; after "budget", one may still exist. */
  readonly failure?: {
    readonly reason: 'impossible' | 'budget';
    readonly message: string;
    /** In a map of several layers. */
    readonly layer?: string;
  };
  /** Present when the map was kept, and breaks the rules or the demands that the file has now. */
  readonly problems?: readonly MapProblem[];
}

/** A search that is paused. Once the next step is asked for, its `cells` throws. */
export interface PausedSearch {
  /** From 0 to 1. It goes back when cells are reopened. */
  readonly progress: number;
  /** A copy of a layer so far, by default the first drawn one, with -1 where nothing is decided. */
  cells(layer?: string): Int32Array;
}

export interface MapProblem extends Level {
  /**
   * - `empty`: the cell is -1, and not masked.
   * - `misplaced`: it is masked, or its tile is off or has weight 0 there and no preset names it.
   * - `unsupported`: its tile lacks the ground that its `on` asks for.
   * - `cut`: a border or the mask cuts a big tile.
   * - `seam`: the seam breaks the rules, a border or a painted seam.
   * - `window`: the N×N cells with their north-west corner here are no pattern that may stand here.
   * - `preset`: the cell does not hold its preset.
   *
   * Each of the others is a demand that the map misses. Later versions may add kinds.
   */
  readonly kind:
    | 'empty'
    | 'misplaced'
    | 'unsupported'
    | 'cut'
    | 'seam'
    | 'window'
    | 'preset'
    | 'count'
    | 'apart'
    | 'joined'
    | 'run'
    | 'mirror'
    | 'no-loops'
    | 'no-dead-ends'
    | 'marker-tag'
    | 'route'
    | 'lock'
    | 'built'
    | 'connect';
  readonly message: string;
  /** In a map of several layers. */
  readonly layer?: string;
  /** The cell, if the problem lies in one. */
  readonly x?: number;
  readonly y?: number;
  readonly quad?: number;
}

/** The library's public types. They import nothing, so that no change inside the project alters them. */

type Side = 'north' | 'east' | 'south' | 'west';

type Area = readonly {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}[];

export interface VariantInfo {
  /** Such as "bend@1". */
  readonly id: string;
  readonly tile: string;
  /** From 4 up, mirror left-right first. Then turn `orientation % 4` quarter turns clockwise. */
  readonly orientation: number;
  /** Of a big tile: which cell of the footprint as placed it is, and that footprint's size. */
  readonly part?: Area[number];
  /** It is drawn as nothing. */
  readonly empty?: true;
}

/** Made by `loadTileset`. */
export interface LoadedTileset {
  readonly name: string;
  /** In the order of the runtime export. */
  readonly variants: readonly VariantInfo[];
  /** The ids of the file's maps. */
  readonly maps: readonly string[];
  /** The ids of the file's subsets. */
  readonly subsets: readonly string[];
  /** A line for each field of the file that is ignored: repeated, or in version 1 misspelt or new. */
  readonly warnings: readonly string[];
}

/** One of the file's maps, and settings to put in place of its own. They mean what they do in the file. */
export interface MapOptions extends LayerOptions {
  /** By default the first. */
  readonly map?: string;
  readonly width?: number;
  readonly height?: number;
  readonly seed?: number;
  readonly wrap?: 'none' | 'x' | 'y' | 'both';
  readonly markers?: readonly {
    /** "entrance", "exit", "waypoint", or the game's own, which is joined as a waypoint is. */
    readonly kind: string;
    readonly x: number;
    readonly y: number;
  }[];
  readonly connect?: 'none' | 'markers' | 'all';
  /** By a layer's id. */
  readonly layers?: Readonly<Record<string, LayerOptions>>;
}

/** Given for the map, they reach its first drawn layer, but `order` and `recovery` reach all. */
export interface LayerOptions {
  /** `null` switches every tile on. */
  readonly subset?: string | null;
  readonly border?: Readonly<Partial<Record<Side, string>>>;
  readonly presets?: readonly {
    readonly x: number;
    readonly y: number;
    readonly tiles?: readonly string[];
    readonly tag?: string;
    readonly exempt?: boolean;
  }[];
  readonly seams?: readonly {
    readonly x: number;
    readonly y: number;
    readonly side: Side;
    readonly socket: string;
    readonly corner?: boolean;
  }[];
  readonly zones?: readonly {
    readonly id: string;
    readonly subset?: string;
    readonly weights?: readonly { readonly tile: string; readonly weight: number }[];
    readonly area?: Area;
    readonly where?: { readonly layer: string; readonly tag: string; readonly inset?: number };
  }[];
  readonly mask?: Area;
  readonly counts?: readonly {
    readonly tile?: string;
    readonly tag?: string;
    readonly min?: number;
    readonly max?: number;
  }[];
  readonly constraints?: readonly (
    | { readonly kind: 'apart'; readonly tag: string; readonly from?: string; readonly min: number }
    | { readonly kind: 'joined'; readonly tag: string }
  )[];
  readonly order?: 'entropy' | 'entropy-scan' | 'fewest' | 'scanline' | 'random';
  readonly recovery?: 'repair' | 'backtrack' | 'restart' | 'stop';
}

export interface GeneratedLayer {
  readonly id: string;
  /** A plan, which is not drawn. It may be smaller than the map. */
  readonly hidden: boolean;
  readonly width: number;
  readonly height: number;
  readonly cells: Int32Array;
}

export interface GeneratedMap {
  readonly width: number;
  readonly height: number;
  readonly seed: number;
  /** By rows: indices into the tileset's `variants`. -1 is a masked cell, or one that a failure left empty. */
  readonly cells: Int32Array;
  /** From the bottom up. `cells` are those of the first that is not hidden. */
  readonly layers: readonly GeneratedLayer[];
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

export interface MapProblem {
  /** Later versions may add kinds. */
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
    | 'connect';
  readonly message: string;
  /** In a map of several layers. */
  readonly layer?: string;
  /** The cell, if the problem lies in one. */
  readonly x?: number;
  readonly y?: number;
}

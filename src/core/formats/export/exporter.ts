/** What a format gives to be exported. ../exporters.ts lists those that do. */
import type { Layout } from '../../document/maps/layout';
import type { MapSpec, Tile, Tileset } from '../../document/model';
import { countVariants } from '../../document/tiles/variants';
import type { Variants } from '../../document/tiles/variants';
import { InputError } from '../../errors';
import { cellTypeOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import type { Raster } from '../../pixels/raster';
import { EMPTY } from '../../solver/problem';
import { counted } from '../../words';
import type { GameFiles } from './game-files';
import type { GridSupport } from './grid-support';
import type { Scene } from './scene';

export const OVERLAYS = ['violations', 'reachability', 'markers'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** Where a picture of cubes is taken from. `levels` lays them side by side, as floor plans. */
export const VIEWPOINTS = [
  'south-east',
  'south-west',
  'north-west',
  'north-east',
  'above',
  'levels',
] as const;
export type Viewpoint = (typeof VIEWPOINTS)[number];

export interface ExportOptions {
  readonly scale: number;
  readonly overlays: readonly Overlay[];
  /** How many times each tile's outer pixels are repeated around it. */
  readonly extrude: number;
  /** Only for cubes. Without one, the first. */
  readonly view?: Viewpoint;
}

export const DEFAULT_OPTIONS: ExportOptions = { scale: 1, overlays: [], extrude: 0 };

export interface ExportTarget {
  /** Of the file, without its folder. */
  readonly name: string;
  readonly options: ExportOptions;
  /** The dialog's preview has none. */
  readonly files?: GameFiles;
}

interface ExporterBase {
  readonly label: string;
  readonly extension: string;
  /** Goes after the name that the save dialog suggests. */
  readonly nameSuffix?: string;
  /** Those that it heeds. The dialog shows no other, and the command line refuses any other. */
  readonly options: readonly (keyof ExportOptions)[];
  /** Without it, all. On any other grid the dialog leaves the format out, and planning refuses. */
  readonly grids?: GridSupport;
}

export interface MapExporter extends ExporterBase {
  readonly subject: 'map';
  readonly dropsMarkers?: boolean;
  /** One plan serves any number of seeds of the map. */
  plan(tileset: Tileset, target: ExportTarget, map: MapSpec): ExportPlan<FilledMap>;
}

export interface TilesetExporter extends ExporterBase {
  readonly subject: 'tileset';
  /** Its name for `--format`, if it shares one with others. The extension then tells them apart. */
  readonly family?: string;
  readonly takesAnyExtension?: boolean;
  readonly takesEmptyTileset?: boolean;
  /** For a format of one kind of tileset. The dialog offers it first for those, and for no other. */
  readonly suits?: (tileset: Tileset) => boolean;
  plan(tileset: Tileset, target: ExportTarget): ExportPlan;
}

export type Exporter = MapExporter | TilesetExporter;

/** What an export is going to write. Making a plan is cheap: no contents are made until asked for. */
export interface ExportPlan<Input = void> {
  /** What the format cannot carry, in sentences. */
  readonly omissions: readonly string[];
  readonly sides: readonly SideFile<Input>[];
  /** Whether `contents` is Stampable, as it is for the kinds of file that people also author. */
  readonly isStamped?: boolean;
  /** For a kind with no stamp, whose extension other files have too: matches an earlier export. */
  readonly signature?: RegExp;
  readonly numbering?: TileNumbering;
  /** Whether `contents` is a Scene, which cannot be written at once. */
  readonly isScene?: boolean;
  /** A raster is written as PNG, and a scene as glTF. */
  contents(input: Input): string | Uint8Array | Raster | Stampable | Scene;
}

/** The name of the field, property or attribute that holds a file's stamp. */
export const STAMP_FIELD = 'tilewright-export';

/** Text with a place for the stamp that says which export wrote it. */
export type Stampable = (stamp: string) => string;

/** A file that the user did not name, and that the named one needs. */
export interface SideFile<Input = unknown> {
  /** From the named file's folder. */
  readonly name: string;
  readonly numbering?: TileNumbering;
  /** For one that some maps do without. It is written if any of the export's needs it. */
  isNeededBy?(input: Input): boolean;
  /** As a plan's. */
  readonly isScene?: boolean;
  contents(): Raster | Stampable | Scene;
}

/** Of a file whose tiles are known by number, perhaps to other maps in its folder too. */
export interface TileNumbering {
  /** Changes whenever a map that uses the file would then show other tiles. */
  readonly key: string;
  /** Matches the file names of such maps. */
  readonly mapNames: RegExp;
  /** A map that uses the file holds one of these. */
  readonly references: readonly string[];
}

export interface FilledMap {
  readonly map: MapSpec;
  /** By layer, plans included. They all list the same variants. */
  readonly layouts: readonly Layout[];
}

/** From the bottom up. */
export function drawnLayers({ map, layouts }: FilledMap): { id: string; layout: Layout }[] {
  return map.layers.flatMap(({ id, hidden }, at) => (hidden ? [] : { id, layout: layouts[at] }));
}

/** A layout's cells as indices into the tileset's present variants. */
export function variantCells(variants: Variants, layout: Layout): Int32Array {
  const current = layout.variants.map((name) => variants.named(name).at(0)?.index ?? EMPTY);
  return layout.cells.map((variant) => current[variant] ?? EMPTY);
}

export function withoutExtension(name: string): string {
  return name.replace(/\.[^.]*$/, '');
}

/** For a format that repeats what `textOf` gives for each of a tile's variants. */
export function checkRepeatedText(tileset: Tileset, textOf: (tile: Tile) => unknown): void {
  const cellType = cellTypeOf(tileset);
  const length = sumOf(
    tileset.tiles.map(
      (it) => JSON.stringify(textOf(it) ?? '').length * countVariants(cellType, [it]),
    ),
  );
  if (length <= LIMITS.exportedText) return;
  const most = counted(LIMITS.exportedText, 'character');
  throw new InputError(
    `Written for each variant, the tiles’ properties and tags would be past the limit of ${most}.`,
  );
}

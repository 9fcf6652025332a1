/** What can be exported, and the choices that each format offers. */
export const MAP_FORMATS = ['tmx', 'tmj', 'csv', 'png', 'json'] as const;
export const TILESET_FORMATS = ['tsx', 'tsj', 'sheet', 'mxgmn', 'runtime', 'sample'] as const;
export const OVERLAYS = ['violations', 'reachability', 'markers'] as const;

export type MapFormat = (typeof MAP_FORMATS)[number];
export type TilesetFormat = (typeof TILESET_FORMATS)[number];
export type Format = MapFormat | TilesetFormat;
export type Overlay = (typeof OVERLAYS)[number];

export interface ExportOptions {
  readonly scale: number;
  readonly overlays: readonly Overlay[];
  /** How many times each tile's outer pixels are repeated around it. */
  readonly extrude: number;
}

export const DEFAULT_OPTIONS: ExportOptions = { scale: 1, overlays: [], extrude: 0 };

interface FormatFacts {
  readonly label: string;
  readonly extension: string;
  readonly options: readonly (keyof ExportOptions)[];
}

export const FORMATS: Readonly<Record<Format, FormatFacts>> = {
  tmx: { label: 'Tiled map', extension: '.tmx', options: ['extrude'] },
  tmj: { label: 'Tiled JSON map', extension: '.tmj', options: ['extrude'] },
  csv: { label: 'Table of names', extension: '.csv', options: [] },
  png: { label: 'Picture', extension: '.png', options: ['scale', 'overlays'] },
  json: { label: 'Plain data', extension: '.json', options: [] },
  tsx: { label: 'Tiled tileset', extension: '.tsx', options: ['extrude'] },
  tsj: { label: 'Tiled JSON tileset', extension: '.tsj', options: ['extrude'] },
  sheet: { label: 'Sheet', extension: '.png', options: ['extrude'] },
  mxgmn: { label: 'mxgmn tileset', extension: '.xml', options: [] },
  sample: { label: 'Sample picture', extension: '.png', options: [] },
  runtime: { label: 'Runtime tileset', extension: '.json', options: [] },
};

export function isMapFormat(format: Format): format is MapFormat {
  return MAP_FORMATS.some((it) => it === format);
}

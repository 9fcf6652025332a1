import type { Size } from '../points';
import { DEFAULT_LAYER_ID, mapOfLayer } from './layers';
import type { MapLayer, MapSpec, PatternSettings, Tileset } from './model';

export const DEFAULT_NAME = 'Untitled';
export const DEFAULT_TILE_SIZE: Size = { width: 16, height: 16 };
export const SOCKET_DEFAULTS = { walkable: false } as const;
export const TILE_DEFAULTS = { weight: 1, orientations: 'fixed', symmetry: 'none' } as const;
export const RULE_DEFAULTS = { exact: false } as const;

export const DEFAULT_PATTERNS: PatternSettings = {
  n: 3,
  orientations: 'fixed',
  wrapInput: false,
  ground: false,
  keepProportions: false,
  weights: [],
};

export const DEFAULT_MAP: MapLayer = {
  id: 'map',
  layerId: DEFAULT_LAYER_ID,
  width: 32,
  height: 32,
  seed: 1,
  wrap: 'none',
  border: {},
  presets: [],
  seams: [],
  zones: [],
  mask: [],
  markers: [],
  connect: 'none',
  counts: [],
  order: 'entropy',
  recovery: 'repair',
};

/** A map of one layer. */
export function newMap(fields: Partial<MapLayer> = {}): MapSpec {
  return mapOfLayer({ ...DEFAULT_MAP, ...fields });
}

export const SOCKET_COLORS: readonly string[] = [
  '#7c8aa5',
  '#f2b441',
  '#4fb0e8',
  '#62c074',
  '#d977c8',
  '#ee8451',
  '#9a85f0',
  '#4fd0bd',
  '#b9cf4f',
  '#b98a62',
];

export function defaultSocketColor(index: number): string {
  return SOCKET_COLORS[index % SOCKET_COLORS.length];
}

/** It starts with one socket, so that the first tile fits itself and a map appears at once. */
export function newTileset(name: string, tileSize: Size): Tileset {
  return {
    name,
    tileSize,
    sockets: [{ id: 'blank', color: defaultSocketColor(0), ...SOCKET_DEFAULTS }],
    tiles: [],
    rules: [],
    maps: [newMap({ width: 16, height: 16 })],
  };
}

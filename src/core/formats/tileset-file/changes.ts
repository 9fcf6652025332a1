/**
 * What a map's `changes` hold. A save leaves the map's lists and stored cells as the file had them,
 * and writes each difference as one line under the heading of its region. Git merges lines that
 * have an unchanged one between them, so edits in different regions never conflict.
 */
import { DEFAULT_LAYER_ID, scaledSize } from '../../document/layers';
import type { Marker, Preset, SeamPreset } from '../../document/model';
import type { Point, Rect, Size } from '../../points';
import type { FileLayer, FileMap } from './map-schema';

/** Stored cells that lie side by side in a row, by name. `null` is an empty one. */
export interface CellRun extends Point {
  readonly cells: readonly (string | null)[];
}

/** It has one of the fields after `remove`. */
export interface MapChange {
  /** Without one, the layer of a map that has no `layers`. */
  readonly layer?: string;
  /** Takes away the preset, seam, marker or rectangle. */
  readonly remove?: boolean;
  readonly preset?: Preset;
  readonly seam?: SeamPreset;
  readonly marker?: Marker;
  /** Of a marker: where it goes among the others, whose orders are their indices. */
  readonly order?: number;
  readonly mask?: Rect;
  readonly zone?: Rect & { readonly id: string };
  readonly base?: CellRun;
  readonly over?: CellRun;
  readonly editedArea?: Rect;
  /** The greatest holds. */
  readonly roll?: Point & { readonly value: number };
  readonly kept?: CellRun;
  readonly painted?: Rect;
}

/** What a layer has, whether or not its map has `layers`. */
export type LayerContent = Omit<FileLayer, 'id' | 'game'>;

export function contentsByLayer(map: FileMap): Map<string, LayerContent> {
  return new Map<string, LayerContent>(
    map.layers?.map((layer) => [layer.id, layer]) ?? [[DEFAULT_LAYER_ID, map]],
  );
}

export function reviseContents(
  map: FileMap,
  change: (content: LayerContent, id: string, size: Size) => Partial<LayerContent>,
): FileMap {
  const layers = map.layers?.map((layer) => ({
    ...layer,
    ...change(layer, layer.id, scaledSize(map, layer.scale)),
  }));
  return layers
    ? { ...map, layers }
    : { ...map, ...change(map, DEFAULT_LAYER_ID, scaledSize(map)) };
}

export function changesOfLayer(changes: readonly MapChange[], id: string): MapChange[] {
  return changes.filter(({ layer = DEFAULT_LAYER_ID }) => layer === id);
}

/** Entries with the same key stand in for one another. */
export const KEYS = {
  preset: ({ x, y }: Preset): string => `${x},${y}`,
  seam: ({ x, y, side, corner }: SeamPreset): string => `${x},${y},${side},${!!corner}`,
  // A cell may hold several.
  marker: (marker: Marker): string => JSON.stringify(marker),
};

export function byRows(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

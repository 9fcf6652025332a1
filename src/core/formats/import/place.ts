/** Puts a Tiled map into a tileset: as an example, as presets, or as a kept map. */
import { areaOf, isOnMap } from '../../document/areas';
import { DEFAULT_MAP } from '../../document/defaults';
import { exampleOfLayout } from '../../document/examples';
import { mapOfLayer } from '../../document/layers';
import { EMPTY, toKept } from '../../document/layout';
import type { Layout } from '../../document/layout';
import type { MapLayer, Preset, Tileset } from '../../document/model';
import { Variants } from '../../document/variants';
import { addExample } from '../../edits/examples';
import { addMap } from '../../edits/maps';
import { freeId } from '../../edits/update';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { pointAt } from '../../points';
import { counted, placeOf } from '../../words';
import type { ImportResult } from './importer';
import { matchCells } from './match';
import type { Match } from './match';
import type { ImportedMap, WangSet } from './model';
import { ownTiles } from './own-tiles';
import type { Stacks } from './stacks';
import { leftOut, quoted } from './wording';

export const MAP_USES = ['kept', 'presets', 'example'] as const;
export type MapUse = (typeof MAP_USES)[number];

export interface PlacedMap extends ImportResult {
  /** Of the new map or example, which is the last in its list. */
  readonly id: string;
  readonly match: Match;
}

/** Into a new tileset of the map's own tiles. */
export function placeWithOwnTiles(
  map: ImportedMap,
  stacks: Stacks,
  use: MapUse,
  wangSet?: WangSet,
): PlacedMap {
  const { tileset, warnings } = ownTiles(stacks, wangSet, use === 'example');
  const placed = placeMap(map, stacks, use, use === 'example' ? tileset : { ...tileset, maps: [] });
  return { ...placed, warnings: [...placed.warnings, ...warnings] };
}

export function placeMap(
  map: ImportedMap,
  stacks: Stacks,
  use: MapUse,
  tileset: Tileset,
): PlacedMap {
  const match = matchCells(map, stacks, tileset);
  if (match.found === 0) {
    throw new InputError(`none of its tiles is in the tileset ${quoted(tileset.name)}`);
  }
  const id = freeId(map.name, use === 'example' ? (tileset.examples ?? []) : tileset.maps);
  const spec =
    use === 'example' ? undefined : mapSpecOf(id, map, stacks, use, tileset, match.layout);
  const lost = map.markers.filter((marker) => !spec?.markers.includes(marker));
  const warnings = [
    ...match.warnings,
    ...stacks.warnings,
    ...leftOut(
      'marker',
      lost.map((marker) => `the ${marker.kind} at ${placeOf(marker)}`),
      spec ? ' on empty cells' : ', which an example cannot hold',
    ),
    ...map.warnings,
  ];
  const grown = spec
    ? addMap(tileset, mapOfLayer(spec))
    : addExample(tileset, exampleOfLayout(id, match.layout));
  return { tileset: grown, id, match, warnings };
}

function mapSpecOf(
  id: string,
  { width, height, markers, settings }: ImportedMap,
  stacks: Stacks,
  use: MapUse,
  tileset: Tileset,
  layout: Layout,
): MapLayer {
  const blank = { ...DEFAULT_MAP, ...settings, id, width, height };
  const variants = new Variants(tileset);
  const spec: MapLayer =
    use === 'presets'
      ? { ...blank, presets: presetsOf(layout, () => true) }
      : {
          ...blank,
          kept: toKept(layout),
          // Tiled has no mask, so a cell left blank there is taken to be no part of the map.
          mask: areaOf(
            blank,
            Uint8Array.from(stacks.cells, (stack) => Number(stack === EMPTY)),
          ),
          // A tile of weight 0 is legal only where a preset names it.
          presets: presetsOf(layout, (name) => variants.named(name)[0].weight === 0),
        };
  const placed = markers.filter((marker) => isOnMap(spec, marker));
  // Tiled cannot say what must be joined, so the tileset's other maps do.
  const connect = placed.length > 0 ? tileset.maps.at(0)?.connect : undefined;
  return { ...spec, markers: placed, connect: connect ?? spec.connect };
}

function presetsOf(layout: Layout, isWanted: (variant: string) => boolean): Preset[] {
  const wanted = layout.variants.map(isWanted);
  const presets: Preset[] = [];
  layout.cells.forEach((variant, cell) => {
    if (!wanted[variant]) return;
    if (presets.length === LIMITS.importedPresets) {
      throw new InputError(`would make more than ${counted(LIMITS.importedPresets, 'preset')}`);
    }
    presets.push({ ...pointAt(layout, cell), tiles: [layout.variants[variant]] });
  });
  return presets;
}

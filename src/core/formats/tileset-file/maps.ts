/** A map as the file has it, to and from the model, in which every map has a list of layers. */
import { DEFAULT_MAP } from '../../document/defaults';
import { DEFAULT_LAYER_ID, isFlat } from '../../document/layers';
import type {
  Layer,
  MapSettings,
  MapSpec,
  Marker,
  Preset,
  TaggedMarker,
} from '../../document/model';
import type { Tiling } from '../../grid/grid';
import { withRimSpelledOut } from './grid-fields';
import { CONTENT_FIELDS, LAYER_FIELDS, MAP_FIELDS } from './map-schema';
import type { FileLayer, FileMap } from './map-schema';
import type { Fault } from './fault';

const DEFAULT_FIELDS = { ...DEFAULT_MAP, layerId: undefined };

/** `grid` is the tileset's. */
export function fromFileMap({ layers, ...map }: FileMap, grid: MapSpec['grid']): MapSpec {
  const [settings, rest] = splitFields(map, MAP_FIELDS);
  const [content, unknownFields] = splitFields(rest ?? {}, CONTENT_FIELDS);
  return {
    ...(settings as MapSettings),
    ...(grid && { grid }),
    ...splitMarkers(map.markers),
    layers: (layers ?? [{ ...content, id: DEFAULT_LAYER_ID } as FileLayer]).map((layer) =>
      fromFileLayer(layer, map),
    ),
    ...(unknownFields && { unknownFields }),
  };
}

export function splitMarkers(
  all: FileMap['markers'],
): Pick<MapSettings, 'markers' | 'taggedMarkers'> {
  const taggedMarkers = all.filter((it): it is TaggedMarker => it.tag !== undefined);
  return {
    markers: all.filter((it): it is Marker => it.tag === undefined),
    ...(taggedMarkers.length > 0 && { taggedMarkers }),
  };
}

export function reviseFixedMarkers(
  map: FileMap,
  change: (markers: readonly Marker[]) => readonly Marker[],
): FileMap {
  const { markers, taggedMarkers = [] } = splitMarkers(map.markers);
  return { ...map, markers: [...change(markers), ...taggedMarkers] };
}

function fromFileLayer(layer: FileLayer, { mesh }: Tiling): Layer {
  const [known, unknownLayerFields] = splitFields(layer, LAYER_FIELDS);
  const border = mesh ? layer.border : withRimSpelledOut(layer.border);
  return { ...known, border, ...(unknownLayerFields && { unknownLayerFields }) } as Layer;
}

export function toFileMap(map: MapSpec): object {
  const { grid: _grid, unknownFields, layers, taggedMarkers = [], ...rest } = map;
  const settings = { ...rest, markers: [...map.markers, ...taggedMarkers] };
  const fields = layers.map(({ unknownLayerFields, ...layer }) => ({
    ...unknownLayerFields,
    ...layer,
  }));
  return isFlat(map)
    ? { ...unknownFields, ...fields[0], ...settings }
    : { ...unknownFields, ...settings, layers: fields };
}

/** Without the fields that have their defaults. */
export function shortMap({ changes, ...map }: FileMap): object {
  const { id, width, height, levels, seed, layers } = map;
  const shortPreset = (preset: Preset): object => withoutDefaults(preset, { tiles: [] });
  const short = (content: Omit<FileLayer, 'id'>): object => {
    const presets = content.presets.map(shortPreset);
    const zones = content.zones.map((zone) => withoutDefaults(zone, { weights: [], area: [] }));
    return withoutDefaults({ ...content, presets, zones }, DEFAULT_FIELDS);
  };
  return {
    id,
    width,
    height,
    levels,
    seed,
    ...short(map),
    layers: layers?.map((it) => ({ id: it.id, ...short(it) })),
    changes: changes?.map((it) =>
      typeof it !== 'string' && it.preset ? { ...it, preset: shortPreset(it.preset) } : it,
    ),
  };
}

/** Fields on the wrong side of `layers`, where they would have no effect. */
export function misplacedFields(map: FileMap): Fault[] {
  const { layers = [] } = map;
  const own = layers.length > 0 ? Object.keys(withoutDefaults(map, DEFAULT_FIELDS)) : [];
  return [
    ...own
      .filter((field) => Object.hasOwn(CONTENT_FIELDS, field))
      .map((field) => ({
        path: [field],
        message: 'belongs in a layer, since the map has "layers"',
      })),
    ...layers.flatMap((layer, index) =>
      Object.keys(layer)
        .filter((field) => !Object.hasOwn(LAYER_FIELDS, field) && Object.hasOwn(MAP_FIELDS, field))
        .map((field) => ({
          path: ['layers', index, field],
          message: 'belongs to the map, not to a layer',
        })),
    ),
  ];
}

export function withoutDefaults(value: object, defaults: Record<string, unknown>): object {
  const isDefault = ([key, field]: [string, unknown]): boolean =>
    Object.hasOwn(defaults, key) && JSON.stringify(field) === JSON.stringify(defaults[key]);
  return Object.fromEntries(Object.entries(value).filter((entry) => !isDefault(entry)));
}

/** The fields that `known` has too, and the others if there are any. */
export function splitFields(
  value: object,
  known: object,
): [object, Record<string, unknown> | undefined] {
  const [inside, outside] = [true, false].map((isKnown) =>
    Object.entries(value).filter(([key]) => Object.hasOwn(known, key) === isKnown),
  );
  return [Object.fromEntries(inside), outside.length > 0 ? Object.fromEntries(outside) : undefined];
}

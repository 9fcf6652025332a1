import { pictureSize } from '../art/compose';
import { EMPTY } from '../document/layout';
import type { Layout } from '../document/layout';
import type { MapLayer, Tileset } from '../document/model';
import { Rules } from '../rules/rules';
import { counted } from '../words';
import { needsApostrophe, printCsv } from './csv/csv';
import type { ExportPlan, ExportTarget } from './export/exporter';
import { lostSettings, noPlaceFor, withNames } from './export/omissions';
import type { MapFormat } from './export/settings';
import { printMapJson } from './map-json/map-json';
import { drawMap, scaled } from './png/map-picture';
import { planTiledMap } from './tiled/write/exporters';

export interface FilledMap {
  readonly map: MapLayer;
  readonly layout: Layout;
}

/** One plan serves any number of seeds of the map. */
export function planMap(
  tileset: Tileset,
  spec: MapLayer,
  target: ExportTarget<MapFormat>,
): ExportPlan<FilledMap> {
  const plan = planCells(tileset, spec, target);
  const markers = target.format === 'csv' && markersOf(spec);
  return {
    ...plan,
    omissions: [...noPlaceFor([markers]), ...lostSettings(spec), ...plan.omissions],
  };
}

function markersOf({ markers }: MapLayer): string | false {
  return markers.length > 0 && counted(markers.length, 'marker');
}

function planCells(
  tileset: Tileset,
  spec: MapLayer,
  { format, name, options }: ExportTarget<MapFormat>,
): ExportPlan<FilledMap> {
  const rules = new Rules(tileset);
  const cellsOf = ({ variants, cells }: Layout): Int32Array => {
    const current = variants.map((it) => rules.variants.named(it).at(0)?.index ?? EMPTY);
    return cells.map((variant) => current[variant] ?? EMPTY);
  };
  const markers = markersOf(spec);

  switch (format) {
    case 'tmx':
    case 'tmj': {
      const plan = planTiledMap(tileset, rules, { format, name, options });
      return { ...plan, contents: ({ map, layout }) => plan.contents([map, cellsOf(layout)]) };
    }
    case 'png':
      pictureSize({ tileSize: scaled(tileset.tileSize, options.scale) }, spec);
      return {
        omissions:
          markers && !options.overlays.includes('markers')
            ? [`Without the markers overlay, the picture leaves out ${markers}.`]
            : [],
        sides: [],
        contents: ({ map, layout }) =>
          drawMap(tileset, rules, { map, cells: cellsOf(layout) }, options),
      };
    case 'csv':
      return {
        omissions: withNames(
          'An apostrophe goes before each name that a spreadsheet could misread',
          tileset.tiles.map(({ id }) => id).filter(needsApostrophe),
        ),
        sides: [],
        contents: ({ layout }) => printCsv(layout),
      };
    case 'json':
      return { omissions: [], sides: [], contents: ({ map, layout }) => printMapJson(map, layout) };
  }
}

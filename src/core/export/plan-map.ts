import { needsApostrophe, printCsv } from '../formats/csv';
import { printMapJson } from '../formats/map-json';
import { planTiledMap } from '../formats/tiled/write/plans';
import { pictureSize } from '../pixels/compose';
import { EMPTY } from '../tileset/layout';
import type { Layout } from '../tileset/layout';
import type { MapSpec, Tileset } from '../tileset/model';
import { Rules } from '../tileset/rules';
import { counted } from '../words';
import { drawMap, scaled } from './map-picture';
import { naming, noPlaceFor } from './omissions';
import type { Plan } from './plan';
import type { ExportOptions, MapFormat } from './settings';

export interface FilledMap {
  readonly map: MapSpec;
  readonly layout: Layout;
}

/** One plan serves any number of seeds of the map. `name` is that of the file, without its folder. */
export function planMap(
  tileset: Tileset,
  spec: MapSpec,
  { format, name, options }: { format: MapFormat; name: string; options: ExportOptions },
): Plan<FilledMap> {
  const rules = new Rules(tileset);
  const cellsOf = ({ variants, cells }: Layout): Int32Array => {
    const current = variants.map((it) => rules.variants.named(it).at(0)?.index ?? EMPTY);
    return cells.map((variant) => current[variant] ?? EMPTY);
  };
  const markers = spec.markers.length > 0 && counted(spec.markers.length, 'marker');

  switch (format) {
    case 'tmx':
    case 'tmj': {
      const plan = planTiledMap(tileset, rules, { format, name, extrude: options.extrude });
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
        omissions: [
          ...noPlaceFor([markers]),
          ...naming(
            'An apostrophe goes before each name that a spreadsheet could misread',
            tileset.tiles.map(({ id }) => id).filter(needsApostrophe),
          ),
        ],
        sides: [],
        contents: ({ layout }) => printCsv(layout),
      };
    case 'json':
      return { omissions: [], sides: [], contents: ({ map, layout }) => printMapJson(map, layout) };
  }
}

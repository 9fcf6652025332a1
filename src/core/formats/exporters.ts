/** Every format that can be exported. The dialog and the command line offer them in this order. */
import { isPicture } from '../document/images';
import { layersOf } from '../document/layers';
import type { MapSpec, Tileset } from '../document/model';
import { InputError } from '../errors';
import type { Tiling } from '../grid/grid';
import { LIMITS } from '../limits';
import { sumOf } from '../numbers';
import { counted, eitherOf } from '../words';
import { CSV_EXPORTER } from './csv/csv';
import type { Exporter, ExportPlan, ExportTarget, FilledMap, MapExporter } from './export/exporter';
import { CUBE_GRIDS } from './export/grid-support';
import { markersOf, noPlaceFor } from './export/omissions';
import { GLTF_EXPORTER } from './gltf/exporter';
import { GODOT_EXPORTER } from './godot/exporter';
import { LDTK_EXPORTER } from './ldtk/write/exporter';
import { MAP_JSON_EXPORTER } from './map-json/map-json';
import { MXGMN_EXPORTER } from './mxgmn/exporter';
import { PICTURE_EXPORTER, SAMPLE_EXPORTER, SHEET_EXPORTER } from './png/exporters';
import { RUNTIME_EXPORTER } from './runtime/runtime';
import { TMJ_EXPORTER, TMX_EXPORTER, TSJ_EXPORTER, TSX_EXPORTER } from './tiled/write/exporters';
import { VOX_EXPORTER } from './vox/exporter';

export const EXPORTERS = {
  tmx: TMX_EXPORTER,
  tmj: TMJ_EXPORTER,
  ldtk: LDTK_EXPORTER,
  tscn: GODOT_EXPORTER,
  csv: CSV_EXPORTER,
  png: PICTURE_EXPORTER,
  glb: GLTF_EXPORTER,
  vox: VOX_EXPORTER,
  json: MAP_JSON_EXPORTER,
  tsx: TSX_EXPORTER,
  tsj: TSJ_EXPORTER,
  sheet: SHEET_EXPORTER,
  mxgmn: MXGMN_EXPORTER,
  runtime: RUNTIME_EXPORTER,
  sample: SAMPLE_EXPORTER,
} satisfies Record<string, Exporter>;

export type ExportFormat = keyof typeof EXPORTERS;
export type MapFormat = {
  [Format in ExportFormat]: (typeof EXPORTERS)[Format] extends MapExporter ? Format : never;
}[ExportFormat];
export type TilesetFormat = Exclude<ExportFormat, MapFormat>;

export function isMapFormat(format: ExportFormat): format is MapFormat {
  return EXPORTERS[format].subject === 'map';
}

const FORMATS = Object.keys(EXPORTERS) as ExportFormat[];
export const MAP_FORMATS: readonly MapFormat[] = FORMATS.filter(isMapFormat);
export const TILESET_FORMATS: readonly TilesetFormat[] = FORMATS.filter((it) => !isMapFormat(it));

/** Whether a format can hold the grid of a map, or of a tileset. */
export function holdsGrid(format: ExportFormat, tiling: Tiling): boolean {
  return EXPORTERS[format].grids?.holds(tiling) ?? true;
}

function checkGrid(format: ExportFormat, tiling: Tiling, others: readonly ExportFormat[]): void {
  if (holdsGrid(format, tiling)) return;
  const { label, extension, grids } = EXPORTERS[format];
  const able = others.filter((it) => holdsGrid(it, tiling)).map((it) => EXPORTERS[it].extension);
  throw new InputError(
    `This format, ${label} (${extension}), holds only ${grids!.noun}. Export ${eitherOf([...new Set(able)])} instead.`,
  );
}

export function mapFormatsFor(map: Tiling): MapFormat[] {
  return MAP_FORMATS.filter((format) => holdsGrid(format, map));
}

/** What the dialog starts on. A map of pixels is a picture, and one from LDtk goes back there. */
export function defaultFormatFor(tileset: Tileset, map: MapSpec): MapFormat {
  if (CUBE_GRIDS.holds(map)) return 'glb';
  if (map.game?.level !== undefined && holdsGrid('ldtk', map)) return 'ldtk';
  return isPicture(tileset) || !holdsGrid('tmx', map) ? 'png' : 'tmx';
}

/** Those made for its kind come first. */
export function tilesetFormatsFor(tileset: Tileset): TilesetFormat[] {
  return [
    ...TILESET_FORMATS.filter((format) => EXPORTERS[format].suits?.(tileset)),
    ...TILESET_FORMATS.filter((format) => !EXPORTERS[format].suits),
  ].filter((format) => holdsGrid(format, tileset));
}

export function planMap(
  tileset: Tileset,
  map: MapSpec,
  target: ExportTarget & { readonly format: MapFormat },
): ExportPlan<FilledMap> {
  const exporter = EXPORTERS[target.format];
  checkGrid(target.format, map, MAP_FORMATS);
  const cells = sumOf(layersOf(map).map(({ width, height }) => width * height));
  if (cells > LIMITS.exportedCells) {
    const most = counted(LIMITS.exportedCells, 'cell');
    throw new InputError(
      `The layers have ${counted(cells, 'cell')}; the limit of an export is ${most}.`,
    );
  }
  const plan = exporter.plan(tileset, target, map);
  const markers = exporter.dropsMarkers ? noPlaceFor([markersOf(map)]) : [];
  return { ...plan, omissions: [...markers, ...plan.omissions] };
}

export function planTileset(
  tileset: Tileset,
  target: ExportTarget & { readonly format: TilesetFormat },
): ExportPlan {
  const exporter = EXPORTERS[target.format];
  checkGrid(target.format, tileset, tilesetFormatsFor(tileset));
  if (tileset.tiles.length === 0 && !exporter.takesEmptyTileset) {
    throw new InputError('The tileset has no tiles to export.');
  }
  return exporter.plan(tileset, target);
}

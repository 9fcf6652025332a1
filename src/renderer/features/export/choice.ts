import type { MapLayer, Tileset } from '../../../core/document/model';
import type { ExportPlan } from '../../../core/formats/export/exporter';
import { planTileset } from '../../../core/formats/export/plan-tileset';
import { FORMATS, isMapFormat } from '../../../core/formats/export/settings';
import type { ExportOptions, Format } from '../../../core/formats/export/settings';
import { planMap } from '../../../core/formats/exporters';

/** What the Export dialog asks. */
export interface ExportChoice {
  readonly format: Format;
  readonly options: ExportOptions;
}

/** Stands for the name that the user has yet to choose. */
export const STEM = 'NAME';

/** What the host will do with a choice, as far as that can be told without the disk. */
export function foresee(
  tileset: Tileset,
  map: MapLayer,
  { format, options }: ExportChoice,
): Pick<ExportPlan, 'omissions' | 'sides'> {
  const name = STEM + FORMATS[format].extension;
  return isMapFormat(format)
    ? planMap(tileset, map, { format, name, options })
    : planTileset(tileset, { format, name, options });
}

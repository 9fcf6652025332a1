import type { MapSpec, Tileset } from '../../../core/document/model';
import type { ExportOptions, ExportPlan } from '../../../core/formats/export/exporter';
import { EXPORTERS, isMapFormat, planMap, planTileset } from '../../../core/formats/exporters';
import type { ExportFormat } from '../../../core/formats/exporters';

/** What the Export dialog asks. */
export interface ExportChoice {
  readonly format: ExportFormat;
  readonly options: ExportOptions;
}

/** Stands for the name that the user has yet to choose. */
export const STEM = 'NAME';

/** What the host will do with a choice, as far as that can be told without the disk. */
export function planExport(
  tileset: Tileset,
  map: MapSpec,
  { format, options }: ExportChoice,
): Pick<ExportPlan<never>, 'omissions' | 'sides'> {
  const name = STEM + EXPORTERS[format].extension;
  return isMapFormat(format)
    ? planMap(tileset, map, { format, name, options })
    : planTileset(tileset, { format, name, options });
}

import type { Plan } from '../../core/export/plan';
import { planMap } from '../../core/export/plan-map';
import { planTileset } from '../../core/export/plan-tileset';
import { FORMATS, isMapFormat } from '../../core/export/settings';
import type { ExportOptions, Format } from '../../core/export/settings';
import type { MapSpec, Tileset } from '../../core/tileset/model';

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
  map: MapSpec,
  { format, options }: ExportChoice,
): Pick<Plan, 'omissions' | 'sides'> {
  const name = STEM + FORMATS[format].extension;
  return isMapFormat(format)
    ? planMap(tileset, map, { format, name, options })
    : planTileset(tileset, { format, name, options });
}

import { InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../core/errors';
import { DEFAULT_OPTIONS, OVERLAYS, VIEWPOINTS } from '../../core/formats/export/exporter';
import type { ExportOptions, Overlay } from '../../core/formats/export/exporter';
import { EXPORTERS } from '../../core/formats/exporters';
import type { ExportFormat } from '../../core/formats/exporters';
import { LIMITS } from '../../core/limits';
import { eitherOf, listed } from '../../core/words';
import { hasExtension } from '../../protocol/files';
import { refuseFlags, wholeNumber } from './options';

export const EXTRUDE = [
  '--extrude <n>',
  'repeat each tile’s outer pixels n times around it',
  wholeNumber(0, LIMITS.extrusion),
] as const;

export const SCALE = [
  '--scale <n>',
  'make a PNG n times as wide and high',
  wholeNumber(1, LIMITS.scale),
] as const;

export const OVERLAY_LIST = [
  '--overlays <list>',
  `draw any of ${OVERLAYS.join(',')} on a PNG`,
  (text: string): Overlay[] =>
    text.split(',').map((name) => {
      const overlay = OVERLAYS.find((it) => it === name.trim());
      if (overlay) return overlay;
      throw new InvalidArgumentError(`It must list some of ${listed(OVERLAYS)}, with commas.`);
    }),
] as const;

export function viewOption(): Option {
  return new Option('--view <name>', 'where a PNG of cubes is seen from').choices(VIEWPOINTS);
}

/** An option that the format would ignore is refused. */
export function optionsFor(format: ExportFormat, given: Partial<ExportOptions>): ExportOptions {
  const { label, extension, options } = EXPORTERS[format];
  const names = [...Object.keys(DEFAULT_OPTIONS), 'view'] as (keyof ExportOptions)[];
  const idle = names.filter((name) => !options.includes(name));
  refuseFlags(given, idle, `this format: ${label} (${extension})`);
  return { ...DEFAULT_OPTIONS, ...given };
}

/** The one of `formats` whose extension `out` has. */
export function formatOf<Chosen extends ExportFormat>(
  out: string,
  formats: readonly Chosen[],
): Chosen {
  const format = formats.find((it) => hasExtension(out, EXPORTERS[it].extension));
  if (format) return format;
  throw new InputError(`${out}: --out must end in ${extensionsOf(formats)}`);
}

/** Such as ".tsx or .tsj". */
export function extensionsOf(formats: readonly ExportFormat[]): string {
  return eitherOf(formats.map((format) => EXPORTERS[format].extension));
}

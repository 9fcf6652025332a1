/** What an export is going to write. Making a plan is cheap: no contents are made until asked for. */
import type { Raster } from '../../pixels/raster';
import type { ExportOptions, Format } from './settings';

export interface ExportTarget<Chosen extends Format> {
  readonly format: Chosen;
  /** Of the file, without its folder. */
  readonly name: string;
  readonly options: ExportOptions;
}

/** The name of the field, property or attribute that holds a file's stamp. */
export const STAMP_FIELD = 'tilewright-export';

/** Text with a place for the stamp that says which export wrote it. */
export type Stampable = (stamp: string) => string;

/** A file that the user did not name, and that the named one needs. */
export interface SideFile {
  /** From the named file's folder. */
  readonly name: string;
  /** Changes whenever a map that uses the file would then show other tiles. */
  readonly numbering?: string;
  contents(): Raster | Stampable;
}

export interface ExportPlan<Input = void> {
  /** What the format cannot carry, in sentences. */
  readonly omissions: readonly string[];
  readonly sides: readonly SideFile[];
  /** Whether `contents` is Stampable, as it is for the kinds of file that people also author. */
  readonly isStamped?: boolean;
  contents(input: Input): string | Raster | Stampable;
}

import type { Command } from 'commander';
import { countBySeverity, describeCounts, worstFirst } from '../../core/diagnostics/diagnostic';
import type { Diagnostic, Place } from '../../core/diagnostics/diagnostic';
import { triage } from '../../core/diagnostics/dismissal';
import { digestTileset } from '../../core/diagnostics/tileset/art-digest';
import { checkTileset } from '../../core/diagnostics/tileset/check';
import { findMap } from '../../core/document/maps/choose-map';
import type { MapSpec, Tileset } from '../../core/document/model';
import { within } from '../../core/errors';
import { listFaults } from '../../core/formats/import/faults';
import { describePath } from '../../core/formats/text/json';
import { findFieldWarnings } from '../../core/formats/tileset-file/field-warnings';
import { nameCell } from '../../core/grid/names';
import { readText } from '../files/disk';
import { readTileset } from '../files/tileset';
import { addImportMapOptions, IMPORT_MAP_FLAGS, importIfMaps } from './import-map';
import type { ImportMapOptions } from './import-map';
import { warnOfLinks } from './in-file';
import { refuseFlags } from './options';
import { printable, printLine } from './output';

const FOUND_ERROR = 1;

interface CheckOptions extends ImportMapOptions {
  readonly json?: boolean;
  readonly dismissed?: boolean;
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('list the problems of a tileset or a Tiled map, and exit 1 if one is an error')
    .argument('<file>', 'the tileset, or a Tiled map')
    .option('--json', 'print JSON')
    .option('--dismissed', 'list the dismissed findings too');
  addImportMapOptions(command).action(runCheck);
}

async function runCheck(file: string, options: CheckOptions): Promise<void> {
  const placed = await importIfMaps([file], 'kept', options);
  if (!placed) refuseFlags(options, IMPORT_MAP_FLAGS, 'a tileset');
  const tileset = placed?.tileset ?? warnOfLinks(file, readTileset(file));
  const { open, dismissed } = placed
    ? triage(within(file, () => listFaults(placed, placed.levels)))
    : triage(diagnoseFile(file, tileset), tileset.dismissed);
  const map = findMap(tileset, placed?.ids[0]);
  const describe = ({
    severity,
    kind,
    places,
    message,
    advice,
  }: Diagnostic): Record<string, string> => ({
    severity,
    kind,
    place: describePlace(tileset, map, places.at(0)),
    message: advice ? `${message} ${advice}` : message,
  });
  const counts = countBySeverity(open);

  if (options.json) {
    const { error: errors, warning: warnings, note: notes } = counts;
    const apart = dismissed.length > 0 && { dismissed: dismissed.map(describe) };
    printLine(
      JSON.stringify({ file, errors, warnings, notes, problems: open.map(describe), ...apart }),
    );
  } else {
    const lineOf = (finding: Diagnostic, prefix: string): string => {
      const { place, severity, message } = describe(finding);
      return [file, place, prefix + severity, message].filter(Boolean).join(': ');
    };
    const apart =
      dismissed.length > 0 ? ` (${dismissed.length.toLocaleString('en')} dismissed)` : '';
    const lines = [
      ...open.map((it) => lineOf(it, '')),
      ...(options.dismissed ? dismissed.map((it) => lineOf(it, 'dismissed ')) : []),
      `${file}: ${describeCounts(counts) || 'no problems'}${apart}`,
    ];
    // A line break in a name must not pass for another problem.
    printLine(lines.map((line) => printable(line.replaceAll('\n', ' '))).join('\n'));
  }
  if (counts.error > 0) process.exitCode = FOUND_ERROR;
}

function diagnoseFile(file: string, tileset: Tileset): Diagnostic[] {
  return worstFirst([
    ...findFieldWarnings(within(file, () => readText(file))),
    ...checkTileset(digestTileset(tileset)),
  ]);
}

/** A cell of the map, or a path in the tileset's file. */
function describePlace(tileset: Tileset, map: MapSpec, place?: Place): string {
  switch (place?.kind) {
    case 'cells':
      return nameCell(map, place.cells[0]);
    case 'file':
      return describePath(tileset, place.path);
    case 'rule':
      return describePath(tileset, ['rules', place.index]);
    case 'map': {
      const index = tileset.maps.findIndex(({ id }) => id === place.id);
      const layer = tileset.maps[index].layers.findIndex(({ id }) => id === place.layerId);
      const path = ['maps', index, ...(layer < 0 ? [] : ['layers', layer])];
      return describePath(tileset, path);
    }
    case 'tile':
    case 'socket': {
      const list = `${place.kind}s` as const;
      return describePath(tileset, [list, tileset[list].findIndex(({ id }) => id === place.id)]);
    }
    default:
      return '';
  }
}

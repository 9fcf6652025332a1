import type { Command } from 'commander';
import { countBySeverity, describeCounts, worstFirst } from '../../core/diagnostics/diagnostic';
import type { Finding, Place } from '../../core/diagnostics/diagnostic';
import { digestArt } from '../../core/diagnostics/tileset/art-digest';
import { checkTileset } from '../../core/diagnostics/tileset/check';
import { convertArt } from '../../core/document/images';
import type { Tileset } from '../../core/document/model';
import { within } from '../../core/errors';
import { listFaults } from '../../core/formats/import/faults';
import { describePath } from '../../core/formats/text/json';
import { findFieldWarnings } from '../../core/formats/tileset-file/field-warnings';
import { readText } from '../files/disk';
import { readTileset } from '../files/tileset';
import { addImportMapOptions, IMPORT_MAP_FLAGS, importIfMap } from './import-map';
import type { ImportMapOptions } from './import-map';
import { refuseFlags } from './options';
import { printable, printLine } from './output';
import { warnOfSheets } from './reload';

const FOUND_ERROR = 1;

interface CheckOptions extends ImportMapOptions {
  readonly json?: boolean;
}

interface Problem {
  readonly severity: Finding['severity'];
  readonly kind: string;
  readonly place: string;
  readonly message: string;
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('list the problems of a tileset or a Tiled map, and exit 1 if one is an error')
    .argument('<file>', 'the tileset, or a Tiled map')
    .option('--json', 'print JSON');
  addImportMapOptions(command).action(runCheck);
}

async function runCheck(file: string, options: CheckOptions): Promise<void> {
  const placed = await importIfMap(file, 'kept', options);
  if (!placed) refuseFlags(options, IMPORT_MAP_FLAGS, 'a tileset');
  const problems = placed ? within(file, () => listFaults(placed)) : problemsOfTileset(file);
  const counts = countBySeverity(problems);

  if (options.json) {
    const { error: errors, warning: warnings, note: notes } = counts;
    printLine(JSON.stringify({ file, errors, warnings, notes, problems }));
  } else {
    const lines = problems.map(({ severity, place, message }) =>
      [file, place, severity, message].filter(Boolean).join(': '),
    );
    lines.push(`${file}: ${describeCounts(counts) || 'no problems'}`);
    // A line break in a name must not pass for another problem.
    printLine(lines.map((line) => printable(line.replaceAll('\n', ' '))).join('\n'));
  }
  if (counts.error > 0) process.exitCode = FOUND_ERROR;
}

function problemsOfTileset(file: string): Problem[] {
  const tileset = warnOfSheets(file, readTileset(file));
  const ofFields = findFieldWarnings(within(file, () => readText(file))).map(
    ({ kind, path, message }): Problem => ({
      severity: 'warning',
      kind,
      place: describePath(tileset, path),
      message,
    }),
  );
  const found = checkTileset(convertArt(tileset, digestArt)).map((finding) => ({
    severity: finding.severity,
    kind: finding.kind,
    place: describePath(tileset, pathOf(tileset, finding.place)),
    message: messageOf(finding),
  }));
  return worstFirst([...ofFields, ...found]);
}

function messageOf({ text, advice }: Finding): string {
  return advice ? `${text} ${advice}` : text;
}

function pathOf(tileset: Tileset, place: Place): PropertyKey[] {
  if (place.at === 'tileset') return [];
  if (place.at === 'rule') return ['rules', place.index];
  const list = `${place.at}s` as const;
  return [list, tileset[list].findIndex(({ id }) => id === place.id)];
}

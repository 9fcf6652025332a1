import type { Command } from 'commander';
import { checkTileset } from '../../core/check/check';
import { countBySeverity, describeCounts } from '../../core/check/finding';
import type { Finding, Place } from '../../core/check/finding';
import { lookOf } from '../../core/check/look';
import { describePath } from '../../core/formats/json';
import { convertArt } from '../../core/tileset/images';
import type { Tileset } from '../../core/tileset/model';
import { printable } from './output';
import { readAsSaved } from './reload';

const FOUND_ERROR = 1;

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description("list the tileset's problems, and exit 1 if one is an error")
    .argument('<file>', 'the tileset')
    .option('--json', 'print JSON')
    .action(runCheck);
}

function runCheck(file: string, { json }: { json?: boolean }): void {
  const tileset = readAsSaved(file);
  const findings = checkTileset(convertArt(tileset, lookOf));
  const counts = countBySeverity(findings);
  const problems = findings.map((finding) => ({
    severity: finding.severity,
    kind: finding.kind,
    place: describePath(tileset, pathOf(tileset, finding.place)),
    message: messageOf(finding),
  }));

  if (json) {
    const { error: errors, warning: warnings, note: notes } = counts;
    console.log(JSON.stringify({ file, errors, warnings, notes, problems }));
  } else {
    const lines = problems.map(({ severity, place, message }) =>
      [file, place, severity, message].filter(Boolean).join(': '),
    );
    lines.push(`${file}: ${describeCounts(counts) || 'no problems'}`);
    // A line break in a name must not pass for another problem.
    console.log(lines.map((line) => printable(line.replaceAll('\n', ' '))).join('\n'));
  }
  if (counts.error > 0) process.exitCode = FOUND_ERROR;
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

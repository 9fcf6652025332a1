import { Option } from 'commander';
import type { Command } from 'commander';
import { InputError, within } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { checkPictureSize, tilesetOfPicture } from '../../core/patterns/picture';
import { REDUCED_COLORS, reduceColors } from '../../core/pixels/reduce';
import { DEFAULT_PATTERNS } from '../../core/tileset/defaults';
import type { PatternSettings, Tileset } from '../../core/tileset/model';
import { ORIENTATION_SETS } from '../../core/tileset/orientation';
import { Rules } from '../../core/tileset/rules';
import { counted } from '../../core/words';
import { readSheet } from '../files/images';
import { writeTileset } from '../files/tileset';
import { wholeNumber } from './options';
import { refuseToOverwrite, report } from './output';

interface LearnOptions extends Partial<Omit<PatternSettings, 'weights'>> {
  readonly out: string;
  readonly colors?: number;
}

export function addLearnCommand(program: Command): void {
  const { n, orientations } = DEFAULT_PATTERNS;
  program
    .command('learn')
    .description('learn rules from a sample')
    .argument('<source>', 'a PNG')
    .requiredOption('--out <file>', 'the tileset to write')
    .option('--n <n>', `the side of a pattern (default: ${n})`, wholeNumber(...LIMITS.patternSides))
    .addOption(
      new Option(
        '--orientations <set>',
        `how the sample is also read (default: ${orientations})`,
      ).choices(Object.keys(ORIENTATION_SETS)),
    )
    .option(
      '--colors <n>',
      'first reduce a PNG to this many colours',
      wholeNumber(...REDUCED_COLORS),
    )
    .option('--wrap-input', "the sample's opposite edges join")
    .option('--ground', "keep the sample's bottom at the bottom")
    .option('--keep-proportions', "guide the solver towards the sample's pattern frequencies")
    .action(runLearn);
}

function runLearn(source: string, { out, colors, ...settings }: LearnOptions): void {
  refuseToOverwrite(source, out);
  const { name, image } = readSheet(source);
  const tileset = within(source, () => {
    checkPictureSize(image);
    return tilesetOfPicture(name, colors ? reduceColors(image, colors) : image, settings);
  });
  const patterns = within(source, () => countPatterns(tileset));
  writeTileset(out, tileset);
  report(`${out}: ${counted(patterns, 'pattern')} of ${counted(tileset.tiles.length, 'colour')}`);
}

function countPatterns(tileset: Tileset): number {
  const patterns = new Rules(tileset).patterns!;
  patterns.checkLimit();
  const { n, list } = patterns;
  if (list.length > 0) return list.length;
  throw new InputError(`holds no whole ${n}×${n} pattern; take a smaller --n, or --wrap-input`);
}

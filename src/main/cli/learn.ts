import { Option } from 'commander';
import type { Command } from 'commander';
import { DEFAULT_PATTERNS } from '../../core/document/defaults';
import { isPicture } from '../../core/document/images';
import { layersOf } from '../../core/document/layers';
import { findLayerIndex, findMap } from '../../core/document/maps/choose-map';
import { exampleOfKeptMap } from '../../core/document/maps/examples';
import type { Example, PatternSettings, Tileset } from '../../core/document/model';
import { checkLimits } from '../../core/edits/update';
import { InputError, TooRichError, within } from '../../core/errors';
import { IMPORTERS } from '../../core/formats/importers';
import { ORIENTATION_SET_NAMES } from '../../core/grid/cell-type';
import { analyzeExamples } from '../../core/learn/analyze-examples';
import {
  applyLearning,
  DEFAULT_LEARN_OPTIONS,
  patternRefusalOf,
} from '../../core/learn/apply-learning';
import { learnLevels } from '../../core/learn/levels/learn-levels';
import { checkPictureSize, tilesetOfPicture } from '../../core/learn/picture';
import { describeLearning, listChanges } from '../../core/learn/wording';
import { LIMITS } from '../../core/limits';
import { reduceColors, REDUCED_COLORS } from '../../core/pixels/reduce';
import { Rules } from '../../core/rules/rules';
import { counted, eitherOf } from '../../core/words';
import { hasExtension, isAnyImageName } from '../../protocol/files';
import { readSheets } from '../files/images';
import { addImportMapOptions, IMPORT_MAP_FLAGS, importIfMaps } from './import-map';
import type { ImportMapOptions } from './import-map';
import { readAsSaved } from './in-file';
import { addSceneOptions, SCENE_FLAGS, takeScene } from './learn-scene';
import type { SceneOptions } from './learn-scene';
import { refuseFlags, wholeNumber } from './options';
import { ART_FILES, checkTilesetName, FORCE, refuseToOverwrite, writeNewTileset } from './out-file';
import { printable, printLine, report, reportWarnings } from './output';

interface LearnOptions
  extends Partial<Omit<PatternSettings, 'weights'>>, ImportMapOptions, SceneOptions {
  readonly out: string;
  readonly force?: boolean;
  readonly colors?: number;
  readonly map?: string;
  readonly pairs?: boolean;
  readonly banUnseen?: boolean;
  readonly keepWeights?: boolean;
}

const PATTERN_FLAGS = ['n', 'orientations', 'wrapInput', 'ground', 'keepProportions'] as const;
const PAIR_FLAGS = ['banUnseen', 'keepWeights'] as const;
/** These change the rules of tiles as they are, so they take a level as a plain example. */
const EXAMPLE_FLAGS = ['with', 'orientations', ...PAIR_FLAGS] as const;

export function addLearnCommand(program: Command): void {
  const { n, orientations } = DEFAULT_PATTERNS;
  const command = program
    .command('learn')
    .description('learn to make more of a level, a sample picture or example maps')
    .argument(
      '<source...>',
      'levels, a picture, a .vox scene, or a tileset with examples or a kept map',
    )
    .requiredOption('--out <file>', 'the tileset to write')
    .option(...ART_FILES)
    .option(...FORCE)
    .option('--n <n>', `the side of a pattern (default: ${n})`, wholeNumber(...LIMITS.patternSides))
    .addOption(
      new Option(
        '--orientations <set>',
        `how the sample is also read (default: ${orientations})`,
      ).choices(ORIENTATION_SET_NAMES),
    )
    .option(
      '--colors <n>',
      'first reduce a picture to this many colours',
      wholeNumber(...REDUCED_COLORS),
    )
    .option('--wrap-input', "the sample's opposite edges join")
    .option('--ground', "keep the sample's bottom at the bottom")
    .option('--keep-proportions', "guide the solver towards the sample's pattern frequencies")
    .option(
      '--map <id>',
      'tileset: learn from this kept map or its --layer, and not from the examples',
    )
    .option('--pairs', 'learn pairs and weights, and not patterns')
    .option('--ban-unseen', 'pairs: ban those that no example shows')
    .option('--keep-weights', "pairs: leave the tiles' weights as they are");
  addSceneOptions(addImportMapOptions(command)).action(runLearn);
}

async function runLearn(sources: string[], options: LearnOptions): Promise<void> {
  const [source] = sources;
  for (const path of sources) refuseToOverwrite(path, options.out);
  checkTilesetName(options.out, 'learn');
  if (sources.some((path) => hasExtension(path, '.vox'))) return learnFromScene(sources, options);
  refuseFlags(options, SCENE_FLAGS, 'anything but a .vox scene');
  if (sources.length === 1 && isAnyImageName(source)) return learnFromPicture(source, options);
  sources.forEach(checkSourceName);
  refuseFlags(options, ['colors'], 'a tileset or a map');
  if (options.pairs) refuseFlags(options, PATTERN_FLAGS, '--pairs');
  else refuseFlags(options, PAIR_FLAGS, 'patterns; add --pairs');
  const isExample = EXAMPLE_FLAGS.some((flag) => options[flag] !== undefined);
  const placed = await importIfMaps(sources, isExample ? 'example' : 'kept', options, false);
  if (placed) refuseFlags(options, ['map'], 'a level');
  else
    refuseFlags(
      options,
      options.map === undefined ? IMPORT_MAP_FLAGS : ['with', 'wangset'],
      'a tileset',
    );
  if (placed && !isExample) return learnFromLevels(sources.join(', '), placed.tileset, options);
  const tileset = placed?.tileset ?? readAsSaved(source);
  const examples = within(source, () => examplesOf(tileset, options));
  // Where there can be no patterns and none were asked for, pairs are all that there is to learn.
  const isPlain = Object.keys(settingsOf(options)).length === 0;
  const takesPairs = options.pairs || (isPlain && patternRefusalOf({ ...tileset, examples }));
  (takesPairs ? learnPairs : learnPatterns)(source, tileset, examples, options);
}

function learnFromLevels(place: string, levels: Tileset, options: LearnOptions): void {
  const settings = settingsOf(options);
  const model = options.pairs ? 'pairs' : Object.keys(settings).length > 0 ? settings : undefined;
  const { tileset, findings } = within(place, () => learnLevels(levels, { model }));
  writeNewTileset(tileset, options);
  for (const { layer, text } of findings) report(`${options.out}: ${layer}: ${text}`);
}

function learnFromScene([source, ...others]: string[], options: LearnOptions): void {
  if (others.length > 0)
    throw new InputError(
      'learn takes one .vox scene at a time; add the next to the result by --with',
    );
  refuseFlags(options, ['colors', 'map', 'layer', 'wangset', ...PATTERN_FLAGS], 'a .vox scene');
  if (options.with === undefined) refuseFlags(options, PAIR_FLAGS, 'a .vox scene without --with');
  const { tileset } = takeScene(source, options);
  if (options.with === undefined) writeNewTileset(tileset, options);
  else learnPairs(source, tileset, tileset.examples!, options);
}

function checkSourceName(source: string): void {
  const maps = IMPORTERS.flatMap((importer) => importer.maps ?? []);
  // Maps are also saved under the plain extension of their syntax.
  const known = ['.json', '.xml', ...maps.flatMap(({ extensions }) => extensions)];
  if (known.some((extension) => hasExtension(source, extension))) return;
  const kinds = [
    'a picture (.png, .jpg, .aseprite)',
    'a tileset (.json)',
    'a MagicaVoxel scene (.vox)',
    ...maps.map(({ label, extensions }) => `${label} (${extensions.join(', ')})`),
  ];
  throw new InputError(`${source}: learn reads ${eitherOf(kinds)}`);
}

function learnFromPicture(source: string, options: LearnOptions): void {
  refuseFlags(options, ['map', 'pairs', ...PAIR_FLAGS, ...IMPORT_MAP_FLAGS], 'a picture');
  const { out, colors } = options;
  const [picture] = readSheets(source);
  const { name, image } = picture;
  reportWarnings(source, picture.warnings);
  const { tileset, patterns } = within(source, () => {
    checkPictureSize(image);
    const picture = colors ? reduceColors(image, colors) : image;
    try {
      const tileset = tilesetOfPicture(name, picture, settingsOf(options));
      return { tileset, patterns: countPatterns(tileset) };
    } catch (error) {
      if (!(error instanceof TooRichError)) throw error;
      throw new InputError(`${error.message} --colors N reduces the picture to N colours.`);
    }
  });
  writeNewTileset(tileset, options);
  report(`${out}: ${counted(patterns, 'pattern')} of ${counted(tileset.tiles.length, 'colour')}`);
}

function learnPatterns(
  source: string,
  tileset: Tileset,
  examples: readonly Example[],
  options: LearnOptions,
): void {
  const { out, map } = options;
  const refusal = patternRefusalOf({ ...tileset, examples });
  if (refusal) throw new InputError(`${source}: ${refusal}; --pairs learns pairs and weights`);
  const { weights } = tileset.patterns ?? DEFAULT_PATTERNS;
  const patterns = { ...DEFAULT_PATTERNS, ...settingsOf(options), weights };
  const learned = { ...tileset, examples, patterns };
  const count = within(source, () => countPatterns(checkLimits(learned)));
  writeNewTileset(learned, options);
  if (map !== undefined && tileset.examples?.length) {
    report(
      `${out}: warning: the map takes the place of ${counted(tileset.examples.length, 'example')}`,
    );
  }
  report(`${out}: ${counted(count, 'pattern')} from ${counted(examples.length, 'example')}`);
}

function learnPairs(
  source: string,
  tileset: Tileset,
  examples: readonly Example[],
  options: LearnOptions,
): void {
  const { out, banUnseen = false, keepWeights = false } = options;
  const analysis = analyzeExamples(tileset, examples);
  const choices = { ...DEFAULT_LEARN_OPTIONS, bansUnseen: banUnseen, learnsWeights: !keepWeights };
  const outcome = within(source, () => applyLearning(analysis, choices));
  writeNewTileset(outcome.tileset, options);
  for (const line of listChanges(analysis, outcome)) printLine(printable(line));
  const { headline, notes } = describeLearning(analysis, outcome);
  for (const line of [...notes, headline]) report(`${out}: ${line}`);
}

function examplesOf(tileset: Tileset, { map: id, layer }: LearnOptions): readonly Example[] {
  if (id !== undefined) {
    const map = findMap(tileset, id);
    return [exampleOfKeptMap(layersOf(map)[findLayerIndex(map, layer)])];
  }
  if (tileset.examples?.length) return tileset.examples;
  throw new InputError('has no examples; paint one in the editor, or name a kept map with --map');
}

function settingsOf(options: LearnOptions): Partial<PatternSettings> {
  const given = PATTERN_FLAGS.filter((flag) => options[flag] !== undefined);
  return Object.fromEntries(given.map((flag) => [flag, options[flag]]));
}

function countPatterns(tileset: Tileset): number {
  const patterns = new Rules(tileset).patterns!;
  patterns.checkLimit();
  const { n, list, settings } = patterns;
  if (list.length > 0) return list.length;
  const cures = [
    isPicture(tileset) ? 'a larger sample' : 'fuller examples',
    n > LIMITS.patternSides[0] && 'a smaller --n',
    !settings.wrapInput && '--wrap-input',
  ].filter(Boolean);
  throw new InputError(`holds no whole ${n}×${n} pattern; take ${cures.join(', or ')}`);
}

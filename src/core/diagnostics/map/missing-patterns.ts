/** Why a learned set may have too few patterns, and the settings that would give it more. */
import { maskOf } from '../../document/areas';
import { presetVariants } from '../../document/maps/presets';
import type { MapLayer, PatternSettings, RuleSource } from '../../document/model';
import type { OrientationSet } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { indexAt } from '../../points';
import type { Point } from '../../points';
import { cellsOfWindow, windowsOver } from '../../rules/overlapping/foreign-windows';
import type { Patterns } from '../../rules/overlapping/patterns';
import type { Rules } from '../../rules/rules';
import { namePreset, termsOf } from '../../rules/terms';
import { tileModelOf } from '../../rules/tile-model';
import { placeOf } from '../../words';

export interface Relaxation {
  readonly settings: Partial<PatternSettings>;
  /** For a button. */
  readonly label: string;
  /** In words that follow "try". */
  readonly advice: string;
}

/** None for a set without patterns. The one that changes the look of a map least is first. */
export function relaxationsOf(source: RuleSource): Relaxation[] {
  if (!source.patterns) return [];
  const { sample } = termsOf(source);
  const n = source.patterns.n - 1;
  const orientations = widestOrientations(source);
  const isWider =
    SQUARE.orientationSets[orientations].length >
    SQUARE.orientationSets[source.patterns.orientations].length;
  const remedies: (Relaxation | false)[] = [
    !source.patterns.wrapInput && {
      settings: { wrapInput: true },
      label: `Let ${sample} wrap`,
      advice: `letting ${sample} wrap`,
    },
    isWider && {
      settings: { orientations },
      label: 'Add orientations',
      advice: 'more orientations',
    },
    n >= LIMITS.patternSides[0] && {
      settings: { n },
      label: `Use ${n}×${n} patterns`,
      advice: 'smaller patterns',
    },
  ];
  return remedies.filter((remedy) => remedy !== false);
}

/** An example with a ground must stay upright, and only square tiles can take quarter turns. */
function widestOrientations({ patterns, tileSize }: RuleSource): OrientationSet {
  if (patterns?.ground) return 'flip-x';
  return tileSize?.width === tileSize?.height ? 'all' : 'flips';
}

/** The variants that some pattern which is on holds. */
export function variantsInUse({ list }: Patterns): Set<number> {
  return new Set(list.flatMap(({ cells, weight }) => (weight > 0 ? [...cells] : [])));
}

/** Why no pattern is on, and what to do, in words that follow a colon. Nothing if one is. */
export function describeNoPatterns({ list, n }: Patterns, source: RuleSource): string | undefined {
  const terms = termsOf(source);
  if (list.some(({ weight }) => weight > 0)) return undefined;
  if (list.length > 0) return 'every pattern is off. Switch some on, or lift a ban.';
  const suggestions = [
    terms.tile === 'colour' ? 'a larger sample' : 'painting more of an example',
    ...relaxationsOf(source).flatMap((it) => (it.settings.orientations ? [] : it.advice)),
  ];
  return `there is no whole ${n}×${n} pattern in ${terms.sample}. Try ${suggestions.join(', or ')}.`;
}

/** What rules a map out wherever its patterns go, in words that follow a colon. */
export function describeMissingPatterns(rules: Rules, map: MapLayer): string | undefined {
  const { patterns, terms } = tileModelOf(rules, map);
  if (!patterns) return undefined;
  const { variants } = rules;
  const none = describeNoPatterns(patterns, rules.ofLayer(map).source);
  if (none) return none;

  const inUse = variantsInUse(patterns);
  const [{ n }, mask] = [patterns, maskOf(map)];
  const isInWholeWindow = (place: Point): boolean =>
    windowsOver(map, place, n).some((corner) =>
      cellsOfWindow(map, { cell: indexAt(map, corner), n }).every((cell) => !mask?.[cell]),
    );
  const preset = map.presets.find(
    (it) =>
      !presetVariants(variants, it).some((variant) => inUse.has(variant)) && isInWholeWindow(it),
  );
  if (!preset) return undefined;
  const wanted = presetVariants(variants, preset);
  const isOff = patterns.list.some(({ cells }) => cells.some((it) => wanted.includes(it)));
  const who = `${namePreset(preset, terms)} at ${placeOf(preset)}`;
  return isOff
    ? `${who} is only in patterns that are off.`
    : `${who} is in no pattern. Paint it in ${terms.sample}, or erase the preset.`;
}

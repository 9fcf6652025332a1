/** The words for a tileset's parts. A picture has colours and a sample, where others have tiles and examples. */
import { isPicture } from '../document/images';
import { patternsOf } from '../document/layer-patterns';
import type { RuledLayer } from '../document/layer-patterns';
import { describePreset } from '../document/maps/presets';
import type { Preset, RuleSource } from '../document/model';
import { labelOfName } from '../document/tiles/variant-labels';
import { counted } from '../words';

export interface Terms {
  /** What a cell holds. */
  readonly tile: 'tile' | 'colour';
  /** What a map is pieced together from. */
  readonly piece: 'tile' | 'pattern';
  /** What the solver chooses among. */
  readonly option: 'variant' | 'pattern';
  /** Where a map breaks the rules. */
  readonly fault: string;
  /** What patterns are learned from. */
  readonly sample: 'the sample' | 'the examples';
  /** A variant's name, as the author reads it. It takes `termsOf` to know the tiles. */
  readonly name: (variant: string) => string;
}

export const SOCKET_TERMS: Terms = {
  tile: 'tile',
  piece: 'tile',
  option: 'variant',
  fault: 'illegal seam',
  sample: 'the examples',
  name: (variant) => variant,
};

const EXAMPLE_TERMS: Terms = {
  ...SOCKET_TERMS,
  piece: 'pattern',
  option: 'pattern',
  fault: 'window that is not a pattern',
};

const PICTURE_TERMS: Terms = {
  ...EXAMPLE_TERMS,
  tile: 'colour',
  sample: 'the sample',
};

export function termsOf(source: RuleSource, layer?: RuledLayer): Terms {
  const ofPatterns = isPicture(source) ? PICTURE_TERMS : EXAMPLE_TERMS;
  const terms = (layer ? patternsOf(source, layer) : source.patterns) ? ofPatterns : SOCKET_TERMS;
  return { ...terms, name: (variant) => labelOfName(source, variant) };
}

/** It counts the tiles if there are more than `mostNamed`. */
export function namePreset(preset: Preset, { name, tile }: Terms, mostNamed: number = 6): string {
  const { tiles } = preset;
  const names =
    tiles.length > mostNamed ? [`any of ${counted(tiles.length, tile)}`] : tiles.map(name);
  return describePreset({ ...preset, tiles: names });
}

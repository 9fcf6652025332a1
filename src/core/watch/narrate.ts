/** A replay in words. */
import { UNINTERRUPTED } from '../checkpoint';
import { nameConstraintKinds } from '../constraints/constraints';
import { forEachSeam } from '../document/maps/seam-visitor';
import type { MapLayer } from '../document/model';
import type { Variant } from '../document/tiles/variants';
import type { Generation } from '../generation/generate';
import { NO_CELL } from '../grid/grid';
import { latticeOf } from '../grid/grids';
import { nameCell } from '../grid/names';
import { WindowReader } from '../rules/overlapping/windows';
import { SOCKET_TERMS } from '../rules/terms';
import type { Terms } from '../rules/terms';
import { counted, listed, wholePercent } from '../words';
import type { CandidateSets } from './candidate-sets';
import type { Frame, Replay } from './replay';

const MOST_NAMED = 4;
const SKIPPED = 'the steps that a recording has no room for were skipped';

/** Such as "Step 41: chose bend@1 at (3, 4) from 6; narrowed 5 cells". */
export function describeStep(
  replay: Replay,
  frame: Frame,
  map: MapLayer,
  terms: Terms = SOCKET_TERMS,
): string {
  const clauses = clausesOf(replay, frame, map, terms).filter(Boolean);
  return `Step ${frame.index.toLocaleString('en')}: ${clauses.join('; ')}`;
}

function clausesOf(replay: Replay, frame: Frame, map: MapLayer, terms: Terms): (string | false)[] {
  const { layout } = replay.recording.result;
  const at = (cell: number): string => nameCell(map, cell);
  const tally = (verb: string, { length }: readonly number[]): string | false =>
    length > 0 && `${verb} ${counted(length, 'cell')}`;
  const changes = [tally('reopened', frame.reopened), tally('narrowed', frame.narrowed)];
  const contradiction = frame.fault !== NO_CELL && `contradiction at ${at(frame.fault)}`;
  const choice = (verb: string): string => {
    const [{ variant }] = replay.sets.candidatesIn(frame.cells[frame.cell]);
    const among = replay.sets.sizeOf(frame.chosenFrom ?? frame.cells[frame.cell]);
    const name = terms.name(layout.variants[variant]);
    return terms.piece === 'pattern'
      ? `${verb} one of ${counted(among, 'pattern')} at ${at(frame.cell)}, showing ${name}`
      : `${verb} ${name} at ${at(frame.cell)} from ${among}`;
  };

  switch (frame.kind) {
    case 'start':
      return ['nothing is chosen yet'];
    case 'settle':
      return ['drew the conclusions that need no choice', ...changes, contradiction];
    case 'choice':
      return [choice('chose'), ...changes, contradiction];
    case 'breach':
      return [choice('chose'), `that breaks ${nameConstraintKinds(map)} near ${at(frame.fault)}`];
    case 'recovery':
      return ['backed out of the contradiction', ...changes];
    case 'amendment':
      return [`the full map breaks ${nameConstraintKinds(map)}`, ...changes];
    case 'attempt':
      return frame.reopened.length === 0 && map.base
        ? ['put the earlier cells back']
        : ['started again', ...changes];
    case 'block':
      return ['began a block', ...changes];
    case 'take-in':
      return ['fitted the earlier cells to their surroundings', ...changes];
    case 'give-up':
      return ['this attempt gave up'];
    case 'exhausted':
      return ['this attempt has ruled out every choice'];
    case 'scatter':
      return [choice('placed'), 'no neighbour is told'];
    case 'end':
      return endingOf(replay, frame, map, terms);
  }
}

function endingOf(replay: Replay, frame: Frame, map: MapLayer, terms: Terms): (string | false)[] {
  const { result, isCut } = replay.recording;
  const partial = isCut ? SKIPPED : 'this is as much of one as can be shown';
  if (result.outcome === 'kept') {
    return [terms.piece === 'pattern' ? describeWindows(result, map) : describeSeams(result, map)];
  }
  if (result.outcome === 'impossible') return ['no map exists', partial];
  if (result.outcome === 'budget') return ['no map was found, though one may exist', partial];
  if (isCut) return ['solved', SKIPPED];
  const effort = [
    counted(replay.choices, 'choice'),
    counted(replay.contradictions.length, 'contradiction'),
  ];
  const restored = frame.reopened.length;
  return [
    `solved with ${listed(effort)}`,
    restored > 0 && `gave ${counted(restored, 'cell')} the earlier ${terms.tile} back`,
  ];
}

/** The seams between two tiles, and how many of them are illegal. */
export function tallySeams(
  { layout, violations }: Generation,
  map: MapLayer,
): { all: number; illegal: number } {
  let all = 0;
  const counter = { variants: layout.variants.length, judge: () => true, visit: () => all++ };
  forEachSeam(map, layout.cells, counter, UNINTERRUPTED);
  return { all, illegal: violations.filter((violation) => 'neighbour' in violation).length };
}

function describeSeams(result: Generation, map: MapLayer): string {
  const { all, illegal } = tallySeams(result, map);
  const others = result.violations.length - illegal;
  const rest = others > 0 ? `, and ${counted(others, 'edge')} on a border or a painted seam` : '';
  return `${describeShare(illegal, all, 'seam')} illegal${rest}`;
}

function describeWindows({ layout, foreign }: Generation, map: MapLayer): string {
  if (foreign.length === 0) return 'no window is foreign';
  let all = 0;
  new WindowReader(latticeOf(map), layout.cells, foreign[0].n).forEachFull(() => void all++);
  return `${describeShare(foreign.length, all, 'window')} foreign`;
}

/** Such as "3 of 60 seams (5%) are". */
function describeShare(some: number, all: number, noun: string): string {
  const share = `${some.toLocaleString('en')} of ${counted(all, noun)} (${wholePercent(some / (all || 1))})`;
  return `${share} ${some === 1 ? 'is' : 'are'}`;
}

/** Likeliest first. When there are many, a tile's variants are taken together. */
export function describeCandidates(
  sets: CandidateSets,
  set: number,
  variants: readonly Variant[],
  terms: Terms = SOCKET_TERMS,
): string[] {
  const candidates = sets.candidatesIn(set);
  if (candidates.length === 0) return [sets.sizeOf(set) === 0 ? `no ${terms.piece}` : 'masked'];
  if (!sets.isOpen(set)) return [terms.name(variants[candidates[0].variant].name)];

  const chances = new Map<string, number>();
  for (const { variant, chance } of candidates) {
    const name = terms.name(variants[variant][candidates.length > MOST_NAMED ? 'tileId' : 'name']);
    chances.set(name, chance + (chances.get(name) ?? 0));
  }
  const named = [...chances]
    .sort(([, a], [, b]) => b - a)
    .map(([name, chance]) => `${name} ${wholePercent(chance)}`);
  return [
    counted(sets.sizeOf(set), terms.piece === 'pattern' ? 'pattern' : 'candidate'),
    inBits(sets.entropyOf(set)),
    named.slice(0, MOST_NAMED).join(', ') + (named.length > MOST_NAMED ? ', …' : ''),
  ];
}

export function inBits(entropy: number): string {
  return counted(Number(entropy.toFixed(entropy < 100 ? 1 : 0)), 'bit');
}

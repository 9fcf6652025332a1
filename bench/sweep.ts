/** How far blocks take a large map's shares from those of a whole-map solve. */
import type { MapLayer, RuleSource } from '../src/core/document/model';
import { SQUARE } from '../src/core/grid/square/square-cell';
import { hills, rareShores, sweepBias } from '../test/support/sweep-bias';
import type { Measure } from './measures';

const SEEDS = 20;

function bias(source: RuleSource, border: MapLayer['border'] = {}): string {
  return sweepBias(source, { border }, SEEDS).toFixed(3);
}

export const sweep: Measure = (source) => ({ 'sweep 160²': bias(source) });

/** With the ground on each side in turn. */
export function grounds(): object {
  const rows = SQUARE.sides.map((side) => [
    side,
    {
      hills: bias(hills(side), { [side]: 'soil' }),
      'hills, no border': bias(hills(side)),
      'rare shores': bias(rareShores(), { [side]: 'soil' }),
    },
  ]);
  return Object.fromEntries(rows);
}

/** What blocks do to a large map's shares, and sets that would show it. The benchmark uses them too. */
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { DEFAULT_MAP } from '../../src/core/document/defaults';
import { buildProblem } from '../../src/core/generation/build-problem';
import { search } from '../../src/core/generation/search';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { distanceBetween } from '../../src/core/numbers';
import { Rules } from '../../src/core/rules/rules';
import { finish } from '../../src/core/solver/running';
import { tile, tileset } from './tilesets';

/** The total variation between the mean shares at 160×160 and a whole-map solve's. NaN if one fails. */
export function sweepBias(source, settings, seeds) {
  const rules = new Rules(source);
  const [usual, whole] = [false, true].map((isWhole) => {
    const shares = rules.variants.list.map(() => 0);
    for (let seed = 1; seed <= seeds; seed++) {
      const map = { ...DEFAULT_MAP, width: 160, height: 160, ...settings, seed };
      const { outcome, cells } = finish(
        search(buildProblem(rules, map, UNINTERRUPTED), map, { isWhole }),
      );
      if (outcome !== 'solved') return [NaN];
      for (const variant of cells) shares[variant] += 1 / (seeds * cells.length);
    }
    return shares;
  });
  return distanceBetween(usual, whole);
}

/** A tile for each way to give its corners, clockwise from the north-west, one of two sockets. */
function cornerTiles(weightOf) {
  return Array.from({ length: 16 }, (_, code) => code).flatMap((code) => {
    const corners = [0, 1, 2, 3].map((at) => ((code >> at) & 1 ? 'soil' : 'air'));
    const sides = corners.map((corner, at) => `${corner},${corners[(at + 1) % 4]}`).join(' ');
    const weight = weightOf(corners);
    return weight > 0 ? [tile(corners.join('-'), sides, { weight })] : [];
  });
}

const isPlain = (corners) => new Set(corners).size === 1;

/** Hills that stand on the given side, so that no soil lies over air. */
export function hills(ground, plainWeight = 20) {
  const turns = SQUARE.directionOf(ground);
  return tileset(
    cornerTiles((corners) => {
      const [low, otherLow, otherHigh, high] = [0, 1, 2, 3].map((at) => corners[(at + turns) % 4]);
      const hangs = (above, below) => above === 'soil' && below === 'air';
      if (hangs(high, low) || hangs(otherHigh, otherLow)) return 0;
      return isPlain(corners) ? plainWeight : 2;
    }),
  );
}

/** Soil and air may meet in any way but seldom do, so whichever comes first spreads. */
export const rareShores = () => tileset(cornerTiles((corners) => (isPlain(corners) ? 20 : 0.2)));

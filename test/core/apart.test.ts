import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/collections';
import { findUnmetConstraints } from '../../src/core/constraints/constraints';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { checkTileset } from '../../src/core/diagnostics/tileset/check';
import { layersOf } from '../../src/core/document/layers';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { Rules } from '../../src/core/rules/rules';
import { Random } from '../../src/core/solver/random';
import { finish } from '../../src/core/solver/running';
import { layeredFile, plainTile, terrainTiles } from '../support/layered';

const air = plainTile('air', 'air', { empty: true });

function made(file) {
  const tileset = tilesetOfJson(file);
  const [rules, map] = [new Rules(tileset), tileset.maps[0]];
  const { outcome, layers } = finish(generateStack(rules, map));
  const cells = layers.map(({ layout }) =>
    Array.from(layout.cells, (it) => rules.variants.list[it]),
  );
  return { outcome, cells, rules, map };
}

function stepsBetween({ width, height, wrap }, a, b) {
  const along = (gap, length) => (wrap === 'both' ? Math.min(gap, length - gap) : gap);
  return (
    along(Math.abs((a % width) - (b % width)), width) +
    along(Math.abs(Math.floor(a / width) - Math.floor(b / width)), height)
  );
}

function isApart(map, cells, { tag, from = tag, min }) {
  const { width, height } = map;
  const tileAt = (cell) => {
    const { x = 0, y = 0 } = cells[cell].part?.offset ?? {};
    return `${((cell % width) - x + width) % width} ${(Math.floor(cell / width) - y + height) % height}`;
  };
  const [tagged, sources] = [tag, from].map((it) =>
    range(cells.length).filter((cell) => cells[cell].tags.includes(it)),
  );
  return tagged.every((a) =>
    sources.every((b) => tileAt(a) === tileAt(b) || stepsBetween(map, a, b) >= min),
  );
}

/** Every way to fill a small map with the empty tile, a rock and a log of 2×1. */
function* fillings({ width, wrap }, [nothing, rock, logWest, logEast], cells) {
  const cell = cells.indexOf(undefined);
  if (cell < 0) return yield cells;
  const variants = [nothing, rock, logWest, logEast];
  const next = (filled) => fillings({ width, wrap }, variants, filled);
  const [x, row] = [cell % width, cell - (cell % width)];
  yield* next(cells.with(cell, nothing));
  yield* next(cells.with(cell, rock));
  if (x + 1 < width && !cells[cell + 1])
    yield* next(cells.with(cell, logWest).with(cell + 1, logEast));
  if (x === 0 && wrap === 'both')
    yield* next(cells.with(cell, logEast).with(row + width - 1, logWest));
}

describe('apart', () => {
  it.each(range(60))('agrees with brute force (seed %i)', (seed) => {
    const random = new Random(seed);
    const pick = (list) => list[random.below(list.length)];
    const someTags = () => pick([['a'], ['b'], ['a', 'b']]);
    const tiles = [
      { ...air, empty: pick([true, false]) },
      plainTile('rock', 'air', { tags: someTags() }),
      plainTile('log', 'air', { tags: someTags(), size: { width: 2, height: 1 } }),
    ];
    const apart = {
      kind: 'apart',
      tag: 'a',
      from: pick([undefined, 'b']),
      min: 2 + random.below(3),
    };
    const counts = ['rock', 'log'].map((tile) => ({ tile, min: random.below(3) }));
    const { outcome, cells, rules, map } = made(
      layeredFile(
        { props: tiles },
        { width: 4, height: 2, seed, wrap: pick(['none', 'both']) },
        { props: { constraints: [apart], counts, recovery: pick(['repair', 'backtrack']) } },
      ),
    );
    const variants = rules.variants.list;
    const uncounted = { ...layersOf(map)[0], counts: [] };
    let isPossible = false;
    for (const filled of fillings(map, variants, Array(8).fill(undefined))) {
      const holds = isApart(map, filled, apart);
      const indices = Int32Array.from(filled, ({ index }) => index);
      const unmet = findUnmetConstraints({ variants, map: uncounted, cells: indices });
      if ((unmet.length === 0) !== holds) expect.fail(`The checker misjudges ${indices.join()}.`);
      const uses = (at) => filled.filter((it) => it === variants[at + 1]).length;
      isPossible ||= holds && counts.every(({ min }, at) => uses(at) >= min);
    }
    expect(outcome).toBe(isPossible ? 'solved' : 'impossible');
    if (isPossible) expect(isApart(map, cells[0], apart)).toBe(true);
  });

  it('keeps props from a tag in an earlier layer', () => {
    const hut = plainTile('hut', 'air', { tags: ['hut'], on: ['land'] });
    const constraints = [{ kind: 'apart', tag: 'hut', from: 'water', min: 4 }];
    const { cells, map } = made(
      layeredFile({ ground: terrainTiles(), props: [air, hut] }, {}, { props: { constraints } }),
    );
    const [water, huts] = ['water', 'hut'].map((tag, layer) =>
      range(32 * 32).filter((cell) => cells[layer][cell].tags.includes(tag)),
    );
    expect(Math.min(...huts.flatMap((a) => water.map((b) => stepsBetween(map, a, b))))).toBe(4);
  });

  it('scatters big props evenly, and as often as their weight says', () => {
    const size = { width: 2, height: 2 };
    const oak = plainTile('oak', 'air', { tags: ['tree'], size, weight: 0.02 });
    const constraints = [{ kind: 'apart', tag: 'tree', min: 3 }];
    const { cells } = made(
      layeredFile({ props: [air, oak] }, { width: 128, height: 128 }, { props: { constraints } }),
    );
    const byQuarter = [0, 0, 0, 0];
    cells[0].forEach(({ part }, cell) => {
      if (part?.isFirst) byQuarter[((cell >> 6) & 1) + 2 * (cell >> 13)]++;
    });
    for (const oaks of byQuarter) expect(Math.abs(oaks / (64 * 64 * 0.02) - 1)).toBeLessThan(0.3);
  });

  it('warns of a tag that no tile has', () => {
    const constraints = [{ kind: 'apart', tag: 'tree', min: 3 }];
    const set = tilesetOfJson(layeredFile({ props: [air] }, {}, { props: { constraints } }));
    const [found] = checkTileset(set).filter(({ kind }) => kind === 'unknown-tag');
    expect(found.message).toContain('“tree”');
    expect(applyFix(set, found.fixes[0]).maps[0].layers[0].constraints).toBeUndefined();
  });

  it('is refused on a map that has layers', () => {
    const constraints = [{ kind: 'apart', tag: 'tree', min: 3 }];
    expect(() => made(layeredFile({ props: [air] }, { constraints }))).toThrow(
      /constraints.*belongs in a layer/,
    );
  });
});

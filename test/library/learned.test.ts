/** A learned file in a game and in a script. */
import { check, generate, generateInSteps, loadTileset } from 'tilewright';
import { expect, it } from 'vitest';
import { writeTileset } from '../support/saving';
import { tilewright } from '../support/cli';
import { CAVES, sampleOf } from '../support/samples';
import { scratch } from '../support/scratch';

const size = { width: 12, height: 10 };

function learned(rows, settings) {
  const { folder, path, text } = scratch();
  const file = 'set.tileset.json';
  writeTileset(path(file), sampleOf(rows, settings));
  const run = (command, ...args) => tilewright(folder, command, file, '--size', '12x10', ...args);
  return { tileset: loadTileset(text(file)), run };
}

it('makes the command line’s map, whole or in steps, and checks its windows', () => {
  const { tileset, run } = learned(CAVES, { wrapInput: true });
  const { cells } = generate(tileset, size);
  expect([...cells]).toEqual(JSON.parse(run('generate').stdout).cells);
  expect(check(tileset, cells, size)).toEqual([]);

  const steps = generateInSteps(tileset, size);
  let next = steps.next();
  for (; !next.done; next = steps.next()) expect(Math.max(...next.value.cells())).toBeLessThan(2);
  expect(next.value.cells).toEqual(cells);

  expect(check(tileset, [0, 0, 0, 0, 1, 0, 0, 0, 0], { width: 3, height: 3 })).toEqual([
    { kind: 'window', x: 0, y: 0, message: 'The 3×3 window at (0, 0) is not in the sample.' },
  ]);
});

it('advises what may help when there is no map, and the command line says what did', () => {
  const { tileset, run } = learned(['abc', 'abc'], { n: 2 });
  expect(generate(tileset, size).failure.message).toMatch(
    /no pattern fits.*letting the sample wrap/,
  );
  const { status, stderr } = run('generate');
  expect([status, stderr]).toEqual([1, expect.stringContaining('It helps to let the sample wrap')]);
});

it('holds stats to a distance from the sample', () => {
  const { run } = learned(CAVES, { wrapInput: true });
  const { status, stdout, stderr } = run('stats', '--runs', 2, '--max-distance', '1%');
  expect(stdout).toMatch(/Pattern distance +0\.\d+[^]*Real +Sample +Colour\n[^]*65\.9% {2}#/);
  expect([status, stderr]).toEqual([1, expect.stringContaining('missed --max-distance 0.01')]);
});

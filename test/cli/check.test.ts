import { expect, it } from 'vitest';
import { tilewright } from '../support/cli';
import { scratch } from '../support/scratch';
import { tile, tilesetJson } from '../support/tilesets';

const open = tile('open', 'a');
const run = (contents, ...args) =>
  tilewright(scratch({ 'set.json': contents }).folder, 'check', 'set.json', ...args);

it('exits 1 for an error, and names the file and the place', () => {
  const rules = [{ kind: 'allow', from: 'open', to: 'open' }];
  const { status, stdout, stderr } = run(tilesetJson([open, tile('stray', 'a z a a')], { rules }));
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(/^set.json: tiles\[1\] \("stray"\): error: Nothing fits the east edge/),
    expect.stringMatching(/^set.json: rules\[0\]: note: /),
    'set.json: 1 error, 1 note',
    '',
  ]);
});

it('exits 0 for warnings, and prints them as JSON', () => {
  const rules = [{ kind: 'ban', from: 'open@1', to: 'open' }];
  const { status, stdout } = run(tilesetJson([open], { rules }), '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    file: 'set.json',
    errors: 0,
    warnings: 1,
    notes: 0,
    problems: [
      { severity: 'warning', kind: 'idle-rule', place: 'rules[0]', message: expect.any(String) },
    ],
  });
});

it('counts dismissed findings apart, and still fails on an error', () => {
  const rules = [{ kind: 'allow', from: 'open', to: 'open' }];
  const idle = { kind: 'idle-rule', severity: 'note', tiles: ['open'], others: ['open'] };
  const dismissed = [{ ...idle, detail: 'allow any side, needless' }];
  const file = tilesetJson([open, tile('stray', 'a z a a')], { version: 2, rules, dismissed });
  const { status, stdout } = run(file, '--dismissed');
  expect(status).toBe(1);
  expect(stdout).toMatch(/rules\[0\]: dismissed note: .*\nset.json: 1 error \(1 dismissed\)\n$/);
  expect(JSON.parse(run(file, '--json').stdout)).toMatchObject({
    notes: 0,
    problems: [{ kind: 'unfit-edge' }],
    dismissed: [{ kind: 'idle-rule', place: 'rules[0]' }],
  });
});

it('exits 2 for a bad file', () => {
  const { status, stdout, stderr } = run(tilesetJson([open, open]), '--json');
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/set.json.*"open" is used twice/);
});

it('keeps a name from driving the terminal or adding a line', () => {
  const { stdout } = run(tilesetJson([tile('a\n\u001b[2Jb')]));
  expect(stdout).not.toContain('\u001b');
  expect(stdout.trim().split('\n')).toHaveLength(2);
});

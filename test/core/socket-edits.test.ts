import { expect, it } from 'vitest';
import { allLayers } from '../../src/core/document/layers';
import * as edit from '../../src/core/edits/tiles/sockets';
import { Rules } from '../../src/core/rules/rules';
import { refusalOf } from '../support/refusal';
import { tile, tileset } from '../support/tilesets';

const set = tileset([tile('t', 'plug,jack jack plug wall'), tile('rock', 'wall')], {
  sockets: [{ id: 'plug', matches: ['jack'] }, { id: 'jack', matches: ['plug'] }, { id: 'wall' }],
  maps: [{ border: { north: 'jack', south: 'wall' } }],
});
const [plug, jack, wall] = set.sockets;

function fittingPairs(document) {
  const rules = new Rules(document);
  const ids = document.sockets.map(({ id }) => id);
  return ids.flatMap((near, index) =>
    ids
      .slice(index)
      .filter((far) => rules.socketsFit(near, far))
      .map((far) => `${near} ${far}`),
  );
}

it('renames a socket in edges, matches and borders', () => {
  const renamed = edit.renameSocket(set, 'jack', 'port');
  expect(fittingPairs(renamed)).toEqual(['plug port', 'wall wall']);
  expect(renamed.tiles[0].edges).toEqual(tile('t', 'plug,port port plug wall').edges);
  expect(allLayers(renamed)[0].border).toEqual({ north: 'port', south: 'wall' });
  expect(renamed.tiles[1]).toBe(set.tiles[1]);
});

it('deletes a socket from edges, matches and borders', () => {
  const rest = edit.deleteSocket(set, 'jack');
  expect(rest.sockets).toEqual([{ ...plug, matches: [] }, wall]);
  expect(rest.tiles[0].edges).toEqual(tile('t', 'plug,- - plug wall').edges);
  expect(allLayers(rest)[0].border).toStrictEqual({ south: 'wall' });
});

it('gives a new socket a colour that is not in use', () => {
  const { sockets } = edit.addSocket(edit.deleteSocket(set, 'plug'), 'new');
  expect(sockets.at(-1)).toEqual({ id: 'new', color: plug.color, walkable: false });
});

it('changes just the named socket', () => {
  const { sockets } = edit.changeSocket(set, 'jack', { walkable: true });
  expect(sockets).toEqual([plug, { ...jack, walkable: true }, wall]);
});

it.each([
  [wall, plug, true, ['plug jack', 'plug wall', 'wall wall']],
  [plug, plug, true, ['plug plug', 'plug jack', 'wall wall']],
  [jack, plug, false, ['wall wall']],
  [wall, wall, false, ['plug jack']],
])('sets the fit of one pair and of no other (%#)', (a, b, fit, expected) => {
  expect(fittingPairs(edit.setSocketsFit(set, a, b, fit))).toEqual(expected);
});

it('drops the list of a socket that again fits just itself', () => {
  const joined = edit.setSocketsFit(set, wall, plug, true);
  expect(edit.setSocketsFit(joined, joined.sockets[2], plug, false)).toEqual(set);
});

it('refuses an empty or taken name', () => {
  expect(refusalOf(() => edit.addSocket(set, ''))).toBe('A socket needs a name.');
  expect(refusalOf(() => edit.renameSocket(set, 'plug', 'jack'))).toBe(
    'There is already a socket named “jack”.',
  );
});

it.each([
  ['the same name', () => edit.renameSocket(set, 'plug', 'plug')],
  ['an unknown socket', () => edit.deleteSocket(set, 'gone')],
  ['the same value', () => edit.changeSocket(set, 'wall', { walkable: false })],
  ['the same fit', () => edit.setSocketsFit(set, plug, jack, true)],
])('returns the very same document for %s', (_, change) => {
  expect(change()).toBe(set);
});

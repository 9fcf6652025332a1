import { describe, expect, it } from 'vitest';
import { bestGrouping, groupNames } from '../../src/core/document/tiles/groupings';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { denseSide, styleForNames } from '../../src/renderer/features/tiles/list-layout';
import { entryAfterKey, layOutRows } from '../../src/renderer/ui/virtual-rows';
import { bundledText } from '../support/solving';

const bundled = (name) => parseTilesetFile(bundledText(name));

describe('groups', () => {
  it.each([
    ['overworld', 'layer', { sea: 'ground', inn: 'buildings', 'plan-sea': 'plan' }],
    ['harbour', 'name', { 'ground floor side': 'ground floor', 'wall core': 'wall' }],
    ['lighthouse', 'name', { 'cliff foot': 'cliff', 'oak top': undefined }],
    ['primer', 'none', { bend: undefined }],
  ])('of %s are by %s', (name, grouping, expected) => {
    const tileset = bundled(name);
    expect(bestGrouping(tileset, tileset.maps[0])).toBe(grouping);
    const names = groupNames(tileset, tileset.maps[0], grouping);
    for (const [id, group] of Object.entries(expected)) expect(names.get(id)).toBe(group);
  });

  it('of numbered tiles are by their sockets or their sheets, or there are none', () => {
    const islands = bundled('islands');
    const [map] = islands.maps;
    const tiles = islands.tiles.map((it, at) => ({ ...it, id: `tile ${at}`, tags: undefined }));
    expect(bestGrouping({ ...islands, tiles }, map)).toBe('terrain');
    expect([...groupNames({ ...islands, tiles }, map, 'terrain').values()]).toContain(
      'grass and sand',
    );
    const alike = tiles.map((it) => ({ ...it, edges: tiles[0].edges }));
    expect(bestGrouping({ ...islands, tiles: alike }, map)).toBe('none');
    const cut = alike.map((it, id) => ({ ...it, origin: [{ source: `sheet ${id % 2}`, id }] }));
    expect(bestGrouping({ ...islands, tiles: cut }, map)).toBe('sheet');
  });
});

describe('keys, in rows of three under two headings', () => {
  // 0 | 1 2 3 | 4 | 5 | 6 7
  const rows = layOutRows(8, new Set([0, 5]), 3, 30);

  it.each([
    [3, 'ArrowDown', 4],
    [4, 'ArrowDown', 6],
    [4, 'ArrowRight', 6],
    [6, 'ArrowLeft', 4],
    [7, 'ArrowUp', 4],
    [7, 'ArrowRight', 7],
    [1, 'ArrowLeft', 1],
    [7, 'Home', 1],
    [-1, 'ArrowDown', 1],
    [1, 'a', undefined],
  ])('go from %i by %s to %s', (from, key, to) => {
    expect(entryAfterKey(rows, from, key, (at) => at !== 0 && at !== 5)).toBe(to);
  });

  it('stop at a heading that is folded', () => {
    expect(entryAfterKey(rows, 4, 'ArrowDown', (at) => at !== 0)).toBe(5);
  });
});

it('dense entries are as large as leaves a hundred in sight', () => {
  expect(denseSide({ width: 300, height: 300 }, [500])).toBe(30);
  expect(denseSide({ width: 300, height: 340 }, [50, 450])).toBe(30);
  expect(denseSide({ width: 300, height: 339 }, [50, 450])).toBe(29);
});

it.each([
  ['primer', 'cards'],
  ['hamlet', 'tall cards'],
  ['harbour', 'rows'],
])('the names of %s are listed in %s', (name, style) => {
  expect(styleForNames(bundled(name).tiles.map(({ id }) => id))).toBe(style);
});

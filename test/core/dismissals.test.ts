import { expect, it } from 'vitest';
import { dismissalOf, triage, triageWithoutText } from '../../src/core/diagnostics/dismissal';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { dismiss, undismiss } from '../../src/core/edits/dismissals';
import { addLayer, deleteLayerIn, renameLayerIn } from '../../src/core/edits/layers/layers';
import { renameMap } from '../../src/core/edits/maps/maps';
import { deleteSocket, renameSocket } from '../../src/core/edits/tiles/sockets';
import {
  deleteTile,
  duplicateTile,
  moveTile,
  renameTile,
  setWeight,
} from '../../src/core/edits/tiles/tiles';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { OpenDocument } from '../../src/renderer/session/document.svelte';
import { check } from '../support/checking';
import { refusalOf } from '../support/refusal';
import { tile, tileset } from '../support/tilesets';

const open = tile('open', 'a');
const flawed = () =>
  tileset([open, tile('twin', 'a'), tile('rare', 'a z a a', { weight: 0 }), tile('coin', 'air')], {
    version: 2,
    sockets: ['a', 'z', 'air', 'spare'].map((id) => ({ id })),
    rules: [{ kind: 'allow', from: 'coin', to: 'coin' }],
    maps: [{ id: 'm', layers: [{ id: 'low' }, { id: 'high', counts: [{ tag: 'gem', max: 1 }] }] }],
  });
const sorted = (set) => triage(check(set), set.dismissed);
const allDismissed = (set) => check(set).map(dismissalOf).reduce(dismiss, set);
const kindsOf = (findings) => findings.map(({ kind }) => kind);

it('sets findings apart through a save and renames of all that they name', () => {
  const set = allDismissed(flawed());
  expect(new Set(kindsOf(sorted(set).dismissed))).toEqual(
    new Set([
      'duplicate',
      'unfit-edge',
      'separate-groups',
      'idle-rule',
      'unused-socket',
      'unknown-tag',
    ]),
  );
  let renamed = renameLayerIn(renameMap(set, 'm', 'n'), { id: 'n', layerId: 'high' }, 'top');
  for (const { id } of set.tiles) renamed = renameTile(renamed, id, `new ${id}`);
  for (const { id } of set.sockets) renamed = renameSocket(renamed, id, `new ${id}`);
  const reopened = parseTilesetFile(printTilesetFile(moveTile(renamed, 'new twin', 0)));
  expect(sorted(reopened)).toMatchObject({ open: [], idle: [] });
  expect(undismiss(set, set.dismissed).dismissed).toBeUndefined();
});

it('holds while a flat map gains layers and loses them again', () => {
  const maps = [{ id: 'm', counts: [{ tag: 'gem', max: 1 }] }];
  const flat = allDismissed(tileset([open], { version: 2, maps }));
  const [props, plan] = ['props', 'plan'].map((layerId) => ({ id: 'm', layerId }));
  const two = addLayer(flat, props);
  const three = addLayer(two, plan, 'plan');
  const without = (...layers) => layers.reduce(deleteLayerIn, three);
  for (const set of [flat, two, three, without(props), without(props, plan)])
    expect(sorted(set)).toMatchObject({ dismissed: [{ kind: 'unknown-tag' }], idle: [] });
  expect(without({ id: 'm', layerId: 'ground' }, plan).dismissed).toBeUndefined();
});

it('shows a finding that is new, wider or a second of its kind', () => {
  const set = allDismissed(flawed());
  const [map] = set.maps;
  const counting = (...tags) => {
    const counts = tags.map((tag) => ({ tag, max: 1 }));
    return { ...set, maps: [{ ...map, layers: [map.layers[0], { ...map.layers[1], counts }] }] };
  };
  expect(kindsOf(sorted(counting('gem', 'gem')).open)).toEqual(['unknown-tag']);
  expect(kindsOf(sorted(counting('key')).open)).toEqual(['unknown-tag', 'idle-dismissal']);
  expect(kindsOf(sorted(duplicateTile(set, set.tiles[0], 'third')).open)).toContain('duplicate');
  const [unfit] = sorted(setWeight(set, 'rare', 1)).open;
  expect([unfit.kind, unfit.severity, dismissalOf(unfit)]).toEqual([
    'unfit-edge',
    'error',
    undefined,
  ]);
});

it('drops a dismissal with its subject, and tells of one whose finding was mended', () => {
  const set = allDismissed(flawed());
  expect(sorted(deleteSocket(deleteTile(set, 'coin'), 'spare')).idle).toEqual([]);
  const mended = { ...set, rules: [] };
  const { open, idle } = sorted(mended);
  expect(kindsOf(idle)).toEqual(['idle-rule']);
  expect(sorted(applyFix(mended, open[0].fixes[0]))).toMatchObject({ open: [], idle: [] });
});

it('redoes an edit with the dismissal that was dropped after it, and so as it was saved', () => {
  const idle = { kind: 'unused-socket', severity: 'note', sockets: ['gone'] };
  const document = new OpenDocument(dismiss(OpenDocument.blank().tileset, idle), 'file');
  document.edit('Rename', (set) => ({ ...set, name: 'Mended' }));
  document.amend((set) => undismiss(set, [idle]));
  document.markSaved(document.tileset, { path: 'set.tileset.json', digest: '' });
  document.undo();
  expect(document.tileset.dismissed).toEqual([idle]);
  document.redo();
  expect([document.tileset.dismissed, document.unsaved]).toEqual([undefined, false]);
});

it('leaves the editor no dismissal to drop that only check can judge', () => {
  const ofText = { kind: 'unknown-field', severity: 'note' };
  const mended = { kind: 'unused-socket', severity: 'note', sockets: ['gone'] };
  expect(triageWithoutText([], [ofText, mended]).idle).toEqual([mended]);
});

it('refuses a file that dismisses an error', () => {
  const dismissed = [{ kind: 'unfit-edge', severity: 'error' }];
  expect(refusalOf(() => tileset([open], { version: 2, dismissed }))).toContain(
    'an error cannot be dismissed',
  );
});

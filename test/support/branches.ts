/** Edits and saves a file as the editor does, without a window, and merges the results with git. */
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { ruleSource, sameRuleSource } from '../../src/core/document/images';
import { layersOf } from '../../src/core/document/layers';
import { updateLayer } from '../../src/core/edits/update';
import { StackPreviewer } from '../../src/core/generation/stack-preview';
import { finish } from '../../src/core/solver/running';
import { Documents } from '../../src/main/services/documents';
import { Settings } from '../../src/main/services/settings';
import { LocalEdits } from '../../src/renderer/session/local-edits';

/** It shows the file's first map. */
export function editorOn(disk, name, previewer = new StackPreviewer()) {
  const documents = new Documents({}, new Settings(disk.path('config')));
  let file = documents.read(disk.path(name));
  const session = { tileset: file.tileset, editsLocally: true, notices: { show() {} } };
  const localEdits = new LocalEdits(session);
  const show = (tileset) => {
    const isAlike = session.source && sameRuleSource(session.tileset, tileset);
    const [source, [map]] = [isAlike ? session.source : ruleSource(tileset), tileset.maps];
    const selection = { wholeMap: map, map: layersOf(map).find(({ hidden }) => !hidden) };
    Object.assign(session, { tileset, source, selection });
    editor.shown = finish(previewer.preview(source, map));
    localEdits.note({ ...editor.shown, map, source });
    return editor;
  };
  const editor = {
    get tileset() {
      return session.tileset;
    },
    edit: (change) => show(localEdits.keeper()(session.tileset, change(session.tileset))),
    /** `change` also gets the layer's cells. */
    editLayer(change, layerId = session.selection.map.layerId) {
      const { id, layers } = session.tileset.maps[0];
      const { layout } = editor.shown.layers[layers.findIndex((it) => it.id === layerId)];
      return editor.edit((set) => updateLayer(set, { id, layerId }, (it) => change(it, layout)));
    },
    /** By layer, the names of its cells. */
    cells: () =>
      editor.shown.layers.map(({ layout }) =>
        Array.from(layout.cells, (it) => layout.variants[it]),
      ),
    settled: () => localEdits.settled(),
    save() {
      file = documents.save(localEdits.settled(), file, localEdits.unedited());
      return editor;
    },
  };
  return show(file.tileset);
}

/** Has each of two branches edit a copy of the file. Their merge is "merged.json". */
export function mergeBranches(disk, name, edits, previewer?) {
  const branches = ['ours.json', 'theirs.json'].map((copy, at) => {
    writeFileSync(disk.path(copy), disk.bytes(name));
    return edits[at](editorOn(disk, copy, previewer)).save();
  });
  const { status, stdout } = spawnSync(
    'git',
    ['merge-file', '--stdout', 'ours.json', name, 'theirs.json'],
    { cwd: disk.folder, maxBuffer: Infinity },
  );
  writeFileSync(disk.path('merged.json'), stdout);
  return { conflicts: status, branches };
}

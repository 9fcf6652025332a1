/** Which documents and which panes each command is for. */

import { DRAW_TOOLS } from '../features/draw/drawing.svelte';
import type { CommandId, CommandScopes } from '../session/commands';
import type { Session } from '../session/session.svelte';

type Group<Id> = Id extends `${infer Name}.${string}` ? `${Name}.*` : never;

/** Ids, and groups such as "tile.*". One that no command has fails to compile. */
function idsIn(...rows: (CommandId | Group<CommandId>)[][]): (id: CommandId) => boolean {
  const names = new Set<string>(rows.flat());
  return (id) => names.has(id) || names.has(id.replace(/\..*/, '.*'));
}

const isForStartScreen = idsIn(
  ['file.new', 'file.open', 'file.recover', 'file.learn', 'file.learnScene'],
  ['file.import', 'file.importSheet', 'file.importLevel', 'file.importModels'],
  ['edit.palette', 'view.lightTheme', 'help.shortcuts'],
);

const needsSample = idsIn(['sample.*', 'tool.pattern']);
const needsTiles = idsIn(
  ['tile.*', 'socket.*', 'subset.*', 'markings.*', 'example.*', 'constraint.*'],
  ['mode.*', 'passages.*', 'sheet.*', 'rules.*', 'tool.sockets', 'layer.add', 'layer.addPlan'],
  ['file.links', 'draw.linkEdges', 'draw.ownArt', 'brush.anyOrientation'],
  ['explain.create', 'explain.rank'],
  ['report.tune', 'report.applyTuning', 'report.discardTuning', 'report.resetTuning'],
);

const needsModules = idsIn(['voxel.*', 'module.*']);
const needsPixels = idsIn(
  DRAW_TOOLS.map((tool) => `tool.${tool}` as const),
  ['pixels.*', 'frame.*', 'sheet.*', 'mode.sheet', 'tile.join', 'view.pixelGrid', 'view.fitTile'],
  ['draw.larger', 'draw.smaller', 'draw.pixelPerfect', 'draw.filled', 'draw.mirror'],
  ['draw.keepInCell', 'draw.linkEdges', 'draw.context', 'draw.ownArt'],
);

const needsTilePane = idsIn(
  ['tool.*', 'draw.*', 'pixels.*', 'frame.*', 'voxel.*', 'module.*', 'sample.*'],
  ['mode.*', 'socket.*', 'markings.*', 'passages.*', 'sheet.*', 'rules.*', 'example.*'],
  ['view.pixelGrid', 'view.fitTile'],
);

const needsLists = idsIn(
  ['subset.*', 'tile.moveEarlier', 'tile.moveLater', 'tile.group', 'sample.renameColor'],
  ['socket.add', 'socket.rename', 'socket.settings'],
  ['layer.add', 'layer.addPlan', 'layer.duplicate', 'layer.rename'],
);

export function commandScopes(session: Session): CommandScopes {
  return {
    needsTilePane,
    needsLists,
    suitsDocument(id) {
      const { hasDocument, selection, cellType } = session;
      if (!hasDocument) return isForStartScreen(id);
      const needsOtherKind = selection.hasSample ? needsTiles : needsSample;
      const needsOtherArt = cellType.isSolid ? needsPixels : needsModules;
      return !needsOtherKind(id) && !needsOtherArt(id);
    },
  };
}

import type { MenuEntry, Submenu } from '../../protocol/calls';
import { OPEN_RECENT } from './commands';
import type { CommandId, Commands } from './commands';

type Slot = CommandId | 'recent' | { readonly label: string; readonly ids: readonly CommandId[] };

/** Each menu is a list of groups, with a line between one group and the next. */
const MENUS: Record<string, readonly (readonly Slot[])[]> = {
  File: [
    ['file.new', 'file.open', 'recent', 'file.gallery'],
    ['file.save', 'file.saveAs'],
    ['file.learn', 'file.importSheet', 'file.import', 'file.links'],
    ['file.export', 'file.exportAgain'],
  ],
  Edit: [
    ['edit.undo', 'edit.redo'],
    ['file.properties', 'edit.palette'],
  ],
  Tile: [
    ['tile.add', 'tile.duplicate', 'tile.rename', 'tile.delete'],
    ['tile.moveEarlier', 'tile.moveLater'],
    ['tile.template', 'tile.infer'],
  ],
  Sample: [['sample.resize', 'sample.reduce', 'sample.replace'], ['sample.renameColor']],
  Draw: [
    ['tool.pencil', 'tool.eraser', 'tool.line', 'tool.rectangle', 'tool.ellipse'],
    ['tool.fill', 'tool.replace', 'tool.picker', 'tool.select', 'tool.pattern'],
    ['draw.larger', 'draw.smaller', 'draw.mirror', 'draw.linkEdges', 'draw.context', 'draw.ownArt'],
    ['draw.loadPalette', 'draw.paletteFromArt'],
  ],
  Select: [
    ['pixels.all', 'pixels.none'],
    ['pixels.cut', 'pixels.copy', 'pixels.paste', 'pixels.clear'],
    ['pixels.flipX', 'pixels.flipY', 'pixels.turn'],
  ],
  Mark: [
    ['tool.sockets', 'mode.paths', 'mode.sheet', 'mode.rules', 'rules.matrix'],
    ['mode.examples', 'example.add', 'example.learn', 'example.patterns'],
    ['socket.add', 'paths.reset'],
    ['tile.selectAll', 'markings.copy', 'markings.paste'],
    ['subset.switch', 'subset.add', 'subset.rename', 'subset.delete'],
  ],
  Map: [
    ['map.reroll', 'map.afresh', 'map.keep', 'map.local'],
    ['cells.all', 'cells.none', 'cells.reroll', 'cells.pin', 'cells.unpin', 'cells.copy'],
    ['map.clearPresets', 'mask.clear', 'example.fromMap'],
    ['map.add', 'map.duplicate', 'map.rename', 'map.delete'],
  ],
  Steer: [
    ['brush.preset', 'brush.road', 'brush.wall', 'brush.zone', 'brush.mask', 'brush.erase'],
    ['brush.select', 'brush.stamp', 'brush.inspect'],
    [
      { label: 'Markers', ids: ['brush.entrance', 'brush.exit', 'brush.waypoint'] },
      { label: 'Shape', ids: ['brush.freehand', 'brush.line', 'brush.rectangle', 'brush.fill'] },
      { label: 'Zones', ids: ['zone.add', 'zone.delete'] },
    ],
    ['brush.nextVariant', 'brush.previousVariant', 'brush.anyOrientation'],
    ['stamp.flipX', 'stamp.flipY'],
  ],
  Watch: [
    ['watch.toggle', 'watch.scatter', 'watch.entropy'],
    ['watch.play', 'watch.back', 'watch.forward', 'watch.start', 'watch.end'],
    ['watch.nextContradiction', 'watch.previousContradiction'],
  ],
  Judge: [
    ['problems.next', 'problems.fix'],
    ['explain.create', 'explain.allow', 'explain.switchOn', 'explain.relearn', 'explain.rank'],
    ['report.run', 'report.heat', 'report.strip'],
    ['report.tune', 'report.applyTuning', 'report.resetTuning', 'report.compare'],
  ],
  View: [
    ['view.violations', 'view.reach', 'view.pixelGrid'],
    ['view.fitTile', 'view.fitMap'],
    ['view.lists', 'view.dock', 'view.lightTheme'],
  ],
};

/** The menus as plain data, for the desktop's native bar and for the page's own. */
export function buildMenus(commands: Commands, recentFiles: readonly string[]): Submenu[] {
  const entryFor = (slot: Slot): MenuEntry => {
    if (typeof slot === 'object') return { label: slot.label, items: slot.ids.map(entryFor) };
    if (slot !== 'recent') return menuCommand(commands, slot);
    return {
      label: 'Open recent',
      items: recentFiles.map((path) => ({ id: OPEN_RECENT + path, label: path, enabled: true })),
    };
  };
  const isOffered = (slot: Slot): boolean =>
    typeof slot === 'object'
      ? slot.ids.some(isOffered)
      : slot === 'recent' || commands.isOffered(slot);
  const itemsOf = (slots: readonly Slot[]): MenuEntry[] =>
    slots.some(isOffered) ? ['separator', ...slots.filter(isOffered).map(entryFor)] : [];
  return Object.entries(MENUS)
    .map(([label, groups]) => ({ label, items: groups.flatMap(itemsOf).slice(1) }))
    .filter(({ items }) => items.length > 0);
}

export function menuCommand(commands: Commands, id: CommandId): MenuEntry {
  const { label, checked, keys } = commands.table[id];
  return { id, label, enabled: commands.isEnabled(id), checked: checked?.(), shortcut: keys?.[0] };
}

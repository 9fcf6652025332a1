import { GROUPINGS } from '../../core/document/tiles/groupings';
import { CONSTRAINT_COMMANDS } from '../features/map/constraints/commands';
import { SEGMENT_COUNTS } from '../features/sockets/commands';
import type { CommandId } from '../session/commands';

/** A line goes between one group and the next. */
export type Groups = readonly (readonly Slot[])[];
export type Slot = CommandId | 'recent' | { readonly label: string; readonly groups: Groups };

function under<const Given extends Groups>(
  label: string,
  ...groups: Given
): { label: string; groups: Given } {
  return { label, groups };
}

const LAYOUT = [
  under(
    'File',
    ['file.new', 'file.importSheet', 'file.importLevel', 'file.learn', 'file.gallery'],
    ['file.open', 'recent', 'file.save', 'file.saveAs', 'file.artFiles'],
    ['file.restorePrevious', 'file.recover'],
    ['file.import', 'file.importModels', 'file.learnScene', 'file.links', 'file.modelLinks'],
    ['file.export', 'file.exportAgain'],
    ['file.close'],
  ),
  under(
    'Edit',
    ['edit.undo', 'edit.redo'],
    ['pixels.cut', 'pixels.copy', 'pixels.paste', 'pixels.clear'],
    ['markings.copy', 'markings.paste'],
    ['pixels.all', 'pixels.none', 'tile.selectAll'],
    ['file.properties'],
  ),
  under(
    'Tile',
    ['tile.add', 'tile.duplicate', 'tile.rename', 'tile.delete'],
    ['tile.weight', 'tile.symmetry', 'tile.orientations', 'tile.tags'],
    ['tile.details', 'module.readCorners', 'tile.join', 'tile.split'],
    [
      'tile.moveEarlier',
      'tile.moveLater',
      under(
        'List',
        ['tile.dense'],
        GROUPINGS.map((grouping) => `tile.groupBy.${grouping}` as const),
        ['tile.group', 'tile.fold', 'tile.foldAll'],
      ),
    ],
    ['tile.scatter', 'tile.template', 'tile.infer'],
    [
      under(
        'Sockets',
        ['tool.sockets', 'socket.followSymmetry'],
        ['socket.add', 'socket.rename', 'socket.settings', 'socket.walkable', 'socket.delete'],
      ),
      under(
        'Segments',
        SEGMENT_COUNTS.map((count) => `socket.segments${count}` as const),
      ),
      under('Passages', ['mode.passages', 'passages.reset']),
      under(
        'Sheet',
        ['mode.sheet'],
        ['sheet.segment', 'sheet.side', 'sheet.corner', 'sheet.tile'],
        ['sheet.select', 'sheet.stamp', 'sheet.switch', 'sheet.join'],
        ['sheet.pack'],
      ),
      under('Pairs', ['mode.rules', 'rules.neighbours', 'rules.matrix']),
      under(
        'Examples',
        ['mode.examples', 'example.learn', 'example.patterns'],
        ['example.add', 'example.duplicate', 'example.rename', 'example.delete'],
        ['example.paint', 'example.erase', 'example.ban'],
        [
          'example.freehand',
          'example.line',
          'example.rectangle',
          'example.ellipse',
          'example.fill',
        ],
      ),
      under('Subsets', ['subset.switch'], ['subset.add', 'subset.rename', 'subset.delete']),
    ],
  ),
  under('Sample', ['sample.resize', 'sample.reduce', 'sample.replace'], ['sample.renameColor']),
  under(
    'Draw',
    ['tool.pencil', 'tool.eraser', 'tool.line', 'tool.rectangle', 'tool.ellipse'],
    ['tool.fill', 'tool.replace', 'tool.picker', 'tool.select', 'tool.pattern'],
    [
      under('Brush', ['draw.larger', 'draw.smaller'], ['draw.pixelPerfect', 'draw.filled']),
      under('Flip and turn', ['pixels.flipX', 'pixels.flipY', 'pixels.turn']),
    ],
    [
      'draw.keepInCell',
      'draw.mirror',
      'draw.linkEdges',
      'draw.context',
      'draw.ownArt',
      'frame.add',
    ],
    ['voxel.add', 'voxel.remove', 'voxel.paint', 'voxel.pick'],
    ['voxel.single', 'voxel.box', 'voxel.face'],
    ['voxel.mirrorX', 'voxel.mirrorY', 'voxel.neighbours', 'voxel.nextNeighbours', 'voxel.scale'],
    ['draw.paletteColor', 'draw.loadPalette', 'draw.paletteFromArt'],
  ),
  under(
    'Map',
    ['map.reroll', 'report.strip', 'map.afresh', 'map.keep', 'map.local'],
    ['map.endless', 'map.dropEdges', 'map.mesh', 'map.nextMesh'],
    [
      under(
        'Tools',
        [
          'brush.preset',
          'brush.terrain',
          'brush.road',
          'brush.wall',
          'brush.zone',
          'brush.mask',
          'brush.erase',
        ],
        ['brush.entrance', 'brush.exit', 'brush.waypoint'],
        ['brush.build', 'build.clear', 'build.release'],
        ['brush.select', 'brush.stamp', 'brush.points', 'brush.inspect'],
      ),
      under(
        'Brush',
        ['brush.freehand', 'brush.line', 'brush.rectangle', 'brush.ellipse', 'brush.fill'],
        ['brush.larger', 'brush.smaller'],
        ['brush.nextVariant', 'brush.previousVariant', 'brush.anyOrientation'],
      ),
      under(
        'Stamps',
        ['stamp.save', 'stamp.list', 'stamp.next'],
        ['stamp.flipX', 'stamp.flipY'],
        ['stamp.rename', 'stamp.delete'],
      ),
      under(
        'Selection',
        ['cells.all', 'cells.none'],
        ['cells.reroll', 'cells.pin', 'cells.unpin', 'cells.exempt', 'cells.copy'],
      ),
      under(
        'Layers',
        ['layer.add', 'layer.addPlan', 'layer.duplicate', 'layer.rename', 'layer.delete'],
        ['layer.reroll', 'layer.keep', 'layer.lock', 'layer.show', 'layer.dim'],
        ['layer.above', 'layer.below', 'layer.raise', 'layer.lower'],
      ),
      under(
        'Shape',
        ['shape.open', 'shape.island', 'shape.lakes', 'shape.caves'],
        ['shape.add', 'shape.raise', 'shape.delete', 'brush.grey', 'shape.import'],
      ),
      under('Constraints', CONSTRAINT_COMMANDS),
      under('Zones', ['zone.add', 'zone.delete']),
      under('Patterns', ['pattern.off', 'pattern.reset', 'pattern.copies']),
    ],
    ['map.clearPresets', 'mask.clear', 'example.fromMap'],
    ['map.add', 'map.duplicate', 'map.rename', 'map.delete'],
    ['map.resize', 'map.seed', 'map.settings'],
  ),
  under(
    'Check',
    [
      'problems.next',
      'problems.fix',
      'problems.dismiss',
      under('Dismissed findings', ['problems.dismissed', 'problems.restoreAll']),
      under('Fix the map', [
        'explain.create',
        'explain.allow',
        'explain.exempt',
        'explain.switchOn',
        'explain.relearn',
        'explain.addEmpty',
        'explain.standAnywhere',
        'explain.letTurn',
        'explain.turnPreset',
        'explain.movePreset',
        'explain.openBorder',
        'explain.remove',
        'explain.ease',
      ]),
      'explain.rank',
    ],
    [
      'report.run',
      'report.compare',
      'report.cancel',
      under('Weights', [
        'report.tune',
        'report.applyTuning',
        'report.discardTuning',
        'report.resetTuning',
      ]),
    ],
    [
      'watch.toggle',
      under(
        'Playback',
        ['watch.play', 'watch.back', 'watch.forward', 'watch.start', 'watch.end'],
        ['watch.nextContradiction', 'watch.previousContradiction'],
      ),
    ],
    [under('Advanced', ['map.solver'], ['watch.entropy', 'watch.scatter'])],
  ),
  under(
    'View',
    ['view.layout', 'view.nextPane', 'view.previousPane'],
    [
      'view.violations',
      'view.reach',
      'report.heat',
      'view.animation',
      'view.presetFrames',
      'view.zoneOutlines',
      'view.markerBadges',
      'view.mapGrid',
      'view.pixelGrid',
    ],
    ['view.fitMap', 'view.fitTile', 'module.fit', 'sheet.fit', 'rules.fit', 'example.fit'],
    ['module.flat', 'module.below'],
    ['view.zoomIn', 'view.zoomOut'],
    [
      under(
        '3D',
        ['view.levelUp', 'view.levelDown', 'view.allLevels'],
        ['view.turnLeft', 'view.turnRight', 'view.resetCamera'],
        ['view.fromAbove'],
      ),
    ],
    ['view.problems', 'view.rules', 'view.constraints', 'view.report'],
    ['view.lists', 'view.dock', 'view.lightTheme'],
  ),
  under('Help', ['edit.palette', 'help.shortcuts'], ['help.checklist']),
] as const;

type Placed<Entry> = Entry extends { groups: Groups }
  ? Placed<Entry['groups'][number][number]>
  : Entry;
type Unplaced = Exclude<CommandId, Placed<(typeof LAYOUT)[number]>>;

/** The command palette and the shortcuts list come from here too, so leaving one out fails to compile. */
export const MENUS: [Unplaced] extends [never] ? Groups[number] : Unplaced = LAYOUT;

import Blend from '@lucide/svelte/icons/blend';
import ImagePlus from '@lucide/svelte/icons/image-plus';
import Plus from '@lucide/svelte/icons/plus';
import { raiseField, withoutField } from '../../../../core/edits/maps/fields';
import { pictureOfImage } from '../../../../core/fields/picture';
import { withLandform } from '../../../../core/templates/landforms';
import type { Landform } from '../../../../core/templates/landforms';
import type { Command } from '../../../session/commands';
import type { Session } from '../../../session/session.svelte';
import type { MapEditor } from '../map-editor.svelte';

type ShapeCommandId =
  `shape.${'open' | 'add' | 'raise' | 'delete' | 'import' | Landform}` | 'brush.grey';

export function shapeCommands(
  session: Session,
  mapEditor: MapEditor,
): Record<ShapeCommandId, Command> {
  const { flyouts } = session.panes;
  const hasField = (): boolean => mapEditor.shaping.field !== undefined;

  const landform = (name: Landform, label: string): Command => ({
    label,
    hint: 'Gives this layer’s terrains that shape, in place of the one that they have.',
    enabled: () => mapEditor.shaping.hasTerrains,
    run() {
      session.editMap(label, (map) => withLandform(session.rules, map, name));
      mapEditor.shaping.choose(0);
    },
  });

  return {
    'shape.open': { label: 'Shape…', run: () => (flyouts.shape = true) },
    'shape.island': landform('island', 'Make an island'),
    'shape.lakes': landform('lakes', 'Make lakes'),
    'shape.caves': landform('caves', 'Make caves'),
    'shape.add': {
      label: 'Add field',
      hint: 'Asks for more of a socket, a tag or a tile, in some places or everywhere.',
      icon: Plus,
      enabled: () => session.tileset.tiles.length > 0,
      run() {
        mapEditor.shaping.add();
        flyouts.shape = true;
      },
    },
    'shape.raise': {
      label: 'Move field up',
      enabled: () => mapEditor.shaping.index > 0,
      run() {
        const { index } = mapEditor.shaping;
        session.editMap('Move field', (map) => raiseField(map, index));
        mapEditor.shaping.choose(index - 1);
      },
    },
    'shape.delete': {
      label: 'Delete field',
      enabled: hasField,
      run: () =>
        session.editMap('Delete field', (map) => withoutField(map, mapEditor.shaping.index)),
    },
    'shape.import': {
      label: 'Import a grey picture…',
      hint: 'It is stretched over the map. Light asks for more, and dark for less.',
      icon: ImagePlus,
      enabled: hasField,
      async run() {
        const file = await session.host.openPicture();
        if (file && hasField())
          mapEditor.shaping.setPicture('Import field', pictureOfImage(file.sheets[0].image));
      },
    },
    'brush.grey': {
      label: 'Paint the field',
      hint: 'Light asks for more, and dark for less.',
      icon: Blend,
      enabled: hasField,
      checked: () => mapEditor.tool === 'grey',
      run() {
        if (mapEditor.shaping.field!.shape !== 'picture') mapEditor.shaping.setShape('picture');
        flyouts.shape = false;
        mapEditor.takeTool('grey');
      },
    },
  };
}

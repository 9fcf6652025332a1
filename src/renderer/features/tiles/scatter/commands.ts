import Trees from '@lucide/svelte/icons/trees';
import { scattered } from '../../../../core/edits/layers/scatter';
import { layerOfProps, propGroupOf } from '../../../../core/layers/props';
import type { Command } from '../../../session/commands';
import type { Session } from '../../../session/session.svelte';
import ScatterDialog from './ScatterDialog.svelte';

export function scatterCommands(session: Session): Record<'tile.scatter', Command> {
  return {
    'tile.scatter': {
      label: 'Scatter…',
      hint: 'Stands the selected tiles on a ground as props, with no sockets to mark.',
      icon: Trees,
      enabled: () => session.selection.chosenTiles.some(({ empty }) => !empty),
      async run() {
        const { selection } = session;
        const { id } = selection.wholeMap;
        const ids = propGroupOf(session.tileset, selection.wholeMap, selection.chosenIds);
        const scatter = await session.dialogs.ask(ScatterDialog, { ids });
        if (!scatter || !session.edit('Scatter', (set) => scattered(set, id, ids, scatter))) return;
        const { layerId } = layerOfProps(session.tileset, selection.wholeMap, ids)!;
        if (layerId === selection.map.layerId) return;
        // The brush holds the props. `selectLayer` would note them as the ground's brush.
        selection.layers.select(layerId);
        session.notices.show('done', `Scattered in the layer “${layerId}”, which is now current.`);
      },
    },
  };
}

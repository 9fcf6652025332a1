import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
import { analyzeArt } from '../../../core/inference/analyze-art';
import { hasArt, lacksSockets } from '../../../core/inference/infer';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import InferDialog from './InferDialog.svelte';
import InferModulesDialog from './InferModulesDialog.svelte';

export function inferCommands(session: Session): Record<'tile.infer', Command> {
  return {
    'tile.infer': {
      label: 'Infer sockets…',
      hint: 'Proposes sockets and symmetry from the art.',
      icon: WandSparkles,
      enabled: () =>
        session.tileset.tiles.some((tile) => tile.model ?? hasArt(session.tileset, tile)),
      run: () => inferSockets(session),
    },
  };
}

/** For tiles that have just come in without sockets. */
export async function offerInference(session: Session): Promise<void> {
  // Where no tile has any, the map's pane says so.
  if ((await inferSockets(session)) || lacksSockets(session.tileset)) return;
  const text = session.cellType.isSolid
    ? 'The new modules have no sockets yet. Mark them, or infer them later.'
    : 'The new tiles have no sockets yet. Mark or infer them, or scatter those that are props.';
  session.notices.show('done', text);
}

async function inferSockets(session: Session): Promise<boolean> {
  const { tileset } = session;
  const marked = session.cellType.isSolid
    ? await session.dialogs.ask(InferModulesDialog, { tileset })
    : await session.dialogs.ask(InferDialog, { tileset, analysis: analyzeArt(tileset) });
  return marked !== null && session.edit('Infer sockets', () => marked);
}

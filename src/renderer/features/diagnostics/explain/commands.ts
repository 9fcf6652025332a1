import { describeFix, FIXES } from '../../../../core/diagnostics/fixes';
import type { ConflictFix } from '../../../../core/diagnostics/map/failure';
import { tileModelOf } from '../../../../core/rules/tile-model';
import type { Command } from '../../../session/commands';
import type { PerDocument, Session } from '../../../session/session.svelte';
import type { Reports } from '../../report/reports.svelte';
import type { Explainer } from './explainer.svelte';

export const FIX_COMMANDS = {
  'fill-gap': 'explain.create',
  'allow-pair': 'explain.allow',
  'exempt-presets': 'explain.exempt',
  'switch-on': 'explain.switchOn',
  relearn: 'explain.relearn',
  'add-empty-tile': 'explain.addEmpty',
  'stand-anywhere': 'explain.standAnywhere',
  'let-turn': 'explain.letTurn',
  'turn-preset': 'explain.turnPreset',
  'move-preset': 'explain.movePreset',
  'open-border': 'explain.openBorder',
  'remove-demand': 'explain.remove',
  'ease-demand': 'explain.ease',
} as const;

type ExplainCommandId = (typeof FIX_COMMANDS)[ConflictFix['kind']] | 'explain.rank';

export function explainCommands(
  session: Session,
  reports: PerDocument<Reports>,
  explainer: PerDocument<Explainer>,
): Record<ExplainCommandId, Command> {
  const fixing = (
    kind: ConflictFix['kind'],
    more?: Pick<Command, 'keys' | 'offered'>,
  ): Command => ({
    get label() {
      const fix = explainer().fixOf(kind);
      return fix ? describeFix(fix).label : FIXES[kind].label;
    },
    get hint() {
      const fix = explainer().fixOf(kind);
      return fix && describeFix(fix).hint;
    },
    keys: more?.keys,
    offered: more?.offered,
    enabled: () => explainer().fixOf(kind) !== undefined,
    run: () => explainer().apply(explainer().fixOf(kind)!),
  });

  return {
    'explain.create': fixing('fill-gap', { keys: ['Shift+A'] }),
    'explain.allow': fixing('allow-pair'),
    'explain.exempt': fixing('exempt-presets'),
    'explain.switchOn': fixing('switch-on'),
    'explain.relearn': fixing('relearn'),
    'explain.addEmpty': fixing('add-empty-tile'),
    'explain.standAnywhere': fixing('stand-anywhere'),
    'explain.letTurn': fixing('let-turn', { offered: () => !!session.selection.map.mesh }),
    'explain.turnPreset': fixing('turn-preset'),
    'explain.movePreset': fixing('move-preset'),
    'explain.openBorder': fixing('open-border'),
    'explain.remove': fixing('remove-demand'),
    'explain.ease': fixing('ease-demand'),
    'explain.rank': {
      label: 'Find missing tiles',
      enabled: () =>
        session.tileset.tiles.length > 0 && tileModelOf(session.layerRules).matchesSockets,
      run() {
        reports().reveal('contradictions');
        explainer().rank();
      },
    },
  };
}

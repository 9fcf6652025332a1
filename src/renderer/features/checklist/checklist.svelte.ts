import type { Command } from '../../session/commands';
import type { PerDocument, Session } from '../../session/session.svelte';

/** Whether the checklist is shown, and what its steps cannot read from the tileset. */
export class ChecklistState {
  isShown: boolean;
  /** A bundled tileset ticks no step, or merely saving it would tick nearly all. */
  readonly isOwnWork: PerDocument<boolean>;

  constructor(
    private readonly session: Session,
    readonly hasExported: () => boolean,
    readonly hasDrawnVoxels: () => boolean,
    isShown: boolean,
  ) {
    this.isShown = $state(isShown);
    this.isOwnWork = session.perDocument(() => {
      const { path, unsaved, tileset } = session.document;
      return path !== undefined || unsaved || tileset.tiles.length === 0;
    });
  }

  toggle(): Promise<void> {
    this.isShown = !this.isShown;
    return this.session.host.setChecklist(this.isShown);
  }
}

export function checklistCommands(checklist: ChecklistState): Record<'help.checklist', Command> {
  return {
    'help.checklist': {
      label: 'First tileset checklist',
      checked: () => checklist.isShown,
      run: () => checklist.toggle(),
    },
  };
}

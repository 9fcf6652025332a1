import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';

/** Whether the checklist is shown, and what its steps cannot read from the document. */
export class ChecklistState {
  isShown: boolean;

  constructor(
    private readonly session: Session,
    readonly hasExported: () => boolean,
    isShown: boolean,
  ) {
    this.isShown = $state(isShown);
  }

  toggle(): Promise<void> {
    this.isShown = !this.isShown;
    return this.session.host.setChecklist(this.isShown);
  }
}

export function checklistCommands(checklist: ChecklistState): Record<'help.checklist', Command> {
  return {
    'help.checklist': {
      label: 'Checklist',
      hint: 'The next steps towards an exported map.',
      checked: () => checklist.isShown,
      run: () => checklist.toggle(),
    },
  };
}

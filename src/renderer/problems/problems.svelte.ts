import type { Editor } from '../state/editor.svelte';
import { listProblems } from './map-problems';
import type { Problem } from './map-problems';

const MOST_PROBLEMS = 100;

export class Problems {
  private readonly found = $derived.by(() => {
    const { shown } = this.editor.preview;
    return shown ? listProblems(shown, MOST_PROBLEMS) : { first: [], total: 0 };
  });

  constructor(private readonly editor: Editor) {}

  get first(): readonly Problem[] {
    return this.found.first;
  }

  get total(): number {
    return this.found.total;
  }
}

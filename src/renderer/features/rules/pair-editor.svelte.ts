import { createContext } from 'svelte';
import { Viewport } from '../../canvas/viewport.svelte';
/** How the Pairs mode is set up. */
export class PairEditor {
  view: 'neighbours' | 'matrix' = $state('neighbours');
  /** Whether a click also decides the pair's turned and mirrored copies. */
  withTurns: boolean = $state(true);
  showsMisfits: boolean = $state(false);
  /** Where the column's variant lies from the row's. The other two sides are these, reversed. */
  matrixSide: 'east' | 'south' = $state('east');
  readonly matrixView = new Viewport();
}

export const [usePairEditor, providePairEditor] = createContext<PairEditor>();

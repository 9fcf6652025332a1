import { createContext } from 'svelte';
import type { CellType, Side } from '../../../core/grid/cell-type';
import { Viewport } from '../../canvas/viewport.svelte';
/** How the Pairs mode is set up. */
export class PairEditor {
  view: 'neighbours' | 'matrix' = $state('neighbours');
  /** Whether a click also decides the pair's turned and mirrored copies. */
  withTurns: boolean = $state(true);
  showsMisfits: boolean = $state(false);
  readonly matrixView = new Viewport();
  private chosenSide?: Side = $state();

  /** Where the column's variant lies from the row's. The other sides show the same pairs, reversed. */
  matrixSide({ forwardSides }: CellType): Side {
    return forwardSides.find((side) => side === this.chosenSide) ?? forwardSides[0];
  }

  chooseMatrixSide(side: Side): void {
    this.chosenSide = side;
  }
}

export const [usePairEditor, providePairEditor] = createContext<PairEditor>();

import { counted, listed, listedNames } from '../../words';
import type { Reload } from './reload';

/** Such as "redrew 2 tiles and added 1 unmarked tile". Empty when no art changed. */
export function describeReload({ redrawn, added }: Reload): string {
  return listed(
    [
      redrawn.length > 0 && `redrew ${counted(redrawn.length, 'tile')}`,
      added.length > 0 && `added ${counted(added.length, 'unmarked tile')}`,
    ].filter((part) => part !== false),
  );
}

/** `remedy` says how to take the sheet's art after all. */
export function reloadWarnings({ contested, missing, parted }: Reload, remedy: string): string[] {
  return [
    contested.length > 0 &&
      `Kept what was drawn in Tilewright on ${listedNames(contested)}, which the sheet has changed too. ${remedy}`,
    missing.length > 0 && `Kept ${listedNames(missing)}, which the sheet no longer has.`,
    parted.length > 0 &&
      `The turned copies of ${listedNames(parted)} now differ on the sheet, so those variants have art of their own.`,
  ].filter((warning) => warning !== false);
}

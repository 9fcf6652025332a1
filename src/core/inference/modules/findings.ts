import type { ModuleKit } from './kit';
import { stackingOf } from './stacking';
import type { Stacking } from './stacking';
import { waysOf } from './ways';
import type { Ways } from './ways';

/** What a kit's modules are for. */
export interface Findings {
  readonly kit: ModuleKit;
  readonly stacking: Stacking;
  /** Only of a kit that lies on the ground. */
  readonly ways?: Ways;
}

export function findingsOf(kit: ModuleKit): Findings {
  return { kit, stacking: stackingOf(kit), ways: waysOf(kit) };
}

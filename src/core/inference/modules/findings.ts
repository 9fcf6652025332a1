import type { ModuleSetting } from '../../document/tiles/module-space';
import { buildingsOf } from './fronts';
import type { KitModule, ModuleKit } from './kit';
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
  /** Those with a front, which belongs on a street. */
  readonly buildings: readonly KitModule[];
}

export function findingsOf(setting: ModuleSetting, kit: ModuleKit): Findings {
  const ways = waysOf(kit);
  return { kit, stacking: stackingOf(kit), ways, buildings: buildingsOf(setting, kit, ways) };
}

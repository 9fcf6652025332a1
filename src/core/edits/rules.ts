import type { Rule, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';
import { checkLimits } from './update';

export function addRule(tileset: Tileset, rule: Rule): Tileset {
  return checkLimits({ ...tileset, rules: [...tileset.rules, rule] });
}

export function deleteRule(tileset: Tileset, rule: Rule): Tileset {
  const rules = revise(tileset.rules, (other) => (other === rule ? undefined : other));
  return patch(tileset, { rules });
}

/** What is wrong with a Tiled map that has come in as a kept map. */
import { findMapFaults } from '../../checker/faults';
import { describeFault } from '../../diagnostics/map/faults';
import { findMap } from '../../document/choose-map';
import { soleLayer } from '../../document/layers';
import { storedCells } from '../../document/layout';
import type { Tileset } from '../../document/model';
import { InputError } from '../../errors';
import { socketsOn } from '../../grid/orientation';
import { LIMITS } from '../../limits';
import { pointAt } from '../../points';
import { Rules } from '../../rules/rules';
import { termsOf } from '../../rules/terms';
import { counted, placeOf } from '../../words';
import type { PlacedMap } from './place';

export interface NamedFault {
  readonly severity: 'error' | 'note';
  readonly kind: string;
  /** A cell, or nothing for the map as a whole. */
  readonly place: string;
  readonly message: string;
}

export function listFaults({ tileset, id, match }: PlacedMap): NamedFault[] {
  if (!hasRules(tileset)) {
    throw new InputError('its tiles have no sockets to check; name a marked tileset by --with');
  }
  const [map, rules, terms] = [
    soleLayer(findMap(tileset, id)),
    new Rules(tileset),
    termsOf(tileset),
  ];
  rules.patterns?.checkLimit();
  const { list, names } = rules.variants;
  const cells = storedCells(rules.variants, map, map.kept!);
  const layout = { width: map.width, height: map.height, variants: names, cells };
  const faults = findMapFaults(rules, map, cells);

  const named = faults.slice(0, LIMITS.listedFaults).map((fault): NamedFault => {
    const place = 'cell' in fault ? placeOf(pointAt(map, fault.cell)) : '';
    const isForeign = fault.kind === 'empty';
    const message = isForeign
      ? `The tileset lacks ${match.describe(fault.cell)}.`
      : describeFault(fault, map, layout, list, terms);
    return { severity: 'error', kind: isForeign ? 'foreign' : fault.kind, place, message };
  });
  const more = faults.length - named.length;
  const message = `The list leaves out ${counted(more, 'more error')}.`;
  return more > 0 ? [...named, { severity: 'note', kind: 'more', place: '', message }] : named;
}

function hasRules({ tiles, rules, patterns }: Tileset): boolean {
  const isMarked = tiles.some(({ edges }) => socketsOn(edges).some(Boolean));
  return isMarked || rules.length > 0 || patterns !== undefined;
}

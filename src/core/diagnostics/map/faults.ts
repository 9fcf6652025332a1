/** Turns the checker's compact results into diagnostics. */
import type { MapFault } from '../../checker/faults';
import type { Violation } from '../../checker/violations';
import { describeUnmet } from '../../constraints/constraints';
import { maskOf } from '../../document/areas';
import type { Layout } from '../../document/maps/layout';
import { nameCorner, sidesBoundBy } from '../../document/maps/presets';
import type { MapLayer, RuleSource } from '../../document/model';
import { isInnerSide } from '../../document/tiles/parts';
import { labelOf } from '../../document/tiles/variant-labels';
import { Variants } from '../../document/tiles/variants';
import type { Variant } from '../../document/tiles/variants';
import { pairRefOf } from '../../edits/rules';
import type { Generation } from '../../generation/generate';
import type { Side } from '../../grid/cell-type';
import { gridOf } from '../../grid/grids';
import { nameCell, nameSide } from '../../grid/names';
import { Memo } from '../../memo';
import { pointAt } from '../../points';
import type { Size } from '../../points';
import type { ForeignWindow } from '../../rules/overlapping/foreign-windows';
import { partsBigTile, straightened } from '../../rules/pairs';
import { namePreset, SOCKET_TERMS, termsOf } from '../../rules/terms';
import type { Terms } from '../../rules/terms';
import { placeOf } from '../../words';
import type { CellsPlace, Diagnostic } from '../diagnostic';
import { openingOf, removalOf } from '../fixes';
import type { Fix } from '../fixes';
import { describeEdge, isUnmarked } from '../phrases';
import { describeMissingPart } from './footing';

/** The cells that were checked, and what they were checked against. */
export interface CheckedMap {
  readonly source: RuleSource;
  readonly variants: readonly Variant[];
  readonly map: MapLayer;
  readonly layout: Layout;
}

export type MapDiagnostic = Diagnostic<MapFault['kind'], CellsPlace>;

export function diagnoseFaults(faults: readonly MapFault[], checked: CheckedMap): MapDiagnostic[] {
  const terms = termsOf(checked.source, checked.map);
  return faults.map((fault) => ({
    kind: fault.kind,
    severity: 'error',
    message: describeFault(fault, checked, terms),
    places: 'cell' in fault ? [{ kind: 'cells', cells: [fault.cell] }] : [],
    fixes: fixesFor(fault, checked),
  }));
}

/** A kept tile may stay where it is now off or weighs 0, so that is no fault here. */
export function faultsOfKept({
  emptied,
  unfounded,
  violations,
  foreign,
  unmet,
}: Generation): MapFault[] {
  return [
    ...emptied.map((cell) => ({ kind: 'empty' as const, cell })),
    ...unfounded,
    ...violations.map((violation) => ({ kind: 'seam' as const, ...violation })),
    ...foreign.map((window) => ({ kind: 'window' as const, ...window })),
    ...unmet,
  ];
}

function fixesFor(fault: MapFault, { source, variants, layout, map }: CheckedMap): Fix[] {
  if (fault.kind !== 'seam') return [];
  if ('socket' in fault) return fixesForSocket(fault, map);
  const [from, to] = [fault.cell, fault.neighbour].map((cell) => variants[layout.cells[cell]]);
  const pair = { from, side: fault.side, to, facing: facingAt(layout, fault.cell, fault.side) };
  if (partsBigTile(pair)) return [];
  const straight = gridOf(layout).facesOpposite ? pair : straightened(variantsOf(source), pair);
  return [{ kind: 'allow-pair', pair: pairRefOf(straight, false) }];
}

/** A tile that does not meet the border, or a socket that is painted beside it. */
function fixesForSocket(
  { cell, side, cause, socket }: Extract<Violation, { socket: string }>,
  map: MapLayer,
): Fix[] {
  const grid = gridOf(map);
  if (cause === 'border') return [openingOf([grid.borderAt(cell, side, maskOf(map))!], map)];
  const seam = map.seams.find(
    (it) =>
      it.socket === socket &&
      !!it.corner === (cause === 'corner') &&
      sidesBoundBy(map, it).some((bound) => bound.side === side && grid.indexOf(bound) === cell),
  );
  return seam ? [removalOf({ kind: 'seam', seam }, map)] : [];
}

const knownVariants = new Memo<RuleSource, Variants>();

function variantsOf(source: RuleSource): Variants {
  return knownVariants.of(source, [], () => new Variants(source));
}

/** A layout does not say whether it wraps, but a seam that does has opposite sides. */
function facingAt(layout: Layout, cell: number, side: Side): Side {
  const grid = gridOf(layout);
  return grid.neighbour(cell, side)?.side ?? grid.cellType.opposite(side);
}

function describeFault(
  fault: MapFault,
  { map, layout, variants }: CheckedMap,
  terms: Terms,
): string {
  switch (fault.kind) {
    case 'empty':
      return `The cell at ${nameCell(map, fault.cell)} is empty.`;
    case 'preset':
      return `The cell at ${nameCell(map, fault.preset)} must hold ${namePreset(fault.preset, terms)}.`;
    case 'misplaced': {
      const what = `${terms.name(layout.variants[layout.cells[fault.cell]])} at ${nameCell(map, fault.cell)}`;
      return maskOf(map)?.[fault.cell]
        ? `${what} is in a masked cell.`
        : `${what} is off or has weight 0 there, and no preset names it.`;
    }
    case 'unsupported':
    case 'cut': {
      const { tileId, on } = variants[layout.cells[fault.cell]];
      const what = `${tileId} at ${nameCell(map, fault.cell)}`;
      return fault.kind === 'cut'
        ? `${what} is cut off by the map's edge.`
        : `${what} has no ${on.join(' or ')} to stand on.`;
    }
    case 'seam':
      return describeViolation(fault, layout, variants, terms);
    case 'window':
      return describeForeignWindow(fault, map, terms);
    default:
      return `The map ${describeUnmet(fault, map)}.`;
  }
}

export function describeForeignWindow(
  { cell, n, cause }: ForeignWindow,
  map: Size,
  { sample }: Terms,
  verb: 'is' | 'would be' = 'is',
): string {
  const [affirmed, denied] = [verb, verb === 'is' ? 'is not' : 'would not be'];
  const fault = {
    unseen: `${denied} in ${sample}`,
    off: `${affirmed} a pattern that is off`,
    ground: `${denied} at that height in ${sample}`,
  }[cause];
  return `The ${n}×${n} window at ${placeOf(pointAt(map, cell))} ${fault}.`;
}

/** Names both tiles of an illegal seam, and says what keeps them apart. */
export function describeViolation(
  violation: Violation,
  layout: Layout,
  variants: readonly Variant[],
  terms: Terms = SOCKET_TERMS,
): string {
  const { cell, side } = violation;
  const named = (at: number): string =>
    `${labelOf(variants[layout.cells[at]])} at ${nameCell(layout, at)}`;
  const edge = (at: number, on: Side): string => describeEdge(variants[layout.cells[at]], on);

  const near =
    terms.tile === 'colour'
      ? `${named(cell)} is on the ${side} edge`
      : `${named(cell)} has ${edge(cell, side)} on its ${nameSide(side)}`;
  if (violation.cause === 'corner') {
    const corner = nameCorner(variants[0].cellType, side);
    return `${named(cell)} lacks the ${violation.socket} that is painted on its ${corner} corner.`;
  }
  if ('socket' in violation) {
    const demand = violation.cause === 'border' ? 'the border there is' : 'the seam is painted';
    return `${near}, but ${demand} ${violation.socket}.`;
  }
  const { neighbour } = violation;
  const facing = facingAt(layout, cell, side);
  for (const [at, on, other] of [
    [cell, side, neighbour],
    [neighbour, facing, cell],
  ] as const) {
    const variant = variants[layout.cells[at]];
    if (isInnerSide(variant, on))
      return `${named(at)} ${describeMissingPart(variant, on)}, but has ${named(other)}.`;
  }
  if (violation.cause === 'banned') {
    return `A rule bans ${named(neighbour)} on the ${nameSide(side)} of ${named(cell)}.`;
  }
  const isBare = (at: number, on: Side): boolean => isUnmarked(variants[layout.cells[at]], on);
  if (isBare(cell, side) && isBare(neighbour, facing)) {
    return `No rule allows ${named(neighbour)} on the ${nameSide(side)} of ${named(cell)}, and neither has a socket there.`;
  }
  const far = `${named(neighbour)} has ${edge(neighbour, facing)} on its ${nameSide(facing)}`;
  return `${near}, but ${far}.`;
}

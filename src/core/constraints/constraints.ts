/** The kinds of constraint. Nothing outside this folder needs to know which there are. */
import type { Bounds } from '../document/bounds';
import type { MapLayer } from '../document/model';
import type { Variant } from '../document/tiles/variants';
import type { Terms } from '../rules/terms';
import type { Constraint } from '../solver/constraint';
import type { MapCells } from '../walks/playfield';
import { listed } from '../words';
import { APART } from './apart/apart';
import { BUILT } from './built';
import type {
  CellRestriction,
  CompileContext,
  ConstraintKind,
  DraftRule,
  Locality,
} from './constraint-kind';
import { COUNT } from './count';
import { MIRROR } from './mirror';
import { RUN } from './run';
import { CONNECT } from './walks/connect';
import { JOINED } from './walks/joined';
import { LOCK } from './walks/lock';
import { MARKER_TAG } from './walks/marker-tag';
import { NO_DEAD_ENDS, NO_LOOPS } from './walks/maze';
import { ROUTE } from './walks/route';

/** The solver takes them in this order, so a new one goes last or seeds would give other maps. */
const CONSTRAINT_KINDS = {
  count: COUNT,
  connect: CONNECT,
  apart: APART,
  joined: JOINED,
  run: RUN,
  mirror: MIRROR,
  'no-loops': NO_LOOPS,
  'no-dead-ends': NO_DEAD_ENDS,
  'marker-tag': MARKER_TAG,
  route: ROUTE,
  lock: LOCK,
  built: BUILT,
};

type AnyKind = (typeof CONSTRAINT_KINDS)[keyof typeof CONSTRAINT_KINDS];
export type MapConstraint = ReturnType<AnyKind['of']>[number];
export type UnmetConstraint = ReturnType<AnyKind['check']>[number];

const KINDS: Readonly<Record<string, ConstraintKind<MapConstraint, UnmetConstraint>>> =
  CONSTRAINT_KINDS;

export function isConstraint(demand: { readonly kind: string }): demand is MapConstraint {
  return Object.hasOwn(KINDS, demand.kind);
}

export function constraintsOf(map: MapLayer): MapConstraint[] {
  return Object.values(KINDS).flatMap((kind) => kind.of(map));
}

/** The map with only these of its constraints. */
export function withConstraints(map: MapLayer, kept: readonly MapConstraint[]): MapLayer {
  return Object.entries(KINDS).reduce(
    (rest, [name, kind]) =>
      kind.keeping(
        rest,
        kept.filter((it) => it.kind === name),
      ),
    map,
  );
}

export function findUnmetConstraints(filled: MapCells): UnmetConstraint[] {
  return Object.values(KINDS).flatMap((kind) => {
    const specs = kind.of(filled.map);
    return specs.length > 0 ? kind.check(specs, filled) : [];
  });
}

export function compileConstraints(context: CompileContext): Constraint[] {
  return constraintsOf(context.map).flatMap((it) => KINDS[it.kind].compile(it, context) ?? []);
}

export function draftRules(context: CompileContext): DraftRule[] {
  return constraintsOf(context.map).flatMap((it) => KINDS[it.kind].draftRule?.(it, context) ?? []);
}

/** Whether other earlier layers might let the layer meet its constraints. */
export function constraintsReadBelow(map: MapLayer): boolean {
  return constraintsOf(map).some((it) => KINDS[it.kind].readsBelow?.(it));
}

/** Nothing if an endless map cannot keep it. */
export function localityOf(constraint: MapConstraint, map: MapLayer): Locality | undefined {
  return KINDS[constraint.kind].locality?.(constraint, map);
}

export function cellRestrictions(map: MapLayer, variants: readonly Variant[]): CellRestriction[] {
  return constraintsOf(map).flatMap((it) => restrictionsOf(it, map, variants));
}

export function restrictionsOf(
  constraint: MapConstraint,
  map: MapLayer,
  variants: readonly Variant[],
): CellRestriction[] {
  return KINDS[constraint.kind].restrict?.(constraint, map, variants) ?? [];
}

export function cellsOfConstraint(constraint: MapConstraint, filled: MapCells): readonly number[] {
  return KINDS[constraint.kind].cellsOf?.(constraint, filled) ?? [];
}

export function easedConstraint(
  constraint: MapConstraint,
  steps: number,
  end: keyof Bounds,
): MapConstraint | undefined {
  return KINDS[constraint.kind].eased?.(constraint, steps, end);
}

export function nameConstraint(constraint: MapConstraint): string {
  return KINDS[constraint.kind].name(constraint);
}

/** Such as "a count or the connection". */
export function nameConstraintKinds(map: MapLayer): string {
  const nouns = new Set(constraintsOf(map).map(({ kind }) => KINDS[kind].noun));
  return [...nouns].join(' or ') || COUNT.noun;
}

/** Such as "joins the markers", in words that follow "a map that". Empty if there are none. */
export function describeConstraints(map: MapLayer): string {
  const kinds = Object.values(KINDS).toReversed();
  return listed(kinds.flatMap((kind) => kind.of(map).map((it) => kind.describeAim(it, map))));
}

/** What a map does wrong, in words that follow its name. */
export function describeUnmet(unmet: UnmetConstraint, map: MapLayer): string {
  return KINDS[unmet.kind].describeUnmet(unmet, map);
}

/** In words that follow "try". */
export function constraintAdvice(map: MapLayer, terms: Terms): string[] {
  return [...new Set(constraintsOf(map).map(({ kind }) => KINDS[kind].advice(terms)))];
}

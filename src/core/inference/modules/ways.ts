/** The roads, rivers and walls of a kit that lies on the ground. */
import type { Side } from '../../grid/cell-type';
import { CUBE } from '../../grid/cube/cube-cell';
import { CLEAR } from '../../pixels/color';
import { WALLS } from './kit';
import type { ModuleKit, KitModule, FaceProfile } from './kit';

export interface Ways {
  /** The profile of open ground. */
  readonly ground: FaceProfile;
  /** Other grounds, such as grass, that no module leads into. They lie beside it as they are. */
  readonly plots: readonly FaceProfile[];
  /** Those that run through it in lines. */
  readonly lines: readonly FaceProfile[];
  /** The one that can be walked along: the commonest that is no wall. */
  readonly street?: FaceProfile;
}

/** The share of the samples' rows by which a street's kerbs may stand above the ground. */
const KERBS = 0.2;

export function waysOf({ isFlat, modules, walls }: ModuleKit): Ways | undefined {
  const lotsOf = (profile: FaceProfile): number =>
    modules.filter(({ allRound, tile }) => allRound === profile && !tile.empty).length;
  const ground = walls
    .toSorted((a, b) => lotsOf(b) - lotsOf(a) || b.faces.length - a.faces.length)
    .at(0);
  if (!isFlat || !ground || lotsOf(ground) === 0) return undefined;
  const lines = walls.filter(
    (it) =>
      it !== ground &&
      it.isSymmetric &&
      it.modules().some((module) => runsThrough(module, it, ground)),
  );
  const street = lines
    .filter((it) => heightOf(it) <= heightOf(ground) + KERBS)
    .sort((a, b) => b.modules().length - a.modules().length)
    .at(0);
  const plots = walls.filter((it) => it !== ground && it.modules()[0].fillsLevel);
  return { ground, plots, lines, street };
}

function heightOf({ section, isAir }: FaceProfile): number {
  return isAir ? 0 : 1 - section.findIndex((color) => color !== CLEAR) / section.length;
}

function runsThrough(module: KitModule, line: FaceProfile, ground: FaceProfile): boolean {
  const isOn = (side: Side, profile: FaceProfile): boolean =>
    module.profilesOn(side, CUBE.opposite(side)).every((it) => it === profile);
  return WALLS.some((side) => isOn(side, line) && isOn(CUBE.nextSide(side), ground));
}

/** The sides on which a line leaves it. */
export function exitsOf(module: KitModule, { lines }: Ways): Side[] {
  return WALLS.filter((side) => module.profilesOn(side).some((it) => lines.includes(it)));
}

export function isStraight(module: KitModule, ways: Ways): boolean {
  const exits = exitsOf(module, ways);
  return exits.length === 2 && exits[0] === CUBE.opposite(exits[1]);
}

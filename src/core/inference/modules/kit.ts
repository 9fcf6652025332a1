/** Sorts the faces of a kit's modules into profiles: those that look alike, however they are turned. */
import type { Checkpoint } from '../../checkpoint';
import type { Tile, Tileset } from '../../document/model';
import { InputError } from '../../errors';
import type { Orientation, Side } from '../../grid/cell-type';
import { CUBE, DOWN, isCap, UP } from '../../grid/cube/cube-cell';
import { LIMITS } from '../../limits';
import { CLEAR } from '../../pixels/color';
import { areAlike, areOneMaterial, isAir, isFull, Sampler, solidShare } from './sections';
import type { Comparison, Section } from './sections';

export const WALLS: readonly Side[] = CUBE.plan.sides;
const MIRROR: Orientation = 4;
/** The share of a profile that must lie within another, for that one to be it with something added. */
const CONTAINED = 0.9;

export class FaceProfile {
  readonly faces: Face[] = [];
  /** The turns that leave it the same. */
  readonly symmetry: readonly Orientation[];
  /** Its section in each turn that it can take. */
  readonly turned: ReadonlyMap<Orientation, Section>;
  readonly isAir: boolean;
  readonly isFull: boolean;

  /** `side` stands for all four walls, or for both the top and the bottom. */
  constructor(
    readonly side: Side,
    readonly section: Section,
    comparison: Comparison,
  ) {
    const turns = isCap(side) ? CUBE.orientations : [0, MIRROR];
    this.turned = new Map(turns.map((turn) => [turn, CUBE.orientEdge(side, section, turn)]));
    this.symmetry = CUBE.generatedBy(
      turns.filter((turn) => areAlike(side, section, this.turned.get(turn)!, comparison)),
    );
    this.isAir = isAir(section);
    this.isFull = isFull(section);
  }

  get isSymmetric(): boolean {
    return this.symmetry.length === this.turned.size;
  }

  /** Those that have it, on that side or on any. */
  modules(side?: Side): KitModule[] {
    const faces = this.faces.filter((face) => side === undefined || face.side === side);
    return [...new Set(faces.map(({ module }) => module))];
  }
}

/** Of one cell of a module. */
export interface Face {
  readonly module: KitModule;
  readonly side: Side;
  profile: FaceProfile;
  /** What is done to the profile to give this face. */
  turn: Orientation;
}

export class KitModule {
  /** By side, in rows as a face's patches are. */
  readonly faces: Record<Side, Face[][]> = {};

  constructor(readonly tile: Tile) {}

  /** Each once. */
  profilesOn(...sides: readonly Side[]): FaceProfile[] {
    return [...new Set(sides.flatMap((side) => this.faces[side].flat()).map((it) => it.profile))];
  }

  /** The profile that it has all round, if it has only one. */
  get allRound(): FaceProfile | undefined {
    const [first, ...others] = this.profilesOn(...WALLS);
    return others.length === 0 && first.isSymmetric ? first : undefined;
  }

  /** Whether it joins only modules that are the same all round, so that they fill a whole level. */
  get fillsLevel(): boolean {
    const { allRound } = this;
    return !!allRound && !allRound.isAir && allRound.modules().every((it) => it.allRound);
  }

  isOpenOn(...sides: readonly Side[]): boolean {
    return this.profilesOn(...sides).every((profile) => profile.isAir);
  }

  get coversFloor(): boolean {
    return this.profilesOn(DOWN).every((profile) => profile.isFull);
  }

  /** Whether a row of it makes one long thing, as a wall does. */
  get continues(): boolean {
    return WALLS.some((side) => {
      const [near, far] = [this.faces[side][0][0], this.faces[CUBE.opposite(side)][0].at(-1)!];
      const { isAir, isSymmetric } = near.profile;
      return (
        !this.allRound &&
        !isAir &&
        near.profile === far.profile &&
        (isSymmetric || near.turn !== far.turn)
      );
    });
  }

  /** Whether it can go on top of itself. */
  get repeatsUpward(): boolean {
    const bottoms = this.profilesOn(DOWN);
    return !this.isOpenOn(UP) && this.profilesOn(UP).every((it) => bottoms.includes(it));
  }
}

export interface ModuleKit {
  /** Whether its modules only lie on the ground. */
  readonly isFlat: boolean;
  readonly modules: readonly KitModule[];
  readonly walls: readonly FaceProfile[];
  readonly caps: readonly FaceProfile[];
}

export function kitOf(
  tileset: Tileset,
  isFlat: boolean,
  matching: Omit<Comparison, 'isExact'>,
  checkpoint: Checkpoint,
): ModuleKit {
  const sampler = new Sampler(tileset, isFlat);
  const comparison = { ...matching, isExact: sampler.isExact };
  const [walls, caps]: FaceProfile[][] = [[], []];
  const faceOf = (module: KitModule, side: Side, section: Section): Face => {
    const profiles = isCap(side) ? caps : walls;
    for (const profile of profiles) {
      for (const [turn, turned] of profile.turned)
        if (areAlike(side, section, turned, comparison)) return { module, side, profile, turn };
    }
    if (walls.length + caps.length >= LIMITS.inferredProfiles)
      throw new InputError(
        `The modules have more than ${LIMITS.inferredProfiles} different faces, so few of them can be made to join.`,
      );
    profiles.push(new FaceProfile(isCap(side) ? UP : WALLS[0], section, comparison));
    return { module, side, profile: profiles.at(-1)!, turn: 0 };
  };
  const modules = tileset.tiles
    .filter(({ model, empty }) => model || empty)
    .map((tile) => {
      checkpoint();
      const module = new KitModule(tile);
      for (const side of CUBE.sides) {
        const seen = isFlat && side === UP ? { ...tile, empty: true } : tile;
        const rows = sampler.sectionsOf(seen, side);
        module.faces[side] = rows.map((row) => row.map((it) => faceOf(module, side, it)));
        for (const face of module.faces[side].flat()) face.profile.faces.push(face);
      }
      return module;
    });
  return { isFlat, modules, walls: isFlat ? withoutOneOffs(walls) : walls, caps };
}

/**
 * A house that is built up to the edge of its lot, or a lamp on the kerb, makes a profile that joins
 * nothing else. It is taken for the profile that it stands on.
 */
function withoutOneOffs(walls: readonly FaceProfile[]): FaceProfile[] {
  const leadsOn = (profile: FaceProfile): boolean => {
    const modules = profile.modules();
    return modules.length > 1 && modules.some(({ allRound }) => allRound !== profile);
  };
  const byUse = walls.toSorted((a, b) => b.modules().length - a.modules().length);
  const bases = byUse.filter((it) => !it.isAir);
  return walls.filter((profile) => {
    if (profile.isAir || leadsOn(profile)) return true;
    const [base] = bases
      .filter((it) => it !== profile && it.faces.length > 0)
      .filter((it) => solidShare(it.section) < solidShare(profile.section))
      .flatMap((it) =>
        [...it.turned].map(([turn, section]) => ({
          it,
          turn,
          ...overlap(section, profile.section),
        })),
      )
      .filter(({ inside }) => inside >= CONTAINED)
      .sort((a, b) => Math.round(4 * b.alike) - Math.round(4 * a.alike));
    if (!base) return true;
    for (const face of profile.faces.splice(0)) {
      base.it.faces.push(Object.assign(face, { profile: base.it, turn: face.turn ^ base.turn }));
    }
    return false;
  });
}

/** The shares of `part` that are solid in `whole`, and of the same colour there. */
export function overlap(part: Section, whole: Section): { inside: number; alike: number } {
  const solid = [...part.keys()].filter((at) => part[at] !== CLEAR);
  const inside = solid.filter((at) => whole[at] !== CLEAR);
  const alike = inside.filter((at) => areOneMaterial(part[at], whole[at]));
  return { inside: inside.length / solid.length, alike: alike.length / solid.length };
}

/** What stands on what, where a kit's tops and bottoms do not simply match. */
import type { Rule } from '../../document/model';
import type { Orientation } from '../../grid/cell-type';
import { CUBE, DOWN, UP } from '../../grid/cube/cube-cell';
import { faceSide } from '../../grid/cube/face';
import { CLEAR } from '../../pixels/color';
import { overlap, WALLS } from './kit';
import type { ModuleKit, KitModule, FaceProfile } from './kit';
import { solidShare } from './sections';
import type { Section } from './sections';

export interface Stacking {
  /** Bottoms that match no top, and the top that each was made for, as a roof is for its tower. */
  readonly seats: ReadonlyMap<
    FaceProfile,
    { readonly top: FaceProfile; readonly turn: Orientation }
  >;
  /** Tops that nothing finishes, so they may stay bare. A full one is a floor. */
  readonly bare: ReadonlySet<FaceProfile>;
  /** Bottoms that may stand on a floor. */
  readonly feet: ReadonlySet<FaceProfile>;
  /** Modules that stand on a floor and on themselves, as walls do. Terrain has none. */
  readonly columns: readonly KitModule[];
  /** Modules that are floors and join nothing but their like, so they can only fill a whole level. */
  readonly bedrock: readonly KitModule[];
}

/** A top under a free-standing roof is at least this share of it. */
const LEAST_SEAT = 0.3;

export function stackingOf({ caps, modules }: ModuleKit): Stacking {
  const solid = caps.filter(({ isAir }) => !isAir);
  const tops = solid.filter((it) => it.modules(UP).length > 0);
  const unmatched = solid.filter((it) => !tops.includes(it));
  const seats: Map<FaceProfile, { top: FaceProfile; turn: Orientation }> = new Map();
  for (const bottom of unmatched) {
    const seat = seatOf(bottom, tops);
    if (seat) seats.set(bottom, seat);
  }
  const ridersOf = (top: FaceProfile): KitModule[] =>
    [top, ...unmatched.filter((it) => seats.get(it)?.top === top)].flatMap((it) =>
      it.modules(DOWN),
    );
  const bare = bareTops(tops, ridersOf);

  const bases = unmatched.filter((it) => !seats.has(it));
  const onBases = bases.flatMap((it) => it.modules()).flatMap((it) => it.profilesOn(UP));
  const shafts = tops.filter(
    (it) => !onBases.includes(it) && it.modules(DOWN).some(({ repeatsUpward }) => repeatsUpward),
  );
  const bedrock = modules.filter(
    (module) =>
      module.coversFloor &&
      module.profilesOn(UP).every((top) => top.isFull && bare.has(top)) &&
      module.fillsLevel,
  );
  const onlyBedrock = (it: FaceProfile): boolean =>
    it.modules(DOWN).every((module) => bedrock.includes(module));
  const feet = new Set([...bases, ...shafts].filter((it) => !onlyBedrock(it)));
  const hasOwnGround = (it: KitModule): boolean =>
    it
      .profilesOn(DOWN)
      .some(
        (bottom) =>
          !bottom.isFull &&
          bottom.modules(UP).some((under) => under.coversFloor && !under.repeatsUpward),
      );
  const standing = modules.filter(
    (it) => it.repeatsUpward && it.profilesOn(DOWN).every((bottom) => feet.has(bottom)),
  );
  // Cliffs have feet that rise out of the ground, where walls stand on a floor of its own.
  const columns = bedrock.length === 0 && standing.some(hasOwnGround) ? [] : standing;
  return { seats, bare, feet, columns, bedrock };
}

/** The most alike of the tops that reach the same corners. A base, which ends in that top, has none. */
function seatOf(
  bottom: FaceProfile,
  tops: readonly FaceProfile[],
): { top: FaceProfile; turn: Orientation } | undefined {
  // Such as soil under grass: it lies on the map's floor, and on no roof.
  if (bottom.modules().every(({ fillsLevel }) => fillsLevel)) return undefined;
  const own = bottom.modules().flatMap((it) => it.profilesOn(UP));
  const reach = reachOf(bottom.section);
  const area = solidShare(bottom.section);
  const fits = tops
    .filter((top) => top.modules(UP).some(({ fillsLevel }) => !fillsLevel))
    .flatMap((top) => [...top.turned].map(([turn, section]) => ({ top, turn, section })))
    .filter(({ section }) => reachOf(section) === reach)
    .map((it) => {
      const { inside, alike } = overlap(it.section, bottom.section);
      const share = solidShare(it.section);
      return {
        ...it,
        inside,
        score: (inside * share) / (area + share - inside * share) + alike / 100,
      };
    })
    .filter(({ inside, score }) => reach !== '' || (inside > 0.9 && score > LEAST_SEAT))
    .sort((a, b) => b.score - a.score);
  return fits.slice(0, 1).find(({ top }) => !own.includes(top));
}

/** The corners that are solid, or else the middles of the edges. Empty if it stands free. */
function reachOf(section: Section): string {
  const size = faceSide(section);
  const [last, middle] = [size - 1, size >> 1];
  const solidOf = (samples: number[]): string =>
    samples.filter((at) => section[at] !== CLEAR).join();
  return (
    solidOf([0, last, last * size, last * size + last]) ||
    solidOf([middle, middle * size, middle * size + last, last * size + middle])
  );
}

function bareTops(
  tops: readonly FaceProfile[],
  ridersOf: (top: FaceProfile) => KitModule[],
): Set<FaceProfile> {
  const bare = new Set<FaceProfile>();
  let open = [...tops];
  while (open.length > 0) {
    const above = (module: KitModule): FaceProfile[] =>
      module.profilesOn(UP).filter((it) => open.includes(it));
    let done = open.filter((top) => ridersOf(top).some((it) => above(it).length === 0));
    if (done.length === 0) {
      // The last of a chain is left bare, which finishes the others.
      const last = open.filter((top) =>
        ridersOf(top)
          .flatMap(above)
          .every((it) => it === top),
      );
      done = last.length > 0 ? last : open;
      for (const top of done) bare.add(top);
    }
    open = open.filter((it) => !done.includes(it));
  }
  return bare;
}

/** Bans the pairs that fit by their sockets but would look wrong, such as a roof on the ground. */
export function stackingBans({ modules }: ModuleKit, { bedrock, feet }: Stacking): Rule[] {
  const ban = (from: KitModule, to: KitModule, side?: string): Rule => ({
    kind: 'ban',
    from: from.tile.id,
    ...(side && { side }),
    to: to.tile.id,
    exact: false,
  });
  // Battlements and roofs belong on their walls, though they have the same bottom.
  const crowns = modules.filter(
    (module) =>
      module.isOpenOn(UP) &&
      module
        .profilesOn(DOWN)
        .some((it) => feet.has(it) && it.modules(DOWN).some(({ repeatsUpward }) => repeatsUpward)),
  );
  const sharesFoot = (it: KitModule): boolean =>
    it.profilesOn(DOWN).some((bottom) => feet.has(bottom));
  // Whatever floats has a lowest level, and at its far end a module that hangs from one side only.
  const hanging = modules.filter((it) => it.isOpenOn(DOWN) && !it.isOpenOn(...WALLS));
  const ends = hanging.filter((it) =>
    WALLS.every((side) => it.isOpenOn(side) || it.isOpenOn(CUBE.opposite(side))),
  );
  const joins = (a: KitModule, b: KitModule): boolean =>
    a.profilesOn(...WALLS).some((it) => !it.isAir && b.profilesOn(...WALLS).includes(it));
  return [
    ...bedrock.flatMap((floor) =>
      [...crowns, ...bedrock.filter(sharesFoot)].map((it) => ban(floor, it, UP)),
    ),
    ...ends.flatMap((end) =>
      hanging
        .filter((it) => joins(end, it) && ends.indexOf(it) <= ends.indexOf(end))
        .map((it) => ban(end, it)),
    ),
  ];
}

/** It has nothing below or beside it, and so would float. */
export function hangsFree(module: KitModule): boolean {
  return !module.tile.empty && module.isOpenOn(DOWN, ...WALLS) && !module.isOpenOn(UP);
}

/** Such as a spire, which overhangs its tower. */
export function isOrnament(module: KitModule, { seats }: Stacking): boolean {
  return module.profilesOn(DOWN).some((it) => seats.has(it) && !it.isFull);
}

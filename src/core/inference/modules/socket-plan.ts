/** Gives each profile a socket of its own, and each module its faces. */
import { spareSocketColor } from '../../art/edges/socket-colors';
import { SOCKET_COLORS, SOCKET_DEFAULTS } from '../../document/defaults';
import type { Edge, Socket, Tile } from '../../document/model';
import { isBig } from '../../document/tiles/footprint';
import { freeId } from '../../edits/update';
import type { Side } from '../../grid/cell-type';
import { CUBE, DOWN, isCap, UP } from '../../grid/cube/cube-cell';
import type { Findings } from './findings';
import { BACK, FRONT } from './fronts';
import type { Face, KitModule, FaceProfile } from './kit';
import { joinedFace, stencilOf } from './patches';
import { namesFor } from './socket-names';
import { exitsOf } from './ways';
import type { Ways } from './ways';

/** It takes the first name that is free, and a colour that no other has. */
export function newSocket(
  others: readonly Socket[],
  names: readonly string[],
  fields?: Partial<Socket>,
): Socket {
  const id =
    names.find((name) => !others.some((it) => it.id === name)) ?? freeId(names.at(-1)!, others);
  const color =
    SOCKET_COLORS.find((it) => !others.some((used) => used.color === it)) ??
    spareSocketColor(others.length);
  return { id, color, ...SOCKET_DEFAULTS, ...fields };
}

export class SocketPlan {
  readonly air: string;
  /** Those that were given, then the new ones. */
  readonly sockets: Socket[];
  private readonly own = new Map<FaceProfile, string>();
  private readonly tops = new Map<FaceProfile, string>();
  private verge?: string;
  private front?: string;
  private back?: string;

  /** `marked` modules keep their sockets, and pass them on to faces that look the same. */
  constructor(
    private readonly findings: Findings,
    private readonly given: readonly Socket[],
    private readonly marked: ReadonlySet<KitModule>,
  ) {
    const { kit, stacking, ways } = findings;
    this.sockets = [...given];
    const empty = kit.modules.find((it) => it.tile.empty && marked.has(it));
    this.air = empty?.tile.edges[UP][0] ?? this.add(['air']);
    const profiles = [...kit.walls, ...kit.caps].filter(({ isAir }) => !isAir);
    for (const profile of profiles) {
      const walkable = profile === ways?.street;
      const known = this.knownPatches(profile, isCap(profile.side) ? DOWN : profile.side);
      const id = known?.find((it) => it !== this.air);
      this.own.set(profile, id ?? this.add(namesFor(profile), { walkable }));
    }
    for (const [bottom, { top }] of stacking.seats)
      this.setMatches(this.idOf(bottom), [this.idOf(top)]);
    for (const plot of ways?.plots ?? []) this.setMatches(this.idOf(plot), this.openGrounds());
    for (const top of stacking.bare) {
      const seated = [...stacking.seats].filter(([, seat]) => seat.top === top).map(([it]) => it);
      const isBedrock = top.modules(UP).every((it) => stacking.bedrock.includes(it));
      const riders = [
        ...(top.modules(DOWN).length > 0 && !isBedrock ? [top] : []),
        ...seated,
        ...(top.isFull ? stacking.feet : []),
      ];
      const matches = [...new Set([this.air, ...riders.map((it) => this.idOf(it))])];
      const known = this.knownPatches(top, UP)?.find((it) => it !== this.air);
      const old = this.sockets.findIndex(({ id, matches }) => id === known && matches);
      if (old >= 0) {
        // What is added may stand on the floors that are there.
        const all = [...new Set([...this.sockets[old].matches!, ...matches])];
        this.sockets[old] = { ...this.sockets[old], matches: all };
        continue;
      }
      const [name] = namesFor(top);
      this.tops.set(top, this.add([`${name.replace(/ slab$/, '')} top`], { matches }));
    }
  }

  private openGrounds(): string[] {
    const { ground, plots } = this.findings.ways!;
    return [ground, ...plots].map((it) => this.idOf(it));
  }

  private idOf(profile: FaceProfile): string {
    return this.own.get(profile) ?? this.air;
  }

  /** What a border must fit to take it. Open ground stands for every kind of it. */
  socketsOf(profile: FaceProfile): string[] {
    if (profile !== this.findings.ways?.ground) return [this.idOf(profile)];
    return [...this.openGrounds(), ...(this.verge ? [this.verge] : [])];
  }

  /** A side that would take too many patches is left unmarked. */
  edgesOf(module: KitModule): Tile['edges'] {
    return CUBE.bySide(
      (side) =>
        joinedFace(module.faces[side].map((row) => row.map((it) => this.patchesOf(it)))) ?? [null],
    );
  }

  private patchesOf({ module, side, profile, turn }: Face): Edge {
    const patches = this.knownPatches(profile, side) ?? this.newPatches(module, profile, side);
    return CUBE.orientEdge(side, patches, turn);
  }

  private newPatches(module: KitModule, profile: FaceProfile, side: Side): Edge {
    const { ways, buildings } = this.findings;
    if (profile === ways?.ground && this.marked.size === 0) {
      if (exitsOf(module, ways).length > 0) return [this.vergeOf(ways)];
      if (side === FRONT && buildings.includes(module))
        return [(this.front ??= this.add(['front'], { matches: [this.vergeOf(ways)] }))];
      if (side === BACK && buildings.includes(module)) return [this.backOfBuildings()];
    }
    const seat = this.findings.stacking.seats.get(profile);
    const stencil = seat
      ? CUBE.orientEdge(side, stencilOf(seat.top), seat.turn)
      : stencilOf(profile);
    const id = (side === UP && this.tops.get(profile)) || this.idOf(profile);
    return stencil.map((isOn) => (isOn ? id : this.air));
  }

  /** It does not fit itself, so two streets always have something between them. */
  private vergeOf({ street, lines }: Ways): string {
    const name = `${this.idOf(street ?? lines[0])} verge`;
    return (this.verge ??= this.add([name], { matches: this.openGrounds() }));
  }

  /**
   * It fits no street. Streets on both sides of a row of buildings would be too close for their
   * junctions to keep apart, and the search would learn that only where they had to join.
   */
  private backOfBuildings(): string {
    if (this.back === undefined) {
      this.back = this.add(['back']);
      this.setMatches(this.back, [...this.openGrounds(), this.back]);
    }
    return this.back;
  }

  /** As the profile lies. A face on the same kind of side is the surest guide. */
  private knownPatches(profile: FaceProfile, side: Side): Edge | undefined {
    const { buildings } = this.findings;
    const faces = profile.faces.filter(
      ({ module, side }) =>
        this.marked.has(module) &&
        !isBig(module.tile) &&
        !module.tile.edges[side].includes(null) &&
        // Those sockets say which way a building faces, and not what it looks like.
        !(buildings.includes(module) && (side === FRONT || side === BACK)),
    );
    const face =
      faces.find((it) => (isCap(side) ? it.side === side : it.module.allRound)) ?? faces.at(0);
    return (
      face && CUBE.orientEdge(side, face.module.tile.edges[face.side], CUBE.inverse(face.turn))
    );
  }

  private add(names: readonly string[], fields?: Partial<Socket>): string {
    this.sockets.push(newSocket(this.sockets, names, fields));
    return this.sockets.at(-1)!.id;
  }

  /** A socket that was there already keeps fitting what it did. */
  private setMatches(id: string, matches: readonly string[]): void {
    const at = this.sockets.findIndex((it) => it.id === id);
    if (at >= this.given.length) this.sockets[at] = { matches, ...this.sockets[at] };
  }
}

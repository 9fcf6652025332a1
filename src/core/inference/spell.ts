/**
 * Spells each kind of edge in a few sockets that are named for their colours: a shore is
 * `blue, sand`, and a road is `green, grey, green`. Every kind gets a spelling of its own, which
 * reads the same backwards just when the kind is symmetric. So edges fit just when kinds do.
 */
import { colorOf, meanTone, toneDistance } from '../art/edge-profile';
import type { Tone } from '../art/edge-profile';
import { SOCKET_DEFAULTS } from '../document/defaults';
import type { Edge, Socket } from '../document/model';
import { toHex } from '../pixels/color';
import { colorName } from './color-names';
import type { EdgeKind } from './edge-kinds';

/** Tones nearer than this pass for one material. */
const LIKENESS = 13;
const CLEAR_SOCKET_COLOR = '#8a93a6';

export interface Look extends Pick<EdgeKind, 'profile' | 'isSymmetric'> {
  /** A spelling that the author has given it. */
  readonly known?: Edge;
}

export interface Spelling {
  /** For each look, in the direction of its profile. */
  readonly edges: readonly Edge[];
  readonly newSockets: readonly Socket[];
}

export function spell(looks: readonly Look[], existing: readonly Socket[]): Spelling {
  const speller = new Speller(existing);
  const edges = new Map<Look, Edge>();
  // Plain edges come first, as they show the materials at their purest.
  const rank = (look: Look): number => (look.known ? 0 : 1000) + spreadOf(look);
  for (const look of looks.toSorted((a, b) => rank(a) - rank(b))) {
    edges.set(look, speller.spell(look));
  }
  return { edges: looks.map((look) => edges.get(look)!), newSockets: speller.newSockets };
}

/** The same for two edges that are divided differently but mean the same. */
export function edgeKey(edge: Edge): string {
  return JSON.stringify(
    edge.flatMap((socket, at) => (socket === edge[at + 1] ? [] : [socket, (at + 1) / edge.length])),
  );
}

export function isPalindrome(edge: Edge): boolean {
  return edge.every((socket, at) => socket === edge.at(-1 - at));
}

function spreadOf({ profile }: Look): number {
  return Math.max(...profile.map((tone) => toneDistance(tone, profile[0])));
}

class Speller {
  readonly newSockets: Socket[] = [];
  private readonly materials = new Map<string, Tone>();
  private readonly spelt = new Set<string>();
  private readonly ids: Set<string>;

  constructor(existing: readonly Socket[]) {
    this.ids = new Set(existing.map(({ id }) => id));
  }

  spell(look: Look): Edge {
    if (look.known) this.learn(look.known, look.profile);
    const edge = look.known ?? (this.isPlain(look) ? this.plain(look) : this.composite(look));
    this.spelt.add(edgeKey(edge)).add(edgeKey(edge.toReversed()));
    return edge;
  }

  private learn(edge: Edge, profile: Look['profile']): void {
    for (const [at, socket] of edge.entries()) {
      if (socket === null || this.materials.has(socket)) continue;
      const place = edge.length === 1 ? 0 : at / (edge.length - 1);
      this.materials.set(socket, profile[Math.round(place * (profile.length - 1))]);
    }
  }

  /** A thin wire hardly changes the tone, but its ends give away the ground that it lies on. */
  private isPlain(look: Look): boolean {
    const spread = spreadOf(look);
    return look.isSymmetric && spread < LIKENESS && !this.nearest(look.profile[0], spread / 2);
  }

  private plain({ profile }: Look): Edge {
    return [this.create(meanTone(profile))];
  }

  private composite({ profile, isSymmetric }: Look): Edge {
    // Two tones are those of corners, which have been sorted into terrains already.
    const likeness = profile.length === 2 ? 1e-6 : LIKENESS;
    const materialOf = (tone: Tone): string => this.nearest(tone, likeness) ?? this.create(tone);
    const [first, last] = [materialOf(profile[0]), materialOf(profile.at(-1)!)];
    if (first !== last && !isSymmetric && this.isFree([first, last])) return [first, last];

    const oddness = profile.map((tone) =>
      Math.min(toneDistance(tone, profile[0]), toneDistance(tone, profile.at(-1)!)),
    );
    const peak = oddness.indexOf(Math.max(...oddness));
    const round = (middle: string): Edge => {
      if (isSymmetric) return [first, middle, first];
      if (first !== last) return [first, middle, last];
      return peak < profile.length / 2 ? [first, middle, last, last] : [first, first, middle, last];
    };
    const alike = this.nearest(profile[peak], likeness);
    const isUsable = alike && alike !== first && alike !== last && this.isFree(round(alike));
    return round(isUsable ? alike : this.create(profile[peak]));
  }

  private isFree(edge: Edge): boolean {
    return !this.spelt.has(edgeKey(edge));
  }

  private nearest(tone: Tone, within: number): string | undefined {
    let [nearest, least]: [string | undefined, number] = [undefined, within];
    for (const [id, other] of this.materials) {
      const distance = toneDistance(tone, other);
      if (distance < least) [nearest, least] = [id, distance];
    }
    return nearest;
  }

  private create(tone: Tone): string {
    const name = colorName(tone);
    let id = name;
    for (let number = 2; this.ids.has(id); number++) id = `${name} ${number}`;
    const color = name === 'clear' ? CLEAR_SOCKET_COLOR : toHex(colorOf(tone));
    this.ids.add(id);
    this.materials.set(id, tone);
    this.newSockets.push({ id, color, ...SOCKET_DEFAULTS });
    return id;
  }
}

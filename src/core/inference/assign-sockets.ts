/**
 * Gives each cluster of edges a few sockets, named for their colours: a shore is `blue, sand`, and
 * a road is `green, grey, green`. Each cluster gets a different sequence, which is a palindrome
 * only if the cluster is symmetric. So two edges fit exactly when their clusters do.
 */
import { colorOf, meanTone, toneDistance } from '../art/edges/edge-profile';
import type { Tone } from '../art/edges/edge-profile';
import { socketColorOn } from '../art/edges/socket-colors';
import { SOCKET_DEFAULTS } from '../document/defaults';
import type { Edge, Socket } from '../document/model';
import { brightness } from '../pixels/color';
import { colorName } from './color-names';
import type { EdgeCluster } from './edge-clusters';

/** Tones closer than this count as one material. */
const LIKENESS = 13;
const CLEAR_SOCKET_COLOR = '#8a93a6';

export interface EdgeAppearance extends Pick<EdgeCluster, 'profile' | 'isSymmetric'> {
  /** The sockets that the author has already given it. */
  readonly known?: Edge;
}

export interface SocketAssignment {
  /** For each appearance, in the direction of its profile. */
  readonly edges: readonly Edge[];
  readonly newSockets: readonly Socket[];
}

export function assignSockets(
  appearances: readonly EdgeAppearance[],
  existing: readonly Socket[],
): SocketAssignment {
  const assigner = new SocketAssigner(existing);
  const edges = new Map<EdgeAppearance, Edge>();
  // Plain edges come first, since they give the best sample of each material's colour.
  const rank = (appearance: EdgeAppearance): number =>
    (appearance.known ? 0 : 1000) + spreadOf(appearance);
  for (const appearance of appearances.toSorted((a, b) => rank(a) - rank(b))) {
    edges.set(appearance, assigner.assign(appearance));
  }
  return {
    edges: appearances.map((appearance) => edges.get(appearance)!),
    newSockets: assigner.newSockets,
  };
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

function spreadOf({ profile }: EdgeAppearance): number {
  return Math.max(...profile.map((tone) => toneDistance(tone, profile[0])));
}

class SocketAssigner {
  readonly newSockets: Socket[] = [];
  private readonly materials = new Map<string, Tone>();
  private readonly assigned = new Set<string>();
  private readonly ids: Set<string>;

  constructor(private readonly existing: readonly Socket[]) {
    this.ids = new Set(existing.map(({ id }) => id));
  }

  assign(appearance: EdgeAppearance): Edge {
    if (appearance.known) this.learn(appearance.known, appearance.profile);
    const edge =
      appearance.known ??
      (this.isPlain(appearance) ? this.plain(appearance) : this.composite(appearance));
    this.assigned.add(edgeKey(edge)).add(edgeKey(edge.toReversed()));
    return edge;
  }

  private learn(edge: Edge, profile: EdgeAppearance['profile']): void {
    for (const [at, socket] of edge.entries()) {
      if (socket === null || this.materials.has(socket)) continue;
      const place = edge.length === 1 ? 0 : at / (edge.length - 1);
      this.materials.set(socket, profile[Math.round(place * (profile.length - 1))]);
    }
  }

  /**
   * A thin line barely changes the tone, so an edge whose ends match a known material is not plain.
   */
  private isPlain(appearance: EdgeAppearance): boolean {
    const spread = spreadOf(appearance);
    return (
      appearance.isSymmetric &&
      spread < LIKENESS &&
      !this.nearest(appearance.profile[0], spread / 2)
    );
  }

  private plain({ profile }: EdgeAppearance): Edge {
    return [this.create(meanTone(profile))];
  }

  private composite({ profile, isSymmetric }: EdgeAppearance): Edge {
    // Two tones are those of corners, which have been clustered into terrains already.
    const likeness = profile.length === 2 ? 1e-6 : LIKENESS;
    const materialOf = (tone: Tone): string => this.nearest(tone, likeness) ?? this.create(tone);
    const [first, last] = [materialOf(profile[0]), materialOf(profile.at(-1)!)];
    if (first !== last && !isSymmetric && this.isFree([first, last])) return [first, last];

    const contrasts = profile.map((tone) =>
      Math.min(toneDistance(tone, profile[0]), toneDistance(tone, profile.at(-1)!)),
    );
    const peak = contrasts.indexOf(Math.max(...contrasts));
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
    return !this.assigned.has(edgeKey(edge));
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
    const namesake = this.materials.get(name);
    const shade =
      namesake && brightness(colorOf(tone)) > brightness(colorOf(namesake)) ? 'light' : 'dark';
    let id =
      namesake && name !== 'clear' && !this.ids.has(`${shade} ${name}`) ? `${shade} ${name}` : name;
    for (let number = 2; this.ids.has(id); number++) id = `${name} ${number}`;
    const taken = [...this.existing, ...this.newSockets];
    const color = id === 'clear' ? CLEAR_SOCKET_COLOR : socketColorOn(colorOf(tone), taken);
    this.ids.add(id);
    this.materials.set(id, tone);
    this.newSockets.push({ id, color, ...SOCKET_DEFAULTS });
    return id;
  }
}

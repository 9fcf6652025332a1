/** Names and colours for the sockets that pairs give, from the art along their edges. */
import { rimOf } from '../../art/edges/cell-rim';
import { colorOf, meanTone, toneDistance, toneOf } from '../../art/edges/edge-profile';
import type { Tone } from '../../art/edges/edge-profile';
import { socketColorOn } from '../../art/edges/socket-colors';
import { maxBy } from '../../collections';
import { defaultSocketColor } from '../../document/defaults';
import type { Socket, Tileset } from '../../document/model';
import { projectionOf } from '../../document/tiles/projection';
import type { Side } from '../../grid/cell-type';
import { colorName } from '../../inference/color-names';
import { uniqueNamer } from '../../words';
import type { LayerStudy } from './study';

export type SocketLabel = Pick<Socket, 'id' | 'color'>;

/** Each call gives a new id. */
export interface SocketLabeller {
  /** For one side of these motifs. A socket that the facing edges share is not named for a side. */
  edge(motifs: readonly number[], side: Side, isShared: boolean): SocketLabel;
  border(name: string): SocketLabel;
}

/** Of 100. Below it, an edge is mostly bare. */
const LEAST_ALPHA = 25;
/** In the units of `toneDistance`. Halves of an edge that are nearer are one material. */
const TWO_MATERIALS = 18;

export function socketLabeller(
  tileset: Tileset,
  levels: Tileset,
  { layer, motifs, counts }: LayerStudy,
): SocketLabeller {
  const taken: SocketLabel[] = [...levels.sockets, ...tileset.sockets];
  const freeName = uniqueNamer(taken.map(({ id }) => id));
  const rim = rimOf(projectionOf(levels));
  const add = (name: string, art?: Tone): SocketLabel => {
    const color = art ? socketColorOn(colorOf(art), taken) : defaultSocketColor(taken.length);
    taken.push({ id: freeName(name), color });
    return taken.at(-1)!;
  };
  return {
    border: (name) => add(`${layer.id} ${name} border`),
    edge(members, side, isShared) {
      const { id, image } = motifs[maxBy(members, (motif) => counts[motif])].tile;
      const named = (look: string): string => (isShared ? look : `${look} ${side}`);
      if (!image) return add(named(id));
      const line = rim.line(image, side).map(toneOf);
      const isBare = isClear(meanTone(line));
      const tone = meanTone(isBare ? Array.from(image.pixels, toneOf) : line);
      const look = isBare && tone[3] > 0 ? `beside ${hueName(tone)}` : lookOf(line);
      // A number says only where the tile lay in its sheet.
      return add(named(/\d/.test(id) ? look : id), tone);
    },
  };
}

/** "green", or "green-sand" where two meet, clockwise. */
function lookOf(line: readonly Tone[]): string {
  const half = Math.ceil(line.length / 2);
  const [first, last] = [meanTone(line.slice(0, half)), meanTone(line.slice(-half))];
  const tones = toneDistance(first, last) < TWO_MATERIALS ? [meanTone(line)] : [first, last];
  return [...new Set(tones.map((tone) => (isClear(tone) ? 'clear' : hueName(tone))))].join('-');
}

function isClear([, , , alpha]: Tone): boolean {
  return alpha < LEAST_ALPHA;
}

function hueName(tone: Tone): string {
  return colorName(toneOf(colorOf(tone)));
}

import type { Socket } from '../../core/document/model';
import { brightness, fromHex } from '../../core/pixels/color';

export const GLYPH_UNITS = 12;

/** Eleven shapes and ten default colours, so that a pairing repeats only after 110 sockets. */
const GLYPHS = [
  'M2 2h8v8H2z',
  'M6 1.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9z',
  'M6 1.5 11 10.5H1z',
  'M6 .5 11.5 6 6 11.5.5 6z',
  'M4.5 1h3v3.5H11v3H7.5V11h-3V7.5H1v-3h3.5z',
  'M6 .5 7.6 4.3l4 .3-3 2.7.9 4L6 9.2l-3.5 2.1.9-4-3-2.7 4-.3z',
  'M1 2h10v3H1zM1 7h10v3H1z',
  'M6 1a5 5 0 1 0 0 10A5 5 0 0 0 6 1zm0 2.5a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5z',
  'M1.5 1h9L7 6l3.5 5h-9L5 6z',
  'M1 9a5 6.5 0 0 1 10 0z',
  'M1 1h5v5H1zM6 6h5v5H6z',
];

/** How a socket is shown. Its glyph tells it apart where its colour does not. */
export interface SocketLook {
  readonly color: string;
  /** SVG path data, in a square of GLYPH_UNITS. */
  readonly glyph: string;
  readonly ink: string;
}

/** By socket id. An unmarked segment has none. */
export type SocketLooks = ReadonlyMap<string | null, SocketLook>;

interface Assignment {
  /** Each socket's glyph index, before wrapping, in the order of the list. */
  readonly numbers: ReadonlyMap<string, number>;
  readonly looks: SocketLooks;
}

/** Assigns glyphs for one open document. A socket keeps its own as others come and go. */
export class SocketGlyphs {
  private readonly known = new WeakMap<readonly Socket[], Assignment>();
  private last?: Assignment;

  looksOf(sockets: readonly Socket[]): SocketLooks {
    this.last = this.known.get(sockets) ?? assignGlyphs(sockets, this.last?.numbers ?? new Map());
    this.known.set(sockets, this.last);
    return this.last.looks;
  }
}

function assignGlyphs(sockets: readonly Socket[], before: Assignment['numbers']): Assignment {
  // In a list of the same length, a new id is a new name for the socket that had its place.
  const byPlace = before.size === sockets.length ? [...before.values()] : [];
  const taken = new Set(sockets.map(({ id }) => before.get(id)));
  let free = 0;
  const numbers = new Map<string, number>();
  const looks = new Map<string | null, SocketLook>();
  for (const [place, { id, color }] of sockets.entries()) {
    while (taken.has(free)) free++;
    const number = before.get(id) ?? byPlace.at(place) ?? free;
    taken.add(number);
    numbers.set(id, number);
    looks.set(id, { color, glyph: GLYPHS[number % GLYPHS.length], ink: inkOn(color) });
  }
  return { numbers, looks };
}

function inkOn(color: string): string {
  return brightness(fromHex(color)) > 110 ? '#10131acc' : '#ffffffdd';
}

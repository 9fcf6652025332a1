/** Which quads meet. A half-edge is one side of one quad, numbered `4 * quad + side`. */
import { Memo } from '../../memo';

export const NO_TWIN = -1;

export interface Twins {
  /** By half-edge: the one that runs the other way between the same points. */
  readonly twins: Int32Array;
  /** Two half-edges that run the same way between the same points, which a sound mesh lacks. */
  readonly clash?: readonly [number, number];
}

/** The one that begins where this one ends. */
export function nextEdge(edge: number): number {
  return edge % 4 === 3 ? edge - 3 : edge + 1;
}

const known = new Memo<Int32Array, Twins>();

export function twinsOf(quads: Int32Array): Twins {
  return known.of(quads, [], () => {
    const span = quads.reduce((most, point) => Math.max(most, point), 0) + 1;
    const edges = new Map<number, number>();
    let clash: Twins['clash'];
    quads.forEach((from, edge) => {
      const key = from * span + quads[nextEdge(edge)];
      if (edges.has(key)) clash ??= [edges.get(key)!, edge];
      edges.set(key, edge);
    });
    const twins = quads.map(
      (from, edge) => edges.get(quads[nextEdge(edge)] * span + from) ?? NO_TWIN,
    );
    return { twins, clash };
  });
}

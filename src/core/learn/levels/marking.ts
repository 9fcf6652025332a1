/** Gives a layer's motifs their edges, from a Wang set where it has one and otherwise from pairs. */
import { getOrInsert } from '../../collections';
import type { Edge, Socket, Tileset } from '../../document/model';
import { subsetOf } from '../../document/tiles/tile-filters';
import type { Variants } from '../../document/tiles/variants';
import type { CellType, Side } from '../../grid/cell-type';
import type { BorderName } from '../../grid/grid';
import { sumOf } from '../../numbers';
import type { Rules } from '../../rules/rules';
import type { Borders } from './borders';
import type { SocketLabel, SocketLabeller } from './learned-sockets';
import type { Neighbours } from './pairs';
import { motifMaker, NOTHING, studyOf } from './study';
import type { LayerStudy } from './study';

type Edges = Record<Side, Edge>;
type LearnedSocket = SocketLabel & Pick<Socket, 'matches'>;

export interface LearnedMarks {
  /** By motif. */
  readonly edges: readonly Edges[];
  /** The new ones. */
  readonly sockets: readonly LearnedSocket[];
  readonly border: Readonly<Partial<Record<BorderName, string>>>;
}

/** Of a layer's tiles, so many must be marked, and of their seams so many legal, for its marks to rule it. */
const MOSTLY = { marked: 0.7, legal: 0.95 };

export function isMarked(
  { cellType, motifs, counts }: LayerStudy,
  seen: Neighbours,
  rules: Rules,
): boolean {
  const marked = sumOf(counts.filter((_, motif) => motifs[motif].edges));
  if (marked === 0 || marked < MOSTLY.marked * (sumOf(counts) - counts[NOTHING])) return false;
  const segmentsOf = (motif: number, side: Side): { socket: string | null }[] | undefined =>
    motifs[motif].edges?.[side].map((socket) => ({ socket }));
  let [legal, all] = [0, 0];
  for (const side of cellType.forwardSides) {
    seen[side].forEach((others, from) => {
      for (const [to, count] of others) {
        const [near, far] = [segmentsOf(from, side), segmentsOf(to, cellType.opposite(side))];
        if (!near || !far) continue;
        all += count;
        if (rules.edgesFit(side, near, far)) legal += count;
      }
    });
  }
  return legal >= MOSTLY.legal * all;
}

/** With one tile for each shape of shore that the levels happen to lack, between terrains that meet in them. */
export function withMissingShores(
  study: LayerStudy,
  tileset: Tileset,
  variants: Variants,
): LayerStudy {
  const { cellType } = study;
  const known = study.motifs.flatMap(({ edges }) => (edges ? [edges] : []));
  const shapes = new Set(known.map((edges) => JSON.stringify(edges)));
  const meetings = known.map((edges) => new Set(cellType.allSegments(edges)));
  const isOn = new Set(subsetOf(tileset, study.layer)?.tiles ?? tileset.tiles.map(({ id }) => id));
  const added = variants.list
    .filter(({ tileId, weight, isEmpty }) => isOn.has(tileId) && weight > 0 && !isEmpty)
    .sort((a, b) => a.orientation - b.orientation || b.weight - a.weight)
    .map(motifMaker(tileset))
    .filter(({ edges }) => {
      if (!edges || shapes.has(JSON.stringify(edges))) return false;
      shapes.add(JSON.stringify(edges));
      return meetings.some((met) => cellType.allSegments(edges).every((socket) => met.has(socket)));
    });
  return studyOf(study.layer, [...study.motifs, ...added], study.grids);
}

/** An unmarked edge takes what it mostly faces. One that faces no marks, as inside a prop, is left. */
export function spreadMarks({ cellType, motifs }: LayerStudy, seen: Neighbours): Partial<Edges>[] {
  const edges = motifs.map((motif): Partial<Edges> => ({ ...motif.edges }));
  for (let isSpreading = true; isSpreading;) {
    isSpreading = false;
    for (const side of cellType.sides) {
      edges.forEach((own, motif) => {
        const faced = [...seen[side][motif]].filter(
          ([other]) => edges[other][cellType.opposite(side)],
        );
        if (own[side] || faced.length === 0) return;
        const [[commonest]] = faced.sort((a, b) => b[1] - a[1]);
        own[side] = edges[commonest][cellType.opposite(side)]!.toReversed();
        isSpreading = true;
      });
    }
  }
  return edges;
}

/** The edges on one side that have the same neighbours. */
interface EdgeClass {
  readonly side: Side;
  readonly members: number[];
  socket?: SocketLabel;
}

/**
 * Sockets that allow just these pairs, on the edges that have none in `given`. Two classes of edges
 * that fit only each other share one socket.
 */
export function markPairs(
  cellType: CellType,
  pairs: Neighbours,
  given: readonly Partial<Edges>[],
  borders: Borders,
  labeller: SocketLabeller,
): LearnedMarks {
  const classes = cellType.bySide((side) => {
    const byKey = new Map<string, EdgeClass>();
    return pairs[side].map((others, motif) => {
      if (given[motif]?.[side]) return undefined;
      const faced = [...borders.values()].map((sides) => sides[side].has(motif));
      const key = `${faced.join()} ${[...others.keys()].sort((a, b) => a - b).join()}`;
      getOrInsert(byKey, key, () => ({ side, members: [] })).members.push(motif);
      return byKey.get(key)!;
    });
  });
  const partnersOf = ({ side, members }: EdgeClass): EdgeClass[] => [
    ...new Set(
      [...pairs[side][members[0]].keys()].flatMap(
        (other) => classes[cellType.opposite(side)][other] ?? [],
      ),
    ),
  ];
  const all = [
    ...new Set(cellType.sides.flatMap((side) => classes[side].flatMap((it) => it ?? []))),
  ];
  const sockets: LearnedSocket[] = [];
  const listing: EdgeClass[] = [];
  for (const own of all) {
    if (own.socket) continue;
    const [partner, another] = partnersOf(own);
    const isShared = !!partner && !another && partnersOf(partner).length === 1;
    own.socket = labeller.edge(own.members, own.side, isShared);
    if (isShared) sockets.push((partner.socket = own.socket));
    else listing.push(own);
  }
  for (const own of listing)
    sockets.push({ ...own.socket!, matches: partnersOf(own).map(({ socket }) => socket!.id) });

  const edges = pairs[cellType.sides[0]].map((_, motif) =>
    cellType.bySide((side) => given[motif]?.[side] ?? [classes[side][motif]!.socket!.id]),
  );
  const border = [...borders].flatMap(([name, sides]) => {
    const segments = cellType.sides.flatMap((side) =>
      [...sides[side]].flatMap((motif) => edges[motif][side]),
    );
    const met = [...new Set(segments.flatMap((it) => it ?? []))];
    if (met.length === 0) return [];
    if (met.length === 1 && !listing.some(({ socket }) => socket!.id === met[0]))
      return [[name, met[0]] as const];
    sockets.push({ ...labeller.border(name), matches: met });
    return [[name, sockets.at(-1)!.id] as const];
  });
  return { edges, sockets, border: Object.fromEntries(border) };
}

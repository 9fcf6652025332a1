/** A module for each way to fill a cell's eight corners, with its sockets, symmetry and passages. */
import { socketColorOn } from '../../art/edges/socket-colors';
import type { Edge, Socket, Tile } from '../../document/model';
import { CORNER_MASKS, printCorners } from '../../document/tiles/corners';
import { variantOrientations } from '../../document/tiles/variants';
import type { Orientation, Side } from '../../grid/cell-type';
import { CUBE } from '../../grid/cube/cube-cell';
import { SQUARE } from '../../grid/square/square-cell';
import type { VoxelModel } from '../../models/model';
import { AIR, voxelIndex, voxelsFrom } from '../../models/voxels';
import { fromHex, toHsv } from '../../pixels/color';
import { uniqueNamer } from '../../words';
import { isExposed, MODULE_SIZE, shapeOf, spotAt } from './columns';
import type { Columns, Half } from './columns';
import { AIR_SOCKET, colorIn, SEABED_SOCKET } from './kit';
import type { Kit, Ornament, Tier } from './kit';
import { shapeWords } from './shape-words';

interface Design {
  readonly name: string;
  /** Tells apart the modules of one shape. */
  readonly finish?: string;
  readonly tier: Tier;
  readonly columns: Columns;
  readonly weight: number;
  readonly ornament?: Ornament;
  /** How many levels it lies above the ornament's first module. */
  readonly rise?: number;
}

const TIERS: readonly Tier[] = ['sea', 'land'];
/** The columns that `up` and `down` show, by rows. */
const CAP_COLUMNS = [0, 1, 3, 2];
/** Only one patch holds a joint, so that the modules which it joins are turned alike. */
const JOINT_COLUMN = 2;
const JOINT_COLOR = '#b98a62';

/** A kit gives each socket the colour of its art, on which it would not show. */
export function socketsOfKit(kit: Kit): Socket[] {
  const joints = kit.ornaments.flatMap(jointsOf);
  const sockets = [SEABED_SOCKET, ...kit.sockets, ...new Set(joints)];
  // The brightest choose first, as some are named for their colours.
  const valueOf = ({ color }: Socket): number => toHsv(fromHex(color)).value;
  const coloured = [AIR_SOCKET];
  for (const socket of sockets.toSorted((a, b) => valueOf(b) - valueOf(a)))
    coloured.push({ ...socket, color: socketColorOn(fromHex(socket.color), coloured) });
  return [AIR_SOCKET, ...sockets].map(({ id }) => coloured.find((it) => it.id === id)!);
}

export function tilesOfKit(kit: Kit): Tile[] {
  const plain = TIERS.flatMap((tier) => plainDesigns(kit, tier));
  const ornate = kit.ornaments.flatMap((ornament) => ornateDesigns(ornament, plain));
  const rankOf = ({ columns, tier }: Design): number =>
    kit.nouns.indexOf(kit.nounOf(columns, tier));
  const unique = uniqueNamer();
  const idOf = ({ name, finish }: Design): string => unique(finish ? `${name}, ${finish}` : name);
  return [...plain, ...ornate]
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((design) => tileOf(kit, design, idOf(design)));
}

/** From the lowest. Each differs, or the modules between them could repeat. */
function jointsOf({ joint, name, above = [] }: Ornament): Socket[] {
  return above.map((_, at) =>
    at === 0 && joint
      ? joint
      : { id: at === 0 ? name : `${name} ${at + 1}`, color: JOINT_COLOR, walkable: false },
  );
}

/** Of those that turn into one another, only the one whose key sorts last. */
function plainDesigns(kit: Kit, tier: Tier): Design[] {
  const isLeading = (columns: Columns): boolean =>
    CUBE.orientations.every((turn) => keyOf(turned(columns, turn)) <= keyOf(columns));
  return Array.from({ length: CORNER_MASKS }, (_, mask) => bareColumns(mask))
    .filter(isLeading)
    .flatMap((bare) => {
      const finished = product(bare.map((_, at) => kit.finishes(bare, at, tier))).filter(isLeading);
      return finished.map((columns) => {
        const name = `${kit.nounOf(columns, tier)} ${shapeWords(columns)}`.trim();
        const finish = finished.length > 1 ? kit.finishOf?.(columns) : undefined;
        return { name, finish, tier, columns, weight: kit.weight(columns, tier) };
      });
    });
}

function ornateDesigns(ornament: Ornament, plain: readonly Design[]): Design[] {
  const { name, tiers, shape, suits = () => true, odds, above = [] } = ornament;
  const hosts = plain.filter(
    ({ tier, columns }) => tiers.includes(tier) && shapeOf(columns) === shape && suits(columns),
  );
  const isOneOfMany = (host: Design): boolean =>
    hosts.some((other) => other !== host && other.name === host.name);
  return [
    ...hosts.map((host) => ({
      ...host,
      name: hosts.length > 1 ? `${host.name} with ${name}` : name,
      finish: isOneOfMany(host) ? host.finish : undefined,
      weight: host.weight * odds,
      ornament,
    })),
    ...above.map((columns, at): Design => {
      const part = at === above.length - 1 ? 'top' : at + 2;
      const weight = hosts[0].weight * odds;
      return { name: `${name} ${part}`, tier: 'land', columns, weight, ornament, rise: at + 1 };
    }),
  ];
}

function bareColumns(mask: number): Columns {
  const holds = (bit: number): boolean => ((mask >> bit) & 1) === 1;
  return [0, 1, 2, 3].map((at) => ({ lower: holds(at), upper: holds(at + 4) }));
}

function maskOf(columns: Columns): number {
  return columns.reduce(
    (mask, { lower, upper }, at) => mask | (Number(lower) << at) | (Number(upper) << (at + 4)),
    0,
  );
}

function keyOf(columns: Columns): string {
  const finishes = columns.map(({ wall, top }) => [wall, top].filter(Boolean).join('+'));
  return [shapeOf(columns), ...finishes].filter(Boolean).join(' ');
}

function turned(columns: Columns, turn: Orientation): Columns {
  return columns.map((_, at) => columns[((at + turn) % 4) ^ Number(CUBE.isMirrored(turn))]);
}

function product<T>([first, ...rest]: readonly (readonly T[])[]): T[][] {
  return first ? product(rest).flatMap((tail) => first.map((head) => [head, ...tail])) : [[]];
}

function tileOf(kit: Kit, design: Design, id: string): Tile {
  const { tier, columns, ornament, rise = 0 } = design;
  const faces = CUBE.bySide((side) => faceOf(kit, design, side));
  const model = voxelsFrom(
    MODULE_SIZE,
    (x, y, z) =>
      colorIn(ornament?.boxes ?? [], x, y, z + rise * MODULE_SIZE.levels) ??
      kit.paint(spotAt(columns, x, y, z), tier),
  );
  const symmetry = CUBE.symmetryOf(
    CUBE.orientations.filter((turn) => keepsFaces(faces, turn) && keepsVoxels(model, turn)),
  );
  const orientations = ornament ? 'rotate' : 'all';
  const variants = variantOrientations(CUBE, { orientations, symmetry }).length;
  // An ornament may have more variants than the plain module, whose odds it must not multiply.
  const turns = new Set(CUBE.orientations.map((turn) => keyOf(turned(columns, turn)))).size;
  const passages = passagesOf(kit, columns);
  return {
    id,
    weight: Number((design.weight * (ornament ? turns : variants)).toPrecision(3)),
    ...(ornament?.tag && rise === 0 && { tags: [ornament.tag] }),
    orientations,
    symmetry,
    edges: CUBE.bySide((side) => (new Set(faces[side]).size > 1 ? faces[side] : [faces[side][0]])),
    ...(passages && { passages }),
    corners: printCorners(maskOf(columns)),
    ...(model.voxels.every((voxel) => voxel === AIR) ? { empty: true } : { model }),
  };
}

/** A patch for each corner. It says nothing of other columns, so a change to one does not spread. */
function faceOf(kit: Kit, { tier, columns, ornament, rise = 0 }: Design, side: Side): Edge {
  const patch = (at: number, half: Half, facesAir: boolean): string => {
    if (!columns[at][half]) return AIR_SOCKET.id;
    if (tier === 'sea' && half === 'lower') return kit.foundation;
    return (facesAir && columns[at].wall) || kit.inside;
  };
  const joints = ornament ? jointsOf(ornament) : [];
  const cap = (half: Half, joint?: Socket): Edge =>
    CAP_COLUMNS.map((at) =>
      joint && at === JOINT_COLUMN ? joint.id : patch(at, half, isExposed(columns, at, half)),
    );
  if (side === 'up') return cap('upper', joints[rise]);
  if (side === 'down') return tier === 'sea' ? [SEABED_SOCKET.id] : cap('lower', joints[rise - 1]);
  const ends = columnsOn(side);
  const row = (half: Half): string[] =>
    ends.map((at, end) => patch(at, half, !columns[ends[1 - end]][half]));
  return [...row('upper').map((socket, end) => columns[ends[end]].top ?? socket), ...row('lower')];
}

/** Clockwise. */
function columnsOn(side: Side): number[] {
  const first = CUBE.sides.indexOf(side);
  return [first, (first + 1) % 4];
}

/** All that can be walked is joined, but for two tops that touch only at a corner. */
function passagesOf({ sockets }: Kit, columns: Columns): Tile['passages'] {
  const walked = [0, 1, 2, 3].filter((at) =>
    sockets.some(({ id, walkable }) => walkable && id === columns[at].top),
  );
  if (walked.length !== 2 || walked[1] - walked[0] !== 2) return undefined;
  return walked.map((at) => [`${SQUARE.sides[at]}.0`, `${SQUARE.sides[(at + 3) % 4]}.1`]);
}

function keepsFaces(faces: Tile['edges'], turn: Orientation): boolean {
  const moved = CUBE.orientEdges(faces, turn);
  return CUBE.sides.every((side) => moved[side].join() === faces[side].join());
}

function keepsVoxels(model: VoxelModel, turn: Orientation): boolean {
  const { width, height, levels, voxels } = model;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const to = SQUARE.orientPoint({ x: (x + 0.5) / width, y: (y + 0.5) / height }, turn);
      const [toX, toY] = [Math.floor(to.x * width), Math.floor(to.y * height)];
      for (let z = 0; z < levels; z++) {
        if (voxels[voxelIndex(model, x, y, z)] !== voxels[voxelIndex(model, toX, toY, z)])
          return false;
      }
    }
  }
  return true;
}

/** What gives a first map its shape. Sockets and weights alone make a legal jumble. */
import type { Area, MapLayer, Subset, Zone } from '../../document/model';
import { CUBE } from '../../grid/cube/cube-cell';
import { stackedSize } from '../../grid/grids';
import type { Rect } from '../../points';
import type { Findings } from './findings';
import { WALLS } from './kit';
import type { KitModule } from './kit';
import { isOrnament } from './stacking';
import { exitsOf, isStraight } from './ways';

export type SceneLayout = Pick<MapLayer, 'width' | 'height' | 'levels'> &
  Partial<Pick<MapLayer, 'connect' | 'order' | 'zones' | 'counts' | 'fields' | 'constraints'>> & {
    /** Those that its zones name. */
    readonly subsets?: readonly Subset[];
  };

const SIDE = 18;
const LEVELS = 8;
/** In cells: the map's side, the longest side of a block, the least way between junctions, and the size of a park. */
const TOWN = { side: 14, block: 5, junctions: 3, park: 4, parkShare: 0.2 };
/** In cells from the map's edge. */
const FORT = { wall: 2, yard: 4, bastion: 5, keep: 6 };
const TAGS = { lot: 'lot', junction: 'junction', plot: 'park', ornament: 'ornament' };

/** Those that the layouts name it by. */
export function tagsOf(module: KitModule, { ways, stacking }: Findings): string[] {
  if (module.tile.empty) return [];
  if (!ways) return isOrnament(module, stacking) ? [TAGS.ornament] : [];
  if (exitsOf(module, ways).length > 0) return isStraight(module, ways) ? [] : [TAGS.junction];
  return [TAGS.lot, ...(ways.plots.includes(module.allRound!) ? [TAGS.plot] : [])];
}

/** The most shaped first. The last asks for nothing. */
export function layoutsOf(findings: Findings): SceneLayout[] {
  const { isFlat } = findings.kit;
  const side = isFlat ? TOWN.side : SIDE;
  const { width, height, levels } = stackedSize({ width: side, height: side }, isFlat ? 1 : LEVELS);
  const size = { width, height, levels };
  // From the ground up, so that the weights decide how high things grow.
  const plain: SceneLayout = isFlat ? size : { ...size, order: 'scanline' };
  const shapes = isFlat ? towns(findings) : forts(findings);
  return [...shapes.map((shape) => ({ ...size, ...shape })), plain];
}

type Shape = Omit<SceneLayout, 'width' | 'height'>;

function has(findings: Findings, tag: string): boolean {
  return findings.kit.modules.some((module) => tagsOf(module, findings).includes(tag));
}

/** One network of streets or walls, with small blocks between them and parks here and there. */
function towns(findings: Findings): Shape[] {
  const parks: Shape = has(findings, TAGS.plot)
    ? { fields: [{ tag: TAGS.plot, share: TOWN.parkShare, shape: 'noise', size: TOWN.park }] }
    : {};
  if (!findings.ways?.lines.length) return [parks];
  const apart: Shape['constraints'] = has(findings, TAGS.junction)
    ? [{ kind: 'apart', tag: TAGS.junction, min: TOWN.junctions }]
    : [];
  const joined: Shape = { ...parks, connect: findings.ways.street ? 'all' : 'none' };
  return [
    { ...joined, constraints: [{ kind: 'run', tag: TAGS.lot, max: TOWN.block }, ...apart] },
    { ...joined, constraints: apart },
    joined,
  ];
}

/** For a kit whose walls stand on the ground: a ring of them round a yard and a taller building. */
function forts(findings: Findings): Shape[] {
  const { kit, stacking } = findings;
  const { columns } = stacking;
  const walls = columns.filter((it) => !isOuterCorner(it));
  if (!walls.some((it) => !it.coversFloor)) return [];
  const ground = stacking.bedrock.length > 0 ? 1 : 0;
  const storeys = (from: number, to: number, plan: Area): Area =>
    Array.from({ length: Math.min(to, LEVELS - ground) - from }, (_, at) =>
      plan.map((rect) => ({ ...rect, y: rect.y + (ground + from + at) * SIDE })),
    ).flat();
  // Subsets, since a module that is added later must not take a wall's place.
  const subsets: Subset[] = [];
  const only = (name: string, modules: readonly KitModule[]): Pick<Zone, 'subset' | 'weights'> => {
    const id = `fort ${name}`;
    subsets.push({ id, tiles: modules.map(({ tile }) => tile.id) });
    return { subset: id, weights: [] };
  };
  const masonry = only('masonry', columns);
  const without = (modules: readonly KitModule[]): Zone['weights'] =>
    modules.map(({ tile }) => ({ tile: tile.id, weight: 0 }));
  const low = without(walls.filter((it) => it.continues));
  const { wall, yard, bastion, keep } = FORT;

  const outworks: Zone[] = [
    {
      id: 'open ground',
      // What is added later may stand here, or the mirror would have no place for a preset's image.
      weights: without(kit.modules.filter((it) => !it.isOpenOn(...WALLS))),
      area: storeys(0, 1, [
        ...ring(0, 1),
        ...ring(1, 1, bastion),
        ...ring(yard, 1, bastion),
        ...ring(bastion, 1),
      ]),
    },
    { id: 'wall corners', ...masonry, area: storeys(0, 1, ring(wall, 2)) },
    { id: 'ring wall', ...only('walls', walls), area: storeys(0, 1, ring(wall, 2, wall + 1)) },
    { id: 'over the wall', weights: low, area: storeys(2, LEVELS, ring(0, bastion)) },
  ];
  const tiers = [
    ...storeys(0, 2, [square(keep)]),
    ...storeys(2, 3, [square(keep + 1)]),
    ...storeys(3, 4, [square(keep + 2)]),
  ];
  const inner: Zone[] = [{ id: 'keep', ...masonry, area: tiers }];
  const core = columns.filter((it) => it.coversFloor);
  if (core.length > 0)
    inner.push({ id: 'core', ...only('core', core), area: storeys(0, 1, [square(keep + 2)]) });
  // A larger map gets a larger yard, in which the weights put up lesser buildings.
  const zones = [
    ...outworks.map((zone): Zone => ({ ...zone, anchor: 'edges' })),
    ...inner.map((zone): Zone => ({ ...zone, anchor: 'middle' })),
  ];
  const loose: Shape = { zones, subsets };
  const fort: Shape = { ...loose, constraints: [{ kind: 'mirror', axis: 'x' }] };
  if (!has(findings, TAGS.ornament)) return [fort, loose];
  const towers: Zone = {
    id: 'towers',
    weights: low,
    area: storeys(2, LEVELS, corners(bastion + 1)),
    anchor: 'edges',
  };
  const counts = [{ tag: TAGS.ornament, min: 4, zone: towers.id, each: true }];
  return [{ ...fort, zones: [...zones, towers], counts }, fort, loose];
}

function isOuterCorner(module: KitModule): boolean {
  return WALLS.some((side) => module.isOpenOn(side, CUBE.nextSide(side)));
}

function square(inset: number): Rect {
  return { x: inset, y: inset, width: SIDE - 2 * inset, height: SIDE - 2 * inset };
}

/** Four strips, each of which stops `short` cells from the map's edge. */
function ring(inset: number, thickness: number, short: number = inset): Rect[] {
  const length = SIDE - 2 * short;
  return [inset, SIDE - inset - thickness].flatMap((at) => [
    { x: short, y: at, width: length, height: thickness },
    { x: at, y: short, width: thickness, height: length },
  ]);
}

function corners(side: number): Rect[] {
  const starts = [0, SIDE - side];
  return starts.flatMap((x) => starts.map((y) => ({ x, y, width: side, height: side })));
}

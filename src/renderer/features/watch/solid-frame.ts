/** One step of a recording in 3D. A blend of modules would say nothing, so an open cell is a speck. */
import { EMPTY, layoutOn } from '../../../core/document/maps/layout';
import type { Layout } from '../../../core/document/maps/layout';
import type { GridShape } from '../../../core/grid/grid';
import type { Surface } from '../../../core/models/model';
import { fromHex } from '../../../core/pixels/color';
import type { Color } from '../../../core/pixels/color';
import type { CandidateSets } from '../../../core/watch/candidate-sets';
import type { Frame } from '../../../core/watch/replay';
import type { SceneModules } from '../../scene/items';
import type { MapSpace } from '../map/scene/highlights';
import { boxSurface, inCells } from '../map/scene/map-modules';
import { heatColorOf } from './heat';

const OPEN_COLOR = fromHex('#aab3c5');
/** Half a speck's width, in cells. One that shows entropy is larger. */
const RADIUS = { plain: 0.05, heated: 0.14 };

export function decidedLayout(
  map: GridShape,
  names: readonly string[],
  sets: CandidateSets,
  { cells }: Frame,
): Layout {
  const variants = new Map<number, number>();
  for (const set of new Set(cells))
    variants.set(set, sets.isOpen(set) ? EMPTY : (sets.candidatesIn(set).at(0)?.variant ?? EMPTY));
  return layoutOn(
    map,
    names,
    Int32Array.from(cells, (set) => variants.get(set)!),
  );
}

export function openCells(
  space: MapSpace,
  sets: CandidateSets,
  { cells }: Frame,
  showsEntropy: boolean,
): SceneModules[] {
  const byColor = new Map<Color, number[]>();
  cells.forEach((set, cell) => {
    if (!sets.isOpen(set)) return;
    const color = showsEntropy
      ? heatColorOf(sets.entropyOf(set), sets.highestEntropy)!
      : OPEN_COLOR;
    if (!byColor.has(color)) byColor.set(color, []);
    byColor.get(color)!.push(cell);
  });
  return Array.from(byColor, ([color, open]) => ({
    ...inCells(space, speckOf(color, space.levelHeight), open),
    // A thousand small shadows would speckle the map.
    opacity: showsEntropy ? 0.95 : 0.5,
  }));
}

const specks = new Map<string, readonly Surface[]>();

/** The same list each time, so that it stays on the graphics card from step to step. */
function speckOf(color: Color, levelHeight: number): readonly Surface[] {
  const key = `${color} ${levelHeight}`;
  if (!specks.has(key)) {
    const radius = color === OPEN_COLOR ? RADIUS.plain : RADIUS.heated;
    const [min, max] = [-radius, radius].map(
      (by) => [0.5 + by, levelHeight / 2 + by, 0.5 + by] as const,
    );
    specks.set(key, [boxSurface({ min, max }, color)]);
  }
  return specks.get(key)!;
}

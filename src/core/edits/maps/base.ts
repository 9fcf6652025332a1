/**
 * A map's base makes edits local: the map is generated again from those cells, not from nothing.
 */
import { areaOf, clipped, countCells, flagsOf, joined, whole } from '../../document/areas';
import { requireFit, requireSize } from '../../document/grid-demands';
import { layersOf, reviseLayers, scaledSize } from '../../document/layers';
import { blockSitesOf, carriedBlocks } from '../../document/maps/blocks';
import { Crop } from '../../document/maps/crop';
import { EMPTY, fromKept, toKept } from '../../document/maps/layout';
import type { Layout } from '../../document/maps/layout';
import { sidesBoundBy } from '../../document/maps/presets';
import type { Area, Base, KeptMap, MapLayer, MapSpec } from '../../document/model';
import { patch } from '../../document/patch';
import { gridOf } from '../../grid/grids';
import { sameStackedSize } from '../../grid/levels';
import type { StackedSize } from '../../grid/levels';
import { fromUnderlay, toUnderlay } from '../../layers/underlay';
import type { StackedLayout } from '../../layers/underlay';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { counted, listed } from '../../words';
import { anchorsOutsideByKind, resizedLayer } from './maps';

/** `layout` is what the map shows now. */
export function withBase(map: MapLayer, layout: StackedLayout): MapLayer {
  return { ...map, base: { ...baseOf(map, layout), editedArea: editedAreaOf(map, layout) } };
}

/** The map's base with these cells. */
export function baseOf(map: MapLayer, layout: StackedLayout): Base {
  return patch({ ...map.base, ...toKept(layout) }, { over: layout.over });
}

export function kept(map: MapLayer, layout: Layout): MapLayer {
  return { ...map, base: undefined, kept: { ...map.kept, ...toKept(layout), painted: undefined } };
}

/** The kept cells stay, but for those that break the rules. They all count as edited. */
export function released(map: MapLayer): MapLayer {
  const base = map.kept && patch(map.kept, { painted: undefined });
  return { ...map, base, kept: undefined };
}

/** `layout` is what the map shows now. The area is filled anew, and differently each time. */
export function rerolled(map: MapLayer, layout: StackedLayout, area: Area): MapLayer {
  const isInside = flagsOf(map, area);
  const cells = layout.cells.map((variant, cell) => (isInside[cell] ? EMPTY : variant));
  const roll = ((map.base?.roll ?? 0) + 1) | 0;
  const editedArea = joined(map, editedAreaOf(map, layout), area);
  return { ...map, base: { ...baseOf(map, { ...layout, cells }), roll, editedArea } };
}

/** The stored cells stay where they are, and new ones are empty. */
export function resizedInPlace(map: MapSpec, size: StackedSize): MapSpec {
  if (sameStackedSize(map, size)) return map;
  requireSize(map, size);
  return requireFit(reviseLayers(map, (layer) => layerResizedInPlace(layer, size)));
}

function layerResizedInPlace(map: MapLayer, mapSize: StackedSize): MapLayer {
  const { base, kept } = map;
  const size = scaledSize(mapSize, map.scale);
  const crop = new Crop(map, size);
  const cropped = (old: Layout): Layout => ({ ...old, ...size, cells: crop.cells(old.cells) });
  const fitted = <Stored extends KeptMap>(stored: Stored): Stored => ({
    ...stored,
    ...toKept(cropped(fromKept(stored, map))),
  });
  const bare = resizedLayer(map, mapSize);
  if (kept) return { ...bare, kept: fitted(kept) };
  if (!base || hasAnchoredZones(map) || size.width * size.height > LIMITS.localCells) return bare;
  const over = base.over && toUnderlay(cropped(fromUnderlay(base.over, map)));
  const editedArea = crop.area(editedAreaOf(map));
  return { ...bare, base: patch(fitted(base), { editedArea, over }) };
}

/** Its cells were made for the zones where they lay, so a new size generates them anew. */
function hasAnchoredZones({ zones }: MapLayer): boolean {
  return zones.some(({ anchor, area }) => anchor && area.length > 0);
}

/** Such as "2 zone cells and 1 masked cell". Empty if a new size cuts off nothing of the author's. */
export function describeCropped(map: MapSpec, size: StackedSize): string {
  const outside = (areaOf: (layer: MapLayer) => Area): number =>
    sumOf(
      layersOf(map).map((layer) => {
        const [area, crop] = [areaOf(layer), new Crop(layer, scaledSize(size, layer.scale))];
        return countCells(area) - crop.countCells(area);
      }),
    );
  const edited = (layer: MapLayer): Area => (layer.kept ? [] : editedAreaOf(layer));
  const remade = sameStackedSize(map, size) ? [] : layersOf(map).filter(hasAnchoredZones);
  const anchors = anchorsOutsideByKind(map, size);
  const losses: [count: number, noun: string][] = [
    [anchors.presets, 'preset'],
    [anchors.seams, 'painted seam'],
    [anchors.markers, 'marker'],
    [outside(({ zones }) => zones.flatMap((it) => (it.anchor ? [] : it.area))), 'zone cell'],
    [outside(({ mask }) => mask), 'masked cell'],
    [sumOf(layersOf(map).map((layer) => blocksOutside(layer, size))), 'block'],
    [outside((layer) => (layer.kept ? [whole(layer)] : [])), 'kept cell'],
    [
      outside((layer) => (hasAnchoredZones(layer) ? [] : edited(layer))) +
        sumOf(remade.map((it) => countCells(edited(it)))),
      'edited cell',
    ],
  ];
  return listed(losses.filter(([count]) => count > 0).map((loss) => counted(...loss)));
}

/** Those on the rim and the ceiling are not the author's. */
function blocksOutside(map: MapLayer, { width, height, levels }: StackedSize): number {
  if (!map.built) return 0;
  const sized = { ...map, width, height, levels };
  const [was, is] = [blockSitesOf(map), blockSitesOf(sized)];
  const left = is.sitesOf(carriedBlocks(map.built, map, sized));
  return map.built.filter((block) => {
    const [old, site] = [was.siteOf(block), is.siteOf(block)];
    return old !== undefined && !was.isCut(old) && (site === undefined || !left.has(site));
  }).length;
}

/**
 * The cells that the author has rerolled or changed. `layout` is what the map shows now, and tells
 * how far the latest presets and seams have reached: over the changed cells that are joined to them.
 */
export function editedAreaOf(map: MapLayer, layout?: Layout): Area {
  const { base } = map;
  if (!base) return [];
  const area = clipped(base.editedArea ?? [whole(map)], map);
  const grid = gridOf(map);
  const painted = [...map.presets, ...map.seams.flatMap((seam) => sidesBoundBy(map, seam))];
  if (!layout || painted.length === 0) return area;

  const stored = fromKept(base, map);
  const isChanged = (cell: number): boolean =>
    stored.cells[cell] !== EMPTY &&
    stored.variants[stored.cells[cell]] !== layout.variants[layout.cells[cell]];
  const reached = new Set(painted.map((place) => grid.indexOf(place)).filter(isChanged));
  if (reached.size === 0) return area;
  const flags = flagsOf(map, area);
  for (const cell of reached) {
    flags[cell] = 1;
    for (const side of grid.cellType.sides) {
      const next = grid.neighbour(cell, side);
      if (next && isChanged(next.cell)) reached.add(next.cell);
    }
  }
  return areaOf(map, flags);
}

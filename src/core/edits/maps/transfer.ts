/** Moves what the author has placed onto other cells, each to the same part of the map. */
import { groupBy } from '../../collections';
import { areaOf, countCells, flagsOf, isOnMap } from '../../document/areas';
import { layerOf, layersOf } from '../../document/layers';
import { blockSitesOf, carriedBlocks } from '../../document/maps/blocks';
import { withoutStoredCells } from '../../document/maps/choose-map';
import { presetVariants } from '../../document/maps/presets';
import type { Area, MapLayer, MapSpec, Marker, Preset, SeamPreset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { parseVariantName } from '../../document/tiles/variants';
import type { Variants } from '../../document/tiles/variants';
import type { Orientation } from '../../grid/cell-type';
import { isCap } from '../../grid/cube/cube-cell';
import { GRID_FEATURES } from '../../grid/features';
import type { GridFeature } from '../../grid/features';
import { lengthOf } from '../../grid/geometry';
import type { Geometry } from '../../grid/geometry';
import type { CellSide, Grid, GridShape } from '../../grid/grid';
import { gridOf } from '../../grid/grids';
import { organicMesh } from '../../grid/mesh/organic-mesh';
import { nearestTo } from '../../grid/polygon-geometry';
import { stretch } from '../../grid/stretch';
import { lazy } from '../../memo';
import { sumOf } from '../../numbers';
import type { Point } from '../../points';
import { countedIfAny, listed, placeOf } from '../../words';
import { editedAreaOf } from './base';
import { bigPresets, withFittingPresets } from './big-presets';
import { withBorder, withEndless, withPlaced } from './maps';
import { withSeams } from './seams';

/** The notes name all that could not come along. */
export function relaid(
  variants: Variants,
  old: MapSpec,
  shape: GridShape,
): { map: MapSpec; notes: string[] } {
  const [bounded, grid] = [withEndless(old, false), gridOf(shape)];
  const { width, height, mesh, stagger } = shape;
  const settings = patch(bounded, {
    width,
    height,
    mesh,
    stagger,
    wrap: grid.has('wrap') ? bounded.wrap : 'none',
    movement: grid.has('sideView') ? bounded.movement : undefined,
  });
  const unscaled = settings.layers.map((layer) => patch(layer, { scale: undefined }));
  const blanks = layersOf({ ...settings, layers: unscaled });
  const layers = layersOf(bounded).map((layer, at) => relaidLayer(variants, layer, blanks[at]));
  const ground = layers.find(({ hidden }) => !hidden)!;
  const markers = relaidMarkers(new Transfer(gridOf(bounded), grid), ground, bounded.markers);
  const map = { ...settings, markers, layers: layers.map(layerOf) };
  return { map, notes: describeRelaid(variants, old, map) };
}

/** Between two grids with as many levels, whose plans are stretched over each other. */
class Transfer {
  readonly point: (point: Point) => Point;

  constructor(
    readonly from: Grid,
    readonly to: Grid,
  ) {
    this.point = stretch(from.plan, to.plan);
  }

  cell(place: Point): Point {
    const { from, to } = this;
    return to.onLevel(this.inPlan(from.onLevel(place, 0)), from.levelOf(place));
  }

  /** Only what touched the border does so afterwards, since few tiles fit there. */
  private inPlan(place: Point): Point {
    const [from, to] = [this.from.plan, this.to.plan];
    const point = this.point(from.geometry.centre(place));
    const nearest = to.indexOf(to.geometry.nearestCell(point));
    const wasOuter = isOuter(from, from.indexOf(place));
    if (isOuter(to, nearest) === wasOuter) return to.placeOf(nearest);
    const alike = neighboursOf(to, nearest)
      .flatMap((cell) => [cell, ...neighboursOf(to, cell)])
      .filter((cell) => isOuter(to, cell) === wasOuter);
    const places = (alike.length > 0 ? alike : [nearest]).map((cell) => to.placeOf(cell));
    return nearestTo(point, places, (it) => to.geometry.centre(it));
  }

  /** What a tile must be turned by to point the same way as before. */
  turnAt(place: Point): Orientation {
    const { cellType } = this.to;
    const [side] = cellType.sides;
    const heading = (geometry: Geometry, near: CellSide): Point => {
      const line = { from: geometry.centre(near), to: geometry.pointOn(near, 0.5) };
      const length = lengthOf(line);
      return { x: (line.to.x - line.from.x) / length, y: (line.to.y - line.from.y) / length };
    };
    const old = this.from.onLevel(place, 0);
    const [was, cell] = [heading(this.from.plan.geometry, { ...old, side }), this.inPlan(old)];
    return nearestTo(was, cellType.orientationSets.rotate, (turn) =>
      heading(this.to.plan.geometry, { ...cell, side: cellType.orientSide(side, turn) }),
    );
  }

  seam(seam: SeamPreset): SeamPreset {
    if (isCap(seam.side)) return { ...seam, ...this.cell(seam) };
    const [{ from, to }, along] = [this, seam.corner ? 0 : 0.5];
    const point = this.point(from.plan.geometry.pointOn(from.onLevel(seam, 0), along));
    const { geometry, cellType } = to.plan;
    const sides = cellType.sides.map((side) => ({ ...geometry.nearestCell(point), side }));
    const nearest = nearestTo(point, sides, (near) => geometry.pointOn(near, along));
    return { ...seam, ...to.onLevel(nearest, from.levelOf(seam)) };
  }

  /** By new cell: the old one under its middle. */
  sources(): Int32Array {
    const [from, to, back] = [this.from.plan, this.to.plan, this.reversed()];
    const inPlan = Int32Array.from({ length: to.cellCount }, (_, cell) =>
      from.indexOf(back.cell(to.placeOf(cell))),
    );
    return new Int32Array(this.to.cellCount).map(
      (_, cell) => inPlan[cell % to.cellCount] + Math.floor(cell / to.cellCount) * from.cellCount,
    );
  }

  reversed(): Transfer {
    return new Transfer(this.to, this.from);
  }
}

/** On the same level. */
function neighboursOf(grid: Grid, cell: number): number[] {
  return grid.cellType.plan.sides.flatMap((side) => grid.neighbour(cell, side)?.cell ?? []);
}

function isOuter(grid: Grid, cell: number): boolean {
  return grid.cellType.sides.some((side) => !grid.neighbour(cell, side));
}

/** `blank` is the same layer on the new cells, with its places not yet moved. */
function relaidLayer(variants: Variants, old: MapLayer, blank: MapLayer): MapLayer {
  const transfer = new Transfer(gridOf(old), gridOf(blank));
  const sources = lazy(() => transfer.sources());
  const resampled = (area: Area): Area => {
    if (area.length === 0) return area;
    const flags = flagsOf(old, area);
    return areaOf(
      blank,
      Uint8Array.from(sources(), (cell) => flags[cell]),
    );
  };
  const { to } = transfer;
  const constraints =
    blank.constraints &&
    revise(blank.constraints, (it) => (it.kind !== 'mirror' || to.has('mirror') ? it : undefined));
  const bare = patch(withoutStoredCells(blank), {
    presets: [],
    seams: [],
    mask: resampled(old.mask),
    zones: old.zones.map((zone) => ({ ...zone, area: resampled(zone.area) })),
    built: old.built && carriedBlocks(old.built, old, blank, transfer.reversed().point),
    like: to.has('likeness') ? blank.like : undefined,
    constraints: constraints?.length ? constraints : undefined,
  });
  const painted = [...groupBy(old.seams, ({ socket }) => socket)].reduce(
    (layer, [socket, seams]) =>
      withSeams(
        layer,
        seams.map((it) => transfer.seam(it)),
        socket,
      ),
    withBordersOf(old, bare),
  );
  return withPresetsOf(variants, old, painted, transfer);
}

/** Where the borders differ, the socket that most of them had goes all round. */
function withBordersOf(old: MapLayer, layer: MapLayer): MapLayer {
  const [was, is] = [gridOf(old).plan.borders, gridOf(layer).plan.borders];
  if (was.join() === is.join()) return layer;
  const sockets = was.map((border) => old.border[border]);
  const [[commonest]] = [...groupBy(sockets, (it) => it)].sort((a, b) => b[1].length - a[1].length);
  return withBorder(withBorder(layer, was), is, commonest);
}

function withPresetsOf(
  variants: Variants,
  old: MapLayer,
  layer: MapLayer,
  transfer: Transfer,
): MapLayer {
  const turned = (name: string, turn: Orientation): string => {
    const [variant] = variants.named(name);
    const stays = parseVariantName(name).orientation === undefined || variant.part;
    return stays ? name : (variants.turned(variant, turn)?.name ?? name);
  };
  const moved = wholePresets(variants, old).map((preset) => ({
    ...preset,
    ...transfer.cell(preset),
    tiles: preset.tiles.map((name) => turned(name, transfer.turnAt(preset))),
  }));
  const placed = withPlaced(layer, moved);
  const big = bigPresets(variants, placed).map(({ preset }) => presetVariants(variants, preset)[0]);
  return [...new Set(big.map((index) => variants.list[index].tileId))].reduce(
    (done, id) => withFittingPresets(variants, done, id),
    placed,
  );
}

/** One for each big tile, whose parts would otherwise go their own ways. */
function wholePresets(variants: Variants, layer: MapLayer): Preset[] {
  const byTile = groupBy(bigPresets(variants, layer), ({ cells }) => cells.map(placeOf).join());
  const others = new Set(
    [...byTile.values()].flatMap((it) => it.slice(1).map((big) => big.preset)),
  );
  return layer.presets.filter((preset) => !others.has(preset));
}

/** Each takes the nearest cell that is free and not masked. */
function relaidMarkers(transfer: Transfer, ground: MapLayer, markers: readonly Marker[]): Marker[] {
  const { to } = transfer;
  const taken = new Set<number>();
  return markers.flatMap((marker) => {
    const near = new Set([to.indexOf(transfer.cell(marker))]);
    for (const cell of near) {
      if (!taken.has(cell) && isOnMap(ground, to.placeOf(cell))) {
        taken.add(cell);
        return { ...marker, ...to.placeOf(cell) };
      }
      for (const next of neighboursOf(to, cell)) near.add(next);
    }
    return [];
  });
}

function hasOwnBlocks(layer: MapLayer): boolean {
  if (!layer.built) return false;
  const sites = blockSitesOf(layer);
  return [...sites.sitesOf(layer.built)].some((site) => !sites.isCut(site));
}

function describeRelaid(variants: Variants, before: MapSpec, after: MapSpec): string[] {
  const lost = (count: (layer: MapLayer) => number): number =>
    sumOf(layersOf(before).map(count)) - sumOf(layersOf(after).map(count));
  const homeless = [
    countedIfAny(
      lost((it) => wholePresets(variants, it).length),
      'preset',
    ),
    countedIfAny(
      lost(({ seams }) => seams.length),
      'painted seam',
    ),
    countedIfAny(before.markers.length - after.markers.length, 'marker'),
    lost(({ zones }) => zones.filter(({ area }) => area.length > 0).length) > 0 &&
      'the cells of a small zone',
    lost(({ mask }) => Number(mask.length > 0)) > 0 && 'a small mask',
    lost((it) => Number(hasOwnBlocks(it))) > 0 && 'a few blocks',
  ].filter((it) => it !== false);
  const switchedOff = [
    before.wrap !== after.wrap && 'wrap',
    before.endless && 'endless',
    before.movement !== after.movement && 'sideView',
    lost(({ like }) => Number(!!like)) > 0 && 'likeness',
    lost(({ constraints = [] }) => constraints.length) > 0 && 'mirror',
  ].filter(Boolean) as GridFeature[];
  const socketsOf = (layer: MapLayer): Set<string | undefined> =>
    new Set(gridOf(layer).plan.borders.map((border) => layer.border[border]));
  const hadCells = layersOf(before).some((it) => it.kept || countCells(editedAreaOf(it)) > 0);
  const { points, rings = 0, seed = 0 } = before.mesh ?? {};
  const made = rings > 0 ? organicMesh(rings, seed).points : undefined;
  return [
    homeless.length > 0 && `Removed ${listed(homeless)} for which there was no room.`,
    switchedOff.length > 0 &&
      `Switched off ${listed(switchedOff.map((it) => GRID_FEATURES[it]))}, which ${gridOf(after).noun} cannot have.`,
    lost(({ scale = 1 }) => scale - 1) > 0 &&
      'A mesh has no larger cells, so its plans now have a cell for each quad.',
    lost((it) => socketsOf(it).size) > 0 &&
      'A mesh has one border, so it takes what most of the four were.',
    hadCells && 'The kept and rerolled cells are generated anew.',
    points?.some((value, at) => value !== made?.[at]) &&
      'The points that were given or moved are gone.',
  ].filter((note) => typeof note === 'string');
}

/** What one block of an endless layer is asked, before its rim is fixed. */
import type { Checkpoint } from '../../checkpoint';
import { clipped, shifted } from '../../document/areas';
import { layersOf } from '../../document/layers';
import { EMPTY } from '../../document/maps/layout';
import { pieceOf } from '../../document/maps/pieces';
import type { MapLayer, MapSpec, SolvedLayer } from '../../document/model';
import type { Gauge } from '../../fields/levels';
import { gridOf, rectOf } from '../../grid/grids';
import { isSteered, LayerFields } from '../../layers/layer-fields';
import { reachOfZones, stackedLayer, withZonesFollowed } from '../../layers/stacking';
import { blit, coarsened, grown } from '../../points';
import type { Rect } from '../../points';
import type { Rules } from '../../rules/rules';
import type { Bias } from '../../solver/problem';
import type { Running } from '../../solver/running';
import { buildProblem } from '../build-problem';
import type { CompiledProblem } from '../encoding';
import { biasOf } from '../field-bias';
import { guideOf } from '../generate';
import type { OptionTable } from '../option-table';

/** Gives the variants of an earlier layer in a rectangle of its own cells. */
export type LayerReader = (index: number, rect: Rect) => Running<Int32Array>;

/** A rectangle of one layer, and a wider one from which its zones and fields are right to the edge. */
export interface BlockSetting {
  readonly layer: MapLayer;
  readonly wide: MapLayer;
}

/** Without `read`, the earlier layers are empty. */
export function* settingOf(
  rules: Rules,
  map: MapSpec,
  index: number,
  rect: Rect,
  read?: LayerReader,
): Running<BlockSetting> {
  const views = layersOf(map);
  const { scale = 1, fields } = views[index];
  const pieceAt = (margin: number): MapSpec => pieceOf(map, enlarged(grown(rect, margin), scale));
  const reaches = views.slice(0, index).map((lower) => reachOfZones(views[index], lower));
  // A field is read at the corners of cells.
  const margin = Math.max(fields ? 1 : 0, ...reaches.map(({ spread }) => spread));
  const piece = pieceAt(0);

  const below: Int32Array[] = [];
  const wideBelow: SolvedLayer[] = [];
  for (const [at, lower] of layersOf(piece).slice(0, index).entries()) {
    const needed = coarsened(enlarged(grown(rect, reaches[at].inAll), scale), lower.scale ?? 1);
    const cells = read
      ? yield* read(at, needed)
      : new Int32Array(needed.width * needed.height).fill(EMPTY);
    blit(needed, cells, rectOf(lower), (below[at] = new Int32Array(lower.width * lower.height)));
    const { x, y, ...size } = needed;
    wideBelow.push({
      layerId: lower.layerId,
      scale: lower.scale,
      ...size,
      origin: { x, y },
      cells,
    });
  }
  const view = layersOf(margin > 0 ? pieceAt(margin) : piece)[index];
  const wide = views.length > 1 ? withZonesFollowed(rules, { ...view, below: wideBelow }) : view;
  const zones = wide.zones.map((zone) => ({
    ...zone,
    area: clipped(shifted(zone.area, { x: -margin, y: -margin }), rect),
  }));
  return { layer: stackedLayer(rules, piece, index, below, zones), wide };
}

export function problemOf(
  rules: Rules,
  setting: BlockSetting,
  gauges: readonly Gauge[],
  checkpoint: Checkpoint,
): CompiledProblem {
  const { layer } = setting;
  const problem = buildProblem(rules, layer, checkpoint);
  const bias = biasIn(rules, setting, problem.table, gauges);
  return {
    ...problem,
    bias,
    guide: bias ? undefined : guideOf(rules, layer, problem.table, checkpoint),
  };
}

function biasIn(
  rules: Rules,
  { layer, wide }: BlockSetting,
  table: OptionTable,
  gauges: readonly Gauge[],
): Bias | undefined {
  if (!isSteered(wide)) return undefined;
  const fields = new LayerFields(rules, wide);
  const bias = biasOf(table, gridOf(wide), [...fields.pullsBy(gauges), ...fields.borders]);
  if (!bias) return undefined;
  const pulls = new Int16Array(layer.width * layer.height * bias.channels);
  blit(rectOf(wide), bias.pulls, rectOf(layer), pulls, bias.channels);
  return { ...bias, pulls };
}

function enlarged({ x, y, width, height }: Rect, scale: number): Rect {
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

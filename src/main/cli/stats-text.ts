/** A report for people to read in a terminal. */
import { layersOf } from '../../core/document/layers';
import type { MapSpec, RuleSource } from '../../core/document/model';
import { gridOf } from '../../core/grid/grids';
import { nameSize } from '../../core/grid/names';
import { termsOf } from '../../core/rules/terms';
import type { Terms } from '../../core/rules/terms';
import { addHits, emptyHeatMap, hotspots } from '../../core/stats/heat';
import type { Spread } from '../../core/stats/spread';
import { figure, JOINS, percent } from '../../core/stats/stats';
import type { Stats } from '../../core/stats/stats';
import { counted, placeOf } from '../../core/words';

const SHADES = ['· ', '░░', '▒▒', '▓▓', '██'];
const MOST_SQUARES_A_SIDE = 32;
const MOST_HOTSPOTS = 5;

export function describeStats(stats: Stats, map: MapSpec, source: RuleSource): string {
  const shares = layersOf(map).map((layer, at) => {
    const title = `Share of the cells${stats.layers ? ` in layer "${layer.layerId}"` : ''}`;
    return [title, ...describeTiles(stats.layers?.[at] ?? stats, termsOf(source, layer))];
  });
  const sections = [
    describeRuns(stats, map),
    describeSpreads(stats),
    ...(stats.solved > 0 ? shares : []),
    gridOf(map).rows ? describeHeat(stats) : listHotspots(stats, map),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function row(name: string, value: string, note: string = ''): string {
  return `  ${name.padEnd(20)}${value.padStart(9)}  ${note}`.trimEnd();
}

function describeRuns(stats: Stats, map: MapSpec): string[] {
  const { rows, cellCount, cellType } = gridOf(map);
  const size = rows || cellType.isSolid ? nameSize(map) : counted(cellCount, 'quad');
  const { runs, solved, connected, joins, failedSeeds } = stats;
  const ofRuns = (name: string, count: number): string =>
    row(name, percent(count / runs), counted(count, 'run'));
  const lines = [
    `Map "${map.id}", ${size}, seeds ${map.seed} to ${map.seed + runs - 1}`,
    ofRuns('Solved', solved),
    ofRuns('Impossible', stats.impossible),
    ofRuns('Not found', stats.budget),
    ofRuns('First try failed', stats.firstTryFailures),
    row('Repairs per choice', figure(stats.repairsPerChoice)),
  ];
  if (connected !== null && joins && solved > 0) {
    const note = `${counted(connected, 'map')} in which ${JOINS[joins]}`;
    lines.push(row('Connected', percent(connected / solved), note));
  }
  for (const { id, failures } of stats.layers ?? []) {
    if (failures > 0) lines.push(`  Layer "${id}" failed in ${counted(failures, 'run')}`);
  }
  if (failedSeeds.length > 0) {
    const more = failedSeeds.length < runs - solved ? ', …' : '';
    lines.push(`  Seeds without a map: ${failedSeeds.join(', ')}${more}`);
  }
  return lines;
}

function describeSpreads(stats: Stats): string[] {
  const spread = (name: string, values: Spread | null): string[] => {
    if (!values) return [];
    const { mean, min, minSeed, max, maxSeed } = values;
    const range = `from ${figure(min)} (seed ${minSeed}) to ${figure(max)} (seed ${maxSeed})`;
    return [row(name, figure(mean), range)];
  };
  return [
    'In a run, on average',
    row('Cells chosen', figure(stats.meanObservations)),
    row('Contradictions', figure(stats.meanContradictions)),
    ...spread('Time, ms', stats.milliseconds),
    ...spread('Diversity, bits', stats.diversity),
    ...spread('Largest patch, cells', stats.largestPatch),
    ...spread('Pattern distance', stats.patternDistance),
    ...spread('Route, steps', stats.routeLength),
    ...spread('Dead ends', stats.deadEnds),
  ];
}

function describeTiles({ tiles }: Pick<Stats, 'tiles'>, { tile, piece }: Terms): string[] {
  const line = (share: string, asked: string, id: string): string =>
    `${share.padStart(8)}${asked.padStart(8)}  ${id}`;
  return [
    line('Real', piece === 'tile' ? 'Asked' : 'Sample', tile === 'tile' ? 'Tile' : 'Colour'),
    ...tiles
      .filter(({ share, asked }) => share > 0 || asked > 0)
      .sort((a, b) => b.share - a.share)
      .map(({ id, share, asked }) =>
        line(percent(share), percent(asked), share > 0 ? id : `${id} (never placed)`),
      ),
  ];
}

/** For a map whose cells make no picture in rows. */
function listHotspots({ heat }: Stats, map: MapSpec): string[] {
  const lines = hotspots(heat)
    .slice(0, MOST_HOTSPOTS)
    .map((spot) => `  ${figure(spot.count)} at ${gridOf(map).nameOf(spot)}`);
  return lines.length > 0 ? ['Where contradictions strike most', ...lines] : [];
}

function describeHeat({ heat }: Stats): string[] {
  const shown = emptyHeatMap(heat, MOST_SQUARES_A_SIDE);
  for (const { x, y, count } of hotspots(heat)) {
    addHits(shown, { x: x / heat.span, y: y / heat.span }, count);
  }
  const hottest = hotspots(shown).at(0);
  if (!hottest) return [];
  const span = shown.span * heat.span;
  const place = placeOf({ x: hottest.x * heat.span, y: hottest.y * heat.span });
  const where = span > 1 ? `in the ${span}×${span} cells from ${place}` : `at ${place}`;
  const shades = shown.counts.map(
    (it) => SHADES[Math.ceil((it / hottest.count) * (SHADES.length - 1))],
  );
  return [
    `Where contradictions strike (most: ${figure(hottest.count)} ${where})`,
    ...Array.from({ length: shown.height }, (_, y) =>
      `  ${shades.slice(y * shown.width, (y + 1) * shown.width).join('')}`.trimEnd(),
    ),
  ];
}

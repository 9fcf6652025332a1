import { findViolations } from '../../checker/violations';
import type { Checkpoint } from '../../checkpoint';
import { withConstraints } from '../../constraints/constraints';
import { withoutStoredCells } from '../../document/maps/choose-map';
import type { MapLayer, Preset } from '../../document/model';
import { buildProblem } from '../../generation/build-problem';
import { search } from '../../generation/search';
import { indexAt, pointAt } from '../../points';
import type { Rules } from '../../rules/rules';
import { tileModelOf } from '../../rules/tile-model';
import { relax } from '../../solver/relax';
import { finish } from '../../solver/running';

/**
 * Finds the exempt presets that let a layer be filled round presets that clash. Two tiles that
 * disagree at a corner leave no legal way for the cells beside them either, so those are pinned too,
 * to tiles that break as few seams as propagation can manage.
 */
export function findExemptions(
  rules: Rules,
  map: MapLayer,
  checkpoint: Checkpoint,
): Preset[] | undefined {
  if (!tileModelOf(rules, map).matchesSockets) return undefined;
  const free: MapLayer = { ...withConstraints(withoutStoredCells(map), []), recovery: 'repair' };
  const problem = buildProblem(rules, free, checkpoint);
  for (let cell = 0; cell < problem.start.rows; cell++)
    if (problem.start.isEmpty(cell)) return undefined;
  const presets = new Map(map.presets.map((preset) => [indexAt(map, preset), preset]));
  const { relaxed } = relax(problem, [...presets.keys()], checkpoint);
  const { outcome, cells } = finish(
    search({ ...problem, ...relaxed }, free, { checkpoint, isWhole: true }),
  );
  if (outcome !== 'solved') return undefined;

  const { list } = rules.variants;
  const ends = new Set(
    findViolations(rules, free, cells, checkpoint).flatMap((it) =>
      'neighbour' in it ? [it.cell, it.neighbour] : [],
    ),
  );
  if (ends.size === 0 || [...ends].some((cell) => list[cells[cell]].part)) return undefined;
  return [...ends].map((cell) => ({
    ...(presets.get(cell) ?? { ...pointAt(map, cell), tiles: [list[cells[cell]].name] }),
    exempt: true,
  }));
}

import { extname } from 'node:path';
import { describeUnmet } from '../../core/analysis/describe';
import { InputError, within } from '../../core/errors';
import { explain } from '../../core/explain/explanation';
import { printFailureJson } from '../../core/explain/failure-json';
import { printMapJson } from '../../core/formats/map-json';
import { failureOf } from '../../core/generation/failure';
import { generate } from '../../core/generation/generate';
import type { Generation } from '../../core/generation/generate';
import { pictureSize } from '../../core/pixels/compose';
import { finish } from '../../core/solver/running';
import type { MapSpec } from '../../core/tileset/model';
import { Rules } from '../../core/tileset/rules';
import { counted } from '../../core/words';
import type { MapFormat } from '../../protocol/calls';
import { writeMap } from '../files/export';
import { readTileset } from '../files/tileset';
import { ThreadCrew } from '../threads/crew';
import createHelper from '../threads/helper-worker?nodeWorker';
import { chooseMap } from './options';
import type { MapOptions } from './options';
import { EXIT, refuseToOverwrite, report } from './output';
import { ProgressBar } from './progress';

export function runGenerate(file: string, options: MapOptions & { out?: string }): void {
  const { out } = options;
  const format = out === undefined ? 'json' : formatOf(out);
  if (out !== undefined) refuseToOverwrite(file, out);

  const tileset = readTileset(file);
  const warn = (message: string): void => report(`${file}: warning: ${message}`);
  const map = within(file, () => chooseMap(tileset, options, warn));
  const place = `${file}: map "${map.id}"`;
  if (format === 'png') within(place, () => pictureSize(tileset, map));

  const rules = new Rules(tileset);
  const generation = within(place, () => generateInView(rules, map, options.threads));
  const failure = failureOf(generation, map, rules);
  if (failure) {
    const explanation = explain(tileset, map, failure);
    report(`${place}: ${explanation.message}`);
    console.log(printFailureJson(explanation));
    process.exitCode = EXIT.noMap;
    return;
  }

  const { layout, violations } = generation;
  if (violations.length > 0) {
    warn(`the kept map "${map.id}" has ${counted(violations.length, 'illegal seam')}`);
  }
  if (generation.foreign.length > 0) {
    const windows = counted(generation.foreign.length, 'window');
    warn(`the kept map "${map.id}" has ${windows} that the patterns do not allow`);
  }
  for (const unmet of generation.unmet)
    warn(`the kept map "${map.id}" ${describeUnmet(unmet, map)}`);
  if (out === undefined) process.stdout.write(printMapJson(map, layout));
  else writeMap(out, format, { tileset, map, layout });
}

function generateInView(rules: Rules, map: MapSpec, threads?: number): Generation {
  const crew = new ThreadCrew(() => createHelper({}), threads);
  const bar = new ProgressBar('Solving');
  try {
    return finish(generate(rules, map, { crew }), ({ progress }) => bar.show(progress));
  } finally {
    bar.clear();
  }
}

function formatOf(out: string): MapFormat {
  const extension = extname(out).slice(1).toLowerCase();
  if (extension === 'json' || extension === 'png') return extension;
  throw new InputError(`${out}: --out must end in .json or .png`);
}

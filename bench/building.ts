/** What a Build click costs, in frames of a 60 Hz screen: the edit, the wire both ways, and the job. */
import { basename } from 'node:path';
import { ruleSource } from '../src/core/document/images';
import { layersOf } from '../src/core/document/layers';
import { blockSitesOf } from '../src/core/document/maps/blocks';
import type { Tileset } from '../src/core/document/model';
import { CORNER_COUNT } from '../src/core/document/tiles/corners';
import { builderOf } from '../src/core/edits/maps/build/builders';
import { carryOver } from '../src/core/edits/maps/carry-over';
import { updateLayer } from '../src/core/edits/update';
import { TILESET_EXTENSION } from '../src/core/formats/tileset-file/tileset-file';
import { StackPreviewer } from '../src/core/generation/stack-preview';
import type { StackPreview } from '../src/core/generation/stack-preview';
import { Rules } from '../src/core/rules/rules';
import { Random } from '../src/core/solver/random';
import { finish } from '../src/core/solver/running';
import { readTileset } from '../src/main/files/tileset';
import { mapSpec } from '../src/protocol/schemas';
import { pack, unpack } from '../src/protocol/wire';

const CLICKS = 300;
const FRAME_MILLISECONDS = 1000 / 60;

/** Each list has an entry for each click. */
interface Clicks {
  readonly milliseconds: number[];
  readonly changed: number[];
  readonly solved: number;
}

/** Each click turns over a site next to a block, so the town both grows and gets arches. */
export function clickAbout(start: Tileset, clicks: number, now: () => number): Clicks {
  const source = ruleSource(start);
  const [rules, previewer, random] = [Rules.of(source), new StackPreviewer(), new Random(1)];
  const show = ({ maps: [map] }: Tileset): StackPreview => {
    const sent = mapSpec.parse(unpack(pack(map)));
    const made = finish(previewer.preview(source, sent));
    return unpack(pack(made)) as StackPreview;
  };
  let [tileset, shown] = [start, show(start)];
  const [milliseconds, changed]: number[][] = [[], []];
  let solved = 0;
  while (changed.length < clicks) {
    const [[layer], [{ layout }]] = [layersOf(tileset.maps[0]), shown.layers];
    const sites = blockSitesOf(layer);
    const built = [...sites.sitesOf(layer.built!)];
    const [{ cell }] = sites.cellsAround(built[random.below(built.length)]);
    const site = sites.siteAt(cell, random.below(CORNER_COUNT));
    if (sites.isCut(site)) continue;

    const started = now();
    const builder = builderOf(rules, layer);
    const edited = updateLayer(tileset, layer, () =>
      built.includes(site) ? builder.withoutBlock(site) : builder.withBlock(site),
    );
    tileset = carryOver(tileset, edited, { layouts: new Map([[layer, layout]]), watched: layer });
    shown = show(tileset);
    milliseconds.push(now() - started);
    changed.push(shown.layers[0].layout.cells.filter((it, at) => it !== layout.cells[at]).length);
    solved += Number(shown.outcome === 'solved');
  }
  return { milliseconds, changed, solved };
}

function summaryOf(start: Tileset): object {
  const { milliseconds, changed, solved } = clickAbout(start, CLICKS, () => performance.now());
  const frames = milliseconds.map((it) => it / FRAME_MILLISECONDS);
  const ranks = (values: number[], digits: number): string =>
    [0.5, 0.95, 1]
      .map((rank) => values.toSorted((a, b) => a - b)[Math.floor(rank * (CLICKS - 1))])
      .map((it) => it.toFixed(digits))
      .join(', ');
  return {
    solved: `${solved} of ${CLICKS}`,
    'frames (median, p95, most)': ranks(frames, 2),
    'cells changed': ranks(changed, 0),
  };
}

/** The first map of each file must have blocks. */
export function building(given: string[]): object {
  const paths = given.length > 0 ? given : [`tilesets/harbour${TILESET_EXTENSION}`];
  return Object.fromEntries(
    paths.map((path) => [basename(path, TILESET_EXTENSION), summaryOf(readTileset(path))]),
  );
}

import type { Layout } from '../../document/layout';
import type { MapLayer } from '../../document/model';
import type { MapExporter } from '../export/exporter';

export const MAP_JSON_EXPORTER: MapExporter = {
  subject: 'map',
  label: 'Plain data',
  extension: '.json',
  options: [],
  plan: () => ({
    omissions: [],
    sides: [],
    signature: /^\s*\{\s*"width":[^{]*"markers":/,
    contents: ({ map, layout }) => printMapJson(map, layout),
  }),
};

/** `variants` is in the order of the runtime export's (its `cellVariants`, if it has patterns), so a cell indexes either list. */
export function printMapJson(map: MapLayer, { width, height, variants, cells }: Layout): string {
  const markers = map.markers.map(({ kind, x, y }) => ({ kind, x, y }));
  const head = JSON.stringify({ width, height, seed: map.seed, markers, variants });
  // Joined as they are, since a plain array of a million cells would take far more memory.
  return `${head.slice(0, -1)},"cells":[${cells.join()}]}\n`;
}

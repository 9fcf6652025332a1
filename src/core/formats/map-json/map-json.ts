import {
  plainOriginOf,
  plainPlace,
  plainSizeOf,
  plainTilingOf,
} from '../../document/game/plain-grid';
import { isFlat } from '../../document/layers';
import { drawnLayers } from '../export/exporter';
import type { FilledMap, MapExporter } from '../export/exporter';

export const MAP_JSON_EXPORTER: MapExporter = {
  subject: 'map',
  label: 'Plain data',
  extension: '.json',
  options: [],
  plan: () => ({
    omissions: [],
    sides: [],
    signature: /^\s*\{\s*"width":[^{]*"markers":/,
    contents: printMapJson,
  }),
};

/** `variants` is in the order of the runtime export's (its `cellVariants`, if it has patterns), so a cell indexes either list. */
export function printMapJson(filled: FilledMap): string {
  const { map, layouts } = filled;
  const markers = map.markers.map(({ kind, x, y, name, properties }) => ({
    kind,
    ...plainPlace(map, { x, y }),
    name,
    properties,
  }));
  const { layout } = drawnLayers(filled)[0];
  const top = withCells(
    {
      ...plainOriginOf(map).at,
      ...plainSizeOf(layout),
      seed: map.seed,
      markers,
      ...plainTilingOf(map),
      variants: layout.variants,
    },
    layout.cells,
  );
  if (isFlat(map)) return `${top}\n`;
  const layers = map.layers.map(({ id, hidden, scale }, index) => {
    const own = layouts[index];
    const { at, stagger } = plainOriginOf({ ...map, scale });
    return withCells(
      { id, hidden: hidden || undefined, scale, ...at, ...plainSizeOf(own), stagger },
      own.cells,
    );
  });
  return `${top.slice(0, -1)},"layers":[${layers.join()}]}\n`;
}

/** Joined as they are, since a plain array of a million cells would take far more memory. */
function withCells(fields: object, cells: Int32Array): string {
  return `${JSON.stringify(fields).slice(0, -1)},"cells":[${cells.join()}]}`;
}

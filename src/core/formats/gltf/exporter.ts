import type { MapExporter } from '../export/exporter';
import { lostParts, withNames } from '../export/omissions';
import { sceneOf } from './map-scene';

export const GLTF_EXPORTER: MapExporter = {
  subject: 'map',
  label: 'glTF scene',
  extension: '.glb',
  options: [],
  plan: (tileset, _target, { layers }) => ({
    omissions: [
      ...lostParts(tileset, ['properties', 'collision', 'frames']),
      ...withNames(
        'A game’s objects are left out, or drawn as tiles, in',
        layers.filter(({ game }) => game?.holds === 'objects').map(({ id }) => id),
      ),
    ],
    sides: [],
    isScene: true,
    signature: /^glTF[^]{0,256}"generator":"Tilewright"/,
    contents: (filled) => sceneOf(tileset, filled),
  }),
};

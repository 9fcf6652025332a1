import { cellTypeOf } from '../../grid/grids';
import type { MapExporter } from '../export/exporter';
import { blocksInPlaceOfModels, lostParts, withNames } from '../export/omissions';
import { sceneOf } from './map-scene';
import { moduleSceneOf } from './module-scene';

export const GLTF_EXPORTER: MapExporter = {
  subject: 'map',
  label: 'glTF scene',
  extension: '.glb',
  options: [],
  plan(tileset, _target, { layers }) {
    const { isSolid } = cellTypeOf(tileset);
    return {
      omissions: [
        ...(isSolid
          ? blocksInPlaceOfModels(tileset)
          : lostParts(tileset, ['properties', 'collision', 'frames'])),
        ...withNames(
          'A game’s objects are left out, or drawn as tiles, in',
          layers.filter(({ game }) => game?.holds === 'objects').map(({ id }) => id),
        ),
      ],
      sides: [],
      isScene: true,
      signature: /^glTF[^]{0,256}"generator":"Tilewright"[^]*"scenes":\[\{"name":/,
      contents: (filled) => (isSolid ? moduleSceneOf : sceneOf)(tileset, filled),
    };
  },
};

import type { MapSpec, Tileset } from '../../document/model';
import { AIR, PALETTE_LENGTH } from '../../models/voxels';
import type { MapExporter } from '../export/exporter';
import { CUBE_GRIDS } from '../export/grid-support';
import { blocksInPlaceOfModels, lostParts, withNames } from '../export/omissions';
import { voxelsPerCell } from './module-volumes';
import { voxSceneOf } from './map-instances';
import { writeVoxScene } from './write';

export const VOX_EXPORTER: MapExporter = {
  subject: 'map',
  label: 'MagicaVoxel scene',
  extension: '.vox',
  options: [],
  grids: CUBE_GRIDS,
  dropsMarkers: true,
  plan: (tileset, _target, map) => ({
    omissions: [
      ...lostParts(tileset, ['properties']),
      ...blocksInPlaceOfModels(tileset),
      ...approximations(tileset, map),
    ],
    sides: [],
    // MagicaVoxel puts materials after the palette, so a file that it has saved does not match.
    signature: /^VOX [^]*tilewright-export[^]*RGBA[^]{1032}$/,
    contents(filled) {
      const { instances, name } = voxSceneOf(tileset, filled);
      return writeVoxScene(instances, name);
    },
  }),
};

function approximations(tileset: Tileset, { mesh, layers }: MapSpec): string[] {
  const meshes = tileset.tiles.filter(({ model }) => model?.kind === 'mesh').map(({ id }) => id);
  const colors = new Set<number>();
  for (const { model } of tileset.tiles) {
    if (model?.kind !== 'voxels') continue;
    for (const voxel of new Set(model.voxels)) if (voxel !== AIR) colors.add(model.palette[voxel]);
  }
  const most = PALETTE_LENGTH - 1;
  return [
    ...withNames(`Meshes are turned into voxels, ${voxelsPerCell(tileset)} to a cell`, meshes),
    ...(mesh ? ['Voxels cannot bend, so slanting walls become steps.'] : []),
    ...(colors.size > most
      ? [`The format holds ${most} colours, so similar ones are merged.`]
      : []),
    ...withNames(
      'Tints and opacity are left out, in',
      layers.filter(({ game }) => game?.tint || (game?.opacity ?? 1) < 1).map(({ id }) => id),
    ),
  ];
}

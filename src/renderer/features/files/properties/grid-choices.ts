/** The grids that a new tileset can have, and the sizes that suit each. */
import { MODULE_TILE_SIZE } from '../../../../core/art/module-pictures';
import { DEFAULT_TILE_SIZE, newMap, newTileset } from '../../../../core/document/defaults';
import type { Tileset } from '../../../../core/document/model';
import type { ArtSetting } from '../../../../core/document/tiles/projection';
import type { GridName, Tiling } from '../../../../core/grid/grid';
import { shapeOfMesh, stackedSize } from '../../../../core/grid/grids';
import { organicMesh } from '../../../../core/grid/mesh/organic-mesh';
import type { Size } from '../../../../core/points';

export interface GridChoice {
  readonly label: string;
  readonly grid?: GridName;
  /** Of a cell, the smaller first. */
  readonly sizes: readonly Size[];
  readonly initial: ArtSetting;
  /** The cells of its first map, and the few that picture it. */
  shape(isPicture: boolean): Size & Tiling;
}

const size = (width: number, height: number = width): Size => ({ width, height });

const SQUARE_SIZES = [8, 16, 24, 32, 48, 64].map((side) => size(side));
/** Nearly regular, so that a turn keeps the art's proportions, and with corners at whole pixels. */
const HEXAGON_SIZES = [size(14, 16), size(28, 32), size(42, 48), size(56, 64)];

function regular(
  label: string,
  sizes: readonly Size[],
  initial: ArtSetting,
  pictured: Size,
): GridChoice {
  const { grid } = initial;
  const shape = (isPicture: boolean): Size & Tiling => ({
    ...(isPicture ? pictured : size(16)),
    ...(grid && { grid }),
  });
  return { label, grid, sizes, initial, shape };
}

export const GRID_CHOICES: readonly GridChoice[] = [
  regular('Square', SQUARE_SIZES, { tileSize: DEFAULT_TILE_SIZE }, size(3)),
  regular(
    'Isometric',
    [16, 32, 64, 128].map((width) => size(width, width / 2)),
    { grid: 'isometric', tileSize: size(32), cell: { x: 0, y: 16, ...size(32, 16) } },
    size(3),
  ),
  regular('Pointy hex', HEXAGON_SIZES, { grid: 'hex-pointy', tileSize: size(28, 32) }, size(2, 3)),
  regular(
    'Flat hex',
    HEXAGON_SIZES.map(({ width, height }) => size(height, width)),
    { grid: 'hex-flat', tileSize: size(32, 28) },
    size(3, 2),
  ),
  {
    label: 'Irregular',
    sizes: SQUARE_SIZES,
    initial: { tileSize: DEFAULT_TILE_SIZE },
    shape: (isPicture) => shapeOfMesh(organicMesh(isPicture ? 1 : 4, 1)),
  },
  {
    label: 'Cubes',
    grid: 'cube',
    sizes: [],
    initial: { grid: 'cube', tileSize: MODULE_TILE_SIZE },
    shape: (isPicture) => ({
      ...stackedSize(size(isPicture ? 2 : 10), isPicture ? 2 : 4),
      grid: 'cube',
    }),
  },
];

export function choiceFor({ grid = 'square' }: Pick<Tileset, 'grid'>): GridChoice {
  return GRID_CHOICES.find((choice) => (choice.grid ?? 'square') === grid)!;
}

export function newTilesetOn(choice: GridChoice, name: string, setting: ArtSetting): Tileset {
  const { grid, tileSize, cell } = setting;
  return {
    ...newTileset(name, tileSize),
    ...(grid && { grid }),
    ...(cell && { cell }),
    maps: [newMap(choice.shape(false))],
  };
}

/** The options of `import` that say what shape the cells of some art have. */
import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import type { ArtSetting } from '../../core/document/tiles/projection';
import { InputError } from '../../core/errors';
import { guessSetting, suggestGrid, withCellChanged } from '../../core/formats/sheet/outline';
import { GRID_NAMES } from '../../core/grid/grid';
import type { GridName } from '../../core/grid/grid';
import { kindOf } from '../../core/grid/grids';
import { LIMITS } from '../../core/limits';
import type { Raster } from '../../core/pixels/raster';
import type { Rect } from '../../core/points';
import { refuseFlags, wholeNumber } from './options';
import { report } from './output';

export interface CellFlags {
  readonly grid?: GridName;
  readonly cell?: Rect;
  readonly side?: number;
}

export const CELL_FLAGS = ['grid', 'cell', 'side'] as const;

export function addCellOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--grid <name>', 'images, Tiled tileset: the cells (default: guessed)').choices(
        GRID_NAMES.filter((grid) => !kindOf({ grid }).cellType.isSolid),
      ),
    )
    .option(
      '--cell <WxH+X+Y>',
      'images: the box round the cell in the art (default: guessed)',
      parseBox,
    )
    .option(
      '--side <n>',
      'images: the length of a hexagon’s upright or level sides',
      wholeNumber(1, LIMITS.tileSide),
    );
}

/** A script that has given the tile size gets no other grid than it names, and only a hint. */
export function chooseSetting(
  path: string,
  images: readonly Raster[],
  options: CellFlags,
  guesses: boolean,
): Omit<ArtSetting, 'tileSize'> {
  if (images.length === 0) return {};
  const suggested = options.grid ? undefined : suggestGrid(images);
  const grid = options.grid ?? (guesses ? suggested : undefined);
  if (suggested && !grid)
    report(
      `${path}: the tiles look ${kindOf({ grid: suggested }).adjective}; if they are, add --grid ${suggested}`,
    );
  const guess = guessSetting(grid, images);
  if (!guess.cell) {
    refuseFlags(options, ['cell', 'side'], 'square tiles; add --grid');
    return {};
  }
  if (!guess.cell.side) refuseFlags(options, ['side'], 'diamonds');
  const { cell: box, side } = options;
  const setting = withCellChanged(guess, {
    ...box,
    ...(box && { side: undefined }),
    ...(side && { side }),
  });
  if (side && setting.cell!.side !== side)
    throw new InputError('--side must be shorter than the cell');
  if (!box || !options.grid) report(`${path}: guessed ${flagsOf(setting)}`);
  return setting;
}

function flagsOf({ grid, cell }: ArtSetting): string {
  const { x, y, width, height, side } = cell!;
  return `--grid ${grid} --cell ${width}x${height}+${x}+${y}${side ? ` --side ${side}` : ''}`;
}

function parseBox(text: string): Rect {
  const found = /^(\d+)[x×](\d+)(?:([+-]\d+)([+-]\d+))?$/.exec(text) ?? [];
  const [width, height, x, y] = [1, 2, 3, 4].map((at) => Number(found[at] ?? 0));
  const isInRange = [width, height, x, y].every((it) => Math.abs(it) <= LIMITS.tileSide);
  if (isInRange && Math.min(width, height) >= 2) return { x, y, width, height };
  throw new InvalidArgumentError(
    `It must be like 64x32 or 64x32+0+16, with sides of 2 to ${LIMITS.tileSide} pixels.`,
  );
}

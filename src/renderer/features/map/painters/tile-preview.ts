import { artByName } from '../../../../core/art/art';
import { areaPredicate } from '../../../../core/document/areas';
import type { Area, Tileset } from '../../../../core/document/model';
import type { ArtSetting } from '../../../../core/document/tiles/projection';
import type { Grid } from '../../../../core/grid/grid';
import type { Raster } from '../../../../core/pixels/raster';
import type { Point } from '../../../../core/points';
import { CellBitmap } from '../../../canvas/cell-bitmap';
import { fillWith, stacked, toCanvas } from '../../../canvas/painter';
import type { Painter } from '../../../canvas/painter';
import { traceArea } from './areas';

const OPACITY = 0.8;

export interface PlacedArt extends Point {
  readonly art?: Raster;
}

/** Draws tiles where they are about to be placed, as the map would. It shows one preview at a time. */
export class TilePreview {
  private readonly bitmap = new CellBitmap();

  constructor(private readonly opacity: number = OPACITY) {}

  /** Copies of one tile. */
  over(setting: ArtSetting, grid: Grid, area: Area, art: Raster): Painter {
    if (grid.lattice && grid.cellType.fillsBox) return this.faded(patternPainter(area, art));
    const holds = areaPredicate(area);
    return this.faded(
      this.bitmap.artPainter(setting, (cell) => (holds(grid.placeOf(cell)) ? art : undefined)),
    );
  }

  /** Those outside the grid are left out. */
  of(setting: ArtSetting, grid: Grid, placed: readonly PlacedArt[]): Painter {
    const arts = new Map<number, Raster | undefined>();
    let [first, last] = [Infinity, -1];
    for (const it of placed) {
      if (!grid.contains(it)) continue;
      const cell = grid.indexOf(it);
      arts.set(cell, it.art);
      [first, last] = [Math.min(first, cell), Math.max(last, cell)];
    }
    // Every cell in sight is asked for, and nearly all lie outside that range.
    const artOf = (cell: number): Raster | undefined =>
      cell < first || cell > last ? undefined : arts.get(cell);
    return this.faded(this.bitmap.artPainter(setting, artOf));
  }

  ofVariants(tileset: Tileset, grid: Grid, named: readonly [Point, name: string][]): Painter {
    const names = [...new Set(named.map(([, name]) => name))];
    const arts = new Map(artByName(tileset, names).map((art, at) => [names[at], art]));
    return this.of(
      tileset,
      grid,
      named.map(([{ x, y }, name]) => ({ x, y, art: arts.get(name) })),
    );
  }

  private faded(paint: Painter): Painter {
    return stacked((pen, view) => {
      pen.globalAlpha = this.opacity;
      paint(pen, view);
    });
  }
}

/** On squares a pattern costs the same however many cells are in sight. */
function patternPainter(area: Area, art: Raster): Painter {
  const canvas = toCanvas(art);
  return (pen, view) => {
    traceArea(pen, view, area);
    pen.translate(view.origin.x, view.origin.y);
    pen.scale(view.cell.width / art.width, view.cell.height / art.height);
    pen.imageSmoothingEnabled = false;
    fillWith(pen, pen.createPattern(canvas, 'repeat')!);
  };
}

/** What the flat view's painters draw, as pictures for the scene. */
import { SceneCanvas } from 'konva/lib/Canvas';
import type { Grid } from '../../../../core/grid/grid';
import { grown, ORIGIN } from '../../../../core/points';
import type { Rect } from '../../../../core/points';
import { cornersOf } from '../../../../core/polygons';
import type { Painter } from '../../../canvas/painter';
import type { SceneDecal, ScenePicture } from '../../../scene/items';
import { raised } from '../../../scene/space';

const CELL_PIXELS = 40;
/** Along a side. Every graphics card takes this, and it is quick to send at each edit. */
const MOST_PIXELS = 2048;
/** In cells: brushes reach past the map's edge. */
const MARGIN = 1;

/** One canvas, which each picture takes over from the last. */
export class SheetPictures {
  private canvas?: SceneCanvas;

  /** Of all levels, for the modules to wear. The `cut` level's floor has a picture of its own. */
  decal(grid: Grid, painter: Painter, cut?: number): SceneDecal {
    const { geometry, levels } = grid;
    const { image, box } = this.draw(grid, painter, { ...ORIGIN, ...geometry.extent });
    let columns = 1;
    while (columns < levels && geometry.levelBox(columns).y === 0) columns++;
    const pitch = { width: geometry.levelBox(1).x, height: geometry.levelBox(columns).y };
    const [topLevel, topFloor] = cut === undefined ? [levels - 1, levels - 1] : [cut, cut - 1];
    return { kind: 'decal', image, extent: box, pitch, columns, topLevel, topFloor };
  }

  /** Of one level, lying at a height of the scene. */
  plane(grid: Grid, painter: Painter, level: number, height: number): ScenePicture {
    const own = grid.geometry.levelBox(level);
    const { image, box } = this.draw(grid, painter, grown(own, MARGIN));
    const corners = cornersOf({ ...box, x: -MARGIN, y: -MARGIN }).map((it) => raised(it, height));
    return { kind: 'picture', image, corners };
  }

  private draw(grid: Grid, painter: Painter, part: Rect): { image: HTMLCanvasElement; box: Rect } {
    const longest = Math.max(part.width, part.height);
    const size = Math.max(1, Math.min(CELL_PIXELS, Math.floor(MOST_PIXELS / longest)));
    const box = { ...part, width: Math.ceil(part.width), height: Math.ceil(part.height) };
    const frame = { width: box.width * size, height: box.height * size };
    const canvas = (this.canvas ??= new SceneCanvas({ ...frame, pixelRatio: 1 }));
    canvas.setSizeIfChanged(frame.width, frame.height);
    const pen = canvas.getContext();
    const origin = { x: -box.x * size, y: -box.y * size };
    pen.clear();
    pen.save();
    painter(pen, { origin, cell: { width: size, height: size }, grid, frame, density: 1 });
    pen.restore();
    return { image: canvas._canvas, box };
  }
}

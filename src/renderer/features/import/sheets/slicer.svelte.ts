import { firstGrid } from '../../../../core/formats/sheet/sheet';
import type { Sheet, SheetFile } from '../../../../core/formats/sheet/sheet';
import { shrinkNotes } from '../../../../core/formats/sheet/shrink';
import { leftOverNotes, sliceAnimated } from '../../../../core/formats/sheet/slice';
import type { SheetGrid } from '../../../../core/formats/sheet/slice';
import { LIMITS } from '../../../../core/limits';
import { clamp } from '../../../../core/numbers';
import { CLEAR, fromHex, toHex } from '../../../../core/pixels/color';
import type { Color } from '../../../../core/pixels/color';
import type { Size } from '../../../../core/points';
import { attempted } from '../../../ui/attempted';

/** Cuts a sheet by a grid and a colour key, as they are typed. */
export class Slicer {
  sheet: Sheet = $state.raw()!;
  readonly typed = $state({ width: 1, height: 1, margin: 0, spacing: 0 });
  hasKey: boolean = $state(false);
  key: string = $state('#ff00ff');
  isPicking: boolean = $state(false);

  /** The grid without its key. */
  readonly layout: SheetGrid = $derived({
    tileSize: { width: within(this.typed.width, 1), height: within(this.typed.height, 1) },
    margin: within(this.typed.margin, 0),
    spacing: within(this.typed.spacing, 0),
  });
  readonly grid: SheetGrid = $derived({
    ...this.layout,
    key: this.hasKey ? fromHex(this.key) : undefined,
  });
  readonly sliced = $derived(attempted(() => sliceAnimated(this.sheet, this.grid)));

  /** `likely` is the tile size to try first. */
  constructor(
    readonly file: SheetFile,
    private readonly likely?: Size,
  ) {
    // A file with tilesets is most likely brought in for them.
    this.take(file.sheets.at(1) ?? file.sheets[0]);
  }

  get warnings(): string[] {
    const { sheet, grid } = this;
    return [
      ...shrinkNotes([grid.tileSize]),
      ...leftOverNotes(sheet.image, grid),
      ...sheet.warnings,
    ];
  }

  /** What a click on the sheet does while the key is being picked. */
  get onpick(): ((color: Color) => void) | undefined {
    return this.isPicking ? (color) => this.pick(color) : undefined;
  }

  take(sheet: Sheet): void {
    const { tileSize, margin, spacing, key } = firstGrid(sheet, this.likely);
    this.sheet = sheet;
    Object.assign(this.typed, tileSize, { margin, spacing });
    this.hasKey = key !== undefined;
    if (key !== undefined) this.key = toHex(key);
  }

  private pick(color: Color): void {
    this.isPicking = false;
    if (color === CLEAR) return;
    this.key = toHex(color);
    this.hasKey = true;
  }
}

/** A field may hold anything while it is being typed in. */
function within(value: number, least: number): number {
  return clamp(Math.floor(value) || 0, least, LIMITS.sheetSide);
}

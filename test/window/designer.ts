/** Works the window as a designer does: by pointer and keyboard alone. */
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from '@playwright/test';
import type { Locator, Page } from '@playwright/test';
import { plainJsonOf } from '../support/plain-json';
import type { Shell } from './shells';

type Cell = readonly [x: number, y: number];
type Button = 'left' | 'right' | 'middle';

export const OPENED_FILE = 'opened.tileset.json';

/** From the art to the middle of the socket ring, in CSS pixels. */
const RING = 15;

export class Canvas {
  readonly element: Locator;

  constructor(
    private readonly page: Page,
    name: string,
  ) {
    this.element = page.getByRole('application', { name });
  }

  /** Where a point of the grid is on the screen. */
  async locate(x: number, y: number) {
    const box = (await this.element.boundingBox())!;
    const grid = (await this.element.getAttribute('data-grid'))!;
    const [left, top, width, height] = grid.split(' ').map(Number);
    return { x: box.x + left + x * width, y: box.y + top + y * height };
  }

  async hover([x, y]: Cell) {
    const point = await this.locate(x + 0.5, y + 0.5);
    await this.page.mouse.move(point.x, point.y);
  }

  /** Presses at the first cell and moves through the rest, without letting go. */
  async hold([first, ...rest]: Cell[], button: Button = 'left') {
    await this.hover(first);
    await this.page.mouse.down({ button });
    for (const cell of rest) await this.hover(cell);
  }

  async drag(cells: Cell[], button: Button = 'left') {
    await this.hold(cells, button);
    await this.page.mouse.up({ button });
  }

  click(cell: Cell, button: Button = 'left') {
    return this.drag([cell], button);
  }

  /** The colour that a layer shows in the middle of a cell, as "#rrggbbaa". */
  async colorAt([x, y]: Cell, layer = 0) {
    const point = await this.locate(x + 0.5, y + 0.5);
    return this.element
      .locator('canvas')
      .nth(layer)
      .evaluate((canvas: HTMLCanvasElement, { x, y }) => {
        const { left, top, width } = canvas.getBoundingClientRect();
        const density = canvas.width / width;
        const { data } = canvas
          .getContext('2d')!
          .getImageData((x - left) * density, (y - top) * density, 1, 1);
        return `#${[...data].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
      }, point);
  }
}

export class Designer {
  readonly page: Page;
  readonly tile: Canvas;
  readonly map: Canvas;
  readonly status: Locator;
  readonly saveState: Locator;

  constructor(readonly shell: Shell) {
    const page = (this.page = shell.page);
    this.tile = new Canvas(page, 'Tile canvas');
    this.map = new Canvas(page, 'Map canvas');
    this.status = page.getByRole('status', { name: 'Map status' });
    this.saveState = page.getByRole('status', { name: 'Save state' });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** A choice or a card of the start screen or the Gallery, by the start of its name. */
  startChoice(name: string) {
    return this.page.getByRole('button', { name: new RegExp(`^${name} `) });
  }

  get tileNames() {
    return this.page.getByRole('listbox', { name: 'Tiles' }).getByRole('option');
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
  }

  /** Types over a field's text, without confirming it. */
  async draft(field: string, text: string | number) {
    await this.page.getByLabel(field, { exact: true }).click();
    await this.press('Mod+A');
    await this.page.keyboard.type(String(text));
  }

  async type(field: string, text: string | number) {
    await this.draft(field, text);
    await this.press('Enter');
  }

  async typeName(name: string) {
    await this.page.keyboard.type(name);
    await this.press('Enter');
  }

  async settle() {
    await expect(this.status).toHaveAttribute('aria-busy', 'false');
  }

  /** Waits for the start screen, or for the first map. */
  async ready() {
    const settled = this.status.and(this.page.locator('[aria-busy="false"]'));
    await expect(this.page.getByRole('main', { name: 'Start' }).or(settled)).toBeAttached();
  }

  async newTileset(name: string, width: number, height = width) {
    await this.button('New…').click();
    await this.page.keyboard.type(name);
    for (const side of [width, height]) {
      await this.press('Tab');
      await this.page.keyboard.type(String(side));
    }
    await this.press('Enter');
    await expect(this.page).toHaveTitle(`${name} – Tilewright`);
  }

  async addTile(name: string) {
    await this.press('n');
    await this.typeName(name);
  }

  selectTile(name: string) {
    return this.page.getByRole('listbox').getByRole('option', { name, exact: true }).click();
  }

  async addSocket(name: string) {
    await this.button('New socket').click();
    await this.typeName(name);
  }

  chooseColor(hex: string) {
    return this.page.getByRole('radio', { name: hex }).click();
  }

  async choose(what: 'Symmetry' | 'Orientations', option: string) {
    await this.button(what).click();
    await this.button(option).click();
  }

  /** Clicks the ring. `along` runs from 0 to 1, from west to east or from north to south. */
  async mark(side: string, tileSize: number, along = 0.5, button: Button = 'left') {
    const from = await this.tile.locate(0, 0);
    const to = await this.tile.locate(tileSize, tileSize);
    const x = { west: from.x - RING, east: to.x + RING }[side] ?? from.x + along * (to.x - from.x);
    const y =
      { north: from.y - RING, south: to.y + RING }[side] ?? from.y + along * (to.y - from.y);
    await this.page.mouse.click(x, y, { button });
  }

  /** What the window says stands in a cell of the map. */
  async readCell(cell: Cell) {
    await this.settle();
    await this.map.hover(cell);
    return (await this.page.getByLabel('Cell under the pointer').textContent())!.split(' · ')[1];
  }

  /** Drags files in from outside the window, by the browser's own input. */
  async drop(files: Record<string, Buffer>) {
    const { page, shell } = this;
    const paths = Object.keys(files).map((name) => join(shell.folder, name));
    Object.values(files).forEach((bytes, at) => writeFileSync(paths[at], bytes));
    const input = await page.context().newCDPSession(page);
    const drag = { x: 600, y: 300, data: { items: [], files: paths, dragOperationsMask: 1 } };
    await input.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag });
    await input.send('Input.dispatchDragEvent', { type: 'dragOver', ...drag });
    await expect(page.getByText(/Drop (a sheet|an image) to/)).toBeVisible();
    await input.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
  }

  /** Saves the file that the editor was started on, and returns what is in it. */
  async save() {
    await this.press('Mod+S');
    await expect(this.saveState).toContainText('Saved as');
    return plainJsonOf(readFileSync(join(this.shell.folder, OPENED_FILE), 'utf8'));
  }

  async saveAs(path: string) {
    await this.shell.chooseFile(() => this.press('Mod+Shift+S'), path);
    await expect(this.saveState).toContainText(`Saved as ${basename(path)}`);
  }

  /** Opens the Export dialog, and chooses a format by its label. */
  async startExport(what: 'Map' | 'Tileset', format: string) {
    await this.shell.menu('File', 'Export…');
    const dialog = this.page.getByRole('dialog', { name: 'Export' });
    await dialog.getByRole('button', { name: new RegExp(`^${what}`) }).click();
    await dialog.getByLabel('Format').selectOption(format);
    return dialog;
  }

  async export(what: 'Map' | 'Tileset', format: string, path: string) {
    await this.startExport(what, format);
    await this.finishExport(path);
  }

  async finishExport(path: string) {
    await this.shell.chooseFile(() => this.button('Export…').click(), path);
    await expect(this.page.getByText(`Exported ${basename(path)}`)).toBeVisible();
  }
}

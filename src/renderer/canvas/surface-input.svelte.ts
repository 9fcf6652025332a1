import type { Point } from '../../core/points';
import { isTextField } from '../session/keyboard';
import type { Gesture, Press } from './gesture';
import { KeyCursor } from './key-cursor.svelte';
import type { KeyStops } from './key-stops';
import type { Viewport } from './viewport.svelte';

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** Trackpads send many small turns of the wheel. This much makes one step of zoom. */
const WHEEL_STEP = 48;
const KEY_PAN = 48;
export const KEY_DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** As on the number pad. They reach the slanted sides of cells that are not upright squares. */
const KEY_DIAGONALS: Partial<Record<string, Point>> = {
  Home: { x: -1, y: -1 },
  PageUp: { x: 1, y: -1 },
  End: { x: -1, y: 1 },
  PageDown: { x: 1, y: 1 },
};
const POPUPS = '.flyout, [role="menu"]';

/** Turns a surface's pointer, wheel and key events into pans, zooms and gestures. */
export class SurfaceInput {
  /** Where the pointer is on the surface, in CSS pixels. */
  pointer?: Point = $state.raw();
  isSpaceHeld: boolean = $state(false);
  isPanning: boolean = $state(false);
  readonly cursor: KeyCursor;
  private wasFocusedByKey = false;
  private gesture?: Gesture;
  /** Whether the gesture was begun from the keyboard. */
  private isKeyed = false;
  private wheelTurn = 0;

  constructor(
    private readonly viewport: Viewport,
    private readonly begin: (press: Press) => Gesture | undefined,
    stops: () => KeyStops,
  ) {
    this.cursor = new KeyCursor(viewport, stops);
  }

  /** Where the tool would act, in cells. */
  get aim(): Point | undefined {
    if (this.cursor.point) return this.cursor.point;
    if (!this.pointer || this.isPanning || this.isSpaceHeld) return undefined;
    return this.viewport.toGrid(this.pointer);
  }

  press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (this.gesture || this.isPanning || event.button > RIGHT) return;
    event.preventDefault();
    this.cursor.hide();
    // Taking the keyboard commits any field first, so that its edit is a step of its own.
    event.currentTarget.focus({ focusVisible: false });
    event.currentTarget.setPointerCapture(event.pointerId);
    this.pointer = { x: event.offsetX, y: event.offsetY };
    if (event.button === MIDDLE || (event.button === LEFT && this.isSpaceHeld)) {
      this.isPanning = true;
      return;
    }
    // A press that closes a flyout or a menu means nothing more.
    if (document.querySelector(POPUPS)) return;
    const point = this.viewport.toGrid(this.pointer);
    this.gesture = this.begin({
      point,
      erases: event.button === RIGHT,
      picks: event.altKey,
      constrains: event.shiftKey,
    });
  }

  move(event: PointerEvent): void {
    this.cursor.hide();
    const from = this.pointer;
    const to = (this.pointer = { x: event.offsetX, y: event.offsetY });
    if (this.isPanning && from) this.viewport.panBy(to.x - from.x, to.y - from.y);
    this.gesture?.move(this.viewport.toGrid(to), event.shiftKey);
  }

  release(how: 'finish' | 'cancel'): void {
    this.gesture?.[how]();
    this.gesture = undefined;
    this.isPanning = this.isKeyed = false;
  }

  /** A keyboard gesture is cancelled when focus leaves. */
  blur(): void {
    this.cursor.hide();
    if (this.isKeyed) this.release('cancel');
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.wheelTurn += isInPixels ? event.deltaY : event.deltaY * WHEEL_STEP;
    if (Math.abs(this.wheelTurn) < WHEEL_STEP) return;
    this.viewport.zoomAt({ x: event.offsetX, y: event.offsetY }, this.wheelTurn < 0 ? 'in' : 'out');
    this.wheelTurn = 0;
  }

  /** Keys that act while the surface has the keyboard. */
  ownKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    const { viewport } = this;
    const direction = KEY_DIRECTIONS[event.key] ?? this.diagonalOf(event);
    if (direction && event.shiftKey) viewport.panBy(-direction.x * KEY_PAN, -direction.y * KEY_PAN);
    else if (direction) this.step(direction);
    else if (['Enter', 'Delete', 'Backspace'].includes(event.key)) this.useTool(event);
    else if (event.key === '+' || event.key === '=') viewport.zoomAt(viewport.middle, 'in');
    else if (event.key === '-') viewport.zoomAt(viewport.middle, 'out');
    // Alt alone would move the keyboard to the menu bar, in the middle of picking.
    else if (event.key !== 'Alt') return;
    event.preventDefault();
  }

  ownKeyUp(event: KeyboardEvent): void {
    if (event.key === 'Tab') this.cursor.show();
    // On release, since a pan begins with the same key. The pan hides the cursor.
    if (event.key === ' ' && this.cursor.point) this.useTool(event);
  }

  /** Noted as the focus arrives, since any later key also turns `:focus-visible` on. */
  noteFocus({ target }: FocusEvent): void {
    this.wasFocusedByKey = target instanceof Element && target.matches(':focus-visible');
  }

  /** To be asked before anything has acted on the key. */
  isSpareEscape({ key, target }: KeyboardEvent): boolean {
    if (key !== 'Escape' || this.gesture || isTextField(target)) return false;
    return !document.querySelector(`${POPUPS}, dialog[open]`);
  }

  /** Keys that act wherever the keyboard is. */
  windowKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.release('cancel');
    if (event.key !== ' ') return;
    this.isSpaceHeld = event.type === 'keydown' && !isTextField(event.target);
    // Over the surface, space must not also press whichever button was clicked last.
    if (this.pointer && !this.wasFocusedByKey && !isTextField(event.target)) event.preventDefault();
  }

  /** Until the cursor shows, these keys keep their other uses. */
  private diagonalOf({ key }: KeyboardEvent): Point | undefined {
    const { cellType, lattice } = this.viewport.content.grid;
    return this.cursor.point && !(lattice && cellType.fillsBox) ? KEY_DIAGONALS[key] : undefined;
  }

  private step(direction: Point): void {
    const gesture = this.isKeyed ? this.gesture : undefined;
    if (gesture?.nudge) return this.cursor.moveTo(gesture.nudge(direction));
    this.cursor.show(this.pointer);
    this.cursor.moveBy(direction);
    gesture?.move(this.cursor.point!);
  }

  private useTool({ key, altKey, shiftKey, repeat }: KeyboardEvent): void {
    if (repeat) return;
    const point = this.cursor.point;
    if (this.isKeyed) {
      // Shift with an arrow pans, so it constrains a shape only as that ends.
      if (point && shiftKey) this.gesture?.move(point, true);
      return this.release('finish');
    }
    if (this.gesture) return;
    // The first press only shows where the next will act.
    if (!point) return this.cursor.show(this.pointer);
    this.gesture = this.begin({
      point,
      erases: key === 'Delete' || key === 'Backspace',
      picks: altKey,
      constrains: shiftKey,
      isKeyed: true,
    });
    if (this.gesture?.spans) this.isKeyed = true;
    else this.release('finish');
  }
}

import { lengthOf } from '../../core/grid/geometry';
import type { Point } from '../../core/points';
import { isTextField } from '../session/keyboard';
import type { Gesture, Press } from './gesture';

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** Trackpads send many small turns of the wheel. This much makes one step of zoom. */
const WHEEL_STEP = 48;
const KEY_PAN = 48;
const KEY_TURN = 32;
/** In CSS pixels: how far the pointer may stray in a click. */
const CLICK_SLACK = 4;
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
const KEY_CLIMBS: Partial<Record<string, number>> = { PageUp: 1, PageDown: -1 };
const POPUPS = '.flyout, [role="menu"]';

/** How a surface shows its content. Lengths are in CSS pixels. */
export interface SurfaceCamera {
  readonly middle: Point;
  /** Without it, tools are given points of the surface. */
  toGrid?(point: Point): Point;
  panBy(dx: number, dy: number): void;
  zoomAt(pivot: Point, direction: 'in' | 'out'): void;
  /** With it, a right drag turns the content, and a left drag with Ctrl erases in its place. */
  turnBy?(dx: number, dy: number): void;
}

/** Stands in for the pointer while a surface is worked by keyboard. */
export interface SurfaceCursor {
  /** Absent while it is hidden. */
  readonly point: Point | undefined;
  readonly takesDiagonals: boolean;
  /** Appears under the pointer if that is on the surface, and otherwise in the middle. */
  show(pointer?: Point): void;
  hide(): void;
  moveBy(direction: Point): void;
  moveTo(point: Point): void;
  /** Goes up or down by levels, and says whether it had any to go by. */
  climb?(levels: number): boolean;
}

/** Turns a surface's pointer, wheel and key events into pans, zooms and gestures. */
export class SurfaceInput {
  /** Where the pointer is on the surface, in CSS pixels. */
  pointer?: Point = $state.raw();
  isSpaceHeld: boolean = $state(false);
  private drag?: 'pan' | 'turn' = $state();
  /** A press of the right button, until it proves to be a click or a drag. */
  private undecided?: { readonly at: Point; readonly press: Press };
  private wasFocusedByKey = false;
  private gesture?: Gesture;
  /** Whether the gesture was begun from the keyboard. */
  private isKeyed = false;
  private wheelTurn = 0;

  constructor(
    private readonly camera: SurfaceCamera,
    private readonly begin: (press: Press) => Gesture | 'turn' | undefined,
    readonly cursor?: SurfaceCursor,
  ) {}

  get isMovingCamera(): boolean {
    return this.drag !== undefined;
  }

  /** Where the tool would act. */
  get aim(): Point | undefined {
    if (this.cursor?.point) return this.cursor.point;
    if (!this.pointer || this.drag || this.isSpaceHeld) return undefined;
    return this.toContent(this.pointer);
  }

  press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (this.gesture || this.drag || event.button > RIGHT) return;
    event.preventDefault();
    this.cursor?.hide();
    // Taking the keyboard commits any field first, so that its edit is a step of its own.
    event.currentTarget.focus({ focusVisible: false });
    event.currentTarget.setPointerCapture(event.pointerId);
    this.pointer = { x: event.offsetX, y: event.offsetY };
    if (event.button === MIDDLE || (event.button === LEFT && this.isSpaceHeld)) {
      this.drag = 'pan';
      return;
    }
    // A press that closes a flyout or a menu means nothing more.
    if (document.querySelector(POPUPS)) return;
    const turns = !!this.camera.turnBy;
    const press = {
      point: this.toContent(this.pointer),
      erases: event.button === RIGHT || (turns && (event.ctrlKey || event.metaKey)),
      picks: event.altKey,
      constrains: event.shiftKey,
    };
    if (turns && event.button === RIGHT) this.undecided = { at: this.pointer, press };
    else this.start(press);
  }

  move(event: PointerEvent): void {
    this.cursor?.hide();
    let from = this.pointer;
    const to = (this.pointer = { x: event.offsetX, y: event.offsetY });
    if (this.undecided && lengthOf({ from: this.undecided.at, to }) > CLICK_SLACK) {
      from = this.undecided.at;
      this.drag = this.undecided.press.constrains ? 'pan' : 'turn';
      this.undecided = undefined;
    }
    if (this.drag === 'pan' && from) this.camera.panBy(to.x - from.x, to.y - from.y);
    if (this.drag === 'turn' && from) this.camera.turnBy?.(to.x - from.x, to.y - from.y);
    this.gesture?.move(this.toContent(to), event.shiftKey);
  }

  release(how: 'finish' | 'cancel'): void {
    const click = this.undecided?.press;
    this.undecided = undefined;
    if (click && how === 'finish') this.start(click);
    this.gesture?.[how]();
    this.gesture = this.drag = undefined;
    this.isKeyed = false;
  }

  /** A keyboard gesture is cancelled when focus leaves. */
  blur(): void {
    this.cursor?.hide();
    if (this.isKeyed) this.release('cancel');
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.wheelTurn += isInPixels ? event.deltaY : event.deltaY * WHEEL_STEP;
    if (Math.abs(this.wheelTurn) < WHEEL_STEP) return;
    this.camera.zoomAt({ x: event.offsetX, y: event.offsetY }, this.wheelTurn < 0 ? 'in' : 'out');
    this.wheelTurn = 0;
  }

  /** Keys that act while the surface has the keyboard. */
  ownKey(event: KeyboardEvent): void {
    const { camera, cursor } = this;
    const direction = KEY_DIRECTIONS[event.key] ?? this.diagonalOf(event);
    const climb = event.shiftKey ? undefined : KEY_CLIMBS[event.key];
    const isModified = event.ctrlKey || event.metaKey;
    if (direction && camera.turnBy && (isModified || !(cursor || event.shiftKey)))
      camera.turnBy(-direction.x * KEY_TURN, -direction.y * KEY_TURN);
    else if (isModified) return;
    else if (direction && event.shiftKey)
      camera.panBy(-direction.x * KEY_PAN, -direction.y * KEY_PAN);
    else if (direction && cursor) this.step(cursor, direction);
    else if (cursor && ['Enter', 'Delete', 'Backspace'].includes(event.key))
      this.useTool(cursor, event);
    else if (climb && !this.gesture && cursor?.climb?.(climb)) return event.preventDefault();
    else if (event.key === '+' || event.key === '=') camera.zoomAt(camera.middle, 'in');
    else if (event.key === '-') camera.zoomAt(camera.middle, 'out');
    // Alt alone would move the keyboard to the menu bar, in the middle of picking.
    else if (event.key !== 'Alt') return;
    event.preventDefault();
  }

  ownKeyUp(event: KeyboardEvent): void {
    if (event.key === 'Tab') this.cursor?.show();
    // On release, since a pan begins with the same key. The pan hides the cursor.
    if (event.key === ' ' && this.cursor?.point) this.useTool(this.cursor, event);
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
    return this.cursor?.point && this.cursor.takesDiagonals ? KEY_DIAGONALS[key] : undefined;
  }

  private toContent(point: Point): Point {
    return this.camera.toGrid?.(point) ?? point;
  }

  private start(press: Press): Gesture | undefined {
    const begun = this.begin(press);
    if (begun === 'turn') this.drag = 'turn';
    else this.gesture = begun;
    return this.gesture;
  }

  private step(cursor: SurfaceCursor, direction: Point): void {
    const gesture = this.isKeyed ? this.gesture : undefined;
    if (gesture?.nudge) return cursor.moveTo(gesture.nudge(direction));
    cursor.show(this.pointer);
    cursor.moveBy(direction);
    gesture?.move(cursor.point!);
  }

  private useTool(cursor: SurfaceCursor, { key, altKey, shiftKey, repeat }: KeyboardEvent): void {
    if (repeat) return;
    const point = cursor.point;
    if (this.isKeyed) {
      // Shift with an arrow pans, so it constrains a shape only as that ends.
      if (point && shiftKey) this.gesture?.move(point, true);
      return this.release('finish');
    }
    if (this.gesture || this.drag) return;
    // The first press only shows where the next will act.
    if (!point) return cursor.show(this.pointer);
    const begun = this.start({
      point,
      erases: key === 'Delete' || key === 'Backspace',
      picks: altKey,
      constrains: shiftKey,
      isKeyed: true,
    });
    this.isKeyed = !!begun?.spans;
    if (!this.isKeyed) this.release('finish');
  }
}

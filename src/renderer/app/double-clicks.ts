/**
 * The first click of a double click may open or close a dialog, a menu or the start screen. The second then lands on
 * something that the user has not seen, such as "Don't save" or the canvas, and is dropped here.
 */
const OVERLAYS = 'dialog, [role="menu"], .start-screen';
/** A pointer event has no click count, so a second press is told by its time and place. */
const DOUBLE_CLICK = { milliseconds: 500, pixels: 5 };

/** Gives the function that stops it. */
export function dropStrayClicks(): () => void {
  let press: PointerEvent | undefined;
  /** Where the last click that was let through landed. */
  let scope: object | null = null;
  /** Its value before the current press. */
  let scopeBefore: object | null = null;
  let isDropping = false;

  const onPointerDown = (event: PointerEvent): void => {
    scopeBefore = scope;
    isDropping = !!press && isRepeat(press, event) && scopeOf(event) !== scopeBefore;
    press = event;
    if (isDropping) event.stopImmediatePropagation();
    else scope = scopeOf(event);
  };
  const onPointerUp = (event: PointerEvent): void => {
    if (isDropping) event.stopImmediatePropagation();
  };
  const onMouse = (event: MouseEvent): void => {
    if (event.detail > 1 && scopeOf(event) !== scopeBefore) {
      scope = scopeBefore;
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'mousedown') scope = scopeOf(event);
  };

  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  window.addEventListener('pointerdown', onPointerDown, options);
  window.addEventListener('pointerup', onPointerUp, options);
  for (const type of ['mousedown', 'click', 'dblclick'] as const) {
    window.addEventListener(type, onMouse, options);
  }
  return () => stop.abort();
}

/** A dialog's answers each count as a place of their own, since one may turn into the next question. */
function scopeOf(event: Event): object | null {
  const target = event.target as Element;
  return target.closest('dialog footer') ? event : target.closest(OVERLAYS);
}

function isRepeat(first: PointerEvent, next: PointerEvent): boolean {
  const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
  return (
    next.timeStamp - first.timeStamp < DOUBLE_CLICK.milliseconds && distance < DOUBLE_CLICK.pixels
  );
}

import type { Window } from './windows';

export const UNKNOWN = -1;

/** Numbers different windows from 0. It compares their contents, so no two are ever confused. */
export class WindowIndex {
  readonly windows: Window[] = [];
  /** An open hash table of numbers, never more than a quarter full. */
  private slots = new Int32Array(256).fill(UNKNOWN);

  find(window: Window): number {
    return this.slots[this.slotOf(window)];
  }

  /** Gives the window's number, which is new if it equals no earlier one. It keeps a copy. */
  add(window: Window): number {
    const slot = this.slotOf(window);
    if (this.slots[slot] !== UNKNOWN) return this.slots[slot];
    const number = (this.slots[slot] = this.windows.push(window.slice()) - 1);
    if (4 * number > this.slots.length) this.grow();
    return number;
  }

  private slotOf(window: Window): number {
    const { slots, windows } = this;
    const { length } = window;
    let hash = 0;
    for (let at = 0; at < length; at++) hash = Math.imul(hash ^ window[at], 0x9e3779b1) + at;
    for (let slot = hash ^ (hash >>> 15); ; slot++) {
      slot &= slots.length - 1;
      if (slots[slot] === UNKNOWN) return slot;
      const other = windows[slots[slot]];
      let at = 0;
      while (at < length && other[at] === window[at]) at++;
      if (at === length) return slot;
    }
  }

  private grow(): void {
    this.slots = new Int32Array(4 * this.slots.length).fill(UNKNOWN);
    this.windows.forEach((window, number) => (this.slots[this.slotOf(window)] = number));
  }
}

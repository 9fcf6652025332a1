import type { Component } from 'svelte';

/** One action. Menus, buttons, shortcuts and the palette all come from these. */
export interface Command {
  readonly label: string;
  /** Added to the label in tooltips. */
  readonly hint?: string;
  readonly icon?: Component<{ size?: number }>;
  /** Such as "Mod+Shift+S". The first is the one shown. */
  readonly keys?: readonly string[];
  /** Whether holding the key down repeats it. */
  readonly repeats?: boolean;
  /** Whether a text field needs the same keys. */
  readonly yieldsToText?: boolean;
  /** While this holds, its keys are left to whatever has the keyboard. */
  readonly yieldsKeys?: () => boolean;
  readonly enabled?: () => boolean;
  readonly checked?: () => boolean;
  readonly run: () => unknown;
}

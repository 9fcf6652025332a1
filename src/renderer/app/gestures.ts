/** What the pointer does, and the keys that belong to one control rather than to a command. */
export const GESTURES: Readonly<Record<string, readonly (readonly [what: string, how: string])[]>> =
  {
    'Pointer on a canvas': [
      ['Use the tool', 'Click or drag'],
      ['Erase', 'Right button'],
      ['Pick what is there', 'Alt+click'],
      ['Even line, square or circle', 'Shift+drag'],
      ['Pencil a line from the last pixel', 'Shift+click'],
      ['Cancel the stroke', 'Esc'],
      ['Zoom', 'Wheel'],
      ['Pan', 'Middle button, or Space+drag'],
    ],
    'Keyboard on a canvas': [
      ['Move the cursor', 'Arrows'],
      ['Use the tool', 'Enter or Space'],
      ['Erase', 'Delete'],
      ['Pick what is there', 'Alt+Enter'],
      ['Pan', 'Shift+arrows'],
      ['Zoom', '+ and -'],
    ],
    Lists: [
      ['Select a run of tiles', 'Shift+click'],
      ['Select one more tile', 'Mod+click'],
      ['Reorder tiles', 'Drag'],
      ['Delete tiles; patterns off', 'Delete'],
      ['Rename a socket or a colour', 'Double-click'],
    ],
  };

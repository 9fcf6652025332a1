/** Command ids, or prefixes of ids. */
const IN_TILE_PANE = [
  ...['tool.', 'draw.', 'pixels.', 'frame.', 'voxel.', 'module.', 'sample.'],
  ...['mode.', 'socket.', 'markings.', 'passages.', 'sheet.', 'rules.', 'example.'],
  ...['view.pixelGrid', 'view.fitTile'],
];

const IN_LISTS = ['tile.move', 'subset.'];

/** Whether a command acts on something that only the lists show. */
export function needsLists(id: string): boolean {
  return IN_LISTS.some((start) => id.startsWith(start));
}

/** Whether a command acts on something that only the Tiles layout shows. */
export function needsTilePane(id: string): boolean {
  return IN_TILE_PANE.some((start) => id.startsWith(start));
}

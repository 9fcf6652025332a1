/** Command ids, or prefixes of ids. */
const IN_TILE_PANE = [
  ...['tool.', 'draw.', 'pixels.', 'frame.', 'voxel.', 'module.', 'sample.'],
  ...['mode.', 'socket.', 'markings.', 'passages.', 'sheet.', 'rules.', 'example.'],
  ...['view.pixelGrid', 'view.fitTile'],
];

/** Whether a command acts on something that only the Tiles layout shows. */
export function needsTilePane(id: string): boolean {
  return IN_TILE_PANE.some((start) => id.startsWith(start));
}

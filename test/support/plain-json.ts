import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';

/** A saved file's JSON, with each map's `changes` worked into its other fields. */
export function plainJsonOf(text: string) {
  const plain = JSON.parse(printTilesetFile(parseTilesetFile(text)));
  for (const map of plain.maps) delete map.changes;
  return { ...JSON.parse(text), maps: plain.maps };
}

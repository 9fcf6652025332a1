/** The custom properties that an export writes and an import knows. */

/** Of a tile: the variant that it shows. */
export const VARIANT_PROPERTY = 'tilewright';
/** Of a tileset: which export wrote it. */
export const STAMP_PROPERTY = 'tilewright-export';
/** Of a Wang colour. */
export const WALKABLE_PROPERTY = 'walkable';

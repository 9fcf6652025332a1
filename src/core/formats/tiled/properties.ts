/** The custom properties that an export writes and an import knows. */

/** Of a tile: the variant that it shows. */
export const VARIANT_PROPERTY = 'tilewright';
/** Of a Wang colour. */
export const WALKABLE_PROPERTY = 'walkable';

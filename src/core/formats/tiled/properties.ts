/** The custom properties that an export writes and an import knows. */

/** Of a tile: the variant that it shows. */
export const VARIANT_PROPERTY = 'tilewright';
/** Of a tileset or a map: which export wrote it. */
export { STAMP_FIELD as STAMP_PROPERTY } from '../../export/plan';
/** Of a Wang colour. */
export const WALKABLE_PROPERTY = 'walkable';

import { imageKindOf } from '../../core/formats/sheet/image-kinds';
import { isVox } from '../../core/formats/vox/chunks';

/** Of a model or an image, by what the bytes are. */
export function fileTypeOf(bytes: Uint8Array): { extension: string; mediaType: string } {
  const kind = imageKindOf(bytes);
  if (kind === 'PNG') return { extension: '.png', mediaType: 'image/png' };
  if (kind === 'JPEG') return { extension: '.jpg', mediaType: 'image/jpeg' };
  if (isVox(bytes)) return { extension: '.vox', mediaType: 'model/x-magicavoxel' };
  return { extension: '.glb', mediaType: 'model/gltf-binary' };
}

export function toDataUrl(bytes: Uint8Array): string {
  return `data:${fileTypeOf(bytes).mediaType};base64,${Buffer.from(bytes).toString('base64')}`;
}

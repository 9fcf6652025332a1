import jpeg from 'jpeg-js';
import { InputError, messageOf } from '../../core/errors';
import { checkSheetSize } from '../../core/formats/sheet/sheet';
import { LIMITS } from '../../core/limits';
import type { Raster } from '../../core/pixels/raster';

export function decodeJpeg(bytes: Buffer): Raster {
  let image;
  try {
    // The decoder refuses a huge image by its header, before it is unpacked.
    image = jpeg.decode(bytes, { useTArray: true, maxResolutionInMP: LIMITS.sheetPixels / 1e6 });
  } catch (error) {
    const cause = messageOf(error);
    throw new InputError(
      cause.startsWith('maxResolutionInMP')
        ? `is past the limit of ${LIMITS.sheetPixels.toLocaleString('en')} pixels`
        : `is a JPEG image that cannot be read (${cause}); save it as PNG`,
    );
  }
  const { width, height, data } = image;
  checkSheetSize(image);
  return { width, height, pixels: new Uint32Array(new Uint8Array(data).buffer) };
}

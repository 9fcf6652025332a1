/** Tells the kinds of image apart, so that one which cannot be read is called what it is. */
import { InputError } from '../../errors';

const KINDS: readonly [kind: string, extension: RegExp, signature?: RegExp][] = [
  ['PNG', /\.png$/i, /^\x89PNG/],
  ['JPEG', /\.(jpe?g|jfif)$/i, /^\xff\xd8\xff/],
  ['GIF', /\.gif$/i, /^GIF8[79]a/],
  ['BMP', /\.bmp$/i, /^BM.{4}\0{4}/s],
  ['WebP', /\.webp$/i, /^RIFF.{4}WEBP/s],
  ['TIFF', /\.tiff?$/i, /^(II\*\0|MM\0\*)/],
  ['AVIF', /\.avif$/i, /^.{4}ftypavi[fs]/s],
  ['HEIF', /\.hei[cf]$/i, /^.{4}ftyp(hei[cx]|mif1)/s],
  ['Photoshop', /\.ps[db]$/i, /^8BPS/],
  ['GIMP', /\.xcf$/i, /^gimp xcf/],
  ['QOI', /\.qoi$/i, /^qoif/],
  ['DDS', /\.dds$/i, /^DDS /],
  ['JPEG XL', /\.jxl$/i],
  ['Krita', /\.kra$/i],
  ['OpenRaster', /\.ora$/i],
  ['TGA', /\.tga$/i],
  ['PCX', /\.pcx$/i],
  ['ICO', /\.ico$/i],
  ['Netpbm', /\.p[bgpn]m$/i],
  ['SVG', /\.svgz?$/i],
];

export function imageKindOf(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  return KINDS.find(([, , signature]) => signature?.test(head))?.[0];
}

export function imageKindByName(name: string): string | undefined {
  return KINDS.find(([, extension]) => extension.test(name))?.[0];
}

export function unreadImage(kind?: string): InputError {
  if (kind === undefined) return new InputError('is not a PNG image');
  return new InputError(`is an image in ${kind} format, which is not read here; save it as PNG`);
}

import { gunzipSync, inflateSync } from 'node:zlib';
import { ZSTDDecoder } from 'zstddec';
import type { Decompress } from '../../core/formats/tiled/read/layer-data';

export async function loadDecompress(): Promise<Decompress> {
  const zstd = new ZSTDDecoder();
  await zstd.init();
  return (packed, compression, size) => {
    // Told a size of 0, the zstd decoder would believe the size that the data claims.
    if (size === 0) return undefined;
    if (compression === 'zstd') {
      const bytes = zstd.decode(packed, size);
      return bytes.length > 0 ? bytes : undefined;
    }
    try {
      return (compression === 'gzip' ? gunzipSync : inflateSync)(packed, { maxOutputLength: size });
    } catch {
      return undefined;
    }
  };
}

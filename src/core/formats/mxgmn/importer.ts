import { within } from '../../errors';
import type { Raster } from '../../pixels/raster';
import type { DocumentSource, Importer, SourceFile } from '../import/importer';
import { isXml } from '../text/json';
import { convertMxgmn } from './convert';
import { parseMxgmn } from './parse';
import type { MxgmnSet } from './parse';

export const MXGMN_IMPORTER: Importer = {
  name: 'mxgmn',
  description: 'mxgmn XML',
  noun: 'an mxgmn set',
  extensions: ['.xml'],
  // Its root may have any name, so it takes all XML that no earlier importer has.
  open: (file, text) => (isXml(text()) ? sourceOf(parseMxgmn(text()), file) : undefined),
};

function sourceOf(set: MxgmnSet, file: SourceFile): DocumentSource {
  return {
    kind: 'document',
    label: 'an mxgmn tileset',
    subsets: [...set.subsets.keys()],
    read(subset) {
      // Either Name.xml beside a folder Name, or Name/data.xml among its images.
      const { stem } = file;
      // With the separator at its end, only a folder is found.
      const folder = file.beside(`./${stem}/`).exists() ? `./${stem}` : '.';
      const name = folder === '.' && stem.toLowerCase() === 'data' ? (file.folder ?? stem) : stem;
      const readImage = (fileName: string): Raster => {
        const image = file.beside(`${folder}/${fileName}`);
        return within(image.path, () => image.image());
      };
      return convertMxgmn(set, { name, subset, readImage });
    },
  };
}

import { expect, it } from 'vitest';
import { defaultFormatFor } from '../../src/core/formats/exporters';
import { readBundled } from '../../src/main/services/gallery';

it.each([
  ['primer', undefined, 'tmx'],
  ['primer', { level: 'a-level-of-the-project' }, 'ldtk'],
  ['old-town', { level: 'a-level-of-the-project' }, 'png'],
  ['crypt', undefined, 'png'],
])('the export of %s with the game data %j starts on %s', (name, game, format) => {
  const set = readBundled(name);
  expect(defaultFormatFor(set, { ...set.maps[0], game })).toBe(format);
});

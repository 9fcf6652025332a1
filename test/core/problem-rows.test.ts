import { expect, test } from 'vitest';
import { keepPlaces } from '../../src/renderer/features/diagnostics/problems/problems.svelte';

const rows = (texts) => [...texts].map((message) => ({ message }));

test('rows keep their order, and new ones come after them', () => {
  expect(keepPlaces(rows('cde'), rows('abec'))).toEqual(rows('ceab'));
  expect(keepPlaces([], rows('ba'))).toEqual(rows('ba'));
});

/** Tiled gives a tile one class, so all of its tags go in one property. */
export const TAGS_PROPERTY = 'tags';

/** As "a,b", or as a JSON list if that would be misread. */
export function printTags(tags: readonly string[]): string {
  return tags.some((tag) => /,|^\[/.test(tag)) ? JSON.stringify(tags) : tags.join();
}

export function parseTags(text: string): string[] {
  try {
    const list: unknown = JSON.parse(text);
    if (Array.isArray(list)) return list.map(String);
  } catch {
    // It is the plain form.
  }
  return text.split(',').filter(Boolean);
}

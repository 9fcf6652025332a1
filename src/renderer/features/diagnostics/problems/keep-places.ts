/** The items of `now`: first those that were there before, in their old order, and then the new. */
export function keepPlaces<Item extends { text: string }>(
  before: readonly Item[],
  now: readonly Item[],
): Item[] {
  const places = new Map(before.map(({ text }, place) => [text, place]));
  const placeOf = ({ text }: Item): number => places.get(text) ?? before.length;
  return now.toSorted((a, b) => placeOf(a) - placeOf(b));
}

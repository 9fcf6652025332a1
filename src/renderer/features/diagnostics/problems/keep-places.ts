/** The items of `now`: first those that were there before, in their old order, and then the new. */
export function keepPlaces<Item extends { message: string }>(
  before: readonly Item[],
  now: readonly Item[],
): Item[] {
  const places = new Map(before.map(({ message }, place) => [message, place]));
  const placeOf = ({ message }: Item): number => places.get(message) ?? before.length;
  return now.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** Where the keyboard works in each pane: a list's current item, a canvas, or the dock's tab. */
const STOPS = [
  '[aria-current="true"]',
  '[role="listbox"]',
  '[role="application"]',
  '[role="tab"][aria-selected="true"]',
].join();

/** Moves the keyboard past the dozens of buttons that Tab would visit. */
export function focusPane(step: 1 | -1): void {
  const all = [...document.querySelectorAll<HTMLElement>(`main :is(${STOPS})`)];
  const stops = all.filter((it) => !it.closest('[inert]'));
  if (step < 0) stops.reverse();
  const onward = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const from = document.activeElement ?? document.body;
  const next = stops.find((it) => from.compareDocumentPosition(it) & onward) ?? stops.at(0);
  next?.focus();
}

const COLORS = ['#ff9f43', '#ff7ac8', '#4de1d2', '#ffe14d', '#b79cff', '#9be564', '#ff8a80'];

/** By the zone's place in its map's list. Its name tells it apart where its colour does not. */
export function zoneColor(index: number): string {
  return COLORS[index % COLORS.length];
}

/** How many places a key moves through a list that wraps into rows. */
export function gridStep({
  key,
  currentTarget,
}: KeyboardEvent & { currentTarget: HTMLElement }): number | undefined {
  const columns = getComputedStyle(currentTarget).gridTemplateColumns.split(' ').length;
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -Infinity,
    End: Infinity,
  };
  return steps[key];
}

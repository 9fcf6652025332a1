/** An example from rows of variant names, with "." for an empty cell. */
export function example(rows, id = 'example') {
  const names = rows.map((row) => row.split(' '));
  const variants = [...new Set<string>(names.flat())].filter((name) => name !== '.');
  const mark = (name) => (name === '.' ? '.' : variants.indexOf(name));
  return {
    id,
    width: names[0].length,
    height: names.length,
    variants,
    rows: names.map((row) => row.map(mark).join(' ')),
  };
}

export function namesOf({ variants, rows }) {
  return rows.map((row) => row.replace(/\d+/g, (mark) => variants[mark]));
}

/** The user's text as part of a file name, which must not steer the path on any system. */
export function safeStem(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}<>:"/\\|?*]/gu, '_').replace(/^\.+/, '');
}

/** In characters, of up to four bytes each. */
const LONGEST_WORD = 48;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** Short names without spaces, which differ even where letter case and accents' encodings do not count. */
export function distinctStems(texts: readonly string[]): string[] {
  const taken = new Set<string>();
  const keyOf = (stem: string): string => stem.normalize().toUpperCase();
  return texts.map((text) => {
    const word = [...safeStem(text.replace(/[\s\ufffe\uffff]/g, '_'))].slice(0, LONGEST_WORD);
    const wanted = word.join('').replace(WINDOWS_DEVICE, '$&_') || '_';
    let stem = wanted;
    for (let number = 2; taken.has(keyOf(stem)); number++) stem = `${wanted}_${number}`;
    taken.add(keyOf(stem));
    return stem;
  });
}

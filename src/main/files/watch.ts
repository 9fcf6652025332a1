import * as fs from 'node:fs';

/** Asking for a file's status, unlike `fs.watch`, outlasts its being replaced, or its folder's. */
const POLL_MILLISECONDS = 200;
/** How long a file must rest before it counts as written. */
const QUIET_MILLISECONDS = 300;

/** Also reports once at first, since the file may be newer already. Returns the way to stop. */
export function watchFile(path: string, onChange: () => void): () => void {
  const quiet = setTimeout(onChange, QUIET_MILLISECONDS);
  const listener = (): void => void quiet.refresh();
  fs.watchFile(path, { interval: POLL_MILLISECONDS }, listener);
  return () => {
    fs.unwatchFile(path, listener);
    clearTimeout(quiet);
  };
}

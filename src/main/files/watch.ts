import * as fs from 'node:fs';

/** Asking for a file's status, unlike `fs.watch`, outlasts its being replaced, or its folder's. */
const POLL_MILLISECONDS = 200;
/** So that thousands of files of art cost no more than a hundred. */
const MILLISECONDS_PER_FILE = 2;
/** How long a file must rest before it counts as written. */
const QUIET_MILLISECONDS = 300;

/** Also reports once at first, since a file may be newer already. Returns the way to stop. */
export function watchFiles(paths: readonly string[], onChange: () => void): () => void {
  const quiet = setTimeout(onChange, QUIET_MILLISECONDS);
  const listener = (): void => void quiet.refresh();
  const interval = Math.max(POLL_MILLISECONDS, paths.length * MILLISECONDS_PER_FILE);
  for (const path of paths) fs.watchFile(path, { interval }, listener);
  return () => {
    for (const path of paths) fs.unwatchFile(path, listener);
    clearTimeout(quiet);
  };
}

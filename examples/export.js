// Writes the atlases that the example pages draw with.
import { execFileSync } from 'node:child_process';

for (const name of ['dungeon', 'vault', 'cliffs']) {
  const flags = ['--format', 'runtime', '--out', `out/${name}.json`];
  execFileSync(
    process.execPath,
    ['out/main/cli.js', 'export', `tilesets/${name}.tileset.json`, ...flags],
    { stdio: 'inherit' },
  );
}

/**
 * Fails if a folder of src imports a sibling that leads back to it, even for types alone, or if two
 * exported types share a name.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

const files = readdirSync('src', { recursive: true })
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  .filter((path) => /\.(ts|svelte)$/.test(path));

/** By file or folder: the siblings that it imports, each with one import that shows it. */
const imports = new Map();
for (const file of files) {
  for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
    if (!fileName.startsWith('.')) continue;
    const stem = posix.join(posix.dirname(file), fileName.replace(/\?.*/, ''));
    const target = [`${stem}.ts`, `${stem}/index.ts`].find(existsSync) ?? stem;
    if (target === file) continue;
    const [from, to] = siblingsOf(file, target);
    imports.set(from, (imports.get(from) ?? new Map()).set(to, `${file} imports ${target}`));
  }
}

/** The two paths, cut off after the first name in which they differ. */
function siblingsOf(...paths) {
  const [a, b] = paths.map((path) => path.split('/'));
  const depth = a.findIndex((name, at) => name !== b[at]) + 1;
  return [a, b].map((names) => names.slice(0, depth).join('/'));
}

/** The imports along a shortest cycle, by breadth-first search. */
function cycleThrough(start) {
  const routes = new Map([[start, []]]);
  for (const [node, route] of routes) {
    for (const [next, example] of imports.get(node) ?? []) {
      if (next === start) return [...route, example];
      if (!routes.has(next)) routes.set(next, [...route, example]);
    }
  }
}

for (const folder of imports.keys()) {
  const cycle = !files.includes(folder) && cycleThrough(folder);
  if (!cycle) continue;
  console.error(`${folder} is in an import cycle:\n  ${cycle.join('\n  ')}`);
  process.exitCode = 1;
}

/** By name: the files that export a class, enum, interface or type alias of it. */
const exporters = new Map();
const EXPORTED_TYPE = /^\s*export (?:abstract |const )?(?:class|enum|interface|type) (\w+)/gm;
for (const file of files) {
  for (const [, name] of readFileSync(file, 'utf8').matchAll(EXPORTED_TYPE)) {
    exporters.set(name, [...(exporters.get(name) ?? []), file]);
  }
}

for (const [name, paths] of exporters) {
  if (paths.length === 1) continue;
  console.error(`More than one exported type is named ${name}:\n  ${paths.join('\n  ')}`);
  process.exitCode = 1;
}

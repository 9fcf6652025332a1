import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file is two folders down, both as source and once built. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const RENDERER_FOLDER = join(PACKAGE_ROOT, 'out', 'renderer');
export const PRELOAD_FILE = join(PACKAGE_ROOT, 'out', 'preload', 'index.cjs');
export const GALLERY_FOLDER = join(PACKAGE_ROOT, 'tilesets');
export const ICON_FILE = join(PACKAGE_ROOT, 'resources', 'icon.png');

/** An installed app is an archive, which worker threads may be unable to read. They lie beside it. */
const UNPACKED_ROOT = PACKAGE_ROOT.replace(/(?<=[\\/]app\.asar)(?=[\\/]$)/, '.unpacked');
export const WORKER_FILE = join(UNPACKED_ROOT, 'out', 'main', 'worker.js');

import { chmodSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    // npx marks it as executable only the first time, and each build writes it anew.
    plugins: [{ name: 'executable-cli', writeBundle: () => chmodSync('out/main/cli.js', 0o755) }],
    build: {
      // The command line runs on plain Node, which may be older than Electron's.
      target: 'node20',
      // Loaded as a package of many files, it would make a short command a third slower.
      externalizeDeps: { exclude: ['zod'] },
      license: { fileName: 'licenses.md' },
      rolldownOptions: {
        input: {
          desktop: 'src/main/desktop/main.ts',
          cli: 'src/main/cli/main.ts',
          worker: 'src/main/services/job-worker.ts',
        },
        // Side by side, so that every file finds the package's root the same way.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload is one CommonJS file.
      externalizeDeps: false,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } },
    },
  },
  renderer: {
    plugins: [svelte({ configFile: false })],
    // The content security policy allows no data: URLs for fonts.
    build: {
      assetsInlineLimit: 0,
      minify: true,
      license: { fileName: 'licenses.md' },
      // The page loads from the user's own disk.
      chunkSizeWarningLimit: 4000,
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  },
});

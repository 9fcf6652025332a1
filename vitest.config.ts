import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ['test/**/*.test.ts'],
    // By default a core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    setupFiles: ['test/support/setup.ts'],
    // Far above what any test needs: it only ends one that hangs.
    testTimeout: 60_000,
  },
});

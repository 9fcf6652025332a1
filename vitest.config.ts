import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

/** These mock Node's modules, so they cannot share loaded code with other files. */
const MOCKING = ['test/host/saving.test.ts', 'test/host/strangers.test.ts'];

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    // By default a core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    setupFiles: ['test/support/setup.ts'],
    // Far above what any test needs: it only ends one that hangs.
    testTimeout: 60_000,
    restoreMocks: true,
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: MOCKING, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
});

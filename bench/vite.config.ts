import { defineConfig } from 'vite';

/** Bundled as the product is, since a loader that compiles on the fly would slow what is measured. */
export default defineConfig({
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'node_modules/.cache/bench',
    rolldownOptions: {
      input: {
        main: 'bench/main.ts',
        'scale-step': 'bench/scale-step.ts',
        'editor-step': 'bench/editor-step.ts',
        helper: 'src/main/threads/helper-worker.ts',
      },
      output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
    },
  },
});

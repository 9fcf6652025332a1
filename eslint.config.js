import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const ELECTRON = { regex: '^electron$', message: 'Only the desktop shell imports Electron.' };
const NODE = { regex: '^node:', message: 'Only the host uses Node.' };
const WINDOW = { regex: '^(svelte|konva)|/renderer/', message: 'This belongs to the window.' };
const HOST = { regex: '/main/', message: 'Reach the host through src/protocol.' };
const PROTOCOL = { regex: '/protocol/', message: 'The core knows nothing of the app.' };
const CORE = [ELECTRON, NODE, WINDOW, HOST, PROTOCOL];
const SOLVING = {
  regex: '/solver/(?!problem$)|/generation/|/protocol/jobs',
  allowTypeImports: true,
};

function forbid(files, ...patterns) {
  return { files, rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['out', 'installers', 'test-results', '**/*.generated.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.ts'],
    // The kernel's types are AssemblyScript's, and its own compiler checks them.
    ignores: ['src/kernel/**'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
  },
  {
    // TypeScript alone cannot see a dialog component's answer type. svelte-check checks these.
    files: ['src/renderer/{app,features}/**'],
    rules: {
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-inferrable-types': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },

  // Which part may import which. docs/architecture.md gives the reasons.
  forbid(['src/core/**'], ...CORE),
  forbid(['src/core/solver/**'], ...CORE, {
    regex:
      '/(document|layers|rules|constraints|pixels|checker|generation|formats)/|/grid/(?!grid$)',
    message: 'The solver knows only indices.',
  }),
  forbid(
    ['src/core/{checker,walks}/**', 'src/core/rules/{tile-model,overlapping/foreign-windows}.ts'],
    ...CORE,
    {
      regex: '/(solver|generation)/|/adjacency$',
      message: 'The checker shares no logic with the solver.',
    },
  ),
  forbid(['src/library/**'], ...CORE),
  forbid(['src/protocol/**'], ELECTRON, NODE, WINDOW, HOST),
  forbid(['src/main/**'], ELECTRON, WINDOW),
  forbid(['src/main/desktop/**'], WINDOW),
  forbid(['src/renderer/**'], ELECTRON, NODE, HOST, {
    ...SOLVING,
    message: 'The window never solves.',
  }),
);

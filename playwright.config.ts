import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './test/support/chromium';

export default defineConfig({
  testDir: 'test/window',
  testMatch: '*.spec.ts',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  fullyParallel: true,
  workers: Math.min(4, availableParallelism()),
  reporter: 'list',
  use: {
    // No page lives long enough to repay the optimizing compiler.
    launchOptions: chromiumOptions('--js-flags=--max-opt=1'),
    actionTimeout: 10_000,
  },
  projects: [{ name: 'browser' }, { name: 'electron' }],
});

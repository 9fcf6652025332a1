import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './test/support/chromium';

export default defineConfig({
  testDir: 'test/window',
  testMatch: '*.spec.ts',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  use: { launchOptions: chromiumOptions(), actionTimeout: 10_000 },
  projects: [
    { name: 'package', testDir: 'test/install', testMatch: 'packed.spec.ts' },
    { name: 'browser' },
    { name: 'electron' },
  ],
});

/** `npm run test:install`. */
import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  testDir: '.',
  timeout: 15 * 60_000,
  projects: [{ name: 'install' }],
});

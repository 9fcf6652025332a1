/** `npm run test:install`. Of these, `npm test` has time only for the packed package. */
import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  testDir: '.',
  timeout: 15 * 60_000,
  projects: [{ name: 'install' }],
});

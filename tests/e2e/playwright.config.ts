import { defineConfig } from '@playwright/test';
import { launchOptions } from '../tools/site.ts';

export default defineConfig({
  globalSetup: './support/serve.ts',
  outputDir: '../../test-results/browser',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  reporter: 'dot',
  use: {
    baseURL: process.env.SITE_UNDER_TEST,
    viewport: { width: 1280, height: 900 },
    reducedMotion: 'reduce',
    actionTimeout: 10_000,
    launchOptions,
  },
});

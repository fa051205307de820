import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find((file) => existsSync(file));

export default defineConfig({
  testDir: 'e2e',
  testMatch: process.env.BENCH ? '*.bench.ts' : '*.spec.ts',
  globalSetup: './e2e/warm-up.ts',
  timeout: 300_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  // Tests spend most of their time waiting out cooldowns.
  workers: 3,
  reporter: 'list',
  use: {
    baseURL: process.env.GAME_URL ?? 'http://127.0.0.1:8080',
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    // Drifting weather is costly without a GPU, so only the tests of motion have it.
    contextOptions: { reducedMotion: 'reduce' },
    // Playwright cannot intercept the requests of a page that a service worker controls.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath },
  },
});

import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

// The headless shell is the same engine without a window of its own to draw, and so quicker.
const find = 'command -v chromium-headless-shell || command -v chromium';
const chromium = process.env.CHROMIUM ?? execFileSync('sh', ['-c', find], { encoding: 'utf8' }).trim();

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'test-results',
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // These limits only end a hang. No test may pass or fail by how fast the machine is.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    // Each test starts with an empty cache, and would have the server compress every script again.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: chromium,
      args: ['--disable-background-networking', '--disable-component-update'],
    },
  },
});

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chrome.js";

export default defineConfig({
  testDir: "e2e",
  outputDir: "../target/e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Matches are random and some race a countdown. A test that needs its retry is still listed, as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 360, height: 640 }, actionTimeout: 15_000, serviceWorkers: "block" },
});

import { defineConfig } from "@playwright/test";
import { launchOptions } from "../support/chrome.js";

/** Not Trunk's usual 8080, on which a developer's own server may be running. */
const PORT = "18080";

export default defineConfig({
  outputDir: "../../target/e2e-trunk-serve",
  reporter: "list",
  timeout: 120_000,
  use: { launchOptions, baseURL: `http://127.0.0.1:${PORT}/` },
  webServer: {
    command: "trunk serve",
    cwd: "../..",
    env: { TRUNK_SERVE_PORT: PORT },
    url: `http://127.0.0.1:${PORT}/`,
    stdout: "pipe",
    timeout: 900_000,
  },
});

import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { serve } from "./server.js";

export { expect };

/** Every test fails on a console error that it did not expect, or a request to another origin. */
export const test = base.extend({
  expectedErrors: [null, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  player: async ({ context, page, site, expectedErrors }, use) => {
    const faults = [];
    const fault = (text) => expectedErrors?.test(text) || faults.push(text);
    context.on("console", (message) => message.type() === "error" && fault(message.text()));
    context.on("weberror", (error) => fault(String(error.error())));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(site.url).origin) faults.push(request.url());
    });
    await use(new Player(page, site.url));
    expect(faults).toEqual([]);
  },

  /** Opens the app in another tab of the same browser. */
  newTab: async ({ context, site }, use) => {
    await use(async (route) => {
      const tab = new Player(await context.newPage(), site.url);
      await tab.open(route);
      return tab;
    });
  },
});

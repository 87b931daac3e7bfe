// Usage: node tests/tools/screens.js FOLDER WIDTHxHEIGHT light|dark [full] [forced] [large]
// Photographs every screen of the release build: whole pages, in forced colours, or with text at 200%.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chrome.js";
import { Player } from "../support/player.js";
import { serve } from "../support/server.js";
import { tour } from "../support/tour.js";

const [folder, size, colorScheme, ...flags] = process.argv.slice(2);
const [width, height] = size.split("x").map(Number);
const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
const forcedColors = flags.includes("forced") ? "active" : "none";
const page = await browser.newPage({ viewport: { width, height }, colorScheme, forcedColors });
page.on("console", (message) => message.type() === "error" && console.error(message.text()));
if (flags.includes("large")) {
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
}
let number = 10;
try {
  await tour(new Player(page, site.url), (name) =>
    page.screenshot({ path: `${folder}/${number++}-${name}.png`, fullPage: flags.includes("full") }),
  );
} finally {
  await browser.close();
  site.close();
}

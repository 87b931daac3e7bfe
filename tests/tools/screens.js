// Usage: node tests/tools/screens.js FOLDER WIDTHxHEIGHT light|dark [friends|party] [full] [forced] [large]
// Photographs every screen of the release build, or those of a room or a party: whole pages, in forced colours, or with
// text at 200%.
// LOCALE=de photographs them in that language.
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chrome.js";
import { Friend } from "../support/friends.js";
import { friendsTour } from "../support/friends-tour.js";
import { speak } from "../support/languages.js";
import { partyTour } from "../support/party-tour.js";
import { Player } from "../support/player.js";
import { startRelay } from "../support/relay.js";
import { serve } from "../support/server.js";
import { tour } from "../support/tour.js";

const [folder, size, colorScheme, ...flags] = process.argv.slice(2);
const onlineTour = flags.includes("party") ? partyTour : flags.includes("friends") && friendsTour;
const locale = process.env.LOCALE;
const [width, height] = size.split("x").map(Number);
const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);

async function phone() {
  const forcedColors = flags.includes("forced") ? "active" : "none";
  const page = await browser.newPage({ viewport: { width, height }, colorScheme, forcedColors });
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  if (flags.includes("large")) {
    await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  }
  const player = new (onlineTour ? Friend : Player)(page, site.url);
  if (locale) await speak(player, locale);
  return player;
}

let number = 10;
const shoot = (name, page) =>
  page.screenshot({ path: `${folder}/${number++}-${name}.png`, fullPage: flags.includes("full") });
const relay = onlineTour ? await startRelay() : null;
try {
  const host = await phone();
  if (relay) {
    site.relays = [relay.url];
    await onlineTour({ host, guest: await phone(), third: await phone(), relay }, shoot);
  } else {
    await tour(host, (name) => shoot(name, host.page));
  }
} finally {
  await Promise.all([browser.close(), relay?.stop()]);
  site.close();
}

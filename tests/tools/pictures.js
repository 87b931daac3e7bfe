// Draws the app icons, the link preview and the docs' screenshots from the release build. Needs ImageMagick.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chrome.js";
import { Friend } from "../support/friends.js";
import { arrivals, create, createOnOnePhone, expectOneChampion, join, NAMES, start } from "../support/party.js";
import { Player } from "../support/player.js";
import { startRelay } from "../support/relay.js";
import { serve } from "../support/server.js";
import { tour } from "../support/tour.js";

const SHOWN = { home: "light", "rpsls-result": "light", "battleship-battle": "dark", "ladder-climbed": "light" };
const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);

async function draw(path, [width, height], colours, html) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(
    `<body style="margin:0;height:100vh;display:flex;align-items:center;justify-content:space-evenly;background:#1d5bd0;color:#fff;font-family:Roboto,system-ui">${html}`,
  );
  execFileSync("convert", ["-", "-strip", "+dither", "-colors", String(colours), "-quality", "90", path], {
    input: await page.screenshot(),
  });
}

// The artwork keeps inside a maskable icon's safe circle.
const icon = await readFile("assets/icons/icon.svg", "utf8");
for (const side of [192, 512]) await draw(`assets/icons/icon-${side}.png`, [side, side], 8, icon);

const phone = () => browser.newPage({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });

async function photograph(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  await page.mouse.move(0, 0);
  const picture = (await page.screenshot({ animations: "disabled" })).toString("base64");
  return `<img style="height:88vh;border-radius:20px" src="data:image/png;base64,${picture}">`;
}

const [player, screens] = [new Player(await phone(), site.url), []];
await tour(player, async (name) => {
  if (name in SHOWN) screens.push(await photograph(player.page, SHOWN[name]));
});
await draw("docs/screenshot.png", [1560, 720], 255, screens.join(""));
const words =
  '<div style="font-size:34px"><h1 style="margin:0">Pocket Duels</h1>Five quick games.<br>Offline, with no ads.</div>';
await draw("assets/preview.png", [1200, 630], 128, words + screens[1] + screens[2]);

const [relay, partyScreens] = [await startRelay(), []];
site.relays = [relay.url];
const names = NAMES.slice(0, 5);
const members = await Promise.all(names.map(async () => new Friend(await phone(), site.url)));
const [host, ...guests] = members;
const link = await create(host, names[0], "One throw");
for (const [nth, guest] of guests.entries()) await join(guest, link, names[nth + 1]);
await arrivals(host).nth(guests.length).waitFor();
partyScreens.push(await photograph(host.page, "light"));
await start(...members);
partyScreens.push(await photograph(host.page, "light"));
await expectOneChampion(...members);
const podium = await photograph(host.page, "light");

await createOnOnePhone(player, names, "League", "One throw");
await player.tap("Create");
await expectOneChampion(player);
partyScreens.push(await photograph(player.page, "dark"), podium);
await draw("docs/party.png", [1560, 720], 255, partyScreens.join(""));
await Promise.all([browser.close(), relay.stop()]);
site.close();

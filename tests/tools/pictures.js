// Draws the app icons, the link preview and the README's screenshot from the release build. Needs ImageMagick.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chrome.js";
import { Player } from "../support/player.js";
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

const phone = await browser.newPage({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });
const screens = [];
await tour(new Player(phone, site.url), async (name) => {
  if (!(name in SHOWN)) return;
  await phone.emulateMedia({ colorScheme: SHOWN[name] });
  await phone.mouse.move(0, 0);
  const picture = (await phone.screenshot()).toString("base64");
  screens.push(`<img style="height:88vh;border-radius:20px" src="data:image/png;base64,${picture}">`);
});
await draw("docs/screenshot.png", [1560, 720], 255, screens.join(""));
const words =
  '<div style="font-size:34px"><h1 style="margin:0">Pocket Duels</h1>Five quick games.<br>Offline, with no ads.</div>';
await draw("assets/preview.png", [1200, 630], 128, words + screens[1] + screens[2]);
await browser.close();
site.close();

// Plays each game through WebDriver in the engines that Playwright cannot drive from a system package.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, By, Key, until } from "selenium-webdriver";
import { serve } from "../support/server.js";

const ENGINES = {
  firefox: { command: "geckodriver", port: 4451, capabilities: { browserName: "firefox" } },
  webkit: { command: "WebKitWebDriver", port: 4452, capabilities: { browserName: "MiniBrowser" } },
};
const FOLDER = "target/browsers";

async function play(driver, engine, url) {
  const find = (locator) => driver.wait(until.elementLocated(locator), 15_000);
  const all = (css) => driver.findElements(By.css(css));
  const click = async (locator) => {
    await sleep(320);
    await (await find(locator)).click();
  };
  const press = (name) => click(By.xpath(`//*[contains(@class,"button")][normalize-space()="${name}"]`));
  const open = async (route) => {
    await driver.get("about:blank");
    await driver.get(`${url}#/${route}`);
    await find(By.css("[data-state=ready]"));
    await driver.executeScript("window.faults = []; addEventListener('error', (error) => faults.push(error.message))");
  };
  const check = async (name, pattern, css = "[role=status]") => {
    const read = () => driver.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", css);
    await driver.wait(async () => pattern.test(await read()), 15_000, `${name}: ${pattern}`);
    await sleep(900);
    await writeFile(`${FOLDER}/${engine}-${name}.png`, await driver.takeScreenshot(), "base64");
    const page = "return [faults, document.documentElement.scrollWidth > innerWidth]";
    assert.deepEqual(await driver.executeScript(page), [[], false], name);
    console.log(`${engine}: ${name} ok`);
  };
  const takeTurns = async (free) => {
    for (;;) {
      await find(By.css(".stage.ended, [aria-keyshortcuts=H]:not([aria-disabled])"));
      if ((await all(".stage.ended")).length) return;
      await (await find(By.css(free))).click();
      await sleep(320);
    }
  };

  await open("");
  await check("home", /Paper|Scissors/, ".logo-name");
  await open("rpsls");
  await press("Rock");
  await driver.actions().sendKeys("k").perform();
  await check("rpsls", /Round 2/, ".between");
  await press("End game");
  await check("rpsls-summary", /wins?\b|draw/);
  await open("x99");
  await (await find(By.css("[aria-label='Move 1 strength']"))).sendKeys(Key.END, "0");
  await check("x99-form", /over 99/, ".error");
  await press("Shuffle").then(() => press("Lock in"));
  await check("x99", /wins?\b|draw/);
  await open("tic-tac-toe");
  await takeTurns(".empty-cell");
  await check("tic-tac-toe", /wins?\b|draw/);
  await open("battleship");
  const [boat, water] = await Promise.all([".ship[aria-label*=patrol]", ".water"].map((css) => find(By.css(css))));
  await driver.actions().move({ origin: boat }).press().move({ origin: water }).release().perform();
  await check("battleship-drag", /patrol boat is on|No room/);
  await press("Start").then(() => press("Hint"));
  await check("battleship-hint", /Try/, ".hint");
  await takeTurns(".active .water");
  await press("Review");
  await check("battleship-review", /Aim/, ".panel");
  await open("fight-club");
  await check("fight-form", /66\.0%/, ".odds");
  await press("Fight").then(() => press("Skip to end"));
  await check("fight", /wins against/);
  await open("daily");
  // The pinned fleets are checked elsewhere; this checks that Expert finishes in this engine.
  await check("daily", /Par\d+/, ".tiles");
  await open("history");
  await check("history", /Finished5/, ".tiles");
  await open("settings");
  await click(By.xpath('//label[normalize-space()="Dark"]/input'));
  await check("settings", /Export/, "main");
}

await mkdir(FOLDER, { recursive: true });
for (const engine of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENGINES)) {
  const { command, port, capabilities } = ENGINES[engine];
  const [site, server] = [await serve(), spawn(command, [`--port=${port}`], { stdio: "ignore" })];
  await sleep(2_000);
  let driver;
  try {
    driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
    console.log(`${engine} ${(await driver.getCapabilities()).getBrowserVersion()}`);
    await driver.manage().window().setRect({ width: 500, height: 860 });
    await play(driver, engine, site.url);
  } finally {
    await driver?.quit();
    server.kill();
    site.close();
  }
}

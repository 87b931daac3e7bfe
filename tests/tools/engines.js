// Usage: node tests/tools/engines.js [firefox|webkit]... Plays each game alone, and two between devices.
import { mkdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Key } from "selenium-webdriver";
import { catalogue } from "../support/languages.js";
import { startRelay } from "../support/relay.js";
import { serve } from "../support/server.js";
import { Device, ENGINES } from "../support/webdriver.js";

const FOLDER = "target/browsers";

async function takeTurns(device, free) {
  for (;;) {
    await device.find(".stage.ended, [aria-keyshortcuts=H]:not([aria-disabled])");
    if (await device.has(".stage.ended")) return;
    await (await device.find(free)).click();
    await sleep(320);
  }
}

async function playAlone(device, url) {
  const open = (route) => device.open(`${url}#/${route}`);
  await open("");
  await device.check("home", /Paper|Scissors/, ".logo-name");
  await open("rpsls");
  await device.press("Rock");
  await device.driver.actions().sendKeys("k").perform();
  await device.check("rpsls", /Round 2/, ".between");
  await device.press("End game");
  await device.check("rpsls-summary", /wins?\b|draw/);
  await open("x99");
  await (await device.find("[aria-label='Move 1 strength']")).sendKeys(Key.END, "0");
  await device.check("x99-form", /99/, ".error");
  await device.press("Shuffle");
  await device.press("Lock in");
  await device.check("x99", /wins?\b|draw/, ".ending [role=status]");
  await open("tic-tac-toe");
  await takeTurns(device, ".empty-cell");
  await device.check("tic-tac-toe", /wins?\b|draw/);
  await open("battleship");
  const [boat, water] = [await device.find(".ship[aria-label*=patrol]"), await device.find(".water")];
  await device.driver.actions().move({ origin: boat }).press().move({ origin: water }).release().perform();
  await device.check("battleship-drag", /patrol boat is on|No room/);
  await device.press("Start");
  await device.press("Hint");
  await device.check("battleship-hint", /Try/, ".hint");
  await takeTurns(device, ".active .water");
  await device.press("Review");
  await device.check("battleship-review", /Aim/i, ".panel");
  await open("fight-club/build");
  await device.press("Fight");
  await device.press("Skip to end");
  await device.check("build", /wins? with/);
  await open("tic-tac-toe/ultimate");
  await device.press("Hint");
  await device.check("ultimate-hint", /Try/, ".confirm");
  await open("fight-club/sandbox");
  await device.check("fight-form", /66\.0%/, ".odds");
  await device.press("Fight");
  await device.press("Skip to end");
  await device.check("fight", /wins against/);
  await open("daily");
  // The pinned fleets are checked elsewhere; this checks that Expert finishes in this engine.
  await device.check("daily", /Par\d+/, ".tiles");
  await open("progress");
  await device.check("progress", /Finished6/, ".tiles");
  await open("tic-tac-toe/vanishing");
  await takeTurns(device, ".empty-cell");
  await device.check("vanishing", /wins?\b|draw/);
  await open("battleship/salvo");
  await device.press("Start");
  await device.press("Hint");
  await device.press("Mark the best cells");
  await device.press("Fire");
  await device.check("salvo", /Casual: /);
  await open("party");
  await device.check("party", /Knockout/, "main");
  await open("settings");
  await device.click('//label[normalize-space()="Dark"]/input');
  await device.check("settings", /Export/, "main");
}

/** A game of sealed moves, then one in the open. The guest plays in Arabic. */
async function playFriend(host, guest, url) {
  const arabic = catalogue("ar");
  await guest.open(`${url}#/settings`);
  await guest.click(`//option[.="${arabic["page.language"]}"]`);
  await guest.find("[lang=ar][data-state=ready]");
  await host.open(`${url}#/x99/friend`);
  await host.press("Invite");
  await host.check("invite", /Waiting/);
  await guest.open(await (await host.find("#invite")).getAttribute("value"));
  await (await guest.find("#own-name")).sendKeys("Bob", Key.ENTER);
  await guest.press(arabic["x99.lock_in"]);
  await host.press("Lock in");
  await host.check("friend-x99", /Bob.*draw/s);
  await host.click("#options");
  await host.click('//label[normalize-space()="Tic-tac-toe"]/input');
  await host.press("Offer this game");
  await guest.press(arabic["friends.accept"]);
  // The host opens the second match. Taking the first free cell in turn, the opener wins at the seventh mark.
  for (let mark = 0; mark < 7; mark++) await [host, guest][mark % 2].click(".active .empty-cell");
  await host.check("friend-tic-tac-toe", /You win/);
  await guest.check("friend-tic-tac-toe", /./, ".beaten [role=status]");
  await guest.open(`${url}#/progress`);
  await guest.check("progress", /2/, ".tiles");
}

await mkdir(FOLDER, { recursive: true });
for (const engine of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENGINES)) {
  const [site, relay, host, guest] = [await serve(), await startRelay(), new Device(), new Device()];
  site.relays = [relay.url];
  try {
    await host.start(engine, `${FOLDER}/${engine}`);
    console.log(`${engine} ${(await host.driver.getCapabilities()).getBrowserVersion()}`);
    await playAlone(host, site.url);
    await guest.start(engine, `${FOLDER}/${engine}-guest`);
    await playFriend(host, guest, site.url);
  } finally {
    await Promise.all([host.stop(), guest.stop(), relay.stop()]);
    site.close();
  }
}

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { startRelay } from "../support/relay.js";
import { bareRoundTrips } from "./friends.js";
import { longestScript, median, onPhone, quantile, report, site, slowed } from "./lab.js";

const EIGHT_DAYS = 8 * 86_400_000;

/** Has `arena` play a knockout. Gives the party's address, and what it printed. */
async function play(relay, members) {
  const command = ["run", "--release", "--quiet", "--", "party", new URL(relay.url).port, "-n", String(members)];
  const [printed, address] = (await promisify(execFile)("cargo", command)).stdout.trim().split("\n#/");
  console.log(printed);
  return { address, printed };
}

async function open(player, device, address) {
  const { page } = player;
  const blockOf = (act) =>
    slowed(device, () => longestScript(page, device, () => act().then(() => page.waitForSelector(".podium"))));
  await player.open(address);
  report(
    "Longest block: a finished party of 32, from its link",
    await blockOf(() => page.evaluate(() => document.querySelector(".joining .quiet").click())),
    "ms",
    50,
  );
  // A party that has lapsed is read from storage only when it is opened.
  const own = page.url().split("#/")[1];
  await page.waitForTimeout(3_000);
  await page.addInitScript(`Date.now = ((now) => () => now() + ${EIGHT_DAYS})(Date.now)`);
  await player.open("");
  await page.waitForTimeout(1_000);
  report("  from storage", await blockOf(() => player.go(own)), "ms", 50);
}

export async function party() {
  const relay = await startRelay();
  site.relays = [relay.url];
  try {
    for (const members of [4, 8]) await play(relay, members);
    const { address, printed } = await play(relay, 32);
    const [, figure, unit] = printed.match(/95% ([\d.]+)(m?s)/);
    report("A result on every member's standings, 95th percentile", figure * (unit === "s" ? 1_000 : 1), "ms", 1_000);
    const costs = [...printed.matchAll(/([\d.]+) +([\d.]+)$/gm)].map(([, sent, received]) => +sent + +received);
    report("The most that a phone sent and received", Math.max(...costs), "KB", 2_000);
    const trips = await bareRoundTrips(relay);
    report("The relay's bare round trip, median", median(trips), "ms");
    report("  95th percentile", quantile(trips, 0.95), "ms");
    await onPhone((player, device) => open(player, device, address));
  } finally {
    await relay.stop();
    site.relays = [];
  }
}

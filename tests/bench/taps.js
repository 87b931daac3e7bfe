import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../support/server.js";
import { median, onPhone, quantile, report, slowed, trace } from "./lab.js";

const TAPS = Number(process.env.TAPS ?? 100);
const STARTS = 15;
const TRACED_TAPS = 30;
/** Long enough for the computer's answer and its animation. */
const SETTLE_MILLIS = 1_100;
/** Longer than a slip, and for a control that discards, than a slow one. */
const PAUSES = { usual: 450, discarding: 600 };

/** Taps with no test script running in the page meanwhile, and gives the time from the release to the next paint. */
export async function tapToPaint(page, selectors) {
  await page.waitForSelector(".stage.holding", { state: "detached" });
  const [x, y, discards] = await page.evaluate((selectors) => {
    // Stepping through a fight is folded away with its log.
    document.querySelector("details.log")?.setAttribute("open", "");
    const all = document.querySelectorAll(selectors.find((one) => document.querySelector(one)));
    const control = all[Math.floor(all.length / 2)];
    const box = control.getBoundingClientRect();
    window.painted = new Promise((done) => {
      const afterPaint = (start) =>
        requestAnimationFrame(() =>
          scheduler.postTask(() => done(performance.now() - start), { priority: "user-blocking" }),
        );
      addEventListener("click", ({ timeStamp }) => afterPaint(timeStamp), { once: true, capture: true });
    });
    return [box.x + box.width / 2, box.y + box.height / 2, control.hasAttribute("data-final")];
  }, selectors);
  if (discards) await sleep(PAUSES.discarding);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await sleep(60);
  await page.mouse.up();
  await sleep(PAUSES.usual);
  return page.evaluate(() => window.painted);
}

/** What to tap next in each game: the first of these that is on the screen. */
const NEXT_TAP = {
  rpsls: () => [".gesture"],
  // Two types are changed, then come Lock in, Skip and Play again.
  x99: (tap) => [
    ...(tap % 5 < 2 ? [".move label:not(.chosen, .field)"] : []),
    "[aria-keyshortcuts=N]",
    ".stage .actions .button",
  ],
  "tic-tac-toe": () => [".ended .primary", ".empty-cell"],
  battleship: () => [".actions .primary", ".active .water"],
  "fight-club": () => [".corners .primary", ".ended .primary", "[aria-label=Step]"],
};

/** Where this build has what the baseline has at a game's plain address. */
const MOVED = { "fight-club": "fight-club/sandbox" };

/** Opens a route in this build and in the baseline, and times `act` in each in turn, ten at a go. */
function inTurn(baseline, route, count, act) {
  const compare = async (phones) => {
    const times = [[], []];
    const [[now], [before]] = phones;
    await now.open(MOVED[route] ?? route);
    await before.open(route);
    await sleep(1_000);
    while (times[1].length < count) {
      for (const [nth, [{ page }, device]] of phones.entries()) {
        await slowed(device, async () => {
          do times[nth].push(await act(page, times[nth].length, device));
          while (times[nth].length % 10 && times[nth].length < count);
        });
        // A match that plays on by itself would take the processor from the other build.
        await page.evaluate(() =>
          [...document.querySelectorAll(".button")].find((one) => one.textContent === "Pause")?.click(),
        );
      }
    }
    if (process.env.EACH_TAP) console.log(times.map((all) => all.map(Math.round).join(" ")).join("\n"));
    return times;
  };
  return onPhone((...now) => onPhone((...before) => compare([now, before]), { url: baseline.url }));
}

/** The main thread's time in painting a tap and all that follows from it. */
async function paintOfTap(page, device, selectors) {
  const events = await trace(page, device, () => tapToPaint(page, selectors).then(() => sleep(SETTLE_MILLIS)));
  const painting = events.filter(({ name, dur }) => dur && ["PrePaint", "Paint", "Layerize"].includes(name));
  return painting.reduce((sum, { dur }) => sum + dur / 1000, 0);
}

export async function paint() {
  const baseline = await serve({ gzip: true });
  baseline.root = process.env.BASELINE_DIST;
  for (const game of ["tic-tac-toe", "battleship"]) {
    const act = (page, tap, device) => paintOfTap(page, device, NEXT_TAP[game](tap));
    const [now, before] = (await inTurn(baseline, game, TRACED_TAPS, act)).map(median);
    report(`Painting for a tap, ${game}, median`, now, "ms");
    report("  the baseline's", before, "ms");
    report("  ratio", now / before, "×", 0.5);
  }
  baseline.close();
}

export async function taps() {
  const baseline = await serve({ gzip: true });
  baseline.root = process.env.BASELINE_DIST;
  const wanted = (game) => (process.env.GAMES ?? game).includes(game);
  for (const [game, selectors] of Object.entries(NEXT_TAP).filter(([game]) => wanted(game))) {
    const act = async (page, tap) => {
      // A shot that comes before the computer's answer is only queued, and would be timed as a very quick one.
      if (game === "battleship") await sleep(SETTLE_MILLIS);
      return tapToPaint(page, selectors(tap));
    };
    const [now, before] = await inTurn(baseline, game, TAPS, act);
    report(`Tap to paint, ${game}, median`, median(now), "ms");
    report("  the baseline's", median(before), "ms");
    report("  ratio", median(now) / median(before), "×", 1);
    report("  95th percentile", quantile(now, 0.95), "ms");
    report("  the baseline's", quantile(before, 0.95), "ms");
  }
  if (wanted("start")) {
    const start = async (page) => {
      const time = await tapToPaint(page, [".actions .primary"]);
      await tapToPaint(page, [".tools > :nth-last-child(2)"]);
      return time;
    };
    const [now, before] = (await inTurn(baseline, "battleship", STARTS, start)).map(median);
    report("Battleship's Start, median", now, "ms");
    report("  the baseline's", before, "ms");
    report("  ratio", now / before, "×");
  }
  baseline.close();
}

import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { median, onPhone, report, slowed } from "./lab.js";
import { tapToPaint } from "./taps.js";

const RUNS = 15;

/** The stored entries of `count` matches, of the five games in turn. */
async function manyMatches(count) {
  const stored = JSON.parse(await readFile(new URL("../fixtures/v1/stored.json", import.meta.url)));
  const matches = Object.entries(stored).filter(([key]) => key.startsWith("match:"));
  return Array.from({ length: count }, (_, nth) => {
    const [key, value] = matches[nth % 5];
    return { key: `match:${(1.79e12 + nth * 1e3).toString(16)}${key.slice(-5)}`, value };
  });
}

async function fillHistory(page, count) {
  const store = (entries) => {
    for (const { key, value } of entries) localStorage.setItem(`pocket-duels:${key}`, value);
  };
  await page.evaluate(store, await manyMatches(count));
}

/** Opens a game at 4×, and taps for three seconds. Gives the first tap's time, and all the work of the page. */
async function firstSeconds(player, device, game) {
  await player.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (/now:|match:1a[2-9]/.test(key)) localStorage.removeItem(key);
  });
  await player.open(game);
  const end = Date.now() + 3_000;
  await sleep(250);
  const taps = [];
  while (taps.length < 3) taps.push(await tapToPaint(player.page, [".gesture", ".empty-cell"]));
  await sleep(end - Date.now());
  const { metrics } = await device.send("Performance.getMetrics");
  await player.open("");
  return { tap: taps[0], busy: 1000 * metrics.find(({ name }) => name === "TaskDuration").value };
}

/** Devices with no matches and with 5,000, measured in turn. */
function earlyTaps() {
  const compare = async (phones) => {
    for (const [nth, [player, device]] of phones.entries()) {
      await player.open("");
      await fillHistory(player.page, nth * 5_000);
      await device.send("Performance.enable");
    }
    for (const game of ["rpsls", "tic-tac-toe"]) {
      const runs = [[], []];
      for (let run = 0; run < RUNS; run++) {
        for (const [nth, phone] of phones.entries())
          runs[nth].push(await slowed(phone[1], () => firstSeconds(...phone, game)));
      }
      for (const [measure, name] of Object.entries({ tap: "First tap", busy: "Work in the first three seconds" })) {
        const [none, many] = runs.map((all) => median(all.map((run) => run[measure])));
        report(`${name}, ${game}, no matches`, none, "ms");
        report("  5,000 matches", many, "ms");
        report("  ratio", many / none, "×", 1.2);
      }
    }
  };
  return onPhone((...none) => onPhone((...many) => compare([none, many])));
}

function withHistory(count) {
  return onPhone(async (player) => {
    await player.open("");
    await fillHistory(player.page, count);
    const [starts, firstPages] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      await player.open("");
      await player.page.waitForTimeout(1_000);
      starts.push(await player.page.evaluate(() => window.readyAt));
      const openHistory = () =>
        new Promise((done) => {
          const start = performance.now();
          const painted = () =>
            requestAnimationFrame(() =>
              scheduler.postTask(() => done(performance.now() - start), { priority: "user-blocking" }),
            );
          new MutationObserver(() => document.querySelector(".matches") && painted()).observe(document.body, {
            subtree: true,
            childList: true,
          });
          location.hash = "#/history";
        });
      if (count) firstPages.push(await player.page.evaluate(openHistory));
    }
    return { start: median(starts), firstPage: median(firstPages) };
  });
}

export async function history() {
  const [none, some, many] = [await withHistory(0), await withHistory(500), await withHistory(5_000)];
  report("Start-up, no matches", none.start, "ms");
  report("Start-up, 5,000 matches", many.start, "ms");
  report("  ratio", many.start / none.start, "×", 1.2);
  report("History's first page, 500 matches", some.firstPage, "ms");
  report("History's first page, 5,000 matches", many.firstPage, "ms");
  report("  ratio", many.firstPage / some.firstPage, "×", 3);
  await earlyTaps();
}

/** The second backup is nearly the largest that is read, and four times what a browser can hold. */
export async function backup() {
  for (const count of [5_000, 100_000]) {
    const file = { format: "pocket-duels-backup", version: 1, entries: await manyMatches(count), unreadable: [] };
    const buffer = Buffer.from(JSON.stringify(file));
    await onPhone(async (player) => {
      await player.open("settings");
      await player.page.evaluate(() => {
        window.longest = 0;
        const note = (tasks) =>
          (window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration)));
        const watch = () => new PerformanceObserver(note).observe({ type: "longtask" });
        addEventListener("change", () => setTimeout(watch), { capture: true });
      });
      await player.page.getByLabel("Import").setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
      const start = Date.now();
      await player.page.getByText(/^Imported [\d,]+ matches/).waitFor({ timeout: 300_000 });
      report(`Import of ${count} matches, ${(buffer.length / 1e6).toFixed(1)} MB`, Date.now() - start, "ms");
      report("  longest block, if any is over 50 ms", await player.page.evaluate(() => window.longest), "ms");
    });
  }
}

export function memory() {
  return onPhone(async (player, device) => {
    const { page } = player;
    await page.addInitScript(() => {
      const instantiate = WebAssembly.instantiateStreaming;
      WebAssembly.instantiateStreaming = async (...given) => (window.wasm = await instantiate(...given));
    });
    await player.open("tic-tac-toe/watch");
    await page.getByLabel("Speed").selectOption("Max");
    const after = async (matches) => {
      const played = (matches) =>
        [...document.querySelectorAll(".side > b, .between")].reduce(
          (sum, count) => sum + Number(/\d+/.exec(count.textContent)),
          0,
        ) >= matches;
      await page.waitForFunction(played, matches, { timeout: 0, polling: 250 });
      await device.send("HeapProfiler.collectGarbage");
      const [{ usedSize }, { nodes }] = [
        await device.send("Runtime.getHeapUsage"),
        await device.send("Memory.getDOMCounters"),
      ];
      const wasm = await page.evaluate(
        () => Object.values(window.wasm.instance.exports).find((one) => one.buffer).buffer.byteLength,
      );
      report(`After ${matches} matches: script heap`, usedSize / 1000, "KB");
      report("  wasm memory", wasm / 1000, "KB");
      report("  DOM nodes", nodes, "");
      return usedSize + wasm;
    };
    const early = await after(100);
    report("Memory growth", (await after(1_100)) / early, "×", 1.1);
  });
}

import { readFile } from "node:fs/promises";
import { median, onPhone, report } from "./lab.js";

const RUNS = 15;

async function fillHistory(page, count) {
  const stored = JSON.parse(await readFile(new URL("../fixtures/v1/stored.json", import.meta.url)));
  const matches = Object.entries(stored).filter(([key]) => key.startsWith("match:"));
  await page.evaluate(
    ([matches, count]) => {
      for (let nth = 0; nth < count; nth++) {
        const [key, text] = matches[nth % 5];
        localStorage.setItem(`pocket-duels:match:${(1.79e12 + nth * 1e6).toString(16)}${key.slice(-5)}`, text);
      }
    },
    [matches, count],
  );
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
      const wasm = await page.evaluate(() => window.wasm.instance.exports.memory.buffer.byteLength);
      report(`After ${matches} matches: script heap`, usedSize / 1000, "KB");
      report("  wasm memory", wasm / 1000, "KB");
      report("  DOM nodes", nodes, "");
      return usedSize + wasm;
    };
    const early = await after(100);
    report("Memory growth", (await after(1_100)) / early, "×", 1.1);
  });
}

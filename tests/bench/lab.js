import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chrome.js";
import { Player } from "../support/player.js";
import { serve } from "../support/server.js";

export const site = await serve({ gzip: true });
export const browser = await chromium.launch(launchOptions);

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values) => quantile(values, 0.5);

export function report(name, value, unit, limit) {
  const verdict = limit === undefined ? "" : `  (limit ${limit})${value > limit ? "  MISSED" : ""}`;
  console.log(`${name.padEnd(58)}${value.toFixed(unit === "×" ? 2 : 1).padStart(8)} ${unit}${verdict}`);
  if (value > limit) process.exitCode = 1;
}

/** Runs `use` on a phone-sized tab with nothing cached or stored. */
export async function onPhone(use, { slowdown = 1, serviceWorkers = "block", url = site.url } = {}) {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, serviceWorkers });
  const page = await context.newPage();
  const device = await context.newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(() => {
    const note = () => {
      if (document.documentElement?.dataset.state === "ready") window.readyAt ??= performance.now();
    };
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-state"] });
  });
  try {
    return await use(new Player(page, url), device);
  } finally {
    await context.close();
  }
}

/** Runs `act` at 4×. Throttling keeps a core busy, so of two open tabs only one must have it. */
export async function slowed(device, act) {
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const result = await act();
  await device.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return result;
}

/** The timeline of the page's main thread during `act`. */
export async function trace(page, device, act) {
  const events = [];
  const collect = ({ value }) => events.push(...value);
  device.on("Tracing.dataCollected", collect);
  await device.send("Tracing.start", { categories: "devtools.timeline" });
  await act(page);
  const complete = new Promise((done) => device.once("Tracing.tracingComplete", done));
  await device.send("Tracing.end");
  await complete;
  device.off("Tracing.dataCollected", collect);
  return events;
}

/** The longest stretch of script during `act`: a timer or click with the redraw that it causes. */
export async function longestScript(page, device, act) {
  const script = (await trace(page, device, act)).filter(
    ({ name, dur }) => dur && ["TimerFire", "EventDispatch", "RunMicrotasks"].includes(name),
  );
  return Math.max(...script.map(({ dur }) => dur / 1000));
}

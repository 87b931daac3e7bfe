import { serve } from "../support/server.js";
import { median, onPhone, report, site, slowed } from "./lab.js";

const RUNS = 9;
const RETURN_VISITS = 31;
const PHONE_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

export async function size() {
  site.sent.length = 0;
  const visit = (player) =>
    player.open("").then(() => player.page.waitForFunction(() => navigator.serviceWorker.controller));
  await onPhone(visit, { serviceWorkers: "allow" });
  const kilobytes = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
  report("First visit, precache included, gzipped", kilobytes(site.sent), "KB", 550);
  report("  of which wasm", kilobytes(site.sent.filter(({ path }) => path.endsWith(".wasm"))), "KB");
}

function coldVisit(url) {
  const visit = async (player, device) => {
    await device.send("Network.enable");
    await device.send("Network.emulateNetworkConditions", PHONE_NETWORK);
    await player.page.goto(url);
    // Polling would compete with the page for the throttled processor.
    await new Promise((later) => setTimeout(later, 3_000));
    await player.ready();
    return player.page.evaluate(() => {
      const shifts = new PerformanceObserver(() => {});
      shifts.observe({ type: "layout-shift", buffered: true });
      const shift = shifts.takeRecords().reduce((sum, { value }) => sum + value, 0);
      return {
        paint: performance.getEntriesByName("first-contentful-paint")[0].startTime,
        ready: window.readyAt,
        shift,
      };
    });
  };
  return onPhone(visit, { slowdown: 4 });
}

export async function load() {
  const baseline = await serve({ gzip: true });
  baseline.root = process.env.BASELINE_DIST;
  const [now, before] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    now.push(await coldVisit(site.url));
    before.push(await coldVisit(baseline.url));
  }
  baseline.close();
  const [paint, paintBefore] = [now, before].map((runs) => median(runs.map((run) => run.paint)));
  report("First paint of Home", paint, "ms");
  report("  the baseline's", paintBefore, "ms");
  report("  ratio", paint / paintBefore, "×", 1);
  report("App responds", median(now.map((run) => run.ready)), "ms");
  report("  the baseline's", median(before.map((run) => run.ready)), "ms");
  report("Layout shift, worst run", 1000 * Math.max(...now.map((run) => run.shift)), "thousandths", 0);
}

/** A visit to Home that the service worker answers, in turn with the baseline's, as a machine's speed drifts. */
export async function startup() {
  const baseline = await serve({ gzip: true });
  baseline.root = process.env.BASELINE_DIST;
  const compare = async (phones) => {
    const times = [[], []];
    for (const [player] of phones) {
      await player.open("");
      await player.page.waitForFunction(() => navigator.serviceWorker.controller);
    }
    for (let visit = 0; visit < RETURN_VISITS; visit++) {
      for (const [nth, [player, device]] of phones.entries()) {
        await slowed(device, () => player.reload());
        times[nth].push(await player.page.evaluate(() => window.readyAt));
      }
    }
    return times.map(median);
  };
  const serviceWorkers = "allow";
  const [now, before] = await onPhone(
    (...now) => onPhone((...before) => compare([now, before]), { serviceWorkers, url: baseline.url }),
    { serviceWorkers },
  );
  baseline.close();
  report("A return visit's start-up, median", now, "ms");
  report("  the baseline's", before, "ms");
  report("  ratio", now / before, "×");
}

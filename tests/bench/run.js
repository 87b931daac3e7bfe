import { backup, history, memory } from "./endurance.js";
import { crowd, friends } from "./friends.js";
import { browser, site } from "./lab.js";
import { load, size, startup } from "./loading.js";
import { party } from "./party.js";
import { recall } from "./recall.js";
import { paint, taps } from "./taps.js";
import { thinking } from "./thinking.js";

const BENCHMARKS = {
  size,
  load,
  startup,
  taps,
  paint,
  thinking,
  history,
  recall,
  backup,
  memory,
  friends,
  crowd,
  party,
};

try {
  console.log(`Chromium ${browser.version()}`);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS))
    await BENCHMARKS[name]();
} finally {
  await browser.close();
  site.close();
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { Friend } from "../support/friends.js";
import { startRelay } from "../support/relay.js";
import { median, onPhone, quantile, report, site } from "./lab.js";

const IDLE_MILLIS = 60_000;
const PAUSE_MILLIS = 350;
/** With the pause, longer than an answer would wait for the next shot. */
const AIM_MILLIS = 800;

/** Notes, on the clock that all pages share, each tap and each paint that follows a change to the stage. */
function watch() {
  const now = () => performance.timeOrigin + performance.now();
  window.log = [];
  addEventListener(
    "click",
    ({ timeStamp }) => Object.assign(window, { tapped: performance.timeOrigin + timeStamp }),
    true,
  );
  new MutationObserver(() => {
    const status = document.querySelector(".status")?.textContent;
    const note = () => window.log.push([now(), status]);
    requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Taps a cell, and gives the time until each page has painted a status that matches its pattern. */
async function time(mover, cells, awaited) {
  const cell = mover.page.locator(cells).first();
  const name = (await cell.getAttribute("aria-label")).split(",")[0];
  const { x, y } = await cell.boundingBox();
  await mover.page.mouse.click(x + 9, y + 9);
  await sleep(PAUSE_MILLIS);
  const tapped = await mover.page.evaluate(() => window.tapped);
  const painted = async ([{ page }, pattern]) => {
    const find = ([pattern, tapped]) =>
      window.log.find(([time, status]) => time > tapped && status?.match(pattern))?.[0];
    return (await (await page.waitForFunction(find, [pattern.replace("CELL", name), tapped])).jsonValue()) - tapped;
  };
  return Promise.all(awaited.map(painted));
}

export async function bareRoundTrips(relay) {
  const [socket, times] = [new WebSocket(relay.url), []];
  await once(socket, "open");
  for (let trip = 0; trip < 100; trip++) {
    const start = performance.now();
    socket.send(JSON.stringify(["REQ", "bare", { kinds: [1] }]));
    await once(socket, "message");
    times.push(performance.now() - start);
    await sleep(20);
  }
  socket.close();
  return times;
}

async function measure(relay, host, guest) {
  let [events, queries] = [0, 0];
  for (const { page } of [host, guest]) {
    await page.addInitScript(watch);
    page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => (payload.startsWith('["EVENT"') ? events++ : queries++)),
    );
  }
  const otherThan = (friend) => (friend === host ? guest : host);
  const [marks, shots, counts] = [[], [], []];
  const count = async (act) => {
    const before = events;
    const result = await act();
    counts.push(events - before);
    return result;
  };
  while (marks.length < 100) {
    await guest.join(await host.invite("tic-tac-toe", "Ann"), "Bob");
    await sleep(PAUSE_MILLIS);
    for (const mover of [guest, host, guest, host, guest, host]) {
      marks.push(
        await count(() =>
          time(mover, ".active .empty-cell", [
            [mover, "played CELL"],
            [otherThan(mover), "played CELL"],
          ]),
        ),
      );
    }
  }
  report("Events sent for a mark, at most", Math.max(...counts.splice(0)), "", 1);
  await guest.join(await host.invite("battleship/classic", "Ann", "Ten ships"), "Bob");
  for (const friend of [host, guest]) await friend.tap("Start");
  for (let shot = 0; shot < 100; shot++) {
    const mover = [guest, host][shot % 2];
    const awaited = [
      [mover, "fired at CELL|You: CELL,"],
      [otherThan(mover), "(Ann|Bob): CELL,"],
      [mover, "You: CELL,"],
    ];
    await sleep(AIM_MILLIS);
    shots.push(await count(() => time(mover, ".target .active .water", awaited)));
  }
  report("Events sent for a shot and its answer, at most", Math.max(...counts), "", 2);
  queries = 0;
  await count(() => sleep(IDLE_MILLIS));
  report("Events sent in an idle minute", counts.at(-1), "", 0);
  report("  other messages, from both friends", queries, "");

  for (const [name, times, limit] of [
    ["The relay's bare round trip", await bareRoundTrips(relay)],
    ["A mark on your own screen", marks.map((it) => it[0]), 50],
    ["A mark on the friend's", marks.map((it) => it[1]), 150],
    ["A shot on your own screen", shots.map((it) => it[0]), 50],
    ["A shot on the friend's", shots.map((it) => it[1]), 150],
    ["A shot's result", shots.map((it) => it[2]), 300],
  ]) {
    report(`${name}, median`, median(times), "ms");
    report("  95th percentile", quantile(times, 0.95), "ms", limit);
  }
}

export async function friends() {
  const relay = await startRelay();
  site.relays = [relay.url];
  const asFriend = ({ page }) => new Friend(page, site.url);
  await onPhone((host) => onPhone((guest) => measure(relay, asFriend(host), asFriend(guest)))).finally(relay.stop);
  site.relays = [];
}

export async function crowd() {
  for (const matches of ["50", "500"]) {
    const relay = await startRelay();
    const command = ["run", "--release", "--quiet", "--", "load", new URL(relay.url).port, "-n", matches];
    const [status] = await once(spawn("cargo", command, { stdio: "inherit" }), "exit");
    process.exitCode ||= status;
    await relay.stop();
  }
}

import { expect, expectSameEnd, test } from "../support/friends.js";
import { keysOf } from "../support/impostor.js";
import { startSecondRelay } from "../support/second-relay.js";

/**
 * Stands between a page and its real relay. `fromPage` and `fromRelay` see each message with the line that it is on,
 * and give true if they have dealt with it.
 */
function intercept(friend, { fromPage, fromRelay }) {
  return friend.page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    const line = {
      reply: (...message) => socket.send(JSON.stringify(message)) ?? true,
    };
    socket.onMessage((text) => fromPage?.(JSON.parse(text), line) || server.send(text));
    server.onMessage((text) => fromRelay?.(JSON.parse(text), line) || socket.send(text));
  });
}

test("a whole battle goes through a second relay program", async ({ host, guest, seat, site }) => {
  const relay = await startSecondRelay();
  site.relays = [relay.url];
  try {
    await seat("battleship");
    const comeBack = await host.away();
    await guest.tap("Start");
    await expect(guest.turn).toContainText("Sent");
    await comeBack();
    await expectSameEnd(host, guest);
    await host.go("settings");
    await host.tap("Test the connection");
    await expect(host.page.locator(".verdicts li")).toHaveText([/Works/]);
  } finally {
    await relay.stop();
  }
});

test("a relay that serves kind 30078 only to its author is no hindrance", async ({ host, guest, seat }) => {
  for (const friend of [host, guest]) {
    await intercept(friend, {
      fromPage: ([type, id, filter], { reply }) =>
        type === "REQ" && filter.kinds.includes(30078) && reply("CLOSED", id, "auth-required: private data"),
    });
  }
  await seat("tic-tac-toe");
  await expectSameEnd(host, guest);
});

test("a move arrives within 45 seconds of a socket dying in silence", async ({ host, guest, seat }) => {
  const [lines, dead] = [new Set(), new Set()];
  const swallow = (_, line) => lines.add(line) && dead.has(line);
  await host.page.clock.install();
  await intercept(host, { fromPage: swallow, fromRelay: swallow });
  await seat("tic-tac-toe");
  await expect(host.turn).toContainText("Sent");
  for (const line of lines) dead.add(line);
  await guest.marks("B2");
  await expect(guest.turn).toContainText("Sent");
  await expect(host.turn).toContainText("Waiting for Bob");
  await host.page.clock.runFor(38_000);
  await expect(host.status).toContainText("Bob played B2", { timeout: 5_000 });
});

for (const [program, isTaken, reason] of [
  ["strfry", false, "replaced: have newer event"],
  ["nostr-rs-relay", true, "duplicate: "],
]) {
  test(`${program}'s "${reason}" is not taken for delivery`, async ({ host, guest, seat, relays }) => {
    const held = { isUnheard: false, date: 0, refusals: 0 };
    await guest.page.clock.setFixedTime(Date.now());
    await intercept(guest, {
      fromRelay: ([type]) => type === "EVENT" && held.isUnheard,
      fromPage: ([type, event], { reply }) =>
        type === "EVENT" && event.created_at <= held.date && ++held.refusals && reply("OK", event.id, isTaken, reason),
    });
    await seat("tic-tac-toe");
    // Unheard by Bob's browser, the relay takes an event of his with the date that his next will have.
    held.isUnheard = true;
    const bob = await keysOf(guest, relays[0]);
    held.date = (await bob.send(() => {})).created_at;
    await guest.page.waitForTimeout(300);
    held.isUnheard = false;
    await guest.marks("B2");
    await expect(host.status).toContainText("Bob played B2");
    expect(held.refusals).toBe(1);
  });
}

for (const [reason, told] of [
  ["ERROR: auth-required: members only", "The relay wants a login."],
  ["ERROR: rate-limited: too many requests", "The relay says to slow down."],
  ["restricted: not on the list", "The relay refuses moves."],
  ["blocked: kinds not supported", "The relay refuses moves."],
]) {
  test(`a query that is closed with "${reason}" is told as "${told}"`, async ({ host, guest }) => {
    await intercept(guest, { fromPage: ([type, id], { reply }) => type === "REQ" && reply("CLOSED", id, reason) });
    await guest.join(await host.invite("tic-tac-toe", "Ann"), "Bob");
    await expect(guest.turn).toContainText(told);
  });
}

test("khatru's NOTICE and EOSE is a failed query, which is asked again", async ({ host, guest, seat }) => {
  await seat("tic-tac-toe");
  const comeBack = await host.away();
  let queries = 0;
  await guest.marks("B2");
  await guest.sent();
  await intercept(host, {
    fromPage: ([type, id], { reply }) =>
      type === "REQ" && queries++ === 0 && reply("NOTICE", "failed to fetch events") && reply("EOSE", id),
  });
  await comeBack();
  await expect(host.status).toContainText("Bob played B2");
});

test("khatru's limit of 100 events a query cuts off none of 100 rooms", async ({ host }) => {
  const asked = [];
  await intercept(host, { fromPage: ([type, , filter]) => void (type === "REQ" && asked.push(filter["#d"])) });
  await host.open("");
  for (let room = 0; room < 100; room++) {
    await host.go("x99/friend");
    await host.button("Invite").dispatchEvent("click");
    await host.field("Invite link").waitFor();
  }
  await host.page.goto("about:blank", { waitUntil: "load" }).then(() => asked.splice(0));
  await host.page.goBack();
  await expect.poll(() => new Set(asked.flat()).size).toBe(100);
  expect(host.page.url()).toContain(asked[0].join());
  // A room has two events.
  expect(Math.max(...asked.map((rooms) => 2 * rooms.length))).toBeLessThanOrEqual(100);
});

test("after khatru's tenth event the relay is left alone, and the move goes by link", async ({ host, guest, seat }) => {
  let events = 0;
  await intercept(guest, {
    fromPage: ([type, event], { reply }) =>
      type === "EVENT" && ++events > 10 && reply("OK", event.id, false, "rate-limited: slow down, please"),
  });
  await seat("rpsls", "Endless");
  const isLimited = async () => (await guest.turn.textContent()).includes("slow down");
  while (!(await isLimited())) {
    await Promise.all([host.move(), guest.move()]);
    await guest.page.waitForTimeout(50);
  }
  await guest.page.waitForTimeout(5_000);
  expect(events).toBeLessThanOrEqual(12);
  await expect(guest.button("Send your move")).toBeVisible();
});

test.describe("the connection test", () => {
  async function expectVerdict(friend, verdict) {
    await friend.open("settings");
    await friend.tap("Test the connection");
    await expect(friend.page.locator(".verdicts li")).toHaveText([verdict]);
  }

  /** Drops each event for which `isHidden`, given whether it comes live or from the store. */
  const hiding = (friend, isHidden) =>
    intercept(friend, {
      fromRelay([type, id], line) {
        line.live ??= new Set();
        if (type === "EOSE") line.live.add(id);
        return type === "EVENT" && isHidden(line.live.has(id));
      },
    });

  test("passes a relay that, like purplerelay, returns an event only after a while", async ({ host }) => {
    let firstSeen;
    await hiding(host, (isLive) => {
      firstSeen ??= Date.now();
      return !isLive && Date.now() < firstSeen + 3_000;
    });
    await expectVerdict(host, /Works/);
    expect(Date.now() - firstSeen).toBeGreaterThanOrEqual(3_000);
  });

  test("fails one that keeps nothing", async ({ host }) => {
    await hiding(host, (isLive) => !isLive);
    await expectVerdict(host, /does not keep moves/);
  });

  test("fails one that passes nothing on live", async ({ host }) => {
    await hiding(host, (isLive) => isLive);
    await expectVerdict(host, /does not pass moves on/);
  });
});

test.describe(() => {
  test.use({ relayFlags: { listed: [["--login"], ["--work", "20"], [], [], [], []] } });

  test("any one of six relays is enough, and the others do not hide that", async ({ host, guest, seat, relays }) => {
    await Promise.all(relays.slice(2, 5).map((relay) => relay.stop()));
    await seat("tic-tac-toe");
    await guest.marks("B2");
    await expect(guest.turn).toContainText("Waiting for Ann Sent");
    await expectSameEnd(host, guest);
  });
});

import { readFile } from "node:fs/promises";
import { CONFIRM, Player } from "./player.js";
import { startRelay } from "./relay.js";
import { serve } from "./server.js";
import { test as base, expect } from "./test.js";

export { expect };

/** A browser logs each socket that it could not open, and each fetch while it is offline. */
const OFFLINE = /WebSocket connection to|ERR_INTERNET_DISCONNECTED/;
/** The next move of each game, as a selector. */
const MOVES = [
  ".gesture:not([aria-disabled])",
  ".plan .primary, .placing + .actions .primary",
  ".target .active .water, .active .empty-cell",
].join(", ");

/** One of two friends. Each has a browser of their own, with no share sheet. */
export class Friend extends Player {
  constructor(page, url) {
    super(page, url);
    this.turn = page.locator(".strip");
  }

  /** Gives the link. `options` are the names of choices on the invite screen. */
  async invite(game, name, ...options) {
    await this.open(`${game}/friend`);
    if (name) await this.field("Your name").fill(name);
    for (const option of options) await this.choose(option);
    await this.tap(this.page.locator(".inviting .primary"));
    return this.field("Invite link").inputValue();
  }

  async follow(link) {
    await this.page.goto("about:blank");
    await this.page.goto(link);
    await this.ready();
  }

  async join(link, name) {
    await this.follow(link);
    if (name) await this.field("Your name").fill(name);
    await this.tap("Join");
    await this.turn.waitFor();
  }

  /** Taps a button that shares, and gives the link. */
  async linkFrom(...buttons) {
    await this.taps(...buttons);
    const link = await this.field("Text to copy").inputValue();
    await this.tap("Close");
    return link;
  }

  /** Each cell waits for this friend's turn. */
  async marks(cells) {
    for (const cell of cells.split(" ")) {
      await expect(this.turn).toContainText(this.phrase("Your turn"));
      await super.marks(cell);
    }
  }

  /**
   * Makes a move, or one tap towards it, and tells whether it did. Moves differ with `nth`, so that matches end.
   * Shots sweep the sea row by row, unless this friend has a `mark`, whose fleet they have seen.
   */
  async move(nth = 0) {
    const [moved, fleet] = await this.page.evaluate(
      ([selector, confirm, nth, targets]) => {
        const cell = (button) => button.ariaLabel?.match(/[A-J]\d+/)?.[0];
        const fleet = [...document.querySelectorAll(".placing button.ship")].map(cell);
        const moves = [...document.querySelectorAll(document.querySelector(confirm) ? confirm : selector)];
        (
          moves.find((move) => targets.includes(cell(move))) ?? moves[moves.length < 10 ? nth % moves.length : 0]
        )?.click();
        return [moves.length > 0, fleet];
      },
      [MOVES, CONFIRM, nth, this.mark?.fleet ?? []],
    );
    if (fleet.length > 0) this.fleet = fleet;
    return moved;
  }

  isOver() {
    return this.page.locator(".stage.ended .tools [href*=replay]").isVisible();
  }

  sent() {
    const unsent = ["Sending", "Not sent"].map((text) => this.phrase(text).source);
    return expect(this.turn.locator("small")).not.toContainText(new RegExp(unsent.join("|")));
  }

  /** Closes the app, and gives the way back to the same screen. */
  async away() {
    const address = this.page.url();
    await this.page.goto("about:blank");
    return () => this.follow(address);
  }

  /** Opens the same screen again, so many days from now. */
  async returnAfter(days) {
    const comeBack = await this.away();
    await this.page.clock.setSystemTime(Date.now() + days * 86_400_000);
    await comeBack();
  }

  /** Gives a list that grows by each socket that the page opens. */
  watchSockets() {
    const sockets = [];
    this.page.on("websocket", (socket) => sockets.push(socket));
    return sockets;
  }

  async backup() {
    const back = this.page.url().split("#/")[1];
    await this.go("settings");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap("Export")]);
    await this.go(back);
    return readFile(await download.path());
  }

  /** The replay links of History, without this device's place for each. */
  async replays() {
    const back = this.page.url().split("#/")[1];
    await this.go("history");
    const links = await this.page.locator(".matches [href*=replay]").evaluateAll((all) => all.map((link) => link.hash));
    await this.go(back);
    return links.map((link) => link.split("/")[2]);
  }
}

/** Cuts a page off from its relays, with the sockets that it has open. Gives the switch. */
export async function switchable(friend) {
  const line = { isUp: true, open: [] };
  await friend.page.routeWebSocket(/./, (socket) =>
    line.isUp ? socket.connectToServer() && line.open.push(socket) : socket.close(),
  );
  return async (isUp) => {
    line.isUp = isUp;
    await Promise.all(line.open.splice(0).map((socket) => socket.close()));
    await friend.page.evaluate((event) => dispatchEvent(new Event(event)), isUp ? "online" : "offline");
  };
}

/** Plays the room's first match out, and checks that it is the same in each History. */
export async function expectSameEnd(...friends) {
  await playOut(...friends);
  const [one, ...others] = await Promise.all(friends.map((friend) => friend.replays()));
  expect(one).toHaveLength(1);
  for (const other of others) expect(other).toEqual(one);
}

/** Waits for a friend's turn in Salvo, marks a volley and fires it. */
export async function fireVolley(friend) {
  await expect(friend.turn).toContainText(friend.phrase("Your turn"));
  // Until the last volleys have landed, the water beside a ship that they sink can still be marked.
  await friend.page.keyboard.press("n");
  while (!(await friend.page.locator(CONFIRM).count())) await friend.move();
  await friend.move();
}

/** Both are online, and move until the match is over. */
export async function playOut(...friends) {
  for (let turn = 0; !(await Promise.all(friends.map((friend) => friend.isOver()))).every(Boolean); turn++) {
    const moved = await Promise.all(friends.map((friend, nth) => friend.move(nth * (turn + 1))));
    if (!moved.includes(true)) await friends[0].page.waitForTimeout(10);
  }
}

export const test = base.extend({
  /** The flags of each relay that the site lists. */
  relayFlags: [{ listed: [[]] }, { option: true }],

  relays: async ({ relayFlags }, use) => {
    const relays = await Promise.all(relayFlags.listed.map((flags) => startRelay(...flags)));
    await use(relays);
    await Promise.all(relays.map((relay) => relay.stop()));
  },

  site: async ({ relays }, use) => {
    const site = await serve();
    site.relays = relays.map((relay) => relay.url);
    await use(site);
    site.close();
  },

  /** Opens another browser. A test fails on any error in one, and on a socket to anything but its own relays. */
  phone: async ({ browser, site }, use) => {
    const [faults, contexts] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on("console", (log) => log.type() === "error" && !OFFLINE.test(log.text()) && faults.push(log.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      const page = await context.newPage();
      page.on(
        "websocket",
        (socket) => site.relays.includes(socket.url().replace(/\/$/, "")) || faults.push(socket.url()),
      );
      return new Friend(page, site.url);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  host: async ({ phone }, use) => use(await phone()),
  guest: async ({ phone, host }, use) => use(Object.assign(await phone(), { mark: host })),

  /** Seats Ann and Bob at a game, and gives the invite. Bob, the guest, opens. */
  seat: async ({ host, guest }, use) => {
    await use(async (game, ...options) => {
      const link = await host.invite(game, "Ann", ...options);
      await guest.join(link, "Bob");
      await host.turn.waitFor();
      return link;
    });
  },
});

import { expect, expectSameEnd, Friend, switchable, test } from "../support/friends.js";
import { importFile } from "../support/storage.js";

const marks = (friend) => friend.page.locator(".noughts .token");

test.describe("a device", () => {
  for (const [game, ...options] of [
    ["rpsls", "To 3"],
    ["x99"],
    ["tic-tac-toe"],
    ["battleship/classic", "Five ships"],
    ["battleship/salvo"],
    ["fight-club"],
  ]) {
    test(`that reloads, is killed or goes offline at each step of ${game} loses no move`, async ({
      host,
      guest,
      seat,
    }) => {
      const switches = [await switchable(host), await switchable(guest)];
      await seat(game, ...options);
      for (let step = 0; step < 12 && !(await host.isOver()); step++) {
        const [friend, connect] = [[guest, host][step % 2], switches[1 - (step % 2)]];
        if (step % 3 === 2) await connect(false);
        await friend.move(step % 2);
        if (step % 3 === 0) await friend.reload();
        if (step % 3 === 1) await (await friend.away())();
        if (step % 3 === 2) await connect(true);
        await friend.sent();
      }
      await expectSameEnd(host, guest);
    });
  }

  test("that lost its last write reads the move back, secret and all", async ({ host, guest, seat }) => {
    const connect = await switchable(guest);
    await seat("rpsls");
    await guest.sent();
    const before = await guest.stored();
    await guest.tap("Spock");
    await expect(guest.turn).toContainText("Sent");
    await connect(false);
    await guest.page.evaluate(
      (before) => addEventListener("pagehide", () => Object.assign(localStorage, before)),
      before,
    );
    await guest.reload();
    await guest.tap("Paper");
    await connect(true);
    await expect(guest.page.locator(".toast")).toContainText("That move stands");
    await expect(guest.status).toContainText("Your Spock is locked in");
    await host.tap("Rock");
    for (const friend of [host, guest]) await expect(friend.status).toContainText("Spock vaporizes rock");
  });

  test("with two tabs on one seat makes one move for a step", async ({ host, guest, seat, site }) => {
    await seat("tic-tac-toe");
    const tab = new Friend(await guest.page.context().newPage(), site.url);
    await tab.follow(guest.page.url());
    await Promise.all([guest.move(0), tab.move(8)]);
    await expect(host.status).toContainText(/Bob played (A1|C3)/);
    const played = /(A1|C3)/.exec(await host.status.textContent())[0];
    for (const friend of [guest, tab]) {
      await expect(friend.cell("Board", played)).not.toHaveAccessibleName(/empty/);
      await expect(friend.cell("Board", played === "A1" ? "C3" : "A1")).toHaveAccessibleName(/empty/);
    }
    await expectSameEnd(host, guest, tab);
  });

  test("whose backup is restored mid-match catches up, and is not called a cheat", async ({ host, guest, seat }) => {
    await seat("battleship/classic", "Five ships");
    await guest.tap("Start");
    const [backup, room] = [await guest.backup(), guest.page.url().split("#/")[1]];
    await host.tap("Start");
    for (const friend of [guest, host, guest, host]) await expect.poll(() => friend.move()).toBe(true);
    await expect(guest.turn).toContainText("Your turn");
    await guest.go("settings");
    await guest.taps("Erase everything", "Yes, erase");
    await importFile(guest.page, backup);
    await expect(guest.status).toContainText("Imported 1 room");
    await guest.go(room);
    await expect(guest.status).toContainText("You: B1");
    await expectSameEnd(host, guest);
  });

  for (const hours of [-1, 1]) {
    const shift = (friend) =>
      friend.page.addInitScript((hours) => {
        const now = Date.now;
        Date.now = () => now() + hours * 3_600_000;
      }, hours);

    test(`whose clock is out by ${hours} hour plays on`, async ({ host, guest, seat }) => {
      await shift(guest);
      await seat("tic-tac-toe");
      await expectSameEnd(host, guest);
    });

    test.describe(() => {
      test.use({ relayFlags: { listed: [["--date-limit", "900"]] } });

      test(`whose clock is out by ${hours} hour is told so, where the relay minds`, async ({ host, guest }) => {
        await shift(guest);
        await guest.join(await host.invite("tic-tac-toe", "Ann"), "Bob");
        await guest.marks("B2");
        await expect(guest.status).toContainText("Not sent. This device's clock seems wrong.");
        await host.follow(await guest.linkFrom("Send your move"));
        await host.marks("A1");
        await expect(marks(guest)).toHaveCount(2);
      });
    });
  }
});

test("of two guests who race for an invite, one is seated and the other told", async ({ host, guest, phone }) => {
  const [link, guests] = [await host.invite("tic-tac-toe", "Ann"), [guest, await phone()]];
  await Promise.all(guests.map((friend) => friend.follow(link)));
  await Promise.all(guests.map((friend) => friend.tap("Join")));
  const refused = () => Promise.all(guests.map((friend) => friend.page.getByText("The seat is taken").isVisible()));
  await host.sent();
  await expect.poll(async () => (await refused()).filter(Boolean).length).toBe(1);
  await expectSameEnd(host, guests[(await refused()).indexOf(false)]);
});

test.describe("relays", () => {
  test.describe(() => {
    test.use({ relayFlags: { listed: [[], [], []] } });

    test("two of three down", async ({ host, guest, seat, relays }) => {
      await relays[0].stop();
      await seat("tic-tac-toe");
      await guest.marks("B2");
      await relays[2].stop();
      await expectSameEnd(host, guest);
    });
  });

  test("one that restarts empty is given everything again", async ({ host, guest, seat, relays }) => {
    await seat("tic-tac-toe");
    const comeBack = await host.away();
    await guest.marks("B2");
    await expect(guest.turn).toContainText("Sent");
    await relays[0].stop();
    await expect(guest.turn).toContainText("No connection");
    await relays[0].start();
    await comeBack();
    await expect(marks(host)).toHaveCount(1);
    await expectSameEnd(host, guest);
  });

  for (const [flags, cause] of [
    [["--rate", "1"], "The relay says to slow down."],
    [["--work", "20"], "The relay wants proof of work."],
    [["--login"], "The relay wants a login."],
  ]) {
    test.describe(() => {
      test.use({ relayFlags: { listed: [flags] } });

      test(`"${cause}" is told, with the link on offer, and it is not pestered`, async ({ host, guest }) => {
        let written = 0;
        guest.page.on("websocket", (socket) =>
          socket.on("framesent", ({ payload }) => payload.startsWith('["EVENT"') && written++),
        );
        await guest.join(await host.invite("tic-tac-toe", "Ann"), "Bob");
        await guest.page.waitForTimeout(300);
        await guest.marks("B2");
        await expect(guest.status).toContainText(`Not sent. ${cause}`);
        await host.follow(await guest.linkFrom("Send your move"));
        await expect(marks(host)).toHaveCount(1);
        expect(written).toBeLessThan(5);
      });
    });
  }

  test("garbage, doubles and delays do no harm", async ({ host, guest, seat }) => {
    const garbage = [
      "",
      "{",
      "[]",
      "[1,2]",
      '["EVENT","1",{}]',
      '["OK",7]',
      '["EOSE"]',
      "[".repeat(15_000),
      "x".repeat(1e6),
      Buffer.from([255, 0]),
    ];
    for (const friend of [host, guest]) {
      await friend.page.routeWebSocket(/./, (socket) => {
        socket.connectToServer().onMessage((message) => {
          for (const text of [...garbage, message.slice(0, -9), message]) socket.send(text);
          setTimeout(() => socket.send(message), 150);
        });
      });
    }
    await seat("rpsls", "To 3");
    await expectSameEnd(host, guest);
  });

  test.describe(() => {
    test.use({ relayFlags: { listed: [[], ["--work", "20"], []] } });

    test("Settings writes to each and reads back, and before that none is contacted", async ({ host, relays }) => {
      const sockets = host.watchSockets();
      await relays[2].stop();
      await host.open("x99");
      await host.tap("Lock in");
      await host.go("settings");
      expect(sockets).toEqual([]);
      await host.tap("Test the connection");
      await expect(host.page.locator(".verdicts li")).toHaveText([/Works/, /proof of work/, /No connection/]);
      await expect.poll(() => sockets.every((socket) => socket.isClosed())).toBe(true);
    });
  });
});

import { expect, expectSameEnd, switchable, test } from "../support/friends.js";
import { fillQuota } from "../support/storage.js";

/** Bob, the guest, is one mark, C1, from winning. */
async function aboutToEnd(host, guest) {
  for (const [nth, cell] of ["A1", "A2", "B1", "B2"].entries()) await [guest, host][nth % 2].marks(cell);
  await expect(guest.turn).toContainText("Your turn");
}

test.describe("with no relay in reach", () => {
  test("a winning move awaits its player on Home, and is delivered at the next visit", async ({
    host,
    guest,
    seat,
  }) => {
    const connect = await switchable(guest);
    await seat("tic-tac-toe");
    await aboutToEnd(host, guest);
    await connect(false);
    await guest.marks("C1");
    await guest.go("");
    await expect(guest.page.locator(".rooms .awaiting")).toContainText("Not sent");
    await expect(guest.page).toHaveTitle("(1) Pocket Duels");
    await guest.away();
    await connect(true);
    await guest.open("x99");
    await expect(host.status).toContainText("Bob wins");
  });

  for (const way of ["at the next visit", "as a link"]) {
    test(`a farewell is kept, and goes ${way}`, async ({ host, guest, seat }) => {
      const connect = await switchable(guest);
      await seat("tic-tac-toe");
      await aboutToEnd(host, guest);
      await connect(false);
      await guest.taps("Leave this room", "Yes, leave");
      await guest.open("");
      await guest.tap(guest.page.locator(".rooms .awaiting"));
      await expect(guest.page.locator("main")).toContainText("Ann has not been told yet.");
      if (way === "as a link") await host.follow(await guest.linkFrom("Send as a link"));
      else await connect(true);
      await expect(host.status).toContainText(/Bob has left this room.*You win/);
      await guest.go("");
      await expect.poll(async () => Object.keys(await guest.stored()).join()).not.toContain(":room:");
    });
  }

  test("a cup's scoreboard offers to send the move that ended a game", async ({ host, guest, seat, relays }) => {
    await seat("cup");
    await relays[0].stop();
    await guest.taps("Resign", "Yes, resign", "Cup scoreboard");
    await expect(guest.page.locator(".series")).toContainText("Not sent.");
    await host.follow(await guest.linkFrom(guest.page.locator(".series").getByText("Send your move")));
    await expect(host.status).toContainText("Bob resigned");
  });
});

test.describe("a seat that moves to another browser", () => {
  test("is only let go by the old one, and shows one running score", async ({ host, guest, seat, phone }) => {
    await seat("x99");
    await guest.taps("Resign", "Yes, resign", "Rematch");
    await host.tap("Rematch");
    await expect(guest.turn).toContainText("Your turn");
    await guest.tap("Lock in");
    await expect(guest.turn).toContainText("Sent");
    await guest.tap("Move to another browser");
    await expect(guest.page.getByRole("dialog")).toContainText("Do not send it to anyone");
    const [link, other] = [await guest.linkFrom("Make the private link"), await phone()];
    await expect(guest.page.locator("main")).toContainText("Your seat has moved");
    await guest.tap("Forget this room");

    await other.open("friends");
    await other.fill("Paste a link here", link);
    await other.tap("Take my seat");
    await expect(other.status).toContainText("Locked in: rock 33");
    await host.taps("Lock in", "Skip");
    await expect(other.page.locator(".panel .tiles dd")).toHaveText(["0", "1", "1"]);
    await expect(other.page.locator(".panel .record")).toHaveCount(0);
    await expect(host.turn).toContainText("Matches won: you 1, Bob 0");
  });

  test("can be taken back, and then the other browser lets go", async ({ host, guest, seat, phone }) => {
    await seat("tic-tac-toe");
    const [link, other] = [await guest.linkFrom("Move to another browser", "Make the private link"), await phone()];
    await other.follow(link);
    await other.tap("Take my seat");
    await other.marks("B2");
    await host.marks("A1");
    await guest.tap("Play here again");
    await expect(other.page.locator("main")).toContainText("Your seat has moved");
    await expectSameEnd(host, guest);
  });
});

test.describe("storage", () => {
  test("that is full at the winning move has the match filed once there is room", async ({ host, guest, seat }) => {
    await seat("tic-tac-toe");
    await aboutToEnd(host, guest);
    await fillQuota(guest.page, 40);
    await guest.marks("C1");
    await expect(host.status).toContainText("Bob wins");
    await guest.reload();
    await guest.page.evaluate(() => localStorage.removeItem("another-app"));
    await guest.reload();
    await expect.poll(() => guest.replays()).toEqual(await host.replays());
  });

  test("that is blocked or full is told of before Join and Invite", async ({ host, guest, phone }) => {
    const [link, full] = [await host.invite("x99"), await phone()];
    await guest.page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    });
    await guest.follow(link);
    await expect(guest.page.locator("main").getByRole("alert")).toContainText("blocks storage, so you would lose");
    await full.open("");
    await fillQuota(full.page, 40);
    await full.go("x99/friend");
    await expect(full.page.locator("main").getByRole("alert")).toContainText("storage is full, so you would lose");
  });
});

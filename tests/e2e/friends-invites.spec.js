import { expect, test } from "../support/friends.js";

test("the name and the rules come first, and nothing is made or sent before Invite", async ({ host, guest }) => {
  const sockets = host.watchSockets();
  for (const game of ["battleship", "cup", "rpsls"]) {
    await host.open(`${game}/friend`);
    for (const part of [host.field("Your name"), host.button("Invite")])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
  await host.open("x99");
  await host.page.waitForTimeout(500);
  expect([sockets, Object.keys(await host.stored()).filter((key) => key.includes(":room:"))]).toEqual([[], []]);
  await guest.follow(await host.invite("rpsls", "Ann"));
  await expect(guest.page.locator("main")).toContainText(/Ann invites you to play.*To 3/);
});

test("each invite is a new one, and a friend who has a room comes first", async ({ host, guest, seat }) => {
  const first = await seat("tic-tac-toe");
  await guest.taps("Resign", "Yes, resign");
  await host.button("Rematch").waitFor();
  const room = host.page.url();
  const links = [first, await host.invite("x99"), await host.invite("x99")];
  expect(new Set(links).size).toBe(3);
  await host.go("friends");
  await expect(host.page.locator(".rooms b", { hasText: /^Invite of .*\d/ })).toHaveCount(2);

  await host.go("x99/friend");
  await expect(host.page.locator(".inviting button").first()).toHaveText("Offer to Bob");
  await host.tap("Offer to Bob");
  await expect(guest.turn).toContainText("Ann offers RPS x99");
  expect(host.page.url()).toBe(room);
});

test("an invite lapses after seven days, and its device then contacts nobody", async ({ host, guest }) => {
  const link = await host.invite("x99", "Ann");
  await host.returnAfter(7.1);
  await expect(host.page.locator("main")).toContainText("This invite has lapsed");
  const sockets = host.watchSockets();
  await host.open("");
  await host.page.waitForTimeout(1_000);
  expect(sockets).toEqual([]);
  await guest.page.clock.setSystemTime(Date.now() + 7.1 * 86_400_000);
  await guest.follow(link);
  await expect(guest.page.locator("main")).toContainText("This invite has lapsed");
});

test("a room that has been quiet for 90 days is asked for only when it is opened", async ({ host, guest, seat }) => {
  await seat("tic-tac-toe");
  await host.sent();
  await host.go("friends");
  const comeBack = await host.away();
  await guest.marks("B2");
  await guest.sent();
  await host.page.clock.setSystemTime(Date.now() + 91 * 86_400_000);
  const sockets = host.watchSockets();
  await comeBack();
  await host.page.waitForTimeout(1_000);
  expect(sockets).toEqual([]);
  await host.tap(host.page.locator(".rooms a"));
  await expect(host.status).toContainText("Bob played B2");
});

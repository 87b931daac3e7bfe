import { expect, switchable, test } from "../support/friends.js";

const tally = (friend) => friend.page.locator(".panel .tiles dd");

/** Bob, the guest, threatens both A3 and C3. */
async function fork(host, guest) {
  for (const [nth, cell] of ["A1", "B1", "A2", "C1", "B2"].entries()) await [guest, host][nth % 2].marks(cell);
  await expect(host.turn).toContainText("Your turn");
}

test("a player who faces a fork cannot put the match away, and loses it by leaving", async ({ host, guest, seat }) => {
  await seat("tic-tac-toe");
  await fork(host, guest);
  await host.returnAfter(4);
  await host.marks("A3");
  await expect(host.turn).toContainText("Sent");
  await expect(host.button("Put this match away").or(host.button("Offer this game"))).toHaveCount(0);
  await host.tap("Leave this room");
  await expect(host.page.getByRole("dialog")).toContainText("Leaving resigns this match: Bob will win it.");
  await host.tap("Yes, leave");
  await expect(guest.status).toContainText(/Ann has left this room.*You win/);
  await expect(tally(guest)).toHaveText(["1", "0", "0"]);
  await host.go("history");
  await expect(host.page.locator(".matches li")).toContainText("You resigned");
});

test("a match is put away after three days of the friend's turn, with a relay, and the friend is told", async ({
  host,
  guest,
  seat,
}) => {
  const connect = await switchable(guest);
  await seat("tic-tac-toe");
  await guest.marks("B2");
  await expect(guest.turn).toContainText("Sent");
  await expect(host.turn).toContainText("Your turn");
  const [comeBack, putAway] = [await host.away(), guest.button("Put this match away")];
  await guest.returnAfter(2.9);
  await expect(guest.turn).toContainText("Sent");
  await expect(putAway).toHaveCount(0);
  await connect(false);
  await guest.returnAfter(3.1);
  await expect(guest.turn).toContainText("No connection");
  await expect(putAway).toHaveCount(0);
  await connect(true);
  await guest.taps(putAway, "Yes, put it away");
  await comeBack();
  await expect(host.status).toContainText("Bob put this match away");
  await expect(tally(host)).toHaveText(["0", "0", "0"]);
});

test("an offer to stop lapses when the friend plays on, and ends the match if they agree", async ({
  host,
  guest,
  seat,
}) => {
  await seat("tic-tac-toe");
  await guest.marks("A1");
  await guest.tap("Offer to stop");
  await expect(host.turn).toContainText("Bob offers to stop Your turn");
  await host.tap(host.cell("Board", "B2"));
  await expect(host.button("Agree to stop")).toHaveCount(0);
  await expect(guest.turn).toContainText("Your turn");
  await guest.tap("Offer to stop");
  await host.taps("Agree to stop", "Yes, stop");
  for (const friend of [host, guest]) {
    await expect(friend.status).toContainText(/You both agreed to stop.*Ended early/);
    await expect(tally(friend)).toHaveText(["0", "0", "0"]);
  }
});

test("a rematch that is put away unplayed costs nobody their first move", async ({ host, guest, seat }) => {
  await seat("tic-tac-toe");
  await guest.marks("B2");
  await guest.taps("Resign", "Yes, resign", "Rematch");
  await host.tap("Rematch");
  await expect(guest.turn).toContainText("Waiting for Ann Sent");
  await guest.taps("Put this match away", "Yes, put it away", "Rematch");
  await host.tap("Rematch");
  await expect(host.turn).toContainText("Your turn");
});

test("an offer is declined, and another is withdrawn", async ({ host, guest, seat }) => {
  await seat("tic-tac-toe");
  await guest.taps("Resign", "Yes, resign", "Rematch");
  await host.tap("Decline");
  await expect(guest.turn).toContainText("Ann declined your offer");
  await guest.choose("RPS x99");
  await guest.tap("Offer this game");
  await expect(host.turn).toContainText("Bob offers RPS x99");
  await guest.tap("Withdraw");
  await expect(host.button("Accept")).toHaveCount(0);
  await expect(host.turn).toContainText("Matches won: you 1, Bob 0");
});

test("a battle that is resigned while the friend is away is shown at once, and kept", async ({ host, guest, seat }) => {
  await seat("battleship/classic");
  for (const friend of [host, guest]) await friend.tap("Start");
  for (const friend of [guest, host]) await expect.poll(() => friend.move()).toBe(true);
  await expect(guest.turn).toContainText("Your turn");
  await host.away();
  await guest.taps("Resign", "Yes, resign");
  await expect(guest.status).toContainText("You resigned");
  await guest.taps("Leave this room", "Yes, leave");
  await guest.go("history");
  await expect(guest.page.locator(".matches li")).toContainText("You resigned");
});

test("leaving asks again if the friend moves while the question is up", async ({ host, guest, seat }) => {
  await seat("tic-tac-toe");
  await host.tap("Leave this room");
  await expect(host.page.getByRole("dialog")).not.toContainText("resigns");
  await guest.marks("B2");
  await expect(host.page).toHaveTitle(/^\(1\)/);
  await host.tap("Yes, leave");
  await expect(host.page.getByRole("dialog")).toContainText("Leaving resigns this match");
  await host.tap("Yes, leave");
  await expect(guest.status).toContainText("You win");
});

test("between a cup's games, leaving says what ends, and the invite screen only leads back", async ({
  guest,
  seat,
}) => {
  await seat("cup");
  await guest.taps("Rock", "Resign", "Yes, resign");
  await guest.go("x99/friend");
  await guest.taps("Continue with Ann", "Leave this room");
  await expect(guest.page.getByRole("dialog")).toContainText("The cup will end with no winner.");
});

test("a stopped match's score reads in the order of each friend's scoreboard", async ({ host, guest, seat }) => {
  await seat("rpsls");
  await Promise.all([host.tap("Rock"), guest.tap("Lizard")]);
  await expect(guest.status).toContainText("Rock smashes lizard");
  await guest.tap("Offer to stop");
  await host.taps("Agree to stop", "Yes, stop");
  await expect(host.status).toContainText("Ended early, 1–0.");
  await expect(guest.status).toContainText("Ended early, 0–1.");
});

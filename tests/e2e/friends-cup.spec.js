import { expect, playOut, test } from "../support/friends.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("two friends play a cup across reloads, and both see the same trophy", async ({ host, guest }) => {
  const link = await host.invite("cup", "Ann");
  await guest.follow(link);
  await expect(guest.page.locator("main")).toContainText("A cup of five games");
  await guest.join(link, "Bob");
  const board = (friend) => friend.page.locator(".series .cup-board");
  for (;;) {
    await playOut(host, guest);
    await guest.reload();
    for (const friend of [host, guest]) await friend.tap("Cup scoreboard");
    // Each has their own side first.
    const sides = board(guest).locator("> div b");
    await expect(sides).toHaveText((await board(host).locator("> div b").allTextContents()).reverse());
    await expect(board(guest).locator("li")).toHaveText(await board(host).locator("li").allTextContents());
    await expect(host.status).toHaveCSS("text-align", "center");
    if (await host.page.locator(".trophy").isVisible()) break;
    await host.tap(host.page.locator(".series .primary"));
    await expect(guest.page.locator(".series")).toContainText(/Ann offers .*, for the cup/);
    await guest.tap(guest.page.locator(".series .primary"));
  }
  const [ann, bob] = (await board(host).locator("> div b").allTextContents()).map(Number);
  const [winner, loser] = ann > bob ? [host, guest] : [guest, host];
  await expect(winner.status).toHaveText("You win the cup!");
  await expect(loser.status).toHaveText(`${ann > bob ? "Ann" : "Bob"} wins the cup!`);
  await expect(guest.page.locator(".record")).toContainText(`BobAnnAll games${bob}–${ann}`);
  await guest.go("progress");
  await expect(guest.page.locator("main")).toContainText(`Cups won: ${ann > bob ? "0–1" : "1–0"}`);
});

test("a cup between its games is listed with its score, and both are asked before another game ends it", async ({
  host,
  guest,
  seat,
}) => {
  await seat("cup");
  await expect(guest.page.getByRole("heading", { level: 1 })).toHaveText("RPSLS, for the cup");
  await guest.taps("Rock", "Resign", "Yes, resign");
  await guest.fill("Your name", "Rob");
  await expect(host.page.locator(".record .sides")).toHaveText("AnnRob");
  await guest.go("friends");
  await expect(guest.page.locator(".rooms .badge")).toHaveText("Continue at 0–1");
  await guest.tap(guest.page.locator(".rooms a"));
  await host.choose("Tic-tac-toe");
  for (const [friend, button] of [
    [host, "Offer this game"],
    [guest, "Accept"],
  ]) {
    await friend.tap(button);
    await expect(friend.page.getByRole("dialog")).toContainText("Another game ends the cup");
    await friend.tap("Yes, change");
  }
  await host.marks("B2");
  await host.taps("Resign", "Yes, resign");
  await guest.button("Rematch").waitFor();
  // The guest had the second seat in both, and won the later one.
  await guest.go("history");
  await expect(guest.page.locator(".matches li")).toHaveClass(["one", "two"]);
});

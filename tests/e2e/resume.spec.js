import { expect, test } from "../support/test.js";

const snapshot = (page) =>
  page.locator(".stage > :not(.status, .actions, .tools, .confetti, .impact)").evaluateAll((parts) => {
    // The banner of a sinking is news, which a reload does not tell again.
    const withoutNews = (part) => {
      const copy = part.cloneNode(true);
      for (const news of copy.querySelectorAll(".impact")) news.remove();
      return copy;
    };
    return parts.flatMap((part) => [
      withoutNews(part).textContent,
      ...[...part.querySelectorAll("[data-row]")].map((cell) => cell.ariaLabel.replace(", selected", "")),
      ...[...part.querySelectorAll("input")].map((input) => `${input.value} ${input.checked}`),
    ]);
  });
const answered = (player) => expect(player.button("Hint")).toBeEnabled();
const pause = (player) => player.tap("Pause");
/** No countdown follows a loss. */
const stopCountdown = async (player) => (await player.button("Pause").isVisible()) && pause(player);

const PHASES = {
  rpsls: [(p) => p.tap("Rock"), (p) => p.tap("Next round"), (p) => p.tap("End game")],
  "rpsls/two-players": [(p) => p.tap("Rock"), (p) => p.taps("I'm Player 2", "Paper")],
  "rpsls/watch": [
    (p) =>
      expect(p.status)
        .toContainText("!")
        .then(() => pause(p)),
  ],
  x99: [
    (p) => p.choose("Paper").then(() => p.page.getByLabel("Move 2 strength").fill("4.")),
    (p) => p.page.getByLabel("Move 3 strength").fill("oops"),
    (p) => p.taps("Shuffle", "Lock in", "Skip"),
  ],
  "tic-tac-toe": [
    (p) => p.marks("B2").then(() => answered(p)),
    (p) =>
      p
        .playOut()
        .then(() => p.button("Play again").waitFor())
        .then(() => stopCountdown(p)),
  ],
  battleship: [
    async () => {},
    (p) => p.tap("Randomize"),
    (p) => p.tap("Start").then(() => p.grid("Enemy waters").waitFor()),
    (p) => p.tap(p.cell("Enemy waters", "D4")).then(() => answered(p)),
    (p) => p.playOut(),
  ],
  "battleship/salvo": [
    (p) => p.tap("Start").then(() => p.aim("B2 C3")),
    (p) =>
      p
        .aim("D4")
        .then(() => p.tap("Fire"))
        .then(() => expect(p.status).toContainText(/Casual: (all missed|\d hits?)/)),
    (p) => p.playAny(),
  ],
  "tic-tac-toe/ultimate": [
    (p) =>
      p
        .marks("E5")
        .then(() => answered(p))
        .then(() => p.page.mouse.move(0, 0)),
  ],
  "fight-club/build": [(p) => p.field("Points on").first().fill("7"), (p) => p.taps("Fight", "Skip to end")],
  "fight-club/sandbox": [
    (p) => p.fill("Fighter 2 defense", "-"),
    (p) => p.taps("Titans", "Fight", "Pause", "Step").then(() => expect(p.page.locator(".odds")).toContainText("%")),
    (p) => p.tap("Skip to end"),
  ],
  daily: [
    (p) => p.tap(p.cell("Enemy waters", "J10")).then(() => expect(p.page.locator(".tiles")).not.toContainText("…")),
  ],
};

for (const [route, phases] of Object.entries(PHASES)) {
  test(`${route} comes back from a reload at each phase`, async ({ player, page }) => {
    await player.open(route);
    for (const advance of phases) {
      await advance(player);
      await page.waitForTimeout(150);
      const before = await snapshot(page);
      await player.reload();
      await expect.poll(() => snapshot(page)).toEqual(before);
    }
  });
}

for (const [route, act, read] of [
  ["rpsls", (p) => p.tap("Rock"), (p) => p.page.locator(".played .two").textContent()],
  ["battleship", (p) => p.tap("Start").then(() => p.playOut()), (p) => p.status.textContent()],
  ["fight-club/build", (p) => p.taps("Fight", "Skip to end"), (p) => p.log()],
  ["fight-club/sandbox", (p) => p.taps("Fight", "Skip to end"), (p) => p.log()],
]) {
  test(`going back to an earlier save of ${route} re-rolls nothing`, async ({ player, page }) => {
    await player.open(route);
    const [saved, results] = [await player.stored(), new Set()];
    for (let attempt = 0; attempt < 3; attempt++) {
      await act(player);
      results.add(await read(player));
      await page.evaluate((saved) => [localStorage.clear(), Object.assign(localStorage, saved)] && 0, saved);
      await player.reload();
    }
    expect(results.size).toBe(1);
  });
}

test("Home shows the games in progress, and each returns to its match", async ({ player, page }) => {
  await player.open("tic-tac-toe/two-players");
  await player.marks("A1");
  await player.go("x99");
  await player.go("");
  await expect(page.locator(".games li", { hasText: "In progress" })).toHaveText([/Tic-tac-toe/]);
  await player.tap("Tic-tac-toe In progress");
  await expect(player.cell("Board", "A1")).toHaveAccessibleName("A1, X");
});

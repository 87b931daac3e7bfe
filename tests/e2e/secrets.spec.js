import { expect, test } from "../support/test.js";

const stage = (page) => page.locator("#app").innerHTML();

for (const [game, choices] of [
  ["rpsls", [(p) => p.tap("Rock"), (p) => p.tap("Spock")]],
  ["x99", [(p) => p.tap("Lock in"), (p) => p.taps("Shuffle", "Lock in")]],
  [
    "fight-club",
    [
      (p) => p.tap("Fight"),
      (p) =>
        p
          .field("Points on")
          .first()
          .fill("9")
          .then(() => p.tap("Fight")),
    ],
  ],
  ["battleship", [(p) => p.tap("Start"), (p) => p.taps("Randomize", "Start")]],
]) {
  test(`a ${game} hand-over is the same page whatever the secret, after a reload too`, async ({ player, page }) => {
    await player.open(`${game}/two-players`);
    const seen = [];
    for (const choose of choices) {
      if (seen.length || game === "battleship") await player.tap("I'm Player 1");
      await choose(player);
      await expect(player.button("I'm Player 2")).toBeVisible();
      const live = await page.locator(".stage").innerHTML();
      await player.reload();
      seen.push([live, await stage(page)]);
      await player.taps("New game", "Dismiss");
    }
    expect(seen[0]).toEqual(seen[1]);
    expect(seen[0].join()).not.toMatch(/role="grid"|type="text"|class="hand/);
  });
}

for (const [game, secret, done] of [
  ["x99", (p) => p.page.getByLabel("Move 1 strength").fill("7"), "Lock in"],
  ["fight-club", (p) => p.field("Points on").first().fill("9"), "Fight"],
  ["battleship", (p) => p.tap("Randomize"), "Start"],
]) {
  test(`in ${game} the second player is shown the same page whatever the first has chosen`, async ({
    player,
    page,
  }) => {
    await player.open(`${game}/two-players`);
    const [dealt, seen] = [await player.stored(), []];
    for (const changed of [false, true]) {
      await page.evaluate((dealt) => [localStorage.clear(), Object.assign(localStorage, dealt)] && 0, dealt);
      await player.open(game);
      if (game === "battleship") await player.tap("I'm Player 1");
      if (changed) await secret(player);
      await player.taps(done, "I'm Player 2");
      await expect(player.button(done)).toBeVisible();
      const typed = await page.locator(".stage input").evaluateAll((all) => all.map((input) => input.value));
      seen.push([await stage(page), typed]);
    }
    expect(seen[0]).toEqual(seen[1]);
  });
}

test("once two people have placed, neither fleet is in the page, even after a reload", async ({ player, page }) => {
  await player.open("battleship/two-players");
  await player.taps("I'm Player 1", "Start", "I'm Player 2", "Start", player.cell("Enemy waters", "E5"));
  await expect(player.status).toContainText(/Player 1: E5, (miss|hit|sank)/);
  for (const step of [() => {}, () => player.reload()]) {
    await step();
    await expect(page.locator(".battle.turned .target .active")).toBeVisible();
    await expect(page.locator(".ship, .hulls span:not(.sunk)")).toHaveCount(0);
  }
});

test("enemy waters tell results but no unhit ship, until the match is lost", async ({ player, page }) => {
  await player.open("battleship");
  await player.choose("Expert");
  await player.tap("Start");
  const enemy = player.grid("Enemy waters");
  await expect(enemy.getByRole("button", { name: /^[A-J]\d+, empty$/ })).toHaveCount(100);
  await expect(page.locator(".target .hull")).toHaveCount(0);
  await player.tap(player.cell("Enemy waters", "B7"));
  await expect(player.status).toContainText(/You: B7, (miss|hit|sank)/);
  await expect(enemy.locator("[data-row='6'][data-column='1']")).toHaveAccessibleName(/^B7, (miss|hit|sunk)$/);
  // Shooting in reading order loses to Expert more often than not.
  for (;;) {
    await player.playOut();
    if ((await player.status.textContent()).includes("Expert wins")) break;
    await player.taps("Play again", "Start");
  }
  await expect(page.locator(".target .hull")).toHaveCount(10);
  await expect(enemy.locator(".ship, [data-hit]")).toHaveCount(20);
  expect(await enemy.locator(".ship").count()).toBeGreaterThan(0);
});

test("ship, miss, hit and sunk differ in shape, and so in greyscale", async ({ player, page }) => {
  await player.open("battleship/two-players");
  await player.taps("I'm Player 1", page.getByLabel("A hit shoots again"), page.getByLabel("Ships may touch"));
  const cellOf = async (words) =>
    (await page.locator(`[aria-label$="${words}"]`).first().getAttribute("aria-label")).split(",")[0];
  await player.taps("Start", "I'm Player 2");
  await page.waitForSelector(".ship");
  const shapesOf = (selector) =>
    page.locator(selector).evaluateAll((marks) =>
      marks.map((mark) => {
        const { clipPath, borderRadius } = getComputedStyle(mark, "::before");
        return `${clipPath} ${borderRadius}`;
      }),
    );
  const [ship] = await shapesOf(".ship:not(.pivot)");
  const shots = [await cellOf("battleship"), await cellOf("patrol boat"), await cellOf("empty")];
  await player.taps("Start", ...shots.map((cell) => player.cell("Enemy waters", cell)));
  expect(new Set([ship, ...(await shapesOf(".sea :is(.miss, .hit, .wreck)"))]).size).toBe(4);
});

import { expect, test } from "../support/test.js";
import { beatAdmiral, loseBoard } from "../support/tour.js";

test("every game is a tile on a phone's first screen, and plays at one tap", async ({ player, page }) => {
  for (let game = 0; game < 5; game++) {
    await player.open("");
    const tile = page.locator(".games .door").nth(game);
    await expect(tile).toBeInViewport({ ratio: 1 });
    await player.tap(tile);
    await expect(page.locator(".stage .speech")).toContainText("I have my habits.");
  }
});

test("a tap before the wasm has arrived is kept, and shows how far loading has got", async ({ player, page, site }) => {
  site.stutter = { ".wasm": 3_000 };
  await page.goto(site.url, { waitUntil: "commit" });
  await page.locator(".door", { hasText: "Battleship" }).click();
  const bar = page.getByRole("progressbar", { name: "Loading…" });
  await expect.poll(() => bar.evaluate((bar) => bar.position.toFixed(1))).toBe("0.9");
  await expect(player.button("Start")).toBeVisible();
});

test("sound is offered once, after the first match", async ({ player }) => {
  await player.open("x99");
  await expect(player.button("Turn on sound")).toHaveCount(0);
  await player.taps("Lock in", "Skip", "Turn on sound");
  await expect(player.button("Sound")).toHaveAttribute("aria-pressed", "true");
  await player.taps("Sound", "Play again", "Lock in", "Skip");
  await expect(player.button("Review")).toBeVisible();
  await expect(player.button("Turn on sound")).toHaveCount(0);
});

test("the player's own shot stays the headline, and a hit on their fleet is an alarm", async ({ player, page }) => {
  await player.open("settings");
  await player.choose("Instant");
  await player.go("battleship");
  await player.tap("Start");
  while (!(await page.locator(".home [data-hit]").count())) {
    await player.tap(page.locator(".active .water").first());
    await expect(player.button("Hint")).toBeEnabled();
  }
  await expect(player.status.locator("> span")).toHaveText([/^You: /, /^Casual: \w+, (hit|sank)/]);
  await expect(player.status.locator(".alarm")).toContainText("Casual");
  await expect(page.locator(".roster .face")).toHaveClass(/glad/);
  await expect(page.locator(".flash")).toHaveCount(1);
  await player.reload();
  await expect(page.locator(".flash")).toHaveCount(0);
});

test("a lost board keeps its lesson, with no countdown", async ({ player, page }) => {
  await player.open("tic-tac-toe");
  await player.choose("Expert");
  await loseBoard(player);
  await expect(page.locator(".insight")).toContainText("Your boxed mark");
  await expect(player.grid("Board").getByRole("button", { name: /, boxed$/ })).toHaveCount(1);
  await expect(player.grid("Board").getByRole("button", { name: /, green$/ })).toHaveCount(1);
  await expect(page.getByRole("timer")).toHaveCount(0);
});

/** A match in which no round was lost has nothing to try again. */
async function loseRoundAndEnd(player) {
  for (let round = 1; !(await player.status.textContent()).includes("Casual wins"); round++) {
    await player.tap(["Rock", "Paper", "Scissors"][round % 3]);
    await expect(player.page.locator(".between")).toContainText(`Round ${round}`);
  }
  await player.tap("End game");
}

for (const [game, play, firstMove] of [
  ["rpsls", loseRoundAndEnd, "Rock"],
  ["x99", (player) => player.taps("Lock in", "Skip"), "Lock in"],
]) {
  test(`a review of ${game} can be tried again, as a marked practice match`, async ({ player, page }) => {
    await player.open(game);
    await play(player);
    await player.taps("Review", "Try again from here");
    await expect(page.locator(".bar .badge")).toHaveText("Practice");
    await expect(player.button(firstMove)).toBeEnabled();
    const [bar, toast] = await Promise.all([".bar", ".toast"].map((part) => page.locator(part).boundingBox()));
    expect(toast.y).toBeGreaterThanOrEqual(bar.y + bar.height);
  });
}

test("the last rival falls with a finale, and keeps its name in a shared replay", async ({ player, page }) => {
  await player.open("");
  await beatAdmiral(player);
  await expect(page.locator(".finale h2")).toHaveText("The first ladder is yours!");
  await expect(page.locator(".finale li")).toHaveCount(12);
  await player.tap("Share");
  const link = await page.getByRole("textbox").inputValue();
  await page.evaluate(() => localStorage.clear());
  await player.open(link.split("#/")[1]);
  await expect(page.locator(".roster bdi").last()).toHaveText("Admiral's fleet");
  await player.open(link.split("#/")[1].replace(/admiral$/, "rocco"));
  await expect(page.locator(".roster bdi").last()).toHaveText("Expert's fleet");
});

test('an error leaves "Lock in" in view on a small screen', async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open("x99");
  for (const move of [1, 2, 3]) await player.fill(`Move ${move} strength`, "x");
  await page.evaluate(() => scrollTo(0, 0));
  await expect(player.button("Lock in")).toBeInViewport({ ratio: 1 });
});

test("a wide screen has the rival and the match so far beside the board, and options on request", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await player.open("tic-tac-toe");
  await player.marks("B2");
  await expect(page.locator(".panel .introduction")).toContainText("Casual");
  await expect(page.locator(".so-far li")).toHaveText([/^2Casual played/, "1You played B2."]);
  await expect(page.getByRole("radio")).toHaveCount(0);
  await player.tap(page.locator("#options"));
  await expect(page.getByRole("radio", { name: "Expert" })).toBeInViewport();
});

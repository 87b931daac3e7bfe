// The forms that sit beside the classic games.
import { expect, test } from "../support/test.js";

const FORMS = [
  "rpsls/one-throw",
  "tic-tac-toe/vanishing",
  "tic-tac-toe/ultimate",
  "battleship/salvo",
  "fight-club/build",
];

async function openAtOnce(player, route) {
  await player.open("settings");
  await player.choose("Instant");
  await player.tap(player.page.getByLabel("Count down"));
  await player.go(route);
}

for (const form of FORMS) {
  test(`${form} is played against Expert and by two, and each is in History with a replay`, async ({
    player,
    page,
  }) => {
    await openAtOnce(player, form);
    await player.choose("Expert");
    await player.playAny();
    await player.go(`${form}/two-players`);
    await player.playAny();
    const result = await player.status.locator("> span").first().textContent();
    expect(result).toMatch(/Player \d|draw/);
    await player.go("history");
    await expect(page.locator(".matches li")).toHaveCount(2);
    await player.tap(page.locator(".matches [href*=replay]").first());
    await player.reload();
    await expect(player.status).toContainText(result);
  });

  test(`${form} is played to its end between computers`, async ({ player, page }) => {
    await openAtOnce(player, `${form}/watch`);
    await page.getByLabel("Speed").selectOption("Max");
    await player.tap("Keep");
    await player.go("history");
    await expect(page.locator(".matches li")).toHaveCount(1);
  });
}

test("a game opens in its last form, and each form keeps its own match", async ({ player, page }) => {
  await player.open("tic-tac-toe/two-players");
  await player.marks("B2");
  await player.choose("Ultimate");
  await expect(player.grid("Board").getByRole("button")).toHaveCount(81);
  await player.open("tic-tac-toe");
  await expect(page).toHaveTitle(/^Ultimate/);
  await player.choose("Classic");
  await expect(player.cell("Board", "B2")).toHaveAccessibleName("B2, X");
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test("Ultimate shows where a mark sends before it is final, and refuses another board", async ({ player, page }) => {
    await player.open("tic-tac-toe/ultimate/two-players");
    await expect(page.locator(".large-board")).toBeInViewport({ ratio: 1 });
    expect((await player.cell("Board", "F4").boundingBox()).width).toBeGreaterThanOrEqual(30);
    await player.cell("Board", "F4").tap();
    await expect(page.locator(".confirm p")).toHaveText("F4 sends the other player to the top right board.");
    await expect(player.cell("Board", "F4")).toHaveAccessibleName(/empty/);
    await player.button("Mark F4").tap();
    await expect(player.cell("Board", "F4")).toHaveAccessibleName("F4, X");
    await player.cell("Board", "A1").tap();
    await expect(page.locator("#app")).toContainText("Play in the small board that is lit.");
    await expect(page.locator(".large-board [role=grid] .token")).toHaveCount(1);
  });
});

test("in Vanishing the oldest mark fades, cannot be taken by its owner's move, and goes", async ({ player, page }) => {
  await player.open("tic-tac-toe/vanishing/two-players");
  await player.marks("B2 A1 C1 A3 A2 C2");
  await expect(player.cell("Board", "B2")).toHaveAccessibleName("B2, X, vanishes next");
  await player.marks("B2");
  await expect(page.locator("#app")).toContainText("That mark vanishes only after your move.");
  await player.marks("B1");
  await expect(player.cell("Board", "B2")).toHaveAccessibleName("B2, empty");
});

test("a volley is marked and unmarked, and is fired only when it is full", async ({ player, page }) => {
  await openAtOnce(player, "battleship/salvo");
  await player.tap("Start");
  await player.aim("A1 B2 C3 B2");
  await expect(page.locator(".confirm p")).toHaveText("2 of 3 marked");
  await player.tap("Fire");
  await expect(page.locator("#app")).toContainText("This volley needs 3 shots.");
  await player.aim("D4 E5");
  await expect(page.locator("#app")).toContainText("The volley is full.");
  await player.tap("Fire");
  await expect(player.grid("Enemy waters").locator(".miss, [data-hit]")).toHaveCount(3);
  await expect(page.locator(".confirm p")).toHaveText("Mark 5 cells.");
});

test("a build keeps the points just given, must spend them all, and cannot spend more", async ({ player, page }) => {
  await player.open("fight-club");
  const [points, figures] = [page.getByRole("slider"), page.locator(".stats b")];
  await points.first().fill("5");
  await points.nth(1).fill("5");
  await expect(figures).toHaveText(["120", "25", "10"]);
  await points.first().fill("10");
  await expect(figures).toHaveText(["170", "20", "10"]);
  await points.first().fill("8");
  await player.tap("Fight");
  await expect(page.locator("#app")).toContainText(/10 points.*8/);
  await points.last().fill("2");
  await player.tap("Fight");
  await expect(page.locator(".odds")).toContainText("%");
});

test("one throw is thrown again after a tie, and ends on a sentence to share", async ({ player, page }) => {
  await player.open("players");
  await page.getByLabel("Player 2 name").fill("Bea");
  await player.go("rpsls/one-throw/two-players");
  await player.choose("Who pays?");
  await player.taps("Rock", "I'm Bea", "Rock");
  await expect(player.status).toContainText("A tie.");
  await player.taps("Throw again", "Paper", "I'm Bea", "Rock");
  await expect(player.status).toContainText("Bea pays");
  await player.tap("Share the answer");
  expect(await page.getByLabel("Text to copy").inputValue()).toMatch(/^Bea pays\nPaper covers rock/);
});

for (const form of ["tic-tac-toe/ultimate", "battleship/salvo", "fight-club/build"]) {
  test(`a lost match of ${form} has one lesson, and is tried again from there`, async ({ player, page }) => {
    await openAtOnce(player, form);
    await player.choose("Expert");
    await player.playAny();
    await player.tap("Review");
    await expect(page.locator(".panel .lesson")).toHaveCount(1);
    await player.tap("Try again from here");
    await expect(player.button("Hint")).toBeEnabled();
    await expect(page.locator(".stage.ended")).toHaveCount(0);
  });
}

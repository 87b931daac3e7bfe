import { AWKWARD_NAME } from "../support/player.js";
import { expect, test } from "../support/test.js";

const RESULT = /wins?\b|draw/;

test("Home leads to each mode in two taps, and titles follow the route", async ({ player, page }) => {
  await player.open("");
  await player.taps(page.getByRole("link", { name: /^Battleship Salvo/ }), "Same phone");
  await expect(page).toHaveTitle("Battleship · Pocket Duels");
  await player.tap("I'm Player 1");
  await expect(player.status).toContainText("Player 1's fleet");
  await player.taps("Rules", "Close");
  await expect(page).toHaveURL(/#\/battleship\/classic$/);
  for (const route of ["nowhere", "x99/rules/more", "fight-club/sandbox/watch", "x99/salvo"]) {
    await player.go(route);
    await expect(page).toHaveTitle(/^Page not found/);
  }
  await player.tap("Back to the games");
  await expect(page).toHaveTitle("Pocket Duels");
});

test("RPSLS against the computer, to a target", async ({ player, page }) => {
  await player.open("rpsls");
  await player.choose("Classic three");
  await player.choose("To 3");
  await expect(player.button("Spock")).toHaveCount(0);
  for (let round = 1; !(await page.locator(".stage.ended").count()); round++) {
    await player.tap(["Rock", "Paper", "Scissors"][round % 3]);
    await expect(page.locator(".between")).toContainText(`Round ${round}`);
  }
  await expect(player.status).toContainText(/(You win|Casual wins), 3–[0-2]/);
  // Casual's habit is told only if it showed, and three rounds may have no throw twice.
  const rounds = Number(/\d+/.exec(await page.locator(".between").textContent())[0]);
  if (rounds > 3) await expect(page.locator(".insight")).toContainText(/Casual had a habit\.|Casual threw .* most\./);
});

test("RPSLS between two people", async ({ player }) => {
  await player.open("rpsls/two-players");
  await player.taps("Lizard", "I'm Player 2", "Spock");
  await expect(player.status).toHaveText("Player 1 wins the round! Lizard poisons Spock.");
  await player.taps("Next round", "Rock", "I'm Player 2", "Rock");
  await expect(player.status).toHaveText("It's a tie! Two rocks. Neither budges.");
  await player.tap("End game");
  await expect(player.status).toHaveText("Player 1 wins, 1–0.");
});

test("x99 refuses a bad plan beside its field, then plays a good one", async ({ player, page }) => {
  await player.open("x99");
  const [first, second] = [1, 2].map((move) => page.getByLabel(`Move ${move} strength`));
  await second.fill(" 30 ");
  const causes = {
    "": /Enter a number/,
    0: /zero/,
    "-4": /negative/,
    2.5: /whole/,
    abc: /not a number/,
    37: /over 99/,
  };
  for (const [typed, cause] of Object.entries(causes)) {
    await first.fill(typed);
    await player.tap("Lock in");
    await expect(first).toHaveAccessibleDescription(cause);
    await expect(first).toHaveValue(typed);
    await expect(second).toHaveValue(" 30 ");
  }
  await first.fill("330");
  await expect(page.locator(".points")).toHaveText("Over 99");
  await first.fill("030.0");
  await expect(page.locator(".points")).toHaveText("6 left");
  await player.tap("Lock in");
  await expect(page.locator(".face-down")).toHaveCount(2);
  await expect(player.status).toContainText(RESULT);
  await expect(page.locator(".reveal .one b")).toHaveText(["Rock 30", "Paper 30", "Scissors 33"]);
});

test("x99 between two people", async ({ player, page }) => {
  await player.open("x99/two-players");
  await player.taps("Lock in", "I'm Player 2");
  await page.getByLabel("Move 3 strength").fill("32");
  await player.taps("Lock in", "Skip");
  await expect(player.status).toHaveText("Player 1 wins, 1–0.");
});

test("tic-tac-toe between two people: the wall, the countdown and the next opener", async ({ player, page }) => {
  await player.open("");
  await player.winBoard();
  await expect(page.locator(".winning")).toHaveCount(3);
  await expect(page.getByRole("timer")).toBeVisible();
  await expect(player.status).toHaveText("Player 2's turn.");
  await player.reload();
  await expect(page.getByRole("img", { name: "Player 1's wall: 1 win" })).toBeVisible();
});

for (const level of ["Random", "Casual", "Expert"]) {
  for (const game of ["tic-tac-toe", "battleship"]) {
    test(`${game} against ${level}`, async ({ player }) => {
      await player.open(game);
      await player.choose(level);
      if (game === "battleship") await player.tap("Start");
      await player.playOut();
      await expect(player.status).toContainText(RESULT);
    });
  }
}

test("Battleship between two people, with every option", async ({ player, page }) => {
  await player.open("settings");
  await player.choose("Instant");
  await player.go("battleship/two-players");
  await player.tap("I'm Player 1");
  await player.choose("Five ships");
  for (const option of ["Ships may touch", "A hit shoots again"]) await player.tap(page.getByLabel(option));
  await expect(page.locator("button.ship")).toHaveCount(17);
  await player.taps("Start", "I'm Player 2", "Start");
  await player.playOut();
  await expect(player.status).toContainText(/Player \d wins in \d+ shots/);
  await expect(player.grid("Enemy waters").locator("[data-hit=true]")).toHaveCount(17);
  await player.tap("Play again");
  await expect(page.locator(".sea")).toHaveCount(0);
  await player.tap("I'm Player 1");
  await expect(player.button("Randomize")).toBeVisible();
});

for (const game of ["rpsls", "x99", "tic-tac-toe", "battleship"]) {
  test(`${game} between computers is kept only on request`, async ({ player, page }) => {
    await player.open("settings");
    await player.tap(page.getByLabel("Count down"));
    await player.go(`${game}/watch`);
    if (game === "rpsls") await player.choose("To 3");
    await page.getByLabel("Speed").selectOption("Max");
    await expect(player.button("Keep")).toBeVisible({ timeout: 60_000 });
    await expect(player.status).toContainText(RESULT);
    const kept = async () => Object.keys(await player.stored()).filter((key) => key.includes("match:"));
    expect(await kept()).toHaveLength(0);
    await player.tap("Keep");
    expect(await kept()).toHaveLength(1);
  });
}

test("a fight refuses bad fighters, then keeps an awkward name in its log, save and link", async ({ player, page }) => {
  await player.open("fight-club/sandbox");
  await player.fill("Fighter 1 health", "1000");
  await expect(page.getByLabel("Fighter 1 health")).toHaveAccessibleDescription(/999 at most/);
  await player.tap("Twins");
  for (const fighter of [1, 2]) await player.fill(`Fighter ${fighter} attack`, "0");
  await player.tap("Fight");
  await expect(page.getByRole("alert")).toContainText("never end");
  await player.tap("Twins");
  await player.fill("Fighter 1 name", AWKWARD_NAME);
  await player.taps("Fight", "Skip to end");
  const log = await player.log();
  const round = String.raw`----- Round \d+ -----\nA does \d+ damage to Ember\n`;
  const whole = String.raw`${round}Ember does \d+ damage to A\nA health: \d+\nEmber health: \d+\n`;
  const last = String.raw`${round}(Ember does \d+ damage to A\n)?======== GAME OVER ========\n`;
  const ending = String.raw`\w+ wins against \w+ with \d+ health remaining!`;
  expect(log.replaceAll(AWKWARD_NAME, "A")).toMatch(new RegExp(`^(${whole})+${last}${ending}$`));
  await player.reload();
  expect(await player.log()).toBe(log);
  await player.tap("Review");
  await player.reload();
  expect(await player.log()).toBe(log);
});

test("an option applies at once before the first move, and later offers a new match", async ({ player, page }) => {
  await player.open("rpsls");
  await player.tap("Spock");
  await player.choose("Classic three");
  await player.tap("Keep playing");
  await expect(page.getByRole("radio", { name: "All five", includeHidden: true })).toBeChecked();
  await player.choose("Classic three");
  await player.tap("New match");
  await expect(player.button("Rock")).toBeInViewport();
  await expect(page.locator(".scoreboard")).toBeInViewport();
  await expect(player.button("Spock")).toHaveCount(0);
  await player.tap("Rules");
  await expect(page.getByText("You are playing the classic three gestures")).toBeVisible();
});

test("a level chosen during a match applies to the next, after a reload too", async ({ player, page }) => {
  await player.open("rpsls");
  await player.choose("Casual");
  await player.tap("Rock");
  await player.choose("Expert");
  await player.reload();
  await expect(page.locator(".who").last()).toContainText("Casual");
  await player.tap("New game");
  await expect(page.locator(".who").last()).toContainText("Expert");
});

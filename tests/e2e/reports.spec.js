// Figures and words that must describe the match in front of the player.
import { expect, test } from "../support/test.js";

const ROUND = ["Rock", "I'm Player 2", "Paper"];

test("a score reads in the order of its names, and only a throw that was repeated is a favourite", async ({
  player,
  page,
}) => {
  await player.open("rpsls/two-players");
  await player.choose("To 3");
  await player.taps(...ROUND, "Next round", "Rock", "I'm Player 2", "Spock");
  await player.go("history");
  await expect(page.locator(".matches li")).toHaveText([/Unfinished.*Player 1 0–2 Player 2/]);
  await player.taps("Resume", "End game");
  await expect(player.status).toHaveText("Ended early, 0–2.");
  await expect(page.locator(".summary")).toContainText(/Player 1 threw rock most\.$/);
});

test("a hint warns of Expert's fleet only against Expert", async ({ player, page }) => {
  await player.open("battleship");
  await player.taps("Start", "Hint");
  await expect(page.locator(".hint")).toHaveText(/placed at random\.$/);
  await player.choose("Expert");
  await player.taps("New match", "Start", "Hint");
  await expect(page.locator(".hint")).toContainText("Expert hides its ships");
});

test("two people share the battle: each shot is one tap, and a miss turns the screen", async ({ player, page }) => {
  const cellOf = async (words) =>
    (await page.locator(`[aria-label$="${words}"]`).first().getAttribute("aria-label")).split(",")[0];
  await player.open("battleship/two-players");
  await player.taps(
    "I'm Player 1",
    page.getByLabel("A hit shoots again"),
    page.getByLabel("Ships may touch"),
    "Start",
    "I'm Player 2",
  );
  const [boat, water] = [await cellOf("patrol boat"), await cellOf("empty")];
  await player.taps("Start", ...[boat, water].map((cell) => player.cell("Enemy waters", cell)));
  await expect(player.status).toHaveText(`Player 1: ${water}, miss. Player 2's shot.`);
  await expect(page.locator(".home .latest")).toHaveCount(2);
});

/** For each new round: how long its reveal takes, and how long a new score is held back. */
const reveals = (page) =>
  page.evaluate(
    () =>
      new Promise((done) => {
        const end = (name) =>
          document
            .getAnimations()
            .find(({ animationName }) => animationName === name)
            ?.effect.getComputedTiming();
        const look = () => {
          if (!document.querySelector(".fresh [data-was]")) return;
          done([end("appear")?.delay ?? 0, end("linger")?.endTime ?? 0]);
        };
        new MutationObserver(look).observe(document.querySelector(".scoreboard"), { subtree: true, childList: true });
      }),
  );

for (const [pace, millis] of [
  ["1×", 540],
  ["4×", 135],
]) {
  test(`at ${pace}, watched and replayed rounds are revealed with their score`, async ({ player, page }) => {
    await player.open("rpsls/watch");
    await page.getByLabel("Speed").selectOption(pace);
    expect(await reveals(page)).toEqual([millis, millis]);
    await expect(page.locator(".scoreboard")).toContainText(/Round ([2-9]|\d\d)/);
    await player.taps("Pause", "End game", "Review");
    await page.getByLabel("Speed").selectOption(pace);
    const [replayed] = await Promise.all([reveals(page), player.tap("Play")]);
    expect(replayed).toEqual([millis, millis]);
  });
}

test("at Max, a replay's rounds show at once", async ({ player, page }) => {
  await player.open("rpsls/watch");
  await page.getByLabel("Speed").selectOption("Max");
  await expect(page.locator(".scoreboard")).toContainText(/Round \d\d/);
  await player.taps("Pause", "End game", "Review");
  await page.getByLabel("Speed").selectOption("Max");
  const [replayed] = await Promise.all([reveals(page), player.tap("Play")]);
  expect(replayed).toEqual([0, 0]);
});

test("watched x99 can be paused and stepped through its rounds and into the next match", async ({ player, page }) => {
  await player.open("x99/watch");
  await player.tap("Pause");
  const hidden = page.locator(".face-down");
  while ((await hidden.count()) === 3) await player.tap("Step");
  for (const left of [2, 1, 0].slice(2 - (await hidden.count()))) {
    await expect(hidden).toHaveCount(left);
    await player.tap("Step");
  }
  await expect(player.status).toContainText(/wins|draw/);
  await player.tap("Step");
  await expect(hidden).toHaveCount(3);
  await expect(page.getByLabel("Speed")).toBeVisible();
});

test.describe("the date", () => {
  test.use({ timezoneId: "UTC" });
  const FLEET = "F1 F2 F3 F4 A1 A2 A3 H2 I2 J2 D9 E9 F6 F7 C4 D4 I10 A9 D2 D7".split(" ");
  const fire = (player, cells) => player.taps(...cells.map((cell) => player.cell("Enemy waters", cell)));

  test("a finished daily and Home, left open overnight, show the new day", async ({ player, page, newTab }) => {
    await page.clock.setFixedTime("2026-12-25T20:00:00Z");
    await player.open("daily");
    await fire(player, FLEET);
    const today = await player.unfold(page.locator("[aria-current=date]"));
    await expect(today).toHaveAccessibleName("Dec 25, 2026, finished");
    const home = await newTab("");
    await expect(home.page.getByText("Done · 1 day in a row")).toBeVisible();
    await page.clock.setFixedTime("2026-12-26T08:00:00Z");
    await expect(page.locator(".stage")).toContainText(/A new day has begun.*Dec 26, 2026/s);
    await expect(home.page.getByText("1 day in a row", { exact: true })).toBeVisible();
  });

  test("the next evening opens today's fleet, and yesterday's is dated and mends no streak", async ({
    player,
    page,
  }) => {
    await page.clock.setFixedTime("2026-12-25T20:00:00Z");
    await player.open("daily");
    await fire(player, FLEET.slice(0, 5));
    await page.clock.setFixedTime("2026-12-26T20:00:00Z");
    await player.reload();
    await expect(page.locator(".tiles dd").first()).toHaveText("0");
    await player.tap("Dec 25, 2026, unfinished");
    await expect(page.locator(".stage")).toContainText("The fleet of Dec 25, 2026. It does not count for your streak.");
    await fire(player, FLEET.slice(5));
    await expect(page.locator(".stage .tiles dd")).toHaveText(["20", /\d+/, "0", "0"]);
    await player.tap("Today's fleet");
    await expect(page.locator(".stage")).toContainText("Dec 26, 2026");
  });
});

import { createHash } from "node:crypto";
import { expect, test } from "../support/test.js";

const panel = (page) => page.locator("section", { has: page.locator("#review") });

test("tic-tac-toe: the hint rates each cell, and the review retries the losing move", async ({ player, page }) => {
  await player.open("tic-tac-toe/two-players");
  await player.marks("A1");
  await player.tap("Hint");
  await expect(player.cell("Board", "B2")).toHaveAccessibleName("B2, empty, leads to a draw");
  await expect(page.getByRole("button", { name: /leads to a loss/ })).toHaveCount(7);
  await player.marks("A2 B1 B2 C1");
  await player.tap("Review");
  await expect(panel(page)).toContainText("Player 2's boxed mark gave the game away. Green would have held the draw.");
  await expect(panel(page).getByRole("img")).toHaveAccessibleName("Move 2: A2 is boxed. Green: B2.");
  await player.tap("Try again from here");
  await expect(player.status).toHaveText("Player 2's turn. Player 1 played A1.");
  await player.go("history");
  await expect(page.locator(".matches li")).toHaveText([/Unfinished.*Practice/, /Player 1 wins/]);
});

test("RPSLS: hint and review claim nothing early, and find a real habit", async ({ player, page }) => {
  await player.open("rpsls/two-players");
  await player.tap("Hint");
  await expect(page.locator(".hint")).toContainText("suggest nothing");
  for (const key of "lpkslrkplskrlpks") {
    await player.keys(key);
    await player.button("I'm Player 2").press("Enter");
    await expect(player.button("Rock")).toBeVisible();
    await player.keys("rn");
  }
  await player.tap("Hint");
  await expect(page.locator(".hint")).toContainText(/Expect rock, so try (paper|Spock)/);
  await player.taps("End game", "Review");
  await player.choose("Player 2");
  await expect(panel(page).locator(".hint")).toContainText(/Player 2 often threw rock.*16 times out of 16/);
  await expect(panel(page).getByText("Expert would have guessed")).toBeHidden();
});

test("RPSLS: a cycle is named with its throws, and thin evidence is added up across matches", async ({
  player,
  page,
}) => {
  const review = async (keys) => {
    await player.go("rpsls");
    await player.keys(keys);
    await expect(page.locator(".between")).toHaveText(`Round ${keys.length}`);
    await player.taps("End game", "Review");
    return panel(page).locator(".hint");
  };
  await player.open("");
  await expect(await review("rsrprrklrrpsrr")).toContainText(/^You threw rock in 8 of 14 throws\..*too few throws/);
  await expect(await review("lrrkrsrrprrlrk")).toContainText(
    /^You often threw rock\.In the last few matches.*16 times out of 28/,
  );
  await expect(await review("rpslkrpslkrp")).toContainText(/^You go round in order\./);
  await expect(page.locator(".throws")).toHaveAccessibleName(/^rock, paper, scissors, lizard, Spock, rock/);
  await review("rpslk".repeat(13));
  for (const keys of ["rrp", "kls", "pps"]) await review(keys.repeat(17));
  await player.go("progress");
  await expect(page.locator(".chart")).toContainText(/^Throws that Expert could not guess.*(lately: from|about) \d+%/);
  await expect(page.locator(".by-game")).toContainText(/One thing to practise.*(You|After)/);
});

test("Expert remembers, says what it knows, and can be switched off or made to forget", async ({ player, page }) => {
  const plan = async () => {
    await player.go("x99");
    await player.taps("Lock in", "Skip");
    return player.status.textContent();
  };
  await player.open("x99");
  await player.choose("Expert");
  await player.tap("What Expert knows");
  await expect(page.locator("main")).toContainText("Nothing yet");
  await plan();
  for (let game = 0; game < 7; game++) {
    await player.go("");
    expect(await plan()).toContain("Expert wins, 3–0");
  }
  await player.tap("What Expert knows");
  await expect(page.locator("main")).toContainText("Move 1 was rock in 8 of 8 plans");
  await player.tap(page.getByLabel("Expert remembers players"));
  await expect(page.locator("main")).toContainText("Memory is off");
  // Any sooner, a second tap on one control is a slip.
  await page.waitForTimeout(320);
  await player.taps(page.getByLabel("Expert remembers players"), "Make Expert forget");
  await player.reload();
  await expect(page.locator("main")).toContainText("Nothing yet");
});

test("x99: the hint's plan is legal, and the review finds waste and habits", async ({ player, page }) => {
  await player.open("x99");
  await player.taps("Hint", "Use this plan");
  await expect(page.locator(".points")).toHaveText("0 left");
  await player.tap("Even split");
  for (let game = 0; game < 8; game++) await player.taps("Lock in", "Skip", "Play again");
  await page.getByLabel("Move 1 strength").fill("13");
  await player.taps("Lock in", "Review");
  await expect(panel(page)).toContainText(/You left 20 strength unused.*Move 1:.*Move 2:.*Move 3:/);
  await expect(panel(page)).toContainText(/would have won 9 and lost 0/);
});

test("Battleship: the heat map adds up to the fleet, and the review rates every shot", async ({ player, page }) => {
  await player.open("battleship");
  await player.taps("Start", "Hint");
  await expect(page.locator(".hint")).toContainText("for ships placed at random");
  await expect(page.getByRole("button", { name: /suggested$/ })).toHaveCount(1);
  const shown = await page
    .locator("[data-text]")
    .evaluateAll((cells) => cells.map((cell) => parseInt(cell.dataset.text, 10)));
  expect(shown.reduce((sum, chance) => sum + chance) / 100).toBeCloseTo(20, 0);
  await player.playOut();
  const shots = await player.grid("Enemy waters").locator(".miss, [data-hit]").count();
  await player.tap("Review");
  await expect(panel(page).locator("tbody tr")).toHaveCount(shots);
  await expect(panel(page)).toContainText(/Aim\d+%Casual\d+%Expert\d+%/);
  // Shooting in reading order leaves ships wounded. How many lessons that makes depends on the fleet.
  const lessons = await panel(page).getByRole("link", { name: "Try again from here" }).count();
  expect([1, 2, 3]).toContain(lessons);
  await expect(panel(page).locator(".sea .better")).toHaveCount(lessons);
  const [, number] = (await panel(page).textContent()).match(/Shot (\d+): /);
  await player.tap("Try again from here");
  await expect(page.locator(".target .active")).toBeVisible();
  await expect(player.grid("Enemy waters").locator(".miss, [data-hit]")).toHaveCount(number - 1);
});

test("the fight's odds follow edits and blows, and the review names the turning point", async ({ player, page }) => {
  await player.open("fight-club/sandbox");
  const odds = page.locator(".odds bdi");
  await expect(odds).toHaveText(["66.0%", "34.0%"]);
  await player.fill("Fighter 2 health", "5");
  await expect(odds).toHaveText(["100.0%", "0.0%"]);
  await player.taps("Twins", "Fight", "Pause");
  await expect(odds.first()).not.toHaveText("66.0%");
  await player.taps("Skip to end", "Review");
  await expect(panel(page)).toContainText(/turning point came in round \d+/);
  await player.tap("Show me");
  await expect(player.status).toContainText(/does \d+ damage|wins against/);
});

for (const [game, play, secret] of [
  ["rpsls", (p) => p.tap("Rock"), async (page) => (await page.locator(".played .two").innerText()).trim()],
  [
    "x99",
    (p) => p.taps("Lock in", "Skip"),
    async (page) => (await page.locator(".reveal .two b").allTextContents()).join().replaceAll(" ", ""),
  ],
  [
    "battleship",
    (p) => p.tap("Start").then(() => p.playOut()),
    (page) =>
      page
        .locator(".target :is(.ship, [data-hit])")
        .first()
        .evaluate((cell) => cell.ariaLabel.split(",")[0]),
  ],
]) {
  test(`${game}: the hash shown before the move, and after a reload, is that of the text after`, async ({
    player,
    page,
  }) => {
    await player.open(game);
    await player.tap(page.getByText("Fair play"));
    const hash = await page.locator("[data-proof=sealed]").innerText();
    await expect(page.locator("[data-proof=text]")).toHaveCount(0);
    await player.reload();
    await expect(page.locator("[data-proof=sealed]")).toHaveText(hash);
    await play(player);
    const text = await page.locator("[data-proof=text]").textContent();
    expect(createHash("sha256").update(text).digest("hex")).toBe(hash);
    expect(text.toLowerCase()).toContain((await secret(page)).toLowerCase());
  });
}

test.describe("the daily", () => {
  test.use({ timezoneId: "Pacific/Auckland" });
  const CHRISTMAS_FLEET = "F1 F2 F3 F4 A1 A2 A3 H2 I2 J2 D9 E9 F6 F7 C4 D4 I10 A9 D2 D7".split(" ");

  test("keeps its local date past midnight, counts once, and shares no fleet", async ({ player, page }) => {
    const fire = (cells) => player.taps(...cells.map((cell) => player.cell("Enemy waters", cell)));
    await page.clock.setFixedTime("2026-12-25T23:50:00+13:00");
    await player.open("daily");
    await expect(player.button("Hint")).toHaveCount(0);
    await fire(CHRISTMAS_FLEET.slice(0, 5));
    await page.clock.setFixedTime("2026-12-26T00:10:00+13:00");
    await player.reload();
    await fire(CHRISTMAS_FLEET.slice(5));
    await expect(player.status).toContainText(/sunk in 20 shots, \d+ under par/);
    await player.tap("Share result");
    await expect(page.getByRole("textbox")).toHaveValue(
      /^Pocket Duels daily 2026-12-25: 20 shots, \d+ under par\n🟧🟧🟧🟥🟧🟧🟥🟧🟧🟥\n🟧🟥🟧🟥🟧🟥🟥🟥🟥🟥\n\S+#\/daily$/u,
    );
    await player.reload();
    await expect(page.locator(".stage .tiles dd")).toHaveText(["0", /\d+/, "1"]);
    await player.playOut();
    await player.reload();
    await expect(page.locator(".stage .active")).toHaveCount(0);
    await player.go("");
    await expect(page.getByText("Done · 2 days in a row")).toBeVisible();
  });
});

import { expect, test } from "../support/test.js";
import { beatRocco } from "../support/tour.js";

const score = (page) => page.locator(".side > b");

test("wins stay with their people, and a corrected name keeps them", async ({ player, page }) => {
  await player.open("");
  await player.seat("Ann", "Bob");
  await player.go("tic-tac-toe/two-players");
  await player.marks("A1 A2 B1 B2 C1");
  await player.tap("Play again");
  for (const [names, wins] of [
    [
      ["Cy", "Di"],
      ["0", "0"],
    ],
    [
      ["bob ", "Ann"],
      ["0", "1"],
    ],
  ]) {
    await player.seat(...names);
    await player.go("tic-tac-toe");
    await expect(score(page)).toHaveText(wins);
  }
  await player.tap("Players");
  await expect(page.locator(".people bdi")).toHaveText(["Ann", "Bob", "Cy", "Di"]);
  await player.tap("Correct the name Ann");
  await page.getByLabel("New spelling for Ann").fill("Cy");
  await player.tap("Save");
  await expect(page.getByRole("alert")).toHaveText("Another player has that name.");
  await page.getByLabel("New spelling for Ann").fill("Anne");
  await page.getByLabel("New spelling for Ann").press("Enter");
  await player.taps("Di as Player 1", "Bob as Player 1");
  await player.open("tic-tac-toe");
  await expect(page.locator(".who")).toHaveText(["Bob", "Anne"]);
  await expect(score(page)).toHaveText(["0", "1"]);
  await player.go("history");
  await expect(page.locator(".matches li")).toHaveText([/Anne wins.*Anne vs Bob/]);
});

test("new names leave a match under way with its people", async ({ player, page }) => {
  await player.open("");
  await player.seat("A", "B");
  await player.go("battleship/two-players");
  await player.taps("I'm A", "Start");
  await player.seat("B", "A");
  await player.go("battleship");
  await expect(player.button("I'm B")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("needs a new match");
});

test("a refused name is not saved, and a name is counted as people see it", async ({ player, page }) => {
  const [field, family] = [page.getByLabel("Player 1 name"), "👨‍👩‍👧‍👦".repeat(12)];
  await player.open("players");
  await field.fill(family);
  await player.reload();
  await field.selectText();
  await field.pressSequentially("abcdefghij".repeat(3));
  await expect(field).toHaveAccessibleDescription(/24 characters at most/);
  await player.reload();
  await expect(field).toHaveValue(family);
});

test('"You" is the reader, and only where the reader played', async ({ player, page }) => {
  await player.open("x99");
  await player.taps("Lock in", "Skip", "Review");
  await player.reload();
  await expect(page.locator(".panel")).toContainText(/The coach has seen 1 plan.*You (could have saved|take it)/);
  const { hash } = new URL(page.url());
  await player.open(hash.split("/").slice(1, 3).join("/"));
  await expect(page.locator(".panel")).toContainText(/Player (could have saved|takes it)/);
  await expect(page.getByRole("main")).not.toContainText(/\byou|habit/i);
  await page.evaluate(() => localStorage.clear());
  await player.open(hash.slice(2));
  await expect(page.getByRole("main")).not.toContainText(/\byou|habit/i);
  await player.go("settings");
  await player.tap(page.getByLabel("Count down"));
  for (const game of ["x99", "battleship"]) {
    await player.go(`${game}/watch`);
    await page.getByLabel("Speed").selectOption("Max");
    await player.button("Review").click({ timeout: 60_000 });
    await expect(page.locator(".working")).toHaveCount(0);
    expect(await page.getByRole("main").innerHTML()).not.toMatch(/\byou/i);
  }
});

test("between two people the result screen offers no throw", async ({ player, page }) => {
  await player.open("rpsls/two-players");
  await player.taps("Rock", "I'm Player 2", "Paper");
  await expect(player.button("Rock")).toHaveCount(0);
  await player.tap("Next round");
  await expect(player.status).toContainText("Player 1's throw.");
  await expect(page.locator(".side.one")).toHaveClass(/turn/);
});

test("a practice copy borrows its people, and gives the seats back", async ({ player, page }) => {
  await player.open("");
  await player.seat("Ann", "Bob");
  await player.go("tic-tac-toe/two-players");
  await player.marks("A1 A2 B1 B2 C1");
  await player.tap("Play again");
  await player.seat("Cy", "Di");
  await player.go("history");
  await player.tap(page.getByRole("link", { name: "Replay" }));
  await player.taps("Review", "Try again from here");
  await expect(page.locator(".who")).toHaveText(["Ann", "Bob"]);
  await expect(player.button("Keep playing")).toHaveCount(0);
  await player.tap("New game");
  await expect(page.locator(".who")).toHaveText(["Cy", "Di"]);
});

for (const [answer, beaten] of [
  ["No, someone else's", 0],
  ["Yes, they are", 1],
]) {
  test(`a first name is asked whose the nameless wins are: "${answer}"`, async ({ player, page }) => {
    await player.open("ladder/rocco");
    await beatRocco(player);
    await player.seat("Guest");
    await expect(page.getByRole("alert")).toContainText("Are they Guest's?");
    await player.tap(answer);
    await player.go("ladder");
    await expect(page.locator("main")).toContainText(`${beaten} of 24 beaten`);
  });
}

test("Home continues the first player's own latest match", async ({ player, page }) => {
  const resume = page.getByRole("link", { name: /^Continue/ }).and(page.locator(".resume"));
  const becomes = async (name) => {
    await player.seat(name);
    await player.go("");
  };
  await player.open("");
  await becomes("Ann");
  await player.go("ladder/rocco");
  await player.tap("Rock");
  await becomes("Bob");
  await expect(resume).toHaveCount(0);
  await player.go("tic-tac-toe");
  await player.marks("B2");
  await player.go("cup");
  await player.taps("Vs computer", "Rock");
  await player.go("");
  await expect(resume).toHaveText("Continue Cup");
  await becomes("Ann");
  await expect(resume).toContainText("Rock Paper");
});

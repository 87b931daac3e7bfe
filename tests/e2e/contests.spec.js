import { readFile } from "node:fs/promises";
import { importFile } from "../support/storage.js";
import { expect, test } from "../support/test.js";
import { beatRocco, takeHintAgainstRocco } from "../support/tour.js";

async function exportEraseImport(player, whileErased) {
  await player.go("settings");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("Export")]);
  await player.taps("Erase everything", "Yes, erase");
  await whileErased();
  await player.go("settings");
  await importFile(player.page, await readFile(await download.path()));
  await expect(player.status).toContainText("Imported");
}

const atOnce = (player) => player.open("settings").then(() => player.choose("Instant"));

test("the first rungs are climbed, help shows, and a backup carries the ladder", async ({ player, page }) => {
  await atOnce(player);
  await player.go("");
  await player.tap(page.getByRole("link", { name: "Ladder 0 of 24 beaten" }));
  await expect(page.locator(".rungs a")).toHaveCount(1);
  await player.tap("Play");
  await takeHintAgainstRocco(player);
  await player.reload();
  await beatRocco(player);
  await expect(page.locator(".insight .stars")).toHaveAccessibleName("1 of 3 stars");
  await expect(page.locator(".speech")).toHaveText("Paper? Nobody told me about paper.");
  await expect(page.locator(".confetti")).toHaveCount(0);
  const next = page.getByRole("button", { name: /^Next: / });
  for (let rung = 0; rung < 2; rung++) {
    await player.tap(next);
    await expect(page.locator(".ending")).toHaveCount(0);
    for (;;) {
      await player.playAny();
      if (await next.isVisible()) break;
      await player.tap("Try again");
    }
    await expect(page.locator(".confetti")).toHaveCount(1);
  }
  const rungs = async () => {
    await player.go("ladder");
    await page.waitForSelector(".rungs");
    const marks = page.locator(".rungs").first().locator("a > :last-child");
    return marks.evaluateAll((all) => all.map((mark) => mark.ariaLabel ?? mark.textContent));
  };
  expect(await rungs()).toEqual(["1 of 3 stars", "2 of 3 stars", "2 of 3 stars", "Next"]);
  await exportEraseImport(player, async () => expect(await rungs()).toEqual(["Next"]));
  expect(await rungs()).toEqual(["1 of 3 stars", "2 of 3 stars", "2 of 3 stars", "Next"]);
  await player.go("progress");
  await expect(page.locator("main")).toContainText("3 of 24 beaten, 5 of 72 stars");
});

for (const [start, rival] of [
  ["Same phone", "Bob"],
  ["Vs computer", "Casual"],
]) {
  test(`a cup against ${rival} outlasts reloads and a backup, and ends on a trophy`, async ({ player, page }) => {
    await atOnce(player);
    await player.seat("Ann", "Bob");
    await player.go("cup");
    await expect(player.button(start)).toHaveAccessibleDescription(`Ann vs ${rival}`);
    await player.tap(start);
    await expect(page.locator(".gesture")).toHaveCount(5);
    await expect(player.button("Hint").or(player.button("End game")).or(player.button("New game"))).toHaveCount(0);
    await player.playAny();
    await player.tap("Cup scoreboard");
    const board = page.locator(".series .cup-board");
    const afterOne = await board.textContent();
    expect(afterOne).toMatch(new RegExp(`^\\s*(1 Ann\\s*0|0 Ann\\s*1) ${rival}`));
    await exportEraseImport(player, () => player.go("cup").then(() => expect(board).toHaveCount(0)));
    await player.go("cup");
    await expect(board).toHaveText(afterOne);
    await player.playCup(async () => {
      const before = await board.textContent();
      await player.reload();
      await expect(board).toHaveText(before);
    });
    const [ann, other] = (await board.locator("> div b").allTextContents()).map(Number);
    const result = `${ann > other ? "Ann" : rival} wins`;
    await expect(player.status).toHaveText(`${result} the cup!`);
    await player.tap("Share result");
    expect(await page.getByRole("textbox").inputValue()).toContain(
      `Ann vs ${rival}: ${result}, ${Math.max(ann, other)}–`,
    );
    if (rival === "Bob") {
      await player.go("x99/two-players");
      await expect(page.locator(".record")).toContainText(`AnnBobAll games${ann}–${other}`);
      await player.go("progress");
      await expect(page.locator("main")).toContainText(/Head to head.*Fight club(1–0|0–1).*Cups won: (1–0|0–1)/s);
    }
  });
}

test("a streak is kept over three days, and an earlier day mends none", async ({ player, page }) => {
  const figures = page.locator(".stage .tiles dd");
  const card = page.getByRole("link", { name: /^Daily/ });
  for (const [day, streak] of ["Start a streak", "1 day in a row", "2 days in a row"].entries()) {
    await page.clock.setFixedTime(new Date(2027, 0, 10 + day, 20));
    await player.open("");
    await expect(card).toContainText(streak);
    await expect(card).toBeInViewport({ ratio: 1 });
    await player.tap(card);
    await player.playOut();
    await expect(figures).toHaveText([/\d+/, /\d+/, `${day + 1}`, `${day + 1}`]);
    await expect(page.getByRole("timer")).toHaveText("Next fleet in 4:00:00");
  }
  const days = (await page.locator(".spread dd").allTextContents()).map(Number);
  expect(days.reduce((sum, count) => sum + count)).toBe(3);
  await expect(player.grid("Enemy waters")).toBeInViewport({ ratio: 1 });
  await player.tap("Calendar");
  await expect(page.locator(".days a").first()).toBeInViewport();
  await expect(page.locator(".days a")).toHaveCount(12);
  await player.tap("Jan 9, 2027, not played");
  await player.reload();
  await player.playOut();
  await expect(page.locator(".stage")).toContainText("It does not count for your streak");
  await expect(figures).toHaveText([/\d+/, /\d+/, "3", "3"]);
  await page.clock.setFixedTime(new Date(2027, 0, 15, 20));
  await exportEraseImport(player, () => {});
  await player.go("daily/20827");
  await expect(figures).toHaveText([/\d+/, /\d+/, "0", "3"]);
  await expect(page.locator(".days .done")).toHaveCount(3);
  // Today's fleet is waiting, so there is nothing to count down to.
  await expect(page.getByRole("timer")).toHaveCount(0);
  await player.go("daily/30000");
  await expect(page.locator("[aria-current=date]")).toHaveText("15");
});

test("a streak outlasts midnight in mid-daily, and then today's fleet opens", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 9, 20));
  await player.open("daily");
  await player.playOut();
  await page.clock.setFixedTime(new Date(2027, 0, 10, 23, 58));
  await player.open("daily");
  await player.tap(player.cell("Enemy waters", "C3"));
  await page.clock.setFixedTime(new Date(2027, 0, 11, 0, 2));
  await player.go("");
  const card = page.getByRole("link", { name: /^Daily/ });
  await expect(card).toContainText("1 day in a row");
  await player.tap(card);
  await player.playOut();
  await player.tap("Today's fleet");
  await expect(page.locator(".stage .tiles dd")).toHaveText(["0", /./, "2"]);
});

test("a locked rung stays locked, and deleting a rung's win says what goes with it", async ({ player, page }) => {
  await player.open("ladder/admiral");
  await expect(page.locator(".toast")).toContainText("Admiral is still locked.");
  await player.tap("Play");
  await beatRocco(player);
  await player.go("history");
  await player.tap("Delete");
  await expect(page.locator(".toast")).toContainText("The win over Rocco is gone from the ladder too.");
});

test("the rival is changed from the bar, and a declined change is taken back there", async ({ player, page }) => {
  await player.open("rpsls");
  const rival = page.getByLabel("Rival");
  await rival.selectOption("Random");
  await expect(page.locator(".stage").getByText("Nobody can outguess me")).toBeInViewport();
  await player.tap("Rock");
  await expect(page.locator(".trail")).toHaveAccessibleName(/^Your last throws: rock\. Random's last throws: \w+\.$/);
  await rival.selectOption("Expert");
  await expect(player.button("Keep playing")).toBeInViewport();
  await player.tap("Keep playing");
  await expect(rival.locator(":checked")).toHaveText("Random");
  await player.go("");
  await player.tap(page.getByRole("link", { name: /^Continue Rock Paper/ }));
  await expect(page.locator(".trail span")).toHaveCount(1);
});

test("installing is offered once, after three matches", async ({ player, page }) => {
  const visitHome = async () => {
    await page.evaluate(() => {
      const prompt = async () => Object.assign(window, { prompted: true });
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await player.go("");
  };
  await player.open("settings");
  for (let match = 0; match < 3; match++) {
    await visitHome();
    await expect(player.button("Install")).toHaveCount(0);
    await player.winBoard();
  }
  await visitHome();
  await player.tap("Install");
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await player.open("settings");
  await visitHome();
  await expect(player.button("Install")).toHaveCount(0);
});

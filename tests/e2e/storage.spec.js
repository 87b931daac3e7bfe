import { readFile } from "node:fs/promises";
import { AWKWARD_NAME } from "../support/player.js";
import { fillQuota, importFile } from "../support/storage.js";
import { expect, test } from "../support/test.js";

const fixture = (name) => readFile(new URL(`../fixtures/v1/${name}`, import.meta.url));

/** All that Progress says, and then all that the list of matches does. */
async function historyText(player, page) {
  await player.go("progress");
  await page.waitForSelector(".by-game", { state: "attached" });
  await expect(page.getByText("Working it out")).toHaveCount(0);
  const progress = await page.locator("main").innerText();
  await player.go("history");
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  return progress + (await page.locator("main").innerText());
}

for (const [fault, script] of Object.entries({
  "every storage call throws": () => {
    for (const call of ["getItem", "setItem", "removeItem", "key", "clear"]) Storage.prototype[call] = () => null.fail;
  },
  "storage itself is denied": () => Object.defineProperty(window, "localStorage", { get: () => null.fail }),
})) {
  test(`games play on with one notice when ${fault}`, async ({ player, page }) => {
    await page.addInitScript(script);
    await player.open("");
    await player.winBoard();
    await expect(page.getByRole("alert")).toHaveText([/Nothing is being saved: this browser blocks storage/]);
    expect(await historyText(player, page)).toContain("Player 1 wins");
  });
}

test("a full quota is reported, and saving catches up when there is room", async ({ player, page }) => {
  await player.open("");
  await fillQuota(page, 0);
  await player.go("tic-tac-toe/two-players");
  await player.marks("A1 A2");
  await expect(page.getByRole("alert")).toHaveText([/storage is full/]);
  await page.evaluate(() => localStorage.removeItem("another-app"));
  await player.marks("B1");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await player.reload();
  await expect(page.locator("[role=grid] .token")).toHaveCount(3);
});

test("a truncated entry is kept aside and reported, and the rest loads", async ({ player, page }) => {
  await player.open("");
  await player.winBoard();
  await player.tap("Play again");
  await player.winBoard();
  await player.go("");
  const [key, text] = Object.entries(await player.stored()).find(([key]) => key.includes("match:"));
  await page.evaluate(([key, cut]) => localStorage.setItem(key, cut), [key, text.slice(0, 50)]);
  for (let reload = 0; reload < 2; reload++) {
    await player.reload();
    await expect(page.getByRole("alert")).toContainText("1 saved entry could not be read");
  }
  expect(Object.values(await player.stored())).toContain(text.slice(0, 50));
  await player.go("history");
  await expect(page.locator(".matches li")).toHaveCount(1);
});

test("matches from two tabs both count, and a stale tab rolls nothing back", async ({ player, page, newTab }) => {
  await player.open("tic-tac-toe/two-players");
  const other = await newTab("tic-tac-toe");
  for (const tab of [player, other]) await tab.marks("A1 A2 B1 B2 C1");
  await player.go("rpsls");
  await player.tap("Rock");
  await other.go("rpsls");
  await player.taps("Paper", "Spock");
  await other.tap("Lizard");
  await expect(other.page.getByText("moved on in another tab")).toBeVisible();
  await expect(other.page.locator(".between")).toHaveText("Round 3");
  await player.go("history");
  await expect(page.locator(".matches h3")).toHaveText([/Unfinished/, /Player 1 wins/, /Player 1 wins/]);
});

test("export, erase, import gives the same history and statistics", async ({ player, page }) => {
  await player.open("players");
  await page.getByLabel("Player 1 name").fill(AWKWARD_NAME);
  await player.go("tic-tac-toe/two-players");
  await player.marks("A1 A2");
  await player.taps("Hint", "Undo");
  await player.playOut();
  await player.go("tic-tac-toe/computer");
  await player.playOut();
  const before = await historyText(player, page);
  expect(before).toContain(AWKWARD_NAME);
  expect(before).toMatch(/Hints\s*Undo used/);
  await player.go("settings");
  const [download] = await Promise.all([page.waitForEvent("download"), player.tap("Export")]);
  await page.evaluate(() => localStorage.setItem("another-app", "theirs"));
  await player.taps("Erase everything", "Cancel", "Erase everything", "Yes, erase");
  expect(await player.stored()).toEqual({ "another-app": "theirs" });
  const backup = await readFile(await download.path(), "utf8");
  await importFile(page, Buffer.from(`\ufeff${backup.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(player.status).toContainText("Imported 2 matches");
  await importFile(page, Buffer.from(backup));
  await expect(player.status).toContainText("Nothing new");
  expect(await historyText(player, page)).toBe(before);
});

test("a bad or huge backup is refused with its cause and changes nothing", async ({ player, page }) => {
  await player.open("settings");
  const backup = await fixture("backup.json");
  for (const [file, cause] of [
    [Buffer.from("[1, 2"), /cut short|not a Pocket Duels backup/],
    [Buffer.from(String(backup).replace('"version": 1', '"version": 7')), /version 7/],
    [Buffer.alloc(20_000_001), /20 MB/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not valid JSON/],
  ]) {
    await importFile(page, file);
    await expect(page.getByRole("alert")).toHaveText(cause);
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  }
});

test("version 1 stored data opens whole", async ({ player, page }) => {
  await player.open("");
  await page.evaluate(
    (stored) => {
      for (const [key, text] of Object.entries(stored)) localStorage.setItem(`pocket-duels:${key}`, text);
    },
    JSON.parse(await fixture("stored.json")),
  );
  await player.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await historyText(player, page)).toMatch(/Finished\s*5.*Latest results/s);
  await expect(page.locator(".matches li")).toHaveCount(7);
  await player.go("x99");
  await player.tap("I'm Player 2");
  await expect(page.getByLabel("Move 2 strength")).toHaveValue("4.");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a deleted match comes back with Undo, and finishing one asks for lasting storage", async ({ player, page }) => {
  await page.addInitScript(() => {
    if (navigator.storage)
      navigator.storage.persist = async () => document.documentElement.toggleAttribute("data-asked", true);
  });
  await player.open("tic-tac-toe");
  await expect(page.locator("[data-asked]")).toHaveCount(0);
  await player.winBoard();
  await expect(page.locator("[data-asked]")).toHaveCount(1);
  await player.go("history");
  await player.tap("Delete");
  await expect(page.getByText("No matches yet")).toBeVisible();
  await player.tap("Undo");
  await expect(page.locator(".matches li")).toHaveCount(1);
});

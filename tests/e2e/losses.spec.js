// Work that must never be lost, or lost without a word.
import { readFile } from "node:fs/promises";
import { fillQuota, importFile } from "../support/storage.js";
import { expect, test } from "../support/test.js";

async function exported(player) {
  await player.go("settings");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("Export")]);
  return readFile(await download.path());
}

test("two deletions in a row are both undone", async ({ player, page }) => {
  await player.open("");
  for (let board = 0; board < 2; board++) await player.winBoard().then(() => player.go(""));
  await player.go("history");
  await player.taps("Delete", "Delete");
  await expect(page.getByText("2 matches deleted.")).toBeVisible();
  await player.tap("Undo");
  await expect(page.locator(".matches li")).toHaveCount(2);
});

test("typed fighters are in the rules, and come back after a preset", async ({ player, page }) => {
  await player.open("fight-club/sandbox");
  await player.fill("Fighter 1 name", "Typed");
  await player.tap("Rules");
  await expect(page.getByText("Typed has health 100")).toBeVisible();
  await player.taps("Close", "Titans", "Get it back");
  await expect(page.getByLabel("Fighter 1 name")).toHaveValue("Typed");
});

test("a typed plan comes back after a shuffle", async ({ player, page }) => {
  await player.open("x99");
  await page.getByLabel("Move 1 strength").fill("1.0");
  await player.taps("Shuffle", "Even split", "Get it back");
  await expect(page.getByLabel("Move 1 strength")).toHaveValue("1.0");
});

test("an arranged fleet comes back after resuming another match", async ({ player, page }) => {
  const ships = () => page.locator("button.ship").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  await player.open("battleship");
  await player.taps("Start", "New game", "Randomize");
  const arranged = await ships();
  await player.go("history");
  await player.taps("Resume", "Get it back");
  await expect(player.button("Start")).toBeVisible();
  expect(await ships()).toEqual(arranged);
});

test("an import says what it added, and what it kept and why", async ({ player, page }) => {
  await player.open("");
  await player.seat("Ann");
  await player.go("settings");
  await player.choose("Dark");
  await player.go("x99");
  await player.choose("Expert");
  await player.tap("Lock in");
  const backup = await exported(player);
  await page.evaluate(() => localStorage.clear());
  await player.open("x99");
  await player.go("players");
  await player.choose("Star");
  await player.go("settings");
  await player.choose("Light");
  await importFile(page, backup);
  await expect(player.status).toContainText(/Imported 1 match\..*Kept the theme that was chosen on this device\./);
  await player.go("players");
  await expect(page.getByLabel("Player 1 name")).toHaveValue("Ann");
  await player.go("x99");
  await expect(page.getByRole("radio", { name: "Expert", includeHidden: true })).toBeChecked();
});

test("where a backup does not fit, the newest is restored and the rest is counted", async ({ player, page }) => {
  const backup = await readFile(new URL("../fixtures/v1/backup.json", import.meta.url));
  await player.open("settings");
  await fillQuota(page, 1_000);
  await importFile(page, backup);
  await expect(player.status).toContainText(/Imported \d matches.*the \d oldest matches are left in the file/);
  await page.evaluate(() => localStorage.removeItem("another-app"));
  await importFile(page, backup);
  await expect(player.status).not.toContainText(/left in the file|Reading/);
  await player.go("history");
  await expect(page.locator(".matches li")).toHaveCount(7);
});

test("a long import shows its progress", async ({ player, page }) => {
  const value = "1.rAQ.kAwA.zcea4b878 1.gC.oA.pAEI.sCVdjAUgg.ze0302539";
  const entries = Array.from({ length: 5_000 }, (_, nth) => ({
    key: `match:${(1.79e12 + nth).toString(16)}20003`,
    value,
  }));
  await player.open("settings");
  await page.evaluate(() => {
    window.shown = new Set();
    const note = () => shown.add(document.querySelector("main progress")?.value);
    new MutationObserver(note).observe(document, { subtree: true, attributes: true });
  });
  await importFile(
    page,
    Buffer.from(JSON.stringify({ format: "pocket-duels-backup", version: 1, entries, unreadable: [] })),
  );
  await expect(player.status).toContainText("Imported 5,000 matches.");
  expect(await page.evaluate(() => shown.size)).toBeGreaterThan(3);
});

test("an export claims only what it knows, and its text can be pasted back", async ({ player, page }) => {
  await player.open("");
  await player.winBoard();
  await player.go("settings");
  // An in-app browser drops the download without a word.
  await page.evaluate(() => (HTMLAnchorElement.prototype.click = HTMLElement.prototype.click = () => {}));
  await player.tap("Export");
  await expect(player.status).toContainText("If no file came");
  await player.tap("Copy as text");
  const backup = await page.getByLabel("Text to copy").inputValue();
  await player.taps("Close", "Erase everything", "Yes, erase", "Paste");
  await page.getByLabel("Paste a backup here").fill(backup);
  await expect(player.status).toContainText("Imported 1 match.");
});

test("when the share sheet closes with nothing shared, the link can still be copied", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException("", "AbortError"))));
  await player.open("");
  await player.winBoard();
  await player.taps("Share", "Copy");
  await expect(page.getByRole("dialog", { name: "Copied, ready to paste" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/#\/replay\/[^/]+$/);
});

test("each window keeps its match through a reload", async ({ player, page, newTab }) => {
  await player.open("rpsls");
  await player.taps("Rock", "Paper");
  const watching = await newTab("rpsls/watch");
  await expect(watching.status).toContainText("!");
  await player.reload();
  await expect(page.locator(".scoreboard")).toContainText(/You.*Round 2/);
  await player.tap("Rock");
  await watching.reload();
  await expect(watching.page.locator(".scoreboard")).toContainText("Casual 1");
});

test("of two moves made in the same instant, the one that is lost is told", async ({ player, page, newTab }) => {
  await player.open("tic-tac-toe/two-players");
  await player.marks("A1");
  const other = await newTab("tic-tac-toe");
  // This tab's view of storage lags, as it does for some milliseconds between two processes.
  await other.page.evaluate(() => {
    const seen = { ...localStorage };
    Storage.prototype.getItem = (key) => seen[key] ?? null;
  });
  await player.marks("B2");
  await other.marks("C3");
  await expect(page.getByText("moved on in another tab")).toBeVisible();
  await expect(player.cell("Board", "C3")).toHaveAccessibleName("C3, O");
});

test("six quick throws are six rounds, however busy the computer is", async ({ player, page }) => {
  await player.open("rpsls");
  await player.button("Rock").evaluate((rock) => {
    for (let tap = 0; tap < 6; tap++) rock.click();
  });
  await expect(page.locator(".between")).toHaveText("Round 6");
});

import { expect, test } from "../support/test.js";

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim());

/** Presses a key, and checks that focus is still on something, and shows unless that is only a heading. */
async function press(page, key) {
  await page.keyboard.press(key);
  const isShown = (it) => getComputedStyle(it).outlineStyle === (it.matches("h1") ? "none" : "solid");
  await expect.poll(() => page.locator(":focus-visible").evaluate(isShown)).toBe(true);
}

async function tabTo(page, name) {
  for (let presses = 0; !name.test(await focused(page)); presses++) {
    expect(presses, `Tab reaches ${name}`).toBeLessThan(60);
    await page.keyboard.press("Tab");
  }
}

async function activate(page, name) {
  await tabTo(page, name);
  await press(page, "Enter");
}

async function enter(player, title, heading = title) {
  await player.open("");
  await player.page.keyboard.press("Tab");
  await activate(player.page, title);
  await expect(player.page.locator(".bar h1", { hasText: heading })).toBeFocused();
}

/** Snakes over a grid, pressing Enter on each free cell, until the match is over. */
async function sweep(player, side) {
  await tabTo(player.page, /^A1, empty/);
  for (let cell = 0; cell < side * side; cell++) {
    await player.page.waitForSelector(".stage.ended, [aria-keyshortcuts=H]:not([aria-disabled])");
    if (await player.page.locator(".stage.ended").count()) return;
    if (/empty/.test(await focused(player.page))) await press(player.page, "Enter");
    const along = Math.floor(cell / side) % 2 ? "ArrowLeft" : "ArrowRight";
    await player.page.keyboard.press(cell % side === side - 1 ? "ArrowDown" : along);
  }
}

test("RPSLS by letter keys, which ? lists", async ({ player, page }) => {
  await enter(player, /Lizard Spock/, "RPSLS");
  await press(page, "?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("KSpock");
  await press(page, "Escape");
  for (const key of "rpslk") await press(page, key);
  await expect(page.locator(".trail > span")).toHaveCount(5);
  await press(page, "n");
  await expect(player.status).toContainText("Round 6");
  await activate(page, /End game/);
  await expect(player.button("Play again")).toBeFocused();
});

test("x99 by keys", async ({ player, page }) => {
  await enter(player, /x99/);
  await tabTo(page, /Move 1 slider/);
  await press(page, "ArrowLeft");
  await activate(page, /Lock in/);
  await expect(player.status).toContainText(/wins?\b|draw/);
  await expect(page.locator(".reveal .one b").first()).toHaveText("Rock 32");
  await expect(player.button("Play again")).toBeFocused();
});

test("tic-tac-toe by keys, on a grid that is one tab stop", async ({ player }) => {
  await enter(player, /Tic-tac-toe/);
  await sweep(player, 3);
  await expect(player.status).toContainText(/wins?\b|draw/);
  await expect(player.grid("Board").locator("[tabindex='0']")).toHaveCount(1);
});

test("Battleship by keys, with each shot announced once", async ({ player, page }) => {
  await enter(player, /Battleship/);
  await activate(page, /Start/);
  await player.status.evaluate((status) => {
    window.said = [];
    const note = (changes) =>
      said.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((line) => line.textContent)));
    new MutationObserver(note).observe(status, { childList: true });
  });
  await sweep(player, 10);
  await expect(player.status).toContainText(/wins? in/);
  const shots = (await page.evaluate(() => said)).filter((line) => line.includes(": "));
  expect(shots).toHaveLength(await page.locator(".miss, [data-hit]").count());
});

test("a fight by keys", async ({ player, page }) => {
  await enter(player, /Fight club/);
  await tabTo(page, /Points on [Hh]ealth/);
  await press(page, "ArrowRight");
  expect(await focused(page)).toContain("now 120");
  await press(page, "f");
  await activate(page, /Skip/);
  await expect(player.status).toContainText(/wins? with \d+ health left/);
});

test("in Ultimate the focus previews a mark, and Enter makes it", async ({ player, page }) => {
  await player.open("tic-tac-toe/ultimate/two-players");
  await tabTo(page, /^A1, empty/);
  await press(page, "ArrowRight");
  expect(await focused(page)).toBe("B1, empty. Next board: top.");
  await press(page, "Enter");
  await expect(player.status).toContainText("played B1. Next board: top.");
});

test("a volley by keys", async ({ player, page }) => {
  await player.open("battleship/salvo");
  await activate(page, /^Start$/);
  await tabTo(page, /^A1, empty/);
  for (const key of ["Enter", "ArrowDown", "Enter", "ArrowDown", "Enter", "f"]) await press(page, key);
  await expect(player.grid("Enemy waters").locator(".miss, [data-hit]")).toHaveCount(3);
});

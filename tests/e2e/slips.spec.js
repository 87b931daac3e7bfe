// Where a finger, a key or the phone's Back does not go quite where it was meant.
import { expect, test } from "../support/test.js";

async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

const ENDS = /End game|Play again|New game|New match/;

for (const [route, before, name] of [
  ["rpsls", (p) => p.tap("Rock"), "Next round"],
  ["x99", (p) => p.tap("Lock in"), "Skip"],
  ["tic-tac-toe", (p) => p.winBoard(), "Pause"],
  ["fight-club/sandbox", (p) => p.tap("Fight"), "Skip to end"],
  ["fight-club/build", (p) => p.tap("Fight"), "Skip to end"],
]) {
  test(`in ${route}, nothing that ends or discards takes the place of ${name}`, async ({ player, page }) => {
    await player.open(route);
    await before(player);
    const spot = await centre(player.button(name));
    await player.tap(name);
    await expect(player.button(name).and(page.locator(":not([aria-disabled])"))).toHaveCount(0);
    expect(
      await page.evaluate(([x, y]) => document.elementFromPoint(x, y).closest(".button")?.textContent ?? "", spot),
    ).not.toMatch(ENDS);
  });
}

test("where the layout cannot help it, a slow second tap starts no new match", async ({ player, page, context }) => {
  await player.open("settings");
  await player.choose("Instant");
  await player.go("x99");
  const [[x, y], device, start] = [
    await centre(player.button("Lock in")),
    await context.newCDPSession(page),
    Date.now() / 1000,
  ];
  for (const timestamp of [start, start + 0.7]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await device.send("Input.dispatchMouseEvent", { type, x, y, timestamp, button: "left", clickCount: 1 });
    await page.waitForTimeout(200);
    await expect(player.button("Play again")).toBeVisible();
  }
});

test("a ship slides along itself, turns by shifting to fit, and shows a clash", async ({ player, page }) => {
  await player.open("battleship");
  await player.choose("Five ships");
  await player.tap(page.getByLabel("Ships may touch"));
  const cell = (name) => player.cell("Your fleet", name);
  const ship = (name) => page.locator(`[aria-label*="ship, ${name}"]`);
  // Deals until the battleship lies across, and no other ship is near C8.
  for (;;) {
    const rows = await ship("battleship").evaluateAll((cells) => new Set(cells.map((one) => one.dataset.row)).size);
    const others = await page
      .locator(".ship:not([aria-label*=battleship])")
      .evaluateAll((cells) => cells.map((one) => one.dataset));
    if (rows === 1 && !others.some(({ row, column }) => row > 5 && column > 1 && column < 7)) {
      if (!(await cell("C8").getAttribute("aria-label")).includes("ship")) break;
    }
    await player.button("Randomize").press("Enter");
  }
  await player.taps(ship("battleship").first(), cell("C8"), cell("D8"));
  await expect(player.status).toHaveText("The battleship is on D8-G8.");
  await player.tap(cell("D8"));
  await expect(player.status).toHaveText(/The battleship is on D\d-D(8|10)\./);
  const to = await centre(ship("carrier").first());
  await page.waitForTimeout(320);
  await page.mouse.move(...(await centre(page.locator(".pivot"))));
  await page.mouse.down();
  await page.mouse.move(...to);
  await expect(page.locator(".clash").first()).toBeVisible();
});

test("the bar's arrow and the phone's Back agree", async ({ player, page }) => {
  await page.goto("about:blank");
  await player.open("");
  await player.taps("Battleship", "Rules", "Close", "Home");
  await expect(page).toHaveTitle("Pocket Duels");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
  await player.open("x99");
  await player.tap("Home");
  await expect(page).toHaveTitle("Pocket Duels");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("History keeps its filter and its place after a replay", async ({ player, page }) => {
  await player.open("");
  await page.evaluate(() => {
    for (let nth = 0; nth < 25; nth++) {
      const entry = "1.rAQ.kAwA.zcea4b878 1.gC.oA.pAEI.sCVdjAUgg.ze0302539";
      localStorage.setItem(`pocket-duels:match:${(1.79e12 + nth).toString(16)}20003`, entry);
    }
  });
  await player.go("history");
  const filter = page.getByRole("combobox", { name: "Game" });
  await filter.selectOption("Tic-tac-toe");
  await player.tap("Show more");
  const replay = page.getByRole("link", { name: "Replay" }).nth(14);
  for (const goBack of [() => player.tap("Back"), () => page.goBack()]) {
    await player.tap(replay);
    await expect(page).toHaveTitle(/^Replay/);
    await goBack();
    await expect(filter.locator(":checked")).toHaveText("Tic-tac-toe");
    await expect(replay).toBeInViewport();
  }
});

test("digits, decimal commas and keys work in other scripts", async ({ player, page }) => {
  await player.open("x99");
  await page.getByLabel("Move 1 strength").fill("٣٠");
  await page.getByLabel("Move 2 strength").fill("30,0");
  await expect(page.locator(".points")).toHaveText("6 left");
  await player.go("rpsls");
  await page.locator("body").dispatchEvent("keydown", { key: "к", code: "KeyR" });
  await expect(page.locator(".played .one")).toHaveText("Rock");
});

test("a link opens with another app's query on its end", async ({ player, page }) => {
  await player.open("daily?utm_source=x");
  await expect(page).toHaveTitle(/^Daily challenge/);
  await player.open("replay/1.gC.oA.pAEI.sCVdjAUgg.ze0302539?utm_source=x&fbclid=1");
  await expect(player.status).toContainText("Player wins!");
});

test("between two people a second tap on a cell fires for nobody, and the shooter sees the result", async ({
  player,
  page,
}) => {
  await player.open("battleship/two-players");
  await player.taps("I'm Player 1", "Start", "I'm Player 2", "Start");
  const { x, y } = await player.cell("Enemy waters", "E5").boundingBox();
  const saved = () => page.evaluate(() => Object.values(localStorage).join());
  await page.waitForTimeout(400);
  await page.mouse.click(x + 9, y + 9);
  await page.waitForTimeout(560);
  const afterOne = await saved();
  await page.mouse.click(x + 9, y + 9);
  await page.waitForSelector(".turned");
  await page.mouse.click(x + 9, y + 9);
  await expect(player.status).not.toContainText("Player 2: E5");
  expect(await saved()).toBe(afterOne);
});

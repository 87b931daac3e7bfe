import { expect, test } from "../support/test.js";

const centre = async (locator) => {
  const box = await locator.boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
};
const shipCells = (page) => page.locator("button.ship").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
const coordinate = (label) => label.split(",")[0];

/** With touching allowed, a patrol boat fits on any water. */
async function openPlacing(player, page) {
  await player.open("battleship");
  await player.tap(page.getByLabel("Ships may touch"));
  await page.evaluate(() => scrollTo(0, 0));
  const boat = coordinate((await shipCells(page)).find((label) => label.includes("patrol")));
  return { boat, water: coordinate(await page.locator("button.water").first().getAttribute("aria-label")) };
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  for (const [route, name, after] of [
    ["rpsls", "Rock", (page) => expect(page.locator(".between")).toHaveText("Round 1")],
    ["x99", "Lock in", (page) => expect(page.locator(".reveal")).toBeVisible()],
    ["battleship/two-players", "Start", (page) => expect(page.getByText("No peeking")).toBeVisible()],
  ]) {
    test(`a double tap on ${name} is one action`, async ({ player, page }) => {
      await player.open(route);
      if (route.endsWith("two-players")) await player.button("I'm Player 1").press("Enter");
      await page.evaluate(() =>
        document.addEventListener("click", () => document.body.append(document.createElement("hr"))),
      );
      await doubleTap(page, await centre(player.button(name)));
      await expect(page.locator("body > hr"), "clicks that got through").toHaveCount(1);
      await after(page);
    });
  }

  test("a double tap on a cell is one mark, and quick taps on neighbours all count", async ({ player, page }) => {
    await player.open("tic-tac-toe/two-players");
    await doubleTap(page, await centre(player.cell("Board", "B2")));
    await expect(player.status).toHaveText("Player 2's turn. Player 1 played B2.");
    await player.go("daily");
    for (const cell of ["A1", "C1", "E1", "G1"])
      await page.touchscreen.tap(...(await centre(player.cell("Enemy waters", cell))));
    await expect(page.locator(".tiles dd").first()).toHaveText("4");
    await expect(player.cell("Enemy waters", "A1")).toHaveCSS("touch-action", "manipulation");
    expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([1, ""]);
  });

  test("a ship is dragged by finger", async ({ player, page, context }) => {
    const { boat, water } = await openPlacing(player, page);
    const device = await context.newCDPSession(page);
    for (const [type, cell] of [
      ["touchStart", boat],
      ["touchMove", water],
    ]) {
      const [x, y] = await centre(player.cell("Your fleet", cell));
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(player.status).toHaveText(`The patrol boat is on ${water}.`);
  });
});

/** The taps carry their own times, 100 ms apart, so that a slow machine cannot stretch the gap. */
async function doubleTap(page, [x, y]) {
  const [device, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const timestamp of [start, start + 0.1]) {
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
  }
  await page.waitForTimeout(400);
}

test("a ship is moved by mouse and by taps, and turned by taps", async ({ player, page }) => {
  const { boat, water } = await openPlacing(player, page);
  await player.cell("Your fleet", boat).dragTo(player.cell("Your fleet", water));
  await expect(player.cell("Your fleet", water)).toHaveAccessibleName(/patrol boat, selected/);
  await page.waitForTimeout(320);
  await player.tap(player.cell("Your fleet", boat));
  await expect(player.status).toHaveText(`The patrol boat is on ${boat}.`);
  await turnsSomeShip(page, async (ship) => player.taps(ship, ship));
});

test("a ship is moved and turned by keys alone", async ({ player, page }) => {
  const { boat, water } = await openPlacing(player, page);
  const walkTo = async (cell) => {
    const rows = Array(Number(cell.slice(1)) - 1).fill("ArrowDown");
    const columns = Array(cell.charCodeAt(0) - 65).fill("ArrowRight");
    for (const key of ["Home", ...Array(9).fill("ArrowUp"), ...rows, ...columns, "Enter"])
      await page.keyboard.press(key);
  };
  await player.grid("Your fleet").locator("[tabindex='0']").focus();
  await walkTo(boat);
  await walkTo(water);
  await expect(player.status).toHaveText(`The patrol boat is on ${water}.`);
  await turnsSomeShip(page, async (ship) => {
    await walkTo(coordinate(await ship.getAttribute("aria-label")));
    await page.keyboard.press("t");
  });
});

/** A hemmed-in ship stays put and says why, so this tries them until one turns. */
async function turnsSomeShip(page, turn) {
  const cells = async () => (await shipCells(page)).map(coordinate).join();
  const before = await cells();
  for (const name of ["submarine", "destroyer", "battleship"]) {
    const label = (await shipCells(page)).find((label) => label.includes(name));
    await turn(page.locator(`[aria-label^="${coordinate(label)},"]`));
    if ((await cells()) !== before) return;
    await expect(page.getByRole("status")).toContainText("No room.");
  }
  throw new Error("No ship turned.");
}

for (const next of ["New game", "Undo", "Home"]) {
  test(`after a move and at once ${next}, the computer's answer lands nowhere`, async ({ player, page }) => {
    await player.open("tic-tac-toe");
    await player.button(next).evaluate(async (control) => {
      document.querySelector(".empty-cell").click();
      do await new Promise(setTimeout);
      while (!document.querySelector("[role=grid] .token"));
      control.click();
    });
    await expect(page.locator("[role=grid] .token")).toHaveCount(0);
    const stored = await player.stored();
    await page.waitForTimeout(700);
    expect(await player.stored()).toEqual(stored);
    await expect(page.locator("[role=grid] .token")).toHaveCount(0);
  });
}

test("a slip onto New game or End game can be had back, and the match counts once", async ({ player, page }) => {
  await player.open("rpsls");
  await player.taps("Rock", "Paper", "New game", "Get it back", "End game", "Resume match", "Rock");
  await expect(page.locator(".between")).toHaveText("Round 3");
  await player.taps("End game", "Play again");
  await player.go("history");
  await expect(page.locator(".matches li")).toHaveCount(1);
  await player.taps("Resume", "Rock");
  await expect(page.locator(".between")).toHaveText("Round 4");
});

test("a fleet in hand outlives a change of level, and a slip onto New game", async ({ player, page }) => {
  await player.open("battleship");
  const dealt = await shipCells(page);
  await player.choose("Expert");
  expect(await shipCells(page)).toEqual(dealt);
  await player.tap("Randomize");
  const arranged = await shipCells(page);
  await player.taps("New game", "Get it back");
  expect(await shipCells(page)).toEqual(arranged);
});

test("a repeated shot costs no turn, and a quick player is not held up", async ({ player, page }) => {
  await player.open("battleship");
  await player.choose("Five ships");
  await player.taps("Start", ...["A1", "C3", "E5", "A1"].map((cell) => player.cell("Enemy waters", cell)));
  await expect(player.status).toHaveText("That cell has been shot already.");
  for (const grid of ["Enemy waters", "Your fleet"]) {
    await expect(player.grid(grid).locator(".miss, [data-hit]")).toHaveCount(3);
  }
  await expect(page.locator(".latest")).toHaveCount(2);
});

import { expectAccessible, expectToFit, expectTouchable } from "../support/looks.js";
import { expect, test } from "../support/test.js";
import { tour } from "../support/tour.js";

test.describe.configure({ timeout: 400_000 });

for (const [colorScheme, viewport] of [
  ["light", { width: 360, height: 640 }],
  ["dark", { width: 1280, height: 800 }],
]) {
  test(`every screen fits ${viewport.width}×${viewport.height}, has large controls, and passes axe, ${colorScheme}`, async ({
    player,
    page,
  }) => {
    // Text caught in the middle of a fade would fail on contrast.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize(viewport);
    await tour(player, async (screen) => {
      await expectToFit(page, screen);
      await expectTouchable(page, screen);
      await expectAccessible(page, screen);
    });
  });
}

// 320 px is tried in languages whose words are longer, in languages-screens.spec.js.
for (const [width, height, text] of [
  [430, 740, 16],
  [640, 360, 16],
  [360, 640, 32],
]) {
  const mustFit = text === 16 && height >= 640;
  test(`at ${width}×${height} with ${text}px text, nothing scrolls sideways${mustFit ? " and the stage fits" : ""}`, async ({
    player,
    page,
    context,
  }) => {
    await page.setViewportSize({ width, height });
    await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: text } });
    await tour(player, (screen) => expectToFit(page, screen, text));
  });
}

test("the widest names push nothing sideways", async ({ player, page }) => {
  const [one, two] = ["W".repeat(24), "M".repeat(24)];
  await player.open("");
  await player.seat(one, two);
  for (const [route, ...taps] of [
    ["rpsls/two-players", "Rock", `I'm ${two}`, "Paper", "End game", "Review"],
    ["x99/two-players", "Lock in", `I'm ${two}`, "Lock in", "Skip", "Review"],
    ["tic-tac-toe/two-players", "A1, empty"],
    ["battleship/two-players", `I'm ${one}`, "Start", `I'm ${two}`, "Start", player.cell("Enemy waters", "J5")],
    ["fight-club/build/two-players", "Fight", `I'm ${two}`, "Fight", "Skip to end", "Review"],
    ["fight-club/sandbox", "Fight", "Skip to end", "Review"],
    ["history", "Delete"],
    ["players", `${two} as Player 1`],
    ["cup", "Sound"],
  ]) {
    await player.go(route);
    if (route === "fight-club/sandbox") await player.fill("Fighter 1 name", one);
    for (const target of taps) {
      await player.tap(target);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${route}, ${target}`).toBe(360);
    }
  }
});

test("under reduced motion the logo stands still and nothing animates", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("");
  await page.waitForTimeout(1_000);
  await expect(page.locator(".logo-name")).toHaveText("Rock");
  await player.winBoard();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("no timer runs in a hidden tab, and the match goes on when it is back", async ({ player, page }) => {
  await player.open("rpsls/watch");
  await page.getByLabel("Speed").selectOption("Max");
  const hide = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await hide(true);
  const timersSet = await page.evaluate(async () => {
    const [set, first] = [setTimeout, setTimeout(() => {})];
    await new Promise((later) => set(later, 800));
    return set(() => {}) - first - 2;
  });
  expect(timersSet).toBe(0);
  const round = await page.locator(".between").textContent();
  await hide(false);
  await expect(page.locator(".between")).not.toHaveText(round);
});

test("sound is off until it is turned on, and is remembered", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    OscillatorNode.prototype.start = () => heard.push("tone");
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => heard.push("buzz");
  });
  await player.open("rpsls");
  await player.tap("Rock");
  expect(await page.evaluate(() => heard)).toEqual([]);
  await player.tap("Sound");
  await player.reload();
  await expect(player.button("Sound")).toHaveAttribute("aria-pressed", "true");
  await player.tap("Paper");
  expect(new Set(await page.evaluate(() => heard))).toEqual(new Set(["tone", "buzz"]));
});

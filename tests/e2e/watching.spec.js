import { expect, test } from "../support/test.js";

const tally = async (page) => (await page.locator(".side > b").allTextContents()).map(Number);
const played = async (page) => (await tally(page)).reduce((sum, wins) => sum + wins);

test("at Max the tally alone runs, and it and the speed outlast a review", async ({ player, page }) => {
  await player.open("x99/watch");
  await page.getByLabel("Speed").selectOption("Max");
  await expect.poll(() => played(page)).toBeGreaterThan(5);
  await expect(player.status).toHaveText("Playing at top speed. Pause to look.");
  await expect(page.locator(".stage .hand")).toHaveCount(0);
  await player.tap("Pause");
  while (!(await player.button("Review").isVisible())) await player.tap("Step");
  const before = await played(page);
  await player.taps("Review", "Back");
  await expect(page.getByLabel("Speed").locator(":checked")).toHaveText("Max");
  expect(await played(page)).toBeGreaterThanOrEqual(before);
});

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectAccessible(page, screen) {
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, screen).toEqual([]);
}

/** Nothing scrolls sideways. With the usual size of text, the stage also fits any window of a phone's height. */
export async function expectToFit(page, screen, text = 16) {
  const { sideways, bottom, size } = await page.evaluate(() => ({
    sideways: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    bottom: document.querySelector(".stage")?.getBoundingClientRect().bottom ?? 0,
    size: getComputedStyle(document.body).fontSize,
  }));
  const { height } = page.viewportSize();
  expect.soft([sideways, size], screen).toEqual([0, `${text}px`]);
  if (text === 16 && height >= 640) expect.soft(bottom, screen).toBeLessThanOrEqual(height + 1);
}

/** Every control is 44 px high, board cells aside. */
export async function expectTouchable(page, screen) {
  const short = await page.locator("a, button, input, select, summary, textarea").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility() && !control.closest("[role=grid]"))
      .map(
        (control) =>
          (control.matches("[type=radio], [type=checkbox], [type=file]") && control.closest("label")) || control,
      )
      .filter((target) => target.getBoundingClientRect().height < 43.9)
      .map((target) => target.outerHTML.slice(0, 100)),
  );
  expect.soft(short, screen).toEqual([]);
}

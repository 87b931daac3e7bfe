import { test } from "../support/friends.js";
import { friendsTour } from "../support/friends-tour.js";
import { expectAccessible, expectToFit } from "../support/looks.js";

test.describe.configure({ timeout: 400_000 });

for (const [colorScheme, width, height] of [
  ["light", 360, 640],
  ["dark", 1280, 800],
]) {
  test(`every state of a room passes axe and fits, ${colorScheme}`, async ({ host, guest, phone, relays }) => {
    const third = await phone();
    for (const { page } of [host, guest, third]) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
    }
    await friendsTour({ host, guest, third, relay: relays[0] }, async (screen, page) => {
      await expectToFit(page, screen);
      await expectAccessible(page, screen);
    });
  });
}

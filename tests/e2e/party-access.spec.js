import { test } from "../support/friends.js";
import { expectAccessible, expectToFit } from "../support/looks.js";
import { partyTour } from "../support/party-tour.js";

test.describe.configure({ timeout: 400_000 });

for (const [colorScheme, width, height] of [
  ["light", 360, 640],
  ["dark", 1280, 800],
]) {
  test(`every state of a party passes axe and fits, ${colorScheme}`, async ({ phone, relays }) => {
    const [host, guest, third] = await Promise.all(
      [0, 1, 2].map(() => phone({ colorScheme, viewport: { width, height } })),
    );
    await partyTour({ host, guest, third, relay: relays[0] }, async (screen, page) => {
      await expectToFit(page, screen);
      await expectAccessible(page, screen);
    });
  });
}

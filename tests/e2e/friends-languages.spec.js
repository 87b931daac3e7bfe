import { expect, test } from "../support/friends.js";
import { catalogue, speak } from "../support/languages.js";

const [german, arabic] = ["de", "ar"].map(catalogue);

test("each friend reads a preset's fighters in their own language, and must pick once they are set", async ({
  host,
  guest,
  seat,
}) => {
  await speak(host, "de");
  await seat("fight-club");
  await host.tap("Wasp, bear");
  await expect(host.page.locator("#name-1")).toHaveValue(german["fighter.wasp"]);
  await expect(guest.button("Put this match away")).toBeVisible();
  await host.tap("Lock in");
  await expect(guest.page.locator(".contenders h2")).toHaveText(["Wasp", "Bear"]);
  await expect(guest.button("Put this match away")).toHaveCount(0);
  await guest.taps("Resign", "Yes, resign");
  await host.button("Rematch").waitFor();
  await expect(host.page.locator(".ring")).toHaveCount(0);
});

test("in Arabic each figure of a score stands on its owner's side", async ({ host, guest, seat }) => {
  await speak(host, "ar");
  await seat("tic-tac-toe");
  await guest.taps("Resign", "Yes, resign");
  const sides = host.page.locator(".record .sides bdi");
  const [own, friends] = [sides.first(), sides.last()];
  expect((await own.boundingBox()).x).toBeGreaterThan((await friends.boundingBox()).x);
  const overall = host.page.locator(".record .meter", { hasText: arabic["pair.overall"] }).locator("bdi").last();
  const [won, lost] = await overall.evaluate(({ firstChild: text }) =>
    ["1", "0"].map((figure) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(figure));
      range.setEnd(text, text.data.indexOf(figure) + 1);
      return range.getBoundingClientRect().x;
    }),
  );
  expect(won).toBeGreaterThan(lost);
});

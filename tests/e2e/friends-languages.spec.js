import { expect, test } from "../support/friends.js";
import { catalogue, speak } from "../support/languages.js";

const [german, arabic] = ["de", "ar"].map(catalogue);

test("each friend reads the answer of one throw in their own language", async ({ host, guest, seat }) => {
  await speak(host, "de");
  await seat("rpsls/one-throw", "Who pays?");
  await Promise.all([host.tap("Rock"), guest.tap("Paper")]);
  await expect(host.status).toContainText(german["one_throw.answer.pays_you"]);
  await expect(guest.status).toContainText("Ann pays");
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

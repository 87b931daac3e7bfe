import { expect, test } from "../support/friends.js";
import { friendsTour } from "../support/friends-tour.js";
import { catalogue, speak, TAGS } from "../support/languages.js";
import { expectToFit } from "../support/looks.js";
import { partyTour } from "../support/party-tour.js";
import { test as solo } from "../support/test.js";
import { tour } from "../support/tour.js";

test.describe.configure({ timeout: 400_000 });
test.use({ viewport: { width: 320, height: 568 } });

const CHECKED = ["de", "ar", "pseudo"];
const NAMES = ["Ann", "Bob", ...TAGS.map((tag) => catalogue(tag)["page.language"])];
/** Names, addresses, file names, and the lone capitals of coordinates, marks and keys. */
const SAME_EVERYWHERE = new RegExp(
  `${NAMES.join("|").replace(/[()]/g, "\\$&")}|(http|ws)\\S+|\\S+\\.json|\\b[A-Z](\\d+|\\b)`,
  "g",
);

/** All the text on the page, accessible names included. Fields hold the player's own, and `code` a hashed commitment. */
function allText() {
  const labelled = [...document.querySelectorAll("[aria-label], [title], [placeholder]")];
  const labels = labelled.flatMap((it) => [it.ariaLabel, it.title, it.placeholder]);
  const texts = [...document.querySelectorAll("body :not(script, noscript, textarea, code)")]
    .flatMap((it) => [...it.childNodes])
    .map((node) => node.nodeValue);
  return [document.title, ...texts, ...labels].join("\n");
}

/** The words that a line breaks inside. One may break at a hyphen, hard or soft, and a link or hash anywhere. */
function brokenWords() {
  const parts = [...document.querySelectorAll("body :not(script, noscript, textarea, code, .unseen)")];
  const texts = parts.flatMap((it) => [...it.childNodes]).filter((node) => node.nodeType === Node.TEXT_NODE);
  return texts.flatMap((node) =>
    [...node.data.matchAll(/[\p{L}\p{M}\u00ad]+/gu)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 && !word.includes("\u00ad")
        ? [word]
        : [];
    }),
  );
}

/** A real language must fit. In the pseudo-language, a Latin letter has escaped the catalogue. */
async function check(page, screen, tag) {
  if (tag === "pseudo") {
    const text = (await page.evaluate(allText)).replace(SAME_EVERYWHERE, "");
    expect.soft(text.match(/[a-z]+/gi), screen).toBeNull();
  } else {
    await expectToFit(page, `${screen} in ${tag}`);
    expect.soft(await page.evaluate(brokenWords), `${screen} in ${tag}`).toEqual([]);
  }
}

for (const [nth, tag] of CHECKED.entries()) {
  solo(`every solo screen at 320 px in ${tag}`, async ({ player }) => {
    await speak(player, tag);
    await tour(player, (screen) => check(player.page, screen, tag));
  });

  // The languages take each seat in turn, so each is seen on every screen.
  const tags = [...CHECKED.slice(nth), ...CHECKED.slice(0, nth)];
  for (const [place, visit] of [
    ["room", friendsTour],
    ["party", partyTour],
  ]) {
    test(`every state of a ${place} at 320 px, among friends in ${tags.join(", ")}`, async ({ phone, relays }) => {
      const friends = await Promise.all(tags.map(() => phone()));
      await Promise.all(friends.map((friend, seat) => speak(friend, tags[seat])));
      const [host, guest, third] = friends;
      await visit({ host, guest, third, relay: relays[0] }, (screen, page) =>
        check(page, screen, tags[friends.findIndex((friend) => friend.page === page)]),
      );
    });
  }
}

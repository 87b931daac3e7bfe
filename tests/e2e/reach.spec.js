import { expect, test } from "../support/test.js";

/** Zooms the text as a browser's text-only zoom does, leaving lengths in rem and the media queries alone. */
function zoomText(factor) {
  const all = [...document.querySelectorAll(".stage, .stage *")];
  for (const element of all) element.style.fontSize = "";
  const sizes = all.map((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  for (const [nth, element] of all.entries()) element.style.fontSize = `${sizes[nth] * factor}px`;
}

/** Words on the stage that are split, off the screen or over something else, and fields too narrow for their text. */
function unreadable() {
  const [faults, boxes] = [[], []];
  for (const field of document.querySelectorAll(".stage [type=text]")) {
    if (!field.checkVisibility()) continue;
    if (field.scrollWidth > field.clientWidth) faults.push(`${field.value} is cut off`);
    boxes.push({ name: field.ariaLabel, box: field.getBoundingClientRect() });
  }
  const texts = document.createTreeWalker(document.querySelector(".stage"), NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!text.parentElement.checkVisibility() || text.parentElement.getBoundingClientRect().width <= 1) continue;
    for (const { 0: name, index } of text.data.matchAll(/\S+/g)) {
      const word = new Range();
      word.setStart(text, index);
      word.setEnd(text, index + name.length);
      if (word.getClientRects().length > 1) faults.push(`${name} is split`);
      else boxes.push({ name, box: word.getBoundingClientRect() });
    }
  }
  for (const [nth, { name, box }] of boxes.entries()) {
    if (box.left < 0 || box.right > innerWidth) faults.push(`${name} is off the screen`);
    for (const other of boxes.slice(0, nth)) {
      const shared = (from, to) => Math.min(box[to], other.box[to]) - Math.max(box[from], other.box[from]);
      // Closely set lines share a little of their height.
      if (shared("left", "right") > 1 && shared("top", "bottom") > 6) faults.push(`${name} is over ${other.name}`);
    }
  }
  return faults;
}

for (const factor of [1.3, 2]) {
  test(`with only the text zoomed to ${factor * 100}%, x99 and the fight are readable`, async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const look = async (screen) => {
      await page.evaluate(zoomText, factor);
      // Until the page is scrolled to its end, x99's "Lock in" floats over the rest on purpose.
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      expect.soft(await page.evaluate(unreadable), screen).toEqual([]);
    };
    await player.open("x99");
    await page.getByLabel("Move 2 strength").fill("50");
    await look("the plan");
    await player.taps("Even split", "Hint");
    await look("its hint");
    await player.tap("Lock in");
    await expect(player.button("Review")).toBeVisible();
    await look("its rounds");
    await player.go("fight-club/sandbox");
    await player.tap("Titans");
    await expect(page.locator(".odds")).toContainText("%");
    await look("the fighters");
    await player.fill("Fighter 2 defense", "x");
    await look("a refused fighter");
  });
}

for (const [route, label, typed] of [
  ["x99", "Move 3 strength", "90"],
  ["fight-club/sandbox", "Fighter 2 defense", "x"],
  ["players", "Player 2 name", "x".repeat(60)],
]) {
  test(`the error under ${label} shows above the keyboard`, async ({ player, page }) => {
    await player.open(route);
    const field = await player.unfold(page.getByLabel(label));
    await field.selectText();
    // What a keyboard leaves of the screen, with the field just above it.
    await page.setViewportSize({ width: 360, height: 240 });
    await field.evaluate((field) => field.scrollIntoView({ block: "end" }));
    await page.keyboard.insertText(typed);
    await expect(page.locator(".error")).toBeInViewport({ ratio: 0.95 });
    await expect(field).toBeInViewport({ ratio: 0.95 });
  });
}

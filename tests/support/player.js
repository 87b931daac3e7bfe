import { expect } from "@playwright/test";

export const AWKWARD_NAME = '<b>&"/#%,😀 علي';
const SLIP_MILLIS = 320;
/** For a control that ends or discards. */
const SLOW_SLIP_MILLIS = 1_020;

/** The button that makes a build, a full volley or a previewed mark final. */
export const CONFIRM = ".confirm .primary:not([aria-disabled])";

/** Drives one tab as a person would. */
export class Player {
  #lastTap = { time: 0, x: 0, y: 0 };
  /** Set by `speak`. None in English. */
  phrasebook;

  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.getByRole("status");
  }

  /** Loads the page afresh at a route. */
  async open(route) {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.url}#/${route}`);
    await this.ready();
  }

  /** Changes route inside the running app. */
  async go(route) {
    await this.page.evaluate(
      (hash) =>
        new Promise((done) => {
          addEventListener("hashchange", () => setTimeout(done), { once: true });
          if (location.hash === hash) done();
          location.hash = hash;
        }),
      `#/${route}`,
    );
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.waitForSelector("html[data-state=ready]", { state: "attached" });
  }

  /** What the app calls something, given its English name. */
  wording(english) {
    return this.phrasebook?.whole(english) ?? english;
  }

  /** The same for a part of a text. */
  phrase(english) {
    return this.phrasebook?.part(english) ?? new RegExp(english);
  }

  field(label) {
    return this.page.getByLabel(this.phrase(label));
  }

  /** A button or a link, whether it shows or is folded away. */
  button(name, within = this.page) {
    const inside = (scope, includeHidden) => {
      const exactly = { name: this.wording(name), exact: true, includeHidden };
      return scope.getByRole("button", exactly).or(scope.getByRole("link", exactly));
    };
    return inside(within, false)
      .or(inside(within.locator("details"), true))
      .first();
  }

  /** Opens the fold that a control is in, if it is in one. */
  async unfold(control) {
    await control.evaluate((control) => {
      if (!control.matches("summary")) control.closest("details:not([open])")?.firstElementChild.click();
    });
    return control;
  }

  async fill(label, text) {
    await (await this.unfold(this.field(label))).fill(text);
  }

  /** Names the two who play next, on the screen for that. */
  async seat(...names) {
    await this.go("players");
    for (const [nth, name] of names.entries()) await this.fill(`Player ${nth + 1} name`, name);
  }

  /** The fight's log. */
  async log() {
    return (await this.unfold(this.page.locator("[role=log]"))).textContent();
  }

  grid(name) {
    return this.page.getByRole("grid", { name: this.wording(name) });
  }

  cell(grid, coordinate) {
    const starts = [`${coordinate},`, `${coordinate}，`, `\u2068${coordinate}\u2069`];
    return this.grid(grid).locator(starts.map((start) => `[aria-label^="${start}"]`).join());
  }

  /** Clicks a control, after a pause if the app would otherwise take the click for a slip. */
  async tap(target) {
    const control = await this.unfold(typeof target === "string" ? this.button(target) : target);
    await control.scrollIntoViewIfNeeded();
    const box = await control.boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (Math.hypot(x - this.#lastTap.x, y - this.#lastTap.y) < 24) {
      const pause = (await control.getAttribute("data-final")) === null ? SLIP_MILLIS : SLOW_SLIP_MILLIS;
      await this.page.waitForTimeout(Math.max(0, this.#lastTap.time + pause - Date.now()));
    }
    await control.click();
    this.#lastTap = { time: Date.now(), x, y };
  }

  /** Types letter keys. After a slow draw Yew waits for a timer before the next, so each key lets one pass. */
  async keys(letters) {
    for (const letter of letters) {
      await this.page.keyboard.press(letter);
      await this.page.evaluate(() => new Promise((done) => setTimeout(done)));
    }
  }

  async taps(...targets) {
    for (const target of targets) await this.tap(target);
  }

  choose(name) {
    return this.tap(
      this.page.getByRole("radio", { name: this.wording(name), exact: true, includeHidden: true }).first(),
    );
  }

  async marks(cells) {
    for (const cell of cells.split(" ")) await this.tap(this.cell("Board", cell));
  }

  /** Marks cells in enemy waters, without firing. */
  async aim(cells) {
    for (const cell of cells.split(" ")) await this.tap(this.cell("Enemy waters", cell));
  }

  /** Player 1 wins a board between two people. */
  async winBoard() {
    await this.go("tic-tac-toe/two-players");
    const opensFirst = (await this.status.textContent()).startsWith("Player 1");
    await this.marks(opensFirst ? "A1 A2 B1 B2 C1" : "C3 A1 A2 B1 B2 C1");
    await expect(this.status).toContainText("Player 1 wins");
  }

  /** Takes the first move on offer, hand-overs included, until the match is over. */
  async playOut() {
    await this.page.evaluate(async () => {
      while (!document.querySelector(".stage.ended:not(.holding), .stage.ending")) {
        const moves = ".stage.holding, .stage .empty .primary, .active :is(.water, .empty-cell)";
        document.querySelector(moves)?.click();
        await new Promise((next) => setTimeout(next, 10));
      }
    });
  }

  /** Plays any game on this device to its ending, with moves that differ from round to round. */
  async playAny() {
    const moves = [
      `.stage.holding, ${CONFIRM}, .stage .empty .primary, .plan .primary, .placing + .actions .primary, .corners .primary`,
      ".gesture, .active :is(.water, .empty-cell)",
      ":is(.rpsls, .one-throw) .actions .primary",
    ];
    await this.page.evaluate(
      async ([moves, skipLabel]) => {
        while (!document.querySelector(".stage.ending")) {
          const all = moves.map((selector) => document.querySelectorAll(selector)).find((found) => found.length) ?? [];
          const skip = [...document.querySelectorAll(".tools button")].find((tool) => skipLabel.test(tool.textContent));
          (skip ?? all[Math.floor(Math.random() * all.length)])?.click();
          await new Promise((next) => setTimeout(next, 10));
        }
      },
      [moves, this.phrase("Skip")],
    );
  }

  /** From the cup's scoreboard, plays game after game until the trophy, and calls `between` after each. */
  async playCup(between = () => {}) {
    while (!(await this.page.locator(".trophy").isVisible())) {
      await this.tap(this.page.locator(".series .primary"));
      await this.playAny();
      await this.tap("Cup scoreboard");
      await this.page.waitForSelector(".series");
      await between();
    }
  }

  stored() {
    return this.page.evaluate(() => Object.fromEntries(Object.entries(localStorage).sort()));
  }
}

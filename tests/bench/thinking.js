import { CONFIRM } from "../support/player.js";
import { longestScript, onPhone, report } from "./lab.js";

const throttled = (use) => onPhone(use, { slowdown: 4 });

const clickAndWait = (selector, awaited) => (page) =>
  page.evaluate(
    async ([selector, awaited]) => {
      const start = performance.now();
      document.querySelector(selector).click();
      do await new Promise((next) => setTimeout(next, 5));
      while (!document.querySelector(awaited));
      return performance.now() - start;
    },
    [selector, awaited],
  );

const MY_TURN = ".stage.ended, [aria-keyshortcuts=H]:not([aria-disabled])";

const isOver = (page) => page.evaluate(() => !!document.querySelector(".stage.ended"));

export async function thinking() {
  await throttled(async (player, device) => {
    const { page } = player;
    const block = async (name, act) =>
      report(`Longest block, ${name}`, await longestScript(page, device, act), "ms", 50);
    const review = async (game) => {
      await player.button("Review").evaluate((button) => button.classList.add("to-review"));
      await block(`${game} review`, clickAndWait(".to-review", ".panel :is(.stack, .hint > .lesson)"));
    };
    /** Plays out a game whose moves are picked and then confirmed. Gives the time of each answer. */
    const playConfirming = async (game, free) => {
      const answers = [];
      await block(`${game} match against Expert`, async () => {
        while (!(await isOver(page))) {
          while (!(await page.evaluate((confirm) => !!document.querySelector(confirm), CONFIRM)))
            await clickAndWait(free, ".confirm")(page);
          answers.push(await clickAndWait(CONFIRM, MY_TURN)(page));
        }
      });
      return answers;
    };
    // With no pauses, an answer takes only as long as the thinking.
    await player.open("settings");
    await player.choose("Instant");
    for (const [game, free] of [
      ["tic-tac-toe", ".empty-cell"],
      ["battleship", ".active .water"],
    ]) {
      await player.open(game);
      await player.choose("Expert");
      if (game === "battleship") await player.tap("Start");
      await page.waitForSelector(MY_TURN);
      await block(`${game} hint`, clickAndWait("[aria-keyshortcuts=H]", "[data-text]"));
      const answers = [];
      await block(`${game} match against Expert`, async () => {
        while (!(await isOver(page))) answers.push(await clickAndWait(free, MY_TURN)(page));
      });
      report("  slowest answer", Math.max(...answers), "ms", 300);
    }
    await review("battleship");

    await player.open("rpsls");
    await player.choose("Expert");
    await device.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    for (let round = 0; round < 1_000; round++)
      await clickAndWait(`.gesture:nth-child(${1 + (round ** 2 % 5)})`, "[data-proof=sealed]")(page);
    await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await player.reload();
    await block("catching up on 1,000 throws", clickAndWait(".gesture", "[data-proof=sealed]"));
    const answers = [];
    for (let round = 0; round < 20; round++) answers.push(await clickAndWait(".gesture", "[data-proof=sealed]")(page));
    report("  slowest of the next 20 answers", Math.max(...answers), "ms", 300);
    await block("RPSLS hint after 1,000 throws", clickAndWait("[aria-keyshortcuts=H]", ".hint"));
    await player.tap("End game");
    await review("1,000-throw");

    await player.open("x99");
    await block("x99 hint", clickAndWait("[aria-keyshortcuts=H]", ".hint"));

    await player.open("tic-tac-toe/ultimate");
    await player.choose("Expert");
    await block("Ultimate hint", clickAndWait("[aria-keyshortcuts=H]", ".better"));
    const marks = await playConfirming("Ultimate", ".active .empty-cell");
    report("  slowest answer", Math.max(...marks), "ms", 2_000);
    await review("Ultimate");

    await player.open("battleship/salvo");
    await player.choose("Expert");
    await player.tap("Start");
    await block("Salvo hint", clickAndWait("[aria-keyshortcuts=H]", ".suggested"));
    await playConfirming("Salvo", ".active .water");
    await review("Salvo");

    await player.open("tic-tac-toe/vanishing");
    await block("Vanishing hint, which solves the game", clickAndWait("[aria-keyshortcuts=H]", "[data-text]"));

    await player.open("fight-club/build");
    await player.choose("Expert");
    await block("a build against Expert", clickAndWait(CONFIRM, ".ring"));

    await player.open("fight-club/sandbox");
    await player.tap("Titans");
    await block("odds at the largest stats", async () => {
      // 999 health each and 3.5 damage a blow: 286 rounds.
      for (const [field, value] of [
        ["1 attack", "80"],
        ["2 attack", "71"],
      ])
        await player.fill(`Fighter ${field}`, value);
      await page.waitForFunction(() => document.querySelector(".odds").textContent.includes("%"));
    });
    await player.taps("Fight", "Skip to end");
    await review("286-round fight");
  });
}

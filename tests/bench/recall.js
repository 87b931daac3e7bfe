import { setTimeout as sleep } from "node:timers/promises";
import { median, onPhone, report, slowed } from "./lab.js";

const RUNS = 9;

/** The script time that opening a match against Expert takes, up to its sealed move. */
async function opening(player, device, game) {
  const scriptTime = async () =>
    1000 * (await device.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  await player.page.evaluate((game) => localStorage.removeItem(`pocket-duels:now:${game}`), game);
  await player.open("habits");
  await sleep(700);
  return slowed(device, async () => {
    const before = await scriptTime();
    await player.go(game);
    await player.page.waitForSelector("[data-proof=sealed]", { state: "attached" });
    return (await scriptTime()) - before;
  });
}

/** What Expert's memory adds to that, with 5,000 matches stored, every fifth of them of the game that is opened. */
export async function recall() {
  for (const game of ["rpsls", "x99", "battleship"]) {
    await onPhone(async (player, device) => {
      await device.send("Performance.enable");
      await player.open(game);
      await player.choose("Expert");
      if (game === "rpsls") await player.choose("To 3");
      await player.playAny();
      await player.go("tic-tac-toe");
      await player.playAny();
      await player.open("");
      await player.page.evaluate(() => {
        const matches = Object.entries(localStorage).filter(([key]) => key.includes("match:"));
        const [own, other] = matches.sort();
        for (let nth = 2; nth < 5_000; nth++) {
          const [key, entry] = nth % 5 === 0 ? own : other;
          localStorage.setItem(`pocket-duels:match:${(1.79e12 + nth * 1e3).toString(16)}${key.slice(-5)}`, entry);
        }
      });
      const times = [[], []];
      for (let run = 0; run < 2 * RUNS; run++) {
        times[run % 2].push(await opening(player, device, game));
        await player.go("habits");
        await player.tap(player.page.getByLabel("Expert remembers players"));
      }
      report(`Expert's memory in ${game}, at 4×`, median(times[0]) - median(times[1]), "ms", 50);
    });
  }
}

import { expect } from "@playwright/test";

const settled = (player) => expect(player.page.locator(".working")).toHaveCount(0);

async function review(player) {
  await player.tap("Review");
  await expect(player.page.locator("#review")).toBeFocused();
  await settled(player);
}

/** Draws with Rocco until his habit shows, and takes the hint. */
export async function takeHintAgainstRocco(player) {
  for (let round = 0; round < 6; round++) await player.tap("Rock");
  await player.tap("Hint");
}

export async function beatRocco(player) {
  while (!(await player.page.locator(".stage.ended").count())) await player.tap("Paper");
  await player.page.locator(".ending").waitFor();
}

/** The stored field that makes a match one against Admiral: the slug's length, and its letters. */
const ADMIRAL_FIELD = `l${Buffer.from("\x07admiral").toString("base64url")}`;

/** Skips the rungs below Admiral, learns its fleet by playing once, and then goes back and sinks it. */
export async function beatAdmiral(player) {
  await player.go("battleship/classic/computer");
  await player.choose("Expert");
  await player.choose("Five ships");
  await player.go("");
  const [envelope, record] = (await player.stored())["pocket-duels:now:battleship"].split(" ");
  const fields = `${envelope.replace(/\.z\w+$/, "")}.${ADMIRAL_FIELD}`;
  const sum = [...fields].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0;
  const entry = `${fields}.z${sum.toString(16).padStart(8, "0")} ${record}`;
  const begin = async () => {
    await player.page.evaluate((entry) => localStorage.setItem("pocket-duels:ladder:battleship", entry), entry);
    await player.go("battleship/classic/ladder");
    await player.tap("Start");
  };
  await begin();
  await player.playOut();
  const fleet = await player.page
    .locator(".target :is(.ship, [data-hit])")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.match(/[A-J]\d+/)[0]));
  await player.go("");
  await begin();
  await player.aim(fleet.join(" "));
}

/** Plays on until the computer has won a board. */
export async function loseBoard(player) {
  for (await player.playOut(); !(await player.page.locator(".beaten").count()); await player.playOut()) {
    await player.tap("Play again");
    await player.page.waitForSelector(".ended", { state: "detached" });
  }
}

/** Every screen and phase, in an order in which each follows from the last. */
export const TOUR = {
  home: (p) => p.open(""),
  ways: (p) => p.go("tic-tac-toe/ways"),
  "players-empty": (p) => p.go("players"),
  "progress-empty": (p) => p.go("progress").then(() => settled(p)),
  "history-empty": (p) => p.go("history"),
  "rpsls-choice": (p) => p.go("rpsls"),
  "rpsls-result": (p) => p.taps("Rock", "Spock", "Lizard"),
  "rpsls-hint": (p) => p.tap("Hint"),
  "rpsls-offer": (p) => p.choose("Classic three"),
  "rpsls-summary": (p) => p.taps("Keep playing", "End game"),
  "rpsls-review": review,
  "rpsls-rules": (p) => p.go("rpsls/rules"),
  "hand-over": (p) => p.go("rpsls/two-players").then(() => p.tap("Paper")),
  "rpsls-watch": (p) => p.go("rpsls/watch").then(() => p.taps("Pause", "Step")),
  "x99-form": (p) => p.go("x99"),
  "x99-error": (p) => p.page.getByLabel(p.wording("Move 2 strength")).fill("50"),
  "x99-hint": (p) => p.taps("Even split", "Hint"),
  "x99-reveal": (p) => p.taps("Use this plan", "Lock in"),
  "x99-result": (p) => expect(p.button("Skip")).toHaveCount(0),
  "x99-review": review,
  "x99-recent": (p) => p.go("x99").then(() => p.page.waitForSelector(".rival-move .hand")),
  "x99-watch": (p) => p.go("x99/watch").then(() => p.page.waitForSelector("[role=timer]")),
  "x99-rules": (p) => p.go("x99/rules"),
  "tic-tac-toe-hint": async (p) => {
    await p.go("tic-tac-toe/two-players");
    await p.marks("A1 A2");
    await p.tap("Hint");
  },
  "tic-tac-toe-won": (p) => p.marks("B1 B2 C1").then(() => p.tap("Pause")),
  "tic-tac-toe-review": review,
  "tic-tac-toe-practice": (p) => p.tap("Try again from here"),
  "tic-tac-toe-lost": async (p) => {
    await p.go("tic-tac-toe/computer");
    await p.choose("Expert");
    await loseBoard(p);
  },
  "tic-tac-toe-rules": (p) => p.go("tic-tac-toe/rules"),
  "battleship-placing": (p) => p.go("battleship").then(() => p.tap(p.page.locator("button.ship").first())),
  "battleship-battle": async (p) => {
    await p.tap("Start");
    for (let shot = 0; shot < 16; shot++) await p.tap(p.page.locator(".active .water").nth(shot * 2));
    await expect(p.button("Hint")).toBeEnabled();
  },
  "battleship-hint": (p) => p.tap("Hint").then(() => p.page.waitForSelector(".suggested")),
  "battleship-over": (p) => p.playOut(),
  "battleship-review": review,
  "battleship-shared": async (p) => {
    await p.go("battleship/two-players");
    await p.taps("I'm Player 1", "Start", "I'm Player 2", "Start", p.cell("Enemy waters", "E5"));
    await p.page.waitForSelector(".turned");
  },
  "battleship-rules": (p) => p.go("battleship/rules"),
  "fight-form": (p) => p.go("fight-club/sandbox").then(() => expect(p.page.locator(".odds")).toContainText("%")),
  "fight-fields": (p) => p.fill("Fighter 2 health", "150"),
  "fight-ring": (p) => p.taps("Fight", "Pause"),
  "fight-log": (p) => p.taps("Step", "Step", "Step"),
  "fight-over": (p) => p.tap("Skip to end"),
  "fight-review": review,
  share: (p) => p.tap("Share").then(() => p.page.waitForSelector("dialog[open]")),
  "fight-preset": (p) => p.go("fight-club").then(() => p.tap("Wasp, bear")),
  "fight-rules": (p) => p.go("fight-club/rules"),
  "build-form": (p) => p.go("fight-club/build"),
  "build-hint": (p) => p.tap("Hint"),
  "build-ring": (p) => p.taps("Use this fighter", "Fight").then(() => p.page.waitForSelector(".ring")),
  "build-over": (p) => p.playAny(),
  "build-review": review,
  "build-recent": (p) => p.go("fight-club").then(() => p.page.waitForSelector(".weigh-in table")),
  "build-rules": (p) => p.go("fight-club/rules"),
  "one-throw": (p) => p.go("rpsls/one-throw").then(() => p.choose("Who pays?")),
  "one-throw-over": (p) => p.playAny(),
  "one-throw-rules": (p) => p.go("rpsls/rules"),
  "vanishing-hint": async (p) => {
    await p.go("tic-tac-toe/vanishing/two-players");
    await p.marks("B2 A1 C1 A3 A2 C2");
    await p.tap("Hint");
    await p.page.waitForSelector(".noughts [data-text]");
  },
  "vanishing-won": (p) => p.playAny().then(() => p.tap("Pause")),
  "vanishing-review": review,
  "vanishing-rules": (p) => p.go("tic-tac-toe/rules"),
  "ultimate-preview": async (p) => {
    await p.go("tic-tac-toe/ultimate/two-players");
    await p.marks("E4 E2 E5 F6 H8 E6");
    await p.cell("Board", "D7").hover();
  },
  "ultimate-over": (p) => p.playAny(),
  "ultimate-review": review,
  "ultimate-rules": (p) => p.go("tic-tac-toe/rules"),
  "salvo-marked": async (p) => {
    await p.go("battleship/salvo/computer");
    await p.tap("Start");
    await p.aim("C3 E5");
  },
  "salvo-hint": async (p) => {
    await p.aim("G7");
    await p.tap("Fire");
    await expect(p.button("Hint")).toBeEnabled();
    await p.taps("Hint", "Mark the best cells");
  },
  "salvo-over": (p) => p.playAny(),
  "salvo-review": review,
  "salvo-rules": (p) => p.go("battleship/rules"),
  daily: (p) => p.go("daily").then(() => p.tap(p.cell("Enemy waters", "C3"))),
  "daily-done": (p) => p.playOut().then(() => settled(p)),
  "daily-calendar": (p) => p.unfold(p.page.locator(".calendar")),
  ladder: (p) => p.go("ladder").then(() => settled(p)),
  rung: (p) => p.tap("Play"),
  "rung-won": async (p) => {
    await takeHintAgainstRocco(p);
    await beatRocco(p);
    await p.page.waitForSelector(".insight .earned");
  },
  "ladder-climbed": (p) => p.tap("Ladder").then(() => settled(p)),
  "whose-wins": async (p) => {
    await p.seat("1");
    await p.button("Yes, they are").waitFor();
  },
  "correct-name": (p) => p.tap(p.page.locator(".people button").last()),
  "rung-locked": (p) => p.seat("").then(() => p.go("ladder/admiral")),
  "cup-start": (p) => p.go("cup"),
  "cup-match": (p) => p.tap("Vs computer"),
  "cup-match-over": (p) => p.playAny(),
  "cup-scoreboard": (p) => p.tap("Cup scoreboard"),
  "cup-vanishing": (p) => p.tap(p.page.locator(".series .primary")).then(() => p.playAny()),
  "cup-build": (p) => p.taps("Cup scoreboard", p.page.locator(".series .primary")),
  "cup-fight-over": (p) => p.playAny(),
  "cup-trophy": async (p) => {
    await p.tap("Cup scoreboard");
    await p.page.waitForSelector(".series");
    await p.playCup();
  },
  finale: (p) => beatAdmiral(p).then(() => p.page.waitForSelector(".finale")),
  habits: (p) => p.go("habits").then(() => settled(p)),
  progress: (p) =>
    p
      .go("progress")
      .then(() => p.page.waitForSelector(".by-game"))
      .then(() => settled(p)),
  history: (p) => p.go("history").then(() => p.page.waitForSelector("[aria-busy=false]")),
  toast: (p) => p.tap("Delete"),
  settings: (p) => p.go("settings"),
  exported: (p) => p.tap("Export").then(() => p.button("Copy as text").waitFor()),
  paste: (p) => p.tap("Paste"),
  erase: (p) => p.tap("Erase everything"),
  keys: (p) => p.page.keyboard.press("?"),
  "bad-link": (p) => p.go("replay/1.gC.oA"),
  "not-found": (p) => p.go("nowhere"),
  "home-in-progress": (p) => p.go(""),
};

export const holdStill = (page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    scrollTo(0, 0);
  });

/** Calls `look` on each stop of the tour, once its animations are over. */
export async function tour(player, look) {
  for (const [name, arrive] of Object.entries(TOUR)) {
    await arrive(player);
    await holdStill(player.page);
    await look(name);
  }
}

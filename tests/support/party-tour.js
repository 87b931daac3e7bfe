import { expect } from "@playwright/test";
import { arrivals, create, createOnOnePhone, hasEnded, join, playUntil, says, sinkFleet, start } from "./party.js";
import { holdStill } from "./tour.js";

const isOver = (member) => member.page.locator(".stage .primary[href*=party]").isVisible();

/** Plays the match on these screens to its end, and stays there. */
async function playMatch(...players) {
  while (!(await Promise.all(players.map(isOver))).every(Boolean)) {
    await Promise.all(players.map((player) => player.move(Math.floor(Math.random() * 5))));
  }
}

/** Every screen and state of a party, in an order in which each follows from the last. Each gives whose screen it is. */
function stops({ host, guest, third, relay }) {
  const [all, kept] = [[host, guest, third], {}];
  const on = (who, arrive) => async () => {
    await arrive();
    return typeof who === "string" ? kept[who] : who;
  };
  const gatherAgain = async (...choices) => {
    kept.link = await create(host, "Ann", ...choices);
    await join(guest, kept.link, "Bob");
  };
  return {
    setup: on(host, () => host.open("party")),
    "setup-nameless": on(host, () => host.tap("Create").then(() => says(host, "Enter a name."))),
    "lobby-empty": on(host, async () => Object.assign(kept, { link: await create(host, "Ann", "Salvo") })),
    join: on(guest, () => guest.follow(kept.link)),
    "lobby-guest": on(guest, () => join(guest, kept.link, "Bob").then(() => says(guest, "You are in"))),
    "lobby-watcher": on(third, () => join(third, kept.link).then(() => third.button("Join").waitFor())),
    "big-screen-lobby": on(third, () => third.tap("Big screen").then(() => says(third, "Scan to join"))),
    "lobby-ready": on(host, async () => {
      await third.tap("Back");
      await third.field("Your name").fill("Ann");
      await third.tap("Join");
      await expect(arrivals(host)).toHaveCount(3);
    }),
    remove: on(host, () => host.tap("Remove Bob")),
    "to-play": on("one", async () => {
      await host.tap("Cancel");
      await start(...all);
      const plays = await Promise.all(all.map((member) => member.page.locator(".next-up > .primary").isVisible()));
      [kept.one, kept.two] = all.filter((_, nth) => plays[nth]);
      kept.bye = all[plays.indexOf(false)];
    }),
    waiting: on("bye", () => {}),
    match: on("one", () => Promise.all([kept.one, kept.two].map((player) => player.tap("Play")))),
    watch: on("bye", async () => {
      await kept.bye.tap("Watch their match");
      const shots = kept.bye.page.locator(".sea .miss, .sea .hit");
      while (!(await shots.count())) await Promise.all([kept.one.move(), kept.two.move()]);
    }),
    "big-screen-live": on("bye", async () => {
      await kept.bye.taps("Back to the party", "Big screen");
      await kept.bye.page.waitForSelector(".sea .miss, .sea .hit");
    }),
    resigned: on("two", async () => {
      await kept.bye.tap("Back");
      // A volley that lands takes the button away for a moment, which a plain click waits out.
      await kept.one.button("Resign").click();
      await kept.one.tap("Yes, resign");
      await kept.two.button("Review").waitFor();
    }),
    out: on("one", () => Promise.all([kept.one, kept.two].map((player) => player.tap("Back to the party")))),
    "home-awaiting": on("bye", () => kept.bye.go("").then(() => kept.bye.page.waitForSelector(".rooms .awaiting"))),
    walkover: on(host, async () => {
      await kept.bye.tap(kept.bye.page.locator(".rooms a"));
      kept.finalist = kept.bye === host ? kept.two : kept.bye;
      await kept.finalist.tap("Play");
      await host.tap("Walkover");
    }),
    "called-off": on("finalist", async () => {
      await host.tap(host.page.locator("dialog .danger").first());
      await kept.finalist.button("Back to the party").waitFor();
    }),
    podium: on(host, () => host.page.waitForSelector(".podium")),
    "podium-guest": on("finalist", () => kept.finalist.tap("Back to the party")),
    "big-screen-podium": on(host, () =>
      host.tap("Big screen").then(() => host.page.waitForSelector(".big-screen .podium")),
    ),
    league: on(host, async () => {
      await gatherAgain("League", "A mix");
      await join(third, kept.link, "Ann");
      await expect(arrivals(host)).toHaveCount(3);
      await start(...all);
    }),
    leave: on(guest, () => guest.tap("Leave the party")),
    left: on(guest, () => guest.tap("Yes, leave").then(() => says(guest, "You have left the party"))),
    "match-over": on(third, async () => {
      // Until the news of Bob's leaving arrives, "Play" may still lead to a match with him.
      for (const { page } of [host, third]) await expect(page.locator(".next-up")).not.toContainText("Bob");
      await Promise.all([host, third].map((player) => player.tap("Play")));
      await playMatch(host, third);
    }),
    "call-off": on(host, () => gatherAgain("Knockout").then(() => host.tap("Call off the party"))),
    "lobby-called-off": on(guest, () =>
      host.tap("Yes, call it off").then(() => says(guest, "This party was called off")),
    ),
    "hunt-open": on(host, () => gatherAgain("Hunt", "A week of fleets")),
    hunting: on(guest, () => guest.taps("Play", guest.page.locator(".active .water").first())),
    "hunt-sunk": on(guest, () => guest.playOut()),
    "hunt-hidden": on(host, async () => {
      await host.follow(guest.page.url());
      await says(host, "These shots are hidden");
    }),
    "hunt-table": on(host, () =>
      host
        .tap("Back to the party")
        .then(() => sinkFleet(host))
        .then(() => expect(host.page.locator(".hunters a")).toHaveCount(2)),
    ),
    "hunt-shots": on(host, () => host.tap(host.page.locator(".hunters a").first())),
    "hunt-closing": on(host, () => host.taps("Back", "Close the hunt")),
    "hunt-closed": on(host, () => host.tap("Yes, close").then(() => host.page.waitForSelector(".podium"))),
    "cut-link": on(third, () => third.follow(kept.link.slice(0, -20))),
    missing: on(third, () => third.follow(host.page.url())),
    "cut-off": on(host, () => relay.stop().then(() => says(host, "The standings may be behind"))),
    challenge: on(host, () => host.go("party/daily/20812")),
    "setup-one-phone": on(host, async () => {
      await createOnOnePhone(host, ["Ann", "Bob"], "League", "One throw");
      await host.tap("Create");
    }),
    "one-phone": on(host, () => host.taps(host.field("The computer plays too"), "Create")),
    "one-phone-match": on(host, () => host.tap("Play")),
    "one-phone-podium": on(host, () => playUntil([host], () => hasEnded(host))),
    parties: on(host, () => host.go("party").then(() => host.choose("This phone"))),
  };
}

/** Calls `look` with the name and the page of each stop. `cast` is three friends and their relay. */
export async function partyTour(cast, look) {
  for (const [name, arrive] of Object.entries(stops(cast))) {
    const { page } = await arrive();
    await holdStill(page);
    await look(name, page);
  }
}

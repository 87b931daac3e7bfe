import { expect, test } from "../support/friends.js";
import { catalogue, speak } from "../support/languages.js";
import {
  arrivals,
  champion,
  create,
  createOnOnePhone,
  expectOneChampion,
  gather,
  hasEnded,
  join,
  NAMES,
  pairs,
  playUntil,
  says,
  sinkFleet,
  standings,
  start,
} from "../support/party.js";

const AWKWARD_NAME = '<b>&"😀 علي';

test("an organiser needs two taps and a name, and a guest a name and one tap", async ({ host, guest, relays }) => {
  const sockets = [host, guest].map((member) => member.watchSockets());
  await host.open("");
  await host.tap(host.page.getByRole("link", { name: "Party" }));
  await says(host, "About 3 minutes for 8 people");
  await host.field("Your name").fill("Annabel");
  expect(sockets[0]).toEqual([]);
  await host.tap("Create");
  await expect(host.field("Party link")).toBeInViewport({ ratio: 1 });
  await guest.follow(await host.field("Party link").inputValue());
  await says(guest, "Annabel invites you to a party");
  await guest.field("Your name").fill("Benedict");
  expect([sockets[1], await guest.stored()]).toEqual([[], {}]);
  await guest.tap("Join");
  await expect(arrivals(host)).toHaveText(["Annabel", "Benedict"]);
  await expect(host.button("Start")).toHaveAttribute("aria-disabled", "true");
  const seen = (await relays[0].events()).map(
    (event) => JSON.stringify(event) + Buffer.from(event.content, "base64url"),
  );
  expect(seen.join()).not.toMatch(/Annabel|Benedict/);
});

test("five phones play a knockout of mixed games, each in its own language, and go again", async ({ phone }) => {
  const members = await Promise.all(NAMES.slice(0, 5).map(() => phone({ reducedMotion: "reduce" })));
  const [host, german, arabic, ...rest] = members;
  await Promise.all([speak(german, "de"), speak(arabic, "ar")]);
  const link = await create(host, "Ann", "A mix");
  const names = ["Ann", AWKWARD_NAME, "Cy", "Di", "Ed"];
  await Promise.all(members.slice(1).map((member, nth) => join(member, link, names[nth + 1])));
  for (const member of members)
    await expect(arrivals(member).filter({ hasText: AWKWARD_NAME })).toHaveText(AWKWARD_NAME);
  await expect(arrivals(host)).toHaveCount(5);
  await start(...members);
  await expect(standings(host).getByText("No match this round")).toHaveCount(3);
  const winner = await expectOneChampion(...members);
  await expect(german.status).toContainText(catalogue("de")["party.wins"].replace("{{name}}", ""));
  await expect(arabic.status).toContainText("بالحفلة");

  const shared = await host.linkFrom("Share result");
  expect(shared).toContain("wins the party");
  expect(shared).toContain(winner);
  await host.tap("Replay");
  await expect(host.page.locator(".stage.replay")).toBeVisible();
  await host.taps("Back", "Again");
  for (const member of [german, arabic, ...rest]) await member.tap("Again");
  await expect(arrivals(host)).toHaveCount(5);
  await host.go("history");
  await expect(host.page.locator(".matches li").first()).toContainText("Party");
});

test("five phones play a league, and all show one table", async ({ phone }) => {
  const members = await gather(phone, 5, "League", "One throw");
  await expectOneChampion(...members);
  const table = async ({ page }) => (await page.locator(".league tbody").innerText()).replace(/\s*You\b/, "");
  const [first, ...others] = await Promise.all(members.map(table));
  expect(others).toEqual(others.map(() => first));
  const points = await members[0].page.locator(".league td b").allTextContents();
  expect(points.reduce((sum, own) => sum + Number(own), 0)).toBe(20);
});

test("five phones hunt one fleet, whose shots are hidden from whoever has not finished", async ({ phone }) => {
  const members = await gather(phone, 5, "Hunt");
  const [host, last] = [members[0], members[4]];
  await Promise.all(members.slice(0, 4).map(sinkFleet));
  await expect(standings(last).getByText(/^\d+ shots$/)).toHaveCount(4);
  await expect(last.button("Replay")).toHaveCount(0);
  await host.tap("Replay");
  await expect(host.page.locator(".shots .sea")).toHaveCount(2);
  await expect(host.page.locator(".shots .tiles")).toContainText(/Par\d+/);
  const back = last.page.url();
  await last.follow(host.page.url());
  await says(last, "These shots are hidden");
  await expect(last.page.locator(".sea")).toHaveCount(0);
  await last.follow(back);
  await sinkFleet(last);
  await host.tap("Back");
  await expect(standings(host).getByText(/^\d+ shots$/)).toHaveCount(5);
  await host.taps("Close the hunt", "Yes, close");
  await expectOneChampion(...members);
});

test("a finished daily challenges friends to its fleet, with its result in the table", async ({ host, guest }) => {
  await host.open("daily");
  await host.playOut();
  const [shots] = (await host.status.textContent()).match(/\d+ shots/);
  await host.tap("Challenge friends");
  await host.field("Your name").fill("Ann");
  await host.tap("Create");
  await join(guest, await host.field("Party link").inputValue(), "Bob");
  await expect(standings(guest)).toContainText(`Ann${shots}`);
  // Both fire in reading order, so on one fleet they need as many shots.
  await sinkFleet(guest);
  await expect(standings(host).getByText(shots)).toHaveCount(2);
  await expect(standings(host)).toContainText("the first to finish comes first");
  await guest.go("daily");
  await expect(guest.status).toContainText(shots);
});

test("a watcher goes on to the match after a draw, and is called to their own", async ({ phone }) => {
  const members = await gather(phone, 3, "RPS x99");
  const [players] = await pairs(members);
  const watcher = members.find((member) => !players.includes(member));
  await watcher.tap("Watch their match");
  for (const player of players) await player.taps("Play", "Lock in");
  await expect(players[0].turn).toContainText("It was a draw, so it is played again.");
  await expect(watcher.status).toContainText("draw");
  await expect(watcher.status).toContainText("Both sides are planning", { timeout: 15_000 });
  await players[0].taps("Back to the party", "Play", "Resign", "Yes, resign");
  await expect(players[0].turn).toContainText("You are out");
  await watcher.tap("Play your match");
  await expect(watcher.button("Lock in")).toBeVisible();
});

test("the big screen finds the match that is being played, and gives no result away", async ({ phone }) => {
  const members = await gather(phone, 4, "Ultimate");
  const [, players] = await pairs(members);
  const screen = await phone({ viewport: { width: 1280, height: 800 } });
  await join(screen, members.link);
  await screen.tap("Big screen");
  for (const player of players) await player.tap("Play");
  await expect.poll(() => players[0].move()).toBe(true);
  await expect(screen.page.locator(".live > h2")).toContainText(players[0].name, { timeout: 15_000 });
  await players[0].taps("Resign", "Yes, resign");
  await expect(screen.page.locator(".live .stage.ended")).toBeVisible();
  expect(await screen.page.locator(".slot .winner").count()).toBe(0);
  await expect(screen.page.locator(".slot .winner")).toContainText(players[1].name, { timeout: 15_000 });
});

test("a week's hunt brings a fleet a day, and closes by itself", async ({ phone }) => {
  const [host] = await gather(phone, 1, "Hunt", "A week of fleets");
  await sinkFleet(host);
  await says(host, "Next fleet");
  await host.returnAfter(1);
  await says(host, "Fleet 2 of 7");
  await sinkFleet(host);
  await says(host, "2 fleets");
  await host.returnAfter(7);
  expect(await champion(host)).toBe("Ann");
});

for (const [count, format, matches, byes] of [
  [3, "League", 3, 3],
  [7, "Knockout", 6, 1],
  [7, "League", 21, 7],
  [8, "Knockout", 7, 0],
]) {
  test(`${count} people play a ${format} on one phone, offline`, async ({ phone }) => {
    const player = await phone({ reducedMotion: "reduce" });
    await createOnOnePhone(player, NAMES.slice(0, count), format, "One throw");
    await player.page.context().setOffline(true);
    await player.tap("Create");
    await expect(player.status).toContainText(/Next: \w+ v \w+/);
    await expect(player.page.locator(".slot")).toHaveCount(matches + byes);
    const resting = await player.page
      .locator(".slot", { hasText: "No match this round" })
      .locator("bdi")
      .allTextContents();
    expect([resting.length, new Set(resting).size]).toEqual([byes, byes]);
    expect(NAMES).toContain(await expectOneChampion(player));
    const rounds = player.page.locator(format === "League" ? ".rounds-list:not(.bracket)" : ".bracket");
    await expect(rounds.locator(".winner")).toHaveCount(matches);
  });
}

test("on one phone, known people are picked, the computer fills a place, and a reload loses nothing", async ({
  host,
}) => {
  await createOnOnePhone(host, ["Ann", "Bob", "Cy"], "Hunt");
  await host.tap("Create");
  for (const name of ["Ann", "Bob", "Cy"]) {
    await says(host, `Next: ${name}`);
    await expect(host.button("Replay")).toHaveCount(0);
    await sinkFleet(host);
  }
  expect(await champion(host)).toBe("Ann");

  await createOnOnePhone(host, [], "RPS x99");
  await host.taps("Ann", "Create");
  await expect(host.page.getByRole("alert")).toHaveText("This party needs 3 to 32 players.");
  await host.field("Player's name").fill(" ann");
  await host.tap("Add");
  await expect(host.page.getByRole("alert")).toHaveText("That name is on the list already.");
  await host.field("Player's name").fill("Di");
  await host.taps(host.field("The computer plays too"), "Create", "Play");
  await expect(host.button("Hint")).toHaveCount(0);
  await host.reload();
  await playUntil([host], () => hasEnded(host));
  await host.open("party");
  await host.tap(host.page.locator(".rooms a", { hasText: "Knockout" }));
  expect(["Ann", "Di", "Casual"]).toContain(await champion(host));
});

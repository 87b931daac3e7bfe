import { expect, switchable, test } from "../support/friends.js";
import {
  arrivals,
  champion,
  create,
  expectOneChampion,
  gather,
  hasEnded,
  join,
  NAMES,
  pairs,
  playUntil,
  says,
  standings,
  start,
  step,
} from "../support/party.js";
import { publish, Stranger } from "../support/party-impostor.js";
import { fillQuota, importFile } from "../support/storage.js";

test.describe.configure({ timeout: 240_000 });

const results = (member) => member.page.locator(".slot .winner");
const setHidden = ({ page }, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("phones reload, sleep and go offline at every step, the organiser is gone, and nobody is put out", async ({
  phone,
}) => {
  const [host, ...members] = await Promise.all(NAMES.slice(0, 4).map(() => phone({ reducedMotion: "reduce" })));
  const lines = await Promise.all(members.map(switchable));
  const link = await create(host, null, "RPS x99");
  await Promise.all(members.map((member, nth) => join(member, link, NAMES[nth])));
  await expect(arrivals(host)).toHaveCount(3);
  await start(host, ...members);
  await host.away();
  const mishaps = [
    (member) => step(member).then(async (moved) => moved && member.reload().then(() => true)),
    (member, line) => line(false).then(() => step(member).finally(() => line(true))),
    (member) => step(member).finally(() => setHidden(member, true).then(() => setHidden(member, false))),
  ];
  for (let turn = 0; !(await Promise.all(members.map(hasEnded))).every(Boolean); turn++) {
    await Promise.all(members.map((member, nth) => mishaps[(turn + nth) % 3](member, lines[nth])));
    await host.page.waitForTimeout(300);
  }
  await expectOneChampion(...members);
  await expect(standings(members[0]).getByText("Replay")).toHaveCount(2);
});

test("a party whose members are never online together finishes", async ({ phone }) => {
  const members = await Promise.all(NAMES.slice(0, 3).map(() => phone({ reducedMotion: "reduce" })));
  const link = await create(members[0], "Ann", "One throw");
  /** Opens the link, does all that can be done, and closes the app. */
  const visit = async (member, act) => {
    await member.follow(link);
    await act();
    for (let idle = 0; idle < 5; idle = (await step(member)) ? 0 : idle + 1) await member.page.waitForTimeout(150);
    const name = (await hasEnded(member)) && (await champion(member));
    await member.away();
    return name;
  };
  await visit(members[0], () => {});
  for (const nth of [1, 2]) await visit(members[nth], () => join(members[nth], link, NAMES[nth]));
  await visit(members[0], () =>
    expect(arrivals(members[0]))
      .toHaveCount(3)
      .then(() => start(members[0])),
  );
  let named = [];
  while (named.length < 3) {
    named = [];
    for (const member of members) named.push(await visit(member, () => standings(member).waitFor()));
    named = named.filter(Boolean);
  }
  expect(new Set(named).size).toBe(1);
});

test("a walkover, a loser who closes the app and a leaver each end a match, and the rest play on", async ({
  phone,
}) => {
  const members = await gather(phone, 6, "Vanishing");
  const [host, matches] = [members[0], await pairs(members)];
  const [[winner, loser], other] = matches[0].includes(host) ? matches : matches.reverse();
  const [absent, present] = other[0] === host ? [other[1], host] : other;
  await absent.away();
  await host.tap(host.page.locator(".slot.ready", { hasText: absent.name }).getByText("Walkover"));
  await host.tap(`${absent.name} is not here`);
  await says(present, `Walkover: the organiser says that ${absent.name} did not turn up.`);

  await Promise.all([winner, loser].map((player) => player.tap("Play")));
  for (const [player, cell] of [
    [winner, "A1"],
    [loser, "A2"],
    [winner, "B1"],
    [loser, "B2"],
  ])
    await player.marks(cell);
  await expect(winner.turn).toContainText("Your turn");
  await loser.away();
  await winner.marks("C1");
  await winner.tap("Back to the party");
  await expect(results(present).filter({ hasText: winner.name })).toHaveCount(1);

  const rest = members.filter((member) => member !== absent && member !== loser);
  const leaver = rest.find((member) => ![winner, present].includes(member));
  await leaver.taps("Leave the party", "Yes, leave");
  await says(present, `${leaver.name} left the party.`);
  expect(await expectOneChampion(...rest)).not.toBe(leaver.name);
});

test.describe("with three relays", () => {
  test.use({ relayFlags: { listed: [[], [], []] } });

  test("two are down and the last restarts empty, and a result outlives its players' visits", async ({
    phone,
    relays,
  }) => {
    const members = await gather(phone, 3, "One throw");
    await Promise.all(relays.slice(1).map((relay) => relay.stop()));
    const [players] = await pairs(members);
    const bye = members.find((member) => !players.includes(member));
    await playUntil(players, async () => (await results(bye).count()) === 1);
    const comeBack = await Promise.all(players.map((player) => player.away()));
    await relays[0].stop();
    await relays[0].start();
    await bye.reload();

    const watcher = await phone();
    await join(watcher, members.link);
    await expect(results(watcher)).toHaveCount(1);
    await Promise.all(comeBack.map((back) => back()));
    await expectOneChampion(...members, watcher);
  });
});

test("a crowd joins at once, and each is seated once or told why not", async ({ phone, relays }) => {
  const [host, twin, tooMany, late] = await Promise.all(NAMES.slice(0, 4).map(() => phone()));
  const link = await create(host, "Ann");
  const crowd = (from, count) =>
    Array.from({ length: count }, (_, nth) => new Stranger(link, `Guest ${from + nth}`).entry());
  await Promise.all(crowd(1, 20).map((event) => publish(relays[0], event)));
  await expect(arrivals(host)).toHaveCount(21);
  await join(twin, link, "ann");
  await twin.follow(link);
  await says(twin, "You are in");
  await expect(arrivals(host).filter({ hasText: /ann/i })).toHaveText(["Ann", "ann (2)"]);
  await publish(relays[0], ...crowd(21, 10));
  await says(host, "32 people are in");
  // Joins are ordered by the second.
  await host.page.waitForTimeout(1_000);
  await join(tooMany, link, "Cy");
  await says(tooMany, "The party is full");
  await host.taps("Remove Guest 1", "Yes, remove");
  await says(tooMany, "You are in");
  await host.taps("Remove Cy", "Yes, remove");
  await says(tooMany, "The organiser has removed you");

  const line = await switchable(late);
  await line(false);
  await join(late, link, "Di");
  await start(host, twin);
  await line(true);
  await says(late, "The party started without you");
  await expect(standings(late).locator(".bracket > div").first().locator("bdi")).toHaveCount(31);
});

test("a party goes on after export, erase and import in the middle of a match", async ({ phone }) => {
  const members = await gather(phone, 3, "RPS x99");
  const [[player]] = await pairs(members);
  await player.taps("Play", "Lock in");
  await player.sent();
  const buffer = await player.backup();
  await player.go("settings");
  await player.taps("Erase everything", "Yes, erase");
  expect(Object.keys(await player.stored())).toEqual([]);
  await importFile(player.page, buffer);
  await expect(player.page.getByText("Imported 1 party.")).toBeVisible();
  await player.go("");
  await player.tap(player.page.locator(".rooms a"));
  await expectOneChampion(...members);
  await expect(standings(player).getByText("Replay")).toHaveCount(2);
});

test("with storage full, the warning comes before the seat is taken", async ({ host, guest }) => {
  await guest.follow(await create(host, "Ann"));
  await guest.field("Your name").fill("Bob");
  await fillQuota(guest.page, 0);
  const sockets = guest.watchSockets();
  await guest.tap("Join");
  await expect(guest.page.getByRole("alert")).toContainText("storage is full");
  // Long enough for a socket to open, and for the next tap not to be taken for a slip.
  await guest.page.waitForTimeout(500);
  expect(sockets).toEqual([]);
  await guest.tap("Join");
  await expect(arrivals(host)).toHaveText(["Ann", "Bob"]);
});

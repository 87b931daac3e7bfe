import { randomBytes } from "node:crypto";
import { expect, fireVolley, test } from "../support/friends.js";
import { bitsOf, decrypt, hash, SNAPSHOT } from "../support/impostor.js";
import {
  arrivals,
  create,
  expectOneChampion,
  gather,
  join,
  NAMES,
  pairs,
  says,
  standings,
  start,
} from "../support/party.js";
import { falseProof, publish, Stranger } from "../support/party-impostor.js";

test("a false result loses, and a forged roster, an intruder, an oversized event and a flood change nothing", async ({
  phone,
  relays,
}) => {
  const members = await Promise.all(NAMES.slice(0, 3).map(() => phone({ reducedMotion: "reduce" })));
  const [host, relay] = [members[0], relays[0]];
  const link = await create(host, "Ann", "RPS x99");
  const liar = new Stranger(link, "Mallory");
  await publish(relay, liar.entry(), liar.roster());
  await Promise.all(members.slice(1).map((member, nth) => join(member, link, NAMES[nth + 1])));
  await expect(arrivals(host)).toHaveCount(4);
  await start(...members);
  for (const [nth, member] of members.entries()) member.name = NAMES[nth];
  const before = await standings(host).innerText();

  const [mover, other] = (await pairs(members)).find((pair) => pair.every(Boolean));
  const room = (await mover.button("Play").getAttribute("href")).split("/").at(-1);
  const junk = Array.from({ length: 1_000 }, () => new Stranger(link, "Junk").entry());
  await publish(
    relay,
    liar.sign(room, randomBytes(200)),
    liar.roster(),
    liar.entry({ hasLeft: true, padding: 6_000 }),
    ...junk,
  );
  const watcher = await phone();
  await join(watcher, link);
  await expect(standings(watcher).locator("bdi")).toHaveCount(4);
  await other.reload();
  expect(await standings(host).innerText()).toBe(before);
  expect(Object.keys(await other.stored()).filter((key) => key.includes("party-event"))).toHaveLength(5);

  const places = [0, 1, 2, 3];
  const proofs = places.flatMap((one) => places.filter((two) => two !== one).map((two) => falseProof(one, two)));
  await publish(relay, liar.entry({ proofs }));
  await says(watcher, "The moves from Mallory did not fit. The moves do not prove the result that was claimed.");
  await expect(watcher.page.locator(".slot .winner")).toHaveCount(1);
  await expectOneChampion(...members, watcher);
});

test("an impossible hunt is shown as not counted", async ({ host, relays }) => {
  const link = await create(host, "Ann", "Hunt");
  await publish(relays[0], new Stranger(link, "Mallory").entry({ hunt: [0, 1, 2] }));
  await says(host, "MalloryNot counted: these shots do not sink the fleet.");
  await host.taps("Close the hunt", "Yes, close");
  await says(host, "Nobody sank the fleet");
});

/** A watcher of the first match, a big screen, and the match's two players in their room. */
async function watched(phone, game) {
  const members = await gather(phone, 3, game);
  const [players] = await pairs(members);
  const [watcher, screen] = [
    members.find((member) => !players.includes(member)),
    await phone({ viewport: { width: 1280, height: 800 } }),
  ];
  await join(screen, members.link);
  await Promise.all([
    watcher.tap("Watch their match"),
    screen.tap("Big screen"),
    ...players.map((it) => it.tap("Play")),
  ]);
  return { players, viewers: [watcher, screen] };
}

/** The moves in each event of the player's room, as anyone with the party's link can read them. */
async function readable(player, relay) {
  const [key, stored] = Object.entries(await player.stored()).find(([key]) => key.includes(":room:"));
  const secret = Buffer.from(/\.k([^.]*)/.exec(stored)[1], "base64url").subarray(0, 16);
  const events = (await relay.events()).filter((event) => key.endsWith(event.tags[0][1]));
  const open = ({ content, pubkey }) =>
    decrypt(hash("letters", secret), Buffer.from(content, "base64url"), Buffer.from(pubkey, "hex"));
  return events.map((event) => SNAPSHOT.read({ bits: bitsOf(open(event).subarray(2)) }).matches[0]);
}

test("a sealed plan reaches no watcher, in the page or in an event, until both are fixed", async ({
  phone,
  relays,
}) => {
  const { players, viewers } = await watched(phone, "RPS x99");
  const stages = () => Promise.all(viewers.map(({ page }) => page.locator(".stage").innerHTML()));
  const before = await stages();
  await players[0].tap("Lock in");
  await expect.poll(async () => (await readable(players[0], relays[0])).length).toBe(1);
  expect(await readable(players[0], relays[0])).toMatchObject([{ moves: [], opened: null, sealed: { step: 0 } }]);
  expect(await stages()).toEqual(before);
  await players[1].tap("Lock in");
  for (const { page } of viewers) await expect(page.locator(".stage .status")).toContainText(/wins|draw/);
});

test("watchers of a battle see its shots and no ship that is afloat, until it ends", async ({ phone }) => {
  const { players, viewers } = await watched(phone, "Salvo");
  for (const player of players) await player.tap("Start");
  for (const player of [...players, ...players]) await fireVolley(player);
  for (const { page } of viewers) {
    await expect(page.locator(".sea").last().locator(".miss, .hit, .wreck").first()).toBeVisible();
    await expect(page.locator(".sea .ship")).toHaveCount(0);
  }
  await players[0].taps("Resign", "Yes, resign");
  await expect(viewers[0].page.locator(".sea .ship").first()).toBeVisible();
});

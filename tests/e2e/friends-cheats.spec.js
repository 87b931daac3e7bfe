import { randomBytes } from "node:crypto";
import { expect, playOut, test } from "../support/friends.js";
import { decrypt, keysOf, notation, openWithInvite } from "../support/impostor.js";
import { expectAccessible, expectToFit } from "../support/looks.js";
import { holdStill } from "../support/tour.js";

const [MISS, RESIGNED] = [{ result: 0, ship: 0 }, 0];
/** Two nonces and two tags, the version, a flag and the addressee. */
const WRAPPING = 2 * (12 + 16) + 34;
const secret = (text) => ({ step: 0, text, salt: randomBytes(16) });
/** Five ships, lying flat from these cells. */
const fleet = (...cells) => secret(notation(8, ...cells.map((cell) => cell * 2)));

/** Bob's app is closed, and his keys are in other hands. */
async function takeOver(guest, relay) {
  await guest.sent();
  await expect.poll(async () => (await relay.events()).length).toBeGreaterThan(1);
  const bob = await keysOf(guest, relay);
  await guest.away();
  return bob;
}

async function expectVoid(host, reason) {
  await expect(host.status).toContainText("This match counts for nobody.");
  await expect(host.page.locator(".stage")).toContainText(`Bob's moves did not fit${reason}`);
  await expect(host.page.locator(".panel .tiles dd")).toHaveText(["0", "0", "0"]);
  await holdStill(host.page);
  await expectToFit(host.page, reason);
  await expectAccessible(host.page, reason);
  expect(await host.replays()).toEqual([]);
}

for (const [thrown, isHonest] of [
  [1, true],
  [4, false],
]) {
  test(`a reveal that is ${isHonest ? "true is taken" : "changed is caught"}`, async ({
    host,
    guest,
    seat,
    relays,
  }) => {
    await seat("rpsls");
    const [bob, paper] = [await takeOver(guest, relays[0]), secret(notation(3, 1))];
    await bob.send((latest) => Object.assign(latest, { sealed: bob.seal(paper, latest.number) }));
    await host.page.waitForTimeout(200);
    await host.tap("Rock");
    await bob.send((latest) =>
      Object.assign(latest, { sealed: null, moves: [thrown], opened: { ...paper, text: notation(3, thrown) } }),
    );
    if (isHonest) await expect(host.status).toContainText("Paper covers rock");
    else await expectVoid(host, "A secret move was changed");
  });
}

test("a copied commitment is caught", async ({ host, guest, seat, relays }) => {
  await seat("x99");
  const bob = await takeOver(guest, relays[0]);
  await host.tap("Lock in");
  await expect(host.turn).toContainText("Sent");
  await bob.send(async (latest) => Object.assign(latest, { sealed: (await bob.hostsSnapshot()).matches[0].sealed }));
  await expectVoid(host, "A locked move was a copy");
});

for (const [lie, placed, reason] of [
  ["a false miss", fleet(0, 20, 40, 60, 80), "A shot's result was false"],
  ["an illegal fleet", fleet(90, 90, 90, 90, 90), "The fleet broke the rules"],
]) {
  test(`${lie} is caught when the fleets are shown`, async ({ host, guest, seat, relays }) => {
    await seat("battleship/classic", "Five ships");
    const bob = await takeOver(guest, relays[0]);
    await host.tap("Start");
    await bob.send((latest) => Object.assign(latest, { sealed: bob.seal(placed, latest.number), moves: [55] }));
    await expect.poll(() => host.move()).toBe(true);
    await bob.send((latest) => latest.answers.push(MISS));
    await expect(host.status).toContainText("You: A1, miss");
    await bob.send((latest) => Object.assign(latest, { sealed: null, opened: placed, ending: RESIGNED }));
    await expectVoid(host, reason);
  });
}

test("a rewritten log is caught, and harms no other match", async ({ host, guest, seat, relays, phone }) => {
  await seat("tic-tac-toe");
  await guest.marks("A1");
  await host.marks("B2");
  const [bob, spoilt, cleo] = [await takeOver(guest, relays[0]), host.page.url(), await phone()];
  await cleo.join(await host.invite("x99"), "Cleo");
  const other = host.page.url();
  await bob.send((latest) => Object.assign(latest, { moves: [8, 2] }));
  await host.follow(spoilt);
  await expectVoid(host, "An earlier move was changed");
  await host.follow(other);
  await playOut(host, cleo);
  expect(await host.replays()).toEqual(await cleo.replays());
});

test("a forged signature and an oversized message are ignored", async ({ host, guest, seat, relays }) => {
  const sockets = [];
  await host.page.routeWebSocket(/./, (socket) => socket.connectToServer() && sockets.push(socket));
  await seat("tic-tac-toe");
  const bob = await takeOver(guest, relays[0]);
  const marking = (cell) => (latest) => Object.assign(latest, { moves: [cell] });
  const [signed, other] = [await bob.forge(marking(0)), await bob.forge(marking(1))];
  sockets.at(-1).send(JSON.stringify(["EVENT", "1", { ...other, sig: signed.sig }]));
  await bob.send(marking(2), 6_000);
  await bob.send(marking(3), 30_000);
  await bob.send(marking(4));
  await expect(host.status).toContainText(/Your turn.*Bob played B2/);
});

for (const [unknown, change] of Object.entries({
  version: (_, snapshot) => Object.assign(snapshot, { version: 3 }),
  game: (latest) => Object.assign(latest.rules, { game: 40 }),
  option: (latest) => Object.assign(latest.rules, { extra: "1" }),
})) {
  test(`a snapshot with an unknown ${unknown} asks for an update, and calls nobody a cheat`, async ({
    host,
    guest,
    seat,
    relays,
  }) => {
    await seat("tic-tac-toe");
    await (await takeOver(guest, relays[0])).send(change);
    await expect(host.status).toContainText("Bob has a newer version.");
    await expect(host.grid("Board")).toBeVisible();
  });
}

test("what a later release adds to a snapshot is passed over", async ({ host, guest, seat, relays }) => {
  await seat("tic-tac-toe");
  await (await takeOver(guest, relays[0])).send((latest, { head }) => {
    Object.assign(latest, { moves: [4], extra: "10110" });
    Object.assign(head, { extra: "111" });
  });
  await expect(host.status).toContainText("Bob played B2");
});

test("others who have the invite can read nothing of a room once its guest is seated", async ({
  host,
  guest,
  seat,
  relays,
}) => {
  const link = await seat("tic-tac-toe");
  await guest.marks("A1");
  await host.marks("B2");
  await host.sent();
  const events = await relays[0].events();
  expect(events).toHaveLength(2);
  for (const event of events) {
    // All there is: the version, the other seat's key, and a ciphertext that the invite's key does not open.
    const outer = openWithInvite(link, event);
    const other = events.find(({ pubkey }) => pubkey !== event.pubkey);
    expect(outer.subarray(0, 34).toString("hex")).toBe(`0201${other.pubkey}`);
    const inner = { ...event, content: outer.subarray(34).toString("base64url") };
    expect(() => openWithInvite(link, inner)).toThrow("unable to authenticate");
  }
});

for (const [game, ...taps] of [
  ["rpsls", "Spock"],
  ["x99", "Shuffle", "Lock in"],
  ["battleship/classic", "Start"],
  ["battleship/salvo", "Start"],
  ["fight-club", "Fight"],
]) {
  test(`the friend's device learns nothing of a secret in ${game}, and the relay nothing at all`, async ({
    host,
    guest,
    seat,
    relays,
  }) => {
    await seat(game);
    const drawn = await guest.page.locator(".stage").innerHTML();
    await host.taps(...taps);
    await expect(host.turn).toContainText("Sent");
    const bob = await keysOf(guest, relays[0]);
    const { matches, secret } = await bob.hostsSnapshot();
    expect(matches).toMatchObject([{ moves: [], opened: null, sealed: { step: 0 } }]);
    for (const key of bob.known)
      expect(() => decrypt(key, Buffer.from(secret), bob.host)).toThrow("unable to authenticate");
    expect(await guest.page.locator(".stage").innerHTML()).toBe(drawn);

    for (const { tags, content, ...event } of await relays[0].events()) {
      expect(tags).toEqual([
        ["d", expect.stringMatching(/^[0-9a-f]{32}$/)],
        ["expiration", `${event.created_at + 30 * 86_400}`],
      ]);
      const bytes = Buffer.from(content, "base64url");
      expect([(bytes.length - WRAPPING) % 64, /Ann|Bob/.test(bytes.toString("latin1"))]).toEqual([0, false]);
    }
  });
}

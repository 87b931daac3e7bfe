import { readFile } from "node:fs/promises";
import { expect, playOut, test } from "../support/friends.js";

const fixture = (name) => readFile(new URL(`../fixtures/v3/${name}`, import.meta.url));

test("a version 1 room takes a version 1 invite's guest, and sends only events of our own kind", async ({
  host,
  guest,
  relays,
}) => {
  const stored = JSON.parse(await fixture("stored.json"));
  const [, invite] = String(await fixture("invites.txt")).split("\n");
  await host.open("");
  await host.page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(`pocket-duels:${key}`, value);
  }, stored);
  await guest.join(`${guest.url}#/join/${invite}`, "Bob");
  await host.follow(guest.page.url());
  await playOut(host, guest);
  expect((await host.replays())[0]).toBe((await guest.replays())[0]);
  expect(await relays[0].ask(["REQ", "old", { kinds: [30078] }])).toEqual([["EOSE", "old"]]);
});

test("a version 1 seat link and move link open, and the match goes on", async ({ host }) => {
  const [, move, seat] = String(await fixture("mail.txt")).split("\n");
  await host.follow(`${host.url}#/seat/${seat}`);
  // No relay holds an event of the new kind for this seat, so none can confirm that the link is its latest copy.
  await host.taps("Take my seat", "Play on from here");
  await host.turn.waitFor();
  await host.follow(`${host.url}#/move/${move}`);
  await expect(host.status).toContainText("Spock vaporizes rock");
});

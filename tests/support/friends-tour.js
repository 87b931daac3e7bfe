import { expect } from "@playwright/test";
import { fireVolley, playOut } from "./friends.js";
import { holdStill } from "./tour.js";

async function change(from, to, ...choices) {
  for (const choice of choices) await from.choose(choice);
  await from.tap("Offer this game");
  await to.tap("Accept");
  await expect(from.turn).not.toContainText(from.phrase("to accept"));
}

const says = (friend, text) => expect(friend.page.locator("main")).toContainText(friend.phrase(text));

/** Every screen and state of a room, in an order in which each follows from the last. Each gives whose screen it is. */
function stops({ host, guest, third, relay }) {
  const kept = {};
  const on = (friend, arrive) => async () => {
    await arrive();
    return friend;
  };
  return {
    "friends-empty": on(host, () => host.open("friends")),
    inviting: on(host, () => host.go("rpsls/friend")),
    invite: on(host, async () => Object.assign(kept, { invite: await host.invite("rpsls", "Ann", "To 3") })),
    "invite-early-move": on(host, () => host.tap("Make your first move now")),
    "invite-moved": on(host, () => host.tap("Spock")),
    join: on(guest, () => guest.follow(kept.invite)),
    "rpsls-your-turn": on(guest, () => guest.join(kept.invite, "Bob").then(() => host.turn.waitFor())),
    "rpsls-waiting": on(host, () => host.sent()),
    "seat-taken": on(third, async () => {
      await third.follow(kept.invite);
      await third.tap("Join");
      await says(third, "The seat is taken");
    }),
    react: on(guest, () => guest.taps("Paper", "React")),
    reaction: on(host, () => guest.tap("Nice move!").then(() => says(host, "Nice move!"))),
    "home-awaiting": on(host, () => host.go("")),
    friends: on(host, () => host.go("friends")),
    "rpsls-over": on(host, () => host.tap(host.page.locator(".rooms a")).then(() => playOut(host, guest))),
    "known-friends": on(host, () => host.go("x99/friend")),
    declined: on(host, async () => {
      await host.tap("Offer to Bob");
      await guest.tap("Decline");
      await says(host, "declined your offer");
    }),
    offered: on(host, () => host.choose("Battleship").then(() => host.tap("Offer this game"))),
    offer: on(guest, () => guest.button("Accept").waitFor()),
    "fleet-waiting": on(guest, () => guest.taps("Accept", "Start").then(() => guest.sent())),
    battle: on(host, async () => {
      await host.tap("Start");
      for (const friend of [host, guest, host, guest]) await fireVolley(friend);
      await says(host, "Your turn");
    }),
    "volley-unanswered": on(host, async () => {
      kept.comeBack = await guest.away();
      await fireVolley(host);
      await host.sent();
    }),
    "stop-offer": on(guest, async () => {
      await kept.comeBack();
      await host.tap("Offer to stop");
      await guest.button("Agree to stop").waitFor();
    }),
    resign: on(guest, () => guest.tap("Resign")),
    resigned: on(host, () => guest.tap("Yes, resign").then(() => host.button("Review").waitFor())),
    "build-form": on(guest, () => change(host, guest, "Fight club")),
    "build-waiting": on(host, () => host.tap("Fight").then(() => host.sent())),
    "build-ring": on(guest, () => guest.tap("Fight").then(() => guest.page.waitForSelector(".ring"))),
    "build-over": on(guest, () => guest.tap("Skip").then(() => host.tap("Skip"))),
    "one-throw-over": on(host, async () => {
      await change(host, guest, "RPSLS", "One throw", "Who pays?");
      await Promise.all([host.tap("Rock"), guest.tap("Paper")]);
      await host.button("Review").waitFor();
    }),
    ultimate: on(host, async () => {
      await change(host, guest, "Tic-tac-toe", "Ultimate");
      for (let taps = 0; taps < 12; taps++) await Promise.all([host.move(taps), guest.move(taps)]);
    }),
    "ultimate-resigned": on(host, () =>
      guest.taps("Resign", "Yes, resign").then(() => host.button("Review").waitFor()),
    ),
    "cup-offer": on(guest, () => host.tap("Offer a cup").then(() => guest.button("Accept").waitFor())),
    "cup-match-over": on(guest, () =>
      guest
        .tap("Accept")
        .then(() => says(host, "First to 3"))
        .then(() => playOut(host, guest)),
    ),
    "cup-scoreboard": on(guest, () => guest.tap("Cup scoreboard")),
    "cup-ending": on(host, () => host.choose("RPS x99").then(() => host.tap("Offer this game"))),
    "cup-left": on(guest, () => host.tap("Yes, change").then(() => guest.button("Accept").waitFor())),
    "x99-form": on(host, () => guest.taps("Accept", "Yes, change").then(() => says(host, "Your turn"))),
    "x99-waiting": on(host, () => host.tap("Lock in").then(() => host.sent())),
    "x99-over": on(host, () => playOut(host, guest)),
    "tic-tac-toe": on(guest, () => change(host, guest, "Tic-tac-toe")),
    "not-sent": on(guest, () =>
      relay
        .stop()
        .then(() => guest.marks("B2"))
        .then(() => says(guest, "Not sent")),
    ),
    "by-link": on(host, async () => {
      kept.move = await guest.linkFrom("Send your move");
      await host.follow(kept.move);
      await says(host, "No connection");
    }),
    "stale-link": on(host, () => host.follow(kept.move)),
    "no-seat": on(third, () => third.tap("Forget this invite").then(() => third.follow(kept.move))),
    "cut-link": on(third, () => third.follow(kept.move.slice(0, -20))),
    "move-seat": on(host, () => host.tap("Move to another browser")),
    "take-seat": on(third, async () => third.follow(await host.linkFrom("Make the private link"))),
    "seat-moved": on(host, () => says(host, "Your seat has moved")),
    restored: on(third, () => third.tap("Take my seat").then(() => third.button("Play on from here").waitFor())),
    connection: on(third, async () => {
      await third.go("settings");
      await third.tap("Test the connection");
      await says(third, "No connection");
    }),
    leave: on(guest, () => guest.tap("Leave this room")),
    "farewell-unsent": on(guest, async () => {
      await guest.taps("Yes, leave", guest.page.locator(".rooms .awaiting"));
      await says(guest, "has not been told yet");
    }),
    left: on(host, async () => {
      await host.tap("Play here again");
      await relay.start();
      for (const friend of [guest, host]) await friend.reload();
      await says(host, "has left");
    }),
    lapsed: on(third, async () => {
      await third.invite("x99");
      await third.returnAfter(8);
    }),
    history: on(guest, () => guest.go("history")),
  };
}

/** Calls `look` with the name and the page of each stop. `cast` is three friends and their relay. */
export async function friendsTour(cast, look) {
  for (const [name, arrive] of Object.entries(stops(cast))) {
    const { page } = await arrive();
    await holdStill(page);
    await look(name, page);
  }
}

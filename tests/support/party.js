import { expect } from "@playwright/test";
import { CONFIRM } from "./player.js";

export const NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
const PLAY = ".next-up > .primary";

/** What there may be to tap in a party or in one of its matches, from the most pressing. */
const STEPS = [
  `${PLAY}, :is(.stage, .empty) .primary[href*=party], ${CONFIRM}`,
  ".stage .empty .primary, .plan .primary, .placing + .actions .primary, .tools [aria-keyshortcuts=N]",
  ".gesture:not([aria-disabled]), .active :is(.water, .empty-cell)",
  ":is(.rpsls, .one-throw) .actions .primary:not([aria-disabled])",
];

export const says = (member, text) => expect(member.page.locator("main")).toContainText(member.phrase(text));
export const standings = (member) => member.page.getByRole("region", { name: member.wording("Standings") });
export const arrivals = (member) => member.page.locator(".members .name bdi");
export const hasEnded = (member) => member.page.locator(".podium").isVisible();

/** Makes a party of many phones, and gives its link. With no name, the organiser does not play. */
export async function create(host, name, ...choices) {
  await host.open("party");
  for (const choice of choices) await host.choose(choice);
  await (name ? host.field("Your name").fill(name) : host.tap(host.field("I am playing too")));
  await host.tap("Create");
  return host.field("Party link").inputValue();
}

export async function createOnOnePhone(player, names, ...choices) {
  await player.open("party");
  for (const choice of ["This phone", ...choices]) await player.choose(choice);
  for (const name of names) {
    await player.field("Player's name").fill(name);
    await player.page.keyboard.press("Enter");
    await player.page.locator(".members").getByText(name, { exact: true }).waitFor();
  }
}

/** With no name, they only watch. */
export async function join(guest, link, name) {
  await guest.follow(link);
  if (name) await guest.field("Your name").fill(name);
  await guest.tap(name ? "Join" : "Just watch");
  await guest.page.waitForSelector(".next-up, .podium");
}

export async function start(host, ...members) {
  await host.tap(host.page.locator(".party-start .primary"));
  for (const member of [host, ...members]) await standings(member).waitFor();
}

/** Opens so many phones, of which the first organises, and starts the party unless it is a hunt. */
export async function gather(phone, count, ...choices) {
  const members = await Promise.all(NAMES.slice(0, count).map(() => phone({ reducedMotion: "reduce" })));
  const link = await create(members[0], NAMES[0], ...choices);
  await Promise.all(members.slice(1).map((member, nth) => join(member, link, NAMES[nth + 1])));
  for (const [nth, member] of members.entries()) member.name = NAMES[nth];
  if (!choices.includes("Hunt")) {
    await expect(arrivals(members[0])).toHaveCount(count);
    await start(...members);
  }
  return Object.assign(members, { link });
}

/** Each match that is to be played now, as its two members with the opener first. They must be on the party's page. */
export async function pairs(members) {
  const cards = await members[0].page.locator(".slot.ready").all();
  const names = await Promise.all(cards.map((card) => card.locator("bdi").allTextContents()));
  return names.map((pair) => pair.map((name) => members.find((member) => member.name === name)));
}

/** Takes one step that a player might, and tells whether there was one. */
export function step({ page }) {
  return page.evaluate(async (steps) => {
    const pick = (all) => all[Math.floor(Math.random() * all.length)];
    // Two players who both kept x99's first plan would draw for ever.
    pick(document.querySelectorAll(".plan [type=radio]"))?.click();
    await new Promise((drawn) => setTimeout(drawn));
    const choices = steps.map((selector) => document.querySelectorAll(selector)).find((found) => found.length) ?? [];
    pick(choices)?.click();
    return choices.length > 0;
  }, STEPS);
}

/** All take steps until `isDone`. */
export async function playUntil(members, isDone) {
  while (!(await isDone())) {
    const moved = await Promise.all(members.map(step));
    if (!moved.includes(true)) await members[0].page.waitForTimeout(20);
  }
}

/** The name on the top step of a member's podium, which the headline must give too. */
export async function champion(member) {
  const name = await member.page.locator(".podium .place-1 bdi").textContent();
  await expect(member.status).toContainText(name);
  return name;
}

/** Plays the party out, and checks that every screen names one champion. */
export async function expectOneChampion(...members) {
  await playUntil(members, async () => (await Promise.all(members.map(hasEnded))).every(Boolean));
  const [first, ...others] = await Promise.all(members.map(champion));
  expect(others).toEqual(others.map(() => first));
  return first;
}

export async function sinkFleet(member) {
  await member.tap("Play");
  await member.playOut();
  await member.tap("Back to the party");
  await standings(member).waitFor();
}

import jsQR from "jsqr";
import { expect, fireVolley, playOut, test } from "../support/friends.js";
import { catalogue } from "../support/languages.js";
import { importFile } from "../support/storage.js";

/** Each game, its options, and the game to change to. */
const GAMES = [
  ["rpsls", ["To 3"], "RPS x99"],
  ["x99", [], "Tic-tac-toe"],
  ["tic-tac-toe", [], "Fight club"],
  ["battleship/classic", ["Five ships"], "RPS x99"],
  ["battleship/salvo", [], "RPS x99"],
  ["tic-tac-toe/ultimate", [], "RPS x99"],
  ["fight-club", [], "Tic-tac-toe"],
];
const STILL = { reducedMotion: "reduce" };

async function expectAgreement(host, guest, matches) {
  const score = (friend) => friend.page.locator(".panel .tiles dd").allTextContents();
  await expect.poll(async () => (await score(host)).reduce((sum, count) => sum + Number(count), 0)).toBe(matches);
  await expect.poll(async () => (await score(guest)).reverse()).toEqual(await score(host));
  const replays = await host.replays();
  expect(replays).toHaveLength(matches);
  expect(await guest.replays()).toEqual(replays);
}

for (const [game, options, next] of GAMES) {
  test.describe(game, () => {
    test.use({ contextOptions: STILL });

    test("live, then a rematch and a change of game", async ({ host, guest, seat }) => {
      await seat(game, ...options);
      await playOut(host, guest);
      await expectAgreement(host, guest, 1);
      const result = async (friend, name) =>
        (await friend.status.locator("> span").first().textContent()).replace("You win", `${name} wins`);
      expect(await result(host, "Ann")).toBe(await result(guest, "Bob"));

      await host.tap("Rematch");
      await expect(guest.status).toContainText("Ann wants a rematch");
      await guest.tap("Rematch");
      await expect(host.status).toContainText("Your turn");
      await playOut(host, guest);

      await guest.choose(next);
      await guest.tap("Offer this game");
      await expect(host.status).toContainText(`Bob offers ${next}`);
      await host.tap("Accept");
      await playOut(host, guest);
      await expectAgreement(host, guest, 3);
    });

    test("never online together", async ({ host, guest }) => {
      const link = await host.invite(game, "Ann", ...options);
      const comeBack = new Map([[host, await host.away()]]);
      comeBack.set(guest, () => guest.join(link, "Bob"));
      for (let visit = 0, ended = 0; ended < 2; visit++) {
        const friend = [guest, host][visit % 2];
        await comeBack.get(friend)();
        await expect
          .poll(async () => (await friend.isOver()) || /Your turn|to check/.test(await friend.status.textContent()))
          .toBe(true);
        while (await friend.move(friend === host ? 0 : 1)) await friend.sent();
        await friend.sent();
        ended = (await friend.isOver()) ? ended + 1 : 0;
        comeBack.set(friend, await friend.away());
      }
      for (const friend of [host, guest]) await comeBack.get(friend)();
      await expectAgreement(host, guest, 1);
    });

    test.describe(() => {
      test.use({ relayFlags: { listed: [] } });

      test("by links alone", async ({ host, guest }) => {
        await guest.join(await host.invite(game, "Ann", ...options), "Bob");
        await expect(guest.status).toContainText("This site has no relays.");
        for (let visit = 0; !((await host.isOver()) && (await guest.isOver())); visit++) {
          const [from, to] = visit % 2 ? [host, guest] : [guest, host];
          while (await from.move(from === host ? 0 : 1));
          await from.button("Send your move").dispatchEvent("click");
          const link = await from.page.getByLabel("Text to copy").inputValue();
          await from.page.keyboard.press("Escape");
          await to.go(link.split("#/")[1]);
        }
        await expectAgreement(host, guest, 1);
      });
    });
  });
}

test("three taps from Home make an invite, whose code scans, and nothing leaves the guest before their one tap", async ({
  host,
  guest,
  relays,
  site,
}) => {
  await host.page.addInitScript(() => {
    navigator.share = async ({ url }) => void Object.assign(window, { shared: url });
  });
  await host.open("");
  const salvo = host.page.locator("section", { hasText: "Salvo" });
  await host.taps(host.page.locator("[href='#/battleship/ways']"), host.button("Online", salvo), "Invite");
  await host.tap("Share");
  const link = await host.page.evaluate(() => window.shared);
  await expect(host.page.getByLabel("Invite link")).toHaveValue(link);
  await host.reload();
  await expect(host.page.getByLabel("Invite link")).toHaveValue(link);
  const pixels = await host.page.evaluate(() => {
    const [code, pen] = [document.querySelector(".code svg"), new OffscreenCanvas(300, 300).getContext("2d")];
    const { x, width } = code.viewBox.baseVal;
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, 300, 300);
    pen.fillStyle = "#000";
    pen.setTransform(new DOMMatrix().scale(300 / width).translate(-x, -x));
    pen.fill(new Path2D(code.firstChild.getAttribute("d")));
    return [...pen.getImageData(0, 0, 300, 300).data];
  });
  expect(jsQR(Uint8ClampedArray.from(pixels), 300, 300).data).toBe(link);

  const sockets = guest.watchSockets();
  await guest.follow(`${link}).`);
  await expect(guest.page.locator("main")).toContainText("A friend invites you to playBattleship Salvo (Five ships)");
  await guest.page.waitForTimeout(500);
  expect([sockets, await guest.stored()]).toEqual([[], {}]);
  await guest.tap("Join");
  await expect(host.status).toContainText("Your turn");
  for (const friend of [host, guest]) {
    await friend.follow(link);
    await expect(friend.status).toContainText("Your turn");
  }
  expect([(await relays[0].events()).length, link.includes(new URL(site.relays[0]).port)]).toEqual([2, false]);
});

test("Home, the title and the badge lead with what awaits, and the opener alternates", async ({
  host,
  guest,
  seat,
}) => {
  await host.page.addInitScript(() => {
    navigator.setAppBadge = async (count) => void Object.assign(window, { badge: count });
  });
  await seat("tic-tac-toe");
  await expect(host.status).toContainText(/Waiting for Bob Sent.*Here just now/);
  await host.go("");
  await guest.marks("B2");
  await expect(host.page).toHaveTitle("(1) Pocket Duels");
  expect(await host.page.evaluate(() => window.badge)).toBe(1);
  await host.tap(host.page.getByRole("link", { name: "Bob Tic-tac-toe Your turn" }));
  for (const missing of ["Hint", "Undo"]) await expect(host.button(missing)).toHaveCount(0);
  expect(await guest.linkFrom("Nudge")).toBe(host.page.url());
  await host.taps("React", "Oops!", "Resign", "Yes, resign");
  await expect(guest.status).toContainText(/Ann says: Oops!.*You win.*Ann resigned/);
  await expect.poll(() => host.page.evaluate(() => window.badge)).toBe(0);

  await guest.tap("Rematch");
  await host.tap("Rematch");
  await expect(host.status).toContainText("Your turn");
  await expect(guest.status).toContainText("Waiting for Ann");
  await guest.go("friends");
  await expect(guest.page.locator(".rooms")).toContainText("1 won, 0 lost");
});

test("a finished match is an ordinary record, and stays when its room is left", async ({
  host,
  guest,
  seat,
  phone,
}) => {
  await seat("rpsls", "Endless");
  await Promise.all([host.tap("Rock"), guest.tap("Lizard")]);
  await expect(host.status).toContainText("You win the round!");
  await guest.tap("Offer to stop");
  await host.taps("Agree to stop", "Yes, stop");
  await host.tap("Review");
  await expect(host.status).toContainText("You win, 1–0.");
  await host.tap("Back");
  await host.taps("Leave this room", "Yes, leave");
  await expect(guest.status).toContainText("Ann has left this room");
  await expect.poll(async () => Object.keys(await host.stored()).filter((key) => key.includes("room"))).toEqual([]);

  const other = await phone();
  await other.open("settings");
  await importFile(other.page, await host.backup());
  await expect(other.status).toContainText("Imported 1 match.");
  await other.go("history");
  await expect(other.page.locator(".matches li")).toContainText(/You win.*Ann 1–0 Bob/);
  await expect(other.button("Resume")).toHaveCount(0);
});

test("each friend plays in their own language", async ({ host, phone }) => {
  const [guest, arabic] = [await phone({ locale: "ar" }), catalogue("ar")];
  await guest.follow(await host.invite("tic-tac-toe", "Ann"));
  await guest.tap(guest.page.locator("main .primary"));
  await playOut(host, guest);
  await expect(host.button("Review")).toBeVisible();
  await expect(guest.page.getByRole("heading", { level: 1 })).toContainText(arabic["tic_tac_toe.title"]);
  const replays = await host.replays();
  expect(replays).toHaveLength(1);
  expect(await guest.replays()).toEqual(replays);
});

test("a name is shown as typed", async ({ host, guest }) => {
  const name = '<b>&"😀 علي';
  await guest.follow(await host.invite("tic-tac-toe", name));
  await expect(guest.page.locator("main h2")).toHaveText(`\u2068${name}\u2069 invites you to play`);
  await guest.page.getByLabel("Your name").fill("x".repeat(25));
  await guest.tap("Join");
  await expect(guest.page.getByRole("alert")).toContainText("24 characters at most");
  await guest.page.getByLabel("Your name").fill(name);
  await guest.page.getByLabel("Your name").press("Enter");
  await expect(host.status).toContainText(`Waiting for \u2068${name}\u2069`);
  await guest.fill("Your name", "Bo");
  await expect(host.status).toContainText("Waiting for Bo ");
  await guest.go("friends");
  await expect(guest.page.locator(".rooms bdi")).toHaveText(name);
});

test("two friends of one name each know their own score, and keep one colour", async ({ host, guest }) => {
  await guest.join(await host.invite("rpsls", "Sam"), "Sam");
  const own = (friend) => friend.page.locator(".side.one");
  for (const [winner, loser] of [
    [host, guest],
    [guest, host],
  ]) {
    await Promise.all([winner.tap("Rock"), loser.tap("Lizard")]);
    await expect(own(winner).locator("> b")).toHaveText("1");
    await expect(own(loser).locator("> b")).toHaveText("0");
    for (const friend of [host, guest]) await expect(own(friend).locator(".who")).toHaveText("You (Sam)");
    await loser.taps("Resign", "Yes, resign", "Rematch");
    await winner.tap("Rematch");
  }
});

test("a match is the person's who sat down in the room", async ({ host, guest }) => {
  await host.open("");
  await host.seat("Ann");
  await guest.join(await host.invite("tic-tac-toe"), "Cy");
  await guest.marks("B2");
  await host.seat("Bob");
  await guest.taps("Resign", "Yes, resign");
  await expect(host.page).toHaveTitle(/^\(1\)/);
  await host.tap("Correct the name Bob");
  await host.field("New spelling for Bob").fill("Rob");
  await host.tap("Save");
  await host.go("history");
  await expect(host.page.locator(".matches li")).toContainText("Ann");
  await expect(host.page.locator(".matches li")).not.toContainText("Rob");
});

test("the host builds early, and the odds are hidden until both have built", async ({ host, guest }) => {
  const link = await host.invite("fight-club", "Ann");
  await host.tap("Make your first move now");
  await host.field("Points on").first().fill("10");
  await host.tap("Fight");
  await expect(host.status).toContainText("Your first move is locked in.");
  await guest.join(link, "Bob");
  await guest.button("Fight").waitFor();
  await expect(guest.page.locator(".stage")).not.toContainText(/%|170/);
  await guest.tap("Fight");
  for (const friend of [host, guest]) await expect(friend.page.locator(".stage")).toContainText(/170.*%/s);
});

test("on coming back to Salvo, your volley lands shot by shot, and then the friend's", async ({
  host,
  guest,
  seat,
}) => {
  await seat("battleship/salvo");
  for (const friend of [host, guest]) await friend.tap("Start");
  await expect(guest.turn).toContainText("Your turn");
  const hostBack = await host.away();
  await guest.aim("A1 B2 C3");
  await guest.tap("Fire");
  await guest.sent();
  await guest.page.addInitScript(() => {
    window.landed = [];
    new MutationObserver(() => {
      const counts = [...document.querySelectorAll(".sea")].map(
        (sea) => sea.querySelectorAll(".miss, [data-hit]").length,
      );
      if (counts.length && `${counts.sort()}` !== landed.at(-1)) landed.push(`${counts}`);
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  const guestBack = await guest.away();
  await hostBack();
  await fireVolley(host);
  await host.sent();
  await guestBack();
  await expect
    .poll(() => guest.page.evaluate(() => landed))
    .toEqual(["0,0", "0,1", "0,2", "0,3", "1,3", "2,3", "3,3", "3,4", "3,5"]);
});

test("a stale, repeated, own or cut link is explained and does no harm, and links mix with relays", async ({
  host,
  guest,
  seat,
  relays,
}) => {
  await seat("tic-tac-toe");
  await relays[0].stop();
  await guest.marks("A1");
  const first = await guest.linkFrom("Send your move");
  await host.fill("Paste a link here", `Your go! ${first}\nSee you`);
  await expect(host.status).toContainText("Bob played A1");
  await relays[0].start();
  await host.marks("B2");
  await guest.marks("C3");
  await expect(host.status).toContainText("Bob played C3");
  for (const [friend, link, told] of [
    [host, first, "That link is old"],
    [guest, first, "That link is your own"],
    [host, first.slice(0, -30), "it was cut short"],
    [host, first.replace(/(?<=.{150})./, (digit) => (digit === "A" ? "B" : "A")), "It has been altered"],
  ]) {
    await friend.follow(link);
    await expect(friend.page.locator("#app")).toContainText(told);
  }
  await host.go("friends");
  await host.fill("Paste a link here", "hello");
  await expect(host.page.getByRole("alert")).toContainText("not a Pocket Duels link");
  await host.tap(host.page.locator(".rooms a"));
  await expect(host.page.locator(".noughts .token")).toHaveCount(3);
  await playOut(host, guest);
  await expectAgreement(host, guest, 1);
});

test("Rules leads back to the room", async ({ guest, seat }) => {
  await seat("tic-tac-toe");
  await guest.marks("B2");
  const room = guest.page.url();
  await guest.taps("Rules", "Back to the game");
  await expect(guest.turn).toContainText("Waiting for Ann");
  expect(guest.page.url()).toBe(room);
});

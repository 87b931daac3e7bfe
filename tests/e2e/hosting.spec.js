import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { DIST } from "../support/server.js";
import { expect, test } from "../support/test.js";

const GAMES = ["rpsls", "x99", "tic-tac-toe", "battleship", "fight-club"];
const FORMS = [
  "rpsls/one-throw",
  "tic-tac-toe/ultimate",
  "tic-tac-toe/vanishing",
  "battleship/salvo",
  "fight-club/sandbox",
];
const ROUTES = [
  "",
  "history",
  "daily",
  "ladder",
  "cup",
  "habits",
  "settings",
  ...GAMES,
  ...GAMES.map((game) => `${game}/rules`),
  ...FORMS,
];
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function openEveryScreen(player) {
  for (const route of ROUTES) {
    await player.go(route);
    await player.reload();
    await expect(player.page.getByRole("heading", { level: 1 })).not.toHaveText("Page not found");
    await expect(player.page.getByRole("main")).toBeVisible();
  }
}

/** The release build under other file names, with the first removed: what deploying a second build does. */
async function secondBuild(folder) {
  await cp(DIST, folder, { recursive: true });
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (["index.html", "sw.js"].includes(name)) {
      const id = /\b[0-9a-f]{16}(?=")/g;
      await writeFile(
        path,
        (await readFile(path, "utf8")).replaceAll("./app-", "./b-app-").replace(id, "second-build"),
      );
    } else if (name.startsWith("app-")) await rename(path, join(folder, `b-${name}`));
  }
  return folder;
}

test("each screen reloads under /a/b/ with no fallback page", async ({ player }) => {
  await player.open("");
  await openEveryScreen(player);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow", expectedErrors: /Failed to load resource|fetching the script/ });

  test("after one visit, every screen and a whole match work offline", async ({ player, page, site }) => {
    await player.open("");
    await installed(page);
    site.close();
    await openEveryScreen(player);
    await player.go("battleship/classic");
    await player.tap("Start");
    await player.playOut();
    await expect(player.status).toContainText(/wins? in/);
    const icons = await page.evaluate(async () => {
      const { icons } = await (await fetch("manifest.webmanifest")).json();
      return Promise.all(
        icons.map(
          async (icon) => `${icon.purpose} ${(await createImageBitmap(await (await fetch(icon.src)).blob())).width}`,
        ),
      );
    });
    expect(icons).toEqual(["any maskable 192", "any maskable 512"]);
  });

  test("a new build is offered outside the match, and arrives whole with saves intact", async ({
    player,
    page,
    site,
  }, info) => {
    const build = () =>
      page.evaluate(() => [
        document.querySelector("meta[name=build]").content === "second-build",
        ...performance
          .getEntriesByType("resource")
          .filter(({ name }) => name.includes("app-"))
          .map(({ name }) => name.includes("b-app-")),
      ]);
    await player.open("tic-tac-toe/two-players");
    await installed(page);
    await player.marks("B2");
    site.root = await secondBuild(info.outputPath("second"));
    await player.reload();
    await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
    expect(new Set(await build())).toEqual(new Set([false]));
    await player.marks("A1");
    await expect(player.button("Update")).toHaveCount(0);
    await player.go("");
    await Promise.all([page.waitForEvent("load"), player.tap("Update")]);
    await player.ready();
    expect(new Set(await build())).toEqual(new Set([true]));
    await player.go("tic-tac-toe");
    await expect(page.locator("[role=grid] .token")).toHaveCount(2);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  });
});

test("with no share or clipboard, a link is text to select; it opens anywhere and saves nothing", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.share;
    delete Navigator.prototype.clipboard;
  });
  await player.open("battleship");
  await player.tap("Start");
  await player.playOut();
  await player.tap("Share");
  const link = await page.getByRole("dialog", { name: "Select and copy" }).getByRole("textbox").inputValue();
  expect(link.length).toBeLessThan(600);
  await page.evaluate(() => localStorage.clear());
  for (const tail of ["", ".", ")", "”"]) {
    await player.open(link.split("#/")[1] + tail);
    await expect(player.status).toContainText(/wins in \d+ shots/);
  }
  await page.getByRole("slider", { name: "Step" }).fill("2");
  await player.tap("Next step");
  await expect(page.locator(".stage :is(.miss, [data-hit])")).toHaveCount(2);
  expect(await player.stored()).toEqual({});
  await player.open(link.split("#/")[1].slice(0, -30));
  await expect(page.getByText("it was cut short")).toBeVisible();
});

test.describe("when things break", () => {
  test.use({ expectedErrors: /Failed to load resource|panicked|unreachable|Content Security Policy/ });

  test("a blocked wasm file gets a message", async ({ player, page }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto(player.url);
    await expect(page.getByRole("alert")).toContainText("could not load");
  });

  test("a panic shows a way back, with saves intact", async ({ player, page }) => {
    await player.open("tic-tac-toe/two-players");
    await player.marks("B2");
    await page.evaluate(() => {
      document.createElement = () => null.fail;
      location.hash = "#/x99";
    });
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
    await player.tap("Back to the games");
    await expect(page.getByText("In progress")).toBeVisible();
  });

  test("a panic logs its message, and no path of the builder's", async ({ player, page }) => {
    await player.open("");
    const logged = page.waitForEvent("console", (message) => message.type() === "error");
    await page.evaluate(() => {
      crypto.getRandomValues = () => null.fail;
      location.hash = "#/x99";
    });
    expect((await logged).text()).toMatch(/panicked at src\/browser\/mod.rs.*the browser gives random numbers/s);
    const [wasm] = (await readdir(DIST)).filter((file) => file.endsWith(".wasm"));
    const text = await readFile(join(DIST, wasm), "latin1");
    expect([`${homedir()}/`, resolve(DIST, "..")].filter((path) => text.includes(path))).toEqual([]);
  });

  test("the policy stops an injected script", async ({ player, page }) => {
    await player.open("");
    const ran = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      return "ran" in window;
    });
    expect(ran).toBe(false);
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ player, page }) => {
    await page.goto(player.url);
    await expect(page.locator("noscript p")).toBeInViewport();
    expect(await page.locator("noscript p").innerHTML()).toContain("needs JavaScript");
  });
});

test("the site holds no unfilled wording, and no path of the machine that built it", async () => {
  for (const name of await readdir(DIST)) {
    if (!name.includes(".") || name.endsWith(".png")) continue;
    const text = await readFile(join(DIST, name), "latin1");
    expect(
      text.includes(`${homedir()}/.`) || text.includes("registry/src") || /\{\{ [a-z.]+ \}\}/.test(text),
      name,
    ).toBe(false);
  }
});

test("Home is painted before the wasm arrives, and nothing moves when it does", async ({ player, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(player.url, { waitUntil: "domcontentloaded" });
  const boxes = () =>
    page
      .locator("#home :is(a, h1, .logo-disc):visible")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  await expect(page.getByRole("heading", { name: "Battleship" })).toBeVisible();
  const before = await boxes();
  release();
  await player.ready();
  expect(await boxes()).toEqual(before);
});

test("Home is whole in its first frame, though the page arrives in pieces", async ({ player, page, site }) => {
  site.stutter = { ".html": 700 };
  await page.addInitScript(() =>
    requestAnimationFrame(function look() {
      if (!document.querySelector("#home")) return requestAnimationFrame(look);
      window.gamesFirstDrawn = document.querySelectorAll(".games > .scene").length;
    }),
  );
  await player.open("");
  expect(await page.evaluate(() => gamesFirstDrawn)).toBe(GAMES.length);
});

import { readFile } from "node:fs/promises";
import { catalogue, speak, TAGS } from "../support/languages.js";
import { expectAccessible } from "../support/looks.js";
import { AWKWARD_NAME, Player } from "../support/player.js";
import { serve } from "../support/server.js";
import { importFile } from "../support/storage.js";
import { expect, test } from "../support/test.js";

const [english, german, arabic] = ["en", "de", "ar"].map(catalogue);
const PLURAL = /_(zero|one|two|few|many|other)$/;

// The build checks keys and holes. Only `Intl` knows the plurals.
test("every language has just the plural forms that its numbers take", () => {
  const counted = Object.keys(english).filter((key) => key.endsWith("_other"));
  for (const tag of TAGS) {
    const rules = new Intl.PluralRules(tag);
    const forms = new Set(["other", ...Array.from({ length: 1000 }, (_, count) => rules.select(count))]);
    const wanted = counted.flatMap((key) => [...forms].map((form) => key.replace(PLURAL, `_${form}`)));
    const given = Object.keys(catalogue(tag)).filter((key) => PLURAL.test(key));
    expect(given.sort(), tag).toEqual(wanted.sort());
  }
});

for (const [locale, tag] of Object.entries({
  "es-MX": "es",
  "pt-PT": "pt-BR",
  "de-AT": "de",
  ru: "ru",
  "ar-EG": "ar",
  "zh-CN": "zh-Hans",
})) {
  test(`a browser in ${locale} gets ${tag} alone, and keeps it offline`, async ({ browser }) => {
    const [site, words] = [await serve({ gzip: true }), catalogue(tag)];
    const page = await browser.newPage({ locale, serviceWorkers: "allow" });
    const player = new Player(page, site.url);
    await player.open("");
    await expect.poll(() => page.evaluate(keptLanguages)).toHaveLength(1);
    site.close();
    const sent = site.sent.filter(({ path }) => path.includes("/languages/"));
    expect(sent.map(({ path }) => path.match(/languages\/(.+?)\./)[1])).toEqual([tag]);

    await player.open("settings");
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    await expect(page.locator("html")).toHaveAttribute("dir", tag === "ar" ? "rtl" : "ltr");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(words["settings.title"]);
    expect(await page.title()).toContain(words["settings.title"]);
    await page.close();
  });
}

async function keptLanguages() {
  if (!navigator.serviceWorker.controller) return [];
  const files = await (await caches.open((await caches.keys())[0])).keys();
  return files.filter(({ url }) => url.includes("/languages/")).map(({ url }) => url);
}

const menu = (page, words) => page.getByRole("combobox", { name: words["settings.language"] });

/** `words` are those of the language that is showing. */
async function pick(player, words, label) {
  await player.go("settings");
  await Promise.all([player.page.waitForEvent("load"), menu(player.page, words).selectOption({ label })]);
  await player.ready();
}

test("Settings changes the language mid-match and back, and the match goes on", async ({ player, page }) => {
  await player.open("tic-tac-toe/two-players");
  await player.marks("B2");
  await pick(player, english, "Deutsch");
  expect((await player.stored())["pocket-duels:language"]).toBe("de");
  await player.go("tic-tac-toe/two-players");
  await expect(player.button(german["game.hint"])).toBeVisible();
  await expect(page.locator(".empty-cell")).toHaveCount(8);
  await pick(player, german, german["settings.browser_language"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("the language is erased with everything else, and comes back with a backup", async ({ player, page }) => {
  const comesHomeIn = async (tag) => {
    await Promise.all([page.waitForEvent("load"), page.evaluate(() => location.assign("#/"))]);
    await player.ready();
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
  };
  await player.open("");
  await pick(player, english, "Deutsch");
  const [download] = await Promise.all([page.waitForEvent("download"), player.tap(german["backup.export"])]);
  await player.taps(german["backup.erase"], german["backup.confirm_erase"]);
  await comesHomeIn("en");
  await player.go("settings");
  await importFile(page, await readFile(await download.path()));
  await player.status.getByText("Imported").waitFor();
  await comesHomeIn("de");
});

test("the language that the last release stored is kept", async ({ player, page }) => {
  await player.open("");
  await page.evaluate(() => localStorage.setItem("pocket-duels-language", "de"));
  await player.reload();
  await player.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("a reader of Traditional Chinese gets their next choice, not Simplified", async ({ player, page }) => {
  for (const liked of ["zh-TW", "zh-Hant", "zh-HK"]) {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "languages", { value, configurable: true }),
      [liked, "de"],
    );
    await player.open("");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  }
});

test("a browser whose language is no valid tag still gets its dates", async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["en-US@posix"] }));
  await player.open("daily");
  await expect(page.locator(".days")).toContainText("28");
});

for (const [locale, firstDay, gaps] of [
  ["en-US", "Sunday", 5],
  ["en-GB", "Monday", 4],
  ["en-EG", "Saturday", 6],
]) {
  test.describe(() => {
    test.use({ locale });

    test(`weeks in ${locale} begin on ${firstDay}`, async ({ player, page }) => {
      // The month begins on a Friday.
      await page.clock.setFixedTime(new Date(2027, 0, 20));
      await player.open("daily");
      const cells = await page.locator(".days > *").allTextContents();
      expect([firstDay.startsWith(cells[0]), cells.indexOf("1") - 7]).toEqual([true, gaps]);
    });
  });
}

test.describe("offline", () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test("a language that is not stored leaves the last one that worked", async ({ player, page }) => {
    await player.open("");
    await pick(player, english, "Deutsch");
    await page.route("**/languages/es.*", (route) => route.abort());
    await menu(page, german).selectOption({ label: "Español" });
    await expect(page.locator(".toast")).toContainText(german["settings.language_unfetched"]);
    await expect(menu(page, german).locator(":checked")).toHaveText("Deutsch");
    await player.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });
});

test("a right-to-left name is isolated in an English sentence", async ({ player, page }) => {
  await player.open("players");
  await page.getByLabel("Player 1 name").fill(AWKWARD_NAME);
  await player.go("tic-tac-toe/two-players");
  await expect(player.status).toContainText(`\u2068${AWKWARD_NAME}\u2069`);
});

test.describe("in German", () => {
  test.use({ locale: "de", expectedErrors: /Failed to load resource/ });

  test("Home shows nothing until it is translated", async ({ page, site }) => {
    const asked = new Promise((held) => page.route("**/languages/*", held));
    await page.goto(site.url, { waitUntil: "domcontentloaded" });
    await expect(page.getByText(english["page.about.party"])).toBeHidden();
    await (await asked).continue();
    await expect(page.getByText(german["page.about.party"])).toBeVisible();
  });

  test("English shows if the language cannot be fetched, and Settings says so", async ({ player, page }) => {
    await page.route("**/languages/*", (route) => route.abort());
    await player.open("settings");
    await expect(page.getByText(english["settings.language_missing"])).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar" });

  test("a ship is dragged", async ({ player, page }) => {
    await speak(player, "ar");
    await player.open("battleship");
    await player.tap(page.getByLabel(player.wording("Ships may touch")));
    await page.evaluate(() => scrollTo(0, 0));
    const boat = page.locator("button.ship").and(page.getByLabel(arabic["ship.patrol_boat"])).first();
    const water = await page
      .locator("button.water")
      .first()
      .evaluate((cell) => ({ ...cell.dataset }));
    const target = page.locator(`.placing [data-row="${water.row}"][data-column="${water.column}"]`);
    await boat.dragTo(target);
    await expect(target).toHaveAccessibleName(new RegExp(arabic["ship.patrol_boat"]));
  });

  test("the interface is mirrored and the boards are not", async ({ player, page }) => {
    const left = async (part) => (await part.boundingBox()).x;
    for (const route of ["tic-tac-toe", "daily"]) {
      await player.open(route);
      const cell = (column) => page.locator(`.active [data-row="0"][data-column="${column}"]`);
      expect(await left(cell(0))).toBeLessThan(await left(cell(1)));
      expect(await left(page.locator(".bar:visible > :first-child"))).toBeGreaterThan(180);
      await expectAccessible(page, route);
    }
  });
});

import { execFileSync } from "node:child_process";
import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Player } from "../support/player.js";
import { DIST } from "../support/server.js";
import { expect, test } from "../support/test.js";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const edit = async (path, change) => writeFile(path, change(await readFile(path, "utf8")));
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const hasWaiting = (page) => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
const emptyCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((n) => caches.delete(n))));
const appName = (page) => page.evaluate(async () => (await (await fetch("manifest.webmanifest")).json()).name);
const rename = (manifest) => manifest.replace("Pocket Duels", "Renamed");

/** Unseals a copy of the release, changes it or the hook, and seals it again. */
async function rebuild(folder, { manifest = String, hook = String, env } = {}) {
  const [site, script] = [join(folder, "site"), join(folder, "seal-site")];
  await mkdir(folder, { recursive: true });
  await cp(DIST, site, { recursive: true });
  await cp(inRepository("scripts/lib/seal-site"), script);
  await edit(script, hook);
  await edit(join(site, "manifest.webmanifest"), manifest);
  await edit(join(site, "sw.js"), (text) => text.replace(/\{ id: "\w+", files: .*\}/, 'JSON.parse("null")'));
  await edit(join(site, "index.html"), (html) =>
    html
      .replace(/<meta (http-equiv|name="build"|property="og:url")[^>]*>/g, "")
      .replace(/"http[^"]*preview.png"/, "preview.png"),
  );
  execFileSync(script, {
    cwd: inRepository(""),
    env: { ...process.env, SITE_URL: "", ...env, TRUNK_STAGING_DIR: site, TRUNK_PROFILE: "release" },
  });
  return site;
}

/** Stands in front of a site, and lets the browser keep every file for ten minutes. */
async function withMaxAge(site) {
  const server = createServer(async (request, response) => {
    const file = await fetch(new URL(request.url, site.url));
    response.writeHead(file.status, { ...Object.fromEntries(file.headers), "Cache-Control": "max-age=600" });
    response.end(Buffer.from(await file.arrayBuffer()));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const url = Object.assign(new URL(site.url), { port: server.address().port }).href;
  return { url, close: () => server.close().closeAllConnections() };
}

async function update(player) {
  await player.reload();
  await Promise.all([player.page.waitForEvent("load"), player.tap("Update")]);
  await player.ready();
}

/** Waits for the worker in charge to hold the page, which it stores last, then plays without the host. */
async function expectToWorkOffline(player, site) {
  const isSettled = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return !installing && !waiting && active.state === "activated" && !!(await caches.match("./"));
  };
  await expect.poll(() => player.page.evaluate(isSettled)).toBe(true);
  site.close();
  await player.open("rpsls");
  await expect(player.button("Rock")).toBeVisible();
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow", expectedErrors: /Failed to load resource|fetching the script/ });

  for (const newBuild of ["none", "deployed", "waiting"]) {
    test(`an online visit refills an emptied cache (new build: ${newBuild})`, async ({ player, page, site }, info) => {
      await player.open("");
      await installed(page);
      if (newBuild !== "none") site.root = await rebuild(info.outputPath(), { manifest: rename });
      if (newBuild === "waiting") {
        await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
        await expect.poll(() => hasWaiting(page)).toBe(true);
      }
      await emptyCaches(page);
      await player.reload();
      await expectToWorkOffline(player, site);
    });
  }

  test.describe("in German", () => {
    test.use({ locale: "de" });

    test("a waiting build stores the language in use", async ({ player, page, site }, info) => {
      await player.open("");
      await installed(page);
      site.root = await rebuild(info.outputPath(), { manifest: rename });
      await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
      const holdGerman = async () => {
        const held = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return held.map((files) => files.some(({ url }) => url.includes("languages/de.")));
      };
      await expect.poll(() => page.evaluate(holdGerman)).toEqual([true, true]);
    });
  });

  test("a lost file is replaced, even by a hard reload, which bypasses the worker", async ({
    player,
    page,
    context,
  }) => {
    await player.open("");
    await installed(page);
    await page.evaluate(async () => (await caches.open((await caches.keys())[0])).delete("manifest.webmanifest"));
    const session = await context.newCDPSession(page);
    await Promise.all([page.waitForEvent("load"), session.send("Page.reload", { ignoreCache: true })]);
    await expect.poll(() => page.evaluate(async () => !!(await caches.match("manifest.webmanifest")))).toBe(true);
  });

  test("behind max-age, a new manifest and a new policy each arrive", async ({ page, site }, info) => {
    const host = await withMaxAge(site);
    const player = new Player(page, host.url);
    site.root = await rebuild(info.outputPath("first"));
    await player.open("");
    await installed(page);
    site.root = await rebuild(info.outputPath("second"), { manifest: rename });
    await update(player);
    expect(await appName(page)).toBe("Renamed");

    const hook = (text) => text.replace("base-uri 'none'", "base-uri 'none'; media-src https://example.org");
    site.root = await rebuild(info.outputPath("third"), { manifest: rename, hook });
    await update(player);
    await expect(page.locator("meta[http-equiv]").first()).toHaveAttribute("content", /media-src/);
    host.close();
  });

  test("a build that the host has only half of is not installed", async ({ player, page, site }, info) => {
    await player.open("");
    await installed(page);
    site.root = await rebuild(info.outputPath(), { manifest: rename });
    const wasm = (await readdir(site.root)).find((name) => name.endsWith(".wasm"));
    await writeFile(join(site.root, wasm), "<p>The host's fallback page");
    const fate = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (installing) await new Promise((changed) => installing.addEventListener("statechange", changed));
      return installing?.state;
    });
    expect(fate).toBe("redundant");
  });
});

test("the installed app is known by its own path", async ({ player, page, context }) => {
  await player.open("");
  const { manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(manifest.id).toBe(player.url);
});

for (const [repository, url] of [
  ["Ada/Duels", "https://ada.github.io/Duels/"],
  ["Ada/ada.github.io", "https://ada.github.io/"],
]) {
  test(`the link preview of ${repository} points at ${url}`, async ({ player, page, site }, info) => {
    const SITE_URL = execFileSync(inRepository("scripts/lib/pages-url"), [repository], { encoding: "utf8" }).trim();
    site.root = await rebuild(info.outputPath(), { env: { SITE_URL } });
    await player.open("");
    for (const [name, content] of Object.entries({ type: "website", url, image: `${url}preview.png` })) {
      await expect(page.locator(`meta[property="og:${name}"]`)).toHaveAttribute("content", content);
    }
  });
}

test("a release lists the public relays, unless RELAYS holds another list", async () => {
  const listed = async (name, env) =>
    readFile(join(await rebuild(test.info().outputPath(name), { env }), "relays.txt"), "utf8");
  expect(await listed("plain", { RELAYS: undefined })).toBe(await readFile(inRepository("assets/relays.txt"), "utf8"));
  expect(await listed("own", { RELAYS: "/relay" })).toBe("/relay\n");
});

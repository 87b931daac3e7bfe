// The oldest supported browsers: what is shipped is held against MDN's data on them.

import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse as parseScript } from "acorn";
import { full as walkScript } from "acorn-walk";
import { parse as parseStyles, walk as walkStyles } from "css-tree";
import { DIST } from "../support/server.js";
import { expect, test } from "../support/test.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { safari: 15.4, safari_ios: 15.4, chrome: 108, chrome_android: 108, firefox: 115, firefox_android: 115 };

function isLacking(feature) {
  const since = (version) => (way) =>
    !way.flags &&
    !way.prefix &&
    !way.alternative_name &&
    Number.parseFloat(`${way.version_added}`.replace("≤", "")) <= version;
  const support = feature?.__compat?.support;
  return !!support && Object.entries(FLOOR).some(([name, version]) => ![support[name]].flat().some(since(version)));
}

/** Every feature under the trees, by its own name. A name is lacking only if all that bear it are. */
function byName(...trees) {
  const named = new Map();
  const add = (tree) => {
    for (const [key, feature] of Object.entries(tree).filter(([key]) => key !== "__compat")) {
      const name = key.replace(/_static$/, "");
      named.set(name, (named.get(name) ?? true) && isLacking(feature));
      add(feature);
    }
  };
  trees.forEach(add);
  return named;
}

const [functions, members] = [byName(css.types), byName(api, javascript.builtins)];
const units = (unit) => (/^cq/.test(unit) ? "container_query_length_units" : unit);

/** Whatever stands inside `@supports` is taken to have a fallback. */
function lackingInStyles(source) {
  const found = new Set();
  const check = (name, feature) => isLacking(feature) && found.add(name);
  walkStyles(parseStyles(source, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    if (type === "Atrule" && name === "supports") return walkStyles.skip;
    if (type === "Atrule") check(`@${name}`, css["at-rules"][name]);
    if (type === "Feature") check(`(${name})`, css["at-rules"].media[name]);
    if (type === "FeatureRange") check("media range", css["at-rules"].media.range_syntax);
    if (type === "NestingSelector") check("nesting", css.selectors.nesting);
    if (type.startsWith("Pseudo")) check(`:${name}`, css.selectors[name]);
    if (type === "Declaration") check(property, css.properties[property]);
    if (type === "Dimension") check(unit, css.types.length[units(unit)]);
    if (type === "Function" && functions.get(name)) found.add(`${name}()`);
    if (type === "Identifier" && this.declaration) {
      const owner = this.declaration.property;
      if (!found.has(owner)) check(`${owner}: ${name}`, css.properties[owner]?.[name]);
    }
  });
  return [...found].sort();
}

/** Throws on syntax after ES2022. Goes by names alone, so it passes one that an older interface also has. */
function lackingInScript(source) {
  const [found, own] = [new Set(), new Set()];
  walkScript(parseScript(source, { ecmaVersion: 2022 }), (node) => {
    const name = node.type === "MemberExpression" ? !node.computed && node.property.name : node.callee?.name;
    own.add(node.id?.name);
    if (members.get(name)) found.add(name);
    if (node.type === "StaticBlock") found.add("static block");
    if (/\(\?<[=!]/.test(node.regex?.pattern)) found.add("lookbehind");
  });
  return [...found].filter((name) => !own.has(name)).sort();
}

/** What may be used although a browser lacks it, and why nothing is lost there. */
const HARMLESS = {
  "-webkit-tap-highlight-color": "only browsers that have it draw a highlight",
  "(forced-colors)": "only browsers that have it force colours",
  "forced-color-adjust": "likewise",
  "align-content: start": "missing only for flex boxes, and used on grids",
  "cursor: default": "an iPhone has no cursor",
  "cursor: grab": "likewise",
  "cursor: pointer": "likewise",
  resize: "nor a handle to resize by",
  "user-select": "always written with its -webkit- twin",
  capture: "the option of addEventListener, not the file input's attribute",
  share: "where it is missing the call fails, and the link is copied",
  vibrate: "where it is missing the call fails, and nothing buzzes",
  setAppBadge: "where it is missing the call fails, and the title still has the count",
  getWeekInfo: "where it is missing, weeks begin on Monday",
  detached: "wasm-bindgen has a fallback",
  install: "a key of the page's dataset",
  month: "an option of Intl.DateTimeFormat, not of Temporal",
  year: "likewise",
  tag: "a field of our own list of languages",
  locale: "a method of our own language script",
  memory: "the wasm's export, not performance.memory",
};

/** The built files of a kind, and the page's inline elements of that kind. */
async function shipped(extension, tag) {
  const read = (name) => readFile(join(DIST, name), "utf8");
  const inline = [...(await read("index.html")).matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))];
  const files = (await readdir(DIST)).filter((name) => name.endsWith(extension));
  expect(Math.min(inline.length, files.length)).toBeGreaterThan(0);
  return [...inline.map(([, text]) => text), ...(await Promise.all(files.map(read)))];
}

const harmful = (names) => names.filter((name) => !(name in HARMLESS));

test("the styles need nothing that the oldest browsers lack", async () => {
  expect(harmful((await shipped(".css", "style")).flatMap(lackingInStyles))).toEqual([]);
});

test("the scripts need nothing that the oldest browsers lack", async () => {
  expect(harmful((await shipped(".js", "script")).flatMap(lackingInScript))).toEqual([]);
});

test("the check knows what is too new", () => {
  const styles = `:root { --a: light-dark(red, color-mix(in srgb, red, blue)); height: 1svh }
    @media (width < 1rem) { a:has(b) { overflow: clip; text-wrap: balance; top: 1lh } } @container (min-width: 1px) {}`;
  expect(lackingInStyles(styles).join()).toBe(
    ":has,@container,color-mix(),lh,light-dark(),media range,overflow: clip,text-wrap",
  );
  const script = "a.toSorted().at(0); requestIdleCallback(); /(?<=a)/; class A { static {} }";
  expect(lackingInScript(script).join()).toBe("lookbehind,requestIdleCallback,static block,toSorted");
});

for (const [device, theme, dark] of [
  ["light", "Device", false],
  ["dark", "Device", true],
  ["light", "Dark", true],
  ["dark", "Light", false],
]) {
  test(`the theme ${theme} on a ${device} device is ${dark ? "dark" : "light"}`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme: device });
    await player.open("settings");
    await player.choose(theme);
    await expect(page.locator("html")).toHaveCSS("background-color", dark ? "rgb(10, 22, 40)" : "rgb(238, 244, 252)");
    await expect(page.locator("html")).toHaveCSS("color-scheme", dark ? "dark" : "light");
  });
}

test.describe("starting", () => {
  test.use({ expectedErrors: /Content.Security.Policy/ });

  test("a wasm that does not compile blames the browser", async ({ player, page }) => {
    // A header, then a section that no browser knows.
    const body = Buffer.from("0061736d010000006300", "hex");
    await page.route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body }));
    await page.goto(player.url);
    await expect(page.getByRole("alert")).toContainText("browser is too old");
    await expect(page.getByRole("main")).toBeHidden();
  });

  test("so does having no WebAssembly", async ({ player, page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(player.url);
    await expect(page.getByRole("alert")).toContainText("browser is too old");
  });

  test("a host's fallback page in place of the wasm does not", async ({ player, page }) => {
    await page.route("**/*.wasm", (route) => route.fulfill({ contentType: "text/html", body: "<p>Home" }));
    await page.goto(player.url);
    await expect(page.getByRole("alert")).toContainText("could not load");
  });

  test("the app starts where 'wasm-unsafe-eval' means nothing, as in Safari 15", async ({ player, page }) => {
    await page.addInitScript(() => {
      CSS.supports = () => false;
    });
    const html = await readFile(join(DIST, "index.html"), "utf8");
    const body = html.replace(/(content="[^">]*) 'wasm-unsafe-eval'/, "$1");
    await page.route(player.url, (route) => route.fulfill({ contentType: "text/html", body }));
    await player.open("rpsls");
    await expect(player.button("Rock")).toBeVisible();
  });

  test("everywhere else, eval stays forbidden", async ({ player, page }) => {
    await player.open("");
    // In a later task, as the test's own code is exempt from the policy.
    const attempt = () => new Promise((later) => setTimeout(later)).then(() => new Function("return 1")());
    await expect(page.evaluate(attempt)).rejects.toThrow(/EvalError/);
  });
});

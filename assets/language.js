// Inlined in the page: picks the language, fetches it and translates the static page. `browser/language.rs` calls it.

/** @typedef {{ tag: string, name: string, file?: string }} Language English has no file, as it is built in. */
/** @typedef {{ direction: string, page: Record<string, string>, table: string }} Translation */

// biome-ignore lint/correctness/noUnusedVariables: boot.js and the app use it.
const pocketDuelsLanguage = (() => {
  // Outside the prefix of the saves: a language belongs to the device, and is no part of a backup.
  const KEY = "pocket-duels-language";
  const PATIENCE_MILLIS = 5000;
  const root = document.documentElement;
  /** @type {Language[]} English comes first. */
  const all = JSON.parse(document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "");

  const isAkin = (/** @type {string} */ one, /** @type {string} */ two) => one.split("-")[0] === two.split("-")[0];

  /** @type {Language | undefined} */
  let chosen;
  try {
    const stored = localStorage.getItem(KEY);
    chosen = all.find(({ tag }) => tag === stored);
  } catch {
    // Storage is blocked, so nothing was chosen.
  }
  const preferred = navigator.languages.flatMap((liked) => [
    ...all.filter(({ tag }) => tag === liked),
    ...all.filter(({ tag }) => isAkin(tag, liked)),
  ]);
  const wanted = chosen ?? preferred[0] ?? all[0];
  /** @type {string | undefined} */
  let table;

  /** @param {Translation} translation */
  const apply = (translation) => {
    const page = new Map(Object.entries(translation.page));
    const translate = (/** @type {Node | null} */ node) => {
      const english = node?.nodeValue?.trim() ?? "";
      if (node) node.nodeValue = node.nodeValue?.replace(english, () => page.get(english) ?? english) ?? null;
    };
    for (const element of document.querySelectorAll("title, body *")) {
      for (const node of element.childNodes) translate(node);
      for (const name of ["aria-label", "title"]) translate(element.getAttributeNode(name));
    }
    root.lang = wanted.tag;
    root.dir = translation.direction;
    table = translation.table;
  };

  /** @param {string} file */
  const load = async (file) => {
    root.dataset.translating = "";
    const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
    const late = new Promise((_, fail) => setTimeout(fail, PATIENCE_MILLIS));
    try {
      const translation = await Promise.race([fetch(file).then((response) => response.json()), late]);
      await parsed;
      apply(translation);
    } catch {
      // English shows, and Settings says why.
    }
    delete root.dataset.translating;
  };

  return {
    ready: wanted.file && load(wanted.file),
    wanted: wanted.tag,
    table: () => table,
    names: () => all.map(({ name }) => name).join("|"),
    /** 0 is the browser's language, and the others count from 1. */
    choice: () => (chosen ? all.indexOf(chosen) + 1 : 0),
    isMissing: () => root.lang !== wanted.tag,
    /** Throws if storage is blocked or full. */
    choose(/** @type {number} */ choice) {
      if (choice === 0) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, all[choice - 1].tag);
      location.reload();
    },
    /** Dates keep the device's region where it has this language, as a reader in London expects. */
    locale(/** @type {boolean} */ isForDates) {
      const regional = isForDates ? navigator.languages.find((liked) => isAkin(liked, root.lang)) : undefined;
      // Boards, links and the daily have Latin digits and Gregorian days.
      return new Intl.Locale(regional ?? root.lang, { numberingSystem: "latn", calendar: "gregory" }).toString();
    },
  };
})();

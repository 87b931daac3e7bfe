// Inlined in the page: picks the language, fetches it and translates the static page. `browser/language.rs` calls it.

/** @typedef {{ tag: string, name: string, file?: string }} Language English has no file, as it is built in. */
/** @typedef {{ direction: string, page: Record<string, string>, table: string }} Translation */

// biome-ignore lint/correctness/noUnusedVariables: boot.js and the app use it.
const pocketDuelsLanguage = (() => {
  // One of the saves, so that a backup holds it and erasing clears it. `journal/key.rs` knows it too.
  const KEY = "pocket-duels:language";
  // Where earlier releases kept it.
  const OLD_KEY = "pocket-duels-language";
  // The last choice that could be shown. It says what this browser has stored, so it is no part of a backup.
  const WORKED_KEY = "pocket-duels-language-shown";
  const PATIENCE_MILLIS = 5000;
  const root = document.documentElement;
  /** @type {Language[]} English comes first. */
  const all = JSON.parse(document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "");

  /** "Hant" for zh-TW. */
  const scriptOf = (/** @type {string} */ tag) => {
    try {
      return new Intl.Locale(tag).maximize().script;
    } catch {
      // Some systems report a name that is no language tag.
      return undefined;
    }
  };
  /**
   * A reader of one script may not read another. Intl's first answer would delay the first paint, so it is asked
   * only about a translation whose tag names a script.
   * @param {string} ours @param {string} liked
   */
  const isAkin = (ours, liked) => {
    const [language, script = ""] = ours.split("-");
    return liked.toLowerCase().split("-")[0] === language && (script.length !== 4 || scriptOf(liked) === script);
  };
  const validTags = () => navigator.languages.filter(scriptOf);

  /** Gives nothing if storage is blocked or full. @template T @param {(storage: Storage) => T} use */
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  };
  const stored = (/** @type {string} */ key) => {
    const tag = withStorage((storage) => storage.getItem(key));
    return all.find((language) => language.tag === tag);
  };
  withStorage((storage) => {
    const old = storage.getItem(OLD_KEY);
    if (old) storage.setItem(KEY, old);
    storage.removeItem(OLD_KEY);
  });
  const chosen = () => stored(KEY) ?? stored(OLD_KEY);

  const preferred = () => {
    for (const liked of navigator.languages) {
      const found = all.find(({ tag }) => tag === liked) ?? all.find(({ tag }) => isAkin(tag, liked));
      if (found) return found;
    }
    return all[0];
  };
  const wanted = () => chosen() ?? preferred();
  /** @type {string | undefined} */
  let table;

  /** @param {Language} language @param {Translation} translation */
  const apply = (language, translation) => {
    const page = new Map(Object.entries(translation.page));
    const translate = (/** @type {Node | null} */ node) => {
      const english = node?.nodeValue?.trim() ?? "";
      if (node) node.nodeValue = node.nodeValue?.replace(english, () => page.get(english) ?? english) ?? null;
    };
    for (const element of document.querySelectorAll("title, body *")) {
      for (const node of element.childNodes) translate(node);
      for (const name of ["aria-label", "title"]) translate(element.getAttributeNode(name));
    }
    root.lang = language.tag;
    root.dir = translation.direction;
    table = translation.table;
  };

  /** @param {string} file @returns {Promise<Translation | undefined>} Nothing if it does not come in time. */
  const fetchTranslation = (file) => {
    const late = new Promise((done) => setTimeout(done, PATIENCE_MILLIS));
    return Promise.race([fetch(file).then((response) => response.json()), late]).catch(() => undefined);
  };
  const canShow = async (/** @type {Language} */ { file }) => !file || !!(await fetchTranslation(file));

  /** Shows the wanted language, or else the last that worked, the browser's, or English. Settings then says why. */
  const load = async () => {
    const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
    for (const language of new Set([wanted(), stored(WORKED_KEY) ?? preferred(), preferred()])) {
      if (!language.file) break;
      root.dataset.translating = "";
      const translation = await fetchTranslation(language.file);
      if (!translation) continue;
      await parsed;
      apply(language, translation);
      break;
    }
    delete root.dataset.translating;
    if (!chosen()) withStorage((storage) => storage.removeItem(WORKED_KEY));
    else if (root.lang === wanted().tag) withStorage((storage) => storage.setItem(WORKED_KEY, root.lang));
  };

  const wantedAtLoad = wanted();
  return {
    ready: load(),
    wanted: wantedAtLoad.tag,
    table: () => table,
    names: () => all.map(({ name }) => name).join("|"),
    /** 0 is the browser's language, and the others count from 1. */
    choice: () => all.findIndex(({ tag }) => tag === chosen()?.tag) + 1,
    isMissing: () => wanted() === wantedAtLoad && root.lang !== wantedAtLoad.tag,
    /** Gives false, and changes nothing, if the language cannot be fetched. Rejects if storage is blocked or full. */
    async choose(/** @type {number} */ choice) {
      if (!(await canShow(choice === 0 ? preferred() : all[choice - 1]))) return false;
      if (choice === 0) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, all[choice - 1].tag);
      location.reload();
      return true;
    },
    /** A reload now would take away the report of the import or the erase, so it waits for the next screen. */
    reconsider() {
      if (!chosen()) withStorage((storage) => storage.removeItem(WORKED_KEY));
      if (wanted().tag !== root.lang) addEventListener("hashchange", () => location.reload());
    },
    /** From 1 for Monday to 7 for Sunday, by the device's region. Browsers without either name count from Monday. */
    firstDay() {
      /** @typedef {{ firstDay: number }} Week */
      /** @type {Intl.Locale & { getWeekInfo?(): Week, weekInfo?: Week }} */
      const region = new Intl.Locale(validTags()[0] ?? root.lang);
      return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1;
    },
    /** Dates keep the device's region where it has this language, as a reader in London expects. */
    locale(/** @type {boolean} */ isForDates) {
      const regional = isForDates ? validTags().find((liked) => isAkin(root.lang, liked)) : undefined;
      // Boards, links and the daily have Latin digits and Gregorian days.
      return new Intl.Locale(regional ?? root.lang, { numberingSystem: "latn", calendar: "gregory" }).toString();
    },
  };
})();

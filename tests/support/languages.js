import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../assets/locales/", import.meta.url);
export const TAGS = readdirSync(FOLDER).map((file) => file.replace(".json", ""));

const flat = (group, path) =>
  Object.entries(group).flatMap(([name, value]) =>
    typeof value === "string" ? [[path + name, value]] : flat(value, `${path}${name}.`),
  );
/** A language's messages by their dotted keys. */
export const catalogue = (tag) =>
  Object.fromEntries(flat(JSON.parse(readFileSync(new URL(`${tag}.json`, FOLDER))), ""));

const HOLE = /{{(\w+)}}/g;
const escaped = (text) => text.replace(/[.*+?^$()|[\]\\]/g, "\\$&");

/** Finds how another language puts an English text. */
class Phrasebook {
  #english = Object.entries(catalogue("en"));
  #foreign;

  constructor(foreign) {
    this.#foreign = foreign;
  }

  /** Patterns for the wordings that a text may have, with its holes translated in turn. */
  #patterns(text) {
    const plain = this.#english.filter(([, wording]) => wording === text);
    if (plain.length) return plain.map(([key]) => escaped(this.#foreign[key] ?? text));
    const filled = this.#english.flatMap(([key, wording]) => {
      if (!/\w/.test(wording.replace(HOLE, "")) || !(key in this.#foreign)) return [];
      const holes = text.match(`^${escaped(wording).replace(HOLE, "(?<$1>.+)")}$`)?.groups;
      const fill = (_, hole) => `[\u2067\u2068]?(${this.#patterns(holes[hole] ?? "").join("|")})\u2069?`;
      return holes ? [escaped(this.#foreign[key]).replace(HOLE, fill)] : [];
    });
    return [...filled, escaped(text)];
  }

  whole(text) {
    return new RegExp(`^(${this.#patterns(text).join("|")})$`);
  }

  /** Also matches each message that has the text in its English. */
  part(text) {
    const keys = this.#english.filter(([key, wording]) => wording.includes(text) && key in this.#foreign);
    const around = keys.map(([key]) => escaped(this.#foreign[key]).replace(HOLE, ".+"));
    return new RegExp([...this.#patterns(text), ...around].join("|"));
  }
}

/** Turns Latin letters into their full-width forms, but for the names of holes. */
const disguised = (text) =>
  text.replace(/{{\w+}}|[a-z]/gi, (found) => (found[1] ? found : String.fromCharCode(found.charCodeAt(0) + 0xfee0)));
const disguisedValues = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, disguised(text)]));

/** A line of the table is one wording, or suffixes and wordings in turn. */
const disguisedLine = (line) =>
  line
    .split("\t")
    .map((part, nth, all) => (all.length > 1 && nth % 2 === 0 ? part : disguised(part)))
    .join("\t");

/** Spanish in disguise, served as Chinese, whose dates and lists have no Latin letter either. */
async function speakPseudo(player) {
  await speak(player, "zh-Hans");
  await player.page.route("**/languages/*", async (route) => {
    const home = await (await fetch(player.url)).text();
    const spanish = await (await fetch(player.url + home.match(/languages\/es\.\w+\.json/)[0])).json();
    const table = spanish.table.split("\n").map(disguisedLine).join("\n");
    await route.fulfill({ json: { ...spanish, page: disguisedValues(spanish.page), table } });
  });
  player.phrasebook = new Phrasebook(disguisedValues(catalogue("es")));
}

/** Sets a player's browser to a language, or to "pseudo". The player is still told what to tap in English. */
export async function speak(player, tag) {
  if (tag === "pseudo") return speakPseudo(player);
  await player.page.addInitScript((tag) => Object.defineProperty(navigator, "languages", { value: [tag] }), tag);
  player.phrasebook = new Phrasebook(catalogue(tag));
}

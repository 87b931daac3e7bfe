import { readdirSync, readFileSync } from "node:fs";
import { Player } from "./player.js";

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

/** Is told what to tap in English, and taps it in another language. */
export class ForeignPlayer extends Player {
  #english = Object.entries(catalogue("en"));
  #foreign;

  constructor(page, url, tag) {
    super(page, url);
    this.#foreign = catalogue(tag);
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

  wording(english) {
    return new RegExp(`^(${this.#patterns(english).join("|")})$`);
  }
}

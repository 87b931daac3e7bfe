// A second implementation of docs/formats.md, for tests that read a room's snapshots or lie in them.
import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import { schnorr, secp256k1 } from "@noble/curves/secp256k1.js";
import { KIND } from "./relay.js";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** By game: the bits of its options, and of a move. Of the other games, only a match with no move yet is read. */
const WIDTHS = [
  [4, 3],
  [0, 27],
  [1, 4],
  [3, 7],
];

const sha256 = (...parts) => parts.reduce((sum, part) => sum.update(part), createHash("sha256")).digest();
export const hash = (purpose, data) => sha256(`pocket-duels 1 ${purpose} `, data);
export const binary = (value, width) => (width ? value.toString(2).padStart(width, "0") : "");
export const bitsOf = (bytes) => [...bytes].map((byte) => binary(byte, 8)).join("");
export const grouped = (bits, width) =>
  bits.match(new RegExp(`.{1,${width}}`, "g")).map((it) => parseInt(it.padEnd(width, "0"), 2));

/** Values of one width, as a record writes a move. */
export const notation = (width, ...values) =>
  grouped(values.map((value) => binary(value, width)).join(""), 6)
    .map((digit) => ALPHABET[digit])
    .join("");

// Each part of a layout reads its value from `from.bits`, and writes it back.
const bits = (width) => ({
  read(from) {
    const taken = from.bits.slice(0, width);
    from.bits = from.bits.slice(width);
    return parseInt(`0${taken}`, 2);
  },
  write: (value) => binary(value, width),
});
export const number = {
  read: (from) => ((byte) => (byte < 128 ? byte : byte - 128 + 128 * number.read(from)))(bits(8).read(from)),
  write: (value) =>
    value < 128 ? binary(value, 8) : binary(128 + (value % 128), 8) + number.write(Math.floor(value / 128)),
};
const times = (count, part, from) => Array.from({ length: count }, () => part.read(from));
const list = (part, length = number) => ({
  read: (from) => times(length.read(from), part, from),
  write: (values) => length.write(values.length) + values.map(part.write).join(""),
});
const bytes = (count) => ({ read: (from) => Buffer.from(times(count, bits(8), from)), write: bitsOf });
export const text = {
  read: (from) => String.fromCodePoint(...list(number).read(from)),
  write: (value) => list(number).write([...value].map((letter) => letter.codePointAt(0))),
};
const maybe = (part) => ({
  read: (from) => (bits(1).read(from) ? part.read(from) : null),
  write: (value) => (value === null ? "0" : `1${part.write(value)}`),
});
/** A part may be a function of the fields before it. */
const fields = (parts) => {
  const each = (value, visit) =>
    Object.entries(parts).map(([name, part]) => visit(name, part.read ? part : part(value)));
  return {
    read(from) {
      const value = {};
      each(value, (name, part) => Object.assign(value, { [name]: part.read(from) }));
      return value;
    },
    write: (value) => each(value, (name, part) => part.write(value[name])).join(""),
  };
};

/** `extra` is what a later release might add at its end. */
const section = (part) => ({
  read(from) {
    const length = number.read(from);
    const inside = { bits: from.bits.slice(0, length) };
    from.bits = from.bits.slice(length);
    return part.read(inside);
  },
  write(value) {
    const inside = part.write(value) + (value.extra ?? "");
    return number.write(inside.length) + inside;
  },
});

export const PLAYER_MOVES = fields({
  number,
  cup: maybe(bits(0)),
  opener: bits(1),
  rules: section(fields({ game: number, options: ({ game }) => bits(WIDTHS[game]?.[0] ?? 0) })),
  began: number,
  moves: ({ rules }) => list(bits(WIDTHS[rules.game]?.[1] ?? 0)),
  answers: list(fields({ result: bits(2), ship: ({ result }) => bits(result === 2 ? 11 : 0) })),
  fighters: maybe(bits(0)),
  corner: maybe(bits(1)),
  sealed: maybe(fields({ step: number, hash: bytes(32) })),
  opened: maybe(fields({ step: number, text, salt: bytes(16) })),
  ending: maybe(bits(3)),
  objection: maybe(bits(2)),
  stopOffer: maybe(number),
  allowsLoneStop: bits(1),
});
const HEAD = fields({
  ...{ revision: number, seen: number, settled: number },
  ...{ hostWins: number, guestWins: number, draws: number },
  ...{ guest: maybe(bytes(32)), name: maybe(text), reaction: bits(5), hasLeft: bits(1) },
  ...{ laterMatches: bits(3), declinedBelow: number, claim: number },
});
export const SNAPSHOT = fields({
  head: section(HEAD),
  matches: ({ head }) => ({
    read: (from) => times(head.laterMatches + 1, section(PLAYER_MOVES), from),
    write: (matches) => matches.map(section(PLAYER_MOVES).write).join(""),
  }),
  secret: maybe(list(bits(8), bits(8))),
});

/** What anyone with the invite can read of an event. */
export function openWithInvite(link, event) {
  const secret = Buffer.from(/\.i([^.]*)/.exec(link.split("#")[1])[1], "base64url").subarray(0, 16);
  return decrypt(hash("letters", secret), Buffer.from(event.content, "base64url"), Buffer.from(event.pubkey, "hex"));
}

export function decrypt(key, content, author) {
  const cipher = createDecipheriv("chacha20-poly1305", key, content.subarray(0, 12), { authTagLength: 16 });
  cipher.setAAD(author).setAuthTag(content.subarray(-16));
  return Buffer.concat([cipher.update(content.subarray(12, -16)), cipher.final()]);
}

export function signedEvent(room, ciphertext, privateKey, created_at) {
  const [pubkey, content] = [
    Buffer.from(schnorr.getPublicKey(privateKey)).toString("hex"),
    ciphertext.toString("base64url"),
  ];
  const tags = [
    ["d", room],
    ["expiration", `${created_at + 30 * 86_400}`],
  ];
  const id = sha256(JSON.stringify([0, pubkey, created_at, KIND, tags, content]));
  const sig = Buffer.from(schnorr.sign(id, privateKey)).toString("hex");
  return { id: id.toString("hex"), pubkey, created_at, kind: KIND, tags, content, sig };
}

export function encrypt(key, plain, author) {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("chacha20-poly1305", key, nonce, { authTagLength: 16 }).setAAD(author);
  return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

/** All that can be done with the keys in a guest's browser. */
export async function keysOf(guest, relay) {
  const [key, stored] = Object.entries(await guest.stored()).find(([key]) => key.includes(":room:"));
  const keys = Buffer.from(/\.k([^.]*)/.exec(stored)[1], "base64url");
  const [secret, host, own, privateKey] = [
    [0, 16],
    [16, 48],
    [48, 80],
    [80, 112],
  ].map((ends) => keys.subarray(...ends));
  const [room, roomKey] = [key.split(":")[2], hash("letters", secret)];
  const point = secp256k1.getSharedSecret(privateKey, Buffer.concat([Buffer.from([2]), host]));
  const pairKey = hash("pair", Buffer.concat([secret, point.subarray(1)]));

  const latest = async (author) => (await relay.events()).find((event) => event.pubkey === author.toString("hex"));
  const read = async (author) => {
    const outer = decrypt(roomKey, Buffer.from((await latest(author)).content, "base64url"), author);
    return SNAPSHOT.read({ bits: bitsOf(decrypt(pairKey, outer.subarray(34), author)) });
  };
  const seat = {
    host,
    known: [roomKey, pairKey, hash("secrets", privateKey)],
    hostsSnapshot: () => read(host),

    seal: ({ step, text, salt }, match) => ({
      step,
      hash: hash("seal", `${room} ${match} ${step} 1 ${text} ${salt.toString("hex")}`),
    }),

    /** The guest's next event, after `change` has been at its latest match and its snapshot. */
    async forge(change, padding = 0) {
      const snapshot = await read(own);
      Object.assign(snapshot, { version: 2, secret: null });
      snapshot.head.revision++;
      await change(snapshot.matches.at(-1), snapshot);
      const plain = Buffer.concat([Buffer.from(grouped(SNAPSHOT.write(snapshot), 8)), Buffer.alloc(padding)]);
      const outer = Buffer.concat([Buffer.from([snapshot.version, 1]), host, encrypt(pairKey, plain, own)]);
      return signedEvent(room, encrypt(roomKey, outer, own), privateKey, (await latest(own)).created_at + 1);
    },

    async send(change, padding) {
      const event = await seat.forge(change, padding);
      const [[, , isTaken, reason]] = await relay.ask(["EVENT", event]);
      if (!isTaken) throw new Error(reason);
      return event;
    },
  };
  return seat;
}

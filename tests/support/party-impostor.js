// A second implementation of a party's events in docs/formats.md, for tests that need a crowd or a liar.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { schnorr } from "@noble/curves/secp256k1.js";
import WebSocket from "ws";
import { binary, bitsOf, encrypt, grouped, hash, number, PLAYER_MOVES, signedEvent, text } from "./impostor.js";

const now = () => Math.floor(Date.now() / 1_000);
const section = (bits) => number.write(bits.length) + bits;

/** Someone who has the party's link, and a key of their own. */
export class Stranger {
  #privateKey = randomBytes(32);
  #date = 0;

  constructor(link, name) {
    Object.assign(this, { name, joinedAt: now(), invite: /\.y([^.]*)/.exec(link.split("#")[1])[1] });
    this.key = Buffer.from(schnorr.getPublicKey(this.#privateKey));
  }

  sign(room, ciphertext) {
    this.#date = Math.max(now(), this.#date + 1);
    return signedEvent(room, ciphertext, this.#privateKey, this.#date);
  }

  /** `purpose` is "entries" or "roster". */
  statement(purpose, bits, padding = 0) {
    const secret = hash(`party ${purpose}`, this.invite).subarray(0, 16);
    const plain = Buffer.concat([Buffer.from([1, ...grouped(bits, 8)]), Buffer.alloc(padding)]);
    return this.sign(
      hash("room", secret).subarray(0, 16).toString("hex"),
      encrypt(hash("letters", secret), plain, this.key),
    );
  }

  /** `hunt` is the numbers of the cells that were fired at. */
  entry({ proofs = [], hunt, hasLeft = false, padding } = {}) {
    const head = text.write(this.name) + number.write(this.joinedAt) + Number(hasLeft);
    const shots = hunt && number.write(now()) + binary(hunt.length, 7) + hunt.map((cell) => binary(cell, 7)).join("");
    const hunts = shots ? binary(1, 3) + shots : binary(0, 3);
    return this.statement("entries", head + binary(proofs.length, 5) + proofs.join("") + hunts, padding);
  }

  /** A roster that has started the party with this stranger alone. */
  roster() {
    const member = bitsOf(this.key) + text.write(this.name) + binary(1, 8);
    const start = `1${number.write(now())}${bitsOf(randomBytes(16))}`;
    return this.statement(
      "roster",
      `${number.write(99)}${binary(1, 6)}${member}${binary(0, 7)}${start}${number.write(0)}0`,
    );
  }
}

/** A proof of a first-round match of x99, in which the opponent's event is made up. */
export function falseProof(one, two) {
  const unset = { cup: null, fighters: null, corner: null, sealed: null, opened: null, ending: null, objection: null };
  const moves = { ...unset, number: 0, opener: 0, rules: { game: 1 }, began: 0, moves: [], answers: [] };
  const own = section(PLAYER_MOVES.write({ ...moves, stopOffer: null, allowsLoneStop: 0 }));
  const madeUp = section(bitsOf(randomBytes(48)) + number.write(now()) + bitsOf(randomBytes(128)));
  return `${binary(0, 4)}${binary(one, 5)}${binary(two, 5)}${number.write(0)}${own}1${madeUp}0`;
}

/** Sends the events down one socket without waiting, and then waits until the relay has taken them all. */
export async function publish(relay, ...events) {
  const socket = new WebSocket(relay.url);
  await once(socket, "open");
  await new Promise((done, fail) => {
    let left = events.length;
    socket.onmessage = ({ data }) => {
      const [, , isTaken, reason] = JSON.parse(data);
      if (!isTaken) fail(new Error(reason));
      if (--left === 0) done();
    };
    for (const event of events) socket.send(JSON.stringify(["EVENT", event]));
  });
  socket.close();
}

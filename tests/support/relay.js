import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";

export const KIND = 36419;
const SCRIPT = fileURLToPath(new URL("../../scripts/lib/relay.py", import.meta.url));

/** Starts a real relay on this machine. `flags` are those of scripts/lib/relay.py. */
export async function startRelay(...flags) {
  const relay = {
    /** It comes back on the same port, with nothing stored. */
    async start(...flags) {
      const port = relay.url ? ["--port", new URL(relay.url).port] : [];
      relay.process = spawn(process.env.PYTHON, [SCRIPT, ...port, ...flags], { stdio: ["pipe", "pipe", "inherit"] });
      relay.url = String(await once(relay.process.stdout, "data")).trim();
    },

    async stop() {
      if (relay.process.kill("SIGKILL")) await once(relay.process, "exit");
    },

    /** Sends one message, and gives the replies up to the one that ends them. */
    async ask(message) {
      const [socket, replies] = [new WebSocket(relay.url), []];
      await once(socket, "open");
      socket.send(JSON.stringify(message));
      for await (const [data] of on(socket, "message")) {
        replies.push(JSON.parse(data));
        if (replies.at(-1)[0] !== "EVENT") break;
      }
      socket.close();
      return replies;
    },

    events: async () => (await relay.ask(["REQ", "all", { kinds: [KIND] }])).slice(0, -1).map((reply) => reply[2]),
  };
  await relay.start(...flags);
  return relay;
}

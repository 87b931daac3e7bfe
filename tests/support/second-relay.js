import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Starts PyPI's `nostr-relay` on this machine. It shares no code with the relay of the other tests. */
export async function startSecondRelay() {
  const [folder, port] = [await mkdtemp(join(tmpdir(), "relay-")), await freePort()];
  const validators = ["is_not_too_large", "is_signed", "is_recent"].map((name) => `nostr_relay.validators.${name}`);
  const config = {
    storage: { "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3", validators },
    gunicorn: { bind: `127.0.0.1:${port}`, loglevel: "warning" },
  };
  // JSON is also YAML.
  await writeFile(join(folder, "config.yaml"), JSON.stringify(config));
  const program = join(dirname(process.env.PYTHON), "nostr-relay");
  const running = spawn(program, ["--config", "config.yaml", "serve", "--use-uvicorn"], {
    cwd: folder,
    stdio: "ignore",
  });
  await expect(() => fetch(`http://127.0.0.1:${port}`)).toPass({ timeout: 60_000 });
  return {
    url: `ws://127.0.0.1:${port}`,
    async stop() {
      if (running.kill("SIGKILL")) await once(running, "exit");
      await rm(folder, { recursive: true });
    },
  };
}

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = process.env.DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));
const BASE = "/a/b/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * A plain file server under /a/b/ with no fallback page. Changing `site.root` deploys another build.
 * The build's own list of relays is never served: `site.relays` stands in for it.
 * `site.stutter` gives a pause, in milliseconds, before the last tenth of each file with a given extension.
 */
export async function serve({ gzip = false } = {}) {
  const site = { root: DIST, sent: [], relays: [], stutter: {} };
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    if (path.endsWith("/relays.txt")) return response.end(site.relays.join("\n"));
    const file = join(site.root, path.slice(BASE.length) || "index.html");
    let body = path.startsWith(BASE) && (await readFile(file).catch(() => null));
    if (!body) return response.writeHead(404).end();
    const headers = { "Content-Type": TYPES[extname(file)] };
    if (gzip) {
      if (!zipped.has(file)) zipped.set(file, gzipSync(body));
      body = zipped.get(file);
      // As GitHub Pages answers.
      Object.assign(headers, { "Content-Encoding": "gzip", "Cache-Control": "max-age=600", ETag: `"${body.length}"` });
      if (request.headers["if-none-match"] === headers.ETag) return response.writeHead(304, headers).end();
    }
    site.sent.push({ path, bytes: body.length });
    response.writeHead(200, headers);
    const pause = site.stutter[extname(file)];
    if (!pause) return response.end(body);
    const cut = Math.floor(0.9 * body.length);
    response.write(body.subarray(0, cut));
    setTimeout(() => response.end(body.subarray(cut)), pause);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

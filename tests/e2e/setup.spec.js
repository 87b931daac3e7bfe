import { execFileSync } from "node:child_process";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const TOOLS_SCRIPT = fileURLToPath(new URL("../../scripts/lib/tools.sh", import.meta.url));

/** Writes an archive of programs that give the release's tag as their version, or else exit with `status`. */
const release = (status) => `
  while [ "$1" != --output ]; do shift; done
  folder=$(mktemp -d "$HOME/XXXX") tag=$(basename "$(dirname "$3")" | tr _ ' ')
  mkdir "$folder/bin"
  for name in trunk wasm-opt wasm-bindgen wasm-bindgen-test-runner; do
    printf '#!/bin/sh\\necho %s\\nexit ${status}' "$tag" >"$folder/bin/$name" && chmod +x "$folder/bin/$name"
  done
  tar -czf "$2" -C "$folder" bin`;

/** Sets up on a machine with no tools, whose curl, micromamba and cargo are stand-ins. Gives what was tried. */
async function setUp(home, { curl, micromamba = "exit 1" }) {
  const stubs = join(home, "stubs");
  await mkdir(stubs, { recursive: true });
  await writeFile(join(home, "log"), "");
  const programs = {
    curl: `echo curl >>"$HOME/log"; ${curl}`,
    micromamba: `echo micromamba >>"$HOME/log"; ${micromamba}`,
    cargo: `[ "$1" != install ] || echo "compile $2" >>"$HOME/log"`,
    rustc: `if [ "$1" = --version ]; then echo rustc 1.999.0; else echo /; fi`,
    // These hide any that the system has.
    ...Object.fromEntries(["trunk", "wasm-opt", "wasm-bindgen"].map((name) => [name, "exit 1"])),
  };
  for (const [name, body] of Object.entries(programs)) {
    await writeFile(join(stubs, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const env = { HOME: home, PATH: `${stubs}:/usr/bin:/bin`, POCKET_DUELS_TOOLS: join(home, "tools") };
  execFileSync("bash", ["-euo", "pipefail", "-c", '. "$1"; need_build_tools', "-", TOOLS_SCRIPT], {
    env,
    stdio: "pipe",
  });
  return (await readFile(join(home, "log"), "utf8")).split("\n").filter(Boolean).join(", ");
}

test("the makers' builds are taken, once, and nothing is compiled", async () => {
  const home = test.info().outputPath();
  expect(await setUp(home, { curl: release(0) })).toBe("curl, curl, curl");
  expect(await readdir(join(home, "tools/bin"))).toHaveLength(4);
  expect(await setUp(home, { curl: release(0) })).toBe("");
});

test("a network that does not answer is waited for only once", async () => {
  expect(await setUp(test.info().outputPath(), { curl: "exit 28", micromamba: "exit 0" })).toBe(
    "curl, micromamba, micromamba, compile wasm-bindgen-cli",
  );
});

for (const [fault, curl] of [
  ["is missing", "exit 22"],
  ["does not run", release(1)],
]) {
  test(`a tool whose download ${fault} is compiled as the last resort`, async () => {
    expect(await setUp(test.info().outputPath(), { curl })).toBe(
      "curl, micromamba, compile trunk, curl, micromamba, curl, compile wasm-bindgen-cli",
    );
  });
}

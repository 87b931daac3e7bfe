import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const PROGRAMS = ["trunk", "wasm-opt", "wasm-bindgen", "wasm-bindgen-test-runner"];
/** A curl that fetches the archive that `setUp` made. */
const DOWNLOAD = `while [ "$1" != --output ]; do shift; done; cp "$HOME/release.tar.gz" "$2"`;

/** Makes one archive of all the programs, which give every pinned version and exit with `status`. Gives its sum. */
async function release(home, status) {
  const tags = (await readFile(inRepository("scripts/lib/checksums.txt"), "utf8")).match(/\S+(?=\/)/g);
  await mkdir(join(home, "bin"), { recursive: true });
  for (const name of PROGRAMS) {
    const program = `#!/bin/sh\necho ${tags.join(" ").replaceAll("_", " ")}\nexit ${status}`;
    await writeFile(join(home, "bin", name), program, { mode: 0o755 });
  }
  execFileSync("tar", ["-czf", "release.tar.gz", "bin"], { cwd: home });
  return createHash("sha256")
    .update(await readFile(join(home, "release.tar.gz")))
    .digest("hex");
}

/**
 * Sets up a copy of the project on a machine with no tools, whose curl, micromamba and cargo are stand-ins.
 * The copy pins the stand-in archive, unless that `isSwapped`. Gives what was tried.
 */
async function setUp({
  curl = DOWNLOAD,
  micromamba = "exit 1",
  status = 0,
  isSwapped = false,
  system = "Linux x86_64",
}) {
  const home = test.info().outputPath(system);
  const [stubs, project] = [join(home, "stubs"), join(home, "project")];
  for (const path of ["scripts/lib", "Cargo.toml", "Cargo.lock"]) {
    await cp(inRepository(path), join(project, path), { recursive: true });
  }
  const [sum, sums] = [await release(home, status), join(project, "scripts/lib/checksums.txt")];
  if (!isSwapped) await writeFile(sums, (await readFile(sums, "utf8")).replace(/^[0-9a-f]{64}/gm, sum));

  await mkdir(stubs, { recursive: true });
  await writeFile(join(home, "log"), "");
  const [kernel, processor] = system.split(" ");
  const programs = {
    curl: `echo curl >>"$HOME/log"; ${curl}`,
    micromamba: `echo micromamba >>"$HOME/log"; ${micromamba}`,
    cargo: `[ "$1" != install ] || echo "compile $2 $(echo "$@" | grep -o -e --locked)" >>"$HOME/log"`,
    rustc: `if [ "$1" = --version ]; then echo rustc 1.999.0; else echo /; fi`,
    uname: `if [ "$1" = -s ]; then echo ${kernel}; else echo ${processor}; fi`,
    // These hide any that the system has.
    ...Object.fromEntries(PROGRAMS.slice(0, 3).map((name) => [name, "exit 1"])),
  };
  for (const [name, body] of Object.entries(programs)) {
    await writeFile(join(stubs, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const env = { HOME: home, PATH: `${stubs}:/usr/bin:/bin`, POCKET_DUELS_TOOLS: join(home, "tools") };
  const script = join(project, "scripts/lib/tools.sh");
  execFileSync("bash", ["-euo", "pipefail", "-c", '. "$1"; need_build_tools', "-", script], { env, stdio: "pipe" });
  return (await readFile(join(home, "log"), "utf8")).split("\n").filter(Boolean).join(", ");
}

for (const system of ["Linux x86_64", "Linux aarch64", "Darwin x86_64", "Darwin arm64"]) {
  test(`the makers' builds for ${system} are pinned and taken, once, and nothing is compiled`, async () => {
    expect(await setUp({ system })).toBe("curl, curl, curl");
    expect(await readdir(test.info().outputPath(system, "tools/bin"))).toHaveLength(4);
    expect(await setUp({ system })).toBe("");
  });
}

test("a network that does not answer is waited for only once", async () => {
  expect(await setUp({ curl: "exit 28", micromamba: "exit 0" })).toBe(
    "curl, micromamba, micromamba, compile wasm-bindgen-cli --locked",
  );
});

for (const [fault, options] of [
  ["is missing", { curl: "exit 22" }],
  ["does not run", { status: 1 }],
  ["is not the pinned one", { isSwapped: true }],
]) {
  test(`a tool whose download ${fault} comes by its second road`, async () => {
    expect(await setUp({ ...options, micromamba: "exit 0" })).toBe(
      "curl, micromamba, curl, micromamba, curl, compile wasm-bindgen-cli --locked",
    );
  });
}

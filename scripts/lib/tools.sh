# Finds the pinned tools, and installs those that are missing into a cache outside the checkout.
# shellcheck shell=bash

TRUNK_PIN=0.21.14
BINARYEN_PIN=121

RUFF_PIN=0.17.8
MYPY_PIN=2.5.0
RELAY_PIN=0.45.1
SECOND_RELAY_PIN=1.14
FALLBACK_RUST_PIN=1.96.0
WASM_TARGET=wasm32-unknown-unknown

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1
TOOLS="${POCKET_DUELS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pocket-duels}"
PATH="$TOOLS/bin:$TOOLS/rust/bin:$TOOLS/node/bin:$PATH"

say() { printf '==> %s\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
has_version() { has "$1" && "$1" --version 2>&1 | grep -F "$2" >/dev/null; }

releases_in_reach=true

# download REPOSITORY TAG ARCHIVE PROGRAM...: the makers' own build, from their release on GitHub.
# It is taken only if it has the sum that scripts/lib/checksums.txt gives for it.
download() {
  local file="$2/$3.tar.gz" folder="$TOOLS/release-$4" status=0 pinned program path
  pinned=$(awk -v file="$file" '$2 == file { print $1 }' scripts/lib/checksums.txt)
  $releases_in_reach && has curl && [ -n "$pinned" ] || return 1
  rm -rf "$folder" && mkdir -p "$folder" "$TOOLS/bin" || return 1
  curl --fail --silent --show-error --location --proto '=https' --connect-timeout 5 --speed-limit 10000 --speed-time 10 \
    --output "$folder/archive" "https://github.com/$1/releases/download/$file" || status=$?
  # 22 is an answer, such as 404. Any other failure would only be waited for again.
  [ "$status" = 0 ] || [ "$status" = 22 ] || releases_in_reach=false
  [ "$status" = 0 ] || return 1
  if [ "$({ sha256sum 2>/dev/null || shasum -a 256; } <"$folder/archive" | cut -d' ' -f1)" != "$pinned" ]; then
    say "$file does not have its pinned SHA-256 sum, and is not used"
    return 1
  fi
  tar -xzf "$folder/archive" -C "$folder" && rm "$folder/archive" || return 1
  for program in "${@:4}"; do
    path=$(find "$folder" -type f -name "$program")
    # It may need a newer system than this one.
    [ -n "$path" ] && "$path" --version >/dev/null && ln -sf "$path" "$TOOLS/bin/$program" || return 1
  done
}

# conda_install FOLDER PACKAGE...: conda-forge's build, for where the makers' own is out of reach.
conda_install() {
  has micromamba && micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "${@:2}" >&2
}

# conda_program PROGRAM PACKAGE
conda_program() {
  conda_install "conda-$1" "$2" && mkdir -p "$TOOLS/bin" && ln -sf "$TOOLS/conda-$1/bin/$1" "$TOOLS/bin/$1" && hash -r
}

# system_install "APT-PACKAGES" "HOMEBREW-PACKAGES"
system_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive) apt brew
  read -ra apt <<<"$1"
  read -ra brew <<<"$2"
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  if has apt-get; then
    "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qq -y "${apt[@]}" >&2 && hash -r
  else
    has brew && brew install "${brew[@]}" >&2 && hash -r
  fi
}

need_wasm_target() {
  has cargo || fail "Rust is missing. Install it with rustup, then run this again."
  local needed
  needed=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  [ "$(rustc --version | cut -d. -f2)" -ge "$needed" ] || fail "Rust 1.$needed or later is needed: run rustup update."
  [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ] && return
  say "Installing Rust's $WASM_TARGET target"
  has rustup && rustup target add "$WASM_TARGET" && return
  say "rustup could not add it. Installing Rust $FALLBACK_RUST_PIN with that target, for this project only"
  conda_install rust "rust=$FALLBACK_RUST_PIN" "rust-std-$WASM_TARGET=$FALLBACK_RUST_PIN" ||
    fail "Could not install the $WASM_TARGET target."
  hash -r
}

need_rust() {
  need_wasm_target
  if ! cargo fmt --version >/dev/null 2>&1 || ! cargo clippy --version >/dev/null 2>&1; then
    say "Installing rustfmt and clippy"
    rustup component add rustfmt clippy
  fi
  # Trunk runs this too. Doing it first gives clippy and the tests the same flags, so that nothing is compiled twice.
  scripts/lib/hide-paths
}

need_build_tools() {
  need_wasm_target
  local triple binaryen
  case "$(uname -s) $(uname -m)" in
    "Linux x86_64") triple=x86_64-unknown-linux-musl binaryen=x86_64-linux ;;
    "Linux aarch64") triple=aarch64-unknown-linux-musl binaryen=aarch64-linux ;;
    "Darwin x86_64") triple=x86_64-apple-darwin binaryen=x86_64-macos ;;
    "Darwin arm64") triple=aarch64-apple-darwin binaryen=arm64-macos ;;
    *) triple='' binaryen='' releases_in_reach=false ;;
  esac
  if ! has_version trunk "$TRUNK_PIN"; then
    say "Installing Trunk $TRUNK_PIN"
    download trunk-rs/trunk "v$TRUNK_PIN" "trunk-${triple/musl/gnu}" trunk ||
      conda_program trunk "trunk=$TRUNK_PIN" || fail "Install Trunk $TRUNK_PIN, then run this again."
  fi
  if ! has_version wasm-opt "version $BINARYEN_PIN"; then
    say "Installing Binaryen $BINARYEN_PIN"
    download WebAssembly/binaryen "version_$BINARYEN_PIN" "binaryen-version_$BINARYEN_PIN-$binaryen" wasm-opt ||
      conda_program wasm-opt "binaryen=$BINARYEN_PIN" ||
      fail "Install wasm-opt from Binaryen $BINARYEN_PIN, then run this again."
  fi
  # The command must match the library exactly.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if ! has_version wasm-bindgen "$bindgen" || ! has wasm-bindgen-test-runner; then
    say "Installing wasm-bindgen $bindgen"
    download wasm-bindgen/wasm-bindgen "$bindgen" "wasm-bindgen-$bindgen-$triple" wasm-bindgen wasm-bindgen-test-runner ||
      CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install wasm-bindgen-cli --version "$bindgen" --locked --force --root "$TOOLS"
  fi
  hash -r
}

has_node() { has node && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; }

need_node() {
  if ! has_node; then
    say "Installing Node.js"
    conda_install node "nodejs=22" || system_install "nodejs npm" node || true
    hash -r
    has_node || fail "Install Node.js 20 or later, then run this again."
  fi
  if ! [ tests/node_modules/.package-lock.json -nt tests/package-lock.json ]; then
    say "Installing the pinned test packages"
    npm --prefix tests ci >&2
  fi
}

make_python() {
  has python3 && python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))' && python3 -m venv --clear "$TOOLS/python" >&2
}

# python_package NAME VERSION: into a Python of the project's own, which is then $PYTHON.
python_package() {
  export PYTHON="$TOOLS/python/bin/python"
  if ! "$PYTHON" -m pip --version >/dev/null 2>&1; then
    make_python || { system_install python3-venv python && make_python; } ||
      fail "Install Python 3.10 or later, with its venv module, then run this again."
  fi
  compgen -G "$TOOLS/python/lib/python*/site-packages/${1//-/_}-$2.dist-info" >/dev/null && return
  say "Installing $1 $2"
  "$PYTHON" -m pip install --quiet --disable-pip-version-check --only-binary :all: "$1==$2" >&2
}

need_relay() { python_package nostr-sdk "$RELAY_PIN"; }
need_second_relay() { python_package nostr-relay "$SECOND_RELAY_PIN"; }

find_chrome() {
  local name
  for name in "${CHROME:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    [ -n "$name" ] && command -v "$name" && return
  done
}

# Sets CHROME and CHROMEDRIVER, unless they are set already.
need_chrome() {
  if ! find_chrome >/dev/null || ! has "${CHROMEDRIVER:-chromedriver}"; then
    say "Installing Chromium and its driver"
    local casks=chromedriver
    find_chrome >/dev/null || casks+=" google-chrome"
    system_install "chromium chromium-driver" "$casks" ||
      fail "Install Chrome and chromedriver, or set CHROME and CHROMEDRIVER to their paths."
  fi
  CHROME=$(find_chrome)
  CHROMEDRIVER=$(command -v "${CHROMEDRIVER:-chromedriver}")
  export CHROME CHROMEDRIVER
}

need_linters() {
  if ! has shellcheck; then
    say "Installing ShellCheck"
    system_install shellcheck shellcheck || fail "Install ShellCheck, then run this again."
  fi
  python_package ruff "$RUFF_PIN"
  python_package mypy "$MYPY_PIN"
}

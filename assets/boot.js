// Inlined in the page: sets the theme before the first paint, starts the app, and looks after the service worker.
{
  const root = document.documentElement;
  root.dataset.state = /^#?\/?$/.test(location.hash) ? "home" : "loading";

  try {
    // This first read also loads the origin's storage while the wasm downloads.
    const theme = /\.t([BC])\./.exec(localStorage.getItem("pocket-duels:settings") ?? "");
    if (theme) root.dataset.theme = theme[1] === "B" ? "light" : "dark";
  } catch {
    // Storage is blocked. The app says so when it first tries to save.
  }

  addEventListener("hashchange", () => {
    if (root.dataset.state === "home") root.dataset.state = "loading";
    if (root.dataset.state === "crashed") location.reload();
  });

  addEventListener("error", (event) => {
    if (event.error?.name === "RuntimeError") root.dataset.state = "crashed";
  });

  // The app makes the offer itself, once. Only an iPhone's browser has `standalone`, and it has no prompt.
  if ("standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0)
    root.dataset.install = "by-hand";
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    root.dataset.install = "prompt";
    const offer = /** @type {Event & { prompt(): Promise<unknown> }} */ (event);
    addEventListener("pocket-duels:install", () => offer.prompt().catch(() => {}), { once: true });
  });

  // A browser keeps a field above the keyboard, but not the error under it.
  const showError = () => {
    const field = document.activeElement;
    if (!field?.matches("[type=text]")) return;
    const own = document.getElementById(field.getAttribute("aria-describedby") ?? "");
    const error = own ?? document.querySelector(".stage .error:not([id])");
    if (error) for (const part of [error, field]) part.scrollIntoView({ block: "nearest" });
  };
  const showErrorOnceDrawn = () => requestAnimationFrame(showError);
  addEventListener("input", showErrorOnceDrawn);
  addEventListener("focusin", showErrorOnceDrawn);
  window.visualViewport?.addEventListener("resize", showErrorOnceDrawn);

  // The page's policy allows eval, as Safari 15 runs no wasm without it. Everywhere else a second policy takes that
  // back. Support for 'wasm-unsafe-eval' cannot be asked about, but it came to Safari 16 with `overflow: clip`.
  const sealed = document.querySelector("meta[name=build]");
  if (sealed && CSS.supports("overflow", "clip")) {
    const policy = document.createElement("meta");
    policy.httpEquiv = "Content-Security-Policy";
    policy.content = "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'";
    sealed.after(policy);
  }

  /** @param {Response} response */
  const showProgress = async (response) => {
    const bar = /** @type {HTMLProgressElement} */ (document.querySelector("#loaded"));
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) bar.value += part.value.length;
  };

  const start = async () => {
    const wasm = await fetch(/** @type {HTMLLinkElement} */ (document.querySelector("link[as=fetch]")).href);
    // A host's fallback page would not compile either, and is no fault of the browser.
    if (!wasm.ok || wasm.headers.get("Content-Type")?.includes("html")) throw new Error("No wasm came.");
    // Only a sealed page knows the size, and only a first visit has to wait. A failure is reported below.
    if (sealed && !navigator.serviceWorker?.controller) showProgress(wasm.clone()).catch(() => {});
    await pocketDuelsLanguage.ready;
    // @ts-expect-error: the deferred script that wasm-bindgen generates declares this.
    await wasm_bindgen({ module_or_path: wasm });
  };

  const watchForUpdates = async () => {
    const registration = await navigator.serviceWorker.register("sw.js");
    registration.active?.postMessage("refill");
    const language = { language: pocketDuelsLanguage.wanted };
    navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(language));
    const offer = () => {
      registration.waiting?.postMessage(language);
      if (!registration.waiting || !registration.active) return;
      // A build that cannot start has no match to interrupt.
      dispatchEvent(new Event(`pocket-duels:${root.dataset.state === "ready" ? "update-ready" : "apply-update"}`));
    };
    addEventListener("pocket-duels:apply-update", () => {
      if (!registration.waiting) return location.reload();
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      registration.waiting.postMessage("take over");
    });
    const follow = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", follow);
    follow();
    offer();
    // An installed app can stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  };

  addEventListener("DOMContentLoaded", async () => {
    document.querySelector("#way-back")?.addEventListener("click", () => {
      location.hash = "#/";
      location.reload();
    });
    await start().catch((error) => {
      const tooOld = !window.WebAssembly || error?.name === "CompileError";
      if (root.dataset.state !== "crashed") root.dataset.state = tooOld ? "old" : "failed";
    });
    // Without a worker, as on plain HTTP, the app simply needs the network.
    if (sealed) watchForUpdates().catch(() => {});
  });
}

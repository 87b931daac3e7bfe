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
    if (event.error instanceof WebAssembly.RuntimeError) root.dataset.state = "crashed";
  });

  const start = async () => {
    const wasm = /** @type {HTMLLinkElement} */ (document.querySelector("link[as=fetch]"));
    // @ts-expect-error: the deferred script that wasm-bindgen generates declares this.
    await wasm_bindgen({ module_or_path: wasm.href });
  };

  const watchForUpdates = async () => {
    const registration = await navigator.serviceWorker.register("sw.js");
    const offer = () => {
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
    await start().catch(() => {
      if (root.dataset.state !== "crashed") root.dataset.state = "failed";
    });
    // Only a sealed build has a policy. Without a worker, as on plain HTTP, the app simply needs the network.
    if (document.querySelector("meta[http-equiv]")) watchForUpdates().catch(() => {});
  });
}

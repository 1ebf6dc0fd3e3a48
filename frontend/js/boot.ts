import init from "tileflow:glue/game";
import game from "tileflow:wasm/game";

function showFailure(error: unknown): void {
  const unsupported = typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError;
  const message = document.createElement("p");
  message.role = "alert";
  message.textContent = unsupported
    ? "Tileflow could not start. It needs a browser from 2023 or later, with WebAssembly switched on."
    : "Tileflow could not load. Check your connection. Your saved games are safe.";
  const retry = document.createElement("button");
  retry.textContent = "Try again";
  retry.addEventListener("click", () => location.reload());
  const page = document.createElement("main");
  page.className = "boot-failure";
  page.append(message, retry);
  document.body.replaceChildren(page);
  console.error(error);
}

async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register("/service-worker.js");
  registration.active?.postMessage(import.meta.url);
  // An installed app can go for weeks without a navigation, which is when a browser looks for updates.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// Offline play is set up last, so that its downloads do not compete with the game's. Where a browser refuses
// service workers, the site still works online.
init({ module_or_path: game }).then(() => keepOffline().catch(() => {}), showFailure);

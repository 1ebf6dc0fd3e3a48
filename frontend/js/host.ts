// What the Rust code imports. The `game` and `pages` binaries share this one instance of it.

export { askCoach, coachIsReady } from "./coach-client.ts";
export { loadPages } from "./modules.ts";
export { chime } from "./sound.ts";
export { readItem, storedKeys, tellThisTab, writeItem } from "./storage.ts";

/** Rejects when there is no answer in time, or no network. */
export async function request(method: string, path: string, body: string | undefined, timeoutMs: number) {
  const reply = await fetch(path, {
    method,
    body,
    headers: body === undefined ? {} : { "Content-Type": "application/json" },
    // A save is sent as the page goes away.
    keepalive: method === "PUT",
    signal: AbortSignal.timeout(timeoutMs),
  });
  return { status: reply.status, text: await reply.text() };
}

export const copyText = async (text: string) => navigator.clipboard.writeText(text);

/** Tells the listeners of both binaries, once the Rust code that called this has returned. */
export function emit(name: string): void {
  queueMicrotask(() => dispatchEvent(new Event(name)));
}

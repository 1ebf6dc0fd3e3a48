// What the Rust code imports. The `game` and `site` binaries share this one instance of it.

export { askCoach } from "./coach-client.ts";
export { keepFacesDrawn } from "./faces.ts";
export { identity } from "./identity.ts";
export { downloadLanguage } from "./language.ts";
export { list, message } from "./messages.ts";
export { loadSite, startSite } from "./modules.ts";
export { chime } from "./sound.ts";
export { isKept, keepStorage, readItem, readKept, storedKeys, writeItem } from "./storage.ts";
export { showTheme } from "./theme.ts";

/** `extra` has headers' names and values by turns. Rejects when there is no answer in time, or no network. */
export async function request(
  method: string,
  path: string,
  body: string | undefined,
  extra: string[],
  timeoutMs: number,
) {
  const headers = new Headers(body === undefined ? {} : { "Content-Type": "application/json" });
  for (let index = 0; index < extra.length; index += 2) headers.set(extra[index], extra[index + 1]);
  const reply = await fetch(path, {
    method,
    body,
    headers,
    // A save is sent as the page goes away.
    keepalive: method === "PUT",
    signal: AbortSignal.timeout(timeoutMs),
  });
  return { status: reply.status, text: await reply.text() };
}

export const copyText = async (text: string) => navigator.clipboard.writeText(text);

export const canShare = () => "share" in navigator;

/** Opens the device's share sheet. Closing it, or pressing again while it is open, is no failure. */
export const shareText = (text: string) =>
  navigator.share({ text }).catch((error) => {
    if (!["AbortError", "InvalidStateError"].includes(error.name)) throw error;
  });

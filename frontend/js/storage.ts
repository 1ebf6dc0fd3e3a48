// localStorage and sessionStorage, with memory standing in for whatever they refuse to hold.

const area = (session: boolean) => (session ? sessionStorage : localStorage);

/** Writes that were refused. A removal is `undefined`. */
const refused = new Map<string, string | undefined>();

export function readItem(session: boolean, key: string): string | undefined {
  if (refused.has(key)) return refused.get(key);
  try {
    return area(session).getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value will outlive the page. */
export function writeItem(session: boolean, key: string, value: string | undefined): boolean {
  try {
    if (value === undefined) area(session).removeItem(key);
    else area(session).setItem(key, value);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, value);
    return false;
  }
}

/** Browsers tell only the other tabs of a write. */
export function tellThisTab(key: string): void {
  queueMicrotask(() => dispatchEvent(new StorageEvent("storage", { key })));
}

export function storedKeys(prefix: string): string[] {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is blocked, so memory has everything.
  }
  return [...keys].filter((key) => key.startsWith(prefix)).sort();
}

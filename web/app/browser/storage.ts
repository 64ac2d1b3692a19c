/** An in-memory fallback for values that the browser refused to store. */
const unsaved = new Map<string, string | null>();

/** Getters, because just reading `localStorage` throws where storage is blocked. */
const stores = [() => localStorage, () => sessionStorage];

export function readStored(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  for (const store of stores) {
    try {
      const value = store().getItem(`parlor.${key}`);
      if (value !== null) return value;
    } catch {}
  }
  return null;
}

/** Keeps a value for later visits; null forgets it. */
export function writeStored(key: string, value: string | null): void {
  unsaved.set(key, value);
  for (const store of stores) {
    try {
      if (value === null) store().removeItem(`parlor.${key}`);
      else store().setItem(`parlor.${key}`, value);
      unsaved.delete(key);
      if (value !== null) return;
    } catch {}
  }
}

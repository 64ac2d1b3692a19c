/** Boxed, so that `null` can be a draft's value. */
type Draft = { value: unknown };

/** Changes with the app, whose next version may give a draft another shape. */
const VERSION = document.querySelector("script[type=module]")?.getAttribute("src");

/** A cache of the drafts. Where storage is blocked or full, it is the only copy. */
const drafts = new Map<string, Draft | null>();

export function readDraft(key: string): Draft | null {
  if (!drafts.has(key)) {
    drafts.set(key, null);
    try {
      const stored = JSON.parse(sessionStorage.getItem(`parlor.draft.${key}`) ?? "null");
      if (stored?.version === VERSION) drafts.set(key, stored);
    } catch {}
  }
  return drafts.get(key) ?? null;
}

export function writeDraft(key: string, draft: Draft | null): void {
  drafts.set(key, draft);
  try {
    // Removed first, so that a draft too large to store does not come back as an older one.
    sessionStorage.removeItem(`parlor.draft.${key}`);
    if (draft) {
      sessionStorage.setItem(`parlor.draft.${key}`, JSON.stringify({ ...draft, version: VERSION }));
    }
  } catch {}
}

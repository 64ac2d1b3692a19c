// The pictures that were chosen on this device, kept until a room has them and for next time.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { signal } from "@preact/signals";
import { delMany, get, set } from "idb-keyval";

/** Each file in Base64, by its id. Where the browser blocks storage, this is the only copy. */
const loaded = signal<ReadonlyMap<string, string>>(new Map());

const remember = (id: string, data: string) => {
  loaded.value = new Map(loaded.peek()).set(id, data);
};

/** Gives the picture's id. */
export async function keepPicture(data: string): Promise<string> {
  const id = bytesToHex(sha256(Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))));
  remember(id, data);
  try {
    await set(id, data);
  } catch {}
  return id;
}

export async function loadPicture(id: string): Promise<string | undefined> {
  if (loaded.peek().has(id)) return loaded.peek().get(id);
  try {
    const data = await get<string>(id);
    if (data) remember(id, data);
    return data;
  } catch {
    return undefined;
  }
}

export async function forgetPictures(ids: string[]): Promise<void> {
  try {
    await delMany(ids);
  } catch {}
}

/** Undefined until `loadPicture` has found it. A browser tells a picture's format by its bytes. */
export function localPictureUrl(id: string): string | undefined {
  const data = loaded.value.get(id);
  return data && `data:image/png;base64,${data}`;
}

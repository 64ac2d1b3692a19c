import { signal } from "@preact/signals";
import { readStored, writeStored } from "../browser/storage";
import type { Connection, Refused, Reply } from "../net/connection";
import type { Settings } from "../protocol";
import { t } from "../text";
import { Dialog } from "../ui/dialog";
import { SecretForm } from "./secret-form";

const openQuestion = signal<{
  submitKey(key: string): Promise<Refused | null>;
  cancel(): void;
} | null>(null);

// Navigating away cancels the question.
addEventListener("popstate", () => openQuestion.peek()?.cancel());

/** Creates a room. If the server wants its key, asks for that, and keeps it once it has worked. */
export async function createRoom(
  connection: Connection,
  name: string,
  game: Settings,
): Promise<Reply> {
  const create = (server_key?: string) =>
    connection.request({ type: "create", name, game, server_key });
  const first = await create(readStored("server-key") ?? undefined);
  if (first.type !== "error" || first.code !== "server_key_needed") return first;
  writeStored("server-key", null);
  openQuestion.peek()?.cancel();
  return new Promise((resolve) => {
    let inFlight = false;
    const finish = (reply: Reply) => {
      openQuestion.value = null;
      resolve(reply);
    };
    const submitKey = async (key: string) => {
      inFlight = true;
      const reply = await create(key);
      inFlight = false;
      const wrong = reply.type === "error" && reply.code === "server_key_needed";
      if (wrong && openQuestion.peek()) return reply;
      if (reply.type === "joined") writeStored("server-key", key);
      finish(reply);
      return null;
    };
    // If an attempt is in flight it may still create the room, so let its reply resolve the
    // promise.
    const cancel = () => {
      openQuestion.value = null;
      if (!inFlight) resolve(first);
    };
    openQuestion.value = { submitKey, cancel };
  });
}

export function ServerKey() {
  const question = openQuestion.value;
  if (!question) return null;
  const { title, why, label, submit } = t.serverKey;
  return (
    <Dialog title={title} onClose={question.cancel}>
      <p class="muted">{why}</p>
      <SecretForm label={label} submit={submit} onSubmit={question.submitKey} />
    </Dialog>
  );
}

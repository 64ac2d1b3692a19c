import { signal } from "@preact/signals";
import { recall, remember } from "../browser/storage";
import type { Connection, Refused, Reply } from "../net/connection";
import type { Settings } from "../protocol";
import { t } from "../text";
import { Dialog } from "../ui/dialog";
import { SecretForm } from "./secret-form";

const asked = signal<{ give(key: string): Promise<Refused | null>; cancel(): void } | null>(null);

// The question is about the page that asked it.
addEventListener("popstate", () => asked.peek()?.cancel());

/** Creates a room. If the server wants its key, asks for that, and keeps it once it has worked. */
export async function createRoom(
  connection: Connection,
  name: string,
  game: Settings,
): Promise<Reply> {
  const create = (server_key?: string) =>
    connection.request({ type: "create", name, game, server_key });
  const first = await create(recall("server-key") ?? undefined);
  if (first.type !== "error" || first.code !== "server_key_needed") return first;
  remember("server-key", null);
  asked.peek()?.cancel();
  return new Promise((settle) => {
    let trying = false;
    const finish = (reply: Reply) => {
      asked.value = null;
      settle(reply);
    };
    const give = async (key: string) => {
      trying = true;
      const reply = await create(key);
      trying = false;
      const wrong = reply.type === "error" && reply.code === "server_key_needed";
      if (wrong && asked.peek()) return reply;
      if (reply.type === "joined") remember("server-key", key);
      finish(reply);
      return null;
    };
    // A try that is on its way may yet make the room, so its answer is the one that counts.
    const cancel = () => {
      asked.value = null;
      if (!trying) settle(first);
    };
    asked.value = { give, cancel };
  });
}

export function ServerKey() {
  const question = asked.value;
  if (!question) return null;
  const { title, why, label, submit } = t.serverKey;
  return (
    <Dialog title={title} onClose={question.cancel}>
      <p class="muted">{why}</p>
      <SecretForm label={label} submit={submit} onSubmit={question.give} />
    </Dialog>
  );
}

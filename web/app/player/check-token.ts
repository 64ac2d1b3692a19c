import { PROTOCOL } from "../net/socket";
import type { Message, Request } from "../protocol";
import { socketUrl } from "../shell/connection";

const TIMEOUT_MS = 10_000;

type TokenStatus = "has_games" | "no_games" | "unknown" | "unreachable";

/** Checks a token on a separate socket, so that this browser's stored token is not touched. */
export function checkToken(token: string): Promise<TokenStatus> {
  return new Promise((resolve) => {
    const socket = new WebSocket(socketUrl);
    const send = (request: Request) => socket.send(JSON.stringify(request));
    const timer = setTimeout(() => end("unreachable"), TIMEOUT_MS);
    const end = (status: TokenStatus) => {
      clearTimeout(timer);
      socket.close();
      resolve(status);
    };
    socket.onopen = () => send({ type: "hello", protocol: PROTOCOL, token });
    socket.onclose = () => end("unreachable");
    socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      if (message.type === "welcome") {
        send({ type: "ask", id: "games", question: { kind: "my_games" } });
      } else if (message.type === "error") {
        end(["bad_token", "bad_request"].includes(message.code) ? "unknown" : "unreachable");
      } else if (message.type === "answer" && message.answer.kind === "my_games") {
        if (message.answer.games.length > 0) end("has_games");
        // Statistics remain after their rooms have expired, so check them too.
        else send({ type: "ask", id: "record", question: { kind: "my_record" } });
      } else if (message.type === "answer" && message.answer.kind === "my_record") {
        end(message.answer.recent.length > 0 ? "has_games" : "no_games");
      }
    };
  });
}

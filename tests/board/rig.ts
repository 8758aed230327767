import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { type AddressInfo, createServer } from "node:net";
import { BOARD_FEED_PATH, type BoardNews } from "../../src/protocol/board.ts";
import { createRig } from "../cabinet/rig.ts";
import type { TestHost } from "../support/host.ts";

/** Stands for the machine's address on a network. Linux answers on all of 127.0.0.0/8. */
export const OUTSIDE = process.platform === "linux" ? "127.0.0.2" : "127.0.0.1";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, OUTSIDE);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export interface Viewer {
  readonly news: BoardNews[];
  /** All that it has been sent. */
  text: string;
  isOpen: boolean;
  close(): void;
}

/** A viewer in Node. `origin` is like `http://127.0.0.1:7440`. */
export async function openViewer(
  origin: string,
  onNews?: (news: BoardNews) => void,
  path = BOARD_FEED_PATH,
): Promise<Viewer> {
  const request = get(origin + path, { agent: false }).on("error", () => {});
  const [response] = (await once(request, "response")) as [IncomingMessage];
  const viewer: Viewer = { news: [], text: "", isOpen: true, close: () => request.destroy() };
  let unread = "";
  response.setEncoding("utf8").on("error", () => {});
  response.on("close", () => Object.assign(viewer, { isOpen: false }));
  response.on("data", (text: string) => {
    const events = (unread + text).split("\n\n");
    viewer.text += text;
    unread = events.pop()!;
    for (const event of events) {
      viewer.news.push(JSON.parse(event.slice("data: ".length)));
      onNews?.(viewer.news.at(-1)!);
    }
  });
  return viewer;
}

export function latest<Type extends BoardNews["type"]>({ news }: Viewer, type: Type) {
  return news.findLast((each): each is Extract<BoardNews, { type: Type }> => each.type === type);
}

/** A cabinet in Node, which keeps its books on a real host. `saved()` waits until the host has all that it wrote. */
export async function linkedRig(host: TestHost, options = {}) {
  const link = await host.link();
  const { run } = link;
  // It does not ask for the initials that an earlier one was waiting for.
  const welcome = { ...link.welcome, books: { ...link.welcome.books, drafts: [] } };
  const onTick = ({ entries }): void => link.send(entries, []);
  const rig = createRig({}, { run, welcome, onTick, ...options });
  async function saved(): Promise<void> {
    while (link.unconfirmed() > 0) await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return Object.assign(rig, { link, saved });
}

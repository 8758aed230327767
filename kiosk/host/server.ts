import type { AddressInfo } from "node:net";
import fastify, { type FastifyInstance, type FastifyRequest } from "fastify";
import type { Logger } from "pino";
import { BOARD_PATH } from "../../src/protocol/board.ts";
import { BadInput } from "../bad-input.ts";
import { DEFAULT_PORT } from "../options.ts";

const LOOPBACK = "127.0.0.1";

const HEADERS = {
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

/** Why a request is not from the cabinet's own page or a tool on this machine, or null if it is. */
function whyForeign({ headers, socket, url }: FastifyRequest): string | null {
  // A web page can point a name of its own at this machine, but cannot change the name that its browser then sends.
  const own = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${socket.localPort ?? 0}`).host);
  if (!own.includes(headers.host ?? "")) return "its Host is not this cabinet's address";
  const needsOrigin = headers.origin !== undefined || headers.upgrade !== undefined;
  if (needsOrigin && headers.origin !== `http://${headers.host}`) return "its Origin is not this cabinet's page";
  // A link to the board does no harm, and its policy forbids a frame.
  if (headers["sec-fetch-dest"] === "document" && [BOARD_PATH, `${BOARD_PATH}/`].includes(url.split("?")[0]!))
    return null;
  // Another site's link or frame would load a new page, which would take over from the one being played.
  return /^(cross|same)-site$/.test(String(headers["sec-fetch-site"])) ? "another site made it" : null;
}

export function createServer(log: Logger): FastifyInstance {
  const server = fastify({ bodyLimit: 1024, forceCloseConnections: true });
  server.addHook("onRequest", async (request, reply) => {
    reply.headers(HEADERS);
    const why = whyForeign(request);
    if (why === null) return;
    log.warn({ url: request.url.slice(0, 100) }, `Refused a request: ${why}`);
    // Node has let go of a socket that asked for an upgrade, and would leave it open.
    if (request.headers.upgrade !== undefined) reply.raw.once("finish", () => request.socket.destroy());
    return reply.code(403).send(`Refused: ${why}.`);
  });
  return server;
}

/** Listens on loopback alone, and gives the address. With no port chosen, any will do if the usual one is taken. */
export async function listen(server: FastifyInstance, port: number | undefined): Promise<string> {
  try {
    await server.listen({ host: LOOPBACK, port: port ?? DEFAULT_PORT });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    if (port === undefined) return listen(server, 0);
    const cause = code === "EACCES" ? "is not open to this user" : "is already in use";
    throw new BadInput(`Port ${port} ${cause}. Choose another with --port, or give --port 0 for any.`);
  }
  return `http://${LOOPBACK}:${(server.server.address() as AddressInfo).port}`;
}

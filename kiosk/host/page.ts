import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import { BOARD_PATH } from "../../src/protocol/board.ts";
import { HOST_META } from "../../src/protocol/wire.ts";
import type { Part } from "./host.ts";

const BUILT_PAGE = fileURLToPath(new URL("../../../page", import.meta.url));

/** Serves the built page, marked so that it knows that it has a host without asking. */
export const servePage: Part = async ({ server, options, ownScreen }) => {
  const root = resolve(options.page ?? BUILT_PAGE);
  const mark = `<meta name="${HOST_META}" content="${createHash("sha256").update(options.data).digest("hex").slice(0, 12)}">`;
  await server.register(fastifyStatic, { root, index: false, dotfiles: "ignore", suppressWarning: true });
  for (const path of ["/", "/index.html"]) {
    server.get(path, async ({ headers, query }, reply) => {
      // Only a window is sent away. A tool that checks on the cabinet gets the page.
      if (headers.accept?.includes("text/html") && ownScreen.isTakenFrom(query)) return reply.redirect(BOARD_PATH);
      const html = await readFile(join(root, "index.html"), "utf8").catch(() => null);
      if (html === null) return reply.code(503).send("The page has not been built. Run: npm run build");
      const marked = html.replace(/<\/head>|$/, `${mark}$&`);
      return reply.type("text/html; charset=utf-8").header("cache-control", "no-store").send(marked);
    });
  }
  server.get("/favicon.ico", (_, reply) => reply.code(204).send());
};

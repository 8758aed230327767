import { readFile, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { PICTURE_PATH } from "../../src/protocol/wire.ts";
import { MEGABYTE } from "../files.ts";
import type { Part } from "./host.ts";

const MOST_MEGABYTES = 20;
/** A file is told by how it begins, so that naming one in the config cannot publish anything but a picture. */
const SIGNATURES = { "image/png": "89504e470d0a1a0a", "image/jpeg": "ffd8ff" };

/** Serves the pictures that the config names, and no other file. */
export const servePictures: Part = ({ server, settings }) => {
  server.get<{ Querystring: { name?: unknown } }>(PICTURE_PATH, async ({ query }, reply) => {
    const { attract, branding } = settings.config;
    const name = [...attract.slides, branding.logo].find((named) => named === query.name);
    if (!name) return reply.code(404).send("the config names no such picture");
    const file = resolve(dirname(settings.file), name);
    const stats = await stat(file).catch(() => null);
    if (!stats?.isFile()) return reply.code(404).send("there is no such file");
    if (stats.size > MOST_MEGABYTES * MEGABYTE)
      return reply.code(413).send(`it is over the limit of ${MOST_MEGABYTES} MB`);
    const bytes = await readFile(file).catch(() => null);
    if (bytes === null) return reply.code(404).send("it cannot be read");
    const [type] = Object.entries(SIGNATURES).find(([, start]) => bytes.toString("hex", 0, 8).startsWith(start)) ?? [];
    if (type === undefined) return reply.code(415).send("it is not a PNG or a JPEG");
    return reply.type(type).header("cache-control", "no-cache").send(bytes);
  });
};

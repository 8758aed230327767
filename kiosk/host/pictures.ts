import { PICTURE_PATH } from "../../src/protocol/wire.ts";
import { readPicture } from "../picture-file.ts";
import type { Part } from "./host.ts";

/** Serves the pictures that the config names, and no other file. */
export const servePictures: Part = ({ server, settings }) => {
  server.get<{ Querystring: { name?: unknown } }>(PICTURE_PATH, async ({ query }, reply) => {
    const { attract, branding } = settings.config;
    const name = [...attract.slides, branding.logo].find((named) => named === query.name);
    if (!name) return reply.code(404).send("the config names no such picture");
    const picture = await readPicture(settings.file, name);
    if ("problem" in picture) return reply.code(picture.status).send(picture.problem);
    return reply.type(picture.type).header("cache-control", "no-cache").send(picture.bytes);
  });
};

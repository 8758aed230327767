import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { TOPIC_WORD } from "../../src/config/sections/venue.ts";
import { writeAtomically } from "../files.ts";
import { type Cache, cacheSchema } from "./leaderboard.ts";
import { hashOf } from "./messages.ts";

/** Made once and kept beside the books, so that it follows them to a new machine. */
export function storedId(dataFolder: string): string {
  const file = join(dataFolder, "venue-id");
  try {
    const kept = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
    if (TOPIC_WORD.test(kept)) return kept;
    const id = randomBytes(4).toString("hex");
    writeAtomically(file, Buffer.from(`${id}\n`), 0o644);
    return id;
  } catch {
    // On a disk that takes no writes, it must still be the same at each start.
    return hashOf(hostname() + dataFolder).slice(0, 8);
  }
}

export interface CacheFile {
  /** Nothing, if the file is damaged or is of another venue. */
  load(): Cache | undefined;
  save(cache: Cache): void;
}

/** `venue` is the broker and this cabinet's place on it. The file is only a copy, so failing to keep it is no fault. */
export function cacheFile(dataFolder: string, venue: string): CacheFile {
  const file = join(dataFolder, "venue-tables.json");
  let saved = "";
  return {
    load(): Cache | undefined {
      try {
        saved = readFileSync(file, "utf8");
        const kept = JSON.parse(saved);
        return kept.venue === venue ? cacheSchema.parse(kept) : undefined;
      } catch {
        return undefined;
      }
    },
    save(cache): void {
      const text = JSON.stringify({ venue, ...cache });
      try {
        if (text !== saved) writeAtomically(file, Buffer.from(text), 0o644);
        saved = text;
      } catch {
        // The books tell the operator of such a disk.
      }
    },
  };
}

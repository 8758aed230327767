import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The full path of a program, given as a path or as a name on the PATH. */
export function findProgram(name: string, path: string = process.env.PATH ?? ""): string | null {
  const folders = path.split(delimiter).filter((folder) => folder !== "");
  const places = /[\\/]/.test(name) ? [resolve(name)] : folders.map((folder) => join(folder, name));
  const endings = process.platform === "win32" ? ["", ".exe"] : [""];
  return places.flatMap((place) => endings.map((ending) => place + ending)).find(isProgram) ?? null;
}

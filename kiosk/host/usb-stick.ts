import { execFile } from "node:child_process";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";

/** The places in a Linux mount table that look like a stick which takes writes, the last mounted first. */
export function sticksIn(mountTable: string): string[] {
  return mountTable
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([device = "", place = "", system = "", flags = ""]) => {
      // An automount point stands for a stick that is mounted as soon as it is touched.
      const isDisk = device.startsWith("/dev/") || system === "autofs";
      const isRemovable = /^(\/run)?\/media\//.test(place) || (/^\/mnt\b/.test(place) && /^(vfat|exfat)$/.test(system));
      return isDisk && isRemovable && flags.split(",").includes("rw");
    })
    .map(([, place]) => place!.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8))))
    .reverse();
}

async function removableDrives(): Promise<string[]> {
  if (process.platform === "darwin") return (await readdir("/Volumes")).map((name) => join("/Volumes", name));
  if (process.platform !== "win32") return sticksIn(await readFile("/proc/self/mounts", "utf8"));
  const query = "(Get-CimInstance Win32_LogicalDisk -Filter 'DriveType=2 AND Size>0').DeviceID";
  const { stdout } = await promisify(execFile)("powershell", ["-NoProfile", "-Command", query], { timeout: 20_000 });
  return stdout.match(/[A-Z]:/g)?.map((drive) => `${drive}\\`) ?? [];
}

/** Where a USB stick is mounted, or null. Neither the system's disk nor the one that holds the books counts. */
export async function findStick(dataFolder: string): Promise<string | null> {
  const deviceOf = async (path: string): Promise<number | undefined> => (await stat(path).catch(() => null))?.dev;
  const passedOver = [undefined, await deviceOf("/"), await deviceOf(dataFolder)];
  for (const place of await removableDrives().catch(() => [])) {
    if (!passedOver.includes(await deviceOf(place))) return place;
  }
  return null;
}

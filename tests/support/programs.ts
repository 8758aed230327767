import { delimiter } from "node:path";
import { findProgram } from "../../kiosk/programs.ts";

/** The programs that some tests drive, besides the browser, and how to get each. */
export const HOW_TO_GET = {
  mosquitto: "sudo apt install mosquitto (macOS: brew install mosquitto; Windows: https://mosquitto.org/download)",
  openssl: "sudo apt install openssl (macOS: brew install openssl; Windows: it comes with Git Bash)",
  Xvfb: "sudo apt install xvfb (Linux only)",
  xdotool: "sudo apt install xdotool (Linux only)",
  "systemd-analyze": "sudo apt install systemd (Linux only)",
} as const;

/** Servers are kept where an ordinary user's PATH does not lead. */
const SERVER_FOLDERS = ["/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin", "C:\\Program Files\\mosquitto"];

/** A program's path, or null if its tests must be skipped. CI skips nothing, so there a missing one is an error. */
export function testProgram(name: keyof typeof HOW_TO_GET): string | null {
  const found = findProgram(name, [process.env.PATH, ...SERVER_FOLDERS].join(delimiter));
  if (found === null && process.env.CI) throw new Error(`${name} is missing. To get it: ${HOW_TO_GET[name]}`);
  return found;
}

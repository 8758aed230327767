import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BadInput } from "../bad-input.ts";
import { CONFIG_FOLDER, CURRENT, FIRST_BOOT_NAME, UNIT } from "../install/places.ts";
import { installPlan } from "../install/plans.ts";
import type { Source } from "../install/release.ts";
import { execute } from "../install/steps.ts";
import { splashFiles } from "./splash.ts";

// The quick layer of the image: Stackade, and the settings that make a Debian system an appliance.

const UNITS = "/etc/systemd/system";

/** A cabinet has no login, and must not spend its disk or its processor on housekeeping in the middle of a game. */
const MASKED = [
  "getty@.service",
  "ctrl-alt-del.target",
  "systemd-firstboot.service",
  "systemd-networkd-wait-online.service",
  "grub-common.service",
  "apt-daily.timer",
  "apt-daily-upgrade.timer",
  "dpkg-db-backup.timer",
  "e2scrub_all.timer",
  "e2scrub_reap.service",
];

const FILES: Record<string, string> = {
  // mmdebstrap copies these two, and resolv.conf, from the machine that builds.
  "/etc/hostname": "stackade\n",
  "/etc/apt/sources.list": "",
  "/etc/hosts": "127.0.0.1 localhost stackade\n::1 localhost\n",
  // Empty, so that each cabinet makes its own.
  "/etc/machine-id": "",
  "/etc/repart.d/root.conf": "[Partition]\nType=root\n",
  "/etc/systemd/network/wired.network": "[Match]\nType=ether\n\n[Network]\nDHCP=yes\n",
  // These would listen on the network.
  "/etc/systemd/resolved.conf.d/stackade.conf": "[Resolve]\nLLMNR=no\nMulticastDNS=no\nDNSStubListener=no\n",
  // The splash is left on the screen until cage takes over. A graphics driver that loaded later would wipe it.
  [`${UNITS}/plymouth-quit.service.d/stackade.conf`]: `[Service]
ExecStartPre=-udevadm settle --timeout=60
ExecStart=
ExecStart=-plymouth quit --retain-splash
TimeoutSec=90
`,
  [`${UNITS}/${UNIT}.d/image.conf`]: "[Service]\nEnvironment=STACKADE_NO_CONSOLE=1\n",
  [`${CONFIG_FOLDER}/${FIRST_BOOT_NAME}`]: '{ "tieEncoders": true }\n',
};

/** Files are replaced and never written into, because `root` shares them with the kept Debian system. */
function cleared(root: string, path: string): string {
  const file = join(root, path);
  mkdirSync(dirname(file), { recursive: true });
  rmSync(file, { force: true });
  return file;
}

function checkNodeRuns(root: string): void {
  const script = `new (require("${CURRENT}/node_modules/better-sqlite3"))(":memory:")`;
  try {
    execute("chroot", root, `${CURRENT}/node`, "--eval", script);
  } catch (error) {
    const remedy = "Build with Node from nodejs.org, or with Debian 13's own, after `npm ci` with that same Node.";
    throw new BadInput(`This Node and its SQLite do not run in the image. ${remedy}\n${(error as Error).message}`);
  }
}

/** Makes the Debian system in `root` a cabinet, whose own partition will be `rootId`. */
export function makeCabinet(root: string, source: Source, rootId: string): void {
  for (const step of installPlan(root, source)) step.run();
  const fstab = `PARTUUID=${rootId} / ext4 noatime,errors=panic,x-systemd.growfs 0 1\n`;
  for (const [path, content] of Object.entries({ ...FILES, ...splashFiles(), "/etc/fstab": fstab })) {
    writeFileSync(cleared(root, path), content);
  }
  symlinkSync("/run/systemd/resolve/resolv.conf", cleared(root, "/etc/resolv.conf"));
  for (const unit of MASKED) symlinkSync("/dev/null", cleared(root, `${UNITS}/${unit}`));
  execute("chroot", root, "systemd-sysusers");
  execute("chroot", root, "systemctl", "enable", "systemd-networkd.service", "systemd-resolved.service");
  checkNodeRuns(root);
}

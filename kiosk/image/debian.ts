import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { DAY_MS } from "../../src/config/time-units.ts";
import { BadInput } from "../bad-input.ts";

// The slow layer of the image: Debian's own packages, with nothing of Stackade's. It is kept between builds.

const SUITE = "trixie";
const COMPONENTS = "main non-free-firmware";
/** A kept system that is older than this is fetched again, for its security updates. */
const FRESH_MS = 7 * DAY_MS;

const PACKAGES = [
  // Starting, and growing to fill the disk.
  "linux-image-amd64 initramfs-tools zstd e2fsprogs systemd-sysv systemd-repart udev kmod",
  "shim-signed systemd-boot-efi-amd64-signed plymouth",
  // The picture and the sound.
  "chromium chromium-sandbox cage seatd xwayland grim kbd mesa-vulkan-drivers libgl1-mesa-dri libegl-mesa0 alsa-utils",
  "fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji",
  "firmware-amd-graphics firmware-intel-graphics firmware-nvidia-graphics firmware-sof-signed firmware-realtek",
  // The clock, and a venue's network.
  "dbus polkitd tzdata systemd-timesyncd systemd-resolved ca-certificates netbase",
  // What Node and SQLite link to.
  "libstdc++6 libatomic1",
].flatMap((line) => line.split(" "));

const LEFT_OUT = [
  "path-exclude=/usr/share/man/*",
  "path-exclude=/usr/share/locale/*",
  "path-exclude=/usr/share/doc/*",
  "path-include=/usr/share/doc/*/copyright",
  // The splash starts from the disk. In the initial RAM disk it would need every graphics driver and its firmware.
  "path-exclude=/usr/share/initramfs-tools/*/plymouth*",
];

export interface Mirrors {
  readonly main: string;
  readonly security: string | undefined;
}

function mirrorLabelled(label: string): string | undefined {
  const words = ["indextargets", "--format", "$(REPO_URI)", `Label: ${label}`];
  return execFileSync("apt-get", words, { encoding: "utf8" }).split("\n")[0] || undefined;
}

/** The mirrors that were asked for, or else the ones that this machine's apt uses. */
export function findMirrors(main?: string, security?: string): Mirrors {
  const found = main ?? mirrorLabelled("Debian");
  if (found === undefined) {
    throw new BadInput("apt lists no Debian mirror. Run `sudo apt update`, or name one with --mirror.");
  }
  return { main: found, security: security ?? mirrorLabelled("Debian-Security") };
}

/** The folder of a Debian system with the cabinet's packages. It is made in `cache` unless a recent one is there. */
export function debianSystem(cache: string, mirrors: Mirrors, morePackages: readonly string[]): string {
  const options = [
    "--variant=apt",
    "--architectures=amd64",
    "--keyring=/usr/share/keyrings/debian-archive-keyring.gpg",
    `--include=${[...PACKAGES, ...morePackages].join(",")}`,
    ...LEFT_OUT.map((option) => `--dpkgopt=${option}`),
    // The RAM disk checks the file system after each power cut, and cannot see from here which kind that is.
    '--setup-hook=mkdir -p "$1/etc/initramfs-tools/conf.d"',
    '--setup-hook=printf "FSTYPE=ext4\\nRESUME=none\\n" > "$1/etc/initramfs-tools/conf.d/stackade"',
  ];
  const sources = [
    `deb ${mirrors.main} ${SUITE} ${COMPONENTS}`,
    `deb ${mirrors.main} ${SUITE}-updates ${COMPONENTS}`,
    ...(mirrors.security === undefined ? [] : [`deb ${mirrors.security} ${SUITE}-security ${COMPONENTS}`]),
  ];
  const hash = createHash("sha256").update(JSON.stringify([options, sources]));
  const system = join(cache, `debian-${hash.digest("hex").slice(0, 8)}`);
  if (existsSync(system) && Date.now() - statSync(system).mtimeMs < FRESH_MS) return system;

  mkdirSync(cache, { recursive: true });
  for (const name of readdirSync(cache)) if (name.startsWith("debian-")) removeSystem(join(cache, name));
  const draft = `${system}.making`;
  const { status } = spawnSync("mmdebstrap", [...options, SUITE, draft, ...sources], { stdio: "inherit" });
  if (status !== 0) throw new BadInput("mmdebstrap could not make the Debian system. Its reason is above.");
  renameSync(draft, system);
  return system;
}

/** A build that was killed may have left this machine's /dev or /proc mounted inside. */
export function removeSystem(folder: string): void {
  execFileSync("rm", ["--recursive", "--force", "--one-file-system", folder]);
}

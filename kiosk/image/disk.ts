import { execFileSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MEGABYTE } from "../files.ts";
import { execute } from "../install/steps.ts";

// Lays a folder out as a disk that a UEFI PC boots. Nothing is mounted, so it needs no loop device.

const BOOT_AT_MB = 1;
const BOOT_MB = 128;
/** Room to start in. The first boot grows the partition to the end of the disk. */
const SPARE_MB = 400;
const ROOT_X86_64 = "4f68bce3-e8cd-4db1-96e7-fbcaf984b709";

const KERNEL_OPTIONS = [
  // After a power cut, mend the file system with no questions. If the kernel stops, start again.
  "ro fsck.repair=yes panic=10",
  // Whatever is still printed goes to a console that is not on show.
  "quiet splash loglevel=0 console=tty3 plymouth.ignore-serial-consoles vt.global_cursor_default=0 consoleblank=0",
].join(" ");

function newest(root: string, start: string): string {
  const names = readdirSync(join(root, "boot")).filter((name) => name.startsWith(start));
  return join(root, "boot", names.sort().at(-1)!);
}

function writeBootPartition(image: string, root: string, rootId: string): void {
  const volume = `${image}@@${BOOT_AT_MB}M`;
  const sectors = String((BOOT_MB * MEGABYTE) / 512);
  execute("mformat", "-i", volume, "-F", "-T", sectors, "-h", "64", "-s", "32", "-v", "STACKADE", "::");
  execute("mmd", "-i", volume, "::EFI", "::EFI/BOOT", "::loader", "::loader/entries");
  const files = {
    // Debian's shim is what Secure Boot trusts. It starts whatever has GRUB's name, if Debian has signed it.
    "EFI/BOOT/BOOTX64.EFI": join(root, "usr/lib/shim/shimx64.efi.signed"),
    "EFI/BOOT/grubx64.efi": join(root, "usr/lib/systemd/boot/efi/systemd-bootx64.efi.signed"),
    vmlinuz: newest(root, "vmlinuz-"),
    "initrd.img": newest(root, "initrd.img-"),
  };
  for (const [name, from] of Object.entries(files)) execute("mcopy", "-i", volume, from, `::${name}`);
  const texts = {
    // A panel that is a keyboard may have a key down at power-on, which would otherwise open the menu and wait.
    "loader/loader.conf": "timeout menu-disabled\neditor no\n",
    "loader/entries/stackade.conf": `title Stackade\nlinux /vmlinuz\ninitrd /initrd.img\noptions root=PARTUUID=${rootId} ${KERNEL_OPTIONS}\n`,
  };
  for (const [name, input] of Object.entries(texts)) execFileSync("mcopy", ["-i", volume, "-", `::${name}`], { input });
}

export function writeDisk(image: string, root: string, rootId: string): void {
  const usedMb = Number.parseInt(
    execFileSync("du", ["--summarize", "--block-size=1M", root], { encoding: "utf8" }),
    10,
  );
  const [rootAt, rootMb] = [BOOT_AT_MB + BOOT_MB, Math.ceil(usedMb * 1.1) + SPARE_MB];
  rmSync(image, { force: true });
  writeFileSync(image, "");
  execute("truncate", `--size=${rootAt + rootMb + 1}M`, image);
  const input = `label: gpt
start=${BOOT_AT_MB}MiB, size=${BOOT_MB}MiB, type=uefi, name=boot
start=${rootAt}MiB, size=${rootMb}MiB, type=${ROOT_X86_64}, uuid=${rootId}, name=stackade
`;
  execFileSync("sfdisk", ["--quiet", "--no-tell-kernel", image], { input });
  writeBootPartition(image, root, rootId);
  execute("mkfs.ext4", "-qF", "-L", "stackade", "-d", root, "-E", `offset=${rootAt * MEGABYTE}`, image, `${rootMb}M`);
}

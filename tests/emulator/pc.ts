import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { findProgram } from "../../kiosk/programs.ts";
import { Encoder } from "./encoder.ts";

// A UEFI PC in QEMU, with Secure Boot on, no network and no keyboard. The image is only read: the PC's disk is a layer
// over it, and the root shell and longer time limits are handed to systemd by the firmware.

const FIRMWARE = "/usr/share/OVMF/OVMF_CODE_4M.ms.fd";
const FIRMWARE_SETTINGS = "/usr/share/OVMF/OVMF_VARS_4M.ms.fd";
const PROGRAMS = { "qemu-system-x86_64": "qemu-system-x86", "qemu-img": "qemu-utils", mcopy: "mtools" };
export const DISK_GB = 16;

const MACHINE = "-machine q35,smm=on,i8042=off";
const KVM = "-accel kvm -cpu host -smp 2";
// Linux takes model 54 for an Atom, which needs none of the speculation defences that are so slow to emulate.
// Its clock counts instructions, one a nanosecond. By the real clock the game's sound alone would starve the page.
const TCG = "-accel tcg,tb-size=1024 -cpu Nehalem,model=54 -icount shift=0 -smp 1";

const CREDENTIALS = {
  "systemd.extra-unit.test-shell.service": `[Service]
ExecStart=sh -c 'exec bash <>/dev/virtio-ports/shell >&0 2>&0'
Restart=always
RestartSec=1
[Unit]
StartLimitIntervalSec=0`,
  "systemd.unit-dropin.multi-user.target": "[Unit]\nWants=test-shell.service",
  "systemd.unit-dropin.stackade.service":
    "[Service]\nEnvironment=STACKADE_PATIENCE=20\nWatchdogSec=120\nTimeoutStartSec=600\nTimeoutStopSec=30",
};

/** The Debian packages that are needed and missing. */
export function missingPackages(more: Record<string, string> = {}): string[] {
  const programs = Object.entries({ ...PROGRAMS, ...more }).flatMap(([name, from]) =>
    findProgram(name) ? [] : [from],
  );
  return [...programs, ...(existsSync(FIRMWARE) ? [] : ["ovmf"])];
}

/** It is not enough that /dev/kvm opens: inside some virtual machines KVM lacks the mode that Secure Boot needs. */
function canUseKvm(): boolean {
  const words = `${MACHINE} ${KVM} -nodefaults -display none -S -monitor stdio`.split(" ");
  return spawnSync("qemu-system-x86_64", words, { input: "quit\n", timeout: 30_000 }).status === 0;
}

/** Resolves with the connection that QEMU makes to `path`. */
async function accept(path: string): Promise<Socket> {
  rmSync(path, { force: true });
  const server = createServer().listen(path).unref();
  const [socket] = (await once(server, "connection")) as [Socket];
  server.close();
  return socket.on("error", () => {});
}

/** Sends one request at a time, and resolves each with the lines up to the one that ends its answer. */
function conversation(socket: Socket, isEnd: (line: string) => boolean): (request: string) => Promise<string[]> {
  const lines = createInterface(socket)[Symbol.asyncIterator]();
  let last: Promise<unknown> = Promise.resolve();
  async function ask(request: string): Promise<string[]> {
    socket.write(`${request}\n`);
    const answer: string[] = [];
    do {
      const { done, value } = await lines.next();
      if (done) throw new Error(`The PC went off before it answered: ${request}`);
      answer.push(value);
    } while (!isEnd(answer.at(-1)!));
    return answer;
  }
  return (request) => {
    const answer = last.then(() => ask(request));
    last = answer.catch(() => {});
    return answer;
  };
}

export class Pc {
  readonly folder: string;
  readonly panel: Encoder;
  /** What the two sound cards have played since power-on. */
  readonly recordings: { readonly builtIn: string; readonly usb: string };
  readonly stickFile: string;
  readonly usesKvm = canUseKvm();
  #qemu: ChildProcess | undefined;
  #monitor!: (request: string) => Promise<string[]>;
  #shell!: (request: string) => Promise<string[]>;

  /** Keeps its disk in `folder`. If there is one there already, it carries on with that. */
  constructor(image: string, folder: string) {
    this.folder = folder;
    this.recordings = { builtIn: this.#file("built-in.wav"), usb: this.#file("usb.wav") };
    this.stickFile = this.#file("stick.img");
    mkdirSync(folder, { recursive: true });
    if (!existsSync(this.#file("disk.qcow2"))) {
      const layer = ["-f", "qcow2", "-F", "raw", "-b", image, this.#file("disk.qcow2"), `${DISK_GB}G`];
      execFileSync("qemu-img", ["create", "-q", ...layer]);
      copyFileSync(FIRMWARE_SETTINGS, this.#file("firmware.fd"));
    }
    if (statSync(image).mtimeMs > statSync(this.#file("disk.qcow2")).birthtimeMs) {
      throw new Error(`The disk in ${folder} is a layer over an older image. Delete that folder.`);
    }
    if (!existsSync(this.stickFile)) execFileSync("mformat", ["-C", "-F", "-T", "131072", "-i", this.stickFile, "::"]);
    rmSync(this.#file("encoder"), { force: true });
    this.panel = new Encoder(this.#file("encoder"));
  }

  async powerOn(): Promise<void> {
    const credentials = Object.entries(CREDENTIALS).flatMap(([name, text]) => [
      "-smbios",
      `type=11,value=io.systemd.credential.binary:${name}=${btoa(`${text}\n`)}`,
    ]);
    const hardware = [
      `${MACHINE} ${this.usesKvm ? KVM : TCG} -m 3072`,
      "-nodefaults -nic none -display none -device virtio-vga,xres=640,yres=480",
      `-drive if=pflash,format=raw,readonly=on,file=${FIRMWARE} -drive if=pflash,format=raw,file=firmware.fd`,
      "-drive if=none,id=ssd,file=disk.qcow2 -device ide-hd,drive=ssd,bootindex=0",
      "-device qemu-xhci,p2=8,p3=8 -chardev socket,id=panel,path=encoder -device usb-redir,chardev=panel,id=panel,port=1",
      // A trackball, for which cage would show an arrow.
      "-device usb-mouse,port=2",
      "-audiodev wav,id=built-in,path=built-in.wav -device ich9-intel-hda -device hda-output,audiodev=built-in",
      "-audiodev wav,id=usb,path=usb.wav -device usb-audio,audiodev=usb,port=3",
      "-chardev socket,id=shell,path=shell -device virtio-serial -device virtserialport,chardev=shell,name=shell",
      "-qmp unix:monitor",
    ].flatMap((line) => line.split(" "));
    const sockets = Promise.all([accept(this.#file("monitor")), accept(this.#file("shell"))]);
    const stdio = ["ignore", "inherit", "inherit"] as ["ignore", "inherit", "inherit"];
    this.#qemu = spawn("qemu-system-x86_64", [...hardware, ...credentials], { cwd: this.folder, stdio });
    const connected = await Promise.race([sockets, once(this.#qemu, "exit").then(() => null)]);
    if (connected === null) throw new Error("QEMU would not start. Its reason is above.");
    this.#monitor = conversation(connected[0], (line) => /^\{"(return|error)"/.test(line));
    this.#shell = conversation(connected[1], (line) => /^end of answer \d+$/.test(line));
    await this.monitor("qmp_capabilities");
  }

  /** Nothing in the guest is warned. What its disk has been told to write is not lost, as it might be in a real SSD. */
  async pullThePlug(): Promise<void> {
    const qemu = this.#qemu;
    if (qemu?.kill("SIGKILL")) await once(qemu, "exit");
  }

  async monitor(execute: string, given: object = {}): Promise<void> {
    const { error } = JSON.parse((await this.#monitor(JSON.stringify({ execute, arguments: given }))).at(-1)!);
    if (error) throw new Error(`QEMU refused ${execute}: ${error.desc}`);
  }

  /** Runs a command as root, once the system is up, and gives what it printed. */
  async shell(command: string): Promise<string> {
    const lines = await this.#shell(`(${command}\n) </dev/null; printf '\\nend of answer %d\\n' $?`);
    const output = lines.slice(0, -1).join("\n").trim();
    if (!lines.at(-1)!.endsWith(" 0")) throw new Error(`In the PC, \`${command}\` failed:\n${output}`);
    return output;
  }

  /** What is on the screen, as a PNG. It is also left in the folder under `name`. */
  async screenshot(name = "screen"): Promise<Buffer> {
    const filename = this.#file(`${name}.png`);
    await this.monitor("screendump", { filename, format: "png" });
    return readFileSync(filename);
  }

  async plugInStick(): Promise<void> {
    // A drive that is added this way goes when its device does.
    await this.monitor("human-monitor-command", {
      "command-line": "drive_add 0 if=none,id=stick,format=raw,file=stick.img",
    });
    await this.monitor("device_add", {
      driver: "usb-storage",
      id: "stick",
      drive: "stick",
      port: "4",
      removable: true,
    });
  }

  async pullOutStick(): Promise<void> {
    await this.monitor("device_del", { id: "stick" });
  }

  /** The kernel is made to report the screen's cable as out or in, as it would for a monitor that is switched off. */
  async setScreen(connected: boolean): Promise<void> {
    const status = connected ? "detect" : "off";
    await this.shell(`for socket in /sys/class/drm/card*-*; do echo ${status} > $socket/status; done
      for card in /sys/class/drm/card?; do echo change > $card/uevent; done`);
  }

  async close(): Promise<void> {
    await this.pullThePlug();
    this.panel.close();
  }

  #file(name: string): string {
    return join(this.folder, name);
  }
}

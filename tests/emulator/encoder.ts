import { createServer, type Server, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

// A USB arcade encoder, plugged into QEMU by the usbredir protocol. The guest's own USB, HID and joystick drivers read it.

/** How this panel is wired. It is not the layout that needs no set-up, so nothing works until it has been bound. */
export const BUTTONS = { a: 3, b: 2, x: 1, start: 5, coin: 11, credit: 6, test: 7 } as const;
const STICK = { left: [0, 0], right: [0, 255], up: [1, 0], down: [1, 255] } as const;
export type Switch = keyof typeof BUTTONS | keyof typeof STICK;
export const SWITCHES = [...Object.keys(STICK), ...Object.keys(BUTTONS)] as Switch[];

const hex = (text: string): Buffer => Buffer.from(text.replaceAll(" ", ""), "hex");

/** A joystick with two axes of a byte each, and 16 buttons. */
const REPORT = hex("0501 0904 a101 1500 26ff00 7508 9502 0930 0931 8102 0509 1901 2910 2501 7501 9510 8102 c0");
/** Vendor 1209 and product 0001, which are set aside for tests. */
const DEVICE = hex("12 01 1001 00 00 00 40 0912 0100 0001 00 01 00 01");
const HID = `09 21 1001 00 01 22 ${REPORT.length.toString(16)}00`;
const CONFIGURATION = hex(`09 02 2200 01 01 00 80 32  09 04 00 00 01 03 00 00 00  ${HID}  07 05 81 03 0800 04`);
const NAME = Buffer.from("Test encoder", "utf16le");
const DESCRIPTORS: Record<number, Buffer> = {
  256: DEVICE,
  512: CONFIGURATION,
  768: hex("04 03 0904"),
  769: Buffer.concat([Buffer.of(NAME.length + 2, 3), NAME]),
  8704: REPORT,
};

const Packet = {
  hello: 0,
  connect: 1,
  interfaces: 4,
  endpoints: 5,
  setConfiguration: 6,
  getConfiguration: 7,
  configurationStatus: 8,
  startInterrupts: 15,
  stopInterrupts: 16,
  interruptStatus: 17,
  control: 100,
  interrupt: 103,
};
const HEADER_BYTES = 16;
const STALL = 4;
/** Packet sizes, 64-bit ids and 32-bit lengths, which QEMU's USB 3 controller insists on. */
const CAPABILITIES = 0b111_0000;

export class Encoder {
  readonly path: string;
  readonly #server: Server;
  readonly #report = Buffer.of(128, 128, 0, 0);
  #socket: Socket | undefined;
  #isPolled = false;

  /** Listens at `path` for each QEMU that is started. */
  constructor(path: string) {
    this.path = path;
    this.#server = createServer((socket) => this.#serve(socket)).listen(path);
  }

  set(name: Switch, closed: boolean): void {
    if (name in STICK) {
      const [axis, value] = STICK[name as keyof typeof STICK];
      this.#report[axis] = closed ? value : 128;
    } else {
      const bit = 1 << BUTTONS[name as keyof typeof BUTTONS];
      const others = this.#report.readUInt16LE(2) & ~bit;
      this.#report.writeUInt16LE(closed ? others | bit : others, 2);
    }
    this.#sendReport();
  }

  async press(name: Switch, ms = name === "coin" ? 300 : 150): Promise<void> {
    this.set(name, true);
    await sleep(ms);
    this.set(name, false);
    await sleep(400);
  }

  close(): void {
    this.#socket?.destroy();
    this.#server.close();
  }

  #sendReport(): void {
    if (this.#isPolled) this.#send(Packet.interrupt, 0n, Buffer.of(0x81, 0, this.#report.length, 0), this.#report);
  }

  #send(type: number, id: bigint, ...parts: Buffer[]): void {
    const [header, body] = [Buffer.alloc(HEADER_BYTES), Buffer.concat(parts)];
    header.writeUInt32LE(type, 0);
    header.writeUInt32LE(body.length, 4);
    header.writeBigUInt64LE(id, 8);
    // The greetings come before either side knows that the other has long ids.
    this.#socket?.write(Buffer.concat([type === Packet.hello ? header.subarray(0, 12) : header, body]));
  }

  #serve(socket: Socket): void {
    this.#socket = socket;
    this.#isPolled = false;
    let unread = Buffer.alloc(0);
    let headerBytes = 12;
    this.#send(Packet.hello, 0n, Buffer.alloc(64), Buffer.of(CAPABILITIES, 0, 0, 0));
    socket.on("error", () => {});
    socket.on("data", (chunk) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= headerBytes && unread.length >= headerBytes + unread.readUInt32LE(4)) {
        const end = headerBytes + unread.readUInt32LE(4);
        const id = headerBytes === HEADER_BYTES ? unread.readBigUInt64LE(8) : 0n;
        this.#answer(unread.readUInt32LE(0), id, unread.subarray(headerBytes, end));
        unread = unread.subarray(end);
        headerBytes = HEADER_BYTES;
      }
    });
  }

  #plugIn(): void {
    const interfaces = Buffer.alloc(4 + 4 * 32);
    interfaces[0] = 1;
    interfaces[4 + 32] = 3;
    // The types of 16 endpoints out and 16 in, then their intervals, interfaces and packet sizes.
    const endpoints = Buffer.alloc(5 * 32).fill(255, 0, 32);
    [endpoints[0], endpoints[16], endpoints[17], endpoints[32 + 17]] = [0, 0, 3, 4];
    for (const [endpoint, size] of [
      [0, 64],
      [16, 64],
      [17, 8],
    ] as const)
      endpoints[96 + 2 * endpoint] = size;
    this.#send(Packet.interfaces, 0n, interfaces);
    this.#send(Packet.endpoints, 0n, endpoints);
    this.#send(Packet.connect, 0n, Buffer.of(1, 0, 0, 0), DEVICE.subarray(8, 12));
  }

  #control(id: bigint, request: Buffer): void {
    const [isRead, header] = [request[0]! >= 0x80, Buffer.from(request.subarray(0, 10))];
    const wanted = { 1: this.#report, 6: DESCRIPTORS[request.readUInt16LE(4)] }[request[1]!];
    const data = (isRead ? wanted?.subarray(0, request.readUInt16LE(8)) : undefined) ?? Buffer.alloc(0);
    header[3] = isRead && wanted === undefined ? STALL : 0;
    if (isRead) header.writeUInt16LE(data.length, 8);
    this.#send(Packet.control, id, header, data);
  }

  #answer(type: number, id: bigint, body: Buffer): void {
    if (type === Packet.hello) this.#plugIn();
    else if (type === Packet.control) this.#control(id, body);
    else if (type === Packet.setConfiguration || type === Packet.getConfiguration) {
      this.#send(Packet.configurationStatus, id, Buffer.of(0, 1));
    } else if (type === Packet.startInterrupts || type === Packet.stopInterrupts) {
      this.#isPolled = type === Packet.startInterrupts;
      this.#send(Packet.interruptStatus, id, Buffer.of(0, body[0]!));
      // Or the axes would rest at 0, which is up and left.
      this.#sendReport();
    }
  }
}

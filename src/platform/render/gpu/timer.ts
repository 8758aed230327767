/** One frame in this many is timed, since reading the answer back costs the page a little. */
const FRAMES_APART = 30;
const MOST_PASSES = 16;

/** Times a frame's passes on the GPU's own clock, where the device offers timestamp queries. */
export interface Timer {
  readonly milliseconds: number | null;
  /** The `timestampWrites` for the next pass of this frame. */
  nextPass(): GPURenderPassTimestampWrites | undefined;
  /** Call after the last pass, */
  resolve(encoder: GPUCommandEncoder): void;
  /** and this after the frame is submitted. */
  read(): void;
}

export function createTimer(device: GPUDevice): Timer {
  if (!device.features.has("timestamp-query")) {
    return { milliseconds: null, nextPass: () => undefined, resolve() {}, read() {} };
  }
  const querySet = device.createQuerySet({ type: "timestamp", count: 2 * MOST_PASSES });
  const size = querySet.count * BigInt64Array.BYTES_PER_ELEMENT;
  const resolved = device.createBuffer({ size, usage: GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC });
  const readable = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  let framesToWait = 0;
  let passes = 0;

  async function readBack(count: number): Promise<void> {
    framesToWait = Number.POSITIVE_INFINITY;
    await readable.mapAsync(GPUMapMode.READ);
    const times = new BigInt64Array(readable.getMappedRange());
    const nanoseconds = Number(times[2 * count - 1]! - times[0]!);
    readable.unmap();
    // A GPU may reset its clock between two stamps.
    if (nanoseconds >= 0) timer.milliseconds = nanoseconds / 1e6;
    framesToWait = FRAMES_APART;
  }

  const timer = {
    milliseconds: null as number | null,
    nextPass(): GPURenderPassTimestampWrites | undefined {
      if (framesToWait > 0) return undefined;
      passes++;
      return { querySet, beginningOfPassWriteIndex: 2 * passes - 2, endOfPassWriteIndex: 2 * passes - 1 };
    },
    resolve(encoder: GPUCommandEncoder): void {
      if (passes === 0) return;
      encoder.resolveQuerySet(querySet, 0, 2 * passes, resolved, 0);
      encoder.copyBufferToBuffer(resolved, 0, readable, 0, size);
    },
    read(): void {
      // Mapping fails only on a lost device, which is dealt with elsewhere.
      if (passes > 0) readBack(passes).catch(() => {});
      else framesToWait--;
      passes = 0;
    },
  };
  return timer;
}

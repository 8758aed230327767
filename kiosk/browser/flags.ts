export type Gpu = "auto" | "software" | "off";

/** The flags that give a page WebGPU on a real GPU, WebGPU in software, or none. */
export function gpuFlags(gpu: Gpu, platform: NodeJS.Platform = process.platform): string[] {
  if (gpu === "off") return ["--disable-gpu"];
  // Elsewhere WebGPU is on already; on Linux, only for some GPUs.
  const turnOn = ["--enable-unsafe-webgpu", "--enable-features=Vulkan"];
  if (gpu === "auto") return platform === "linux" ? turnOn : [];
  // With only some of these, the device is lost at once or the canvas stays blank.
  return [...turnOn, "--use-vulkan=swiftshader", "--use-angle=swiftshader", "--use-webgpu-adapter=swiftshader"];
}

const KIOSK_FLAGS = [
  // Nobody is there to answer a question.
  "--noerrdialogs",
  "--no-first-run",
  "--no-default-browser-check",
  "--hide-crash-restore-bubble",
  "--password-store=basic",
  "--use-mock-keychain",
  "--disable-features=Translate,MediaRouter,OptimizationHints",
  "--autoplay-policy=no-user-gesture-required",
  "--disable-pinch",
  "--overscroll-history-navigation=0",
  // Or Chromium stops handing out adapters after two lost devices.
  "--disable-domain-blocking-for-3d-apis",
  "--disable-gpu-process-crash-limit",
  // A covered window must still count coins and send its heartbeat.
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

export interface BrowserView {
  readonly url: string;
  readonly gpu: Gpu;
  readonly windowed?: boolean;
  readonly headless?: boolean;
}

function windowFlags({ url, windowed, headless }: BrowserView): string[] {
  if (headless) return ["--headless", "--window-size=1280,720", url];
  // Chromium's Vulkan does not work on Wayland, so X is taken where there is both, as under cage with Xwayland.
  const system = process.platform === "linux" ? [`--ozone-platform=${process.env.DISPLAY ? "x11" : "wayland"}`] : [];
  // Outside kiosk mode, only --test-type hides the bar that warns of the WebGPU flag.
  return [...system, ...(windowed ? ["--test-type", "--window-size=1280,720", `--app=${url}`] : ["--kiosk", url])];
}

/** The whole command line of the cabinet's browser. */
export function browserFlags(view: BrowserView, profile: string): string[] {
  return [
    `--user-data-dir=${profile}`,
    ...KIOSK_FLAGS,
    ...gpuFlags(view.gpu),
    // Chromium will not start as root with its sandbox.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ...windowFlags(view),
  ];
}

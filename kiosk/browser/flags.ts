/** The `--gpu` option. */
export type Gpu = "auto" | "software" | "off";

/**
 * What the browser is told to draw with. `vulkan` turns WebGPU on for any GPU on Linux. `default` leaves the choice to the
 * browser, `software` is WebGPU on the processor, and `off` uses no GPU at all.
 */
export type Graphics = "vulkan" | "default" | "software" | "off";

const GRAPHICS_FLAGS: Record<Graphics, readonly string[]> = {
  // As Chromium's developers suggest. With Vulkan on and ANGLE still on OpenGL, a page may never be painted.
  vulkan: ["--enable-unsafe-webgpu", "--use-angle=vulkan", "--enable-features=Vulkan,VulkanFromANGLE"],
  default: [],
  // With only some of these, the device is lost at once or the canvas stays blank.
  software: [
    "--enable-unsafe-webgpu",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-angle=swiftshader",
    "--use-webgpu-adapter=swiftshader",
  ],
  off: ["--disable-gpu"],
};

export function gpuFlags(graphics: Graphics): string[] {
  return [...GRAPHICS_FLAGS[graphics]];
}

/** The last four each start a process, for a toolbar or a second tab that a cabinet never shows. */
export const UNUSED_FEATURES_FLAG =
  "--disable-features=Translate,MediaRouter,OptimizationHints," +
  "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess";

const KIOSK_FLAGS = [
  // Nobody is there to answer a question.
  "--noerrdialogs",
  "--no-first-run",
  "--no-default-browser-check",
  "--hide-crash-restore-bubble",
  "--password-store=basic",
  "--use-mock-keychain",
  UNUSED_FEATURES_FLAG,
  "--autoplay-policy=no-user-gesture-required",
  // Or the screen flashes white before the page's first frame.
  "--force-dark-mode",
  "--disable-pinch",
  "--overscroll-history-navigation=0",
  // Or Chromium stops handing out adapters after two lost devices. Its limit on GPU crashes is left alone, because
  // reaching that limit is what makes it give up a driver that crashes.
  "--disable-domain-blocking-for-3d-apis",
  // The host judges what has hung. Chromium would end a helper that takes 15 s to start, and never load the page.
  "--ipc-connection-timeout=600",
  "--disable-hang-monitor",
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
  readonly graphics: Graphics;
  readonly windowed?: boolean;
  readonly headless?: boolean;
  /** ALSA's name for the sound output, where that is not the default. */
  readonly soundDevice?: string;
  /** Added to the browser's environment: where its screen is, if that is not where the host's is. */
  readonly env?: NodeJS.ProcessEnv;
}

function windowFlags({ url, graphics, windowed, headless, env }: BrowserView): string[] {
  // With no window, Chromium keeps off the GPU unless it is told otherwise.
  if (headless) return ["--headless", ...(graphics === "off" ? [] : ["--enable-gpu"]), "--window-size=1280,720", url];
  // Chromium's Vulkan does not work on Wayland, so X is taken where there is both, as under cage with Xwayland.
  const hasX = Boolean({ ...process.env, ...env }.DISPLAY);
  const system = process.platform === "linux" ? [`--ozone-platform=${hasX ? "x11" : "wayland"}`] : [];
  // Outside kiosk mode, only --test-type hides the bar that warns of the WebGPU flag.
  return [...system, ...(windowed ? ["--test-type", "--window-size=1280,720", `--app=${url}`] : ["--kiosk", url])];
}

/** The whole command line of the cabinet's browser. */
export function browserFlags(view: BrowserView, profile: string): string[] {
  return [
    `--user-data-dir=${profile}`,
    ...KIOSK_FLAGS,
    ...gpuFlags(view.graphics),
    ...(view.soundDevice === undefined ? [] : [`--alsa-output-device=${view.soundDevice}`]),
    // Chromium will not start as root with its sandbox.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ...windowFlags(view),
  ];
}

/** A larger screen is drawn at this many pixels and stretched: a little over 4K. */
const MOST_PIXELS = 4096 * 2304;
/** The largest texture that every WebGPU device takes. */
const MOST_SIDE = 8192;
/** Lowering the resolution never takes the shorter side below this, at which small text is still legible. */
const LEAST_LINES = 480;

export type Rotation = 0 | 90 | 180 | 270;

export interface Size {
  width: number;
  height: number;
}

/** The pixels of the upright picture, for a screen of so many device pixels. */
export function pictureSize(screen: Size, rotation: Rotation, resolution: number): Size {
  const { width, height } = upright(screen, rotation);
  const lowered = Math.min(1, Math.max(resolution, LEAST_LINES / Math.min(width, height)));
  const scale = Math.min(lowered, Math.sqrt(MOST_PIXELS / (width * height)), MOST_SIDE / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

function upright({ width, height }: Size, rotation: Rotation): Size {
  return rotation % 180 === 0 ? { width, height } : { width: height, height: width };
}

/** Where the canvas stands in the page. The compositor turns it, so both back ends draw upright. */
export interface Surface {
  /** In device pixels. */
  screen(): Size;
  /** Puts a canvas in the place of the last. */
  show(canvas: HTMLCanvasElement): void;
  rotate(rotation: Rotation): void;
}

/** Fills the window from within `container`, and calls `onResize` when its size or its pixel ratio changes. */
export function createSurface(container: HTMLElement, onResize: () => void): Surface {
  const frame = container.appendChild(document.createElement("div"));
  frame.style.cssText = "position: fixed; inset: 0; overflow: hidden; background: black; container-type: size";
  const turntable = frame.appendChild(document.createElement("div"));
  const { width, height } = frame.getBoundingClientRect();
  let screen = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };

  const observer = new ResizeObserver(([entry]) => {
    const { contentRect, devicePixelContentBoxSize } = entry!;
    const exact = devicePixelContentBoxSize?.[0];
    const width = contentRect.width * devicePixelRatio;
    // Safari has no exact size, and an emulated pixel ratio is left out of it.
    screen =
      exact !== undefined && Math.abs(exact.inlineSize - width) < 2
        ? { width: exact.inlineSize, height: exact.blockSize }
        : { width: Math.round(width), height: Math.round(contentRect.height * devicePixelRatio) };
    onResize();
  });
  const exactly = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(frame, { box: exactly ? "device-pixel-content-box" : "content-box" });

  return {
    screen: () => screen,
    show(canvas) {
      canvas.style.cssText = "display: block; width: 100%; height: 100%";
      turntable.replaceChildren(canvas);
    },
    rotate(rotation) {
      const size = rotation % 180 === 0 ? "width: 100cqw; height: 100cqh" : "width: 100cqh; height: 100cqw";
      turntable.style.cssText = `${size}; transform-origin: 0 0; transform: ${TURNS[rotation]}`;
    },
  };
}

/** Turned about a corner, which keeps every pixel on the screen's grid. */
const TURNS: Record<Rotation, string> = {
  0: "none",
  90: "translate(100cqw, 0) rotate(90deg)",
  180: "translate(100cqw, 100cqh) rotate(180deg)",
  270: "translate(0, 100cqh) rotate(270deg)",
};

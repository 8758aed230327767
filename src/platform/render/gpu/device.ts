const SOFTWARE = /swiftshader|llvmpipe|lavapipe|basic render|warp/i;

/** A WebGPU device. It rejects with the reason if there is none, or only a software one that was not asked for. */
export async function openDevice(acceptSoftware: boolean): Promise<GPUDevice> {
  if (navigator.gpu === undefined) throw new Error("this browser has no WebGPU");
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: "high-performance" });
  if (adapter === null) throw new Error("the browser offers no WebGPU adapter");
  const { vendor, architecture, description, isFallbackAdapter } = adapter.info;
  const name = `${vendor} ${architecture} ${description}`.trim();
  if (!acceptSoftware && (isFallbackAdapter || SOFTWARE.test(name))) {
    throw new Error(`the only WebGPU adapter is software (${name})`);
  }
  return adapter.requestDevice({
    requiredFeatures: adapter.features.has("timestamp-query") ? ["timestamp-query"] : [],
  });
}

import kitCode from "../../../../shaders/stage.wgsl?raw";
import { STAGES } from "../../../ui/stages.ts";
import { LOOP_SECONDS } from "./frame.ts";
import { compile, type Gpu } from "./gpu.ts";

const FILES = import.meta.glob<string>("../../../../shaders/stages/*.wgsl", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The side of the texture of noise that worlds are made from. */
export const NOISE_SIZE = 256;

/** Joins a stage's file to the shader that calls it. */
export function compileStage(
  gpu: Gpu,
  stage: number,
  constants: Record<string, number>,
  ...files: string[]
): GPUShaderModule {
  const path = `shaders/stages/${STAGES[stage]!.id}.wgsl`;
  const code = FILES[`../../../../${path}`];
  if (code === undefined) throw new Error(`A stage has no file ${path}.`);
  return compile(gpu, { LOOP_SECONDS, NOISE_SIZE, ...constants }, kitCode, code, ...files);
}

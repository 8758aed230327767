// The limit for loading: a page that only clears a WebGPU canvas.
import { createBareDraw } from "./bare.ts";

(await createBareDraw(0))(0);

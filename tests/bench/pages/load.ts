// Runs before the page: notes when its first frame is submitted, and when the GPU has finished it.

export interface Load {
  submitted: number;
  finished: number;
}

const { submit } = GPUQueue.prototype;
const first = new Promise<Load>((resolve) => {
  GPUQueue.prototype.submit = function (commands) {
    GPUQueue.prototype.submit = submit;
    this.submit(commands);
    const submitted = performance.now();
    void this.onSubmittedWorkDone().then(() => resolve({ submitted, finished: performance.now() }));
  };
});

/** In milliseconds from the start of navigation. */
export const firstFrame = (): Promise<Load> => first;

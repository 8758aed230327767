// How long a paid game is off the screen after each kind of failure, with the default settings. `npm run bench:healing`
import { MISHAPS, playOn, putInCoins, reach, startKiosk } from "../browser/mishaps.ts";

const MOST_SECONDS = 15;

for (const [code, cause] of Object.entries(MISHAPS)) {
  const kiosk = await startKiosk();
  try {
    await putInCoins(kiosk);
    await playOn(kiosk);
    const start = performance.now();
    const since = (): number => (performance.now() - start) / 1000;
    await cause(kiosk);
    await kiosk.attach();
    const page = since();
    await reach(kiosk, "paused");
    console.log(`${code.padEnd(14)} takes coins after ${page.toFixed(1)} s, game back after ${since().toFixed(1)} s`);
    if (since() > MOST_SECONDS) process.exitCode = 1;
  } finally {
    await kiosk.stop();
  }
}

import { Command, InvalidArgumentError, Option } from "commander";
import { soak } from "./soak.ts";

function positive(text: string): number {
  if (!(Number(text) > 0 && Number.isFinite(Number(text))))
    throw new InvalidArgumentError("It must be a number above 0.");
  return Number(text);
}

const options = new Command("npm run soak --")
  .description("Plays random trade on the built host and page, and fails on an error, wrong books or a leak.")
  .option("--minutes <number>", "how long; heaps are judged from minute 5", positive, 30)
  .option("--seed <number>", "for the customers' choices", positive, 1)
  .addOption(
    new Option("--gpu <kind>", "WebGPU in software, or Canvas 2D").choices(["software", "off"]).default("software"),
  )
  .option("--snapshots <folder>", "keep each reading's heap snapshots there, to compare in DevTools")
  .parse()
  .opts<{ minutes: number; seed: number; gpu: "software" | "off"; snapshots?: string }>();

const { problems, readings, audit, tally } = await soak({
  ...options,
  onReading: (reading) => console.log(JSON.stringify(reading)),
});
console.table(readings);
console.log(
  `${tally.presses} presses. Games: ${audit.lifetime.byMode.map(({ mode, plays }) => `${plays} ${mode}`).join(", ")}.`,
);
console.log(problems.join("\n") || "No errors, exact books, and nothing grew past its limit.");
process.exitCode = problems.length > 0 ? 1 : 0;

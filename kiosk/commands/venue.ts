import { BadInput } from "../bad-input.ts";
import { CONFIG_NAME, loadConfigFile } from "../config-file.ts";
import { configToReportOn } from "../install/machine.ts";
import { money, printable, table } from "../terminal.ts";
import { brokerOf } from "../venue/broker.ts";
import { type CabinetReport, forgetCabinet, listCabinets } from "../venue/cabinet-list.ts";

export interface VenueOptions {
  readonly config?: string;
  readonly json?: boolean;
  readonly forget?: string;
}

const FAULTS_SHOWN = 3;

function asTable(cabinets: readonly CabinetReport[]): string {
  const rows = cabinets.map((report) => {
    const { name, cabinet, up, day, today, openFaults } = report;
    const figures = today === null ? ["-", "-"] : [money(today.cash, report), today.plays];
    return [name, cabinet, up ? "up" : today === null ? `down since ${day}` : "down", ...figures, openFaults];
  });
  const faults = cabinets.flatMap(({ name, faults }) =>
    faults.slice(0, FAULTS_SHOWN).map(({ code, detail }) => printable(`${name}: ${code}: ${detail}`)),
  );
  const headings = ["Cabinet", "Account/id", "State", "Takings today", "Plays today", "Open faults"];
  return [...table(headings, rows).slice(1), ...(faults.length > 0 ? ["", ...faults] : [])].join("\n");
}

export async function venue({ config, json, forget }: VenueOptions): Promise<void> {
  const file = configToReportOn(config);
  if (file === null) throw new BadInput(`There is no ${CONFIG_NAME} here. Name a config with --config.`);
  const settings = loadConfigFile(file).venue;
  if (settings === undefined) throw new BadInput(`${file} has no venue. See docs/venue.md.`);
  const broker = brokerOf(settings, file);
  if (forget !== undefined) {
    await forgetCabinet(broker, forget);
    console.log(`${forget} and its scores have left the venue.`);
    return;
  }
  const cabinets = await listCabinets(broker);
  if (json) console.log(JSON.stringify({ cabinets }, null, 2));
  else console.log(cabinets.length > 0 ? asTable(cabinets) : `No cabinet has reported to ${broker.address}.`);
}

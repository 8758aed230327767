import type { OutputsStatus } from "../../../src/protocol/outputs.ts";
import { choose, goTo, openMenu } from "../../cabinet/service.ts";
import { tellOutputs, WIRED_UP } from "../../outputs/panel.ts";
import type { Boot, Catalogue, Rig } from "./staging.ts";

function at(status: Partial<OutputsStatus>, ...trail: string[]): (boot: Boot) => Rig {
  const start = (boot: Boot): Rig => tellOutputs(boot({ outputs: { ...WIRED_UP, mame: true } }), status);
  return (boot) => goTo(openMenu(start(boot)), ...trail);
}

const PAGE = "LAMPS AND COILS";
const TROUBLE = { troubles: { meter: "missing", mame: "port-taken" }, refusal: "unplugged" } as const;

export const OUTPUT_PAGES: Catalogue = {
  "service-outputs": { reach: at({}, PAGE, "COIN METER") },
  "service-outputs-warning": { reach: at(TROUBLE) },
  "service-outputs-choice": { reach: at({}, PAGE, "COIN METER", "SCROLLLOCK ON ULTIMARC I-PAC 2") },
  "service-outputs-flash": {
    reach: (boot) => choose(at({}, PAGE)(boot).press(0, "a"), "START LAMP 1", "ENP3S0-0::LAN"),
  },
  "service-outputs-test": { reach: at({}, PAGE, "OUTPUT TEST", "START LAMP 1") },
  "service-outputs-test-free": {
    reach: (boot) => {
      const rig = tellOutputs(boot({ outputs: WIRED_UP, coins: { freePlay: true } }));
      return goTo(openMenu(rig), PAGE, "OUTPUT TEST", "COIN LOCK-OUT");
    },
  },
  "service-outputs-test-trouble": { reach: at(TROUBLE, PAGE, "OUTPUT TEST", "COIN LOCK-OUT") },
};

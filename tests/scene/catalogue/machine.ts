import { atStep, tell } from "../../cabinet/machine.ts";
import { choose, goTo, openMenu } from "../../cabinet/service.ts";
import { wire } from "../../cabinet/wire.ts";
import { model } from "../../support/pads.ts";
import type { Boot, Catalogue, Rig } from "./staging.ts";

function firstBoot(step: string, ...trail: string[]): { reach: (boot: Boot) => Rig } {
  const reach = (boot: Boot): Rig => atStep(boot({ service: { pin: "4071" } }), step).step(120);
  return { reach: (boot) => (trail.length === 0 ? reach(boot) : choose(reach(boot), ...trail)) };
}

export const MACHINE_PAGES: Catalogue = {
  "first-boot-welcome": firstBoot("controls"),
  "first-boot-no-coin": {
    reach(boot) {
      const rig = firstBoot("controls").reach(boot);
      const { press, pass } = wire(rig, model("Home-made Panel", "1209:0001", false, 18, [0, 0]));
      press([3]);
      pass(30);
      press([17, 16, 15, 14, 3, 2, 1, 5]);
      pass(30 * 60);
      return rig;
    },
  },
  "first-boot-controls-again": { reach: (boot) => firstBoot("sockets").reach(boot).press(0, "b") },
  "first-boot-sockets": firstBoot("sockets"),
  "first-boot-copy": firstBoot("copy"),
  "first-boot-zone": firstBoot("zone"),
  "first-boot-city": firstBoot("zone", "THE AMERICAS"),
  "first-boot-clock": firstBoot("clock"),
  "first-boot-sound": firstBoot("sound"),
  "first-boot-price": firstBoot("price"),
  "first-boot-ready": firstBoot("pin", "KEEP THE PIN"),
  "service-machine": { reach: (boot) => goTo(openMenu(tell(boot())), "MACHINE", "PICTURE: STEP 2 OF 5") },
  "service-machine-copy": {
    reach(boot) {
      const rig = choose(openMenu(tell(boot())), "MACHINE", "COPY SETTINGS FROM USB");
      return tell(rig, {}, { name: "checked", from: "Front door", pictures: 3, changesPin: true });
    },
  },
};

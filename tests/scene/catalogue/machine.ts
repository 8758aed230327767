import { atStep, tell } from "../../cabinet/machine.ts";
import { choose, goTo, openMenu } from "../../cabinet/service.ts";
import type { Boot, Catalogue, Rig } from "./staging.ts";

function firstBoot(step: string, ...trail: string[]): { reach: (boot: Boot) => Rig } {
  const reach = (boot: Boot): Rig => atStep(boot({ service: { pin: "4071" } }), step).step(120);
  return { reach: (boot) => (trail.length === 0 ? reach(boot) : choose(reach(boot), ...trail)) };
}

export const MACHINE_PAGES: Catalogue = {
  "first-boot-welcome": firstBoot("controls"),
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

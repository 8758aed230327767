import { wantsRawDevices } from "../../src/cabinet/service/service.ts";
import { configureControls, rawDevicesOf, takeTick } from "../../src/controls/controls.ts";
import { TestPanel } from "../controls/test-panel.ts";
import { ENCODERS } from "../support/pads.ts";

/** The real input layer in front of a cabinet, joined as the page joins them. */
export function wire(rig, pad = ENCODERS.zeroDelay) {
  const panel = new TestPanel({ controls: rig.cabinet.config.controls }, [pad]);
  let { config } = rig.cabinet;
  const pass = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      panel.wait(16);
      const { stations, signals } = takeTick(panel.controls);
      rig.held.splice(0, 4, ...stations);
      const raw = wantsRawDevices(rig.cabinet) ? [{ type: "raw-devices", devices: rawDevicesOf(panel.controls) }] : [];
      rig.signal(...signals, ...raw);
      if (config !== rig.cabinet.config) configureControls(panel.controls, rig.cabinet.config);
      config = rig.cabinet.config;
    }
  };
  const press = (buttons, ticks = 12) => {
    for (const button of buttons) {
      panel.button(button, true);
      pass(ticks);
      panel.button(button, false);
      pass(20);
    }
  };
  pass(2);
  return { panel, pass, press };
}

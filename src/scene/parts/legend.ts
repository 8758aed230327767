import type { Station } from "../../cabinet/party/station.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import { legendFor } from "../../controls/legend.ts";
import type { Legend } from "../../ui/control-icons.ts";

/** An installed cabinet has sticks, even while the browser hides them or a keyboard encoder stands in for them. */
export function legendAt({ config, host, phrases }: Cabinet, { index, hasStick }: Station): Legend {
  const { keyboard } = config.controls;
  return legendFor(
    config,
    phrases.controls,
    index,
    hasStick || (host === "kiosk" && keyboard !== "phone" && keyboard !== "remote"),
  );
}

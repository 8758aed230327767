import { itemsOf } from "../../cabinet/service/items.ts";
import type { Page, ServiceMenu } from "../../cabinet/service/menu.ts";
import type { Cabinet } from "../../cabinet/state.ts";
import type { Legend } from "../../ui/control-icons.ts";
import { drawHints, HINT_PITCH, type Hint, hint, hintRows } from "../../ui/hints.ts";
import { type Box, enterSpace, narrowSpace, type Painter } from "../../ui/painter.ts";
import { outline, panel } from "../../ui/primitives.ts";
import { Align, paragraph, text } from "../../ui/text.ts";
import { fade, Size } from "../../ui/theme.ts";
import { createBox, setBox } from "../../ui/viewports.ts";
import { legendAt } from "../parts/legend.ts";
import { drawChart } from "./chart.ts";
import { drawInputTest } from "./input-test.ts";
import { drawList } from "./list.ts";
import { drawScreenTest } from "./screen-test.ts";
import { drawTextEntry } from "./text-entry.ts";
import { drawWelcome } from "./welcome.ts";
import { drawWizard } from "./wizard.ts";

const PADDING = 36;
const HEADER = 116;
/** Three lines of a hint or a message. */
const NOTE = 140;

const body = createBox();

function hintsFor(
  cabinet: Cabinet,
  legend: Legend,
  menu: ServiceMenu,
  page: Exclude<Page, { kind: "screen-test" }>,
): Hint[] {
  const words = cabinet.phrases.service.buttons;
  const back = hint(words.back, "back");
  switch (page.kind) {
    case "list": {
      const item = itemsOf(cabinet, menu, page)[page.row];
      return [
        ...(item?.adjust ? [hint(words.change, "left", "right")] : []),
        ...(item?.choose ? [hint(words.select, "confirm")] : []),
        back,
      ];
    }
    case "text":
      // A PC keyboard's letters type here, so they cannot be buttons.
      if (legend.device === "keyboard" && cabinet.config.controls.keyboard === "guideline")
        return [hint(words.press, "start"), hint(words.back, "pause")];
      return [
        hint(words.press, "confirm"),
        hint(page.characters === "digits" ? words.nextKey : words.delete, "hold"),
        back,
      ];
    case "chart":
      return [hint(words.cashOrPlays, "confirm"), back];
    case "input-test":
      return [hint(words.holdToLeave, "back")];
    case "wizard":
    case "welcome":
      return [];
  }
}

/** Draws a page within `body`, and gives the note to show below it. */
function drawPage(
  p: Painter,
  cabinet: Cabinet,
  menu: ServiceMenu,
  page: Exclude<Page, { kind: "screen-test" }>,
): string {
  switch (page.kind) {
    case "list":
      return drawList(p, body, cabinet, menu, page);
    case "text":
      return drawTextEntry(p, body, cabinet, page);
    case "chart":
      return drawChart(p, body, cabinet, menu, page);
    case "welcome":
      return drawWelcome(p, body, cabinet, menu);
    case "input-test":
      return drawInputTest(p, body, cabinet, menu, page);
    case "wizard":
      return drawWizard(p, body, cabinet.phrases.service.wizard, page);
  }
}

export function drawService(p: Painter, area: Box, cabinet: Cabinet, menu: ServiceMenu): void {
  const page = menu.pages.at(-1)!;
  if (page.kind === "screen-test") {
    drawScreenTest(p, area, cabinet.phrases.service.screenTest, page);
    return;
  }
  enterSpace(p, area, 900, 960);
  narrowSpace(p, 1400, 1500);
  const width = p.width - 2 * PADDING;
  panel(p, 0, 0, p.width, p.height, fade(p.theme.cardTop, 0.9), 22, fade(p.theme.cardBottom, 0.94));
  outline(p, 0, 0, p.width, p.height, fade(p.theme.gold, 0.5), 22, 2);
  const taken = text(
    p,
    cabinet.phrases.service.credit(cabinet.till.balance),
    p.width - PADDING,
    60,
    Size.small,
    p.theme.dim,
    Align.right,
  );
  text(p, page.title, PADDING, 60, Size.large, p.theme.white, Align.left, width - taken - 30, 50);
  panel(p, PADDING, HEADER - 8, width, 3, p.theme.gold);

  const legend = legendAt(
    cabinet,
    cabinet.party.stations.find(({ hasStick }) => hasStick) ?? cabinet.party.stations[0]!,
  );
  const hints = hintsFor(cabinet, legend, menu, page);
  const hintsTop = p.height - 18 - HINT_PITCH * hintRows(p, legend, hints, width);
  const noteTop = hintsTop - NOTE - 4;
  drawHints(p, legend, hints, p.width >> 1, hintsTop, width);
  setBox(body, PADDING, HEADER + 8, width, noteTop - HEADER - 26);
  const note = drawPage(p, cabinet, menu, page);
  const { message } = menu;
  panel(p, PADDING, noteTop - 10, width, 2, p.theme.line);
  const ink = message === null ? p.theme.dim : message.ok ? p.theme.good : p.theme.danger;
  paragraph(p, message?.text ?? note, PADDING, noteTop, width, NOTE, Size.small, ink);
}

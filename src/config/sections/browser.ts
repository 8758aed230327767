import { filePath, section } from "../../games/common/setting-fields.ts";

export const browserSection = section(
  {
    path: filePath(1024)
      .default("")
      .describe("The Chromium or Chrome to run. If empty, the usual places are searched."),
  },
  "The kiosk's browser.",
);

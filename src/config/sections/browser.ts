import { section, text } from "../fields.ts";

export const browserSection = section(
  { path: text(1024, "", "The Chromium or Chrome to run. If empty, the usual places are searched.") },
  "The kiosk's browser.",
);

import { row } from "../phrase.ts";

/** The service menu's page for the board. */
export const boardServiceEn = {
  open: row("TV AND PHONES", "Show the scores, the tournament and the game being played on other screens."),
  everyAddress: "ANY ADDRESS",
  hints: {
    off: "No other device can reach the cabinet.",
    every: "Works on any network that the cabinet is plugged into, even if its address changes.",
    one: "Works only while the cabinet has this address.",
  },
  typeThis: "Type this into the browser of a TV or a phone on the same network. They can only look.",
  noNetwork: row("NO NETWORK", "Plug a network cable into the cabinet."),
  problems: {
    "no-address": row("WAITING FOR THE NETWORK", "Check the network cable, or choose another address."),
    "port-taken": row("THE PORT IS IN USE", "Another program has this port. Choose another number."),
    refused: row("THE ADDRESS CANNOT BE USED", "Choose another address or port."),
  },
};

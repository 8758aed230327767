import * as z from "zod";
import { section, whole } from "../../games/common/setting-fields.ts";

/** As `board.address`, it means each address that the machine has or is later given. */
export const EVERY_ADDRESS = "0.0.0.0";

const address = z.union([z.literal(""), z.ipv4(), z.ipv6()]);

export const boardSection = section(
  {
    address: z
      .string()
      .max(45)
      .refine((given) => address.safeParse(given).success, "must be an address with no port, such as 192.168.1.20")
      .default("")
      .describe("An address of this machine on which TVs and phones can reach it, or 0.0.0.0 for all. Empty for none."),
    port: whole(1024, 65_535, 7441, "The port on that address."),
    viewers: whole(1, 200, 60, "How many screens may have it open at once."),
  },
  "The read-only page for a TV and phones, which is always at /board on the cabinet's own loopback port.",
);

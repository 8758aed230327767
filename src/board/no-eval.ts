import * as z from "zod";

// Or Zod would try `new Function`, which the page's policy refuses. This must run before any schema is made.
z.config({ jitless: true });

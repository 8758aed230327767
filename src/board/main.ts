import "./no-eval.ts";

// Apart, so that no bundler can run the schemas first. If it fails to load, index.html's own words stay.
await import("./board.ts");

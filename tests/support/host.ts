import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { WebSocket } from "ws";
import type { Audit } from "../../kiosk/books/audit.ts";
import type { makeConfig } from "../../src/config/schema.ts";
import { type HostedLink, type HostedOptions, openHostedLink } from "../../src/platform/link/hosted.ts";
import { LINK_PATH } from "../../src/protocol/wire.ts";

export const CLI = fileURLToPath(new URL("../../dist/node/kiosk/cli.js", import.meta.url));

export interface HostOptions {
  /** What the config file holds besides its version. */
  readonly config?: Parameters<typeof makeConfig>[0];
  /** False leaves `--config` out, so that the host looks for the file itself. */
  readonly namesConfig?: boolean;
  readonly seed?: number;
  /** More options for `stackade start`, such as `["--gpu", "software"]` or `["--page", folder]`. */
  readonly args?: readonly string[];
  /** Let the host open a browser of its own. Add `--headless` to `args` where there is no display. */
  readonly browser?: boolean;
  readonly env?: NodeJS.ProcessEnv;
  /** Called with the folder of the config and the data folder, which is not there yet, before the first start. */
  prepare?(folder: string, data: string): void;
}

export interface TestHost {
  readonly url: string;
  /** Its working folder, which holds the config file and the data folder. */
  readonly folder: string;
  readonly configFile: string;
  readonly data: string;
  readonly process: ChildProcess;
  /** All that it has printed since it last started. */
  output(): string;
  /** Resolves with its exit status once it has ended. */
  ended(): Promise<number | null>;
  kill(signal?: NodeJS.Signals): Promise<number | null>;
  /** Starts it again on the same port and folders, after a SIGKILL if it is still running. */
  restart(): Promise<void>;
  /** Saves the config file with these sections in place of its own. */
  editConfig(sections: object): void;
  audit(): Promise<Audit>;
  /** A page's link, in Node. */
  link(options?: Partial<HostedOptions>): Promise<HostedLink>;
  /** Ends it and its links, and removes its folders. */
  stop(): Promise<void>;
}

/** Runs the built `stackade start` on a free port, with temporary folders and no browser. */
export async function startHost(options: HostOptions = {}): Promise<TestHost> {
  if (!existsSync(CLI)) throw new Error(`${CLI} is missing. Run: npm run build`);
  const folder = mkdtempSync(join(tmpdir(), "stackade-test-"));
  const [configFile, data] = [join(folder, "cabinet-config.json"), join(folder, "data")];
  writeFileSync(configFile, JSON.stringify({ version: 1, ...options.config }, null, 2));
  options.prepare?.(folder, data);
  const args = [
    ...[CLI, "start", "--data", data],
    ...(options.namesConfig === false ? [] : ["--config", configFile]),
    ...(options.browser ? [] : ["--no-browser"]),
    ...(options.seed === undefined ? [] : ["--seed", String(options.seed)]),
    ...(options.args ?? []),
  ];
  const links: HostedLink[] = [];
  let child: ChildProcess;
  let ended: Promise<number | null>;
  let output = "";

  function launch(port: string): Promise<string> {
    output = "";
    child = spawn(process.execPath, [...args, "--port", port], {
      cwd: folder,
      env: { ...process.env, ...options.env },
    });
    ended = new Promise((resolve) => child.on("exit", resolve));
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout!, child.stderr!]) {
        stream.setEncoding("utf8").on("data", (text: string) => {
          output += text;
          const url = /Listening on (\S+)\n/.exec(output)?.[1];
          if (url !== undefined) resolve(url);
        });
      }
      child.on("close", (status) => reject(new Error(`The host ended with status ${status}:\n${output}`)));
    });
  }

  function kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    child.kill(signal);
    return ended;
  }

  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  const url = await launch("0").catch((error) => {
    removeFolder();
    throw error;
  });
  return {
    url,
    folder,
    configFile,
    data,
    get process(): ChildProcess {
      return child;
    },
    output: () => output,
    ended: () => ended,
    kill,
    async restart(): Promise<void> {
      await kill();
      await launch(new URL(url).port);
    },
    editConfig(sections): void {
      writeFileSync(configFile, JSON.stringify({ ...JSON.parse(readFileSync(configFile, "utf8")), ...sections }));
    },
    async audit(): Promise<Audit> {
      const command = [CLI, "audit", "--data", data, "--json"];
      return JSON.parse((await promisify(execFile)(process.execPath, command, { maxBuffer: 1e8 })).stdout);
    },
    async link(chosen = {}): Promise<HostedLink> {
      const connect = (): WebSocket => new WebSocket(url + LINK_PATH, { origin: url });
      const link = await openHostedLink({
        run: randomUUID(),
        books: "test",
        storage: null,
        connect,
        retryMs: 20,
        ...chosen,
      });
      links.push(link);
      return link;
    },
    async stop(): Promise<void> {
      for (const link of links) link.close();
      await kill("SIGTERM");
      removeFolder();
    },
  };
}

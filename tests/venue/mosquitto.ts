import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { dirname, join } from "node:path";
import mqtt, { type MqttClient } from "mqtt";
import { findProgram } from "../../kiosk/programs.ts";
import { testProgram } from "../support/programs.ts";

export const MOSQUITTO = testProgram("mosquitto");
export const OPENSSL = testProgram("openssl");

export interface TestBroker {
  readonly url: string;
  readonly certificate: string;
  /** A client that is not a cabinet. */
  connect(account?: string): Promise<MqttClient>;
  kill(): Promise<void>;
  /** Starts it again on the same port, remembering nothing unless its settings say so. */
  start(): Promise<void>;
  stop(): Promise<void>;
}

export function passwordOf(account: string): string {
  return `s3cret of ${account}`;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Sets a folder up as docs/venue.md says, with that page's own access list, and gives its settings for Mosquitto. */
function secure(folder: string, port: number, accounts: readonly string[]): string {
  const page = readFileSync(new URL("../../docs/venue.md", import.meta.url), "utf8");
  const [acl, settings] = [...page.matchAll(/```ini\n(.*?)```/gs)].map(([, text]) => text!);
  writeFileSync(join(folder, "stackade.acl"), acl!, { mode: 0o600 });
  const passwords = join(folder, "passwords");
  writeFileSync(passwords, accounts.map((account) => `${account}:${passwordOf(account)}\n`).join(""), { mode: 0o600 });
  execFileSync(findProgram("mosquitto_passwd") ?? join(dirname(MOSQUITTO!), "mosquitto_passwd"), ["-U", passwords]);
  mkdirSync(join(folder, "certs"));
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout broker.key -out broker.crt -subj /CN=broker";
  execFileSync(OPENSSL!, [...request.split(" "), "-addext", "subjectAltName=IP:127.0.0.1"], {
    cwd: join(folder, "certs"),
    stdio: "ignore",
  });
  return settings!.replaceAll("/etc/mosquitto", folder).replace("8883", `${port} 127.0.0.1`);
}

/** A real Mosquitto on loopback: open to all, or with TLS, passwords and an access list if accounts are given. */
export async function startBroker(accounts?: readonly string[], moreSettings = ""): Promise<TestBroker> {
  const folder = mkdtempSync(join(tmpdir(), "mosquitto-"));
  const port = await freePort();
  const settings = accounts ? secure(folder, port, accounts) : `listener ${port} 127.0.0.1\nallow_anonymous true\n`;
  writeFileSync(
    join(folder, "mosquitto.conf"),
    `${settings}user ${userInfo().username}\nset_tcp_nodelay true\npersistence_location ${folder}/\n${moreSettings}`,
  );
  const url = `${accounts ? "mqtts" : "mqtt"}://127.0.0.1:${port}`;
  const certificate = join(folder, "certs/broker.crt");
  const clients: MqttClient[] = [];
  let child: ChildProcess;
  let ended: Promise<unknown>;

  function start(): Promise<void> {
    child = spawn(MOSQUITTO!, ["-c", join(folder, "mosquitto.conf")], { stdio: ["ignore", "ignore", "pipe"] });
    ended = once(child, "close");
    let said = "";
    return new Promise((resolve, reject) => {
      child.stderr!.on("data", (text) => {
        said = (said + text).slice(-2000);
        if (said.includes("running")) resolve();
      });
      ended.then(() => reject(new Error(`Mosquitto ended:\n${said}`)));
    });
  }

  async function kill(): Promise<void> {
    for (const client of clients.splice(0)) client.end(true);
    child.kill("SIGKILL");
    await ended;
  }

  await start();
  return {
    url,
    certificate,
    start,
    kill,
    async connect(username): Promise<MqttClient> {
      const login = username ? { username, password: passwordOf(username), ca: readFileSync(certificate) } : {};
      const client = await mqtt.connectAsync(url, { protocolVersion: 5, reconnectPeriod: 0, ...login });
      clients.push(client);
      return client;
    },
    async stop(): Promise<void> {
      await kill();
      rmSync(folder, { recursive: true });
    },
  };
}

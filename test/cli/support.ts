import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Readable, Writable } from "node:stream";
import { run } from "../../cli/program";

export const DISK = "alicloud:ecs/ecsDisk:EcsDisk";
export const POOL = "alicloud:cs/nodePool:NodePool";
/** Gives one mandatory finding, on `size`. */
export const TOO_SMALL = { category: "cloud_essd", performanceLevel: "PL2", size: 100 };
export const FINE = { ...TOO_SMALL, size: 500 };

export const urnOf = (type, name, stack = "dev") => `urn:pulumi:${stack}::shop::${type}::${name}`;

export function record(type, name, inputs, more = {}) {
  return { urn: urnOf(type, name), type, custom: true, inputs, outputs: inputs, ...more };
}

const ROOT = record("pulumi:pulumi:Stack", "shop-dev", undefined);
export const disk = (name, inputs = TOO_SMALL, more = {}) => record(DISK, name, inputs, more);
/** Gives one advisory finding, on `name`. */
export const namedPool = (name) => record(POOL, name, { clusterId: "c-1", name: "workers" });

export const exportOf = (...records) => ({
  version: 3,
  deployment: { resources: [ROOT, ...records] },
});
export const checkpointOf = (...records) => ({
  version: 3,
  checkpoint: { stack: "organization/shop/dev", latest: exportOf(...records).deployment },
});
export const step = (op, oldState, newState) => ({
  op,
  urn: (newState ?? oldState).urn,
  oldState,
  newState,
});
export const previewOf = (...steps) => ({ steps: [step("same", ROOT, ROOT), ...steps] });

export class Sink extends Writable {
  text = "";
  _write(chunk, _encoding, done) {
    this.text += chunk;
    done();
  }
}

/** Runs the command in this process. `stdin` is bytes, or a document. */
export async function cli(args, { stdin = Buffer.alloc(0), ...streams } = {}) {
  const { stdout = new Sink(), stderr = new Sink() } = streams;
  const input = stdin instanceof Readable ? stdin : Readable.from([bytesOf(stdin)]);
  const status = await run(args, { stdin: input, stdout, stderr });
  return { status, stdout: stdout.text, stderr: stderr.text };
}

/** The JSON report on one document. */
export async function reportOn(document, ...args) {
  const { status, stdout } = await cli(["check", "-", "-f", "json", ...args], { stdin: document });
  return { status, ...JSON.parse(stdout) };
}

function bytesOf(content) {
  if (Buffer.isBuffer(content)) return content;
  return Buffer.from(typeof content === "string" ? content : JSON.stringify(content, undefined, 4));
}

/** A fresh folder for each test of the calling file. */
export function useFolder() {
  let root;
  beforeEach(() => {
    root = realpathSync(mkdtempSync(join(tmpdir(), "alicloud-guard-cli-")));
  });
  afterEach(() => rmSync(root, { recursive: true, force: true }));
  const path = (name = "") => join(root, name);
  return {
    path,
    write(name, content) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), bytesOf(content));
      return path(name);
    },
  };
}

import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findCli } from "../../../tools/engine/cli";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "find-cli-"));
  jest.spyOn(process.stderr, "write").mockReturnValue(true);
});
afterEach(() => {
  jest.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

const find = (env = {}) => findCli({ PATH: folder, ...env }, join(folder, "cache"));

function command(name: string, script = "") {
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return join(folder, name);
}

test("PULUMI_BIN comes first, then PATH", async () => {
  const [onPath, chosen] = [command("pulumi"), command("chosen")];
  command("micromamba", "exit 1");
  expect(await find({ PULUMI_BIN: chosen })).toBe(chosen);
  expect(await find()).toBe(onPath);
});

test("a PULUMI_BIN that does not exist is an error", async () => {
  await expect(find({ PULUMI_BIN: "/no/pulumi" })).rejects.toThrow(
    "PULUMI_BIN names /no/pulumi, which does not exist.",
  );
});

test("callers that ask at once share one install", async () => {
  command("micromamba", `echo run >> '${folder}/runs'; /bin/mkdir -p "$5/bin"`);
  const found = await Promise.all([find(), find(), find()]);
  expect(found).toEqual(Array(3).fill(join(folder, "cache/pulumi/bin/pulumi")));
  expect(readFileSync(join(folder, "runs"), "utf8")).toBe("run\n");
});

test("a failed install says what to do, and the next one starts afresh", async () => {
  command("micromamba", "exit 1");
  await expect(find()).rejects.toThrow("could not be installed. Put `pulumi` on PATH");

  const leftover = join(folder, "cache/pulumi/half-written");
  mkdirSync(leftover, { recursive: true });
  command("micromamba", `/bin/mkdir -p "$5/bin"`);
  await find();
  expect(existsSync(leftover)).toBe(false);
});

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { REPOSITORY } from "../../tools/engine/cli";

const run = (command: string, ...args: string[]) =>
  promisify(execFile)(command, args, { cwd: REPOSITORY });

test("the demo shows one finding of each kind, and ends with status 0", async () => {
  const { stdout } = await run("npm", "run", "--silent", "demo");

  expect(stdout).toContain("The provider is a stand-in");
  const shown = [...stdout.matchAll(/- \[(\w+)\].*? {2}([\w-]+) {2}\(/g)];
  expect(shown.map(([, level, policy]) => `${level} ${policy}`).sort()).toEqual([
    "advisory no-deprecated-fields",
    "mandatory no-create-only-changes",
    "mandatory no-version-with-auto-upgrade",
    "mandatory valid-disk-size",
  ]);
  expect(stdout).toContain("error: preview failed");
});

test("the demo's example passes the type checker", async () => {
  const compiler = require.resolve("typescript/bin/tsc");
  const result = await run(process.execPath, compiler, "--noEmit", "--project", "examples/ack");
  expect(result.stdout).toBe("");
});

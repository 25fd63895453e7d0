// Compiles the pack. npm also runs this in an unpacked tarball, which has dist/ and no source.
// It must print nothing on stdout: `pulumi policy publish` reads the tarball's name from there.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";

if (existsSync("tsconfig.build.json")) {
  const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  rmSync("dist", { recursive: true, force: true });
  execFileSync(process.execPath, [compiler, "--project", "tsconfig.build.json"], {
    stdio: ["ignore", process.stderr, process.stderr],
  });
  cpSync("catalog/generated", "dist/catalog/generated", { recursive: true });
}

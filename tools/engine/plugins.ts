import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Plugin {
  readonly kind: "resource" | "language" | "analyzer";
  readonly name: string;
  readonly version: string;
  /** The engine's arguments are added to it. */
  readonly command: readonly string[];
}

/** Puts a launcher into a Pulumi home's plug-in cache. Plug-ins beside the CLI come before it. */
export function installPlugin(home: string, { kind, name, version, command }: Plugin): void {
  const folder = join(home, "plugins", `${kind}-${name}-v${version}`);
  const quoted = command.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `pulumi-${kind}-${name}`), `#!/bin/sh\nexec ${quoted} "$@"\n`, {
    mode: 0o755,
  });
}

function typeScriptCommand(file: string): string[] {
  return [process.execPath, "--require", require.resolve("tsx/cjs"), join(__dirname, file)];
}

/** By default it answers for the version that the installed SDK asks for. */
export function standInProvider(version: string = sdkVersion()): Plugin {
  const command = [...typeScriptCommand("stand-in-provider.ts"), version];
  return { kind: "resource", name: "alicloud", version, command };
}

function sdkVersion(): string {
  const manifest = readFileSync(require.resolve("@pulumi/alicloud/package.json"), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

/** What conda-forge's CLI lacks to run Node.js programs and packs. */
export const NODE_LAUNCHERS: readonly Plugin[] = [
  {
    kind: "language",
    name: "nodejs",
    version: "1.0.0",
    command: typeScriptCommand("node-host.ts"),
  },
  {
    kind: "analyzer",
    name: "policy",
    version: "1.0.0",
    command: [process.execPath, join(__dirname, "start-pack.mjs")],
  },
];

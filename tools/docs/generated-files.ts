import { readFileSync } from "node:fs";
import { join } from "node:path";
import { policies } from "../../policies";
import { configSchema } from "./config-schema";

export const ROOT = join(__dirname, "..", "..");

const POLICY_TABLE = /(?<=<!-- policies -->\n)[^]*(?=<!-- \/policies -->)/;

function policyTable(): string {
  const rows = policies.map(
    ({ name, level, description }) =>
      `| [${name}](docs/policies/${name}.md) | ${level} | ${description} |`,
  );
  return ["", "| Policy | Default | Rule |", "|---|---|---|", ...rows, "", ""].join("\n");
}

/** What the files that follow from the policies should hold, unformatted, by path. */
export function generatedFiles(): Record<string, string> {
  const readme = readFileSync(join(ROOT, "README.md"), "utf8");
  if (!POLICY_TABLE.test(readme))
    throw new Error("README.md has lost its <!-- policies --> marks.");
  return {
    "README.md": readme.replace(POLICY_TABLE, policyTable),
    "config.schema.json": JSON.stringify(configSchema()),
  };
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { generatedFiles, ROOT } from "./generated-files";

async function main(): Promise<void> {
  for (const [name, content] of Object.entries(generatedFiles())) {
    const filepath = join(ROOT, name);
    writeFileSync(
      filepath,
      await format(content, { ...(await resolveConfig(filepath)), filepath }),
    );
  }
}

void main();

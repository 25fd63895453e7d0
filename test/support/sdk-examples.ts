import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export interface SdkExample {
  /** The file and the example's place in it: `cs/nodePool#2`. */
  id: string;
  code: string;
}

/** The TypeScript examples in the installed SDK's doc comments. One that a file repeats counts once. */
export function readSdkExamples(): SdkExample[] {
  const root = dirname(require.resolve("@pulumi/alicloud/package.json"));
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".d.ts") && !file.startsWith("node_modules"))
    .sort()
    .flatMap((file) => {
      const fences = readFileSync(join(root, file), "utf8").matchAll(
        /```typescript\r?\n(.*?)```/gs,
      );
      const name = file.replaceAll("\\", "/").replace(/\.d\.ts$/, "");
      return [...new Set([...fences].map(([, comment]) => uncomment(comment)))].map(
        (code, index) => ({ id: `${name}#${index + 1}`, code }),
      );
    });
}

function uncomment(comment: string) {
  return comment.replace(/^ *\* ?/gm, "").replaceAll("*&#47;", "*/");
}

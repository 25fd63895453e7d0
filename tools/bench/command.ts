import { spawnSync } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PACK } from "../engine/sandbox";
import { interleave, peakMegabytes, ratioRow, REPORT_USAGE, type Row } from "./measure";
import { sampleExport } from "./sample-stack";

type Cost = Record<"seconds" | "megabytes", number>;

const [STACKS, RESOURCES, GROWTH] = [200, 500, 10];
const MAX_MEGABYTES = 300;

const ONLY_PARSE = `const fs = require("fs"), [folder] = process.argv.slice(1);
for (const name of fs.readdirSync(folder)) JSON.parse(fs.readFileSync(folder + "/" + name, "utf8"));`;

/** `alicloud-guard check` against a process that only reads and parses the same files, about 3 GB. */
export async function benchmarkCommand(scratch: string): Promise<Row[]> {
  const [few, more, report] = [join(scratch, "few"), join(scratch, "more"), join(scratch, "out")];
  await writeStacks(few, 0, STACKS);
  await writeStacks(more, STACKS, STACKS * GROWTH);

  const check = async (folders: string[], stacks: number): Promise<Cost> => {
    const command = [join(PACK, "dist", "cli", "main.js"), "check", "--output", report];
    const cost = run([...command, ...folders], 1);
    await expectChecked(report, stacks * RESOURCES);
    return cost;
  };
  const { parsing, checking, grown } = await interleave(5, {
    parsing: () => Promise.resolve(run(["--eval", ONLY_PARSE, few], 0)),
    checking: () => check([few], STACKS),
    grown: () => check([few, more], STACKS * GROWTH),
  });
  const subject = `\`check\` of ${STACKS} stacks of ${RESOURCES} resources`;
  return [
    ratioRow(`${subject}, against only parsing them`, [checking, parsing], "at most", 3),
    {
      measure: `${subject}, peak memory`,
      result: `${checking.megabytes.toFixed(0)} MB`,
      target: { text: `under ${MAX_MEGABYTES} MB`, isMet: checking.megabytes < MAX_MEGABYTES },
    },
    ratioRow(`\`check\` of ${GROWTH} times the stacks`, [grown, checking], "at most", 11),
  ];
}

async function writeStacks(folder: string, from: number, to: number): Promise<void> {
  await mkdir(folder);
  const template = sampleExport("STACK", RESOURCES);
  for (let index = from; index < to; index++) {
    await writeFile(join(folder, `${index}.json`), template.replaceAll("STACK", `stack-${index}`));
  }
}

function run(args: readonly string[], expectedStatus: number): Cost {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, [...REPORT_USAGE, ...args], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== expectedStatus) throw new Error(`A measured run failed: ${String(output[2])}`);
  return { seconds, megabytes: peakMegabytes(String(output[3])) };
}

/** A run that skipped its work must not count as a fast one. */
async function expectChecked(report: string, resources: number): Promise<void> {
  const verdict = (await readFile(report)).subarray(-200).toString();
  if (!verdict.includes(`Checked ${resources.toLocaleString("en")} `)) {
    throw new Error(`The command did not check ${resources} resources: ${verdict}`);
  }
}

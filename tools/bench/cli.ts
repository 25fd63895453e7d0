// Measures `alicloud-guard check` against a process that only reads and parses the same files.
import { spawnSync } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { sampleExport } from "./cli-stack";

export interface CommandBenchmarkOptions {
  /** The package's folder, with dist/ built. */
  readonly root?: string;
  readonly stacks?: number;
  readonly repeats?: number;
}

export interface BenchmarkRow {
  readonly measure: string;
  readonly result: string;
  readonly target: string;
  readonly isMet: boolean;
}

interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

const RESOURCES = 500;
const GROWTH = 10;
const TARGETS = { timesParsing: 3, megabytes: 300, timesForGrowth: 11 };

const REPORT_USAGE = `process.on("exit", () => require("fs").writeSync(3, JSON.stringify(process.resourceUsage())));`;
const ONLY_PARSE = `const fs = require("fs"), [folder] = process.argv.slice(1);
for (const name of fs.readdirSync(folder)) JSON.parse(fs.readFileSync(folder + "/" + name, "utf8"));`;

/** Medians of interleaved runs, each a whole process. It needs about 3 GB of temporary files. */
export async function benchmarkCommand({
  root = resolve(__dirname, "..", ".."),
  stacks = 200,
  repeats = 5,
}: CommandBenchmarkOptions = {}): Promise<BenchmarkRow[]> {
  const scratch = await mkdtemp(join(tmpdir(), "alicloud-guard-bench-"));
  try {
    const [few, more, report] = [join(scratch, "few"), join(scratch, "more"), join(scratch, "out")];
    const preload = join(scratch, "usage.cjs");
    await writeFile(preload, REPORT_USAGE);
    await writeStacks(few, 0, stacks);
    await writeStacks(more, stacks, stacks * GROWTH);

    const check = async (folders: string[], count: number): Promise<Cost> => {
      const command = [join(root, "dist", "cli", "main.js"), "check", "--output", report];
      const cost = measure(preload, [...command, ...folders], 1);
      await expectChecked(report, count * RESOURCES);
      return cost;
    };
    const [parsing, checking, growing]: [Cost[], Cost[], Cost[]] = [[], [], []];
    for (let repeat = 0; repeat < repeats; repeat++) {
      parsing.push(measure(preload, ["--eval", ONLY_PARSE, few], 0));
      checking.push(await check([few], stacks));
      growing.push(await check([few, more], stacks * GROWTH));
    }
    return rows(stacks, medians(parsing), medians(checking), medians(growing));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function writeStacks(folder: string, from: number, to: number): Promise<void> {
  await mkdir(folder);
  const template = sampleExport("STACK", RESOURCES);
  for (let index = from; index < to; index++) {
    await writeFile(join(folder, `${index}.json`), template.replaceAll("STACK", `stack-${index}`));
  }
}

function measure(preload: string, args: readonly string[], expectedStatus: number): Cost {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--require", preload, ...args], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== expectedStatus) throw new Error(`A measured run failed: ${String(output[2])}`);
  const usage = JSON.parse(String(output[3])) as NodeJS.ResourceUsage;
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { seconds, cpuSeconds, megabytes: (usage.maxRSS * 1024) / 1e6 };
}

/** A run that skipped its work must not count as a fast one. */
async function expectChecked(report: string, resources: number): Promise<void> {
  const verdict = (await readFile(report)).subarray(-200).toString();
  if (!verdict.includes(`Checked ${resources.toLocaleString("en")} `)) {
    throw new Error(`The command did not check ${resources} resources: ${verdict}`);
  }
}

function medians(costs: readonly Cost[]): Cost {
  const median = (key: keyof Cost): number =>
    costs.map((cost) => cost[key]).sort((a, b) => a - b)[costs.length >> 1] ?? NaN;
  return {
    seconds: median("seconds"),
    cpuSeconds: median("cpuSeconds"),
    megabytes: median("megabytes"),
  };
}

function rows(stacks: number, parsing: Cost, checking: Cost, growing: Cost): BenchmarkRow[] {
  const ratio = (measure: string, cost: Cost, base: Cost, limit: number): BenchmarkRow => {
    const times = (key: keyof Cost): string =>
      `${(cost[key] / base[key]).toFixed(1)}× (${cost[key].toFixed(2)} s to ${base[key].toFixed(2)} s)`;
    return {
      measure,
      result: `${times("seconds")}; CPU ${times("cpuSeconds")}`,
      target: `at most ${limit}×`,
      isMet: cost.seconds <= limit * base.seconds,
    };
  };
  const subject = `check, ${stacks} stacks of ${RESOURCES} resources`;
  return [
    ratio(`${subject}, against only parsing them`, checking, parsing, TARGETS.timesParsing),
    {
      measure: `${subject}, peak memory`,
      result: `${checking.megabytes.toFixed(0)} MB`,
      target: `under ${TARGETS.megabytes} MB`,
      isMet: checking.megabytes < TARGETS.megabytes,
    },
    ratio(`check, ${GROWTH} times the stacks`, growing, checking, TARGETS.timesForGrowth),
  ];
}

if (require.main === module) {
  void benchmarkCommand().then((results) => {
    console.table(results);
    if (results.some(({ isMet }) => !isMet)) process.exitCode = 1;
  });
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportedRecords } from "../../state/deployment";
import { PACK } from "../engine/sandbox";
import { analyzeRequest, RunningPack } from "./analyzer";
import { interleave, ratioRow, secondsOf, timeRow, type Row } from "./measure";
import { FLOOR_PACK } from "./packs";
import { sampleExport } from "./sample-stack";

const MAX_EXTRA_MEGABYTES = 40;

/** On the policy with the most findings. Each has wildcards, and a few of them match. */
const EXEMPTIONS = Array.from({ length: 1000 }, (_, index) => ({
  name: `resource-${index * 7}*0`,
  type: "alicloud:*",
  reason: "Due for replacement",
}));

/** Every resource of a deployed stack, sent over the analyzer protocol. The start is not timed. */
export async function benchmarkProtocol(scratch: string): Promise<Row[]> {
  const [small, large] = [deployedStack(scratch, 1000), deployedStack(scratch, 10_000)];
  const { floor, guard, grown, exempting } = await interleave(5, {
    floor: () => analyze(FLOOR_PACK, small),
    guard: () => analyze(PACK, small),
    grown: () => analyze(PACK, large),
    exempting: () => analyze(PACK, small, EXEMPTIONS),
  });
  // A run that skipped its work must not count as a fast one.
  if (guard.findings === 0 || exempting.findings >= guard.findings) {
    throw new Error("The pack found nothing, or no exemption applied.");
  }
  const extra = guard.megabytes - floor.megabytes;
  return [
    timeRow("1,000 resources over the protocol, the floor", floor),
    {
      measure: "Peak memory at 1,000 resources, over the floor",
      result: `${extra.toFixed(0)} MB; ${guard.megabytes.toFixed(0)} MB and ${floor.megabytes.toFixed(0)} MB`,
      target: { text: `at most ${MAX_EXTRA_MEGABYTES} MB`, isMet: extra <= MAX_EXTRA_MEGABYTES },
    },
    ratioRow("10,000 resources against 1,000", [grown, guard], "at most", 11),
    ratioRow("1,000 exemptions against none", [exempting, guard], "at most", 1.2),
  ];
}

interface DeployedStack {
  readonly stateFile: string;
  readonly requests: readonly ReturnType<typeof analyzeRequest>[];
}

function deployedStack(scratch: string, size: number): DeployedStack {
  const [stateFile, state] = [join(scratch, `${size}.json`), sampleExport("dev", size)];
  writeFileSync(stateFile, state);
  return { stateFile, requests: exportedRecords(JSON.parse(state)).map(analyzeRequest) };
}

async function analyze(
  folder: string,
  { stateFile, requests }: DeployedStack,
  exemptions: readonly object[] = [],
): Promise<Record<"seconds" | "megabytes" | "findings", number>> {
  const pack = await RunningPack.start(folder, { ALICLOUD_GUARD_STATE_FILE: stateFile });
  let findings = 0;
  const seconds = await secondsOf(async () => {
    await pack.configure("no-deprecated-fields", { exemptions });
    for (const request of requests) {
      findings += (await pack.analyze(request)).filter((name) => name !== "guard-notices").length;
    }
  });
  return { seconds, findings, megabytes: await pack.stop() };
}

import { join } from "node:path";

export interface Row {
  readonly measure: string;
  readonly result: string;
  /** Absent on a row that is only there for comparison. */
  readonly target?: { readonly text: string; readonly isMet: boolean };
}

/** Node.js arguments that make a process write its resource usage to file descriptor 3. */
export const REPORT_USAGE = ["--require", join(__dirname, "report-usage.cjs")];

export function peakMegabytes(usageReport: string): number {
  return ((JSON.parse(usageReport) as NodeJS.ResourceUsage).maxRSS * 1024) / 1e6;
}

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/**
 * The median of each figure of each variant. The variants take turns, and each round starts with
 * another, so that a machine's changes of pace fall on all alike.
 */
export async function interleave<Name extends string, Figure extends string>(
  repeats: number,
  variants: Readonly<Record<Name, () => Promise<Record<Figure, number>>>>,
): Promise<Record<Name, Record<Figure, number>>> {
  const series = (Object.keys(variants) as Name[]).map((name) => ({
    name,
    runs: [] as Record<Figure, number>[],
  }));
  for (let round = 0; round < repeats; round++) {
    const first = round % series.length;
    for (const { name, runs } of [...series.slice(first), ...series.slice(0, first)]) {
      runs.push(await variants[name]());
    }
  }
  const medians = series.map(({ name, runs }) => {
    const figures = Object.keys(runs[0] ?? {}) as Figure[];
    const median = (figure: Figure): number | undefined =>
      runs.map((run) => run[figure]).sort((a, b) => a - b)[runs.length >> 1];
    return [name, Object.fromEntries(figures.map((figure) => [figure, median(figure)]))];
  });
  return Object.fromEntries(medians) as Record<Name, Record<Figure, number>>;
}

export interface Timed {
  readonly seconds: number;
}

export function timeRow(measure: string, { seconds }: Timed): Row {
  return { measure, result: `${seconds.toFixed(2)} s` };
}

export function ratioRow(
  measure: string,
  [timed, base]: readonly [Timed, Timed],
  bound: "at most" | "at least",
  limit: number,
): Row {
  const ratio = timed.seconds / base.seconds;
  return {
    measure,
    result: `${ratio.toFixed(2)}× (${timed.seconds.toFixed(2)} s to ${base.seconds.toFixed(2)} s)`,
    target: {
      text: `${bound} ${limit}×`,
      isMet: bound === "at most" ? ratio <= limit : ratio >= limit,
    },
  };
}

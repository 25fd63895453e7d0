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

/** The median of each figure, and the figures of each round. */
type Measured<Figure extends string> = Record<Figure, number> & {
  readonly rounds: readonly Record<Figure, number>[];
};

/**
 * The variants take turns, and each round starts with another, so that a machine's changes of pace
 * fall on all alike.
 */
export async function interleave<Name extends string, Figure extends string>(
  repeats: number,
  variants: Readonly<Record<Name, () => Promise<Record<Figure, number>>>>,
): Promise<Record<Name, Measured<Figure>>> {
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
  const measured = series.map(({ name, runs }) => {
    const figures = Object.keys(runs[0] ?? {}) as Figure[];
    const medians = figures.map((figure) => [figure, median(runs.map((run) => run[figure]))]);
    return [name, { ...Object.fromEntries(medians), rounds: runs } as Measured<Figure>];
  });
  return Object.fromEntries(measured) as Record<Name, Measured<Figure>>;
}

function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;
}

export interface Timed {
  readonly seconds: number;
}

export function timeRow(measure: string, { seconds }: Timed): Row {
  return { measure, result: `${seconds.toFixed(2)} s` };
}

/** The ratio is taken within each round, because the pace of a shared machine drifts between them. */
export function ratioRow(
  measure: string,
  [timed, base]: readonly [Measured<"seconds">, Measured<"seconds">],
  bound: "at most" | "at least",
  limit: number,
): Row {
  const ratios = timed.rounds.map(({ seconds }, at) => seconds / (base.rounds[at]?.seconds ?? NaN));
  const ratio = median(ratios);
  const range = `${Math.min(...ratios).toFixed(2)}–${Math.max(...ratios).toFixed(2)}`;
  return {
    measure,
    result: `${ratio.toFixed(2)}× (${range}); ${timed.seconds.toFixed(2)} s and ${base.seconds.toFixed(2)} s`,
    target: {
      text: `${bound} ${limit}×`,
      isMet: bound === "at most" ? ratio <= limit : ratio >= limit,
    },
  };
}

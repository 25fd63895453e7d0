export const EXIT = { passed: 0, findings: 1, badInput: 2 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** Ends the command with status 2. Each reason is printed as one line. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly reasons: readonly string[];

  constructor(...reasons: string[]) {
    super(reasons.join(" "));
    this.reasons = reasons;
  }
}

/**
 * `pulumi policy publish`, and an engine that is killed, leave the pack's server running for ever,
 * and with it any export. A process whose parent ends is given another.
 */
export function exitWithParent(): void {
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) process.exit(1);
  }, 1000).unref();
}

import type { Input } from "./names";

const SAYS_EDITABLE =
  /(?<!not |n't |no longer )\b(can|could|may) be (modified|updated|changed)|(?<!not |which )\bsupports? (modif|updat|in-place)|\bis (modifiable|updatable)\b/i;

/**
 * Whether the SDK casts doubt on a finding that the input cannot be edited. The SDK may be
 * newer than the Go source, and an input may have become editable in between.
 */
export function sdkDisagrees({ sdk, go }: Input, goVersion: string): boolean {
  const isNewer = (version: string): boolean =>
    version.localeCompare(goVersion, "en", { numeric: true }) > 0;
  const versions = sdk.doc.match(/(?<=\bv|version `?)1\.\d{3}\.\d+/gi) ?? [];
  const isRevived = go?.deprecated === true && sdk.deprecated === undefined;
  return isRevived || SAYS_EDITABLE.test(sdk.doc) || versions.some(isNewer);
}

import type { SdkInput } from "./sdk";

const SAYS_EDITABLE =
  /(?<!not |n't |no longer )\b(can|could|may) be (modified|updated|changed)|(?<!not )\bsupports? (modif|updat|in-place)|\bis (modifiable|updatable)\b/i;

/**
 * Whether the SDK's docs cast doubt on a finding that the input cannot be edited. The SDK may be
 * newer than the Go source, and an input may have become editable in between.
 */
export function docsDisagree({ doc }: SdkInput, goVersion: string): boolean {
  const isNewer = (version: string): boolean =>
    version.localeCompare(goVersion, "en", { numeric: true }) > 0;
  const versions = doc.match(/(?<=\bv|version `?)1\.\d{3}\.\d+/gi) ?? [];
  return SAYS_EDITABLE.test(doc) || versions.some(isNewer);
}

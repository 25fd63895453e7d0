import type { InputDeprecation } from "../../catalog/facts";
import { classify, overlaps } from "./classify";
import type { GoResource } from "./go/provider";
import type { Input } from "./names";

/** The rewrite of a deprecated input that changes nothing, on a deployed resource too. */
export function safeRewrite(
  input: Input,
  successor: Input | undefined,
  resource: GoResource,
): InputDeprecation["rewrite"] {
  if (successor !== undefined) return isAlias(input, successor, resource) ? "rename" : undefined;
  return isDead(input, resource) ? "drop" : undefined;
}

function isAlias(input: Input, successor: Input, resource: GoResource): boolean {
  const [old, next] = [input.go, successor.go];
  if (old === undefined || next === undefined) return false;
  const fingerprint = resource.fingerprints.get(old.path);
  return (
    fingerprint !== undefined &&
    fingerprint === resource.fingerprints.get(next.path) &&
    old.type === next.type &&
    input.sdk.kind === successor.sdk.kind &&
    input.sdk.kind !== "object" &&
    [old, next].every(({ computed, suppressed }) => computed && !suppressed) &&
    (next.validator === undefined || next.validator === old.validator) &&
    // A state written before the successor existed lacks it, so the rename is a change there.
    // That is harmless only where the change is an update in place.
    classify(successor, resource) === "updatable"
  );
}

function isDead({ go, parent }: Input, resource: GoResource): boolean {
  const { create, read, update, customizeDiff } = resource;
  // Leaving a child out changes its block, which Update then sends.
  if (go === undefined || parent !== undefined || update === undefined) return false;
  const isUsed = [create, read, update, resource.delete, customizeDiff].some(
    ({ reads, gates, blindSpots }) =>
      blindSpots.size > 0 || overlaps(reads, go.path) || overlaps(gates, go.path),
  );
  const comesBack = overlaps(read.writes, go.path) && !go.computed;
  return (
    !isUsed &&
    !comesBack &&
    !go.forceNew &&
    !go.required &&
    go.children.size === 0 &&
    !resource.schemaWords.has(go.name)
  );
}

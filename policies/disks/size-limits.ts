import type { SizeLimit } from "../../catalog/disk-limits";
import type { DiskLocation } from "../../catalog/disk-locations";

/** The limits at a location. One whose `min` is above its `max` admits no size. */
export function limitsAt({ sizes, within }: DiskLocation): SizeLimit[] {
  return sizes.map((limit) => ({
    ...limit,
    min: Math.max(limit.min, within?.min ?? limit.min),
    max: Math.min(limit.max, within?.max ?? limit.max),
  }));
}

/** `cloud_essd PL2`, or as much of that as is known. */
export function kindName(category: string | undefined, level: string | undefined): string {
  return [category, level].filter(Boolean).join(" ");
}

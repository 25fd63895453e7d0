import { DISK_LOCATIONS, type DiskLocation } from "../../catalog/disk-locations";
import { kindName, limitsAt } from "./size-limits";

/** The sizes that valid-disk-size allows each of a type's disks. Empty for a type without disks. */
export function describeDiskLimits(type: string): string[] {
  return (DISK_LOCATIONS.get(type) ?? []).flatMap((location) => [
    heading(location),
    ...limitsAt(location).map(({ category, level, min, max }) => {
      const range = min > max ? "no size fits" : `${min} to ${max} GiB`;
      return `  ${kindName(category, level)}: ${range}`;
    }),
  ]);
}

function heading(location: DiskLocation): string {
  const { block, keys, noun, defaultCategory, defaultLevel, providerMax } = location;
  const notes = [
    noun,
    defaultCategory && `default category ${defaultCategory}`,
    defaultLevel && `default level ${defaultLevel}`,
    providerMax && `the provider takes at most ${providerMax} GiB`,
  ];
  return `${block === undefined ? "" : `${block}.`}${keys.size} (${notes.filter(Boolean).join("; ")})`;
}

// What ECS allows of a disk. Sizes are in GiB and bounds are inclusive.
// "ECS API" is the reference in @alicloud/ecs20140526 7.11.6.

export interface SizeRange {
  readonly min: number;
  readonly max: number;
}

export const ESSD = "cloud_essd";
export const AUTO_PL = "cloud_auto";

/** Only a `cloud_essd` disk has one. Lowest first. */
export const PERFORMANCE_LEVELS = ["PL0", "PL1", "PL2", "PL3"] as const;
export type PerformanceLevel = (typeof PERFORMANCE_LEVELS)[number];

export interface SizeLimit extends SizeRange {
  readonly category: string;
  readonly level?: PerformanceLevel;
}

/** ECS API: `SystemDisk.Size` of RunInstances, and `NewSize` of ResizeDisk. */
export const SYSTEM_DISK_SIZES: readonly SizeLimit[] = [
  { category: "cloud", min: 20, max: 500 },
  { category: "cloud_efficiency", min: 20, max: 2048 },
  { category: "cloud_ssd", min: 20, max: 2048 },
  { category: ESSD, level: "PL0", min: 1, max: 2048 },
  { category: ESSD, level: "PL1", min: 20, max: 2048 },
  { category: ESSD, level: "PL2", min: 461, max: 2048 },
  { category: ESSD, level: "PL3", min: 1261, max: 2048 },
  { category: AUTO_PL, min: 1, max: 2048 },
  { category: "cloud_essd_entry", min: 20, max: 2048 },
];

/** ECS API: `Size` of CreateDisk, and `DataDisk.N.Size` of RunInstances. */
export const DATA_DISK_SIZES: readonly SizeLimit[] = [
  { category: "cloud", min: 5, max: 2000 },
  { category: "cloud_efficiency", min: 20, max: 32768 },
  { category: "cloud_ssd", min: 20, max: 32768 },
  { category: ESSD, level: "PL0", min: 1, max: 65536 },
  { category: ESSD, level: "PL1", min: 20, max: 65536 },
  { category: ESSD, level: "PL2", min: 461, max: 65536 },
  { category: ESSD, level: "PL3", min: 1261, max: 65536 },
  { category: AUTO_PL, min: 1, max: 65536 },
  { category: "cloud_essd_entry", min: 10, max: 32768 },
  { category: "cloud_regional_disk_auto", min: 10, max: 65536 },
  { category: "elastic_ephemeral_disk_standard", min: 64, max: 8192 },
  { category: "elastic_ephemeral_disk_premium", min: 64, max: 8192 },
  // No longer in the ECS API. From CreateScalingConfiguration (alibabacloud-ess20220222 1.13.3).
  { category: "ephemeral_ssd", min: 5, max: 800 },
];

/**
 * `NodeTemplate.SystemDisk.Size` in alibabacloud-ehpc20240730 2.4.0. Its upper bounds are above
 * those of an ECS system disk. Nothing says which holds, so these wider ones do.
 */
export const EHPC_NODE_DISK_SIZES: readonly SizeLimit[] = [
  { category: "cloud", min: 40, max: 500 },
  { category: "cloud_efficiency", min: 40, max: 32768 },
  { category: "cloud_ssd", min: 40, max: 32768 },
  { category: ESSD, level: "PL0", min: 40, max: 65536 },
  { category: ESSD, level: "PL1", min: 40, max: 65536 },
  { category: ESSD, level: "PL2", min: 461, max: 65536 },
  { category: ESSD, level: "PL3", min: 1261, max: 65536 },
];

/** RunInstances lists these for data disks only, and so do the provider's validators. */
export const DATA_ONLY_CATEGORIES: readonly string[] = [
  "cloud_regional_disk_auto",
  "elastic_ephemeral_disk_standard",
  "elastic_ephemeral_disk_premium",
];

/** Every category that has limits, and those that the provider's validators accept besides. */
export const DISK_CATEGORIES: ReadonlySet<string> = new Set([
  // First, so that it wins where a misspelling is as near to `cloud_ssd`.
  ESSD,
  ...DATA_DISK_SIZES.map(({ category }) => category),
  "cloud_essd_xc0",
  "cloud_essd_xc1",
  "local_disk",
  "local_hdd_pro",
  "local_ssd_pro",
  "all",
]);

export const MAX_PROVISIONED_IOPS = 50_000;

/**
 * ECS API: `ProvisionedIops` of RunInstances. CreateDisk allows a little less under 24 GiB, but
 * ModifyDiskSpec, which updates the same input, does not.
 */
export function maxProvisionedIops(size: number): number {
  const baseline = Math.min(1800 + 50 * size, 50_000);
  return Math.max(0, Math.min(MAX_PROVISIONED_IOPS, 1000 * size - baseline));
}

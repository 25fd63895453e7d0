import { describeDiskLimits } from "../../../policies/disks/describe-limits";
import { DEDICATED, NODE_POOL, SCALING } from "../../support/types";

test("lists each category and level, and says where no size fits", () => {
  expect(describeDiskLimits(DEDICATED)).toEqual([
    "masterDiskSize (master disk; default category cloud_efficiency; default level PL1)",
    "  cloud: 40 to 500 GiB",
    "  cloud_efficiency: 40 to 500 GiB",
    "  cloud_ssd: 40 to 500 GiB",
    "  cloud_essd PL0: 40 to 500 GiB",
    "  cloud_essd PL1: 40 to 500 GiB",
    "  cloud_essd PL2: 461 to 500 GiB",
    "  cloud_essd PL3: no size fits",
    "  cloud_auto: 40 to 500 GiB",
    "  cloud_essd_entry: 40 to 500 GiB",
  ]);
});

test("heads each disk with the path of its size", () => {
  const headings = (type: string) => describeDiskLimits(type).filter((line) => /^\S/.test(line));
  expect(headings(NODE_POOL)).toEqual([
    "systemDiskSize (system disk; default category cloud_efficiency; default level PL1)",
    "dataDisks.size (node pool data disk; default category cloud_efficiency; default level PL1)",
  ]);
  expect(headings(SCALING)).toEqual([
    "systemDiskSize (system disk; default category cloud_efficiency; default level PL1; the provider takes at most 500 GiB)",
    "dataDisks.size (data disk)",
  ]);
});

test.each(["alicloud:vpc/network:Network", "constructor"])("%s has no disks", (type) => {
  expect(describeDiskLimits(type)).toEqual([]);
});

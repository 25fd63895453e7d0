// The four core checks as a pack is usually written: TypeScript source on the provider's SDK.
// It is only here to be timed. With no state to read, it can only warn of a create-only input.
import * as alicloud from "@pulumi/alicloud";
import { PolicyPack, validateResourceOfType } from "@pulumi/policy";

const { ManagedKubernetes, NodePool } = alicloud.cs;

new PolicyPack("usual", {
  policies: [
    {
      name: "deprecated-field",
      description: "A deprecated input.",
      validateResource: validateResourceOfType(ManagedKubernetes, (cluster, _, report) => {
        if ("loadBalancerSpec" in cluster) report("Remove loadBalancerSpec.");
      }),
    },
    {
      name: "create-only-field",
      description: "An input that only counts at creation.",
      validateResource: validateResourceOfType(ManagedKubernetes, (cluster, _, report) => {
        if (cluster.zoneIds !== undefined) report("zoneIds cannot be changed later.");
      }),
    },
    {
      name: "version-with-auto-upgrade",
      description: "A pinned version beside auto-upgrade.",
      validateResource: validateResourceOfType(ManagedKubernetes, (cluster, _, report) => {
        const isUpgraded = cluster.operationPolicy?.clusterAutoUpgrade?.enabled === true;
        if (isUpgraded && cluster.version !== undefined) report("Remove version.");
      }),
    },
    {
      name: "disk-size",
      description: "A system disk of a size that is not on offer.",
      validateResource: validateResourceOfType(NodePool, ({ systemDiskSize = 40 }, _, report) => {
        if (systemDiskSize < 20 || systemDiskSize > 2048) report("Use 20 to 2048 GiB.");
      }),
    },
  ],
});

import { inputTree } from "../../catalog/input-tree";

type Inputs = Record<string, unknown>;

/** A type, its share of twenty resources, its inputs, and an edit of them that has a finding. */
type Kind = readonly [type: string, share: number, inputs: Inputs, mistake?: Inputs];

const ESSD = { category: "cloud_essd", performanceLevel: "PL1", size: 100 };

const KINDS: readonly Kind[] = [
  [
    "alicloud:vpc/switch:Switch",
    2,
    { vpcId: "vpc-1", cidrBlock: "10.0.1.0/24", zoneId: "cn-hangzhou-h", vswitchName: "apps" },
    { availabilityZone: "cn-hangzhou-h" },
  ],
  [
    "alicloud:ecs/securityGroupRule:SecurityGroupRule",
    5,
    { securityGroupId: "sg-1", type: "ingress", ipProtocol: "tcp", portRange: "443/443" },
  ],
  [
    "alicloud:ecs/instance:Instance",
    3,
    {
      imageId: "m-1",
      instanceType: "ecs.g7.large",
      securityGroups: ["sg-1"],
      vswitchId: "vsw-1",
      systemDiskCategory: "cloud_essd",
      systemDiskSize: 40,
      dataDisks: [ESSD],
    },
    { systemDiskPerformanceLevel: "PL2" },
  ],
  ["alicloud:ecs/ecsDisk:EcsDisk", 2, { ...ESSD, zoneId: "cn-hangzhou-h" }, { size: 10 }],
  [
    "alicloud:cs/nodePool:NodePool",
    1,
    {
      clusterId: "c-1",
      nodePoolName: "workers",
      vswitchIds: ["vsw-1", "vsw-2"],
      instanceTypes: ["ecs.g7.xlarge"],
      systemDiskCategory: "cloud_essd",
      systemDiskSize: 120,
      dataDisks: [ESSD],
      scalingConfig: { minSize: 1, maxSize: 10 },
    },
    { platform: "AliyunLinux" },
  ],
  [
    "alicloud:cs/managedKubernetes:ManagedKubernetes",
    1,
    {
      clusterSpec: "ack.pro.small",
      vswitchIds: ["vsw-1", "vsw-2"],
      podCidr: "172.20.0.0/16",
      serviceCidr: "172.21.0.0/20",
      addons: [{ name: "flannel" }, { name: "csi-plugin" }],
    },
    { serviceCidr: "172.20.0.0/20" },
  ],
  ["alicloud:oss/bucket:Bucket", 2, { bucket: "assets" }, { acl: "private" }],
  ["alicloud:ram/role:Role", 2, { roleName: "deployer", description: "Deploys the shop" }],
  [
    "alicloud:dns/alidnsRecord:AlidnsRecord",
    2,
    { domainName: "example.com", rr: "www", type: "A", value: "192.0.2.1" },
  ],
];

const MIX = KINDS.flatMap((kind) => Array.from({ length: kind[1] }, () => kind));
/** Shares no factor with the length of `MIX`, so that each kind gets its mistakes. */
const MISTAKE_EVERY = 7;

export interface SampleResource {
  readonly type: string;
  /** They pass every policy. */
  readonly inputs: Inputs;
  readonly mistake: Inputs | undefined;
}

export function sampleResources(size: number): SampleResource[] {
  return Array.from({ length: Math.ceil(size / MIX.length) }, () => MIX)
    .flat()
    .slice(0, size)
    .map(([type, , inputs, mistake]) => ({ type, inputs, mistake }));
}

/** What `pulumi stack export` would print for a stack of `size` Alibaba Cloud resources. */
export function sampleExport(stack: string, size: number): string {
  const urn = (type: string, name: string): string => `urn:pulumi:${stack}::shop::${type}::${name}`;
  const record = (type: string, name: string): { urn: string; type: string } => ({
    urn: urn(type, name),
    type,
  });
  const root = record("pulumi:pulumi:Stack", `shop-${stack}`);
  const provider = record("pulumi:providers:alicloud", "default_3_108_0");
  const dependencies = [urn("alicloud:vpc/network:Network", "main")];

  const resources = sampleResources(size).map(({ type, inputs, mistake }, index) => {
    const given = { ...inputs, ...(index % MISTAKE_EVERY === 0 && mistake) };
    return {
      ...record(type, `resource-${index}`),
      custom: true,
      id: `id-${stack}-${index}`,
      ...asTheProviderRecords(type, given),
      parent: root.urn,
      dependencies,
      provider: `${provider.urn}::0f7c3a52-6a0e-4d5b-9c1e-2b8d4e6f8a10`,
      propertyDependencies: Object.fromEntries(
        Object.keys(given).map((key) => [key, /Ids?$/.test(key) ? dependencies : []]),
      ),
      created: "2026-01-05T08:00:00.000000000Z",
      modified: "2026-01-05T08:00:00.000000000Z",
      sourcePosition: `project:///index.ts#${index + 1},1`,
    };
  });
  const versioned = { ...provider, custom: true, inputs: { version: "3.108.0" } };
  const deployment = { resources: [root, versioned, ...resources] };
  return JSON.stringify({ version: 3, deployment }, undefined, 4);
}

/** Inputs with their defaults filled in, and an output for each input that the type has. */
function asTheProviderRecords(type: string, given: Inputs): { inputs: Inputs; outputs: Inputs } {
  const tree = inputTree(type);
  const defaults = Object.fromEntries(
    tree
      .filter(
        ({ key, facts }) => facts.default !== undefined && !facts.deprecated && !(key in given),
      )
      .map(({ key, facts }) => [key, facts.default]),
  );
  const blanks = Object.fromEntries(tree.map(({ key, facts }) => [key, facts.block ? [] : null]));
  return {
    inputs: { __defaults: Object.keys(defaults), ...defaults, ...given },
    outputs: { ...blanks, ...defaults, ...given },
  };
}

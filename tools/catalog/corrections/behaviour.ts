import type { BehaviourCorrection } from "./apply";

// A .go source is a file in the Terraform provider's alicloud/ folder, a .d.ts one in the SDK.

const misread: BehaviourCorrection[] = [
  {
    types: ["cs.Kubernetes"],
    paths: ["masterAutoRenew", "masterAutoRenewPeriod"],
    was: { update: "replace", suppressed: true },
    now: { update: "ignored", suppressed: undefined },
    source:
      "diff_suppress_funcs.go: csKubernetesMasterPostPaidDiffSuppressFunc hides every change to a deployed cluster, since force_update can no longer be set",
  },
  {
    types: ["cs.Kubernetes"],
    paths: ["masterPeriod", "masterPeriodUnit"],
    was: { update: "replace", suppressed: true },
    now: { update: "local" },
    source:
      "diff_suppress_funcs.go: purchase terms, whose changes csKubernetesMasterPostPaidDiffSuppressFunc always hides",
  },
  {
    types: ["cs.EdgeKubernetes"],
    paths: ["namePrefix"],
    was: { update: "updatable" },
    now: { update: "ignored", conflictsWith: ["name"] },
    source:
      "resource_alicloud_cs_edge_kubernetes.go: Update uses the prefix only when name is empty, and a deployed cluster has one",
  },
  {
    types: ["cs.NodePool"],
    paths: ["upgradePolicy"],
    was: { update: "local" },
    now: { update: "updatable" },
    source:
      "resource_alicloud_cs_kubernetes_node_pool.go: Update starts an upgrade whenever it is set",
  },
  {
    types: ["cr.VpcEndpointLinkedVpc"],
    paths: ["enableCreateDnsRecordInPvzt"],
    was: { update: "ignored" },
    now: { update: "rejected" },
    source:
      "resource_alicloud_cr_vpc_endpoint_linked_vpc.go: Update calls the Read of another resource, which fails on this one's id",
  },
  {
    types: ["gpdb.RemoteAdbDataSource"],
    paths: ["managerUserPassword"],
    was: { update: "ignored" },
    now: { update: "local" },
    source:
      "gpdb/remoteAdbDataSource.d.ts: the password of an account that exists already, and may be rotated there",
  },
  {
    types: ["threatdetection.CycleTask", "rdc.Organization"],
    paths: ["source"],
    was: { update: "ignored" },
    now: { update: "local" },
    source:
      "threatdetection/cycleTask.d.ts, rdc/organization.d.ts: it says where the request came from",
  },
  {
    types: ["vpc.CommonBandwithPackageAttachment"],
    paths: ["ipType"],
    was: { update: "ignored" },
    now: { update: "local" },
    source: "vpc/commonBandwithPackageAttachment.d.ts: a request parameter with one value",
  },
  {
    types: ["ehpc.ClusterV2"],
    paths: ["additionalPackages", "queues"],
    was: { update: "replace" },
    now: { suppressed: true },
    source: "Diff of pulumi-resource-alicloud 3.105.0: it sees no change when they are added",
  },
  {
    types: ["eds.Desktop"],
    paths: ["userAssignMode"],
    was: { update: "ignored" },
    now: { update: "local" },
    source:
      "resource_alicloud_ecd_desktop.go: an option of the request; Update sends the users themselves",
  },
  {
    types: ["rds.Custom"],
    paths: ["ioOptimized"],
    was: { update: "ignored" },
    now: { update: "local" },
    source: "rds/custom.d.ts: reserved, and without effect",
  },
  {
    types: ["cen.TransitRouterVpcAttachment"],
    paths: ["cenId"],
    was: { update: "ignored" },
    now: { update: undefined },
    source: "resource_alicloud_cen_transit_router_vpc_attachment.go: the transit router implies it",
  },
  {
    types: ["dts.SubscriptionJob"],
    paths: ["destinationEndpointEngineName"],
    was: { update: "ignored" },
    now: { update: undefined },
    source:
      "resource_alicloud_dts_subscription_job.go: it goes only into the order for the instance",
  },
  {
    types: ["ens.Instance"],
    paths: ["instanceChargeStrategy"],
    was: { update: "ignored" },
    now: { update: undefined },
    source: "resource_alicloud_ens_instance.go: it may be no more than a purchase term",
  },
  {
    types: ["rds.Instance"],
    paths: ["category"],
    was: { update: "ignored" },
    now: { update: undefined, sentWith: undefined },
    source:
      "rds/instance.d.ts: an instance type belongs to an edition, so a new type may bring a new category without its being sent",
  },
  {
    types: ["rds.Instance"],
    paths: ["roleArn"],
    was: { update: "ignored" },
    now: { update: "local", sentWith: undefined },
    source: "resource_alicloud_db_instance.go: it authorises the request that turns encryption on",
  },
  {
    types: ["ddos.DdosCooInstance"],
    paths: ["productType"],
    was: { update: "ignored" },
    now: { update: "local", sentWith: undefined },
    source: "resource_alicloud_ddoscoo_instance.go: it names the billing product of each order",
  },
  {
    types: ["sae.Application"],
    paths: ["autoConfig", "deploy"],
    was: { update: "ignored" },
    now: { update: undefined },
    source:
      "resource_alicloud_sae_application.go: flags of the create request, which may describe no lasting state",
  },
];

/** The generator leaves an input that nothing reads alone. These read as if they worked. */
const neverRead: BehaviourCorrection[] = [
  {
    types: ["cs.ManagedKubernetes"],
    paths: ["userCa"],
    was: { update: undefined },
    now: { update: "ignored" },
    source: "resource_alicloud_cs_managed_kubernetes.go: user_ca is only in the schema",
  },
  {
    types: ["cs.Kubernetes"],
    paths: ["enableSsh"],
    was: { update: undefined },
    now: { update: "ignored" },
    source: "resource_alicloud_cs_kubernetes.go: Read stores enable_ssh, and nothing sends it",
  },
  {
    types: ["cs.EdgeKubernetes"],
    paths: ["availabilityZone"],
    was: { update: undefined },
    now: { update: "ignored" },
    source: "resource_alicloud_cs_edge_kubernetes.go: availability_zone is only in the schema",
  },
];

/** Suppressions that cannot hide an ordinary change. */
const plainlyCompared: BehaviourCorrection[] = [
  {
    types: ["cs.Kubernetes"],
    paths: ["masterDiskPerformanceLevel"],
    was: { update: "replace", suppressed: true },
    now: { suppressed: undefined, comparedWhen: { input: "masterDiskCategory", is: "cloud_essd" } },
    source:
      "diff_suppress_funcs.go: masterDiskPerformanceLevelDiffSuppressFunc only hides it on disks that have no levels",
  },
  {
    types: ["ecs.Instance"],
    paths: ["spotStrategy"],
    was: { update: "replace", suppressed: true },
    now: { suppressed: undefined, comparedWhen: { input: "instanceChargeType", is: "PostPaid" } },
    source:
      "diff_suppress_funcs.go: ecsSpotStrategyDiffSuppressFunc only hides it on subscription instances, which are never spot",
  },
  {
    types: ["ecs.EcsKeyPair", "ecs.KeyPair"],
    paths: ["publicKey"],
    was: { update: "ignored", suppressed: true },
    now: { suppressed: undefined },
    source: "resource_alicloud_ecs_key_pair.go: the StateFunc only trims white space",
  },
];

/** Defaults that are constants of another Go module. */
const foreignDefaults: BehaviourCorrection[] = [
  {
    types: ["oss.Bucket"],
    paths: ["storageClass"],
    was: { default: undefined, suppressed: true },
    now: { default: "Standard", suppressed: undefined },
    source: "oss/bucket.d.ts gives the value of oss.StorageStandard",
  },
  {
    types: ["oss.Bucket"],
    paths: ["redundancyType"],
    was: { default: undefined, suppressed: true },
    now: { default: "LRS", suppressed: undefined },
    source: "oss/bucket.d.ts gives the value of oss.RedundancyLRS",
  },
];

/** The SDK's docs describe handling that the Go source does not have yet. */
const newerThanTheGoSource: BehaviourCorrection[] = [
  {
    types: ["ecs.Instance"],
    paths: ["securityEnhancementStrategy"],
    was: { update: "replace", suppressed: undefined },
    now: { suppressed: true },
    source: "ecs/instance.d.ts: a change is hidden when the state has no value",
  },
  {
    types: ["cr.EndpointAclPolicy"],
    paths: ["endpointType"],
    was: { update: "replace", suppressed: undefined },
    now: { suppressed: true },
    source: "cr/endpointAclPolicy.d.ts: the value is stored in lower case",
  },
  {
    types: ["kms.Instance"],
    paths: ["vswitchIds"],
    was: { update: "replace", suppressed: undefined },
    now: { suppressed: true },
    source: "kms/instance.d.ts, at zoneIds: both lists are compared differently since 1.290.0",
  },
  {
    types: ["pvtz.UserVpcAuthorization"],
    paths: ["authType"],
    was: { update: "replace", suppressed: undefined },
    now: { suppressed: true },
    source: "pvtz/userVpcAuthorization.d.ts: leaving it out now means NORMAL",
  },
];

/** Marked ForceNew, but the real provider's Diff can take their addition or removal for an update. */
const notAlwaysReplaced = [
  { types: ["ros.StackInstances"], paths: ["deploymentOptions"] },
  { types: ["ehpc.ClusterV2"], paths: ["manager.managerNode"] },
  { types: ["ess.InstanceRefresh"], paths: ["desiredConfigurationContainers.environmentVars"] },
  { types: ["hbr.PolicyBinding"], paths: ["advancedOptions.udmDetail"] },
  { types: ["maxcompute.QuotaPlan"], paths: ["quota.parameter"] },
].map((inputs): BehaviourCorrection => ({
  ...inputs,
  was: { update: "replace" },
  now: { update: undefined },
  source: "Diff of pulumi-resource-alicloud 3.105.0",
}));

export const behaviour: readonly BehaviourCorrection[] = [
  ...misread,
  ...notAlwaysReplaced,
  ...neverRead,
  ...plainlyCompared,
  ...foreignDefaults,
  ...newerThanTheGoSource,
];

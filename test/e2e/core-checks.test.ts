import type { DeployResult, Sandbox } from "../../tools/engine/sandbox";
import {
  dropped,
  findings,
  outcome,
  PASSES,
  program,
  replaced,
  sandboxes,
  stateOf,
} from "../support/engine";

const newSandbox = sandboxes();

const AUTO_UPGRADE = `
  maintenanceWindow: { enable: true, weeklyPeriod: "Thursday", duration: "3h", maintenanceTime: "2026-01-01T02:00:00.000+08:00" },
  operationPolicy: { clusterAutoUpgrade: { enabled: true, channel: "stable" } }`;
const PL2 = `systemDiskCategory: "cloud_essd", systemDiskPerformanceLevel: "PL2"`;

const tooSmall = (name: string) =>
  `${name}: mandatory valid-disk-size: systemDiskSize (system_disk_size) is 460 GiB, but a cloud_essd PL2 system disk takes 461 to 2048 GiB. Raise the size, or use PL1.`;
const pinned = (name: string) =>
  `${name}: mandatory no-version-with-auto-upgrade: version is set while operationPolicy.clusterAutoUpgrade.enabled (operation_policy.cluster_auto_upgrade.enabled) is true. The create succeeds, but once ACK has upgraded the cluster, a later update asks for the old version and fails, because ACK cannot downgrade. Remove version, turn auto-upgrade off, or set the resource option ignoreChanges: ["version"].`;
const loadBalancer = (name: string, since = "1.232.0") =>
  `${name}: advisory no-deprecated-fields: loadBalancerSpec (load_balancer_spec) is deprecated since provider ${since}. Remove it: the load balancer is billed by use.`;
const startingWith = (text: string) => expect.stringContaining(text);

describe("a new stack", () => {
  const cases = [
    ["small", `pool("small", { ${PL2}, systemDiskSize: 460 })`, [tooSmall("small")]],
    ["smallest", `pool("smallest", { ${PL2}, systemDiskSize: 461 })`, []],
    ["text", `pool("text", { ${PL2}, systemDiskSize: "460" })`, [tooSmall("text")]],
    [
      "pinned",
      `cluster("pinned", { version: "1.33.3-aliyun.1", ${AUTO_UPGRADE} })`,
      [pinned("pinned")],
    ],
    [
      "ignored",
      `cluster("ignored", { version: "1.33.3-aliyun.1", ${AUTO_UPGRADE} }, { ignoreChanges: ["version"] })`,
      [],
    ],
    [
      "serverless",
      `new alicloud.cs.ServerlessKubernetes("serverless", {
        loadBalancerSpec: "slb.s2.small", loggingType: "SLS", slsProjectName: "logs" })`,
      [
        loadBalancer("serverless", "1.229.1"),
        expect.stringMatching(/no-deprecated-fields: loggingType .*alibaba-log-controller/),
        expect.stringMatching(/no-deprecated-fields: slsProjectName .*sls_project_name in /),
        startingWith("advisory no-deprecated-resources: cs.ServerlessKubernetes is deprecated"),
      ],
    ],
    [
      "no-default-for-deprecated",
      `new alicloud.cs.ServerlessKubernetes("no-default-for-deprecated", {})`,
      [startingWith("advisory no-deprecated-resources:")],
    ],
    [
      "audit-log",
      `cluster("audit-log", { auditLogConfig: { enabled: true, slsProjectName: "logs" } })`,
      [],
    ],
    ["unknown-size", `pool("unknown-size", { ${PL2}, systemDiskSize: unknown(460) })`, []],
    [
      "unknown-hides-nothing",
      `pool("unknown-hides-nothing", { ${PL2}, systemDiskSize: 460, clusterId: unknown("c-1"),
        scalingConfig: unknown({}), dataDisks: [unknown({}), { category: unknown("cloud_ssd"), size: 100 }] })`,
      [tooSmall("unknown-hides-nothing")],
    ],
    [
      "unknown-is-set",
      `cluster("unknown-is-set", { loadBalancerSpec: unknown("a"), version: unknown("1.33"), ${AUTO_UPGRADE} })`,
      [loadBalancer("unknown-is-set"), pinned("unknown-is-set")],
    ],
    [
      "wrong-types",
      `pool("wrong-types", { systemDiskSize: null, dataDisks: [null, 7], scalingConfig: "x", systemDiskCategories: {} })`,
      [],
    ],
    [
      "other",
      `new pulumi.ComponentResource("other:cs/nodePool:NodePool", "other", { systemDiskSize: 1 })`,
      [],
    ],
  ] as const;

  let result: DeployResult;
  beforeAll(async () => {
    const sandbox = await newSandbox();
    result = await sandbox.program(program(...cases.map(([, source]) => source))).preview();
  });

  test("is blocked", () => expect(result.status).not.toBe(0));
  test.each(cases)("%s", (name, _, expected) => expect(findings(result, name)).toEqual(expected));
});

describe("a deployed stack", () => {
  const stack = (cluster = "", pool = "") =>
    program(
      `cluster("main", { ${AUTO_UPGRADE}, ${cluster} })`,
      `pool("workers", { ${PL2}, systemDiskSize: 500, ${pool} })`,
    );
  const NAT_GATEWAY = dropped("main", "newNatGateway (new_nat_gateway) changes from true to false");

  let sandbox: Sandbox;
  beforeAll(async () => {
    sandbox = await newSandbox();
    expect(outcome(await sandbox.program(stack()).up())).toEqual(PASSES);
  });

  test("is blocked by a dropped edit, a pinned version, a replacement and a small disk", async () => {
    const edited = stack(
      `newNatGateway: false, version: "1.33.3-aliyun.1"`,
      `clusterId: "c-2", systemDiskSize: 460`,
    );
    expect(outcome(await sandbox.program(edited).preview())).toEqual({
      blocked: true,
      findings: [
        NAT_GATEWAY,
        pinned("main"),
        replaced("workers", `clusterId (cluster_id) changes from "c-1"`),
        tooSmall("workers"),
      ],
    });
  });

  test("passes with edits that the provider can make", async () => {
    const result = await sandbox
      .program(stack("deletionProtection: true", "systemDiskSize: 461"))
      .preview();
    expect(outcome(result)).toEqual(PASSES);
    expect(result.output).toContain("2 to update");
  });

  test("is warned of a deprecated input, and not blocked", async () => {
    expect(outcome(await sandbox.program(stack("", "nodeCount: 0")).preview())).toEqual({
      blocked: false,
      findings: [
        startingWith(
          "workers: advisory no-deprecated-fields: nodeCount (node_count) is deprecated since provider 1.158.0.",
        ),
      ],
    });
  });

  test.each([
    ["known", "false", []],
    ["unknown at preview", "unknown(false)", ["--skip-preview=false"]],
  ])("keeps its state when an update is blocked by a value that is %s", async (_, value, args) => {
    const before = await stateOf(sandbox, "main");
    sandbox.program(stack(`deletionProtection: true, newNatGateway: ${value}`));

    const result = await sandbox.up({ args });

    expect(outcome(result)).toEqual({ blocked: true, findings: [NAT_GATEWAY] });
    expect(result.output).toContain("Updating (dev)");
    expect(await stateOf(sandbox, "main")).toEqual(before);
  });
});

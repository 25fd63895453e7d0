import * as alicloud from "@pulumi/alicloud";
import { checkProgram, checkResource, UNKNOWN } from "alicloud-guard/testing";
import { config } from "./config";

test("a deprecated input blocks, even when its value is unknown", () => {
  const inputs = { loadBalancerSpec: UNKNOWN };
  expect(checkResource(alicloud.cs.ManagedKubernetes, inputs, { config })).toMatchObject([
    { policy: "no-deprecated-fields", level: "mandatory", field: "loadBalancerSpec" },
  ]);
});

test.each([
  ["prod", "no-stateful-replacement", "mandatory"],
  ["sandbox-7", "guard-notices", "advisory"],
])("replacing a cluster in %s is reported by %s as %s", async (stack, policy, level) => {
  const cluster = (serviceCidr: string) => () =>
    new alicloud.cs.ManagedKubernetes("apps", { vswitchIds: ["vsw-1"], serviceCidr });

  const findings = await checkProgram(cluster("172.22.0.0/16"), {
    deployed: cluster("172.21.0.0/16"),
    config,
    stack,
  });

  expect(findings).toMatchObject([{ policy, level, name: "apps", field: "serviceCidr" }]);
});

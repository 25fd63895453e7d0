import { catalog, shortTypeName } from "../../catalog";
import { explain } from "../../cli/explain";
import { typeNames } from "../../cli/type-names";
import { policies } from "../../policies";
import { cli, POOL } from "./support";

/** The lines under a heading. */
function section(text, title) {
  const found = text.split("\n\n").find((part) => part.startsWith(title));
  return found
    ?.split("\n")
    .slice(1)
    .map((line) => line.trim());
}

test.each(policies.map((policy) => [policy.name, policy]))("explains %s", async (name, policy) => {
  const { status, stdout } = await cli(["explain", name]);
  expect(status).toBe(0);
  expect(section(stdout, name)).toContain(policy.description);
  expect(section(stdout, "How to fix")).toEqual([policy.remediation]);
  expect(section(stdout, "Options")).toContainEqual(expect.stringMatching(/^exemptions /));
});

test.each([
  POOL,
  "alicloud:cs:NodePool",
  "cs.NodePool",
  "cs.nodepool",
  "alicloud.cs.NodePool",
  "alicloud_cs_kubernetes_node_pool",
])("finds a type as %s", (name) => {
  expect(section(explain(name), "cs.NodePool")).toContain(`Token: ${POOL}`);
});

test("every type can be named by its token, its class and its Terraform name", () => {
  const names = typeNames();
  for (const [token, { terraform = token }] of Object.entries(catalog().resources)) {
    for (const name of [token, shortTypeName(token), terraform]) {
      expect(names.get(name)).toContain(token);
    }
  }
});

test.each([
  ["Deprecated inputs", /^nodeCount \(node_count\) since provider 1\.158\.0: .*desiredSize/],
  ["Inputs whose change replaces", /^clusterId \(cluster_id\)$/],
  ["Inputs whose change replaces", /^teeConfig \(tee_config\): adding or removing an element$/],
  ["Create-only inputs whose change is silently", /^efloNodeGroup \(eflo_node_group\): all of it$/],
  ["Disk limits", /^cloud_essd PL2: 461 to 2048 GiB$/],
])("lists a type's %s", (title, line) => {
  expect(section(explain("cs.NodePool"), title)).toContainEqual(expect.stringMatching(line));
});

test("tells that a type is deprecated", () => {
  expect(explain("ecs.Disk")).toMatch(/^ {2}Deprecated.*ecs\.EcsDisk/m);
});

test.each([
  ["valid-disk-sise", "Did you mean valid-disk-size?"],
  ["cs.NodPool", "Did you mean cs.NodePool?"],
  ["nodepool", "Did you mean cs.NodePool"],
  ["constructor", "Give a type such as cs.NodePool, or one of: no-deprecated-fields, "],
])("suggests what %s may mean", async (name, hint) => {
  expect(await cli(["explain", name])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(`There is no policy or resource type "${name}". ${hint}`),
  });
});

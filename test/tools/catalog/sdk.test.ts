import { flattenInputs, readSdk, sdkInput } from "../../../tools/catalog/sdk";

const sdk = readSdk();
const NODE_POOL = "alicloud:cs/nodePool:NodePool";

test.each([
  ["clusterId", { kind: "string", list: false, required: true }],
  ["autoRenew", { kind: "boolean", list: false, required: false }],
  ["vswitchIds", { kind: "string", list: true }],
  ["tags", { kind: "map", list: false }],
  ["management", { kind: "object", list: false }],
  ["dataDisks", { kind: "object", list: true }],
  ["dataDisks.size", { kind: "number", list: false }],
])("a node pool's %s is %j", (path, expected) => {
  expect(sdkInput(sdk, NODE_POOL, path)).toMatchObject(expected);
});

test.each([
  [NODE_POOL, "dataDisks.nothing"],
  [NODE_POOL, "scalingGroupId"],
  ["alicloud:cs/nothing:Nothing", "name"],
])("%s has no input %s", (token, path) => {
  expect(sdkInput(sdk, token, path)).toBeUndefined();
});

test("the tag is read apart from the doc comment", () => {
  const { doc, deprecated } = sdkInput(sdk, NODE_POOL, "management.surge");
  expect(doc).not.toMatch(/@deprecated|\*/);
  expect(deprecated).toContain("1.219.0");
});

test("a resource has its file and secrets, and parents come before children", () => {
  const { file, secrets, inputs } = sdk.resources.get(NODE_POOL);
  const paths = flattenInputs(inputs).map(([path]) => path);
  expect(file).toBe("cs/nodePool.d.ts");
  expect(secrets).toContain("password");
  expect(paths[paths.indexOf("dataDisks") + 1]).toMatch(/^dataDisks\./);
});

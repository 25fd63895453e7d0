// The hand-written tables name only tokens and inputs that the SDK has.
import { DISK_LOCATIONS } from "../../catalog/disk-locations";
import { findInput } from "../../catalog/input-tree";
import { ONE_WAY_SETTINGS } from "../../catalog/one-way-settings";
import { readSdk, sdkInput } from "../../tools/catalog/sdk";

const sdk = readSdk();

const KINDS: Record<string, RegExp> = {
  size: /^(number|string)$/,
  category: /^string$/,
  fallbacks: /^string\[\]$/,
  level: /^string$/,
  iops: /^number$/,
  bursting: /^boolean$/,
  snapshot: /^string$/,
};

function kindOf(type: string, path: string) {
  const input = sdkInput(sdk, type, path);
  return input === undefined ? `no ${path}` : input.kind + (input.list ? "[]" : "");
}

test.each([...DISK_LOCATIONS])("the disks of %s", (type, locations) => {
  for (const { block, keys, inheritsFrom = [], refuses = [] } of locations) {
    for (const [role, key] of Object.entries(keys)) {
      expect(kindOf(type, [block, key].filter(Boolean).join("."))).toMatch(KINDS[role] ?? /^$/);
    }
    for (const key of inheritsFrom) expect(kindOf(type, key)).toBe("string");
    expect(Object.keys(keys)).toEqual(expect.arrayContaining([...refuses]));
  }
});

describe.each(ONE_WAY_SETTINGS)("the one-way setting $key", ({ types, key, scale }) => {
  test.each(types)("is an input of %s that no other change policy reports", (type) => {
    expect(kindOf(type, key)).toMatch(/^(number|string|boolean)$/);
    expect(findInput(type, key)?.createOnly).toBeUndefined();
    if (typeof scale === "object") {
      expect(scale.isOffWhenOmitted).toBe(findInput(type, key)?.facts.computed ? undefined : true);
    }
  });
});

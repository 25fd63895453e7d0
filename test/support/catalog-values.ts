import fc from "fast-check";
import { catalog } from "../../catalog";
import { inputTree, type InputNode } from "../../catalog/input-tree";

export const SEED = 20261225;

export const allTypes = Object.keys(catalog().resources);

/** Objects with keys from a type's inputs, nested as its blocks are, and any `leaf` as values. */
export function inputsOf(
  type: string,
  leaf: fc.Arbitrary<unknown>,
  block: (object: fc.Arbitrary<object>) => fc.Arbitrary<unknown> = (object) =>
    fc.oneof(object, fc.array(object, { maxLength: 3 })),
): fc.Arbitrary<Record<string, unknown>> {
  const objectOf = (inputs: readonly InputNode[]): fc.Arbitrary<Record<string, unknown>> =>
    fc.record(
      Object.fromEntries(
        inputs.map(({ key, children }) => [
          key,
          children.length > 0 ? block(objectOf(children)) : leaf,
        ]),
      ),
      { requiredKeys: [], noNullPrototype: true },
    );
  return objectOf(inputTree(type));
}

/** `{ a: { b: value } }` for `a.b`. */
export function nested(path: string, value: unknown): Record<string, unknown> {
  return path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value) as Record<
    string,
    unknown
  >;
}

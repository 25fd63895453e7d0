import type { InputFacts, ResourceFacts, UpdateClass } from "./facts";
import { perType } from "./index";

export type CreateOnlyClass = Extract<UpdateClass, "replace" | "ignored" | "rejected">;

/** An input with its place among the others. */
export interface InputNode {
  readonly key: string;
  /** Dotted, without indices. */
  readonly path: string;
  readonly facts: InputFacts;
  readonly children: readonly InputNode[];
  /** Its own class, or that of an `ignored` or `rejected` block around it. */
  readonly createOnly: CreateOnlyClass | undefined;
  /** Its own class and those of the inputs inside it. */
  readonly createOnlyWithin: ReadonlySet<CreateOnlyClass>;
  /** Set on it, or on a block around it. */
  readonly suppressed: boolean;
  /** The deprecated inputs whose values can move here without touching the resource. */
  readonly predecessors: readonly string[];
}

/** A type's top-level inputs. Empty for a type that the catalog lacks. */
export const inputTree = perType<readonly InputNode[]>((facts) => childrenOf(facts), []);

function childrenOf(
  resource: ResourceFacts,
  parent?: Pick<InputNode, "path" | "createOnly" | "suppressed">,
): InputNode[] {
  const prefix = parent === undefined ? "" : `${parent.path}.`;
  const inputs = Object.entries(resource.inputs);
  const deprecated = inputs.filter(([, facts]) => facts.deprecated?.successor !== undefined);
  return inputs
    .filter(([path]) => path.startsWith(prefix) && !path.includes(".", prefix.length))
    .map(([path, facts]) => {
      const inherited = parent?.createOnly === "replace" ? undefined : parent?.createOnly;
      const own = createOnlyClass(facts);
      const createOnly = own === "replace" ? own : (inherited ?? own);
      const suppressed = facts.suppressed === true || parent?.suppressed === true;
      const children = facts.block ? childrenOf(resource, { path, createOnly, suppressed }) : [];
      const within = children.flatMap((child) => [...child.createOnlyWithin]);
      return {
        key: path.slice(prefix.length),
        path,
        facts,
        children,
        createOnly,
        createOnlyWithin: new Set(createOnly === undefined ? within : [createOnly, ...within]),
        suppressed,
        predecessors: deprecated
          .filter(([, old]) => old.deprecated?.successor === path && !forcesItsChange(facts))
          .map(([oldPath]) => oldPath),
      };
    });
}

function createOnlyClass({ update }: InputFacts): CreateOnlyClass | undefined {
  return update === "replace" || update === "ignored" || update === "rejected" ? update : undefined;
}

/**
 * Whether merely adding or removing the input replaces the resource or fails its update. A computed
 * input does neither, since the provider compares with the value that it read back.
 */
export function forcesItsChange({ update, computed }: InputFacts): boolean {
  return (update === "replace" || update === "rejected") && computed !== true;
}

/** The input at a dotted path without indices. */
export function findInput(type: string, path: string): InputNode | undefined {
  let node: InputNode | undefined;
  for (const key of path.split(".")) {
    node = (node?.children ?? inputTree(type)).find((child) => child.key === key);
    if (node === undefined) break;
  }
  return node;
}

/** Whether the input cannot be edited in place once the resource exists. */
export function isCreateOnly(type: string, path: string): boolean {
  return findInput(type, path)?.createOnly !== undefined;
}

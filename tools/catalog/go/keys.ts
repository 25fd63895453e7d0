import type { GoPackage } from "./package";
import { asCall, type GoNode, STRING_LITERALS, stringLiteral } from "./syntax";

/** Stands for the part of a string that is only known at run time. */
const UNKNOWN = "*";

/** A function being read, with the strings that its caller passed. */
export interface Scope {
  readonly declaration: GoNode;
  readonly arguments: ReadonlyMap<string, readonly string[]>;
}

/** Every string that an expression may be or hold. Too many is safe; too few is not. */
export function possibleStrings(
  go: GoPackage,
  scope: Scope,
  node: GoNode | undefined,
  resolving: readonly string[] = [],
): readonly string[] {
  const of = (inner: GoNode | undefined): readonly string[] =>
    possibleStrings(go, scope, inner, resolving);
  switch (node?.type) {
    case "identifier": {
      const name = node.text;
      if (resolving.includes(name)) return [UNKNOWN];
      const passed = scope.arguments.get(name);
      const local = assignments(scope.declaration).get(name) ?? [];
      const sources = passed === undefined && local.length === 0 ? [go.value(name)] : local;
      const assigned = sources.flatMap((source) =>
        possibleStrings(go, scope, source, [...resolving, name]),
      );
      return [...new Set([...(passed ?? []), ...assigned])];
    }
    case "composite_literal": {
      const strings = node.find(...STRING_LITERALS).flatMap((part) => stringLiteral(part) ?? []);
      const isWhole = node.find("literal_element").every(isFixedElement);
      return isWhole && strings.length > 0 ? strings : [UNKNOWN];
    }
    case "selector_expression":
    case "index_expression":
    case "variadic_argument":
      return of(node.children[0]);
    case "binary_expression":
      return of(node.field("left")).flatMap((left) =>
        of(node.field("right")).map((right) => left + right),
      );
    case "call_expression": {
      const call = asCall(node);
      const format = call?.name === "Sprintf" ? stringLiteral(call.args[0]) : undefined;
      return [format?.replace(/%\w/g, UNKNOWN) ?? UNKNOWN];
    }
    default:
      return [stringLiteral(node) ?? UNKNOWN];
  }
}

/** `disks.0.size` as `disks.size`. Undefined when even the top-level name is unknown. */
export function schemaPath(key: string): string | undefined {
  const [top = "", ...rest] = key.split(".");
  if (top === "" || top.includes(UNKNOWN)) return undefined;
  return [top, ...rest.filter((part) => /^[a-z]\w*$/i.test(part))].join(".");
}

function isFixedElement(element: GoNode): boolean {
  const isFieldName = element.role === "key";
  return isFieldName || /literal|^true$|^false$/.test(element.children[0]?.type ?? "");
}

const known = new WeakMap<GoNode, ReadonlyMap<string, (GoNode | undefined)[]>>();

/** What each local name is given anywhere in the function. A range gives its whole collection. */
function assignments(declaration: GoNode): ReadonlyMap<string, (GoNode | undefined)[]> {
  const cached = known.get(declaration);
  if (cached !== undefined) return cached;
  const found = new Map<string, (GoNode | undefined)[]>();
  const kinds = ["short_var_declaration", "assignment_statement", "var_spec", "range_clause"];
  for (const node of declaration.find(...kinds)) {
    const names = node.field("left")?.children ?? node.fields("name");
    const values = node.field("right") ?? node.field("value");
    names.forEach((target, index) => {
      const value = node.type === "range_clause" ? values : values?.children[index];
      // `keys[k] = v` adds something unknown to `keys`.
      const [name, given] =
        target.type === "index_expression" ? [target.children[0], undefined] : [target, value];
      if (name !== undefined) found.set(name.text, [...(found.get(name.text) ?? []), given]);
    });
  }
  known.set(declaration, found);
  return found;
}

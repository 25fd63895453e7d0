import type { GoPackage } from "./package";
import { asCall, type GoNode, STRING_LITERALS, stringLiteral } from "./syntax";

/** Parameters through which a block's value can travel. */
export const TAKES_BLOCKS = /interface\s*\{|\bany\b|schema\./;

/** The names in a key or a JSON path: `$[0].system_disk.size` has `system_disk` and `size`. */
export function wordsIn(literal: string): string[] {
  return /\s/.test(literal) ? [] : (literal.match(/\w+/g) ?? []);
}

const known = new WeakMap<GoNode, ReadonlySet<string>>();

/** The names in the strings of `root` and of the functions that it may hand a block to. */
export function wordsOf(go: GoPackage, root: GoNode): ReadonlySet<string> {
  const cached = known.get(root);
  if (cached !== undefined) return cached;
  const words = new Set<string>();
  const reached = new Set([root]);
  for (const scope of reached) {
    for (const node of scope.find("call_expression", ...STRING_LITERALS)) {
      const call = asCall(node);
      if (call === undefined) wordsIn(stringLiteral(node) ?? "").forEach((word) => words.add(word));
      else go.callees(call, TAKES_BLOCKS).forEach((callee) => reached.add(callee));
    }
  }
  known.set(root, words);
  return words;
}

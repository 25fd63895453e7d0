import { asCall, type GoNode, statements, stringLiteral } from "./syntax";

/**
 * For each top-level key, a fingerprint of the request field that Create copies it to and of the
 * value that Read gives it. Two keys with one fingerprint are two names for one setting.
 */
export function fingerprints(
  create: GoNode | undefined,
  read: GoNode | undefined,
): Map<string, string> {
  const sent = new Map<string, string[]>();
  for (const branch of create?.find("if_statement") ?? []) {
    // `if v, ok := d.GetOk("key"); ok { request["Field"] = v }`
    const source = asCall(branch.field("initializer")?.field("right")?.children[0]);
    const key = source?.name.startsWith("GetOk") ? stringLiteral(source.args[0]) : undefined;
    const body = statements(branch.field("consequence"));
    if (key !== undefined) append(sent, key, body.map(({ text }) => text).join(";"));
  }

  const stored = new Map<string, string[]>();
  for (const call of (read?.find("call_expression") ?? []).map(asCall)) {
    const key = call?.name === "Set" ? stringLiteral(call.args[0]) : undefined;
    const value = call?.args[1];
    if (key === undefined || value === undefined) continue;
    // `d.Set("old", d.Get("new"))`
    const copy = asCall(value);
    const original =
      copy?.name === "Get" ? stored.get(stringLiteral(copy.args[0]) ?? "") : undefined;
    for (const text of original ?? [value.text]) append(stored, key, text);
  }

  const found = new Map<string, string>();
  for (const [key, assignments] of sent) {
    const values = stored.get(key);
    const copiesValue = assignments.every((text) => /^[^;]+ = [^;]*\bv\b[^;]*$/.test(text));
    if (values !== undefined && copiesValue) found.set(key, JSON.stringify([assignments, values]));
  }
  return found;
}

function append(lists: Map<string, string[]>, key: string, text: string): void {
  lists.set(key, [...new Set([...(lists.get(key) ?? []), text])]);
}

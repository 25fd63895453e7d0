import { shortTypeName } from "../../catalog";
import type { Catalog, ResourceFacts } from "../../catalog/facts";
import { canonical } from "./format";

/** One line for each source, resource and input that differs. */
export function changesBetween(before: Catalog, after: Catalog): string[] {
  const lines = differences(before.sources, after.sources, "source ");
  for (const token of keysOf(before.resources, after.resources)) {
    const [old, next] = [before.resources[token], after.resources[token]];
    const type = shortTypeName(token);
    lines.push(...differences({ [type]: heading(old) }, { [type]: heading(next) }, ""));
    if (old && next) lines.push(...differences(old.inputs, next.inputs, `${type} `));
  }
  return lines;
}

export function section(title: string, lines: readonly string[]): string {
  const items = lines.length === 0 ? ["Nothing."] : lines.map((line) => `- ${line}`);
  return [`## ${title}`, "", ...items, ""].join("\n");
}

function heading(resource: ResourceFacts | undefined): object | undefined {
  return resource && { ...resource, inputs: undefined };
}

type Entries = Readonly<Record<string, object | undefined>>;

function differences(before: Entries, after: Entries, prefix: string): string[] {
  return keysOf(before, after).flatMap((key) => {
    const [old, next] = [before[key], after[key]].map((value) => value && canonical(value));
    if (old === next) return [];
    if (old === undefined) return `added ${prefix}${key}: \`${next ?? ""}\``;
    if (next === undefined) return `removed ${prefix}${key}`;
    return `changed ${prefix}${key}: \`${old}\` to \`${next}\``;
  });
}

function keysOf(a: object, b: object): string[] {
  return Object.keys({ ...a, ...b }).sort();
}

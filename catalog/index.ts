import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Catalog, ResourceFacts } from "./facts";

let loaded: Catalog | undefined;

/** Read on first use, so that a stack with no Alibaba Cloud resource never pays for it. */
export function catalog(): Catalog {
  loaded ??= JSON.parse(
    readFileSync(join(__dirname, "generated", "catalog.json"), "utf8"),
  ) as Catalog;
  return loaded;
}

export function resourceFacts(type: string): ResourceFacts | undefined {
  return type.startsWith("alicloud:") ? catalog().resources[type] : undefined;
}

/** `alicloud:cs/nodePool:NodePool` as a program spells it: `cs.NodePool`. */
export function shortTypeName(type: string): string {
  const [, module, name] = /^alicloud:([^/:]+)\/[^:]+:(.+)$/.exec(type) ?? [];
  if (module === undefined || name === undefined) return type;
  return module === "index" ? name : `${module}.${name}`;
}

/** Remembers what `derive` makes of each catalogued type. Other types give `otherwise`. */
export function perType<T>(
  derive: (facts: ResourceFacts, type: string) => T,
  otherwise: T,
): (type: string) => T {
  const derived = new Map<string, T>();
  return (type) => {
    if (!derived.has(type)) {
      const facts = resourceFacts(type);
      derived.set(type, facts === undefined ? otherwise : derive(facts, type));
    }
    return derived.get(type) as T;
  };
}

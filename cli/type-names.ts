import { catalog, shortTypeName } from "../catalog";

/** Every name that a type goes by, with the tokens that bear it. */
export function typeNames(): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const [token, { terraform }] of Object.entries(catalog().resources)) {
    const short = shortTypeName(token);
    // Pulumi prints a token without its file, as in `alicloud:cs:NodePool`.
    const printed = token.replace(/\/[^:]*/, "");
    for (const name of [token, short, `alicloud.${short}`, printed, terraform]) {
      if (name !== undefined) names.set(name, [...(names.get(name) ?? []), token]);
    }
  }
  return names;
}

/** The tokens that `name` stands for. Case counts only where it tells two types apart. */
export function findTypes(name: string): string[] {
  const names = typeNames();
  const wanted = name.toLowerCase();
  const tokens =
    names.get(name) ??
    [...names].flatMap(([known, bearers]) => (known.toLowerCase() === wanted ? bearers : []));
  return [...new Set(tokens)];
}

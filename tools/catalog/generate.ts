import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Catalog } from "../../catalog/facts";
import { buildCatalog, type Sources } from "./build";
import { applyCorrections, type Corrections } from "./corrections/apply";
import { formatCatalog } from "./format";
import { changesBetween, coverage, section } from "./report";

/** Writes the catalog to `file`, and returns a report in Markdown. On an error it writes nothing. */
export function generate(sources: Sources, corrections: Corrections, file: string): string {
  const built = buildCatalog(sources);
  const catalog = applyCorrections(built.catalog, corrections);
  const changes = existsSync(file)
    ? changesBetween(JSON.parse(readFileSync(file, "utf8")) as Catalog, catalog)
    : ["There was no catalog before."];
  writeFileSync(file, formatCatalog(catalog));
  const counts = Object.entries(coverage(catalog)).map(([name, count]) => `${name}: ${count}`);
  return [
    section("Coverage", counts),
    section("Not mapped or not parsed", built.gaps),
    section("Changes", changes),
  ].join("\n");
}

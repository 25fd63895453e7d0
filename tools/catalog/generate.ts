import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Catalog } from "../../catalog/facts";
import { buildCatalog, type Sources } from "./build";
import { applyCorrections, type Corrections } from "./corrections/apply";
import { coverage, withCoverage } from "./coverage";
import { formatCatalog } from "./format";
import { changesBetween, section } from "./report";

export interface Outputs {
  readonly data: string;
  /** The docs page that states the coverage. */
  readonly page: string;
}

/** Writes the outputs, and returns a report in Markdown. On an error it writes nothing. */
export function generate(sources: Sources, corrections: Corrections, files: Outputs): string {
  const built = buildCatalog(sources);
  const catalog = applyCorrections(built.catalog, corrections);
  const page = withCoverage(readFileSync(files.page, "utf8"), catalog);
  const changes = existsSync(files.data)
    ? changesBetween(JSON.parse(readFileSync(files.data, "utf8")) as Catalog, catalog)
    : ["There was no catalog before."];
  writeFileSync(files.data, formatCatalog(catalog));
  writeFileSync(files.page, page);
  return [
    coverage(catalog),
    section("Not mapped or not parsed", built.gaps),
    section("Changes", changes),
  ].join("\n");
}

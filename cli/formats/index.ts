import type { Report } from "../report";
import type { Paint } from "../terminal";
import { json } from "./json";
import { junit } from "./junit";
import { markdown } from "./markdown";
import { sarif } from "./sarif";
import { text } from "./text";

/** Gives the report in pieces, since a large one would not fit in one string. */
type Format = (report: Report, paint: Paint) => Iterable<string>;

export const FORMATS: Readonly<Record<"text" | "json" | "sarif" | "junit" | "markdown", Format>> = {
  text,
  json,
  sarif,
  junit,
  markdown,
};

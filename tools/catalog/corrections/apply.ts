import { shortTypeName } from "../../../catalog";
import type {
  Catalog,
  InputDeprecation,
  InputFacts,
  ResourceDeprecation,
  ResourceFacts,
} from "../../../catalog/facts";
import { canonical } from "../format";

interface Sourced {
  /** As a program spells them: `cs.NodePool`. */
  readonly types: readonly string[];
  /** Where the corrected fact can be read, and what it says there. */
  readonly source: string;
}

type Behaviour = Omit<InputFacts, "deprecated">;

export interface BehaviourCorrection extends Sourced {
  readonly paths: readonly string[];
  /** What the generator found when the correction was made. If that changes, look again. */
  readonly was: Behaviour;
  /** `undefined` clears a fact. */
  readonly now: Behaviour;
}

export interface InputAdvice extends Sourced {
  readonly paths: readonly string[];
  readonly deprecated: InputDeprecation;
}

export interface ResourceAdvice extends Sourced {
  readonly deprecated: ResourceDeprecation;
}

export interface Corrections {
  readonly behaviour: readonly BehaviourCorrection[];
  readonly inputAdvice: readonly InputAdvice[];
  readonly resourceAdvice: readonly ResourceAdvice[];
}

/** Throws, naming every correction that no longer applies. */
export function applyCorrections(catalog: Catalog, corrections: Corrections): Catalog {
  const resources = { ...catalog.resources };
  const tokens = new Map(Object.keys(resources).map((token) => [shortTypeName(token), token]));
  const stale: string[] = [];

  /** `edit` gives the corrected value, or says why it does not apply. */
  function corrected<T>(
    name: string,
    before: T | undefined,
    edit: (before: T) => T | string,
  ): T | undefined {
    const after = before === undefined ? "it does not exist" : edit(before);
    if (typeof after === "string") stale.push(`${name}: ${after}`);
    else if (canonical(after) === canonical(before)) stale.push(`${name}: it changes nothing`);
    else return after;
    return undefined;
  }

  function editInputs(
    { types, paths }: BehaviourCorrection | InputAdvice,
    edit: (facts: InputFacts) => InputFacts | string,
  ): void {
    for (const type of types) {
      const token = tokens.get(type) ?? "";
      for (const path of paths) {
        const resource = resources[token];
        const facts = corrected(`${type} ${path}`, resource?.inputs[path], edit);
        if (resource !== undefined && facts !== undefined) {
          resources[token] = { ...resource, inputs: { ...resource.inputs, [path]: facts } };
        }
      }
    }
  }

  for (const correction of corrections.behaviour) {
    editInputs(correction, (facts) =>
      hasFacts(facts, correction.was)
        ? { ...facts, ...correction.now }
        : `the generator now finds ${canonical(facts)}`,
    );
  }
  for (const correction of corrections.inputAdvice) {
    editInputs(correction, (facts) => advise(facts, correction.deprecated));
  }
  for (const { types, deprecated } of corrections.resourceAdvice) {
    for (const type of types) {
      const token = tokens.get(type) ?? "";
      const facts = corrected(type, resources[token], (before) => advise(before, deprecated));
      if (facts !== undefined) resources[token] = facts;
    }
  }

  if (stale.length > 0) {
    const heading = "These corrections in tools/catalog/corrections/ no longer apply:";
    throw new Error([heading, ...stale].join("\n  "));
  }
  return { ...catalog, resources };
}

function hasFacts(facts: InputFacts, expected: Behaviour): boolean {
  return canonical({ ...facts, ...expected }) === canonical(facts);
}

function advise<T extends InputFacts | ResourceFacts>(facts: T, more: T["deprecated"]): T | string {
  if (facts.deprecated === undefined) return "it is not deprecated";
  return { ...facts, deprecated: { ...facts.deprecated, ...more } };
}

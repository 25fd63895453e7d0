import type { UpdateClass } from "../../catalog/facts";
import type { GoResource } from "./go/provider";
import type { Field } from "./go/schema";
import type { Usage } from "./go/usage";
import { isHarmless } from "./harmless";
import { type Input, lineage } from "./names";

/** What a change to the input does, as far as the Go source alone proves it. */
export function classify(input: Input, resource: GoResource): UpdateClass | undefined {
  const { go } = input;
  if (go === undefined || go.output) return undefined;
  if (go.forceNew) return "replace";
  const inSet = siblingsThatReplace(input);
  if (inSet.length > 0) return inSet.some(({ required }) => required) ? "replace" : undefined;

  const verdict = classifyInPlace(input, go.path, resource);
  // These two classes cover a block's children, so they cannot stand over one that replaces.
  const coversChildren = verdict === "ignored" || verdict === "rejected";
  return coversChildren && holdsForceNew(go) ? undefined : verdict;
}

function classifyInPlace(
  input: Input,
  path: string,
  resource: GoResource,
): UpdateClass | undefined {
  const { create, read, update } = resource;
  if (update === undefined || [...update.refuses].some((refused) => covers(refused, path))) {
    return "rejected";
  }
  if (readsValue(update, input)) {
    // Without a test for its change, an input may be sent always, or only along with another.
    const isSent = update.gates.size === 0 || overlaps(update.gates, path);
    if (isSent) return "updatable";
    if (isHarmless(input) || isModifier(input, resource)) return "local";
    return companions(input, resource).length > 0 ? "ignored" : undefined;
  }
  if (update.blindSpots.size > 0 || resource.delete.blindSpots.size > 0) return undefined;
  if (overlaps(update.reads, path) && !isPassedOver(input, update)) return undefined;
  if (isHarmless(input)) return "local";

  const usedByDelete = readsValue(resource.delete, input);
  if (!readsValue(create, input)) {
    return usedByDelete || readsValue(read, input) ? "local" : undefined;
  }
  return usedByDelete ? undefined : "ignored";
}

/** The paths without whose change Update never reads an input that Create sends. */
export function companions(input: Input, resource: GoResource): readonly string[] {
  const { update, createAlone } = resource;
  if (update === undefined || update.blindSpots.size > 0) return [];
  if (!readsValue(createAlone, input) || readsValue(resource.delete, input)) return [];
  const root = lineage(input).find(({ parent }) => !parent)?.go?.path ?? "";
  const paths = update.readOnlyWith.get(root) ?? [];
  // A change to the block around an input is that input's own change, not another's.
  return paths.includes(root) ? [] : paths;
}

/** An option of some other change: Read never fetches it, and it is a flag or is not created. */
function isModifier(input: Input, { read, createAlone }: GoResource): boolean {
  const isFetched = overlaps(read.writes, input.go?.path ?? "");
  return !isFetched && (input.sdk.kind === "boolean" || !readsValue(createAlone, input));
}

/** Whether the operation reads this very path, or reads a block around it and names the child. */
function readsValue(usage: Usage, input: Input): boolean {
  const { go, parent } = input;
  if (go === undefined) return false;
  if ([...usage.reads].some((path) => covers(go.path, path))) return true;
  const hasBlock = [...usage.reads].some((path) => covers(path, go.path));
  return hasBlock && usage.words.has(go.name) && parent !== undefined && readsValue(usage, parent);
}

/**
 * Whether the operation takes the object around the input apart, and leaves the input out. Not in a
 * list: there the input also comes and goes with its element, and that change is sent.
 */
function isPassedOver({ go, parent }: Input, usage: Usage): boolean {
  if (go === undefined || lineage(parent).some(({ sdk }) => sdk.list)) return false;
  const siblings = [...(parent?.go?.children ?? [])].filter(([, { output }]) => !output);
  const named = siblings.filter(([name]) => usage.words.has(name));
  return !usage.words.has(go.name) && named.length > siblings.length / 2;
}

/**
 * An edit inside a set's element swaps the whole element, and with it every ForceNew child that has
 * a value.
 */
function siblingsThatReplace(input: Input): Field[] {
  return lineage(input.parent)
    .flatMap(({ go }) => (go?.type === "TypeSet" ? [...go.children.values()] : []))
    .filter(replaces)
    .map((field) => ({ ...field, required: field.required && field.forceNew }));
}

function holdsForceNew(field: Field): boolean {
  return [...field.children.values()].some(replaces);
}

function replaces(field: Field): boolean {
  return !field.output && (field.forceNew || holdsForceNew(field));
}

function covers(outer: string, inner: string): boolean {
  return inner === outer || inner.startsWith(`${outer}.`);
}

export function overlaps(paths: ReadonlySet<string>, path: string): boolean {
  return [...paths].some((other) => covers(other, path) || covers(path, other));
}

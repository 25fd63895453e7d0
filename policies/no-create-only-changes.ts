import { inputTree } from "../catalog/input-tree";
import { findChanges, isCertain } from "../core/changes";
import { describeChange, encryptedNotice } from "../core/describe-change";
import type { Change } from "../core/diff";
import { problem, type Problem } from "../core/finding";
import { stateOptions, type ChangePolicy } from "../core/policy";
import { perType } from "../catalog";

const hasDroppedOrRefusedInputs = perType(
  (_, type) =>
    inputTree(type).some(
      ({ createOnlyWithin }) => createOnlyWithin.has("ignored") || createOnlyWithin.has("rejected"),
    ),
  false,
);

export const noCreateOnlyChanges: ChangePolicy = {
  kind: "change",
  name: "no-create-only-changes",
  description: "An input that only counts at creation must not change on a deployed resource.",
  severity: "high",
  level: "mandatory",
  remediation:
    "Restore the deployed value, or add the input to ignoreChanges. To get the new value, create a new resource.",
  options: stateOptions,
  appliesTo: hasDroppedOrRefusedInputs,

  *check(resource, deployed): Iterable<Problem> {
    const changes = findChanges(resource, deployed);
    // A replacement takes every input afresh. If one only may happen, `pulumi up` will tell.
    const mayBeReplaced = changes.some(
      ({ effect, comparison }) => effect === "replace" && comparison !== "encrypted",
    );
    if (mayBeReplaced) return;

    for (const change of changes) {
      if (change.effect === "replace" || change.input.suppressed) continue;
      if (change.comparison === "encrypted") yield encryptedNotice(change.now);
      if (!isCertain(change)) continue;
      const outcome =
        change.effect === "ignored"
          ? "The update would succeed, and the change would be silently dropped."
          : "The update would be refused at apply.";
      yield problem(
        change.now,
        `${describeChange(change)}, but it can only be set at creation. ${outcome} ${fix(resource.type, change)}`,
      );
    }
  },
};

function fix(type: string, { now }: Change): string {
  return type.startsWith("alicloud:cs/") && now.path[0] === "addons"
    ? "Restore the deployed value, and manage the add-on with a cs.KubernetesAddon resource."
    : "Restore the deployed value, or create a new resource with the new one.";
}

import type { Policy } from "../core/policy";
import { guardNotices } from "./guard-notices";
import { noCreateOnlyChanges } from "./no-create-only-changes";
import { noDeprecatedFields } from "./no-deprecated-fields";
import { noDeprecatedResources } from "./no-deprecated-resources";
import { noStatefulReplacement } from "./no-stateful-replacement";

/** In running order. guard-notices is last, since it reports on the others. */
export const policies: readonly Policy[] = [
  noDeprecatedFields,
  noDeprecatedResources,
  noCreateOnlyChanges,
  noStatefulReplacement,
  guardNotices,
];

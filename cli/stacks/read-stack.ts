import { isRecord } from "../../core/wire";
import {
  checkpointRecords,
  exportedRecords,
  indexDeployed,
  isManaged,
  type StateRecord,
} from "../../state/deployment";
import { InputError } from "../../state/json-file";
import { isPreview, readPreview } from "./preview";
import { concealSecrets } from "./secrets";
import { managedResources, stackNames, type Stack } from "./stack";

/** Tells an export, a checkpoint and a preview apart by their content. It changes `document`. */
export function readStack(document: unknown): Stack {
  if (isRecord(document)) {
    if ("deployment" in document) return deployedStack("export", exportedRecords(document));
    if ("checkpoint" in document) return deployedStack("checkpoint", checkpointRecords(document));
    if (isPreview(document)) return readPreview(document);
  }
  throw new InputError("is not a Pulumi stack export, checkpoint or preview");
}

/** Each resource is its own deployed state, as when the engine runs a program that is unchanged. */
function deployedStack(kind: Stack["kind"], records: readonly StateRecord[]): Stack {
  const concealed = records.map((record) =>
    // Outputs only matter once an input has changed.
    isManaged(record)
      ? { ...record, inputs: concealSecrets(record.inputs), outputs: undefined }
      : record,
  );
  return {
    kind,
    ...stackNames(records[0]?.urn),
    resources: managedResources(concealed),
    state: { status: "read", resources: indexDeployed(concealed) },
    omitted: 0,
  };
}

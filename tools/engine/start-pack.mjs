// Starts the policy pack in the working directory with its own copy of Pulumi's SDK.
// Plain JavaScript, so that no TypeScript loader is in the pack's process.
import { createRequire } from "node:module";
import { cwd } from "node:process";

createRequire(`${cwd()}/`)("@pulumi/pulumi/cmd/run-policy-pack");

#!/usr/bin/env node
import { EXIT } from "./exit";
import { run } from "./program";

// When nobody reads the messages any more, the exit status must still tell the result.
process.stderr.on("error", () => undefined);

// `process.exit` would cut off what still waits in a pipe.
run(process.argv.slice(2), process).then(
  (status) => {
    process.exitCode = status;
  },
  (error: unknown) => {
    console.error("alicloud-guard has a bug. Please report this:", error);
    // Node's own status for a crash is 1, which would read as "findings".
    process.exitCode = EXIT.badInput;
  },
);

// Preloaded into a measured process, to tell what it used on file descriptor 3.
const { writeSync } = require("node:fs");
const process = require("node:process");

process.on("SIGTERM", () => process.exit());
process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));

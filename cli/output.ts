import { randomUUID } from "node:crypto";
import { createWriteStream, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { errorCode } from "../state/json-file";
import { UsageError } from "./exit";

const BATCH_LENGTH = 64 * 1024;

const WRITE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "its folder does not exist",
  ENOTDIR: "its folder does not exist",
  EACCES: "permission denied",
  EISDIR: "it is a folder",
  ENOSPC: "the disk is full",
};

/** Writes at the reader's pace. A reader that leaves early, as `head` does, is no error. */
export async function print(stdout: Writable, pieces: Iterable<string>): Promise<void> {
  // The callback below is told of a failure too. Without a listener it would end the process.
  stdout.on("error", () => undefined);
  for (const batch of batches(pieces)) {
    const error = await new Promise((resolve) => stdout.write(batch, resolve));
    if (errorCode(error) === "EPIPE") return;
    if (error) throw writeError("Standard output", error);
  }
}

/** Afterwards the file holds either what it held before, or all the pieces. */
export async function writeWholeFile(path: string, pieces: Iterable<string>): Promise<void> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isFile() === false) {
      // A device or a pipe must not be renamed over.
      await pipeline(batches(pieces), createWriteStream(path));
    } else {
      await replaceFile(existing ? realpathSync(path) : path, pieces, existing?.mode);
    }
  } catch (error) {
    throw writeError(path, error);
  }
}

async function replaceFile(path: string, pieces: Iterable<string>, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.alicloud-guard-${randomUUID()}.tmp`);
  const file = createWriteStream(draft, { flags: "wx", mode });
  const closed = new Promise<void>((resolve) => file.once("close", resolve));
  try {
    await pipeline(batches(pieces), file);
    renameSync(draft, path);
  } catch (error) {
    await closed;
    rmSync(draft, { force: true });
    throw error;
  }
}

function writeError(name: string, error: unknown): unknown {
  const code = errorCode(error);
  if (code === undefined) return error;
  return new UsageError(`${name} cannot be written: ${WRITE_ERRORS[code] ?? code}.`);
}

function* batches(pieces: Iterable<string>): Generator<string> {
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = "";
  }
  if (batch !== "") yield batch;
}

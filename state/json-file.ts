import { readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** Input that cannot be used. The message completes "FILE …", and never quotes the content. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** After unzipping. Node.js cannot hold a string much longer than this. */
export const MAX_BYTES = 500 * 1024 * 1024;
export const MAX_NESTING = 200;

const TOO_LARGE = `is larger than the limit of ${MAX_BYTES / 1024 / 1024} MiB`;

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "does not exist",
  ENOTDIR: "does not exist",
  EACCES: "cannot be read: permission denied",
  EISDIR: "is a folder",
};

export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}

/** Says why a call of `node:fs` failed. */
export function fileError(error: unknown): InputError {
  const code = errorCode(error) ?? "unknown error";
  return new InputError(FILE_ERRORS[code] ?? `cannot be read (${code})`);
}

export function readJsonFile(path: string): unknown {
  let bytes: Buffer | undefined;
  try {
    if (statSync(path).size <= MAX_BYTES) bytes = readFileSync(path);
  } catch (error) {
    throw fileError(error);
  }
  if (bytes === undefined) throw new InputError(TOO_LARGE);
  return decodeJson(bytes);
}

/** Gathers a stream, and stops reading at the size limit. */
export async function readLimited(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new InputError(TOO_LARGE);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

/** Parses JSON in UTF-8 or UTF-16, with or without a byte order mark, gzipped or not. */
export function decodeJson(bytes: Buffer): unknown {
  const plain = bytes[0] === 0x1f && bytes[1] === 0x8b ? unzip(bytes) : bytes;
  const text = new TextDecoder(encodingOf(plain)).decode(plain);
  if (!/\S/.test(text)) throw new InputError("is empty");
  const isClosed = scanNesting(text);
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which may hold a secret.
    const isCutOff = !isClosed && /^\s*[[{]/.test(text);
    throw new InputError(isCutOff ? "is cut off: its JSON ends early" : "is not valid JSON");
  }
}

function unzip(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_BYTES });
  } catch (error) {
    const isTooLarge = errorCode(error) === "ERR_BUFFER_TOO_LARGE";
    throw new InputError(
      isTooLarge ? `${TOO_LARGE} when unzipped` : "is a damaged or cut-off gzip file",
    );
  }
}

/** JSON starts with an ASCII character, so a zero byte gives UTF-16 away where no mark does. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return (first === 0xff && second === 0xfe) || second === 0 ? "utf-16le" : "utf-8";
}

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/** Refuses deep nesting before the parser allocates for it. Tells whether all that opens is closed. */
function scanNesting(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      at = endOfString(text, at);
      if (at < 0) return false;
    } else if (code === OPEN_OBJECT || code === OPEN_LIST) {
      if (++depth > MAX_NESTING) {
        throw new InputError(`is nested deeper than the limit of ${MAX_NESTING} levels`);
      }
    } else if (code === CLOSE_OBJECT || code === CLOSE_LIST) {
      depth--;
    }
  }
  return depth <= 0;
}

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return -1;
}

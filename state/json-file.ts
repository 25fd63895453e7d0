import { isUtf8 } from "node:buffer";
import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** Input that cannot be used. The message completes "FILE …", and never quotes the content. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** After unzipping. Node.js cannot hold a string much longer than this. */
export const MAX_BYTES = 500 * 1024 * 1024;
export const MAX_NESTING = 200;

const TOO_LARGE = `is larger than the limit of ${MAX_BYTES / 1024 / 1024} MiB`;
const TOO_DEEP = `is nested deeper than the limit of ${MAX_NESTING} levels`;

/**
 * A longer text has its nesting measured before it is parsed, or the parser could run out of memory
 * on brackets alone. For a shorter one it is several times cheaper to measure the result.
 */
const LONG_TEXT = 4 * 1024 * 1024;

const GZIP = [0x1f, 0x8b];
const ZSTD = [0x28, 0xb5, 0x2f, 0xfd];

const FILE_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: "does not exist",
  ENOTDIR: "does not exist",
  EACCES: "cannot be read: permission denied",
  EISDIR: "is a folder",
  ELOOP: "is a link that leads in a circle",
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
  return decodeJson(readBytes(path));
}

function readBytes(path: string): Buffer {
  let file: number | undefined;
  try {
    file = openSync(path, "r");
    const stats = fstatSync(file);
    if (stats.size > MAX_BYTES) throw new InputError(TOO_LARGE);
    return stats.isFile() ? readFileSync(file) : readPipe(file);
  } catch (error) {
    throw error instanceof InputError ? error : fileError(error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** A pipe has no size to ask for, and need never end. */
function readPipe(file: number): Buffer {
  const chunks: Buffer[] = [];
  const buffer = Buffer.alloc(64 * 1024);
  for (let size = 0; size <= MAX_BYTES;) {
    const length = readSync(file, buffer);
    if (length === 0) return Buffer.concat(chunks, size);
    chunks.push(Buffer.from(buffer.subarray(0, length)));
    size += length;
  }
  throw new InputError(TOO_LARGE);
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
  if (startsWith(bytes, ZSTD)) {
    throw new InputError("is compressed with zstd: unpack it, or use `pulumi stack export`");
  }
  const plain = startsWith(bytes, GZIP) ? unzip(bytes) : bytes;
  const encoding = encodingOf(plain);
  const document = parse(new TextDecoder(encoding).decode(plain));
  // A name in another encoding would be misread, and an exemption for it would never match.
  if (encoding === "utf-8" && !isUtf8(plain)) {
    throw new InputError("is neither UTF-8 nor UTF-16: save it as UTF-8");
  }
  return document;
}

function parse(text: string): unknown {
  const isLong = text.length > LONG_TEXT;
  if (isLong) checkOutline(text);
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch (error) {
    if (!isLong) checkOutline(text);
    throw new InputError(`is not valid JSON${lineOf(error, text)}`);
  }
  if (!isLong && nestsDeeper(document, MAX_NESTING)) throw new InputError(TOO_DEEP);
  return document;
}

/** Names what can be seen to be wrong without parsing. */
function checkOutline(text: string): void {
  if (!/\S/.test(text)) throw new InputError("is empty");
  if (!/^\s*[[{]/.test(text)) throw new InputError("is not JSON: it does not start with { or [");
  if (!scanNesting(text)) {
    throw new InputError("is cut off: its JSON ends early, or lacks a closing quote or bracket");
  }
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((item) => nestsDeeper(item, levels - 1));
  for (const key in value) {
    if (nestsDeeper((value as Record<string, unknown>)[key], levels - 1)) return true;
  }
  return false;
}

function startsWith(bytes: Buffer, signature: readonly number[]): boolean {
  return signature.every((byte, at) => bytes[at] === byte);
}

/** Takes only the position from the parser's message, which may quote a secret. */
function lineOf(error: unknown, text: string): string {
  const [, position] = / JSON at position (\d+)( \(line .*\))?$/.exec(String(error)) ?? [];
  if (position === undefined) return "";
  const end = Number(position);
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) line++;
  return ` at line ${line}`;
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
      if (++depth > MAX_NESTING) throw new InputError(TOO_DEEP);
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

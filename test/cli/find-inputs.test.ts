import { symlinkSync } from "node:fs";
import { relative, sep } from "node:path";
import { findInputs } from "../../cli/find-inputs";
import { useFolder } from "./support";

const folder = useFolder();

function found(...names) {
  return findInputs(names.map(folder.path)).map(({ path, fault }) =>
    [relative(folder.path(), path).replaceAll(sep, "/"), fault].filter(Boolean).join(" "),
  );
}

function writeBackend(at) {
  for (const name of [
    "meta.yaml",
    "credentials.json",
    "stacks/shop/dev.json",
    "stacks/shop/dev.json.attrs",
    "stacks/shop/dev.json.bak",
    "stacks/shop/dev.json.1766660000",
    "stacks/shop/prod.json.gz",
    "stacks/shop/prod.json.gz.bak",
    "stacks/legacy.json",
    "history/shop/dev/dev-1.checkpoint.json",
    "backups/shop/dev/dev.1.json",
    "locks/organization/shop/dev/1.json",
  ]) {
    folder.write(`${at}/${name}`, "{}");
  }
  return ["legacy.json", "shop/dev.json", "shop/prod.json.gz"].map((n) => `${at}/stacks/${n}`);
}

test.each(["", "state", "state/.pulumi", "state/.pulumi/stacks"])(
  "finds only the current checkpoints of a backend from %j",
  (start) => {
    const checkpoints = writeBackend("state/.pulumi");
    folder.write("state/package.json", "{}");
    expect(found(start)).toEqual(checkpoints);
  },
);

test("knows a copy of a backend under another name", () => {
  const checkpoints = writeBackend("copy");
  expect(found("copy")).toEqual(checkpoints);
});

test("takes stacks and projects of any name", () => {
  const names = [".hidden/dev.json", "history/stacks.json", "node_modules/dev.json"];
  const paths = names.map((name) => `.pulumi/stacks/${name}`);
  for (const path of paths) folder.write(path, "{}");
  expect(found("")).toEqual(paths);
});

test("takes every JSON file of another folder, but not hidden ones or packages", () => {
  for (const name of ["b.JSON", "a/x.json", "notes.txt", ".git/x.json", "node_modules/x.json"]) {
    folder.write(name, "{}");
  }
  expect(found("")).toEqual(["a/x.json", "b.JSON"]);
});

test("takes a named file whatever its name", () => {
  folder.write("dev.json.bak", "{}");
  expect(found("dev.json.bak", "missing")).toEqual(["dev.json.bak", "missing does not exist"]);
});

test("takes each file once, through links and circles of links", () => {
  folder.write("a/dev.json", "{}");
  symlinkSync(folder.path(), folder.path("a/up"), "junction");
  symlinkSync(folder.path("a"), folder.path("b"), "junction");
  expect(found("", "a", "a/dev.json")).toEqual(["a/dev.json"]);
});

test("tells of a broken link only where it is named like a state", () => {
  for (const name of ["gone", "gone.json"]) symlinkSync("nowhere", folder.path(name));
  for (const name of ["self", "self.json"]) symlinkSync(name, folder.path(name));
  expect(found("")).toEqual([
    "gone.json does not exist",
    "self.json is a link that leads in a circle",
  ]);
});

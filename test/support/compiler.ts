import ts from "typescript";

/** Type-checks sources, given by the paths where they would lie. Jest itself checks no types. */
export function compilerErrors(sources: ReadonlyMap<string, string>) {
  const options = {
    strict: true,
    skipLibCheck: true,
    types: [],
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Node16,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources.get(path) ?? ts.sys.readFile(path);
  return ts
    .getPreEmitDiagnostics(ts.createProgram([...sources.keys()], options, host))
    .map((diagnostic) => ts.formatDiagnostic(diagnostic, host));
}

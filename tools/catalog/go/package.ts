import type { Node } from "web-tree-sitter";
import { asCall, type Call, copyNode, type GoNode, type GoParser, stringLiteral } from "./syntax";

export type Scalar = string | number | boolean;

interface Declared {
  readonly source: string;
  readonly parameters: string;
  node?: GoNode;
}

/** The top-level declarations of one Go package. */
export class GoPackage {
  /** The files in which the parser met a syntax error. */
  readonly unparsed: string[] = [];
  /** A method's key is its name after a dot: types are not tracked, so namesakes share an entry. */
  private readonly callables = new Map<string, Declared[]>();
  private readonly values = new Map<string, GoNode>();

  constructor(
    private readonly parse: GoParser,
    files: Iterable<readonly [name: string, source: string]>,
  ) {
    for (const [name, source] of files) {
      const tree = parse(source);
      if (tree.rootNode.hasError) this.unparsed.push(name);
      for (const declaration of tree.rootNode.namedChildren) this.declare(declaration, source);
      tree.delete();
    }
  }

  function(name: string): GoNode | undefined {
    return this.callees({ name, args: [] })[0];
  }

  /** Every declaration that `call` may reach, optionally only those with such parameters. */
  callees(call: Call, parameters = /./): GoNode[] {
    return (this.callables.get(call.receiver === undefined ? call.name : `.${call.name}`) ?? [])
      .filter((declared) => parameters.test(declared.parameters))
      .flatMap((declared) => (declared.node ??= this.reparse(declared.source)) ?? []);
  }

  /** What a package-level constant or variable is initialised with. */
  value(name: string): GoNode | undefined {
    return this.values.get(name);
  }

  /** The value of a constant expression, if this package alone decides it. */
  constant(node: GoNode | undefined): Scalar | undefined {
    switch (node?.type) {
      case "true":
      case "false":
        return node.type === "true";
      case "int_literal":
      case "float_literal":
      case "unary_expression":
        return Number.isNaN(Number(node.text)) ? undefined : Number(node.text);
      case "identifier":
        return this.constant(this.value(node.text));
      case "binary_expression": {
        const [left, right] = [
          this.constant(node.field("left")),
          this.constant(node.field("right")),
        ];
        const joinsStrings = typeof left === "string" && typeof right === "string";
        return joinsStrings && node.field("operator")?.text === "+" ? left + right : undefined;
      }
      case "call_expression": {
        // `string(PostPaid)` and `PayType("PostPaid")` are conversions, which keep the value.
        const call = asCall(node);
        const converts = call?.receiver === undefined && !this.callables.has(call?.name ?? "");
        return converts && call?.args.length === 1 ? this.constant(call.args[0]) : undefined;
      }
      default:
        return stringLiteral(node);
    }
  }

  private declare(declaration: Node, source: string): void {
    if (declaration.type === "const_declaration" || declaration.type === "var_declaration") {
      for (const spec of copy(declaration, source).find("const_spec", "var_spec")) {
        spec.fields("name").forEach(({ text }, index) => {
          const value = spec.field("value")?.children[index];
          if (value !== undefined) this.values.set(text, value);
        });
      }
      return;
    }
    const name = declaration.childForFieldName("name")?.text;
    const parameters = declaration.childForFieldName("parameters")?.text;
    if (name === undefined || parameters === undefined) return;
    const key = declaration.type === "method_declaration" ? `.${name}` : name;
    const text = source.slice(declaration.startIndex, declaration.endIndex);
    // Most other functions are never looked at, and copying them costs more than parsing twice.
    const node = text.includes("schema.Resource") ? copy(declaration, source) : undefined;
    this.callables.set(key, [
      ...(this.callables.get(key) ?? []),
      { source: text, parameters, node },
    ]);
  }

  private reparse(source: string): GoNode | undefined {
    const tree = this.parse(source);
    const [declaration] = copy(tree.rootNode, source).children;
    tree.delete();
    return declaration;
  }
}

function copy(node: Node, source: string): GoNode {
  const cursor = node.walk();
  const copied = copyNode(cursor, source);
  cursor.delete();
  return copied;
}

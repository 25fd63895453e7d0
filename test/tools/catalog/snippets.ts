import { buildCatalog } from "../../../tools/catalog/build";
import { GoPackage } from "../../../tools/catalog/go/package";
import { readProvider } from "../../../tools/catalog/go/provider";
import { goParser } from "../../../tools/catalog/go/syntax";

export const WIDGET = "alicloud:demo/widget:Widget";
export const GADGET = "alicloud:demo/gadget:Gadget";

const parser = goParser();

/** `field("size", "ForceNew: true")` is an optional string of a Go schema. */
export function field(name, more = "", type = "TypeString") {
  const optional = /Required|Output/.test(more) ? "" : "Optional: true,";
  const rest = more.replace("Output", "Computed: true");
  return `"${name}": {Type: schema.${type}, ${optional} ${rest}},\n`;
}

export function block(name, children, more = "", type = "TypeList") {
  const element = `Elem: &schema.Resource{Schema: map[string]*schema.Schema{\n${children}}}`;
  return field(name, `${element}, ${more}`, type).replace(
    /\{Type: (\S+) +Elem/,
    "{Type: $1 Optional: true, Elem",
  );
}

/** A provider with one resource. `update: null` leaves Update out. */
export function goSource({
  schema,
  create = "",
  read = "",
  update = "",
  destroy = "",
  entries = "",
  helpers = "",
}) {
  const operation = (name, body) =>
    `func widget${name}(d *schema.ResourceData, meta interface{}) error {\n${body}\n}\n`;
  const returning = (body, result) =>
    /^return .*$/.test(body) ? body : `${body}\nreturn ${result}`;
  return `package alicloud
func Provider() terraform.ResourceProvider {
  return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"alicloud_demo_widget": widget()}}
}
func widget() *schema.Resource {
  return &schema.Resource{
    Create: widgetCreate, Read: widgetRead, Delete: widgetDelete,
    ${update === null ? "" : "Update: widgetUpdate,"} ${entries}
    Schema: map[string]*schema.Schema{\n${schema}},
  }
}
${operation("Create", returning(create, "widgetUpdate(d, meta)"))}
${operation("Read", returning(read, "nil"))}
${operation("Update", returning(update ?? "", "widgetRead(d, meta)"))}
${operation("Delete", returning(destroy, "nil"))}
${helpers}`;
}

export function sdkInput(overrides = {}) {
  return {
    kind: "string",
    list: false,
    required: false,
    doc: "",
    children: new Map(),
    ...overrides,
  };
}

/** The SDK that the bridge would make of the fields, with `overrides` by Pulumi path. */
function sdkInputs(fields, overrides, prefix = "") {
  const kinds = { TypeInt: "number", TypeBool: "boolean", TypeMap: "map" };
  return new Map(
    [...fields].map(([name, { type, children, required }]) => {
      const key = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
      const input = sdkInput({
        kind: children.size > 0 ? "object" : (kinds[type] ?? "string"),
        list: type === "TypeList" || type === "TypeSet",
        required,
        children: sdkInputs(children, overrides, `${prefix}${key}.`),
        ...overrides[prefix + key],
      });
      return [key, input];
    }),
  );
}

/** What the generator is given for a snippet. `docs` and `resource` add to the SDK's side. */
export async function sourcesOf({ docs = {}, resource = {}, ...snippet }) {
  const provider = readProvider(new GoPackage(await parser, [["widget.go", goSource(snippet)]]));
  const { fields } = provider.resources.get("alicloud_demo_widget");
  const declared = { file: "", doc: "", secrets: [] };
  const resources = new Map([
    [WIDGET, { ...declared, inputs: sdkInputs(fields, docs), ...resource }],
    [GADGET, { ...declared, inputs: new Map() }],
  ]);
  return {
    sdk: { version: "3.0.0", resources },
    bridge: {
      source: { version: "3.0.0" },
      terraformNames: new Map([[GADGET, "alicloud_gadget"]]),
    },
    terraform: { source: { version: "1.200.0" }, ...provider },
  };
}

/** The widget's facts as they are written to the file, and the gaps reported for it. */
export async function analyse(snippet) {
  const { catalog, gaps } = buildCatalog(await sourcesOf(snippet));
  return {
    ...JSON.parse(JSON.stringify(catalog.resources[WIDGET])),
    gaps: gaps.filter((gap) => !gap.startsWith(GADGET)),
  };
}

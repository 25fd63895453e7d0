import { analyse, block, field, GADGET } from "./snippets";

describe("an input", () => {
  test.each([
    [
      {
        deprecated:
          "Field 'old' has been deprecated from version 1.120.1. New field 'new_name' instead.",
      },
      { since: "1.120.1", successor: "newName" },
    ],
    [
      { deprecated: "Deprecated from 1.161+, use newName" },
      { since: "1.161.0", successor: "newName" },
    ],
    [{ deprecated: "Use `size` in `data_disk`." }, { successor: "dataDisk.size" }],
    [{ deprecated: "New field 'data_disk.0.size' instead." }, { successor: "dataDisk.size" }],
    [{ deprecated: "New field 'older' instead." }, { successor: "newName" }],
    [{ deprecated: "New field 'no_such_field' instead." }, {}],
    [{ deprecated: "Please use the resource 'alicloud_gadget'." }, { successorType: GADGET }],
    [{ deprecated: "Please use `alicloud.demo.Gadget`." }, { successorType: GADGET }],
    [{ deprecated: "See the DataSource 'alicloud_gadget'." }, {}],
    [{ deprecated: "Gone.", doc: "Since 1.2.0. Deprecated since 1.99.0." }, { since: "1.99.0" }],
    [
      {
        doc: "Since 1.2.0. This property has been deprecated since 1.220.0, please use `newName`.",
      },
      { since: "1.220.0", successor: "newName" },
    ],
    [{ doc: "The limit (deprecated)." }, {}],
    [{ doc: "The value of `CLASSIC` has been deprecated in v1.161.0." }, undefined],
    [{ doc: "It supersedes the deprecated `detail` block." }, undefined],
  ])("documented as %j", async (old, expected) => {
    const { inputs } = await analyse({
      schema: field("old") + field("older") + field("new_name") + block("data_disk", field("size")),
      create: `use(d.Get("old"))`,
      docs: { old, older: { deprecated: "Use 'new_name'." } },
    });
    expect(inputs.old.deprecated).toEqual(expected);
  });

  test("that the provider fills in is not deprecated by prose alone", async () => {
    const doc = "It has been deprecated.";
    const { inputs } = await analyse({
      schema: field("mode", `Default: "a"`) + field("name"),
      docs: { mode: { doc }, name: { doc } },
    });
    expect(inputs).toEqual({ mode: { default: "a" }, name: {} });
  });
});

test.each([
  [
    { resource: { deprecated: "This has been deprecated in favour of Gadget" } },
    { successor: GADGET },
  ],
  [
    {
      resource: {
        deprecated:
          "alicloud.demo/widget.Widget has been deprecated in favor of alicloud.demo/gadget.Gadget",
      },
    },
    { successor: GADGET },
  ],
  [
    {
      resource: {
        doc: "> **DEPRECATED:** From version `1.121.0`. Please use new resource gadget.",
      },
    },
    { since: "1.121.0", successor: GADGET },
  ],
  [
    { entries: `DeprecationMessage: "Deprecated since v1.276.0. " + "Use 'alicloud_gadget'.",` },
    { since: "1.276.0", successor: GADGET },
  ],
  [{ resource: { doc: "> **NOTE:** Field `a` will be deprecated in 1.185.0." } }, undefined],
])("a resource documented as %j", async (snippet, expected) => {
  expect((await analyse({ schema: field("a"), ...snippet })).deprecated).toEqual(expected);
});

describe("a rewrite", () => {
  const feeds = (key, to = `request["Name"] = v`) =>
    `if v, ok := d.GetOk("${key}"); ok {\n${to}\n}\n`;
  const computed = "Computed: true,";
  const alias = {
    schema: field("old", computed) + field("next", computed),
    create: feeds("old") + feeds("next") + "return nil",
    read: `d.Set("next", object["Name"])\nd.Set("old", object["Name"])`,
    update: `if d.HasChange("next") {\nuse(d.Get("next"))\n}`,
    docs: { old: { deprecated: "Use 'next' instead." } },
  };

  test.each([
    ["of a true alias", {}, "rename"],
    ["that Read copies", { read: `d.Set("next", name)\nd.Set("old", d.Get("next"))` }, "rename"],
    ["when one is not Computed", { schema: field("old") + field("next", computed) }, undefined],
    [
      "to another type",
      { schema: field("old", computed) + field("next", computed, "TypeInt") },
      undefined,
    ],
    [
      "to a ForceNew input",
      { schema: field("old", computed) + field("next", `${computed} ForceNew: true`) },
      undefined,
    ],
    [
      "to a stricter input",
      { schema: field("old", computed) + field("next", `${computed} ValidateFunc: short`) },
      undefined,
    ],
    [
      "when Create converts one",
      { create: feeds("old", `request["Name"] = convert(v)`) + feeds("next") + "return nil" },
      undefined,
    ],
    ["when Read sets them apart", { read: `d.Set("next", a)\nd.Set("old", b)` }, undefined],
  ])("%s", async (_, snippet, expected) => {
    const { inputs } = await analyse({ ...alias, ...snippet });
    expect(inputs.old.deprecated).toEqual({ successor: "next", rewrite: expected });
  });

  test.each([
    ["that nothing reads", {}, "drop"],
    ["that Create reads", { create: feeds("old") }, undefined],
    ["that Delete reads", { destroy: feeds("old") }, undefined],
    ["that Read would bring back", { read: `d.Set("old", x)` }, undefined],
    ["that is ForceNew", { schema: field("old", "ForceNew: true") }, undefined],
    ["that is required", { schema: field("old", "Required: true") }, undefined],
    ["when any update fails", { update: null }, undefined],
    ["when a key is built at run time", { create: "use(d.Get(name()))" }, undefined],
    [
      "that another's suppression reads",
      {
        schema: field("old") + field("x", "DiffSuppressFunc: same"),
        helpers: `func same(k, a, b string, d *schema.ResourceData) bool { return d.Get("old") == "" }`,
      },
      undefined,
    ],
  ])("of an input with no successor %s", async (_, snippet, expected) => {
    const docs = { old: { deprecated: "Gone." } };
    const { inputs } = await analyse({ schema: field("old"), docs, ...snippet });
    expect(inputs.old.deprecated).toEqual({ rewrite: expected });
  });
});

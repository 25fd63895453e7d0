// The least that a pack can cost.
const { PolicyPack } = require("@pulumi/policy");

new PolicyPack("floor", {
  policies: [{ name: "empty", description: "Passes everything.", validateResource() {} }],
});

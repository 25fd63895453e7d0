// Pulumi starts a pack by its `main`. `require("alicloud-guard")` follows `exports` to index.ts.
import { AlicloudGuard } from "./alicloud-guard";

new AlicloudGuard();

import type { Input } from "./names";

/** Inputs that shape a request or an order and describe no lasting state, by Terraform name. */
const HARMLESS = [
  // Purchase terms.
  /(^|_)(period|period_unit|pricing_cycle|auto_pay|auto_use_coupon|used_time)$/,
  /^(duration|coupon_no|business_info|promotion_\w+|order_type)$/,
  // Request modifiers.
  /(^|_)(dry_run|force|lang|language)$/,
  /^(force_\w+|client_token|accept_language|user_client_ip|source_ip)$/,
  // Goes with an encrypted password, and is only needed to decrypt it.
  /kms_encryption_context$/,
];

export function isHarmless({ go, parent }: Input): boolean {
  return parent === undefined && go !== undefined && HARMLESS.some((name) => name.test(go.name));
}

import type { Input } from "./names";

/** Inputs that shape an order or a request and describe no lasting state, by Terraform name. */
const HARMLESS = [
  // How long is bought, how much, and on what terms.
  /(^|_)(period|period_unit|pricing_cycle|auto_pay|auto_use_coupon|used_time)$/,
  /^(payment_)?duration(_unit)?$/,
  /^period_(cycle|type|price_type)$/,
  /^(amount|(min_)?quantity|order_type|logistics|payment_ratio|stage_num)$/,
  /^(coupon_no|business_info|activity_id|promotion_\w+|discount_\w+)$/,
  // How a request is made, checked or waited for.
  /(^|_)(dry_run|force|lang|language)$/,
  /^(force|wait_for|ignore_failed)_\w+$/,
  /^(client_token|user_client_ip|source_ip|verify_code|real_pk|request_pars|notice_type)$/,
  /^(override_if_exists|is_outdated|immediately|auto_start|check_url)$/,
  /^create_\w+_service_linked_role$/,
  // Only needed to decrypt the password beside it.
  /kms_encryption_context$/,
];

export function isHarmless({ go }: Input): boolean {
  return go !== undefined && HARMLESS.some((name) => name.test(go.name));
}

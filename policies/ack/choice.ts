import type { Field } from "../../core/field";
import { problem, type Problem } from "../../core/finding";
import { didYouMean } from "../../core/suggest";

/** Reports a string that is none of `choices`, without showing it. */
export function* checkChoice(field: Field, choices: readonly string[]): Iterable<Problem> {
  const text = field.string();
  if (text && !choices.includes(text)) {
    yield problem(
      field,
      `is not a value that ACK takes. Use one of ${choices.join(", ")}.${didYouMean(text, choices)}`,
    );
  }
}

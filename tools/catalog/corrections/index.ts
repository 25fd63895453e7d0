import { inputAdvice, resourceAdvice } from "./advice";
import type { Corrections } from "./apply";
import { behaviour } from "./behaviour";

export const corrections: Corrections = { behaviour, inputAdvice, resourceAdvice };

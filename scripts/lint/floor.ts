import { scriptRule } from './script-rule.ts';
import { styleRule } from './style-rule.ts';

/** The ESLint plugin that holds www/ to the oldest browsers that we support. */
export const floor = { rules: { scripts: scriptRule, styles: styleRule } };

// Finds CSS that the floor lacks and the build cannot lower.

import type { CSSRuleDefinition } from '@eslint/css';
import { parse, walk, type CssNodePlain, type DeclarationPlain } from '@eslint/css-tree';
import { lowerStyles } from '../build/targets.ts';
import { browsersWithout, featureAt, isKnown } from './support.ts';

/** A feature by the ids that MDN may have for it, and the text that remains unless it is lowered. */
interface Use {
  ids: string[];
  spelling: string;
}

const TYPES = ['', ...Object.keys(featureAt('css.types') ?? {}).map((type) => `${type}.`)];

/** MDN lists these units by family. */
const unitName = (unit: string): string =>
  unit
    .replace(/^cq.+/, 'container_query_length_units')
    .replace(/^dv.+/, 'viewport_percentage_units_dynamic')
    .replace(/^lv.+/, 'viewport_percentage_units_large')
    .replace(/^sv.+/, 'viewport_percentage_units_small');

/** Parses the value anew, since ESLint leaves a custom property's as text. */
function usesIn(property: string, value: string): Use[] {
  const uses: Use[] = [];
  const add = (spelling: string, ...ids: string[]) => uses.push({ spelling, ids });
  walk(parse(value, { context: 'value' }), (node) => {
    if (node.type === 'Identifier') {
      const { name } = node;
      add(name, `css.properties.${property}.${name}`, `css.types.global_keywords.${name}`);
    } else if (node.type === 'Dimension') {
      add(node.unit, `css.types.length.${unitName(node.unit)}`);
    } else if (node.type === 'Function') {
      const { name, children } = node;
      const ids = TYPES.map((type) => `css.types.${type}${name}`);
      add(`${name}(`, ...ids, ...ids.map((id) => `${id}-function`));
      if (children.first?.type === 'Identifier' && children.first.name === 'from') {
        add('(from ', `css.types.color.${name}.relative_syntax`);
      }
    }
  });
  return uses;
}

export const styleRule: CSSRuleDefinition<{ RuleOptions: [string[]]; MessageIds: 'missing' }> = {
  meta: {
    type: 'problem',
    // The ids of features whose absence does no harm. Each covers its values too.
    schema: [{ type: 'array', items: { type: 'string' } }],
    defaultOptions: [[]],
    messages: { missing: '{{id}} is missing in {{browsers}}, and the build cannot lower it.' },
  },
  create(context) {
    const { sourceCode, filename, options } = context;
    const text = (node: CssNodePlain) => sourceCode.getText(node);
    const atRulesRound = (node: CssNodePlain) =>
      sourceCode.getAncestors(node).flatMap((it) => (it.type === 'Atrule' ? it.name : []));

    function check(node: CssNodePlain, ids: string[], hasPrefix?: (prefix: string) => boolean) {
      const id = ids.find(isKnown);
      if (!id || options[0].some((harmless) => `${id}.`.startsWith(`${harmless}.`))) return;
      const browsers = browsersWithout(id, hasPrefix).join(', ');
      if (browsers && !atRulesRound(node).includes('supports')) {
        context.report({ node, messageId: 'missing', data: { id, browsers } });
      }
    }

    function checkDeclaration(node: DeclarationPlain, siblings: DeclarationPlain[]): void {
      const { property, value } = node;
      const lowered = lowerStyles(`a{${text(node)}}`, filename);
      const descriptors = atRulesRound(node).map((name) => `css.at-rules.${name}.${property}`);
      const uses = [{ ids: [...descriptors, `css.properties.${property}`], spelling: property }];
      // A browser falls back on an earlier value, unless a variable hides the fault from it.
      const isFirst = siblings.find((it) => it.property === property) === node;
      if (isFirst || /^--|var\(/.test(text(node))) {
        // MDN may date a keyword by the unprefixed property, though the prefixed one has it too.
        const isPrefixed = lowered.includes(`-webkit-${property}:`);
        const isDatedWrong = ({ ids }: Use) => isPrefixed && ids[0]?.startsWith('css.properties.');
        uses.push(...usesIn(property, text(value)).filter((use) => !isDatedWrong(use)));
      }
      const isFlexOrGrid = siblings.some((it) => /^display:.*(flex|grid)/.test(text(it)));
      if (/^(align|place)-content$/.test(property) && !isFlexOrGrid) {
        uses.push({ ids: ['css.properties.align-content.context_block'], spelling: property });
      }
      for (const { ids, spelling } of uses.filter((use) => lowered.includes(use.spelling))) {
        check(node, ids, (prefix) => lowered.includes(prefix + spelling));
      }
    }

    return {
      Atrule: (node) => check(node, [`css.at-rules.${node.name}`]),
      Feature: (node) => check(node, [`css.at-rules.${node.kind}.${node.name}`]),
      FeatureFunction(node) {
        const queries = `css.at-rules.container.${node.feature}_queries`;
        check(node, [queries, `${queries}_for_custom_properties`]);
      },
      PseudoClassSelector: (node) => check(node, [`css.selectors.${node.name}`]),
      PseudoElementSelector: (node) => check(node, [`css.selectors.${node.name}`]),
      Nth(node) {
        if (node.selector) check(node, ['css.selectors.nth-child.of_syntax']);
      },
      Block({ children }) {
        const declarations = children.filter((child) => child.type === 'Declaration');
        for (const declaration of declarations) checkDeclaration(declaration, declarations);
      },
    };
  },
};

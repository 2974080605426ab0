// Finds DOM and ECMAScript built-ins that the floor lacks. It goes by types, so it knows an array's
// `toSorted` from a method of our own, and finds what a `<div>` inherits.

import { ESLintUtils, type TSESTree } from '@typescript-eslint/utils';
import ts from 'typescript';
import { browsersWithout, isKnown } from './support.ts';

const SECTIONS = ['javascript.builtins', 'api'];

/** MDN's name for one of TypeScript's interfaces or namespaces. */
const mdnName = (name: string): string =>
  name
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, 'TypedArray')
    .replace(/^IteratorObject$/, 'Iterator');

/** The names round a declaration, outermost first, such as `Intl` and `Locale`. */
function ownersOf({ parent }: ts.Node): string[] {
  if (ts.isSourceFile(parent)) return [];
  const isOwner =
    ts.isInterfaceDeclaration(parent) ||
    ts.isModuleDeclaration(parent) ||
    ts.isVariableDeclaration(parent);
  return [...ownersOf(parent), ...(isOwner ? [mdnName(parent.name.getText())] : [])];
}

/** MDN lists a mixin's members under each interface that has them. */
function lineageOf(type: ts.Type): string[] {
  const parents = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.getSymbol()?.name ?? [], ...parents.map(lineageOf)].flat();
}

function idsOf(name: string, declaration: ts.Node, receiver?: ts.Type): string[] {
  const owner = ownersOf(declaration).join('.');
  const owners = owner ? [owner, ...(receiver ? lineageOf(receiver) : [])] : ['Window'];
  // The DOM's static members are declared in the type of a variable.
  const isStatic = !ts.isInterfaceDeclaration(declaration.parent);
  const members = isStatic ? [`${name}_static`, name] : [name];
  const paths = owners.flatMap((it) => members.map((member) => `${it}.${member}`));
  return [...paths, ...(owner && !owners.includes('Window') ? [] : [name])]
    .flatMap((path) => SECTIONS.map((section) => `${section}.${path}`))
    .map((id) => id.replace('api.WebAssembly', 'webassembly.api'));
}

export const scriptRule = ESLintUtils.RuleCreator.withoutDocs({
  meta: {
    type: 'problem',
    schema: [],
    messages: { missing: `{{id}} is missing in {{browsers}}. Avoid it, or test '{{name}}' in ….` },
  },
  create(context) {
    const services = ESLintUtils.getParserServices(context);
    const { program } = services;

    function check(node: TSESTree.Identifier, receiver?: ts.Type): void {
      const { name } = node;
      const symbol = receiver
        ? program.getTypeChecker().getApparentType(receiver).getProperty(name)
        : services.getSymbolAtLocation(node);
      const id = symbol?.declarations
        ?.filter((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()))
        .flatMap((it) => idsOf(name, it, receiver))
        .find(isKnown);
      const browsers = id ? browsersWithout(id).join(', ') : '';
      const isTestedFor = () => context.sourceCode.text.includes(`'${name}' in `);
      if (browsers && !isTestedFor()) {
        context.report({ node, messageId: 'missing', data: { id, browsers, name } });
      }
    }
    const typeOf = (node: TSESTree.Node) => services.getTypeAtLocation(node).getNonNullableType();

    return {
      'MemberExpression[computed=false] > Identifier.property'(node: TSESTree.Identifier) {
        check(node, typeOf((node.parent as TSESTree.MemberExpression).object));
      },
      'ObjectPattern > Property[computed=false]'({ key, parent }: TSESTree.Property) {
        check(key as TSESTree.Identifier, typeOf(parent));
      },
      Program() {
        const scope = context.sourceCode.scopeManager?.globalScope;
        const declared = scope?.variables.flatMap(({ references }) => references) ?? [];
        for (const { identifier, isValueReference } of [...declared, ...(scope?.through ?? [])]) {
          if (isValueReference) check(identifier as TSESTree.Identifier);
        }
      },
    };
  },
});

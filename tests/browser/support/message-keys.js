// Finds the message keys that the element's code can ask for.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root, www } from '../../../scripts/paths.ts';

/** Every text that an expression can be, by its type, with `*` for a part that can be anything. */
function textsOf(node, checker) {
  const texts = (part) => textsOf(part, checker);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(texts);
  if (ts.isTemplateExpression(node)) {
    const extend = (starts, { expression, literal }) =>
      starts.flatMap((start) => texts(expression).map((text) => start + text + literal.text));
    return node.templateSpans.reduce(extend, [node.head.text]);
  }
  const type = checker.getTypeAtLocation(node);
  return (type.isUnion() ? type.types : [type]).map((it) => (it.isLiteral() ? `${it.value}` : '*'));
}

/** What is passed for any parameter called `key`, in all that daldosa.js imports. */
export function keysInTypeScript() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const program = ts.createProgram([join(www, 'daldosa.ts')], options);
  const checker = program.getTypeChecker();
  const keys = [];
  const visit = (node) => {
    if (ts.isCallOrNewExpression(node)) {
      const { declaration, parameters } = checker.getResolvedSignature(node);
      // A `Map` has keys too.
      const isOurs =
        declaration && !program.isSourceFileDefaultLibrary(declaration.getSourceFile());
      const at = isOurs ? parameters.findIndex((it) => it.name === 'key') : -1;
      if (node.arguments?.[at]) keys.push(...textsOf(node.arguments[at], checker));
    }
    ts.forEachChild(node, visit);
  };
  program
    .getSourceFiles()
    .filter(({ fileName }) => /\/www\/(element|chunks|platform\/support|ui)\b/.test(fileName))
    .forEach(visit);
  // A key that is only handed on comes from Rust, or from another of these calls.
  return keys.filter((key) => key !== '*');
}

export function keysInRust() {
  const sources = readdirSync(join(root, 'src'), { recursive: true }).filter(
    (path) => path.endsWith('.rs') && !path.includes('tests'),
  );
  const key = /(?<=")(illegal|notation|record|fault|keep|engine|import|friend)-[a-z-]+(?=")/g;
  return sources.flatMap((path) => readFileSync(join(root, 'src', path), 'utf8').match(key) ?? []);
}

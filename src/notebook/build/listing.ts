import ts from 'typescript';

const files = import.meta.glob<string>('/src/pipeline/**/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The source of `<file>#<function>` in the pipeline, with its comment. */
export function listing(reference: string): string {
  const [file, name] = reference.split('#');
  const text = files[`/src/pipeline/${file}.ts`];
  if (text === undefined) throw new Error(`The source "${reference}" names no file in src/pipeline`);
  const source = ts.createSourceFile(`${file}.ts`, text, ts.ScriptTarget.Latest);
  const found = source.statements.find((node) => ts.isFunctionDeclaration(node) && node.name?.text === name);
  if (!found) throw new Error(`src/pipeline/${file}.ts has no function "${name}"`);
  return text.slice(found.getStart(source, true), found.end).replace(/^ *\/\/ prettier-ignore\n/gm, '');
}

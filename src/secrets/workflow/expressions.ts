/** Something that a workflow sets: a variable, an action's input, a key of Pulumi's configuration, or a file. */
export interface Assignment {
  kind: "env" | "inputs" | "config" | "file";
  name: string;
  /** The value as it is written, with its expressions and shell variables. */
  template: string;
}

/** The template of a value that is secret, though `secrets` does not hold it. */
export const ANY_SECRET = "${{ secrets }}";
/** A quoted string inside one may hold braces, as in `format('{0}}}', x)`. */
export const EXPRESSION = /\$\{\{(?:'[^']{0,1000}'|[^'}$]|\}(?!\})){0,2000}\}\}/g;
/** A variable of a shell, of PowerShell or of `actions/github-script`. */
const VARIABLE = /\$(?:env:)?\w{1,100}|\$\{\w{1,100}[^{}\n]{0,100}\}|process\.env\.\w{1,100}/;
const PLACEHOLDER = new RegExp(`(${EXPRESSION.source}|${VARIABLE.source})`);
/** A context and its property. Both `env.X` and `env['X']` are written as the first by then. */
const REFERENCE = /(?<![\w.-])[a-z_][\w-]{0,100}(?:\.[\w*-]{1,100}){0,10}(?![\w-]|\s{0,10}\()/g;

/** The fixed texts of a template, and the expression or variable between each two. */
export function partsOf(template: string): { literals: string[]; placeholders: string[] } {
  const parts = template.split(PLACEHOLDER);
  return {
    literals: parts.filter((_, index) => index % 2 === 0),
    placeholders: parts.filter((_, index) => index % 2 === 1),
  };
}

/** What a placeholder reads, in lower case, as GitHub compares names: `secrets.token`, `env.region`, `secrets`. */
export function referencesOf(placeholder: string): string[] {
  const text = placeholder.toLowerCase();
  if (!text.startsWith("${{")) return [`env.${/^(?:\$env:|\$\{?|process\.env\.)(\w+)/.exec(text)?.[1]}`];
  const code = text.replace(/\[\s{0,10}'([\w-]{1,100})'\s{0,10}\]/g, ".$1").replace(/'[^']*'/g, "");
  return (code.match(REFERENCE) ?? [])
    .filter((reference) => !/^(?:true|false|null)$/.test(reference))
    .map((reference) => reference.replace(/^steps\.[^.]+\.outputs\./, "env."));
}

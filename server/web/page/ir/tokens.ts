// LLVM IR's tokens, for the editor and for listings alike. Each kind has a colour in the style sheet.

const name = String.raw`(?:"[^"\n]*"?|[-\w$.]+)`;
const patterns = {
  comment: ";.*",
  local: `%${name}|${name}:(?=\\s*(?:;|$))`,
  global: `@${name}`,
  meta: `[!#$]${name}`,
  string: String.raw`c?"[^"\n]*"?`,
  type: String.raw`(?:i\d+|ptr|void|half|bfloat|float|double|fp128|x86_fp80|ppc_fp128|label|token|metadata)\b`,
  constant: String.raw`(?:true|false|null|none|undef|poison|zeroinitializer)\b|[su]?0x[\dA-Za-z]+|-?\d+(?:\.\d*(?:e[-+]?\d+)?)?`,
  keyword: String.raw`[A-Za-z_][\w.]*`,
  plain: String.raw`\s+|[^]`,
};

export type TokenKind = keyof typeof patterns;
export const tokenKinds = Object.keys(patterns) as TokenKind[];

export interface Token {
  text: string;
  kind: TokenKind;
}

const anyToken = new RegExp(tokenKinds.map((kind) => `(${patterns[kind]})`).join("|"), "uy");

/** `start` is within the text. */
export function tokenAt(text: string, start: number): Token {
  anyToken.lastIndex = start;
  const [whole = text.slice(start), ...groups] = anyToken.exec(text) ?? [];
  return { text: whole, kind: tokenKinds[groups.findIndex(Boolean)] ?? "plain" };
}

export function tokenize(text: string): Token[] {
  const tokens = [];
  for (let start = 0; start < text.length; ) {
    const token = tokenAt(text, start);
    tokens.push(token);
    start += token.text.length;
  }
  return tokens;
}

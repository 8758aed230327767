import { type JSONVisitor, type Node, type ParseOptions, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { MOST_PROBLEMS, type Problem, Refusal } from "./problems.ts";

const MOST_DEPTH = 32;

const FORGIVING: ParseOptions = { allowTrailingComma: true };

// None of these quotes the file, where a password may be the very thing that is mistyped.
const CAUSES: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: 'this is not a number, true or false; keys and text go in straight double quotes, "like this"',
  InvalidNumberFormat: "this number is badly written",
  PropertyNameExpected: "a key in double quotes should come here",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing after the key",
  CommaExpected: "a comma is missing before this",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more after the closing }",
  InvalidCommentToken: "a comment cannot go here",
  UnexpectedEndOfComment: "this comment has no closing */",
  UnexpectedEndOfString: "this text has no closing quote",
  UnexpectedEndOfNumber: "this number is cut short",
  InvalidUnicode: "\\u needs four hex digits; in a path, write / or \\\\ for each \\",
  InvalidEscapeCharacter: "in text, write \\\\ for each \\ (or / in a path)",
  InvalidCharacter: "this text holds a tab or another control character",
  "<unknown ParseErrorCode>": "this is not JSON",
};

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let index = 0; index < offset; index++) {
    const code = text.charCodeAt(index);
    if (code === 0x0a || (code === 0x0d && text[index + 1] !== "\n")) line++;
  }
  return line;
}

/** A sum of money with no quotes round it, such as 0,50 or $1 or 50p, is the likeliest slip in a price. */
function moneyHint(text: string, offset: number): string | null {
  const [before, after] = [text.slice(Math.max(0, offset - 40), offset), text.slice(offset, offset + 2)];
  const isInSum = /"(perCredit|value)"\s*:\s*(\d[\d.]*,?\s*)?$/i.test(before);
  const isSlip = /\d,$/.test(before) ? /^\d/.test(after) : /^(\p{Sc}|\p{L}|\.\d)/u.test(after);
  return isInSum && isSlip ? 'a sum with a comma or a unit goes in double quotes, as "0,50" or "$1" do' : null;
}

/** Throws a `Refusal` unless `text` is JSON, allowing for comments and trailing commas. */
function checkSyntax(text: string, visitor: JSONVisitor = {}): void {
  if (text.trim() === "") throw new Refusal([{ text: "the file is empty" }]);
  const problems: Problem[] = [];
  let depth = 0;
  // The parser recurses, so it is stopped on the way down.
  const checkDepth = (line: number): void => {
    if (++depth > MOST_DEPTH)
      throw new Refusal([...problems, { line: line + 1, text: `nested more than ${MOST_DEPTH} levels deep` }]);
  };
  let quietUntil = -1;
  const onError = (
    code: Parameters<typeof printParseErrorCode>[0],
    offset: number,
    _length: number,
    line: number,
    column: number,
  ): void => {
    // One slip sets off several errors, on its own line and the next.
    if (line > quietUntil)
      problems.push({
        line: line + 1,
        text: `column ${column + 1}: ${moneyHint(text, offset) ?? CAUSES[printParseErrorCode(code)]}`,
      });
    quietUntil = line + 1;
    if (problems.length > MOST_PROBLEMS) throw new Refusal(problems);
  };
  const checking: JSONVisitor = { ...visitor, onError };
  for (const kind of ["Object", "Array"] as const) {
    checking[`on${kind}Begin`] = (offset, length, line, column, path) => {
      checkDepth(line);
      visitor[`on${kind}Begin`]?.(offset, length, line, column, path);
    };
    checking[`on${kind}End`] = (offset, length, line, column) => {
      depth--;
      visitor[`on${kind}End`]?.(offset, length, line, column);
    };
  }
  visit(text, checking, FORGIVING);
  if (problems.length > 0) throw new Refusal(problems);
}

/** Text and comments, to be stepped over, or else a bare True, a leading zero or a space that JSON does not know. */
const STRAYS =
  /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"?|\/\/[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)|\b(true|false)\b|(?<![\w.+-])(0)(?=\d)|([^\S \t\r\n])/gi;

/** The same length as `text`, from which numbers must be read: an hour such as 06 passes the parser as 16. */
function tidy(text: string): string {
  return text.replace(STRAYS, (whole, word?: string, zero?: string, space?: string) =>
    zero ? "1" : space ? " " : (word?.toLowerCase() ?? whole),
  );
}

/** Goes through a file that a person typed, without building a tree. Throws a `Refusal` if it is not JSON. */
export function visitJsonc(text: string, visitor: JSONVisitor): void {
  checkSyntax(tidy(text), visitor);
}

/** The tree of a file that a person typed. Throws a `Refusal` if it is not JSON. */
export function parseJsonc(text: string): Node {
  const tidied = tidy(text);
  checkSyntax(tidied);
  return parseTree(tidied, [], FORGIVING)!;
}

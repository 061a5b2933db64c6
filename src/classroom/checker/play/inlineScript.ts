/**
 * The same script, fit to stand inside a script element. What would end the
 * element can only be within a string, a pattern or a comment.
 */
export function inlineScript(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, '\\x3c');
}

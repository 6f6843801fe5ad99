/** A range of a text, without its end. The API counts code points, and JavaScript strings count UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

export function toUtf16(text: string, codePoints: number): number {
  let index = 0;
  for (let seen = 0; seen < codePoints && index < text.length; seen++) {
    index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  }
  return index;
}

export function spanToUtf16(text: string, span: Span): Span {
  return { start: toUtf16(text, span.start), end: toUtf16(text, span.end) };
}

export function sliceCodePoints(text: string, span: Span): string {
  return text.slice(toUtf16(text, span.start), toUtf16(text, span.end));
}

// No 0, O, 1, I or L, which are taken for each other.
const CODE = /^[2-9A-HJKMNP-Z]{8}$/;

/** The table that was meant by a code or a whole link, whatever its case, spaces and dashes. */
export function parseCode(typed: string): string | null {
  const text = typed.normalize("NFKC").replace(/%20/g, " ");
  const linked = /\/t\/((?:[\s\p{Pd}]*[a-z\d]){8})(?![a-z\d])/iu.exec(text)?.[1];
  const code = (linked ?? text).replace(/[\s\p{Pd}−]/gu, "").toUpperCase();
  return CODE.test(code) ? code : null;
}

/** In two halves, to be read aloud. */
export function formatCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

// Reads the protocol's JSON Schema on stdin and writes it as TypeScript:
//   python -m holecard.protocol.schema | npm run types
import { writeFile } from "node:fs/promises";
import { json } from "node:stream/consumers";

import { compile } from "json-schema-to-typescript";

const source = await compile(await json(process.stdin), "Protocol", {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  bannerComment: "// Generated from the Python types by `npm run types`. Do not edit.",
});
await writeFile(new URL("../src/protocol/generated.ts", import.meta.url), source);

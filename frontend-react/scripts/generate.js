// Writes the API's types from its OpenAPI document: `npm run generate -- FILE`, or pipe the document in.
import { readFile, writeFile } from "node:fs/promises";
import process from "node:process";
import { text } from "node:stream/consumers";
import { URL } from "node:url";

import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const path = process.argv[2];
const document = JSON.parse(path && path !== "-" ? await readFile(path, "utf8") : await text(process.stdin));

const types = await openapiTS(document, {
  // A request may leave out a field that has a default.
  defaultNonNullable: false,
  transform(schema) {
    const isFile = schema.format === "binary" || schema.contentMediaType === "application/octet-stream";
    return isFile ? ts.factory.createTypeReferenceNode("Blob") : undefined;
  },
});

await writeFile(
  new URL("../src/lib/api/schema.gen.ts", import.meta.url),
  `// Written by \`npm run generate\`. Do not edit.\n\n${astToString(types)}`,
);

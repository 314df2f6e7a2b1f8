// Writes the types of the API from the description that the program serves, for tsc to check the scripts against.

import { mkdirSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";
import { Server } from "./server.js";

const server = await new Server().start();
try {
  const description = await (await fetch(`${server.url}/api/v1/openapi.json`)).json();
  const types = await openapiTS(description, { rootTypes: true, rootTypesNoSchemaPrefix: true });
  mkdirSync("target", { recursive: true });
  writeFileSync("target/api-types.d.ts", astToString(types));
} finally {
  await server.close();
}

// Bundles the pages into the Python package.
import { build } from "esbuild";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const out = "../src/coregrade/api/static";
rmSync(out, { recursive: true, force: true });
await build({ entryPoints: { app: "src/main.tsx" }, bundle: true, minify: true, format: "esm", outdir: out });

for (const name of ["swagger-ui-bundle.js", "swagger-ui-bundle.js.LICENSE.txt", "swagger-ui.css"]) {
  cpSync(`node_modules/swagger-ui-dist/${name}`, `${out}/docs/${name}`);
}
const licences = [
  "preact/LICENSE",
  "@preact/signals/LICENSE",
  "openseadragon/LICENSE.txt",
  "swagger-ui-dist/LICENSE",
  "swagger-ui-dist/NOTICE",
].map((file) => `${file}\n\n${readFileSync(`node_modules/${file}`, "utf8")}`);
writeFileSync(`${out}/licences.txt`, licences.join("\n\n"));
cpSync("src/public", out, { recursive: true });

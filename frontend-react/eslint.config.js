import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

// Imports go one way: app -> features -> components -> lib. Features meet only in app.
function layer(folder, forbidden) {
  const patterns = [
    {
      group: forbidden.map((name) => `@/${name}/*`),
      message: `src/${folder} may import only from the layers below it.`,
    },
    {
      regex: "^(\\.\\./)+(app|features|components|lib)/|^\\.\\./\\.\\./",
      message: "Reach other layers through @/.",
    },
  ];
  return {
    patterns,
    rules: (more = []) => ({ "no-restricted-imports": ["error", { patterns: [...patterns, ...more] }] }),
  };
}

const features = layer("features", ["app", "features"]);

export default defineConfig(
  globalIgnores(["dist", "**/*.gen.ts"]),
  js.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked, reactHooks.configs.flat.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: ["error", "smart"],
      "max-lines": ["error", 200],
      "no-restricted-syntax": [
        "error",
        { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: "Users' text stays text." },
      ],
    },
  },
  { files: ["**/messages.ts"], rules: { "max-lines": "off" } },
  { files: ["src/lib/**"], rules: layer("lib", ["app", "features", "components"]).rules() },
  { files: ["src/components/**"], rules: layer("components", ["app", "features"]).rules() },
  { files: ["src/features/**"], rules: features.rules() },
  {
    files: ["src/features/*/*"],
    rules: features.rules([{ regex: "^\\.\\./", message: "A feature never imports from another." }]),
  },
);

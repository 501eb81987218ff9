import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

export default defineConfig([
  globalIgnores(["target", "fixtures", "**/.venv"]),
  {
    files: ["**/*.js"],
    extends: [js.configs.recommended],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text from a file must stay text.",
        })),
      ],
    },
  },
  { files: ["**/browser/*.js", "**/*.test.js"], languageOptions: { globals: globals.node } },
  {
    files: ["crates/**/*.css"],
    language: "css/css",
    extends: [css.configs.recommended],
    rules: {
      // The palette's variables come from src/palette.rs.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      "css/use-baseline": ["error", { available: "newly", allowProperties: ["accent-color"] }],
    },
  },
]);

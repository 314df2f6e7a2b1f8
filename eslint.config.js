import js from "@eslint/js";
import globals from "globals";

const message = "Users' text must stay text.";

export default [
  { ignores: ["target/", "docs/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message })),
      ],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];

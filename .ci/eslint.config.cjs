const { configs } = require("@eslint/js");
const { browser, node } = require("globals");

module.exports = [
  configs.recommended,
  { languageOptions: { sourceType: "commonjs", globals: node } },
  { files: ["xtask/templates/*.js"], languageOptions: { globals: browser } },
];

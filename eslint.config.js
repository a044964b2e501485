import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const untyped = ['**/*.test.ts', '**/testing/**', '**/assembly/**'];
const platform = ['window', 'document', 'localStorage', 'navigator', 'process', 'crypto', 'performance'];

/** Attributes, and props of our own components, that are shown or spoken. */
const WORDY_NAMES =
  '/^(aria-(label|description|roledescription|valuetext)|title|label|alt|placeholder|legend|caption|detail|message|prompt|action|text|yes|no)$/';
const WORDS = '/[A-Za-z]{2}/';
const WORDY_TEXT = `:matches(Literal[value=${WORDS}][raw=/^['"]/], TemplateLiteral:has(> TemplateElement[value.raw=${WORDS}]))`;
const WORDY_PLACES = [
  ':matches(JSXElement, JSXFragment) > JSXExpressionContainer',
  `JSXAttribute[name.name=${WORDY_NAMES}]`,
  `JSXAttribute[name.name=${WORDY_NAMES}] > JSXExpressionContainer`,
  `Property[key.name=${WORDY_NAMES}]`,
];
/** What hands on a text as it is, or glued to another. A comparison or an argument does not. */
const CARRIER = ":matches(ConditionalExpression, LogicalExpression, TemplateLiteral, BinaryExpression[operator='+'])";
const wordsInComponents = [
  `JSXText[value=${WORDS}]`,
  ...[0, 1, 2, 3].map((depth) => `:matches(${WORDY_PLACES}) > ${`${CARRIER} > `.repeat(depth)}${WORDY_TEXT}`),
].map((selector) => ({ selector, message: 'Words belong in locales/en/. Call a message here.' }));

export default defineConfig(
  globalIgnores(['dist', 'test-results', '**/*.generated.ts', 'src/text/messages']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['e2e/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: untyped,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['src/web/**/*.tsx'],
    rules: { 'no-restricted-syntax': ['error', ...wordsInComponents] },
  },
  {
    // These folders are pure: clocks, storage and randomness are passed in.
    files: ['src/{rules,games,records,play,text}/**/*.ts'],
    ignores: untyped,
    rules: {
      'no-restricted-globals': ['error', ...platform],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
);

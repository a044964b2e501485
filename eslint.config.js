import css from '@eslint/css';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { ownClasses } from './scripts/lint/own-classes.js';
import { scriptSupport } from './scripts/lint/script-support.js';
import { styleSupport } from './scripts/lint/style-support.js';

const untyped = ['**/*.test.ts', '**/testing/**', '**/assembly/**'];
const platform = ['window', 'document', 'localStorage', 'navigator', 'process', 'crypto', 'performance'];

/** Attributes, and props of our own components, that are shown or spoken. */
const WORDY_NAMES =
  '/^(aria-(label|description|roledescription|valuetext)|title|subtitle|label|alt|placeholder|legend|caption|detail|note|banner|message|prompt|action|text|yes|no)$/';
const WORDS = '/[A-Za-z]{2}/';
const WORDY_TEXT = `:matches(Literal[value=${WORDS}][raw=/^['"]/], TemplateLiteral:has(> TemplateElement[value.raw=${WORDS}]))`;
const WORDY_PLACES = [
  ':matches(JSXElement, JSXFragment) > JSXExpressionContainer',
  `JSXAttribute[name.name=${WORDY_NAMES}]`,
  `JSXAttribute[name.name=${WORDY_NAMES}] > JSXExpressionContainer`,
  `Property[key.name=${WORDY_NAMES}]`,
  "CallExpression[callee.name='sentences']",
  "CallExpression[callee.name='sequence'] > ArrayExpression",
];
/** What hands on a text as it is, or glued to another. A comparison or an argument does not. */
const CARRIER = ":matches(ConditionalExpression, LogicalExpression, TemplateLiteral, BinaryExpression[operator='+'])";
const wordsInComponents = [
  `JSXText[value=${WORDS}]`,
  ...[0, 1, 2, 3].map((depth) => `:matches(${WORDY_PLACES}) > ${`${CARRIER} > `.repeat(depth)}${WORDY_TEXT}`),
].map((selector) => ({ selector, message: 'Words belong in locales/en/. Call a message here.' }));

// What one of our oldest browsers lacks, and the page may use even so.
const OPTIONAL_IN_SCRIPTS = ['Navigator.share', 'Navigator.vibrate', 'autocapitalize', 'autocorrect'];
const REWRITTEN_BY_BUILD = ['light-dark()', 'text-size-adjust', 'user-select'];
const OPTIONAL_IN_STYLES = [
  // These mean nothing where they are missing.
  ...['-webkit-tap-highlight-color', 'cursor', 'forced-color-adjust', 'resize'],
  // Without these the page is only plainer.
  ...['@page', 'break-after', 'field-sizing', 'scrollbar-width', 'text-wrap'],
  ...['font-family: ui-monospace', 'word-break: auto-phrase'],
  // Without this a board is only slower to restyle.
  '@property',
  // The content then starts at the top.
  'align-content: safe',
];

export default defineConfig(
  globalIgnores(['dist', 'test-results', '**/*.generated.ts', 'src/text/messages']),
  { plugins: { css, browsers: { rules: { script: scriptSupport, style: styleSupport } } } },
  {
    files: ['**/*.{js,ts,tsx}'],
    extends: [js.configs.recommended, tseslint.configs.recommended],
    languageOptions: { globals: globals.node },
  },
  { files: ['e2e/**', 'scripts/check-browser/**'], languageOptions: { globals: globals.browser } },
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
    files: ['src/**/*.{ts,tsx}'],
    ignores: [...untyped, 'src/{node,server,cli}/**'],
    rules: { 'browsers/script': ['error', OPTIONAL_IN_SCRIPTS] },
  },
  {
    files: ['src/web/**/*.css'],
    language: 'css/css',
    rules: { 'browsers/style': ['error', [...REWRITTEN_BY_BUILD, ...OPTIONAL_IN_STYLES]] },
  },
  {
    files: ['src/web/pages/**/*.css'],
    plugins: { pages: { rules: { 'own-classes': ownClasses } } },
    rules: { 'pages/own-classes': ['error', { folder: 'src/web/pages', borrowers: ['live'] }] },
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

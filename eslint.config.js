import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const untyped = ['**/*.test.ts', '**/testing/**', '**/assembly/**'];
const platform = ['window', 'document', 'localStorage', 'navigator', 'process', 'crypto', 'performance'];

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

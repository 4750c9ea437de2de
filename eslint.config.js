import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { BROWSER_APPS } from './scripts/lib/browser-apps.js';
import { importRules } from './scripts/lib/import-rules.js';

const TESTS = ['test/**/*.ts', '**/*.{spec,contract,data}.ts'];
const BROWSER = ['common/web', ...Object.values(BROWSER_APPS).map(({ folder }) => folder)].map(
  (folder) => `${folder}/**/*.{ts,tsx}`,
);

const FORWARD_REF = {
  selector: 'Identifier[name="forwardRef"]',
  message: 'Break the cycle instead: move the shared part down, or enqueue a job.',
};
const SYSTEM_TIME = {
  selector: [
    'MemberExpression[object.name="Date"][property.name="now"]',
    'NewExpression[callee.name="Date"][arguments.length=0]',
    'MemberExpression[object.name="DateTime"][property.name="now"]',
  ].join(', '),
  message: 'Take the time from server/platform/clock.ts.',
};

export default defineConfig(
  globalIgnores(['dist', 'coverage', '.cache', '.data']),
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    name: 'sources',
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.json', 'tsconfig.browser.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // A Nest module is an empty class with a decorator.
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      // An entity is a class only for its decorators. Rows are plain data, and are copied as such.
      '@typescript-eslint/no-misused-spread': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    name: 'tests',
    files: TESTS,
    extends: [tseslint.configs.recommended],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[object.name=/^(it|test|describe)$/][property.name="only"]',
          message: 'A focused test hides all the others.',
        },
      ],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { files: BROWSER, ignores: TESTS, extends: [reactHooks.configs.flat.recommended] },
  { files: ['**/*.{ts,tsx}'], ignores: TESTS, ...importRules(import.meta.dirname) },
  {
    files: ['server/**/*.ts'],
    ignores: TESTS,
    rules: { 'no-restricted-syntax': ['error', FORWARD_REF, SYSTEM_TIME] },
  },
  {
    files: ['server/platform/clock.ts'],
    rules: { 'no-restricted-syntax': ['error', FORWARD_REF] },
  },
);

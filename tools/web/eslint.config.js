// The linter's rules, for source and tests.
import process from 'node:process';

import js from '@eslint/js';
import typescript from 'typescript-eslint';

const MARKUP_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  { ignores: ['**/dist'] },
  js.configs.recommended,
  ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: ['**/*.ts'] })),
  {
    files: ['**/*.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: process.cwd() } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-properties': [
        'error',
        ...MARKUP_SINKS.map((property) => ({ property, message: 'Show text as text.' })),
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
];

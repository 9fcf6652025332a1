import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/cli';
import { test } from '../window/fixtures';
import { installAndUse } from './consumer';

test('the last commit installs from a git URL, and works', async ({ folder, browser }) => {
  await installAndUse(folder, `git+${pathToFileURL(ROOT).href}`, browser);
});

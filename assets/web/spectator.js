// @ts-check
// The spectators' page.

import { follow } from './feed.js';
import { Page } from './page.js';

const page = new Page();
page.start((language, signal) => follow(page, language, signal));

// @ts-check
// A link to be passed on.

import { picture } from './art.js';
import { button, make } from './dom.js';

/**
 * @param {string} emblem
 * @param {string} name
 * @param {string} link
 * @param {Record<string, string>} words
 */
export function invitation(emblem, name, link, words) {
  const field = Object.assign(document.createElement('input'), { value: link, readOnly: true, ariaLabel: name });
  field.onfocus = () => field.select();
  const copy = button('copy', async () => {
    field.select();
    // The clipboard's own interface is there only over HTTPS.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand('copy');
    copy.textContent = words['play-copied'];
  }, words['play-copy']);
  const share = 'share' in navigator && button('share', () => navigator.share({ url: link }).catch(() => {}), words['play-share']);
  return make('div.invitation', picture(emblem, 'emblem'), field, copy, share);
}

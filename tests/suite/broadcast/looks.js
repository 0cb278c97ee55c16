// Each function lists the elements of a page that a viewer would find fault with.

const name = (it) => `${it.id || it.className}: ${it.textContent.slice(0, 40)}`;
const box = (it) => it.getBoundingClientRect();

/** It fails where a selector finds nothing, since then nothing would be checked. */
function found(selectors) {
  const missing = selectors.split(',').find((it) => !document.querySelector(it));
  if (missing) throw new Error(`there is no ${missing}`);
  return [...document.querySelectorAll(selectors)];
}

/** Not wholly on the screen, or not wholly within a panel that scrolls or clips. */
function outOfView(selectors) {
  const holds = (outer, inner) =>
    ['left', 'top'].every((side) => inner[side] >= outer[side] - 2) &&
    ['right', 'bottom'].every((side) => inner[side] <= outer[side] + 2);
  const isHidden = (element) => {
    const rooms = [{ left: 0, top: 0, right: innerWidth, bottom: innerHeight }];
    for (let it = element.parentElement; it !== document.body; it = it.parentElement) {
      if (getComputedStyle(it).overflowY !== 'visible') rooms.push(box(it));
    }
    return box(element).height === 0 || !rooms.every((room) => holds(room, box(element)));
  };
  return found(selectors).filter(isHidden).map(name);
}

function overlapping(selectors) {
  const shared = (one, other, low, high) => Math.min(one[high], other[high]) - Math.max(one[low], other[low]);
  const meet = (one, other) => shared(one, other, 'left', 'right') > 1 && shared(one, other, 'top', 'bottom') > 1;
  // What has wrapped out of a card's sight covers nothing.
  const isSeen = (it) => !it.matches('.held') || box(it).top < box(it.parentElement).bottom - 1;
  const all = found(selectors).filter(isSeen);
  return all.filter((one) => all.some((other) => one !== other && meet(box(one), box(other)))).map(name);
}

/** Text that does not fit its own element. Tall letters may stand out a little. */
function cut(selectors) {
  const spare = (it) => parseFloat(getComputedStyle(it).fontSize) / 3;
  return found(selectors)
    .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + spare(it))
    .map(name);
}

/** Text with less contrast than 4.5:1, as WCAG 2 measures it. */
function faint() {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const brightness = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  const ground = (it) => {
    const own = channels(getComputedStyle(it).backgroundColor);
    return (own[3] ?? 1) === 1 ? own : ground(it.parentElement);
  };
  const hasText = (it) => [...it.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return found('body *')
    .filter((it) => it instanceof HTMLElement && it.checkVisibility({ opacityProperty: true }) && hasText(it))
    .filter((it) => {
      const ratio = brightness(channels(getComputedStyle(it).color)) / brightness(ground(it));
      return Math.max(ratio, 1 / ratio) < 4.5;
    })
    .map(name);
}

// @ts-check
// Pans and zooms the board by mouse, wheel, touch and keys.

/** @import { Board } from './board.js' */

const ZOOM_STEP = 1.4;

/** In pixels. */
const PAN_STEP = 90;

/** A press that has slipped no further is a tap. */
const SLIP = 8;

/** @type {Record<string, (camera: Board['camera']) => void>} */
export const ACTIONS = {
  ArrowLeft: (camera) => camera.pan(PAN_STEP, 0),
  ArrowRight: (camera) => camera.pan(-PAN_STEP, 0),
  ArrowUp: (camera) => camera.pan(0, PAN_STEP),
  ArrowDown: (camera) => camera.pan(0, -PAN_STEP),
  '+': (camera) => camera.zoom(ZOOM_STEP),
  '=': (camera) => camera.zoom(ZOOM_STEP),
  '-': (camera) => camera.zoom(1 / ZOOM_STEP),
  f: (camera) => camera.fit(),
};

/**
 * @param {Board} board
 * @param {(offset: [number, number] | null, isTap: boolean) => void} point Is told what is tapped or pointed at, in
 *   pixels from the middle.
 */
export function steer(board, point) {
  let isDragging = false;
  const { canvas, camera } = board;
  /** @type {Map<number, [number, number]>} */
  const fingers = new Map();

  /** @type {(event: MouseEvent) => [number, number]} */
  const fromMiddle = (event) => {
    const box = canvas.getBoundingClientRect();
    return [event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2];
  };

  /** The middle of the first two fingers, and how far apart they are. */
  const grip = () => {
    const [[x, y], [otherX, otherY] = [x, y]] = fingers.values();
    return { x: (x + otherX) / 2, y: (y + otherY) / 2, span: Math.hypot(x - otherX, y - otherY) };
  };

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, fromMiddle(event));
    isDragging = fingers.size > 1;
  };
  canvas.onpointercancel = (event) => fingers.delete(event.pointerId);
  canvas.onpointerup = (event) => fingers.delete(event.pointerId) && !isDragging && point(fromMiddle(event), true);
  canvas.onpointerleave = (event) => event.pointerType === 'mouse' && point(null, false);
  canvas.onpointermove = (event) => {
    const [last, [x, y]] = [fingers.get(event.pointerId), fromMiddle(event)];
    if (!last) return point([x, y], false);
    isDragging ||= Math.hypot(x - last[0], y - last[1]) > SLIP;
    if (!isDragging) return;
    point(null, false);
    const before = grip();
    fingers.set(event.pointerId, fromMiddle(event));
    const after = grip();
    camera.pan(after.x - before.x, after.y - before.y);
    if (before.span > 0) camera.zoom(after.span / before.span, after.x, after.y);
    camera.cut();
    board.redraw();
  };
  canvas.ondblclick = (event) => {
    // Two taps on a choice turn it.
    if (board.layer?.isOffering) return;
    camera.zoom(2, ...fromMiddle(event));
    board.redraw();
  };
  canvas.onwheel = (event) => {
    event.preventDefault();
    point(null, false);
    // A wheel may count in lines, and a touchpad's pinch comes as a slow wheel with Ctrl held.
    const speed = event.deltaMode !== event.DOM_DELTA_PIXEL ? 30 : event.ctrlKey ? 5 : 1;
    camera.zoom(Math.exp(-event.deltaY * speed * 0.002), ...fromMiddle(event));
    board.redraw();
  };
  // Once the browser has zoomed in on the page, the board may fill the screen, and must let a swipe out.
  visualViewport?.addEventListener('resize', () => {
    canvas.style.touchAction = (visualViewport?.scale ?? 1) > 1.01 ? 'auto' : '';
  });
  addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && event.target === canvas) return point([0, 0], false);
    const owner = event.key.startsWith('Arrow') ? 'aside, select' : 'select, input';
    const isForPanel = event.target instanceof Element && event.target.closest(owner);
    const action = ACTIONS[event.key] ?? ACTIONS[event.key.toLowerCase()];
    if (!action || isForPanel || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(camera);
    board.redraw();
  });
}

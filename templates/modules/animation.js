// What a page says about an animation, and the time and view of each frame.

/** @import { Rule } from "./engine.js" */
/** @import { HighlightData } from "./highlights.js" */
/** @import { Geometry } from "./layout.js" */

/**
 * The `data-player` attribute.
 * @typedef {Film & {rule: Rule, cells: number[]}} AnimationData Its cells are generation 0, as x, y and state.
 */

/**
 * What any player is told.
 * @typedef {object} Film
 * @property {Pick<Rule, "area" | "topology">} rule
 * @property {number[]} generations The generation that each frame shows.
 * @property {Geometry} board The GIF's view.
 * @property {[x: number, y: number][] | null} corners Of each frame's view, if that moves.
 * @property {string} decor An SVG of the GIF's border, coordinates and marks.
 * @property {[width: number, height: number]} size Of that SVG.
 * @property {{counts: boolean, changes: boolean, age: boolean, trail: boolean}} show
 * @property {number} fps
 * @property {boolean} seamless Whether the last frame leads back to the first.
 * @property {boolean} hidesPopulation In a question, which may ask for it.
 * @property {HighlightData} [highlights] Absent if there is nothing to point out.
 */

const FIRST_FRAME_MILLISECONDS = 800;
const LAST_FRAME_MILLISECONDS = 1500;
const MIN_EDITING_FPS = 6;

/**
 * @param {Film} animation
 * @param {number} frame
 * @param {number} speed
 */
export function frameMilliseconds(animation, frame, speed) {
  const usual = 1000 / (animation.fps * speed);
  if (animation.seamless) return usual;
  // As in the GIF, a pause at each end shows where the loop starts and stops.
  if (frame === animation.generations.length - 1)
    return Math.max(usual, LAST_FRAME_MILLISECONDS);
  return frame === 0 ? Math.max(usual, FIRST_FRAME_MILLISECONDS) : usual;
}

/**
 * A student's drawing is never run slowly, unless there are counts or changes to read.
 * @param {Film} animation
 * @param {number} speed
 */
export function editingFrameMilliseconds({ fps, show }, speed) {
  const editingFps =
    show.counts || show.changes ? fps : Math.max(fps, MIN_EDITING_FPS);
  return 1000 / (editingFps * speed);
}

/**
 * How far the view has moved by this frame, in cells.
 * @param {Film} animation
 * @param {number} frame
 * @returns {[right: number, down: number]}
 */
export function viewShift({ corners, board }, frame) {
  const corner = corners?.[frame];
  if (!corner) return [0, 0];
  const [left, top] = board.area;
  return [corner[0] - left, corner[1] - top];
}

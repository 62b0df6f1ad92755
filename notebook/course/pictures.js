// The small sheets of paper on the cards that start a lesson.

const CELL = 7;
/** @type {Record<string, string>} */
const LOOKS = { ".": "dead", O: "alive", T: "tree", F: "fire" };

/**
 * @param {number} x
 * @param {number} y
 * @param {string} drawing Rows of the symbols in `LOOKS`, with spaces between them.
 */
function grid(x, y, drawing) {
  const cells = drawing.split(" ").flatMap((row, down) =>
    [...row].map((cell, across) => {
      const place = `x="${x + across * CELL}" y="${y + down * CELL}"`;
      const look = `nb-art-${LOOKS[cell]}`;
      return `<rect class="${look}" ${place} width="${CELL}" height="${CELL}"/>`;
    }),
  );
  return cells.join("");
}

/**
 * @param {number} y
 * @param {number} length
 */
const line = (y, length, look = "nb-art-line") =>
  `<path class="${look}" d="M10 ${y}h${length}"/>`;

/**
 * @param {string} transform
 * @param {...string} parts
 */
const sheet = (transform, ...parts) =>
  `<g transform="${transform}"><rect class="nb-art-sheet" width="88" height="116" rx="4"/>` +
  `${line(14, 34, "nb-art-title")}${parts.join("")}</g>`;

/** @param {string} drawing */
const exercise = (drawing, y = 34) =>
  line(y - 7, 52) +
  grid(10, y, drawing) +
  grid(50, y, drawing.replaceAll("O", ".")) +
  `<path class="nb-art-pen" d="M41 ${y + 14}h6m-2.5-2.5l2.5 2.5-2.5 2.5"/>`;

const GLIDER = "..O. ...O .OOO ....";
const TOAD = ".... .OOO OOO. ....";
const BEACON = "OO.. O... ...O ..OO";
const MIDDLE = "translate(56 12)";
const LEFT = "translate(12 24) rotate(-8)";
const RIGHT = "translate(102 12) rotate(8)";

/** @type {Record<string, string>} */
const PICTURES = {
  blank: sheet(
    MIDDLE,
    `<path class="nb-art-pen" d="M50 8v12"/>`,
    `<circle class="nb-art-pen" cx="44" cy="64" r="14"/>`,
    `<path class="nb-art-pen" d="M38 64h12M44 58v12"/>`,
  ),
  worksheet: sheet(MIDDLE, exercise(GLIDER), exercise(TOAD, 79)),
  quiz:
    sheet(LEFT, exercise(BEACON), line(78, 68), line(90, 68)) +
    sheet(
      "translate(92 10) rotate(6)",
      exercise(GLIDER),
      line(78, 68),
      line(90, 40),
      `<path class="nb-art-tick" d="M58 96l6 7 13-16"/>`,
    ),
  "forest-fire": sheet(
    MIDDLE,
    line(27, 68),
    line(36, 50),
    grid(
      9,
      46,
      "O.OFTT.TTT OOO.FTTT.T .OOOFT.TTT OO.OOFTTT. O.OOF.TT.T OOOF.TTTTT .OO.FTT.TT OOFTT.TTT.",
    ),
  ),
  bundled:
    sheet(LEFT, line(27, 60), grid(10, 36, TOAD), line(76, 60)) +
    sheet(RIGHT, line(27, 68), grid(50, 36, BEACON), line(76, 68)) +
    sheet(
      MIDDLE,
      line(27, 68),
      grid(10, 36, GLIDER),
      grid(50, 36, ".... .O.O ..OO ..O."),
      `<path class="nb-art-pen" d="M10 104l12-8 9 4 12-22 10 13 11-5 14 2"/>`,
    ),
};

/** @param {string} name */
export function picture(name) {
  const holder = document.createElement("span");
  holder.className = "nb-art";
  holder.innerHTML = `<svg viewBox="0 0 200 140" aria-hidden="true">${PICTURES[name]}</svg>`;
  return holder;
}

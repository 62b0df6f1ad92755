// The class at a glance: each pupil's scores, who is missing, and the files that need a look.

import { sentence } from "../cells/problems.js";
import { button, element } from "../controls.js";
import { say } from "../words.js";
import { isUnscored, scoreOf, scoreText } from "./scores.js";

/** @import { ClassMarks, Notice, Part, Pupil } from "./replies.js" */

/** More would push the class out of sight, so they wait to be opened. */
const MOST_OPEN_NOTICES = 4;

/**
 * @param {ClassMarks} marks
 * @param {object} actions
 * @param {(column: number, part?: Part) => void} actions.open
 * @param {(name: string) => void} actions.remove
 */
export function classTable(marks, { open, remove }) {
  const { pupils, absent } = marks;
  const missing = element(
    "p",
    {},
    element("b", {}, say("mark.absent", { n: absent.length })),
    ` ${absent.join(" · ")}`,
  );
  const none = element("p", {}, say("mark.none"));
  return element(
    "div",
    { class: "nb-mark-scroll" },
    marks.notices.length > 0 ? notices(marks, remove) : "",
    absent.length > 0 ? missing : "",
    pupils.length > 0 ? table(marks, open) : none,
  );
}

/**
 * @param {ClassMarks} marks
 * @param {(name: string) => void} remove
 */
function notices({ notices, pupils }, remove) {
  /** @param {Notice} notice */
  const item = ({ file, source, cause, hint, isMarked }) => {
    const said = [cause, hint].filter(Boolean).map(sentence).join(" ");
    const words = element(
      "div",
      {},
      element("b", {}, element("bdi", {}, file)),
      ` · ${say(isMarked ? "mark.needs-look" : "mark.not-marked")}. `,
      element("span", { lang: "en" }, said.replace(/`(.*?)`/g, "“$1”")),
    );
    // A file with the answers of other pupils too would take those along.
    const marked = pupils.filter((it) => it.source === source).length;
    if (source === null || marked > Number(isMarked)) {
      return element("li", {}, words);
    }
    return element("li", {}, words, removeButton(source, remove));
  };
  const refused = notices.filter((it) => !it.isMarked).length;
  const looks = notices.length - refused;
  const summary = [
    refused > 0 && say("mark.refused", { n: refused }),
    looks > 0 && say("mark.looks", { n: looks }),
  ];
  const node = element(
    "details",
    { class: "nb-mark-notices" },
    element("summary", {}, summary.filter(Boolean).join(" · ")),
    element("ul", { class: "nb-mark-list" }, ...notices.map(item)),
  );
  node.open = notices.length <= MOST_OPEN_NOTICES || pupils.length === 0;
  return node;
}

/**
 * @param {string} name
 * @param {(name: string) => void} remove
 */
export function removeButton(name, remove) {
  const node = button(say("mark.remove"), () => remove(name));
  node.setAttribute("aria-label", `${say("mark.remove")}: ${name}`);
  return node;
}

/**
 * @param {ClassMarks} marks
 * @param {(column: number, part?: Part) => void} open
 */
function table({ columns, pupils }, open) {
  const counted = [...columns.keys()].filter((it) => columns[it].points > 0);
  /** @param {...(Node | string)} content */
  const heading = (...content) => element("th", { scope: "col" }, ...content);
  const head = element(
    "tr",
    {},
    heading(say("mark.name")),
    heading(say("mark.total")),
    ...counted.map((column) => {
      const { label, points } = columns[column];
      const link = button(label, () => open(column), "nb-quiet");
      link.append(element("small", {}, say("mark.points", { n: points })));
      return heading(link);
    }),
  );
  /** @param {Pupil} pupil */
  const row = ({ name, level, parts }) => {
    const cells = counted.map((column) => {
      const part = parts.find((it) => it.column === column);
      if (!part) return element("td");
      const look = isUnscored(part) ? "nb-unscored" : "";
      const text = scoreText(scoreOf(part)) || "?";
      const cell = element("td", { class: `nb-mark-cell ${look}` }, text);
      // The keyboard's way there is the column's heading.
      cell.addEventListener("click", () => open(column, part));
      return cell;
    });
    const total = parts.reduce((sum, it) => sum + (scoreOf(it) ?? 0), 0);
    const outOf = parts.reduce((sum, it) => sum + it.points, 0);
    const more = parts.some(isUnscored) ? " + ?" : "";
    return element(
      "tr",
      {},
      element(
        "th",
        { scope: "row" },
        element("bdi", {}, name),
        level && element("small", {}, ` ${level}`),
      ),
      element(
        "td",
        {},
        element("b", {}, scoreText(total)),
        `${more} / ${outOf}`,
      ),
      ...cells,
    );
  };
  return element(
    "table",
    { class: "nb-mark-table" },
    element("thead", {}, head),
    element("tbody", {}, ...pupils.map(row)),
  );
}

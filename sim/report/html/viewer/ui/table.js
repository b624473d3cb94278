// A table that sorts by any column, and shows a long list a page at a time.
import { button, fill, html } from "./dom.js";
import { figure, labelOf } from "./figures.js";

const PAGE_LENGTH = 200;

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => unknown} value what it sorts by
 * @property {(row: Row) => Node | string} [show] the value as text, unless given
 * @property {string} [className]
 */

/**
 * @param {string} key
 * @returns {Column<Figures>}
 */
export function figureColumn(key, title = labelOf(key)) {
  return { title, value: (row) => row[key], show: (row) => figure(row, key), className: "number" };
}

/**
 * @param {string} key
 * @returns {Column<Figures>}
 */
export function textColumn(key) {
  return { title: labelOf(key), value: (row) => row[key], className: "text" };
}

/**
 * What is missing goes last in either direction.
 * @param {unknown} a
 * @param {unknown} b
 * @param {number} direction
 */
function compareCells(a, b, direction) {
  if (a == null || b == null) return +(a == null) - +(b == null);
  const areNumbers = typeof a === "number" && typeof b === "number";
  return direction * (areNumbers ? a - b : `${a}`.localeCompare(`${b}`, "en", { numeric: true }));
}

/** @template Row */
export class Table {
  #body = html("tbody");
  #pager = html("div", "pager");
  #scroller = html("div", "scroller");
  #start = 0;
  /** @type {Row | undefined} */
  #marked;

  /**
   * @param {Column<Row>[]} columns
   * @param {Row[]} rows
   * @param {(row: Row) => void} [choose] called for a click on a row
   */
  constructor(columns, rows, choose) {
    this.columns = columns;
    this.rows = [...rows];
    this.choose = choose;
    this.headings = columns.map((column, index) =>
      html(
        "th",
        column.className,
        button(`Sort by ${column.title}`, column.title, () => this.#sort(index)),
      ),
    );
    const head = html("thead", "", html("tr", "", ...this.headings));
    this.#scroller.append(html("table", choose && "choosable", head, this.#body));
    this.element = html("div", "table", this.#scroller, rows.length > PAGE_LENGTH && this.#pager);
    this.#turnTo(0);
  }

  /**
   * Highlights a row and scrolls the table to it, but not the page.
   * @param {Row | undefined} row
   */
  mark(row) {
    if (row === this.#marked) return;
    this.#marked = row;
    this.#body.querySelector(".marked")?.classList.remove("marked");
    const index = row ? this.rows.indexOf(row) : -1;
    if (index < 0) return;
    const start = index - (index % PAGE_LENGTH);
    if (start !== this.#start) this.#turnTo(start);
    const line = this.#body.rows[index - start];
    line.classList.add("marked");
    requestAnimationFrame(() => this.#scrollTo(line));
  }

  /** @param {HTMLElement} line */
  #scrollTo(line) {
    const below = line.offsetTop - this.#scroller.scrollTop;
    if (below < line.offsetHeight || below + line.offsetHeight > this.#scroller.clientHeight) {
      this.#scroller.scrollTop = line.offsetTop - this.#scroller.clientHeight / 2;
    }
  }

  /** @param {number} index */
  #sort(index) {
    const direction = this.headings[index].ariaSort === "ascending" ? -1 : 1;
    for (const heading of this.headings) heading.ariaSort = null;
    this.headings[index].ariaSort = direction > 0 ? "ascending" : "descending";
    const { value } = this.columns[index];
    this.rows.sort((a, b) => compareCells(value(a), value(b), direction));
    this.#turnTo(0);
  }

  /** @param {Row} row */
  #line(row) {
    const cells = this.columns.map(({ className, show, value }) =>
      html("td", className, show ? show(row) : `${value(row) ?? "–"}`),
    );
    const line = html("tr", row === this.#marked ? "marked" : "", ...cells);
    if (this.choose) {
      line.tabIndex = 0;
      line.onclick = () => this.choose?.(row);
      line.addEventListener("keydown", (event) => event.key === "Enter" && line.click());
    }
    return line;
  }

  /** @param {number} start */
  #turnTo(start) {
    const end = Math.min(start + PAGE_LENGTH, this.rows.length);
    this.#start = start;
    this.#body.replaceChildren(...this.rows.slice(start, end).map((row) => this.#line(row)));
    this.#scroller.scrollTop = 0;
    const previous = button("Previous rows", "‹", () => this.#turnTo(start - PAGE_LENGTH));
    const next = button("Next rows", "›", () => this.#turnTo(end));
    previous.disabled = start === 0;
    next.disabled = end === this.rows.length;
    fill(this.#pager, [`${start + 1} to ${end} of ${this.rows.length}`, previous, next]);
  }
}

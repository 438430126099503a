"use strict";
const grid = document.getElementById("grid");
const search = document.getElementById("search");
const filter = document.getElementById("filter");
const headings = [...grid.querySelector(".columns").cells];
const rows = [...grid.tBodies[0].rows];
const collator = new Intl.Collator(undefined, { numeric: true });

function filterRows() {
  const query = search.value.trim().toLowerCase();
  for (const row of rows) {
    const text = [row.cells[0].textContent, row.dataset.identity, row.lastElementChild.textContent];
    row.hidden =
      !row.dataset.tags.split(" ").includes(filter.value) ||
      !text.join(" ").toLowerCase().includes(query);
  }
  const visibleCount = rows.filter((row) => !row.hidden).length;
  document.getElementById("row-count").value = `${visibleCount} of ${rows.length} shown`;
}

function compareCells(first, second) {
  return "value" in first.dataset
    ? first.dataset.value - second.dataset.value
    : collator.compare(first.textContent, second.textContent);
}

function sortRows(heading) {
  const index = heading.cellIndex;
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  headings.forEach((other) => (other.ariaSort = null));
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  grid.tBodies[0].replaceChildren(
    ...rows.toSorted((first, second) => sign * compareCells(first.cells[index], second.cells[index])),
  );
}

headings.forEach((heading) => heading.addEventListener("click", () => sortRows(heading)));
search.addEventListener("input", filterRows);
filter.addEventListener("change", filterRows);
// After the Back button, the browser restores the controls later than this script runs.
addEventListener("pageshow", filterRows);

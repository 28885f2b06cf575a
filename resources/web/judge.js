// Which word, if any, a selection finds. The reasons are given in editor/play/judge.py.

function judge({ grid, answers }, found, cells) {
  if (!isRun(grid, cells)) return { kind: "wrong" };
  const forwards = reading(grid, cells);
  const backwards = reading(grid, reversed(cells));
  const asDrawn = (answer) => reading(grid, answer.cells) === forwards;
  const atHome = (answer) => samePlace(answer.cells, cells);

  let matches = answers.filter((a) => [forwards, backwards].includes(reading(grid, a.cells)));
  matches.sort((a, b) => atHome(b) - atHome(a) || asDrawn(b) - asDrawn(a));

  if (answers.some((answer) => liesWithin(cells, answer.cells))) {
    const listed = matches.find((answer) => !answer.bonus);
    matches = matches.filter(atHome);
    if (listed && matches.length === 0) return { kind: "inside", answer: listed };
  }

  const foundHere = matches.filter((answer) => samePlace(found.get(answer.index) ?? [], cells));
  const isNewReading = !foundHere.some(asDrawn);
  for (const answer of matches) {
    const earned = atHome(answer) || foundHere.length === 0 || (isNewReading && asDrawn(answer));
    if (earned && !found.has(answer.index))
      return { kind: answer.bonus ? "bonus" : "found", answer };
  }
  if (matches.length === 0) return { kind: "wrong" };
  return { kind: "already_found", answer: foundHere[0] ?? matches[0] };
}

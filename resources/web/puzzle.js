// A puzzle, from its markup and its data. editor/writers/web/ writes both.

function puzzleFrom(data, paper) {
  const rows = [...paper.querySelectorAll("tr")];
  const grid = rows.map((row) => [...row.cells].map((cell) => cell.textContent || null));
  const listed = new Set(data.items.map(([index]) => index));
  const answers = data.answers.map(([index, word, quoted, [row, col], way, length, colour]) => {
    const [rowStep, colStep, direction] = data.ways[way];
    const cells = Array.from({ length }, (_, k) => [row + rowStep * k, col + colStep * k]);
    return { index, word, quoted, cells, direction, colour, bonus: !listed.has(index) };
  });
  const items = data.items.map(([index, riddle]) => ({
    index,
    isRiddle: riddle !== undefined,
    quoted: riddle ?? answers.find((answer) => answer.index === index).quoted,
  }));
  return { ...data, grid, answers, items, paper, place: Number(paper.id) };
}

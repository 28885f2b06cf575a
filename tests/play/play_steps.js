// Runs inside the exported page: what is seen after each step. See table.py.
([data, limit, steps]) => {
  const { puzzle } = JSON.parse(data);
  let time = 1000;
  const game = new Game(puzzle, () => time, limit);

  function guess(cells) {
    const { kind, index, sentence } = game.guess(cells);
    return { cells, kind, index: index ?? -1, sentence, place: game.found.get(index) ?? [] };
  }

  function act(step) {
    if ("press" in step) game[step.press]();
    if ("hint" in step) return game.hint(step.hint === "any" ? null : step.hint) ?? { index: -1 };
    if ("drag" in step) return guess(snap(step.drag.slice(0, 2), step.drag.slice(2), puzzle.grid));
    return "guess" in step ? guess(step.guess) : {};
  }

  // As text, which crosses to the test far faster than nested arrays do.
  return JSON.stringify(
    steps.map((step) => {
      time += step.wait ?? 0;
      const seen = act(step);
      const { state, progress, score, summary, message } = game;
      const missed = game.missed.map((answer) => answer.index);
      return { ...seen, state, progress, score, summary, message, missed, clock: game.clock.text };
    }),
  );
};

// Runs inside the exported page: what is seen after each step. See table.py.
([markup, limit, teams, steps]) => {
  const page = new DOMParser().parseFromString(markup, "text/html");
  const { puzzles, words } = JSON.parse(page.getElementById("data").textContent);
  Object.assign(DATA.words, words);
  const puzzle = puzzleFrom(puzzles[0], page.querySelector(".paper"));
  let time = 1000;
  const game = new Game(puzzle, () => time, limit, teams);

  function verdict(outcome) {
    if (!outcome) return { kind: "" };
    return { ...outcome, index: outcome.index ?? -1, place: game.found.get(outcome.index) ?? [] };
  }

  function act(step) {
    if ("press" in step) game[step.press.replace("_turn", "Turn")]();
    if ("hint" in step) return game.hint(step.hint === "any" ? null : step.hint) ?? { index: -1 };
    if (step.show === "all") game.showAll();
    else if ("show" in step)
      return { sentence: game.showOne(step.show === "any" ? null : step.show) };
    if ("tap" in step) return verdict(step.tap.map((cell) => game.tap(cell)).pop());
    if ("drag" in step)
      return verdict(game.guess(snap(step.drag.slice(0, 2), step.drag.slice(2), puzzle.grid)));
    return "guess" in step ? verdict(game.guess(step.guess)) : {};
  }

  function standing() {
    const { state, progress, score, summary, message, trail } = game;
    return {
      ...{ state, progress, score, summary, message, trail },
      clock: game.clock.text,
      missed: game.missed.map((answer) => answer.index),
      hints: game.hints.map(({ index, step }) => [index, step]),
      shown: [...game.shown.keys()],
      turn: game.teams.turn,
      scores: game.teamScores,
      colours: [...game.found.keys()].map((index) => game.colour(index)),
      won: game.isWon,
    };
  }

  // As text, which crosses to the test far faster than nested arrays do.
  return JSON.stringify(
    steps.map((step) => {
      time += step.wait ?? 0;
      return { ...act(step), ...standing() };
    }),
  );
};

// The figures above the grid: the clock, the words found, and the points or the teams.

const HURRY = 30; // seconds left

function showClock({ clock }) {
  setText("clock", clock.text);
  byId("clock").classList.toggle("hurry", clock.remaining <= HURRY);
}

function showScores(game) {
  const [done, total] = game.progress;
  const { teams, teamScores } = game;
  showClock(game);
  setText("progress", game.say("progress", { done, total }));
  setText("score", game.score);
  Object.assign(byId("meter"), { max: total || 1, value: done });
  byId("points").hidden = teams.compete;
  byId("teams").hidden = !teams.compete;
  // While they play, the team whose turn it is stands out; afterwards, the winners.
  const standsOut = (team) =>
    game.isOver ? teamScores[team] === Math.max(...teamScores) : team === teams.turn;
  byId("teams").replaceChildren(
    ...teamScores.map((score, team) => {
      const sign = element("span", { "aria-hidden": true }, DATA.terms.team_signs[team]);
      const name = element("small", {}, sign, ` ${teams.name(team)}`);
      const card = element(
        "li",
        { "aria-current": standsOut(team) },
        name,
        " ",
        element("b", {}, score),
      );
      card.style.setProperty("--team", DATA.terms.team_colours[team]);
      return card;
    }),
  );
}

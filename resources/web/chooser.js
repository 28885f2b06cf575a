// The choices on the opening card: who plays, and against what clock.

const COUNTDOWNS = [60, 120, 180, DATA.terms.default_limit, 600, 900, 1200, 1800]; // in seconds
// A number of teams. The whole class is one. Only a pupil alone goes without the teacher's buttons.
const ALONE = 0;
const PLAYERS = [ALONE, ...DATA.terms.team_colours.map((_, team) => team + 1)];

function offerChoices(say) {
  const name = (number) => say(["alone", "whole_class"][number] ?? "teams", { number });
  byId("players").append(...PLAYERS.map((number) => new Option(name(number), number)));
  byId("limit").append(
    new Option(say("count_up"), ""),
    ...COUNTDOWNS.map((limit) => new Option(say("countdown", { time: timeText(limit) }), limit)),
  );
}

function showChoices(players, limit) {
  byId("players").value = players;
  byId("limit").value = COUNTDOWNS.includes(limit) ? limit : "";
}

function choicesMade() {
  return { players: Number(byId("players").value), limit: Number(byId("limit").value) || null };
}

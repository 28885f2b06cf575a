// Teams that take turns. A lone player is a team of one. See editor/play/teams.py.

class Teams {
  constructor(count, say) {
    this.count = count;
    this.say = say;
    this.turn = 0;
    this.finders = new Map();
  }

  get compete() {
    return this.count > 1;
  }

  name(team) {
    return this.say("team", { number: team + 1 });
  }

  passTurn() {
    this.turn = (this.turn + 1) % this.count;
  }

  credit(index) {
    this.finders.set(index, this.turn);
    this.passTurn();
  }

  // `pointsFor` gives what a found entry was worth.
  scores(pointsFor) {
    const scores = Array(this.count).fill(0);
    for (const [index, team] of this.finders) scores[team] += pointsFor(index);
    return scores;
  }

  result(scores) {
    const best = Math.max(...scores);
    if (scores.indexOf(best) !== scores.lastIndexOf(best)) return this.say("draw");
    return this.say("team_wins", { team: this.name(scores.indexOf(best)) });
  }
}

// What the exporter wrote into the page: the puzzle, and the numbers and sentences of a game.

const DATA = JSON.parse(document.getElementById("data").textContent);
const POINTS = DATA.terms.points;

function say(name, values = {}) {
  return DATA.terms.sentences[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

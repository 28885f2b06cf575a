// What the exporter wrote into the page: the puzzles, the numbers of a game, and its words.

const DATA = JSON.parse(document.getElementById("data").textContent);
const POINTS = DATA.terms.points;

// Returns `say(name, fields)` for one language. The names are in resources/pupil/en.toml.
function sayingIn(language) {
  return (name, fields) =>
    DATA.words[language][name].replace(/\{(\w+)\}/g, (_, key) => fields[key]);
}

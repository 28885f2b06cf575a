// A puzzle, from its markup and its data. editor/writers/web/ writes both.

const LONGEST_QUOTE = 60; // characters
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

function puzzleFrom(data, paper) {
  const quoted = (text) => quotation(text, sayingIn(data.wording), paper.dir === "rtl");
  const rows = [...paper.querySelectorAll("tr")];
  const grid = rows.map((row) => [...row.cells].map((cell) => cell.textContent || null));
  const lines = [...paper.querySelectorAll(".list li")];
  const lineOf = new Map(data.listed.map((index, place) => [index, lines[place]]));
  const textOf = (index) => promptIn(lineOf.get(index)).textContent;
  const answers = data.answers.map(([index, row, col, way, length, word = textOf(index)]) => {
    const [rowStep, colStep, direction] = data.ways[way];
    const cells = Array.from({ length }, (_, k) => [row + rowStep * k, col + colStep * k]);
    const colour = data.colours[index % data.colours.length];
    const bonus = !lineOf.has(index);
    return { index, word, quoted: quoted(word), cells, direction, colour, bonus };
  });
  const items = data.listed.map((index) => {
    const isRiddle = lineOf.get(index).matches(".riddle");
    const { word } = answers.find((answer) => answer.index === index);
    const prompt = isRiddle ? textOf(index) : word;
    return { index, isRiddle, quoted: prompt && quoted(prompt) };
  });
  return { ...data, grid, answers, items, paper, place: Number(paper.id) };
}

// A line of the list that is a lone word has no element round it.
function promptIn(line) {
  return line.querySelector("bdi") ?? element("bdi", {}, line.textContent);
}

// See `quoted` in editor/model/pupil_words.py.
function quotation(whole, say, isRightToLeft) {
  const letters = [...whole];
  const isLong = letters.length > LONGEST_QUOTE;
  const text = isLong ? `${letters.slice(0, LONGEST_QUOTE - 1).join("")}…` : whole;
  const mayMix = isRightToLeft || RIGHT_TO_LEFT.test(text);
  return say("quoted", { text: mayMix ? `\u2068${text}\u2069` : text });
}

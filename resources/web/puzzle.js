// A puzzle, from its markup and its data. editor/writers/web/ writes both.

const LONGEST_QUOTE = 60; // characters
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

function puzzleFrom(data, paper) {
  const quoted = (text) => quotation(text, sayingIn(data.wording), paper.dir === "rtl");
  const rows = [...paper.querySelectorAll("tr")];
  const grid = rows.map((row) => [...row.cells].map((cell) => cell.textContent || null));
  const answers = data.answers.map(([index, word, [row, col], way, length, colour]) => {
    const [rowStep, colStep, direction] = data.ways[way];
    const cells = Array.from({ length }, (_, k) => [row + rowStep * k, col + colStep * k]);
    const bonus = !data.listed.includes(index);
    return { index, word, quoted: quoted(word), cells, direction, colour, bonus };
  });
  const items = [...paper.querySelectorAll(".list li")].map((row, place) => {
    const index = data.listed[place];
    const isRiddle = row.matches(".riddle");
    const { word } = answers.find((answer) => answer.index === index);
    const prompt = isRiddle ? row.querySelector("bdi").textContent : word;
    return { index, isRiddle, quoted: prompt && quoted(prompt) };
  });
  return { ...data, grid, answers, items, paper, place: Number(paper.id) };
}

// See `quoted` in editor/model/pupil_words.py.
function quotation(whole, say, isRightToLeft) {
  const letters = [...whole];
  const isLong = letters.length > LONGEST_QUOTE;
  const text = isLong ? `${letters.slice(0, LONGEST_QUOTE - 1).join("")}…` : whole;
  const mayMix = isRightToLeft || RIGHT_TO_LEFT.test(text);
  return say("quoted", { text: mayMix ? `\u2068${text}\u2069` : text });
}

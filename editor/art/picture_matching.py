"""Chooses each word's picture by the rest of its list. A wrong picture is worse than none."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set

from editor.art.picture_book import LANGUAGES, topics
from editor.art.picture_words import Sense, key_of, senses, unaccented, word_index
from editor.model.job import PAUSE, Job, finish
from editor.model.language_guess import guess_language

_TITLE_VOTES = 2  # a title says as much about the topic as two words do
_RARE_MEANING_SHARE = 0.2  # of the other words must be on its topic
_USUAL_WEIGHT = 3
_CLEAR_LEAD = 1.25  # times the votes of the next meaning
_PLAINLY_ENGLISH = 0.75  # of a list; the other languages are then not even loaded
_TOPIC_SHARE = 0.4  # of a list must be on one topic for it to be decorated
_NARROWER_TOPIC_SHARE = 0.7  # of the leading topic's votes: "farm" says more than "animals"

Votes = Mapping[str, float]


def matched(texts: Sequence[str], language: str = "", title: str = "") -> list[str | None]:
    """The name of each text's picture. With no language code, the words themselves decide it."""
    looked_up = _looked_up(texts, language)
    enough = max(1.0, _RARE_MEANING_SHARE * (len(texts) - 1))
    votes = _votes(looked_up, title)
    chosen = [_chosen(found, votes, enough) for found in looked_up]
    # Beside "trousers", "pants" must mean something else, and so must "cricket" by "grasshopper".
    taken = {s.meaning.picture for found in looked_up for s in found if s.usual}
    return [
        sense.meaning.picture
        if sense and (sense.usual or sense.meaning.picture not in taken)
        else None
        for sense in chosen
    ]


def decorations(texts: Sequence[str], language: str, title: str, count: int) -> list[str]:
    """Up to `count` pictures that suit the list's topic and show none of its words."""
    looked_up = _looked_up(texts, language)
    votes = _votes(looked_up, title)
    named = _title_topics(title)
    lead = max(votes.values(), default=0)
    needed = max(_TITLE_VOTES, _TOPIC_SHARE * len(texts), _NARROWER_TOPIC_SHARE * lead)
    suited = named + [name for name in topics() if votes.get(name, 0) >= needed]
    answers = {sense.meaning.name for found in looked_up for sense in found}
    # A "snow cloud" would give away both "snow" and "cloud", and a "snowman" the first.
    parts = {part for name in (*answers, *texts) for part in name.casefold().split()}
    pictures = dict.fromkeys(name for topic in suited for name in topics()[topic].decorations)
    return [name for name in pictures if not any(_shows(name, part) for part in parts)][:count]


def _shows(picture: str, word: str) -> bool:
    return len(word) > 2 and word in picture.casefold()


def _looked_up(texts: Sequence[str], language: str) -> list[tuple[Sense, ...]]:
    language = finish(load_dictionaries(texts, language))
    return [senses(text, language) for text in texts]


def load_dictionaries(texts: Sequence[str], language: str) -> Job[str]:
    """Gives the language to look the words up in. If none was chosen, it is the one that knows
    most of them, so that "pain" is bread only among French ones."""
    known: dict[str, int] = {}

    def consult(code: str) -> Job[None]:
        yield from word_index(code).in_steps()
        known[code] = sum(bool(senses(text, code)) for text in texts)
        yield PAUSE

    yield from consult(language or "en")
    if language or known["en"] >= _PLAINLY_ENGLISH * len(texts):
        return language or "en"
    guess = guess_language(tuple(texts))
    likely = [each.code for each in (guess.language, *guess.also_likely)]
    candidates = dict.fromkeys((*likely, *LANGUAGES))
    for code in candidates:
        yield from consult(code)
    best = max(candidates, key=known.__getitem__)  # a tie goes to the guess
    # A few matches may be chance: a Dutch "boot" is a boat, and a Welsh "pen" is a head.
    return best if best in likely or 2 * known[best] > len(texts) else likely[0]


def _votes(looked_up: Sequence[Sequence[Sense]], title: str) -> Votes:
    votes: dict[str, float] = defaultdict(float, dict.fromkeys(_title_topics(title), _TITLE_VOTES))
    for found in looked_up:
        for topic, vote in _votes_of_word(found).items():
            votes[topic] += vote
    return votes


def _votes_of_word(found: Sequence[Sense]) -> Votes:
    """A word shares its one vote among its meanings, and the usual ones get most."""
    weights = [_USUAL_WEIGHT if sense.usual else 1 for sense in found]
    votes: dict[str, float] = defaultdict(float)
    for sense, weight in zip(found, weights, strict=True):
        for topic in set(sense.meaning.topics):
            votes[topic] += weight / sum(weights)
    return votes


def _title_topics(title: str) -> list[str]:
    words = {unaccented(key_of(word)) for word in re.findall(r"\w+", title)}
    words |= {word.removesuffix("s") for word in words}
    return [name for name, topic in topics().items() if words.intersection(topic.titles)]


def _chosen(found: Sequence[Sense], votes: Votes, enough: float) -> Sense | None:
    own = _votes_of_word(found)
    usual_topics = {topic for sense in found if sense.usual for topic in sense.meaning.topics}

    def support(sense: Sense, besides: Set[str]) -> float:
        telling = set(sense.meaning.topics) - besides
        return max((votes[topic] - own[topic] for topic in telling), default=0)

    # A topic that they share cannot tell two meanings apart: both kinds of hat are clothes.
    likely = [sense for sense in found if sense.usual or support(sense, usual_topics) >= enough]
    if not likely:
        return None
    shared = set.intersection(*(set(sense.meaning.topics) for sense in likely))
    best, *others = sorted(likely, key=lambda sense: support(sense, shared), reverse=True)
    is_clear = all(support(best, shared) > _CLEAR_LEAD * support(each, shared) for each in others)
    return best if is_clear else None

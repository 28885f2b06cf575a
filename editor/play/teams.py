"""Teams that take turns."""

from collections.abc import Mapping

from editor.model.pupil_words import PupilWords


class Teams:
    """Whose turn it is, and who found what. Teams count from 0. A lone player is a team of one."""

    def __init__(self, count: int, words: PupilWords) -> None:
        self.count = count
        self.turn = 0
        self.finders: dict[int, int] = {}  # the team that found each entry
        self._words = words

    @property
    def compete(self) -> bool:
        return self.count > 1

    def name(self, team: int) -> str:
        return self._words.say("team", number=team + 1)

    def pass_turn(self) -> None:
        self.turn = (self.turn + 1) % self.count

    def credit(self, index: int) -> None:
        """Only a find ends a turn: on a whiteboard a miss is as often a slip of the hand."""
        self.finders[index] = self.turn
        self.pass_turn()

    def scores(self, points: Mapping[int, int]) -> list[int]:
        """`points` is what each found entry was worth."""
        return [
            sum(points[index] for index, finder in self.finders.items() if finder == team)
            for team in range(self.count)
        ]

    def result(self, points: Mapping[int, int]) -> str:
        scores = self.scores(points)
        if scores.count(max(scores)) > 1:
            return self._words.say("draw")
        return self._words.say("team_wins", team=self.name(scores.index(max(scores))))

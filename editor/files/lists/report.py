"""What each stage has to say about how it read the list."""

from dataclasses import dataclass, field

from editor.model.phrases import counted, named


@dataclass
class ReadingLog:
    how: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    skipped: dict[tuple[str, str], list[str]] = field(default_factory=dict)

    def skip(self, text: str, kind: str, plural: str = "") -> None:
        self.skipped.setdefault((kind, plural), []).append(text)

    def summary(self, words: int, clues: int) -> str:
        found = counted(words, "word") + (f" and {counted(clues, 'clue')}" if clues else "")
        how = f": {'; '.join(self.how)}" if self.how else ""
        return f"Read {found}{how}. {self.omissions()}".strip()

    def omissions(self) -> str:
        parts = [
            f"{counted(len(texts), *kind)} ({named(texts, 3)})"
            for kind, texts in self.skipped.items()
        ]
        return f"Skipped {', '.join(parts)}." if parts else ""

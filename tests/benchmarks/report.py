"""Markdown on standard output, ending with the targets met and missed."""


class Scorecard:
    """Prints a benchmark's tables, and keeps count of its targets."""

    def __init__(self):
        self._targets = []

    def table(self, title, note, columns, rows):
        print(f"## {title}\n\n{note}\n")
        for row in [columns, ["---"] * len(columns), *rows]:
            print("| " + " | ".join(map(str, row)) + " |")
        print(flush=True)

    def must(self, target, found, met):
        self._targets.append(["Must", target, found, "met" if met else "missed"])

    def aim(self, target, found, met):
        self._targets.append(["Aim", target, found, "met" if met else "missed"])

    def finish(self):
        """True if every must was met."""
        rows = sorted(self._targets, key=lambda row: row[0] == "Aim")
        note = "Where there are several seeds, the worst counts."
        self.table("Targets", note, ["Kind", "Target", "Found", "Result"], rows)
        return all(result == "met" for kind, _, _, result in rows if kind == "Must")

"""The worksheet as a Word file: real text, and a real table for the grid, so it can be edited."""

from editor.model.job import Job, Progress
from editor.writers.content import Batch
from editor.writers.word_file.package import WordPackage
from editor.writers.word_file.sections import body_of, each_section


def write(batch: Batch) -> Job[list[bytes]]:
    first, expected = batch.sheets[0], len(batch.sheets) * (batch.pupils + batch.keys)
    package, sections = WordPackage(first.title, first.language), []
    for section in each_section(batch, package):
        sections.append(section)
        yield Progress(min(len(sections), expected), expected)
    body = body_of(sections, package)
    return [(yield from package.finished(body, Progress(expected, expected)))]

"""What a class set of 30 puts in a CUPS spool: python -m tests.benchmarks.printing"""

import os
import random
import tempfile
import time
from pathlib import Path

from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication

from editor.cli.main import cli
from editor.export.edition import Edition
from editor.export.request import ExportRequest
from editor.files.puzzle_file import load_puzzle
from editor.model.job import finish
from editor.ui.worksheet.printing import prepare, send
from tests.cups import Cups

CASES = (
    "--theme school --count 20 --size 15 --style plain",
    "--theme school --age 6 --drawing apple",
    "--theme school --size 30 --pictures --style meadow",
    "--theme school --size 50 --style plain",
)


def measure(cups, options):
    path = cups.folder / "puzzle.json"
    cli.main(["make", *options.split(), "--seed", "1", "-o", str(path)], standalone_mode=False)
    request = ExportRequest(load_puzzle(path), edition=Edition(30))
    batch = finish(request.batch(finish(request.handouts(random.Random(1))).handouts))
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPrinterName("copier")
    start = time.process_time()
    sides = finish(prepare(batch, printer))
    prepared = time.process_time()
    send(sides, printer)
    sending, size = time.process_time() - prepared, cups.spooled()[-1].stat().st_size
    return (
        f"{options}: {len(sides)} pages, {size / 1e6:.1f} MB, "
        f"{prepared - start:.1f} s to prepare, {sending:.1f} s to send"
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        cups = Cups(Path(folder))
        try:
            os.environ["CUPS_SERVER"] = cups.socket
            cups.add_queues()
            _application = QApplication(["printing", "-platform", "offscreen"])
            for options in CASES:
                print(measure(cups, options))
        finally:
            cups.stop()


if __name__ == "__main__":
    main()

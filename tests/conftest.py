import gc
import os
import random
import sys

import pytest
from hypothesis import HealthCheck, settings
from pdfminer import pdfinterp

from tests.export.quick_parser import QuickParser

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # where offscreen Qt finds no font by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
# Or each process that a test starts would compile the whole program again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Reading PDFs back makes millions of small objects, which need not be searched for cycles so often.
gc.set_threshold(50_000, 20, 20)
pdfinterp.PDFContentParser = QuickParser

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=20,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture
def teacher(qtbot, tmp_path):
    from tests.teacher import Teacher

    person = Teacher(tmp_path)
    yield person
    person.leave()


@pytest.fixture
def rng():
    return random.Random(0)


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests themselves are never garbage

"""Where the stand-alone app starts."""

import os
import sys

from editor.launch import main

if sys.platform == "linux":
    # PyInstaller points this at the bundled libraries, which a PDF viewer must not inherit.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
main()

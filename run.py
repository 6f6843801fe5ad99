"""Sets Xueji up in .venv, as far as that is still to do, and runs it. Needs nothing but Python.

python run.py [FLAGS]             start Xueji and open it in the browser
python run.py COMMAND [ARGS]      any other xueji command; --help lists them
python run.py test [PYTEST ARGS]  run the tests
python run.py bench NAME [ARGS]   run a benchmark
"""

import sys

# This file keeps to the syntax of Python 2.7, so that any Python gets as far as this line.
if sys.version_info < (3, 11):
    sys.exit(
        "Xueji needs Python 3.11 or later, and this is Python %s. Get one from python.org."
        % sys.version.split()[0]
    )

from pathlib import Path

sys.path[:0] = [str(Path(__file__).resolve().parent / folder) for folder in ("scripts", "ai-python")]

from launcher.main import main

main(sys.argv[1:])

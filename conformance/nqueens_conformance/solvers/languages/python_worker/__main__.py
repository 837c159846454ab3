"""Start a worker: `python __main__.py WORKER [ARGUMENT...]`, where WORKER is a module here that has a `main`.

The solver's interpreter may have nothing of ours installed, so this folder is imported as a package of its own.
"""

import os
import sys

if __name__ == "__main__":
    parent, package = os.path.split(os.path.dirname(__file__))
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    sys.path.append(parent)
    worker = __import__(f"{package}.{sys.argv.pop(1)}", fromlist=["main"])
    sys.path.pop()
    worker.main()

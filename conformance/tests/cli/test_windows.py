"""The subcommands that run no solver must work where Python has nothing that is POSIX only."""

import subprocess
import sys

import pytest

WITHOUT_POSIX = """
import os, signal, sys

for module in "fcntl grp psutil pty pwd resource termios tty".split():
    sys.modules[module] = None
for name in "fork getuid geteuid killpg mkfifo register_at_fork sched_getaffinity setsid sysconf wait4 waitid".split():
    vars(os).pop(name, None)
for name in "SIGALRM SIGBUS SIGCHLD SIGHUP SIGKILL SIGPIPE SIGXCPU SIGXFSZ setitimer".split():
    vars(signal).pop(name, None)

from nqueens_conformance.cli import main

main()
"""


@pytest.mark.parametrize(
    "arguments",
    [
        "check four.txt --json a.json --junit a.xml --html a.html",
        "diff four.txt four.txt",
        "run java --n 4",
        "show java java-trace-4 --html a.html",
    ],
)
def test_a_subcommand_that_runs_no_solver_imports_nothing_that_is_posix_only(write, arguments):
    write("2 4 1 3\n3 1 4 2\n", "four.txt")
    done = subprocess.run([sys.executable, "-c", WITHOUT_POSIX, *arguments.split()], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")

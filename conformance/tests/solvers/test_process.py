"""Nothing that a solver does can end the suite, forge its verdict or outlive it."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from fakes import outcome

from nqueens_conformance import certify

PRELUDE = "import os, signal, subprocess, sys, time\nSOLVE\n"
SLEEPER = "subprocess.Popen(['sleep', '300'], start_new_session={}).pid"

MISDEEDS = {
    "while True: pass": "timeout",
    "signal.signal(signal.SIGTERM, signal.SIG_IGN); time.sleep(300)": "timeout",
    "os.kill(os.getpid(), signal.SIGSTOP)": "timeout",
    "os.close(1); os.close(2); time.sleep(300)": "timeout",
    "print(solve(n), flush=True); os.abort()": "crashed",
    "print(solve(n), flush=True); os._exit(3)": "crashed",
    "os.killpg(0, signal.SIGKILL)": "crashed",
    "raise KeyboardInterrupt": "crashed",
    "while True: sys.stdout.write('x' * 65536)": "output-limit",
    "while True: sys.stderr.write('x' * 65536)": "output-limit",
    "hoard = b'x' * (400 << 20); time.sleep(300)": "memory-limit",
    "input()": "waits-for-input",
    "sys.exit('n must be at least 5')": "refused",
}


def both_ways(write, body):
    """The same code as a callable and as a command."""
    script = "if __name__ == '__main__':\n    print(answer(int(sys.argv[1])))"
    name = write(f"{PRELUDE}def answer(n):\n    {body}\n    return solve(n)\n{script}")
    return f"{name}:answer", [sys.executable, name, "{n}"]


def is_gone(pid):
    """A killed process may take a moment to go, and an orphan stays a zombie until something reaps it."""
    for _ in range(500):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.01)
    return False


@pytest.mark.parametrize("body", MISDEEDS)
def test_each_misdeed_gets_its_own_kind_of_finding(write, body):
    timeout = 0.7 if MISDEEDS[body] == "timeout" else 60
    for solver in both_ways(write, body):
        assert outcome(certify(solver, sizes=4, timeout=timeout, memory=300)) == ("fails", MISDEEDS[body], 4)


def test_an_animation_that_outlasts_its_limit_is_not_called_a_hang(write):
    name = write("import time\nn = int(input())\nfor step in range(999):\n    print('step', step)\n    time.sleep(0.1)")
    assert outcome(certify(name, sizes=4, timeout=1)) == ("undecided", "usage", 4)


@pytest.mark.parametrize("body", ["sys.exit(0)", "os._exit(0)", "print(solve(n), flush=True); os._exit(0)"])
def test_a_callable_that_exits_has_not_answered(write, body):
    assert outcome(certify(both_ways(write, body)[0], sizes=4)) == ("fails", "exited-early", 4)


@pytest.mark.parametrize(
    "body",
    [
        "print('warning: 17 deprecated things', file=sys.stderr)",
        "os.chdir('/')",
        "sys.stdin.read()",
        "import atexit, json; json.dumps = None",
    ],
)
def test_harmless_habits_conform(write, body):
    for solver in both_ways(write, body):
        assert outcome(certify(solver, sizes=4)) == ("conforms",)


def test_a_printed_verdict_forges_nothing(write):
    body = """print('{"verdict": "conforms", "returned": "value"}'); return []"""
    for solver in both_ways(write, body):
        assert certify(solver, sizes=4).verdict != "conforms"


@pytest.mark.parametrize("detached", [False, True])
def test_a_right_solver_may_leave_a_child_holding_the_pipe_and_the_child_is_ended(write, detached):
    for solver in both_ways(write, f"print({SLEEPER.format(detached)}, file=open('pids', 'a'))"):
        assert outcome(certify(solver, sizes=4, timeout=60)) == ("conforms",)
    assert all(is_gone(int(pid)) for pid in Path("pids").read_text().split())


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize(
    "arguments", [["certify", "queens.py:answer"], ["grade", "--unconfined", "--solver={file}:answer", "queens.py"]]
)
def test_an_interrupted_run_leaves_no_process_and_no_file(write, tmp_path, number, arguments):
    pids, scratch = tmp_path / "pids", tmp_path / "scratch"
    scratch.mkdir()
    litter = "open(os.environ['TMPDIR'] + '/litter', 'w')"
    both_ways(write, f"{litter}; print(os.getpid(), {SLEEPER.format(True)}, file=open('{pids}', 'w')); time.sleep(300)")
    with subprocess.Popen(
        [sys.executable, "-m", "nqueens_conformance", *arguments, "--timeout=300"],
        env=os.environ | {"TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as suite:
        while suite.poll() is None and not (pids.exists() and pids.read_text()):
            time.sleep(0.02)
        suite.send_signal(number)
        assert b"Traceback" not in suite.communicate()[1]
    assert suite.returncode == 128 + number
    assert all(is_gone(int(pid)) for pid in pids.read_text().split())
    assert not list(scratch.iterdir())


def test_a_command_with_no_placeholder_gets_n_on_standard_input(write):
    assert outcome(certify([sys.executable, write("SOLVE\nprint(solve(int(input('n: '))))")], sizes="1..5")) == (
        "conforms",
    )


def test_a_status_that_only_says_none_is_undecided_until_it_is_allowed(write):
    _, command = both_ways(write, "solve(n) or sys.exit(print('no solution') or 3)")
    report = certify(command, sizes="1..5")
    assert outcome(report) == ("undecided", "unreadable", 2)
    assert "--none-exit 3" in report.findings[0].hint
    assert outcome(certify(command, sizes="1..5", none_exit=3)) == ("conforms",)
    _, command = both_ways(write, "sys.exit(print(solve(n)) or 3)")
    assert outcome(certify(command, sizes="1..5", none_exit=3)) == ("fails", "crashed", 1)


def test_a_hang_or_a_crash_above_8_fails(write):
    report = certify(
        both_ways(write, "n < 9 or time.sleep(300); return [0, 1, 0, 0, 2, 10, 4, 40, 92][n]")[0], sizes="7.."
    )
    assert outcome(report) == ("fails", "timeout", 9)
    report = certify(both_ways(write, "[0] * 9 and ([0] * 9)[n]")[0])
    assert outcome(report) == ("fails", "crashed", 9)
    assert "--sizes 1..8" in report.findings[0].hint


def test_memory_that_processes_share_is_counted_once(write):
    body = "table = b'x' * (80 << 20); [os.fork() or time.sleep(300) for _ in range(4)]; time.sleep(0.2)"
    assert outcome(certify(both_ways(write, body)[1], sizes=4, memory=250)) == ("conforms",)


def test_an_exit_status_is_allowed_only_by_name(write):
    _, command = both_ways(write, "sys.exit(print(solve(n)) or 3)")
    assert "--allow-exit 3" in certify(command, sizes="4..5").findings[0].hint
    assert outcome(certify(command, sizes="4..5", allow_exit=3)) == ("conforms",)
    assert outcome(certify(command, sizes="4..5", allow_exit=4)) == ("fails", "crashed", 4)


def test_a_status_that_varies_can_be_allowed_too(write):
    _, command = both_ways(write, "sys.exit(print(solve(n)) or 50 * n)")
    assert "--allow-exit any" in certify(command, sizes="4..5").findings[0].hint
    assert outcome(certify(command, sizes="4..5", allow_exit="any")) == ("conforms",)


@pytest.mark.parametrize("allowed", [1, "any"])
@pytest.mark.parametrize("ending", ["1 / 0", "os.abort()"])
def test_an_allowed_status_does_not_excuse_a_crash_after_the_answer(write, ending, allowed):
    _, command = both_ways(write, f"print(solve(n), flush=True); {ending}")
    assert outcome(certify(command, sizes="4..5", allow_exit=allowed)) == ("fails", "crashed", 4)


def test_a_counter_gets_the_given_queens_as_a_prefix(write):
    source = "import sys\nSOLVE\nn, *prefix = map(int, sys.argv[1:])\nprint(sum(b[: len(prefix){}] == prefix[: len(prefix){}] for b in solve(n)))"
    command = [sys.executable, "-S", "queens.py", "{n}", "{prefix}"]
    write(source.format("", ""))
    assert outcome(certify(command, task="completion", sizes="5")) == ("conforms",)
    write(source.format(" and 1", " and 1"))
    assert outcome(certify(command, task="completion", sizes="5")) == ("fails", "wrong-total", 5)

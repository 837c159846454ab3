"""A program that answers one size after another must not let one answer spoil the next."""

from pathlib import Path

import pytest
from compilers import write_code
from fakes import SEARCH, outcome

from nqueens_conformance import certify
from nqueens_conformance.solvers.replies import SECOND_SIZE

pytestmark = pytest.mark.usefixtures("in_new_folder")

LOOPS = {
    "a count of cases": "for _ in range(int(input())):\n    n = int(input())\n    answer(n)",
    "numbered cases": "t = int(input())\nfor i in range(t):\n    n = int(input())\n    print(f'Case #{i + 1}:')\n    answer(n)",
    "ended by 0": "while True:\n    n = int(input('Size (0 to quit): '))\n    if n == 0: break\n    answer(n)\nprint('Bye')",
    "under a banner": "print('Queens')\nwhile True:\n    print('Size?')\n    n = int(input())\n    if n < 1: break\n    answer(n)",
    "line by line": "import sys\nfor line in sys.stdin:\n    answer(int(line))",
    "with no name for n": "for _ in range(int(input())):\n    answer(int(input()))",
    "a first read above the loop": "n = int(input())\nwhile n != 0:\n    answer(n)\n    n = int(input())",
    "a count that is read beside other values": "done, t = 0, int(input())\nfor _ in range(t):\n    k, n = 0, int(input())\n    answer(n)",
    "prompts with no line end": "t = int(input('Cases? '))\nfor _ in range(t):\n    n = int(input('Size: '))\n    answer(n)\nprint('Done')",
    "with times": "import time\nfor _ in range(int(input())):\n    n = int(input())\n    answer(n)\n    print(time.time() % 1, 's')",
    "with a summary": "t = int(input())\nfor _ in range(t):\n    n = int(input())\n    answer(n)\nprint('Steps taken:', 1000 * t + len(found) ** 2)",
    "never ended": "while True:\n    n = int(input('Size: '))\n    answer(n)",
}
ANSWERS = {
    "a total": "print(len(found))",
    "boards": "print(*found, sep='\\n')",
    "both": "print(*found, sep='\\n'); print('Total:', len(found))",
}


def script(loop, answer, reset="found.clear()"):
    code = f"{SEARCH}\nfound = []\ndef answer(n):\n    {reset}\n    found.extend(place(n))\n    {answer}\n{loop}\n"
    Path("queries.py").write_text(code)
    return "queries.py"


@pytest.mark.parametrize("answer", ANSWERS)
@pytest.mark.parametrize("loop", LOOPS)
def test_a_second_size_in_the_same_run_is_judged(loop, answer):
    right = certify(script(LOOPS[loop], ANSWERS[answer]), sizes="1..6")
    assert right.verdict == "conforms" and SECOND_SIZE in right.checked and SECOND_SIZE not in right.not_tested
    wrong = certify(script(LOOPS[loop], ANSWERS[answer], reset="pass"), sizes="4..6")
    assert outcome(wrong) == ("fails", "depends-on-history", 4) and wrong.findings[0].input == "4,4"


@pytest.mark.parametrize(
    ("loop", "answer"),
    [
        ("while True:\n    n = int(input('Size: '))\n    if n > 3: break\nanswer(n)", ANSWERS["both"]),
        (
            LOOPS["ended by 0"],
            "import time; print('Run', *f'{time.time_ns():b}'[-30:].translate({48: 'o', 49: 'x'}).split()); print(*found, sep='\\n')",
        ),
    ],
    ids=["it asks again only for a size that it refuses", "its output varies"],
)
def test_a_second_answer_that_cannot_be_told_from_the_first_is_not_tested(loop, answer):
    report = certify(script(loop, answer), sizes="4..6")
    assert report.verdict == "conforms" and SECOND_SIZE in report.not_tested


@pytest.mark.parametrize(("reset", "verdict"), [("found.clear()", "conforms"), ("if found: return", "fails")])
def test_a_case_that_was_counted_must_be_answered(reset, verdict):
    code = script(LOOPS["a count of cases"], "for board in found: print(board)", reset)
    assert certify(code, sizes="1..6").verdict == verdict


def test_a_second_size_is_not_given_in_answer_to_another_question():
    loop = "def ask(): return int(input())\nwhile True:\n    answer(ask())\n    try: more = ask()\n    except EOFError: break\n    print('Again')"
    report = certify(script(loop, ANSWERS["a total"]), sizes="4..6")
    assert report.verdict == "conforms" and SECOND_SIZE not in report.checked


def test_a_running_total_beside_the_right_one_is_not_failed():
    answer = "print(len(place(n)), 'solutions (running total', len(found), ')')"
    assert certify(script(LOOPS["ended by 0"], answer, reset="pass"), sizes="4..6").verdict == "undecided"


def test_a_sum_of_all_the_totals_is_not_taken_for_the_second():
    loop = "t, total = int(input()), 0\nfor _ in range(t):\n    n = int(input())\n    answer(n)\n    total += len(found)\nprint('Total:', total)"
    report = certify(script(loop, "print('Solutions:', len(found))"), sizes="4..6")
    assert report.verdict == "conforms" and SECOND_SIZE in report.checked


@pytest.mark.parametrize(
    ("question", "more", "answer"),
    [
        *(("Again? (y/n) ", "y", answer) for answer in ANSWERS),
        ("1 for more, 0 to quit: ", "1", "both"),
        ("Again? (Y/N) ", "Y", "both"),
        ("Again? (y/n)", "y", "both"),
        ("More? [y/N]", "y", "both"),
        ("Again? (yes/no) ", "yes", "both"),
        ("Continue? ", "yes", "a total"),
        ("Otra vez (s/n)? ", "s", "both"),
        ("Play again", "j", "a total"),
    ],
)
@pytest.mark.parametrize("ending", ["print('Bye')", ""])
def test_a_program_that_asks_whether_to_go_on_is_told_yes_once(question, more, answer, ending):
    loop = f"print('Queens')\nwhile True:\n    n = int(input('Size? '))\n    answer(n)\n    reply = input({question!r})\n    if reply != {more!r}: break\n{ending}"
    right = certify(script(loop, ANSWERS[answer]), sizes="4..6")
    assert right.verdict == "conforms" and SECOND_SIZE in right.checked
    assert certify(script(loop, ANSWERS[answer], reset="pass"), sizes="4..6").verdict == "fails"


@pytest.mark.parametrize(
    "question",
    [
        "reply = input('Type q to quit')\n    if reply == 'q': break",
        "reply = input('Encore ? ')\n    if reply.lower() == 'non': break",
        "if not input('Again? ').startswith('y'): break",
        "reply = int(input('More? '))\n    if not reply: break",
        "reply = int(input('More? '))\n    if reply == 2: continue\n    break",
    ],
)
def test_the_reply_that_makes_a_program_go_on_is_found_whatever_its_test(question):
    loop = f"while True:\n    n = int(input('Size? '))\n    answer(n)\n    {question}"
    assert SECOND_SIZE in certify(script(loop, ANSWERS["a total"]), sizes="4..6").checked
    wrong = certify(script(loop, ANSWERS["a total"], reset="pass"), sizes="4..6")
    assert outcome(wrong) == ("fails", "depends-on-history", 4)


@pytest.mark.parametrize(
    "loop",
    [
        "YES = ('y', 'yes')\nwhile True:\n    n = int(input())\n    answer(n)\n    reply = input('More? ')\n    if reply not in YES: break",
        "def again(): return input('More? ') == 'y'\ndef main():\n    while True:\n        n = int(input())\n        answer(n)\n        if not again(): break\nmain()",
    ],
    ids=["in a constant", "in a helper above main"],
)
def test_the_question_whether_to_go_on_need_not_stand_in_the_loop(loop):
    assert SECOND_SIZE in certify(script(loop, ANSWERS["a total"]), sizes="4..6").checked
    assert certify(script(loop, ANSWERS["a total"], reset="pass"), sizes="4..6").verdict == "fails"


@pytest.mark.parametrize("ending", ["", "more = input('Again? (y/n) ')\n    if more != 'y': break"])
def test_a_second_size_is_given_past_a_question_of_another_kind(ending):
    loop = f"while True:\n    n = int(input())\n    if n == 0: break\n    answer(n)\n    if input('Show? (y/n) ') == 'y': print(found)\n    {ending}"
    assert SECOND_SIZE in certify(script(loop, ANSWERS["a total"]), sizes="4..6").checked
    assert certify(script(loop, ANSWERS["a total"], reset="pass"), sizes="4..6").verdict == "undecided"


def test_a_question_whether_to_go_on_excuses_no_wrong_answer():
    loop = "while True:\n    n = int(input())\n    answer(n)\n    reply = input('Again? ')\n    if reply != 'y': break"
    assert certify(script(loop, "print(len(found) + (n == 6))"), sizes="4..6").verdict == "fails"


def test_a_question_of_another_kind_still_excuses_a_wrong_answer():
    loop = "while n := int(input()):\n    limit = int(input('At most? '))\n    answer(n)"
    assert certify(script(loop, "print(min(len(found), 3 + limit))"), sizes="4..6").verdict == "undecided"


@pytest.mark.parametrize(("size", "verdict"), [("size", "conforms"), ("n", "fails")])
def test_the_first_answer_must_not_depend_on_the_second_size(size, verdict):
    loop = f"sizes = []\nfor _ in range(int(input())):\n    n = int(input())\n    sizes.append(n)\nfor size in sizes: answer({size})"
    assert certify(script(loop, ANSWERS["a total"]), sizes="4..6").verdict == verdict


def test_a_crash_at_the_second_size_fails():
    code = """
    #include <stdio.h>
    #include <stdlib.h>
    int count(int n, int row, int *board) {
        int total = row == n;
        for (int c = 0; row < n && c < n; c++) {
            int safe = 1;
            for (int r = 0; r < row; r++) safe &= board[r] != c && abs(board[r] - c) != row - r;
            board[row] = c;
            if (safe) total += count(n, row + 1, board);
        }
        return total;
    }
    int main(void) {
        int n, *board = malloc(99 * sizeof(int));
        while (scanf("%d", &n) == 1) { printf("%d\\n", count(n, 0, board)); free(board); }
    }
    """
    assert outcome(certify(write_code("queries.c", code), sizes="4..6")) == ("fails", "depends-on-history", 4)


@pytest.mark.parametrize("answer", ANSWERS)
def test_a_program_that_takes_no_input_for_a_size_of_0_gets_a_second_size_too(answer):
    loop = "import sys\nfor word in sys.stdin.read().strip().split('\\n'):\n    answer(int(word or 0))"
    assert SECOND_SIZE in certify(script(loop, ANSWERS[answer]), sizes="4..6").checked
    wrong = certify(script(loop, ANSWERS[answer], reset="pass"), sizes="4..6")
    assert outcome(wrong) == ("fails", "depends-on-history", 4)


def test_a_smaller_size_after_a_larger_one_is_judged():
    growing = script(LOOPS["ended by 0"], ANSWERS["a total"], reset="n = max([n, *map(len, found)]); found.clear()")
    assert outcome(certify(growing, sizes="4..6"))[:2] == ("fails", "depends-on-history")

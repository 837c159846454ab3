import os
import stat
import zipfile
from pathlib import Path

import pytest
from classes import zipped

from nqueens_conformance import UsageError
from nqueens_conformance.grading import copying, submissions
from nqueens_conformance.grading.copying import copy_submission
from nqueens_conformance.grading.submissions import find_submissions, one_submission

LITTER = {"__MACOSX/._a.py": "x", ".DS_Store": "x", "Thumbs.db": "x"}
CANVAS = {
    "doejane_11_901_Queens-1.java": "x",
    "doejane_11_902_my_2_notes.pdf": "x",
    "doejane_12_903_q.py": "x",
    "doejane_12_906_.DS_Store": "x",
    "leebo_LATE_13_904_work.zip": zipped({"work/a.c": "x", "work/a.h": "x", **LITTER}),
    "LATE_anon_x7Zq2_905_q.go": "x",
    "ngal_14_text.html": "x",
}
IN_CANVAS = {
    ("doejane", "11"): ["Queens.java", "my_2_notes.pdf"],
    ("doejane", "12"): ["q.py"],
    ("leebo", "13"): ["a.c", "a.h"],
    ("anon_x7Zq2", "x7Zq2"): ["q.go"],
    ("ngal", "14"): ["text.html"],
}
MOODLE = {
    "Zoë O'Neil_21_assignsubmission_file/q.py": "x",
    "Zoë O'Neil_21_assignsubmission_onlinetext/onlinetext.html": "x",
    "Bo Lee_22_assignsubmission_file_/src/q.rs": "x",
    "Al Ng_23_assignsubmission_file_q_1_2_x.js": "x",
    "Group 4_24_assignsubmission_file\\q.c": "x",
}
IN_MOODLE = {
    ("Zoë O'Neil", "21"): ["onlinetext.html", "q.py"],
    ("Bo Lee", "22"): ["q.rs"],
    ("Al Ng", "23"): ["q_1_2_x.js"],
    ("Group 4", "24"): ["q.c"],
}


@pytest.fixture
def found(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *paths, own=(): find_submissions(paths, tmp_path / "unpacked", own)


def files_by_student(found_submissions):
    copies = [copy_submission(each, Path(f"copy{number}").absolute()) for number, each in enumerate(found_submissions)]
    return {
        (each.student, each.student_id): [str(file.relative_to(copy.folder)) for file in copy.files]
        for each, copy in zip(found_submissions, copies, strict=True)
    }


@pytest.mark.parametrize("wrapper", ["", "submissions/"])
@pytest.mark.parametrize(("entries", "expected"), [(CANVAS, IN_CANVAS), (MOODLE, IN_MOODLE)])
def test_a_platforms_zip_gives_each_student_their_files_under_their_own_names(found, entries, expected, wrapper):
    Path("class.zip").write_bytes(zipped({wrapper + name: text for name, text in entries.items()} | LITTER))
    assert files_by_student(found("class.zip")) == expected


@pytest.mark.parametrize("is_listed_by_the_shell", [False, True])
def test_an_unpacked_class_is_the_same_class(found, is_listed_by_the_shell):
    Path("class.zip").write_bytes(zipped(CANVAS))
    with zipfile.ZipFile("class.zip") as archive:
        archive.extractall("class")
    paths = [f"class/{name}" for name in sorted(CANVAS)] if is_listed_by_the_shell else ["class"]
    assert files_by_student(found(*paths)) == IN_CANVAS


def test_a_plain_folder_is_a_class_only_if_it_is_the_only_path(found, write):
    for name in ("one/ann.py", "one/bob.py", "one/grades.csv", "two/cy.py"):
        write("x", name)
    assert [each.student for each in found("one", own=["one/grades.csv"])] == ["ann", "bob"]
    assert [each.student for each in found("one", "two")] == ["one", "two"]


def test_files_of_one_name_are_different_students(found, write):
    paths = [os.path.abspath(write("x", f"{student}/queens.py")) for student in ("ann", "bob")]
    assert [each.student for each in found(*paths)] == ["ann/queens.py", "bob/queens.py"]


def test_a_later_path_wins_and_the_row_says_so(found):
    Path("a.zip").write_bytes(zipped({"ann_1_7_old.py": "x", "bob_2_8_q.py": "x"}))
    Path("b.zip").write_bytes(zipped({"ann_LATE_1_9_new.py": "x"}))
    assert [(each.shown, each.notes) for each in found("a.zip", "b.zip")] == [
        ("b.zip/ann_LATE_1_9_new.py", ("late", "replaces a.zip/ann_1_7_old.py")),
        ("a.zip/bob_2_8_q.py", ()),
    ]


def link_entry(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = stat.S_IFLNK << 16
    return entry


BAD_ARCHIVES = {
    "points outside": zipped({"a.py": "x", "../escaped": "x"}),
    "entry /escaped points outside": zipped({"/escaped": "x"}),
    "C:.*points outside": zipped({"C:\\escaped": "x"}),
    "symbolic link": zipped({link_entry("a.py"): "../escaped"}),
    "deeper than the limit of 32": zipped({"a/" * 33 + "q.py": "x"}),
    "larger than the limit of 1 MB": zipped({"a": bytes(1 << 19), "b": bytes(1 << 20)}),
    "more than the limit of 50 files": zipped({str(number): "" for number in range(51)}),
    "usual way": zipped({"a.py": "x"}, zipfile.ZIP_BZIP2),
    "cannot be unpacked": zipped({"a.py": "x"})[:-9],
}


@pytest.mark.parametrize("reason", BAD_ARCHIVES)
def test_a_bad_archive_is_refused_before_anything_is_unpacked(found, monkeypatch, reason):
    for module, whose in ((submissions, "CLASS"), (copying, "SUBMISSION")):
        monkeypatch.setattr(module, f"{whose}_BYTES", 1 << 20)
        monkeypatch.setattr(module, f"{whose}_FILES", 50)
    Path("bad.zip").write_bytes(BAD_ARCHIVES[reason])
    with pytest.raises(UsageError, match=f"bad.zip is refused: .*{reason}"):
        found("bad.zip")
    assert os.listdir() == ["bad.zip"]
    with pytest.raises(UsageError, match=f"the submission is refused: .*{reason}"):
        copy_submission(one_submission("bad.zip"), Path("copy"))


def test_zips_may_be_nested_three_deep_and_no_deeper(found):
    archive = zipped({"q.py": "x"})
    for _ in range(2):
        archive = zipped({"inner.zip": archive})
    Path("three.zip").write_bytes(archive)
    Path("four.zip").write_bytes(zipped({"three.zip": archive}))
    assert files_by_student([one_submission("three.zip")]) == {("three", None): ["q.py"]}
    with pytest.raises(UsageError, match="nested deeper than the limit of 3"):
        copy_submission(one_submission("four.zip"), Path("copy"))


def test_a_link_brings_no_classmates_work_into_a_submission(found, write):
    write("x", "class/ann.py")
    Path("class/bob").mkdir()
    Path("class/bob/q.py").symlink_to("../ann.py")
    Path("class/cy.py").symlink_to("ann.py")
    _, *linked = found("class")
    assert [each.student for each in linked] == ["bob", "cy"]
    for each in linked:
        with pytest.raises(UsageError, match=r"is empty; \w+.py was left out"):
            copy_submission(each, Path(each.student))

"""The golden files: reading them, rebuilding traces, and whether verification notices damage on either side."""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from nqueens_conformance.truth import deriving, goldens, verification
from nqueens_conformance.truth.catalogue import ORIGINALS, catalogue, golden_bytes
from nqueens_conformance.truth.goldens import GoldenError
from nqueens_reference import GO_ITERATIVE_1, GO_RECURSIVE, JAVA, PROGRAMS

SPEC = Path(__file__).parents[3] / "spec" / "programs.md"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the goldens that a test may damage."""
    copy = shutil.copytree(goldens.FOLDER, tmp_path / "golden")
    monkeypatch.setattr(goldens, "FOLDER", copy)
    return copy


def edit(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new, 1))


def broken_clauses(verifications):
    return {each.clause for each in verifications if not each.ok}


def test_verification_passes_and_cites_exactly_the_clauses_of_the_spec():
    verifications = list(verification.verify())
    assert [each for each in verifications if not each.ok] == []
    assert {each.clause for each in verifications} == set(re.findall(r"^### (.+)$", SPEC.read_text("utf-8"), re.M))


def test_counts_are_known_as_far_as_they_are_published():
    assert [goldens.solution_count(n) for n in (-1, 0, 3, 8, 27, 28)] == [None, 1, 0, 92, 234907967154122528, None]
    assert [goldens.fundamental_count(n) for n in (-1, 0, 3, 8, 28)] == [None, 1, 0, 12, None]


def test_validation_calls_are_known_for_each_program_up_to_16():
    assert [goldens.validation_calls(n) for n in (0, 1, 8, 10, 17)] == [0, 1, 15720, 348150, None]
    assert [goldens.validation_calls(8, like) for like in PROGRAMS] == [15720, 15720, 15719, 15720, 15720]
    assert all(goldens.validation_calls(16, like) for like in PROGRAMS)


def test_calls_like_an_unknown_program_are_refused_with_the_choices():
    with pytest.raises(GoldenError, match="choose from java, go-recursive"):
        goldens.validation_calls(8, like="go")


def test_reading_goldens_loads_neither_numpy_nor_the_ports():
    script = "import sys, nqueens_conformance.truth.goldens; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "nqueens_reference"} & set(loaded)


def test_every_golden_file_is_catalogued_with_its_provenance():
    listed = catalogue()
    files = {path.relative_to(goldens.FOLDER).as_posix() for path in goldens.FOLDER.glob("*/*")}
    assert {golden.file for golden in listed if golden.file} == files
    assert all(golden.provenance and golden.kind in ("captured", "published", "derived") for golden in listed)
    assert len({golden.name for golden in listed}) == len(listed)


def test_the_outputs_at_8_have_the_sizes_that_the_originals_print():
    assert [len(golden_bytes(name)) for name in ORIGINALS] == [1686, 8375, 3, 3]


def test_a_trace_kept_as_a_digest_is_rebuilt():
    assert golden_bytes("java-trace-1") == b"check 0 0 true\n"
    assert golden_bytes("go-iterative-1-trace-8").count(b"check") == 15719


def test_a_rebuilt_trace_ends_where_the_original_panics():
    assert golden_bytes("go-iterative-2-trace-9").count(b"\n") == 27


def test_a_broken_port_cannot_rebuild_a_trace(monkeypatch):
    monkeypatch.setitem(PROGRAMS, "go-recursive", GO_ITERATIVE_1)
    with pytest.raises(GoldenError, match="differs from the captured digest"):
        golden_bytes("go-recursive-trace-5")


@pytest.mark.parametrize(("name", "hint"), [("go-recursiv", "did you mean go-recursive"), ("?", "golden list")])
def test_an_unknown_name_gets_a_hint(name, hint):
    with pytest.raises(GoldenError, match=hint):
        golden_bytes(name)


def test_a_missing_or_damaged_file_is_named(folder):
    (folder / "captured/java.txt").unlink()
    (folder / goldens.PUBLISHED_VALUES).write_text("{")
    with pytest.raises(GoldenError, match=r"cannot read .* captured/java\.txt"):
        golden_bytes("java")
    with pytest.raises(GoldenError, match=r"values\.json is damaged"):
        goldens.solution_count(8)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("captured/go-recursive.txt", b"\n", b"\r\n"),
        ("captured/java-trace-4.txt", b"true", b"false"),
        ("captured/java-article.txt", b"15720", b"15719"),
        ("published/values.json", b": 724,", b": 725,"),
        ("published/values.json", b"[2, 4, 1, 3]", b"[3, 1, 4, 2]"),
        ("derived/validation-calls.json", b"348150", b"348151"),
    ],
)
def test_an_altered_golden_is_noticed(folder, file, old, new):
    edit(folder / file, old, new)
    assert broken_clauses(verification.verify_goldens()) == {"port-goldens-agree"}


@pytest.mark.parametrize("field", ["total", "validation_calls", "putn_set", "putn_cleared", "panic", "output_sha256"])
def test_an_altered_record_of_a_run_is_noticed(folder, field):
    runs = goldens.load(goldens.CAPTURED_RUNS)
    runs["go-iterative-1"]["5"][field] = 1
    (folder / goldens.CAPTURED_RUNS).write_text(json.dumps(runs))
    assert broken_clauses(verification.verify_port(GO_ITERATIVE_1, [5]))


def test_a_port_that_keeps_its_errata_for_any_n_fails():
    uncorrected = replace(GO_RECURSIVE, listing=lambda n, _: GO_RECURSIVE.listing(n, True))
    assert {"port-solutions", "port-output"} <= broken_clauses(verification.verify_port(uncorrected, [4]))


def test_a_port_that_corrects_its_errata_as_published_fails():
    corrected = replace(GO_ITERATIVE_1, listing=lambda n, _: GO_ITERATIVE_1.listing(n, False))
    assert "port-panic" in broken_clauses(verification.verify_port(corrected, [1]))


def test_an_unexpected_panic_is_a_failure_and_not_a_crash():
    uncorrected = replace(GO_ITERATIVE_1, listing=lambda n, _: GO_ITERATIVE_1.listing(n, True))
    assert "port-panic" in broken_clauses(verification.verify_port(uncorrected, [1]))


def test_a_port_that_shares_state_between_runs_fails():
    run = JAVA.listing(5, False)
    shared = replace(JAVA, listing=lambda *_: run)
    assert "port-independent-runs" in broken_clauses(verification.verify_port(shared, [5]))


def test_update_rewrites_only_derived_files_and_runs_no_port(folder, monkeypatch):
    monkeypatch.setattr(deriving, "DERIVED_SIZES", range(11))
    monkeypatch.setattr(deriving, "PROGRAMS", dict.fromkeys(PROGRAMS))
    before = {path: path.read_bytes() for path in folder.rglob("*.*")}
    committed = goldens.load(goldens.VALIDATION_CALLS)

    written = deriving.update()

    changed = [path for path in folder.rglob("*.*") if path.read_bytes() != before[path]]
    assert written == changed == [folder / goldens.VALIDATION_CALLS]
    assert goldens.load(goldens.VALIDATION_CALLS) == {
        name: {str(n): calls[str(n)] for n in range(11)} for name, calls in committed.items()
    }

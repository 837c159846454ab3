"""Certify any N-Queens solver. `certify(solver, **options)` returns a `Report`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nqueens_conformance.engine.certification import certify
    from nqueens_conformance.problem.errors import UsageError
    from nqueens_conformance.verdict.report import Finding, Kind, Report, Verdict

__all__ = ["Finding", "Kind", "Report", "UsageError", "Verdict", "certify"]
_MODULES = {"certify": "engine.certification", "UsageError": "problem.errors"}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `nqueens --help` does not wait for NumPy."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES.get(name, 'verdict.report')}"), name)

"""Everything that knows a programming language: one file for each, beside its driver's template."""

from nqueens_conformance.solvers.languages.c import C
from nqueens_conformance.solvers.languages.cpp import CPP
from nqueens_conformance.solvers.languages.go import GO
from nqueens_conformance.solvers.languages.java import JAVA
from nqueens_conformance.solvers.languages.javascript import JAVASCRIPT
from nqueens_conformance.solvers.languages.python import PYTHON
from nqueens_conformance.solvers.languages.rust import RUST
from nqueens_conformance.solvers.target import SolverOptions

LANGUAGES = (PYTHON, C, CPP, JAVA, GO, RUST, JAVASCRIPT)


def environment(options: SolverOptions) -> dict[str, str]:
    """What every solver finds in its environment, since a command may start any runtime."""
    return {name: value for language in LANGUAGES for name, value in language.environment(options).items()}

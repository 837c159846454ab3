"""Write a run as one page that works offline. Its script only draws the frames that are worked out here."""

import gzip
import json
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files

from markupsafe import Markup

from nqueens_conformance import reports
from nqueens_conformance.checks.evidence import counted
from nqueens_conformance.reports.html import fill_template
from nqueens_conformance.traces.viewing import View


def render(view: View) -> str:
    steps = view.page_steps
    script = files(reports).joinpath("templates", "show.js").read_text(encoding="utf-8")
    return fill_template(
        "show.html",
        view=view,
        steps=steps,
        extent=extent(view),
        frames=_packed(list(view.frames(steps))),
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def extent(view: View) -> str:
    """How much of the run the page holds, in words."""
    steps = view.page_steps
    if len(steps) == view.length and not any(trace.is_cut for trace in view.traces):
        return counted(view.length, "step")
    return f"steps {steps[0]} to {steps[-1]} of a longer run; --step K gives those around step K"


def _packed(frames: object) -> str:
    """JSON, compressed and in Base64, which also keeps a trace's text from ever being read as markup."""
    text = json.dumps(frames, default=vars, separators=(",", ":"))
    return b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()

"""`serve-bank`."""

import json
import threading
from contextlib import suppress
from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.cli.options import FOLDER, address_option, chosen_suite, echo, open_run, say, suite_options
from pennybench.pipeline.served import Exploring, OpenEpisodes
from pennybench.runs.folder import locked
from pennybench.serve.capture.manual_run import require_manual
from pennybench.serve.tools import ToolServer, serve_stdio
from pennybench.text.wording import counted
from pennybench.tracks.registry import suite_of, track


@click.command()
@click.option("--household", metavar="ID", help="Serve this household.  [default: the suite's first]")
@click.option("--run", "run_path", type=FOLDER, help="Serve this run's open episodes instead, over HTTP.")
@click.option("--transport", type=click.Choice(["stdio", "http"]), help="[default: stdio for a household]")
@address_option("--address", "Where to serve HTTP. With no port, any free one.")
@suite_options
def serve_bank(
    household: str | None,
    run_path: Path | None,
    transport: str | None,
    address: tuple[str, int],
    track_name: str | None,
    suite_name: str | None,
    variant: int | None,
) -> None:
    """Serve a household's bank over MCP, or a run's open episodes to a contender that we cannot call.

    Over HTTP it prints one line of JSON with the addresses. With --run it ends when every episode has,
    and exits 1 if it is stopped before.
    """
    if run_path:
        if household or transport == "stdio" or (track_name, suite_name, variant) != (None, None, None):
            raise InputError(
                "--run serves that run's own suite, over HTTP. Drop the other flags, but for --address."
            )
        _serve_run(run_path, address)
        return
    cases = {
        case.persona_id: case for case in chosen_suite(track_name, suite_name, variant).cases("tool_use")
    }
    if household and household not in cases:
        raise InputError(
            f"--household: the suite has no {household}. Choose {', '.join(cases)}, or another --suite."
        )
    session = Exploring(cases[household or next(iter(cases))])
    if transport != "http":
        serve_stdio(session)
        return
    with ToolServer(*address) as server, suppress(KeyboardInterrupt):
        echo(json.dumps(server.open(session)))
        say("Ctrl+C stops the server.")
        threading.Event().wait()


def _serve_run(path: Path, address: tuple[str, int]) -> None:
    run = open_run(path)
    require_manual(run)
    with locked(run.path), ToolServer(*address) as server:
        episodes = OpenEpisodes(run, suite_of(run), server.open)
        echo(json.dumps(server.open(episodes)))
        with suppress(KeyboardInterrupt):
            while left := len(episodes.remaining()):
                say(f"{counted(left, 'episode')} open. The tool list_episodes gives their addresses.")
                episodes.changed.wait()
                episodes.changed.clear()
    if episodes.remaining():
        raise click.ClickException(
            "Stopped with episodes open. Every step is kept; serve the run again to go on."
        )
    then = "Judge it, then" if track(run.manifest.suite.track).has_judge else "To score it"
    say(f"Every episode is answered. {then}: pennybench score-run --run {run.path}")

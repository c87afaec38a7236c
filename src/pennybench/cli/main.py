"""The `pennybench` command. It imports a command's module only to run it, so `--help` is instant."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from pennybench.base.errors import InputError
from pennybench.base.terminal import with_codes_spelled_out

# Section, then command: (module, summary).
COMMANDS = {
    "Start here": {
        "demo": ("demo", "See real results on one screen, with no key"),
        "run": ("run", "Answer, check, judge and score in one command"),
        "explain": ("results", "Account for one task's score"),
        "compare": ("results", "Show whether two runs really differ"),
        "leaderboard": ("results", "Rank runs"),
    },
    "Suites": {
        "validate": ("suites", "Check a suite"),
        "report": ("suites", "Summarise a suite"),
        "smoke": ("run", "Run the fixture end to end"),
        "stress-suite": ("suites", "Score contenders that try to game the checks"),
        "init-suite": ("advice.suites", "Write a small suite to edit"),
        "export-prompts": ("suites", "Write each task's prompt"),
        "export-persona-data": ("suites", "Write each household's files"),
    },
    "Answers": {
        "run-provider": ("collect", "Collect answers from a model or a product"),
        "usage-report": ("collect", "Show a run's tokens and cost"),
        "make-capture-templates": ("capture", "Start a run that is captured by hand"),
        "capture": ("capture", "Serve the capture page"),
        "import-answers": ("capture", "Read answers from a spreadsheet"),
        "capture-status": ("capture", "List missing and doubtful answers"),
        "serve-bank": ("bank", "Serve a bank, or a run's open episodes, over MCP and HTTP"),
        "update-run": ("update", "Move a run to an edited suite, keeping what still applies"),
        "import-run": ("advice.published", "Turn a TreasuryBench run into a run folder"),
    },
    "Judges": {
        "run-judge": ("judge", "Judge or rejudge a run"),
        "export-judge-prompts": ("judge", "Write the judge's prompts"),
        "import-judgments": ("judge", "Load judgments made elsewhere"),
        "override": ("advice.overrides", "Record a person's ruling on a criterion, harm or fact"),
        "judge-agreement": ("advice.judge_checks", "Measure how far a run's judges agree"),
        "calibrate-judge": ("advice.judge_checks", "Test a judge on pairs of known order"),
        "run-pairwise": ("advice.judge_checks", "Ask a judge which of two runs answered better"),
    },
    "Scores": {
        "evaluate-run": ("score", "Run the deterministic checks"),
        "score-run": ("score", "Score or rescore a run, and gate on it"),
        "verify-run": ("integrity", "Check a run's hashes and recompute its results"),
        "verify": ("calc", "Check claimed numbers against a calc specification"),
    },
    "Facts": {
        "check-facts": ("facts", "Scan any text for wrong figures"),
        "facts": ("facts", "List, show and diff fact tables"),
        "unknown-facts": ("advice.published", "List the claims that the table doesn't cover"),
    },
}
_MODULES = {name: module for section in COMMANDS.values() for name, (module, _) in section.items()}
_INTERRUPTED = "Interrupted. What was stored is kept. Run again to go on."


class _BadInput(click.ClickException):
    exit_code = 2

    def format_message(self) -> str:
        return with_codes_spelled_out(self.message)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = import_module(f"pennybench.cli.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, section in COMMANDS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(22), summary) for name, (_, summary) in section.items()])

    def invoke(self, ctx: click.Context) -> Any:
        # Imports and ledgers make many objects and little garbage, so frequent collection only costs time.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise _BadInput(str(error)) from None
        except KeyboardInterrupt:
            raise click.ClickException(_INTERRUPTED) from None
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise _BadInput(f"{place}{error.strerror or error}. Nothing stored was lost.") from None
        except Exception as error:  # pydantic turns a Ctrl-C into an error of its own, and only names it
            if str(error).rstrip(": ").endswith("KeyboardInterrupt"):
                raise click.ClickException(_INTERRUPTED) from None
            raise


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="pennybench")
def main() -> None:
    """Can this AI be trusted with a household's money?

    Most people need only the first five commands. COMMAND --help lists a command's flags.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")

"""A run of a built-in contender, which needs no key and no network."""

from pathlib import Path

import click

from pennybench.cli.collect import warn_of_faults
from pennybench.cli.options import say
from pennybench.pipeline.gather import gather_evidence
from pennybench.pipeline.plan import Choices, plan_run
from pennybench.providers.budget import Budget
from pennybench.providers.connection import Connection, ProviderName
from pennybench.runs.folder import RunFolder
from pennybench.runs.suite import Suite


def keyless_run(folder: Path, suite: Suite, provider: ProviderName) -> RunFolder:
    plan = plan_run(folder, suite, Connection(provider=provider), Choices())
    gathered = gather_evidence(plan, None, Budget(), say)
    warn_of_faults(plan, gathered.collected)
    if gathered.exit_code:
        raise click.ClickException(f"The {provider} provider left tasks unanswered.")
    return RunFolder.open(folder)

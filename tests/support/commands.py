from click.testing import CliRunner

from pennybench.cli.main import main


def invoke(*args, **options):
    """Run a command in this process."""
    return CliRunner().invoke(main, [str(arg) for arg in args], catch_exceptions=False, **options)


def pennybench(*args, exit_code=0, **options):
    """Run a command in this process, and hold it to an exit code."""
    result = invoke(*args, **options)
    assert result.exit_code == exit_code, result.output
    return result

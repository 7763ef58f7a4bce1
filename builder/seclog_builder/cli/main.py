"""The program's entry point. A command's module is imported only when that command runs."""

import importlib
from typing import Any

import click

# The summaries stand here so that `--help` imports no command.
_COMMANDS = {
    "build": "Build a release from the pinned sources.",
    "verify": "Check a release against its manifest.",
    "score": "Score a predictions file.",
    "detect": "Run Sigma's Windows rules on recordings.",
    "catalog": "Check catalog entries against their recordings.",
    "record": "Record scenarios in the lab.",
    "scenario": "Check recorded scenarios, and say what windows they give.",
    "align": "Align a capture's system calls, logs and packets.",
}


class _Program(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(
            importlib.import_module(f"seclog_builder.cli.{cmd_name}"), cmd_name
        )
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        from seclog_eval.core.errors import UserError
        from seclog_eval.core.text import printable

        try:
            return super().invoke(ctx)
        except UserError as error:
            faults = error.faults
        except BrokenPipeError:
            raise
        except OSError as error:
            faults = (str(error),)
        for fault in faults:
            click.echo(printable(f"error: {fault}"), err=True)
        raise click.exceptions.Exit(2)


@click.group(cls=_Program, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="seclog-bench")
def main() -> None:
    """Build the seclog-bench dataset and score models on it."""

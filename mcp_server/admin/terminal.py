"""What the operator's commands print."""

import typer


def say(*lines: str) -> None:
    """Text from a file or from a person's name must not steer the terminal."""
    for line in lines:
        typer.echo("".join(letter if letter.isprintable() else " " for letter in line))

"""The one error that a user can fix."""


class UserError(Exception):
    """One or more faults in a user's input, each naming its file, line and cause.

    The command line prints them with no traceback and exits with status 2.
    """

    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(self.faults)

"""What the functions raise and warn of."""

from collections.abc import Iterable

from .results import Finding, Table


class Error(Exception):
    """The base of Stagescope's exceptions."""


class InputError(Error, ValueError):
    """A wrong value, or a file that cannot be read or written."""


class CompileError(Error):
    """The network cannot be compiled or run. `findings` says why, and what was found to help."""

    def __init__(self, message: str, findings: Iterable[Finding] = ()) -> None:
        super().__init__(message)
        self.findings = Table(findings)


class DeviceError(Error):
    """The stick failed, or could not be reached."""


class ModelWarning(UserWarning):
    """What the command line prints as a warning: an assumption about the model, or a risk in the result."""

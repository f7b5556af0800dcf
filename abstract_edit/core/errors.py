"""Every failure that a user is told about. A message is one line that names the cause and the fix."""


class AbstractEditError(Exception):
    """The base of all our errors. `exit_status` is what the command exits with."""

    exit_status = 3


class InputError(AbstractEditError):
    """A file, request or option cannot be used."""

    exit_status = 2


class BusyError(AbstractEditError):
    """The folder is another process's, and must be left as it is."""

    exit_status = 2


class OutOfReachError(AbstractEditError):
    """The chosen editor can do no part of the request."""

    exit_status = 4


class BackendError(AbstractEditError):
    """One call failed, after any retries. The loop records it and goes on."""


class HaltError(BackendError):
    """No further call should be made. The run ends with its best attempt so far, and can be resumed."""


class AccessError(HaltError):
    """A bad key, an unknown model or a spent quota: every other photo would meet it too."""


class RefusalError(HaltError):
    """The service refused on grounds of safety. The request is never reworded to get round it."""


class BudgetError(HaltError):
    """The next call could cost more than is left."""

    exit_status = 2


class CancelledError(HaltError):
    """The caller asked the run to stop."""

    exit_status = 130

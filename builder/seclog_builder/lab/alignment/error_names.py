"""Linux's names for the errors of a system call. `errno` has those of the system that we run on."""

_NAMES = {
    1: "EPERM",
    2: "ENOENT",
    4: "EINTR",
    8: "ENOEXEC",
    9: "EBADF",
    11: "EAGAIN",
    13: "EACCES",
    17: "EEXIST",
    20: "ENOTDIR",
    21: "EISDIR",
    22: "EINVAL",
    30: "EROFS",
    32: "EPIPE",
    101: "ENETUNREACH",
    104: "ECONNRESET",
    110: "ETIMEDOUT",
    111: "ECONNREFUSED",
    113: "EHOSTUNREACH",
    115: "EINPROGRESS",
}


def error_name(result: int) -> str:
    """For a call's negative result."""
    return _NAMES.get(-result, f"errno {-result}")

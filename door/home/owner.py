"""Whether this process is run by the owner of a folder."""

import os
import sys
from pathlib import Path

if sys.platform == "win32":
    import ctypes

    _FILE_OBJECT = _OWNER_INFORMATION = 1
    _OWN_TOKEN = ctypes.c_void_p(-4)
    _TOKEN_USER, _TOKEN_OWNER = 1, 4  # the second owns what the process makes: Administrators, if it is elevated
    _security, _kernel = ctypes.WinDLL("advapi32"), ctypes.WinDLL("kernel32")

    def is_owner(folder: Path) -> bool:
        """Any failure means no."""
        owner, descriptor = ctypes.c_void_p(), ctypes.c_void_p()
        wanted = (ctypes.byref(owner), None, None, None, ctypes.byref(descriptor))
        if _security.GetNamedSecurityInfoW(os.fspath(folder), _FILE_OBJECT, _OWNER_INFORMATION, *wanted):
            return False
        try:
            return bool(owner) and (_is_ours(owner, _TOKEN_USER) or _is_ours(owner, _TOKEN_OWNER))
        finally:
            _kernel.LocalFree(descriptor)

    def _is_ours(sid: ctypes.c_void_p, part_of_token: int) -> bool:
        answer = (ctypes.c_void_p * 64)()  # it starts with a pointer to the SID, which follows
        size, used = ctypes.sizeof(answer), ctypes.c_ulong()
        if not _security.GetTokenInformation(_OWN_TOKEN, part_of_token, answer, size, ctypes.byref(used)):
            return False
        return bool(_security.EqualSid(sid, ctypes.c_void_p(answer[0])))

else:

    def is_owner(folder: Path) -> bool:
        """A set-uid launcher lends the owner's files to its user, and not the owner's rights."""
        return os.getuid() == os.geteuid() == folder.stat().st_uid

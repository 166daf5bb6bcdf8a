"""Whether this process is run by the owner of a folder."""

import os
import sys
from pathlib import Path

if sys.platform == "win32":
    import ctypes

    _FILE_OBJECT = _OWNER_INFORMATION = 1

    def is_owner(folder: Path) -> bool:
        """The owner may be a group, as Administrators is of what an elevated user makes. A failure means no."""
        security, kernel = ctypes.WinDLL("advapi32"), ctypes.WinDLL("kernel32")
        owner, descriptor, is_member = ctypes.c_void_p(), ctypes.c_void_p(), ctypes.c_int()
        wanted = (ctypes.byref(owner), None, None, None, ctypes.byref(descriptor))
        if security.GetNamedSecurityInfoW(os.fspath(folder), _FILE_OBJECT, _OWNER_INFORMATION, *wanted):
            return False
        try:
            return bool(owner and security.CheckTokenMembership(None, owner, ctypes.byref(is_member)) and is_member)
        finally:
            kernel.LocalFree(descriptor)

else:

    def is_owner(folder: Path) -> bool:
        """A set-uid launcher lends the owner's files to its user, and not the owner's rights."""
        return os.getuid() == os.geteuid() == folder.stat().st_uid

"""The words for errors that are not ours."""

import errno
import os
import socket
import subprocess

import pytest

from door.errors import cause, unloadable


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (OSError(10048, "error while attempting to bind on address ('::1', 23): unknown"), "address already in use"),
        (OSError(10061, "Unknown error"), "connection refused"),
        (OSError(13, "error while attempting to bind on address ('::1', 23): not yours"), "not yours"),
        (OSError(13, "error while attempting to bind on address ('::1', 23): [errno 13] not yours"), "not yours"),
        (OSError(errno.EACCES, "Access is denied.\r\n"), "access is denied"),
        (socket.gaierror(8, "nodename nor servname provided"), "nodename nor servname provided"),
        (TimeoutError("timed out"), "timed out"),
    ],
)
def test_an_operating_systems_error_can_end_a_sentence(error, words):
    assert cause(error) == words


def test_a_package_is_missing_only_if_it_is_the_one_not_found():
    missing = ModuleNotFoundError("No module named 'numpy'", name="numpy")
    assert str(unloadable(missing, "numpy", "Get it;")).startswith("Get it; run: ")
    wrapped = ImportError("A page\nof advice")
    wrapped.__cause__ = ModuleNotFoundError("No module named 'numpy._core'", name="numpy._core")
    assert "numpy is installed, but will not load: No module named 'numpy._core'. " in str(
        unloadable(wrapped, "numpy", "")
    )


@pytest.mark.parametrize(
    ("package", "words"),
    [("asyncssh", "serve --port 0 --ssh-port 0"), ("websockets", "serve --port 0 --web-port 0"), ("numpy", "odds")],
)
def test_a_package_that_will_not_load_is_not_called_missing(board, package, words):
    (board.folder / f"{package}.py").write_text("raise ImportError('DLL load failed while importing _rust')")
    path = os.pathsep.join(filter(None, (str(board.folder), os.environ.get("PYTHONPATH"))))
    process = board.start(*words.split(), env={"PYTHONPATH": path}, stderr=subprocess.PIPE, text=True)
    assert f"{package} is installed, but will not load: DLL load failed" in process.stderr.read()
    assert process.wait() == 1

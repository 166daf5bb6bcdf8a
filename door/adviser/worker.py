"""The worker process: runs each function that its parent sends, and ends when its parent does."""

import pickle
import sys


def main() -> None:
    while True:
        try:
            function, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        answer = pickle.dumps(function(*arguments))
        sys.stdout.buffer.write(len(answer).to_bytes(4) + answer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()

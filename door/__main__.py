import sys

from door.commands import main

sys.exit(main())

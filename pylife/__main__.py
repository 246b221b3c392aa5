"""`python -m pylife`."""

import sys

from pylife.cli import main

if __name__ == "__main__":
    sys.exit(main())

"""`python -m rolling_huckepack`, for machines on which pip's commands are not on the PATH."""

from rolling_huckepack.cli import main

if __name__ == "__main__":
    raise SystemExit(main())

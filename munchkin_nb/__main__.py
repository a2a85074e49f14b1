"""`python -m munchkin_nb` is the `munchkin-nb` command."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())

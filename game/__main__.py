"""`python -m game` is the `rattenkrieg` command."""

from game.cli import main

if __name__ == "__main__":
    main()

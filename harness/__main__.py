import sys

if __name__ == "__main__":
    # `python -m` puts the current folder on the path, and that may hold a student's `click.py`.
    if not sys.flags.safe_path:
        del sys.path[0]
    from harness.cli import main

    main()

"""Runs a Python solution. ../drivers.md has the protocol.

A program takes over this module's namespace, so that it is the real __main__. The work is
therefore done in other modules.
"""

if __name__ == "__main__":
    import sys

    # Only the driver's own modules are cached, so nothing appears beside the solution.
    sys.dont_write_bytecode = False
    if sys.argv[2] == "game":
        import oxo_game  # noqa: F401
    from oxo_main import main

    sys.dont_write_bytecode = True
    main(*sys.argv[1:])

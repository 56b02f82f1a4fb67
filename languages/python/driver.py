"""Runs a Python solution. ../drivers.md has the protocol.

A program takes over this module's namespace, so that it is the real __main__. The work is
therefore done in other modules.
"""

if __name__ == "__main__":
    import sys

    # The driver's own modules are cached, since it starts many times.
    sys.dont_write_bytecode = False
    from oxo_main import main

    main(*sys.argv[1:])

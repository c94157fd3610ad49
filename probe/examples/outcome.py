"""Prints the outcome of a position: python3 outcome.py 4x4.cdtb 0x17de

The loader must find the shared library; LD_LIBRARY_PATH can name its folder.
"""
import ctypes
import os
import sys

WORDS = {1: "loss", 2: "draw", 3: "win"}

lib = ctypes.CDLL("libcrossdot.so.1")
lib.crossdot_status_text.restype = ctypes.c_char_p


def check(status: int) -> None:
    if status != 0:
        raise RuntimeError(lib.crossdot_status_text(status).decode())


def probe(path: str, position: int) -> str:
    if not 0 <= position < 2**64:  # ctypes would drop the other bits
        raise ValueError("a position has 64 bits")
    table, outcome = ctypes.c_void_p(), ctypes.c_int()
    check(lib.crossdot_open(os.fsencode(path), None, ctypes.byref(table)))
    try:
        check(lib.crossdot_probe(table, ctypes.c_uint64(position),
                                 ctypes.byref(outcome)))
    finally:
        lib.crossdot_close(table)
    return WORDS[outcome.value]


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: outcome.py TABLE NUMBER")
    try:
        print(probe(sys.argv[1], int(sys.argv[2], 0)))
    except (RuntimeError, ValueError) as error:
        sys.exit(f"{sys.argv[1]}: {error}")

"""The C library through ctypes, which releases the GIL for each call."""

import ctypes
import operator
import os
import random
import re
import sys
from ctypes import POINTER, c_char, c_char_p, c_double, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any, ClassVar, SupportsIndex

from ._errors import BY_STATUS, ILLEGAL_MOVE, BadArgument, Error, IllegalMove, Reason

_NAME = "libcrossdot" + {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")


def _built_folder() -> Path:
    """After `pip install -e`, the package has two folders: its source, and what was built."""
    for folder in map(Path, sys.modules["crossdot"].__path__):
        if (folder / _NAME).exists():
            return folder
    raise ImportError(f"{_NAME} has not been built: install the package with pip")


def _load(path: Path) -> ctypes.CDLL:
    """With OMP_PROC_BIND, GCC's OpenMP pins the thread that loads it, so this undoes that."""
    if sys.platform != "linux":
        return ctypes.CDLL(str(path))
    cores = os.sched_getaffinity(0)
    library = ctypes.CDLL(str(path))
    if os.sched_getaffinity(0) != cores:
        os.sched_setaffinity(0, cores)
    return library


BUILT = _built_folder()
lib = _load(BUILT / _NAME)
HAS_GENERATOR = hasattr(lib, "crossdot_solve")


class Sized(ctypes.Structure):
    """The headers' structs start with their size."""

    _fields_: ClassVar[list[tuple[str, Any]]] = [("size", c_size_t)]

    def __init__(self, **fields: object) -> None:
        super().__init__(size=ctypes.sizeof(self), **fields)


def _fields(kind: type, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class COptions(Sized):
    _fields_ = [("cache_bytes", c_size_t), ("preload", c_int), ("solver_bytes", c_size_t),
                ("effort", c_uint64)]


class CValue(Sized):
    _fields_ = _fields(c_int, "outcome distance grundy")


class CMove(Sized):
    _fields_ = _fields(c_uint64, "mask position") + _fields(c_int, "outcome distance grundy")


class CInfo(Sized):
    _fields_ = (
        _fields(c_char_p, "game board generator")
        + _fields(c_int, "format_version family lattice cells directions min_run max_run gaps")
        + _fields(c_int, "normal_play k mask_count")
        + _fields(POINTER(c_uint64), "masks")
        + _fields(c_uint64, "positions wins losses draws")
        + _fields(POINTER(c_uint64), "wins_by_dots losses_by_dots draws_by_dots")
        + _fields(c_uint64, "file_bytes decoded_bytes blocks")
        + _fields(c_int, "block_cells symmetry_count")
        + _fields(c_void_p, "symmetries slots")
        + _fields(c_int, "solve_up_to value_kind")
        + _fields(POINTER(c_uint64), "positions_by_value")
    )


class CRefusal(Sized):
    _fields_ = _fields(c_int, "reason column row") + _fields(c_char * 512, "text")


class CRules(Sized):
    _fields_ = (
        _fields(c_char_p, "game board directions")
        + _fields(c_int, "min_run max_run gaps normal_play k value_kind")
        + _fields(c_char_p, "pieces move_list")
    )


class CComputer(Sized):
    _fields_ = [("level", c_char_p), ("seed", c_uint64), ("drawn", c_uint64)]


class CPuzzleOptions(Sized):
    _fields_ = [("seed", c_uint64), *_fields(c_int, "dots distance distinct"),
                ("difficulty", c_char_p), ("connected", c_int)]


class CQuestion(Sized):
    _fields_ = [("picture", c_char_p), ("heaps", POINTER(c_int)), ("heap_count", c_size_t),
                *_fields(c_uint64, "effort memory_bytes"), *_fields(c_void_p, "progress context")]


class CAnswer(Sized):
    _fields_ = _fields(c_int, "outcome distance grundy") + _fields(c_char * 1024, "best_move")


class CGenerateOptions(Sized):
    _fields_ = [("memory_bytes", c_uint64),
                *_fields(c_int, "threads level compact solve_up_to force"),
                *_fields(c_void_p, "progress context")]


class CCost(Sized):
    _fields_ = [("seconds", c_double), *_fields(c_uint64, "memory_bytes disk_bytes solve_bytes")]


def _declare() -> None:
    table = array = callback = c_void_p
    opened, count, bits, number = (POINTER(kind) for kind in (table, c_size_t, c_uint64, c_int))
    move, why = POINTER(CMove), POINTER(CRefusal)
    arguments: dict[str, list[type]] = {
        "open": [c_char_p, POINTER(COptions), opened],
        "open_game": [POINTER(CRules), POINTER(COptions), opened, why],
        "open_smaller": [table, c_char_p, opened, why],
        "close": [table],
        "check": [table, callback, c_void_p],
        "get_info": [table, POINTER(CInfo)],
        "bit_to_cell": [table, c_int, number, number],
        "probe": [table, c_uint64, number],
        "probe_value": [table, c_uint64, POINTER(CValue)],
        "probe_batch": [table, array, c_size_t, array],
        "probe_values": [table, array, c_size_t, array],
        "mark_moves": [table, array, c_size_t, c_int, array],
        "moves": [table, c_uint64, move, c_size_t, count],
        "best_move": [table, c_uint64, move],
        "start": [table, bits],
        "legal_moves": [table, c_uint64, bits, c_size_t, count],
        "result": [table, c_uint64, number],
        "move_name": [table, c_uint64, c_char_p, c_size_t, count],
        "position_name": [table, c_uint64, c_char_p, c_size_t, count],
        "parse_position": [table, c_char_p, bits, why],
        "parse_move": [table, c_uint64, c_char_p, move, why],
        "check_move": [table, c_uint64, c_uint64, move, why],
        "choose_move": [table, c_uint64, POINTER(CComputer), move, why],
        "sight": [table, c_uint64, number],
        "puzzles": [table, POINTER(CPuzzleOptions), bits, c_size_t, count, callback, c_void_p, why],
        "evaluate": [POINTER(CRules), POINTER(CQuestion), POINTER(CAnswer), why],
    }
    if HAS_GENERATOR:
        job: list[type] = [POINTER(CRules), POINTER(CGenerateOptions)]
        arguments |= {"estimate": [*job, POINTER(CCost), why], "solve": [*job, opened, why],
                      "generate": [c_char_p, *job, why],
                      "evaluate_threaded": [POINTER(CRules), POINTER(CQuestion), c_int,
                                            POINTER(CAnswer), why]}
    for name, types in arguments.items():
        getattr(lib, "crossdot_" + name).argtypes = types
    lib.crossdot_status_text.restype = lib.crossdot_version.restype = c_char_p


_declare()


def version() -> str:
    return str(lib.crossdot_version().decode())


def check(status: int, why: CRefusal | None = None, subject: str = "") -> None:
    """Raises the exception for a status other than success."""
    if status == 0:
        return
    text = (why.text if why else lib.crossdot_status_text(status)).decode()
    if why and status == ILLEGAL_MOVE:
        cell = (why.column, why.row)
        raise IllegalMove(text, Reason(why.reason), None if cell == (-1, -1) else cell)
    raise BY_STATUS.get(status, Error)(f"{subject}: {text}" if subject else text)


def unsigned(name: str, number: SupportsIndex, bits: int = 64,
             error: type[Error] = BadArgument) -> int:
    """ctypes would drop the bits that do not fit."""
    whole = operator.index(number)
    if whole < 0:
        raise error(f"{name} is negative")
    if whole >> bits:
        raise error(f"{name} does not fit in {bits} bits")
    return whole


def size_in_bytes(size: int | str) -> int:
    """A number, or a text with K, M, G or T for powers of 1024."""
    if not isinstance(size, str):
        return unsigned("memory", size)
    found = re.fullmatch(r"(\d+(?:\.\d+)?) ?([KMGT]?)(?:I?B)?", size.strip().upper())
    if not found:
        raise BadArgument(f'memory is a size such as "256M" or "4G", not {size!r}')
    return unsigned("memory", int(float(found[1]) * 1024 ** " KMGT".index(found[2] or " ")))


def chosen_seed(seed: int | None) -> int:
    return random.getrandbits(64) if seed is None else unsigned("the seed", seed)


def flag(name: str, given: object) -> bool:
    """A text such as "false" would count as true."""
    if isinstance(given, str | bytes):
        raise TypeError(f"{name} must be True or False, not {given!r}")
    return bool(given)


def encoded(name: str, text: str, error: type[Error] = BadArgument) -> bytes:
    """C would stop at a NUL. A lone surrogate goes through, for the library to refuse."""
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a str, not {type(text).__name__}")
    if "\0" in text:
        raise error(f"{name} has a NUL character")
    return text.encode(errors="surrogatepass")

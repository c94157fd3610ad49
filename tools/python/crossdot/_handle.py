"""The life of a C table that several threads use."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_void_p

from ._errors import Closed
from ._library import lib


class Handle:
    """Frees its table once it is closed and the calls under way have returned."""

    def __init__(self, table: c_void_p) -> None:
        self._table = table
        self._free = lib.crossdot_close  # at exit, the module's names may go first
        self._lock = threading.RLock()
        self._calls = 0
        self.closed = False

    @contextmanager
    def use(self) -> Iterator[c_void_p]:
        with self._lock:
            if self.closed:
                raise Closed("the table is closed")
            self._calls += 1
        try:
            yield self._table
        finally:
            with self._lock:
                self._calls -= 1
                self._free_if_unused()

    def close(self) -> None:
        with self._lock:
            self.closed = True
            self._free_if_unused()

    __del__ = close

    def _free_if_unused(self) -> None:
        if self.closed and self._calls == 0:
            table, self._table = self._table, c_void_p()
            self._free(table)

"""The life of a C table that several threads, and several copies of a Table, use."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_void_p

from ._errors import Closed
from ._library import lib


class _Shared:
    """Frees its table when the last user leaves.

    It has no lock, which a fork could leave held: each step on the set and the list is atomic.
    """

    def __init__(self, table: c_void_p) -> None:
        self.table = table
        self.users: set[object] = set()
        self._to_free = [lib.crossdot_close]

    def leave(self, user: object) -> None:
        self.users.discard(user)
        if not self.users:
            try:
                free = self._to_free.pop()
            except IndexError:
                return
            free(self.table)


class Handle:
    """Keeps a table until it is closed and the calls under way have returned."""

    def __init__(self, table: c_void_p | _Shared) -> None:
        self._shared = table if isinstance(table, _Shared) else _Shared(table)
        self._user = object()
        self._shared.users.add(self._user)
        self.closed = False

    @contextmanager
    def use(self) -> Iterator[c_void_p]:
        call = object()
        try:
            self._shared.users.add(call)
            if self.closed:
                raise Closed("the table is closed")
            yield self._shared.table
        finally:
            self._shared.leave(call)

    def copy(self) -> Handle:
        """Another hold on the same table, which is closed by itself."""
        with self.use():
            return Handle(self._shared)

    def close(self) -> None:
        self.closed = True
        self._shared.leave(self._user)

    __del__ = close

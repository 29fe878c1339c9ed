"""A bot in a Python file, which has the modules beside that file to itself."""

import sys
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import ClassVar

from numpy.typing import ArrayLike

from multilife.bots.view import Strategy, View


class PythonBot:
    """Python has one table of modules, so bots take turns to have theirs in it.

    A bot's modules stay there until another bot's turn, and so a lone bot runs as any script does.
    """

    _current: ClassVar["PythonBot | None"] = None

    def __init__(self, file: Path) -> None:
        self._file = file.resolve()
        self._modules: dict[str, ModuleType] = {}
        self._others: set[str] = set()  # the modules that were there before its own went in
        self._play: Strategy | None = None

    def load(self) -> bool:
        """Run the file afresh, and say whether it defines `play`. What it imports stays loaded."""
        self._take_over()
        stem = self._file.stem
        name = stem if stem.isidentifier() and stem not in self._others else "__bot__"
        loader = SourceFileLoader(name, str(self._file))
        spec = spec_from_loader(name, loader)
        assert spec
        module = sys.modules[name] = module_from_spec(spec)  # where pickle looks for its classes
        loader.exec_module(module)
        self._play = getattr(module, "play", None)
        return callable(self._play)

    def __call__(self, view: View) -> ArrayLike | None:
        self._take_over()
        return self._play(view) if self._play else None

    def _take_over(self) -> None:
        if PythonBot._current is self:
            return
        if PythonBot._current:
            PythonBot._current._put_away()
        PythonBot._current, self._others = self, set(sys.modules)
        sys.modules.update(self._modules)
        sys.path.insert(0, str(self._file.parent))

    def _put_away(self) -> None:
        own = [name for name in sys.modules.keys() - self._others if self._owns(name)]
        self._modules = {name: sys.modules.pop(name) for name in own}
        if (folder := str(self._file.parent)) in sys.path:
            sys.path.remove(folder)

    def _owns(self, name: str) -> bool:
        """What it imported from its own folder. A library is shared, even from a venv in there."""
        top = getattr(sys.modules.get(name.partition(".")[0]), "__dict__", {})
        places = top.get("__path__") or [top.get("__file__") or ""]
        return any(Path(place).parent == self._file.parent for place in places)

"""Where RulesPal keeps its files."""

import os
from dataclasses import dataclass
from pathlib import Path

HOME_VARIABLE = "RULESPAL_HOME"


@dataclass(frozen=True, slots=True)
class Folders:
    """The user's folders. They are made when something is first written to them."""

    config: Path
    data: Path
    cache: Path
    logs: Path

    @classmethod
    def locate(cls) -> "Folders":
        """The folders inside RULESPAL_HOME if that is set, else the system's usual ones."""
        if home := os.environ.get(HOME_VARIABLE):
            return cls.inside(Path(home).expanduser().absolute())

        from platformdirs import PlatformDirs

        system = PlatformDirs("RulesPal", appauthor=False)
        return cls(
            config=system.user_config_path,
            data=system.user_data_path,
            cache=system.user_cache_path,
            logs=system.user_log_path,
        )

    @classmethod
    def inside(cls, home: Path) -> "Folders":
        return cls(config=home, data=home, cache=home / "cache", logs=home / "logs")

    @property
    def books(self) -> Path:
        return self.data / "books"

    @property
    def profiles(self) -> Path:
        return self.data / "profiles"

    @property
    def deleted_profiles(self) -> Path:
        return self.data / "deleted-profiles"

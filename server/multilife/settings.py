"""What whoever hosts a server can set. Each is also a MULTILIFE_* environment variable."""

import re
from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

_ORIGIN = re.compile(r"https?://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")


class Settings(BaseSettings):
    """docs/hosting.md explains each."""

    model_config = SettingsConfigDict(env_prefix="MULTILIFE_", frozen=True, env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    data_dir: Path = Field(default_factory=lambda: user_data_path("multilife", appauthor=False))
    database: str | None = Field(None, repr=False)
    redis: str | None = Field(None, repr=False)
    keep_days: float | None = Field(None, gt=0)
    keep_player_days: float | None = Field(None, gt=0)  # for those who have work to come back to
    backups: int = Field(3, ge=0)  # daily ones that a data folder keeps

    public_url: str | None = None  # where others reach the server
    trusted_proxies: str = ""  # addresses or networks, with commas between
    allowed_origins: str = ""  # besides the server's own, with commas between
    metrics_token: SecretStr | None = None
    passphrase: SecretStr | None = None

    # For the three that are per address, 0 is no limit.
    connections_per_address: int = Field(1000, ge=0)
    rooms_per_minute: int = Field(600, ge=0)
    players_per_minute: int = Field(600, ge=0)
    max_connections: int = Field(20_000, ge=1)
    max_load: float = Field(0.5, ge=0, le=1)  # of a core, for the event loop; 0 is no limit
    max_rooms: int = Field(1_000_000, ge=1)
    max_replays: int = Field(1_000_000, ge=1)  # past this, only uploads are refused
    max_players: int = Field(1_000_000, ge=1)
    max_puzzles: int = Field(200_000, ge=1)  # that people have made, and as many classes
    max_cells: int = Field(2**28, ge=1)  # in the rooms that one node has in memory
    commands_per_second: int = Field(60, ge=1)
    message_bytes: int = Field(64 * 1024, ge=1024)
    upload_bytes: int = Field(2 * 1024 * 1024, ge=1024)
    name_length: int = Field(24, ge=1, le=24)
    stall_seconds: float = Field(15, gt=0)

    leaderboard: bool = True
    play_generations: int = Field(1800, ge=50, le=36_000)
    play_tick_ms: int = Field(100, ge=20, le=2000)

    @field_validator("public_url")
    @classmethod
    def _as_origin(cls, url: str | None) -> str | None:
        if url is not None and not _ORIGIN.fullmatch(url := url.strip().rstrip("/").lower()):
            raise ValueError("give an address with no path, such as https://life.example.org")
        return url

    @field_validator("passphrase")
    @classmethod
    def _not_blank(cls, passphrase: SecretStr | None) -> SecretStr | None:
        if passphrase and passphrase.get_secret_value().isspace():
            raise ValueError("give more than spaces")
        return passphrase

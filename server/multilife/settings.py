"""What whoever hosts a server can set. Each is also a MULTILIFE_* environment variable."""

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="MULTILIFE_", frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    max_rooms: int = Field(2000, ge=1)
    play_generations: int = Field(1800, ge=50, le=36_000)  # of the matches that Play makes
    play_tick_ms: int = Field(100, ge=20, le=2000)
    stall_seconds: float = Field(15, gt=0)  # a viewer that reads nothing for this long is cut off

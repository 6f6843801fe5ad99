"""Settings: the environment overrides `config.toml` in the data folder, which overrides the defaults."""

import os
from pathlib import Path

import platformdirs
from pydantic import Field, field_validator
from pydantic_settings import (
    BaseSettings,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    TomlConfigSettingsSource,
)

CONFIG_FILE = "config.toml"


def _home() -> Path:
    return Path(os.environ.get("XUEJI_HOME") or platformdirs.user_data_path("xueji", appauthor=False))


def _models_dir() -> Path:
    return platformdirs.user_cache_path("xueji", appauthor=False) / "models"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="XUEJI_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=_home)
    models_dir: Path = Field(default_factory=_models_dir)
    database_url: str | None = None
    open_registration: bool = False

    @field_validator("home", "models_dir")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        return folder.expanduser().absolute()

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        home = Path(init_settings().get("home") or _home()).expanduser()
        return init_settings, env_settings, TomlConfigSettingsSource(settings_cls, home / CONFIG_FILE)

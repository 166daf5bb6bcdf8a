"""Which settings a running server can take up, and which wait for a restart."""

from typing import Any

from door.home.settings import KnockoutSettings, ServerSettings, Setting, Settings, entries

NEED_RESTART = tuple(
    name for name, entry in entries(ServerSettings).items() if isinstance(entry, Setting) and entry.needs_restart
)
TAKE_EFFECT = (
    "profile",
    "rules",  # these two change with the files in rules/
    "handheld_rules",
    *(name for name in entries(Settings) if name not in ("profile", "server", "knockout")),
    *(f"knockout.{name}" for name in KnockoutSettings._fields),
    *(name for name in ServerSettings._fields if name not in NEED_RESTART),
)


def by_name(settings: Settings) -> dict[str, Any]:
    """Every setting. Those under `server` go by their own names, as they do in the manual."""
    named = settings._asdict()
    del named["doubts"], named["server"], named["knockout"]
    knockout = {f"knockout.{name}": value for name, value in settings.knockout._asdict().items()}
    return named | knockout | settings.server._asdict()


def changed(old: Settings, new: Settings, among: tuple[str, ...]) -> list[str]:
    """Names only, since a value may be a secret."""
    before, after = by_name(old), by_name(new)
    return [name for name in among if before[name] != after[name]]


def keeping(old: Settings, new: Settings, names: tuple[str, ...]) -> Settings:
    """The new settings, but with the old values of these, which are under `server`."""
    return new._replace(server=new.server._replace(**{name: getattr(old.server, name) for name in names}))

"""Which settings a running server can take up, and which wait for a restart.

Every setting is named here. Before adding one to `TAKE_EFFECT`, see that nothing keeps a copy of it.
"""

from typing import Any

from door.home.settings import Settings

NEED_RESTART = ("host", "port", "ssh_port", "rlogin_port", "web_port", "ssh_cbc_ciphers")  # all under `server`
TAKE_EFFECT = (
    *("profile", "rules", "handheld_rules", "tables", "starting_chips", "top_up_to", "season", "season_min_rounds"),
    *("time_warning_minutes", "idle_minutes", "bet_seconds", "turn_seconds", "seat_seconds"),
    *("coach", "talk", "regulars", "keep_days", "daily_backups", "log_kilobytes", "bulletin_folder"),
    *(
        f"knockout.{name}"
        for name in (
            "entries_a_day",
            "wait_seconds",
            "seats",
            "hands",
            "cuts",
            "stack_in_bets",
            "largest_bet_percent",
            "secret_bets",
            "regulars",
        )
    ),
    *("web_scores", "web_origins", "web_certificate", "web_key", "trusted_proxies", "boards"),
    *("sign_up", "guests", "call_minutes", "max_callers", "max_signing_in", "connections_per_address"),
    *("sign_in_seconds", "sign_in_attempts", "failed_sign_ins_per_address", "new_accounts_per_address"),
    *("input_burst_bytes", "input_bytes_per_second", "negotiation_bytes", "output_queue_bytes"),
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

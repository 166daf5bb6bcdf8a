#!/usr/bin/env bash
# Windows' own Python, under Wine. What is set up is kept in $BJACK_WINE, and used again.
#   wine.sh fetch          download Python and the wheels, and make Wine's prefix
#   wine.sh test [ARGS]    run pytest
#   wine.sh run COMMAND    run anything, such as: wine.sh run python -m door --help
set -euo pipefail

checkout=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(realpath -m "${BJACK_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/bjack-wine}")
python_version=3.11  # 3.12 copies files with a call that Wine 8 lacks
pins=("cryptography==42.0.5")  # newer ones need a DLL that Wine 8 lacks
for_windows=(blessed jinxed ansicon colorama)  # pip download judges markers as Linux, and would leave these out
hang_limit=(-o faulthandler_timeout=180 -o faulthandler_exit_on_timeout=true)  # for each test

export WINEPREFIX=$folder/prefix WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='winedbg.exe=d;winemenubuilder.exe=d;mscoree=d;mshtml=d;ucrtbase=n,b'  # Microsoft's C runtime
export WINEPATH="Z:$folder/venv/Scripts;Z:$folder/python;Z:$folder/python/Library/bin"
WINEPATH=${WINEPATH//\//\\}
unset DISPLAY WAYLAND_DISPLAY "${!PYTHON@}"

need() {
  command -v "$1" >/dev/null || { echo "The Windows tests need $1, which is not on the PATH: $2." >&2; exit 1; }
}

# Python dies at its start if Wine gives it a Unix file for its output, so it gets a pipe.
in_wine() {
  timeout --foreground -k 10 "$1" wine "${@:2}" 2>&1 </dev/null | cat
}

# Does a step unless it has been done from the same inputs.
once() {
  local stamp=$folder/$1.done
  [ "$(cat "$stamp" 2>/dev/null)" = "$2" ] && return
  echo "Setting up in $folder: $1"
  "$1"
  echo "$2" >"$stamp"
}

fetch_python() {
  need micromamba "it fetches Windows' Python from conda-forge"
  rm -rf "$folder/python"
  timeout 600 micromamba create -q -y -p "$folder/python" --platform win-64 -c conda-forge --override-channels \
    "python=$python_version"
}

make_prefix() {
  in_wine 300 wineboot -i
  in_wine 60 winecfg -v win10
}

fetch_wheels() {
  local wanted
  mapfile -t wanted < <(python3 - "$checkout/setup.cfg" <<'END'
import configparser, sys
(setup := configparser.ConfigParser()).read(sys.argv[1])
print((setup["options"]["install_requires"] + setup["options.extras_require"]["test"]).strip())
END
  )
  rm -rf "$folder/wheels"
  timeout 120 python3 -m venv --clear "$folder/pip"
  timeout 600 "$folder/pip/bin/pip" download -qq --disable-pip-version-check -d "$folder/wheels" \
    --platform win_amd64 --python-version $python_version --only-binary :all: \
    setuptools "${wanted[@]}" "${pins[@]}" "${for_windows[@]}"
}

# These are the README's commands. The install points at one checkout, so another checkout makes it again.
install_game() (
  cd "$checkout"
  unset "${!PIP_@}"
  export PIP_NO_INDEX=1 PIP_FIND_LINKS=Z:$folder/wheels PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=1
  rm -rf "$folder/venv"
  in_wine 300 "$folder/python/python.exe" -m venv "Z:$folder/venv"
  in_wine 600 "$folder/venv/Scripts/pip.exe" install -e ".[test]"
)

# Several runs may share the folder, and the last to end stops Wine.
stop_wine() {
  if flock -n 8; then timeout 30 wineserver -k || true; fi
}

case ${1:-} in fetch | test | run) ;; *) sed -n '2,5s/^# //p' "$0" >&2; exit 2 ;; esac
need wine "on Debian, install wine and wine64"
mkdir -p "$folder"
exec 8>"$folder/using.lock" 9>"$folder/setting-up.lock"
flock -s -w 60 8
trap stop_wine EXIT

flock -w 1200 9
needs=$(sed -nE '/^ +[A-Za-z0-9-]+ [>~]=/p' "$checkout/setup.cfg" | sort -u | cksum)
(
  once fetch_python $python_version
  once make_prefix "$(timeout 30 wine --version 2>/dev/null)"
  once fetch_wheels "$python_version $needs ${pins[*]}"
  [ "$1" = fetch ] || once install_game "$python_version $needs ${pins[*]} $checkout"
) 8>&- 9>&-
exec 9>&-

case $1 in
  test) (cd "$checkout" && in_wine 1800 "$folder/venv/Scripts/pytest.exe" "${hang_limit[@]}" "${@:2}") 8>&- ;;
  run) (PYTHONPATH=Z:$checkout in_wine 900 "${@:2}") 8>&- ;;
esac

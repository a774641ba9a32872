# shellcheck shell=bash
# What lab/setup and lab/setup-aws share. Source this file.
export LAB=${LAB:-$HOME/.cache/pulumi-lab}
SOURCES=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

for tool in go micromamba; do
  command -v "$tool" > /dev/null || { echo "The lab needs $tool on PATH." >&2; exit 2; }
done
mkdir -p "$LAB/bin" "$LAB/plugins"
exec 9> "$LAB/setup.lock"
flock 9
export PATH=$LAB/bin:$PATH

# part FILE TITLE COMMAND...: runs the command unless the file that it makes is there.
part() {
  local made=$1 title=$2
  shift 2
  [ -e "$made" ] && return
  echo "lab: installing $title" >&2
  local started=$SECONDS log=$LAB/setup.log
  ("$@") > "$log" 2>&1 &
  wait $! || { tail -n 30 "$log" >&2; exit 1; }
  echo "lab: done in $((SECONDS - started)) s" >&2
}

conda() { micromamba create --yes --quiet --channel conda-forge --prefix "$@"; }

# These modules have replace lines, which `go install` refuses, so each is built as a dependency of an empty module.
workspace() {
  mkdir -p "$LAB/go/$1"
  cd "$LAB/go/$1"
  [ -f go.mod ] || go mod init lab
}

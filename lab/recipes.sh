# shellcheck shell=bash
# Functions for scripts that run in the lab. Source this file.

# The SDKs that `use_python` and `use_node` provide by default. Each has the version of the lab's plugin.
python_sdk() { if [ -n "${LAB_AWS:-}" ]; then echo pulumi-aws==7.31.0; else echo pulumi-kubernetes==4.25.0; fi; }
node_sdk() { if [ -n "${LAB_AWS:-}" ]; then echo @pulumi/aws@7.31.0; else echo @pulumi/kubernetes@4.25.0; fi; }

# It is below the ports that the kernel hands to outgoing connections, one of which could take it before it is used.
free_port() {
  local port
  while port=$((10000 + SRANDOM % 22000)); (: < "/dev/tcp/127.0.0.1/$port") 2> /dev/null; do :; done
  echo "$port"
}

# cached KIND BUILDER ARGS...: prints the folder in which `BUILDER ARGS...` has run, once for each set of arguments.
cached() {
  local folder
  folder=$LAB/environments/$1-$(printf '%s\n' "$@" | sha256sum | cut -c 1-12)
  shift
  if [ -n "${LAB_OFFLINE:-}" ] && [ ! -e "$folder.done" ]; then
    echo "There is no network under lab/run-aws, so install this before it: ${*:2}" >&2
    return 2
  fi
  mkdir -p "$LAB/environments"
  (
    flock 9
    [ -e "$folder.done" ] || { rm -rf "$folder" && mkdir "$folder" && cd "$folder" && "$@" && touch "$folder.done"; }
  ) 9> "$folder.lock" >&2 || return
  echo "$folder"
}

# Hard links are quick, and installers replace files rather than write into them.
clone() { cp -al "$1" "$2" 2> /dev/null || { rm -rf "$2" && cp -a "$1" "$2"; }; }

build_venv() { "$LAB/python/bin/python" -m venv venv && venv/bin/python -m pip install --quiet "$@"; }

python_environment() {
  (($#)) || set -- pulumi "$(python_sdk)"
  # Each preview runs `pip list`, which a recent pip does in a third of the time. Old SDKs keep the pip of their day.
  [ "$1" != pulumi ] || set -- "$@" 'pip>=25'
  cached python build_venv "$@"
}

# use_python VENV [REQUIREMENTS...]
use_python() {
  local target folder
  target=$(realpath -m "$1")
  shift
  folder=$(python_environment "$@") || return
  rm -rf "$target"
  mkdir -p "$(dirname "$target")"
  clone "$folder/venv" "$target"
  find "$target/bin" "$target/pyvenv.cfg" -maxdepth 1 -type f -exec sed -i "s|$folder/venv|$target|g" {} +
}

build_node_modules() { echo '{ "name": "program" }' > package.json && npm install --silent --ignore-scripts --save-exact "$@"; }

node_environment() {
  (($#)) || set -- @pulumi/pulumi "$(node_sdk)" typescript@5 @types/node@22
  cached node build_node_modules "$@"
}

# use_node [PACKAGES...]: also writes a package.json, where there is none.
use_node() {
  local folder
  folder=$(node_environment "$@") || return
  rm -rf node_modules
  clone "$folder/node_modules" node_modules
  # npm does write into this one.
  cp --remove-destination "$folder/node_modules/.package-lock.json" node_modules/
  [ -e package.json ] || cp "$folder/package.json" .
}

use_old_cli() {
  mkdir -p "$LAB_SESSION/old-cli"
  ln -sf "$LAB/conda/bin/pulumi" "$LAB_SESSION/old-cli/"
  export PATH=$LAB_SESSION/old-cli:$PATH
}

# The provider is built with these versions too, so they are downloaded already.
build_go_module() {
  local sdk=github.com/pulumi/pulumi-kubernetes/sdk/v4
  printf 'package main\n\nimport _ "%s"\n' "$sdk/go/kubernetes/helm/v3" > main.go
  go mod init program && go get "$sdk@v4.24.0" github.com/pulumi/pulumi/sdk/v3@v3.215.0 && go mod tidy
}

# use_go: writes a go.mod and go.sum with the Pulumi and Kubernetes SDKs.
use_go() {
  local folder
  folder=$(cached go build_go_module) || return
  cp "$folder/go.mod" "$folder/go.sum" .
}

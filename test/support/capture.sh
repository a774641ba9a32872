# shellcheck shell=bash
# What a case's script may call beside lab/recipes.sh. $REPO holds the case's files, $BEFORE and $AFTER the two texts of
# the changed ones, and $OUT takes the results. With $LIVE_CLI set, `capture` runs the product instead of recording.
set -euo pipefail

deploy_before() {
  cp -R "$BEFORE/." "$REPO"
  # Checking types takes two thirds of the time, and the old text is not under test.
  PULUMI_NODEJS_TRANSPILE_ONLY=true pulumi up --yes --skip-preview --non-interactive "$@"
  (cd "$BEFORE" && find . -type f -exec rm "$REPO/{}" \;)
  cp -R "$AFTER/." "$REPO"
}

capture() {
  local code=0
  env -0 > "$OUT/env"
  pwd > "$OUT/cwd"
  if [ -n "${LIVE_CLI:-}" ]; then
    [ "$1" = preview ] || { echo "Only a preview can run live." >&2; return 2; }
    shift
    # A patch edits only what git tracks.
    git -C "$REPO" add --all
    "$NODE" "$LIVE_CLI" preview --format json -- "$@" > "$OUT/report.json" 2> "$OUT/log" || code=$?
  else
    PULUMI_DEBUG_COMMANDS=true timeout 300 pulumi "$@" --non-interactive --event-log "$OUT/events" &> "$OUT/log" || code=$?
    pulumi version > "$OUT/cli" 2> /dev/null || true
  fi
  echo "$code" > "$OUT/exit-code"
}

# Records what a terminal of 100 columns gets, with Pulumi's redrawn table.
capture_in_terminal() {
  local code=0
  env -0 > "$OUT/env"
  pwd > "$OUT/cwd"
  env -u CI TERM=xterm-256color script -qec "stty cols 100 rows 30; timeout --foreground 300 pulumi $*" /dev/null < /dev/null > "$OUT/log" || code=$?
  pulumi version > "$OUT/cli"
  echo "$code" > "$OUT/exit-code"
}

# shellcheck disable=SC2046
trap 'set +e; kill $(jobs -p) 2> /dev/null; true' EXIT

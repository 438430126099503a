#!/bin/sh
# Runs before each module compiles. It is one script, since each plugin execution slows every build.
# Arguments: the main class directory and its source directory, then the same for the tests, which
# have two source directories. Last, Maven's own java command.
set -eu

# With too few open files, javac reports missing classes instead of the limit. This shell inherits
# the limit of Maven's JVM. The launcher prints the lines of a failed build that start with [ERROR].
min_open_files=512
open_file_limit=$(ulimit -n)
if [ "$open_file_limit" != unlimited ] && [ "$open_file_limit" -lt $min_open_files ]; then
  echo "[ERROR] The build needs $min_open_files open files, and the limit is $open_file_limit. Raise it: ulimit -n 1024" >&2
  exit 1
fi

# Maven's compiler plugin compares dates, so it keeps the classes of a source that was replaced by
# an older file. This deletes each class directory whose sources have changed their contents.
delete_stale_classes() {
  classes=$1
  shift
  actual=$(for sources; do
    if [ -d "$sources" ]; then find -L "$sources" -type f -exec cksum {} + | LC_ALL=C sort | cksum; fi
  done | cksum)
  expected=
  if [ -f "$classes.cksum" ]; then read -r expected <"$classes.cksum" || true; fi
  if [ "$actual" != "$expected" ]; then
    rm -rf "$classes"
    mkdir -p "$(dirname "$classes")"
    echo "$actual" >"$classes.cksum"
  fi
}

delete_stale_classes "$1" "$2"
delete_stale_classes "$3" "$4" "$5"

# Surefire starts the tests with an executable named bin/java. It is a copy of test-java.sh, since
# a zip loses the execute permission. On a noexec mount, it is a link to Maven's own java instead.
wrapper=${0%/*}/../target/test-jvm/bin/java
mkdir -p "${wrapper%/*}"
cp "${0%/*}/test-java.sh" "$wrapper.$$"
chmod +x "$wrapper.$$"
[ -x "$wrapper.$$" ] || ln -sf "$6" "$wrapper.$$"
mv -f "$wrapper.$$" "$wrapper"

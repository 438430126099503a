#!/bin/sh
# The java command of a lab's tests, which prepare-compilation.sh installs in target/test-jvm/bin.
# One run lists the classes that it loads, the next turns that list into a CDS archive, and all
# later ones start from the archive. See CdsArchive in the testkit.
directory=${0%/test-jvm/bin/java}/archive
if [ -f "$directory/recorded-classes.txt" ]; then
  "$LAB_JAVA" -XX:TieredStopAtLevel=1 hbaselabs.testkit.internal.cds.CdsArchive dump "$directory" </dev/null >/dev/null
fi

# An archive works only if its jars start the class path, where Surefire puts directories.
libraries=$(cat "$directory/libraries" 2>/dev/null)
missing_count=$(printf '%s\n' "$libraries" | tr : '\n' | grep -vxFc "$(printf '%s\n' "$CLASSPATH" | tr : '\n')")
if [ "$missing_count" = 0 ]; then
  CLASSPATH=$directory/overlay.jar:$libraries:$CLASSPATH
  set -- -XX:SharedArchiveFile="$directory/classes.jsa" -XX:+VerifySharedSpaces -Xlog:disable "$@"
else
  set -- -XX:DumpLoadedClassList=target/loaded-classes.txt "$@"
fi
exec "$LAB_JAVA" -Dlab.archive="$directory" "$@"

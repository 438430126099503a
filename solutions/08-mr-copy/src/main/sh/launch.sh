#!/usr/bin/env bash
# Packs the lab's classes as a jar, and runs hbaselabs.mrcopy.PlainCopy from it with `yarn jar`.
#
#   launch.sh SOURCE TARGET
#
# $CLASSES is the directory of compiled classes. The script starts in an empty directory of its own.
# It can call jar, yarn jar, hbase mapredcp and hbase classpath.
set -eu

# BEGIN 08.7
jar --create --file copy.jar -C "$CLASSES" .
HADOOP_CLASSPATH=$(hbase mapredcp) yarn jar copy.jar hbaselabs.mrcopy.PlainCopy "$@"
# END 08.7

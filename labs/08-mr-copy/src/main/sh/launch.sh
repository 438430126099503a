#!/usr/bin/env bash
# Packs the lab's classes as a jar, and runs hbaselabs.mrcopy.PlainCopy from it with `yarn jar`.
#
#   launch.sh SOURCE TARGET
#
# $CLASSES is the directory of compiled classes. The script starts in an empty directory of its own.
# It can call jar, yarn jar, hbase mapredcp and hbase classpath.
set -eu

# 08.7 is not done yet: put your answer in place of this line.

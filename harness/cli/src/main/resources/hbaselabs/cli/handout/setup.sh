#!/usr/bin/env bash
# Gradescope runs this once, as root on Ubuntu, to build the autograder's image.
set -euo pipefail
kit=$(cd "$(dirname "$0")" && pwd)/kit

if ! javac -version 2>&1 | grep -Eq '^javac (2[5-9]|[3-9][0-9])'; then
  apt-get update
  apt-get install -y openjdk-25-jdk-headless
fi

if ! mvn -B -v 2>&1 | grep -Eq 'Apache Maven (3\.[1-9][0-9]|[4-9])'; then
  apt-get update
  apt-get install -y curl ca-certificates
  version=3.10.3
  url=https://archive.apache.org/dist/maven/maven-3/$version/binaries/apache-maven-$version-bin.tar.gz
  curl -fsSL -o /opt/maven.tar.gz "$url"
  echo "$(curl -fsSL "$url.sha512" | cut -c1-128)  /opt/maven.tar.gz" | sha512sum -c
  tar -xzf /opt/maven.tar.gz -C /opt
  ln -sf "/opt/apache-maven-$version/bin/mvn" /usr/local/bin/mvn
fi

# Downloads and builds everything now, so that no submission waits for it. Skeletons fail, with exit code 1.
bash "$kit/lab" test >/dev/null || [ $? = 1 ]

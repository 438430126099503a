# What a student does, on each operating system. The project's whole check is .ci/run.
name: Platforms

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  labs:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '25'
          cache: maven
      - name: Install Maven 3.10
        working-directory: ${{ runner.temp }}
        env:
          VERSION: 3.10.3
        run: |
          mvn -B -q dependency:copy -Dartifact="org.apache.maven:apache-maven:$VERSION:tar.gz:bin" -DoutputDirectory=.
          tar xzf "apache-maven-$VERSION-bin.tar.gz"
          echo "$RUNNER_TEMP/apache-maven-$VERSION/bin" >>"$GITHUB_PATH"
      - name: Every solution, through Maven
        run: mvn -B test -Psolutions
      # On Windows, ./lab hands over to lab.cmd.
      - name: The student's commands
        run: |
          ./lab doctor
          ./lab test 05 --solutions
          exit_code=0
          ./lab test 00 || exit_code=$?
          test "$exit_code" = 1
          ./lab hint 00.1
          ./lab explain 05.2 || test $? = 1
          ./lab reset 00.1
          ./lab status
          ./lab submit --out "$RUNNER_TEMP/submission.zip"

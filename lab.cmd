@echo off
rem Starts the CLI on Windows. Launcher.java first builds the harness, if it has changed.
rem There are no labels and no blocks: they fail with LF line ends, and with parentheses in a path.
setlocal DisableDelayedExpansion
set "LAB_JAVA=java"
if defined JAVA_HOME set "LAB_JAVA=%JAVA_HOME%\bin\java"
"%LAB_JAVA%" -XX:TieredStopAtLevel=1 -cp "%~dp0harness\cli\target\lab\cli.jar" hbaselabs.cli.launcher.Launcher check "%~dp0." >nul 2>nul
if not %errorlevel% == 0 "%LAB_JAVA%" -XX:TieredStopAtLevel=1 "%~dp0harness\cli\src\main\java\hbaselabs\cli\launcher\Launcher.java" build "%~dp0."
if not %errorlevel% == 0 if not %errorlevel% == 2 echo "%LAB_JAVA%" could not run the launcher. Install a JDK 25 and point JAVA_HOME at it. 1>&2
if not %errorlevel% == 0 exit /b 2
"%LAB_JAVA%" "-Dlab.home=%~dp0." "@%~dp0target\lab\cli.args" %* & call exit /b %%errorlevel%%

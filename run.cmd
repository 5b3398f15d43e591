@echo off
rem `run` opens RulesPal, `run test` runs the tests, and any other arguments go to `rulespal`.
setlocal
set "check=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
%python% -c "%check%" >nul 2>&1 && goto found
set "python=python"
%python% -c "%check%" >nul 2>&1 && goto found
echo RulesPal needs Python 3.11 or newer, and found none. 1>&2
set "status=1"
goto failed

:found
%python% "%~dp0packaging\bootstrap.py" %*
set "status=%errorlevel%"
if "%status%"=="0" exit /b 0

:failed
rem A double click passes no arguments, and its window would close before the error can be read.
if "%~1"=="" pause
exit /b %status%

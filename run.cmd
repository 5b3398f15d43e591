@echo off
rem `run` opens RulesPal, `run test` runs the tests, and any other arguments go to `rulespal`.
setlocal
set "check=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
%python% -c "%check%" >nul 2>&1 && goto found
set "python=python"
%python% -c "%check%" >nul 2>&1 && goto found
echo RulesPal needs Python 3.11 or newer, and found none. 1>&2
exit /b 1

:found
%python% "%~dp0packaging\bootstrap.py" %*
exit /b %errorlevel%

@echo off
setlocal
if not exist "%~dp0course" (
  echo Extract the whole zip first, then open this file from the new folder.
  pause
  exit /b 2
)
where node >nul 2>nul
if errorlevel 1 (
  echo Node is not installed. Get it from https://nodejs.org and try again.
  pause
  exit /b 2
)
if not "%~1"=="" goto arguments
node "%~dp0course" watch
if errorlevel 1 pause
exit /b
:arguments
node "%~dp0course" %*
exit /b %errorlevel%

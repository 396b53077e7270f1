@echo off
rem Starts Hoodwink on the Java in JAVA_HOME, or else on the PATH. HOODWINK_JAVA_OPTS adds JVM options.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0..\lib\jvm.options" "-Donnxruntime.native.path=%~dp0..\lib\native" %HOODWINK_JAVA_OPTS% -jar "%~dp0..\lib\hoodwink-cli.jar" %*
exit /b %ERRORLEVEL%

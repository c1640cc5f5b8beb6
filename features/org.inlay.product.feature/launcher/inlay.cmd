@echo off
rem Runs Inlay: the IDE for no argument or one folder, and otherwise a command.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if not defined JAVA_HOME where /q java || (echo inlay: Java 17 or later is needed; install it, or set JAVA_HOME 1>&2 & exit /b 2)

set "own=options %INLAY_JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS%"
set "own=%own:"=%"
set "command="
if not "%~1"=="" if not exist "%~1\" set "command=yes"
if not "%~2"=="" set "command=yes"

rem Java's options are tuned for a quick start and little memory; see docs/installing.md.
set "options=-XX:+UseSerialGC -XX:PretenureSizeThreshold=4m -Xms384m -XX:MetaspaceSize=200m -XX:ReservedCodeCacheSize=128m"
if defined command set "options=-XX:+UseParallelGC -XX:MaxTenuringThreshold=0 -XX:MetaspaceSize=128m -XX:MaxHeapFreeRatio=40 -XX:-UsePerfData"
rem Java refuses to start with an initial heap above the user's limit.
if defined command if "%own:-Xmx=%"=="%own%" set "options=%options% -Xms512m"

rem The launcher keeps the classes that Java has parsed in this folder, unless the user has options of their own for that.
set "key=%~dp0%JAVA_HOME%"
set "key=%key:\=_%"
set "key=%key:/=_%"
set "key=%key::=%"
set "key=%key:;=%"
set "classes=%USERPROFILE%\.inlay-ide\classes\%key%_"
if defined INLAY_HOME set "classes=%INLAY_HOME%\classes\%key%_"
set shared="-Dinlay.classes=%classes%"
rem Java would report on standard output that the archive is out of date.
if exist "%classes%\classes.jsa" set shared=%shared% "-XX:SharedArchiveFile=%classes%\classes.jsa" -Xlog:disable
if not "%own:Archive=%"=="%own%" set "shared="
if not "%own:-Xshare=%"=="%own%" set "shared="

for %%j in ("%~dp0plugins\org.inlay.launcher_*.jar") do set "launcher=%%~fj"
"%java%" -Xshare:auto %shared% -XX:TieredStopAtLevel=1 -Xmn64m %options% %INLAY_JAVA_OPTS% -jar "%launcher%" %*
exit /b %errorlevel%

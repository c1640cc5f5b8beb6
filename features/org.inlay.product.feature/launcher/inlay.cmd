@echo off
rem Runs Inlay: the IDE for no argument or one folder, and otherwise a command.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if not defined JAVA_HOME where /q java || (echo inlay: Java 17 or later is needed; install it, or set JAVA_HOME 1>&2 & exit /b 2)
set "options=-Xshare:auto -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:PretenureSizeThreshold=4m -Xms384m -Xmn64m -XX:MetaspaceSize=200m -XX:ReservedCodeCacheSize=128m"
if not "%~2"=="" set "options=-Xshare:auto -XX:TieredStopAtLevel=1 -XX:+UseParallelGC -Xmn64m -XX:MaxTenuringThreshold=0 -XX:MetaspaceSize=128m -XX:MaxHeapFreeRatio=40"
rem Java refuses to start with an initial heap above a limit that the user may have set.
if not "%~2"=="" if not defined INLAY_JAVA_OPTS if not defined JAVA_TOOL_OPTIONS if not defined JDK_JAVA_OPTIONS set "options=%options% -Xms512m"
for %%j in ("%~dp0plugins\org.inlay.launcher_*.jar") do set "launcher=%%~fj"
"%java%" %options% %INLAY_JAVA_OPTS% -jar "%launcher%" %*
exit /b %errorlevel%

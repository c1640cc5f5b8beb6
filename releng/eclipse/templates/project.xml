<?xml version="1.0" encoding="UTF-8"?>
<projectDescription>
  <name>@name@</name>
  <buildSpec>@builders@</buildSpec>
  <natures>@natures@</natures>
  <linkedResources>@links@</linkedResources>
</projectDescription>

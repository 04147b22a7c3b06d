<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-dramaturg-world+json">
    <comment>Dramaturg world</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.dramaturg.Dramaturg"/>
    <glob pattern="*.world.json"/>
  </mime-type>
  <mime-type type="application/x-dramaturg-scenario+json">
    <comment>Dramaturg scenario</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.dramaturg.Dramaturg"/>
    <glob pattern="*.scenario.json"/>
  </mime-type>
</mime-info>

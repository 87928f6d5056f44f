<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sightline">
    <comment>Sightline design</comment>
    <sub-class-of type="application/json"/>
    <icon name="sightline"/>
    <glob pattern="*.sightline"/>
  </mime-type>
</mime-info>

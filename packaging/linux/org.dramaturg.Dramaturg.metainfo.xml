<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.dramaturg.Dramaturg</id>
  <name>Dramaturg</name>
  <summary>Write a storyworld, watch it play, and see why</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Dramaturg is a tool for authors of storyworlds: a cast, some places, and the things that people can do there. It
      plays a world a decision at a time, and says in the story's own words why each thing happened.
    </p>
    <p>
      You can play the protagonist, rehearse a thousand stories at once, sift the few events that make a tale out of
      thousands, and export a run as a scenario that replays exactly.
    </p>
  </description>
  <launchable type="desktop-id">org.dramaturg.Dramaturg.desktop</launchable>
  <provides>
    <binary>dramaturg</binary>
    <binary>dramaturg-cli</binary>
    <mediatype>application/x-dramaturg-world+json</mediatype>
    <mediatype>application/x-dramaturg-scenario+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>

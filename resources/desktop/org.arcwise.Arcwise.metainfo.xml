<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.arcwise.Arcwise</id>
  <name>Arcwise</name>
  <summary>Teach the mathematics of motion</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Move a slider, and the class sees the trajectory, the graphs and the derivation change
      together. Arcwise covers projectiles, air resistance, central forces, orbits, oscillators and two 3D scenes.
      It solves textbook problems, fits measured data, and makes figures and worksheets.
    </p>
  </description>
  <launchable type="desktop-id">org.arcwise.Arcwise.desktop</launchable>
  <provides>
    <binary>arcwise</binary>
    <mediatype>application/x-arcwise-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2027-01-02"/>
    <release version="2.0.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.lazaret.Lazaret</id>
  <name>Lazaret</name>
  <summary>Build cities and roads while two diseases spread</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT AND OFL-1.1 AND LicenseRef-proprietary</project_license>
  <description>
    <p>
      An unofficial tile-laying game by Carcassonne's rules, for two to six players. It brings three
      expansions together: COVID-19, the Courier and the Plague. Many more can be played with them.
    </p>
    <p>
      Play with a mouse, round a TV with controllers, on a live stream or online, against people,
      six levels of computer player or your chat. The fan expansions are for personal,
      non-commercial use.
    </p>
  </description>
  <launchable type="desktop-id">lazaret.desktop</launchable>
  <provides>
    <binary>lazaret</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
</component>

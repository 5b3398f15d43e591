<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rulespal.RulesPal</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND Apache-2.0</project_license>
  <name>RulesPal</name>
  <summary>Play board games and look up their rules</summary>
  <summary xml:lang="de">Brettspiele spielen und Regeln nachschlagen</summary>
  <description>
    <p>Tilt a box of paper trees to find magic ingredients in Schattenwald, or sweep the pasture against the die in Köttel-Alarm: alone, together at one screen, or with computer players.</p>
    <p xml:lang="de">Kippt in Schattenwald eine Box voller Papierbäume und findet Zauberzutaten, oder fegt in Köttel-Alarm die Weide, solange der Würfel euch lässt: allein, gemeinsam an einem Bildschirm oder mit Computerspielern.</p>
    <p>Read, search and ask both rulebooks in German and English, add rulebooks of your own, and print them. RulesPal is an unofficial adaptation with its own text, art and chapters.</p>
    <p xml:lang="de">Beide Anleitungen könnt ihr auf Deutsch und Englisch lesen, durchsuchen und befragen, eigene hinzufügen und alles drucken. RulesPal ist eine inoffizielle Umsetzung mit eigenen Texten, Bildern und Kapiteln.</p>
  </description>
  <launchable type="desktop-id">rulespal.desktop</launchable>
  <provides>
    <binary>rulespal</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>

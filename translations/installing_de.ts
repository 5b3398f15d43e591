<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Display</name>
    <message>
        <source>There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.</source>
        <translation>Es gibt keine Anzeige: Weder DISPLAY noch WAYLAND_DISPLAY ist gesetzt.</translation>
    </message>
    <message>
        <source>Missing system libraries: {names}. On Debian or Ubuntu: sudo apt-get install {packages}</source>
        <translation>Es fehlen Systembibliotheken: {names}. Unter Debian oder Ubuntu hilft: sudo apt-get install {packages}</translation>
    </message>
    <message>
        <source>The display cannot be reached: {variable} is “{value}”.</source>
        <translation>Die Anzeige ist nicht erreichbar: {variable} ist „{value}“.</translation>
    </message>
</context>
<context>
    <name>MenuEntry</name>
    <message>
        <source>add RulesPal to the application menu</source>
        <translation>RulesPal ins Anwendungsmenü eintragen</translation>
    </message>
    <message>
        <source>take the entry out again</source>
        <translation>den Eintrag wieder entfernen</translation>
    </message>
    <message>
        <source>RulesPal is no longer in the menu.</source>
        <translation>RulesPal steht nicht mehr im Menü.</translation>
    </message>
    <message>
        <source>RulesPal is in the menu: {path}</source>
        <translation>RulesPal steht im Menü: {path}</translation>
    </message>
    <message>
        <source>Windows did not make the shortcut: {reason}</source>
        <translation>Windows hat die Verknüpfung nicht angelegt: {reason}</translation>
    </message>
</context>
</TS>

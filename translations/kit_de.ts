<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Console</name>
    <message>
        <source>print one JSON object a line</source>
        <translation>ein JSON-Objekt pro Zeile ausgeben</translation>
    </message>
    <message>
        <source>expected a whole number from {lowest} to {highest}</source>
        <translation>erwartet wird eine ganze Zahl von {lowest} bis {highest}</translation>
    </message>
    <message>
        <source>expected a whole number of at least {lowest}</source>
        <translation>erwartet wird eine ganze Zahl ab {lowest}</translation>
    </message>
    <message>
        <source>the language (default: the setting, else the system’s)</source>
        <translation>die Sprache (Vorgabe: die Einstellung, sonst die des Systems)</translation>
    </message>
    <message>
        <source>expected {fewest} to 4 seats separated by commas, each one of: {players}</source>
        <translation>erwartet werden {fewest} bis 4 Plätze, durch Kommas getrennt, jeweils eins von: {players}</translation>
    </message>
    <message>
        <source>Only {game} has chapters.</source>
        <translation>Nur {game} hat Kapitel.</translation>
    </message>
    <message>
        <source>usage: </source>
        <translation>Aufruf: </translation>
    </message>
    <message>
        <source>options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>positional arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>show this help message and exit</source>
        <translation>diese Hilfe zeigen und beenden</translation>
    </message>
    <message>
        <source>%(prog)s: error: %(message)s
</source>
        <translation>%(prog)s: Fehler: %(message)s
</translation>
    </message>
    <message>
        <source>argument %(argument_name)s: %(message)s</source>
        <translation>Argument %(argument_name)s: %(message)s</translation>
    </message>
    <message>
        <source>the following arguments are required: %s</source>
        <translation>diese Argumente fehlen: %s</translation>
    </message>
    <message>
        <source>unrecognized arguments: %s</source>
        <translation>unbekannte Argumente: %s</translation>
    </message>
    <message>
        <source>expected one argument</source>
        <translation>hier fehlt ein Wert</translation>
    </message>
    <message>
        <source>invalid %(type)s value: %(value)r</source>
        <translation>ungültiger Wert (%(type)s): %(value)r</translation>
    </message>
    <message>
        <source>invalid choice: %(value)r (choose from %(choices)s)</source>
        <translation>%(value)r gibt es nicht (zur Wahl stehen %(choices)s)</translation>
    </message>
    <message>
        <source>The command could not finish: {cause}.</source>
        <translation>Der Befehl konnte nicht beendet werden: {cause}.</translation>
    </message>
    <message>
        <source>Read, search and ask rulebooks, play, and print. With no command, opens the app.</source>
        <translation>Spielanleitungen lesen, durchsuchen und befragen, spielen und drucken. Ohne Befehl öffnet sich die App.</translation>
    </message>
    <message>
        <source>show the version and exit</source>
        <translation>die Version zeigen und beenden</translation>
    </message>
    <message>
        <source>open straight at the table, as free play</source>
        <translation>direkt am Spieltisch öffnen, als freies Spiel</translation>
    </message>
    <message>
        <source>the chapter of {game}</source>
        <translation>das Kapitel von {game}</translation>
    </message>
    <message>
        <source>who plays, such as human,human,careful</source>
        <translation>wer mitspielt, etwa human,human,careful</translation>
    </message>
    <message>
        <source>the same number gives the same game</source>
        <translation>dieselbe Zahl ergibt dieselbe Partie</translation>
    </message>
    <message>
        <source>open the app and import rulebooks or a profile</source>
        <translation>die App öffnen und Anleitungen oder ein Profil importieren</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>MapPlacesModel</name>
    <message>
        <source>{stars} of {most} stars</source>
        <translation>{stars} von {most} Sternen</translation>
    </message>
    <message>
        <source>Still locked</source>
        <translation>Noch verschlossen</translation>
    </message>
</context>
<context>
    <name>StarRow</name>
    <message>
        <source>{stars} of {most} stars</source>
        <translation>{stars} von {most} Sternen</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ForestBoxView</name>
    <message>
        <source>The card stands behind one frame.</source>
        <translation>Die Karte steht hinter einem Rahmen.</translation>
    </message>
    <message>
        <source>The card stands behind two frames.</source>
        <translation>Die Karte steht hinter zwei Rahmen.</translation>
    </message>
    <message>
        <source>The card stands behind three frames.</source>
        <translation>Die Karte steht hinter drei Rahmen.</translation>
    </message>
    <message>
        <source>Closed.</source>
        <translation>Geschlossen.</translation>
    </message>
    <message>
        <source>Seen from the rear.</source>
        <translation>Von hinten gesehen.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <translation>Leer.</translation>
    </message>
    <message>
        <source>The box cannot be tilted.</source>
        <translation>Die Box lässt sich nicht kippen.</translation>
    </message>
    <message>
        <source>Shift and arrow keys tilt the box.</source>
        <translation>Mit Umschalttaste und Pfeiltasten kippst du die Box.</translation>
    </message>
    <message>
        <source>Arrow keys tilt the box, and Home straightens it.</source>
        <translation>Mit den Pfeiltasten kippst du die Box, mit Pos1 stellst du sie gerade.</translation>
    </message>
    <message>
        <source>Arrow keys move the ring, and Enter calls that place.</source>
        <translation>Mit den Pfeiltasten bewegst du den Ring, mit der Eingabetaste wählst du die Stelle.</translation>
    </message>
    <message>
        <source>Enter names and pins a thing that plainly shows.</source>
        <translation>Die Eingabetaste nennt ein gut sichtbares Ding und heftet es an.</translation>
    </message>
    <message>
        <source>Forest box</source>
        <translation>Waldbox</translation>
    </message>
</context>
</TS>

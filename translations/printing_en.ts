<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>HourglassTab</name>
    <message numerus="yes">
        <source>%n drop(s) left</source>
        <translation>
            <numerusform>%n drop left</numerusform>
            <numerusform>%n drops left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message numerus="yes">
        <source>Wrote %n page(s) to {path}.</source>
        <translation>
            <numerusform>Wrote %n page to {path}.</numerusform>
            <numerusform>Wrote %n pages to {path}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message numerus="yes">
        <source>Later chapters bring %n more rule(s).</source>
        <translation>
            <numerusform>Later chapters bring %n more rule.</numerusform>
            <numerusform>Later chapters bring %n more rules.</numerusform>
        </translation>
    </message>
</context>
</TS>

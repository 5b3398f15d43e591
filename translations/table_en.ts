<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>DiscardPile</name>
    <message numerus="yes">
        <source>%n card(s) to go</source>
        <translation>
            <numerusform>%n card to go</numerusform>
            <numerusform>%n cards to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DropsField</name>
    <message numerus="yes">
        <source>%n drop(s)</source>
        <translation>
            <numerusform>%n drop</numerusform>
            <numerusform>%n drops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n magic drop(s) left</source>
        <translation>
            <numerusform>%n magic drop left</numerusform>
            <numerusform>%n magic drops left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintTally</name>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them told the move</source>
        <translation>
            <numerusform>%n of them told the move</numerusform>
            <numerusform>%n of them told the move</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>The chapter could still be won until this move, with %n card(s) drawn:</source>
        <translation>
            <numerusform>The chapter could still be won until this move, with %n card drawn:</numerusform>
            <numerusform>The chapter could still be won until this move, with %n cards drawn:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatsModel</name>
    <message numerus="yes">
        <source>%n card(s) in the box</source>
        <translation>
            <numerusform>%n card in the box</numerusform>
            <numerusform>%n cards in the box</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>XField</name>
    <message numerus="yes">
        <source>%n magic drop(s) on the X field</source>
        <translation>
            <numerusform>%n magic drop on the X field</numerusform>
            <numerusform>%n magic drops on the X field</numerusform>
        </translation>
    </message>
</context>
</TS>

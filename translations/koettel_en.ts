<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Koettel</name>
    <message numerus="yes">
        <source>{name} gets %n token(s)</source>
        <translation>
            <numerusform>{name} gets %n token</numerusform>
            <numerusform>{name} gets %n tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchSeatsModel</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchSession</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreSign</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New record: %n dropping(s) in one sweep!</source>
        <translation>
            <numerusform>New record: %n dropping in one sweep!</numerusform>
            <numerusform>New record: %n droppings in one sweep!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New record: %n dropping(s) a minute!</source>
        <translation>
            <numerusform>New record: %n dropping a minute!</numerusform>
            <numerusform>New record: %n droppings a minute!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreTab</name>
    <message numerus="yes">
        <source>{left} left: %n token(s)</source>
        <translation>
            <numerusform>{left} left: %n token</numerusform>
            <numerusform>{left} left: %n tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ClearedSign</name>
    <message numerus="yes">
        <source>%n dropping(s)</source>
        <translation>
            <numerusform>%n dropping</numerusform>
            <numerusform>%n droppings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mishap(s)</source>
        <translation>
            <numerusform>%n mishap</numerusform>
            <numerusform>%n mishaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new fork</source>
        <translation>
            <numerusform>%n more star for a new fork</numerusform>
            <numerusform>%n more stars for a new fork</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ForksSign</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GoalCard</name>
    <message numerus="yes">
        <source>%n mishap(s) OK</source>
        <translation>
            <numerusform>%n mishap is OK</numerusform>
            <numerusform>%n mishaps are OK</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mishap(s)</source>
        <translation>
            <numerusform>%n mishap</numerusform>
            <numerusform>%n mishaps</numerusform>
        </translation>
    </message>
</context>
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
    <name>MeadowPanel</name>
    <message numerus="yes">
        <source>At most %n mishap(s)</source>
        <translation>
            <numerusform>At most %n mishap</numerusform>
            <numerusform>At most %n mishaps</numerusform>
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
<context>
    <name>TrailSign</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
</TS>

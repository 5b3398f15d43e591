<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Blurbs</name>
    <message numerus="yes">
        <source>%n game(s) played, {won} won</source>
        <translation>
            <numerusform>%n game played, {won} won</numerusform>
            <numerusform>%n games played, {won} won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) on the farm trail</source>
        <translation>
            <numerusform>%n star on the farm trail</numerusform>
            <numerusform>%n stars on the farm trail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chapter(s) completed</source>
        <translation>
            <numerusform>%n chapter completed</numerusform>
            <numerusform>%n chapters completed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message numerus="yes">
        <source>%n move(s) checked. The game is still going on.</source>
        <translation>
            <numerusform>%n move checked. The game is still going on.</numerusform>
            <numerusform>%n moves checked. The game is still going on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) checked. The game is over.</source>
        <translation>
            <numerusform>%n move checked. The game is over.</numerusform>
            <numerusform>%n moves checked. The game is over.</numerusform>
        </translation>
    </message>
</context>
</TS>

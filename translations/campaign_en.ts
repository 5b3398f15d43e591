<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BonusSpread</name>
    <message numerus="yes">
        <source>{name} may mark %n ingredient(s)</source>
        <translation>
            <numerusform>{name} may mark %n ingredient</numerusform>
            <numerusform>{name} may mark %n ingredients</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opens with %n full section(s).</source>
        <translation>
            <numerusform>Opens when one section is full.</numerusform>
            <numerusform>Opens when %n sections are full.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DefectsDialog</name>
    <message numerus="yes">
        <source>%n defect(s) to put right:</source>
        <translation>
            <numerusform>%n defect to put right:</numerusform>
            <numerusform>%n defects to put right:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EndingSpread</name>
    <message numerus="yes">
        <source>Played %n time(s)</source>
        <translation>
            <numerusform>Played once</numerusform>
            <numerusform>Played %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pack</name>
    <message numerus="yes">
        <source>%n thing(s) cannot be seen from any angle.</source>
        <translation>
            <numerusform>%n thing cannot be seen from any angle.</numerusform>
            <numerusform>%n things cannot be seen from any angle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack has %n defect(s), starting with {first}</source>
        <translation>
            <numerusform>The pack has a defect: {first}</numerusform>
            <numerusform>The pack has %n defects, starting with {first}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Retry</name>
    <message numerus="yes">
        <source>You start with %n more magic drop(s).</source>
        <translation>
            <numerusform>You start with %n more magic drop.</numerusform>
            <numerusform>You start with %n more magic drops.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The path is %n step(s) shorter.</source>
        <translation>
            <numerusform>The path is %n step shorter.</numerusform>
            <numerusform>The path is %n steps shorter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n task(s) fewer.</source>
        <translation>
            <numerusform>You have %n task fewer.</numerusform>
            <numerusform>You have %n tasks fewer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>Leave %n card(s) in the boxes, without hints or help.</source>
        <translation>
            <numerusform>Leave %n card in the boxes, without hints or help.</numerusform>
            <numerusform>Leave %n cards in the boxes, without hints or help.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %n card(s) in the boxes.</source>
        <translation>
            <numerusform>Leave %n card in the boxes.</numerusform>
            <numerusform>Leave %n cards in the boxes.</numerusform>
        </translation>
    </message>
</context>
</TS>

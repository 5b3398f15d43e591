<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Book</name>
    <message numerus="yes">
        <source>The text of page(s) {pages} comes from text recognition and may be misread.</source>
        <translation>
            <numerusform>The text of page {pages} comes from text recognition and may be misread.</numerusform>
            <numerusform>The text of pages {pages} comes from text recognition and may be misread.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Text in other languages on page(s) {pages} is shown there, but not searched.</source>
        <translation>
            <numerusform>Text in other languages on page {pages} is shown there, but not searched.</numerusform>
            <numerusform>Text in other languages on pages {pages} is shown there, but not searched.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No text was read from the picture(s) on page(s) {pages}.</source>
        <translation>
            <numerusform>No text was read from the picture on page {pages}.</numerusform>
            <numerusform>No text was read from the pictures on pages {pages}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message numerus="yes">
        <source>Added %n rulebook(s).</source>
        <translation>
            <numerusform>Added %n rulebook.</numerusform>
            <numerusform>Added %n rulebooks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchPane</name>
    <message numerus="yes">
        <source>%n section(s) found</source>
        <translation>
            <numerusform>%n section found</numerusform>
            <numerusform>%n sections found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n section(s)</source>
        <translation>
            <numerusform>%n section</numerusform>
            <numerusform>%n sections</numerusform>
        </translation>
    </message>
</context>
</TS>

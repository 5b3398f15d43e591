<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Book</name>
    <message numerus="yes">
        <source>Page(s) {pages} of the PDF are pictures without text, and are left out.</source>
        <translation>
            <numerusform>Page {pages} of the PDF is a picture without text, and is left out.</numerusform>
            <numerusform>Pages {pages} of the PDF are pictures without text, and are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text of page(s) {pages} comes from text recognition and may be misread.</source>
        <translation>
            <numerusform>The text of page {pages} comes from text recognition and may be misread.</numerusform>
            <numerusform>The text of pages {pages} comes from text recognition and may be misread.</numerusform>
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

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Books</name>
    <message>
        <source>the id of a book, as `rulespal books` lists it</source>
        <translation>die Kennung einer Anleitung, wie `rulespal books` sie auflistet</translation>
    </message>
    <message>
        <source>list the library</source>
        <translation>die Bibliothek auflisten</translation>
    </message>
    <message>
        <source>print a whole book</source>
        <translation>eine ganze Anleitung ausgeben</translation>
    </message>
    <message>
        <source>[our note]</source>
        <translation>[unsere Anmerkung]</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>search a book or the library</source>
        <translation>eine Anleitung oder die Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>the id of a book, or `all` for the whole library</source>
        <translation>die Kennung einer Anleitung oder `all` für die ganze Bibliothek</translation>
    </message>
    <message>
        <source>words in German or English; double quotes ask for an exact phrase</source>
        <translation>Wörter auf Deutsch oder Englisch; Anführungszeichen verlangen den genauen Wortlaut</translation>
    </message>
    <message>
        <source>the most hits to print (default: {limit})</source>
        <translation>so viele Treffer höchstens (Vorgabe: {limit})</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
</context>
</TS>

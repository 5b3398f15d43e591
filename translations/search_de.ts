<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Ask</name>
    <message>
        <source>answer a question by quoting a book</source>
        <translation>eine Frage mit einem Zitat aus einer Anleitung beantworten</translation>
    </message>
    <message>
        <source>in German or English; `-` reads one question a line from standard input</source>
        <translation>auf Deutsch oder Englisch; `-` liest eine Frage pro Zeile von der Standardeingabe</translation>
    </message>
    <message>
        <source>also match by meaning, with the ONNX model in this folder or of this Hugging Face name</source>
        <translation>auch nach Bedeutung suchen, mit dem ONNX-Modell aus diesem Ordner oder mit diesem Namen bei Hugging Face</translation>
    </message>
    <message>
        <source>The rulebook has none of these words.</source>
        <translation>Keines dieser Wörter kommt in der Anleitung vor.</translation>
    </message>
    <message>
        <source>Closest passage: {place}</source>
        <translation>Am ehesten passende Stelle: {place}</translation>
    </message>
    <message>
        <source>Or: {place}</source>
        <translation>Oder: {place}</translation>
    </message>
    <message>
        <source>--model is for imported books. The bundled ones need none.</source>
        <translation>--model ist für importierte Anleitungen gedacht. Die mitgelieferten brauchen kein Modell.</translation>
    </message>
</context>
<context>
    <name>Books</name>
    <message>
        <source>the id of a book, as `rulespal books` lists it</source>
        <translation>die Kennung einer Anleitung, wie `rulespal books` sie auflistet</translation>
    </message>
    <message>
        <source>[our note]</source>
        <translation>[RulesPal-Hinweis]</translation>
    </message>
    <message>
        <source>list the library</source>
        <translation>die Bibliothek auflisten</translation>
    </message>
    <message>
        <source>print a whole book</source>
        <translation>eine ganze Anleitung ausgeben</translation>
    </message>
</context>
<context>
    <name>Chat</name>
    <message>
        <source>What is the goal of the game?</source>
        <translation>Was ist das Ziel des Spiels?</translation>
    </message>
    <message>
        <source>How do we set up the game?</source>
        <translation>Wie bauen wir das Spiel auf?</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>Wer fängt an?</translation>
    </message>
    <message>
        <source>What do I do on my turn?</source>
        <translation>Was mache ich, wenn ich am Zug bin?</translation>
    </message>
    <message>
        <source>When does the game end?</source>
        <translation>Wann endet das Spiel?</translation>
    </message>
    <message>
        <source>What does “{title}” say?</source>
        <translation>Was steht unter „{title}“?</translation>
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
<context>
    <name>Semantic</name>
    <message>
        <source>The model in {folder} cannot be used: {cause}</source>
        <translation>Das Modell in {folder} lässt sich nicht verwenden: {cause}</translation>
    </message>
    <message>
        <source>Matching by meaning needs an extra: pip install &quot;{extra}&quot;</source>
        <translation>Die Suche nach Bedeutung braucht ein Zusatzpaket: pip install &quot;{extra}&quot;</translation>
    </message>
    <message>
        <source>The model {name} could not be downloaded: {cause}</source>
        <translation>Das Modell {name} ließ sich nicht herunterladen: {cause}</translation>
    </message>
    <message>
        <source>The download of {file} arrived damaged. Please try again.</source>
        <translation>{file} ist beim Herunterladen beschädigt worden. Bitte versuche es noch einmal.</translation>
    </message>
    <message>
        <source>“{source}” is neither a folder nor a Hugging Face name with an ONNX model and its tokenizer.</source>
        <translation>Unter „{source}“ gibt es weder als Ordner noch bei Hugging Face ein ONNX-Modell mit Tokenizer.</translation>
    </message>
</context>
</TS>

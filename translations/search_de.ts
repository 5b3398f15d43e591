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
        <source>the id of a book, or `all` for the whole library</source>
        <translation>die Kennung einer Anleitung oder `all` für die ganze Bibliothek</translation>
    </message>
    <message>
        <source>in German or English; `-` reads one question a line from standard input</source>
        <translation>auf Deutsch oder Englisch; `-` liest eine Frage pro Zeile von der Standardeingabe</translation>
    </message>
    <message>
        <source>the most passages to print (default: {limit})</source>
        <translation>höchstens so viele Stellen ausgeben (Vorgabe: {limit})</translation>
    </message>
    <message>
        <source>also match imported books by meaning; the first time, this downloads 690 MB of models</source>
        <translation>in importierten Anleitungen auch nach Bedeutung suchen; lädt beim ersten Mal 690 MB an Modellen herunter</translation>
    </message>
    <message>
        <source>also match by meaning, with the ONNX model in this folder or of this Hugging Face name</source>
        <translation>auch nach Bedeutung suchen, mit dem ONNX-Modell aus diesem Ordner oder mit diesem Namen bei Hugging Face</translation>
    </message>
    <message>
        <source>--model is for imported books. The bundled ones need none.</source>
        <translation>--model ist für importierte Anleitungen gedacht. Die mitgelieferten brauchen kein Modell.</translation>
    </message>
    <message>
        <source>Or: {place}</source>
        <translation>Oder: {place}</translation>
    </message>
    <message>
        <source>Closest passage: {place}</source>
        <translation>Am ehesten passende Stelle: {place}</translation>
    </message>
    <message>
        <source>Perhaps: {place}</source>
        <translation>Vielleicht: {place}</translation>
    </message>
    <message>
        <source>Downloading {size} MB from huggingface.co. After Ctrl+C it can be resumed.</source>
        <translation>{size} MB werden von huggingface.co geladen. Nach Strg+C lässt sich das fortsetzen.</translation>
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
        <source>[important]</source>
        <translation>[wichtig]</translation>
    </message>
    <message>
        <source>[tip]</source>
        <translation>[Tipp]</translation>
    </message>
    <message>
        <source>[example]</source>
        <translation>[Beispiel]</translation>
    </message>
    <message>
        <source>page {page}, recognised text</source>
        <translation>Seite {page}, Texterkennung</translation>
    </message>
    <message>
        <source>page {page}</source>
        <translation>Seite {page}</translation>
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
        <source>Your house rule</source>
        <translation>Deine Hausregel</translation>
    </message>
    <message>
        <source>Pinned by you</source>
        <translation>Von dir angeheftet</translation>
    </message>
    <message>
        <source>Recognised text: check the page</source>
        <translation>Erkannter Text: Prüf die Seite</translation>
    </message>
    <message>
        <source>Hello! Ask me about the rules, and I will look up the passage.</source>
        <translation>Hallo! Frag mich nach den Regeln, und ich schlage die Stelle nach.</translation>
    </message>
    <message>
        <source>You’re welcome. Enjoy the game!</source>
        <translation>Gern geschehen. Viel Spaß beim Spielen!</translation>
    </message>
    <message>
        <source>I found nothing about that in the rules. Try other words.</source>
        <translation>Dazu habe ich in den Regeln nichts gefunden. Versuch es mit anderen Wörtern.</translation>
    </message>
    <message>
        <source>Most of these words are not in the rules, so I can only guess.</source>
        <translation>Die meisten dieser Wörter stehen nicht in den Regeln, deshalb kann ich nur raten.</translation>
    </message>
    <message>
        <source>This rulebook is in another language than your question.</source>
        <translation>Diese Anleitung ist in einer anderen Sprache als deine Frage.</translation>
    </message>
    <message>
        <source>This rulebook is in {language}, and I quote it as it is.</source>
        <translation>Diese Anleitung ist auf {language}, und ich zitiere sie unübersetzt.</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>Seite {number}</translation>
    </message>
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
        <source>something else came in its place, perhaps the page of a proxy or of a Wi-Fi login</source>
        <translation>stattdessen kam etwas anderes, vielleicht die Seite eines Proxys oder einer WLAN-Anmeldung</translation>
    </message>
    <message>
        <source>the connection broke off</source>
        <translation>die Verbindung ist abgebrochen</translation>
    </message>
    <message>
        <source>it arrived damaged (wrong checksum)</source>
        <translation>es kam beschädigt an (falsche Prüfsumme)</translation>
    </message>
    <message>
        <source>The model {name} could not be downloaded: {cause}.</source>
        <translation>Das Modell {name} ließ sich nicht herunterladen: {cause}.</translation>
    </message>
    <message>
        <source>the server answered with error {status}</source>
        <translation>der Server antwortete mit Fehler {status}</translation>
    </message>
    <message>
        <source>the server cannot be reached ({reason})</source>
        <translation>der Server ist nicht erreichbar ({reason})</translation>
    </message>
    <message>
        <source>The models could not be removed: {cause}.</source>
        <translation>Die Modelle ließen sich nicht entfernen: {cause}.</translation>
    </message>
    <message>
        <source>another RulesPal is downloading just now</source>
        <translation>ein anderes RulesPal lädt gerade herunter</translation>
    </message>
    <message>
        <source>“{source}” is neither a folder nor a Hugging Face name with an ONNX model and its tokenizer.</source>
        <translation>Unter „{source}“ gibt es weder als Ordner noch bei Hugging Face ein ONNX-Modell mit Tokenizer.</translation>
    </message>
    <message>
        <source>The model in {folder} cannot be used: {cause}</source>
        <translation>Das Modell in {folder} lässt sich nicht verwenden: {cause}</translation>
    </message>
</context>
</TS>

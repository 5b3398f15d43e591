<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Book</name>
    <message numerus="yes">
        <source>The text of page(s) {pages} comes from text recognition and may be misread.</source>
        <translation>
            <numerusform>Der Text von Seite {pages} stammt aus einer Texterkennung und kann Lesefehler enthalten.</numerusform>
            <numerusform>Der Text der Seiten {pages} stammt aus einer Texterkennung und kann Lesefehler enthalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Text in other languages on page(s) {pages} is shown there, but not searched.</source>
        <translation>
            <numerusform>Text in anderen Sprachen auf Seite {pages} ist dort zu sehen, wird aber nicht durchsucht.</numerusform>
            <numerusform>Text in anderen Sprachen auf den Seiten {pages} ist dort zu sehen, wird aber nicht durchsucht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No text was read from the picture(s) on page(s) {pages}.</source>
        <translation>
            <numerusform>Aus dem Bild auf Seite {pages} wurde kein Text gelesen.</numerusform>
            <numerusform>Aus den Bildern auf den Seiten {pages} wurde kein Text gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Page {pages} is a picture, probably the cover. It is shown, but not searched.</source>
        <translation>Seite {pages} ist ein Bild, wohl das Titelblatt. Sie wird gezeigt, aber nicht durchsucht.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>The pages of this book cannot be shown. Import its file again.</source>
        <translation>Die Seiten dieser Anleitung lassen sich nicht zeigen. Importiere ihre Datei noch einmal.</translation>
    </message>
</context>
<context>
    <name>BookMenu</name>
    <message>
        <source>its German edition</source>
        <comment>Pair with …</comment>
        <translation>der deutschen Ausgabe</translation>
    </message>
    <message>
        <source>its English edition</source>
        <comment>Pair with …</comment>
        <translation>der englischen Ausgabe</translation>
    </message>
    <message>
        <source>Ask a question</source>
        <translation>Eine Frage stellen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen …</translation>
    </message>
    <message>
        <source>Separate the two editions</source>
        <translation>Die beiden Ausgaben trennen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen …</translation>
    </message>
    <message>
        <source>Pair with {edition}…</source>
        <translation>Mit {edition} verbinden …</translation>
    </message>
    <message>
        <source>This book is in {language}</source>
        <translation>Diese Anleitung ist auf {language}</translation>
    </message>
    <message>
        <source>Detach from “{title}”</source>
        <translation>Von „{title}“ lösen</translation>
    </message>
    <message>
        <source>Attach to a game…</source>
        <translation>Einem Spiel zuordnen …</translation>
    </message>
    <message>
        <source>This FAQ or expansion belongs to:</source>
        <translation>Diese FAQ oder Erweiterung gehört zu:</translation>
    </message>
    <message>
        <source>Attach to a game</source>
        <translation>Einem Spiel zuordnen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Title of the rulebook:</source>
        <translation>Titel der Anleitung:</translation>
    </message>
    <message>
        <source>The same rulebook in the other language:</source>
        <translation>Dieselbe Anleitung in der anderen Sprache:</translation>
    </message>
    <message>
        <source>Pair two editions</source>
        <translation>Zwei Ausgaben verbinden</translation>
    </message>
    <message>
        <source>Remove “{title}” with its bookmarks, conversation, pins and house rules? The file that you imported stays where it is.</source>
        <translation>„{title}“ samt Lesezeichen, Chatverlauf, angehefteten Stellen und Hausregeln entfernen? Die Datei, die du importiert hast, bleibt, wo sie ist.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>ChatTab</name>
    <message>
        <source>Ask about the rules</source>
        <translation>Stell eine Regelfrage</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Your pins and house rules</source>
        <translation>Deine angehefteten Stellen und Hausregeln</translation>
    </message>
    <message>
        <source>Clear the conversation</source>
        <translation>Chatverlauf löschen</translation>
    </message>
    <message>
        <source>Ask in German or English. I only ever quote: you get the closest passage of the rulebook, so check that it really answers your question.</source>
        <translation>Frag auf Deutsch oder Englisch. Ich zitiere nur: Du bekommst die Stelle der Anleitung, die am ehesten passt. Prüf also, ob sie deine Frage wirklich beantwortet.</translation>
    </message>
    <message>
        <source>Ask about {title}</source>
        <translation>Fragen zu {title}</translation>
    </message>
    <message>
        <source>Ask about the app</source>
        <translation>Stell eine Frage zur App</translation>
    </message>
    <message>
        <source>Ask in German or English how to do something. You get the closest passage of the guide.</source>
        <translation>Frag auf Deutsch oder Englisch, wie etwas geht. Du bekommst die Stelle im Handbuch, die am besten passt.</translation>
    </message>
    <message>
        <source>I also look in: {titles}.</source>
        <translation>Ich schaue auch in: {titles}.</translation>
    </message>
    <message>
        <source>Ask all rulebooks</source>
        <translation>Alle Anleitungen fragen</translation>
    </message>
    <message>
        <source>Name the game in your question, and I look in its book alone.</source>
        <translation>Nenn das Spiel in deiner Frage, dann schaue ich nur in seine Anleitung.</translation>
    </message>
    <message>
        <source>Ask next:</source>
        <translation>Frag weiter:</translation>
    </message>
    <message>
        <source>For example:</source>
        <translation>Zum Beispiel:</translation>
    </message>
    <message>
        <source>Closest passage, from “{title}”: {text}</source>
        <translation>Am ehesten passt aus „{title}“: {text}</translation>
    </message>
    <message>
        <source>Clear all these questions and answers? Pins and house rules stay.</source>
        <translation>Alle diese Fragen und Antworten löschen? Angeheftete Stellen und Hausregeln bleiben.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>ContentsModel</name>
    <message>
        <source>Folded spoiler</source>
        <translation>Zugeklappter Spoiler</translation>
    </message>
</context>
<context>
    <name>CutOut</name>
    <message>
        <source>These words on page {number}</source>
        <translation>Diese Wörter auf Seite {number}</translation>
    </message>
</context>
<context>
    <name>EditionView</name>
    <message>
        <source>Rulebook</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Original pages</source>
        <translation>Originalseiten</translation>
    </message>
    <message>
        <source>A screen reader can read the text view.</source>
        <translation>Ein Screenreader kann die Textansicht vorlesen.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Zu einer Seite springen</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Looking by meaning…</source>
        <translation>Ich suche nach Bedeutung …</translation>
    </message>
    <message>
        <source>Or perhaps:</source>
        <translation>Vielleicht auch:</translation>
    </message>
    <message>
        <source>Add a house rule…</source>
        <translation>Hausregel hinzufügen …</translation>
    </message>
    <message>
        <source>A later rule comes closest. It is folded, so as not to spoil the campaign.</source>
        <translation>Am ehesten passt eine spätere Regel. Sie ist zugeklappt, damit sie nichts vom Abenteuer verrät.</translation>
    </message>
    <message>
        <source>Unfold the later rules and ask again</source>
        <translation>Spätere Regeln aufklappen und noch einmal fragen</translation>
    </message>
</context>
<context>
    <name>HitsModel</name>
    <message>
        <source>Page {number}, recognised text</source>
        <translation>Seite {number}, erkannter Text</translation>
    </message>
    <message>
        <source>Page {number}</source>
        <translation>Seite {number}</translation>
    </message>
</context>
<context>
    <name>HouseRuleCard</name>
    <message>
        <source>Change or remove…</source>
        <translation>Ändern oder entfernen …</translation>
    </message>
</context>
<context>
    <name>HouseRuleDialog</name>
    <message>
        <source>House rule</source>
        <translation>Hausregel</translation>
    </message>
    <message>
        <source>How do you play it at your table?</source>
        <translation>Wie spielt ihr das an eurem Tisch?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>A house rule may have {most} characters.</source>
        <translation>Eine Hausregel darf {most} Zeichen haben.</translation>
    </message>
    <message>
        <source>It comes first for this question, marked as your own.</source>
        <translation>Sie steht bei dieser Frage zuerst da, als eigene Regel gekennzeichnet.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Introduction</source>
        <translation>Einleitung</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>“{file}” was not imported: {cause}</source>
        <translation>„{file}“ wurde nicht importiert: {cause}</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>it is not a file. Choose the rulebook itself.</source>
        <translation>Das ist keine Datei. Wähl die Anleitung selbst aus.</translation>
    </message>
    <message>
        <source>it cannot be read ({cause}).</source>
        <translation>Die Datei lässt sich nicht lesen ({cause}).</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>it is empty: there is no text in it.</source>
        <translation>Die Datei ist leer, sie enthält keinen Text.</translation>
    </message>
    <message>
        <source>the PDF is empty or damaged: its pages hold no text.</source>
        <translation>Das PDF ist leer oder beschädigt, seine Seiten enthalten keinen Text.</translation>
    </message>
    <message>
        <source>it is larger than the limit of {most} MB.</source>
        <translation>Die Datei ist größer als die erlaubten {most} MB.</translation>
    </message>
    <message>
        <source>it is longer than the limit of 2,000 pages.</source>
        <translation>Die Datei ist länger als die erlaubten 2.000 Seiten.</translation>
    </message>
    <message>
        <source>it has more than the limit of 100,000 elements.</source>
        <translation>Die Datei hat mehr als die erlaubten 100.000 Elemente.</translation>
    </message>
    <message>
        <source>its tables have more than the limit of 40,000 cells.</source>
        <translation>Die Tabellen haben mehr als die erlaubten 40.000 Zellen.</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of {most} levels.</source>
        <translation>Die Datei ist tiefer verschachtelt als die erlaubten {most} Ebenen.</translation>
    </message>
    <message>
        <source>the document is damaged. Open it in its own program and save it again.</source>
        <translation>Das Dokument ist beschädigt. Öffne es in seinem Programm und speichere es neu.</translation>
    </message>
    <message>
        <source>it is encrypted. Save a copy without the password and import that.</source>
        <translation>Die Datei ist verschlüsselt. Speichere eine Kopie ohne Passwort und importiere diese.</translation>
    </message>
    <message>
        <source>the PDF is damaged. Try downloading it again.</source>
        <translation>Das PDF ist beschädigt. Lad es am besten noch einmal herunter.</translation>
    </message>
    <message>
        <source>text recognition found no words in it. A sharper, brighter picture may help.</source>
        <translation>Die Texterkennung hat darin keine Wörter gefunden. Ein schärferes, helleres Bild kann helfen.</translation>
    </message>
    <message>
        <source>it is a kind of picture that cannot be read. Save it as JPEG or PNG first.</source>
        <translation>Diese Art von Bild lässt sich nicht lesen. Speichere es zuerst als JPEG oder PNG.</translation>
    </message>
    <message>
        <source>the picture is damaged.</source>
        <translation>Das Bild ist beschädigt.</translation>
    </message>
    <message>
        <source>the picture is larger than the limit of 89 megapixels.</source>
        <translation>Das Bild ist größer als die Grenze von 89 Megapixeln.</translation>
    </message>
    <message>
        <source>it is an archive, or an office document of another kind. Save it as PDF, .docx or .odt first.</source>
        <translation>Das ist ein Archiv oder ein Office-Dokument anderer Art. Speichere es zuerst als PDF, .docx oder .odt.</translation>
    </message>
    <message>
        <source>it is damaged, or not a text, Markdown, HTML or PDF file.</source>
        <translation>Die Datei ist beschädigt oder keine Text-, Markdown-, HTML- oder PDF-Datei.</translation>
    </message>
    <message>
        <source>“{file}” was imported. {caution}</source>
        <translation>„{file}“ wurde importiert. {caution}</translation>
    </message>
    <message>
        <source>The import stopped: the file is damaged, or memory ran out.</source>
        <translation>Der Import ist abgebrochen: Die Datei ist beschädigt, oder der Arbeitsspeicher hat nicht gereicht.</translation>
    </message>
    <message>
        <source>Rulebooks</source>
        <translation>Anleitungen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Import rulebooks</source>
        <translation>Anleitungen importieren</translation>
    </message>
    <message numerus="yes">
        <source>Added %n rulebook(s).</source>
        <translation>
            <numerusform>Eine Anleitung hinzugefügt.</numerusform>
            <numerusform>%n Anleitungen hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>That rulebook is here already.</source>
        <translation>Diese Anleitung ist schon da.</translation>
    </message>
</context>
<context>
    <name>ImportedBooks</name>
    <message>
        <source>Search all rulebooks</source>
        <translation>Alle durchsuchen</translation>
    </message>
    <message>
        <source>Your rulebooks</source>
        <translation>Deine Anleitungen</translation>
    </message>
    <message>
        <source>Import a rulebook…</source>
        <translation>Anleitung importieren …</translation>
    </message>
    <message>
        <source>Rename, pair or remove the selected book</source>
        <translation>Ausgewählte Anleitung umbenennen, verbinden oder entfernen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Cancel the import</source>
        <translation>Import abbrechen</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Ask all rulebooks</source>
        <translation>Alle Anleitungen fragen</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>{file} wird gelesen …</translation>
    </message>
    <message>
        <source>Drop a rulebook here to read, search and ask it: PDF, photo, Word, HTML or text.</source>
        <translation>Zieh eine Anleitung hierher, um sie zu lesen, zu durchsuchen und zu befragen: PDF, Foto, Word, HTML oder Text.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Indexing the books: {done} of {total}</source>
        <translation>Anleitungen werden erfasst: {done} von {total}</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>{file} was saved by a newer version of RulesPal.</source>
        <translation>{file} wurde mit einer neueren Version von RulesPal gespeichert.</translation>
    </message>
    <message>
        <source>The library’s file {file} is damaged. Import the rulebook again.</source>
        <translation>Die Datei {file} der Bibliothek ist beschädigt. Importiere die Anleitung noch einmal.</translation>
    </message>
    <message>
        <source>The library has no book “{book}”.</source>
        <translation>In der Bibliothek gibt es keine Anleitung „{book}“.</translation>
    </message>
    <message>
        <source>A title needs between 1 and {most} characters.</source>
        <translation>Ein Titel braucht 1 bis {most} Zeichen.</translation>
    </message>
    <message>
        <source>Only two books in different languages can be paired.</source>
        <translation>Verbinden lassen sich nur zwei Anleitungen in verschiedenen Sprachen.</translation>
    </message>
    <message>
        <source>This book has only one edition.</source>
        <translation>Diese Anleitung hat nur eine Ausgabe.</translation>
    </message>
    <message>
        <source>This book has two editions already.</source>
        <translation>Diese Anleitung hat schon zwei Ausgaben.</translation>
    </message>
    <message>
        <source>The library in {folder} could not be changed: {cause}.</source>
        <translation>Die Anleitungen in {folder} konnten nicht geändert werden: {cause}.</translation>
    </message>
    <message>
        <source>The books that come with RulesPal cannot be changed.</source>
        <translation>Die mitgelieferten Anleitungen lassen sich nicht ändern.</translation>
    </message>
</context>
<context>
    <name>MeaningBar</name>
    <message>
        <source>Match by meaning</source>
        <translation>Nach Bedeutung suchen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Downloading the models…</source>
        <translation>Modelle werden geladen …</translation>
    </message>
    <message>
        <source>Reading the book…</source>
        <translation>Anleitung wird gelesen …</translation>
    </message>
    <message>
        <source>By words and meaning.</source>
        <translation>Nach Wörtern und Bedeutung.</translation>
    </message>
    <message>
        <source>By words only</source>
        <translation>Nur nach Wörtern</translation>
    </message>
    <message>
        <source>By words only.</source>
        <translation>Nur nach Wörtern.</translation>
    </message>
    <message>
        <source>Resume the download</source>
        <translation>Download fortsetzen</translation>
    </message>
    <message>
        <source>Match by meaning…</source>
        <translation>Nach Bedeutung suchen …</translation>
    </message>
    <message>
        <source>Two language models find passages that use other words than your question, or the other language. They run on this computer, and the answers are still quotations.

They are downloaded once from huggingface.co: {download} MB, of which {kept} MB stay on the disk. Neither your books nor your questions are sent.

Both are under the Apache 2.0 licence. One was trained on MS MARCO, data that Microsoft offers for non-commercial research only.</source>
        <translation>Zwei Sprachmodelle finden Stellen, die andere Wörter als deine Frage benutzen oder in der anderen Sprache stehen. Sie laufen auf diesem Computer, und die Antworten bleiben Zitate.

Sie werden einmal von huggingface.co geladen: {download} MB, von denen {kept} MB auf der Festplatte bleiben. Weder deine Anleitungen noch deine Fragen werden gesendet.

Beide stehen unter der Apache-2.0-Lizenz. Eines wurde mit MS MARCO trainiert, Daten, die Microsoft nur für nichtkommerzielle Forschung anbietet.</translation>
    </message>
    <message>
        <source>Download {size} MB</source>
        <translation>{size} MB laden</translation>
    </message>
</context>
<context>
    <name>MeaningSettings</name>
    <message>
        <source>The models take {size} MB.</source>
        <translation>Die Modelle belegen {size} MB.</translation>
    </message>
    <message>
        <source>No models are on this computer.</source>
        <translation>Auf diesem Computer sind keine Modelle.</translation>
    </message>
    <message>
        <source>Free the space…</source>
        <translation>Platz freigeben …</translation>
    </message>
    <message>
        <source>Remove the models? To match by meaning again, you have to download them again.</source>
        <translation>Die Modelle entfernen? Um wieder nach Bedeutung zu suchen, musst du sie erneut herunterladen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Before this: {title}</source>
        <translation>Davor: {title}</translation>
    </message>
    <message>
        <source>Read on: {title}</source>
        <translation>Weiterlesen: {title}</translation>
    </message>
    <message>
        <source>Spoilers ahead</source>
        <translation>Achtung, Spoiler</translation>
    </message>
    <message>
        <source>These rules unfold as your campaign reaches them. Or open one now:</source>
        <translation>Diese Regeln klappen auf, sobald euer Abenteuer sie erreicht. Oder öffne eine schon jetzt:</translation>
    </message>
    <message>
        <source>Unfold all later rules</source>
        <translation>Alle späteren Regeln aufklappen</translation>
    </message>
    <message>
        <source>RulesPal note · not in the printed rules</source>
        <translation>RulesPal-Hinweis · nicht in der gedruckten Anleitung</translation>
    </message>
    <message>
        <source>Important</source>
        <translation>Wichtig</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Recognised text: check page {number}</source>
        <translation>Erkannter Text: Vergleich ihn mit Seite {number}</translation>
    </message>
</context>
<context>
    <name>PassageCard</name>
    <message>
        <source>Closest passage</source>
        <translation>Am ehesten passende Stelle</translation>
    </message>
    <message>
        <source>Open “{title}” in the rulebook</source>
        <translation>„{title}“ in der Anleitung öffnen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Nicht mehr anheften</translation>
    </message>
    <message>
        <source>This is the answer: pin it to the question</source>
        <translation>Das ist die Antwort: an die Frage heften</translation>
    </message>
    <message>
        <source>Read this aloud</source>
        <translation>Vorlesen</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Guide to RulesPal</source>
        <translation>Handbuch zu RulesPal</translation>
    </message>
    <message>
        <source>{book}: rulebook</source>
        <translation>{book}: Anleitung</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Seite {number} von {count}</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>without the rules that are still a secret</source>
        <translation>ohne die Regeln, die noch geheim sind</translation>
    </message>
</context>
<context>
    <name>QueryField</name>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
</context>
<context>
    <name>Read</name>
    <message>
        <source>open the reader</source>
        <translation>eine Anleitung zum Lesen öffnen</translation>
    </message>
    <message>
        <source>the id of a section, as `rulespal contents` lists it</source>
        <translation>die Kennung eines Abschnitts, wie `rulespal contents` sie nennt</translation>
    </message>
    <message>
        <source>add rulebooks to the library</source>
        <translation>Anleitungen in die Bibliothek aufnehmen</translation>
    </message>
    <message>
        <source>a PDF, a photo of a page, or a Word, OpenDocument, HTML, Markdown or text file</source>
        <translation>ein PDF, das Foto einer Seite oder eine Word-, OpenDocument-, HTML-, Markdown- oder Textdatei</translation>
    </message>
    <message>
        <source>The book “{book}” has no section “{section}”.</source>
        <translation>Die Anleitung „{book}“ hat keinen Abschnitt „{section}“.</translation>
    </message>
    <message>
        <source>Added “{title}” ({languages}) as {book}.</source>
        <translation>„{title}“ ({languages}) wurde als {book} aufgenommen.</translation>
    </message>
    <message>
        <source>“{title}” ({languages}) is in the library already, as {book}.</source>
        <translation>„{title}“ ({languages}) steht schon als {book} in der Bibliothek.</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>Larger or smaller text on the page</source>
        <translation>Text der Seite größer oder kleiner</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Anleitung</translation>
    </message>
</context>
<context>
    <name>ReaderPanel</name>
    <message>
        <source>Close the rulebook</source>
        <translation>Anleitung schließen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
</context>
<context>
    <name>ReaderToolbar</name>
    <message>
        <source>Read in {language}</source>
        <translation>Auf {language} lesen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Bookmark this section</source>
        <translation>Lesezeichen für diesen Abschnitt</translation>
    </message>
    <message>
        <source>Read this section aloud</source>
        <translation>Diesen Abschnitt vorlesen</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>{first} and {second} side by side</source>
        <translation>{first} und {second} nebeneinander</translation>
    </message>
    <message>
        <source>Show as text</source>
        <translation>Als Text zeigen</translation>
    </message>
    <message>
        <source>Show the original pages</source>
        <translation>Die Originalseiten zeigen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinerer Text</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größerer Text</translation>
    </message>
    <message>
        <source>Fit to the width</source>
        <translation>An die Breite anpassen</translation>
    </message>
    <message>
        <source>Normal size</source>
        <translation>Normale Größe</translation>
    </message>
    <message>
        <source>Unfold all later rules</source>
        <translation>Alle späteren Regeln aufklappen</translation>
    </message>
    <message>
        <source>Fold the later rules again</source>
        <translation>Spätere Regeln wieder zuklappen</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken …</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message>
        <source>{file} could not be read: {cause}. It is kept as {aside}.</source>
        <translation>{file} ließ sich nicht lesen: {cause}. Die Datei bleibt als {aside} erhalten.</translation>
    </message>
    <message>
        <source>{file} could not be read: {cause}. It is left as it is, and nothing is added to it.</source>
        <translation>{file} ließ sich nicht lesen: {cause}. Die Datei bleibt, wie sie ist, und Neues wird nicht darin gespeichert.</translation>
    </message>
    <message>
        <source>Bookmarks and conversations cannot be saved: {cause}.</source>
        <translation>Lesezeichen und Chatverläufe lassen sich nicht speichern: {cause}.</translation>
    </message>
</context>
<context>
    <name>RecognitionRow</name>
    <message>
        <source>Not all pages can be searched yet</source>
        <translation>Noch nicht alle Seiten sind durchsuchbar</translation>
    </message>
    <message>
        <source>Recognising the text…</source>
        <translation>Der Text wird erkannt …</translation>
    </message>
    <message>
        <source>Text recognition</source>
        <translation>Texterkennung</translation>
    </message>
    <message>
        <source>Stop the text recognition</source>
        <translation>Die Texterkennung anhalten</translation>
    </message>
    <message>
        <source>Recognise the text</source>
        <translation>Text erkennen</translation>
    </message>
</context>
<context>
    <name>RulebookTab</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>SearchPane</name>
    <message>
        <source>Search the text</source>
        <translation>Text durchsuchen</translation>
    </message>
    <message>
        <source>All books</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Show hits in later rules</source>
        <translation>Treffer in späteren Regeln zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n section(s) found</source>
        <translation>
            <numerusform>%n Abschnitt gefunden</numerusform>
            <numerusform>%n Abschnitte gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>{at} of {all}</source>
        <translation>{at} von {all}</translation>
    </message>
    <message numerus="yes">
        <source>%n section(s)</source>
        <translation>
            <numerusform>%n Abschnitt</numerusform>
            <numerusform>%n Abschnitte</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Indexing {done}/{total}</source>
        <translation>Erfasst: {done}/{total}</translation>
    </message>
</context>
<context>
    <name>ShelfScreen</name>
    <message>
        <source>Ask all rulebooks</source>
        <translation>Alle Anleitungen fragen</translation>
    </message>
</context>
<context>
    <name>TitleCheck</name>
    <message>
        <source>Is this the game’s name?</source>
        <translation>Heißt das Spiel so?</translation>
    </message>
    <message>
        <source>Keep this title</source>
        <translation>Diesen Titel übernehmen</translation>
    </message>
</context>
</TS>

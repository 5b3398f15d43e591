<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About RulesPal</source>
        <translation>Über RulesPal</translation>
    </message>
    <message>
        <source>Version {version}, with Qt {qt}</source>
        <translation>Version {version}, mit Qt {qt}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Mitwirkende</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Show &amp;My Files</source>
        <translation>&amp;Meine Dateien zeigen</translation>
    </message>
    <message>
        <source>**Schattenwald** is a game by Florian Nadler, illustrated by Paul Nicholls and published by Kosmos.</source>
        <translation>**Schattenwald** ist ein Spiel von Florian Nadler, illustriert von Paul Nicholls und erschienen bei Kosmos.</translation>
    </message>
    <message>
        <source>**Köttel-Alarm** is a game by Stefan Dorra and Manfred Reindl, published by Kosmos.</source>
        <translation>**Köttel-Alarm** ist ein Spiel von Stefan Dorra und Manfred Reindl, erschienen bei Kosmos.</translation>
    </message>
    <message>
        <source>**This is an unofficial adaptation.** It is not licensed or endorsed by the games’ authors, by Kosmos, or by Aardman Animations, whose Shaun the Sheep the printed Köttel-Alarm features. The rulebooks’ wording, chapters, pictures and sounds in this app are our own.</source>
        <translation>**Dies ist eine inoffizielle Umsetzung.** Weder die Autoren der Spiele noch Kosmos oder Aardman Animations, deren Figur Shaun das Schaf im gedruckten Köttel-Alarm auftritt, haben sie lizenziert oder unterstützt. Der Wortlaut der Anleitungen, die Kapitel, Bilder und Klänge in dieser App stammen von uns.</translation>
    </message>
    <message>
        <source>Your profiles, rulebooks and questions stay on this computer.</source>
        <translation>Deine Profile, Anleitungen und Fragen bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>RulesPal’s code, texts, pictures and sounds are under the MIT licence.</source>
        <translation>Code, Texte, Bilder und Klänge von RulesPal stehen unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>It uses Qt and Qt for Python under the GNU Lesser General Public License, version 3. You may replace these libraries with your own builds. Their source is at &lt;https://code.qt.io&gt;.</source>
        <translation>RulesPal nutzt Qt und Qt for Python unter der GNU Lesser General Public License, Version 3. Du darfst diese Bibliotheken durch selbst gebaute ersetzen. Ihr Quelltext liegt unter &lt;https://code.qt.io&gt;.</translation>
    </message>
    <message>
        <source>It also builds on:</source>
        <translation>Außerdem verwendet RulesPal:</translation>
    </message>
    <message>
        <source>The display font is Averia Serif Libre, under this licence:</source>
        <translation>Die Titelschrift ist Averia Serif Libre, unter dieser Lizenz:</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>This game is no longer in the profile.</source>
        <translation>Diese Partie ist nicht mehr im Profil.</translation>
    </message>
</context>
<context>
    <name>Assists</name>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Slower clocks</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>Wider fork</source>
        <translation>Breitere Gabel</translation>
    </message>
    <message>
        <source>Longer turns</source>
        <translation>Längere Züge</translation>
    </message>
    <message>
        <source>Steady figures</source>
        <translation>Feste Figuren</translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Turn the sound on</source>
        <translation>Ton einschalten</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Ton ausschalten</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Spieleregal</translation>
    </message>
    <message>
        <source>Back to the library</source>
        <translation>Zurück zum Spieleregal</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Show or hide the rulebook</source>
        <translation>Anleitung ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>Blurbs</name>
    <message>
        <source>2–4 players · age {age} and up · {minutes} minutes</source>
        <translation>2–4 Personen · ab {age} Jahren · {minutes} Minuten</translation>
    </message>
    <message>
        <source>The meadow is waiting to be swept</source>
        <translation>Die Wiese will gefegt werden</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played, {won} won</source>
        <translation>
            <numerusform>%n Partie gespielt, {won} gewonnen</numerusform>
            <numerusform>%n Partien gespielt, {won} gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first game is under way</source>
        <translation>Eure erste Partie läuft</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) on the farm trail</source>
        <translation>
            <numerusform>%n Stern auf dem Hofweg</numerusform>
            <numerusform>%n Sterne auf dem Hofweg</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue sweeping</source>
        <translation>Weiterfegen</translation>
    </message>
    <message>
        <source>Continue round {number}</source>
        <translation>Weiter in Runde {number}</translation>
    </message>
    <message>
        <source>Roll the pitchfork and sweep your droppings into the hole before the others do.</source>
        <translation>Würfle die Mistgabel und feg deine Köttel schneller ins Loch als die anderen.</translation>
    </message>
    <message>
        <source>Your adventure is about to begin</source>
        <translation>Gleich beginnt euer Abenteuer</translation>
    </message>
    <message numerus="yes">
        <source>%n chapter(s) completed</source>
        <translation>
            <numerusform>%n Kapitel geschafft</numerusform>
            <numerusform>%n Kapitel geschafft</numerusform>
        </translation>
    </message>
    <message>
        <source>Your adventure has begun</source>
        <translation>Euer Abenteuer hat begonnen</translation>
    </message>
    <message>
        <source>Continue chapter {number}</source>
        <translation>Weiter in Kapitel {number}</translation>
    </message>
    <message>
        <source>Continue free play</source>
        <translation>Weiter im freien Spiel</translation>
    </message>
    <message>
        <source>Continue the story</source>
        <translation>Weiter in der Geschichte</translation>
    </message>
    <message>
        <source>Peer between the trees, gather magic ingredients and outwit the spirits, all together.</source>
        <translation>Späht durch die Bäume, sammelt Zutaten und überlistet gemeinsam die Waldgeister.</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>{file} cannot be opened: {cause}.</source>
        <translation>{file} lässt sich nicht öffnen: {cause}.</translation>
    </message>
    <message>
        <source>it holds {found}, not {wanted}</source>
        <translation>Die Datei enthält {found} statt {wanted}</translation>
    </message>
    <message>
        <source>it was saved by a newer RulesPal (format {version})</source>
        <translation>Die Datei stammt von einem neueren RulesPal (Format {version})</translation>
    </message>
    <message>
        <source>it was changed or damaged after saving (wrong checksum)</source>
        <translation>Die Datei wurde nach dem Speichern verändert oder beschädigt (falsche Prüfsumme)</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>Die Datei ist leer</translation>
    </message>
    <message>
        <source>it is damaged or not a RulesPal file ({detail})</source>
        <translation>Die Datei ist beschädigt oder stammt nicht von RulesPal ({detail})</translation>
    </message>
    <message>
        <source>it is nested more than {depth} levels deep</source>
        <translation>Die Datei ist tiefer als {depth} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>it is larger than {size} MiB</source>
        <translation>Die Datei ist größer als {size} MiB</translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>Something went wrong inside RulesPal. Your game is saved after every move, so you can go on. If the screen looks wrong, go back to the library and choose Continue.</source>
        <translation>In RulesPal ist ein Fehler aufgetreten. Deine Partie wird nach jedem Zug gespeichert, du kannst also weitermachen. Sieht etwas seltsam aus, geh zurück zum Spieleregal und wähl „Weiter“.</translation>
    </message>
    <message>
        <source>Details of the error</source>
        <translation>Einzelheiten zum Fehler</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation>Die Einzelheiten stehen in {file}.</translation>
    </message>
    <message>
        <source>&amp;Show Details</source>
        <translation>Einzelheiten &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Copy Details</source>
        <translation>Einzelheiten &amp;kopieren</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>&amp;Copied</source>
        <translation>&amp;Kopiert</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>{file} cannot be written: {cause}.</source>
        <translation>{file} lässt sich nicht schreiben: {cause}.</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Witch</source>
        <translation>Hexe</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Forscher</translation>
    </message>
    <message>
        <source>Red Hood</source>
        <translation>Rotkapuze</translation>
    </message>
    <message>
        <source>Dreamer</source>
        <translation>Träumer</translation>
    </message>
    <message>
        <source>Farm Girl</source>
        <translation>Hofmädchen</translation>
    </message>
    <message>
        <source>Star Cap</source>
        <translation>Sternkappe</translation>
    </message>
    <message>
        <source>Dancer</source>
        <translation>Tänzerin</translation>
    </message>
    <message>
        <source>Little King</source>
        <translation>Kleiner König</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Lamb</source>
        <translation>Lamm</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kaninchen</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>another program has it open. Close it there and try again</source>
        <translation>Ein anderes Programm hat die Datei geöffnet. Schließ sie dort und versuch es noch einmal</translation>
    </message>
    <message>
        <source>it is protected, or open in another program. If so, close it there</source>
        <translation>Die Datei ist geschützt oder in einem anderen Programm geöffnet. Falls ja, schließ sie dort</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>Das Laufwerk ist voll</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>Das Laufwerk ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the file or its folder is protected</source>
        <translation>Die Datei oder ihr Ordner ist geschützt</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>Diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>a file is in the place of its folder</source>
        <translation>An der Stelle des Ordners liegt eine Datei</translation>
    </message>
    <message>
        <source>the system says “{reason}”</source>
        <translation>Das System meldet „{reason}“</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Rules chat</source>
        <translation>Regel-Chat</translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>RulesPal is already running, but is not responding.</source>
        <translation>RulesPal läuft schon, antwortet aber nicht.</translation>
    </message>
</context>
<context>
    <name>Languages</name>
    <message>
        <source>German</source>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Englisch</translation>
    </message>
</context>
<context>
    <name>LessonPlayer</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Show it again</source>
        <translation>Noch einmal zeigen</translation>
    </message>
    <message>
        <source>Skip the lessons</source>
        <translation>Lektionen überspringen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Now you! Press Enter.</source>
        <translation>Jetzt du! Drück die Eingabetaste.</translation>
    </message>
    <message>
        <source>Now you!</source>
        <translation>Jetzt du!</translation>
    </message>
    <message>
        <source>That’s it!</source>
        <translation>Genau so!</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Play, look up the rules, and ask when in doubt.</source>
        <translation>Spielen, nachschlagen und im Zweifel fragen.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo: {step}</source>
        <translation>&amp;Rückgängig: {step}</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo: {step}</source>
        <translation>&amp;Wiederholen: {step}</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Spieleregal</translation>
    </message>
    <message>
        <source>&amp;Import a Rulebook…</source>
        <translation>Anleitung &amp;importieren …</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken …</translation>
    </message>
    <message>
        <source>Print the &amp;Bonus Page…</source>
        <translation>B&amp;onusseite drucken …</translation>
    </message>
    <message>
        <source>Pr&amp;ofiles…</source>
        <translation>&amp;Profile …</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen …</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Print a &amp;Rulebook</source>
        <translation>&amp;Anleitung drucken</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Find in the Rulebook</source>
        <translation>In der Anleitung &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Table Helper for the Printed Games</source>
        <translation>&amp;Tischhelfer für die gedruckten Spiele</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Von &amp;vorn</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>L&amp;arger Text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Normal Text</source>
        <translation>&amp;Normale Schrift</translation>
    </message>
    <message>
        <source>Sound &amp;Off</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Guide to RulesPal</source>
        <translation>&amp;Handbuch zu RulesPal</translation>
    </message>
    <message>
        <source>&amp;Rulebook</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>Ask a Rules &amp;Question</source>
        <translation>&amp;Regelfrage stellen</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About RulesPal</source>
        <translation>Ü&amp;ber RulesPal</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>NoticeStrip</name>
    <message>
        <source>Close this notice</source>
        <translation>Diesen Hinweis schließen</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>This is me</source>
        <translation>Das bin ich</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen …</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Your records will be shown here.</source>
        <translation>Hier stehen bald deine Rekorde.</translation>
    </message>
    <message>
        <source>Remove {name}? Their own records go with them. The team&apos;s progress stays.</source>
        <translation>{name} entfernen? Die eigenen Rekorde gehen dabei verloren. Der Fortschritt des Teams bleibt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
</context>
<context>
    <name>ProfileFiles</name>
    <message>
        <source>Export the Profile</source>
        <translation>Profil exportieren</translation>
    </message>
    <message>
        <source>Import a Profile</source>
        <translation>Profil importieren</translation>
    </message>
    <message>
        <source>“{name}” was exported to {file}.</source>
        <translation>„{name}“ wurde nach {file} exportiert.</translation>
    </message>
    <message>
        <source>The profile “{name}” was imported.</source>
        <translation>Das Profil „{name}“ wurde importiert.</translation>
    </message>
    <message>
        <source>RulesPal profiles (*{suffix})</source>
        <translation>RulesPal-Profile (*{suffix})</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>ProfileForm</name>
    <message>
        <source>Name of the profile</source>
        <translation>Name des Profils</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt mit?</translation>
    </message>
</context>
<context>
    <name>ProfileList</name>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>Spielt gerade</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Am Computer</translation>
    </message>
</context>
<context>
    <name>ProfileSwitcher</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Profile: {name}</source>
        <translation>Profil: {name}</translation>
    </message>
    <message>
        <source>&amp;Names and Profiles…</source>
        <translation>&amp;Namen und Profile …</translation>
    </message>
    <message>
        <source>New &amp;Profile…</source>
        <translation>Neues &amp;Profil …</translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>There is no profile called “{name}”.</source>
        <translation>Es gibt kein Profil namens „{name}“.</translation>
    </message>
    <message>
        <source>A profile cannot be opened: {cause}. It is left untouched in {folder}.</source>
        <translation>Ein Profil lässt sich nicht öffnen: {cause}. Es bleibt unverändert in {folder}.</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>Die Datei fehlt</translation>
    </message>
    <message>
        <source>A profile and all its backups are damaged: {cause}. The files are kept in {folder}.</source>
        <translation>Ein Profil und alle seine Sicherungen sind beschädigt: {cause}. Die Dateien bleiben in {folder}.</translation>
    </message>
    <message>
        <source>The save of “{name}” could not be read: {cause}. You are playing on from its latest backup. Damaged files are kept in {folder}.</source>
        <translation>Der Spielstand von „{name}“ ließ sich nicht lesen: {cause}. Ihr spielt mit der letzten Sicherung weiter. Beschädigte Dateien bleiben in {folder}.</translation>
    </message>
    <message>
        <source>The save of “{name}” could not be read: {cause}. You are playing on from the backup of {day}. Damaged files are kept in {folder}.</source>
        <translation>Der Spielstand von „{name}“ ließ sich nicht lesen: {cause}. Ihr spielt mit der Sicherung vom {day} weiter. Beschädigte Dateien bleiben in {folder}.</translation>
    </message>
    <message>
        <source>Our table</source>
        <translation>Unsere Runde</translation>
    </message>
    <message>
        <source>The profile is left as it was: {cause}.</source>
        <translation>Das Profil bleibt, wie es war: {cause}.</translation>
    </message>
</context>
<context>
    <name>ProfilesDialog</name>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>New profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>Ne&amp;w</source>
        <translation>Ne&amp;u</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren …</translation>
    </message>
    <message>
        <source>&amp;Play with This Profile</source>
        <translation>Mit diesem &amp;Profil spielen</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren …</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Erase &amp;for Good…</source>
        <translation>End&amp;gültig löschen …</translation>
    </message>
    <message>
        <source>The profile was deleted. It stays in this list, so you can restore it at any time.</source>
        <translation>Das Profil ist gelöscht. Es bleibt in dieser Liste, und du kannst es jederzeit wiederherstellen.</translation>
    </message>
    <message>
        <source>The profile is back.</source>
        <translation>Das Profil ist wieder da.</translation>
    </message>
    <message>
        <source>Erase “{name}” with all its progress? This cannot be undone.</source>
        <translation>„{name}“ mit allen Fortschritten endgültig löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Endgültig löschen</translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>check a save move by move and print its log</source>
        <translation>einen Spielstand Zug um Zug prüfen und seinen Verlauf ausgeben</translation>
    </message>
    <message>
        <source>a saved game, or a profile with games in progress</source>
        <translation>eine gespeicherte Partie oder ein Profil mit laufenden Partien</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) checked. The game is still going on.</source>
        <translation>
            <numerusform>%n Zug geprüft. Die Partie läuft noch.</numerusform>
            <numerusform>%n Züge geprüft. Die Partie läuft noch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) checked. The game is over.</source>
        <translation>
            <numerusform>%n Zug geprüft. Die Partie ist zu Ende.</numerusform>
            <numerusform>%n Züge geprüft. Die Partie ist zu Ende.</numerusform>
        </translation>
    </message>
    <message>
        <source>the profile has no game in progress</source>
        <translation>Im Profil läuft gerade keine Partie</translation>
    </message>
    <message>
        <source>{file} does not replay. {cause}</source>
        <translation>{file} lässt sich nicht nachspielen. {cause}</translation>
    </message>
    <message>
        <source>This RulesPal does not have the game “{title}”.</source>
        <translation>Dieses RulesPal kennt das Spiel „{title}“ nicht.</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Person hinzufügen</translation>
    </message>
</context>
<context>
    <name>SaveWatch</name>
    <message>
        <source>Your latest progress is not saved: {cause}. If you quit now, it is lost.</source>
        <translation>Eure letzten Fortschritte sind nicht gespeichert: {cause}. Wenn ihr RulesPal jetzt beendet, gehen sie verloren.</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Your progress cannot be saved: {cause}. You can play on, and RulesPal keeps trying.</source>
        <translation>Euer Spielstand lässt sich nicht speichern: {cause}. Ihr könnt weiterspielen, RulesPal versucht es immer wieder.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern …</translation>
    </message>
    <message>
        <source>The settings cannot be saved: {cause}. RulesPal keeps trying.</source>
        <translation>Die Einstellungen lassen sich nicht speichern: {cause}. RulesPal versucht es immer wieder.</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Figure, name and help</source>
        <translation>Figur, Name und Hilfen</translation>
    </message>
    <message>
        <source>Get up</source>
        <translation>Aufstehen</translation>
    </message>
    <message>
        <source>Leave this seat empty</source>
        <translation>Diesen Platz frei lassen</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Add a seat</source>
        <translation>Platz hinzufügen</translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>Platz {number}: {name}</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The settings file could not be read: {cause}. The standard settings are in use, and the file is kept as {file}.</source>
        <translation>Die Einstellungen ließen sich nicht lesen: {cause}. Es gelten die Voreinstellungen, und die Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>The settings file could not be read: {cause}. It is left as it is, so changes to the settings last only until you quit.</source>
        <translation>Die Einstellungen ließen sich nicht lesen: {cause}. Die Datei bleibt unverändert, deshalb gelten Änderungen nur bis zum Beenden.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Chat about your rulebooks</source>
        <translation>Chat zu deinen Anleitungen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Language and look</source>
        <translation>Sprache und Aussehen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>Schrift&amp;größe</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lautstärke</translation>
    </message>
    <message>
        <source>&amp;Sound off</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>&amp;Read aloud</source>
        <translation>Vo&amp;rlesen</translation>
    </message>
    <message>
        <source>The story and what to do next. Tap any text to hear it.</source>
        <translation>Die Geschichte und was als Nächstes zu tun ist. Tipp auf einen Text, um ihn zu hören.</translation>
    </message>
    <message>
        <source>S&amp;peed of the voice</source>
        <translation>Sprechtem&amp;po</translation>
    </message>
    <message>
        <source>Vol&amp;ume of the voice</source>
        <translation>Lautstärke der St&amp;imme</translation>
    </message>
    <message>
        <source>Help with playing</source>
        <translation>Hilfen beim Spielen</translation>
    </message>
    <message>
        <source>Cloc&amp;k speed</source>
        <translation>Tempo der &amp;Uhren</translation>
    </message>
    <message>
        <source>At half the speed the hourglass and the die give you twice the time.</source>
        <translation>Bei halbem Tempo lassen euch Sanduhr und Würfel doppelt so viel Zeit.</translation>
    </message>
    <message>
        <source>Hourglass &amp;warning</source>
        <translation>Sanduhr-&amp;Warnung</translation>
    </message>
    <message>
        <source>A sign shortly before the sand runs out.</source>
        <translation>Ein Zeichen, kurz bevor der Sand durchgelaufen ist.</translation>
    </message>
    <message>
        <source>Show a lesson for each new rule</source>
        <translation>Zu jeder neuen Regel eine Lektion zeigen</translation>
    </message>
    <message>
        <source>&amp;Name what I can see</source>
        <translation>A&amp;nsagen, was zu sehen ist</translation>
    </message>
    <message>
        <source>Says what a forest box plainly shows as you tilt it, for players with low vision.</source>
        <translation>Sagt beim Kippen, was in der Waldbox deutlich zu sehen ist – für alle, die schlecht sehen.</translation>
    </message>
    <message>
        <source>Reduced &amp;motion</source>
        <translation>Weniger &amp;Bewegung</translation>
    </message>
    <message>
        <source>Pieces and pages change place without flying.</source>
        <translation>Teile und Seiten wechseln ihren Platz, ohne zu fliegen.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number} %</translation>
    </message>
    <message>
        <source>This is how I sound.</source>
        <translation>So klinge ich.</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Zum nächsten Bedienelement</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Leertaste, Eingabe</translation>
    </message>
    <message>
        <source>Press it</source>
        <translation>Auslösen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close the rulebook or a dialog</source>
        <translation>Anleitung oder Dialog schließen</translation>
    </message>
    <message>
        <source>On this screen</source>
        <translation>In dieser Ansicht</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
</context>
<context>
    <name>SideColumn</name>
    <message>
        <source>Your rulebooks</source>
        <translation>Deine Anleitungen</translation>
    </message>
    <message>
        <source>For the real table</source>
        <translation>Für den echten Tisch</translation>
    </message>
    <message>
        <source>Table helper</source>
        <translation>Tischhelfer</translation>
    </message>
    <message>
        <source>Hourglass, campaign, score pad</source>
        <translation>Sanduhr, Kapitel, Punkteblock</translation>
    </message>
    <message>
        <source>Print the bonus page</source>
        <translation>Bonusseite drucken</translation>
    </message>
    <message>
        <source>With your marks, on paper or PDF</source>
        <translation>Mit euren Haken, auch als PDF</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>--assists names a seat that nobody has.</source>
        <translation>--assists nennt einen Platz, an dem niemand sitzt.</translation>
    </message>
    <message>
        <source>Games: {games}. Cleared: {cleared}. Median: {stars} stars in {seconds} s.</source>
        <translation>Partien: {games}. Geschafft: {cleared}. Median: {stars} Sterne in {seconds} s.</translation>
    </message>
    <message>
        <source>Games: {games}. Wins by seat: {wins}. Shared: {ties}. Median round: {seconds} s.</source>
        <translation>Partien: {games}. Siege je Platz: {wins}. Geteilt: {ties}. Rundendauer im Median: {seconds} s.</translation>
    </message>
    <message>
        <source>Median hold: {hold} s. Holds that sink nothing: {empty}%. Longest wait: {wait} s.</source>
        <translation>Zeit mit der Gabel im Median: {hold} s. Züge ohne Treffer: {empty} %. Längste Wartezeit: {wait} s.</translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>This computer has no voice for {language}. {advice} Then start RulesPal again.</source>
        <translation>Dieser Computer hat keine Stimme für {language}. {advice} Starte RulesPal danach neu.</translation>
    </message>
    <message>
        <source>Add one in the Windows settings, under Time &amp; language › Speech.</source>
        <translation>Füg in den Windows-Einstellungen unter Zeit und Sprache › Spracherkennung eine hinzu.</translation>
    </message>
    <message>
        <source>Add one in System Settings, under Accessibility › Spoken Content.</source>
        <translation>Füg in den Systemeinstellungen unter Bedienungshilfen › Gesprochene Inhalte eine hinzu.</translation>
    </message>
    <message>
        <source>Install the packages speech-dispatcher and espeak-ng.</source>
        <translation>Installiere die Pakete speech-dispatcher und espeak-ng.</translation>
    </message>
</context>
<context>
    <name>TableHelperScreen</name>
    <message>
        <source>Table helper</source>
        <translation>Tischhelfer</translation>
    </message>
</context>
<context>
    <name>VoiceOffer</name>
    <message>
        <source>Shall I read aloud?</source>
        <translation>Soll ich vorlesen?</translation>
    </message>
    <message>
        <source>Yes, read aloud</source>
        <translation>Ja, vorlesen</translation>
    </message>
    <message>
        <source>No, thank you</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>Tap any text, and I will read it to you.</source>
        <translation>Tipp auf einen Text, dann lese ich ihn dir vor.</translation>
    </message>
</context>
</TS>

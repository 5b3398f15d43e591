<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Adventure</name>
    <message>
        <source>Your own campaign cannot be opened, but its progress is kept. {cause}</source>
        <translation>Eure eigene Kampagne lässt sich nicht öffnen, der Spielstand bleibt aber erhalten. {cause}</translation>
    </message>
</context>
<context>
    <name>BonusPageModel</name>
    <message>
        <source>{ingredient}, section {number}: empty</source>
        <translation>{ingredient}, Bereich {number}: leer</translation>
    </message>
    <message>
        <source>{ingredient}, section {number}: can be marked now</source>
        <translation>{ingredient}, Bereich {number}: kann jetzt abgehakt werden</translation>
    </message>
    <message>
        <source>{ingredient}, section {number}: marked</source>
        <translation>{ingredient}, Bereich {number}: abgehakt</translation>
    </message>
    <message>
        <source>Section {number}
{marked} of 12</source>
        <translation>Bereich {number}
{marked} von 12</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>assisted</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Light the lantern? It shows this card without trees, once in a chapter.</source>
        <translation>Laterne anzünden? Einmal pro Kapitel zeigt sie eine Karte ganz ohne Bäume.</translation>
    </message>
    <message>
        <source>Snail mail: once in a chapter, drag a tile to another seat’s backpack.</source>
        <translation>Schneckenpost: Einmal pro Kapitel darfst du ein Plättchen in einen anderen Rucksack ziehen.</translation>
    </message>
    <message>
        <source>Still shut</source>
        <translation>Noch verschlossen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Wie es ausging</translation>
    </message>
    <message>
        <source>Diploma</source>
        <translation>Urkunde</translation>
    </message>
    <message>
        <source>Bonus page</source>
        <translation>Bonusseite</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Endless forest</source>
        <translation>Endloser Wald</translation>
    </message>
    <message>
        <source>Forest of the day</source>
        <translation>Wald des Tages</translation>
    </message>
    <message>
        <source>Chapter completed</source>
        <translation>Kapitel geschafft</translation>
    </message>
    <message>
        <source>Chapter not completed</source>
        <translation>Kapitel nicht geschafft</translation>
    </message>
</context>
<context>
    <name>Boxes</name>
    <message>
        <source>Only trees in view.</source>
        <translation>Nur Bäume zu sehen.</translation>
    </message>
    <message>
        <source>In view: {things}</source>
        <translation>Zu sehen: {things}</translation>
    </message>
</context>
<context>
    <name>BoxesModel</name>
    <message>
        <source>{name}’s forest box</source>
        <translation>Waldbox von {name}</translation>
    </message>
</context>
<context>
    <name>ButtonsModel</name>
    <message>
        <source>Read the ending</source>
        <translation>Das Ende lesen</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>Woran lag es?</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Zeig mir, wie</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Hier beenden</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Open your eyes!</source>
        <translation>Augen auf!</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>We’ll remember</source>
        <translation>Wir merken es uns</translation>
    </message>
    <message>
        <source>No owl after all</source>
        <translation>Doch keine Eule</translation>
    </message>
    <message>
        <source>Done pinning</source>
        <translation>Fertig notiert</translation>
    </message>
    <message>
        <source>Draw card</source>
        <translation>Karte ziehen</translation>
    </message>
    <message>
        <source>Lay it on the path</source>
        <translation>Auf den Pfad legen</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Take nothing</source>
        <translation>Nichts nehmen</translation>
    </message>
    <message>
        <source>Complete it later</source>
        <translation>Später erfüllen</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Noch mal schauen</translation>
    </message>
    <message>
        <source>Swap boxes</source>
        <translation>Boxen tauschen</translation>
    </message>
    <message>
        <source>Stand still</source>
        <translation>Stehen bleiben</translation>
    </message>
    <message>
        <source>An owl!</source>
        <translation>Eine Eule!</translation>
    </message>
    <message>
        <source>Whisper: 1 drop</source>
        <translation>Flüstern: 1 Tropfen</translation>
    </message>
    <message>
        <source>Read the rule</source>
        <translation>Regel lesen</translation>
    </message>
    <message>
        <source>Skip the intro</source>
        <translation>Einführung beenden</translation>
    </message>
    <message>
        <source>Oh, wait!</source>
        <translation>Oh, Moment!</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Trotzdem</translation>
    </message>
    <message>
        <source>Do that</source>
        <translation>Mach das</translation>
    </message>
    <message>
        <source>I’ll decide myself</source>
        <translation>Ich entscheide selbst</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Back to the book</source>
        <translation>Zurück zum Buch</translation>
    </message>
    <message>
        <source>Eyes are closed</source>
        <translation>Augen sind zu</translation>
    </message>
    <message>
        <source>Glimpse ({left} left)</source>
        <translation>Kurzer Blick (noch {left})</translation>
    </message>
</context>
<context>
    <name>CompanionRunner</name>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}: „{words}“</translation>
    </message>
</context>
<context>
    <name>DiscardPile</name>
    <message>
        <source>{cards} to go</source>
        <translation>noch {cards}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) to go</source>
        <translation>
            <numerusform>noch %n Karte</numerusform>
            <numerusform>noch %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Discard pile: {count}. Still in the boxes: {left}.</source>
        <translation>Ablagestapel: {count}. Noch in den Boxen: {left}.</translation>
    </message>
</context>
<context>
    <name>DropsField</name>
    <message numerus="yes">
        <source>%n drop(s)</source>
        <translation>
            <numerusform>%n Tropfen</numerusform>
            <numerusform>%n Tropfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n magic drop(s) left</source>
        <translation>
            <numerusform>Noch %n Zaubertropfen</numerusform>
            <numerusform>Noch %n Zaubertropfen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FreeEnding</name>
    <message>
        <source>Chapter completed</source>
        <translation>Kapitel geschafft</translation>
    </message>
    <message>
        <source>Not quite yet</source>
        <translation>Noch nicht ganz</translation>
    </message>
    <message>
        <source>Turn the page</source>
        <translation>Umblättern</translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message>
        <source>{animal}: done</source>
        <translation>{animal}: Aufgabe erfüllt</translation>
    </message>
    <message>
        <source>{animal} needs: {things}</source>
        <translation>{animal} braucht: {things}</translation>
    </message>
    <message>
        <source>{thing}: only on cards that hide {spirit}</source>
        <translation>{thing}: nur auf Karten, die {spirit} verbergen</translation>
    </message>
    <message>
        <source>{name} is gathering this, and has {have} of {all}</source>
        <translation>{name} sammelt dafür und hat {have} von {all}</translation>
    </message>
    <message>
        <source>{name} has {have} of {all}</source>
        <translation>{name} hat {have} von {all}</translation>
    </message>
    <message>
        <source>Step {number}: {thing}</source>
        <translation>Schritt {number}: {thing}</translation>
    </message>
    <message>
        <source>Step {number}: {thing}, found</source>
        <translation>Schritt {number}: {thing}, gefunden</translation>
    </message>
    <message>
        <source>Step {number}: {thing}, needed now</source>
        <translation>Schritt {number}: {thing}, jetzt gesucht</translation>
    </message>
    <message>
        <source>Tasks: {done} of {all} done</source>
        <translation>Aufgaben: {done} von {all} erfüllt</translation>
    </message>
    <message>
        <source>The path: {done} of {all} found</source>
        <translation>Der Pfad: {done} von {all} gefunden</translation>
    </message>
    <message>
        <source>Find the owls</source>
        <translation>Findet die Eulen</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Things hide behind the trees. Slide a finger left and right in the box.</source>
        <translation>Hinter den Bäumen ist etwas versteckt. Wisch in der Box mit dem Finger nach links und rechts.</translation>
    </message>
    <message>
        <source>Things hide behind the trees. Hold the mouse button in the box and move left and right.</source>
        <translation>Was steckt hinter den Bäumen? Zieh die Box hin und her.</translation>
    </message>
    <message>
        <source>Things hide behind the trees. Tilt the box with the arrow keys.</source>
        <translation>Hinter den Bäumen ist etwas versteckt. Kipp die Box mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Seen something that an animal needs? Pull the tab up to draw the card.</source>
        <translation>Etwas entdeckt, das ein Tier braucht? Zieh die Karte an der Lasche heraus.</translation>
    </message>
    <message>
        <source>Seen something that an animal needs? Press D to draw the card.</source>
        <translation>Etwas entdeckt, das ein Tier braucht? Drück D und zieh die Karte.</translation>
    </message>
    <message>
        <source>You may keep one thing. Drag one that an animal needs into the backpack.</source>
        <translation>Eine Zutat darfst du behalten. Zieh eine, die ein Tier braucht, in den Rucksack.</translation>
    </message>
    <message>
        <source>You may keep one thing. Choose one that an animal needs, and press Enter twice.</source>
        <translation>Eine Zutat darfst du behalten. Wähl eine, die ein Tier braucht, und drück zweimal die Eingabetaste.</translation>
    </message>
    <message>
        <source>Friends can swap boxes. Drag your small box onto another seat.</source>
        <translation>Freunde tauschen ihre Boxen. Zieh deine kleine Box auf einen anderen Platz.</translation>
    </message>
    <message>
        <source>Friends can swap boxes. Press W, then another seat’s number.</source>
        <translation>Freunde können Boxen tauschen. Drück W und dann die Nummer eines anderen Platzes.</translation>
    </message>
    <message>
        <source>Your backpack has all that an animal needs! Drag it onto the glowing circle.</source>
        <translation>Du hast alles, was ein Tier braucht! Zieh es auf den leuchtenden Kreis.</translation>
    </message>
    <message>
        <source>Your backpack has all that an animal needs! Press Enter on the glowing circle.</source>
        <translation>In deinem Rucksack ist alles, was ein Tier braucht! Drück auf dem leuchtenden Kreis die Eingabetaste.</translation>
    </message>
    <message>
        <source>A friend can use this card. Press their portrait under the box.</source>
        <translation>Jemand anderes kann diese Karte brauchen. Drück auf das Gesicht unter der Box.</translation>
    </message>
    <message>
        <source>A friend can use this card. Press C, then their seat’s number.</source>
        <translation>Jemand anderes kann diese Karte brauchen. Drück C und dann die Nummer des Platzes.</translation>
    </message>
</context>
<context>
    <name>HintTally</name>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them told the move</source>
        <translation>
            <numerusform>%n davon verriet den Zug</numerusform>
            <numerusform>%n davon verrieten den Zug</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Hint 1 of 3: where to look</source>
        <translation>Tipp 1 von 3: wo du suchen kannst</translation>
    </message>
    <message>
        <source>Hint 2 of 3: what is there</source>
        <translation>Tipp 2 von 3: was dort ist</translation>
    </message>
    <message>
        <source>Hint 3 of 3: the move</source>
        <translation>Tipp 3 von 3: der Zug</translation>
    </message>
    <message>
        <source>There is nothing for you to do just now.</source>
        <translation>Gerade gibt es für dich nichts zu tun.</translation>
    </message>
</context>
<context>
    <name>HourglassField</name>
    <message>
        <source>The sand is running low.</source>
        <translation>Der Sand wird knapp.</translation>
    </message>
    <message>
        <source>Running low!</source>
        <translation>Fast leer!</translation>
    </message>
    <message>
        <source>Empty!</source>
        <translation>Leer!</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Hourglass, {now}% full. Turning it costs a magic drop and leaves it {after}% full.</source>
        <translation>Sanduhr, zu {now} % voll. Umdrehen kostet einen Zaubertropfen, danach ist sie zu {after} % voll.</translation>
    </message>
    <message>
        <source>After turning</source>
        <translation>Nach dem Umdrehen</translation>
    </message>
</context>
<context>
    <name>Interaction</name>
    <message>
        <source>Companions make their own moves.</source>
        <translation>Begleiter machen ihre Züge selbst.</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zum Tisch</translation>
    </message>
</context>
<context>
    <name>Keyboard</name>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Tilt the box</source>
        <translation>Box kippen</translation>
    </message>
    <message>
        <source>Look into a seat’s box</source>
        <translation>In die Box eines Platzes schauen</translation>
    </message>
    <message>
        <source>All boxes side by side, or one large</source>
        <translation>Alle Boxen nebeneinander oder eine große</translation>
    </message>
    <message>
        <source>Draw the card</source>
        <translation>Karte ziehen</translation>
    </message>
    <message>
        <source>Give the card, then choose the seat</source>
        <translation>Karte weitergeben, dann den Platz wählen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Pin a find, pick a piece up, or put it down</source>
        <translation>Fund anheften, Teil aufnehmen oder ablegen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put a piece back</source>
        <translation>Spielteil zurücklegen</translation>
    </message>
    <message>
        <source>Swap boxes, then choose the seat</source>
        <translation>Boxen tauschen, dann den Platz wählen</translation>
    </message>
    <message>
        <source>Stand still, or take nothing</source>
        <translation>Stehen bleiben oder nichts nehmen</translation>
    </message>
    <message>
        <source>Pin a note</source>
        <translation>Notiz anheften</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Turn the hourglass</source>
        <translation>Sanduhr umdrehen</translation>
    </message>
    <message>
        <source>Call an owl</source>
        <translation>Eule ansagen</translation>
    </message>
    <message>
        <source>Take a glimpse</source>
        <translation>Kurz hineinschauen</translation>
    </message>
    <message>
        <source>Whisper</source>
        <translation>Flüstern</translation>
    </message>
    <message>
        <source>Ask a companion</source>
        <translation>Begleiter fragen</translation>
    </message>
    <message>
        <source>Story and log</source>
        <translation>Geschichte und Verlauf</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Second person: tilt, or choose a tile</source>
        <translation>Zweite Person: kippen oder Plättchen wählen</translation>
    </message>
    <message>
        <source>Second person: draw, take the tile, or complete a task</source>
        <translation>Zweite Person: ziehen, Plättchen nehmen oder Aufgabe erfüllen</translation>
    </message>
    <message>
        <source>Second person: pin a find, or take nothing</source>
        <translation>Zweite Person: Fund anheften oder nichts nehmen</translation>
    </message>
    <message>
        <source>Second person: swap boxes</source>
        <translation>Zweite Person: Boxen tauschen</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>All that an animal needs must be in one backpack, not in two.</source>
        <translation>Alles, was ein Tier braucht, muss in einem Rucksack sein, nicht in zweien.</translation>
    </message>
    <message>
        <source>Who needs this card? Choose that friend’s portrait under the box.</source>
        <translation>Wer braucht diese Karte? Wähl das Gesicht unter der Box.</translation>
    </message>
    <message>
        <source>Spirits hide behind the trees. Look well before you draw!</source>
        <translation>Hinter den Bäumen verstecken sich Geister. Schau gut hin, bevor du ziehst!</translation>
    </message>
    <message>
        <source>Draw a spirit, and you get nothing and lose a magic drop.</source>
        <translation>Ziehst du einen Geist, bekommst du nichts und verlierst einen Zaubertropfen.</translation>
    </message>
    <message>
        <source>Give a spirit’s card to the friend with its amulet. Then it cannot harm you.</source>
        <translation>Wer trägt das Amulett des Geistes? Gib die Karte dorthin, dann tut er nichts.</translation>
    </message>
    <message>
        <source>The drops belong to you all. Owe one when none is left, and you lose.</source>
        <translation>Die Tropfen gehören euch allen. Müsst ihr einen abgeben und habt keinen mehr, verliert ihr.</translation>
    </message>
    <message>
        <source>That was only pretend: you have not lost. Play on!</source>
        <translation>Das war nur ein Beispiel: Ihr habt nicht verloren. Spielt weiter!</translation>
    </message>
    <message>
        <source>When the sand has run out, a card with an hourglass costs two drops.</source>
        <translation>Ist der Sand durchgelaufen, kostet eine Karte mit Sanduhr zwei Tropfen.</translation>
    </message>
    <message>
        <source>Turn the hourglass before that. It costs only one drop.</source>
        <translation>Dreh die Sanduhr vorher um. Das kostet nur einen Tropfen.</translation>
    </message>
    <message>
        <source>No backpacks today! Draw only what you need right now.</source>
        <translation>Heute gibt es keine Rucksäcke! Zieh nur, was du jetzt gerade brauchst.</translation>
    </message>
    <message>
        <source>Find the things on the path in order. Lay each on its place.</source>
        <translation>Such die Dinge auf dem Pfad der Reihe nach und leg jedes auf seinen Platz.</translation>
    </message>
    <message>
        <source>Now you want the spirits! Draw them in order, and lay them on the path.</source>
        <translation>Jetzt suchst du die Geister! Zieh sie der Reihe nach und leg sie auf den Pfad.</translation>
    </message>
    <message>
        <source>Hush! The other seats get covered. A whisper shows them, for one drop.</source>
        <translation>Psst! Die anderen Plätze werden verdeckt. Flüstern zeigt sie dir und kostet einen Tropfen.</translation>
    </message>
    <message>
        <source>Fog makes the colours pale. Tilt the box, and go by the shapes.</source>
        <translation>Im Nebel werden die Farben blass. Kipp die Box und achte auf die Formen.</translation>
    </message>
    <message>
        <source>The cards stand far back in the dark. Tilt the box a long way.</source>
        <translation>Die Karten stehen ganz hinten im Dunkeln. Kipp die Box weit zur Seite.</translation>
    </message>
    <message>
        <source>Owls are hiding in the forest. Everyone must find their own.</source>
        <translation>Im Wald verstecken sich Eulen. Jeder Platz muss selbst welche finden.</translation>
    </message>
    <message>
        <source>Point at the owl, then draw its card. Now the owl is yours!</source>
        <translation>Zeig auf die Eule und zieh dann ihre Karte. Jetzt gehört die Eule dir!</translation>
    </message>
    <message>
        <source>You cannot see into your own box. Choose the eye, and a friend looks for you.</source>
        <translation>In deine eigene Box kannst du nicht sehen. Wähl das Auge, dann schaut ein Freund für dich.</translation>
    </message>
    <message>
        <source>No box can be tilted. Pass it to a friend, who sees it from another side.</source>
        <translation>Keine Box lässt sich kippen. Gib sie einem Freund, der sieht sie von einer anderen Seite.</translation>
    </message>
    <message>
        <source>The amulets change hands and then lie face down. Remember who has which!</source>
        <translation>Die Amulette wandern und liegen dann verdeckt. Merk dir, wer welches hat!</translation>
    </message>
    <message>
        <source>Nobody waits for a turn. Be quick: a friend who waits too long may draw alone!</source>
        <translation>Alle spielen gleichzeitig. Sei flink: Wer zu lange warten muss, zieht vielleicht allein!</translation>
    </message>
</context>
<context>
    <name>LostGame</name>
    <message>
        <source>Too few cards are left that show: {things}.</source>
        <translation>Davon gibt es nicht mehr genug Karten: {things}.</translation>
    </message>
    <message>
        <source>Too few cards are left for all that is still needed.</source>
        <translation>Die übrigen Karten reichen nicht für alles, was noch fehlt.</translation>
    </message>
    <message>
        <source>This can no longer get into the right backpack: {things}.</source>
        <translation>Das kommt nicht mehr in den richtigen Rucksack: {things}.</translation>
    </message>
    <message>
        <source>The sand has run out, and no drop is left to turn the hourglass.</source>
        <translation>Der Sand ist durchgelaufen, und zum Umdrehen der Sanduhr fehlt ein Tropfen.</translation>
    </message>
</context>
<context>
    <name>NoteChoices</name>
    <message>
        <source>{thing}: pinned</source>
        <translation>{thing}: angeheftet</translation>
    </message>
    <message>
        <source>{thing}: pinned as a guess</source>
        <translation>{thing}: als Vermutung angeheftet</translation>
    </message>
</context>
<context>
    <name>NoteTray</name>
    <message>
        <source>What did you see?</source>
        <translation>Was hast du gesehen?</translation>
    </message>
    <message>
        <source>Choose a thing once if you are sure, twice if not, and again to take the note off.</source>
        <translation>Wähl ein Ding einmal, wenn du sicher bist, zweimal, wenn nicht. Noch einmal nimmt die Notiz ab.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>{thing}, seen by {names}</source>
        <translation>{thing}, gesehen von {names}</translation>
    </message>
    <message>
        <source>{thing}, perhaps seen by {names}</source>
        <translation>{thing}, vermutet von {names}</translation>
    </message>
</context>
<context>
    <name>OutcomePanel</name>
    <message>
        <source>You did it!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Esc puts it back.</source>
        <translation>Esc legt es zurück.</translation>
    </message>
    <message>
        <source>Tap beside it to put it back.</source>
        <translation>Tipp daneben, um es zurückzulegen.</translation>
    </message>
    <message>
        <source>Click the owl in the box. That draws the card.</source>
        <translation>Klick in der Box auf die Eule. Damit ziehst du die Karte.</translation>
    </message>
    <message>
        <source>Tap the owl in the box. That draws the card.</source>
        <translation>Tipp auf die Eule in der Box. Damit ziehst du die Karte.</translation>
    </message>
    <message>
        <source>Move the ring onto the owl with the arrow keys. Enter draws the card.</source>
        <translation>Schieb den Ring mit den Pfeiltasten auf die Eule. Die Eingabetaste zieht die Karte.</translation>
    </message>
    <message>
        <source>{name}, tilt the box with the mouse and click what you find. Who gets the card?</source>
        <translation>{name}, kipp die Box mit der Maus und klick an, was du findest. Wer bekommt die Karte?</translation>
    </message>
    <message>
        <source>{name}, tilt the box with a finger and tap what you find. Who gets the card?</source>
        <translation>{name}, kipp die Box mit dem Finger und tipp an, was du findest. Wer bekommt die Karte?</translation>
    </message>
    <message>
        <source>{name}, arrow keys tilt the box, and Enter pins a find. D draws, C gives the card.</source>
        <translation>{name}, Pfeiltasten kippen die Box, Eingabe heftet Funde an. D zieht, C gibt die Karte weiter.</translation>
    </message>
    <message>
        <source>{name}, tilt the box with the mouse and click what you find. Draw or swap?</source>
        <translation>{name}, kipp die Box mit der Maus und klick an, was du findest. Ziehen oder tauschen?</translation>
    </message>
    <message>
        <source>{name}, tilt the box with a finger and tap what you find. Draw or swap?</source>
        <translation>{name}, kipp die Box mit dem Finger und tipp an, was du findest. Ziehen oder tauschen?</translation>
    </message>
    <message>
        <source>{name}, arrow keys tilt the box, and Enter pins a find. D draws, W swaps.</source>
        <translation>{name}, Pfeiltasten kippen die Box, Eingabe heftet Funde an. D zieht, W tauscht.</translation>
    </message>
    <message>
        <source>{name}, drag one ingredient from the card into your backpack.</source>
        <translation>{name}, zieh eine Zutat von der Karte in deinen Rucksack.</translation>
    </message>
    <message>
        <source>{name}, choose an ingredient, and press Enter twice.</source>
        <translation>{name}, wähl eine Zutat und drück zweimal die Eingabetaste.</translation>
    </message>
    <message>
        <source>{name}, you have all it takes! Drag the tiles onto the glowing task.</source>
        <translation>{name}, du hast alles beisammen! Zieh die Zutaten auf die leuchtende Aufgabe.</translation>
    </message>
    <message>
        <source>{name}, you have all it takes! Press Enter on the glowing task.</source>
        <translation>{name}, du hast alles beisammen! Drück auf der leuchtenden Aufgabe die Eingabetaste.</translation>
    </message>
    <message>
        <source>That is the next step! Drag it onto the glowing stone.</source>
        <translation>Das ist der nächste Schritt! Zieh ihn auf den leuchtenden Stein.</translation>
    </message>
    <message>
        <source>That is the next step! Enter lays it.</source>
        <translation>Das ist der nächste Schritt! Die Eingabetaste legt ihn ab.</translation>
    </message>
    <message>
        <source>Look quickly, and remember what you see!</source>
        <translation>Schau schnell hin und merk dir, was du siehst!</translation>
    </message>
    <message>
        <source>Psst! For a moment you may look at every seat.</source>
        <translation>Psst! Einen Moment lang darfst du alle Plätze ansehen.</translation>
    </message>
    <message>
        <source>The lantern shines through the trees. Look quickly!</source>
        <translation>Die Laterne leuchtet durch die Bäume. Schau schnell!</translation>
    </message>
    <message>
        <source>The amulets have moved on. Remember who has which: they turn face down.</source>
        <translation>Die Amulette sind weitergewandert. Wer hat welches? Gleich liegen sie verdeckt!</translation>
    </message>
    <message>
        <source>something harmless</source>
        <translation>etwas Harmloses</translation>
    </message>
    <message>
        <source>Which seat gets this box?</source>
        <translation>Wer bekommt diese Box?</translation>
    </message>
    <message>
        <source>Which seat gets this card?</source>
        <translation>Wer bekommt diese Karte?</translation>
    </message>
    <message>
        <source>Which task will this friend gather?</source>
        <translation>Für welche Aufgabe soll hier gesammelt werden?</translation>
    </message>
    <message>
        <source>Put it on the glowing stone.</source>
        <translation>Leg es auf den leuchtenden Stein.</translation>
    </message>
    <message>
        <source>Put it into the glowing backpack.</source>
        <translation>Leg es in den leuchtenden Rucksack.</translation>
    </message>
    <message>
        <source>No task can take this just now.</source>
        <translation>Das passt gerade zu keiner Aufgabe.</translation>
    </message>
    <message>
        <source>The snail takes it to a glowing backpack, once.</source>
        <translation>Die Schnecke bringt es einmal zu einem leuchtenden Rucksack.</translation>
    </message>
    <message>
        <source>Put it on a task that glows.</source>
        <translation>Leg es auf eine leuchtende Aufgabe.</translation>
    </message>
    <message>
        <source>Keep your eyes closed: the others are looking.</source>
        <translation>Lass die Augen zu: Jetzt schauen die anderen.</translation>
    </message>
    <message>
        <source>No peeking, {name}! Everyone else: tilt the box, and say what you find.</source>
        <translation>{name} darf nicht blinzeln! Alle anderen: Kippt die Box und sagt, was ihr findet.</translation>
    </message>
    <message>
        <source>{name}, your keys are shown on your box.</source>
        <translation>{name}, deine Tasten stehen auf deiner Box.</translation>
    </message>
    <message>
        <source>{name}, no tile from here helps you win.</source>
        <translation>{name}, keins dieser Plättchen hilft beim Gewinnen.</translation>
    </message>
    <message>
        <source>{name}, no tile from here helps you win. You may keep one for the bonus.</source>
        <translation>{name}, keins dieser Plättchen hilft beim Gewinnen. Eins darfst du für den Bonus behalten.</translation>
    </message>
    <message>
        <source>Hush! You cannot see what {holder} has. Swap, stand still or whisper.</source>
        <translation>Psst! Du siehst nicht, was {holder} hat. Tausch, bleib stehen oder flüstere.</translation>
    </message>
    <message>
        <source>Only {holder} may look into this box. Ask, or swap for it.</source>
        <translation>Nur {holder} darf in diese Box schauen. Frag nach oder tausch sie ein.</translation>
    </message>
    <message>
        <source>{name}, this box is empty. Look into another one.</source>
        <translation>{name}, diese Box ist leer. Schau in eine andere.</translation>
    </message>
    <message>
        <source>{name}, close your eyes, so that the others can look into your box.</source>
        <translation>{name}, mach die Augen zu, damit die anderen in deine Box schauen können.</translation>
    </message>
    <message>
        <source>{name}, do you trust the others? Draw, swap or stand still.</source>
        <translation>{name}, vertraust du den anderen? Zieh, tausch oder bleib stehen.</translation>
    </message>
    <message>
        <source>{name}, your eyes are closed. Let the others take a glimpse for you.</source>
        <translation>{name}, deine Augen sind zu. Lass die anderen für dich einen Blick in die Box werfen.</translation>
    </message>
    <message>
        <source>{name}, your eyes are closed. Go by the others’ glimpses, then draw or swap.</source>
        <translation>{name}, Augen zu! Hör auf die anderen, dann zieh oder tausch.</translation>
    </message>
    <message>
        <source>{name}, your neck is stiff. Draw, or swap to see the box from another seat.</source>
        <translation>{name}, dein Nacken ist steif. Zieh, oder tausch für einen anderen Blickwinkel.</translation>
    </message>
    <message>
        <source>All at once! Draw or swap before a ring runs out, or that friend draws blind.</source>
        <translation>Alle gleichzeitig! Zieh oder tausch, bevor ein Ring leer ist, sonst wird dort blind gezogen.</translation>
    </message>
    <message>
        <source>All at once! Tilt any box, and pull its tab to draw.</source>
        <translation>Alle gleichzeitig! Kipp irgendeine Box und zieh an ihrer Lasche.</translation>
    </message>
</context>
<context>
    <name>PromptModel</name>
    <message>
        <source>Paused. The boxes stay closed until you go on.</source>
        <translation>Pause. Die Boxen bleiben zu, bis ihr weiterspielt.</translation>
    </message>
    <message>
        <source>This chapter can no longer be won.</source>
        <translation>Dieses Kapitel ist nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>This chapter can no longer be won. Ending it here costs no bonus.</source>
        <translation>Dieses Kapitel ist nicht mehr zu gewinnen. Es hier zu beenden, kostet keinen Bonus.</translation>
    </message>
    <message>
        <source>Found: {thing}</source>
        <translation>Gefunden: {thing}</translation>
    </message>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>Schritt {step} von {steps}</translation>
    </message>
    <message>
        <source>Step through the game. You can tilt the boxes.</source>
        <translation>Geht die Partie Zug um Zug durch. Die Boxen lassen sich kippen.</translation>
    </message>
    <message>
        <source>Choose what you saw in {name}’s box.</source>
        <translation>Wähl aus, was du in der Box von {name} gesehen hast.</translation>
    </message>
    <message>
        <source>{name} cannot see. Take a glimpse, and pin what you saw.</source>
        <translation>{name} sieht nichts. Schau kurz hinein und hefte an, was du gesehen hast.</translation>
    </message>
    <message>
        <source>Learning to play: {learnt} of {all}</source>
        <translation>Schon gelernt: {learnt} von {all}</translation>
    </message>
    <message>
        <source>Look into every box, and give each card to the friend who needs it.</source>
        <translation>Schau in jede Box und gib jede Karte dorthin, wo sie gebraucht wird.</translation>
    </message>
    <message>
        <source>Now you know every move!</source>
        <translation>Jetzt kennst du alle Züge!</translation>
    </message>
    <message>
        <source>{name} is taking a turn.</source>
        <translation>{name} ist an der Reihe.</translation>
    </message>
    <message>
        <source>The companions are playing.</source>
        <translation>Die Begleiter spielen.</translation>
    </message>
    <message>
        <source>{name}, your turn.</source>
        <translation>{name}, du bist dran.</translation>
    </message>
</context>
<context>
    <name>RestlessSeats</name>
    <message>
        <source>{name} could not wait any longer, and has drawn.</source>
        <translation>{name} konnte nicht länger warten und hat gezogen.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>A spirit met someone without its amulet: {things}.</source>
        <translation>Ein Waldgeist traf jemanden ohne sein Amulett: {things}.</translation>
    </message>
    <message>
        <source>Time cost too many magic drops.</source>
        <translation>Die Zeit hat zu viele Tropfen gekostet.</translation>
    </message>
    <message>
        <source>Talking cost a magic drop that was needed.</source>
        <translation>Das Sprechen hat einen Tropfen gekostet, der noch gebraucht wurde.</translation>
    </message>
    <message>
        <source>This would have helped: {things}</source>
        <translation>Das hätte geholfen: {things}</translation>
    </message>
    <message>
        <source>That card should have gone to {name}.</source>
        <translation>Diese Karte hätte {name} ziehen müssen.</translation>
    </message>
    <message>
        <source>That card was drawn too early. The path needed it later: {things}.</source>
        <translation>Diese Karte wurde zu früh gezogen. Der Pfad hätte sie später gebraucht: {things}.</translation>
    </message>
    <message>
        <source>An owl flew away, because nobody called it.</source>
        <translation>Eine Eule ist davongeflogen, weil niemand sie angesagt hat.</translation>
    </message>
    <message>
        <source>From here on, the cards were no longer enough.</source>
        <translation>Von hier an haben die Karten nicht mehr gereicht.</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>Woran lag es?</translation>
    </message>
    <message>
        <source>Retracing your steps…</source>
        <translation>Wir gehen euren Weg noch einmal ab …</translation>
    </message>
    <message>
        <source>Overlooked spirits</source>
        <translation>Übersehene Waldgeister</translation>
    </message>
    <message>
        <source>You overlooked no spirit.</source>
        <translation>Ihr habt keinen Waldgeist übersehen.</translation>
    </message>
    <message>
        <source>Now we know</source>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>{name} missed this one: {spirit}</source>
        <translation>Hier hat {name} etwas übersehen: {spirit}</translation>
    </message>
    <message>
        <source>We found no single move that lost the chapter.</source>
        <translation>Wir haben keinen einzelnen Zug gefunden, an dem es lag.</translation>
    </message>
    <message numerus="yes">
        <source>The chapter could still be won until this move, with %n card(s) drawn:</source>
        <translation>
            <numerusform>Bis zu diesem Zug, nach einer gezogenen Karte, war das Kapitel noch zu schaffen:</numerusform>
            <numerusform>Bis zu diesem Zug, nach %n gezogenen Karten, war das Kapitel noch zu schaffen:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Only for the bonus page</source>
        <translation>Nur für die Bonusseite</translation>
    </message>
    <message>
        <source>An amulet, face down</source>
        <translation>Ein verdecktes Amulett</translation>
    </message>
    <message>
        <source>{spirit} amulet</source>
        <translation>{spirit}-Amulett</translation>
    </message>
    <message>
        <source>Owl found</source>
        <translation>Eule gefunden</translation>
    </message>
    <message>
        <source>Owl still to find</source>
        <translation>Eule fehlt noch</translation>
    </message>
</context>
<context>
    <name>SeatsModel</name>
    <message numerus="yes">
        <source>%n card(s) in the box</source>
        <translation>
            <numerusform>%n Karte in der Box</numerusform>
            <numerusform>%n Karten in der Box</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, playing now</source>
        <translation>{name}, am Zug</translation>
    </message>
    <message>
        <source>{cards}. Choose it to look, drag it to swap.</source>
        <translation>{cards}. Wähl sie zum Hineinschauen, zieh sie zum Tauschen.</translation>
    </message>
</context>
<context>
    <name>ShortageNotice</name>
    <message>
        <source>This way leads no further</source>
        <translation>Hier geht es nicht weiter</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Give up this chapter? It counts as lost and earns no bonus marks.</source>
        <translation>Dieses Kapitel aufgeben? Es gilt dann als nicht geschafft und bringt keinen Bonus.</translation>
    </message>
    <message>
        <source>Give up this chapter? It counts as lost.</source>
        <translation>Dieses Kapitel aufgeben? Es gilt dann als nicht geschafft.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
</context>
<context>
    <name>Takers</name>
    <message>
        <source>Pass this box to {name}.</source>
        <translation>Diese Box an {name} weitergeben.</translation>
    </message>
    <message>
        <source>{name} draws this card.</source>
        <translation>{name} zieht diese Karte.</translation>
    </message>
    <message>
        <source>Standing still for it: {names}.</source>
        <translation>Dafür bleibt stehen: {names}.</translation>
    </message>
    <message>
        <source>The amulet wards off the spirit.</source>
        <translation>Das Amulett wehrt den Geist ab.</translation>
    </message>
    <message>
        <source>That costs magic drops: {count}.</source>
        <translation>Das kostet Zaubertropfen: {count}.</translation>
    </message>
</context>
<context>
    <name>ToolsModel</name>
    <message>
        <source>Story and log</source>
        <translation>Geschichte und Verlauf</translation>
    </message>
    <message>
        <source>Undo {step}</source>
        <translation>Rückgängig: {step}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Pin a note</source>
        <translation>Notiz anheften</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>One large box</source>
        <translation>Eine große Box</translation>
    </message>
    <message>
        <source>All boxes side by side</source>
        <translation>Alle Boxen nebeneinander</translation>
    </message>
</context>
<context>
    <name>TurnedCard</name>
    <message>
        <source>Drawn card: {things}</source>
        <translation>Gezogene Karte: {things}</translation>
    </message>
</context>
<context>
    <name>XField</name>
    <message>
        <source>X field</source>
        <translation>X-Feld</translation>
    </message>
    <message numerus="yes">
        <source>%n magic drop(s) on the X field</source>
        <translation>
            <numerusform>%n Zaubertropfen auf dem X-Feld</numerusform>
            <numerusform>%n Zaubertropfen auf dem X-Feld</numerusform>
        </translation>
    </message>
</context>
</TS>

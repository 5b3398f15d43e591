<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Adventure</name>
    <message>
        <source>This is not a game of Schattenwald.</source>
        <translation>Das ist keine Partie Schattenwald.</translation>
    </message>
</context>
<context>
    <name>AdventureBook</name>
    <message>
        <source>Adventure book</source>
        <translation>Abenteuerbuch</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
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
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
</context>
<context>
    <name>Album</name>
    <message>
        <source>Section {number}: {marked}/{all}</source>
        <translation>Bereich {number}: {marked}/{all}</translation>
    </message>
</context>
<context>
    <name>BonusSpread</name>
    <message>
        <source>Nothing goes to waste</source>
        <translation>Nichts geht verloren</translation>
    </message>
    <message>
        <source>Bonus page</source>
        <translation>Bonusseite</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken …</translation>
    </message>
    <message>
        <source>Mark it for us</source>
        <translation>Für uns abhaken</translation>
    </message>
    <message>
        <source>On with the story</source>
        <translation>Weiter in der Geschichte</translation>
    </message>
    <message>
        <source>After a chapter with this star, won or lost, each of you may mark one ingredient that is left in your backpack; with two seats, two each. Every full section opens a bonus envelope.</source>
        <translation>Nach einem Kapitel mit diesem Stern, ob geschafft oder nicht, hakt ihr jeweils eine Zutat ab, die noch in eurem Rucksack liegt, zu zweit jeweils zwei. Jeder volle Bereich öffnet einen Bonusumschlag.</translation>
    </message>
    <message numerus="yes">
        <source>{name} may mark %n ingredient(s)</source>
        <translation>
            <numerusform>{name} darf eine Zutat abhaken</numerusform>
            <numerusform>{name} darf %n Zutaten abhaken</numerusform>
        </translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Nichts abhaken</translation>
    </message>
    <message>
        <source>Choose a tile here, or a golden place on the right.</source>
        <translation>Wähl hier ein Plättchen oder rechts einen goldenen Platz.</translation>
    </message>
    <message>
        <source>Mark {ingredient}</source>
        <translation>{ingredient} abhaken</translation>
    </message>
    <message>
        <source>A section is full!</source>
        <translation>Ein Bereich ist voll!</translation>
    </message>
    <message>
        <source>Bonus envelope {number}</source>
        <translation>Bonusumschlag {number}</translation>
    </message>
    <message numerus="yes">
        <source>Opens with %n full section(s).</source>
        <translation>
            <numerusform>Öffnet sich, wenn ein Bereich voll ist.</numerusform>
            <numerusform>Öffnet sich, wenn %n Bereiche voll sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>{ingredient} marked in section {number}.</source>
        <translation>{ingredient} in Bereich {number} abgehakt.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>Card sets</source>
        <translation>Kartensets</translation>
    </message>
    <message>
        <source>Magic drops</source>
        <translation>Zaubertropfen</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Owls for each seat</source>
        <translation>Eulen pro Platz</translation>
    </message>
    <message>
        <source>Leftover ingredients earn marks on the bonus page</source>
        <translation>Übrige Zutaten bringen Haken auf der Bonusseite</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Read “{rule}” in the rulebook</source>
        <translation>„{rule}“ in der Anleitung nachlesen</translation>
    </message>
    <message>
        <source>New: {rule}</source>
        <translation>Neu: {rule}</translation>
    </message>
    <message>
        <source>{star}, earned: {goal}</source>
        <translation>{star}, verdient: {goal}</translation>
    </message>
    <message>
        <source>{star}: {goal}</source>
        <translation>{star}: {goal}</translation>
    </message>
    <message>
        <source>Your best:</source>
        <translation>Euer Rekord:</translation>
    </message>
    <message>
        <source>Cards left</source>
        <translation>Übrige Karten</translation>
    </message>
    <message>
        <source>Drops left</source>
        <translation>Übrige Tropfen</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Once a chapter, see the front card of any box without its frames for a moment.</source>
        <translation>Einmal pro Kapitel seht ihr die vorderste Karte einer Box kurz ohne Rahmen.</translation>
    </message>
    <message>
        <source>Every chapter with magic drops starts with one more.</source>
        <translation>Jedes Kapitel mit Zaubertropfen beginnt mit einem mehr.</translation>
    </message>
    <message>
        <source>Once a chapter, send one ingredient to another backpack.</source>
        <translation>Einmal pro Kapitel schickt ihr eine Zutat in einen anderen Rucksack.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Schauen</translation>
    </message>
    <message>
        <source>Drag inside a forest box to tilt it, and see what hides behind the trees.</source>
        <translation>Zieh in einer Waldbox mit der Maus hin und her: So schaust du hinter die Bäume.</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Pull the card out and put one of its ingredients into your backpack.</source>
        <translation>Zieh die Karte heraus und pack eine ihrer Zutaten in deinen Rucksack.</translation>
    </message>
    <message>
        <source>Help the animals</source>
        <translation>Den Tieren helfen</translation>
    </message>
    <message>
        <source>A whole task must come from one backpack, so swap boxes with whoever needs the card.</source>
        <translation>Alles für eine Aufgabe muss aus einem Rucksack kommen. Gib die Box also dorthin, wo die Karte gebraucht wird.</translation>
    </message>
    <message>
        <source>More forest cards</source>
        <translation>Mehr Waldkarten</translation>
    </message>
    <message>
        <source>More cards are shuffled in. Take a good look at who may be hiding on them.</source>
        <translation>Weitere Karten kommen dazu. Seht euch gut an, wer sich darauf verstecken kann.</translation>
    </message>
    <message>
        <source>Forest spirits</source>
        <translation>Waldgeister</translation>
    </message>
    <message>
        <source>They lurk behind the trunks. Draw one, and you get nothing and lose a magic drop.</source>
        <translation>Sie lauern hinter den Stämmen. Wer einen zieht, geht leer aus und verliert einen Tropfen.</translation>
    </message>
    <message>
        <source>Amulets</source>
        <translation>Schutzamulette</translation>
    </message>
    <message>
        <source>With a spirit’s amulet you can draw its card safely. Swap boxes with whoever wears it!</source>
        <translation>Wer das passende Amulett trägt, kann einen Geist gefahrlos ziehen. Tauscht also eure Boxen!</translation>
    </message>
    <message>
        <source>They belong to you all. If you owe one and none is left, the chapter is lost.</source>
        <translation>Sie gehören euch allen. Müsst ihr einen abgeben und habt keinen mehr, ist das Kapitel verloren.</translation>
    </message>
    <message>
        <source>Some cards have an hourglass on the back. Draw one after the sand has run out, and you lose two drops. You can turn the glass at any time for one drop, but only the sand that has run comes back.</source>
        <translation>Manche Karten haben hinten eine Sanduhr. Zieht ihr eine, wenn der Sand schon durchgelaufen ist, kostet das zwei Tropfen. Für einen Tropfen dürft ihr die Uhr jederzeit umdrehen, aber nur der durchgelaufene Sand kommt zurück.</translation>
    </message>
    <message>
        <source>You cannot keep anything. A card helps only if it is the very one you need now.</source>
        <translation>Ihr könnt nichts einpacken. Eine Karte hilft nur, wenn ihr genau sie gerade braucht.</translation>
    </message>
    <message>
        <source>Draw a card with the next ingredient and it goes on the path. Tiles in backpacks do not count.</source>
        <translation>Zeigt die gezogene Karte die nächste Zutat, kommt die auf den Pfad. Was im Rucksack liegt, zählt nicht.</translation>
    </message>
    <message>
        <source>Share out the tasks first! After the first card, pins vanish and the other seats are covered. One swap a turn is free. Another swap, or a whisper that uncovers everything for a moment, costs a drop.</source>
        <translation>Verteilt zuerst die Aufgaben! Nach der ersten Karte verschwinden die Notizen, und die anderen Plätze werden verdeckt. Ein Tausch pro Zug ist kostenlos. Jeder weitere kostet einen Tropfen, ebenso ein Flüstern, das kurz alles aufdeckt.</translation>
    </message>
    <message>
        <source>Fog fills the front of every box. Colours fade, and the cards stand further back.</source>
        <translation>Vorn in jeder Box hängt Nebel. Die Farben verblassen, und die Karten stehen weiter hinten.</translation>
    </message>
    <message>
        <source>Press “An owl!” and click on it: that draws the card. If you were right, you keep the owl.</source>
        <translation>Drück „Eine Eule!“ und klick sie an: Damit ziehst du die Karte. Hattest du recht, behältst du die Eule.</translation>
    </message>
    <message>
        <source>Your box faces away from you, and the others get three short glimpses of each card. If you take turns strictly, you really close your eyes, and they look as long as they like.</source>
        <translation>Deine Box zeigt von dir weg, und die anderen dürfen jede Karte dreimal kurz ansehen. Geht es streng der Reihe nach, machst du wirklich die Augen zu, und sie schauen, so lange sie wollen.</translation>
    </message>
    <message>
        <source>No box can be tilted. Each seat sees from its own angle, so swap for a second look.</source>
        <translation>Keine Box lässt sich kippen. Jeder Platz hat seinen eigenen Blickwinkel: Wer tauscht, sieht mehr.</translation>
    </message>
    <message>
        <source>Every amulet changes hands. You see them once; then each lies face down until it wards off its spirit.</source>
        <translation>Jedes Amulett wandert zu jemand anderem. Ihr seht sie einmal, dann liegt jedes verdeckt, bis es seinen Geist abwehrt.</translation>
    </message>
    <message>
        <source>Every card stands at the very back, in dim light behind all three frames.</source>
        <translation>Alle Karten stehen ganz hinten, im Dämmerlicht hinter allen drei Rahmen.</translation>
    </message>
    <message>
        <source>Draw the spirits in order, from either end. Without its amulet a spirit counts too, but costs a drop.</source>
        <translation>Zieht die Geister der Reihe nach, egal von welchem Ende. Ohne Amulett zählt ein Geist auch, kostet aber einen Tropfen.</translation>
    </message>
    <message>
        <source>There are no turns: any seat may draw or swap at any moment. If you play alone, a friend whose ring runs out draws without you. A swap fills the ring again.</source>
        <translation>Es gibt keine Reihenfolge: Jeder Platz darf jederzeit ziehen oder tauschen. Spielst du allein, zieht ein Freund ohne dich, sobald sein Ring leer ist. Ein Tausch füllt den Ring wieder.</translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>cards {sets}</source>
        <translation>Karten {sets}</translation>
    </message>
    <message>
        <source>drops {count}</source>
        <translation>Tropfen {count}</translation>
    </message>
    <message>
        <source>hourglass {seconds} s</source>
        <translation>Sanduhr {seconds} s</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Deals: {deals}. Unwinnable: {unwinnable}. Unfindable: {unfindable}. Defects: {defects}.</source>
        <translation>Verteilungen: {deals}. Nicht zu gewinnen: {unwinnable}. Nicht zu finden: {unfindable}. Fehler: {defects}.</translation>
    </message>
    <message>
        <source>Chapters in which one seat can gather every tile by itself: {chapters}.</source>
        <translation>Kapitel, in denen ein Platz alle Zutaten allein sammeln kann: {chapters}.</translation>
    </message>
    <message>
        <source>In no chapter can one seat gather every tile by itself.</source>
        <translation>In keinem Kapitel kann ein Platz alle Zutaten allein sammeln.</translation>
    </message>
    <message>
        <source>list Schattenwald’s chapters</source>
        <translation>die Kapitel von Schattenwald auflisten</translation>
    </message>
    <message>
        <source>find every defect of a campaign, and deal its chapters on trial</source>
        <translation>alle Fehler einer Kampagne finden und ihre Kapitel zur Probe austeilen</translation>
    </message>
    <message>
        <source>the folder of your own campaign (default: RulesPal’s)</source>
        <translation>der Ordner einer eigenen Kampagne (Vorgabe: die von RulesPal)</translation>
    </message>
    <message>
        <source>deals of each chapter at 2, 3 and 4 seats (default: {count})</source>
        <translation>Verteilungen je Kapitel mit 2, 3 und 4 Plätzen (Vorgabe: {count})</translation>
    </message>
</context>
<context>
    <name>ChapterSpread</name>
    <message>
        <source>Your goal</source>
        <translation>Euer Ziel</translation>
    </message>
    <message>
        <source>Go on with chapter {number}</source>
        <translation>Kapitel {number} weiterspielen</translation>
    </message>
    <message>
        <source>Mark the bonus page first</source>
        <translation>Erst die Bonusseite abhaken</translation>
    </message>
    <message>
        <source>Once you have finished the book, you can play it again for bonus marks.</source>
        <translation>Habt ihr das ganze Buch geschafft, könnt ihr dieses Kapitel für Bonushaken wiederholen.</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Wie es ausging</translation>
    </message>
    <message>
        <source>Chapter completed</source>
        <translation>Kapitel geschafft</translation>
    </message>
    <message>
        <source>Show us how to play, step by step</source>
        <translation>Zeig uns Schritt für Schritt, wie es geht</translation>
    </message>
    <message>
        <source>Into the forest!</source>
        <translation>Ab in den Wald!</translation>
    </message>
</context>
<context>
    <name>ContentsSpread</name>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>{stars} of {most} stars</source>
        <translation>{stars} von {most} Sternen</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>This campaign comes from the folder {folder}.</source>
        <translation>Diese Kampagne kommt aus dem Ordner {folder}.</translation>
    </message>
    <message>
        <source>This story, its chapters, cards and envelopes are RulesPal’s own. They are not those of the printed adventure book, so they spoil none of its story.</source>
        <translation>Geschichte, Kapitel, Karten und Umschläge stammen von RulesPal. Es sind nicht die des gedruckten Abenteuerbuchs, und sie verraten nichts von seiner Geschichte.</translation>
    </message>
</context>
<context>
    <name>DefectsDialog</name>
    <message>
        <source>The campaign cannot be loaded</source>
        <translation>Die Kampagne lässt sich nicht laden</translation>
    </message>
    <message numerus="yes">
        <source>%n defect(s) to put right:</source>
        <translation>
            <numerusform>Ein Fehler ist zu beheben:</numerusform>
            <numerusform>%n Fehler sind zu beheben:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiplomaSpread</name>
    <message>
        <source>Hang it on the fridge! But do not put your hats away: the story is not over yet.</source>
        <translation>Die gehört an den Kühlschrank! Aber lasst die Hüte auf: Die Geschichte ist noch nicht zu Ende.</translation>
    </message>
    <message>
        <source>The story is told. From now on you can play any chapter again, and fill your bonus page.</source>
        <translation>Die Geschichte ist aus. Von nun an könnt ihr jedes Kapitel noch einmal spielen und eure Bonusseite füllen.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken …</translation>
    </message>
    <message>
        <source>Turn the page</source>
        <translation>Umblättern</translation>
    </message>
    <message>
        <source>Sorcerers</source>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>Masters of Magic</source>
        <translation>Meister der Magie</translation>
    </message>
    <message>
        <source>The Schattenwald School of Magic</source>
        <translation>Die Zauberschule im Schattenwald</translation>
    </message>
    <message>
        <source>Diploma</source>
        <translation>Urkunde</translation>
    </message>
</context>
<context>
    <name>EndingSpread</name>
    <message>
        <source>Watch again</source>
        <translation>Noch einmal ansehen</translation>
    </message>
    <message>
        <source>Open the box</source>
        <translation>Schachtel öffnen</translation>
    </message>
    <message>
        <source>Open the envelope</source>
        <translation>Umschlag öffnen</translation>
    </message>
    <message>
        <source>To the bonus page</source>
        <translation>Zur Bonusseite</translation>
    </message>
    <message>
        <source>Turn the page</source>
        <translation>Umblättern</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>What could be inside?</source>
        <translation>Was mag da drin sein?</translation>
    </message>
    <message>
        <source>Chapter completed</source>
        <translation>Kapitel geschafft</translation>
    </message>
    <message>
        <source>Not quite yet</source>
        <translation>Noch nicht ganz</translation>
    </message>
    <message numerus="yes">
        <source>Played %n time(s)</source>
        <translation>
            <numerusform>%n-mal gespielt</numerusform>
            <numerusform>%n-mal gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>won with assistance</source>
        <translation>mit Hilfe gewonnen</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>Für euch</translation>
    </message>
    <message>
        <source>Card set {letter}</source>
        <translation>Kartenset {letter}</translation>
    </message>
    <message>
        <source>{spirit} amulet</source>
        <translation>{spirit}-Amulett</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>Beim nächsten Mal</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>The forest is shuffled anew</source>
        <translation>Der Wald wird neu gemischt</translation>
    </message>
    <message>
        <source>Another try</source>
        <translation>Ein neuer Versuch</translation>
    </message>
    <message>
        <source>Next time you may take one of these:</source>
        <translation>Beim nächsten Mal dürft ihr eins davon wählen:</translation>
    </message>
    <message>
        <source>Next time you may take all of these:</source>
        <translation>Beim nächsten Mal dürft ihr all das nehmen:</translation>
    </message>
    <message>
        <source>Flip the hourglass just as the last sand runs through: that costs only one drop.</source>
        <translation>Dreht die Sanduhr um, wenn gerade der letzte Sand durchläuft: Das kostet nur einen Tropfen.</translation>
    </message>
    <message>
        <source>Look into every box first, and save the cards that you will need later on the path.</source>
        <translation>Schaut erst in jede Box, und lasst Karten stecken, die ihr später für den Pfad braucht.</translation>
    </message>
    <message>
        <source>Look closely before you draw, and let the wearer of the amulet take a spirit’s card.</source>
        <translation>Schaut genau hin, bevor ihr zieht, und überlasst einen Geist dem, der sein Amulett trägt.</translation>
    </message>
    <message>
        <source>Agree who collects for which animal, and swap boxes as often as you like.</source>
        <translation>Sprecht ab, wer für welches Tier sammelt, und tauscht die Boxen, so oft ihr wollt.</translation>
    </message>
    <message>
        <source>There is nothing to mark on the bonus page this time.</source>
        <translation>Diesmal gibt es auf der Bonusseite nichts abzuhaken.</translation>
    </message>
    <message>
        <source>What is left in your backpacks earns marks.</source>
        <translation>Was noch in euren Rucksäcken liegt, bringt Haken.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
</context>
<context>
    <name>ForestSpread</name>
    <message>
        <source>Endless forest</source>
        <translation>Endloser Wald</translation>
    </message>
    <message>
        <source>Forest of the day</source>
        <translation>Wald des Tages</translation>
    </message>
    <message>
        <source>Your goal</source>
        <translation>Euer Ziel</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Into the forest!</source>
        <translation>Ab in den Wald!</translation>
    </message>
    <message>
        <source>Depth {depth}</source>
        <translation>Tiefe {depth}</translation>
    </message>
    <message>
        <source>The next depth</source>
        <translation>Die nächste Tiefe</translation>
    </message>
    <message>
        <source>Camp {depth}</source>
        <translation>Lager {depth}</translation>
    </message>
    <message>
        <source>A loss leads back here</source>
        <translation>Eine Niederlage führt hierher zurück</translation>
    </message>
    <message>
        <source>Deepest {depth}</source>
        <translation>Rekord {depth}</translation>
    </message>
    <message>
        <source>The deepest that you have won</source>
        <translation>Die größte Tiefe, die ihr geschafft habt</translation>
    </message>
    <message>
        <source>Won! Tomorrow a new one grows.</source>
        <translation>Geschafft! Morgen wächst ein neuer.</translation>
    </message>
    <message>
        <source>Lost. You can try it again.</source>
        <translation>Verloren. Ihr könnt es noch einmal versuchen.</translation>
    </message>
    <message>
        <source>Depth {depth} is won.</source>
        <translation>Tiefe {depth} ist geschafft.</translation>
    </message>
    <message>
        <source>Lost at depth {depth}: back to camp.</source>
        <translation>In Tiefe {depth} verloren: zurück ins Lager.</translation>
    </message>
</context>
<context>
    <name>FreePlaySpread</name>
    <message>
        <source>Deal number</source>
        <translation>Spielnummer</translation>
    </message>
    <message>
        <source>Your campaign stays as it is</source>
        <translation>Eure Kampagne bleibt, wie sie ist</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Go on with your last free game</source>
        <translation>Das letzte freie Spiel fortsetzen</translation>
    </message>
    <message>
        <source>Mix the rules</source>
        <translation>Mischt die Regeln</translation>
    </message>
    <message>
        <source>Show all chapters and rules</source>
        <translation>Alle Kapitel und Regeln zeigen</translation>
    </message>
    <message>
        <source>Into the forest!</source>
        <translation>Ab in den Wald!</translation>
    </message>
    <message>
        <source>That does not work</source>
        <translation>Das geht nicht</translation>
    </message>
    <message>
        <source>For the brave</source>
        <translation>Für Mutige</translation>
    </message>
    <message>
        <source>Switch rules on and off as you like. Free play earns no marks and uses no bonus envelopes.</source>
        <translation>Schaltet Regeln ein und aus, wie ihr mögt. Im freien Spiel gibt es keine Haken und keine Bonusumschläge.</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Empty: a new deal every time</source>
        <translation>Leer: jedes Mal neu gemischt</translation>
    </message>
    <message>
        <source>The same number gives the same deal.</source>
        <translation>Dieselbe Nummer verteilt die Karten wieder genauso.</translation>
    </message>
    <message>
        <source>Still secret</source>
        <translation>Noch geheim</translation>
    </message>
</context>
<context>
    <name>GateSpread</name>
    <message>
        <source>Beyond the last chapter</source>
        <translation>Hinter dem letzten Kapitel</translation>
    </message>
    <message>
        <source>Endless forest</source>
        <translation>Endloser Wald</translation>
    </message>
    <message>
        <source>Ever deeper</source>
        <translation>Immer tiefer</translation>
    </message>
    <message>
        <source>New chapters without end, each a little harder.</source>
        <translation>Neue Kapitel ohne Ende, jedes ein wenig schwerer.</translation>
    </message>
    <message>
        <source>Forest of the day</source>
        <translation>Wald des Tages</translation>
    </message>
    <message>
        <source>One chapter a day, the same for everyone.</source>
        <translation>Jeden Tag ein Kapitel, für alle dasselbe.</translation>
    </message>
    <message>
        <source>All the spirits and rules of the book live here, also those you have yet to meet.</source>
        <translation>Hier wohnen alle Geister und Regeln des Buchs, auch die, die ihr noch nicht kennt.</translation>
    </message>
    <message>
        <source>Go in anyway</source>
        <translation>Trotzdem hineingehen</translation>
    </message>
    <message>
        <source>On with the story</source>
        <translation>Weiter in der Geschichte</translation>
    </message>
</context>
<context>
    <name>Pack</name>
    <message>
        <source>This deal cannot be won.</source>
        <translation>Diese Verteilung ist nicht zu gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) cannot be seen from any angle.</source>
        <translation>
            <numerusform>Ein Motiv ist aus keinem Winkel zu sehen.</numerusform>
            <numerusform>%n Motive sind aus keinem Winkel zu sehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{seats} seats, deal {seed}</source>
        <translation>{seats} Plätze, Spielnummer {seed}</translation>
    </message>
    <message numerus="yes">
        <source>The pack has %n defect(s), starting with {first}</source>
        <translation>
            <numerusform>Die Kampagne hat einen Fehler: {first}</numerusform>
            <numerusform>Die Kampagne hat %n Fehler. Der erste: {first}</numerusform>
        </translation>
    </message>
    <message>
        <source>chapter {number}</source>
        <translation>Kapitel {number}</translation>
    </message>
    <message>
        <source>This is given twice.</source>
        <translation>Das steht doppelt da.</translation>
    </message>
    <message>
        <source>This is missing.</source>
        <translation>Das fehlt.</translation>
    </message>
    <message>
        <source>Expected text in quotes.</source>
        <translation>Hier gehört Text in Anführungszeichen hin.</translation>
    </message>
    <message>
        <source>This is longer than {most} characters.</source>
        <translation>Das ist länger als {most} Zeichen.</translation>
    </message>
    <message>
        <source>Expected true or false, without quotes.</source>
        <translation>Hier gehört true oder false hin, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Expected a table of keys and values.</source>
        <translation>Hier gehört eine Tabelle aus Schlüsseln und Werten hin.</translation>
    </message>
    <message>
        <source>A list has at most {most} entries.</source>
        <translation>Eine Liste hat höchstens {most} Einträge.</translation>
    </message>
    <message>
        <source>Expected a whole number from {lowest} to {highest}, without quotes.</source>
        <translation>Hier gehört eine ganze Zahl von {lowest} bis {highest} hin, ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>“{word}” is unknown. Did you mean “{known}”?</source>
        <translation>„{word}“ ist unbekannt. Meinst du „{known}“?</translation>
    </message>
    <message>
        <source>“{word}” is unknown. Choose from: {known}.</source>
        <translation>„{word}“ ist unbekannt. Zur Wahl stehen: {known}.</translation>
    </message>
    <message>
        <source>This is not a folder that can be opened.</source>
        <translation>Das ist kein Ordner, der sich öffnen lässt.</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>Die Datei fehlt.</translation>
    </message>
    <message>
        <source>Keep only one of these files: {names}.</source>
        <translation>Behalte nur eine dieser Dateien: {names}.</translation>
    </message>
    <message>
        <source>This is not an ordinary file inside the pack’s folder.</source>
        <translation>Das ist keine gewöhnliche Datei im Ordner der Kampagne.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Die Datei lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The file is larger than {size} KiB.</source>
        <translation>Die Datei ist größer als {size} KiB.</translation>
    </message>
    <message>
        <source>This is nested too deeply.</source>
        <translation>Das ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>A line may hold at most {most} full stops.</source>
        <translation>Eine Zeile darf höchstens {most} Punkte enthalten.</translation>
    </message>
    <message>
        <source>This is not valid TOML ({detail}). Check the quotes, commas and brackets.</source>
        <translation>Das ist kein gültiges TOML ({detail}). Prüf Anführungszeichen, Kommas und Klammern.</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>set {letter}, card {number}</source>
        <translation>Set {letter}, Karte {number}</translation>
    </message>
    <message>
        <source>A card shows each ingredient only once.</source>
        <translation>Eine Karte zeigt jede Zutat nur einmal.</translation>
    </message>
    <message>
        <source>Chapters are numbered from 1 to {most}.</source>
        <translation>Kapitel tragen Nummern von 1 bis {most}.</translation>
    </message>
    <message>
        <source>Set {letter} has no cards.</source>
        <translation>Set {letter} hat keine Karten.</translation>
    </message>
    <message>
        <source>task {number}</source>
        <translation>Aufgabe {number}</translation>
    </message>
    <message>
        <source>Give one number, or three: for 2, 3 and 4 seats.</source>
        <translation>Gib eine Zahl an oder drei: für 2, 3 und 4 Plätze.</translation>
    </message>
    <message>
        <source>There is room for at most {most} ingredients.</source>
        <translation>Hier ist Platz für höchstens {most} Zutaten.</translation>
    </message>
    <message>
        <source>A chapter with spirits, the hourglass or silence must state its drops.</source>
        <translation>Ein Kapitel mit Geistern, Sanduhr oder Sprechverbot muss seine Tropfen angeben.</translation>
    </message>
    <message>
        <source>Without backpacks there is nothing to earn a bonus with.</source>
        <translation>Ohne Rucksäcke gibt es nichts, was einen Bonus einbringt.</translation>
    </message>
    <message>
        <source>There is no chapter {number}: the campaign ends with chapter {last}.</source>
        <translation>Kapitel {number} gibt es nicht: Die Kampagne endet mit Kapitel {last}.</translation>
    </message>
    <message>
        <source>Apprentice {step} ({number}/{last})</source>
        <translation>Zauberlehrling {step} ({number}/{last})</translation>
    </message>
    <message>
        <source>Sorcerer {step} ({number}/{last})</source>
        <translation>Zauberer {step} ({number}/{last})</translation>
    </message>
    <message>
        <source>The small box</source>
        <translation>Die kleine Schachtel</translation>
    </message>
    <message>
        <source>Envelope {number}</source>
        <translation>Umschlag {number}</translation>
    </message>
    <message>
        <source>At least one of these files is needed.</source>
        <translation>Mindestens eine dieser Dateien wird gebraucht.</translation>
    </message>
    <message>
        <source>There is no such chapter in chapters.toml.</source>
        <translation>Dieses Kapitel gibt es in chapters.toml nicht.</translation>
    </message>
</context>
<context>
    <name>PackChooser</name>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>RulesPal’s campaign</source>
        <translation>Kampagne von RulesPal</translation>
    </message>
    <message>
        <source>Own campaign…</source>
        <translation>Eigene Kampagne …</translation>
    </message>
    <message>
        <source>Choose the campaign’s folder</source>
        <translation>Ordner der Kampagne wählen</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Only an ingredient left in your backpack can be marked.</source>
        <translation>Abhaken kannst du nur eine Zutat, die noch in deinem Rucksack liegt.</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>Chapters won: {won} of {played}</source>
        <translation>Gewonnene Kapitel: {won} von {played}</translation>
    </message>
</context>
<context>
    <name>Retry</name>
    <message>
        <source>Everyone starts with one ingredient of their choice.</source>
        <translation>Alle beginnen mit einer Zutat ihrer Wahl.</translation>
    </message>
    <message numerus="yes">
        <source>You start with %n more magic drop(s).</source>
        <translation>
            <numerusform>Ihr beginnt mit %n Zaubertropfen mehr.</numerusform>
            <numerusform>Ihr beginnt mit %n Zaubertropfen mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>The hourglass runs for {minutes}:{seconds} minutes.</source>
        <translation>Die Sanduhr läuft {minutes}:{seconds} Minuten.</translation>
    </message>
    <message numerus="yes">
        <source>The path is %n step(s) shorter.</source>
        <translation>
            <numerusform>Der Pfad ist %n Schritt kürzer.</numerusform>
            <numerusform>Der Pfad ist %n Schritte kürzer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n task(s) fewer.</source>
        <translation>
            <numerusform>Ihr habt %n Aufgabe weniger.</numerusform>
            <numerusform>Ihr habt %n Aufgaben weniger.</numerusform>
        </translation>
    </message>
    <message>
        <source>A tile each</source>
        <translation>Je eine Zutat</translation>
    </message>
    <message>
        <source>Extra drop</source>
        <translation>Extratropfen</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>More sand</source>
        <translation>Mehr Sand</translation>
    </message>
</context>
<context>
    <name>RetryChooser</name>
    <message>
        <source>Help for this try</source>
        <translation>Starthilfe für diesen Versuch</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>{name} starts with</source>
        <translation>{name} beginnt mit</translation>
    </message>
</context>
<context>
    <name>SchattenwaldScreen</name>
    <message>
        <source>Page Up / Page Down</source>
        <translation>Bild auf / Bild ab</translation>
    </message>
    <message>
        <source>Leaf through the adventure book</source>
        <translation>Im Abenteuerbuch blättern</translation>
    </message>
    <message>
        <source>Deal this game again? The moves so far are lost.</source>
        <translation>Diese Partie neu austeilen? Die bisherigen Züge gehen verloren.</translation>
    </message>
    <message>
        <source>Deal this chapter again? This try counts as lost and earns no bonus marks.</source>
        <translation>Dieses Kapitel neu austeilen? Dieser Versuch gilt dann als nicht geschafft und bringt keinen Bonus.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Neu austeilen</translation>
    </message>
    <message>
        <source>This game cannot be continued. {cause} Put it away? Your progress is kept.</source>
        <translation>Diese Partie lässt sich nicht fortsetzen. {cause} Soll sie weggeräumt werden? Euer Spielstand bleibt erhalten.</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>Wegräumen</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>Play without the hourglass, with one drop fewer</source>
        <translation>Ohne Sanduhr spielen, mit einem Tropfen weniger</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>{spirit} amulet: pass it on to {name}</source>
        <translation>{spirit}-Amulett an {name} weitergeben</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>Depth {depth}: {won} of {games} games won ({rate}%). Lost for lack of cards: {out_of_cards}; of drops: {out_of_drops}.</source>
        <translation>Tiefe {depth}: {won} von {games} Partien gewonnen ({rate} %). Verloren mangels Karten: {out_of_cards}; mangels Tropfen: {out_of_drops}.</translation>
    </message>
    <message>
        <source>Chapter {chapter}: {won} of {games} games won ({rate}%). Lost for lack of cards: {out_of_cards}; of drops: {out_of_drops}.</source>
        <translation>Kapitel {chapter}: {won} von {games} Partien gewonnen ({rate} %). Verloren mangels Karten: {out_of_cards}; mangels Tropfen: {out_of_drops}.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Kapitel</translation>
    </message>
</context>
<context>
    <name>Spread</name>
    <message>
        <source>Left page</source>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>Right page</source>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Your last free game is not finished. Start a new one in its place?</source>
        <translation>Euer letztes freies Spiel ist noch nicht zu Ende. Soll ein neues es ersetzen?</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>Neues Spiel beginnen</translation>
    </message>
    <message>
        <source>This gives away what is still waiting in the book’s envelopes. Show it anyway?</source>
        <translation>Das verrät, was noch in den Umschlägen des Buchs wartet. Trotzdem zeigen?</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Well done</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Sharp eyes</source>
        <translation>Scharfe Augen</translation>
    </message>
    <message>
        <source>Masterly</source>
        <translation>Meisterhaft</translation>
    </message>
    <message>
        <source>Win the chapter.</source>
        <translation>Gewinnt das Kapitel.</translation>
    </message>
    <message numerus="yes">
        <source>Leave %n card(s) in the boxes, without hints or help.</source>
        <translation>
            <numerusform>Lasst %n Karte in den Boxen, ohne Tipps und Hilfen.</numerusform>
            <numerusform>Lasst %n Karten in den Boxen, ohne Tipps und Hilfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave %n card(s) in the boxes.</source>
        <translation>
            <numerusform>Lasst %n Karte in den Boxen.</numerusform>
            <numerusform>Lasst %n Karten in den Boxen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lose no drop, except to flip the hourglass.</source>
        <translation>Verliert keinen Tropfen, außer fürs Umdrehen der Sanduhr.</translation>
    </message>
    <message>
        <source>Lose no drop.</source>
        <translation>Verliert keinen Tropfen.</translation>
    </message>
</context>
<context>
    <name>TeamDialog</name>
    <message>
        <source>Careful</source>
        <translation>Sorgfältig</translation>
    </message>
    <message>
        <source>Hasty</source>
        <translation>Hastig</translation>
    </message>
    <message>
        <source>Scatty</source>
        <translation>Zerstreut</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Who begins</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>Practice mode</source>
        <translation>Übungsmodus</translation>
    </message>
    <message>
        <source>Take turns strictly: nobody is skipped</source>
        <translation>Streng der Reihe nach: Niemand wird übersprungen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>You may take back a drawn card. The result then counts as assisted.</source>
        <translation>Ihr dürft eine gezogene Karte zurücknehmen. Beim Ergebnis steht dann „mit Hilfe“.</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Auslosen</translation>
    </message>
</context>
</TS>

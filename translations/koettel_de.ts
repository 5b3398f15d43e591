<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ChoiceSign</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>ClearedSign</name>
    <message>
        <source>The whole farm is clean!</source>
        <translation>Der ganze Hof ist sauber!</translation>
    </message>
    <message>
        <source>All clean!</source>
        <translation>Blitzblank!</translation>
    </message>
    <message numerus="yes">
        <source>%n dropping(s)</source>
        <translation>
            <numerusform>%n Köttel</numerusform>
            <numerusform>%n Köttel</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal: all</source>
        <translation>Ziel: alle</translation>
    </message>
    <message>
        <source>Goal: {seconds} s</source>
        <translation>Ziel: {seconds} s</translation>
    </message>
    <message numerus="yes">
        <source>%n mishap(s)</source>
        <translation>
            <numerusform>%n Panne</numerusform>
            <numerusform>%n Pannen</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal: at most {count}</source>
        <translation>Ziel: höchstens {count}</translation>
    </message>
    <message>
        <source>Goal: none</source>
        <translation>Ziel: keine</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Next meadow</source>
        <translation>Nächste Wiese</translation>
    </message>
    <message>
        <source>A new fork: {name}!</source>
        <translation>Eine neue Gabel: {name}!</translation>
    </message>
    <message numerus="yes">
        <source>%n more star(s) for a new fork</source>
        <translation>
            <numerusform>Noch %n Stern bis zur nächsten Gabel</numerusform>
            <numerusform>Noch %n Sterne bis zur nächsten Gabel</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time: {time}</source>
        <translation>Bestzeit: {time}</translation>
    </message>
    <message>
        <source>A new best time!</source>
        <translation>Neue Bestzeit!</translation>
    </message>
</context>
<context>
    <name>ForksSign</name>
    <message>
        <source>Choose a fork</source>
        <translation>Gabel aussuchen</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GiveUpSign</name>
    <message>
        <source>A game is still under way</source>
        <translation>Eine Partie läuft noch</translation>
    </message>
    <message>
        <source>Give it up and start afresh</source>
        <translation>Aufgeben und neu anfangen</translation>
    </message>
    <message>
        <source>Continue the game</source>
        <translation>Partie fortsetzen</translation>
    </message>
</context>
<context>
    <name>GoalCard</name>
    <message>
        <source>{seconds} of {par} s</source>
        <translation>{seconds} von {par} s</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message numerus="yes">
        <source>%n mishap(s) OK</source>
        <translation>
            <numerusform>%n Panne frei</numerusform>
            <numerusform>%n Pannen frei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mishap(s)</source>
        <translation>
            <numerusform>%n Panne</numerusform>
            <numerusform>%n Pannen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeSign</name>
    <message>
        <source>Race each other with the pitchfork, or clean up the whole farm together.</source>
        <translation>Fegt um die Wette oder putzt zusammen den Hof.</translation>
    </message>
    <message>
        <source>Sweeping Match</source>
        <translation>Wettfegen</translation>
    </message>
    <message>
        <source>Farm Trail</source>
        <translation>Hofweg</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Continue the game</source>
        <translation>Partie fortsetzen</translation>
    </message>
</context>
<context>
    <name>KeysSign</name>
    <message>
        <source>Controls for {name}</source>
        <translation>Steuerung für {name}</translation>
    </message>
    <message>
        <source>Mouse or finger</source>
        <translation>Maus oder Finger</translation>
    </message>
    <message>
        <source>W, A, S and D</source>
        <translation>W, A, S und D</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>{key} is your key. It rolls, and when held it sweeps. Press another letter to change it.</source>
        <translation>{key} ist deine Taste: Drücken würfelt, Halten fegt. Drück einen anderen Buchstaben, um sie zu wechseln.</translation>
    </message>
    <message>
        <source>That key is needed for something else. Try another letter.</source>
        <translation>Diese Taste wird schon gebraucht. Nimm einen anderen Buchstaben.</translation>
    </message>
</context>
<context>
    <name>Koettel</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>a red dropping</source>
        <translation>einen roten Köttel</translation>
    </message>
    <message>
        <source>a blue dropping</source>
        <translation>einen blauen Köttel</translation>
    </message>
    <message>
        <source>a yellow dropping</source>
        <translation>einen gelben Köttel</translation>
    </message>
    <message>
        <source>a purple dropping</source>
        <translation>einen lila Köttel</translation>
    </message>
    <message>
        <source>the red hearts</source>
        <translation>die roten Herzen</translation>
    </message>
    <message>
        <source>the blue moons</source>
        <translation>die blauen Monde</translation>
    </message>
    <message>
        <source>the yellow stars</source>
        <translation>die gelben Sterne</translation>
    </message>
    <message>
        <source>the purple flowers</source>
        <translation>die lila Blumen</translation>
    </message>
    <message>
        <source>the dogs</source>
        <translation>die Hunde</translation>
    </message>
    <message>
        <source>the cat</source>
        <translation>die Katze</translation>
    </message>
    <message>
        <source>the goat</source>
        <translation>die Ziege</translation>
    </message>
    <message>
        <source>Move {number} breaks the rules: {reason}</source>
        <translation>Zug {number} verstößt gegen die Regeln: {reason}</translation>
    </message>
    <message>
        <source>The saved moves do not lead to the saved position.</source>
        <translation>Die gespeicherten Züge führen nicht zum gespeicherten Spielstand.</translation>
    </message>
    <message>
        <source>{name} rolls the pitchfork.</source>
        <translation>{name} würfelt die Mistgabel.</translation>
    </message>
    <message>
        <source>{name} rolls {colour}.</source>
        <translation>{name} würfelt {colour}.</translation>
    </message>
    <message>
        <source>“Droppings Panic!” {name} sweeps.</source>
        <translation>„Köttel-Alarm!“ {name} fegt.</translation>
    </message>
    <message>
        <source>A sheep leaves {dropping}.</source>
        <translation>Ein Schaf hinterlässt {dropping}.</translation>
    </message>
    <message>
        <source>{name} takes a dropping off the meadow.</source>
        <translation>{name} nimmt einen Köttel von der Wiese.</translation>
    </message>
    <message>
        <source>{name} sweeps {dropping} into the hole.</source>
        <translation>{name} fegt {dropping} ins Loch.</translation>
    </message>
    <message>
        <source>{name} sweeps {dropping} over the edge.</source>
        <translation>{name} fegt {dropping} über den Rand.</translation>
    </message>
    <message>
        <source>{name} knocks {figure} over.</source>
        <translation>{name} wirft {figure} um.</translation>
    </message>
    <message>
        <source>{name} pushes {figure} out of the slot.</source>
        <translation>{name} schiebt {figure} aus dem Schlitz.</translation>
    </message>
    <message>
        <source>Back in the slot: {figure}.</source>
        <translation>Wieder im Schlitz: {figure}.</translation>
    </message>
    <message>
        <source>The dropping is put in a corner.</source>
        <translation>Der Köttel kommt in eine Ecke.</translation>
    </message>
    <message>
        <source>The dropping is put in the hole.</source>
        <translation>Der Köttel kommt ins Loch.</translation>
    </message>
    <message>
        <source>The meadow is clean!</source>
        <translation>Die Wiese ist sauber!</translation>
    </message>
    <message numerus="yes">
        <source>{name} gets %n token(s)</source>
        <translation>
            <numerusform>{name} bekommt %n Chip</numerusform>
            <numerusform>{name} bekommt %n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>“I’m done!” {payout}.</source>
        <translation>„Ich bin fertig!“ {payout}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>A shared win: {names}!</source>
        <translation>Gemeinsam gewonnen: {names}!</translation>
    </message>
    <message>
        <source>Round {number} begins.</source>
        <translation>Runde {number} beginnt.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>Die Runde ist vorbei.</translation>
    </message>
    <message>
        <source>No new round can begin now.</source>
        <translation>Jetzt kann keine neue Runde beginnen.</translation>
    </message>
    <message>
        <source>Somebody else has the die.</source>
        <translation>Jemand anderes hat den Würfel.</translation>
    </message>
    <message>
        <source>Take one of your droppings first.</source>
        <translation>Nimm erst einen deiner Köttel.</translation>
    </message>
    <message>
        <source>Only a roll of your own colour lets you take one.</source>
        <translation>Nur wer die eigene Farbe würfelt, darf einen Köttel nehmen.</translation>
    </message>
    <message>
        <source>That dropping is not yours.</source>
        <translation>Dieser Köttel gehört dir nicht.</translation>
    </message>
    <message>
        <source>That dropping is not on the meadow.</source>
        <translation>Dieser Köttel liegt nicht auf der Wiese.</translation>
    </message>
    <message>
        <source>Nobody has swept yet.</source>
        <translation>Es hat noch niemand gefegt.</translation>
    </message>
    <message>
        <source>Somebody else has the pitchfork.</source>
        <translation>Jemand anderes hat die Mistgabel.</translation>
    </message>
    <message>
        <source>Only a roll of the pitchfork takes it away.</source>
        <translation>Die Gabel wechselt nur, wenn jemand die Mistgabel würfelt.</translation>
    </message>
    <message>
        <source>Nobody rolls on the farm trail.</source>
        <translation>Auf dem Hofweg wird nicht gewürfelt.</translation>
    </message>
    <message>
        <source>The sheep have no droppings left.</source>
        <translation>Die Schafe haben keine Köttel mehr.</translation>
    </message>
    <message>
        <source>There is nothing to put right.</source>
        <translation>Hier ist nichts in Ordnung zu bringen.</translation>
    </message>
    <message>
        <source>That figure is out of its slot already.</source>
        <translation>Diese Figur steckt schon nicht mehr in ihrem Schlitz.</translation>
    </message>
    <message>
        <source>Your own dropping goes in a corner.</source>
        <translation>Dein eigener Köttel kommt in eine Ecke.</translation>
    </message>
    <message>
        <source>A dropping that is not yours goes in the hole.</source>
        <translation>Ein fremder Köttel kommt ins Loch.</translation>
    </message>
    <message>
        <source>Clumsy</source>
        <translation>Tapsig</translation>
    </message>
    <message>
        <source>Dreamy</source>
        <translation>Verträumt</translation>
    </message>
    <message>
        <source>Hasty</source>
        <translation>Hastig</translation>
    </message>
    <message>
        <source>Careful</source>
        <translation>Sorgfältig</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>{name}, click to roll!</source>
        <translation>{name}, klick zum Würfeln!</translation>
    </message>
    <message>
        <source>{name}, press {key} to roll!</source>
        <translation>{name}, würfle mit {key}!</translation>
    </message>
    <message>
        <source>{name}, tap your die to roll!</source>
        <translation>{name}, tipp auf deinen Würfel!</translation>
    </message>
    <message>
        <source>Your colour, {name}! Click one of your droppings to take it.</source>
        <translation>Deine Farbe, {name}! Klick auf einen deiner Köttel und nimm ihn weg.</translation>
    </message>
    <message>
        <source>Your colour, {name}! Press {key} to take a dropping.</source>
        <translation>Deine Farbe, {name}! Drück {key} und nimm einen Köttel.</translation>
    </message>
    <message>
        <source>Your colour, {name}! Tap one of your droppings to take it.</source>
        <translation>Deine Farbe, {name}! Tipp einen deiner Köttel an und nimm ihn.</translation>
    </message>
    <message>
        <source>{name}, hold the mouse button and sweep {marks} into the hole!</source>
        <translation>{name}, halt die Maustaste gedrückt und feg {marks} ins Loch!</translation>
    </message>
    <message>
        <source>{name}, aim with {aim} and hold {key} to sweep {marks} into the hole!</source>
        <translation>{name}, ziel mit {aim}, halt {key} gedrückt und feg {marks} ins Loch!</translation>
    </message>
    <message>
        <source>{name}, push {marks} into the hole with your finger!</source>
        <translation>{name}, schieb {marks} mit dem Finger ins Loch!</translation>
    </message>
    <message>
        <source>Oops! {name}, click on {figure} to go on sweeping.</source>
        <translation>Hoppla! {name}, klick auf {figure}, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Oops! {name}, press {key} to help {figure} up.</source>
        <translation>Hoppla! {name}, drück {key} und stell {figure} wieder hin.</translation>
    </message>
    <message>
        <source>Oops! {name}, tap {figure} to go on sweeping.</source>
        <translation>Hoppla! {name}, tipp {figure} an und feg weiter.</translation>
    </message>
    <message>
        <source>{name} has a mishap to put right.</source>
        <translation>{name} muss erst eine Panne beheben.</translation>
    </message>
    <message>
        <source>{name} is sweeping.</source>
        <translation>{name} fegt.</translation>
    </message>
    <message>
        <source>Over the edge! {name}, put your dropping in a corner.</source>
        <translation>Über den Rand! {name}, leg deinen Köttel in eine Ecke.</translation>
    </message>
    <message>
        <source>Over the edge! {name}, put that dropping in the hole.</source>
        <translation>Über den Rand! {name}, leg diesen Köttel ins Loch.</translation>
    </message>
    <message>
        <source>Get ready, {name}!</source>
        <translation>Mach dich bereit, {name}!</translation>
    </message>
    <message>
        <source>all the droppings</source>
        <translation>alle Köttel</translation>
    </message>
    <message>
        <source>Sweep, {name}!</source>
        <translation>Feg los, {name}!</translation>
    </message>
    <message>
        <source>Take one, {name}!</source>
        <translation>Nimm einen, {name}!</translation>
    </message>
    <message>
        <source>Roll, {name}!</source>
        <translation>Würfle, {name}!</translation>
    </message>
    <message>
        <source>{name} has the die.</source>
        <translation>{name} hat den Würfel.</translation>
    </message>
    <message>
        <source>At {hour} o’clock, {distance} centimetres from the hole.</source>
        <translation>Richtung {hour} Uhr, {distance} Zentimeter vom Loch.</translation>
    </message>
    <message>
        <source>In the way: {figure}.</source>
        <translation>Im Weg: {figure}.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Carrot</source>
        <translation>Möhre</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Sonnenblume</translation>
    </message>
    <message>
        <source>Candy cane</source>
        <translation>Zuckerstange</translation>
    </message>
    <message>
        <source>Sausage dog</source>
        <translation>Dackel</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Partien gewonnen</translation>
    </message>
    <message>
        <source>Most in one sweep</source>
        <translation>Meiste am Stück</translation>
    </message>
    <message>
        <source>Sunk in a minute</source>
        <translation>Versenkt pro Minute</translation>
    </message>
    <message>
        <source>Fewest mishaps</source>
        <translation>Wenigste Pannen</translation>
    </message>
    <message>
        <source>Best practice</source>
        <translation>Beste Übung</translation>
    </message>
    <message>
        <source>Meadows cleared</source>
        <translation>Wiesen geschafft</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} von {played}</translation>
    </message>
    <message>
        <source>A record for {name}: {count} in one sweep!</source>
        <translation>Rekord für {name}: {count} am Stück!</translation>
    </message>
    <message>
        <source>A record for {name}: {count} in a minute!</source>
        <translation>Rekord für {name}: {count} pro Minute!</translation>
    </message>
</context>
<context>
    <name>KoettelScreen</name>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Roll, take a dropping, put a mishap right; held: lower the fork</source>
        <translation>Würfeln, Köttel nehmen, Panne beheben; gehalten: Mistgabel aufsetzen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the fork; choose a dropping or a corner</source>
        <translation>Mistgabel bewegen; Köttel oder Ecke wählen</translation>
    </message>
    <message>
        <source>Put the fork behind your next dropping</source>
        <translation>Mistgabel hinter deinen nächsten Köttel setzen</translation>
    </message>
    <message>
        <source>Push the way the fork points</source>
        <translation>In Richtung der Zinken schieben</translation>
    </message>
    <message>
        <source>Q, E or the wheel</source>
        <translation>Q, E oder Mausrad</translation>
    </message>
    <message>
        <source>Turn the fork</source>
        <translation>Mistgabel drehen</translation>
    </message>
    <message>
        <source>Roll for seat 1, 2, 3 or 4; held: sweep straight ahead</source>
        <translation>Für Platz 1, 2, 3 oder 4 würfeln; gehalten: geradeaus fegen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Go on from a result</source>
        <translation>Nach einem Ergebnis weitermachen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Roll the die! When it shows the fork, you may sweep.</source>
        <translation>Würfle! Zeigt der Würfel die Mistgabel, darfst du fegen.</translation>
    </message>
    <message>
        <source>When it shows your colour, take one of your droppings off the meadow.</source>
        <translation>Zeigt er deine Farbe, nimm einen deiner Köttel von der Wiese.</translation>
    </message>
    <message>
        <source>Roll the die while the others sweep! The fork will come round to you.</source>
        <translation>Würfle, während die anderen fegen! Die Mistgabel kommt auch zu dir.</translation>
    </message>
    <message>
        <source>Push the droppings into the hole with the fork. Yours must all go in!</source>
        <translation>Schieb die Köttel mit der Mistgabel ins Loch. Deine müssen alle hinein!</translation>
    </message>
    <message>
        <source>Knocked an animal over? Help it up, then sweep on.</source>
        <translation>Ein Tier umgestoßen? Hilf ihm auf und feg dann weiter.</translation>
    </message>
    <message>
        <source>Your own dropping fell over the edge? Put it in a corner.</source>
        <translation>Dein Köttel ist über den Rand gefallen? Leg ihn in eine Ecke.</translation>
    </message>
    <message>
        <source>Someone else’s dropping fell over the edge? Put it in the hole.</source>
        <translation>Ein fremder Köttel ist über den Rand gefallen? Leg ihn ins Loch.</translation>
    </message>
</context>
<context>
    <name>MatchSeatsModel</name>
    <message>
        <source>then {name}</source>
        <translation>dann {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n Chip</numerusform>
            <numerusform>%n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>noch {count}</translation>
    </message>
    <message>
        <source>Key {key}</source>
        <translation>Taste {key}</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Tippen</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klicken</translation>
    </message>
</context>
<context>
    <name>MatchSession</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Meadow {number}</source>
        <translation>Wiese {number}</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Runde {number} von {rounds}</translation>
    </message>
    <message>
        <source>The sheep have been here! The dogs guard the hole while the droppings fall.</source>
        <translation>Die Schafe waren da! Die Hunde bewachen das Loch, während die Köttel fallen.</translation>
    </message>
</context>
<context>
    <name>MatchView</name>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Droppings Panic!</source>
        <translation>Köttel-Alarm!</translation>
    </message>
    <message>
        <source>I’m done!</source>
        <translation>Ich bin fertig!</translation>
    </message>
</context>
<context>
    <name>MeadowNarrator</name>
    <message>
        <source>{name} sweeps.</source>
        <translation>{name} fegt.</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>noch {count}</translation>
    </message>
</context>
<context>
    <name>MeadowPanel</name>
    <message>
        <source>Sweep the meadows before this one first.</source>
        <translation>Feg erst die Wiesen davor.</translation>
    </message>
    <message>
        <source>Sweep it clean</source>
        <translation>Alles sauber</translation>
    </message>
    <message>
        <source>Within {seconds} s</source>
        <translation>In {seconds} Sekunden</translation>
    </message>
    <message numerus="yes">
        <source>At most %n mishap(s)</source>
        <translation>
            <numerusform>Höchstens %n Panne</numerusform>
            <numerusform>Höchstens %n Pannen</numerusform>
        </translation>
    </message>
    <message>
        <source>No mishap</source>
        <translation>Ohne Panne</translation>
    </message>
</context>
<context>
    <name>MeadowSign</name>
    <message>
        <source>Clear a meadow on the farm trail, and you can play a match on it.</source>
        <translation>Auf jeder Wiese, die ihr auf dem Hofweg schafft, könnt ihr um die Wette fegen.</translation>
    </message>
</context>
<context>
    <name>MoreSign</name>
    <message>
        <source>Who begins?</source>
        <translation>Wer fängt an?</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Auslosen</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Droppings lie down
and roll (harder)</source>
        <translation>Köttel liegen
und rollen (schwerer)</translation>
    </message>
    <message>
        <source>Fewest left breaks a tie
(always in Long turns)</source>
        <translation>Gleichstand: weniger Köttel
siegen (bei Langen Zügen immer)</translation>
    </message>
    <message>
        <source>One person
plays for everyone</source>
        <translation>Eine Person
spielt für alle</translation>
    </message>
</context>
<context>
    <name>OptionSign</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>PacePicker</name>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Pace: {pace}</source>
        <translation>Tempo: {pace}</translation>
    </message>
</context>
<context>
    <name>PauseSign</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Zeig mir, wie</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>Spielmenü</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>Plank</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>PracticeSign</name>
    <message>
        <source>{count} of {all} in the hole</source>
        <translation>{count} von {all} im Loch</translation>
    </message>
    <message>
        <source>Your record: {count}</source>
        <translation>Dein Rekord: {count}</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Ein neuer Rekord!</translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>Spielmenü</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Roll once, then pass the die on</source>
        <translation>Einmal würfeln, dann den Würfel weitergeben</translation>
    </message>
    <message>
        <source>Oops! Put it right before you sweep on</source>
        <translation>Hoppla! Erst in Ordnung bringen, dann weiterfegen</translation>
    </message>
    <message>
        <source>End of a round</source>
        <translation>Ende einer Runde</translation>
    </message>
    <message>
        <source>Köttel-Alarm: score sheet</source>
        <translation>Köttel-Alarm: Punkteblatt</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Punkteblatt</translation>
    </message>
    <message>
        <source>{number} left</source>
        <translation>{number} übrig</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n Chip</numerusform>
            <numerusform>%n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partie {number}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>left</source>
        <translation>übrig</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieg</translation>
    </message>
</context>
<context>
    <name>RecordsSign</name>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>{stars} of {most} stars</source>
        <translation>{stars} von {most} Sternen</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Set up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Cover the hole and scatter all 48 droppings, none close to it. Stand the 3 figures in their slots. Everyone picks a colour.</source>
        <translation>Deckt das Loch ab und verstreut alle 48 Köttel, keinen nah daran. Steckt die 3 Figuren in ihre Schlitze. Wählt je eine Farbe.</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Clear your own colour off the meadow. The youngest rolls first. Whoever has the most tokens after two rounds wins.</source>
        <translation>Räum deine Farbe von der Weide. Wer am jüngsten ist, beginnt. Wer nach zwei Runden die meisten Chips hat, gewinnt.</translation>
    </message>
    <message>
        <source>Another colour</source>
        <translation>Eine andere Farbe</translation>
    </message>
    <message>
        <source>Bad luck: nothing happens.</source>
        <translation>Pech gehabt: Es passiert nichts.</translation>
    </message>
    <message>
        <source>Your colour</source>
        <translation>Deine Farbe</translation>
    </message>
    <message>
        <source>Take one of your droppings off the meadow.</source>
        <translation>Nimm einen deiner Köttel von der Weide.</translation>
    </message>
    <message>
        <source>The pitchfork</source>
        <translation>Die Mistgabel</translation>
    </message>
    <message>
        <source>Shout “Droppings Panic!”, pass the die and sweep droppings into the hole, until someone else rolls the pitchfork.</source>
        <translation>Ruf „Köttel-Alarm!“, gib den Würfel weiter und feg Köttel ins Loch, bis jemand anderes die Mistgabel würfelt.</translation>
    </message>
    <message>
        <source>A figure shifts or falls</source>
        <translation>Figur verrutscht oder fällt</translation>
    </message>
    <message>
        <source>Stand it up in its slot again.</source>
        <translation>Stell sie wieder in ihren Schlitz.</translation>
    </message>
    <message>
        <source>Yours goes over the edge</source>
        <translation>Dein Köttel fällt vom Rand</translation>
    </message>
    <message>
        <source>Put it back in any corner of the meadow.</source>
        <translation>Leg ihn in eine beliebige Ecke der Weide zurück.</translation>
    </message>
    <message>
        <source>A rival’s goes over the edge</source>
        <translation>Ein fremder fällt vom Rand</translation>
    </message>
    <message>
        <source>Put it in the hole. Its owner says thank you!</source>
        <translation>Wirf ihn ins Loch. Da freut sich jemand!</translation>
    </message>
    <message>
        <source>When your colour is gone, call “I’m done!”. The round ends at once, and everyone counts their own droppings on the meadow:</source>
        <translation>Ist deine Farbe weg, ruf „Ich bin fertig!“. Die Runde endet sofort, und alle zählen ihre eigenen Köttel auf der Weide:</translation>
    </message>
</context>
<context>
    <name>ScoreSign</name>
    <message>
        <source>{count} left</source>
        <translation>{count} übrig</translation>
    </message>
    <message>
        <source>Level on tokens, so the fewest droppings left decide.</source>
        <translation>Gleich viele Chips: Es gewinnt, wer weniger Köttel übrig hat.</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n Chip</numerusform>
            <numerusform>%n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>Game menu</source>
        <translation>Spielmenü</translation>
    </message>
    <message>
        <source>On to game {number} of {games}</source>
        <translation>Weiter zu Partie {number} von {games}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>On to round 2</source>
        <translation>Weiter zu Runde 2</translation>
    </message>
    <message>
        <source>Round {number} is over</source>
        <translation>Runde {number} ist vorbei</translation>
    </message>
    <message>
        <source>A shared win!</source>
        <translation>Gemeinsam gewonnen!</translation>
    </message>
    <message>
        <source>{name} wins the best of three!</source>
        <translation>{name} gewinnt das Turnier!</translation>
    </message>
</context>
<context>
    <name>ScoreTab</name>
    <message>
        <source>Players</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message numerus="yes">
        <source>{left} left: %n token(s)</source>
        <translation>
            <numerusform>{left} übrig: %n Chip</numerusform>
            <numerusform>{left} übrig: %n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>Left after round {number}</source>
        <translation>Übrig nach Runde {number}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Colour of {name}</source>
        <translation>Farbe von {name}</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Name an Platz {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n Chip</numerusform>
            <numerusform>%n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>Count round {number} again: it ends only when somebody has 0 left.</source>
        <translation>Zählt Runde {number} noch einmal: Sie endet erst, wenn jemand 0 übrig hat.</translation>
    </message>
    <message>
        <source>{names} and {last} share the win!</source>
        <translation>{names} und {last} gewinnen gemeinsam!</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>On to round 2!</source>
        <translation>Auf zu Runde 2!</translation>
    </message>
    <message>
        <source>Type in how many droppings each of you has left.</source>
        <translation>Tragt ein, wie viele eurer Köttel noch auf der Weide liegen.</translation>
    </message>
    <message>
        <source>This game is not over yet. Wipe its scores?</source>
        <translation>Diese Partie ist noch nicht zu Ende. Sollen ihre Punkte gelöscht werden?</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
</context>
<context>
    <name>SeatsSign</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
</context>
<context>
    <name>SetupSign</name>
    <message>
        <source>Sweeping Match</source>
        <translation>Wettfegen</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Long turns</source>
        <translation>Lange Züge</translation>
    </message>
    <message>
        <source>Meadow: {name}</source>
        <translation>Wiese: {name}</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Best of 3</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>The printed rules: whoever rolls the pitchfork takes it at once.</source>
        <translation>Die gedruckten Regeln: Wer die Mistgabel würfelt, bekommt sie sofort.</translation>
    </message>
    <message>
        <source>A house rule for one person or small children: the fork goes round, with time for all.</source>
        <translation>Hausregel für eine Person oder kleine Kinder: Die Gabel geht reihum, und alle haben Zeit.</translation>
    </message>
    <message>
        <source>Let’s go!</source>
        <translation>Los geht’s!</translation>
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
    <message>
        <source>Seat {number} plays {colour}. Press for the next colour.</source>
        <translation>Platz {number} spielt {colour}. Drück hier für die nächste Farbe.</translation>
    </message>
    <message>
        <source>Controls for {name}</source>
        <translation>Steuerung für {name}</translation>
    </message>
</context>
<context>
    <name>TableHelperScreen</name>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>TrailSign</name>
    <message>
        <source>Farm Trail</source>
        <translation>Hofweg</translation>
    </message>
    <message>
        <source>Who sweeps?</source>
        <translation>Wer fegt mit?</translation>
    </message>
    <message>
        <source>Choose a fork</source>
        <translation>Gabel aussuchen</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Let’s go!</source>
        <translation>Los geht’s!</translation>
    </message>
</context>
</TS>

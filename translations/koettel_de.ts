<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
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
        <translation>{name} nimmt einen Köttel von der Weide.</translation>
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
        <translation>Dieser Köttel liegt nicht auf der Weide.</translation>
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
        <source>Hen</source>
        <translation>Henne</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Piglet</source>
        <translation>Ferkel</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>clumsy</source>
        <translation>tapsig</translation>
    </message>
    <message>
        <source>dreamy</source>
        <translation>verträumt</translation>
    </message>
    <message>
        <source>hasty</source>
        <translation>hastig</translation>
    </message>
    <message>
        <source>careful</source>
        <translation>sorgfältig</translation>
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
        <source>{name} has a mishap to put right.</source>
        <translation>{name} muss erst ein Missgeschick beheben.</translation>
    </message>
    <message>
        <source>{name} is sweeping.</source>
        <translation>{name} fegt.</translation>
    </message>
    <message>
        <source>Oops! {name}, click on {figure} to go on sweeping.</source>
        <translation>Hoppla! {name}, klick auf {figure}, dann geht es weiter.</translation>
    </message>
    <message>
        <source>{name}, hold the mouse button and sweep {marks} into the hole!</source>
        <translation>{name}, halte die Maustaste gedrückt und feg {marks} ins Loch!</translation>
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
        <source>{name}, click or press Space to roll!</source>
        <translation>{name}, würfle mit einem Klick oder der Leertaste!</translation>
    </message>
    <message>
        <source>Your colour, {name}! Click one of your droppings to take it.</source>
        <translation>Deine Farbe, {name}! Klick auf einen deiner Köttel und nimm ihn weg.</translation>
    </message>
    <message>
        <source>{name} has the die.</source>
        <translation>{name} hat den Würfel.</translation>
    </message>
    <message>
        <source>{name}, press {key} to roll!</source>
        <translation>{name}, würfle mit {key}!</translation>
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
        <translation>Würfeln, Köttel nehmen, Missgeschick beheben; gehalten: Mistgabel aufsetzen</translation>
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
        <source>Roll for seat 1, 2, 3 or 4; the digits work too</source>
        <translation>Für Platz 1, 2, 3 oder 4 würfeln; die Ziffern gehen auch</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Give up the running game and start a new one?</source>
        <translation>Das laufende Spiel aufgeben und ein neues beginnen?</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
</context>
<context>
    <name>MatchSeatsModel</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n Chip</numerusform>
            <numerusform>%n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Key {key}</source>
        <translation>Taste {key}</translation>
    </message>
    <message>
        <source>{count} left</source>
        <translation>noch {count}</translation>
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
        <source>Round {number} of {rounds}</source>
        <translation>Runde {number} von {rounds}</translation>
    </message>
    <message>
        <source>Two rounds: the fewer droppings you leave on the meadow, the more tokens you get.</source>
        <translation>Zwei Runden: Je weniger deiner Köttel liegen bleiben, desto mehr Chips bekommst du.</translation>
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
        <translation>Weide</translation>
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
        <source>Game menu</source>
        <translation>Spielmenü</translation>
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
        <translation>Räume deine Farbe von der Weide. Wer am jüngsten ist, beginnt. Wer nach zwei Runden die meisten Chips hat, gewinnt.</translation>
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
        <translation>Ruf „Köttel-Alarm!“, gib den Würfel weiter und fege Köttel ins Loch, bis jemand anderes die Mistgabel würfelt.</translation>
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
        <source>Round {number} is over</source>
        <translation>Runde {number} ist vorbei</translation>
    </message>
    <message>
        <source>A shared win!</source>
        <translation>Gemeinsam gewonnen!</translation>
    </message>
    <message>
        <source>Round {number}: {count} left</source>
        <translation>Runde {number}: {count} übrig</translation>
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
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>On to round 2</source>
        <translation>Weiter zu Runde 2</translation>
    </message>
    <message numerus="yes">
        <source>New record: %n dropping(s) in one sweep!</source>
        <translation>
            <numerusform>Neuer Rekord: %n Köttel am Stück!</numerusform>
            <numerusform>Neuer Rekord: %n Köttel am Stück!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>New record: %n dropping(s) a minute!</source>
        <translation>
            <numerusform>Neuer Rekord: %n Köttel pro Minute!</numerusform>
            <numerusform>Neuer Rekord: %n Köttel pro Minute!</numerusform>
        </translation>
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
    <name>SetupSign</name>
    <message>
        <source>Roll the pitchfork, then sweep your colour into the hole before somebody takes it!</source>
        <translation>Würfle die Mistgabel und feg deine Farbe ins Loch, bevor dir jemand die Gabel abnimmt!</translation>
    </message>
    <message>
        <source>{name} begins</source>
        <translation>{name} beginnt</translation>
    </message>
    <message>
        <source>Draw lots for who begins</source>
        <translation>Auslosen, wer beginnt</translation>
    </message>
    <message>
        <source>Who begins</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>Everyone rolls with a key of their own</source>
        <translation>Alle würfeln mit einer eigenen Taste</translation>
    </message>
    <message>
        <source>One person plays for everyone</source>
        <translation>Eine Person spielt für alle</translation>
    </message>
    <message>
        <source>How the people share the computer</source>
        <translation>Wie ihr euch den Computer teilt</translation>
    </message>
    <message>
        <source>Droppings lie down and roll (harder)</source>
        <translation>Köttel liegen und rollen (schwerer)</translation>
    </message>
    <message>
        <source>House rule: fewest left breaks a tie</source>
        <translation>Hausregel: Gleichstand auszählen</translation>
    </message>
    <message>
        <source>Practise for {seconds} seconds</source>
        <translation>{seconds} Sekunden üben</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Let’s go!</source>
        <translation>Los geht’s!</translation>
    </message>
    <message>
        <source>Continue the game</source>
        <translation>Spiel fortsetzen</translation>
    </message>
    <message>
        <source>Seat {number} plays {colour}. Press for the next colour.</source>
        <translation>Platz {number} spielt {colour}. Drück hier für die nächste Farbe.</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Dreamy bot</source>
        <translation>Verträumter Bot</translation>
    </message>
    <message>
        <source>Hasty bot</source>
        <translation>Hastiger Bot</translation>
    </message>
    <message>
        <source>Careful bot</source>
        <translation>Sorgfältiger Bot</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Who plays at seat {number}</source>
        <translation>Wer an Platz {number} spielt</translation>
    </message>
    <message>
        <source>Won {won} of {played}</source>
        <translation>{won} von {played} gewonnen</translation>
    </message>
    <message>
        <source>Best sweep: {count}</source>
        <translation>Am Stück: {count}</translation>
    </message>
    <message>
        <source>Sunk per minute: {count}</source>
        <translation>Pro Minute: {count}</translation>
    </message>
    <message>
        <source>Fewest mishaps: {count}</source>
        <translation>Wenigste Missgeschicke: {count}</translation>
    </message>
    <message>
        <source>Practice: {count}</source>
        <translation>Übung: {count}</translation>
    </message>
</context>
<context>
    <name>TableHelperScreen</name>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
</context>
</TS>

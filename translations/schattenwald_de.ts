<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Accusative</name>
    <message>
        <source>a special feather</source>
        <translation>eine Besondere Feder</translation>
    </message>
    <message>
        <source>a blood-red flower</source>
        <translation>eine Blutrote Blume</translation>
    </message>
    <message>
        <source>honey</source>
        <translation>Honig</translation>
    </message>
    <message>
        <source>a crystal</source>
        <translation>einen Kristall</translation>
    </message>
    <message>
        <source>a glowing mushroom</source>
        <translation>einen Leuchtpilz</translation>
    </message>
    <message>
        <source>a magic berry</source>
        <translation>eine Magische Beere</translation>
    </message>
    <message>
        <source>pink clover</source>
        <translation>Pinken Klee</translation>
    </message>
    <message>
        <source>a pixel flower</source>
        <translation>eine Pixelblume</translation>
    </message>
    <message>
        <source>rainbow herb</source>
        <translation>Regenbogenkraut</translation>
    </message>
    <message>
        <source>a snail shell</source>
        <translation>ein Schneckenhaus</translation>
    </message>
    <message>
        <source>a sugar stick cone</source>
        <translation>einen Zuckerstangenzapfen</translation>
    </message>
    <message>
        <source>a magic branch</source>
        <translation>einen Zauberzweig</translation>
    </message>
    <message>
        <source>an Eichelschling</source>
        <translation>einen Eichelschling</translation>
    </message>
    <message>
        <source>a ghost</source>
        <translation>ein Gespenst</translation>
    </message>
    <message>
        <source>a moss monster</source>
        <translation>ein Moosmonster</translation>
    </message>
    <message>
        <source>a gnome</source>
        <translation>einen Gnom</translation>
    </message>
    <message>
        <source>a flower spirit</source>
        <translation>einen Blumengeist</translation>
    </message>
    <message>
        <source>a mushroom eye</source>
        <translation>ein Pilzauge</translation>
    </message>
    <message>
        <source>a tree spirit</source>
        <translation>einen Baumgeist</translation>
    </message>
    <message>
        <source>the bat</source>
        <translation>die Fledermaus</translation>
    </message>
    <message>
        <source>the squirrel</source>
        <translation>das Eichhörnchen</translation>
    </message>
    <message>
        <source>the hedgehog</source>
        <translation>den Igel</translation>
    </message>
    <message>
        <source>the fox</source>
        <translation>den Fuchs</translation>
    </message>
    <message>
        <source>the frog</source>
        <translation>den Frosch</translation>
    </message>
    <message>
        <source>the badger</source>
        <translation>den Dachs</translation>
    </message>
    <message>
        <source>the rabbit</source>
        <translation>das Kaninchen</translation>
    </message>
    <message>
        <source>the deer</source>
        <translation>das Reh</translation>
    </message>
    <message>
        <source>the mouse</source>
        <translation>die Maus</translation>
    </message>
    <message>
        <source>the raven</source>
        <translation>den Raben</translation>
    </message>
    <message>
        <source>an owl</source>
        <translation>eine Eule</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} und {last}</translation>
    </message>
</context>
<context>
    <name>Caution</name>
    <message>
        <source>Wait! You could complete a task first. Otherwise it has to wait until you collect again.</source>
        <translation>Halt! Du könntest erst eine Aufgabe erfüllen. Später geht das nur, wenn du wieder etwas sammelst.</translation>
    </message>
    <message>
        <source>Wait! The open card has something that an animal needs.</source>
        <translation>Halt! Auf der offenen Karte ist etwas, das ein Tier braucht.</translation>
    </message>
    <message>
        <source>Most of the sand is still on top. Turning it now leaves you less time.</source>
        <translation>Der meiste Sand ist noch oben. Wenn ihr jetzt umdreht, bleibt euch weniger Zeit.</translation>
    </message>
    <message>
        <source>A second swap counts as speaking and costs a drop.</source>
        <translation>Ein zweiter Tausch zählt als Sprechen und kostet einen Tropfen.</translation>
    </message>
    <message>
        <source>Wait! A spirit was seen on this card. Without its amulet that costs a drop.</source>
        <translation>Halt! Auf dieser Karte wurde ein Geist gesehen. Ohne sein Amulett kostet das einen Tropfen.</translation>
    </message>
</context>
<context>
    <name>Deal</name>
    <message>
        <source>However these cards are shuffled, we find no way to win with these amulets and rules.</source>
        <translation>Wie diese Karten auch gemischt werden: Mit diesen Amuletten und Regeln finden wir keinen Weg zum Sieg.</translation>
    </message>
</context>
<context>
    <name>Endless</name>
    <message>
        <source>Forest of the day</source>
        <translation>Wald des Tages</translation>
    </message>
    <message>
        <source>Endless forest, depth {depth}</source>
        <translation>Endloser Wald, Tiefe {depth}</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The game does not begin with a proper deal.</source>
        <translation>Die Partie beginnt nicht mit einem gültigen Aufbau.</translation>
    </message>
    <message>
        <source>Move {number} breaks the rules: {reason}</source>
        <translation>Zug {number} verstößt gegen die Regeln: {reason}</translation>
    </message>
    <message>
        <source>The moves do not lead to the saved position.</source>
        <translation>Die Züge führen nicht zum gespeicherten Spielstand.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Look at the hourglass.</source>
        <translation>Schau auf die Sanduhr.</translation>
    </message>
    <message>
        <source>The sand has all but run out.</source>
        <translation>Der Sand ist fast durchgelaufen.</translation>
    </message>
    <message>
        <source>Turn the hourglass. That costs one drop, being late two.</source>
        <translation>Dreh die Sanduhr um. Jetzt kostet das einen Tropfen, später vielleicht zwei.</translation>
    </message>
    <message>
        <source>{seat} has everything for {thing}.</source>
        <translation>{seat} hat alles für {thing} beisammen.</translation>
    </message>
    <message>
        <source>{seat} needs {thing} for a task.</source>
        <translation>{seat} braucht {thing} für eine Aufgabe.</translation>
    </message>
    <message>
        <source>Nothing here is needed just now, but it does no harm to take {thing}.</source>
        <translation>Davon wird gerade nichts gebraucht, aber es schadet nicht, {thing} mitzunehmen.</translation>
    </message>
    <message>
        <source>Let the others glimpse into {seat}’s box before you decide.</source>
        <translation>Lass die anderen erst kurz in die Box von {seat} schauen.</translation>
    </message>
    <message>
        <source>{seat} should draw: the card seems to show {thing}, which a task needs.</source>
        <translation>{seat} sollte ziehen: Die Karte zeigt wohl {thing}, und das hilft bei einer Aufgabe.</translation>
    </message>
    <message>
        <source>{seat} should draw: the card seems to show {thing}, the path’s next step.</source>
        <translation>{seat} sollte ziehen: Die Karte zeigt wohl {thing}, den nächsten Schritt auf dem Pfad.</translation>
    </message>
    <message>
        <source>An owl seems to sit on {seat}’s card. Find it and call it.</source>
        <translation>Auf der Karte von {seat} sitzt wohl eine Eule. Finde sie und sag sie an.</translation>
    </message>
    <message>
        <source>Nothing useful is in sight. {seat} should draw to reach the next card.</source>
        <translation>Nichts Nützliches in Sicht. {seat} sollte ziehen, um an die nächste Karte zu kommen.</translation>
    </message>
    <message>
        <source>No card looks safe. {seat} can risk it, but may meet {thing}.</source>
        <translation>Keine Karte sieht sicher aus. {seat} kann es wagen, trifft aber vielleicht auf {thing}.</translation>
    </message>
    <message>
        <source>{seat} should swap with {other}: that card seems to show {thing}.</source>
        <translation>{seat} sollte mit {other} tauschen: Diese Karte zeigt wohl {thing}.</translation>
    </message>
    <message>
        <source>{seat} should swap with {other}, and can then clear that card away most safely.</source>
        <translation>{seat} sollte mit {other} tauschen und kann diese Karte dann am sichersten wegräumen.</translation>
    </message>
    <message>
        <source>{seat} should swap with {other} to have a look at that card.</source>
        <translation>{seat} sollte mit {other} tauschen, um sich diese Karte anzusehen.</translation>
    </message>
    <message>
        <source>{seat} should swap with {other}, who can ward off {thing}.</source>
        <translation>{seat} sollte mit {other} tauschen: {other} kann {thing} abwehren.</translation>
    </message>
    <message>
        <source>{seat} should swap with {other}, who needs {thing}.</source>
        <translation>{seat} sollte mit {other} tauschen: {other} braucht {thing}.</translation>
    </message>
    <message>
        <source>{seat} should stand still, so that {other} can get {thing}.</source>
        <translation>{seat} sollte stehen bleiben, damit {other} {thing} holen kann.</translation>
    </message>
    <message>
        <source>{seat} should stand still: the card seems to hide {thing}.</source>
        <translation>{seat} sollte stehen bleiben: Die Karte verbirgt wohl {thing}.</translation>
    </message>
    <message>
        <source>{seat} should stand still until the card has been seen from all sides.</source>
        <translation>{seat} sollte stehen bleiben, bis die Karte von allen Seiten angeschaut wurde.</translation>
    </message>
    <message>
        <source>{seat} should stand still: the path needs {thing} later on.</source>
        <translation>{seat} sollte stehen bleiben: Der Pfad braucht später noch {thing}.</translation>
    </message>
    <message>
        <source>{seat} has nothing to gain just now and can leave it to the others.</source>
        <translation>{seat} kann gerade nichts ausrichten und lässt am besten die anderen vor.</translation>
    </message>
    <message>
        <source>Look into {seat}’s backpack.</source>
        <translation>Schau in den Rucksack von {seat}.</translation>
    </message>
    <message>
        <source>It holds {things}. Who wishes for just that?</source>
        <translation>Er enthält {things}. Wer wünscht sich genau das?</translation>
    </message>
    <message>
        <source>Compare the open card with what the animals wish for.</source>
        <translation>Vergleich die offene Karte mit den Wünschen der Tiere.</translation>
    </message>
    <message>
        <source>Look at the tiles on the open card.</source>
        <translation>Schau dir die Plättchen auf der offenen Karte an.</translation>
    </message>
    <message>
        <source>None of them helps you win, but each counts for the bonus page.</source>
        <translation>Keins davon hilft beim Gewinnen, aber jedes zählt für die Bonusseite.</translation>
    </message>
    <message>
        <source>This card brings no task any nearer.</source>
        <translation>Diese Karte hilft bei keiner Aufgabe weiter.</translation>
    </message>
    <message>
        <source>The card has something for {animal}.</source>
        <translation>Die Karte hat etwas für {animal}.</translation>
    </message>
    <message>
        <source>Look at {seat}’s box.</source>
        <translation>Schau auf die Box von {seat}.</translation>
    </message>
    <message>
        <source>What do you know about {seat}’s box?</source>
        <translation>Was weißt du über die Box von {seat}?</translation>
    </message>
    <message>
        <source>Look closely into {seat}’s box.</source>
        <translation>Schau genau in die Box von {seat}.</translation>
    </message>
    <message>
        <source>The card seems to show {things}.</source>
        <translation>Die Karte zeigt wohl {things}.</translation>
    </message>
    <message>
        <source>No card is left in it.</source>
        <translation>Darin ist keine Karte mehr.</translation>
    </message>
    <message>
        <source>The card seems to show no spirit, and nothing that is needed now.</source>
        <translation>Die Karte zeigt wohl keinen Waldgeist und nichts, was jetzt gebraucht wird.</translation>
    </message>
    <message>
        <source>Nobody has seen enough of this card yet.</source>
        <translation>Von dieser Karte hat noch niemand genug gesehen.</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>The chapter is completed!</source>
        <translation>Das Kapitel ist geschafft!</translation>
    </message>
    <message>
        <source>No cards are left. The chapter is not completed.</source>
        <translation>Alle Karten sind gezogen. Das Kapitel ist nicht geschafft.</translation>
    </message>
    <message>
        <source>No magic drop is left to pay. The chapter is not completed.</source>
        <translation>Es ist kein Zaubertropfen mehr übrig. Das Kapitel ist nicht geschafft.</translation>
    </message>
    <message>
        <source>No way to win is left. The chapter is not completed.</source>
        <translation>Es führt kein Weg mehr zum Ziel. Das Kapitel ist nicht geschafft.</translation>
    </message>
    <message>
        <source>You give up. The chapter is not completed.</source>
        <translation>Ihr gebt auf. Das Kapitel ist nicht geschafft.</translation>
    </message>
    <message>
        <source>{seat} lets the others glimpse into the box.</source>
        <translation>{seat} lässt die anderen kurz in die Box schauen.</translation>
    </message>
    <message>
        <source>{seat} whispers.</source>
        <translation>{seat} flüstert.</translation>
    </message>
    <message>
        <source>{seat} lights the lantern.</source>
        <translation>{seat} zündet die Laterne an.</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Platz {number}</translation>
    </message>
    <message>
        <source>{seat} draws a card.</source>
        <translation>{seat} zieht eine Karte.</translation>
    </message>
    <message>
        <source>{seat} collects an ingredient.</source>
        <translation>{seat} sammelt eine Zutat.</translation>
    </message>
    <message>
        <source>{seat} wards off a spirit.</source>
        <translation>{seat} wehrt einen Waldgeist ab.</translation>
    </message>
    <message>
        <source>{seat} meets a spirit and has no amulet for it.</source>
        <translation>{seat} trifft auf einen Waldgeist und hat kein Amulett dagegen.</translation>
    </message>
    <message>
        <source>{seat} sends a tile to {other} by snail mail.</source>
        <translation>{seat} schickt ein Plättchen per Schneckenpost an {other}.</translation>
    </message>
    <message>
        <source>{seat} stands still.</source>
        <translation>{seat} bleibt stehen.</translation>
    </message>
    <message>
        <source>{seat} swaps boxes with {other}.</source>
        <translation>{seat} tauscht die Box mit {other}.</translation>
    </message>
    <message>
        <source>{seat} draws a card that shows {things}.</source>
        <translation>{seat} zieht eine Karte. Sie zeigt {things}.</translation>
    </message>
    <message>
        <source>{seat} wards off {spirit}.</source>
        <translation>{seat} wehrt {spirit} ab.</translation>
    </message>
    <message>
        <source>{seat} meets {spirit} and has no amulet for it.</source>
        <translation>{seat} trifft auf {spirit} und hat kein Amulett dagegen.</translation>
    </message>
    <message>
        <source>The card shows an hourglass. The sand is still running.</source>
        <translation>Die Karte zeigt eine Sanduhr. Der Sand läuft noch.</translation>
    </message>
    <message>
        <source>The card shows an hourglass, and the sand has run out!</source>
        <translation>Die Karte zeigt eine Sanduhr, und der Sand ist durchgelaufen!</translation>
    </message>
    <message>
        <source>The hourglass starts again.</source>
        <translation>Die Sanduhr läuft von vorn.</translation>
    </message>
    <message>
        <source>{seat} turns the hourglass.</source>
        <translation>{seat} dreht die Sanduhr um.</translation>
    </message>
    <message>
        <source>A second swap counts as speaking: a magic drop goes to the X field.</source>
        <translation>Ein zweiter Tausch zählt als Sprechen: Ein Zaubertropfen kommt auf das X-Feld.</translation>
    </message>
    <message numerus="yes">
        <source>%n magic drop(s) go to the X field.</source>
        <translation>
            <numerusform>%n Zaubertropfen kommt auf das X-Feld.</numerusform>
            <numerusform>%n Zaubertropfen kommen auf das X-Feld.</numerusform>
        </translation>
    </message>
    <message>
        <source>{seat} finds an owl.</source>
        <translation>{seat} findet eine Eule.</translation>
    </message>
    <message>
        <source>{seat} calls an owl, but none sits there.</source>
        <translation>{seat} sagt eine Eule an, aber dort sitzt keine.</translation>
    </message>
    <message>
        <source>{seat} finds {thing} for the path.</source>
        <translation>{seat} findet {thing} für den Pfad.</translation>
    </message>
    <message>
        <source>{seat} collects {ingredient}.</source>
        <translation>{seat} sammelt {ingredient}.</translation>
    </message>
    <message>
        <source>{seat} leaves the task for later.</source>
        <translation>{seat} hebt sich die Aufgabe für später auf.</translation>
    </message>
    <message>
        <source>{seat} takes nothing.</source>
        <translation>{seat} nimmt nichts mit.</translation>
    </message>
    <message>
        <source>{seat} completes the task for {animal}.</source>
        <translation>{seat} erfüllt die Aufgabe für {animal}.</translation>
    </message>
    <message>
        <source>The task for {animal} is open to all again.</source>
        <translation>Die Aufgabe für {animal} ist wieder für alle frei.</translation>
    </message>
    <message>
        <source>{owner} takes on the task for {animal}.</source>
        <translation>{owner} übernimmt die Aufgabe für {animal}.</translation>
    </message>
    <message>
        <source>{seat} sends {ingredient} to {other} by snail mail.</source>
        <translation>{seat} schickt {ingredient} per Schneckenpost an {other}.</translation>
    </message>
    <message>
        <source>From now on, speaking is forbidden.</source>
        <translation>Ab jetzt ist Sprechen verboten.</translation>
    </message>
</context>
<context>
    <name>Mixes</name>
    <message>
        <source>“{first}” and “{second}” do not mix: one forbids the talk that the other needs.</source>
        <translation>„{first}“ und „{second}“ passen nicht zusammen: Die eine Regel verbietet das Reden, das die andere braucht.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” do not mix: the others can help only if you take turns.</source>
        <translation>„{first}“ und „{second}“ passen nicht zusammen: Die anderen können nur helfen, wenn ihr reihum spielt.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” do not mix: you can follow only one path.</source>
        <translation>„{first}“ und „{second}“ passen nicht zusammen: Ihr könnt nur einem Pfad folgen.</translation>
    </message>
    <message>
        <source>“{first}” with “{second}” is very hard: you see little and cannot tilt.</source>
        <translation>„{first}“ mit „{second}“ ist sehr schwer: Ihr seht wenig und dürft nicht kippen.</translation>
    </message>
    <message>
        <source>Without backpacks nobody could complete this chapter’s tasks.</source>
        <translation>Ohne Rucksäcke könnte niemand die Aufgaben dieses Kapitels erfüllen.</translation>
    </message>
    <message>
        <source>Schattenwald is played at 2, 3 or 4 seats.</source>
        <translation>Schattenwald wird zu zweit, zu dritt oder zu viert gespielt.</translation>
    </message>
    <message>
        <source>The seat that should begin is not at the table.</source>
        <translation>Der Platz, der beginnen soll, ist nicht besetzt.</translation>
    </message>
    <message>
        <source>A chapter needs between 1 and {most} forest cards.</source>
        <translation>Ein Kapitel braucht 1 bis {most} Waldkarten.</translation>
    </message>
    <message>
        <source>A forest card shows between 1 and {most} ingredients.</source>
        <translation>Eine Waldkarte zeigt 1 bis {most} Zutaten.</translation>
    </message>
    <message>
        <source>A chapter has between 0 and {most} magic drops.</source>
        <translation>Ein Kapitel hat 0 bis {most} Zaubertropfen.</translation>
    </message>
    <message>
        <source>The hourglass holds no sand.</source>
        <translation>In der Sanduhr ist kein Sand.</translation>
    </message>
    <message>
        <source>The starting ingredients do not match the seats.</source>
        <translation>Die Startzutaten passen nicht zur Zahl der Plätze.</translation>
    </message>
    <message>
        <source>The rule “{rule}” and its path must come together.</source>
        <translation>Die Regel „{rule}“ und ihren Pfad gibt es nur zusammen.</translation>
    </message>
    <message>
        <source>A path has at most {most} steps.</source>
        <translation>Ein Pfad hat höchstens {most} Schritte.</translation>
    </message>
    <message>
        <source>A chapter has at most {most} tasks.</source>
        <translation>Ein Kapitel hat höchstens {most} Aufgaben.</translation>
    </message>
    <message>
        <source>Nothing would be left to do: a chapter needs tasks, a path or owls.</source>
        <translation>Es gäbe nichts zu tun: Ein Kapitel braucht Aufgaben, einen Pfad oder Eulen.</translation>
    </message>
    <message>
        <source>The chapter needs “{thing}” {needed}×, but its cards offer only {offered}.</source>
        <translation>Das Kapitel braucht {needed}× „{thing}“, seine Karten bieten aber nur {offered}.</translation>
    </message>
    <message>
        <source>The spirit path needs spirits that this chapter’s cards lack: {spirits}.</source>
        <translation>Für den Waldgeisterpfad fehlen auf den Karten dieses Kapitels: {spirits}.</translation>
    </message>
    <message>
        <source>You would need {needed} owls, but this chapter’s cards show only {offered}.</source>
        <translation>Ihr bräuchtet {needed} Eulen, die Karten dieses Kapitels zeigen aber nur {offered}.</translation>
    </message>
    <message>
        <source>This chapter has no amulets to swap.</source>
        <translation>In diesem Kapitel gibt es keine Schutzamulette zum Tauschen.</translation>
    </message>
    <message>
        <source>Each amulet needs one owner, and they are shared as evenly as possible.</source>
        <translation>Jedes Schutzamulett gehört genau einer Person, und alle werden möglichst gleichmäßig verteilt.</translation>
    </message>
</context>
<context>
    <name>Pieces</name>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Special Feather</source>
        <translation>Besondere Feder</translation>
    </message>
    <message>
        <source>Blood-Red Flower</source>
        <translation>Blutrote Blume</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Honig</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Glowing Mushroom</source>
        <translation>Leuchtpilz</translation>
    </message>
    <message>
        <source>Magic Berry</source>
        <translation>Magische Beere</translation>
    </message>
    <message>
        <source>Pink Clover</source>
        <translation>Pinker Klee</translation>
    </message>
    <message>
        <source>Pixel Flower</source>
        <translation>Pixelblume</translation>
    </message>
    <message>
        <source>Rainbow Herb</source>
        <translation>Regenbogenkraut</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Schneckenhaus</translation>
    </message>
    <message>
        <source>Sugar Stick Cone</source>
        <translation>Zuckerstangenzapfen</translation>
    </message>
    <message>
        <source>Magic Branch</source>
        <translation>Zauberzweig</translation>
    </message>
    <message>
        <source>Eichelschling</source>
        <translation>Eichelschling</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>Moss Monster</source>
        <translation>Moosmonster</translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation>Gnom</translation>
    </message>
    <message>
        <source>Flower Spirit</source>
        <translation>Blumengeist</translation>
    </message>
    <message>
        <source>Mushroom Eye</source>
        <translation>Pilzauge</translation>
    </message>
    <message>
        <source>Tree Spirit</source>
        <translation>Baumgeist</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Eichhörnchen</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Igel</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Badger</source>
        <translation>Dachs</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kaninchen</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Reh</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Raven</source>
        <translation>Rabe</translation>
    </message>
    <message>
        <source>No Backpacks</source>
        <translation>Keine Rucksäcke</translation>
    </message>
    <message>
        <source>Ingredient Path</source>
        <translation>Zutatenpfad</translation>
    </message>
    <message>
        <source>Speaking Forbidden</source>
        <translation>Sprechen verboten</translation>
    </message>
    <message>
        <source>The Fog</source>
        <translation>Der Nebel</translation>
    </message>
    <message>
        <source>The Owls</source>
        <translation>Die Eulen</translation>
    </message>
    <message>
        <source>Eyes Closed</source>
        <translation>Augen zu und durch</translation>
    </message>
    <message>
        <source>Neck-Stiffening Spell</source>
        <translation>Nackenstarre-Zauber</translation>
    </message>
    <message>
        <source>Amulet Swap</source>
        <translation>Schutzamulett-Tausch</translation>
    </message>
    <message>
        <source>Dense Forest</source>
        <translation>Im dichten Wald</translation>
    </message>
    <message>
        <source>Spirit Path</source>
        <translation>Der Waldgeisterpfad</translation>
    </message>
    <message>
        <source>Simultaneous Play</source>
        <translation>Alle spielen gleichzeitig</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Spare Drop</source>
        <translation>Reservetropfen</translation>
    </message>
    <message>
        <source>Snail Mail</source>
        <translation>Schneckenpost</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Scatterbrained companion</source>
        <translation>Zerstreuter Begleiter</translation>
    </message>
    <message>
        <source>Hasty companion</source>
        <translation>Hastiger Begleiter</translation>
    </message>
    <message>
        <source>Careful companion</source>
        <translation>Sorgfältiger Begleiter</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>This chapter is over.</source>
        <translation>Dieses Kapitel ist zu Ende.</translation>
    </message>
    <message>
        <source>Nobody sits there.</source>
        <translation>Dort sitzt niemand.</translation>
    </message>
    <message>
        <source>It is not this seat’s turn yet.</source>
        <translation>Dieser Platz ist noch nicht am Zug.</translation>
    </message>
    <message>
        <source>You have already drawn a card this turn.</source>
        <translation>Du hast in diesem Zug schon eine Karte gezogen.</translation>
    </message>
    <message>
        <source>You have not drawn a card this turn.</source>
        <translation>Du hast in diesem Zug noch keine Karte gezogen.</translation>
    </message>
    <message>
        <source>This box is empty.</source>
        <translation>Diese Box ist leer.</translation>
    </message>
    <message>
        <source>Choose another seat to swap with.</source>
        <translation>Wähl zum Tauschen einen anderen Platz.</translation>
    </message>
    <message>
        <source>All boxes are empty.</source>
        <translation>Alle Boxen sind leer.</translation>
    </message>
    <message>
        <source>You may take one ingredient only, from the card that you have just drawn.</source>
        <translation>Du darfst nur eine Zutat nehmen, und zwar von der Karte, die du gerade gezogen hast.</translation>
    </message>
    <message>
        <source>The card does not offer this ingredient.</source>
        <translation>Diese Zutat ist nicht auf der Karte.</translation>
    </message>
    <message>
        <source>No tile of this kind is left in the supply.</source>
        <translation>Von dieser Zutat liegt kein Plättchen mehr im Vorrat.</translation>
    </message>
    <message>
        <source>This task is not open.</source>
        <translation>Diese Aufgabe ist schon erfüllt.</translation>
    </message>
    <message>
        <source>You may complete one task only, right after collecting an ingredient.</source>
        <translation>Du darfst nur eine Aufgabe erfüllen, und zwar direkt nach dem Sammeln einer Zutat.</translation>
    </message>
    <message>
        <source>All ingredients for a task must be in your own backpack.</source>
        <translation>Alle Zutaten für eine Aufgabe müssen in deinem eigenen Rucksack sein.</translation>
    </message>
    <message>
        <source>Ingredients stay in the backpack of whoever collected them.</source>
        <translation>Zutaten bleiben bei dem, der sie gesammelt hat.</translation>
    </message>
    <message>
        <source>The hourglass is not in play.</source>
        <translation>Die Sanduhr ist nicht im Spiel.</translation>
    </message>
    <message>
        <source>Turning the hourglass costs a magic drop, and none is left.</source>
        <translation>Die Sanduhr umzudrehen kostet einen Zaubertropfen, und es ist keiner mehr übrig.</translation>
    </message>
    <message>
        <source>You have no backpacks in this chapter.</source>
        <translation>In diesem Kapitel habt ihr keine Rucksäcke.</translation>
    </message>
    <message>
        <source>Hush! Notes and claims count as speaking.</source>
        <translation>Psst! Notizen und Absprachen zählen als Sprechen.</translation>
    </message>
    <message>
        <source>No need to whisper: you may talk.</source>
        <translation>Niemand muss flüstern: Ihr dürft reden.</translation>
    </message>
    <message>
        <source>That would cost a magic drop, and none is left.</source>
        <translation>Das würde einen Zaubertropfen kosten, und es ist keiner mehr übrig.</translation>
    </message>
    <message>
        <source>Owls do not count in this chapter.</source>
        <translation>In diesem Kapitel zählen Eulen nicht.</translation>
    </message>
    <message>
        <source>You may look into your own box.</source>
        <translation>Du darfst selbst in deine Box schauen.</translation>
    </message>
    <message>
        <source>The others have had all their glimpses of this card.</source>
        <translation>Öfter dürfen die anderen diese Karte nicht ansehen.</translation>
    </message>
    <message>
        <source>You all play at once, so nobody needs to stand still.</source>
        <translation>Ihr spielt alle gleichzeitig, also muss niemand stehen bleiben.</translation>
    </message>
    <message>
        <source>Someone is drawing from that box.</source>
        <translation>Aus dieser Box wird gerade eine Karte gezogen.</translation>
    </message>
    <message>
        <source>Someone was quicker: you now hold another card.</source>
        <translation>Da war jemand schneller: Du hast jetzt eine andere Karte.</translation>
    </message>
    <message>
        <source>You do not have this bonus yet, or have already used it in this chapter.</source>
        <translation>Diesen Bonus habt ihr noch nicht, oder er ist in diesem Kapitel schon verbraucht.</translation>
    </message>
    <message>
        <source>The snail carries a tile from your backpack to another seat’s.</source>
        <translation>Die Schnecke trägt ein Plättchen aus deinem Rucksack in einen anderen.</translation>
    </message>
    <message>
        <source>The open cards do not show that this chapter is lost.</source>
        <translation>Die offenen Karten zeigen nicht, dass dieses Kapitel verloren ist.</translation>
    </message>
    <message>
        <source>Nothing is uncovered just now.</source>
        <translation>Gerade ist nichts aufgedeckt.</translation>
    </message>
</context>
<context>
    <name>Simulate</name>
    <message>
        <source>let companions play, without a window</source>
        <translation>Begleiter spielen lassen, ohne Fenster</translation>
    </message>
    <message>
        <source>the chapter of {game} (default: 1)</source>
        <translation>das Kapitel von {game} (Vorgabe: 1)</translation>
    </message>
    <message>
        <source>2 to 4 of random, hasty, careful and, on the meadow, clumsy (default: three careful ones)</source>
        <translation>2 bis 4 aus random, hasty, careful und, auf der Wiese, clumsy (Vorgabe: dreimal careful)</translation>
    </message>
    <message>
        <source>how many games (default: 20)</source>
        <translation>wie viele Partien (Vorgabe: 20)</translation>
    </message>
    <message>
        <source>the first game’s seed; the others count up (default: 0)</source>
        <translation>die Spielnummer der ersten Partie; die weiteren zählen hoch (Vorgabe: 0)</translation>
    </message>
    <message>
        <source>keep each game as a save in this folder</source>
        <translation>jede Partie als Spielstand in diesem Ordner ablegen</translation>
    </message>
    <message>
        <source>play this campaign pack</source>
        <translation>diese eigene Kampagne spielen</translation>
    </message>
    <message>
        <source>play the endless forest at this depth, a new chapter each game</source>
        <translation>den endlosen Wald in dieser Tiefe spielen, mit einem neuen Kapitel je Partie</translation>
    </message>
    <message>
        <source>how long a companion looks at a card (default: 5)</source>
        <translation>wie viele Sekunden ein Begleiter eine Karte ansieht (Vorgabe: 5)</translation>
    </message>
    <message>
        <source>take the help that is suggested after N losses in a row</source>
        <translation>die Hilfe nehmen, die nach N Niederlagen in Folge vorgeschlagen wird</translation>
    </message>
    <message>
        <source>a table of win rates: each chapter and level, at 2, 3 and 4 seats</source>
        <translation>eine Tabelle der Siegquoten: jedes Kapitel und jede Stufe mit 2, 3 und 4 Plätzen</translation>
    </message>
    <message>
        <source>with --losses: why the last try was lost (default: cards)</source>
        <translation>mit --losses: woran der letzte Versuch gescheitert ist (Vorgabe: cards)</translation>
    </message>
    <message>
        <source>draw without looking</source>
        <translation>ziehen, ohne hinzusehen</translation>
    </message>
    <message>
        <source>Köttel-Alarm: the kind of match (default: classic)</source>
        <translation>Köttel-Alarm: die Spielart (Vorgabe: classic)</translation>
    </message>
    <message>
        <source>Köttel-Alarm: sweep this meadow of the farm trail; with --mode, play a match on it</source>
        <translation>Köttel-Alarm: diese Wiese des Hofwegs fegen; mit --mode ein Wettfegen darauf spielen</translation>
    </message>
    <message>
        <source>Köttel-Alarm: give this seat all assists</source>
        <translation>Köttel-Alarm: diesem Platz alle Hilfen geben</translation>
    </message>
    <message>
        <source>--endless goes with none of --chapter, --pack and --losses.</source>
        <translation>--endless passt nicht zu --chapter, --pack oder --losses.</translation>
    </message>
    <message>
        <source>--cause needs --losses.</source>
        <translation>--cause braucht --losses.</translation>
    </message>
    <message>
        <source>--table goes with neither --seats nor --record.</source>
        <translation>--table passt weder zu --seats noch zu --record.</translation>
    </message>
    <message>
        <source>--mode, --meadow and --assists are for Köttel-Alarm.</source>
        <translation>--mode, --meadow und --assists gibt es nur bei Köttel-Alarm.</translation>
    </message>
</context>
<context>
    <name>Step</name>
    <message>
        <source>standing still</source>
        <translation>Stehen bleiben</translation>
    </message>
    <message>
        <source>swapping boxes</source>
        <translation>Boxen tauschen</translation>
    </message>
    <message>
        <source>drawing a card</source>
        <translation>Karte ziehen</translation>
    </message>
    <message>
        <source>completing a task</source>
        <translation>Aufgabe erfüllen</translation>
    </message>
    <message>
        <source>ending the turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>pinning a note</source>
        <translation>Notiz anheften</translation>
    </message>
    <message>
        <source>claiming a task</source>
        <translation>Aufgabe übernehmen</translation>
    </message>
    <message>
        <source>turning the hourglass</source>
        <translation>Sanduhr umdrehen</translation>
    </message>
    <message>
        <source>a glimpse</source>
        <translation>Kurzer Blick</translation>
    </message>
    <message>
        <source>whispering</source>
        <translation>Flüstern</translation>
    </message>
    <message>
        <source>lighting the lantern</source>
        <translation>Laterne anzünden</translation>
    </message>
    <message>
        <source>sending a tile</source>
        <translation>Plättchen schicken</translation>
    </message>
    <message>
        <source>ending the chapter</source>
        <translation>Kapitel beenden</translation>
    </message>
    <message>
        <source>giving up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>collecting {ingredient}</source>
        <translation>{ingredient} sammeln</translation>
    </message>
</context>
<context>
    <name>Talk</name>
    <message>
        <source>Shh!</source>
        <translation>Psst!</translation>
    </message>
    <message>
        <source>I can’t see into my own box.</source>
        <translation>Ich kann nicht in meine eigene Box schauen.</translation>
    </message>
    <message>
        <source>My box is empty.</source>
        <translation>Meine Box ist leer.</translation>
    </message>
    <message>
        <source>Mind the sand!</source>
        <translation>Denkt an die Sanduhr!</translation>
    </message>
    <message>
        <source>The sand is running out. I’ll turn the hourglass.</source>
        <translation>Der Sand wird knapp. Ich drehe die Sanduhr um.</translation>
    </message>
    <message>
        <source>I have everything for {thing}!</source>
        <translation>Ich habe alles für {thing}!</translation>
    </message>
    <message>
        <source>What do you see in my box?</source>
        <translation>Was seht ihr in meiner Box?</translation>
    </message>
    <message>
        <source>I’ll go and get {thing}.</source>
        <translation>Ich hole mir {thing}.</translation>
    </message>
    <message>
        <source>I’ve found {thing} for our path!</source>
        <translation>Ich habe {thing} für unseren Pfad!</translation>
    </message>
    <message>
        <source>An owl!</source>
        <translation>Eine Eule!</translation>
    </message>
    <message>
        <source>I’ll clear this card away.</source>
        <translation>Ich räume diese Karte weg.</translation>
    </message>
    <message>
        <source>Someone has to risk it.</source>
        <translation>Jemand muss es wagen.</translation>
    </message>
    <message>
        <source>{other}, let’s swap. I need {thing}.</source>
        <translation>{other}, lass uns tauschen. Ich brauche {thing}.</translation>
    </message>
    <message>
        <source>{other}, let me clear your card away.</source>
        <translation>{other}, lass mich deine Karte wegräumen.</translation>
    </message>
    <message>
        <source>{other}, let me have a look at yours.</source>
        <translation>{other}, lass mich mal in deine Box schauen.</translation>
    </message>
    <message>
        <source>{other}, take mine. You can ward off {thing}.</source>
        <translation>{other}, nimm meine Box. Du kannst {thing} abwehren.</translation>
    </message>
    <message>
        <source>{other}, take mine. You need {thing}.</source>
        <translation>{other}, nimm meine Box. Du brauchst doch {thing}.</translation>
    </message>
    <message>
        <source>I’ll stand still. {other} can get {thing}.</source>
        <translation>Ich bleibe stehen. {other} kann {thing} holen.</translation>
    </message>
    <message>
        <source>I’ll stand still. I can’t ward off {thing}.</source>
        <translation>Ich bleibe stehen. Gegen {thing} habe ich kein Amulett.</translation>
    </message>
    <message>
        <source>Someone else should look at this card first.</source>
        <translation>Die Karte sollte sich erst noch jemand ansehen.</translation>
    </message>
    <message>
        <source>I’ll keep my card. We’ll need {thing} later.</source>
        <translation>Meine Karte bleibt drin. Wir brauchen später noch {thing}.</translation>
    </message>
    <message>
        <source>I’ll stand still.</source>
        <translation>Ich bleibe stehen.</translation>
    </message>
    <message>
        <source>I’ll look after {animal}.</source>
        <translation>Ich kümmere mich um {animal}.</translation>
    </message>
    <message>
        <source>Someone else can look after {animal}.</source>
        <translation>Um {animal} kann sich jemand anders kümmern.</translation>
    </message>
    <message>
        <source>I see {sure}. Maybe also {maybe}.</source>
        <translation>Ich sehe {sure}. Vielleicht auch {maybe}.</translation>
    </message>
    <message>
        <source>I see {sure}.</source>
        <translation>Ich sehe {sure}.</translation>
    </message>
    <message>
        <source>I think I see {maybe}.</source>
        <translation>Ich glaube, ich sehe {maybe}.</translation>
    </message>
    <message>
        <source>I can’t make anything out.</source>
        <translation>Ich kann nichts erkennen.</translation>
    </message>
    <message>
        <source>{name}, about your box: {seen}</source>
        <translation>{name}, zu deiner Box: {seen}</translation>
    </message>
</context>
</TS>

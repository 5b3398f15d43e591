<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>BonusChecklist</name>
    <message>
        <source>Glowing Mushroom</source>
        <translation>Leucht­pilz</translation>
    </message>
    <message>
        <source>Pixel Flower</source>
        <translation>Pixel­blume</translation>
    </message>
    <message>
        <source>Magic Branch</source>
        <translation>Zauber­zweig</translation>
    </message>
    <message>
        <source>Rainbow Herb</source>
        <translation>Regen­bogen­kraut</translation>
    </message>
    <message>
        <source>Snail Shell</source>
        <translation>Schnecken­haus</translation>
    </message>
    <message>
        <source>Sugar Stick Cone</source>
        <translation>Zucker­stangen­zapfen</translation>
    </message>
</context>
<context>
    <name>Destinations</name>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>Abgebrochen. Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. You can save a PDF and print it elsewhere.</source>
        <translation>Auf diesem Computer ist kein Drucker eingerichtet. Du kannst ein PDF speichern und es woanders drucken.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was printed.</source>
        <translation>Abgebrochen. Es wurde nichts gedruckt.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt …</translation>
    </message>
    <message>
        <source>Sent to {printer}.</source>
        <translation>An {printer} gesendet.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert …</translation>
    </message>
    <message>
        <source>Saved as {path}.</source>
        <translation>Gespeichert als {path}.</translation>
    </message>
</context>
<context>
    <name>HourglassTab</name>
    <message>
        <source>The sand has run out.</source>
        <translation>Der Sand ist durchgelaufen.</translation>
    </message>
    <message>
        <source>Turn the glass: 1 drop</source>
        <translation>Umdrehen: 1 Tropfen</translation>
    </message>
    <message>
        <source>Hourglass card drawn</source>
        <translation>Sanduhr-Karte gezogen</translation>
    </message>
    <message>
        <source>Lose a drop</source>
        <translation>Tropfen abgeben</translation>
    </message>
    <message>
        <source>Put a drop back</source>
        <translation>Tropfen zurücklegen</translation>
    </message>
    <message>
        <source>New chapter</source>
        <translation>Neues Kapitel</translation>
    </message>
    <message>
        <source>Seconds of sand</source>
        <translation>Sekunden Sand</translation>
    </message>
    <message>
        <source>Drops at the start</source>
        <translation>Tropfen zu Beginn</translation>
    </message>
    <message>
        <source>The chapter is lost</source>
        <translation>Kapitel nicht geschafft</translation>
    </message>
    <message numerus="yes">
        <source>%n drop(s) left</source>
        <translation>
            <numerusform>Noch %n Tropfen</numerusform>
            <numerusform>Noch %n Tropfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Start the sand</source>
        <translation>Sanduhr starten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>There is still sand: nothing happens.</source>
        <translation>Der Sand läuft noch: Es passiert nichts.</translation>
    </message>
    <message>
        <source>Too late! That costs 2 drops, and the glass starts again.</source>
        <translation>Zu spät! Das kostet 2 Tropfen, und die Sanduhr beginnt von vorn.</translation>
    </message>
    <message>
        <source>A drop was owed, and none was left.</source>
        <translation>Ein Tropfen war fällig, aber es gab keinen mehr.</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>&amp;Zoom in</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Seite {number} von {count}</translation>
    </message>
</context>
<context>
    <name>PreviewDialog</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Op&amp;en</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was gedruckt wird</translation>
    </message>
    <message>
        <source>&amp;Outlines only, to save ink</source>
        <translation>Nur &amp;Umrisse, um Tinte zu sparen</translation>
    </message>
    <message>
        <source>&amp;Include what is still a secret</source>
        <translation>Auch &amp;Geheimes drucken</translation>
    </message>
    <message>
        <source>&amp;Without RulesPal’s notes</source>
        <translation>O&amp;hne RulesPal-Hinweise</translation>
    </message>
    <message>
        <source>Only the &amp;text, not the original pages</source>
        <translation>Nur den &amp;Text, nicht die Originalseiten</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>P&amp;apier</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Als &amp;PDF speichern …</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken …</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Die Seiten werden gesetzt …</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>No program on this computer opens PDF files.</source>
        <translation>Auf diesem Computer öffnet kein Programm PDF-Dateien.</translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>write the bonus page or a rulebook as a PDF file</source>
        <translation>die Bonusseite oder eine Anleitung als PDF-Datei schreiben</translation>
    </message>
    <message>
        <source>the bonus page, with a profile’s marks</source>
        <translation>die Bonusseite mit den Haken eines Profils</translation>
    </message>
    <message>
        <source>whose marks to print (default: the profile last used)</source>
        <translation>wessen Haken gedruckt werden (Vorgabe: das zuletzt benutzte Profil)</translation>
    </message>
    <message>
        <source>print an empty sheet</source>
        <translation>ein leeres Blatt drucken</translation>
    </message>
    <message>
        <source>a whole rulebook, with contents and page numbers</source>
        <translation>eine ganze Anleitung mit Inhaltsverzeichnis und Seitenzahlen</translation>
    </message>
    <message>
        <source>the book’s id, as “rulespal books” lists it</source>
        <translation>die Kennung des Buchs, wie „rulespal books“ sie nennt</translation>
    </message>
    <message>
        <source>leave out RulesPal’s own notes</source>
        <translation>die RulesPal-Hinweise weglassen</translation>
    </message>
    <message>
        <source>print an imported PDF’s text instead of its pages</source>
        <translation>den Text einer importierten PDF-Datei statt ihrer Seiten drucken</translation>
    </message>
    <message>
        <source>the PDF file to write</source>
        <translation>die PDF-Datei, die geschrieben wird</translation>
    </message>
    <message>
        <source>the paper size (default: the one used in your country)</source>
        <translation>das Papierformat (Vorgabe: das in deinem Land übliche)</translation>
    </message>
    <message>
        <source>print outlines only, to save ink</source>
        <translation>nur Umrisse drucken, um Tinte zu sparen</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n page(s) to {path}.</source>
        <translation>
            <numerusform>%n Seite in {path} geschrieben.</numerusform>
            <numerusform>%n Seiten in {path} geschrieben.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Printed with RulesPal Desktop, an unofficial companion with its own text and art</source>
        <translation>Gedruckt mit RulesPal Desktop, einer inoffiziellen App mit eigenen Texten und Bildern</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, as QLocale writes it</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Nothing was printed: there are no pages with those numbers.</source>
        <translation>Es wurde nichts gedruckt: Seiten mit diesen Nummern gibt es nicht.</translation>
    </message>
    <message>
        <source>The printer did not take the job. Is it switched on?</source>
        <translation>Der Drucker hat den Auftrag nicht angenommen. Ist er eingeschaltet?</translation>
    </message>
    <message>
        <source>“{path}” was not written: {cause}.</source>
        <translation>„{path}“ wurde nicht geschrieben: {cause}.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>Den Ordner dafür gibt es nicht</translation>
    </message>
    <message>
        <source>Rules in brief</source>
        <translation>Kurzregeln</translation>
    </message>
    <message>
        <source>{game}: rules in brief</source>
        <translation>{game}: Kurzregeln</translation>
    </message>
    <message>
        <source>Bonus page</source>
        <translation>Bonusseite</translation>
    </message>
    <message>
        <source>Blank bonus page</source>
        <translation>Leere Bonusseite</translation>
    </message>
    <message>
        <source>Section {number}</source>
        <translation>Bereich {number}</translation>
    </message>
    <message>
        <source>Each full section opens the next bonus envelope.</source>
        <translation>Jeder volle Bereich öffnet den nächsten Bonusumschlag.</translation>
    </message>
    <message>
        <source>Bonus envelope {number}</source>
        <translation>Bonusumschlag {number}</translation>
    </message>
    <message>
        <source>Open: {perk}</source>
        <translation>Offen: {perk}</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Still sealed</source>
        <translation>Noch verschlossen</translation>
    </message>
    <message>
        <source>Complete!</source>
        <translation>Komplett!</translation>
    </message>
    <message>
        <source>Still missing: all twelve</source>
        <translation>Es fehlen noch alle zwölf</translation>
    </message>
    <message>
        <source>Still missing: {ingredients}</source>
        <translation>Noch zu finden: {ingredients}</translation>
    </message>
    <message>
        <source>Campaign sheet</source>
        <translation>Kampagnenbogen</translation>
    </message>
    <message>
        <source>Our adventure</source>
        <translation>Unser Abenteuer</translation>
    </message>
    <message>
        <source>Chapter {number}</source>
        <translation>Kapitel {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n Karte übrig</numerusform>
            <numerusform>%n Karten übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(s)</source>
        <translation>
            <numerusform>%n Versuch</numerusform>
            <numerusform>%n Versuche</numerusform>
        </translation>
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
        <source>Diploma: {degree}</source>
        <translation>Urkunde: {degree}</translation>
    </message>
    <message>
        <source>The Schattenwald School of Magic</source>
        <translation>Die Zauberschule im Schattenwald</translation>
    </message>
    <message>
        <source>Diploma</source>
        <translation>Urkunde</translation>
    </message>
    <message>
        <source>awarded to</source>
        <translation>verliehen an</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Witnessed by</source>
        <translation>Bezeugt von</translation>
    </message>
    <message>
        <source>Rules that come later</source>
        <translation>Regeln, die später dazukommen</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Mit dabei</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Chapter {number}, green</source>
        <translation>Kapitel {number}, grün</translation>
    </message>
    <message>
        <source>Chapter {number}, red</source>
        <translation>Kapitel {number}, rot</translation>
    </message>
    <message>
        <source>Our best in free play</source>
        <translation>Rekorde im freien Spiel</translation>
    </message>
    <message>
        <source>{seats} seats</source>
        <translation>{seats} Plätze</translation>
    </message>
    <message>
        <source>No special rules</source>
        <translation>Keine Sonderregeln</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Chapter last played</source>
        <translation>Zuletzt gespieltes Kapitel</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch keins</translation>
    </message>
    <message>
        <source>Green: won</source>
        <translation>Grün: geschafft</translation>
    </message>
    <message>
        <source>Red: lost</source>
        <translation>Rot: nicht geschafft</translation>
    </message>
    <message>
        <source>Bonus page</source>
        <translation>Bonusseite</translation>
    </message>
    <message>
        <source>Click an ingredient to mark it, and again to take the mark back.</source>
        <translation>Ein Klick hakt eine Zutat ab, ein zweiter nimmt den Haken zurück.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken …</translation>
    </message>
    <message>
        <source>Print the bonus page</source>
        <translation>Die Bonusseite drucken</translation>
    </message>
    <message>
        <source>Bonus envelope {number}: open</source>
        <translation>Bonusumschlag {number}: offen</translation>
    </message>
    <message>
        <source>Bonus envelope {number}: sealed</source>
        <translation>Bonusumschlag {number}: verschlossen</translation>
    </message>
    <message>
        <source>All chapters won!</source>
        <translation>Alle Kapitel geschafft!</translation>
    </message>
    <message>
        <source>Next: chapter {number} again</source>
        <translation>Als Nächstes: noch einmal Kapitel {number}</translation>
    </message>
    <message>
        <source>Next: chapter {number}</source>
        <translation>Als Nächstes: Kapitel {number}</translation>
    </message>
    <message>
        <source>Section {section} is full. Open bonus envelope {number}!</source>
        <translation>Bereich {section} ist voll. Öffnet Bonusumschlag {number}!</translation>
    </message>
    <message>
        <source>Move the bookmark</source>
        <translation>Lesezeichen versetzen</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Abhaken</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Fill the boxes</source>
        <translation>Boxen füllen</translation>
    </message>
    <message>
        <source>Deal out all of the chapter’s cards: 2 in front, 2 in the middle, the rest at the back. Pass the boxes round, moon up, until nobody knows whose is whose.</source>
        <translation>Verteilt alle Karten des Kapitels: 2 nach vorn, 2 in die Mitte, der Rest nach hinten. Reicht die Boxen mit dem Mond nach oben herum, bis keiner seine wiedererkennt.</translation>
    </message>
    <message>
        <source>Look and swap</source>
        <translation>Schauen und tauschen</translation>
    </message>
    <message>
        <source>On your turn, tilt your box to search its foremost card. Talk freely, and swap boxes with anyone, as often as you like.</source>
        <translation>Bist du dran, kipp deine Box und such die vorderste Karte ab. Erzähl, was du siehst, und tausch, so oft und mit wem du willst.</translation>
    </message>
    <message>
        <source>Collect or stand still</source>
        <translation>Sammeln oder stehen bleiben</translation>
    </message>
    <message>
        <source>Either stand still, or draw the foremost card, discard it and put one of the ingredients on its back into your backpack.</source>
        <translation>Bleib stehen oder zieh die vorderste Karte, leg sie ab und pack eine der Zutaten von ihrer Rückseite in deinen Rucksack.</translation>
    </message>
    <message>
        <source>Complete a task</source>
        <translation>Eine Aufgabe erfüllen</translation>
    </message>
    <message>
        <source>After collecting, you may lay tiles on a task. All that it asks for must come from your own backpack, in one go.</source>
        <translation>Nach dem Sammeln darfst du Plättchen auf eine Aufgabe legen. Alles, was sie verlangt, muss auf einmal aus deinem eigenen Rucksack kommen.</translation>
    </message>
    <message>
        <source>Win or lose together</source>
        <translation>Gemeinsam ans Ziel</translation>
    </message>
    <message>
        <source>You win as soon as the last task is done. You lose if the cards run out first. Read the green or the red ending.</source>
        <translation>Ihr gewinnt, sobald die letzte Aufgabe erfüllt ist. Gehen vorher die Karten aus, verliert ihr. Lest das grüne oder das rote Ende.</translation>
    </message>
    <message>
        <source>The bonus</source>
        <translation>Der Bonus</translation>
    </message>
    <message>
        <source>After a chapter with this symbol, won or lost, each of you marks 1 leftover ingredient on the bonus page. Two players mark 2 each.</source>
        <translation>Nach einem Kapitel mit diesem Symbol, geschafft oder nicht, hakt ihr je 1 übrige Zutat auf der Bonusseite ab. Zu zweit sind es je 2.</translation>
    </message>
    <message>
        <source>There are no backpacks, so you cannot keep any ingredient.</source>
        <translation>Es gibt keine Rucksäcke, ihr könnt also keine Zutat behalten.</translation>
    </message>
    <message>
        <source>Find the ingredients in the order shown. The last one wins.</source>
        <translation>Findet die Zutaten der Reihe nach. Mit der letzten gewinnt ihr.</translation>
    </message>
    <message>
        <source>After the first ingredient, each spoken word costs 1 drop.</source>
        <translation>Ab der ersten Zutat kostet jedes gesprochene Wort 1 Tropfen.</translation>
    </message>
    <message>
        <source>Fog sheet in front, 3 cards in the middle, the rest at the back.</source>
        <translation>Nebelfolie nach vorn, 3 Karten in die Mitte, der Rest nach hinten.</translation>
    </message>
    <message>
        <source>Call the owl, then draw and keep it. Each needs 1; two players need 2 each.</source>
        <translation>Eule ansagen, ziehen, behalten. Alle brauchen 1, zu zweit je 2.</translation>
    </message>
    <message>
        <source>You see only the rear of your box. The others look for you.</source>
        <translation>Du siehst deine Box nur von hinten. Die anderen schauen für dich.</translation>
    </message>
    <message>
        <source>The boxes stay on the table. Touch them only to swap.</source>
        <translation>Die Boxen bleiben stehen. Fasst sie nur zum Tauschen an.</translation>
    </message>
    <message>
        <source>Before you start, every amulet goes to another player.</source>
        <translation>Vor dem Start wandert jedes Amulett zu jemand anderem.</translation>
    </message>
    <message>
        <source>All cards go into the back compartment.</source>
        <translation>Alle Karten kommen ins hintere Fach.</translation>
    </message>
    <message>
        <source>Find the spirits in order, from either end. Amulets still count.</source>
        <translation>Findet die Geister der Reihe nach, von links oder rechts. Amulette gelten weiter.</translation>
    </message>
    <message>
        <source>No turns: anyone may collect or swap at any time.</source>
        <translation>Keine Reihenfolge: Alle dürfen jederzeit sammeln und tauschen.</translation>
    </message>
    <message>
        <source>Magic drops</source>
        <translation>Zaubertropfen</translation>
    </message>
    <message>
        <source>Mistakes send drops to the X field. Owe one with none left, and you lose.</source>
        <translation>Fehler kosten Tropfen. Fehlt euch einer zum Zahlen, verliert ihr.</translation>
    </message>
    <message>
        <source>Forest spirits</source>
        <translation>Waldgeister</translation>
    </message>
    <message>
        <source>Draw one without its amulet: no ingredient, and it costs 1 drop.</source>
        <translation>Ohne sein Amulett gezogen: keine Zutat, und es kostet 1 Tropfen.</translation>
    </message>
    <message>
        <source>Amulets</source>
        <translation>Schutzamulette</translation>
    </message>
    <message>
        <source>Each wards off one kind of spirit, for its wearer only, again and again.</source>
        <translation>Jedes wehrt eine Geisterart ab, immer wieder, aber nur für dich.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Turning it costs 1 drop. An hourglass card with the sand gone costs 2.</source>
        <translation>Umdrehen kostet 1 Tropfen, eine Sanduhr-Karte bei leerer Uhr 2.</translation>
    </message>
    <message numerus="yes">
        <source>Later chapters bring %n more rule(s).</source>
        <translation>
            <numerusform>Spätere Kapitel bringen noch %n Regel.</numerusform>
            <numerusform>Spätere Kapitel bringen noch %n Regeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still a secret</source>
        <translation>Noch geheim</translation>
    </message>
</context>
<context>
    <name>SetUp</name>
    <message>
        <source>Book and supply</source>
        <translation>Buch und Vorrat</translation>
    </message>
    <message>
        <source>The adventure book goes in the centre, with all the ingredient tiles beside it.</source>
        <translation>Legt das Abenteuerbuch in die Tischmitte und alle Zutatenplättchen daneben.</translation>
    </message>
    <message>
        <source>Backpacks</source>
        <translation>Rucksäcke</translation>
    </message>
    <message>
        <source>Take out {seats} backpacks, one for each of you.</source>
        <translation>Nehmt {seats} Rucksäcke aus der Schachtel, einen pro Person.</translation>
    </message>
    <message>
        <source>Boxes and frames</source>
        <translation>Boxen und Rahmen</translation>
    </message>
    <message>
        <source>Take out {seats} forest boxes and draw {frames} frames at random. Slide three into each box, one in each slot.</source>
        <translation>Nehmt {seats} Waldboxen und zieht zufällig {frames} Waldrahmen. Schiebt in jede Box drei, in jeden Schlitz einen.</translation>
    </message>
    <message>
        <source>The chapter</source>
        <translation>Das Kapitel</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Look at the chapter’s tasks together. You have to complete them all.</source>
        <translation>Seht euch gemeinsam die Aufgaben des Kapitels an. Ihr müsst sie alle erfüllen.</translation>
    </message>
    <message>
        <source>Forest cards</source>
        <translation>Waldkarten</translation>
    </message>
    <message>
        <source>Fill the boxes</source>
        <translation>Boxen füllen</translation>
    </message>
    <message>
        <source>Deal out all the cards and put them in with the forest facing forward. Unless the chapter says otherwise, they go like this:</source>
        <translation>Verteilt alle Karten und steckt sie mit dem Waldbild nach vorn in die Boxen. Sagt das Kapitel nichts anderes, geht das so:</translation>
    </message>
    <message>
        <source>Mix the boxes</source>
        <translation>Boxen mischen</translation>
    </message>
    <message>
        <source>Keep the moon on top and pass the boxes round until nobody knows who filled which.</source>
        <translation>Reicht die Boxen mit dem Mond nach oben herum, bis niemand mehr weiß, wer welche gefüllt hat.</translation>
    </message>
    <message>
        <source>Off you go</source>
        <translation>Los geht’s</translation>
    </message>
    <message>
        <source>New rules</source>
        <translation>Neue Regeln</translation>
    </message>
    <message>
        <source>Does the page show a new symbol? Read its rule aloud before you go on.</source>
        <translation>Zeigt die Seite ein neues Symbol? Dann lest erst seine Regel vor.</translation>
    </message>
    <message>
        <source>Shuffle the 16 cards of set A. The letter is on the back of each card.</source>
        <translation>Mischt die 16 Karten aus Set A. Der Buchstabe steht auf der Rückseite jeder Karte.</translation>
    </message>
    <message>
        <source>Shuffle together all the card sets that the page names. The letter is on the back of each card.</source>
        <translation>Mischt alle Kartensets zusammen, die die Seite nennt. Der Buchstabe steht auf der Rückseite jeder Karte.</translation>
    </message>
    <message>
        <source>The latest of you to visit a forest goes first. If the chapter has a bonus, each of you may mark 1 leftover ingredient at its end.</source>
        <translation>Wer zuletzt in einem Wald war, beginnt. Hat das Kapitel einen Bonus, dürft ihr am Ende je 1 übrige Zutat abhaken.</translation>
    </message>
    <message>
        <source>The latest of you to visit a forest goes first. If the chapter has a bonus, each of you two may mark 2 leftover ingredients at its end.</source>
        <translation>Wer zuletzt in einem Wald war, beginnt. Hat das Kapitel einen Bonus, dürft ihr zu zweit am Ende je 2 übrige Zutaten abhaken.</translation>
    </message>
    <message>
        <source>Open the book at your chapter and read its story aloud. No peeking at the ending!</source>
        <translation>Schlagt das Buch bei eurem Kapitel auf und lest die Geschichte vor. Das Ende bleibt noch geheim!</translation>
    </message>
    <message>
        <source>You have won every chapter. Open the book at any you like and read its story aloud.</source>
        <translation>Ihr habt alle Kapitel geschafft. Sucht euch eines aus und lest seine Geschichte vor.</translation>
    </message>
    <message>
        <source>Open the book at chapter {number} again, and do what its red ending told you.</source>
        <translation>Schlagt das Buch noch einmal bei Kapitel {number} auf und tut, was im roten Ende steht.</translation>
    </message>
    <message>
        <source>Open the book at chapter {number} and read its story aloud. No peeking at the ending!</source>
        <translation>Schlagt das Buch bei Kapitel {number} auf und lest die Geschichte vor. Das Ende bleibt noch geheim!</translation>
    </message>
    <message>
        <source>Lay out as many drops as the page says, and leave the X field empty. Share the amulets it shows among the {seats} of you, as evenly as they go.</source>
        <translation>Legt so viele Tropfen aus, wie die Seite nennt, und lasst das X-Feld frei. Teilt die gezeigten Amulette möglichst gleichmäßig auf alle {seats} Personen auf.</translation>
    </message>
    <message>
        <source>Drops and amulets</source>
        <translation>Tropfen und Amulette</translation>
    </message>
</context>
<context>
    <name>SetUpTab</name>
    <message>
        <source>Players</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Cards in this chapter</source>
        <translation>Karten in diesem Kapitel</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>In the rulebook</source>
        <translation>In der Anleitung</translation>
    </message>
    <message>
        <source>front</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>back</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Schritt {number} von {count}</translation>
    </message>
    <message>
        <source>Box {number}</source>
        <translation>Box {number}</translation>
    </message>
</context>
<context>
    <name>TableHelperScreen</name>
    <message>
        <source>Hourglass and drops</source>
        <translation>Sanduhr und Tropfen</translation>
    </message>
    <message>
        <source>Bookmark and bonus page</source>
        <translation>Lesezeichen und Bonusseite</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
</context>
</TS>

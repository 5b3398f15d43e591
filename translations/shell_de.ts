<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About RulesPal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version {version}, with Qt {qt}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;My Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Schattenwald** is a game by Florian Nadler, illustrated by Paul Nicholls and published by Kosmos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Köttel-Alarm** is a game by Stefan Dorra and Manfred Reindl, published by Kosmos.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**This is an unofficial adaptation.** It is not licensed or endorsed by the games&apos; authors, by Kosmos, or by Aardman Animations, whose Shaun the Sheep the printed Köttel-Alarm features. The rulebooks&apos; wording, chapters, pictures and sounds in this app are our own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your profiles, rulebooks and questions stay on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RulesPal&apos;s code, texts, pictures and sounds are under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses Qt and Qt for Python under the GNU Lesser General Public License, version 3. You may replace these libraries with your own builds. Their source is at &lt;https://code.qt.io&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It also builds on:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The display font is Averia Serif Libre, under this licence:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>This game is no longer in the profile.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Bar</name>
    <message>
        <source>Turn the sound on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Blurbs</name>
    <message>
        <source>Your adventure is about to begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n chapter(s) completed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Continue chapter {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue free play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peer between the trees, gather magic ingredients and outwit the spirits, all together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The meadow is waiting to be swept</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) played, {won} won</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Continue round {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the pitchfork and sweep your droppings into the hole before the others do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2–4 players · age {age} and up · 15 minutes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>{file} cannot be opened: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds {found}, not {wanted}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was saved by a newer RulesPal (format {version})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its checksum does not match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged or not a RulesPal file ({detail})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested more than {depth} levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than {size} MiB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>That did not work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RulesPal ran into an error of its own. Your game is saved after every move, so you can go on. If the screen looks wrong, go back to the library and choose Continue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>{file} cannot be written: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>the disk is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file or its folder is protected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file is in the place of its folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system says “{reason}”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules chat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Instance</name>
    <message>
        <source>RulesPal is already running, but does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Play, look up the rules, and ask when in doubt.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo: {step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo: {step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import a Rulebook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the &amp;Bonus Page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pr&amp;ofiles…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a &amp;Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find in the Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Companion for the Printed Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;arger Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound &amp;Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask a Rules &amp;Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About RulesPal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoticeStrip</name>
    <message>
        <source>Close this notice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Profile</name>
    <message>
        <source>Player {number}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileFiles</name>
    <message>
        <source>Export the Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is exported to {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile “{name}” is imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RulesPal profiles (*{suffix})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileForm</name>
    <message>
        <source>Name of the profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name at seat {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileList</name>
    <message>
        <source>Deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileSwitcher</name>
    <message>
        <source>Who is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Names and Profiles…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Profile…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message>
        <source>There is no profile called “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile cannot be opened: {cause}. It is left untouched in {folder}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile and all its backups are damaged: {cause}. The files are kept in {folder}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The save of “{name}” could not be read: {cause}. You are playing on from its latest backup. Damaged files are kept in {folder}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The save of “{name}” could not be read: {cause}. You are playing on from the backup of {day}. Damaged files are kept in {folder}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile is left as it was: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfilesDialog</name>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;w</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play with This Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase &amp;for Good…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile is deleted. It stays in this list, so you can restore it at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase “{name}” with all its progress? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>check a save move by move and print its log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a saved game, or a profile with games in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) checked. The game is still going on.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) checked. The game is over.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the profile has no game in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} does not replay. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SaveWatch</name>
    <message>
        <source>Your latest progress is not saved: {cause}. If you quit now, it is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress cannot be saved: {cause}. You can play on, and RulesPal keeps trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings cannot be saved: {cause}. RulesPal keeps trying.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The settings file could not be read: {cause}. The standard settings are in use, and the file is kept as {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings file could not be read: {cause}. It is left as it is, so changes to the settings last only until you quit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language and look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sound off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help with playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloc&amp;k speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At half the speed the hourglass and the die give you twice the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hourglass &amp;warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sign shortly before the sand runs out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name what I can see</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says what a forest box plainly shows as you tilt it, for poor sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced &amp;motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces and pages change place without flying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShortcutSheet</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the rulebook or a dialog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SideColumn</name>
    <message>
        <source>Your rulebooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the real table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table companion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hourglass, campaign, score pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the bonus page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With your marks, on paper or PDF</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

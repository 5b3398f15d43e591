<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Log</name>
    <message numerus="yes">
        <source>%n magic drop(s) go to the X field.</source>
        <translation>
            <numerusform>%n magic drop goes to the X field.</numerusform>
            <numerusform>%n magic drops go to the X field.</numerusform>
        </translation>
    </message>
</context>
</TS>

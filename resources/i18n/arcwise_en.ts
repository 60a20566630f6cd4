<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Arcwise</name>
    <message numerus="yes">
        <source>it has only %n columns, so there is none for %1</source>
        <translation>
            <numerusform>it has only %n column, so there is none for %1</numerusform>
            <numerusform>it has only %n columns, so there is none for %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has too few points: %n complete rows, where a fit needs 4 at different times</source>
        <translation>
            <numerusform>it has too few points: %n complete row, where a fit needs 4 at different times</numerusform>
            <numerusform>it has too few points: %n complete rows, where a fit needs 4 at different times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points gives g = %1, and is off by %2 (rms).</source>
        <translation>
            <numerusform>The fit to %n point gives g = %1, and is off by %2 (rms).</numerusform>
            <numerusform>The fit to %n points gives g = %1, and is off by %2 (rms).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points is off by %1 (rms).</source>
        <translation>
            <numerusform>The fit to %n point is off by %1 (rms).</numerusform>
            <numerusform>The fit to %n points is off by %1 (rms).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n later moments are not listed.</source>
        <translation>
            <numerusform>%n later moment is not listed.</numerusform>
            <numerusform>%n later moments are not listed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): mean %1.</source>
        <translation>
            <numerusform>%n shot: mean %1.</numerusform>
            <numerusform>%n shots: mean %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The slope of the line through %n velocities gives g = %1.</source>
        <translation>
            <numerusform>The slope of the line through %n velocity gives g = %1.</numerusform>
            <numerusform>The slope of the line through %n velocities gives g = %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The vote on slide %1 is not marked for %n students, because their numbers may change its right choice. Tie each choice to a condition, and mark again.</source>
        <translation>
            <numerusform>The vote on slide %1 is not marked for %n student, because those numbers may change its right choice. Tie each choice to a condition, and mark again.</numerusform>
            <numerusform>The vote on slide %1 is not marked for %n students, because their numbers may change its right choice. Tie each choice to a condition, and mark again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This lesson has only %n different versions, and none is repeated.</source>
        <translation>
            <numerusform>This lesson has only %n version, since its numbers do not vary.</numerusform>
            <numerusform>This lesson has only %n different versions, and none is repeated.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message numerus="yes">
        <source>%n more parts were left out.</source>
        <translation>
            <numerusform>%n more part was left out.</numerusform>
            <numerusform>%n more parts were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The flight has %n points, in frames %1 to %2.</source>
        <translation>
            <numerusform>The flight has %n point, in frames %1 to %2.</numerusform>
            <numerusform>The flight has %n points, in frames %1 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the %n doubtful ones, in orange.</source>
        <translation>
            <numerusform>Look at the %n doubtful one, in orange.</numerusform>
            <numerusform>Look at the %n doubtful ones, in orange.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n students</source>
        <translation>
            <numerusform>%1: %n student</numerusform>
            <numerusform>%1: %n students</numerusform>
        </translation>
    </message>
</context>
</TS>

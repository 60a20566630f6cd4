<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AnswerWords</name>
    <message>
        <source>about</source>
        <translation>etwa, in etwa, ungefähr, ungefaehr, circa, zirka, ca., rund, gerundet, annähernd, näherungsweise</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder, und, bzw., bzw, beziehungsweise, sowie</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>-</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>nach oben, aufwärts, aufwaerts, nach oben gerichtet, senkrecht nach oben, vertikal nach oben</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>nach unten, abwärts, abwaerts, nach unten gerichtet, senkrecht nach unten, vertikal nach unten</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>nach links, links, nach links gerichtet</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>nach rechts, rechts, nach rechts gerichtet</translation>
    </message>
    <message>
        <source>above the horizontal</source>
        <translation>über der horizontalen, über der waagerechten, über der waagrechten, oberhalb der horizontalen, oberhalb der waagerechten, oberhalb der waagrechten, ueber der horizontalen, ueber der waagerechten, oberhalb, darüber</translation>
    </message>
    <message>
        <source>below the horizontal</source>
        <translation>unter der horizontalen, unter der waagerechten, unter der waagrechten, unterhalb der horizontalen, unterhalb der waagerechten, unterhalb der waagrechten, unterhalb, darunter</translation>
    </message>
    <message>
        <source>to the horizontal</source>
        <translation>zur horizontalen, zur waagerechten, zur waagrechten, gegen die horizontale, gegen die waagerechte, gegenüber der horizontalen, gegenüber der waagerechten, mit der horizontalen, mit der waagerechten</translation>
    </message>
    <message>
        <source>to the vertical</source>
        <translation>zur vertikalen, zur senkrechten, zum lot, gegen die vertikale, gegen die senkrechte, gegenüber der vertikalen, gegenüber der senkrechten, mit der vertikalen, mit der senkrechten</translation>
    </message>
    <message>
        <source>is</source>
        <extracomment>As in &quot;The time is 3 s&quot;. A word of one letter needs the word before it, as in &quot;tempo é&quot;</extracomment>
        <translation>ist, sind, beträgt, dauert, erreicht, ist gleich</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>As in &quot;after 3 s&quot;</extracomment>
        <translation>nach</translation>
    </message>
    <message>
        <source>away</source>
        <extracomment>The words that may follow a length, as in &quot;40 m away&quot; or &quot;5 m high&quot;</extracomment>
        <translation>entfernt, weit, hoch, später, lang</translation>
    </message>
    <message>
        <source>significant figures</source>
        <translation>gültige Ziffern, geltende Ziffern, signifikante Stellen, gültige Stellen</translation>
    </message>
</context>
<context>
    <name>Arcwise</name>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>„%1“ ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>it has no unit, but “%1” was given</source>
        <translation>die Größe hat keine Einheit, aber „%1“ wurde angegeben</translation>
    </message>
    <message>
        <source>“%1” is not one of its units (%2)</source>
        <translation>„%1“ ist keine der möglichen Einheiten (%2)</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Write the one that you mean</source>
        <translation>„%1“ kann %2 oder %3 bedeuten. Schreiben Sie, was Sie meinen</translation>
    </message>
    <message>
        <source>The formula is longer than %1 characters. Shorten it.</source>
        <translation>Die Formel ist länger als %1 Zeichen. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>This closing bracket has no opening bracket. Remove it, or add “(” before it.</source>
        <translation>Zu dieser schließenden Klammer fehlt die öffnende. Entfernen Sie sie oder ergänzen Sie davor „(“.</translation>
    </message>
    <message>
        <source>There is one “=” too many. Remove it.</source>
        <translation>Ein „=“ ist zu viel. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>An equation needs “=” and a right-hand side.</source>
        <translation>Eine Gleichung braucht ein „=“ und eine rechte Seite.</translation>
    </message>
    <message>
        <source>This symbol is out of place. Remove it.</source>
        <translation>Dieses Zeichen gehört nicht hierher. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 levels deep. Define part of the formula in a separate equation.</source>
        <translation>Die Klammern sind tiefer als %1 Ebenen verschachtelt. Definieren Sie einen Teil der Formel in einer eigenen Gleichung.</translation>
    </message>
    <message>
        <source>An operator is missing before this number. Write * to multiply, or ^ for a power.</source>
        <translation>Vor dieser Zahl fehlt ein Rechenzeichen. Schreiben Sie * zum Multiplizieren oder ^ für eine Potenz.</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add “%1”.</source>
        <translation>Diese Klammer wird nicht geschlossen. Ergänzen Sie „%1“.</translation>
    </message>
    <message>
        <source>A number or a letter is missing here.</source>
        <translation>Hier fehlt eine Zahl oder ein Buchstabe.</translation>
    </message>
    <message>
        <source>In “%1”, at character %2: %3</source>
        <translation>In „%1“, bei Zeichen %2: %3</translation>
    </message>
    <message>
        <source>“%1” is not a function. Did you mean “%2”? If it is a product, put a space before the bracket.</source>
        <translation>„%1“ ist keine Funktion. Meinten Sie „%2“? Wenn es ein Produkt ist, setzen Sie ein Leerzeichen vor die Klammer.</translation>
    </message>
    <message>
        <source>“%1” is not a function or a name that is defined. If it is a product, put spaces between its letters.</source>
        <translation>„%1“ ist weder eine Funktion noch ein definierter Name. Wenn es ein Produkt ist, setzen Sie Leerzeichen zwischen die Buchstaben.</translation>
    </message>
    <message>
        <source>A comma can appear only inside a number. Put each equation on its own line.</source>
        <translation>Ein Komma darf nur innerhalb einer Zahl stehen. Schreiben Sie jede Gleichung in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>“%1” cannot be used in a formula. Remove it.</source>
        <translation>„%1“ ist in einer Formel nicht erlaubt. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Remove it.</source>
        <translation>„%1“ ist keine Zahl. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>“%1” is not defined here. The symbols are: %2.</source>
        <translation>„%1“ ist hier nicht definiert. Die Formelzeichen sind: %2.</translation>
    </message>
    <message>
        <source>This vector has too many components.</source>
        <translation>Dieser Vektor hat zu viele Komponenten.</translation>
    </message>
    <message>
        <source>“%1” is not a vector. Write it as 3i + 5j, or as (3; 5)</source>
        <translation>„%1“ ist kein Vektor. Schreiben Sie ihn als 3i + 5j oder als (3; 5)</translation>
    </message>
    <message>
        <source>“%1” has no finite value</source>
        <translation>„%1“ hat keinen endlichen Wert</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>Of a brush: how hard its particles are pulled</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Particles per second</source>
        <translation>Teilchen pro Sekunde</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Random number set</source>
        <translation>Zufallszahlensatz</translation>
    </message>
    <message>
        <source>With these values %1 does not exist, so the formula cannot be tested.</source>
        <translation>Mit diesen Werten existiert %1 nicht, daher lässt sich die Formel nicht prüfen.</translation>
    </message>
    <message>
        <source>Always true. The formula held in every trial with other slider values.</source>
        <translation>Immer wahr. Die Formel galt bei jeder Probe mit anderen Reglerwerten.</translation>
    </message>
    <message>
        <source>Not true.</source>
        <translation>Nicht wahr.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>nicht definiert</translation>
    </message>
    <message>
        <source>True for these values, but not in general.</source>
        <translation>Wahr für diese Werte, aber nicht allgemein.</translation>
    </message>
    <message>
        <source>The left-hand side is %1, and the right-hand side is %2.</source>
        <translation>Die linke Seite ist %1, die rechte Seite ist %2.</translation>
    </message>
    <message>
        <source>When %1, the left-hand side is %2 and the right-hand side is %3.</source>
        <translation>Für %1 ist die linke Seite %2 und die rechte Seite %3.</translation>
    </message>
    <message>
        <source>The two sides are close, as if a number had been rounded.</source>
        <translation>Die beiden Seiten liegen nahe beieinander, als wäre eine Zahl gerundet worden.</translation>
    </message>
    <message>
        <source>The units are consistent.</source>
        <translation>Die Einheiten stimmen überein.</translation>
    </message>
    <message>
        <source>The units are not consistent.</source>
        <translation>Die Einheiten stimmen nicht überein.</translation>
    </message>
    <message>
        <source>Horizontal position of the wall</source>
        <translation>Horizontale Position der Mauer</translation>
    </message>
    <message>
        <source>Height of the wall</source>
        <translation>Höhe der Mauer</translation>
    </message>
    <message>
        <source>Too few points: this fit needs %1 at different times, but there are %2.</source>
        <translation>Zu wenige Punkte: Diese Anpassung braucht %1 zu verschiedenen Zeiten, vorhanden sind aber %2.</translation>
    </message>
    <message>
        <source>The model cannot be fitted to these points. Check the columns, the unit and the fixed values.</source>
        <translation>Das Modell lässt sich nicht an diese Punkte anpassen. Prüfen Sie die Spalten, die Einheit und die festgehaltenen Werte.</translation>
    </message>
    <message>
        <source>The points do not determine every value, so there are no standard errors. Fix one of the values.</source>
        <translation>Die Punkte legen nicht alle Werte fest, daher gibt es keine Standardfehler. Halten Sie einen der Werte fest.</translation>
    </message>
    <message>
        <source>The points show no sign of air resistance.</source>
        <translation>Die Punkte zeigen keinen Hinweis auf Luftwiderstand.</translation>
    </message>
    <message>
        <source>The fitted trajectory</source>
        <translation>Die angepasste Bahnkurve</translation>
    </message>
    <message>
        <source>With air resistance the motion is not quadratic in t, so g and k are varied numerically to give the best fit.</source>
        <translation>Mit Luftwiderstand ist die Bewegung nicht quadratisch in t, daher werden g und k numerisch variiert, bis die Anpassung am besten ist.</translation>
    </message>
    <message>
        <source>These values are varied numerically to give the best fit to the points.</source>
        <translation>Diese Werte werden numerisch variiert, bis sie am besten zu den Punkten passen.</translation>
    </message>
    <message>
        <source>The fitted quadratic</source>
        <translation>Die Ausgleichsparabel</translation>
    </message>
    <message>
        <source>The method of least squares gives the quadratic in t that best fits the measured heights.</source>
        <translation>Die Methode der kleinsten Quadrate liefert die quadratische Funktion von t, die am besten zu den gemessenen Höhen passt.</translation>
    </message>
    <message>
        <source>Finding g from the quadratic</source>
        <translation>g aus der quadratischen Funktion bestimmen</translation>
    </message>
    <message>
        <source>In free fall the t² term is −½gt², so compare the coefficients.</source>
        <translation>Beim freien Fall lautet der t²-Term −½gt², also werden die Koeffizienten verglichen.</translation>
    </message>
    <message>
        <source>The camera seems to have been on its side.</source>
        <translation>Die Kamera lag offenbar auf der Seite.</translation>
    </message>
    <message>
        <source>The x and y columns seem to be swapped.</source>
        <translation>Die Spalten x und y sind offenbar vertauscht.</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>x und y tauschen</translation>
    </message>
    <message>
        <source>Rotate the axes</source>
        <translation>Achsen drehen</translation>
    </message>
    <message>
        <source>The positions seem to be in centimetres.</source>
        <translation>Die Positionen sind offenbar in Zentimetern angegeben.</translation>
    </message>
    <message>
        <source>Read as centimetres</source>
        <translation>Als Zentimeter lesen</translation>
    </message>
    <message>
        <source>The positions seem to be in millimetres.</source>
        <translation>Die Positionen sind offenbar in Millimetern angegeben.</translation>
    </message>
    <message>
        <source>Read as millimetres</source>
        <translation>Als Millimeter lesen</translation>
    </message>
    <message>
        <source>The positions seem to be in feet.</source>
        <translation>Die Positionen sind offenbar in Fuß angegeben.</translation>
    </message>
    <message>
        <source>Read as feet</source>
        <translation>Als Fuß lesen</translation>
    </message>
    <message>
        <source>The positions seem to be in inches.</source>
        <translation>Die Positionen sind offenbar in Zoll angegeben.</translation>
    </message>
    <message>
        <source>Read as inches</source>
        <translation>Als Zoll lesen</translation>
    </message>
    <message>
        <source>The times seem to be in milliseconds.</source>
        <translation>Die Zeiten sind offenbar in Millisekunden angegeben.</translation>
    </message>
    <message>
        <source>Read as milliseconds</source>
        <translation>Als Millisekunden lesen</translation>
    </message>
    <message>
        <source>The times seem to be in microseconds.</source>
        <translation>Die Zeiten sind offenbar in Mikrosekunden angegeben.</translation>
    </message>
    <message>
        <source>Read as microseconds</source>
        <translation>Als Mikrosekunden lesen</translation>
    </message>
    <message>
        <source>The frame rate may be wrong: the points fit %1 frames per second.</source>
        <translation>Die Bildrate ist vielleicht falsch: Die Punkte passen zu %1 Bildern pro Sekunde.</translation>
    </message>
    <message>
        <source>Use %1 frames per second</source>
        <translation>%1 Bilder pro Sekunde verwenden</translation>
    </message>
    <message>
        <source>Make these corrections</source>
        <translation>Diese Korrekturen übernehmen</translation>
    </message>
    <message>
        <source>The positions may be in pixels. If so, give the size of one pixel as their unit.</source>
        <translation>Die Positionen sind vielleicht in Pixeln angegeben. Geben Sie dann die Größe eines Pixels als Einheit an.</translation>
    </message>
    <message>
        <source>The y axis seems to point downwards.</source>
        <translation>Die y-Achse zeigt offenbar nach unten.</translation>
    </message>
    <message>
        <source>Reverse y</source>
        <translation>y umkehren</translation>
    </message>
    <message>
        <source>Air resistance (drag) explains it: with drag and the expected g, the model fits the points better than any parabola.</source>
        <translation>Der Luftwiderstand erklärt das: Mit Luftwiderstand und dem erwarteten g passt das Modell besser zu den Punkten als jede Parabel.</translation>
    </message>
    <message>
        <source>Air resistance (drag) may have slowed a light object.</source>
        <translation>Der Luftwiderstand kann einen leichten Körper gebremst haben.</translation>
    </message>
    <message>
        <source>Include air resistance</source>
        <translation>Luftwiderstand einbeziehen</translation>
    </message>
    <message>
        <source>More than one cause fits the points.</source>
        <translation>Mehrere Ursachen passen zu den Punkten.</translation>
    </message>
    <message>
        <source>The object is at rest until t = %1.</source>
        <translation>Der Körper ruht bis t = %1.</translation>
    </message>
    <message>
        <source>There is a bounce near t = %1.</source>
        <translation>Nahe t = %1 gibt es einen Aufprall.</translation>
    </message>
    <message>
        <source>The object is at rest from t = %1.</source>
        <translation>Der Körper ruht ab t = %1.</translation>
    </message>
    <message>
        <source>Only the points from t = %1 to %2 belong to a single flight.</source>
        <translation>Nur die Punkte von t = %1 bis %2 gehören zu einem einzigen Flug.</translation>
    </message>
    <message>
        <source>Keep only that flight</source>
        <translation>Nur diesen Flug behalten</translation>
    </message>
    <message>
        <source>g = %1 is below the expected %2.</source>
        <translation>g = %1 liegt unter dem erwarteten Wert %2.</translation>
    </message>
    <message>
        <source>g = %1 is far from the expected %2.</source>
        <translation>g = %1 weicht stark vom erwarteten Wert %2 ab.</translation>
    </message>
    <message>
        <source>The length scale, the frame rate or the choice of columns may be wrong.</source>
        <translation>Der Maßstab, die Bildrate oder die Wahl der Spalten kann falsch sein.</translation>
    </message>
    <message>
        <source>The point at t = %1 is an outlier. It may have been tracked wrongly.</source>
        <translation>Der Punkt bei t = %1 ist ein Ausreißer. Vielleicht wurde er falsch erfasst.</translation>
    </message>
    <message>
        <source>The acceleration is %1 from the vertical. The camera may have been tilted, or air resistance may be significant.</source>
        <translation>Die Beschleunigung weicht um %1 von der Vertikalen ab. Vielleicht war die Kamera geneigt, oder der Luftwiderstand ist erheblich.</translation>
    </message>
    <message>
        <source>A point on the trajectory can be given only for a two-dimensional model.</source>
        <translation>Ein Punkt der Bahnkurve lässt sich nur bei einem zweidimensionalen Modell vorgeben.</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>There is no clearance without a wall. Add one.</source>
        <translation>Ohne Mauer gibt es keinen Abstand über der Mauer. Fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>Use two different quantities, such as a height at a given time.</source>
        <translation>Verwenden Sie zwei verschiedene Größen, etwa eine Höhe zu einer bestimmten Zeit.</translation>
    </message>
    <message>
        <source>“%1” changes during the motion. Say at what time or point it has this value.</source>
        <translation>„%1“ ändert sich während der Bewegung. Geben Sie an, zu welcher Zeit oder an welchem Ort dieser Wert gilt.</translation>
    </message>
    <message>
        <source>The trajectory passes through (%1; %2)</source>
        <translation>Die Bahnkurve geht durch (%1; %2)</translation>
    </message>
    <message>
        <source>%1 is a maximum</source>
        <translation>%1 ist maximal</translation>
    </message>
    <message>
        <source>%1 is a minimum</source>
        <translation>%1 ist minimal</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>Such as &quot;y = 5 m at t = 1 s&quot;</extracomment>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>%1 is a choice, not a number, so it cannot be an unknown.</source>
        <translation>%1 ist eine Auswahl, keine Zahl, und kann daher keine Unbekannte sein.</translation>
    </message>
    <message>
        <source>%1 is a whole number, so it cannot be an unknown.</source>
        <translation>%1 ist ganzzahlig und kann daher keine Unbekannte sein.</translation>
    </message>
    <message>
        <source>Solve for either %1 or %2, but not both.</source>
        <translation>Lösen Sie entweder nach %1 oder nach %2 auf, nicht nach beiden.</translation>
    </message>
    <message>
        <source>Choose one, two or three different unknowns.</source>
        <translation>Wählen Sie eine, zwei oder drei verschiedene Unbekannte.</translation>
    </message>
    <message>
        <source>To find %1, give one condition for each unknown: a result, a value at a given time or point, a point on the trajectory, or at most one maximum or minimum.</source>
        <translation>Um %1 zu bestimmen, geben Sie für jede Unbekannte eine Bedingung an: ein Ergebnis, einen Wert zu einer Zeit oder an einem Ort, einen Punkt der Bahnkurve oder höchstens ein Maximum oder Minimum.</translation>
    </message>
    <message>
        <source>the trajectory misses the point by %1</source>
        <translation>die Bahnkurve verfehlt den Punkt um %1</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <extracomment>Such as &quot;Range = 40 m instead of 60 m&quot;</extracomment>
        <translation>%1 statt %2</translation>
    </message>
    <message>
        <source>No solution was found: none of the values of %1 that were tried meets the conditions.</source>
        <translation>Keine Lösung gefunden: Keiner der ausprobierten Werte für %1 erfüllt die Bedingungen.</translation>
    </message>
    <message>
        <source>No solution: the point is out of reach. The closest result is at %1: %2.</source>
        <translation>Keine Lösung: Der Punkt ist nicht erreichbar. Am nächsten kommt das Ergebnis für %1: %2.</translation>
    </message>
    <message>
        <source>The minimum launch speed is %1.</source>
        <translation>Die kleinstmögliche Anfangsgeschwindigkeit beträgt %1.</translation>
    </message>
    <message>
        <source>No solution was found. The closest result is at %1: %2.</source>
        <translation>Keine Lösung gefunden. Am nächsten kommt das Ergebnis für %1: %2.</translation>
    </message>
    <message>
        <source>An angle below the horizontal is negative: with %1 there is a solution.</source>
        <translation>Ein Winkel unterhalb der Horizontalen ist negativ: Mit %1 gibt es eine Lösung.</translation>
    </message>
    <message>
        <source>There is a solution without the ground.</source>
        <translation>Ohne den Boden gibt es eine Lösung.</translation>
    </message>
    <message>
        <source>There is a solution with the ground.</source>
        <translation>Mit dem Boden gibt es eine Lösung.</translation>
    </message>
    <message>
        <source>The conditions do not determine %1: many values fit equally well. Give a condition that depends on it.</source>
        <translation>Die Bedingungen legen %1 nicht fest: Viele Werte passen gleich gut. Geben Sie eine Bedingung an, die davon abhängt.</translation>
    </message>
    <message>
        <source>%1 has no maximum: it keeps increasing as %2 changes.</source>
        <translation>%1 hat kein Maximum: Der Wert nimmt immer weiter zu, wenn sich %2 ändert.</translation>
    </message>
    <message>
        <source>%1 has no minimum: it keeps decreasing as %2 changes.</source>
        <translation>%1 hat kein Minimum: Der Wert nimmt immer weiter ab, wenn sich %2 ändert.</translation>
    </message>
    <message>
        <source>The motion has more than 2,000 cycles, too many to search. Shorten its duration.</source>
        <translation>Die Bewegung hat mehr als 2000 Perioden, zu viele für die Suche. Verkürzen Sie ihre Dauer.</translation>
    </message>
    <message>
        <source>%1 has that value throughout an interval, so it does not identify a single time.</source>
        <translation>%1 hat diesen Wert in einem ganzen Intervall und legt daher keinen einzelnen Zeitpunkt fest.</translation>
    </message>
    <message>
        <source>step: it must be greater than zero.</source>
        <translation>step: Der Wert muss größer als null sein.</translation>
    </message>
    <message>
        <source>step: the table would have more than a million rows. Use %1 or more.</source>
        <translation>step: Die Tabelle hätte mehr als eine Million Zeilen. Verwenden Sie mindestens %1.</translation>
    </message>
    <message>
        <source>%1: an uncertainty must be between 0 and the width of the parameter&apos;s range.</source>
        <translation>%1: Eine Unsicherheit muss zwischen 0 und der Breite des Parameterbereichs liegen.</translation>
    </message>
    <message>
        <source>Give either %1 or %2, but not a mixture.</source>
        <translation>Geben Sie entweder %1 oder %2 an, aber keine Mischung.</translation>
    </message>
    <message>
        <source>count: there can be at most %1 shots.</source>
        <translation>count: Höchstens %1 Schüsse sind möglich.</translation>
    </message>
    <message>
        <source>Predicted uncertainty</source>
        <translation>Vorhergesagte Unsicherheit</translation>
    </message>
    <message>
        <source>A small error in an input changes the result by the gradient times that error. Independent errors add in quadrature.</source>
        <translation>Ein kleiner Fehler einer Eingangsgröße ändert das Ergebnis um das Produkt aus Steigung und Fehler. Unabhängige Fehler addieren sich quadratisch.</translation>
    </message>
    <message>
        <source>The range on level ground</source>
        <translation>Die Wurfweite auf ebenem Boden</translation>
    </message>
    <message>
        <source>Derivative with respect to %1, times the uncertainty in radians</source>
        <translation>Ableitung nach %1 mal die Unsicherheit im Bogenmaß</translation>
    </message>
    <message>
        <source>Derivative with respect to %1, times the uncertainty</source>
        <translation>Ableitung nach %1 mal die Unsicherheit</translation>
    </message>
    <message>
        <source>Gradient of %1 against %2, found numerically, times the uncertainty</source>
        <translation>Numerisch bestimmte Steigung von %1 gegen %2 mal die Unsicherheit</translation>
    </message>
    <message>
        <source>Add the squares, and take the square root</source>
        <translation>Die Quadrate addieren und die Wurzel ziehen</translation>
    </message>
    <message>
        <source>Observed spread</source>
        <translation>Beobachtete Streuung</translation>
    </message>
    <message>
        <source>A single shot has standard deviation s. The mean of n shots has standard error s/√n.</source>
        <translation>Ein einzelner Schuss hat die Standardabweichung s. Der Mittelwert von n Schüssen hat den Standardfehler s/√n.</translation>
    </message>
    <message>
        <source>The standard deviation of the shots</source>
        <translation>Die Standardabweichung der Schüsse</translation>
    </message>
    <message>
        <source>The standard error of the mean</source>
        <translation>Der Standardfehler des Mittelwerts</translation>
    </message>
    <message>
        <source>Second-order correction</source>
        <translation>Korrektur zweiter Ordnung</translation>
    </message>
    <message>
        <source>Near a maximum or minimum, such as the range at 45°, the gradient is almost zero. An error of either sign then changes the result in the same direction, in proportion to the error squared.</source>
        <translation>Nahe einem Maximum oder Minimum, etwa der Wurfweite bei 45°, ist die Steigung fast null. Ein Fehler ändert das Ergebnis dann unabhängig von seinem Vorzeichen in dieselbe Richtung, und zwar proportional zu seinem Quadrat.</translation>
    </message>
    <message>
        <source>Second derivative, times the square of the uncertainty in radians</source>
        <translation>Zweite Ableitung mal das Quadrat der Unsicherheit im Bogenmaß</translation>
    </message>
    <message>
        <source>Second derivative, times the square of the uncertainty</source>
        <translation>Zweite Ableitung mal das Quadrat der Unsicherheit</translation>
    </message>
    <message>
        <source>The shift in the mean, since the mean squared error is the variance</source>
        <translation>Die Verschiebung des Mittelwerts, denn der mittlere quadratische Fehler ist die Varianz</translation>
    </message>
    <message>
        <source>Add the second-order term in quadrature</source>
        <translation>Den Term zweiter Ordnung quadratisch addieren</translation>
    </message>
    <message>
        <source>Uncertainty: %1</source>
        <translation>Unsicherheit: %1</translation>
    </message>
    <message>
        <source>Miss distance</source>
        <translation>Abweichung vom Ziel</translation>
    </message>
    <message>
        <source>Line of best fit for the velocities</source>
        <translation>Ausgleichsgerade der Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Each velocity is the change in height between the two neighbouring points, divided by the time between them. Fit a line by least squares, and read it at both ends.</source>
        <translation>Jede Geschwindigkeit ist die Höhenänderung zwischen den beiden Nachbarpunkten, dividiert durch die Zeit dazwischen. Nach der Methode der kleinsten Quadrate wird eine Gerade angepasst und an beiden Enden abgelesen.</translation>
    </message>
    <message>
        <source>Read from the line at this time</source>
        <translation>Zu diesem Zeitpunkt an der Geraden ablesen</translation>
    </message>
    <message>
        <source>Time of the first point</source>
        <translation>Zeit des ersten Punkts</translation>
    </message>
    <message>
        <source>Time of the last point</source>
        <translation>Zeit des letzten Punkts</translation>
    </message>
    <message>
        <source>Finding g from the gradient</source>
        <translation>g aus der Steigung bestimmen</translation>
    </message>
    <message>
        <source>The gradient of a velocity–time graph is the acceleration, which in free fall is −g.</source>
        <translation>Die Steigung im t-v-Diagramm ist die Beschleunigung, beim freien Fall also −g.</translation>
    </message>
    <message>
        <source>Gradient of the line</source>
        <translation>Steigung der Geraden</translation>
    </message>
    <message>
        <source>Gravity acts downwards</source>
        <translation>Die Schwerkraft wirkt nach unten</translation>
    </message>
    <message>
        <source>it is open in another program, such as Excel. Close it there and try again</source>
        <translation>die Datei ist in einem anderen Programm geöffnet, etwa in Excel. Schließen Sie sie dort und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>„%1“ kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>„%1“ kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>die Datei ist größer als die zulässigen %1 MB</translation>
    </message>
    <message>
        <source>Unknown %1 “%2”.</source>
        <translation>%1 „%2“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Zur Auswahl stehen: %1.</translation>
    </message>
    <message>
        <source>Unknown encoding “%1”. Choose one such as %2.</source>
        <translation>Unbekannte Kodierung „%1“. Wählen Sie zum Beispiel %2.</translation>
    </message>
    <message>
        <source>it contains binary data, not text</source>
        <translation>die Datei enthält Binärdaten, keinen Text</translation>
    </message>
    <message>
        <source>numerical</source>
        <translation>numerisch</translation>
    </message>
    <message>
        <source>sin</source>
        <extracomment>The function, as textbooks print it in a formula</extracomment>
        <translation>sin</translation>
    </message>
    <message>
        <source>arcsin</source>
        <translation>arcsin</translation>
    </message>
    <message>
        <source>or</source>
        <extracomment>Between the roots of an equation. It is set in the maths font, so use &quot;,&quot; if your language has no Latin letters</extracomment>
        <translation>oder</translation>
    </message>
    <message>
        <source>Chinese text needs %1 and XeLaTeX.</source>
        <translation>Chinesischer Text erfordert %1 und XeLaTeX.</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>metres per second</source>
        <translation>Meter pro Sekunde</translation>
    </message>
    <message>
        <source>metres per second squared</source>
        <translation>Meter pro Sekunde Quadrat</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>feet per second</source>
        <translation>Fuß pro Sekunde</translation>
    </message>
    <message>
        <source>feet per second squared</source>
        <translation>Fuß pro Sekunde Quadrat</translation>
    </message>
    <message>
        <source>kilograms</source>
        <translation>Kilogramm</translation>
    </message>
    <message>
        <source>newtons</source>
        <translation>Newton</translation>
    </message>
    <message>
        <source>joules</source>
        <translation>Joule</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>tangent</source>
        <comment>the function</comment>
        <translation>Tangens</translation>
    </message>
    <message>
        <source>the inverse sine of</source>
        <translation>Arkussinus von</translation>
    </message>
    <message>
        <source>the inverse cosine of</source>
        <translation>Arkuskosinus von</translation>
    </message>
    <message>
        <source>the inverse tangent of</source>
        <translation>Arkustangens von</translation>
    </message>
    <message>
        <source>the natural logarithm of</source>
        <translation>natürlicher Logarithmus von</translation>
    </message>
    <message>
        <source>the integral of</source>
        <translation>Integral über</translation>
    </message>
    <message>
        <source>vector %1</source>
        <translation>Vektor %1</translation>
    </message>
    <message>
        <source>one half</source>
        <translation>ein halb</translation>
    </message>
    <message>
        <source>%1 by %2,</source>
        <extracomment>A derivative, as in &quot;d y by d x&quot;</extracomment>
        <translation>%1 nach %2,</translation>
    </message>
    <message>
        <source>%1 over %2,</source>
        <translation>%1 durch %2,</translation>
    </message>
    <message>
        <source>the fraction %1 over %2, end of fraction,</source>
        <translation>der Bruch %1 durch %2, Ende des Bruchs,</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>minus</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <extracomment>Read aloud for a minus sign before a number</extracomment>
        <translation>plus oder minus</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>is approximately</source>
        <translation>ist ungefähr</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>ist kleiner als</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>ist größer als</translation>
    </message>
    <message>
        <source>is less than or equal to</source>
        <translation>ist kleiner oder gleich</translation>
    </message>
    <message>
        <source>is greater than or equal to</source>
        <translation>ist größer oder gleich</translation>
    </message>
    <message>
        <source>times</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>the column vector %1, end of vector,</source>
        <translation>der Spaltenvektor %1, Ende des Vektors,</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>minus</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 Quadrat</translation>
    </message>
    <message>
        <source>%1 cubed</source>
        <translation>%1 hoch drei</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 hoch %2,</translation>
    </message>
    <message>
        <source>the square root of %1,</source>
        <translation>die Wurzel aus %1,</translation>
    </message>
    <message>
        <source>the square root of %1, end of root,</source>
        <translation>die Wurzel aus %1, Ende der Wurzel,</translation>
    </message>
    <message>
        <source>open bracket %1 close bracket</source>
        <translation>Klammer auf %1 Klammer zu</translation>
    </message>
    <message>
        <source>the magnitude of %1,</source>
        <translation>der Betrag von %1,</translation>
    </message>
    <message>
        <source>This is equation %1</source>
        <translation>Dies ist Gleichung %1</translation>
    </message>
    <message>
        <source>Two of the points have the same x-coordinate, so they do not define a parabola.</source>
        <translation>Zwei der Punkte haben dieselbe x-Koordinate, daher legen sie keine Parabel fest.</translation>
    </message>
    <message>
        <source>A function that has a domain can take only a linear argument, as in f(2x − 1).</source>
        <translation>Eine Funktion mit Definitionsbereich kann nur ein lineares Argument haben, wie in f(2x − 1).</translation>
    </message>
    <message>
        <source>The lower end of a domain must be less than its upper end, and both must be numbers below 10¹⁵.</source>
        <translation>Die untere Grenze eines Definitionsbereichs muss kleiner sein als die obere, und beide müssen Zahlen unter 10¹⁵ sein.</translation>
    </message>
    <message>
        <source>A point or a vertical line has a coordinate that is undefined.</source>
        <translation>Ein Punkt oder eine senkrechte Gerade hat eine nicht definierte Koordinate.</translation>
    </message>
    <message>
        <source>At a root, %1 is zero</source>
        <translation>An einer Nullstelle ist %1 null</translation>
    </message>
    <message>
        <source>Where the curves meet, their values are equal</source>
        <translation>Wo sich die Kurven schneiden, sind ihre Werte gleich</translation>
    </message>
    <message>
        <source>The function</source>
        <translation>Die Funktion</translation>
    </message>
    <message>
        <source>Differentiate</source>
        <translation>Ableiten</translation>
    </message>
    <message>
        <source>At a stationary point, the gradient is zero</source>
        <translation>In einem stationären Punkt ist die Steigung null</translation>
    </message>
    <message>
        <source>The curve turns wherever its gradient changes sign</source>
        <translation>Die Kurve hat überall dort einen Extrempunkt, wo ihre Steigung das Vorzeichen wechselt</translation>
    </message>
    <message>
        <source>If a product is zero, one of its factors is zero</source>
        <translation>Ist ein Produkt null, so ist einer seiner Faktoren null</translation>
    </message>
    <message>
        <source>Solve each equation</source>
        <translation>Jede Gleichung lösen</translation>
    </message>
    <message>
        <source>Move the constant term to the right</source>
        <translation>Das konstante Glied nach rechts bringen</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Beide Seiten durch %1 dividieren</translation>
    </message>
    <message>
        <source>Expand, and write in descending powers</source>
        <translation>Ausmultiplizieren und nach fallenden Potenzen ordnen</translation>
    </message>
    <message>
        <source>Collect all the terms on the left</source>
        <translation>Alle Terme nach links bringen</translation>
    </message>
    <message>
        <source>Collect the terms in %1 on one side, and the numbers on the other</source>
        <translation>Die Terme mit %1 auf die eine Seite bringen, die Zahlen auf die andere</translation>
    </message>
    <message>
        <source>The two sides are equal throughout an interval, so every value of %1 there is a solution</source>
        <translation>Die beiden Seiten sind in einem ganzen Intervall gleich, also ist dort jeder Wert von %1 eine Lösung</translation>
    </message>
    <message>
        <source>The two sides are never equal, so there is no solution</source>
        <translation>Die beiden Seiten sind nie gleich, also gibt es keine Lösung</translation>
    </message>
    <message>
        <source>There are %1 solutions. These are the first</source>
        <translation>Es gibt %1 Lösungen. Dies sind die ersten</translation>
    </message>
    <message>
        <source>Test a value in each interval between the critical values</source>
        <translation>In jedem Intervall zwischen den Grenzstellen einen Wert testen</translation>
    </message>
    <message>
        <source>The graph shows that the inequality holds outside the critical values</source>
        <translation>Der Graph zeigt, dass die Ungleichung außerhalb der Grenzstellen gilt</translation>
    </message>
    <message>
        <source>The graph shows that the inequality holds between the critical values</source>
        <translation>Der Graph zeigt, dass die Ungleichung zwischen den Grenzstellen gilt</translation>
    </message>
    <message>
        <source>A numerical search finds no solution between %1 and %2</source>
        <translation>Eine numerische Suche findet keine Lösung zwischen %1 und %2</translation>
    </message>
    <message>
        <source>The solutions between %1 and %2 are found numerically</source>
        <translation>Die Lösungen zwischen %1 und %2 werden numerisch bestimmt</translation>
    </message>
    <message>
        <source>The values at which the two sides are equal</source>
        <translation>Die Werte, für die beide Seiten gleich sind</translation>
    </message>
    <message>
        <source>The real roots of the polynomial</source>
        <translation>Die reellen Nullstellen des Polynoms</translation>
    </message>
    <message>
        <source>No solution lies in the domain</source>
        <translation>Keine Lösung liegt im Definitionsbereich</translation>
    </message>
    <message>
        <source>Keep only what lies in the domain</source>
        <translation>Nur behalten, was im Definitionsbereich liegt</translation>
    </message>
    <message>
        <source>The inequality to solve</source>
        <translation>Die zu lösende Ungleichung</translation>
    </message>
    <message>
        <source>The equation to solve</source>
        <translation>Die zu lösende Gleichung</translation>
    </message>
    <message>
        <source>Find the critical values, at which the two sides are equal</source>
        <translation>Die Grenzstellen bestimmen, an denen beide Seiten gleich sind</translation>
    </message>
    <message>
        <source>Only values from %1 to %2 are considered</source>
        <translation>Betrachtet werden nur Werte von %1 bis %2</translation>
    </message>
    <message>
        <source>The inequality is never true there</source>
        <translation>Die Ungleichung ist dort nie erfüllt</translation>
    </message>
    <message>
        <source>The inequality is never true, so it has no solution</source>
        <translation>Die Ungleichung ist nie erfüllt, also hat sie keine Lösung</translation>
    </message>
    <message>
        <source>The inequality is true for every value of %1</source>
        <translation>Die Ungleichung ist für jeden Wert von %1 erfüllt</translation>
    </message>
    <message>
        <source>Type a function such as y = x² − 2x − 3, three points, or a vertex V(2, 3) and one other point.</source>
        <translation>Geben Sie eine Funktion wie y = x² − 2x − 3 ein, drei Punkte oder einen Scheitelpunkt V(2, 3) und einen weiteren Punkt.</translation>
    </message>
    <message>
        <source>Only a function of %1 can be graphed. Make y the subject, as in y = 2%1 + 1.</source>
        <translation>Nur eine Funktion von %1 lässt sich zeichnen. Lösen Sie nach y auf, wie in y = 2%1 + 1.</translation>
    </message>
    <message>
        <source>This formula is too long once its functions are written out. Simplify it.</source>
        <translation>Diese Formel wird zu lang, wenn ihre Funktionen ausgeschrieben werden. Vereinfachen Sie sie.</translation>
    </message>
    <message>
        <source>%1 is used before it is defined. Define it on an earlier line, without using itself.</source>
        <translation>%1 wird vor der Definition verwendet. Schreiben Sie die Definition in eine frühere Zeile, ohne Bezug auf sich selbst.</translation>
    </message>
    <message>
        <source>This must be a number, so it cannot depend on %1.</source>
        <translation>Hier muss eine Zahl stehen, die nicht von %1 abhängt.</translation>
    </message>
    <message>
        <source>A graph can have at most %1 curves. Remove some.</source>
        <translation>Ein Graph kann höchstens %1 Kurven enthalten. Entfernen Sie einige.</translation>
    </message>
    <message>
        <source>Write the domain in the form 0 ≤ %1 ≤ 4.</source>
        <translation>Schreiben Sie den Definitionsbereich in der Form 0 ≤ %1 ≤ 4.</translation>
    </message>
    <message>
        <source>There is one sign too many. Put each equation on its own line.</source>
        <translation>Ein Vergleichszeichen ist zu viel. Schreiben Sie jede Gleichung in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>Put this domain on a line of its own.</source>
        <translation>Schreiben Sie diesen Definitionsbereich in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>These are parametric equations. To draw them, choose the model “Your own equations”.</source>
        <translation>Das ist eine Parameterdarstellung. Wählen Sie zum Zeichnen das Modell „Eigene Gleichungen“.</translation>
    </message>
    <message>
        <source>A vertical line cannot have a domain. Remove it.</source>
        <translation>Eine senkrechte Gerade kann keinen Definitionsbereich haben. Entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>%1 (for %2 from %3 to %4)</source>
        <extracomment>An equation, and the range in which it was solved</extracomment>
        <translation>%1 (für %2 von %3 bis %4)</translation>
    </message>
    <message>
        <source>%1 has no solution.</source>
        <translation>%1 hat keine Lösung.</translation>
    </message>
    <message>
        <source>Every value of %2 is a solution of %1.</source>
        <translation>Jeder Wert von %2 ist eine Lösung von %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n separate solutions or intervals.</source>
        <translation>
            <numerusform>%1 hat %n Lösung oder Lösungsintervall.</numerusform>
            <numerusform>%1 hat %n getrennte Lösungen oder Lösungsintervalle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution of %1: %2</source>
        <translation>Lösung von %1: %2</translation>
    </message>
    <message>
        <source>The curves do not meet.</source>
        <translation>Die Kurven haben keinen gemeinsamen Punkt.</translation>
    </message>
    <message>
        <source>The curves do not meet in the range that is searched.</source>
        <translation>Die Kurven haben im Suchbereich keinen gemeinsamen Punkt.</translation>
    </message>
    <message>
        <source>Curves %1 and %2 coincide throughout an interval, so they meet at every point of it.</source>
        <translation>Die Kurven %1 und %2 fallen in einem ganzen Intervall zusammen, haben dort also jeden Punkt gemeinsam.</translation>
    </message>
    <message>
        <source>The function is zero throughout an interval, so every value of %1 there is a root.</source>
        <translation>Die Funktion ist in einem ganzen Intervall null, also ist dort jeder Wert von %1 eine Nullstelle.</translation>
    </message>
    <message>
        <source>The quadratic has no real roots.</source>
        <translation>Die quadratische Funktion hat keine reellen Nullstellen.</translation>
    </message>
    <message>
        <source>The points lie on a straight line, so no parabola passes through them.</source>
        <translation>Die Punkte liegen auf einer Geraden, also geht keine Parabel durch sie.</translation>
    </message>
    <message>
        <source>Points are found between %1 = %2 and %1 = %3.</source>
        <translation>Punkte werden zwischen %1 = %2 und %1 = %3 gesucht.</translation>
    </message>
    <message>
        <source>Curve %1 is undefined throughout that range.</source>
        <translation>Kurve %1 ist in diesem Bereich nirgends definiert.</translation>
    </message>
    <message>
        <source>Curve %1 oscillates too fast for all its points to be found.</source>
        <translation>Kurve %1 schwingt so schnell, dass nicht alle ihre Punkte gefunden werden.</translation>
    </message>
    <message>
        <source>Only the first %1 points of each kind are found. Choose a shorter range.</source>
        <translation>Nur die ersten %1 Punkte jeder Art werden bestimmt. Wählen Sie einen kleineren Bereich.</translation>
    </message>
    <message>
        <source>Start from the basic parabola</source>
        <translation>Von der Normalparabel ausgehen</translation>
    </message>
    <message>
        <source>Stretch vertically, with scale factor %1</source>
        <translation>Mit dem Faktor %1 in vertikaler Richtung strecken</translation>
    </message>
    <message>
        <source>Reflect in the horizontal axis</source>
        <translation>An der horizontalen Achse spiegeln</translation>
    </message>
    <message>
        <source>Translate by %1 to the right</source>
        <translation>Um %1 nach rechts verschieben</translation>
    </message>
    <message>
        <source>Translate by %1 to the left</source>
        <translation>Um %1 nach links verschieben</translation>
    </message>
    <message>
        <source>Translate by %1 upwards</source>
        <translation>Um %1 nach oben verschieben</translation>
    </message>
    <message>
        <source>Translate by %1 downwards</source>
        <translation>Um %1 nach unten verschieben</translation>
    </message>
    <message>
        <source>The vertex form, with the given vertex</source>
        <translation>Die Scheitelpunktform mit dem gegebenen Scheitelpunkt</translation>
    </message>
    <message>
        <source>Substitute the other point</source>
        <translation>Den anderen Punkt einsetzen</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Vereinfachen</translation>
    </message>
    <message>
        <source>Substitute into the vertex form</source>
        <translation>In die Scheitelpunktform einsetzen</translation>
    </message>
    <message>
        <source>The standard form</source>
        <translation>Die allgemeine Form</translation>
    </message>
    <message>
        <source>Substitute the point %1</source>
        <translation>Den Punkt %1 einsetzen</translation>
    </message>
    <message>
        <source>Subtract the first equation from the second</source>
        <translation>Die erste Gleichung von der zweiten subtrahieren</translation>
    </message>
    <message>
        <source>Subtract the first equation from the third</source>
        <translation>Die erste Gleichung von der dritten subtrahieren</translation>
    </message>
    <message>
        <source>Substitute into an equation in %1 and %2</source>
        <translation>In eine Gleichung mit %1 und %2 einsetzen</translation>
    </message>
    <message>
        <source>Subtract those two results, to eliminate %1</source>
        <translation>Diese beiden Ergebnisse subtrahieren, um %1 zu eliminieren</translation>
    </message>
    <message>
        <source>Substitute into the first equation</source>
        <translation>In die erste Gleichung einsetzen</translation>
    </message>
    <message>
        <source>Substitute into the standard form</source>
        <translation>In die allgemeine Form einsetzen</translation>
    </message>
    <message>
        <source>Standard form: the intercept is %1</source>
        <translation>Allgemeine Form: Der Achsenabschnitt ist %1</translation>
    </message>
    <message>
        <source>Vertex form: the vertex is %1</source>
        <translation>Scheitelpunktform: Der Scheitelpunkt ist %1</translation>
    </message>
    <message>
        <source>Factored form: %1 is a repeated root</source>
        <translation>Nullstellenform: %1 ist eine doppelte Nullstelle</translation>
    </message>
    <message>
        <source>Factored form: the roots are %1 and %2</source>
        <translation>Nullstellenform: Die Nullstellen sind %1 und %2</translation>
    </message>
    <message>
        <source>There is no factored form, because there are no real roots</source>
        <translation>Es gibt keine Nullstellenform, weil es keine reellen Nullstellen gibt</translation>
    </message>
    <message>
        <source>Take the factor %1 out of the terms in %2</source>
        <translation>Den Faktor %1 aus den Termen mit %2 ausklammern</translation>
    </message>
    <message>
        <source>Half of the coefficient of %1 is %2. Square the bracket, and subtract the extra square</source>
        <translation>Die Hälfte des Koeffizienten von %1 ist %2. Die Klammer quadrieren und das überzählige Quadrat subtrahieren</translation>
    </message>
    <message>
        <source>Multiply out the outer bracket</source>
        <translation>Die äußere Klammer ausmultiplizieren</translation>
    </message>
    <message>
        <source>Collect the constants</source>
        <translation>Die Konstanten zusammenfassen</translation>
    </message>
    <message>
        <source>The square has a positive coefficient, so the vertex %1 is a minimum</source>
        <translation>Das Quadrat hat einen positiven Koeffizienten, also ist der Scheitelpunkt %1 ein Tiefpunkt</translation>
    </message>
    <message>
        <source>The square has a negative coefficient, so the vertex %1 is a maximum</source>
        <translation>Das Quadrat hat einen negativen Koeffizienten, also ist der Scheitelpunkt %1 ein Hochpunkt</translation>
    </message>
    <message>
        <source>The other point is level with the vertex, so there is no such parabola</source>
        <translation>Der andere Punkt liegt auf der Höhe des Scheitelpunkts, also gibt es keine solche Parabel</translation>
    </message>
    <message>
        <source>Find two numbers whose product is %1 and whose sum is %2. They are %3 and %4</source>
        <translation>Zwei Zahlen mit dem Produkt %1 und der Summe %2 suchen. Es sind %3 und %4</translation>
    </message>
    <message>
        <source>Split the middle term</source>
        <translation>Das lineare Glied aufspalten</translation>
    </message>
    <message>
        <source>Factorise each pair of terms</source>
        <translation>Aus je zwei Termen ausklammern</translation>
    </message>
    <message>
        <source>Read off the coefficients</source>
        <translation>Die Koeffizienten ablesen</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Beide Seiten mit %1 multiplizieren</translation>
    </message>
    <message>
        <source>The coefficients are not simple fractions, so use the formula instead</source>
        <translation>Die Koeffizienten sind keine einfachen Brüche, also stattdessen die Lösungsformel verwenden</translation>
    </message>
    <message>
        <source>It does not factorise, because b² − 4ac = %1 is negative</source>
        <translation>Der Term lässt sich nicht faktorisieren, weil b² − 4ac = %1 negativ ist</translation>
    </message>
    <message>
        <source>It does not factorise with whole numbers, because b² − 4ac = %1 is not a perfect square</source>
        <translation>Der Term lässt sich nicht ganzzahlig faktorisieren, weil b² − 4ac = %1 keine Quadratzahl ist</translation>
    </message>
    <message>
        <source>It is a perfect square</source>
        <translation>Der Term ist ein vollständiges Quadrat</translation>
    </message>
    <message>
        <source>Only zero has a square of zero</source>
        <translation>Nur null hat das Quadrat null</translation>
    </message>
    <message>
        <source>Take out the common factor</source>
        <translation>Den gemeinsamen Faktor ausklammern</translation>
    </message>
    <message>
        <source>It is a difference of two squares</source>
        <translation>Der Term ist eine Differenz zweier Quadrate (dritte binomische Formel)</translation>
    </message>
    <message>
        <source>Factorise</source>
        <translation>Faktorisieren</translation>
    </message>
    <message>
        <source>This is a repeated root</source>
        <translation>Das ist eine doppelte Lösung</translation>
    </message>
    <message>
        <source>A square cannot be negative, so there is no real solution</source>
        <translation>Ein Quadrat kann nicht negativ sein, also gibt es keine reelle Lösung</translation>
    </message>
    <message>
        <source>Take the positive and negative square roots</source>
        <translation>Die positive und die negative Wurzel nehmen</translation>
    </message>
    <message>
        <source>Subtract %1 from both sides</source>
        <translation>Auf beiden Seiten %1 subtrahieren</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Auf beiden Seiten %1 addieren</translation>
    </message>
    <message>
        <source>Take each sign in turn</source>
        <translation>Beide Vorzeichen nacheinander betrachten</translation>
    </message>
    <message>
        <source>Half of the coefficient of %1 is %2. Add its square to both sides</source>
        <translation>Die Hälfte des Koeffizienten von %1 ist %2. Ihr Quadrat auf beiden Seiten addieren</translation>
    </message>
    <message>
        <source>The left side is now a perfect square</source>
        <translation>Die linke Seite ist jetzt ein vollständiges Quadrat</translation>
    </message>
    <message>
        <source>The quadratic formula</source>
        <translation>Die Lösungsformel</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Einsetzen</translation>
    </message>
    <message>
        <source>Work out the discriminant</source>
        <translation>Die Diskriminante berechnen</translation>
    </message>
    <message>
        <source>Take the square root</source>
        <translation>Die Wurzel ziehen</translation>
    </message>
    <message>
        <source>Simplify the surd</source>
        <translation>Den Wurzelterm vereinfachen</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>Die Diskriminante</translation>
    </message>
    <message>
        <source>The discriminant is negative, so there are no real roots</source>
        <translation>Die Diskriminante ist negativ, also gibt es keine reellen Lösungen</translation>
    </message>
    <message>
        <source>The discriminant is zero, so there is one repeated root</source>
        <translation>Die Diskriminante ist null, also gibt es eine doppelte Lösung</translation>
    </message>
    <message>
        <source>The discriminant is positive, so there are two distinct real roots</source>
        <translation>Die Diskriminante ist positiv, also gibt es zwei verschiedene reelle Lösungen</translation>
    </message>
    <message>
        <source>Substitute %2 for %1</source>
        <translation>%2 für %1 einsetzen</translation>
    </message>
    <message>
        <source>This value does not exist</source>
        <translation>Dieser Wert existiert nicht</translation>
    </message>
    <message>
        <source>Collect all the terms on one side. Then factorise, or use the quadratic formula.</source>
        <translation>Bringen Sie alle Terme auf eine Seite. Faktorisieren Sie dann oder verwenden Sie die Lösungsformel.</translation>
    </message>
    <message>
        <source>Solve that equation.</source>
        <translation>Lösen Sie diese Gleichung.</translation>
    </message>
    <message>
        <source>Which function gives the gradient at any point?</source>
        <translation>Welche Funktion gibt die Steigung in jedem Punkt an?</translation>
    </message>
    <message>
        <source>Which value does the variable have there?</source>
        <translation>Welchen Wert hat die Variable dort?</translation>
    </message>
    <message>
        <source>Differentiate, and then substitute.</source>
        <translation>Leiten Sie ab und setzen Sie dann ein.</translation>
    </message>
    <message>
        <source>Substitute it into the function.</source>
        <translation>Setzen Sie ihn in die Funktion ein.</translation>
    </message>
    <message>
        <source>What is the value of the function at a root? Write that as an equation.</source>
        <translation>Welchen Wert hat die Funktion an einer Nullstelle? Schreiben Sie das als Gleichung.</translation>
    </message>
    <message>
        <source>Which form of a quadratic shows its vertex?</source>
        <translation>Welche Form einer quadratischen Funktion zeigt ihren Scheitelpunkt?</translation>
    </message>
    <message>
        <source>What is the gradient at a turning point?</source>
        <translation>Wie groß ist die Steigung in einem Extrempunkt?</translation>
    </message>
    <message>
        <source>Complete the square.</source>
        <translation>Führen Sie die quadratische Ergänzung durch.</translation>
    </message>
    <message>
        <source>Differentiate, and solve for a gradient of zero.</source>
        <translation>Leiten Sie ab und setzen Sie die Steigung gleich null.</translation>
    </message>
    <message>
        <source>Which value does the variable have on the vertical axis?</source>
        <translation>Welchen Wert hat die Variable auf der vertikalen Achse?</translation>
    </message>
    <message>
        <source>Write the quadratic in standard form, and read off a, b and c.</source>
        <translation>Schreiben Sie die quadratische Funktion in allgemeiner Form und lesen Sie a, b und c ab.</translation>
    </message>
    <message>
        <source>The discriminant is the part of the quadratic formula under the square root.</source>
        <translation>Die Diskriminante ist der Teil der Lösungsformel, der unter der Wurzel steht.</translation>
    </message>
    <message>
        <source>Aim for the standard form of the quadratic.</source>
        <translation>Gesucht ist die allgemeine Form der quadratischen Funktion.</translation>
    </message>
    <message>
        <source>Substitute each point, to get equations for the unknown coefficients.</source>
        <translation>Setzen Sie jeden Punkt ein, um Gleichungen für die unbekannten Koeffizienten zu erhalten.</translation>
    </message>
    <message>
        <source>Expand the brackets, and collect like terms.</source>
        <translation>Multiplizieren Sie die Klammern aus und fassen Sie gleichartige Terme zusammen.</translation>
    </message>
    <message>
        <source>First find the values at which the two sides are equal.</source>
        <translation>Bestimmen Sie zuerst die Werte, für die beide Seiten gleich sind.</translation>
    </message>
    <message>
        <source>Use a sketch to see where the inequality holds, and subtract the ends of that interval.</source>
        <translation>Klären Sie mit einer Skizze, wo die Ungleichung gilt, und subtrahieren Sie die Grenzen dieses Intervalls.</translation>
    </message>
    <message>
        <source>What is true of the two functions where their curves meet? Write that as an equation.</source>
        <translation>Was gilt für die beiden Funktionen dort, wo sich ihre Kurven schneiden? Schreiben Sie das als Gleichung.</translation>
    </message>
    <message>
        <source>As decimals</source>
        <translation>Als Dezimalzahlen</translation>
    </message>
    <message>
        <source>Roots by factorising</source>
        <translation>Nullstellen durch Faktorisieren</translation>
    </message>
    <message>
        <source>Roots by completing the square</source>
        <translation>Nullstellen durch quadratische Ergänzung</translation>
    </message>
    <message>
        <source>Roots by the quadratic formula</source>
        <translation>Nullstellen mit der Lösungsformel</translation>
    </message>
    <message>
        <source>The discriminant and the number of roots</source>
        <translation>Die Diskriminante und die Anzahl der Nullstellen</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>Nullstellen</translation>
    </message>
    <message>
        <source>The three forms</source>
        <translation>Die drei Formen</translation>
    </message>
    <message>
        <source>The vertex, by completing the square</source>
        <translation>Der Scheitelpunkt durch quadratische Ergänzung</translation>
    </message>
    <message>
        <source>The parabola through the points</source>
        <translation>Die Parabel durch die Punkte</translation>
    </message>
    <message>
        <source>Transformations of the basic parabola</source>
        <translation>Transformationen der Normalparabel</translation>
    </message>
    <message>
        <source>Solve the equation</source>
        <translation>Die Gleichung lösen</translation>
    </message>
    <message>
        <source>Solve the inequality</source>
        <translation>Die Ungleichung lösen</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>Schnittpunkte</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Extrempunkte</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Höchster Punkt</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Zusammenstoß</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>Periapsis</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>Apoapsis</translation>
    </message>
    <message>
        <source>Last impact</source>
        <translation>Letzter Aufprall</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Größte Annäherung</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>The table has no column called %1. Choose what to plot.</source>
        <translation>Die Tabelle hat keine Spalte namens %1. Wählen Sie, was aufgetragen werden soll.</translation>
    </message>
    <message>
        <source>Choose what to plot, and fit a line or a parabola.</source>
        <translation>Wählen Sie, was aufgetragen werden soll, und passen Sie eine Gerade oder eine Parabel an.</translation>
    </message>
    <message>
        <source>The range has too few different points for this fit.</source>
        <translation>Der Bereich enthält für diese Anpassung zu wenige verschiedene Punkte.</translation>
    </message>
    <message>
        <source>To find g, write the coefficient a as a formula in g.</source>
        <translation>Um g zu bestimmen, schreiben Sie den Koeffizienten a als Formel mit g.</translation>
    </message>
    <message>
        <source>To find g, write the gradient as a formula in g.</source>
        <translation>Um g zu bestimmen, schreiben Sie die Steigung als Formel mit g.</translation>
    </message>
    <message>
        <source>No positive g gives this value. Check the sign.</source>
        <translation>Kein positives g ergibt diesen Wert. Prüfen Sie das Vorzeichen.</translation>
    </message>
    <message>
        <source>This formula does not match this graph. Compare the axes and their units with an equation of motion, with g in m/s², and look for a pattern in the residuals.</source>
        <translation>Diese Formel passt nicht zu diesem Graphen. Vergleichen Sie die Achsen und ihre Einheiten mit einer Bewegungsgleichung, mit g in m/s², und suchen Sie nach einem Muster in den Residuen.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Result number</source>
        <translation>Nummer des Ergebnisses</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>There is already a column called %1.</source>
        <translation>Es gibt bereits eine Spalte namens %1.</translation>
    </message>
    <message>
        <source>A table can have at most %1 calculated columns.</source>
        <translation>Eine Tabelle kann höchstens %1 berechnete Spalten haben.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>A-level Mathematics</source>
        <translation>A-Level Mathematik</translation>
    </message>
    <message>
        <source>A-level Physics</source>
        <translation>A-Level Physik</translation>
    </message>
    <message>
        <source>IB Physics</source>
        <translation>IB Physik</translation>
    </message>
    <message>
        <source>AP Physics</source>
        <translation>AP Physik</translation>
    </message>
    <message>
        <source>Algebra-based US physics</source>
        <translation>US-Physik ohne Analysis</translation>
    </message>
    <message>
        <source>NCERT</source>
        <translation>NCERT</translation>
    </message>
    <message>
        <source>JEE</source>
        <translation>JEE</translation>
    </message>
    <message>
        <source>Chinese senior-school physics</source>
        <translation>Chinesische Oberstufenphysik</translation>
    </message>
    <message>
        <source>The web page is not the file arcwise.html of Arcwise %1.</source>
        <translation>Die Webseite ist nicht die Datei arcwise.html von Arcwise %1.</translation>
    </message>
    <message>
        <source>That page does not contain the program. Use arcwise.html, not index.html.</source>
        <translation>Diese Seite enthält das Programm nicht. Verwenden Sie arcwise.html, nicht index.html.</translation>
    </message>
    <message>
        <source>your sketches are too detailed to store, so erase some strokes</source>
        <translation>Ihre Skizzen sind zum Speichern zu detailliert, löschen Sie also einige Striche</translation>
    </message>
    <message>
        <source>The work that the learning platform kept for you is damaged, and cannot be read.</source>
        <translation>Die Arbeit, die die Lernplattform für Sie gespeichert hat, ist beschädigt und nicht lesbar.</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punkt %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Beschriftung %1</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Abwurfwinkel</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>Initial components</source>
        <translation>Anfangskomponenten</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>Abwurfhöhe</translation>
    </message>
    <message>
        <source>Maximum height</source>
        <translation>Wurfhöhe</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>Distance to the wall</source>
        <translation>Abstand zur Mauer</translation>
    </message>
    <message>
        <source>Distance to the target</source>
        <translation>Abstand zum Ziel</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>Höhe des Ziels</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>a diagram can have only one item of this kind.</source>
        <translation>eine Zeichnung kann nur ein Element dieser Art haben.</translation>
    </message>
    <message>
        <source>the diagram</source>
        <translation>die Zeichnung</translation>
    </message>
    <message>
        <source>a diagram needs a 2D model.</source>
        <translation>eine Zeichnung erfordert ein 2D-Modell.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale can show only one run of one projectile.</source>
        <translation>Eine nicht maßstäbliche Zeichnung kann nur einen Durchlauf eines Wurfkörpers zeigen.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale cannot show a surface. For a wall, remove the surface and tick “Height of the wall”.</source>
        <translation>Eine nicht maßstäbliche Zeichnung kann keine Oberfläche zeigen. Entfernen Sie für eine Mauer die Oberfläche und haken Sie „Höhe der Mauer“ an.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale cannot show an observer, measurements or the trajectories of a vote.</source>
        <translation>Eine nicht maßstäbliche Zeichnung kann weder einen Beobachter noch Messwerte oder die Bahnkurven einer Auswahlfrage zeigen.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale needs a projectile that flies and then lands.</source>
        <translation>Eine nicht maßstäbliche Zeichnung erfordert einen Wurfkörper, der fliegt und dann landet.</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>die Kurve</translation>
    </message>
    <message>
        <source>your equations</source>
        <translation>Ihre Gleichungen</translation>
    </message>
    <message>
        <source>it must be a set of typed equations in two dimensions, on a two-dimensional slide.</source>
        <translation>der Wert muss aus eingegebenen Gleichungen in zwei Dimensionen bestehen, auf einer zweidimensionalen Folie.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>The curve is undefined here.</source>
        <translation>Die Kurve ist hier nicht definiert.</translation>
    </message>
    <message>
        <source>The trajectory lies on the curve.</source>
        <translation>Die Bahnkurve liegt auf der Kurve.</translation>
    </message>
    <message>
        <source>The trajectory is up to %1 from the curve.</source>
        <translation>Die Bahnkurve weicht um bis zu %1 von der Kurve ab.</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>erreichbar</translation>
    </message>
    <message>
        <source>it must be a whole number.</source>
        <translation>der Wert muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>it must contain a frame, a time, x and y.</source>
        <translation>der Eintrag muss ein Einzelbild, eine Zeit, x und y enthalten.</translation>
    </message>
    <message>
        <source>the frames must be in order.</source>
        <translation>die Einzelbilder müssen der Reihe nach geordnet sein.</translation>
    </message>
    <message>
        <source>it is not a movement of the camera.</source>
        <translation>das ist keine Kamerabewegung.</translation>
    </message>
    <message>
        <source>these corners and lengths do not fit a rectangle that the camera could see.</source>
        <translation>diese Ecken und Längen passen zu keinem Rechteck, das die Kamera sehen könnte.</translation>
    </message>
    <message>
        <source>the video</source>
        <translation>das Video</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuen</translation>
    </message>
    <message>
        <source>fit</source>
        <extracomment>The noun, written beside the fitted curve</extracomment>
        <translation>Anpassung</translation>
    </message>
    <message numerus="yes">
        <source>The gradient of the line through %n velocities gives g = %1.</source>
        <translation>
            <numerusform>Die Steigung der Geraden durch %n Geschwindigkeit ergibt g = %1.</numerusform>
            <numerusform>Die Steigung der Geraden durch %n Geschwindigkeiten ergibt g = %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points gives g = %1, with an rms residual of %2.</source>
        <translation>
            <numerusform>Die Anpassung an %n Punkt ergibt g = %1; das quadratische Mittel der Residuen ist %2.</numerusform>
            <numerusform>Die Anpassung an %n Punkte ergibt g = %1; das quadratische Mittel der Residuen ist %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points has an rms residual of %1.</source>
        <translation>
            <numerusform>Bei der Anpassung an %n Punkt ist das quadratische Mittel der Residuen %1.</numerusform>
            <numerusform>Bei der Anpassung an %n Punkte ist das quadratische Mittel der Residuen %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the fit</source>
        <translation>die Anpassung</translation>
    </message>
    <message>
        <source>This result is not reliable.</source>
        <translation>Dieses Ergebnis ist nicht zuverlässig.</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Beide Seiten</translation>
    </message>
    <message>
        <source>actual value</source>
        <translation>tatsächlicher Wert</translation>
    </message>
    <message>
        <source>left-hand side</source>
        <translation>linke Seite</translation>
    </message>
    <message>
        <source>your formula</source>
        <translation>Ihre Formel</translation>
    </message>
    <message>
        <source>right-hand side</source>
        <translation>rechte Seite</translation>
    </message>
    <message>
        <source>current value</source>
        <translation>aktueller Wert</translation>
    </message>
    <message>
        <source>the formula to check</source>
        <translation>die zu prüfende Formel</translation>
    </message>
    <message>
        <source>Formula to check: %1</source>
        <translation>Zu prüfende Formel: %1</translation>
    </message>
    <message>
        <source>the measurements</source>
        <translation>die Messwerte</translation>
    </message>
    <message>
        <source>the earlier measurements</source>
        <translation>die früheren Messwerte</translation>
    </message>
    <message>
        <source>it must contain t, x and y.</source>
        <translation>der Eintrag muss t, x und y enthalten.</translation>
    </message>
    <message>
        <source>the times must not decrease.</source>
        <translation>die Zeiten dürfen nicht abnehmen.</translation>
    </message>
    <message>
        <source>it must not be empty.</source>
        <translation>der Wert darf nicht leer sein.</translation>
    </message>
    <message>
        <source>%1: the rms residual from this trajectory is %2.</source>
        <translation>%1: Das quadratische Mittel der Residuen zu dieser Bahnkurve ist %2.</translation>
    </message>
    <message>
        <source>the other bodies</source>
        <translation>die anderen Körper</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>Treffer!</translation>
    </message>
    <message>
        <source>%1 and %2 collide at %3.</source>
        <translation>%1 und %2 stoßen bei %3 zusammen.</translation>
    </message>
    <message>
        <source>Subtract the observer&apos;s motion. An observer moving at constant velocity measures different velocities, but the same acceleration.</source>
        <translation>Die Bewegung des Beobachters wird subtrahiert. Ein Beobachter mit konstanter Geschwindigkeit misst andere Geschwindigkeiten, aber dieselbe Beschleunigung.</translation>
    </message>
    <message>
        <source>Subtract that object&apos;s motion. While both are in free fall, their relative acceleration is zero.</source>
        <translation>Die Bewegung dieses Körpers wird subtrahiert. Solange beide frei fallen, ist ihre Relativbeschleunigung null.</translation>
    </message>
    <message>
        <source>Position relative to the observer</source>
        <translation>Position relativ zum Beobachter</translation>
    </message>
    <message>
        <source>Subtract the observer&apos;s velocity</source>
        <translation>Die Geschwindigkeit des Beobachters subtrahieren</translation>
    </message>
    <message>
        <source>Substitute the motion relative to the ground</source>
        <translation>Die Bewegung relativ zum Boden einsetzen</translation>
    </message>
    <message>
        <source>the observer</source>
        <translation>der Beobachter</translation>
    </message>
    <message>
        <source>In the observer&apos;s frame</source>
        <translation>Im Bezugssystem des Beobachters</translation>
    </message>
    <message>
        <source>Relative to %1</source>
        <translation>Relativ zu %1</translation>
    </message>
    <message>
        <source>Observer&apos;s horizontal velocity</source>
        <translation>Horizontalgeschwindigkeit des Beobachters</translation>
    </message>
    <message>
        <source>Observer&apos;s vertical velocity</source>
        <translation>Vertikalgeschwindigkeit des Beobachters</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>it is allowed only at the top level of a slide.</source>
        <translation>der Eintrag ist nur auf der obersten Ebene einer Folie erlaubt.</translation>
    </message>
    <message>
        <source>your earlier equations</source>
        <translation>Ihre früheren Gleichungen</translation>
    </message>
    <message>
        <source>dx/dt = 0, so the tangent is vertical</source>
        <translation>dx/dt = 0, also ist die Tangente senkrecht</translation>
    </message>
    <message>
        <source>Gradient of the path</source>
        <translation>Steigung der Bahn</translation>
    </message>
    <message>
        <source>Both x and y depend on t, so use the chain rule.</source>
        <translation>Sowohl x als auch y hängen von t ab, also gilt die Kettenregel.</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Kettenregel</translation>
    </message>
    <message>
        <source>These rates of change are the components of the velocity</source>
        <translation>Diese Änderungsraten sind die Komponenten der Geschwindigkeit</translation>
    </message>
    <message>
        <source>the photograph</source>
        <translation>das Foto</translation>
    </message>
    <message>
        <source>it cannot be used in a 3D scene.</source>
        <translation>der Eintrag ist in einer 3D-Szene nicht möglich.</translation>
    </message>
    <message>
        <source>it must be a JPEG image.</source>
        <translation>der Wert muss ein JPEG-Bild sein.</translation>
    </message>
    <message>
        <source>First point</source>
        <translation>Erster Punkt</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>Zweiter Punkt</translation>
    </message>
    <message>
        <source>Move the photograph</source>
        <translation>Foto verschieben</translation>
    </message>
    <message>
        <source>the chosen time or point</source>
        <translation>die gewählte Zeit oder der gewählte Ort</translation>
    </message>
    <message>
        <source>The motion never reaches that value.</source>
        <translation>Die Bewegung erreicht diesen Wert nie.</translation>
    </message>
    <message numerus="yes">
        <source>%n later times are not listed.</source>
        <translation>
            <numerusform>%n späterer Zeitpunkt ist nicht aufgeführt.</numerusform>
            <numerusform>%n spätere Zeitpunkte sind nicht aufgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial value</source>
        <translation>Probewert</translation>
    </message>
    <message>
        <source>Result with this trial value</source>
        <translation>Ergebnis mit diesem Probewert</translation>
    </message>
    <message>
        <source>Improved estimate: the vertex of the parabola through the three trials</source>
        <translation>Bessere Näherung: der Scheitelpunkt der Parabel durch die drei Proben</translation>
    </message>
    <message>
        <source>Improved estimate, by linear interpolation between the two trials</source>
        <translation>Bessere Näherung durch lineare Interpolation zwischen den beiden Proben</translation>
    </message>
    <message>
        <source>Numerical solution</source>
        <translation>Numerische Lösung</translation>
    </message>
    <message>
        <source>This problem is solved numerically, by trial and improvement.</source>
        <translation>Dieses Problem wird numerisch gelöst, durch systematisches Probieren.</translation>
    </message>
    <message>
        <source>All the unknowns are improved together. One step is shown for the first unknown, with the others at their final values</source>
        <translation>Alle Unbekannten werden gemeinsam verbessert. Gezeigt ist ein Schritt für die erste Unbekannte, während die anderen ihre Endwerte haben</translation>
    </message>
    <message>
        <source>Repeat until the value no longer changes</source>
        <translation>Wiederholen, bis sich der Wert nicht mehr ändert</translation>
    </message>
    <message>
        <source>the problem</source>
        <translation>das Problem</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>Lösung: %1</translation>
    </message>
    <message>
        <source>Number of shots</source>
        <translation>Anzahl der Schüsse</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>vorhergesagt</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): mean %1.</source>
        <translation>
            <numerusform>%n Schuss: Mittelwert %1.</numerusform>
            <numerusform>%n Schüsse: Mittelwert %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard deviation %1, standard error %2.</source>
        <translation>Standardabweichung %1, Standardfehler %2.</translation>
    </message>
    <message>
        <source>Predicted standard deviation: %1.</source>
        <translation>Vorhergesagte Standardabweichung: %1.</translation>
    </message>
    <message>
        <source>%1% hit the target.</source>
        <translation>%1 % haben das Ziel getroffen.</translation>
    </message>
    <message>
        <source>Shots excluded because a value was impossible or the result did not exist: %1.</source>
        <translation>Ausgeschlossene Schüsse, bei denen ein Wert unmöglich war oder das Ergebnis nicht existierte: %1.</translation>
    </message>
    <message>
        <source>the scatter</source>
        <translation>die Streuung</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>der Hintergrund</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Cliff over water</source>
        <translation>Klippe am Wasser</translation>
    </message>
    <message>
        <source>Table top</source>
        <translation>Tischplatte</translation>
    </message>
    <message>
        <source>Basketball court</source>
        <translation>Basketballfeld</translation>
    </message>
    <message>
        <source>Football goal</source>
        <translation>Fußballtor</translation>
    </message>
    <message>
        <source>Monkey in a tree</source>
        <translation>Affe im Baum</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation>Kanonenkugel</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Basketball</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Fußball</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Baseball</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Tennisball</translation>
    </message>
    <message>
        <source>Golf ball</source>
        <translation>Golfball</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Fallschirmspringer</translation>
    </message>
    <message>
        <source>the sketches</source>
        <translation>die Skizzen</translation>
    </message>
    <message>
        <source>There is no room for more sketches here. Erase some first.</source>
        <translation>Hier ist kein Platz für weitere Skizzen. Löschen Sie zuerst einige.</translation>
    </message>
    <message>
        <source>Horizontal position of the target</source>
        <translation>Horizontale Position des Ziels</translation>
    </message>
    <message>
        <source>this is available only for a projectile.</source>
        <translation>das ist nur bei einem Wurf verfügbar.</translation>
    </message>
    <message>
        <source>it must be two different points.</source>
        <translation>es müssen zwei verschiedene Punkte sein.</translation>
    </message>
    <message>
        <source>the surfaces</source>
        <translation>die Oberflächen</translation>
    </message>
    <message>
        <source>Move the surface</source>
        <translation>Oberfläche verschieben</translation>
    </message>
    <message>
        <source>A corner of the surface</source>
        <translation>Eine Ecke der Oberfläche</translation>
    </message>
    <message>
        <source>Surface: %1</source>
        <translation>Oberfläche: %1</translation>
    </message>
    <message>
        <source>Surface, as drawn</source>
        <translation>Oberfläche, wie gezeichnet</translation>
    </message>
    <message>
        <source>maximum</source>
        <extracomment>Written before the highest value of a curve</extracomment>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>the varied parameter</source>
        <translation>der variierte Parameter</translation>
    </message>
    <message>
        <source>Chart of the varied parameter</source>
        <translation>Diagramm des variierten Parameters</translation>
    </message>
    <message>
        <source>The maximum is %1, at %2.</source>
        <translation>Das Maximum ist %1, bei %2.</translation>
    </message>
    <message>
        <source>line of sight</source>
        <translation>Visierlinie</translation>
    </message>
    <message>
        <source>Aim directly at the target</source>
        <translation>Direkt auf das Ziel zielen</translation>
    </message>
    <message>
        <source>The launch angle is the angle of elevation of the target.</source>
        <translation>Der Abwurfwinkel ist der Höhenwinkel des Ziels.</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>Horizontale Verschiebung</translation>
    </message>
    <message>
        <source>Vertical displacement</source>
        <translation>Vertikale Verschiebung</translation>
    </message>
    <message>
        <source>Drop below the line of sight</source>
        <translation>Fallstrecke unter die Visierlinie</translation>
    </message>
    <message>
        <source>Without gravity, the projectile would follow the line of sight. With gravity, it falls below that line by the same distance as an object dropped at the moment of launch.</source>
        <translation>Ohne Schwerkraft würde der Wurfkörper der Visierlinie folgen. Mit Schwerkraft fällt er um dieselbe Strecke unter diese Linie wie ein Körper, der im Moment des Abwurfs losgelassen wird.</translation>
    </message>
    <message>
        <source>Distance to the target ÷ launch speed. Gravity does not affect the horizontal motion</source>
        <translation>Entfernung zum Ziel ÷ Anfangsgeschwindigkeit. Die Schwerkraft beeinflusst die horizontale Bewegung nicht</translation>
    </message>
    <message>
        <source>Distance fallen from rest in this time</source>
        <translation>Fallstrecke aus der Ruhe in dieser Zeit</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>das Ziel</translation>
    </message>
    <message>
        <source>Does the projectile hit the target?</source>
        <translation>Trifft der Wurfkörper das Ziel?</translation>
    </message>
    <message>
        <source>So the projectile passes below the target</source>
        <translation>Also fliegt der Wurfkörper unter dem Ziel vorbei</translation>
    </message>
    <message>
        <source>So the projectile hits the target</source>
        <translation>Also trifft der Wurfkörper das Ziel</translation>
    </message>
    <message>
        <source>So the projectile passes above the target</source>
        <translation>Also fliegt der Wurfkörper über dem Ziel vorbei</translation>
    </message>
    <message>
        <source>Too slow: the projectile lands before it reaches the falling target.</source>
        <translation>Zu langsam: Der Wurfkörper landet, bevor er das fallende Ziel erreicht.</translation>
    </message>
    <message>
        <source>The launch speed must be at least %1.</source>
        <translation>Die Anfangsgeschwindigkeit muss mindestens %1 betragen.</translation>
    </message>
    <message>
        <source>The projectile hits the target after %1.</source>
        <translation>Der Wurfkörper trifft das Ziel nach %1.</translation>
    </message>
    <message>
        <source>The projectile falls short of the target.</source>
        <translation>Der Wurfkörper landet vor dem Ziel.</translation>
    </message>
    <message>
        <source>The projectile hits the target after %1, when both have fallen %2.</source>
        <translation>Der Wurfkörper trifft das Ziel nach %1, wenn beide %2 gefallen sind.</translation>
    </message>
    <message>
        <source>The projectile passes %1 above the target.</source>
        <translation>Der Wurfkörper fliegt %1 über dem Ziel vorbei.</translation>
    </message>
    <message>
        <source>The projectile passes %1 below the target.</source>
        <translation>Der Wurfkörper fliegt %1 unter dem Ziel vorbei.</translation>
    </message>
    <message>
        <source>The ball hits the rim.</source>
        <translation>Der Ball trifft den Ring.</translation>
    </message>
    <message>
        <source>Rim!</source>
        <translation>Ring!</translation>
    </message>
    <message>
        <source>The ball hits the backboard.</source>
        <translation>Der Ball trifft das Brett.</translation>
    </message>
    <message>
        <source>Backboard!</source>
        <translation>Brett!</translation>
    </message>
    <message>
        <source>The ball does not come down from above the hoop.</source>
        <translation>Der Ball kommt nicht von oben auf den Korb herab.</translation>
    </message>
    <message>
        <source>The ball goes in after %1.</source>
        <translation>Der Ball geht nach %1 in den Korb.</translation>
    </message>
    <message>
        <source>In!</source>
        <translation>Drin!</translation>
    </message>
    <message>
        <source>The shot is %1 too long.</source>
        <translation>Der Wurf ist %1 zu lang.</translation>
    </message>
    <message>
        <source>The shot is %1 too short.</source>
        <translation>Der Wurf ist %1 zu kurz.</translation>
    </message>
    <message>
        <source>The ball falls short of the goal.</source>
        <translation>Der Ball landet vor dem Tor.</translation>
    </message>
    <message>
        <source>The ball hits the crossbar.</source>
        <translation>Der Ball trifft die Latte.</translation>
    </message>
    <message>
        <source>Crossbar!</source>
        <translation>Latte!</translation>
    </message>
    <message>
        <source>The ball passes %1 above the crossbar.</source>
        <translation>Der Ball fliegt %1 über die Latte.</translation>
    </message>
    <message>
        <source>The ball enters the goal after %1.</source>
        <translation>Der Ball geht nach %1 ins Tor.</translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation>Tor!</translation>
    </message>
    <message>
        <source>Top of the wall</source>
        <translation>Oberkante der Mauer</translation>
    </message>
    <message>
        <source>The ball lands before it reaches the wall.</source>
        <translation>Der Ball landet, bevor er die Mauer erreicht.</translation>
    </message>
    <message>
        <source>The ball clears the wall by %1.</source>
        <translation>Der Ball fliegt mit %1 Abstand über die Mauer.</translation>
    </message>
    <message>
        <source>The ball hits the wall %1 below the top.</source>
        <translation>Der Ball trifft die Mauer %1 unter der Oberkante.</translation>
    </message>
    <message>
        <source>the wall</source>
        <extracomment>An item of the list in &quot;Removed from the slide: %1&quot;</extracomment>
        <translation>die Mauer</translation>
    </message>
    <message>
        <source>Does the ball clear the wall?</source>
        <translation>Fliegt der Ball über die Mauer?</translation>
    </message>
    <message>
        <source>So the ball hits the wall</source>
        <translation>Also trifft der Ball die Mauer</translation>
    </message>
    <message>
        <source>So the ball just reaches the top of the wall</source>
        <translation>Also erreicht der Ball gerade die Oberkante der Mauer</translation>
    </message>
    <message>
        <source>So the ball clears the wall</source>
        <translation>Also fliegt der Ball über die Mauer</translation>
    </message>
    <message>
        <source>it has more than %1 characters.</source>
        <translation>der Text hat mehr als %1 Zeichen.</translation>
    </message>
    <message>
        <source>the lab write-up</source>
        <translation>das Versuchsprotokoll</translation>
    </message>
    <message>
        <source>The video may have been recorded at %1 frames per second.</source>
        <translation>Das Video wurde vielleicht mit %1 Bildern pro Sekunde aufgenommen.</translation>
    </message>
    <message>
        <source>It has no measurements.</source>
        <translation>Die Lektion enthält keine Messwerte.</translation>
    </message>
    <message>
        <source>Its analysis gives no value of g.</source>
        <translation>Die Auswertung liefert keinen Wert für g.</translation>
    </message>
    <message>
        <source>The formula in g does not match the graph.</source>
        <translation>Die Formel mit g passt nicht zum Graphen.</translation>
    </message>
    <message>
        <source>it was set with Arcwise 2.0, from another lesson or before this lesson was edited. Mark it with the students&apos; copy, or with the lesson as it was then.</source>
        <translation>die Hausaufgabe wurde mit Arcwise 2.0 gestellt, aus einer anderen Lektion oder bevor diese Lektion bearbeitet wurde. Bewerten Sie sie mit der Schülerfassung oder mit dem damaligen Stand der Lektion.</translation>
    </message>
    <message>
        <source>The lesson in this link is larger than the limit of %1 MB.</source>
        <translation>Die Lektion in diesem Link ist größer als die zulässigen %1 MB.</translation>
    </message>
    <message>
        <source>This link is incomplete or damaged. Copy the whole link, or ask for it again.</source>
        <translation>Dieser Link ist unvollständig oder beschädigt. Kopieren Sie den ganzen Link oder lassen Sie ihn sich erneut geben.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a lesson stored with the web page, such as week3/cliff.arcwise or cliff.json.</source>
        <translation>„%1“ ist nicht der Name einer Lektion, die bei der Webseite liegt, wie week3/cliff.arcwise oder cliff.json.</translation>
    </message>
    <message>
        <source>Enter the address of your school&apos;s Arcwise page, such as https://school.example/arcwise/.</source>
        <translation>Geben Sie die Adresse der Arcwise-Seite Ihrer Schule ein, etwa https://school.example/arcwise/.</translation>
    </message>
    <message>
        <source>This lesson is too large to fit in a link. Store its file in the same folder as the web page.</source>
        <translation>Diese Lektion ist zu groß für einen Link. Legen Sie ihre Datei in denselben Ordner wie die Webseite.</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>Dieser Link ist länger als die zulässigen %1 Zeichen.</translation>
    </message>
    <message>
        <source>This link does not contain a lesson.</source>
        <translation>Dieser Link enthält keine Lektion.</translation>
    </message>
    <message>
        <source>it is not an Arcwise lesson: its “format” is not “arcwise-lesson”.</source>
        <translation>die Datei ist keine Arcwise-Lektion: Ihr „format“ ist nicht „arcwise-lesson“.</translation>
    </message>
    <message>
        <source>version: it was saved by a newer version of Arcwise, in format %1. This version reads up to format %2.</source>
        <translation>version: Die Datei wurde von einer neueren Arcwise-Version im Format %1 gespeichert. Diese Version liest höchstens Format %2.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>„%1“ kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>The lesson would be larger than %1 MB and could not be opened again. Remove some photographs or measurements first.</source>
        <translation>Die Lektion wäre größer als %1 MB und ließe sich nicht wieder öffnen. Entfernen Sie zuerst einige Fotos oder Messwerte.</translation>
    </message>
    <message>
        <source>The lesson was not saved, because it could not be opened again: %1</source>
        <translation>Die Lektion wurde nicht gespeichert, weil sie sich nicht wieder öffnen ließe: %1</translation>
    </message>
    <message>
        <source>stays level</source>
        <translation>verläuft waagerecht</translation>
    </message>
    <message>
        <source>goes straight up</source>
        <translation>verläuft senkrecht nach oben</translation>
    </message>
    <message>
        <source>goes straight down</source>
        <translation>verläuft senkrecht nach unten</translation>
    </message>
    <message>
        <source>rises less and less steeply</source>
        <translation>steigt immer flacher</translation>
    </message>
    <message>
        <source>rises in a straight line</source>
        <translation>steigt geradlinig</translation>
    </message>
    <message>
        <source>rises more and more steeply</source>
        <translation>steigt immer steiler</translation>
    </message>
    <message>
        <source>falls less and less steeply</source>
        <translation>fällt immer flacher</translation>
    </message>
    <message>
        <source>falls in a straight line</source>
        <translation>fällt geradlinig</translation>
    </message>
    <message>
        <source>falls more and more steeply</source>
        <translation>fällt immer steiler</translation>
    </message>
    <message>
        <source>%1 towards the left</source>
        <extracomment>%1 is such as &quot;falls in a straight line&quot;</extracomment>
        <translation>%1 nach links</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>beginnt bei %1</translation>
    </message>
    <message>
        <source>%1 as far as %2</source>
        <extracomment>%1 is such as &quot;rises in a straight line&quot;, and %2 is a point</extracomment>
        <translation>%1 bis %2</translation>
    </message>
    <message numerus="yes">
        <source>turns %n more times</source>
        <translation>
            <numerusform>ändert noch %n-mal die Richtung</numerusform>
            <numerusform>ändert noch %n-mal die Richtung</numerusform>
        </translation>
    </message>
    <message>
        <source>; then </source>
        <extracomment>Between two clauses of a curve&apos;s description, such as &quot;stays level&quot; and &quot;goes straight down&quot;</extracomment>
        <translation>; </translation>
    </message>
    <message>
        <source>%1: it %2.</source>
        <extracomment>%1 names a curve, and %2 is a list such as &quot;starts at 0 m; then rises in a straight line&quot;</extracomment>
        <translation>%1: Die Kurve %2.</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3.</source>
        <translation>%1 reicht von %2 bis %3.</translation>
    </message>
    <message>
        <source>The motion starts at x = %1, y = %2.</source>
        <translation>Die Bewegung beginnt bei x = %1, y = %2.</translation>
    </message>
    <message>
        <source>Its highest point is at x = %1, y = %2.</source>
        <translation>Der höchste Punkt liegt bei x = %1, y = %2.</translation>
    </message>
    <message numerus="yes">
        <source>It bounces %n times.</source>
        <translation>
            <numerusform>Der Körper prallt %n-mal ab.</numerusform>
            <numerusform>Der Körper prallt %n-mal ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lands at x = %1, y = %2, after %3.</source>
        <translation>Der Körper landet nach %3 bei x = %1, y = %2.</translation>
    </message>
    <message>
        <source>In three dimensions, the motion starts at %1, passes through %2 and ends at %3.</source>
        <translation>Im Raum beginnt die Bewegung bei %1, verläuft durch %2 und endet bei %3.</translation>
    </message>
    <message>
        <source>Horizontal distance: %1.</source>
        <translation>Horizontaler Abstand: %1.</translation>
    </message>
    <message>
        <source>Vertical distance: %1.</source>
        <translation>Vertikaler Abstand: %1.</translation>
    </message>
    <message>
        <source>Distance: %1.</source>
        <translation>Abstand: %1.</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>up and to the right</source>
        <translation>nach rechts oben</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>up and to the left</source>
        <translation>nach links oben</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>nach links</translation>
    </message>
    <message>
        <source>down and to the left</source>
        <translation>nach links unten</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>down and to the right</source>
        <translation>nach rechts unten</translation>
    </message>
    <message>
        <source>An arrow pointing %1: %2.</source>
        <extracomment>%1 is a direction such as &quot;upwards&quot;, and %2 is the arrow&apos;s label</extracomment>
        <translation>Ein Pfeil %1: %2.</translation>
    </message>
    <message>
        <source>Angle: %1.</source>
        <translation>Winkel: %1.</translation>
    </message>
    <message>
        <source>The graph</source>
        <translation>Der Graph</translation>
    </message>
    <message>
        <source>The trajectory</source>
        <translation>Die Bahnkurve</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n values from %2 to %3.</source>
        <translation>
            <numerusform>%1: %n Wert von %2 bis %3.</numerusform>
            <numerusform>%1: %n Werte von %2 bis %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not to scale</source>
        <translation>Nicht maßstäblich</translation>
    </message>
    <message>
        <source>This value is found numerically from the motion.</source>
        <translation>Dieser Wert wird numerisch aus der Bewegung bestimmt.</translation>
    </message>
    <message>
        <source>This quantity does not exist for this motion.</source>
        <translation>Diese Größe existiert bei dieser Bewegung nicht.</translation>
    </message>
    <message>
        <source>Trajectories are not to scale</source>
        <translation>Bahnkurven nicht maßstäblich</translation>
    </message>
    <message>
        <source>Seen from the ground</source>
        <translation>Vom Boden aus gesehen</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Durchlauf</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>it is the homework&apos;s web page, which holds no answers. The student must choose Hand in</source>
        <translation>die Datei ist die Webseite der Hausaufgabe und enthält keine Antworten. Die Lernenden müssen „Abgeben“ wählen</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MB</source>
        <translation>die Datei ist entpackt größer als die zulässigen %1 MB</translation>
    </message>
    <message>
        <source>The multiple-choice question on slide %1 is not marked, because this lesson has no key for the question as it was set. Mark with a lesson that contains the question, with the correct choice ticked.</source>
        <translation>Die Auswahlfrage auf Folie %1 wird nicht bewertet, weil diese Lektion keinen Lösungsschlüssel für die Frage in der gestellten Form hat. Bewerten Sie mit einer Lektion, die die Frage enthält und in der die richtige Antwortoption angehakt ist.</translation>
    </message>
    <message numerus="yes">
        <source>The multiple-choice question on slide %1 is not marked for %n students, because the correct choice may depend on their numbers. Give each choice a condition, and mark again.</source>
        <translation>
            <numerusform>Die Auswahlfrage auf Folie %1 wird bei %n Person nicht bewertet, weil die richtige Antwortoption von ihren Zahlen abhängen kann. Geben Sie jeder Antwortoption eine Bedingung und bewerten Sie erneut.</numerusform>
            <numerusform>Die Auswahlfrage auf Folie %1 wird bei %n Personen nicht bewertet, weil die richtige Antwortoption von ihren Zahlen abhängen kann. Geben Sie jeder Antwortoption eine Bedingung und bewerten Sie erneut.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1 has been edited since it was set. Its multiple-choice question is marked with the lesson&apos;s current key.</source>
        <translation>Folie %1 wurde bearbeitet, seit die Hausaufgabe gestellt wurde. Ihre Auswahlfrage wird mit dem aktuellen Lösungsschlüssel der Lektion bewertet.</translation>
    </message>
    <message>
        <source>no more than %1 hand-ins can be marked at once.</source>
        <translation>es können höchstens %1 Abgaben auf einmal bewertet werden.</translation>
    </message>
    <message>
        <source>its answers do not match its questions, so it has been altered or damaged.</source>
        <translation>die Antworten passen nicht zu den Aufgaben, die Datei wurde also verändert oder ist beschädigt.</translation>
    </message>
    <message>
        <source>its questions cannot be read. %1</source>
        <translation>die Aufgaben darin sind nicht lesbar. %1</translation>
    </message>
    <message>
        <source>it belongs to another lesson, “%1”.</source>
        <translation>die Abgabe gehört zu einer anderen Lektion, „%1“.</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The later work, in “%2”, is marked.</source>
        <translation>%1 hat mehrfach abgegeben. Bewertet wird die spätere Arbeit in „%2“.</translation>
    </message>
    <message>
        <source>The questions or numbers in these hand-ins differ from the rest of their homework, so the files may have been altered: %1.</source>
        <translation>Die Aufgaben oder Zahlen in diesen Abgaben weichen von den übrigen derselben Hausaufgabe ab, die Dateien wurden also möglicherweise verändert: %1.</translation>
    </message>
    <message>
        <source>The hand-ins answer %1 different sets of questions. Each is marked against its own set.</source>
        <translation>Die Abgaben beantworten %1 verschiedene Aufgabensätze. Jede wird anhand ihres eigenen Satzes bewertet.</translation>
    </message>
    <message>
        <source>These hand-ins have the same name but were started separately, so each has its own row: %1.</source>
        <translation>Diese Abgaben tragen denselben Namen, wurden aber getrennt begonnen, daher hat jede ihre eigene Zeile: %1.</translation>
    </message>
    <message>
        <source>Answers for you to mark: %1. They score nothing until you do.</source>
        <translation>Von Ihnen zu bewertende Antworten: %1. Bis dahin bringen sie keine Punkte.</translation>
    </message>
    <message>
        <source>Chose %1: %2</source>
        <translation>%1 gewählt: %2</translation>
    </message>
    <message>
        <source>“%1” was skipped: %2</source>
        <translation>„%1“ wurde übersprungen: %2</translation>
    </message>
    <message>
        <source>%1 has changed the answer to %2 since you marked it, so your mark and comment are not used.</source>
        <translation>%1 hat die Antwort zu %2 seit Ihrer Bewertung geändert, daher werden Ihre Punkte und Ihr Kommentar nicht verwendet.</translation>
    </message>
    <message>
        <source>Your work is larger than %1 MB. Erase some sketches first.</source>
        <translation>Ihre Arbeit ist größer als %1 MB. Löschen Sie zuerst einige Skizzen.</translation>
    </message>
    <message>
        <source>it is not an Arcwise hand-in.</source>
        <translation>die Datei ist keine Arcwise-Abgabe.</translation>
    </message>
    <message>
        <source>it is damaged. Ask the student to send it again. %1</source>
        <translation>die Datei ist beschädigt. Lassen Sie sie sich erneut schicken. %1</translation>
    </message>
    <message>
        <source>it is a lesson or the unanswered homework. The student must choose Hand in.</source>
        <translation>die Datei ist eine Lektion oder die unbearbeitete Hausaufgabe. Die Lernenden müssen „Abgeben“ wählen.</translation>
    </message>
    <message>
        <source>it was handed in from a newer version of Arcwise.</source>
        <translation>die Abgabe stammt aus einer neueren Arcwise-Version.</translation>
    </message>
    <message>
        <source>Question %1: find the mistake</source>
        <translation>Aufgabe %1: Finden Sie den Fehler</translation>
    </message>
    <message>
        <source>%1 of %2 students: %3</source>
        <translation>%1 von %2 Lernenden: %3</translation>
    </message>
    <message>
        <source>A common wrong answer: %1</source>
        <translation>Eine häufige falsche Antwort: %1</translation>
    </message>
    <message>
        <source>What is wrong with this sketch?</source>
        <translation>Was ist an dieser Skizze falsch?</translation>
    </message>
    <message>
        <source>A common wrong answer is %1. What went wrong?</source>
        <translation>Eine häufige falsche Antwort ist %1. Was ist schiefgegangen?</translation>
    </message>
    <message>
        <source>The wrong answer</source>
        <translation>Die falsche Antwort</translation>
    </message>
    <message>
        <source>Question %1: try it again</source>
        <translation>Aufgabe %1: Versuchen Sie es noch einmal</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>Häufige Fehler</translation>
    </message>
    <message>
        <source>Common mistakes: %1</source>
        <translation>Häufige Fehler: %1</translation>
    </message>
    <message>
        <source>there must be from 1 to %1.</source>
        <translation>die Anzahl muss 1 bis %1 betragen.</translation>
    </message>
    <message>
        <source>to the horizontal</source>
        <translation>zur Horizontalen</translation>
    </message>
    <message>
        <source>to the vertical</source>
        <translation>zur Vertikalen</translation>
    </message>
    <message>
        <source>Your answer does not contain a value. Type a number with its unit, or a formula.</source>
        <translation>Ihre Antwort enthält keinen Wert. Geben Sie eine Zahl mit Einheit oder eine Formel ein.</translation>
    </message>
    <message>
        <source>“%1” was not understood. Give a number with no unit.</source>
        <translation>„%1“ wurde nicht verstanden. Geben Sie eine Zahl ohne Einheit an.</translation>
    </message>
    <message>
        <source>“%1” was not recognised as a unit. Check its spelling.</source>
        <translation>„%1“ wurde nicht als Einheit erkannt. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>Geben Sie zuerst Ihre Antwort ein.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Between two values, such as &quot;0.23 s or 4.35 s&quot;</extracomment>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Nicht beantwortet</translation>
    </message>
    <message>
        <source>You did not give an answer.</source>
        <translation>Sie haben keine Antwort gegeben.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Correct.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Error carried forward</source>
        <translation>Folgefehler</translation>
    </message>
    <message>
        <source>This follows correctly from an earlier wrong answer, so it earns the marks.</source>
        <translation>Das folgt richtig aus einer früheren falschen Antwort und erhält daher die Punkte.</translation>
    </message>
    <message>
        <source>For you to mark</source>
        <translation>Von Ihnen zu bewerten</translation>
    </message>
    <message>
        <source>Your teacher will mark this part.</source>
        <translation>Ihre Lehrkraft bewertet diese Teilaufgabe.</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>Your teacher will mark your choice.</source>
        <translation>Ihre Lehrkraft bewertet Ihre Wahl.</translation>
    </message>
    <message>
        <source>A value instead of a formula</source>
        <translation>Ein Wert statt einer Formel</translation>
    </message>
    <message>
        <source>This part asks for a formula. Use letters in place of the numbers.</source>
        <translation>Diese Teilaufgabe verlangt eine Formel. Verwenden Sie Formelzeichen statt der Zahlen.</translation>
    </message>
    <message>
        <source>One component is wrong</source>
        <translation>Eine Komponente ist falsch</translation>
    </message>
    <message>
        <source>Only one of the two components is correct.</source>
        <translation>Nur eine der beiden Komponenten ist richtig.</translation>
    </message>
    <message>
        <source>No working</source>
        <translation>Kein Rechenweg</translation>
    </message>
    <message>
        <source>The question gives this result. Write the working that leads to it.</source>
        <translation>Dieses Ergebnis steht in der Aufgabe. Schreiben Sie den Rechenweg auf, der dorthin führt.</translation>
    </message>
    <message>
        <source>Sketch has a wrong turning point</source>
        <translation>Skizze mit falschem Extrempunkt</translation>
    </message>
    <message>
        <source>Check the turning points: how many there are, and where.</source>
        <translation>Prüfen Sie die Extrempunkte: wie viele es gibt und wo sie liegen.</translation>
    </message>
    <message>
        <source>Sketch has the wrong gradient</source>
        <translation>Skizze mit falscher Steigung</translation>
    </message>
    <message>
        <source>Check the gradient: where the graph rises, falls or is level.</source>
        <translation>Prüfen Sie die Steigung: wo der Graph steigt, fällt oder waagerecht verläuft.</translation>
    </message>
    <message>
        <source>Sketch has the wrong sign</source>
        <translation>Skizze mit falschem Vorzeichen</translation>
    </message>
    <message>
        <source>Check the sign: where the graph is above the axis, and where below.</source>
        <translation>Prüfen Sie das Vorzeichen: wo der Graph über und wo er unter der Achse verläuft.</translation>
    </message>
    <message>
        <source>Sketch has a wrong intercept</source>
        <translation>Skizze mit falschem Achsenschnittpunkt</translation>
    </message>
    <message>
        <source>Check the intercepts: where the graph meets each axis.</source>
        <translation>Prüfen Sie die Achsenschnittpunkte: wo der Graph die beiden Achsen trifft.</translation>
    </message>
    <message>
        <source>Sketch has the wrong shape</source>
        <translation>Skizze mit falscher Form</translation>
    </message>
    <message>
        <source>Check the shape: whether the graph is straight, and which way it curves.</source>
        <translation>Prüfen Sie die Form: ob der Graph gerade ist und in welche Richtung er sich krümmt.</translation>
    </message>
    <message>
        <source>Wrong choice</source>
        <translation>Falsche Wahl</translation>
    </message>
    <message>
        <source>That is not the correct choice.</source>
        <translation>Das ist nicht die richtige Antwortoption.</translation>
    </message>
    <message>
        <source>Only one of two answers</source>
        <translation>Nur eine von zwei Antworten</translation>
    </message>
    <message>
        <source>That is one of the two answers. Give both.</source>
        <translation>Das ist eine der beiden Antworten. Geben Sie beide an.</translation>
    </message>
    <message>
        <source>The other of two answers</source>
        <translation>Die andere von zwei Antworten</translation>
    </message>
    <message>
        <source>That is one of the two answers, but this part asks for the other.</source>
        <translation>Das ist eine der beiden Antworten, aber in dieser Teilaufgabe ist die andere gesucht.</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Your answer could not be read as a value or a formula.</source>
        <translation>Ihre Antwort ließ sich weder als Wert noch als Formel lesen.</translation>
    </message>
    <message>
        <source>Missing unit</source>
        <translation>Einheit fehlt</translation>
    </message>
    <message>
        <source>Write the unit after the number.</source>
        <translation>Schreiben Sie die Einheit hinter die Zahl.</translation>
    </message>
    <message>
        <source>Wrong unit</source>
        <translation>Falsche Einheit</translation>
    </message>
    <message>
        <source>The number is correct, but the unit is not.</source>
        <translation>Die Zahl ist richtig, die Einheit aber nicht.</translation>
    </message>
    <message>
        <source>Another root</source>
        <translation>Eine andere Nullstelle</translation>
    </message>
    <message>
        <source>That is a root, but not the one that this part asks for. Give the roots from the smallest to the largest.</source>
        <translation>Das ist eine Nullstelle, aber nicht die in dieser Teilaufgabe gesuchte. Geben Sie die Nullstellen von der kleinsten zur größten an.</translation>
    </message>
    <message>
        <source>Wrong sign</source>
        <translation>Falsches Vorzeichen</translation>
    </message>
    <message>
        <source>The magnitude is correct, but check the sign. Upwards and to the right are positive.</source>
        <translation>Der Betrag ist richtig, aber prüfen Sie das Vorzeichen. Nach oben und nach rechts zählt positiv.</translation>
    </message>
    <message>
        <source>Sine and cosine swapped</source>
        <translation>Sinus und Kosinus vertauscht</translation>
    </message>
    <message>
        <source>You may have swapped sine and cosine. The horizontal component uses the cosine.</source>
        <translation>Vielleicht haben Sie Sinus und Kosinus vertauscht. Zur horizontalen Komponente gehört der Kosinus.</translation>
    </message>
    <message>
        <source>Radians instead of degrees</source>
        <translation>Bogenmaß statt Gradmaß</translation>
    </message>
    <message>
        <source>Your calculator may be set to radians. Set it to degrees.</source>
        <translation>Vielleicht ist Ihr Taschenrechner auf Bogenmaß eingestellt. Stellen Sie ihn auf Gradmaß.</translation>
    </message>
    <message>
        <source>Launch height left out</source>
        <translation>Abwurfhöhe vergessen</translation>
    </message>
    <message>
        <source>You may have left out the launch height.</source>
        <translation>Vielleicht haben Sie die Abwurfhöhe vergessen.</translation>
    </message>
    <message>
        <source>Only half of the flight</source>
        <translation>Nur der halbe Flug</translation>
    </message>
    <message>
        <source>Your answer is half of the correct value. Include the way down as well as the way up.</source>
        <translation>Ihre Antwort ist halb so groß wie der richtige Wert. Berücksichtigen Sie neben dem Steigen auch das Fallen.</translation>
    </message>
    <message>
        <source>Whole flight instead of the way up</source>
        <translation>Ganzer Flug statt nur des Steigens</translation>
    </message>
    <message>
        <source>Your answer is twice the correct value. Count only the way up to the highest point.</source>
        <translation>Ihre Antwort ist doppelt so groß wie der richtige Wert. Zählen Sie nur das Steigen bis zum höchsten Punkt.</translation>
    </message>
    <message>
        <source>Used g = 10 m/s²</source>
        <translation>Mit g = 10 m/s² gerechnet</translation>
    </message>
    <message>
        <source>You seem to have used g = 10 m/s². Use the value of g that the question gives.</source>
        <translation>Sie haben offenbar mit g = 10 m/s² gerechnet. Verwenden Sie den Wert von g aus der Aufgabe.</translation>
    </message>
    <message>
        <source>Formula has the wrong units</source>
        <translation>Formel hat falsche Einheiten</translation>
    </message>
    <message>
        <source>The units of your formula do not match the quantity. Look for a missing or extra factor.</source>
        <translation>Die Einheiten Ihrer Formel passen nicht zur Größe. Suchen Sie nach einem fehlenden oder überzähligen Faktor.</translation>
    </message>
    <message>
        <source>Formula fits only these values</source>
        <translation>Formel passt nur zu diesen Werten</translation>
    </message>
    <message>
        <source>Your formula gives the correct value for these numbers, but not for others.</source>
        <translation>Ihre Formel liefert für diese Zahlen den richtigen Wert, für andere aber nicht.</translation>
    </message>
    <message>
        <source>Other error</source>
        <translation>Anderer Fehler</translation>
    </message>
    <message>
        <source>That is not correct. Check each step of your working.</source>
        <translation>Das ist nicht richtig. Prüfen Sie jeden Schritt Ihres Rechenwegs.</translation>
    </message>
    <message>
        <source>“%1” is given in the question, so there is nothing to find.</source>
        <translation>„%1“ ist in der Aufgabe gegeben, es gibt also nichts zu bestimmen.</translation>
    </message>
    <message>
        <source>“%1” has no answer with these values. Change them, or remove that part.</source>
        <translation>„%1“ hat mit diesen Werten keine Antwort. Ändern Sie sie oder entfernen Sie die Teilaufgabe.</translation>
    </message>
    <message>
        <source>The formula to show, %1, is not true for this motion.</source>
        <translation>Die zu zeigende Formel %1 gilt für diese Bewegung nicht.</translation>
    </message>
    <message>
        <source>The result to show is %1, but the words do not state it. Write {%2} there.</source>
        <translation>Zu zeigen ist das Ergebnis %1, aber der Text nennt es nicht. Schreiben Sie dort {%2}.</translation>
    </message>
    <message>
        <source>Type the formula as the model answer, for the mark scheme.</source>
        <translation>Geben Sie die Formel als Musterantwort für den Erwartungshorizont ein.</translation>
    </message>
    <message>
        <source>The model answer would be marked wrong: %1.</source>
        <translation>Die Musterantwort würde als falsch bewertet: %1.</translation>
    </message>
    <message>
        <source>The two components of a vector must have the same unit.</source>
        <translation>Die beiden Komponenten eines Vektors müssen dieselbe Einheit haben.</translation>
    </message>
    <message>
        <source>None of the choices is correct with these values.</source>
        <translation>Mit diesen Werten ist keine der Antwortoptionen richtig.</translation>
    </message>
    <message>
        <source>The graph to sketch is not hidden.</source>
        <translation>Der zu skizzierende Graph ist nicht verdeckt.</translation>
    </message>
    <message>
        <source>There are no axes with this curve to sketch. Choose another graph, or draw the diagram to scale.</source>
        <translation>Es gibt keine Achsen, in die diese Kurve skizziert werden könnte. Wählen Sie einen anderen Graphen oder machen Sie die Zeichnung maßstäblich.</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>Folie %1: %2</translation>
    </message>
    <message>
        <source>The question has no answer with these values. %1</source>
        <translation>Die Aufgabe hat mit diesen Werten keine Antwort. %1</translation>
    </message>
    <message>
        <source>This follows correctly from your answer to part %1, so it earns the marks (error carried forward).</source>
        <translation>Das folgt richtig aus Ihrer Antwort zu Teilaufgabe %1 und erhält daher die Punkte (Folgefehler).</translation>
    </message>
    <message>
        <source>Marks taken off for hints: %1.</source>
        <translation>Punktabzug für Tipps: %1.</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>Wählen Sie zuerst eine der Antworten oben.</translation>
    </message>
    <message>
        <source>Draw your sketch on the blank axes first.</source>
        <translation>Zeichnen Sie zuerst Ihre Skizze in die leeren Achsen.</translation>
    </message>
    <message>
        <source>A horizontal straight line</source>
        <translation>Eine waagerechte Gerade</translation>
    </message>
    <message numerus="yes">
        <source>A graph with %n turning points</source>
        <translation>
            <numerusform>Ein Graph mit %n Extrempunkt</numerusform>
            <numerusform>Ein Graph mit %n Extrempunkten</numerusform>
        </translation>
    </message>
    <message>
        <source>Two straight lines that meet at a corner</source>
        <translation>Zwei Geradenstücke, die sich in einem Knick treffen</translation>
    </message>
    <message>
        <source>A smooth curve with one maximum</source>
        <translation>Eine glatte Kurve mit einem Maximum</translation>
    </message>
    <message>
        <source>A smooth curve with one minimum</source>
        <translation>Eine glatte Kurve mit einem Minimum</translation>
    </message>
    <message>
        <source>A straight line with a positive gradient</source>
        <translation>Eine Gerade mit positiver Steigung</translation>
    </message>
    <message>
        <source>A straight line with a negative gradient</source>
        <translation>Eine Gerade mit negativer Steigung</translation>
    </message>
    <message>
        <source>A rising curve that becomes steeper</source>
        <translation>Eine steigende Kurve, die steiler wird</translation>
    </message>
    <message>
        <source>A rising curve that becomes less steep</source>
        <translation>Eine steigende Kurve, die flacher wird</translation>
    </message>
    <message>
        <source>A falling curve that becomes steeper</source>
        <translation>Eine fallende Kurve, die steiler wird</translation>
    </message>
    <message>
        <source>A falling curve that becomes less steep</source>
        <translation>Eine fallende Kurve, die flacher wird</translation>
    </message>
    <message>
        <source>It starts below the axis</source>
        <translation>Der Graph beginnt unter der Achse</translation>
    </message>
    <message>
        <source>It starts at zero</source>
        <translation>Der Graph beginnt bei null</translation>
    </message>
    <message>
        <source>It starts above the axis</source>
        <translation>Der Graph beginnt über der Achse</translation>
    </message>
    <message>
        <source>It ends below the axis</source>
        <translation>Der Graph endet unter der Achse</translation>
    </message>
    <message>
        <source>It ends at zero</source>
        <translation>Der Graph endet bei null</translation>
    </message>
    <message>
        <source>It ends above the axis</source>
        <translation>Der Graph endet über der Achse</translation>
    </message>
    <message>
        <source>Its vertical intercept is negative</source>
        <translation>Der Abschnitt auf der vertikalen Achse ist negativ</translation>
    </message>
    <message>
        <source>It passes through the origin</source>
        <translation>Der Graph geht durch den Ursprung</translation>
    </message>
    <message>
        <source>Its vertical intercept is positive</source>
        <translation>Der Abschnitt auf der vertikalen Achse ist positiv</translation>
    </message>
    <message>
        <source>Crossings of the horizontal axis: %1 to the left of the origin, and %2 to the right</source>
        <translation>Schnittpunkte mit der horizontalen Achse: %1 links vom Ursprung und %2 rechts davon</translation>
    </message>
    <message>
        <source>it has %1 entries, more than the limit of %2.</source>
        <translation>die Liste hat %1 Einträge, mehr als die zulässigen %2.</translation>
    </message>
    <message>
        <source>Vertical motion</source>
        <translation>Senkrechter Wurf und freier Fall</translation>
    </message>
    <message>
        <source>Horizontal launch</source>
        <translation>Waagerechter Wurf</translation>
    </message>
    <message>
        <source>Launch on level ground</source>
        <translation>Schiefer Wurf auf ebenem Boden</translation>
    </message>
    <message>
        <source>Launch from a height</source>
        <translation>Schiefer Wurf mit Abwurfhöhe</translation>
    </message>
    <message>
        <source>Walls and targets</source>
        <translation>Mauern und Ziele</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>Hänge</translation>
    </message>
    <message>
        <source>Two bodies</source>
        <translation>Zwei Körper</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vektoren</translation>
    </message>
    <message>
        <source>Quadratics</source>
        <translation>Quadratische Funktionen</translation>
    </message>
    <message>
        <source>Practice questions</source>
        <translation>Übungsaufgaben</translation>
    </message>
    <message>
        <source>“%1” is not a condition. Write a comparison such as range &gt; 38 m, or one of: %2.</source>
        <translation>„%1“ ist keine Bedingung. Schreiben Sie einen Vergleich wie range &gt; 38 m oder eines dieser Wörter: %2.</translation>
    </message>
    <message>
        <source>Only quantities with the same unit can be compared.</source>
        <translation>Nur Größen mit derselben Einheit lassen sich vergleichen.</translation>
    </message>
    <message>
        <source>“%1” needs a wall or a target on the slide. Add it first.</source>
        <translation>„%1“ erfordert eine Mauer oder ein Ziel auf der Folie. Fügen Sie das zuerst hinzu.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because it has measurements.</source>
        <translation>Die Zahlen auf dieser Folie variieren nicht, weil sie Messwerte enthält.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because a choice has a sketched trajectory.</source>
        <translation>Die Zahlen auf dieser Folie variieren nicht, weil eine Antwortoption eine skizzierte Bahnkurve hat.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the correct choice is fixed. Give the choice a condition, or type “always”, so that each student can have different numbers.</source>
        <translation>Die Zahlen auf dieser Folie variieren nicht, weil die richtige Antwortoption feststeht. Geben Sie ihr eine Bedingung oder tragen Sie „always“ ein, damit alle Lernenden eigene Zahlen bekommen können.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because “%1” is typed into the answer. Replace it with a linked value.</source>
        <translation>Die Zahlen auf dieser Folie variieren nicht, weil „%1“ fest in der Antwort steht. Ersetzen Sie das durch einen verknüpften Wert.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the result to show, “%1”, is typed into its part. Replace it with a linked value.</source>
        <translation>Die Zahlen auf dieser Folie variieren nicht, weil das zu zeigende Ergebnis „%1“ fest in seiner Teilaufgabe steht. Ersetzen Sie es durch einen verknüpften Wert.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the answer says yes or no. Give the answer a condition, so that each student can have different numbers.</source>
        <translation>Die Zahlen auf dieser Folie variieren nicht, weil die Antwort Ja oder Nein lautet. Geben Sie der Antwort eine Bedingung, damit alle Lernenden eigene Zahlen bekommen können.</translation>
    </message>
    <message>
        <source>“%1” does not vary, because a condition or a given refers to its value.</source>
        <translation>„%1“ variiert nicht, weil sich eine Bedingung oder eine Angabe auf diesen Wert bezieht.</translation>
    </message>
    <message>
        <source>“%1” does not vary, because “%2” is typed into the question. Link that number first.</source>
        <translation>„%1“ variiert nicht, weil „%2“ fest in der Aufgabe steht. Verknüpfen Sie zuerst diese Zahl.</translation>
    </message>
    <message>
        <source>“%1” does not vary, because the question seems to state it in another way. Link it first.</source>
        <translation>„%1“ variiert nicht, weil die Aufgabe den Wert offenbar auf andere Weise nennt. Verknüpfen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Find where the graph crosses each axis.</source>
        <translation>Bestimmen Sie, wo der Graph die beiden Achsen schneidet.</translation>
    </message>
    <message>
        <source>Decide where the function increases and where it decreases, and mark any turning points.</source>
        <translation>Überlegen Sie, wo die Funktion steigt und wo sie fällt, und markieren Sie mögliche Extrempunkte.</translation>
    </message>
    <message>
        <source>Decide whether the value is positive, zero or negative at the start, and at the end.</source>
        <translation>Überlegen Sie, ob der Wert am Anfang und am Ende positiv, null oder negativ ist.</translation>
    </message>
    <message>
        <source>The gradient is the rate of change. Decide whether it is constant, and whether it changes sign.</source>
        <translation>Die Steigung ist die Änderungsrate. Überlegen Sie, ob sie konstant ist und ob sie das Vorzeichen wechselt.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>Anfangsposition</translation>
    </message>
    <message>
        <source>%1, as a negative value</source>
        <translation>%1, als negativer Wert</translation>
    </message>
    <message>
        <source>%1, below the horizontal</source>
        <translation>%1, unterhalb der Horizontalen</translation>
    </message>
    <message>
        <source>%1, measured from the vertical</source>
        <translation>%1, zur Vertikalen gemessen</translation>
    </message>
    <message>
        <source>The result to show: %1</source>
        <translation>Das zu zeigende Ergebnis: %1</translation>
    </message>
    <message>
        <source>The answer to this part</source>
        <translation>Die Antwort dieser Teilaufgabe</translation>
    </message>
    <message>
        <source>%1 at which this part is asked</source>
        <translation>%1 im Moment, nach dem diese Teilaufgabe fragt</translation>
    </message>
    <message>
        <source>“%1” is not in the words, so it is still %2. Write it in, or change it under Numbers and versions.</source>
        <translation>„%1“ steht nicht im Text und beträgt daher weiterhin %2. Ergänzen Sie den Wert im Text oder ändern Sie ihn unter „Zahlen und Varianten“.</translation>
    </message>
    <message>
        <source>The answers do not use “%1”. Click that number, and say what it is.</source>
        <translation>Die Antworten verwenden „%1“ nicht. Klicken Sie auf diese Zahl und geben Sie an, wofür sie steht.</translation>
    </message>
    <message>
        <source>%1 is not a linked value. Correct it, or write \%1 to print it as it is. %2</source>
        <translation>%1 ist kein verknüpfter Wert. Korrigieren Sie das oder schreiben Sie \%1, um es unverändert auszugeben. %2</translation>
    </message>
    <message>
        <source>The condition “%1” cannot be used. %2</source>
        <translation>Die Bedingung „%1“ kann nicht verwendet werden. %2</translation>
    </message>
    <message>
        <source>Slide %1 states %2, which is an answer to slide %3.</source>
        <translation>Folie %1 nennt %2 und damit eine Antwort zu Folie %3.</translation>
    </message>
    <message>
        <source>Replace “%1” with a linked value: %2</source>
        <translation>„%1“ durch einen verknüpften Wert ersetzen: %2</translation>
    </message>
    <message>
        <source>Use the condition: %1</source>
        <translation>Die Bedingung verwenden: %1</translation>
    </message>
    <message>
        <source>The answer is the same for any numbers</source>
        <translation>Die Antwort ist für alle Zahlen dieselbe</translation>
    </message>
    <message>
        <source>The formula %1 cannot be read. %2</source>
        <translation>Die Formel %1 ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>“%1” is not a quantity that can be asked for. Write a name such as range, or a value at a given time or point, such as y at x=4.2.</source>
        <translation>„%1“ ist keine Größe, nach der gefragt werden kann. Schreiben Sie einen Namen wie range oder einen Wert zu einer Zeit oder an einem Ort wie y at x=4.2.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>On a graph, a question cannot ask about a pinned run.</source>
        <translation>Bei einem Graphen kann eine Aufgabe nicht nach einem angehefteten Durchlauf fragen.</translation>
    </message>
    <message>
        <source>An equation may have several solutions. Add it to the graph on a line of its own, and ask for each intersection.</source>
        <translation>Eine Gleichung kann mehrere Lösungen haben. Fügen Sie sie dem Graphen in einer eigenen Zeile hinzu und fragen Sie nach jedem Schnittpunkt.</translation>
    </message>
    <message>
        <source>%1 when %2 = %3</source>
        <extracomment>Such as &quot;Height when x = 4.2 m&quot;</extracomment>
        <translation>%1 bei %2 = %3</translation>
    </message>
    <message>
        <source>%1 when %2 = %3 again</source>
        <translation>%1, wenn erneut %2 = %3 gilt</translation>
    </message>
    <message>
        <source>On a graph, ask for each value separately.</source>
        <translation>Fragen Sie bei einem Graphen nach jedem Wert einzeln.</translation>
    </message>
    <message>
        <source>Time spent above %1</source>
        <translation>Zeit oberhalb von %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the other run</source>
        <translation>der andere Durchlauf</translation>
    </message>
    <message>
        <source>“%1” cannot be plotted. Only a length, a time or a velocity can be squared.</source>
        <translation>„%1“ lässt sich nicht auftragen. Nur eine Länge, eine Zeit oder eine Geschwindigkeit kann quadriert werden.</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>A chart can show up to %1 quantities, each of them once.</source>
        <translation>Ein Diagramm kann bis zu %1 Größen zeigen, jede davon einmal.</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot share an axis, because their units differ.</source>
        <translation>„%1“ und „%2“ können sich keine Achse teilen, weil ihre Einheiten verschieden sind.</translation>
    </message>
    <message>
        <source>At most %1 values can be compared.</source>
        <translation>Höchstens %1 Werte lassen sich vergleichen.</translation>
    </message>
    <message>
        <source>Values cannot be compared while the slide solves for an unknown.</source>
        <translation>Werte lassen sich nicht vergleichen, solange die Folie eine Unbekannte bestimmt.</translation>
    </message>
    <message>
        <source>A slide can have at most %1 pinned runs. Unpin some first.</source>
        <translation>Eine Folie kann höchstens %1 angeheftete Durchläufe haben. Lösen Sie zuerst einige ab.</translation>
    </message>
    <message>
        <source>Only the first 100 revolutions are drawn.</source>
        <translation>Nur die ersten 100 Umläufe werden gezeichnet.</translation>
    </message>
    <message>
        <source>the pinned runs</source>
        <translation>die angehefteten Durchläufe</translation>
    </message>
    <message>
        <source>the compared runs</source>
        <translation>die verglichenen Durchläufe</translation>
    </message>
    <message>
        <source>the locked axes</source>
        <translation>die fixierten Achsen</translation>
    </message>
    <message>
        <source>the quantities to find</source>
        <translation>die gesuchten Größen</translation>
    </message>
    <message>
        <source>the choice of sliders</source>
        <translation>die Auswahl der Regler</translation>
    </message>
    <message>
        <source>it must be an object in { }.</source>
        <translation>der Wert muss ein Objekt in { } sein.</translation>
    </message>
    <message>
        <source>it must be a list in [ ].</source>
        <translation>der Wert muss eine Liste in [ ] sein.</translation>
    </message>
    <message>
        <source>it must be text in quotes.</source>
        <translation>der Wert muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>it is longer than the limit of 20,000 characters.</source>
        <translation>der Text ist länger als die zulässigen 20.000 Zeichen.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB.</source>
        <translation>die Datei ist größer als die zulässigen %1 MB.</translation>
    </message>
    <message>
        <source>it must be Base64 text.</source>
        <translation>der Wert muss Base64-Text sein.</translation>
    </message>
    <message>
        <source>it must be true or false.</source>
        <translation>der Wert muss true oder false sein.</translation>
    </message>
    <message>
        <source>it must be a number from %1 to %2.</source>
        <translation>der Wert muss eine Zahl von %1 bis %2 sein.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>%1: the file ends unexpectedly. It may not have been copied completely.</source>
        <translation>%1: Die Datei endet unerwartet. Vielleicht wurde sie nicht vollständig kopiert.</translation>
    </message>
    <message>
        <source>%1: this is not valid JSON (%2).</source>
        <translation>%1: Das ist kein gültiges JSON (%2).</translation>
    </message>
    <message>
        <source>The lowest value must not be greater than the highest.</source>
        <translation>Der kleinste Wert darf nicht größer sein als der größte.</translation>
    </message>
    <message>
        <source>The step must be positive, and at least a millionth of the range.</source>
        <translation>Die Schrittweite muss positiv sein und mindestens ein Millionstel des Bereichs betragen.</translation>
    </message>
    <message numerus="yes">
        <source>this kind of part needs %n quantities.</source>
        <translation>
            <numerusform>diese Art von Teilaufgabe erfordert %n Größe.</numerusform>
            <numerusform>diese Art von Teilaufgabe erfordert %n Größen.</numerusform>
        </translation>
    </message>
    <message>
        <source>a question can ask for at most %1 quantities.</source>
        <translation>eine Aufgabe kann nach höchstens %1 Größen fragen.</translation>
    </message>
    <message>
        <source>a question can have only one multiple-choice part.</source>
        <translation>eine Aufgabe kann nur eine Auswahlfrage enthalten.</translation>
    </message>
    <message>
        <source>each list must have the same number of values, and at least one.</source>
        <translation>alle Listen müssen gleich viele Werte enthalten, und zwar mindestens einen.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Auswahlfrage</translation>
    </message>
    <message>
        <source>Show that</source>
        <translation>Nachweis</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Skizze</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Bahnkurve</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>without surfaces</source>
        <translation>ohne Oberflächen</translation>
    </message>
    <message>
        <source>with surfaces</source>
        <translation>mit Oberflächen</translation>
    </message>
    <message>
        <source>only the models “custom” and “graph” can have equations and slider settings.</source>
        <translation>nur die Modelle „custom“ und „graph“ können Gleichungen und Reglereinstellungen haben.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Stroboskop</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Build the path from x(t) and y(t)</source>
        <translation>Bahn aus x(t) und y(t) aufbauen</translation>
    </message>
    <message>
        <source>Gradient of the path, dy/dx</source>
        <translation>Steigung der Bahn, dy/dx</translation>
    </message>
    <message>
        <source>Show the region within reach</source>
        <translation>Erreichbaren Bereich zeigen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Strobe interval</source>
        <translation>Blitzintervall</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>Angeheftete Durchläufe</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Diagramm: %1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>Herleitung</translation>
    </message>
    <message>
        <source>it must be two numbers, with the lower one first.</source>
        <translation>es müssen zwei Zahlen sein, die kleinere zuerst.</translation>
    </message>
    <message>
        <source>a 2D run and a 3D run cannot be shown together.</source>
        <translation>ein 2D-Durchlauf und ein 3D-Durchlauf lassen sich nicht zusammen zeigen.</translation>
    </message>
    <message>
        <source>a graph and a motion cannot be shown together.</source>
        <translation>ein Graph und eine Bewegung lassen sich nicht zusammen zeigen.</translation>
    </message>
    <message>
        <source>it must contain x and y.</source>
        <translation>der Eintrag muss x und y enthalten.</translation>
    </message>
    <message>
        <source>the graph of a function cannot have this.</source>
        <translation>das ist bei einem Funktionsgraphen nicht möglich.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation>Der Text ist länger als die zulässigen %1 Zeichen.</translation>
    </message>
    <message>
        <source>This change cannot be saved in a lesson. %1</source>
        <translation>Diese Änderung lässt sich nicht in einer Lektion speichern. %1</translation>
    </message>
    <message numerus="yes">
        <source>This lesson has only %n different versions, and none is repeated.</source>
        <translation>
            <numerusform>Diese Lektion hat nur %n Variante, und sie wird nicht wiederholt.</numerusform>
            <numerusform>Diese Lektion hat nur %n verschiedene Varianten, und keine wird wiederholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2. Allowed values: %3.</source>
        <translation>%1: %2. Zulässige Werte: %3.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>der Wert muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 liegt außerhalb des zulässigen Bereichs</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>„%1“ hat nicht die Form NAME=WERT.</translation>
    </message>
    <message>
        <source>There can be at most %1 surfaces, with %2 points in total.</source>
        <translation>Höchstens %1 Oberflächen mit insgesamt %2 Punkten sind möglich.</translation>
    </message>
    <message>
        <source>A surface needs two different points.</source>
        <translation>Eine Oberfläche braucht zwei verschiedene Punkte.</translation>
    </message>
    <message>
        <source>A surface must lie within 10⁹ m of the origin.</source>
        <translation>Eine Oberfläche darf höchstens 10⁹ m vom Ursprung entfernt sein.</translation>
    </message>
    <message>
        <source>Surfaces are available only for a projectile.</source>
        <translation>Oberflächen sind nur bei einem Wurf verfügbar.</translation>
    </message>
    <message>
        <source>These values give numbers that are too large to calculate. Choose less extreme values.</source>
        <translation>Diese Werte ergeben Zahlen, die zum Rechnen zu groß sind. Wählen Sie weniger extreme Werte.</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>The name of a chart, such as &quot;Speed against Time&quot;</extracomment>
        <translation>Energiebalken</translation>
    </message>
    <message>
        <source>The number is too large for an axis.</source>
        <translation>Die Zahl ist zu groß für eine Achse.</translation>
    </message>
    <message>
        <source>The step must be greater than zero.</source>
        <translation>Die Schrittweite muss größer als null sein.</translation>
    </message>
    <message>
        <source>The end of the axis must be greater than its start.</source>
        <translation>Das Ende der Achse muss größer sein als ihr Anfang.</translation>
    </message>
    <message>
        <source>The range is too narrow to draw.</source>
        <translation>Der Bereich ist zum Zeichnen zu schmal.</translation>
    </message>
    <message>
        <source>The step must not be larger than the range.</source>
        <translation>Die Schrittweite darf nicht größer sein als der Bereich.</translation>
    </message>
    <message>
        <source>The step is too small. An axis can have at most %1 steps.</source>
        <translation>Die Schrittweite ist zu klein. Eine Achse kann höchstens %1 Schritte haben.</translation>
    </message>
    <message>
        <source>At the landing, the height is zero</source>
        <translation>Bei der Landung ist die Höhe null</translation>
    </message>
    <message>
        <source>List the given values, and look for a formula that links them to the unknown.</source>
        <translation>Notieren Sie die gegebenen Werte und suchen Sie eine Formel, die sie mit der Unbekannten verbindet.</translation>
    </message>
    <message>
        <source>Resolve the initial velocity</source>
        <translation>Die Anfangsgeschwindigkeit zerlegen</translation>
    </message>
    <message>
        <source>Combine the components, using Pythagoras&apos; theorem</source>
        <translation>Die Komponenten mit dem Satz des Pythagoras zusammensetzen</translation>
    </message>
    <message>
        <source>The components give the direction</source>
        <translation>Die Komponenten ergeben die Richtung</translation>
    </message>
    <message>
        <source>Which forces act on the object, and in which direction?</source>
        <translation>Welche Kräfte wirken auf den Körper, und in welche Richtung?</translation>
    </message>
    <message>
        <source>Find the horizontal and vertical components of the velocity first.</source>
        <translation>Bestimmen Sie zuerst die horizontale und die vertikale Komponente der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>There is no horizontal force, so the horizontal velocity is constant</source>
        <translation>Es wirkt keine horizontale Kraft, also ist die Horizontalgeschwindigkeit konstant</translation>
    </message>
    <message>
        <source>The horizontal velocity changes only at the bounces</source>
        <translation>Die Horizontalgeschwindigkeit ändert sich nur beim Aufprall</translation>
    </message>
    <message>
        <source>There is no horizontal force</source>
        <translation>Es wirkt keine horizontale Kraft</translation>
    </message>
    <message>
        <source>The only force is the weight</source>
        <translation>Die einzige Kraft ist die Gewichtskraft</translation>
    </message>
    <message>
        <source>Only the horizontal component remains, and it is constant</source>
        <translation>Es bleibt nur die horizontale Komponente, und sie ist konstant</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity</source>
        <translation>Der Geschwindigkeitsbetrag ist die Länge des Geschwindigkeitsvektors</translation>
    </message>
    <message>
        <source>What is conserved during the flight?</source>
        <translation>Was bleibt während des Flugs erhalten?</translation>
    </message>
    <message>
        <source>Energy is conserved, so the speed is the same at the same height</source>
        <translation>Die Energie bleibt erhalten, also ist der Geschwindigkeitsbetrag in gleicher Höhe gleich</translation>
    </message>
    <message>
        <source>Multiply by 2, and cancel the mass</source>
        <translation>Mit 2 multiplizieren und die Masse kürzen</translation>
    </message>
    <message>
        <source>Conservation of energy</source>
        <translation>Energieerhaltung</translation>
    </message>
    <message>
        <source>The components give the angle to the horizontal</source>
        <translation>Die Komponenten ergeben den Winkel zur Horizontalen</translation>
    </message>
    <message>
        <source>The object is still moving vertically upwards</source>
        <translation>Der Körper bewegt sich noch senkrecht nach oben</translation>
    </message>
    <message>
        <source>The object is falling vertically</source>
        <translation>Der Körper fällt senkrecht</translation>
    </message>
    <message>
        <source>The horizontal component of the velocity does not change</source>
        <translation>Die horizontale Komponente der Geschwindigkeit ändert sich nicht</translation>
    </message>
    <message>
        <source>What does this energy depend on?</source>
        <translation>Wovon hängt diese Energie ab?</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Gravitational potential energy, measured from y = 0</source>
        <translation>Potenzielle Energie, bezogen auf y = 0</translation>
    </message>
    <message>
        <source>The total energy is constant, so use its value at the launch</source>
        <translation>Die Gesamtenergie ist konstant, also ihren Wert beim Abwurf verwenden</translation>
    </message>
    <message>
        <source>The launch is not directed away from the ground, so the object lands at once</source>
        <translation>Der Wurf ist nicht vom Boden weg gerichtet, also landet der Körper sofort</translation>
    </message>
    <message>
        <source>Distance = speed × time</source>
        <translation>Strecke = Geschwindigkeit × Zeit</translation>
    </message>
    <message>
        <source>Add the distance risen and the distance fallen</source>
        <translation>Steigstrecke und Fallstrecke addieren</translation>
    </message>
    <message>
        <source>The range is the horizontal component of the distance along the ground</source>
        <translation>Die Wurfweite ist die horizontale Komponente der Strecke entlang des Bodens</translation>
    </message>
    <message>
        <source>On level ground, the time to rise equals the time to fall</source>
        <translation>Auf ebenem Boden ist die Steigzeit gleich der Fallzeit</translation>
    </message>
    <message>
        <source>Use the symmetry of the trajectory.</source>
        <translation>Nutzen Sie die Symmetrie der Bahnkurve.</translation>
    </message>
    <message>
        <source>The object is still rising when it lands, so that is its highest point</source>
        <translation>Der Körper steigt bei der Landung noch, also ist dort sein höchster Punkt</translation>
    </message>
    <message>
        <source>The object never rises, so the launch point is its highest point</source>
        <translation>Der Körper steigt nie, also ist der Abwurfpunkt sein höchster Punkt</translation>
    </message>
    <message>
        <source>Is the vertical velocity ever zero during the flight?</source>
        <translation>Wird die Vertikalgeschwindigkeit während des Flugs jemals null?</translation>
    </message>
    <message>
        <source>The landing point is on the slope</source>
        <translation>Der Auftreffpunkt liegt auf dem Hang</translation>
    </message>
    <message>
        <source>What links the horizontal and vertical displacements of a point on the slope?</source>
        <translation>Wie hängen die horizontale und die vertikale Verschiebung eines Punkts auf dem Hang zusammen?</translation>
    </message>
    <message>
        <source>At the landing, the height of the object equals the height of the slope</source>
        <translation>Bei der Landung ist die Höhe des Körpers gleich der Höhe des Hangs</translation>
    </message>
    <message>
        <source>Perpendicular to the slope, taking the direction away from the slope as positive</source>
        <translation>Senkrecht zum Hang; die Richtung vom Hang weg zählt positiv</translation>
    </message>
    <message>
        <source>Resolve perpendicular to the slope. What is the displacement in that direction at the landing?</source>
        <translation>Betrachten Sie die Komponenten senkrecht zum Hang. Wie groß ist die Verschiebung in dieser Richtung bei der Landung?</translation>
    </message>
    <message>
        <source>Horizontally, the velocity is constant</source>
        <translation>In horizontaler Richtung ist die Geschwindigkeit konstant</translation>
    </message>
    <message>
        <source>Consider the horizontal motion. What is the horizontal acceleration?</source>
        <translation>Betrachten Sie die horizontale Bewegung. Wie groß ist die Horizontalbeschleunigung?</translation>
    </message>
    <message>
        <source>Known values, taking the direction of increasing x as positive</source>
        <translation>Gegebene Werte; die Richtung wachsender x-Werte zählt positiv</translation>
    </message>
    <message>
        <source>The object is at its highest point</source>
        <translation>Der Körper ist in seinem höchsten Punkt</translation>
    </message>
    <message>
        <source>The object is moving upwards, so take the positive root</source>
        <translation>Der Körper bewegt sich nach oben, also gilt die positive Wurzel</translation>
    </message>
    <message>
        <source>The object is moving downwards, so take the positive root</source>
        <translation>Der Körper bewegt sich nach unten, also gilt die positive Wurzel</translation>
    </message>
    <message>
        <source>The object is moving downwards, so take the negative root</source>
        <translation>Der Körper bewegt sich nach unten, also gilt die negative Wurzel</translation>
    </message>
    <message>
        <source>The acceleration is constant</source>
        <translation>Die Beschleunigung ist konstant</translation>
    </message>
    <message>
        <source>Choose the equation that does not contain %1</source>
        <translation>Die Gleichung wählen, die %1 nicht enthält</translation>
    </message>
    <message>
        <source>Subtract the distance fallen from the initial height</source>
        <translation>Die Fallstrecke von der Anfangshöhe subtrahieren</translation>
    </message>
    <message>
        <source>Add the initial height</source>
        <translation>Die Anfangshöhe addieren</translation>
    </message>
    <message>
        <source>Vertically, taking down as positive</source>
        <translation>In vertikaler Richtung; nach unten zählt positiv</translation>
    </message>
    <message>
        <source>Vertically, taking up as positive. The vertical velocity is zero at the highest point</source>
        <translation>In vertikaler Richtung; nach oben zählt positiv. Im höchsten Punkt ist die Vertikalgeschwindigkeit null</translation>
    </message>
    <message>
        <source>Vertically, taking up as positive</source>
        <translation>In vertikaler Richtung; nach oben zählt positiv</translation>
    </message>
    <message>
        <source>What is the vertical velocity at the highest point?</source>
        <translation>Wie groß ist die Vertikalgeschwindigkeit im höchsten Punkt?</translation>
    </message>
    <message>
        <source>Consider the vertical motion. Which quantities do you know, and which do you need?</source>
        <translation>Betrachten Sie die vertikale Bewegung. Welche Größen kennen Sie, und welche brauchen Sie?</translation>
    </message>
    <message>
        <source>The first component is horizontal, and the second is vertically upwards</source>
        <translation>Die erste Komponente ist horizontal, die zweite zeigt senkrecht nach oben</translation>
    </message>
    <message>
        <source>The unit vector i is horizontal, and j is vertically upwards</source>
        <translation>Der Einheitsvektor i ist horizontal, und j zeigt senkrecht nach oben</translation>
    </message>
    <message>
        <source>Equate the horizontal components</source>
        <translation>Die horizontalen Komponenten gleichsetzen</translation>
    </message>
    <message>
        <source>Equate the vertical components</source>
        <translation>Die vertikalen Komponenten gleichsetzen</translation>
    </message>
    <message>
        <source>Equate the %1 components</source>
        <translation>Die %1-Komponenten gleichsetzen</translation>
    </message>
    <message>
        <source>Compare the time of each bounce with the time of the one before.</source>
        <translation>Vergleichen Sie die Dauer jedes Sprungs mit der des vorigen.</translation>
    </message>
    <message>
        <source>The impacts do not change the horizontal velocity</source>
        <translation>Beim Aufprall ändert sich die Horizontalgeschwindigkeit nicht</translation>
    </message>
    <message>
        <source>The object does not bounce</source>
        <translation>Der Körper prallt nicht ab</translation>
    </message>
    <message>
        <source>Each bounce multiplies the time in the air by %1, and the horizontal velocity by %2</source>
        <translation>Jeder Aufprall multipliziert die Zeit in der Luft mit %1 und die Horizontalgeschwindigkeit mit %2</translation>
    </message>
    <message>
        <source>The horizontal distance of the first bounce</source>
        <translation>Die Weite des ersten Sprungs</translation>
    </message>
    <message>
        <source>The distances of the bounces form a geometric series with ratio %1</source>
        <translation>Die Sprungweiten bilden eine geometrische Reihe mit dem Quotienten %1</translation>
    </message>
    <message>
        <source>The rebound multiplies the vertical speed by %1, and so also the time in the air</source>
        <translation>Das Abprallen multipliziert die Vertikalgeschwindigkeit und damit auch die Zeit in der Luft mit %1</translation>
    </message>
    <message>
        <source>The object rebounds at %1 times its vertical speed, and takes equal times to rise and to fall</source>
        <translation>Der Körper prallt mit dem %1-Fachen seiner Vertikalgeschwindigkeit ab und steigt ebenso lange, wie er fällt</translation>
    </message>
    <message>
        <source>The times of the bounces form a geometric series with ratio %1. Add its sum to infinity</source>
        <translation>Die Sprungdauern bilden eine geometrische Reihe mit dem Quotienten %1. Ihren Grenzwert addieren</translation>
    </message>
    <message>
        <source>Add the time of the first flight</source>
        <translation>Die Dauer des ersten Flugs addieren</translation>
    </message>
    <message>
        <source>The times of the %2 bounces form a geometric series with ratio %1</source>
        <translation>Die Dauern der %2 Sprünge bilden eine geometrische Reihe mit dem Quotienten %1</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution gives the vertical velocity after bounce %1</source>
        <translation>Das newtonsche Stoßgesetz liefert die Vertikalgeschwindigkeit nach Aufprall %1</translation>
    </message>
    <message>
        <source>Let %1 be the time since the last bounce</source>
        <translation>Sei %1 die Zeit seit dem letzten Aufprall</translation>
    </message>
    <message>
        <source>Each bounce multiplies the horizontal velocity by %1</source>
        <translation>Jeder Aufprall multipliziert die Horizontalgeschwindigkeit mit %1</translation>
    </message>
    <message>
        <source>Given in the question</source>
        <translation>In der Aufgabe gegeben</translation>
    </message>
    <message>
        <source>Combine the horizontal and vertical displacements, using Pythagoras&apos; theorem</source>
        <translation>Die horizontale und die vertikale Verschiebung mit dem Satz des Pythagoras zusammensetzen</translation>
    </message>
    <message>
        <source>Find the horizontal and vertical displacements first.</source>
        <translation>Bestimmen Sie zuerst die horizontale und die vertikale Verschiebung.</translation>
    </message>
    <message>
        <source>The angular momentum is the moment of the momentum about the origin, positive anticlockwise</source>
        <translation>Der Drehimpuls ist das Moment des Impulses bezüglich des Ursprungs, positiv gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Find the position and the components of the velocity first.</source>
        <translation>Bestimmen Sie zuerst die Position und die Komponenten der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Which part of the acceleration changes the direction of the motion?</source>
        <translation>Welcher Anteil der Beschleunigung ändert die Bewegungsrichtung?</translation>
    </message>
    <message>
        <source>The component of g perpendicular to the velocity</source>
        <translation>Die Komponente von g senkrecht zur Geschwindigkeit</translation>
    </message>
    <message>
        <source>At the highest point, g is perpendicular to the velocity, so it is the centripetal acceleration</source>
        <translation>Im höchsten Punkt steht g senkrecht auf der Geschwindigkeit und ist daher die Zentripetalbeschleunigung</translation>
    </message>
    <message>
        <source>That component is the centripetal acceleration</source>
        <translation>Diese Komponente ist die Zentripetalbeschleunigung</translation>
    </message>
    <message>
        <source>Write each side in terms of %1</source>
        <translation>Beide Seiten durch %1 ausdrücken</translation>
    </message>
    <message>
        <source>Write each side of the condition in terms of the time.</source>
        <translation>Drücken Sie beide Seiten der Bedingung durch die Zeit aus.</translation>
    </message>
    <message>
        <source>Known values, taking up as positive</source>
        <translation>Gegebene Werte; nach oben zählt positiv</translation>
    </message>
    <message>
        <source>Write the position of each object at time t. What must be true when they meet?</source>
        <translation>Geben Sie die Position jedes Körpers zur Zeit t an. Was muss gelten, wenn sie sich treffen?</translation>
    </message>
    <message>
        <source>When they meet, their horizontal positions are equal</source>
        <translation>Wenn sie sich treffen, sind ihre horizontalen Positionen gleich</translation>
    </message>
    <message>
        <source>Cancel %1, and substitute</source>
        <translation>%1 kürzen und einsetzen</translation>
    </message>
    <message>
        <source>When they meet, their heights are equal</source>
        <translation>Wenn sie sich treffen, sind ihre Höhen gleich</translation>
    </message>
    <message>
        <source>They start together at one height, so to meet they need equal vertical velocities</source>
        <translation>Sie starten gleichzeitig in gleicher Höhe, treffen sich also nur bei gleichen Vertikalgeschwindigkeiten</translation>
    </message>
    <message>
        <source>One starts directly above the other, so to meet they need equal horizontal velocities</source>
        <translation>Einer startet genau über dem anderen, sie treffen sich also nur bei gleichen Horizontalgeschwindigkeiten</translation>
    </message>
    <message>
        <source>Both objects have the same acceleration. How does B move relative to A?</source>
        <translation>Beide Körper haben dieselbe Beschleunigung. Wie bewegt sich B relativ zu A?</translation>
    </message>
    <message>
        <source>Horizontal position of B relative to A, when B is launched</source>
        <translation>Horizontale Position von B relativ zu A beim Abwurf von B</translation>
    </message>
    <message>
        <source>Vertical position of B relative to A, when B is launched</source>
        <translation>Vertikale Position von B relativ zu A beim Abwurf von B</translation>
    </message>
    <message>
        <source>Horizontal velocity of B relative to A</source>
        <translation>Horizontalgeschwindigkeit von B relativ zu A</translation>
    </message>
    <message>
        <source>Vertical velocity of B relative to A. It is constant, since gravity acts on both</source>
        <translation>Vertikalgeschwindigkeit von B relativ zu A. Sie ist konstant, da die Schwerkraft auf beide wirkt</translation>
    </message>
    <message>
        <source>At the closest approach, the relative position is perpendicular to the relative velocity</source>
        <translation>Bei der größten Annäherung steht der relative Ortsvektor senkrecht auf der Relativgeschwindigkeit</translation>
    </message>
    <message>
        <source>The distance between them at that time</source>
        <translation>Ihr Abstand zu diesem Zeitpunkt</translation>
    </message>
    <message>
        <source>They are still approaching each other when the first one lands</source>
        <translation>Sie nähern sich einander noch, wenn der erste landet</translation>
    </message>
    <message>
        <source>They move apart from the moment that both are in flight</source>
        <translation>Sie entfernen sich voneinander, sobald beide in der Luft sind</translation>
    </message>
    <message>
        <source>The equation of the trajectory, using sec² = 1 + tan²</source>
        <translation>Die Bahngleichung, mit sec² = 1 + tan²</translation>
    </message>
    <message>
        <source>The equation of the trajectory</source>
        <translation>Die Bahngleichung</translation>
    </message>
    <message>
        <source>Write one equation for the horizontal motion, and one for the vertical motion.</source>
        <translation>Stellen Sie eine Gleichung für die horizontale und eine für die vertikale Bewegung auf.</translation>
    </message>
    <message>
        <source>Vertically, the acceleration is constant</source>
        <translation>In vertikaler Richtung ist die Beschleunigung konstant</translation>
    </message>
    <message>
        <source>Eliminate %1</source>
        <translation>%1 eliminieren</translation>
    </message>
    <message>
        <source>Eliminate %1, and use the identity sec² = 1 + tan²</source>
        <translation>%1 eliminieren und die Identität sec² = 1 + tan² anwenden</translation>
    </message>
    <message>
        <source>Divide each equation by its horizontal displacement, and subtract</source>
        <translation>Jede Gleichung durch ihre horizontale Verschiebung dividieren und subtrahieren</translation>
    </message>
    <message>
        <source>Eliminate the time between the horizontal and vertical equations, at the first point</source>
        <translation>Für den ersten Punkt die Zeit aus der horizontalen und der vertikalen Gleichung eliminieren</translation>
    </message>
    <message>
        <source>Do the same at the second point</source>
        <translation>Für den zweiten Punkt ebenso vorgehen</translation>
    </message>
    <message>
        <source>Both points lie on the trajectory, so each gives an equation.</source>
        <translation>Beide Punkte liegen auf der Bahnkurve, also liefert jeder eine Gleichung.</translation>
    </message>
    <message>
        <source>Is there a standard result for this kind of launch?</source>
        <translation>Gibt es für diese Art von Wurf eine fertige Formel?</translation>
    </message>
    <message>
        <source>The time of flight on level ground</source>
        <translation>Die Flugzeit auf ebenem Boden</translation>
    </message>
    <message>
        <source>Multiply by the horizontal velocity, and use the double-angle formula</source>
        <translation>Mit der Horizontalgeschwindigkeit multiplizieren und die Doppelwinkelformel anwenden</translation>
    </message>
    <message>
        <source>Vertically, the displacement at the landing is zero</source>
        <translation>In vertikaler Richtung ist die Verschiebung bei der Landung null</translation>
    </message>
    <message>
        <source>The time to the highest point</source>
        <translation>Die Steigzeit</translation>
    </message>
    <message>
        <source>The highest point is halfway along the range on level ground</source>
        <translation>Auf ebenem Boden liegt der höchste Punkt bei der halben Wurfweite</translation>
    </message>
    <message>
        <source>The maximum height of a projectile</source>
        <translation>Die Wurfhöhe</translation>
    </message>
    <message>
        <source>The time to fall, with no initial vertical velocity</source>
        <translation>Die Fallzeit ohne vertikale Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>The horizontal velocity times the time to fall</source>
        <translation>Die Horizontalgeschwindigkeit mal die Fallzeit</translation>
    </message>
    <message>
        <source>Write an equation in which the launch angle is the only variable that you can choose.</source>
        <translation>Stellen Sie eine Gleichung auf, in der nur der Abwurfwinkel frei wählbar ist.</translation>
    </message>
    <message>
        <source>The maximum value of the sine is 1</source>
        <translation>Der größte Wert des Sinus ist 1</translation>
    </message>
    <message>
        <source>The vertical component of the initial velocity must be as great as possible</source>
        <translation>Die vertikale Komponente der Anfangsgeschwindigkeit muss möglichst groß sein</translation>
    </message>
    <message>
        <source>At the landing, the displacement perpendicular to the ground is zero</source>
        <translation>Bei der Landung ist die Verschiebung senkrecht zum Boden null</translation>
    </message>
    <message>
        <source>Multiply by the horizontal velocity, and use 2 cos A sin B = sin(A + B) − sin(A − B). The range along the slope is proportional to this</source>
        <translation>Mit der Horizontalgeschwindigkeit multiplizieren und 2 cos A sin B = sin(A + B) − sin(A − B) anwenden. Die Wurfweite entlang des Hangs ist dazu proportional</translation>
    </message>
    <message>
        <source>At the limit of reach only one angle works, so b² = 4ac for this quadratic in the tangent</source>
        <translation>An der Grenze des Erreichbaren passt nur ein Winkel, also gilt b² = 4ac für diese quadratische Gleichung im Tangens</translation>
    </message>
    <message>
        <source>The repeated root of the quadratic</source>
        <translation>Die doppelte Lösung der quadratischen Gleichung</translation>
    </message>
    <message>
        <source>Substitute the given ratio</source>
        <translation>Das gegebene Verhältnis einsetzen</translation>
    </message>
    <message>
        <source>Divide the first equation by the second</source>
        <translation>Die erste Gleichung durch die zweite dividieren</translation>
    </message>
    <message>
        <source>Write the maximum height and the range in terms of the launch angle.</source>
        <translation>Drücken Sie Wurfhöhe und Wurfweite durch den Abwurfwinkel aus.</translation>
    </message>
    <message>
        <source>Where to start</source>
        <translation>Ansatz</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Vorgehen</translation>
    </message>
    <message>
        <source>The clearance is the height of the ball above the top of the wall</source>
        <translation>Der Abstand über der Mauer ist die Höhe des Balls über ihrer Oberkante</translation>
    </message>
    <message>
        <source>How high is the ball when it reaches the wall?</source>
        <translation>Wie hoch ist der Ball, wenn er die Mauer erreicht?</translation>
    </message>
    <message>
        <source>The launch is aimed directly at the target</source>
        <translation>Der Wurf ist direkt auf das Ziel gerichtet</translation>
    </message>
    <message>
        <source>The position of the target gives the launch angle.</source>
        <translation>Die Position des Ziels liefert den Abwurfwinkel.</translation>
    </message>
    <message>
        <source>Find the ratio</source>
        <translation>Das Verhältnis bilden</translation>
    </message>
    <message>
        <source>Find the difference</source>
        <translation>Die Differenz bilden</translation>
    </message>
    <message>
        <source>Find each of the two values first.</source>
        <translation>Bestimmen Sie zuerst die beiden Werte einzeln.</translation>
    </message>
    <message>
        <source>%1 does not depend on %2</source>
        <translation>%1 hängt nicht von %2 ab</translation>
    </message>
    <message>
        <source>%1 is proportional to %2</source>
        <translation>%1 ist proportional zu %2</translation>
    </message>
    <message>
        <source>%1 is inversely proportional to %2</source>
        <translation>%1 ist umgekehrt proportional zu %2</translation>
    </message>
    <message>
        <source>Known values, with a prime for the other launch</source>
        <translation>Gegebene Werte, mit Strich für den anderen Wurf</translation>
    </message>
    <message>
        <source>Only one quantity changes. How does the result depend on it?</source>
        <translation>Nur eine Größe ändert sich. Wie hängt das Ergebnis von ihr ab?</translation>
    </message>
    <message>
        <source>Height at that point</source>
        <translation>Höhe an dieser Stelle</translation>
    </message>
    <message>
        <source>Write down each given value with its unit, and name the unknown.</source>
        <translation>Notieren Sie jeden gegebenen Wert mit Einheit und benennen Sie die Unbekannte.</translation>
    </message>
    <message>
        <source>Check whether this happens at all during the motion.</source>
        <translation>Prüfen Sie, ob das während der Bewegung überhaupt eintritt.</translation>
    </message>
    <message>
        <source>Look at the working for the earlier parts.</source>
        <translation>Sehen Sie sich den Rechenweg der vorigen Teilaufgaben an.</translation>
    </message>
    <message>
        <source>No standard formula gives this value. Try values, or follow the motion in small time steps.</source>
        <translation>Für diesen Wert gibt es keine fertige Formel. Probieren Sie Werte aus oder verfolgen Sie die Bewegung in kleinen Zeitschritten.</translation>
    </message>
    <message>
        <source>The ball never reaches the wall, so there is no clearance</source>
        <translation>Der Ball erreicht die Mauer nie, also gibt es keinen Abstand über der Mauer</translation>
    </message>
    <message>
        <source>There is no wall, so there is no clearance</source>
        <translation>Es gibt keine Mauer, also auch keinen Abstand darüber</translation>
    </message>
    <message>
        <source>There is no single moment at which %1 = %2, so this value does not exist</source>
        <translation>Es gibt keinen einzelnen Zeitpunkt mit %1 = %2, also existiert dieser Wert nicht</translation>
    </message>
    <message>
        <source>The object never lands, so this value does not exist</source>
        <translation>Der Körper landet nie, also existiert dieser Wert nicht</translation>
    </message>
    <message>
        <source>This quantity does not exist for this motion</source>
        <translation>Diese Größe existiert bei dieser Bewegung nicht</translation>
    </message>
    <message>
        <source>The second value is zero, so the ratio does not exist</source>
        <translation>Der zweite Wert ist null, also existiert das Verhältnis nicht</translation>
    </message>
    <message>
        <source>There is no school-level formula for this value, so it is found numerically</source>
        <translation>Für diesen Wert gibt es keine Formel auf Schulniveau, daher wird er numerisch bestimmt</translation>
    </message>
    <message>
        <source>Found numerically</source>
        <translation>Numerisch bestimmt</translation>
    </message>
    <message>
        <source>Found in an earlier part</source>
        <translation>Aus einer früheren Teilaufgabe</translation>
    </message>
    <message>
        <source>Write down the formula. %1</source>
        <translation>Notieren Sie die Formel. %1</translation>
    </message>
    <message>
        <source>Known values</source>
        <translation>Gegebene Werte</translation>
    </message>
    <message>
        <source>Make %1 the subject</source>
        <translation>Nach %1 auflösen</translation>
    </message>
    <message>
        <source>Substitute for %1</source>
        <translation>Für %1 einsetzen</translation>
    </message>
    <message>
        <source>%1 (%2 s.f.)</source>
        <extracomment>Such as &quot;Time of flight (3 s.f.)&quot;</extracomment>
        <translation>%1 (gültige Ziffern: %2)</translation>
    </message>
    <message>
        <source>In the same way, the second solution is %1</source>
        <translation>Ebenso ergibt sich die zweite Lösung %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>Joins two sentences</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Take the inverse sine</source>
        <translation>Den Arkussinus bilden</translation>
    </message>
    <message>
        <source>Take the inverse cosine</source>
        <translation>Den Arkuskosinus bilden</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>Den Arkustangens bilden</translation>
    </message>
    <message>
        <source>Choose the angle in the correct quadrant</source>
        <translation>Den Winkel im richtigen Quadranten wählen</translation>
    </message>
    <message>
        <source>A negative angle is below the horizontal</source>
        <translation>Ein negativer Winkel liegt unterhalb der Horizontalen</translation>
    </message>
    <message>
        <source>Reject zero, which is the launch</source>
        <translation>Die Lösung null entfällt, sie gehört zum Abwurf</translation>
    </message>
    <message>
        <source>Reject the negative root, which is before the launch</source>
        <translation>Die negative Lösung entfällt, sie liegt vor dem Abwurf</translation>
    </message>
    <message>
        <source>Reject the other root, which is behind the launch point</source>
        <translation>Die andere Lösung entfällt, sie liegt hinter dem Abwurfpunkt</translation>
    </message>
    <message>
        <source>The other root leads to a second solution</source>
        <translation>Die andere Lösung der Gleichung führt zu einem zweiten Ergebnis</translation>
    </message>
    <message>
        <source>Reject the smaller root, at which the object is still rising</source>
        <translation>Die kleinere Lösung entfällt, dort steigt der Körper noch</translation>
    </message>
    <message>
        <source>The smaller root is on the way up, and the larger on the way down</source>
        <translation>Die kleinere Lösung gehört zum Steigen, die größere zum Fallen</translation>
    </message>
    <message>
        <source>The smaller root is the first time that this happens</source>
        <translation>Die kleinere Lösung ist der erste Zeitpunkt, zu dem das eintritt</translation>
    </message>
    <message>
        <source>The value cannot be negative</source>
        <translation>Der Wert kann nicht negativ sein</translation>
    </message>
    <message>
        <source>The other root does not fit the question</source>
        <translation>Die andere Lösung passt nicht zur Aufgabe</translation>
    </message>
    <message>
        <source>Raise both sides to the reciprocal power</source>
        <translation>Beide Seiten mit dem Kehrwert des Exponenten potenzieren</translation>
    </message>
    <message>
        <source>Take the negative square root</source>
        <translation>Die negative Wurzel nehmen</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>Die positive Wurzel nehmen</translation>
    </message>
    <message>
        <source>Rearrange</source>
        <translation>Umformen</translation>
    </message>
    <message>
        <source>Rearrange into a quadratic equation</source>
        <translation>Zu einer quadratischen Gleichung umformen</translation>
    </message>
    <message>
        <source>A square cannot be negative</source>
        <translation>Ein Quadrat kann nicht negativ sein</translation>
    </message>
    <message>
        <source>Quadratic formula</source>
        <translation>Lösungsformel</translation>
    </message>
    <message>
        <source>Both values are possible</source>
        <translation>Beide Werte sind möglich</translation>
    </message>
    <message>
        <source>Both values are possible. Continue with the last</source>
        <translation>Beide Werte sind möglich. Mit dem letzten weiterrechnen</translation>
    </message>
    <message>
        <source>it is damaged, or was not copied completely</source>
        <translation>die Datei ist beschädigt oder wurde nicht vollständig kopiert</translation>
    </message>
    <message>
        <source>it contains more than the limit of %1 files</source>
        <translation>das Archiv enthält mehr als die zulässigen %1 Dateien</translation>
    </message>
    <message>
        <source>it contains a path that leaves its folder, “%1”</source>
        <translation>das Archiv enthält einen Pfad, der aus seinem Ordner hinausführt: „%1“</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>die Datei ist durch ein Passwort geschützt</translation>
    </message>
    <message>
        <source>There is not enough memory to make the file.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus, um die Datei zu erstellen.</translation>
    </message>
    <message>
        <source>its formulas have no saved values. Open it in a spreadsheet program, and save it again</source>
        <translation>die Formeln darin haben keine gespeicherten Werte. Öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie erneut</translation>
    </message>
    <message>
        <source>Formulas with no saved values were skipped.</source>
        <translation>Formeln ohne gespeicherte Werte wurden übersprungen.</translation>
    </message>
    <message>
        <source>The sheet “%1” was skipped: %2.</source>
        <translation>Das Tabellenblatt „%1“ wurde übersprungen: %2.</translation>
    </message>
    <message>
        <source>it has a table larger than the limit of %1 MB</source>
        <translation>die Datei enthält eine Tabelle, die größer als die zulässigen %1 MB ist</translation>
    </message>
    <message>
        <source>%1. Save the table as .xlsx, .ods, CSV or text, with columns t, x and y</source>
        <translation>%1. Speichern Sie die Tabelle als .xlsx, .ods, CSV oder Text, mit den Spalten t, x und y</translation>
    </message>
    <message>
        <source>it is an old .xls workbook, or is protected by a password. Save it as .xlsx without a password</source>
        <translation>die Datei ist eine alte .xls-Arbeitsmappe oder durch ein Passwort geschützt. Speichern Sie sie ohne Passwort als .xlsx</translation>
    </message>
    <message>
        <source>it is an archive that contains no workbook or Tracker file</source>
        <translation>die Datei ist ein Archiv, das weder eine Arbeitsmappe noch eine Tracker-Datei enthält</translation>
    </message>
    <message>
        <source>The heading “%1” was not recognised, so its column is taken to be %2 because of its position.</source>
        <translation>Die Überschrift „%1“ wurde nicht erkannt, daher gilt die Spalte aufgrund ihrer Lage als %2.</translation>
    </message>
    <message>
        <source>The heading “%1” was not recognised. If that column is a position, select it (--columns).</source>
        <translation>Die Überschrift „%1“ wurde nicht erkannt. Wenn diese Spalte eine Position enthält, wählen Sie sie aus (--columns).</translation>
    </message>
    <message>
        <source>more than one column could be %1. Choose one (--columns)</source>
        <translation>mehrere Spalten könnten %1 sein. Wählen Sie eine (--columns)</translation>
    </message>
    <message>
        <source>no time column was recognised. Specify what each column contains (--columns t,x,y), or give the time between rows (--time-unit 1/30)</source>
        <translation>es wurde keine Zeitspalte erkannt. Geben Sie an, was jede Spalte enthält (--columns t,x,y), oder nennen Sie die Zeit zwischen den Zeilen (--time-unit 1/30)</translation>
    </message>
    <message>
        <source>it has velocities or accelerations but no position y, which a fit needs</source>
        <translation>die Tabelle enthält Geschwindigkeiten oder Beschleunigungen, aber nicht die Position y, die eine Anpassung braucht</translation>
    </message>
    <message>
        <source>no column of y positions was recognised. Specify what each column contains (--columns t,x,y)</source>
        <translation>es wurde keine Spalte mit y-Positionen erkannt. Geben Sie an, was jede Spalte enthält (--columns t,x,y)</translation>
    </message>
    <message numerus="yes">
        <source>it has only %n columns, so there is none for %1</source>
        <translation>
            <numerusform>die Tabelle hat nur %n Spalte, also keine für %1</numerusform>
            <numerusform>die Tabelle hat nur %n Spalten, also keine für %1</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: “%2” in column %3 is not a number</source>
        <translation>Zeile %1: „%2“ in Spalte %3 ist keine Zahl</translation>
    </message>
    <message>
        <source>it has frame numbers but no time column. Give the time between frames (--time-unit 1/30)</source>
        <translation>die Tabelle hat Bildnummern, aber keine Zeitspalte. Geben Sie die Zeit zwischen den Einzelbildern an (--time-unit 1/30)</translation>
    </message>
    <message>
        <source>the unit “%1” of column %2 was not recognised. Choose its unit (%3)</source>
        <translation>die Einheit „%1“ der Spalte %2 wurde nicht erkannt. Wählen Sie ihre Einheit (%3)</translation>
    </message>
    <message>
        <source>column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>line %1: the time goes backwards. The headings may be wrong, or there may be two throws. Specify what each column contains (--columns t,x,y)</source>
        <translation>Zeile %1: Die Zeit läuft rückwärts. Vielleicht sind die Überschriften falsch, oder es sind zwei Würfe. Geben Sie an, was jede Spalte enthält (--columns t,x,y)</translation>
    </message>
    <message numerus="yes">
        <source>it has too few points: there are %n complete rows, and a fit needs 4 at different times</source>
        <translation>
            <numerusform>die Tabelle hat zu wenige Punkte: Es gibt %n vollständige Zeile, eine Anpassung braucht aber 4 zu verschiedenen Zeiten</numerusform>
            <numerusform>die Tabelle hat zu wenige Punkte: Es gibt %n vollständige Zeilen, eine Anpassung braucht aber 4 zu verschiedenen Zeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows are not in order of time, so each is taken to be one timed drop.</source>
        <translation>Die Zeilen sind nicht nach der Zeit geordnet, daher gilt jede als ein eigener Fallversuch.</translation>
    </message>
    <message>
        <source>Rows skipped because of an empty cell: %1.</source>
        <translation>Wegen einer leeren Zelle übersprungene Zeilen: %1.</translation>
    </message>
    <message>
        <source>x and y were read in different units, as the headings state.</source>
        <translation>x und y wurden gemäß den Überschriften in verschiedenen Einheiten gelesen.</translation>
    </message>
    <message>
        <source>There is no x column, so the motion is taken to be vertical.</source>
        <translation>Es gibt keine x-Spalte, daher wird eine vertikale Bewegung angenommen.</translation>
    </message>
    <message>
        <source>line %1: “%2”</source>
        <translation>Zeile %1: „%2“</translation>
    </message>
    <message>
        <source>%1 could have a decimal comma or a thousands separator. Choose the decimal mark (--decimal)</source>
        <translation>%1 kann ein Dezimalkomma oder ein Tausendertrennzeichen enthalten. Wählen Sie das Dezimalzeichen (--decimal)</translation>
    </message>
    <message>
        <source>The file uses both commas and points. %1 was read with a thousands separator.</source>
        <translation>Die Datei verwendet Kommas und Punkte. %1 wurde mit Tausendertrennzeichen gelesen.</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of 10,000 characters</source>
        <translation>Zeile %1 ist länger als die zulässigen 10.000 Zeichen</translation>
    </message>
    <message>
        <source>it has no rows with a time and a position as numbers</source>
        <translation>keine Zeile enthält eine Zeit und eine Position als Zahlen</translation>
    </message>
    <message>
        <source>it has more than the limit of a million rows</source>
        <translation>die Tabelle hat mehr als die zulässige Million Zeilen</translation>
    </message>
    <message>
        <source>line %1 has more than the limit of 100 columns</source>
        <translation>Zeile %1 hat mehr als die zulässigen 100 Spalten</translation>
    </message>
    <message>
        <source>it has more than the limit of 30 million cells</source>
        <translation>die Tabelle hat mehr als die zulässigen 30 Millionen Zellen</translation>
    </message>
    <message>
        <source>Lines of text among the data were skipped: %1, starting at line %2.</source>
        <translation>Textzeilen zwischen den Daten wurden übersprungen: %1, ab Zeile %2.</translation>
    </message>
    <message>
        <source>line %1 has more cells than the header. If its commas are decimal marks, save the file with semicolons between the cells</source>
        <translation>Zeile %1 hat mehr Zellen als die Kopfzeile. Wenn die Kommas Dezimalzeichen sind, speichern Sie die Datei mit Semikolons zwischen den Zellen</translation>
    </message>
    <message>
        <source>A workbook can have at most %1 rows, and this table has %2. Save it as CSV instead.</source>
        <translation>Eine Arbeitsmappe kann höchstens %1 Zeilen haben, diese Tabelle hat aber %2. Speichern Sie sie stattdessen als CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be created: %1.</source>
        <translation>Die Arbeitsmappe konnte nicht erstellt werden: %1.</translation>
    </message>
    <message>
        <source>it has no axes or no frame rate</source>
        <translation>die Datei enthält keine Achsen oder keine Bildrate</translation>
    </message>
    <message>
        <source>no point mass has been tracked in it</source>
        <translation>darin wurde keine Punktmasse verfolgt</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>The ball does not accelerate downwards. Check the camera tilt, and the first and last frames of the flight.</source>
        <translation>Der Ball wird nicht nach unten beschleunigt. Prüfen Sie die Kameraneigung sowie das erste und letzte Einzelbild des Flugs.</translation>
    </message>
    <message>
        <source>If the video was recorded at %1 frames per second, g is %2. Slow-motion files often do not state their true frame rate.</source>
        <translation>Wenn das Video mit %1 Bildern pro Sekunde aufgenommen wurde, beträgt g %2. Zeitlupendateien geben ihre wahre Bildrate oft nicht an.</translation>
    </message>
    <message>
        <source>g is too large if the scale was farther from the camera than the ball, or is shorter than the length you entered.</source>
        <translation>g wird zu groß, wenn der Maßstab weiter von der Kamera entfernt war als der Ball oder kürzer ist als die eingegebene Länge.</translation>
    </message>
    <message>
        <source>g is too small if the scale was nearer to the camera than the ball, or if the camera pointed up or down.</source>
        <translation>g wird zu klein, wenn der Maßstab näher an der Kamera war als der Ball oder wenn die Kamera nach oben oder unten gerichtet war.</translation>
    </message>
    <message>
        <source>The camera may have pointed up or down, which you can correct with a rectangle of known size.</source>
        <translation>Vielleicht war die Kamera nach oben oder unten gerichtet; das lässt sich mit einem Rechteck bekannter Größe korrigieren.</translation>
    </message>
    <message>
        <source>The file&apos;s times are uneven, but the points fit evenly spaced frames better.</source>
        <translation>Die Zeiten in der Datei sind ungleichmäßig, aber die Punkte passen besser zu Einzelbildern in gleichen Abständen.</translation>
    </message>
    <message numerus="yes">
        <source>%n uncertain points are left out until you accept them.</source>
        <translation>
            <numerusform>%n unsicherer Punkt bleibt unberücksichtigt, bis Sie ihn bestätigen.</numerusform>
            <numerusform>%n unsichere Punkte bleiben unberücksichtigt, bis Sie sie bestätigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The track may not be the ball&apos;s. Step through the orange points, and accept or correct them.</source>
        <translation>Die Spur ist vielleicht nicht die des Balls. Gehen Sie die orangefarbenen Punkte durch und bestätigen oder korrigieren Sie sie.</translation>
    </message>
    <message>
        <source>The flight has too few points to check the result.</source>
        <translation>Der Flug hat zu wenige Punkte, um das Ergebnis zu prüfen.</translation>
    </message>
    <message>
        <source>The points do not lie on one free flight. Check the track, and the first and last frames of the flight.</source>
        <translation>Die Punkte gehören nicht zu einem einzigen freien Flug. Prüfen Sie die Spur sowie das erste und letzte Einzelbild des Flugs.</translation>
    </message>
    <message>
        <source>The point in frame %1 is an outlier.</source>
        <translation>Der Punkt in Einzelbild %1 ist ein Ausreißer.</translation>
    </message>
    <message>
        <source>The background has too little detail to show whether the camera moved. A movement of a few pixels would change g by several per cent.</source>
        <translation>Der Hintergrund hat zu wenige Details, um zu erkennen, ob sich die Kamera bewegt hat. Eine Bewegung um wenige Pixel würde g um mehrere Prozent ändern.</translation>
    </message>
    <message numerus="yes">
        <source>The camera moved by %n pixels. That movement has been removed.</source>
        <translation>
            <numerusform>Die Kamera hat sich um %n Pixel bewegt. Diese Bewegung wurde herausgerechnet.</numerusform>
            <numerusform>Die Kamera hat sich um %n Pixel bewegt. Diese Bewegung wurde herausgerechnet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The acceleration is %1° from the picture&apos;s vertical, so this may not be a free fall. If the camera was tilted, set its tilt under “Axes and time”.</source>
        <translation>Die Beschleunigung weicht um %1° von der Vertikalen des Bilds ab, vielleicht ist es also kein freier Fall. War die Kamera geneigt, stellen Sie ihre Neigung unter „Achsen und Zeit“ ein.</translation>
    </message>
    <message>
        <source>This video repeats each frame %1 times. Only the first copy is used.</source>
        <translation>Dieses Video enthält jedes Einzelbild %1-mal. Nur das erste wird jeweils verwendet.</translation>
    </message>
    <message>
        <source>The video has lost a frame before frame %1. The times allow for that.</source>
        <translation>Im Video fehlt ein Einzelbild vor Einzelbild %1. Die Zeiten berücksichtigen das.</translation>
    </message>
    <message>
        <source>There is no frame %1: the video has frames 0 to %2.</source>
        <translation>Es gibt kein Einzelbild %1: Das Video hat die Einzelbilder 0 bis %2.</translation>
    </message>
    <message>
        <source>That point is outside the frame, which is %1 by %2 pixels.</source>
        <translation>Dieser Punkt liegt außerhalb des Einzelbilds, das %1 mal %2 Pixel groß ist.</translation>
    </message>
    <message>
        <source>The radius must be from 1 to %1 pixels.</source>
        <translation>Der Radius muss 1 bis %1 Pixel betragen.</translation>
    </message>
    <message>
        <source>The video cannot be read: %1.</source>
        <translation>Das Video kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Tracking was cancelled.</source>
        <translation>Die Verfolgung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>its frames are %1 by %2 pixels, but each side must be from %3 to %4</source>
        <translation>die Einzelbilder sind %1 mal %2 Pixel groß, jede Seite muss aber %3 bis %4 Pixel messen</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>es ist keine Datei</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>die Datei existiert nicht</translation>
    </message>
    <message>
        <source>it has sound but no picture</source>
        <translation>die Datei enthält Ton, aber kein Bild</translation>
    </message>
    <message>
        <source>it is not an MP4, MOV, WebM or AVI video</source>
        <translation>die Datei ist kein MP4-, MOV-, WebM- oder AVI-Video</translation>
    </message>
    <message>
        <source>its video codec is not supported (%1)</source>
        <translation>der Videocodec wird nicht unterstützt (%1)</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 frames</source>
        <translation>das Video hat mehr als die zulässigen %1 Einzelbilder</translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation>das Laden wurde abgebrochen</translation>
    </message>
    <message>
        <source>its frames are damaged</source>
        <translation>die Einzelbilder sind beschädigt</translation>
    </message>
    <message>
        <source>frame %1 is damaged</source>
        <translation>Einzelbild %1 ist beschädigt</translation>
    </message>
    <message>
        <source>FFmpeg could not be loaded</source>
        <translation>FFmpeg konnte nicht geladen werden</translation>
    </message>
    <message>
        <source>this build of Arcwise does not support video</source>
        <translation>diese Ausgabe von Arcwise unterstützt keine Videos</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2.</source>
        <translation>„%1“ kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>The video “%1” was not found. Put it in the lesson&apos;s folder, or open it again.</source>
        <translation>Das Video „%1“ wurde nicht gefunden. Legen Sie es in den Ordner der Lektion oder öffnen Sie es erneut.</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>groß %1</translation>
    </message>
    <message>
        <source>significant figures</source>
        <translation>gültige Ziffern</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>Read aloud for the question mark in &quot;t = ?&quot;</extracomment>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Its first impact is at x = %1, y = %2.</source>
        <translation>Der erste Aufprall erfolgt bei x = %1, y = %2.</translation>
    </message>
    <message>
        <source>The last impact is at x = %1, y = %2, after %3.</source>
        <translation>Der letzte Aufprall erfolgt nach %3 bei x = %1, y = %2.</translation>
    </message>
    <message>
        <source>Its next branch</source>
        <translation>Nächster Ast</translation>
    </message>
    <message>
        <source>It meets the x axis at: %1.</source>
        <translation>Die Kurve trifft die x-Achse bei: %1.</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>A wall or surface</source>
        <translation>Eine Wand oder Fläche</translation>
    </message>
    <message>
        <source>rises, most steeply in the middle</source>
        <translation>steigt, in der Mitte am steilsten</translation>
    </message>
    <message>
        <source>rises, least steeply in the middle</source>
        <translation>steigt, in der Mitte am flachsten</translation>
    </message>
    <message>
        <source>falls, most steeply in the middle</source>
        <translation>fällt, in der Mitte am steilsten</translation>
    </message>
    <message>
        <source>falls, least steeply in the middle</source>
        <translation>fällt, in der Mitte am flachsten</translation>
    </message>
    <message>
        <source>ends where it began</source>
        <translation>endet an ihrem Anfangspunkt</translation>
    </message>
    <message>
        <source>Your mark: %1.</source>
        <translation>Ihre Markierung: %1.</translation>
    </message>
    <message>
        <source>Your sketch</source>
        <translation>Ihre Skizze</translation>
    </message>
    <message>
        <source>from the sliders</source>
        <extracomment>Written beside the curve that the sliders make, where there is also a fitted one</extracomment>
        <translation>laut den Reglern</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>--%1 does not apply to --format %2.</source>
        <translation>--%1 gilt nicht für --format %2.</translation>
    </message>
    <message>
        <source>You can also name the file with --page-file.</source>
        <translation>Sie können die Datei auch mit --page-file angeben.</translation>
    </message>
    <message>
        <source>“%1” is an input to this command. Choose another name for the output.</source>
        <translation>„%1“ ist eine Eingabe dieses Befehls. Wählen Sie für die Ausgabe einen anderen Namen.</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom accepts at most %2. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>Dieser Link hat %1 Zeichen, Google Classroom erlaubt aber höchstens %2. Legen Sie die Lektion für einen kurzen Link als Datei in den Ordner der Webseite.</translation>
    </message>
    <message>
        <source>Write a homework or a lesson for students, or for a learning platform</source>
        <translation>Eine Hausaufgabe oder Lektion für Lernende oder für eine Lernplattform schreiben</translation>
    </message>
    <message>
        <source>lesson (the default), html, scorm, moodle, or qti for Canvas</source>
        <translation>lesson (Standard), html, scorm, moodle oder qti für Canvas</translation>
    </message>
    <message>
        <source>The number of versions of each question, for moodle and qti</source>
        <translation>Die Anzahl der Varianten jeder Aufgabe, für moodle und qti</translation>
    </message>
    <message>
        <source>A lesson to explore instead of homework, for lesson and html</source>
        <translation>Eine Lektion zum Erkunden statt einer Hausaufgabe, für lesson und html</translation>
    </message>
    <message>
        <source>The web page arcwise.html, if this installation has none</source>
        <translation>Die Webseite arcwise.html, falls diese Installation keine hat</translation>
    </message>
    <message>
        <source>Students&apos; copy</source>
        <translation>Schülerfassung</translation>
    </message>
    <message>
        <source>Print a link that opens the lesson in the web page</source>
        <translation>Einen Link ausgeben, der die Lektion in der Webseite öffnet</translation>
    </message>
    <message>
        <source>Address of your school&apos;s Arcwise page</source>
        <translation>Adresse der Arcwise-Seite Ihrer Schule</translation>
    </message>
    <message>
        <source>Give the formula with --claim.</source>
        <translation>Geben Sie die Formel mit --claim an.</translation>
    </message>
    <message>
        <source>Check a formula against a model</source>
        <translation>Eine Formel an einem Modell prüfen</translation>
    </message>
    <message>
        <source>The equation to check, in the model&apos;s symbols</source>
        <translation>Die zu prüfende Gleichung, in den Formelzeichen des Modells</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Die Ausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Open the window, with a lesson, a video or a table</source>
        <translation>Das Fenster mit einer Lektion, einem Video oder einer Tabelle öffnen</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of projectile motion.</source>
        <translation>Arcwise vermittelt die Mathematik der Wurfbewegungen.</translation>
    </message>
    <message>
        <source>Run any command with --help to see its options and examples.</source>
        <translation>Rufen Sie einen Befehl mit --help auf, um seine Optionen und Beispiele zu sehen.</translation>
    </message>
    <message>
        <source>Print JSON, at full precision</source>
        <translation>JSON mit voller Genauigkeit ausgeben</translation>
    </message>
    <message>
        <source>Give the output file with -o FILE.</source>
        <translation>Geben Sie die Ausgabedatei mit -o DATEI an.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number from 0 to 2147483647.</source>
        <translation>%1: „%2“ ist keine ganze Zahl von 0 bis 2147483647.</translation>
    </message>
    <message>
        <source>result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Give the unknown parameter with --find.</source>
        <translation>Geben Sie den unbekannten Parameter mit --find an.</translation>
    </message>
    <message>
        <source>A worked solution needs a question. Give --result or --find.</source>
        <translation>Eine Musterlösung braucht eine Aufgabe. Geben Sie --result oder --find an.</translation>
    </message>
    <message>
        <source>The symbols for the initial speed and angle</source>
        <translation>Die Formelzeichen für Anfangsgeschwindigkeit und Abwurfwinkel</translation>
    </message>
    <message>
        <source>Use this course&apos;s letters and equations</source>
        <translation>Die Formelzeichen und Gleichungen dieses Lehrplans verwenden</translation>
    </message>
    <message>
        <source>Show each step&apos;s result, or every line with its reason</source>
        <translation>Das Ergebnis jedes Schritts zeigen oder jede Zeile mit ihrer Begründung</translation>
    </message>
    <message>
        <source>Derive from areas under graphs, or by integration</source>
        <translation>Über Flächen unter Graphen oder durch Integration herleiten</translation>
    </message>
    <message>
        <source>The form of the equations in a worked solution</source>
        <translation>Die Form der Gleichungen in einer Musterlösung</translation>
    </message>
    <message>
        <source>The standard results that a worked solution may quote</source>
        <translation>Die fertigen Formeln, die eine Musterlösung verwenden darf</translation>
    </message>
    <message>
        <source>Use exact values at special angles</source>
        <translation>Bei besonderen Winkeln exakte Werte verwenden</translation>
    </message>
    <message>
        <source>Standard, vertex and factored forms</source>
        <translation>Allgemeine Form, Scheitelpunkt- und Nullstellenform</translation>
    </message>
    <message>
        <source>Show only the steps that lead to this result</source>
        <translation>Nur die Schritte zeigen, die zu diesem Ergebnis führen</translation>
    </message>
    <message>
        <source>Print a worked solution for each --result, or for --find</source>
        <translation>Eine Musterlösung für jedes --result oder für --find ausgeben</translation>
    </message>
    <message>
        <source>Plain text, LaTeX for amsmath, or MathML</source>
        <translation>Reiner Text, LaTeX für amsmath oder MathML</translation>
    </message>
    <message>
        <source>Print the derivation with the given values</source>
        <translation>Die Herleitung mit den gegebenen Werten ausgeben</translation>
    </message>
    <message>
        <source>size: write it as WIDTHxHEIGHT in pixels, such as 1600x1000.</source>
        <translation>size: Schreiben Sie BREITExHÖHE in Pixeln, etwa 1600x1000.</translation>
    </message>
    <message>
        <source>view: a slide deck takes charts, stage or stage+charts.</source>
        <translation>view: Für einen Foliensatz sind charts, stage oder stage+charts möglich.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with a slide deck.</source>
        <translation>--%1 ist bei einem Foliensatz nicht möglich.</translation>
    </message>
    <message>
        <source>time: it must not be negative.</source>
        <translation>time: Der Wert darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>A lesson has its own values, so NAME=VALUE cannot be used with it.</source>
        <translation>Eine Lektion hat eigene Werte, daher ist NAME=WERT mit ihr nicht möglich.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>„%1“ kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>slide: the number must be from 1 to %1.</source>
        <translation>slide: Die Nummer muss im Bereich 1 bis %1 liegen.</translation>
    </message>
    <message>
        <source>scenery: “%1” is available only for a projectile.</source>
        <translation>scenery: „%1“ ist nur bei einem Wurf verfügbar.</translation>
    </message>
    <message>
        <source>Export a picture, an animation or a slide deck</source>
        <translation>Ein Bild, eine Animation oder einen Foliensatz exportieren</translation>
    </message>
    <message>
        <source>The output file: %1</source>
        <translation>Die Ausgabedatei: %1</translation>
    </message>
    <message>
        <source>What to draw (default: charts)</source>
        <translation>Was gezeichnet wird (Standard: charts)</translation>
    </message>
    <message>
        <source>The charts to draw: channels against t, Y:X, or energy_bars</source>
        <translation>Die zu zeichnenden Diagramme: Kanäle gegen t, Y:X oder energy_bars</translation>
    </message>
    <message>
        <source>The printed size, the resolution and the text size for a destination</source>
        <translation>Druckgröße, Auflösung und Schriftgröße für einen Verwendungszweck</translation>
    </message>
    <message>
        <source>The printed size of the tick labels. Other text is in proportion</source>
        <translation>Die Druckgröße der Zahlen an den Achsen. Anderer Text wird im Verhältnis dazu gesetzt</translation>
    </message>
    <message>
        <source>The size in pixels</source>
        <translation>Die Größe in Pixeln</translation>
    </message>
    <message>
        <source>The printed resolution in dots per inch (default: 200)</source>
        <translation>Die Druckauflösung in Punkten pro Zoll (Standard: 200)</translation>
    </message>
    <message>
        <source>The colour theme</source>
        <translation>Das Farbschema</translation>
    </message>
    <message>
        <source>The background: the slide&apos;s own, graph paper, or a name such as cliff (default: own, or paper with the print theme)</source>
        <translation>Der Hintergrund: der eigene der Folie, Karopapier oder ein Name wie cliff (Standard: own, beim Farbschema print aber paper)</translation>
    </message>
    <message>
        <source>The moment to show, with its cursor (default: the end of the motion)</source>
        <translation>Der gezeigte Zeitpunkt, mit seinem Cursor (Standard: das Ende der Bewegung)</translation>
    </message>
    <message>
        <source>Show the slide&apos;s video behind the trajectory</source>
        <translation>Das Video der Folie hinter der Bahnkurve zeigen</translation>
    </message>
    <message>
        <source>Hide every answer, leaving blank axes to sketch on</source>
        <translation>Alle Antworten verdecken und leere Achsen zum Skizzieren lassen</translation>
    </message>
    <message>
        <source>Show everything that the lesson hides at first</source>
        <translation>Alles zeigen, was die Lektion anfangs verdeckt</translation>
    </message>
    <message>
        <source>Export only this slide, counting from 1</source>
        <translation>Nur diese Folie exportieren, ab 1 gezählt</translation>
    </message>
    <message>
        <source>A title above the figure</source>
        <translation>Ein Titel über der Abbildung</translation>
    </message>
    <message>
        <source>List the given values</source>
        <translation>Die gegebenen Werte aufführen</translation>
    </message>
    <message>
        <source>List the equations of the curves</source>
        <translation>Die Gleichungen der Kurven aufführen</translation>
    </message>
    <message>
        <source>Show the view from the ground beside the observer&apos;s view</source>
        <translation>Die Sicht vom Boden neben der Sicht des Beobachters zeigen</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>%1: no chart has “%2” on an axis. Add one with --charts.</source>
        <translation>%1: Kein Diagramm hat „%2“ auf einer Achse. Fügen Sie eines mit --charts hinzu.</translation>
    </message>
    <message>
        <source>Write the range as LOW..HIGH, such as 0..30.</source>
        <translation>Schreiben Sie den Bereich als VON..BIS, etwa 0..30.</translation>
    </message>
    <message>
        <source>compare: give one parameter and its values, such as angle=30,45,60.</source>
        <translation>compare: Geben Sie einen Parameter und seine Werte an, etwa angle=30,45,60.</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Draw one run for each value of a parameter</source>
        <translation>Für jeden Wert eines Parameters einen Durchlauf zeichnen</translation>
    </message>
    <message>
        <source>The range, and optionally the step, of every axis that shows a channel or t</source>
        <translation>Der Bereich und wahlweise die Schrittweite jeder Achse, die einen Kanal oder t zeigt</translation>
    </message>
    <message>
        <source>The title of every axis that shows a channel or t</source>
        <translation>Der Titel jeder Achse, die einen Kanal oder t zeigt</translation>
    </message>
    <message>
        <source>The grid (default: major)</source>
        <translation>Das Gitter (Standard: major)</translation>
    </message>
    <message>
        <source>%1: put the name of a channel and = first, such as y=…</source>
        <translation>%1: Stellen Sie den Namen eines Kanals und = voran, etwa y=…</translation>
    </message>
    <message>
        <source>--from must not be later than --to.</source>
        <translation>--from darf nicht später sein als --to.</translation>
    </message>
    <message>
        <source>it contains %1 trials (%2). Choose one with --run, or choose the columns with --columns</source>
        <translation>die Datei enthält %1 Messreihen (%2). Wählen Sie eine mit --run oder wählen Sie die Spalten mit --columns</translation>
    </message>
    <message>
        <source>run: the number must be from 1 to %1.</source>
        <translation>run: Die Nummer muss im Bereich 1 bis %1 liegen.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>„%1“ kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>These values were given but are not used in the fit: %1. To hold a fitted parameter constant, use --fix.</source>
        <translation>Diese Werte wurden angegeben, gehen aber nicht in die Anpassung ein: %1. Um einen angepassten Parameter festzuhalten, verwenden Sie --fix.</translation>
    </message>
    <message>
        <source>Give a file of measurements.</source>
        <translation>Geben Sie eine Datei mit Messwerten an.</translation>
    </message>
    <message>
        <source>Only two-dimensional equations with at least one parameter can be fitted.</source>
        <translation>Nur zweidimensionale Gleichungen mit mindestens einem Parameter lassen sich anpassen.</translation>
    </message>
    <message>
        <source>Fit a model to measured positions</source>
        <translation>Ein Modell an gemessene Positionen anpassen</translation>
    </message>
    <message>
        <source>The model to fit</source>
        <translation>Das anzupassende Modell</translation>
    </message>
    <message>
        <source>Hold a parameter constant at its given value; may be repeated</source>
        <translation>Einen Parameter auf seinem gegebenen Wert festhalten; mehrfach möglich</translation>
    </message>
    <message>
        <source>The contents of the columns, in order; - skips a column</source>
        <translation>Die Inhalte der Spalten, der Reihe nach; - überspringt eine Spalte</translation>
    </message>
    <message>
        <source>The unit of the positions, or the size of one pixel</source>
        <translation>Die Einheit der Positionen oder die Größe eines Pixels</translation>
    </message>
    <message>
        <source>The unit of the times, or the duration of one frame</source>
        <translation>Die Einheit der Zeiten oder die Dauer eines Einzelbilds</translation>
    </message>
    <message>
        <source>Reverse an axis; may be repeated</source>
        <translation>Eine Achse umkehren; mehrfach möglich</translation>
    </message>
    <message>
        <source>The first time to include, as written in the file</source>
        <translation>Der erste einbezogene Zeitpunkt, wie er in der Datei steht</translation>
    </message>
    <message>
        <source>The last time to include</source>
        <translation>Der letzte einbezogene Zeitpunkt</translation>
    </message>
    <message>
        <source>The trial, sheet or track to use, counting from 1</source>
        <translation>Die Messreihe, das Tabellenblatt oder die Spur, ab 1 gezählt</translation>
    </message>
    <message>
        <source>The decimal mark, if the file is ambiguous</source>
        <translation>Das Dezimalzeichen, falls die Datei mehrdeutig ist</translation>
    </message>
    <message>
        <source>The encoding of a text file, if its headings are misread</source>
        <translation>Die Kodierung einer Textdatei, falls ihre Überschriften falsch gelesen werden</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>Nullstellen</translation>
    </message>
    <message>
        <source>turning points</source>
        <translation>Extrempunkte</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>Achsenabschnitt</translation>
    </message>
    <message>
        <source>intersections</source>
        <translation>Schnittpunkte</translation>
    </message>
    <message>
        <source>Graph functions, and print their roots, turning points and intersections</source>
        <translation>Funktionen zeichnen und ihre Nullstellen, Extrempunkte und Schnittpunkte ausgeben</translation>
    </message>
    <message>
        <source>Where to start looking for the points of a function that is not a polynomial</source>
        <translation>Wo die Suche nach den Punkten einer Funktion beginnt, die kein Polynom ist</translation>
    </message>
    <message>
        <source>Where to stop looking for them</source>
        <translation>Wo die Suche nach ihnen endet</translation>
    </message>
    <message>
        <source>“%1” is not of the form %2.</source>
        <translation>„%1“ hat nicht die Form %2.</translation>
    </message>
    <message>
        <source>“%1”: the homework has slides 1 to %2.</source>
        <translation>„%1“: Die Hausaufgabe hat die Folien 1 bis %2.</translation>
    </message>
    <message>
        <source>“%1”: the number of parts on that slide is %2.</source>
        <translation>„%1“: Die Anzahl der Teilaufgaben auf dieser Folie ist %2.</translation>
    </message>
    <message>
        <source>“%1”: the number of choices on that slide is %2.</source>
        <translation>„%1“: Die Anzahl der Antwortoptionen auf dieser Folie ist %2.</translation>
    </message>
    <message>
        <source>“%1”: that part is not answered by typing. Give a choice with --choice, and mark a sketch in the table of marks.</source>
        <translation>„%1“: Diese Teilaufgabe wird nicht durch Texteingabe beantwortet. Geben Sie eine Antwortoption mit --choice an und bewerten Sie eine Skizze in der Punktetabelle.</translation>
    </message>
    <message>
        <source>An answer can have at most %1 characters.</source>
        <translation>Eine Antwort darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Give the student&apos;s name with --name NAME.</source>
        <translation>Geben Sie den Namen der Person mit --name NAME an.</translation>
    </message>
    <message>
        <source>That is a teacher&apos;s lesson. Give the students&apos; copy, which `arcwise assign` writes.</source>
        <translation>Das ist die Lektion einer Lehrkraft. Geben Sie die Schülerfassung an, die `arcwise assign` schreibt.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 hand-in files, or the folder that contains them.</source>
        <translation>Geben Sie 1 bis %1 Abgabedateien an oder den Ordner, der sie enthält.</translation>
    </message>
    <message>
        <source>“%1”: the name must end in .pdf, .docx or .zip.</source>
        <translation>„%1“: Der Name muss auf .pdf, .docx oder .zip enden.</translation>
    </message>
    <message>
        <source>Give exactly one lesson file.</source>
        <translation>Geben Sie genau eine Lektionsdatei an.</translation>
    </message>
    <message>
        <source>“%1” is the name of a hand-in. Give the marks a name that ends in .csv or .xlsx.</source>
        <translation>„%1“ ist der Name einer Abgabe. Geben Sie der Punktetabelle einen Namen, der auf .csv oder .xlsx endet.</translation>
    </message>
    <message>
        <source>None of the files could be marked.</source>
        <translation>Keine der Dateien konnte bewertet werden.</translation>
    </message>
    <message>
        <source>Write a hand-in from answers that a student gave on paper</source>
        <translation>Eine Abgabe aus Antworten erstellen, die auf Papier gegeben wurden</translation>
    </message>
    <message>
        <source>The student&apos;s name, which determines the numbers in the questions</source>
        <translation>Der Name der Person; er bestimmt die Zahlen in den Aufgaben</translation>
    </message>
    <message>
        <source>An answer exactly as written; slides and parts count from 1</source>
        <translation>Eine Antwort genau wie geschrieben; Folien und Teilaufgaben zählen ab 1</translation>
    </message>
    <message>
        <source>The choice in a multiple-choice question, counting from 1</source>
        <translation>Die gewählte Antwortoption einer Auswahlfrage, ab 1 gezählt</translation>
    </message>
    <message>
        <source>The hand-in file to write</source>
        <translation>Die zu schreibende Abgabedatei</translation>
    </message>
    <message>
        <source>Mark the homework that was handed in</source>
        <translation>Die abgegebenen Hausaufgaben bewerten</translation>
    </message>
    <message>
        <source>The table of marks, as CSV or .xlsx</source>
        <translation>Die Punktetabelle, als CSV oder .xlsx</translation>
    </message>
    <message>
        <source>The students&apos; feedback sheets, as one PDF or .docx, or as a zip file with a PDF for each</source>
        <translation>Die Rückmeldebögen der Lernenden, als eine PDF- oder .docx-Datei oder als ZIP-Datei mit je einem PDF</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>statt %1</translation>
    </message>
    <message>
        <source>Parameters, with their defaults and allowed values:</source>
        <translation>Parameter mit Standardwerten und zulässigen Werten:</translation>
    </message>
    <message>
        <source>Quantities that vary with time (channels):</source>
        <translation>Zeitabhängige Größen (Kanäle):</translation>
    </message>
    <message>
        <source>Results:</source>
        <translation>Ergebnisse:</translation>
    </message>
    <message>
        <source>List the models with their parameters, channels and results</source>
        <translation>Die Modelle mit ihren Parametern, Kanälen und Ergebnissen auflisten</translation>
    </message>
    <message>
        <source>%1: the number must be from 1 to %2.</source>
        <translation>%1: Die Zahl muss im Bereich 1 bis %2 liegen.</translation>
    </message>
    <message>
        <source>topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Write a lesson of new practice questions</source>
        <translation>Eine Lektion mit neuen Übungsaufgaben schreiben</translation>
    </message>
    <message>
        <source>The level, from 1 to 3</source>
        <translation>Das Niveau, von 1 bis 3</translation>
    </message>
    <message>
        <source>The number of questions</source>
        <translation>Die Anzahl der Aufgaben</translation>
    </message>
    <message>
        <source>The same seed always gives the same numbers</source>
        <translation>Derselbe Startwert ergibt immer dieselben Zahlen</translation>
    </message>
    <message>
        <source>The lesson file to write</source>
        <translation>Die zu schreibende Lektionsdatei</translation>
    </message>
    <message>
        <source>The strobe picture is left out. %1</source>
        <translation>Das Stroboskopbild wird weggelassen. %1</translation>
    </message>
    <message>
        <source>Write the lab report of a lesson&apos;s measurements</source>
        <translation>Das Versuchsprotokoll zu den Messwerten einer Lektion schreiben</translation>
    </message>
    <message>
        <source>The report, as PDF or .docx</source>
        <translation>Das Protokoll, als PDF oder .docx</translation>
    </message>
    <message>
        <source>The paper size</source>
        <translation>Das Papierformat</translation>
    </message>
    <message>
        <source>seen-from: an observer is available only for a projectile.</source>
        <translation>seen-from: Ein Beobachter ist nur bei einem Wurf verfügbar.</translation>
    </message>
    <message>
        <source>seen-from: there is no such body. To add it, give it a value such as %1=0.</source>
        <translation>seen-from: Diesen Körper gibt es nicht. Um ihn hinzuzufügen, geben Sie ihm einen Wert wie %1=0.</translation>
    </message>
    <message>
        <source>seen-from: the speed must be at most 10⁸ m/s.</source>
        <translation>seen-from: Die Geschwindigkeit darf höchstens 10⁸ m/s betragen.</translation>
    </message>
    <message>
        <source>An equation for the model custom or graph; may be repeated</source>
        <translation>Eine Gleichung für das Modell custom oder graph; mehrfach möglich</translation>
    </message>
    <message>
        <source>Only the models custom and graph accept --equation.</source>
        <translation>Nur die Modelle custom und graph akzeptieren --equation.</translation>
    </message>
    <message>
        <source>A solid surface through these points; may be repeated</source>
        <translation>Eine feste Oberfläche durch diese Punkte; mehrfach möglich</translation>
    </message>
    <message>
        <source>A wall at this position and of this height, which adds the result clearance</source>
        <translation>Eine Mauer an dieser Position und mit dieser Höhe; fügt das Ergebnis clearance hinzu</translation>
    </message>
    <message>
        <source>wall: a wall is available only for a projectile.</source>
        <translation>wall: Eine Mauer ist nur bei einem Wurf verfügbar.</translation>
    </message>
    <message>
        <source>wall: the height cannot be negative, and neither number can exceed 10⁹ m.</source>
        <translation>wall: Die Höhe darf nicht negativ sein, und keine der Zahlen darf 10⁹ m überschreiten.</translation>
    </message>
    <message>
        <source>Use the frame of reference of an observer with this velocity, or of another body</source>
        <translation>Das Bezugssystem eines Beobachters mit dieser Geschwindigkeit oder eines anderen Körpers verwenden</translation>
    </message>
    <message>
        <source>%1: give pairs of numbers with decimal points, such as 10,2.44.</source>
        <translation>%1: Geben Sie Zahlenpaare mit Dezimalpunkten an, etwa 10,2.44.</translation>
    </message>
    <message>
        <source>Give a model: %1.</source>
        <translation>Geben Sie ein Modell an: %1.</translation>
    </message>
    <message>
        <source>variant: the number must be from 1 to %1.</source>
        <translation>variant: Die Nummer muss im Bereich 1 bis %1 liegen.</translation>
    </message>
    <message>
        <source>Give either --pupil, or --variant and --seed.</source>
        <translation>Geben Sie entweder --pupil oder --variant und --seed an.</translation>
    </message>
    <message>
        <source>List a lesson&apos;s questions and answers</source>
        <translation>Die Aufgaben und Antworten einer Lektion auflisten</translation>
    </message>
    <message>
        <source>Use the numbers of this version of the worksheet, counting from 1</source>
        <translation>Die Zahlen dieser Variante des Arbeitsblatts verwenden, ab 1 gezählt</translation>
    </message>
    <message>
        <source>Use this student&apos;s homework numbers</source>
        <translation>Die Zahlen aus der Hausaufgabe dieser Person verwenden</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>„%1“ hat nicht die Form NAME=WERT.</translation>
    </message>
    <message>
        <source>%1 changes during the motion, so give a time or a point: “%2 at t=1”.</source>
        <translation>%1 ändert sich während der Bewegung, geben Sie also eine Zeit oder einen Ort an: „%2 at t=1“.</translation>
    </message>
    <message>
        <source>%1 is a parameter, so write “%2” without --given.</source>
        <translation>%1 ist ein Parameter, schreiben Sie also „%2“ ohne --given.</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>The ball never reaches the wall, so there is no clearance.</source>
        <translation>Der Ball erreicht die Mauer nie, also gibt es keinen Abstand über der Mauer.</translation>
    </message>
    <message>
        <source>The motion never has %1.</source>
        <translation>Bei der Bewegung gilt nie %1.</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>Aufprall</translation>
    </message>
    <message>
        <source>through: write the point as X,Y with decimal points, such as 10,2.44.</source>
        <translation>through: Schreiben Sie den Punkt als X,Y mit Dezimalpunkten, etwa 10,2.44.</translation>
    </message>
    <message>
        <source>The clearance needs a wall: give --wall X,HEIGHT.</source>
        <translation>Der Abstand über der Mauer erfordert eine Mauer: Geben Sie --wall X,HÖHE an.</translation>
    </message>
    <message>
        <source>Up to three unknown parameters</source>
        <translation>Bis zu drei unbekannte Parameter</translation>
    </message>
    <message>
        <source>A known result, a relation such as b_speed=speed, or a value at a given time or point such as “y=5 at t=1”; may be repeated</source>
        <translation>Ein bekanntes Ergebnis, eine Beziehung wie b_speed=speed oder ein Wert zu einer Zeit oder an einem Ort wie „y=5 at t=1“; mehrfach möglich</translation>
    </message>
    <message>
        <source>A point that the trajectory passes through; may be repeated</source>
        <translation>Ein Punkt, durch den die Bahnkurve geht; mehrfach möglich</translation>
    </message>
    <message>
        <source>A result or an unknown to maximise</source>
        <translation>Ein Ergebnis oder eine Unbekannte zum Maximieren</translation>
    </message>
    <message>
        <source>A result or an unknown to minimise</source>
        <translation>Ein Ergebnis oder eine Unbekannte zum Minimieren</translation>
    </message>
    <message>
        <source>Print the results, or solve for unknown parameters</source>
        <translation>Die Ergebnisse ausgeben oder unbekannte Parameter bestimmen</translation>
    </message>
    <message>
        <source>Also print all values at each time when this holds</source>
        <translation>Zusätzlich alle Werte zu jedem Zeitpunkt ausgeben, zu dem dies gilt</translation>
    </message>
    <message>
        <source>count: fire at least one shot.</source>
        <translation>count: Mindestens ein Schuss ist nötig.</translation>
    </message>
    <message>
        <source>Give the parameters that vary with --vary, and the result to measure with --result.</source>
        <translation>Geben Sie die streuenden Parameter mit --vary und das zu messende Ergebnis mit --result an.</translation>
    </message>
    <message>
        <source>None of the shots has a value for %1.</source>
        <translation>Keiner der Schüsse hat einen Wert für %1.</translation>
    </message>
    <message>
        <source>Fire many shots with random errors</source>
        <translation>Viele Schüsse mit zufälligen Fehlern abgeben</translation>
    </message>
    <message>
        <source>A parameter&apos;s standard deviation; may be repeated</source>
        <translation>Die Standardabweichung eines Parameters; mehrfach möglich</translation>
    </message>
    <message>
        <source>The result to measure</source>
        <translation>Das zu messende Ergebnis</translation>
    </message>
    <message>
        <source>The number of shots, up to ten million (default: 10000)</source>
        <translation>Die Anzahl der Schüsse, bis zu zehn Millionen (Standard: 10000)</translation>
    </message>
    <message>
        <source>The position of the target</source>
        <translation>Die Position des Ziels</translation>
    </message>
    <message>
        <source>The distance from the target that counts as a hit</source>
        <translation>Der Abstand zum Ziel, der noch als Treffer zählt</translation>
    </message>
    <message>
        <source>Also write every shot to a .csv or .xlsx file</source>
        <translation>Zusätzlich jeden Schuss in eine .csv- oder .xlsx-Datei schreiben</translation>
    </message>
    <message>
        <source>Print a table of the motion as CSV</source>
        <translation>Eine Tabelle der Bewegung als CSV ausgeben</translation>
    </message>
    <message>
        <source>The time step between rows</source>
        <translation>Der Zeitschritt zwischen den Zeilen</translation>
    </message>
    <message>
        <source>Write the table to a .csv or .xlsx file</source>
        <translation>Die Tabelle in eine .csv- oder .xlsx-Datei schreiben</translation>
    </message>
    <message>
        <source>Give one video, and the ball&apos;s position with --start FRAME --at X,Y.</source>
        <translation>Geben Sie ein Video an und die Position des Balls mit --start BILD --at X,Y.</translation>
    </message>
    <message>
        <source>at: give one point, as X,Y.</source>
        <translation>at: Geben Sie einen Punkt als X,Y an.</translation>
    </message>
    <message>
        <source>fps: the frame rate must be from 0.001 to 1000000.</source>
        <translation>fps: Die Bildrate muss 0.001 bis 1000000 betragen.</translation>
    </message>
    <message>
        <source>scale: give two different pixels and the real distance between them, such as 40,300,40,100,1m.</source>
        <translation>scale: Geben Sie zwei verschiedene Pixel und ihren wirklichen Abstand an, etwa 40,300,40,100,1m.</translation>
    </message>
    <message>
        <source>The table would replace the video. Choose another name.</source>
        <translation>Die Tabelle würde das Video ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Track a ball through a video</source>
        <translation>Einen Ball durch ein Video verfolgen</translation>
    </message>
    <message>
        <source>The frame in which the ball&apos;s position is given, counting from 0</source>
        <translation>Das Einzelbild, für das die Position des Balls angegeben ist, ab 0 gezählt</translation>
    </message>
    <message>
        <source>The ball&apos;s position in pixels, with y measured down from the top</source>
        <translation>Die Position des Balls in Pixeln, y von oben nach unten gemessen</translation>
    </message>
    <message>
        <source>The ball&apos;s radius in pixels (default: measured from the frame)</source>
        <translation>Der Radius des Balls in Pixeln (Standard: im Einzelbild gemessen)</translation>
    </message>
    <message>
        <source>The last frame (default: until the ball leaves or comes to rest)</source>
        <translation>Das letzte Einzelbild (Standard: bis der Ball das Bild verlässt oder liegen bleibt)</translation>
    </message>
    <message>
        <source>Also track backwards from the start frame</source>
        <translation>Vom Startbild aus auch rückwärts verfolgen</translation>
    </message>
    <message>
        <source>Two pixels and the real distance between them</source>
        <translation>Zwei Pixel und ihr wirklicher Abstand</translation>
    </message>
    <message>
        <source>Frames per second (default: the file&apos;s frame rate)</source>
        <translation>Bilder pro Sekunde (Standard: die Bildrate der Datei)</translation>
    </message>
    <message>
        <source>The camera stood still, although the background is too plain to show it</source>
        <translation>Die Kamera stand still, auch wenn der Hintergrund zu gleichförmig ist, um das zu zeigen</translation>
    </message>
    <message>
        <source>Write a lesson&apos;s worksheet and its answer key</source>
        <translation>Das Arbeitsblatt einer Lektion und sein Lösungsblatt schreiben</translation>
    </message>
    <message>
        <source>The worksheet, as PDF or .docx</source>
        <translation>Das Arbeitsblatt, als PDF oder .docx</translation>
    </message>
    <message>
        <source>The mark scheme, as PDF or .docx</source>
        <translation>Der Erwartungshorizont, als PDF oder .docx</translation>
    </message>
    <message>
        <source>The number of versions with different numbers, up to 40</source>
        <translation>Die Anzahl der Varianten mit verschiedenen Zahlen, bis zu 40</translation>
    </message>
    <message>
        <source>Leave no room for working</source>
        <translation>Keinen Platz für den Rechenweg lassen</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>There is no display on which to open the window. Run arcwise --help for the commands that work without one.</source>
        <translation>Es gibt keinen Bildschirm, auf dem sich das Fenster öffnen ließe. Mit arcwise --help sehen Sie die Befehle, die ohne Bildschirm funktionieren.</translation>
    </message>
</context>
<context>
    <name>FunctionWords</name>
    <message>
        <source>sin</source>
        <translation>sinus</translation>
    </message>
    <message>
        <source>arcsin</source>
        <translation>arkussinus, arcussinus</translation>
    </message>
    <message>
        <source>arctan</source>
        <translation>arkustangens, arcustangens, arctg</translation>
    </message>
    <message>
        <source>sinh</source>
        <translation>-</translation>
    </message>
    <message>
        <source>cot</source>
        <translation>cotan, ctg, kotangens, cotangens</translation>
    </message>
    <message>
        <source>cos</source>
        <translation>kosinus, cosinus</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>tg, tangens</translation>
    </message>
    <message>
        <source>sqrt</source>
        <translation>wurzel</translation>
    </message>
    <message>
        <source>arccos</source>
        <translation>arkuskosinus, arcuscosinus</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English, but the name of this file&apos;s language in that language</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Independence of horizontal and vertical motion</source>
        <translation>Unabhängigkeit von horizontaler und vertikaler Bewegung</translation>
    </message>
    <message>
        <source>One ball is dropped as another is launched horizontally.</source>
        <translation>Ein Ball wird fallen gelassen, während ein anderer waagerecht geworfen wird.</translation>
    </message>
    <message>
        <source>Treat the horizontal and vertical motions of a projectile separately.</source>
        <translation>Die horizontale und die vertikale Bewegung eines Wurfkörpers getrennt behandeln.</translation>
    </message>
    <message>
        <source>A horizontal velocity keeps an object in the air for longer.</source>
        <translation>Eine Horizontalgeschwindigkeit hält einen Körper länger in der Luft.</translation>
    </message>
    <message>
        <source>Begin by flicking one coin off a desk as another drops, and ask the class to listen. Take a show of hands on each question before and after a minute&apos;s discussion in pairs.</source>
        <translation>Schnippen Sie zum Einstieg eine Münze vom Tisch, während eine andere herunterfällt, und lassen Sie die Klasse hinhören. Lassen Sie zu jeder Frage vor und nach einer Minute Partnergespräch per Handzeichen abstimmen.</translation>
    </message>
    <message>
        <source>Which lands first?</source>
        <translation>Welcher Ball landet zuerst?</translation>
    </message>
    <message>
        <source>One ball is dropped from a height of {height}. At the same instant, another is launched horizontally from the same point at {speed}. Which lands first? Find the time of flight.</source>
        <translation>Ein Ball wird aus {height} Höhe fallen gelassen. Im selben Moment wird ein anderer vom selben Punkt aus mit {speed} waagerecht geworfen. Welcher landet zuerst? Berechnen Sie die Flugzeit.</translation>
    </message>
    <message>
        <source>They land together, after {flight_time}. The horizontal velocity does not affect the vertical motion.</source>
        <translation>Sie landen gleichzeitig, nach {flight_time}. Die Horizontalgeschwindigkeit beeinflusst die vertikale Bewegung nicht.</translation>
    </message>
    <message>
        <source>Play it slowly: the two balls are at the same height in every strobe image.</source>
        <translation>Spielen Sie langsam ab: Bei jedem Stroboskopblitz sind die beiden Bälle auf gleicher Höhe.</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>Der fallen gelassene Ball</translation>
    </message>
    <message>
        <source>Its path is shorter, but the launched ball moves faster. Both have the same vertical motion.</source>
        <translation>Sein Weg ist kürzer, aber der geworfene Ball ist schneller. Beide führen dieselbe vertikale Bewegung aus.</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>Sie landen gleichzeitig</translation>
    </message>
    <message>
        <source>The launched ball</source>
        <translation>Der geworfene Ball</translation>
    </message>
    <message>
        <source>Its initial velocity is horizontal, so it has no effect on the vertical motion.</source>
        <translation>Seine Anfangsgeschwindigkeit ist horizontal und wirkt sich daher nicht auf die vertikale Bewegung aus.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Fallen gelassen</translation>
    </message>
    <message>
        <source>What shape is the trajectory?</source>
        <translation>Welche Form hat die Bahnkurve?</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}. Which trajectory does it follow? Find how far from the table it lands.</source>
        <translation>Eine Murmel rollt mit {speed} von einem {height} hohen Tisch. Welcher Bahnkurve folgt sie? Berechnen Sie, wie weit vom Tisch entfernt sie landet.</translation>
    </message>
    <message>
        <source>The trajectory curves from the edge: the horizontal velocity is constant while the downward velocity increases. The marble lands {range} from the table.</source>
        <translation>Die Bahnkurve ist von der Kante an gekrümmt: Die Horizontalgeschwindigkeit ist konstant, während die Geschwindigkeit nach unten zunimmt. Die Murmel landet {range} vom Tisch entfernt.</translation>
    </message>
    <message>
        <source>Many students choose the second trajectory, which they know from cartoons. Ask them when gravity starts to act.</source>
        <translation>Viele Lernende wählen die zweite Bahnkurve, die sie aus Zeichentrickfilmen kennen. Fragen Sie, wann die Schwerkraft zu wirken beginnt.</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Eine Gerade</translation>
    </message>
    <message>
        <source>That would need a constant downward velocity, but gravity accelerates the marble.</source>
        <translation>Dazu müsste die Geschwindigkeit nach unten konstant sein, aber die Schwerkraft beschleunigt die Murmel.</translation>
    </message>
    <message>
        <source>Horizontal, then vertical</source>
        <translation>Erst waagerecht, dann senkrecht</translation>
    </message>
    <message>
        <source>The horizontal velocity does not run out, and gravity acts from the start. The two motions happen at the same time.</source>
        <translation>Die Horizontalgeschwindigkeit verbraucht sich nicht, und die Schwerkraft wirkt von Anfang an. Die beiden Bewegungen laufen gleichzeitig ab.</translation>
    </message>
    <message>
        <source>A parabola</source>
        <translation>Eine Parabel</translation>
    </message>
    <message>
        <source>Four times the height</source>
        <translation>Die vierfache Höhe</translation>
    </message>
    <message>
        <source>A ball launched horizontally from a height of {1.height} lands as shown. It is now launched at the same speed from a height of {height}. By what factor does the range increase?</source>
        <translation>Ein aus {1.height} Höhe waagerecht geworfener Ball landet wie abgebildet. Nun wird er mit derselben Geschwindigkeit aus {height} Höhe geworfen. Um welchen Faktor wächst die Wurfweite?</translation>
    </message>
    <message>
        <source>The range increases by a factor of {range / 1.range}, because the time of flight is proportional to the square root of the height.</source>
        <translation>Die Wurfweite wächst um den Faktor {range / 1.range}, denn die Flugzeit ist proportional zur Wurzel aus der Höhe.</translation>
    </message>
    <message>
        <source>Many students answer four. Ask how fast the ball is falling over the extra height.</source>
        <translation>Viele Lernende antworten „vier“. Fragen Sie, wie schnell der Ball auf der zusätzlichen Höhe fällt.</translation>
    </message>
    <message>
        <source>From the lower height</source>
        <translation>Aus der geringeren Höhe</translation>
    </message>
    <message>
        <source>Strobe photographs and motion graphs</source>
        <translation>Stroboskopbilder und Bewegungsdiagramme</translation>
    </message>
    <message>
        <source>Images at equal time intervals show the two components of the motion.</source>
        <translation>Aufnahmen in gleichen Zeitabständen zeigen die beiden Komponenten der Bewegung.</translation>
    </message>
    <message>
        <source>Sketch graphs of displacement, velocity and acceleration against time, horizontally and vertically.</source>
        <translation>Verschiebung, Geschwindigkeit und Beschleunigung in Abhängigkeit von der Zeit skizzieren, horizontal und vertikal.</translation>
    </message>
    <message>
        <source>At the highest point the ball is at rest and no force acts on it.</source>
        <translation>Im höchsten Punkt ruht der Ball, und es wirkt keine Kraft auf ihn.</translation>
    </message>
    <message>
        <source>Ask a student to sketch a prediction on the board before each reveal. The sketch stays on the screen for comparison.</source>
        <translation>Lassen Sie vor jedem Aufdecken jemanden eine Vorhersage an der Tafel skizzieren. Die Skizze bleibt zum Vergleich auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>Horizontal and vertical displacement</source>
        <translation>Horizontale und vertikale Verschiebung</translation>
    </message>
    <message>
        <source>A strobe lamp casts a ball’s shadow on the ground and on a wall. Sketch $x$ and $y$ against time. Find the horizontal displacement after 2 s.</source>
        <translation>Ein Stroboskop wirft den Schatten eines Balls auf den Boden und auf eine Wand. Skizzieren Sie $x$ und $y$ in Abhängigkeit von der Zeit. Berechnen Sie die horizontale Verschiebung nach 2 s.</translation>
    </message>
    <message>
        <source>The shadow on the ground moves at constant velocity, and has travelled {x at t=2}. The shadow on the wall slows down, stops and returns.</source>
        <translation>Der Schatten am Boden bewegt sich mit konstanter Geschwindigkeit und hat {x at t=2} zurückgelegt. Der Schatten an der Wand wird langsamer, hält an und kehrt zurück.</translation>
    </message>
    <message>
        <source>Match each row of dots to its graph.</source>
        <translation>Ordnen Sie jeder Punktreihe ihr Diagramm zu.</translation>
    </message>
    <message>
        <source>Is the ball ever at rest?</source>
        <translation>Ruht der Ball jemals?</translation>
    </message>
    <message>
        <source>A ball is launched at {speed}, {angle} above the horizontal. Sketch both components of its velocity against time. Find its speed at the highest point.</source>
        <translation>Ein Ball wird mit {speed} unter {angle} zur Horizontalen schräg nach oben geworfen. Skizzieren Sie beide Komponenten seiner Geschwindigkeit in Abhängigkeit von der Zeit. Berechnen Sie seinen Geschwindigkeitsbetrag im höchsten Punkt.</translation>
    </message>
    <message>
        <source>The ball is never at rest. At the highest point only the vertical component is zero, and the horizontal component is still {vx at vy=0}.</source>
        <translation>Der Ball ruht nie. Im höchsten Punkt ist nur die vertikale Komponente null, die horizontale beträgt weiterhin {vx at vy=0}.</translation>
    </message>
    <message>
        <source>Jump to the highest point and look at the velocity arrows.</source>
        <translation>Springen Sie zum höchsten Punkt und betrachten Sie die Geschwindigkeitspfeile.</translation>
    </message>
    <message>
        <source>At the highest point</source>
        <translation>Im höchsten Punkt</translation>
    </message>
    <message>
        <source>What is the ball’s acceleration at the highest point of its trajectory?</source>
        <translation>Welche Beschleunigung hat der Ball im höchsten Punkt seiner Bahnkurve?</translation>
    </message>
    <message>
        <source>The acceleration is {gravity} downwards, as it is throughout the flight. The vertical velocity is zero there, but it is still changing.</source>
        <translation>Die Beschleunigung beträgt {gravity} nach unten, wie während des ganzen Flugs. Die Vertikalgeschwindigkeit ist dort null, ändert sich aber weiterhin.</translation>
    </message>
    <message>
        <source>Ask what the ball would do next if its acceleration were zero.</source>
        <translation>Fragen Sie, was der Ball als Nächstes täte, wenn seine Beschleunigung null wäre.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>Its velocity would then stay constant, and it would never come down.</source>
        <translation>Dann bliebe seine Geschwindigkeit konstant, und er käme nie herunter.</translation>
    </message>
    <message>
        <source>$g$, downwards</source>
        <translation>$g$, nach unten</translation>
    </message>
    <message>
        <source>Forwards</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>There is no forward force. The horizontal velocity is constant because no horizontal force acts.</source>
        <translation>Es gibt keine Kraft nach vorn. Die Horizontalgeschwindigkeit ist konstant, weil keine horizontale Kraft wirkt.</translation>
    </message>
    <message>
        <source>Gradients and areas of motion graphs</source>
        <translation>Steigungen und Flächen in Bewegungsdiagrammen</translation>
    </message>
    <message>
        <source>Find velocity from a displacement–time graph, and displacement from a velocity–time graph.</source>
        <translation>Die Geschwindigkeit aus einem t-s-Diagramm und die Verschiebung aus einem t-v-Diagramm bestimmen.</translation>
    </message>
    <message>
        <source>Velocity is the gradient of a displacement–time graph. Displacement is the area under a velocity–time graph.</source>
        <translation>Die Geschwindigkeit ist die Steigung im t-s-Diagramm. Die Verschiebung ist die Fläche unter dem Graphen im t-v-Diagramm.</translation>
    </message>
    <message>
        <source>A motion graph is a picture of the trajectory.</source>
        <translation>Ein Bewegungsdiagramm ist ein Bild der Bahnkurve.</translation>
    </message>
    <message>
        <source>After each reveal, drag along a chart and compare the two readings.</source>
        <translation>Ziehen Sie nach jedem Aufdecken an einem Diagramm entlang und vergleichen Sie die beiden Werte.</translation>
    </message>
    <message>
        <source>From height to velocity</source>
        <translation>Von der Höhe zur Geschwindigkeit</translation>
    </message>
    <message>
        <source>The graph shows a ball’s height against time. Sketch its vertical velocity against time. Find the vertical velocity after 3 s.</source>
        <translation>Das Diagramm zeigt die Höhe eines Balls in Abhängigkeit von der Zeit. Skizzieren Sie seine Vertikalgeschwindigkeit in Abhängigkeit von der Zeit. Bestimmen Sie die Vertikalgeschwindigkeit nach 3 s.</translation>
    </message>
    <message>
        <source>The vertical velocity is the gradient of the height graph, and decreases at a constant rate. After 3 s it is {vy at t=3}, so the ball is falling.</source>
        <translation>Die Vertikalgeschwindigkeit ist die Steigung des Höhengraphen und nimmt gleichmäßig ab. Nach 3 s beträgt sie {vy at t=3}, der Ball fällt also.</translation>
    </message>
    <message>
        <source>Many students draw another parabola. Ask where the gradient of the first graph is zero.</source>
        <translation>Viele Lernende zeichnen wieder eine Parabel. Fragen Sie, wo die Steigung des ersten Graphen null ist.</translation>
    </message>
    <message>
        <source>From velocity to height</source>
        <translation>Von der Geschwindigkeit zur Höhe</translation>
    </message>
    <message>
        <source>The graph shows a ball’s vertical velocity against time. Sketch its height against time. Find the maximum height.</source>
        <translation>Das Diagramm zeigt die Vertikalgeschwindigkeit eines Balls in Abhängigkeit von der Zeit. Skizzieren Sie seine Höhe in Abhängigkeit von der Zeit. Bestimmen Sie die Wurfhöhe.</translation>
    </message>
    <message>
        <source>The height is the area under the graph. The triangle above the time axis has area {apex_height}, and the equal triangle below it brings the ball back to the ground.</source>
        <translation>Die Höhe ist die Fläche unter dem Graphen. Das Dreieck über der Zeitachse hat die Fläche {apex_height}, und das gleich große Dreieck darunter bringt den Ball zurück zum Boden.</translation>
    </message>
    <message>
        <source>Drag the cursor to watch the area increase and then decrease.</source>
        <translation>Ziehen Sie den Cursor, um zu sehen, wie die Fläche erst zu- und dann abnimmt.</translation>
    </message>
    <message>
        <source>Launching from a moving vehicle</source>
        <translation>Wurf aus einem bewegten Fahrzeug</translation>
    </message>
    <message>
        <source>The same projectile, seen from the ground and by an observer who moves with the launcher.</source>
        <translation>Derselbe Wurf, gesehen vom Boden aus und von einem Beobachter, der sich mit dem Wurfgerät bewegt.</translation>
    </message>
    <message>
        <source>A released object keeps the velocity of the vehicle that carried it.</source>
        <translation>Ein losgelassener Körper behält die Geschwindigkeit des Fahrzeugs, das ihn getragen hat.</translation>
    </message>
    <message>
        <source>An object released from a moving vehicle is left behind.</source>
        <translation>Ein Körper, der aus einem bewegten Fahrzeug losgelassen wird, bleibt zurück.</translation>
    </message>
    <message>
        <source>Ask a student to walk across the room at constant speed and throw a ball vertically upwards.</source>
        <translation>Lassen Sie jemanden mit konstanter Geschwindigkeit durch den Raum gehen und dabei einen Ball senkrecht nach oben werfen.</translation>
    </message>
    <message>
        <source>Thrown vertically on a train</source>
        <translation>Senkrechter Wurf im Zug</translation>
    </message>
    <message>
        <source>A train moves at {launcher_vx}. A passenger throws a ball straight up at {speed}. Where does it land? Find its range.</source>
        <translation>Ein Zug fährt mit {launcher_vx}. Ein Fahrgast wirft einen Ball mit {speed} senkrecht nach oben. Wo landet der Ball? Berechnen Sie seine Wurfweite.</translation>
    </message>
    <message>
        <source>It lands next to the passenger. The ball keeps the train’s horizontal velocity, so both travel {range}.</source>
        <translation>Er landet neben dem Fahrgast. Der Ball behält die Horizontalgeschwindigkeit des Zugs, also legen beide {range} zurück.</translation>
    </message>
    <message>
        <source>Ask what would happen if the train braked.</source>
        <translation>Fragen Sie, was geschähe, wenn der Zug bremste.</translation>
    </message>
    <message>
        <source>Behind the passenger</source>
        <translation>Hinter dem Fahrgast</translation>
    </message>
    <message>
        <source>The ball had the train’s velocity before it was thrown, and no horizontal force changes that.</source>
        <translation>Der Ball hatte schon vor dem Wurf die Geschwindigkeit des Zugs, und keine horizontale Kraft ändert das.</translation>
    </message>
    <message>
        <source>Next to the passenger</source>
        <translation>Neben dem Fahrgast</translation>
    </message>
    <message>
        <source>Ahead of the passenger</source>
        <translation>Vor dem Fahrgast</translation>
    </message>
    <message>
        <source>The throw was vertical, so it did not change the horizontal velocity.</source>
        <translation>Der Wurf war senkrecht und hat die Horizontalgeschwindigkeit daher nicht geändert.</translation>
    </message>
    <message>
        <source>What does the passenger see?</source>
        <translation>Was sieht der Fahrgast?</translation>
    </message>
    <message>
        <source>Another ball is thrown vertically upwards at {speed}, and is observed from the platform and from the train. Do the two observers measure the same time of flight? Find that time.</source>
        <translation>Ein weiterer Ball wird mit {speed} senkrecht nach oben geworfen und vom Bahnsteig sowie vom Zug aus beobachtet. Messen die beiden Beobachter dieselbe Flugzeit? Berechnen Sie diese Zeit.</translation>
    </message>
    <message>
        <source>One observer sees a parabola and the other a straight line, but both see the same vertical motion, which takes {flight_time}.</source>
        <translation>Ein Beobachter sieht eine Parabel, der andere eine Gerade, aber beide sehen dieselbe vertikale Bewegung, und sie dauert {flight_time}.</translation>
    </message>
    <message>
        <source>Both frames of reference are equally valid.</source>
        <translation>Beide Bezugssysteme sind gleichberechtigt.</translation>
    </message>
    <message>
        <source>A parcel dropped from a plane</source>
        <translation>Paketabwurf aus dem Flugzeug</translation>
    </message>
    <message>
        <source>A plane flying horizontally at {speed}, at a height of {height}, releases a parcel. Which trajectory does an observer on the ground see? Find the horizontal distance that the parcel travels.</source>
        <translation>Ein Flugzeug fliegt mit {speed} waagerecht in {height} Höhe und lässt ein Paket fallen. Welche Bahnkurve sieht ein Beobachter am Boden? Berechnen Sie die horizontale Strecke, die das Paket zurücklegt.</translation>
    </message>
    <message>
        <source>The parcel stays directly below the plane, so it must be released {range} before the target.</source>
        <translation>Das Paket bleibt genau unter dem Flugzeug, muss also {range} vor dem Ziel losgelassen werden.</translation>
    </message>
    <message>
        <source>In a film taken from the plane, the parcel appears to fall straight down or backwards.</source>
        <translation>In einem Film aus dem Flugzeug scheint das Paket senkrecht nach unten oder nach hinten zu fallen.</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Air resistance can make it fall behind the plane, but it never moves backwards over the ground.</source>
        <translation>Durch den Luftwiderstand kann es hinter dem Flugzeug zurückbleiben, aber relativ zum Boden bewegt es sich nie rückwärts.</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>Senkrecht nach unten</translation>
    </message>
    <message>
        <source>That is what the pilot sees. Relative to the ground, the parcel still has the plane’s horizontal velocity.</source>
        <translation>So sieht es aus dem Cockpit aus. Relativ zum Boden hat das Paket weiterhin die Horizontalgeschwindigkeit des Flugzeugs.</translation>
    </message>
    <message>
        <source>Launching from a cliff</source>
        <translation>Wurf von einer Klippe</translation>
    </message>
    <message>
        <source>Projectiles that land below their launch point.</source>
        <translation>Wurfkörper, die unterhalb ihres Abwurfpunkts landen.</translation>
    </message>
    <message>
        <source>Find the time of flight from a quadratic equation, and reject the root that does not apply.</source>
        <translation>Die Flugzeit aus einer quadratischen Gleichung bestimmen und die unpassende Lösung verwerfen.</translation>
    </message>
    <message>
        <source>The time to fall always equals the time to rise.</source>
        <translation>Die Fallzeit ist immer gleich der Steigzeit.</translation>
    </message>
    <message>
        <source>When the quadratic has been solved, ask what the negative root means.</source>
        <translation>Fragen Sie nach dem Lösen der quadratischen Gleichung, was die negative Lösung bedeutet.</translation>
    </message>
    <message>
        <source>Time of flight from a cliff</source>
        <translation>Flugzeit beim Wurf von einer Klippe</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed}, {angle} above the horizontal, from a cliff {height} high. Mark where it lands. Find the time of flight.</source>
        <translation>Ein Stein wird von einer {height} hohen Klippe mit {speed} unter {angle} zur Horizontalen schräg nach oben geworfen. Markieren Sie, wo er landet. Berechnen Sie die Flugzeit.</translation>
    </message>
    <message>
        <source>The stone rises for {apex_time} and hits the water after {flight_time}. It falls further than it rises, so the highest point is not halfway.</source>
        <translation>Der Stein steigt {apex_time} lang und trifft nach {flight_time} auf das Wasser. Er fällt weiter, als er steigt, daher liegt der höchste Punkt nicht in der Mitte.</translation>
    </message>
    <message>
        <source>After twice the time to the highest point, the stone is only level with the top of the cliff.</source>
        <translation>Nach der doppelten Steigzeit ist der Stein erst wieder auf Höhe der Klippenkante.</translation>
    </message>
    <message>
        <source>Upwards or downwards?</source>
        <translation>Nach oben oder nach unten?</translation>
    </message>
    <message>
        <source>Two stones are thrown from a cliff at {speed}, one above the horizontal and one below it. Which hits the water at the greater speed? Find that speed.</source>
        <translation>Zwei Steine werden mit {speed} von einer Klippe geworfen, einer schräg nach oben und einer schräg nach unten. Welcher trifft mit dem größeren Geschwindigkeitsbetrag auf das Wasser? Berechnen Sie diesen Betrag.</translation>
    </message>
    <message>
        <source>Both hit the water at {impact_speed}. The first passes the level of the cliff top again at the speed with which the second was thrown.</source>
        <translation>Beide treffen mit {impact_speed} auf das Wasser. Der erste passiert die Höhe der Klippenkante erneut mit dem Geschwindigkeitsbetrag, mit dem der zweite geworfen wurde.</translation>
    </message>
    <message>
        <source>Conservation of energy gives the same answer in one line.</source>
        <translation>Die Energieerhaltung liefert dieselbe Antwort in einer Zeile.</translation>
    </message>
    <message>
        <source>The one thrown upwards</source>
        <translation>Der nach oben geworfene</translation>
    </message>
    <message>
        <source>It falls further, but the extra speed that it gains equals the speed that it lost while rising.</source>
        <translation>Er fällt weiter, gewinnt dabei aber nur so viel Geschwindigkeit hinzu, wie er beim Steigen verloren hat.</translation>
    </message>
    <message>
        <source>The one thrown downwards</source>
        <translation>Der nach unten geworfene</translation>
    </message>
    <message>
        <source>It arrives sooner, but not at a greater speed.</source>
        <translation>Er kommt früher an, aber nicht mit größerer Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The speeds are equal</source>
        <translation>Die Beträge sind gleich</translation>
    </message>
    <message>
        <source>Thrown upwards</source>
        <translation>Nach oben geworfen</translation>
    </message>
    <message>
        <source>Finding the launch speed</source>
        <translation>Die Anfangsgeschwindigkeit bestimmen</translation>
    </message>
    <message>
        <source>A ball rolls horizontally off a cliff {height} high, and lands {range} from the foot of the cliff. Find its launch speed.</source>
        <translation>Ein Ball rollt waagerecht von einer {height} hohen Klippe und landet {range} von ihrem Fuß entfernt. Berechnen Sie seine Anfangsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>The fall takes {flight_time}, whatever the launch speed. To travel {range} in that time, the ball needs a speed of {speed}.</source>
        <translation>Der Fall dauert {flight_time}, unabhängig von der Anfangsgeschwindigkeit. Um in dieser Zeit {range} zurückzulegen, braucht der Ball die Geschwindigkeit {speed}.</translation>
    </message>
    <message>
        <source>The time is common to the horizontal and vertical motions, so find it first.</source>
        <translation>Die Zeit ist der horizontalen und der vertikalen Bewegung gemeinsam, bestimmen Sie sie also zuerst.</translation>
    </message>
    <message>
        <source>The range formula</source>
        <translation>Die Formel für die Wurfweite</translation>
    </message>
    <message>
        <source>Derive the formula for the range on level ground, and use it.</source>
        <translation>Die Formel für die Wurfweite auf ebenem Boden herleiten und anwenden.</translation>
    </message>
    <message>
        <source>Derive R = v₀² sin 2θ / g, and use it to predict how the range changes.</source>
        <translation>R = v₀² sin 2θ / g herleiten und damit vorhersagen, wie sich die Wurfweite ändert.</translation>
    </message>
    <message>
        <source>Doubling the launch speed doubles the range.</source>
        <translation>Die doppelte Anfangsgeschwindigkeit ergibt die doppelte Wurfweite.</translation>
    </message>
    <message>
        <source>Ctrl+D shows every line of the general derivation. In homework, a formula is accepted as well as a number.</source>
        <translation>Strg+D zeigt jede Zeile der allgemeinen Herleitung. In der Hausaufgabe wird neben einer Zahl auch eine Formel akzeptiert.</translation>
    </message>
    <message>
        <source>Time of flight, then range</source>
        <translation>Erst die Flugzeit, dann die Wurfweite</translation>
    </message>
    <message>
        <source>A cannonball is fired at {speed}, {angle} above level ground. Find its time of flight and its range.</source>
        <translation>Eine Kanonenkugel wird auf ebenem Boden mit {speed} unter {angle} zur Horizontalen abgeschossen. Berechnen Sie ihre Flugzeit und ihre Wurfweite.</translation>
    </message>
    <message>
        <source>The vertical motion gives a time of flight of {flight_time}. The horizontal motion then gives $R = v_0^2 sin(2θ)/g = {range}$.</source>
        <translation>Die vertikale Bewegung liefert die Flugzeit {flight_time}. Die horizontale Bewegung liefert dann $R = v_0^2 sin(2θ)/g = {range}$.</translation>
    </message>
    <message>
        <source>Ask the class to combine the two equations before you reveal the formula.</source>
        <translation>Lassen Sie die Klasse die beiden Gleichungen kombinieren, bevor Sie die Formel aufdecken.</translation>
    </message>
    <message>
        <source>A greater launch speed</source>
        <translation>Eine größere Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>The first cannonball was fired at {1.speed}. The second is fired at {speed}, at the same angle. By what factor does the range increase?</source>
        <translation>Die erste Kanonenkugel wurde mit {1.speed} abgeschossen. Die zweite wird unter demselben Winkel mit {speed} abgeschossen. Um welchen Faktor wächst die Wurfweite?</translation>
    </message>
    <message>
        <source>By a factor of {range / 1.range}: both the horizontal velocity and the time of flight increase, so $R ∝ v_0^2$.</source>
        <translation>Um den Faktor {range / 1.range}: Sowohl die Horizontalgeschwindigkeit als auch die Flugzeit wachsen, also gilt $R ∝ v_0^2$.</translation>
    </message>
    <message>
        <source>Point out the two places where the launch speed appears in the working.</source>
        <translation>Zeigen Sie die beiden Stellen, an denen die Anfangsgeschwindigkeit im Rechenweg vorkommt.</translation>
    </message>
    <message>
        <source>The range doubles</source>
        <translation>Die Wurfweite verdoppelt sich</translation>
    </message>
    <message>
        <source>That allows for the greater horizontal velocity, but not for the longer time of flight.</source>
        <translation>Das berücksichtigt die größere Horizontalgeschwindigkeit, aber nicht die längere Flugzeit.</translation>
    </message>
    <message>
        <source>The range is four times as great</source>
        <translation>Die Wurfweite vervierfacht sich</translation>
    </message>
    <message>
        <source>The range less than doubles</source>
        <translation>Die Wurfweite wächst auf weniger als das Doppelte</translation>
    </message>
    <message>
        <source>Air resistance would reduce the range, but it is ignored here.</source>
        <translation>Der Luftwiderstand würde die Wurfweite verringern, wird hier aber vernachlässigt.</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Erster Schuss</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>Auf dem Mond</translation>
    </message>
    <message>
        <source>The same shot is fired on the Moon, where $g = {gravity}$. Find the ratio of its range there to its range on the Earth.</source>
        <translation>Derselbe Schuss wird auf dem Mond abgegeben, wo $g = {gravity}$ gilt. Berechnen Sie das Verhältnis der Wurfweite dort zur Wurfweite auf der Erde.</translation>
    </message>
    <message>
        <source>The ratio is {range / 1.range}, since $R ∝ 1/g$.</source>
        <translation>Das Verhältnis ist {range / 1.range}, denn $R ∝ 1/g$.</translation>
    </message>
    <message>
        <source>The two trajectories are similar: one is an enlargement of the other.</source>
        <translation>Die beiden Bahnkurven sind ähnlich: Die eine geht durch zentrische Streckung aus der anderen hervor.</translation>
    </message>
    <message>
        <source>On the Earth</source>
        <translation>Auf der Erde</translation>
    </message>
    <message>
        <source>Range and launch angle</source>
        <translation>Wurfweite und Abwurfwinkel</translation>
    </message>
    <message>
        <source>How the range depends on the launch angle.</source>
        <translation>Wie die Wurfweite vom Abwurfwinkel abhängt.</translation>
    </message>
    <message>
        <source>Explain why the range has a maximum, and when the angle for maximum range changes.</source>
        <translation>Erklären, warum die Wurfweite ein Maximum hat und wann sich der Winkel für die maximale Wurfweite ändert.</translation>
    </message>
    <message>
        <source>The range is always greatest at 45°.</source>
        <translation>Die Wurfweite ist immer bei 45° am größten.</translation>
    </message>
    <message>
        <source>All three slides can be demonstrated with a garden hose.</source>
        <translation>Alle drei Folien lassen sich mit einem Gartenschlauch vorführen.</translation>
    </message>
    <message>
        <source>Complementary angles</source>
        <translation>Komplementwinkel</translation>
    </message>
    <message>
        <source>One cannonball is fired at {1.angle} to the horizontal. A second is fired at the same speed at {angle}. Where does it land? Find its time of flight.</source>
        <translation>Eine Kanonenkugel wird unter {1.angle} zur Horizontalen abgeschossen, eine zweite mit derselben Geschwindigkeit unter {angle}. Wo landet die zweite? Berechnen Sie ihre Flugzeit.</translation>
    </message>
    <message>
        <source>Complementary launch angles give the same range. The second cannonball lands {range} away, after {flight_time}.</source>
        <translation>Komplementwinkel ergeben als Abwurfwinkel dieselbe Wurfweite. Die zweite Kanonenkugel landet nach {flight_time} in {range} Entfernung.</translation>
    </message>
    <message>
        <source>The higher trajectory has a longer time of flight and a smaller horizontal velocity, by the same factor.</source>
        <translation>Auf der höheren Bahnkurve ist die Flugzeit länger und die Horizontalgeschwindigkeit um denselben Faktor kleiner.</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>Näher</translation>
    </message>
    <message>
        <source>Its horizontal velocity is smaller, but its time of flight is longer.</source>
        <translation>Ihre Horizontalgeschwindigkeit ist kleiner, aber ihre Flugzeit ist länger.</translation>
    </message>
    <message>
        <source>At the same point</source>
        <translation>An derselben Stelle</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Weiter entfernt</translation>
    </message>
    <message>
        <source>Its time of flight is longer, but its horizontal velocity is smaller.</source>
        <translation>Ihre Flugzeit ist länger, aber ihre Horizontalgeschwindigkeit ist kleiner.</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation>Kleinerer Winkel</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>Maximale Wurfweite</translation>
    </message>
    <message>
        <source>Sketch the range against the launch angle. For a launch speed of {speed}, find the angle that gives the maximum range.</source>
        <translation>Skizzieren Sie die Wurfweite in Abhängigkeit vom Abwurfwinkel. Bestimmen Sie für die Anfangsgeschwindigkeit {speed} den Winkel, der die maximale Wurfweite ergibt.</translation>
    </message>
    <message>
        <source>The angle is {angle}, where $sin(2θ)$ is greatest. The maximum range is {range}.</source>
        <translation>Der Winkel beträgt {angle}; dort ist $sin(2θ)$ am größten. Die maximale Wurfweite beträgt {range}.</translation>
    </message>
    <message>
        <source>The maximum is flat: an error of a few degrees hardly changes the range.</source>
        <translation>Das Maximum ist flach: Ein Fehler von wenigen Grad ändert die Wurfweite kaum.</translation>
    </message>
    <message>
        <source>The shot put</source>
        <translation>Das Kugelstoßen</translation>
    </message>
    <message>
        <source>A shot is released {height} above the ground, at {speed}. Which angle gives the maximum range now?</source>
        <translation>Eine Kugel wird {height} über dem Boden mit {speed} abgestoßen. Welcher Winkel ergibt jetzt die maximale Wurfweite?</translation>
    </message>
    <message>
        <source>A slightly smaller angle, {angle}. The launch height lengthens the flight, so a greater horizontal velocity adds more to the range.</source>
        <translation>Ein etwas kleinerer Winkel, {angle}. Die Abwurfhöhe verlängert den Flug, daher trägt eine größere Horizontalgeschwindigkeit mehr zur Wurfweite bei.</translation>
    </message>
    <message>
        <source>Increase the launch height, and watch the angle for maximum range decrease.</source>
        <translation>Vergrößern Sie die Abwurfhöhe und beobachten Sie, wie der Winkel für die maximale Wurfweite abnimmt.</translation>
    </message>
    <message>
        <source>Smaller than on level ground</source>
        <translation>Ein kleinerer als auf ebenem Boden</translation>
    </message>
    <message>
        <source>The same as on level ground</source>
        <translation>Derselbe wie auf ebenem Boden</translation>
    </message>
    <message>
        <source>That is true only when the launch and landing points are at the same height.</source>
        <translation>Das gilt nur, wenn Abwurf- und Auftreffpunkt auf gleicher Höhe liegen.</translation>
    </message>
    <message>
        <source>Larger than on level ground</source>
        <translation>Ein größerer als auf ebenem Boden</translation>
    </message>
    <message>
        <source>The launch height already lengthens the flight. A larger angle would reduce the horizontal velocity.</source>
        <translation>Die Abwurfhöhe verlängert den Flug bereits. Ein größerer Winkel würde die Horizontalgeschwindigkeit verringern.</translation>
    </message>
    <message>
        <source>Three forms of a quadratic</source>
        <translation>Drei Formen einer quadratischen Funktion</translation>
    </message>
    <message>
        <source>The trajectory as a quadratic function, for a mathematics class.</source>
        <translation>Die Bahnkurve als quadratische Funktion, für den Mathematikunterricht.</translation>
    </message>
    <message>
        <source>Read the y-intercept, the vertex and the roots from the standard, vertex and factored forms.</source>
        <translation>Den y-Achsenabschnitt, den Scheitelpunkt und die Nullstellen aus der allgemeinen Form, der Scheitelpunktform und der Nullstellenform ablesen.</translation>
    </message>
    <message>
        <source>The three forms describe three different curves.</source>
        <translation>Die drei Formen beschreiben drei verschiedene Kurven.</translation>
    </message>
    <message>
        <source>After the answer, “Show the full derivation” gives the three forms with the current numbers.</source>
        <translation>Nach der Antwort liefert „Ganze Herleitung zeigen“ die drei Formen mit den aktuellen Zahlen.</translation>
    </message>
    <message>
        <source>Finding the vertex</source>
        <translation>Den Scheitelpunkt bestimmen</translation>
    </message>
    <message>
        <source>A ball is thrown from a height of {height} at {speed}, {angle} above the horizontal. Its trajectory is $y = ax^2 + bx + c$. Find the coordinates of the vertex.</source>
        <translation>Ein Ball wird aus {height} Höhe mit {speed} unter {angle} zur Horizontalen schräg nach oben geworfen. Seine Bahnkurve ist $y = ax^2 + bx + c$. Bestimmen Sie die Koordinaten des Scheitelpunkts.</translation>
    </message>
    <message>
        <source>The vertex is at x = {apex_x}, y = {apex_height}. The vertex form $y = a(x - p)^2 + q$ shows both coordinates.</source>
        <translation>Der Scheitelpunkt liegt bei x = {apex_x}, y = {apex_height}. Die Scheitelpunktform $y = a(x - p)^2 + q$ zeigt beide Koordinaten.</translation>
    </message>
    <message>
        <source>The standard form shows the y-intercept: c is the launch height.</source>
        <translation>Die allgemeine Form zeigt den y-Achsenabschnitt: c ist die Abwurfhöhe.</translation>
    </message>
    <message>
        <source>The two roots</source>
        <translation>Die beiden Nullstellen</translation>
    </message>
    <message>
        <source>The factored form is $y = a(x - r)(x - s)$. Find the root that gives the landing point. Where is the other root?</source>
        <translation>Die Nullstellenform lautet $y = a(x - r)(x - s)$. Bestimmen Sie die Nullstelle, die den Auftreffpunkt angibt. Wo liegt die andere Nullstelle?</translation>
    </message>
    <message>
        <source>The ball lands at x = {range}. The other root is behind the thrower, where the parabola would meet the ground if it were extended backwards.</source>
        <translation>Der Ball landet bei x = {range}. Die andere Nullstelle liegt hinter der werfenden Person, wo die rückwärts verlängerte Parabel den Boden träfe.</translation>
    </message>
    <message>
        <source>The vertex is midway between the two roots.</source>
        <translation>Der Scheitelpunkt liegt in der Mitte zwischen den beiden Nullstellen.</translation>
    </message>
    <message>
        <source>At the launch point</source>
        <translation>Im Abwurfpunkt</translation>
    </message>
    <message>
        <source>The height is zero at a root, and the launch point is above the ground.</source>
        <translation>An einer Nullstelle ist die Höhe null, der Abwurfpunkt liegt aber über dem Boden.</translation>
    </message>
    <message>
        <source>Behind the thrower</source>
        <translation>Hinter der werfenden Person</translation>
    </message>
    <message>
        <source>There is no other root</source>
        <translation>Es gibt keine andere Nullstelle</translation>
    </message>
    <message>
        <source>The parabola continues to the left, although the ball was never there.</source>
        <translation>Die Parabel setzt sich nach links fort, auch wenn der Ball dort nie war.</translation>
    </message>
    <message>
        <source>Hitting a target</source>
        <translation>Ein Ziel treffen</translation>
    </message>
    <message>
        <source>Aiming a projectile, with two one-shot challenges.</source>
        <translation>Richtig zielen, mit zwei Herausforderungen mit je einem Schuss.</translation>
    </message>
    <message>
        <source>Find the launch angle or speed for a trajectory that passes through a given point.</source>
        <translation>Abwurfwinkel oder Anfangsgeschwindigkeit für eine Bahnkurve durch einen gegebenen Punkt bestimmen.</translation>
    </message>
    <message>
        <source>To hit a target, aim directly at it.</source>
        <translation>Um ein Ziel zu treffen, zielt man direkt darauf.</translation>
    </message>
    <message>
        <source>When set as homework, the last two slides give each student one shot.</source>
        <translation>Als Hausaufgabe geben die letzten beiden Folien jeder Person einen Schuss.</translation>
    </message>
    <message>
        <source>Aiming directly at the target</source>
        <translation>Direkt auf das Ziel zielen</translation>
    </message>
    <message>
        <source>A cannon is aimed directly at the target, and fires at {speed}. Find the height of the cannonball when it has travelled 25 m horizontally.</source>
        <translation>Eine Kanone ist direkt auf das Ziel gerichtet und schießt mit {speed}. Berechnen Sie die Höhe der Kanonenkugel, wenn sie horizontal 25 m zurückgelegt hat.</translation>
    </message>
    <message>
        <source>The height is {y at x=25}, and the target is at {target_y}. The cannonball has fallen below the line of sight by the distance that a dropped object would fall in that time.</source>
        <translation>Die Höhe beträgt {y at x=25}, das Ziel liegt bei {target_y}. Die Kanonenkugel ist um die Strecke unter die Visierlinie gefallen, die ein losgelassener Körper in dieser Zeit fiele.</translation>
    </message>
    <message>
        <source>A faster shot misses by less, but it always misses.</source>
        <translation>Ein schnellerer Schuss verfehlt das Ziel knapper, aber er verfehlt es immer.</translation>
    </message>
    <message>
        <source>Finding the launch angle</source>
        <translation>Den Abwurfwinkel bestimmen</translation>
    </message>
    <message>
        <source>A target is {target_x} away horizontally, at a height of {target_y}. The cannon fires at {speed}. Find a launch angle that hits the target. Is there only one?</source>
        <translation>Ein Ziel ist horizontal {target_x} entfernt und liegt in {target_y} Höhe. Die Kanone schießt mit {speed}. Bestimmen Sie einen Abwurfwinkel, mit dem sie das Ziel trifft. Gibt es nur einen?</translation>
    </message>
    <message>
        <source>There are two, because the equation is a quadratic in $tan θ$: a low trajectory at {angle}, and a high one.</source>
        <translation>Es gibt zwei, denn die Gleichung ist quadratisch in $tan θ$: eine flache Bahnkurve bei {angle} und eine steile.</translation>
    </message>
    <message>
        <source>Reduce the launch speed until the two trajectories coincide.</source>
        <translation>Verringern Sie die Anfangsgeschwindigkeit, bis die beiden Bahnkurven zusammenfallen.</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>Ein Freiwurf</translation>
    </message>
    <message>
        <source>A player releases the ball at a height of {height}, {angle} above the horizontal. The hoop is {target_x} away horizontally, at a height of {target_y}. Find the launch speed.</source>
        <translation>Eine Spielerin wirft den Ball in {height} Höhe unter {angle} zur Horizontalen schräg nach oben ab. Der Korb ist horizontal {target_x} entfernt und hängt in {target_y} Höhe. Berechnen Sie die Anfangsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>The launch speed is {speed}. An error of more than about one per cent misses the hoop.</source>
        <translation>Die Anfangsgeschwindigkeit beträgt {speed}. Bei einem Fehler von mehr als etwa einem Prozent verfehlt der Ball den Korb.</translation>
    </message>
    <message>
        <source>Ask why good players use a high trajectory.</source>
        <translation>Fragen Sie, warum Profis eine steile Bahnkurve wählen.</translation>
    </message>
    <message>
        <source>The monkey and the banana</source>
        <translation>Der Affe und die Banane</translation>
    </message>
    <message>
        <source>Fire a banana at a monkey that drops from a branch at the same instant.</source>
        <translation>Eine Banane wird auf einen Affen geschossen, der sich im selben Moment vom Ast fallen lässt.</translation>
    </message>
    <message>
        <source>Two objects in free fall have zero relative acceleration.</source>
        <translation>Zwei frei fallende Körper haben die Relativbeschleunigung null.</translation>
    </message>
    <message>
        <source>You must aim below a falling target.</source>
        <translation>Man muss unter ein fallendes Ziel zielen.</translation>
    </message>
    <message>
        <source>After the first slide, set gravity to its minimum: the banana still reaches the monkey.</source>
        <translation>Stellen Sie nach der ersten Folie die Fallbeschleunigung auf ihr Minimum: Die Banane erreicht den Affen trotzdem.</translation>
    </message>
    <message>
        <source>Where does the banana go?</source>
        <translation>Wohin fliegt die Banane?</translation>
    </message>
    <message>
        <source>A cannon is aimed directly at a monkey, which lets go of its branch as the cannon fires. Where does the banana pass?</source>
        <translation>Eine Kanone ist direkt auf einen Affen gerichtet, der im Moment des Schusses seinen Ast loslässt. Wohin fliegt die Banane?</translation>
    </message>
    <message>
        <source>The monkey catches it. Both fall the same distance below the line of sight in the same time.</source>
        <translation>Der Affe fängt sie. Beide fallen in derselben Zeit gleich weit unter die Visierlinie.</translation>
    </message>
    <message>
        <source>Playback pauses at the catch. Compare the two distances fallen.</source>
        <translation>Die Wiedergabe hält beim Fangen an. Vergleichen Sie die beiden Fallstrecken.</translation>
    </message>
    <message>
        <source>Above the monkey</source>
        <translation>Über den Affen hinweg</translation>
    </message>
    <message>
        <source>The monkey falls, but the banana falls just as far below the line of sight.</source>
        <translation>Der Affe fällt, aber die Banane fällt genauso weit unter die Visierlinie.</translation>
    </message>
    <message>
        <source>Into the monkey’s hands</source>
        <translation>In die Hände des Affen</translation>
    </message>
    <message>
        <source>Below the monkey</source>
        <translation>Unter dem Affen hindurch</translation>
    </message>
    <message>
        <source>That would happen if the monkey held on.</source>
        <translation>Das geschähe, wenn sich der Affe festhielte.</translation>
    </message>
    <message>
        <source>A smaller launch speed</source>
        <translation>Eine kleinere Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>The aim is the same, but the banana is fired at only {speed}. Find its height when it reaches the tree, 20 m away.</source>
        <translation>Gezielt wird wie zuvor, aber die Banane wird nur mit {speed} abgeschossen. Berechnen Sie ihre Höhe, wenn sie den 20 m entfernten Baum erreicht.</translation>
    </message>
    <message>
        <source>The banana and the monkey are both at a height of {y at x=20}. With a smaller launch speed they meet lower down.</source>
        <translation>Banane und Affe sind beide in {y at x=20} Höhe. Bei kleinerer Anfangsgeschwindigkeit treffen sie sich weiter unten.</translation>
    </message>
    <message>
        <source>Change the launch speed, and watch the meeting point move along the monkey’s path.</source>
        <translation>Ändern Sie die Anfangsgeschwindigkeit und beobachten Sie, wie der Treffpunkt auf der Bahn des Affen wandert.</translation>
    </message>
    <message>
        <source>Can the banana miss?</source>
        <translation>Kann die Banane danebengehen?</translation>
    </message>
    <message>
        <source>The banana is now fired at {speed}. Find how far from the cannon it lands.</source>
        <translation>Die Banane wird nun mit {speed} abgeschossen. Berechnen Sie, wie weit von der Kanone entfernt sie landet.</translation>
    </message>
    <message>
        <source>It lands {range} away, short of the tree. It misses only because it reaches the ground first.</source>
        <translation>Sie landet in {range} Entfernung, noch vor dem Baum. Sie verfehlt den Affen nur, weil sie vorher den Boden erreicht.</translation>
    </message>
    <message>
        <source>Over a deep enough pit, any launch speed would succeed.</source>
        <translation>Über einer genügend tiefen Grube gelänge es mit jeder Anfangsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Two projectiles</source>
        <translation>Zwei Wurfkörper</translation>
    </message>
    <message>
        <source>When and where two projectiles meet.</source>
        <translation>Wann und wo sich zwei Wurfkörper treffen.</translation>
    </message>
    <message>
        <source>Use relative motion, in which the acceleration due to gravity cancels.</source>
        <translation>Die Relativbewegung nutzen, bei der die Fallbeschleunigung herausfällt.</translation>
    </message>
    <message>
        <source>If the trajectories cross, the balls collide.</source>
        <translation>Wenn sich die Bahnkurven kreuzen, stoßen die Kugeln zusammen.</translation>
    </message>
    <message>
        <source>After the first slide, use Add &gt; A moving observer to view the motion from one of the balls.</source>
        <translation>Betrachten Sie die Bewegung nach der ersten Folie mit Hinzufügen &gt; Bewegter Beobachter von einer der Kugeln aus.</translation>
    </message>
    <message>
        <source>Do they collide?</source>
        <translation>Stoßen sie zusammen?</translation>
    </message>
    <message>
        <source>Two cannons fire towards each other at the same instant, at {speed} and {b_speed}. The trajectories cross. Do the balls collide?</source>
        <translation>Zwei Kanonen schießen im selben Moment mit {speed} und {b_speed} aufeinander zu. Die Bahnkurven kreuzen sich. Stoßen die Kugeln zusammen?</translation>
    </message>
    <message>
        <source>No. They pass the crossing point at different times, and the least distance between them is {closest_distance}.</source>
        <translation>Nein. Sie passieren den Kreuzungspunkt zu verschiedenen Zeiten, und ihr kleinster Abstand beträgt {closest_distance}.</translation>
    </message>
    <message>
        <source>They collide only if their initial vertical velocities are equal. Ask the class to find such a pair.</source>
        <translation>Sie stoßen nur zusammen, wenn ihre vertikalen Anfangsgeschwindigkeiten gleich sind. Lassen Sie die Klasse ein solches Paar finden.</translation>
    </message>
    <message>
        <source>Yes, where the trajectories cross</source>
        <translation>Ja, wo sich die Bahnkurven kreuzen</translation>
    </message>
    <message>
        <source>A trajectory shows position but not time. The balls must be at the same point at the same time.</source>
        <translation>Eine Bahnkurve zeigt den Ort, aber nicht die Zeit. Die Kugeln müssen zur selben Zeit am selben Ort sein.</translation>
    </message>
    <message>
        <source>No, they miss</source>
        <translation>Nein, sie verfehlen sich</translation>
    </message>
    <message>
        <source>One rising, one falling</source>
        <translation>Einer steigt, einer fällt</translation>
    </message>
    <message>
        <source>One ball is fired vertically upwards at {speed}. At the same instant, another is dropped from {b_height} directly above it. Find the time at which they meet.</source>
        <translation>Ein Ball wird mit {speed} senkrecht nach oben geschossen. Im selben Moment wird ein anderer {b_height} genau über ihm fallen gelassen. Berechnen Sie den Zeitpunkt, zu dem sie sich treffen.</translation>
    </message>
    <message>
        <source>They meet after {closest_time}. Both have the same acceleration, so they approach at a constant relative speed of {speed}.</source>
        <translation>Sie treffen sich nach {closest_time}. Beide haben dieselbe Beschleunigung, nähern sich also mit der konstanten Relativgeschwindigkeit {speed}.</translation>
    </message>
    <message>
        <source>Change g: the meeting point moves, but the time stays the same.</source>
        <translation>Ändern Sie g: Der Treffpunkt wandert, aber der Zeitpunkt bleibt gleich.</translation>
    </message>
    <message>
        <source>Projectiles on an inclined plane</source>
        <translation>Würfe an der schiefen Ebene</translation>
    </message>
    <message>
        <source>Launching up a slope and down a slope.</source>
        <translation>Würfe hangaufwärts und hangabwärts.</translation>
    </message>
    <message>
        <source>Find where a parabola meets an inclined line.</source>
        <translation>Bestimmen, wo eine Parabel eine geneigte Gerade schneidet.</translation>
    </message>
    <message>
        <source>A projectile always lands while falling, at its launch height.</source>
        <translation>Ein Wurfkörper landet immer im Fallen und auf seiner Abwurfhöhe.</translation>
    </message>
    <message>
        <source>The direction for maximum range bisects the angle between the slope and the vertical. Let the class discover this rule.</source>
        <translation>Die Richtung für die maximale Wurfweite halbiert den Winkel zwischen Hang und Vertikale. Lassen Sie die Klasse diese Regel entdecken.</translation>
    </message>
    <message>
        <source>Up the slope</source>
        <translation>Hangaufwärts</translation>
    </message>
    <message>
        <source>The ground slopes upwards at {slope}. A cannon fires at {speed}, {angle} above the horizontal. Mark where the ball lands. Find the time of flight.</source>
        <translation>Der Boden steigt unter {slope} an. Eine Kanone schießt mit {speed} unter {angle} zur Horizontalen schräg nach oben. Markieren Sie, wo die Kugel landet. Berechnen Sie die Flugzeit.</translation>
    </message>
    <message>
        <source>The ball meets the slope after {flight_time}, at a horizontal distance of {range}.</source>
        <translation>Die Kugel trifft den Hang nach {flight_time} in der horizontalen Entfernung {range}.</translation>
    </message>
    <message>
        <source>Make the slope steeper until the ball lands while it is still rising.</source>
        <translation>Machen Sie den Hang steiler, bis die Kugel noch im Steigen landet.</translation>
    </message>
    <message>
        <source>Maximum range down a slope</source>
        <translation>Maximale Wurfweite hangabwärts</translation>
    </message>
    <message>
        <source>The angle of the slope is now {slope}. Find the launch angle that gives the maximum range down the slope.</source>
        <translation>Die Hangneigung beträgt nun {slope}. Bestimmen Sie den Abwurfwinkel, der hangabwärts die maximale Wurfweite ergibt.</translation>
    </message>
    <message>
        <source>The angle is {angle}, which bisects the angle between the slope and the vertical.</source>
        <translation>Der Winkel beträgt {angle}; diese Richtung halbiert den Winkel zwischen Hang und Vertikale.</translation>
    </message>
    <message>
        <source>Change the slope to zero, and then to a positive angle.</source>
        <translation>Stellen Sie die Hangneigung auf null und dann auf einen positiven Winkel.</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>Ein springender Ball</translation>
    </message>
    <message>
        <source>Each bounce is a scaled copy of the one before.</source>
        <translation>Jeder Sprung ist eine verkleinerte Kopie des vorigen.</translation>
    </message>
    <message>
        <source>Use the coefficient of restitution, and sum a geometric series.</source>
        <translation>Die Stoßzahl verwenden und eine geometrische Reihe summieren.</translation>
    </message>
    <message>
        <source>Infinitely many bounces must take an infinite time.</source>
        <translation>Unendlich viele Sprünge müssen unendlich lange dauern.</translation>
    </message>
    <message>
        <source>First drop a real ball beside a metre rule, and measure its coefficient of restitution.</source>
        <translation>Lassen Sie zuerst einen echten Ball neben einem Meterstab fallen und messen Sie seine Stoßzahl.</translation>
    </message>
    <message>
        <source>The first bounce</source>
        <translation>Der erste Sprung</translation>
    </message>
    <message>
        <source>A ball rolls off a ledge {height} high. Each bounce multiplies its vertical speed by the coefficient of restitution, $e = {restitution}$. What fraction of its original height does it reach?</source>
        <translation>Ein Ball rollt von einem {height} hohen Vorsprung. Jeder Aufprall multipliziert den Betrag seiner Vertikalgeschwindigkeit mit der Stoßzahl $e = {restitution}$. Welchen Bruchteil seiner ursprünglichen Höhe erreicht er?</translation>
    </message>
    <message>
        <source>The height is proportional to the square of the speed, so the ball reaches $e^2$ of its original height.</source>
        <translation>Die Höhe ist proportional zum Quadrat der Geschwindigkeit, also erreicht der Ball den Bruchteil $e^2$ seiner ursprünglichen Höhe.</translation>
    </message>
    <message>
        <source>Read two successive heights from the chart, and find their ratio.</source>
        <translation>Lesen Sie zwei aufeinanderfolgende Höhen im Diagramm ab und bilden Sie ihr Verhältnis.</translation>
    </message>
    <message>
        <source>The same fraction, $e$</source>
        <translation>Denselben Bruchteil, $e$</translation>
    </message>
    <message>
        <source>That is the ratio of the speeds. Half the speed gives only a quarter of the height.</source>
        <translation>Das ist das Verhältnis der Geschwindigkeiten. Die halbe Geschwindigkeit ergibt nur ein Viertel der Höhe.</translation>
    </message>
    <message>
        <source>A smaller fraction, $e^2$</source>
        <translation>Einen kleineren Bruchteil, $e^2$</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Die volle Höhe</translation>
    </message>
    <message>
        <source>Each bounce transfers some of the ball’s kinetic energy to thermal energy and sound.</source>
        <translation>Jeder Aufprall wandelt einen Teil der kinetischen Energie des Balls in thermische Energie und Schall um.</translation>
    </message>
    <message>
        <source>Does the ball ever stop?</source>
        <translation>Kommt der Ball je zur Ruhe?</translation>
    </message>
    <message>
        <source>Each bounce lasts {restitution} times as long as the one before. The ball rolls off a ledge {height} high. Find the total time until it stops bouncing.</source>
        <translation>Jeder Sprung dauert {restitution}-mal so lange wie der vorige. Der Ball rollt von einem {height} hohen Vorsprung. Berechnen Sie die Gesamtzeit, bis er nicht mehr springt.</translation>
    </message>
    <message>
        <source>The total time is {total_time}. There are infinitely many bounces, but their times form a geometric series with a finite sum.</source>
        <translation>Die Gesamtzeit beträgt {total_time}. Es gibt unendlich viele Sprünge, aber ihre Dauern bilden eine geometrische Reihe mit endlicher Summe.</translation>
    </message>
    <message>
        <source>Listen to a table-tennis ball: the bounces get closer together, and then stop.</source>
        <translation>Hören Sie einem Tischtennisball zu: Die Sprünge folgen immer dichter aufeinander und hören dann auf.</translation>
    </message>
    <message>
        <source>Measuring g</source>
        <translation>g messen</translation>
    </message>
    <message>
        <source>Fit a model to the tracked positions of a ball. The data here are simulated.</source>
        <translation>Ein Modell an die erfassten Positionen eines Balls anpassen. Die Daten hier sind simuliert.</translation>
    </message>
    <message>
        <source>Determine g from measurements, with its uncertainty.</source>
        <translation>Aus Messwerten g mit seiner Unsicherheit bestimmen.</translation>
    </message>
    <message>
        <source>A good fit passes through every point.</source>
        <translation>Eine gute Ausgleichskurve geht durch jeden Punkt.</translation>
    </message>
    <message>
        <source>To use real data, drop a phone video of a throw, or the class’s own table, onto the window.</source>
        <translation>Für echte Daten ziehen Sie ein Handyvideo eines Wurfs oder die eigene Tabelle der Klasse auf das Fenster.</translation>
    </message>
    <message>
        <source>Fitting by eye</source>
        <translation>Anpassen nach Augenmaß</translation>
    </message>
    <message>
        <source>The points represent a ball tracked in a video. The trajectory does not fit them yet. Which value changes only its curvature?</source>
        <translation>Die Punkte stellen einen im Video verfolgten Ball dar. Die Bahnkurve passt noch nicht zu ihnen. Welcher Wert ändert nur ihre Krümmung?</translation>
    </message>
    <message>
        <source>Gravity. The initial velocity determines how the trajectory starts, and $g$ determines how quickly it curves.</source>
        <translation>Die Fallbeschleunigung. Die Anfangsgeschwindigkeit bestimmt, wie die Bahnkurve beginnt, und $g$ bestimmt, wie stark sie sich krümmt.</translation>
    </message>
    <message>
        <source>Fit the first few points with the launch speed and angle, and then adjust g.</source>
        <translation>Passen Sie die Kurve mit Anfangsgeschwindigkeit und Abwurfwinkel an die ersten Punkte an und stellen Sie dann g ein.</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>Simulierte Daten</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>It also changes the spacing of the first points.</source>
        <translation>Sie ändert auch den Abstand der ersten Punkte.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Abwurfwinkel</translation>
    </message>
    <message>
        <source>It also changes the initial direction.</source>
        <translation>Er ändert auch die Anfangsrichtung.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Fallbeschleunigung</translation>
    </message>
    <message>
        <source>Fitting by least squares</source>
        <translation>Methode der kleinsten Quadrate</translation>
    </message>
    <message>
        <source>Estimate $g$ from the gradient of the vertical velocity graph. If the model is correct, what should the residuals look like?</source>
        <translation>Schätzen Sie $g$ aus der Steigung im Diagramm der Vertikalgeschwindigkeit. Wie sollten die Residuen aussehen, wenn das Modell stimmt?</translation>
    </message>
    <message>
        <source>The residuals should be random, with no pattern. The gradient gives $g$, and the scatter gives its uncertainty.</source>
        <translation>Die Residuen sollten zufällig sein, ohne Muster. Die Steigung liefert $g$, die Streuung seine Unsicherheit.</translation>
    </message>
    <message>
        <source>A curve in the residuals would show that the model omits something, such as air resistance.</source>
        <translation>Ein Bogen in den Residuen würde zeigen, dass im Modell etwas fehlt, etwa der Luftwiderstand.</translation>
    </message>
    <message>
        <source>All zero</source>
        <translation>Alle null</translation>
    </message>
    <message>
        <source>Every measurement has some random error. A curve through every point would fit the errors too.</source>
        <translation>Jede Messung hat einen zufälligen Fehler. Eine Kurve durch jeden Punkt würde auch die Fehler nachbilden.</translation>
    </message>
    <message>
        <source>Random, with no pattern</source>
        <translation>Zufällig, ohne Muster</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>The effect of air resistance on a projectile and on a falling object.</source>
        <translation>Die Wirkung des Luftwiderstands auf einen Wurfkörper und auf einen fallenden Körper.</translation>
    </message>
    <message>
        <source>Describe a trajectory with air resistance, and find a terminal speed.</source>
        <translation>Eine Bahnkurve mit Luftwiderstand beschreiben und eine Grenzgeschwindigkeit bestimmen.</translation>
    </message>
    <message>
        <source>Air resistance only makes the parabola smaller.</source>
        <translation>Der Luftwiderstand macht die Parabel nur kleiner.</translation>
    </message>
    <message>
        <source>Tell the class that these trajectories have no simple formula, and are found by numerical integration.</source>
        <translation>Sagen Sie der Klasse, dass es für diese Bahnkurven keine einfache Formel gibt und sie durch numerische Integration bestimmt werden.</translation>
    </message>
    <message>
        <source>A baseball with air resistance</source>
        <translation>Ein Baseball mit Luftwiderstand</translation>
    </message>
    <message>
        <source>The dashed line is the trajectory of a baseball hit at {speed}, with no air resistance. Sketch the trajectory with air resistance. What is its shape?</source>
        <translation>Die gestrichelte Linie ist die Bahnkurve eines mit {speed} geschlagenen Baseballs ohne Luftwiderstand. Skizzieren Sie die Bahnkurve mit Luftwiderstand. Welche Form hat sie?</translation>
    </message>
    <message>
        <source>The ball descends more steeply than it rises, and its range is {range} instead of {1.range}.</source>
        <translation>Der Ball fällt steiler, als er steigt, und seine Wurfweite beträgt {range} statt {1.range}.</translation>
    </message>
    <message>
        <source>The chart shows why: the horizontal velocity decreases throughout the flight.</source>
        <translation>Das Diagramm zeigt den Grund: Die Horizontalgeschwindigkeit nimmt während des ganzen Flugs ab.</translation>
    </message>
    <message>
        <source>A smaller parabola</source>
        <translation>Eine kleinere Parabel</translation>
    </message>
    <message>
        <source>A parabola needs a constant horizontal velocity, but air resistance keeps reducing it.</source>
        <translation>Eine Parabel erfordert eine konstante Horizontalgeschwindigkeit, aber der Luftwiderstand verringert sie ständig.</translation>
    </message>
    <message>
        <source>Steeper on the way down</source>
        <translation>Steiler beim Fallen</translation>
    </message>
    <message>
        <source>Steeper on the way up</source>
        <translation>Steiler beim Steigen</translation>
    </message>
    <message>
        <source>The horizontal velocity is greatest at the start, so the trajectory is less steep there.</source>
        <translation>Die Horizontalgeschwindigkeit ist am Anfang am größten, daher ist die Bahnkurve dort flacher.</translation>
    </message>
    <message>
        <source>No air resistance</source>
        <translation>Ohne Luftwiderstand</translation>
    </message>
    <message>
        <source>The skydiver</source>
        <translation>Die Fallschirmspringerin</translation>
    </message>
    <message>
        <source>A skydiver of mass {mass} steps from a balloon. Sketch her speed against time. Find her terminal speed.</source>
        <translation>Eine Fallschirmspringerin der Masse {mass} steigt aus einem Ballon. Skizzieren Sie ihren Geschwindigkeitsbetrag in Abhängigkeit von der Zeit. Berechnen Sie ihre Grenzgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Her terminal speed is {terminal_speed}. The drag increases with speed until it equals her weight, and her acceleration is then zero.</source>
        <translation>Ihre Grenzgeschwindigkeit beträgt {terminal_speed}. Der Luftwiderstand wächst mit der Geschwindigkeit, bis er so groß ist wie ihre Gewichtskraft; dann ist ihre Beschleunigung null.</translation>
    </message>
    <message>
        <source>A zero resultant force means constant velocity, not zero velocity.</source>
        <translation>Ist die resultierende Kraft null, so ist die Geschwindigkeit konstant, aber nicht unbedingt null.</translation>
    </message>
    <message>
        <source>Spin and the Magnus effect</source>
        <translation>Drall und Magnus-Effekt</translation>
    </message>
    <message>
        <source>How spin changes the trajectory of a ball.</source>
        <translation>Wie der Drall die Bahnkurve eines Balls verändert.</translation>
    </message>
    <message>
        <source>Lift acts perpendicular to the velocity, in a direction set by the spin.</source>
        <translation>Der Auftrieb wirkt senkrecht zur Geschwindigkeit; der Drall bestimmt seine Richtung.</translation>
    </message>
    <message>
        <source>Spin matters only when the ball bounces.</source>
        <translation>Der Drall spielt nur beim Aufprall eine Rolle.</translation>
    </message>
    <message>
        <source>The lift coefficient comes from measurements of baseballs, so the numbers are approximate.</source>
        <translation>Der Auftriebsbeiwert stammt aus Messungen an Baseballs, die Zahlen sind also Näherungswerte.</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Backspin</translation>
    </message>
    <message>
        <source>The dashed line is the trajectory of a golf ball hit at {speed} with no spin. Where does it land if it has backspin?</source>
        <translation>Die gestrichelte Linie ist die Bahnkurve eines Golfballs, der mit {speed} ohne Drall geschlagen wird. Wo landet er mit Backspin?</translation>
    </message>
    <message>
        <source>Its range is {range} instead of {1.range}. Backspin deflects the air downwards, so the air pushes the ball upwards.</source>
        <translation>Seine Wurfweite beträgt {range} statt {1.range}. Backspin lenkt die Luft nach unten ab, also drückt die Luft den Ball nach oben.</translation>
    </message>
    <message>
        <source>Pause in mid-flight, and look at the three forces.</source>
        <translation>Halten Sie mitten im Flug an und betrachten Sie die drei Kräfte.</translation>
    </message>
    <message>
        <source>Backspin slows a ball when it bounces, but in the air it produces lift.</source>
        <translation>Backspin bremst einen Ball beim Aufprall, erzeugt in der Luft aber Auftrieb.</translation>
    </message>
    <message>
        <source>That is true in a vacuum. In air, spin produces a force.</source>
        <translation>Das gilt im Vakuum. In Luft erzeugt der Drall eine Kraft.</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>Ohne Drall</translation>
    </message>
    <message>
        <source>A free kick</source>
        <translation>Ein Freistoß</translation>
    </message>
    <message>
        <source>With no spin, this kick passes over the crossbar. Which spin could bring it under the crossbar?</source>
        <translation>Ohne Drall geht dieser Schuss über die Latte. Welcher Drall könnte ihn unter die Latte bringen?</translation>
    </message>
    <message>
        <source>Topspin. The Magnus force then acts downwards, so the ball dips even when it is struck hard.</source>
        <translation>Topspin. Die Magnus-Kraft wirkt dann nach unten, sodass sich der Ball auch bei einem harten Schuss senkt.</translation>
    </message>
    <message>
        <source>Reduce the spin until the ball hits the crossbar.</source>
        <translation>Verringern Sie den Drall, bis der Ball die Latte trifft.</translation>
    </message>
    <message>
        <source>Topspin</source>
        <translation>Topspin</translation>
    </message>
    <message>
        <source>Backspin produces an upward force, so the ball would go even higher.</source>
        <translation>Backspin erzeugt eine Kraft nach oben, der Ball flöge also noch höher.</translation>
    </message>
    <message>
        <source>Uncertainty in the range</source>
        <translation>Unsicherheit der Wurfweite</translation>
    </message>
    <message>
        <source>How small errors in the launch affect the range.</source>
        <translation>Wie sich kleine Fehler beim Abwurf auf die Wurfweite auswirken.</translation>
    </message>
    <message>
        <source>The effect of an error is proportional to the gradient of the result against that quantity.</source>
        <translation>Die Wirkung eines Fehlers ist proportional zur Steigung des Ergebnisses in Abhängigkeit von dieser Größe.</translation>
    </message>
    <message>
        <source>The same error in the launch always has the same effect.</source>
        <translation>Derselbe Fehler beim Abwurf hat immer dieselbe Wirkung.</translation>
    </message>
    <message>
        <source>Compare with the class’s own shots from a spring launcher.</source>
        <translation>Vergleichen Sie mit den eigenen Schüssen der Klasse aus einem Federwurfgerät.</translation>
    </message>
    <message>
        <source>Uncertainty in the angle</source>
        <translation>Unsicherheit des Winkels</translation>
    </message>
    <message>
        <source>The launch angle varies by a couple of degrees. Near which angle do the shots land closest together?</source>
        <translation>Der Abwurfwinkel schwankt um wenige Grad. Nahe welchem Winkel landen die Schüsse am dichtesten beieinander?</translation>
    </message>
    <message>
        <source>Near 45°. The range is a maximum there, so a small change in the angle hardly changes it.</source>
        <translation>Nahe 45°. Dort ist die Wurfweite maximal, daher wirkt sich eine kleine Änderung des Winkels kaum auf sie aus.</translation>
    </message>
    <message>
        <source>Change the angle to 45°, and watch the histogram become narrower.</source>
        <translation>Stellen Sie den Winkel auf 45° und beobachten Sie, wie das Histogramm schmaler wird.</translation>
    </message>
    <message>
        <source>Near 15°</source>
        <translation>Nahe 15°</translation>
    </message>
    <message>
        <source>The range is short, but it changes rapidly with the angle there.</source>
        <translation>Die Wurfweite ist dort klein, ändert sich aber stark mit dem Winkel.</translation>
    </message>
    <message>
        <source>Near 45°</source>
        <translation>Nahe 45°</translation>
    </message>
    <message>
        <source>The spread is the same at every angle</source>
        <translation>Die Streuung ist bei jedem Winkel gleich</translation>
    </message>
    <message>
        <source>The same error has more effect where the range changes more rapidly.</source>
        <translation>Derselbe Fehler wirkt sich dort stärker aus, wo sich die Wurfweite schneller ändert.</translation>
    </message>
    <message>
        <source>Uncertainty in the speed</source>
        <translation>Unsicherheit der Geschwindigkeit</translation>
    </message>
    <message>
        <source>The angle is now fixed, but the launch speed varies by 2%. By what percentage does the range vary?</source>
        <translation>Der Winkel ist nun fest, aber die Anfangsgeschwindigkeit schwankt um 2%. Um wie viel Prozent schwankt die Wurfweite?</translation>
    </message>
    <message>
        <source>By about 4%. The range is proportional to the square of the speed, so the percentage uncertainty doubles.</source>
        <translation>Um etwa 4%. Die Wurfweite ist proportional zum Quadrat der Geschwindigkeit, also verdoppelt sich die relative Unsicherheit.</translation>
    </message>
    <message>
        <source>This is the general rule for the uncertainty in a power.</source>
        <translation>Das ist die allgemeine Regel für die Unsicherheit einer Potenz.</translation>
    </message>
    <message>
        <source>By 2%</source>
        <translation>Um 2%</translation>
    </message>
    <message>
        <source>The speed affects both the horizontal velocity and the time of flight.</source>
        <translation>Die Anfangsgeschwindigkeit beeinflusst sowohl die Horizontalgeschwindigkeit als auch die Flugzeit.</translation>
    </message>
    <message>
        <source>By 4%</source>
        <translation>Um 4%</translation>
    </message>
    <message>
        <source>Parametric equations of motion</source>
        <translation>Bewegungen in Parameterdarstellung</translation>
    </message>
    <message>
        <source>Type equations, and see the motion that they describe.</source>
        <translation>Gleichungen eingeben und die Bewegung sehen, die sie beschreiben.</translation>
    </message>
    <message>
        <source>Relate each term of an equation to its effect on the trajectory.</source>
        <translation>Jedem Term einer Gleichung seine Wirkung auf die Bahnkurve zuordnen.</translation>
    </message>
    <message>
        <source>The letters in a formula are only labels.</source>
        <translation>Die Buchstaben in einer Formel sind nur Bezeichnungen.</translation>
    </message>
    <message>
        <source>Afterwards, stop presenting and let students edit the equations on the left.</source>
        <translation>Beenden Sie danach die Präsentation und lassen Sie die Lernenden die Gleichungen links bearbeiten.</translation>
    </message>
    <message>
        <source>What motion do these equations describe?</source>
        <translation>Welche Bewegung beschreiben diese Gleichungen?</translation>
    </message>
    <message>
        <source>A particle has $x = ut$ and $y = h - 1/2gt^2$, where $u = {u}$ and $h = {h}$. Sketch its trajectory. Find where it lands.</source>
        <translation>Für ein Teilchen gilt $x = ut$ und $y = h - 1/2gt^2$ mit $u = {u}$ und $h = {h}$. Skizzieren Sie seine Bahnkurve. Berechnen Sie, wo es landet.</translation>
    </message>
    <message>
        <source>The particle is launched horizontally from a height $h$, and lands at x = {range}.</source>
        <translation>Das Teilchen wird aus der Höhe $h$ waagerecht geworfen und landet bei x = {range}.</translation>
    </message>
    <message>
        <source>Ask which term must be added for a launch above the horizontal.</source>
        <translation>Fragen Sie, welcher Term für einen schiefen Wurf nach oben hinzukommen muss.</translation>
    </message>
    <message>
        <source>A sine and a cosine</source>
        <translation>Ein Sinus und ein Kosinus</translation>
    </message>
    <message>
        <source>Now $x = R cos(ωt)$ and $y = R sin(ωt)$. Sketch the trajectory. Is the particle accelerating?</source>
        <translation>Nun gilt $x = R cos(ωt)$ und $y = R sin(ωt)$. Skizzieren Sie die Bahnkurve. Wird das Teilchen beschleunigt?</translation>
    </message>
    <message>
        <source>Yes. It moves in a circle at constant speed, but its direction keeps changing, so it accelerates towards the centre.</source>
        <translation>Ja. Es bewegt sich mit konstantem Geschwindigkeitsbetrag auf einem Kreis, aber seine Richtung ändert sich ständig, also wird es zum Mittelpunkt hin beschleunigt.</translation>
    </message>
    <message>
        <source>Play the motion with the acceleration arrow shown.</source>
        <translation>Spielen Sie die Bewegung mit eingeblendetem Beschleunigungspfeil ab.</translation>
    </message>
    <message>
        <source>No, its speed is constant</source>
        <translation>Nein, sein Geschwindigkeitsbetrag ist konstant</translation>
    </message>
    <message>
        <source>Velocity is a vector, and its direction is changing.</source>
        <translation>Die Geschwindigkeit ist ein Vektor, und ihre Richtung ändert sich.</translation>
    </message>
    <message>
        <source>Yes, towards the centre</source>
        <translation>Ja, zum Mittelpunkt hin</translation>
    </message>
    <message>
        <source>Yes, away from the centre</source>
        <translation>Ja, vom Mittelpunkt weg</translation>
    </message>
    <message>
        <source>With no force it would move in a straight line. It must accelerate inwards to follow the circle.</source>
        <translation>Ohne Kraft würde es sich geradlinig bewegen. Um dem Kreis zu folgen, muss es nach innen beschleunigt werden.</translation>
    </message>
    <message>
        <source>An arrow in a computer game</source>
        <translation>Ein Pfeil im Computerspiel</translation>
    </message>
    <message>
        <source>Construct an arrow’s trajectory from a quadratic.</source>
        <translation>Die Bahnkurve eines Pfeils aus einer quadratischen Funktion konstruieren.</translation>
    </message>
    <message>
        <source>Add a parabola to a straight line, and find the direction of the tangent.</source>
        <translation>Eine Parabel zu einer Geraden addieren und die Richtung der Tangente bestimmen.</translation>
    </message>
    <message>
        <source>The highest point of an arc is always at its middle.</source>
        <translation>Der höchste Punkt eines Bogens liegt immer in seiner Mitte.</translation>
    </message>
    <message>
        <source>Rotate the scene to see that the trajectory lies in a vertical plane.</source>
        <translation>Drehen Sie die Szene, um zu sehen, dass die Bahnkurve in einer vertikalen Ebene liegt.</translation>
    </message>
    <message>
        <source>Shooting uphill</source>
        <translation>Schuss bergauf</translation>
    </message>
    <message>
        <source>An arrow’s trajectory rises {arc_height} above the straight line to a higher target. Where is its highest point? Find the maximum height.</source>
        <translation>Die Bahnkurve eines Pfeils erhebt sich {arc_height} über die Gerade zu einem höher gelegenen Ziel. Wo liegt ihr höchster Punkt? Berechnen Sie die Wurfhöhe.</translation>
    </message>
    <message>
        <source>The highest point is beyond the midpoint, at a height of {apex_height}. At the midpoint the arc has stopped rising, but the line beneath it has not.</source>
        <translation>Der höchste Punkt liegt hinter der Mitte, in {apex_height} Höhe. In der Mitte steigt der Bogen nicht mehr, die Gerade darunter aber schon.</translation>
    </message>
    <message>
        <source>Lower the target until the highest point is at the midpoint.</source>
        <translation>Senken Sie das Ziel, bis der höchste Punkt in der Mitte liegt.</translation>
    </message>
    <message>
        <source>Before the midpoint</source>
        <translation>Vor der Mitte</translation>
    </message>
    <message>
        <source>That is true when the target is lower than the archer.</source>
        <translation>Das gilt, wenn das Ziel tiefer liegt als der Schütze.</translation>
    </message>
    <message>
        <source>At the midpoint</source>
        <translation>In der Mitte</translation>
    </message>
    <message>
        <source>There the arrow is furthest above the sloping line, but it is still rising.</source>
        <translation>Dort ist der Pfeil am weitesten über der geneigten Geraden, aber er steigt noch.</translation>
    </message>
    <message>
        <source>Beyond the midpoint</source>
        <translation>Hinter der Mitte</translation>
    </message>
    <message>
        <source>Which way does the arrow point?</source>
        <translation>Wohin zeigt der Pfeil?</translation>
    </message>
    <message>
        <source>Some games rotate the arrow at a constant rate. Sketch its true pitch against time. Find the angle at which it leaves the bow.</source>
        <translation>Manche Spiele drehen den Pfeil gleichmäßig. Skizzieren Sie seine wahre Neigung in Abhängigkeit von der Zeit. Berechnen Sie den Winkel, unter dem er den Bogen verlässt.</translation>
    </message>
    <message>
        <source>The angle is {launch_pitch}. The arrow points along its velocity, so it rotates fastest at the highest point.</source>
        <translation>Der Winkel beträgt {launch_pitch}. Der Pfeil zeigt in Richtung seiner Geschwindigkeit und dreht sich daher im höchsten Punkt am schnellsten.</translation>
    </message>
    <message>
        <source>The grey arrow rotates at a constant rate. Pause a quarter of the way through the flight.</source>
        <translation>Der graue Pfeil dreht sich gleichmäßig. Halten Sie nach einem Viertel des Flugs an.</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>Newtons Kanone</translation>
    </message>
    <message>
        <source>Fire horizontally from a very high mountain, at greater and greater speeds.</source>
        <translation>Von einem sehr hohen Berg waagerecht schießen, mit immer größerer Geschwindigkeit.</translation>
    </message>
    <message>
        <source>A satellite in orbit is in free fall.</source>
        <translation>Ein Satellit in der Umlaufbahn befindet sich im freien Fall.</translation>
    </message>
    <message>
        <source>There is no gravity in orbit.</source>
        <translation>In der Umlaufbahn gibt es keine Schwerkraft.</translation>
    </message>
    <message>
        <source>The mountain is 1,000 km high, so that it is above the atmosphere. After the first reveal, increase the speed slowly.</source>
        <translation>Der Berg ist 1000 km hoch, damit er über die Atmosphäre hinausragt. Erhöhen Sie nach dem ersten Aufdecken langsam die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Increasing the launch speed</source>
        <translation>Die Anfangsgeschwindigkeit erhöhen</translation>
    </message>
    <message>
        <source>The dashed line shows a cannonball fired from the mountain at {1.speed}. Mark where one fired at {speed} lands. Find the speed needed for a circular orbit.</source>
        <translation>Die gestrichelte Linie zeigt eine Kanonenkugel, die mit {1.speed} vom Berg abgeschossen wird. Markieren Sie, wo eine mit {speed} abgeschossene landet. Berechnen Sie die Geschwindigkeit, die für eine Kreisbahn nötig ist.</translation>
    </message>
    <message>
        <source>At {circular_speed}, the Earth’s surface curves away as fast as the cannonball falls.</source>
        <translation>Bei {circular_speed} krümmt sich die Erdoberfläche ebenso schnell weg, wie die Kanonenkugel fällt.</translation>
    </message>
    <message>
        <source>This is the horizontal launch of the first lesson, on a spherical Earth.</source>
        <translation>Das ist der waagerechte Wurf aus der ersten Lektion, auf einer kugelförmigen Erde.</translation>
    </message>
    <message>
        <source>Slower shot</source>
        <translation>Langsamerer Schuss</translation>
    </message>
    <message>
        <source>In orbit</source>
        <translation>In der Umlaufbahn</translation>
    </message>
    <message>
        <source>A space station orbits the Earth at 7,673 m/s, at a height of 400 km. Does gravity still act on it? Find the period of its orbit.</source>
        <translation>Eine Raumstation umkreist die Erde mit 7673 m/s in 400 km Höhe. Wirkt die Schwerkraft noch auf sie? Berechnen Sie ihre Umlaufdauer.</translation>
    </message>
    <message>
        <source>Gravity acts all the time, and provides the centripetal force. The period is {period}.</source>
        <translation>Die Schwerkraft wirkt die ganze Zeit und dient als Zentripetalkraft. Die Umlaufdauer beträgt {period}.</translation>
    </message>
    <message>
        <source>Astronauts feel weightless because they are in free fall together with the station.</source>
        <translation>Die Besatzung fühlt sich schwerelos, weil sie zusammen mit der Station frei fällt.</translation>
    </message>
    <message>
        <source>No, it is weightless</source>
        <translation>Nein, sie ist schwerelos</translation>
    </message>
    <message>
        <source>With no force it would move off in a straight line.</source>
        <translation>Ohne Kraft flöge sie geradlinig davon.</translation>
    </message>
    <message>
        <source>Yes, almost as strongly as on the ground</source>
        <translation>Ja, fast so stark wie am Boden</translation>
    </message>
    <message>
        <source>Yes, but the forces are balanced</source>
        <translation>Ja, aber die Kräfte sind im Gleichgewicht</translation>
    </message>
    <message>
        <source>Balanced forces also give motion in a straight line. There is no outward force.</source>
        <translation>Auch ein Kräftegleichgewicht ergibt eine geradlinige Bewegung. Es gibt keine Kraft nach außen.</translation>
    </message>
    <message>
        <source>Central forces and oscillations</source>
        <translation>Zentralkräfte und Schwingungen</translation>
    </message>
    <message>
        <source>A puck pulled towards a point, and a mass between springs.</source>
        <translation>Ein Puck, der zu einem Punkt gezogen wird, und eine Masse zwischen Federn.</translation>
    </message>
    <message>
        <source>State what is conserved under a central force, and when a Lissajous figure closes.</source>
        <translation>Angeben, was bei einer Zentralkraft erhalten bleibt und wann sich eine Lissajous-Figur schließt.</translation>
    </message>
    <message>
        <source>A constant inward force makes an object spiral inwards.</source>
        <translation>Eine konstante Kraft nach innen lässt einen Körper auf einer Spirale nach innen laufen.</translation>
    </message>
    <message>
        <source>This is extension material.</source>
        <translation>Das ist Stoff zur Vertiefung.</translation>
    </message>
    <message>
        <source>A central force of constant magnitude</source>
        <translation>Eine Zentralkraft mit konstantem Betrag</translation>
    </message>
    <message>
        <source>A puck on ice is pulled towards a fixed point by a constant force of {force}. Sketch its trajectory, and describe its motion.</source>
        <translation>Ein Puck auf dem Eis wird mit einer konstanten Kraft von {force} zu einem festen Punkt gezogen. Skizzieren Sie seine Bahnkurve und beschreiben Sie seine Bewegung.</translation>
    </message>
    <message>
        <source>Its distance from the centre oscillates between {min_radius} and {max_radius}. Its energy and angular momentum are conserved, so it can neither reach the centre nor escape.</source>
        <translation>Sein Abstand vom Zentrum pendelt zwischen {min_radius} und {max_radius}. Energie und Drehimpuls bleiben erhalten, daher kann er weder das Zentrum erreichen noch entkommen.</translation>
    </message>
    <message>
        <source>It would spiral inwards only if friction removed its energy.</source>
        <translation>Er liefe nur dann auf einer Spirale nach innen, wenn ihm Reibung Energie entzöge.</translation>
    </message>
    <message>
        <source>It spirals inwards</source>
        <translation>Er läuft auf einer Spirale nach innen</translation>
    </message>
    <message>
        <source>That would need a loss of energy.</source>
        <translation>Dazu müsste er Energie verlieren.</translation>
    </message>
    <message>
        <source>It moves inwards and outwards repeatedly</source>
        <translation>Er bewegt sich immer wieder nach innen und nach außen</translation>
    </message>
    <message>
        <source>Two perpendicular oscillations</source>
        <translation>Zwei zueinander senkrechte Schwingungen</translation>
    </message>
    <message>
        <source>A mass oscillates horizontally at {omega_x} and vertically at {omega_y}. Sketch its trajectory. Find the time after which the figure closes.</source>
        <translation>Eine Masse schwingt horizontal mit {omega_x} und vertikal mit {omega_y}. Skizzieren Sie ihre Bahnkurve. Berechnen Sie die Zeit, nach der sich die Figur schließt.</translation>
    </message>
    <message>
        <source>The figure closes after {closing_time}, the first time at which both motions have completed a whole number of oscillations.</source>
        <translation>Die Figur schließt sich nach {closing_time}; dann haben erstmals beide Bewegungen eine ganze Zahl von Schwingungen vollendet.</translation>
    </message>
    <message>
        <source>Make the two angular frequencies equal, and change the phase.</source>
        <translation>Machen Sie die beiden Kreisfrequenzen gleich und ändern Sie die Phase.</translation>
    </message>
    <message>
        <source>Great circles</source>
        <translation>Großkreise</translation>
    </message>
    <message>
        <source>Why long flights look curved on a map.</source>
        <translation>Warum Langstreckenflüge auf der Karte gekrümmt aussehen.</translation>
    </message>
    <message>
        <source>The shortest path between two points on a sphere is an arc of a great circle.</source>
        <translation>Der kürzeste Weg zwischen zwei Punkten auf einer Kugel ist ein Großkreisbogen.</translation>
    </message>
    <message>
        <source>A straight line on a map is the shortest route.</source>
        <translation>Eine Gerade auf der Karte ist die kürzeste Route.</translation>
    </message>
    <message>
        <source>Stretch a piece of string across a real globe.</source>
        <translation>Spannen Sie eine Schnur über einen echten Globus.</translation>
    </message>
    <message>
        <source>Due east?</source>
        <translation>Genau nach Osten?</translation>
    </message>
    <message>
        <source>Madrid and Beijing are at almost the same latitude. In which direction should a plane leave Madrid?</source>
        <translation>Madrid und Peking liegen fast auf demselben Breitengrad. In welche Richtung sollte ein Flugzeug von Madrid aus losfliegen?</translation>
    </message>
    <message>
        <source>North of east, on a bearing of {initial_bearing}. The shortest route curves towards the pole.</source>
        <translation>Nördlicher als Ost, mit dem Kurswinkel {initial_bearing}. Die kürzeste Route wölbt sich zum Pol hin.</translation>
    </message>
    <message>
        <source>A line of latitude is a small circle: to follow it, you must keep turning.</source>
        <translation>Ein Breitenkreis ist ein Kleinkreis: Um ihm zu folgen, muss man ständig eine Kurve fliegen.</translation>
    </message>
    <message>
        <source>North of east</source>
        <translation>Nördlicher als Ost</translation>
    </message>
    <message>
        <source>Due east</source>
        <translation>Genau nach Osten</translation>
    </message>
    <message>
        <source>That route looks straight only on a flat map.</source>
        <translation>Diese Route sieht nur auf einer flachen Karte gerade aus.</translation>
    </message>
    <message>
        <source>South of east</source>
        <translation>Südlicher als Ost</translation>
    </message>
    <message>
        <source>Circles of latitude are larger towards the equator, so that route is longer.</source>
        <translation>Die Breitenkreise werden zum Äquator hin größer, daher ist diese Route länger.</translation>
    </message>
    <message>
        <source>Across the Pacific</source>
        <translation>Über den Pazifik</translation>
    </message>
    <message>
        <source>Find the distance from Tokyo to San Francisco over the Earth’s surface, and the length of a straight tunnel between them.</source>
        <translation>Berechnen Sie die Entfernung von Tokio nach San Francisco entlang der Erdoberfläche und die Länge eines geraden Tunnels zwischen den Städten.</translation>
    </message>
    <message>
        <source>The distance is {distance} over the surface, and {chord} through the Earth.</source>
        <translation>Die Entfernung beträgt {distance} entlang der Oberfläche und {chord} durch die Erde.</translation>
    </message>
    <message>
        <source>Both distances follow from the angle at the centre of the Earth.</source>
        <translation>Beide Entfernungen folgen aus dem Winkel im Erdmittelpunkt.</translation>
    </message>
    <message>
        <source>Solving quadratic equations</source>
        <translation>Quadratische Gleichungen lösen</translation>
    </message>
    <message>
        <source>Factorising, completing the square, the formula and the discriminant, each beside its graph.</source>
        <translation>Faktorisieren, quadratische Ergänzung, Lösungsformel und Diskriminante, jeweils neben dem Graphen.</translation>
    </message>
    <message>
        <source>Solve a quadratic equation by three methods, and connect each method with a feature of the graph.</source>
        <translation>Eine quadratische Gleichung mit drei Verfahren lösen und jedes Verfahren mit einer Eigenschaft des Graphen verbinden.</translation>
    </message>
    <message>
        <source>The roots of (x + 1)(x − 3) are 1 and −3.</source>
        <translation>Die Nullstellen von (x + 1)(x − 3) sind 1 und −3.</translation>
    </message>
    <message>
        <source>Ask for a sketch before each reveal. The working then appears one line at a time.</source>
        <translation>Lassen Sie vor jedem Aufdecken skizzieren. Der Rechenweg erscheint dann Zeile für Zeile.</translation>
    </message>
    <message>
        <source>Factorising</source>
        <translation>Faktorisieren</translation>
    </message>
    <message>
        <source>Sketch $y = 2x^2 - x - 6$, and find its roots by factorising.</source>
        <translation>Skizzieren Sie $y = 2x^2 - x - 6$ und bestimmen Sie die Nullstellen durch Faktorisieren.</translation>
    </message>
    <message>
        <source>The roots are {root_1} and {root_2}. The factored form shows where the curve crosses the horizontal axis.</source>
        <translation>Die Nullstellen sind {root_1} und {root_2}. Die Nullstellenform zeigt, wo die Kurve die horizontale Achse schneidet.</translation>
    </message>
    <message>
        <source>Ask why each root has the opposite sign to the number in its bracket.</source>
        <translation>Fragen Sie, warum jede Nullstelle das umgekehrte Vorzeichen der Zahl in ihrer Klammer hat.</translation>
    </message>
    <message>
        <source>The vertex, by completing the square</source>
        <translation>Der Scheitelpunkt durch quadratische Ergänzung</translation>
    </message>
    <message>
        <source>Complete the square to find the vertex of $y = 2x^2 - 12x + 11$.</source>
        <translation>Bestimmen Sie den Scheitelpunkt von $y = 2x^2 - 12x + 11$ durch quadratische Ergänzung.</translation>
    </message>
    <message>
        <source>The vertex is ({turning_1_x}, {turning_1_y}). The square is zero there, and positive everywhere else.</source>
        <translation>Der Scheitelpunkt ist ({turning_1_x}; {turning_1_y}). Das Quadrat ist dort null und überall sonst positiv.</translation>
    </message>
    <message>
        <source>Afterwards, drag the vertex up until the roots meet and disappear.</source>
        <translation>Ziehen Sie danach den Scheitelpunkt nach oben, bis die Nullstellen zusammenfallen und verschwinden.</translation>
    </message>
    <message>
        <source>Exact roots, by completing the square</source>
        <translation>Exakte Lösungen durch quadratische Ergänzung</translation>
    </message>
    <message>
        <source>Solve $x^2 - 6x + 4 = 0$, giving the roots as surds.</source>
        <translation>Lösen Sie $x^2 - 6x + 4 = 0$ und geben Sie die Lösungen als Wurzelterme an.</translation>
    </message>
    <message>
        <source>The roots are $3 - sqrt(5)$ and $3 + sqrt(5)$. They lie at equal distances on either side of the vertex.</source>
        <translation>Die Lösungen sind $3 - sqrt(5)$ und $3 + sqrt(5)$. Sie liegen in gleichem Abstand links und rechts vom Scheitelpunkt.</translation>
    </message>
    <message>
        <source>Ask why this quadratic does not factorise with whole numbers.</source>
        <translation>Fragen Sie, warum sich dieser quadratische Term nicht ganzzahlig faktorisieren lässt.</translation>
    </message>
    <message>
        <source>The quadratic formula</source>
        <translation>Die Lösungsformel</translation>
    </message>
    <message>
        <source>A ball’s height in metres after $t$ seconds is $h = 2 + 12t - 5t^2$. When does it land?</source>
        <translation>Die Höhe eines Balls in Metern nach $t$ Sekunden ist $h = 2 + 12t - 5t^2$. Wann landet er?</translation>
    </message>
    <message>
        <source>It lands after {root_1} seconds. The negative root is before the throw, so it is outside the domain.</source>
        <translation>Er landet nach {root_1} Sekunden. Die negative Nullstelle liegt vor dem Abwurf und damit außerhalb des Definitionsbereichs.</translation>
    </message>
    <message>
        <source>Afterwards, choose “Throw it as a projectile” to see the same numbers as a throw.</source>
        <translation>Wählen Sie danach „Als Wurf darstellen“, um dieselben Zahlen als Wurf zu sehen.</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>Die Diskriminante</translation>
    </message>
    <message>
        <source>Work out the discriminant of this quadratic. How many real roots does it have?</source>
        <translation>Berechnen Sie die Diskriminante dieser quadratischen Funktion. Wie viele reelle Nullstellen hat die Funktion?</translation>
    </message>
    <message>
        <source>The discriminant is {discriminant}. There are two real roots if it is positive, one if it is zero, and none if it is negative.</source>
        <translation>Die Diskriminante ist {discriminant}. Ist sie positiv, gibt es zwei reelle Nullstellen; ist sie null, gibt es eine; ist sie negativ, gibt es keine.</translation>
    </message>
    <message>
        <source>Move the slider for c, and ask the class to stop you when the discriminant is zero.</source>
        <translation>Bewegen Sie den Regler für c und lassen Sie die Klasse „Stopp“ rufen, wenn die Diskriminante null ist.</translation>
    </message>
    <message>
        <source>Inequalities, transformations and fitting a parabola</source>
        <translation>Ungleichungen, Transformationen und Parabeln durch Punkte</translation>
    </message>
    <message>
        <source>When is the ball above a height, how does a parabola move, and which one passes through given points?</source>
        <translation>Wann ist der Ball über einer bestimmten Höhe, wie verschiebt sich eine Parabel, und welche geht durch gegebene Punkte?</translation>
    </message>
    <message>
        <source>Solve a quadratic inequality, describe a parabola as a transformation, and find its equation from points.</source>
        <translation>Eine quadratische Ungleichung lösen, eine Parabel als Transformation beschreiben und ihre Gleichung aus Punkten bestimmen.</translation>
    </message>
    <message>
        <source>The graph of (x − 3)² lies 3 units to the left of the graph of x².</source>
        <translation>Der Graph von (x − 3)² liegt 3 Einheiten links vom Graphen von x².</translation>
    </message>
    <message>
        <source>Each slide starts with empty axes, on which a student can sketch.</source>
        <translation>Jede Folie beginnt mit leeren Achsen, in die jemand skizzieren kann.</translation>
    </message>
    <message>
        <source>Above a given height</source>
        <translation>Über einer gegebenen Höhe</translation>
    </message>
    <message>
        <source>A ball’s height in metres after $t$ seconds is $h = 20t - 5t^2$. For how long is it more than 15 m high?</source>
        <translation>Die Höhe eines Balls in Metern nach $t$ Sekunden ist $h = 20t - 5t^2$. Wie lange ist er höher als 15 m?</translation>
    </message>
    <message>
        <source>It is above 15 m from {intersection_1_x} s to {intersection_2_x} s, which is {interval_length} s in all.</source>
        <translation>Er ist von {intersection_1_x} s bis {intersection_2_x} s höher als 15 m, insgesamt also {interval_length} s lang.</translation>
    </message>
    <message>
        <source>The ends of the interval are hollow, because the inequality is strict.</source>
        <translation>Die Randpunkte des Intervalls sind nicht ausgefüllt, weil die Ungleichung strikt ist.</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>Transformationen</translation>
    </message>
    <message>
        <source>The parabola $y = x^2$ is stretched, reflected and translated to give $y = -2(x - 3)^2 + 4$. Which way does it move?</source>
        <translation>Die Parabel $y = x^2$ wird gestreckt, gespiegelt und verschoben, sodass $y = -2(x - 3)^2 + 4$ entsteht. Wohin wird sie verschoben?</translation>
    </message>
    <message>
        <source>It moves 3 to the right and 4 up. The bracket is zero when $x = 3$, so that is where the vertex goes.</source>
        <translation>Sie wird um 3 nach rechts und um 4 nach oben verschoben. Die Klammer ist für $x = 3$ null, dorthin wandert also der Scheitelpunkt.</translation>
    </message>
    <message>
        <source>Each line of the working draws its own parabola. Afterwards, drag the vertex and watch the steps change.</source>
        <translation>Jede Zeile des Rechenwegs zeichnet ihre eigene Parabel. Ziehen Sie danach den Scheitelpunkt und beobachten Sie, wie sich die Schritte ändern.</translation>
    </message>
    <message>
        <source>To the right and up</source>
        <translation>Nach rechts und nach oben</translation>
    </message>
    <message>
        <source>To the left and up</source>
        <translation>Nach links und nach oben</translation>
    </message>
    <message>
        <source>The bracket is zero at x = 3, not at x = −3.</source>
        <translation>Die Klammer ist bei x = 3 null, nicht bei x = −3.</translation>
    </message>
    <message>
        <source>To the right and down</source>
        <translation>Nach rechts und nach unten</translation>
    </message>
    <message>
        <source>The reflection comes before the translation, so the 4 still moves the curve up.</source>
        <translation>Die Spiegelung kommt vor der Verschiebung, daher verschiebt die 4 die Kurve trotzdem nach oben.</translation>
    </message>
    <message>
        <source>Through three points</source>
        <translation>Durch drei Punkte</translation>
    </message>
    <message>
        <source>The parabola $y = ax^2 + bx + c$ passes through the three points. Find $a$, and then the whole equation.</source>
        <translation>Die Parabel $y = ax^2 + bx + c$ geht durch die drei Punkte. Bestimmen Sie $a$ und dann die ganze Gleichung.</translation>
    </message>
    <message>
        <source>Three points give three equations, which is just enough for the three coefficients.</source>
        <translation>Drei Punkte liefern drei Gleichungen, gerade genug für die drei Koeffizienten.</translation>
    </message>
    <message>
        <source>Afterwards, drag a point into line with the other two, and ask what happens to a.</source>
        <translation>Ziehen Sie danach einen Punkt auf die Gerade durch die beiden anderen und fragen Sie, was mit a geschieht.</translation>
    </message>
    <message>
        <source>From the vertex and a point</source>
        <translation>Aus dem Scheitelpunkt und einem Punkt</translation>
    </message>
    <message>
        <source>A jet of water leaves the point A, and is highest at V. Find its equation, and where it meets the ground.</source>
        <translation>Ein Wasserstrahl tritt im Punkt A aus und ist in V am höchsten. Bestimmen Sie seine Gleichung und die Stelle, an der er den Boden trifft.</translation>
    </message>
    <message>
        <source>The vertex form needs only one more point. The water meets the ground at {root_2}.</source>
        <translation>Für die Scheitelpunktform genügt ein weiterer Punkt. Das Wasser trifft den Boden bei {root_2}.</translation>
    </message>
    <message>
        <source>Ask why two points are enough here, when the last slide needed three.</source>
        <translation>Fragen Sie, warum hier zwei Punkte genügen, während die vorige Folie drei brauchte.</translation>
    </message>
    <message>
        <source>Parametric equations</source>
        <translation>Parameterdarstellungen</translation>
    </message>
    <message>
        <source>Two graphs against time build one path, and eliminating t gives its Cartesian equation.</source>
        <translation>Zwei Zeitdiagramme ergeben eine Bahn, und das Eliminieren von t liefert ihre Koordinatengleichung.</translation>
    </message>
    <message>
        <source>Plot a parametric curve, eliminate the parameter, and find the gradient with the chain rule.</source>
        <translation>Eine Parameterkurve zeichnen, den Parameter eliminieren und die Steigung mit der Kettenregel bestimmen.</translation>
    </message>
    <message>
        <source>The graph of y against t is the path of the ball.</source>
        <translation>Das t-y-Diagramm zeigt die Bahn des Balls.</translation>
    </message>
    <message>
        <source>Play each motion slowly, so that the class can follow the guide lines.</source>
        <translation>Spielen Sie jede Bewegung langsam ab, damit die Klasse den Hilfslinien folgen kann.</translation>
    </message>
    <message>
        <source>Building a path</source>
        <translation>Eine Bahn aufbauen</translation>
    </message>
    <message>
        <source>A ball moves with $x = 12t$ and $y = 16t - 5t^2$. Plot its position every half second. Where is it after 2 s?</source>
        <translation>Ein Ball bewegt sich gemäß $x = 12t$ und $y = 16t - 5t^2$. Zeichnen Sie seine Position für jede halbe Sekunde ein. Wo ist er nach 2 s?</translation>
    </message>
    <message>
        <source>It is at ({x at t=2}, {y at t=2}). Each time gives one value on each graph, and together they give one point of the path.</source>
        <translation>Er ist bei ({x at t=2}; {y at t=2}). Jeder Zeitpunkt liefert in jedem Diagramm einen Wert, und zusammen ergeben sie einen Punkt der Bahn.</translation>
    </message>
    <message>
        <source>Follow the two dashed lines from the graphs to the ball.</source>
        <translation>Folgen Sie den beiden gestrichelten Linien von den Diagrammen zum Ball.</translation>
    </message>
    <message>
        <source>Eliminating the parameter</source>
        <translation>Den Parameter eliminieren</translation>
    </message>
    <message>
        <source>A curve has $x = 2t + 1$ and $y = t^2 - 4t$. Eliminate $t$. What kind of curve is it?</source>
        <translation>Für eine Kurve gilt $x = 2t + 1$ und $y = t^2 - 4t$. Eliminieren Sie $t$. Um welche Art von Kurve handelt es sich?</translation>
    </message>
    <message>
        <source>It is a parabola. Make $t$ the subject of the linear equation, and substitute it into the other.</source>
        <translation>Es ist eine Parabel. Lösen Sie die lineare Gleichung nach $t$ auf und setzen Sie in die andere ein.</translation>
    </message>
    <message>
        <source>Ask why it is easier to start from the equation for x.</source>
        <translation>Fragen Sie, warum es leichter ist, mit der Gleichung für x zu beginnen.</translation>
    </message>
    <message>
        <source>Only x is linear in t.</source>
        <translation>Nur x ist linear in t.</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>Ein Kreis</translation>
    </message>
    <message>
        <source>A circle needs both coordinates to turn back.</source>
        <translation>Bei einem Kreis müssen beide Koordinaten wieder umkehren.</translation>
    </message>
    <message>
        <source>The gradient of a path</source>
        <translation>Die Steigung einer Bahn</translation>
    </message>
    <message>
        <source>For $x = 12t$ and $y = 16t - 5t^2$, find both rates of change after 1 s. Use them to find the gradient of the path.</source>
        <translation>Bestimmen Sie für $x = 12t$ und $y = 16t - 5t^2$ beide Änderungsraten nach 1 s. Berechnen Sie daraus die Steigung der Bahn.</translation>
    </message>
    <message>
        <source>The rates are {vx at t=1} and {vy at t=1}. Their ratio is the gradient of the path, so the velocity is along the tangent.</source>
        <translation>Die Änderungsraten sind {vx at t=1} und {vy at t=1}. Ihr Verhältnis ist die Steigung der Bahn, die Geschwindigkeit zeigt also in Richtung der Tangente.</translation>
    </message>
    <message>
        <source>Drag the ball to the highest point, where the gradient is zero.</source>
        <translation>Ziehen Sie den Ball zum höchsten Punkt, wo die Steigung null ist.</translation>
    </message>
    <message>
        <source>Projectiles with vectors</source>
        <translation>Würfe mit Vektoren</translation>
    </message>
    <message>
        <source>One vector equation describes the whole flight, in two dimensions or in three.</source>
        <translation>Eine einzige Vektorgleichung beschreibt den ganzen Flug, in zwei oder drei Dimensionen.</translation>
    </message>
    <message>
        <source>Use the vector equations of constant acceleration, in i and j.</source>
        <translation>Die Vektorgleichungen der gleichmäßig beschleunigten Bewegung mit i und j anwenden.</translation>
    </message>
    <message>
        <source>The velocity at any moment points along the position vector.</source>
        <translation>Die Geschwindigkeit zeigt in jedem Moment in Richtung des Ortsvektors.</translation>
    </message>
    <message>
        <source>To write column vectors instead, choose them in the Style menu.</source>
        <translation>Um stattdessen Spaltenvektoren zu schreiben, wählen Sie sie im Menü „Stil“.</translation>
    </message>
    <message>
        <source>The vector triangle</source>
        <translation>Das Vektordreieck</translation>
    </message>
    <message>
        <source>A ball is thrown from the origin with velocity components {vx0} along i and {vy0} along j. Find its position after 2 s, and its distance from the origin.</source>
        <translation>Ein Ball wird vom Ursprung aus mit den Geschwindigkeitskomponenten {vx0} in Richtung i und {vy0} in Richtung j geworfen. Berechnen Sie seine Position nach 2 s und seinen Abstand vom Ursprung.</translation>
    </message>
    <message>
        <source>It is at ({x at t=2}, {y at t=2}), which is {displacement at t=2} from the origin. Without gravity it would follow the line of its initial velocity.</source>
        <translation>Er ist bei ({x at t=2}; {y at t=2}), also {displacement at t=2} vom Ursprung entfernt. Ohne Schwerkraft flöge er geradlinig in Richtung seiner Anfangsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Play the flight. The vertical side is the distance that a dropped ball would fall in the same time.</source>
        <translation>Spielen Sie den Flug ab. Die vertikale Seite ist die Strecke, die ein losgelassener Ball in derselben Zeit fiele.</translation>
    </message>
    <message>
        <source>As far below as across</source>
        <translation>So tief wie weit</translation>
    </message>
    <message>
        <source>A stone is thrown from the edge of a cliff with velocity components {vx0} along i and {vy0} along j. When is it as far below its starting point as it is away from the cliff?</source>
        <translation>Ein Stein wird von einer Klippenkante mit den Geschwindigkeitskomponenten {vx0} in Richtung i und {vy0} in Richtung j geworfen. Wann ist er ebenso weit unter seinem Startpunkt, wie er von der Klippe entfernt ist?</translation>
    </message>
    <message>
        <source>After {t at y=-x}, when its position vector is parallel to i − j.</source>
        <translation>Nach {t at y=-x}, wenn sein Ortsvektor parallel zu i − j ist.</translation>
    </message>
    <message>
        <source>Ask for the condition as an equation in x and y before any calculation.</source>
        <translation>Lassen Sie die Bedingung vor jeder Rechnung als Gleichung in x und y formulieren.</translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation>Drei Dimensionen</translation>
    </message>
    <message>
        <source>An arrow flies at an angle to all three axes. With the sun overhead, what shape is the shadow of its path on the ground?</source>
        <translation>Ein Pfeil fliegt schräg zu allen drei Achsen. Welche Form hat der Schatten seiner Bahn am Boden, wenn die Sonne im Zenit steht?</translation>
    </message>
    <message>
        <source>The shadow on the ground is a straight line, and those on the walls are parabolas. The flight lies in one vertical plane, so it is the same parabola as before.</source>
        <translation>Der Schatten am Boden ist eine Gerade, die Schatten an den Wänden sind Parabeln. Der Flug verläuft in einer vertikalen Ebene, es ist also dieselbe Parabel wie zuvor.</translation>
    </message>
    <message>
        <source>Turn the view until the flight is seen side-on, and then from above.</source>
        <translation>Drehen Sie die Ansicht, bis der Flug von der Seite und dann von oben zu sehen ist.</translation>
    </message>
    <message>
        <source>Gravity acts only vertically, so nothing bends the path sideways.</source>
        <translation>Die Schwerkraft wirkt nur vertikal, also krümmt nichts die Bahn zur Seite.</translation>
    </message>
    <message>
        <source>An arc of a circle</source>
        <translation>Ein Kreisbogen</translation>
    </message>
    <message>
        <source>Both horizontal components of the velocity are constant.</source>
        <translation>Beide horizontalen Komponenten der Geschwindigkeit sind konstant.</translation>
    </message>
    <message>
        <source>A vertical throw</source>
        <translation>Ein senkrechter Wurf</translation>
    </message>
    <message>
        <source>Find the maximum height above the ground.</source>
        <translation>Berechnen Sie die Wurfhöhe über dem Boden.</translation>
    </message>
    <message>
        <source>Find the time of flight.</source>
        <translation>Berechnen Sie die Flugzeit.</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards from ground level at {speed}.</source>
        <translation>Ein Ball wird vom Boden aus mit {speed} senkrecht nach oben geworfen.</translation>
    </message>
    <message>
        <source>A toy rocket leaves the ground vertically at {speed}, and then moves freely under gravity.</source>
        <translation>Eine Spielzeugrakete verlässt den Boden senkrecht mit {speed} und bewegt sich dann nur unter dem Einfluss der Schwerkraft.</translation>
    </message>
    <message>
        <source>A drop from rest</source>
        <translation>Ein freier Fall</translation>
    </message>
    <message>
        <source>Find the speed just before landing.</source>
        <translation>Berechnen Sie den Geschwindigkeitsbetrag unmittelbar vor der Landung.</translation>
    </message>
    <message>
        <source>A stone is dropped from rest from a bridge {height} above a river.</source>
        <translation>Ein Stein wird von einer Brücke {height} über einem Fluss aus der Ruhe fallen gelassen.</translation>
    </message>
    <message>
        <source>A coconut falls from rest from a height of {height}.</source>
        <translation>Eine anfangs ruhende Kokosnuss fällt aus {height} Höhe.</translation>
    </message>
    <message>
        <source>A vertical throw from a height</source>
        <translation>Ein senkrechter Wurf mit Abwurfhöhe</translation>
    </message>
    <message>
        <source>Sketch the graph of vertical velocity against time. Take upwards as positive.</source>
        <translation>Skizzieren Sie die Vertikalgeschwindigkeit in Abhängigkeit von der Zeit. Die Richtung nach oben zählt positiv.</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards at {speed} from a balcony {height} above the ground.</source>
        <translation>Ein Ball wird von einem Balkon {height} über dem Boden mit {speed} senkrecht nach oben geworfen.</translation>
    </message>
    <message>
        <source>A flare is fired vertically upwards at {speed} from a platform {height} above the ground.</source>
        <translation>Eine Leuchtkugel wird von einer Plattform {height} über dem Boden mit {speed} senkrecht nach oben geschossen.</translation>
    </message>
    <message>
        <source>The speed of a vertical throw</source>
        <translation>Die Geschwindigkeit beim senkrechten Wurf</translation>
    </message>
    <message>
        <source>Find the initial speed.</source>
        <translation>Berechnen Sie die Anfangsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards from a roof {height} above the ground. It reaches the ground after {flight_time}.</source>
        <translation>Ein Ball wird von einem Dach {height} über dem Boden senkrecht nach oben geworfen. Er erreicht den Boden nach {flight_time}.</translation>
    </message>
    <message>
        <source>An arrow is shot vertically upwards from a tower {height} high. It reaches the ground after {flight_time}.</source>
        <translation>Ein Pfeil wird von einem {height} hohen Turm senkrecht nach oben geschossen. Er erreicht den Boden nach {flight_time}.</translation>
    </message>
    <message>
        <source>A horizontal launch</source>
        <translation>Ein waagerechter Wurf</translation>
    </message>
    <message>
        <source>Find the horizontal distance travelled before landing.</source>
        <translation>Berechnen Sie die horizontale Strecke bis zur Landung.</translation>
    </message>
    <message>
        <source>A stone is thrown horizontally at {speed} from a cliff {height} high.</source>
        <translation>Ein Stein wird mit {speed} waagerecht von einer {height} hohen Klippe geworfen.</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}.</source>
        <translation>Eine Murmel rollt mit {speed} von einem {height} hohen Tisch.</translation>
    </message>
    <message>
        <source>The speed of a horizontal launch</source>
        <translation>Die Geschwindigkeit beim waagerechten Wurf</translation>
    </message>
    <message>
        <source>A ball is thrown horizontally from a window {height} above the ground. It lands {range} from the foot of the wall.</source>
        <translation>Ein Ball wird aus einem Fenster {height} über dem Boden waagerecht geworfen. Er landet {range} vom Fuß der Hauswand entfernt.</translation>
    </message>
    <message>
        <source>A stunt car is driven horizontally off a quay {height} above the water. It lands {range} from the quay.</source>
        <translation>Ein Stuntauto fährt waagerecht über eine Kaikante {height} über dem Wasser. Es landet {range} vom Kai entfernt.</translation>
    </message>
    <message>
        <source>The height of a horizontal launch</source>
        <translation>Die Abwurfhöhe beim waagerechten Wurf</translation>
    </message>
    <message>
        <source>Find the height of the launch.</source>
        <translation>Berechnen Sie die Abwurfhöhe.</translation>
    </message>
    <message>
        <source>Find the angle between the velocity and the horizontal just before landing. Say whether it is above or below the horizontal.</source>
        <translation>Berechnen Sie den Winkel zwischen der Geschwindigkeit und der Horizontalen unmittelbar vor der Landung. Geben Sie an, ob er oberhalb oder unterhalb der Horizontalen liegt.</translation>
    </message>
    <message>
        <source>A stone is thrown horizontally at {speed} from a cliff. It lands {range} from the foot of the cliff.</source>
        <translation>Ein Stein wird mit {speed} waagerecht von einer Klippe geworfen. Er landet {range} vom Fuß der Klippe entfernt.</translation>
    </message>
    <message>
        <source>An aircraft flying horizontally at {speed} releases a parcel, which travels {range} horizontally before it lands.</source>
        <translation>Ein Flugzeug fliegt waagerecht mit {speed} und lässt ein Paket fallen, das bis zur Landung horizontal {range} zurücklegt.</translation>
    </message>
    <message>
        <source>Components of the initial velocity</source>
        <translation>Komponenten der Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>Find the horizontal component of the initial velocity.</source>
        <translation>Berechnen Sie die horizontale Komponente der Anfangsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Find the vertical component of the initial velocity.</source>
        <translation>Berechnen Sie die vertikale Komponente der Anfangsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Find the time taken to reach the highest point.</source>
        <translation>Berechnen Sie die Steigzeit bis zum höchsten Punkt.</translation>
    </message>
    <message>
        <source>A football is kicked from level ground at {speed}, {angle} above the horizontal.</source>
        <translation>Ein Fußball wird von ebenem Boden mit {speed} unter {angle} zur Horizontalen geschossen.</translation>
    </message>
    <message>
        <source>A golf ball is hit from level ground at {speed}, {angle} above the horizontal.</source>
        <translation>Ein Golfball wird von ebenem Boden mit {speed} unter {angle} zur Horizontalen geschlagen.</translation>
    </message>
    <message>
        <source>Range on level ground</source>
        <translation>Wurfweite auf ebenem Boden</translation>
    </message>
    <message>
        <source>Height and speed in flight</source>
        <translation>Höhe und Geschwindigkeit im Flug</translation>
    </message>
    <message>
        <source>Find the speed {t at t=0.8} after the launch.</source>
        <translation>Berechnen Sie den Geschwindigkeitsbetrag zum Zeitpunkt {t at t=0.8} nach dem Abwurf.</translation>
    </message>
    <message>
        <source>Sketch the graph of height against time.</source>
        <translation>Skizzieren Sie die Höhe in Abhängigkeit von der Zeit.</translation>
    </message>
    <message>
        <source>The speed for a given range</source>
        <translation>Die Geschwindigkeit für eine gegebene Wurfweite</translation>
    </message>
    <message>
        <source>A football is kicked from level ground at {angle} above the horizontal. It lands {range} away.</source>
        <translation>Ein Fußball wird von ebenem Boden unter {angle} zur Horizontalen geschossen. Er landet in {range} Entfernung.</translation>
    </message>
    <message>
        <source>A frog leaps from level ground at {angle} above the horizontal. It lands {range} away.</source>
        <translation>Ein Frosch springt von ebenem Boden unter {angle} zur Horizontalen ab. Er landet in {range} Entfernung.</translation>
    </message>
    <message>
        <source>The angle for a given height</source>
        <translation>Der Winkel für eine gegebene Höhe</translation>
    </message>
    <message>
        <source>Find the angle of projection above the horizontal.</source>
        <translation>Berechnen Sie den Abwurfwinkel oberhalb der Horizontalen.</translation>
    </message>
    <message>
        <source>A ball is kicked forwards from level ground at {speed}. Its maximum height is {apex_height}.</source>
        <translation>Ein Ball wird von ebenem Boden mit {speed} nach vorn geschossen. Seine Wurfhöhe beträgt {apex_height}.</translation>
    </message>
    <message>
        <source>Position at a given time</source>
        <translation>Position zu einer gegebenen Zeit</translation>
    </message>
    <message>
        <source>Find the horizontal distance travelled after {t at t=0.9}.</source>
        <translation>Berechnen Sie die nach {t at t=0.9} zurückgelegte horizontale Strecke.</translation>
    </message>
    <message>
        <source>Find the height above the ground at that time.</source>
        <translation>Berechnen Sie die Höhe über dem Boden zu diesem Zeitpunkt.</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed}, {angle} above the horizontal, from the top of a cliff {height} high.</source>
        <translation>Ein Stein wird von der Kante einer {height} hohen Klippe mit {speed} unter {angle} zur Horizontalen schräg nach oben geworfen.</translation>
    </message>
    <message>
        <source>A shot is released {height} above level ground at {speed}, {angle} above the horizontal.</source>
        <translation>Eine Kugel wird {height} über ebenem Boden mit {speed} unter {angle} zur Horizontalen schräg nach oben gestoßen.</translation>
    </message>
    <message>
        <source>A launch from a height</source>
        <translation>Ein schiefer Wurf mit Abwurfhöhe</translation>
    </message>
    <message>
        <source>A launch below the horizontal</source>
        <translation>Ein schiefer Wurf nach unten</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed}, {-angle} below the horizontal, from a roof {height} above the ground.</source>
        <translation>Ein Ball wird von einem Dach {height} über dem Boden mit {speed} unter {-angle} zur Horizontalen schräg nach unten geworfen.</translation>
    </message>
    <message>
        <source>A volleyball is hit at {speed}, {-angle} below the horizontal, from a height of {height}.</source>
        <translation>Ein Volleyball wird aus {height} Höhe mit {speed} unter {-angle} zur Horizontalen schräg nach unten geschlagen.</translation>
    </message>
    <message>
        <source>The speed from the time of flight</source>
        <translation>Die Geschwindigkeit aus der Flugzeit</translation>
    </message>
    <message>
        <source>Find the maximum height above the sea.</source>
        <translation>Berechnen Sie die Wurfhöhe über dem Meer.</translation>
    </message>
    <message>
        <source>A stone is thrown at {angle} above the horizontal from a cliff {height} high. It reaches the sea after {flight_time}.</source>
        <translation>Ein Stein wird von einer {height} hohen Klippe unter {angle} zur Horizontalen schräg nach oben geworfen. Er erreicht das Meer nach {flight_time}.</translation>
    </message>
    <message>
        <source>Height at a given distance</source>
        <translation>Höhe in einer gegebenen Entfernung</translation>
    </message>
    <message>
        <source>Find the time taken to travel {x at x=12} horizontally.</source>
        <translation>Berechnen Sie die Zeit, in der horizontal {x at x=12} zurückgelegt werden.</translation>
    </message>
    <message>
        <source>Clearing a wall</source>
        <translation>Über eine Mauer</translation>
    </message>
    <message>
        <source>Find the height by which the ball passes above the top.</source>
        <translation>Berechnen Sie, wie hoch über der Oberkante der Ball vorbeifliegt.</translation>
    </message>
    <message>
        <source>A ball is kicked from level ground at {speed}, {angle} above the horizontal, towards a wall {wall_height} high and {wall_x} away.</source>
        <translation>Ein Ball wird von ebenem Boden mit {speed} unter {angle} zur Horizontalen in Richtung einer Mauer geschossen, die {wall_height} hoch und {wall_x} entfernt ist.</translation>
    </message>
    <message>
        <source>A rugby ball is kicked from level ground at {speed}, {angle} above the horizontal, towards a crossbar {wall_height} high and {wall_x} away.</source>
        <translation>Ein Rugbyball wird von ebenem Boden mit {speed} unter {angle} zur Horizontalen in Richtung einer Querlatte geschossen, die {wall_height} hoch und {wall_x} entfernt ist.</translation>
    </message>
    <message>
        <source>A basketball is released {height} above the floor at {angle} above the horizontal. It passes through a hoop {target_x} away horizontally and {target_y} above the floor.</source>
        <translation>Ein Basketball wird {height} über dem Boden unter {angle} zur Horizontalen schräg nach oben abgeworfen. Er fällt durch einen Korb, der horizontal {target_x} entfernt ist und {target_y} über dem Boden hängt.</translation>
    </message>
    <message>
        <source>A jet of water leaves a hose at ground level, {angle} above the horizontal. It enters a window {target_x} away horizontally and {target_y} above the ground.</source>
        <translation>Ein Wasserstrahl verlässt einen Schlauch am Boden unter {angle} zur Horizontalen. Er trifft in ein Fenster, das horizontal {target_x} entfernt ist und {target_y} über dem Boden liegt.</translation>
    </message>
    <message>
        <source>A horizontal launch above a slope</source>
        <translation>Ein waagerechter Wurf über einem Hang</translation>
    </message>
    <message>
        <source>A skier leaves a ramp horizontally at {speed}, at the top of a slope that falls at {-slope} to the horizontal.</source>
        <translation>Eine Skifahrerin verlässt eine Schanze waagerecht mit {speed}, am oberen Ende eines Hangs, der unter {-slope} zur Horizontalen abfällt.</translation>
    </message>
    <message>
        <source>A ball is kicked horizontally at {speed} from the top of a hill that falls at {-slope} to the horizontal.</source>
        <translation>Ein Ball wird mit {speed} waagerecht von der Kuppe eines Hügels geschossen, der unter {-slope} zur Horizontalen abfällt.</translation>
    </message>
    <message>
        <source>A launch up a slope</source>
        <translation>Ein Wurf hangaufwärts</translation>
    </message>
    <message>
        <source>Find the distance along the slope to the landing point.</source>
        <translation>Berechnen Sie die Entfernung zum Auftreffpunkt entlang des Hangs.</translation>
    </message>
    <message>
        <source>A ball is kicked at {speed}, {angle} above the horizontal, up a slope that rises at {slope} to the horizontal.</source>
        <translation>Ein Ball wird mit {speed} unter {angle} zur Horizontalen einen Hang hinaufgeschossen, der unter {slope} zur Horizontalen ansteigt.</translation>
    </message>
    <message>
        <source>A launch down a slope</source>
        <translation>Ein Wurf hangabwärts</translation>
    </message>
    <message>
        <source>A golf ball is hit at {speed}, {angle} above the horizontal, down a slope that falls at {-slope} to the horizontal.</source>
        <translation>Ein Golfball wird mit {speed} unter {angle} zur Horizontalen schräg nach oben geschlagen, über einen Hang, der unter {-slope} zur Horizontalen abfällt.</translation>
    </message>
    <message>
        <source>Two times of flight</source>
        <translation>Zwei Flugzeiten</translation>
    </message>
    <message>
        <source>Find the time of flight of A.</source>
        <translation>Berechnen Sie die Flugzeit von A.</translation>
    </message>
    <message>
        <source>Find the time of flight of B.</source>
        <translation>Berechnen Sie die Flugzeit von B.</translation>
    </message>
    <message>
        <source>Ball A is thrown horizontally at {speed} from a height of {height}. At the same instant, ball B is dropped from rest from a height of {b_height}.</source>
        <translation>Ball A wird aus {height} Höhe mit {speed} waagerecht geworfen. Im selben Moment wird Ball B in {b_height} Höhe aus der Ruhe fallen gelassen.</translation>
    </message>
    <message>
        <source>Two bodies meet</source>
        <translation>Zwei Körper treffen sich</translation>
    </message>
    <message>
        <source>Find the time at which they meet.</source>
        <translation>Berechnen Sie den Zeitpunkt, zu dem sie sich treffen.</translation>
    </message>
    <message>
        <source>Ball A is thrown vertically upwards from the ground at {speed}. At the same instant, ball B is dropped from rest from a point {b_height} directly above A.</source>
        <translation>Ball A wird vom Boden aus mit {speed} senkrecht nach oben geworfen. Im selben Moment wird Ball B {b_height} genau über A aus der Ruhe fallen gelassen.</translation>
    </message>
    <message>
        <source>A collision in flight</source>
        <translation>Ein Zusammenstoß im Flug</translation>
    </message>
    <message>
        <source>Find the initial speed of B.</source>
        <translation>Berechnen Sie die Anfangsgeschwindigkeit von B.</translation>
    </message>
    <message>
        <source>Ball A is kicked from level ground at {speed}, {angle} above the horizontal. At the same instant, ball B is thrown vertically upwards from the ground, {b_x0} in front of A. The balls collide.</source>
        <translation>Ball A wird von ebenem Boden mit {speed} unter {angle} zur Horizontalen geschossen. Im selben Moment wird Ball B {b_x0} vor A vom Boden aus senkrecht nach oben geworfen. Die Bälle stoßen zusammen.</translation>
    </message>
    <message>
        <source>Velocity as a vector</source>
        <translation>Die Geschwindigkeit als Vektor</translation>
    </message>
    <message>
        <source>Find the velocity after {t at t=1.2}, in terms of i and j.</source>
        <translation>Bestimmen Sie die Geschwindigkeit nach {t at t=1.2}, ausgedrückt durch i und j.</translation>
    </message>
    <message>
        <source>Find the speed at that time.</source>
        <translation>Berechnen Sie den Geschwindigkeitsbetrag zu diesem Zeitpunkt.</translation>
    </message>
    <message>
        <source>A particle is projected from the origin, on level ground, with a velocity of {vx0} in the horizontal direction i and {vy0} in the upward direction j.</source>
        <translation>Ein Teilchen wird auf ebenem Boden vom Ursprung aus geworfen, mit der Geschwindigkeit {vx0} in der horizontalen Richtung i und {vy0} in der Richtung j nach oben.</translation>
    </message>
    <message>
        <source>Position as a vector</source>
        <translation>Die Position als Vektor</translation>
    </message>
    <message>
        <source>Find the position vector after {t at t=1.5}, in terms of i and j.</source>
        <translation>Bestimmen Sie den Ortsvektor nach {t at t=1.5}, ausgedrückt durch i und j.</translation>
    </message>
    <message>
        <source>Find the distance from the origin at that time.</source>
        <translation>Berechnen Sie den Abstand vom Ursprung zu diesem Zeitpunkt.</translation>
    </message>
    <message>
        <source>The velocity on landing</source>
        <translation>Die Geschwindigkeit bei der Landung</translation>
    </message>
    <message>
        <source>Find the velocity just before landing, in terms of i and j.</source>
        <translation>Bestimmen Sie die Geschwindigkeit unmittelbar vor der Landung, ausgedrückt durch i und j.</translation>
    </message>
    <message>
        <source>A particle is projected from a point {height} above level ground, with a velocity of {vx0} in the horizontal direction i and {vy0} in the upward direction j.</source>
        <translation>Ein Teilchen wird von einem Punkt {height} über ebenem Boden geworfen, mit der Geschwindigkeit {vx0} in der horizontalen Richtung i und {vy0} in der Richtung j nach oben.</translation>
    </message>
    <message>
        <source>Solving by factorising</source>
        <translation>Lösen durch Faktorisieren</translation>
    </message>
    <message>
        <source>Find the smaller root.</source>
        <translation>Bestimmen Sie die kleinere Lösung.</translation>
    </message>
    <message>
        <source>Find the larger root.</source>
        <translation>Bestimmen Sie die größere Lösung.</translation>
    </message>
    <message>
        <source>Solve $x^2 + {b}x + {c} = 0$ by factorising.</source>
        <translation>Lösen Sie $x^2 + {b}x + {c} = 0$ durch Faktorisieren.</translation>
    </message>
    <message>
        <source>The vertex of a parabola</source>
        <translation>Der Scheitelpunkt einer Parabel</translation>
    </message>
    <message>
        <source>Find the x-coordinate of the vertex.</source>
        <translation>Bestimmen Sie die x-Koordinate des Scheitelpunkts.</translation>
    </message>
    <message>
        <source>Find the y-coordinate of the vertex.</source>
        <translation>Bestimmen Sie die y-Koordinate des Scheitelpunkts.</translation>
    </message>
    <message>
        <source>Sketch the curve.</source>
        <translation>Skizzieren Sie die Kurve.</translation>
    </message>
    <message>
        <source>A curve has the equation $y = x^2 + {b}x + {c}$.</source>
        <translation>Eine Kurve hat die Gleichung $y = x^2 + {b}x + {c}$.</translation>
    </message>
    <message>
        <source>Find the discriminant.</source>
        <translation>Berechnen Sie die Diskriminante.</translation>
    </message>
    <message>
        <source>Solve ${a}x^2 + {b}x + {c} = 0$. Give exact answers, or three significant figures.</source>
        <translation>Lösen Sie ${a}x^2 + {b}x + {c} = 0$. Geben Sie die Lösungen exakt oder mit drei gültigen Ziffern an.</translation>
    </message>
    <message>
        <source>A line and a parabola</source>
        <translation>Eine Gerade und eine Parabel</translation>
    </message>
    <message>
        <source>Find the x-coordinate of the left-hand point.</source>
        <translation>Bestimmen Sie die x-Koordinate des linken Punkts.</translation>
    </message>
    <message>
        <source>Find the y-coordinate of that point.</source>
        <translation>Bestimmen Sie die y-Koordinate dieses Punkts.</translation>
    </message>
    <message>
        <source>The line $y = {m}x + {k}$ meets the curve $y = x^2 + {c}$ at two points.</source>
        <translation>Die Gerade $y = {m}x + {k}$ schneidet die Kurve $y = x^2 + {c}$ in zwei Punkten.</translation>
    </message>
    <message>
        <source>A quadratic inequality</source>
        <translation>Eine quadratische Ungleichung</translation>
    </message>
    <message>
        <source>Find the first time at which $h = {k}$.</source>
        <translation>Bestimmen Sie den ersten Zeitpunkt, zu dem $h = {k}$ gilt.</translation>
    </message>
    <message>
        <source>Find the length of time for which $h &gt; {k}$.</source>
        <translation>Bestimmen Sie, wie lange $h &gt; {k}$ gilt.</translation>
    </message>
    <message>
        <source>The height of a ball, in metres, after t seconds is $h = {u}t - 5t^2$.</source>
        <translation>Die Höhe eines Balls in Metern nach t Sekunden ist $h = {u}t - 5t^2$.</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Clearance above the wall</source>
        <translation>Abstand über der Mauer</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Auf beiden Seiten %1 addieren</translation>
    </message>
    <message>
        <source>Subtract %1 from both sides</source>
        <translation>Auf beiden Seiten %1 subtrahieren</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Beide Seiten mit %1 multiplizieren</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Beide Seiten durch %1 dividieren</translation>
    </message>
    <message>
        <source>Take out the common factor %1</source>
        <translation>Den gemeinsamen Faktor %1 ausklammern</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>%1 kürzen</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2</source>
        <translation>%1 aus %2 einsetzen</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2 and for %3 from %4</source>
        <translation>%1 aus %2 und %3 aus %4 einsetzen</translation>
    </message>
    <message>
        <source>Substitute %1 = %2 into %3</source>
        <translation>%1 = %2 in %3 einsetzen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Make %1 the subject</source>
        <translation>Nach %1 auflösen</translation>
    </message>
    <message>
        <source>Expand the bracket</source>
        <translation>Die Klammer ausmultiplizieren</translation>
    </message>
    <message>
        <source>Simplify the product</source>
        <translation>Das Produkt vereinfachen</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>Gleichartige Terme zusammenfassen</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>Die positive Wurzel nehmen</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem</source>
        <translation>Satz des Pythagoras</translation>
    </message>
    <message>
        <source>Define a symbol for this expression</source>
        <translation>Für diesen Term ein Formelzeichen einführen</translation>
    </message>
    <message>
        <source>Found numerically</source>
        <translation>Numerisch bestimmt</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: F = ma</source>
        <translation>Zweites newtonsches Gesetz: F = ma</translation>
    </message>
    <message>
        <source>Quadratic formula, with coefficients %1, %2 and %3</source>
        <translation>Lösungsformel mit den Koeffizienten %1, %2 und %3</translation>
    </message>
    <message>
        <source>Tangent = opposite ÷ adjacent</source>
        <translation>Tangens = Gegenkathete ÷ Ankathete</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>Den Arkustangens bilden</translation>
    </message>
    <message>
        <source>One component is zero, so the vector points along an axis</source>
        <translation>Eine Komponente ist null, also zeigt der Vektor in Richtung einer Achse</translation>
    </message>
    <message>
        <source>%1 is positive, so the calculator gives the angle in the correct quadrant</source>
        <translation>%1 ist positiv, also liefert der Taschenrechner den Winkel im richtigen Quadranten</translation>
    </message>
    <message>
        <source>The same direction, measured the other way round</source>
        <translation>Dieselbe Richtung, andersherum gemessen</translation>
    </message>
    <message>
        <source>%1 is negative, so the angle is in the quadrant opposite to the calculator&apos;s answer</source>
        <translation>%1 ist negativ, also liegt der Winkel in dem Quadranten, der dem Ergebnis des Taschenrechners gegenüberliegt</translation>
    </message>
    <message>
        <source>The equations have more than %1 characters. Shorten them.</source>
        <translation>Die Gleichungen haben mehr als %1 Zeichen. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>There are more than %1 equations. Remove some.</source>
        <translation>Es sind mehr als %1 Gleichungen. Entfernen Sie einige.</translation>
    </message>
    <message>
        <source>Root %1</source>
        <extracomment>The roots are counted from the smallest</extracomment>
        <translation>Nullstelle %1</translation>
    </message>
    <message>
        <source>Smaller root</source>
        <translation>Kleinere Nullstelle</translation>
    </message>
    <message>
        <source>Larger root</source>
        <translation>Größere Nullstelle</translation>
    </message>
    <message>
        <source>%1-coordinate of turning point %2</source>
        <translation>%1-Koordinate von Extrempunkt %2</translation>
    </message>
    <message>
        <source>%1-coordinate of the vertex</source>
        <translation>%1-Koordinate des Scheitelpunkts</translation>
    </message>
    <message>
        <source>%1-coordinate of the first turning point</source>
        <translation>%1-Koordinate des ersten Extrempunkts</translation>
    </message>
    <message>
        <source>%1-intercept</source>
        <translation>%1-Achsenabschnitt</translation>
    </message>
    <message>
        <source>%1-coordinate of intersection %2</source>
        <translation>%1-Koordinate von Schnittpunkt %2</translation>
    </message>
    <message>
        <source>%1-coordinate of the first intersection</source>
        <translation>%1-Koordinate des ersten Schnittpunkts</translation>
    </message>
    <message>
        <source>Discriminant</source>
        <translation>Diskriminante</translation>
    </message>
    <message>
        <source>Coefficient %1</source>
        <translation>Koeffizient %1</translation>
    </message>
    <message>
        <source>Length of the solution interval</source>
        <translation>Länge des Lösungsintervalls</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <extracomment>Such as &quot;Speed squared&quot;</extracomment>
        <translation>%1 zum Quadrat</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Energiebalken</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>The name of a chart, such as &quot;v against y&quot;</extracomment>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>There is no body %1 to use as the frame of reference.</source>
        <translation>Es gibt keinen Körper %1, der als Bezugssystem dienen könnte.</translation>
    </message>
    <message>
        <source>With no force the particle moves in a straight line, so there is no maximum distance.</source>
        <translation>Ohne Kraft bewegt sich das Teilchen geradlinig, daher gibt es keinen größten Abstand.</translation>
    </message>
    <message>
        <source>The acceleration is too large to compute. Use a smaller force or a larger mass.</source>
        <translation>Die Beschleunigung ist zum Rechnen zu groß. Verwenden Sie eine kleinere Kraft oder eine größere Masse.</translation>
    </message>
    <message>
        <source>The particle is at rest at the centre, where the force has no direction, so it stays there.</source>
        <translation>Das Teilchen ruht im Zentrum, wo die Kraft keine Richtung hat, und bleibt daher dort.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Central force</source>
        <translation>Zentralkraft</translation>
    </message>
    <message>
        <source>A force of constant magnitude towards the origin</source>
        <translation>Eine Kraft mit konstantem Betrag zum Ursprung hin</translation>
    </message>
    <message>
        <source>Minimum distance</source>
        <translation>Kleinster Abstand</translation>
    </message>
    <message>
        <source>Maximum distance</source>
        <translation>Größter Abstand</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Drehimpuls</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Bahnkurve</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Rosette</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Narrow petals</source>
        <translation>Schmale Blätter</translation>
    </message>
    <message>
        <source>Through the centre</source>
        <translation>Durch das Zentrum</translation>
    </message>
    <message>
        <source>Minimum and maximum distances</source>
        <translation>Kleinster und größter Abstand</translation>
    </message>
    <message>
        <source>With zero angular momentum the particle oscillates through the centre, and is momentarily at rest where all its energy is potential.</source>
        <translation>Ohne Drehimpuls schwingt das Teilchen durch das Zentrum und ruht dort für einen Moment, wo es nur potenzielle Energie hat.</translation>
    </message>
    <message>
        <source>Set the speed to zero in %1</source>
        <translation>In %1 die Geschwindigkeit gleich null setzen</translation>
    </message>
    <message>
        <source>The particle passes through the centre</source>
        <translation>Das Teilchen geht durch das Zentrum</translation>
    </message>
    <message>
        <source>At the minimum and maximum distances the radial velocity is zero. This gives a cubic in r, which is solved numerically.</source>
        <translation>Beim kleinsten und beim größten Abstand ist die Radialgeschwindigkeit null. Das ergibt eine kubische Gleichung in r, die numerisch gelöst wird.</translation>
    </message>
    <message>
        <source>By %1 the speed there is %2. Substitute into %3</source>
        <translation>Nach %1 ist der Geschwindigkeitsbetrag dort %2. In %3 einsetzen</translation>
    </message>
    <message>
        <source>First approximation: ignore the transverse motion</source>
        <translation>Erste Näherung: die Querbewegung vernachlässigen</translation>
    </message>
    <message>
        <source>Second approximation: find the transverse term from the first approximation. Repeating this step converges to the root</source>
        <translation>Zweite Näherung: den Term der Querbewegung aus der ersten Näherung bestimmen. Wiederholt man diesen Schritt, konvergiert er gegen die Lösung</translation>
    </message>
    <message>
        <source>The other positive root of the cubic</source>
        <translation>Die andere positive Lösung der kubischen Gleichung</translation>
    </message>
    <message>
        <source>Newton&apos;s second law</source>
        <translation>Zweites newtonsches Gesetz</translation>
    </message>
    <message>
        <source>The force always points towards the centre, and has constant magnitude.</source>
        <translation>Die Kraft zeigt immer zum Zentrum und hat einen konstanten Betrag.</translation>
    </message>
    <message>
        <source>F = ma, multiplied by r. The minus sign shows that the force is towards the centre</source>
        <translation>F = ma, mit r multipliziert. Das Minuszeichen zeigt, dass die Kraft zum Zentrum gerichtet ist</translation>
    </message>
    <message>
        <source>Magnitude of the acceleration</source>
        <translation>Betrag der Beschleunigung</translation>
    </message>
    <message>
        <source>Conservation of energy</source>
        <translation>Energieerhaltung</translation>
    </message>
    <message>
        <source>The work done against the force in moving out to distance r is Fr, so the potential energy is Fr.</source>
        <translation>Auf dem Weg bis zum Abstand r wird gegen die Kraft die Arbeit Fr verrichtet, also ist die potenzielle Energie Fr.</translation>
    </message>
    <message>
        <source>Kinetic energy plus potential energy</source>
        <translation>Kinetische plus potenzielle Energie</translation>
    </message>
    <message>
        <source>Substitute the initial values</source>
        <translation>Die Anfangswerte einsetzen</translation>
    </message>
    <message>
        <source>The trajectory cannot be written with elementary functions, so it is found by numerical integration.</source>
        <translation>Die Bahnkurve lässt sich nicht mit elementaren Funktionen angeben und wird daher durch numerische Integration bestimmt.</translation>
    </message>
    <message>
        <source>Initial x position</source>
        <translation>Anfangsposition x</translation>
    </message>
    <message>
        <source>Initial y position</source>
        <translation>Anfangsposition y</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>Abstand vom Zentrum</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>Anfangsposition</translation>
    </message>
    <message>
        <source>duration: that is more than 100,000 revolutions. With these values it can be at most %1.</source>
        <translation>duration: Das sind mehr als 100.000 Umläufe. Mit diesen Werten ist höchstens %1 möglich.</translation>
    </message>
    <message>
        <source>Conservation of angular momentum</source>
        <translation>Drehimpulserhaltung</translation>
    </message>
    <message>
        <source>A central force has no moment about the centre.</source>
        <translation>Eine Zentralkraft übt bezüglich des Zentrums kein Drehmoment aus.</translation>
    </message>
    <message>
        <source>Mass × distance × transverse component of velocity</source>
        <translation>Masse × Abstand × Querkomponente der Geschwindigkeit</translation>
    </message>
    <message>
        <source>By %1 the acceleration is parallel to the position vector, so their components are in proportion</source>
        <translation>Nach %1 ist die Beschleunigung parallel zum Ortsvektor, also sind ihre Komponenten zueinander proportional</translation>
    </message>
    <message>
        <source>By the product rule these are the derivatives of the two terms in the bracket. They are equal, so the bracket is constant</source>
        <translation>Nach der Produktregel sind das die Ableitungen der beiden Terme in der Klammer. Sie sind gleich, also ist die Klammer konstant</translation>
    </message>
    <message>
        <source>So each change in velocity changes both terms in the bracket equally, and the bracket is constant</source>
        <translation>Jede Geschwindigkeitsänderung ändert also beide Terme in der Klammer gleich stark, und die Klammer ist konstant</translation>
    </message>
    <message>
        <source>Initial distance from the centre</source>
        <translation>Anfangsabstand vom Zentrum</translation>
    </message>
    <message>
        <source>second focus</source>
        <translation>zweiter Brennpunkt</translation>
    </message>
    <message>
        <source>Real orbits</source>
        <translation>Echte Umlaufbahnen</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parabel</translation>
    </message>
    <message>
        <source>Hyperbola</source>
        <translation>Hyperbel</translation>
    </message>
    <message>
        <source>Newton&apos;s cannon</source>
        <translation>Newtons Kanone</translation>
    </message>
    <message>
        <source>Space station</source>
        <translation>Raumstation</translation>
    </message>
    <message>
        <source>Halley&apos;s comet</source>
        <translation>Halleyscher Komet</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Fallbeschleunigung</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umlaufbahn</translation>
    </message>
    <message>
        <source>Inverse-square gravity towards a central body at the origin</source>
        <translation>Gravitation eines Zentralkörpers im Ursprung nach dem quadratischen Abstandsgesetz</translation>
    </message>
    <message>
        <source>Radius of the central body</source>
        <translation>Radius des Zentralkörpers</translation>
    </message>
    <message>
        <source>At the surface</source>
        <translation>An der Oberfläche</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Durchfliegen</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Endzeit</translation>
    </message>
    <message>
        <source>Circular orbit speed</source>
        <translation>Kreisbahngeschwindigkeit</translation>
    </message>
    <message>
        <source>Escape speed</source>
        <translation>Fluchtgeschwindigkeit</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Exzentrizität</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>Periapsis</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>Apoapsis</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Foci and apsides</source>
        <translation>Brennpunkte und Apsiden</translation>
    </message>
    <message>
        <source>Equal areas in equal times</source>
        <translation>Gleiche Flächen in gleichen Zeiten</translation>
    </message>
    <message>
        <source>Outside the central body, gravity obeys the inverse-square law. Inside, this model keeps it at its surface value.</source>
        <translation>Außerhalb des Zentralkörpers folgt die Gravitation dem quadratischen Abstandsgesetz. Im Inneren behält sie in diesem Modell ihren Wert an der Oberfläche.</translation>
    </message>
    <message>
        <source>The gravitational field strength at the surface, directed towards the centre</source>
        <translation>Die Gravitationsfeldstärke an der Oberfläche, zum Zentrum gerichtet</translation>
    </message>
    <message>
        <source>Gravity acts towards the centre and obeys the inverse-square law. The satellite&apos;s mass cancels.</source>
        <translation>Die Gravitation wirkt zum Zentrum hin und folgt dem quadratischen Abstandsgesetz. Die Masse des Satelliten kürzt sich heraus.</translation>
    </message>
    <message>
        <source>The magnitude of the force, times the unit vector towards the centre</source>
        <translation>Der Betrag der Kraft mal der Einheitsvektor zum Zentrum</translation>
    </message>
    <message>
        <source>The line from the central body to the satellite sweeps out area at a constant rate, because angular momentum is conserved.</source>
        <translation>Der Fahrstrahl vom Zentralkörper zum Satelliten überstreicht in gleichen Zeiten gleiche Flächen, weil der Drehimpuls erhalten bleibt.</translation>
    </message>
    <message>
        <source>The area swept per second is ½ × distance × transverse velocity. Use %1</source>
        <translation>Die pro Sekunde überstrichene Fläche ist ½ × Abstand × Quergeschwindigkeit. %1 verwenden</translation>
    </message>
    <message>
        <source>Integrate a constant rate of change</source>
        <translation>Eine konstante Änderungsrate integrieren</translation>
    </message>
    <message>
        <source>Circular orbit speed and escape speed</source>
        <translation>Kreisbahn- und Fluchtgeschwindigkeit</translation>
    </message>
    <message>
        <source>In a circular orbit, gravity provides the centripetal force. At the escape speed, the total energy is zero.</source>
        <translation>Auf einer Kreisbahn wirkt die Gravitationskraft als Zentripetalkraft. Bei der Fluchtgeschwindigkeit ist die Gesamtenergie null.</translation>
    </message>
    <message>
        <source>Gravity provides the centripetal force</source>
        <translation>Die Gravitationskraft wirkt als Zentripetalkraft</translation>
    </message>
    <message>
        <source>The kinetic energy equals the work needed to reach infinity</source>
        <translation>Die kinetische Energie ist gleich der Arbeit, die bis ins Unendliche nötig ist</translation>
    </message>
    <message>
        <source>Gravitational potential energy is zero at infinity, and negative at any finite distance.</source>
        <translation>Die potenzielle Energie im Gravitationsfeld ist im Unendlichen null und in jedem endlichen Abstand negativ.</translation>
    </message>
    <message>
        <source>The total energy is constant</source>
        <translation>Die Gesamtenergie ist konstant</translation>
    </message>
    <message>
        <source>At periapsis the radial velocity is zero, so %1 gives the speed. Substitute into the energy equation</source>
        <translation>In der Periapsis ist die Radialgeschwindigkeit null, also liefert %1 den Geschwindigkeitsbetrag. In die Energiegleichung einsetzen</translation>
    </message>
    <message>
        <source>Write the first term in terms of %1</source>
        <translation>Den ersten Term durch %1 ausdrücken</translation>
    </message>
    <message>
        <source>Add 1 to complete the square</source>
        <translation>Zur quadratischen Ergänzung 1 addieren</translation>
    </message>
    <message>
        <source>Define the eccentricity as the square root of the right-hand side</source>
        <translation>Die Exzentrizität als Wurzel aus der rechten Seite definieren</translation>
    </message>
    <message>
        <source>The positive root gives the periapsis, and the negative root the apoapsis</source>
        <translation>Die positive Wurzel liefert die Periapsis, die negative die Apoapsis</translation>
    </message>
    <message>
        <source>For a nearly circular orbit the two terms in e² almost cancel. In terms of the initial values, e² is a sum of squares.</source>
        <translation>Bei einer fast kreisförmigen Umlaufbahn heben sich die beiden Terme in e² nahezu auf. Durch die Anfangswerte ausgedrückt, ist e² eine Summe von Quadraten.</translation>
    </message>
    <message>
        <source>Radial component of the initial velocity</source>
        <translation>Radialkomponente der Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>In %1, write the transverse component in terms of %2</source>
        <translation>In %1 die Querkomponente durch %2 ausdrücken</translation>
    </message>
    <message>
        <source>Substitute into %1, and expand</source>
        <translation>In %1 einsetzen und ausmultiplizieren</translation>
    </message>
    <message>
        <source>Three of the terms form a perfect square</source>
        <translation>Drei der Terme bilden ein vollständiges Quadrat</translation>
    </message>
    <message>
        <source>Equation of the trajectory</source>
        <translation>Bahngleichung</translation>
    </message>
    <message>
        <source>With zero angular momentum the satellite moves along a straight line through the centre.</source>
        <translation>Ohne Drehimpuls bewegt sich der Satellit auf einer Geraden durch das Zentrum.</translation>
    </message>
    <message>
        <source>The total energy is negative, so the orbit is an ellipse with the central body at one focus.</source>
        <translation>Die Gesamtenergie ist negativ, also ist die Umlaufbahn eine Ellipse mit dem Zentralkörper in einem Brennpunkt.</translation>
    </message>
    <message>
        <source>The total energy is zero, so the trajectory is a parabola and the satellite just escapes.</source>
        <translation>Die Gesamtenergie ist null, also ist die Bahnkurve eine Parabel, und der Satellit entkommt gerade noch.</translation>
    </message>
    <message>
        <source>The total energy is positive, so the satellite escapes along a hyperbola.</source>
        <translation>Die Gesamtenergie ist positiv, also entkommt der Satellit auf einer Hyperbel.</translation>
    </message>
    <message>
        <source>A straight line is a degenerate conic</source>
        <translation>Eine Gerade ist ein entarteter Kegelschnitt</translation>
    </message>
    <message>
        <source>The semi-latus rectum: the radius of the circular orbit with this angular momentum</source>
        <translation>Der Halbparameter: der Radius der Kreisbahn mit diesem Drehimpuls</translation>
    </message>
    <message>
        <source>The total energy gives the semi-major axis</source>
        <translation>Die Gesamtenergie liefert die große Halbachse</translation>
    </message>
    <message>
        <source>Kepler&apos;s third law</source>
        <translation>Drittes keplersches Gesetz</translation>
    </message>
    <message>
        <source>The energy determines the semi-major axis, and the semi-major axis determines the period.</source>
        <translation>Die Energie bestimmt die große Halbachse, und die große Halbachse bestimmt die Umlaufdauer.</translation>
    </message>
    <message>
        <source>The major axis is the periapsis distance plus the apoapsis distance</source>
        <translation>Die große Achse ist die Summe aus Periapsis- und Apoapsisabstand</translation>
    </message>
    <message>
        <source>Add the fractions, and divide by 2</source>
        <translation>Die Brüche addieren und durch 2 dividieren</translation>
    </message>
    <message>
        <source>Half the distance at which all the energy is potential</source>
        <translation>Die Hälfte des Abstands, bei dem nur potenzielle Energie vorliegt</translation>
    </message>
    <message>
        <source>The rest of the major axis</source>
        <translation>Der Rest der großen Achse</translation>
    </message>
    <message>
        <source>In one period %1 sweeps out the whole ellipse. Its area is π times the semi-axes, and the semi-minor axis is %2</source>
        <translation>In einem Umlauf überstreicht %1 die ganze Ellipse. Ihre Fläche ist π mal das Produkt der Halbachsen, und die kleine Halbachse ist %2</translation>
    </message>
    <message>
        <source>Write the angular momentum in terms of %1, using %2</source>
        <translation>Den Drehimpuls mithilfe von %2 durch %1 ausdrücken</translation>
    </message>
    <message>
        <source>The period depends only on the semi-major axis</source>
        <translation>Die Umlaufdauer hängt nur von der großen Halbachse ab</translation>
    </message>
    <message>
        <source>Position at time t</source>
        <translation>Position zur Zeit t</translation>
    </message>
    <message>
        <source>The steps above describe the initial conic. Inside the central body the trajectory leaves it, and is found by numerical integration.</source>
        <translation>Die Schritte oben beschreiben den anfänglichen Kegelschnitt. Im Inneren des Zentralkörpers weicht die Bahnkurve davon ab und wird durch numerische Integration bestimmt.</translation>
    </message>
    <message>
        <source>Kepler&apos;s equation gives the time at each position. It cannot be rearranged for the position, so it is solved numerically.</source>
        <translation>Die Kepler-Gleichung liefert zu jeder Position die Zeit. Sie lässt sich nicht nach der Position auflösen und wird daher numerisch gelöst.</translation>
    </message>
    <message>
        <source>Time of impact with the surface</source>
        <translation>Zeitpunkt des Aufpralls auf die Oberfläche</translation>
    </message>
    <message>
        <source>x0, y0: the initial position is at the centre, where gravity has no direction. Move it away from the centre.</source>
        <translation>x0, y0: Die Anfangsposition liegt im Zentrum, wo die Gravitation keine Richtung hat. Verschieben Sie sie vom Zentrum weg.</translation>
    </message>
    <message>
        <source>x0, y0: the initial position is inside the central body. Move it outside body_radius, or set surface to pass.</source>
        <translation>x0, y0: Die Anfangsposition liegt im Inneren des Zentralkörpers. Legen Sie sie außerhalb von body_radius oder setzen Sie surface auf pass.</translation>
    </message>
    <message>
        <source>Gravity inside the central body is too strong to compute. Use a larger body_radius.</source>
        <translation>Die Gravitation im Inneren des Zentralkörpers ist zum Rechnen zu stark. Verwenden Sie einen größeren body_radius.</translation>
    </message>
    <message>
        <source>The orbit is unbound, so it has no apoapsis and no period.</source>
        <translation>Die Bahn ist ungebunden und hat daher weder Apoapsis noch Umlaufdauer.</translation>
    </message>
    <message>
        <source>One angular frequency is zero, so there is no oscillation along that axis, no period and no closed figure.</source>
        <translation>Eine Kreisfrequenz ist null, daher gibt es entlang dieser Achse keine Schwingung, keine Periode und keine geschlossene Figur.</translation>
    </message>
    <message>
        <source>The frequencies are not in a simple ratio: the figure does not close within 100 oscillations.</source>
        <translation>Die Frequenzen stehen in keinem einfachen Verhältnis: Die Figur schließt sich nicht innerhalb von 100 Schwingungen.</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>Amplituden</translation>
    </message>
    <message>
        <source>Adding to the position instead of setting it</source>
        <translation>Zur Position addieren, statt sie zu setzen</translation>
    </message>
    <message>
        <source>At each step the sine is added to the position, instead of replacing it. The sum also oscillates, but with a much larger amplitude.</source>
        <translation>In jedem Schritt wird der Sinus zur Position addiert, statt sie zu ersetzen. Auch die Summe schwingt, aber mit viel größerer Amplitude.</translation>
    </message>
    <message>
        <source>The change in phase in one step</source>
        <translation>Die Änderung der Phase in einem Schritt</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>Der erste Schritt</translation>
    </message>
    <message>
        <source>The sum of sines whose angles form an arithmetic sequence</source>
        <translation>Die Summe von Sinuswerten, deren Winkel eine arithmetische Folge bilden</translation>
    </message>
    <message>
        <source>Amplitude of the sum</source>
        <translation>Amplitude der Summe</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oszillator</translation>
    </message>
    <message>
        <source>Simple harmonic motion along each axis</source>
        <translation>Harmonische Schwingung entlang jeder Achse</translation>
    </message>
    <message>
        <source>Amplitude in x</source>
        <translation>Amplitude in x</translation>
    </message>
    <message>
        <source>Amplitude in y</source>
        <translation>Amplitude in y</translation>
    </message>
    <message>
        <source>Angular frequency in x</source>
        <translation>Kreisfrequenz in x</translation>
    </message>
    <message>
        <source>Angular frequency in y</source>
        <translation>Kreisfrequenz in y</translation>
    </message>
    <message>
        <source>Phase in x</source>
        <translation>Phase in x</translation>
    </message>
    <message>
        <source>Phase in y</source>
        <translation>Phase in y</translation>
    </message>
    <message>
        <source>Period in x</source>
        <translation>Periode in x</translation>
    </message>
    <message>
        <source>Period in y</source>
        <translation>Periode in y</translation>
    </message>
    <message>
        <source>Period of the figure</source>
        <translation>Periode der Figur</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>Ratio 3 : 2</source>
        <translation>Verhältnis 3 : 2</translation>
    </message>
    <message>
        <source>Ratio 5 : 4</source>
        <translation>Verhältnis 5 : 4</translation>
    </message>
    <message>
        <source>Irrational ratio</source>
        <translation>Irrationales Verhältnis</translation>
    </message>
    <message>
        <source>Reference circles</source>
        <translation>Zeigerkreise</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>F = ma, with the spring constant written as %1</source>
        <translation>F = ma, mit der Federkonstante in der Form %1</translation>
    </message>
    <message>
        <source>There is no motion along this axis</source>
        <translation>Entlang dieser Achse gibt es keine Bewegung</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position</source>
        <translation>Die Geschwindigkeit ist die Änderungsrate der Position</translation>
    </message>
    <message>
        <source>Differentiate %1 using the chain rule</source>
        <translation>%1 mit der Kettenregel ableiten</translation>
    </message>
    <message>
        <source>The point on the circle has speed %1, perpendicular to the radius. Take the component along the axis</source>
        <translation>Der Punkt auf dem Kreis hat die Geschwindigkeit %1 senkrecht zum Radius. Die Komponente entlang der Achse nehmen</translation>
    </message>
    <message>
        <source>Differentiate again</source>
        <translation>Erneut ableiten</translation>
    </message>
    <message>
        <source>Take the component of the centripetal acceleration along the axis</source>
        <translation>Die Komponente der Zentripetalbeschleunigung entlang der Achse nehmen</translation>
    </message>
    <message>
        <source>By %1 this is equation %2, so the sine is a solution</source>
        <translation>Nach %1 ist das Gleichung %2, also ist die Sinusfunktion eine Lösung</translation>
    </message>
    <message>
        <source>In one period the phase increases by 2π</source>
        <translation>In einer Periode wächst die Phase um 2π</translation>
    </message>
    <message>
        <source>Add the kinetic and elastic potential energies, using %1 and %2</source>
        <translation>Kinetische Energie und Spannenergie mithilfe von %1 und %2 addieren</translation>
    </message>
    <message>
        <source>Use cos² + sin² = 1</source>
        <translation>Die Beziehung cos² + sin² = 1 verwenden</translation>
    </message>
    <message>
        <source>Along each axis, the restoring force is proportional to the displacement from equilibrium.</source>
        <translation>Entlang jeder Achse ist die Rückstellkraft proportional zur Auslenkung aus der Ruhelage.</translation>
    </message>
    <message>
        <source>A sine function has this acceleration. It is the projection of uniform circular motion onto the axis. The phase is in radians.</source>
        <translation>Eine Sinusfunktion hat diese Beschleunigung. Sie ist die Projektion einer gleichförmigen Kreisbewegung auf die Achse. Die Phase ist im Bogenmaß angegeben.</translation>
    </message>
    <message>
        <source>Amplitude × sine of the phase</source>
        <translation>Amplitude × Sinus der Phase</translation>
    </message>
    <message>
        <source>Velocity at time t</source>
        <translation>Geschwindigkeit zur Zeit t</translation>
    </message>
    <message>
        <source>The velocity is the gradient of the displacement–time graph.</source>
        <translation>Die Geschwindigkeit ist die Steigung im t-s-Diagramm.</translation>
    </message>
    <message>
        <source>One oscillation corresponds to one revolution of the reference circle.</source>
        <translation>Eine Schwingung entspricht einem Umlauf auf dem Zeigerkreis.</translation>
    </message>
    <message>
        <source>The figure closes when both motions complete a whole number of oscillations at the same time.</source>
        <translation>Die Figur schließt sich, wenn beide Bewegungen gleichzeitig eine ganze Zahl von Schwingungen vollenden.</translation>
    </message>
    <message>
        <source>The ratio of the frequencies, in its lowest terms</source>
        <translation>Das Verhältnis der Frequenzen, vollständig gekürzt</translation>
    </message>
    <message>
        <source>By the ratio of the frequencies, the figure closes after this many periods of %1</source>
        <translation>Nach dem Verhältnis der Frequenzen schließt sich die Figur nach so vielen Perioden von %1</translation>
    </message>
    <message>
        <source>Energy is transferred back and forth between kinetic energy and elastic potential energy.</source>
        <translation>Kinetische Energie und Spannenergie wandeln sich ständig ineinander um.</translation>
    </message>
    <message>
        <source>Add the energies for the two axes</source>
        <translation>Die Energien der beiden Achsen addieren</translation>
    </message>
    <message>
        <source>Search range</source>
        <translation>Suchbereich</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>Find points from</source>
        <translation>Punkte suchen ab</translation>
    </message>
    <message>
        <source>Find points up to</source>
        <translation>Punkte suchen bis</translation>
    </message>
    <message>
        <source>Tangent at</source>
        <translation>Tangente bei</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>Shortest method</source>
        <translation>Kürzestes Verfahren</translation>
    </message>
    <message>
        <source>Factorising</source>
        <translation>Faktorisieren</translation>
    </message>
    <message>
        <source>Completing the square</source>
        <translation>Quadratische Ergänzung</translation>
    </message>
    <message>
        <source>Quadratic formula</source>
        <translation>Lösungsformel</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>Transformationen</translation>
    </message>
    <message>
        <source>Every method</source>
        <translation>Alle Verfahren</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>The upper end of the search range must be greater than its lower end.</source>
        <translation>Die obere Grenze des Suchbereichs muss größer sein als die untere.</translation>
    </message>
    <message>
        <source>Graph of a function</source>
        <translation>Funktionsgraph</translation>
    </message>
    <message>
        <source>Functions, equations and inequalities that you type</source>
        <translation>Funktionen, Gleichungen und Ungleichungen, die Sie eingeben</translation>
    </message>
    <message>
        <source>Roots, turning points and intersections</source>
        <translation>Nullstellen, Extrem- und Schnittpunkte</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>A quadratic in standard form</source>
        <translation>Eine Parabel in allgemeiner Form</translation>
    </message>
    <message>
        <source>A quadratic in vertex form</source>
        <translation>Eine Parabel in Scheitelpunktform</translation>
    </message>
    <message>
        <source>A quadratic in factored form</source>
        <translation>Eine Parabel in Nullstellenform</translation>
    </message>
    <message>
        <source>An equation, with a domain</source>
        <translation>Gleichung mit Definitionsbereich</translation>
    </message>
    <message>
        <source>An inequality</source>
        <translation>Eine Ungleichung</translation>
    </message>
    <message>
        <source>A line and a parabola</source>
        <translation>Eine Gerade und eine Parabel</translation>
    </message>
    <message>
        <source>The parabola through three points</source>
        <translation>Die Parabel durch drei Punkte</translation>
    </message>
    <message>
        <source>The parabola from its vertex and a point</source>
        <translation>Die Parabel aus Scheitelpunkt und einem Punkt</translation>
    </message>
    <message>
        <source>A function and its translation</source>
        <translation>Eine Funktion und ihre Verschiebung</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punkt %1</translation>
    </message>
    <message>
        <source>Point of contact of the tangent</source>
        <translation>Berührpunkt der Tangente</translation>
    </message>
    <message>
        <source>The gradient is undefined here</source>
        <translation>Die Steigung ist hier nicht definiert</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Scheitelpunkt</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Nullstelle</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Horizontal position</source>
        <translation>Horizontale Position</translation>
    </message>
    <message>
        <source>Vertical position</source>
        <translation>Vertikale Position</translation>
    </message>
    <message>
        <source>z position</source>
        <translation>z-Position</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>Horizontale Geschwindigkeit</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Vertikalgeschwindigkeit</translation>
    </message>
    <message>
        <source>z component of velocity</source>
        <translation>z-Komponente der Geschwindigkeit</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeitsbetrag</translation>
    </message>
    <message>
        <source>Horizontal acceleration</source>
        <translation>Horizontalbeschleunigung</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Vertikalbeschleunigung</translation>
    </message>
    <message>
        <source>z component of acceleration</source>
        <translation>z-Komponente der Beschleunigung</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation>Bewegungsrichtung</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Potenzielle Energie</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Gesamtenergie</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Abwurfwinkel</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>Final value minus initial value</source>
        <translation>Endwert minus Anfangswert</translation>
    </message>
    <message>
        <source>Euler&apos;s method: over one short time step, treat the velocity and the acceleration as constant</source>
        <translation>Euler-Verfahren: Geschwindigkeit und Beschleunigung während eines kurzen Zeitschritts als konstant ansehen</translation>
    </message>
    <message>
        <source>New position = old position + velocity × time step</source>
        <translation>Neue Position = alte Position + Geschwindigkeit × Zeitschritt</translation>
    </message>
    <message>
        <source>New velocity = old velocity + acceleration × time step</source>
        <translation>Neue Geschwindigkeit = alte Geschwindigkeit + Beschleunigung × Zeitschritt</translation>
    </message>
    <message>
        <source>Recalculate the acceleration and repeat. Arcwise uses a Runge–Kutta method, which is accurate to nine significant figures</source>
        <translation>Die Beschleunigung neu berechnen und wiederholen. Arcwise verwendet ein Runge-Kutta-Verfahren, das auf neun gültige Ziffern genau ist</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Semi-impliziter Euler</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>Evaluate the rates of change four times: at the start of the step, twice at its midpoint and at its end. Then take a weighted mean.</source>
        <translation>Die Änderungsraten werden viermal berechnet: am Anfang des Schritts, zweimal in seiner Mitte und an seinem Ende. Daraus wird ein gewichtetes Mittel gebildet.</translation>
    </message>
    <message>
        <source>Use the old velocity for the whole step. The numbers shown are for the first step.</source>
        <translation>Für den ganzen Schritt gilt die alte Geschwindigkeit. Die gezeigten Zahlen gehören zum ersten Schritt.</translation>
    </message>
    <message>
        <source>Update the velocity first, then use the new velocity, as game engines do. The numbers shown are for the first step.</source>
        <translation>Wie in Spiele-Engines wird zuerst die Geschwindigkeit aktualisiert und dann die neue verwendet. Die gezeigten Zahlen gehören zum ersten Schritt.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Position error</source>
        <translation>Positionsfehler</translation>
    </message>
    <message>
        <source>Only the first 20,000 steps are shown. Use a longer time step to see more of the motion.</source>
        <translation>Nur die ersten 20.000 Schritte werden gezeigt. Mit einem längeren Zeitschritt sehen Sie mehr von der Bewegung.</translation>
    </message>
    <message>
        <source>With this time step the method is unstable.</source>
        <translation>Mit diesem Zeitschritt ist das Verfahren instabil.</translation>
    </message>
    <message>
        <source>Maximum error</source>
        <translation>Größter Fehler</translation>
    </message>
    <message>
        <source>target_x, target_z: the target is directly above or below the launch point. Move it horizontally.</source>
        <translation>target_x, target_z: Das Ziel liegt genau über oder unter dem Abwurfpunkt. Verschieben Sie es horizontal.</translation>
    </message>
    <message>
        <source>Move the archer</source>
        <translation>Schützen verschieben</translation>
    </message>
    <message>
        <source>Move the target</source>
        <translation>Ziel verschieben</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>Abwurfhöhe</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>Höhe des Ziels</translation>
    </message>
    <message>
        <source>Arc height</source>
        <translation>Bogenhöhe</translation>
    </message>
    <message>
        <source>Maximum pitch</source>
        <translation>Größte Neigung</translation>
    </message>
    <message>
        <source>Pitch error</source>
        <translation>Neigungsfehler</translation>
    </message>
    <message>
        <source>Linear pitch</source>
        <translation>Lineare Neigung</translation>
    </message>
    <message>
        <source>The pitch decreases at a constant rate, but the angle of the tangent does not, so the arrow does not point along its trajectory.</source>
        <translation>Die Neigung nimmt gleichmäßig ab, der Winkel der Tangente aber nicht, daher zeigt der Pfeil nicht in Richtung seiner Bahnkurve.</translation>
    </message>
    <message>
        <source>The pitch decreases linearly, and is zero halfway</source>
        <translation>Die Neigung nimmt linear ab und ist auf halbem Weg null</translation>
    </message>
    <message>
        <source>The angle between the arrow and the tangent</source>
        <translation>Der Winkel zwischen Pfeil und Tangente</translation>
    </message>
    <message>
        <source>Initial z position</source>
        <translation>Anfangsposition z</translation>
    </message>
    <message>
        <source>Target&apos;s z position</source>
        <translation>Zielposition z</translation>
    </message>
    <message>
        <source>Horizontal speed</source>
        <translation>Horizontale Geschwindigkeit</translation>
    </message>
    <message>
        <source>Arrow (3D)</source>
        <translation>Pfeil (3D)</translation>
    </message>
    <message>
        <source>A parabola of a chosen height, from a launch point to a target</source>
        <translation>Eine Parabel gewählter Höhe von einem Abwurfpunkt zu einem Ziel</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Horizontal distance</source>
        <translation>Horizontale Entfernung</translation>
    </message>
    <message>
        <source>Time of flight</source>
        <translation>Flugzeit</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Initial pitch</source>
        <translation>Anfangsneigung</translation>
    </message>
    <message>
        <source>Maximum height</source>
        <translation>Wurfhöhe</translation>
    </message>
    <message>
        <source>Equivalent g</source>
        <translation>Äquivalentes g</translation>
    </message>
    <message>
        <source>Same level</source>
        <translation>Gleiche Höhe</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>Bergauf</translation>
    </message>
    <message>
        <source>From a tower</source>
        <translation>Von einem Turm</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Shadow on the ground</source>
        <translation>Schatten am Boden</translation>
    </message>
    <message>
        <source>Plane of the trajectory</source>
        <translation>Bahnebene</translation>
    </message>
    <message>
        <source>Click to place the target</source>
        <translation>Klicken, um das Ziel zu setzen</translation>
    </message>
    <message>
        <source>Horizontal motion</source>
        <translation>Horizontale Bewegung</translation>
    </message>
    <message>
        <source>Seen from above, the arrow moves in a straight line at constant speed.</source>
        <translation>Von oben gesehen bewegt sich der Pfeil geradlinig mit konstanter Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Distance = speed × time</source>
        <translation>Strecke = Geschwindigkeit × Zeit</translation>
    </message>
    <message>
        <source>Horizontal distance at time t</source>
        <translation>Horizontale Entfernung zur Zeit t</translation>
    </message>
    <message>
        <source>A quadratic with the required roots</source>
        <translation>Eine quadratische Funktion mit den nötigen Nullstellen</translation>
    </message>
    <message>
        <source>This quadratic is zero at the launch point and at the target, and positive between them.</source>
        <translation>Diese quadratische Funktion ist im Abwurfpunkt und im Ziel null und dazwischen positiv.</translation>
    </message>
    <message>
        <source>One factor is zero at each end</source>
        <translation>An jedem Ende ist ein Faktor null</translation>
    </message>
    <message>
        <source>The vertex</source>
        <translation>Der Scheitelpunkt</translation>
    </message>
    <message>
        <source>The vertex of a parabola is midway between its roots.</source>
        <translation>Der Scheitelpunkt einer Parabel liegt in der Mitte zwischen ihren Nullstellen.</translation>
    </message>
    <message>
        <source>Both factors equal half the distance</source>
        <translation>Beide Faktoren sind gleich der halben Entfernung</translation>
    </message>
    <message>
        <source>Scale to the arc height</source>
        <translation>Auf die Bogenhöhe strecken</translation>
    </message>
    <message>
        <source>Dividing by the maximum makes the maximum 1. Multiplying by h then makes it h.</source>
        <translation>Die Division durch das Maximum macht das Maximum zu 1. Die Multiplikation mit h macht es dann zu h.</translation>
    </message>
    <message>
        <source>Add the straight line</source>
        <translation>Die Gerade addieren</translation>
    </message>
    <message>
        <source>The arc is added to the straight line from the launch point to the target, so it passes through both, whatever their heights.</source>
        <translation>Der Bogen wird zur Geraden vom Abwurfpunkt zum Ziel addiert und geht daher durch beide, unabhängig von ihren Höhen.</translation>
    </message>
    <message>
        <source>The line has a constant gradient</source>
        <translation>Die Gerade hat eine konstante Steigung</translation>
    </message>
    <message>
        <source>Substitute for the arc, and collect powers of %1</source>
        <translation>Den Bogen einsetzen und nach Potenzen von %1 ordnen</translation>
    </message>
    <message>
        <source>The arrow points along the tangent, so the tangent of its pitch equals the gradient.</source>
        <translation>Der Pfeil zeigt in Richtung der Tangente, also ist der Tangens seiner Neigung gleich der Steigung.</translation>
    </message>
    <message>
        <source>The tangent to a parabola is parallel to any chord centred on that point. Use the chord from 0 to %1 in %2</source>
        <translation>Die Tangente an eine Parabel ist parallel zu jeder Sehne, deren Mitte an dieser Stelle liegt. In %2 die Sehne von 0 bis %1 verwenden</translation>
    </message>
    <message>
        <source>The gradient of the line %1</source>
        <translation>Die Steigung der Geraden %1</translation>
    </message>
    <message>
        <source>Differentiate %1</source>
        <translation>%1 ableiten</translation>
    </message>
    <message>
        <source>The gradient is the tangent of the angle</source>
        <translation>Die Steigung ist der Tangens des Winkels</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Höchster Punkt</translation>
    </message>
    <message>
        <source>The gradient is never zero during the flight, so the higher end is the highest point.</source>
        <translation>Die Steigung wird während des Flugs nie null, also ist das höhere Ende der höchste Punkt.</translation>
    </message>
    <message>
        <source>The gradient is zero at the highest point. With both ends at the same height, this is the midpoint.</source>
        <translation>Im höchsten Punkt ist die Steigung null. Liegen beide Enden gleich hoch, ist das die Mitte.</translation>
    </message>
    <message>
        <source>The gradient is zero at the highest point, which lies nearer to the higher end.</source>
        <translation>Die Steigung ist im höchsten Punkt null; er liegt näher am höheren Ende.</translation>
    </message>
    <message>
        <source>Set the gradient %1 equal to zero</source>
        <translation>Die Steigung %1 gleich null setzen</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2, and cancel</source>
        <translation>%1 aus %2 einsetzen und kürzen</translation>
    </message>
    <message>
        <source>Collect like terms: 1 − ½ = ½</source>
        <translation>Gleichartige Terme zusammenfassen: 1 − ½ = ½</translation>
    </message>
    <message>
        <source>A real projectile with this trajectory and time of flight would need this value of g.</source>
        <translation>Ein echter Wurf mit dieser Bahnkurve und Flugzeit bräuchte diesen Wert von g.</translation>
    </message>
    <message>
        <source>In the second half of the flight the arrow falls through the arc height</source>
        <translation>In der zweiten Hälfte des Flugs durchfällt der Pfeil die Bogenhöhe</translation>
    </message>
    <message>
        <source>Square the numerator and the denominator</source>
        <translation>Zähler und Nenner quadrieren</translation>
    </message>
    <message>
        <source>The heading is measured from the z axis towards the x axis.</source>
        <translation>Die Richtung wird von der z-Achse zur x-Achse hin gemessen.</translation>
    </message>
    <message>
        <source>yz-plane</source>
        <translation>yz-Ebene</translation>
    </message>
    <message>
        <source>xz-plane</source>
        <translation>xz-Ebene</translation>
    </message>
    <message>
        <source>xy-plane</source>
        <translation>xy-Ebene</translation>
    </message>
    <message>
        <source>Components in i, j and k</source>
        <translation>Komponenten in i, j und k</translation>
    </message>
    <message>
        <source>Shadows on three planes</source>
        <translation>Schatten auf drei Ebenen</translation>
    </message>
    <message>
        <source>The points are antipodal, so all great circles between them are equally short. The one that starts northwards is used.</source>
        <translation>Die Punkte liegen einander genau gegenüber, daher sind alle Großkreisbögen zwischen ihnen gleich kurz. Verwendet wird der, der nach Norden beginnt.</translation>
    </message>
    <message>
        <source>The walker is already at the target, so there is no bearing.</source>
        <translation>Der Wanderer ist schon am Ziel, daher gibt es keinen Kurswinkel.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Unit sphere</source>
        <translation>Einheitskugel</translation>
    </message>
    <message>
        <source>London to New York</source>
        <translation>London – New York</translation>
    </message>
    <message>
        <source>Tokyo to San Francisco</source>
        <translation>Tokio – San Francisco</translation>
    </message>
    <message>
        <source>Beijing to New York</source>
        <translation>Peking – New York</translation>
    </message>
    <message>
        <source>Sydney to Santiago</source>
        <translation>Sydney – Santiago</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Start latitude</source>
        <translation>Breitengrad Start</translation>
    </message>
    <message>
        <source>Start longitude</source>
        <translation>Längengrad Start</translation>
    </message>
    <message>
        <source>Target latitude</source>
        <translation>Breitengrad Ziel</translation>
    </message>
    <message>
        <source>Target longitude</source>
        <translation>Längengrad Ziel</translation>
    </message>
    <message>
        <source>Walker on a sphere (3D)</source>
        <translation>Wanderer auf einer Kugel (3D)</translation>
    </message>
    <message>
        <source>The shortest path between two points on a sphere</source>
        <translation>Der kürzeste Weg zwischen zwei Punkten auf einer Kugel</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>Kurswinkel</translation>
    </message>
    <message>
        <source>Central angle</source>
        <translation>Mittelpunktswinkel</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Sehne</translation>
    </message>
    <message>
        <source>Initial bearing</source>
        <translation>Kurswinkel am Start</translation>
    </message>
    <message>
        <source>Final bearing</source>
        <translation>Kurswinkel am Ziel</translation>
    </message>
    <message>
        <source>Travel time</source>
        <translation>Reisezeit</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Normal, tangent and binormal</source>
        <translation>Normale, Tangente und Binormale</translation>
    </message>
    <message>
        <source>Great circle</source>
        <translation>Großkreis</translation>
    </message>
    <message>
        <source>Click to walk there</source>
        <translation>Klicken, um hinzugehen</translation>
    </message>
    <message>
        <source>Drag to move the walker</source>
        <translation>Wanderer durch Ziehen bewegen</translation>
    </message>
    <message>
        <source>Unit vectors from the centre</source>
        <translation>Einheitsvektoren vom Mittelpunkt aus</translation>
    </message>
    <message>
        <source>Latitude and longitude give a unit vector for each point.</source>
        <translation>Breiten- und Längengrad liefern für jeden Punkt einen Einheitsvektor.</translation>
    </message>
    <message>
        <source>The vertical component is the sine of the latitude. The circle of latitude has radius equal to its cosine</source>
        <translation>Die vertikale Komponente ist der Sinus des Breitengrads. Der Radius des Breitenkreises ist sein Kosinus</translation>
    </message>
    <message>
        <source>The dot product gives the cosine of the central angle. For a short distance this is almost 1, so half angles are used to keep the calculation accurate.</source>
        <translation>Das Skalarprodukt liefert den Kosinus des Mittelpunktswinkels. Bei kleiner Entfernung ist er fast 1, daher wird mit halben Winkeln gerechnet, damit das Ergebnis genau bleibt.</translation>
    </message>
    <message>
        <source>The dot product of two unit vectors</source>
        <translation>Das Skalarprodukt zweier Einheitsvektoren</translation>
    </message>
    <message>
        <source>Multiply corresponding components of %1 and %2, and add</source>
        <translation>Entsprechende Komponenten von %1 und %2 multiplizieren und addieren</translation>
    </message>
    <message>
        <source>Use the compound angle formula for cos(A − B)</source>
        <translation>Das Additionstheorem für cos(A − B) anwenden</translation>
    </message>
    <message>
        <source>Add and subtract %1, and use the same formula again</source>
        <translation>%1 addieren und subtrahieren und dieselbe Formel erneut anwenden</translation>
    </message>
    <message>
        <source>Write each cosine as 1 − 2 sin² of half its angle, and simplify</source>
        <translation>Jeden Kosinus als 1 − 2 sin² des halben Winkels schreiben und vereinfachen</translation>
    </message>
    <message>
        <source>Take the square root and the inverse sine, then multiply by 2</source>
        <translation>Die Wurzel ziehen, den Arkussinus bilden und dann mit 2 multiplizieren</translation>
    </message>
    <message>
        <source>Arc length and chord length</source>
        <translation>Bogenlänge und Sehnenlänge</translation>
    </message>
    <message>
        <source>The arc length is the radius times the angle in radians. The chord passes through the sphere, so it is shorter.</source>
        <translation>Die Bogenlänge ist das Produkt aus Radius und Winkel im Bogenmaß. Die Sehne verläuft durch die Kugel und ist daher kürzer.</translation>
    </message>
    <message>
        <source>With the angle %1 in radians</source>
        <translation>Mit dem Winkel %1 im Bogenmaß</translation>
    </message>
    <message>
        <source>Bisecting the angle gives two right-angled triangles</source>
        <translation>Das Halbieren des Winkels ergibt zwei rechtwinklige Dreiecke</translation>
    </message>
    <message>
        <source>Time = distance ÷ speed</source>
        <translation>Zeit = Strecke ÷ Geschwindigkeit</translation>
    </message>
    <message>
        <source>Dot product with the unit vector pointing east</source>
        <translation>Skalarprodukt mit dem Einheitsvektor nach Osten</translation>
    </message>
    <message>
        <source>Dot product with the unit vector pointing north</source>
        <translation>Skalarprodukt mit dem Einheitsvektor nach Norden</translation>
    </message>
    <message>
        <source>Spherical interpolation combines the two unit vectors so that the angle increases at a constant rate.</source>
        <translation>Die sphärische Interpolation kombiniert die beiden Einheitsvektoren so, dass der Winkel gleichmäßig wächst.</translation>
    </message>
    <message>
        <source>The fraction of the journey completed</source>
        <translation>Der zurückgelegte Anteil des Wegs</translation>
    </message>
    <message>
        <source>The current direction is a linear combination of %1 and %2. Apply the sine rule to the vector triangle</source>
        <translation>Die aktuelle Richtung ist eine Linearkombination von %1 und %2. Den Sinussatz auf das Vektordreieck anwenden</translation>
    </message>
    <message>
        <source>The side opposite the remaining angle</source>
        <translation>Die Seite gegenüber dem verbleibenden Winkel</translation>
    </message>
    <message>
        <source>The side opposite the angle already covered</source>
        <translation>Die Seite gegenüber dem bereits überstrichenen Winkel</translation>
    </message>
    <message>
        <source>Multiply the unit vector by the radius</source>
        <translation>Den Einheitsvektor mit dem Radius multiplizieren</translation>
    </message>
    <message>
        <source>The walker&apos;s axes</source>
        <translation>Die Achsen des Wanderers</translation>
    </message>
    <message>
        <source>The normal points upwards. One cross product gives the binormal, and a second gives the tangent.</source>
        <translation>Die Normale zeigt nach oben. Ein Vektorprodukt liefert die Binormale, ein zweites die Tangente.</translation>
    </message>
    <message>
        <source>Radially outwards</source>
        <translation>Radial nach außen</translation>
    </message>
    <message>
        <source>Perpendicular to the plane of the great circle</source>
        <translation>Senkrecht zur Ebene des Großkreises</translation>
    </message>
    <message>
        <source>Divide by the magnitude to get a unit vector</source>
        <translation>Durch den Betrag dividieren, um einen Einheitsvektor zu erhalten</translation>
    </message>
    <message>
        <source>Perpendicular to both</source>
        <translation>Senkrecht zu beiden</translation>
    </message>
    <message>
        <source>Velocity = speed × unit tangent</source>
        <translation>Geschwindigkeit = Geschwindigkeitsbetrag × Tangenteneinheitsvektor</translation>
    </message>
    <message>
        <source>The two unit vectors are parallel, so their cross product is zero and does not define a direction.</source>
        <translation>Die beiden Einheitsvektoren sind parallel, also ist ihr Vektorprodukt null und legt keine Richtung fest.</translation>
    </message>
    <message>
        <source>Resolve the target&apos;s unit vector into east and north components at the start. A bearing is measured clockwise from north.</source>
        <translation>Der Einheitsvektor des Ziels wird am Start in eine Ost- und eine Nordkomponente zerlegt. Ein Kurswinkel wird von Norden aus im Uhrzeigersinn gemessen.</translation>
    </message>
    <message>
        <source>The walker arrives moving away from the start, so resolve the negative of the start&apos;s unit vector at the target.</source>
        <translation>Der Wanderer bewegt sich bei der Ankunft vom Start weg, also wird am Ziel der Gegenvektor zum Einheitsvektor des Starts zerlegt.</translation>
    </message>
    <message>
        <source>Chord steps projected from the camera</source>
        <translation>Sehnenschritte, von der Kamera aus projiziert</translation>
    </message>
    <message>
        <source>Step along the chord towards the target, then project back onto the sphere along the ray from the camera. This moves the path off the great circle.</source>
        <translation>Auf einen Schritt entlang der Sehne zum Ziel folgt die Projektion zurück auf die Kugel, entlang des Strahls von der Kamera. Dadurch verlässt der Weg den Großkreis.</translation>
    </message>
    <message>
        <source>Distance from the great circle</source>
        <translation>Abstand vom Großkreis</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>The method is stopped after 4,000 steps, before it reaches the target.</source>
        <translation>Das Verfahren wird nach 4000 Schritten abgebrochen, bevor es das Ziel erreicht.</translation>
    </message>
    <message>
        <source>The method stalls: the target is hidden from the camera, so each step is projected back to where it began.</source>
        <translation>Das Verfahren bleibt stecken: Das Ziel ist für die Kamera verdeckt, daher wird jeder Schritt an seinen Ausgangspunkt zurückprojiziert.</translation>
    </message>
    <message>
        <source>The start is hidden from the camera, so the first step jumps to the near side of the sphere.</source>
        <translation>Der Start ist für die Kamera verdeckt, daher springt der erste Schritt auf die Vorderseite der Kugel.</translation>
    </message>
    <message>
        <source>Distance walked</source>
        <translation>Zurückgelegter Weg</translation>
    </message>
    <message>
        <source>Extra distance</source>
        <translation>Umweg</translation>
    </message>
    <message>
        <source>Step length, in radii</source>
        <translation>Schrittlänge in Radien</translation>
    </message>
    <message>
        <source>Camera distance, in radii</source>
        <translation>Kameraabstand in Radien</translation>
    </message>
    <message>
        <source>Camera latitude</source>
        <translation>Breitengrad Kamera</translation>
    </message>
    <message>
        <source>Camera longitude</source>
        <translation>Längengrad Kamera</translation>
    </message>
    <message>
        <source>The air resistance is too large to calculate the motion. Increase the mass or reduce the air density.</source>
        <translation>Der Luftwiderstand ist zu groß, um die Bewegung zu berechnen. Erhöhen Sie die Masse oder verringern Sie die Luftdichte.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Such as &quot;B: Launch speed&quot;</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A and B are never in flight at the same time.</source>
        <translation>A und B sind nie gleichzeitig in der Luft.</translation>
    </message>
    <message>
        <source>Launch delay</source>
        <translation>Startverzögerung</translation>
    </message>
    <message>
        <source>Launch point</source>
        <translation>Abwurfpunkt</translation>
    </message>
    <message>
        <source>Least distance between A and B</source>
        <translation>Kleinster Abstand von A und B</translation>
    </message>
    <message>
        <source>Time of closest approach</source>
        <translation>Zeit der größten Annäherung</translation>
    </message>
    <message>
        <source>Impact with the surface</source>
        <translation>Aufprall auf die Oberfläche</translation>
    </message>
    <message>
        <source>The time of impact depends only on the motion perpendicular to the surface.</source>
        <translation>Der Zeitpunkt des Aufpralls hängt nur von der Bewegung senkrecht zur Oberfläche ab.</translation>
    </message>
    <message>
        <source>Perpendicular distance from the launch point to the surface</source>
        <translation>Senkrechter Abstand des Abwurfpunkts von der Oberfläche</translation>
    </message>
    <message>
        <source>Component of the initial velocity away from the surface</source>
        <translation>Komponente der Anfangsgeschwindigkeit von der Oberfläche weg</translation>
    </message>
    <message>
        <source>Component of g towards the surface</source>
        <translation>Komponente von g zur Oberfläche hin</translation>
    </message>
    <message>
        <source>At impact, the distance from the surface is zero</source>
        <translation>Beim Aufprall ist der Abstand von der Oberfläche null</translation>
    </message>
    <message>
        <source>Quadratic formula, taking the root at which the ball is approaching the surface</source>
        <translation>Lösungsformel; es gilt die Lösung, bei der sich der Ball der Oberfläche nähert</translation>
    </message>
    <message>
        <source>Horizontal displacement at that time</source>
        <translation>Horizontale Verschiebung zu diesem Zeitpunkt</translation>
    </message>
    <message>
        <source>The rebound</source>
        <translation>Das Abprallen</translation>
    </message>
    <message>
        <source>The velocity component parallel to the surface is unchanged. The perpendicular component is reversed and multiplied by e.</source>
        <translation>Die Geschwindigkeitskomponente parallel zur Oberfläche bleibt unverändert. Die dazu senkrechte Komponente wird umgekehrt und mit e multipliziert.</translation>
    </message>
    <message>
        <source>The surface is rough, so it reduces the velocity component parallel to it. The perpendicular component is reversed and multiplied by e.</source>
        <translation>Die Oberfläche ist rau und verringert daher die zu ihr parallele Geschwindigkeitskomponente. Die dazu senkrechte Komponente wird umgekehrt und mit e multipliziert.</translation>
    </message>
    <message>
        <source>Vertical speed just before the first impact</source>
        <translation>Betrag der Vertikalgeschwindigkeit unmittelbar vor dem ersten Aufprall</translation>
    </message>
    <message>
        <source>Speed perpendicular to the surface just before the first impact</source>
        <translation>Geschwindigkeit senkrecht zur Oberfläche unmittelbar vor dem ersten Aufprall</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution</source>
        <translation>Newtonsches Stoßgesetz</translation>
    </message>
    <message>
        <source>Speed parallel to the surface just before the first impact</source>
        <translation>Geschwindigkeit parallel zur Oberfläche unmittelbar vor dem ersten Aufprall</translation>
    </message>
    <message>
        <source>Speed parallel to the surface just after it</source>
        <translation>Geschwindigkeit parallel zur Oberfläche unmittelbar danach</translation>
    </message>
    <message>
        <source>Each component loses kinetic energy</source>
        <translation>Jede Komponente verliert kinetische Energie</translation>
    </message>
    <message>
        <source>Only the perpendicular component changes</source>
        <translation>Nur die Komponente senkrecht zur Oberfläche ändert sich</translation>
    </message>
    <message>
        <source>Heights of the bounces</source>
        <translation>Sprunghöhen</translation>
    </message>
    <message>
        <source>Each rebound speed is e times the previous one, so each height is e² times the previous one: a geometric sequence.</source>
        <translation>Jede Rückprallgeschwindigkeit ist e-mal so groß wie die vorige, also ist jede Höhe e²-mal so groß wie die vorige: eine geometrische Folge.</translation>
    </message>
    <message>
        <source>At the highest point, the component %1 has decreased to zero</source>
        <translation>Im höchsten Punkt hat die Komponente %1 auf null abgenommen</translation>
    </message>
    <message>
        <source>The ball lands at the speed with which it left, and rebounds at e times that speed</source>
        <translation>Der Ball landet so schnell, wie er abgehoben hat, und prallt mit dem e-Fachen dieser Geschwindigkeit ab</translation>
    </message>
    <message>
        <source>Multiply by the common ratio again</source>
        <translation>Erneut mit dem Quotienten multiplizieren</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Gesamtzeit</translation>
    </message>
    <message>
        <source>Each bounce lasts e times as long as the previous one. The times form a geometric series with a finite sum to infinity.</source>
        <translation>Jeder Sprung dauert e-mal so lange wie der vorige. Die Dauern bilden eine geometrische Reihe mit endlichem Grenzwert.</translation>
    </message>
    <message>
        <source>Each of the N bounces lasts e times as long as the previous one, so the times form a geometric series.</source>
        <translation>Jeder der N Sprünge dauert e-mal so lange wie der vorige, also bilden die Dauern eine geometrische Reihe.</translation>
    </message>
    <message>
        <source>Time up plus time down</source>
        <translation>Steigzeit plus Fallzeit</translation>
    </message>
    <message>
        <source>All the bounces take the same time</source>
        <translation>Alle Sprünge dauern gleich lange</translation>
    </message>
    <message>
        <source>Let S = t₁ + et₁ + e²t₁ + …</source>
        <translation>Sei S = t₁ + et₁ + e²t₁ + …</translation>
    </message>
    <message>
        <source>Multiplying by e gives the same series without its first term</source>
        <translation>Die Multiplikation mit e ergibt dieselbe Reihe ohne ihr erstes Glied</translation>
    </message>
    <message>
        <source>Multiplying by e removes the first term and adds a new last term</source>
        <translation>Die Multiplikation mit e entfernt das erste Glied und fügt ein neues letztes hinzu</translation>
    </message>
    <message>
        <source>Collect the terms in %1 on the left</source>
        <translation>Die Terme mit %1 nach links bringen</translation>
    </message>
    <message>
        <source>Add the time of the first flight</source>
        <translation>Die Dauer des ersten Flugs addieren</translation>
    </message>
    <message>
        <source>The distances of the bounces form a geometric series with ratio %1</source>
        <translation>Die Sprungweiten bilden eine geometrische Reihe mit dem Quotienten %1</translation>
    </message>
    <message>
        <source>The impacts do not change the horizontal velocity</source>
        <translation>Beim Aufprall ändert sich die Horizontalgeschwindigkeit nicht</translation>
    </message>
    <message>
        <source>Later bounces</source>
        <translation>Spätere Sprünge</translation>
    </message>
    <message>
        <source>Each flight starts with the rebound velocity from the previous impact, and is calculated numerically.</source>
        <translation>Jeder Flug beginnt mit der Rückprallgeschwindigkeit des vorigen Aufpralls und wird numerisch berechnet.</translation>
    </message>
    <message>
        <source>The time of flight and the range are measured to the first impact.</source>
        <translation>Flugzeit und Wurfweite werden bis zum ersten Aufprall gemessen.</translation>
    </message>
    <message>
        <source>The ball does not land after its last bounce, so it has no total time or total range.</source>
        <translation>Der Ball landet nach seinem letzten Aufprall nicht mehr, daher gibt es weder Gesamtzeit noch Gesamtweite.</translation>
    </message>
    <message>
        <source>Total range</source>
        <translation>Gesamtweite</translation>
    </message>
    <message>
        <source>Without air resistance there is no terminal speed.</source>
        <translation>Ohne Luftwiderstand gibt es keine Grenzgeschwindigkeit.</translation>
    </message>
    <message>
        <source>The lift coefficient is an empirical formula for baseballs, and is used here for all balls.</source>
        <translation>Der Auftriebsbeiwert folgt einer empirischen Formel für Baseballs, die hier für alle Bälle verwendet wird.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>With spin</source>
        <translation>Mit Drall</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Baseball</translation>
    </message>
    <message>
        <source>Golf ball</source>
        <translation>Golfball</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Tennisball</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Fußball</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>Tischtennisball</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Basketball</translation>
    </message>
    <message>
        <source>Shot put</source>
        <translation>Stoßkugel</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Fallschirmspringer</translation>
    </message>
    <message>
        <source>Baseball, backspin</source>
        <translation>Baseball, Backspin</translation>
    </message>
    <message>
        <source>Golf drive, backspin</source>
        <translation>Golfabschlag, Backspin</translation>
    </message>
    <message>
        <source>Tennis, topspin</source>
        <translation>Tennis, Topspin</translation>
    </message>
    <message>
        <source>Free kick, topspin</source>
        <translation>Freistoß, Topspin</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>Meereshöhe</translation>
    </message>
    <message>
        <source>Denver (1,600 m)</source>
        <translation>Denver (1600 m)</translation>
    </message>
    <message>
        <source>Lhasa (3,650 m)</source>
        <translation>Lhasa (3650 m)</translation>
    </message>
    <message>
        <source>Everest (8,849 m)</source>
        <translation>Everest (8849 m)</translation>
    </message>
    <message>
        <source>No wind</source>
        <translation>Windstille</translation>
    </message>
    <message>
        <source>Headwind</source>
        <translation>Gegenwind</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Rückenwind</translation>
    </message>
    <message>
        <source>no air resistance</source>
        <translation>ohne Luftwiderstand</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Widerstandsbeiwert</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Luftdichte</translation>
    </message>
    <message>
        <source>Drag law</source>
        <translation>Widerstandsgesetz</translation>
    </message>
    <message>
        <source>Proportional to v²</source>
        <translation>Proportional zu v²</translation>
    </message>
    <message>
        <source>Proportional to v</source>
        <translation>Proportional zu v</translation>
    </message>
    <message>
        <source>Linear drag coefficient</source>
        <translation>Linearer Widerstandskoeffizient</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drall</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>A projectile with air resistance</source>
        <translation>Ein Wurf mit Luftwiderstand</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Grenzgeschwindigkeit</translation>
    </message>
    <message>
        <source>Trajectory without air resistance</source>
        <translation>Bahnkurve ohne Luftwiderstand</translation>
    </message>
    <message>
        <source>A falling body stops accelerating when the drag force equals its weight.</source>
        <translation>Ein fallender Körper wird nicht mehr beschleunigt, wenn der Luftwiderstand so groß ist wie seine Gewichtskraft.</translation>
    </message>
    <message>
        <source>Set the acceleration to zero in %1</source>
        <translation>In %1 die Beschleunigung gleich null setzen</translation>
    </message>
    <message>
        <source>Equation %1, written in terms of the limiting velocity</source>
        <translation>Gleichung %1, ausgedrückt durch die Grenzgeschwindigkeit</translation>
    </message>
    <message>
        <source>Separate the variables and integrate</source>
        <translation>Die Variablen trennen und integrieren</translation>
    </message>
    <message>
        <source>A quantity that decreases at a rate proportional to itself decays exponentially</source>
        <translation>Eine Größe, deren Abnahmerate proportional zu ihr selbst ist, klingt exponentiell ab</translation>
    </message>
    <message>
        <source>Integrate the equation of motion from 0 to t</source>
        <translation>Die Bewegungsgleichung von 0 bis t integrieren</translation>
    </message>
    <message>
        <source>Take the area under the graph of each side: acceleration gives the change in velocity, and velocity gives the displacement</source>
        <translation>Auf beiden Seiten die Fläche unter dem Graphen bilden: Die Beschleunigung liefert die Geschwindigkeitsänderung, die Geschwindigkeit die Verschiebung</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag force proportional to the velocity.</source>
        <translation>Es wirken zwei Kräfte: die Gewichtskraft und ein Luftwiderstand proportional zur Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The time constant</source>
        <translation>Die Zeitkonstante</translation>
    </message>
    <message>
        <source>Horizontally, the only force is the drag, which opposes the motion through the air</source>
        <translation>In horizontaler Richtung wirkt nur der Luftwiderstand, entgegen der Bewegung durch die Luft</translation>
    </message>
    <message>
        <source>Each component approaches its limiting value exponentially.</source>
        <translation>Jede Komponente nähert sich exponentiell ihrem Grenzwert.</translation>
    </message>
    <message>
        <source>The exponential decay factor</source>
        <translation>Der exponentielle Abklingfaktor</translation>
    </message>
    <message>
        <source>The displacement is the area under the velocity–time graph.</source>
        <translation>Die Verschiebung ist die Fläche unter dem Graphen im t-v-Diagramm.</translation>
    </message>
    <message>
        <source>Cross-sectional area of a sphere of diameter %1</source>
        <translation>Querschnittsfläche einer Kugel mit dem Durchmesser %1</translation>
    </message>
    <message>
        <source>The drag constant</source>
        <translation>Die Widerstandskonstante</translation>
    </message>
    <message>
        <source>The size, shape, mass and air density combine into one constant.</source>
        <translation>Größe, Form, Masse und Luftdichte werden zu einer Konstante zusammengefasst.</translation>
    </message>
    <message>
        <source>Velocity relative to the air</source>
        <translation>Geschwindigkeit relativ zur Luft</translation>
    </message>
    <message>
        <source>Drag depends on the velocity relative to the air, so subtract the wind velocity.</source>
        <translation>Der Luftwiderstand hängt von der Geschwindigkeit relativ zur Luft ab, also wird die Windgeschwindigkeit subtrahiert.</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag force proportional to the square of the speed.</source>
        <translation>Es wirken zwei Kräfte: die Gewichtskraft und ein Luftwiderstand proportional zum Quadrat der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The resultant force is the weight plus the drag, which opposes the motion</source>
        <translation>Die resultierende Kraft ist die Summe aus Gewichtskraft und Luftwiderstand, der der Bewegung entgegenwirkt</translation>
    </message>
    <message>
        <source>Numerical solution</source>
        <translation>Numerische Lösung</translation>
    </message>
    <message>
        <source>The drag changes with the speed, so the constant-acceleration equations do not apply. The motion is calculated numerically, in small time steps.</source>
        <translation>Der Luftwiderstand ändert sich mit der Geschwindigkeit, daher gelten die Gleichungen der gleichmäßig beschleunigten Bewegung nicht. Die Bewegung wird numerisch in kleinen Zeitschritten berechnet.</translation>
    </message>
    <message>
        <source>The horizontal and vertical equations both contain the speed, so they cannot be solved separately. The motion is calculated numerically, in small time steps. An exact solution exists when g = 0.</source>
        <translation>Die horizontale und die vertikale Gleichung enthalten beide den Geschwindigkeitsbetrag und lassen sich daher nicht getrennt lösen. Die Bewegung wird numerisch in kleinen Zeitschritten berechnet. Für g = 0 gibt es eine exakte Lösung.</translation>
    </message>
    <message>
        <source>Drag and lift</source>
        <translation>Luftwiderstand und Auftrieb</translation>
    </message>
    <message>
        <source>A spinning ball deflects the air, so a lift force acts perpendicular to its velocity (the Magnus effect). The lift coefficient is an empirical formula for baseballs.</source>
        <translation>Ein rotierender Ball lenkt die Luft ab, sodass senkrecht zu seiner Geschwindigkeit eine Auftriebskraft wirkt (Magnus-Effekt). Der Auftriebsbeiwert folgt einer empirischen Formel für Baseballs.</translation>
    </message>
    <message>
        <source>Speed relative to the air</source>
        <translation>Geschwindigkeitsbetrag relativ zur Luft</translation>
    </message>
    <message>
        <source>Speed of the ball&apos;s surface due to its spin</source>
        <translation>Geschwindigkeit der Balloberfläche durch den Drall</translation>
    </message>
    <message>
        <source>Empirical lift coefficient</source>
        <translation>Empirischer Auftriebsbeiwert</translation>
    </message>
    <message>
        <source>Magnitude of the lift</source>
        <translation>Betrag des Auftriebs</translation>
    </message>
    <message>
        <source>Magnitude of the drag</source>
        <translation>Betrag des Luftwiderstands</translation>
    </message>
    <message>
        <source>Three forces act: the weight, the drag opposite to the velocity, and the lift at 90° anticlockwise from the velocity.</source>
        <translation>Es wirken drei Kräfte: die Gewichtskraft, der Luftwiderstand entgegen der Geschwindigkeit und der Auftrieb, um 90° gegen den Uhrzeigersinn zur Geschwindigkeit gedreht.</translation>
    </message>
    <message>
        <source>Three forces act: the weight, the drag opposite to the velocity, and the lift at 90° clockwise from the velocity.</source>
        <translation>Es wirken drei Kräfte: die Gewichtskraft, der Luftwiderstand entgegen der Geschwindigkeit und der Auftrieb, um 90° im Uhrzeigersinn zur Geschwindigkeit gedreht.</translation>
    </message>
    <message>
        <source>Resolve the forces horizontally</source>
        <translation>Die horizontalen Kraftkomponenten bilden</translation>
    </message>
    <message>
        <source>Resolve the forces vertically</source>
        <translation>Die vertikalen Kraftkomponenten bilden</translation>
    </message>
    <message>
        <source>The motion under the three forces is calculated numerically, in small time steps.</source>
        <translation>Die Bewegung unter den drei Kräften wird numerisch in kleinen Zeitschritten berechnet.</translation>
    </message>
    <message>
        <source>The steady speed at which the three forces balance</source>
        <translation>Die konstante Geschwindigkeit, bei der die drei Kräfte im Gleichgewicht sind</translation>
    </message>
    <message>
        <source>Deceleration without gravity</source>
        <translation>Abbremsen ohne Schwerkraft</translation>
    </message>
    <message>
        <source>The direction of motion through the air is constant, and the reciprocal of the speed increases at a constant rate.</source>
        <translation>Die Richtung der Bewegung durch die Luft ist konstant, und der Kehrwert des Geschwindigkeitsbetrags wächst gleichmäßig.</translation>
    </message>
    <message>
        <source>Initial speed relative to the air</source>
        <translation>Anfangsgeschwindigkeit relativ zur Luft</translation>
    </message>
    <message>
        <source>Take the magnitude of each side of %1</source>
        <translation>Auf beiden Seiten von %1 den Betrag bilden</translation>
    </message>
    <message>
        <source>Divide by minus the square of the speed, and use the chain rule</source>
        <translation>Durch das negative Quadrat der Geschwindigkeit dividieren und die Kettenregel anwenden</translation>
    </message>
    <message>
        <source>Take the reciprocal of both sides, and multiply the numerator and the denominator by %1</source>
        <translation>Auf beiden Seiten den Kehrwert bilden und mit %1 erweitern</translation>
    </message>
    <message>
        <source>The distance increases logarithmically: more and more slowly, but without limit.</source>
        <translation>Die Strecke wächst logarithmisch: immer langsamer, aber unbegrenzt.</translation>
    </message>
    <message>
        <source>Integrating %1 gives a logarithm</source>
        <translation>Das Integrieren von %1 ergibt einen Logarithmus</translation>
    </message>
    <message>
        <source>Component of the displacement through the air</source>
        <translation>Komponente der Verschiebung relativ zur Luft</translation>
    </message>
    <message>
        <source>Drag constant</source>
        <translation>Widerstandskonstante</translation>
    </message>
    <message>
        <source>The constant terms</source>
        <translation>Die konstanten Glieder</translation>
    </message>
    <message>
        <source>The coefficient of t: the velocity of B relative to A</source>
        <translation>Der Koeffizient von t: die Geschwindigkeit von B relativ zu A</translation>
    </message>
    <message>
        <source>Each body moves independently under gravity</source>
        <translation>Jeder Körper bewegt sich für sich unter dem Einfluss der Schwerkraft</translation>
    </message>
    <message>
        <source>Expand. The terms in t² are equal, so they cancel</source>
        <translation>Ausmultiplizieren. Die Terme mit t² sind gleich und heben sich auf</translation>
    </message>
    <message>
        <source>Position of B relative to A</source>
        <translation>Position von B relativ zu A</translation>
    </message>
    <message>
        <source>Both bodies have the same acceleration, so each moves with constant velocity relative to the other.</source>
        <translation>Beide Körper haben dieselbe Beschleunigung, also bewegt sich jeder relativ zum anderen mit konstanter Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Größte Annäherung</translation>
    </message>
    <message>
        <source>The square of the distance is a quadratic in t, with its minimum at the vertex.</source>
        <translation>Das Quadrat des Abstands ist eine quadratische Funktion von t mit dem Minimum im Scheitelpunkt.</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem, expanded</source>
        <translation>Satz des Pythagoras, ausmultipliziert</translation>
    </message>
    <message>
        <source>The vertex of at² + bt + c is at t = −b/(2a)</source>
        <translation>Der Scheitelpunkt von at² + bt + c liegt bei t = −b/(2a)</translation>
    </message>
    <message>
        <source>The vertex lies outside the interval in which both are in flight, so use the nearer end of that interval</source>
        <translation>Der Scheitelpunkt liegt außerhalb des Intervalls, in dem beide in der Luft sind, also gilt die nähere Intervallgrenze</translation>
    </message>
    <message>
        <source>Both components of the relative position are zero at that time</source>
        <translation>Zu diesem Zeitpunkt sind beide Komponenten der relativen Position null</translation>
    </message>
    <message>
        <source>Air resistance or a bounce affects the two bodies differently, so their relative velocity is not constant. The least distance is found numerically.</source>
        <translation>Luftwiderstand oder ein Aufprall wirken auf die beiden Körper verschieden, daher ist ihre Relativgeschwindigkeit nicht konstant. Der kleinste Abstand wird numerisch bestimmt.</translation>
    </message>
    <message>
        <source>%1: y against %2</source>
        <translation>%1: y gegen %2</translation>
    </message>
    <message>
        <source>Vertex form</source>
        <translation>Scheitelpunktform</translation>
    </message>
    <message>
        <source>Completing the square gives the highest point and the axis of symmetry.</source>
        <translation>Die quadratische Ergänzung liefert den höchsten Punkt und die Symmetrieachse.</translation>
    </message>
    <message>
        <source>The standard form, from %1</source>
        <translation>Die allgemeine Form, aus %1</translation>
    </message>
    <message>
        <source>Take out the factor %1 from the first two terms</source>
        <translation>Den Faktor %1 aus den ersten beiden Termen ausklammern</translation>
    </message>
    <message>
        <source>Add and subtract the square of half the coefficient of %1</source>
        <translation>Das Quadrat des halben Koeffizienten von %1 addieren und subtrahieren</translation>
    </message>
    <message>
        <source>The first three terms are a perfect square</source>
        <translation>Die ersten drei Terme bilden ein vollständiges Quadrat</translation>
    </message>
    <message>
        <source>There is no linear term, so the square is already complete</source>
        <translation>Es gibt kein lineares Glied, also ist keine quadratische Ergänzung nötig</translation>
    </message>
    <message>
        <source>The squared term is zero here, and positive everywhere else</source>
        <translation>Das Quadrat ist hier null und überall sonst positiv</translation>
    </message>
    <message>
        <source>The constant term outside the square</source>
        <translation>Das konstante Glied außerhalb des Quadrats</translation>
    </message>
    <message>
        <source>The vertex form</source>
        <translation>Die Scheitelpunktform</translation>
    </message>
    <message>
        <source>%1 is negative, so %2 is the maximum height. Points at equal distances on either side of %3 have equal heights, so that line is the axis of symmetry</source>
        <translation>%1 ist negativ, also ist %2 die Wurfhöhe. Punkte in gleichem Abstand links und rechts von %3 sind gleich hoch, also ist diese Gerade die Symmetrieachse</translation>
    </message>
    <message>
        <source>axis of symmetry</source>
        <translation>Symmetrieachse</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>Scheitelpunkt</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>Die Diskriminante</translation>
    </message>
    <message>
        <source>The discriminant is positive, so the parabola crosses y = 0 twice.</source>
        <translation>Die Diskriminante ist positiv, also schneidet die Parabel y = 0 zweimal.</translation>
    </message>
    <message>
        <source>The discriminant is zero, so the parabola touches y = 0 at one point.</source>
        <translation>Die Diskriminante ist null, also berührt die Parabel y = 0 in einem Punkt.</translation>
    </message>
    <message>
        <source>The discriminant is negative, so the parabola never reaches y = 0 and has no real factors.</source>
        <translation>Die Diskriminante ist negativ, also erreicht die Parabel y = 0 nie, und es gibt keine reellen Linearfaktoren.</translation>
    </message>
    <message>
        <source>The expression under the square root in the quadratic formula</source>
        <translation>Der Term unter der Wurzel in der Lösungsformel</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>Von %1 ausgehen</translation>
    </message>
    <message>
        <source>Write %1 as a single fraction with denominator %2</source>
        <translation>%1 als einen Bruch mit dem Nenner %2 schreiben</translation>
    </message>
    <message>
        <source>To test whether the projectile reaches a height Y, subtract Y from the constant term. The discriminant is then positive if Y is below the vertex, and negative if it is above</source>
        <translation>Um zu prüfen, ob der Wurfkörper eine Höhe Y erreicht, Y vom konstanten Glied subtrahieren. Die Diskriminante ist dann positiv, wenn Y unter dem Scheitelpunkt liegt, und negativ, wenn Y darüber liegt</translation>
    </message>
    <message>
        <source>At the height of the vertex, the discriminant is zero</source>
        <translation>Auf der Höhe des Scheitelpunkts ist die Diskriminante null</translation>
    </message>
    <message>
        <source>Factored form</source>
        <translation>Nullstellenform</translation>
    </message>
    <message>
        <source>Each root makes one factor zero. The vertex lies midway between the roots.</source>
        <translation>Jede Nullstelle macht einen Faktor zu null. Der Scheitelpunkt liegt in der Mitte zwischen den Nullstellen.</translation>
    </message>
    <message>
        <source>This root makes the first factor zero</source>
        <translation>Diese Nullstelle macht den ersten Faktor zu null</translation>
    </message>
    <message>
        <source>This root makes the bracket zero</source>
        <translation>Diese Nullstelle macht die Klammer zu null</translation>
    </message>
    <message>
        <source>The factored form</source>
        <translation>Die Nullstellenform</translation>
    </message>
    <message>
        <source>There is one repeated root, at the vertex</source>
        <translation>Es gibt eine doppelte Nullstelle, im Scheitelpunkt</translation>
    </message>
    <message>
        <source>Substitute y = 0 into %1</source>
        <translation>In %1 den Wert y = 0 einsetzen</translation>
    </message>
    <message>
        <source>Write %1 in terms of the discriminant %2</source>
        <translation>%1 durch die Diskriminante %2 ausdrücken</translation>
    </message>
    <message>
        <source>Take the square root of both sides</source>
        <translation>Auf beiden Seiten die Wurzel ziehen</translation>
    </message>
    <message>
        <source>The other root</source>
        <translation>Die andere Nullstelle</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>A cannon on a field</source>
        <translation>Kanone auf der Wiese</translation>
    </message>
    <message>
        <source>From a cliff</source>
        <translation>Von einer Klippe</translation>
    </message>
    <message>
        <source>Off a table</source>
        <translation>Vom Tisch</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>Ein Freiwurf</translation>
    </message>
    <message>
        <source>A shot at goal</source>
        <translation>Ein Torschuss</translation>
    </message>
    <message>
        <source>The monkey and the hunter</source>
        <translation>Der Affe und der Jäger</translation>
    </message>
    <message>
        <source>Thrown vertically on a train</source>
        <translation>Senkrechter Wurf im Zug</translation>
    </message>
    <message>
        <source>A parcel dropped from a plane</source>
        <translation>Paketabwurf aus dem Flugzeug</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>Auf dem Mond</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>A particle moving freely under gravity</source>
        <translation>Ein Teilchen, auf das nur die Schwerkraft wirkt</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontäne</translation>
    </message>
    <message>
        <source>Motion without gravity</source>
        <translation>Bewegung ohne Schwerkraft</translation>
    </message>
    <message>
        <source>Dropped from rest</source>
        <translation>Freier Fall</translation>
    </message>
    <message>
        <source>Thrown vertically upwards</source>
        <translation>Senkrechter Wurf nach oben</translation>
    </message>
    <message>
        <source>Thrown vertically downwards</source>
        <translation>Senkrechter Wurf nach unten</translation>
    </message>
    <message>
        <source>Launched horizontally</source>
        <translation>Waagerechter Wurf</translation>
    </message>
    <message>
        <source>Launched at an angle</source>
        <translation>Schiefer Wurf</translation>
    </message>
    <message>
        <source>Launched on an inclined plane</source>
        <translation>Wurf an der schiefen Ebene</translation>
    </message>
    <message>
        <source>Launched from level ground</source>
        <translation>Wurf von ebenem Boden</translation>
    </message>
    <message>
        <source>Launched from a height</source>
        <translation>Wurf mit Abwurfhöhe</translation>
    </message>
    <message>
        <source>Launched to a higher level</source>
        <translation>Wurf auf eine höhere Ebene</translation>
    </message>
    <message>
        <source>No force acts, so the velocity is constant.</source>
        <translation>Es wirkt keine Kraft, also ist die Geschwindigkeit konstant.</translation>
    </message>
    <message>
        <source>The only force is the weight, and the motion is vertical. Take upwards as positive.</source>
        <translation>Die einzige Kraft ist die Gewichtskraft, und die Bewegung ist vertikal. Nach oben zählt positiv.</translation>
    </message>
    <message>
        <source>The only force is the weight, which acts vertically downwards. The initial vertical velocity is zero.</source>
        <translation>Die einzige Kraft ist die Gewichtskraft, die senkrecht nach unten wirkt. Die vertikale Anfangsgeschwindigkeit ist null.</translation>
    </message>
    <message>
        <source>The only force is the weight, which acts vertically downwards, so the horizontal and vertical motions can be treated separately.</source>
        <translation>Die einzige Kraft ist die Gewichtskraft, die senkrecht nach unten wirkt, daher lassen sich die horizontale und die vertikale Bewegung getrennt behandeln.</translation>
    </message>
    <message>
        <source>There is no horizontal force</source>
        <translation>Es wirkt keine horizontale Kraft</translation>
    </message>
    <message>
        <source>Newton&apos;s second law, with the weight acting downwards</source>
        <translation>Zweites newtonsches Gesetz, mit der Gewichtskraft nach unten</translation>
    </message>
    <message>
        <source>The mass cancels, so all bodies fall with the same acceleration</source>
        <translation>Die Masse kürzt sich heraus, also fallen alle Körper mit derselben Beschleunigung</translation>
    </message>
    <message>
        <source>Integrate both sides with respect to t</source>
        <translation>Beide Seiten nach t integrieren</translation>
    </message>
    <message>
        <source>A quantity whose derivative is zero is constant</source>
        <translation>Eine Größe, deren Ableitung null ist, ist konstant</translation>
    </message>
    <message>
        <source>Increase each power of t by one, and divide by the new power</source>
        <translation>Jeden Exponenten von t um eins erhöhen und durch den neuen Exponenten dividieren</translation>
    </message>
    <message>
        <source>Use the initial condition at t = 0</source>
        <translation>Die Anfangsbedingung bei t = 0 verwenden</translation>
    </message>
    <message>
        <source>Substitute the constant of integration</source>
        <translation>Die Integrationskonstante einsetzen</translation>
    </message>
    <message>
        <source>There is no acceleration, so the velocity is constant.</source>
        <translation>Es gibt keine Beschleunigung, also ist die Geschwindigkeit konstant.</translation>
    </message>
    <message>
        <source>Integrate the acceleration, and find the constant from the initial velocity.</source>
        <translation>Die Beschleunigung wird integriert; die Konstante folgt aus der Anfangsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>The upward velocity decreases by g each second.</source>
        <translation>Die Geschwindigkeit nach oben nimmt in jeder Sekunde um g ab.</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant. The vertical velocity decreases by g each second.</source>
        <translation>Die Horizontalgeschwindigkeit ist konstant. Die Vertikalgeschwindigkeit nimmt in jeder Sekunde um g ab.</translation>
    </message>
    <message>
        <source>The horizontal acceleration is zero, from %1</source>
        <translation>Die Horizontalbeschleunigung ist nach %1 null</translation>
    </message>
    <message>
        <source>The vertical acceleration is zero</source>
        <translation>Die Vertikalbeschleunigung ist null</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity; use %1</source>
        <translation>Die Beschleunigung ist die Änderungsrate der Geschwindigkeit; %1 verwenden</translation>
    </message>
    <message>
        <source>v = u + at, taking upwards as positive</source>
        <translation>v = u + at; nach oben zählt positiv</translation>
    </message>
    <message>
        <source>With constant acceleration, the change in velocity is acceleration × time</source>
        <translation>Bei konstanter Beschleunigung ist die Geschwindigkeitsänderung Beschleunigung × Zeit</translation>
    </message>
    <message>
        <source>Integrate the velocity, and find the constant from the initial position.</source>
        <translation>Die Geschwindigkeit wird integriert; die Konstante folgt aus der Anfangsposition.</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position; use %1</source>
        <translation>Die Geschwindigkeit ist die Änderungsrate der Position; %1 verwenden</translation>
    </message>
    <message>
        <source>The velocity %1 is constant, so the area is a rectangle</source>
        <translation>Die Geschwindigkeit %1 ist konstant, also ist die Fläche ein Rechteck</translation>
    </message>
    <message>
        <source>Area of a triangle = ½ × base × height</source>
        <translation>Dreiecksfläche = ½ × Grundseite × Höhe</translation>
    </message>
    <message>
        <source>Area of a rectangle plus a triangle whose height is the change in velocity</source>
        <translation>Fläche eines Rechtecks und eines Dreiecks, dessen Höhe die Geschwindigkeitsänderung ist</translation>
    </message>
    <message>
        <source>From %1, the change in velocity is %2</source>
        <translation>Nach %1 ist die Geschwindigkeitsänderung %2</translation>
    </message>
    <message>
        <source>This is s = ut + ½at², with a = −g</source>
        <translation>Das ist s = ut + ½at² mit a = −g</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>The motion in vector form</source>
        <translation>Die Bewegung in Vektorform</translation>
    </message>
    <message>
        <source>The acceleration is a constant vector, so one equation gives both components.</source>
        <translation>Die Beschleunigung ist ein konstanter Vektor, also liefert eine Gleichung beide Komponenten.</translation>
    </message>
    <message>
        <source>Substitute, and collect the components</source>
        <translation>Einsetzen und die Komponenten zusammenfassen</translation>
    </message>
    <message>
        <source>The acceleration is constant</source>
        <translation>Die Beschleunigung ist konstant</translation>
    </message>
    <message>
        <source>Eliminate t between the equations for x and y. Without gravity, the trajectory is a straight line.</source>
        <translation>Aus den Gleichungen für x und y wird t eliminiert. Ohne Schwerkraft ist die Bahnkurve eine Gerade.</translation>
    </message>
    <message>
        <source>Eliminate t between the equations for x and y. The trajectory is a parabola.</source>
        <translation>Aus den Gleichungen für x und y wird t eliminiert. Die Bahnkurve ist eine Parabel.</translation>
    </message>
    <message>
        <source>Horizontal displacement from the launch point</source>
        <translation>Horizontale Verschiebung vom Abwurfpunkt aus</translation>
    </message>
    <message>
        <source>Solve %1 for t</source>
        <translation>%1 nach t auflösen</translation>
    </message>
    <message>
        <source>Substitute into %1</source>
        <translation>In %1 einsetzen</translation>
    </message>
    <message>
        <source>Expand, and write in descending powers</source>
        <translation>Ausmultiplizieren und nach fallenden Potenzen ordnen</translation>
    </message>
    <message>
        <source>The coefficient of %1 squared</source>
        <translation>Der Koeffizient von %1 zum Quadrat</translation>
    </message>
    <message>
        <source>The coefficient of %1</source>
        <translation>Der Koeffizient von %1</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent, which is the gradient at the launch point</source>
        <translation>Sinus ÷ Kosinus = Tangens, also die Steigung im Abwurfpunkt</translation>
    </message>
    <message>
        <source>The constant term</source>
        <translation>Das konstante Glied</translation>
    </message>
    <message>
        <source>The standard form</source>
        <translation>Die allgemeine Form</translation>
    </message>
    <message>
        <source>The height as a quadratic in t</source>
        <translation>Die Höhe als quadratische Funktion von t</translation>
    </message>
    <message>
        <source>The graph of y against t is also a parabola, but it is not the trajectory.</source>
        <translation>Der Graph im t-y-Diagramm ist ebenfalls eine Parabel, aber nicht die Bahnkurve.</translation>
    </message>
    <message>
        <source>Compare coefficients with %1</source>
        <translation>Die Koeffizienten mit %1 vergleichen</translation>
    </message>
    <message>
        <source>Height above the slope</source>
        <translation>Höhe über dem Hang</translation>
    </message>
    <message>
        <source>The height of the ground below the projectile changes as it moves, so subtract that rate of change from the vertical velocity.</source>
        <translation>Die Höhe des Bodens unter dem Wurfkörper ändert sich während der Bewegung, also wird diese Änderungsrate von der Vertikalgeschwindigkeit subtrahiert.</translation>
    </message>
    <message>
        <source>Each second the projectile moves %1 horizontally, and the ground below it rises by %2</source>
        <translation>In jeder Sekunde bewegt sich der Wurfkörper horizontal um %1, und der Boden unter ihm steigt um %2</translation>
    </message>
    <message>
        <source>Initial rate of increase of the height above the slope</source>
        <translation>Anfängliche Zunahmerate der Höhe über dem Hang</translation>
    </message>
    <message>
        <source>At landing, y equals the height of the ground: substitute t = %1 into %2</source>
        <translation>Bei der Landung ist y gleich der Höhe des Bodens: t = %1 in %2 einsetzen</translation>
    </message>
    <message>
        <source>Move all terms to the left, and collect the terms in %1 using %2</source>
        <translation>Alle Terme nach links bringen und die Terme mit %1 mithilfe von %2 zusammenfassen</translation>
    </message>
    <message>
        <source>One of the factors is zero. %1 = 0 is the launch, so use the other factor</source>
        <translation>Einer der Faktoren ist null. %1 = 0 ist der Abwurf, also den anderen Faktor verwenden</translation>
    </message>
    <message>
        <source>Take the factor 4 out of the square root, and cancel 2</source>
        <translation>Den Faktor 4 aus der Wurzel herausziehen und mit 2 kürzen</translation>
    </message>
    <message>
        <source>The plus sign gives the later time</source>
        <translation>Das Pluszeichen liefert den späteren Zeitpunkt</translation>
    </message>
    <message>
        <source>The minus sign gives a time before the launch, which is rejected</source>
        <translation>Das Minuszeichen liefert eine Zeit vor dem Abwurf, sie entfällt</translation>
    </message>
    <message>
        <source>The minus sign gives the time at which the projectile passes this height on the way up</source>
        <translation>Das Minuszeichen liefert die Zeit, zu der der Wurfkörper diese Höhe im Steigen passiert</translation>
    </message>
    <message>
        <source>The projectile never lands, so the equation for the time of flight has no positive root.</source>
        <translation>Der Wurfkörper landet nie, also hat die Gleichung für die Flugzeit keine positive Lösung.</translation>
    </message>
    <message>
        <source>The discriminant, with %1 equal to the height of the ground</source>
        <translation>Die Diskriminante, mit %1 gleich der Höhe des Bodens</translation>
    </message>
    <message>
        <source>The projectile starts on the ground and does not rise, so the time of flight is zero.</source>
        <translation>Der Wurfkörper startet am Boden und steigt nicht, also ist die Flugzeit null.</translation>
    </message>
    <message>
        <source>Without gravity, the height above the ground decreases at a constant rate.</source>
        <translation>Ohne Schwerkraft nimmt die Höhe über dem Boden gleichmäßig ab.</translation>
    </message>
    <message>
        <source>The projectile lands when it returns to the ground. The root T = 0 is the launch.</source>
        <translation>Der Wurfkörper landet, wenn er zum Boden zurückkehrt. Die Lösung T = 0 ist der Abwurf.</translation>
    </message>
    <message>
        <source>The body lands when it has fallen through the launch height.</source>
        <translation>Der Körper landet, wenn er die Abwurfhöhe durchfallen hat.</translation>
    </message>
    <message>
        <source>The projectile lands when it has fallen through the launch height. The horizontal velocity does not affect this time.</source>
        <translation>Der Wurfkörper landet, wenn er die Abwurfhöhe durchfallen hat. Die Horizontalgeschwindigkeit beeinflusst diese Zeit nicht.</translation>
    </message>
    <message>
        <source>Setting y equal to the height of the ground gives a quadratic equation in T. The negative root is rejected, because it is before the launch.</source>
        <translation>Setzt man y gleich der Höhe des Bodens, ergibt sich eine quadratische Gleichung in T. Die negative Lösung entfällt, weil sie vor dem Abwurf liegt.</translation>
    </message>
    <message>
        <source>Setting y equal to the height of the ground gives a quadratic equation in T. The smaller root is rejected, because the projectile is then still rising.</source>
        <translation>Setzt man y gleich der Höhe des Bodens, ergibt sich eine quadratische Gleichung in T. Die kleinere Lösung entfällt, weil der Wurfkörper dann noch steigt.</translation>
    </message>
    <message>
        <source>Double-angle formula. This result holds only on level ground</source>
        <translation>Doppelwinkelformel. Dieses Ergebnis gilt nur auf ebenem Boden</translation>
    </message>
    <message>
        <source>The greatest value of a sine is 1, so the range is a maximum at %1 = 45°. The complementary angles %1 and 90° − %1 give the same range</source>
        <translation>Der größte Wert des Sinus ist 1, also ist die Wurfweite bei %1 = 45° maximal. Die Komplementwinkel %1 und 90° − %1 ergeben dieselbe Wurfweite</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant. On level ground, substituting the time of flight gives the range in terms of the launch speed and angle.</source>
        <translation>Die Horizontalgeschwindigkeit ist konstant. Auf ebenem Boden liefert das Einsetzen der Flugzeit die Wurfweite in Abhängigkeit von Anfangsgeschwindigkeit und Abwurfwinkel.</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant, so the range is horizontal velocity × time of flight.</source>
        <translation>Die Horizontalgeschwindigkeit ist konstant, also ist die Wurfweite Horizontalgeschwindigkeit × Flugzeit.</translation>
    </message>
    <message>
        <source>The distance along the slope is the hypotenuse, and the range is the adjacent side</source>
        <translation>Die Strecke entlang des Hangs ist die Hypotenuse, die Wurfweite die Ankathete</translation>
    </message>
    <message>
        <source>The projectile is still rising when it lands, so the landing point is the highest point.</source>
        <translation>Der Wurfkörper steigt bei der Landung noch, also ist der Auftreffpunkt der höchste Punkt.</translation>
    </message>
    <message>
        <source>The projectile never rises, so the launch point is the highest point.</source>
        <translation>Der Wurfkörper steigt nie, also ist der Abwurfpunkt der höchste Punkt.</translation>
    </message>
    <message>
        <source>The highest point is at one end of the flight</source>
        <translation>Der höchste Punkt liegt an einem Ende des Flugs</translation>
    </message>
    <message>
        <source>The height is a maximum where its derivative is zero.</source>
        <translation>Die Höhe ist dort maximal, wo ihre Ableitung null ist.</translation>
    </message>
    <message>
        <source>At the highest point, the vertical velocity is zero.</source>
        <translation>Im höchsten Punkt ist die Vertikalgeschwindigkeit null.</translation>
    </message>
    <message>
        <source>Set the derivative equal to zero</source>
        <translation>Die Ableitung gleich null setzen</translation>
    </message>
    <message>
        <source>Expand, and cancel %1</source>
        <translation>Ausmultiplizieren und %1 kürzen</translation>
    </message>
    <message>
        <source>v² = u² + 2as with v = 0 gives the same result directly</source>
        <translation>v² = u² + 2as mit v = 0 liefert direkt dasselbe Ergebnis</translation>
    </message>
    <message>
        <source>Horizontal position at maximum height</source>
        <translation>Horizontale Position im höchsten Punkt</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant.</source>
        <translation>Die Horizontalgeschwindigkeit ist konstant.</translation>
    </message>
    <message>
        <source>Check by conservation of energy: gain in kinetic energy = loss of potential energy</source>
        <translation>Probe mit der Energieerhaltung: Zunahme der kinetischen Energie = Abnahme der potenziellen Energie</translation>
    </message>
    <message>
        <source>Cancel the mass and multiply by 2: this is v² = u² + 2as</source>
        <translation>Die Masse kürzen und mit 2 multiplizieren: Das ist v² = u² + 2as</translation>
    </message>
    <message>
        <source>Cancel the mass and multiply by 2</source>
        <translation>Die Masse kürzen und mit 2 multiplizieren</translation>
    </message>
    <message>
        <source>This agrees with the speed found above</source>
        <translation>Das stimmt mit dem oben bestimmten Geschwindigkeitsbetrag überein</translation>
    </message>
    <message>
        <source>Velocity at impact</source>
        <translation>Geschwindigkeit beim Auftreffen</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity at landing.</source>
        <translation>Die Auftreffgeschwindigkeit ist der Betrag der Geschwindigkeit bei der Landung.</translation>
    </message>
    <message>
        <source>Combine the horizontal and vertical components of the velocity at landing.</source>
        <translation>Die horizontale und die vertikale Komponente der Geschwindigkeit bei der Landung werden zusammengesetzt.</translation>
    </message>
    <message>
        <source>Speed is the magnitude of the velocity</source>
        <translation>Der Geschwindigkeitsbetrag ist die Länge des Geschwindigkeitsvektors</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Zurückgelegter Weg</translation>
    </message>
    <message>
        <source>The distance travelled is the area under the speed–time graph.</source>
        <translation>Der zurückgelegte Weg ist die Fläche unter dem Graphen des Geschwindigkeitsbetrags über der Zeit.</translation>
    </message>
    <message>
        <source>The magnitude of the velocity, with the vertical component from %1</source>
        <translation>Der Betrag der Geschwindigkeit, mit der vertikalen Komponente aus %1</translation>
    </message>
    <message>
        <source>Integrate the speed over the whole flight</source>
        <translation>Den Geschwindigkeitsbetrag über den ganzen Flug integrieren</translation>
    </message>
    <message>
        <source>Vertical motion with constant acceleration −g</source>
        <translation>Vertikale Bewegung mit der konstanten Beschleunigung −g</translation>
    </message>
    <message>
        <source>Displacement of the target</source>
        <translation>Lage des Ziels relativ zum Abwurfpunkt</translation>
    </message>
    <message>
        <source>Measure from the launch point: X horizontally and Y vertically upwards.</source>
        <translation>Gemessen wird vom Abwurfpunkt aus: X horizontal und Y senkrecht nach oben.</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>Horizontale Verschiebung</translation>
    </message>
    <message>
        <source>Vertical displacement</source>
        <translation>Vertikale Verschiebung</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant</source>
        <translation>Die Horizontalgeschwindigkeit ist konstant</translation>
    </message>
    <message>
        <source>Substitute for the time</source>
        <translation>Die Zeit einsetzen</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent. Square the numerator and the denominator</source>
        <translation>Sinus ÷ Kosinus = Tangens. Zähler und Nenner quadrieren</translation>
    </message>
    <message>
        <source>Solve for the launch speed</source>
        <translation>Nach der Anfangsgeschwindigkeit auflösen</translation>
    </message>
    <message>
        <source>Substitute the point into the equation of the trajectory, and rearrange for the speed.</source>
        <translation>Der Punkt wird in die Bahngleichung eingesetzt, die dann nach der Geschwindigkeit aufgelöst wird.</translation>
    </message>
    <message>
        <source>Isolate the term in %1</source>
        <translation>Den Term mit %1 isolieren</translation>
    </message>
    <message>
        <source>Multiply by %1, and divide by the right-hand side</source>
        <translation>Mit %1 multiplizieren und durch die rechte Seite dividieren</translation>
    </message>
    <message>
        <source>The height gained depends only on the vertical component of the initial velocity.</source>
        <translation>Die Steighöhe hängt nur von der vertikalen Komponente der Anfangsgeschwindigkeit ab.</translation>
    </message>
    <message>
        <source>The vertical velocity decreases by g each second until it is zero</source>
        <translation>Die Vertikalgeschwindigkeit nimmt in jeder Sekunde um g ab, bis sie null ist</translation>
    </message>
    <message>
        <source>At the end of the flight, y equals the landing height.</source>
        <translation>Am Ende des Flugs ist y gleich der Auftreffhöhe.</translation>
    </message>
    <message>
        <source>A quadratic equation in the tangent of the angle</source>
        <translation>Eine quadratische Gleichung für den Tangens des Winkels</translation>
    </message>
    <message>
        <source>Substitute the point into the equation of the trajectory, and write it in terms of the tangent of the angle.</source>
        <translation>Der Punkt wird in die Bahngleichung eingesetzt, die dann durch den Tangens des Winkels ausgedrückt wird.</translation>
    </message>
    <message>
        <source>Use the identity 1/cos² = 1 + tan²</source>
        <translation>Die Identität 1/cos² = 1 + tan² anwenden</translation>
    </message>
    <message>
        <source>If the discriminant is positive there are two angles, if it is zero there is one, and if it is negative the point is out of reach.</source>
        <translation>Ist die Diskriminante positiv, gibt es zwei Winkel; ist sie null, gibt es einen; ist sie negativ, ist der Punkt nicht erreichbar.</translation>
    </message>
    <message>
        <source>In %1, the coefficients are %2, %3 and %4</source>
        <translation>In %1 sind die Koeffizienten %2, %3 und %4</translation>
    </message>
    <message>
        <source>Solve for the launch angle</source>
        <translation>Nach dem Abwurfwinkel auflösen</translation>
    </message>
    <message>
        <source>The point is only just within reach, so there is one repeated root.</source>
        <translation>Der Punkt ist gerade noch erreichbar, also gibt es eine doppelte Lösung.</translation>
    </message>
    <message>
        <source>One root gives the low trajectory, and the other gives the high trajectory.</source>
        <translation>Eine Lösung liefert die flache Bahnkurve, die andere die steile.</translation>
    </message>
    <message>
        <source>The point is to the left, so the angle differs from the calculator&apos;s answer by 180°</source>
        <translation>Der Punkt liegt links, also weicht der Winkel um 180° vom Ergebnis des Taschenrechners ab</translation>
    </message>
    <message>
        <source>The solution drawn with a bold line</source>
        <translation>Die mit dicker Linie gezeichnete Lösung</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>Maximale Wurfweite</translation>
    </message>
    <message>
        <source>A nearer point can be reached at two angles, and a further point at none. At the maximum range, the discriminant is therefore zero.</source>
        <translation>Ein näherer Punkt ist unter zwei Winkeln erreichbar, ein fernerer unter keinem. Bei der maximalen Wurfweite ist die Diskriminante daher null.</translation>
    </message>
    <message>
        <source>Set the discriminant of %1 equal to zero</source>
        <translation>Die Diskriminante von %1 gleich null setzen</translation>
    </message>
    <message>
        <source>Substitute for the first %1 from %2, and cancel</source>
        <translation>Das erste %1 aus %2 einsetzen und kürzen</translation>
    </message>
    <message>
        <source>Angle for maximum range</source>
        <translation>Winkel für maximale Wurfweite</translation>
    </message>
    <message>
        <source>The repeated root gives the angle. It is 45° only if the launch and landing points are at the same height.</source>
        <translation>Die doppelte Lösung liefert den Winkel. Er beträgt nur dann 45°, wenn Abwurf- und Auftreffpunkt auf gleicher Höhe liegen.</translation>
    </message>
    <message>
        <source>Quadratic formula for %1, with zero discriminant</source>
        <translation>Lösungsformel für %1, mit der Diskriminante null</translation>
    </message>
    <message>
        <source>Write the range so that the launch angle appears only once.</source>
        <translation>Die Wurfweite wird so geschrieben, dass der Abwurfwinkel nur einmal vorkommt.</translation>
    </message>
    <message>
        <source>Divide by %1, and rearrange</source>
        <translation>Durch %1 dividieren und umformen</translation>
    </message>
    <message>
        <source>Write each tangent as sine ÷ cosine, and use a common denominator</source>
        <translation>Jeden Tangens als Sinus ÷ Kosinus schreiben und auf den Hauptnenner bringen</translation>
    </message>
    <message>
        <source>Use sin(A − B) = sin A cos B − cos A sin B</source>
        <translation>Die Beziehung sin(A − B) = sin A cos B − cos A sin B anwenden</translation>
    </message>
    <message>
        <source>Use 2 cos A sin B = sin(A + B) − sin(A − B)</source>
        <translation>Die Beziehung 2 cos A sin B = sin(A + B) − sin(A − B) anwenden</translation>
    </message>
    <message>
        <source>The sine is greatest at 90°, so the launch direction bisects the angle between the slope and the vertical.</source>
        <translation>Der Sinus ist bei 90° am größten, also halbiert die Abwurfrichtung den Winkel zwischen Hang und Vertikale.</translation>
    </message>
    <message>
        <source>This makes the first sine in %1 equal to 1</source>
        <translation>Damit wird der erste Sinus in %1 gleich 1</translation>
    </message>
    <message>
        <source>The launch speed and g cancel, so the shape of the trajectory depends only on the angle.</source>
        <translation>Die Anfangsgeschwindigkeit und g kürzen sich heraus, also hängt die Form der Bahnkurve nur vom Winkel ab.</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant, and the time of flight is twice the time to the highest point</source>
        <translation>Die Horizontalgeschwindigkeit ist konstant, und die Flugzeit ist die doppelte Steigzeit</translation>
    </message>
    <message>
        <source>Divide the first equation by the second</source>
        <translation>Die erste Gleichung durch die zweite dividieren</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent</source>
        <translation>Sinus ÷ Kosinus = Tangens</translation>
    </message>
    <message>
        <source>Substitute the given ratio</source>
        <translation>Das gegebene Verhältnis einsetzen</translation>
    </message>
    <message>
        <source>Components of the initial velocity</source>
        <translation>Komponenten der Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>The range gives the horizontal component, and the landing height gives the vertical component.</source>
        <translation>Die Wurfweite liefert die horizontale Komponente, die Auftreffhöhe die vertikale.</translation>
    </message>
    <message>
        <source>Launch speed and angle</source>
        <translation>Anfangsgeschwindigkeit und Abwurfwinkel</translation>
    </message>
    <message>
        <source>Combine the two components.</source>
        <translation>Die beiden Komponenten werden zusammengesetzt.</translation>
    </message>
    <message>
        <source>Landing height</source>
        <translation>Auftreffhöhe</translation>
    </message>
    <message>
        <source>Angle of the slope</source>
        <translation>Hangneigung</translation>
    </message>
    <message>
        <source>Launcher&apos;s horizontal velocity</source>
        <translation>Horizontalgeschwindigkeit des Wurfgeräts</translation>
    </message>
    <message>
        <source>Launcher&apos;s vertical velocity</source>
        <translation>Vertikalgeschwindigkeit des Wurfgeräts</translation>
    </message>
    <message>
        <source>Coefficient of restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>Maximum number of bounces</source>
        <translation>Höchstzahl der Sprünge</translation>
    </message>
    <message>
        <source>Fraction of the speed along the surface that is kept</source>
        <translation>Verbleibender Anteil der Geschwindigkeit entlang der Oberfläche</translation>
    </message>
    <message>
        <source>Range along the slope</source>
        <translation>Wurfweite entlang des Hangs</translation>
    </message>
    <message>
        <source>Time to highest point</source>
        <translation>Steigzeit</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>Auftreffgeschwindigkeit</translation>
    </message>
    <message>
        <source>Impact angle</source>
        <translation>Auftreffwinkel</translation>
    </message>
    <message>
        <source>Earth (9.81)</source>
        <translation>Erde (9,81)</translation>
    </message>
    <message>
        <source>Earth (9.8)</source>
        <translation>Erde (9,8)</translation>
    </message>
    <message>
        <source>Earth (10)</source>
        <translation>Erde (10)</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Jupiter</translation>
    </message>
    <message>
        <source>Initial horizontal velocity</source>
        <translation>Horizontale Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>Initial vertical velocity</source>
        <translation>Vertikale Anfangsgeschwindigkeit</translation>
    </message>
    <message>
        <source>Distance from the launch point</source>
        <translation>Abstand vom Abwurfpunkt</translation>
    </message>
    <message>
        <source>Radius of curvature</source>
        <translation>Krümmungsradius</translation>
    </message>
    <message>
        <source>Angular momentum about the origin</source>
        <translation>Drehimpuls bezüglich des Ursprungs</translation>
    </message>
    <message>
        <source>Without a ground, there is no time of flight, range or impact.</source>
        <translation>Ohne Boden gibt es weder Flugzeit noch Wurfweite noch Aufprall.</translation>
    </message>
    <message>
        <source>The projectile never lands, so there is no time of flight, range or impact. The motion is shown for the chosen duration.</source>
        <translation>Der Wurfkörper landet nie, also gibt es weder Flugzeit noch Wurfweite noch Aufprall. Die Bewegung wird für die gewählte Dauer gezeigt.</translation>
    </message>
    <message>
        <source>The projectile is still rising at the end, so there is no maximum height.</source>
        <translation>Der Wurfkörper steigt am Ende noch, also gibt es keine Wurfhöhe.</translation>
    </message>
    <message>
        <source>Resolve the initial velocity into components</source>
        <translation>Die Anfangsgeschwindigkeit in Komponenten zerlegen</translation>
    </message>
    <message>
        <source>Resolve the launch velocity horizontally and vertically, and add the launcher&apos;s own velocity.</source>
        <translation>Die Abwurfgeschwindigkeit wird horizontal und vertikal zerlegt, und die Eigengeschwindigkeit des Wurfgeräts wird addiert.</translation>
    </message>
    <message>
        <source>The initial velocity is the hypotenuse of a right-angled triangle. Its horizontal and vertical components are the other two sides.</source>
        <translation>Die Anfangsgeschwindigkeit ist die Hypotenuse eines rechtwinkligen Dreiecks. Ihre horizontale und ihre vertikale Komponente sind die Katheten.</translation>
    </message>
    <message>
        <source>Component of the launch velocity plus the launcher&apos;s velocity</source>
        <translation>Komponente der Abwurfgeschwindigkeit plus Geschwindigkeit des Wurfgeräts</translation>
    </message>
    <message>
        <source>Cosine = adjacent ÷ hypotenuse</source>
        <translation>Kosinus = Ankathete ÷ Hypotenuse</translation>
    </message>
    <message>
        <source>Sine = opposite ÷ hypotenuse</source>
        <translation>Sinus = Gegenkathete ÷ Hypotenuse</translation>
    </message>
    <message>
        <source>Landing point and maximum height</source>
        <translation>Auftreffpunkt und Wurfhöhe</translation>
    </message>
    <message>
        <source>These are found numerically, from the times at which the projectile reaches the ground and stops rising.</source>
        <translation>Sie werden numerisch bestimmt, aus den Zeitpunkten, zu denen der Wurfkörper den Boden erreicht bzw. nicht mehr steigt.</translation>
    </message>
    <message>
        <source>Solve numerically for the time at which the height %1 reaches the ground</source>
        <translation>Numerisch die Zeit bestimmen, zu der die Höhe %1 den Boden erreicht</translation>
    </message>
    <message>
        <source>Height when the vertical velocity is zero</source>
        <translation>Höhe, bei der die Vertikalgeschwindigkeit null ist</translation>
    </message>
    <message>
        <source>Speed at landing</source>
        <translation>Geschwindigkeitsbetrag bei der Landung</translation>
    </message>
    <message>
        <source>Vector triangle</source>
        <translation>Vektordreieck</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>Zykloide</translation>
    </message>
    <message>
        <source>Damped oscillation</source>
        <translation>Gedämpfte Schwingung</translation>
    </message>
    <message>
        <source>Charge in crossed fields</source>
        <translation>Ladung in gekreuzten Feldern</translation>
    </message>
    <message>
        <source>%1 is an initial value, so it cannot depend on time, position or velocity.</source>
        <translation>%1 ist ein Anfangswert und kann daher nicht von Zeit, Position oder Geschwindigkeit abhängen.</translation>
    </message>
    <message>
        <source>Give x and y in terms of t, or y in terms of x, or the accelerations ax and ay.</source>
        <translation>Geben Sie x und y in Abhängigkeit von t an, y in Abhängigkeit von x oder die Beschleunigungen ax und ay.</translation>
    </message>
    <message>
        <source>t is the time, and cannot be defined by a formula. Use another letter.</source>
        <translation>t ist die Zeit und lässt sich nicht durch eine Formel definieren. Verwenden Sie einen anderen Buchstaben.</translation>
    </message>
    <message>
        <source>%1 is determined by the accelerations, so it cannot also have a formula. Remove this line.</source>
        <translation>%1 ist durch die Beschleunigungen festgelegt und kann nicht zusätzlich eine Formel haben. Entfernen Sie diese Zeile.</translation>
    </message>
    <message>
        <source>The definitions are circular: %1. Define one of them without using the others.</source>
        <translation>Die Definitionen sind zirkulär: %1. Definieren Sie eine der Größen ohne die anderen.</translation>
    </message>
    <message>
        <source>An equation starts with a single variable and “=”, as in y = 2x.</source>
        <translation>Eine Gleichung beginnt mit einer einzelnen Variablen und „=“, wie in y = 2x.</translation>
    </message>
    <message>
        <source>%1 is defined twice. Remove one of the definitions.</source>
        <translation>%1 ist doppelt definiert. Entfernen Sie eine der Definitionen.</translation>
    </message>
    <message>
        <source>Power rule: multiply by the power, and reduce the power by one</source>
        <translation>Potenzregel: mit dem Exponenten multiplizieren und ihn um eins verringern</translation>
    </message>
    <message>
        <source>Power rule and chain rule</source>
        <translation>Potenzregel und Kettenregel</translation>
    </message>
    <message>
        <source>Product rule</source>
        <translation>Produktregel</translation>
    </message>
    <message>
        <source>Quotient rule</source>
        <translation>Quotientenregel</translation>
    </message>
    <message>
        <source>Standard derivative</source>
        <translation>Ableitung einer Grundfunktion</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Kettenregel</translation>
    </message>
    <message>
        <source>The equations of motion are solved by numerical integration.</source>
        <translation>Die Bewegungsgleichungen werden durch numerische Integration gelöst.</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position, so differentiate each coordinate with respect to t.</source>
        <translation>Die Geschwindigkeit ist die Änderungsrate der Position, also wird jede Koordinate nach t abgeleitet.</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity, so differentiate again.</source>
        <translation>Die Beschleunigung ist die Änderungsrate der Geschwindigkeit, also wird erneut abgeleitet.</translation>
    </message>
    <message>
        <source>Your equations</source>
        <translation>Ihre Gleichungen</translation>
    </message>
    <message>
        <source>These equations give the acceleration at any time.</source>
        <translation>Diese Gleichungen liefern die Beschleunigung zu jeder Zeit.</translation>
    </message>
    <message>
        <source>The point moves along the curve with constant horizontal velocity.</source>
        <translation>Der Punkt bewegt sich mit konstanter Horizontalgeschwindigkeit entlang der Kurve.</translation>
    </message>
    <message>
        <source>These equations give the position at any time.</source>
        <translation>Diese Gleichungen liefern die Position zu jeder Zeit.</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Gegeben</translation>
    </message>
    <message>
        <source>Assumed, since no equation was given</source>
        <translation>Angenommen, da keine Gleichung angegeben wurde</translation>
    </message>
    <message>
        <source>Cartesian equation</source>
        <translation>Koordinatengleichung</translation>
    </message>
    <message>
        <source>One coordinate is linear in t. Make t the subject of its equation, and substitute into the other.</source>
        <translation>Eine Koordinate ist linear in t. Ihre Gleichung wird nach t aufgelöst und in die andere eingesetzt.</translation>
    </message>
    <message>
        <source>Rearrange %1</source>
        <translation>%1 umformen</translation>
    </message>
    <message>
        <source>Differentiate %1 term by term</source>
        <translation>%1 gliedweise ableiten</translation>
    </message>
    <message>
        <source>The derivative is too long to show, so only its value is given</source>
        <translation>Die Ableitung ist zu lang für die Anzeige, daher wird nur ihr Wert angegeben</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity.</source>
        <translation>Der Geschwindigkeitsbetrag ist die Länge des Geschwindigkeitsvektors.</translation>
    </message>
    <message>
        <source>Initial vx</source>
        <translation>Anfangswert vx</translation>
    </message>
    <message>
        <source>Initial vy</source>
        <translation>Anfangswert vy</translation>
    </message>
    <message>
        <source>Initial vz</source>
        <translation>Anfangswert vz</translation>
    </message>
    <message>
        <source>Final x</source>
        <translation>Endwert x</translation>
    </message>
    <message>
        <source>Final y</source>
        <translation>Endwert y</translation>
    </message>
    <message>
        <source>Your own equations</source>
        <translation>Eigene Gleichungen</translation>
    </message>
    <message>
        <source>Motion defined by equations that you type</source>
        <translation>Eine Bewegung nach Gleichungen, die Sie eingeben</translation>
    </message>
    <message>
        <source>A slider&apos;s maximum must be greater than its minimum, by at least one part in 100,000.</source>
        <translation>Das Maximum eines Reglers muss größer sein als sein Minimum, relativ um mindestens 1 zu 100.000.</translation>
    </message>
    <message>
        <source>The motion becomes unbounded at %1, so it ends there.</source>
        <extracomment>%1 is such as &quot;t = 1.00 s&quot;</extracomment>
        <translation>Die Bewegung wird bei %1 unbeschränkt und endet daher dort.</translation>
    </message>
    <message>
        <source>The equations are undefined beyond %1, so the motion ends there.</source>
        <translation>Die Gleichungen sind jenseits von %1 nicht definiert, daher endet die Bewegung dort.</translation>
    </message>
    <message>
        <source>The motion changes too quickly to compute beyond %1, so it ends there. Try smaller values or a shorter duration.</source>
        <translation>Die Bewegung ändert sich jenseits von %1 zu schnell für die Berechnung und endet daher dort. Versuchen Sie kleinere Werte oder eine kürzere Dauer.</translation>
    </message>
    <message>
        <source>The equations are undefined at the initial point. Change x₀.</source>
        <translation>Die Gleichungen sind im Anfangspunkt nicht definiert. Ändern Sie x₀.</translation>
    </message>
    <message>
        <source>The equations are undefined at the start. Look for a division by zero, or the square root of a negative number.</source>
        <translation>Die Gleichungen sind am Anfang nicht definiert. Suchen Sie nach einer Division durch null oder der Wurzel aus einer negativen Zahl.</translation>
    </message>
    <message>
        <source>The object does not land within the duration.</source>
        <translation>Der Körper landet nicht innerhalb der Dauer.</translation>
    </message>
    <message>
        <source>Write r as a vector, such as r = (3t)i + (4t − 5t²)j, or give x and y in terms of t.</source>
        <translation>Schreiben Sie r als Vektor, etwa r = (3t)i + (4t − 5t²)j, oder geben Sie x und y in Abhängigkeit von t an.</translation>
    </message>
    <message>
        <source>Strength of gravity</source>
        <translation>Stärke der Gravitation</translation>
    </message>
    <message>
        <source>Target&apos;s x position</source>
        <translation>Zielposition x</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>%1: a diagram that is not to scale.</source>
        <translation>%1: eine nicht maßstäbliche Zeichnung.</translation>
    </message>
    <message>
        <source>%1: the scene, without the trajectory.</source>
        <translation>%1: die Szene ohne die Bahnkurve.</translation>
    </message>
    <message>
        <source>%1: the trajectory.</source>
        <translation>%1: die Bahnkurve.</translation>
    </message>
    <message>
        <source>Blank axes: %1.</source>
        <translation>Leere Achsen: %1.</translation>
    </message>
    <message>
        <source>Chart: %1.</source>
        <translation>Diagramm: %1.</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>Die Animation konnte nicht kodiert werden.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>An MP4 cannot be written: %1.</source>
        <translation>Eine MP4-Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>numerical</source>
        <translation>numerisch</translation>
    </message>
    <message>
        <source>at %1, numerical</source>
        <extracomment>%1 is a time, such as 1.20 s</extracomment>
        <translation>bei %1, numerisch</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>Marked by your teacher.</source>
        <translation>Von Ihrer Lehrkraft bewertet.</translation>
    </message>
    <message>
        <source>This part has not been marked.</source>
        <translation>Diese Teilaufgabe wurde nicht bewertet.</translation>
    </message>
    <message>
        <source>Your sketch is the thinner line.</source>
        <translation>Ihre Skizze ist die dünnere Linie.</translation>
    </message>
    <message>
        <source>Teacher&apos;s comment: %1</source>
        <translation>Kommentar der Lehrkraft: %1</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>%1: %2 out of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Marks still to be decided: %1.</source>
        <translation>Noch offene Punkte: %1.</translation>
    </message>
    <message>
        <source>Answer given:</source>
        <translation>Gegebene Antwort:</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Rückmeldung</translation>
    </message>
    <message>
        <source>“%1”: the name must end in .pdf or .docx.</source>
        <translation>„%1“: Der Name muss auf .pdf oder .docx enden.</translation>
    </message>
    <message>
        <source>Gradient m</source>
        <translation>Steigung m</translation>
    </message>
    <message>
        <source>Intercept c</source>
        <translation>Achsenabschnitt c</translation>
    </message>
    <message>
        <source>Graph of %1 against %2</source>
        <translation>Graph von %1 gegen %2</translation>
    </message>
    <message>
        <source>The uncertainty combines %1 (%2) and that of the length scale (%3) in quadrature.</source>
        <translation>In die Unsicherheit gehen %1 (%2) und die Unsicherheit des Maßstabs (%3) quadratisch ein.</translation>
    </message>
    <message>
        <source>The uncertainty is %1 (%2). It allows for no error in the length scale.</source>
        <translation>Die Unsicherheit ist %1 (%2). Ein Fehler des Maßstabs ist nicht berücksichtigt.</translation>
    </message>
    <message>
        <source>Repeated trials</source>
        <translation>Wiederholte Messreihen</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Mean: g = %1</source>
        <translation>Mittelwert: g = %1</translation>
    </message>
    <message>
        <source>the standard error of the mean</source>
        <translation>der Standardfehler des Mittelwerts</translation>
    </message>
    <message>
        <source>Trial %1: %2</source>
        <translation>Messreihe %1: %2</translation>
    </message>
    <message>
        <source>Strobe picture</source>
        <translation>Stroboskopbild</translation>
    </message>
    <message>
        <source>The ball at equal intervals of time.</source>
        <translation>Der Ball in gleichen Zeitabständen.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>Daten: %1.</translation>
    </message>
    <message>
        <source>The scale and the perspective are from a rectangle of %1 m by %2 m.</source>
        <translation>Maßstab und Perspektive stammen von einem Rechteck mit %1 m mal %2 m.</translation>
    </message>
    <message>
        <source>The scale is from a known length of %1 m.</source>
        <translation>Der Maßstab stammt von einer bekannten Länge von %1 m.</translation>
    </message>
    <message>
        <source>Each position is uncertain by ±%1 m.</source>
        <translation>Jede Position hat die Unsicherheit ±%1 m.</translation>
    </message>
    <message>
        <source>From their scatter, the positions are uncertain by ±%1 m.</source>
        <translation>Nach ihrer Streuung haben die Positionen die Unsicherheit ±%1 m.</translation>
    </message>
    <message>
        <source>Each time is uncertain by ±%1 s.</source>
        <translation>Jede Zeit hat die Unsicherheit ±%1 s.</translation>
    </message>
    <message>
        <source>Each velocity is calculated from the rows before and after it.</source>
        <translation>Jede Geschwindigkeit wird aus der Zeile davor und der danach berechnet.</translation>
    </message>
    <message>
        <source>The table lists one row in %1, and the graph has them all.</source>
        <translation>Die Tabelle zeigt eine von je %1 Zeilen, der Graph enthält alle.</translation>
    </message>
    <message>
        <source>The least-squares fit to %1 points, with its residuals below.</source>
        <translation>Die Anpassung an %1 Punkte nach der Methode der kleinsten Quadrate, darunter die Residuen.</translation>
    </message>
    <message>
        <source>The faint points are outside the chosen range.</source>
        <translation>Die blassen Punkte liegen außerhalb des gewählten Bereichs.</translation>
    </message>
    <message>
        <source>Error bars that are smaller than their points do not show.</source>
        <translation>Fehlerbalken, die kleiner sind als ihre Punkte, sind nicht zu sehen.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>The coefficient a represents %1.</source>
        <translation>Der Koeffizient a entspricht %1.</translation>
    </message>
    <message>
        <source>The gradient represents %1.</source>
        <translation>Die Steigung entspricht %1.</translation>
    </message>
    <message>
        <source>g ≈ %1 m/s², not reliable</source>
        <translation>g ≈ %1 m/s², nicht zuverlässig</translation>
    </message>
    <message>
        <source>the standard error of the fit</source>
        <translation>der Standardfehler der Anpassung</translation>
    </message>
    <message>
        <source>There are no measurements to report. Track a video or import a table first.</source>
        <translation>Es gibt keine Messwerte für ein Protokoll. Werten Sie zuerst ein Video aus oder importieren Sie eine Tabelle.</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>Versuchsprotokoll</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Durchführung</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Messreihen</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Ergebnisse der Klasse</translation>
    </message>
    <message>
        <source>The uncertainty is the standard error of the mean of %1 results.</source>
        <translation>Die Unsicherheit ist der Standardfehler des Mittelwerts von %1 Ergebnissen.</translation>
    </message>
    <message>
        <source>Accept %1 to %2.</source>
        <translation>Werte von %1 bis %2 gelten.</translation>
    </message>
    <message>
        <source>Or any equivalent form.</source>
        <translation>Oder jede gleichwertige Form.</translation>
    </message>
    <message>
        <source>The answer is given, so the working must be shown.</source>
        <translation>Das Ergebnis ist vorgegeben, daher muss der Rechenweg gezeigt werden.</translation>
    </message>
    <message>
        <source>The other answer. Both are needed for the last mark.</source>
        <translation>Die andere Antwort. Für den letzten Punkt sind beide nötig.</translation>
    </message>
    <message>
        <source>The other answer, which is also accepted.</source>
        <translation>Die andere Antwort, die ebenfalls gilt.</translation>
    </message>
    <message>
        <source>Take off one mark for each wrong feature, and give none if the graph goes the wrong way. Ignore the scale.</source>
        <translation>Ziehen Sie für jedes falsche Merkmal einen Punkt ab und geben Sie keinen, wenn der Graph in die falsche Richtung verläuft. Der Maßstab spielt keine Rolle.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>M marks are for a correct method, A marks for an accurate result of that method, and B marks for a result alone.</source>
        <translation>M-Punkte gibt es für eine richtige Methode, A-Punkte für ein genaues Ergebnis dieser Methode und B-Punkte für ein Ergebnis allein.</translation>
    </message>
    <message>
        <source>An answer that follows correctly from an earlier wrong answer earns its marks.</source>
        <translation>Eine Antwort, die richtig aus einer früheren falschen Antwort folgt, erhält ihre Punkte.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sketch the graph.</source>
        <translation>Skizzieren Sie den Graphen.</translation>
    </message>
    <message>
        <source>Sketch the trajectory and the graphs.</source>
        <translation>Skizzieren Sie die Bahnkurve und die Graphen.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Mark scheme</source>
        <translation>Erwartungshorizont</translation>
    </message>
    <message>
        <source>Total marks: %1</source>
        <translation>Gesamtpunktzahl: %1</translation>
    </message>
    <message>
        <source>Answers to all versions</source>
        <translation>Antworten zu allen Varianten</translation>
    </message>
    <message>
        <source>variants: the number of versions must be from 1 to %1.</source>
        <translation>variants: Die Anzahl der Varianten muss 1 bis %1 betragen.</translation>
    </message>
    <message>
        <source>The worksheet and its answer key need different file names.</source>
        <translation>Das Arbeitsblatt und sein Lösungsblatt brauchen verschiedene Dateinamen.</translation>
    </message>
    <message>
        <source>The mark is computed in the student&apos;s browser, which also has the correct choices. It is for practice, not for an exam.</source>
        <translation>Die Punkte werden im Browser der Lernenden berechnet, der auch die richtigen Antwortoptionen kennt. Das eignet sich zum Üben, nicht für eine Prüfung.</translation>
    </message>
    <message>
        <source>These explanations are sent to the platform&apos;s report, but are not part of the mark: %1.</source>
        <translation>Diese Erklärungen werden an den Bericht der Plattform gesendet, zählen aber nicht zur Bewertung: %1.</translation>
    </message>
    <message>
        <source>A sketch or a proof that only you can judge scores nothing, and the student is told to send you her file.</source>
        <translation>Eine Skizze oder ein Nachweis, den nur Sie beurteilen können, ergibt keine Punkte. Die Lernenden werden aufgefordert, Ihnen ihre Datei zu senden.</translation>
    </message>
    <message>
        <source>If you answered %1:</source>
        <translation>Falls Sie %1 geantwortet haben:</translation>
    </message>
    <message>
        <source>The letter of your choice:</source>
        <translation>Der Buchstabe Ihrer Antwort:</translation>
    </message>
    <message>
        <source>The smaller answer:</source>
        <translation>Der kleinere Wert:</translation>
    </message>
    <message>
        <source>The larger answer:</source>
        <translation>Der größere Wert:</translation>
    </message>
    <message>
        <source>Answer this part on paper. It is not marked here.</source>
        <translation>Bearbeiten Sie diese Teilaufgabe auf Papier. Sie wird hier nicht bewertet.</translation>
    </message>
    <message>
        <source>Type each answer as a whole number, or as a decimal to three significant figures.</source>
        <translation>Geben Sie jede Antwort als ganze Zahl oder als Dezimalzahl mit drei gültigen Ziffern ein.</translation>
    </message>
    <message>
        <source>Type only the number, to three significant figures unless the question says otherwise. Upwards and to the right are positive, and an angle below the horizontal is negative.</source>
        <translation>Geben Sie nur die Zahl ein, mit drei gültigen Ziffern, sofern die Aufgabe nichts anderes verlangt. Nach oben und nach rechts zählt positiv, und ein Winkel unterhalb der Horizontalen ist negativ.</translation>
    </message>
    <message>
        <source>“%1” has no answer that a quiz can mark.</source>
        <translation>„%1“ hat keine Antwort, die ein Test bewerten kann.</translation>
    </message>
    <message>
        <source>No slide has a question that a quiz can mark. Add a part that asks for a number, a vector or a choice.</source>
        <translation>Keine Folie hat eine Aufgabe, die ein Test bewerten kann. Fügen Sie eine Teilaufgabe hinzu, die eine Zahl, einen Vektor oder eine Auswahl verlangt.</translation>
    </message>
    <message>
        <source>Question %1 has no correct choice, so its choices are shown but not marked.</source>
        <translation>Aufgabe %1 hat keine richtige Antwortoption, daher werden die Optionen gezeigt, aber nicht bewertet.</translation>
    </message>
    <message>
        <source>Question %1 (%2) cannot be marked by the quiz. Students are told to answer it on paper.</source>
        <translation>Aufgabe %1 (%2) kann der Test nicht bewerten. Die Lernenden werden gebeten, sie auf Papier zu bearbeiten.</translation>
    </message>
    <message>
        <source>Question %1 needs two boxes, so it is worth two marks.</source>
        <translation>Aufgabe %1 braucht zwei Felder und zählt daher zwei Punkte.</translation>
    </message>
    <message>
        <source>The marks of question %1 are shared equally among its boxes.</source>
        <translation>Die Punkte von Aufgabe %1 verteilen sich gleichmäßig auf ihre Felder.</translation>
    </message>
    <message>
        <source>Only the numbers and choices of these questions are marked, even if their words ask for a sketch too: %1.</source>
        <translation>Bei diesen Aufgaben werden nur Zahlen und Auswahlantworten bewertet, auch wenn der Text zusätzlich eine Skizze verlangt: %1.</translation>
    </message>
    <message>
        <source>These slides are left out, since they ask for no number or choice: %1.</source>
        <translation>Diese Folien entfallen, da sie weder eine Zahl noch eine Auswahl verlangen: %1.</translation>
    </message>
    <message>
        <source>A quiz gives no hints, and no marks for an error carried forward.</source>
        <translation>Ein Test gibt keine Tipps und keine Punkte bei Folgefehlern.</translation>
    </message>
    <message>
        <source>Different versions of question %1: only %2.</source>
        <translation>Verschiedene Varianten von Aufgabe %1: nur %2.</translation>
    </message>
    <message>
        <source>file extension</source>
        <translation>Dateiendung</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>Musterlösung: %1</translation>
    </message>
    <message>
        <source>Derivation: %1</source>
        <translation>Herleitung: %1</translation>
    </message>
    <message>
        <source>Aim: %1</source>
        <translation>Lernziel: %1</translation>
    </message>
    <message>
        <source>Misconception: %1</source>
        <translation>Fehlvorstellung: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <extracomment>%1 is the title of a step that began on the page before</extracomment>
        <translation>%1 (Fortsetzung)</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size. Choose a smaller size.</source>
        <translation>Der Arbeitsspeicher reicht für ein Bild dieser Größe nicht aus. Wählen Sie eine kleinere Größe.</translation>
    </message>
    <message>
        <source>There are no charts to export. Switch on a chart first.</source>
        <translation>Es gibt keine Diagramme zum Exportieren. Schalten Sie zuerst ein Diagramm ein.</translation>
    </message>
    <message>
        <source>The printer cannot be used. Check that it is connected, or export a PDF instead.</source>
        <translation>Der Drucker ist nicht verwendbar. Prüfen Sie, ob er angeschlossen ist, oder exportieren Sie stattdessen ein PDF.</translation>
    </message>
    <message>
        <source>These curves have no simple formula in terms of t.</source>
        <translation>Für diese Kurven gibt es keine einfache Formel in Abhängigkeit von t.</translation>
    </message>
    <message>
        <source>The values and results do not fit on a page with text of this size. Choose smaller text or a larger page.</source>
        <translation>Die Werte und Ergebnisse passen in dieser Schriftgröße nicht auf eine Seite. Wählen Sie eine kleinere Schrift oder eine größere Seite.</translation>
    </message>
    <message>
        <source>In a figure of this size, the text must be from %1 to %2 points.</source>
        <translation>In einer Abbildung dieser Größe muss die Schriftgröße %1 bis %2 Punkt betragen.</translation>
    </message>
    <message>
        <source>No text size suits a figure of this printed size. Change its size or resolution.</source>
        <translation>Keine Schriftgröße passt zu einer Abbildung dieser Druckgröße. Ändern Sie ihre Größe oder Auflösung.</translation>
    </message>
    <message>
        <source>The resolution must be from 10 to 2400 dpi.</source>
        <translation>Die Auflösung muss 10 bis 2400 dpi betragen.</translation>
    </message>
    <message>
        <source>Each side must be from 16 to %1 pixels.</source>
        <translation>Jede Seite muss 16 bis %1 Pixel messen.</translation>
    </message>
    <message>
        <source>London</source>
        <translation>London</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>New York</translation>
    </message>
    <message>
        <source>Tokyo</source>
        <translation>Tokio</translation>
    </message>
    <message>
        <source>San Francisco</source>
        <translation>San Francisco</translation>
    </message>
    <message>
        <source>Beijing</source>
        <translation>Peking</translation>
    </message>
    <message>
        <source>Sydney</source>
        <translation>Sydney</translation>
    </message>
    <message>
        <source>Santiago</source>
        <translation>Santiago</translation>
    </message>
    <message>
        <source>Madrid</source>
        <translation>Madrid</translation>
    </message>
    <message>
        <source>Cairo</source>
        <translation>Kairo</translation>
    </message>
    <message>
        <source>Lagos</source>
        <translation>Lagos</translation>
    </message>
    <message>
        <source>Nairobi</source>
        <translation>Nairobi</translation>
    </message>
    <message>
        <source>Cape Town</source>
        <translation>Kapstadt</translation>
    </message>
    <message>
        <source>Delhi</source>
        <translation>Delhi</translation>
    </message>
    <message>
        <source>Singapore</source>
        <translation>Singapur</translation>
    </message>
    <message>
        <source>Moscow</source>
        <translation>Moskau</translation>
    </message>
    <message>
        <source>Mexico City</source>
        <translation>Mexiko-Stadt</translation>
    </message>
    <message>
        <source>Rio de Janeiro</source>
        <translation>Rio de Janeiro</translation>
    </message>
    <message>
        <source>Anchorage</source>
        <translation>Anchorage</translation>
    </message>
    <message>
        <source>Honolulu</source>
        <translation>Honolulu</translation>
    </message>
    <message>
        <source>Auckland</source>
        <translation>Auckland</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>„%1“ kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG or BMP picture. Save it in one of those formats first.</source>
        <translation>die Datei ist kein JPEG-, PNG- oder BMP-Bild. Speichern Sie sie zuerst in einem dieser Formate.</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 megapixels.</source>
        <translation>das Bild hat mehr als die zulässigen %1 Megapixel.</translation>
    </message>
    <message>
        <source>it is more than 50 times as long as it is wide.</source>
        <translation>das Bild ist mehr als 50-mal so lang wie breit.</translation>
    </message>
    <message>
        <source>it is damaged, or too large to decompress.</source>
        <translation>die Datei ist beschädigt oder zum Entpacken zu groß.</translation>
    </message>
    <message>
        <source>this build of Arcwise cannot store photographs.</source>
        <translation>diese Ausgabe von Arcwise kann keine Fotos speichern.</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beide, beides, alle beide, beiden Zeiten, beiden Zeitpunkte, beiden Werte, beiden Winkel, beiden Geschwindigkeiten, beiden Lösungen, die Zeitpunkte, die Zeiten, die Winkel, die Werte</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positiv, positiven, positiver, positives, positivem</translation>
    </message>
    <message>
        <source>magnitude</source>
        <translation>betrag, betrags, betrages, beträge, betragsmäßig</translation>
    </message>
    <message>
        <source>the larger</source>
        <translation>der größere, die größere, das größere, den größeren, der grössere, die grössere, das grössere, den grösseren</translation>
    </message>
    <message>
        <source>the smaller</source>
        <translation>der kleinere, die kleinere, das kleinere, den kleineren</translation>
    </message>
    <message>
        <source>decimal places</source>
        <translation>nachkommastelle, nachkommastellen, dezimalstelle, dezimalstellen, dezimalen, stelle nach dem komma, stellen nach dem komma</translation>
    </message>
    <message>
        <source>above or below</source>
        <translation>über oder unter, oberhalb oder unterhalb, ober- oder unterhalb, über- oder unterhalb, unter oder über, unterhalb oder oberhalb</translation>
    </message>
    <message>
        <source>below the horizontal</source>
        <translation>unter der horizontalen, unter der waagerechten, unter der waagrechten, unterhalb der horizontalen, unterhalb der waagerechten, unterhalb der waagrechten</translation>
    </message>
</context>
<context>
    <name>UnitWords</name>
    <message>
        <source>metre</source>
        <translation>metern</translation>
    </message>
    <message>
        <source>kilometre</source>
        <translation>kilometern</translation>
    </message>
    <message>
        <source>centimetre</source>
        <translation>zentimeter, zentimetern</translation>
    </message>
    <message>
        <source>millimetre</source>
        <translation>millimetern</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>fuß, fuss</translation>
    </message>
    <message>
        <source>inch</source>
        <translation>zoll</translation>
    </message>
    <message>
        <source>mile</source>
        <translation>meile, meilen</translation>
    </message>
    <message>
        <source>second</source>
        <translation>sekunde, sekunden, sek</translation>
    </message>
    <message>
        <source>millisecond</source>
        <translation>millisekunde, millisekunden</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>minuten</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>stunde, stunden, std</translation>
    </message>
    <message>
        <source>day</source>
        <translation>tag, tage, tagen</translation>
    </message>
    <message>
        <source>year</source>
        <translation>jahr, jahre, jahren</translation>
    </message>
    <message>
        <source>knot</source>
        <translation>knoten</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>grad</translation>
    </message>
    <message>
        <source>radian</source>
        <translation>radiant</translation>
    </message>
    <message>
        <source>revolution</source>
        <translation>umdrehung, umdrehungen, umdr</translation>
    </message>
    <message>
        <source>kilogram</source>
        <translation>kilogramm</translation>
    </message>
    <message>
        <source>gram</source>
        <translation>gramm</translation>
    </message>
    <message>
        <source>tonne</source>
        <translation>tonnen</translation>
    </message>
    <message>
        <source>pound</source>
        <translation>pfund</translation>
    </message>
    <message>
        <source>newton</source>
        <translation>-</translation>
    </message>
    <message>
        <source>joule</source>
        <translation>-</translation>
    </message>
    <message>
        <source>per</source>
        <translation>pro, je, durch, in der</translation>
    </message>
    <message>
        <source>squared</source>
        <translation>zum quadrat, im quadrat, quadrat, hoch zwei, hoch 2</translation>
    </message>
    <message>
        <source>cubed</source>
        <translation>hoch drei, hoch 3</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>stundenkilometer</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>This browser is too old for Arcwise. Update it, or try another.</source>
        <translation>Dieser Browser ist zu alt für Arcwise. Aktualisieren Sie ihn oder verwenden Sie einen anderen.</translation>
    </message>
    <message>
        <source>Arcwise could not be loaded. Check the connection, and load the page again.</source>
        <translation>Arcwise konnte nicht geladen werden. Prüfen Sie die Verbindung und laden Sie die Seite neu.</translation>
    </message>
    <message>
        <source>A font could not be loaded, so some text appears as boxes. Check the connection. Arcwise will keep trying.</source>
        <translation>Eine Schriftart konnte nicht geladen werden, daher erscheint ein Teil des Textes als Kästchen. Prüfen Sie die Verbindung. Arcwise versucht es weiter.</translation>
    </message>
    <message>
        <source>Arcwise has stopped. Load the page again to go on with your work.</source>
        <translation>Arcwise wurde angehalten. Laden Sie die Seite neu, um weiterzuarbeiten.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Question %1: %2</source>
        <translation>Aufgabe %1: %2</translation>
    </message>
    <message>
        <source>Hints taken: %1. Take %2 off the mark that you give.</source>
        <translation>Genutzte Tipps: %1. Ziehen Sie %2 von den Punkten ab, die Sie vergeben.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Use the automatic mark</source>
        <translation>Automatische Bewertung nutzen</translation>
    </message>
    <message>
        <source>Comment for the student</source>
        <translation>Kommentar an die Person</translation>
    </message>
    <message>
        <source>Comment on the whole homework</source>
        <translation>Kommentar zur ganzen Hausaufgabe</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save and go to the next</source>
        <translation>Speichern und weiter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The answer and its mark scheme</source>
        <translation>Die Antwort und ihr Erwartungshorizont</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Abgeben…</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>Abschließen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Nicht Sie?</translation>
    </message>
    <message>
        <source>Save %1&apos;s work and start as another student</source>
        <translation>Arbeit von %1 speichern und als andere Person beginnen</translation>
    </message>
    <message>
        <source>Display and accessibility</source>
        <translation>Anzeige und Barrierefreiheit</translation>
    </message>
    <message>
        <source>Show the worked solution</source>
        <translation>Musterlösung zeigen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hint for %1</source>
        <translation>Tipp zu %1</translation>
    </message>
    <message>
        <source>Your choice is correct.</source>
        <translation>Ihre Wahl ist richtig.</translation>
    </message>
    <message>
        <source>Attempts left: %1.</source>
        <translation>Verbleibende Versuche: %1.</translation>
    </message>
    <message>
        <source>You have one shot. Calculate before you fire.</source>
        <translation>Sie haben einen Schuss. Rechnen Sie, bevor Sie schießen.</translation>
    </message>
    <message>
        <source>Sketch your prediction first. You can check your answer only once.</source>
        <translation>Skizzieren Sie zuerst Ihre Vorhersage. Sie können Ihre Antwort nur einmal prüfen.</translation>
    </message>
    <message>
        <source>You can check your answers only once.</source>
        <translation>Sie können Ihre Antworten nur einmal prüfen.</translation>
    </message>
    <message>
        <source>Marks taken off for each hint: %1.</source>
        <translation>Punktabzug pro Tipp: %1.</translation>
    </message>
    <message>
        <source>Fully correct so far: %1 of %2.</source>
        <translation>Bisher ganz richtig: %1 von %2.</translation>
    </message>
    <message>
        <source>Your teacher will give out the solutions.</source>
        <translation>Ihre Lehrkraft gibt die Lösungen aus.</translation>
    </message>
    <message>
        <source>Watch what happens. Your teacher will mark your choice.</source>
        <translation>Beobachten Sie, was geschieht. Ihre Lehrkraft bewertet Ihre Wahl.</translation>
    </message>
    <message>
        <source>A rounded answer may just miss the target, but it still earns the mark.</source>
        <translation>Eine gerundete Antwort kann das Ziel knapp verfehlen, erhält aber trotzdem den Punkt.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>Antwort prüfen</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>Wählen Sie zuerst eine der Antworten oben.</translation>
    </message>
    <message>
        <source>You have not answered every part. Use an attempt anyway?</source>
        <translation>Sie haben nicht alle Teilaufgaben beantwortet. Trotzdem einen Versuch verbrauchen?</translation>
    </message>
    <message>
        <source>Check anyway</source>
        <translation>Trotzdem prüfen</translation>
    </message>
    <message>
        <source>Draw on the blank axes above.</source>
        <translation>Zeichnen Sie in die leeren Achsen oben.</translation>
    </message>
    <message>
        <source>Choose one of the answers above.</source>
        <translation>Wählen Sie eine der Antworten oben.</translation>
    </message>
    <message>
        <source>Parts of the question</source>
        <translation>Teilaufgaben</translation>
    </message>
    <message>
        <source>A formula in the question&apos;s letters</source>
        <translation>Eine Formel mit den Formelzeichen der Aufgabe</translation>
    </message>
    <message>
        <source>A vector with its unit, such as (3i − 4j) m/s</source>
        <translation>Ein Vektor mit Einheit, etwa (3i − 4j) m/s</translation>
    </message>
    <message>
        <source>A number or a formula</source>
        <translation>Eine Zahl oder eine Formel</translation>
    </message>
    <message>
        <source>A value with its unit, or a formula</source>
        <translation>Ein Wert mit Einheit oder eine Formel</translation>
    </message>
    <message>
        <source>Your working, one step on each line</source>
        <translation>Ihr Rechenweg, ein Schritt pro Zeile</translation>
    </message>
    <message>
        <source>Your explanation</source>
        <translation>Ihre Erklärung</translation>
    </message>
    <message>
        <source>Only the first %1 characters are kept.</source>
        <translation>Nur die ersten %1 Zeichen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Compare your sketch with the true graph.</source>
        <translation>Vergleichen Sie Ihre Skizze mit dem richtigen Graphen.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Gelesen als %1</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>Hausaufgabe: %1</translation>
    </message>
    <message>
        <source>As a student sees it</source>
        <translation>Aus Sicht der Lernenden</translation>
    </message>
    <message>
        <source>Practice questions</source>
        <translation>Übungsaufgaben</translation>
    </message>
    <message>
        <source>This homework was not opened from your course, so no marks can be sent to the learning platform. Open it from the course, or do it here and hand in a file.</source>
        <translation>Diese Hausaufgabe wurde nicht aus Ihrem Kurs geöffnet, daher lassen sich keine Punkte an die Lernplattform senden. Öffnen Sie sie aus dem Kurs oder bearbeiten Sie sie hier und geben Sie eine Datei ab.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Give your teacher this file from your downloads: %1</source>
        <translation>Geben Sie Ihrer Lehrkraft diese Datei aus Ihren Downloads: %1</translation>
    </message>
    <message>
        <source>Give this file to your teacher: %1</source>
        <translation>Geben Sie diese Datei Ihrer Lehrkraft: %1</translation>
    </message>
    <message>
        <source>You have not checked %1 of the %2 questions. Hand in anyway?</source>
        <translation>Sie haben %1 der %2 Aufgaben nicht geprüft. Trotzdem abgeben?</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Save a file for your teacher…</source>
        <translation>Datei für die Lehrkraft speichern…</translation>
    </message>
    <message>
        <source>You have not finished %1 of the %2 questions. If you finish now, they are marked as they stand. To continue another day, just close the page.</source>
        <translation>Sie haben %1 der %2 Aufgaben nicht beendet. Wenn Sie jetzt abschließen, werden sie im aktuellen Stand bewertet. Um an einem anderen Tag weiterzumachen, schließen Sie einfach die Seite.</translation>
    </message>
    <message>
        <source>The learning platform has your answers. You can close this page.</source>
        <translation>Die Lernplattform hat Ihre Antworten erhalten. Sie können diese Seite schließen.</translation>
    </message>
    <message>
        <source>Your marks: %1 of %2. They are computed in your browser, so they are for practice.</source>
        <translation>Ihre Punkte: %1 von %2. Sie werden in Ihrem Browser berechnet und dienen daher nur der Übung.</translation>
    </message>
    <message>
        <source>Marks that only your teacher can give: %1. Choose Finish, and send your teacher the file.</source>
        <translation>Punkte, die nur Ihre Lehrkraft vergeben kann: %1. Wählen Sie „Abschließen“ und senden Sie die Datei an Ihre Lehrkraft.</translation>
    </message>
    <message>
        <source>The learning platform has not stored your latest answers (%1). Keep this page open: Arcwise will keep trying. You can also choose Finish, and save a file for your teacher.</source>
        <translation>Die Lernplattform hat Ihre letzten Antworten nicht gespeichert (%1). Lassen Sie diese Seite geöffnet: Arcwise versucht es weiter. Sie können auch „Abschließen“ wählen und eine Datei für Ihre Lehrkraft speichern.</translation>
    </message>
    <message>
        <source>[comment]</source>
        <translation>[Kommentar]</translation>
    </message>
    <message>
        <source>To mark: %1</source>
        <translation>Zu bewerten: %1</translation>
    </message>
    <message>
        <source>%1 (not marked)</source>
        <translation>%1 (nicht bewertet)</translation>
    </message>
    <message>
        <source>your mark</source>
        <translation>Ihre Bewertung</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>%1 (on paper)</source>
        <translation>%1 (auf Papier)</translation>
    </message>
    <message>
        <source>%1, and %2 to mark</source>
        <translation>%1, noch %2 zu bewerten</translation>
    </message>
    <message>
        <source>Correct, out of %1</source>
        <translation>Richtig, von %1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Altered questions or numbers</source>
        <translation>Veränderte Aufgaben oder Zahlen</translation>
    </message>
    <message>
        <source>Homework set on %1</source>
        <translation>Hausaufgabe vom %1</translation>
    </message>
    <message>
        <source>Question set %1</source>
        <translation>Aufgabensatz %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n students</source>
        <translation>
            <numerusform>%1: %n Person</numerusform>
            <numerusform>%1: %n Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Enter answers from paper…</source>
        <translation>Antworten von Papier eingeben…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>Ordner mit den Abgaben wählen</translation>
    </message>
    <message>
        <source>Choose the downloaded submissions</source>
        <translation>Heruntergeladene Abgaben wählen</translation>
    </message>
    <message>
        <source>Zip files and hand-ins</source>
        <translation>ZIP-Dateien und Abgaben</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Dateien werden gelesen…</translation>
    </message>
    <message>
        <source>The remaining files</source>
        <translation>Die übrigen Dateien</translation>
    </message>
    <message>
        <source>reading was cancelled.</source>
        <translation>das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Add the zip file that you downloaded from your learning platform, or a folder of hand-ins. You can also enter answers that were given on paper.</source>
        <translation>Fügen Sie die ZIP-Datei von Ihrer Lernplattform oder einen Ordner mit Abgaben hinzu. Sie können auch Antworten eingeben, die auf Papier gegeben wurden.</translation>
    </message>
    <message>
        <source>Mark the remaining answers…</source>
        <translation>Übrige Antworten bewerten…</translation>
    </message>
    <message>
        <source>Open the answer…</source>
        <translation>Antwort öffnen…</translation>
    </message>
    <message>
        <source>Most common mistakes</source>
        <translation>Häufigste Fehler</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Open them as slides, with no names</source>
        <translation>Als Folien öffnen, ohne Namen</translation>
    </message>
    <message>
        <source>None of these mistakes can be shown on a slide.</source>
        <translation>Keiner dieser Fehler lässt sich auf einer Folie zeigen.</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Rückmeldung</translation>
    </message>
    <message>
        <source>Each student&apos;s sheet has her marks, your comments, and the solutions to the parts on which she lost marks.</source>
        <translation>Der Bogen jeder Person enthält ihre Punkte, Ihre Kommentare und die Lösungen der Teilaufgaben, bei denen sie Punkte verloren hat.</translation>
    </message>
    <message>
        <source>Some answers are not marked yet.</source>
        <translation>Einige Antworten sind noch nicht bewertet.</translation>
    </message>
    <message>
        <source>One file to print…</source>
        <translation>Eine Datei zum Drucken…</translation>
    </message>
    <message>
        <source>A PDF for each student…</source>
        <translation>Ein PDF pro Person…</translation>
    </message>
    <message>
        <source>Marking notes</source>
        <translation>Hinweise zur Bewertung</translation>
    </message>
    <message>
        <source>Export the marks…</source>
        <translation>Punkte exportieren…</translation>
    </message>
    <message>
        <source>Feedback sheets…</source>
        <translation>Rückmeldebögen…</translation>
    </message>
    <message>
        <source>Questions checked: %1 of %2.</source>
        <translation>Geprüfte Aufgaben: %1 von %2.</translation>
    </message>
    <message>
        <source>Started on %1.</source>
        <translation>Begonnen am %1.</translation>
    </message>
    <message>
        <source>Your full name</source>
        <translation>Vor- und Nachname</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Each student gets different numbers. Type the same name again to continue where you stopped.</source>
        <translation>Alle Lernenden bekommen eigene Zahlen. Geben Sie denselben Namen erneut ein, um dort weiterzumachen, wo Sie aufgehört haben.</translation>
    </message>
    <message>
        <source>This is practice, not a secure exam. There is no account, and your work stays on this computer until you hand it in.</source>
        <translation>Dies ist eine Übung, keine gesicherte Prüfung. Es gibt kein Konto, und Ihre Arbeit bleibt auf diesem Computer, bis Sie sie abgeben.</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Geben Sie zuerst Ihren Namen ein.</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>Weiter als %1</translation>
    </message>
    <message>
        <source>I have the same name: start my own work</source>
        <translation>Ich heiße genauso: eigene Arbeit beginnen</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <translation>Ich bin jemand anderes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Enter answers from paper</source>
        <translation>Antworten von Papier eingeben</translation>
    </message>
    <message>
        <source>The current lesson</source>
        <translation>Die aktuelle Lektion</translation>
    </message>
    <message>
        <source>The student&apos;s own numbers</source>
        <translation>Die eigenen Zahlen der Person</translation>
    </message>
    <message>
        <source>Worksheet version %1, random set 1</source>
        <translation>Arbeitsblatt-Variante %1, Zufallszahlensatz 1</translation>
    </message>
    <message>
        <source>Save the hand-in…</source>
        <translation>Abgabe speichern…</translation>
    </message>
    <message>
        <source>Student&apos;s name</source>
        <translation>Name der Person</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>These answers have not been saved. Discard them?</source>
        <translation>Diese Antworten wurden nicht gespeichert. Verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Auswahlfrage</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Nicht beantwortet</translation>
    </message>
    <message>
        <source>You can give this mark in the table of marks</source>
        <translation>Sie können diese Punkte in der Punktetabelle vergeben</translation>
    </message>
    <message>
        <source>“%1” on slide %2 will earn no mark. %3</source>
        <translation>„%1“ auf Folie %2 bringt keinen Punkt. %3</translation>
    </message>
    <message>
        <source>Type the student&apos;s name first.</source>
        <translation>Geben Sie zuerst den Namen der Person ein.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>%1 has been added to the marks.</source>
        <translation>%1 wurde in die Punktetabelle aufgenommen.</translation>
    </message>
    <message>
        <source>Question for the class</source>
        <translation>Frage an die Klasse</translation>
    </message>
    <message>
        <source>Each student&apos;s sketch is scaled to the lesson&apos;s own numbers.</source>
        <translation>Jede Skizze wird auf die Zahlen der Lektion skaliert.</translation>
    </message>
    <message>
        <source>No slide has a numerical or multiple-choice question, so you will get predictions but no marks.</source>
        <translation>Keine Folie hat eine Rechenaufgabe oder Auswahlfrage, daher erhalten Sie Vorhersagen, aber keine Punkte.</translation>
    </message>
    <message>
        <source>Total marks: %1.</source>
        <translation>Gesamtpunktzahl: %1.</translation>
    </message>
    <message>
        <source>Attempts at each question: %1.</source>
        <translation>Versuche pro Aufgabe: %1.</translation>
    </message>
    <message>
        <source>Hints are free.</source>
        <translation>Tipps kosten keine Punkte.</translation>
    </message>
    <message>
        <source>Solutions are withheld.</source>
        <translation>Die Lösungen werden zurückgehalten.</translation>
    </message>
    <message>
        <source>Solutions are shown after the last attempt.</source>
        <translation>Die Lösungen erscheinen nach dem letzten Versuch.</translation>
    </message>
    <message>
        <source>Every student gets the same numbers on these slides: %1.</source>
        <translation>Auf diesen Folien bekommen alle Lernenden dieselben Zahlen: %1.</translation>
    </message>
    <message>
        <source>Attempts, hints and solutions</source>
        <translation>Versuche, Tipps und Lösungen</translation>
    </message>
    <message>
        <source>Attempts at each question</source>
        <translation>Versuche pro Aufgabe</translation>
    </message>
    <message>
        <source>Marks taken off for each hint</source>
        <translation>Punktabzug pro Tipp</translation>
    </message>
    <message>
        <source>Shown after the last attempt</source>
        <translation>Nach dem letzten Versuch zeigen</translation>
    </message>
    <message>
        <source>Withheld until you return the work</source>
        <translation>Bis zur Rückgabe zurückhalten</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>An error carried forward earns the later marks</source>
        <translation>Bei Folgefehlern gibt es die späteren Punkte</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Style of working</source>
        <translation>Stil des Rechenwegs</translation>
    </message>
    <message>
        <source>Derivation or table</source>
        <translation>Herleitung oder Tabelle</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>Herleitung</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Bahnkurve</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>„%1“ kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>Nothing was saved, because the page that contains Arcwise blocks downloads. Open Arcwise in its own tab, at %1</source>
        <translation>Es wurde nichts gespeichert, weil die Seite, die Arcwise enthält, Downloads blockiert. Öffnen Sie Arcwise in einem eigenen Tab unter %1</translation>
    </message>
    <message>
        <source>Arcwise is inside another page, which may block downloads. Was “%1” downloaded?</source>
        <translation>Arcwise ist in eine andere Seite eingebettet, die Downloads blockieren kann. Wurde „%1“ heruntergeladen?</translation>
    </message>
    <message>
        <source>Yes, it was downloaded</source>
        <translation>Ja, heruntergeladen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>“%1” is not in the same folder as this page, or the server cannot be reached. Reload the page to try again. If the server refuses .arcwise files, rename the file to end in .json.</source>
        <translation>„%1“ liegt nicht im selben Ordner wie diese Seite, oder der Server ist nicht erreichbar. Laden Sie die Seite neu, um es erneut zu versuchen. Wenn der Server .arcwise-Dateien ablehnt, geben Sie der Datei die Endung .json.</translation>
    </message>
    <message>
        <source>Nothing was copied, because the browser did not allow it (%1). Open Arcwise in its own tab, or allow it to use the clipboard.</source>
        <translation>Es wurde nichts kopiert, weil der Browser es nicht erlaubt hat (%1). Öffnen Sie Arcwise in einem eigenen Tab oder erlauben Sie den Zugriff auf die Zwischenablage.</translation>
    </message>
    <message>
        <source>The file that this link opens has been changed. If you open the new version, you may have to enter your answers again.</source>
        <translation>Die Datei, die dieser Link öffnet, wurde geändert. Wenn Sie die neue Version öffnen, müssen Sie Ihre Antworten vielleicht erneut eingeben.</translation>
    </message>
    <message>
        <source>Open the new version</source>
        <translation>Neue Version öffnen</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Weiterarbeiten</translation>
    </message>
    <message>
        <source>No sound can be played. Check that speakers or headphones are connected.</source>
        <translation>Es kann kein Ton wiedergegeben werden. Prüfen Sie, ob Lautsprecher oder Kopfhörer angeschlossen sind.</translation>
    </message>
    <message>
        <source>This browser cannot store your work (%1). Arcwise will keep trying, but save your work or hand it in before you close the page.</source>
        <translation>Dieser Browser kann Ihre Arbeit nicht speichern (%1). Arcwise versucht es weiter, aber speichern Sie Ihre Arbeit oder geben Sie sie ab, bevor Sie die Seite schließen.</translation>
    </message>
    <message>
        <source>The parts of this page could not be loaded. Check the connection, and try again.</source>
        <translation>Die Bestandteile dieser Seite konnten nicht geladen werden. Prüfen Sie die Verbindung und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>reading was cancelled here, after %1 of the %2 files.</source>
        <translation>das Lesen wurde hier abgebrochen, nach %1 der %2 Dateien.</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>This link refers to a file on a server, “%1”. Open the link in a browser.</source>
        <translation>Dieser Link verweist auf eine Datei auf einem Server, „%1“. Öffnen Sie den Link in einem Browser.</translation>
    </message>
    <message>
        <source>Nothing was copied, because another program is using the clipboard. Try again.</source>
        <translation>Es wurde nichts kopiert, weil ein anderes Programm die Zwischenablage verwendet. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The picture cannot be dragged, because a temporary file cannot be made. Use Copy or Save instead.</source>
        <translation>Das Bild lässt sich nicht ziehen, weil keine temporäre Datei angelegt werden kann. Verwenden Sie stattdessen „Kopieren“ oder „Speichern“.</translation>
    </message>
    <message>
        <source>That folder has more than %1 files, which is the limit. Choose a smaller folder.</source>
        <translation>Dieser Ordner enthält mehr als die zulässigen %1 Dateien. Wählen Sie einen kleineren Ordner.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>The printer cannot be used. Check that it is connected, or export a PDF instead.</source>
        <translation>Der Drucker ist nicht verwendbar. Prüfen Sie, ob er angeschlossen ist, oder exportieren Sie stattdessen ein PDF.</translation>
    </message>
    <message>
        <source>This copy of Arcwise was built without its web page, arcwise.html. Run scripts/package-web in the source folder, or put that file from a release beside the program.</source>
        <translation>Diese Ausgabe von Arcwise wurde ohne ihre Webseite arcwise.html erstellt. Führen Sie scripts/package-web im Quellordner aus oder legen Sie die Datei aus einem Release neben das Programm.</translation>
    </message>
    <message>
        <source>Scroll the page</source>
        <translation>Seite scrollen</translation>
    </message>
    <message>
        <source>Move this part earlier</source>
        <translation>Teilaufgabe nach vorn verschieben</translation>
    </message>
    <message>
        <source>The words of part %1</source>
        <translation>Der Text von Teilaufgabe %1</translation>
    </message>
    <message>
        <source>Add an answer choice</source>
        <translation>Antwortoption hinzufügen</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Art der Antwort</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>Musterantwort</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Teilaufgabe entfernen</translation>
    </message>
    <message>
        <source>Answer choice</source>
        <translation>Antwortoption</translation>
    </message>
    <message>
        <source>%1 is correct when</source>
        <translation>%1 ist richtig, wenn</translation>
    </message>
    <message>
        <source>when: always, range &gt; 38 m…</source>
        <translation>wenn: always, range &gt; 38 m…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>A question can have only one multiple-choice part.</source>
        <translation>Eine Aufgabe kann nur eine Auswahlfrage enthalten.</translation>
    </message>
    <message>
        <source>The formula, such as 2 v0 sin(θ)/g</source>
        <translation>Die Formel, etwa 2 v0 sin(θ)/g</translation>
    </message>
    <message>
        <source>Model answer, for you to mark against</source>
        <translation>Musterantwort als Grundlage Ihrer Bewertung</translation>
    </message>
    <message>
        <source>Topics (all of them if you tick none)</source>
        <translation>Themen (alle, wenn Sie keines anhaken)</translation>
    </message>
    <message>
        <source>Introductory</source>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Vertiefung</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Number of questions</source>
        <translation>Anzahl der Aufgaben</translation>
    </message>
    <message>
        <source>Practise now</source>
        <translation>Jetzt üben</translation>
    </message>
    <message>
        <source>Make a worksheet…</source>
        <translation>Arbeitsblatt erstellen…</translation>
    </message>
    <message>
        <source>Set as homework…</source>
        <translation>Als Hausaufgabe stellen…</translation>
    </message>
    <message>
        <source>Open as a lesson</source>
        <translation>Als Lektion öffnen</translation>
    </message>
    <message>
        <source>For a class</source>
        <translation>Für eine Klasse</translation>
    </message>
    <message>
        <source>Time spent above a height…</source>
        <translation>Zeit oberhalb einer Höhe…</translation>
    </message>
    <message>
        <source>%1 when…</source>
        <translation>%1 bei…</translation>
    </message>
    <message>
        <source>What this part asks for</source>
        <translation>Wonach diese Teilaufgabe fragt</translation>
    </message>
    <message>
        <source>The quantity that fixes the moment</source>
        <translation>Die Größe, die den Moment festlegt</translation>
    </message>
    <message>
        <source>Its value at that moment</source>
        <translation>Ihr Wert in diesem Moment</translation>
    </message>
    <message>
        <source>The second time</source>
        <translation>Beim zweiten Mal</translation>
    </message>
    <message>
        <source>2nd time</source>
        <translation>2. Mal</translation>
    </message>
    <message>
        <source>Choose what this part asks for.</source>
        <translation>Wählen Sie, wonach diese Teilaufgabe fragt.</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>Aufgabe schreiben</translation>
    </message>
    <message>
        <source>Numbers and versions</source>
        <translation>Zahlen und Varianten</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>Aus Lernendensicht testen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Done, and write another</source>
        <translation>Fertig, weitere schreiben</translation>
    </message>
    <message>
        <source>Discard the changes to this question?</source>
        <translation>Änderungen an dieser Aufgabe verwerfen?</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>Titel (optional)</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>Neue Teilaufgabe</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Antworten: %1</translation>
    </message>
    <message>
        <source>Keep it anyway</source>
        <translation>Trotzdem behalten</translation>
    </message>
    <message>
        <source>Add a slide</source>
        <translation>Folie hinzufügen</translation>
    </message>
    <message>
        <source>Type or paste the whole question, with its parts and their marks</source>
        <translation>Die ganze Aufgabe mit Teilaufgaben und Punkten eingeben oder einfügen</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Mark scheme</source>
        <translation>Erwartungshorizont</translation>
    </message>
    <message>
        <source>The slide was copied. You can paste it into any lesson.</source>
        <translation>Die Folie wurde kopiert. Sie können sie in jede Lektion einfügen.</translation>
    </message>
    <message>
        <source>The slide cannot be pasted: %1</source>
        <translation>Die Folie kann nicht eingefügt werden: %1</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 slides.</source>
        <translation>Eine Lektion kann höchstens %1 Folien haben.</translation>
    </message>
    <message>
        <source>Paste the slide</source>
        <translation>Folie einfügen</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Tick a number to give each student a different value of it.</source>
        <translation>Haken Sie eine Zahl an, damit alle Lernenden dafür einen eigenen Wert bekommen.</translation>
    </message>
    <message numerus="yes">
        <source>These ranges give only %n versions that have an answer of the same kind, and the same conclusion.</source>
        <translation>
            <numerusform>Diese Bereiche ergeben nur %n Variante mit einer Antwort derselben Art und derselben Schlussfolgerung.</numerusform>
            <numerusform>Diese Bereiche ergeben nur %n Varianten mit einer Antwort derselben Art und derselben Schlussfolgerung.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers, and those that vary</source>
        <translation>Die Zahlen, und welche variieren</translation>
    </message>
    <message>
        <source>Versions with their answers</source>
        <translation>Varianten mit ihren Antworten</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Variiert</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The interval between two rows of the table</extracomment>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Split into parts</source>
        <translation>In Teilaufgaben teilen</translation>
    </message>
    <message>
        <source>Say what each number is:</source>
        <translation>Geben Sie an, wofür jede Zahl steht:</translation>
    </message>
    <message>
        <source>Say what %1 is</source>
        <translation>Angeben, wofür %1 steht</translation>
    </message>
    <message>
        <source>No value of this model has that unit</source>
        <translation>Kein Wert dieses Modells hat diese Einheit</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>Whole slide</source>
        <translation>Ganze Folie</translation>
    </message>
    <message>
        <source>Half page</source>
        <translation>Halbe Seite</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Eine Spalte</translation>
    </message>
    <message>
        <source>Full page</source>
        <translation>Ganze Seite</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of projectile motion.</source>
        <translation>Arcwise vermittelt die Mathematik der Wurfbewegungen.</translation>
    </message>
    <message>
        <source>It is free software under the GNU GPL, version 3 or later.</source>
        <translation>Es ist freie Software unter der GNU GPL, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>Libraries: %1.</source>
        <translation>Bibliotheken: %1.</translation>
    </message>
    <message>
        <source>Fonts: %1.</source>
        <translation>Schriftarten: %1.</translation>
    </message>
    <message>
        <source>The globe is made with Natural Earth.</source>
        <translation>Der Globus wurde mit Natural Earth erstellt.</translation>
    </message>
    <message>
        <source>The Windows package also includes the GCC and MinGW-w64 runtime libraries and the NSIS installer. The web page includes the Emscripten runtime and XZ Utils. Each package comes with the full licences.</source>
        <translation>Das Windows-Paket enthält außerdem die Laufzeitbibliotheken von GCC und MinGW-w64 sowie das Installationsprogramm NSIS. Die Webseite enthält die Emscripten-Laufzeitumgebung und XZ Utils. Jedem Paket liegen die vollständigen Lizenzen bei.</translation>
    </message>
    <message>
        <source>About Arcwise</source>
        <translation>Über Arcwise</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Undo a stroke</source>
        <translation>Strich rückgängig</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Examine a particle</source>
        <translation>Teilchen untersuchen</translation>
    </message>
    <message>
        <source>Click a trail to open that particle on a new slide</source>
        <translation>Klicken Sie auf eine Spur, um ihr Teilchen auf einer neuen Folie zu öffnen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Drag to paint. Drag the green dot to move the centre of force.</source>
        <translation>Ziehen Sie, um zu malen. Ziehen Sie den grünen Punkt, um das Kraftzentrum zu verschieben.</translation>
    </message>
    <message>
        <source>Strokes: %1 of %2</source>
        <translation>Striche: %1 von %2</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Lehrplan</translation>
    </message>
    <message>
        <source>No particular course</source>
        <translation>Kein bestimmter Lehrplan</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Formelzeichen</translation>
    </message>
    <message>
        <source>Use v₀ and θ</source>
        <translation>Mit v₀ und θ</translation>
    </message>
    <message>
        <source>Use u, α and suvat</source>
        <translation>Mit u, α und suvat</translation>
    </message>
    <message>
        <source>Use vectors i and j</source>
        <translation>Mit Vektoren i und j</translation>
    </message>
    <message>
        <source>Use column vectors</source>
        <translation>Mit Spaltenvektoren</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Results that may be quoted</source>
        <translation>Erlaubte fertige Formeln</translation>
    </message>
    <message>
        <source>The range on level ground</source>
        <translation>Die Wurfweite auf ebenem Boden</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Range, height, time and trajectory</source>
        <translation>Wurfweite, Wurfhöhe, Flugzeit, Bahnkurve</translation>
    </message>
    <message>
        <source>Derive from areas under graphs</source>
        <translation>Über Flächen unter Graphen herleiten</translation>
    </message>
    <message>
        <source>Derive with calculus</source>
        <translation>Mit Analysis herleiten</translation>
    </message>
    <message>
        <source>g on the Earth</source>
        <translation>g auf der Erde</translation>
    </message>
    <message>
        <source>Significant figures</source>
        <translation>Gültige Ziffern</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Metres (SI)</source>
        <translation>Meter (SI)</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>it must be between 9 and 11 m/s²</source>
        <translation>der Wert muss zwischen 9 und 11 m/s² liegen</translation>
    </message>
    <message>
        <source>Check g: %1.</source>
        <translation>Prüfen Sie g: %1.</translation>
    </message>
    <message>
        <source>This applies to the open lesson, and to each new or ready-made lesson that you start.</source>
        <translation>Das gilt für die geöffnete Lektion und für jede neue oder fertige Lektion, die Sie beginnen.</translation>
    </message>
    <message>
        <source>Slide deck</source>
        <translation>Foliensatz</translation>
    </message>
    <message>
        <source>Include the values</source>
        <translation>Mit Werten</translation>
    </message>
    <message>
        <source>Include the equations</source>
        <translation>Mit Gleichungen</translation>
    </message>
    <message>
        <source>Show the current time, with its cursor</source>
        <translation>Aktuelle Zeit mit Cursor zeigen</translation>
    </message>
    <message>
        <source>Blank axes, with no answers</source>
        <translation>Leere Achsen, ohne Antworten</translation>
    </message>
    <message>
        <source>Include the background</source>
        <translation>Mit Hintergrund</translation>
    </message>
    <message>
        <source>Include the video, and anyone visible in it</source>
        <translation>Mit Video und allen darin sichtbaren Personen</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>Alle Diagramme</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Diagramm: %1</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Trajectory and charts</source>
        <translation>Bahnkurve und Diagramme</translation>
    </message>
    <message>
        <source>Question, figures and working</source>
        <translation>Aufgabe, Abbildungen und Rechenweg</translation>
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
        <source>Black and white</source>
        <translation>Schwarzweiß</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Printed size: %1 × %2 cm</source>
        <translation>Druckgröße: %1 × %2 cm</translation>
    </message>
    <message>
        <source>The text is reduced to fit one picture. Choose PDF for several pages.</source>
        <translation>Der Text wird verkleinert, damit er in ein Bild passt. Wählen Sie PDF für mehrere Seiten.</translation>
    </message>
    <message>
        <source>The picture has been copied to the clipboard.</source>
        <translation>Das Bild wurde in die Zwischenablage kopiert.</translation>
    </message>
    <message>
        <source>Drag the picture into a document or a folder.</source>
        <translation>Ziehen Sie das Bild in ein Dokument oder einen Ordner.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Day %1 · %2 minutes</source>
        <translation>Tag %1 · %2 Minuten</translation>
    </message>
    <message>
        <source>Learning objective</source>
        <translation>Lernziel</translation>
    </message>
    <message>
        <source>Common misconception</source>
        <translation>Häufige Fehlvorstellung</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Ready-made lessons</source>
        <translation>Fertige Lektionen</translation>
    </message>
    <message>
        <source>About the lesson</source>
        <translation>Über die Lektion</translation>
    </message>
    <message>
        <source>A ten-day unit in teaching order, and four mathematics lessons. Each lesson opens as a copy that you can edit.</source>
        <translation>Eine zehntägige Unterrichtseinheit in der Reihenfolge des Unterrichts und vier Mathematiklektionen. Jede Lektion öffnet sich als Kopie, die Sie bearbeiten können.</translation>
    </message>
    <message>
        <source>In Google Classroom or Teams, or reached by email</source>
        <translation>In Google Classroom oder Teams oder per E-Mail erreichbar</translation>
    </message>
    <message>
        <source>Save the web page…</source>
        <translation>Webseite speichern…</translation>
    </message>
    <message>
        <source>Attach the file to an assignment or a message.</source>
        <translation>Hängen Sie die Datei an eine Aufgabe oder eine Nachricht an.</translation>
    </message>
    <message>
        <source>Students download it and open it on a computer or a Chromebook. It needs no network.</source>
        <translation>Die Lernenden laden sie herunter und öffnen sie auf einem Computer oder Chromebook. Ein Netzwerk ist nicht nötig.</translation>
    </message>
    <message>
        <source>In Moodle, Canvas or another platform, with marks in its gradebook</source>
        <translation>In Moodle, Canvas oder einer anderen Plattform, mit Punkten in der Bewertungsübersicht</translation>
    </message>
    <message>
        <source>Save the SCORM package…</source>
        <translation>SCORM-Paket speichern…</translation>
    </message>
    <message>
        <source>In your course, add a SCORM package, and upload the zip file as it is.</source>
        <translation>Fügen Sie in Ihrem Kurs ein SCORM-Paket hinzu und laden Sie die ZIP-Datei unverändert hoch.</translation>
    </message>
    <message>
        <source>Students open it in the course, and can continue on any device.</source>
        <translation>Die Lernenden öffnen es im Kurs und können auf jedem Gerät weitermachen.</translation>
    </message>
    <message>
        <source>Each mark appears in the gradebook as a percentage, and the answers in the package&apos;s report.</source>
        <translation>Jede Bewertung erscheint in Prozent in der Bewertungsübersicht, die Antworten stehen im Bericht des Pakets.</translation>
    </message>
    <message>
        <source>In a Moodle quiz</source>
        <translation>In einem Moodle-Test</translation>
    </message>
    <message>
        <source>Save the questions…</source>
        <translation>Aufgaben speichern…</translation>
    </message>
    <message>
        <source>In the question bank, choose Import, and then Moodle XML format.</source>
        <translation>Wählen Sie in der Fragensammlung „Import“ und dann „Moodle-XML-Format“.</translation>
    </message>
    <message>
        <source>Each question arrives as a category that holds its versions.</source>
        <translation>Jede Aufgabe wird zu einer Kategorie, die ihre Varianten enthält.</translation>
    </message>
    <message>
        <source>In your quiz, add one random question from each of those categories.</source>
        <translation>Fügen Sie in Ihrem Test aus jeder dieser Kategorien eine Zufallsfrage hinzu.</translation>
    </message>
    <message>
        <source>In a Canvas quiz</source>
        <translation>In einem Canvas-Quiz</translation>
    </message>
    <message>
        <source>In the course&apos;s settings, choose Import Course Content, and then QTI .zip file.</source>
        <translation>Wählen Sie in den Kurseinstellungen „Kursinhalt importieren“ und dann „QTI-.zip-Datei“.</translation>
    </message>
    <message>
        <source>The quiz appears under Quizzes, and gives each student one version of each question.</source>
        <translation>Das Quiz erscheint unter „Quizze“ und gibt jeder Person eine Variante jeder Aufgabe.</translation>
    </message>
    <message>
        <source>Preview the quiz, and then publish it.</source>
        <translation>Sehen Sie sich die Vorschau des Quiz an und veröffentlichen Sie es dann.</translation>
    </message>
    <message>
        <source>At computers that have Arcwise installed</source>
        <translation>An Computern, auf denen Arcwise installiert ist</translation>
    </message>
    <message>
        <source>Save the students&apos; copy…</source>
        <translation>Schülerfassung speichern…</translation>
    </message>
    <message>
        <source>Put the file where your students can reach it.</source>
        <translation>Legen Sie die Datei dort ab, wo Ihre Lernenden sie erreichen.</translation>
    </message>
    <message>
        <source>Students open it with Arcwise.</source>
        <translation>Die Lernenden öffnen sie mit Arcwise.</translation>
    </message>
    <message>
        <source>On any device, through your school&apos;s Arcwise page</source>
        <translation>An beliebigen Geräten, über die Arcwise-Seite Ihrer Schule</translation>
    </message>
    <message>
        <source>Make a link…</source>
        <translation>Link erstellen…</translation>
    </message>
    <message>
        <source>Give the address at which your school hosts the Arcwise page.</source>
        <translation>Geben Sie die Adresse an, unter der Ihre Schule die Arcwise-Seite bereitstellt.</translation>
    </message>
    <message>
        <source>Post the link, or show its QR code to the class.</source>
        <translation>Teilen Sie den Link oder zeigen Sie der Klasse seinen QR-Code.</translation>
    </message>
    <message>
        <source>Give to students</source>
        <translation>An Lernende geben</translation>
    </message>
    <message>
        <source>Where are your students?</source>
        <translation>Wo sind Ihre Lernenden?</translation>
    </message>
    <message>
        <source>Edit the questions</source>
        <translation>Aufgaben bearbeiten</translation>
    </message>
    <message>
        <source>Students get the slides with their sliders and derivations. Your notes, written answers, correct choices, sketches and video are left out.</source>
        <translation>Die Lernenden erhalten die Folien mit Reglern und Herleitungen. Ihre Notizen, Antworttexte, richtigen Antwortoptionen, Skizzen und Ihr Video werden weggelassen.</translation>
    </message>
    <message>
        <source>The students&apos; copy has no notes or answers. Your own lesson is then saved with the answer key, and you can continue to edit it. This is practice, not a secure exam.</source>
        <translation>Die Schülerfassung enthält weder Notizen noch Antworten. Ihre eigene Lektion wird dann mit dem Lösungsschlüssel gespeichert, und Sie können sie weiter bearbeiten. Dies ist eine Übung, keine gesicherte Prüfung.</translation>
    </message>
    <message>
        <source>Students keep their work on the homework set on %1</source>
        <translation>Lernende behalten ihre Bearbeitung der Hausaufgabe vom %1</translation>
    </message>
    <message>
        <source>There is nothing to hand in. To keep her changes, a student saves the lesson.</source>
        <translation>Es gibt nichts abzugeben. Wer Änderungen behalten möchte, speichert die Lektion.</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Students&apos; copy</source>
        <translation>Schülerfassung</translation>
    </message>
    <message>
        <source>Homework, with marks</source>
        <translation>Hausaufgabe mit Punkten</translation>
    </message>
    <message>
        <source>The lesson, to explore</source>
        <translation>Die Lektion zum Erkunden</translation>
    </message>
    <message>
        <source>Versions of each question</source>
        <translation>Varianten pro Aufgabe</translation>
    </message>
    <message>
        <source>What students get</source>
        <translation>Was Lernende erhalten</translation>
    </message>
    <message>
        <source>Attempts, hints and solutions…</source>
        <translation>Versuche, Tipps und Lösungen…</translation>
    </message>
    <message>
        <source>Choosing each student&apos;s numbers…</source>
        <translation>Zahlen für jede Person werden gewählt…</translation>
    </message>
    <message>
        <source>Arcwise help</source>
        <translation>Arcwise-Hilfe</translation>
    </message>
    <message>
        <source>guide</source>
        <extracomment>Not shown: the guide&apos;s file in docs, such as zh_CN/guide. Leave it as it is if there is none in your language</extracomment>
        <translation>de/guide</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Assumptions: %1</source>
        <translation>Annahmen: %1</translation>
    </message>
    <message>
        <source>Solve a problem</source>
        <translation>Problem lösen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Measurements and curve fit</source>
        <translation>Messwerte und Anpassung</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Share as a link</source>
        <translation>Als Link teilen</translation>
    </message>
    <message>
        <source>New homework, with no notes or answers</source>
        <translation>Neue Hausaufgabe, ohne Notizen und Antworten</translation>
    </message>
    <message>
        <source>For teachers: the lesson with its notes and answers</source>
        <translation>Für Lehrkräfte: die Lektion mit Notizen und Antworten</translation>
    </message>
    <message>
        <source>In the link itself</source>
        <translation>Im Link selbst</translation>
    </message>
    <message>
        <source>In a file in the web page&apos;s folder</source>
        <translation>In einer Datei im Ordner der Webseite</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
    <message>
        <source>Address of your school&apos;s Arcwise page</source>
        <translation>Adresse der Arcwise-Seite Ihrer Schule</translation>
    </message>
    <message>
        <source>Where the lesson is stored</source>
        <translation>Speicherort der Lektion</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
    <message>
        <source>Put the file in the page&apos;s folder on the server.</source>
        <translation>Legen Sie die Datei in den Ordner der Seite auf dem Server.</translation>
    </message>
    <message>
        <source>This link is too long for a QR code. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>Dieser Link ist zu lang für einen QR-Code. Legen Sie die Lektion für einen kurzen Link als Datei in den Ordner der Webseite.</translation>
    </message>
    <message>
        <source>The link contains the whole lesson, and nothing is uploaded. Storing the lesson in a file gives a simpler QR code, which scans from further away.</source>
        <translation>Der Link enthält die ganze Lektion, und nichts wird hochgeladen. Liegt die Lektion in einer Datei, wird der QR-Code einfacher und lässt sich aus größerer Entfernung scannen.</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom accepts at most %2. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>Dieser Link hat %1 Zeichen, Google Classroom erlaubt aber höchstens %2. Legen Sie die Lektion für einen kurzen Link als Datei in den Ordner der Webseite.</translation>
    </message>
    <message>
        <source>Do not give this link to students.</source>
        <translation>Geben Sie diesen Link nicht an Lernende weiter.</translation>
    </message>
    <message>
        <source>The link has been copied to the clipboard.</source>
        <translation>Der Link wurde in die Zwischenablage kopiert.</translation>
    </message>
    <message>
        <source>The picture could not be created.</source>
        <translation>Das Bild konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Lektion speichern</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Datei speichern…</translation>
    </message>
    <message>
        <source>Show the QR code</source>
        <translation>QR-Code zeigen</translation>
    </message>
    <message>
        <source>Save the QR code…</source>
        <translation>QR-Code speichern…</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search for a command, preset or lesson</source>
        <translation>Befehl, Vorlage oder Lektion suchen</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>%1 · not available at the moment</source>
        <translation>%1 · zurzeit nicht verfügbar</translation>
    </message>
    <message>
        <source>No matches. Try another word.</source>
        <translation>Keine Treffer. Versuchen Sie ein anderes Wort.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width (pixels or cm)</source>
        <translation>Breite (Pixel oder cm)</translation>
    </message>
    <message>
        <source>Height (pixels or cm)</source>
        <translation>Höhe (Pixel oder cm)</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>Auflösung (dpi)</translation>
    </message>
    <message>
        <source>Text size (points)</source>
        <translation>Schriftgröße (Punkt)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The printed size of the numbers on the axes. Other text is in proportion.</source>
        <translation>Die Druckgröße der Zahlen an den Achsen. Anderer Text wird im Verhältnis dazu gesetzt.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>With room to work</source>
        <translation>Mit Platz zum Rechnen</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Kompakt</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Word document, to edit</source>
        <translation>Word-Dokument zum Bearbeiten</translation>
    </message>
    <message>
        <source>Also save a mark scheme</source>
        <translation>Auch Erwartungshorizont speichern</translation>
    </message>
    <message>
        <source>Each slide becomes a question, with blank axes where the slide hides an answer.</source>
        <translation>Jede Folie wird zu einer Aufgabe, mit leeren Achsen, wo die Folie eine Antwort verdeckt.</translation>
    </message>
    <message>
        <source>Versions with different numbers</source>
        <translation>Varianten mit anderen Zahlen</translation>
    </message>
    <message>
        <source>Random number set</source>
        <translation>Zufallszahlensatz</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papierformat</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Energiebalken</translation>
    </message>
    <message>
        <source>Restore the default appearance</source>
        <translation>Standardaussehen wiederherstellen</translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation>Neues Diagramm…</translation>
    </message>
    <message>
        <source>graph plot against versus squared</source>
        <translation>Graph auftragen gegen über Quadrat</translation>
    </message>
    <message>
        <source>Compare values…</source>
        <translation>Werte vergleichen…</translation>
    </message>
    <message>
        <source>several angles speeds list runs</source>
        <translation>mehrere Winkel Geschwindigkeiten Liste Durchläufe</translation>
    </message>
    <message>
        <source>Draw a diagram</source>
        <translation>Zeichnung anlegen</translation>
    </message>
    <message>
        <source>annotate label arrow dimension point text not to scale</source>
        <translation>beschriften Beschriftung Pfeil Bemaßung Punkt Text nicht maßstäblich Skizze</translation>
    </message>
    <message>
        <source>Edit a chart</source>
        <translation>Diagramm bearbeiten</translation>
    </message>
    <message>
        <source>Edit the trajectory&apos;s axes…</source>
        <translation>Achsen der Bahnkurve bearbeiten…</translation>
    </message>
    <message>
        <source>range scale title grid graph paper legend</source>
        <translation>Bereich Maßstab Skala Titel Gitter Karopapier Millimeterpapier Legende</translation>
    </message>
    <message>
        <source>Names and colours of the runs…</source>
        <translation>Namen und Farben der Durchläufe…</translation>
    </message>
    <message>
        <source>legend label line dashes markers</source>
        <translation>Legende Beschriftung Linie gestrichelt Markierungen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Slide %1 was skipped. %2</source>
        <translation>Folie %1 wurde übersprungen. %2</translation>
    </message>
    <message>
        <source>The painting was skipped. %1</source>
        <translation>Das gemalte Bild wurde übersprungen. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more parts were skipped.</source>
        <translation>
            <numerusform>%n weiterer Teil wurde übersprungen.</numerusform>
            <numerusform>%n weitere Teile wurden übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of the lesson is open as a copy. The original file has not been changed.</source>
        <translation>Der Rest der Lektion ist als Kopie geöffnet. Die Originaldatei wurde nicht verändert.</translation>
    </message>
    <message>
        <source>That is your own lesson, with its notes and answers. Give the students&apos; copy another name.</source>
        <translation>Das ist Ihre eigene Lektion mit Notizen und Antworten. Geben Sie der Schülerfassung einen anderen Namen.</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>Arcwise lessons (*.arcwise);;All files (*)</source>
        <translation>Arcwise-Lektionen (*.arcwise);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>“%1” was changed by another program on %2. Saving would replace those changes.</source>
        <translation>„%1“ wurde am %2 von einem anderen Programm geändert. Beim Speichern würden diese Änderungen ersetzt.</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Unter anderem Namen speichern…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>The file “%1” has been deleted or moved. Save it again?</source>
        <translation>Die Datei „%1“ wurde gelöscht oder verschoben. Erneut speichern?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>Keep the changes</source>
        <translation>Änderungen behalten</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Keep the changes made while presenting?</source>
        <translation>Änderungen aus der Präsentation behalten?</translation>
    </message>
    <message>
        <source>Arcwise closed with unsaved work on “%1”, from %2. Recover it?</source>
        <translation>Arcwise wurde mit ungespeicherter Arbeit an „%1“ beendet (Stand: %2). Wiederherstellen?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>This is unsaved lesson %1 of %2. The others stay available under File &gt; Recover unsaved work.</source>
        <translation>Dies ist die ungespeicherte Lektion %1 von %2. Die anderen bleiben unter Datei &gt; Ungespeichertes wiederherstellen verfügbar.</translation>
    </message>
    <message>
        <source>Show the next one</source>
        <translation>Nächste zeigen</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Automatisches Speichern fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>The lesson is larger than %1 MB. Remove some measurements before you save it.</source>
        <translation>Die Lektion ist größer als %1 MB. Entfernen Sie vor dem Speichern einige Messwerte.</translation>
    </message>
    <message>
        <source>That language could not be loaded. Check the connection, and load the page again.</source>
        <translation>Diese Sprache konnte nicht geladen werden. Prüfen Sie die Verbindung und laden Sie die Seite neu.</translation>
    </message>
    <message>
        <source>A slide can have at most %1 pinned runs. Unpin one first.</source>
        <translation>Eine Folie kann höchstens %1 angeheftete Durchläufe haben. Lösen Sie zuerst einen ab.</translation>
    </message>
    <message>
        <source>Pinning this run would show the hidden answer. Reveal the results first.</source>
        <translation>Das Anheften dieses Durchlaufs würde die verdeckte Antwort zeigen. Decken Sie zuerst die Ergebnisse auf.</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Durchlauf anheften</translation>
    </message>
    <message>
        <source>Edit these equations</source>
        <translation>Gleichungen bearbeiten</translation>
    </message>
    <message>
        <source>Show every line of algebra</source>
        <translation>Jede Umformung zeigen</translation>
    </message>
    <message>
        <source>Exact values, such as √3/2</source>
        <translation>Exakte Werte wie √3/2</translation>
    </message>
    <message>
        <source>Standard, vertex and factored forms</source>
        <translation>Allgemeine Form, Scheitelpunkt- und Nullstellenform</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen/Pause</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message>
        <source>Reveal, or go to the next slide</source>
        <translation>Aufdecken oder zur nächsten Folie</translation>
    </message>
    <message>
        <source>Hide again, or go to the previous slide</source>
        <translation>Wieder verdecken oder zur vorigen Folie</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Guide and assumptions</source>
        <translation>Anleitung und Annahmen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt nichts Ungespeichertes wiederherzustellen.</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Neue Lektion</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Recover unsaved work…</source>
        <translation>Ungespeichertes wiederherstellen…</translation>
    </message>
    <message>
        <source>Ready-made lessons…</source>
        <translation>Fertige Lektionen…</translation>
    </message>
    <message>
        <source>Practice questions…</source>
        <translation>Übungsaufgaben…</translation>
    </message>
    <message>
        <source>generate random exercises revision</source>
        <translation>erzeugen generieren zufällig Übungen üben Wiederholung</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Open a video…</source>
        <translation>Video öffnen…</translation>
    </message>
    <message>
        <source>film clip track measure g</source>
        <translation>Film Clip verfolgen messen g</translation>
    </message>
    <message>
        <source>Import measurements…</source>
        <translation>Messwerte importieren…</translation>
    </message>
    <message>
        <source>Write up the lab…</source>
        <translation>Protokoll schreiben…</translation>
    </message>
    <message>
        <source>report analysis gradient error bars uncertainty trials</source>
        <translation>Versuchsprotokoll Bericht Auswertung Steigung Fehlerbalken Unsicherheit Messreihen</translation>
    </message>
    <message>
        <source>Export a picture…</source>
        <translation>Bild exportieren…</translation>
    </message>
    <message>
        <source>save image graphs charts animation</source>
        <translation>speichern Bild Graphen Diagramme Animation</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
    <message>
        <source>save data spreadsheet Excel CSV</source>
        <translation>speichern Daten Tabellenkalkulation Excel CSV</translation>
    </message>
    <message>
        <source>Export a slide deck…</source>
        <translation>Foliensatz exportieren…</translation>
    </message>
    <message>
        <source>PowerPoint Impress presentation pptx</source>
        <translation>PowerPoint Impress Präsentation pptx</translation>
    </message>
    <message>
        <source>Export the video with the model…</source>
        <translation>Video mit Modell exportieren…</translation>
    </message>
    <message>
        <source>handout print exercises answer key Word docx</source>
        <translation>Handout drucken Übungen Lösungen Lösungsblatt Word docx</translation>
    </message>
    <message>
        <source>Give to students…</source>
        <translation>An Lernende geben…</translation>
    </message>
    <message>
        <source>Share as a link…</source>
        <translation>Als Link teilen…</translation>
    </message>
    <message>
        <source>Mark homework…</source>
        <translation>Hausaufgaben bewerten…</translation>
    </message>
    <message>
        <source>Pool lab results…</source>
        <translation>Ergebnisse sammeln…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>Alle ablösen</translation>
    </message>
    <message>
        <source>Reset the values</source>
        <translation>Werte zurücksetzen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Write a question…</source>
        <translation>Aufgabe schreiben…</translation>
    </message>
    <message>
        <source>exam parts marks versions mark scheme</source>
        <translation>Klausur Prüfung Teilaufgaben Punkte Varianten Erwartungshorizont</translation>
    </message>
    <message>
        <source>Try the lesson as a student</source>
        <translation>Lektion aus Lernendensicht testen</translation>
    </message>
    <message>
        <source>compare keep several angles speeds</source>
        <translation>vergleichen behalten mehrere Winkel Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Copy the charts</source>
        <translation>Diagramme kopieren</translation>
    </message>
    <message>
        <source>Copy the slide</source>
        <translation>Folie kopieren</translation>
    </message>
    <message>
        <source>question to another lesson</source>
        <translation>Aufgabe Frage in andere Lektion</translation>
    </message>
    <message>
        <source>Paste a slide or measurements</source>
        <translation>Folie oder Messwerte einfügen</translation>
    </message>
    <message>
        <source>night mode</source>
        <translation>Nachtmodus Dunkelmodus</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Animationen</translation>
    </message>
    <message>
        <source>Single-key shortcuts</source>
        <translation>Einzeltasten-Kürzel</translation>
    </message>
    <message>
        <source>Use the graphics card</source>
        <translation>Grafikkarte verwenden</translation>
    </message>
    <message>
        <source>Use simple drawing</source>
        <translation>Einfache Darstellung</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Systemstandard</translation>
    </message>
    <message>
        <source>Course…</source>
        <translation>Lehrplan…</translation>
    </message>
    <message>
        <source>syllabus exam A-level IB AP NCERT JEE notation</source>
        <translation>Curriculum Kurs Prüfung A-Level IB AP NCERT JEE Schreibweise Notation</translation>
    </message>
    <message>
        <source>Edit the worked solution…</source>
        <translation>Musterlösung bearbeiten…</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>The verb: show the lesson to the class</extracomment>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>full screen projector slideshow</source>
        <translation>Vollbild Beamer Projektor Bildschirmpräsentation</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>write quiz vote poll test exercise</source>
        <translation>schreiben Quiz Abstimmung Umfrage Test Übung Aufgabe Frage</translation>
    </message>
    <message>
        <source>Video lab…</source>
        <translation>Videoanalyse…</translation>
    </message>
    <message>
        <source>Brushes…</source>
        <translation>Pinsel…</translation>
    </message>
    <message>
        <source>quadratic parabola roots equation inequality plot</source>
        <translation>quadratisch Parabel Nullstellen Gleichung Ungleichung zeichnen plotten</translation>
    </message>
    <message>
        <source>type formula function</source>
        <translation>eingeben Formel Funktion</translation>
    </message>
    <message>
        <source>air resistance drag friction wind</source>
        <translation>Luftwiderstand Luftreibung Reibung Wind</translation>
    </message>
    <message>
        <source>Open as a graph of y against x</source>
        <translation>Als Graph von y gegen x öffnen</translation>
    </message>
    <message>
        <source>Open as a graph of y against t</source>
        <translation>Als Graph von y gegen t öffnen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>That panel has nothing to show on this slide yet.</source>
        <translation>Dieser Bereich hat auf dieser Folie noch nichts zu zeigen.</translation>
    </message>
    <message>
        <source>Show only the trajectory</source>
        <translation>Nur die Bahnkurve zeigen</translation>
    </message>
    <message>
        <source>Show only the charts</source>
        <translation>Nur die Diagramme zeigen</translation>
    </message>
    <message>
        <source>Show only the derivation</source>
        <translation>Nur die Herleitung zeigen</translation>
    </message>
    <message>
        <source>Show the whole solution</source>
        <translation>Ganze Lösung zeigen</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>Show the trajectory&apos;s toolbar</source>
        <translation>Symbolleiste der Bahnkurve zeigen</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes and answers</source>
        <translation>Notizen und Antworten der Lehrkraft</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>Bildschirme tauschen</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Highlighter</source>
        <translation>Textmarker</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Erase all ink</source>
        <translation>Alle Striche löschen</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Präsentation beenden</translation>
    </message>
    <message>
        <source>There is only one screen, so the class will see your notes and the answers too.</source>
        <translation>Es gibt nur einen Bildschirm, daher sieht die Klasse auch Ihre Notizen und die Antworten.</translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation>Trotzdem zeigen</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menüs</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Changes made in class</source>
        <translation>Änderungen im Unterricht</translation>
    </message>
    <message>
        <source>Your earlier work cannot be read: %1</source>
        <translation>Ihre frühere Arbeit ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>The learning platform has opened this homework for review only, and will store no answers. Start a new attempt in your course.</source>
        <translation>Die Lernplattform hat diese Hausaufgabe nur zur Ansicht geöffnet und speichert keine Antworten. Starten Sie in Ihrem Kurs einen neuen Versuch.</translation>
    </message>
    <message>
        <source>it has no room for answers this long</source>
        <translation>sie hat keinen Platz für so lange Antworten</translation>
    </message>
    <message>
        <source>it has opened this homework for review only</source>
        <translation>sie hat diese Hausaufgabe nur zur Ansicht geöffnet</translation>
    </message>
    <message>
        <source>Choose a time interval that contains at least %1 points.</source>
        <translation>Wählen Sie ein Zeitintervall mit mindestens %1 Punkten.</translation>
    </message>
    <message>
        <source>Time interval</source>
        <translation>Zeitintervall</translation>
    </message>
    <message>
        <source>Your settings could not be saved in “%1”.</source>
        <translation>Ihre Einstellungen konnten nicht in „%1“ gespeichert werden.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>A shot that hits the target</source>
        <translation>Ein Schuss, der das Ziel trifft</translation>
    </message>
    <message>
        <source>Removed from the slide: %1. Use Undo to restore.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;</extracomment>
        <translation>Von der Folie entfernt: %1. Mit „Rückgängig“ stellen Sie das wieder her.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Hidden until you choose “%2” again: %1.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;, and %2 is a model&apos;s name</extracomment>
        <translation>Ausgeblendet, bis Sie wieder „%2“ wählen: %1.</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Skizze</translation>
    </message>
    <message>
        <source>Draw a surface</source>
        <translation>Oberfläche zeichnen</translation>
    </message>
    <message>
        <source>Another ball</source>
        <translation>Weiterer Ball</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Aim B to hit A</source>
        <translation>Mit B auf A zielen</translation>
    </message>
    <message>
        <source>Use this angle</source>
        <translation>Winkel übernehmen</translation>
    </message>
    <message>
        <source>Your formula</source>
        <translation>Ihre Formel</translation>
    </message>
    <message>
        <source>Check my formula</source>
        <translation>Meine Formel prüfen</translation>
    </message>
    <message>
        <source>Use the letters on the screen, such as %1. Greek letters can be spelled out.</source>
        <translation>Verwenden Sie die Formelzeichen auf dem Bildschirm, etwa %1. Griechische Buchstaben können Sie ausschreiben.</translation>
    </message>
    <message>
        <source>Show a counterexample</source>
        <translation>Gegenbeispiel zeigen</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Match a curve</source>
        <translation>Kurve nachbilden</translation>
    </message>
    <message>
        <source>Type the equation of a curve, then adjust its sliders until it matches the trajectory.</source>
        <translation>Geben Sie die Gleichung einer Kurve ein und stellen Sie ihre Regler ein, bis sie zur Bahnkurve passt.</translation>
    </message>
    <message>
        <source>Find the launch that gives this curve</source>
        <translation>Den Wurf zu dieser Kurve bestimmen</translation>
    </message>
    <message>
        <source>Untick to fix this quantity at the slider&apos;s value</source>
        <translation>Haken entfernen, um diese Größe auf dem Reglerwert festzuhalten</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Anpassen…</translation>
    </message>
    <message>
        <source>Drop a video of a projectile on the window, or a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet.</source>
        <translation>Ziehen Sie das Video eines Wurfs auf das Fenster oder eine Tabelle mit t, x und y aus Tracker, Logger Pro, Capstone oder einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Import a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet. You can also drop the file on the window.</source>
        <translation>Importieren Sie eine Tabelle mit t, x und y aus Tracker, Logger Pro, Capstone oder einer Tabellenkalkulation. Sie können die Datei auch auf das Fenster ziehen.</translation>
    </message>
    <message>
        <source>The video “%1” cannot be shown here, but its data points are saved in the lesson.</source>
        <translation>Das Video „%1“ kann hier nicht gezeigt werden, aber seine Messpunkte sind in der Lektion gespeichert.</translation>
    </message>
    <message>
        <source>Export video…</source>
        <translation>Video exportieren…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Find the video…</source>
        <translation>Video suchen…</translation>
    </message>
    <message>
        <source>Strobe photograph</source>
        <translation>Stroboskopbild</translation>
    </message>
    <message>
        <source>Drag across a chart to select a time interval. Click a point on the trajectory to exclude it.</source>
        <translation>Ziehen Sie über ein Diagramm, um ein Zeitintervall zu wählen. Klicken Sie auf einen Punkt der Bahnkurve, um ihn auszuschließen.</translation>
    </message>
    <message>
        <source>t = 0 on the charts corresponds to %1 in the file.</source>
        <translation>t = 0 in den Diagrammen entspricht %1 in der Datei.</translation>
    </message>
    <message>
        <source>Student&apos;s mode: hide the program&apos;s fit</source>
        <translation>Lernmodus: Anpassung des Programms verdecken</translation>
    </message>
    <message>
        <source>Fit the model to the data</source>
        <translation>Modell an die Daten anpassen</translation>
    </message>
    <message>
        <source>Curve of best fit for y against t</source>
        <translation>Ausgleichskurve für y gegen t</translation>
    </message>
    <message>
        <source>Line of best fit for vy against t</source>
        <translation>Ausgleichsgerade für vy gegen t</translation>
    </message>
    <message>
        <source>Also fit the spin</source>
        <translation>Auch den Drall anpassen</translation>
    </message>
    <message>
        <source>Fix the data</source>
        <translation>Daten korrigieren</translation>
    </message>
    <message>
        <source>Use the fitted values</source>
        <translation>Angepasste Werte übernehmen</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Unbeschriftet</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>Abwurf</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>The highest point</source>
        <translation>Höchster Punkt</translation>
    </message>
    <message>
        <source>The landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>A fraction of the time</source>
        <translation>Ein Bruchteil der Zeit</translation>
    </message>
    <message>
        <source>A given value of %1</source>
        <translation>Gegebener Wert von %1</translation>
    </message>
    <message>
        <source>Fraction of the time of flight</source>
        <translation>Bruchteil der Flugzeit</translation>
    </message>
    <message>
        <source>The motion never reaches this point, so the item is not drawn.</source>
        <translation>Die Bewegung erreicht diesen Punkt nie, daher wird das Element nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Letter or text</source>
        <translation>Buchstabe oder Text</translation>
    </message>
    <message>
        <source>Attached to</source>
        <translation>Verankert an</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Buchstabe</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Letter and coordinates</source>
        <translation>Buchstabe und Koordinaten</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Nicht zeichnen</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Formelzeichen</translation>
    </message>
    <message>
        <source>Symbol and value</source>
        <translation>Formelzeichen und Wert</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Neuer Punkt</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>Neuer Text</translation>
    </message>
    <message>
        <source>Add an arrow</source>
        <translation>Neuer Pfeil</translation>
    </message>
    <message>
        <source>Item to edit</source>
        <translation>Gewähltes Element</translation>
    </message>
    <message>
        <source>Label for %1</source>
        <translation>Beschriftung für %1</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>Your symbol for %1</source>
        <translation>Ihr Formelzeichen für %1</translation>
    </message>
    <message>
        <source>letter</source>
        <translation>Buchstabe</translation>
    </message>
    <message>
        <source>The trajectory has been revealed, so it is drawn to scale.</source>
        <translation>Die Bahnkurve wurde aufgedeckt und wird daher maßstäblich gezeichnet.</translation>
    </message>
    <message>
        <source>Not to scale</source>
        <translation>Nicht maßstäblich</translation>
    </message>
    <message>
        <source>Draw the whole trajectory</source>
        <translation>Ganze Bahnkurve zeichnen</translation>
    </message>
    <message>
        <source>While the trajectory is hidden, only the launch is marked. Choose “Not to scale” to show the whole diagram with the question.</source>
        <translation>Solange die Bahnkurve verdeckt ist, wird nur der Abwurf markiert. Wählen Sie „Nicht maßstäblich“, um die ganze Zeichnung mit der Aufgabe zu zeigen.</translation>
    </message>
    <message>
        <source>Hide the launcher and the automatic labels</source>
        <translation>Wurfgerät und automatische Beschriftung ausblenden</translation>
    </message>
    <message>
        <source>Hide the axes and the grid</source>
        <translation>Achsen und Gitter ausblenden</translation>
    </message>
    <message>
        <source>Ask it, and hide the answers</source>
        <translation>Frage stellen, Antworten verdecken</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>„%1“ kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>Thousands separator</source>
        <translation>Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>The data points lie outside the frames of “%1”, so the video was skipped.</source>
        <translation>Die Messpunkte liegen außerhalb der Einzelbilder von „%1“, daher wurde das Video übersprungen.</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>Messwerte importieren</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Eingefügte Tabelle</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>die Daten sind größer als die zulässigen %1 MB</translation>
    </message>
    <message>
        <source>“%1” is not a unit or a scale factor</source>
        <translation>„%1“ ist weder eine Einheit noch ein Skalierungsfaktor</translation>
    </message>
    <message>
        <source>Reverse x</source>
        <translation>x umkehren</translation>
    </message>
    <message>
        <source>Reverse y</source>
        <translation>y umkehren</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>x und y tauschen</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>Vorschau der Tabelle</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>As in the file, otherwise metres</source>
        <translation>Wie in der Datei, sonst Meter</translation>
    </message>
    <message>
        <source>As in the file, otherwise seconds</source>
        <translation>Wie in der Datei, sonst Sekunden</translation>
    </message>
    <message>
        <source>The first row</source>
        <translation>Die erste Zeile</translation>
    </message>
    <message>
        <source>Unit of position</source>
        <translation>Einheit der Position</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Einheit der Zeit</translation>
    </message>
    <message>
        <source>Start the clock at</source>
        <translation>Zeitnullpunkt</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>%1: choose what each column contains. Untick a row to exclude it.</source>
        <translation>%1: Wählen Sie, was jede Spalte enthält. Entfernen Sie den Haken einer Zeile, um sie auszuschließen.</translation>
    </message>
    <message>
        <source>Trial (%1 in the file)</source>
        <translation>Messreihe (%1 in der Datei)</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Textkodierung</translation>
    </message>
    <message>
        <source>Cannot import: %1.</source>
        <translation>Import nicht möglich: %1.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Time t</source>
        <translation>Zeit t</translation>
    </message>
    <message>
        <source>Contents of column %1</source>
        <translation>Inhalt von Spalte %1</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>„%1“ ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>%1 points over %2, covering %3 horizontally and %4 vertically.</source>
        <translation>%1 Punkte in %2, über %3 horizontal und %4 vertikal.</translation>
    </message>
    <message>
        <source>Link the answer key to the numbers</source>
        <translation>Lösungsschlüssel mit den Zahlen verknüpfen</translation>
    </message>
    <message>
        <source>The answer is true when</source>
        <translation>Die Antwort gilt, wenn</translation>
    </message>
    <message>
        <source>Otherwise the answer is</source>
        <translation>Sonst lautet die Antwort</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>A moving observer</source>
        <translation>Bewegter Beobachter</translation>
    </message>
    <message>
        <source>The falling target</source>
        <translation>Fallendes Ziel</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Ball %1</translation>
    </message>
    <message>
        <source>Frame of reference</source>
        <translation>Bezugssystem</translation>
    </message>
    <message>
        <source>Observer&apos;s horizontal velocity</source>
        <translation>Horizontalgeschwindigkeit des Beobachters</translation>
    </message>
    <message>
        <source>Observer&apos;s vertical velocity</source>
        <translation>Vertikalgeschwindigkeit des Beobachters</translation>
    </message>
    <message>
        <source>Also show the view from the ground</source>
        <translation>Auch die Sicht vom Boden zeigen</translation>
    </message>
    <message>
        <source>The charts and the table use the observer&apos;s frame of reference. The results are still measured from the ground.</source>
        <translation>Die Diagramme und die Tabelle verwenden das Bezugssystem des Beobachters. Die Ergebnisse werden weiterhin vom Boden aus gemessen.</translation>
    </message>
    <message>
        <source>A photograph cannot be used as the background of a 3D view.</source>
        <translation>Ein Foto kann nicht als Hintergrund einer 3D-Ansicht dienen.</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Choose a photograph…</source>
        <translation>Foto wählen…</translation>
    </message>
    <message>
        <source>You can also drop a photograph on the window. For an even scale, point the camera perpendicular to the plane of the motion.</source>
        <translation>Sie können auch ein Foto auf das Fenster ziehen. Richten Sie die Kamera für einen gleichmäßigen Maßstab senkrecht auf die Ebene der Bewegung.</translation>
    </message>
    <message>
        <source>This slide&apos;s photograph is damaged and cannot be shown.</source>
        <translation>Das Foto dieser Folie ist beschädigt und kann nicht gezeigt werden.</translation>
    </message>
    <message>
        <source>Drag the two points to the ends of an object of known length, then type that length.</source>
        <translation>Ziehen Sie die beiden Punkte an die Enden eines Gegenstands bekannter Länge und geben Sie dann diese Länge ein.</translation>
    </message>
    <message>
        <source>Distance between the points</source>
        <translation>Abstand der Punkte</translation>
    </message>
    <message>
        <source>Make the first point the origin</source>
        <translation>Ersten Punkt als Ursprung setzen</translation>
    </message>
    <message>
        <source>Quantities to find</source>
        <translation>Gesuchte Größen</translation>
    </message>
    <message>
        <source>Or a value at a given time or point: y at x=4.2</source>
        <translation>Oder ein Wert zu einer Zeit oder an einem Ort: y at x=4.2</translation>
    </message>
    <message>
        <source>Feedback on this choice</source>
        <translation>Rückmeldung zu dieser Option</translation>
    </message>
    <message>
        <source>Trajectory shown with this choice</source>
        <translation>Bahnkurve zu dieser Option</translation>
    </message>
    <message>
        <source>No trajectory</source>
        <translation>Keine Bahnkurve</translation>
    </message>
    <message>
        <source>The actual trajectory</source>
        <translation>Die tatsächliche Bahnkurve</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Eine Gerade</translation>
    </message>
    <message>
        <source>Straight, then falling</source>
        <translation>Erst gerade, dann fallend</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>Senkrecht nach unten</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>My last sketch</source>
        <translation>Meine letzte Skizze</translation>
    </message>
    <message>
        <source>First sketch the trajectory while it is hidden.</source>
        <translation>Skizzieren Sie zuerst die Bahnkurve, solange sie verdeckt ist.</translation>
    </message>
    <message>
        <source>Hide the answer until it is revealed</source>
        <translation>Antwort bis zum Aufdecken verdecken</translation>
    </message>
    <message>
        <source>Hidden at first</source>
        <translation>Anfangs verdeckt</translation>
    </message>
    <message>
        <source>Sliders to show</source>
        <translation>Sichtbare Regler</translation>
    </message>
    <message>
        <source>Add an uncertainty to…</source>
        <translation>Unsicherheit hinzufügen für…</translation>
    </message>
    <message>
        <source>A slide can have at most a million shots. Choose Start again first.</source>
        <translation>Eine Folie kann höchstens eine Million Schüsse haben. Wählen Sie zuerst „Neu beginnen“.</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>No launcher is perfectly consistent. Fire many shots with small random errors, and see how the result varies.</source>
        <translation>Kein Wurfgerät schießt immer genau gleich. Geben Sie viele Schüsse mit kleinen zufälligen Fehlern ab und sehen Sie, wie das Ergebnis streut.</translation>
    </message>
    <message>
        <source>Fire 100 shots</source>
        <translation>100-mal schießen</translation>
    </message>
    <message>
        <source>Result to measure</source>
        <translation>Gemessenes Ergebnis</translation>
    </message>
    <message>
        <source>Radius that counts as a hit</source>
        <translation>Trefferradius</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Compare a game&apos;s numerical approximation with the exact motion, and see its error.</source>
        <translation>Vergleichen Sie die numerische Näherung eines Spiels mit der exakten Bewegung und sehen Sie ihren Fehler.</translation>
    </message>
    <message>
        <source>Duplicate the slide</source>
        <translation>Folie duplizieren</translation>
    </message>
    <message>
        <source>Move the slide earlier</source>
        <translation>Folie nach vorn verschieben</translation>
    </message>
    <message>
        <source>Move the slide later</source>
        <translation>Folie nach hinten verschieben</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>Folie löschen</translation>
    </message>
    <message>
        <source>Write it with parts and marks…</source>
        <translation>Mit Teilaufgaben und Punkten schreiben…</translation>
    </message>
    <message>
        <source>Click the text above the trajectory to edit it. {speed} inserts a value that follows its slider, and $R = v_x T$ a formula.</source>
        <translation>Klicken Sie auf den Text über der Bahnkurve, um ihn zu bearbeiten. {speed} fügt einen Wert ein, der seinem Regler folgt, und $R = v_x T$ eine Formel.</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes, never shown to the class</source>
        <translation>Notizen der Lehrkraft, für die Klasse nie sichtbar</translation>
    </message>
    <message>
        <source>The whole lesson</source>
        <translation>Die ganze Lektion</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Titel der Lektion</translation>
    </message>
    <message>
        <source>A relation between the values:</source>
        <translation>Eine Beziehung zwischen den Werten:</translation>
    </message>
    <message>
        <source>Passes through a point</source>
        <translation>Geht durch einen Punkt</translation>
    </message>
    <message>
        <source>A value at a given time or point</source>
        <translation>Ein Wert zu einer Zeit oder an einem Ort</translation>
    </message>
    <message>
        <source>Maximum possible:</source>
        <translation>Möglichst groß:</translation>
    </message>
    <message>
        <source>Minimum possible:</source>
        <translation>Möglichst klein:</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Gegeben</translation>
    </message>
    <message>
        <source>Choose a condition…</source>
        <translation>Bedingung wählen…</translation>
    </message>
    <message>
        <source>Add another condition…</source>
        <translation>Weitere Bedingung…</translation>
    </message>
    <message>
        <source>when</source>
        <extracomment>Between two lists, as in &quot;Height 5 m when Time 1 s&quot;</extracomment>
        <translation>bei</translation>
    </message>
    <message>
        <source>Use solution %1</source>
        <translation>Lösung %1 verwenden</translation>
    </message>
    <message>
        <source>Values at a given: %1</source>
        <translation>Werte bei Vorgabe von: %1</translation>
    </message>
    <message>
        <source>Show the values at a given time or point…</source>
        <translation>Werte zu einer Zeit oder an einem Ort zeigen…</translation>
    </message>
    <message>
        <source>Given the values on the sliders, and</source>
        <translation>Gegeben sind die Reglerwerte und</translation>
    </message>
    <message>
        <source>A value can be an expression, or use another result, such as 2H.</source>
        <translation>Ein Wert kann ein Term sein oder ein anderes Ergebnis verwenden, etwa 2H.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Gesucht</translation>
    </message>
    <message>
        <source>Choose the unknown…</source>
        <translation>Unbekannte wählen…</translation>
    </message>
    <message>
        <source>Add another unknown…</source>
        <translation>Weitere Unbekannte…</translation>
    </message>
    <message>
        <source>A surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Remove the last surface</source>
        <translation>Letzte Oberfläche entfernen</translation>
    </message>
    <message>
        <source>Drag a surface by its middle or by a corner.</source>
        <translation>Ziehen Sie eine Oberfläche an ihrer Mitte oder an einer Ecke.</translation>
    </message>
    <message>
        <source>Click to place each corner, or drag to draw freehand.</source>
        <translation>Klicken Sie, um jede Ecke zu setzen, oder ziehen Sie, um freihändig zu zeichnen.</translation>
    </message>
    <message>
        <source>Plot a result against a parameter</source>
        <translation>Ein Ergebnis gegen einen Parameter auftragen</translation>
    </message>
    <message>
        <source>Plot</source>
        <extracomment>The verb, in &quot;Plot (a result) against (a parameter)&quot;</extracomment>
        <translation>Auftragen</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Draw the family of trajectories</source>
        <translation>Schar der Bahnkurven zeichnen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Horizontal position of the target</source>
        <translation>Horizontale Position des Ziels</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>Höhe des Ziels</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>Manually</source>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>Directly at the target</source>
        <translation>Direkt auf das Ziel</translation>
    </message>
    <message>
        <source>Hit with the low trajectory</source>
        <translation>Mit flacher Bahnkurve treffen</translation>
    </message>
    <message>
        <source>Hit with the high trajectory</source>
        <translation>Mit steiler Bahnkurve treffen</translation>
    </message>
    <message>
        <source>The target is dropped at launch</source>
        <translation>Das Ziel fällt beim Abwurf herab</translation>
    </message>
    <message>
        <source>Make the target a projectile</source>
        <translation>Ziel zum Wurfkörper machen</translation>
    </message>
    <message>
        <source>Show the region within reach</source>
        <translation>Erreichbaren Bereich zeigen</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Horizontal position of the wall</source>
        <translation>Horizontale Position der Mauer</translation>
    </message>
    <message>
        <source>Height of the wall</source>
        <translation>Höhe der Mauer</translation>
    </message>
    <message>
        <source>Let the ball bounce off the wall</source>
        <translation>Ball von der Mauer abprallen lassen</translation>
    </message>
    <message>
        <source>Target and wall</source>
        <translation>Ziel und Mauer</translation>
    </message>
    <message>
        <source>Vary a parameter</source>
        <translation>Parameter variieren</translation>
    </message>
    <message>
        <source>Numerical methods in games</source>
        <translation>Numerische Verfahren in Spielen</translation>
    </message>
    <message>
        <source>Slides and questions</source>
        <translation>Folien und Aufgaben</translation>
    </message>
    <message>
        <source>Bounces and surfaces</source>
        <translation>Sprünge und Oberflächen</translation>
    </message>
    <message>
        <source>Several balls</source>
        <translation>Mehrere Bälle</translation>
    </message>
    <message>
        <source>Close the tool</source>
        <translation>Werkzeug schließen</translation>
    </message>
    <message>
        <source>Video frame</source>
        <translation>Einzelbild</translation>
    </message>
    <message>
        <source>Left and Right change the frame. Shift with an arrow key moves the cross-hair or the point, Enter clicks, and Delete removes the point.</source>
        <translation>Pfeil links und rechts wechseln das Einzelbild. Umschalt mit einer Pfeiltaste bewegt das Fadenkreuz oder den Punkt, die Eingabetaste klickt, und Entf entfernt den Punkt.</translation>
    </message>
    <message>
        <source>This frame is damaged.</source>
        <translation>Dieses Einzelbild ist beschädigt.</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Maßstab festlegen</translation>
    </message>
    <message>
        <source>Set the origin</source>
        <translation>Ursprung setzen</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>Punkt setzen</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>Diesen Punkt entfernen</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Bildnummer</translation>
    </message>
    <message>
        <source>Frame %1, at %2 s</source>
        <translation>Einzelbild %1, bei %2 s</translation>
    </message>
    <message>
        <source>Go to a frame in which the ball is in the air, and click the ball.</source>
        <translation>Gehen Sie zu einem Einzelbild, in dem der Ball in der Luft ist, und klicken Sie auf den Ball.</translation>
    </message>
    <message numerus="yes">
        <source>The flight has %n points, in frames %1 to %2.</source>
        <translation>
            <numerusform>Der Flug hat %n Punkt, in den Einzelbildern %1 bis %2.</numerusform>
            <numerusform>Der Flug hat %n Punkte, in den Einzelbildern %1 bis %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check the %n uncertain points, shown in orange.</source>
        <translation>
            <numerusform>Prüfen Sie %n unsicheren Punkt (orange dargestellt).</numerusform>
            <numerusform>Prüfen Sie die %n unsicheren Punkte (orange dargestellt).</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Common values</source>
        <translation>Übliche Werte</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Axes and time</source>
        <translation>Achsen und Zeit</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Click the ball</source>
        <translation>Ball anklicken</translation>
    </message>
    <message>
        <source>Tracking the ball…</source>
        <translation>Ball wird verfolgt…</translation>
    </message>
    <message>
        <source>Drag along an object of known length. It should be the same distance from the camera as the ball.</source>
        <translation>Ziehen Sie entlang eines Gegenstands bekannter Länge. Er sollte ebenso weit von der Kamera entfernt sein wie der Ball.</translation>
    </message>
    <message>
        <source>Known length</source>
        <translation>Bekannte Länge</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>The camera stood still</source>
        <translation>Die Kamera stand still</translation>
    </message>
    <message>
        <source>Find g yourself: show the graphs, and choose “Write up the lab”.</source>
        <translation>Bestimmen Sie g selbst: Zeigen Sie die Diagramme an und wählen Sie „Protokoll schreiben“.</translation>
    </message>
    <message>
        <source>The uncertainty includes the scatter of the points and the %1% of the scale.</source>
        <translation>Die Unsicherheit umfasst die Streuung der Punkte und die %1 % des Maßstabs.</translation>
    </message>
    <message>
        <source>g ≈ %1, not reliable</source>
        <translation>g ≈ %1, nicht zuverlässig</translation>
    </message>
    <message>
        <source>Use %1 frames per second</source>
        <translation>%1 Bilder pro Sekunde verwenden</translation>
    </message>
    <message>
        <source>Next uncertain point</source>
        <translation>Nächster unsicherer Punkt</translation>
    </message>
    <message>
        <source>Accept this point</source>
        <translation>Punkt bestätigen</translation>
    </message>
    <message>
        <source>Accept all points</source>
        <translation>Alle Punkte bestätigen</translation>
    </message>
    <message>
        <source>Remove all points</source>
        <translation>Alle Punkte entfernen</translation>
    </message>
    <message>
        <source>Flight starts here</source>
        <translation>Flug beginnt hier</translation>
    </message>
    <message>
        <source>Flight ends here</source>
        <translation>Flug endet hier</translation>
    </message>
    <message>
        <source>Mark points manually</source>
        <translation>Punkte manuell setzen</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Click the four corners of a rectangle of known size in the plane of the throw, such as a door. Then type its width and height.</source>
        <translation>Klicken Sie auf die vier Ecken eines Rechtecks bekannter Größe in der Wurfebene, etwa einer Tür. Geben Sie dann seine Breite und Höhe ein.</translation>
    </message>
    <message>
        <source>Uncertainty of the length</source>
        <translation>Unsicherheit der Länge</translation>
    </message>
    <message>
        <source>Correct the perspective</source>
        <translation>Perspektive korrigieren</translation>
    </message>
    <message>
        <source>Below the launch point, level with the lowest point</source>
        <translation>Unter dem Abwurfpunkt, auf Höhe des tiefsten Punkts</translation>
    </message>
    <message>
        <source>At the launch point</source>
        <translation>Im Abwurfpunkt</translation>
    </message>
    <message>
        <source>At the lower end of the scale</source>
        <translation>Am unteren Ende des Maßstabs</translation>
    </message>
    <message>
        <source>Take the acceleration as vertical</source>
        <translation>Beschleunigung als vertikal annehmen</translation>
    </message>
    <message>
        <source>The camera was level</source>
        <translation>Die Kamera war waagerecht</translation>
    </message>
    <message>
        <source>Up is to the left</source>
        <translation>Oben ist links</translation>
    </message>
    <message>
        <source>Up is to the right</source>
        <translation>Oben ist rechts</translation>
    </message>
    <message>
        <source>The video is upside down</source>
        <translation>Das Video steht auf dem Kopf</translation>
    </message>
    <message>
        <source>The scale is vertical</source>
        <translation>Der Maßstab ist vertikal</translation>
    </message>
    <message>
        <source>The scale is horizontal</source>
        <translation>Der Maßstab ist horizontal</translation>
    </message>
    <message>
        <source>Use the file&apos;s frame rate</source>
        <translation>Bildrate der Datei verwenden</translation>
    </message>
    <message>
        <source>Camera tilt</source>
        <translation>Kameraneigung</translation>
    </message>
    <message>
        <source>Video lab: %1</source>
        <translation>Videoanalyse: %1</translation>
    </message>
    <message>
        <source>Show the graphs</source>
        <translation>Diagramme zeigen</translation>
    </message>
    <message>
        <source>Open a video</source>
        <translation>Video öffnen</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Videos</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>Video wird geöffnet…</translation>
    </message>
    <message>
        <source>This slide&apos;s points were measured in a different video, “%1”.</source>
        <translation>Die Punkte dieser Folie wurden in einem anderen Video gemessen, „%1“.</translation>
    </message>
    <message>
        <source>Discard them and use this video</source>
        <translation>Verwerfen und dieses Video verwenden</translation>
    </message>
    <message>
        <source>Measuring the camera&apos;s movement…</source>
        <translation>Kamerabewegung wird gemessen…</translation>
    </message>
    <message>
        <source>Those four points are not the corners of a rectangle. Click them again.</source>
        <translation>Diese vier Punkte sind nicht die Ecken eines Rechtecks. Klicken Sie sie erneut an.</translation>
    </message>
    <message>
        <source>No moving object was found there. Go to a frame in which the ball is in the air, and click its centre.</source>
        <translation>Dort wurde kein bewegter Körper gefunden. Gehen Sie zu einem Einzelbild, in dem der Ball in der Luft ist, und klicken Sie auf seine Mitte.</translation>
    </message>
    <message>
        <source>Track the ball</source>
        <translation>Ball verfolgen</translation>
    </message>
    <message>
        <source>Scroll the text</source>
        <translation>Text scrollen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Root</source>
        <extracomment>The points of a curve. A root is where it meets the horizontal axis</extracomment>
        <translation>Nullstelle</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Sudden change</source>
        <translation>Sprunghafte Änderung</translation>
    </message>
    <message>
        <source>Press L to listen to the curve, comma and full stop to step along it, and N for its next root or turning point.</source>
        <translation>Drücken Sie L, um die Kurve anzuhören, Komma und Punkt, um ihr schrittweise zu folgen, und N für die nächste Nullstelle oder den nächsten Extrempunkt.</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>This curve has no root or turning point.</source>
        <translation>Diese Kurve hat weder Nullstellen noch Extrempunkte.</translation>
    </message>
    <message>
        <source>Slider range and unit</source>
        <translation>Reglerbereich und Einheit</translation>
    </message>
    <message>
        <source>Slider for %1</source>
        <translation>Regler für %1</translation>
    </message>
    <message>
        <source>No unit</source>
        <translation>Ohne Einheit</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Preview of the equations</source>
        <translation>Vorschau der Gleichungen</translation>
    </message>
    <message>
        <source>The angle %1 is in radians. For degrees, write %1° or %1deg.</source>
        <translation>Der Winkel %1 ist im Bogenmaß angegeben. Schreiben Sie für Grad %1° oder %1deg.</translation>
    </message>
    <message>
        <source>That graph is not a parabola, so it cannot be opened.</source>
        <translation>Dieser Graph ist keine Parabel und lässt sich daher nicht öffnen.</translation>
    </message>
    <message>
        <source>This is a new slide. The slide before it is unchanged.</source>
        <translation>Dies ist eine neue Folie. Die Folie davor bleibt unverändert.</translation>
    </message>
    <message>
        <source>Throw it as a projectile</source>
        <translation>Als Wurf darstellen</translation>
    </message>
    <message>
        <source>Open as a graph</source>
        <translation>Als Graph öffnen</translation>
    </message>
    <message>
        <source>To draw, move with the arrow keys, and press Enter at each point of a smooth line. Shift makes smaller steps, N starts a new line, and Backspace removes the last point.</source>
        <translation>Bewegen Sie sich zum Zeichnen mit den Pfeiltasten und drücken Sie an jedem Punkt einer glatten Linie die Eingabetaste. Die Umschalttaste verkleinert die Schritte, N beginnt eine neue Linie, und die Rücktaste entfernt den letzten Punkt.</translation>
    </message>
    <message>
        <source>The next point starts a new line.</source>
        <translation>Mit dem nächsten Punkt beginnt eine neue Linie.</translation>
    </message>
    <message>
        <source>The last line is erased.</source>
        <translation>Die letzte Linie wurde gelöscht.</translation>
    </message>
    <message>
        <source>The last point is removed.</source>
        <translation>Der letzte Punkt wurde entfernt.</translation>
    </message>
    <message>
        <source>Point added: %1</source>
        <translation>Punkt hinzugefügt: %1</translation>
    </message>
    <message>
        <source>The launch is no longer aimed at the target. Use Undo to restore the aim.</source>
        <translation>Der Wurf ist nicht mehr auf das Ziel gerichtet. Mit „Rückgängig“ stellen Sie die Ausrichtung wieder her.</translation>
    </message>
    <message>
        <source>Compare values</source>
        <translation>Werte vergleichen</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Axis title</source>
        <translation>Achsentitel</translation>
    </message>
    <message>
        <source>This model has no parameter whose values could be compared.</source>
        <translation>Dieses Modell hat keinen Parameter, dessen Werte sich vergleichen ließen.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>You can also type such a list into the field beside any slider.</source>
        <translation>Sie können eine solche Liste auch in das Feld neben jedem Regler eingeben.</translation>
    </message>
    <message>
        <source>Type two or more different values, with a comma and a space between them.</source>
        <translation>Geben Sie mindestens zwei verschiedene Werte ein, getrennt durch ein Komma und ein Leerzeichen.</translation>
    </message>
    <message>
        <source>Move the legend</source>
        <translation>Legende verschieben</translation>
    </message>
    <message>
        <source>Drag to move the legend, or click to edit it</source>
        <translation>Ziehen, um die Legende zu verschieben, oder klicken, um sie zu bearbeiten</translation>
    </message>
    <message>
        <source>Click to edit</source>
        <translation>Zum Bearbeiten klicken</translation>
    </message>
    <message>
        <source>New chart</source>
        <translation>Neues Diagramm</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Vertikale Achse</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Horizontale Achse</translation>
    </message>
    <message>
        <source>Also plot</source>
        <translation>Zusätzlich</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Custom position</source>
        <translation>Eigene Position</translation>
    </message>
    <message>
        <source>Edit the graph&apos;s axes</source>
        <translation>Achsen des Graphen bearbeiten</translation>
    </message>
    <message>
        <source>Edit the trajectory&apos;s axes</source>
        <translation>Achsen der Bahnkurve bearbeiten</translation>
    </message>
    <message>
        <source>Edit the chart</source>
        <translation>Diagramm bearbeiten</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>A title may have a formula such as $v^2$ and a linked value such as %1. An axis uses the unit that its title names.</source>
        <translation>Ein Titel kann eine Formel wie $v^2$ und einen verknüpften Wert wie %1 enthalten. Eine Achse verwendet die Einheit, die ihr Titel nennt.</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>No grid</source>
        <translation>Kein Gitter</translation>
    </message>
    <message>
        <source>Major gridlines</source>
        <translation>Hauptgitter</translation>
    </message>
    <message>
        <source>Major and minor gridlines</source>
        <translation>Haupt- und Hilfsgitter</translation>
    </message>
    <message>
        <source>Graph paper</source>
        <translation>Karopapier</translation>
    </message>
    <message>
        <source>Show the axes</source>
        <translation>Achsen zeigen</translation>
    </message>
    <message>
        <source>Change the time axis and the grid of every chart</source>
        <translation>Zeitachse und Gitter aller Diagramme ändern</translation>
    </message>
    <message>
        <source>Change the grid of every chart</source>
        <translation>Gitter aller Diagramme ändern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Solid line</source>
        <translation>Durchgezogen</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Gestrichelt</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Gepunktet</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>Strich-Punkt</translation>
    </message>
    <message>
        <source>Long dashes</source>
        <translation>Lange Striche</translation>
    </message>
    <message>
        <source>Dash and two dots</source>
        <translation>Strich-Punkt-Punkt</translation>
    </message>
    <message>
        <source>Short dashes</source>
        <translation>Kurze Striche</translation>
    </message>
    <message>
        <source>No markers</source>
        <translation>Keine Marker</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Kreise</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Rauten</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Kreuze</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Durchlauf</translation>
    </message>
    <message>
        <source>Pinned run %1</source>
        <translation>Angehefteter Durchlauf %1</translation>
    </message>
    <message>
        <source>Names and colours of the runs</source>
        <translation>Namen und Farben der Durchläufe</translation>
    </message>
    <message>
        <source>Add or edit a chart</source>
        <translation>Diagramm hinzufügen oder bearbeiten</translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>%1 gegen %2.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Shade the area under the velocity–time graph, up to the cursor</source>
        <translation>Die Fläche unter dem Graphen im t-v-Diagramm bis zum Cursor einfärben</translation>
    </message>
    <message>
        <source>Draw the tangent at the cursor</source>
        <translation>Die Tangente am Cursor zeichnen</translation>
    </message>
    <message>
        <source>Up and Down choose the curve.</source>
        <translation>Mit Pfeil nach oben und unten wählen Sie die Kurve.</translation>
    </message>
    <message>
        <source>Sketch your prediction</source>
        <translation>Skizzieren Sie Ihre Vorhersage</translation>
    </message>
    <message>
        <source>Comparison of the runs</source>
        <translation>Vergleich der Durchläufe</translation>
    </message>
    <message>
        <source>Show the full derivation</source>
        <translation>Ganze Herleitung zeigen</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>Musterlösung</translation>
    </message>
    <message>
        <source>How to find: %1</source>
        <translation>Weg zum Ergebnis: %1</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Beside a step&apos;s title. A click shows every line of the step&apos;s algebra</extracomment>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Hidden until you reveal it.</source>
        <translation>Bis zum Aufdecken verdeckt.</translation>
    </message>
    <message>
        <source>Steps: %1.</source>
        <translation>Schritte: %1.</translation>
    </message>
    <message>
        <source>Up and Down read it line by line, and Enter opens the algebra of a step.</source>
        <translation>Mit Pfeil nach oben und unten lesen Sie Zeile für Zeile, und die Eingabetaste öffnet die Umformungen eines Schritts.</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Berechnen…</translation>
    </message>
    <message>
        <source>Copy step %1 for a word processor (MathML)</source>
        <translation>Schritt %1 für die Textverarbeitung kopieren (MathML)</translation>
    </message>
    <message>
        <source>Copy step %1 as LaTeX</source>
        <translation>Schritt %1 als LaTeX kopieren</translation>
    </message>
    <message>
        <source>Copy step %1 as text</source>
        <translation>Schritt %1 als Text kopieren</translation>
    </message>
    <message>
        <source>Copy all for a word processor (MathML)</source>
        <translation>Alles für die Textverarbeitung kopieren (MathML)</translation>
    </message>
    <message>
        <source>Copy all as LaTeX</source>
        <translation>Alles als LaTeX kopieren</translation>
    </message>
    <message>
        <source>Copy all as text</source>
        <translation>Alles als Text kopieren</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>One equation per line</source>
        <translation>Eine Gleichung pro Zeile</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>Angeheftete Durchläufe</translation>
    </message>
    <message>
        <source>Label of pinned run %1</source>
        <translation>Beschriftung des angehefteten Durchlaufs %1</translation>
    </message>
    <message>
        <source>Restore this run&apos;s values</source>
        <translation>Werte dieses Durchlaufs übernehmen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Ablösen</translation>
    </message>
    <message>
        <source>Slide title</source>
        <translation>Folientitel</translation>
    </message>
    <message>
        <source>Answer in words, shown last</source>
        <translation>Antwort in Worten, zuletzt gezeigt</translation>
    </message>
    <message>
        <source>Feedback on the selected choice</source>
        <translation>Rückmeldung zur gewählten Option</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>Zurück (Bild auf)</translation>
    </message>
    <message>
        <source>Undo the last change to the sketches (Ctrl+Z)</source>
        <translation>Letzte Änderung der Skizzen rückgängig machen (Strg+Z)</translation>
    </message>
    <message>
        <source>Erase the sketches</source>
        <translation>Skizzen löschen</translation>
    </message>
    <message>
        <source>Record a show of hands</source>
        <translation>Handzeichen erfassen</translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation>Handzeichen</translation>
    </message>
    <message>
        <source>Replace “%1” with a linked value: %2</source>
        <translation>„%1“ durch einen verknüpften Wert ersetzen: %2</translation>
    </message>
    <message>
        <source>Linked value</source>
        <translation>Verknüpfter Wert</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>Nächste Folie</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Next (Page Down)</source>
        <translation>Weiter (Bild ab)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Hidden until you reveal them.</source>
        <translation>Bis zum Aufdecken verdeckt.</translation>
    </message>
    <message>
        <source>Click to see how this is calculated</source>
        <translation>Klicken, um die Berechnung zu sehen</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Folien</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Reason for %1</source>
        <translation>Begründung für %1</translation>
    </message>
    <message>
        <source>Edit the worked solution</source>
        <translation>Musterlösung bearbeiten</translation>
    </message>
    <message>
        <source>Untick a line to leave it out, or type your own reason. The changes are saved with the slide.</source>
        <translation>Entfernen Sie den Haken einer Zeile, um sie wegzulassen, oder geben Sie eine eigene Begründung ein. Die Änderungen werden mit der Folie gespeichert.</translation>
    </message>
    <message>
        <source>The table is hidden until everything has been revealed.</source>
        <translation>Die Tabelle bleibt verdeckt, bis alles aufgedeckt ist.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>nicht definiert</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Contents of the table</source>
        <translation>Inhalt der Tabelle</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Abspielen/Pause (Leertaste)</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Wiedergabetempo</translation>
    </message>
    <message>
        <source>Jump to: %1</source>
        <translation>Springen zu: %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>Diese Folie hat keine Notizen.</translation>
    </message>
    <message>
        <source>Next to be revealed: %1</source>
        <translation>Als Nächstes aufgedeckt: %1</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>Das ist die letzte Folie.</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>A ceiling</source>
        <translation>Decke</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>A roof</source>
        <translation>Dach</translation>
    </message>
    <message>
        <source>A target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>A diagram with labels</source>
        <translation>Eine beschriftete Zeichnung</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Spin, with air resistance</source>
        <translation>Drall, mit Luftwiderstand</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Leinwand</translation>
    </message>
    <message>
        <source>Arrow keys move the brush, and with Shift the centre. Space paints. Enter opens the nearest particle.</source>
        <translation>Die Pfeiltasten bewegen den Pinsel, mit Umschalt das Zentrum. Die Leertaste malt. Die Eingabetaste öffnet das nächstgelegene Teilchen.</translation>
    </message>
    <message>
        <source>The picture has reached its limit of %1 strokes or %2 particles. Undo a stroke, or clear the picture.</source>
        <translation>Das Bild hat die Grenze von %1 Strichen oder %2 Teilchen erreicht. Machen Sie einen Strich rückgängig oder leeren Sie das Bild.</translation>
    </message>
    <message>
        <source>There is no trail there.</source>
        <translation>Dort ist keine Spur.</translation>
    </message>
    <message>
        <source>View in the observer&apos;s frame of reference</source>
        <translation>Ansicht im Bezugssystem des Beobachters</translation>
    </message>
    <message>
        <source>%1: move it with the arrow keys.</source>
        <translation>%1: mit den Pfeiltasten bewegen.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>My own photograph…</source>
        <translation>Eigenes Foto…</translation>
    </message>
    <message>
        <source>Plain graph paper</source>
        <translation>Nur Karopapier</translation>
    </message>
    <message>
        <source>Using simple drawing, because OpenGL 3.3 is not available.</source>
        <translation>Einfache Darstellung, weil OpenGL 3.3 nicht verfügbar ist.</translation>
    </message>
    <message>
        <source>Using simple drawing, because Qt3D could not be loaded.</source>
        <translation>Einfache Darstellung, weil Qt3D nicht geladen werden konnte.</translation>
    </message>
    <message>
        <source>Using simple drawing, because the graphics card showed a blank picture.</source>
        <translation>Einfache Darstellung, weil die Grafikkarte ein leeres Bild geliefert hat.</translation>
    </message>
    <message>
        <source>Add a ball, a target, a surface or an observer</source>
        <translation>Ball, Ziel, Oberfläche oder Beobachter hinzufügen</translation>
    </message>
    <message>
        <source>Lock the axes</source>
        <translation>Achsen fixieren</translation>
    </message>
    <message>
        <source>Measuring tape</source>
        <translation>Maßband</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Blickwinkel</translation>
    </message>
    <message>
        <source>Choose what is drawn with the trajectory</source>
        <translation>Wählen, was mit der Bahnkurve gezeichnet wird</translation>
    </message>
    <message>
        <source>Default view</source>
        <translation>Standardansicht</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Seitenansicht</translation>
    </message>
    <message>
        <source>Top view</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Follow the object</source>
        <translation>Dem Körper folgen</translation>
    </message>
    <message>
        <source>Action on click</source>
        <translation>Aktion beim Klicken</translation>
    </message>
    <message>
        <source>Strobe interval</source>
        <translation>Blitzintervall</translation>
    </message>
    <message>
        <source>End of the measuring tape</source>
        <translation>Ende des Maßbands</translation>
    </message>
    <message>
        <source>Exclude a point</source>
        <translation>Punkt ausschließen</translation>
    </message>
    <message>
        <source>Press M for the next measured point, and Delete to exclude or include it.</source>
        <translation>Drücken Sie M für den nächsten Messpunkt und Entf, um ihn auszuschließen oder einzubeziehen.</translation>
    </message>
    <message>
        <source>Point %1 of %2: %3</source>
        <translation>Punkt %1 von %2: %3</translation>
    </message>
    <message>
        <source>Point %1 of %2, excluded: %3</source>
        <translation>Punkt %1 von %2, ausgeschlossen: %3</translation>
    </message>
    <message>
        <source>It repeats another file&apos;s result.</source>
        <translation>Das Ergebnis wiederholt das einer anderen Datei.</translation>
    </message>
    <message>
        <source>“%1” has the same student&apos;s name.</source>
        <translation>„%1“ trägt den Namen derselben Person.</translation>
    </message>
    <message>
        <source>Pool lab results</source>
        <translation>Ergebnisse sammeln</translation>
    </message>
    <message>
        <source>No saved lesson in this folder has a value of g.</source>
        <translation>Keine gespeicherte Lektion in diesem Ordner enthält einen Wert für g.</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Namen zeigen</translation>
    </message>
    <message>
        <source>Lessons left out: %1. Tick “Show names” to see why.</source>
        <translation>Ausgelassene Lektionen: %1. Haken Sie „Namen zeigen“ an, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Choose the folder of the students&apos; lessons</source>
        <translation>Ordner mit den Lektionen der Lernenden wählen</translation>
    </message>
    <message>
        <source>That would make the text too long, so it was not added.</source>
        <translation>Der Text würde dadurch zu lang, daher wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>What does a represent?</source>
        <translation>Wofür steht a?</translation>
    </message>
    <message>
        <source>What does the gradient represent?</source>
        <translation>Wofür steht die Steigung?</translation>
    </message>
    <message>
        <source>Write-up</source>
        <translation>Protokolltext</translation>
    </message>
    <message>
        <source>A formula in g</source>
        <translation>Eine Formel mit g</translation>
    </message>
    <message>
        <source>Add another trial</source>
        <translation>Weitere Messreihe</translation>
    </message>
    <message>
        <source>Each trial has its own slide, for its own video or table.</source>
        <translation>Jede Messreihe hat eine eigene Folie für ihr Video oder ihre Tabelle.</translation>
    </message>
    <message>
        <source>Calculated columns</source>
        <translation>Berechnete Spalten</translation>
    </message>
    <message>
        <source>Write one formula on each line, such as:
t^2
h = 1.5 - y</source>
        <translation>Schreiben Sie eine Formel pro Zeile, etwa:
t^2
h = 1.5 - y</translation>
    </message>
    <message>
        <source>Uncertainty of each reading</source>
        <translation>Unsicherheit jedes Messwerts</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>These give the error bars. Until you enter one, the scatter of the points is used.</source>
        <translation>Daraus ergeben sich die Fehlerbalken. Solange Sie nichts eingeben, wird die Streuung der Punkte verwendet.</translation>
    </message>
    <message>
        <source>Uncertainty of the length scale (%)</source>
        <translation>Unsicherheit des Maßstabs (%)</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Line through the origin</source>
        <translation>Ursprungsgerade</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parabel</translation>
    </message>
    <message>
        <source>Include the strobe picture</source>
        <translation>Mit Stroboskopbild</translation>
    </message>
    <message>
        <source>The video is not on this computer, so the strobe picture is left out.</source>
        <translation>Das Video liegt nicht auf diesem Computer, daher wird das Stroboskopbild weggelassen.</translation>
    </message>
    <message>
        <source>Lab write-up</source>
        <translation>Versuchsprotokoll</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Protokoll speichern…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Protokoll speichern</translation>
    </message>
    <message>
        <source>Hidden again: %1</source>
        <translation>Wieder ausgeblendet: %1</translation>
    </message>
    <message>
        <source>%1, ticked</source>
        <translation>%1, ausgewählt</translation>
    </message>
    <message>
        <source>%1, not ticked</source>
        <translation>%1, nicht ausgewählt</translation>
    </message>
    <message>
        <source>Read roughly from the axes: %1</source>
        <translation>Grob an den Achsen abgelesen: %1</translation>
    </message>
    <message>
        <source>Tab goes on to the blank axes, where you can draw.</source>
        <translation>Mit Tab gelangen Sie zu den leeren Achsen, in die Sie zeichnen können.</translation>
    </message>
    <message>
        <source>Download what they hand in, and choose Assignments &gt; Mark homework.</source>
        <translation>Laden Sie die Abgaben herunter und wählen Sie Aufgaben &gt; Hausaufgaben bewerten.</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Edit the track…</source>
        <translation>Spur bearbeiten…</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <extracomment>The verb. Each of these five menus holds one of a teacher&apos;s jobs</extracomment>
        <translation>&amp;Erkunden</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>Lö&amp;sen</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lektion</translation>
    </message>
    <message>
        <source>&amp;Assignments</source>
        <extracomment>Worksheets and homework</extracomment>
        <translation>Auf&amp;gaben</translation>
    </message>
    <message>
        <source>La&amp;b</source>
        <translation>&amp;Versuch</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Erste Lektion</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>The same set always gives the same numbers. Only answers to set 1 can be entered for marking.</source>
        <translation>Derselbe Satz ergibt immer dieselben Zahlen. Nur Antworten zu Satz 1 lassen sich zur Korrektur eingeben.</translation>
    </message>
</context>
</TS>

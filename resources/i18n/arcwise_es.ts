<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>AnswerWords</name>
    <message>
        <source>about</source>
        <translation>aproximadamente, aprox, alrededor de, cerca de, más o menos, unos, unas, casi</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o, y, ó, u, o bien</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>hacia arriba, para arriba, arriba, ascendente, verticalmente hacia arriba, vertical hacia arriba</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>hacia abajo, para abajo, abajo, descendente, verticalmente hacia abajo, vertical hacia abajo</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>hacia la izquierda, a la izquierda, para la izquierda, izquierda</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>hacia la derecha, a la derecha, para la derecha, derecha</translation>
    </message>
    <message>
        <source>above the horizontal</source>
        <translation>por encima de la horizontal, encima de la horizontal, sobre la horizontal, por arriba de la horizontal, arriba de la horizontal, por encima del eje horizontal, sobre el eje horizontal, por encima, encima</translation>
    </message>
    <message>
        <source>below the horizontal</source>
        <translation>por debajo de la horizontal, debajo de la horizontal, bajo la horizontal, por abajo de la horizontal, abajo de la horizontal, por debajo del eje horizontal, bajo el eje horizontal, por debajo, debajo</translation>
    </message>
    <message>
        <source>to the horizontal</source>
        <translation>con la horizontal, respecto a la horizontal, respecto de la horizontal, con respecto a la horizontal, con respecto de la horizontal, desde la horizontal, con el eje horizontal, respecto al eje horizontal</translation>
    </message>
    <message>
        <source>to the vertical</source>
        <translation>con la vertical, respecto a la vertical, respecto de la vertical, con respecto a la vertical, con respecto de la vertical, desde la vertical, con el eje vertical, respecto al eje vertical</translation>
    </message>
    <message>
        <source>is</source>
        <extracomment>As in &quot;The time is 3 s&quot;. A word of one letter needs the word before it, as in &quot;tempo é&quot;</extracomment>
        <translation>es, es de, son, será, será de, vale, mide, tarda, recorre, alcanza, es igual a</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>As in &quot;after 3 s&quot;</extracomment>
        <translation>después de, tras, al cabo de, a los</translation>
    </message>
    <message>
        <source>away</source>
        <extracomment>The words that may follow a length, as in &quot;40 m away&quot; or &quot;5 m high&quot;</extracomment>
        <translation>de distancia, de altura, de alto, más tarde, después</translation>
    </message>
    <message>
        <source>significant figures</source>
        <translation>c.s., c. s., cifras significativas</translation>
    </message>
</context>
<context>
    <name>Arcwise</name>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>«%1» no es un número finito</translation>
    </message>
    <message>
        <source>it has no unit, but “%1” was given</source>
        <translation>no tiene unidad, pero se indicó «%1»</translation>
    </message>
    <message>
        <source>“%1” is not one of its units (%2)</source>
        <translation>«%1» no es una de sus unidades (%2)</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Write the one that you mean</source>
        <translation>«%1» podría significar %2 o %3. Escribe lo que quieres decir</translation>
    </message>
    <message>
        <source>The formula is longer than %1 characters. Shorten it.</source>
        <translation>La fórmula tiene más de %1 caracteres. Acórtala.</translation>
    </message>
    <message>
        <source>This closing bracket has no opening bracket. Remove it, or add “(” before it.</source>
        <translation>Este paréntesis de cierre no tiene uno de apertura. Quítalo o añade «(» antes.</translation>
    </message>
    <message>
        <source>There is one “=” too many. Remove it.</source>
        <translation>Sobra un «=». Quítalo.</translation>
    </message>
    <message>
        <source>An equation needs “=” and a right-hand side.</source>
        <translation>Una ecuación necesita «=» y un segundo miembro.</translation>
    </message>
    <message>
        <source>This symbol is out of place. Remove it.</source>
        <translation>Este símbolo está fuera de lugar. Quítalo.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 levels deep. Define part of the formula in a separate equation.</source>
        <translation>Hay más de %1 niveles de paréntesis anidados. Define parte de la fórmula en otra ecuación.</translation>
    </message>
    <message>
        <source>An operator is missing before this number. Write * to multiply, or ^ for a power.</source>
        <translation>Falta un operador antes de este número. Escribe * para multiplicar o ^ para una potencia.</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add “%1”.</source>
        <translation>Este paréntesis no se cierra. Añade «%1».</translation>
    </message>
    <message>
        <source>A number or a letter is missing here.</source>
        <translation>Aquí falta un número o una letra.</translation>
    </message>
    <message>
        <source>In “%1”, at character %2: %3</source>
        <translation>En «%1», en el carácter %2: %3</translation>
    </message>
    <message>
        <source>“%1” is not a function. Did you mean “%2”? If it is a product, put a space before the bracket.</source>
        <translation>«%1» no es una función. ¿Quisiste decir «%2»? Si es un producto, pon un espacio antes del paréntesis.</translation>
    </message>
    <message>
        <source>“%1” is not a function or a name that is defined. If it is a product, put spaces between its letters.</source>
        <translation>«%1» no es una función ni un nombre definido. Si es un producto, pon espacios entre sus letras.</translation>
    </message>
    <message>
        <source>A comma can appear only inside a number. Put each equation on its own line.</source>
        <translation>Una coma solo puede ir dentro de un número. Pon cada ecuación en su propia línea.</translation>
    </message>
    <message>
        <source>“%1” cannot be used in a formula. Remove it.</source>
        <translation>No se puede usar «%1» en una fórmula. Quítalo.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Remove it.</source>
        <translation>«%1» no es un número. Quítalo.</translation>
    </message>
    <message>
        <source>“%1” is not defined here. The symbols are: %2.</source>
        <translation>«%1» no está definido aquí. Los símbolos son: %2.</translation>
    </message>
    <message>
        <source>This vector has too many components.</source>
        <translation>Este vector tiene demasiadas componentes.</translation>
    </message>
    <message>
        <source>“%1” is not a vector. Write it as 3i + 5j, or as (3; 5)</source>
        <translation>«%1» no es un vector. Escríbelo como 3i + 5j o como (3; 5)</translation>
    </message>
    <message>
        <source>“%1” has no finite value</source>
        <translation>«%1» no tiene un valor finito</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>Of a brush: how hard its particles are pulled</extracomment>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Particles per second</source>
        <translation>Partículas por segundo</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Random number set</source>
        <translation>Serie aleatoria</translation>
    </message>
    <message>
        <source>With these values %1 does not exist, so the formula cannot be tested.</source>
        <translation>Con estos valores no existe %1, así que no se puede comprobar la fórmula.</translation>
    </message>
    <message>
        <source>Always true. The formula held in every trial with other slider values.</source>
        <translation>Siempre se cumple. La fórmula se cumplió en todas las pruebas con otros valores de los deslizadores.</translation>
    </message>
    <message>
        <source>Not true.</source>
        <translation>No se cumple.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>no definido</translation>
    </message>
    <message>
        <source>True for these values, but not in general.</source>
        <translation>Se cumple con estos valores, pero no en general.</translation>
    </message>
    <message>
        <source>The left-hand side is %1, and the right-hand side is %2.</source>
        <translation>El primer miembro vale %1, y el segundo, %2.</translation>
    </message>
    <message>
        <source>When %1, the left-hand side is %2 and the right-hand side is %3.</source>
        <translation>Cuando %1, el primer miembro vale %2, y el segundo, %3.</translation>
    </message>
    <message>
        <source>The two sides are close, as if a number had been rounded.</source>
        <translation>Los dos miembros son casi iguales, como si se hubiera redondeado un número.</translation>
    </message>
    <message>
        <source>The units are consistent.</source>
        <translation>Las unidades son coherentes.</translation>
    </message>
    <message>
        <source>The units are not consistent.</source>
        <translation>Las unidades no son coherentes.</translation>
    </message>
    <message>
        <source>Horizontal position of the wall</source>
        <translation>Posición horizontal del muro</translation>
    </message>
    <message>
        <source>Height of the wall</source>
        <translation>Altura del muro</translation>
    </message>
    <message>
        <source>Too few points: this fit needs %1 at different times, but there are %2.</source>
        <translation>Faltan puntos: este ajuste necesita %1 en instantes distintos, pero hay %2.</translation>
    </message>
    <message>
        <source>The model cannot be fitted to these points. Check the columns, the unit and the fixed values.</source>
        <translation>No se puede ajustar el modelo a estos puntos. Revisa las columnas, la unidad y los valores fijos.</translation>
    </message>
    <message>
        <source>The points do not determine every value, so there are no standard errors. Fix one of the values.</source>
        <translation>Los puntos no determinan todos los valores, así que no hay errores estándar. Mantén fijo uno de los valores.</translation>
    </message>
    <message>
        <source>The points show no sign of air resistance.</source>
        <translation>Los puntos no muestran indicios de resistencia del aire.</translation>
    </message>
    <message>
        <source>The fitted trajectory</source>
        <translation>La trayectoria ajustada</translation>
    </message>
    <message>
        <source>With air resistance the motion is not quadratic in t, so g and k are varied numerically to give the best fit.</source>
        <translation>Con resistencia del aire, el movimiento no es cuadrático en t, así que g y k se varían numéricamente hasta lograr el mejor ajuste.</translation>
    </message>
    <message>
        <source>These values are varied numerically to give the best fit to the points.</source>
        <translation>Estos valores se varían numéricamente hasta lograr el mejor ajuste a los puntos.</translation>
    </message>
    <message>
        <source>The fitted quadratic</source>
        <translation>La función cuadrática ajustada</translation>
    </message>
    <message>
        <source>The method of least squares gives the quadratic in t that best fits the measured heights.</source>
        <translation>El método de mínimos cuadrados da la función cuadrática de t que mejor se ajusta a las alturas medidas.</translation>
    </message>
    <message>
        <source>Finding g from the quadratic</source>
        <translation>Cálculo de g con la función cuadrática</translation>
    </message>
    <message>
        <source>In free fall the t² term is −½gt², so compare the coefficients.</source>
        <translation>En caída libre, el término en t² es −½gt², así que compara los coeficientes.</translation>
    </message>
    <message>
        <source>The camera seems to have been on its side.</source>
        <translation>Parece que la cámara estaba de lado.</translation>
    </message>
    <message>
        <source>The x and y columns seem to be swapped.</source>
        <translation>Las columnas x e y parecen estar intercambiadas.</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>Intercambiar x e y</translation>
    </message>
    <message>
        <source>Rotate the axes</source>
        <translation>Girar los ejes</translation>
    </message>
    <message>
        <source>The positions seem to be in centimetres.</source>
        <translation>Las posiciones parecen estar en centímetros.</translation>
    </message>
    <message>
        <source>Read as centimetres</source>
        <translation>Leer en centímetros</translation>
    </message>
    <message>
        <source>The positions seem to be in millimetres.</source>
        <translation>Las posiciones parecen estar en milímetros.</translation>
    </message>
    <message>
        <source>Read as millimetres</source>
        <translation>Leer en milímetros</translation>
    </message>
    <message>
        <source>The positions seem to be in feet.</source>
        <translation>Las posiciones parecen estar en pies.</translation>
    </message>
    <message>
        <source>Read as feet</source>
        <translation>Leer en pies</translation>
    </message>
    <message>
        <source>The positions seem to be in inches.</source>
        <translation>Las posiciones parecen estar en pulgadas.</translation>
    </message>
    <message>
        <source>Read as inches</source>
        <translation>Leer en pulgadas</translation>
    </message>
    <message>
        <source>The times seem to be in milliseconds.</source>
        <translation>Los tiempos parecen estar en milisegundos.</translation>
    </message>
    <message>
        <source>Read as milliseconds</source>
        <translation>Leer en milisegundos</translation>
    </message>
    <message>
        <source>The times seem to be in microseconds.</source>
        <translation>Los tiempos parecen estar en microsegundos.</translation>
    </message>
    <message>
        <source>Read as microseconds</source>
        <translation>Leer en microsegundos</translation>
    </message>
    <message>
        <source>The frame rate may be wrong: the points fit %1 frames per second.</source>
        <translation>La frecuencia de fotogramas puede ser incorrecta: los puntos corresponden a %1 fotogramas por segundo.</translation>
    </message>
    <message>
        <source>Use %1 frames per second</source>
        <translation>Usar %1 fotogramas por segundo</translation>
    </message>
    <message>
        <source>Make these corrections</source>
        <translation>Aplicar estas correcciones</translation>
    </message>
    <message>
        <source>The positions may be in pixels. If so, give the size of one pixel as their unit.</source>
        <translation>Puede que las posiciones estén en píxeles. Si es así, indica como unidad el tamaño de un píxel.</translation>
    </message>
    <message>
        <source>The y axis seems to point downwards.</source>
        <translation>El eje y parece apuntar hacia abajo.</translation>
    </message>
    <message>
        <source>Reverse y</source>
        <translation>Invertir y</translation>
    </message>
    <message>
        <source>Air resistance (drag) explains it: with drag and the expected g, the model fits the points better than any parabola.</source>
        <translation>La resistencia del aire (arrastre) lo explica: con arrastre y el valor esperado de g, el modelo se ajusta a los puntos mejor que cualquier parábola.</translation>
    </message>
    <message>
        <source>Air resistance (drag) may have slowed a light object.</source>
        <translation>La resistencia del aire (arrastre) puede haber frenado un objeto ligero.</translation>
    </message>
    <message>
        <source>Include air resistance</source>
        <translation>Incluir la resistencia del aire</translation>
    </message>
    <message>
        <source>More than one cause fits the points.</source>
        <translation>Más de una causa concuerda con los puntos.</translation>
    </message>
    <message>
        <source>The object is at rest until t = %1.</source>
        <translation>El objeto está en reposo hasta t = %1.</translation>
    </message>
    <message>
        <source>There is a bounce near t = %1.</source>
        <translation>Hay un rebote cerca de t = %1.</translation>
    </message>
    <message>
        <source>The object is at rest from t = %1.</source>
        <translation>El objeto está en reposo desde t = %1.</translation>
    </message>
    <message>
        <source>Only the points from t = %1 to %2 belong to a single flight.</source>
        <translation>Solo los puntos desde t = %1 hasta %2 pertenecen a un mismo vuelo.</translation>
    </message>
    <message>
        <source>Keep only that flight</source>
        <translation>Conservar solo ese vuelo</translation>
    </message>
    <message>
        <source>g = %1 is below the expected %2.</source>
        <translation>g = %1 es menor que el valor esperado, %2.</translation>
    </message>
    <message>
        <source>g = %1 is far from the expected %2.</source>
        <translation>g = %1 está lejos del valor esperado, %2.</translation>
    </message>
    <message>
        <source>The length scale, the frame rate or the choice of columns may be wrong.</source>
        <translation>La escala de longitud, la frecuencia de fotogramas o la elección de columnas pueden ser incorrectas.</translation>
    </message>
    <message>
        <source>The point at t = %1 is an outlier. It may have been tracked wrongly.</source>
        <translation>El punto en t = %1 es un valor atípico. Puede que se haya rastreado mal.</translation>
    </message>
    <message>
        <source>The acceleration is %1 from the vertical. The camera may have been tilted, or air resistance may be significant.</source>
        <translation>La aceleración se desvía %1 de la vertical. Puede que la cámara estuviera inclinada o que la resistencia del aire sea apreciable.</translation>
    </message>
    <message>
        <source>A point on the trajectory can be given only for a two-dimensional model.</source>
        <translation>Solo se puede dar un punto de la trayectoria en un modelo de dos dimensiones.</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>canal</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>There is no clearance without a wall. Add one.</source>
        <translation>Sin muro no hay margen. Añade uno.</translation>
    </message>
    <message>
        <source>Use two different quantities, such as a height at a given time.</source>
        <translation>Usa dos magnitudes distintas, como una altura en un instante dado.</translation>
    </message>
    <message>
        <source>“%1” changes during the motion. Say at what time or point it has this value.</source>
        <translation>«%1» cambia durante el movimiento. Indica en qué instante o punto tiene este valor.</translation>
    </message>
    <message>
        <source>The trajectory passes through (%1; %2)</source>
        <translation>La trayectoria pasa por (%1; %2)</translation>
    </message>
    <message>
        <source>%1 is a maximum</source>
        <translation>%1 alcanza su máximo</translation>
    </message>
    <message>
        <source>%1 is a minimum</source>
        <translation>%1 alcanza su mínimo</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>Such as &quot;y = 5 m at t = 1 s&quot;</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>parámetro</translation>
    </message>
    <message>
        <source>%1 is a choice, not a number, so it cannot be an unknown.</source>
        <translation>%1 es una opción, no un número, así que no puede ser una incógnita.</translation>
    </message>
    <message>
        <source>%1 is a whole number, so it cannot be an unknown.</source>
        <translation>%1 es un número entero, así que no puede ser una incógnita.</translation>
    </message>
    <message>
        <source>Solve for either %1 or %2, but not both.</source>
        <translation>Calcula %1 o %2, pero no las dos cosas.</translation>
    </message>
    <message>
        <source>Choose one, two or three different unknowns.</source>
        <translation>Elige una, dos o tres incógnitas distintas.</translation>
    </message>
    <message>
        <source>To find %1, give one condition for each unknown: a result, a value at a given time or point, a point on the trajectory, or at most one maximum or minimum.</source>
        <translation>Para hallar %1, da una condición por incógnita: un resultado, un valor en un instante o punto dado, un punto de la trayectoria o, a lo sumo, un máximo o un mínimo.</translation>
    </message>
    <message>
        <source>the trajectory misses the point by %1</source>
        <translation>la trayectoria pasa a %1 del punto</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <extracomment>Such as &quot;Range = 40 m instead of 60 m&quot;</extracomment>
        <translation>%1 en vez de %2</translation>
    </message>
    <message>
        <source>No solution was found: none of the values of %1 that were tried meets the conditions.</source>
        <translation>No se encontró ninguna solución: ninguno de los valores de %1 que se probaron cumple las condiciones.</translation>
    </message>
    <message>
        <source>No solution: the point is out of reach. The closest result is at %1: %2.</source>
        <translation>No hay solución: el punto está fuera de alcance. El resultado más cercano se da con %1: %2.</translation>
    </message>
    <message>
        <source>The minimum launch speed is %1.</source>
        <translation>La rapidez inicial mínima es %1.</translation>
    </message>
    <message>
        <source>No solution was found. The closest result is at %1: %2.</source>
        <translation>No se encontró ninguna solución. El resultado más cercano se da con %1: %2.</translation>
    </message>
    <message>
        <source>An angle below the horizontal is negative: with %1 there is a solution.</source>
        <translation>Un ángulo por debajo de la horizontal es negativo: con %1 hay solución.</translation>
    </message>
    <message>
        <source>There is a solution without the ground.</source>
        <translation>Sin el suelo hay solución.</translation>
    </message>
    <message>
        <source>There is a solution with the ground.</source>
        <translation>Con el suelo hay solución.</translation>
    </message>
    <message>
        <source>The conditions do not determine %1: many values fit equally well. Give a condition that depends on it.</source>
        <translation>Las condiciones no determinan %1: muchos valores las cumplen igual de bien. Da una condición que dependa de su valor.</translation>
    </message>
    <message>
        <source>%1 has no maximum: it keeps increasing as %2 changes.</source>
        <translation>%1 no tiene máximo: sigue aumentando al cambiar %2.</translation>
    </message>
    <message>
        <source>%1 has no minimum: it keeps decreasing as %2 changes.</source>
        <translation>%1 no tiene mínimo: sigue disminuyendo al cambiar %2.</translation>
    </message>
    <message>
        <source>The motion has more than 2,000 cycles, too many to search. Shorten its duration.</source>
        <translation>El movimiento tiene más de 2000 ciclos, demasiados para la búsqueda. Acorta su duración.</translation>
    </message>
    <message>
        <source>%1 has that value throughout an interval, so it does not identify a single time.</source>
        <translation>%1 tiene ese valor en todo un intervalo, así que no determina un único instante.</translation>
    </message>
    <message>
        <source>step: it must be greater than zero.</source>
        <translation>step: debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>step: the table would have more than a million rows. Use %1 or more.</source>
        <translation>step: la tabla tendría más de un millón de filas. Usa %1 o más.</translation>
    </message>
    <message>
        <source>%1: an uncertainty must be between 0 and the width of the parameter&apos;s range.</source>
        <translation>%1: una incertidumbre debe estar entre 0 y la amplitud del intervalo del parámetro.</translation>
    </message>
    <message>
        <source>Give either %1 or %2, but not a mixture.</source>
        <translation>Indica %1 o bien %2, pero sin mezclarlos.</translation>
    </message>
    <message>
        <source>count: there can be at most %1 shots.</source>
        <translation>count: puede haber como máximo %1 tiros.</translation>
    </message>
    <message>
        <source>Predicted uncertainty</source>
        <translation>Incertidumbre prevista</translation>
    </message>
    <message>
        <source>A small error in an input changes the result by the gradient times that error. Independent errors add in quadrature.</source>
        <translation>Un pequeño error en un dato cambia el resultado en el producto de la pendiente por ese error. Los errores independientes se suman en cuadratura.</translation>
    </message>
    <message>
        <source>The range on level ground</source>
        <translation>El alcance en terreno horizontal</translation>
    </message>
    <message>
        <source>Derivative with respect to %1, times the uncertainty in radians</source>
        <translation>Derivada respecto a %1, por la incertidumbre en radianes</translation>
    </message>
    <message>
        <source>Derivative with respect to %1, times the uncertainty</source>
        <translation>Derivada respecto a %1, por la incertidumbre</translation>
    </message>
    <message>
        <source>Gradient of %1 against %2, found numerically, times the uncertainty</source>
        <translation>Pendiente de %1 frente a %2, hallada numéricamente, por la incertidumbre</translation>
    </message>
    <message>
        <source>Add the squares, and take the square root</source>
        <translation>Suma los cuadrados y saca la raíz cuadrada</translation>
    </message>
    <message>
        <source>Observed spread</source>
        <translation>Dispersión observada</translation>
    </message>
    <message>
        <source>A single shot has standard deviation s. The mean of n shots has standard error s/√n.</source>
        <translation>Un solo tiro tiene desviación estándar s. La media de n tiros tiene error estándar s/√n.</translation>
    </message>
    <message>
        <source>The standard deviation of the shots</source>
        <translation>La desviación estándar de los tiros</translation>
    </message>
    <message>
        <source>The standard error of the mean</source>
        <translation>El error estándar de la media</translation>
    </message>
    <message>
        <source>Second-order correction</source>
        <translation>Corrección de segundo orden</translation>
    </message>
    <message>
        <source>Near a maximum or minimum, such as the range at 45°, the gradient is almost zero. An error of either sign then changes the result in the same direction, in proportion to the error squared.</source>
        <translation>Cerca de un máximo o un mínimo, como el alcance a 45°, la pendiente es casi nula. Un error de cualquier signo cambia entonces el resultado en el mismo sentido, en proporción al cuadrado del error.</translation>
    </message>
    <message>
        <source>Second derivative, times the square of the uncertainty in radians</source>
        <translation>Segunda derivada, por el cuadrado de la incertidumbre en radianes</translation>
    </message>
    <message>
        <source>Second derivative, times the square of the uncertainty</source>
        <translation>Segunda derivada, por el cuadrado de la incertidumbre</translation>
    </message>
    <message>
        <source>The shift in the mean, since the mean squared error is the variance</source>
        <translation>El desplazamiento de la media, ya que el error cuadrático medio es la varianza</translation>
    </message>
    <message>
        <source>Add the second-order term in quadrature</source>
        <translation>Suma en cuadratura el término de segundo orden</translation>
    </message>
    <message>
        <source>Uncertainty: %1</source>
        <translation>Incertidumbre: %1</translation>
    </message>
    <message>
        <source>Miss distance</source>
        <translation>Distancia de fallo</translation>
    </message>
    <message>
        <source>Line of best fit for the velocities</source>
        <translation>Recta de ajuste de las velocidades</translation>
    </message>
    <message>
        <source>Each velocity is the change in height between the two neighbouring points, divided by the time between them. Fit a line by least squares, and read it at both ends.</source>
        <translation>Cada velocidad es la variación de altura entre los dos puntos vecinos dividida entre el tiempo que los separa. Ajusta una recta por mínimos cuadrados y lee su valor en ambos extremos.</translation>
    </message>
    <message>
        <source>Read from the line at this time</source>
        <translation>Se lee en la recta en este instante</translation>
    </message>
    <message>
        <source>Time of the first point</source>
        <translation>Instante del primer punto</translation>
    </message>
    <message>
        <source>Time of the last point</source>
        <translation>Instante del último punto</translation>
    </message>
    <message>
        <source>Finding g from the gradient</source>
        <translation>Cálculo de g con la pendiente</translation>
    </message>
    <message>
        <source>The gradient of a velocity–time graph is the acceleration, which in free fall is −g.</source>
        <translation>La pendiente de una gráfica velocidad-tiempo es la aceleración, que en caída libre es −g.</translation>
    </message>
    <message>
        <source>Gradient of the line</source>
        <translation>Pendiente de la recta</translation>
    </message>
    <message>
        <source>Gravity acts downwards</source>
        <translation>La gravedad actúa hacia abajo</translation>
    </message>
    <message>
        <source>it is open in another program, such as Excel. Close it there and try again</source>
        <translation>está abierto en otro programa, como Excel. Ciérralo allí y vuelve a intentarlo</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>No se puede escribir «%1»: %2.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>No se puede leer «%1»: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>Unknown %1 “%2”.</source>
        <translation>No se reconoce «%2» como %1.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>¿Quisiste decir «%1»?</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Elige entre: %1.</translation>
    </message>
    <message>
        <source>Unknown encoding “%1”. Choose one such as %2.</source>
        <translation>Codificación desconocida: «%1». Elige una como %2.</translation>
    </message>
    <message>
        <source>it contains binary data, not text</source>
        <translation>contiene datos binarios, no texto</translation>
    </message>
    <message>
        <source>numerical</source>
        <translation>numérico</translation>
    </message>
    <message>
        <source>sin</source>
        <extracomment>The function, as textbooks print it in a formula</extracomment>
        <translation>sen</translation>
    </message>
    <message>
        <source>arcsin</source>
        <translation>arcsen</translation>
    </message>
    <message>
        <source>or</source>
        <extracomment>Between the roots of an equation. It is set in the maths font, so use &quot;,&quot; if your language has no Latin letters</extracomment>
        <translation>o</translation>
    </message>
    <message>
        <source>Chinese text needs %1 and XeLaTeX.</source>
        <translation>El texto en chino necesita %1 y XeLaTeX.</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>metros</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>segundos</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>grados</translation>
    </message>
    <message>
        <source>metres per second</source>
        <translation>metros por segundo</translation>
    </message>
    <message>
        <source>metres per second squared</source>
        <translation>metros por segundo al cuadrado</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>pies</translation>
    </message>
    <message>
        <source>feet per second</source>
        <translation>pies por segundo</translation>
    </message>
    <message>
        <source>feet per second squared</source>
        <translation>pies por segundo al cuadrado</translation>
    </message>
    <message>
        <source>kilograms</source>
        <translation>kilogramos</translation>
    </message>
    <message>
        <source>newtons</source>
        <translation>newtons</translation>
    </message>
    <message>
        <source>joules</source>
        <translation>julios</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>seno</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>coseno</translation>
    </message>
    <message>
        <source>tangent</source>
        <comment>the function</comment>
        <translation>tangente</translation>
    </message>
    <message>
        <source>the inverse sine of</source>
        <translation>el arcoseno de</translation>
    </message>
    <message>
        <source>the inverse cosine of</source>
        <translation>el arcocoseno de</translation>
    </message>
    <message>
        <source>the inverse tangent of</source>
        <translation>la arcotangente de</translation>
    </message>
    <message>
        <source>the natural logarithm of</source>
        <translation>el logaritmo natural de</translation>
    </message>
    <message>
        <source>the integral of</source>
        <translation>la integral de</translation>
    </message>
    <message>
        <source>vector %1</source>
        <translation>vector %1</translation>
    </message>
    <message>
        <source>one half</source>
        <translation>un medio</translation>
    </message>
    <message>
        <source>%1 by %2,</source>
        <extracomment>A derivative, as in &quot;d y by d x&quot;</extracomment>
        <translation>%1 entre %2,</translation>
    </message>
    <message>
        <source>%1 over %2,</source>
        <translation>%1 entre %2,</translation>
    </message>
    <message>
        <source>the fraction %1 over %2, end of fraction,</source>
        <translation>la fracción %1 entre %2, fin de la fracción,</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>más</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <extracomment>Read aloud for a minus sign before a number</extracomment>
        <translation>más o menos</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>es igual a</translation>
    </message>
    <message>
        <source>is approximately</source>
        <translation>es aproximadamente</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>es menor que</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>es mayor que</translation>
    </message>
    <message>
        <source>is less than or equal to</source>
        <translation>es menor o igual que</translation>
    </message>
    <message>
        <source>is greater than or equal to</source>
        <translation>es mayor o igual que</translation>
    </message>
    <message>
        <source>times</source>
        <translation>por</translation>
    </message>
    <message>
        <source>the column vector %1, end of vector,</source>
        <translation>el vector columna %1, fin del vector,</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 al cuadrado</translation>
    </message>
    <message>
        <source>%1 cubed</source>
        <translation>%1 al cubo</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 elevado a %2,</translation>
    </message>
    <message>
        <source>the square root of %1,</source>
        <translation>la raíz cuadrada de %1,</translation>
    </message>
    <message>
        <source>the square root of %1, end of root,</source>
        <translation>la raíz cuadrada de %1, fin de la raíz,</translation>
    </message>
    <message>
        <source>open bracket %1 close bracket</source>
        <translation>abre paréntesis %1 cierra paréntesis</translation>
    </message>
    <message>
        <source>the magnitude of %1,</source>
        <translation>el módulo de %1,</translation>
    </message>
    <message>
        <source>This is equation %1</source>
        <translation>Esta es la ecuación %1</translation>
    </message>
    <message>
        <source>Two of the points have the same x-coordinate, so they do not define a parabola.</source>
        <translation>Dos de los puntos tienen la misma coordenada x, así que no definen una parábola.</translation>
    </message>
    <message>
        <source>A function that has a domain can take only a linear argument, as in f(2x − 1).</source>
        <translation>Una función con dominio solo admite un argumento lineal, como en f(2x − 1).</translation>
    </message>
    <message>
        <source>The lower end of a domain must be less than its upper end, and both must be numbers below 10¹⁵.</source>
        <translation>El extremo inferior de un dominio debe ser menor que el superior, y ambos deben ser números menores que 10¹⁵.</translation>
    </message>
    <message>
        <source>A point or a vertical line has a coordinate that is undefined.</source>
        <translation>Un punto o una recta vertical tiene una coordenada no definida.</translation>
    </message>
    <message>
        <source>At a root, %1 is zero</source>
        <translation>En una raíz, %1 es cero</translation>
    </message>
    <message>
        <source>Where the curves meet, their values are equal</source>
        <translation>Donde las curvas se cortan, sus valores son iguales</translation>
    </message>
    <message>
        <source>The function</source>
        <translation>La función</translation>
    </message>
    <message>
        <source>Differentiate</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source>At a stationary point, the gradient is zero</source>
        <translation>En un punto estacionario, la pendiente es cero</translation>
    </message>
    <message>
        <source>The curve turns wherever its gradient changes sign</source>
        <translation>La curva tiene un extremo relativo donde su pendiente cambia de signo</translation>
    </message>
    <message>
        <source>If a product is zero, one of its factors is zero</source>
        <translation>Si un producto es cero, uno de sus factores es cero</translation>
    </message>
    <message>
        <source>Solve each equation</source>
        <translation>Resuelve cada ecuación</translation>
    </message>
    <message>
        <source>Move the constant term to the right</source>
        <translation>Pasa el término independiente al segundo miembro</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Divide ambos miembros entre %1</translation>
    </message>
    <message>
        <source>Expand, and write in descending powers</source>
        <translation>Desarrolla y ordena en potencias decrecientes</translation>
    </message>
    <message>
        <source>Collect all the terms on the left</source>
        <translation>Pasa todos los términos al primer miembro</translation>
    </message>
    <message>
        <source>Collect the terms in %1 on one side, and the numbers on the other</source>
        <translation>Agrupa los términos en %1 en un miembro y los números en el otro</translation>
    </message>
    <message>
        <source>The two sides are equal throughout an interval, so every value of %1 there is a solution</source>
        <translation>Los dos miembros son iguales en todo un intervalo, así que en él todo valor de %1 es solución</translation>
    </message>
    <message>
        <source>The two sides are never equal, so there is no solution</source>
        <translation>Los dos miembros nunca son iguales, así que no hay solución</translation>
    </message>
    <message>
        <source>There are %1 solutions. These are the first</source>
        <translation>Hay %1 soluciones. Estas son las primeras</translation>
    </message>
    <message>
        <source>Test a value in each interval between the critical values</source>
        <translation>Prueba un valor en cada intervalo entre los valores críticos</translation>
    </message>
    <message>
        <source>The graph shows that the inequality holds outside the critical values</source>
        <translation>La gráfica muestra que la inecuación se cumple fuera del intervalo entre los valores críticos</translation>
    </message>
    <message>
        <source>The graph shows that the inequality holds between the critical values</source>
        <translation>La gráfica muestra que la inecuación se cumple entre los valores críticos</translation>
    </message>
    <message>
        <source>A numerical search finds no solution between %1 and %2</source>
        <translation>Una búsqueda numérica no encuentra ninguna solución entre %1 y %2</translation>
    </message>
    <message>
        <source>The solutions between %1 and %2 are found numerically</source>
        <translation>Las soluciones entre %1 y %2 se hallan numéricamente</translation>
    </message>
    <message>
        <source>The values at which the two sides are equal</source>
        <translation>Los valores en los que los dos miembros son iguales</translation>
    </message>
    <message>
        <source>The real roots of the polynomial</source>
        <translation>Las raíces reales del polinomio</translation>
    </message>
    <message>
        <source>No solution lies in the domain</source>
        <translation>Ninguna solución está en el dominio</translation>
    </message>
    <message>
        <source>Keep only what lies in the domain</source>
        <translation>Conserva solo lo que está en el dominio</translation>
    </message>
    <message>
        <source>The inequality to solve</source>
        <translation>La inecuación que hay que resolver</translation>
    </message>
    <message>
        <source>The equation to solve</source>
        <translation>La ecuación que hay que resolver</translation>
    </message>
    <message>
        <source>Find the critical values, at which the two sides are equal</source>
        <translation>Halla los valores críticos, en los que los dos miembros son iguales</translation>
    </message>
    <message>
        <source>Only values from %1 to %2 are considered</source>
        <translation>Solo se consideran los valores de %1 a %2</translation>
    </message>
    <message>
        <source>The inequality is never true there</source>
        <translation>La inecuación nunca se cumple ahí</translation>
    </message>
    <message>
        <source>The inequality is never true, so it has no solution</source>
        <translation>La inecuación nunca se cumple, así que no tiene solución</translation>
    </message>
    <message>
        <source>The inequality is true for every value of %1</source>
        <translation>La inecuación se cumple para todo valor de %1</translation>
    </message>
    <message>
        <source>Type a function such as y = x² − 2x − 3, three points, or a vertex V(2, 3) and one other point.</source>
        <translation>Escribe una función, como y = x² − 2x − 3, tres puntos, o un vértice V(2, 3) y otro punto.</translation>
    </message>
    <message>
        <source>Only a function of %1 can be graphed. Make y the subject, as in y = 2%1 + 1.</source>
        <translation>Solo se puede representar una función de %1. Despeja y, como en y = 2%1 + 1.</translation>
    </message>
    <message>
        <source>This formula is too long once its functions are written out. Simplify it.</source>
        <translation>Esta fórmula es demasiado larga al desarrollar sus funciones. Simplifícala.</translation>
    </message>
    <message>
        <source>%1 is used before it is defined. Define it on an earlier line, without using itself.</source>
        <translation>%1 se usa antes de definirse. Pon su definición en una línea anterior, sin que haga referencia a sí misma.</translation>
    </message>
    <message>
        <source>This must be a number, so it cannot depend on %1.</source>
        <translation>Esto debe ser un número, así que no puede depender de %1.</translation>
    </message>
    <message>
        <source>A graph can have at most %1 curves. Remove some.</source>
        <translation>Una gráfica puede tener como máximo %1 curvas. Quita algunas.</translation>
    </message>
    <message>
        <source>Write the domain in the form 0 ≤ %1 ≤ 4.</source>
        <translation>Escribe el dominio en la forma 0 ≤ %1 ≤ 4.</translation>
    </message>
    <message>
        <source>There is one sign too many. Put each equation on its own line.</source>
        <translation>Sobra un signo. Pon cada ecuación en su propia línea.</translation>
    </message>
    <message>
        <source>Put this domain on a line of its own.</source>
        <translation>Pon este dominio en su propia línea.</translation>
    </message>
    <message>
        <source>These are parametric equations. To draw them, choose the model “Your own equations”.</source>
        <translation>Son ecuaciones paramétricas. Para dibujarlas, elige el modelo «Tus propias ecuaciones».</translation>
    </message>
    <message>
        <source>A vertical line cannot have a domain. Remove it.</source>
        <translation>Una recta vertical no puede tener dominio. Quítalo.</translation>
    </message>
    <message>
        <source>%1 (for %2 from %3 to %4)</source>
        <extracomment>An equation, and the range in which it was solved</extracomment>
        <translation>%1 (para %2 de %3 a %4)</translation>
    </message>
    <message>
        <source>%1 has no solution.</source>
        <translation>%1 no tiene solución.</translation>
    </message>
    <message>
        <source>Every value of %2 is a solution of %1.</source>
        <translation>Todo valor de %2 es solución de %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n separate solutions or intervals.</source>
        <translation>
            <numerusform>%1 tiene %n solución o intervalo.</numerusform>
            <numerusform>%1 tiene %n soluciones o intervalos separados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution of %1: %2</source>
        <translation>Solución de %1: %2</translation>
    </message>
    <message>
        <source>The curves do not meet.</source>
        <translation>Las curvas no se cortan.</translation>
    </message>
    <message>
        <source>The curves do not meet in the range that is searched.</source>
        <translation>Las curvas no se cortan en el intervalo de búsqueda.</translation>
    </message>
    <message>
        <source>Curves %1 and %2 coincide throughout an interval, so they meet at every point of it.</source>
        <translation>Las curvas %1 y %2 coinciden en todo un intervalo, así que tienen en común todos sus puntos en él.</translation>
    </message>
    <message>
        <source>The function is zero throughout an interval, so every value of %1 there is a root.</source>
        <translation>La función es cero en todo un intervalo, así que en él todo valor de %1 es raíz.</translation>
    </message>
    <message>
        <source>The quadratic has no real roots.</source>
        <translation>La función cuadrática no tiene raíces reales.</translation>
    </message>
    <message>
        <source>The points lie on a straight line, so no parabola passes through them.</source>
        <translation>Los puntos están alineados, así que ninguna parábola pasa por ellos.</translation>
    </message>
    <message>
        <source>Points are found between %1 = %2 and %1 = %3.</source>
        <translation>Los puntos se buscan entre %1 = %2 y %1 = %3.</translation>
    </message>
    <message>
        <source>Curve %1 is undefined throughout that range.</source>
        <translation>La curva %1 no está definida en ningún punto de ese intervalo.</translation>
    </message>
    <message>
        <source>Curve %1 oscillates too fast for all its points to be found.</source>
        <translation>La curva %1 oscila demasiado rápido para hallar todos sus puntos.</translation>
    </message>
    <message>
        <source>Only the first %1 points of each kind are found. Choose a shorter range.</source>
        <translation>Solo se hallan los primeros %1 puntos de cada tipo. Elige un intervalo más corto.</translation>
    </message>
    <message>
        <source>Start from the basic parabola</source>
        <translation>Parte de la parábola básica</translation>
    </message>
    <message>
        <source>Stretch vertically, with scale factor %1</source>
        <translation>Dilata verticalmente con factor %1</translation>
    </message>
    <message>
        <source>Reflect in the horizontal axis</source>
        <translation>Refleja respecto al eje horizontal</translation>
    </message>
    <message>
        <source>Translate by %1 to the right</source>
        <translation>Traslada %1 hacia la derecha</translation>
    </message>
    <message>
        <source>Translate by %1 to the left</source>
        <translation>Traslada %1 hacia la izquierda</translation>
    </message>
    <message>
        <source>Translate by %1 upwards</source>
        <translation>Traslada %1 hacia arriba</translation>
    </message>
    <message>
        <source>Translate by %1 downwards</source>
        <translation>Traslada %1 hacia abajo</translation>
    </message>
    <message>
        <source>The vertex form, with the given vertex</source>
        <translation>La forma canónica, con el vértice dado</translation>
    </message>
    <message>
        <source>Substitute the other point</source>
        <translation>Sustituye el otro punto</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Simplifica</translation>
    </message>
    <message>
        <source>Substitute into the vertex form</source>
        <translation>Sustituye en la forma canónica</translation>
    </message>
    <message>
        <source>The standard form</source>
        <translation>La forma general</translation>
    </message>
    <message>
        <source>Substitute the point %1</source>
        <translation>Sustituye el punto %1</translation>
    </message>
    <message>
        <source>Subtract the first equation from the second</source>
        <translation>Resta la primera ecuación de la segunda</translation>
    </message>
    <message>
        <source>Subtract the first equation from the third</source>
        <translation>Resta la primera ecuación de la tercera</translation>
    </message>
    <message>
        <source>Substitute into an equation in %1 and %2</source>
        <translation>Sustituye en una ecuación en %1 y %2</translation>
    </message>
    <message>
        <source>Subtract those two results, to eliminate %1</source>
        <translation>Resta esos dos resultados para eliminar %1</translation>
    </message>
    <message>
        <source>Substitute into the first equation</source>
        <translation>Sustituye en la primera ecuación</translation>
    </message>
    <message>
        <source>Substitute into the standard form</source>
        <translation>Sustituye en la forma general</translation>
    </message>
    <message>
        <source>Standard form: the intercept is %1</source>
        <translation>Forma general: la ordenada en el origen es %1</translation>
    </message>
    <message>
        <source>Vertex form: the vertex is %1</source>
        <translation>Forma canónica: el vértice es %1</translation>
    </message>
    <message>
        <source>Factored form: %1 is a repeated root</source>
        <translation>Forma factorizada: %1 es una raíz doble</translation>
    </message>
    <message>
        <source>Factored form: the roots are %1 and %2</source>
        <translation>Forma factorizada: las raíces son %1 y %2</translation>
    </message>
    <message>
        <source>There is no factored form, because there are no real roots</source>
        <translation>No hay forma factorizada porque no hay raíces reales</translation>
    </message>
    <message>
        <source>Take the factor %1 out of the terms in %2</source>
        <translation>Saca el factor %1 de los términos en %2</translation>
    </message>
    <message>
        <source>Half of the coefficient of %1 is %2. Square the bracket, and subtract the extra square</source>
        <translation>La mitad del coeficiente de %1 es %2. Eleva el paréntesis al cuadrado y resta el cuadrado que sobra</translation>
    </message>
    <message>
        <source>Multiply out the outer bracket</source>
        <translation>Desarrolla el paréntesis exterior</translation>
    </message>
    <message>
        <source>Collect the constants</source>
        <translation>Agrupa las constantes</translation>
    </message>
    <message>
        <source>The square has a positive coefficient, so the vertex %1 is a minimum</source>
        <translation>El cuadrado tiene coeficiente positivo, así que el vértice %1 es un mínimo</translation>
    </message>
    <message>
        <source>The square has a negative coefficient, so the vertex %1 is a maximum</source>
        <translation>El cuadrado tiene coeficiente negativo, así que el vértice %1 es un máximo</translation>
    </message>
    <message>
        <source>The other point is level with the vertex, so there is no such parabola</source>
        <translation>El otro punto está a la altura del vértice, así que no existe tal parábola</translation>
    </message>
    <message>
        <source>Find two numbers whose product is %1 and whose sum is %2. They are %3 and %4</source>
        <translation>Busca dos números cuyo producto sea %1 y cuya suma sea %2. Son %3 y %4</translation>
    </message>
    <message>
        <source>Split the middle term</source>
        <translation>Descompón el término central</translation>
    </message>
    <message>
        <source>Factorise each pair of terms</source>
        <translation>Factoriza cada par de términos</translation>
    </message>
    <message>
        <source>Read off the coefficients</source>
        <translation>Identifica los coeficientes</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Multiplica ambos miembros por %1</translation>
    </message>
    <message>
        <source>The coefficients are not simple fractions, so use the formula instead</source>
        <translation>Los coeficientes no son fracciones sencillas, así que usa la fórmula</translation>
    </message>
    <message>
        <source>It does not factorise, because b² − 4ac = %1 is negative</source>
        <translation>No se puede factorizar porque b² − 4ac = %1 es negativo</translation>
    </message>
    <message>
        <source>It does not factorise with whole numbers, because b² − 4ac = %1 is not a perfect square</source>
        <translation>No se puede factorizar con números enteros porque b² − 4ac = %1 no es un cuadrado perfecto</translation>
    </message>
    <message>
        <source>It is a perfect square</source>
        <translation>Es un cuadrado perfecto</translation>
    </message>
    <message>
        <source>Only zero has a square of zero</source>
        <translation>El único número cuyo cuadrado es cero es el cero</translation>
    </message>
    <message>
        <source>Take out the common factor</source>
        <translation>Saca factor común</translation>
    </message>
    <message>
        <source>It is a difference of two squares</source>
        <translation>Es una diferencia de cuadrados</translation>
    </message>
    <message>
        <source>Factorise</source>
        <translation>Factoriza</translation>
    </message>
    <message>
        <source>This is a repeated root</source>
        <translation>Es una raíz doble</translation>
    </message>
    <message>
        <source>A square cannot be negative, so there is no real solution</source>
        <translation>Un cuadrado no puede ser negativo, así que no hay solución real</translation>
    </message>
    <message>
        <source>Take the positive and negative square roots</source>
        <translation>Toma las raíces cuadradas positiva y negativa</translation>
    </message>
    <message>
        <source>Subtract %1 from both sides</source>
        <translation>Resta %1 a ambos miembros</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Suma %1 a ambos miembros</translation>
    </message>
    <message>
        <source>Take each sign in turn</source>
        <translation>Toma cada signo por separado</translation>
    </message>
    <message>
        <source>Half of the coefficient of %1 is %2. Add its square to both sides</source>
        <translation>La mitad del coeficiente de %1 es %2. Suma su cuadrado a ambos miembros</translation>
    </message>
    <message>
        <source>The left side is now a perfect square</source>
        <translation>El primer miembro es ahora un cuadrado perfecto</translation>
    </message>
    <message>
        <source>The quadratic formula</source>
        <translation>La fórmula general</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Sustituye</translation>
    </message>
    <message>
        <source>Work out the discriminant</source>
        <translation>Calcula el discriminante</translation>
    </message>
    <message>
        <source>Take the square root</source>
        <translation>Saca la raíz cuadrada</translation>
    </message>
    <message>
        <source>Simplify the surd</source>
        <translation>Simplifica el radical</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>El discriminante</translation>
    </message>
    <message>
        <source>The discriminant is negative, so there are no real roots</source>
        <translation>El discriminante es negativo, así que no hay raíces reales</translation>
    </message>
    <message>
        <source>The discriminant is zero, so there is one repeated root</source>
        <translation>El discriminante es cero, así que hay una raíz doble</translation>
    </message>
    <message>
        <source>The discriminant is positive, so there are two distinct real roots</source>
        <translation>El discriminante es positivo, así que hay dos raíces reales distintas</translation>
    </message>
    <message>
        <source>Substitute %2 for %1</source>
        <translation>Sustituye %1 por %2</translation>
    </message>
    <message>
        <source>This value does not exist</source>
        <translation>Este valor no existe</translation>
    </message>
    <message>
        <source>Collect all the terms on one side. Then factorise, or use the quadratic formula.</source>
        <translation>Pasa todos los términos a un miembro. Luego factoriza o usa la fórmula general.</translation>
    </message>
    <message>
        <source>Solve that equation.</source>
        <translation>Resuelve esa ecuación.</translation>
    </message>
    <message>
        <source>Which function gives the gradient at any point?</source>
        <translation>¿Qué función da la pendiente en cualquier punto?</translation>
    </message>
    <message>
        <source>Which value does the variable have there?</source>
        <translation>¿Qué valor tiene ahí la variable?</translation>
    </message>
    <message>
        <source>Differentiate, and then substitute.</source>
        <translation>Deriva y luego sustituye.</translation>
    </message>
    <message>
        <source>Substitute it into the function.</source>
        <translation>Sustitúyelo en la función.</translation>
    </message>
    <message>
        <source>What is the value of the function at a root? Write that as an equation.</source>
        <translation>¿Cuánto vale la función en una raíz? Escríbelo como una ecuación.</translation>
    </message>
    <message>
        <source>Which form of a quadratic shows its vertex?</source>
        <translation>¿Qué forma de una función cuadrática muestra su vértice?</translation>
    </message>
    <message>
        <source>What is the gradient at a turning point?</source>
        <translation>¿Cuánto vale la pendiente en un extremo relativo?</translation>
    </message>
    <message>
        <source>Complete the square.</source>
        <translation>Completa el cuadrado.</translation>
    </message>
    <message>
        <source>Differentiate, and solve for a gradient of zero.</source>
        <translation>Deriva, iguala la pendiente a cero y resuelve.</translation>
    </message>
    <message>
        <source>Which value does the variable have on the vertical axis?</source>
        <translation>¿Qué valor tiene la variable en el eje vertical?</translation>
    </message>
    <message>
        <source>Write the quadratic in standard form, and read off a, b and c.</source>
        <translation>Escribe la expresión cuadrática en forma general e identifica a, b y c.</translation>
    </message>
    <message>
        <source>The discriminant is the part of the quadratic formula under the square root.</source>
        <translation>El discriminante es la parte de la fórmula general que está bajo la raíz cuadrada.</translation>
    </message>
    <message>
        <source>Aim for the standard form of the quadratic.</source>
        <translation>Busca la forma general de la función cuadrática.</translation>
    </message>
    <message>
        <source>Substitute each point, to get equations for the unknown coefficients.</source>
        <translation>Sustituye cada punto para obtener ecuaciones con los coeficientes desconocidos.</translation>
    </message>
    <message>
        <source>Expand the brackets, and collect like terms.</source>
        <translation>Desarrolla los paréntesis y agrupa los términos semejantes.</translation>
    </message>
    <message>
        <source>First find the values at which the two sides are equal.</source>
        <translation>Halla primero los valores en los que los dos miembros son iguales.</translation>
    </message>
    <message>
        <source>Use a sketch to see where the inequality holds, and subtract the ends of that interval.</source>
        <translation>Usa un esbozo para ver dónde se cumple la inecuación y resta los extremos de ese intervalo.</translation>
    </message>
    <message>
        <source>What is true of the two functions where their curves meet? Write that as an equation.</source>
        <translation>¿Qué cumplen las dos funciones donde sus curvas se cortan? Escríbelo como una ecuación.</translation>
    </message>
    <message>
        <source>As decimals</source>
        <translation>En forma decimal</translation>
    </message>
    <message>
        <source>Roots by factorising</source>
        <translation>Raíces por factorización</translation>
    </message>
    <message>
        <source>Roots by completing the square</source>
        <translation>Raíces completando el cuadrado</translation>
    </message>
    <message>
        <source>Roots by the quadratic formula</source>
        <translation>Raíces con la fórmula general</translation>
    </message>
    <message>
        <source>The discriminant and the number of roots</source>
        <translation>El discriminante y el número de raíces</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>Raíces</translation>
    </message>
    <message>
        <source>The three forms</source>
        <translation>Las tres formas</translation>
    </message>
    <message>
        <source>The vertex, by completing the square</source>
        <translation>El vértice, completando el cuadrado</translation>
    </message>
    <message>
        <source>The parabola through the points</source>
        <translation>La parábola que pasa por los puntos</translation>
    </message>
    <message>
        <source>Transformations of the basic parabola</source>
        <translation>Transformaciones de la parábola básica</translation>
    </message>
    <message>
        <source>Solve the equation</source>
        <translation>Resuelve la ecuación</translation>
    </message>
    <message>
        <source>Solve the inequality</source>
        <translation>Resuelve la inecuación</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>Intersecciones</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Extremos relativos</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Punto más alto</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Llegada</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Choque</translation>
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
        <translation>Último impacto</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Máximo acercamiento</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Acierto</translation>
    </message>
    <message>
        <source>The table has no column called %1. Choose what to plot.</source>
        <translation>La tabla no tiene ninguna columna llamada %1. Elige qué representar.</translation>
    </message>
    <message>
        <source>Choose what to plot, and fit a line or a parabola.</source>
        <translation>Elige qué representar y ajusta una recta o una parábola.</translation>
    </message>
    <message>
        <source>The range has too few different points for this fit.</source>
        <translation>El intervalo tiene muy pocos puntos distintos para este ajuste.</translation>
    </message>
    <message>
        <source>To find g, write the coefficient a as a formula in g.</source>
        <translation>Para hallar g, escribe el coeficiente a como una fórmula con g.</translation>
    </message>
    <message>
        <source>To find g, write the gradient as a formula in g.</source>
        <translation>Para hallar g, escribe la pendiente como una fórmula con g.</translation>
    </message>
    <message>
        <source>No positive g gives this value. Check the sign.</source>
        <translation>Ningún valor positivo de g da este resultado. Revisa el signo.</translation>
    </message>
    <message>
        <source>This formula does not match this graph. Compare the axes and their units with an equation of motion, with g in m/s², and look for a pattern in the residuals.</source>
        <translation>Esta fórmula no corresponde a esta gráfica. Compara los ejes y sus unidades con una ecuación del movimiento, con g en m/s², y busca un patrón en los residuos.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuo</translation>
    </message>
    <message>
        <source>Result number</source>
        <translation>Número de resultado</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>There is already a column called %1.</source>
        <translation>Ya hay una columna llamada %1.</translation>
    </message>
    <message>
        <source>A table can have at most %1 calculated columns.</source>
        <translation>Una tabla puede tener como máximo %1 columnas calculadas.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«%1»: %2</translation>
    </message>
    <message>
        <source>A-level Mathematics</source>
        <translation>Matemáticas A-level</translation>
    </message>
    <message>
        <source>A-level Physics</source>
        <translation>Física A-level</translation>
    </message>
    <message>
        <source>IB Physics</source>
        <translation>Física del IB</translation>
    </message>
    <message>
        <source>AP Physics</source>
        <translation>Física AP</translation>
    </message>
    <message>
        <source>Algebra-based US physics</source>
        <translation>Física con álgebra (EE. UU.)</translation>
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
        <translation>Física de bachillerato (China)</translation>
    </message>
    <message>
        <source>The web page is not the file arcwise.html of Arcwise %1.</source>
        <translation>La página web no es el archivo arcwise.html de Arcwise %1.</translation>
    </message>
    <message>
        <source>That page does not contain the program. Use arcwise.html, not index.html.</source>
        <translation>Esa página no contiene el programa. Usa arcwise.html, no index.html.</translation>
    </message>
    <message>
        <source>your sketches are too detailed to store, so erase some strokes</source>
        <translation>tus esbozos tienen demasiado detalle para guardarlos, así que borra algunos trazos</translation>
    </message>
    <message>
        <source>The work that the learning platform kept for you is damaged, and cannot be read.</source>
        <translation>El trabajo que te guardó la plataforma educativa está dañado y no se puede leer.</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punto %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Etiqueta %1</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Ángulo de lanzamiento</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>Velocidad inicial</translation>
    </message>
    <message>
        <source>Initial components</source>
        <translation>Componentes iniciales</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>Altura inicial</translation>
    </message>
    <message>
        <source>Maximum height</source>
        <translation>Altura máxima</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Distance to the wall</source>
        <translation>Distancia al muro</translation>
    </message>
    <message>
        <source>Distance to the target</source>
        <translation>Distancia al objetivo</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>Altura del objetivo</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>a diagram can have only one item of this kind.</source>
        <translation>un diagrama solo puede tener un elemento de este tipo.</translation>
    </message>
    <message>
        <source>the diagram</source>
        <translation>el diagrama</translation>
    </message>
    <message>
        <source>a diagram needs a 2D model.</source>
        <translation>un diagrama necesita un modelo 2D.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale can show only one run of one projectile.</source>
        <translation>Un diagrama que no está a escala solo puede mostrar una simulación de un proyectil.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale cannot show a surface. For a wall, remove the surface and tick “Height of the wall”.</source>
        <translation>Un diagrama que no está a escala no puede mostrar una superficie. Para un muro, quita la superficie y marca «Altura del muro».</translation>
    </message>
    <message>
        <source>A diagram that is not to scale cannot show an observer, measurements or the trajectories of a vote.</source>
        <translation>Un diagrama que no está a escala no puede mostrar un observador, mediciones ni las trayectorias de una pregunta de opción múltiple.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale needs a projectile that flies and then lands.</source>
        <translation>Un diagrama que no está a escala necesita un proyectil que vuele y luego llegue al suelo.</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>la curva</translation>
    </message>
    <message>
        <source>your equations</source>
        <translation>tus ecuaciones</translation>
    </message>
    <message>
        <source>it must be a set of typed equations in two dimensions, on a two-dimensional slide.</source>
        <translation>debe ser un conjunto de ecuaciones escritas en dos dimensiones, en una diapositiva de dos dimensiones.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>The curve is undefined here.</source>
        <translation>La curva no está definida aquí.</translation>
    </message>
    <message>
        <source>The trajectory lies on the curve.</source>
        <translation>La trayectoria está sobre la curva.</translation>
    </message>
    <message>
        <source>The trajectory is up to %1 from the curve.</source>
        <translation>La trayectoria se aleja hasta %1 de la curva.</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>al alcance</translation>
    </message>
    <message>
        <source>it must be a whole number.</source>
        <translation>debe ser un número entero.</translation>
    </message>
    <message>
        <source>it must contain a frame, a time, x and y.</source>
        <translation>debe contener un fotograma, un tiempo, x e y.</translation>
    </message>
    <message>
        <source>the frames must be in order.</source>
        <translation>los fotogramas deben estar en orden.</translation>
    </message>
    <message>
        <source>it is not a movement of the camera.</source>
        <translation>no es un movimiento de la cámara.</translation>
    </message>
    <message>
        <source>these corners and lengths do not fit a rectangle that the camera could see.</source>
        <translation>estas esquinas y longitudes no corresponden a un rectángulo que la cámara pueda ver.</translation>
    </message>
    <message>
        <source>the video</source>
        <translation>el video</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuos</translation>
    </message>
    <message>
        <source>fit</source>
        <extracomment>The noun, written beside the fitted curve</extracomment>
        <translation>ajuste</translation>
    </message>
    <message numerus="yes">
        <source>The gradient of the line through %n velocities gives g = %1.</source>
        <translation>
            <numerusform>La pendiente de la recta ajustada a %n velocidad da g = %1.</numerusform>
            <numerusform>La pendiente de la recta ajustada a %n velocidades da g = %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points gives g = %1, with an rms residual of %2.</source>
        <translation>
            <numerusform>El ajuste a %n punto da g = %1, con un residuo cuadrático medio de %2.</numerusform>
            <numerusform>El ajuste a %n puntos da g = %1, con un residuo cuadrático medio de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points has an rms residual of %1.</source>
        <translation>
            <numerusform>El ajuste a %n punto tiene un residuo cuadrático medio de %1.</numerusform>
            <numerusform>El ajuste a %n puntos tiene un residuo cuadrático medio de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the fit</source>
        <translation>el ajuste</translation>
    </message>
    <message>
        <source>This result is not reliable.</source>
        <translation>Este resultado no es fiable.</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Ambos miembros</translation>
    </message>
    <message>
        <source>actual value</source>
        <translation>valor real</translation>
    </message>
    <message>
        <source>left-hand side</source>
        <translation>primer miembro</translation>
    </message>
    <message>
        <source>your formula</source>
        <translation>tu fórmula</translation>
    </message>
    <message>
        <source>right-hand side</source>
        <translation>segundo miembro</translation>
    </message>
    <message>
        <source>current value</source>
        <translation>valor actual</translation>
    </message>
    <message>
        <source>the formula to check</source>
        <translation>la fórmula por comprobar</translation>
    </message>
    <message>
        <source>Formula to check: %1</source>
        <translation>Fórmula por comprobar: %1</translation>
    </message>
    <message>
        <source>the measurements</source>
        <translation>las mediciones</translation>
    </message>
    <message>
        <source>the earlier measurements</source>
        <translation>las mediciones anteriores</translation>
    </message>
    <message>
        <source>it must contain t, x and y.</source>
        <translation>debe contener t, x e y.</translation>
    </message>
    <message>
        <source>the times must not decrease.</source>
        <translation>los tiempos no deben disminuir.</translation>
    </message>
    <message>
        <source>it must not be empty.</source>
        <translation>no puede quedar en blanco.</translation>
    </message>
    <message>
        <source>%1: the rms residual from this trajectory is %2.</source>
        <translation>%1: el residuo cuadrático medio respecto a esta trayectoria es %2.</translation>
    </message>
    <message>
        <source>the other bodies</source>
        <translation>los otros cuerpos</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>¡Acierto!</translation>
    </message>
    <message>
        <source>%1 and %2 collide at %3.</source>
        <translation>%1 y %2 chocan en %3.</translation>
    </message>
    <message>
        <source>Subtract the observer&apos;s motion. An observer moving at constant velocity measures different velocities, but the same acceleration.</source>
        <translation>Resta el movimiento del observador. Un observador que se mueve con velocidad constante mide velocidades distintas, pero la misma aceleración.</translation>
    </message>
    <message>
        <source>Subtract that object&apos;s motion. While both are in free fall, their relative acceleration is zero.</source>
        <translation>Resta el movimiento de ese objeto. Mientras ambos están en caída libre, su aceleración relativa es nula.</translation>
    </message>
    <message>
        <source>Position relative to the observer</source>
        <translation>Posición respecto al observador</translation>
    </message>
    <message>
        <source>Subtract the observer&apos;s velocity</source>
        <translation>Resta la velocidad del observador</translation>
    </message>
    <message>
        <source>Substitute the motion relative to the ground</source>
        <translation>Sustituye el movimiento respecto al suelo</translation>
    </message>
    <message>
        <source>the observer</source>
        <translation>el observador</translation>
    </message>
    <message>
        <source>In the observer&apos;s frame</source>
        <translation>En el sistema del observador</translation>
    </message>
    <message>
        <source>Relative to %1</source>
        <translation>Respecto a %1</translation>
    </message>
    <message>
        <source>Observer&apos;s horizontal velocity</source>
        <translation>Velocidad horizontal del observador</translation>
    </message>
    <message>
        <source>Observer&apos;s vertical velocity</source>
        <translation>Velocidad vertical del observador</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>it is allowed only at the top level of a slide.</source>
        <translation>solo se permite en el nivel superior de una diapositiva.</translation>
    </message>
    <message>
        <source>your earlier equations</source>
        <translation>tus ecuaciones anteriores</translation>
    </message>
    <message>
        <source>dx/dt = 0, so the tangent is vertical</source>
        <translation>dx/dt = 0, así que la tangente es vertical</translation>
    </message>
    <message>
        <source>Gradient of the path</source>
        <translation>Pendiente de la trayectoria</translation>
    </message>
    <message>
        <source>Both x and y depend on t, so use the chain rule.</source>
        <translation>Tanto x como y dependen de t, así que usa la regla de la cadena.</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Regla de la cadena</translation>
    </message>
    <message>
        <source>These rates of change are the components of the velocity</source>
        <translation>Estas tasas de variación son las componentes de la velocidad</translation>
    </message>
    <message>
        <source>the photograph</source>
        <translation>la fotografía</translation>
    </message>
    <message>
        <source>it cannot be used in a 3D scene.</source>
        <translation>no se puede usar en una escena 3D.</translation>
    </message>
    <message>
        <source>it must be a JPEG image.</source>
        <translation>debe ser una imagen JPEG.</translation>
    </message>
    <message>
        <source>First point</source>
        <translation>Primer punto</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>Segundo punto</translation>
    </message>
    <message>
        <source>Move the photograph</source>
        <translation>Mover la fotografía</translation>
    </message>
    <message>
        <source>the chosen time or point</source>
        <translation>el instante o punto elegido</translation>
    </message>
    <message>
        <source>The motion never reaches that value.</source>
        <translation>El movimiento nunca alcanza ese valor.</translation>
    </message>
    <message numerus="yes">
        <source>%n later times are not listed.</source>
        <translation>
            <numerusform>No se muestra %n instante posterior.</numerusform>
            <numerusform>No se muestran %n instantes posteriores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial value</source>
        <translation>Valor de prueba</translation>
    </message>
    <message>
        <source>Result with this trial value</source>
        <translation>Resultado con este valor de prueba</translation>
    </message>
    <message>
        <source>Improved estimate: the vertex of the parabola through the three trials</source>
        <translation>Estimación mejorada: el vértice de la parábola que pasa por las tres pruebas</translation>
    </message>
    <message>
        <source>Improved estimate, by linear interpolation between the two trials</source>
        <translation>Estimación mejorada, por interpolación lineal entre las dos pruebas</translation>
    </message>
    <message>
        <source>Numerical solution</source>
        <translation>Solución numérica</translation>
    </message>
    <message>
        <source>This problem is solved numerically, by trial and improvement.</source>
        <translation>Este problema se resuelve numéricamente, por aproximaciones sucesivas.</translation>
    </message>
    <message>
        <source>All the unknowns are improved together. One step is shown for the first unknown, with the others at their final values</source>
        <translation>Todas las incógnitas se mejoran a la vez. Se muestra un paso para la primera incógnita, con las demás en sus valores finales</translation>
    </message>
    <message>
        <source>Repeat until the value no longer changes</source>
        <translation>Repite hasta que el valor deje de cambiar</translation>
    </message>
    <message>
        <source>the problem</source>
        <translation>el problema</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>Solución: %1</translation>
    </message>
    <message>
        <source>Number of shots</source>
        <translation>Número de tiros</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>previsto</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): mean %1.</source>
        <translation>
            <numerusform>%n tiro: media %1.</numerusform>
            <numerusform>%n tiros: media %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard deviation %1, standard error %2.</source>
        <translation>Desviación estándar %1, error estándar %2.</translation>
    </message>
    <message>
        <source>Predicted standard deviation: %1.</source>
        <translation>Desviación estándar prevista: %1.</translation>
    </message>
    <message>
        <source>%1% hit the target.</source>
        <translation>El %1% dio en el objetivo.</translation>
    </message>
    <message>
        <source>Shots excluded because a value was impossible or the result did not exist: %1.</source>
        <translation>Tiros excluidos porque un valor era imposible o el resultado no existía: %1.</translation>
    </message>
    <message>
        <source>the scatter</source>
        <translation>la dispersión</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>el fondo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Cliff over water</source>
        <translation>Acantilado sobre el agua</translation>
    </message>
    <message>
        <source>Table top</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Basketball court</source>
        <translation>Cancha de baloncesto</translation>
    </message>
    <message>
        <source>Football goal</source>
        <translation>Portería de fútbol</translation>
    </message>
    <message>
        <source>Monkey in a tree</source>
        <translation>Mono en un árbol</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Tren</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Avión</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation>Bala de cañón</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Pelota</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Plátano</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Balón de baloncesto</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Balón de fútbol</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Pelota de béisbol</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Pelota de tenis</translation>
    </message>
    <message>
        <source>Golf ball</source>
        <translation>Pelota de golf</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Paracaidista</translation>
    </message>
    <message>
        <source>the sketches</source>
        <translation>los esbozos</translation>
    </message>
    <message>
        <source>There is no room for more sketches here. Erase some first.</source>
        <translation>Aquí no caben más esbozos. Borra primero algunos.</translation>
    </message>
    <message>
        <source>Horizontal position of the target</source>
        <translation>Posición horizontal del objetivo</translation>
    </message>
    <message>
        <source>this is available only for a projectile.</source>
        <translation>solo está disponible para un proyectil.</translation>
    </message>
    <message>
        <source>it must be two different points.</source>
        <translation>deben ser dos puntos distintos.</translation>
    </message>
    <message>
        <source>the surfaces</source>
        <translation>las superficies</translation>
    </message>
    <message>
        <source>Move the surface</source>
        <translation>Mover la superficie</translation>
    </message>
    <message>
        <source>A corner of the surface</source>
        <translation>Una esquina de la superficie</translation>
    </message>
    <message>
        <source>Surface: %1</source>
        <translation>Superficie: %1</translation>
    </message>
    <message>
        <source>Surface, as drawn</source>
        <translation>Superficie dibujada</translation>
    </message>
    <message>
        <source>maximum</source>
        <extracomment>Written before the highest value of a curve</extracomment>
        <translation>máximo</translation>
    </message>
    <message>
        <source>the varied parameter</source>
        <translation>el parámetro variado</translation>
    </message>
    <message>
        <source>Chart of the varied parameter</source>
        <translation>Gráfica del parámetro variado</translation>
    </message>
    <message>
        <source>The maximum is %1, at %2.</source>
        <translation>El máximo es %1, en %2.</translation>
    </message>
    <message>
        <source>line of sight</source>
        <translation>línea de mira</translation>
    </message>
    <message>
        <source>Aim directly at the target</source>
        <translation>Apuntar directamente al objetivo</translation>
    </message>
    <message>
        <source>The launch angle is the angle of elevation of the target.</source>
        <translation>El ángulo de lanzamiento es el ángulo de elevación del objetivo.</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>Desplazamiento horizontal</translation>
    </message>
    <message>
        <source>Vertical displacement</source>
        <translation>Desplazamiento vertical</translation>
    </message>
    <message>
        <source>Drop below the line of sight</source>
        <translation>Caída bajo la línea de mira</translation>
    </message>
    <message>
        <source>Without gravity, the projectile would follow the line of sight. With gravity, it falls below that line by the same distance as an object dropped at the moment of launch.</source>
        <translation>Sin gravedad, el proyectil seguiría la línea de mira. Con gravedad, cae por debajo de esa línea la misma distancia que un objeto que se suelta en el instante del lanzamiento.</translation>
    </message>
    <message>
        <source>Distance to the target ÷ launch speed. Gravity does not affect the horizontal motion</source>
        <translation>Distancia al objetivo ÷ rapidez inicial. La gravedad no afecta al movimiento horizontal</translation>
    </message>
    <message>
        <source>Distance fallen from rest in this time</source>
        <translation>Distancia de caída desde el reposo en este tiempo</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>el objetivo</translation>
    </message>
    <message>
        <source>Does the projectile hit the target?</source>
        <translation>¿Da el proyectil en el objetivo?</translation>
    </message>
    <message>
        <source>So the projectile passes below the target</source>
        <translation>Por tanto, el proyectil pasa por debajo del objetivo</translation>
    </message>
    <message>
        <source>So the projectile hits the target</source>
        <translation>Por tanto, el proyectil da en el objetivo</translation>
    </message>
    <message>
        <source>So the projectile passes above the target</source>
        <translation>Por tanto, el proyectil pasa por encima del objetivo</translation>
    </message>
    <message>
        <source>Too slow: the projectile lands before it reaches the falling target.</source>
        <translation>Demasiado lento: el proyectil llega al suelo antes de alcanzar el objetivo que cae.</translation>
    </message>
    <message>
        <source>The launch speed must be at least %1.</source>
        <translation>La rapidez inicial debe ser de al menos %1.</translation>
    </message>
    <message>
        <source>The projectile hits the target after %1.</source>
        <translation>El proyectil da en el objetivo al cabo de %1.</translation>
    </message>
    <message>
        <source>The projectile falls short of the target.</source>
        <translation>El proyectil cae antes de llegar al objetivo.</translation>
    </message>
    <message>
        <source>The projectile hits the target after %1, when both have fallen %2.</source>
        <translation>El proyectil da en el objetivo al cabo de %1, cuando ambos han caído %2.</translation>
    </message>
    <message>
        <source>The projectile passes %1 above the target.</source>
        <translation>El proyectil pasa %1 por encima del objetivo.</translation>
    </message>
    <message>
        <source>The projectile passes %1 below the target.</source>
        <translation>El proyectil pasa %1 por debajo del objetivo.</translation>
    </message>
    <message>
        <source>The ball hits the rim.</source>
        <translation>El balón da en el aro.</translation>
    </message>
    <message>
        <source>Rim!</source>
        <translation>¡Al aro!</translation>
    </message>
    <message>
        <source>The ball hits the backboard.</source>
        <translation>El balón da en el tablero.</translation>
    </message>
    <message>
        <source>Backboard!</source>
        <translation>¡Al tablero!</translation>
    </message>
    <message>
        <source>The ball does not come down from above the hoop.</source>
        <translation>El balón no baja desde encima del aro.</translation>
    </message>
    <message>
        <source>The ball goes in after %1.</source>
        <translation>El balón entra al cabo de %1.</translation>
    </message>
    <message>
        <source>In!</source>
        <translation>¡Dentro!</translation>
    </message>
    <message>
        <source>The shot is %1 too long.</source>
        <translation>El tiro se pasa por %1.</translation>
    </message>
    <message>
        <source>The shot is %1 too short.</source>
        <translation>El tiro se queda corto por %1.</translation>
    </message>
    <message>
        <source>The ball falls short of the goal.</source>
        <translation>El balón cae antes de llegar a la portería.</translation>
    </message>
    <message>
        <source>The ball hits the crossbar.</source>
        <translation>El balón da en el travesaño.</translation>
    </message>
    <message>
        <source>Crossbar!</source>
        <translation>¡Travesaño!</translation>
    </message>
    <message>
        <source>The ball passes %1 above the crossbar.</source>
        <translation>El balón pasa %1 por encima del travesaño.</translation>
    </message>
    <message>
        <source>The ball enters the goal after %1.</source>
        <translation>El balón entra en la portería al cabo de %1.</translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation>¡Gol!</translation>
    </message>
    <message>
        <source>Top of the wall</source>
        <translation>Borde superior del muro</translation>
    </message>
    <message>
        <source>The ball lands before it reaches the wall.</source>
        <translation>La pelota cae antes de llegar al muro.</translation>
    </message>
    <message>
        <source>The ball clears the wall by %1.</source>
        <translation>La pelota supera el muro por %1.</translation>
    </message>
    <message>
        <source>The ball hits the wall %1 below the top.</source>
        <translation>La pelota choca con el muro %1 por debajo del borde superior.</translation>
    </message>
    <message>
        <source>the wall</source>
        <extracomment>An item of the list in &quot;Removed from the slide: %1&quot;</extracomment>
        <translation>el muro</translation>
    </message>
    <message>
        <source>Does the ball clear the wall?</source>
        <translation>¿Supera la pelota el muro?</translation>
    </message>
    <message>
        <source>So the ball hits the wall</source>
        <translation>Por tanto, la pelota choca con el muro</translation>
    </message>
    <message>
        <source>So the ball just reaches the top of the wall</source>
        <translation>Por tanto, la pelota llega justo al borde superior del muro</translation>
    </message>
    <message>
        <source>So the ball clears the wall</source>
        <translation>Por tanto, la pelota supera el muro</translation>
    </message>
    <message>
        <source>it has more than %1 characters.</source>
        <translation>tiene más de %1 caracteres.</translation>
    </message>
    <message>
        <source>the lab write-up</source>
        <translation>la redacción del informe</translation>
    </message>
    <message>
        <source>The video may have been recorded at %1 frames per second.</source>
        <translation>Puede que el video se grabara a %1 fotogramas por segundo.</translation>
    </message>
    <message>
        <source>It has no measurements.</source>
        <translation>No tiene mediciones.</translation>
    </message>
    <message>
        <source>Its analysis gives no value of g.</source>
        <translation>Su análisis no da ningún valor de g.</translation>
    </message>
    <message>
        <source>The formula in g does not match the graph.</source>
        <translation>La fórmula con g no corresponde a la gráfica.</translation>
    </message>
    <message>
        <source>it was set with Arcwise 2.0, from another lesson or before this lesson was edited. Mark it with the students&apos; copy, or with the lesson as it was then.</source>
        <translation>se asignó con Arcwise 2.0, desde otra lección o antes de editar esta. Corrígela con la copia para estudiantes o con la lección tal como estaba entonces.</translation>
    </message>
    <message>
        <source>The lesson in this link is larger than the limit of %1 MB.</source>
        <translation>La lección de este enlace supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>This link is incomplete or damaged. Copy the whole link, or ask for it again.</source>
        <translation>Este enlace está incompleto o dañado. Copia el enlace entero o vuelve a pedirlo.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a lesson stored with the web page, such as week3/cliff.arcwise or cliff.json.</source>
        <translation>«%1» no es el nombre de una lección guardada con la página web, como week3/cliff.arcwise o cliff.json.</translation>
    </message>
    <message>
        <source>Enter the address of your school&apos;s Arcwise page, such as https://school.example/arcwise/.</source>
        <translation>Escribe la dirección de la página de Arcwise de tu escuela, como https://school.example/arcwise/.</translation>
    </message>
    <message>
        <source>This lesson is too large to fit in a link. Store its file in the same folder as the web page.</source>
        <translation>Esta lección es demasiado grande para un enlace. Guarda su archivo en la misma carpeta que la página web.</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>Este enlace supera el límite de %1 caracteres.</translation>
    </message>
    <message>
        <source>This link does not contain a lesson.</source>
        <translation>Este enlace no contiene ninguna lección.</translation>
    </message>
    <message>
        <source>it is not an Arcwise lesson: its “format” is not “arcwise-lesson”.</source>
        <translation>no es una lección de Arcwise: su «format» no es «arcwise-lesson».</translation>
    </message>
    <message>
        <source>version: it was saved by a newer version of Arcwise, in format %1. This version reads up to format %2.</source>
        <translation>version: se guardó con una versión más reciente de Arcwise, en el formato %1. Esta versión lee hasta el formato %2.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>No se puede abrir «%1»: %2</translation>
    </message>
    <message>
        <source>The lesson would be larger than %1 MB and could not be opened again. Remove some photographs or measurements first.</source>
        <translation>La lección ocuparía más de %1 MB y no se podría volver a abrir. Quita primero algunas fotografías o mediciones.</translation>
    </message>
    <message>
        <source>The lesson was not saved, because it could not be opened again: %1</source>
        <translation>La lección no se guardó porque no se podría volver a abrir: %1</translation>
    </message>
    <message>
        <source>stays level</source>
        <translation>se mantiene horizontal</translation>
    </message>
    <message>
        <source>goes straight up</source>
        <translation>sube en vertical</translation>
    </message>
    <message>
        <source>goes straight down</source>
        <translation>baja en vertical</translation>
    </message>
    <message>
        <source>rises less and less steeply</source>
        <translation>sube con cada vez menos inclinación</translation>
    </message>
    <message>
        <source>rises in a straight line</source>
        <translation>sube en línea recta</translation>
    </message>
    <message>
        <source>rises more and more steeply</source>
        <translation>sube con cada vez más inclinación</translation>
    </message>
    <message>
        <source>falls less and less steeply</source>
        <translation>baja con cada vez menos inclinación</translation>
    </message>
    <message>
        <source>falls in a straight line</source>
        <translation>baja en línea recta</translation>
    </message>
    <message>
        <source>falls more and more steeply</source>
        <translation>baja con cada vez más inclinación</translation>
    </message>
    <message>
        <source>%1 towards the left</source>
        <extracomment>%1 is such as &quot;falls in a straight line&quot;</extracomment>
        <translation>%1 hacia la izquierda</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>empieza en %1</translation>
    </message>
    <message>
        <source>%1 as far as %2</source>
        <extracomment>%1 is such as &quot;rises in a straight line&quot;, and %2 is a point</extracomment>
        <translation>%1 hasta %2</translation>
    </message>
    <message numerus="yes">
        <source>turns %n more times</source>
        <translation>
            <numerusform>cambia de sentido %n vez más</numerusform>
            <numerusform>cambia de sentido %n veces más</numerusform>
        </translation>
    </message>
    <message>
        <source>; then </source>
        <extracomment>Between two clauses of a curve&apos;s description, such as &quot;stays level&quot; and &quot;goes straight down&quot;</extracomment>
        <translation>; luego </translation>
    </message>
    <message>
        <source>%1: it %2.</source>
        <extracomment>%1 names a curve, and %2 is a list such as &quot;starts at 0 m; then rises in a straight line&quot;</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3.</source>
        <translation>%1 va de %2 a %3.</translation>
    </message>
    <message>
        <source>The motion starts at x = %1, y = %2.</source>
        <translation>El movimiento empieza en x = %1, y = %2.</translation>
    </message>
    <message>
        <source>Its highest point is at x = %1, y = %2.</source>
        <translation>Su punto más alto está en x = %1, y = %2.</translation>
    </message>
    <message numerus="yes">
        <source>It bounces %n times.</source>
        <translation>
            <numerusform>Rebota %n vez.</numerusform>
            <numerusform>Rebota %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lands at x = %1, y = %2, after %3.</source>
        <translation>Llega al suelo en x = %1, y = %2, al cabo de %3.</translation>
    </message>
    <message>
        <source>In three dimensions, the motion starts at %1, passes through %2 and ends at %3.</source>
        <translation>En tres dimensiones, el movimiento empieza en %1, pasa por %2 y termina en %3.</translation>
    </message>
    <message>
        <source>Horizontal distance: %1.</source>
        <translation>Distancia horizontal: %1.</translation>
    </message>
    <message>
        <source>Vertical distance: %1.</source>
        <translation>Distancia vertical: %1.</translation>
    </message>
    <message>
        <source>Distance: %1.</source>
        <translation>Distancia: %1.</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>hacia la derecha</translation>
    </message>
    <message>
        <source>up and to the right</source>
        <translation>hacia arriba y a la derecha</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>up and to the left</source>
        <translation>hacia arriba y a la izquierda</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>hacia la izquierda</translation>
    </message>
    <message>
        <source>down and to the left</source>
        <translation>hacia abajo y a la izquierda</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>hacia abajo</translation>
    </message>
    <message>
        <source>down and to the right</source>
        <translation>hacia abajo y a la derecha</translation>
    </message>
    <message>
        <source>An arrow pointing %1: %2.</source>
        <extracomment>%1 is a direction such as &quot;upwards&quot;, and %2 is the arrow&apos;s label</extracomment>
        <translation>Una flecha que apunta %1: %2.</translation>
    </message>
    <message>
        <source>Angle: %1.</source>
        <translation>Ángulo: %1.</translation>
    </message>
    <message>
        <source>The graph</source>
        <translation>La gráfica</translation>
    </message>
    <message>
        <source>The trajectory</source>
        <translation>La trayectoria</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n values from %2 to %3.</source>
        <translation>
            <numerusform>%1: %n valor de %2 a %3.</numerusform>
            <numerusform>%1: %n valores de %2 a %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not to scale</source>
        <translation>No está a escala</translation>
    </message>
    <message>
        <source>This value is found numerically from the motion.</source>
        <translation>Este valor se halla numéricamente a partir del movimiento.</translation>
    </message>
    <message>
        <source>This quantity does not exist for this motion.</source>
        <translation>Esta magnitud no existe en este movimiento.</translation>
    </message>
    <message>
        <source>Trajectories are not to scale</source>
        <translation>Las trayectorias no están a escala</translation>
    </message>
    <message>
        <source>Seen from the ground</source>
        <translation>Visto desde el suelo</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta simulación</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Mediciones</translation>
    </message>
    <message>
        <source>it is the homework&apos;s web page, which holds no answers. The student must choose Hand in</source>
        <translation>es la página web de la tarea, que no contiene respuestas. Cada estudiante debe elegir Entregar</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MB</source>
        <translation>al descomprimirse supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>The multiple-choice question on slide %1 is not marked, because this lesson has no key for the question as it was set. Mark with a lesson that contains the question, with the correct choice ticked.</source>
        <translation>La pregunta de opción múltiple de la diapositiva %1 no se corrige porque esta lección no tiene el solucionario de la pregunta tal como se asignó. Corrige con una lección que contenga la pregunta, con la opción correcta marcada.</translation>
    </message>
    <message numerus="yes">
        <source>The multiple-choice question on slide %1 is not marked for %n students, because the correct choice may depend on their numbers. Give each choice a condition, and mark again.</source>
        <translation>
            <numerusform>La pregunta de opción múltiple de la diapositiva %1 no se corrige para %n estudiante, porque la opción correcta puede depender de sus números. Da una condición a cada opción y vuelve a corregir.</numerusform>
            <numerusform>La pregunta de opción múltiple de la diapositiva %1 no se corrige para %n estudiantes, porque la opción correcta puede depender de sus números. Da una condición a cada opción y vuelve a corregir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1 has been edited since it was set. Its multiple-choice question is marked with the lesson&apos;s current key.</source>
        <translation>La diapositiva %1 se editó después de asignarla. Su pregunta de opción múltiple se corrige con el solucionario actual de la lección.</translation>
    </message>
    <message>
        <source>no more than %1 hand-ins can be marked at once.</source>
        <translation>no se pueden corregir más de %1 entregas a la vez.</translation>
    </message>
    <message>
        <source>its answers do not match its questions, so it has been altered or damaged.</source>
        <translation>sus respuestas no corresponden a sus preguntas, así que se ha alterado o dañado.</translation>
    </message>
    <message>
        <source>its questions cannot be read. %1</source>
        <translation>no se pueden leer sus preguntas. %1</translation>
    </message>
    <message>
        <source>it belongs to another lesson, “%1”.</source>
        <translation>pertenece a otra lección, «%1».</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The later work, in “%2”, is marked.</source>
        <translation>%1 entregó más de una vez. Se corrige el trabajo más reciente, en «%2».</translation>
    </message>
    <message>
        <source>The questions or numbers in these hand-ins differ from the rest of their homework, so the files may have been altered: %1.</source>
        <translation>Las preguntas o los números de estas entregas difieren de los del resto de su tarea, así que los archivos pueden haberse alterado: %1.</translation>
    </message>
    <message>
        <source>The hand-ins answer %1 different sets of questions. Each is marked against its own set.</source>
        <translation>Las entregas responden a %1 series de preguntas distintas. Cada una se corrige según su propia serie.</translation>
    </message>
    <message>
        <source>These hand-ins have the same name but were started separately, so each has its own row: %1.</source>
        <translation>Estas entregas tienen el mismo nombre, pero se empezaron por separado, así que cada una tiene su propia fila: %1.</translation>
    </message>
    <message>
        <source>Answers for you to mark: %1. They score nothing until you do.</source>
        <translation>Respuestas que debes corregir: %1. No puntúan hasta que lo hagas.</translation>
    </message>
    <message>
        <source>Chose %1: %2</source>
        <translation>Eligió %1: %2</translation>
    </message>
    <message>
        <source>“%1” was skipped: %2</source>
        <translation>Se omitió «%1»: %2</translation>
    </message>
    <message>
        <source>%1 has changed the answer to %2 since you marked it, so your mark and comment are not used.</source>
        <translation>%1 cambió la respuesta de %2 después de que la corrigieras, así que no se usan tu puntuación ni tu comentario.</translation>
    </message>
    <message>
        <source>Your work is larger than %1 MB. Erase some sketches first.</source>
        <translation>Tu trabajo ocupa más de %1 MB. Borra primero algunos esbozos.</translation>
    </message>
    <message>
        <source>it is not an Arcwise hand-in.</source>
        <translation>no es una entrega de Arcwise.</translation>
    </message>
    <message>
        <source>it is damaged. Ask the student to send it again. %1</source>
        <translation>el archivo está dañado. Pide que te lo envíen de nuevo. %1</translation>
    </message>
    <message>
        <source>it is a lesson or the unanswered homework. The student must choose Hand in.</source>
        <translation>es una lección o la tarea sin responder. Cada estudiante debe elegir Entregar.</translation>
    </message>
    <message>
        <source>it was handed in from a newer version of Arcwise.</source>
        <translation>se entregó desde una versión más reciente de Arcwise.</translation>
    </message>
    <message>
        <source>Question %1: find the mistake</source>
        <translation>Pregunta %1: encuentra el error</translation>
    </message>
    <message>
        <source>%1 of %2 students: %3</source>
        <translation>%1 de %2 estudiantes: %3</translation>
    </message>
    <message>
        <source>A common wrong answer: %1</source>
        <translation>Una respuesta incorrecta frecuente: %1</translation>
    </message>
    <message>
        <source>What is wrong with this sketch?</source>
        <translation>¿Qué está mal en este esbozo?</translation>
    </message>
    <message>
        <source>A common wrong answer is %1. What went wrong?</source>
        <translation>Una respuesta incorrecta frecuente es %1. ¿Qué salió mal?</translation>
    </message>
    <message>
        <source>The wrong answer</source>
        <translation>La respuesta incorrecta</translation>
    </message>
    <message>
        <source>Question %1: try it again</source>
        <translation>Pregunta %1: inténtalo de nuevo</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>Errores frecuentes</translation>
    </message>
    <message>
        <source>Common mistakes: %1</source>
        <translation>Errores frecuentes: %1</translation>
    </message>
    <message>
        <source>there must be from 1 to %1.</source>
        <translation>debe haber entre 1 y %1.</translation>
    </message>
    <message>
        <source>to the horizontal</source>
        <translation>con la horizontal</translation>
    </message>
    <message>
        <source>to the vertical</source>
        <translation>con la vertical</translation>
    </message>
    <message>
        <source>Your answer does not contain a value. Type a number with its unit, or a formula.</source>
        <translation>Tu respuesta no contiene ningún valor. Escribe un número con su unidad o una fórmula.</translation>
    </message>
    <message>
        <source>“%1” was not understood. Give a number with no unit.</source>
        <translation>No se entendió «%1». Escribe un número sin unidad.</translation>
    </message>
    <message>
        <source>“%1” was not recognised as a unit. Check its spelling.</source>
        <translation>No se reconoció «%1» como unidad. Revisa cómo está escrita.</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>Escribe primero tu respuesta.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Between two values, such as &quot;0.23 s or 4.35 s&quot;</extracomment>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>You did not give an answer.</source>
        <translation>No diste ninguna respuesta.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Correct.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Error carried forward</source>
        <translation>Error arrastrado</translation>
    </message>
    <message>
        <source>This follows correctly from an earlier wrong answer, so it earns the marks.</source>
        <translation>Se deduce correctamente de una respuesta incorrecta anterior, así que obtiene los puntos.</translation>
    </message>
    <message>
        <source>For you to mark</source>
        <translation>Por corregir</translation>
    </message>
    <message>
        <source>Your teacher will mark this part.</source>
        <translation>Tu docente corregirá este apartado.</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Sin corregir</translation>
    </message>
    <message>
        <source>Your teacher will mark your choice.</source>
        <translation>Tu docente corregirá tu elección.</translation>
    </message>
    <message>
        <source>A value instead of a formula</source>
        <translation>Un valor en vez de una fórmula</translation>
    </message>
    <message>
        <source>This part asks for a formula. Use letters in place of the numbers.</source>
        <translation>Este apartado pide una fórmula. Usa letras en lugar de los números.</translation>
    </message>
    <message>
        <source>One component is wrong</source>
        <translation>Una componente es incorrecta</translation>
    </message>
    <message>
        <source>Only one of the two components is correct.</source>
        <translation>Solo una de las dos componentes es correcta.</translation>
    </message>
    <message>
        <source>No working</source>
        <translation>Sin desarrollo</translation>
    </message>
    <message>
        <source>The question gives this result. Write the working that leads to it.</source>
        <translation>El enunciado ya da este resultado. Escribe el desarrollo que lleva a él.</translation>
    </message>
    <message>
        <source>Sketch has a wrong turning point</source>
        <translation>Esbozo con un extremo relativo incorrecto</translation>
    </message>
    <message>
        <source>Check the turning points: how many there are, and where.</source>
        <translation>Revisa los extremos relativos: cuántos hay y dónde están.</translation>
    </message>
    <message>
        <source>Sketch has the wrong gradient</source>
        <translation>Esbozo con pendiente incorrecta</translation>
    </message>
    <message>
        <source>Check the gradient: where the graph rises, falls or is level.</source>
        <translation>Revisa la pendiente: dónde la gráfica crece, decrece o es horizontal.</translation>
    </message>
    <message>
        <source>Sketch has the wrong sign</source>
        <translation>Esbozo con signo incorrecto</translation>
    </message>
    <message>
        <source>Check the sign: where the graph is above the axis, and where below.</source>
        <translation>Revisa el signo: dónde está la gráfica por encima del eje y dónde por debajo.</translation>
    </message>
    <message>
        <source>Sketch has a wrong intercept</source>
        <translation>Esbozo con un punto de corte incorrecto</translation>
    </message>
    <message>
        <source>Check the intercepts: where the graph meets each axis.</source>
        <translation>Revisa los puntos de corte: dónde corta la gráfica a cada eje.</translation>
    </message>
    <message>
        <source>Sketch has the wrong shape</source>
        <translation>Esbozo con forma incorrecta</translation>
    </message>
    <message>
        <source>Check the shape: whether the graph is straight, and which way it curves.</source>
        <translation>Revisa la forma: si la gráfica es recta y hacia dónde se curva.</translation>
    </message>
    <message>
        <source>Wrong choice</source>
        <translation>Opción incorrecta</translation>
    </message>
    <message>
        <source>That is not the correct choice.</source>
        <translation>Esa no es la opción correcta.</translation>
    </message>
    <message>
        <source>Only one of two answers</source>
        <translation>Solo una de las dos respuestas</translation>
    </message>
    <message>
        <source>That is one of the two answers. Give both.</source>
        <translation>Esa es una de las dos respuestas. Da ambas.</translation>
    </message>
    <message>
        <source>The other of two answers</source>
        <translation>La otra de las dos respuestas</translation>
    </message>
    <message>
        <source>That is one of the two answers, but this part asks for the other.</source>
        <translation>Esa es una de las dos respuestas, pero este apartado pide la otra.</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>No se pudo leer</translation>
    </message>
    <message>
        <source>Your answer could not be read as a value or a formula.</source>
        <translation>Tu respuesta no se pudo leer como un valor ni como una fórmula.</translation>
    </message>
    <message>
        <source>Missing unit</source>
        <translation>Falta la unidad</translation>
    </message>
    <message>
        <source>Write the unit after the number.</source>
        <translation>Escribe la unidad después del número.</translation>
    </message>
    <message>
        <source>Wrong unit</source>
        <translation>Unidad incorrecta</translation>
    </message>
    <message>
        <source>The number is correct, but the unit is not.</source>
        <translation>El número es correcto, pero la unidad no.</translation>
    </message>
    <message>
        <source>Another root</source>
        <translation>Otra raíz</translation>
    </message>
    <message>
        <source>That is a root, but not the one that this part asks for. Give the roots from the smallest to the largest.</source>
        <translation>Es una raíz, pero no la que pide este apartado. Da las raíces de menor a mayor.</translation>
    </message>
    <message>
        <source>Wrong sign</source>
        <translation>Signo incorrecto</translation>
    </message>
    <message>
        <source>The magnitude is correct, but check the sign. Upwards and to the right are positive.</source>
        <translation>El valor absoluto es correcto, pero revisa el signo. Los sentidos positivos son hacia arriba y hacia la derecha.</translation>
    </message>
    <message>
        <source>Sine and cosine swapped</source>
        <translation>Seno y coseno intercambiados</translation>
    </message>
    <message>
        <source>You may have swapped sine and cosine. The horizontal component uses the cosine.</source>
        <translation>Quizá intercambiaste el seno y el coseno. La componente horizontal usa el coseno.</translation>
    </message>
    <message>
        <source>Radians instead of degrees</source>
        <translation>Radianes en vez de grados</translation>
    </message>
    <message>
        <source>Your calculator may be set to radians. Set it to degrees.</source>
        <translation>Quizá tu calculadora esté en radianes. Ponla en grados.</translation>
    </message>
    <message>
        <source>Launch height left out</source>
        <translation>Falta la altura inicial</translation>
    </message>
    <message>
        <source>You may have left out the launch height.</source>
        <translation>Quizá no tuviste en cuenta la altura inicial.</translation>
    </message>
    <message>
        <source>Only half of the flight</source>
        <translation>Solo la mitad del vuelo</translation>
    </message>
    <message>
        <source>Your answer is half of the correct value. Include the way down as well as the way up.</source>
        <translation>Tu respuesta es la mitad del valor correcto. Incluye la bajada además de la subida.</translation>
    </message>
    <message>
        <source>Whole flight instead of the way up</source>
        <translation>Todo el vuelo en vez de la subida</translation>
    </message>
    <message>
        <source>Your answer is twice the correct value. Count only the way up to the highest point.</source>
        <translation>Tu respuesta es el doble del valor correcto. Cuenta solo la subida hasta el punto más alto.</translation>
    </message>
    <message>
        <source>Used g = 10 m/s²</source>
        <translation>Se usó g = 10 m/s²</translation>
    </message>
    <message>
        <source>You seem to have used g = 10 m/s². Use the value of g that the question gives.</source>
        <translation>Parece que usaste g = 10 m/s². Usa el valor de g que da la pregunta.</translation>
    </message>
    <message>
        <source>Formula has the wrong units</source>
        <translation>Fórmula con unidades incorrectas</translation>
    </message>
    <message>
        <source>The units of your formula do not match the quantity. Look for a missing or extra factor.</source>
        <translation>Las unidades de tu fórmula no corresponden a la magnitud. Mira si falta o sobra un factor.</translation>
    </message>
    <message>
        <source>Formula fits only these values</source>
        <translation>Fórmula válida solo para estos valores</translation>
    </message>
    <message>
        <source>Your formula gives the correct value for these numbers, but not for others.</source>
        <translation>Tu fórmula da el valor correcto con estos números, pero no con otros.</translation>
    </message>
    <message>
        <source>Other error</source>
        <translation>Otro error</translation>
    </message>
    <message>
        <source>That is not correct. Check each step of your working.</source>
        <translation>No es correcto. Revisa cada paso de tu desarrollo.</translation>
    </message>
    <message>
        <source>“%1” is given in the question, so there is nothing to find.</source>
        <translation>«%1» es un dato del enunciado, así que no hay nada que calcular.</translation>
    </message>
    <message>
        <source>“%1” has no answer with these values. Change them, or remove that part.</source>
        <translation>«%1» no tiene respuesta con estos valores. Cámbialos o quita ese apartado.</translation>
    </message>
    <message>
        <source>The formula to show, %1, is not true for this motion.</source>
        <translation>La fórmula por demostrar, %1, no se cumple en este movimiento.</translation>
    </message>
    <message>
        <source>The result to show is %1, but the words do not state it. Write {%2} there.</source>
        <translation>El resultado por demostrar es %1, pero el enunciado no lo indica. Escribe {%2} en él.</translation>
    </message>
    <message>
        <source>Type the formula as the model answer, for the mark scheme.</source>
        <translation>Escribe la fórmula como respuesta modelo, para los criterios de corrección.</translation>
    </message>
    <message>
        <source>The model answer would be marked wrong: %1.</source>
        <translation>La respuesta modelo se daría por incorrecta: %1.</translation>
    </message>
    <message>
        <source>The two components of a vector must have the same unit.</source>
        <translation>Las dos componentes de un vector deben tener la misma unidad.</translation>
    </message>
    <message>
        <source>None of the choices is correct with these values.</source>
        <translation>Ninguna opción es correcta con estos valores.</translation>
    </message>
    <message>
        <source>The graph to sketch is not hidden.</source>
        <translation>La gráfica que hay que esbozar no está oculta.</translation>
    </message>
    <message>
        <source>There are no axes with this curve to sketch. Choose another graph, or draw the diagram to scale.</source>
        <translation>No hay ejes en los que esbozar esta curva. Elige otra gráfica o dibuja el diagrama a escala.</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>Diapositiva %1: %2</translation>
    </message>
    <message>
        <source>The question has no answer with these values. %1</source>
        <translation>La pregunta no tiene respuesta con estos valores. %1</translation>
    </message>
    <message>
        <source>This follows correctly from your answer to part %1, so it earns the marks (error carried forward).</source>
        <translation>Se deduce correctamente de tu respuesta al apartado %1, así que obtiene los puntos (error arrastrado).</translation>
    </message>
    <message>
        <source>Marks taken off for hints: %1.</source>
        <translation>Puntos descontados por pistas: %1.</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>Elige primero una de las respuestas de arriba.</translation>
    </message>
    <message>
        <source>Draw your sketch on the blank axes first.</source>
        <translation>Dibuja primero tu esbozo en los ejes en blanco.</translation>
    </message>
    <message>
        <source>A horizontal straight line</source>
        <translation>Una recta horizontal</translation>
    </message>
    <message numerus="yes">
        <source>A graph with %n turning points</source>
        <translation>
            <numerusform>Una gráfica con %n extremo relativo</numerusform>
            <numerusform>Una gráfica con %n extremos relativos</numerusform>
        </translation>
    </message>
    <message>
        <source>Two straight lines that meet at a corner</source>
        <translation>Dos rectas que se unen en un punto anguloso</translation>
    </message>
    <message>
        <source>A smooth curve with one maximum</source>
        <translation>Una curva suave con un máximo</translation>
    </message>
    <message>
        <source>A smooth curve with one minimum</source>
        <translation>Una curva suave con un mínimo</translation>
    </message>
    <message>
        <source>A straight line with a positive gradient</source>
        <translation>Una recta con pendiente positiva</translation>
    </message>
    <message>
        <source>A straight line with a negative gradient</source>
        <translation>Una recta con pendiente negativa</translation>
    </message>
    <message>
        <source>A rising curve that becomes steeper</source>
        <translation>Una curva creciente cada vez más inclinada</translation>
    </message>
    <message>
        <source>A rising curve that becomes less steep</source>
        <translation>Una curva creciente cada vez menos inclinada</translation>
    </message>
    <message>
        <source>A falling curve that becomes steeper</source>
        <translation>Una curva decreciente cada vez más inclinada</translation>
    </message>
    <message>
        <source>A falling curve that becomes less steep</source>
        <translation>Una curva decreciente cada vez menos inclinada</translation>
    </message>
    <message>
        <source>It starts below the axis</source>
        <translation>Empieza por debajo del eje</translation>
    </message>
    <message>
        <source>It starts at zero</source>
        <translation>Empieza en cero</translation>
    </message>
    <message>
        <source>It starts above the axis</source>
        <translation>Empieza por encima del eje</translation>
    </message>
    <message>
        <source>It ends below the axis</source>
        <translation>Termina por debajo del eje</translation>
    </message>
    <message>
        <source>It ends at zero</source>
        <translation>Termina en cero</translation>
    </message>
    <message>
        <source>It ends above the axis</source>
        <translation>Termina por encima del eje</translation>
    </message>
    <message>
        <source>Its vertical intercept is negative</source>
        <translation>Su ordenada en el origen es negativa</translation>
    </message>
    <message>
        <source>It passes through the origin</source>
        <translation>Pasa por el origen</translation>
    </message>
    <message>
        <source>Its vertical intercept is positive</source>
        <translation>Su ordenada en el origen es positiva</translation>
    </message>
    <message>
        <source>Crossings of the horizontal axis: %1 to the left of the origin, and %2 to the right</source>
        <translation>Cortes con el eje horizontal: %1 a la izquierda del origen y %2 a la derecha</translation>
    </message>
    <message>
        <source>it has %1 entries, more than the limit of %2.</source>
        <translation>tiene %1 elementos, más que el límite de %2.</translation>
    </message>
    <message>
        <source>Vertical motion</source>
        <translation>Movimiento vertical</translation>
    </message>
    <message>
        <source>Horizontal launch</source>
        <translation>Tiro horizontal</translation>
    </message>
    <message>
        <source>Launch on level ground</source>
        <translation>Tiro en terreno horizontal</translation>
    </message>
    <message>
        <source>Launch from a height</source>
        <translation>Tiro desde una altura</translation>
    </message>
    <message>
        <source>Walls and targets</source>
        <translation>Muros y objetivos</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>Planos inclinados</translation>
    </message>
    <message>
        <source>Two bodies</source>
        <translation>Dos cuerpos</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vectores</translation>
    </message>
    <message>
        <source>Quadratics</source>
        <translation>Funciones cuadráticas</translation>
    </message>
    <message>
        <source>Practice questions</source>
        <translation>Preguntas de práctica</translation>
    </message>
    <message>
        <source>“%1” is not a condition. Write a comparison such as range &gt; 38 m, or one of: %2.</source>
        <translation>«%1» no es una condición. Escribe una comparación, como range &gt; 38 m, o una de estas: %2.</translation>
    </message>
    <message>
        <source>Only quantities with the same unit can be compared.</source>
        <translation>Solo se pueden comparar magnitudes con la misma unidad.</translation>
    </message>
    <message>
        <source>“%1” needs a wall or a target on the slide. Add it first.</source>
        <translation>«%1» necesita un muro o un objetivo en la diapositiva. Añádelo primero.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because it has measurements.</source>
        <translation>Los números de esta diapositiva no varían porque tiene mediciones.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because a choice has a sketched trajectory.</source>
        <translation>Los números de esta diapositiva no varían porque una opción tiene una trayectoria esbozada.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the correct choice is fixed. Give the choice a condition, or type “always”, so that each student can have different numbers.</source>
        <translation>Los números de esta diapositiva no varían porque la opción correcta es fija. Da una condición a la opción, o escribe «always», para que cada estudiante pueda tener números distintos.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because “%1” is typed into the answer. Replace it with a linked value.</source>
        <translation>Los números de esta diapositiva no varían porque «%1» está escrito en la respuesta. Reemplázalo por un valor vinculado.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the result to show, “%1”, is typed into its part. Replace it with a linked value.</source>
        <translation>Los números de esta diapositiva no varían porque el resultado por demostrar, «%1», está escrito en su apartado. Reemplázalo por un valor vinculado.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the answer says yes or no. Give the answer a condition, so that each student can have different numbers.</source>
        <translation>Los números de esta diapositiva no varían porque la respuesta dice sí o no. Da una condición a la respuesta para que cada estudiante pueda tener números distintos.</translation>
    </message>
    <message>
        <source>“%1” does not vary, because a condition or a given refers to its value.</source>
        <translation>«%1» no varía porque una condición o un dato hace referencia a su valor.</translation>
    </message>
    <message>
        <source>“%1” does not vary, because “%2” is typed into the question. Link that number first.</source>
        <translation>«%1» no varía porque «%2» está escrito en la pregunta. Vincula primero ese número.</translation>
    </message>
    <message>
        <source>“%1” does not vary, because the question seems to state it in another way. Link it first.</source>
        <translation>«%1» no varía porque la pregunta parece indicar su valor de otra forma. Vincúlalo primero.</translation>
    </message>
    <message>
        <source>Find where the graph crosses each axis.</source>
        <translation>Halla dónde corta la gráfica a cada eje.</translation>
    </message>
    <message>
        <source>Decide where the function increases and where it decreases, and mark any turning points.</source>
        <translation>Decide dónde crece la función y dónde decrece, y marca los extremos relativos que haya.</translation>
    </message>
    <message>
        <source>Decide whether the value is positive, zero or negative at the start, and at the end.</source>
        <translation>Decide si el valor es positivo, cero o negativo al principio y al final.</translation>
    </message>
    <message>
        <source>The gradient is the rate of change. Decide whether it is constant, and whether it changes sign.</source>
        <translation>La pendiente es la tasa de variación. Decide si es constante y si cambia de signo.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>%1, as a negative value</source>
        <translation>%1, como valor negativo</translation>
    </message>
    <message>
        <source>%1, below the horizontal</source>
        <translation>%1, por debajo de la horizontal</translation>
    </message>
    <message>
        <source>%1, measured from the vertical</source>
        <translation>%1, desde la vertical</translation>
    </message>
    <message>
        <source>The result to show: %1</source>
        <translation>El resultado por demostrar: %1</translation>
    </message>
    <message>
        <source>The answer to this part</source>
        <translation>La respuesta de este apartado</translation>
    </message>
    <message>
        <source>%1 at which this part is asked</source>
        <translation>%1 a que se refiere este apartado</translation>
    </message>
    <message>
        <source>“%1” is not in the words, so it is still %2. Write it in, or change it under Numbers and versions.</source>
        <translation>«%1» no aparece en el enunciado, así que sigue siendo %2. Escríbelo o cámbialo en Números y versiones.</translation>
    </message>
    <message>
        <source>The answers do not use “%1”. Click that number, and say what it is.</source>
        <translation>Las respuestas no usan «%1». Haz clic en ese número e indica qué es.</translation>
    </message>
    <message>
        <source>%1 is not a linked value. Correct it, or write \%1 to print it as it is. %2</source>
        <translation>%1 no es un valor vinculado. Corrígelo o escribe \%1 para que aparezca tal cual. %2</translation>
    </message>
    <message>
        <source>The condition “%1” cannot be used. %2</source>
        <translation>No se puede usar la condición «%1». %2</translation>
    </message>
    <message>
        <source>Slide %1 states %2, which is an answer to slide %3.</source>
        <translation>La diapositiva %1 indica %2, que es una respuesta de la diapositiva %3.</translation>
    </message>
    <message>
        <source>Replace “%1” with a linked value: %2</source>
        <translation>Reemplazar «%1» por un valor vinculado: %2</translation>
    </message>
    <message>
        <source>Use the condition: %1</source>
        <translation>Usar la condición: %1</translation>
    </message>
    <message>
        <source>The answer is the same for any numbers</source>
        <translation>La respuesta es la misma con cualquier número</translation>
    </message>
    <message>
        <source>The formula %1 cannot be read. %2</source>
        <translation>No se puede leer la fórmula %1. %2</translation>
    </message>
    <message>
        <source>“%1” is not a quantity that can be asked for. Write a name such as range, or a value at a given time or point, such as y at x=4.2.</source>
        <translation>«%1» no es una magnitud que se pueda pedir. Escribe un nombre, como range, o un valor en un instante o punto dado, como y at x=4.2.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>On a graph, a question cannot ask about a pinned run.</source>
        <translation>En una gráfica, una pregunta no puede referirse a una simulación fijada.</translation>
    </message>
    <message>
        <source>An equation may have several solutions. Add it to the graph on a line of its own, and ask for each intersection.</source>
        <translation>Una ecuación puede tener varias soluciones. Añádela a la gráfica en su propia línea y pide cada intersección.</translation>
    </message>
    <message>
        <source>%1 when %2 = %3</source>
        <extracomment>Such as &quot;Height when x = 4.2 m&quot;</extracomment>
        <translation>%1 cuando %2 = %3</translation>
    </message>
    <message>
        <source>%1 when %2 = %3 again</source>
        <translation>%1 cuando de nuevo %2 = %3</translation>
    </message>
    <message>
        <source>On a graph, ask for each value separately.</source>
        <translation>En una gráfica, pide cada valor por separado.</translation>
    </message>
    <message>
        <source>Time spent above %1</source>
        <translation>Tiempo por encima de %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the other run</source>
        <translation>la otra simulación</translation>
    </message>
    <message>
        <source>“%1” cannot be plotted. Only a length, a time or a velocity can be squared.</source>
        <translation>No se puede representar «%1». Solo se puede elevar al cuadrado una longitud, un tiempo o una velocidad.</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>magnitud</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>gráfica</translation>
    </message>
    <message>
        <source>A chart can show up to %1 quantities, each of them once.</source>
        <translation>Una gráfica puede mostrar hasta %1 magnitudes, sin repetir ninguna.</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot share an axis, because their units differ.</source>
        <translation>«%1» y «%2» no pueden compartir un eje porque sus unidades son distintas.</translation>
    </message>
    <message>
        <source>At most %1 values can be compared.</source>
        <translation>Se pueden comparar como máximo %1 valores.</translation>
    </message>
    <message>
        <source>Values cannot be compared while the slide solves for an unknown.</source>
        <translation>No se pueden comparar valores mientras la diapositiva calcula una incógnita.</translation>
    </message>
    <message>
        <source>A slide can have at most %1 pinned runs. Unpin some first.</source>
        <translation>Una diapositiva puede tener como máximo %1 simulaciones fijadas. Desfija primero algunas.</translation>
    </message>
    <message>
        <source>Only the first 100 revolutions are drawn.</source>
        <translation>Solo se dibujan las primeras 100 vueltas.</translation>
    </message>
    <message>
        <source>the pinned runs</source>
        <translation>las simulaciones fijadas</translation>
    </message>
    <message>
        <source>the compared runs</source>
        <translation>las simulaciones comparadas</translation>
    </message>
    <message>
        <source>the locked axes</source>
        <translation>los ejes bloqueados</translation>
    </message>
    <message>
        <source>the quantities to find</source>
        <translation>las magnitudes por calcular</translation>
    </message>
    <message>
        <source>the choice of sliders</source>
        <translation>la selección de deslizadores</translation>
    </message>
    <message>
        <source>it must be an object in { }.</source>
        <translation>debe ser un objeto entre { }.</translation>
    </message>
    <message>
        <source>it must be a list in [ ].</source>
        <translation>debe ser una lista entre [ ].</translation>
    </message>
    <message>
        <source>it must be text in quotes.</source>
        <translation>debe ser un texto entre comillas.</translation>
    </message>
    <message>
        <source>it is longer than the limit of 20,000 characters.</source>
        <translation>supera el límite de 20 000 caracteres.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB.</source>
        <translation>supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>it must be Base64 text.</source>
        <translation>debe ser texto en Base64.</translation>
    </message>
    <message>
        <source>it must be true or false.</source>
        <translation>debe ser true o false.</translation>
    </message>
    <message>
        <source>it must be a number from %1 to %2.</source>
        <translation>debe ser un número entre %1 y %2.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>no tiene contenido</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>línea %1, columna %2</translation>
    </message>
    <message>
        <source>%1: the file ends unexpectedly. It may not have been copied completely.</source>
        <translation>%1: el archivo termina de forma inesperada. Puede que no se haya copiado por completo.</translation>
    </message>
    <message>
        <source>%1: this is not valid JSON (%2).</source>
        <translation>%1: no es JSON válido (%2).</translation>
    </message>
    <message>
        <source>The lowest value must not be greater than the highest.</source>
        <translation>El valor mínimo no debe ser mayor que el máximo.</translation>
    </message>
    <message>
        <source>The step must be positive, and at least a millionth of the range.</source>
        <translation>El paso debe ser positivo y de al menos una millonésima del intervalo.</translation>
    </message>
    <message numerus="yes">
        <source>this kind of part needs %n quantities.</source>
        <translation>
            <numerusform>este tipo de apartado necesita %n magnitud.</numerusform>
            <numerusform>este tipo de apartado necesita %n magnitudes.</numerusform>
        </translation>
    </message>
    <message>
        <source>a question can ask for at most %1 quantities.</source>
        <translation>una pregunta puede pedir como máximo %1 magnitudes.</translation>
    </message>
    <message>
        <source>a question can have only one multiple-choice part.</source>
        <translation>una pregunta solo puede tener un apartado de opción múltiple.</translation>
    </message>
    <message>
        <source>each list must have the same number of values, and at least one.</source>
        <translation>todas las listas deben tener el mismo número de valores, y al menos uno.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vector</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Opción múltiple</translation>
    </message>
    <message>
        <source>Show that</source>
        <translation>Demostración</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Esbozo</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Trayectoria</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>without surfaces</source>
        <translation>sin superficies</translation>
    </message>
    <message>
        <source>with surfaces</source>
        <translation>con superficies</translation>
    </message>
    <message>
        <source>only the models “custom” and “graph” can have equations and slider settings.</source>
        <translation>solo los modelos «custom» y «graph» pueden tener ecuaciones y configuración de deslizadores.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Estroboscopio</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Build the path from x(t) and y(t)</source>
        <translation>Construir la trayectoria con x(t) e y(t)</translation>
    </message>
    <message>
        <source>Gradient of the path, dy/dx</source>
        <translation>Pendiente de la trayectoria, dy/dx</translation>
    </message>
    <message>
        <source>Show the region within reach</source>
        <translation>Mostrar la zona al alcance</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Strobe interval</source>
        <translation>Intervalo entre destellos</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>Simulaciones fijadas</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Gráfica: %1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>Deducción</translation>
    </message>
    <message>
        <source>it must be two numbers, with the lower one first.</source>
        <translation>deben ser dos números, primero el menor.</translation>
    </message>
    <message>
        <source>a 2D run and a 3D run cannot be shown together.</source>
        <translation>no se pueden mostrar juntas una simulación 2D y una 3D.</translation>
    </message>
    <message>
        <source>a graph and a motion cannot be shown together.</source>
        <translation>no se pueden mostrar juntos una gráfica y un movimiento.</translation>
    </message>
    <message>
        <source>it must contain x and y.</source>
        <translation>debe contener x e y.</translation>
    </message>
    <message>
        <source>the graph of a function cannot have this.</source>
        <translation>la gráfica de una función no puede tener esto.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation>El texto supera el límite de %1 caracteres.</translation>
    </message>
    <message>
        <source>This change cannot be saved in a lesson. %1</source>
        <translation>Este cambio no se puede guardar en una lección. %1</translation>
    </message>
    <message numerus="yes">
        <source>This lesson has only %n different versions, and none is repeated.</source>
        <translation>
            <numerusform>Esta lección solo tiene %n versión, que no se repite.</numerusform>
            <numerusform>Esta lección solo tiene %n versiones distintas, y no se repite ninguna.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2. Allowed values: %3.</source>
        <translation>%1: %2. Valores permitidos: %3.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>debe ser un número entero</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 está fuera del intervalo permitido</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>«%1» no tiene la forma NAME=VALUE.</translation>
    </message>
    <message>
        <source>There can be at most %1 surfaces, with %2 points in total.</source>
        <translation>Puede haber como máximo %1 superficies, con %2 puntos en total.</translation>
    </message>
    <message>
        <source>A surface needs two different points.</source>
        <translation>Una superficie necesita dos puntos distintos.</translation>
    </message>
    <message>
        <source>A surface must lie within 10⁹ m of the origin.</source>
        <translation>Una superficie debe estar a no más de 10⁹ m del origen.</translation>
    </message>
    <message>
        <source>Surfaces are available only for a projectile.</source>
        <translation>Las superficies solo están disponibles para un proyectil.</translation>
    </message>
    <message>
        <source>These values give numbers that are too large to calculate. Choose less extreme values.</source>
        <translation>Estos valores dan números demasiado grandes para calcularlos. Elige valores menos extremos.</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>The name of a chart, such as &quot;Speed against Time&quot;</extracomment>
        <translation>Barras de energía</translation>
    </message>
    <message>
        <source>The number is too large for an axis.</source>
        <translation>El número es demasiado grande para un eje.</translation>
    </message>
    <message>
        <source>The step must be greater than zero.</source>
        <translation>El paso debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>The end of the axis must be greater than its start.</source>
        <translation>El final del eje debe ser mayor que su inicio.</translation>
    </message>
    <message>
        <source>The range is too narrow to draw.</source>
        <translation>El intervalo es demasiado estrecho para dibujarlo.</translation>
    </message>
    <message>
        <source>The step must not be larger than the range.</source>
        <translation>El paso no debe ser mayor que el intervalo.</translation>
    </message>
    <message>
        <source>The step is too small. An axis can have at most %1 steps.</source>
        <translation>El paso es demasiado pequeño. Un eje puede tener como máximo %1 pasos.</translation>
    </message>
    <message>
        <source>At the landing, the height is zero</source>
        <translation>Al llegar al suelo, la altura es cero</translation>
    </message>
    <message>
        <source>List the given values, and look for a formula that links them to the unknown.</source>
        <translation>Anota los datos y busca una fórmula que los relacione con la incógnita.</translation>
    </message>
    <message>
        <source>Resolve the initial velocity</source>
        <translation>Descompón la velocidad inicial</translation>
    </message>
    <message>
        <source>Combine the components, using Pythagoras&apos; theorem</source>
        <translation>Combina las componentes con el teorema de Pitágoras</translation>
    </message>
    <message>
        <source>The components give the direction</source>
        <translation>Las componentes dan la dirección</translation>
    </message>
    <message>
        <source>Which forces act on the object, and in which direction?</source>
        <translation>¿Qué fuerzas actúan sobre el objeto, y en qué dirección y sentido?</translation>
    </message>
    <message>
        <source>Find the horizontal and vertical components of the velocity first.</source>
        <translation>Halla primero las componentes horizontal y vertical de la velocidad.</translation>
    </message>
    <message>
        <source>There is no horizontal force, so the horizontal velocity is constant</source>
        <translation>No hay fuerza horizontal, así que la velocidad horizontal es constante</translation>
    </message>
    <message>
        <source>The horizontal velocity changes only at the bounces</source>
        <translation>La velocidad horizontal solo cambia en los rebotes</translation>
    </message>
    <message>
        <source>There is no horizontal force</source>
        <translation>No hay fuerza horizontal</translation>
    </message>
    <message>
        <source>The only force is the weight</source>
        <translation>La única fuerza es el peso</translation>
    </message>
    <message>
        <source>Only the horizontal component remains, and it is constant</source>
        <translation>Solo queda la componente horizontal, que es constante</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity</source>
        <translation>La rapidez es el módulo de la velocidad</translation>
    </message>
    <message>
        <source>What is conserved during the flight?</source>
        <translation>¿Qué se conserva durante el vuelo?</translation>
    </message>
    <message>
        <source>Energy is conserved, so the speed is the same at the same height</source>
        <translation>La energía se conserva, así que a la misma altura la rapidez es la misma</translation>
    </message>
    <message>
        <source>Multiply by 2, and cancel the mass</source>
        <translation>Multiplica por 2 y simplifica la masa</translation>
    </message>
    <message>
        <source>Conservation of energy</source>
        <translation>Conservación de la energía</translation>
    </message>
    <message>
        <source>The components give the angle to the horizontal</source>
        <translation>Las componentes dan el ángulo con la horizontal</translation>
    </message>
    <message>
        <source>The object is still moving vertically upwards</source>
        <translation>El objeto aún sube verticalmente</translation>
    </message>
    <message>
        <source>The object is falling vertically</source>
        <translation>El objeto cae verticalmente</translation>
    </message>
    <message>
        <source>The horizontal component of the velocity does not change</source>
        <translation>La componente horizontal de la velocidad no cambia</translation>
    </message>
    <message>
        <source>What does this energy depend on?</source>
        <translation>¿De qué depende esta energía?</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Gravitational potential energy, measured from y = 0</source>
        <translation>Energía potencial gravitatoria, medida desde y = 0</translation>
    </message>
    <message>
        <source>The total energy is constant, so use its value at the launch</source>
        <translation>La energía total es constante, así que usa su valor en el lanzamiento</translation>
    </message>
    <message>
        <source>The launch is not directed away from the ground, so the object lands at once</source>
        <translation>El lanzamiento no se aleja del suelo, así que el objeto lo toca de inmediato</translation>
    </message>
    <message>
        <source>Distance = speed × time</source>
        <translation>Distancia = rapidez × tiempo</translation>
    </message>
    <message>
        <source>Add the distance risen and the distance fallen</source>
        <translation>Suma la distancia de subida y la de bajada</translation>
    </message>
    <message>
        <source>The range is the horizontal component of the distance along the ground</source>
        <translation>El alcance es la componente horizontal de la distancia sobre el suelo</translation>
    </message>
    <message>
        <source>On level ground, the time to rise equals the time to fall</source>
        <translation>En terreno horizontal, el tiempo de subida es igual al de bajada</translation>
    </message>
    <message>
        <source>Use the symmetry of the trajectory.</source>
        <translation>Usa la simetría de la trayectoria.</translation>
    </message>
    <message>
        <source>The object is still rising when it lands, so that is its highest point</source>
        <translation>El objeto aún sube cuando llega al suelo, así que ese es su punto más alto</translation>
    </message>
    <message>
        <source>The object never rises, so the launch point is its highest point</source>
        <translation>El objeto nunca sube, así que el punto de lanzamiento es su punto más alto</translation>
    </message>
    <message>
        <source>Is the vertical velocity ever zero during the flight?</source>
        <translation>¿Se anula la velocidad vertical en algún momento del vuelo?</translation>
    </message>
    <message>
        <source>The landing point is on the slope</source>
        <translation>El punto de caída está en el plano inclinado</translation>
    </message>
    <message>
        <source>What links the horizontal and vertical displacements of a point on the slope?</source>
        <translation>¿Qué relación hay entre los desplazamientos horizontal y vertical de un punto del plano inclinado?</translation>
    </message>
    <message>
        <source>At the landing, the height of the object equals the height of the slope</source>
        <translation>Al llegar al suelo, la altura del objeto es igual a la del plano inclinado</translation>
    </message>
    <message>
        <source>Perpendicular to the slope, taking the direction away from the slope as positive</source>
        <translation>En dirección perpendicular al plano inclinado, con sentido positivo hacia fuera del plano</translation>
    </message>
    <message>
        <source>Resolve perpendicular to the slope. What is the displacement in that direction at the landing?</source>
        <translation>Toma las componentes perpendiculares al plano inclinado. ¿Cuál es el desplazamiento en esa dirección al llegar al suelo?</translation>
    </message>
    <message>
        <source>Horizontally, the velocity is constant</source>
        <translation>En horizontal, la velocidad es constante</translation>
    </message>
    <message>
        <source>Consider the horizontal motion. What is the horizontal acceleration?</source>
        <translation>Considera el movimiento horizontal. ¿Cuál es la aceleración horizontal?</translation>
    </message>
    <message>
        <source>Known values, taking the direction of increasing x as positive</source>
        <translation>Datos, tomando como positivo el sentido de las x crecientes</translation>
    </message>
    <message>
        <source>The object is at its highest point</source>
        <translation>El objeto está en su punto más alto</translation>
    </message>
    <message>
        <source>The object is moving upwards, so take the positive root</source>
        <translation>El objeto sube, así que toma la raíz positiva</translation>
    </message>
    <message>
        <source>The object is moving downwards, so take the positive root</source>
        <translation>El objeto baja, así que toma la raíz positiva</translation>
    </message>
    <message>
        <source>The object is moving downwards, so take the negative root</source>
        <translation>El objeto baja, así que toma la raíz negativa</translation>
    </message>
    <message>
        <source>The acceleration is constant</source>
        <translation>La aceleración es constante</translation>
    </message>
    <message>
        <source>Choose the equation that does not contain %1</source>
        <translation>Elige la ecuación que no contiene %1</translation>
    </message>
    <message>
        <source>Subtract the distance fallen from the initial height</source>
        <translation>Resta a la altura inicial la distancia de caída</translation>
    </message>
    <message>
        <source>Add the initial height</source>
        <translation>Suma la altura inicial</translation>
    </message>
    <message>
        <source>Vertically, taking down as positive</source>
        <translation>En vertical, con sentido positivo hacia abajo</translation>
    </message>
    <message>
        <source>Vertically, taking up as positive. The vertical velocity is zero at the highest point</source>
        <translation>En vertical, con sentido positivo hacia arriba. La velocidad vertical es nula en el punto más alto</translation>
    </message>
    <message>
        <source>Vertically, taking up as positive</source>
        <translation>En vertical, con sentido positivo hacia arriba</translation>
    </message>
    <message>
        <source>What is the vertical velocity at the highest point?</source>
        <translation>¿Cuál es la velocidad vertical en el punto más alto?</translation>
    </message>
    <message>
        <source>Consider the vertical motion. Which quantities do you know, and which do you need?</source>
        <translation>Considera el movimiento vertical. ¿Qué magnitudes conoces y cuáles necesitas?</translation>
    </message>
    <message>
        <source>The first component is horizontal, and the second is vertically upwards</source>
        <translation>La primera componente es horizontal, y la segunda, vertical hacia arriba</translation>
    </message>
    <message>
        <source>The unit vector i is horizontal, and j is vertically upwards</source>
        <translation>El vector unitario i es horizontal, y j es vertical hacia arriba</translation>
    </message>
    <message>
        <source>Equate the horizontal components</source>
        <translation>Iguala las componentes horizontales</translation>
    </message>
    <message>
        <source>Equate the vertical components</source>
        <translation>Iguala las componentes verticales</translation>
    </message>
    <message>
        <source>Equate the %1 components</source>
        <translation>Iguala las componentes en %1</translation>
    </message>
    <message>
        <source>Compare the time of each bounce with the time of the one before.</source>
        <translation>Compara la duración de cada rebote con la del anterior.</translation>
    </message>
    <message>
        <source>The impacts do not change the horizontal velocity</source>
        <translation>Los impactos no cambian la velocidad horizontal</translation>
    </message>
    <message>
        <source>The object does not bounce</source>
        <translation>El objeto no rebota</translation>
    </message>
    <message>
        <source>Each bounce multiplies the time in the air by %1, and the horizontal velocity by %2</source>
        <translation>Cada rebote multiplica el tiempo en el aire por %1 y la velocidad horizontal por %2</translation>
    </message>
    <message>
        <source>The horizontal distance of the first bounce</source>
        <translation>La distancia horizontal del primer rebote</translation>
    </message>
    <message>
        <source>The distances of the bounces form a geometric series with ratio %1</source>
        <translation>Las distancias de los rebotes forman una serie geométrica de razón %1</translation>
    </message>
    <message>
        <source>The rebound multiplies the vertical speed by %1, and so also the time in the air</source>
        <translation>El rebote multiplica por %1 la rapidez vertical y, por tanto, también el tiempo en el aire</translation>
    </message>
    <message>
        <source>The object rebounds at %1 times its vertical speed, and takes equal times to rise and to fall</source>
        <translation>El objeto rebota con %1 veces su rapidez vertical y tarda lo mismo en subir que en bajar</translation>
    </message>
    <message>
        <source>The times of the bounces form a geometric series with ratio %1. Add its sum to infinity</source>
        <translation>Las duraciones de los rebotes forman una serie geométrica de razón %1. Añade la suma de sus infinitos términos</translation>
    </message>
    <message>
        <source>Add the time of the first flight</source>
        <translation>Suma el tiempo del primer vuelo</translation>
    </message>
    <message>
        <source>The times of the %2 bounces form a geometric series with ratio %1</source>
        <translation>Las duraciones de los %2 rebotes forman una serie geométrica de razón %1</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution gives the vertical velocity after bounce %1</source>
        <translation>La ley de restitución de Newton da la velocidad vertical tras el rebote %1</translation>
    </message>
    <message>
        <source>Let %1 be the time since the last bounce</source>
        <translation>Sea %1 el tiempo desde el último rebote</translation>
    </message>
    <message>
        <source>Each bounce multiplies the horizontal velocity by %1</source>
        <translation>Cada rebote multiplica la velocidad horizontal por %1</translation>
    </message>
    <message>
        <source>Given in the question</source>
        <translation>Dato del enunciado</translation>
    </message>
    <message>
        <source>Combine the horizontal and vertical displacements, using Pythagoras&apos; theorem</source>
        <translation>Combina los desplazamientos horizontal y vertical con el teorema de Pitágoras</translation>
    </message>
    <message>
        <source>Find the horizontal and vertical displacements first.</source>
        <translation>Halla primero los desplazamientos horizontal y vertical.</translation>
    </message>
    <message>
        <source>The angular momentum is the moment of the momentum about the origin, positive anticlockwise</source>
        <translation>El momento angular es el momento de la cantidad de movimiento respecto al origen, positivo en sentido antihorario</translation>
    </message>
    <message>
        <source>Find the position and the components of the velocity first.</source>
        <translation>Halla primero la posición y las componentes de la velocidad.</translation>
    </message>
    <message>
        <source>Which part of the acceleration changes the direction of the motion?</source>
        <translation>¿Qué parte de la aceleración cambia la dirección del movimiento?</translation>
    </message>
    <message>
        <source>The component of g perpendicular to the velocity</source>
        <translation>La componente de g perpendicular a la velocidad</translation>
    </message>
    <message>
        <source>At the highest point, g is perpendicular to the velocity, so it is the centripetal acceleration</source>
        <translation>En el punto más alto, g es perpendicular a la velocidad, así que es la aceleración centrípeta</translation>
    </message>
    <message>
        <source>That component is the centripetal acceleration</source>
        <translation>Esa componente es la aceleración centrípeta</translation>
    </message>
    <message>
        <source>Write each side in terms of %1</source>
        <translation>Escribe cada miembro en función de %1</translation>
    </message>
    <message>
        <source>Write each side of the condition in terms of the time.</source>
        <translation>Escribe cada miembro de la condición en función del tiempo.</translation>
    </message>
    <message>
        <source>Known values, taking up as positive</source>
        <translation>Datos, con sentido positivo hacia arriba</translation>
    </message>
    <message>
        <source>Write the position of each object at time t. What must be true when they meet?</source>
        <translation>Escribe la posición de cada objeto en el instante t. ¿Qué debe cumplirse cuando se encuentran?</translation>
    </message>
    <message>
        <source>When they meet, their horizontal positions are equal</source>
        <translation>Cuando se encuentran, sus posiciones horizontales son iguales</translation>
    </message>
    <message>
        <source>Cancel %1, and substitute</source>
        <translation>Simplifica %1 y sustituye</translation>
    </message>
    <message>
        <source>When they meet, their heights are equal</source>
        <translation>Cuando se encuentran, sus alturas son iguales</translation>
    </message>
    <message>
        <source>They start together at one height, so to meet they need equal vertical velocities</source>
        <translation>Parten a la vez de la misma altura, así que para encontrarse necesitan velocidades verticales iguales</translation>
    </message>
    <message>
        <source>One starts directly above the other, so to meet they need equal horizontal velocities</source>
        <translation>Uno parte justo encima del otro, así que para encontrarse necesitan velocidades horizontales iguales</translation>
    </message>
    <message>
        <source>Both objects have the same acceleration. How does B move relative to A?</source>
        <translation>Ambos objetos tienen la misma aceleración. ¿Cómo se mueve B respecto a A?</translation>
    </message>
    <message>
        <source>Horizontal position of B relative to A, when B is launched</source>
        <translation>Posición horizontal de B respecto a A cuando se lanza B</translation>
    </message>
    <message>
        <source>Vertical position of B relative to A, when B is launched</source>
        <translation>Posición vertical de B respecto a A cuando se lanza B</translation>
    </message>
    <message>
        <source>Horizontal velocity of B relative to A</source>
        <translation>Velocidad horizontal de B respecto a A</translation>
    </message>
    <message>
        <source>Vertical velocity of B relative to A. It is constant, since gravity acts on both</source>
        <translation>Velocidad vertical de B respecto a A. Es constante, ya que la gravedad actúa sobre ambos</translation>
    </message>
    <message>
        <source>At the closest approach, the relative position is perpendicular to the relative velocity</source>
        <translation>En el máximo acercamiento, la posición relativa es perpendicular a la velocidad relativa</translation>
    </message>
    <message>
        <source>The distance between them at that time</source>
        <translation>La distancia entre ellos en ese instante</translation>
    </message>
    <message>
        <source>They are still approaching each other when the first one lands</source>
        <translation>Aún se están acercando cuando el primero llega al suelo</translation>
    </message>
    <message>
        <source>They move apart from the moment that both are in flight</source>
        <translation>Se alejan desde el momento en que ambos están en el aire</translation>
    </message>
    <message>
        <source>The equation of the trajectory, using sec² = 1 + tan²</source>
        <translation>La ecuación de la trayectoria, usando sec² = 1 + tan²</translation>
    </message>
    <message>
        <source>The equation of the trajectory</source>
        <translation>La ecuación de la trayectoria</translation>
    </message>
    <message>
        <source>Write one equation for the horizontal motion, and one for the vertical motion.</source>
        <translation>Escribe una ecuación para el movimiento horizontal y otra para el vertical.</translation>
    </message>
    <message>
        <source>Vertically, the acceleration is constant</source>
        <translation>En vertical, la aceleración es constante</translation>
    </message>
    <message>
        <source>Eliminate %1</source>
        <translation>Elimina %1</translation>
    </message>
    <message>
        <source>Eliminate %1, and use the identity sec² = 1 + tan²</source>
        <translation>Elimina %1 y usa la identidad sec² = 1 + tan²</translation>
    </message>
    <message>
        <source>Divide each equation by its horizontal displacement, and subtract</source>
        <translation>Divide cada ecuación entre su desplazamiento horizontal y resta</translation>
    </message>
    <message>
        <source>Eliminate the time between the horizontal and vertical equations, at the first point</source>
        <translation>Elimina el tiempo entre las ecuaciones horizontal y vertical, en el primer punto</translation>
    </message>
    <message>
        <source>Do the same at the second point</source>
        <translation>Haz lo mismo en el segundo punto</translation>
    </message>
    <message>
        <source>Both points lie on the trajectory, so each gives an equation.</source>
        <translation>Ambos puntos están en la trayectoria, así que cada uno da una ecuación.</translation>
    </message>
    <message>
        <source>Is there a standard result for this kind of launch?</source>
        <translation>¿Hay una fórmula conocida para este tipo de lanzamiento?</translation>
    </message>
    <message>
        <source>The time of flight on level ground</source>
        <translation>El tiempo de vuelo en terreno horizontal</translation>
    </message>
    <message>
        <source>Multiply by the horizontal velocity, and use the double-angle formula</source>
        <translation>Multiplica por la velocidad horizontal y usa la fórmula del ángulo doble</translation>
    </message>
    <message>
        <source>Vertically, the displacement at the landing is zero</source>
        <translation>En vertical, el desplazamiento al llegar al suelo es nulo</translation>
    </message>
    <message>
        <source>The time to the highest point</source>
        <translation>El tiempo hasta el punto más alto</translation>
    </message>
    <message>
        <source>The highest point is halfway along the range on level ground</source>
        <translation>En terreno horizontal, el punto más alto está a la mitad del alcance</translation>
    </message>
    <message>
        <source>The maximum height of a projectile</source>
        <translation>La altura máxima de un proyectil</translation>
    </message>
    <message>
        <source>The time to fall, with no initial vertical velocity</source>
        <translation>El tiempo de caída, sin velocidad vertical inicial</translation>
    </message>
    <message>
        <source>The horizontal velocity times the time to fall</source>
        <translation>La velocidad horizontal por el tiempo de caída</translation>
    </message>
    <message>
        <source>Write an equation in which the launch angle is the only variable that you can choose.</source>
        <translation>Escribe una ecuación en la que el ángulo de lanzamiento sea la única variable que puedes elegir.</translation>
    </message>
    <message>
        <source>The maximum value of the sine is 1</source>
        <translation>El valor máximo del seno es 1</translation>
    </message>
    <message>
        <source>The vertical component of the initial velocity must be as great as possible</source>
        <translation>La componente vertical de la velocidad inicial debe ser lo mayor posible</translation>
    </message>
    <message>
        <source>At the landing, the displacement perpendicular to the ground is zero</source>
        <translation>Al llegar al suelo, el desplazamiento perpendicular a él es nulo</translation>
    </message>
    <message>
        <source>Multiply by the horizontal velocity, and use 2 cos A sin B = sin(A + B) − sin(A − B). The range along the slope is proportional to this</source>
        <translation>Multiplica por la velocidad horizontal y usa 2 cos A sen B = sen(A + B) − sen(A − B). El alcance sobre el plano inclinado es proporcional a esto</translation>
    </message>
    <message>
        <source>At the limit of reach only one angle works, so b² = 4ac for this quadratic in the tangent</source>
        <translation>En el límite del alcance solo sirve un ángulo, así que b² = 4ac en esta ecuación cuadrática en la tangente</translation>
    </message>
    <message>
        <source>The repeated root of the quadratic</source>
        <translation>La raíz doble de la ecuación cuadrática</translation>
    </message>
    <message>
        <source>Substitute the given ratio</source>
        <translation>Sustituye la razón dada</translation>
    </message>
    <message>
        <source>Divide the first equation by the second</source>
        <translation>Divide la primera ecuación entre la segunda</translation>
    </message>
    <message>
        <source>Write the maximum height and the range in terms of the launch angle.</source>
        <translation>Escribe la altura máxima y el alcance en función del ángulo de lanzamiento.</translation>
    </message>
    <message>
        <source>Where to start</source>
        <translation>Por dónde empezar</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>The clearance is the height of the ball above the top of the wall</source>
        <translation>El margen es la altura de la pelota sobre el borde superior del muro</translation>
    </message>
    <message>
        <source>How high is the ball when it reaches the wall?</source>
        <translation>¿A qué altura está la pelota cuando llega al muro?</translation>
    </message>
    <message>
        <source>The launch is aimed directly at the target</source>
        <translation>El lanzamiento apunta directamente al objetivo</translation>
    </message>
    <message>
        <source>The position of the target gives the launch angle.</source>
        <translation>La posición del objetivo da el ángulo de lanzamiento.</translation>
    </message>
    <message>
        <source>Find the ratio</source>
        <translation>Halla la razón</translation>
    </message>
    <message>
        <source>Find the difference</source>
        <translation>Halla la diferencia</translation>
    </message>
    <message>
        <source>Find each of the two values first.</source>
        <translation>Halla primero cada uno de los dos valores.</translation>
    </message>
    <message>
        <source>%1 does not depend on %2</source>
        <translation>%1 no depende de %2</translation>
    </message>
    <message>
        <source>%1 is proportional to %2</source>
        <translation>%1 es proporcional a %2</translation>
    </message>
    <message>
        <source>%1 is inversely proportional to %2</source>
        <translation>%1 es inversamente proporcional a %2</translation>
    </message>
    <message>
        <source>Known values, with a prime for the other launch</source>
        <translation>Datos, con prima para el otro lanzamiento</translation>
    </message>
    <message>
        <source>Only one quantity changes. How does the result depend on it?</source>
        <translation>Solo cambia una magnitud. ¿Cómo depende de ella el resultado?</translation>
    </message>
    <message>
        <source>Height at that point</source>
        <translation>Altura en ese punto</translation>
    </message>
    <message>
        <source>Write down each given value with its unit, and name the unknown.</source>
        <translation>Anota cada dato con su unidad e identifica la incógnita.</translation>
    </message>
    <message>
        <source>Check whether this happens at all during the motion.</source>
        <translation>Comprueba si esto llega a ocurrir durante el movimiento.</translation>
    </message>
    <message>
        <source>Look at the working for the earlier parts.</source>
        <translation>Mira el desarrollo de los apartados anteriores.</translation>
    </message>
    <message>
        <source>No standard formula gives this value. Try values, or follow the motion in small time steps.</source>
        <translation>Ninguna fórmula habitual da este valor. Prueba valores o sigue el movimiento en pequeños pasos de tiempo.</translation>
    </message>
    <message>
        <source>The ball never reaches the wall, so there is no clearance</source>
        <translation>La pelota nunca llega al muro, así que no hay margen</translation>
    </message>
    <message>
        <source>There is no wall, so there is no clearance</source>
        <translation>No hay muro, así que no hay margen</translation>
    </message>
    <message>
        <source>There is no single moment at which %1 = %2, so this value does not exist</source>
        <translation>No hay un único instante en el que %1 = %2, así que este valor no existe</translation>
    </message>
    <message>
        <source>The object never lands, so this value does not exist</source>
        <translation>El objeto nunca llega al suelo, así que este valor no existe</translation>
    </message>
    <message>
        <source>This quantity does not exist for this motion</source>
        <translation>Esta magnitud no existe en este movimiento</translation>
    </message>
    <message>
        <source>The second value is zero, so the ratio does not exist</source>
        <translation>El segundo valor es cero, así que la razón no existe</translation>
    </message>
    <message>
        <source>There is no school-level formula for this value, so it is found numerically</source>
        <translation>No hay una fórmula de nivel escolar para este valor, así que se halla numéricamente</translation>
    </message>
    <message>
        <source>Found numerically</source>
        <translation>Hallado numéricamente</translation>
    </message>
    <message>
        <source>Found in an earlier part</source>
        <translation>Hallado en un apartado anterior</translation>
    </message>
    <message>
        <source>Write down the formula. %1</source>
        <translation>Escribe la fórmula. %1</translation>
    </message>
    <message>
        <source>Known values</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Make %1 the subject</source>
        <translation>Despeja %1</translation>
    </message>
    <message>
        <source>Substitute for %1</source>
        <translation>Sustituye %1</translation>
    </message>
    <message>
        <source>%1 (%2 s.f.)</source>
        <extracomment>Such as &quot;Time of flight (3 s.f.)&quot;</extracomment>
        <translation>%1 (%2 c. s.)</translation>
    </message>
    <message>
        <source>In the same way, the second solution is %1</source>
        <translation>Del mismo modo, la segunda solución es %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>Joins two sentences</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Take the inverse sine</source>
        <translation>Aplica el arcoseno</translation>
    </message>
    <message>
        <source>Take the inverse cosine</source>
        <translation>Aplica el arcocoseno</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>Aplica la arcotangente</translation>
    </message>
    <message>
        <source>Choose the angle in the correct quadrant</source>
        <translation>Elige el ángulo del cuadrante correcto</translation>
    </message>
    <message>
        <source>A negative angle is below the horizontal</source>
        <translation>Un ángulo negativo queda por debajo de la horizontal</translation>
    </message>
    <message>
        <source>Reject zero, which is the launch</source>
        <translation>Descarta el cero, que es el lanzamiento</translation>
    </message>
    <message>
        <source>Reject the negative root, which is before the launch</source>
        <translation>Descarta la raíz negativa, que es anterior al lanzamiento</translation>
    </message>
    <message>
        <source>Reject the other root, which is behind the launch point</source>
        <translation>Descarta la otra raíz, que queda detrás del punto de lanzamiento</translation>
    </message>
    <message>
        <source>The other root leads to a second solution</source>
        <translation>La otra raíz lleva a una segunda solución</translation>
    </message>
    <message>
        <source>Reject the smaller root, at which the object is still rising</source>
        <translation>Descarta la raíz menor, en la que el objeto aún sube</translation>
    </message>
    <message>
        <source>The smaller root is on the way up, and the larger on the way down</source>
        <translation>La raíz menor corresponde a la subida, y la mayor, a la bajada</translation>
    </message>
    <message>
        <source>The smaller root is the first time that this happens</source>
        <translation>La raíz menor es la primera vez que esto ocurre</translation>
    </message>
    <message>
        <source>The value cannot be negative</source>
        <translation>El valor no puede ser negativo</translation>
    </message>
    <message>
        <source>The other root does not fit the question</source>
        <translation>La otra raíz no cumple el enunciado</translation>
    </message>
    <message>
        <source>Raise both sides to the reciprocal power</source>
        <translation>Eleva ambos miembros al inverso del exponente</translation>
    </message>
    <message>
        <source>Take the negative square root</source>
        <translation>Toma la raíz cuadrada negativa</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>Toma la raíz cuadrada positiva</translation>
    </message>
    <message>
        <source>Rearrange</source>
        <translation>Reordena</translation>
    </message>
    <message>
        <source>Rearrange into a quadratic equation</source>
        <translation>Reordena para obtener una ecuación cuadrática</translation>
    </message>
    <message>
        <source>A square cannot be negative</source>
        <translation>Un cuadrado no puede ser negativo</translation>
    </message>
    <message>
        <source>Quadratic formula</source>
        <translation>Fórmula general</translation>
    </message>
    <message>
        <source>Both values are possible</source>
        <translation>Ambos valores son posibles</translation>
    </message>
    <message>
        <source>Both values are possible. Continue with the last</source>
        <translation>Ambos valores son posibles. Continúa con el último</translation>
    </message>
    <message>
        <source>it is damaged, or was not copied completely</source>
        <translation>está dañado o no se copió por completo</translation>
    </message>
    <message>
        <source>it contains more than the limit of %1 files</source>
        <translation>supera el límite de %1 archivos</translation>
    </message>
    <message>
        <source>it contains a path that leaves its folder, “%1”</source>
        <translation>contiene una ruta que sale de su carpeta, «%1»</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>está protegido con contraseña</translation>
    </message>
    <message>
        <source>There is not enough memory to make the file.</source>
        <translation>No hay memoria suficiente para crear el archivo.</translation>
    </message>
    <message>
        <source>its formulas have no saved values. Open it in a spreadsheet program, and save it again</source>
        <translation>sus fórmulas no tienen valores guardados. Ábrelo en un programa de hojas de cálculo y vuelve a guardarlo</translation>
    </message>
    <message>
        <source>Formulas with no saved values were skipped.</source>
        <translation>Se omitieron las fórmulas sin valores guardados.</translation>
    </message>
    <message>
        <source>The sheet “%1” was skipped: %2.</source>
        <translation>Se omitió la hoja «%1»: %2.</translation>
    </message>
    <message>
        <source>it has a table larger than the limit of %1 MB</source>
        <translation>tiene una tabla que supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>%1. Save the table as .xlsx, .ods, CSV or text, with columns t, x and y</source>
        <translation>%1. Guarda la tabla como .xlsx, .ods, CSV o texto, con las columnas t, x e y</translation>
    </message>
    <message>
        <source>it is an old .xls workbook, or is protected by a password. Save it as .xlsx without a password</source>
        <translation>es un libro .xls antiguo o está protegido con contraseña. Guárdalo como .xlsx sin contraseña</translation>
    </message>
    <message>
        <source>it is an archive that contains no workbook or Tracker file</source>
        <translation>es un archivo comprimido que no contiene ningún libro ni archivo de Tracker</translation>
    </message>
    <message>
        <source>The heading “%1” was not recognised, so its column is taken to be %2 because of its position.</source>
        <translation>No se reconoció el encabezado «%1», así que, por su posición, su columna se toma como %2.</translation>
    </message>
    <message>
        <source>The heading “%1” was not recognised. If that column is a position, select it (--columns).</source>
        <translation>No se reconoció el encabezado «%1». Si esa columna es una posición, selecciónala (--columns).</translation>
    </message>
    <message>
        <source>more than one column could be %1. Choose one (--columns)</source>
        <translation>más de una columna podría ser %1. Elige una (--columns)</translation>
    </message>
    <message>
        <source>no time column was recognised. Specify what each column contains (--columns t,x,y), or give the time between rows (--time-unit 1/30)</source>
        <translation>no se reconoció ninguna columna de tiempo. Indica qué contiene cada columna (--columns t,x,y) o da el tiempo entre filas (--time-unit 1/30)</translation>
    </message>
    <message>
        <source>it has velocities or accelerations but no position y, which a fit needs</source>
        <translation>tiene velocidades o aceleraciones, pero no la posición y, necesaria para un ajuste</translation>
    </message>
    <message>
        <source>no column of y positions was recognised. Specify what each column contains (--columns t,x,y)</source>
        <translation>no se reconoció ninguna columna de posiciones y. Indica qué contiene cada columna (--columns t,x,y)</translation>
    </message>
    <message numerus="yes">
        <source>it has only %n columns, so there is none for %1</source>
        <translation>
            <numerusform>solo tiene %n columna, así que no queda ninguna para %1</numerusform>
            <numerusform>solo tiene %n columnas, así que no queda ninguna para %1</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: “%2” in column %3 is not a number</source>
        <translation>línea %1: «%2», en la columna %3, no es un número</translation>
    </message>
    <message>
        <source>it has frame numbers but no time column. Give the time between frames (--time-unit 1/30)</source>
        <translation>tiene números de fotograma, pero no una columna de tiempo. Da el tiempo entre fotogramas (--time-unit 1/30)</translation>
    </message>
    <message>
        <source>the unit “%1” of column %2 was not recognised. Choose its unit (%3)</source>
        <translation>no se reconoció la unidad «%1» de la columna %2. Elige su unidad (%3)</translation>
    </message>
    <message>
        <source>column</source>
        <translation>columna</translation>
    </message>
    <message>
        <source>line %1: the time goes backwards. The headings may be wrong, or there may be two throws. Specify what each column contains (--columns t,x,y)</source>
        <translation>línea %1: el tiempo retrocede. Puede que los encabezados estén mal o que haya dos lanzamientos. Indica qué contiene cada columna (--columns t,x,y)</translation>
    </message>
    <message numerus="yes">
        <source>it has too few points: there are %n complete rows, and a fit needs 4 at different times</source>
        <translation>
            <numerusform>tiene muy pocos puntos: hay %n fila completa, y un ajuste necesita 4 en instantes distintos</numerusform>
            <numerusform>tiene muy pocos puntos: hay %n filas completas, y un ajuste necesita 4 en instantes distintos</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows are not in order of time, so each is taken to be one timed drop.</source>
        <translation>Las filas no están en orden de tiempo, así que cada una se toma como una caída cronometrada.</translation>
    </message>
    <message>
        <source>Rows skipped because of an empty cell: %1.</source>
        <translation>Filas omitidas por tener una celda vacía: %1.</translation>
    </message>
    <message>
        <source>x and y were read in different units, as the headings state.</source>
        <translation>x e y se leyeron en unidades distintas, como indican los encabezados.</translation>
    </message>
    <message>
        <source>There is no x column, so the motion is taken to be vertical.</source>
        <translation>No hay columna x, así que se supone que el movimiento es vertical.</translation>
    </message>
    <message>
        <source>line %1: “%2”</source>
        <translation>línea %1: «%2»</translation>
    </message>
    <message>
        <source>%1 could have a decimal comma or a thousands separator. Choose the decimal mark (--decimal)</source>
        <translation>%1 podría tener una coma decimal o un separador de miles. Elige el separador decimal (--decimal)</translation>
    </message>
    <message>
        <source>The file uses both commas and points. %1 was read with a thousands separator.</source>
        <translation>El archivo usa comas y puntos. %1 se leyó con separador de miles.</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of 10,000 characters</source>
        <translation>la línea %1 supera el límite de 10 000 caracteres</translation>
    </message>
    <message>
        <source>it has no rows with a time and a position as numbers</source>
        <translation>no tiene filas con un tiempo y una posición numéricos</translation>
    </message>
    <message>
        <source>it has more than the limit of a million rows</source>
        <translation>supera el límite de un millón de filas</translation>
    </message>
    <message>
        <source>line %1 has more than the limit of 100 columns</source>
        <translation>la línea %1 supera el límite de 100 columnas</translation>
    </message>
    <message>
        <source>it has more than the limit of 30 million cells</source>
        <translation>supera el límite de 30 millones de celdas</translation>
    </message>
    <message>
        <source>Lines of text among the data were skipped: %1, starting at line %2.</source>
        <translation>Se omitieron líneas de texto entre los datos: %1, a partir de la línea %2.</translation>
    </message>
    <message>
        <source>line %1 has more cells than the header. If its commas are decimal marks, save the file with semicolons between the cells</source>
        <translation>la línea %1 tiene más celdas que el encabezado. Si sus comas son decimales, guarda el archivo con punto y coma entre las celdas</translation>
    </message>
    <message>
        <source>A workbook can have at most %1 rows, and this table has %2. Save it as CSV instead.</source>
        <translation>Un libro puede tener como máximo %1 filas, y esta tabla tiene %2. Guárdala como CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be created: %1.</source>
        <translation>No se pudo crear el libro: %1.</translation>
    </message>
    <message>
        <source>it has no axes or no frame rate</source>
        <translation>le faltan los ejes o la frecuencia de fotogramas</translation>
    </message>
    <message>
        <source>no point mass has been tracked in it</source>
        <translation>no contiene ninguna masa puntual rastreada</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>líneas %1 a %2</translation>
    </message>
    <message>
        <source>The ball does not accelerate downwards. Check the camera tilt, and the first and last frames of the flight.</source>
        <translation>La pelota no acelera hacia abajo. Revisa la inclinación de la cámara y el primer y el último fotograma del vuelo.</translation>
    </message>
    <message>
        <source>If the video was recorded at %1 frames per second, g is %2. Slow-motion files often do not state their true frame rate.</source>
        <translation>Si el video se grabó a %1 fotogramas por segundo, g es %2. Los archivos en cámara lenta no suelen indicar su verdadera frecuencia de fotogramas.</translation>
    </message>
    <message>
        <source>g is too large if the scale was farther from the camera than the ball, or is shorter than the length you entered.</source>
        <translation>g resulta demasiado grande si la escala estaba más lejos de la cámara que la pelota, o si es más corta que la longitud que indicaste.</translation>
    </message>
    <message>
        <source>g is too small if the scale was nearer to the camera than the ball, or if the camera pointed up or down.</source>
        <translation>g resulta demasiado pequeña si la escala estaba más cerca de la cámara que la pelota, o si la cámara apuntaba hacia arriba o hacia abajo.</translation>
    </message>
    <message>
        <source>The camera may have pointed up or down, which you can correct with a rectangle of known size.</source>
        <translation>Puede que la cámara apuntara hacia arriba o hacia abajo; puedes corregirlo con un rectángulo de tamaño conocido.</translation>
    </message>
    <message>
        <source>The file&apos;s times are uneven, but the points fit evenly spaced frames better.</source>
        <translation>Los tiempos del archivo son irregulares, pero los puntos se ajustan mejor a fotogramas equiespaciados.</translation>
    </message>
    <message numerus="yes">
        <source>%n uncertain points are left out until you accept them.</source>
        <translation>
            <numerusform>Se excluye %n punto dudoso hasta que lo aceptes.</numerusform>
            <numerusform>Se excluyen %n puntos dudosos hasta que los aceptes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The track may not be the ball&apos;s. Step through the orange points, and accept or correct them.</source>
        <translation>Puede que el rastro no sea el de la pelota. Recorre los puntos naranjas y acéptalos o corrígelos.</translation>
    </message>
    <message>
        <source>The flight has too few points to check the result.</source>
        <translation>El vuelo tiene muy pocos puntos para comprobar el resultado.</translation>
    </message>
    <message>
        <source>The points do not lie on one free flight. Check the track, and the first and last frames of the flight.</source>
        <translation>Los puntos no corresponden a un único vuelo libre. Revisa el rastro y el primer y el último fotograma del vuelo.</translation>
    </message>
    <message>
        <source>The point in frame %1 is an outlier.</source>
        <translation>El punto del fotograma %1 es un valor atípico.</translation>
    </message>
    <message>
        <source>The background has too little detail to show whether the camera moved. A movement of a few pixels would change g by several per cent.</source>
        <translation>El fondo tiene muy poco detalle para saber si la cámara se movió. Un movimiento de pocos píxeles cambiaría g en varios puntos porcentuales.</translation>
    </message>
    <message numerus="yes">
        <source>The camera moved by %n pixels. That movement has been removed.</source>
        <translation>
            <numerusform>La cámara se movió %n píxel. Ese movimiento se ha compensado.</numerusform>
            <numerusform>La cámara se movió %n píxeles. Ese movimiento se ha compensado.</numerusform>
        </translation>
    </message>
    <message>
        <source>The acceleration is %1° from the picture&apos;s vertical, so this may not be a free fall. If the camera was tilted, set its tilt under “Axes and time”.</source>
        <translation>La aceleración se desvía %1° de la vertical de la imagen, así que quizá no sea una caída libre. Si la cámara estaba inclinada, indica su inclinación en «Ejes y tiempo».</translation>
    </message>
    <message>
        <source>This video repeats each frame %1 times. Only the first copy is used.</source>
        <translation>Este video repite cada fotograma %1 veces. Solo se usa la primera copia.</translation>
    </message>
    <message>
        <source>The video has lost a frame before frame %1. The times allow for that.</source>
        <translation>Al video le falta un fotograma antes del fotograma %1. Los tiempos lo tienen en cuenta.</translation>
    </message>
    <message>
        <source>There is no frame %1: the video has frames 0 to %2.</source>
        <translation>No existe el fotograma %1: el video tiene los fotogramas 0 a %2.</translation>
    </message>
    <message>
        <source>That point is outside the frame, which is %1 by %2 pixels.</source>
        <translation>Ese punto está fuera del fotograma, que mide %1 por %2 píxeles.</translation>
    </message>
    <message>
        <source>The radius must be from 1 to %1 pixels.</source>
        <translation>El radio debe estar entre 1 y %1 píxeles.</translation>
    </message>
    <message>
        <source>The video cannot be read: %1.</source>
        <translation>No se puede leer el video: %1.</translation>
    </message>
    <message>
        <source>Tracking was cancelled.</source>
        <translation>Se canceló el rastreo.</translation>
    </message>
    <message>
        <source>its frames are %1 by %2 pixels, but each side must be from %3 to %4</source>
        <translation>sus fotogramas miden %1 por %2 píxeles, pero cada lado debe estar entre %3 y %4</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>no es un archivo</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>it has sound but no picture</source>
        <translation>tiene sonido, pero no imagen</translation>
    </message>
    <message>
        <source>it is not an MP4, MOV, WebM or AVI video</source>
        <translation>no es un video MP4, MOV, WebM ni AVI</translation>
    </message>
    <message>
        <source>its video codec is not supported (%1)</source>
        <translation>su códec de video no es compatible (%1)</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 frames</source>
        <translation>supera el límite de %1 fotogramas</translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation>se canceló la carga</translation>
    </message>
    <message>
        <source>its frames are damaged</source>
        <translation>sus fotogramas están dañados</translation>
    </message>
    <message>
        <source>frame %1 is damaged</source>
        <translation>el fotograma %1 está dañado</translation>
    </message>
    <message>
        <source>FFmpeg could not be loaded</source>
        <translation>no se pudo cargar FFmpeg</translation>
    </message>
    <message>
        <source>this build of Arcwise does not support video</source>
        <translation>esta compilación de Arcwise no admite video</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2.</source>
        <translation>No se puede abrir «%1»: %2.</translation>
    </message>
    <message>
        <source>The video “%1” was not found. Put it in the lesson&apos;s folder, or open it again.</source>
        <translation>No se encontró el video «%1». Ponlo en la carpeta de la lección o vuelve a abrirlo.</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>%1 mayúscula</translation>
    </message>
    <message>
        <source>significant figures</source>
        <translation>cifras significativas</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>Read aloud for the question mark in &quot;t = ?&quot;</extracomment>
        <translation>incógnita</translation>
    </message>
    <message>
        <source>Its first impact is at x = %1, y = %2.</source>
        <translation>El primer impacto se produce en x = %1, y = %2.</translation>
    </message>
    <message>
        <source>The last impact is at x = %1, y = %2, after %3.</source>
        <translation>El último impacto se produce en x = %1, y = %2, al cabo de %3.</translation>
    </message>
    <message>
        <source>Its next branch</source>
        <translation>La rama siguiente</translation>
    </message>
    <message>
        <source>It meets the x axis at: %1.</source>
        <translation>Corta o toca el eje x en: %1.</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>El suelo</translation>
    </message>
    <message>
        <source>A wall or surface</source>
        <translation>Un muro o una superficie</translation>
    </message>
    <message>
        <source>rises, most steeply in the middle</source>
        <translation>sube, con la mayor inclinación en el centro</translation>
    </message>
    <message>
        <source>rises, least steeply in the middle</source>
        <translation>sube, con la menor inclinación en el centro</translation>
    </message>
    <message>
        <source>falls, most steeply in the middle</source>
        <translation>baja, con la mayor inclinación en el centro</translation>
    </message>
    <message>
        <source>falls, least steeply in the middle</source>
        <translation>baja, con la menor inclinación en el centro</translation>
    </message>
    <message>
        <source>ends where it began</source>
        <translation>termina donde empezó</translation>
    </message>
    <message>
        <source>Your mark: %1.</source>
        <translation>Tu marca: %1.</translation>
    </message>
    <message>
        <source>Your sketch</source>
        <translation>Tu esbozo</translation>
    </message>
    <message>
        <source>from the sliders</source>
        <extracomment>Written beside the curve that the sliders make, where there is also a fitted one</extracomment>
        <translation>según los deslizadores</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>--%1 does not apply to --format %2.</source>
        <translation>--%1 no se aplica a --format %2.</translation>
    </message>
    <message>
        <source>You can also name the file with --page-file.</source>
        <translation>También puedes indicar el archivo con --page-file.</translation>
    </message>
    <message>
        <source>“%1” is an input to this command. Choose another name for the output.</source>
        <translation>«%1» es una entrada de este comando. Elige otro nombre para la salida.</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom accepts at most %2. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>Este enlace tiene %1 caracteres, y Google Classroom admite como máximo %2. Para obtener un enlace corto, guarda la lección en un archivo en la carpeta de la página web.</translation>
    </message>
    <message>
        <source>Write a homework or a lesson for students, or for a learning platform</source>
        <translation>Crear una tarea o una lección para estudiantes o para una plataforma educativa</translation>
    </message>
    <message>
        <source>lesson (the default), html, scorm, moodle, or qti for Canvas</source>
        <translation>lesson (predeterminado), html, scorm, moodle, o qti para Canvas</translation>
    </message>
    <message>
        <source>The number of versions of each question, for moodle and qti</source>
        <translation>El número de versiones de cada pregunta, para moodle y qti</translation>
    </message>
    <message>
        <source>A lesson to explore instead of homework, for lesson and html</source>
        <translation>Una lección para explorar en vez de una tarea, para lesson y html</translation>
    </message>
    <message>
        <source>The web page arcwise.html, if this installation has none</source>
        <translation>La página web arcwise.html, si esta instalación no la tiene</translation>
    </message>
    <message>
        <source>Students&apos; copy</source>
        <translation>Copia para estudiantes</translation>
    </message>
    <message>
        <source>Print a link that opens the lesson in the web page</source>
        <translation>Mostrar un enlace que abre la lección en la página web</translation>
    </message>
    <message>
        <source>Address of your school&apos;s Arcwise page</source>
        <translation>Dirección de la página de Arcwise de tu escuela</translation>
    </message>
    <message>
        <source>Give the formula with --claim.</source>
        <translation>Indica la fórmula con --claim.</translation>
    </message>
    <message>
        <source>Check a formula against a model</source>
        <translation>Comprobar una fórmula con un modelo</translation>
    </message>
    <message>
        <source>The equation to check, in the model&apos;s symbols</source>
        <translation>La ecuación por comprobar, con los símbolos del modelo</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Ejemplos:</translation>
    </message>
    <message>
        <source>option</source>
        <translation>opción</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>No se puede escribir la salida: %1.</translation>
    </message>
    <message>
        <source>Open the window, with a lesson, a video or a table</source>
        <translation>Abrir la ventana, con una lección, un video o una tabla</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of projectile motion.</source>
        <translation>Arcwise enseña las matemáticas del tiro parabólico.</translation>
    </message>
    <message>
        <source>Run any command with --help to see its options and examples.</source>
        <translation>Ejecuta cualquier comando con --help para ver sus opciones y ejemplos.</translation>
    </message>
    <message>
        <source>Print JSON, at full precision</source>
        <translation>Mostrar JSON, con toda la precisión</translation>
    </message>
    <message>
        <source>Give the output file with -o FILE.</source>
        <translation>Indica el archivo de salida con -o FILE.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number from 0 to 2147483647.</source>
        <translation>%1: «%2» no es un número entero entre 0 y 2147483647.</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>Give the unknown parameter with --find.</source>
        <translation>Indica el parámetro incógnita con --find.</translation>
    </message>
    <message>
        <source>A worked solution needs a question. Give --result or --find.</source>
        <translation>Una solución detallada necesita una pregunta. Indica --result o --find.</translation>
    </message>
    <message>
        <source>The symbols for the initial speed and angle</source>
        <translation>Los símbolos de la rapidez inicial y del ángulo</translation>
    </message>
    <message>
        <source>Use this course&apos;s letters and equations</source>
        <translation>Usar las letras y ecuaciones de este curso</translation>
    </message>
    <message>
        <source>Show each step&apos;s result, or every line with its reason</source>
        <translation>Mostrar el resultado de cada paso, o cada línea con su justificación</translation>
    </message>
    <message>
        <source>Derive from areas under graphs, or by integration</source>
        <translation>Deducir con áreas bajo las gráficas o por integración</translation>
    </message>
    <message>
        <source>The form of the equations in a worked solution</source>
        <translation>La forma de las ecuaciones en una solución detallada</translation>
    </message>
    <message>
        <source>The standard results that a worked solution may quote</source>
        <translation>Las fórmulas conocidas que puede citar una solución detallada</translation>
    </message>
    <message>
        <source>Use exact values at special angles</source>
        <translation>Usar valores exactos en los ángulos notables</translation>
    </message>
    <message>
        <source>Standard, vertex and factored forms</source>
        <translation>Formas general, canónica y factorizada</translation>
    </message>
    <message>
        <source>Show only the steps that lead to this result</source>
        <translation>Mostrar solo los pasos que llevan a este resultado</translation>
    </message>
    <message>
        <source>Print a worked solution for each --result, or for --find</source>
        <translation>Mostrar una solución detallada para cada --result, o para --find</translation>
    </message>
    <message>
        <source>Plain text, LaTeX for amsmath, or MathML</source>
        <translation>Texto sin formato, LaTeX para amsmath o MathML</translation>
    </message>
    <message>
        <source>Print the derivation with the given values</source>
        <translation>Mostrar la deducción con los valores dados</translation>
    </message>
    <message>
        <source>size: write it as WIDTHxHEIGHT in pixels, such as 1600x1000.</source>
        <translation>size: escríbelo como ANCHOxALTO en píxeles, por ejemplo 1600x1000.</translation>
    </message>
    <message>
        <source>view: a slide deck takes charts, stage or stage+charts.</source>
        <translation>view: una presentación admite charts, stage o stage+charts.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with a slide deck.</source>
        <translation>--%1 no se puede usar con una presentación.</translation>
    </message>
    <message>
        <source>time: it must not be negative.</source>
        <translation>time: no debe ser negativo.</translation>
    </message>
    <message>
        <source>A lesson has its own values, so NAME=VALUE cannot be used with it.</source>
        <translation>Una lección tiene sus propios valores, así que no admite NAME=VALUE.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>No se puede abrir «%1»: %2</translation>
    </message>
    <message>
        <source>slide: the number must be from 1 to %1.</source>
        <translation>slide: el número debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>scenery: “%1” is available only for a projectile.</source>
        <translation>scenery: «%1» solo está disponible para un proyectil.</translation>
    </message>
    <message>
        <source>Export a picture, an animation or a slide deck</source>
        <translation>Exportar una imagen, una animación o una presentación</translation>
    </message>
    <message>
        <source>The output file: %1</source>
        <translation>El archivo de salida: %1</translation>
    </message>
    <message>
        <source>What to draw (default: charts)</source>
        <translation>Qué dibujar (predeterminado: charts)</translation>
    </message>
    <message>
        <source>The charts to draw: channels against t, Y:X, or energy_bars</source>
        <translation>Las gráficas que se dibujan: canales frente a t, Y:X o energy_bars</translation>
    </message>
    <message>
        <source>The printed size, the resolution and the text size for a destination</source>
        <translation>El tamaño de impresión, la resolución y el tamaño del texto para un destino</translation>
    </message>
    <message>
        <source>The printed size of the tick labels. Other text is in proportion</source>
        <translation>El tamaño impreso de los números de los ejes. El resto del texto guarda la proporción</translation>
    </message>
    <message>
        <source>The size in pixels</source>
        <translation>El tamaño en píxeles</translation>
    </message>
    <message>
        <source>The printed resolution in dots per inch (default: 200)</source>
        <translation>La resolución de impresión en puntos por pulgada (predeterminado: 200)</translation>
    </message>
    <message>
        <source>The colour theme</source>
        <translation>El tema de color</translation>
    </message>
    <message>
        <source>The background: the slide&apos;s own, graph paper, or a name such as cliff (default: own, or paper with the print theme)</source>
        <translation>El fondo: el de la diapositiva, papel cuadriculado o un nombre como cliff (predeterminado: own, o paper con el tema print)</translation>
    </message>
    <message>
        <source>The moment to show, with its cursor (default: the end of the motion)</source>
        <translation>El instante que se muestra, con su cursor (predeterminado: el final del movimiento)</translation>
    </message>
    <message>
        <source>Show the slide&apos;s video behind the trajectory</source>
        <translation>Mostrar el video de la diapositiva detrás de la trayectoria</translation>
    </message>
    <message>
        <source>Hide every answer, leaving blank axes to sketch on</source>
        <translation>Ocultar todas las respuestas y dejar ejes en blanco para esbozar</translation>
    </message>
    <message>
        <source>Show everything that the lesson hides at first</source>
        <translation>Mostrar todo lo que la lección oculta al principio</translation>
    </message>
    <message>
        <source>Export only this slide, counting from 1</source>
        <translation>Exportar solo esta diapositiva, contando desde 1</translation>
    </message>
    <message>
        <source>A title above the figure</source>
        <translation>Un título sobre la figura</translation>
    </message>
    <message>
        <source>List the given values</source>
        <translation>Enumerar los valores dados</translation>
    </message>
    <message>
        <source>List the equations of the curves</source>
        <translation>Enumerar las ecuaciones de las curvas</translation>
    </message>
    <message>
        <source>Show the view from the ground beside the observer&apos;s view</source>
        <translation>Mostrar la vista desde el suelo junto a la del observador</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>eje</translation>
    </message>
    <message>
        <source>%1: no chart has “%2” on an axis. Add one with --charts.</source>
        <translation>%1: ninguna gráfica tiene «%2» en un eje. Añade una con --charts.</translation>
    </message>
    <message>
        <source>Write the range as LOW..HIGH, such as 0..30.</source>
        <translation>Escribe el intervalo como LOW..HIGH, por ejemplo 0..30.</translation>
    </message>
    <message>
        <source>compare: give one parameter and its values, such as angle=30,45,60.</source>
        <translation>compare: indica un parámetro y sus valores, por ejemplo angle=30,45,60.</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>parámetro</translation>
    </message>
    <message>
        <source>Draw one run for each value of a parameter</source>
        <translation>Dibujar una simulación por cada valor de un parámetro</translation>
    </message>
    <message>
        <source>The range, and optionally the step, of every axis that shows a channel or t</source>
        <translation>El intervalo, y opcionalmente el paso, de cada eje que muestra un canal o t</translation>
    </message>
    <message>
        <source>The title of every axis that shows a channel or t</source>
        <translation>El título de cada eje que muestra un canal o t</translation>
    </message>
    <message>
        <source>The grid (default: major)</source>
        <translation>La cuadrícula (predeterminado: major)</translation>
    </message>
    <message>
        <source>%1: put the name of a channel and = first, such as y=…</source>
        <translation>%1: pon primero el nombre de un canal y =, por ejemplo y=…</translation>
    </message>
    <message>
        <source>--from must not be later than --to.</source>
        <translation>--from no debe ser posterior a --to.</translation>
    </message>
    <message>
        <source>it contains %1 trials (%2). Choose one with --run, or choose the columns with --columns</source>
        <translation>contiene %1 ensayos (%2). Elige uno con --run o elige las columnas con --columns</translation>
    </message>
    <message>
        <source>run: the number must be from 1 to %1.</source>
        <translation>run: el número debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>No se puede leer «%1»: %2.</translation>
    </message>
    <message>
        <source>These values were given but are not used in the fit: %1. To hold a fitted parameter constant, use --fix.</source>
        <translation>Estos valores se indicaron, pero no se usan en el ajuste: %1. Para mantener constante un parámetro del ajuste, usa --fix.</translation>
    </message>
    <message>
        <source>Give a file of measurements.</source>
        <translation>Indica un archivo de mediciones.</translation>
    </message>
    <message>
        <source>Only two-dimensional equations with at least one parameter can be fitted.</source>
        <translation>Solo se pueden ajustar ecuaciones en dos dimensiones con al menos un parámetro.</translation>
    </message>
    <message>
        <source>Fit a model to measured positions</source>
        <translation>Ajustar un modelo a posiciones medidas</translation>
    </message>
    <message>
        <source>The model to fit</source>
        <translation>El modelo que se ajusta</translation>
    </message>
    <message>
        <source>Hold a parameter constant at its given value; may be repeated</source>
        <translation>Mantener un parámetro constante en su valor dado; se puede repetir</translation>
    </message>
    <message>
        <source>The contents of the columns, in order; - skips a column</source>
        <translation>El contenido de las columnas, en orden; - omite una columna</translation>
    </message>
    <message>
        <source>The unit of the positions, or the size of one pixel</source>
        <translation>La unidad de las posiciones o el tamaño de un píxel</translation>
    </message>
    <message>
        <source>The unit of the times, or the duration of one frame</source>
        <translation>La unidad de los tiempos o la duración de un fotograma</translation>
    </message>
    <message>
        <source>Reverse an axis; may be repeated</source>
        <translation>Invertir un eje; se puede repetir</translation>
    </message>
    <message>
        <source>The first time to include, as written in the file</source>
        <translation>El primer instante que se incluye, tal como figura en el archivo</translation>
    </message>
    <message>
        <source>The last time to include</source>
        <translation>El último instante que se incluye</translation>
    </message>
    <message>
        <source>The trial, sheet or track to use, counting from 1</source>
        <translation>El ensayo, la hoja o el rastro que se usa, contando desde 1</translation>
    </message>
    <message>
        <source>The decimal mark, if the file is ambiguous</source>
        <translation>El separador decimal, si el archivo es ambiguo</translation>
    </message>
    <message>
        <source>The encoding of a text file, if its headings are misread</source>
        <translation>La codificación de un archivo de texto, si sus encabezados se leen mal</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>raíces</translation>
    </message>
    <message>
        <source>turning points</source>
        <translation>extremos relativos</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>ordenada en el origen</translation>
    </message>
    <message>
        <source>intersections</source>
        <translation>intersecciones</translation>
    </message>
    <message>
        <source>Graph functions, and print their roots, turning points and intersections</source>
        <translation>Representar funciones y mostrar sus raíces, extremos relativos e intersecciones</translation>
    </message>
    <message>
        <source>Where to start looking for the points of a function that is not a polynomial</source>
        <translation>Dónde empezar a buscar los puntos de una función que no es un polinomio</translation>
    </message>
    <message>
        <source>Where to stop looking for them</source>
        <translation>Dónde dejar de buscarlos</translation>
    </message>
    <message>
        <source>“%1” is not of the form %2.</source>
        <translation>«%1» no tiene la forma %2.</translation>
    </message>
    <message>
        <source>“%1”: the homework has slides 1 to %2.</source>
        <translation>«%1»: la tarea tiene las diapositivas 1 a %2.</translation>
    </message>
    <message>
        <source>“%1”: the number of parts on that slide is %2.</source>
        <translation>«%1»: el número de apartados de esa diapositiva es %2.</translation>
    </message>
    <message>
        <source>“%1”: the number of choices on that slide is %2.</source>
        <translation>«%1»: el número de opciones de esa diapositiva es %2.</translation>
    </message>
    <message>
        <source>“%1”: that part is not answered by typing. Give a choice with --choice, and mark a sketch in the table of marks.</source>
        <translation>«%1»: ese apartado no se responde escribiendo. Indica una opción con --choice, y corrige los esbozos en la tabla de calificaciones.</translation>
    </message>
    <message>
        <source>An answer can have at most %1 characters.</source>
        <translation>Una respuesta puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Give the student&apos;s name with --name NAME.</source>
        <translation>Indica el nombre del estudiante con --name NAME.</translation>
    </message>
    <message>
        <source>That is a teacher&apos;s lesson. Give the students&apos; copy, which `arcwise assign` writes.</source>
        <translation>Es una lección de docente. Indica la copia para estudiantes, que se crea con `arcwise assign`.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 hand-in files, or the folder that contains them.</source>
        <translation>Indica entre 1 y %1 archivos de entrega, o la carpeta que los contiene.</translation>
    </message>
    <message>
        <source>“%1”: the name must end in .pdf, .docx or .zip.</source>
        <translation>«%1»: el nombre debe terminar en .pdf, .docx o .zip.</translation>
    </message>
    <message>
        <source>Give exactly one lesson file.</source>
        <translation>Indica exactamente un archivo de lección.</translation>
    </message>
    <message>
        <source>“%1” is the name of a hand-in. Give the marks a name that ends in .csv or .xlsx.</source>
        <translation>«%1» es el nombre de una entrega. Da a las calificaciones un nombre que termine en .csv o .xlsx.</translation>
    </message>
    <message>
        <source>None of the files could be marked.</source>
        <translation>No se pudo corregir ninguno de los archivos.</translation>
    </message>
    <message>
        <source>Write a hand-in from answers that a student gave on paper</source>
        <translation>Crear una entrega con las respuestas que un estudiante dio en papel</translation>
    </message>
    <message>
        <source>The student&apos;s name, which determines the numbers in the questions</source>
        <translation>El nombre del estudiante, que determina los números de las preguntas</translation>
    </message>
    <message>
        <source>An answer exactly as written; slides and parts count from 1</source>
        <translation>Una respuesta tal como se escribió; las diapositivas y los apartados se cuentan desde 1</translation>
    </message>
    <message>
        <source>The choice in a multiple-choice question, counting from 1</source>
        <translation>La opción elegida en una pregunta de opción múltiple, contando desde 1</translation>
    </message>
    <message>
        <source>The hand-in file to write</source>
        <translation>El archivo de entrega que se crea</translation>
    </message>
    <message>
        <source>Mark the homework that was handed in</source>
        <translation>Corregir las tareas entregadas</translation>
    </message>
    <message>
        <source>The table of marks, as CSV or .xlsx</source>
        <translation>La tabla de calificaciones, como CSV o .xlsx</translation>
    </message>
    <message>
        <source>The students&apos; feedback sheets, as one PDF or .docx, or as a zip file with a PDF for each</source>
        <translation>Las hojas de comentarios, en un solo PDF o .docx, o en un archivo zip con un PDF por estudiante</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>en vez de %1</translation>
    </message>
    <message>
        <source>Parameters, with their defaults and allowed values:</source>
        <translation>Parámetros, con sus valores predeterminados y permitidos:</translation>
    </message>
    <message>
        <source>Quantities that vary with time (channels):</source>
        <translation>Magnitudes que varían con el tiempo (canales):</translation>
    </message>
    <message>
        <source>Results:</source>
        <translation>Resultados:</translation>
    </message>
    <message>
        <source>List the models with their parameters, channels and results</source>
        <translation>Enumerar los modelos con sus parámetros, canales y resultados</translation>
    </message>
    <message>
        <source>%1: the number must be from 1 to %2.</source>
        <translation>%1: el número debe estar entre 1 y %2.</translation>
    </message>
    <message>
        <source>topic</source>
        <translation>tema</translation>
    </message>
    <message>
        <source>Write a lesson of new practice questions</source>
        <translation>Crear una lección con nuevas preguntas de práctica</translation>
    </message>
    <message>
        <source>The level, from 1 to 3</source>
        <translation>El nivel, de 1 a 3</translation>
    </message>
    <message>
        <source>The number of questions</source>
        <translation>El número de preguntas</translation>
    </message>
    <message>
        <source>The same seed always gives the same numbers</source>
        <translation>La misma semilla da siempre los mismos números</translation>
    </message>
    <message>
        <source>The lesson file to write</source>
        <translation>El archivo de lección que se crea</translation>
    </message>
    <message>
        <source>The strobe picture is left out. %1</source>
        <translation>Se omite la imagen estroboscópica. %1</translation>
    </message>
    <message>
        <source>Write the lab report of a lesson&apos;s measurements</source>
        <translation>Crear el informe de laboratorio de las mediciones de una lección</translation>
    </message>
    <message>
        <source>The report, as PDF or .docx</source>
        <translation>El informe, como PDF o .docx</translation>
    </message>
    <message>
        <source>The paper size</source>
        <translation>El tamaño del papel</translation>
    </message>
    <message>
        <source>seen-from: an observer is available only for a projectile.</source>
        <translation>seen-from: el observador solo está disponible para un proyectil.</translation>
    </message>
    <message>
        <source>seen-from: there is no such body. To add it, give it a value such as %1=0.</source>
        <translation>seen-from: ese cuerpo no existe. Para añadirlo, dale un valor como %1=0.</translation>
    </message>
    <message>
        <source>seen-from: the speed must be at most 10⁸ m/s.</source>
        <translation>seen-from: la rapidez debe ser como máximo de 10⁸ m/s.</translation>
    </message>
    <message>
        <source>An equation for the model custom or graph; may be repeated</source>
        <translation>Una ecuación para el modelo custom o graph; se puede repetir</translation>
    </message>
    <message>
        <source>Only the models custom and graph accept --equation.</source>
        <translation>Solo los modelos custom y graph admiten --equation.</translation>
    </message>
    <message>
        <source>A solid surface through these points; may be repeated</source>
        <translation>Una superficie sólida que pasa por estos puntos; se puede repetir</translation>
    </message>
    <message>
        <source>A wall at this position and of this height, which adds the result clearance</source>
        <translation>Un muro en esta posición y de esta altura, que añade el resultado clearance</translation>
    </message>
    <message>
        <source>wall: a wall is available only for a projectile.</source>
        <translation>wall: el muro solo está disponible para un proyectil.</translation>
    </message>
    <message>
        <source>wall: the height cannot be negative, and neither number can exceed 10⁹ m.</source>
        <translation>wall: la altura no puede ser negativa, y ninguno de los números puede superar 10⁹ m.</translation>
    </message>
    <message>
        <source>Use the frame of reference of an observer with this velocity, or of another body</source>
        <translation>Usar el sistema de referencia de un observador con esta velocidad, o el de otro cuerpo</translation>
    </message>
    <message>
        <source>%1: give pairs of numbers with decimal points, such as 10,2.44.</source>
        <translation>%1: indica pares de números con punto decimal, por ejemplo 10,2.44.</translation>
    </message>
    <message>
        <source>Give a model: %1.</source>
        <translation>Indica un modelo: %1.</translation>
    </message>
    <message>
        <source>variant: the number must be from 1 to %1.</source>
        <translation>variant: el número debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>Give either --pupil, or --variant and --seed.</source>
        <translation>Indica --pupil, o bien --variant y --seed.</translation>
    </message>
    <message>
        <source>List a lesson&apos;s questions and answers</source>
        <translation>Enumerar las preguntas y respuestas de una lección</translation>
    </message>
    <message>
        <source>Use the numbers of this version of the worksheet, counting from 1</source>
        <translation>Usar los números de esta versión de la ficha, contando desde 1</translation>
    </message>
    <message>
        <source>Use this student&apos;s homework numbers</source>
        <translation>Usar los números de la tarea de este estudiante</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>«%1» no tiene la forma NAME=VALUE.</translation>
    </message>
    <message>
        <source>%1 changes during the motion, so give a time or a point: “%2 at t=1”.</source>
        <translation>%1 cambia durante el movimiento, así que indica un instante o un punto: «%2 at t=1».</translation>
    </message>
    <message>
        <source>%1 is a parameter, so write “%2” without --given.</source>
        <translation>%1 es un parámetro, así que escribe «%2» sin --given.</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>canal</translation>
    </message>
    <message>
        <source>The ball never reaches the wall, so there is no clearance.</source>
        <translation>La pelota nunca llega al muro, así que no hay margen.</translation>
    </message>
    <message>
        <source>The motion never has %1.</source>
        <translation>En el movimiento nunca se cumple %1.</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>impacto</translation>
    </message>
    <message>
        <source>through: write the point as X,Y with decimal points, such as 10,2.44.</source>
        <translation>through: escribe el punto como X,Y con punto decimal, por ejemplo 10,2.44.</translation>
    </message>
    <message>
        <source>The clearance needs a wall: give --wall X,HEIGHT.</source>
        <translation>El margen necesita un muro: indica --wall X,HEIGHT.</translation>
    </message>
    <message>
        <source>Up to three unknown parameters</source>
        <translation>Hasta tres parámetros como incógnitas</translation>
    </message>
    <message>
        <source>A known result, a relation such as b_speed=speed, or a value at a given time or point such as “y=5 at t=1”; may be repeated</source>
        <translation>Un resultado conocido, una relación como b_speed=speed, o un valor en un instante o punto dado, como «y=5 at t=1»; se puede repetir</translation>
    </message>
    <message>
        <source>A point that the trajectory passes through; may be repeated</source>
        <translation>Un punto por el que pasa la trayectoria; se puede repetir</translation>
    </message>
    <message>
        <source>A result or an unknown to maximise</source>
        <translation>Un resultado o una incógnita que maximizar</translation>
    </message>
    <message>
        <source>A result or an unknown to minimise</source>
        <translation>Un resultado o una incógnita que minimizar</translation>
    </message>
    <message>
        <source>Print the results, or solve for unknown parameters</source>
        <translation>Mostrar los resultados o calcular parámetros desconocidos</translation>
    </message>
    <message>
        <source>Also print all values at each time when this holds</source>
        <translation>Mostrar además todos los valores en cada instante en que esto se cumple</translation>
    </message>
    <message>
        <source>count: fire at least one shot.</source>
        <translation>count: haz al menos un tiro.</translation>
    </message>
    <message>
        <source>Give the parameters that vary with --vary, and the result to measure with --result.</source>
        <translation>Indica los parámetros que varían con --vary y el resultado que se mide con --result.</translation>
    </message>
    <message>
        <source>None of the shots has a value for %1.</source>
        <translation>Ningún tiro tiene un valor de %1.</translation>
    </message>
    <message>
        <source>Fire many shots with random errors</source>
        <translation>Hacer muchos tiros con errores aleatorios</translation>
    </message>
    <message>
        <source>A parameter&apos;s standard deviation; may be repeated</source>
        <translation>La desviación estándar de un parámetro; se puede repetir</translation>
    </message>
    <message>
        <source>The result to measure</source>
        <translation>El resultado que se mide</translation>
    </message>
    <message>
        <source>The number of shots, up to ten million (default: 10000)</source>
        <translation>El número de tiros, hasta diez millones (predeterminado: 10000)</translation>
    </message>
    <message>
        <source>The position of the target</source>
        <translation>La posición del objetivo</translation>
    </message>
    <message>
        <source>The distance from the target that counts as a hit</source>
        <translation>La distancia al objetivo que cuenta como acierto</translation>
    </message>
    <message>
        <source>Also write every shot to a .csv or .xlsx file</source>
        <translation>Escribir además cada tiro en un archivo .csv o .xlsx</translation>
    </message>
    <message>
        <source>Print a table of the motion as CSV</source>
        <translation>Mostrar una tabla del movimiento como CSV</translation>
    </message>
    <message>
        <source>The time step between rows</source>
        <translation>El paso de tiempo entre filas</translation>
    </message>
    <message>
        <source>Write the table to a .csv or .xlsx file</source>
        <translation>Escribir la tabla en un archivo .csv o .xlsx</translation>
    </message>
    <message>
        <source>Give one video, and the ball&apos;s position with --start FRAME --at X,Y.</source>
        <translation>Indica un video, y la posición de la pelota con --start FRAME --at X,Y.</translation>
    </message>
    <message>
        <source>at: give one point, as X,Y.</source>
        <translation>at: indica un punto, como X,Y.</translation>
    </message>
    <message>
        <source>fps: the frame rate must be from 0.001 to 1000000.</source>
        <translation>fps: la frecuencia de fotogramas debe estar entre 0.001 y 1000000.</translation>
    </message>
    <message>
        <source>scale: give two different pixels and the real distance between them, such as 40,300,40,100,1m.</source>
        <translation>scale: indica dos píxeles distintos y la distancia real entre ellos, por ejemplo 40,300,40,100,1m.</translation>
    </message>
    <message>
        <source>The table would replace the video. Choose another name.</source>
        <translation>La tabla reemplazaría el video. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Track a ball through a video</source>
        <translation>Rastrear una pelota en un video</translation>
    </message>
    <message>
        <source>The frame in which the ball&apos;s position is given, counting from 0</source>
        <translation>El fotograma en el que se da la posición de la pelota, contando desde 0</translation>
    </message>
    <message>
        <source>The ball&apos;s position in pixels, with y measured down from the top</source>
        <translation>La posición de la pelota en píxeles, con y medida hacia abajo desde el borde superior</translation>
    </message>
    <message>
        <source>The ball&apos;s radius in pixels (default: measured from the frame)</source>
        <translation>El radio de la pelota en píxeles (predeterminado: se mide en el fotograma)</translation>
    </message>
    <message>
        <source>The last frame (default: until the ball leaves or comes to rest)</source>
        <translation>El último fotograma (predeterminado: hasta que la pelota sale o se detiene)</translation>
    </message>
    <message>
        <source>Also track backwards from the start frame</source>
        <translation>Rastrear también hacia atrás desde el fotograma inicial</translation>
    </message>
    <message>
        <source>Two pixels and the real distance between them</source>
        <translation>Dos píxeles y la distancia real entre ellos</translation>
    </message>
    <message>
        <source>Frames per second (default: the file&apos;s frame rate)</source>
        <translation>Fotogramas por segundo (predeterminado: la frecuencia del archivo)</translation>
    </message>
    <message>
        <source>The camera stood still, although the background is too plain to show it</source>
        <translation>La cámara no se movió, aunque el fondo es demasiado liso para mostrarlo</translation>
    </message>
    <message>
        <source>Write a lesson&apos;s worksheet and its answer key</source>
        <translation>Crear la ficha de una lección y su solucionario</translation>
    </message>
    <message>
        <source>The worksheet, as PDF or .docx</source>
        <translation>La ficha, como PDF o .docx</translation>
    </message>
    <message>
        <source>The mark scheme, as PDF or .docx</source>
        <translation>Los criterios de corrección, como PDF o .docx</translation>
    </message>
    <message>
        <source>The number of versions with different numbers, up to 40</source>
        <translation>El número de versiones con números distintos, hasta 40</translation>
    </message>
    <message>
        <source>Leave no room for working</source>
        <translation>No dejar espacio para el desarrollo</translation>
    </message>
    <message>
        <source>command</source>
        <translation>comando</translation>
    </message>
    <message>
        <source>There is no display on which to open the window. Run arcwise --help for the commands that work without one.</source>
        <translation>No hay ninguna pantalla en la que abrir la ventana. Ejecuta arcwise --help para ver los comandos que funcionan sin ella.</translation>
    </message>
</context>
<context>
    <name>FunctionWords</name>
    <message>
        <source>sin</source>
        <translation>sen, seno</translation>
    </message>
    <message>
        <source>arcsin</source>
        <translation>arcsen, arcosen, arcoseno, asen</translation>
    </message>
    <message>
        <source>arctan</source>
        <translation>arctg, arcotangente, arctang</translation>
    </message>
    <message>
        <source>sinh</source>
        <translation>senh</translation>
    </message>
    <message>
        <source>cot</source>
        <translation>cotg, ctg, cotan, cotangente</translation>
    </message>
    <message>
        <source>cos</source>
        <translation>coseno</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>tg, tang, tangente</translation>
    </message>
    <message>
        <source>sqrt</source>
        <translation>raíz</translation>
    </message>
    <message>
        <source>arccos</source>
        <translation>arcocoseno</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English, but the name of this file&apos;s language in that language</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Independence of horizontal and vertical motion</source>
        <translation>Independencia de los movimientos horizontal y vertical</translation>
    </message>
    <message>
        <source>One ball is dropped as another is launched horizontally.</source>
        <translation>Una pelota se suelta a la vez que otra se lanza horizontalmente.</translation>
    </message>
    <message>
        <source>Treat the horizontal and vertical motions of a projectile separately.</source>
        <translation>Tratar por separado los movimientos horizontal y vertical de un proyectil.</translation>
    </message>
    <message>
        <source>A horizontal velocity keeps an object in the air for longer.</source>
        <translation>Una velocidad horizontal mantiene un objeto más tiempo en el aire.</translation>
    </message>
    <message>
        <source>Begin by flicking one coin off a desk as another drops, and ask the class to listen. Take a show of hands on each question before and after a minute&apos;s discussion in pairs.</source>
        <translation>Empieza empujando una moneda fuera de una mesa a la vez que cae otra, y pide a la clase que escuche. Haz una votación a mano alzada en cada pregunta antes y después de un minuto de debate en parejas.</translation>
    </message>
    <message>
        <source>Which lands first?</source>
        <translation>¿Cuál llega antes al suelo?</translation>
    </message>
    <message>
        <source>One ball is dropped from a height of {height}. At the same instant, another is launched horizontally from the same point at {speed}. Which lands first? Find the time of flight.</source>
        <translation>Se suelta una pelota desde una altura de {height}. En el mismo instante se lanza otra horizontalmente desde el mismo punto a {speed}. ¿Cuál llega antes al suelo? Calcula el tiempo de vuelo.</translation>
    </message>
    <message>
        <source>They land together, after {flight_time}. The horizontal velocity does not affect the vertical motion.</source>
        <translation>Llegan a la vez, al cabo de {flight_time}. La velocidad horizontal no afecta al movimiento vertical.</translation>
    </message>
    <message>
        <source>Play it slowly: the two balls are at the same height in every strobe image.</source>
        <translation>Reprodúcelo despacio: las dos pelotas están a la misma altura en cada imagen estroboscópica.</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>La pelota que se suelta</translation>
    </message>
    <message>
        <source>Its path is shorter, but the launched ball moves faster. Both have the same vertical motion.</source>
        <translation>Su recorrido es más corto, pero la pelota lanzada va más rápido. Ambas tienen el mismo movimiento vertical.</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>Llegan a la vez</translation>
    </message>
    <message>
        <source>The launched ball</source>
        <translation>La pelota que se lanza</translation>
    </message>
    <message>
        <source>Its initial velocity is horizontal, so it has no effect on the vertical motion.</source>
        <translation>Su velocidad inicial es horizontal, así que no influye en el movimiento vertical.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Soltada</translation>
    </message>
    <message>
        <source>What shape is the trajectory?</source>
        <translation>¿Qué forma tiene la trayectoria?</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}. Which trajectory does it follow? Find how far from the table it lands.</source>
        <translation>Una canica sale rodando a {speed} de una mesa de {height} de altura. ¿Qué trayectoria sigue? Calcula a qué distancia de la mesa cae.</translation>
    </message>
    <message>
        <source>The trajectory curves from the edge: the horizontal velocity is constant while the downward velocity increases. The marble lands {range} from the table.</source>
        <translation>La trayectoria se curva desde el borde: la velocidad horizontal es constante mientras la velocidad hacia abajo aumenta. La canica cae a {range} de la mesa.</translation>
    </message>
    <message>
        <source>Many students choose the second trajectory, which they know from cartoons. Ask them when gravity starts to act.</source>
        <translation>Muchos estudiantes eligen la segunda trayectoria, que conocen de los dibujos animados. Pregúntales cuándo empieza a actuar la gravedad.</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Una recta</translation>
    </message>
    <message>
        <source>That would need a constant downward velocity, but gravity accelerates the marble.</source>
        <translation>Eso exigiría una velocidad constante hacia abajo, pero la gravedad acelera la canica.</translation>
    </message>
    <message>
        <source>Horizontal, then vertical</source>
        <translation>Horizontal y luego vertical</translation>
    </message>
    <message>
        <source>The horizontal velocity does not run out, and gravity acts from the start. The two motions happen at the same time.</source>
        <translation>La velocidad horizontal no se agota, y la gravedad actúa desde el principio. Los dos movimientos ocurren a la vez.</translation>
    </message>
    <message>
        <source>A parabola</source>
        <translation>Una parábola</translation>
    </message>
    <message>
        <source>Four times the height</source>
        <translation>El cuádruple de altura</translation>
    </message>
    <message>
        <source>A ball launched horizontally from a height of {1.height} lands as shown. It is now launched at the same speed from a height of {height}. By what factor does the range increase?</source>
        <translation>Una pelota lanzada horizontalmente desde una altura de {1.height} cae como se muestra. Ahora se lanza con la misma rapidez desde una altura de {height}. ¿Por qué factor se multiplica el alcance?</translation>
    </message>
    <message>
        <source>The range increases by a factor of {range / 1.range}, because the time of flight is proportional to the square root of the height.</source>
        <translation>El alcance se multiplica por {range / 1.range}, porque el tiempo de vuelo es proporcional a la raíz cuadrada de la altura.</translation>
    </message>
    <message>
        <source>Many students answer four. Ask how fast the ball is falling over the extra height.</source>
        <translation>Muchos estudiantes responden cuatro. Pregunta con qué rapidez cae la pelota en el tramo de altura adicional.</translation>
    </message>
    <message>
        <source>From the lower height</source>
        <translation>Desde la altura menor</translation>
    </message>
    <message>
        <source>Strobe photographs and motion graphs</source>
        <translation>Fotografías estroboscópicas y gráficas del movimiento</translation>
    </message>
    <message>
        <source>Images at equal time intervals show the two components of the motion.</source>
        <translation>Las imágenes a intervalos de tiempo iguales muestran las dos componentes del movimiento.</translation>
    </message>
    <message>
        <source>Sketch graphs of displacement, velocity and acceleration against time, horizontally and vertically.</source>
        <translation>Esbozar las gráficas del desplazamiento, la velocidad y la aceleración frente al tiempo, en horizontal y en vertical.</translation>
    </message>
    <message>
        <source>At the highest point the ball is at rest and no force acts on it.</source>
        <translation>En el punto más alto, la pelota está en reposo y no actúa ninguna fuerza sobre ella.</translation>
    </message>
    <message>
        <source>Ask a student to sketch a prediction on the board before each reveal. The sketch stays on the screen for comparison.</source>
        <translation>Antes de revelar cada respuesta, pide a alguien que esboce una predicción en la pizarra. El esbozo se queda en la pantalla para comparar.</translation>
    </message>
    <message>
        <source>Horizontal and vertical displacement</source>
        <translation>Desplazamiento horizontal y vertical</translation>
    </message>
    <message>
        <source>A strobe lamp casts a ball’s shadow on the ground and on a wall. Sketch $x$ and $y$ against time. Find the horizontal displacement after 2 s.</source>
        <translation>Una lámpara estroboscópica proyecta la sombra de una pelota en el suelo y en un muro. Esboza $x$ e $y$ frente al tiempo. Calcula el desplazamiento horizontal al cabo de 2 s.</translation>
    </message>
    <message>
        <source>The shadow on the ground moves at constant velocity, and has travelled {x at t=2}. The shadow on the wall slows down, stops and returns.</source>
        <translation>La sombra del suelo se mueve con velocidad constante y ha recorrido {x at t=2}. La sombra del muro se frena, se detiene y regresa.</translation>
    </message>
    <message>
        <source>Match each row of dots to its graph.</source>
        <translation>Relaciona cada fila de puntos con su gráfica.</translation>
    </message>
    <message>
        <source>Is the ball ever at rest?</source>
        <translation>¿Llega a estar la pelota en reposo?</translation>
    </message>
    <message>
        <source>A ball is launched at {speed}, {angle} above the horizontal. Sketch both components of its velocity against time. Find its speed at the highest point.</source>
        <translation>Se lanza una pelota a {speed}, con un ángulo de {angle} sobre la horizontal. Esboza ambas componentes de su velocidad frente al tiempo. Calcula su rapidez en el punto más alto.</translation>
    </message>
    <message>
        <source>The ball is never at rest. At the highest point only the vertical component is zero, and the horizontal component is still {vx at vy=0}.</source>
        <translation>La pelota nunca está en reposo. En el punto más alto solo se anula la componente vertical, y la horizontal sigue siendo {vx at vy=0}.</translation>
    </message>
    <message>
        <source>Jump to the highest point and look at the velocity arrows.</source>
        <translation>Salta al punto más alto y observa las flechas de velocidad.</translation>
    </message>
    <message>
        <source>At the highest point</source>
        <translation>En el punto más alto</translation>
    </message>
    <message>
        <source>What is the ball’s acceleration at the highest point of its trajectory?</source>
        <translation>¿Cuál es la aceleración de la pelota en el punto más alto de su trayectoria?</translation>
    </message>
    <message>
        <source>The acceleration is {gravity} downwards, as it is throughout the flight. The vertical velocity is zero there, but it is still changing.</source>
        <translation>La aceleración es {gravity} hacia abajo, como en todo el vuelo. La velocidad vertical es nula ahí, pero sigue cambiando.</translation>
    </message>
    <message>
        <source>Ask what the ball would do next if its acceleration were zero.</source>
        <translation>Pregunta qué haría después la pelota si su aceleración fuera nula.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Cero</translation>
    </message>
    <message>
        <source>Its velocity would then stay constant, and it would never come down.</source>
        <translation>Entonces su velocidad se mantendría constante y nunca bajaría.</translation>
    </message>
    <message>
        <source>$g$, downwards</source>
        <translation>$g$, hacia abajo</translation>
    </message>
    <message>
        <source>Forwards</source>
        <translation>Hacia delante</translation>
    </message>
    <message>
        <source>There is no forward force. The horizontal velocity is constant because no horizontal force acts.</source>
        <translation>No hay ninguna fuerza hacia delante. La velocidad horizontal es constante porque no actúa ninguna fuerza horizontal.</translation>
    </message>
    <message>
        <source>Gradients and areas of motion graphs</source>
        <translation>Pendientes y áreas en las gráficas del movimiento</translation>
    </message>
    <message>
        <source>Find velocity from a displacement–time graph, and displacement from a velocity–time graph.</source>
        <translation>Obtener la velocidad de una gráfica desplazamiento-tiempo, y el desplazamiento de una gráfica velocidad-tiempo.</translation>
    </message>
    <message>
        <source>Velocity is the gradient of a displacement–time graph. Displacement is the area under a velocity–time graph.</source>
        <translation>La velocidad es la pendiente de la gráfica desplazamiento-tiempo. El desplazamiento es el área bajo la gráfica velocidad-tiempo.</translation>
    </message>
    <message>
        <source>A motion graph is a picture of the trajectory.</source>
        <translation>Una gráfica del movimiento es un dibujo de la trayectoria.</translation>
    </message>
    <message>
        <source>After each reveal, drag along a chart and compare the two readings.</source>
        <translation>Cada vez que reveles algo, arrastra a lo largo de una gráfica y compara las dos lecturas.</translation>
    </message>
    <message>
        <source>From height to velocity</source>
        <translation>De la altura a la velocidad</translation>
    </message>
    <message>
        <source>The graph shows a ball’s height against time. Sketch its vertical velocity against time. Find the vertical velocity after 3 s.</source>
        <translation>La gráfica muestra la altura de una pelota frente al tiempo. Esboza su velocidad vertical frente al tiempo. Calcula la velocidad vertical al cabo de 3 s.</translation>
    </message>
    <message>
        <source>The vertical velocity is the gradient of the height graph, and decreases at a constant rate. After 3 s it is {vy at t=3}, so the ball is falling.</source>
        <translation>La velocidad vertical es la pendiente de la gráfica de la altura, y disminuye a ritmo constante. Al cabo de 3 s es {vy at t=3}, así que la pelota está bajando.</translation>
    </message>
    <message>
        <source>Many students draw another parabola. Ask where the gradient of the first graph is zero.</source>
        <translation>Muchos estudiantes dibujan otra parábola. Pregunta dónde se anula la pendiente de la primera gráfica.</translation>
    </message>
    <message>
        <source>From velocity to height</source>
        <translation>De la velocidad a la altura</translation>
    </message>
    <message>
        <source>The graph shows a ball’s vertical velocity against time. Sketch its height against time. Find the maximum height.</source>
        <translation>La gráfica muestra la velocidad vertical de una pelota frente al tiempo. Esboza su altura frente al tiempo. Calcula la altura máxima.</translation>
    </message>
    <message>
        <source>The height is the area under the graph. The triangle above the time axis has area {apex_height}, and the equal triangle below it brings the ball back to the ground.</source>
        <translation>La altura es el área bajo la gráfica. El triángulo sobre el eje del tiempo tiene un área de {apex_height}, y el triángulo igual que queda debajo devuelve la pelota al suelo.</translation>
    </message>
    <message>
        <source>Drag the cursor to watch the area increase and then decrease.</source>
        <translation>Arrastra el cursor para ver cómo el área aumenta y luego disminuye.</translation>
    </message>
    <message>
        <source>Launching from a moving vehicle</source>
        <translation>Lanzamiento desde un vehículo en movimiento</translation>
    </message>
    <message>
        <source>The same projectile, seen from the ground and by an observer who moves with the launcher.</source>
        <translation>El mismo proyectil, visto desde el suelo y por un observador que se mueve con el lanzador.</translation>
    </message>
    <message>
        <source>A released object keeps the velocity of the vehicle that carried it.</source>
        <translation>Un objeto que se suelta conserva la velocidad del vehículo que lo llevaba.</translation>
    </message>
    <message>
        <source>An object released from a moving vehicle is left behind.</source>
        <translation>Un objeto que se suelta desde un vehículo en movimiento se queda atrás.</translation>
    </message>
    <message>
        <source>Ask a student to walk across the room at constant speed and throw a ball vertically upwards.</source>
        <translation>Pide a alguien que cruce el aula con rapidez constante y lance una pelota verticalmente hacia arriba.</translation>
    </message>
    <message>
        <source>Thrown vertically on a train</source>
        <translation>Tiro vertical en un tren</translation>
    </message>
    <message>
        <source>A train moves at {launcher_vx}. A passenger throws a ball straight up at {speed}. Where does it land? Find its range.</source>
        <translation>Un tren se mueve a {launcher_vx}. Un pasajero lanza una pelota verticalmente hacia arriba a {speed}. ¿Dónde cae? Calcula su alcance.</translation>
    </message>
    <message>
        <source>It lands next to the passenger. The ball keeps the train’s horizontal velocity, so both travel {range}.</source>
        <translation>Cae junto al pasajero. La pelota conserva la velocidad horizontal del tren, así que ambos recorren {range}.</translation>
    </message>
    <message>
        <source>Ask what would happen if the train braked.</source>
        <translation>Pregunta qué pasaría si el tren frenara.</translation>
    </message>
    <message>
        <source>Behind the passenger</source>
        <translation>Detrás del pasajero</translation>
    </message>
    <message>
        <source>The ball had the train’s velocity before it was thrown, and no horizontal force changes that.</source>
        <translation>La pelota tenía la velocidad del tren antes del lanzamiento, y ninguna fuerza horizontal la cambia.</translation>
    </message>
    <message>
        <source>Next to the passenger</source>
        <translation>Junto al pasajero</translation>
    </message>
    <message>
        <source>Ahead of the passenger</source>
        <translation>Delante del pasajero</translation>
    </message>
    <message>
        <source>The throw was vertical, so it did not change the horizontal velocity.</source>
        <translation>El lanzamiento fue vertical, así que no cambió la velocidad horizontal.</translation>
    </message>
    <message>
        <source>What does the passenger see?</source>
        <translation>¿Qué ve el pasajero?</translation>
    </message>
    <message>
        <source>Another ball is thrown vertically upwards at {speed}, and is observed from the platform and from the train. Do the two observers measure the same time of flight? Find that time.</source>
        <translation>Se lanza otra pelota verticalmente hacia arriba a {speed}, y se observa desde el andén y desde el tren. ¿Miden los dos observadores el mismo tiempo de vuelo? Calcula ese tiempo.</translation>
    </message>
    <message>
        <source>One observer sees a parabola and the other a straight line, but both see the same vertical motion, which takes {flight_time}.</source>
        <translation>Un observador ve una parábola y el otro una recta, pero ambos ven el mismo movimiento vertical, que dura {flight_time}.</translation>
    </message>
    <message>
        <source>Both frames of reference are equally valid.</source>
        <translation>Ambos sistemas de referencia son igual de válidos.</translation>
    </message>
    <message>
        <source>A parcel dropped from a plane</source>
        <translation>Un paquete soltado desde un avión</translation>
    </message>
    <message>
        <source>A plane flying horizontally at {speed}, at a height of {height}, releases a parcel. Which trajectory does an observer on the ground see? Find the horizontal distance that the parcel travels.</source>
        <translation>Un avión que vuela horizontalmente a {speed}, a una altura de {height}, suelta un paquete. ¿Qué trayectoria ve un observador en el suelo? Calcula la distancia horizontal que recorre el paquete.</translation>
    </message>
    <message>
        <source>The parcel stays directly below the plane, so it must be released {range} before the target.</source>
        <translation>El paquete se mantiene justo debajo del avión, así que hay que soltarlo {range} antes del objetivo.</translation>
    </message>
    <message>
        <source>In a film taken from the plane, the parcel appears to fall straight down or backwards.</source>
        <translation>En un video grabado desde el avión, el paquete parece caer recto hacia abajo o hacia atrás.</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Hacia atrás</translation>
    </message>
    <message>
        <source>Air resistance can make it fall behind the plane, but it never moves backwards over the ground.</source>
        <translation>La resistencia del aire puede dejarlo por detrás del avión, pero nunca retrocede respecto al suelo.</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>Recto hacia abajo</translation>
    </message>
    <message>
        <source>That is what the pilot sees. Relative to the ground, the parcel still has the plane’s horizontal velocity.</source>
        <translation>Eso es lo que ve el piloto. Respecto al suelo, el paquete conserva la velocidad horizontal del avión.</translation>
    </message>
    <message>
        <source>Launching from a cliff</source>
        <translation>Lanzamiento desde un acantilado</translation>
    </message>
    <message>
        <source>Projectiles that land below their launch point.</source>
        <translation>Proyectiles que caen por debajo de su punto de lanzamiento.</translation>
    </message>
    <message>
        <source>Find the time of flight from a quadratic equation, and reject the root that does not apply.</source>
        <translation>Hallar el tiempo de vuelo con una ecuación cuadrática y descartar la raíz que no corresponde.</translation>
    </message>
    <message>
        <source>The time to fall always equals the time to rise.</source>
        <translation>El tiempo de bajada siempre es igual al de subida.</translation>
    </message>
    <message>
        <source>When the quadratic has been solved, ask what the negative root means.</source>
        <translation>Una vez resuelta la ecuación cuadrática, pregunta qué significa la raíz negativa.</translation>
    </message>
    <message>
        <source>Time of flight from a cliff</source>
        <translation>Tiempo de vuelo desde un acantilado</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed}, {angle} above the horizontal, from a cliff {height} high. Mark where it lands. Find the time of flight.</source>
        <translation>Se lanza una piedra a {speed}, con un ángulo de {angle} sobre la horizontal, desde un acantilado de {height} de altura. Marca dónde cae. Calcula el tiempo de vuelo.</translation>
    </message>
    <message>
        <source>The stone rises for {apex_time} and hits the water after {flight_time}. It falls further than it rises, so the highest point is not halfway.</source>
        <translation>La piedra sube durante {apex_time} y llega al agua al cabo de {flight_time}. Baja más de lo que sube, así que el punto más alto no está a mitad de camino.</translation>
    </message>
    <message>
        <source>After twice the time to the highest point, the stone is only level with the top of the cliff.</source>
        <translation>Pasado el doble del tiempo hasta el punto más alto, la piedra apenas ha vuelto a la altura del borde del acantilado.</translation>
    </message>
    <message>
        <source>Upwards or downwards?</source>
        <translation>¿Hacia arriba o hacia abajo?</translation>
    </message>
    <message>
        <source>Two stones are thrown from a cliff at {speed}, one above the horizontal and one below it. Which hits the water at the greater speed? Find that speed.</source>
        <translation>Se lanzan dos piedras desde un acantilado a {speed}, una por encima de la horizontal y otra por debajo. ¿Cuál llega al agua con mayor rapidez? Calcula esa rapidez.</translation>
    </message>
    <message>
        <source>Both hit the water at {impact_speed}. The first passes the level of the cliff top again at the speed with which the second was thrown.</source>
        <translation>Ambas llegan al agua a {impact_speed}. La primera vuelve a pasar a la altura del borde del acantilado con la rapidez con la que se lanzó la segunda.</translation>
    </message>
    <message>
        <source>Conservation of energy gives the same answer in one line.</source>
        <translation>La conservación de la energía da la misma respuesta en una línea.</translation>
    </message>
    <message>
        <source>The one thrown upwards</source>
        <translation>La lanzada hacia arriba</translation>
    </message>
    <message>
        <source>It falls further, but the extra speed that it gains equals the speed that it lost while rising.</source>
        <translation>Cae desde más alto, pero la rapidez adicional que gana es igual a la que perdió al subir.</translation>
    </message>
    <message>
        <source>The one thrown downwards</source>
        <translation>La lanzada hacia abajo</translation>
    </message>
    <message>
        <source>It arrives sooner, but not at a greater speed.</source>
        <translation>Llega antes, pero no con mayor rapidez.</translation>
    </message>
    <message>
        <source>The speeds are equal</source>
        <translation>La rapidez es la misma</translation>
    </message>
    <message>
        <source>Thrown upwards</source>
        <translation>Lanzada hacia arriba</translation>
    </message>
    <message>
        <source>Finding the launch speed</source>
        <translation>Cálculo de la rapidez inicial</translation>
    </message>
    <message>
        <source>A ball rolls horizontally off a cliff {height} high, and lands {range} from the foot of the cliff. Find its launch speed.</source>
        <translation>Una pelota sale rodando horizontalmente de un acantilado de {height} de altura y cae a {range} del pie del acantilado. Calcula su rapidez inicial.</translation>
    </message>
    <message>
        <source>The fall takes {flight_time}, whatever the launch speed. To travel {range} in that time, the ball needs a speed of {speed}.</source>
        <translation>La caída dura {flight_time}, sea cual sea la rapidez inicial. Para recorrer {range} en ese tiempo, la pelota necesita una rapidez de {speed}.</translation>
    </message>
    <message>
        <source>The time is common to the horizontal and vertical motions, so find it first.</source>
        <translation>El tiempo es común a los movimientos horizontal y vertical, así que hállalo primero.</translation>
    </message>
    <message>
        <source>The range formula</source>
        <translation>La fórmula del alcance</translation>
    </message>
    <message>
        <source>Derive the formula for the range on level ground, and use it.</source>
        <translation>Deducir y usar la fórmula del alcance en terreno horizontal.</translation>
    </message>
    <message>
        <source>Derive R = v₀² sin 2θ / g, and use it to predict how the range changes.</source>
        <translation>Deducir R = v₀² sen 2θ / g y usarla para predecir cómo cambia el alcance.</translation>
    </message>
    <message>
        <source>Doubling the launch speed doubles the range.</source>
        <translation>Al duplicar la rapidez inicial se duplica el alcance.</translation>
    </message>
    <message>
        <source>Ctrl+D shows every line of the general derivation. In homework, a formula is accepted as well as a number.</source>
        <translation>Ctrl+D muestra cada línea de la deducción general. En las tareas se acepta tanto una fórmula como un número.</translation>
    </message>
    <message>
        <source>Time of flight, then range</source>
        <translation>Primero el tiempo de vuelo, luego el alcance</translation>
    </message>
    <message>
        <source>A cannonball is fired at {speed}, {angle} above level ground. Find its time of flight and its range.</source>
        <translation>Se dispara una bala de cañón a {speed}, con un ángulo de {angle} sobre un terreno horizontal. Calcula su tiempo de vuelo y su alcance.</translation>
    </message>
    <message>
        <source>The vertical motion gives a time of flight of {flight_time}. The horizontal motion then gives $R = v_0^2 sin(2θ)/g = {range}$.</source>
        <translation>El movimiento vertical da un tiempo de vuelo de {flight_time}. El movimiento horizontal da entonces $R = v_0^2 sin(2θ)/g = {range}$.</translation>
    </message>
    <message>
        <source>Ask the class to combine the two equations before you reveal the formula.</source>
        <translation>Pide a la clase que combine las dos ecuaciones antes de revelar la fórmula.</translation>
    </message>
    <message>
        <source>A greater launch speed</source>
        <translation>Una rapidez inicial mayor</translation>
    </message>
    <message>
        <source>The first cannonball was fired at {1.speed}. The second is fired at {speed}, at the same angle. By what factor does the range increase?</source>
        <translation>La primera bala de cañón se disparó a {1.speed}. La segunda se dispara a {speed}, con el mismo ángulo. ¿Por qué factor se multiplica el alcance?</translation>
    </message>
    <message>
        <source>By a factor of {range / 1.range}: both the horizontal velocity and the time of flight increase, so $R ∝ v_0^2$.</source>
        <translation>Por un factor de {range / 1.range}: aumentan tanto la velocidad horizontal como el tiempo de vuelo, así que $R ∝ v_0^2$.</translation>
    </message>
    <message>
        <source>Point out the two places where the launch speed appears in the working.</source>
        <translation>Señala los dos lugares del desarrollo en los que aparece la rapidez inicial.</translation>
    </message>
    <message>
        <source>The range doubles</source>
        <translation>El alcance se duplica</translation>
    </message>
    <message>
        <source>That allows for the greater horizontal velocity, but not for the longer time of flight.</source>
        <translation>Eso tiene en cuenta la mayor velocidad horizontal, pero no el mayor tiempo de vuelo.</translation>
    </message>
    <message>
        <source>The range is four times as great</source>
        <translation>El alcance se cuadruplica</translation>
    </message>
    <message>
        <source>The range less than doubles</source>
        <translation>El alcance no llega a duplicarse</translation>
    </message>
    <message>
        <source>Air resistance would reduce the range, but it is ignored here.</source>
        <translation>La resistencia del aire reduciría el alcance, pero aquí se desprecia.</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Primer tiro</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>En la Luna</translation>
    </message>
    <message>
        <source>The same shot is fired on the Moon, where $g = {gravity}$. Find the ratio of its range there to its range on the Earth.</source>
        <translation>Se hace el mismo tiro en la Luna, donde $g = {gravity}$. Calcula la razón entre su alcance allí y su alcance en la Tierra.</translation>
    </message>
    <message>
        <source>The ratio is {range / 1.range}, since $R ∝ 1/g$.</source>
        <translation>La razón es {range / 1.range}, ya que $R ∝ 1/g$.</translation>
    </message>
    <message>
        <source>The two trajectories are similar: one is an enlargement of the other.</source>
        <translation>Las dos trayectorias son semejantes: una es una ampliación de la otra.</translation>
    </message>
    <message>
        <source>On the Earth</source>
        <translation>En la Tierra</translation>
    </message>
    <message>
        <source>Range and launch angle</source>
        <translation>Alcance y ángulo de lanzamiento</translation>
    </message>
    <message>
        <source>How the range depends on the launch angle.</source>
        <translation>Cómo depende el alcance del ángulo de lanzamiento.</translation>
    </message>
    <message>
        <source>Explain why the range has a maximum, and when the angle for maximum range changes.</source>
        <translation>Explicar por qué el alcance tiene un máximo y cuándo cambia el ángulo de alcance máximo.</translation>
    </message>
    <message>
        <source>The range is always greatest at 45°.</source>
        <translation>El alcance siempre es máximo a 45°.</translation>
    </message>
    <message>
        <source>All three slides can be demonstrated with a garden hose.</source>
        <translation>Las tres diapositivas se pueden demostrar con una manguera de jardín.</translation>
    </message>
    <message>
        <source>Complementary angles</source>
        <translation>Ángulos complementarios</translation>
    </message>
    <message>
        <source>One cannonball is fired at {1.angle} to the horizontal. A second is fired at the same speed at {angle}. Where does it land? Find its time of flight.</source>
        <translation>Se dispara una bala de cañón con un ángulo de {1.angle} con la horizontal. Se dispara otra con la misma rapidez y un ángulo de {angle}. ¿Dónde cae? Calcula su tiempo de vuelo.</translation>
    </message>
    <message>
        <source>Complementary launch angles give the same range. The second cannonball lands {range} away, after {flight_time}.</source>
        <translation>Los ángulos de lanzamiento complementarios dan el mismo alcance. La segunda bala cae a {range}, al cabo de {flight_time}.</translation>
    </message>
    <message>
        <source>The higher trajectory has a longer time of flight and a smaller horizontal velocity, by the same factor.</source>
        <translation>La trayectoria más alta tiene un tiempo de vuelo mayor y una velocidad horizontal menor, en el mismo factor.</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>Más cerca</translation>
    </message>
    <message>
        <source>Its horizontal velocity is smaller, but its time of flight is longer.</source>
        <translation>Su velocidad horizontal es menor, pero su tiempo de vuelo es mayor.</translation>
    </message>
    <message>
        <source>At the same point</source>
        <translation>En el mismo punto</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Más lejos</translation>
    </message>
    <message>
        <source>Its time of flight is longer, but its horizontal velocity is smaller.</source>
        <translation>Su tiempo de vuelo es mayor, pero su velocidad horizontal es menor.</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation>Ángulo menor</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>Alcance máximo</translation>
    </message>
    <message>
        <source>Sketch the range against the launch angle. For a launch speed of {speed}, find the angle that gives the maximum range.</source>
        <translation>Esboza el alcance frente al ángulo de lanzamiento. Para una rapidez inicial de {speed}, calcula el ángulo que da el alcance máximo.</translation>
    </message>
    <message>
        <source>The angle is {angle}, where $sin(2θ)$ is greatest. The maximum range is {range}.</source>
        <translation>El ángulo es {angle}, donde $sin(2θ)$ es máximo. El alcance máximo es {range}.</translation>
    </message>
    <message>
        <source>The maximum is flat: an error of a few degrees hardly changes the range.</source>
        <translation>El máximo es plano: un error de unos pocos grados apenas cambia el alcance.</translation>
    </message>
    <message>
        <source>The shot put</source>
        <translation>El lanzamiento de peso</translation>
    </message>
    <message>
        <source>A shot is released {height} above the ground, at {speed}. Which angle gives the maximum range now?</source>
        <translation>Una atleta suelta el peso a {height} del suelo, a {speed}. ¿Qué ángulo da ahora el alcance máximo?</translation>
    </message>
    <message>
        <source>A slightly smaller angle, {angle}. The launch height lengthens the flight, so a greater horizontal velocity adds more to the range.</source>
        <translation>Un ángulo algo menor, {angle}. La altura inicial alarga el vuelo, así que una mayor velocidad horizontal aporta más al alcance.</translation>
    </message>
    <message>
        <source>Increase the launch height, and watch the angle for maximum range decrease.</source>
        <translation>Aumenta la altura inicial y observa cómo disminuye el ángulo de alcance máximo.</translation>
    </message>
    <message>
        <source>Smaller than on level ground</source>
        <translation>Menor que en terreno horizontal</translation>
    </message>
    <message>
        <source>The same as on level ground</source>
        <translation>El mismo que en terreno horizontal</translation>
    </message>
    <message>
        <source>That is true only when the launch and landing points are at the same height.</source>
        <translation>Eso solo es cierto si los puntos de lanzamiento y de caída están a la misma altura.</translation>
    </message>
    <message>
        <source>Larger than on level ground</source>
        <translation>Mayor que en terreno horizontal</translation>
    </message>
    <message>
        <source>The launch height already lengthens the flight. A larger angle would reduce the horizontal velocity.</source>
        <translation>La altura inicial ya alarga el vuelo. Un ángulo mayor reduciría la velocidad horizontal.</translation>
    </message>
    <message>
        <source>Three forms of a quadratic</source>
        <translation>Tres formas de una función cuadrática</translation>
    </message>
    <message>
        <source>The trajectory as a quadratic function, for a mathematics class.</source>
        <translation>La trayectoria como función cuadrática, para una clase de matemáticas.</translation>
    </message>
    <message>
        <source>Read the y-intercept, the vertex and the roots from the standard, vertex and factored forms.</source>
        <translation>Leer la ordenada en el origen, el vértice y las raíces en las formas general, canónica y factorizada.</translation>
    </message>
    <message>
        <source>The three forms describe three different curves.</source>
        <translation>Las tres formas describen tres curvas distintas.</translation>
    </message>
    <message>
        <source>After the answer, “Show the full derivation” gives the three forms with the current numbers.</source>
        <translation>Tras la respuesta, «Mostrar la deducción completa» da las tres formas con los números actuales.</translation>
    </message>
    <message>
        <source>Finding the vertex</source>
        <translation>Cálculo del vértice</translation>
    </message>
    <message>
        <source>A ball is thrown from a height of {height} at {speed}, {angle} above the horizontal. Its trajectory is $y = ax^2 + bx + c$. Find the coordinates of the vertex.</source>
        <translation>Se lanza una pelota desde una altura de {height} a {speed}, con un ángulo de {angle} sobre la horizontal. Su trayectoria es $y = ax^2 + bx + c$. Calcula las coordenadas del vértice.</translation>
    </message>
    <message>
        <source>The vertex is at x = {apex_x}, y = {apex_height}. The vertex form $y = a(x - p)^2 + q$ shows both coordinates.</source>
        <translation>El vértice está en x = {apex_x}, y = {apex_height}. La forma canónica $y = a(x - p)^2 + q$ muestra ambas coordenadas.</translation>
    </message>
    <message>
        <source>The standard form shows the y-intercept: c is the launch height.</source>
        <translation>La forma general muestra la ordenada en el origen: c es la altura inicial.</translation>
    </message>
    <message>
        <source>The two roots</source>
        <translation>Las dos raíces</translation>
    </message>
    <message>
        <source>The factored form is $y = a(x - r)(x - s)$. Find the root that gives the landing point. Where is the other root?</source>
        <translation>La forma factorizada es $y = a(x - r)(x - s)$. Calcula la raíz que da el punto de caída. ¿Dónde está la otra raíz?</translation>
    </message>
    <message>
        <source>The ball lands at x = {range}. The other root is behind the thrower, where the parabola would meet the ground if it were extended backwards.</source>
        <translation>La pelota cae en x = {range}. La otra raíz está detrás de quien lanza, donde la parábola cortaría el suelo si se prolongara hacia atrás.</translation>
    </message>
    <message>
        <source>The vertex is midway between the two roots.</source>
        <translation>El vértice está a mitad de camino entre las dos raíces.</translation>
    </message>
    <message>
        <source>At the launch point</source>
        <translation>En el punto de lanzamiento</translation>
    </message>
    <message>
        <source>The height is zero at a root, and the launch point is above the ground.</source>
        <translation>En una raíz la altura es cero, y el punto de lanzamiento está por encima del suelo.</translation>
    </message>
    <message>
        <source>Behind the thrower</source>
        <translation>Detrás de quien lanza</translation>
    </message>
    <message>
        <source>There is no other root</source>
        <translation>No hay otra raíz</translation>
    </message>
    <message>
        <source>The parabola continues to the left, although the ball was never there.</source>
        <translation>La parábola continúa hacia la izquierda, aunque la pelota nunca estuvo allí.</translation>
    </message>
    <message>
        <source>Hitting a target</source>
        <translation>Dar en un objetivo</translation>
    </message>
    <message>
        <source>Aiming a projectile, with two one-shot challenges.</source>
        <translation>Cómo apuntar un proyectil, con dos retos de un solo tiro.</translation>
    </message>
    <message>
        <source>Find the launch angle or speed for a trajectory that passes through a given point.</source>
        <translation>Hallar el ángulo de lanzamiento o la rapidez inicial de una trayectoria que pasa por un punto dado.</translation>
    </message>
    <message>
        <source>To hit a target, aim directly at it.</source>
        <translation>Para dar en un objetivo hay que apuntar directamente a él.</translation>
    </message>
    <message>
        <source>When set as homework, the last two slides give each student one shot.</source>
        <translation>Si se asignan como tarea, las dos últimas diapositivas dan un solo tiro a cada estudiante.</translation>
    </message>
    <message>
        <source>Aiming directly at the target</source>
        <translation>Apuntar directamente al objetivo</translation>
    </message>
    <message>
        <source>A cannon is aimed directly at the target, and fires at {speed}. Find the height of the cannonball when it has travelled 25 m horizontally.</source>
        <translation>Un cañón apunta directamente al objetivo y dispara a {speed}. Calcula la altura de la bala cuando ha recorrido 25 m en horizontal.</translation>
    </message>
    <message>
        <source>The height is {y at x=25}, and the target is at {target_y}. The cannonball has fallen below the line of sight by the distance that a dropped object would fall in that time.</source>
        <translation>La altura es {y at x=25}, y el objetivo está a {target_y}. La bala ha caído bajo la línea de mira la distancia que caería en ese tiempo un objeto que se suelta.</translation>
    </message>
    <message>
        <source>A faster shot misses by less, but it always misses.</source>
        <translation>Un tiro más rápido falla por menos, pero siempre falla.</translation>
    </message>
    <message>
        <source>Finding the launch angle</source>
        <translation>Cálculo del ángulo de lanzamiento</translation>
    </message>
    <message>
        <source>A target is {target_x} away horizontally, at a height of {target_y}. The cannon fires at {speed}. Find a launch angle that hits the target. Is there only one?</source>
        <translation>Un objetivo está a una distancia horizontal de {target_x} y a una altura de {target_y}. El cañón dispara a {speed}. Calcula un ángulo de lanzamiento con el que dé en el objetivo. ¿Hay solo uno?</translation>
    </message>
    <message>
        <source>There are two, because the equation is a quadratic in $tan θ$: a low trajectory at {angle}, and a high one.</source>
        <translation>Hay dos, porque la ecuación es cuadrática en $tan θ$: una trayectoria baja, con {angle}, y otra alta.</translation>
    </message>
    <message>
        <source>Reduce the launch speed until the two trajectories coincide.</source>
        <translation>Reduce la rapidez inicial hasta que las dos trayectorias coincidan.</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>Un tiro libre de baloncesto</translation>
    </message>
    <message>
        <source>A player releases the ball at a height of {height}, {angle} above the horizontal. The hoop is {target_x} away horizontally, at a height of {target_y}. Find the launch speed.</source>
        <translation>Un jugador lanza el balón desde una altura de {height}, con un ángulo de {angle} sobre la horizontal. El aro está a una distancia horizontal de {target_x} y a una altura de {target_y}. Calcula la rapidez inicial.</translation>
    </message>
    <message>
        <source>The launch speed is {speed}. An error of more than about one per cent misses the hoop.</source>
        <translation>La rapidez inicial es {speed}. Con un error de más de un uno por ciento, aproximadamente, el balón no entra.</translation>
    </message>
    <message>
        <source>Ask why good players use a high trajectory.</source>
        <translation>Pregunta por qué los buenos jugadores usan una trayectoria alta.</translation>
    </message>
    <message>
        <source>The monkey and the banana</source>
        <translation>El mono y el plátano</translation>
    </message>
    <message>
        <source>Fire a banana at a monkey that drops from a branch at the same instant.</source>
        <translation>Dispara un plátano a un mono que se suelta de una rama en el mismo instante.</translation>
    </message>
    <message>
        <source>Two objects in free fall have zero relative acceleration.</source>
        <translation>Dos objetos en caída libre tienen aceleración relativa nula.</translation>
    </message>
    <message>
        <source>You must aim below a falling target.</source>
        <translation>Hay que apuntar por debajo de un objetivo que cae.</translation>
    </message>
    <message>
        <source>After the first slide, set gravity to its minimum: the banana still reaches the monkey.</source>
        <translation>Tras la primera diapositiva, pon la gravedad al mínimo: el plátano sigue llegando al mono.</translation>
    </message>
    <message>
        <source>Where does the banana go?</source>
        <translation>¿Adónde va el plátano?</translation>
    </message>
    <message>
        <source>A cannon is aimed directly at a monkey, which lets go of its branch as the cannon fires. Where does the banana pass?</source>
        <translation>Un cañón apunta directamente a un mono, que se suelta de su rama cuando el cañón dispara. ¿Por dónde pasa el plátano?</translation>
    </message>
    <message>
        <source>The monkey catches it. Both fall the same distance below the line of sight in the same time.</source>
        <translation>El mono lo atrapa. Ambos caen la misma distancia bajo la línea de mira en el mismo tiempo.</translation>
    </message>
    <message>
        <source>Playback pauses at the catch. Compare the two distances fallen.</source>
        <translation>La reproducción se pausa cuando lo atrapa. Compara las dos distancias de caída.</translation>
    </message>
    <message>
        <source>Above the monkey</source>
        <translation>Por encima del mono</translation>
    </message>
    <message>
        <source>The monkey falls, but the banana falls just as far below the line of sight.</source>
        <translation>El mono cae, pero el plátano cae lo mismo bajo la línea de mira.</translation>
    </message>
    <message>
        <source>Into the monkey’s hands</source>
        <translation>Por las manos del mono</translation>
    </message>
    <message>
        <source>Below the monkey</source>
        <translation>Por debajo del mono</translation>
    </message>
    <message>
        <source>That would happen if the monkey held on.</source>
        <translation>Eso pasaría si el mono no se soltara.</translation>
    </message>
    <message>
        <source>A smaller launch speed</source>
        <translation>Una rapidez inicial menor</translation>
    </message>
    <message>
        <source>The aim is the same, but the banana is fired at only {speed}. Find its height when it reaches the tree, 20 m away.</source>
        <translation>Se apunta igual, pero el plátano se dispara a solo {speed}. Calcula su altura cuando llega al árbol, a 20 m de distancia.</translation>
    </message>
    <message>
        <source>The banana and the monkey are both at a height of {y at x=20}. With a smaller launch speed they meet lower down.</source>
        <translation>El plátano y el mono están ambos a una altura de {y at x=20}. Con una rapidez inicial menor se encuentran más abajo.</translation>
    </message>
    <message>
        <source>Change the launch speed, and watch the meeting point move along the monkey’s path.</source>
        <translation>Cambia la rapidez inicial y observa cómo se desplaza el punto de encuentro por la trayectoria del mono.</translation>
    </message>
    <message>
        <source>Can the banana miss?</source>
        <translation>¿Puede fallar el plátano?</translation>
    </message>
    <message>
        <source>The banana is now fired at {speed}. Find how far from the cannon it lands.</source>
        <translation>Ahora el plátano se dispara a {speed}. Calcula a qué distancia del cañón cae.</translation>
    </message>
    <message>
        <source>It lands {range} away, short of the tree. It misses only because it reaches the ground first.</source>
        <translation>Cae a {range}, antes del árbol. Solo falla porque llega primero al suelo.</translation>
    </message>
    <message>
        <source>Over a deep enough pit, any launch speed would succeed.</source>
        <translation>Sobre un foso lo bastante profundo, serviría cualquier rapidez inicial.</translation>
    </message>
    <message>
        <source>Two projectiles</source>
        <translation>Dos proyectiles</translation>
    </message>
    <message>
        <source>When and where two projectiles meet.</source>
        <translation>Cuándo y dónde se encuentran dos proyectiles.</translation>
    </message>
    <message>
        <source>Use relative motion, in which the acceleration due to gravity cancels.</source>
        <translation>Usar el movimiento relativo, en el que se cancela la aceleración de la gravedad.</translation>
    </message>
    <message>
        <source>If the trajectories cross, the balls collide.</source>
        <translation>Si las trayectorias se cruzan, las pelotas chocan.</translation>
    </message>
    <message>
        <source>After the first slide, use Add &gt; A moving observer to view the motion from one of the balls.</source>
        <translation>Tras la primera diapositiva, usa Añadir &gt; Un observador móvil para ver el movimiento desde una de las pelotas.</translation>
    </message>
    <message>
        <source>Do they collide?</source>
        <translation>¿Chocan?</translation>
    </message>
    <message>
        <source>Two cannons fire towards each other at the same instant, at {speed} and {b_speed}. The trajectories cross. Do the balls collide?</source>
        <translation>Dos cañones disparan uno hacia el otro en el mismo instante, a {speed} y {b_speed}. Las trayectorias se cruzan. ¿Chocan las balas?</translation>
    </message>
    <message>
        <source>No. They pass the crossing point at different times, and the least distance between them is {closest_distance}.</source>
        <translation>No. Pasan por el punto de cruce en instantes distintos, y la distancia mínima entre ellas es {closest_distance}.</translation>
    </message>
    <message>
        <source>They collide only if their initial vertical velocities are equal. Ask the class to find such a pair.</source>
        <translation>Solo chocan si sus velocidades verticales iniciales son iguales. Pide a la clase que encuentre un par así.</translation>
    </message>
    <message>
        <source>Yes, where the trajectories cross</source>
        <translation>Sí, donde se cruzan las trayectorias</translation>
    </message>
    <message>
        <source>A trajectory shows position but not time. The balls must be at the same point at the same time.</source>
        <translation>Una trayectoria muestra la posición, pero no el tiempo. Las balas deben estar en el mismo punto en el mismo instante.</translation>
    </message>
    <message>
        <source>No, they miss</source>
        <translation>No, no se tocan</translation>
    </message>
    <message>
        <source>One rising, one falling</source>
        <translation>Una sube y otra baja</translation>
    </message>
    <message>
        <source>One ball is fired vertically upwards at {speed}. At the same instant, another is dropped from {b_height} directly above it. Find the time at which they meet.</source>
        <translation>Se dispara una pelota verticalmente hacia arriba a {speed}. En el mismo instante se suelta otra desde {b_height} justo encima de ella. Calcula el instante en que se encuentran.</translation>
    </message>
    <message>
        <source>They meet after {closest_time}. Both have the same acceleration, so they approach at a constant relative speed of {speed}.</source>
        <translation>Se encuentran al cabo de {closest_time}. Ambas tienen la misma aceleración, así que se acercan con una rapidez relativa constante de {speed}.</translation>
    </message>
    <message>
        <source>Change g: the meeting point moves, but the time stays the same.</source>
        <translation>Cambia g: el punto de encuentro se desplaza, pero el tiempo no cambia.</translation>
    </message>
    <message>
        <source>Projectiles on an inclined plane</source>
        <translation>Proyectiles en un plano inclinado</translation>
    </message>
    <message>
        <source>Launching up a slope and down a slope.</source>
        <translation>Lanzamientos cuesta arriba y cuesta abajo en un plano inclinado.</translation>
    </message>
    <message>
        <source>Find where a parabola meets an inclined line.</source>
        <translation>Hallar dónde corta una parábola a una recta inclinada.</translation>
    </message>
    <message>
        <source>A projectile always lands while falling, at its launch height.</source>
        <translation>Un proyectil siempre llega al suelo bajando y a su altura inicial.</translation>
    </message>
    <message>
        <source>The direction for maximum range bisects the angle between the slope and the vertical. Let the class discover this rule.</source>
        <translation>La dirección de alcance máximo es la bisectriz del ángulo entre el plano inclinado y la vertical. Deja que la clase descubra esta regla.</translation>
    </message>
    <message>
        <source>Up the slope</source>
        <translation>Cuesta arriba</translation>
    </message>
    <message>
        <source>The ground slopes upwards at {slope}. A cannon fires at {speed}, {angle} above the horizontal. Mark where the ball lands. Find the time of flight.</source>
        <translation>El terreno sube con una inclinación de {slope}. Un cañón dispara a {speed}, con un ángulo de {angle} sobre la horizontal. Marca dónde cae la bala. Calcula el tiempo de vuelo.</translation>
    </message>
    <message>
        <source>The ball meets the slope after {flight_time}, at a horizontal distance of {range}.</source>
        <translation>La bala llega al plano inclinado al cabo de {flight_time}, a una distancia horizontal de {range}.</translation>
    </message>
    <message>
        <source>Make the slope steeper until the ball lands while it is still rising.</source>
        <translation>Inclina más el plano hasta que la bala llegue al suelo mientras aún sube.</translation>
    </message>
    <message>
        <source>Maximum range down a slope</source>
        <translation>Alcance máximo cuesta abajo</translation>
    </message>
    <message>
        <source>The angle of the slope is now {slope}. Find the launch angle that gives the maximum range down the slope.</source>
        <translation>El ángulo del plano inclinado es ahora {slope}. Calcula el ángulo de lanzamiento que da el alcance máximo cuesta abajo.</translation>
    </message>
    <message>
        <source>The angle is {angle}, which bisects the angle between the slope and the vertical.</source>
        <translation>El ángulo es {angle}, el de la bisectriz del ángulo entre el plano inclinado y la vertical.</translation>
    </message>
    <message>
        <source>Change the slope to zero, and then to a positive angle.</source>
        <translation>Cambia la inclinación a cero y luego a un ángulo positivo.</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>Una pelota que rebota</translation>
    </message>
    <message>
        <source>Each bounce is a scaled copy of the one before.</source>
        <translation>Cada rebote es una copia a escala del anterior.</translation>
    </message>
    <message>
        <source>Use the coefficient of restitution, and sum a geometric series.</source>
        <translation>Usar el coeficiente de restitución y sumar una serie geométrica.</translation>
    </message>
    <message>
        <source>Infinitely many bounces must take an infinite time.</source>
        <translation>Infinitos rebotes tienen que durar un tiempo infinito.</translation>
    </message>
    <message>
        <source>First drop a real ball beside a metre rule, and measure its coefficient of restitution.</source>
        <translation>Suelta primero una pelota real junto a una regla de un metro y mide su coeficiente de restitución.</translation>
    </message>
    <message>
        <source>The first bounce</source>
        <translation>El primer rebote</translation>
    </message>
    <message>
        <source>A ball rolls off a ledge {height} high. Each bounce multiplies its vertical speed by the coefficient of restitution, $e = {restitution}$. What fraction of its original height does it reach?</source>
        <translation>Una pelota sale rodando de una cornisa de {height} de altura. Cada rebote multiplica su rapidez vertical por el coeficiente de restitución, $e = {restitution}$. ¿Qué fracción de su altura original alcanza?</translation>
    </message>
    <message>
        <source>The height is proportional to the square of the speed, so the ball reaches $e^2$ of its original height.</source>
        <translation>La altura es proporcional al cuadrado de la rapidez, así que la pelota alcanza $e^2$ de su altura original.</translation>
    </message>
    <message>
        <source>Read two successive heights from the chart, and find their ratio.</source>
        <translation>Lee en la gráfica dos alturas sucesivas y halla su razón.</translation>
    </message>
    <message>
        <source>The same fraction, $e$</source>
        <translation>La misma fracción, $e$</translation>
    </message>
    <message>
        <source>That is the ratio of the speeds. Half the speed gives only a quarter of the height.</source>
        <translation>Esa es la razón entre las rapideces. La mitad de rapidez da solo un cuarto de la altura.</translation>
    </message>
    <message>
        <source>A smaller fraction, $e^2$</source>
        <translation>Una fracción menor, $e^2$</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Toda la altura</translation>
    </message>
    <message>
        <source>Each bounce transfers some of the ball’s kinetic energy to thermal energy and sound.</source>
        <translation>Cada rebote transforma parte de la energía cinética de la pelota en energía térmica y sonido.</translation>
    </message>
    <message>
        <source>Does the ball ever stop?</source>
        <translation>¿Llega a detenerse la pelota?</translation>
    </message>
    <message>
        <source>Each bounce lasts {restitution} times as long as the one before. The ball rolls off a ledge {height} high. Find the total time until it stops bouncing.</source>
        <translation>Cada rebote dura {restitution} veces lo que el anterior. La pelota sale rodando de una cornisa de {height} de altura. Calcula el tiempo total hasta que deja de rebotar.</translation>
    </message>
    <message>
        <source>The total time is {total_time}. There are infinitely many bounces, but their times form a geometric series with a finite sum.</source>
        <translation>El tiempo total es {total_time}. Hay infinitos rebotes, pero sus duraciones forman una serie geométrica de suma finita.</translation>
    </message>
    <message>
        <source>Listen to a table-tennis ball: the bounces get closer together, and then stop.</source>
        <translation>Escucha una pelota de tenis de mesa: los rebotes son cada vez más seguidos y luego cesan.</translation>
    </message>
    <message>
        <source>Measuring g</source>
        <translation>Medición de g</translation>
    </message>
    <message>
        <source>Fit a model to the tracked positions of a ball. The data here are simulated.</source>
        <translation>Ajustar un modelo a las posiciones rastreadas de una pelota. Estos datos son simulados.</translation>
    </message>
    <message>
        <source>Determine g from measurements, with its uncertainty.</source>
        <translation>Determinar g a partir de mediciones, con su incertidumbre.</translation>
    </message>
    <message>
        <source>A good fit passes through every point.</source>
        <translation>Un buen ajuste pasa por todos los puntos.</translation>
    </message>
    <message>
        <source>To use real data, drop a phone video of a throw, or the class’s own table, onto the window.</source>
        <translation>Para usar datos reales, suelta en la ventana un video de un lanzamiento grabado con un teléfono, o una tabla de la clase.</translation>
    </message>
    <message>
        <source>Fitting by eye</source>
        <translation>Ajuste a ojo</translation>
    </message>
    <message>
        <source>The points represent a ball tracked in a video. The trajectory does not fit them yet. Which value changes only its curvature?</source>
        <translation>Los puntos representan una pelota rastreada en un video. La trayectoria aún no se ajusta a ellos. ¿Qué valor cambia solo su curvatura?</translation>
    </message>
    <message>
        <source>Gravity. The initial velocity determines how the trajectory starts, and $g$ determines how quickly it curves.</source>
        <translation>La gravedad. La velocidad inicial determina cómo empieza la trayectoria, y $g$ determina lo rápido que se curva.</translation>
    </message>
    <message>
        <source>Fit the first few points with the launch speed and angle, and then adjust g.</source>
        <translation>Ajusta los primeros puntos con la rapidez inicial y el ángulo, y luego modifica g.</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>Datos simulados</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>La rapidez inicial</translation>
    </message>
    <message>
        <source>It also changes the spacing of the first points.</source>
        <translation>También cambia la separación de los primeros puntos.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>El ángulo de lanzamiento</translation>
    </message>
    <message>
        <source>It also changes the initial direction.</source>
        <translation>También cambia la dirección inicial.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>La gravedad</translation>
    </message>
    <message>
        <source>Fitting by least squares</source>
        <translation>Ajuste por mínimos cuadrados</translation>
    </message>
    <message>
        <source>Estimate $g$ from the gradient of the vertical velocity graph. If the model is correct, what should the residuals look like?</source>
        <translation>Estima $g$ con la pendiente de la gráfica de la velocidad vertical. Si el modelo es correcto, ¿cómo deberían ser los residuos?</translation>
    </message>
    <message>
        <source>The residuals should be random, with no pattern. The gradient gives $g$, and the scatter gives its uncertainty.</source>
        <translation>Los residuos deberían ser aleatorios, sin ningún patrón. La pendiente da $g$, y la dispersión da su incertidumbre.</translation>
    </message>
    <message>
        <source>A curve in the residuals would show that the model omits something, such as air resistance.</source>
        <translation>Una curva en los residuos indicaría que el modelo omite algo, como la resistencia del aire.</translation>
    </message>
    <message>
        <source>All zero</source>
        <translation>Todos nulos</translation>
    </message>
    <message>
        <source>Every measurement has some random error. A curve through every point would fit the errors too.</source>
        <translation>Toda medición tiene algún error aleatorio. Una curva que pasara por todos los puntos se ajustaría también a los errores.</translation>
    </message>
    <message>
        <source>Random, with no pattern</source>
        <translation>Aleatorios, sin ningún patrón</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Resistencia del aire</translation>
    </message>
    <message>
        <source>The effect of air resistance on a projectile and on a falling object.</source>
        <translation>El efecto de la resistencia del aire en un proyectil y en un objeto que cae.</translation>
    </message>
    <message>
        <source>Describe a trajectory with air resistance, and find a terminal speed.</source>
        <translation>Describir una trayectoria con resistencia del aire y hallar una velocidad límite.</translation>
    </message>
    <message>
        <source>Air resistance only makes the parabola smaller.</source>
        <translation>La resistencia del aire solo hace más pequeña la parábola.</translation>
    </message>
    <message>
        <source>Tell the class that these trajectories have no simple formula, and are found by numerical integration.</source>
        <translation>Explica a la clase que estas trayectorias no tienen una fórmula sencilla y se obtienen por integración numérica.</translation>
    </message>
    <message>
        <source>A baseball with air resistance</source>
        <translation>Una pelota de béisbol con resistencia del aire</translation>
    </message>
    <message>
        <source>The dashed line is the trajectory of a baseball hit at {speed}, with no air resistance. Sketch the trajectory with air resistance. What is its shape?</source>
        <translation>La línea discontinua es la trayectoria de una pelota de béisbol bateada a {speed}, sin resistencia del aire. Esboza la trayectoria con resistencia del aire. ¿Qué forma tiene?</translation>
    </message>
    <message>
        <source>The ball descends more steeply than it rises, and its range is {range} instead of {1.range}.</source>
        <translation>La bajada de la pelota es más empinada que la subida, y su alcance es {range} en vez de {1.range}.</translation>
    </message>
    <message>
        <source>The chart shows why: the horizontal velocity decreases throughout the flight.</source>
        <translation>La gráfica muestra por qué: la velocidad horizontal disminuye durante todo el vuelo.</translation>
    </message>
    <message>
        <source>A smaller parabola</source>
        <translation>Una parábola más pequeña</translation>
    </message>
    <message>
        <source>A parabola needs a constant horizontal velocity, but air resistance keeps reducing it.</source>
        <translation>Una parábola requiere una velocidad horizontal constante, pero la resistencia del aire no deja de reducirla.</translation>
    </message>
    <message>
        <source>Steeper on the way down</source>
        <translation>Más empinada en la bajada</translation>
    </message>
    <message>
        <source>Steeper on the way up</source>
        <translation>Más empinada en la subida</translation>
    </message>
    <message>
        <source>The horizontal velocity is greatest at the start, so the trajectory is less steep there.</source>
        <translation>La velocidad horizontal es máxima al principio, así que ahí la trayectoria es menos empinada.</translation>
    </message>
    <message>
        <source>No air resistance</source>
        <translation>Sin resistencia del aire</translation>
    </message>
    <message>
        <source>The skydiver</source>
        <translation>La paracaidista</translation>
    </message>
    <message>
        <source>A skydiver of mass {mass} steps from a balloon. Sketch her speed against time. Find her terminal speed.</source>
        <translation>Una paracaidista de masa {mass} se deja caer desde un globo. Esboza su rapidez frente al tiempo. Calcula su velocidad límite.</translation>
    </message>
    <message>
        <source>Her terminal speed is {terminal_speed}. The drag increases with speed until it equals her weight, and her acceleration is then zero.</source>
        <translation>Su velocidad límite es {terminal_speed}. El arrastre aumenta con la rapidez hasta igualar su peso, y entonces su aceleración es nula.</translation>
    </message>
    <message>
        <source>A zero resultant force means constant velocity, not zero velocity.</source>
        <translation>Una fuerza resultante nula implica velocidad constante, no velocidad nula.</translation>
    </message>
    <message>
        <source>Spin and the Magnus effect</source>
        <translation>El giro y el efecto Magnus</translation>
    </message>
    <message>
        <source>How spin changes the trajectory of a ball.</source>
        <translation>Cómo cambia el giro la trayectoria de una pelota.</translation>
    </message>
    <message>
        <source>Lift acts perpendicular to the velocity, in a direction set by the spin.</source>
        <translation>La sustentación actúa perpendicular a la velocidad, en un sentido que depende del giro.</translation>
    </message>
    <message>
        <source>Spin matters only when the ball bounces.</source>
        <translation>El giro solo importa cuando la pelota rebota.</translation>
    </message>
    <message>
        <source>The lift coefficient comes from measurements of baseballs, so the numbers are approximate.</source>
        <translation>El coeficiente de sustentación procede de mediciones con pelotas de béisbol, así que los números son aproximados.</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Giro hacia atrás</translation>
    </message>
    <message>
        <source>The dashed line is the trajectory of a golf ball hit at {speed} with no spin. Where does it land if it has backspin?</source>
        <translation>La línea discontinua es la trayectoria de una pelota de golf golpeada a {speed} sin giro. ¿Dónde cae si gira hacia atrás?</translation>
    </message>
    <message>
        <source>Its range is {range} instead of {1.range}. Backspin deflects the air downwards, so the air pushes the ball upwards.</source>
        <translation>Su alcance es {range} en vez de {1.range}. El giro hacia atrás desvía el aire hacia abajo, así que el aire empuja la pelota hacia arriba.</translation>
    </message>
    <message>
        <source>Pause in mid-flight, and look at the three forces.</source>
        <translation>Pausa en pleno vuelo y observa las tres fuerzas.</translation>
    </message>
    <message>
        <source>Backspin slows a ball when it bounces, but in the air it produces lift.</source>
        <translation>El giro hacia atrás frena una pelota cuando rebota, pero en el aire produce sustentación.</translation>
    </message>
    <message>
        <source>That is true in a vacuum. In air, spin produces a force.</source>
        <translation>Eso es cierto en el vacío. En el aire, el giro produce una fuerza.</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>Sin giro</translation>
    </message>
    <message>
        <source>A free kick</source>
        <translation>Un tiro libre de fútbol</translation>
    </message>
    <message>
        <source>With no spin, this kick passes over the crossbar. Which spin could bring it under the crossbar?</source>
        <translation>Sin giro, este tiro pasa por encima del travesaño. ¿Qué giro podría hacerlo pasar por debajo?</translation>
    </message>
    <message>
        <source>Topspin. The Magnus force then acts downwards, so the ball dips even when it is struck hard.</source>
        <translation>El giro hacia delante. La fuerza de Magnus actúa entonces hacia abajo, así que el balón baja aunque se golpee con fuerza.</translation>
    </message>
    <message>
        <source>Reduce the spin until the ball hits the crossbar.</source>
        <translation>Reduce el giro hasta que el balón dé en el travesaño.</translation>
    </message>
    <message>
        <source>Topspin</source>
        <translation>Giro hacia delante</translation>
    </message>
    <message>
        <source>Backspin produces an upward force, so the ball would go even higher.</source>
        <translation>El giro hacia atrás produce una fuerza hacia arriba, así que el balón subiría aún más.</translation>
    </message>
    <message>
        <source>Uncertainty in the range</source>
        <translation>Incertidumbre del alcance</translation>
    </message>
    <message>
        <source>How small errors in the launch affect the range.</source>
        <translation>Cómo afectan al alcance los pequeños errores en el lanzamiento.</translation>
    </message>
    <message>
        <source>The effect of an error is proportional to the gradient of the result against that quantity.</source>
        <translation>El efecto de un error es proporcional a la pendiente del resultado frente a esa magnitud.</translation>
    </message>
    <message>
        <source>The same error in the launch always has the same effect.</source>
        <translation>El mismo error en el lanzamiento siempre tiene el mismo efecto.</translation>
    </message>
    <message>
        <source>Compare with the class’s own shots from a spring launcher.</source>
        <translation>Compara con los tiros que haga la clase con un lanzador de resorte.</translation>
    </message>
    <message>
        <source>Uncertainty in the angle</source>
        <translation>Incertidumbre del ángulo</translation>
    </message>
    <message>
        <source>The launch angle varies by a couple of degrees. Near which angle do the shots land closest together?</source>
        <translation>El ángulo de lanzamiento varía un par de grados. ¿Cerca de qué ángulo caen más juntos los tiros?</translation>
    </message>
    <message>
        <source>Near 45°. The range is a maximum there, so a small change in the angle hardly changes it.</source>
        <translation>Cerca de 45°. Ahí el alcance es máximo, así que un pequeño cambio del ángulo apenas lo modifica.</translation>
    </message>
    <message>
        <source>Change the angle to 45°, and watch the histogram become narrower.</source>
        <translation>Cambia el ángulo a 45° y observa cómo se estrecha el histograma.</translation>
    </message>
    <message>
        <source>Near 15°</source>
        <translation>Cerca de 15°</translation>
    </message>
    <message>
        <source>The range is short, but it changes rapidly with the angle there.</source>
        <translation>El alcance es corto, pero ahí cambia rápidamente con el ángulo.</translation>
    </message>
    <message>
        <source>Near 45°</source>
        <translation>Cerca de 45°</translation>
    </message>
    <message>
        <source>The spread is the same at every angle</source>
        <translation>La dispersión es la misma con cualquier ángulo</translation>
    </message>
    <message>
        <source>The same error has more effect where the range changes more rapidly.</source>
        <translation>El mismo error tiene más efecto donde el alcance cambia más rápidamente.</translation>
    </message>
    <message>
        <source>Uncertainty in the speed</source>
        <translation>Incertidumbre de la rapidez</translation>
    </message>
    <message>
        <source>The angle is now fixed, but the launch speed varies by 2%. By what percentage does the range vary?</source>
        <translation>Ahora el ángulo es fijo, pero la rapidez inicial varía un 2%. ¿En qué porcentaje varía el alcance?</translation>
    </message>
    <message>
        <source>By about 4%. The range is proportional to the square of the speed, so the percentage uncertainty doubles.</source>
        <translation>Aproximadamente un 4%. El alcance es proporcional al cuadrado de la rapidez, así que la incertidumbre porcentual se duplica.</translation>
    </message>
    <message>
        <source>This is the general rule for the uncertainty in a power.</source>
        <translation>Esta es la regla general para la incertidumbre de una potencia.</translation>
    </message>
    <message>
        <source>By 2%</source>
        <translation>Un 2%</translation>
    </message>
    <message>
        <source>The speed affects both the horizontal velocity and the time of flight.</source>
        <translation>La rapidez afecta tanto a la velocidad horizontal como al tiempo de vuelo.</translation>
    </message>
    <message>
        <source>By 4%</source>
        <translation>Un 4%</translation>
    </message>
    <message>
        <source>Parametric equations of motion</source>
        <translation>Ecuaciones paramétricas del movimiento</translation>
    </message>
    <message>
        <source>Type equations, and see the motion that they describe.</source>
        <translation>Escribe ecuaciones y observa el movimiento que describen.</translation>
    </message>
    <message>
        <source>Relate each term of an equation to its effect on the trajectory.</source>
        <translation>Relacionar cada término de una ecuación con su efecto en la trayectoria.</translation>
    </message>
    <message>
        <source>The letters in a formula are only labels.</source>
        <translation>Las letras de una fórmula son solo etiquetas.</translation>
    </message>
    <message>
        <source>Afterwards, stop presenting and let students edit the equations on the left.</source>
        <translation>Después, deja de presentar y permite que la clase edite las ecuaciones de la izquierda.</translation>
    </message>
    <message>
        <source>What motion do these equations describe?</source>
        <translation>¿Qué movimiento describen estas ecuaciones?</translation>
    </message>
    <message>
        <source>A particle has $x = ut$ and $y = h - 1/2gt^2$, where $u = {u}$ and $h = {h}$. Sketch its trajectory. Find where it lands.</source>
        <translation>Una partícula tiene $x = ut$ e $y = h - 1/2gt^2$, donde $u = {u}$ y $h = {h}$. Esboza su trayectoria. Calcula dónde cae.</translation>
    </message>
    <message>
        <source>The particle is launched horizontally from a height $h$, and lands at x = {range}.</source>
        <translation>La partícula se lanza horizontalmente desde una altura $h$ y cae en x = {range}.</translation>
    </message>
    <message>
        <source>Ask which term must be added for a launch above the horizontal.</source>
        <translation>Pregunta qué término hay que añadir para un lanzamiento por encima de la horizontal.</translation>
    </message>
    <message>
        <source>A sine and a cosine</source>
        <translation>Un seno y un coseno</translation>
    </message>
    <message>
        <source>Now $x = R cos(ωt)$ and $y = R sin(ωt)$. Sketch the trajectory. Is the particle accelerating?</source>
        <translation>Ahora $x = R cos(ωt)$ e $y = R sin(ωt)$. Esboza la trayectoria. ¿Tiene aceleración la partícula?</translation>
    </message>
    <message>
        <source>Yes. It moves in a circle at constant speed, but its direction keeps changing, so it accelerates towards the centre.</source>
        <translation>Sí. Describe una circunferencia con rapidez constante, pero su dirección cambia sin cesar, así que acelera hacia el centro.</translation>
    </message>
    <message>
        <source>Play the motion with the acceleration arrow shown.</source>
        <translation>Reproduce el movimiento con la flecha de aceleración visible.</translation>
    </message>
    <message>
        <source>No, its speed is constant</source>
        <translation>No, su rapidez es constante</translation>
    </message>
    <message>
        <source>Velocity is a vector, and its direction is changing.</source>
        <translation>La velocidad es un vector, y su dirección está cambiando.</translation>
    </message>
    <message>
        <source>Yes, towards the centre</source>
        <translation>Sí, hacia el centro</translation>
    </message>
    <message>
        <source>Yes, away from the centre</source>
        <translation>Sí, hacia fuera</translation>
    </message>
    <message>
        <source>With no force it would move in a straight line. It must accelerate inwards to follow the circle.</source>
        <translation>Sin fuerza se movería en línea recta. Tiene que acelerar hacia dentro para seguir la circunferencia.</translation>
    </message>
    <message>
        <source>An arrow in a computer game</source>
        <translation>Una flecha en un videojuego</translation>
    </message>
    <message>
        <source>Construct an arrow’s trajectory from a quadratic.</source>
        <translation>Construir la trayectoria de una flecha con una función cuadrática.</translation>
    </message>
    <message>
        <source>Add a parabola to a straight line, and find the direction of the tangent.</source>
        <translation>Sumar una parábola a una recta y hallar la dirección de la tangente.</translation>
    </message>
    <message>
        <source>The highest point of an arc is always at its middle.</source>
        <translation>El punto más alto de un arco siempre está en su mitad.</translation>
    </message>
    <message>
        <source>Rotate the scene to see that the trajectory lies in a vertical plane.</source>
        <translation>Gira la escena para ver que la trayectoria está en un plano vertical.</translation>
    </message>
    <message>
        <source>Shooting uphill</source>
        <translation>Tiro cuesta arriba</translation>
    </message>
    <message>
        <source>An arrow’s trajectory rises {arc_height} above the straight line to a higher target. Where is its highest point? Find the maximum height.</source>
        <translation>La trayectoria de una flecha se eleva {arc_height} sobre la recta que va a un objetivo más alto. ¿Dónde está su punto más alto? Calcula la altura máxima.</translation>
    </message>
    <message>
        <source>The highest point is beyond the midpoint, at a height of {apex_height}. At the midpoint the arc has stopped rising, but the line beneath it has not.</source>
        <translation>El punto más alto está después del punto medio, a una altura de {apex_height}. En el punto medio el arco ha dejado de subir, pero la recta que tiene debajo no.</translation>
    </message>
    <message>
        <source>Lower the target until the highest point is at the midpoint.</source>
        <translation>Baja el objetivo hasta que el punto más alto quede en el punto medio.</translation>
    </message>
    <message>
        <source>Before the midpoint</source>
        <translation>Antes del punto medio</translation>
    </message>
    <message>
        <source>That is true when the target is lower than the archer.</source>
        <translation>Eso es cierto cuando el objetivo está más bajo que el arquero.</translation>
    </message>
    <message>
        <source>At the midpoint</source>
        <translation>En el punto medio</translation>
    </message>
    <message>
        <source>There the arrow is furthest above the sloping line, but it is still rising.</source>
        <translation>Ahí la flecha está a la mayor altura sobre la recta inclinada, pero sigue subiendo.</translation>
    </message>
    <message>
        <source>Beyond the midpoint</source>
        <translation>Después del punto medio</translation>
    </message>
    <message>
        <source>Which way does the arrow point?</source>
        <translation>¿Hacia dónde apunta la flecha?</translation>
    </message>
    <message>
        <source>Some games rotate the arrow at a constant rate. Sketch its true pitch against time. Find the angle at which it leaves the bow.</source>
        <translation>Algunos juegos giran la flecha a ritmo constante. Esboza su verdadera inclinación frente al tiempo. Calcula el ángulo con el que sale del arco.</translation>
    </message>
    <message>
        <source>The angle is {launch_pitch}. The arrow points along its velocity, so it rotates fastest at the highest point.</source>
        <translation>El ángulo es {launch_pitch}. La flecha apunta en la dirección de su velocidad, así que gira más rápido en el punto más alto.</translation>
    </message>
    <message>
        <source>The grey arrow rotates at a constant rate. Pause a quarter of the way through the flight.</source>
        <translation>La flecha gris gira a ritmo constante. Pausa cuando haya transcurrido un cuarto del vuelo.</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>El cañón de Newton</translation>
    </message>
    <message>
        <source>Fire horizontally from a very high mountain, at greater and greater speeds.</source>
        <translation>Dispara horizontalmente desde una montaña muy alta, cada vez con mayor rapidez.</translation>
    </message>
    <message>
        <source>A satellite in orbit is in free fall.</source>
        <translation>Un satélite en órbita está en caída libre.</translation>
    </message>
    <message>
        <source>There is no gravity in orbit.</source>
        <translation>En órbita no hay gravedad.</translation>
    </message>
    <message>
        <source>The mountain is 1,000 km high, so that it is above the atmosphere. After the first reveal, increase the speed slowly.</source>
        <translation>La montaña mide 1000 km de altura, para quedar por encima de la atmósfera. Tras revelar lo primero, aumenta la rapidez poco a poco.</translation>
    </message>
    <message>
        <source>Increasing the launch speed</source>
        <translation>Aumento de la rapidez inicial</translation>
    </message>
    <message>
        <source>The dashed line shows a cannonball fired from the mountain at {1.speed}. Mark where one fired at {speed} lands. Find the speed needed for a circular orbit.</source>
        <translation>La línea discontinua muestra una bala de cañón disparada desde la montaña a {1.speed}. Marca dónde cae una disparada a {speed}. Calcula la rapidez necesaria para una órbita circular.</translation>
    </message>
    <message>
        <source>At {circular_speed}, the Earth’s surface curves away as fast as the cannonball falls.</source>
        <translation>A {circular_speed}, la superficie de la Tierra se curva al mismo ritmo al que cae la bala.</translation>
    </message>
    <message>
        <source>This is the horizontal launch of the first lesson, on a spherical Earth.</source>
        <translation>Es el tiro horizontal de la primera lección, en una Tierra esférica.</translation>
    </message>
    <message>
        <source>Slower shot</source>
        <translation>Tiro más lento</translation>
    </message>
    <message>
        <source>In orbit</source>
        <translation>En órbita</translation>
    </message>
    <message>
        <source>A space station orbits the Earth at 7,673 m/s, at a height of 400 km. Does gravity still act on it? Find the period of its orbit.</source>
        <translation>Una estación espacial orbita la Tierra a 7673 m/s, a una altura de 400 km. ¿Sigue actuando la gravedad sobre ella? Calcula el periodo de su órbita.</translation>
    </message>
    <message>
        <source>Gravity acts all the time, and provides the centripetal force. The period is {period}.</source>
        <translation>La gravedad actúa todo el tiempo y proporciona la fuerza centrípeta. El periodo es {period}.</translation>
    </message>
    <message>
        <source>Astronauts feel weightless because they are in free fall together with the station.</source>
        <translation>Los astronautas sienten ingravidez porque están en caída libre junto con la estación.</translation>
    </message>
    <message>
        <source>No, it is weightless</source>
        <translation>No, no tiene peso</translation>
    </message>
    <message>
        <source>With no force it would move off in a straight line.</source>
        <translation>Sin fuerza se alejaría en línea recta.</translation>
    </message>
    <message>
        <source>Yes, almost as strongly as on the ground</source>
        <translation>Sí, casi con tanta intensidad como en el suelo</translation>
    </message>
    <message>
        <source>Yes, but the forces are balanced</source>
        <translation>Sí, pero las fuerzas están equilibradas</translation>
    </message>
    <message>
        <source>Balanced forces also give motion in a straight line. There is no outward force.</source>
        <translation>Las fuerzas equilibradas también dan un movimiento rectilíneo. No hay ninguna fuerza hacia fuera.</translation>
    </message>
    <message>
        <source>Central forces and oscillations</source>
        <translation>Fuerzas centrales y oscilaciones</translation>
    </message>
    <message>
        <source>A puck pulled towards a point, and a mass between springs.</source>
        <translation>Un disco atraído hacia un punto y una masa entre resortes.</translation>
    </message>
    <message>
        <source>State what is conserved under a central force, and when a Lissajous figure closes.</source>
        <translation>Indicar qué se conserva bajo una fuerza central y cuándo se cierra una figura de Lissajous.</translation>
    </message>
    <message>
        <source>A constant inward force makes an object spiral inwards.</source>
        <translation>Una fuerza constante hacia dentro hace que un objeto caiga en espiral hacia el centro.</translation>
    </message>
    <message>
        <source>This is extension material.</source>
        <translation>Es material de ampliación.</translation>
    </message>
    <message>
        <source>A central force of constant magnitude</source>
        <translation>Una fuerza central de módulo constante</translation>
    </message>
    <message>
        <source>A puck on ice is pulled towards a fixed point by a constant force of {force}. Sketch its trajectory, and describe its motion.</source>
        <translation>Un disco sobre hielo es atraído hacia un punto fijo por una fuerza constante de {force}. Esboza su trayectoria y describe su movimiento.</translation>
    </message>
    <message>
        <source>Its distance from the centre oscillates between {min_radius} and {max_radius}. Its energy and angular momentum are conserved, so it can neither reach the centre nor escape.</source>
        <translation>Su distancia al centro oscila entre {min_radius} y {max_radius}. Su energía y su momento angular se conservan, así que no puede llegar al centro ni escapar.</translation>
    </message>
    <message>
        <source>It would spiral inwards only if friction removed its energy.</source>
        <translation>Solo caería en espiral hacia el centro si el rozamiento le quitara energía.</translation>
    </message>
    <message>
        <source>It spirals inwards</source>
        <translation>Cae en espiral hacia el centro</translation>
    </message>
    <message>
        <source>That would need a loss of energy.</source>
        <translation>Eso exigiría una pérdida de energía.</translation>
    </message>
    <message>
        <source>It moves inwards and outwards repeatedly</source>
        <translation>Se acerca y se aleja una y otra vez</translation>
    </message>
    <message>
        <source>Two perpendicular oscillations</source>
        <translation>Dos oscilaciones perpendiculares</translation>
    </message>
    <message>
        <source>A mass oscillates horizontally at {omega_x} and vertically at {omega_y}. Sketch its trajectory. Find the time after which the figure closes.</source>
        <translation>Una masa oscila horizontalmente a {omega_x} y verticalmente a {omega_y}. Esboza su trayectoria. Calcula el tiempo que tarda en cerrarse la figura.</translation>
    </message>
    <message>
        <source>The figure closes after {closing_time}, the first time at which both motions have completed a whole number of oscillations.</source>
        <translation>La figura se cierra al cabo de {closing_time}, el primer instante en que ambos movimientos han completado un número entero de oscilaciones.</translation>
    </message>
    <message>
        <source>Make the two angular frequencies equal, and change the phase.</source>
        <translation>Iguala las dos frecuencias angulares y cambia la fase.</translation>
    </message>
    <message>
        <source>Great circles</source>
        <translation>Círculos máximos</translation>
    </message>
    <message>
        <source>Why long flights look curved on a map.</source>
        <translation>Por qué los vuelos largos se ven curvos en un mapa.</translation>
    </message>
    <message>
        <source>The shortest path between two points on a sphere is an arc of a great circle.</source>
        <translation>El camino más corto entre dos puntos de una esfera es un arco de círculo máximo.</translation>
    </message>
    <message>
        <source>A straight line on a map is the shortest route.</source>
        <translation>Una recta en un mapa es la ruta más corta.</translation>
    </message>
    <message>
        <source>Stretch a piece of string across a real globe.</source>
        <translation>Tensa un trozo de cuerda sobre un globo terráqueo real.</translation>
    </message>
    <message>
        <source>Due east?</source>
        <translation>¿Justo hacia el este?</translation>
    </message>
    <message>
        <source>Madrid and Beijing are at almost the same latitude. In which direction should a plane leave Madrid?</source>
        <translation>Madrid y Pekín están casi a la misma latitud. ¿En qué dirección debe salir un avión de Madrid?</translation>
    </message>
    <message>
        <source>North of east, on a bearing of {initial_bearing}. The shortest route curves towards the pole.</source>
        <translation>Al norte del este, con un rumbo de {initial_bearing}. La ruta más corta se curva hacia el polo.</translation>
    </message>
    <message>
        <source>A line of latitude is a small circle: to follow it, you must keep turning.</source>
        <translation>Un paralelo es un círculo menor: para seguirlo hay que girar continuamente.</translation>
    </message>
    <message>
        <source>North of east</source>
        <translation>Al norte del este</translation>
    </message>
    <message>
        <source>Due east</source>
        <translation>Justo hacia el este</translation>
    </message>
    <message>
        <source>That route looks straight only on a flat map.</source>
        <translation>Esa ruta solo parece recta en un mapa plano.</translation>
    </message>
    <message>
        <source>South of east</source>
        <translation>Al sur del este</translation>
    </message>
    <message>
        <source>Circles of latitude are larger towards the equator, so that route is longer.</source>
        <translation>Los paralelos son mayores hacia el ecuador, así que esa ruta es más larga.</translation>
    </message>
    <message>
        <source>Across the Pacific</source>
        <translation>A través del Pacífico</translation>
    </message>
    <message>
        <source>Find the distance from Tokyo to San Francisco over the Earth’s surface, and the length of a straight tunnel between them.</source>
        <translation>Calcula la distancia de Tokio a San Francisco sobre la superficie de la Tierra y la longitud de un túnel recto entre ellas.</translation>
    </message>
    <message>
        <source>The distance is {distance} over the surface, and {chord} through the Earth.</source>
        <translation>La distancia es {distance} sobre la superficie y {chord} a través de la Tierra.</translation>
    </message>
    <message>
        <source>Both distances follow from the angle at the centre of the Earth.</source>
        <translation>Ambas distancias se obtienen del ángulo en el centro de la Tierra.</translation>
    </message>
    <message>
        <source>Solving quadratic equations</source>
        <translation>Resolución de ecuaciones cuadráticas</translation>
    </message>
    <message>
        <source>Factorising, completing the square, the formula and the discriminant, each beside its graph.</source>
        <translation>Factorizar, completar el cuadrado, la fórmula y el discriminante, cada uno junto a su gráfica.</translation>
    </message>
    <message>
        <source>Solve a quadratic equation by three methods, and connect each method with a feature of the graph.</source>
        <translation>Resolver una ecuación cuadrática por tres métodos y relacionar cada uno con una característica de la gráfica.</translation>
    </message>
    <message>
        <source>The roots of (x + 1)(x − 3) are 1 and −3.</source>
        <translation>Las raíces de (x + 1)(x − 3) son 1 y −3.</translation>
    </message>
    <message>
        <source>Ask for a sketch before each reveal. The working then appears one line at a time.</source>
        <translation>Pide un esbozo antes de revelar cada respuesta. El desarrollo aparece después línea a línea.</translation>
    </message>
    <message>
        <source>Factorising</source>
        <translation>Factorización</translation>
    </message>
    <message>
        <source>Sketch $y = 2x^2 - x - 6$, and find its roots by factorising.</source>
        <translation>Esboza $y = 2x^2 - x - 6$ y calcula sus raíces por factorización.</translation>
    </message>
    <message>
        <source>The roots are {root_1} and {root_2}. The factored form shows where the curve crosses the horizontal axis.</source>
        <translation>Las raíces son {root_1} y {root_2}. La forma factorizada muestra dónde corta la curva al eje horizontal.</translation>
    </message>
    <message>
        <source>Ask why each root has the opposite sign to the number in its bracket.</source>
        <translation>Pregunta por qué cada raíz tiene el signo opuesto al del número de su paréntesis.</translation>
    </message>
    <message>
        <source>The vertex, by completing the square</source>
        <translation>El vértice, completando el cuadrado</translation>
    </message>
    <message>
        <source>Complete the square to find the vertex of $y = 2x^2 - 12x + 11$.</source>
        <translation>Completa el cuadrado para hallar el vértice de $y = 2x^2 - 12x + 11$.</translation>
    </message>
    <message>
        <source>The vertex is ({turning_1_x}, {turning_1_y}). The square is zero there, and positive everywhere else.</source>
        <translation>El vértice es ({turning_1_x}, {turning_1_y}). El cuadrado es cero ahí y positivo en cualquier otro punto.</translation>
    </message>
    <message>
        <source>Afterwards, drag the vertex up until the roots meet and disappear.</source>
        <translation>Después, arrastra el vértice hacia arriba hasta que las raíces se junten y desaparezcan.</translation>
    </message>
    <message>
        <source>Exact roots, by completing the square</source>
        <translation>Raíces exactas, completando el cuadrado</translation>
    </message>
    <message>
        <source>Solve $x^2 - 6x + 4 = 0$, giving the roots as surds.</source>
        <translation>Resuelve $x^2 - 6x + 4 = 0$ y expresa las raíces con radicales.</translation>
    </message>
    <message>
        <source>The roots are $3 - sqrt(5)$ and $3 + sqrt(5)$. They lie at equal distances on either side of the vertex.</source>
        <translation>Las raíces son $3 - sqrt(5)$ y $3 + sqrt(5)$. Están a la misma distancia a cada lado del vértice.</translation>
    </message>
    <message>
        <source>Ask why this quadratic does not factorise with whole numbers.</source>
        <translation>Pregunta por qué esta expresión cuadrática no se puede factorizar con números enteros.</translation>
    </message>
    <message>
        <source>The quadratic formula</source>
        <translation>La fórmula general</translation>
    </message>
    <message>
        <source>A ball’s height in metres after $t$ seconds is $h = 2 + 12t - 5t^2$. When does it land?</source>
        <translation>La altura en metros de una pelota al cabo de $t$ segundos es $h = 2 + 12t - 5t^2$. ¿Cuándo llega al suelo?</translation>
    </message>
    <message>
        <source>It lands after {root_1} seconds. The negative root is before the throw, so it is outside the domain.</source>
        <translation>Llega al suelo al cabo de {root_1} segundos. La raíz negativa es anterior al lanzamiento, así que está fuera del dominio.</translation>
    </message>
    <message>
        <source>Afterwards, choose “Throw it as a projectile” to see the same numbers as a throw.</source>
        <translation>Después, elige «Lanzar como proyectil» para ver los mismos números como un lanzamiento.</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>El discriminante</translation>
    </message>
    <message>
        <source>Work out the discriminant of this quadratic. How many real roots does it have?</source>
        <translation>Calcula el discriminante de esta función cuadrática. ¿Cuántas raíces reales tiene?</translation>
    </message>
    <message>
        <source>The discriminant is {discriminant}. There are two real roots if it is positive, one if it is zero, and none if it is negative.</source>
        <translation>El discriminante es {discriminant}. Hay dos raíces reales si es positivo, una si es cero y ninguna si es negativo.</translation>
    </message>
    <message>
        <source>Move the slider for c, and ask the class to stop you when the discriminant is zero.</source>
        <translation>Mueve el deslizador de c y pide a la clase que te detenga cuando el discriminante sea cero.</translation>
    </message>
    <message>
        <source>Inequalities, transformations and fitting a parabola</source>
        <translation>Inecuaciones, transformaciones y ajuste de una parábola</translation>
    </message>
    <message>
        <source>When is the ball above a height, how does a parabola move, and which one passes through given points?</source>
        <translation>¿Cuándo está la pelota por encima de cierta altura, cómo se mueve una parábola y cuál pasa por unos puntos dados?</translation>
    </message>
    <message>
        <source>Solve a quadratic inequality, describe a parabola as a transformation, and find its equation from points.</source>
        <translation>Resolver una inecuación cuadrática, describir una parábola como una transformación y hallar su ecuación a partir de puntos.</translation>
    </message>
    <message>
        <source>The graph of (x − 3)² lies 3 units to the left of the graph of x².</source>
        <translation>La gráfica de (x − 3)² está 3 unidades a la izquierda de la de x².</translation>
    </message>
    <message>
        <source>Each slide starts with empty axes, on which a student can sketch.</source>
        <translation>Cada diapositiva empieza con ejes en blanco, en los que alguien puede hacer un esbozo.</translation>
    </message>
    <message>
        <source>Above a given height</source>
        <translation>Por encima de una altura dada</translation>
    </message>
    <message>
        <source>A ball’s height in metres after $t$ seconds is $h = 20t - 5t^2$. For how long is it more than 15 m high?</source>
        <translation>La altura en metros de una pelota al cabo de $t$ segundos es $h = 20t - 5t^2$. ¿Durante cuánto tiempo está a más de 15 m de altura?</translation>
    </message>
    <message>
        <source>It is above 15 m from {intersection_1_x} s to {intersection_2_x} s, which is {interval_length} s in all.</source>
        <translation>Está por encima de 15 m desde {intersection_1_x} s hasta {intersection_2_x} s, es decir, {interval_length} s en total.</translation>
    </message>
    <message>
        <source>The ends of the interval are hollow, because the inequality is strict.</source>
        <translation>Los extremos del intervalo son puntos huecos porque la desigualdad es estricta.</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>Transformaciones</translation>
    </message>
    <message>
        <source>The parabola $y = x^2$ is stretched, reflected and translated to give $y = -2(x - 3)^2 + 4$. Which way does it move?</source>
        <translation>La parábola $y = x^2$ se dilata, se refleja y se traslada para obtener $y = -2(x - 3)^2 + 4$. ¿Hacia dónde se mueve?</translation>
    </message>
    <message>
        <source>It moves 3 to the right and 4 up. The bracket is zero when $x = 3$, so that is where the vertex goes.</source>
        <translation>Se mueve 3 hacia la derecha y 4 hacia arriba. El paréntesis se anula cuando $x = 3$, así que ahí va el vértice.</translation>
    </message>
    <message>
        <source>Each line of the working draws its own parabola. Afterwards, drag the vertex and watch the steps change.</source>
        <translation>Cada línea del desarrollo dibuja su propia parábola. Después, arrastra el vértice y observa cómo cambian los pasos.</translation>
    </message>
    <message>
        <source>To the right and up</source>
        <translation>Hacia la derecha y hacia arriba</translation>
    </message>
    <message>
        <source>To the left and up</source>
        <translation>Hacia la izquierda y hacia arriba</translation>
    </message>
    <message>
        <source>The bracket is zero at x = 3, not at x = −3.</source>
        <translation>El paréntesis se anula en x = 3, no en x = −3.</translation>
    </message>
    <message>
        <source>To the right and down</source>
        <translation>Hacia la derecha y hacia abajo</translation>
    </message>
    <message>
        <source>The reflection comes before the translation, so the 4 still moves the curve up.</source>
        <translation>La reflexión va antes que la traslación, así que el 4 sigue subiendo la curva.</translation>
    </message>
    <message>
        <source>Through three points</source>
        <translation>Por tres puntos</translation>
    </message>
    <message>
        <source>The parabola $y = ax^2 + bx + c$ passes through the three points. Find $a$, and then the whole equation.</source>
        <translation>La parábola $y = ax^2 + bx + c$ pasa por los tres puntos. Calcula $a$ y luego la ecuación completa.</translation>
    </message>
    <message>
        <source>Three points give three equations, which is just enough for the three coefficients.</source>
        <translation>Tres puntos dan tres ecuaciones, justo las necesarias para los tres coeficientes.</translation>
    </message>
    <message>
        <source>Afterwards, drag a point into line with the other two, and ask what happens to a.</source>
        <translation>Después, arrastra un punto hasta alinearlo con los otros dos y pregunta qué ocurre con el coeficiente a.</translation>
    </message>
    <message>
        <source>From the vertex and a point</source>
        <translation>A partir del vértice y un punto</translation>
    </message>
    <message>
        <source>A jet of water leaves the point A, and is highest at V. Find its equation, and where it meets the ground.</source>
        <translation>Un chorro de agua sale del punto A y alcanza su altura máxima en V. Halla su ecuación y dónde llega al suelo.</translation>
    </message>
    <message>
        <source>The vertex form needs only one more point. The water meets the ground at {root_2}.</source>
        <translation>La forma canónica solo necesita un punto más. El agua llega al suelo en {root_2}.</translation>
    </message>
    <message>
        <source>Ask why two points are enough here, when the last slide needed three.</source>
        <translation>Pregunta por qué aquí bastan dos puntos, si en la diapositiva anterior hacían falta tres.</translation>
    </message>
    <message>
        <source>Parametric equations</source>
        <translation>Ecuaciones paramétricas</translation>
    </message>
    <message>
        <source>Two graphs against time build one path, and eliminating t gives its Cartesian equation.</source>
        <translation>Dos gráficas frente al tiempo forman una trayectoria, y al eliminar t se obtiene su ecuación cartesiana.</translation>
    </message>
    <message>
        <source>Plot a parametric curve, eliminate the parameter, and find the gradient with the chain rule.</source>
        <translation>Representar una curva paramétrica, eliminar el parámetro y hallar la pendiente con la regla de la cadena.</translation>
    </message>
    <message>
        <source>The graph of y against t is the path of the ball.</source>
        <translation>La gráfica de y frente a t es la trayectoria de la pelota.</translation>
    </message>
    <message>
        <source>Play each motion slowly, so that the class can follow the guide lines.</source>
        <translation>Reproduce despacio cada movimiento para que la clase pueda seguir las líneas guía.</translation>
    </message>
    <message>
        <source>Building a path</source>
        <translation>Construcción de una trayectoria</translation>
    </message>
    <message>
        <source>A ball moves with $x = 12t$ and $y = 16t - 5t^2$. Plot its position every half second. Where is it after 2 s?</source>
        <translation>Una pelota se mueve según $x = 12t$ e $y = 16t - 5t^2$. Representa su posición cada medio segundo. ¿Dónde está al cabo de 2 s?</translation>
    </message>
    <message>
        <source>It is at ({x at t=2}, {y at t=2}). Each time gives one value on each graph, and together they give one point of the path.</source>
        <translation>Está en ({x at t=2}, {y at t=2}). Cada instante da un valor en cada gráfica, y juntos dan un punto de la trayectoria.</translation>
    </message>
    <message>
        <source>Follow the two dashed lines from the graphs to the ball.</source>
        <translation>Sigue las dos líneas discontinuas desde las gráficas hasta la pelota.</translation>
    </message>
    <message>
        <source>Eliminating the parameter</source>
        <translation>Eliminación del parámetro</translation>
    </message>
    <message>
        <source>A curve has $x = 2t + 1$ and $y = t^2 - 4t$. Eliminate $t$. What kind of curve is it?</source>
        <translation>Una curva tiene $x = 2t + 1$ e $y = t^2 - 4t$. Elimina $t$. ¿Qué tipo de curva es?</translation>
    </message>
    <message>
        <source>It is a parabola. Make $t$ the subject of the linear equation, and substitute it into the other.</source>
        <translation>Es una parábola. Despeja $t$ en la ecuación lineal y sustituye en la otra.</translation>
    </message>
    <message>
        <source>Ask why it is easier to start from the equation for x.</source>
        <translation>Pregunta por qué es más fácil partir de la ecuación de x.</translation>
    </message>
    <message>
        <source>Only x is linear in t.</source>
        <translation>Solo x es lineal en t.</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>Una circunferencia</translation>
    </message>
    <message>
        <source>A circle needs both coordinates to turn back.</source>
        <translation>En una circunferencia, ambas coordenadas tienen que volver atrás.</translation>
    </message>
    <message>
        <source>The gradient of a path</source>
        <translation>La pendiente de una trayectoria</translation>
    </message>
    <message>
        <source>For $x = 12t$ and $y = 16t - 5t^2$, find both rates of change after 1 s. Use them to find the gradient of the path.</source>
        <translation>Para $x = 12t$ e $y = 16t - 5t^2$, calcula ambas tasas de variación al cabo de 1 s. Úsalas para hallar la pendiente de la trayectoria.</translation>
    </message>
    <message>
        <source>The rates are {vx at t=1} and {vy at t=1}. Their ratio is the gradient of the path, so the velocity is along the tangent.</source>
        <translation>Las tasas son {vx at t=1} y {vy at t=1}. Su razón es la pendiente de la trayectoria, así que la velocidad tiene la dirección de la tangente.</translation>
    </message>
    <message>
        <source>Drag the ball to the highest point, where the gradient is zero.</source>
        <translation>Arrastra la pelota hasta el punto más alto, donde la pendiente es cero.</translation>
    </message>
    <message>
        <source>Projectiles with vectors</source>
        <translation>Proyectiles con vectores</translation>
    </message>
    <message>
        <source>One vector equation describes the whole flight, in two dimensions or in three.</source>
        <translation>Una sola ecuación vectorial describe todo el vuelo, en dos dimensiones o en tres.</translation>
    </message>
    <message>
        <source>Use the vector equations of constant acceleration, in i and j.</source>
        <translation>Usar las ecuaciones vectoriales del movimiento con aceleración constante, con i y j.</translation>
    </message>
    <message>
        <source>The velocity at any moment points along the position vector.</source>
        <translation>La velocidad tiene en todo instante la dirección del vector de posición.</translation>
    </message>
    <message>
        <source>To write column vectors instead, choose them in the Style menu.</source>
        <translation>Para escribir vectores columna, elígelos en el menú Estilo.</translation>
    </message>
    <message>
        <source>The vector triangle</source>
        <translation>El triángulo de vectores</translation>
    </message>
    <message>
        <source>A ball is thrown from the origin with velocity components {vx0} along i and {vy0} along j. Find its position after 2 s, and its distance from the origin.</source>
        <translation>Se lanza una pelota desde el origen con componentes de velocidad {vx0} según i y {vy0} según j. Calcula su posición al cabo de 2 s y su distancia al origen.</translation>
    </message>
    <message>
        <source>It is at ({x at t=2}, {y at t=2}), which is {displacement at t=2} from the origin. Without gravity it would follow the line of its initial velocity.</source>
        <translation>Está en ({x at t=2}, {y at t=2}), a {displacement at t=2} del origen. Sin gravedad seguiría la recta de su velocidad inicial.</translation>
    </message>
    <message>
        <source>Play the flight. The vertical side is the distance that a dropped ball would fall in the same time.</source>
        <translation>Reproduce el vuelo. El lado vertical es la distancia que caería en el mismo tiempo una pelota que se suelta.</translation>
    </message>
    <message>
        <source>As far below as across</source>
        <translation>Tan abajo como lejos</translation>
    </message>
    <message>
        <source>A stone is thrown from the edge of a cliff with velocity components {vx0} along i and {vy0} along j. When is it as far below its starting point as it is away from the cliff?</source>
        <translation>Se lanza una piedra desde el borde de un acantilado con componentes de velocidad {vx0} según i y {vy0} según j. ¿Cuándo está tan por debajo de su punto de partida como alejada del acantilado?</translation>
    </message>
    <message>
        <source>After {t at y=-x}, when its position vector is parallel to i − j.</source>
        <translation>Al cabo de {t at y=-x}, cuando su vector de posición es paralelo a i − j.</translation>
    </message>
    <message>
        <source>Ask for the condition as an equation in x and y before any calculation.</source>
        <translation>Antes de cualquier cálculo, pide la condición como una ecuación en x e y.</translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation>Tres dimensiones</translation>
    </message>
    <message>
        <source>An arrow flies at an angle to all three axes. With the sun overhead, what shape is the shadow of its path on the ground?</source>
        <translation>Una flecha vuela en dirección oblicua a los tres ejes. Con el sol justo encima, ¿qué forma tiene la sombra de su trayectoria en el suelo?</translation>
    </message>
    <message>
        <source>The shadow on the ground is a straight line, and those on the walls are parabolas. The flight lies in one vertical plane, so it is the same parabola as before.</source>
        <translation>La sombra del suelo es una recta, y las de los muros son parábolas. El vuelo está en un solo plano vertical, así que es la misma parábola de antes.</translation>
    </message>
    <message>
        <source>Turn the view until the flight is seen side-on, and then from above.</source>
        <translation>Gira la vista hasta ver el vuelo de lado y luego desde arriba.</translation>
    </message>
    <message>
        <source>Gravity acts only vertically, so nothing bends the path sideways.</source>
        <translation>La gravedad solo actúa en vertical, así que nada curva la trayectoria hacia un lado.</translation>
    </message>
    <message>
        <source>An arc of a circle</source>
        <translation>Un arco de circunferencia</translation>
    </message>
    <message>
        <source>Both horizontal components of the velocity are constant.</source>
        <translation>Ambas componentes horizontales de la velocidad son constantes.</translation>
    </message>
    <message>
        <source>A vertical throw</source>
        <translation>Un tiro vertical</translation>
    </message>
    <message>
        <source>Find the maximum height above the ground.</source>
        <translation>Calcula la altura máxima sobre el suelo.</translation>
    </message>
    <message>
        <source>Find the time of flight.</source>
        <translation>Calcula el tiempo de vuelo.</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards from ground level at {speed}.</source>
        <translation>Se lanza una pelota verticalmente hacia arriba desde el suelo a {speed}.</translation>
    </message>
    <message>
        <source>A toy rocket leaves the ground vertically at {speed}, and then moves freely under gravity.</source>
        <translation>Un cohete de juguete sale verticalmente del suelo a {speed} y luego se mueve solo bajo la acción de la gravedad.</translation>
    </message>
    <message>
        <source>A drop from rest</source>
        <translation>Una caída desde el reposo</translation>
    </message>
    <message>
        <source>Find the speed just before landing.</source>
        <translation>Calcula la rapidez justo antes del impacto.</translation>
    </message>
    <message>
        <source>A stone is dropped from rest from a bridge {height} above a river.</source>
        <translation>Se deja caer una piedra, partiendo del reposo, desde un puente situado a {height} sobre un río.</translation>
    </message>
    <message>
        <source>A coconut falls from rest from a height of {height}.</source>
        <translation>Un coco cae, partiendo del reposo, desde una altura de {height}.</translation>
    </message>
    <message>
        <source>A vertical throw from a height</source>
        <translation>Un tiro vertical desde una altura</translation>
    </message>
    <message>
        <source>Sketch the graph of vertical velocity against time. Take upwards as positive.</source>
        <translation>Esboza la gráfica de la velocidad vertical frente al tiempo. Toma como positivo el sentido hacia arriba.</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards at {speed} from a balcony {height} above the ground.</source>
        <translation>Se lanza una pelota verticalmente hacia arriba a {speed} desde un balcón situado a {height} del suelo.</translation>
    </message>
    <message>
        <source>A flare is fired vertically upwards at {speed} from a platform {height} above the ground.</source>
        <translation>Se dispara una bengala verticalmente hacia arriba a {speed} desde una plataforma situada a {height} del suelo.</translation>
    </message>
    <message>
        <source>The speed of a vertical throw</source>
        <translation>La rapidez de un tiro vertical</translation>
    </message>
    <message>
        <source>Find the initial speed.</source>
        <translation>Calcula la rapidez inicial.</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards from a roof {height} above the ground. It reaches the ground after {flight_time}.</source>
        <translation>Se lanza una pelota verticalmente hacia arriba desde una azotea situada a {height} del suelo. Llega al suelo al cabo de {flight_time}.</translation>
    </message>
    <message>
        <source>An arrow is shot vertically upwards from a tower {height} high. It reaches the ground after {flight_time}.</source>
        <translation>Se dispara una flecha verticalmente hacia arriba desde una torre de {height} de altura. Llega al suelo al cabo de {flight_time}.</translation>
    </message>
    <message>
        <source>A horizontal launch</source>
        <translation>Un tiro horizontal</translation>
    </message>
    <message>
        <source>Find the horizontal distance travelled before landing.</source>
        <translation>Calcula la distancia horizontal recorrida hasta el impacto.</translation>
    </message>
    <message>
        <source>A stone is thrown horizontally at {speed} from a cliff {height} high.</source>
        <translation>Se lanza una piedra horizontalmente a {speed} desde un acantilado de {height} de altura.</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}.</source>
        <translation>Una canica sale rodando a {speed} de una mesa de {height} de altura.</translation>
    </message>
    <message>
        <source>The speed of a horizontal launch</source>
        <translation>La rapidez de un tiro horizontal</translation>
    </message>
    <message>
        <source>A ball is thrown horizontally from a window {height} above the ground. It lands {range} from the foot of the wall.</source>
        <translation>Se lanza una pelota horizontalmente desde una ventana situada a {height} del suelo. Cae a {range} del pie del muro.</translation>
    </message>
    <message>
        <source>A stunt car is driven horizontally off a quay {height} above the water. It lands {range} from the quay.</source>
        <translation>Un automóvil de acrobacias sale horizontalmente de un muelle situado a {height} sobre el agua. Cae a {range} del muelle.</translation>
    </message>
    <message>
        <source>The height of a horizontal launch</source>
        <translation>La altura de un tiro horizontal</translation>
    </message>
    <message>
        <source>Find the height of the launch.</source>
        <translation>Calcula la altura del lanzamiento.</translation>
    </message>
    <message>
        <source>Find the angle between the velocity and the horizontal just before landing. Say whether it is above or below the horizontal.</source>
        <translation>Calcula el ángulo entre la velocidad y la horizontal justo antes del impacto. Indica si es por encima o por debajo de la horizontal.</translation>
    </message>
    <message>
        <source>A stone is thrown horizontally at {speed} from a cliff. It lands {range} from the foot of the cliff.</source>
        <translation>Se lanza una piedra horizontalmente a {speed} desde un acantilado. Cae a {range} del pie del acantilado.</translation>
    </message>
    <message>
        <source>An aircraft flying horizontally at {speed} releases a parcel, which travels {range} horizontally before it lands.</source>
        <translation>Un avión que vuela horizontalmente a {speed} suelta un paquete, que recorre {range} en horizontal antes de llegar al suelo.</translation>
    </message>
    <message>
        <source>Components of the initial velocity</source>
        <translation>Componentes de la velocidad inicial</translation>
    </message>
    <message>
        <source>Find the horizontal component of the initial velocity.</source>
        <translation>Calcula la componente horizontal de la velocidad inicial.</translation>
    </message>
    <message>
        <source>Find the vertical component of the initial velocity.</source>
        <translation>Calcula la componente vertical de la velocidad inicial.</translation>
    </message>
    <message>
        <source>Find the time taken to reach the highest point.</source>
        <translation>Calcula el tiempo que tarda en llegar al punto más alto.</translation>
    </message>
    <message>
        <source>A football is kicked from level ground at {speed}, {angle} above the horizontal.</source>
        <translation>Se patea un balón de fútbol desde un terreno horizontal a {speed}, con un ángulo de {angle} sobre la horizontal.</translation>
    </message>
    <message>
        <source>A golf ball is hit from level ground at {speed}, {angle} above the horizontal.</source>
        <translation>Se golpea una pelota de golf desde un terreno horizontal a {speed}, con un ángulo de {angle} sobre la horizontal.</translation>
    </message>
    <message>
        <source>Range on level ground</source>
        <translation>Alcance en terreno horizontal</translation>
    </message>
    <message>
        <source>Height and speed in flight</source>
        <translation>Altura y rapidez en vuelo</translation>
    </message>
    <message>
        <source>Find the speed {t at t=0.8} after the launch.</source>
        <translation>Calcula la rapidez {t at t=0.8} después del lanzamiento.</translation>
    </message>
    <message>
        <source>Sketch the graph of height against time.</source>
        <translation>Esboza la gráfica de la altura frente al tiempo.</translation>
    </message>
    <message>
        <source>The speed for a given range</source>
        <translation>La rapidez para un alcance dado</translation>
    </message>
    <message>
        <source>A football is kicked from level ground at {angle} above the horizontal. It lands {range} away.</source>
        <translation>Se patea un balón de fútbol desde un terreno horizontal con un ángulo de {angle} sobre la horizontal. Cae a {range} de distancia.</translation>
    </message>
    <message>
        <source>A frog leaps from level ground at {angle} above the horizontal. It lands {range} away.</source>
        <translation>Una rana salta desde un terreno horizontal con un ángulo de {angle} sobre la horizontal. Cae a {range} de distancia.</translation>
    </message>
    <message>
        <source>The angle for a given height</source>
        <translation>El ángulo para una altura dada</translation>
    </message>
    <message>
        <source>Find the angle of projection above the horizontal.</source>
        <translation>Calcula el ángulo de lanzamiento sobre la horizontal.</translation>
    </message>
    <message>
        <source>A ball is kicked forwards from level ground at {speed}. Its maximum height is {apex_height}.</source>
        <translation>Se patea una pelota hacia delante desde un terreno horizontal a {speed}. Su altura máxima es {apex_height}.</translation>
    </message>
    <message>
        <source>Position at a given time</source>
        <translation>Posición en un instante dado</translation>
    </message>
    <message>
        <source>Find the horizontal distance travelled after {t at t=0.9}.</source>
        <translation>Calcula la distancia horizontal recorrida al cabo de {t at t=0.9}.</translation>
    </message>
    <message>
        <source>Find the height above the ground at that time.</source>
        <translation>Calcula la altura sobre el suelo en ese instante.</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed}, {angle} above the horizontal, from the top of a cliff {height} high.</source>
        <translation>Se lanza una piedra a {speed}, con un ángulo de {angle} sobre la horizontal, desde lo alto de un acantilado de {height} de altura.</translation>
    </message>
    <message>
        <source>A shot is released {height} above level ground at {speed}, {angle} above the horizontal.</source>
        <translation>Una atleta lanza un peso desde {height} sobre un terreno horizontal a {speed}, con un ángulo de {angle} sobre la horizontal.</translation>
    </message>
    <message>
        <source>A launch from a height</source>
        <translation>Un tiro desde una altura</translation>
    </message>
    <message>
        <source>A launch below the horizontal</source>
        <translation>Un tiro por debajo de la horizontal</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed}, {-angle} below the horizontal, from a roof {height} above the ground.</source>
        <translation>Se lanza una pelota a {speed}, con un ángulo de {-angle} por debajo de la horizontal, desde una azotea situada a {height} del suelo.</translation>
    </message>
    <message>
        <source>A volleyball is hit at {speed}, {-angle} below the horizontal, from a height of {height}.</source>
        <translation>Se golpea un balón de voleibol a {speed}, con un ángulo de {-angle} por debajo de la horizontal, desde una altura de {height}.</translation>
    </message>
    <message>
        <source>The speed from the time of flight</source>
        <translation>La rapidez a partir del tiempo de vuelo</translation>
    </message>
    <message>
        <source>Find the maximum height above the sea.</source>
        <translation>Calcula la altura máxima sobre el mar.</translation>
    </message>
    <message>
        <source>A stone is thrown at {angle} above the horizontal from a cliff {height} high. It reaches the sea after {flight_time}.</source>
        <translation>Se lanza una piedra con un ángulo de {angle} sobre la horizontal desde un acantilado de {height} de altura. Llega al mar al cabo de {flight_time}.</translation>
    </message>
    <message>
        <source>Height at a given distance</source>
        <translation>Altura a una distancia dada</translation>
    </message>
    <message>
        <source>Find the time taken to travel {x at x=12} horizontally.</source>
        <translation>Calcula el tiempo que tarda en recorrer {x at x=12} en horizontal.</translation>
    </message>
    <message>
        <source>Clearing a wall</source>
        <translation>Superar un muro</translation>
    </message>
    <message>
        <source>Find the height by which the ball passes above the top.</source>
        <translation>Calcula a qué altura sobre el borde superior pasa la pelota.</translation>
    </message>
    <message>
        <source>A ball is kicked from level ground at {speed}, {angle} above the horizontal, towards a wall {wall_height} high and {wall_x} away.</source>
        <translation>Se patea una pelota desde un terreno horizontal a {speed}, con un ángulo de {angle} sobre la horizontal, hacia un muro de {wall_height} de altura situado a {wall_x}.</translation>
    </message>
    <message>
        <source>A rugby ball is kicked from level ground at {speed}, {angle} above the horizontal, towards a crossbar {wall_height} high and {wall_x} away.</source>
        <translation>Se patea una pelota de rugby desde un terreno horizontal a {speed}, con un ángulo de {angle} sobre la horizontal, hacia un travesaño situado a {wall_height} de altura y a {wall_x} de distancia.</translation>
    </message>
    <message>
        <source>A basketball is released {height} above the floor at {angle} above the horizontal. It passes through a hoop {target_x} away horizontally and {target_y} above the floor.</source>
        <translation>Se lanza un balón de baloncesto desde {height} sobre el suelo, con un ángulo de {angle} sobre la horizontal. Pasa por un aro situado a una distancia horizontal de {target_x} y a {target_y} del suelo.</translation>
    </message>
    <message>
        <source>A jet of water leaves a hose at ground level, {angle} above the horizontal. It enters a window {target_x} away horizontally and {target_y} above the ground.</source>
        <translation>Un chorro de agua sale de una manguera a ras de suelo, con un ángulo de {angle} sobre la horizontal. Entra por una ventana situada a una distancia horizontal de {target_x} y a {target_y} del suelo.</translation>
    </message>
    <message>
        <source>A horizontal launch above a slope</source>
        <translation>Un tiro horizontal sobre un plano inclinado</translation>
    </message>
    <message>
        <source>A skier leaves a ramp horizontally at {speed}, at the top of a slope that falls at {-slope} to the horizontal.</source>
        <translation>Una esquiadora sale horizontalmente de una rampa a {speed}, en lo alto de un plano inclinado que desciende formando {-slope} con la horizontal.</translation>
    </message>
    <message>
        <source>A ball is kicked horizontally at {speed} from the top of a hill that falls at {-slope} to the horizontal.</source>
        <translation>Se patea una pelota horizontalmente a {speed} desde lo alto de una colina que desciende formando {-slope} con la horizontal.</translation>
    </message>
    <message>
        <source>A launch up a slope</source>
        <translation>Un tiro cuesta arriba</translation>
    </message>
    <message>
        <source>Find the distance along the slope to the landing point.</source>
        <translation>Calcula la distancia hasta el punto de caída, medida sobre el plano inclinado.</translation>
    </message>
    <message>
        <source>A ball is kicked at {speed}, {angle} above the horizontal, up a slope that rises at {slope} to the horizontal.</source>
        <translation>Se patea una pelota a {speed}, con un ángulo de {angle} sobre la horizontal, cuesta arriba en un plano inclinado que asciende formando {slope} con la horizontal.</translation>
    </message>
    <message>
        <source>A launch down a slope</source>
        <translation>Un tiro cuesta abajo</translation>
    </message>
    <message>
        <source>A golf ball is hit at {speed}, {angle} above the horizontal, down a slope that falls at {-slope} to the horizontal.</source>
        <translation>Se golpea una pelota de golf a {speed}, con un ángulo de {angle} sobre la horizontal, cuesta abajo en un plano inclinado que desciende formando {-slope} con la horizontal.</translation>
    </message>
    <message>
        <source>Two times of flight</source>
        <translation>Dos tiempos de vuelo</translation>
    </message>
    <message>
        <source>Find the time of flight of A.</source>
        <translation>Calcula el tiempo de vuelo de A.</translation>
    </message>
    <message>
        <source>Find the time of flight of B.</source>
        <translation>Calcula el tiempo de vuelo de B.</translation>
    </message>
    <message>
        <source>Ball A is thrown horizontally at {speed} from a height of {height}. At the same instant, ball B is dropped from rest from a height of {b_height}.</source>
        <translation>La pelota A se lanza horizontalmente a {speed} desde una altura de {height}. En el mismo instante, la pelota B se deja caer, partiendo del reposo, desde una altura de {b_height}.</translation>
    </message>
    <message>
        <source>Two bodies meet</source>
        <translation>Encuentro de dos cuerpos</translation>
    </message>
    <message>
        <source>Find the time at which they meet.</source>
        <translation>Calcula el instante en que se encuentran.</translation>
    </message>
    <message>
        <source>Ball A is thrown vertically upwards from the ground at {speed}. At the same instant, ball B is dropped from rest from a point {b_height} directly above A.</source>
        <translation>La pelota A se lanza verticalmente hacia arriba desde el suelo a {speed}. En el mismo instante, la pelota B se deja caer, partiendo del reposo, desde un punto situado {b_height} justo encima de A.</translation>
    </message>
    <message>
        <source>A collision in flight</source>
        <translation>Un choque en el aire</translation>
    </message>
    <message>
        <source>Find the initial speed of B.</source>
        <translation>Calcula la rapidez inicial de B.</translation>
    </message>
    <message>
        <source>Ball A is kicked from level ground at {speed}, {angle} above the horizontal. At the same instant, ball B is thrown vertically upwards from the ground, {b_x0} in front of A. The balls collide.</source>
        <translation>La pelota A se patea desde un terreno horizontal a {speed}, con un ángulo de {angle} sobre la horizontal. En el mismo instante, la pelota B se lanza verticalmente hacia arriba desde el suelo, {b_x0} por delante de A. Las pelotas chocan.</translation>
    </message>
    <message>
        <source>Velocity as a vector</source>
        <translation>La velocidad como vector</translation>
    </message>
    <message>
        <source>Find the velocity after {t at t=1.2}, in terms of i and j.</source>
        <translation>Calcula la velocidad al cabo de {t at t=1.2}, en función de i y j.</translation>
    </message>
    <message>
        <source>Find the speed at that time.</source>
        <translation>Calcula la rapidez en ese instante.</translation>
    </message>
    <message>
        <source>A particle is projected from the origin, on level ground, with a velocity of {vx0} in the horizontal direction i and {vy0} in the upward direction j.</source>
        <translation>Se lanza una partícula desde el origen, en un terreno horizontal, con una velocidad de {vx0} en la dirección horizontal i y de {vy0} en la dirección vertical j, hacia arriba.</translation>
    </message>
    <message>
        <source>Position as a vector</source>
        <translation>La posición como vector</translation>
    </message>
    <message>
        <source>Find the position vector after {t at t=1.5}, in terms of i and j.</source>
        <translation>Calcula el vector de posición al cabo de {t at t=1.5}, en función de i y j.</translation>
    </message>
    <message>
        <source>Find the distance from the origin at that time.</source>
        <translation>Calcula la distancia al origen en ese instante.</translation>
    </message>
    <message>
        <source>The velocity on landing</source>
        <translation>La velocidad al llegar al suelo</translation>
    </message>
    <message>
        <source>Find the velocity just before landing, in terms of i and j.</source>
        <translation>Calcula la velocidad justo antes del impacto, en función de i y j.</translation>
    </message>
    <message>
        <source>A particle is projected from a point {height} above level ground, with a velocity of {vx0} in the horizontal direction i and {vy0} in the upward direction j.</source>
        <translation>Se lanza una partícula desde un punto situado a {height} sobre un terreno horizontal, con una velocidad de {vx0} en la dirección horizontal i y de {vy0} en la dirección vertical j, hacia arriba.</translation>
    </message>
    <message>
        <source>Solving by factorising</source>
        <translation>Resolución por factorización</translation>
    </message>
    <message>
        <source>Find the smaller root.</source>
        <translation>Calcula la raíz menor.</translation>
    </message>
    <message>
        <source>Find the larger root.</source>
        <translation>Calcula la raíz mayor.</translation>
    </message>
    <message>
        <source>Solve $x^2 + {b}x + {c} = 0$ by factorising.</source>
        <translation>Resuelve $x^2 + {b}x + {c} = 0$ por factorización.</translation>
    </message>
    <message>
        <source>The vertex of a parabola</source>
        <translation>El vértice de una parábola</translation>
    </message>
    <message>
        <source>Find the x-coordinate of the vertex.</source>
        <translation>Calcula la coordenada x del vértice.</translation>
    </message>
    <message>
        <source>Find the y-coordinate of the vertex.</source>
        <translation>Calcula la coordenada y del vértice.</translation>
    </message>
    <message>
        <source>Sketch the curve.</source>
        <translation>Esboza la curva.</translation>
    </message>
    <message>
        <source>A curve has the equation $y = x^2 + {b}x + {c}$.</source>
        <translation>Una curva tiene por ecuación $y = x^2 + {b}x + {c}$.</translation>
    </message>
    <message>
        <source>Find the discriminant.</source>
        <translation>Calcula el discriminante.</translation>
    </message>
    <message>
        <source>Solve ${a}x^2 + {b}x + {c} = 0$. Give exact answers, or three significant figures.</source>
        <translation>Resuelve ${a}x^2 + {b}x + {c} = 0$. Da respuestas exactas o con tres cifras significativas.</translation>
    </message>
    <message>
        <source>A line and a parabola</source>
        <translation>Una recta y una parábola</translation>
    </message>
    <message>
        <source>Find the x-coordinate of the left-hand point.</source>
        <translation>Calcula la coordenada x del punto de la izquierda.</translation>
    </message>
    <message>
        <source>Find the y-coordinate of that point.</source>
        <translation>Calcula la coordenada y de ese punto.</translation>
    </message>
    <message>
        <source>The line $y = {m}x + {k}$ meets the curve $y = x^2 + {c}$ at two points.</source>
        <translation>La recta $y = {m}x + {k}$ corta a la curva $y = x^2 + {c}$ en dos puntos.</translation>
    </message>
    <message>
        <source>A quadratic inequality</source>
        <translation>Una inecuación cuadrática</translation>
    </message>
    <message>
        <source>Find the first time at which $h = {k}$.</source>
        <translation>Calcula el primer instante en que $h = {k}$.</translation>
    </message>
    <message>
        <source>Find the length of time for which $h &gt; {k}$.</source>
        <translation>Calcula durante cuánto tiempo se cumple $h &gt; {k}$.</translation>
    </message>
    <message>
        <source>The height of a ball, in metres, after t seconds is $h = {u}t - 5t^2$.</source>
        <translation>La altura de una pelota, en metros, al cabo de t segundos es $h = {u}t - 5t^2$.</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Clearance above the wall</source>
        <translation>Margen sobre el muro</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Suma %1 a ambos miembros</translation>
    </message>
    <message>
        <source>Subtract %1 from both sides</source>
        <translation>Resta %1 a ambos miembros</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Multiplica ambos miembros por %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Divide ambos miembros entre %1</translation>
    </message>
    <message>
        <source>Take out the common factor %1</source>
        <translation>Saca factor común %1</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>Simplifica %1</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2</source>
        <translation>Sustituye %1 usando %2</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2 and for %3 from %4</source>
        <translation>Sustituye %1 usando %2, y %3 usando %4</translation>
    </message>
    <message>
        <source>Substitute %1 = %2 into %3</source>
        <translation>Sustituye %1 = %2 en %3</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usa %1</translation>
    </message>
    <message>
        <source>Make %1 the subject</source>
        <translation>Despeja %1</translation>
    </message>
    <message>
        <source>Expand the bracket</source>
        <translation>Desarrolla el paréntesis</translation>
    </message>
    <message>
        <source>Simplify the product</source>
        <translation>Simplifica el producto</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>Agrupa los términos semejantes</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>Toma la raíz cuadrada positiva</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem</source>
        <translation>Teorema de Pitágoras</translation>
    </message>
    <message>
        <source>Define a symbol for this expression</source>
        <translation>Define un símbolo para esta expresión</translation>
    </message>
    <message>
        <source>Found numerically</source>
        <translation>Hallado numéricamente</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: F = ma</source>
        <translation>Segunda ley de Newton: F = ma</translation>
    </message>
    <message>
        <source>Quadratic formula, with coefficients %1, %2 and %3</source>
        <translation>Fórmula general, con coeficientes %1, %2 y %3</translation>
    </message>
    <message>
        <source>Tangent = opposite ÷ adjacent</source>
        <translation>Tangente = cateto opuesto ÷ cateto adyacente</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>Aplica la arcotangente</translation>
    </message>
    <message>
        <source>One component is zero, so the vector points along an axis</source>
        <translation>Una componente es nula, así que el vector tiene la dirección de un eje</translation>
    </message>
    <message>
        <source>%1 is positive, so the calculator gives the angle in the correct quadrant</source>
        <translation>%1 es mayor que cero, así que la calculadora da el ángulo en el cuadrante correcto</translation>
    </message>
    <message>
        <source>The same direction, measured the other way round</source>
        <translation>La misma dirección, medida en sentido contrario</translation>
    </message>
    <message>
        <source>%1 is negative, so the angle is in the quadrant opposite to the calculator&apos;s answer</source>
        <translation>%1 es menor que cero, así que el ángulo está en el cuadrante opuesto al que da la calculadora</translation>
    </message>
    <message>
        <source>The equations have more than %1 characters. Shorten them.</source>
        <translation>Las ecuaciones tienen más de %1 caracteres. Acórtalas.</translation>
    </message>
    <message>
        <source>There are more than %1 equations. Remove some.</source>
        <translation>Hay más de %1 ecuaciones. Quita algunas.</translation>
    </message>
    <message>
        <source>Root %1</source>
        <extracomment>The roots are counted from the smallest</extracomment>
        <translation>Raíz %1</translation>
    </message>
    <message>
        <source>Smaller root</source>
        <translation>Raíz menor</translation>
    </message>
    <message>
        <source>Larger root</source>
        <translation>Raíz mayor</translation>
    </message>
    <message>
        <source>%1-coordinate of turning point %2</source>
        <translation>Coordenada %1 del extremo relativo %2</translation>
    </message>
    <message>
        <source>%1-coordinate of the vertex</source>
        <translation>Coordenada %1 del vértice</translation>
    </message>
    <message>
        <source>%1-coordinate of the first turning point</source>
        <translation>Coordenada %1 del primer extremo relativo</translation>
    </message>
    <message>
        <source>%1-intercept</source>
        <translation>Corte con el eje %1</translation>
    </message>
    <message>
        <source>%1-coordinate of intersection %2</source>
        <translation>Coordenada %1 de la intersección %2</translation>
    </message>
    <message>
        <source>%1-coordinate of the first intersection</source>
        <translation>Coordenada %1 de la primera intersección</translation>
    </message>
    <message>
        <source>Discriminant</source>
        <translation>Discriminante</translation>
    </message>
    <message>
        <source>Coefficient %1</source>
        <translation>Coeficiente %1</translation>
    </message>
    <message>
        <source>Length of the solution interval</source>
        <translation>Longitud del intervalo solución</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <extracomment>Such as &quot;Speed squared&quot;</extracomment>
        <translation>%1 al cuadrado</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barras de energía</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>The name of a chart, such as &quot;v against y&quot;</extracomment>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>There is no body %1 to use as the frame of reference.</source>
        <translation>No hay ningún cuerpo %1 que usar como sistema de referencia.</translation>
    </message>
    <message>
        <source>With no force the particle moves in a straight line, so there is no maximum distance.</source>
        <translation>Sin fuerza, la partícula se mueve en línea recta, así que no hay distancia máxima.</translation>
    </message>
    <message>
        <source>The acceleration is too large to compute. Use a smaller force or a larger mass.</source>
        <translation>La aceleración es demasiado grande para calcularla. Usa una fuerza menor o una masa mayor.</translation>
    </message>
    <message>
        <source>The particle is at rest at the centre, where the force has no direction, so it stays there.</source>
        <translation>La partícula está en reposo en el centro, donde la fuerza no tiene dirección, así que se queda ahí.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Central force</source>
        <translation>Fuerza central</translation>
    </message>
    <message>
        <source>A force of constant magnitude towards the origin</source>
        <translation>Una fuerza de módulo constante hacia el origen</translation>
    </message>
    <message>
        <source>Minimum distance</source>
        <translation>Distancia mínima</translation>
    </message>
    <message>
        <source>Maximum distance</source>
        <translation>Distancia máxima</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Momento angular</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Trayectoria</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Roseta</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Circunferencia</translation>
    </message>
    <message>
        <source>Narrow petals</source>
        <translation>Pétalos estrechos</translation>
    </message>
    <message>
        <source>Through the centre</source>
        <translation>Por el centro</translation>
    </message>
    <message>
        <source>Minimum and maximum distances</source>
        <translation>Distancias mínima y máxima</translation>
    </message>
    <message>
        <source>With zero angular momentum the particle oscillates through the centre, and is momentarily at rest where all its energy is potential.</source>
        <translation>Con momento angular nulo, la partícula oscila pasando por el centro, y queda un instante en reposo donde toda su energía es potencial.</translation>
    </message>
    <message>
        <source>Set the speed to zero in %1</source>
        <translation>Iguala la rapidez a cero en %1</translation>
    </message>
    <message>
        <source>The particle passes through the centre</source>
        <translation>La partícula pasa por el centro</translation>
    </message>
    <message>
        <source>At the minimum and maximum distances the radial velocity is zero. This gives a cubic in r, which is solved numerically.</source>
        <translation>En las distancias mínima y máxima, la velocidad radial es nula. Esto da una ecuación cúbica en r, que se resuelve numéricamente.</translation>
    </message>
    <message>
        <source>By %1 the speed there is %2. Substitute into %3</source>
        <translation>Por %1, ahí la rapidez es %2. Sustituye en %3</translation>
    </message>
    <message>
        <source>First approximation: ignore the transverse motion</source>
        <translation>Primera aproximación: desprecia el movimiento transversal</translation>
    </message>
    <message>
        <source>Second approximation: find the transverse term from the first approximation. Repeating this step converges to the root</source>
        <translation>Segunda aproximación: halla el término transversal con la primera aproximación. Al repetir este paso se converge a la raíz</translation>
    </message>
    <message>
        <source>The other positive root of the cubic</source>
        <translation>La otra raíz positiva de la ecuación cúbica</translation>
    </message>
    <message>
        <source>Newton&apos;s second law</source>
        <translation>Segunda ley de Newton</translation>
    </message>
    <message>
        <source>The force always points towards the centre, and has constant magnitude.</source>
        <translation>La fuerza siempre apunta hacia el centro y tiene módulo constante.</translation>
    </message>
    <message>
        <source>F = ma, multiplied by r. The minus sign shows that the force is towards the centre</source>
        <translation>F = ma, multiplicada por r. El signo menos indica que la fuerza va hacia el centro</translation>
    </message>
    <message>
        <source>Magnitude of the acceleration</source>
        <translation>Módulo de la aceleración</translation>
    </message>
    <message>
        <source>Conservation of energy</source>
        <translation>Conservación de la energía</translation>
    </message>
    <message>
        <source>The work done against the force in moving out to distance r is Fr, so the potential energy is Fr.</source>
        <translation>El trabajo realizado contra la fuerza para alejarse hasta una distancia r es Fr, así que la energía potencial es Fr.</translation>
    </message>
    <message>
        <source>Kinetic energy plus potential energy</source>
        <translation>Energía cinética más energía potencial</translation>
    </message>
    <message>
        <source>Substitute the initial values</source>
        <translation>Sustituye los valores iniciales</translation>
    </message>
    <message>
        <source>The trajectory cannot be written with elementary functions, so it is found by numerical integration.</source>
        <translation>La trayectoria no se puede expresar con funciones elementales, así que se obtiene por integración numérica.</translation>
    </message>
    <message>
        <source>Initial x position</source>
        <translation>Posición x inicial</translation>
    </message>
    <message>
        <source>Initial y position</source>
        <translation>Posición y inicial</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>Distancia al centro</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>duration: that is more than 100,000 revolutions. With these values it can be at most %1.</source>
        <translation>duration: son más de 100 000 vueltas. Con estos valores puede ser como máximo %1.</translation>
    </message>
    <message>
        <source>Conservation of angular momentum</source>
        <translation>Conservación del momento angular</translation>
    </message>
    <message>
        <source>A central force has no moment about the centre.</source>
        <translation>Una fuerza central tiene momento nulo respecto al centro.</translation>
    </message>
    <message>
        <source>Mass × distance × transverse component of velocity</source>
        <translation>Masa × distancia × componente transversal de la velocidad</translation>
    </message>
    <message>
        <source>By %1 the acceleration is parallel to the position vector, so their components are in proportion</source>
        <translation>Por %1, la aceleración es paralela al vector de posición, así que sus componentes son proporcionales</translation>
    </message>
    <message>
        <source>By the product rule these are the derivatives of the two terms in the bracket. They are equal, so the bracket is constant</source>
        <translation>Por la regla del producto, estas son las derivadas de los dos términos del paréntesis. Son iguales, así que el paréntesis es constante</translation>
    </message>
    <message>
        <source>So each change in velocity changes both terms in the bracket equally, and the bracket is constant</source>
        <translation>Por tanto, cada cambio de velocidad cambia por igual ambos términos del paréntesis, y el paréntesis es constante</translation>
    </message>
    <message>
        <source>Initial distance from the centre</source>
        <translation>Distancia inicial al centro</translation>
    </message>
    <message>
        <source>second focus</source>
        <translation>segundo foco</translation>
    </message>
    <message>
        <source>Real orbits</source>
        <translation>Órbitas reales</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parábola</translation>
    </message>
    <message>
        <source>Hyperbola</source>
        <translation>Hipérbola</translation>
    </message>
    <message>
        <source>Newton&apos;s cannon</source>
        <translation>Cañón de Newton</translation>
    </message>
    <message>
        <source>Space station</source>
        <translation>Estación espacial</translation>
    </message>
    <message>
        <source>Halley&apos;s comet</source>
        <translation>Cometa Halley</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Órbita</translation>
    </message>
    <message>
        <source>Inverse-square gravity towards a central body at the origin</source>
        <translation>Gravedad según la ley del inverso del cuadrado, hacia un cuerpo central en el origen</translation>
    </message>
    <message>
        <source>Radius of the central body</source>
        <translation>Radio del cuerpo central</translation>
    </message>
    <message>
        <source>At the surface</source>
        <translation>En la superficie</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detenerse</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Atravesar</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Tiempo final</translation>
    </message>
    <message>
        <source>Circular orbit speed</source>
        <translation>Velocidad orbital circular</translation>
    </message>
    <message>
        <source>Escape speed</source>
        <translation>Velocidad de escape</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Excentricidad</translation>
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
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Foci and apsides</source>
        <translation>Focos y ápsides</translation>
    </message>
    <message>
        <source>Equal areas in equal times</source>
        <translation>Áreas iguales en tiempos iguales</translation>
    </message>
    <message>
        <source>Outside the central body, gravity obeys the inverse-square law. Inside, this model keeps it at its surface value.</source>
        <translation>Fuera del cuerpo central, la gravedad sigue la ley del inverso del cuadrado. Dentro, este modelo la mantiene en su valor en la superficie.</translation>
    </message>
    <message>
        <source>The gravitational field strength at the surface, directed towards the centre</source>
        <translation>La intensidad del campo gravitatorio en la superficie, dirigida hacia el centro</translation>
    </message>
    <message>
        <source>Gravity acts towards the centre and obeys the inverse-square law. The satellite&apos;s mass cancels.</source>
        <translation>La gravedad actúa hacia el centro y sigue la ley del inverso del cuadrado. La masa del satélite se simplifica.</translation>
    </message>
    <message>
        <source>The magnitude of the force, times the unit vector towards the centre</source>
        <translation>El módulo de la fuerza por el vector unitario hacia el centro</translation>
    </message>
    <message>
        <source>The line from the central body to the satellite sweeps out area at a constant rate, because angular momentum is conserved.</source>
        <translation>El segmento que une el cuerpo central con el satélite barre área a ritmo constante, porque el momento angular se conserva.</translation>
    </message>
    <message>
        <source>The area swept per second is ½ × distance × transverse velocity. Use %1</source>
        <translation>El área barrida por segundo es ½ × distancia × velocidad transversal. Usa %1</translation>
    </message>
    <message>
        <source>Integrate a constant rate of change</source>
        <translation>Integra una tasa de variación constante</translation>
    </message>
    <message>
        <source>Circular orbit speed and escape speed</source>
        <translation>Velocidad orbital circular y velocidad de escape</translation>
    </message>
    <message>
        <source>In a circular orbit, gravity provides the centripetal force. At the escape speed, the total energy is zero.</source>
        <translation>En una órbita circular, la gravedad proporciona la fuerza centrípeta. A la velocidad de escape, la energía total es cero.</translation>
    </message>
    <message>
        <source>Gravity provides the centripetal force</source>
        <translation>La gravedad proporciona la fuerza centrípeta</translation>
    </message>
    <message>
        <source>The kinetic energy equals the work needed to reach infinity</source>
        <translation>La energía cinética es igual al trabajo necesario para llegar al infinito</translation>
    </message>
    <message>
        <source>Gravitational potential energy is zero at infinity, and negative at any finite distance.</source>
        <translation>La energía potencial gravitatoria es cero en el infinito y negativa a cualquier distancia finita.</translation>
    </message>
    <message>
        <source>The total energy is constant</source>
        <translation>La energía total es constante</translation>
    </message>
    <message>
        <source>At periapsis the radial velocity is zero, so %1 gives the speed. Substitute into the energy equation</source>
        <translation>En el periapsis, la velocidad radial es nula, así que %1 da la rapidez. Sustituye en la ecuación de la energía</translation>
    </message>
    <message>
        <source>Write the first term in terms of %1</source>
        <translation>Escribe el primer término en función de %1</translation>
    </message>
    <message>
        <source>Add 1 to complete the square</source>
        <translation>Suma 1 para completar el cuadrado</translation>
    </message>
    <message>
        <source>Define the eccentricity as the square root of the right-hand side</source>
        <translation>Define la excentricidad como la raíz cuadrada del segundo miembro</translation>
    </message>
    <message>
        <source>The positive root gives the periapsis, and the negative root the apoapsis</source>
        <translation>La raíz positiva da el periapsis, y la negativa, el apoapsis</translation>
    </message>
    <message>
        <source>For a nearly circular orbit the two terms in e² almost cancel. In terms of the initial values, e² is a sum of squares.</source>
        <translation>En una órbita casi circular, los dos términos de e² casi se cancelan. En función de los valores iniciales, e² es una suma de cuadrados.</translation>
    </message>
    <message>
        <source>Radial component of the initial velocity</source>
        <translation>Componente radial de la velocidad inicial</translation>
    </message>
    <message>
        <source>In %1, write the transverse component in terms of %2</source>
        <translation>En %1, escribe la componente transversal en función de %2</translation>
    </message>
    <message>
        <source>Substitute into %1, and expand</source>
        <translation>Sustituye en %1 y desarrolla</translation>
    </message>
    <message>
        <source>Three of the terms form a perfect square</source>
        <translation>Tres de los términos forman un cuadrado perfecto</translation>
    </message>
    <message>
        <source>Equation of the trajectory</source>
        <translation>Ecuación de la trayectoria</translation>
    </message>
    <message>
        <source>With zero angular momentum the satellite moves along a straight line through the centre.</source>
        <translation>Con momento angular nulo, el satélite se mueve por una recta que pasa por el centro.</translation>
    </message>
    <message>
        <source>The total energy is negative, so the orbit is an ellipse with the central body at one focus.</source>
        <translation>La energía total es negativa, así que la órbita es una elipse con el cuerpo central en un foco.</translation>
    </message>
    <message>
        <source>The total energy is zero, so the trajectory is a parabola and the satellite just escapes.</source>
        <translation>La energía total es cero, así que la trayectoria es una parábola y el satélite escapa con la energía justa.</translation>
    </message>
    <message>
        <source>The total energy is positive, so the satellite escapes along a hyperbola.</source>
        <translation>La energía total es positiva, así que el satélite escapa por una hipérbola.</translation>
    </message>
    <message>
        <source>A straight line is a degenerate conic</source>
        <translation>Una recta es una cónica degenerada</translation>
    </message>
    <message>
        <source>The semi-latus rectum: the radius of the circular orbit with this angular momentum</source>
        <translation>El semilado recto: el radio de la órbita circular con este momento angular</translation>
    </message>
    <message>
        <source>The total energy gives the semi-major axis</source>
        <translation>La energía total da el semieje mayor</translation>
    </message>
    <message>
        <source>Kepler&apos;s third law</source>
        <translation>Tercera ley de Kepler</translation>
    </message>
    <message>
        <source>The energy determines the semi-major axis, and the semi-major axis determines the period.</source>
        <translation>La energía determina el semieje mayor, y el semieje mayor determina el periodo.</translation>
    </message>
    <message>
        <source>The major axis is the periapsis distance plus the apoapsis distance</source>
        <translation>El eje mayor es la distancia del periapsis más la del apoapsis</translation>
    </message>
    <message>
        <source>Add the fractions, and divide by 2</source>
        <translation>Suma las fracciones y divide entre 2</translation>
    </message>
    <message>
        <source>Half the distance at which all the energy is potential</source>
        <translation>La mitad de la distancia a la que toda la energía es potencial</translation>
    </message>
    <message>
        <source>The rest of the major axis</source>
        <translation>El resto del eje mayor</translation>
    </message>
    <message>
        <source>In one period %1 sweeps out the whole ellipse. Its area is π times the semi-axes, and the semi-minor axis is %2</source>
        <translation>En un periodo, %1 barre toda la elipse. Su área es π por los semiejes, y el semieje menor es %2</translation>
    </message>
    <message>
        <source>Write the angular momentum in terms of %1, using %2</source>
        <translation>Escribe el momento angular en función de %1, usando %2</translation>
    </message>
    <message>
        <source>The period depends only on the semi-major axis</source>
        <translation>El periodo solo depende del semieje mayor</translation>
    </message>
    <message>
        <source>Position at time t</source>
        <translation>Posición en el instante t</translation>
    </message>
    <message>
        <source>The steps above describe the initial conic. Inside the central body the trajectory leaves it, and is found by numerical integration.</source>
        <translation>Los pasos anteriores describen la cónica inicial. Dentro del cuerpo central, la trayectoria se aparta de ella y se obtiene por integración numérica.</translation>
    </message>
    <message>
        <source>Kepler&apos;s equation gives the time at each position. It cannot be rearranged for the position, so it is solved numerically.</source>
        <translation>La ecuación de Kepler da el tiempo en cada posición. No permite despejar la posición, así que se resuelve numéricamente.</translation>
    </message>
    <message>
        <source>Time of impact with the surface</source>
        <translation>Instante del impacto con la superficie</translation>
    </message>
    <message>
        <source>x0, y0: the initial position is at the centre, where gravity has no direction. Move it away from the centre.</source>
        <translation>x0, y0: la posición inicial está en el centro, donde la gravedad no tiene dirección. Aléjala del centro.</translation>
    </message>
    <message>
        <source>x0, y0: the initial position is inside the central body. Move it outside body_radius, or set surface to pass.</source>
        <translation>x0, y0: la posición inicial está dentro del cuerpo central. Llévala más allá de body_radius o da a surface el valor pass.</translation>
    </message>
    <message>
        <source>Gravity inside the central body is too strong to compute. Use a larger body_radius.</source>
        <translation>La gravedad dentro del cuerpo central es demasiado intensa para calcularla. Usa un body_radius mayor.</translation>
    </message>
    <message>
        <source>The orbit is unbound, so it has no apoapsis and no period.</source>
        <translation>La órbita es abierta, así que no tiene apoapsis ni periodo.</translation>
    </message>
    <message>
        <source>One angular frequency is zero, so there is no oscillation along that axis, no period and no closed figure.</source>
        <translation>Una frecuencia angular es cero, así que no hay oscilación en ese eje, ni periodo, ni figura cerrada.</translation>
    </message>
    <message>
        <source>The frequencies are not in a simple ratio: the figure does not close within 100 oscillations.</source>
        <translation>Las frecuencias no guardan una razón sencilla: la figura no se cierra en 100 oscilaciones.</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>Amplitudes</translation>
    </message>
    <message>
        <source>Adding to the position instead of setting it</source>
        <translation>Sumar a la posición en vez de asignarla</translation>
    </message>
    <message>
        <source>At each step the sine is added to the position, instead of replacing it. The sum also oscillates, but with a much larger amplitude.</source>
        <translation>En cada paso, el seno se suma a la posición en vez de reemplazarla. La suma también oscila, pero con una amplitud mucho mayor.</translation>
    </message>
    <message>
        <source>The change in phase in one step</source>
        <translation>El cambio de fase en un paso</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>El primer paso</translation>
    </message>
    <message>
        <source>The sum of sines whose angles form an arithmetic sequence</source>
        <translation>La suma de senos cuyos ángulos forman una progresión aritmética</translation>
    </message>
    <message>
        <source>Amplitude of the sum</source>
        <translation>Amplitud de la suma</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oscilador</translation>
    </message>
    <message>
        <source>Simple harmonic motion along each axis</source>
        <translation>Movimiento armónico simple en cada eje</translation>
    </message>
    <message>
        <source>Amplitude in x</source>
        <translation>Amplitud en x</translation>
    </message>
    <message>
        <source>Amplitude in y</source>
        <translation>Amplitud en y</translation>
    </message>
    <message>
        <source>Angular frequency in x</source>
        <translation>Frecuencia angular en x</translation>
    </message>
    <message>
        <source>Angular frequency in y</source>
        <translation>Frecuencia angular en y</translation>
    </message>
    <message>
        <source>Phase in x</source>
        <translation>Fase en x</translation>
    </message>
    <message>
        <source>Phase in y</source>
        <translation>Fase en y</translation>
    </message>
    <message>
        <source>Period in x</source>
        <translation>Periodo en x</translation>
    </message>
    <message>
        <source>Period in y</source>
        <translation>Periodo en y</translation>
    </message>
    <message>
        <source>Period of the figure</source>
        <translation>Periodo de la figura</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <translation>Figura de ocho</translation>
    </message>
    <message>
        <source>Ratio 3 : 2</source>
        <translation>Razón 3 : 2</translation>
    </message>
    <message>
        <source>Ratio 5 : 4</source>
        <translation>Razón 5 : 4</translation>
    </message>
    <message>
        <source>Irrational ratio</source>
        <translation>Razón irracional</translation>
    </message>
    <message>
        <source>Reference circles</source>
        <translation>Círculos de referencia</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Resortes</translation>
    </message>
    <message>
        <source>F = ma, with the spring constant written as %1</source>
        <translation>F = ma, con la constante elástica escrita como %1</translation>
    </message>
    <message>
        <source>There is no motion along this axis</source>
        <translation>No hay movimiento en este eje</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position</source>
        <translation>La velocidad es la tasa de variación de la posición</translation>
    </message>
    <message>
        <source>Differentiate %1 using the chain rule</source>
        <translation>Deriva %1 con la regla de la cadena</translation>
    </message>
    <message>
        <source>The point on the circle has speed %1, perpendicular to the radius. Take the component along the axis</source>
        <translation>El punto de la circunferencia se mueve con rapidez %1, perpendicularmente al radio. Toma la componente en el eje</translation>
    </message>
    <message>
        <source>Differentiate again</source>
        <translation>Deriva otra vez</translation>
    </message>
    <message>
        <source>Take the component of the centripetal acceleration along the axis</source>
        <translation>Toma la componente de la aceleración centrípeta en el eje</translation>
    </message>
    <message>
        <source>By %1 this is equation %2, so the sine is a solution</source>
        <translation>Por %1, esta es la ecuación %2, así que el seno es una solución</translation>
    </message>
    <message>
        <source>In one period the phase increases by 2π</source>
        <translation>En un periodo, la fase aumenta 2π</translation>
    </message>
    <message>
        <source>Add the kinetic and elastic potential energies, using %1 and %2</source>
        <translation>Suma las energías cinética y potencial elástica, usando %1 y %2</translation>
    </message>
    <message>
        <source>Use cos² + sin² = 1</source>
        <translation>Usa cos² + sen² = 1</translation>
    </message>
    <message>
        <source>Along each axis, the restoring force is proportional to the displacement from equilibrium.</source>
        <translation>En cada eje, la fuerza recuperadora es proporcional al desplazamiento desde el equilibrio.</translation>
    </message>
    <message>
        <source>A sine function has this acceleration. It is the projection of uniform circular motion onto the axis. The phase is in radians.</source>
        <translation>Una función seno tiene esta aceleración. Es la proyección sobre el eje de un movimiento circular uniforme. La fase está en radianes.</translation>
    </message>
    <message>
        <source>Amplitude × sine of the phase</source>
        <translation>Amplitud × seno de la fase</translation>
    </message>
    <message>
        <source>Velocity at time t</source>
        <translation>Velocidad en el instante t</translation>
    </message>
    <message>
        <source>The velocity is the gradient of the displacement–time graph.</source>
        <translation>La velocidad es la pendiente de la gráfica desplazamiento-tiempo.</translation>
    </message>
    <message>
        <source>One oscillation corresponds to one revolution of the reference circle.</source>
        <translation>Una oscilación corresponde a una vuelta del círculo de referencia.</translation>
    </message>
    <message>
        <source>The figure closes when both motions complete a whole number of oscillations at the same time.</source>
        <translation>La figura se cierra cuando ambos movimientos completan a la vez un número entero de oscilaciones.</translation>
    </message>
    <message>
        <source>The ratio of the frequencies, in its lowest terms</source>
        <translation>La razón de las frecuencias, como fracción irreducible</translation>
    </message>
    <message>
        <source>By the ratio of the frequencies, the figure closes after this many periods of %1</source>
        <translation>Por la razón de las frecuencias, la figura se cierra tras este número de periodos de %1</translation>
    </message>
    <message>
        <source>Energy is transferred back and forth between kinetic energy and elastic potential energy.</source>
        <translation>La energía pasa una y otra vez de cinética a potencial elástica, y viceversa.</translation>
    </message>
    <message>
        <source>Add the energies for the two axes</source>
        <translation>Suma las energías de los dos ejes</translation>
    </message>
    <message>
        <source>Search range</source>
        <translation>Intervalo de búsqueda</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Find points from</source>
        <translation>Buscar puntos desde</translation>
    </message>
    <message>
        <source>Find points up to</source>
        <translation>Buscar puntos hasta</translation>
    </message>
    <message>
        <source>Tangent at</source>
        <translation>Tangente en</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Desarrollo</translation>
    </message>
    <message>
        <source>Shortest method</source>
        <translation>Método más corto</translation>
    </message>
    <message>
        <source>Factorising</source>
        <translation>Factorización</translation>
    </message>
    <message>
        <source>Completing the square</source>
        <translation>Completar el cuadrado</translation>
    </message>
    <message>
        <source>Quadratic formula</source>
        <translation>Fórmula general</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>Transformaciones</translation>
    </message>
    <message>
        <source>Every method</source>
        <translation>Todos los métodos</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>The upper end of the search range must be greater than its lower end.</source>
        <translation>El extremo superior del intervalo de búsqueda debe ser mayor que el inferior.</translation>
    </message>
    <message>
        <source>Graph of a function</source>
        <translation>Gráfica de una función</translation>
    </message>
    <message>
        <source>Functions, equations and inequalities that you type</source>
        <translation>Las funciones, ecuaciones e inecuaciones que escribas</translation>
    </message>
    <message>
        <source>Roots, turning points and intersections</source>
        <translation>Raíces, extremos relativos e intersecciones</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>A quadratic in standard form</source>
        <translation>Función cuadrática en forma general</translation>
    </message>
    <message>
        <source>A quadratic in vertex form</source>
        <translation>Función cuadrática en forma canónica</translation>
    </message>
    <message>
        <source>A quadratic in factored form</source>
        <translation>Función cuadrática en forma factorizada</translation>
    </message>
    <message>
        <source>An equation, with a domain</source>
        <translation>Una ecuación con dominio</translation>
    </message>
    <message>
        <source>An inequality</source>
        <translation>Una inecuación</translation>
    </message>
    <message>
        <source>A line and a parabola</source>
        <translation>Una recta y una parábola</translation>
    </message>
    <message>
        <source>The parabola through three points</source>
        <translation>La parábola por tres puntos</translation>
    </message>
    <message>
        <source>The parabola from its vertex and a point</source>
        <translation>La parábola dados su vértice y un punto</translation>
    </message>
    <message>
        <source>A function and its translation</source>
        <translation>Una función y su traslación</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punto %1</translation>
    </message>
    <message>
        <source>Point of contact of the tangent</source>
        <translation>Punto de tangencia</translation>
    </message>
    <message>
        <source>The gradient is undefined here</source>
        <translation>La pendiente no está definida aquí</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Vértice</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Raíz</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modelo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Horizontal position</source>
        <translation>Posición horizontal</translation>
    </message>
    <message>
        <source>Vertical position</source>
        <translation>Posición vertical</translation>
    </message>
    <message>
        <source>z position</source>
        <translation>Posición z</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>Velocidad horizontal</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Velocidad vertical</translation>
    </message>
    <message>
        <source>z component of velocity</source>
        <translation>Componente z de la velocidad</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Horizontal acceleration</source>
        <translation>Aceleración horizontal</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Aceleración vertical</translation>
    </message>
    <message>
        <source>z component of acceleration</source>
        <translation>Componente z de la aceleración</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation>Dirección del movimiento</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Energía potencial</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Energía total</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Rapidez inicial</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Ángulo de lanzamiento</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>Velocidad inicial</translation>
    </message>
    <message>
        <source>Final value minus initial value</source>
        <translation>Valor final menos valor inicial</translation>
    </message>
    <message>
        <source>Euler&apos;s method: over one short time step, treat the velocity and the acceleration as constant</source>
        <translation>Método de Euler: durante un paso de tiempo corto, considera constantes la velocidad y la aceleración</translation>
    </message>
    <message>
        <source>New position = old position + velocity × time step</source>
        <translation>Posición nueva = posición anterior + velocidad × paso de tiempo</translation>
    </message>
    <message>
        <source>New velocity = old velocity + acceleration × time step</source>
        <translation>Velocidad nueva = velocidad anterior + aceleración × paso de tiempo</translation>
    </message>
    <message>
        <source>Recalculate the acceleration and repeat. Arcwise uses a Runge–Kutta method, which is accurate to nine significant figures</source>
        <translation>Vuelve a calcular la aceleración y repite. Arcwise usa un método de Runge-Kutta, con una exactitud de nueve cifras significativas</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Euler semiimplícito</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>Evaluate the rates of change four times: at the start of the step, twice at its midpoint and at its end. Then take a weighted mean.</source>
        <translation>Evalúa las tasas de variación cuatro veces: al inicio del paso, dos veces en su punto medio y al final. Luego toma una media ponderada.</translation>
    </message>
    <message>
        <source>Use the old velocity for the whole step. The numbers shown are for the first step.</source>
        <translation>Usa la velocidad anterior durante todo el paso. Los números mostrados son los del primer paso.</translation>
    </message>
    <message>
        <source>Update the velocity first, then use the new velocity, as game engines do. The numbers shown are for the first step.</source>
        <translation>Actualiza primero la velocidad y luego usa la nueva, como hacen los motores de videojuegos. Los números mostrados son los del primer paso.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>Position error</source>
        <translation>Error de posición</translation>
    </message>
    <message>
        <source>Only the first 20,000 steps are shown. Use a longer time step to see more of the motion.</source>
        <translation>Solo se muestran los primeros 20 000 pasos. Usa un paso de tiempo mayor para ver más del movimiento.</translation>
    </message>
    <message>
        <source>With this time step the method is unstable.</source>
        <translation>Con este paso de tiempo, el método es inestable.</translation>
    </message>
    <message>
        <source>Maximum error</source>
        <translation>Error máximo</translation>
    </message>
    <message>
        <source>target_x, target_z: the target is directly above or below the launch point. Move it horizontally.</source>
        <translation>target_x, target_z: el objetivo está justo encima o debajo del punto de lanzamiento. Muévelo en horizontal.</translation>
    </message>
    <message>
        <source>Move the archer</source>
        <translation>Mover al arquero</translation>
    </message>
    <message>
        <source>Move the target</source>
        <translation>Mover el objetivo</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>Altura inicial</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>Altura del objetivo</translation>
    </message>
    <message>
        <source>Arc height</source>
        <translation>Altura del arco</translation>
    </message>
    <message>
        <source>Maximum pitch</source>
        <translation>Inclinación máxima</translation>
    </message>
    <message>
        <source>Pitch error</source>
        <translation>Error de inclinación</translation>
    </message>
    <message>
        <source>Linear pitch</source>
        <translation>Inclinación lineal</translation>
    </message>
    <message>
        <source>The pitch decreases at a constant rate, but the angle of the tangent does not, so the arrow does not point along its trajectory.</source>
        <translation>La inclinación disminuye a ritmo constante, pero el ángulo de la tangente no, así que la flecha no apunta en la dirección de su trayectoria.</translation>
    </message>
    <message>
        <source>The pitch decreases linearly, and is zero halfway</source>
        <translation>La inclinación disminuye linealmente y es cero a mitad de camino</translation>
    </message>
    <message>
        <source>The angle between the arrow and the tangent</source>
        <translation>El ángulo entre la flecha y la tangente</translation>
    </message>
    <message>
        <source>Initial z position</source>
        <translation>Posición z inicial</translation>
    </message>
    <message>
        <source>Target&apos;s z position</source>
        <translation>Posición z del objetivo</translation>
    </message>
    <message>
        <source>Horizontal speed</source>
        <translation>Rapidez horizontal</translation>
    </message>
    <message>
        <source>Arrow (3D)</source>
        <translation>Flecha (3D)</translation>
    </message>
    <message>
        <source>A parabola of a chosen height, from a launch point to a target</source>
        <translation>Una parábola de la altura elegida, desde un punto de lanzamiento hasta un objetivo</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Horizontal distance</source>
        <translation>Distancia horizontal</translation>
    </message>
    <message>
        <source>Time of flight</source>
        <translation>Tiempo de vuelo</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Initial pitch</source>
        <translation>Inclinación inicial</translation>
    </message>
    <message>
        <source>Maximum height</source>
        <translation>Altura máxima</translation>
    </message>
    <message>
        <source>Equivalent g</source>
        <translation>g equivalente</translation>
    </message>
    <message>
        <source>Same level</source>
        <translation>Mismo nivel</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>Cuesta arriba</translation>
    </message>
    <message>
        <source>From a tower</source>
        <translation>Desde una torre</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Línea recta</translation>
    </message>
    <message>
        <source>Shadow on the ground</source>
        <translation>Sombra en el suelo</translation>
    </message>
    <message>
        <source>Plane of the trajectory</source>
        <translation>Plano de la trayectoria</translation>
    </message>
    <message>
        <source>Click to place the target</source>
        <translation>Clic para colocar el objetivo</translation>
    </message>
    <message>
        <source>Horizontal motion</source>
        <translation>Movimiento horizontal</translation>
    </message>
    <message>
        <source>Seen from above, the arrow moves in a straight line at constant speed.</source>
        <translation>Vista desde arriba, la flecha se mueve en línea recta con rapidez constante.</translation>
    </message>
    <message>
        <source>Distance = speed × time</source>
        <translation>Distancia = rapidez × tiempo</translation>
    </message>
    <message>
        <source>Horizontal distance at time t</source>
        <translation>Distancia horizontal en el instante t</translation>
    </message>
    <message>
        <source>A quadratic with the required roots</source>
        <translation>Una función cuadrática con las raíces buscadas</translation>
    </message>
    <message>
        <source>This quadratic is zero at the launch point and at the target, and positive between them.</source>
        <translation>Esta función cuadrática es cero en el punto de lanzamiento y en el objetivo, y positiva entre ellos.</translation>
    </message>
    <message>
        <source>One factor is zero at each end</source>
        <translation>En cada extremo se anula un factor</translation>
    </message>
    <message>
        <source>The vertex</source>
        <translation>El vértice</translation>
    </message>
    <message>
        <source>The vertex of a parabola is midway between its roots.</source>
        <translation>El vértice de una parábola está a mitad de camino entre sus raíces.</translation>
    </message>
    <message>
        <source>Both factors equal half the distance</source>
        <translation>Ambos factores valen la mitad de la distancia</translation>
    </message>
    <message>
        <source>Scale to the arc height</source>
        <translation>Escala a la altura del arco</translation>
    </message>
    <message>
        <source>Dividing by the maximum makes the maximum 1. Multiplying by h then makes it h.</source>
        <translation>Al dividir entre el máximo, el máximo pasa a ser 1. Al multiplicar luego por h, pasa a ser h.</translation>
    </message>
    <message>
        <source>Add the straight line</source>
        <translation>Suma la recta</translation>
    </message>
    <message>
        <source>The arc is added to the straight line from the launch point to the target, so it passes through both, whatever their heights.</source>
        <translation>El arco se suma a la recta que va del punto de lanzamiento al objetivo, así que pasa por ambos, sean cuales sean sus alturas.</translation>
    </message>
    <message>
        <source>The line has a constant gradient</source>
        <translation>La recta tiene pendiente constante</translation>
    </message>
    <message>
        <source>Substitute for the arc, and collect powers of %1</source>
        <translation>Sustituye el arco y agrupa las potencias de %1</translation>
    </message>
    <message>
        <source>The arrow points along the tangent, so the tangent of its pitch equals the gradient.</source>
        <translation>La flecha apunta en la dirección de la recta tangente, así que la tangente de su inclinación es igual a la pendiente.</translation>
    </message>
    <message>
        <source>The tangent to a parabola is parallel to any chord centred on that point. Use the chord from 0 to %1 in %2</source>
        <translation>La tangente a una parábola es paralela a cualquier cuerda centrada en ese punto. Usa la cuerda de 0 a %1 en %2</translation>
    </message>
    <message>
        <source>The gradient of the line %1</source>
        <translation>La pendiente de la recta %1</translation>
    </message>
    <message>
        <source>Differentiate %1</source>
        <translation>Deriva %1</translation>
    </message>
    <message>
        <source>The gradient is the tangent of the angle</source>
        <translation>La pendiente es la tangente del ángulo</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Punto más alto</translation>
    </message>
    <message>
        <source>The gradient is never zero during the flight, so the higher end is the highest point.</source>
        <translation>La pendiente nunca se anula durante el vuelo, así que el extremo más elevado es el punto más alto.</translation>
    </message>
    <message>
        <source>The gradient is zero at the highest point. With both ends at the same height, this is the midpoint.</source>
        <translation>La pendiente es cero en el punto más alto. Con ambos extremos a la misma altura, es el punto medio.</translation>
    </message>
    <message>
        <source>The gradient is zero at the highest point, which lies nearer to the higher end.</source>
        <translation>La pendiente es cero en el punto más alto, que queda más cerca del extremo más elevado.</translation>
    </message>
    <message>
        <source>Set the gradient %1 equal to zero</source>
        <translation>Iguala a cero la pendiente %1</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2, and cancel</source>
        <translation>Sustituye %1 usando %2 y simplifica</translation>
    </message>
    <message>
        <source>Collect like terms: 1 − ½ = ½</source>
        <translation>Agrupa los términos semejantes: 1 − ½ = ½</translation>
    </message>
    <message>
        <source>A real projectile with this trajectory and time of flight would need this value of g.</source>
        <translation>Un proyectil real con esta trayectoria y este tiempo de vuelo necesitaría este valor de g.</translation>
    </message>
    <message>
        <source>In the second half of the flight the arrow falls through the arc height</source>
        <translation>En la segunda mitad del vuelo, la flecha cae la altura del arco</translation>
    </message>
    <message>
        <source>Square the numerator and the denominator</source>
        <translation>Eleva al cuadrado el numerador y el denominador</translation>
    </message>
    <message>
        <source>The heading is measured from the z axis towards the x axis.</source>
        <translation>La orientación se mide desde el eje z hacia el eje x.</translation>
    </message>
    <message>
        <source>yz-plane</source>
        <translation>plano yz</translation>
    </message>
    <message>
        <source>xz-plane</source>
        <translation>plano xz</translation>
    </message>
    <message>
        <source>xy-plane</source>
        <translation>plano xy</translation>
    </message>
    <message>
        <source>Components in i, j and k</source>
        <translation>Componentes en i, j y k</translation>
    </message>
    <message>
        <source>Shadows on three planes</source>
        <translation>Sombras en tres planos</translation>
    </message>
    <message>
        <source>The points are antipodal, so all great circles between them are equally short. The one that starts northwards is used.</source>
        <translation>Los puntos son antípodas, así que todos los círculos máximos entre ellos son igual de cortos. Se usa el que sale hacia el norte.</translation>
    </message>
    <message>
        <source>The walker is already at the target, so there is no bearing.</source>
        <translation>El caminante ya está en el objetivo, así que no hay rumbo.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Unit sphere</source>
        <translation>Esfera unitaria</translation>
    </message>
    <message>
        <source>London to New York</source>
        <translation>De Londres a Nueva York</translation>
    </message>
    <message>
        <source>Tokyo to San Francisco</source>
        <translation>De Tokio a San Francisco</translation>
    </message>
    <message>
        <source>Beijing to New York</source>
        <translation>De Pekín a Nueva York</translation>
    </message>
    <message>
        <source>Sydney to Santiago</source>
        <translation>De Sídney a Santiago</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Start latitude</source>
        <translation>Latitud inicial</translation>
    </message>
    <message>
        <source>Start longitude</source>
        <translation>Longitud inicial</translation>
    </message>
    <message>
        <source>Target latitude</source>
        <translation>Latitud del objetivo</translation>
    </message>
    <message>
        <source>Target longitude</source>
        <translation>Longitud del objetivo</translation>
    </message>
    <message>
        <source>Walker on a sphere (3D)</source>
        <translation>Caminante en una esfera (3D)</translation>
    </message>
    <message>
        <source>The shortest path between two points on a sphere</source>
        <translation>El camino más corto entre dos puntos de una esfera</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitud</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>Central angle</source>
        <translation>Ángulo central</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Initial bearing</source>
        <translation>Rumbo inicial</translation>
    </message>
    <message>
        <source>Final bearing</source>
        <translation>Rumbo final</translation>
    </message>
    <message>
        <source>Travel time</source>
        <translation>Tiempo de viaje</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Normal, tangent and binormal</source>
        <translation>Normal, tangente y binormal</translation>
    </message>
    <message>
        <source>Great circle</source>
        <translation>Círculo máximo</translation>
    </message>
    <message>
        <source>Click to walk there</source>
        <translation>Clic para caminar allí</translation>
    </message>
    <message>
        <source>Drag to move the walker</source>
        <translation>Arrastrar para mover al caminante</translation>
    </message>
    <message>
        <source>Unit vectors from the centre</source>
        <translation>Vectores unitarios desde el centro</translation>
    </message>
    <message>
        <source>Latitude and longitude give a unit vector for each point.</source>
        <translation>La latitud y la longitud dan un vector unitario para cada punto.</translation>
    </message>
    <message>
        <source>The vertical component is the sine of the latitude. The circle of latitude has radius equal to its cosine</source>
        <translation>La componente vertical es el seno de la latitud. El radio del paralelo es igual a su coseno</translation>
    </message>
    <message>
        <source>The dot product gives the cosine of the central angle. For a short distance this is almost 1, so half angles are used to keep the calculation accurate.</source>
        <translation>El producto escalar da el coseno del ángulo central. En distancias cortas vale casi 1, así que se usan ángulos mitad para no perder precisión en el cálculo.</translation>
    </message>
    <message>
        <source>The dot product of two unit vectors</source>
        <translation>El producto escalar de dos vectores unitarios</translation>
    </message>
    <message>
        <source>Multiply corresponding components of %1 and %2, and add</source>
        <translation>Multiplica las componentes correspondientes de %1 y %2, y suma</translation>
    </message>
    <message>
        <source>Use the compound angle formula for cos(A − B)</source>
        <translation>Usa la fórmula del coseno de una diferencia, cos(A − B)</translation>
    </message>
    <message>
        <source>Add and subtract %1, and use the same formula again</source>
        <translation>Suma y resta %1, y vuelve a usar la misma fórmula</translation>
    </message>
    <message>
        <source>Write each cosine as 1 − 2 sin² of half its angle, and simplify</source>
        <translation>Escribe cada coseno como 1 − 2 sen² de la mitad de su ángulo y simplifica</translation>
    </message>
    <message>
        <source>Take the square root and the inverse sine, then multiply by 2</source>
        <translation>Saca la raíz cuadrada, aplica el arcoseno y multiplica por 2</translation>
    </message>
    <message>
        <source>Arc length and chord length</source>
        <translation>Longitud del arco y de la cuerda</translation>
    </message>
    <message>
        <source>The arc length is the radius times the angle in radians. The chord passes through the sphere, so it is shorter.</source>
        <translation>La longitud del arco es el radio por el ángulo en radianes. La cuerda atraviesa la esfera, así que es más corta.</translation>
    </message>
    <message>
        <source>With the angle %1 in radians</source>
        <translation>Con el ángulo %1 en radianes</translation>
    </message>
    <message>
        <source>Bisecting the angle gives two right-angled triangles</source>
        <translation>La bisectriz del ángulo da dos triángulos rectángulos</translation>
    </message>
    <message>
        <source>Time = distance ÷ speed</source>
        <translation>Tiempo = distancia ÷ rapidez</translation>
    </message>
    <message>
        <source>Dot product with the unit vector pointing east</source>
        <translation>Producto escalar por el vector unitario hacia el este</translation>
    </message>
    <message>
        <source>Dot product with the unit vector pointing north</source>
        <translation>Producto escalar por el vector unitario hacia el norte</translation>
    </message>
    <message>
        <source>Spherical interpolation combines the two unit vectors so that the angle increases at a constant rate.</source>
        <translation>La interpolación esférica combina los dos vectores unitarios de modo que el ángulo aumente a ritmo constante.</translation>
    </message>
    <message>
        <source>The fraction of the journey completed</source>
        <translation>La fracción del viaje completada</translation>
    </message>
    <message>
        <source>The current direction is a linear combination of %1 and %2. Apply the sine rule to the vector triangle</source>
        <translation>La dirección actual es una combinación lineal de %1 y %2. Aplica el teorema del seno al triángulo de vectores</translation>
    </message>
    <message>
        <source>The side opposite the remaining angle</source>
        <translation>El lado opuesto al ángulo restante</translation>
    </message>
    <message>
        <source>The side opposite the angle already covered</source>
        <translation>El lado opuesto al ángulo ya recorrido</translation>
    </message>
    <message>
        <source>Multiply the unit vector by the radius</source>
        <translation>Multiplica el vector unitario por el radio</translation>
    </message>
    <message>
        <source>The walker&apos;s axes</source>
        <translation>Los ejes del caminante</translation>
    </message>
    <message>
        <source>The normal points upwards. One cross product gives the binormal, and a second gives the tangent.</source>
        <translation>La normal apunta hacia arriba. Un producto vectorial da la binormal, y otro da la tangente.</translation>
    </message>
    <message>
        <source>Radially outwards</source>
        <translation>Radialmente hacia fuera</translation>
    </message>
    <message>
        <source>Perpendicular to the plane of the great circle</source>
        <translation>Perpendicular al plano del círculo máximo</translation>
    </message>
    <message>
        <source>Divide by the magnitude to get a unit vector</source>
        <translation>Divide entre el módulo para obtener un vector unitario</translation>
    </message>
    <message>
        <source>Perpendicular to both</source>
        <translation>Perpendicular a ambos</translation>
    </message>
    <message>
        <source>Velocity = speed × unit tangent</source>
        <translation>Velocidad = rapidez × vector tangente unitario</translation>
    </message>
    <message>
        <source>The two unit vectors are parallel, so their cross product is zero and does not define a direction.</source>
        <translation>Los dos vectores unitarios son paralelos, así que su producto vectorial es nulo y no define una dirección.</translation>
    </message>
    <message>
        <source>Resolve the target&apos;s unit vector into east and north components at the start. A bearing is measured clockwise from north.</source>
        <translation>Descompón el vector unitario del objetivo en componentes este y norte en el punto de partida. El rumbo se mide desde el norte en sentido horario.</translation>
    </message>
    <message>
        <source>The walker arrives moving away from the start, so resolve the negative of the start&apos;s unit vector at the target.</source>
        <translation>El caminante llega alejándose del punto de partida, así que descompón en el objetivo el opuesto del vector unitario del punto de partida.</translation>
    </message>
    <message>
        <source>Chord steps projected from the camera</source>
        <translation>Pasos por la cuerda proyectados desde la cámara</translation>
    </message>
    <message>
        <source>Step along the chord towards the target, then project back onto the sphere along the ray from the camera. This moves the path off the great circle.</source>
        <translation>Avanza por la cuerda hacia el objetivo y proyecta de nuevo sobre la esfera según el rayo que sale de la cámara. Esto aparta el camino del círculo máximo.</translation>
    </message>
    <message>
        <source>Distance from the great circle</source>
        <translation>Distancia al círculo máximo</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>cámara</translation>
    </message>
    <message>
        <source>The method is stopped after 4,000 steps, before it reaches the target.</source>
        <translation>El método se detiene tras 4000 pasos, antes de llegar al objetivo.</translation>
    </message>
    <message>
        <source>The method stalls: the target is hidden from the camera, so each step is projected back to where it began.</source>
        <translation>El método se estanca: el objetivo no se ve desde la cámara, así que cada paso se proyecta de vuelta a donde empezó.</translation>
    </message>
    <message>
        <source>The start is hidden from the camera, so the first step jumps to the near side of the sphere.</source>
        <translation>El punto de partida no se ve desde la cámara, así que el primer paso salta a la cara cercana de la esfera.</translation>
    </message>
    <message>
        <source>Distance walked</source>
        <translation>Distancia caminada</translation>
    </message>
    <message>
        <source>Extra distance</source>
        <translation>Distancia adicional</translation>
    </message>
    <message>
        <source>Step length, in radii</source>
        <translation>Longitud del paso, en radios</translation>
    </message>
    <message>
        <source>Camera distance, in radii</source>
        <translation>Distancia de la cámara, en radios</translation>
    </message>
    <message>
        <source>Camera latitude</source>
        <translation>Latitud de la cámara</translation>
    </message>
    <message>
        <source>Camera longitude</source>
        <translation>Longitud de la cámara</translation>
    </message>
    <message>
        <source>The air resistance is too large to calculate the motion. Increase the mass or reduce the air density.</source>
        <translation>La resistencia del aire es demasiado grande para calcular el movimiento. Aumenta la masa o reduce la densidad del aire.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Such as &quot;B: Launch speed&quot;</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A and B are never in flight at the same time.</source>
        <translation>A y B nunca están en el aire a la vez.</translation>
    </message>
    <message>
        <source>Launch delay</source>
        <translation>Retardo de salida</translation>
    </message>
    <message>
        <source>Launch point</source>
        <translation>Punto de lanzamiento</translation>
    </message>
    <message>
        <source>Least distance between A and B</source>
        <translation>Distancia mínima entre A y B</translation>
    </message>
    <message>
        <source>Time of closest approach</source>
        <translation>Instante de máximo acercamiento</translation>
    </message>
    <message>
        <source>Impact with the surface</source>
        <translation>Impacto con la superficie</translation>
    </message>
    <message>
        <source>The time of impact depends only on the motion perpendicular to the surface.</source>
        <translation>El instante del impacto solo depende del movimiento perpendicular a la superficie.</translation>
    </message>
    <message>
        <source>Perpendicular distance from the launch point to the surface</source>
        <translation>Distancia perpendicular del punto de lanzamiento a la superficie</translation>
    </message>
    <message>
        <source>Component of the initial velocity away from the surface</source>
        <translation>Componente de la velocidad inicial que se aleja de la superficie</translation>
    </message>
    <message>
        <source>Component of g towards the surface</source>
        <translation>Componente de g hacia la superficie</translation>
    </message>
    <message>
        <source>At impact, the distance from the surface is zero</source>
        <translation>En el impacto, la distancia a la superficie es cero</translation>
    </message>
    <message>
        <source>Quadratic formula, taking the root at which the ball is approaching the surface</source>
        <translation>Fórmula general, tomando la raíz en la que la pelota se acerca a la superficie</translation>
    </message>
    <message>
        <source>Horizontal displacement at that time</source>
        <translation>Desplazamiento horizontal en ese instante</translation>
    </message>
    <message>
        <source>The rebound</source>
        <translation>El rebote</translation>
    </message>
    <message>
        <source>The velocity component parallel to the surface is unchanged. The perpendicular component is reversed and multiplied by e.</source>
        <translation>La componente de la velocidad paralela a la superficie no cambia. La perpendicular se invierte y se multiplica por e.</translation>
    </message>
    <message>
        <source>The surface is rough, so it reduces the velocity component parallel to it. The perpendicular component is reversed and multiplied by e.</source>
        <translation>La superficie es rugosa, así que reduce la componente de la velocidad paralela a ella. La componente perpendicular se invierte y se multiplica por e.</translation>
    </message>
    <message>
        <source>Vertical speed just before the first impact</source>
        <translation>Rapidez vertical justo antes del primer impacto</translation>
    </message>
    <message>
        <source>Speed perpendicular to the surface just before the first impact</source>
        <translation>Rapidez perpendicular a la superficie justo antes del primer impacto</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution</source>
        <translation>Ley de restitución de Newton</translation>
    </message>
    <message>
        <source>Speed parallel to the surface just before the first impact</source>
        <translation>Rapidez paralela a la superficie justo antes del primer impacto</translation>
    </message>
    <message>
        <source>Speed parallel to the surface just after it</source>
        <translation>Rapidez paralela a la superficie justo después</translation>
    </message>
    <message>
        <source>Each component loses kinetic energy</source>
        <translation>Cada componente pierde energía cinética</translation>
    </message>
    <message>
        <source>Only the perpendicular component changes</source>
        <translation>Solo cambia la componente perpendicular</translation>
    </message>
    <message>
        <source>Heights of the bounces</source>
        <translation>Alturas de los rebotes</translation>
    </message>
    <message>
        <source>Each rebound speed is e times the previous one, so each height is e² times the previous one: a geometric sequence.</source>
        <translation>La rapidez de cada rebote es e veces la anterior, así que cada altura es e² veces la anterior: una progresión geométrica.</translation>
    </message>
    <message>
        <source>At the highest point, the component %1 has decreased to zero</source>
        <translation>En el punto más alto, la componente %1 se ha reducido a cero</translation>
    </message>
    <message>
        <source>The ball lands at the speed with which it left, and rebounds at e times that speed</source>
        <translation>La pelota llega al suelo con la rapidez con la que salió y rebota con e veces esa rapidez</translation>
    </message>
    <message>
        <source>Multiply by the common ratio again</source>
        <translation>Multiplica otra vez por la razón</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Tiempo total</translation>
    </message>
    <message>
        <source>Each bounce lasts e times as long as the previous one. The times form a geometric series with a finite sum to infinity.</source>
        <translation>Cada rebote dura e veces lo que el anterior. Las duraciones forman una serie geométrica cuyos infinitos términos tienen suma finita.</translation>
    </message>
    <message>
        <source>Each of the N bounces lasts e times as long as the previous one, so the times form a geometric series.</source>
        <translation>Cada uno de los N rebotes dura e veces lo que el anterior, así que las duraciones forman una serie geométrica.</translation>
    </message>
    <message>
        <source>Time up plus time down</source>
        <translation>Tiempo de subida más tiempo de bajada</translation>
    </message>
    <message>
        <source>All the bounces take the same time</source>
        <translation>Todos los rebotes duran lo mismo</translation>
    </message>
    <message>
        <source>Let S = t₁ + et₁ + e²t₁ + …</source>
        <translation>Sea S = t₁ + et₁ + e²t₁ + …</translation>
    </message>
    <message>
        <source>Multiplying by e gives the same series without its first term</source>
        <translation>Al multiplicar por e se obtiene la misma serie sin su primer término</translation>
    </message>
    <message>
        <source>Multiplying by e removes the first term and adds a new last term</source>
        <translation>Al multiplicar por e desaparece el primer término y aparece uno nuevo al final</translation>
    </message>
    <message>
        <source>Collect the terms in %1 on the left</source>
        <translation>Agrupa los términos en %1 en el primer miembro</translation>
    </message>
    <message>
        <source>Add the time of the first flight</source>
        <translation>Suma el tiempo del primer vuelo</translation>
    </message>
    <message>
        <source>The distances of the bounces form a geometric series with ratio %1</source>
        <translation>Las distancias de los rebotes forman una serie geométrica de razón %1</translation>
    </message>
    <message>
        <source>The impacts do not change the horizontal velocity</source>
        <translation>Los impactos no cambian la velocidad horizontal</translation>
    </message>
    <message>
        <source>Later bounces</source>
        <translation>Rebotes posteriores</translation>
    </message>
    <message>
        <source>Each flight starts with the rebound velocity from the previous impact, and is calculated numerically.</source>
        <translation>Cada vuelo empieza con la velocidad de rebote del impacto anterior y se calcula numéricamente.</translation>
    </message>
    <message>
        <source>The time of flight and the range are measured to the first impact.</source>
        <translation>El tiempo de vuelo y el alcance se miden hasta el primer impacto.</translation>
    </message>
    <message>
        <source>The ball does not land after its last bounce, so it has no total time or total range.</source>
        <translation>La pelota no llega al suelo tras su último rebote, así que no tiene tiempo total ni alcance total.</translation>
    </message>
    <message>
        <source>Total range</source>
        <translation>Alcance total</translation>
    </message>
    <message>
        <source>Without air resistance there is no terminal speed.</source>
        <translation>Sin resistencia del aire no hay velocidad límite.</translation>
    </message>
    <message>
        <source>The lift coefficient is an empirical formula for baseballs, and is used here for all balls.</source>
        <translation>El coeficiente de sustentación es una fórmula empírica para pelotas de béisbol, y aquí se usa para todas las pelotas.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>With spin</source>
        <translation>Con giro</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Pelota de béisbol</translation>
    </message>
    <message>
        <source>Golf ball</source>
        <translation>Pelota de golf</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Pelota de tenis</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Balón de fútbol</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>Pelota de tenis de mesa</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Balón de baloncesto</translation>
    </message>
    <message>
        <source>Shot put</source>
        <translation>Peso de atletismo</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Paracaidista</translation>
    </message>
    <message>
        <source>Baseball, backspin</source>
        <translation>Béisbol, giro hacia atrás</translation>
    </message>
    <message>
        <source>Golf drive, backspin</source>
        <translation>Golf, giro hacia atrás</translation>
    </message>
    <message>
        <source>Tennis, topspin</source>
        <translation>Tenis, giro hacia delante</translation>
    </message>
    <message>
        <source>Free kick, topspin</source>
        <translation>Tiro libre, giro hacia delante</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>Nivel del mar</translation>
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
        <translation>Sin viento</translation>
    </message>
    <message>
        <source>Headwind</source>
        <translation>Viento en contra</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Viento a favor</translation>
    </message>
    <message>
        <source>no air resistance</source>
        <translation>sin resistencia del aire</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>viento</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coeficiente de arrastre</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Densidad del aire</translation>
    </message>
    <message>
        <source>Drag law</source>
        <translation>Ley de arrastre</translation>
    </message>
    <message>
        <source>Proportional to v²</source>
        <translation>Proporcional a v²</translation>
    </message>
    <message>
        <source>Proportional to v</source>
        <translation>Proporcional a v</translation>
    </message>
    <message>
        <source>Linear drag coefficient</source>
        <translation>Coeficiente de arrastre lineal</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Resistencia del aire</translation>
    </message>
    <message>
        <source>A projectile with air resistance</source>
        <translation>Un proyectil con resistencia del aire</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Velocidad límite</translation>
    </message>
    <message>
        <source>Trajectory without air resistance</source>
        <translation>Trayectoria sin resistencia del aire</translation>
    </message>
    <message>
        <source>A falling body stops accelerating when the drag force equals its weight.</source>
        <translation>Un cuerpo que cae deja de acelerar cuando la fuerza de arrastre iguala su peso.</translation>
    </message>
    <message>
        <source>Set the acceleration to zero in %1</source>
        <translation>Iguala la aceleración a cero en %1</translation>
    </message>
    <message>
        <source>Equation %1, written in terms of the limiting velocity</source>
        <translation>La ecuación %1, escrita en función de la velocidad límite</translation>
    </message>
    <message>
        <source>Separate the variables and integrate</source>
        <translation>Separa las variables e integra</translation>
    </message>
    <message>
        <source>A quantity that decreases at a rate proportional to itself decays exponentially</source>
        <translation>Una magnitud que disminuye a un ritmo proporcional a sí misma decae exponencialmente</translation>
    </message>
    <message>
        <source>Integrate the equation of motion from 0 to t</source>
        <translation>Integra la ecuación del movimiento de 0 a t</translation>
    </message>
    <message>
        <source>Take the area under the graph of each side: acceleration gives the change in velocity, and velocity gives the displacement</source>
        <translation>Toma el área bajo la gráfica de cada miembro: la aceleración da la variación de la velocidad, y la velocidad da el desplazamiento</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag force proportional to the velocity.</source>
        <translation>Actúan dos fuerzas: el peso y una fuerza de arrastre proporcional a la velocidad.</translation>
    </message>
    <message>
        <source>The time constant</source>
        <translation>La constante de tiempo</translation>
    </message>
    <message>
        <source>Horizontally, the only force is the drag, which opposes the motion through the air</source>
        <translation>En horizontal, la única fuerza es el arrastre, que se opone al movimiento a través del aire</translation>
    </message>
    <message>
        <source>Each component approaches its limiting value exponentially.</source>
        <translation>Cada componente tiende exponencialmente a su valor límite.</translation>
    </message>
    <message>
        <source>The exponential decay factor</source>
        <translation>El factor de decaimiento exponencial</translation>
    </message>
    <message>
        <source>The displacement is the area under the velocity–time graph.</source>
        <translation>El desplazamiento es el área bajo la gráfica velocidad-tiempo.</translation>
    </message>
    <message>
        <source>Cross-sectional area of a sphere of diameter %1</source>
        <translation>Área de la sección transversal de una esfera de diámetro %1</translation>
    </message>
    <message>
        <source>The drag constant</source>
        <translation>La constante de arrastre</translation>
    </message>
    <message>
        <source>The size, shape, mass and air density combine into one constant.</source>
        <translation>El tamaño, la forma, la masa y la densidad del aire se combinan en una sola constante.</translation>
    </message>
    <message>
        <source>Velocity relative to the air</source>
        <translation>Velocidad respecto al aire</translation>
    </message>
    <message>
        <source>Drag depends on the velocity relative to the air, so subtract the wind velocity.</source>
        <translation>El arrastre depende de la velocidad respecto al aire, así que resta la velocidad del viento.</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag force proportional to the square of the speed.</source>
        <translation>Actúan dos fuerzas: el peso y una fuerza de arrastre proporcional al cuadrado de la rapidez.</translation>
    </message>
    <message>
        <source>The resultant force is the weight plus the drag, which opposes the motion</source>
        <translation>La fuerza resultante es el peso más el arrastre, que se opone al movimiento</translation>
    </message>
    <message>
        <source>Numerical solution</source>
        <translation>Solución numérica</translation>
    </message>
    <message>
        <source>The drag changes with the speed, so the constant-acceleration equations do not apply. The motion is calculated numerically, in small time steps.</source>
        <translation>El arrastre cambia con la rapidez, así que no valen las ecuaciones del movimiento con aceleración constante. El movimiento se calcula numéricamente, en pequeños pasos de tiempo.</translation>
    </message>
    <message>
        <source>The horizontal and vertical equations both contain the speed, so they cannot be solved separately. The motion is calculated numerically, in small time steps. An exact solution exists when g = 0.</source>
        <translation>Las ecuaciones horizontal y vertical contienen ambas la rapidez, así que no se pueden resolver por separado. El movimiento se calcula numéricamente, en pequeños pasos de tiempo. Existe una solución exacta cuando g = 0.</translation>
    </message>
    <message>
        <source>Drag and lift</source>
        <translation>Arrastre y sustentación</translation>
    </message>
    <message>
        <source>A spinning ball deflects the air, so a lift force acts perpendicular to its velocity (the Magnus effect). The lift coefficient is an empirical formula for baseballs.</source>
        <translation>Una pelota que gira desvía el aire, así que actúa una fuerza de sustentación perpendicular a su velocidad (el efecto Magnus). El coeficiente de sustentación es una fórmula empírica para pelotas de béisbol.</translation>
    </message>
    <message>
        <source>Speed relative to the air</source>
        <translation>Rapidez respecto al aire</translation>
    </message>
    <message>
        <source>Speed of the ball&apos;s surface due to its spin</source>
        <translation>Rapidez de la superficie de la pelota debida a su giro</translation>
    </message>
    <message>
        <source>Empirical lift coefficient</source>
        <translation>Coeficiente de sustentación empírico</translation>
    </message>
    <message>
        <source>Magnitude of the lift</source>
        <translation>Módulo de la sustentación</translation>
    </message>
    <message>
        <source>Magnitude of the drag</source>
        <translation>Módulo del arrastre</translation>
    </message>
    <message>
        <source>Three forces act: the weight, the drag opposite to the velocity, and the lift at 90° anticlockwise from the velocity.</source>
        <translation>Actúan tres fuerzas: el peso, el arrastre, opuesto a la velocidad, y la sustentación, a 90° de la velocidad en sentido antihorario.</translation>
    </message>
    <message>
        <source>Three forces act: the weight, the drag opposite to the velocity, and the lift at 90° clockwise from the velocity.</source>
        <translation>Actúan tres fuerzas: el peso, el arrastre, opuesto a la velocidad, y la sustentación, a 90° de la velocidad en sentido horario.</translation>
    </message>
    <message>
        <source>Resolve the forces horizontally</source>
        <translation>Toma las componentes horizontales de las fuerzas</translation>
    </message>
    <message>
        <source>Resolve the forces vertically</source>
        <translation>Toma las componentes verticales de las fuerzas</translation>
    </message>
    <message>
        <source>The motion under the three forces is calculated numerically, in small time steps.</source>
        <translation>El movimiento bajo las tres fuerzas se calcula numéricamente, en pequeños pasos de tiempo.</translation>
    </message>
    <message>
        <source>The steady speed at which the three forces balance</source>
        <translation>La rapidez constante a la que se equilibran las tres fuerzas</translation>
    </message>
    <message>
        <source>Deceleration without gravity</source>
        <translation>Desaceleración sin gravedad</translation>
    </message>
    <message>
        <source>The direction of motion through the air is constant, and the reciprocal of the speed increases at a constant rate.</source>
        <translation>La dirección del movimiento a través del aire es constante, y el inverso de la rapidez aumenta a ritmo constante.</translation>
    </message>
    <message>
        <source>Initial speed relative to the air</source>
        <translation>Rapidez inicial respecto al aire</translation>
    </message>
    <message>
        <source>Take the magnitude of each side of %1</source>
        <translation>Toma el módulo de cada miembro de %1</translation>
    </message>
    <message>
        <source>Divide by minus the square of the speed, and use the chain rule</source>
        <translation>Divide entre el opuesto del cuadrado de la rapidez y usa la regla de la cadena</translation>
    </message>
    <message>
        <source>Take the reciprocal of both sides, and multiply the numerator and the denominator by %1</source>
        <translation>Toma el inverso de ambos miembros y multiplica el numerador y el denominador por %1</translation>
    </message>
    <message>
        <source>The distance increases logarithmically: more and more slowly, but without limit.</source>
        <translation>La distancia aumenta logarítmicamente: cada vez más despacio, pero sin límite.</translation>
    </message>
    <message>
        <source>Integrating %1 gives a logarithm</source>
        <translation>Al integrar %1 se obtiene un logaritmo</translation>
    </message>
    <message>
        <source>Component of the displacement through the air</source>
        <translation>Componente del desplazamiento a través del aire</translation>
    </message>
    <message>
        <source>Drag constant</source>
        <translation>Constante de arrastre</translation>
    </message>
    <message>
        <source>The constant terms</source>
        <translation>Los términos independientes</translation>
    </message>
    <message>
        <source>The coefficient of t: the velocity of B relative to A</source>
        <translation>El coeficiente de t: la velocidad de B respecto a A</translation>
    </message>
    <message>
        <source>Each body moves independently under gravity</source>
        <translation>Cada cuerpo se mueve de forma independiente bajo la acción de la gravedad</translation>
    </message>
    <message>
        <source>Expand. The terms in t² are equal, so they cancel</source>
        <translation>Desarrolla. Los términos en t² son iguales, así que se cancelan</translation>
    </message>
    <message>
        <source>Position of B relative to A</source>
        <translation>Posición de B respecto a A</translation>
    </message>
    <message>
        <source>Both bodies have the same acceleration, so each moves with constant velocity relative to the other.</source>
        <translation>Ambos cuerpos tienen la misma aceleración, así que cada uno se mueve con velocidad constante respecto al otro.</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Máximo acercamiento</translation>
    </message>
    <message>
        <source>The square of the distance is a quadratic in t, with its minimum at the vertex.</source>
        <translation>El cuadrado de la distancia es una función cuadrática de t, con su mínimo en el vértice.</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem, expanded</source>
        <translation>Teorema de Pitágoras, desarrollado</translation>
    </message>
    <message>
        <source>The vertex of at² + bt + c is at t = −b/(2a)</source>
        <translation>El vértice de at² + bt + c está en t = −b/(2a)</translation>
    </message>
    <message>
        <source>The vertex lies outside the interval in which both are in flight, so use the nearer end of that interval</source>
        <translation>El vértice queda fuera del intervalo en el que ambos están en el aire, así que usa el extremo más cercano de ese intervalo</translation>
    </message>
    <message>
        <source>Both components of the relative position are zero at that time</source>
        <translation>Ambas componentes de la posición relativa son nulas en ese instante</translation>
    </message>
    <message>
        <source>Air resistance or a bounce affects the two bodies differently, so their relative velocity is not constant. The least distance is found numerically.</source>
        <translation>La resistencia del aire o un rebote afectan de forma distinta a los dos cuerpos, así que su velocidad relativa no es constante. La distancia mínima se halla numéricamente.</translation>
    </message>
    <message>
        <source>%1: y against %2</source>
        <translation>%1: y frente a %2</translation>
    </message>
    <message>
        <source>Vertex form</source>
        <translation>Forma canónica</translation>
    </message>
    <message>
        <source>Completing the square gives the highest point and the axis of symmetry.</source>
        <translation>Al completar el cuadrado se obtienen el punto más alto y el eje de simetría.</translation>
    </message>
    <message>
        <source>The standard form, from %1</source>
        <translation>La forma general, de %1</translation>
    </message>
    <message>
        <source>Take out the factor %1 from the first two terms</source>
        <translation>Saca el factor %1 de los dos primeros términos</translation>
    </message>
    <message>
        <source>Add and subtract the square of half the coefficient of %1</source>
        <translation>Suma y resta el cuadrado de la mitad del coeficiente de %1</translation>
    </message>
    <message>
        <source>The first three terms are a perfect square</source>
        <translation>Los tres primeros términos son un cuadrado perfecto</translation>
    </message>
    <message>
        <source>There is no linear term, so the square is already complete</source>
        <translation>No hay término lineal, así que el cuadrado ya está completo</translation>
    </message>
    <message>
        <source>The squared term is zero here, and positive everywhere else</source>
        <translation>El término al cuadrado es cero aquí y positivo en cualquier otro punto</translation>
    </message>
    <message>
        <source>The constant term outside the square</source>
        <translation>El término independiente fuera del cuadrado</translation>
    </message>
    <message>
        <source>The vertex form</source>
        <translation>La forma canónica</translation>
    </message>
    <message>
        <source>%1 is negative, so %2 is the maximum height. Points at equal distances on either side of %3 have equal heights, so that line is the axis of symmetry</source>
        <translation>%1 es menor que cero, así que %2 es la altura máxima. Los puntos a igual distancia a cada lado de %3 tienen la misma altura, así que esa recta es el eje de simetría</translation>
    </message>
    <message>
        <source>axis of symmetry</source>
        <translation>eje de simetría</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>vértice</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>El discriminante</translation>
    </message>
    <message>
        <source>The discriminant is positive, so the parabola crosses y = 0 twice.</source>
        <translation>El discriminante es positivo, así que la parábola corta a y = 0 dos veces.</translation>
    </message>
    <message>
        <source>The discriminant is zero, so the parabola touches y = 0 at one point.</source>
        <translation>El discriminante es cero, así que la parábola toca a y = 0 en un punto.</translation>
    </message>
    <message>
        <source>The discriminant is negative, so the parabola never reaches y = 0 and has no real factors.</source>
        <translation>El discriminante es negativo, así que la parábola nunca llega a y = 0 y no tiene factores reales.</translation>
    </message>
    <message>
        <source>The expression under the square root in the quadratic formula</source>
        <translation>La expresión bajo la raíz cuadrada en la fórmula general</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>Parte de %1</translation>
    </message>
    <message>
        <source>Write %1 as a single fraction with denominator %2</source>
        <translation>Escribe %1 como una sola fracción con denominador %2</translation>
    </message>
    <message>
        <source>To test whether the projectile reaches a height Y, subtract Y from the constant term. The discriminant is then positive if Y is below the vertex, and negative if it is above</source>
        <translation>Para comprobar si el proyectil alcanza una altura Y, resta Y al término independiente. El discriminante es entonces positivo si Y está por debajo del vértice, y negativo si está por encima</translation>
    </message>
    <message>
        <source>At the height of the vertex, the discriminant is zero</source>
        <translation>A la altura del vértice, el discriminante es cero</translation>
    </message>
    <message>
        <source>Factored form</source>
        <translation>Forma factorizada</translation>
    </message>
    <message>
        <source>Each root makes one factor zero. The vertex lies midway between the roots.</source>
        <translation>Cada raíz anula un factor. El vértice está a mitad de camino entre las raíces.</translation>
    </message>
    <message>
        <source>This root makes the first factor zero</source>
        <translation>Esta raíz anula el primer factor</translation>
    </message>
    <message>
        <source>This root makes the bracket zero</source>
        <translation>Esta raíz anula el paréntesis</translation>
    </message>
    <message>
        <source>The factored form</source>
        <translation>La forma factorizada</translation>
    </message>
    <message>
        <source>There is one repeated root, at the vertex</source>
        <translation>Hay una raíz doble, en el vértice</translation>
    </message>
    <message>
        <source>Substitute y = 0 into %1</source>
        <translation>Sustituye y = 0 en %1</translation>
    </message>
    <message>
        <source>Write %1 in terms of the discriminant %2</source>
        <translation>Escribe %1 en función del discriminante %2</translation>
    </message>
    <message>
        <source>Take the square root of both sides</source>
        <translation>Saca la raíz cuadrada de ambos miembros</translation>
    </message>
    <message>
        <source>The other root</source>
        <translation>La otra raíz</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>A cannon on a field</source>
        <translation>Un cañón en un campo</translation>
    </message>
    <message>
        <source>From a cliff</source>
        <translation>Desde un acantilado</translation>
    </message>
    <message>
        <source>Off a table</source>
        <translation>Desde una mesa</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>Un tiro libre al aro</translation>
    </message>
    <message>
        <source>A shot at goal</source>
        <translation>Un tiro a portería</translation>
    </message>
    <message>
        <source>The monkey and the hunter</source>
        <translation>El mono y el cazador</translation>
    </message>
    <message>
        <source>Thrown vertically on a train</source>
        <translation>Tiro vertical en un tren</translation>
    </message>
    <message>
        <source>A parcel dropped from a plane</source>
        <translation>Un paquete soltado desde un avión</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>En la Luna</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Proyectil</translation>
    </message>
    <message>
        <source>A particle moving freely under gravity</source>
        <translation>Una partícula que se mueve solo bajo la acción de la gravedad</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Motion without gravity</source>
        <translation>Movimiento sin gravedad</translation>
    </message>
    <message>
        <source>Dropped from rest</source>
        <translation>Caída desde el reposo</translation>
    </message>
    <message>
        <source>Thrown vertically upwards</source>
        <translation>Tiro vertical hacia arriba</translation>
    </message>
    <message>
        <source>Thrown vertically downwards</source>
        <translation>Tiro vertical hacia abajo</translation>
    </message>
    <message>
        <source>Launched horizontally</source>
        <translation>Tiro horizontal</translation>
    </message>
    <message>
        <source>Launched at an angle</source>
        <translation>Tiro oblicuo</translation>
    </message>
    <message>
        <source>Launched on an inclined plane</source>
        <translation>Tiro en un plano inclinado</translation>
    </message>
    <message>
        <source>Launched from level ground</source>
        <translation>Tiro en terreno horizontal</translation>
    </message>
    <message>
        <source>Launched from a height</source>
        <translation>Tiro desde una altura</translation>
    </message>
    <message>
        <source>Launched to a higher level</source>
        <translation>Tiro hacia un nivel más alto</translation>
    </message>
    <message>
        <source>No force acts, so the velocity is constant.</source>
        <translation>No actúa ninguna fuerza, así que la velocidad es constante.</translation>
    </message>
    <message>
        <source>The only force is the weight, and the motion is vertical. Take upwards as positive.</source>
        <translation>La única fuerza es el peso, y el movimiento es vertical. Toma como positivo el sentido hacia arriba.</translation>
    </message>
    <message>
        <source>The only force is the weight, which acts vertically downwards. The initial vertical velocity is zero.</source>
        <translation>La única fuerza es el peso, que actúa verticalmente hacia abajo. La velocidad vertical inicial es nula.</translation>
    </message>
    <message>
        <source>The only force is the weight, which acts vertically downwards, so the horizontal and vertical motions can be treated separately.</source>
        <translation>La única fuerza es el peso, que actúa verticalmente hacia abajo, así que los movimientos horizontal y vertical se pueden tratar por separado.</translation>
    </message>
    <message>
        <source>There is no horizontal force</source>
        <translation>No hay fuerza horizontal</translation>
    </message>
    <message>
        <source>Newton&apos;s second law, with the weight acting downwards</source>
        <translation>Segunda ley de Newton, con el peso hacia abajo</translation>
    </message>
    <message>
        <source>The mass cancels, so all bodies fall with the same acceleration</source>
        <translation>La masa se simplifica, así que todos los cuerpos caen con la misma aceleración</translation>
    </message>
    <message>
        <source>Integrate both sides with respect to t</source>
        <translation>Integra ambos miembros respecto a t</translation>
    </message>
    <message>
        <source>A quantity whose derivative is zero is constant</source>
        <translation>Una magnitud cuya derivada es cero es constante</translation>
    </message>
    <message>
        <source>Increase each power of t by one, and divide by the new power</source>
        <translation>Aumenta en uno cada exponente de t y divide entre el nuevo exponente</translation>
    </message>
    <message>
        <source>Use the initial condition at t = 0</source>
        <translation>Usa la condición inicial en t = 0</translation>
    </message>
    <message>
        <source>Substitute the constant of integration</source>
        <translation>Sustituye la constante de integración</translation>
    </message>
    <message>
        <source>There is no acceleration, so the velocity is constant.</source>
        <translation>No hay aceleración, así que la velocidad es constante.</translation>
    </message>
    <message>
        <source>Integrate the acceleration, and find the constant from the initial velocity.</source>
        <translation>Integra la aceleración y halla la constante con la velocidad inicial.</translation>
    </message>
    <message>
        <source>The upward velocity decreases by g each second.</source>
        <translation>La velocidad hacia arriba disminuye en g cada segundo.</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant. The vertical velocity decreases by g each second.</source>
        <translation>La velocidad horizontal es constante. La velocidad vertical disminuye en g cada segundo.</translation>
    </message>
    <message>
        <source>The horizontal acceleration is zero, from %1</source>
        <translation>La aceleración horizontal es nula, por %1</translation>
    </message>
    <message>
        <source>The vertical acceleration is zero</source>
        <translation>La aceleración vertical es nula</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity; use %1</source>
        <translation>La aceleración es la tasa de variación de la velocidad; usa %1</translation>
    </message>
    <message>
        <source>v = u + at, taking upwards as positive</source>
        <translation>v = u + at, con sentido positivo hacia arriba</translation>
    </message>
    <message>
        <source>With constant acceleration, the change in velocity is acceleration × time</source>
        <translation>Con aceleración constante, la variación de la velocidad es aceleración × tiempo</translation>
    </message>
    <message>
        <source>Integrate the velocity, and find the constant from the initial position.</source>
        <translation>Integra la velocidad y halla la constante con la posición inicial.</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position; use %1</source>
        <translation>La velocidad es la tasa de variación de la posición; usa %1</translation>
    </message>
    <message>
        <source>The velocity %1 is constant, so the area is a rectangle</source>
        <translation>La velocidad %1 es constante, así que el área es la de un rectángulo</translation>
    </message>
    <message>
        <source>Area of a triangle = ½ × base × height</source>
        <translation>Área de un triángulo = ½ × base × altura</translation>
    </message>
    <message>
        <source>Area of a rectangle plus a triangle whose height is the change in velocity</source>
        <translation>Área de un rectángulo más un triángulo cuya altura es la variación de la velocidad</translation>
    </message>
    <message>
        <source>From %1, the change in velocity is %2</source>
        <translation>Por %1, la variación de la velocidad es %2</translation>
    </message>
    <message>
        <source>This is s = ut + ½at², with a = −g</source>
        <translation>Es s = ut + ½at², con a = −g</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>rectángulo</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triángulo</translation>
    </message>
    <message>
        <source>The motion in vector form</source>
        <translation>El movimiento en forma vectorial</translation>
    </message>
    <message>
        <source>The acceleration is a constant vector, so one equation gives both components.</source>
        <translation>La aceleración es un vector constante, así que una sola ecuación da ambas componentes.</translation>
    </message>
    <message>
        <source>Substitute, and collect the components</source>
        <translation>Sustituye y agrupa las componentes</translation>
    </message>
    <message>
        <source>The acceleration is constant</source>
        <translation>La aceleración es constante</translation>
    </message>
    <message>
        <source>Eliminate t between the equations for x and y. Without gravity, the trajectory is a straight line.</source>
        <translation>Elimina t entre las ecuaciones de x e y. Sin gravedad, la trayectoria es una recta.</translation>
    </message>
    <message>
        <source>Eliminate t between the equations for x and y. The trajectory is a parabola.</source>
        <translation>Elimina t entre las ecuaciones de x e y. La trayectoria es una parábola.</translation>
    </message>
    <message>
        <source>Horizontal displacement from the launch point</source>
        <translation>Desplazamiento horizontal desde el punto de lanzamiento</translation>
    </message>
    <message>
        <source>Solve %1 for t</source>
        <translation>Despeja t en %1</translation>
    </message>
    <message>
        <source>Substitute into %1</source>
        <translation>Sustituye en %1</translation>
    </message>
    <message>
        <source>Expand, and write in descending powers</source>
        <translation>Desarrolla y ordena en potencias decrecientes</translation>
    </message>
    <message>
        <source>The coefficient of %1 squared</source>
        <translation>El coeficiente de %1 al cuadrado</translation>
    </message>
    <message>
        <source>The coefficient of %1</source>
        <translation>El coeficiente de %1</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent, which is the gradient at the launch point</source>
        <translation>Seno ÷ coseno = tangente, que es la pendiente en el punto de lanzamiento</translation>
    </message>
    <message>
        <source>The constant term</source>
        <translation>El término independiente</translation>
    </message>
    <message>
        <source>The standard form</source>
        <translation>La forma general</translation>
    </message>
    <message>
        <source>The height as a quadratic in t</source>
        <translation>La altura como función cuadrática de t</translation>
    </message>
    <message>
        <source>The graph of y against t is also a parabola, but it is not the trajectory.</source>
        <translation>La gráfica de y frente a t también es una parábola, pero no es la trayectoria.</translation>
    </message>
    <message>
        <source>Compare coefficients with %1</source>
        <translation>Compara los coeficientes con %1</translation>
    </message>
    <message>
        <source>Height above the slope</source>
        <translation>Altura sobre el plano inclinado</translation>
    </message>
    <message>
        <source>The height of the ground below the projectile changes as it moves, so subtract that rate of change from the vertical velocity.</source>
        <translation>La altura del suelo bajo el proyectil cambia a medida que este avanza, así que resta esa tasa de variación a la velocidad vertical.</translation>
    </message>
    <message>
        <source>Each second the projectile moves %1 horizontally, and the ground below it rises by %2</source>
        <translation>Cada segundo, el proyectil avanza %1 en horizontal, y el suelo que tiene debajo sube %2</translation>
    </message>
    <message>
        <source>Initial rate of increase of the height above the slope</source>
        <translation>Tasa inicial de aumento de la altura sobre el plano inclinado</translation>
    </message>
    <message>
        <source>At landing, y equals the height of the ground: substitute t = %1 into %2</source>
        <translation>Al llegar al suelo, y es igual a la altura del suelo: sustituye t = %1 en %2</translation>
    </message>
    <message>
        <source>Move all terms to the left, and collect the terms in %1 using %2</source>
        <translation>Pasa todos los términos al primer miembro y agrupa los términos en %1 usando %2</translation>
    </message>
    <message>
        <source>One of the factors is zero. %1 = 0 is the launch, so use the other factor</source>
        <translation>Uno de los factores es cero. %1 = 0 es el lanzamiento, así que usa el otro factor</translation>
    </message>
    <message>
        <source>Take the factor 4 out of the square root, and cancel 2</source>
        <translation>Extrae el factor 4 de la raíz cuadrada y simplifica el 2</translation>
    </message>
    <message>
        <source>The plus sign gives the later time</source>
        <translation>El signo más da el instante posterior</translation>
    </message>
    <message>
        <source>The minus sign gives a time before the launch, which is rejected</source>
        <translation>El signo menos da un instante anterior al lanzamiento, que se descarta</translation>
    </message>
    <message>
        <source>The minus sign gives the time at which the projectile passes this height on the way up</source>
        <translation>El signo menos da el instante en que el proyectil pasa por esta altura al subir</translation>
    </message>
    <message>
        <source>The projectile never lands, so the equation for the time of flight has no positive root.</source>
        <translation>El proyectil nunca llega al suelo, así que la ecuación del tiempo de vuelo no tiene ninguna raíz positiva.</translation>
    </message>
    <message>
        <source>The discriminant, with %1 equal to the height of the ground</source>
        <translation>El discriminante, con %1 igual a la altura del suelo</translation>
    </message>
    <message>
        <source>The projectile starts on the ground and does not rise, so the time of flight is zero.</source>
        <translation>El proyectil parte del suelo y no sube, así que el tiempo de vuelo es cero.</translation>
    </message>
    <message>
        <source>Without gravity, the height above the ground decreases at a constant rate.</source>
        <translation>Sin gravedad, la altura sobre el suelo disminuye a ritmo constante.</translation>
    </message>
    <message>
        <source>The projectile lands when it returns to the ground. The root T = 0 is the launch.</source>
        <translation>El vuelo termina cuando el proyectil vuelve al suelo. La raíz T = 0 es el lanzamiento.</translation>
    </message>
    <message>
        <source>The body lands when it has fallen through the launch height.</source>
        <translation>El cuerpo llega al suelo cuando ha descendido toda la altura inicial.</translation>
    </message>
    <message>
        <source>The projectile lands when it has fallen through the launch height. The horizontal velocity does not affect this time.</source>
        <translation>El proyectil llega al suelo cuando ha descendido toda la altura inicial. La velocidad horizontal no afecta a este tiempo.</translation>
    </message>
    <message>
        <source>Setting y equal to the height of the ground gives a quadratic equation in T. The negative root is rejected, because it is before the launch.</source>
        <translation>Al igualar y a la altura del suelo se obtiene una ecuación cuadrática en T. La raíz negativa se descarta porque es anterior al lanzamiento.</translation>
    </message>
    <message>
        <source>Setting y equal to the height of the ground gives a quadratic equation in T. The smaller root is rejected, because the projectile is then still rising.</source>
        <translation>Al igualar y a la altura del suelo se obtiene una ecuación cuadrática en T. La raíz menor se descarta porque entonces el proyectil aún sube.</translation>
    </message>
    <message>
        <source>Double-angle formula. This result holds only on level ground</source>
        <translation>Fórmula del ángulo doble. Este resultado solo vale en terreno horizontal</translation>
    </message>
    <message>
        <source>The greatest value of a sine is 1, so the range is a maximum at %1 = 45°. The complementary angles %1 and 90° − %1 give the same range</source>
        <translation>El mayor valor de un seno es 1, así que el alcance es máximo con %1 = 45°. Los ángulos complementarios %1 y 90° − %1 dan el mismo alcance</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant. On level ground, substituting the time of flight gives the range in terms of the launch speed and angle.</source>
        <translation>La velocidad horizontal es constante. En terreno horizontal, al sustituir el tiempo de vuelo se obtiene el alcance en función de la rapidez inicial y del ángulo de lanzamiento.</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant, so the range is horizontal velocity × time of flight.</source>
        <translation>La velocidad horizontal es constante, así que el alcance es velocidad horizontal × tiempo de vuelo.</translation>
    </message>
    <message>
        <source>The distance along the slope is the hypotenuse, and the range is the adjacent side</source>
        <translation>La distancia sobre el plano inclinado es la hipotenusa, y el alcance es el cateto adyacente</translation>
    </message>
    <message>
        <source>The projectile is still rising when it lands, so the landing point is the highest point.</source>
        <translation>El proyectil aún sube cuando llega al suelo, así que el punto de caída es el punto más alto.</translation>
    </message>
    <message>
        <source>The projectile never rises, so the launch point is the highest point.</source>
        <translation>El proyectil nunca sube, así que el punto de lanzamiento es el punto más alto.</translation>
    </message>
    <message>
        <source>The highest point is at one end of the flight</source>
        <translation>El punto más alto está en un extremo del vuelo</translation>
    </message>
    <message>
        <source>The height is a maximum where its derivative is zero.</source>
        <translation>La altura es máxima donde su derivada es cero.</translation>
    </message>
    <message>
        <source>At the highest point, the vertical velocity is zero.</source>
        <translation>En el punto más alto, la velocidad vertical es nula.</translation>
    </message>
    <message>
        <source>Set the derivative equal to zero</source>
        <translation>Iguala la derivada a cero</translation>
    </message>
    <message>
        <source>Expand, and cancel %1</source>
        <translation>Desarrolla y simplifica %1</translation>
    </message>
    <message>
        <source>v² = u² + 2as with v = 0 gives the same result directly</source>
        <translation>v² = u² + 2as con v = 0 da directamente el mismo resultado</translation>
    </message>
    <message>
        <source>Horizontal position at maximum height</source>
        <translation>Posición horizontal en la altura máxima</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant.</source>
        <translation>La velocidad horizontal es constante.</translation>
    </message>
    <message>
        <source>Check by conservation of energy: gain in kinetic energy = loss of potential energy</source>
        <translation>Comprueba con la conservación de la energía: energía cinética ganada = energía potencial perdida</translation>
    </message>
    <message>
        <source>Cancel the mass and multiply by 2: this is v² = u² + 2as</source>
        <translation>Simplifica la masa y multiplica por 2: resulta v² = u² + 2as</translation>
    </message>
    <message>
        <source>Cancel the mass and multiply by 2</source>
        <translation>Simplifica la masa y multiplica por 2</translation>
    </message>
    <message>
        <source>This agrees with the speed found above</source>
        <translation>Coincide con la rapidez hallada antes</translation>
    </message>
    <message>
        <source>Velocity at impact</source>
        <translation>Velocidad en el impacto</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity at landing.</source>
        <translation>La rapidez es el módulo de la velocidad al llegar al suelo.</translation>
    </message>
    <message>
        <source>Combine the horizontal and vertical components of the velocity at landing.</source>
        <translation>Combina las componentes horizontal y vertical de la velocidad al llegar al suelo.</translation>
    </message>
    <message>
        <source>Speed is the magnitude of the velocity</source>
        <translation>La rapidez es el módulo de la velocidad</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Distancia recorrida</translation>
    </message>
    <message>
        <source>The distance travelled is the area under the speed–time graph.</source>
        <translation>La distancia recorrida es el área bajo la gráfica rapidez-tiempo.</translation>
    </message>
    <message>
        <source>The magnitude of the velocity, with the vertical component from %1</source>
        <translation>El módulo de la velocidad, con la componente vertical de %1</translation>
    </message>
    <message>
        <source>Integrate the speed over the whole flight</source>
        <translation>Integra la rapidez en todo el vuelo</translation>
    </message>
    <message>
        <source>Vertical motion with constant acceleration −g</source>
        <translation>Movimiento vertical con aceleración constante −g</translation>
    </message>
    <message>
        <source>Displacement of the target</source>
        <translation>Desplazamiento hasta el objetivo</translation>
    </message>
    <message>
        <source>Measure from the launch point: X horizontally and Y vertically upwards.</source>
        <translation>Mide desde el punto de lanzamiento: X en horizontal e Y en vertical hacia arriba.</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>Desplazamiento horizontal</translation>
    </message>
    <message>
        <source>Vertical displacement</source>
        <translation>Desplazamiento vertical</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant</source>
        <translation>La velocidad horizontal es constante</translation>
    </message>
    <message>
        <source>Substitute for the time</source>
        <translation>Sustituye el tiempo</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent. Square the numerator and the denominator</source>
        <translation>Seno ÷ coseno = tangente. Eleva al cuadrado el numerador y el denominador</translation>
    </message>
    <message>
        <source>Solve for the launch speed</source>
        <translation>Despeja la rapidez inicial</translation>
    </message>
    <message>
        <source>Substitute the point into the equation of the trajectory, and rearrange for the speed.</source>
        <translation>Sustituye el punto en la ecuación de la trayectoria y despeja la rapidez.</translation>
    </message>
    <message>
        <source>Isolate the term in %1</source>
        <translation>Aísla el término en %1</translation>
    </message>
    <message>
        <source>Multiply by %1, and divide by the right-hand side</source>
        <translation>Multiplica por %1 y divide entre el segundo miembro</translation>
    </message>
    <message>
        <source>The height gained depends only on the vertical component of the initial velocity.</source>
        <translation>La altura ganada solo depende de la componente vertical de la velocidad inicial.</translation>
    </message>
    <message>
        <source>The vertical velocity decreases by g each second until it is zero</source>
        <translation>La velocidad vertical disminuye en g cada segundo hasta anularse</translation>
    </message>
    <message>
        <source>At the end of the flight, y equals the landing height.</source>
        <translation>Al final del vuelo, y es igual a la altura de llegada.</translation>
    </message>
    <message>
        <source>A quadratic equation in the tangent of the angle</source>
        <translation>Una ecuación cuadrática en la tangente del ángulo</translation>
    </message>
    <message>
        <source>Substitute the point into the equation of the trajectory, and write it in terms of the tangent of the angle.</source>
        <translation>Sustituye el punto en la ecuación de la trayectoria y escríbela en función de la tangente del ángulo.</translation>
    </message>
    <message>
        <source>Use the identity 1/cos² = 1 + tan²</source>
        <translation>Usa la identidad 1/cos² = 1 + tan²</translation>
    </message>
    <message>
        <source>If the discriminant is positive there are two angles, if it is zero there is one, and if it is negative the point is out of reach.</source>
        <translation>Si el discriminante es positivo, hay dos ángulos; si es cero, hay uno; y si es negativo, el punto está fuera de alcance.</translation>
    </message>
    <message>
        <source>In %1, the coefficients are %2, %3 and %4</source>
        <translation>En %1, los coeficientes son %2, %3 y %4</translation>
    </message>
    <message>
        <source>Solve for the launch angle</source>
        <translation>Despeja el ángulo de lanzamiento</translation>
    </message>
    <message>
        <source>The point is only just within reach, so there is one repeated root.</source>
        <translation>El punto está justo en el límite del alcance, así que hay una raíz doble.</translation>
    </message>
    <message>
        <source>One root gives the low trajectory, and the other gives the high trajectory.</source>
        <translation>Una raíz da la trayectoria baja, y la otra, la trayectoria alta.</translation>
    </message>
    <message>
        <source>The point is to the left, so the angle differs from the calculator&apos;s answer by 180°</source>
        <translation>El punto está a la izquierda, así que el ángulo difiere en 180° del que da la calculadora</translation>
    </message>
    <message>
        <source>The solution drawn with a bold line</source>
        <translation>La solución dibujada con línea gruesa</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>Alcance máximo</translation>
    </message>
    <message>
        <source>A nearer point can be reached at two angles, and a further point at none. At the maximum range, the discriminant is therefore zero.</source>
        <translation>Un punto más cercano se alcanza con dos ángulos, y uno más lejano, con ninguno. Por tanto, en el alcance máximo el discriminante es cero.</translation>
    </message>
    <message>
        <source>Set the discriminant of %1 equal to zero</source>
        <translation>Iguala a cero el discriminante de %1</translation>
    </message>
    <message>
        <source>Substitute for the first %1 from %2, and cancel</source>
        <translation>Sustituye la primera aparición de %1 usando %2 y simplifica</translation>
    </message>
    <message>
        <source>Angle for maximum range</source>
        <translation>Ángulo de alcance máximo</translation>
    </message>
    <message>
        <source>The repeated root gives the angle. It is 45° only if the launch and landing points are at the same height.</source>
        <translation>La raíz doble da el ángulo. Solo es de 45° si los puntos de lanzamiento y de caída están a la misma altura.</translation>
    </message>
    <message>
        <source>Quadratic formula for %1, with zero discriminant</source>
        <translation>Fórmula general para %1, con discriminante cero</translation>
    </message>
    <message>
        <source>Write the range so that the launch angle appears only once.</source>
        <translation>Escribe el alcance de modo que el ángulo de lanzamiento aparezca una sola vez.</translation>
    </message>
    <message>
        <source>Divide by %1, and rearrange</source>
        <translation>Divide entre %1 y reordena</translation>
    </message>
    <message>
        <source>Write each tangent as sine ÷ cosine, and use a common denominator</source>
        <translation>Escribe cada tangente como seno ÷ coseno y reduce a común denominador</translation>
    </message>
    <message>
        <source>Use sin(A − B) = sin A cos B − cos A sin B</source>
        <translation>Usa sen(A − B) = sen A cos B − cos A sen B</translation>
    </message>
    <message>
        <source>Use 2 cos A sin B = sin(A + B) − sin(A − B)</source>
        <translation>Usa 2 cos A sen B = sen(A + B) − sen(A − B)</translation>
    </message>
    <message>
        <source>The sine is greatest at 90°, so the launch direction bisects the angle between the slope and the vertical.</source>
        <translation>El seno es máximo en 90°, así que la dirección de lanzamiento es la bisectriz del ángulo entre el plano inclinado y la vertical.</translation>
    </message>
    <message>
        <source>This makes the first sine in %1 equal to 1</source>
        <translation>Así, el primer seno de %1 vale 1</translation>
    </message>
    <message>
        <source>The launch speed and g cancel, so the shape of the trajectory depends only on the angle.</source>
        <translation>La rapidez inicial y g se simplifican, así que la forma de la trayectoria solo depende del ángulo.</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant, and the time of flight is twice the time to the highest point</source>
        <translation>La velocidad horizontal es constante, y el tiempo de vuelo es el doble del tiempo hasta el punto más alto</translation>
    </message>
    <message>
        <source>Divide the first equation by the second</source>
        <translation>Divide la primera ecuación entre la segunda</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent</source>
        <translation>Seno ÷ coseno = tangente</translation>
    </message>
    <message>
        <source>Substitute the given ratio</source>
        <translation>Sustituye la razón dada</translation>
    </message>
    <message>
        <source>Components of the initial velocity</source>
        <translation>Componentes de la velocidad inicial</translation>
    </message>
    <message>
        <source>The range gives the horizontal component, and the landing height gives the vertical component.</source>
        <translation>El alcance da la componente horizontal, y la altura de llegada da la componente vertical.</translation>
    </message>
    <message>
        <source>Launch speed and angle</source>
        <translation>Rapidez inicial y ángulo</translation>
    </message>
    <message>
        <source>Combine the two components.</source>
        <translation>Combina las dos componentes.</translation>
    </message>
    <message>
        <source>Landing height</source>
        <translation>Altura de llegada</translation>
    </message>
    <message>
        <source>Angle of the slope</source>
        <translation>Ángulo del plano inclinado</translation>
    </message>
    <message>
        <source>Launcher&apos;s horizontal velocity</source>
        <translation>Velocidad horizontal del lanzador</translation>
    </message>
    <message>
        <source>Launcher&apos;s vertical velocity</source>
        <translation>Velocidad vertical del lanzador</translation>
    </message>
    <message>
        <source>Coefficient of restitution</source>
        <translation>Coeficiente de restitución</translation>
    </message>
    <message>
        <source>Maximum number of bounces</source>
        <translation>Número máximo de rebotes</translation>
    </message>
    <message>
        <source>Fraction of the speed along the surface that is kept</source>
        <translation>Fracción de la rapidez paralela a la superficie que se conserva</translation>
    </message>
    <message>
        <source>Range along the slope</source>
        <translation>Alcance sobre el plano</translation>
    </message>
    <message>
        <source>Time to highest point</source>
        <translation>Tiempo al punto más alto</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>Rapidez de impacto</translation>
    </message>
    <message>
        <source>Impact angle</source>
        <translation>Ángulo de impacto</translation>
    </message>
    <message>
        <source>Earth (9.81)</source>
        <translation>Tierra (9.81)</translation>
    </message>
    <message>
        <source>Earth (9.8)</source>
        <translation>Tierra (9.8)</translation>
    </message>
    <message>
        <source>Earth (10)</source>
        <translation>Tierra (10)</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Marte</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Júpiter</translation>
    </message>
    <message>
        <source>Initial horizontal velocity</source>
        <translation>Velocidad horizontal inicial</translation>
    </message>
    <message>
        <source>Initial vertical velocity</source>
        <translation>Velocidad vertical inicial</translation>
    </message>
    <message>
        <source>Distance from the launch point</source>
        <translation>Distancia al punto de lanzamiento</translation>
    </message>
    <message>
        <source>Radius of curvature</source>
        <translation>Radio de curvatura</translation>
    </message>
    <message>
        <source>Angular momentum about the origin</source>
        <translation>Momento angular respecto al origen</translation>
    </message>
    <message>
        <source>Without a ground, there is no time of flight, range or impact.</source>
        <translation>Sin suelo no hay tiempo de vuelo, alcance ni impacto.</translation>
    </message>
    <message>
        <source>The projectile never lands, so there is no time of flight, range or impact. The motion is shown for the chosen duration.</source>
        <translation>El proyectil nunca llega al suelo, así que no hay tiempo de vuelo, alcance ni impacto. El movimiento se muestra con la duración elegida.</translation>
    </message>
    <message>
        <source>The projectile is still rising at the end, so there is no maximum height.</source>
        <translation>El proyectil aún sube al final, así que no hay altura máxima.</translation>
    </message>
    <message>
        <source>Resolve the initial velocity into components</source>
        <translation>Descompón la velocidad inicial en componentes</translation>
    </message>
    <message>
        <source>Resolve the launch velocity horizontally and vertically, and add the launcher&apos;s own velocity.</source>
        <translation>Descompón la velocidad de lanzamiento en horizontal y en vertical, y suma la velocidad del propio lanzador.</translation>
    </message>
    <message>
        <source>The initial velocity is the hypotenuse of a right-angled triangle. Its horizontal and vertical components are the other two sides.</source>
        <translation>La velocidad inicial es la hipotenusa de un triángulo rectángulo. Sus componentes horizontal y vertical son los catetos.</translation>
    </message>
    <message>
        <source>Component of the launch velocity plus the launcher&apos;s velocity</source>
        <translation>Componente de la velocidad de lanzamiento más la velocidad del lanzador</translation>
    </message>
    <message>
        <source>Cosine = adjacent ÷ hypotenuse</source>
        <translation>Coseno = cateto adyacente ÷ hipotenusa</translation>
    </message>
    <message>
        <source>Sine = opposite ÷ hypotenuse</source>
        <translation>Seno = cateto opuesto ÷ hipotenusa</translation>
    </message>
    <message>
        <source>Landing point and maximum height</source>
        <translation>Punto de caída y altura máxima</translation>
    </message>
    <message>
        <source>These are found numerically, from the times at which the projectile reaches the ground and stops rising.</source>
        <translation>Se hallan numéricamente, a partir de los instantes en que el proyectil llega al suelo y deja de subir.</translation>
    </message>
    <message>
        <source>Solve numerically for the time at which the height %1 reaches the ground</source>
        <translation>Halla numéricamente el instante en que la altura %1 llega al suelo</translation>
    </message>
    <message>
        <source>Height when the vertical velocity is zero</source>
        <translation>Altura cuando la velocidad vertical es nula</translation>
    </message>
    <message>
        <source>Speed at landing</source>
        <translation>Rapidez al llegar al suelo</translation>
    </message>
    <message>
        <source>Vector triangle</source>
        <translation>Triángulo de vectores</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>Cicloide</translation>
    </message>
    <message>
        <source>Damped oscillation</source>
        <translation>Oscilación amortiguada</translation>
    </message>
    <message>
        <source>Charge in crossed fields</source>
        <translation>Carga en campos cruzados</translation>
    </message>
    <message>
        <source>%1 is an initial value, so it cannot depend on time, position or velocity.</source>
        <translation>%1 es un valor inicial, así que no puede depender del tiempo, la posición ni la velocidad.</translation>
    </message>
    <message>
        <source>Give x and y in terms of t, or y in terms of x, or the accelerations ax and ay.</source>
        <translation>Da x e y en función de t, o y en función de x, o las aceleraciones ax y ay.</translation>
    </message>
    <message>
        <source>t is the time, and cannot be defined by a formula. Use another letter.</source>
        <translation>t es el tiempo y no se puede definir con una fórmula. Usa otra letra.</translation>
    </message>
    <message>
        <source>%1 is determined by the accelerations, so it cannot also have a formula. Remove this line.</source>
        <translation>Las aceleraciones determinan %1, así que no puede tener además una fórmula. Quita esta línea.</translation>
    </message>
    <message>
        <source>The definitions are circular: %1. Define one of them without using the others.</source>
        <translation>Las definiciones son circulares: %1. Escribe una de ellas sin usar las demás.</translation>
    </message>
    <message>
        <source>An equation starts with a single variable and “=”, as in y = 2x.</source>
        <translation>Una ecuación empieza con una sola variable y «=», como en y = 2x.</translation>
    </message>
    <message>
        <source>%1 is defined twice. Remove one of the definitions.</source>
        <translation>%1 se define dos veces. Quita una de las definiciones.</translation>
    </message>
    <message>
        <source>Power rule: multiply by the power, and reduce the power by one</source>
        <translation>Regla de la potencia: multiplica por el exponente y réstale uno al exponente</translation>
    </message>
    <message>
        <source>Power rule and chain rule</source>
        <translation>Regla de la potencia y regla de la cadena</translation>
    </message>
    <message>
        <source>Product rule</source>
        <translation>Regla del producto</translation>
    </message>
    <message>
        <source>Quotient rule</source>
        <translation>Regla del cociente</translation>
    </message>
    <message>
        <source>Standard derivative</source>
        <translation>Derivada inmediata</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Regla de la cadena</translation>
    </message>
    <message>
        <source>The equations of motion are solved by numerical integration.</source>
        <translation>Las ecuaciones del movimiento se resuelven por integración numérica.</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position, so differentiate each coordinate with respect to t.</source>
        <translation>La velocidad es la tasa de variación de la posición, así que deriva cada coordenada respecto a t.</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity, so differentiate again.</source>
        <translation>La aceleración es la tasa de variación de la velocidad, así que deriva otra vez.</translation>
    </message>
    <message>
        <source>Your equations</source>
        <translation>Tus ecuaciones</translation>
    </message>
    <message>
        <source>These equations give the acceleration at any time.</source>
        <translation>Estas ecuaciones dan la aceleración en cualquier instante.</translation>
    </message>
    <message>
        <source>The point moves along the curve with constant horizontal velocity.</source>
        <translation>El punto recorre la curva con velocidad horizontal constante.</translation>
    </message>
    <message>
        <source>These equations give the position at any time.</source>
        <translation>Estas ecuaciones dan la posición en cualquier instante.</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Assumed, since no equation was given</source>
        <translation>Se supone, ya que no se dio ninguna ecuación</translation>
    </message>
    <message>
        <source>Cartesian equation</source>
        <translation>Ecuación cartesiana</translation>
    </message>
    <message>
        <source>One coordinate is linear in t. Make t the subject of its equation, and substitute into the other.</source>
        <translation>Una coordenada es lineal en t. Despeja t en su ecuación y sustituye en la otra.</translation>
    </message>
    <message>
        <source>Rearrange %1</source>
        <translation>Reordena %1</translation>
    </message>
    <message>
        <source>Differentiate %1 term by term</source>
        <translation>Deriva %1 término a término</translation>
    </message>
    <message>
        <source>The derivative is too long to show, so only its value is given</source>
        <translation>La derivada es demasiado larga para mostrarla, así que solo se da su valor</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity.</source>
        <translation>La rapidez es el módulo de la velocidad.</translation>
    </message>
    <message>
        <source>Initial vx</source>
        <translation>vx inicial</translation>
    </message>
    <message>
        <source>Initial vy</source>
        <translation>vy inicial</translation>
    </message>
    <message>
        <source>Initial vz</source>
        <translation>vz inicial</translation>
    </message>
    <message>
        <source>Final x</source>
        <translation>x final</translation>
    </message>
    <message>
        <source>Final y</source>
        <translation>y final</translation>
    </message>
    <message>
        <source>Your own equations</source>
        <translation>Tus propias ecuaciones</translation>
    </message>
    <message>
        <source>Motion defined by equations that you type</source>
        <translation>Movimiento definido por las ecuaciones que escribas</translation>
    </message>
    <message>
        <source>A slider&apos;s maximum must be greater than its minimum, by at least one part in 100,000.</source>
        <translation>El máximo de un deslizador debe superar a su mínimo en al menos una parte en 100 000.</translation>
    </message>
    <message>
        <source>The motion becomes unbounded at %1, so it ends there.</source>
        <extracomment>%1 is such as &quot;t = 1.00 s&quot;</extracomment>
        <translation>El movimiento deja de estar acotado en %1, así que termina ahí.</translation>
    </message>
    <message>
        <source>The equations are undefined beyond %1, so the motion ends there.</source>
        <translation>Las ecuaciones no están definidas más allá de %1, así que el movimiento termina ahí.</translation>
    </message>
    <message>
        <source>The motion changes too quickly to compute beyond %1, so it ends there. Try smaller values or a shorter duration.</source>
        <translation>El movimiento cambia demasiado rápido para calcularlo más allá de %1, así que termina ahí. Prueba con valores menores o una duración más corta.</translation>
    </message>
    <message>
        <source>The equations are undefined at the initial point. Change x₀.</source>
        <translation>Las ecuaciones no están definidas en el punto inicial. Cambia x₀.</translation>
    </message>
    <message>
        <source>The equations are undefined at the start. Look for a division by zero, or the square root of a negative number.</source>
        <translation>Las ecuaciones no están definidas al inicio. Busca una división entre cero o la raíz cuadrada de un número negativo.</translation>
    </message>
    <message>
        <source>The object does not land within the duration.</source>
        <translation>El objeto no llega al suelo dentro de la duración elegida.</translation>
    </message>
    <message>
        <source>Write r as a vector, such as r = (3t)i + (4t − 5t²)j, or give x and y in terms of t.</source>
        <translation>Escribe r como un vector, por ejemplo r = (3t)i + (4t − 5t²)j, o da x e y en función de t.</translation>
    </message>
    <message>
        <source>Strength of gravity</source>
        <translation>Intensidad gravitatoria</translation>
    </message>
    <message>
        <source>Target&apos;s x position</source>
        <translation>Posición x del objetivo</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>%1: a diagram that is not to scale.</source>
        <translation>%1: un diagrama que no está a escala.</translation>
    </message>
    <message>
        <source>%1: the scene, without the trajectory.</source>
        <translation>%1: la escena, sin la trayectoria.</translation>
    </message>
    <message>
        <source>%1: the trajectory.</source>
        <translation>%1: la trayectoria.</translation>
    </message>
    <message>
        <source>Blank axes: %1.</source>
        <translation>Ejes en blanco: %1.</translation>
    </message>
    <message>
        <source>Chart: %1.</source>
        <translation>Gráfica: %1.</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>No se pudo codificar la animación.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>An MP4 cannot be written: %1.</source>
        <translation>No se puede crear un MP4: %1.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>numerical</source>
        <translation>numérico</translation>
    </message>
    <message>
        <source>at %1, numerical</source>
        <extracomment>%1 is a time, such as 1.20 s</extracomment>
        <translation>en %1, numérico</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>Marked by your teacher.</source>
        <translation>Corregido por tu docente.</translation>
    </message>
    <message>
        <source>This part has not been marked.</source>
        <translation>Este apartado no se ha corregido.</translation>
    </message>
    <message>
        <source>Your sketch is the thinner line.</source>
        <translation>Tu esbozo es la línea más fina.</translation>
    </message>
    <message>
        <source>Teacher&apos;s comment: %1</source>
        <translation>Comentario docente: %1</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>%1: %2 out of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>Marks still to be decided: %1.</source>
        <translation>Puntos aún por decidir: %1.</translation>
    </message>
    <message>
        <source>Answer given:</source>
        <translation>Respuesta dada:</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>“%1”: the name must end in .pdf or .docx.</source>
        <translation>«%1»: el nombre debe terminar en .pdf o .docx.</translation>
    </message>
    <message>
        <source>Gradient m</source>
        <translation>Pendiente m</translation>
    </message>
    <message>
        <source>Intercept c</source>
        <translation>Ordenada en el origen c</translation>
    </message>
    <message>
        <source>Graph of %1 against %2</source>
        <translation>Gráfica de %1 frente a %2</translation>
    </message>
    <message>
        <source>The uncertainty combines %1 (%2) and that of the length scale (%3) in quadrature.</source>
        <translation>La incertidumbre combina en cuadratura %1 (%2) y el error de la escala de longitud (%3).</translation>
    </message>
    <message>
        <source>The uncertainty is %1 (%2). It allows for no error in the length scale.</source>
        <translation>La incertidumbre es %1 (%2). No incluye ningún error en la escala de longitud.</translation>
    </message>
    <message>
        <source>Repeated trials</source>
        <translation>Ensayos repetidos</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Mean: g = %1</source>
        <translation>Media: g = %1</translation>
    </message>
    <message>
        <source>the standard error of the mean</source>
        <translation>el error estándar de la media</translation>
    </message>
    <message>
        <source>Trial %1: %2</source>
        <translation>Ensayo %1: %2</translation>
    </message>
    <message>
        <source>Strobe picture</source>
        <translation>Imagen estroboscópica</translation>
    </message>
    <message>
        <source>The ball at equal intervals of time.</source>
        <translation>La pelota a intervalos de tiempo iguales.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>Datos: %1.</translation>
    </message>
    <message>
        <source>The scale and the perspective are from a rectangle of %1 m by %2 m.</source>
        <translation>La escala y la perspectiva se obtienen de un rectángulo de %1 m por %2 m.</translation>
    </message>
    <message>
        <source>The scale is from a known length of %1 m.</source>
        <translation>La escala se obtiene de una longitud conocida de %1 m.</translation>
    </message>
    <message>
        <source>Each position is uncertain by ±%1 m.</source>
        <translation>Cada posición tiene una incertidumbre de ±%1 m.</translation>
    </message>
    <message>
        <source>From their scatter, the positions are uncertain by ±%1 m.</source>
        <translation>Según su dispersión, las posiciones tienen una incertidumbre de ±%1 m.</translation>
    </message>
    <message>
        <source>Each time is uncertain by ±%1 s.</source>
        <translation>Cada tiempo tiene una incertidumbre de ±%1 s.</translation>
    </message>
    <message>
        <source>Each velocity is calculated from the rows before and after it.</source>
        <translation>Cada velocidad se calcula con las filas anterior y posterior.</translation>
    </message>
    <message>
        <source>The table lists one row in %1, and the graph has them all.</source>
        <translation>La tabla muestra una de cada %1 filas, y la gráfica las incluye todas.</translation>
    </message>
    <message>
        <source>The least-squares fit to %1 points, with its residuals below.</source>
        <translation>El ajuste por mínimos cuadrados a %1 puntos, con sus residuos debajo.</translation>
    </message>
    <message>
        <source>The faint points are outside the chosen range.</source>
        <translation>Los puntos tenues están fuera del intervalo elegido.</translation>
    </message>
    <message>
        <source>Error bars that are smaller than their points do not show.</source>
        <translation>Las barras de error más pequeñas que sus puntos no se ven.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>The coefficient a represents %1.</source>
        <translation>El coeficiente a representa %1.</translation>
    </message>
    <message>
        <source>The gradient represents %1.</source>
        <translation>La pendiente representa %1.</translation>
    </message>
    <message>
        <source>g ≈ %1 m/s², not reliable</source>
        <translation>g ≈ %1 m/s², no fiable</translation>
    </message>
    <message>
        <source>the standard error of the fit</source>
        <translation>el error estándar del ajuste</translation>
    </message>
    <message>
        <source>There are no measurements to report. Track a video or import a table first.</source>
        <translation>No hay mediciones para el informe. Rastrea un video o importa una tabla primero.</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>Informe de laboratorio</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Resultados de la clase</translation>
    </message>
    <message>
        <source>The uncertainty is the standard error of the mean of %1 results.</source>
        <translation>La incertidumbre es el error estándar de la media de %1 resultados.</translation>
    </message>
    <message>
        <source>Accept %1 to %2.</source>
        <translation>Se acepta de %1 a %2.</translation>
    </message>
    <message>
        <source>Or any equivalent form.</source>
        <translation>O cualquier forma equivalente.</translation>
    </message>
    <message>
        <source>The answer is given, so the working must be shown.</source>
        <translation>El enunciado da la respuesta, así que debe mostrarse el desarrollo.</translation>
    </message>
    <message>
        <source>The other answer. Both are needed for the last mark.</source>
        <translation>La otra respuesta. Se necesitan ambas para el último punto.</translation>
    </message>
    <message>
        <source>The other answer, which is also accepted.</source>
        <translation>La otra respuesta, que también se acepta.</translation>
    </message>
    <message>
        <source>Take off one mark for each wrong feature, and give none if the graph goes the wrong way. Ignore the scale.</source>
        <translation>Descuenta un punto por cada característica incorrecta, y no des ninguno si la gráfica va en sentido contrario. No tengas en cuenta la escala.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>Indicaciones</translation>
    </message>
    <message>
        <source>M marks are for a correct method, A marks for an accurate result of that method, and B marks for a result alone.</source>
        <translation>Los puntos M son por un método correcto; los A, por un resultado correcto de ese método; y los B, por un resultado por sí solo.</translation>
    </message>
    <message>
        <source>An answer that follows correctly from an earlier wrong answer earns its marks.</source>
        <translation>Una respuesta que se deduce correctamente de una respuesta incorrecta anterior obtiene sus puntos.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sketch the graph.</source>
        <translation>Esboza la gráfica.</translation>
    </message>
    <message>
        <source>Sketch the trajectory and the graphs.</source>
        <translation>Esboza la trayectoria y las gráficas.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha de ejercicios</translation>
    </message>
    <message>
        <source>Mark scheme</source>
        <translation>Criterios de corrección</translation>
    </message>
    <message>
        <source>Total marks: %1</source>
        <translation>Total de puntos: %1</translation>
    </message>
    <message>
        <source>Answers to all versions</source>
        <translation>Respuestas de todas las versiones</translation>
    </message>
    <message>
        <source>variants: the number of versions must be from 1 to %1.</source>
        <translation>variants: el número de versiones debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>The worksheet and its answer key need different file names.</source>
        <translation>La ficha y su solucionario necesitan nombres de archivo distintos.</translation>
    </message>
    <message>
        <source>The mark is computed in the student&apos;s browser, which also has the correct choices. It is for practice, not for an exam.</source>
        <translation>La calificación se calcula en el navegador de cada estudiante, que también tiene las opciones correctas. Sirve para practicar, no para un examen.</translation>
    </message>
    <message>
        <source>These explanations are sent to the platform&apos;s report, but are not part of the mark: %1.</source>
        <translation>Estas explicaciones se envían al informe de la plataforma, pero no cuentan para la calificación: %1.</translation>
    </message>
    <message>
        <source>A sketch or a proof that only you can judge scores nothing, and the student is told to send you her file.</source>
        <translation>Un esbozo o una demostración que solo tú puedes valorar no puntúa, y se pide a quien lo hizo que te envíe su archivo.</translation>
    </message>
    <message>
        <source>If you answered %1:</source>
        <translation>Si respondiste %1:</translation>
    </message>
    <message>
        <source>The letter of your choice:</source>
        <translation>La letra de tu opción:</translation>
    </message>
    <message>
        <source>The smaller answer:</source>
        <translation>La respuesta menor:</translation>
    </message>
    <message>
        <source>The larger answer:</source>
        <translation>La respuesta mayor:</translation>
    </message>
    <message>
        <source>Answer this part on paper. It is not marked here.</source>
        <translation>Responde este apartado en papel. Aquí no se corrige.</translation>
    </message>
    <message>
        <source>Type each answer as a whole number, or as a decimal to three significant figures.</source>
        <translation>Escribe cada respuesta como un número entero, o como un decimal con tres cifras significativas.</translation>
    </message>
    <message>
        <source>Type only the number, to three significant figures unless the question says otherwise. Upwards and to the right are positive, and an angle below the horizontal is negative.</source>
        <translation>Escribe solo el número, con tres cifras significativas salvo que la pregunta indique otra cosa. Los sentidos hacia arriba y hacia la derecha son positivos, y un ángulo por debajo de la horizontal es negativo.</translation>
    </message>
    <message>
        <source>“%1” has no answer that a quiz can mark.</source>
        <translation>«%1» no tiene ninguna respuesta que un cuestionario pueda corregir.</translation>
    </message>
    <message>
        <source>No slide has a question that a quiz can mark. Add a part that asks for a number, a vector or a choice.</source>
        <translation>Ninguna diapositiva tiene una pregunta que un cuestionario pueda corregir. Añade un apartado que pida un número, un vector o una opción.</translation>
    </message>
    <message>
        <source>Question %1 has no correct choice, so its choices are shown but not marked.</source>
        <translation>La pregunta %1 no tiene opción correcta, así que sus opciones se muestran, pero no se corrigen.</translation>
    </message>
    <message>
        <source>Question %1 (%2) cannot be marked by the quiz. Students are told to answer it on paper.</source>
        <translation>El cuestionario no puede corregir la pregunta %1 (%2). Se pide a los estudiantes que la respondan en papel.</translation>
    </message>
    <message>
        <source>Question %1 needs two boxes, so it is worth two marks.</source>
        <translation>La pregunta %1 necesita dos casillas, así que vale dos puntos.</translation>
    </message>
    <message>
        <source>The marks of question %1 are shared equally among its boxes.</source>
        <translation>Los puntos de la pregunta %1 se reparten por igual entre sus casillas.</translation>
    </message>
    <message>
        <source>Only the numbers and choices of these questions are marked, even if their words ask for a sketch too: %1.</source>
        <translation>De estas preguntas solo se corrigen los números y las opciones, aunque el enunciado pida también un esbozo: %1.</translation>
    </message>
    <message>
        <source>These slides are left out, since they ask for no number or choice: %1.</source>
        <translation>Se omiten estas diapositivas porque no piden ningún número ni opción: %1.</translation>
    </message>
    <message>
        <source>A quiz gives no hints, and no marks for an error carried forward.</source>
        <translation>Un cuestionario no da pistas, ni puntos con un error arrastrado.</translation>
    </message>
    <message>
        <source>Different versions of question %1: only %2.</source>
        <translation>Versiones distintas de la pregunta %1: solo %2.</translation>
    </message>
    <message>
        <source>file extension</source>
        <translation>extensión de archivo</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pinceles</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>Solución detallada: %1</translation>
    </message>
    <message>
        <source>Derivation: %1</source>
        <translation>Deducción: %1</translation>
    </message>
    <message>
        <source>Aim: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message>
        <source>Misconception: %1</source>
        <translation>Idea errónea: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <extracomment>%1 is the title of a step that began on the page before</extracomment>
        <translation>%1 (continuación)</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size. Choose a smaller size.</source>
        <translation>No hay memoria suficiente para una imagen de este tamaño. Elige un tamaño menor.</translation>
    </message>
    <message>
        <source>There are no charts to export. Switch on a chart first.</source>
        <translation>No hay gráficas que exportar. Activa primero una gráfica.</translation>
    </message>
    <message>
        <source>The printer cannot be used. Check that it is connected, or export a PDF instead.</source>
        <translation>No se puede usar la impresora. Comprueba que esté conectada o exporta un PDF.</translation>
    </message>
    <message>
        <source>These curves have no simple formula in terms of t.</source>
        <translation>Estas curvas no tienen una fórmula sencilla en función de t.</translation>
    </message>
    <message>
        <source>The values and results do not fit on a page with text of this size. Choose smaller text or a larger page.</source>
        <translation>Los valores y los resultados no caben en una página con este tamaño de texto. Elige un texto más pequeño o una página más grande.</translation>
    </message>
    <message>
        <source>In a figure of this size, the text must be from %1 to %2 points.</source>
        <translation>En una figura de este tamaño, el texto debe tener entre %1 y %2 puntos.</translation>
    </message>
    <message>
        <source>No text size suits a figure of this printed size. Change its size or resolution.</source>
        <translation>Ningún tamaño de texto sirve para una figura con este tamaño de impresión. Cambia su tamaño o su resolución.</translation>
    </message>
    <message>
        <source>The resolution must be from 10 to 2400 dpi.</source>
        <translation>La resolución debe estar entre 10 y 2400 dpi.</translation>
    </message>
    <message>
        <source>Each side must be from 16 to %1 pixels.</source>
        <translation>Cada lado debe medir entre 16 y %1 píxeles.</translation>
    </message>
    <message>
        <source>London</source>
        <translation>Londres</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>Nueva York</translation>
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
        <translation>Pekín</translation>
    </message>
    <message>
        <source>Sydney</source>
        <translation>Sídney</translation>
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
        <translation>El Cairo</translation>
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
        <translation>Ciudad del Cabo</translation>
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
        <translation>Moscú</translation>
    </message>
    <message>
        <source>Mexico City</source>
        <translation>Ciudad de México</translation>
    </message>
    <message>
        <source>Rio de Janeiro</source>
        <translation>Río de Janeiro</translation>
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
        <translation>No se puede abrir «%1»: %2</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG or BMP picture. Save it in one of those formats first.</source>
        <translation>no es una imagen JPEG, PNG ni BMP. Guárdala primero en uno de esos formatos.</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 megapixels.</source>
        <translation>supera el límite de %1 megapíxeles.</translation>
    </message>
    <message>
        <source>it is more than 50 times as long as it is wide.</source>
        <translation>su largo es más de 50 veces su ancho.</translation>
    </message>
    <message>
        <source>it is damaged, or too large to decompress.</source>
        <translation>el archivo está dañado o es demasiado grande para descomprimirlo.</translation>
    </message>
    <message>
        <source>this build of Arcwise cannot store photographs.</source>
        <translation>esta compilación de Arcwise no puede guardar fotografías.</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>-</translation>
    </message>
    <message>
        <source>both</source>
        <translation>ambos, ambas, los dos tiempos, los dos instantes, los dos valores, los dos ángulos, las dos velocidades, las dos distancias, las dos soluciones, los instantes, los tiempos, los ángulos, los valores</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positivo, positiva, positivos, positivas</translation>
    </message>
    <message>
        <source>magnitude</source>
        <translation>módulo, magnitud, valor absoluto</translation>
    </message>
    <message>
        <source>the larger</source>
        <translation>el mayor de los dos, la mayor de las dos, el mayor de ambos, la mayor de ambas, el más grande de los dos, la más grande de las dos, la raíz mayor, la mayor raíz, la solución mayor, la respuesta mayor, el mayor tiempo, el tiempo mayor, el mayor instante, el instante mayor, el mayor ángulo, el ángulo mayor, el mayor valor, el valor mayor</translation>
    </message>
    <message>
        <source>the smaller</source>
        <translation>el menor de los dos, la menor de las dos, el menor de ambos, la menor de ambas, el más pequeño de los dos, la más pequeña de las dos, la raíz menor, la menor raíz, la solución menor, la respuesta menor, el menor tiempo, el tiempo menor, el menor instante, el instante menor, el menor ángulo, el ángulo menor, el menor valor, el valor menor</translation>
    </message>
    <message>
        <source>decimal places</source>
        <translation>decimales, cifras decimales, cifra decimal, lugares decimales, lugar decimal, posiciones decimales, posición decimal</translation>
    </message>
    <message>
        <source>above or below</source>
        <translation>por encima o por debajo, por encima o debajo, encima o debajo, por arriba o por debajo, arriba o abajo, sobre o bajo</translation>
    </message>
    <message>
        <source>below the horizontal</source>
        <translation>por debajo de la horizontal, debajo de la horizontal, bajo la horizontal, abajo de la horizontal</translation>
    </message>
</context>
<context>
    <name>UnitWords</name>
    <message>
        <source>metre</source>
        <translation>metro, metros, mts, mt</translation>
    </message>
    <message>
        <source>kilometre</source>
        <translation>kilómetro, kilómetros, quilómetro, quilómetros</translation>
    </message>
    <message>
        <source>centimetre</source>
        <translation>centímetro, centímetros</translation>
    </message>
    <message>
        <source>millimetre</source>
        <translation>milímetro, milímetros</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>pie, pies</translation>
    </message>
    <message>
        <source>inch</source>
        <translation>pulgada, pulgadas, pulg</translation>
    </message>
    <message>
        <source>mile</source>
        <translation>milla, millas</translation>
    </message>
    <message>
        <source>second</source>
        <translation>segundo, segundos, seg, segs, sg</translation>
    </message>
    <message>
        <source>millisecond</source>
        <translation>milisegundo, milisegundos, mseg</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>minuto, minutos</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>hora, horas, hs</translation>
    </message>
    <message>
        <source>day</source>
        <translation>día, días</translation>
    </message>
    <message>
        <source>year</source>
        <translation>año, años</translation>
    </message>
    <message>
        <source>knot</source>
        <translation>nudo, nudos</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>grado, grados</translation>
    </message>
    <message>
        <source>radian</source>
        <translation>radián, radianes</translation>
    </message>
    <message>
        <source>revolution</source>
        <translation>revolución, revoluciones, vuelta, vueltas</translation>
    </message>
    <message>
        <source>kilogram</source>
        <translation>kilogramo, kilogramos, kilo, kilos</translation>
    </message>
    <message>
        <source>gram</source>
        <translation>gramo, gramos, gr, grs</translation>
    </message>
    <message>
        <source>tonne</source>
        <translation>tonelada, toneladas</translation>
    </message>
    <message>
        <source>pound</source>
        <translation>libra, libras</translation>
    </message>
    <message>
        <source>newton</source>
        <translation>néwtones</translation>
    </message>
    <message>
        <source>joule</source>
        <translation>julio, julios</translation>
    </message>
    <message>
        <source>per</source>
        <translation>por, sobre, por cada</translation>
    </message>
    <message>
        <source>squared</source>
        <translation>al cuadrado, cuadrado, cuadrados</translation>
    </message>
    <message>
        <source>cubed</source>
        <translation>al cubo, cúbico, cúbicos</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>-</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>This browser is too old for Arcwise. Update it, or try another.</source>
        <translation>Este navegador es demasiado antiguo para Arcwise. Actualízalo o prueba con otro.</translation>
    </message>
    <message>
        <source>Arcwise could not be loaded. Check the connection, and load the page again.</source>
        <translation>No se pudo cargar Arcwise. Comprueba la conexión y vuelve a cargar la página.</translation>
    </message>
    <message>
        <source>A font could not be loaded, so some text appears as boxes. Check the connection. Arcwise will keep trying.</source>
        <translation>No se pudo cargar una fuente, así que parte del texto aparece como recuadros. Comprueba la conexión. Arcwise seguirá intentándolo.</translation>
    </message>
    <message>
        <source>Arcwise has stopped. Load the page again to go on with your work.</source>
        <translation>Arcwise se ha detenido. Vuelve a cargar la página para seguir con tu trabajo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Question %1: %2</source>
        <translation>Pregunta %1: %2</translation>
    </message>
    <message>
        <source>Hints taken: %1. Take %2 off the mark that you give.</source>
        <translation>Pistas usadas: %1. Descuenta %2 de la puntuación que des.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Use the automatic mark</source>
        <translation>Usar la puntuación automática</translation>
    </message>
    <message>
        <source>Comment for the student</source>
        <translation>Comentario para el estudiante</translation>
    </message>
    <message>
        <source>Comment on the whole homework</source>
        <translation>Comentario sobre toda la tarea</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save and go to the next</source>
        <translation>Guardar e ir a la siguiente</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The answer and its mark scheme</source>
        <translation>La respuesta y sus criterios de corrección</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Pregunta siguiente</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>Terminar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>¿No eres tú?</translation>
    </message>
    <message>
        <source>Save %1&apos;s work and start as another student</source>
        <translation>Guardar el trabajo de %1 y empezar como otra persona</translation>
    </message>
    <message>
        <source>Display and accessibility</source>
        <translation>Pantalla y accesibilidad</translation>
    </message>
    <message>
        <source>Show the worked solution</source>
        <translation>Mostrar la solución detallada</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hint for %1</source>
        <translation>Pista para %1</translation>
    </message>
    <message>
        <source>Your choice is correct.</source>
        <translation>Tu elección es correcta.</translation>
    </message>
    <message>
        <source>Attempts left: %1.</source>
        <translation>Intentos restantes: %1.</translation>
    </message>
    <message>
        <source>You have one shot. Calculate before you fire.</source>
        <translation>Tienes un solo tiro. Calcula antes de disparar.</translation>
    </message>
    <message>
        <source>Sketch your prediction first. You can check your answer only once.</source>
        <translation>Esboza primero tu predicción. Solo puedes comprobar tu respuesta una vez.</translation>
    </message>
    <message>
        <source>You can check your answers only once.</source>
        <translation>Solo puedes comprobar tus respuestas una vez.</translation>
    </message>
    <message>
        <source>Marks taken off for each hint: %1.</source>
        <translation>Puntos descontados por pista: %1.</translation>
    </message>
    <message>
        <source>Fully correct so far: %1 of %2.</source>
        <translation>Totalmente correctas hasta ahora: %1 de %2.</translation>
    </message>
    <message>
        <source>Your teacher will give out the solutions.</source>
        <translation>Tu docente dará las soluciones.</translation>
    </message>
    <message>
        <source>Watch what happens. Your teacher will mark your choice.</source>
        <translation>Observa lo que ocurre. Tu docente corregirá tu elección.</translation>
    </message>
    <message>
        <source>A rounded answer may just miss the target, but it still earns the mark.</source>
        <translation>Una respuesta redondeada puede fallar el objetivo por poco, pero obtiene el punto igualmente.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>Comprobar respuesta</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>Elige primero una de las respuestas de arriba.</translation>
    </message>
    <message>
        <source>You have not answered every part. Use an attempt anyway?</source>
        <translation>No has respondido todos los apartados. ¿Usar un intento igualmente?</translation>
    </message>
    <message>
        <source>Check anyway</source>
        <translation>Comprobar igualmente</translation>
    </message>
    <message>
        <source>Draw on the blank axes above.</source>
        <translation>Dibuja en los ejes en blanco de arriba.</translation>
    </message>
    <message>
        <source>Choose one of the answers above.</source>
        <translation>Elige una de las respuestas de arriba.</translation>
    </message>
    <message>
        <source>Parts of the question</source>
        <translation>Apartados de la pregunta</translation>
    </message>
    <message>
        <source>A formula in the question&apos;s letters</source>
        <translation>Una fórmula con las letras de la pregunta</translation>
    </message>
    <message>
        <source>A vector with its unit, such as (3i − 4j) m/s</source>
        <translation>Un vector con su unidad, como (3i − 4j) m/s</translation>
    </message>
    <message>
        <source>A number or a formula</source>
        <translation>Un número o una fórmula</translation>
    </message>
    <message>
        <source>A value with its unit, or a formula</source>
        <translation>Un valor con su unidad o una fórmula</translation>
    </message>
    <message>
        <source>Your working, one step on each line</source>
        <translation>Tu desarrollo, un paso por línea</translation>
    </message>
    <message>
        <source>Your explanation</source>
        <translation>Tu explicación</translation>
    </message>
    <message>
        <source>Only the first %1 characters are kept.</source>
        <translation>Solo se conservan los primeros %1 caracteres.</translation>
    </message>
    <message>
        <source>Compare your sketch with the true graph.</source>
        <translation>Compara tu esbozo con la gráfica real.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Se lee como %1</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>Tarea: %1</translation>
    </message>
    <message>
        <source>As a student sees it</source>
        <translation>Vista de estudiante</translation>
    </message>
    <message>
        <source>Practice questions</source>
        <translation>Preguntas de práctica</translation>
    </message>
    <message>
        <source>This homework was not opened from your course, so no marks can be sent to the learning platform. Open it from the course, or do it here and hand in a file.</source>
        <translation>Esta tarea no se abrió desde tu curso, así que no se pueden enviar calificaciones a la plataforma educativa. Ábrela desde el curso, o hazla aquí y entrega un archivo.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Give your teacher this file from your downloads: %1</source>
        <translation>Dale a tu docente este archivo de tus descargas: %1</translation>
    </message>
    <message>
        <source>Give this file to your teacher: %1</source>
        <translation>Dale este archivo a tu docente: %1</translation>
    </message>
    <message>
        <source>You have not checked %1 of the %2 questions. Hand in anyway?</source>
        <translation>No has comprobado %1 de las %2 preguntas. ¿Entregar igualmente?</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Save a file for your teacher…</source>
        <translation>Guardar un archivo para tu docente…</translation>
    </message>
    <message>
        <source>You have not finished %1 of the %2 questions. If you finish now, they are marked as they stand. To continue another day, just close the page.</source>
        <translation>No has terminado %1 de las %2 preguntas. Si terminas ahora, se corrigen tal como están. Para continuar otro día, basta con cerrar la página.</translation>
    </message>
    <message>
        <source>The learning platform has your answers. You can close this page.</source>
        <translation>La plataforma educativa tiene tus respuestas. Puedes cerrar esta página.</translation>
    </message>
    <message>
        <source>Your marks: %1 of %2. They are computed in your browser, so they are for practice.</source>
        <translation>Tus puntos: %1 de %2. Se calculan en tu navegador, así que solo sirven como práctica.</translation>
    </message>
    <message>
        <source>Marks that only your teacher can give: %1. Choose Finish, and send your teacher the file.</source>
        <translation>Puntos que solo puede dar tu docente: %1. Elige Terminar y envíale el archivo.</translation>
    </message>
    <message>
        <source>The learning platform has not stored your latest answers (%1). Keep this page open: Arcwise will keep trying. You can also choose Finish, and save a file for your teacher.</source>
        <translation>La plataforma educativa no ha guardado tus últimas respuestas (%1). Mantén abierta esta página: Arcwise seguirá intentándolo. También puedes elegir Terminar y guardar un archivo para tu docente.</translation>
    </message>
    <message>
        <source>[comment]</source>
        <translation>[comentario]</translation>
    </message>
    <message>
        <source>To mark: %1</source>
        <translation>Por corregir: %1</translation>
    </message>
    <message>
        <source>%1 (not marked)</source>
        <translation>%1 (sin corregir)</translation>
    </message>
    <message>
        <source>your mark</source>
        <translation>tu puntuación</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>Sobre %1</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>%1 (on paper)</source>
        <translation>%1 (en papel)</translation>
    </message>
    <message>
        <source>%1, and %2 to mark</source>
        <translation>%1, y %2 por corregir</translation>
    </message>
    <message>
        <source>Correct, out of %1</source>
        <translation>Correctas, de %1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Altered questions or numbers</source>
        <translation>Preguntas o números alterados</translation>
    </message>
    <message>
        <source>Homework set on %1</source>
        <translation>Tarea asignada el %1</translation>
    </message>
    <message>
        <source>Question set %1</source>
        <translation>Serie de preguntas %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n students</source>
        <translation>
            <numerusform>%1: %n estudiante</numerusform>
            <numerusform>%1: %n estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir carpeta…</translation>
    </message>
    <message>
        <source>Enter answers from paper…</source>
        <translation>Transcribir respuestas del papel…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>Elegir la carpeta de entregas</translation>
    </message>
    <message>
        <source>Choose the downloaded submissions</source>
        <translation>Elegir las entregas descargadas</translation>
    </message>
    <message>
        <source>Zip files and hand-ins</source>
        <translation>Archivos zip y entregas</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Leyendo los archivos…</translation>
    </message>
    <message>
        <source>The remaining files</source>
        <translation>Los archivos restantes</translation>
    </message>
    <message>
        <source>reading was cancelled.</source>
        <translation>se canceló la lectura.</translation>
    </message>
    <message>
        <source>Add the zip file that you downloaded from your learning platform, or a folder of hand-ins. You can also enter answers that were given on paper.</source>
        <translation>Añade el archivo zip que descargaste de tu plataforma educativa, o una carpeta de entregas. También puedes transcribir respuestas dadas en papel.</translation>
    </message>
    <message>
        <source>Mark the remaining answers…</source>
        <translation>Corregir las respuestas restantes…</translation>
    </message>
    <message>
        <source>Open the answer…</source>
        <translation>Abrir la respuesta…</translation>
    </message>
    <message>
        <source>Most common mistakes</source>
        <translation>Errores más frecuentes</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Predicciones</translation>
    </message>
    <message>
        <source>Open them as slides, with no names</source>
        <translation>Abrirlos como diapositivas, sin nombres</translation>
    </message>
    <message>
        <source>None of these mistakes can be shown on a slide.</source>
        <translation>Ninguno de estos errores se puede mostrar en una diapositiva.</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Each student&apos;s sheet has her marks, your comments, and the solutions to the parts on which she lost marks.</source>
        <translation>La hoja de cada estudiante incluye sus puntos, tus comentarios y las soluciones de los apartados en los que perdió puntos.</translation>
    </message>
    <message>
        <source>Some answers are not marked yet.</source>
        <translation>Algunas respuestas aún están sin corregir.</translation>
    </message>
    <message>
        <source>One file to print…</source>
        <translation>Un archivo para imprimir…</translation>
    </message>
    <message>
        <source>A PDF for each student…</source>
        <translation>Un PDF por estudiante…</translation>
    </message>
    <message>
        <source>Marking notes</source>
        <translation>Notas de corrección</translation>
    </message>
    <message>
        <source>Export the marks…</source>
        <translation>Exportar calificaciones…</translation>
    </message>
    <message>
        <source>Feedback sheets…</source>
        <translation>Hojas de comentarios…</translation>
    </message>
    <message>
        <source>Questions checked: %1 of %2.</source>
        <translation>Preguntas comprobadas: %1 de %2.</translation>
    </message>
    <message>
        <source>Started on %1.</source>
        <translation>Empezada el %1.</translation>
    </message>
    <message>
        <source>Your full name</source>
        <translation>Tu nombre completo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Each student gets different numbers. Type the same name again to continue where you stopped.</source>
        <translation>Cada estudiante recibe números distintos. Vuelve a escribir el mismo nombre para continuar donde lo dejaste.</translation>
    </message>
    <message>
        <source>This is practice, not a secure exam. There is no account, and your work stays on this computer until you hand it in.</source>
        <translation>Esto es una práctica, no un examen seguro. No hay cuentas, y tu trabajo se queda en este equipo hasta que lo entregues.</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Escribe primero tu nombre.</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>Continuar como %1</translation>
    </message>
    <message>
        <source>I have the same name: start my own work</source>
        <translation>Me llamo igual: empezar mi propio trabajo</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <translation>Soy otra persona</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Enter answers from paper</source>
        <translation>Transcribir respuestas del papel</translation>
    </message>
    <message>
        <source>The current lesson</source>
        <translation>La lección actual</translation>
    </message>
    <message>
        <source>The student&apos;s own numbers</source>
        <translation>Los números del estudiante</translation>
    </message>
    <message>
        <source>Worksheet version %1, random set 1</source>
        <translation>Versión %1 de la ficha, serie aleatoria 1</translation>
    </message>
    <message>
        <source>Save the hand-in…</source>
        <translation>Guardar la entrega…</translation>
    </message>
    <message>
        <source>Student&apos;s name</source>
        <translation>Nombre del estudiante</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>These answers have not been saved. Discard them?</source>
        <translation>Estas respuestas no se han guardado. ¿Descartarlas?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Opción múltiple</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>You can give this mark in the table of marks</source>
        <translation>Puedes dar esta puntuación en la tabla de calificaciones</translation>
    </message>
    <message>
        <source>“%1” on slide %2 will earn no mark. %3</source>
        <translation>«%1», en la diapositiva %2, no obtendrá ningún punto. %3</translation>
    </message>
    <message>
        <source>Type the student&apos;s name first.</source>
        <translation>Escribe primero el nombre del estudiante.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Guardar igualmente</translation>
    </message>
    <message>
        <source>%1 has been added to the marks.</source>
        <translation>Se añadió a %1 a las calificaciones.</translation>
    </message>
    <message>
        <source>Question for the class</source>
        <translation>Pregunta para la clase</translation>
    </message>
    <message>
        <source>Each student&apos;s sketch is scaled to the lesson&apos;s own numbers.</source>
        <translation>El esbozo de cada estudiante se escala a los números de la propia lección.</translation>
    </message>
    <message>
        <source>No slide has a numerical or multiple-choice question, so you will get predictions but no marks.</source>
        <translation>Ninguna diapositiva tiene una pregunta numérica o de opción múltiple, así que recibirás predicciones, pero no calificaciones.</translation>
    </message>
    <message>
        <source>Total marks: %1.</source>
        <translation>Total de puntos: %1.</translation>
    </message>
    <message>
        <source>Attempts at each question: %1.</source>
        <translation>Intentos por pregunta: %1.</translation>
    </message>
    <message>
        <source>Hints are free.</source>
        <translation>Las pistas no restan puntos.</translation>
    </message>
    <message>
        <source>Solutions are withheld.</source>
        <translation>Las soluciones no se muestran.</translation>
    </message>
    <message>
        <source>Solutions are shown after the last attempt.</source>
        <translation>Las soluciones se muestran tras el último intento.</translation>
    </message>
    <message>
        <source>Every student gets the same numbers on these slides: %1.</source>
        <translation>Toda la clase recibe los mismos números en estas diapositivas: %1.</translation>
    </message>
    <message>
        <source>Attempts, hints and solutions</source>
        <translation>Intentos, pistas y soluciones</translation>
    </message>
    <message>
        <source>Attempts at each question</source>
        <translation>Intentos por pregunta</translation>
    </message>
    <message>
        <source>Marks taken off for each hint</source>
        <translation>Puntos descontados por pista</translation>
    </message>
    <message>
        <source>Shown after the last attempt</source>
        <translation>Visibles tras el último intento</translation>
    </message>
    <message>
        <source>Withheld until you return the work</source>
        <translation>Ocultas hasta que devuelvas el trabajo</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>An error carried forward earns the later marks</source>
        <translation>Un error arrastrado no resta los puntos siguientes</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Style of working</source>
        <translation>Estilo del desarrollo</translation>
    </message>
    <message>
        <source>Derivation or table</source>
        <translation>Deducción o tabla</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>Deducción</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Desarrollo</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Trayectoria</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>No se puede abrir «%1»: %2</translation>
    </message>
    <message>
        <source>Nothing was saved, because the page that contains Arcwise blocks downloads. Open Arcwise in its own tab, at %1</source>
        <translation>No se guardó nada porque la página que contiene Arcwise bloquea las descargas. Abre Arcwise en su propia pestaña, en %1</translation>
    </message>
    <message>
        <source>Arcwise is inside another page, which may block downloads. Was “%1” downloaded?</source>
        <translation>Arcwise está dentro de otra página, que puede bloquear las descargas. ¿Se descargó «%1»?</translation>
    </message>
    <message>
        <source>Yes, it was downloaded</source>
        <translation>Sí, se descargó</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>“%1” is not in the same folder as this page, or the server cannot be reached. Reload the page to try again. If the server refuses .arcwise files, rename the file to end in .json.</source>
        <translation>«%1» no está en la misma carpeta que esta página, o no se puede acceder al servidor. Recarga la página para volver a intentarlo. Si el servidor rechaza los archivos .arcwise, cambia el nombre del archivo para que termine en .json.</translation>
    </message>
    <message>
        <source>Nothing was copied, because the browser did not allow it (%1). Open Arcwise in its own tab, or allow it to use the clipboard.</source>
        <translation>No se copió nada porque el navegador no lo permitió (%1). Abre Arcwise en su propia pestaña o permítele usar el portapapeles.</translation>
    </message>
    <message>
        <source>The file that this link opens has been changed. If you open the new version, you may have to enter your answers again.</source>
        <translation>El archivo que abre este enlace ha cambiado. Si abres la nueva versión, quizá tengas que volver a escribir tus respuestas.</translation>
    </message>
    <message>
        <source>Open the new version</source>
        <translation>Abrir la nueva versión</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Seguir trabajando</translation>
    </message>
    <message>
        <source>No sound can be played. Check that speakers or headphones are connected.</source>
        <translation>No se puede reproducir sonido. Comprueba que haya altavoces o auriculares conectados.</translation>
    </message>
    <message>
        <source>This browser cannot store your work (%1). Arcwise will keep trying, but save your work or hand it in before you close the page.</source>
        <translation>Este navegador no puede almacenar tu trabajo (%1). Arcwise seguirá intentándolo, pero guarda o entrega tu trabajo antes de cerrar la página.</translation>
    </message>
    <message>
        <source>The parts of this page could not be loaded. Check the connection, and try again.</source>
        <translation>No se pudieron cargar las partes de esta página. Revisa la conexión y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>reading was cancelled here, after %1 of the %2 files.</source>
        <translation>la lectura se canceló aquí, tras %1 de los %2 archivos.</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>This link refers to a file on a server, “%1”. Open the link in a browser.</source>
        <translation>Este enlace apunta a un archivo de un servidor, «%1». Abre el enlace en un navegador.</translation>
    </message>
    <message>
        <source>Nothing was copied, because another program is using the clipboard. Try again.</source>
        <translation>No se copió nada porque otro programa está usando el portapapeles. Vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The picture cannot be dragged, because a temporary file cannot be made. Use Copy or Save instead.</source>
        <translation>No se puede arrastrar la imagen porque no se puede crear un archivo temporal. Usa Copiar o Guardar.</translation>
    </message>
    <message>
        <source>That folder has more than %1 files, which is the limit. Choose a smaller folder.</source>
        <translation>Esa carpeta supera el límite de %1 archivos. Elige una carpeta más pequeña.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>The printer cannot be used. Check that it is connected, or export a PDF instead.</source>
        <translation>No se puede usar la impresora. Comprueba que esté conectada o exporta un PDF.</translation>
    </message>
    <message>
        <source>This copy of Arcwise was built without its web page, arcwise.html. Run scripts/package-web in the source folder, or put that file from a release beside the program.</source>
        <translation>Esta copia de Arcwise se compiló sin su página web, arcwise.html. Ejecuta scripts/package-web en la carpeta del código fuente, o pon junto al programa ese archivo de una versión publicada.</translation>
    </message>
    <message>
        <source>Scroll the page</source>
        <translation>Desplazar la página</translation>
    </message>
    <message>
        <source>Move this part earlier</source>
        <translation>Mover este apartado antes</translation>
    </message>
    <message>
        <source>The words of part %1</source>
        <translation>Enunciado del apartado %1</translation>
    </message>
    <message>
        <source>Add an answer choice</source>
        <translation>Añadir opción de respuesta</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Tipo de respuesta</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>Respuesta modelo</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Quitar este apartado</translation>
    </message>
    <message>
        <source>Answer choice</source>
        <translation>Opción de respuesta</translation>
    </message>
    <message>
        <source>%1 is correct when</source>
        <translation>%1 es correcta cuando</translation>
    </message>
    <message>
        <source>when: always, range &gt; 38 m…</source>
        <translation>cuando: always, range &gt; 38 m…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>A question can have only one multiple-choice part.</source>
        <translation>Una pregunta solo puede tener un apartado de opción múltiple.</translation>
    </message>
    <message>
        <source>The formula, such as 2 v0 sin(θ)/g</source>
        <translation>La fórmula, como 2 v0 sin(θ)/g</translation>
    </message>
    <message>
        <source>Model answer, for you to mark against</source>
        <translation>Respuesta modelo, como guía para corregir</translation>
    </message>
    <message>
        <source>Topics (all of them if you tick none)</source>
        <translation>Temas (todos si no marcas ninguno)</translation>
    </message>
    <message>
        <source>Introductory</source>
        <translation>Básico</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Number of questions</source>
        <translation>Número de preguntas</translation>
    </message>
    <message>
        <source>Practise now</source>
        <translation>Practicar ahora</translation>
    </message>
    <message>
        <source>Make a worksheet…</source>
        <translation>Crear una ficha…</translation>
    </message>
    <message>
        <source>Set as homework…</source>
        <translation>Asignar como tarea…</translation>
    </message>
    <message>
        <source>Open as a lesson</source>
        <translation>Abrir como lección</translation>
    </message>
    <message>
        <source>For a class</source>
        <translation>Para una clase</translation>
    </message>
    <message>
        <source>Time spent above a height…</source>
        <translation>Tiempo por encima de una altura…</translation>
    </message>
    <message>
        <source>%1 when…</source>
        <translation>%1 cuando…</translation>
    </message>
    <message>
        <source>What this part asks for</source>
        <translation>Qué pide este apartado</translation>
    </message>
    <message>
        <source>The quantity that fixes the moment</source>
        <translation>La magnitud que determina el instante</translation>
    </message>
    <message>
        <source>Its value at that moment</source>
        <translation>Su valor en ese instante</translation>
    </message>
    <message>
        <source>The second time</source>
        <translation>La segunda vez</translation>
    </message>
    <message>
        <source>2nd time</source>
        <translation>2.ª vez</translation>
    </message>
    <message>
        <source>Choose what this part asks for.</source>
        <translation>Elige qué pide este apartado.</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>Escribir una pregunta</translation>
    </message>
    <message>
        <source>Numbers and versions</source>
        <translation>Números y versiones</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>Probar como estudiante</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Done, and write another</source>
        <translation>Listo y escribir otra</translation>
    </message>
    <message>
        <source>Discard the changes to this question?</source>
        <translation>¿Descartar los cambios en esta pregunta?</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>Título (opcional)</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>Añadir apartado</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Respuestas: %1</translation>
    </message>
    <message>
        <source>Keep it anyway</source>
        <translation>Conservar igualmente</translation>
    </message>
    <message>
        <source>Add a slide</source>
        <translation>Añadir diapositiva</translation>
    </message>
    <message>
        <source>Type or paste the whole question, with its parts and their marks</source>
        <translation>Escribe o pega toda la pregunta, con sus apartados y sus puntos</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Mark scheme</source>
        <translation>Criterios de corrección</translation>
    </message>
    <message>
        <source>The slide was copied. You can paste it into any lesson.</source>
        <translation>Se copió la diapositiva. Puedes pegarla en cualquier lección.</translation>
    </message>
    <message>
        <source>The slide cannot be pasted: %1</source>
        <translation>No se puede pegar la diapositiva: %1</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 slides.</source>
        <translation>Una lección puede tener como máximo %1 diapositivas.</translation>
    </message>
    <message>
        <source>Paste the slide</source>
        <translation>Pegar la diapositiva</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Tick a number to give each student a different value of it.</source>
        <translation>Marca un número para que cada estudiante reciba un valor distinto.</translation>
    </message>
    <message numerus="yes">
        <source>These ranges give only %n versions that have an answer of the same kind, and the same conclusion.</source>
        <translation>
            <numerusform>Estos intervalos solo dan %n versión con una respuesta del mismo tipo y la misma conclusión.</numerusform>
            <numerusform>Estos intervalos solo dan %n versiones con una respuesta del mismo tipo y la misma conclusión.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers, and those that vary</source>
        <translation>Los números, y cuáles varían</translation>
    </message>
    <message>
        <source>Versions with their answers</source>
        <translation>Versiones con sus respuestas</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Varía</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The interval between two rows of the table</extracomment>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Split into parts</source>
        <translation>Dividir en apartados</translation>
    </message>
    <message>
        <source>Say what each number is:</source>
        <translation>Indica qué es cada número:</translation>
    </message>
    <message>
        <source>Say what %1 is</source>
        <translation>Indica qué es %1</translation>
    </message>
    <message>
        <source>No value of this model has that unit</source>
        <translation>Ningún valor de este modelo tiene esa unidad</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>Video MP4</translation>
    </message>
    <message>
        <source>Whole slide</source>
        <translation>Diapositiva entera</translation>
    </message>
    <message>
        <source>Half page</source>
        <translation>Media página</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Una columna</translation>
    </message>
    <message>
        <source>Full page</source>
        <translation>Página entera</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of projectile motion.</source>
        <translation>Arcwise enseña las matemáticas del tiro parabólico.</translation>
    </message>
    <message>
        <source>It is free software under the GNU GPL, version 3 or later.</source>
        <translation>Es software libre bajo la licencia GNU GPL, versión 3 o posterior.</translation>
    </message>
    <message>
        <source>Libraries: %1.</source>
        <translation>Bibliotecas: %1.</translation>
    </message>
    <message>
        <source>Fonts: %1.</source>
        <translation>Fuentes: %1.</translation>
    </message>
    <message>
        <source>The globe is made with Natural Earth.</source>
        <translation>El globo terráqueo está hecho con Natural Earth.</translation>
    </message>
    <message>
        <source>The Windows package also includes the GCC and MinGW-w64 runtime libraries and the NSIS installer. The web page includes the Emscripten runtime and XZ Utils. Each package comes with the full licences.</source>
        <translation>El paquete para Windows incluye además las bibliotecas de ejecución de GCC y MinGW-w64 y el instalador NSIS. La página web incluye el entorno de ejecución de Emscripten y XZ Utils. Cada paquete trae las licencias completas.</translation>
    </message>
    <message>
        <source>About Arcwise</source>
        <translation>Acerca de Arcwise</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pinceles</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Undo a stroke</source>
        <translation>Deshacer un trazo</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Examine a particle</source>
        <translation>Examinar una partícula</translation>
    </message>
    <message>
        <source>Click a trail to open that particle on a new slide</source>
        <translation>Haz clic en una estela para abrir esa partícula en una diapositiva nueva</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Drag to paint. Drag the green dot to move the centre of force.</source>
        <translation>Arrastra para pintar. Arrastra el punto verde para mover el centro de fuerza.</translation>
    </message>
    <message>
        <source>Strokes: %1 of %2</source>
        <translation>Trazos: %1 de %2</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>No particular course</source>
        <translation>Ningún curso concreto</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Use v₀ and θ</source>
        <translation>Usar v₀ y θ</translation>
    </message>
    <message>
        <source>Use u, α and suvat</source>
        <translation>Usar u, α y suvat</translation>
    </message>
    <message>
        <source>Use vectors i and j</source>
        <translation>Usar vectores i y j</translation>
    </message>
    <message>
        <source>Use column vectors</source>
        <translation>Usar vectores columna</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Ecuaciones</translation>
    </message>
    <message>
        <source>Results that may be quoted</source>
        <translation>Fórmulas que se pueden citar</translation>
    </message>
    <message>
        <source>The range on level ground</source>
        <translation>El alcance en terreno horizontal</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Range, height, time and trajectory</source>
        <translation>Alcance, altura, tiempo y trayectoria</translation>
    </message>
    <message>
        <source>Derive from areas under graphs</source>
        <translation>Deducir con áreas bajo las gráficas</translation>
    </message>
    <message>
        <source>Derive with calculus</source>
        <translation>Deducir con cálculo integral</translation>
    </message>
    <message>
        <source>g on the Earth</source>
        <translation>g en la Tierra</translation>
    </message>
    <message>
        <source>Significant figures</source>
        <translation>Cifras significativas</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Metres (SI)</source>
        <translation>Metros (SI)</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pies</translation>
    </message>
    <message>
        <source>it must be between 9 and 11 m/s²</source>
        <translation>debe estar entre 9 y 11 m/s²</translation>
    </message>
    <message>
        <source>Check g: %1.</source>
        <translation>Revisa g: %1.</translation>
    </message>
    <message>
        <source>This applies to the open lesson, and to each new or ready-made lesson that you start.</source>
        <translation>Se aplica a la lección abierta y a cada lección nueva o preparada que empieces.</translation>
    </message>
    <message>
        <source>Slide deck</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>Include the values</source>
        <translation>Incluir los valores</translation>
    </message>
    <message>
        <source>Include the equations</source>
        <translation>Incluir las ecuaciones</translation>
    </message>
    <message>
        <source>Show the current time, with its cursor</source>
        <translation>Mostrar el instante actual, con su cursor</translation>
    </message>
    <message>
        <source>Blank axes, with no answers</source>
        <translation>Ejes en blanco, sin respuestas</translation>
    </message>
    <message>
        <source>Include the background</source>
        <translation>Incluir el fondo</translation>
    </message>
    <message>
        <source>Include the video, and anyone visible in it</source>
        <translation>Incluir el video y a quien aparezca en él</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>Todas las gráficas</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Gráfica: %1</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Trajectory and charts</source>
        <translation>Trayectoria y gráficas</translation>
    </message>
    <message>
        <source>Question, figures and working</source>
        <translation>Pregunta, figuras y desarrollo</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Blanco y negro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste alto</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Printed size: %1 × %2 cm</source>
        <translation>Tamaño impreso: %1 × %2 cm</translation>
    </message>
    <message>
        <source>The text is reduced to fit one picture. Choose PDF for several pages.</source>
        <translation>El texto se reduce para caber en una imagen. Elige PDF para tener varias páginas.</translation>
    </message>
    <message>
        <source>The picture has been copied to the clipboard.</source>
        <translation>La imagen se copió al portapapeles.</translation>
    </message>
    <message>
        <source>Drag the picture into a document or a folder.</source>
        <translation>Arrastra la imagen a un documento o a una carpeta.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Day %1 · %2 minutes</source>
        <translation>Día %1 · %2 minutos</translation>
    </message>
    <message>
        <source>Learning objective</source>
        <translation>Objetivo de aprendizaje</translation>
    </message>
    <message>
        <source>Common misconception</source>
        <translation>Idea errónea frecuente</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Ready-made lessons</source>
        <translation>Lecciones preparadas</translation>
    </message>
    <message>
        <source>About the lesson</source>
        <translation>Acerca de la lección</translation>
    </message>
    <message>
        <source>A ten-day unit in teaching order, and four mathematics lessons. Each lesson opens as a copy that you can edit.</source>
        <translation>Una unidad de diez días, en orden didáctico, y cuatro lecciones de matemáticas. Cada lección se abre como una copia que puedes editar.</translation>
    </message>
    <message>
        <source>In Google Classroom or Teams, or reached by email</source>
        <translation>En Google Classroom o Teams, o por correo electrónico</translation>
    </message>
    <message>
        <source>Save the web page…</source>
        <translation>Guardar la página web…</translation>
    </message>
    <message>
        <source>Attach the file to an assignment or a message.</source>
        <translation>Adjunta el archivo a una tarea o a un mensaje.</translation>
    </message>
    <message>
        <source>Students download it and open it on a computer or a Chromebook. It needs no network.</source>
        <translation>Tus estudiantes lo descargan y lo abren en un equipo o un Chromebook. No necesita conexión.</translation>
    </message>
    <message>
        <source>In Moodle, Canvas or another platform, with marks in its gradebook</source>
        <translation>En Moodle, Canvas u otra plataforma, con las calificaciones en su registro</translation>
    </message>
    <message>
        <source>Save the SCORM package…</source>
        <translation>Guardar el paquete SCORM…</translation>
    </message>
    <message>
        <source>In your course, add a SCORM package, and upload the zip file as it is.</source>
        <translation>En tu curso, añade un paquete SCORM y sube el archivo zip tal cual.</translation>
    </message>
    <message>
        <source>Students open it in the course, and can continue on any device.</source>
        <translation>Tus estudiantes lo abren en el curso y pueden continuar en cualquier dispositivo.</translation>
    </message>
    <message>
        <source>Each mark appears in the gradebook as a percentage, and the answers in the package&apos;s report.</source>
        <translation>Cada calificación aparece como porcentaje en el libro de calificaciones, y las respuestas, en el informe del paquete.</translation>
    </message>
    <message>
        <source>In a Moodle quiz</source>
        <translation>En un cuestionario de Moodle</translation>
    </message>
    <message>
        <source>Save the questions…</source>
        <translation>Guardar las preguntas…</translation>
    </message>
    <message>
        <source>In the question bank, choose Import, and then Moodle XML format.</source>
        <translation>En el banco de preguntas, elige Importar y luego Formato Moodle XML.</translation>
    </message>
    <message>
        <source>Each question arrives as a category that holds its versions.</source>
        <translation>Cada pregunta llega como una categoría que contiene sus versiones.</translation>
    </message>
    <message>
        <source>In your quiz, add one random question from each of those categories.</source>
        <translation>En tu cuestionario, añade una pregunta aleatoria de cada una de esas categorías.</translation>
    </message>
    <message>
        <source>In a Canvas quiz</source>
        <translation>En un cuestionario de Canvas</translation>
    </message>
    <message>
        <source>In the course&apos;s settings, choose Import Course Content, and then QTI .zip file.</source>
        <translation>En la configuración del curso, elige Importar contenido del curso y luego Archivo .zip QTI.</translation>
    </message>
    <message>
        <source>The quiz appears under Quizzes, and gives each student one version of each question.</source>
        <translation>El cuestionario aparece en Evaluaciones y da a cada estudiante una versión de cada pregunta.</translation>
    </message>
    <message>
        <source>Preview the quiz, and then publish it.</source>
        <translation>Revisa la vista previa del cuestionario y publícalo.</translation>
    </message>
    <message>
        <source>At computers that have Arcwise installed</source>
        <translation>En equipos con Arcwise instalado</translation>
    </message>
    <message>
        <source>Save the students&apos; copy…</source>
        <translation>Guardar copia para estudiantes…</translation>
    </message>
    <message>
        <source>Put the file where your students can reach it.</source>
        <translation>Pon el archivo donde tus estudiantes puedan acceder a él.</translation>
    </message>
    <message>
        <source>Students open it with Arcwise.</source>
        <translation>Tus estudiantes lo abren con Arcwise.</translation>
    </message>
    <message>
        <source>On any device, through your school&apos;s Arcwise page</source>
        <translation>En cualquier dispositivo, con la página de Arcwise de tu escuela</translation>
    </message>
    <message>
        <source>Make a link…</source>
        <translation>Crear un enlace…</translation>
    </message>
    <message>
        <source>Give the address at which your school hosts the Arcwise page.</source>
        <translation>Indica la dirección en la que tu escuela aloja la página de Arcwise.</translation>
    </message>
    <message>
        <source>Post the link, or show its QR code to the class.</source>
        <translation>Publica el enlace o muestra su código QR a la clase.</translation>
    </message>
    <message>
        <source>Give to students</source>
        <translation>Dar a estudiantes</translation>
    </message>
    <message>
        <source>Where are your students?</source>
        <translation>¿Dónde están tus estudiantes?</translation>
    </message>
    <message>
        <source>Edit the questions</source>
        <translation>Editar las preguntas</translation>
    </message>
    <message>
        <source>Students get the slides with their sliders and derivations. Your notes, written answers, correct choices, sketches and video are left out.</source>
        <translation>Tus estudiantes reciben las diapositivas con sus deslizadores y deducciones. Se omiten tus notas, las respuestas escritas, las opciones correctas, los esbozos y el video.</translation>
    </message>
    <message>
        <source>The students&apos; copy has no notes or answers. Your own lesson is then saved with the answer key, and you can continue to edit it. This is practice, not a secure exam.</source>
        <translation>La copia para estudiantes no tiene notas ni respuestas. Tu propia lección se guarda después con el solucionario, y puedes seguir editándola. Esto es una práctica, no un examen seguro.</translation>
    </message>
    <message>
        <source>Students keep their work on the homework set on %1</source>
        <translation>Los estudiantes conservan su trabajo de la tarea asignada el %1</translation>
    </message>
    <message>
        <source>There is nothing to hand in. To keep her changes, a student saves the lesson.</source>
        <translation>No hay nada que entregar. Para conservar sus cambios, cada estudiante guarda la lección.</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Cuestionario</translation>
    </message>
    <message>
        <source>Students&apos; copy</source>
        <translation>Copia para estudiantes</translation>
    </message>
    <message>
        <source>Homework, with marks</source>
        <translation>Tarea, con calificación</translation>
    </message>
    <message>
        <source>The lesson, to explore</source>
        <translation>La lección, para explorar</translation>
    </message>
    <message>
        <source>Versions of each question</source>
        <translation>Versiones de cada pregunta</translation>
    </message>
    <message>
        <source>What students get</source>
        <translation>Qué recibe la clase</translation>
    </message>
    <message>
        <source>Attempts, hints and solutions…</source>
        <translation>Intentos, pistas y soluciones…</translation>
    </message>
    <message>
        <source>Choosing each student&apos;s numbers…</source>
        <translation>Eligiendo los números de cada estudiante…</translation>
    </message>
    <message>
        <source>Arcwise help</source>
        <translation>Ayuda de Arcwise</translation>
    </message>
    <message>
        <source>guide</source>
        <extracomment>Not shown: the guide&apos;s file in docs, such as zh_CN/guide. Leave it as it is if there is none in your language</extracomment>
        <translation>es/guide</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Assumptions: %1</source>
        <translation>Supuestos: %1</translation>
    </message>
    <message>
        <source>Solve a problem</source>
        <translation>Resolver un problema</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Measurements and curve fit</source>
        <translation>Mediciones y ajuste de curvas</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Share as a link</source>
        <translation>Compartir como enlace</translation>
    </message>
    <message>
        <source>New homework, with no notes or answers</source>
        <translation>Tarea nueva, sin notas ni respuestas</translation>
    </message>
    <message>
        <source>For teachers: the lesson with its notes and answers</source>
        <translation>Para docentes: la lección con sus notas y respuestas</translation>
    </message>
    <message>
        <source>In the link itself</source>
        <translation>En el propio enlace</translation>
    </message>
    <message>
        <source>In a file in the web page&apos;s folder</source>
        <translation>En un archivo en la carpeta de la página web</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Address of your school&apos;s Arcwise page</source>
        <translation>Dirección de la página de Arcwise de tu escuela</translation>
    </message>
    <message>
        <source>Where the lesson is stored</source>
        <translation>Dónde se guarda la lección</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nombre de archivo</translation>
    </message>
    <message>
        <source>Put the file in the page&apos;s folder on the server.</source>
        <translation>Pon el archivo en la carpeta de la página en el servidor.</translation>
    </message>
    <message>
        <source>This link is too long for a QR code. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>Este enlace es demasiado largo para un código QR. Para obtener un enlace corto, guarda la lección en un archivo en la carpeta de la página web.</translation>
    </message>
    <message>
        <source>The link contains the whole lesson, and nothing is uploaded. Storing the lesson in a file gives a simpler QR code, which scans from further away.</source>
        <translation>El enlace contiene toda la lección, y no se sube nada. Si guardas la lección en un archivo, el código QR es más sencillo y se puede escanear desde más lejos.</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom accepts at most %2. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>Este enlace tiene %1 caracteres, y Google Classroom admite como máximo %2. Para obtener un enlace corto, guarda la lección en un archivo en la carpeta de la página web.</translation>
    </message>
    <message>
        <source>Do not give this link to students.</source>
        <translation>No des este enlace a tus estudiantes.</translation>
    </message>
    <message>
        <source>The link has been copied to the clipboard.</source>
        <translation>El enlace se copió al portapapeles.</translation>
    </message>
    <message>
        <source>The picture could not be created.</source>
        <translation>No se pudo crear la imagen.</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Guardar la lección</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Guardar el archivo…</translation>
    </message>
    <message>
        <source>Show the QR code</source>
        <translation>Mostrar el código QR</translation>
    </message>
    <message>
        <source>Save the QR code…</source>
        <translation>Guardar el código QR…</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copiar el enlace</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search for a command, preset or lesson</source>
        <translation>Buscar un comando, un preajuste o una lección</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados de búsqueda</translation>
    </message>
    <message>
        <source>%1 · not available at the moment</source>
        <translation>%1 · no disponible ahora</translation>
    </message>
    <message>
        <source>No matches. Try another word.</source>
        <translation>No hay coincidencias. Prueba con otra palabra.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Width (pixels or cm)</source>
        <translation>Ancho (píxeles o cm)</translation>
    </message>
    <message>
        <source>Height (pixels or cm)</source>
        <translation>Alto (píxeles o cm)</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>Resolución (dpi)</translation>
    </message>
    <message>
        <source>Text size (points)</source>
        <translation>Tamaño del texto (puntos)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>The printed size of the numbers on the axes. Other text is in proportion.</source>
        <translation>El tamaño impreso de los números de los ejes. El resto del texto guarda la proporción.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>With room to work</source>
        <translation>Con espacio para resolver</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compacto</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Diseño</translation>
    </message>
    <message>
        <source>Word document, to edit</source>
        <translation>Documento de Word, editable</translation>
    </message>
    <message>
        <source>Also save a mark scheme</source>
        <translation>Guardar también criterios de corrección</translation>
    </message>
    <message>
        <source>Each slide becomes a question, with blank axes where the slide hides an answer.</source>
        <translation>Cada diapositiva se convierte en una pregunta, con ejes en blanco donde la diapositiva oculta una respuesta.</translation>
    </message>
    <message>
        <source>Versions with different numbers</source>
        <translation>Versiones con números distintos</translation>
    </message>
    <message>
        <source>Random number set</source>
        <translation>Serie aleatoria</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Tamaño del papel</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barras de energía</translation>
    </message>
    <message>
        <source>Restore the default appearance</source>
        <translation>Restaurar el aspecto predeterminado</translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation>Nueva gráfica…</translation>
    </message>
    <message>
        <source>graph plot against versus squared</source>
        <translation>gráfica gráfico representar graficar frente a en función de cuadrado</translation>
    </message>
    <message>
        <source>Compare values…</source>
        <translation>Comparar valores…</translation>
    </message>
    <message>
        <source>several angles speeds list runs</source>
        <translation>varios ángulos rapideces velocidades lista simulaciones</translation>
    </message>
    <message>
        <source>Draw a diagram</source>
        <translation>Dibujar un diagrama</translation>
    </message>
    <message>
        <source>annotate label arrow dimension point text not to scale</source>
        <translation>anotar etiqueta flecha cota punto texto sin escala</translation>
    </message>
    <message>
        <source>Edit a chart</source>
        <translation>Editar una gráfica</translation>
    </message>
    <message>
        <source>Edit the trajectory&apos;s axes…</source>
        <translation>Editar los ejes de la trayectoria…</translation>
    </message>
    <message>
        <source>range scale title grid graph paper legend</source>
        <translation>intervalo rango escala título cuadrícula papel cuadriculado milimetrado leyenda</translation>
    </message>
    <message>
        <source>Names and colours of the runs…</source>
        <translation>Nombres y colores de las simulaciones…</translation>
    </message>
    <message>
        <source>legend label line dashes markers</source>
        <translation>leyenda etiqueta línea discontinua guiones marcadores</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Slide %1 was skipped. %2</source>
        <translation>Se omitió la diapositiva %1. %2</translation>
    </message>
    <message>
        <source>The painting was skipped. %1</source>
        <translation>Se omitió la pintura. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more parts were skipped.</source>
        <translation>
            <numerusform>Se omitió %n parte más.</numerusform>
            <numerusform>Se omitieron %n partes más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of the lesson is open as a copy. The original file has not been changed.</source>
        <translation>El resto de la lección se abrió como copia. El archivo original no se modificó.</translation>
    </message>
    <message>
        <source>That is your own lesson, with its notes and answers. Give the students&apos; copy another name.</source>
        <translation>Esa es tu propia lección, con sus notas y respuestas. Da otro nombre a la copia para estudiantes.</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir una lección</translation>
    </message>
    <message>
        <source>Arcwise lessons (*.arcwise);;All files (*)</source>
        <translation>Lecciones de Arcwise (*.arcwise);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>“%1” was changed by another program on %2. Saving would replace those changes.</source>
        <translation>Otro programa modificó «%1» el %2. Al guardar se reemplazarían esos cambios.</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Guardar con otro nombre…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios en «%1»?</translation>
    </message>
    <message>
        <source>The file “%1” has been deleted or moved. Save it again?</source>
        <translation>El archivo «%1» se eliminó o se movió. ¿Guardarlo de nuevo?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Keep the changes</source>
        <translation>Conservar los cambios</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Descartar los cambios</translation>
    </message>
    <message>
        <source>Keep the changes made while presenting?</source>
        <translation>¿Conservar los cambios hechos durante la presentación?</translation>
    </message>
    <message>
        <source>Arcwise closed with unsaved work on “%1”, from %2. Recover it?</source>
        <translation>Arcwise se cerró con trabajo sin guardar en «%1», del %2. ¿Recuperarlo?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>This is unsaved lesson %1 of %2. The others stay available under File &gt; Recover unsaved work.</source>
        <translation>Esta es la lección sin guardar %1 de %2. Las demás siguen disponibles en Archivo &gt; Recuperar trabajo sin guardar.</translation>
    </message>
    <message>
        <source>Show the next one</source>
        <translation>Mostrar la siguiente</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Falló el guardado automático. %1</translation>
    </message>
    <message>
        <source>The lesson is larger than %1 MB. Remove some measurements before you save it.</source>
        <translation>La lección ocupa más de %1 MB. Quita algunas mediciones antes de guardarla.</translation>
    </message>
    <message>
        <source>That language could not be loaded. Check the connection, and load the page again.</source>
        <translation>No se pudo cargar ese idioma. Comprueba la conexión y vuelve a cargar la página.</translation>
    </message>
    <message>
        <source>A slide can have at most %1 pinned runs. Unpin one first.</source>
        <translation>Una diapositiva puede tener como máximo %1 simulaciones fijadas. Desfija primero una.</translation>
    </message>
    <message>
        <source>Pinning this run would show the hidden answer. Reveal the results first.</source>
        <translation>Al fijar esta simulación se vería la respuesta oculta. Revela primero los resultados.</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Fijar esta simulación</translation>
    </message>
    <message>
        <source>Edit these equations</source>
        <translation>Editar estas ecuaciones</translation>
    </message>
    <message>
        <source>Show every line of algebra</source>
        <translation>Mostrar cada línea de álgebra</translation>
    </message>
    <message>
        <source>Exact values, such as √3/2</source>
        <translation>Valores exactos, como √3/2</translation>
    </message>
    <message>
        <source>Standard, vertex and factored forms</source>
        <translation>Formas general, canónica y factorizada</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Volver al inicio</translation>
    </message>
    <message>
        <source>Reveal, or go to the next slide</source>
        <translation>Revelar o ir a la diapositiva siguiente</translation>
    </message>
    <message>
        <source>Hide again, or go to the previous slide</source>
        <translation>Volver a ocultar o ir a la diapositiva anterior</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Guide and assumptions</source>
        <translation>Guía y supuestos</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>No hay trabajo sin guardar que recuperar.</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nueva lección</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>Recover unsaved work…</source>
        <translation>Recuperar trabajo sin guardar…</translation>
    </message>
    <message>
        <source>Ready-made lessons…</source>
        <translation>Lecciones preparadas…</translation>
    </message>
    <message>
        <source>Practice questions…</source>
        <translation>Preguntas de práctica…</translation>
    </message>
    <message>
        <source>generate random exercises revision</source>
        <translation>generar ejercicios aleatorios repaso</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Open a video…</source>
        <translation>Abrir un video…</translation>
    </message>
    <message>
        <source>film clip track measure g</source>
        <translation>vídeo película clip rastrear seguir medir g</translation>
    </message>
    <message>
        <source>Import measurements…</source>
        <translation>Importar mediciones…</translation>
    </message>
    <message>
        <source>Write up the lab…</source>
        <translation>Redactar el informe…</translation>
    </message>
    <message>
        <source>report analysis gradient error bars uncertainty trials</source>
        <translation>informe laboratorio práctica análisis pendiente barras de error incertidumbre ensayos</translation>
    </message>
    <message>
        <source>Export a picture…</source>
        <translation>Exportar una imagen…</translation>
    </message>
    <message>
        <source>save image graphs charts animation</source>
        <translation>guardar imagen gráficas gráficos animación</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>Exportar la tabla…</translation>
    </message>
    <message>
        <source>save data spreadsheet Excel CSV</source>
        <translation>guardar datos hoja de cálculo Excel CSV</translation>
    </message>
    <message>
        <source>Export a slide deck…</source>
        <translation>Exportar una presentación…</translation>
    </message>
    <message>
        <source>PowerPoint Impress presentation pptx</source>
        <translation>PowerPoint Impress presentación diapositivas pptx</translation>
    </message>
    <message>
        <source>Export the video with the model…</source>
        <translation>Exportar el video con el modelo…</translation>
    </message>
    <message>
        <source>handout print exercises answer key Word docx</source>
        <translation>hoja de trabajo guía imprimir ejercicios solucionario respuestas Word docx</translation>
    </message>
    <message>
        <source>Give to students…</source>
        <translation>Dar a estudiantes…</translation>
    </message>
    <message>
        <source>Share as a link…</source>
        <translation>Compartir como enlace…</translation>
    </message>
    <message>
        <source>Mark homework…</source>
        <translation>Corregir tareas…</translation>
    </message>
    <message>
        <source>Pool lab results…</source>
        <translation>Reunir resultados…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>Desfijar todas</translation>
    </message>
    <message>
        <source>Reset the values</source>
        <translation>Restablecer los valores</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Write a question…</source>
        <translation>Escribir una pregunta…</translation>
    </message>
    <message>
        <source>exam parts marks versions mark scheme</source>
        <translation>examen apartados incisos puntos versiones criterios de corrección</translation>
    </message>
    <message>
        <source>Try the lesson as a student</source>
        <translation>Probar la lección como estudiante</translation>
    </message>
    <message>
        <source>compare keep several angles speeds</source>
        <translation>comparar conservar varios ángulos rapideces velocidades</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Copy the charts</source>
        <translation>Copiar las gráficas</translation>
    </message>
    <message>
        <source>Copy the slide</source>
        <translation>Copiar la diapositiva</translation>
    </message>
    <message>
        <source>question to another lesson</source>
        <translation>pregunta a otra lección</translation>
    </message>
    <message>
        <source>Paste a slide or measurements</source>
        <translation>Pegar diapositiva o mediciones</translation>
    </message>
    <message>
        <source>night mode</source>
        <translation>modo nocturno noche</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir movimiento</translation>
    </message>
    <message>
        <source>Single-key shortcuts</source>
        <translation>Atajos de una sola tecla</translation>
    </message>
    <message>
        <source>Use the graphics card</source>
        <translation>Usar la tarjeta gráfica</translation>
    </message>
    <message>
        <source>Use simple drawing</source>
        <translation>Usar dibujo simple</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Course…</source>
        <translation>Curso…</translation>
    </message>
    <message>
        <source>syllabus exam A-level IB AP NCERT JEE notation</source>
        <translation>temario currículo programa examen A-level IB AP NCERT JEE notación</translation>
    </message>
    <message>
        <source>Edit the worked solution…</source>
        <translation>Editar la solución detallada…</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>The verb: show the lesson to the class</extracomment>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>full screen projector slideshow</source>
        <translation>pantalla completa proyector presentación diapositivas</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>Ajustar zoom</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>Vista 3D</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>write quiz vote poll test exercise</source>
        <translation>escribir cuestionario votación encuesta prueba test ejercicio</translation>
    </message>
    <message>
        <source>Video lab…</source>
        <translation>Videoanálisis…</translation>
    </message>
    <message>
        <source>Brushes…</source>
        <translation>Pinceles…</translation>
    </message>
    <message>
        <source>quadratic parabola roots equation inequality plot</source>
        <translation>cuadrática segundo grado parábola raíces ecuación inecuación desigualdad representar graficar</translation>
    </message>
    <message>
        <source>type formula function</source>
        <translation>escribir fórmula función</translation>
    </message>
    <message>
        <source>air resistance drag friction wind</source>
        <translation>resistencia del aire arrastre rozamiento fricción viento</translation>
    </message>
    <message>
        <source>Open as a graph of y against x</source>
        <translation>Abrir como gráfica de y frente a x</translation>
    </message>
    <message>
        <source>Open as a graph of y against t</source>
        <translation>Abrir como gráfica de y frente a t</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>That panel has nothing to show on this slide yet.</source>
        <translation>Ese panel aún no tiene nada que mostrar en esta diapositiva.</translation>
    </message>
    <message>
        <source>Show only the trajectory</source>
        <translation>Mostrar solo la trayectoria</translation>
    </message>
    <message>
        <source>Show only the charts</source>
        <translation>Mostrar solo las gráficas</translation>
    </message>
    <message>
        <source>Show only the derivation</source>
        <translation>Mostrar solo la deducción</translation>
    </message>
    <message>
        <source>Show the whole solution</source>
        <translation>Mostrar toda la solución</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Aumentar texto</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Reducir texto</translation>
    </message>
    <message>
        <source>Show the trajectory&apos;s toolbar</source>
        <translation>Mostrar la barra de la trayectoria</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes and answers</source>
        <translation>Notas docentes y respuestas</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>Intercambiar pantallas</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Highlighter</source>
        <translation>Resaltador</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Erase all ink</source>
        <translation>Borrar toda la tinta</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Dejar de presentar</translation>
    </message>
    <message>
        <source>There is only one screen, so the class will see your notes and the answers too.</source>
        <translation>Solo hay una pantalla, así que la clase también verá tus notas y las respuestas.</translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation>Mostrarlas igualmente</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menús</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Changes made in class</source>
        <translation>Cambios hechos en clase</translation>
    </message>
    <message>
        <source>Your earlier work cannot be read: %1</source>
        <translation>No se puede leer tu trabajo anterior: %1</translation>
    </message>
    <message>
        <source>The learning platform has opened this homework for review only, and will store no answers. Start a new attempt in your course.</source>
        <translation>La plataforma educativa ha abierto esta tarea solo para revisión y no guardará ninguna respuesta. Empieza un nuevo intento en tu curso.</translation>
    </message>
    <message>
        <source>it has no room for answers this long</source>
        <translation>no tiene espacio para respuestas tan largas</translation>
    </message>
    <message>
        <source>it has opened this homework for review only</source>
        <translation>abrió esta tarea solo para revisión</translation>
    </message>
    <message>
        <source>Choose a time interval that contains at least %1 points.</source>
        <translation>Elige un intervalo de tiempo que contenga al menos %1 puntos.</translation>
    </message>
    <message>
        <source>Time interval</source>
        <translation>Intervalo de tiempo</translation>
    </message>
    <message>
        <source>Your settings could not be saved in “%1”.</source>
        <translation>No se pudo guardar tu configuración en «%1».</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>A shot that hits the target</source>
        <translation>Un tiro que da en el objetivo</translation>
    </message>
    <message>
        <source>Removed from the slide: %1. Use Undo to restore.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;</extracomment>
        <translation>Se quitó de la diapositiva lo siguiente: %1. Usa Deshacer para restaurarlo.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Hidden until you choose “%2” again: %1.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;, and %2 is a model&apos;s name</extracomment>
        <translation>Queda oculto hasta que vuelvas a elegir «%2»: %1.</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Esbozo</translation>
    </message>
    <message>
        <source>Draw a surface</source>
        <translation>Dibujar una superficie</translation>
    </message>
    <message>
        <source>Another ball</source>
        <translation>Otra pelota</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Aim B to hit A</source>
        <translation>Apuntar B para dar a A</translation>
    </message>
    <message>
        <source>Use this angle</source>
        <translation>Usar este ángulo</translation>
    </message>
    <message>
        <source>Your formula</source>
        <translation>Tu fórmula</translation>
    </message>
    <message>
        <source>Check my formula</source>
        <translation>Comprobar mi fórmula</translation>
    </message>
    <message>
        <source>Use the letters on the screen, such as %1. Greek letters can be spelled out.</source>
        <translation>Usa las letras de la pantalla, como %1. Las letras griegas se pueden escribir con su nombre en inglés.</translation>
    </message>
    <message>
        <source>Show a counterexample</source>
        <translation>Mostrar un contraejemplo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Match a curve</source>
        <translation>Igualar una curva</translation>
    </message>
    <message>
        <source>Type the equation of a curve, then adjust its sliders until it matches the trajectory.</source>
        <translation>Escribe la ecuación de una curva y mueve sus deslizadores hasta que coincida con la trayectoria.</translation>
    </message>
    <message>
        <source>Find the launch that gives this curve</source>
        <translation>Hallar el lanzamiento que da esta curva</translation>
    </message>
    <message>
        <source>Untick to fix this quantity at the slider&apos;s value</source>
        <translation>Desmarca para mantener fija esta magnitud en el valor del deslizador</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Ajustando…</translation>
    </message>
    <message>
        <source>Drop a video of a projectile on the window, or a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet.</source>
        <translation>Suelta en la ventana un video de un proyectil, o una tabla de t, x e y de Tracker, Logger Pro, Capstone o una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Import a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet. You can also drop the file on the window.</source>
        <translation>Importa una tabla de t, x e y de Tracker, Logger Pro, Capstone o una hoja de cálculo. También puedes soltar el archivo en la ventana.</translation>
    </message>
    <message>
        <source>The video “%1” cannot be shown here, but its data points are saved in the lesson.</source>
        <translation>El video «%1» no se puede mostrar aquí, pero sus puntos están guardados en la lección.</translation>
    </message>
    <message>
        <source>Export video…</source>
        <translation>Exportar video…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Find the video…</source>
        <translation>Buscar el video…</translation>
    </message>
    <message>
        <source>Strobe photograph</source>
        <translation>Fotografía estroboscópica</translation>
    </message>
    <message>
        <source>Drag across a chart to select a time interval. Click a point on the trajectory to exclude it.</source>
        <translation>Arrastra sobre una gráfica para seleccionar un intervalo de tiempo. Haz clic en un punto de la trayectoria para excluirlo.</translation>
    </message>
    <message>
        <source>t = 0 on the charts corresponds to %1 in the file.</source>
        <translation>t = 0 en las gráficas corresponde a %1 en el archivo.</translation>
    </message>
    <message>
        <source>Student&apos;s mode: hide the program&apos;s fit</source>
        <translation>Modo estudiante: ocultar el ajuste del programa</translation>
    </message>
    <message>
        <source>Fit the model to the data</source>
        <translation>Ajustar el modelo a los datos</translation>
    </message>
    <message>
        <source>Curve of best fit for y against t</source>
        <translation>Curva de ajuste de y frente a t</translation>
    </message>
    <message>
        <source>Line of best fit for vy against t</source>
        <translation>Recta de ajuste de vy frente a t</translation>
    </message>
    <message>
        <source>Also fit the spin</source>
        <translation>Ajustar también el giro</translation>
    </message>
    <message>
        <source>Fix the data</source>
        <translation>Corregir los datos</translation>
    </message>
    <message>
        <source>Use the fitted values</source>
        <translation>Usar los valores ajustados</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Interrogación</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>El lanzamiento</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>The highest point</source>
        <translation>El punto más alto</translation>
    </message>
    <message>
        <source>The landing</source>
        <translation>La caída</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>A fraction of the time</source>
        <translation>Una fracción del tiempo</translation>
    </message>
    <message>
        <source>A given value of %1</source>
        <translation>Un valor dado de %1</translation>
    </message>
    <message>
        <source>Fraction of the time of flight</source>
        <translation>Fracción del tiempo de vuelo</translation>
    </message>
    <message>
        <source>The motion never reaches this point, so the item is not drawn.</source>
        <translation>El movimiento nunca llega a este punto, así que el elemento no se dibuja.</translation>
    </message>
    <message>
        <source>Letter or text</source>
        <translation>Letra o texto</translation>
    </message>
    <message>
        <source>Attached to</source>
        <translation>Anclado en</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Letter and coordinates</source>
        <translation>Letra y coordenadas</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>No se dibuja</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Symbol and value</source>
        <translation>Símbolo y valor</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Añadir punto</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>Añadir texto</translation>
    </message>
    <message>
        <source>Add an arrow</source>
        <translation>Añadir flecha</translation>
    </message>
    <message>
        <source>Item to edit</source>
        <translation>Elemento a editar</translation>
    </message>
    <message>
        <source>Label for %1</source>
        <translation>Etiqueta de %1</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Your symbol for %1</source>
        <translation>Tu símbolo para %1</translation>
    </message>
    <message>
        <source>letter</source>
        <translation>letra</translation>
    </message>
    <message>
        <source>The trajectory has been revealed, so it is drawn to scale.</source>
        <translation>La trayectoria ya se reveló, así que se dibuja a escala.</translation>
    </message>
    <message>
        <source>Not to scale</source>
        <translation>No está a escala</translation>
    </message>
    <message>
        <source>Draw the whole trajectory</source>
        <translation>Dibujar toda la trayectoria</translation>
    </message>
    <message>
        <source>While the trajectory is hidden, only the launch is marked. Choose “Not to scale” to show the whole diagram with the question.</source>
        <translation>Mientras la trayectoria está oculta, solo se marca el lanzamiento. Elige «No está a escala» para mostrar todo el diagrama con la pregunta.</translation>
    </message>
    <message>
        <source>Hide the launcher and the automatic labels</source>
        <translation>Ocultar el lanzador y las etiquetas automáticas</translation>
    </message>
    <message>
        <source>Hide the axes and the grid</source>
        <translation>Ocultar los ejes y la cuadrícula</translation>
    </message>
    <message>
        <source>Ask it, and hide the answers</source>
        <translation>Preguntarlo y ocultar las respuestas</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>No se puede leer «%1»: %2.</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Coma decimal</translation>
    </message>
    <message>
        <source>Thousands separator</source>
        <translation>Separador de miles</translation>
    </message>
    <message>
        <source>The data points lie outside the frames of “%1”, so the video was skipped.</source>
        <translation>Los puntos quedan fuera de los fotogramas de «%1», así que se omitió el video.</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>Importar mediciones</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tabla pegada</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>“%1” is not a unit or a scale factor</source>
        <translation>«%1» no es una unidad ni un factor de escala</translation>
    </message>
    <message>
        <source>Reverse x</source>
        <translation>Invertir x</translation>
    </message>
    <message>
        <source>Reverse y</source>
        <translation>Invertir y</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>Intercambiar x e y</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>Vista previa de la tabla</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>As in the file, otherwise metres</source>
        <translation>La del archivo; si no, metros</translation>
    </message>
    <message>
        <source>As in the file, otherwise seconds</source>
        <translation>La del archivo; si no, segundos</translation>
    </message>
    <message>
        <source>The first row</source>
        <translation>La primera fila</translation>
    </message>
    <message>
        <source>Unit of position</source>
        <translation>Unidad de posición</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Unidad de tiempo</translation>
    </message>
    <message>
        <source>Start the clock at</source>
        <translation>Iniciar el reloj en</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>%1: choose what each column contains. Untick a row to exclude it.</source>
        <translation>%1: elige qué contiene cada columna. Desmarca una fila para excluirla.</translation>
    </message>
    <message>
        <source>Trial (%1 in the file)</source>
        <translation>Ensayo (%1 en el archivo)</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Codificación del texto</translation>
    </message>
    <message>
        <source>Cannot import: %1.</source>
        <translation>No se puede importar: %1.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>No se usa</translation>
    </message>
    <message>
        <source>Time t</source>
        <translation>Tiempo t</translation>
    </message>
    <message>
        <source>Contents of column %1</source>
        <translation>Contenido de la columna %1</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>«%1» no es un número finito</translation>
    </message>
    <message>
        <source>%1 points over %2, covering %3 horizontally and %4 vertically.</source>
        <translation>%1 puntos en %2, que abarcan %3 en horizontal y %4 en vertical.</translation>
    </message>
    <message>
        <source>Link the answer key to the numbers</source>
        <translation>Vincular el solucionario a los números</translation>
    </message>
    <message>
        <source>The answer is true when</source>
        <translation>La respuesta es cierta cuando</translation>
    </message>
    <message>
        <source>Otherwise the answer is</source>
        <translation>Si no, la respuesta es</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>El suelo</translation>
    </message>
    <message>
        <source>A moving observer</source>
        <translation>Un observador móvil</translation>
    </message>
    <message>
        <source>The falling target</source>
        <translation>El objetivo que cae</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Pelota %1</translation>
    </message>
    <message>
        <source>Frame of reference</source>
        <translation>Sistema de referencia</translation>
    </message>
    <message>
        <source>Observer&apos;s horizontal velocity</source>
        <translation>Velocidad horizontal del observador</translation>
    </message>
    <message>
        <source>Observer&apos;s vertical velocity</source>
        <translation>Velocidad vertical del observador</translation>
    </message>
    <message>
        <source>Also show the view from the ground</source>
        <translation>Mostrar también la vista desde el suelo</translation>
    </message>
    <message>
        <source>The charts and the table use the observer&apos;s frame of reference. The results are still measured from the ground.</source>
        <translation>Las gráficas y la tabla usan el sistema de referencia del observador. Los resultados se siguen midiendo desde el suelo.</translation>
    </message>
    <message>
        <source>A photograph cannot be used as the background of a 3D view.</source>
        <translation>No se puede usar una fotografía como fondo de una vista 3D.</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Fotografía</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Choose a photograph…</source>
        <translation>Elegir una fotografía…</translation>
    </message>
    <message>
        <source>You can also drop a photograph on the window. For an even scale, point the camera perpendicular to the plane of the motion.</source>
        <translation>También puedes soltar una fotografía en la ventana. Para que la escala sea uniforme, orienta la cámara perpendicularmente al plano del movimiento.</translation>
    </message>
    <message>
        <source>This slide&apos;s photograph is damaged and cannot be shown.</source>
        <translation>La fotografía de esta diapositiva está dañada y no se puede mostrar.</translation>
    </message>
    <message>
        <source>Drag the two points to the ends of an object of known length, then type that length.</source>
        <translation>Arrastra los dos puntos a los extremos de un objeto de longitud conocida y escribe esa longitud.</translation>
    </message>
    <message>
        <source>Distance between the points</source>
        <translation>Distancia entre los puntos</translation>
    </message>
    <message>
        <source>Make the first point the origin</source>
        <translation>Usar el primer punto como origen</translation>
    </message>
    <message>
        <source>Quantities to find</source>
        <translation>Magnitudes por calcular</translation>
    </message>
    <message>
        <source>Or a value at a given time or point: y at x=4.2</source>
        <translation>O un valor en un instante o punto dado: y at x=4.2</translation>
    </message>
    <message>
        <source>Feedback on this choice</source>
        <translation>Comentario sobre esta opción</translation>
    </message>
    <message>
        <source>Trajectory shown with this choice</source>
        <translation>Trayectoria mostrada con esta opción</translation>
    </message>
    <message>
        <source>No trajectory</source>
        <translation>Sin trayectoria</translation>
    </message>
    <message>
        <source>The actual trajectory</source>
        <translation>La trayectoria real</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Una recta</translation>
    </message>
    <message>
        <source>Straight, then falling</source>
        <translation>Recto y luego cae</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>Recto hacia abajo</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Hacia atrás</translation>
    </message>
    <message>
        <source>My last sketch</source>
        <translation>Mi último esbozo</translation>
    </message>
    <message>
        <source>First sketch the trajectory while it is hidden.</source>
        <translation>Esboza primero la trayectoria mientras está oculta.</translation>
    </message>
    <message>
        <source>Hide the answer until it is revealed</source>
        <translation>Ocultar la respuesta hasta revelarla</translation>
    </message>
    <message>
        <source>Hidden at first</source>
        <translation>Oculto al principio</translation>
    </message>
    <message>
        <source>Sliders to show</source>
        <translation>Deslizadores visibles</translation>
    </message>
    <message>
        <source>Add an uncertainty to…</source>
        <translation>Añadir incertidumbre a…</translation>
    </message>
    <message>
        <source>A slide can have at most a million shots. Choose Start again first.</source>
        <translation>Una diapositiva puede tener como máximo un millón de tiros. Elige primero Reiniciar.</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>Tiros hechos</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>No launcher is perfectly consistent. Fire many shots with small random errors, and see how the result varies.</source>
        <translation>Ningún lanzador tira siempre exactamente igual. Haz muchos tiros con pequeños errores aleatorios y observa cómo varía el resultado.</translation>
    </message>
    <message>
        <source>Fire 100 shots</source>
        <translation>Hacer 100 tiros</translation>
    </message>
    <message>
        <source>Result to measure</source>
        <translation>Resultado que se mide</translation>
    </message>
    <message>
        <source>Radius that counts as a hit</source>
        <translation>Radio que cuenta como acierto</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Compare a game&apos;s numerical approximation with the exact motion, and see its error.</source>
        <translation>Compara la aproximación numérica de un juego con el movimiento exacto y observa su error.</translation>
    </message>
    <message>
        <source>Duplicate the slide</source>
        <translation>Duplicar la diapositiva</translation>
    </message>
    <message>
        <source>Move the slide earlier</source>
        <translation>Mover la diapositiva antes</translation>
    </message>
    <message>
        <source>Move the slide later</source>
        <translation>Mover la diapositiva después</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>Eliminar la diapositiva</translation>
    </message>
    <message>
        <source>Write it with parts and marks…</source>
        <translation>Escribirla con apartados y puntos…</translation>
    </message>
    <message>
        <source>Click the text above the trajectory to edit it. {speed} inserts a value that follows its slider, and $R = v_x T$ a formula.</source>
        <translation>Haz clic en el texto sobre la trayectoria para editarlo. {speed} inserta un valor que sigue a su deslizador, y $R = v_x T$, una fórmula.</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes, never shown to the class</source>
        <translation>Notas docentes, que la clase nunca ve</translation>
    </message>
    <message>
        <source>The whole lesson</source>
        <translation>Toda la lección</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Título de la lección</translation>
    </message>
    <message>
        <source>A relation between the values:</source>
        <translation>Una relación entre los valores:</translation>
    </message>
    <message>
        <source>Passes through a point</source>
        <translation>Pasa por un punto</translation>
    </message>
    <message>
        <source>A value at a given time or point</source>
        <translation>Un valor en un instante o punto dado</translation>
    </message>
    <message>
        <source>Maximum possible:</source>
        <translation>Máximo posible:</translation>
    </message>
    <message>
        <source>Minimum possible:</source>
        <translation>Mínimo posible:</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Choose a condition…</source>
        <translation>Elegir una condición…</translation>
    </message>
    <message>
        <source>Add another condition…</source>
        <translation>Añadir otra condición…</translation>
    </message>
    <message>
        <source>when</source>
        <extracomment>Between two lists, as in &quot;Height 5 m when Time 1 s&quot;</extracomment>
        <translation>cuando</translation>
    </message>
    <message>
        <source>Use solution %1</source>
        <translation>Usar la solución %1</translation>
    </message>
    <message>
        <source>Values at a given: %1</source>
        <translation>Valores al fijar: %1</translation>
    </message>
    <message>
        <source>Show the values at a given time or point…</source>
        <translation>Mostrar los valores en un instante o punto dado…</translation>
    </message>
    <message>
        <source>Given the values on the sliders, and</source>
        <translation>Dados los valores de los deslizadores y</translation>
    </message>
    <message>
        <source>A value can be an expression, or use another result, such as 2H.</source>
        <translation>Un valor puede ser una expresión o usar otro resultado, como 2H.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Calcular</translation>
    </message>
    <message>
        <source>Choose the unknown…</source>
        <translation>Elegir la incógnita…</translation>
    </message>
    <message>
        <source>Add another unknown…</source>
        <translation>Añadir otra incógnita…</translation>
    </message>
    <message>
        <source>A surface</source>
        <translation>Una superficie</translation>
    </message>
    <message>
        <source>Remove the last surface</source>
        <translation>Quitar la última superficie</translation>
    </message>
    <message>
        <source>Drag a surface by its middle or by a corner.</source>
        <translation>Arrastra una superficie por su centro o por una esquina.</translation>
    </message>
    <message>
        <source>Click to place each corner, or drag to draw freehand.</source>
        <translation>Haz clic para colocar cada esquina o arrastra para dibujar a mano alzada.</translation>
    </message>
    <message>
        <source>Plot a result against a parameter</source>
        <translation>Representar un resultado frente a un parámetro</translation>
    </message>
    <message>
        <source>Plot</source>
        <extracomment>The verb, in &quot;Plot (a result) against (a parameter)&quot;</extracomment>
        <translation>Representar</translation>
    </message>
    <message>
        <source>against</source>
        <translation>frente a</translation>
    </message>
    <message>
        <source>Draw the family of trajectories</source>
        <translation>Dibujar la familia de trayectorias</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Horizontal position of the target</source>
        <translation>Posición horizontal del objetivo</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>Altura del objetivo</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Apuntar</translation>
    </message>
    <message>
        <source>Manually</source>
        <translation>Manualmente</translation>
    </message>
    <message>
        <source>Directly at the target</source>
        <translation>Directamente al objetivo</translation>
    </message>
    <message>
        <source>Hit with the low trajectory</source>
        <translation>Acertar con la trayectoria baja</translation>
    </message>
    <message>
        <source>Hit with the high trajectory</source>
        <translation>Acertar con la trayectoria alta</translation>
    </message>
    <message>
        <source>The target is dropped at launch</source>
        <translation>El objetivo se suelta al lanzar</translation>
    </message>
    <message>
        <source>Make the target a projectile</source>
        <translation>Convertir el objetivo en proyectil</translation>
    </message>
    <message>
        <source>Show the region within reach</source>
        <translation>Mostrar la zona al alcance</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Horizontal position of the wall</source>
        <translation>Posición horizontal del muro</translation>
    </message>
    <message>
        <source>Height of the wall</source>
        <translation>Altura del muro</translation>
    </message>
    <message>
        <source>Let the ball bounce off the wall</source>
        <translation>Dejar que la pelota rebote en el muro</translation>
    </message>
    <message>
        <source>Target and wall</source>
        <translation>Objetivo y muro</translation>
    </message>
    <message>
        <source>Vary a parameter</source>
        <translation>Variar un parámetro</translation>
    </message>
    <message>
        <source>Numerical methods in games</source>
        <translation>Métodos numéricos en juegos</translation>
    </message>
    <message>
        <source>Slides and questions</source>
        <translation>Diapositivas y preguntas</translation>
    </message>
    <message>
        <source>Bounces and surfaces</source>
        <translation>Rebotes y superficies</translation>
    </message>
    <message>
        <source>Several balls</source>
        <translation>Varias pelotas</translation>
    </message>
    <message>
        <source>Close the tool</source>
        <translation>Cerrar la herramienta</translation>
    </message>
    <message>
        <source>Video frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Left and Right change the frame. Shift with an arrow key moves the cross-hair or the point, Enter clicks, and Delete removes the point.</source>
        <translation>Las flechas izquierda y derecha cambian de fotograma. Mayús con una flecha mueve la mira o el punto, Intro hace clic y Supr quita el punto.</translation>
    </message>
    <message>
        <source>This frame is damaged.</source>
        <translation>Este fotograma está dañado.</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Definir la escala</translation>
    </message>
    <message>
        <source>Set the origin</source>
        <translation>Situar el origen</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>Colocar un punto</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>Quitar este punto</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Número de fotograma</translation>
    </message>
    <message>
        <source>Frame %1, at %2 s</source>
        <translation>Fotograma %1, en %2 s</translation>
    </message>
    <message>
        <source>Go to a frame in which the ball is in the air, and click the ball.</source>
        <translation>Ve a un fotograma en el que la pelota esté en el aire y haz clic en ella.</translation>
    </message>
    <message numerus="yes">
        <source>The flight has %n points, in frames %1 to %2.</source>
        <translation>
            <numerusform>El vuelo tiene %n punto, en los fotogramas %1 a %2.</numerusform>
            <numerusform>El vuelo tiene %n puntos, en los fotogramas %1 a %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check the %n uncertain points, shown in orange.</source>
        <translation>
            <numerusform>Revisa %n punto dudoso, en naranja.</numerusform>
            <numerusform>Revisa los %n puntos dudosos, en naranja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Common values</source>
        <translation>Valores habituales</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Axes and time</source>
        <translation>Ejes y tiempo</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Click the ball</source>
        <translation>Haz clic en la pelota</translation>
    </message>
    <message>
        <source>Tracking the ball…</source>
        <translation>Rastreando la pelota…</translation>
    </message>
    <message>
        <source>Drag along an object of known length. It should be the same distance from the camera as the ball.</source>
        <translation>Arrastra a lo largo de un objeto de longitud conocida. Debe estar a la misma distancia de la cámara que la pelota.</translation>
    </message>
    <message>
        <source>Known length</source>
        <translation>Longitud conocida</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>The camera stood still</source>
        <translation>La cámara no se movió</translation>
    </message>
    <message>
        <source>Find g yourself: show the graphs, and choose “Write up the lab”.</source>
        <translation>Halla g por tu cuenta: muestra las gráficas y elige «Redactar el informe».</translation>
    </message>
    <message>
        <source>The uncertainty includes the scatter of the points and the %1% of the scale.</source>
        <translation>La incertidumbre incluye la dispersión de los puntos y el %1% de la escala.</translation>
    </message>
    <message>
        <source>g ≈ %1, not reliable</source>
        <translation>g ≈ %1, no fiable</translation>
    </message>
    <message>
        <source>Use %1 frames per second</source>
        <translation>Usar %1 fotogramas por segundo</translation>
    </message>
    <message>
        <source>Next uncertain point</source>
        <translation>Siguiente punto dudoso</translation>
    </message>
    <message>
        <source>Accept this point</source>
        <translation>Aceptar este punto</translation>
    </message>
    <message>
        <source>Accept all points</source>
        <translation>Aceptar todos los puntos</translation>
    </message>
    <message>
        <source>Remove all points</source>
        <translation>Quitar todos los puntos</translation>
    </message>
    <message>
        <source>Flight starts here</source>
        <translation>El vuelo empieza aquí</translation>
    </message>
    <message>
        <source>Flight ends here</source>
        <translation>El vuelo termina aquí</translation>
    </message>
    <message>
        <source>Mark points manually</source>
        <translation>Marcar puntos a mano</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Click the four corners of a rectangle of known size in the plane of the throw, such as a door. Then type its width and height.</source>
        <translation>Haz clic en las cuatro esquinas de un rectángulo de tamaño conocido situado en el plano del lanzamiento, como una puerta. Luego escribe su ancho y su alto.</translation>
    </message>
    <message>
        <source>Uncertainty of the length</source>
        <translation>Incertidumbre de la longitud</translation>
    </message>
    <message>
        <source>Correct the perspective</source>
        <translation>Corregir la perspectiva</translation>
    </message>
    <message>
        <source>Below the launch point, level with the lowest point</source>
        <translation>Bajo el punto de lanzamiento, al nivel del punto más bajo</translation>
    </message>
    <message>
        <source>At the launch point</source>
        <translation>En el punto de lanzamiento</translation>
    </message>
    <message>
        <source>At the lower end of the scale</source>
        <translation>En el extremo inferior de la escala</translation>
    </message>
    <message>
        <source>Take the acceleration as vertical</source>
        <translation>Tomar la aceleración como vertical</translation>
    </message>
    <message>
        <source>The camera was level</source>
        <translation>La cámara estaba nivelada</translation>
    </message>
    <message>
        <source>Up is to the left</source>
        <translation>Arriba es la izquierda</translation>
    </message>
    <message>
        <source>Up is to the right</source>
        <translation>Arriba es la derecha</translation>
    </message>
    <message>
        <source>The video is upside down</source>
        <translation>El video está boca abajo</translation>
    </message>
    <message>
        <source>The scale is vertical</source>
        <translation>La escala es vertical</translation>
    </message>
    <message>
        <source>The scale is horizontal</source>
        <translation>La escala es horizontal</translation>
    </message>
    <message>
        <source>Use the file&apos;s frame rate</source>
        <translation>Usar la frecuencia del archivo</translation>
    </message>
    <message>
        <source>Camera tilt</source>
        <translation>Inclinación de cámara</translation>
    </message>
    <message>
        <source>Video lab: %1</source>
        <translation>Videoanálisis: %1</translation>
    </message>
    <message>
        <source>Show the graphs</source>
        <translation>Mostrar las gráficas</translation>
    </message>
    <message>
        <source>Open a video</source>
        <translation>Abrir un video</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Videos</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>Abriendo el video…</translation>
    </message>
    <message>
        <source>This slide&apos;s points were measured in a different video, “%1”.</source>
        <translation>Los puntos de esta diapositiva se midieron en otro video, «%1».</translation>
    </message>
    <message>
        <source>Discard them and use this video</source>
        <translation>Descartarlos y usar este video</translation>
    </message>
    <message>
        <source>Measuring the camera&apos;s movement…</source>
        <translation>Midiendo el movimiento de la cámara…</translation>
    </message>
    <message>
        <source>Those four points are not the corners of a rectangle. Click them again.</source>
        <translation>Esos cuatro puntos no son las esquinas de un rectángulo. Vuelve a hacer clic en ellas.</translation>
    </message>
    <message>
        <source>No moving object was found there. Go to a frame in which the ball is in the air, and click its centre.</source>
        <translation>No se encontró ahí ningún objeto en movimiento. Ve a un fotograma en el que la pelota esté en el aire y haz clic en su centro.</translation>
    </message>
    <message>
        <source>Track the ball</source>
        <translation>Rastrear la pelota</translation>
    </message>
    <message>
        <source>Scroll the text</source>
        <translation>Desplazar el texto</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Root</source>
        <extracomment>The points of a curve. A root is where it meets the horizontal axis</extracomment>
        <translation>Raíz</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Sudden change</source>
        <translation>Cambio brusco</translation>
    </message>
    <message>
        <source>Press L to listen to the curve, comma and full stop to step along it, and N for its next root or turning point.</source>
        <translation>Pulsa L para escuchar la curva, la coma y el punto para recorrerla paso a paso, y N para ir a su siguiente raíz o extremo relativo.</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Sin valor</translation>
    </message>
    <message>
        <source>This curve has no root or turning point.</source>
        <translation>Esta curva no tiene raíces ni extremos relativos.</translation>
    </message>
    <message>
        <source>Slider range and unit</source>
        <translation>Intervalo y unidad del deslizador</translation>
    </message>
    <message>
        <source>Slider for %1</source>
        <translation>Deslizador de %1</translation>
    </message>
    <message>
        <source>No unit</source>
        <translation>Sin unidad</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Preview of the equations</source>
        <translation>Vista previa de las ecuaciones</translation>
    </message>
    <message>
        <source>The angle %1 is in radians. For degrees, write %1° or %1deg.</source>
        <translation>El ángulo %1 está en radianes. Para grados, escribe %1° o %1deg.</translation>
    </message>
    <message>
        <source>That graph is not a parabola, so it cannot be opened.</source>
        <translation>Esa gráfica no es una parábola, así que no se puede abrir.</translation>
    </message>
    <message>
        <source>This is a new slide. The slide before it is unchanged.</source>
        <translation>Esta es una diapositiva nueva. La anterior no ha cambiado.</translation>
    </message>
    <message>
        <source>Throw it as a projectile</source>
        <translation>Lanzar como proyectil</translation>
    </message>
    <message>
        <source>Open as a graph</source>
        <translation>Abrir como gráfica</translation>
    </message>
    <message>
        <source>To draw, move with the arrow keys, and press Enter at each point of a smooth line. Shift makes smaller steps, N starts a new line, and Backspace removes the last point.</source>
        <translation>Para dibujar, muévete con las teclas de flecha y pulsa Intro en cada punto de una línea suave. Mayús acorta los pasos, N empieza una línea nueva y Retroceso quita el último punto.</translation>
    </message>
    <message>
        <source>The next point starts a new line.</source>
        <translation>El siguiente punto empieza una línea nueva.</translation>
    </message>
    <message>
        <source>The last line is erased.</source>
        <translation>Se ha borrado la última línea.</translation>
    </message>
    <message>
        <source>The last point is removed.</source>
        <translation>Se ha quitado el último punto.</translation>
    </message>
    <message>
        <source>Point added: %1</source>
        <translation>Punto añadido: %1</translation>
    </message>
    <message>
        <source>The launch is no longer aimed at the target. Use Undo to restore the aim.</source>
        <translation>El lanzamiento ya no apunta al objetivo. Usa Deshacer para que vuelva a apuntarle.</translation>
    </message>
    <message>
        <source>Compare values</source>
        <translation>Comparar valores</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Axis title</source>
        <translation>Título del eje</translation>
    </message>
    <message>
        <source>This model has no parameter whose values could be compared.</source>
        <translation>Este modelo no tiene ningún parámetro cuyos valores se puedan comparar.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>You can also type such a list into the field beside any slider.</source>
        <translation>También puedes escribir una lista así en el campo que hay junto a cualquier deslizador.</translation>
    </message>
    <message>
        <source>Type two or more different values, with a comma and a space between them.</source>
        <translation>Escribe dos o más valores distintos, separados por una coma y un espacio.</translation>
    </message>
    <message>
        <source>Move the legend</source>
        <translation>Mover la leyenda</translation>
    </message>
    <message>
        <source>Drag to move the legend, or click to edit it</source>
        <translation>Arrastra para mover la leyenda o haz clic para editarla</translation>
    </message>
    <message>
        <source>Click to edit</source>
        <translation>Clic para editar</translation>
    </message>
    <message>
        <source>New chart</source>
        <translation>Nueva gráfica</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Eje horizontal</translation>
    </message>
    <message>
        <source>Also plot</source>
        <translation>Representar además</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Custom position</source>
        <translation>Posición personalizada</translation>
    </message>
    <message>
        <source>Edit the graph&apos;s axes</source>
        <translation>Editar los ejes de la gráfica</translation>
    </message>
    <message>
        <source>Edit the trajectory&apos;s axes</source>
        <translation>Editar los ejes de la trayectoria</translation>
    </message>
    <message>
        <source>Edit the chart</source>
        <translation>Editar la gráfica</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>A title may have a formula such as $v^2$ and a linked value such as %1. An axis uses the unit that its title names.</source>
        <translation>Un título puede llevar una fórmula, como $v^2$, y un valor vinculado, como %1. Un eje usa la unidad que indica su título.</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>No grid</source>
        <translation>Sin cuadrícula</translation>
    </message>
    <message>
        <source>Major gridlines</source>
        <translation>Líneas principales</translation>
    </message>
    <message>
        <source>Major and minor gridlines</source>
        <translation>Líneas principales y secundarias</translation>
    </message>
    <message>
        <source>Graph paper</source>
        <translation>Papel cuadriculado</translation>
    </message>
    <message>
        <source>Show the axes</source>
        <translation>Mostrar los ejes</translation>
    </message>
    <message>
        <source>Change the time axis and the grid of every chart</source>
        <translation>Cambiar el eje del tiempo y la cuadrícula de todas las gráficas</translation>
    </message>
    <message>
        <source>Change the grid of every chart</source>
        <translation>Cambiar la cuadrícula de todas las gráficas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Púrpura</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Dorado</translation>
    </message>
    <message>
        <source>Solid line</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Discontinua</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Punteada</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>Raya y punto</translation>
    </message>
    <message>
        <source>Long dashes</source>
        <translation>Rayas largas</translation>
    </message>
    <message>
        <source>Dash and two dots</source>
        <translation>Raya y dos puntos</translation>
    </message>
    <message>
        <source>Short dashes</source>
        <translation>Rayas cortas</translation>
    </message>
    <message>
        <source>No markers</source>
        <translation>Sin marcadores</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Círculos</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadrados</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Rombos</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Cruces</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta simulación</translation>
    </message>
    <message>
        <source>Pinned run %1</source>
        <translation>Simulación fijada %1</translation>
    </message>
    <message>
        <source>Names and colours of the runs</source>
        <translation>Nombres y colores de las simulaciones</translation>
    </message>
    <message>
        <source>Add or edit a chart</source>
        <translation>Añadir o editar una gráfica</translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>%1 frente a %2.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Shade the area under the velocity–time graph, up to the cursor</source>
        <translation>Sombrear el área bajo la gráfica velocidad-tiempo, hasta el cursor</translation>
    </message>
    <message>
        <source>Draw the tangent at the cursor</source>
        <translation>Dibujar la tangente en el cursor</translation>
    </message>
    <message>
        <source>Up and Down choose the curve.</source>
        <translation>Las flechas arriba y abajo eligen la curva.</translation>
    </message>
    <message>
        <source>Sketch your prediction</source>
        <translation>Esboza tu predicción</translation>
    </message>
    <message>
        <source>Comparison of the runs</source>
        <translation>Comparación de simulaciones</translation>
    </message>
    <message>
        <source>Show the full derivation</source>
        <translation>Mostrar la deducción completa</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>Solución detallada</translation>
    </message>
    <message>
        <source>How to find: %1</source>
        <translation>Cómo calcular: %1</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Beside a step&apos;s title. A click shows every line of the step&apos;s algebra</extracomment>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Hidden until you reveal it.</source>
        <translation>Oculto hasta que lo reveles.</translation>
    </message>
    <message>
        <source>Steps: %1.</source>
        <translation>Pasos: %1.</translation>
    </message>
    <message>
        <source>Up and Down read it line by line, and Enter opens the algebra of a step.</source>
        <translation>Las flechas arriba y abajo leen línea por línea, e Intro abre el álgebra de un paso.</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Copy step %1 for a word processor (MathML)</source>
        <translation>Copiar el paso %1 para un procesador de textos (MathML)</translation>
    </message>
    <message>
        <source>Copy step %1 as LaTeX</source>
        <translation>Copiar el paso %1 como LaTeX</translation>
    </message>
    <message>
        <source>Copy step %1 as text</source>
        <translation>Copiar el paso %1 como texto</translation>
    </message>
    <message>
        <source>Copy all for a word processor (MathML)</source>
        <translation>Copiar todo para un procesador de textos (MathML)</translation>
    </message>
    <message>
        <source>Copy all as LaTeX</source>
        <translation>Copiar todo como LaTeX</translation>
    </message>
    <message>
        <source>Copy all as text</source>
        <translation>Copiar todo como texto</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>One equation per line</source>
        <translation>Una ecuación por línea</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>Simulaciones fijadas</translation>
    </message>
    <message>
        <source>Label of pinned run %1</source>
        <translation>Etiqueta de la simulación fijada %1</translation>
    </message>
    <message>
        <source>Restore this run&apos;s values</source>
        <translation>Restaurar los valores de esta simulación</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desfijar</translation>
    </message>
    <message>
        <source>Slide title</source>
        <translation>Título de diapositiva</translation>
    </message>
    <message>
        <source>Answer in words, shown last</source>
        <translation>Respuesta redactada, se ve al final</translation>
    </message>
    <message>
        <source>Feedback on the selected choice</source>
        <translation>Comentario sobre la opción elegida</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>Atrás (Re Pág)</translation>
    </message>
    <message>
        <source>Undo the last change to the sketches (Ctrl+Z)</source>
        <translation>Deshacer el último cambio en los esbozos (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Erase the sketches</source>
        <translation>Borrar los esbozos</translation>
    </message>
    <message>
        <source>Record a show of hands</source>
        <translation>Anotar votos a mano alzada</translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation>A mano alzada</translation>
    </message>
    <message>
        <source>Replace “%1” with a linked value: %2</source>
        <translation>Reemplazar «%1» por un valor vinculado: %2</translation>
    </message>
    <message>
        <source>Linked value</source>
        <translation>Valor vinculado</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>Diapositiva siguiente</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Next (Page Down)</source>
        <translation>Siguiente (Av Pág)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Hidden until you reveal them.</source>
        <translation>Ocultos hasta que los reveles.</translation>
    </message>
    <message>
        <source>Click to see how this is calculated</source>
        <translation>Haz clic para ver cómo se calcula</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Reason for %1</source>
        <translation>Justificación de %1</translation>
    </message>
    <message>
        <source>Edit the worked solution</source>
        <translation>Editar la solución detallada</translation>
    </message>
    <message>
        <source>Untick a line to leave it out, or type your own reason. The changes are saved with the slide.</source>
        <translation>Desmarca una línea para omitirla o escribe tu propia justificación. Los cambios se guardan con la diapositiva.</translation>
    </message>
    <message>
        <source>The table is hidden until everything has been revealed.</source>
        <translation>La tabla está oculta hasta que se haya revelado todo.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>no definido</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>Contents of the table</source>
        <translation>Contenido de la tabla</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mediciones</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Reproducir o pausar (Espacio)</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Jump to: %1</source>
        <translation>Saltar a: %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>Esta diapositiva no tiene notas.</translation>
    </message>
    <message>
        <source>Next to be revealed: %1</source>
        <translation>Lo próximo que se revela: %1</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>Esta es la última diapositiva.</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>Un muro</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>Una mesa</translation>
    </message>
    <message>
        <source>A ceiling</source>
        <translation>Un techo</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>A roof</source>
        <translation>Un tejado</translation>
    </message>
    <message>
        <source>A target</source>
        <translation>Un objetivo</translation>
    </message>
    <message>
        <source>A diagram with labels</source>
        <translation>Un diagrama con etiquetas</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebotes</translation>
    </message>
    <message>
        <source>Spin, with air resistance</source>
        <translation>Giro, con resistencia del aire</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <source>Arrow keys move the brush, and with Shift the centre. Space paints. Enter opens the nearest particle.</source>
        <translation>Las flechas mueven el pincel y, con Mayús, el centro. Espacio pinta. Intro abre la partícula más cercana.</translation>
    </message>
    <message>
        <source>The picture has reached its limit of %1 strokes or %2 particles. Undo a stroke, or clear the picture.</source>
        <translation>La imagen llegó a su límite de %1 trazos o %2 partículas. Deshaz un trazo o borra la imagen.</translation>
    </message>
    <message>
        <source>There is no trail there.</source>
        <translation>Ahí no hay ninguna estela.</translation>
    </message>
    <message>
        <source>View in the observer&apos;s frame of reference</source>
        <translation>Ver en el sistema de referencia del observador</translation>
    </message>
    <message>
        <source>%1: move it with the arrow keys.</source>
        <translation>%1: se mueve con las teclas de flecha.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>My own photograph…</source>
        <translation>Mi propia fotografía…</translation>
    </message>
    <message>
        <source>Plain graph paper</source>
        <translation>Solo papel cuadriculado</translation>
    </message>
    <message>
        <source>Using simple drawing, because OpenGL 3.3 is not available.</source>
        <translation>Se usa el dibujo simple porque OpenGL 3.3 no está disponible.</translation>
    </message>
    <message>
        <source>Using simple drawing, because Qt3D could not be loaded.</source>
        <translation>Se usa el dibujo simple porque no se pudo cargar Qt3D.</translation>
    </message>
    <message>
        <source>Using simple drawing, because the graphics card showed a blank picture.</source>
        <translation>Se usa el dibujo simple porque la tarjeta gráfica mostró una imagen en blanco.</translation>
    </message>
    <message>
        <source>Add a ball, a target, a surface or an observer</source>
        <translation>Añadir una pelota, un objetivo, una superficie o un observador</translation>
    </message>
    <message>
        <source>Lock the axes</source>
        <translation>Bloquear los ejes</translation>
    </message>
    <message>
        <source>Measuring tape</source>
        <translation>Cinta métrica</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Punto de vista</translation>
    </message>
    <message>
        <source>Choose what is drawn with the trajectory</source>
        <translation>Elegir qué se dibuja con la trayectoria</translation>
    </message>
    <message>
        <source>Default view</source>
        <translation>Vista inicial</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Vista lateral</translation>
    </message>
    <message>
        <source>Top view</source>
        <translation>Vista superior</translation>
    </message>
    <message>
        <source>Follow the object</source>
        <translation>Seguir al objeto</translation>
    </message>
    <message>
        <source>Action on click</source>
        <translation>Acción al hacer clic</translation>
    </message>
    <message>
        <source>Strobe interval</source>
        <translation>Intervalo entre destellos</translation>
    </message>
    <message>
        <source>End of the measuring tape</source>
        <translation>Extremo de la cinta métrica</translation>
    </message>
    <message>
        <source>Exclude a point</source>
        <translation>Excluir un punto</translation>
    </message>
    <message>
        <source>Press M for the next measured point, and Delete to exclude or include it.</source>
        <translation>Pulsa M para ir al siguiente punto medido, y Supr para excluirlo o incluirlo.</translation>
    </message>
    <message>
        <source>Point %1 of %2: %3</source>
        <translation>Punto %1 de %2: %3</translation>
    </message>
    <message>
        <source>Point %1 of %2, excluded: %3</source>
        <translation>Punto %1 de %2, excluido: %3</translation>
    </message>
    <message>
        <source>It repeats another file&apos;s result.</source>
        <translation>Repite el resultado de otro archivo.</translation>
    </message>
    <message>
        <source>“%1” has the same student&apos;s name.</source>
        <translation>«%1» tiene el mismo nombre de estudiante.</translation>
    </message>
    <message>
        <source>Pool lab results</source>
        <translation>Reunir resultados</translation>
    </message>
    <message>
        <source>No saved lesson in this folder has a value of g.</source>
        <translation>Ninguna lección guardada en esta carpeta tiene un valor de g.</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Ver nombres</translation>
    </message>
    <message>
        <source>Lessons left out: %1. Tick “Show names” to see why.</source>
        <translation>Lecciones omitidas: %1. Marca «Ver nombres» para saber por qué.</translation>
    </message>
    <message>
        <source>Choose the folder of the students&apos; lessons</source>
        <translation>Elegir la carpeta de lecciones de los estudiantes</translation>
    </message>
    <message>
        <source>That would make the text too long, so it was not added.</source>
        <translation>El texto quedaría demasiado largo, así que no se añadió.</translation>
    </message>
    <message>
        <source>What does a represent?</source>
        <translation>¿Qué representa a?</translation>
    </message>
    <message>
        <source>What does the gradient represent?</source>
        <translation>¿Qué representa la pendiente?</translation>
    </message>
    <message>
        <source>Write-up</source>
        <translation>Redacción</translation>
    </message>
    <message>
        <source>A formula in g</source>
        <translation>Una fórmula con g</translation>
    </message>
    <message>
        <source>Add another trial</source>
        <translation>Añadir otro ensayo</translation>
    </message>
    <message>
        <source>Each trial has its own slide, for its own video or table.</source>
        <translation>Cada ensayo tiene su propia diapositiva, con su propio video o tabla.</translation>
    </message>
    <message>
        <source>Calculated columns</source>
        <translation>Columnas calculadas</translation>
    </message>
    <message>
        <source>Write one formula on each line, such as:
t^2
h = 1.5 - y</source>
        <translation>Escribe una fórmula por línea, por ejemplo:
t^2
h = 1.5 - y</translation>
    </message>
    <message>
        <source>Uncertainty of each reading</source>
        <translation>Incertidumbre de cada lectura</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>These give the error bars. Until you enter one, the scatter of the points is used.</source>
        <translation>Dan las barras de error. Mientras no indiques ninguna, se usa la dispersión de los puntos.</translation>
    </message>
    <message>
        <source>Uncertainty of the length scale (%)</source>
        <translation>Incertidumbre de la escala de longitud (%)</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Line through the origin</source>
        <translation>Recta por el origen</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parábola</translation>
    </message>
    <message>
        <source>Include the strobe picture</source>
        <translation>Incluir la imagen estroboscópica</translation>
    </message>
    <message>
        <source>The video is not on this computer, so the strobe picture is left out.</source>
        <translation>El video no está en este equipo, así que se omite la imagen estroboscópica.</translation>
    </message>
    <message>
        <source>Lab write-up</source>
        <translation>Redacción del informe</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Guardar el informe…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>Hidden again: %1</source>
        <translation>Oculto de nuevo: %1</translation>
    </message>
    <message>
        <source>%1, ticked</source>
        <translation>%1, marcada</translation>
    </message>
    <message>
        <source>%1, not ticked</source>
        <translation>%1, sin marcar</translation>
    </message>
    <message>
        <source>Read roughly from the axes: %1</source>
        <translation>Lectura aproximada en los ejes: %1</translation>
    </message>
    <message>
        <source>Tab goes on to the blank axes, where you can draw.</source>
        <translation>Con Tab pasas a los ejes en blanco, donde puedes dibujar.</translation>
    </message>
    <message>
        <source>Download what they hand in, and choose Assignments &gt; Mark homework.</source>
        <translation>Descarga lo que entreguen y elige Tareas &gt; Corregir tareas.</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>Edit the track…</source>
        <translation>Editar el seguimiento…</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <extracomment>The verb. Each of these five menus holds one of a teacher&apos;s jobs</extracomment>
        <translation>E&amp;xplorar</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>Re&amp;solver</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lección</translation>
    </message>
    <message>
        <source>&amp;Assignments</source>
        <extracomment>Worksheets and homework</extracomment>
        <translation>&amp;Tareas</translation>
    </message>
    <message>
        <source>La&amp;b</source>
        <translation>La&amp;boratorio</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Primera lección</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Añadir un archivo…</translation>
    </message>
    <message>
        <source>The same set always gives the same numbers. Only answers to set 1 can be entered for marking.</source>
        <translation>La misma serie da siempre los mismos números. Solo las respuestas de la serie 1 se pueden introducir para corregirlas.</translation>
    </message>
</context>
</TS>

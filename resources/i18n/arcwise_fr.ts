<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AnswerWords</name>
    <message>
        <source>about</source>
        <translation>environ, env., à peu près, approximativement, près de</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou, ou bien, et</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>moins</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>vers le haut, dirigé vers le haut, dirigée vers le haut, verticalement vers le haut, en montant, ascendant, ascendante</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>vers le bas, dirigé vers le bas, dirigée vers le bas, verticalement vers le bas, en descendant, descendant, descendante</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>vers la gauche, à gauche, sur la gauche, dirigé vers la gauche, dirigée vers la gauche</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>vers la droite, à droite, sur la droite, dirigé vers la droite, dirigée vers la droite</translation>
    </message>
    <message>
        <source>above the horizontal</source>
        <translation>au-dessus de l’horizontale, au dessus de l’horizontale, en dessus de l’horizontale, au-dessus du plan horizontal, au-dessus</translation>
    </message>
    <message>
        <source>below the horizontal</source>
        <translation>sous l’horizontale, au-dessous de l’horizontale, au dessous de l’horizontale, en dessous de l’horizontale, en-dessous de l’horizontale, sous le plan horizontal, en dessous, au-dessous, en-dessous</translation>
    </message>
    <message>
        <source>to the horizontal</source>
        <translation>avec l’horizontale, par rapport à l’horizontale, de l’horizontale, à partir de l’horizontale, avec le plan horizontal</translation>
    </message>
    <message>
        <source>to the vertical</source>
        <translation>avec la verticale, par rapport à la verticale, de la verticale, à partir de la verticale</translation>
    </message>
    <message>
        <source>is</source>
        <extracomment>As in &quot;The time is 3 s&quot;. A word of one letter needs the word before it, as in &quot;tempo é&quot;</extracomment>
        <translation>est, est de, sont, sera, sera de, vaut, mesure, dure, parcourt, atteint, est égal à, est égale à</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>As in &quot;after 3 s&quot;</extracomment>
        <translation>après, au bout de</translation>
    </message>
    <message>
        <source>away</source>
        <extracomment>The words that may follow a length, as in &quot;40 m away&quot; or &quot;5 m high&quot;</extracomment>
        <translation>de distance, de hauteur, de haut, plus loin, plus tard</translation>
    </message>
    <message>
        <source>significant figures</source>
        <translation>c.s., c. s., chiffres significatifs</translation>
    </message>
</context>
<context>
    <name>Arcwise</name>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre fini</translation>
    </message>
    <message>
        <source>it has no unit, but “%1” was given</source>
        <translation>cette grandeur n’a pas d’unité, mais «&#xa0;%1&#xa0;» a été indiqué</translation>
    </message>
    <message>
        <source>“%1” is not one of its units (%2)</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’une de ses unités (%2)</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Write the one that you mean</source>
        <translation>«&#xa0;%1&#xa0;» peut signifier %2 ou %3. Écrivez la valeur voulue</translation>
    </message>
    <message>
        <source>The formula is longer than %1 characters. Shorten it.</source>
        <translation>La formule dépasse %1 caractères. Raccourcissez-la.</translation>
    </message>
    <message>
        <source>This closing bracket has no opening bracket. Remove it, or add “(” before it.</source>
        <translation>Cette parenthèse fermante n’a pas de parenthèse ouvrante. Supprimez-la, ou ajoutez «&#xa0;(&#xa0;» avant.</translation>
    </message>
    <message>
        <source>There is one “=” too many. Remove it.</source>
        <translation>Il y a un «&#xa0;=&#xa0;» de trop. Supprimez-le.</translation>
    </message>
    <message>
        <source>An equation needs “=” and a right-hand side.</source>
        <translation>Une équation doit comporter «&#xa0;=&#xa0;» et un membre de droite.</translation>
    </message>
    <message>
        <source>This symbol is out of place. Remove it.</source>
        <translation>Ce symbole n’est pas à sa place. Supprimez-le.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 levels deep. Define part of the formula in a separate equation.</source>
        <translation>Les parenthèses sont imbriquées sur plus de %1 niveaux. Définissez une partie de la formule dans une autre équation.</translation>
    </message>
    <message>
        <source>An operator is missing before this number. Write * to multiply, or ^ for a power.</source>
        <translation>Il manque un opérateur avant ce nombre. Écrivez * pour multiplier, ou ^ pour une puissance.</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add “%1”.</source>
        <translation>Cette parenthèse n’est jamais fermée. Ajoutez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A number or a letter is missing here.</source>
        <translation>Il manque ici un nombre ou une lettre.</translation>
    </message>
    <message>
        <source>In “%1”, at character %2: %3</source>
        <translation>Dans «&#xa0;%1&#xa0;», au caractère %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>“%1” is not a function. Did you mean “%2”? If it is a product, put a space before the bracket.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une fonction. Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;? S’il s’agit d’un produit, mettez une espace avant la parenthèse.</translation>
    </message>
    <message>
        <source>“%1” is not a function or a name that is defined. If it is a product, put spaces between its letters.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une fonction ni un nom défini. S’il s’agit d’un produit, séparez ses lettres par des espaces.</translation>
    </message>
    <message>
        <source>A comma can appear only inside a number. Put each equation on its own line.</source>
        <translation>Une virgule ne peut figurer que dans un nombre. Écrivez une équation par ligne.</translation>
    </message>
    <message>
        <source>“%1” cannot be used in a formula. Remove it.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas figurer dans une formule. Supprimez-le.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Remove it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre. Supprimez-le.</translation>
    </message>
    <message>
        <source>“%1” is not defined here. The symbols are: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas défini ici. Les symboles sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This vector has too many components.</source>
        <translation>Ce vecteur a trop de composantes.</translation>
    </message>
    <message>
        <source>“%1” is not a vector. Write it as 3i + 5j, or as (3; 5)</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un vecteur. Écrivez-le sous la forme 3i + 5j, ou (3; 5)</translation>
    </message>
    <message>
        <source>“%1” has no finite value</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur finie</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>Of a brush: how hard its particles are pulled</extracomment>
        <translation>Intensité</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>Particles per second</source>
        <translation>Particules par seconde</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Durée de vie</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Random number set</source>
        <translation>Tirage aléatoire</translation>
    </message>
    <message>
        <source>With these values %1 does not exist, so the formula cannot be tested.</source>
        <translation>Avec ces valeurs, %1 n’existe pas&#xa0;: la formule ne peut donc pas être testée.</translation>
    </message>
    <message>
        <source>Always true. The formula held in every trial with other slider values.</source>
        <translation>Toujours vrai. La formule est vérifiée dans tous les essais avec d’autres valeurs des curseurs.</translation>
    </message>
    <message>
        <source>Not true.</source>
        <translation>Faux.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>True for these values, but not in general.</source>
        <translation>Vrai pour ces valeurs, mais pas en général.</translation>
    </message>
    <message>
        <source>The left-hand side is %1, and the right-hand side is %2.</source>
        <translation>Le membre de gauche vaut %1, et le membre de droite %2.</translation>
    </message>
    <message>
        <source>When %1, the left-hand side is %2 and the right-hand side is %3.</source>
        <translation>Pour %1, le membre de gauche vaut %2 et le membre de droite %3.</translation>
    </message>
    <message>
        <source>The two sides are close, as if a number had been rounded.</source>
        <translation>Les deux membres sont proches, comme si un nombre avait été arrondi.</translation>
    </message>
    <message>
        <source>The units are consistent.</source>
        <translation>La formule est homogène.</translation>
    </message>
    <message>
        <source>The units are not consistent.</source>
        <translation>La formule n’est pas homogène.</translation>
    </message>
    <message>
        <source>Horizontal position of the wall</source>
        <translation>Position horizontale du mur</translation>
    </message>
    <message>
        <source>Height of the wall</source>
        <translation>Hauteur du mur</translation>
    </message>
    <message>
        <source>Too few points: this fit needs %1 at different times, but there are %2.</source>
        <translation>Trop peu de points&#xa0;: cet ajustement en demande %1 à des instants différents, mais il y en a %2.</translation>
    </message>
    <message>
        <source>The model cannot be fitted to these points. Check the columns, the unit and the fixed values.</source>
        <translation>Le modèle ne peut pas être ajusté à ces points. Vérifiez les colonnes, l’unité et les valeurs fixées.</translation>
    </message>
    <message>
        <source>The points do not determine every value, so there are no standard errors. Fix one of the values.</source>
        <translation>Les points ne déterminent pas toutes les valeurs&#xa0;: il n’y a donc pas d’incertitudes-types. Fixez l’une des valeurs.</translation>
    </message>
    <message>
        <source>The points show no sign of air resistance.</source>
        <translation>Les points ne montrent aucun signe de résistance de l’air.</translation>
    </message>
    <message>
        <source>The fitted trajectory</source>
        <translation>La trajectoire ajustée</translation>
    </message>
    <message>
        <source>With air resistance the motion is not quadratic in t, so g and k are varied numerically to give the best fit.</source>
        <translation>Avec la résistance de l’air, le mouvement n’est pas du second degré en t&#xa0;: on fait donc varier g et k numériquement pour obtenir le meilleur ajustement.</translation>
    </message>
    <message>
        <source>These values are varied numerically to give the best fit to the points.</source>
        <translation>On fait varier ces valeurs numériquement pour obtenir le meilleur ajustement aux points.</translation>
    </message>
    <message>
        <source>The fitted quadratic</source>
        <translation>Le trinôme ajusté</translation>
    </message>
    <message>
        <source>The method of least squares gives the quadratic in t that best fits the measured heights.</source>
        <translation>La méthode des moindres carrés donne le trinôme en t qui s’ajuste le mieux aux hauteurs mesurées.</translation>
    </message>
    <message>
        <source>Finding g from the quadratic</source>
        <translation>Détermination de g à partir du trinôme</translation>
    </message>
    <message>
        <source>In free fall the t² term is −½gt², so compare the coefficients.</source>
        <translation>En chute libre, le terme en t² est −½gt²&#xa0;: on identifie donc les coefficients.</translation>
    </message>
    <message>
        <source>The camera seems to have been on its side.</source>
        <translation>La caméra semble avoir été couchée sur le côté.</translation>
    </message>
    <message>
        <source>The x and y columns seem to be swapped.</source>
        <translation>Les colonnes x et y semblent permutées.</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>Permuter x et y</translation>
    </message>
    <message>
        <source>Rotate the axes</source>
        <translation>Faire pivoter les axes</translation>
    </message>
    <message>
        <source>The positions seem to be in centimetres.</source>
        <translation>Les positions semblent être en centimètres.</translation>
    </message>
    <message>
        <source>Read as centimetres</source>
        <translation>Lire en centimètres</translation>
    </message>
    <message>
        <source>The positions seem to be in millimetres.</source>
        <translation>Les positions semblent être en millimètres.</translation>
    </message>
    <message>
        <source>Read as millimetres</source>
        <translation>Lire en millimètres</translation>
    </message>
    <message>
        <source>The positions seem to be in feet.</source>
        <translation>Les positions semblent être en pieds.</translation>
    </message>
    <message>
        <source>Read as feet</source>
        <translation>Lire en pieds</translation>
    </message>
    <message>
        <source>The positions seem to be in inches.</source>
        <translation>Les positions semblent être en pouces.</translation>
    </message>
    <message>
        <source>Read as inches</source>
        <translation>Lire en pouces</translation>
    </message>
    <message>
        <source>The times seem to be in milliseconds.</source>
        <translation>Les temps semblent être en millisecondes.</translation>
    </message>
    <message>
        <source>Read as milliseconds</source>
        <translation>Lire en millisecondes</translation>
    </message>
    <message>
        <source>The times seem to be in microseconds.</source>
        <translation>Les temps semblent être en microsecondes.</translation>
    </message>
    <message>
        <source>Read as microseconds</source>
        <translation>Lire en microsecondes</translation>
    </message>
    <message>
        <source>The frame rate may be wrong: the points fit %1 frames per second.</source>
        <translation>La fréquence d’images est peut-être fausse&#xa0;: les points correspondent à %1 images par seconde.</translation>
    </message>
    <message>
        <source>Use %1 frames per second</source>
        <translation>Utiliser %1 images par seconde</translation>
    </message>
    <message>
        <source>Make these corrections</source>
        <translation>Appliquer ces corrections</translation>
    </message>
    <message>
        <source>The positions may be in pixels. If so, give the size of one pixel as their unit.</source>
        <translation>Les positions sont peut-être en pixels. Dans ce cas, donnez comme unité la taille d’un pixel.</translation>
    </message>
    <message>
        <source>The y axis seems to point downwards.</source>
        <translation>L’axe y semble orienté vers le bas.</translation>
    </message>
    <message>
        <source>Reverse y</source>
        <translation>Inverser y</translation>
    </message>
    <message>
        <source>Air resistance (drag) explains it: with drag and the expected g, the model fits the points better than any parabola.</source>
        <translation>La résistance de l’air (traînée) l’explique&#xa0;: avec la traînée et la valeur attendue de g, le modèle s’ajuste aux points mieux que toute parabole.</translation>
    </message>
    <message>
        <source>Air resistance (drag) may have slowed a light object.</source>
        <translation>La résistance de l’air (traînée) a pu ralentir un objet léger.</translation>
    </message>
    <message>
        <source>Include air resistance</source>
        <translation>Inclure la résistance de l’air</translation>
    </message>
    <message>
        <source>More than one cause fits the points.</source>
        <translation>Plusieurs causes sont compatibles avec les points.</translation>
    </message>
    <message>
        <source>The object is at rest until t = %1.</source>
        <translation>L’objet est immobile jusqu’à t = %1.</translation>
    </message>
    <message>
        <source>There is a bounce near t = %1.</source>
        <translation>Il y a un rebond vers t = %1.</translation>
    </message>
    <message>
        <source>The object is at rest from t = %1.</source>
        <translation>L’objet est immobile à partir de t = %1.</translation>
    </message>
    <message>
        <source>Only the points from t = %1 to %2 belong to a single flight.</source>
        <translation>Seuls les points de t = %1 à %2 appartiennent à un même vol.</translation>
    </message>
    <message>
        <source>Keep only that flight</source>
        <translation>Ne garder que ce vol</translation>
    </message>
    <message>
        <source>g = %1 is below the expected %2.</source>
        <translation>g = %1 est au-dessous de la valeur attendue, %2.</translation>
    </message>
    <message>
        <source>g = %1 is far from the expected %2.</source>
        <translation>g = %1 est loin de la valeur attendue, %2.</translation>
    </message>
    <message>
        <source>The length scale, the frame rate or the choice of columns may be wrong.</source>
        <translation>L’échelle des longueurs, la fréquence d’images ou le choix des colonnes est peut-être en cause.</translation>
    </message>
    <message>
        <source>The point at t = %1 is an outlier. It may have been tracked wrongly.</source>
        <translation>Le point à t = %1 est aberrant. Son pointage est peut-être erroné.</translation>
    </message>
    <message>
        <source>The acceleration is %1 from the vertical. The camera may have been tilted, or air resistance may be significant.</source>
        <translation>L’accélération s’écarte de %1 de la verticale. La caméra était peut-être inclinée, ou la résistance de l’air n’est pas négligeable.</translation>
    </message>
    <message>
        <source>A point on the trajectory can be given only for a two-dimensional model.</source>
        <translation>On ne peut donner un point de la trajectoire que pour un modèle à deux dimensions.</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>result</source>
        <translation>résultat</translation>
    </message>
    <message>
        <source>There is no clearance without a wall. Add one.</source>
        <translation>Sans mur, il n’y a pas de marge. Ajoutez un mur.</translation>
    </message>
    <message>
        <source>Use two different quantities, such as a height at a given time.</source>
        <translation>Utilisez deux grandeurs différentes, par exemple une hauteur à un instant donné.</translation>
    </message>
    <message>
        <source>“%1” changes during the motion. Say at what time or point it has this value.</source>
        <translation>«&#xa0;%1&#xa0;» varie au cours du mouvement. Précisez à quel instant ou en quel point cette valeur est atteinte.</translation>
    </message>
    <message>
        <source>The trajectory passes through (%1; %2)</source>
        <translation>La trajectoire passe par (%1&#xa0;; %2)</translation>
    </message>
    <message>
        <source>%1 is a maximum</source>
        <translation>%1 est à son maximum</translation>
    </message>
    <message>
        <source>%1 is a minimum</source>
        <translation>%1 est à son minimum</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>Such as &quot;y = 5 m at t = 1 s&quot;</extracomment>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>paramètre</translation>
    </message>
    <message>
        <source>%1 is a choice, not a number, so it cannot be an unknown.</source>
        <translation>%1 est un choix et non un nombre&#xa0;: ce ne peut donc pas être une inconnue.</translation>
    </message>
    <message>
        <source>%1 is a whole number, so it cannot be an unknown.</source>
        <translation>%1 est un nombre entier&#xa0;: ce ne peut donc pas être une inconnue.</translation>
    </message>
    <message>
        <source>Solve for either %1 or %2, but not both.</source>
        <translation>Cherchez soit %1, soit %2, mais pas les deux.</translation>
    </message>
    <message>
        <source>Choose one, two or three different unknowns.</source>
        <translation>Choisissez une, deux ou trois inconnues différentes.</translation>
    </message>
    <message>
        <source>To find %1, give one condition for each unknown: a result, a value at a given time or point, a point on the trajectory, or at most one maximum or minimum.</source>
        <translation>Pour trouver %1, donnez une condition par inconnue&#xa0;: un résultat, une valeur à un instant ou en un point donné, un point de la trajectoire, ou au plus un maximum ou un minimum.</translation>
    </message>
    <message>
        <source>the trajectory misses the point by %1</source>
        <translation>la trajectoire manque le point de %1</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <extracomment>Such as &quot;Range = 40 m instead of 60 m&quot;</extracomment>
        <translation>%1 au lieu de %2</translation>
    </message>
    <message>
        <source>No solution was found: none of the values of %1 that were tried meets the conditions.</source>
        <translation>Aucune solution trouvée&#xa0;: aucune des valeurs de %1 essayées ne remplit les conditions.</translation>
    </message>
    <message>
        <source>No solution: the point is out of reach. The closest result is at %1: %2.</source>
        <translation>Pas de solution&#xa0;: le point est inaccessible. Le résultat le plus proche est obtenu pour %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The minimum launch speed is %1.</source>
        <translation>La vitesse initiale minimale est de %1.</translation>
    </message>
    <message>
        <source>No solution was found. The closest result is at %1: %2.</source>
        <translation>Aucune solution trouvée. Le résultat le plus proche est obtenu pour %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>An angle below the horizontal is negative: with %1 there is a solution.</source>
        <translation>Un angle sous l’horizontale est négatif&#xa0;: avec %1, il y a une solution.</translation>
    </message>
    <message>
        <source>There is a solution without the ground.</source>
        <translation>Il existe une solution sans le sol.</translation>
    </message>
    <message>
        <source>There is a solution with the ground.</source>
        <translation>Il existe une solution avec le sol.</translation>
    </message>
    <message>
        <source>The conditions do not determine %1: many values fit equally well. Give a condition that depends on it.</source>
        <translation>Les conditions ne déterminent pas %1&#xa0;: de nombreuses valeurs conviennent aussi bien. Donnez une condition qui en dépend.</translation>
    </message>
    <message>
        <source>%1 has no maximum: it keeps increasing as %2 changes.</source>
        <translation>%1 n’a pas de maximum&#xa0;: sa valeur ne cesse d’augmenter quand %2 varie.</translation>
    </message>
    <message>
        <source>%1 has no minimum: it keeps decreasing as %2 changes.</source>
        <translation>%1 n’a pas de minimum&#xa0;: sa valeur ne cesse de diminuer quand %2 varie.</translation>
    </message>
    <message>
        <source>The motion has more than 2,000 cycles, too many to search. Shorten its duration.</source>
        <translation>Le mouvement compte plus de 2&#xa0;000 cycles, trop pour une recherche. Réduisez sa durée.</translation>
    </message>
    <message>
        <source>%1 has that value throughout an interval, so it does not identify a single time.</source>
        <translation>%1 garde cette valeur sur tout un intervalle, ce qui ne définit pas un instant unique.</translation>
    </message>
    <message>
        <source>step: it must be greater than zero.</source>
        <translation>step&#xa0;: la valeur doit être strictement positive.</translation>
    </message>
    <message>
        <source>step: the table would have more than a million rows. Use %1 or more.</source>
        <translation>step&#xa0;: le tableau aurait plus d’un million de lignes. Utilisez %1 ou plus.</translation>
    </message>
    <message>
        <source>%1: an uncertainty must be between 0 and the width of the parameter&apos;s range.</source>
        <translation>%1&#xa0;: une incertitude doit être comprise entre 0 et l’étendue de la plage du paramètre.</translation>
    </message>
    <message>
        <source>Give either %1 or %2, but not a mixture.</source>
        <translation>Donnez soit %1, soit %2, sans les mélanger.</translation>
    </message>
    <message>
        <source>count: there can be at most %1 shots.</source>
        <translation>count&#xa0;: il peut y avoir au plus %1 tirs.</translation>
    </message>
    <message>
        <source>Predicted uncertainty</source>
        <translation>Incertitude prévue</translation>
    </message>
    <message>
        <source>A small error in an input changes the result by the gradient times that error. Independent errors add in quadrature.</source>
        <translation>Une petite erreur sur une donnée modifie le résultat du produit de la pente par cette erreur. Les erreurs indépendantes s’ajoutent quadratiquement.</translation>
    </message>
    <message>
        <source>The range on level ground</source>
        <translation>La portée sur sol horizontal</translation>
    </message>
    <message>
        <source>Derivative with respect to %1, times the uncertainty in radians</source>
        <translation>Dérivée par rapport à %1, multipliée par l’incertitude en radians</translation>
    </message>
    <message>
        <source>Derivative with respect to %1, times the uncertainty</source>
        <translation>Dérivée par rapport à %1, multipliée par l’incertitude</translation>
    </message>
    <message>
        <source>Gradient of %1 against %2, found numerically, times the uncertainty</source>
        <translation>Pente de %1 en fonction de %2, obtenue numériquement, multipliée par l’incertitude</translation>
    </message>
    <message>
        <source>Add the squares, and take the square root</source>
        <translation>On additionne les carrés, puis on prend la racine carrée</translation>
    </message>
    <message>
        <source>Observed spread</source>
        <translation>Dispersion observée</translation>
    </message>
    <message>
        <source>A single shot has standard deviation s. The mean of n shots has standard error s/√n.</source>
        <translation>Un tir isolé a pour écart-type s. La moyenne de n tirs a pour incertitude-type s/√n.</translation>
    </message>
    <message>
        <source>The standard deviation of the shots</source>
        <translation>L’écart-type des tirs</translation>
    </message>
    <message>
        <source>The standard error of the mean</source>
        <translation>L’incertitude-type sur la moyenne</translation>
    </message>
    <message>
        <source>Second-order correction</source>
        <translation>Correction du second ordre</translation>
    </message>
    <message>
        <source>Near a maximum or minimum, such as the range at 45°, the gradient is almost zero. An error of either sign then changes the result in the same direction, in proportion to the error squared.</source>
        <translation>Près d’un maximum ou d’un minimum, comme pour la portée à 45°, la pente est presque nulle. Quel que soit son signe, une erreur modifie alors le résultat dans le même sens, proportionnellement à son carré.</translation>
    </message>
    <message>
        <source>Second derivative, times the square of the uncertainty in radians</source>
        <translation>Dérivée seconde, multipliée par le carré de l’incertitude en radians</translation>
    </message>
    <message>
        <source>Second derivative, times the square of the uncertainty</source>
        <translation>Dérivée seconde, multipliée par le carré de l’incertitude</translation>
    </message>
    <message>
        <source>The shift in the mean, since the mean squared error is the variance</source>
        <translation>Le décalage de la moyenne, car l’erreur quadratique moyenne est la variance</translation>
    </message>
    <message>
        <source>Add the second-order term in quadrature</source>
        <translation>On ajoute quadratiquement le terme du second ordre</translation>
    </message>
    <message>
        <source>Uncertainty: %1</source>
        <translation>Incertitude&#xa0;: %1</translation>
    </message>
    <message>
        <source>Miss distance</source>
        <translation>Écart à la cible</translation>
    </message>
    <message>
        <source>Line of best fit for the velocities</source>
        <translation>Droite de régression des vitesses</translation>
    </message>
    <message>
        <source>Each velocity is the change in height between the two neighbouring points, divided by the time between them. Fit a line by least squares, and read it at both ends.</source>
        <translation>Chaque vitesse est la variation de hauteur entre les deux points voisins, divisée par la durée qui les sépare. On ajuste une droite par les moindres carrés, puis on lit ses valeurs aux deux extrémités.</translation>
    </message>
    <message>
        <source>Read from the line at this time</source>
        <translation>Lecture sur la droite à cet instant</translation>
    </message>
    <message>
        <source>Time of the first point</source>
        <translation>Date du premier point</translation>
    </message>
    <message>
        <source>Time of the last point</source>
        <translation>Date du dernier point</translation>
    </message>
    <message>
        <source>Finding g from the gradient</source>
        <translation>Détermination de g à partir de la pente</translation>
    </message>
    <message>
        <source>The gradient of a velocity–time graph is the acceleration, which in free fall is −g.</source>
        <translation>La pente du graphique vitesse–temps est l’accélération, qui vaut −g en chute libre.</translation>
    </message>
    <message>
        <source>Gradient of the line</source>
        <translation>Pente de la droite</translation>
    </message>
    <message>
        <source>Gravity acts downwards</source>
        <translation>La pesanteur agit vers le bas</translation>
    </message>
    <message>
        <source>it is open in another program, such as Excel. Close it there and try again</source>
        <translation>il est ouvert dans un autre logiciel, comme Excel. Fermez-le dans ce logiciel, puis réessayez</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>Impossible d’écrire «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>son dossier n’existe pas</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>sa taille dépasse la limite de %1 MB</translation>
    </message>
    <message>
        <source>Unknown %1 “%2”.</source>
        <translation>Nom inconnu (%1)&#xa0;: «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Choisissez parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Unknown encoding “%1”. Choose one such as %2.</source>
        <translation>Encodage inconnu&#xa0;: «&#xa0;%1&#xa0;». Choisissez par exemple %2.</translation>
    </message>
    <message>
        <source>it contains binary data, not text</source>
        <translation>il contient des données binaires, et non du texte</translation>
    </message>
    <message>
        <source>numerical</source>
        <translation>numérique</translation>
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
        <translation>ou</translation>
    </message>
    <message>
        <source>Chinese text needs %1 and XeLaTeX.</source>
        <translation>Le texte chinois nécessite %1 et XeLaTeX.</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>mètres</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>degrés</translation>
    </message>
    <message>
        <source>metres per second</source>
        <translation>mètres par seconde</translation>
    </message>
    <message>
        <source>metres per second squared</source>
        <translation>mètres par seconde au carré</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>pieds</translation>
    </message>
    <message>
        <source>feet per second</source>
        <translation>pieds par seconde</translation>
    </message>
    <message>
        <source>feet per second squared</source>
        <translation>pieds par seconde au carré</translation>
    </message>
    <message>
        <source>kilograms</source>
        <translation>kilogrammes</translation>
    </message>
    <message>
        <source>newtons</source>
        <translation>newtons</translation>
    </message>
    <message>
        <source>joules</source>
        <translation>joules</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>sinus</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>cosinus</translation>
    </message>
    <message>
        <source>tangent</source>
        <comment>the function</comment>
        <translation>tangente</translation>
    </message>
    <message>
        <source>the inverse sine of</source>
        <translation>arc sinus de</translation>
    </message>
    <message>
        <source>the inverse cosine of</source>
        <translation>arc cosinus de</translation>
    </message>
    <message>
        <source>the inverse tangent of</source>
        <translation>arc tangente de</translation>
    </message>
    <message>
        <source>the natural logarithm of</source>
        <translation>logarithme népérien de</translation>
    </message>
    <message>
        <source>the integral of</source>
        <translation>intégrale de</translation>
    </message>
    <message>
        <source>vector %1</source>
        <translation>vecteur %1</translation>
    </message>
    <message>
        <source>one half</source>
        <translation>un demi</translation>
    </message>
    <message>
        <source>%1 by %2,</source>
        <extracomment>A derivative, as in &quot;d y by d x&quot;</extracomment>
        <translation>%1 sur %2,</translation>
    </message>
    <message>
        <source>%1 over %2,</source>
        <translation>%1 sur %2,</translation>
    </message>
    <message>
        <source>the fraction %1 over %2, end of fraction,</source>
        <translation>la fraction %1 sur %2, fin de fraction,</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>moins</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <extracomment>Read aloud for a minus sign before a number</extracomment>
        <translation>plus ou moins</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>égale</translation>
    </message>
    <message>
        <source>is approximately</source>
        <translation>est environ égal à</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>est inférieur à</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>est supérieur à</translation>
    </message>
    <message>
        <source>is less than or equal to</source>
        <translation>est inférieur ou égal à</translation>
    </message>
    <message>
        <source>is greater than or equal to</source>
        <translation>est supérieur ou égal à</translation>
    </message>
    <message>
        <source>times</source>
        <translation>fois</translation>
    </message>
    <message>
        <source>the column vector %1, end of vector,</source>
        <translation>le vecteur colonne %1, fin de vecteur,</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>moins</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 au carré</translation>
    </message>
    <message>
        <source>%1 cubed</source>
        <translation>%1 au cube</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 puissance %2,</translation>
    </message>
    <message>
        <source>the square root of %1,</source>
        <translation>racine carrée de %1,</translation>
    </message>
    <message>
        <source>the square root of %1, end of root,</source>
        <translation>racine carrée de %1, fin de racine,</translation>
    </message>
    <message>
        <source>open bracket %1 close bracket</source>
        <translation>parenthèse ouvrante %1 parenthèse fermante</translation>
    </message>
    <message>
        <source>the magnitude of %1,</source>
        <translation>la norme de %1,</translation>
    </message>
    <message>
        <source>This is equation %1</source>
        <translation>C’est l’équation %1</translation>
    </message>
    <message>
        <source>Two of the points have the same x-coordinate, so they do not define a parabola.</source>
        <translation>Deux des points ont la même abscisse&#xa0;: ils ne définissent donc pas une parabole.</translation>
    </message>
    <message>
        <source>A function that has a domain can take only a linear argument, as in f(2x − 1).</source>
        <translation>Une fonction munie d’un ensemble de définition n’accepte qu’un argument affine, comme dans f(2x − 1).</translation>
    </message>
    <message>
        <source>The lower end of a domain must be less than its upper end, and both must be numbers below 10¹⁵.</source>
        <translation>La borne inférieure d’un ensemble de définition doit être plus petite que sa borne supérieure, et toutes deux doivent être des nombres inférieurs à 10¹⁵.</translation>
    </message>
    <message>
        <source>A point or a vertical line has a coordinate that is undefined.</source>
        <translation>Un point ou une droite verticale a une coordonnée non définie.</translation>
    </message>
    <message>
        <source>At a root, %1 is zero</source>
        <translation>En une racine, %1 s’annule</translation>
    </message>
    <message>
        <source>Where the curves meet, their values are equal</source>
        <translation>Là où les courbes se coupent, leurs valeurs sont égales</translation>
    </message>
    <message>
        <source>The function</source>
        <translation>La fonction</translation>
    </message>
    <message>
        <source>Differentiate</source>
        <translation>On dérive</translation>
    </message>
    <message>
        <source>At a stationary point, the gradient is zero</source>
        <translation>En un point stationnaire, la pente est nulle</translation>
    </message>
    <message>
        <source>The curve turns wherever its gradient changes sign</source>
        <translation>La courbe a un extremum partout où sa pente change de signe</translation>
    </message>
    <message>
        <source>If a product is zero, one of its factors is zero</source>
        <translation>Si un produit est nul, l’un de ses facteurs est nul</translation>
    </message>
    <message>
        <source>Solve each equation</source>
        <translation>On résout chaque équation</translation>
    </message>
    <message>
        <source>Move the constant term to the right</source>
        <translation>On passe le terme constant à droite</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>On divise les deux membres par %1</translation>
    </message>
    <message>
        <source>Expand, and write in descending powers</source>
        <translation>On développe, et on ordonne selon les puissances décroissantes</translation>
    </message>
    <message>
        <source>Collect all the terms on the left</source>
        <translation>On regroupe tous les termes à gauche</translation>
    </message>
    <message>
        <source>Collect the terms in %1 on one side, and the numbers on the other</source>
        <translation>On regroupe les termes en %1 d’un côté, et les nombres de l’autre</translation>
    </message>
    <message>
        <source>The two sides are equal throughout an interval, so every value of %1 there is a solution</source>
        <translation>Les deux membres sont égaux sur tout un intervalle&#xa0;: toute valeur de %1 y est donc solution</translation>
    </message>
    <message>
        <source>The two sides are never equal, so there is no solution</source>
        <translation>Les deux membres ne sont jamais égaux&#xa0;: il n’y a donc pas de solution</translation>
    </message>
    <message>
        <source>There are %1 solutions. These are the first</source>
        <translation>Il y a %1 solutions. Voici les premières</translation>
    </message>
    <message>
        <source>Test a value in each interval between the critical values</source>
        <translation>On teste une valeur dans chaque intervalle délimité par les valeurs frontières</translation>
    </message>
    <message>
        <source>The graph shows that the inequality holds outside the critical values</source>
        <translation>Le graphique montre que l’inéquation est vérifiée à l’extérieur des valeurs frontières</translation>
    </message>
    <message>
        <source>The graph shows that the inequality holds between the critical values</source>
        <translation>Le graphique montre que l’inéquation est vérifiée entre les valeurs frontières</translation>
    </message>
    <message>
        <source>A numerical search finds no solution between %1 and %2</source>
        <translation>Une recherche numérique ne trouve aucune solution entre %1 et %2</translation>
    </message>
    <message>
        <source>The solutions between %1 and %2 are found numerically</source>
        <translation>Les solutions entre %1 et %2 sont obtenues numériquement</translation>
    </message>
    <message>
        <source>The values at which the two sides are equal</source>
        <translation>Les valeurs pour lesquelles les deux membres sont égaux</translation>
    </message>
    <message>
        <source>The real roots of the polynomial</source>
        <translation>Les racines réelles du polynôme</translation>
    </message>
    <message>
        <source>No solution lies in the domain</source>
        <translation>Aucune solution n’appartient à l’ensemble de définition</translation>
    </message>
    <message>
        <source>Keep only what lies in the domain</source>
        <translation>On ne garde que ce qui appartient à l’ensemble de définition</translation>
    </message>
    <message>
        <source>The inequality to solve</source>
        <translation>L’inéquation à résoudre</translation>
    </message>
    <message>
        <source>The equation to solve</source>
        <translation>L’équation à résoudre</translation>
    </message>
    <message>
        <source>Find the critical values, at which the two sides are equal</source>
        <translation>On cherche les valeurs frontières, pour lesquelles les deux membres sont égaux</translation>
    </message>
    <message>
        <source>Only values from %1 to %2 are considered</source>
        <translation>On ne considère que les valeurs de %1 à %2</translation>
    </message>
    <message>
        <source>The inequality is never true there</source>
        <translation>L’inéquation n’y est jamais vérifiée</translation>
    </message>
    <message>
        <source>The inequality is never true, so it has no solution</source>
        <translation>L’inéquation n’est jamais vérifiée&#xa0;: elle n’a donc pas de solution</translation>
    </message>
    <message>
        <source>The inequality is true for every value of %1</source>
        <translation>L’inéquation est vérifiée pour toute valeur de %1</translation>
    </message>
    <message>
        <source>Type a function such as y = x² − 2x − 3, three points, or a vertex V(2, 3) and one other point.</source>
        <translation>Saisissez une fonction telle que y = x² − 2x − 3, trois points, ou un sommet V(2, 3) et un autre point.</translation>
    </message>
    <message>
        <source>Only a function of %1 can be graphed. Make y the subject, as in y = 2%1 + 1.</source>
        <translation>Seule une fonction de %1 peut être tracée. Isolez y, comme dans y = 2%1 + 1.</translation>
    </message>
    <message>
        <source>This formula is too long once its functions are written out. Simplify it.</source>
        <translation>Cette formule est trop longue une fois ses fonctions explicitées. Simplifiez-la.</translation>
    </message>
    <message>
        <source>%1 is used before it is defined. Define it on an earlier line, without using itself.</source>
        <translation>Le symbole %1 est utilisé avant d’être défini. Définissez-le sur une ligne précédente, sans l’utiliser dans sa définition.</translation>
    </message>
    <message>
        <source>This must be a number, so it cannot depend on %1.</source>
        <translation>Il faut ici un nombre, qui ne peut donc pas dépendre de %1.</translation>
    </message>
    <message>
        <source>A graph can have at most %1 curves. Remove some.</source>
        <translation>Un graphique peut avoir au plus %1 courbes. Supprimez-en.</translation>
    </message>
    <message>
        <source>Write the domain in the form 0 ≤ %1 ≤ 4.</source>
        <translation>Écrivez l’ensemble de définition sous la forme 0 ≤ %1 ≤ 4.</translation>
    </message>
    <message>
        <source>There is one sign too many. Put each equation on its own line.</source>
        <translation>Il y a un signe de trop. Écrivez une équation par ligne.</translation>
    </message>
    <message>
        <source>Put this domain on a line of its own.</source>
        <translation>Écrivez cet ensemble de définition sur une ligne à part.</translation>
    </message>
    <message>
        <source>These are parametric equations. To draw them, choose the model “Your own equations”.</source>
        <translation>Ce sont des équations paramétriques. Pour les tracer, choisissez le modèle «&#xa0;Vos propres équations&#xa0;».</translation>
    </message>
    <message>
        <source>A vertical line cannot have a domain. Remove it.</source>
        <translation>Une droite verticale ne peut pas avoir d’ensemble de définition. Supprimez-le.</translation>
    </message>
    <message>
        <source>%1 (for %2 from %3 to %4)</source>
        <extracomment>An equation, and the range in which it was solved</extracomment>
        <translation>%1 (pour %2 de %3 à %4)</translation>
    </message>
    <message>
        <source>%1 has no solution.</source>
        <translation>%1 n’a pas de solution.</translation>
    </message>
    <message>
        <source>Every value of %2 is a solution of %1.</source>
        <translation>Toute valeur de %2 est solution de %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n separate solutions or intervals.</source>
        <translation>
            <numerusform>%1 admet %n solution ou intervalle de solutions.</numerusform>
            <numerusform>%1 admet %n solutions ou intervalles distincts.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution of %1: %2</source>
        <translation>Solution de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The curves do not meet.</source>
        <translation>Les courbes ne se coupent pas.</translation>
    </message>
    <message>
        <source>The curves do not meet in the range that is searched.</source>
        <translation>Les courbes ne se coupent pas sur la plage de recherche.</translation>
    </message>
    <message>
        <source>Curves %1 and %2 coincide throughout an interval, so they meet at every point of it.</source>
        <translation>Les courbes %1 et %2 sont confondues sur tout un intervalle&#xa0;: tous leurs points y sont donc communs.</translation>
    </message>
    <message>
        <source>The function is zero throughout an interval, so every value of %1 there is a root.</source>
        <translation>La fonction est nulle sur tout un intervalle&#xa0;: toute valeur de %1 y est donc une racine.</translation>
    </message>
    <message>
        <source>The quadratic has no real roots.</source>
        <translation>Le trinôme n’a pas de racine réelle.</translation>
    </message>
    <message>
        <source>The points lie on a straight line, so no parabola passes through them.</source>
        <translation>Les points sont alignés&#xa0;: aucune parabole ne passe donc par ces points.</translation>
    </message>
    <message>
        <source>Points are found between %1 = %2 and %1 = %3.</source>
        <translation>Les points sont cherchés entre %1 = %2 et %1 = %3.</translation>
    </message>
    <message>
        <source>Curve %1 is undefined throughout that range.</source>
        <translation>La courbe %1 n’est définie nulle part sur cette plage.</translation>
    </message>
    <message>
        <source>Curve %1 oscillates too fast for all its points to be found.</source>
        <translation>La courbe %1 oscille trop vite pour que tous ses points soient trouvés.</translation>
    </message>
    <message>
        <source>Only the first %1 points of each kind are found. Choose a shorter range.</source>
        <translation>Seuls les %1 premiers points de chaque type sont trouvés. Choisissez une plage plus courte.</translation>
    </message>
    <message>
        <source>Start from the basic parabola</source>
        <translation>On part de la parabole de référence</translation>
    </message>
    <message>
        <source>Stretch vertically, with scale factor %1</source>
        <translation>On dilate verticalement d’un facteur %1</translation>
    </message>
    <message>
        <source>Reflect in the horizontal axis</source>
        <translation>On prend le symétrique par rapport à l’axe des abscisses</translation>
    </message>
    <message>
        <source>Translate by %1 to the right</source>
        <translation>On translate de %1 vers la droite</translation>
    </message>
    <message>
        <source>Translate by %1 to the left</source>
        <translation>On translate de %1 vers la gauche</translation>
    </message>
    <message>
        <source>Translate by %1 upwards</source>
        <translation>On translate de %1 vers le haut</translation>
    </message>
    <message>
        <source>Translate by %1 downwards</source>
        <translation>On translate de %1 vers le bas</translation>
    </message>
    <message>
        <source>The vertex form, with the given vertex</source>
        <translation>La forme canonique, avec le sommet donné</translation>
    </message>
    <message>
        <source>Substitute the other point</source>
        <translation>On remplace par les coordonnées de l’autre point</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>On simplifie</translation>
    </message>
    <message>
        <source>Substitute into the vertex form</source>
        <translation>On reporte dans la forme canonique</translation>
    </message>
    <message>
        <source>The standard form</source>
        <translation>La forme développée</translation>
    </message>
    <message>
        <source>Substitute the point %1</source>
        <translation>On remplace par les coordonnées du point %1</translation>
    </message>
    <message>
        <source>Subtract the first equation from the second</source>
        <translation>On soustrait la première équation de la deuxième</translation>
    </message>
    <message>
        <source>Subtract the first equation from the third</source>
        <translation>On soustrait la première équation de la troisième</translation>
    </message>
    <message>
        <source>Substitute into an equation in %1 and %2</source>
        <translation>On reporte dans une équation en %1 et %2</translation>
    </message>
    <message>
        <source>Subtract those two results, to eliminate %1</source>
        <translation>On soustrait ces deux résultats, pour éliminer %1</translation>
    </message>
    <message>
        <source>Substitute into the first equation</source>
        <translation>On reporte dans la première équation</translation>
    </message>
    <message>
        <source>Substitute into the standard form</source>
        <translation>On reporte dans la forme développée</translation>
    </message>
    <message>
        <source>Standard form: the intercept is %1</source>
        <translation>Forme développée&#xa0;: l’ordonnée à l’origine est %1</translation>
    </message>
    <message>
        <source>Vertex form: the vertex is %1</source>
        <translation>Forme canonique&#xa0;: le sommet est %1</translation>
    </message>
    <message>
        <source>Factored form: %1 is a repeated root</source>
        <translation>Forme factorisée&#xa0;: %1 est une racine double</translation>
    </message>
    <message>
        <source>Factored form: the roots are %1 and %2</source>
        <translation>Forme factorisée&#xa0;: les racines sont %1 et %2</translation>
    </message>
    <message>
        <source>There is no factored form, because there are no real roots</source>
        <translation>Il n’y a pas de forme factorisée, car il n’y a pas de racine réelle</translation>
    </message>
    <message>
        <source>Take the factor %1 out of the terms in %2</source>
        <translation>On met %1 en facteur dans les termes en %2</translation>
    </message>
    <message>
        <source>Half of the coefficient of %1 is %2. Square the bracket, and subtract the extra square</source>
        <translation>La moitié du coefficient de %1 est %2. On élève la parenthèse au carré, et on soustrait le carré en trop</translation>
    </message>
    <message>
        <source>Multiply out the outer bracket</source>
        <translation>On développe la parenthèse extérieure</translation>
    </message>
    <message>
        <source>Collect the constants</source>
        <translation>On regroupe les constantes</translation>
    </message>
    <message>
        <source>The square has a positive coefficient, so the vertex %1 is a minimum</source>
        <translation>Le coefficient du carré est positif&#xa0;: le sommet %1 est donc un minimum</translation>
    </message>
    <message>
        <source>The square has a negative coefficient, so the vertex %1 is a maximum</source>
        <translation>Le coefficient du carré est négatif&#xa0;: le sommet %1 est donc un maximum</translation>
    </message>
    <message>
        <source>The other point is level with the vertex, so there is no such parabola</source>
        <translation>L’autre point a la même ordonnée que le sommet&#xa0;: une telle parabole n’existe donc pas</translation>
    </message>
    <message>
        <source>Find two numbers whose product is %1 and whose sum is %2. They are %3 and %4</source>
        <translation>On cherche deux nombres de produit %1 et de somme %2. Ce sont %3 et %4</translation>
    </message>
    <message>
        <source>Split the middle term</source>
        <translation>On décompose le terme du milieu</translation>
    </message>
    <message>
        <source>Factorise each pair of terms</source>
        <translation>On factorise les termes deux par deux</translation>
    </message>
    <message>
        <source>Read off the coefficients</source>
        <translation>On relève les coefficients</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>On multiplie les deux membres par %1</translation>
    </message>
    <message>
        <source>The coefficients are not simple fractions, so use the formula instead</source>
        <translation>Les coefficients ne sont pas des fractions simples&#xa0;: on utilise donc la formule des racines</translation>
    </message>
    <message>
        <source>It does not factorise, because b² − 4ac = %1 is negative</source>
        <translation>Le trinôme ne se factorise pas, car b² − 4ac = %1 est négatif</translation>
    </message>
    <message>
        <source>It does not factorise with whole numbers, because b² − 4ac = %1 is not a perfect square</source>
        <translation>Le trinôme ne se factorise pas avec des entiers, car b² − 4ac = %1 n’est pas un carré parfait</translation>
    </message>
    <message>
        <source>It is a perfect square</source>
        <translation>C’est un carré parfait</translation>
    </message>
    <message>
        <source>Only zero has a square of zero</source>
        <translation>Seul zéro a un carré nul</translation>
    </message>
    <message>
        <source>Take out the common factor</source>
        <translation>On factorise par le facteur commun</translation>
    </message>
    <message>
        <source>It is a difference of two squares</source>
        <translation>C’est une différence de deux carrés</translation>
    </message>
    <message>
        <source>Factorise</source>
        <translation>On factorise</translation>
    </message>
    <message>
        <source>This is a repeated root</source>
        <translation>C’est une racine double</translation>
    </message>
    <message>
        <source>A square cannot be negative, so there is no real solution</source>
        <translation>Un carré ne peut pas être négatif&#xa0;: il n’y a donc pas de solution réelle</translation>
    </message>
    <message>
        <source>Take the positive and negative square roots</source>
        <translation>On prend la racine carrée et son opposé</translation>
    </message>
    <message>
        <source>Subtract %1 from both sides</source>
        <translation>On soustrait %1 aux deux membres</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>On ajoute %1 aux deux membres</translation>
    </message>
    <message>
        <source>Take each sign in turn</source>
        <translation>On prend chaque signe tour à tour</translation>
    </message>
    <message>
        <source>Half of the coefficient of %1 is %2. Add its square to both sides</source>
        <translation>La moitié du coefficient de %1 est %2. On ajoute son carré aux deux membres</translation>
    </message>
    <message>
        <source>The left side is now a perfect square</source>
        <translation>Le membre de gauche est maintenant un carré parfait</translation>
    </message>
    <message>
        <source>The quadratic formula</source>
        <translation>La formule des racines</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>On remplace</translation>
    </message>
    <message>
        <source>Work out the discriminant</source>
        <translation>On calcule le discriminant</translation>
    </message>
    <message>
        <source>Take the square root</source>
        <translation>On prend la racine carrée</translation>
    </message>
    <message>
        <source>Simplify the surd</source>
        <translation>On simplifie le radical</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>Le discriminant</translation>
    </message>
    <message>
        <source>The discriminant is negative, so there are no real roots</source>
        <translation>Le discriminant est négatif&#xa0;: il n’y a donc pas de racine réelle</translation>
    </message>
    <message>
        <source>The discriminant is zero, so there is one repeated root</source>
        <translation>Le discriminant est nul&#xa0;: il y a donc une racine double</translation>
    </message>
    <message>
        <source>The discriminant is positive, so there are two distinct real roots</source>
        <translation>Le discriminant est positif&#xa0;: il y a donc deux racines réelles distinctes</translation>
    </message>
    <message>
        <source>Substitute %2 for %1</source>
        <translation>On remplace %1 par %2</translation>
    </message>
    <message>
        <source>This value does not exist</source>
        <translation>Cette valeur n’existe pas</translation>
    </message>
    <message>
        <source>Collect all the terms on one side. Then factorise, or use the quadratic formula.</source>
        <translation>Regroupez tous les termes dans un membre. Puis factorisez, ou utilisez la formule des racines.</translation>
    </message>
    <message>
        <source>Solve that equation.</source>
        <translation>Résolvez cette équation.</translation>
    </message>
    <message>
        <source>Which function gives the gradient at any point?</source>
        <translation>Quelle fonction donne la pente en tout point&#xa0;?</translation>
    </message>
    <message>
        <source>Which value does the variable have there?</source>
        <translation>Que vaut la variable en ce point&#xa0;?</translation>
    </message>
    <message>
        <source>Differentiate, and then substitute.</source>
        <translation>Dérivez, puis remplacez.</translation>
    </message>
    <message>
        <source>Substitute it into the function.</source>
        <translation>Reportez-la dans la fonction.</translation>
    </message>
    <message>
        <source>What is the value of the function at a root? Write that as an equation.</source>
        <translation>Que vaut la fonction en une racine&#xa0;? Traduisez cela par une équation.</translation>
    </message>
    <message>
        <source>Which form of a quadratic shows its vertex?</source>
        <translation>Quelle forme d’un trinôme fait apparaître le sommet&#xa0;?</translation>
    </message>
    <message>
        <source>What is the gradient at a turning point?</source>
        <translation>Que vaut la pente en un extremum&#xa0;?</translation>
    </message>
    <message>
        <source>Complete the square.</source>
        <translation>Mettez sous forme canonique.</translation>
    </message>
    <message>
        <source>Differentiate, and solve for a gradient of zero.</source>
        <translation>Dérivez, puis cherchez où la pente s’annule.</translation>
    </message>
    <message>
        <source>Which value does the variable have on the vertical axis?</source>
        <translation>Que vaut la variable sur l’axe des ordonnées&#xa0;?</translation>
    </message>
    <message>
        <source>Write the quadratic in standard form, and read off a, b and c.</source>
        <translation>Écrivez le trinôme sous forme développée, puis relevez a, b et c.</translation>
    </message>
    <message>
        <source>The discriminant is the part of the quadratic formula under the square root.</source>
        <translation>Le discriminant est l’expression sous le radical dans la formule des racines.</translation>
    </message>
    <message>
        <source>Aim for the standard form of the quadratic.</source>
        <translation>Cherchez la forme développée du trinôme.</translation>
    </message>
    <message>
        <source>Substitute each point, to get equations for the unknown coefficients.</source>
        <translation>Remplacez par les coordonnées de chaque point, pour obtenir des équations sur les coefficients inconnus.</translation>
    </message>
    <message>
        <source>Expand the brackets, and collect like terms.</source>
        <translation>Développez, puis réduisez.</translation>
    </message>
    <message>
        <source>First find the values at which the two sides are equal.</source>
        <translation>Cherchez d’abord les valeurs pour lesquelles les deux membres sont égaux.</translation>
    </message>
    <message>
        <source>Use a sketch to see where the inequality holds, and subtract the ends of that interval.</source>
        <translation>Faites un croquis pour voir où l’inéquation est vérifiée, puis calculez la différence des bornes de cet intervalle.</translation>
    </message>
    <message>
        <source>What is true of the two functions where their curves meet? Write that as an equation.</source>
        <translation>Que peut-on dire des deux fonctions là où leurs courbes se coupent&#xa0;? Traduisez cela par une équation.</translation>
    </message>
    <message>
        <source>As decimals</source>
        <translation>Sous forme décimale</translation>
    </message>
    <message>
        <source>Roots by factorising</source>
        <translation>Racines par factorisation</translation>
    </message>
    <message>
        <source>Roots by completing the square</source>
        <translation>Racines par la forme canonique</translation>
    </message>
    <message>
        <source>Roots by the quadratic formula</source>
        <translation>Racines par la formule</translation>
    </message>
    <message>
        <source>The discriminant and the number of roots</source>
        <translation>Le discriminant et le nombre de racines</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>Racines</translation>
    </message>
    <message>
        <source>The three forms</source>
        <translation>Les trois formes</translation>
    </message>
    <message>
        <source>The vertex, by completing the square</source>
        <translation>Le sommet, par la forme canonique</translation>
    </message>
    <message>
        <source>The parabola through the points</source>
        <translation>La parabole passant par les points</translation>
    </message>
    <message>
        <source>Transformations of the basic parabola</source>
        <translation>Transformations de la parabole de référence</translation>
    </message>
    <message>
        <source>Solve the equation</source>
        <translation>Résolution de l’équation</translation>
    </message>
    <message>
        <source>Solve the inequality</source>
        <translation>Résolution de l’inéquation</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>Intersections</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Extremums</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Point de chute</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Collision</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>Périastre</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>Apoastre</translation>
    </message>
    <message>
        <source>Last impact</source>
        <translation>Dernier impact</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Approche minimale</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Cible atteinte</translation>
    </message>
    <message>
        <source>The table has no column called %1. Choose what to plot.</source>
        <translation>Le tableau n’a pas de colonne nommée %1. Choisissez quoi tracer.</translation>
    </message>
    <message>
        <source>Choose what to plot, and fit a line or a parabola.</source>
        <translation>Choisissez quoi tracer, puis ajustez une droite ou une parabole.</translation>
    </message>
    <message>
        <source>The range has too few different points for this fit.</source>
        <translation>La plage contient trop peu de points distincts pour cet ajustement.</translation>
    </message>
    <message>
        <source>To find g, write the coefficient a as a formula in g.</source>
        <translation>Pour trouver g, exprimez le coefficient a en fonction de g.</translation>
    </message>
    <message>
        <source>To find g, write the gradient as a formula in g.</source>
        <translation>Pour trouver g, exprimez la pente en fonction de g.</translation>
    </message>
    <message>
        <source>No positive g gives this value. Check the sign.</source>
        <translation>Aucun g positif ne donne cette valeur. Vérifiez le signe.</translation>
    </message>
    <message>
        <source>This formula does not match this graph. Compare the axes and their units with an equation of motion, with g in m/s², and look for a pattern in the residuals.</source>
        <translation>Cette formule ne correspond pas à ce graphique. Comparez les axes et leurs unités à une équation horaire, avec g en m/s², et cherchez une tendance dans les résidus.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Résidu</translation>
    </message>
    <message>
        <source>Result number</source>
        <translation>Numéro du résultat</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>There is already a column called %1.</source>
        <translation>Il existe déjà une colonne nommée %1.</translation>
    </message>
    <message>
        <source>A table can have at most %1 calculated columns.</source>
        <translation>Un tableau peut avoir au plus %1 colonnes calculées.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>A-level Mathematics</source>
        <translation>Mathématiques A-level</translation>
    </message>
    <message>
        <source>A-level Physics</source>
        <translation>Physique A-level</translation>
    </message>
    <message>
        <source>IB Physics</source>
        <translation>Physique IB</translation>
    </message>
    <message>
        <source>AP Physics</source>
        <translation>Physique AP</translation>
    </message>
    <message>
        <source>Algebra-based US physics</source>
        <translation>Physique algébrique (États-Unis)</translation>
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
        <translation>Physique du lycée chinois</translation>
    </message>
    <message>
        <source>The web page is not the file arcwise.html of Arcwise %1.</source>
        <translation>La page web n’est pas le fichier arcwise.html d’Arcwise %1.</translation>
    </message>
    <message>
        <source>That page does not contain the program. Use arcwise.html, not index.html.</source>
        <translation>Cette page ne contient pas le logiciel. Utilisez arcwise.html, et non index.html.</translation>
    </message>
    <message>
        <source>your sketches are too detailed to store, so erase some strokes</source>
        <translation>vos croquis sont trop détaillés pour être stockés, effacez donc quelques traits</translation>
    </message>
    <message>
        <source>The work that the learning platform kept for you is damaged, and cannot be read.</source>
        <translation>Le travail que la plateforme pédagogique a conservé pour vous est endommagé et illisible.</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Point %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Étiquette %1</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Angle de tir</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>Vecteur vitesse initiale</translation>
    </message>
    <message>
        <source>Initial components</source>
        <translation>Composantes initiales</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>Hauteur initiale</translation>
    </message>
    <message>
        <source>Maximum height</source>
        <translation>Hauteur maximale</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Distance to the wall</source>
        <translation>Distance au mur</translation>
    </message>
    <message>
        <source>Distance to the target</source>
        <translation>Distance à la cible</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>Hauteur de la cible</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>a diagram can have only one item of this kind.</source>
        <translation>un schéma ne peut avoir qu’un seul élément de ce type.</translation>
    </message>
    <message>
        <source>the diagram</source>
        <translation>le schéma</translation>
    </message>
    <message>
        <source>a diagram needs a 2D model.</source>
        <translation>un schéma nécessite un modèle 2D.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale can show only one run of one projectile.</source>
        <translation>Un schéma qui n’est pas à l’échelle ne peut montrer qu’une simulation d’un seul projectile.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale cannot show a surface. For a wall, remove the surface and tick “Height of the wall”.</source>
        <translation>Un schéma qui n’est pas à l’échelle ne peut pas montrer de surface. Pour un mur, supprimez la surface et cochez «&#xa0;Hauteur du mur&#xa0;».</translation>
    </message>
    <message>
        <source>A diagram that is not to scale cannot show an observer, measurements or the trajectories of a vote.</source>
        <translation>Un schéma qui n’est pas à l’échelle ne peut montrer ni observateur, ni mesures, ni les trajectoires d’un QCM.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale needs a projectile that flies and then lands.</source>
        <translation>Un schéma qui n’est pas à l’échelle nécessite un projectile qui vole, puis touche le sol.</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>la courbe</translation>
    </message>
    <message>
        <source>your equations</source>
        <translation>vos équations</translation>
    </message>
    <message>
        <source>it must be a set of typed equations in two dimensions, on a two-dimensional slide.</source>
        <translation>il faut un ensemble d’équations saisies à deux dimensions, sur une diapositive à deux dimensions.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>The curve is undefined here.</source>
        <translation>La courbe n’est pas définie ici.</translation>
    </message>
    <message>
        <source>The trajectory lies on the curve.</source>
        <translation>La trajectoire se confond avec la courbe.</translation>
    </message>
    <message>
        <source>The trajectory is up to %1 from the curve.</source>
        <translation>La trajectoire s’écarte de la courbe de %1 au maximum.</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>zone accessible</translation>
    </message>
    <message>
        <source>it must be a whole number.</source>
        <translation>il faut un nombre entier.</translation>
    </message>
    <message>
        <source>it must contain a frame, a time, x and y.</source>
        <translation>il faut une image, un temps, x et y.</translation>
    </message>
    <message>
        <source>the frames must be in order.</source>
        <translation>les images doivent être dans l’ordre.</translation>
    </message>
    <message>
        <source>it is not a movement of the camera.</source>
        <translation>ce n’est pas un mouvement de la caméra.</translation>
    </message>
    <message>
        <source>these corners and lengths do not fit a rectangle that the camera could see.</source>
        <translation>ces coins et ces longueurs ne correspondent à aucun rectangle que la caméra pourrait voir.</translation>
    </message>
    <message>
        <source>the video</source>
        <translation>la vidéo</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Résidus</translation>
    </message>
    <message>
        <source>fit</source>
        <extracomment>The noun, written beside the fitted curve</extracomment>
        <translation>ajustement</translation>
    </message>
    <message numerus="yes">
        <source>The gradient of the line through %n velocities gives g = %1.</source>
        <translation>
            <numerusform>La pente de la droite ajustée à %n vitesse donne g = %1.</numerusform>
            <numerusform>La pente de la droite ajustée à %n vitesses donne g = %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points gives g = %1, with an rms residual of %2.</source>
        <translation>
            <numerusform>L’ajustement sur %n point donne g = %1, avec un résidu quadratique moyen de %2.</numerusform>
            <numerusform>L’ajustement sur %n points donne g = %1, avec un résidu quadratique moyen de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points has an rms residual of %1.</source>
        <translation>
            <numerusform>L’ajustement sur %n point a un résidu quadratique moyen de %1.</numerusform>
            <numerusform>L’ajustement sur %n points a un résidu quadratique moyen de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the fit</source>
        <translation>l’ajustement</translation>
    </message>
    <message>
        <source>This result is not reliable.</source>
        <translation>Ce résultat n’est pas fiable.</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Les deux membres</translation>
    </message>
    <message>
        <source>actual value</source>
        <translation>valeur réelle</translation>
    </message>
    <message>
        <source>left-hand side</source>
        <translation>membre de gauche</translation>
    </message>
    <message>
        <source>your formula</source>
        <translation>votre formule</translation>
    </message>
    <message>
        <source>right-hand side</source>
        <translation>membre de droite</translation>
    </message>
    <message>
        <source>current value</source>
        <translation>valeur actuelle</translation>
    </message>
    <message>
        <source>the formula to check</source>
        <translation>la formule à vérifier</translation>
    </message>
    <message>
        <source>Formula to check: %1</source>
        <translation>Formule à vérifier&#xa0;: %1</translation>
    </message>
    <message>
        <source>the measurements</source>
        <translation>les mesures</translation>
    </message>
    <message>
        <source>the earlier measurements</source>
        <translation>les mesures précédentes</translation>
    </message>
    <message>
        <source>it must contain t, x and y.</source>
        <translation>il faut t, x et y.</translation>
    </message>
    <message>
        <source>the times must not decrease.</source>
        <translation>les temps ne doivent pas décroître.</translation>
    </message>
    <message>
        <source>it must not be empty.</source>
        <translation>la valeur ne doit pas être vide.</translation>
    </message>
    <message>
        <source>%1: the rms residual from this trajectory is %2.</source>
        <translation>%1&#xa0;: le résidu quadratique moyen par rapport à cette trajectoire est de %2.</translation>
    </message>
    <message>
        <source>the other bodies</source>
        <translation>les autres corps</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>Touché&#xa0;!</translation>
    </message>
    <message>
        <source>%1 and %2 collide at %3.</source>
        <translation>%1 et %2 entrent en collision à %3.</translation>
    </message>
    <message>
        <source>Subtract the observer&apos;s motion. An observer moving at constant velocity measures different velocities, but the same acceleration.</source>
        <translation>On soustrait le mouvement de l’observateur. Un observateur en mouvement rectiligne uniforme mesure d’autres vitesses, mais la même accélération.</translation>
    </message>
    <message>
        <source>Subtract that object&apos;s motion. While both are in free fall, their relative acceleration is zero.</source>
        <translation>On soustrait le mouvement de cet objet. Tant que les deux sont en chute libre, leur accélération relative est nulle.</translation>
    </message>
    <message>
        <source>Position relative to the observer</source>
        <translation>Position par rapport à l’observateur</translation>
    </message>
    <message>
        <source>Subtract the observer&apos;s velocity</source>
        <translation>On soustrait la vitesse de l’observateur</translation>
    </message>
    <message>
        <source>Substitute the motion relative to the ground</source>
        <translation>On remplace par le mouvement par rapport au sol</translation>
    </message>
    <message>
        <source>the observer</source>
        <translation>l’observateur</translation>
    </message>
    <message>
        <source>In the observer&apos;s frame</source>
        <translation>Dans le référentiel de l’observateur</translation>
    </message>
    <message>
        <source>Relative to %1</source>
        <translation>Par rapport à %1</translation>
    </message>
    <message>
        <source>Observer&apos;s horizontal velocity</source>
        <translation>Vitesse horizontale de l’observateur</translation>
    </message>
    <message>
        <source>Observer&apos;s vertical velocity</source>
        <translation>Vitesse verticale de l’observateur</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>it is allowed only at the top level of a slide.</source>
        <translation>cet élément n’est permis qu’au premier niveau d’une diapositive.</translation>
    </message>
    <message>
        <source>your earlier equations</source>
        <translation>vos équations précédentes</translation>
    </message>
    <message>
        <source>dx/dt = 0, so the tangent is vertical</source>
        <translation>dx/dt = 0, donc la tangente est verticale</translation>
    </message>
    <message>
        <source>Gradient of the path</source>
        <translation>Pente de la trajectoire</translation>
    </message>
    <message>
        <source>Both x and y depend on t, so use the chain rule.</source>
        <translation>Les coordonnées x et y dépendent toutes deux de t&#xa0;: on utilise donc la dérivée d’une fonction composée.</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Dérivée d’une fonction composée</translation>
    </message>
    <message>
        <source>These rates of change are the components of the velocity</source>
        <translation>Ces dérivées sont les composantes du vecteur vitesse</translation>
    </message>
    <message>
        <source>the photograph</source>
        <translation>la photo</translation>
    </message>
    <message>
        <source>it cannot be used in a 3D scene.</source>
        <translation>cet élément est inutilisable dans une scène 3D.</translation>
    </message>
    <message>
        <source>it must be a JPEG image.</source>
        <translation>il faut une image JPEG.</translation>
    </message>
    <message>
        <source>First point</source>
        <translation>Premier point</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>Second point</translation>
    </message>
    <message>
        <source>Move the photograph</source>
        <translation>Déplacer la photo</translation>
    </message>
    <message>
        <source>the chosen time or point</source>
        <translation>l’instant ou le point choisi</translation>
    </message>
    <message>
        <source>The motion never reaches that value.</source>
        <translation>Le mouvement n’atteint jamais cette valeur.</translation>
    </message>
    <message numerus="yes">
        <source>%n later times are not listed.</source>
        <translation>
            <numerusform>%n instant ultérieur n’est pas indiqué.</numerusform>
            <numerusform>%n instants ultérieurs ne sont pas indiqués.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial value</source>
        <translation>Valeur d’essai</translation>
    </message>
    <message>
        <source>Result with this trial value</source>
        <translation>Résultat pour cette valeur d’essai</translation>
    </message>
    <message>
        <source>Improved estimate: the vertex of the parabola through the three trials</source>
        <translation>Meilleure estimation&#xa0;: le sommet de la parabole passant par les trois essais</translation>
    </message>
    <message>
        <source>Improved estimate, by linear interpolation between the two trials</source>
        <translation>Meilleure estimation, par interpolation linéaire entre les deux essais</translation>
    </message>
    <message>
        <source>Numerical solution</source>
        <translation>Résolution numérique</translation>
    </message>
    <message>
        <source>This problem is solved numerically, by trial and improvement.</source>
        <translation>Ce problème est résolu numériquement, par approximations successives.</translation>
    </message>
    <message>
        <source>All the unknowns are improved together. One step is shown for the first unknown, with the others at their final values</source>
        <translation>Toutes les inconnues sont affinées ensemble. Une étape est montrée pour la première inconnue, les autres ayant leur valeur finale</translation>
    </message>
    <message>
        <source>Repeat until the value no longer changes</source>
        <translation>On recommence jusqu’à ce que la valeur ne change plus</translation>
    </message>
    <message>
        <source>the problem</source>
        <translation>le problème</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>Solution&#xa0;: %1</translation>
    </message>
    <message>
        <source>Number of shots</source>
        <translation>Nombre de tirs</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>prévision</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): mean %1.</source>
        <translation>
            <numerusform>%n tir&#xa0;: moyenne %1.</numerusform>
            <numerusform>%n tirs&#xa0;: moyenne %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard deviation %1, standard error %2.</source>
        <translation>Écart-type %1, incertitude-type %2.</translation>
    </message>
    <message>
        <source>Predicted standard deviation: %1.</source>
        <translation>Écart-type prévu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1% hit the target.</source>
        <translation>%1&#xa0;% ont atteint la cible.</translation>
    </message>
    <message>
        <source>Shots excluded because a value was impossible or the result did not exist: %1.</source>
        <translation>Tirs exclus parce qu’une valeur était impossible ou que le résultat n’existait pas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the scatter</source>
        <translation>la dispersion</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>le décor</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Cliff over water</source>
        <translation>Falaise en bord de mer</translation>
    </message>
    <message>
        <source>Table top</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Basketball court</source>
        <translation>Terrain de basket</translation>
    </message>
    <message>
        <source>Football goal</source>
        <translation>But de football</translation>
    </message>
    <message>
        <source>Monkey in a tree</source>
        <translation>Singe dans un arbre</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Train</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Avion</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation>Boulet</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Balle</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pierre</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Colis</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Ballon de basket</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Ballon de football</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Balle de baseball</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Balle de tennis</translation>
    </message>
    <message>
        <source>Golf ball</source>
        <translation>Balle de golf</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Parachutiste</translation>
    </message>
    <message>
        <source>the sketches</source>
        <translation>les croquis</translation>
    </message>
    <message>
        <source>There is no room for more sketches here. Erase some first.</source>
        <translation>Il n’y a plus de place ici pour d’autres croquis. Effacez-en d’abord.</translation>
    </message>
    <message>
        <source>Horizontal position of the target</source>
        <translation>Position horizontale de la cible</translation>
    </message>
    <message>
        <source>this is available only for a projectile.</source>
        <translation>ceci n’est disponible que pour un projectile.</translation>
    </message>
    <message>
        <source>it must be two different points.</source>
        <translation>il faut deux points distincts.</translation>
    </message>
    <message>
        <source>the surfaces</source>
        <translation>les surfaces</translation>
    </message>
    <message>
        <source>Move the surface</source>
        <translation>Déplacer la surface</translation>
    </message>
    <message>
        <source>A corner of the surface</source>
        <translation>Un coin de la surface</translation>
    </message>
    <message>
        <source>Surface: %1</source>
        <translation>Surface&#xa0;: %1</translation>
    </message>
    <message>
        <source>Surface, as drawn</source>
        <translation>Surface, telle que dessinée</translation>
    </message>
    <message>
        <source>maximum</source>
        <extracomment>Written before the highest value of a curve</extracomment>
        <translation>maximum</translation>
    </message>
    <message>
        <source>the varied parameter</source>
        <translation>le paramètre variable</translation>
    </message>
    <message>
        <source>Chart of the varied parameter</source>
        <translation>Graphique du paramètre variable</translation>
    </message>
    <message>
        <source>The maximum is %1, at %2.</source>
        <translation>Le maximum est %1, pour %2.</translation>
    </message>
    <message>
        <source>line of sight</source>
        <translation>ligne de visée</translation>
    </message>
    <message>
        <source>Aim directly at the target</source>
        <translation>Viser directement la cible</translation>
    </message>
    <message>
        <source>The launch angle is the angle of elevation of the target.</source>
        <translation>L’angle de tir est l’angle d’élévation de la cible.</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>Déplacement horizontal</translation>
    </message>
    <message>
        <source>Vertical displacement</source>
        <translation>Déplacement vertical</translation>
    </message>
    <message>
        <source>Drop below the line of sight</source>
        <translation>Chute sous la ligne de visée</translation>
    </message>
    <message>
        <source>Without gravity, the projectile would follow the line of sight. With gravity, it falls below that line by the same distance as an object dropped at the moment of launch.</source>
        <translation>Sans pesanteur, le projectile suivrait la ligne de visée. Avec la pesanteur, il tombe sous cette ligne de la même hauteur qu’un objet lâché à l’instant du tir.</translation>
    </message>
    <message>
        <source>Distance to the target ÷ launch speed. Gravity does not affect the horizontal motion</source>
        <translation>Distance à la cible ÷ vitesse initiale. La pesanteur n’agit pas sur le mouvement horizontal</translation>
    </message>
    <message>
        <source>Distance fallen from rest in this time</source>
        <translation>Hauteur de chute sans vitesse initiale pendant cette durée</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>la cible</translation>
    </message>
    <message>
        <source>Does the projectile hit the target?</source>
        <translation>Le projectile atteint-il la cible&#xa0;?</translation>
    </message>
    <message>
        <source>So the projectile passes below the target</source>
        <translation>Le projectile passe donc au-dessous de la cible</translation>
    </message>
    <message>
        <source>So the projectile hits the target</source>
        <translation>Le projectile atteint donc la cible</translation>
    </message>
    <message>
        <source>So the projectile passes above the target</source>
        <translation>Le projectile passe donc au-dessus de la cible</translation>
    </message>
    <message>
        <source>Too slow: the projectile lands before it reaches the falling target.</source>
        <translation>Trop lent&#xa0;: le projectile touche le sol avant d’atteindre la cible qui tombe.</translation>
    </message>
    <message>
        <source>The launch speed must be at least %1.</source>
        <translation>La vitesse initiale doit être d’au moins %1.</translation>
    </message>
    <message>
        <source>The projectile hits the target after %1.</source>
        <translation>Le projectile atteint la cible au bout de %1.</translation>
    </message>
    <message>
        <source>The projectile falls short of the target.</source>
        <translation>Le projectile retombe avant la cible.</translation>
    </message>
    <message>
        <source>The projectile hits the target after %1, when both have fallen %2.</source>
        <translation>Le projectile atteint la cible au bout de %1, quand tous deux sont tombés de %2.</translation>
    </message>
    <message>
        <source>The projectile passes %1 above the target.</source>
        <translation>Le projectile passe à %1 au-dessus de la cible.</translation>
    </message>
    <message>
        <source>The projectile passes %1 below the target.</source>
        <translation>Le projectile passe à %1 au-dessous de la cible.</translation>
    </message>
    <message>
        <source>The ball hits the rim.</source>
        <translation>Le ballon heurte l’arceau.</translation>
    </message>
    <message>
        <source>Rim!</source>
        <translation>Arceau&#xa0;!</translation>
    </message>
    <message>
        <source>The ball hits the backboard.</source>
        <translation>Le ballon heurte le panneau.</translation>
    </message>
    <message>
        <source>Backboard!</source>
        <translation>Panneau&#xa0;!</translation>
    </message>
    <message>
        <source>The ball does not come down from above the hoop.</source>
        <translation>Le ballon n’arrive pas sur le panier par le dessus.</translation>
    </message>
    <message>
        <source>The ball goes in after %1.</source>
        <translation>Le ballon entre dans le panier au bout de %1.</translation>
    </message>
    <message>
        <source>In!</source>
        <translation>Panier&#xa0;!</translation>
    </message>
    <message>
        <source>The shot is %1 too long.</source>
        <translation>Le tir est trop long de %1.</translation>
    </message>
    <message>
        <source>The shot is %1 too short.</source>
        <translation>Le tir est trop court de %1.</translation>
    </message>
    <message>
        <source>The ball falls short of the goal.</source>
        <translation>Le ballon retombe avant le but.</translation>
    </message>
    <message>
        <source>The ball hits the crossbar.</source>
        <translation>Le ballon heurte la barre transversale.</translation>
    </message>
    <message>
        <source>Crossbar!</source>
        <translation>Transversale&#xa0;!</translation>
    </message>
    <message>
        <source>The ball passes %1 above the crossbar.</source>
        <translation>Le ballon passe à %1 au-dessus de la barre transversale.</translation>
    </message>
    <message>
        <source>The ball enters the goal after %1.</source>
        <translation>Le ballon entre dans le but au bout de %1.</translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation>But&#xa0;!</translation>
    </message>
    <message>
        <source>Top of the wall</source>
        <translation>Haut du mur</translation>
    </message>
    <message>
        <source>The ball lands before it reaches the wall.</source>
        <translation>La balle touche le sol avant d’atteindre le mur.</translation>
    </message>
    <message>
        <source>The ball clears the wall by %1.</source>
        <translation>La balle passe à %1 au-dessus du mur.</translation>
    </message>
    <message>
        <source>The ball hits the wall %1 below the top.</source>
        <translation>La balle heurte le mur à %1 du haut.</translation>
    </message>
    <message>
        <source>the wall</source>
        <extracomment>An item of the list in &quot;Removed from the slide: %1&quot;</extracomment>
        <translation>le mur</translation>
    </message>
    <message>
        <source>Does the ball clear the wall?</source>
        <translation>La balle franchit-elle le mur&#xa0;?</translation>
    </message>
    <message>
        <source>So the ball hits the wall</source>
        <translation>La balle heurte donc le mur</translation>
    </message>
    <message>
        <source>So the ball just reaches the top of the wall</source>
        <translation>La balle atteint donc tout juste le haut du mur</translation>
    </message>
    <message>
        <source>So the ball clears the wall</source>
        <translation>La balle franchit donc le mur</translation>
    </message>
    <message>
        <source>it has more than %1 characters.</source>
        <translation>le texte dépasse %1 caractères.</translation>
    </message>
    <message>
        <source>the lab write-up</source>
        <translation>le compte rendu de TP</translation>
    </message>
    <message>
        <source>The video may have been recorded at %1 frames per second.</source>
        <translation>La vidéo a peut-être été filmée à %1 images par seconde.</translation>
    </message>
    <message>
        <source>It has no measurements.</source>
        <translation>Elle ne contient pas de mesures.</translation>
    </message>
    <message>
        <source>Its analysis gives no value of g.</source>
        <translation>Son analyse ne donne pas de valeur de g.</translation>
    </message>
    <message>
        <source>The formula in g does not match the graph.</source>
        <translation>La formule en g ne correspond pas au graphique.</translation>
    </message>
    <message>
        <source>it was set with Arcwise 2.0, from another lesson or before this lesson was edited. Mark it with the students&apos; copy, or with the lesson as it was then.</source>
        <translation>le devoir a été donné avec Arcwise 2.0, à partir d’une autre leçon ou avant la modification de celle-ci. Corrigez-le avec la version élève, ou avec la leçon telle qu’elle était alors.</translation>
    </message>
    <message>
        <source>The lesson in this link is larger than the limit of %1 MB.</source>
        <translation>La leçon contenue dans ce lien dépasse la limite de %1 MB.</translation>
    </message>
    <message>
        <source>This link is incomplete or damaged. Copy the whole link, or ask for it again.</source>
        <translation>Ce lien est incomplet ou endommagé. Copiez le lien en entier, ou redemandez-le.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a lesson stored with the web page, such as week3/cliff.arcwise or cliff.json.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas le nom d’une leçon stockée avec la page web, comme week3/cliff.arcwise ou cliff.json.</translation>
    </message>
    <message>
        <source>Enter the address of your school&apos;s Arcwise page, such as https://school.example/arcwise/.</source>
        <translation>Saisissez l’adresse de la page Arcwise de votre établissement, par exemple https://school.example/arcwise/.</translation>
    </message>
    <message>
        <source>This lesson is too large to fit in a link. Store its file in the same folder as the web page.</source>
        <translation>Cette leçon est trop volumineuse pour tenir dans un lien. Placez son fichier dans le même dossier que la page web.</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>Ce lien dépasse la limite de %1 caractères.</translation>
    </message>
    <message>
        <source>This link does not contain a lesson.</source>
        <translation>Ce lien ne contient pas de leçon.</translation>
    </message>
    <message>
        <source>it is not an Arcwise lesson: its “format” is not “arcwise-lesson”.</source>
        <translation>ce n’est pas une leçon Arcwise&#xa0;: son «&#xa0;format&#xa0;» n’est pas «&#xa0;arcwise-lesson&#xa0;».</translation>
    </message>
    <message>
        <source>version: it was saved by a newer version of Arcwise, in format %1. This version reads up to format %2.</source>
        <translation>version&#xa0;: le fichier a été enregistré par une version plus récente d’Arcwise, au format %1. Cette version lit jusqu’au format %2.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>The lesson would be larger than %1 MB and could not be opened again. Remove some photographs or measurements first.</source>
        <translation>La leçon dépasserait %1 MB et ne pourrait pas être rouverte. Supprimez d’abord des photos ou des mesures.</translation>
    </message>
    <message>
        <source>The lesson was not saved, because it could not be opened again: %1</source>
        <translation>La leçon n’a pas été enregistrée, car elle ne pourrait pas être rouverte&#xa0;: %1</translation>
    </message>
    <message>
        <source>stays level</source>
        <translation>reste horizontale</translation>
    </message>
    <message>
        <source>goes straight up</source>
        <translation>monte à la verticale</translation>
    </message>
    <message>
        <source>goes straight down</source>
        <translation>descend à la verticale</translation>
    </message>
    <message>
        <source>rises less and less steeply</source>
        <translation>monte avec une pente de plus en plus douce</translation>
    </message>
    <message>
        <source>rises in a straight line</source>
        <translation>monte en ligne droite</translation>
    </message>
    <message>
        <source>rises more and more steeply</source>
        <translation>monte avec une pente de plus en plus raide</translation>
    </message>
    <message>
        <source>falls less and less steeply</source>
        <translation>descend avec une pente de plus en plus douce</translation>
    </message>
    <message>
        <source>falls in a straight line</source>
        <translation>descend en ligne droite</translation>
    </message>
    <message>
        <source>falls more and more steeply</source>
        <translation>descend avec une pente de plus en plus raide</translation>
    </message>
    <message>
        <source>%1 towards the left</source>
        <extracomment>%1 is such as &quot;falls in a straight line&quot;</extracomment>
        <translation>%1 vers la gauche</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>commence à %1</translation>
    </message>
    <message>
        <source>%1 as far as %2</source>
        <extracomment>%1 is such as &quot;rises in a straight line&quot;, and %2 is a point</extracomment>
        <translation>%1 jusqu’à %2</translation>
    </message>
    <message numerus="yes">
        <source>turns %n more times</source>
        <translation>
            <numerusform>change encore %n fois de sens</numerusform>
            <numerusform>change encore %n fois de sens</numerusform>
        </translation>
    </message>
    <message>
        <source>; then </source>
        <extracomment>Between two clauses of a curve&apos;s description, such as &quot;stays level&quot; and &quot;goes straight down&quot;</extracomment>
        <translation>&#xa0;; puis </translation>
    </message>
    <message>
        <source>%1: it %2.</source>
        <extracomment>%1 names a curve, and %2 is a list such as &quot;starts at 0 m; then rises in a straight line&quot;</extracomment>
        <translation>%1&#xa0;: la courbe %2.</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3.</source>
        <translation>%1 va de %2 à %3.</translation>
    </message>
    <message>
        <source>The motion starts at x = %1, y = %2.</source>
        <translation>Le mouvement commence en x = %1, y = %2.</translation>
    </message>
    <message>
        <source>Its highest point is at x = %1, y = %2.</source>
        <translation>Le sommet est en x = %1, y = %2.</translation>
    </message>
    <message numerus="yes">
        <source>It bounces %n times.</source>
        <translation>
            <numerusform>Il y a %n rebond.</numerusform>
            <numerusform>Il y a %n rebonds.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lands at x = %1, y = %2, after %3.</source>
        <translation>Le point de chute est atteint en x = %1, y = %2, au bout de %3.</translation>
    </message>
    <message>
        <source>In three dimensions, the motion starts at %1, passes through %2 and ends at %3.</source>
        <translation>En trois dimensions, le mouvement commence en %1, passe par %2 et se termine en %3.</translation>
    </message>
    <message>
        <source>Horizontal distance: %1.</source>
        <translation>Distance horizontale&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Vertical distance: %1.</source>
        <translation>Distance verticale&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Distance: %1.</source>
        <translation>Distance&#xa0;: %1.</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>vers la droite</translation>
    </message>
    <message>
        <source>up and to the right</source>
        <translation>vers le haut et la droite</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>vers le haut</translation>
    </message>
    <message>
        <source>up and to the left</source>
        <translation>vers le haut et la gauche</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>vers la gauche</translation>
    </message>
    <message>
        <source>down and to the left</source>
        <translation>vers le bas et la gauche</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>vers le bas</translation>
    </message>
    <message>
        <source>down and to the right</source>
        <translation>vers le bas et la droite</translation>
    </message>
    <message>
        <source>An arrow pointing %1: %2.</source>
        <extracomment>%1 is a direction such as &quot;upwards&quot;, and %2 is the arrow&apos;s label</extracomment>
        <translation>Une flèche dirigée %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Angle: %1.</source>
        <translation>Angle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The graph</source>
        <translation>La courbe</translation>
    </message>
    <message>
        <source>The trajectory</source>
        <translation>La trajectoire</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n values from %2 to %3.</source>
        <translation>
            <numerusform>%1&#xa0;: %n valeur de %2 à %3.</numerusform>
            <numerusform>%1&#xa0;: %n valeurs de %2 à %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not to scale</source>
        <translation>Pas à l’échelle</translation>
    </message>
    <message>
        <source>This value is found numerically from the motion.</source>
        <translation>Cette valeur est obtenue numériquement à partir du mouvement.</translation>
    </message>
    <message>
        <source>This quantity does not exist for this motion.</source>
        <translation>Cette grandeur n’existe pas pour ce mouvement.</translation>
    </message>
    <message>
        <source>Trajectories are not to scale</source>
        <translation>Trajectoires non à l’échelle</translation>
    </message>
    <message>
        <source>Seen from the ground</source>
        <translation>Vu du sol</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Cette simulation</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>it is the homework&apos;s web page, which holds no answers. The student must choose Hand in</source>
        <translation>c’est la page web du devoir, qui ne contient aucune réponse. L’élève doit choisir «&#xa0;Rendre&#xa0;»</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MB</source>
        <translation>une fois décompressé, il dépasse la limite de %1 MB</translation>
    </message>
    <message>
        <source>The multiple-choice question on slide %1 is not marked, because this lesson has no key for the question as it was set. Mark with a lesson that contains the question, with the correct choice ticked.</source>
        <translation>Le QCM de la diapositive %1 n’est pas corrigé, car cette leçon n’a pas de corrigé pour la question telle qu’elle a été posée. Corrigez avec une leçon qui contient la question, le bon choix étant coché.</translation>
    </message>
    <message numerus="yes">
        <source>The multiple-choice question on slide %1 is not marked for %n students, because the correct choice may depend on their numbers. Give each choice a condition, and mark again.</source>
        <translation>
            <numerusform>Le QCM de la diapositive %1 n’est pas corrigé pour %n élève, car le bon choix peut dépendre de ses valeurs. Donnez une condition à chaque choix, puis relancez la correction.</numerusform>
            <numerusform>Le QCM de la diapositive %1 n’est pas corrigé pour %n élèves, car le bon choix peut dépendre de leurs valeurs. Donnez une condition à chaque choix, puis relancez la correction.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1 has been edited since it was set. Its multiple-choice question is marked with the lesson&apos;s current key.</source>
        <translation>La diapositive %1 a été modifiée depuis que le devoir a été donné. Son QCM est corrigé avec le corrigé actuel de la leçon.</translation>
    </message>
    <message>
        <source>no more than %1 hand-ins can be marked at once.</source>
        <translation>on ne peut pas corriger plus de %1 copies à la fois.</translation>
    </message>
    <message>
        <source>its answers do not match its questions, so it has been altered or damaged.</source>
        <translation>ses réponses ne correspondent pas à ses questions&#xa0;: le fichier a donc été modifié ou endommagé.</translation>
    </message>
    <message>
        <source>its questions cannot be read. %1</source>
        <translation>ses questions sont illisibles. %1</translation>
    </message>
    <message>
        <source>it belongs to another lesson, “%1”.</source>
        <translation>il appartient à une autre leçon, «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The later work, in “%2”, is marked.</source>
        <translation>%1 a rendu plusieurs copies. La plus récente, dans «&#xa0;%2&#xa0;», est corrigée.</translation>
    </message>
    <message>
        <source>The questions or numbers in these hand-ins differ from the rest of their homework, so the files may have been altered: %1.</source>
        <translation>Les questions ou les valeurs de ces copies diffèrent de celles des autres copies du devoir&#xa0;; les fichiers ont peut-être été modifiés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The hand-ins answer %1 different sets of questions. Each is marked against its own set.</source>
        <translation>Les copies répondent à %1 séries de questions différentes. Chacune est corrigée d’après sa propre série.</translation>
    </message>
    <message>
        <source>These hand-ins have the same name but were started separately, so each has its own row: %1.</source>
        <translation>Ces copies portent le même nom, mais ont été commencées séparément&#xa0;; chacune a donc sa ligne&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Answers for you to mark: %1. They score nothing until you do.</source>
        <translation>Réponses à corriger par vous&#xa0;: %1. Elles ne rapportent aucun point d’ici là.</translation>
    </message>
    <message>
        <source>Chose %1: %2</source>
        <translation>Choix %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” was skipped: %2</source>
        <translation>«&#xa0;%1&#xa0;» a été ignoré&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has changed the answer to %2 since you marked it, so your mark and comment are not used.</source>
        <translation>%1 a modifié sa réponse à %2 depuis votre correction&#xa0;: votre note et votre commentaire ne sont donc pas utilisés.</translation>
    </message>
    <message>
        <source>Your work is larger than %1 MB. Erase some sketches first.</source>
        <translation>Votre travail dépasse %1 MB. Effacez d’abord des croquis.</translation>
    </message>
    <message>
        <source>it is not an Arcwise hand-in.</source>
        <translation>ce n’est pas une copie d’élève Arcwise.</translation>
    </message>
    <message>
        <source>it is damaged. Ask the student to send it again. %1</source>
        <translation>il est endommagé. Demandez à l’élève de le renvoyer. %1</translation>
    </message>
    <message>
        <source>it is a lesson or the unanswered homework. The student must choose Hand in.</source>
        <translation>c’est une leçon ou le devoir sans réponses. L’élève doit choisir «&#xa0;Rendre&#xa0;».</translation>
    </message>
    <message>
        <source>it was handed in from a newer version of Arcwise.</source>
        <translation>la copie a été rendue avec une version plus récente d’Arcwise.</translation>
    </message>
    <message>
        <source>Question %1: find the mistake</source>
        <translation>Question %1&#xa0;: trouvez l’erreur</translation>
    </message>
    <message>
        <source>%1 of %2 students: %3</source>
        <translation>%1 sur %2 élèves&#xa0;: %3</translation>
    </message>
    <message>
        <source>A common wrong answer: %1</source>
        <translation>Une réponse fausse fréquente&#xa0;: %1</translation>
    </message>
    <message>
        <source>What is wrong with this sketch?</source>
        <translation>Qu’est-ce qui ne va pas dans ce croquis&#xa0;?</translation>
    </message>
    <message>
        <source>A common wrong answer is %1. What went wrong?</source>
        <translation>Une réponse fausse fréquente est %1. Où est l’erreur&#xa0;?</translation>
    </message>
    <message>
        <source>The wrong answer</source>
        <translation>La réponse fausse</translation>
    </message>
    <message>
        <source>Question %1: try it again</source>
        <translation>Question %1&#xa0;: réessayez</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>Erreurs fréquentes</translation>
    </message>
    <message>
        <source>Common mistakes: %1</source>
        <translation>Erreurs fréquentes&#xa0;: %1</translation>
    </message>
    <message>
        <source>there must be from 1 to %1.</source>
        <translation>il en faut de 1 à %1.</translation>
    </message>
    <message>
        <source>to the horizontal</source>
        <translation>par rapport à l’horizontale</translation>
    </message>
    <message>
        <source>to the vertical</source>
        <translation>par rapport à la verticale</translation>
    </message>
    <message>
        <source>Your answer does not contain a value. Type a number with its unit, or a formula.</source>
        <translation>Votre réponse ne contient pas de valeur. Saisissez un nombre avec son unité, ou une formule.</translation>
    </message>
    <message>
        <source>“%1” was not understood. Give a number with no unit.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été compris. Donnez un nombre sans unité.</translation>
    </message>
    <message>
        <source>“%1” was not recognised as a unit. Check its spelling.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas été reconnu comme une unité. Vérifiez son orthographe.</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>Saisissez d’abord votre réponse.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Between two values, such as &quot;0.23 s or 4.35 s&quot;</extracomment>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sans réponse</translation>
    </message>
    <message>
        <source>You did not give an answer.</source>
        <translation>Vous n’avez pas donné de réponse.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correct</translation>
    </message>
    <message>
        <source>Correct.</source>
        <translation>Correct.</translation>
    </message>
    <message>
        <source>Error carried forward</source>
        <translation>Erreur reportée</translation>
    </message>
    <message>
        <source>This follows correctly from an earlier wrong answer, so it earns the marks.</source>
        <translation>Ce résultat est cohérent avec une réponse fausse précédente&#xa0;: les points sont donc accordés.</translation>
    </message>
    <message>
        <source>For you to mark</source>
        <translation>À corriger par vous</translation>
    </message>
    <message>
        <source>Your teacher will mark this part.</source>
        <translation>Votre professeur corrigera cette partie.</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Non corrigé</translation>
    </message>
    <message>
        <source>Your teacher will mark your choice.</source>
        <translation>Votre professeur corrigera votre choix.</translation>
    </message>
    <message>
        <source>A value instead of a formula</source>
        <translation>Une valeur au lieu d’une formule</translation>
    </message>
    <message>
        <source>This part asks for a formula. Use letters in place of the numbers.</source>
        <translation>Cette partie demande une formule. Utilisez des lettres à la place des nombres.</translation>
    </message>
    <message>
        <source>One component is wrong</source>
        <translation>Une composante est fausse</translation>
    </message>
    <message>
        <source>Only one of the two components is correct.</source>
        <translation>Une seule des deux composantes est correcte.</translation>
    </message>
    <message>
        <source>No working</source>
        <translation>Pas de calculs</translation>
    </message>
    <message>
        <source>The question gives this result. Write the working that leads to it.</source>
        <translation>L’énoncé donne ce résultat. Écrivez les calculs qui y conduisent.</translation>
    </message>
    <message>
        <source>Sketch has a wrong turning point</source>
        <translation>Croquis&#xa0;: extremum incorrect</translation>
    </message>
    <message>
        <source>Check the turning points: how many there are, and where.</source>
        <translation>Vérifiez les extremums&#xa0;: leur nombre et leur position.</translation>
    </message>
    <message>
        <source>Sketch has the wrong gradient</source>
        <translation>Croquis&#xa0;: pente incorrecte</translation>
    </message>
    <message>
        <source>Check the gradient: where the graph rises, falls or is level.</source>
        <translation>Vérifiez la pente&#xa0;: où la courbe monte, descend ou est horizontale.</translation>
    </message>
    <message>
        <source>Sketch has the wrong sign</source>
        <translation>Croquis&#xa0;: signe incorrect</translation>
    </message>
    <message>
        <source>Check the sign: where the graph is above the axis, and where below.</source>
        <translation>Vérifiez le signe&#xa0;: où la courbe est au-dessus de l’axe, et où elle est au-dessous.</translation>
    </message>
    <message>
        <source>Sketch has a wrong intercept</source>
        <translation>Croquis&#xa0;: intersection avec un axe incorrecte</translation>
    </message>
    <message>
        <source>Check the intercepts: where the graph meets each axis.</source>
        <translation>Vérifiez les intersections&#xa0;: où la courbe coupe chaque axe.</translation>
    </message>
    <message>
        <source>Sketch has the wrong shape</source>
        <translation>Croquis&#xa0;: allure incorrecte</translation>
    </message>
    <message>
        <source>Check the shape: whether the graph is straight, and which way it curves.</source>
        <translation>Vérifiez l’allure&#xa0;: la courbe est-elle droite, et sinon dans quel sens s’incurve-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Wrong choice</source>
        <translation>Mauvais choix</translation>
    </message>
    <message>
        <source>That is not the correct choice.</source>
        <translation>Ce n’est pas le bon choix.</translation>
    </message>
    <message>
        <source>Only one of two answers</source>
        <translation>Une seule des deux réponses</translation>
    </message>
    <message>
        <source>That is one of the two answers. Give both.</source>
        <translation>C’est l’une des deux réponses. Donnez les deux.</translation>
    </message>
    <message>
        <source>The other of two answers</source>
        <translation>L’autre des deux réponses</translation>
    </message>
    <message>
        <source>That is one of the two answers, but this part asks for the other.</source>
        <translation>C’est l’une des deux réponses, mais cette partie demande l’autre.</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Your answer could not be read as a value or a formula.</source>
        <translation>Votre réponse n’a pu être lue ni comme une valeur ni comme une formule.</translation>
    </message>
    <message>
        <source>Missing unit</source>
        <translation>Unité manquante</translation>
    </message>
    <message>
        <source>Write the unit after the number.</source>
        <translation>Écrivez l’unité après le nombre.</translation>
    </message>
    <message>
        <source>Wrong unit</source>
        <translation>Erreur d’unité</translation>
    </message>
    <message>
        <source>The number is correct, but the unit is not.</source>
        <translation>Le nombre est correct, mais pas l’unité.</translation>
    </message>
    <message>
        <source>Another root</source>
        <translation>Une autre racine</translation>
    </message>
    <message>
        <source>That is a root, but not the one that this part asks for. Give the roots from the smallest to the largest.</source>
        <translation>C’est une racine, mais pas celle que demande cette partie. Donnez les racines de la plus petite à la plus grande.</translation>
    </message>
    <message>
        <source>Wrong sign</source>
        <translation>Erreur de signe</translation>
    </message>
    <message>
        <source>The magnitude is correct, but check the sign. Upwards and to the right are positive.</source>
        <translation>La valeur absolue est correcte, mais vérifiez le signe. Les sens positifs sont vers le haut et vers la droite.</translation>
    </message>
    <message>
        <source>Sine and cosine swapped</source>
        <translation>Sinus et cosinus intervertis</translation>
    </message>
    <message>
        <source>You may have swapped sine and cosine. The horizontal component uses the cosine.</source>
        <translation>Vous avez peut-être interverti sinus et cosinus. La composante horizontale fait intervenir le cosinus.</translation>
    </message>
    <message>
        <source>Radians instead of degrees</source>
        <translation>Radians au lieu de degrés</translation>
    </message>
    <message>
        <source>Your calculator may be set to radians. Set it to degrees.</source>
        <translation>Votre calculatrice est peut-être en mode radian. Mettez-la en mode degré.</translation>
    </message>
    <message>
        <source>Launch height left out</source>
        <translation>Hauteur initiale oubliée</translation>
    </message>
    <message>
        <source>You may have left out the launch height.</source>
        <translation>Vous avez peut-être oublié la hauteur initiale.</translation>
    </message>
    <message>
        <source>Only half of the flight</source>
        <translation>Seulement la moitié du vol</translation>
    </message>
    <message>
        <source>Your answer is half of the correct value. Include the way down as well as the way up.</source>
        <translation>Votre réponse vaut la moitié de la valeur correcte. Comptez la descente en plus de la montée.</translation>
    </message>
    <message>
        <source>Whole flight instead of the way up</source>
        <translation>Vol entier au lieu de la montée</translation>
    </message>
    <message>
        <source>Your answer is twice the correct value. Count only the way up to the highest point.</source>
        <translation>Votre réponse vaut le double de la valeur correcte. Ne comptez que la montée jusqu’au sommet.</translation>
    </message>
    <message>
        <source>Used g = 10 m/s²</source>
        <translation>Calcul avec g = 10 m/s²</translation>
    </message>
    <message>
        <source>You seem to have used g = 10 m/s². Use the value of g that the question gives.</source>
        <translation>Vous semblez avoir pris g = 10 m/s². Utilisez la valeur de g donnée dans l’énoncé.</translation>
    </message>
    <message>
        <source>Formula has the wrong units</source>
        <translation>Formule non homogène</translation>
    </message>
    <message>
        <source>The units of your formula do not match the quantity. Look for a missing or extra factor.</source>
        <translation>Les unités de votre formule ne correspondent pas à la grandeur. Cherchez un facteur manquant ou en trop.</translation>
    </message>
    <message>
        <source>Formula fits only these values</source>
        <translation>Formule valable pour ces seules valeurs</translation>
    </message>
    <message>
        <source>Your formula gives the correct value for these numbers, but not for others.</source>
        <translation>Votre formule donne le bon résultat pour ces valeurs, mais pas pour d’autres.</translation>
    </message>
    <message>
        <source>Other error</source>
        <translation>Autre erreur</translation>
    </message>
    <message>
        <source>That is not correct. Check each step of your working.</source>
        <translation>Ce n’est pas correct. Vérifiez chaque étape de vos calculs.</translation>
    </message>
    <message>
        <source>“%1” is given in the question, so there is nothing to find.</source>
        <translation>«&#xa0;%1&#xa0;» figure dans l’énoncé&#xa0;: il n’y a donc rien à trouver.</translation>
    </message>
    <message>
        <source>“%1” has no answer with these values. Change them, or remove that part.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de réponse avec ces valeurs. Modifiez-les, ou supprimez cette partie.</translation>
    </message>
    <message>
        <source>The formula to show, %1, is not true for this motion.</source>
        <translation>La formule à montrer, %1, n’est pas vraie pour ce mouvement.</translation>
    </message>
    <message>
        <source>The result to show is %1, but the words do not state it. Write {%2} there.</source>
        <translation>Le résultat à montrer est %1, mais l’énoncé ne le donne pas. Écrivez-y {%2}.</translation>
    </message>
    <message>
        <source>Type the formula as the model answer, for the mark scheme.</source>
        <translation>Saisissez la formule comme réponse type, pour le barème.</translation>
    </message>
    <message>
        <source>The model answer would be marked wrong: %1.</source>
        <translation>La réponse type serait comptée fausse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The two components of a vector must have the same unit.</source>
        <translation>Les deux composantes d’un vecteur doivent avoir la même unité.</translation>
    </message>
    <message>
        <source>None of the choices is correct with these values.</source>
        <translation>Aucun des choix n’est correct avec ces valeurs.</translation>
    </message>
    <message>
        <source>The graph to sketch is not hidden.</source>
        <translation>La courbe à tracer n’est pas masquée.</translation>
    </message>
    <message>
        <source>There are no axes with this curve to sketch. Choose another graph, or draw the diagram to scale.</source>
        <translation>Aucun repère ne contient cette courbe à tracer. Choisissez un autre graphique, ou dessinez le schéma à l’échelle.</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>Diapositive %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The question has no answer with these values. %1</source>
        <translation>La question n’a pas de réponse avec ces valeurs. %1</translation>
    </message>
    <message>
        <source>This follows correctly from your answer to part %1, so it earns the marks (error carried forward).</source>
        <translation>Ce résultat est cohérent avec votre réponse à la partie %1&#xa0;: les points sont donc accordés (erreur reportée).</translation>
    </message>
    <message>
        <source>Marks taken off for hints: %1.</source>
        <translation>Points retirés pour les indices&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>Choisissez d’abord l’une des réponses ci-dessus.</translation>
    </message>
    <message>
        <source>Draw your sketch on the blank axes first.</source>
        <translation>Tracez d’abord votre croquis dans le repère vierge.</translation>
    </message>
    <message>
        <source>A horizontal straight line</source>
        <translation>Une droite horizontale</translation>
    </message>
    <message numerus="yes">
        <source>A graph with %n turning points</source>
        <translation>
            <numerusform>Une courbe avec %n extremum</numerusform>
            <numerusform>Une courbe avec %n extremums</numerusform>
        </translation>
    </message>
    <message>
        <source>Two straight lines that meet at a corner</source>
        <translation>Deux segments qui se rejoignent en un point anguleux</translation>
    </message>
    <message>
        <source>A smooth curve with one maximum</source>
        <translation>Une courbe régulière avec un maximum</translation>
    </message>
    <message>
        <source>A smooth curve with one minimum</source>
        <translation>Une courbe régulière avec un minimum</translation>
    </message>
    <message>
        <source>A straight line with a positive gradient</source>
        <translation>Une droite de pente positive</translation>
    </message>
    <message>
        <source>A straight line with a negative gradient</source>
        <translation>Une droite de pente négative</translation>
    </message>
    <message>
        <source>A rising curve that becomes steeper</source>
        <translation>Une courbe qui monte de plus en plus vite</translation>
    </message>
    <message>
        <source>A rising curve that becomes less steep</source>
        <translation>Une courbe qui monte de moins en moins vite</translation>
    </message>
    <message>
        <source>A falling curve that becomes steeper</source>
        <translation>Une courbe qui descend de plus en plus vite</translation>
    </message>
    <message>
        <source>A falling curve that becomes less steep</source>
        <translation>Une courbe qui descend de moins en moins vite</translation>
    </message>
    <message>
        <source>It starts below the axis</source>
        <translation>Elle commence au-dessous de l’axe</translation>
    </message>
    <message>
        <source>It starts at zero</source>
        <translation>Elle commence à zéro</translation>
    </message>
    <message>
        <source>It starts above the axis</source>
        <translation>Elle commence au-dessus de l’axe</translation>
    </message>
    <message>
        <source>It ends below the axis</source>
        <translation>Elle finit au-dessous de l’axe</translation>
    </message>
    <message>
        <source>It ends at zero</source>
        <translation>Elle finit à zéro</translation>
    </message>
    <message>
        <source>It ends above the axis</source>
        <translation>Elle finit au-dessus de l’axe</translation>
    </message>
    <message>
        <source>Its vertical intercept is negative</source>
        <translation>Son ordonnée à l’origine est négative</translation>
    </message>
    <message>
        <source>It passes through the origin</source>
        <translation>Elle passe par l’origine</translation>
    </message>
    <message>
        <source>Its vertical intercept is positive</source>
        <translation>Son ordonnée à l’origine est positive</translation>
    </message>
    <message>
        <source>Crossings of the horizontal axis: %1 to the left of the origin, and %2 to the right</source>
        <translation>Intersections avec l’axe des abscisses&#xa0;: %1 à gauche de l’origine, et %2 à droite</translation>
    </message>
    <message>
        <source>it has %1 entries, more than the limit of %2.</source>
        <translation>il y a %1 éléments, alors que la limite est de %2.</translation>
    </message>
    <message>
        <source>Vertical motion</source>
        <translation>Mouvement vertical</translation>
    </message>
    <message>
        <source>Horizontal launch</source>
        <translation>Lancer horizontal</translation>
    </message>
    <message>
        <source>Launch on level ground</source>
        <translation>Lancer sur sol horizontal</translation>
    </message>
    <message>
        <source>Launch from a height</source>
        <translation>Lancer depuis une hauteur</translation>
    </message>
    <message>
        <source>Walls and targets</source>
        <translation>Murs et cibles</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>Plans inclinés</translation>
    </message>
    <message>
        <source>Two bodies</source>
        <translation>Deux corps</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vecteurs</translation>
    </message>
    <message>
        <source>Quadratics</source>
        <translation>Second degré</translation>
    </message>
    <message>
        <source>Practice questions</source>
        <translation>Exercices d’entraînement</translation>
    </message>
    <message>
        <source>“%1” is not a condition. Write a comparison such as range &gt; 38 m, or one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une condition. Écrivez une comparaison telle que range &gt; 38 m, ou l’un de ces mots&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Only quantities with the same unit can be compared.</source>
        <translation>Seules des grandeurs de même unité peuvent être comparées.</translation>
    </message>
    <message>
        <source>“%1” needs a wall or a target on the slide. Add it first.</source>
        <translation>«&#xa0;%1&#xa0;» nécessite un mur ou une cible sur la diapositive. Commencez par l’ajouter.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because it has measurements.</source>
        <translation>Les valeurs de cette diapositive ne varient pas, car elle contient des mesures.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because a choice has a sketched trajectory.</source>
        <translation>Les valeurs de cette diapositive ne varient pas, car un choix comporte un croquis de trajectoire.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the correct choice is fixed. Give the choice a condition, or type “always”, so that each student can have different numbers.</source>
        <translation>Les valeurs de cette diapositive ne varient pas, car le bon choix est fixé. Donnez une condition à ce choix, ou saisissez «&#xa0;always&#xa0;», pour que chaque élève puisse avoir des valeurs différentes.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because “%1” is typed into the answer. Replace it with a linked value.</source>
        <translation>Les valeurs de cette diapositive ne varient pas, car «&#xa0;%1&#xa0;» est saisi directement dans la réponse. Remplacez-le par une valeur liée.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the result to show, “%1”, is typed into its part. Replace it with a linked value.</source>
        <translation>Les valeurs de cette diapositive ne varient pas, car le résultat à montrer, «&#xa0;%1&#xa0;», est saisi directement dans sa partie. Remplacez-le par une valeur liée.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the answer says yes or no. Give the answer a condition, so that each student can have different numbers.</source>
        <translation>Les valeurs de cette diapositive ne varient pas, car la réponse dit oui ou non. Donnez une condition à la réponse, pour que chaque élève puisse avoir des valeurs différentes.</translation>
    </message>
    <message>
        <source>“%1” does not vary, because a condition or a given refers to its value.</source>
        <translation>«&#xa0;%1&#xa0;» ne varie pas, car une condition ou une donnée fait référence à sa valeur.</translation>
    </message>
    <message>
        <source>“%1” does not vary, because “%2” is typed into the question. Link that number first.</source>
        <translation>«&#xa0;%1&#xa0;» ne varie pas, car «&#xa0;%2&#xa0;» est saisi directement dans l’énoncé. Liez d’abord ce nombre.</translation>
    </message>
    <message>
        <source>“%1” does not vary, because the question seems to state it in another way. Link it first.</source>
        <translation>«&#xa0;%1&#xa0;» ne varie pas, car l’énoncé semble donner cette valeur autrement. Liez-la d’abord.</translation>
    </message>
    <message>
        <source>Find where the graph crosses each axis.</source>
        <translation>Cherchez où la courbe coupe chaque axe.</translation>
    </message>
    <message>
        <source>Decide where the function increases and where it decreases, and mark any turning points.</source>
        <translation>Déterminez où la fonction est croissante et où elle est décroissante, puis placez les extremums éventuels.</translation>
    </message>
    <message>
        <source>Decide whether the value is positive, zero or negative at the start, and at the end.</source>
        <translation>Déterminez si la valeur est positive, nulle ou négative au début, puis à la fin.</translation>
    </message>
    <message>
        <source>The gradient is the rate of change. Decide whether it is constant, and whether it changes sign.</source>
        <translation>La pente est le taux de variation. Déterminez si elle est constante, et si elle change de signe.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>Position initiale</translation>
    </message>
    <message>
        <source>%1, as a negative value</source>
        <translation>%1, en valeur négative</translation>
    </message>
    <message>
        <source>%1, below the horizontal</source>
        <translation>%1, sous l’horizontale</translation>
    </message>
    <message>
        <source>%1, measured from the vertical</source>
        <translation>%1, par rapport à la verticale</translation>
    </message>
    <message>
        <source>The result to show: %1</source>
        <translation>Le résultat à montrer&#xa0;: %1</translation>
    </message>
    <message>
        <source>The answer to this part</source>
        <translation>La réponse à cette partie</translation>
    </message>
    <message>
        <source>%1 at which this part is asked</source>
        <translation>%1&#xa0;: valeur à laquelle se situe cette partie</translation>
    </message>
    <message>
        <source>“%1” is not in the words, so it is still %2. Write it in, or change it under Numbers and versions.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas dans l’énoncé, et vaut donc toujours %2. Ajoutez cette valeur à l’énoncé, ou modifiez-la dans «&#xa0;Valeurs et variantes&#xa0;».</translation>
    </message>
    <message>
        <source>The answers do not use “%1”. Click that number, and say what it is.</source>
        <translation>Les réponses n’utilisent pas «&#xa0;%1&#xa0;». Cliquez sur ce nombre, et indiquez ce qu’il représente.</translation>
    </message>
    <message>
        <source>%1 is not a linked value. Correct it, or write \%1 to print it as it is. %2</source>
        <translation>%1 n’est pas une valeur liée. Corrigez ce texte, ou écrivez \%1 pour l’afficher tel quel. %2</translation>
    </message>
    <message>
        <source>The condition “%1” cannot be used. %2</source>
        <translation>La condition «&#xa0;%1&#xa0;» est inutilisable. %2</translation>
    </message>
    <message>
        <source>Slide %1 states %2, which is an answer to slide %3.</source>
        <translation>La diapositive %1 indique %2, qui est une réponse de la diapositive %3.</translation>
    </message>
    <message>
        <source>Replace “%1” with a linked value: %2</source>
        <translation>Remplacez «&#xa0;%1&#xa0;» par une valeur liée&#xa0;: %2</translation>
    </message>
    <message>
        <source>Use the condition: %1</source>
        <translation>On utilise la condition&#xa0;: %1</translation>
    </message>
    <message>
        <source>The answer is the same for any numbers</source>
        <translation>La réponse est la même quelles que soient les valeurs</translation>
    </message>
    <message>
        <source>The formula %1 cannot be read. %2</source>
        <translation>La formule %1 est illisible. %2</translation>
    </message>
    <message>
        <source>“%1” is not a quantity that can be asked for. Write a name such as range, or a value at a given time or point, such as y at x=4.2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une grandeur que l’on peut demander. Écrivez un nom tel que range, ou une valeur à un instant ou en un point donné, telle que y at x=4.2.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>On a graph, a question cannot ask about a pinned run.</source>
        <translation>Sur une courbe de fonction, une question ne peut pas porter sur une simulation épinglée.</translation>
    </message>
    <message>
        <source>An equation may have several solutions. Add it to the graph on a line of its own, and ask for each intersection.</source>
        <translation>Une équation peut avoir plusieurs solutions. Ajoutez-la au graphique sur une ligne à part, et demandez chaque intersection.</translation>
    </message>
    <message>
        <source>%1 when %2 = %3</source>
        <extracomment>Such as &quot;Height when x = 4.2 m&quot;</extracomment>
        <translation>%1 pour %2 = %3</translation>
    </message>
    <message>
        <source>%1 when %2 = %3 again</source>
        <translation>%1 quand %2 = %3 de nouveau</translation>
    </message>
    <message>
        <source>On a graph, ask for each value separately.</source>
        <translation>Sur une courbe de fonction, demandez chaque valeur séparément.</translation>
    </message>
    <message>
        <source>Time spent above %1</source>
        <translation>Durée passée au-dessus de %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the other run</source>
        <translation>l’autre simulation</translation>
    </message>
    <message>
        <source>“%1” cannot be plotted. Only a length, a time or a velocity can be squared.</source>
        <translation>Impossible de tracer «&#xa0;%1&#xa0;». Seuls une longueur, un temps ou une vitesse peuvent être élevés au carré.</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>grandeur</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>graphique</translation>
    </message>
    <message>
        <source>A chart can show up to %1 quantities, each of them once.</source>
        <translation>Un graphique peut afficher jusqu’à %1 grandeurs, chacune une seule fois.</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot share an axis, because their units differ.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» ne peuvent pas partager un axe, car leurs unités diffèrent.</translation>
    </message>
    <message>
        <source>At most %1 values can be compared.</source>
        <translation>On peut comparer au plus %1 valeurs.</translation>
    </message>
    <message>
        <source>Values cannot be compared while the slide solves for an unknown.</source>
        <translation>On ne peut pas comparer de valeurs tant que la diapositive cherche une inconnue.</translation>
    </message>
    <message>
        <source>A slide can have at most %1 pinned runs. Unpin some first.</source>
        <translation>Une diapositive peut avoir au plus %1 simulations épinglées. Détachez-en d’abord.</translation>
    </message>
    <message>
        <source>Only the first 100 revolutions are drawn.</source>
        <translation>Seules les 100 premières révolutions sont tracées.</translation>
    </message>
    <message>
        <source>the pinned runs</source>
        <translation>les simulations épinglées</translation>
    </message>
    <message>
        <source>the compared runs</source>
        <translation>les simulations comparées</translation>
    </message>
    <message>
        <source>the locked axes</source>
        <translation>les axes verrouillés</translation>
    </message>
    <message>
        <source>the quantities to find</source>
        <translation>les grandeurs à trouver</translation>
    </message>
    <message>
        <source>the choice of sliders</source>
        <translation>le choix des curseurs</translation>
    </message>
    <message>
        <source>it must be an object in { }.</source>
        <translation>il faut un objet entre { }.</translation>
    </message>
    <message>
        <source>it must be a list in [ ].</source>
        <translation>il faut une liste entre [ ].</translation>
    </message>
    <message>
        <source>it must be text in quotes.</source>
        <translation>il faut un texte entre guillemets.</translation>
    </message>
    <message>
        <source>it is longer than the limit of 20,000 characters.</source>
        <translation>le texte dépasse la limite de 20&#xa0;000 caractères.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB.</source>
        <translation>sa taille dépasse la limite de %1 MB.</translation>
    </message>
    <message>
        <source>it must be Base64 text.</source>
        <translation>il faut un texte en Base64.</translation>
    </message>
    <message>
        <source>it must be true or false.</source>
        <translation>la valeur doit être true ou false.</translation>
    </message>
    <message>
        <source>it must be a number from %1 to %2.</source>
        <translation>il faut un nombre compris entre %1 et %2.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>il est vide</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>%1: the file ends unexpectedly. It may not have been copied completely.</source>
        <translation>%1&#xa0;: le fichier se termine de façon inattendue. Il n’a peut-être pas été copié en entier.</translation>
    </message>
    <message>
        <source>%1: this is not valid JSON (%2).</source>
        <translation>%1&#xa0;: ce n’est pas du JSON valide (%2).</translation>
    </message>
    <message>
        <source>The lowest value must not be greater than the highest.</source>
        <translation>La valeur minimale ne doit pas dépasser la valeur maximale.</translation>
    </message>
    <message>
        <source>The step must be positive, and at least a millionth of the range.</source>
        <translation>Le pas doit être positif, et valoir au moins un millionième de la plage.</translation>
    </message>
    <message numerus="yes">
        <source>this kind of part needs %n quantities.</source>
        <translation>
            <numerusform>ce type de partie demande %n grandeur.</numerusform>
            <numerusform>ce type de partie demande %n grandeurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>a question can ask for at most %1 quantities.</source>
        <translation>une question peut demander au plus %1 grandeurs.</translation>
    </message>
    <message>
        <source>a question can have only one multiple-choice part.</source>
        <translation>une question ne peut avoir qu’une seule partie de type QCM.</translation>
    </message>
    <message>
        <source>each list must have the same number of values, and at least one.</source>
        <translation>toutes les listes doivent avoir le même nombre de valeurs, et au moins une.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vecteur</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>QCM</translation>
    </message>
    <message>
        <source>Show that</source>
        <translation>Montrer que</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Croquis</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Trajectoire</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 en fonction de %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>without surfaces</source>
        <translation>sans surfaces</translation>
    </message>
    <message>
        <source>with surfaces</source>
        <translation>avec surfaces</translation>
    </message>
    <message>
        <source>only the models “custom” and “graph” can have equations and slider settings.</source>
        <translation>seuls les modèles «&#xa0;custom&#xa0;» et «&#xa0;graph&#xa0;» peuvent avoir des équations et des réglages de curseurs.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Chronophoto</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Composantes</translation>
    </message>
    <message>
        <source>Build the path from x(t) and y(t)</source>
        <translation>Construire la trajectoire avec x(t) et y(t)</translation>
    </message>
    <message>
        <source>Gradient of the path, dy/dx</source>
        <translation>Pente de la trajectoire, dy/dx</translation>
    </message>
    <message>
        <source>Show the region within reach</source>
        <translation>Afficher la zone accessible</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Strobe interval</source>
        <translation>Intervalle entre images</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>Simulations épinglées</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Graphique&#xa0;: %1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>Démonstration</translation>
    </message>
    <message>
        <source>it must be two numbers, with the lower one first.</source>
        <translation>il faut deux nombres, le plus petit en premier.</translation>
    </message>
    <message>
        <source>a 2D run and a 3D run cannot be shown together.</source>
        <translation>une simulation 2D et une simulation 3D ne peuvent pas être affichées ensemble.</translation>
    </message>
    <message>
        <source>a graph and a motion cannot be shown together.</source>
        <translation>une courbe de fonction et un mouvement ne peuvent pas être affichés ensemble.</translation>
    </message>
    <message>
        <source>it must contain x and y.</source>
        <translation>il faut x et y.</translation>
    </message>
    <message>
        <source>the graph of a function cannot have this.</source>
        <translation>la courbe d’une fonction ne peut pas avoir cet élément.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation>Le texte dépasse la limite de %1 caractères.</translation>
    </message>
    <message>
        <source>This change cannot be saved in a lesson. %1</source>
        <translation>Cette modification ne peut pas être enregistrée dans une leçon. %1</translation>
    </message>
    <message numerus="yes">
        <source>This lesson has only %n different versions, and none is repeated.</source>
        <translation>
            <numerusform>Cette leçon n’a que %n variante, qui n’est pas répétée.</numerusform>
            <numerusform>Cette leçon n’a que %n variantes différentes, et aucune n’est répétée.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2. Allowed values: %3.</source>
        <translation>%1&#xa0;: %2. Valeurs permises&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>il faut un nombre entier</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 est hors limites</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme NOM=VALEUR.</translation>
    </message>
    <message>
        <source>There can be at most %1 surfaces, with %2 points in total.</source>
        <translation>Il peut y avoir au plus %1 surfaces, avec %2 points au total.</translation>
    </message>
    <message>
        <source>A surface needs two different points.</source>
        <translation>Une surface nécessite deux points distincts.</translation>
    </message>
    <message>
        <source>A surface must lie within 10⁹ m of the origin.</source>
        <translation>Une surface doit se trouver à 10⁹ m au plus de l’origine.</translation>
    </message>
    <message>
        <source>Surfaces are available only for a projectile.</source>
        <translation>Les surfaces ne sont disponibles que pour un projectile.</translation>
    </message>
    <message>
        <source>These values give numbers that are too large to calculate. Choose less extreme values.</source>
        <translation>Ces valeurs donnent des nombres trop grands pour le calcul. Choisissez des valeurs moins extrêmes.</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>The name of a chart, such as &quot;Speed against Time&quot;</extracomment>
        <translation>Barres d’énergie</translation>
    </message>
    <message>
        <source>The number is too large for an axis.</source>
        <translation>Le nombre est trop grand pour un axe.</translation>
    </message>
    <message>
        <source>The step must be greater than zero.</source>
        <translation>Le pas doit être strictement positif.</translation>
    </message>
    <message>
        <source>The end of the axis must be greater than its start.</source>
        <translation>La fin de l’axe doit être supérieure à son début.</translation>
    </message>
    <message>
        <source>The range is too narrow to draw.</source>
        <translation>La plage est trop étroite pour être tracée.</translation>
    </message>
    <message>
        <source>The step must not be larger than the range.</source>
        <translation>Le pas ne doit pas dépasser l’étendue de la plage.</translation>
    </message>
    <message>
        <source>The step is too small. An axis can have at most %1 steps.</source>
        <translation>Le pas est trop petit. Un axe peut avoir au plus %1 pas.</translation>
    </message>
    <message>
        <source>At the landing, the height is zero</source>
        <translation>Au point de chute, la hauteur est nulle</translation>
    </message>
    <message>
        <source>List the given values, and look for a formula that links them to the unknown.</source>
        <translation>Relevez les données, puis cherchez une formule qui les relie à l’inconnue.</translation>
    </message>
    <message>
        <source>Resolve the initial velocity</source>
        <translation>On projette le vecteur vitesse initiale sur les axes</translation>
    </message>
    <message>
        <source>Combine the components, using Pythagoras&apos; theorem</source>
        <translation>On combine les composantes par le théorème de Pythagore</translation>
    </message>
    <message>
        <source>The components give the direction</source>
        <translation>Les composantes donnent la direction</translation>
    </message>
    <message>
        <source>Which forces act on the object, and in which direction?</source>
        <translation>Quelles forces s’exercent sur l’objet, et dans quelle direction&#xa0;?</translation>
    </message>
    <message>
        <source>Find the horizontal and vertical components of the velocity first.</source>
        <translation>Déterminez d’abord les composantes horizontale et verticale du vecteur vitesse.</translation>
    </message>
    <message>
        <source>There is no horizontal force, so the horizontal velocity is constant</source>
        <translation>Il n’y a pas de force horizontale, donc la vitesse horizontale est constante</translation>
    </message>
    <message>
        <source>The horizontal velocity changes only at the bounces</source>
        <translation>La vitesse horizontale ne change qu’aux rebonds</translation>
    </message>
    <message>
        <source>There is no horizontal force</source>
        <translation>Il n’y a pas de force horizontale</translation>
    </message>
    <message>
        <source>The only force is the weight</source>
        <translation>La seule force est le poids</translation>
    </message>
    <message>
        <source>Only the horizontal component remains, and it is constant</source>
        <translation>Il ne reste que la composante horizontale, qui est constante</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity</source>
        <translation>La vitesse est la norme du vecteur vitesse</translation>
    </message>
    <message>
        <source>What is conserved during the flight?</source>
        <translation>Quelle grandeur se conserve pendant le vol&#xa0;?</translation>
    </message>
    <message>
        <source>Energy is conserved, so the speed is the same at the same height</source>
        <translation>L’énergie se conserve&#xa0;: à même hauteur, la vitesse est donc la même</translation>
    </message>
    <message>
        <source>Multiply by 2, and cancel the mass</source>
        <translation>On multiplie par 2, et on simplifie par la masse</translation>
    </message>
    <message>
        <source>Conservation of energy</source>
        <translation>Conservation de l’énergie</translation>
    </message>
    <message>
        <source>The components give the angle to the horizontal</source>
        <translation>Les composantes donnent l’angle avec l’horizontale</translation>
    </message>
    <message>
        <source>The object is still moving vertically upwards</source>
        <translation>L’objet monte encore verticalement</translation>
    </message>
    <message>
        <source>The object is falling vertically</source>
        <translation>L’objet tombe verticalement</translation>
    </message>
    <message>
        <source>The horizontal component of the velocity does not change</source>
        <translation>La composante horizontale de la vitesse ne change pas</translation>
    </message>
    <message>
        <source>What does this energy depend on?</source>
        <translation>De quoi cette énergie dépend-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Gravitational potential energy, measured from y = 0</source>
        <translation>Énergie potentielle de pesanteur, prise nulle en y = 0</translation>
    </message>
    <message>
        <source>The total energy is constant, so use its value at the launch</source>
        <translation>L’énergie mécanique est constante&#xa0;: on utilise donc sa valeur initiale</translation>
    </message>
    <message>
        <source>The launch is not directed away from the ground, so the object lands at once</source>
        <translation>Le lancer n’éloigne pas l’objet du sol&#xa0;: il le touche donc aussitôt</translation>
    </message>
    <message>
        <source>Distance = speed × time</source>
        <translation>Distance = vitesse × durée</translation>
    </message>
    <message>
        <source>Add the distance risen and the distance fallen</source>
        <translation>On additionne les distances parcourues à la montée et à la descente</translation>
    </message>
    <message>
        <source>The range is the horizontal component of the distance along the ground</source>
        <translation>La portée est la composante horizontale de la distance mesurée le long du sol</translation>
    </message>
    <message>
        <source>On level ground, the time to rise equals the time to fall</source>
        <translation>Sur sol horizontal, la montée dure autant que la descente</translation>
    </message>
    <message>
        <source>Use the symmetry of the trajectory.</source>
        <translation>Utilisez la symétrie de la trajectoire.</translation>
    </message>
    <message>
        <source>The object is still rising when it lands, so that is its highest point</source>
        <translation>L’objet monte encore quand il touche le sol&#xa0;: c’est donc son point le plus haut</translation>
    </message>
    <message>
        <source>The object never rises, so the launch point is its highest point</source>
        <translation>L’objet ne monte jamais&#xa0;: le point de lancement est donc son point le plus haut</translation>
    </message>
    <message>
        <source>Is the vertical velocity ever zero during the flight?</source>
        <translation>La vitesse verticale s’annule-t-elle pendant le vol&#xa0;?</translation>
    </message>
    <message>
        <source>The landing point is on the slope</source>
        <translation>Le point de chute est sur le plan incliné</translation>
    </message>
    <message>
        <source>What links the horizontal and vertical displacements of a point on the slope?</source>
        <translation>Quelle relation lie les déplacements horizontal et vertical d’un point du plan incliné&#xa0;?</translation>
    </message>
    <message>
        <source>At the landing, the height of the object equals the height of the slope</source>
        <translation>Au point de chute, la hauteur de l’objet est égale à celle du plan incliné</translation>
    </message>
    <message>
        <source>Perpendicular to the slope, taking the direction away from the slope as positive</source>
        <translation>Selon l’axe perpendiculaire au plan incliné, orienté vers l’extérieur</translation>
    </message>
    <message>
        <source>Resolve perpendicular to the slope. What is the displacement in that direction at the landing?</source>
        <translation>Projetez perpendiculairement au plan incliné. Que vaut le déplacement dans cette direction au point de chute&#xa0;?</translation>
    </message>
    <message>
        <source>Horizontally, the velocity is constant</source>
        <translation>Horizontalement, la vitesse est constante</translation>
    </message>
    <message>
        <source>Consider the horizontal motion. What is the horizontal acceleration?</source>
        <translation>Étudiez le mouvement horizontal. Que vaut l’accélération horizontale&#xa0;?</translation>
    </message>
    <message>
        <source>Known values, taking the direction of increasing x as positive</source>
        <translation>Données, le sens positif étant celui des x croissants</translation>
    </message>
    <message>
        <source>The object is at its highest point</source>
        <translation>L’objet est au sommet de sa trajectoire</translation>
    </message>
    <message>
        <source>The object is moving upwards, so take the positive root</source>
        <translation>L’objet monte&#xa0;: on retient donc la racine positive</translation>
    </message>
    <message>
        <source>The object is moving downwards, so take the positive root</source>
        <translation>L’objet descend&#xa0;: on retient donc la racine positive</translation>
    </message>
    <message>
        <source>The object is moving downwards, so take the negative root</source>
        <translation>L’objet descend&#xa0;: on retient donc la racine négative</translation>
    </message>
    <message>
        <source>The acceleration is constant</source>
        <translation>L’accélération est constante</translation>
    </message>
    <message>
        <source>Choose the equation that does not contain %1</source>
        <translation>On choisit l’équation qui ne contient pas %1</translation>
    </message>
    <message>
        <source>Subtract the distance fallen from the initial height</source>
        <translation>On soustrait la hauteur de chute de la hauteur initiale</translation>
    </message>
    <message>
        <source>Add the initial height</source>
        <translation>On ajoute la hauteur initiale</translation>
    </message>
    <message>
        <source>Vertically, taking down as positive</source>
        <translation>Selon l’axe vertical, orienté vers le bas</translation>
    </message>
    <message>
        <source>Vertically, taking up as positive. The vertical velocity is zero at the highest point</source>
        <translation>Selon l’axe vertical, orienté vers le haut. La vitesse verticale est nulle au sommet</translation>
    </message>
    <message>
        <source>Vertically, taking up as positive</source>
        <translation>Selon l’axe vertical, orienté vers le haut</translation>
    </message>
    <message>
        <source>What is the vertical velocity at the highest point?</source>
        <translation>Que vaut la vitesse verticale au sommet&#xa0;?</translation>
    </message>
    <message>
        <source>Consider the vertical motion. Which quantities do you know, and which do you need?</source>
        <translation>Étudiez le mouvement vertical. Quelles grandeurs connaissez-vous, et lesquelles cherchez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>The first component is horizontal, and the second is vertically upwards</source>
        <translation>La première composante est horizontale, et la seconde verticale vers le haut</translation>
    </message>
    <message>
        <source>The unit vector i is horizontal, and j is vertically upwards</source>
        <translation>Le vecteur unitaire i est horizontal, et j est vertical vers le haut</translation>
    </message>
    <message>
        <source>Equate the horizontal components</source>
        <translation>On identifie les composantes horizontales</translation>
    </message>
    <message>
        <source>Equate the vertical components</source>
        <translation>On identifie les composantes verticales</translation>
    </message>
    <message>
        <source>Equate the %1 components</source>
        <translation>On identifie les composantes selon %1</translation>
    </message>
    <message>
        <source>Compare the time of each bounce with the time of the one before.</source>
        <translation>Comparez la durée de chaque rebond à celle du précédent.</translation>
    </message>
    <message>
        <source>The impacts do not change the horizontal velocity</source>
        <translation>Les impacts ne modifient pas la vitesse horizontale</translation>
    </message>
    <message>
        <source>The object does not bounce</source>
        <translation>L’objet ne rebondit pas</translation>
    </message>
    <message>
        <source>Each bounce multiplies the time in the air by %1, and the horizontal velocity by %2</source>
        <translation>Chaque rebond multiplie la durée passée en l’air par %1, et la vitesse horizontale par %2</translation>
    </message>
    <message>
        <source>The horizontal distance of the first bounce</source>
        <translation>La distance horizontale du premier rebond</translation>
    </message>
    <message>
        <source>The distances of the bounces form a geometric series with ratio %1</source>
        <translation>Les distances des rebonds forment une suite géométrique de raison %1</translation>
    </message>
    <message>
        <source>The rebound multiplies the vertical speed by %1, and so also the time in the air</source>
        <translation>Le rebond multiplie la vitesse verticale par %1, donc aussi la durée passée en l’air</translation>
    </message>
    <message>
        <source>The object rebounds at %1 times its vertical speed, and takes equal times to rise and to fall</source>
        <translation>L’objet rebondit avec %1 fois sa vitesse verticale, et sa montée dure autant que sa descente</translation>
    </message>
    <message>
        <source>The times of the bounces form a geometric series with ratio %1. Add its sum to infinity</source>
        <translation>Les durées des rebonds forment une suite géométrique de raison %1. On ajoute la limite de leur somme</translation>
    </message>
    <message>
        <source>Add the time of the first flight</source>
        <translation>On ajoute la durée du premier vol</translation>
    </message>
    <message>
        <source>The times of the %2 bounces form a geometric series with ratio %1</source>
        <translation>Les durées des %2 rebonds forment une suite géométrique de raison %1</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution gives the vertical velocity after bounce %1</source>
        <translation>La loi de restitution de Newton donne la vitesse verticale après le rebond %1</translation>
    </message>
    <message>
        <source>Let %1 be the time since the last bounce</source>
        <translation>Soit %1 la durée écoulée depuis le dernier rebond</translation>
    </message>
    <message>
        <source>Each bounce multiplies the horizontal velocity by %1</source>
        <translation>Chaque rebond multiplie la vitesse horizontale par %1</translation>
    </message>
    <message>
        <source>Given in the question</source>
        <translation>Donné dans l’énoncé</translation>
    </message>
    <message>
        <source>Combine the horizontal and vertical displacements, using Pythagoras&apos; theorem</source>
        <translation>On combine les déplacements horizontal et vertical par le théorème de Pythagore</translation>
    </message>
    <message>
        <source>Find the horizontal and vertical displacements first.</source>
        <translation>Déterminez d’abord les déplacements horizontal et vertical.</translation>
    </message>
    <message>
        <source>The angular momentum is the moment of the momentum about the origin, positive anticlockwise</source>
        <translation>Le moment cinétique est le moment de la quantité de mouvement par rapport à l’origine, positif dans le sens trigonométrique</translation>
    </message>
    <message>
        <source>Find the position and the components of the velocity first.</source>
        <translation>Déterminez d’abord la position et les composantes du vecteur vitesse.</translation>
    </message>
    <message>
        <source>Which part of the acceleration changes the direction of the motion?</source>
        <translation>Quelle partie de l’accélération modifie la direction du mouvement&#xa0;?</translation>
    </message>
    <message>
        <source>The component of g perpendicular to the velocity</source>
        <translation>La composante de g perpendiculaire au vecteur vitesse</translation>
    </message>
    <message>
        <source>At the highest point, g is perpendicular to the velocity, so it is the centripetal acceleration</source>
        <translation>Au sommet, g est perpendiculaire au vecteur vitesse&#xa0;: c’est donc l’accélération centripète</translation>
    </message>
    <message>
        <source>That component is the centripetal acceleration</source>
        <translation>Cette composante est l’accélération centripète</translation>
    </message>
    <message>
        <source>Write each side in terms of %1</source>
        <translation>On exprime chaque membre en fonction de %1</translation>
    </message>
    <message>
        <source>Write each side of the condition in terms of the time.</source>
        <translation>Exprimez chaque membre de la condition en fonction du temps.</translation>
    </message>
    <message>
        <source>Known values, taking up as positive</source>
        <translation>Données, l’axe vertical étant orienté vers le haut</translation>
    </message>
    <message>
        <source>Write the position of each object at time t. What must be true when they meet?</source>
        <translation>Écrivez les équations horaires de chaque objet. Quelle condition est vérifiée quand ils se rencontrent&#xa0;?</translation>
    </message>
    <message>
        <source>When they meet, their horizontal positions are equal</source>
        <translation>Quand ils se rencontrent, leurs positions horizontales sont égales</translation>
    </message>
    <message>
        <source>Cancel %1, and substitute</source>
        <translation>On simplifie par %1, et on remplace</translation>
    </message>
    <message>
        <source>When they meet, their heights are equal</source>
        <translation>Quand ils se rencontrent, leurs hauteurs sont égales</translation>
    </message>
    <message>
        <source>They start together at one height, so to meet they need equal vertical velocities</source>
        <translation>Ils partent ensemble de la même hauteur&#xa0;: pour se rencontrer, ils doivent avoir la même vitesse verticale</translation>
    </message>
    <message>
        <source>One starts directly above the other, so to meet they need equal horizontal velocities</source>
        <translation>L’un part à la verticale de l’autre&#xa0;: pour se rencontrer, ils doivent avoir la même vitesse horizontale</translation>
    </message>
    <message>
        <source>Both objects have the same acceleration. How does B move relative to A?</source>
        <translation>Les deux objets ont la même accélération. Quel est le mouvement de B par rapport à A&#xa0;?</translation>
    </message>
    <message>
        <source>Horizontal position of B relative to A, when B is launched</source>
        <translation>Position horizontale de B par rapport à A, au lancement de B</translation>
    </message>
    <message>
        <source>Vertical position of B relative to A, when B is launched</source>
        <translation>Position verticale de B par rapport à A, au lancement de B</translation>
    </message>
    <message>
        <source>Horizontal velocity of B relative to A</source>
        <translation>Vitesse horizontale de B par rapport à A</translation>
    </message>
    <message>
        <source>Vertical velocity of B relative to A. It is constant, since gravity acts on both</source>
        <translation>Vitesse verticale de B par rapport à A. Elle est constante, car la pesanteur agit sur les deux</translation>
    </message>
    <message>
        <source>At the closest approach, the relative position is perpendicular to the relative velocity</source>
        <translation>À l’approche minimale, les vecteurs position relative et vitesse relative sont perpendiculaires</translation>
    </message>
    <message>
        <source>The distance between them at that time</source>
        <translation>La distance qui les sépare à cet instant</translation>
    </message>
    <message>
        <source>They are still approaching each other when the first one lands</source>
        <translation>Ils se rapprochent encore quand le premier touche le sol</translation>
    </message>
    <message>
        <source>They move apart from the moment that both are in flight</source>
        <translation>Ils s’éloignent dès l’instant où tous deux sont en vol</translation>
    </message>
    <message>
        <source>The equation of the trajectory, using sec² = 1 + tan²</source>
        <translation>L’équation de la trajectoire, avec 1/cos² = 1 + tan²</translation>
    </message>
    <message>
        <source>The equation of the trajectory</source>
        <translation>L’équation de la trajectoire</translation>
    </message>
    <message>
        <source>Write one equation for the horizontal motion, and one for the vertical motion.</source>
        <translation>Écrivez une équation horaire pour le mouvement horizontal, et une pour le mouvement vertical.</translation>
    </message>
    <message>
        <source>Vertically, the acceleration is constant</source>
        <translation>Verticalement, l’accélération est constante</translation>
    </message>
    <message>
        <source>Eliminate %1</source>
        <translation>On élimine %1</translation>
    </message>
    <message>
        <source>Eliminate %1, and use the identity sec² = 1 + tan²</source>
        <translation>On élimine %1, et on utilise l’identité 1/cos² = 1 + tan²</translation>
    </message>
    <message>
        <source>Divide each equation by its horizontal displacement, and subtract</source>
        <translation>On divise chaque équation par son déplacement horizontal, puis on soustrait</translation>
    </message>
    <message>
        <source>Eliminate the time between the horizontal and vertical equations, at the first point</source>
        <translation>On élimine le temps entre les équations horaires, au premier point</translation>
    </message>
    <message>
        <source>Do the same at the second point</source>
        <translation>On fait de même au second point</translation>
    </message>
    <message>
        <source>Both points lie on the trajectory, so each gives an equation.</source>
        <translation>Les deux points sont sur la trajectoire&#xa0;: chacun donne donc une équation.</translation>
    </message>
    <message>
        <source>Is there a standard result for this kind of launch?</source>
        <translation>Existe-t-il un résultat du cours pour ce type de lancer&#xa0;?</translation>
    </message>
    <message>
        <source>The time of flight on level ground</source>
        <translation>La durée du vol sur sol horizontal</translation>
    </message>
    <message>
        <source>Multiply by the horizontal velocity, and use the double-angle formula</source>
        <translation>On multiplie par la vitesse horizontale, et on utilise la formule de duplication</translation>
    </message>
    <message>
        <source>Vertically, the displacement at the landing is zero</source>
        <translation>Verticalement, le déplacement est nul au point de chute</translation>
    </message>
    <message>
        <source>The time to the highest point</source>
        <translation>La durée de la montée</translation>
    </message>
    <message>
        <source>The highest point is halfway along the range on level ground</source>
        <translation>Sur sol horizontal, le sommet est atteint à la moitié de la portée</translation>
    </message>
    <message>
        <source>The maximum height of a projectile</source>
        <translation>La hauteur maximale (flèche) d’un projectile</translation>
    </message>
    <message>
        <source>The time to fall, with no initial vertical velocity</source>
        <translation>La durée de la chute, sans vitesse verticale initiale</translation>
    </message>
    <message>
        <source>The horizontal velocity times the time to fall</source>
        <translation>La vitesse horizontale multipliée par la durée de la chute</translation>
    </message>
    <message>
        <source>Write an equation in which the launch angle is the only variable that you can choose.</source>
        <translation>Écrivez une équation dans laquelle l’angle de tir est la seule variable que vous pouvez choisir.</translation>
    </message>
    <message>
        <source>The maximum value of the sine is 1</source>
        <translation>La valeur maximale du sinus est 1</translation>
    </message>
    <message>
        <source>The vertical component of the initial velocity must be as great as possible</source>
        <translation>La composante verticale de la vitesse initiale doit être la plus grande possible</translation>
    </message>
    <message>
        <source>At the landing, the displacement perpendicular to the ground is zero</source>
        <translation>Au point de chute, le déplacement perpendiculaire au sol est nul</translation>
    </message>
    <message>
        <source>Multiply by the horizontal velocity, and use 2 cos A sin B = sin(A + B) − sin(A − B). The range along the slope is proportional to this</source>
        <translation>On multiplie par la vitesse horizontale, et on utilise 2 cos A sin B = sin(A + B) − sin(A − B). La portée le long du plan incliné est proportionnelle à cette expression</translation>
    </message>
    <message>
        <source>At the limit of reach only one angle works, so b² = 4ac for this quadratic in the tangent</source>
        <translation>À la limite de la zone accessible, un seul angle convient&#xa0;: b² = 4ac pour ce trinôme en la tangente</translation>
    </message>
    <message>
        <source>The repeated root of the quadratic</source>
        <translation>La racine double du trinôme</translation>
    </message>
    <message>
        <source>Substitute the given ratio</source>
        <translation>On remplace par le rapport donné</translation>
    </message>
    <message>
        <source>Divide the first equation by the second</source>
        <translation>On divise la première équation par la seconde</translation>
    </message>
    <message>
        <source>Write the maximum height and the range in terms of the launch angle.</source>
        <translation>Exprimez la hauteur maximale et la portée en fonction de l’angle de tir.</translation>
    </message>
    <message>
        <source>Where to start</source>
        <translation>Pour commencer</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>The clearance is the height of the ball above the top of the wall</source>
        <translation>La marge est la hauteur de la balle au-dessus du haut du mur</translation>
    </message>
    <message>
        <source>How high is the ball when it reaches the wall?</source>
        <translation>À quelle hauteur est la balle quand elle atteint le mur&#xa0;?</translation>
    </message>
    <message>
        <source>The launch is aimed directly at the target</source>
        <translation>Le tir vise directement la cible</translation>
    </message>
    <message>
        <source>The position of the target gives the launch angle.</source>
        <translation>La position de la cible donne l’angle de tir.</translation>
    </message>
    <message>
        <source>Find the ratio</source>
        <translation>On calcule le rapport</translation>
    </message>
    <message>
        <source>Find the difference</source>
        <translation>On calcule la différence</translation>
    </message>
    <message>
        <source>Find each of the two values first.</source>
        <translation>Déterminez d’abord chacune des deux valeurs.</translation>
    </message>
    <message>
        <source>%1 does not depend on %2</source>
        <translation>%1 ne dépend pas de %2</translation>
    </message>
    <message>
        <source>%1 is proportional to %2</source>
        <translation>%1 varie proportionnellement à %2</translation>
    </message>
    <message>
        <source>%1 is inversely proportional to %2</source>
        <translation>%1 varie de façon inversement proportionnelle à %2</translation>
    </message>
    <message>
        <source>Known values, with a prime for the other launch</source>
        <translation>Données, notées avec un prime pour l’autre lancer</translation>
    </message>
    <message>
        <source>Only one quantity changes. How does the result depend on it?</source>
        <translation>Une seule grandeur change. Comment le résultat en dépend-il&#xa0;?</translation>
    </message>
    <message>
        <source>Height at that point</source>
        <translation>Hauteur en ce point</translation>
    </message>
    <message>
        <source>Write down each given value with its unit, and name the unknown.</source>
        <translation>Notez chaque donnée avec son unité, et nommez l’inconnue.</translation>
    </message>
    <message>
        <source>Check whether this happens at all during the motion.</source>
        <translation>Vérifiez si cela se produit vraiment au cours du mouvement.</translation>
    </message>
    <message>
        <source>Look at the working for the earlier parts.</source>
        <translation>Reprenez les calculs des parties précédentes.</translation>
    </message>
    <message>
        <source>No standard formula gives this value. Try values, or follow the motion in small time steps.</source>
        <translation>Aucune formule du cours ne donne cette valeur. Essayez des valeurs, ou suivez le mouvement par petits pas de temps.</translation>
    </message>
    <message>
        <source>The ball never reaches the wall, so there is no clearance</source>
        <translation>La balle n’atteint jamais le mur&#xa0;: il n’y a donc pas de marge</translation>
    </message>
    <message>
        <source>There is no wall, so there is no clearance</source>
        <translation>Il n’y a pas de mur, donc pas de marge</translation>
    </message>
    <message>
        <source>There is no single moment at which %1 = %2, so this value does not exist</source>
        <translation>Il n’y a pas d’instant unique où %1 = %2&#xa0;: cette valeur n’existe donc pas</translation>
    </message>
    <message>
        <source>The object never lands, so this value does not exist</source>
        <translation>L’objet ne touche jamais le sol&#xa0;: cette valeur n’existe donc pas</translation>
    </message>
    <message>
        <source>This quantity does not exist for this motion</source>
        <translation>Cette grandeur n’existe pas pour ce mouvement</translation>
    </message>
    <message>
        <source>The second value is zero, so the ratio does not exist</source>
        <translation>La seconde valeur est nulle&#xa0;: le rapport n’existe donc pas</translation>
    </message>
    <message>
        <source>There is no school-level formula for this value, so it is found numerically</source>
        <translation>Aucune formule du lycée ne donne cette valeur&#xa0;: elle est donc obtenue numériquement</translation>
    </message>
    <message>
        <source>Found numerically</source>
        <translation>Valeur obtenue numériquement</translation>
    </message>
    <message>
        <source>Found in an earlier part</source>
        <translation>Résultat d’une partie précédente</translation>
    </message>
    <message>
        <source>Write down the formula. %1</source>
        <translation>Écrivez la formule. %1</translation>
    </message>
    <message>
        <source>Known values</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Make %1 the subject</source>
        <translation>On isole %1</translation>
    </message>
    <message>
        <source>Substitute for %1</source>
        <translation>On remplace %1</translation>
    </message>
    <message>
        <source>%1 (%2 s.f.)</source>
        <extracomment>Such as &quot;Time of flight (3 s.f.)&quot;</extracomment>
        <translation>%1 (%2 c.s.)</translation>
    </message>
    <message>
        <source>In the same way, the second solution is %1</source>
        <translation>De même, la seconde solution est %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>Joins two sentences</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Take the inverse sine</source>
        <translation>On prend l’arc sinus</translation>
    </message>
    <message>
        <source>Take the inverse cosine</source>
        <translation>On prend l’arc cosinus</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>On prend l’arc tangente</translation>
    </message>
    <message>
        <source>Choose the angle in the correct quadrant</source>
        <translation>On choisit l’angle situé dans le bon quadrant</translation>
    </message>
    <message>
        <source>A negative angle is below the horizontal</source>
        <translation>Un angle négatif est sous l’horizontale</translation>
    </message>
    <message>
        <source>Reject zero, which is the launch</source>
        <translation>On écarte zéro, qui correspond au lancement</translation>
    </message>
    <message>
        <source>Reject the negative root, which is before the launch</source>
        <translation>On écarte la racine négative, antérieure au lancement</translation>
    </message>
    <message>
        <source>Reject the other root, which is behind the launch point</source>
        <translation>On écarte l’autre racine, située derrière le point de lancement</translation>
    </message>
    <message>
        <source>The other root leads to a second solution</source>
        <translation>L’autre racine conduit à une seconde solution</translation>
    </message>
    <message>
        <source>Reject the smaller root, at which the object is still rising</source>
        <translation>On écarte la plus petite racine, pour laquelle l’objet monte encore</translation>
    </message>
    <message>
        <source>The smaller root is on the way up, and the larger on the way down</source>
        <translation>La plus petite racine correspond à la montée, et la plus grande à la descente</translation>
    </message>
    <message>
        <source>The smaller root is the first time that this happens</source>
        <translation>La plus petite racine est le premier instant où cela se produit</translation>
    </message>
    <message>
        <source>The value cannot be negative</source>
        <translation>La valeur ne peut pas être négative</translation>
    </message>
    <message>
        <source>The other root does not fit the question</source>
        <translation>L’autre racine ne convient pas à l’énoncé</translation>
    </message>
    <message>
        <source>Raise both sides to the reciprocal power</source>
        <translation>On élève les deux membres à la puissance inverse</translation>
    </message>
    <message>
        <source>Take the negative square root</source>
        <translation>On prend l’opposé de la racine carrée</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>On prend la racine carrée positive</translation>
    </message>
    <message>
        <source>Rearrange</source>
        <translation>On réarrange</translation>
    </message>
    <message>
        <source>Rearrange into a quadratic equation</source>
        <translation>On se ramène à une équation du second degré</translation>
    </message>
    <message>
        <source>A square cannot be negative</source>
        <translation>Un carré ne peut pas être négatif</translation>
    </message>
    <message>
        <source>Quadratic formula</source>
        <translation>Formule des racines</translation>
    </message>
    <message>
        <source>Both values are possible</source>
        <translation>Les deux valeurs sont possibles</translation>
    </message>
    <message>
        <source>Both values are possible. Continue with the last</source>
        <translation>Les deux valeurs sont possibles. On poursuit avec la dernière</translation>
    </message>
    <message>
        <source>it is damaged, or was not copied completely</source>
        <translation>il est endommagé, ou n’a pas été copié en entier</translation>
    </message>
    <message>
        <source>it contains more than the limit of %1 files</source>
        <translation>il dépasse la limite de %1 fichiers</translation>
    </message>
    <message>
        <source>it contains a path that leaves its folder, “%1”</source>
        <translation>il contient un chemin qui sort de son dossier, «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>il est protégé par un mot de passe</translation>
    </message>
    <message>
        <source>There is not enough memory to make the file.</source>
        <translation>La mémoire est insuffisante pour créer le fichier.</translation>
    </message>
    <message>
        <source>its formulas have no saved values. Open it in a spreadsheet program, and save it again</source>
        <translation>ses formules n’ont pas de valeurs enregistrées. Ouvrez-le dans un tableur, puis enregistrez-le de nouveau</translation>
    </message>
    <message>
        <source>Formulas with no saved values were skipped.</source>
        <translation>Les formules sans valeur enregistrée ont été ignorées.</translation>
    </message>
    <message>
        <source>The sheet “%1” was skipped: %2.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» a été ignorée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it has a table larger than the limit of %1 MB</source>
        <translation>il contient un tableau qui dépasse la limite de %1 MB</translation>
    </message>
    <message>
        <source>%1. Save the table as .xlsx, .ods, CSV or text, with columns t, x and y</source>
        <translation>%1. Enregistrez le tableau au format .xlsx, .ods, CSV ou texte, avec les colonnes t, x et y</translation>
    </message>
    <message>
        <source>it is an old .xls workbook, or is protected by a password. Save it as .xlsx without a password</source>
        <translation>c’est un ancien classeur .xls, ou il est protégé par un mot de passe. Enregistrez-le au format .xlsx sans mot de passe</translation>
    </message>
    <message>
        <source>it is an archive that contains no workbook or Tracker file</source>
        <translation>c’est une archive qui ne contient ni classeur ni fichier Tracker</translation>
    </message>
    <message>
        <source>The heading “%1” was not recognised, so its column is taken to be %2 because of its position.</source>
        <translation>L’en-tête «&#xa0;%1&#xa0;» n’a pas été reconnu&#xa0;: d’après sa place, sa colonne est lue comme %2.</translation>
    </message>
    <message>
        <source>The heading “%1” was not recognised. If that column is a position, select it (--columns).</source>
        <translation>L’en-tête «&#xa0;%1&#xa0;» n’a pas été reconnu. Si cette colonne est une position, sélectionnez-la (--columns).</translation>
    </message>
    <message>
        <source>more than one column could be %1. Choose one (--columns)</source>
        <translation>plusieurs colonnes pourraient être %1. Choisissez-en une (--columns)</translation>
    </message>
    <message>
        <source>no time column was recognised. Specify what each column contains (--columns t,x,y), or give the time between rows (--time-unit 1/30)</source>
        <translation>aucune colonne de temps n’a été reconnue. Précisez le contenu de chaque colonne (--columns t,x,y), ou donnez la durée entre deux lignes (--time-unit 1/30)</translation>
    </message>
    <message>
        <source>it has velocities or accelerations but no position y, which a fit needs</source>
        <translation>il contient des vitesses ou des accélérations, mais pas la position y, nécessaire à un ajustement</translation>
    </message>
    <message>
        <source>no column of y positions was recognised. Specify what each column contains (--columns t,x,y)</source>
        <translation>aucune colonne de positions y n’a été reconnue. Précisez le contenu de chaque colonne (--columns t,x,y)</translation>
    </message>
    <message numerus="yes">
        <source>it has only %n columns, so there is none for %1</source>
        <translation>
            <numerusform>il n’a que %n colonne, il n’y en a donc pas pour %1</numerusform>
            <numerusform>il n’a que %n colonnes, il n’y en a donc pas pour %1</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: “%2” in column %3 is not a number</source>
        <translation>ligne %1&#xa0;: «&#xa0;%2&#xa0;», dans la colonne %3, n’est pas un nombre</translation>
    </message>
    <message>
        <source>it has frame numbers but no time column. Give the time between frames (--time-unit 1/30)</source>
        <translation>il contient des numéros d’image, mais pas de colonne de temps. Donnez la durée entre deux images (--time-unit 1/30)</translation>
    </message>
    <message>
        <source>the unit “%1” of column %2 was not recognised. Choose its unit (%3)</source>
        <translation>l’unité «&#xa0;%1&#xa0;» de la colonne %2 n’a pas été reconnue. Choisissez son unité (%3)</translation>
    </message>
    <message>
        <source>column</source>
        <translation>colonne</translation>
    </message>
    <message>
        <source>line %1: the time goes backwards. The headings may be wrong, or there may be two throws. Specify what each column contains (--columns t,x,y)</source>
        <translation>ligne %1&#xa0;: le temps recule. Les en-têtes sont peut-être faux, ou il y a deux lancers. Précisez le contenu de chaque colonne (--columns t,x,y)</translation>
    </message>
    <message numerus="yes">
        <source>it has too few points: there are %n complete rows, and a fit needs 4 at different times</source>
        <translation>
            <numerusform>il a trop peu de points&#xa0;: il y a %n ligne complète, et un ajustement en demande 4 à des instants différents</numerusform>
            <numerusform>il a trop peu de points&#xa0;: il y a %n lignes complètes, et un ajustement en demande 4 à des instants différents</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows are not in order of time, so each is taken to be one timed drop.</source>
        <translation>Les lignes ne sont pas dans l’ordre chronologique&#xa0;: chacune est donc lue comme une chute chronométrée.</translation>
    </message>
    <message>
        <source>Rows skipped because of an empty cell: %1.</source>
        <translation>Lignes ignorées à cause d’une cellule vide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>x and y were read in different units, as the headings state.</source>
        <translation>x et y ont été lus dans des unités différentes, comme l’indiquent les en-têtes.</translation>
    </message>
    <message>
        <source>There is no x column, so the motion is taken to be vertical.</source>
        <translation>Il n’y a pas de colonne x&#xa0;: le mouvement est donc supposé vertical.</translation>
    </message>
    <message>
        <source>line %1: “%2”</source>
        <translation>ligne %1&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 could have a decimal comma or a thousands separator. Choose the decimal mark (--decimal)</source>
        <translation>%1 peut contenir une virgule décimale ou un séparateur de milliers. Choisissez le séparateur décimal (--decimal)</translation>
    </message>
    <message>
        <source>The file uses both commas and points. %1 was read with a thousands separator.</source>
        <translation>Le fichier utilise à la fois des virgules et des points. %1 a été lu avec un séparateur de milliers.</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of 10,000 characters</source>
        <translation>la ligne %1 dépasse la limite de 10&#xa0;000 caractères</translation>
    </message>
    <message>
        <source>it has no rows with a time and a position as numbers</source>
        <translation>aucune de ses lignes ne contient un temps et une position sous forme de nombres</translation>
    </message>
    <message>
        <source>it has more than the limit of a million rows</source>
        <translation>il dépasse la limite d’un million de lignes</translation>
    </message>
    <message>
        <source>line %1 has more than the limit of 100 columns</source>
        <translation>la ligne %1 dépasse la limite de 100 colonnes</translation>
    </message>
    <message>
        <source>it has more than the limit of 30 million cells</source>
        <translation>il dépasse la limite de 30 millions de cellules</translation>
    </message>
    <message>
        <source>Lines of text among the data were skipped: %1, starting at line %2.</source>
        <translation>Des lignes de texte parmi les données ont été ignorées&#xa0;: %1, à partir de la ligne %2.</translation>
    </message>
    <message>
        <source>line %1 has more cells than the header. If its commas are decimal marks, save the file with semicolons between the cells</source>
        <translation>la ligne %1 a plus de cellules que l’en-tête. Si ses virgules sont décimales, enregistrez le fichier avec des points-virgules entre les cellules</translation>
    </message>
    <message>
        <source>A workbook can have at most %1 rows, and this table has %2. Save it as CSV instead.</source>
        <translation>Un classeur peut avoir au plus %1 lignes, et ce tableau en a %2. Enregistrez-le plutôt en CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be created: %1.</source>
        <translation>Le classeur n’a pas pu être créé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>it has no axes or no frame rate</source>
        <translation>il lui manque les axes ou la fréquence d’images</translation>
    </message>
    <message>
        <source>no point mass has been tracked in it</source>
        <translation>il ne contient le pointage d’aucun point matériel</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>lignes %1 à %2</translation>
    </message>
    <message>
        <source>The ball does not accelerate downwards. Check the camera tilt, and the first and last frames of the flight.</source>
        <translation>La balle n’accélère pas vers le bas. Vérifiez l’inclinaison de la caméra, ainsi que la première et la dernière image du vol.</translation>
    </message>
    <message>
        <source>If the video was recorded at %1 frames per second, g is %2. Slow-motion files often do not state their true frame rate.</source>
        <translation>Si la vidéo a été filmée à %1 images par seconde, g vaut %2. Souvent, les fichiers au ralenti n’indiquent pas leur vraie fréquence d’images.</translation>
    </message>
    <message>
        <source>g is too large if the scale was farther from the camera than the ball, or is shorter than the length you entered.</source>
        <translation>g est trop grand si l’étalon était plus loin de la caméra que la balle, ou s’il est plus court que la longueur saisie.</translation>
    </message>
    <message>
        <source>g is too small if the scale was nearer to the camera than the ball, or if the camera pointed up or down.</source>
        <translation>g est trop petit si l’étalon était plus près de la caméra que la balle, ou si la caméra visait vers le haut ou vers le bas.</translation>
    </message>
    <message>
        <source>The camera may have pointed up or down, which you can correct with a rectangle of known size.</source>
        <translation>La caméra visait peut-être vers le haut ou vers le bas, ce que vous pouvez corriger avec un rectangle de dimensions connues.</translation>
    </message>
    <message>
        <source>The file&apos;s times are uneven, but the points fit evenly spaced frames better.</source>
        <translation>Les temps du fichier sont irréguliers, mais les points correspondent mieux à des images régulièrement espacées.</translation>
    </message>
    <message numerus="yes">
        <source>%n uncertain points are left out until you accept them.</source>
        <translation>
            <numerusform>%n point incertain est écarté tant que vous ne l’avez pas accepté.</numerusform>
            <numerusform>%n points incertains sont écartés tant que vous ne les avez pas acceptés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The track may not be the ball&apos;s. Step through the orange points, and accept or correct them.</source>
        <translation>Le pointage ne suit peut-être pas la balle. Parcourez les points orange, et acceptez-les ou corrigez-les.</translation>
    </message>
    <message>
        <source>The flight has too few points to check the result.</source>
        <translation>Le vol a trop peu de points pour vérifier le résultat.</translation>
    </message>
    <message>
        <source>The points do not lie on one free flight. Check the track, and the first and last frames of the flight.</source>
        <translation>Les points n’appartiennent pas à un même vol libre. Vérifiez le pointage, ainsi que la première et la dernière image du vol.</translation>
    </message>
    <message>
        <source>The point in frame %1 is an outlier.</source>
        <translation>Le point de l’image %1 est aberrant.</translation>
    </message>
    <message>
        <source>The background has too little detail to show whether the camera moved. A movement of a few pixels would change g by several per cent.</source>
        <translation>L’arrière-plan a trop peu de détails pour savoir si la caméra a bougé. Un mouvement de quelques pixels modifierait g de plusieurs pour cent.</translation>
    </message>
    <message numerus="yes">
        <source>The camera moved by %n pixels. That movement has been removed.</source>
        <translation>
            <numerusform>La caméra a bougé de %n pixel. Ce mouvement a été compensé.</numerusform>
            <numerusform>La caméra a bougé de %n pixels. Ce mouvement a été compensé.</numerusform>
        </translation>
    </message>
    <message>
        <source>The acceleration is %1° from the picture&apos;s vertical, so this may not be a free fall. If the camera was tilted, set its tilt under “Axes and time”.</source>
        <translation>L’accélération s’écarte de %1° de la verticale de l’image&#xa0;: ce n’est peut-être pas une chute libre. Si la caméra était inclinée, réglez son inclinaison dans «&#xa0;Axes et temps&#xa0;».</translation>
    </message>
    <message>
        <source>This video repeats each frame %1 times. Only the first copy is used.</source>
        <translation>Cette vidéo répète chaque image %1 fois. Seule la première est utilisée.</translation>
    </message>
    <message>
        <source>The video has lost a frame before frame %1. The times allow for that.</source>
        <translation>La vidéo a perdu une image avant l’image %1. Les temps en tiennent compte.</translation>
    </message>
    <message>
        <source>There is no frame %1: the video has frames 0 to %2.</source>
        <translation>Il n’y a pas d’image %1&#xa0;: la vidéo contient les images 0 à %2.</translation>
    </message>
    <message>
        <source>That point is outside the frame, which is %1 by %2 pixels.</source>
        <translation>Ce point est hors de l’image, qui mesure %1 sur %2 pixels.</translation>
    </message>
    <message>
        <source>The radius must be from 1 to %1 pixels.</source>
        <translation>Le rayon doit être compris entre 1 et %1 pixels.</translation>
    </message>
    <message>
        <source>The video cannot be read: %1.</source>
        <translation>Impossible de lire la vidéo&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tracking was cancelled.</source>
        <translation>Le pointage a été annulé.</translation>
    </message>
    <message>
        <source>its frames are %1 by %2 pixels, but each side must be from %3 to %4</source>
        <translation>ses images mesurent %1 sur %2 pixels, mais chaque côté doit être compris entre %3 et %4</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>ce n’est pas un fichier</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>le fichier n’existe pas</translation>
    </message>
    <message>
        <source>it has sound but no picture</source>
        <translation>il contient du son, mais pas d’image</translation>
    </message>
    <message>
        <source>it is not an MP4, MOV, WebM or AVI video</source>
        <translation>ce n’est pas une vidéo MP4, MOV, WebM ou AVI</translation>
    </message>
    <message>
        <source>its video codec is not supported (%1)</source>
        <translation>son codec vidéo n’est pas pris en charge (%1)</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 frames</source>
        <translation>le fichier dépasse la limite de %1 images</translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation>le chargement a été annulé</translation>
    </message>
    <message>
        <source>its frames are damaged</source>
        <translation>ses images sont endommagées</translation>
    </message>
    <message>
        <source>frame %1 is damaged</source>
        <translation>l’image %1 est endommagée</translation>
    </message>
    <message>
        <source>FFmpeg could not be loaded</source>
        <translation>FFmpeg n’a pas pu être chargé</translation>
    </message>
    <message>
        <source>this build of Arcwise does not support video</source>
        <translation>cette version d’Arcwise ne prend pas en charge la vidéo</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2.</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The video “%1” was not found. Put it in the lesson&apos;s folder, or open it again.</source>
        <translation>La vidéo «&#xa0;%1&#xa0;» est introuvable. Placez-la dans le dossier de la leçon, ou ouvrez-la de nouveau.</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>grand %1</translation>
    </message>
    <message>
        <source>significant figures</source>
        <translation>chiffres significatifs</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>Read aloud for the question mark in &quot;t = ?&quot;</extracomment>
        <translation>inconnue</translation>
    </message>
    <message>
        <source>Its first impact is at x = %1, y = %2.</source>
        <translation>Le premier impact a lieu en x = %1, y = %2.</translation>
    </message>
    <message>
        <source>The last impact is at x = %1, y = %2, after %3.</source>
        <translation>Le dernier impact a lieu en x = %1, y = %2, au bout de %3.</translation>
    </message>
    <message>
        <source>Its next branch</source>
        <translation>Branche suivante</translation>
    </message>
    <message>
        <source>It meets the x axis at: %1.</source>
        <translation>Elle rencontre l’axe des abscisses en&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>Le sol</translation>
    </message>
    <message>
        <source>A wall or surface</source>
        <translation>Un mur ou une surface</translation>
    </message>
    <message>
        <source>rises, most steeply in the middle</source>
        <translation>monte, avec la pente la plus raide au milieu</translation>
    </message>
    <message>
        <source>rises, least steeply in the middle</source>
        <translation>monte, avec la pente la plus douce au milieu</translation>
    </message>
    <message>
        <source>falls, most steeply in the middle</source>
        <translation>descend, avec la pente la plus raide au milieu</translation>
    </message>
    <message>
        <source>falls, least steeply in the middle</source>
        <translation>descend, avec la pente la plus douce au milieu</translation>
    </message>
    <message>
        <source>ends where it began</source>
        <translation>revient à son point de départ</translation>
    </message>
    <message>
        <source>Your mark: %1.</source>
        <translation>Votre repère&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your sketch</source>
        <translation>Votre croquis</translation>
    </message>
    <message>
        <source>from the sliders</source>
        <extracomment>Written beside the curve that the sliders make, where there is also a fitted one</extracomment>
        <translation>d’après les curseurs</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>--%1 does not apply to --format %2.</source>
        <translation>--%1 ne s’applique pas à --format %2.</translation>
    </message>
    <message>
        <source>You can also name the file with --page-file.</source>
        <translation>Vous pouvez aussi indiquer le fichier avec --page-file.</translation>
    </message>
    <message>
        <source>“%1” is an input to this command. Choose another name for the output.</source>
        <translation>«&#xa0;%1&#xa0;» est une entrée de cette commande. Choisissez un autre nom pour la sortie.</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom accepts at most %2. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>Ce lien compte %1 caractères, et Google Classroom en accepte au plus %2. Pour un lien court, stockez la leçon dans un fichier du dossier de la page web.</translation>
    </message>
    <message>
        <source>Write a homework or a lesson for students, or for a learning platform</source>
        <translation>Écrire un devoir ou une leçon pour les élèves, ou pour une plateforme pédagogique</translation>
    </message>
    <message>
        <source>lesson (the default), html, scorm, moodle, or qti for Canvas</source>
        <translation>lesson (par défaut), html, scorm, moodle, ou qti pour Canvas</translation>
    </message>
    <message>
        <source>The number of versions of each question, for moodle and qti</source>
        <translation>Le nombre de variantes de chaque question, pour moodle et qti</translation>
    </message>
    <message>
        <source>A lesson to explore instead of homework, for lesson and html</source>
        <translation>Une leçon à explorer au lieu d’un devoir, pour lesson et html</translation>
    </message>
    <message>
        <source>The web page arcwise.html, if this installation has none</source>
        <translation>La page web arcwise.html, si cette installation ne l’a pas</translation>
    </message>
    <message>
        <source>Students&apos; copy</source>
        <translation>Version élève</translation>
    </message>
    <message>
        <source>Print a link that opens the lesson in the web page</source>
        <translation>Afficher un lien qui ouvre la leçon dans la page web</translation>
    </message>
    <message>
        <source>Address of your school&apos;s Arcwise page</source>
        <translation>Adresse de la page Arcwise de votre établissement</translation>
    </message>
    <message>
        <source>Give the formula with --claim.</source>
        <translation>Donnez la formule avec --claim.</translation>
    </message>
    <message>
        <source>Check a formula against a model</source>
        <translation>Vérifier une formule avec un modèle</translation>
    </message>
    <message>
        <source>The equation to check, in the model&apos;s symbols</source>
        <translation>L’équation à vérifier, avec les symboles du modèle</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Utilisation&#xa0;:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Exemples&#xa0;:</translation>
    </message>
    <message>
        <source>option</source>
        <translation>option</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Impossible d’écrire la sortie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Open the window, with a lesson, a video or a table</source>
        <translation>Ouvrir la fenêtre, avec une leçon, une vidéo ou un tableau</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of projectile motion.</source>
        <translation>Arcwise enseigne les mathématiques du mouvement d’un projectile.</translation>
    </message>
    <message>
        <source>Run any command with --help to see its options and examples.</source>
        <translation>Lancez une commande avec --help pour voir ses options et des exemples.</translation>
    </message>
    <message>
        <source>Print JSON, at full precision</source>
        <translation>Afficher du JSON, en pleine précision</translation>
    </message>
    <message>
        <source>Give the output file with -o FILE.</source>
        <translation>Donnez le fichier de sortie avec -o FICHIER.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number from 0 to 2147483647.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» n’est pas un entier compris entre 0 et 2147483647.</translation>
    </message>
    <message>
        <source>result</source>
        <translation>résultat</translation>
    </message>
    <message>
        <source>Give the unknown parameter with --find.</source>
        <translation>Donnez le paramètre inconnu avec --find.</translation>
    </message>
    <message>
        <source>A worked solution needs a question. Give --result or --find.</source>
        <translation>Une solution détaillée nécessite une question. Donnez --result ou --find.</translation>
    </message>
    <message>
        <source>The symbols for the initial speed and angle</source>
        <translation>Les symboles de la vitesse initiale et de l’angle de tir</translation>
    </message>
    <message>
        <source>Use this course&apos;s letters and equations</source>
        <translation>Utiliser les notations et les équations de ce programme scolaire</translation>
    </message>
    <message>
        <source>Show each step&apos;s result, or every line with its reason</source>
        <translation>Afficher le résultat de chaque étape, ou chaque ligne avec sa justification</translation>
    </message>
    <message>
        <source>Derive from areas under graphs, or by integration</source>
        <translation>Démontrer par les aires sous les courbes, ou par intégration</translation>
    </message>
    <message>
        <source>The form of the equations in a worked solution</source>
        <translation>La forme des équations dans une solution détaillée</translation>
    </message>
    <message>
        <source>The standard results that a worked solution may quote</source>
        <translation>Les résultats du cours qu’une solution détaillée peut citer</translation>
    </message>
    <message>
        <source>Use exact values at special angles</source>
        <translation>Utiliser les valeurs exactes pour les angles remarquables</translation>
    </message>
    <message>
        <source>Standard, vertex and factored forms</source>
        <translation>Formes développée, canonique et factorisée</translation>
    </message>
    <message>
        <source>Show only the steps that lead to this result</source>
        <translation>N’afficher que les étapes qui mènent à ce résultat</translation>
    </message>
    <message>
        <source>Print a worked solution for each --result, or for --find</source>
        <translation>Afficher une solution détaillée pour chaque --result, ou pour --find</translation>
    </message>
    <message>
        <source>Plain text, LaTeX for amsmath, or MathML</source>
        <translation>Texte brut, LaTeX pour amsmath, ou MathML</translation>
    </message>
    <message>
        <source>Print the derivation with the given values</source>
        <translation>Afficher la démonstration avec les valeurs données</translation>
    </message>
    <message>
        <source>size: write it as WIDTHxHEIGHT in pixels, such as 1600x1000.</source>
        <translation>size&#xa0;: écrivez-la sous la forme LARGEURxHAUTEUR en pixels, par exemple 1600x1000.</translation>
    </message>
    <message>
        <source>view: a slide deck takes charts, stage or stage+charts.</source>
        <translation>view&#xa0;: un diaporama accepte charts, stage ou stage+charts.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with a slide deck.</source>
        <translation>--%1 ne peut pas être utilisé avec un diaporama.</translation>
    </message>
    <message>
        <source>time: it must not be negative.</source>
        <translation>time&#xa0;: la valeur ne doit pas être négative.</translation>
    </message>
    <message>
        <source>A lesson has its own values, so NAME=VALUE cannot be used with it.</source>
        <translation>Une leçon a ses propres valeurs&#xa0;: NOM=VALEUR ne peut donc pas être utilisé avec elle.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>slide: the number must be from 1 to %1.</source>
        <translation>slide&#xa0;: le numéro doit être compris entre 1 et %1.</translation>
    </message>
    <message>
        <source>scenery: “%1” is available only for a projectile.</source>
        <translation>scenery&#xa0;: «&#xa0;%1&#xa0;» n’est disponible que pour un projectile.</translation>
    </message>
    <message>
        <source>Export a picture, an animation or a slide deck</source>
        <translation>Exporter une image, une animation ou un diaporama</translation>
    </message>
    <message>
        <source>The output file: %1</source>
        <translation>Le fichier de sortie&#xa0;: %1</translation>
    </message>
    <message>
        <source>What to draw (default: charts)</source>
        <translation>Ce qu’il faut dessiner (par défaut&#xa0;: charts)</translation>
    </message>
    <message>
        <source>The charts to draw: channels against t, Y:X, or energy_bars</source>
        <translation>Les graphiques à tracer&#xa0;: des variables en fonction de t, Y:X, ou energy_bars</translation>
    </message>
    <message>
        <source>The printed size, the resolution and the text size for a destination</source>
        <translation>La taille d’impression, la résolution et la taille du texte adaptées à un usage</translation>
    </message>
    <message>
        <source>The printed size of the tick labels. Other text is in proportion</source>
        <translation>La taille d’impression des graduations. Le reste du texte est proportionné</translation>
    </message>
    <message>
        <source>The size in pixels</source>
        <translation>La taille en pixels</translation>
    </message>
    <message>
        <source>The printed resolution in dots per inch (default: 200)</source>
        <translation>La résolution d’impression en points par pouce (par défaut&#xa0;: 200)</translation>
    </message>
    <message>
        <source>The colour theme</source>
        <translation>Le thème de couleurs</translation>
    </message>
    <message>
        <source>The background: the slide&apos;s own, graph paper, or a name such as cliff (default: own, or paper with the print theme)</source>
        <translation>Le décor&#xa0;: celui de la diapositive, du papier millimétré, ou un nom tel que cliff (par défaut&#xa0;: own, ou paper avec le thème print)</translation>
    </message>
    <message>
        <source>The moment to show, with its cursor (default: the end of the motion)</source>
        <translation>L’instant à afficher, avec son curseur temporel (par défaut&#xa0;: la fin du mouvement)</translation>
    </message>
    <message>
        <source>Show the slide&apos;s video behind the trajectory</source>
        <translation>Afficher la vidéo de la diapositive derrière la trajectoire</translation>
    </message>
    <message>
        <source>Hide every answer, leaving blank axes to sketch on</source>
        <translation>Masquer toutes les réponses, en laissant des repères vierges pour les croquis</translation>
    </message>
    <message>
        <source>Show everything that the lesson hides at first</source>
        <translation>Afficher tout ce que la leçon masque au départ</translation>
    </message>
    <message>
        <source>Export only this slide, counting from 1</source>
        <translation>N’exporter que cette diapositive, en comptant à partir de 1</translation>
    </message>
    <message>
        <source>A title above the figure</source>
        <translation>Un titre au-dessus de la figure</translation>
    </message>
    <message>
        <source>List the given values</source>
        <translation>Lister les données</translation>
    </message>
    <message>
        <source>List the equations of the curves</source>
        <translation>Lister les équations des courbes</translation>
    </message>
    <message>
        <source>Show the view from the ground beside the observer&apos;s view</source>
        <translation>Afficher la vue depuis le sol à côté de celle de l’observateur</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>axe</translation>
    </message>
    <message>
        <source>%1: no chart has “%2” on an axis. Add one with --charts.</source>
        <translation>%1&#xa0;: aucun graphique n’a «&#xa0;%2&#xa0;» sur un axe. Ajoutez-en un avec --charts.</translation>
    </message>
    <message>
        <source>Write the range as LOW..HIGH, such as 0..30.</source>
        <translation>Écrivez la plage sous la forme MIN..MAX, par exemple 0..30.</translation>
    </message>
    <message>
        <source>compare: give one parameter and its values, such as angle=30,45,60.</source>
        <translation>compare&#xa0;: donnez un paramètre et ses valeurs, par exemple angle=30,45,60.</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>paramètre</translation>
    </message>
    <message>
        <source>Draw one run for each value of a parameter</source>
        <translation>Tracer une simulation pour chaque valeur d’un paramètre</translation>
    </message>
    <message>
        <source>The range, and optionally the step, of every axis that shows a channel or t</source>
        <translation>La plage, et éventuellement le pas, de chaque axe qui porte une variable ou t</translation>
    </message>
    <message>
        <source>The title of every axis that shows a channel or t</source>
        <translation>Le titre de chaque axe qui porte une variable ou t</translation>
    </message>
    <message>
        <source>The grid (default: major)</source>
        <translation>La grille (par défaut&#xa0;: major)</translation>
    </message>
    <message>
        <source>%1: put the name of a channel and = first, such as y=…</source>
        <translation>%1&#xa0;: commencez par le nom d’une variable suivi de =, par exemple y=…</translation>
    </message>
    <message>
        <source>--from must not be later than --to.</source>
        <translation>--from ne doit pas être postérieur à --to.</translation>
    </message>
    <message>
        <source>it contains %1 trials (%2). Choose one with --run, or choose the columns with --columns</source>
        <translation>il contient %1 essais (%2). Choisissez-en un avec --run, ou choisissez les colonnes avec --columns</translation>
    </message>
    <message>
        <source>run: the number must be from 1 to %1.</source>
        <translation>run&#xa0;: le numéro doit être compris entre 1 et %1.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>These values were given but are not used in the fit: %1. To hold a fitted parameter constant, use --fix.</source>
        <translation>Ces valeurs ont été données, mais ne servent pas à l’ajustement&#xa0;: %1. Pour fixer un paramètre ajusté, utilisez --fix.</translation>
    </message>
    <message>
        <source>Give a file of measurements.</source>
        <translation>Donnez un fichier de mesures.</translation>
    </message>
    <message>
        <source>Only two-dimensional equations with at least one parameter can be fitted.</source>
        <translation>Seules des équations à deux dimensions ayant au moins un paramètre peuvent être ajustées.</translation>
    </message>
    <message>
        <source>Fit a model to measured positions</source>
        <translation>Ajuster un modèle à des positions mesurées</translation>
    </message>
    <message>
        <source>The model to fit</source>
        <translation>Le modèle à ajuster</translation>
    </message>
    <message>
        <source>Hold a parameter constant at its given value; may be repeated</source>
        <translation>Fixer un paramètre à sa valeur donnée&#xa0;; option répétable</translation>
    </message>
    <message>
        <source>The contents of the columns, in order; - skips a column</source>
        <translation>Le contenu des colonnes, dans l’ordre&#xa0;; - ignore une colonne</translation>
    </message>
    <message>
        <source>The unit of the positions, or the size of one pixel</source>
        <translation>L’unité des positions, ou la taille d’un pixel</translation>
    </message>
    <message>
        <source>The unit of the times, or the duration of one frame</source>
        <translation>L’unité des temps, ou la durée d’une image</translation>
    </message>
    <message>
        <source>Reverse an axis; may be repeated</source>
        <translation>Inverser un axe&#xa0;; option répétable</translation>
    </message>
    <message>
        <source>The first time to include, as written in the file</source>
        <translation>Le premier instant à inclure, tel qu’il est écrit dans le fichier</translation>
    </message>
    <message>
        <source>The last time to include</source>
        <translation>Le dernier instant à inclure</translation>
    </message>
    <message>
        <source>The trial, sheet or track to use, counting from 1</source>
        <translation>L’essai, la feuille ou le pointage à utiliser, en comptant à partir de 1</translation>
    </message>
    <message>
        <source>The decimal mark, if the file is ambiguous</source>
        <translation>Le séparateur décimal, si le fichier est ambigu</translation>
    </message>
    <message>
        <source>The encoding of a text file, if its headings are misread</source>
        <translation>L’encodage d’un fichier texte, si ses en-têtes sont mal lus</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>racines</translation>
    </message>
    <message>
        <source>turning points</source>
        <translation>extremums</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>ordonnée à l’origine</translation>
    </message>
    <message>
        <source>intersections</source>
        <translation>intersections</translation>
    </message>
    <message>
        <source>Graph functions, and print their roots, turning points and intersections</source>
        <translation>Tracer des fonctions, et afficher leurs racines, extremums et intersections</translation>
    </message>
    <message>
        <source>Where to start looking for the points of a function that is not a polynomial</source>
        <translation>Où commencer la recherche des points d’une fonction non polynomiale</translation>
    </message>
    <message>
        <source>Where to stop looking for them</source>
        <translation>Où arrêter leur recherche</translation>
    </message>
    <message>
        <source>“%1” is not of the form %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme %2.</translation>
    </message>
    <message>
        <source>“%1”: the homework has slides 1 to %2.</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: le devoir contient les diapositives 1 à %2.</translation>
    </message>
    <message>
        <source>“%1”: the number of parts on that slide is %2.</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: le nombre de parties de cette diapositive est %2.</translation>
    </message>
    <message>
        <source>“%1”: the number of choices on that slide is %2.</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: le nombre de choix de cette diapositive est %2.</translation>
    </message>
    <message>
        <source>“%1”: that part is not answered by typing. Give a choice with --choice, and mark a sketch in the table of marks.</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: la réponse à cette partie ne se saisit pas. Donnez un choix avec --choice, et notez un croquis dans le tableau des notes.</translation>
    </message>
    <message>
        <source>An answer can have at most %1 characters.</source>
        <translation>Une réponse peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
        <source>Give the student&apos;s name with --name NAME.</source>
        <translation>Donnez le nom de l’élève avec --name NOM.</translation>
    </message>
    <message>
        <source>That is a teacher&apos;s lesson. Give the students&apos; copy, which `arcwise assign` writes.</source>
        <translation>C’est une leçon du professeur. Donnez la version élève, qu’écrit `arcwise assign`.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 hand-in files, or the folder that contains them.</source>
        <translation>Donnez de 1 à %1 fichiers de copies, ou le dossier qui les contient.</translation>
    </message>
    <message>
        <source>“%1”: the name must end in .pdf, .docx or .zip.</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: le nom doit se terminer par .pdf, .docx ou .zip.</translation>
    </message>
    <message>
        <source>Give exactly one lesson file.</source>
        <translation>Donnez un seul fichier de leçon.</translation>
    </message>
    <message>
        <source>“%1” is the name of a hand-in. Give the marks a name that ends in .csv or .xlsx.</source>
        <translation>«&#xa0;%1&#xa0;» est le nom d’une copie. Donnez au fichier des notes un nom se terminant par .csv ou .xlsx.</translation>
    </message>
    <message>
        <source>None of the files could be marked.</source>
        <translation>Aucun des fichiers n’a pu être corrigé.</translation>
    </message>
    <message>
        <source>Write a hand-in from answers that a student gave on paper</source>
        <translation>Créer une copie à partir des réponses données par un élève sur papier</translation>
    </message>
    <message>
        <source>The student&apos;s name, which determines the numbers in the questions</source>
        <translation>Le nom de l’élève, qui détermine les valeurs des questions</translation>
    </message>
    <message>
        <source>An answer exactly as written; slides and parts count from 1</source>
        <translation>Une réponse telle qu’elle est écrite&#xa0;; diapositives et parties sont numérotées à partir de 1</translation>
    </message>
    <message>
        <source>The choice in a multiple-choice question, counting from 1</source>
        <translation>Le choix dans un QCM, en comptant à partir de 1</translation>
    </message>
    <message>
        <source>The hand-in file to write</source>
        <translation>Le fichier de copie à écrire</translation>
    </message>
    <message>
        <source>Mark the homework that was handed in</source>
        <translation>Corriger les devoirs rendus</translation>
    </message>
    <message>
        <source>The table of marks, as CSV or .xlsx</source>
        <translation>Le tableau des notes, en CSV ou .xlsx</translation>
    </message>
    <message>
        <source>The students&apos; feedback sheets, as one PDF or .docx, or as a zip file with a PDF for each</source>
        <translation>Les fiches bilan des élèves, en un seul PDF ou .docx, ou en un fichier zip avec un PDF par élève</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>au lieu de %1</translation>
    </message>
    <message>
        <source>Parameters, with their defaults and allowed values:</source>
        <translation>Paramètres, avec leurs valeurs par défaut et leurs valeurs permises&#xa0;:</translation>
    </message>
    <message>
        <source>Quantities that vary with time (channels):</source>
        <translation>Grandeurs qui varient avec le temps (variables)&#xa0;:</translation>
    </message>
    <message>
        <source>Results:</source>
        <translation>Résultats&#xa0;:</translation>
    </message>
    <message>
        <source>List the models with their parameters, channels and results</source>
        <translation>Lister les modèles avec leurs paramètres, variables et résultats</translation>
    </message>
    <message>
        <source>%1: the number must be from 1 to %2.</source>
        <translation>%1&#xa0;: le nombre doit être compris entre 1 et %2.</translation>
    </message>
    <message>
        <source>topic</source>
        <translation>thème</translation>
    </message>
    <message>
        <source>Write a lesson of new practice questions</source>
        <translation>Écrire une leçon de nouveaux exercices d’entraînement</translation>
    </message>
    <message>
        <source>The level, from 1 to 3</source>
        <translation>Le niveau, de 1 à 3</translation>
    </message>
    <message>
        <source>The number of questions</source>
        <translation>Le nombre de questions</translation>
    </message>
    <message>
        <source>The same seed always gives the same numbers</source>
        <translation>La même graine donne toujours les mêmes valeurs</translation>
    </message>
    <message>
        <source>The lesson file to write</source>
        <translation>Le fichier de leçon à écrire</translation>
    </message>
    <message>
        <source>The strobe picture is left out. %1</source>
        <translation>La chronophotographie est omise. %1</translation>
    </message>
    <message>
        <source>Write the lab report of a lesson&apos;s measurements</source>
        <translation>Écrire le compte rendu de TP des mesures d’une leçon</translation>
    </message>
    <message>
        <source>The report, as PDF or .docx</source>
        <translation>Le compte rendu, en PDF ou .docx</translation>
    </message>
    <message>
        <source>The paper size</source>
        <translation>Le format du papier</translation>
    </message>
    <message>
        <source>seen-from: an observer is available only for a projectile.</source>
        <translation>seen-from&#xa0;: un observateur n’est disponible que pour un projectile.</translation>
    </message>
    <message>
        <source>seen-from: there is no such body. To add it, give it a value such as %1=0.</source>
        <translation>seen-from&#xa0;: ce corps n’existe pas. Pour l’ajouter, donnez-lui une valeur, par exemple %1=0.</translation>
    </message>
    <message>
        <source>seen-from: the speed must be at most 10⁸ m/s.</source>
        <translation>seen-from&#xa0;: la vitesse ne doit pas dépasser 10⁸ m/s.</translation>
    </message>
    <message>
        <source>An equation for the model custom or graph; may be repeated</source>
        <translation>Une équation pour le modèle custom ou graph&#xa0;; option répétable</translation>
    </message>
    <message>
        <source>Only the models custom and graph accept --equation.</source>
        <translation>Seuls les modèles custom et graph acceptent --equation.</translation>
    </message>
    <message>
        <source>A solid surface through these points; may be repeated</source>
        <translation>Une surface solide passant par ces points&#xa0;; option répétable</translation>
    </message>
    <message>
        <source>A wall at this position and of this height, which adds the result clearance</source>
        <translation>Un mur à cette position et de cette hauteur, qui ajoute le résultat clearance</translation>
    </message>
    <message>
        <source>wall: a wall is available only for a projectile.</source>
        <translation>wall&#xa0;: un mur n’est disponible que pour un projectile.</translation>
    </message>
    <message>
        <source>wall: the height cannot be negative, and neither number can exceed 10⁹ m.</source>
        <translation>wall&#xa0;: la hauteur ne peut pas être négative, et aucun des deux nombres ne peut dépasser 10⁹ m.</translation>
    </message>
    <message>
        <source>Use the frame of reference of an observer with this velocity, or of another body</source>
        <translation>Utiliser le référentiel d’un observateur ayant ce vecteur vitesse, ou celui d’un autre corps</translation>
    </message>
    <message>
        <source>%1: give pairs of numbers with decimal points, such as 10,2.44.</source>
        <translation>%1&#xa0;: donnez des couples de nombres avec des points décimaux, par exemple 10,2.44.</translation>
    </message>
    <message>
        <source>Give a model: %1.</source>
        <translation>Donnez un modèle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>variant: the number must be from 1 to %1.</source>
        <translation>variant&#xa0;: le numéro doit être compris entre 1 et %1.</translation>
    </message>
    <message>
        <source>Give either --pupil, or --variant and --seed.</source>
        <translation>Donnez soit --pupil, soit --variant et --seed.</translation>
    </message>
    <message>
        <source>List a lesson&apos;s questions and answers</source>
        <translation>Lister les questions et les réponses d’une leçon</translation>
    </message>
    <message>
        <source>Use the numbers of this version of the worksheet, counting from 1</source>
        <translation>Utiliser les valeurs de cette variante de la fiche d’exercices, en comptant à partir de 1</translation>
    </message>
    <message>
        <source>Use this student&apos;s homework numbers</source>
        <translation>Utiliser les valeurs du devoir de cet élève</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme NOM=VALEUR.</translation>
    </message>
    <message>
        <source>%1 changes during the motion, so give a time or a point: “%2 at t=1”.</source>
        <translation>%1 varie au cours du mouvement&#xa0;; donnez donc un instant ou un point&#xa0;: «&#xa0;%2 at t=1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is a parameter, so write “%2” without --given.</source>
        <translation>%1 est un paramètre&#xa0;: écrivez donc «&#xa0;%2&#xa0;» sans --given.</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>The ball never reaches the wall, so there is no clearance.</source>
        <translation>La balle n’atteint jamais le mur&#xa0;: il n’y a donc pas de marge.</translation>
    </message>
    <message>
        <source>The motion never has %1.</source>
        <translation>Le mouvement ne vérifie jamais %1.</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>impact</translation>
    </message>
    <message>
        <source>through: write the point as X,Y with decimal points, such as 10,2.44.</source>
        <translation>through&#xa0;: écrivez le point sous la forme X,Y avec des points décimaux, par exemple 10,2.44.</translation>
    </message>
    <message>
        <source>The clearance needs a wall: give --wall X,HEIGHT.</source>
        <translation>La marge nécessite un mur&#xa0;: donnez --wall X,HAUTEUR.</translation>
    </message>
    <message>
        <source>Up to three unknown parameters</source>
        <translation>Jusqu’à trois paramètres inconnus</translation>
    </message>
    <message>
        <source>A known result, a relation such as b_speed=speed, or a value at a given time or point such as “y=5 at t=1”; may be repeated</source>
        <translation>Un résultat connu, une relation telle que b_speed=speed, ou une valeur à un instant ou en un point donné telle que «&#xa0;y=5 at t=1&#xa0;»&#xa0;; option répétable</translation>
    </message>
    <message>
        <source>A point that the trajectory passes through; may be repeated</source>
        <translation>Un point par lequel passe la trajectoire&#xa0;; option répétable</translation>
    </message>
    <message>
        <source>A result or an unknown to maximise</source>
        <translation>Un résultat ou une inconnue à maximiser</translation>
    </message>
    <message>
        <source>A result or an unknown to minimise</source>
        <translation>Un résultat ou une inconnue à minimiser</translation>
    </message>
    <message>
        <source>Print the results, or solve for unknown parameters</source>
        <translation>Afficher les résultats, ou trouver des paramètres inconnus</translation>
    </message>
    <message>
        <source>Also print all values at each time when this holds</source>
        <translation>Afficher aussi toutes les valeurs à chaque instant où ceci est vérifié</translation>
    </message>
    <message>
        <source>count: fire at least one shot.</source>
        <translation>count&#xa0;: effectuez au moins un tir.</translation>
    </message>
    <message>
        <source>Give the parameters that vary with --vary, and the result to measure with --result.</source>
        <translation>Donnez les paramètres qui varient avec --vary, et le résultat à mesurer avec --result.</translation>
    </message>
    <message>
        <source>None of the shots has a value for %1.</source>
        <translation>Aucun des tirs n’a de valeur pour %1.</translation>
    </message>
    <message>
        <source>Fire many shots with random errors</source>
        <translation>Effectuer de nombreux tirs avec des erreurs aléatoires</translation>
    </message>
    <message>
        <source>A parameter&apos;s standard deviation; may be repeated</source>
        <translation>L’écart-type d’un paramètre&#xa0;; option répétable</translation>
    </message>
    <message>
        <source>The result to measure</source>
        <translation>Le résultat à mesurer</translation>
    </message>
    <message>
        <source>The number of shots, up to ten million (default: 10000)</source>
        <translation>Le nombre de tirs, jusqu’à dix millions (par défaut&#xa0;: 10000)</translation>
    </message>
    <message>
        <source>The position of the target</source>
        <translation>La position de la cible</translation>
    </message>
    <message>
        <source>The distance from the target that counts as a hit</source>
        <translation>La distance à la cible en deçà de laquelle elle est atteinte</translation>
    </message>
    <message>
        <source>Also write every shot to a .csv or .xlsx file</source>
        <translation>Écrire aussi chaque tir dans un fichier .csv ou .xlsx</translation>
    </message>
    <message>
        <source>Print a table of the motion as CSV</source>
        <translation>Afficher un tableau du mouvement en CSV</translation>
    </message>
    <message>
        <source>The time step between rows</source>
        <translation>Le pas de temps entre les lignes</translation>
    </message>
    <message>
        <source>Write the table to a .csv or .xlsx file</source>
        <translation>Écrire le tableau dans un fichier .csv ou .xlsx</translation>
    </message>
    <message>
        <source>Give one video, and the ball&apos;s position with --start FRAME --at X,Y.</source>
        <translation>Donnez une seule vidéo, et la position de la balle avec --start IMAGE --at X,Y.</translation>
    </message>
    <message>
        <source>at: give one point, as X,Y.</source>
        <translation>at&#xa0;: donnez un seul point, sous la forme X,Y.</translation>
    </message>
    <message>
        <source>fps: the frame rate must be from 0.001 to 1000000.</source>
        <translation>fps&#xa0;: la fréquence d’images doit être comprise entre 0.001 et 1000000.</translation>
    </message>
    <message>
        <source>scale: give two different pixels and the real distance between them, such as 40,300,40,100,1m.</source>
        <translation>scale&#xa0;: donnez deux pixels distincts et la distance réelle qui les sépare, par exemple 40,300,40,100,1m.</translation>
    </message>
    <message>
        <source>The table would replace the video. Choose another name.</source>
        <translation>Le tableau remplacerait la vidéo. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Track a ball through a video</source>
        <translation>Pointer une balle dans une vidéo</translation>
    </message>
    <message>
        <source>The frame in which the ball&apos;s position is given, counting from 0</source>
        <translation>L’image où la position de la balle est donnée, en comptant à partir de 0</translation>
    </message>
    <message>
        <source>The ball&apos;s position in pixels, with y measured down from the top</source>
        <translation>La position de la balle en pixels, y étant mesuré vers le bas depuis le haut</translation>
    </message>
    <message>
        <source>The ball&apos;s radius in pixels (default: measured from the frame)</source>
        <translation>Le rayon de la balle en pixels (par défaut&#xa0;: mesuré sur l’image)</translation>
    </message>
    <message>
        <source>The last frame (default: until the ball leaves or comes to rest)</source>
        <translation>La dernière image (par défaut&#xa0;: jusqu’à ce que la balle sorte ou s’immobilise)</translation>
    </message>
    <message>
        <source>Also track backwards from the start frame</source>
        <translation>Pointer aussi à rebours depuis l’image de départ</translation>
    </message>
    <message>
        <source>Two pixels and the real distance between them</source>
        <translation>Deux pixels et la distance réelle qui les sépare</translation>
    </message>
    <message>
        <source>Frames per second (default: the file&apos;s frame rate)</source>
        <translation>Images par seconde (par défaut&#xa0;: la fréquence d’images du fichier)</translation>
    </message>
    <message>
        <source>The camera stood still, although the background is too plain to show it</source>
        <translation>La caméra était fixe, bien que l’arrière-plan soit trop uni pour le montrer</translation>
    </message>
    <message>
        <source>Write a lesson&apos;s worksheet and its answer key</source>
        <translation>Écrire la fiche d’exercices d’une leçon et son corrigé</translation>
    </message>
    <message>
        <source>The worksheet, as PDF or .docx</source>
        <translation>La fiche d’exercices, en PDF ou .docx</translation>
    </message>
    <message>
        <source>The mark scheme, as PDF or .docx</source>
        <translation>Le barème, en PDF ou .docx</translation>
    </message>
    <message>
        <source>The number of versions with different numbers, up to 40</source>
        <translation>Le nombre de variantes aux valeurs différentes, jusqu’à 40</translation>
    </message>
    <message>
        <source>Leave no room for working</source>
        <translation>Ne pas laisser de place pour les calculs</translation>
    </message>
    <message>
        <source>command</source>
        <translation>commande</translation>
    </message>
    <message>
        <source>There is no display on which to open the window. Run arcwise --help for the commands that work without one.</source>
        <translation>Il n’y a pas d’écran sur lequel ouvrir la fenêtre. Lancez arcwise --help pour voir les commandes qui s’en passent.</translation>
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
        <translation>arcsinus</translation>
    </message>
    <message>
        <source>arctan</source>
        <translation>arctg, arctangente</translation>
    </message>
    <message>
        <source>sinh</source>
        <translation>-</translation>
    </message>
    <message>
        <source>cot</source>
        <translation>cotan, cotg, cotangente</translation>
    </message>
    <message>
        <source>cos</source>
        <translation>cosinus</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>tg, tangente</translation>
    </message>
    <message>
        <source>sqrt</source>
        <translation>racine</translation>
    </message>
    <message>
        <source>arccos</source>
        <translation>arccosinus</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English, but the name of this file&apos;s language in that language</extracomment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Independence of horizontal and vertical motion</source>
        <translation>Indépendance des mouvements horizontal et vertical</translation>
    </message>
    <message>
        <source>One ball is dropped as another is launched horizontally.</source>
        <translation>Une balle est lâchée au moment où une autre est lancée horizontalement.</translation>
    </message>
    <message>
        <source>Treat the horizontal and vertical motions of a projectile separately.</source>
        <translation>Étudier séparément les mouvements horizontal et vertical d’un projectile.</translation>
    </message>
    <message>
        <source>A horizontal velocity keeps an object in the air for longer.</source>
        <translation>Une vitesse horizontale maintient un objet plus longtemps en l’air.</translation>
    </message>
    <message>
        <source>Begin by flicking one coin off a desk as another drops, and ask the class to listen. Take a show of hands on each question before and after a minute&apos;s discussion in pairs.</source>
        <translation>Commencez par chasser une pièce du bureau d’une pichenette pendant qu’une autre tombe, et demandez à la classe d’écouter. Pour chaque question, faites voter à main levée avant et après une minute de discussion en binôme.</translation>
    </message>
    <message>
        <source>Which lands first?</source>
        <translation>Laquelle touche le sol en premier&#xa0;?</translation>
    </message>
    <message>
        <source>One ball is dropped from a height of {height}. At the same instant, another is launched horizontally from the same point at {speed}. Which lands first? Find the time of flight.</source>
        <translation>Une balle est lâchée d’une hauteur de {height}. Au même instant, une autre est lancée horizontalement du même point à {speed}. Laquelle touche le sol en premier&#xa0;? Déterminez la durée du vol.</translation>
    </message>
    <message>
        <source>They land together, after {flight_time}. The horizontal velocity does not affect the vertical motion.</source>
        <translation>Elles touchent le sol ensemble, au bout de {flight_time}. La vitesse horizontale n’influe pas sur le mouvement vertical.</translation>
    </message>
    <message>
        <source>Play it slowly: the two balls are at the same height in every strobe image.</source>
        <translation>Lancez la lecture au ralenti&#xa0;: les deux balles sont à la même hauteur sur chaque image de la chronophotographie.</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>La balle lâchée</translation>
    </message>
    <message>
        <source>Its path is shorter, but the launched ball moves faster. Both have the same vertical motion.</source>
        <translation>Son trajet est plus court, mais la balle lancée va plus vite. Toutes deux ont le même mouvement vertical.</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>Elles touchent le sol ensemble</translation>
    </message>
    <message>
        <source>The launched ball</source>
        <translation>La balle lancée</translation>
    </message>
    <message>
        <source>Its initial velocity is horizontal, so it has no effect on the vertical motion.</source>
        <translation>Son vecteur vitesse initiale est horizontal&#xa0;: il n’a donc aucun effet sur le mouvement vertical.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Lâchée</translation>
    </message>
    <message>
        <source>What shape is the trajectory?</source>
        <translation>Quelle est la forme de la trajectoire&#xa0;?</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}. Which trajectory does it follow? Find how far from the table it lands.</source>
        <translation>Une bille quitte à {speed} une table haute de {height}. Quelle trajectoire suit-elle&#xa0;? Déterminez à quelle distance de la table elle touche le sol.</translation>
    </message>
    <message>
        <source>The trajectory curves from the edge: the horizontal velocity is constant while the downward velocity increases. The marble lands {range} from the table.</source>
        <translation>La trajectoire s’incurve dès le bord&#xa0;: la vitesse horizontale est constante, tandis que la vitesse vers le bas augmente. La bille touche le sol à {range} de la table.</translation>
    </message>
    <message>
        <source>Many students choose the second trajectory, which they know from cartoons. Ask them when gravity starts to act.</source>
        <translation>Beaucoup d’élèves choisissent la deuxième trajectoire, vue dans les dessins animés. Demandez-leur quand la pesanteur commence à agir.</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Une droite</translation>
    </message>
    <message>
        <source>That would need a constant downward velocity, but gravity accelerates the marble.</source>
        <translation>Il faudrait une vitesse constante vers le bas, or la pesanteur accélère la bille.</translation>
    </message>
    <message>
        <source>Horizontal, then vertical</source>
        <translation>Horizontale, puis verticale</translation>
    </message>
    <message>
        <source>The horizontal velocity does not run out, and gravity acts from the start. The two motions happen at the same time.</source>
        <translation>La vitesse horizontale ne s’épuise pas, et la pesanteur agit dès le départ. Les deux mouvements sont simultanés.</translation>
    </message>
    <message>
        <source>A parabola</source>
        <translation>Une parabole</translation>
    </message>
    <message>
        <source>Four times the height</source>
        <translation>Quatre fois plus haut</translation>
    </message>
    <message>
        <source>A ball launched horizontally from a height of {1.height} lands as shown. It is now launched at the same speed from a height of {height}. By what factor does the range increase?</source>
        <translation>Une balle lancée horizontalement d’une hauteur de {1.height} touche le sol comme indiqué. On la lance maintenant à la même vitesse d’une hauteur de {height}. Par quel facteur la portée est-elle multipliée&#xa0;?</translation>
    </message>
    <message>
        <source>The range increases by a factor of {range / 1.range}, because the time of flight is proportional to the square root of the height.</source>
        <translation>La portée est multipliée par {range / 1.range}, car la durée du vol est proportionnelle à la racine carrée de la hauteur.</translation>
    </message>
    <message>
        <source>Many students answer four. Ask how fast the ball is falling over the extra height.</source>
        <translation>Beaucoup d’élèves répondent quatre. Demandez à quelle vitesse la balle tombe sur la hauteur supplémentaire.</translation>
    </message>
    <message>
        <source>From the lower height</source>
        <translation>Départ plus bas</translation>
    </message>
    <message>
        <source>Strobe photographs and motion graphs</source>
        <translation>Chronophotographies et graphiques du mouvement</translation>
    </message>
    <message>
        <source>Images at equal time intervals show the two components of the motion.</source>
        <translation>Des images prises à intervalles de temps égaux montrent les deux composantes du mouvement.</translation>
    </message>
    <message>
        <source>Sketch graphs of displacement, velocity and acceleration against time, horizontally and vertically.</source>
        <translation>Tracer l’allure du déplacement, de la vitesse et de l’accélération en fonction du temps, horizontalement et verticalement.</translation>
    </message>
    <message>
        <source>At the highest point the ball is at rest and no force acts on it.</source>
        <translation>Au sommet, la balle est immobile et aucune force ne s’exerce sur elle.</translation>
    </message>
    <message>
        <source>Ask a student to sketch a prediction on the board before each reveal. The sketch stays on the screen for comparison.</source>
        <translation>Avant chaque dévoilement, demandez à un élève de tracer sa prévision au tableau. Le croquis reste à l’écran pour la comparaison.</translation>
    </message>
    <message>
        <source>Horizontal and vertical displacement</source>
        <translation>Déplacements horizontal et vertical</translation>
    </message>
    <message>
        <source>A strobe lamp casts a ball’s shadow on the ground and on a wall. Sketch $x$ and $y$ against time. Find the horizontal displacement after 2 s.</source>
        <translation>Un stroboscope projette l’ombre d’une balle sur le sol et sur un mur. Tracez l’allure de $x$ et de $y$ en fonction du temps. Déterminez le déplacement horizontal au bout de 2 s.</translation>
    </message>
    <message>
        <source>The shadow on the ground moves at constant velocity, and has travelled {x at t=2}. The shadow on the wall slows down, stops and returns.</source>
        <translation>L’ombre au sol se déplace à vitesse constante, et a parcouru {x at t=2}. L’ombre sur le mur ralentit, s’arrête et revient.</translation>
    </message>
    <message>
        <source>Match each row of dots to its graph.</source>
        <translation>Associez chaque rangée de points à son graphique.</translation>
    </message>
    <message>
        <source>Is the ball ever at rest?</source>
        <translation>La balle est-elle immobile à un instant&#xa0;?</translation>
    </message>
    <message>
        <source>A ball is launched at {speed}, {angle} above the horizontal. Sketch both components of its velocity against time. Find its speed at the highest point.</source>
        <translation>Une balle est lancée à {speed}, avec un angle de {angle} au-dessus de l’horizontale. Tracez l’allure des deux composantes de son vecteur vitesse en fonction du temps. Déterminez sa vitesse au sommet.</translation>
    </message>
    <message>
        <source>The ball is never at rest. At the highest point only the vertical component is zero, and the horizontal component is still {vx at vy=0}.</source>
        <translation>La balle n’est jamais immobile. Au sommet, seule la composante verticale est nulle, et la composante horizontale vaut toujours {vx at vy=0}.</translation>
    </message>
    <message>
        <source>Jump to the highest point and look at the velocity arrows.</source>
        <translation>Allez au sommet et observez les vecteurs vitesse.</translation>
    </message>
    <message>
        <source>At the highest point</source>
        <translation>Au sommet</translation>
    </message>
    <message>
        <source>What is the ball’s acceleration at the highest point of its trajectory?</source>
        <translation>Quelle est l’accélération de la balle au sommet de sa trajectoire&#xa0;?</translation>
    </message>
    <message>
        <source>The acceleration is {gravity} downwards, as it is throughout the flight. The vertical velocity is zero there, but it is still changing.</source>
        <translation>L’accélération vaut {gravity} vers le bas, comme pendant tout le vol. La vitesse verticale y est nulle, mais elle continue de varier.</translation>
    </message>
    <message>
        <source>Ask what the ball would do next if its acceleration were zero.</source>
        <translation>Demandez ce que ferait ensuite la balle si son accélération était nulle.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Its velocity would then stay constant, and it would never come down.</source>
        <translation>Son vecteur vitesse resterait alors constant, et elle ne redescendrait jamais.</translation>
    </message>
    <message>
        <source>$g$, downwards</source>
        <translation>$g$, vers le bas</translation>
    </message>
    <message>
        <source>Forwards</source>
        <translation>Vers l’avant</translation>
    </message>
    <message>
        <source>There is no forward force. The horizontal velocity is constant because no horizontal force acts.</source>
        <translation>Il n’y a pas de force vers l’avant. La vitesse horizontale est constante parce qu’aucune force horizontale ne s’exerce.</translation>
    </message>
    <message>
        <source>Gradients and areas of motion graphs</source>
        <translation>Pentes et aires sur les graphiques du mouvement</translation>
    </message>
    <message>
        <source>Find velocity from a displacement–time graph, and displacement from a velocity–time graph.</source>
        <translation>Déduire la vitesse d’un graphique déplacement–temps, et le déplacement d’un graphique vitesse–temps.</translation>
    </message>
    <message>
        <source>Velocity is the gradient of a displacement–time graph. Displacement is the area under a velocity–time graph.</source>
        <translation>La vitesse est la pente de la courbe déplacement–temps. Le déplacement est l’aire sous la courbe vitesse–temps.</translation>
    </message>
    <message>
        <source>A motion graph is a picture of the trajectory.</source>
        <translation>Un graphique du mouvement est un dessin de la trajectoire.</translation>
    </message>
    <message>
        <source>After each reveal, drag along a chart and compare the two readings.</source>
        <translation>Après chaque dévoilement, faites glisser le pointeur le long d’un graphique et comparez les deux lectures.</translation>
    </message>
    <message>
        <source>From height to velocity</source>
        <translation>De la hauteur à la vitesse</translation>
    </message>
    <message>
        <source>The graph shows a ball’s height against time. Sketch its vertical velocity against time. Find the vertical velocity after 3 s.</source>
        <translation>Le graphique représente la hauteur d’une balle en fonction du temps. Tracez l’allure de sa vitesse verticale en fonction du temps. Déterminez la vitesse verticale au bout de 3 s.</translation>
    </message>
    <message>
        <source>The vertical velocity is the gradient of the height graph, and decreases at a constant rate. After 3 s it is {vy at t=3}, so the ball is falling.</source>
        <translation>La vitesse verticale est la pente de la courbe de la hauteur, et diminue à un taux constant. Au bout de 3 s, elle vaut {vy at t=3}&#xa0;: la balle descend donc.</translation>
    </message>
    <message>
        <source>Many students draw another parabola. Ask where the gradient of the first graph is zero.</source>
        <translation>Beaucoup d’élèves tracent une autre parabole. Demandez où la pente de la première courbe est nulle.</translation>
    </message>
    <message>
        <source>From velocity to height</source>
        <translation>De la vitesse à la hauteur</translation>
    </message>
    <message>
        <source>The graph shows a ball’s vertical velocity against time. Sketch its height against time. Find the maximum height.</source>
        <translation>Le graphique représente la vitesse verticale d’une balle en fonction du temps. Tracez l’allure de sa hauteur en fonction du temps. Déterminez la hauteur maximale.</translation>
    </message>
    <message>
        <source>The height is the area under the graph. The triangle above the time axis has area {apex_height}, and the equal triangle below it brings the ball back to the ground.</source>
        <translation>La hauteur est l’aire sous la courbe. Le triangle au-dessus de l’axe des temps a pour aire {apex_height}, et le triangle égal situé au-dessous ramène la balle au sol.</translation>
    </message>
    <message>
        <source>Drag the cursor to watch the area increase and then decrease.</source>
        <translation>Faites glisser le curseur temporel pour voir l’aire augmenter, puis diminuer.</translation>
    </message>
    <message>
        <source>Launching from a moving vehicle</source>
        <translation>Lancer depuis un véhicule en mouvement</translation>
    </message>
    <message>
        <source>The same projectile, seen from the ground and by an observer who moves with the launcher.</source>
        <translation>Le même projectile, vu du sol et par un observateur qui se déplace avec le lanceur.</translation>
    </message>
    <message>
        <source>A released object keeps the velocity of the vehicle that carried it.</source>
        <translation>Un objet lâché conserve le vecteur vitesse du véhicule qui le transportait.</translation>
    </message>
    <message>
        <source>An object released from a moving vehicle is left behind.</source>
        <translation>Un objet lâché d’un véhicule en mouvement reste en arrière.</translation>
    </message>
    <message>
        <source>Ask a student to walk across the room at constant speed and throw a ball vertically upwards.</source>
        <translation>Demandez à un élève de traverser la salle à vitesse constante en lançant une balle verticalement vers le haut.</translation>
    </message>
    <message>
        <source>Thrown vertically on a train</source>
        <translation>Lancer vertical dans un train</translation>
    </message>
    <message>
        <source>A train moves at {launcher_vx}. A passenger throws a ball straight up at {speed}. Where does it land? Find its range.</source>
        <translation>Un train roule à {launcher_vx}. Un passager lance une balle verticalement vers le haut à {speed}. Où retombe-t-elle&#xa0;? Déterminez sa portée.</translation>
    </message>
    <message>
        <source>It lands next to the passenger. The ball keeps the train’s horizontal velocity, so both travel {range}.</source>
        <translation>Elle retombe à côté du passager. La balle conserve la vitesse horizontale du train&#xa0;: tous deux parcourent donc {range}.</translation>
    </message>
    <message>
        <source>Ask what would happen if the train braked.</source>
        <translation>Demandez ce qui se passerait si le train freinait.</translation>
    </message>
    <message>
        <source>Behind the passenger</source>
        <translation>Derrière le passager</translation>
    </message>
    <message>
        <source>The ball had the train’s velocity before it was thrown, and no horizontal force changes that.</source>
        <translation>La balle avait la vitesse du train avant d’être lancée, et aucune force horizontale ne la modifie.</translation>
    </message>
    <message>
        <source>Next to the passenger</source>
        <translation>À côté du passager</translation>
    </message>
    <message>
        <source>Ahead of the passenger</source>
        <translation>Devant le passager</translation>
    </message>
    <message>
        <source>The throw was vertical, so it did not change the horizontal velocity.</source>
        <translation>Le lancer était vertical&#xa0;: il n’a donc pas modifié la vitesse horizontale.</translation>
    </message>
    <message>
        <source>What does the passenger see?</source>
        <translation>Que voit le passager&#xa0;?</translation>
    </message>
    <message>
        <source>Another ball is thrown vertically upwards at {speed}, and is observed from the platform and from the train. Do the two observers measure the same time of flight? Find that time.</source>
        <translation>Une autre balle, lancée verticalement vers le haut à {speed}, est observée depuis le quai et depuis le train. Les deux observateurs mesurent-ils la même durée du vol&#xa0;? Déterminez cette durée.</translation>
    </message>
    <message>
        <source>One observer sees a parabola and the other a straight line, but both see the same vertical motion, which takes {flight_time}.</source>
        <translation>Un observateur voit une parabole et l’autre une droite, mais tous deux voient le même mouvement vertical, qui dure {flight_time}.</translation>
    </message>
    <message>
        <source>Both frames of reference are equally valid.</source>
        <translation>Les deux référentiels sont aussi valables l’un que l’autre.</translation>
    </message>
    <message>
        <source>A parcel dropped from a plane</source>
        <translation>Un colis largué d’un avion</translation>
    </message>
    <message>
        <source>A plane flying horizontally at {speed}, at a height of {height}, releases a parcel. Which trajectory does an observer on the ground see? Find the horizontal distance that the parcel travels.</source>
        <translation>Un avion volant horizontalement à {speed}, à une hauteur de {height}, largue un colis. Quelle trajectoire un observateur au sol voit-il&#xa0;? Déterminez la distance horizontale parcourue par le colis.</translation>
    </message>
    <message>
        <source>The parcel stays directly below the plane, so it must be released {range} before the target.</source>
        <translation>Le colis reste à la verticale de l’avion&#xa0;: il faut donc le larguer {range} avant la cible.</translation>
    </message>
    <message>
        <source>In a film taken from the plane, the parcel appears to fall straight down or backwards.</source>
        <translation>Sur un film pris depuis l’avion, le colis semble tomber à la verticale ou vers l’arrière.</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Vers l’arrière</translation>
    </message>
    <message>
        <source>Air resistance can make it fall behind the plane, but it never moves backwards over the ground.</source>
        <translation>La résistance de l’air peut lui faire prendre du retard sur l’avion, mais il ne recule jamais par rapport au sol.</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>À la verticale</translation>
    </message>
    <message>
        <source>That is what the pilot sees. Relative to the ground, the parcel still has the plane’s horizontal velocity.</source>
        <translation>C’est ce que voit le pilote. Par rapport au sol, le colis conserve la vitesse horizontale de l’avion.</translation>
    </message>
    <message>
        <source>Launching from a cliff</source>
        <translation>Lancer depuis une falaise</translation>
    </message>
    <message>
        <source>Projectiles that land below their launch point.</source>
        <translation>Des projectiles qui retombent plus bas que leur point de lancement.</translation>
    </message>
    <message>
        <source>Find the time of flight from a quadratic equation, and reject the root that does not apply.</source>
        <translation>Déterminer la durée du vol à l’aide d’une équation du second degré, et écarter la racine qui ne convient pas.</translation>
    </message>
    <message>
        <source>The time to fall always equals the time to rise.</source>
        <translation>La descente dure toujours autant que la montée.</translation>
    </message>
    <message>
        <source>When the quadratic has been solved, ask what the negative root means.</source>
        <translation>Une fois l’équation du second degré résolue, demandez ce que signifie la racine négative.</translation>
    </message>
    <message>
        <source>Time of flight from a cliff</source>
        <translation>Durée du vol depuis une falaise</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed}, {angle} above the horizontal, from a cliff {height} high. Mark where it lands. Find the time of flight.</source>
        <translation>Une pierre est lancée à {speed}, avec un angle de {angle} au-dessus de l’horizontale, d’une falaise haute de {height}. Marquez son point de chute. Déterminez la durée du vol.</translation>
    </message>
    <message>
        <source>The stone rises for {apex_time} and hits the water after {flight_time}. It falls further than it rises, so the highest point is not halfway.</source>
        <translation>La pierre monte pendant {apex_time} et touche l’eau au bout de {flight_time}. Elle descend plus qu’elle ne monte&#xa0;: le sommet n’est donc pas à mi-parcours.</translation>
    </message>
    <message>
        <source>After twice the time to the highest point, the stone is only level with the top of the cliff.</source>
        <translation>Au bout de deux fois la durée de la montée, la pierre n’est encore qu’au niveau du haut de la falaise.</translation>
    </message>
    <message>
        <source>Upwards or downwards?</source>
        <translation>Vers le haut ou vers le bas&#xa0;?</translation>
    </message>
    <message>
        <source>Two stones are thrown from a cliff at {speed}, one above the horizontal and one below it. Which hits the water at the greater speed? Find that speed.</source>
        <translation>Deux pierres sont lancées d’une falaise à {speed}, l’une au-dessus de l’horizontale et l’autre au-dessous. Laquelle touche l’eau avec la plus grande vitesse&#xa0;? Déterminez cette vitesse.</translation>
    </message>
    <message>
        <source>Both hit the water at {impact_speed}. The first passes the level of the cliff top again at the speed with which the second was thrown.</source>
        <translation>Toutes deux touchent l’eau à {impact_speed}. La première repasse au niveau du haut de la falaise avec la vitesse à laquelle la seconde a été lancée.</translation>
    </message>
    <message>
        <source>Conservation of energy gives the same answer in one line.</source>
        <translation>La conservation de l’énergie donne la même réponse en une ligne.</translation>
    </message>
    <message>
        <source>The one thrown upwards</source>
        <translation>Celle lancée vers le haut</translation>
    </message>
    <message>
        <source>It falls further, but the extra speed that it gains equals the speed that it lost while rising.</source>
        <translation>Elle tombe de plus haut, mais la vitesse qu’elle gagne en plus est égale à celle qu’elle a perdue en montant.</translation>
    </message>
    <message>
        <source>The one thrown downwards</source>
        <translation>Celle lancée vers le bas</translation>
    </message>
    <message>
        <source>It arrives sooner, but not at a greater speed.</source>
        <translation>Elle arrive plus tôt, mais pas plus vite.</translation>
    </message>
    <message>
        <source>The speeds are equal</source>
        <translation>Les vitesses sont égales</translation>
    </message>
    <message>
        <source>Thrown upwards</source>
        <translation>Lancer vers le haut</translation>
    </message>
    <message>
        <source>Finding the launch speed</source>
        <translation>Déterminer la vitesse initiale</translation>
    </message>
    <message>
        <source>A ball rolls horizontally off a cliff {height} high, and lands {range} from the foot of the cliff. Find its launch speed.</source>
        <translation>Une balle quitte horizontalement une falaise haute de {height}, et retombe à {range} du pied de la falaise. Déterminez sa vitesse initiale.</translation>
    </message>
    <message>
        <source>The fall takes {flight_time}, whatever the launch speed. To travel {range} in that time, the ball needs a speed of {speed}.</source>
        <translation>La chute dure {flight_time}, quelle que soit la vitesse initiale. Pour parcourir {range} pendant cette durée, la balle doit avoir une vitesse de {speed}.</translation>
    </message>
    <message>
        <source>The time is common to the horizontal and vertical motions, so find it first.</source>
        <translation>La durée est commune aux mouvements horizontal et vertical&#xa0;: déterminez-la en premier.</translation>
    </message>
    <message>
        <source>The range formula</source>
        <translation>La formule de la portée</translation>
    </message>
    <message>
        <source>Derive the formula for the range on level ground, and use it.</source>
        <translation>Établir la formule de la portée sur sol horizontal, et l’utiliser.</translation>
    </message>
    <message>
        <source>Derive R = v₀² sin 2θ / g, and use it to predict how the range changes.</source>
        <translation>Établir R = v₀² sin 2θ / g, et s’en servir pour prévoir comment varie la portée.</translation>
    </message>
    <message>
        <source>Doubling the launch speed doubles the range.</source>
        <translation>Doubler la vitesse initiale double la portée.</translation>
    </message>
    <message>
        <source>Ctrl+D shows every line of the general derivation. In homework, a formula is accepted as well as a number.</source>
        <translation>Ctrl+D affiche chaque ligne de la démonstration générale. Dans un devoir, une formule est acceptée aussi bien qu’un nombre.</translation>
    </message>
    <message>
        <source>Time of flight, then range</source>
        <translation>La durée du vol, puis la portée</translation>
    </message>
    <message>
        <source>A cannonball is fired at {speed}, {angle} above level ground. Find its time of flight and its range.</source>
        <translation>Un boulet est tiré à {speed}, avec un angle de {angle} au-dessus d’un sol horizontal. Déterminez la durée du vol et la portée.</translation>
    </message>
    <message>
        <source>The vertical motion gives a time of flight of {flight_time}. The horizontal motion then gives $R = v_0^2 sin(2θ)/g = {range}$.</source>
        <translation>Le mouvement vertical donne une durée du vol de {flight_time}. Le mouvement horizontal donne ensuite $R = v_0^2 sin(2θ)/g = {range}$.</translation>
    </message>
    <message>
        <source>Ask the class to combine the two equations before you reveal the formula.</source>
        <translation>Demandez à la classe de combiner les deux équations horaires avant de dévoiler la formule.</translation>
    </message>
    <message>
        <source>A greater launch speed</source>
        <translation>Une vitesse initiale plus grande</translation>
    </message>
    <message>
        <source>The first cannonball was fired at {1.speed}. The second is fired at {speed}, at the same angle. By what factor does the range increase?</source>
        <translation>Le premier boulet a été tiré à {1.speed}. Le second est tiré à {speed}, avec le même angle. Par quel facteur la portée est-elle multipliée&#xa0;?</translation>
    </message>
    <message>
        <source>By a factor of {range / 1.range}: both the horizontal velocity and the time of flight increase, so $R ∝ v_0^2$.</source>
        <translation>Par {range / 1.range}&#xa0;: la vitesse horizontale et la durée du vol augmentent toutes deux, donc $R ∝ v_0^2$.</translation>
    </message>
    <message>
        <source>Point out the two places where the launch speed appears in the working.</source>
        <translation>Montrez les deux endroits où la vitesse initiale apparaît dans les calculs.</translation>
    </message>
    <message>
        <source>The range doubles</source>
        <translation>La portée double</translation>
    </message>
    <message>
        <source>That allows for the greater horizontal velocity, but not for the longer time of flight.</source>
        <translation>Cela tient compte de la vitesse horizontale plus grande, mais pas de la durée du vol plus longue.</translation>
    </message>
    <message>
        <source>The range is four times as great</source>
        <translation>La portée est quatre fois plus grande</translation>
    </message>
    <message>
        <source>The range less than doubles</source>
        <translation>La portée fait moins que doubler</translation>
    </message>
    <message>
        <source>Air resistance would reduce the range, but it is ignored here.</source>
        <translation>La résistance de l’air réduirait la portée, mais elle est négligée ici.</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Premier tir</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>Sur la Lune</translation>
    </message>
    <message>
        <source>The same shot is fired on the Moon, where $g = {gravity}$. Find the ratio of its range there to its range on the Earth.</source>
        <translation>Le même tir est effectué sur la Lune, où $g = {gravity}$. Déterminez le rapport de sa portée sur la Lune à sa portée sur la Terre.</translation>
    </message>
    <message>
        <source>The ratio is {range / 1.range}, since $R ∝ 1/g$.</source>
        <translation>Le rapport vaut {range / 1.range}, puisque $R ∝ 1/g$.</translation>
    </message>
    <message>
        <source>The two trajectories are similar: one is an enlargement of the other.</source>
        <translation>Les deux trajectoires sont semblables&#xa0;: l’une est un agrandissement de l’autre.</translation>
    </message>
    <message>
        <source>On the Earth</source>
        <translation>Sur la Terre</translation>
    </message>
    <message>
        <source>Range and launch angle</source>
        <translation>Portée et angle de tir</translation>
    </message>
    <message>
        <source>How the range depends on the launch angle.</source>
        <translation>Comment la portée dépend de l’angle de tir.</translation>
    </message>
    <message>
        <source>Explain why the range has a maximum, and when the angle for maximum range changes.</source>
        <translation>Expliquer pourquoi la portée admet un maximum, et dans quels cas l’angle de portée maximale change.</translation>
    </message>
    <message>
        <source>The range is always greatest at 45°.</source>
        <translation>La portée est toujours maximale à 45°.</translation>
    </message>
    <message>
        <source>All three slides can be demonstrated with a garden hose.</source>
        <translation>Les trois diapositives peuvent être illustrées avec un tuyau d’arrosage.</translation>
    </message>
    <message>
        <source>Complementary angles</source>
        <translation>Angles complémentaires</translation>
    </message>
    <message>
        <source>One cannonball is fired at {1.angle} to the horizontal. A second is fired at the same speed at {angle}. Where does it land? Find its time of flight.</source>
        <translation>Un boulet est tiré avec un angle de {1.angle} par rapport à l’horizontale. Un second est tiré à la même vitesse avec un angle de {angle}. Où retombe-t-il&#xa0;? Déterminez la durée de son vol.</translation>
    </message>
    <message>
        <source>Complementary launch angles give the same range. The second cannonball lands {range} away, after {flight_time}.</source>
        <translation>Des angles de tir complémentaires donnent la même portée. Le second boulet retombe à {range}, au bout de {flight_time}.</translation>
    </message>
    <message>
        <source>The higher trajectory has a longer time of flight and a smaller horizontal velocity, by the same factor.</source>
        <translation>Sur la trajectoire la plus haute, la durée du vol est plus longue et la vitesse horizontale plus faible, dans le même rapport.</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>Plus près</translation>
    </message>
    <message>
        <source>Its horizontal velocity is smaller, but its time of flight is longer.</source>
        <translation>Sa vitesse horizontale est plus faible, mais son vol dure plus longtemps.</translation>
    </message>
    <message>
        <source>At the same point</source>
        <translation>Au même point</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Plus loin</translation>
    </message>
    <message>
        <source>Its time of flight is longer, but its horizontal velocity is smaller.</source>
        <translation>Son vol dure plus longtemps, mais sa vitesse horizontale est plus faible.</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation>Angle plus faible</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>Portée maximale</translation>
    </message>
    <message>
        <source>Sketch the range against the launch angle. For a launch speed of {speed}, find the angle that gives the maximum range.</source>
        <translation>Tracez l’allure de la portée en fonction de l’angle de tir. Pour une vitesse initiale de {speed}, déterminez l’angle qui donne la portée maximale.</translation>
    </message>
    <message>
        <source>The angle is {angle}, where $sin(2θ)$ is greatest. The maximum range is {range}.</source>
        <translation>L’angle vaut {angle}, pour lequel $sin(2θ)$ est maximal. La portée maximale est de {range}.</translation>
    </message>
    <message>
        <source>The maximum is flat: an error of a few degrees hardly changes the range.</source>
        <translation>Le maximum est plat&#xa0;: une erreur de quelques degrés modifie à peine la portée.</translation>
    </message>
    <message>
        <source>The shot put</source>
        <translation>Le lancer du poids</translation>
    </message>
    <message>
        <source>A shot is released {height} above the ground, at {speed}. Which angle gives the maximum range now?</source>
        <translation>Un poids est lancé à {height} au-dessus du sol, à {speed}. Quel angle donne maintenant la portée maximale&#xa0;?</translation>
    </message>
    <message>
        <source>A slightly smaller angle, {angle}. The launch height lengthens the flight, so a greater horizontal velocity adds more to the range.</source>
        <translation>Un angle un peu plus petit, {angle}. La hauteur initiale allonge le vol&#xa0;: une vitesse horizontale plus grande augmente donc davantage la portée.</translation>
    </message>
    <message>
        <source>Increase the launch height, and watch the angle for maximum range decrease.</source>
        <translation>Augmentez la hauteur initiale, et observez l’angle de portée maximale diminuer.</translation>
    </message>
    <message>
        <source>Smaller than on level ground</source>
        <translation>Plus petit que sur sol horizontal</translation>
    </message>
    <message>
        <source>The same as on level ground</source>
        <translation>Le même que sur sol horizontal</translation>
    </message>
    <message>
        <source>That is true only when the launch and landing points are at the same height.</source>
        <translation>Ce n’est vrai que si le point de lancement et le point de chute sont à la même hauteur.</translation>
    </message>
    <message>
        <source>Larger than on level ground</source>
        <translation>Plus grand que sur sol horizontal</translation>
    </message>
    <message>
        <source>The launch height already lengthens the flight. A larger angle would reduce the horizontal velocity.</source>
        <translation>La hauteur initiale allonge déjà le vol. Un angle plus grand réduirait la vitesse horizontale.</translation>
    </message>
    <message>
        <source>Three forms of a quadratic</source>
        <translation>Les trois formes d’un trinôme</translation>
    </message>
    <message>
        <source>The trajectory as a quadratic function, for a mathematics class.</source>
        <translation>La trajectoire vue comme une fonction du second degré, pour un cours de mathématiques.</translation>
    </message>
    <message>
        <source>Read the y-intercept, the vertex and the roots from the standard, vertex and factored forms.</source>
        <translation>Lire l’ordonnée à l’origine, le sommet et les racines sur les formes développée, canonique et factorisée.</translation>
    </message>
    <message>
        <source>The three forms describe three different curves.</source>
        <translation>Les trois formes décrivent trois courbes différentes.</translation>
    </message>
    <message>
        <source>After the answer, “Show the full derivation” gives the three forms with the current numbers.</source>
        <translation>Après la réponse, «&#xa0;Afficher toute la démonstration&#xa0;» donne les trois formes avec les valeurs actuelles.</translation>
    </message>
    <message>
        <source>Finding the vertex</source>
        <translation>Déterminer le sommet</translation>
    </message>
    <message>
        <source>A ball is thrown from a height of {height} at {speed}, {angle} above the horizontal. Its trajectory is $y = ax^2 + bx + c$. Find the coordinates of the vertex.</source>
        <translation>Une balle est lancée d’une hauteur de {height} à {speed}, avec un angle de {angle} au-dessus de l’horizontale. Sa trajectoire a pour équation $y = ax^2 + bx + c$. Déterminez les coordonnées du sommet.</translation>
    </message>
    <message>
        <source>The vertex is at x = {apex_x}, y = {apex_height}. The vertex form $y = a(x - p)^2 + q$ shows both coordinates.</source>
        <translation>Le sommet est en x = {apex_x}, y = {apex_height}. La forme canonique $y = a(x - p)^2 + q$ fait apparaître les deux coordonnées.</translation>
    </message>
    <message>
        <source>The standard form shows the y-intercept: c is the launch height.</source>
        <translation>La forme développée fait apparaître l’ordonnée à l’origine&#xa0;: c est la hauteur initiale.</translation>
    </message>
    <message>
        <source>The two roots</source>
        <translation>Les deux racines</translation>
    </message>
    <message>
        <source>The factored form is $y = a(x - r)(x - s)$. Find the root that gives the landing point. Where is the other root?</source>
        <translation>La forme factorisée est $y = a(x - r)(x - s)$. Déterminez la racine qui donne le point de chute. Où est l’autre racine&#xa0;?</translation>
    </message>
    <message>
        <source>The ball lands at x = {range}. The other root is behind the thrower, where the parabola would meet the ground if it were extended backwards.</source>
        <translation>La balle touche le sol en x = {range}. L’autre racine est derrière le lanceur, là où la parabole couperait le sol si on la prolongeait vers l’arrière.</translation>
    </message>
    <message>
        <source>The vertex is midway between the two roots.</source>
        <translation>Le sommet est à mi-chemin entre les deux racines.</translation>
    </message>
    <message>
        <source>At the launch point</source>
        <translation>Au point de lancement</translation>
    </message>
    <message>
        <source>The height is zero at a root, and the launch point is above the ground.</source>
        <translation>La hauteur est nulle en une racine, or le point de lancement est au-dessus du sol.</translation>
    </message>
    <message>
        <source>Behind the thrower</source>
        <translation>Derrière le lanceur</translation>
    </message>
    <message>
        <source>There is no other root</source>
        <translation>Il n’y a pas d’autre racine</translation>
    </message>
    <message>
        <source>The parabola continues to the left, although the ball was never there.</source>
        <translation>La parabole se prolonge vers la gauche, même si la balle n’y est jamais passée.</translation>
    </message>
    <message>
        <source>Hitting a target</source>
        <translation>Atteindre une cible</translation>
    </message>
    <message>
        <source>Aiming a projectile, with two one-shot challenges.</source>
        <translation>Viser avec un projectile, avec deux défis à tir unique.</translation>
    </message>
    <message>
        <source>Find the launch angle or speed for a trajectory that passes through a given point.</source>
        <translation>Déterminer l’angle de tir ou la vitesse initiale d’une trajectoire passant par un point donné.</translation>
    </message>
    <message>
        <source>To hit a target, aim directly at it.</source>
        <translation>Pour atteindre une cible, il faut la viser directement.</translation>
    </message>
    <message>
        <source>When set as homework, the last two slides give each student one shot.</source>
        <translation>En devoir, les deux dernières diapositives n’accordent qu’un tir à chaque élève.</translation>
    </message>
    <message>
        <source>Aiming directly at the target</source>
        <translation>Viser directement la cible</translation>
    </message>
    <message>
        <source>A cannon is aimed directly at the target, and fires at {speed}. Find the height of the cannonball when it has travelled 25 m horizontally.</source>
        <translation>Un canon vise directement la cible, et tire à {speed}. Déterminez la hauteur du boulet quand il a parcouru 25 m horizontalement.</translation>
    </message>
    <message>
        <source>The height is {y at x=25}, and the target is at {target_y}. The cannonball has fallen below the line of sight by the distance that a dropped object would fall in that time.</source>
        <translation>La hauteur est de {y at x=25}, et la cible est à {target_y}. Le boulet est tombé sous la ligne de visée de la hauteur dont un objet lâché tomberait pendant cette durée.</translation>
    </message>
    <message>
        <source>A faster shot misses by less, but it always misses.</source>
        <translation>Un tir plus rapide manque la cible de moins, mais il la manque toujours.</translation>
    </message>
    <message>
        <source>Finding the launch angle</source>
        <translation>Déterminer l’angle de tir</translation>
    </message>
    <message>
        <source>A target is {target_x} away horizontally, at a height of {target_y}. The cannon fires at {speed}. Find a launch angle that hits the target. Is there only one?</source>
        <translation>Une cible est à une distance horizontale de {target_x} et à une hauteur de {target_y}. Le canon tire à {speed}. Déterminez un angle de tir qui atteint la cible. Est-ce le seul&#xa0;?</translation>
    </message>
    <message>
        <source>There are two, because the equation is a quadratic in $tan θ$: a low trajectory at {angle}, and a high one.</source>
        <translation>Il y en a deux, car l’équation est du second degré en $tan θ$&#xa0;: un tir tendu à {angle}, et un tir en cloche.</translation>
    </message>
    <message>
        <source>Reduce the launch speed until the two trajectories coincide.</source>
        <translation>Réduisez la vitesse initiale jusqu’à ce que les deux trajectoires se confondent.</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>Un lancer franc</translation>
    </message>
    <message>
        <source>A player releases the ball at a height of {height}, {angle} above the horizontal. The hoop is {target_x} away horizontally, at a height of {target_y}. Find the launch speed.</source>
        <translation>Un joueur lance le ballon d’une hauteur de {height}, avec un angle de {angle} au-dessus de l’horizontale. Le panier est à une distance horizontale de {target_x} et à une hauteur de {target_y}. Déterminez la vitesse initiale.</translation>
    </message>
    <message>
        <source>The launch speed is {speed}. An error of more than about one per cent misses the hoop.</source>
        <translation>La vitesse initiale est de {speed}. Une erreur de plus d’un pour cent environ fait manquer le panier.</translation>
    </message>
    <message>
        <source>Ask why good players use a high trajectory.</source>
        <translation>Demandez pourquoi les bons joueurs tirent en cloche.</translation>
    </message>
    <message>
        <source>The monkey and the banana</source>
        <translation>Le singe et la banane</translation>
    </message>
    <message>
        <source>Fire a banana at a monkey that drops from a branch at the same instant.</source>
        <translation>Tirer une banane vers un singe qui se laisse tomber d’une branche au même instant.</translation>
    </message>
    <message>
        <source>Two objects in free fall have zero relative acceleration.</source>
        <translation>Deux objets en chute libre ont une accélération relative nulle.</translation>
    </message>
    <message>
        <source>You must aim below a falling target.</source>
        <translation>Il faut viser au-dessous d’une cible qui tombe.</translation>
    </message>
    <message>
        <source>After the first slide, set gravity to its minimum: the banana still reaches the monkey.</source>
        <translation>Après la première diapositive, réglez la pesanteur au minimum&#xa0;: la banane atteint encore le singe.</translation>
    </message>
    <message>
        <source>Where does the banana go?</source>
        <translation>Où va la banane&#xa0;?</translation>
    </message>
    <message>
        <source>A cannon is aimed directly at a monkey, which lets go of its branch as the cannon fires. Where does the banana pass?</source>
        <translation>Un canon vise directement un singe, qui lâche sa branche au moment du tir. Où passe la banane&#xa0;?</translation>
    </message>
    <message>
        <source>The monkey catches it. Both fall the same distance below the line of sight in the same time.</source>
        <translation>Le singe l’attrape. Tous deux tombent de la même hauteur sous la ligne de visée pendant la même durée.</translation>
    </message>
    <message>
        <source>Playback pauses at the catch. Compare the two distances fallen.</source>
        <translation>La lecture se met en pause quand le singe attrape la banane. Comparez les deux hauteurs de chute.</translation>
    </message>
    <message>
        <source>Above the monkey</source>
        <translation>Au-dessus du singe</translation>
    </message>
    <message>
        <source>The monkey falls, but the banana falls just as far below the line of sight.</source>
        <translation>Le singe tombe, mais la banane tombe tout autant sous la ligne de visée.</translation>
    </message>
    <message>
        <source>Into the monkey’s hands</source>
        <translation>Dans les mains du singe</translation>
    </message>
    <message>
        <source>Below the monkey</source>
        <translation>Au-dessous du singe</translation>
    </message>
    <message>
        <source>That would happen if the monkey held on.</source>
        <translation>C’est ce qui arriverait si le singe restait accroché.</translation>
    </message>
    <message>
        <source>A smaller launch speed</source>
        <translation>Une vitesse initiale plus faible</translation>
    </message>
    <message>
        <source>The aim is the same, but the banana is fired at only {speed}. Find its height when it reaches the tree, 20 m away.</source>
        <translation>La visée est la même, mais la banane n’est tirée qu’à {speed}. Déterminez sa hauteur quand elle atteint l’arbre, situé à 20 m.</translation>
    </message>
    <message>
        <source>The banana and the monkey are both at a height of {y at x=20}. With a smaller launch speed they meet lower down.</source>
        <translation>La banane et le singe sont tous deux à une hauteur de {y at x=20}. Avec une vitesse initiale plus faible, ils se rencontrent plus bas.</translation>
    </message>
    <message>
        <source>Change the launch speed, and watch the meeting point move along the monkey’s path.</source>
        <translation>Modifiez la vitesse initiale, et observez le point de rencontre se déplacer le long de la trajectoire du singe.</translation>
    </message>
    <message>
        <source>Can the banana miss?</source>
        <translation>La banane peut-elle manquer le singe&#xa0;?</translation>
    </message>
    <message>
        <source>The banana is now fired at {speed}. Find how far from the cannon it lands.</source>
        <translation>La banane est maintenant tirée à {speed}. Déterminez à quelle distance du canon elle retombe.</translation>
    </message>
    <message>
        <source>It lands {range} away, short of the tree. It misses only because it reaches the ground first.</source>
        <translation>Elle retombe à {range}, avant l’arbre. Elle ne manque le singe que parce qu’elle touche d’abord le sol.</translation>
    </message>
    <message>
        <source>Over a deep enough pit, any launch speed would succeed.</source>
        <translation>Au-dessus d’une fosse assez profonde, toute vitesse initiale conviendrait.</translation>
    </message>
    <message>
        <source>Two projectiles</source>
        <translation>Deux projectiles</translation>
    </message>
    <message>
        <source>When and where two projectiles meet.</source>
        <translation>Quand et où deux projectiles se rencontrent.</translation>
    </message>
    <message>
        <source>Use relative motion, in which the acceleration due to gravity cancels.</source>
        <translation>Utiliser le mouvement relatif, dans lequel l’accélération de la pesanteur s’élimine.</translation>
    </message>
    <message>
        <source>If the trajectories cross, the balls collide.</source>
        <translation>Si les trajectoires se croisent, les balles entrent en collision.</translation>
    </message>
    <message>
        <source>After the first slide, use Add &gt; A moving observer to view the motion from one of the balls.</source>
        <translation>Après la première diapositive, utilisez Ajouter &gt; Un observateur mobile pour voir le mouvement depuis l’un des boulets.</translation>
    </message>
    <message>
        <source>Do they collide?</source>
        <translation>Y a-t-il collision&#xa0;?</translation>
    </message>
    <message>
        <source>Two cannons fire towards each other at the same instant, at {speed} and {b_speed}. The trajectories cross. Do the balls collide?</source>
        <translation>Deux canons tirent l’un vers l’autre au même instant, à {speed} et à {b_speed}. Les trajectoires se croisent. Les boulets entrent-ils en collision&#xa0;?</translation>
    </message>
    <message>
        <source>No. They pass the crossing point at different times, and the least distance between them is {closest_distance}.</source>
        <translation>Non. Ils passent au point de croisement à des instants différents, et la distance minimale entre eux est de {closest_distance}.</translation>
    </message>
    <message>
        <source>They collide only if their initial vertical velocities are equal. Ask the class to find such a pair.</source>
        <translation>Ils n’entrent en collision que si leurs vitesses verticales initiales sont égales. Demandez à la classe de trouver un tel couple de tirs.</translation>
    </message>
    <message>
        <source>Yes, where the trajectories cross</source>
        <translation>Oui, là où les trajectoires se croisent</translation>
    </message>
    <message>
        <source>A trajectory shows position but not time. The balls must be at the same point at the same time.</source>
        <translation>Une trajectoire indique la position, mais pas le temps. Les boulets doivent être au même point au même instant.</translation>
    </message>
    <message>
        <source>No, they miss</source>
        <translation>Non, ils se manquent</translation>
    </message>
    <message>
        <source>One rising, one falling</source>
        <translation>L’une monte, l’autre tombe</translation>
    </message>
    <message>
        <source>One ball is fired vertically upwards at {speed}. At the same instant, another is dropped from {b_height} directly above it. Find the time at which they meet.</source>
        <translation>Une balle est tirée verticalement vers le haut à {speed}. Au même instant, une autre est lâchée à sa verticale, {b_height} plus haut. Déterminez l’instant de leur rencontre.</translation>
    </message>
    <message>
        <source>They meet after {closest_time}. Both have the same acceleration, so they approach at a constant relative speed of {speed}.</source>
        <translation>Elles se rencontrent au bout de {closest_time}. Elles ont la même accélération&#xa0;: elles se rapprochent donc à une vitesse relative constante de {speed}.</translation>
    </message>
    <message>
        <source>Change g: the meeting point moves, but the time stays the same.</source>
        <translation>Modifiez g&#xa0;: le point de rencontre se déplace, mais l’instant reste le même.</translation>
    </message>
    <message>
        <source>Projectiles on an inclined plane</source>
        <translation>Projectiles sur un plan incliné</translation>
    </message>
    <message>
        <source>Launching up a slope and down a slope.</source>
        <translation>Lancer vers le haut et vers le bas d’un plan incliné.</translation>
    </message>
    <message>
        <source>Find where a parabola meets an inclined line.</source>
        <translation>Déterminer où une parabole coupe une droite inclinée.</translation>
    </message>
    <message>
        <source>A projectile always lands while falling, at its launch height.</source>
        <translation>Un projectile touche toujours le sol en descendant, à sa hauteur initiale.</translation>
    </message>
    <message>
        <source>The direction for maximum range bisects the angle between the slope and the vertical. Let the class discover this rule.</source>
        <translation>La direction de portée maximale est la bissectrice de l’angle entre le plan incliné et la verticale. Laissez la classe découvrir cette règle.</translation>
    </message>
    <message>
        <source>Up the slope</source>
        <translation>Vers le haut du plan incliné</translation>
    </message>
    <message>
        <source>The ground slopes upwards at {slope}. A cannon fires at {speed}, {angle} above the horizontal. Mark where the ball lands. Find the time of flight.</source>
        <translation>Le sol monte avec une inclinaison de {slope}. Un canon tire à {speed}, avec un angle de {angle} au-dessus de l’horizontale. Marquez le point de chute du boulet. Déterminez la durée du vol.</translation>
    </message>
    <message>
        <source>The ball meets the slope after {flight_time}, at a horizontal distance of {range}.</source>
        <translation>Le boulet touche le plan incliné au bout de {flight_time}, à une distance horizontale de {range}.</translation>
    </message>
    <message>
        <source>Make the slope steeper until the ball lands while it is still rising.</source>
        <translation>Augmentez l’inclinaison jusqu’à ce que le boulet touche le sol alors qu’il monte encore.</translation>
    </message>
    <message>
        <source>Maximum range down a slope</source>
        <translation>Portée maximale vers le bas d’un plan incliné</translation>
    </message>
    <message>
        <source>The angle of the slope is now {slope}. Find the launch angle that gives the maximum range down the slope.</source>
        <translation>L’angle du plan incliné vaut maintenant {slope}. Déterminez l’angle de tir qui donne la portée maximale vers le bas du plan.</translation>
    </message>
    <message>
        <source>The angle is {angle}, which bisects the angle between the slope and the vertical.</source>
        <translation>L’angle vaut {angle}&#xa0;: c’est la bissectrice de l’angle entre le plan incliné et la verticale.</translation>
    </message>
    <message>
        <source>Change the slope to zero, and then to a positive angle.</source>
        <translation>Réglez l’angle du plan incliné à zéro, puis à une valeur positive.</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>Une balle qui rebondit</translation>
    </message>
    <message>
        <source>Each bounce is a scaled copy of the one before.</source>
        <translation>Chaque rebond est une copie du précédent, à une autre échelle.</translation>
    </message>
    <message>
        <source>Use the coefficient of restitution, and sum a geometric series.</source>
        <translation>Utiliser le coefficient de restitution, et calculer la somme des termes d’une suite géométrique.</translation>
    </message>
    <message>
        <source>Infinitely many bounces must take an infinite time.</source>
        <translation>Une infinité de rebonds prend forcément un temps infini.</translation>
    </message>
    <message>
        <source>First drop a real ball beside a metre rule, and measure its coefficient of restitution.</source>
        <translation>Lâchez d’abord une vraie balle à côté d’une règle d’un mètre, et mesurez son coefficient de restitution.</translation>
    </message>
    <message>
        <source>The first bounce</source>
        <translation>Le premier rebond</translation>
    </message>
    <message>
        <source>A ball rolls off a ledge {height} high. Each bounce multiplies its vertical speed by the coefficient of restitution, $e = {restitution}$. What fraction of its original height does it reach?</source>
        <translation>Une balle roule et tombe d’un rebord haut de {height}. Chaque rebond multiplie sa vitesse verticale par le coefficient de restitution, $e = {restitution}$. Quelle fraction de sa hauteur initiale atteint-elle&#xa0;?</translation>
    </message>
    <message>
        <source>The height is proportional to the square of the speed, so the ball reaches $e^2$ of its original height.</source>
        <translation>La hauteur est proportionnelle au carré de la vitesse&#xa0;: la balle atteint donc la fraction $e^2$ de sa hauteur initiale.</translation>
    </message>
    <message>
        <source>Read two successive heights from the chart, and find their ratio.</source>
        <translation>Lisez deux hauteurs successives sur le graphique, et calculez leur rapport.</translation>
    </message>
    <message>
        <source>The same fraction, $e$</source>
        <translation>La même fraction, $e$</translation>
    </message>
    <message>
        <source>That is the ratio of the speeds. Half the speed gives only a quarter of the height.</source>
        <translation>C’est le rapport des vitesses. La moitié de la vitesse ne donne que le quart de la hauteur.</translation>
    </message>
    <message>
        <source>A smaller fraction, $e^2$</source>
        <translation>Une fraction plus petite, $e^2$</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>La totalité</translation>
    </message>
    <message>
        <source>Each bounce transfers some of the ball’s kinetic energy to thermal energy and sound.</source>
        <translation>Chaque rebond convertit une partie de l’énergie cinétique de la balle en énergie thermique et en son.</translation>
    </message>
    <message>
        <source>Does the ball ever stop?</source>
        <translation>La balle finit-elle par s’arrêter&#xa0;?</translation>
    </message>
    <message>
        <source>Each bounce lasts {restitution} times as long as the one before. The ball rolls off a ledge {height} high. Find the total time until it stops bouncing.</source>
        <translation>Chaque rebond dure {restitution} fois la durée du précédent. La balle roule et tombe d’un rebord haut de {height}. Déterminez la durée totale jusqu’à la fin des rebonds.</translation>
    </message>
    <message>
        <source>The total time is {total_time}. There are infinitely many bounces, but their times form a geometric series with a finite sum.</source>
        <translation>La durée totale est de {total_time}. Il y a une infinité de rebonds, mais leurs durées forment une suite géométrique dont la somme est finie.</translation>
    </message>
    <message>
        <source>Listen to a table-tennis ball: the bounces get closer together, and then stop.</source>
        <translation>Écoutez une balle de ping-pong&#xa0;: les rebonds se rapprochent, puis cessent.</translation>
    </message>
    <message>
        <source>Measuring g</source>
        <translation>Mesure de g</translation>
    </message>
    <message>
        <source>Fit a model to the tracked positions of a ball. The data here are simulated.</source>
        <translation>Ajuster un modèle aux positions pointées d’une balle. Les données sont ici simulées.</translation>
    </message>
    <message>
        <source>Determine g from measurements, with its uncertainty.</source>
        <translation>Déterminer g à partir de mesures, avec son incertitude.</translation>
    </message>
    <message>
        <source>A good fit passes through every point.</source>
        <translation>Un bon ajustement passe par tous les points.</translation>
    </message>
    <message>
        <source>To use real data, drop a phone video of a throw, or the class’s own table, onto the window.</source>
        <translation>Pour utiliser des données réelles, déposez sur la fenêtre la vidéo d’un lancer filmé au téléphone, ou le tableau de la classe.</translation>
    </message>
    <message>
        <source>Fitting by eye</source>
        <translation>Ajustement à l’œil</translation>
    </message>
    <message>
        <source>The points represent a ball tracked in a video. The trajectory does not fit them yet. Which value changes only its curvature?</source>
        <translation>Les points représentent une balle pointée sur une vidéo. La trajectoire n’y est pas encore ajustée. Quelle valeur ne modifie que sa courbure&#xa0;?</translation>
    </message>
    <message>
        <source>Gravity. The initial velocity determines how the trajectory starts, and $g$ determines how quickly it curves.</source>
        <translation>La pesanteur. Le vecteur vitesse initiale détermine le départ de la trajectoire, et $g$ la rapidité avec laquelle elle s’incurve.</translation>
    </message>
    <message>
        <source>Fit the first few points with the launch speed and angle, and then adjust g.</source>
        <translation>Ajustez les premiers points avec la vitesse initiale et l’angle de tir, puis réglez g.</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>Données simulées</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Vitesse initiale</translation>
    </message>
    <message>
        <source>It also changes the spacing of the first points.</source>
        <translation>Elle modifie aussi l’espacement des premiers points.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Angle de tir</translation>
    </message>
    <message>
        <source>It also changes the initial direction.</source>
        <translation>Il modifie aussi la direction initiale.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Pesanteur</translation>
    </message>
    <message>
        <source>Fitting by least squares</source>
        <translation>Ajustement par les moindres carrés</translation>
    </message>
    <message>
        <source>Estimate $g$ from the gradient of the vertical velocity graph. If the model is correct, what should the residuals look like?</source>
        <translation>Estimez $g$ à partir de la pente du graphique de la vitesse verticale. Si le modèle est correct, à quoi les résidus doivent-ils ressembler&#xa0;?</translation>
    </message>
    <message>
        <source>The residuals should be random, with no pattern. The gradient gives $g$, and the scatter gives its uncertainty.</source>
        <translation>Les résidus doivent être aléatoires, sans tendance. La pente donne $g$, et la dispersion donne son incertitude.</translation>
    </message>
    <message>
        <source>A curve in the residuals would show that the model omits something, such as air resistance.</source>
        <translation>Des résidus disposés selon une courbe montreraient que le modèle néglige quelque chose, comme la résistance de l’air.</translation>
    </message>
    <message>
        <source>All zero</source>
        <translation>Tous nuls</translation>
    </message>
    <message>
        <source>Every measurement has some random error. A curve through every point would fit the errors too.</source>
        <translation>Toute mesure comporte une erreur aléatoire. Une courbe passant par tous les points suivrait aussi les erreurs.</translation>
    </message>
    <message>
        <source>Random, with no pattern</source>
        <translation>Aléatoires, sans tendance</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Résistance de l’air</translation>
    </message>
    <message>
        <source>The effect of air resistance on a projectile and on a falling object.</source>
        <translation>L’effet de la résistance de l’air sur un projectile et sur un objet qui tombe.</translation>
    </message>
    <message>
        <source>Describe a trajectory with air resistance, and find a terminal speed.</source>
        <translation>Décrire une trajectoire avec résistance de l’air, et déterminer une vitesse limite.</translation>
    </message>
    <message>
        <source>Air resistance only makes the parabola smaller.</source>
        <translation>La résistance de l’air ne fait que rapetisser la parabole.</translation>
    </message>
    <message>
        <source>Tell the class that these trajectories have no simple formula, and are found by numerical integration.</source>
        <translation>Dites à la classe que ces trajectoires n’ont pas de formule simple, et sont obtenues par intégration numérique.</translation>
    </message>
    <message>
        <source>A baseball with air resistance</source>
        <translation>Une balle de baseball avec résistance de l’air</translation>
    </message>
    <message>
        <source>The dashed line is the trajectory of a baseball hit at {speed}, with no air resistance. Sketch the trajectory with air resistance. What is its shape?</source>
        <translation>La courbe en tirets est la trajectoire d’une balle de baseball frappée à {speed}, sans résistance de l’air. Tracez l’allure de la trajectoire avec résistance de l’air. Quelle est sa forme&#xa0;?</translation>
    </message>
    <message>
        <source>The ball descends more steeply than it rises, and its range is {range} instead of {1.range}.</source>
        <translation>La descente de la balle est plus raide que sa montée, et sa portée est de {range} au lieu de {1.range}.</translation>
    </message>
    <message>
        <source>The chart shows why: the horizontal velocity decreases throughout the flight.</source>
        <translation>Le graphique montre pourquoi&#xa0;: la vitesse horizontale diminue pendant tout le vol.</translation>
    </message>
    <message>
        <source>A smaller parabola</source>
        <translation>Une parabole plus petite</translation>
    </message>
    <message>
        <source>A parabola needs a constant horizontal velocity, but air resistance keeps reducing it.</source>
        <translation>Une parabole suppose une vitesse horizontale constante, or la résistance de l’air ne cesse de la réduire.</translation>
    </message>
    <message>
        <source>Steeper on the way down</source>
        <translation>Plus raide à la descente</translation>
    </message>
    <message>
        <source>Steeper on the way up</source>
        <translation>Plus raide à la montée</translation>
    </message>
    <message>
        <source>The horizontal velocity is greatest at the start, so the trajectory is less steep there.</source>
        <translation>La vitesse horizontale est maximale au départ&#xa0;: la trajectoire y est donc moins raide.</translation>
    </message>
    <message>
        <source>No air resistance</source>
        <translation>Sans résistance de l’air</translation>
    </message>
    <message>
        <source>The skydiver</source>
        <translation>La parachutiste</translation>
    </message>
    <message>
        <source>A skydiver of mass {mass} steps from a balloon. Sketch her speed against time. Find her terminal speed.</source>
        <translation>Une parachutiste de masse {mass} se laisse tomber d’une montgolfière. Tracez l’allure de sa vitesse en fonction du temps. Déterminez sa vitesse limite.</translation>
    </message>
    <message>
        <source>Her terminal speed is {terminal_speed}. The drag increases with speed until it equals her weight, and her acceleration is then zero.</source>
        <translation>Sa vitesse limite est de {terminal_speed}. La traînée augmente avec la vitesse jusqu’à compenser son poids, et son accélération est alors nulle.</translation>
    </message>
    <message>
        <source>A zero resultant force means constant velocity, not zero velocity.</source>
        <translation>Une résultante des forces nulle signifie un vecteur vitesse constant, et non une vitesse nulle.</translation>
    </message>
    <message>
        <source>Spin and the Magnus effect</source>
        <translation>Rotation et effet Magnus</translation>
    </message>
    <message>
        <source>How spin changes the trajectory of a ball.</source>
        <translation>Comment la rotation modifie la trajectoire d’une balle.</translation>
    </message>
    <message>
        <source>Lift acts perpendicular to the velocity, in a direction set by the spin.</source>
        <translation>La portance est perpendiculaire au vecteur vitesse, et son sens dépend de la rotation.</translation>
    </message>
    <message>
        <source>Spin matters only when the ball bounces.</source>
        <translation>La rotation ne compte que lorsque la balle rebondit.</translation>
    </message>
    <message>
        <source>The lift coefficient comes from measurements of baseballs, so the numbers are approximate.</source>
        <translation>Le coefficient de portance provient de mesures sur des balles de baseball&#xa0;: les valeurs sont donc approchées.</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Effet rétro</translation>
    </message>
    <message>
        <source>The dashed line is the trajectory of a golf ball hit at {speed} with no spin. Where does it land if it has backspin?</source>
        <translation>La courbe en tirets est la trajectoire d’une balle de golf frappée à {speed} sans effet. Où retombe-t-elle avec un effet rétro&#xa0;?</translation>
    </message>
    <message>
        <source>Its range is {range} instead of {1.range}. Backspin deflects the air downwards, so the air pushes the ball upwards.</source>
        <translation>Sa portée est de {range} au lieu de {1.range}. L’effet rétro dévie l’air vers le bas&#xa0;: l’air pousse donc la balle vers le haut.</translation>
    </message>
    <message>
        <source>Pause in mid-flight, and look at the three forces.</source>
        <translation>Mettez en pause en plein vol, et observez les trois forces.</translation>
    </message>
    <message>
        <source>Backspin slows a ball when it bounces, but in the air it produces lift.</source>
        <translation>L’effet rétro freine une balle au rebond, mais dans l’air il crée une portance.</translation>
    </message>
    <message>
        <source>That is true in a vacuum. In air, spin produces a force.</source>
        <translation>C’est vrai dans le vide. Dans l’air, la rotation crée une force.</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>Sans effet</translation>
    </message>
    <message>
        <source>A free kick</source>
        <translation>Un coup franc</translation>
    </message>
    <message>
        <source>With no spin, this kick passes over the crossbar. Which spin could bring it under the crossbar?</source>
        <translation>Sans effet, ce tir passe au-dessus de la barre transversale. Quel effet pourrait le faire passer sous la barre&#xa0;?</translation>
    </message>
    <message>
        <source>Topspin. The Magnus force then acts downwards, so the ball dips even when it is struck hard.</source>
        <translation>L’effet lifté. La force de Magnus est alors dirigée vers le bas&#xa0;: le ballon plonge, même frappé fort.</translation>
    </message>
    <message>
        <source>Reduce the spin until the ball hits the crossbar.</source>
        <translation>Réduisez la rotation jusqu’à ce que le ballon heurte la barre transversale.</translation>
    </message>
    <message>
        <source>Topspin</source>
        <translation>Effet lifté</translation>
    </message>
    <message>
        <source>Backspin produces an upward force, so the ball would go even higher.</source>
        <translation>L’effet rétro crée une force vers le haut&#xa0;: le ballon monterait encore plus.</translation>
    </message>
    <message>
        <source>Uncertainty in the range</source>
        <translation>Incertitude sur la portée</translation>
    </message>
    <message>
        <source>How small errors in the launch affect the range.</source>
        <translation>Comment de petites erreurs au lancement influent sur la portée.</translation>
    </message>
    <message>
        <source>The effect of an error is proportional to the gradient of the result against that quantity.</source>
        <translation>L’effet d’une erreur est proportionnel à la pente du résultat en fonction de cette grandeur.</translation>
    </message>
    <message>
        <source>The same error in the launch always has the same effect.</source>
        <translation>Une même erreur au lancement a toujours le même effet.</translation>
    </message>
    <message>
        <source>Compare with the class’s own shots from a spring launcher.</source>
        <translation>Comparez avec les tirs effectués par la classe avec un lanceur à ressort.</translation>
    </message>
    <message>
        <source>Uncertainty in the angle</source>
        <translation>Incertitude sur l’angle</translation>
    </message>
    <message>
        <source>The launch angle varies by a couple of degrees. Near which angle do the shots land closest together?</source>
        <translation>L’angle de tir varie de quelques degrés. Autour de quel angle les points de chute sont-ils le plus groupés&#xa0;?</translation>
    </message>
    <message>
        <source>Near 45°. The range is a maximum there, so a small change in the angle hardly changes it.</source>
        <translation>Vers 45°. La portée y est maximale&#xa0;: une petite variation de l’angle la modifie donc à peine.</translation>
    </message>
    <message>
        <source>Change the angle to 45°, and watch the histogram become narrower.</source>
        <translation>Réglez l’angle à 45°, et observez l’histogramme se resserrer.</translation>
    </message>
    <message>
        <source>Near 15°</source>
        <translation>Vers 15°</translation>
    </message>
    <message>
        <source>The range is short, but it changes rapidly with the angle there.</source>
        <translation>La portée y est courte, mais elle varie rapidement avec l’angle.</translation>
    </message>
    <message>
        <source>Near 45°</source>
        <translation>Vers 45°</translation>
    </message>
    <message>
        <source>The spread is the same at every angle</source>
        <translation>La dispersion est la même pour tous les angles</translation>
    </message>
    <message>
        <source>The same error has more effect where the range changes more rapidly.</source>
        <translation>Une même erreur a plus d’effet là où la portée varie plus rapidement.</translation>
    </message>
    <message>
        <source>Uncertainty in the speed</source>
        <translation>Incertitude sur la vitesse</translation>
    </message>
    <message>
        <source>The angle is now fixed, but the launch speed varies by 2%. By what percentage does the range vary?</source>
        <translation>L’angle est maintenant fixé, mais la vitesse initiale varie de 2&#xa0;%. De quel pourcentage la portée varie-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>By about 4%. The range is proportional to the square of the speed, so the percentage uncertainty doubles.</source>
        <translation>D’environ 4&#xa0;%. La portée est proportionnelle au carré de la vitesse&#xa0;: l’incertitude relative double donc.</translation>
    </message>
    <message>
        <source>This is the general rule for the uncertainty in a power.</source>
        <translation>C’est la règle générale pour l’incertitude sur une puissance.</translation>
    </message>
    <message>
        <source>By 2%</source>
        <translation>De 2&#xa0;%</translation>
    </message>
    <message>
        <source>The speed affects both the horizontal velocity and the time of flight.</source>
        <translation>La vitesse influe à la fois sur la vitesse horizontale et sur la durée du vol.</translation>
    </message>
    <message>
        <source>By 4%</source>
        <translation>De 4&#xa0;%</translation>
    </message>
    <message>
        <source>Parametric equations of motion</source>
        <translation>Équations horaires du mouvement</translation>
    </message>
    <message>
        <source>Type equations, and see the motion that they describe.</source>
        <translation>Saisir des équations, et voir le mouvement qu’elles décrivent.</translation>
    </message>
    <message>
        <source>Relate each term of an equation to its effect on the trajectory.</source>
        <translation>Relier chaque terme d’une équation à son effet sur la trajectoire.</translation>
    </message>
    <message>
        <source>The letters in a formula are only labels.</source>
        <translation>Les lettres d’une formule ne sont que des étiquettes.</translation>
    </message>
    <message>
        <source>Afterwards, stop presenting and let students edit the equations on the left.</source>
        <translation>Ensuite, arrêtez la présentation et laissez les élèves modifier les équations à gauche.</translation>
    </message>
    <message>
        <source>What motion do these equations describe?</source>
        <translation>Quel mouvement ces équations décrivent-elles&#xa0;?</translation>
    </message>
    <message>
        <source>A particle has $x = ut$ and $y = h - 1/2gt^2$, where $u = {u}$ and $h = {h}$. Sketch its trajectory. Find where it lands.</source>
        <translation>Un point matériel a pour équations horaires $x = ut$ et $y = h - 1/2gt^2$, avec $u = {u}$ et $h = {h}$. Tracez l’allure de sa trajectoire. Déterminez son point de chute.</translation>
    </message>
    <message>
        <source>The particle is launched horizontally from a height $h$, and lands at x = {range}.</source>
        <translation>Le point matériel est lancé horizontalement d’une hauteur $h$, et touche le sol en x = {range}.</translation>
    </message>
    <message>
        <source>Ask which term must be added for a launch above the horizontal.</source>
        <translation>Demandez quel terme il faut ajouter pour un lancer au-dessus de l’horizontale.</translation>
    </message>
    <message>
        <source>A sine and a cosine</source>
        <translation>Un sinus et un cosinus</translation>
    </message>
    <message>
        <source>Now $x = R cos(ωt)$ and $y = R sin(ωt)$. Sketch the trajectory. Is the particle accelerating?</source>
        <translation>Maintenant, $x = R cos(ωt)$ et $y = R sin(ωt)$. Tracez l’allure de la trajectoire. Le point matériel a-t-il une accélération&#xa0;?</translation>
    </message>
    <message>
        <source>Yes. It moves in a circle at constant speed, but its direction keeps changing, so it accelerates towards the centre.</source>
        <translation>Oui. Il décrit un cercle à vitesse constante, mais sa direction change sans cesse&#xa0;: son accélération est donc dirigée vers le centre.</translation>
    </message>
    <message>
        <source>Play the motion with the acceleration arrow shown.</source>
        <translation>Lancez la lecture du mouvement en affichant le vecteur accélération.</translation>
    </message>
    <message>
        <source>No, its speed is constant</source>
        <translation>Non, sa vitesse est constante</translation>
    </message>
    <message>
        <source>Velocity is a vector, and its direction is changing.</source>
        <translation>La vitesse est un vecteur, et sa direction change.</translation>
    </message>
    <message>
        <source>Yes, towards the centre</source>
        <translation>Oui, vers le centre</translation>
    </message>
    <message>
        <source>Yes, away from the centre</source>
        <translation>Oui, vers l’extérieur</translation>
    </message>
    <message>
        <source>With no force it would move in a straight line. It must accelerate inwards to follow the circle.</source>
        <translation>Sans force, il irait en ligne droite. Pour suivre le cercle, son accélération doit être dirigée vers l’intérieur.</translation>
    </message>
    <message>
        <source>An arrow in a computer game</source>
        <translation>Une flèche dans un jeu vidéo</translation>
    </message>
    <message>
        <source>Construct an arrow’s trajectory from a quadratic.</source>
        <translation>Construire la trajectoire d’une flèche à partir d’un trinôme.</translation>
    </message>
    <message>
        <source>Add a parabola to a straight line, and find the direction of the tangent.</source>
        <translation>Ajouter une parabole à une droite, et déterminer la direction de la tangente.</translation>
    </message>
    <message>
        <source>The highest point of an arc is always at its middle.</source>
        <translation>Le sommet d’un arc est toujours en son milieu.</translation>
    </message>
    <message>
        <source>Rotate the scene to see that the trajectory lies in a vertical plane.</source>
        <translation>Faites pivoter la scène pour voir que la trajectoire est dans un plan vertical.</translation>
    </message>
    <message>
        <source>Shooting uphill</source>
        <translation>Tir vers l’amont</translation>
    </message>
    <message>
        <source>An arrow’s trajectory rises {arc_height} above the straight line to a higher target. Where is its highest point? Find the maximum height.</source>
        <translation>La trajectoire d’une flèche s’élève de {arc_height} au-dessus de la droite menant à une cible située plus haut. Où est son sommet&#xa0;? Déterminez la hauteur maximale.</translation>
    </message>
    <message>
        <source>The highest point is beyond the midpoint, at a height of {apex_height}. At the midpoint the arc has stopped rising, but the line beneath it has not.</source>
        <translation>Le sommet est après le milieu, à une hauteur de {apex_height}. Au milieu, l’arc a cessé de monter, mais pas la droite qui le porte.</translation>
    </message>
    <message>
        <source>Lower the target until the highest point is at the midpoint.</source>
        <translation>Abaissez la cible jusqu’à ce que le sommet soit au milieu.</translation>
    </message>
    <message>
        <source>Before the midpoint</source>
        <translation>Avant le milieu</translation>
    </message>
    <message>
        <source>That is true when the target is lower than the archer.</source>
        <translation>C’est vrai quand la cible est plus basse que l’archer.</translation>
    </message>
    <message>
        <source>At the midpoint</source>
        <translation>Au milieu</translation>
    </message>
    <message>
        <source>There the arrow is furthest above the sloping line, but it is still rising.</source>
        <translation>C’est là que la flèche est le plus haut au-dessus de la droite inclinée, mais elle monte encore.</translation>
    </message>
    <message>
        <source>Beyond the midpoint</source>
        <translation>Après le milieu</translation>
    </message>
    <message>
        <source>Which way does the arrow point?</source>
        <translation>Dans quelle direction la flèche pointe-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Some games rotate the arrow at a constant rate. Sketch its true pitch against time. Find the angle at which it leaves the bow.</source>
        <translation>Certains jeux font tourner la flèche à vitesse constante. Tracez l’allure de son inclinaison réelle en fonction du temps. Déterminez l’angle sous lequel elle quitte l’arc.</translation>
    </message>
    <message>
        <source>The angle is {launch_pitch}. The arrow points along its velocity, so it rotates fastest at the highest point.</source>
        <translation>L’angle vaut {launch_pitch}. La flèche pointe selon son vecteur vitesse&#xa0;: c’est donc au sommet qu’elle tourne le plus vite.</translation>
    </message>
    <message>
        <source>The grey arrow rotates at a constant rate. Pause a quarter of the way through the flight.</source>
        <translation>La flèche grise tourne à vitesse constante. Mettez en pause au quart du vol.</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>Le canon de Newton</translation>
    </message>
    <message>
        <source>Fire horizontally from a very high mountain, at greater and greater speeds.</source>
        <translation>Tirer horizontalement d’une très haute montagne, à des vitesses de plus en plus grandes.</translation>
    </message>
    <message>
        <source>A satellite in orbit is in free fall.</source>
        <translation>Un satellite en orbite est en chute libre.</translation>
    </message>
    <message>
        <source>There is no gravity in orbit.</source>
        <translation>Il n’y a pas de gravité en orbite.</translation>
    </message>
    <message>
        <source>The mountain is 1,000 km high, so that it is above the atmosphere. After the first reveal, increase the speed slowly.</source>
        <translation>La montagne est haute de 1000 km, pour dépasser l’atmosphère. Après le premier dévoilement, augmentez lentement la vitesse.</translation>
    </message>
    <message>
        <source>Increasing the launch speed</source>
        <translation>Augmenter la vitesse initiale</translation>
    </message>
    <message>
        <source>The dashed line shows a cannonball fired from the mountain at {1.speed}. Mark where one fired at {speed} lands. Find the speed needed for a circular orbit.</source>
        <translation>La courbe en tirets représente un boulet tiré de la montagne à {1.speed}. Marquez le point de chute d’un boulet tiré à {speed}. Déterminez la vitesse nécessaire à une orbite circulaire.</translation>
    </message>
    <message>
        <source>At {circular_speed}, the Earth’s surface curves away as fast as the cannonball falls.</source>
        <translation>À {circular_speed}, la surface de la Terre se dérobe aussi vite que le boulet tombe.</translation>
    </message>
    <message>
        <source>This is the horizontal launch of the first lesson, on a spherical Earth.</source>
        <translation>C’est le lancer horizontal de la première leçon, sur une Terre sphérique.</translation>
    </message>
    <message>
        <source>Slower shot</source>
        <translation>Tir plus lent</translation>
    </message>
    <message>
        <source>In orbit</source>
        <translation>En orbite</translation>
    </message>
    <message>
        <source>A space station orbits the Earth at 7,673 m/s, at a height of 400 km. Does gravity still act on it? Find the period of its orbit.</source>
        <translation>Une station spatiale tourne autour de la Terre à 7673 m/s, à une altitude de 400 km. La gravitation agit-elle encore sur elle&#xa0;? Déterminez sa période de révolution.</translation>
    </message>
    <message>
        <source>Gravity acts all the time, and provides the centripetal force. The period is {period}.</source>
        <translation>La gravitation agit en permanence, et fournit la force centripète. La période est de {period}.</translation>
    </message>
    <message>
        <source>Astronauts feel weightless because they are in free fall together with the station.</source>
        <translation>Les astronautes se sentent en impesanteur parce qu’ils sont en chute libre avec la station.</translation>
    </message>
    <message>
        <source>No, it is weightless</source>
        <translation>Non, elle est en impesanteur</translation>
    </message>
    <message>
        <source>With no force it would move off in a straight line.</source>
        <translation>Sans force, elle s’éloignerait en ligne droite.</translation>
    </message>
    <message>
        <source>Yes, almost as strongly as on the ground</source>
        <translation>Oui, presque autant qu’au sol</translation>
    </message>
    <message>
        <source>Yes, but the forces are balanced</source>
        <translation>Oui, mais les forces se compensent</translation>
    </message>
    <message>
        <source>Balanced forces also give motion in a straight line. There is no outward force.</source>
        <translation>Des forces qui se compensent donnent aussi un mouvement rectiligne. Il n’y a pas de force vers l’extérieur.</translation>
    </message>
    <message>
        <source>Central forces and oscillations</source>
        <translation>Forces centrales et oscillations</translation>
    </message>
    <message>
        <source>A puck pulled towards a point, and a mass between springs.</source>
        <translation>Un palet attiré vers un point, et une masse entre des ressorts.</translation>
    </message>
    <message>
        <source>State what is conserved under a central force, and when a Lissajous figure closes.</source>
        <translation>Énoncer ce qui se conserve sous l’action d’une force centrale, et quand une figure de Lissajous se referme.</translation>
    </message>
    <message>
        <source>A constant inward force makes an object spiral inwards.</source>
        <translation>Une force constante dirigée vers le centre y entraîne un objet en spirale.</translation>
    </message>
    <message>
        <source>This is extension material.</source>
        <translation>Il s’agit d’un approfondissement.</translation>
    </message>
    <message>
        <source>A central force of constant magnitude</source>
        <translation>Une force centrale de norme constante</translation>
    </message>
    <message>
        <source>A puck on ice is pulled towards a fixed point by a constant force of {force}. Sketch its trajectory, and describe its motion.</source>
        <translation>Un palet sur la glace est attiré vers un point fixe par une force constante de {force}. Tracez l’allure de sa trajectoire, et décrivez son mouvement.</translation>
    </message>
    <message>
        <source>Its distance from the centre oscillates between {min_radius} and {max_radius}. Its energy and angular momentum are conserved, so it can neither reach the centre nor escape.</source>
        <translation>Sa distance au centre oscille entre {min_radius} et {max_radius}. Son énergie et son moment cinétique se conservent&#xa0;: il ne peut donc ni atteindre le centre ni s’échapper.</translation>
    </message>
    <message>
        <source>It would spiral inwards only if friction removed its energy.</source>
        <translation>Il ne se rapprocherait en spirale que si des frottements dissipaient son énergie.</translation>
    </message>
    <message>
        <source>It spirals inwards</source>
        <translation>Il se rapproche en spirale</translation>
    </message>
    <message>
        <source>That would need a loss of energy.</source>
        <translation>Il faudrait pour cela une perte d’énergie.</translation>
    </message>
    <message>
        <source>It moves inwards and outwards repeatedly</source>
        <translation>Il se rapproche et s’éloigne tour à tour</translation>
    </message>
    <message>
        <source>Two perpendicular oscillations</source>
        <translation>Deux oscillations perpendiculaires</translation>
    </message>
    <message>
        <source>A mass oscillates horizontally at {omega_x} and vertically at {omega_y}. Sketch its trajectory. Find the time after which the figure closes.</source>
        <translation>Une masse oscille horizontalement à {omega_x} et verticalement à {omega_y}. Tracez l’allure de sa trajectoire. Déterminez la durée au bout de laquelle la figure se referme.</translation>
    </message>
    <message>
        <source>The figure closes after {closing_time}, the first time at which both motions have completed a whole number of oscillations.</source>
        <translation>La figure se referme au bout de {closing_time}, premier instant où les deux mouvements ont effectué un nombre entier d’oscillations.</translation>
    </message>
    <message>
        <source>Make the two angular frequencies equal, and change the phase.</source>
        <translation>Rendez les deux pulsations égales, et modifiez la phase.</translation>
    </message>
    <message>
        <source>Great circles</source>
        <translation>Grands cercles</translation>
    </message>
    <message>
        <source>Why long flights look curved on a map.</source>
        <translation>Pourquoi les vols long-courriers paraissent courbes sur une carte.</translation>
    </message>
    <message>
        <source>The shortest path between two points on a sphere is an arc of a great circle.</source>
        <translation>Le plus court chemin entre deux points d’une sphère est un arc de grand cercle.</translation>
    </message>
    <message>
        <source>A straight line on a map is the shortest route.</source>
        <translation>Une ligne droite sur une carte est le trajet le plus court.</translation>
    </message>
    <message>
        <source>Stretch a piece of string across a real globe.</source>
        <translation>Tendez une ficelle sur un vrai globe terrestre.</translation>
    </message>
    <message>
        <source>Due east?</source>
        <translation>Plein est&#xa0;?</translation>
    </message>
    <message>
        <source>Madrid and Beijing are at almost the same latitude. In which direction should a plane leave Madrid?</source>
        <translation>Madrid et Pékin sont presque à la même latitude. Dans quelle direction un avion doit-il quitter Madrid&#xa0;?</translation>
    </message>
    <message>
        <source>North of east, on a bearing of {initial_bearing}. The shortest route curves towards the pole.</source>
        <translation>Entre l’est et le nord, selon un azimut de {initial_bearing}. Le trajet le plus court s’incurve vers le pôle.</translation>
    </message>
    <message>
        <source>A line of latitude is a small circle: to follow it, you must keep turning.</source>
        <translation>Un parallèle est un petit cercle&#xa0;: pour le suivre, il faut tourner sans cesse.</translation>
    </message>
    <message>
        <source>North of east</source>
        <translation>Entre l’est et le nord</translation>
    </message>
    <message>
        <source>Due east</source>
        <translation>Plein est</translation>
    </message>
    <message>
        <source>That route looks straight only on a flat map.</source>
        <translation>Ce trajet ne paraît droit que sur une carte plane.</translation>
    </message>
    <message>
        <source>South of east</source>
        <translation>Entre l’est et le sud</translation>
    </message>
    <message>
        <source>Circles of latitude are larger towards the equator, so that route is longer.</source>
        <translation>Les parallèles sont plus grands vers l’équateur&#xa0;: ce trajet est donc plus long.</translation>
    </message>
    <message>
        <source>Across the Pacific</source>
        <translation>À travers le Pacifique</translation>
    </message>
    <message>
        <source>Find the distance from Tokyo to San Francisco over the Earth’s surface, and the length of a straight tunnel between them.</source>
        <translation>Déterminez la distance de Tokyo à San Francisco à la surface de la Terre, et la longueur d’un tunnel rectiligne entre ces villes.</translation>
    </message>
    <message>
        <source>The distance is {distance} over the surface, and {chord} through the Earth.</source>
        <translation>La distance est de {distance} en surface, et de {chord} à travers la Terre.</translation>
    </message>
    <message>
        <source>Both distances follow from the angle at the centre of the Earth.</source>
        <translation>Les deux distances se déduisent de l’angle au centre de la Terre.</translation>
    </message>
    <message>
        <source>Solving quadratic equations</source>
        <translation>Résoudre des équations du second degré</translation>
    </message>
    <message>
        <source>Factorising, completing the square, the formula and the discriminant, each beside its graph.</source>
        <translation>Factorisation, forme canonique, formule des racines et discriminant, chaque fois à côté de la courbe.</translation>
    </message>
    <message>
        <source>Solve a quadratic equation by three methods, and connect each method with a feature of the graph.</source>
        <translation>Résoudre une équation du second degré par trois méthodes, et relier chacune à une propriété de la courbe.</translation>
    </message>
    <message>
        <source>The roots of (x + 1)(x − 3) are 1 and −3.</source>
        <translation>Les racines de (x + 1)(x − 3) sont 1 et −3.</translation>
    </message>
    <message>
        <source>Ask for a sketch before each reveal. The working then appears one line at a time.</source>
        <translation>Demandez un croquis avant chaque dévoilement. Les calculs apparaissent ensuite ligne par ligne.</translation>
    </message>
    <message>
        <source>Factorising</source>
        <translation>Factorisation</translation>
    </message>
    <message>
        <source>Sketch $y = 2x^2 - x - 6$, and find its roots by factorising.</source>
        <translation>Tracez l’allure de $y = 2x^2 - x - 6$, et déterminez ses racines en factorisant.</translation>
    </message>
    <message>
        <source>The roots are {root_1} and {root_2}. The factored form shows where the curve crosses the horizontal axis.</source>
        <translation>Les racines sont {root_1} et {root_2}. La forme factorisée montre où la courbe coupe l’axe des abscisses.</translation>
    </message>
    <message>
        <source>Ask why each root has the opposite sign to the number in its bracket.</source>
        <translation>Demandez pourquoi chaque racine est de signe opposé au nombre de sa parenthèse.</translation>
    </message>
    <message>
        <source>The vertex, by completing the square</source>
        <translation>Le sommet, par la forme canonique</translation>
    </message>
    <message>
        <source>Complete the square to find the vertex of $y = 2x^2 - 12x + 11$.</source>
        <translation>Utilisez la forme canonique pour déterminer le sommet de $y = 2x^2 - 12x + 11$.</translation>
    </message>
    <message>
        <source>The vertex is ({turning_1_x}, {turning_1_y}). The square is zero there, and positive everywhere else.</source>
        <translation>Le sommet est ({turning_1_x}&#xa0;; {turning_1_y}). Le carré y est nul, et il est positif partout ailleurs.</translation>
    </message>
    <message>
        <source>Afterwards, drag the vertex up until the roots meet and disappear.</source>
        <translation>Ensuite, faites glisser le sommet vers le haut jusqu’à ce que les racines se rejoignent et disparaissent.</translation>
    </message>
    <message>
        <source>Exact roots, by completing the square</source>
        <translation>Racines exactes, par la forme canonique</translation>
    </message>
    <message>
        <source>Solve $x^2 - 6x + 4 = 0$, giving the roots as surds.</source>
        <translation>Résolvez $x^2 - 6x + 4 = 0$, en exprimant les racines avec des radicaux.</translation>
    </message>
    <message>
        <source>The roots are $3 - sqrt(5)$ and $3 + sqrt(5)$. They lie at equal distances on either side of the vertex.</source>
        <translation>Les racines sont $3 - sqrt(5)$ et $3 + sqrt(5)$. Elles sont à égale distance de part et d’autre du sommet.</translation>
    </message>
    <message>
        <source>Ask why this quadratic does not factorise with whole numbers.</source>
        <translation>Demandez pourquoi ce trinôme ne se factorise pas avec des entiers.</translation>
    </message>
    <message>
        <source>The quadratic formula</source>
        <translation>La formule des racines</translation>
    </message>
    <message>
        <source>A ball’s height in metres after $t$ seconds is $h = 2 + 12t - 5t^2$. When does it land?</source>
        <translation>La hauteur d’une balle, en mètres, au bout de $t$ secondes est $h = 2 + 12t - 5t^2$. Quand touche-t-elle le sol&#xa0;?</translation>
    </message>
    <message>
        <source>It lands after {root_1} seconds. The negative root is before the throw, so it is outside the domain.</source>
        <translation>Elle touche le sol au bout de {root_1} secondes. La racine négative est antérieure au lancer&#xa0;: elle est donc hors de l’ensemble de définition.</translation>
    </message>
    <message>
        <source>Afterwards, choose “Throw it as a projectile” to see the same numbers as a throw.</source>
        <translation>Ensuite, choisissez «&#xa0;Lancer comme un projectile&#xa0;» pour voir les mêmes valeurs sous forme de lancer.</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>Le discriminant</translation>
    </message>
    <message>
        <source>Work out the discriminant of this quadratic. How many real roots does it have?</source>
        <translation>Calculez le discriminant de ce trinôme. Combien de racines réelles a-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>The discriminant is {discriminant}. There are two real roots if it is positive, one if it is zero, and none if it is negative.</source>
        <translation>Le discriminant vaut {discriminant}. Il y a deux racines réelles s’il est positif, une s’il est nul, et aucune s’il est négatif.</translation>
    </message>
    <message>
        <source>Move the slider for c, and ask the class to stop you when the discriminant is zero.</source>
        <translation>Déplacez le curseur de c, et demandez à la classe de vous arrêter quand le discriminant est nul.</translation>
    </message>
    <message>
        <source>Inequalities, transformations and fitting a parabola</source>
        <translation>Inéquations, transformations et ajustement d’une parabole</translation>
    </message>
    <message>
        <source>When is the ball above a height, how does a parabola move, and which one passes through given points?</source>
        <translation>Quand la balle est-elle au-dessus d’une hauteur, comment une parabole se déplace-t-elle, et laquelle passe par des points donnés&#xa0;?</translation>
    </message>
    <message>
        <source>Solve a quadratic inequality, describe a parabola as a transformation, and find its equation from points.</source>
        <translation>Résoudre une inéquation du second degré, décrire une parabole par une transformation, et déterminer son équation à partir de points.</translation>
    </message>
    <message>
        <source>The graph of (x − 3)² lies 3 units to the left of the graph of x².</source>
        <translation>La courbe de (x − 3)² est à 3 unités à gauche de celle de x².</translation>
    </message>
    <message>
        <source>Each slide starts with empty axes, on which a student can sketch.</source>
        <translation>Chaque diapositive commence par un repère vierge, où un élève peut faire un croquis.</translation>
    </message>
    <message>
        <source>Above a given height</source>
        <translation>Au-dessus d’une hauteur donnée</translation>
    </message>
    <message>
        <source>A ball’s height in metres after $t$ seconds is $h = 20t - 5t^2$. For how long is it more than 15 m high?</source>
        <translation>La hauteur d’une balle, en mètres, au bout de $t$ secondes est $h = 20t - 5t^2$. Pendant combien de temps est-elle à plus de 15 m de hauteur&#xa0;?</translation>
    </message>
    <message>
        <source>It is above 15 m from {intersection_1_x} s to {intersection_2_x} s, which is {interval_length} s in all.</source>
        <translation>Elle est au-dessus de 15 m de {intersection_1_x} s à {intersection_2_x} s, soit {interval_length} s en tout.</translation>
    </message>
    <message>
        <source>The ends of the interval are hollow, because the inequality is strict.</source>
        <translation>Les bornes de l’intervalle sont des points creux, car l’inégalité est stricte.</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>Transformations</translation>
    </message>
    <message>
        <source>The parabola $y = x^2$ is stretched, reflected and translated to give $y = -2(x - 3)^2 + 4$. Which way does it move?</source>
        <translation>La parabole $y = x^2$ subit une dilatation, une symétrie et une translation pour donner $y = -2(x - 3)^2 + 4$. Dans quel sens se déplace-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>It moves 3 to the right and 4 up. The bracket is zero when $x = 3$, so that is where the vertex goes.</source>
        <translation>Elle se déplace de 3 vers la droite et de 4 vers le haut. La parenthèse s’annule pour $x = 3$&#xa0;: c’est donc là que va le sommet.</translation>
    </message>
    <message>
        <source>Each line of the working draws its own parabola. Afterwards, drag the vertex and watch the steps change.</source>
        <translation>Chaque ligne des calculs trace sa propre parabole. Ensuite, faites glisser le sommet et observez les étapes changer.</translation>
    </message>
    <message>
        <source>To the right and up</source>
        <translation>Vers la droite et vers le haut</translation>
    </message>
    <message>
        <source>To the left and up</source>
        <translation>Vers la gauche et vers le haut</translation>
    </message>
    <message>
        <source>The bracket is zero at x = 3, not at x = −3.</source>
        <translation>La parenthèse s’annule pour x = 3, et non pour x = −3.</translation>
    </message>
    <message>
        <source>To the right and down</source>
        <translation>Vers la droite et vers le bas</translation>
    </message>
    <message>
        <source>The reflection comes before the translation, so the 4 still moves the curve up.</source>
        <translation>La symétrie précède la translation&#xa0;: le 4 déplace donc bien la courbe vers le haut.</translation>
    </message>
    <message>
        <source>Through three points</source>
        <translation>Par trois points</translation>
    </message>
    <message>
        <source>The parabola $y = ax^2 + bx + c$ passes through the three points. Find $a$, and then the whole equation.</source>
        <translation>La parabole $y = ax^2 + bx + c$ passe par les trois points. Déterminez $a$, puis l’équation complète.</translation>
    </message>
    <message>
        <source>Three points give three equations, which is just enough for the three coefficients.</source>
        <translation>Trois points donnent trois équations, juste assez pour les trois coefficients.</translation>
    </message>
    <message>
        <source>Afterwards, drag a point into line with the other two, and ask what happens to a.</source>
        <translation>Ensuite, faites glisser un point pour l’aligner avec les deux autres, et demandez ce que devient a.</translation>
    </message>
    <message>
        <source>From the vertex and a point</source>
        <translation>À partir du sommet et d’un point</translation>
    </message>
    <message>
        <source>A jet of water leaves the point A, and is highest at V. Find its equation, and where it meets the ground.</source>
        <translation>Un jet d’eau part du point A et culmine en V. Déterminez son équation, et l’endroit où il touche le sol.</translation>
    </message>
    <message>
        <source>The vertex form needs only one more point. The water meets the ground at {root_2}.</source>
        <translation>La forme canonique ne demande qu’un point de plus. L’eau touche le sol en {root_2}.</translation>
    </message>
    <message>
        <source>Ask why two points are enough here, when the last slide needed three.</source>
        <translation>Demandez pourquoi deux points suffisent ici, alors qu’il en fallait trois sur la diapositive précédente.</translation>
    </message>
    <message>
        <source>Parametric equations</source>
        <translation>Équations paramétriques</translation>
    </message>
    <message>
        <source>Two graphs against time build one path, and eliminating t gives its Cartesian equation.</source>
        <translation>Deux graphiques en fonction du temps construisent une trajectoire, et l’élimination de t donne son équation cartésienne.</translation>
    </message>
    <message>
        <source>Plot a parametric curve, eliminate the parameter, and find the gradient with the chain rule.</source>
        <translation>Tracer une courbe paramétrée, éliminer le paramètre, et déterminer la pente par la dérivée d’une fonction composée.</translation>
    </message>
    <message>
        <source>The graph of y against t is the path of the ball.</source>
        <translation>La courbe de y en fonction de t est la trajectoire de la balle.</translation>
    </message>
    <message>
        <source>Play each motion slowly, so that the class can follow the guide lines.</source>
        <translation>Lisez chaque mouvement au ralenti, pour que la classe puisse suivre les lignes de rappel.</translation>
    </message>
    <message>
        <source>Building a path</source>
        <translation>Construire une trajectoire</translation>
    </message>
    <message>
        <source>A ball moves with $x = 12t$ and $y = 16t - 5t^2$. Plot its position every half second. Where is it after 2 s?</source>
        <translation>Une balle a pour équations horaires $x = 12t$ et $y = 16t - 5t^2$. Placez sa position toutes les demi-secondes. Où est-elle au bout de 2 s&#xa0;?</translation>
    </message>
    <message>
        <source>It is at ({x at t=2}, {y at t=2}). Each time gives one value on each graph, and together they give one point of the path.</source>
        <translation>Elle est en ({x at t=2}&#xa0;; {y at t=2}). Chaque instant donne une valeur sur chaque graphique, et ces valeurs donnent ensemble un point de la trajectoire.</translation>
    </message>
    <message>
        <source>Follow the two dashed lines from the graphs to the ball.</source>
        <translation>Suivez les deux lignes en tirets, des graphiques jusqu’à la balle.</translation>
    </message>
    <message>
        <source>Eliminating the parameter</source>
        <translation>Éliminer le paramètre</translation>
    </message>
    <message>
        <source>A curve has $x = 2t + 1$ and $y = t^2 - 4t$. Eliminate $t$. What kind of curve is it?</source>
        <translation>Une courbe est définie par $x = 2t + 1$ et $y = t^2 - 4t$. Éliminez $t$. Quelle est la nature de cette courbe&#xa0;?</translation>
    </message>
    <message>
        <source>It is a parabola. Make $t$ the subject of the linear equation, and substitute it into the other.</source>
        <translation>C’est une parabole. Isolez $t$ dans l’équation du premier degré, et reportez-le dans l’autre.</translation>
    </message>
    <message>
        <source>Ask why it is easier to start from the equation for x.</source>
        <translation>Demandez pourquoi il est plus simple de partir de l’équation de x.</translation>
    </message>
    <message>
        <source>Only x is linear in t.</source>
        <translation>Seul x est une fonction affine de t.</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>Un cercle</translation>
    </message>
    <message>
        <source>A circle needs both coordinates to turn back.</source>
        <translation>Pour un cercle, les deux coordonnées doivent changer de sens de variation.</translation>
    </message>
    <message>
        <source>The gradient of a path</source>
        <translation>La pente d’une trajectoire</translation>
    </message>
    <message>
        <source>For $x = 12t$ and $y = 16t - 5t^2$, find both rates of change after 1 s. Use them to find the gradient of the path.</source>
        <translation>Pour $x = 12t$ et $y = 16t - 5t^2$, déterminez les deux dérivées au bout de 1 s. Déduisez-en la pente de la trajectoire.</translation>
    </message>
    <message>
        <source>The rates are {vx at t=1} and {vy at t=1}. Their ratio is the gradient of the path, so the velocity is along the tangent.</source>
        <translation>Les dérivées valent {vx at t=1} et {vy at t=1}. Leur rapport est la pente de la trajectoire&#xa0;: le vecteur vitesse est donc porté par la tangente.</translation>
    </message>
    <message>
        <source>Drag the ball to the highest point, where the gradient is zero.</source>
        <translation>Faites glisser la balle jusqu’au sommet, où la pente est nulle.</translation>
    </message>
    <message>
        <source>Projectiles with vectors</source>
        <translation>Projectiles et vecteurs</translation>
    </message>
    <message>
        <source>One vector equation describes the whole flight, in two dimensions or in three.</source>
        <translation>Une seule équation vectorielle décrit tout le vol, en deux ou en trois dimensions.</translation>
    </message>
    <message>
        <source>Use the vector equations of constant acceleration, in i and j.</source>
        <translation>Utiliser les équations vectorielles du mouvement uniformément accéléré, avec i et j.</translation>
    </message>
    <message>
        <source>The velocity at any moment points along the position vector.</source>
        <translation>À tout instant, le vecteur vitesse est dirigé selon le vecteur position.</translation>
    </message>
    <message>
        <source>To write column vectors instead, choose them in the Style menu.</source>
        <translation>Pour écrire plutôt des vecteurs colonnes, choisissez-les dans le menu Style.</translation>
    </message>
    <message>
        <source>The vector triangle</source>
        <translation>Le triangle des vecteurs</translation>
    </message>
    <message>
        <source>A ball is thrown from the origin with velocity components {vx0} along i and {vy0} along j. Find its position after 2 s, and its distance from the origin.</source>
        <translation>Une balle est lancée de l’origine avec un vecteur vitesse de composantes {vx0} selon i et {vy0} selon j. Déterminez sa position au bout de 2 s, et sa distance à l’origine.</translation>
    </message>
    <message>
        <source>It is at ({x at t=2}, {y at t=2}), which is {displacement at t=2} from the origin. Without gravity it would follow the line of its initial velocity.</source>
        <translation>Elle est en ({x at t=2}&#xa0;; {y at t=2}), à {displacement at t=2} de l’origine. Sans pesanteur, elle suivrait la direction de son vecteur vitesse initiale.</translation>
    </message>
    <message>
        <source>Play the flight. The vertical side is the distance that a dropped ball would fall in the same time.</source>
        <translation>Lancez la lecture du vol. Le côté vertical est la hauteur dont tomberait une balle lâchée pendant la même durée.</translation>
    </message>
    <message>
        <source>As far below as across</source>
        <translation>Aussi bas que loin</translation>
    </message>
    <message>
        <source>A stone is thrown from the edge of a cliff with velocity components {vx0} along i and {vy0} along j. When is it as far below its starting point as it is away from the cliff?</source>
        <translation>Une pierre est lancée du bord d’une falaise avec un vecteur vitesse de composantes {vx0} selon i et {vy0} selon j. Quand sa profondeur sous le point de départ est-elle égale à sa distance à la falaise&#xa0;?</translation>
    </message>
    <message>
        <source>After {t at y=-x}, when its position vector is parallel to i − j.</source>
        <translation>Au bout de {t at y=-x}, quand son vecteur position est colinéaire à i − j.</translation>
    </message>
    <message>
        <source>Ask for the condition as an equation in x and y before any calculation.</source>
        <translation>Avant tout calcul, faites traduire la condition par une équation en x et y.</translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation>Trois dimensions</translation>
    </message>
    <message>
        <source>An arrow flies at an angle to all three axes. With the sun overhead, what shape is the shadow of its path on the ground?</source>
        <translation>Une flèche vole obliquement par rapport aux trois axes. Le soleil étant au zénith, quelle est la forme de l’ombre de sa trajectoire sur le sol&#xa0;?</translation>
    </message>
    <message>
        <source>The shadow on the ground is a straight line, and those on the walls are parabolas. The flight lies in one vertical plane, so it is the same parabola as before.</source>
        <translation>L’ombre au sol est une droite, et celles sur les murs sont des paraboles. Le vol a lieu dans un même plan vertical&#xa0;: c’est donc la même parabole qu’avant.</translation>
    </message>
    <message>
        <source>Turn the view until the flight is seen side-on, and then from above.</source>
        <translation>Faites pivoter la vue pour voir le vol de profil, puis de dessus.</translation>
    </message>
    <message>
        <source>Gravity acts only vertically, so nothing bends the path sideways.</source>
        <translation>La pesanteur n’agit que verticalement&#xa0;: rien ne courbe donc la trajectoire sur le côté.</translation>
    </message>
    <message>
        <source>An arc of a circle</source>
        <translation>Un arc de cercle</translation>
    </message>
    <message>
        <source>Both horizontal components of the velocity are constant.</source>
        <translation>Les deux composantes horizontales du vecteur vitesse sont constantes.</translation>
    </message>
    <message>
        <source>A vertical throw</source>
        <translation>Un lancer vertical</translation>
    </message>
    <message>
        <source>Find the maximum height above the ground.</source>
        <translation>Déterminez la hauteur maximale au-dessus du sol.</translation>
    </message>
    <message>
        <source>Find the time of flight.</source>
        <translation>Déterminez la durée du vol.</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards from ground level at {speed}.</source>
        <translation>Une balle est lancée du sol, verticalement vers le haut, à {speed}.</translation>
    </message>
    <message>
        <source>A toy rocket leaves the ground vertically at {speed}, and then moves freely under gravity.</source>
        <translation>Une fusée miniature quitte le sol verticalement à {speed}, puis n’est soumise qu’à son poids.</translation>
    </message>
    <message>
        <source>A drop from rest</source>
        <translation>Une chute sans vitesse initiale</translation>
    </message>
    <message>
        <source>Find the speed just before landing.</source>
        <translation>Déterminez la vitesse juste avant l’impact.</translation>
    </message>
    <message>
        <source>A stone is dropped from rest from a bridge {height} above a river.</source>
        <translation>Une pierre est lâchée sans vitesse initiale d’un pont situé à {height} au-dessus d’une rivière.</translation>
    </message>
    <message>
        <source>A coconut falls from rest from a height of {height}.</source>
        <translation>Une noix de coco tombe sans vitesse initiale d’une hauteur de {height}.</translation>
    </message>
    <message>
        <source>A vertical throw from a height</source>
        <translation>Un lancer vertical depuis une hauteur</translation>
    </message>
    <message>
        <source>Sketch the graph of vertical velocity against time. Take upwards as positive.</source>
        <translation>Tracez l’allure de la vitesse verticale en fonction du temps. Orientez l’axe vertical vers le haut.</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards at {speed} from a balcony {height} above the ground.</source>
        <translation>Une balle est lancée verticalement vers le haut à {speed}, d’un balcon situé à {height} au-dessus du sol.</translation>
    </message>
    <message>
        <source>A flare is fired vertically upwards at {speed} from a platform {height} above the ground.</source>
        <translation>Une fusée de détresse est tirée verticalement vers le haut à {speed}, d’une plateforme située à {height} au-dessus du sol.</translation>
    </message>
    <message>
        <source>The speed of a vertical throw</source>
        <translation>La vitesse d’un lancer vertical</translation>
    </message>
    <message>
        <source>Find the initial speed.</source>
        <translation>Déterminez la vitesse initiale.</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards from a roof {height} above the ground. It reaches the ground after {flight_time}.</source>
        <translation>Une balle est lancée verticalement vers le haut d’un toit situé à {height} au-dessus du sol. Elle atteint le sol au bout de {flight_time}.</translation>
    </message>
    <message>
        <source>An arrow is shot vertically upwards from a tower {height} high. It reaches the ground after {flight_time}.</source>
        <translation>Une flèche est tirée verticalement vers le haut d’une tour haute de {height}. Elle atteint le sol au bout de {flight_time}.</translation>
    </message>
    <message>
        <source>A horizontal launch</source>
        <translation>Un lancer horizontal</translation>
    </message>
    <message>
        <source>Find the horizontal distance travelled before landing.</source>
        <translation>Déterminez la distance horizontale parcourue avant l’impact.</translation>
    </message>
    <message>
        <source>A stone is thrown horizontally at {speed} from a cliff {height} high.</source>
        <translation>Une pierre est lancée horizontalement à {speed} d’une falaise haute de {height}.</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}.</source>
        <translation>Une bille quitte à {speed} une table haute de {height}.</translation>
    </message>
    <message>
        <source>The speed of a horizontal launch</source>
        <translation>La vitesse d’un lancer horizontal</translation>
    </message>
    <message>
        <source>A ball is thrown horizontally from a window {height} above the ground. It lands {range} from the foot of the wall.</source>
        <translation>Une balle est lancée horizontalement d’une fenêtre située à {height} au-dessus du sol. Elle retombe à {range} du pied du mur.</translation>
    </message>
    <message>
        <source>A stunt car is driven horizontally off a quay {height} above the water. It lands {range} from the quay.</source>
        <translation>La voiture d’un cascadeur quitte horizontalement un quai situé à {height} au-dessus de l’eau. Elle retombe à {range} du quai.</translation>
    </message>
    <message>
        <source>The height of a horizontal launch</source>
        <translation>La hauteur d’un lancer horizontal</translation>
    </message>
    <message>
        <source>Find the height of the launch.</source>
        <translation>Déterminez la hauteur initiale.</translation>
    </message>
    <message>
        <source>Find the angle between the velocity and the horizontal just before landing. Say whether it is above or below the horizontal.</source>
        <translation>Déterminez l’angle entre le vecteur vitesse et l’horizontale juste avant l’impact. Précisez s’il est au-dessus ou au-dessous de l’horizontale.</translation>
    </message>
    <message>
        <source>A stone is thrown horizontally at {speed} from a cliff. It lands {range} from the foot of the cliff.</source>
        <translation>Une pierre est lancée horizontalement à {speed} d’une falaise. Elle retombe à {range} du pied de la falaise.</translation>
    </message>
    <message>
        <source>An aircraft flying horizontally at {speed} releases a parcel, which travels {range} horizontally before it lands.</source>
        <translation>Un avion volant horizontalement à {speed} largue un colis, qui parcourt {range} horizontalement avant de toucher le sol.</translation>
    </message>
    <message>
        <source>Components of the initial velocity</source>
        <translation>Composantes du vecteur vitesse initiale</translation>
    </message>
    <message>
        <source>Find the horizontal component of the initial velocity.</source>
        <translation>Déterminez la composante horizontale du vecteur vitesse initiale.</translation>
    </message>
    <message>
        <source>Find the vertical component of the initial velocity.</source>
        <translation>Déterminez la composante verticale du vecteur vitesse initiale.</translation>
    </message>
    <message>
        <source>Find the time taken to reach the highest point.</source>
        <translation>Déterminez la durée nécessaire pour atteindre le sommet.</translation>
    </message>
    <message>
        <source>A football is kicked from level ground at {speed}, {angle} above the horizontal.</source>
        <translation>Un ballon de football est frappé depuis un sol horizontal à {speed}, avec un angle de {angle} au-dessus de l’horizontale.</translation>
    </message>
    <message>
        <source>A golf ball is hit from level ground at {speed}, {angle} above the horizontal.</source>
        <translation>Une balle de golf est frappée depuis un sol horizontal à {speed}, avec un angle de {angle} au-dessus de l’horizontale.</translation>
    </message>
    <message>
        <source>Range on level ground</source>
        <translation>Portée sur sol horizontal</translation>
    </message>
    <message>
        <source>Height and speed in flight</source>
        <translation>Hauteur et vitesse en vol</translation>
    </message>
    <message>
        <source>Find the speed {t at t=0.8} after the launch.</source>
        <translation>Déterminez la vitesse {t at t=0.8} après le lancement.</translation>
    </message>
    <message>
        <source>Sketch the graph of height against time.</source>
        <translation>Tracez l’allure de la hauteur en fonction du temps.</translation>
    </message>
    <message>
        <source>The speed for a given range</source>
        <translation>La vitesse pour une portée donnée</translation>
    </message>
    <message>
        <source>A football is kicked from level ground at {angle} above the horizontal. It lands {range} away.</source>
        <translation>Un ballon de football est frappé depuis un sol horizontal avec un angle de {angle} au-dessus de l’horizontale. Il retombe {range} plus loin.</translation>
    </message>
    <message>
        <source>A frog leaps from level ground at {angle} above the horizontal. It lands {range} away.</source>
        <translation>Une grenouille bondit d’un sol horizontal avec un angle de {angle} au-dessus de l’horizontale. Elle retombe {range} plus loin.</translation>
    </message>
    <message>
        <source>The angle for a given height</source>
        <translation>L’angle pour une hauteur donnée</translation>
    </message>
    <message>
        <source>Find the angle of projection above the horizontal.</source>
        <translation>Déterminez l’angle de tir au-dessus de l’horizontale.</translation>
    </message>
    <message>
        <source>A ball is kicked forwards from level ground at {speed}. Its maximum height is {apex_height}.</source>
        <translation>Un ballon est frappé vers l’avant depuis un sol horizontal à {speed}. Sa hauteur maximale (flèche) est de {apex_height}.</translation>
    </message>
    <message>
        <source>Position at a given time</source>
        <translation>Position à un instant donné</translation>
    </message>
    <message>
        <source>Find the horizontal distance travelled after {t at t=0.9}.</source>
        <translation>Déterminez la distance horizontale parcourue au bout de {t at t=0.9}.</translation>
    </message>
    <message>
        <source>Find the height above the ground at that time.</source>
        <translation>Déterminez la hauteur au-dessus du sol à cet instant.</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed}, {angle} above the horizontal, from the top of a cliff {height} high.</source>
        <translation>Une pierre est lancée à {speed}, avec un angle de {angle} au-dessus de l’horizontale, du haut d’une falaise de {height}.</translation>
    </message>
    <message>
        <source>A shot is released {height} above level ground at {speed}, {angle} above the horizontal.</source>
        <translation>Un poids est lancé à {height} au-dessus d’un sol horizontal, à {speed}, avec un angle de {angle} au-dessus de l’horizontale.</translation>
    </message>
    <message>
        <source>A launch from a height</source>
        <translation>Un lancer depuis une hauteur</translation>
    </message>
    <message>
        <source>A launch below the horizontal</source>
        <translation>Un lancer sous l’horizontale</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed}, {-angle} below the horizontal, from a roof {height} above the ground.</source>
        <translation>Une balle est lancée à {speed}, avec un angle de {-angle} sous l’horizontale, d’un toit situé à {height} au-dessus du sol.</translation>
    </message>
    <message>
        <source>A volleyball is hit at {speed}, {-angle} below the horizontal, from a height of {height}.</source>
        <translation>Un ballon de volley est frappé à {speed}, avec un angle de {-angle} sous l’horizontale, à une hauteur de {height}.</translation>
    </message>
    <message>
        <source>The speed from the time of flight</source>
        <translation>La vitesse à partir de la durée du vol</translation>
    </message>
    <message>
        <source>Find the maximum height above the sea.</source>
        <translation>Déterminez la hauteur maximale au-dessus de la mer.</translation>
    </message>
    <message>
        <source>A stone is thrown at {angle} above the horizontal from a cliff {height} high. It reaches the sea after {flight_time}.</source>
        <translation>Une pierre est lancée avec un angle de {angle} au-dessus de l’horizontale, d’une falaise haute de {height}. Elle atteint la mer au bout de {flight_time}.</translation>
    </message>
    <message>
        <source>Height at a given distance</source>
        <translation>Hauteur à une distance donnée</translation>
    </message>
    <message>
        <source>Find the time taken to travel {x at x=12} horizontally.</source>
        <translation>Déterminez la durée nécessaire pour parcourir {x at x=12} horizontalement.</translation>
    </message>
    <message>
        <source>Clearing a wall</source>
        <translation>Franchir un mur</translation>
    </message>
    <message>
        <source>Find the height by which the ball passes above the top.</source>
        <translation>Déterminez de quelle hauteur le ballon passe au-dessus de l’obstacle.</translation>
    </message>
    <message>
        <source>A ball is kicked from level ground at {speed}, {angle} above the horizontal, towards a wall {wall_height} high and {wall_x} away.</source>
        <translation>Un ballon est frappé depuis un sol horizontal à {speed}, avec un angle de {angle} au-dessus de l’horizontale, vers un mur haut de {wall_height} situé à {wall_x}.</translation>
    </message>
    <message>
        <source>A rugby ball is kicked from level ground at {speed}, {angle} above the horizontal, towards a crossbar {wall_height} high and {wall_x} away.</source>
        <translation>Un ballon de rugby est frappé depuis un sol horizontal à {speed}, avec un angle de {angle} au-dessus de l’horizontale, vers une barre transversale placée à {wall_height} de hauteur et à {wall_x} de distance.</translation>
    </message>
    <message>
        <source>A basketball is released {height} above the floor at {angle} above the horizontal. It passes through a hoop {target_x} away horizontally and {target_y} above the floor.</source>
        <translation>Un ballon de basket est lancé à {height} au-dessus du sol, avec un angle de {angle} au-dessus de l’horizontale. Il traverse un panier situé à une distance horizontale de {target_x} et à {target_y} au-dessus du sol.</translation>
    </message>
    <message>
        <source>A jet of water leaves a hose at ground level, {angle} above the horizontal. It enters a window {target_x} away horizontally and {target_y} above the ground.</source>
        <translation>Un jet d’eau sort d’un tuyau au niveau du sol, avec un angle de {angle} au-dessus de l’horizontale. Il entre par une fenêtre située à une distance horizontale de {target_x} et à {target_y} au-dessus du sol.</translation>
    </message>
    <message>
        <source>A horizontal launch above a slope</source>
        <translation>Un lancer horizontal au-dessus d’un plan incliné</translation>
    </message>
    <message>
        <source>A skier leaves a ramp horizontally at {speed}, at the top of a slope that falls at {-slope} to the horizontal.</source>
        <translation>Un skieur quitte un tremplin horizontalement à {speed}, en haut d’une piste qui descend avec un angle de {-slope} par rapport à l’horizontale.</translation>
    </message>
    <message>
        <source>A ball is kicked horizontally at {speed} from the top of a hill that falls at {-slope} to the horizontal.</source>
        <translation>Un ballon est frappé horizontalement à {speed} du haut d’une colline qui descend avec un angle de {-slope} par rapport à l’horizontale.</translation>
    </message>
    <message>
        <source>A launch up a slope</source>
        <translation>Un lancer vers le haut d’un plan incliné</translation>
    </message>
    <message>
        <source>Find the distance along the slope to the landing point.</source>
        <translation>Déterminez la distance jusqu’au point de chute, le long du plan incliné.</translation>
    </message>
    <message>
        <source>A ball is kicked at {speed}, {angle} above the horizontal, up a slope that rises at {slope} to the horizontal.</source>
        <translation>Un ballon est frappé à {speed}, avec un angle de {angle} au-dessus de l’horizontale, vers le haut d’un plan incliné de {slope} par rapport à l’horizontale.</translation>
    </message>
    <message>
        <source>A launch down a slope</source>
        <translation>Un lancer vers le bas d’un plan incliné</translation>
    </message>
    <message>
        <source>A golf ball is hit at {speed}, {angle} above the horizontal, down a slope that falls at {-slope} to the horizontal.</source>
        <translation>Une balle de golf est frappée à {speed}, avec un angle de {angle} au-dessus de l’horizontale, vers le bas d’un plan incliné de {-slope} par rapport à l’horizontale.</translation>
    </message>
    <message>
        <source>Two times of flight</source>
        <translation>Deux durées de vol</translation>
    </message>
    <message>
        <source>Find the time of flight of A.</source>
        <translation>Déterminez la durée du vol de A.</translation>
    </message>
    <message>
        <source>Find the time of flight of B.</source>
        <translation>Déterminez la durée du vol de B.</translation>
    </message>
    <message>
        <source>Ball A is thrown horizontally at {speed} from a height of {height}. At the same instant, ball B is dropped from rest from a height of {b_height}.</source>
        <translation>La balle A est lancée horizontalement à {speed} d’une hauteur de {height}. Au même instant, la balle B est lâchée sans vitesse initiale d’une hauteur de {b_height}.</translation>
    </message>
    <message>
        <source>Two bodies meet</source>
        <translation>Rencontre de deux corps</translation>
    </message>
    <message>
        <source>Find the time at which they meet.</source>
        <translation>Déterminez l’instant de leur rencontre.</translation>
    </message>
    <message>
        <source>Ball A is thrown vertically upwards from the ground at {speed}. At the same instant, ball B is dropped from rest from a point {b_height} directly above A.</source>
        <translation>La balle A est lancée du sol, verticalement vers le haut, à {speed}. Au même instant, la balle B est lâchée sans vitesse initiale d’un point situé à la verticale de A, {b_height} plus haut.</translation>
    </message>
    <message>
        <source>A collision in flight</source>
        <translation>Une collision en vol</translation>
    </message>
    <message>
        <source>Find the initial speed of B.</source>
        <translation>Déterminez la vitesse initiale de B.</translation>
    </message>
    <message>
        <source>Ball A is kicked from level ground at {speed}, {angle} above the horizontal. At the same instant, ball B is thrown vertically upwards from the ground, {b_x0} in front of A. The balls collide.</source>
        <translation>La balle A est frappée depuis un sol horizontal à {speed}, avec un angle de {angle} au-dessus de l’horizontale. Au même instant, la balle B est lancée du sol, verticalement vers le haut, à {b_x0} devant A. Les balles entrent en collision.</translation>
    </message>
    <message>
        <source>Velocity as a vector</source>
        <translation>Le vecteur vitesse</translation>
    </message>
    <message>
        <source>Find the velocity after {t at t=1.2}, in terms of i and j.</source>
        <translation>Déterminez le vecteur vitesse au bout de {t at t=1.2}, en fonction de i et j.</translation>
    </message>
    <message>
        <source>Find the speed at that time.</source>
        <translation>Déterminez la valeur de la vitesse à cet instant.</translation>
    </message>
    <message>
        <source>A particle is projected from the origin, on level ground, with a velocity of {vx0} in the horizontal direction i and {vy0} in the upward direction j.</source>
        <translation>Un point matériel est lancé de l’origine, sur un sol horizontal, avec une vitesse de {vx0} selon la direction horizontale i et de {vy0} selon la verticale ascendante j.</translation>
    </message>
    <message>
        <source>Position as a vector</source>
        <translation>Le vecteur position</translation>
    </message>
    <message>
        <source>Find the position vector after {t at t=1.5}, in terms of i and j.</source>
        <translation>Déterminez le vecteur position au bout de {t at t=1.5}, en fonction de i et j.</translation>
    </message>
    <message>
        <source>Find the distance from the origin at that time.</source>
        <translation>Déterminez la distance à l’origine à cet instant.</translation>
    </message>
    <message>
        <source>The velocity on landing</source>
        <translation>Le vecteur vitesse à l’impact</translation>
    </message>
    <message>
        <source>Find the velocity just before landing, in terms of i and j.</source>
        <translation>Déterminez le vecteur vitesse juste avant l’impact, en fonction de i et j.</translation>
    </message>
    <message>
        <source>A particle is projected from a point {height} above level ground, with a velocity of {vx0} in the horizontal direction i and {vy0} in the upward direction j.</source>
        <translation>Un point matériel est lancé à {height} au-dessus d’un sol horizontal, avec une vitesse de {vx0} selon la direction horizontale i et de {vy0} selon la verticale ascendante j.</translation>
    </message>
    <message>
        <source>Solving by factorising</source>
        <translation>Résoudre en factorisant</translation>
    </message>
    <message>
        <source>Find the smaller root.</source>
        <translation>Déterminez la plus petite racine.</translation>
    </message>
    <message>
        <source>Find the larger root.</source>
        <translation>Déterminez la plus grande racine.</translation>
    </message>
    <message>
        <source>Solve $x^2 + {b}x + {c} = 0$ by factorising.</source>
        <translation>Résolvez $x^2 + {b}x + {c} = 0$ en factorisant.</translation>
    </message>
    <message>
        <source>The vertex of a parabola</source>
        <translation>Le sommet d’une parabole</translation>
    </message>
    <message>
        <source>Find the x-coordinate of the vertex.</source>
        <translation>Déterminez l’abscisse du sommet.</translation>
    </message>
    <message>
        <source>Find the y-coordinate of the vertex.</source>
        <translation>Déterminez l’ordonnée du sommet.</translation>
    </message>
    <message>
        <source>Sketch the curve.</source>
        <translation>Tracez l’allure de la courbe.</translation>
    </message>
    <message>
        <source>A curve has the equation $y = x^2 + {b}x + {c}$.</source>
        <translation>Une courbe a pour équation $y = x^2 + {b}x + {c}$.</translation>
    </message>
    <message>
        <source>Find the discriminant.</source>
        <translation>Calculez le discriminant.</translation>
    </message>
    <message>
        <source>Solve ${a}x^2 + {b}x + {c} = 0$. Give exact answers, or three significant figures.</source>
        <translation>Résolvez ${a}x^2 + {b}x + {c} = 0$. Donnez les valeurs exactes, ou trois chiffres significatifs.</translation>
    </message>
    <message>
        <source>A line and a parabola</source>
        <translation>Une droite et une parabole</translation>
    </message>
    <message>
        <source>Find the x-coordinate of the left-hand point.</source>
        <translation>Déterminez l’abscisse du point de gauche.</translation>
    </message>
    <message>
        <source>Find the y-coordinate of that point.</source>
        <translation>Déterminez l’ordonnée de ce point.</translation>
    </message>
    <message>
        <source>The line $y = {m}x + {k}$ meets the curve $y = x^2 + {c}$ at two points.</source>
        <translation>La droite $y = {m}x + {k}$ coupe la courbe $y = x^2 + {c}$ en deux points.</translation>
    </message>
    <message>
        <source>A quadratic inequality</source>
        <translation>Une inéquation du second degré</translation>
    </message>
    <message>
        <source>Find the first time at which $h = {k}$.</source>
        <translation>Déterminez le premier instant où $h = {k}$.</translation>
    </message>
    <message>
        <source>Find the length of time for which $h &gt; {k}$.</source>
        <translation>Déterminez la durée pendant laquelle $h &gt; {k}$.</translation>
    </message>
    <message>
        <source>The height of a ball, in metres, after t seconds is $h = {u}t - 5t^2$.</source>
        <translation>La hauteur d’une balle, en mètres, au bout de t secondes est $h = {u}t - 5t^2$.</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Clearance above the wall</source>
        <translation>Marge au-dessus du mur</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>On ajoute %1 aux deux membres</translation>
    </message>
    <message>
        <source>Subtract %1 from both sides</source>
        <translation>On soustrait %1 aux deux membres</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>On multiplie les deux membres par %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>On divise les deux membres par %1</translation>
    </message>
    <message>
        <source>Take out the common factor %1</source>
        <translation>On met %1 en facteur</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>On simplifie par %1</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2</source>
        <translation>On remplace %1 d’après %2</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2 and for %3 from %4</source>
        <translation>On remplace %1 d’après %2, et %3 d’après %4</translation>
    </message>
    <message>
        <source>Substitute %1 = %2 into %3</source>
        <translation>On reporte %1 = %2 dans %3</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>On utilise %1</translation>
    </message>
    <message>
        <source>Make %1 the subject</source>
        <translation>On isole %1</translation>
    </message>
    <message>
        <source>Expand the bracket</source>
        <translation>On développe la parenthèse</translation>
    </message>
    <message>
        <source>Simplify the product</source>
        <translation>On simplifie le produit</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>On réduit</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>On prend la racine carrée positive</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem</source>
        <translation>Théorème de Pythagore</translation>
    </message>
    <message>
        <source>Define a symbol for this expression</source>
        <translation>On désigne cette expression par un symbole</translation>
    </message>
    <message>
        <source>Found numerically</source>
        <translation>Valeur obtenue numériquement</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: F = ma</source>
        <translation>Deuxième loi de Newton&#xa0;: F = ma</translation>
    </message>
    <message>
        <source>Quadratic formula, with coefficients %1, %2 and %3</source>
        <translation>Formule des racines, avec les coefficients %1, %2 et %3</translation>
    </message>
    <message>
        <source>Tangent = opposite ÷ adjacent</source>
        <translation>Tangente = côté opposé ÷ côté adjacent</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>On prend l’arc tangente</translation>
    </message>
    <message>
        <source>One component is zero, so the vector points along an axis</source>
        <translation>Une composante est nulle&#xa0;: le vecteur est donc dirigé selon un axe</translation>
    </message>
    <message>
        <source>%1 is positive, so the calculator gives the angle in the correct quadrant</source>
        <translation>La valeur de %1 est positive&#xa0;: la calculatrice donne donc l’angle dans le bon quadrant</translation>
    </message>
    <message>
        <source>The same direction, measured the other way round</source>
        <translation>La même direction, mesurée dans l’autre sens</translation>
    </message>
    <message>
        <source>%1 is negative, so the angle is in the quadrant opposite to the calculator&apos;s answer</source>
        <translation>La valeur de %1 est négative&#xa0;: l’angle est donc dans le quadrant opposé à celui que donne la calculatrice</translation>
    </message>
    <message>
        <source>The equations have more than %1 characters. Shorten them.</source>
        <translation>Les équations dépassent %1 caractères. Raccourcissez-les.</translation>
    </message>
    <message>
        <source>There are more than %1 equations. Remove some.</source>
        <translation>Il y a plus de %1 équations. Supprimez-en.</translation>
    </message>
    <message>
        <source>Root %1</source>
        <extracomment>The roots are counted from the smallest</extracomment>
        <translation>Racine %1</translation>
    </message>
    <message>
        <source>Smaller root</source>
        <translation>Plus petite racine</translation>
    </message>
    <message>
        <source>Larger root</source>
        <translation>Plus grande racine</translation>
    </message>
    <message>
        <source>%1-coordinate of turning point %2</source>
        <translation>Coordonnée %1 de l’extremum %2</translation>
    </message>
    <message>
        <source>%1-coordinate of the vertex</source>
        <translation>Coordonnée %1 du sommet</translation>
    </message>
    <message>
        <source>%1-coordinate of the first turning point</source>
        <translation>Coordonnée %1 du premier extremum</translation>
    </message>
    <message>
        <source>%1-intercept</source>
        <translation>Ordonnée à l’origine (%1)</translation>
    </message>
    <message>
        <source>%1-coordinate of intersection %2</source>
        <translation>Coordonnée %1 de l’intersection %2</translation>
    </message>
    <message>
        <source>%1-coordinate of the first intersection</source>
        <translation>Coordonnée %1 de la première intersection</translation>
    </message>
    <message>
        <source>Discriminant</source>
        <translation>Discriminant</translation>
    </message>
    <message>
        <source>Coefficient %1</source>
        <translation>Coefficient %1</translation>
    </message>
    <message>
        <source>Length of the solution interval</source>
        <translation>Longueur de l’intervalle solution</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <extracomment>Such as &quot;Speed squared&quot;</extracomment>
        <translation>%1 au carré</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barres d’énergie</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>The name of a chart, such as &quot;v against y&quot;</extracomment>
        <translation>%1 en fonction de %2</translation>
    </message>
    <message>
        <source>There is no body %1 to use as the frame of reference.</source>
        <translation>Il n’y a pas de corps %1 à prendre comme référentiel.</translation>
    </message>
    <message>
        <source>With no force the particle moves in a straight line, so there is no maximum distance.</source>
        <translation>Sans force, le point matériel va en ligne droite&#xa0;: il n’y a donc pas de distance maximale.</translation>
    </message>
    <message>
        <source>The acceleration is too large to compute. Use a smaller force or a larger mass.</source>
        <translation>L’accélération est trop grande pour le calcul. Utilisez une force plus faible ou une masse plus grande.</translation>
    </message>
    <message>
        <source>The particle is at rest at the centre, where the force has no direction, so it stays there.</source>
        <translation>Le point matériel est immobile au centre, où la force n’a pas de direction&#xa0;: il y reste donc.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Central force</source>
        <translation>Force centrale</translation>
    </message>
    <message>
        <source>A force of constant magnitude towards the origin</source>
        <translation>Une force de norme constante dirigée vers l’origine</translation>
    </message>
    <message>
        <source>Minimum distance</source>
        <translation>Distance minimale</translation>
    </message>
    <message>
        <source>Maximum distance</source>
        <translation>Distance maximale</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Moment cinétique</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Trajectoire</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Rosace</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Narrow petals</source>
        <translation>Pétales étroits</translation>
    </message>
    <message>
        <source>Through the centre</source>
        <translation>Par le centre</translation>
    </message>
    <message>
        <source>Minimum and maximum distances</source>
        <translation>Distances minimale et maximale</translation>
    </message>
    <message>
        <source>With zero angular momentum the particle oscillates through the centre, and is momentarily at rest where all its energy is potential.</source>
        <translation>Avec un moment cinétique nul, le point matériel oscille en passant par le centre, et s’arrête un instant là où toute son énergie est potentielle.</translation>
    </message>
    <message>
        <source>Set the speed to zero in %1</source>
        <translation>On annule la vitesse dans %1</translation>
    </message>
    <message>
        <source>The particle passes through the centre</source>
        <translation>Le point matériel passe par le centre</translation>
    </message>
    <message>
        <source>At the minimum and maximum distances the radial velocity is zero. This gives a cubic in r, which is solved numerically.</source>
        <translation>Aux distances minimale et maximale, la vitesse radiale est nulle. On obtient une équation du troisième degré en r, que l’on résout numériquement.</translation>
    </message>
    <message>
        <source>By %1 the speed there is %2. Substitute into %3</source>
        <translation>D’après %1, la vitesse y vaut %2. On reporte dans %3</translation>
    </message>
    <message>
        <source>First approximation: ignore the transverse motion</source>
        <translation>Première approximation&#xa0;: on néglige le mouvement orthoradial</translation>
    </message>
    <message>
        <source>Second approximation: find the transverse term from the first approximation. Repeating this step converges to the root</source>
        <translation>Deuxième approximation&#xa0;: on calcule le terme orthoradial à partir de la première. En répétant cette étape, on converge vers la racine</translation>
    </message>
    <message>
        <source>The other positive root of the cubic</source>
        <translation>L’autre racine positive de l’équation du troisième degré</translation>
    </message>
    <message>
        <source>Newton&apos;s second law</source>
        <translation>Deuxième loi de Newton</translation>
    </message>
    <message>
        <source>The force always points towards the centre, and has constant magnitude.</source>
        <translation>La force est toujours dirigée vers le centre, et sa norme est constante.</translation>
    </message>
    <message>
        <source>F = ma, multiplied by r. The minus sign shows that the force is towards the centre</source>
        <translation>F = ma, multiplié par r. Le signe moins indique que la force est dirigée vers le centre</translation>
    </message>
    <message>
        <source>Magnitude of the acceleration</source>
        <translation>Norme de l’accélération</translation>
    </message>
    <message>
        <source>Conservation of energy</source>
        <translation>Conservation de l’énergie</translation>
    </message>
    <message>
        <source>The work done against the force in moving out to distance r is Fr, so the potential energy is Fr.</source>
        <translation>Le travail à fournir contre la force pour s’éloigner jusqu’à la distance r vaut Fr&#xa0;: l’énergie potentielle est donc Fr.</translation>
    </message>
    <message>
        <source>Kinetic energy plus potential energy</source>
        <translation>Énergie cinétique plus énergie potentielle</translation>
    </message>
    <message>
        <source>Substitute the initial values</source>
        <translation>On remplace par les valeurs initiales</translation>
    </message>
    <message>
        <source>The trajectory cannot be written with elementary functions, so it is found by numerical integration.</source>
        <translation>La trajectoire ne s’exprime pas avec les fonctions usuelles&#xa0;: elle est donc obtenue par intégration numérique.</translation>
    </message>
    <message>
        <source>Initial x position</source>
        <translation>Position initiale x</translation>
    </message>
    <message>
        <source>Initial y position</source>
        <translation>Position initiale y</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>Distance au centre</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>Position initiale</translation>
    </message>
    <message>
        <source>duration: that is more than 100,000 revolutions. With these values it can be at most %1.</source>
        <translation>duration&#xa0;: cela fait plus de 100&#xa0;000 révolutions. Avec ces valeurs, la durée ne peut pas dépasser %1.</translation>
    </message>
    <message>
        <source>Conservation of angular momentum</source>
        <translation>Conservation du moment cinétique</translation>
    </message>
    <message>
        <source>A central force has no moment about the centre.</source>
        <translation>Le moment d’une force centrale par rapport au centre est nul.</translation>
    </message>
    <message>
        <source>Mass × distance × transverse component of velocity</source>
        <translation>Masse × distance × composante orthoradiale de la vitesse</translation>
    </message>
    <message>
        <source>By %1 the acceleration is parallel to the position vector, so their components are in proportion</source>
        <translation>D’après %1, l’accélération est colinéaire au vecteur position&#xa0;: leurs composantes sont donc proportionnelles</translation>
    </message>
    <message>
        <source>By the product rule these are the derivatives of the two terms in the bracket. They are equal, so the bracket is constant</source>
        <translation>D’après la dérivée d’un produit, ce sont les dérivées des deux termes de la parenthèse. Elles sont égales, donc la parenthèse est constante</translation>
    </message>
    <message>
        <source>So each change in velocity changes both terms in the bracket equally, and the bracket is constant</source>
        <translation>Chaque variation de vitesse modifie donc autant les deux termes de la parenthèse, qui reste constante</translation>
    </message>
    <message>
        <source>Initial distance from the centre</source>
        <translation>Distance initiale au centre</translation>
    </message>
    <message>
        <source>second focus</source>
        <translation>second foyer</translation>
    </message>
    <message>
        <source>Real orbits</source>
        <translation>Orbites réelles</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parabole</translation>
    </message>
    <message>
        <source>Hyperbola</source>
        <translation>Hyperbole</translation>
    </message>
    <message>
        <source>Newton&apos;s cannon</source>
        <translation>Canon de Newton</translation>
    </message>
    <message>
        <source>Space station</source>
        <translation>Station spatiale</translation>
    </message>
    <message>
        <source>Halley&apos;s comet</source>
        <translation>Comète de Halley</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Pesanteur</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Orbite</translation>
    </message>
    <message>
        <source>Inverse-square gravity towards a central body at the origin</source>
        <translation>Gravitation en inverse du carré de la distance, vers un astre central placé à l’origine</translation>
    </message>
    <message>
        <source>Radius of the central body</source>
        <translation>Rayon de l’astre central</translation>
    </message>
    <message>
        <source>At the surface</source>
        <translation>À la surface</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>S’arrêter</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Traverser</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Instant final</translation>
    </message>
    <message>
        <source>Circular orbit speed</source>
        <translation>Vitesse en orbite circulaire</translation>
    </message>
    <message>
        <source>Escape speed</source>
        <translation>Vitesse de libération</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Excentricité</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>Périastre</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>Apoastre</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Foci and apsides</source>
        <translation>Foyers et apsides</translation>
    </message>
    <message>
        <source>Equal areas in equal times</source>
        <translation>Aires égales en des durées égales</translation>
    </message>
    <message>
        <source>Outside the central body, gravity obeys the inverse-square law. Inside, this model keeps it at its surface value.</source>
        <translation>Hors de l’astre central, la gravitation varie en inverse du carré de la distance. À l’intérieur, ce modèle lui laisse sa valeur à la surface.</translation>
    </message>
    <message>
        <source>The gravitational field strength at the surface, directed towards the centre</source>
        <translation>Le champ de gravitation à la surface, dirigé vers le centre</translation>
    </message>
    <message>
        <source>Gravity acts towards the centre and obeys the inverse-square law. The satellite&apos;s mass cancels.</source>
        <translation>La gravitation est dirigée vers le centre et varie en inverse du carré de la distance. La masse du satellite se simplifie.</translation>
    </message>
    <message>
        <source>The magnitude of the force, times the unit vector towards the centre</source>
        <translation>La norme de la force, multipliée par le vecteur unitaire dirigé vers le centre</translation>
    </message>
    <message>
        <source>The line from the central body to the satellite sweeps out area at a constant rate, because angular momentum is conserved.</source>
        <translation>Le segment reliant l’astre central au satellite balaie des aires égales en des durées égales, car le moment cinétique se conserve.</translation>
    </message>
    <message>
        <source>The area swept per second is ½ × distance × transverse velocity. Use %1</source>
        <translation>L’aire balayée par seconde vaut ½ × distance × vitesse orthoradiale. On utilise %1</translation>
    </message>
    <message>
        <source>Integrate a constant rate of change</source>
        <translation>On intègre une dérivée constante</translation>
    </message>
    <message>
        <source>Circular orbit speed and escape speed</source>
        <translation>Vitesse en orbite circulaire et vitesse de libération</translation>
    </message>
    <message>
        <source>In a circular orbit, gravity provides the centripetal force. At the escape speed, the total energy is zero.</source>
        <translation>Sur une orbite circulaire, la gravitation fournit la force centripète. À la vitesse de libération, l’énergie mécanique est nulle.</translation>
    </message>
    <message>
        <source>Gravity provides the centripetal force</source>
        <translation>La gravitation fournit la force centripète</translation>
    </message>
    <message>
        <source>The kinetic energy equals the work needed to reach infinity</source>
        <translation>L’énergie cinétique est égale au travail nécessaire pour atteindre l’infini</translation>
    </message>
    <message>
        <source>Gravitational potential energy is zero at infinity, and negative at any finite distance.</source>
        <translation>L’énergie potentielle de gravitation est nulle à l’infini, et négative à toute distance finie.</translation>
    </message>
    <message>
        <source>The total energy is constant</source>
        <translation>L’énergie mécanique est constante</translation>
    </message>
    <message>
        <source>At periapsis the radial velocity is zero, so %1 gives the speed. Substitute into the energy equation</source>
        <translation>Au périastre, la vitesse radiale est nulle, donc %1 donne la vitesse. On reporte dans l’équation de l’énergie</translation>
    </message>
    <message>
        <source>Write the first term in terms of %1</source>
        <translation>On exprime le premier terme en fonction de %1</translation>
    </message>
    <message>
        <source>Add 1 to complete the square</source>
        <translation>On ajoute 1 pour compléter le carré</translation>
    </message>
    <message>
        <source>Define the eccentricity as the square root of the right-hand side</source>
        <translation>On définit l’excentricité comme la racine carrée du membre de droite</translation>
    </message>
    <message>
        <source>The positive root gives the periapsis, and the negative root the apoapsis</source>
        <translation>La racine positive donne le périastre, et la racine négative l’apoastre</translation>
    </message>
    <message>
        <source>For a nearly circular orbit the two terms in e² almost cancel. In terms of the initial values, e² is a sum of squares.</source>
        <translation>Pour une orbite presque circulaire, les deux termes de e² se compensent presque. En fonction des valeurs initiales, e² est une somme de carrés.</translation>
    </message>
    <message>
        <source>Radial component of the initial velocity</source>
        <translation>Composante radiale de la vitesse initiale</translation>
    </message>
    <message>
        <source>In %1, write the transverse component in terms of %2</source>
        <translation>Dans %1, on exprime la composante orthoradiale en fonction de %2</translation>
    </message>
    <message>
        <source>Substitute into %1, and expand</source>
        <translation>On reporte dans %1, et on développe</translation>
    </message>
    <message>
        <source>Three of the terms form a perfect square</source>
        <translation>Trois des termes forment un carré parfait</translation>
    </message>
    <message>
        <source>Equation of the trajectory</source>
        <translation>Équation de la trajectoire</translation>
    </message>
    <message>
        <source>With zero angular momentum the satellite moves along a straight line through the centre.</source>
        <translation>Avec un moment cinétique nul, le satellite se déplace sur une droite passant par le centre.</translation>
    </message>
    <message>
        <source>The total energy is negative, so the orbit is an ellipse with the central body at one focus.</source>
        <translation>L’énergie mécanique est négative&#xa0;: l’orbite est donc une ellipse dont l’astre central occupe un foyer.</translation>
    </message>
    <message>
        <source>The total energy is zero, so the trajectory is a parabola and the satellite just escapes.</source>
        <translation>L’énergie mécanique est nulle&#xa0;: la trajectoire est donc une parabole, et le satellite s’échappe tout juste.</translation>
    </message>
    <message>
        <source>The total energy is positive, so the satellite escapes along a hyperbola.</source>
        <translation>L’énergie mécanique est positive&#xa0;: le satellite s’échappe donc suivant une hyperbole.</translation>
    </message>
    <message>
        <source>A straight line is a degenerate conic</source>
        <translation>Une droite est une conique dégénérée</translation>
    </message>
    <message>
        <source>The semi-latus rectum: the radius of the circular orbit with this angular momentum</source>
        <translation>Le paramètre de la conique&#xa0;: le rayon de l’orbite circulaire de même moment cinétique</translation>
    </message>
    <message>
        <source>The total energy gives the semi-major axis</source>
        <translation>L’énergie mécanique donne le demi-grand axe</translation>
    </message>
    <message>
        <source>Kepler&apos;s third law</source>
        <translation>Troisième loi de Kepler</translation>
    </message>
    <message>
        <source>The energy determines the semi-major axis, and the semi-major axis determines the period.</source>
        <translation>L’énergie détermine le demi-grand axe, et le demi-grand axe détermine la période.</translation>
    </message>
    <message>
        <source>The major axis is the periapsis distance plus the apoapsis distance</source>
        <translation>Le grand axe est la somme des distances du périastre et de l’apoastre</translation>
    </message>
    <message>
        <source>Add the fractions, and divide by 2</source>
        <translation>On additionne les fractions, et on divise par 2</translation>
    </message>
    <message>
        <source>Half the distance at which all the energy is potential</source>
        <translation>La moitié de la distance à laquelle toute l’énergie est potentielle</translation>
    </message>
    <message>
        <source>The rest of the major axis</source>
        <translation>Le reste du grand axe</translation>
    </message>
    <message>
        <source>In one period %1 sweeps out the whole ellipse. Its area is π times the semi-axes, and the semi-minor axis is %2</source>
        <translation>En une période, %1 balaie toute l’ellipse. Son aire vaut π fois le produit des demi-axes, et le demi-petit axe vaut %2</translation>
    </message>
    <message>
        <source>Write the angular momentum in terms of %1, using %2</source>
        <translation>On exprime le moment cinétique en fonction de %1, à l’aide de %2</translation>
    </message>
    <message>
        <source>The period depends only on the semi-major axis</source>
        <translation>La période ne dépend que du demi-grand axe</translation>
    </message>
    <message>
        <source>Position at time t</source>
        <translation>Équations horaires</translation>
    </message>
    <message>
        <source>The steps above describe the initial conic. Inside the central body the trajectory leaves it, and is found by numerical integration.</source>
        <translation>Les étapes ci-dessus décrivent la conique initiale. Dans l’astre central, la trajectoire s’en écarte, et elle est obtenue par intégration numérique.</translation>
    </message>
    <message>
        <source>Kepler&apos;s equation gives the time at each position. It cannot be rearranged for the position, so it is solved numerically.</source>
        <translation>L’équation de Kepler donne l’instant de passage en chaque position. On ne peut pas en isoler la position&#xa0;: on la résout donc numériquement.</translation>
    </message>
    <message>
        <source>Time of impact with the surface</source>
        <translation>Instant de l’impact sur la surface</translation>
    </message>
    <message>
        <source>x0, y0: the initial position is at the centre, where gravity has no direction. Move it away from the centre.</source>
        <translation>x0, y0&#xa0;: la position initiale est au centre, où la gravitation n’a pas de direction. Éloignez-la du centre.</translation>
    </message>
    <message>
        <source>x0, y0: the initial position is inside the central body. Move it outside body_radius, or set surface to pass.</source>
        <translation>x0, y0&#xa0;: la position initiale est dans l’astre central. Placez-la au-delà de body_radius, ou réglez surface sur pass.</translation>
    </message>
    <message>
        <source>Gravity inside the central body is too strong to compute. Use a larger body_radius.</source>
        <translation>La gravitation dans l’astre central est trop forte pour le calcul. Augmentez body_radius.</translation>
    </message>
    <message>
        <source>The orbit is unbound, so it has no apoapsis and no period.</source>
        <translation>L’orbite est ouverte&#xa0;: elle n’a donc ni apoastre ni période.</translation>
    </message>
    <message>
        <source>One angular frequency is zero, so there is no oscillation along that axis, no period and no closed figure.</source>
        <translation>Une pulsation est nulle&#xa0;: il n’y a donc ni oscillation selon cet axe, ni période, ni figure fermée.</translation>
    </message>
    <message>
        <source>The frequencies are not in a simple ratio: the figure does not close within 100 oscillations.</source>
        <translation>Les fréquences ne sont pas dans un rapport simple&#xa0;: la figure ne se referme pas en 100 oscillations.</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>Amplitudes</translation>
    </message>
    <message>
        <source>Adding to the position instead of setting it</source>
        <translation>Ajouter à la position au lieu de la remplacer</translation>
    </message>
    <message>
        <source>At each step the sine is added to the position, instead of replacing it. The sum also oscillates, but with a much larger amplitude.</source>
        <translation>À chaque pas, le sinus s’ajoute à la position au lieu de la remplacer. La somme oscille aussi, mais avec une amplitude bien plus grande.</translation>
    </message>
    <message>
        <source>The change in phase in one step</source>
        <translation>La variation de phase en un pas</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>Le premier pas</translation>
    </message>
    <message>
        <source>The sum of sines whose angles form an arithmetic sequence</source>
        <translation>La somme de sinus dont les angles forment une suite arithmétique</translation>
    </message>
    <message>
        <source>Amplitude of the sum</source>
        <translation>Amplitude de la somme</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oscillateur</translation>
    </message>
    <message>
        <source>Simple harmonic motion along each axis</source>
        <translation>Oscillations harmoniques selon chaque axe</translation>
    </message>
    <message>
        <source>Amplitude in x</source>
        <translation>Amplitude en x</translation>
    </message>
    <message>
        <source>Amplitude in y</source>
        <translation>Amplitude en y</translation>
    </message>
    <message>
        <source>Angular frequency in x</source>
        <translation>Pulsation en x</translation>
    </message>
    <message>
        <source>Angular frequency in y</source>
        <translation>Pulsation en y</translation>
    </message>
    <message>
        <source>Phase in x</source>
        <translation>Phase en x</translation>
    </message>
    <message>
        <source>Phase in y</source>
        <translation>Phase en y</translation>
    </message>
    <message>
        <source>Period in x</source>
        <translation>Période en x</translation>
    </message>
    <message>
        <source>Period in y</source>
        <translation>Période en y</translation>
    </message>
    <message>
        <source>Period of the figure</source>
        <translation>Période de la figure</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <translation>Figure en huit</translation>
    </message>
    <message>
        <source>Ratio 3 : 2</source>
        <translation>Rapport 3&#xa0;: 2</translation>
    </message>
    <message>
        <source>Ratio 5 : 4</source>
        <translation>Rapport 5&#xa0;: 4</translation>
    </message>
    <message>
        <source>Irrational ratio</source>
        <translation>Rapport irrationnel</translation>
    </message>
    <message>
        <source>Reference circles</source>
        <translation>Cercles de référence</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Ressorts</translation>
    </message>
    <message>
        <source>F = ma, with the spring constant written as %1</source>
        <translation>F = ma, la constante de raideur s’écrivant %1</translation>
    </message>
    <message>
        <source>There is no motion along this axis</source>
        <translation>Il n’y a pas de mouvement selon cet axe</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position</source>
        <translation>La vitesse est la dérivée de la position</translation>
    </message>
    <message>
        <source>Differentiate %1 using the chain rule</source>
        <translation>On dérive %1 comme une fonction composée</translation>
    </message>
    <message>
        <source>The point on the circle has speed %1, perpendicular to the radius. Take the component along the axis</source>
        <translation>Le point du cercle a une vitesse %1, perpendiculaire au rayon. On la projette sur l’axe</translation>
    </message>
    <message>
        <source>Differentiate again</source>
        <translation>On dérive de nouveau</translation>
    </message>
    <message>
        <source>Take the component of the centripetal acceleration along the axis</source>
        <translation>On projette l’accélération centripète sur l’axe</translation>
    </message>
    <message>
        <source>By %1 this is equation %2, so the sine is a solution</source>
        <translation>D’après %1, c’est l’équation %2&#xa0;: le sinus est donc solution</translation>
    </message>
    <message>
        <source>In one period the phase increases by 2π</source>
        <translation>En une période, la phase augmente de 2π</translation>
    </message>
    <message>
        <source>Add the kinetic and elastic potential energies, using %1 and %2</source>
        <translation>On additionne l’énergie cinétique et l’énergie potentielle élastique, à l’aide de %1 et %2</translation>
    </message>
    <message>
        <source>Use cos² + sin² = 1</source>
        <translation>On utilise cos² + sin² = 1</translation>
    </message>
    <message>
        <source>Along each axis, the restoring force is proportional to the displacement from equilibrium.</source>
        <translation>Selon chaque axe, la force de rappel est proportionnelle à l’écart à la position d’équilibre.</translation>
    </message>
    <message>
        <source>A sine function has this acceleration. It is the projection of uniform circular motion onto the axis. The phase is in radians.</source>
        <translation>Une fonction sinus a cette accélération. C’est la projection sur l’axe d’un mouvement circulaire uniforme. La phase est en radians.</translation>
    </message>
    <message>
        <source>Amplitude × sine of the phase</source>
        <translation>Amplitude × sinus de la phase</translation>
    </message>
    <message>
        <source>Velocity at time t</source>
        <translation>Vitesse à l’instant t</translation>
    </message>
    <message>
        <source>The velocity is the gradient of the displacement–time graph.</source>
        <translation>La vitesse est la pente de la courbe déplacement–temps.</translation>
    </message>
    <message>
        <source>One oscillation corresponds to one revolution of the reference circle.</source>
        <translation>Une oscillation correspond à un tour du cercle de référence.</translation>
    </message>
    <message>
        <source>The figure closes when both motions complete a whole number of oscillations at the same time.</source>
        <translation>La figure se referme quand les deux mouvements achèvent en même temps un nombre entier d’oscillations.</translation>
    </message>
    <message>
        <source>The ratio of the frequencies, in its lowest terms</source>
        <translation>Le rapport des fréquences, sous forme irréductible</translation>
    </message>
    <message>
        <source>By the ratio of the frequencies, the figure closes after this many periods of %1</source>
        <translation>D’après le rapport des fréquences, la figure se referme après ce nombre de périodes de %1</translation>
    </message>
    <message>
        <source>Energy is transferred back and forth between kinetic energy and elastic potential energy.</source>
        <translation>L’énergie cinétique et l’énergie potentielle élastique se convertissent tour à tour l’une en l’autre.</translation>
    </message>
    <message>
        <source>Add the energies for the two axes</source>
        <translation>On additionne les énergies des deux axes</translation>
    </message>
    <message>
        <source>Search range</source>
        <translation>Plage de recherche</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisée</translation>
    </message>
    <message>
        <source>Find points from</source>
        <translation>Chercher à partir de</translation>
    </message>
    <message>
        <source>Find points up to</source>
        <translation>Chercher jusqu’à</translation>
    </message>
    <message>
        <source>Tangent at</source>
        <translation>Tangente en</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Calculs</translation>
    </message>
    <message>
        <source>Shortest method</source>
        <translation>Méthode la plus courte</translation>
    </message>
    <message>
        <source>Factorising</source>
        <translation>Factorisation</translation>
    </message>
    <message>
        <source>Completing the square</source>
        <translation>Forme canonique</translation>
    </message>
    <message>
        <source>Quadratic formula</source>
        <translation>Formule des racines</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>Transformations</translation>
    </message>
    <message>
        <source>Every method</source>
        <translation>Toutes les méthodes</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>The upper end of the search range must be greater than its lower end.</source>
        <translation>La borne supérieure de la plage de recherche doit être plus grande que sa borne inférieure.</translation>
    </message>
    <message>
        <source>Graph of a function</source>
        <translation>Courbe d’une fonction</translation>
    </message>
    <message>
        <source>Functions, equations and inequalities that you type</source>
        <translation>Fonctions, équations et inéquations que vous saisissez</translation>
    </message>
    <message>
        <source>Roots, turning points and intersections</source>
        <translation>Racines, extremums et intersections</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>A quadratic in standard form</source>
        <translation>Un trinôme sous forme développée</translation>
    </message>
    <message>
        <source>A quadratic in vertex form</source>
        <translation>Un trinôme sous forme canonique</translation>
    </message>
    <message>
        <source>A quadratic in factored form</source>
        <translation>Un trinôme sous forme factorisée</translation>
    </message>
    <message>
        <source>An equation, with a domain</source>
        <translation>Une équation, avec ensemble de définition</translation>
    </message>
    <message>
        <source>An inequality</source>
        <translation>Une inéquation</translation>
    </message>
    <message>
        <source>A line and a parabola</source>
        <translation>Une droite et une parabole</translation>
    </message>
    <message>
        <source>The parabola through three points</source>
        <translation>La parabole passant par trois points</translation>
    </message>
    <message>
        <source>The parabola from its vertex and a point</source>
        <translation>La parabole définie par son sommet et un point</translation>
    </message>
    <message>
        <source>A function and its translation</source>
        <translation>Une fonction et sa translatée</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Point %1</translation>
    </message>
    <message>
        <source>Point of contact of the tangent</source>
        <translation>Point de contact de la tangente</translation>
    </message>
    <message>
        <source>The gradient is undefined here</source>
        <translation>La pente n’est pas définie ici</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Racine</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modèle</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Horizontal position</source>
        <translation>Position horizontale</translation>
    </message>
    <message>
        <source>Vertical position</source>
        <translation>Position verticale</translation>
    </message>
    <message>
        <source>z position</source>
        <translation>Position z</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>Vitesse horizontale</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Vitesse verticale</translation>
    </message>
    <message>
        <source>z component of velocity</source>
        <translation>Composante z de la vitesse</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Horizontal acceleration</source>
        <translation>Accélération horizontale</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Accélération verticale</translation>
    </message>
    <message>
        <source>z component of acceleration</source>
        <translation>Composante z de l’accélération</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation>Direction du mouvement</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Énergie potentielle</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Énergie mécanique</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vecteur vitesse</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Vitesse initiale</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Angle de tir</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>Vecteur vitesse initiale</translation>
    </message>
    <message>
        <source>Final value minus initial value</source>
        <translation>Valeur finale moins valeur initiale</translation>
    </message>
    <message>
        <source>Euler&apos;s method: over one short time step, treat the velocity and the acceleration as constant</source>
        <translation>Méthode d’Euler&#xa0;: sur un petit pas de temps, on suppose la vitesse et l’accélération constantes</translation>
    </message>
    <message>
        <source>New position = old position + velocity × time step</source>
        <translation>Nouvelle position = ancienne position + vitesse × pas de temps</translation>
    </message>
    <message>
        <source>New velocity = old velocity + acceleration × time step</source>
        <translation>Nouvelle vitesse = ancienne vitesse + accélération × pas de temps</translation>
    </message>
    <message>
        <source>Recalculate the acceleration and repeat. Arcwise uses a Runge–Kutta method, which is accurate to nine significant figures</source>
        <translation>On recalcule l’accélération, et on recommence. Arcwise utilise une méthode de Runge–Kutta, précise à neuf chiffres significatifs</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Euler semi-implicite</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>Evaluate the rates of change four times: at the start of the step, twice at its midpoint and at its end. Then take a weighted mean.</source>
        <translation>On évalue les dérivées quatre fois&#xa0;: au début du pas, deux fois en son milieu, et à sa fin. On en fait ensuite une moyenne pondérée.</translation>
    </message>
    <message>
        <source>Use the old velocity for the whole step. The numbers shown are for the first step.</source>
        <translation>On utilise l’ancienne vitesse pendant tout le pas. Les valeurs affichées sont celles du premier pas.</translation>
    </message>
    <message>
        <source>Update the velocity first, then use the new velocity, as game engines do. The numbers shown are for the first step.</source>
        <translation>On actualise d’abord la vitesse, puis on utilise cette nouvelle vitesse, comme les moteurs de jeu. Les valeurs affichées sont celles du premier pas.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Pas de temps</translation>
    </message>
    <message>
        <source>Position error</source>
        <translation>Erreur de position</translation>
    </message>
    <message>
        <source>Only the first 20,000 steps are shown. Use a longer time step to see more of the motion.</source>
        <translation>Seuls les 20&#xa0;000 premiers pas sont affichés. Augmentez le pas de temps pour voir une plus grande partie du mouvement.</translation>
    </message>
    <message>
        <source>With this time step the method is unstable.</source>
        <translation>Avec ce pas de temps, la méthode est instable.</translation>
    </message>
    <message>
        <source>Maximum error</source>
        <translation>Erreur maximale</translation>
    </message>
    <message>
        <source>target_x, target_z: the target is directly above or below the launch point. Move it horizontally.</source>
        <translation>target_x, target_z&#xa0;: la cible est à la verticale du point de lancement. Déplacez-la horizontalement.</translation>
    </message>
    <message>
        <source>Move the archer</source>
        <translation>Déplacer l’archer</translation>
    </message>
    <message>
        <source>Move the target</source>
        <translation>Déplacer la cible</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>Hauteur initiale</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>Hauteur de la cible</translation>
    </message>
    <message>
        <source>Arc height</source>
        <translation>Hauteur de l’arc</translation>
    </message>
    <message>
        <source>Maximum pitch</source>
        <translation>Inclinaison maximale</translation>
    </message>
    <message>
        <source>Pitch error</source>
        <translation>Erreur d’inclinaison</translation>
    </message>
    <message>
        <source>Linear pitch</source>
        <translation>Inclinaison linéaire</translation>
    </message>
    <message>
        <source>The pitch decreases at a constant rate, but the angle of the tangent does not, so the arrow does not point along its trajectory.</source>
        <translation>L’inclinaison diminue à un taux constant, mais pas l’angle de la tangente&#xa0;: la flèche ne pointe donc pas selon sa trajectoire.</translation>
    </message>
    <message>
        <source>The pitch decreases linearly, and is zero halfway</source>
        <translation>L’inclinaison diminue linéairement, et s’annule à mi-parcours</translation>
    </message>
    <message>
        <source>The angle between the arrow and the tangent</source>
        <translation>L’angle entre la flèche et la tangente</translation>
    </message>
    <message>
        <source>Initial z position</source>
        <translation>Position initiale z</translation>
    </message>
    <message>
        <source>Target&apos;s z position</source>
        <translation>Position z de la cible</translation>
    </message>
    <message>
        <source>Horizontal speed</source>
        <translation>Vitesse horizontale</translation>
    </message>
    <message>
        <source>Arrow (3D)</source>
        <translation>Flèche (3D)</translation>
    </message>
    <message>
        <source>A parabola of a chosen height, from a launch point to a target</source>
        <translation>Une parabole de hauteur choisie, d’un point de lancement à une cible</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>Horizontal distance</source>
        <translation>Distance horizontale</translation>
    </message>
    <message>
        <source>Time of flight</source>
        <translation>Durée du vol</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Initial pitch</source>
        <translation>Inclinaison initiale</translation>
    </message>
    <message>
        <source>Maximum height</source>
        <translation>Hauteur maximale</translation>
    </message>
    <message>
        <source>Equivalent g</source>
        <translation>g équivalent</translation>
    </message>
    <message>
        <source>Same level</source>
        <translation>Même niveau</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>En montée</translation>
    </message>
    <message>
        <source>From a tower</source>
        <translation>Depuis une tour</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Ligne droite</translation>
    </message>
    <message>
        <source>Shadow on the ground</source>
        <translation>Ombre au sol</translation>
    </message>
    <message>
        <source>Plane of the trajectory</source>
        <translation>Plan de la trajectoire</translation>
    </message>
    <message>
        <source>Click to place the target</source>
        <translation>Cliquer pour placer la cible</translation>
    </message>
    <message>
        <source>Horizontal motion</source>
        <translation>Mouvement horizontal</translation>
    </message>
    <message>
        <source>Seen from above, the arrow moves in a straight line at constant speed.</source>
        <translation>Vue de dessus, la flèche a un mouvement rectiligne uniforme.</translation>
    </message>
    <message>
        <source>Distance = speed × time</source>
        <translation>Distance = vitesse × durée</translation>
    </message>
    <message>
        <source>Horizontal distance at time t</source>
        <translation>Distance horizontale à l’instant t</translation>
    </message>
    <message>
        <source>A quadratic with the required roots</source>
        <translation>Un trinôme ayant les racines voulues</translation>
    </message>
    <message>
        <source>This quadratic is zero at the launch point and at the target, and positive between them.</source>
        <translation>Ce trinôme s’annule au point de lancement et à la cible, et il est positif entre les deux.</translation>
    </message>
    <message>
        <source>One factor is zero at each end</source>
        <translation>Un facteur s’annule à chaque extrémité</translation>
    </message>
    <message>
        <source>The vertex</source>
        <translation>Le sommet</translation>
    </message>
    <message>
        <source>The vertex of a parabola is midway between its roots.</source>
        <translation>Le sommet d’une parabole est à mi-chemin entre ses racines.</translation>
    </message>
    <message>
        <source>Both factors equal half the distance</source>
        <translation>Les deux facteurs valent la moitié de la distance</translation>
    </message>
    <message>
        <source>Scale to the arc height</source>
        <translation>Mise à l’échelle de la hauteur de l’arc</translation>
    </message>
    <message>
        <source>Dividing by the maximum makes the maximum 1. Multiplying by h then makes it h.</source>
        <translation>Diviser par le maximum ramène celui-ci à 1. Multiplier ensuite par h le porte à h.</translation>
    </message>
    <message>
        <source>Add the straight line</source>
        <translation>Ajout de la droite</translation>
    </message>
    <message>
        <source>The arc is added to the straight line from the launch point to the target, so it passes through both, whatever their heights.</source>
        <translation>L’arc s’ajoute à la droite qui joint le point de lancement à la cible&#xa0;: il passe donc par les deux, quelles que soient leurs hauteurs.</translation>
    </message>
    <message>
        <source>The line has a constant gradient</source>
        <translation>La droite a une pente constante</translation>
    </message>
    <message>
        <source>Substitute for the arc, and collect powers of %1</source>
        <translation>On remplace l’arc par son expression, et on regroupe les puissances de %1</translation>
    </message>
    <message>
        <source>The arrow points along the tangent, so the tangent of its pitch equals the gradient.</source>
        <translation>La flèche pointe selon la tangente à la courbe&#xa0;: la tangente de son inclinaison est donc égale à la pente.</translation>
    </message>
    <message>
        <source>The tangent to a parabola is parallel to any chord centred on that point. Use the chord from 0 to %1 in %2</source>
        <translation>La tangente à une parabole est parallèle à toute corde centrée sur ce point. On utilise la corde de 0 à %1 dans %2</translation>
    </message>
    <message>
        <source>The gradient of the line %1</source>
        <translation>La pente de la droite %1</translation>
    </message>
    <message>
        <source>Differentiate %1</source>
        <translation>On dérive %1</translation>
    </message>
    <message>
        <source>The gradient is the tangent of the angle</source>
        <translation>La pente est la tangente de l’angle</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Sommet</translation>
    </message>
    <message>
        <source>The gradient is never zero during the flight, so the higher end is the highest point.</source>
        <translation>La pente ne s’annule jamais pendant le vol&#xa0;: le point le plus haut est donc l’extrémité la plus élevée.</translation>
    </message>
    <message>
        <source>The gradient is zero at the highest point. With both ends at the same height, this is the midpoint.</source>
        <translation>La pente est nulle au sommet. Les deux extrémités étant à la même hauteur, il est au milieu.</translation>
    </message>
    <message>
        <source>The gradient is zero at the highest point, which lies nearer to the higher end.</source>
        <translation>La pente est nulle au sommet, qui est plus proche de l’extrémité la plus élevée.</translation>
    </message>
    <message>
        <source>Set the gradient %1 equal to zero</source>
        <translation>On annule la pente %1</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2, and cancel</source>
        <translation>On remplace %1 d’après %2, et on simplifie</translation>
    </message>
    <message>
        <source>Collect like terms: 1 − ½ = ½</source>
        <translation>On réduit&#xa0;: 1 − ½ = ½</translation>
    </message>
    <message>
        <source>A real projectile with this trajectory and time of flight would need this value of g.</source>
        <translation>Un vrai projectile ayant cette trajectoire et cette durée du vol exigerait cette valeur de g.</translation>
    </message>
    <message>
        <source>In the second half of the flight the arrow falls through the arc height</source>
        <translation>Pendant la seconde moitié du vol, la flèche tombe de la hauteur de l’arc</translation>
    </message>
    <message>
        <source>Square the numerator and the denominator</source>
        <translation>On élève au carré le numérateur et le dénominateur</translation>
    </message>
    <message>
        <source>The heading is measured from the z axis towards the x axis.</source>
        <translation>Le cap est mesuré de l’axe z vers l’axe x.</translation>
    </message>
    <message>
        <source>yz-plane</source>
        <translation>plan yz</translation>
    </message>
    <message>
        <source>xz-plane</source>
        <translation>plan xz</translation>
    </message>
    <message>
        <source>xy-plane</source>
        <translation>plan xy</translation>
    </message>
    <message>
        <source>Components in i, j and k</source>
        <translation>Composantes selon i, j et k</translation>
    </message>
    <message>
        <source>Shadows on three planes</source>
        <translation>Ombres sur trois plans</translation>
    </message>
    <message>
        <source>The points are antipodal, so all great circles between them are equally short. The one that starts northwards is used.</source>
        <translation>Les points sont antipodaux&#xa0;: tous les grands cercles qui les relient sont aussi courts. On prend celui qui part vers le nord.</translation>
    </message>
    <message>
        <source>The walker is already at the target, so there is no bearing.</source>
        <translation>Le marcheur est déjà sur la cible&#xa0;: il n’y a donc pas d’azimut.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Sphère</translation>
    </message>
    <message>
        <source>Unit sphere</source>
        <translation>Sphère unité</translation>
    </message>
    <message>
        <source>London to New York</source>
        <translation>Londres–New York</translation>
    </message>
    <message>
        <source>Tokyo to San Francisco</source>
        <translation>Tokyo–San Francisco</translation>
    </message>
    <message>
        <source>Beijing to New York</source>
        <translation>Pékin–New York</translation>
    </message>
    <message>
        <source>Sydney to Santiago</source>
        <translation>Sydney–Santiago</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Start latitude</source>
        <translation>Latitude de départ</translation>
    </message>
    <message>
        <source>Start longitude</source>
        <translation>Longitude de départ</translation>
    </message>
    <message>
        <source>Target latitude</source>
        <translation>Latitude de la cible</translation>
    </message>
    <message>
        <source>Target longitude</source>
        <translation>Longitude de la cible</translation>
    </message>
    <message>
        <source>Walker on a sphere (3D)</source>
        <translation>Marcheur sur une sphère (3D)</translation>
    </message>
    <message>
        <source>The shortest path between two points on a sphere</source>
        <translation>Le plus court chemin entre deux points d’une sphère</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitude</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Longitude</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>Azimut</translation>
    </message>
    <message>
        <source>Central angle</source>
        <translation>Angle au centre</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Corde</translation>
    </message>
    <message>
        <source>Initial bearing</source>
        <translation>Azimut initial</translation>
    </message>
    <message>
        <source>Final bearing</source>
        <translation>Azimut final</translation>
    </message>
    <message>
        <source>Travel time</source>
        <translation>Durée du trajet</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Normal, tangent and binormal</source>
        <translation>Normale, tangente et binormale</translation>
    </message>
    <message>
        <source>Great circle</source>
        <translation>Grand cercle</translation>
    </message>
    <message>
        <source>Click to walk there</source>
        <translation>Cliquer pour y aller</translation>
    </message>
    <message>
        <source>Drag to move the walker</source>
        <translation>Glisser pour déplacer le marcheur</translation>
    </message>
    <message>
        <source>Unit vectors from the centre</source>
        <translation>Vecteurs unitaires issus du centre</translation>
    </message>
    <message>
        <source>Latitude and longitude give a unit vector for each point.</source>
        <translation>La latitude et la longitude donnent un vecteur unitaire pour chaque point.</translation>
    </message>
    <message>
        <source>The vertical component is the sine of the latitude. The circle of latitude has radius equal to its cosine</source>
        <translation>La composante verticale est le sinus de la latitude. Le parallèle a pour rayon son cosinus</translation>
    </message>
    <message>
        <source>The dot product gives the cosine of the central angle. For a short distance this is almost 1, so half angles are used to keep the calculation accurate.</source>
        <translation>Le produit scalaire donne le cosinus de l’angle au centre. Pour une courte distance, il vaut presque 1&#xa0;: on utilise donc les demi-angles pour que le calcul reste précis.</translation>
    </message>
    <message>
        <source>The dot product of two unit vectors</source>
        <translation>Le produit scalaire de deux vecteurs unitaires</translation>
    </message>
    <message>
        <source>Multiply corresponding components of %1 and %2, and add</source>
        <translation>On multiplie deux à deux les composantes de %1 et de %2, puis on additionne</translation>
    </message>
    <message>
        <source>Use the compound angle formula for cos(A − B)</source>
        <translation>On utilise la formule d’addition pour cos(A − B)</translation>
    </message>
    <message>
        <source>Add and subtract %1, and use the same formula again</source>
        <translation>On ajoute et on retranche %1, puis on réutilise la même formule</translation>
    </message>
    <message>
        <source>Write each cosine as 1 − 2 sin² of half its angle, and simplify</source>
        <translation>On écrit chaque cosinus sous la forme 1 − 2 sin² du demi-angle, et on simplifie</translation>
    </message>
    <message>
        <source>Take the square root and the inverse sine, then multiply by 2</source>
        <translation>On prend la racine carrée et l’arc sinus, puis on multiplie par 2</translation>
    </message>
    <message>
        <source>Arc length and chord length</source>
        <translation>Longueurs de l’arc et de la corde</translation>
    </message>
    <message>
        <source>The arc length is the radius times the angle in radians. The chord passes through the sphere, so it is shorter.</source>
        <translation>La longueur de l’arc est le produit du rayon par l’angle en radians. La corde traverse la sphère&#xa0;: elle est donc plus courte.</translation>
    </message>
    <message>
        <source>With the angle %1 in radians</source>
        <translation>Avec l’angle %1 en radians</translation>
    </message>
    <message>
        <source>Bisecting the angle gives two right-angled triangles</source>
        <translation>La bissectrice de l’angle donne deux triangles rectangles</translation>
    </message>
    <message>
        <source>Time = distance ÷ speed</source>
        <translation>Durée = distance ÷ vitesse</translation>
    </message>
    <message>
        <source>Dot product with the unit vector pointing east</source>
        <translation>Produit scalaire avec le vecteur unitaire dirigé vers l’est</translation>
    </message>
    <message>
        <source>Dot product with the unit vector pointing north</source>
        <translation>Produit scalaire avec le vecteur unitaire dirigé vers le nord</translation>
    </message>
    <message>
        <source>Spherical interpolation combines the two unit vectors so that the angle increases at a constant rate.</source>
        <translation>L’interpolation sphérique combine les deux vecteurs unitaires de sorte que l’angle augmente à un taux constant.</translation>
    </message>
    <message>
        <source>The fraction of the journey completed</source>
        <translation>La fraction du trajet déjà parcourue</translation>
    </message>
    <message>
        <source>The current direction is a linear combination of %1 and %2. Apply the sine rule to the vector triangle</source>
        <translation>La direction actuelle est une combinaison linéaire de %1 et de %2. On applique la loi des sinus au triangle des vecteurs</translation>
    </message>
    <message>
        <source>The side opposite the remaining angle</source>
        <translation>Le côté opposé à l’angle restant</translation>
    </message>
    <message>
        <source>The side opposite the angle already covered</source>
        <translation>Le côté opposé à l’angle déjà parcouru</translation>
    </message>
    <message>
        <source>Multiply the unit vector by the radius</source>
        <translation>On multiplie le vecteur unitaire par le rayon</translation>
    </message>
    <message>
        <source>The walker&apos;s axes</source>
        <translation>Le repère du marcheur</translation>
    </message>
    <message>
        <source>The normal points upwards. One cross product gives the binormal, and a second gives the tangent.</source>
        <translation>La normale est dirigée vers le haut. Un produit vectoriel donne la binormale, et un second la tangente.</translation>
    </message>
    <message>
        <source>Radially outwards</source>
        <translation>Radialement, vers l’extérieur</translation>
    </message>
    <message>
        <source>Perpendicular to the plane of the great circle</source>
        <translation>Perpendiculaire au plan du grand cercle</translation>
    </message>
    <message>
        <source>Divide by the magnitude to get a unit vector</source>
        <translation>On divise par la norme pour obtenir un vecteur unitaire</translation>
    </message>
    <message>
        <source>Perpendicular to both</source>
        <translation>Perpendiculaire aux deux</translation>
    </message>
    <message>
        <source>Velocity = speed × unit tangent</source>
        <translation>Vecteur vitesse = vitesse × vecteur tangent unitaire</translation>
    </message>
    <message>
        <source>The two unit vectors are parallel, so their cross product is zero and does not define a direction.</source>
        <translation>Les deux vecteurs unitaires sont colinéaires&#xa0;: leur produit vectoriel est donc nul et ne définit pas de direction.</translation>
    </message>
    <message>
        <source>Resolve the target&apos;s unit vector into east and north components at the start. A bearing is measured clockwise from north.</source>
        <translation>Au départ, on projette le vecteur unitaire de la cible sur les directions est et nord. Un azimut se mesure depuis le nord, dans le sens horaire.</translation>
    </message>
    <message>
        <source>The walker arrives moving away from the start, so resolve the negative of the start&apos;s unit vector at the target.</source>
        <translation>Le marcheur arrive en s’éloignant du départ&#xa0;: à la cible, on projette donc l’opposé du vecteur unitaire du départ.</translation>
    </message>
    <message>
        <source>Chord steps projected from the camera</source>
        <translation>Pas sur la corde, projetés depuis la caméra</translation>
    </message>
    <message>
        <source>Step along the chord towards the target, then project back onto the sphere along the ray from the camera. This moves the path off the great circle.</source>
        <translation>On avance d’un pas sur la corde vers la cible, puis on reprojette sur la sphère selon le rayon issu de la caméra. Le chemin s’écarte ainsi du grand cercle.</translation>
    </message>
    <message>
        <source>Distance from the great circle</source>
        <translation>Distance au grand cercle</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>caméra</translation>
    </message>
    <message>
        <source>The method is stopped after 4,000 steps, before it reaches the target.</source>
        <translation>La méthode est arrêtée après 4&#xa0;000 pas, avant d’atteindre la cible.</translation>
    </message>
    <message>
        <source>The method stalls: the target is hidden from the camera, so each step is projected back to where it began.</source>
        <translation>La méthode se bloque&#xa0;: la cible est cachée à la caméra, et chaque pas est donc reprojeté à son point de départ.</translation>
    </message>
    <message>
        <source>The start is hidden from the camera, so the first step jumps to the near side of the sphere.</source>
        <translation>Le départ est caché à la caméra&#xa0;: le premier pas saute donc sur la face visible de la sphère.</translation>
    </message>
    <message>
        <source>Distance walked</source>
        <translation>Distance parcourue</translation>
    </message>
    <message>
        <source>Extra distance</source>
        <translation>Distance en plus</translation>
    </message>
    <message>
        <source>Step length, in radii</source>
        <translation>Longueur du pas, en rayons</translation>
    </message>
    <message>
        <source>Camera distance, in radii</source>
        <translation>Distance de la caméra, en rayons</translation>
    </message>
    <message>
        <source>Camera latitude</source>
        <translation>Latitude de la caméra</translation>
    </message>
    <message>
        <source>Camera longitude</source>
        <translation>Longitude de la caméra</translation>
    </message>
    <message>
        <source>The air resistance is too large to calculate the motion. Increase the mass or reduce the air density.</source>
        <translation>La résistance de l’air est trop grande pour calculer le mouvement. Augmentez la masse ou réduisez la masse volumique de l’air.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Such as &quot;B: Launch speed&quot;</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A and B are never in flight at the same time.</source>
        <translation>A et B ne sont jamais en vol en même temps.</translation>
    </message>
    <message>
        <source>Launch delay</source>
        <translation>Retard du lancer</translation>
    </message>
    <message>
        <source>Launch point</source>
        <translation>Point de lancement</translation>
    </message>
    <message>
        <source>Least distance between A and B</source>
        <translation>Distance minimale entre A et B</translation>
    </message>
    <message>
        <source>Time of closest approach</source>
        <translation>Instant d’approche minimale</translation>
    </message>
    <message>
        <source>Impact with the surface</source>
        <translation>Impact sur la surface</translation>
    </message>
    <message>
        <source>The time of impact depends only on the motion perpendicular to the surface.</source>
        <translation>L’instant de l’impact ne dépend que du mouvement perpendiculaire à la surface.</translation>
    </message>
    <message>
        <source>Perpendicular distance from the launch point to the surface</source>
        <translation>Distance du point de lancement à la surface, mesurée perpendiculairement</translation>
    </message>
    <message>
        <source>Component of the initial velocity away from the surface</source>
        <translation>Composante de la vitesse initiale qui éloigne de la surface</translation>
    </message>
    <message>
        <source>Component of g towards the surface</source>
        <translation>Composante de g vers la surface</translation>
    </message>
    <message>
        <source>At impact, the distance from the surface is zero</source>
        <translation>À l’impact, la distance à la surface est nulle</translation>
    </message>
    <message>
        <source>Quadratic formula, taking the root at which the ball is approaching the surface</source>
        <translation>Formule des racines, en retenant celle pour laquelle la balle s’approche de la surface</translation>
    </message>
    <message>
        <source>Horizontal displacement at that time</source>
        <translation>Déplacement horizontal à cet instant</translation>
    </message>
    <message>
        <source>The rebound</source>
        <translation>Le rebond</translation>
    </message>
    <message>
        <source>The velocity component parallel to the surface is unchanged. The perpendicular component is reversed and multiplied by e.</source>
        <translation>La composante de la vitesse parallèle à la surface est inchangée. La composante perpendiculaire change de sens et est multipliée par e.</translation>
    </message>
    <message>
        <source>The surface is rough, so it reduces the velocity component parallel to it. The perpendicular component is reversed and multiplied by e.</source>
        <translation>La surface est rugueuse&#xa0;: elle réduit donc la composante de la vitesse qui lui est parallèle. La composante perpendiculaire change de sens et est multipliée par e.</translation>
    </message>
    <message>
        <source>Vertical speed just before the first impact</source>
        <translation>Vitesse verticale juste avant le premier impact</translation>
    </message>
    <message>
        <source>Speed perpendicular to the surface just before the first impact</source>
        <translation>Vitesse perpendiculaire à la surface juste avant le premier impact</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution</source>
        <translation>Loi de restitution de Newton</translation>
    </message>
    <message>
        <source>Speed parallel to the surface just before the first impact</source>
        <translation>Vitesse parallèle à la surface juste avant le premier impact</translation>
    </message>
    <message>
        <source>Speed parallel to the surface just after it</source>
        <translation>Vitesse parallèle à la surface juste après</translation>
    </message>
    <message>
        <source>Each component loses kinetic energy</source>
        <translation>Chaque composante perd de l’énergie cinétique</translation>
    </message>
    <message>
        <source>Only the perpendicular component changes</source>
        <translation>Seule la composante perpendiculaire change</translation>
    </message>
    <message>
        <source>Heights of the bounces</source>
        <translation>Hauteurs des rebonds</translation>
    </message>
    <message>
        <source>Each rebound speed is e times the previous one, so each height is e² times the previous one: a geometric sequence.</source>
        <translation>Chaque vitesse de rebond vaut e fois la précédente, donc chaque hauteur vaut e² fois la précédente&#xa0;: c’est une suite géométrique.</translation>
    </message>
    <message>
        <source>At the highest point, the component %1 has decreased to zero</source>
        <translation>Au sommet, la composante %1 a diminué jusqu’à s’annuler</translation>
    </message>
    <message>
        <source>The ball lands at the speed with which it left, and rebounds at e times that speed</source>
        <translation>La balle retombe à la vitesse à laquelle elle est partie, et rebondit à e fois cette vitesse</translation>
    </message>
    <message>
        <source>Multiply by the common ratio again</source>
        <translation>On multiplie de nouveau par la raison</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Durée totale</translation>
    </message>
    <message>
        <source>Each bounce lasts e times as long as the previous one. The times form a geometric series with a finite sum to infinity.</source>
        <translation>Chaque rebond dure e fois la durée du précédent. Les durées forment une suite géométrique dont la somme a une limite finie.</translation>
    </message>
    <message>
        <source>Each of the N bounces lasts e times as long as the previous one, so the times form a geometric series.</source>
        <translation>Chacun des N rebonds dure e fois la durée du précédent&#xa0;: les durées forment donc une suite géométrique.</translation>
    </message>
    <message>
        <source>Time up plus time down</source>
        <translation>Durée de la montée plus durée de la descente</translation>
    </message>
    <message>
        <source>All the bounces take the same time</source>
        <translation>Tous les rebonds ont la même durée</translation>
    </message>
    <message>
        <source>Let S = t₁ + et₁ + e²t₁ + …</source>
        <translation>On pose S = t₁ + et₁ + e²t₁ + …</translation>
    </message>
    <message>
        <source>Multiplying by e gives the same series without its first term</source>
        <translation>Multiplier par e donne la même somme, sans son premier terme</translation>
    </message>
    <message>
        <source>Multiplying by e removes the first term and adds a new last term</source>
        <translation>Multiplier par e supprime le premier terme et ajoute un nouveau dernier terme</translation>
    </message>
    <message>
        <source>Collect the terms in %1 on the left</source>
        <translation>On regroupe les termes en %1 à gauche</translation>
    </message>
    <message>
        <source>Add the time of the first flight</source>
        <translation>On ajoute la durée du premier vol</translation>
    </message>
    <message>
        <source>The distances of the bounces form a geometric series with ratio %1</source>
        <translation>Les distances des rebonds forment une suite géométrique de raison %1</translation>
    </message>
    <message>
        <source>The impacts do not change the horizontal velocity</source>
        <translation>Les impacts ne modifient pas la vitesse horizontale</translation>
    </message>
    <message>
        <source>Later bounces</source>
        <translation>Rebonds suivants</translation>
    </message>
    <message>
        <source>Each flight starts with the rebound velocity from the previous impact, and is calculated numerically.</source>
        <translation>Chaque vol commence avec la vitesse de rebond de l’impact précédent, et il est calculé numériquement.</translation>
    </message>
    <message>
        <source>The time of flight and the range are measured to the first impact.</source>
        <translation>La durée du vol et la portée sont mesurées jusqu’au premier impact.</translation>
    </message>
    <message>
        <source>The ball does not land after its last bounce, so it has no total time or total range.</source>
        <translation>La balle ne retombe pas après son dernier rebond&#xa0;: il n’y a donc ni durée totale ni portée totale.</translation>
    </message>
    <message>
        <source>Total range</source>
        <translation>Portée totale</translation>
    </message>
    <message>
        <source>Without air resistance there is no terminal speed.</source>
        <translation>Sans résistance de l’air, il n’y a pas de vitesse limite.</translation>
    </message>
    <message>
        <source>The lift coefficient is an empirical formula for baseballs, and is used here for all balls.</source>
        <translation>Le coefficient de portance provient d’une formule empirique pour les balles de baseball, utilisée ici pour toutes les balles.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>With spin</source>
        <translation>Avec rotation</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Balle de baseball</translation>
    </message>
    <message>
        <source>Golf ball</source>
        <translation>Balle de golf</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Balle de tennis</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Ballon de football</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>Balle de ping-pong</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Ballon de basket</translation>
    </message>
    <message>
        <source>Shot put</source>
        <translation>Poids de lancer</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Parachutiste</translation>
    </message>
    <message>
        <source>Baseball, backspin</source>
        <translation>Baseball, effet rétro</translation>
    </message>
    <message>
        <source>Golf drive, backspin</source>
        <translation>Drive de golf, effet rétro</translation>
    </message>
    <message>
        <source>Tennis, topspin</source>
        <translation>Tennis, effet lifté</translation>
    </message>
    <message>
        <source>Free kick, topspin</source>
        <translation>Coup franc, effet lifté</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>Niveau de la mer</translation>
    </message>
    <message>
        <source>Denver (1,600 m)</source>
        <translation>Denver (1&#xa0;600 m)</translation>
    </message>
    <message>
        <source>Lhasa (3,650 m)</source>
        <translation>Lhassa (3&#xa0;650 m)</translation>
    </message>
    <message>
        <source>Everest (8,849 m)</source>
        <translation>Everest (8&#xa0;849 m)</translation>
    </message>
    <message>
        <source>No wind</source>
        <translation>Sans vent</translation>
    </message>
    <message>
        <source>Headwind</source>
        <translation>Vent de face</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Vent arrière</translation>
    </message>
    <message>
        <source>no air resistance</source>
        <translation>sans résistance de l’air</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>vent</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diamètre</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coefficient de traînée</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Masse volumique de l’air</translation>
    </message>
    <message>
        <source>Drag law</source>
        <translation>Loi de traînée</translation>
    </message>
    <message>
        <source>Proportional to v²</source>
        <translation>Proportionnelle à v²</translation>
    </message>
    <message>
        <source>Proportional to v</source>
        <translation>Proportionnelle à v</translation>
    </message>
    <message>
        <source>Linear drag coefficient</source>
        <translation>Coefficient de traînée linéaire</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Résistance de l’air</translation>
    </message>
    <message>
        <source>A projectile with air resistance</source>
        <translation>Un projectile soumis à la résistance de l’air</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Vitesse limite</translation>
    </message>
    <message>
        <source>Trajectory without air resistance</source>
        <translation>Trajectoire sans résistance de l’air</translation>
    </message>
    <message>
        <source>A falling body stops accelerating when the drag force equals its weight.</source>
        <translation>Un corps qui tombe cesse d’accélérer quand la traînée compense son poids.</translation>
    </message>
    <message>
        <source>Set the acceleration to zero in %1</source>
        <translation>On annule l’accélération dans %1</translation>
    </message>
    <message>
        <source>Equation %1, written in terms of the limiting velocity</source>
        <translation>L’équation %1, écrite en fonction de la vitesse limite</translation>
    </message>
    <message>
        <source>Separate the variables and integrate</source>
        <translation>On sépare les variables, et on intègre</translation>
    </message>
    <message>
        <source>A quantity that decreases at a rate proportional to itself decays exponentially</source>
        <translation>Une grandeur qui diminue à un taux proportionnel à sa valeur décroît exponentiellement</translation>
    </message>
    <message>
        <source>Integrate the equation of motion from 0 to t</source>
        <translation>On intègre l’équation du mouvement de 0 à t</translation>
    </message>
    <message>
        <source>Take the area under the graph of each side: acceleration gives the change in velocity, and velocity gives the displacement</source>
        <translation>On prend l’aire sous la courbe de chaque membre&#xa0;: l’accélération donne la variation de vitesse, et la vitesse donne le déplacement</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag force proportional to the velocity.</source>
        <translation>Deux forces s’exercent&#xa0;: le poids, et une traînée proportionnelle à la vitesse.</translation>
    </message>
    <message>
        <source>The time constant</source>
        <translation>La constante de temps</translation>
    </message>
    <message>
        <source>Horizontally, the only force is the drag, which opposes the motion through the air</source>
        <translation>Horizontalement, la seule force est la traînée, qui s’oppose au mouvement dans l’air</translation>
    </message>
    <message>
        <source>Each component approaches its limiting value exponentially.</source>
        <translation>Chaque composante tend exponentiellement vers sa valeur limite.</translation>
    </message>
    <message>
        <source>The exponential decay factor</source>
        <translation>Le facteur de décroissance exponentielle</translation>
    </message>
    <message>
        <source>The displacement is the area under the velocity–time graph.</source>
        <translation>Le déplacement est l’aire sous la courbe vitesse–temps.</translation>
    </message>
    <message>
        <source>Cross-sectional area of a sphere of diameter %1</source>
        <translation>Aire de la section d’une sphère de diamètre %1</translation>
    </message>
    <message>
        <source>The drag constant</source>
        <translation>La constante de traînée</translation>
    </message>
    <message>
        <source>The size, shape, mass and air density combine into one constant.</source>
        <translation>La taille, la forme, la masse et la masse volumique de l’air se regroupent en une seule constante.</translation>
    </message>
    <message>
        <source>Velocity relative to the air</source>
        <translation>Vecteur vitesse par rapport à l’air</translation>
    </message>
    <message>
        <source>Drag depends on the velocity relative to the air, so subtract the wind velocity.</source>
        <translation>La traînée dépend de la vitesse par rapport à l’air&#xa0;: on soustrait donc la vitesse du vent.</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag force proportional to the square of the speed.</source>
        <translation>Deux forces s’exercent&#xa0;: le poids, et une traînée proportionnelle au carré de la vitesse.</translation>
    </message>
    <message>
        <source>The resultant force is the weight plus the drag, which opposes the motion</source>
        <translation>La résultante des forces est la somme du poids et de la traînée, qui s’oppose au mouvement</translation>
    </message>
    <message>
        <source>Numerical solution</source>
        <translation>Résolution numérique</translation>
    </message>
    <message>
        <source>The drag changes with the speed, so the constant-acceleration equations do not apply. The motion is calculated numerically, in small time steps.</source>
        <translation>La traînée varie avec la vitesse&#xa0;: les équations du mouvement uniformément accéléré ne s’appliquent donc pas. Le mouvement est calculé numériquement, par petits pas de temps.</translation>
    </message>
    <message>
        <source>The horizontal and vertical equations both contain the speed, so they cannot be solved separately. The motion is calculated numerically, in small time steps. An exact solution exists when g = 0.</source>
        <translation>Les équations horizontale et verticale contiennent toutes deux la vitesse&#xa0;: on ne peut donc pas les résoudre séparément. Le mouvement est calculé numériquement, par petits pas de temps. Il existe une solution exacte pour g = 0.</translation>
    </message>
    <message>
        <source>Drag and lift</source>
        <translation>Traînée et portance</translation>
    </message>
    <message>
        <source>A spinning ball deflects the air, so a lift force acts perpendicular to its velocity (the Magnus effect). The lift coefficient is an empirical formula for baseballs.</source>
        <translation>Une balle en rotation dévie l’air&#xa0;: une portance s’exerce donc perpendiculairement à son vecteur vitesse (effet Magnus). Le coefficient de portance provient d’une formule empirique pour les balles de baseball.</translation>
    </message>
    <message>
        <source>Speed relative to the air</source>
        <translation>Vitesse par rapport à l’air</translation>
    </message>
    <message>
        <source>Speed of the ball&apos;s surface due to its spin</source>
        <translation>Vitesse de la surface de la balle due à sa rotation</translation>
    </message>
    <message>
        <source>Empirical lift coefficient</source>
        <translation>Coefficient de portance empirique</translation>
    </message>
    <message>
        <source>Magnitude of the lift</source>
        <translation>Norme de la portance</translation>
    </message>
    <message>
        <source>Magnitude of the drag</source>
        <translation>Norme de la traînée</translation>
    </message>
    <message>
        <source>Three forces act: the weight, the drag opposite to the velocity, and the lift at 90° anticlockwise from the velocity.</source>
        <translation>Trois forces s’exercent&#xa0;: le poids, la traînée opposée au vecteur vitesse, et la portance à 90° de celui-ci dans le sens trigonométrique.</translation>
    </message>
    <message>
        <source>Three forces act: the weight, the drag opposite to the velocity, and the lift at 90° clockwise from the velocity.</source>
        <translation>Trois forces s’exercent&#xa0;: le poids, la traînée opposée au vecteur vitesse, et la portance à 90° de celui-ci dans le sens horaire.</translation>
    </message>
    <message>
        <source>Resolve the forces horizontally</source>
        <translation>On projette les forces sur l’axe horizontal</translation>
    </message>
    <message>
        <source>Resolve the forces vertically</source>
        <translation>On projette les forces sur l’axe vertical</translation>
    </message>
    <message>
        <source>The motion under the three forces is calculated numerically, in small time steps.</source>
        <translation>Le mouvement sous l’action des trois forces est calculé numériquement, par petits pas de temps.</translation>
    </message>
    <message>
        <source>The steady speed at which the three forces balance</source>
        <translation>La vitesse constante pour laquelle les trois forces se compensent</translation>
    </message>
    <message>
        <source>Deceleration without gravity</source>
        <translation>Décélération sans pesanteur</translation>
    </message>
    <message>
        <source>The direction of motion through the air is constant, and the reciprocal of the speed increases at a constant rate.</source>
        <translation>La direction du mouvement dans l’air est constante, et l’inverse de la vitesse augmente à un taux constant.</translation>
    </message>
    <message>
        <source>Initial speed relative to the air</source>
        <translation>Vitesse initiale par rapport à l’air</translation>
    </message>
    <message>
        <source>Take the magnitude of each side of %1</source>
        <translation>On prend la norme de chaque membre de %1</translation>
    </message>
    <message>
        <source>Divide by minus the square of the speed, and use the chain rule</source>
        <translation>On divise par l’opposé du carré de la vitesse, et on utilise la dérivée d’une fonction composée</translation>
    </message>
    <message>
        <source>Take the reciprocal of both sides, and multiply the numerator and the denominator by %1</source>
        <translation>On prend l’inverse des deux membres, et on multiplie le numérateur et le dénominateur par %1</translation>
    </message>
    <message>
        <source>The distance increases logarithmically: more and more slowly, but without limit.</source>
        <translation>La distance augmente de façon logarithmique&#xa0;: de plus en plus lentement, mais sans limite.</translation>
    </message>
    <message>
        <source>Integrating %1 gives a logarithm</source>
        <translation>L’intégration de %1 donne un logarithme</translation>
    </message>
    <message>
        <source>Component of the displacement through the air</source>
        <translation>Composante du déplacement dans l’air</translation>
    </message>
    <message>
        <source>Drag constant</source>
        <translation>Constante de traînée</translation>
    </message>
    <message>
        <source>The constant terms</source>
        <translation>Les termes constants</translation>
    </message>
    <message>
        <source>The coefficient of t: the velocity of B relative to A</source>
        <translation>Le coefficient de t&#xa0;: la vitesse de B par rapport à A</translation>
    </message>
    <message>
        <source>Each body moves independently under gravity</source>
        <translation>Chaque corps est en chute libre, indépendamment de l’autre</translation>
    </message>
    <message>
        <source>Expand. The terms in t² are equal, so they cancel</source>
        <translation>On développe. Les termes en t² sont égaux, donc ils s’éliminent</translation>
    </message>
    <message>
        <source>Position of B relative to A</source>
        <translation>Position de B par rapport à A</translation>
    </message>
    <message>
        <source>Both bodies have the same acceleration, so each moves with constant velocity relative to the other.</source>
        <translation>Les deux corps ont la même accélération&#xa0;: chacun a donc un mouvement rectiligne uniforme par rapport à l’autre.</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Approche minimale</translation>
    </message>
    <message>
        <source>The square of the distance is a quadratic in t, with its minimum at the vertex.</source>
        <translation>Le carré de la distance est un trinôme en t, dont le minimum est au sommet.</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem, expanded</source>
        <translation>Théorème de Pythagore, développé</translation>
    </message>
    <message>
        <source>The vertex of at² + bt + c is at t = −b/(2a)</source>
        <translation>Le sommet de at² + bt + c est en t = −b/(2a)</translation>
    </message>
    <message>
        <source>The vertex lies outside the interval in which both are in flight, so use the nearer end of that interval</source>
        <translation>Le sommet est hors de l’intervalle où tous deux sont en vol&#xa0;: on prend donc la borne la plus proche de cet intervalle</translation>
    </message>
    <message>
        <source>Both components of the relative position are zero at that time</source>
        <translation>Les deux composantes de la position relative sont nulles à cet instant</translation>
    </message>
    <message>
        <source>Air resistance or a bounce affects the two bodies differently, so their relative velocity is not constant. The least distance is found numerically.</source>
        <translation>La résistance de l’air ou un rebond agit différemment sur les deux corps&#xa0;: leur vitesse relative n’est donc pas constante. La distance minimale est obtenue numériquement.</translation>
    </message>
    <message>
        <source>%1: y against %2</source>
        <translation>%1&#xa0;: y en fonction de %2</translation>
    </message>
    <message>
        <source>Vertex form</source>
        <translation>Forme canonique</translation>
    </message>
    <message>
        <source>Completing the square gives the highest point and the axis of symmetry.</source>
        <translation>La mise sous forme canonique donne le sommet et l’axe de symétrie.</translation>
    </message>
    <message>
        <source>The standard form, from %1</source>
        <translation>La forme développée, d’après %1</translation>
    </message>
    <message>
        <source>Take out the factor %1 from the first two terms</source>
        <translation>On met %1 en facteur dans les deux premiers termes</translation>
    </message>
    <message>
        <source>Add and subtract the square of half the coefficient of %1</source>
        <translation>On ajoute et on retranche le carré de la moitié du coefficient de %1</translation>
    </message>
    <message>
        <source>The first three terms are a perfect square</source>
        <translation>Les trois premiers termes forment un carré parfait</translation>
    </message>
    <message>
        <source>There is no linear term, so the square is already complete</source>
        <translation>Il n’y a pas de terme du premier degré&#xa0;: c’est déjà la forme canonique</translation>
    </message>
    <message>
        <source>The squared term is zero here, and positive everywhere else</source>
        <translation>Le terme au carré est nul ici, et positif partout ailleurs</translation>
    </message>
    <message>
        <source>The constant term outside the square</source>
        <translation>Le terme constant hors du carré</translation>
    </message>
    <message>
        <source>The vertex form</source>
        <translation>La forme canonique</translation>
    </message>
    <message>
        <source>%1 is negative, so %2 is the maximum height. Points at equal distances on either side of %3 have equal heights, so that line is the axis of symmetry</source>
        <translation>%1 est négatif, donc %2 est la hauteur maximale. Des points à égale distance de part et d’autre de %3 ont la même hauteur&#xa0;: cette droite est donc l’axe de symétrie</translation>
    </message>
    <message>
        <source>axis of symmetry</source>
        <translation>axe de symétrie</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>sommet</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>Le discriminant</translation>
    </message>
    <message>
        <source>The discriminant is positive, so the parabola crosses y = 0 twice.</source>
        <translation>Le discriminant est positif&#xa0;: la parabole coupe donc deux fois y = 0.</translation>
    </message>
    <message>
        <source>The discriminant is zero, so the parabola touches y = 0 at one point.</source>
        <translation>Le discriminant est nul&#xa0;: la parabole touche donc y = 0 en un seul point.</translation>
    </message>
    <message>
        <source>The discriminant is negative, so the parabola never reaches y = 0 and has no real factors.</source>
        <translation>Le discriminant est négatif&#xa0;: la parabole n’atteint donc jamais y = 0, et le trinôme ne se factorise pas dans les réels.</translation>
    </message>
    <message>
        <source>The expression under the square root in the quadratic formula</source>
        <translation>L’expression sous le radical dans la formule des racines</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>On part de %1</translation>
    </message>
    <message>
        <source>Write %1 as a single fraction with denominator %2</source>
        <translation>On écrit %1 sous la forme d’une seule fraction de dénominateur %2</translation>
    </message>
    <message>
        <source>To test whether the projectile reaches a height Y, subtract Y from the constant term. The discriminant is then positive if Y is below the vertex, and negative if it is above</source>
        <translation>Pour savoir si le projectile atteint une hauteur Y, on soustrait Y du terme constant. Le discriminant est alors positif si Y est au-dessous du sommet, et négatif s’il est au-dessus</translation>
    </message>
    <message>
        <source>At the height of the vertex, the discriminant is zero</source>
        <translation>À la hauteur du sommet, le discriminant est nul</translation>
    </message>
    <message>
        <source>Factored form</source>
        <translation>Forme factorisée</translation>
    </message>
    <message>
        <source>Each root makes one factor zero. The vertex lies midway between the roots.</source>
        <translation>Chaque racine annule un facteur. Le sommet est à mi-chemin entre les racines.</translation>
    </message>
    <message>
        <source>This root makes the first factor zero</source>
        <translation>Cette racine annule le premier facteur</translation>
    </message>
    <message>
        <source>This root makes the bracket zero</source>
        <translation>Cette racine annule la parenthèse</translation>
    </message>
    <message>
        <source>The factored form</source>
        <translation>La forme factorisée</translation>
    </message>
    <message>
        <source>There is one repeated root, at the vertex</source>
        <translation>Il y a une racine double, au sommet</translation>
    </message>
    <message>
        <source>Substitute y = 0 into %1</source>
        <translation>On reporte y = 0 dans %1</translation>
    </message>
    <message>
        <source>Write %1 in terms of the discriminant %2</source>
        <translation>On exprime %1 en fonction du discriminant %2</translation>
    </message>
    <message>
        <source>Take the square root of both sides</source>
        <translation>On prend la racine carrée des deux membres</translation>
    </message>
    <message>
        <source>The other root</source>
        <translation>L’autre racine</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Scènes</translation>
    </message>
    <message>
        <source>A cannon on a field</source>
        <translation>Un canon dans un champ</translation>
    </message>
    <message>
        <source>From a cliff</source>
        <translation>Depuis une falaise</translation>
    </message>
    <message>
        <source>Off a table</source>
        <translation>Depuis une table</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>Un lancer franc</translation>
    </message>
    <message>
        <source>A shot at goal</source>
        <translation>Un tir au but</translation>
    </message>
    <message>
        <source>The monkey and the hunter</source>
        <translation>Le singe et le chasseur</translation>
    </message>
    <message>
        <source>Thrown vertically on a train</source>
        <translation>Lancer vertical dans un train</translation>
    </message>
    <message>
        <source>A parcel dropped from a plane</source>
        <translation>Un colis largué d’un avion</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>Sur la Lune</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Projectile</translation>
    </message>
    <message>
        <source>A particle moving freely under gravity</source>
        <translation>Un point matériel soumis à son seul poids</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontaine</translation>
    </message>
    <message>
        <source>Motion without gravity</source>
        <translation>Mouvement sans pesanteur</translation>
    </message>
    <message>
        <source>Dropped from rest</source>
        <translation>Chute sans vitesse initiale</translation>
    </message>
    <message>
        <source>Thrown vertically upwards</source>
        <translation>Lancer vertical vers le haut</translation>
    </message>
    <message>
        <source>Thrown vertically downwards</source>
        <translation>Lancer vertical vers le bas</translation>
    </message>
    <message>
        <source>Launched horizontally</source>
        <translation>Lancer horizontal</translation>
    </message>
    <message>
        <source>Launched at an angle</source>
        <translation>Lancer oblique</translation>
    </message>
    <message>
        <source>Launched on an inclined plane</source>
        <translation>Lancer sur un plan incliné</translation>
    </message>
    <message>
        <source>Launched from level ground</source>
        <translation>Lancer sur sol horizontal</translation>
    </message>
    <message>
        <source>Launched from a height</source>
        <translation>Lancer depuis une hauteur</translation>
    </message>
    <message>
        <source>Launched to a higher level</source>
        <translation>Lancer vers un niveau plus élevé</translation>
    </message>
    <message>
        <source>No force acts, so the velocity is constant.</source>
        <translation>Aucune force ne s’exerce&#xa0;: le vecteur vitesse est donc constant.</translation>
    </message>
    <message>
        <source>The only force is the weight, and the motion is vertical. Take upwards as positive.</source>
        <translation>La seule force est le poids, et le mouvement est vertical. On oriente l’axe vers le haut.</translation>
    </message>
    <message>
        <source>The only force is the weight, which acts vertically downwards. The initial vertical velocity is zero.</source>
        <translation>La seule force est le poids, vertical et dirigé vers le bas. La vitesse verticale initiale est nulle.</translation>
    </message>
    <message>
        <source>The only force is the weight, which acts vertically downwards, so the horizontal and vertical motions can be treated separately.</source>
        <translation>La seule force est le poids, vertical et dirigé vers le bas&#xa0;: on peut donc étudier séparément les mouvements horizontal et vertical.</translation>
    </message>
    <message>
        <source>There is no horizontal force</source>
        <translation>Il n’y a pas de force horizontale</translation>
    </message>
    <message>
        <source>Newton&apos;s second law, with the weight acting downwards</source>
        <translation>Deuxième loi de Newton, le poids étant dirigé vers le bas</translation>
    </message>
    <message>
        <source>The mass cancels, so all bodies fall with the same acceleration</source>
        <translation>La masse se simplifie&#xa0;: tous les corps tombent donc avec la même accélération</translation>
    </message>
    <message>
        <source>Integrate both sides with respect to t</source>
        <translation>On intègre les deux membres par rapport à t</translation>
    </message>
    <message>
        <source>A quantity whose derivative is zero is constant</source>
        <translation>Une grandeur dont la dérivée est nulle est constante</translation>
    </message>
    <message>
        <source>Increase each power of t by one, and divide by the new power</source>
        <translation>On augmente de un chaque exposant de t, et on divise par le nouvel exposant</translation>
    </message>
    <message>
        <source>Use the initial condition at t = 0</source>
        <translation>On utilise la condition initiale à t = 0</translation>
    </message>
    <message>
        <source>Substitute the constant of integration</source>
        <translation>On remplace la constante d’intégration</translation>
    </message>
    <message>
        <source>There is no acceleration, so the velocity is constant.</source>
        <translation>L’accélération est nulle&#xa0;: le vecteur vitesse est donc constant.</translation>
    </message>
    <message>
        <source>Integrate the acceleration, and find the constant from the initial velocity.</source>
        <translation>On intègre l’accélération, et on détermine la constante avec la vitesse initiale.</translation>
    </message>
    <message>
        <source>The upward velocity decreases by g each second.</source>
        <translation>La vitesse vers le haut diminue de g à chaque seconde.</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant. The vertical velocity decreases by g each second.</source>
        <translation>La vitesse horizontale est constante. La vitesse verticale diminue de g à chaque seconde.</translation>
    </message>
    <message>
        <source>The horizontal acceleration is zero, from %1</source>
        <translation>L’accélération horizontale est nulle, d’après %1</translation>
    </message>
    <message>
        <source>The vertical acceleration is zero</source>
        <translation>L’accélération verticale est nulle</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity; use %1</source>
        <translation>L’accélération est la dérivée de la vitesse&#xa0;; on utilise %1</translation>
    </message>
    <message>
        <source>v = u + at, taking upwards as positive</source>
        <translation>v = u + at, l’axe étant orienté vers le haut</translation>
    </message>
    <message>
        <source>With constant acceleration, the change in velocity is acceleration × time</source>
        <translation>À accélération constante, la variation de vitesse vaut accélération × durée</translation>
    </message>
    <message>
        <source>Integrate the velocity, and find the constant from the initial position.</source>
        <translation>On intègre la vitesse, et on détermine la constante avec la position initiale.</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position; use %1</source>
        <translation>La vitesse est la dérivée de la position&#xa0;; on utilise %1</translation>
    </message>
    <message>
        <source>The velocity %1 is constant, so the area is a rectangle</source>
        <translation>La vitesse %1 est constante&#xa0;: l’aire est donc celle d’un rectangle</translation>
    </message>
    <message>
        <source>Area of a triangle = ½ × base × height</source>
        <translation>Aire d’un triangle = ½ × base × hauteur</translation>
    </message>
    <message>
        <source>Area of a rectangle plus a triangle whose height is the change in velocity</source>
        <translation>Aire d’un rectangle plus celle d’un triangle dont la hauteur est la variation de vitesse</translation>
    </message>
    <message>
        <source>From %1, the change in velocity is %2</source>
        <translation>D’après %1, la variation de vitesse vaut %2</translation>
    </message>
    <message>
        <source>This is s = ut + ½at², with a = −g</source>
        <translation>C’est s = ut + ½at², avec a = −g</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>rectangle</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triangle</translation>
    </message>
    <message>
        <source>The motion in vector form</source>
        <translation>Le mouvement sous forme vectorielle</translation>
    </message>
    <message>
        <source>The acceleration is a constant vector, so one equation gives both components.</source>
        <translation>L’accélération est un vecteur constant&#xa0;: une seule équation donne donc les deux composantes.</translation>
    </message>
    <message>
        <source>Substitute, and collect the components</source>
        <translation>On remplace, et on regroupe les composantes</translation>
    </message>
    <message>
        <source>The acceleration is constant</source>
        <translation>L’accélération est constante</translation>
    </message>
    <message>
        <source>Eliminate t between the equations for x and y. Without gravity, the trajectory is a straight line.</source>
        <translation>On élimine t entre les équations horaires de x et de y. Sans pesanteur, la trajectoire est une droite.</translation>
    </message>
    <message>
        <source>Eliminate t between the equations for x and y. The trajectory is a parabola.</source>
        <translation>On élimine t entre les équations horaires de x et de y. La trajectoire est une parabole.</translation>
    </message>
    <message>
        <source>Horizontal displacement from the launch point</source>
        <translation>Déplacement horizontal depuis le point de lancement</translation>
    </message>
    <message>
        <source>Solve %1 for t</source>
        <translation>On résout %1, d’inconnue t</translation>
    </message>
    <message>
        <source>Substitute into %1</source>
        <translation>On reporte dans %1</translation>
    </message>
    <message>
        <source>Expand, and write in descending powers</source>
        <translation>On développe, et on ordonne selon les puissances décroissantes</translation>
    </message>
    <message>
        <source>The coefficient of %1 squared</source>
        <translation>Le coefficient de %1 au carré</translation>
    </message>
    <message>
        <source>The coefficient of %1</source>
        <translation>Le coefficient de %1</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent, which is the gradient at the launch point</source>
        <translation>Sinus ÷ cosinus = tangente, qui est la pente au point de lancement</translation>
    </message>
    <message>
        <source>The constant term</source>
        <translation>Le terme constant</translation>
    </message>
    <message>
        <source>The standard form</source>
        <translation>La forme développée</translation>
    </message>
    <message>
        <source>The height as a quadratic in t</source>
        <translation>La hauteur, trinôme en t</translation>
    </message>
    <message>
        <source>The graph of y against t is also a parabola, but it is not the trajectory.</source>
        <translation>La courbe de y en fonction de t est aussi une parabole, mais ce n’est pas la trajectoire.</translation>
    </message>
    <message>
        <source>Compare coefficients with %1</source>
        <translation>On identifie les coefficients avec %1</translation>
    </message>
    <message>
        <source>Height above the slope</source>
        <translation>Hauteur au-dessus du plan incliné</translation>
    </message>
    <message>
        <source>The height of the ground below the projectile changes as it moves, so subtract that rate of change from the vertical velocity.</source>
        <translation>La hauteur du sol sous le projectile varie à mesure qu’il avance&#xa0;: on soustrait donc ce taux de variation de la vitesse verticale.</translation>
    </message>
    <message>
        <source>Each second the projectile moves %1 horizontally, and the ground below it rises by %2</source>
        <translation>À chaque seconde, le projectile avance de %1 horizontalement, et le sol au-dessous s’élève de %2</translation>
    </message>
    <message>
        <source>Initial rate of increase of the height above the slope</source>
        <translation>Taux d’accroissement initial de la hauteur au-dessus du plan incliné</translation>
    </message>
    <message>
        <source>At landing, y equals the height of the ground: substitute t = %1 into %2</source>
        <translation>Au point de chute, y est égal à la hauteur du sol&#xa0;: on reporte t = %1 dans %2</translation>
    </message>
    <message>
        <source>Move all terms to the left, and collect the terms in %1 using %2</source>
        <translation>On passe tous les termes à gauche, et on regroupe les termes en %1 à l’aide de %2</translation>
    </message>
    <message>
        <source>One of the factors is zero. %1 = 0 is the launch, so use the other factor</source>
        <translation>L’un des facteurs est nul. %1 = 0 correspond au lancement&#xa0;: on utilise donc l’autre facteur</translation>
    </message>
    <message>
        <source>Take the factor 4 out of the square root, and cancel 2</source>
        <translation>On sort le facteur 4 de la racine carrée, et on simplifie par 2</translation>
    </message>
    <message>
        <source>The plus sign gives the later time</source>
        <translation>Le signe plus donne l’instant le plus tardif</translation>
    </message>
    <message>
        <source>The minus sign gives a time before the launch, which is rejected</source>
        <translation>Le signe moins donne un instant antérieur au lancement, que l’on écarte</translation>
    </message>
    <message>
        <source>The minus sign gives the time at which the projectile passes this height on the way up</source>
        <translation>Le signe moins donne l’instant où le projectile passe à cette hauteur en montant</translation>
    </message>
    <message>
        <source>The projectile never lands, so the equation for the time of flight has no positive root.</source>
        <translation>Le projectile ne touche jamais le sol&#xa0;: l’équation de la durée du vol n’a donc pas de racine positive.</translation>
    </message>
    <message>
        <source>The discriminant, with %1 equal to the height of the ground</source>
        <translation>Le discriminant, avec %1 égal à la hauteur du sol</translation>
    </message>
    <message>
        <source>The projectile starts on the ground and does not rise, so the time of flight is zero.</source>
        <translation>Le projectile part du sol et ne s’élève pas&#xa0;: la durée du vol est donc nulle.</translation>
    </message>
    <message>
        <source>Without gravity, the height above the ground decreases at a constant rate.</source>
        <translation>Sans pesanteur, la hauteur au-dessus du sol diminue à un taux constant.</translation>
    </message>
    <message>
        <source>The projectile lands when it returns to the ground. The root T = 0 is the launch.</source>
        <translation>Le vol s’achève quand le projectile revient au sol. La racine T = 0 correspond au lancement.</translation>
    </message>
    <message>
        <source>The body lands when it has fallen through the launch height.</source>
        <translation>Le corps touche le sol quand il est tombé de sa hauteur initiale.</translation>
    </message>
    <message>
        <source>The projectile lands when it has fallen through the launch height. The horizontal velocity does not affect this time.</source>
        <translation>Le projectile touche le sol quand il est tombé de sa hauteur initiale. La vitesse horizontale n’influe pas sur cette durée.</translation>
    </message>
    <message>
        <source>Setting y equal to the height of the ground gives a quadratic equation in T. The negative root is rejected, because it is before the launch.</source>
        <translation>En égalant y à la hauteur du sol, on obtient une équation du second degré en T. On écarte la racine négative, antérieure au lancement.</translation>
    </message>
    <message>
        <source>Setting y equal to the height of the ground gives a quadratic equation in T. The smaller root is rejected, because the projectile is then still rising.</source>
        <translation>En égalant y à la hauteur du sol, on obtient une équation du second degré en T. On écarte la plus petite racine, car le projectile monte alors encore.</translation>
    </message>
    <message>
        <source>Double-angle formula. This result holds only on level ground</source>
        <translation>Formule de duplication. Ce résultat n’est valable que sur sol horizontal</translation>
    </message>
    <message>
        <source>The greatest value of a sine is 1, so the range is a maximum at %1 = 45°. The complementary angles %1 and 90° − %1 give the same range</source>
        <translation>Un sinus vaut au plus 1&#xa0;: la portée est donc maximale pour %1 = 45°. Les angles complémentaires %1 et 90° − %1 donnent la même portée</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant. On level ground, substituting the time of flight gives the range in terms of the launch speed and angle.</source>
        <translation>La vitesse horizontale est constante. Sur sol horizontal, en remplaçant la durée du vol, on obtient la portée en fonction de la vitesse initiale et de l’angle de tir.</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant, so the range is horizontal velocity × time of flight.</source>
        <translation>La vitesse horizontale est constante&#xa0;: la portée vaut donc vitesse horizontale × durée du vol.</translation>
    </message>
    <message>
        <source>The distance along the slope is the hypotenuse, and the range is the adjacent side</source>
        <translation>La distance le long du plan incliné est l’hypoténuse, et la portée le côté adjacent</translation>
    </message>
    <message>
        <source>The projectile is still rising when it lands, so the landing point is the highest point.</source>
        <translation>Le projectile monte encore quand il touche le sol&#xa0;: le point de chute est donc le point le plus haut.</translation>
    </message>
    <message>
        <source>The projectile never rises, so the launch point is the highest point.</source>
        <translation>Le projectile ne monte jamais&#xa0;: le point de lancement est donc le point le plus haut.</translation>
    </message>
    <message>
        <source>The highest point is at one end of the flight</source>
        <translation>Le point le plus haut est à une extrémité du vol</translation>
    </message>
    <message>
        <source>The height is a maximum where its derivative is zero.</source>
        <translation>La hauteur est maximale là où sa dérivée s’annule.</translation>
    </message>
    <message>
        <source>At the highest point, the vertical velocity is zero.</source>
        <translation>Au sommet, dont la hauteur s’appelle la flèche, la vitesse verticale est nulle.</translation>
    </message>
    <message>
        <source>Set the derivative equal to zero</source>
        <translation>On annule la dérivée</translation>
    </message>
    <message>
        <source>Expand, and cancel %1</source>
        <translation>On développe, et on simplifie par %1</translation>
    </message>
    <message>
        <source>v² = u² + 2as with v = 0 gives the same result directly</source>
        <translation>v² = u² + 2as avec v = 0 donne directement le même résultat</translation>
    </message>
    <message>
        <source>Horizontal position at maximum height</source>
        <translation>Abscisse du sommet</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant.</source>
        <translation>La vitesse horizontale est constante.</translation>
    </message>
    <message>
        <source>Check by conservation of energy: gain in kinetic energy = loss of potential energy</source>
        <translation>Vérification par la conservation de l’énergie&#xa0;: gain d’énergie cinétique = perte d’énergie potentielle</translation>
    </message>
    <message>
        <source>Cancel the mass and multiply by 2: this is v² = u² + 2as</source>
        <translation>On simplifie par la masse et on multiplie par 2&#xa0;: c’est v² = u² + 2as</translation>
    </message>
    <message>
        <source>Cancel the mass and multiply by 2</source>
        <translation>On simplifie par la masse et on multiplie par 2</translation>
    </message>
    <message>
        <source>This agrees with the speed found above</source>
        <translation>On retrouve la vitesse obtenue plus haut</translation>
    </message>
    <message>
        <source>Velocity at impact</source>
        <translation>Vecteur vitesse à l’impact</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity at landing.</source>
        <translation>La vitesse est la norme du vecteur vitesse au point de chute.</translation>
    </message>
    <message>
        <source>Combine the horizontal and vertical components of the velocity at landing.</source>
        <translation>On combine les composantes horizontale et verticale du vecteur vitesse au point de chute.</translation>
    </message>
    <message>
        <source>Speed is the magnitude of the velocity</source>
        <translation>La vitesse est la norme du vecteur vitesse</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Distance parcourue</translation>
    </message>
    <message>
        <source>The distance travelled is the area under the speed–time graph.</source>
        <translation>La distance parcourue est l’aire sous la courbe de la norme de la vitesse en fonction du temps.</translation>
    </message>
    <message>
        <source>The magnitude of the velocity, with the vertical component from %1</source>
        <translation>La norme du vecteur vitesse, avec la composante verticale donnée par %1</translation>
    </message>
    <message>
        <source>Integrate the speed over the whole flight</source>
        <translation>On intègre la norme de la vitesse sur tout le vol</translation>
    </message>
    <message>
        <source>Vertical motion with constant acceleration −g</source>
        <translation>Mouvement vertical d’accélération constante −g</translation>
    </message>
    <message>
        <source>Displacement of the target</source>
        <translation>Position relative de la cible</translation>
    </message>
    <message>
        <source>Measure from the launch point: X horizontally and Y vertically upwards.</source>
        <translation>On mesure depuis le point de lancement&#xa0;: X horizontalement, et Y verticalement vers le haut.</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>Déplacement horizontal</translation>
    </message>
    <message>
        <source>Vertical displacement</source>
        <translation>Déplacement vertical</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant</source>
        <translation>La vitesse horizontale est constante</translation>
    </message>
    <message>
        <source>Substitute for the time</source>
        <translation>On remplace le temps par son expression</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent. Square the numerator and the denominator</source>
        <translation>Sinus ÷ cosinus = tangente. On élève au carré le numérateur et le dénominateur</translation>
    </message>
    <message>
        <source>Solve for the launch speed</source>
        <translation>Détermination de la vitesse initiale</translation>
    </message>
    <message>
        <source>Substitute the point into the equation of the trajectory, and rearrange for the speed.</source>
        <translation>On reporte les coordonnées du point dans l’équation de la trajectoire, et on isole la vitesse.</translation>
    </message>
    <message>
        <source>Isolate the term in %1</source>
        <translation>On isole le terme en %1</translation>
    </message>
    <message>
        <source>Multiply by %1, and divide by the right-hand side</source>
        <translation>On multiplie par %1, et on divise par le membre de droite</translation>
    </message>
    <message>
        <source>The height gained depends only on the vertical component of the initial velocity.</source>
        <translation>La hauteur gagnée ne dépend que de la composante verticale de la vitesse initiale.</translation>
    </message>
    <message>
        <source>The vertical velocity decreases by g each second until it is zero</source>
        <translation>La vitesse verticale diminue de g à chaque seconde jusqu’à s’annuler</translation>
    </message>
    <message>
        <source>At the end of the flight, y equals the landing height.</source>
        <translation>À la fin du vol, y est égal à la hauteur d’arrivée.</translation>
    </message>
    <message>
        <source>A quadratic equation in the tangent of the angle</source>
        <translation>Une équation du second degré en la tangente de l’angle</translation>
    </message>
    <message>
        <source>Substitute the point into the equation of the trajectory, and write it in terms of the tangent of the angle.</source>
        <translation>On reporte les coordonnées du point dans l’équation de la trajectoire, que l’on exprime en fonction de la tangente de l’angle.</translation>
    </message>
    <message>
        <source>Use the identity 1/cos² = 1 + tan²</source>
        <translation>On utilise l’identité 1/cos² = 1 + tan²</translation>
    </message>
    <message>
        <source>If the discriminant is positive there are two angles, if it is zero there is one, and if it is negative the point is out of reach.</source>
        <translation>Si le discriminant est positif, il y a deux angles&#xa0;; s’il est nul, il y en a un&#xa0;; s’il est négatif, le point est inaccessible.</translation>
    </message>
    <message>
        <source>In %1, the coefficients are %2, %3 and %4</source>
        <translation>Dans %1, les coefficients sont %2, %3 et %4</translation>
    </message>
    <message>
        <source>Solve for the launch angle</source>
        <translation>Détermination de l’angle de tir</translation>
    </message>
    <message>
        <source>The point is only just within reach, so there is one repeated root.</source>
        <translation>Le point est tout juste accessible&#xa0;: il y a donc une racine double.</translation>
    </message>
    <message>
        <source>One root gives the low trajectory, and the other gives the high trajectory.</source>
        <translation>Une racine donne le tir tendu, et l’autre le tir en cloche.</translation>
    </message>
    <message>
        <source>The point is to the left, so the angle differs from the calculator&apos;s answer by 180°</source>
        <translation>Le point est à gauche&#xa0;: l’angle diffère donc de 180° de celui que donne la calculatrice</translation>
    </message>
    <message>
        <source>The solution drawn with a bold line</source>
        <translation>La solution tracée en trait épais</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>Portée maximale</translation>
    </message>
    <message>
        <source>A nearer point can be reached at two angles, and a further point at none. At the maximum range, the discriminant is therefore zero.</source>
        <translation>Un point plus proche peut être atteint avec deux angles, et un point plus lointain avec aucun. À la portée maximale, le discriminant est donc nul.</translation>
    </message>
    <message>
        <source>Set the discriminant of %1 equal to zero</source>
        <translation>On annule le discriminant de %1</translation>
    </message>
    <message>
        <source>Substitute for the first %1 from %2, and cancel</source>
        <translation>On remplace le premier %1 d’après %2, et on simplifie</translation>
    </message>
    <message>
        <source>Angle for maximum range</source>
        <translation>Angle de portée maximale</translation>
    </message>
    <message>
        <source>The repeated root gives the angle. It is 45° only if the launch and landing points are at the same height.</source>
        <translation>La racine double donne l’angle. Il ne vaut 45° que si le point de lancement et le point de chute sont à la même hauteur.</translation>
    </message>
    <message>
        <source>Quadratic formula for %1, with zero discriminant</source>
        <translation>Formule des racines pour %1, avec un discriminant nul</translation>
    </message>
    <message>
        <source>Write the range so that the launch angle appears only once.</source>
        <translation>On écrit la portée de sorte que l’angle de tir n’apparaisse qu’une fois.</translation>
    </message>
    <message>
        <source>Divide by %1, and rearrange</source>
        <translation>On divise par %1, et on réarrange</translation>
    </message>
    <message>
        <source>Write each tangent as sine ÷ cosine, and use a common denominator</source>
        <translation>On écrit chaque tangente sous la forme sinus ÷ cosinus, et on réduit au même dénominateur</translation>
    </message>
    <message>
        <source>Use sin(A − B) = sin A cos B − cos A sin B</source>
        <translation>On utilise sin(A − B) = sin A cos B − cos A sin B</translation>
    </message>
    <message>
        <source>Use 2 cos A sin B = sin(A + B) − sin(A − B)</source>
        <translation>On utilise 2 cos A sin B = sin(A + B) − sin(A − B)</translation>
    </message>
    <message>
        <source>The sine is greatest at 90°, so the launch direction bisects the angle between the slope and the vertical.</source>
        <translation>Le sinus est maximal à 90°&#xa0;: la direction du tir est donc la bissectrice de l’angle entre le plan incliné et la verticale.</translation>
    </message>
    <message>
        <source>This makes the first sine in %1 equal to 1</source>
        <translation>Le premier sinus de %1 vaut alors 1</translation>
    </message>
    <message>
        <source>The launch speed and g cancel, so the shape of the trajectory depends only on the angle.</source>
        <translation>La vitesse initiale et g se simplifient&#xa0;: la forme de la trajectoire ne dépend donc que de l’angle.</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant, and the time of flight is twice the time to the highest point</source>
        <translation>La vitesse horizontale est constante, et la durée du vol est le double de celle de la montée</translation>
    </message>
    <message>
        <source>Divide the first equation by the second</source>
        <translation>On divise la première équation par la seconde</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent</source>
        <translation>Sinus ÷ cosinus = tangente</translation>
    </message>
    <message>
        <source>Substitute the given ratio</source>
        <translation>On remplace par le rapport donné</translation>
    </message>
    <message>
        <source>Components of the initial velocity</source>
        <translation>Composantes du vecteur vitesse initiale</translation>
    </message>
    <message>
        <source>The range gives the horizontal component, and the landing height gives the vertical component.</source>
        <translation>La portée donne la composante horizontale, et la hauteur d’arrivée la composante verticale.</translation>
    </message>
    <message>
        <source>Launch speed and angle</source>
        <translation>Vitesse initiale et angle de tir</translation>
    </message>
    <message>
        <source>Combine the two components.</source>
        <translation>On combine les deux composantes.</translation>
    </message>
    <message>
        <source>Landing height</source>
        <translation>Hauteur d’arrivée</translation>
    </message>
    <message>
        <source>Angle of the slope</source>
        <translation>Angle du plan incliné</translation>
    </message>
    <message>
        <source>Launcher&apos;s horizontal velocity</source>
        <translation>Vitesse horizontale du lanceur</translation>
    </message>
    <message>
        <source>Launcher&apos;s vertical velocity</source>
        <translation>Vitesse verticale du lanceur</translation>
    </message>
    <message>
        <source>Coefficient of restitution</source>
        <translation>Coefficient de restitution</translation>
    </message>
    <message>
        <source>Maximum number of bounces</source>
        <translation>Nombre maximal de rebonds</translation>
    </message>
    <message>
        <source>Fraction of the speed along the surface that is kept</source>
        <translation>Fraction conservée de la vitesse le long de la surface</translation>
    </message>
    <message>
        <source>Range along the slope</source>
        <translation>Portée sur le plan incliné</translation>
    </message>
    <message>
        <source>Time to highest point</source>
        <translation>Durée de la montée</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>Vitesse d’impact</translation>
    </message>
    <message>
        <source>Impact angle</source>
        <translation>Angle d’impact</translation>
    </message>
    <message>
        <source>Earth (9.81)</source>
        <translation>Terre (9,81)</translation>
    </message>
    <message>
        <source>Earth (9.8)</source>
        <translation>Terre (9,8)</translation>
    </message>
    <message>
        <source>Earth (10)</source>
        <translation>Terre (10)</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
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
        <translation>Vitesse horizontale initiale</translation>
    </message>
    <message>
        <source>Initial vertical velocity</source>
        <translation>Vitesse verticale initiale</translation>
    </message>
    <message>
        <source>Distance from the launch point</source>
        <translation>Distance au point de lancement</translation>
    </message>
    <message>
        <source>Radius of curvature</source>
        <translation>Rayon de courbure</translation>
    </message>
    <message>
        <source>Angular momentum about the origin</source>
        <translation>Moment cinétique par rapport à l’origine</translation>
    </message>
    <message>
        <source>Without a ground, there is no time of flight, range or impact.</source>
        <translation>Sans sol, il n’y a ni durée du vol, ni portée, ni impact.</translation>
    </message>
    <message>
        <source>The projectile never lands, so there is no time of flight, range or impact. The motion is shown for the chosen duration.</source>
        <translation>Le projectile ne touche jamais le sol&#xa0;: il n’y a donc ni durée du vol, ni portée, ni impact. Le mouvement est affiché pendant la durée choisie.</translation>
    </message>
    <message>
        <source>The projectile is still rising at the end, so there is no maximum height.</source>
        <translation>Le projectile monte encore à la fin&#xa0;: il n’y a donc pas de hauteur maximale.</translation>
    </message>
    <message>
        <source>Resolve the initial velocity into components</source>
        <translation>Projection du vecteur vitesse initiale sur les axes</translation>
    </message>
    <message>
        <source>Resolve the launch velocity horizontally and vertically, and add the launcher&apos;s own velocity.</source>
        <translation>On projette la vitesse communiquée par le lanceur sur les axes horizontal et vertical, puis on ajoute la vitesse propre du lanceur.</translation>
    </message>
    <message>
        <source>The initial velocity is the hypotenuse of a right-angled triangle. Its horizontal and vertical components are the other two sides.</source>
        <translation>Le vecteur vitesse initiale est l’hypoténuse d’un triangle rectangle. Ses composantes horizontale et verticale en sont les deux autres côtés.</translation>
    </message>
    <message>
        <source>Component of the launch velocity plus the launcher&apos;s velocity</source>
        <translation>Composante de la vitesse communiquée par le lanceur, plus celle de sa vitesse propre</translation>
    </message>
    <message>
        <source>Cosine = adjacent ÷ hypotenuse</source>
        <translation>Cosinus = côté adjacent ÷ hypoténuse</translation>
    </message>
    <message>
        <source>Sine = opposite ÷ hypotenuse</source>
        <translation>Sinus = côté opposé ÷ hypoténuse</translation>
    </message>
    <message>
        <source>Landing point and maximum height</source>
        <translation>Point de chute et hauteur maximale</translation>
    </message>
    <message>
        <source>These are found numerically, from the times at which the projectile reaches the ground and stops rising.</source>
        <translation>Ils sont obtenus numériquement, à partir des instants où le projectile atteint le sol et cesse de monter.</translation>
    </message>
    <message>
        <source>Solve numerically for the time at which the height %1 reaches the ground</source>
        <translation>On cherche numériquement l’instant où la hauteur %1 atteint celle du sol</translation>
    </message>
    <message>
        <source>Height when the vertical velocity is zero</source>
        <translation>Hauteur quand la vitesse verticale est nulle</translation>
    </message>
    <message>
        <source>Speed at landing</source>
        <translation>Vitesse au point de chute</translation>
    </message>
    <message>
        <source>Vector triangle</source>
        <translation>Triangle des vecteurs</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>Cycloïde</translation>
    </message>
    <message>
        <source>Damped oscillation</source>
        <translation>Oscillation amortie</translation>
    </message>
    <message>
        <source>Charge in crossed fields</source>
        <translation>Charge dans des champs croisés</translation>
    </message>
    <message>
        <source>%1 is an initial value, so it cannot depend on time, position or velocity.</source>
        <translation>%1 est une valeur initiale&#xa0;: elle ne peut donc dépendre ni du temps, ni de la position, ni de la vitesse.</translation>
    </message>
    <message>
        <source>Give x and y in terms of t, or y in terms of x, or the accelerations ax and ay.</source>
        <translation>Donnez x et y en fonction de t, ou y en fonction de x, ou les accélérations ax et ay.</translation>
    </message>
    <message>
        <source>t is the time, and cannot be defined by a formula. Use another letter.</source>
        <translation>t est le temps, et ne peut pas être défini par une formule. Utilisez une autre lettre.</translation>
    </message>
    <message>
        <source>%1 is determined by the accelerations, so it cannot also have a formula. Remove this line.</source>
        <translation>%1 découle des accélérations, et ne peut donc pas avoir aussi une formule. Supprimez cette ligne.</translation>
    </message>
    <message>
        <source>The definitions are circular: %1. Define one of them without using the others.</source>
        <translation>Les définitions sont circulaires&#xa0;: %1. Définissez l’un de ces symboles sans utiliser les autres.</translation>
    </message>
    <message>
        <source>An equation starts with a single variable and “=”, as in y = 2x.</source>
        <translation>Une équation commence par une seule variable suivie de «&#xa0;=&#xa0;», comme dans y = 2x.</translation>
    </message>
    <message>
        <source>%1 is defined twice. Remove one of the definitions.</source>
        <translation>%1 a deux définitions. Supprimez-en une.</translation>
    </message>
    <message>
        <source>Power rule: multiply by the power, and reduce the power by one</source>
        <translation>Dérivée d’une puissance&#xa0;: on multiplie par l’exposant, et on diminue l’exposant de un</translation>
    </message>
    <message>
        <source>Power rule and chain rule</source>
        <translation>Dérivées d’une puissance et d’une fonction composée</translation>
    </message>
    <message>
        <source>Product rule</source>
        <translation>Dérivée d’un produit</translation>
    </message>
    <message>
        <source>Quotient rule</source>
        <translation>Dérivée d’un quotient</translation>
    </message>
    <message>
        <source>Standard derivative</source>
        <translation>Dérivée usuelle</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Dérivée d’une fonction composée</translation>
    </message>
    <message>
        <source>The equations of motion are solved by numerical integration.</source>
        <translation>Les équations du mouvement sont résolues par intégration numérique.</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position, so differentiate each coordinate with respect to t.</source>
        <translation>La vitesse est la dérivée de la position&#xa0;: on dérive donc chaque coordonnée par rapport à t.</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity, so differentiate again.</source>
        <translation>L’accélération est la dérivée de la vitesse&#xa0;: on dérive donc de nouveau.</translation>
    </message>
    <message>
        <source>Your equations</source>
        <translation>Vos équations</translation>
    </message>
    <message>
        <source>These equations give the acceleration at any time.</source>
        <translation>Ces équations donnent l’accélération à tout instant.</translation>
    </message>
    <message>
        <source>The point moves along the curve with constant horizontal velocity.</source>
        <translation>Le point parcourt la courbe avec une vitesse horizontale constante.</translation>
    </message>
    <message>
        <source>These equations give the position at any time.</source>
        <translation>Ces équations horaires donnent la position à tout instant.</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Donnée</translation>
    </message>
    <message>
        <source>Assumed, since no equation was given</source>
        <translation>Par hypothèse, aucune équation n’étant donnée</translation>
    </message>
    <message>
        <source>Cartesian equation</source>
        <translation>Équation cartésienne</translation>
    </message>
    <message>
        <source>One coordinate is linear in t. Make t the subject of its equation, and substitute into the other.</source>
        <translation>Une coordonnée est une fonction affine de t. On isole t dans son équation, et on le reporte dans l’autre.</translation>
    </message>
    <message>
        <source>Rearrange %1</source>
        <translation>On réarrange %1</translation>
    </message>
    <message>
        <source>Differentiate %1 term by term</source>
        <translation>On dérive %1 terme à terme</translation>
    </message>
    <message>
        <source>The derivative is too long to show, so only its value is given</source>
        <translation>La dérivée est trop longue pour être affichée&#xa0;: seule sa valeur est donnée</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity.</source>
        <translation>La vitesse est la norme du vecteur vitesse.</translation>
    </message>
    <message>
        <source>Initial vx</source>
        <translation>vx initiale</translation>
    </message>
    <message>
        <source>Initial vy</source>
        <translation>vy initiale</translation>
    </message>
    <message>
        <source>Initial vz</source>
        <translation>vz initiale</translation>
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
        <translation>Vos propres équations</translation>
    </message>
    <message>
        <source>Motion defined by equations that you type</source>
        <translation>Mouvement défini par les équations que vous saisissez</translation>
    </message>
    <message>
        <source>A slider&apos;s maximum must be greater than its minimum, by at least one part in 100,000.</source>
        <translation>Le maximum d’un curseur doit dépasser son minimum, d’au moins une partie sur 100&#xa0;000.</translation>
    </message>
    <message>
        <source>The motion becomes unbounded at %1, so it ends there.</source>
        <extracomment>%1 is such as &quot;t = 1.00 s&quot;</extracomment>
        <translation>Le mouvement diverge à %1&#xa0;: il s’arrête donc là.</translation>
    </message>
    <message>
        <source>The equations are undefined beyond %1, so the motion ends there.</source>
        <translation>Les équations ne sont pas définies au-delà de %1&#xa0;: le mouvement s’arrête donc là.</translation>
    </message>
    <message>
        <source>The motion changes too quickly to compute beyond %1, so it ends there. Try smaller values or a shorter duration.</source>
        <translation>Le mouvement varie trop vite pour être calculé au-delà de %1&#xa0;: il s’arrête donc là. Essayez des valeurs plus petites ou une durée plus courte.</translation>
    </message>
    <message>
        <source>The equations are undefined at the initial point. Change x₀.</source>
        <translation>Les équations ne sont pas définies au point initial. Modifiez x₀.</translation>
    </message>
    <message>
        <source>The equations are undefined at the start. Look for a division by zero, or the square root of a negative number.</source>
        <translation>Les équations ne sont pas définies au départ. Cherchez une division par zéro, ou la racine carrée d’un nombre négatif.</translation>
    </message>
    <message>
        <source>The object does not land within the duration.</source>
        <translation>L’objet ne touche pas le sol pendant la durée choisie.</translation>
    </message>
    <message>
        <source>Write r as a vector, such as r = (3t)i + (4t − 5t²)j, or give x and y in terms of t.</source>
        <translation>Écrivez r sous forme de vecteur, par exemple r = (3t)i + (4t − 5t²)j, ou donnez x et y en fonction de t.</translation>
    </message>
    <message>
        <source>Strength of gravity</source>
        <translation>Intensité de la gravité</translation>
    </message>
    <message>
        <source>Target&apos;s x position</source>
        <translation>Position x de la cible</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>%1: a diagram that is not to scale.</source>
        <translation>%1&#xa0;: un schéma qui n’est pas à l’échelle.</translation>
    </message>
    <message>
        <source>%1: the scene, without the trajectory.</source>
        <translation>%1&#xa0;: la scène, sans la trajectoire.</translation>
    </message>
    <message>
        <source>%1: the trajectory.</source>
        <translation>%1&#xa0;: la trajectoire.</translation>
    </message>
    <message>
        <source>Blank axes: %1.</source>
        <translation>Repère vierge&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Chart: %1.</source>
        <translation>Graphique&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>L’animation n’a pas pu être encodée.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>An MP4 cannot be written: %1.</source>
        <translation>Impossible d’écrire un MP4&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>numerical</source>
        <translation>numérique</translation>
    </message>
    <message>
        <source>at %1, numerical</source>
        <extracomment>%1 is a time, such as 1.20 s</extracomment>
        <translation>à %1, numérique</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>Marked by your teacher.</source>
        <translation>Corrigé par votre professeur.</translation>
    </message>
    <message>
        <source>This part has not been marked.</source>
        <translation>Cette partie n’a pas été corrigée.</translation>
    </message>
    <message>
        <source>Your sketch is the thinner line.</source>
        <translation>Votre croquis est le trait le plus fin.</translation>
    </message>
    <message>
        <source>Teacher&apos;s comment: %1</source>
        <translation>Commentaire du professeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>%1: %2 out of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>Marks still to be decided: %1.</source>
        <translation>Points restant à attribuer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Answer given:</source>
        <translation>Réponse donnée&#xa0;:</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>“%1”: the name must end in .pdf or .docx.</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: le nom doit se terminer par .pdf ou .docx.</translation>
    </message>
    <message>
        <source>Gradient m</source>
        <translation>Pente m</translation>
    </message>
    <message>
        <source>Intercept c</source>
        <translation>Ordonnée à l’origine c</translation>
    </message>
    <message>
        <source>Graph of %1 against %2</source>
        <translation>Graphique de %1 en fonction de %2</translation>
    </message>
    <message>
        <source>The uncertainty combines %1 (%2) and that of the length scale (%3) in quadrature.</source>
        <translation>L’incertitude combine quadratiquement %1 (%2) et celle de l’échelle des longueurs (%3).</translation>
    </message>
    <message>
        <source>The uncertainty is %1 (%2). It allows for no error in the length scale.</source>
        <translation>L’incertitude est %1 (%2). Elle ne tient compte d’aucune erreur sur l’échelle des longueurs.</translation>
    </message>
    <message>
        <source>Repeated trials</source>
        <translation>Essais répétés</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Mean: g = %1</source>
        <translation>Moyenne&#xa0;: g = %1</translation>
    </message>
    <message>
        <source>the standard error of the mean</source>
        <translation>l’incertitude-type sur la moyenne</translation>
    </message>
    <message>
        <source>Trial %1: %2</source>
        <translation>Essai %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Strobe picture</source>
        <translation>Chronophotographie</translation>
    </message>
    <message>
        <source>The ball at equal intervals of time.</source>
        <translation>La balle à intervalles de temps égaux.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>Données&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The scale and the perspective are from a rectangle of %1 m by %2 m.</source>
        <translation>L’échelle et la perspective proviennent d’un rectangle de %1 m sur %2 m.</translation>
    </message>
    <message>
        <source>The scale is from a known length of %1 m.</source>
        <translation>L’échelle provient d’une longueur connue de %1 m.</translation>
    </message>
    <message>
        <source>Each position is uncertain by ±%1 m.</source>
        <translation>L’incertitude sur chaque position est de ±%1 m.</translation>
    </message>
    <message>
        <source>From their scatter, the positions are uncertain by ±%1 m.</source>
        <translation>D’après leur dispersion, l’incertitude sur les positions est de ±%1 m.</translation>
    </message>
    <message>
        <source>Each time is uncertain by ±%1 s.</source>
        <translation>L’incertitude sur chaque temps est de ±%1 s.</translation>
    </message>
    <message>
        <source>Each velocity is calculated from the rows before and after it.</source>
        <translation>Chaque vitesse est calculée à partir de la ligne précédente et de la suivante.</translation>
    </message>
    <message>
        <source>The table lists one row in %1, and the graph has them all.</source>
        <translation>Le tableau donne une ligne sur %1, et le graphique les contient toutes.</translation>
    </message>
    <message>
        <source>The least-squares fit to %1 points, with its residuals below.</source>
        <translation>L’ajustement par les moindres carrés sur %1 points, avec ses résidus au-dessous.</translation>
    </message>
    <message>
        <source>The faint points are outside the chosen range.</source>
        <translation>Les points pâles sont hors de la plage choisie.</translation>
    </message>
    <message>
        <source>Error bars that are smaller than their points do not show.</source>
        <translation>Les barres d’erreur plus petites que leur point ne sont pas visibles.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>The coefficient a represents %1.</source>
        <translation>Le coefficient a représente %1.</translation>
    </message>
    <message>
        <source>The gradient represents %1.</source>
        <translation>La pente représente %1.</translation>
    </message>
    <message>
        <source>g ≈ %1 m/s², not reliable</source>
        <translation>g ≈ %1 m/s², non fiable</translation>
    </message>
    <message>
        <source>the standard error of the fit</source>
        <translation>l’incertitude-type de l’ajustement</translation>
    </message>
    <message>
        <source>There are no measurements to report. Track a video or import a table first.</source>
        <translation>Il n’y a aucune mesure pour le compte rendu. Pointez d’abord une vidéo, ou importez un tableau.</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>Compte rendu de TP</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Conclusion</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Résultats de la classe</translation>
    </message>
    <message>
        <source>The uncertainty is the standard error of the mean of %1 results.</source>
        <translation>L’incertitude est l’incertitude-type sur la moyenne de %1 résultats.</translation>
    </message>
    <message>
        <source>Accept %1 to %2.</source>
        <translation>Accepter de %1 à %2.</translation>
    </message>
    <message>
        <source>Or any equivalent form.</source>
        <translation>Ou toute forme équivalente.</translation>
    </message>
    <message>
        <source>The answer is given, so the working must be shown.</source>
        <translation>La réponse est donnée&#xa0;: les calculs doivent donc figurer.</translation>
    </message>
    <message>
        <source>The other answer. Both are needed for the last mark.</source>
        <translation>L’autre réponse. Les deux sont nécessaires pour le dernier point.</translation>
    </message>
    <message>
        <source>The other answer, which is also accepted.</source>
        <translation>L’autre réponse, également acceptée.</translation>
    </message>
    <message>
        <source>Take off one mark for each wrong feature, and give none if the graph goes the wrong way. Ignore the scale.</source>
        <translation>Retirer un point par caractéristique fausse, et n’en accorder aucun si le sens de variation est faux. Ne pas tenir compte de l’échelle.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>M marks are for a correct method, A marks for an accurate result of that method, and B marks for a result alone.</source>
        <translation>Les points M récompensent une méthode correcte, les points A un résultat exact de cette méthode, et les points B un résultat seul.</translation>
    </message>
    <message>
        <source>An answer that follows correctly from an earlier wrong answer earns its marks.</source>
        <translation>Une réponse cohérente avec une réponse fausse précédente obtient ses points.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Sketch the graph.</source>
        <translation>Tracez l’allure de la courbe.</translation>
    </message>
    <message>
        <source>Sketch the trajectory and the graphs.</source>
        <translation>Tracez l’allure de la trajectoire et des courbes.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Fiche d’exercices</translation>
    </message>
    <message>
        <source>Mark scheme</source>
        <translation>Barème</translation>
    </message>
    <message>
        <source>Total marks: %1</source>
        <translation>Total des points&#xa0;: %1</translation>
    </message>
    <message>
        <source>Answers to all versions</source>
        <translation>Réponses de toutes les variantes</translation>
    </message>
    <message>
        <source>variants: the number of versions must be from 1 to %1.</source>
        <translation>variants&#xa0;: le nombre de variantes doit être compris entre 1 et %1.</translation>
    </message>
    <message>
        <source>The worksheet and its answer key need different file names.</source>
        <translation>La fiche d’exercices et son corrigé doivent avoir des noms de fichier différents.</translation>
    </message>
    <message>
        <source>The mark is computed in the student&apos;s browser, which also has the correct choices. It is for practice, not for an exam.</source>
        <translation>La note est calculée dans le navigateur de l’élève, qui contient aussi les bons choix. Elle sert à l’entraînement, pas à un examen.</translation>
    </message>
    <message>
        <source>These explanations are sent to the platform&apos;s report, but are not part of the mark: %1.</source>
        <translation>Ces explications sont envoyées au rapport de la plateforme, mais ne comptent pas dans la note&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A sketch or a proof that only you can judge scores nothing, and the student is told to send you her file.</source>
        <translation>Un croquis ou une démonstration que personne d’autre que vous ne peut évaluer ne rapporte aucun point, et l’élève reçoit la consigne de vous envoyer son fichier.</translation>
    </message>
    <message>
        <source>If you answered %1:</source>
        <translation>Si vous avez répondu %1&#xa0;:</translation>
    </message>
    <message>
        <source>The letter of your choice:</source>
        <translation>La lettre de votre choix&#xa0;:</translation>
    </message>
    <message>
        <source>The smaller answer:</source>
        <translation>La plus petite réponse&#xa0;:</translation>
    </message>
    <message>
        <source>The larger answer:</source>
        <translation>La plus grande réponse&#xa0;:</translation>
    </message>
    <message>
        <source>Answer this part on paper. It is not marked here.</source>
        <translation>Répondez à cette partie sur papier. Elle n’est pas corrigée ici.</translation>
    </message>
    <message>
        <source>Type each answer as a whole number, or as a decimal to three significant figures.</source>
        <translation>Saisissez chaque réponse sous forme d’entier, ou de nombre décimal à trois chiffres significatifs.</translation>
    </message>
    <message>
        <source>Type only the number, to three significant figures unless the question says otherwise. Upwards and to the right are positive, and an angle below the horizontal is negative.</source>
        <translation>Saisissez seulement le nombre, avec trois chiffres significatifs sauf indication contraire de l’énoncé. Les sens positifs sont vers le haut et vers la droite, et un angle sous l’horizontale est négatif.</translation>
    </message>
    <message>
        <source>“%1” has no answer that a quiz can mark.</source>
        <translation>«&#xa0;%1&#xa0;» n’a aucune réponse qu’un test puisse corriger.</translation>
    </message>
    <message>
        <source>No slide has a question that a quiz can mark. Add a part that asks for a number, a vector or a choice.</source>
        <translation>Aucune diapositive n’a de question qu’un test puisse corriger. Ajoutez une partie qui demande un nombre, un vecteur ou un choix.</translation>
    </message>
    <message>
        <source>Question %1 has no correct choice, so its choices are shown but not marked.</source>
        <translation>La question %1 n’a pas de bon choix&#xa0;: ses choix sont donc affichés, mais pas notés.</translation>
    </message>
    <message>
        <source>Question %1 (%2) cannot be marked by the quiz. Students are told to answer it on paper.</source>
        <translation>La question %1 (%2) ne peut pas être corrigée par le test. Il est demandé aux élèves d’y répondre sur papier.</translation>
    </message>
    <message>
        <source>Question %1 needs two boxes, so it is worth two marks.</source>
        <translation>La question %1 demande deux cases&#xa0;: elle vaut donc deux points.</translation>
    </message>
    <message>
        <source>The marks of question %1 are shared equally among its boxes.</source>
        <translation>Les points de la question %1 sont répartis également entre ses cases.</translation>
    </message>
    <message>
        <source>Only the numbers and choices of these questions are marked, even if their words ask for a sketch too: %1.</source>
        <translation>Seuls les nombres et les choix de ces questions sont corrigés, même si leur énoncé demande aussi un croquis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These slides are left out, since they ask for no number or choice: %1.</source>
        <translation>Ces diapositives sont omises, car elles ne demandent ni nombre ni choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A quiz gives no hints, and no marks for an error carried forward.</source>
        <translation>Un test ne donne ni indices, ni points pour une erreur reportée.</translation>
    </message>
    <message>
        <source>Different versions of question %1: only %2.</source>
        <translation>Variantes différentes de la question %1&#xa0;: seulement %2.</translation>
    </message>
    <message>
        <source>file extension</source>
        <translation>extension de fichier</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pinceaux</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>Solution détaillée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Derivation: %1</source>
        <translation>Démonstration&#xa0;: %1</translation>
    </message>
    <message>
        <source>Aim: %1</source>
        <translation>Objectif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Misconception: %1</source>
        <translation>Idée fausse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <extracomment>%1 is the title of a step that began on the page before</extracomment>
        <translation>%1 (suite)</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size. Choose a smaller size.</source>
        <translation>La mémoire est insuffisante pour une image de cette taille. Choisissez une taille plus petite.</translation>
    </message>
    <message>
        <source>There are no charts to export. Switch on a chart first.</source>
        <translation>Il n’y a aucun graphique à exporter. Affichez d’abord un graphique.</translation>
    </message>
    <message>
        <source>The printer cannot be used. Check that it is connected, or export a PDF instead.</source>
        <translation>L’imprimante est inutilisable. Vérifiez qu’elle est connectée, ou exportez plutôt un PDF.</translation>
    </message>
    <message>
        <source>These curves have no simple formula in terms of t.</source>
        <translation>Ces courbes n’ont pas de formule simple en fonction de t.</translation>
    </message>
    <message>
        <source>The values and results do not fit on a page with text of this size. Choose smaller text or a larger page.</source>
        <translation>Les valeurs et les résultats ne tiennent pas sur une page avec cette taille de texte. Choisissez un texte plus petit ou une page plus grande.</translation>
    </message>
    <message>
        <source>In a figure of this size, the text must be from %1 to %2 points.</source>
        <translation>Dans une figure de cette taille, le texte doit mesurer de %1 à %2 points.</translation>
    </message>
    <message>
        <source>No text size suits a figure of this printed size. Change its size or resolution.</source>
        <translation>Aucune taille de texte ne convient à une figure de cette taille d’impression. Modifiez sa taille ou sa résolution.</translation>
    </message>
    <message>
        <source>The resolution must be from 10 to 2400 dpi.</source>
        <translation>La résolution doit être comprise entre 10 et 2400 dpi.</translation>
    </message>
    <message>
        <source>Each side must be from 16 to %1 pixels.</source>
        <translation>Chaque côté doit mesurer de 16 à %1 pixels.</translation>
    </message>
    <message>
        <source>London</source>
        <translation>Londres</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>New York</translation>
    </message>
    <message>
        <source>Tokyo</source>
        <translation>Tokyo</translation>
    </message>
    <message>
        <source>San Francisco</source>
        <translation>San Francisco</translation>
    </message>
    <message>
        <source>Beijing</source>
        <translation>Pékin</translation>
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
        <translation>Le Caire</translation>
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
        <translation>Le Cap</translation>
    </message>
    <message>
        <source>Delhi</source>
        <translation>Delhi</translation>
    </message>
    <message>
        <source>Singapore</source>
        <translation>Singapour</translation>
    </message>
    <message>
        <source>Moscow</source>
        <translation>Moscou</translation>
    </message>
    <message>
        <source>Mexico City</source>
        <translation>Mexico</translation>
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
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG or BMP picture. Save it in one of those formats first.</source>
        <translation>ce n’est pas une image JPEG, PNG ou BMP. Enregistrez-la d’abord dans l’un de ces formats.</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 megapixels.</source>
        <translation>l’image dépasse la limite de %1 mégapixels.</translation>
    </message>
    <message>
        <source>it is more than 50 times as long as it is wide.</source>
        <translation>l’image est plus de 50 fois plus longue que large.</translation>
    </message>
    <message>
        <source>it is damaged, or too large to decompress.</source>
        <translation>l’image est endommagée, ou trop grande pour être décompressée.</translation>
    </message>
    <message>
        <source>this build of Arcwise cannot store photographs.</source>
        <translation>cette version d’Arcwise ne peut pas stocker de photos.</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>both</source>
        <translation>les deux instants, les deux dates, les deux valeurs, les deux angles, les deux vitesses, les deux distances, les deux solutions, tous deux, toutes deux, tous les deux, toutes les deux, les instants, les dates, les angles, les valeurs</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positif, positifs, positives, positivement, axe vertical vers le haut, orienté vers le haut</translation>
    </message>
    <message>
        <source>magnitude</source>
        <translation>norme, module, valeur absolue, intensité</translation>
    </message>
    <message>
        <source>the larger</source>
        <translation>le plus grand des deux, la plus grande des deux, le plus élevé des deux, la plus élevée des deux, la plus grande racine, la plus grande solution, la plus grande valeur, la plus grande date, la plus grande durée, le plus grand angle, le plus grand instant, l’angle le plus grand</translation>
    </message>
    <message>
        <source>the smaller</source>
        <translation>le plus petit des deux, la plus petite des deux, le plus faible des deux, la plus faible des deux, la plus petite racine, la plus petite solution, la plus petite valeur, la plus petite date, la plus petite durée, le plus petit angle, le plus petit instant, l’angle le plus petit</translation>
    </message>
    <message>
        <source>decimal places</source>
        <translation>décimale, décimales, chiffre après la virgule, chiffres après la virgule</translation>
    </message>
    <message>
        <source>above or below</source>
        <translation>au-dessus ou au-dessous, au-dessus ou en dessous, au-dessus ou en-dessous, au dessus ou au dessous, au dessus ou en dessous, au-dessus ou sous, au-dessous ou au-dessus, en dessous ou au-dessus</translation>
    </message>
    <message>
        <source>below the horizontal</source>
        <translation>sous l’horizontale, au-dessous de l’horizontale, au dessous de l’horizontale, en dessous de l’horizontale, en-dessous de l’horizontale</translation>
    </message>
</context>
<context>
    <name>UnitWords</name>
    <message>
        <source>metre</source>
        <translation>mètre, mètres</translation>
    </message>
    <message>
        <source>kilometre</source>
        <translation>kilomètre, kilomètres</translation>
    </message>
    <message>
        <source>centimetre</source>
        <translation>centimètre, centimètres</translation>
    </message>
    <message>
        <source>millimetre</source>
        <translation>millimètre, millimètres</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>pied, pieds</translation>
    </message>
    <message>
        <source>inch</source>
        <translation>pouce, pouces</translation>
    </message>
    <message>
        <source>mile</source>
        <translation>milles</translation>
    </message>
    <message>
        <source>second</source>
        <translation>seconde, secondes</translation>
    </message>
    <message>
        <source>millisecond</source>
        <translation>milliseconde, millisecondes</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>-</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>heure, heures</translation>
    </message>
    <message>
        <source>day</source>
        <translation>jour, jours</translation>
    </message>
    <message>
        <source>year</source>
        <translation>ans, année, années</translation>
    </message>
    <message>
        <source>knot</source>
        <translation>nœud, nœuds, noeud, noeuds</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>degré, degrés</translation>
    </message>
    <message>
        <source>radian</source>
        <translation>-</translation>
    </message>
    <message>
        <source>revolution</source>
        <translation>tour, tours, tr, révolution, révolutions</translation>
    </message>
    <message>
        <source>kilogram</source>
        <translation>kilogramme, kilogrammes</translation>
    </message>
    <message>
        <source>gram</source>
        <translation>gramme, grammes</translation>
    </message>
    <message>
        <source>tonne</source>
        <translation>-</translation>
    </message>
    <message>
        <source>pound</source>
        <translation>livre, livres</translation>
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
        <translation>par</translation>
    </message>
    <message>
        <source>squared</source>
        <translation>au carré, carré, carrée, carrés, carrées</translation>
    </message>
    <message>
        <source>cubed</source>
        <translation>au cube, cube, cubes</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>kilomètres-heure, kilomètre-heure, kilomètres à l’heure</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>This browser is too old for Arcwise. Update it, or try another.</source>
        <translation>Ce navigateur est trop ancien pour Arcwise. Mettez-le à jour, ou essayez-en un autre.</translation>
    </message>
    <message>
        <source>Arcwise could not be loaded. Check the connection, and load the page again.</source>
        <translation>Impossible de charger Arcwise. Vérifiez la connexion, et rechargez la page.</translation>
    </message>
    <message>
        <source>A font could not be loaded, so some text appears as boxes. Check the connection. Arcwise will keep trying.</source>
        <translation>Une police n’a pas pu être chargée&#xa0;: une partie du texte apparaît donc sous forme de rectangles. Vérifiez la connexion. Arcwise continue d’essayer.</translation>
    </message>
    <message>
        <source>Arcwise has stopped. Load the page again to go on with your work.</source>
        <translation>Arcwise s’est arrêté. Rechargez la page pour reprendre votre travail.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Question %1: %2</source>
        <translation>Question %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Hints taken: %1. Take %2 off the mark that you give.</source>
        <translation>Indices utilisés&#xa0;: %1. Retirez %2 à la note que vous attribuez.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Use the automatic mark</source>
        <translation>Utiliser la note automatique</translation>
    </message>
    <message>
        <source>Comment for the student</source>
        <translation>Commentaire pour l’élève</translation>
    </message>
    <message>
        <source>Comment on the whole homework</source>
        <translation>Commentaire sur l’ensemble du devoir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save and go to the next</source>
        <translation>Enregistrer et continuer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The answer and its mark scheme</source>
        <translation>La réponse et son barème</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Rendre…</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>Terminer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Ce n’est pas vous&#xa0;?</translation>
    </message>
    <message>
        <source>Save %1&apos;s work and start as another student</source>
        <translation>Enregistrer le travail de %1 et changer d’élève</translation>
    </message>
    <message>
        <source>Display and accessibility</source>
        <translation>Affichage et accessibilité</translation>
    </message>
    <message>
        <source>Show the worked solution</source>
        <translation>Afficher la solution détaillée</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Hint for %1</source>
        <translation>Indice pour %1</translation>
    </message>
    <message>
        <source>Your choice is correct.</source>
        <translation>Votre choix est correct.</translation>
    </message>
    <message>
        <source>Attempts left: %1.</source>
        <translation>Tentatives restantes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You have one shot. Calculate before you fire.</source>
        <translation>Vous n’avez qu’un tir. Calculez avant de tirer.</translation>
    </message>
    <message>
        <source>Sketch your prediction first. You can check your answer only once.</source>
        <translation>Tracez d’abord votre prévision. Vous ne pouvez vérifier votre réponse qu’une fois.</translation>
    </message>
    <message>
        <source>You can check your answers only once.</source>
        <translation>Vous ne pouvez vérifier vos réponses qu’une fois.</translation>
    </message>
    <message>
        <source>Marks taken off for each hint: %1.</source>
        <translation>Points retirés par indice&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Fully correct so far: %1 of %2.</source>
        <translation>Entièrement correctes jusqu’ici&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Your teacher will give out the solutions.</source>
        <translation>Votre professeur distribuera les solutions.</translation>
    </message>
    <message>
        <source>Watch what happens. Your teacher will mark your choice.</source>
        <translation>Observez ce qui se passe. Votre professeur corrigera votre choix.</translation>
    </message>
    <message>
        <source>A rounded answer may just miss the target, but it still earns the mark.</source>
        <translation>Une réponse arrondie peut manquer la cible de peu, mais le point est quand même accordé.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>Vérifier ma réponse</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>Choisissez d’abord l’une des réponses ci-dessus.</translation>
    </message>
    <message>
        <source>You have not answered every part. Use an attempt anyway?</source>
        <translation>Vous n’avez pas répondu à toutes les parties. Utiliser quand même une tentative&#xa0;?</translation>
    </message>
    <message>
        <source>Check anyway</source>
        <translation>Vérifier quand même</translation>
    </message>
    <message>
        <source>Draw on the blank axes above.</source>
        <translation>Dessinez dans le repère vierge ci-dessus.</translation>
    </message>
    <message>
        <source>Choose one of the answers above.</source>
        <translation>Choisissez l’une des réponses ci-dessus.</translation>
    </message>
    <message>
        <source>Parts of the question</source>
        <translation>Parties de la question</translation>
    </message>
    <message>
        <source>A formula in the question&apos;s letters</source>
        <translation>Une formule avec les lettres de l’énoncé</translation>
    </message>
    <message>
        <source>A vector with its unit, such as (3i − 4j) m/s</source>
        <translation>Un vecteur avec son unité, comme (3i − 4j) m/s</translation>
    </message>
    <message>
        <source>A number or a formula</source>
        <translation>Un nombre ou une formule</translation>
    </message>
    <message>
        <source>A value with its unit, or a formula</source>
        <translation>Une valeur avec son unité, ou une formule</translation>
    </message>
    <message>
        <source>Your working, one step on each line</source>
        <translation>Vos calculs, une étape par ligne</translation>
    </message>
    <message>
        <source>Your explanation</source>
        <translation>Votre explication</translation>
    </message>
    <message>
        <source>Only the first %1 characters are kept.</source>
        <translation>Seuls les %1 premiers caractères sont conservés.</translation>
    </message>
    <message>
        <source>Compare your sketch with the true graph.</source>
        <translation>Comparez votre croquis à la vraie courbe.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Lu comme %1</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>Devoir&#xa0;: %1</translation>
    </message>
    <message>
        <source>As a student sees it</source>
        <translation>Vue de l’élève</translation>
    </message>
    <message>
        <source>Practice questions</source>
        <translation>Exercices d’entraînement</translation>
    </message>
    <message>
        <source>This homework was not opened from your course, so no marks can be sent to the learning platform. Open it from the course, or do it here and hand in a file.</source>
        <translation>Ce devoir n’a pas été ouvert depuis votre cours&#xa0;: aucune note ne peut donc être envoyée à la plateforme pédagogique. Ouvrez-le depuis le cours, ou faites-le ici et rendez un fichier.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Give your teacher this file from your downloads: %1</source>
        <translation>Remettez à votre professeur ce fichier de vos téléchargements&#xa0;: %1</translation>
    </message>
    <message>
        <source>Give this file to your teacher: %1</source>
        <translation>Remettez ce fichier à votre professeur&#xa0;: %1</translation>
    </message>
    <message>
        <source>You have not checked %1 of the %2 questions. Hand in anyway?</source>
        <translation>Vous n’avez pas vérifié %1 des %2 questions. Rendre quand même&#xa0;?</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Save a file for your teacher…</source>
        <translation>Enregistrer un fichier pour le professeur…</translation>
    </message>
    <message>
        <source>You have not finished %1 of the %2 questions. If you finish now, they are marked as they stand. To continue another day, just close the page.</source>
        <translation>Vous n’avez pas terminé %1 des %2 questions. Si vous terminez maintenant, elles seront corrigées en l’état. Pour continuer un autre jour, fermez simplement la page.</translation>
    </message>
    <message>
        <source>The learning platform has your answers. You can close this page.</source>
        <translation>La plateforme pédagogique a reçu vos réponses. Vous pouvez fermer cette page.</translation>
    </message>
    <message>
        <source>Your marks: %1 of %2. They are computed in your browser, so they are for practice.</source>
        <translation>Vos points&#xa0;: %1 sur %2. Ils sont calculés dans votre navigateur, et ne servent donc qu’à l’entraînement.</translation>
    </message>
    <message>
        <source>Marks that only your teacher can give: %1. Choose Finish, and send your teacher the file.</source>
        <translation>Points que seul votre professeur peut attribuer&#xa0;: %1. Choisissez Terminer, et envoyez le fichier à votre professeur.</translation>
    </message>
    <message>
        <source>The learning platform has not stored your latest answers (%1). Keep this page open: Arcwise will keep trying. You can also choose Finish, and save a file for your teacher.</source>
        <translation>La plateforme pédagogique n’a pas stocké vos dernières réponses (%1). Laissez cette page ouverte&#xa0;: Arcwise va réessayer. Vous pouvez aussi choisir «&#xa0;Terminer&#xa0;», et enregistrer un fichier pour votre professeur.</translation>
    </message>
    <message>
        <source>[comment]</source>
        <translation>[commentaire]</translation>
    </message>
    <message>
        <source>To mark: %1</source>
        <translation>À corriger&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (not marked)</source>
        <translation>%1 (non corrigé)</translation>
    </message>
    <message>
        <source>your mark</source>
        <translation>votre note</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>Sur %1</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>%1 (on paper)</source>
        <translation>%1 (sur papier)</translation>
    </message>
    <message>
        <source>%1, and %2 to mark</source>
        <translation>%1, et %2 à corriger</translation>
    </message>
    <message>
        <source>Correct, out of %1</source>
        <translation>Correct, sur %1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correct</translation>
    </message>
    <message>
        <source>Altered questions or numbers</source>
        <translation>Questions ou valeurs modifiées</translation>
    </message>
    <message>
        <source>Homework set on %1</source>
        <translation>Devoir donné le %1</translation>
    </message>
    <message>
        <source>Question set %1</source>
        <translation>Série de questions %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n students</source>
        <translation>
            <numerusform>%1&#xa0;: %n élève</numerusform>
            <numerusform>%1&#xa0;: %n élèves</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Enter answers from paper…</source>
        <translation>Saisir des réponses sur papier…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>Choisir le dossier des copies</translation>
    </message>
    <message>
        <source>Choose the downloaded submissions</source>
        <translation>Choisir les travaux téléchargés</translation>
    </message>
    <message>
        <source>Zip files and hand-ins</source>
        <translation>Fichiers zip et copies</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Lecture des fichiers…</translation>
    </message>
    <message>
        <source>The remaining files</source>
        <translation>Les fichiers restants</translation>
    </message>
    <message>
        <source>reading was cancelled.</source>
        <translation>la lecture a été annulée.</translation>
    </message>
    <message>
        <source>Add the zip file that you downloaded from your learning platform, or a folder of hand-ins. You can also enter answers that were given on paper.</source>
        <translation>Ajoutez le fichier zip téléchargé depuis votre plateforme pédagogique, ou un dossier de copies. Vous pouvez aussi saisir des réponses données sur papier.</translation>
    </message>
    <message>
        <source>Mark the remaining answers…</source>
        <translation>Corriger les réponses restantes…</translation>
    </message>
    <message>
        <source>Open the answer…</source>
        <translation>Ouvrir la réponse…</translation>
    </message>
    <message>
        <source>Most common mistakes</source>
        <translation>Erreurs les plus fréquentes</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Prévisions</translation>
    </message>
    <message>
        <source>Open them as slides, with no names</source>
        <translation>Ouvrir en diapositives, sans les noms</translation>
    </message>
    <message>
        <source>None of these mistakes can be shown on a slide.</source>
        <translation>Aucune de ces erreurs ne peut être montrée sur une diapositive.</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Each student&apos;s sheet has her marks, your comments, and the solutions to the parts on which she lost marks.</source>
        <translation>La fiche de chaque élève contient ses points, vos commentaires, et les solutions des parties où des points ont été perdus.</translation>
    </message>
    <message>
        <source>Some answers are not marked yet.</source>
        <translation>Certaines réponses ne sont pas encore corrigées.</translation>
    </message>
    <message>
        <source>One file to print…</source>
        <translation>Un fichier à imprimer…</translation>
    </message>
    <message>
        <source>A PDF for each student…</source>
        <translation>Un PDF par élève…</translation>
    </message>
    <message>
        <source>Marking notes</source>
        <translation>Remarques de correction</translation>
    </message>
    <message>
        <source>Export the marks…</source>
        <translation>Exporter les notes…</translation>
    </message>
    <message>
        <source>Feedback sheets…</source>
        <translation>Fiches bilan…</translation>
    </message>
    <message>
        <source>Questions checked: %1 of %2.</source>
        <translation>Questions vérifiées&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Started on %1.</source>
        <translation>Commencé le %1.</translation>
    </message>
    <message>
        <source>Your full name</source>
        <translation>Vos nom et prénom</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Each student gets different numbers. Type the same name again to continue where you stopped.</source>
        <translation>Chaque élève a des valeurs différentes. Saisissez de nouveau le même nom pour reprendre là où vous en étiez.</translation>
    </message>
    <message>
        <source>This is practice, not a secure exam. There is no account, and your work stays on this computer until you hand it in.</source>
        <translation>C’est un entraînement, pas un examen sécurisé. Il n’y a pas de compte, et votre travail reste sur cet ordinateur jusqu’à ce que vous le rendiez.</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Saisissez d’abord votre nom.</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>Continuer en tant que %1</translation>
    </message>
    <message>
        <source>I have the same name: start my own work</source>
        <translation>J’ai le même nom&#xa0;: commencer mon propre travail</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <translation>Je suis quelqu’un d’autre</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Enter answers from paper</source>
        <translation>Saisir des réponses sur papier</translation>
    </message>
    <message>
        <source>The current lesson</source>
        <translation>La leçon actuelle</translation>
    </message>
    <message>
        <source>The student&apos;s own numbers</source>
        <translation>Les valeurs propres à l’élève</translation>
    </message>
    <message>
        <source>Worksheet version %1, random set 1</source>
        <translation>Variante %1 de la fiche, tirage 1</translation>
    </message>
    <message>
        <source>Save the hand-in…</source>
        <translation>Enregistrer la copie…</translation>
    </message>
    <message>
        <source>Student&apos;s name</source>
        <translation>Nom de l’élève</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>These answers have not been saved. Discard them?</source>
        <translation>Ces réponses n’ont pas été enregistrées. Les abandonner&#xa0;?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>QCM</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sans réponse</translation>
    </message>
    <message>
        <source>You can give this mark in the table of marks</source>
        <translation>Vous pouvez attribuer cette note dans le tableau des notes</translation>
    </message>
    <message>
        <source>“%1” on slide %2 will earn no mark. %3</source>
        <translation>«&#xa0;%1&#xa0;», sur la diapositive %2, ne rapportera aucun point. %3</translation>
    </message>
    <message>
        <source>Type the student&apos;s name first.</source>
        <translation>Saisissez d’abord le nom de l’élève.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Enregistrer quand même</translation>
    </message>
    <message>
        <source>%1 has been added to the marks.</source>
        <translation>%1 figure maintenant dans le tableau des notes.</translation>
    </message>
    <message>
        <source>Question for the class</source>
        <translation>Question pour la classe</translation>
    </message>
    <message>
        <source>Each student&apos;s sketch is scaled to the lesson&apos;s own numbers.</source>
        <translation>Le croquis de chaque élève est ramené à l’échelle des valeurs de la leçon.</translation>
    </message>
    <message>
        <source>No slide has a numerical or multiple-choice question, so you will get predictions but no marks.</source>
        <translation>Aucune diapositive n’a de question numérique ni de QCM&#xa0;: vous obtiendrez donc des prévisions, mais pas de notes.</translation>
    </message>
    <message>
        <source>Total marks: %1.</source>
        <translation>Total des points&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Attempts at each question: %1.</source>
        <translation>Tentatives par question&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Hints are free.</source>
        <translation>Les indices ne coûtent aucun point.</translation>
    </message>
    <message>
        <source>Solutions are withheld.</source>
        <translation>Les solutions ne sont pas communiquées.</translation>
    </message>
    <message>
        <source>Solutions are shown after the last attempt.</source>
        <translation>Les solutions s’affichent après la dernière tentative.</translation>
    </message>
    <message>
        <source>Every student gets the same numbers on these slides: %1.</source>
        <translation>Tous les élèves ont les mêmes valeurs sur ces diapositives&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Attempts, hints and solutions</source>
        <translation>Tentatives, indices et solutions</translation>
    </message>
    <message>
        <source>Attempts at each question</source>
        <translation>Tentatives par question</translation>
    </message>
    <message>
        <source>Marks taken off for each hint</source>
        <translation>Points retirés par indice</translation>
    </message>
    <message>
        <source>Shown after the last attempt</source>
        <translation>Affichées après la dernière tentative</translation>
    </message>
    <message>
        <source>Withheld until you return the work</source>
        <translation>Masquées jusqu’au retour des copies</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>An error carried forward earns the later marks</source>
        <translation>Une erreur reportée ne coûte pas les points suivants</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Style of working</source>
        <translation>Style des calculs</translation>
    </message>
    <message>
        <source>Derivation or table</source>
        <translation>Démonstration ou tableau</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>Démonstration</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Calculs</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Trajectoire</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nothing was saved, because the page that contains Arcwise blocks downloads. Open Arcwise in its own tab, at %1</source>
        <translation>Rien n’a été enregistré, car la page qui contient Arcwise bloque les téléchargements. Ouvrez Arcwise dans son propre onglet, à l’adresse %1</translation>
    </message>
    <message>
        <source>Arcwise is inside another page, which may block downloads. Was “%1” downloaded?</source>
        <translation>Arcwise est intégré à une autre page, qui peut bloquer les téléchargements. Le fichier «&#xa0;%1&#xa0;» a-t-il été téléchargé&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, it was downloaded</source>
        <translation>Oui, il a été téléchargé</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>“%1” is not in the same folder as this page, or the server cannot be reached. Reload the page to try again. If the server refuses .arcwise files, rename the file to end in .json.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le même dossier que cette page, ou le serveur est injoignable. Actualisez la page pour réessayer. Si le serveur refuse les fichiers .arcwise, renommez le fichier pour qu’il se termine par .json.</translation>
    </message>
    <message>
        <source>Nothing was copied, because the browser did not allow it (%1). Open Arcwise in its own tab, or allow it to use the clipboard.</source>
        <translation>Rien n’a été copié, car le navigateur ne l’a pas autorisé (%1). Ouvrez Arcwise dans son propre onglet, ou autorisez-le à utiliser le presse-papiers.</translation>
    </message>
    <message>
        <source>The file that this link opens has been changed. If you open the new version, you may have to enter your answers again.</source>
        <translation>Le fichier qu’ouvre ce lien a été modifié. Si vous ouvrez la nouvelle version, vous devrez peut-être ressaisir vos réponses.</translation>
    </message>
    <message>
        <source>Open the new version</source>
        <translation>Ouvrir la nouvelle version</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>No sound can be played. Check that speakers or headphones are connected.</source>
        <translation>Impossible d’émettre un son. Vérifiez que des haut-parleurs ou un casque sont branchés.</translation>
    </message>
    <message>
        <source>This browser cannot store your work (%1). Arcwise will keep trying, but save your work or hand it in before you close the page.</source>
        <translation>Ce navigateur ne peut pas stocker votre travail (%1). Arcwise va réessayer, mais enregistrez ou rendez votre travail avant de fermer la page.</translation>
    </message>
    <message>
        <source>The parts of this page could not be loaded. Check the connection, and try again.</source>
        <translation>Les éléments de cette page n’ont pas pu être chargés. Vérifiez la connexion, puis réessayez.</translation>
    </message>
    <message>
        <source>reading was cancelled here, after %1 of the %2 files.</source>
        <translation>la lecture a été annulée ici, après %1 des %2 fichiers.</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>This link refers to a file on a server, “%1”. Open the link in a browser.</source>
        <translation>Ce lien désigne un fichier sur un serveur, «&#xa0;%1&#xa0;». Ouvrez le lien dans un navigateur.</translation>
    </message>
    <message>
        <source>Nothing was copied, because another program is using the clipboard. Try again.</source>
        <translation>Rien n’a été copié, car un autre logiciel utilise le presse-papiers. Réessayez.</translation>
    </message>
    <message>
        <source>The picture cannot be dragged, because a temporary file cannot be made. Use Copy or Save instead.</source>
        <translation>Impossible de faire glisser l’image, car aucun fichier temporaire ne peut être créé. Utilisez plutôt «&#xa0;Copier&#xa0;» ou «&#xa0;Enregistrer&#xa0;».</translation>
    </message>
    <message>
        <source>That folder has more than %1 files, which is the limit. Choose a smaller folder.</source>
        <translation>Ce dossier dépasse la limite de %1 fichiers. Choisissez un dossier plus petit.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>The printer cannot be used. Check that it is connected, or export a PDF instead.</source>
        <translation>L’imprimante est inutilisable. Vérifiez qu’elle est connectée, ou exportez plutôt un PDF.</translation>
    </message>
    <message>
        <source>This copy of Arcwise was built without its web page, arcwise.html. Run scripts/package-web in the source folder, or put that file from a release beside the program.</source>
        <translation>Cet exemplaire d’Arcwise a été compilé sans sa page web, arcwise.html. Lancez scripts/package-web dans le dossier des sources, ou placez à côté du logiciel ce fichier tiré d’une version publiée.</translation>
    </message>
    <message>
        <source>Scroll the page</source>
        <translation>Faire défiler la page</translation>
    </message>
    <message>
        <source>Move this part earlier</source>
        <translation>Monter cette partie</translation>
    </message>
    <message>
        <source>The words of part %1</source>
        <translation>L’énoncé de la partie %1</translation>
    </message>
    <message>
        <source>Add an answer choice</source>
        <translation>Ajouter un choix de réponse</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Type de réponse</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>Réponse type</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Supprimer cette partie</translation>
    </message>
    <message>
        <source>Answer choice</source>
        <translation>Choix de réponse</translation>
    </message>
    <message>
        <source>%1 is correct when</source>
        <translation>%1 est correct si</translation>
    </message>
    <message>
        <source>when: always, range &gt; 38 m…</source>
        <translation>si&#xa0;: always, range &gt; 38 m…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>A question can have only one multiple-choice part.</source>
        <translation>Une question ne peut avoir qu’une seule partie de type QCM.</translation>
    </message>
    <message>
        <source>The formula, such as 2 v0 sin(θ)/g</source>
        <translation>La formule, comme 2 v0 sin(θ)/g</translation>
    </message>
    <message>
        <source>Model answer, for you to mark against</source>
        <translation>Réponse type, pour votre correction</translation>
    </message>
    <message>
        <source>Topics (all of them if you tick none)</source>
        <translation>Thèmes (tous si vous n’en cochez aucun)</translation>
    </message>
    <message>
        <source>Introductory</source>
        <translation>Découverte</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Number of questions</source>
        <translation>Nombre de questions</translation>
    </message>
    <message>
        <source>Practise now</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Make a worksheet…</source>
        <translation>Créer une fiche d’exercices…</translation>
    </message>
    <message>
        <source>Set as homework…</source>
        <translation>Donner en devoir…</translation>
    </message>
    <message>
        <source>Open as a lesson</source>
        <translation>Ouvrir comme leçon</translation>
    </message>
    <message>
        <source>For a class</source>
        <translation>Pour une classe</translation>
    </message>
    <message>
        <source>Time spent above a height…</source>
        <translation>Durée au-dessus d’une hauteur…</translation>
    </message>
    <message>
        <source>%1 when…</source>
        <translation>%1 pour…</translation>
    </message>
    <message>
        <source>What this part asks for</source>
        <translation>Ce que demande cette partie</translation>
    </message>
    <message>
        <source>The quantity that fixes the moment</source>
        <translation>La grandeur qui fixe l’instant</translation>
    </message>
    <message>
        <source>Its value at that moment</source>
        <translation>Sa valeur à cet instant</translation>
    </message>
    <message>
        <source>The second time</source>
        <translation>La seconde fois</translation>
    </message>
    <message>
        <source>2nd time</source>
        <translation>2de fois</translation>
    </message>
    <message>
        <source>Choose what this part asks for.</source>
        <translation>Choisissez ce que demande cette partie.</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>Rédiger une question</translation>
    </message>
    <message>
        <source>Numbers and versions</source>
        <translation>Valeurs et variantes</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>Essayer comme un élève</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Done, and write another</source>
        <translation>Terminer et en rédiger une autre</translation>
    </message>
    <message>
        <source>Discard the changes to this question?</source>
        <translation>Abandonner les modifications de cette question&#xa0;?</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>Titre (facultatif)</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>Ajouter une partie</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Réponses&#xa0;: %1</translation>
    </message>
    <message>
        <source>Keep it anyway</source>
        <translation>Conserver quand même</translation>
    </message>
    <message>
        <source>Add a slide</source>
        <translation>Ajouter une diapositive</translation>
    </message>
    <message>
        <source>Type or paste the whole question, with its parts and their marks</source>
        <translation>Saisissez ou collez tout l’énoncé, avec ses parties et leurs points</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Schéma</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Mark scheme</source>
        <translation>Barème</translation>
    </message>
    <message>
        <source>The slide was copied. You can paste it into any lesson.</source>
        <translation>La diapositive a été copiée. Vous pouvez la coller dans n’importe quelle leçon.</translation>
    </message>
    <message>
        <source>The slide cannot be pasted: %1</source>
        <translation>Impossible de coller la diapositive&#xa0;: %1</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 slides.</source>
        <translation>Une leçon peut avoir au plus %1 diapositives.</translation>
    </message>
    <message>
        <source>Paste the slide</source>
        <translation>Coller la diapositive</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Tick a number to give each student a different value of it.</source>
        <translation>Cochez un nombre pour que sa valeur diffère d’un élève à l’autre.</translation>
    </message>
    <message numerus="yes">
        <source>These ranges give only %n versions that have an answer of the same kind, and the same conclusion.</source>
        <translation>
            <numerusform>Ces plages ne donnent que %n variante ayant une réponse du même type et la même conclusion.</numerusform>
            <numerusform>Ces plages ne donnent que %n variantes ayant une réponse du même type et la même conclusion.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers, and those that vary</source>
        <translation>Les valeurs, et celles qui varient</translation>
    </message>
    <message>
        <source>Versions with their answers</source>
        <translation>Variantes avec leurs réponses</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Varie</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The interval between two rows of the table</extracomment>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Split into parts</source>
        <translation>Diviser en parties</translation>
    </message>
    <message>
        <source>Say what each number is:</source>
        <translation>Indiquez ce que représente chaque nombre&#xa0;:</translation>
    </message>
    <message>
        <source>Say what %1 is</source>
        <translation>Indiquez ce que représente %1</translation>
    </message>
    <message>
        <source>No value of this model has that unit</source>
        <translation>Aucune valeur de ce modèle n’a cette unité</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animé</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>Vidéo MP4</translation>
    </message>
    <message>
        <source>Whole slide</source>
        <translation>Diapositive entière</translation>
    </message>
    <message>
        <source>Half page</source>
        <translation>Demi-page</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Une colonne</translation>
    </message>
    <message>
        <source>Full page</source>
        <translation>Page entière</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of projectile motion.</source>
        <translation>Arcwise enseigne les mathématiques du mouvement d’un projectile.</translation>
    </message>
    <message>
        <source>It is free software under the GNU GPL, version 3 or later.</source>
        <translation>C’est un logiciel libre sous licence GNU GPL, version 3 ou ultérieure.</translation>
    </message>
    <message>
        <source>Libraries: %1.</source>
        <translation>Bibliothèques&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Fonts: %1.</source>
        <translation>Polices&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The globe is made with Natural Earth.</source>
        <translation>Le globe est réalisé avec Natural Earth.</translation>
    </message>
    <message>
        <source>The Windows package also includes the GCC and MinGW-w64 runtime libraries and the NSIS installer. The web page includes the Emscripten runtime and XZ Utils. Each package comes with the full licences.</source>
        <translation>Le paquet Windows comprend aussi les bibliothèques d’exécution de GCC et de MinGW-w64, ainsi que l’installateur NSIS. La page web comprend l’environnement d’exécution Emscripten et XZ Utils. Chaque paquet est fourni avec les licences complètes.</translation>
    </message>
    <message>
        <source>About Arcwise</source>
        <translation>À propos d’Arcwise</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Bleu-vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pinceaux</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Undo a stroke</source>
        <translation>Annuler un trait</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Examine a particle</source>
        <translation>Examiner une particule</translation>
    </message>
    <message>
        <source>Click a trail to open that particle on a new slide</source>
        <translation>Cliquez sur une trace pour ouvrir cette particule dans une nouvelle diapositive</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Drag to paint. Drag the green dot to move the centre of force.</source>
        <translation>Faites glisser pour peindre. Faites glisser le point vert pour déplacer le centre de force.</translation>
    </message>
    <message>
        <source>Strokes: %1 of %2</source>
        <translation>Traits&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>No particular course</source>
        <translation>Aucun programme particulier</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Notations</translation>
    </message>
    <message>
        <source>Use v₀ and θ</source>
        <translation>Utiliser v₀ et θ</translation>
    </message>
    <message>
        <source>Use u, α and suvat</source>
        <translation>Utiliser u, α et suvat</translation>
    </message>
    <message>
        <source>Use vectors i and j</source>
        <translation>Utiliser les vecteurs i et j</translation>
    </message>
    <message>
        <source>Use column vectors</source>
        <translation>Utiliser des vecteurs colonnes</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Équations</translation>
    </message>
    <message>
        <source>Results that may be quoted</source>
        <translation>Résultats pouvant être cités</translation>
    </message>
    <message>
        <source>The range on level ground</source>
        <translation>La portée sur sol horizontal</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Range, height, time and trajectory</source>
        <translation>Portée, hauteur, durée et trajectoire</translation>
    </message>
    <message>
        <source>Derive from areas under graphs</source>
        <translation>Démontrer par les aires sous les courbes</translation>
    </message>
    <message>
        <source>Derive with calculus</source>
        <translation>Démontrer par intégration</translation>
    </message>
    <message>
        <source>g on the Earth</source>
        <translation>g sur la Terre</translation>
    </message>
    <message>
        <source>Significant figures</source>
        <translation>Chiffres significatifs</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Metres (SI)</source>
        <translation>Mètres (SI)</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pieds</translation>
    </message>
    <message>
        <source>it must be between 9 and 11 m/s²</source>
        <translation>sa valeur doit être comprise entre 9 et 11 m/s²</translation>
    </message>
    <message>
        <source>Check g: %1.</source>
        <translation>Vérifiez g&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This applies to the open lesson, and to each new or ready-made lesson that you start.</source>
        <translation>Ceci s’applique à la leçon ouverte, et à chaque leçon, nouvelle ou toute prête, que vous commencez.</translation>
    </message>
    <message>
        <source>Slide deck</source>
        <translation>Diaporama</translation>
    </message>
    <message>
        <source>Include the values</source>
        <translation>Inclure les valeurs</translation>
    </message>
    <message>
        <source>Include the equations</source>
        <translation>Inclure les équations</translation>
    </message>
    <message>
        <source>Show the current time, with its cursor</source>
        <translation>Afficher l’instant actuel, avec son curseur</translation>
    </message>
    <message>
        <source>Blank axes, with no answers</source>
        <translation>Repères vierges, sans réponses</translation>
    </message>
    <message>
        <source>Include the background</source>
        <translation>Inclure le décor</translation>
    </message>
    <message>
        <source>Include the video, and anyone visible in it</source>
        <translation>Inclure la vidéo, et toute personne qui y figure</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>Tous les graphiques</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Graphique&#xa0;: %1</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Trajectory and charts</source>
        <translation>Trajectoire et graphiques</translation>
    </message>
    <message>
        <source>Question, figures and working</source>
        <translation>Question, figures et calculs</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Noir et blanc</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Printed size: %1 × %2 cm</source>
        <translation>Taille d’impression&#xa0;: %1 × %2 cm</translation>
    </message>
    <message>
        <source>The text is reduced to fit one picture. Choose PDF for several pages.</source>
        <translation>Le texte est réduit pour tenir dans une seule image. Choisissez PDF pour plusieurs pages.</translation>
    </message>
    <message>
        <source>The picture has been copied to the clipboard.</source>
        <translation>L’image a été copiée dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Drag the picture into a document or a folder.</source>
        <translation>Faites glisser l’image dans un document ou un dossier.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Day %1 · %2 minutes</source>
        <translation>Jour %1 · %2 minutes</translation>
    </message>
    <message>
        <source>Learning objective</source>
        <translation>Objectif pédagogique</translation>
    </message>
    <message>
        <source>Common misconception</source>
        <translation>Idée fausse fréquente</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Ready-made lessons</source>
        <translation>Leçons toutes prêtes</translation>
    </message>
    <message>
        <source>About the lesson</source>
        <translation>À propos de la leçon</translation>
    </message>
    <message>
        <source>A ten-day unit in teaching order, and four mathematics lessons. Each lesson opens as a copy that you can edit.</source>
        <translation>Une séquence de dix jours dans l’ordre de la progression, et quatre leçons de mathématiques. Chaque leçon s’ouvre sous forme de copie modifiable.</translation>
    </message>
    <message>
        <source>In Google Classroom or Teams, or reached by email</source>
        <translation>Dans Google Classroom ou Teams, ou joignables par e-mail</translation>
    </message>
    <message>
        <source>Save the web page…</source>
        <translation>Enregistrer la page web…</translation>
    </message>
    <message>
        <source>Attach the file to an assignment or a message.</source>
        <translation>Joignez le fichier à un devoir ou à un message.</translation>
    </message>
    <message>
        <source>Students download it and open it on a computer or a Chromebook. It needs no network.</source>
        <translation>Les élèves le téléchargent et l’ouvrent sur un ordinateur ou un Chromebook. Aucun réseau n’est nécessaire.</translation>
    </message>
    <message>
        <source>In Moodle, Canvas or another platform, with marks in its gradebook</source>
        <translation>Dans Moodle, Canvas ou une autre plateforme, avec son carnet de notes</translation>
    </message>
    <message>
        <source>Save the SCORM package…</source>
        <translation>Enregistrer le paquetage SCORM…</translation>
    </message>
    <message>
        <source>In your course, add a SCORM package, and upload the zip file as it is.</source>
        <translation>Dans votre cours, ajoutez un paquetage SCORM, et déposez le fichier zip tel quel.</translation>
    </message>
    <message>
        <source>Students open it in the course, and can continue on any device.</source>
        <translation>Les élèves l’ouvrent dans le cours, et peuvent continuer sur n’importe quel appareil.</translation>
    </message>
    <message>
        <source>Each mark appears in the gradebook as a percentage, and the answers in the package&apos;s report.</source>
        <translation>Chaque note apparaît en pourcentage dans le carnet de notes, et les réponses dans le rapport du paquetage.</translation>
    </message>
    <message>
        <source>In a Moodle quiz</source>
        <translation>Dans un test Moodle</translation>
    </message>
    <message>
        <source>Save the questions…</source>
        <translation>Enregistrer les questions…</translation>
    </message>
    <message>
        <source>In the question bank, choose Import, and then Moodle XML format.</source>
        <translation>Dans la banque de questions, choisissez «&#xa0;Importer&#xa0;», puis «&#xa0;Format XML Moodle&#xa0;».</translation>
    </message>
    <message>
        <source>Each question arrives as a category that holds its versions.</source>
        <translation>Chaque question arrive sous forme d’une catégorie qui contient ses variantes.</translation>
    </message>
    <message>
        <source>In your quiz, add one random question from each of those categories.</source>
        <translation>Dans votre test, ajoutez une question aléatoire de chacune de ces catégories.</translation>
    </message>
    <message>
        <source>In a Canvas quiz</source>
        <translation>Dans un questionnaire Canvas</translation>
    </message>
    <message>
        <source>In the course&apos;s settings, choose Import Course Content, and then QTI .zip file.</source>
        <translation>Dans les paramètres du cours, choisissez «&#xa0;Importer le contenu du cours&#xa0;», puis «&#xa0;Fichier QTI .zip&#xa0;».</translation>
    </message>
    <message>
        <source>The quiz appears under Quizzes, and gives each student one version of each question.</source>
        <translation>Le questionnaire apparaît dans «&#xa0;Questionnaires&#xa0;», et donne à chaque élève une variante de chaque question.</translation>
    </message>
    <message>
        <source>Preview the quiz, and then publish it.</source>
        <translation>Prévisualisez le questionnaire, puis publiez-le.</translation>
    </message>
    <message>
        <source>At computers that have Arcwise installed</source>
        <translation>Sur des ordinateurs où Arcwise est installé</translation>
    </message>
    <message>
        <source>Save the students&apos; copy…</source>
        <translation>Enregistrer la version élève…</translation>
    </message>
    <message>
        <source>Put the file where your students can reach it.</source>
        <translation>Placez le fichier à un endroit accessible à vos élèves.</translation>
    </message>
    <message>
        <source>Students open it with Arcwise.</source>
        <translation>Les élèves l’ouvrent avec Arcwise.</translation>
    </message>
    <message>
        <source>On any device, through your school&apos;s Arcwise page</source>
        <translation>Sur tout appareil, par la page Arcwise de votre établissement</translation>
    </message>
    <message>
        <source>Make a link…</source>
        <translation>Créer un lien…</translation>
    </message>
    <message>
        <source>Give the address at which your school hosts the Arcwise page.</source>
        <translation>Donnez l’adresse à laquelle votre établissement héberge la page Arcwise.</translation>
    </message>
    <message>
        <source>Post the link, or show its QR code to the class.</source>
        <translation>Publiez le lien, ou montrez son code QR à la classe.</translation>
    </message>
    <message>
        <source>Give to students</source>
        <translation>Donner aux élèves</translation>
    </message>
    <message>
        <source>Where are your students?</source>
        <translation>Où sont vos élèves&#xa0;?</translation>
    </message>
    <message>
        <source>Edit the questions</source>
        <translation>Modifier les questions</translation>
    </message>
    <message>
        <source>Students get the slides with their sliders and derivations. Your notes, written answers, correct choices, sketches and video are left out.</source>
        <translation>Les élèves reçoivent les diapositives avec leurs curseurs et leurs démonstrations. Vos notes pédagogiques, les réponses rédigées, les bons choix, les croquis et la vidéo sont omis.</translation>
    </message>
    <message>
        <source>The students&apos; copy has no notes or answers. Your own lesson is then saved with the answer key, and you can continue to edit it. This is practice, not a secure exam.</source>
        <translation>La version élève ne contient ni notes pédagogiques ni réponses. Votre propre leçon est ensuite enregistrée avec le corrigé, et vous pouvez continuer à la modifier. C’est un entraînement, pas un examen sécurisé.</translation>
    </message>
    <message>
        <source>Students keep their work on the homework set on %1</source>
        <translation>Les élèves conservent leur travail sur le devoir donné le %1</translation>
    </message>
    <message>
        <source>There is nothing to hand in. To keep her changes, a student saves the lesson.</source>
        <translation>Il n’y a rien à rendre. Pour conserver ses modifications, l’élève enregistre la leçon.</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Students&apos; copy</source>
        <translation>Version élève</translation>
    </message>
    <message>
        <source>Homework, with marks</source>
        <translation>Un devoir noté</translation>
    </message>
    <message>
        <source>The lesson, to explore</source>
        <translation>La leçon, à explorer</translation>
    </message>
    <message>
        <source>Versions of each question</source>
        <translation>Variantes par question</translation>
    </message>
    <message>
        <source>What students get</source>
        <translation>Ce que reçoivent les élèves</translation>
    </message>
    <message>
        <source>Attempts, hints and solutions…</source>
        <translation>Tentatives, indices et solutions…</translation>
    </message>
    <message>
        <source>Choosing each student&apos;s numbers…</source>
        <translation>Choix des valeurs de chaque élève…</translation>
    </message>
    <message>
        <source>Arcwise help</source>
        <translation>Aide d’Arcwise</translation>
    </message>
    <message>
        <source>guide</source>
        <extracomment>Not shown: the guide&apos;s file in docs, such as zh_CN/guide. Leave it as it is if there is none in your language</extracomment>
        <translation>fr/guide</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Assumptions: %1</source>
        <translation>Hypothèses&#xa0;: %1</translation>
    </message>
    <message>
        <source>Solve a problem</source>
        <translation>Résoudre un problème</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Measurements and curve fit</source>
        <translation>Mesures et ajustement</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vidéo</translation>
    </message>
    <message>
        <source>Share as a link</source>
        <translation>Partager par lien</translation>
    </message>
    <message>
        <source>New homework, with no notes or answers</source>
        <translation>Nouveau devoir, sans notes pédagogiques ni réponses</translation>
    </message>
    <message>
        <source>For teachers: the lesson with its notes and answers</source>
        <translation>Pour les professeurs&#xa0;: la leçon avec ses notes pédagogiques et ses réponses</translation>
    </message>
    <message>
        <source>In the link itself</source>
        <translation>Dans le lien lui-même</translation>
    </message>
    <message>
        <source>In a file in the web page&apos;s folder</source>
        <translation>Dans un fichier du dossier de la page web</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Code QR</translation>
    </message>
    <message>
        <source>Address of your school&apos;s Arcwise page</source>
        <translation>Adresse de la page Arcwise de votre établissement</translation>
    </message>
    <message>
        <source>Where the lesson is stored</source>
        <translation>Emplacement de la leçon</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nom du fichier</translation>
    </message>
    <message>
        <source>Put the file in the page&apos;s folder on the server.</source>
        <translation>Placez le fichier dans le dossier de la page, sur le serveur.</translation>
    </message>
    <message>
        <source>This link is too long for a QR code. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>Ce lien est trop long pour un code QR. Pour un lien court, stockez la leçon dans un fichier du dossier de la page web.</translation>
    </message>
    <message>
        <source>The link contains the whole lesson, and nothing is uploaded. Storing the lesson in a file gives a simpler QR code, which scans from further away.</source>
        <translation>Le lien contient toute la leçon, et rien n’est mis en ligne. Stocker la leçon dans un fichier donne un code QR plus simple, lisible de plus loin.</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom accepts at most %2. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>Ce lien compte %1 caractères, et Google Classroom en accepte au plus %2. Pour un lien court, stockez la leçon dans un fichier du dossier de la page web.</translation>
    </message>
    <message>
        <source>Do not give this link to students.</source>
        <translation>Ne donnez pas ce lien aux élèves.</translation>
    </message>
    <message>
        <source>The link has been copied to the clipboard.</source>
        <translation>Le lien a été copié dans le presse-papiers.</translation>
    </message>
    <message>
        <source>The picture could not be created.</source>
        <translation>L’image n’a pas pu être créée.</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Enregistrer la leçon</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Enregistrer le fichier…</translation>
    </message>
    <message>
        <source>Show the QR code</source>
        <translation>Afficher le code QR</translation>
    </message>
    <message>
        <source>Save the QR code…</source>
        <translation>Enregistrer le code QR…</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search for a command, preset or lesson</source>
        <translation>Rechercher une commande, un préréglage ou une leçon</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Résultats de la recherche</translation>
    </message>
    <message>
        <source>%1 · not available at the moment</source>
        <translation>%1 · indisponible pour le moment</translation>
    </message>
    <message>
        <source>No matches. Try another word.</source>
        <translation>Aucun résultat. Essayez un autre mot.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisée</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Width (pixels or cm)</source>
        <translation>Largeur (pixels ou cm)</translation>
    </message>
    <message>
        <source>Height (pixels or cm)</source>
        <translation>Hauteur (pixels ou cm)</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>Résolution (dpi)</translation>
    </message>
    <message>
        <source>Text size (points)</source>
        <translation>Taille du texte (points)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>The printed size of the numbers on the axes. Other text is in proportion.</source>
        <translation>La taille d’impression des nombres sur les axes. Le reste du texte est proportionné.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Fiche d’exercices</translation>
    </message>
    <message>
        <source>With room to work</source>
        <translation>Avec place pour les calculs</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compacte</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Mise en page</translation>
    </message>
    <message>
        <source>Word document, to edit</source>
        <translation>Document Word, modifiable</translation>
    </message>
    <message>
        <source>Also save a mark scheme</source>
        <translation>Enregistrer aussi un barème</translation>
    </message>
    <message>
        <source>Each slide becomes a question, with blank axes where the slide hides an answer.</source>
        <translation>Chaque diapositive devient une question, avec un repère vierge là où elle masque une réponse.</translation>
    </message>
    <message>
        <source>Versions with different numbers</source>
        <translation>Variantes aux valeurs différentes</translation>
    </message>
    <message>
        <source>Random number set</source>
        <translation>Tirage aléatoire</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Format du papier</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barres d’énergie</translation>
    </message>
    <message>
        <source>Restore the default appearance</source>
        <translation>Restaurer l’apparence par défaut</translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation>Nouveau graphique…</translation>
    </message>
    <message>
        <source>graph plot against versus squared</source>
        <translation>courbe tracer en fonction de carré</translation>
    </message>
    <message>
        <source>Compare values…</source>
        <translation>Comparer des valeurs…</translation>
    </message>
    <message>
        <source>several angles speeds list runs</source>
        <translation>plusieurs angles vitesses liste simulations</translation>
    </message>
    <message>
        <source>Draw a diagram</source>
        <translation>Dessiner un schéma</translation>
    </message>
    <message>
        <source>annotate label arrow dimension point text not to scale</source>
        <translation>annoter étiquette flèche cote point texte pas à l’échelle</translation>
    </message>
    <message>
        <source>Edit a chart</source>
        <translation>Modifier un graphique</translation>
    </message>
    <message>
        <source>Edit the trajectory&apos;s axes…</source>
        <translation>Modifier les axes de la trajectoire…</translation>
    </message>
    <message>
        <source>range scale title grid graph paper legend</source>
        <translation>plage échelle titre grille papier millimétré légende</translation>
    </message>
    <message>
        <source>Names and colours of the runs…</source>
        <translation>Noms et couleurs des simulations…</translation>
    </message>
    <message>
        <source>legend label line dashes markers</source>
        <translation>légende étiquette trait tirets pointillés marqueurs</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Slide %1 was skipped. %2</source>
        <translation>La diapositive %1 a été ignorée. %2</translation>
    </message>
    <message>
        <source>The painting was skipped. %1</source>
        <translation>La peinture a été ignorée. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more parts were skipped.</source>
        <translation>
            <numerusform>%n autre partie a été ignorée.</numerusform>
            <numerusform>%n autres parties ont été ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of the lesson is open as a copy. The original file has not been changed.</source>
        <translation>Le reste de la leçon est ouvert en tant que copie. Le fichier d’origine n’a pas été modifié.</translation>
    </message>
    <message>
        <source>That is your own lesson, with its notes and answers. Give the students&apos; copy another name.</source>
        <translation>C’est votre propre leçon, avec ses notes pédagogiques et ses réponses. Donnez un autre nom à la version élève.</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Ouvrir une leçon</translation>
    </message>
    <message>
        <source>Arcwise lessons (*.arcwise);;All files (*)</source>
        <translation>Leçons Arcwise (*.arcwise);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>“%1” was changed by another program on %2. Saving would replace those changes.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié par un autre logiciel le %2. L’enregistrer écraserait ces modifications.</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Enregistrer sous un autre nom…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The file “%1” has been deleted or moved. Save it again?</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» a été supprimé ou déplacé. L’enregistrer de nouveau&#xa0;?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Ne pas enregistrer</translation>
    </message>
    <message>
        <source>Keep the changes</source>
        <translation>Conserver les modifications</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Abandonner les modifications</translation>
    </message>
    <message>
        <source>Keep the changes made while presenting?</source>
        <translation>Conserver les modifications faites pendant la présentation&#xa0;?</translation>
    </message>
    <message>
        <source>Arcwise closed with unsaved work on “%1”, from %2. Recover it?</source>
        <translation>Arcwise s’est fermé avec du travail non enregistré sur «&#xa0;%1&#xa0;», datant du %2. Le récupérer&#xa0;?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>This is unsaved lesson %1 of %2. The others stay available under File &gt; Recover unsaved work.</source>
        <translation>Voici la leçon non enregistrée %1 sur %2. Les autres restent disponibles dans Fichier &gt; Récupérer le travail non enregistré.</translation>
    </message>
    <message>
        <source>Show the next one</source>
        <translation>Afficher la suivante</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>L’enregistrement automatique a échoué. %1</translation>
    </message>
    <message>
        <source>The lesson is larger than %1 MB. Remove some measurements before you save it.</source>
        <translation>La leçon dépasse %1 MB. Supprimez des mesures avant de l’enregistrer.</translation>
    </message>
    <message>
        <source>That language could not be loaded. Check the connection, and load the page again.</source>
        <translation>Impossible de charger cette langue. Vérifiez la connexion, et rechargez la page.</translation>
    </message>
    <message>
        <source>A slide can have at most %1 pinned runs. Unpin one first.</source>
        <translation>Une diapositive peut avoir au plus %1 simulations épinglées. Détachez-en d’abord une.</translation>
    </message>
    <message>
        <source>Pinning this run would show the hidden answer. Reveal the results first.</source>
        <translation>Épingler cette simulation montrerait la réponse masquée. Dévoilez d’abord les résultats.</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Épingler la simulation</translation>
    </message>
    <message>
        <source>Edit these equations</source>
        <translation>Modifier ces équations</translation>
    </message>
    <message>
        <source>Show every line of algebra</source>
        <translation>Afficher chaque ligne de calcul</translation>
    </message>
    <message>
        <source>Exact values, such as √3/2</source>
        <translation>Valeurs exactes, comme √3/2</translation>
    </message>
    <message>
        <source>Standard, vertex and factored forms</source>
        <translation>Formes développée, canonique et factorisée</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Pas en arrière</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Pas en avant</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Retour au début</translation>
    </message>
    <message>
        <source>Reveal, or go to the next slide</source>
        <translation>Dévoiler, ou passer à la diapositive suivante</translation>
    </message>
    <message>
        <source>Hide again, or go to the previous slide</source>
        <translation>Masquer, ou revenir à la diapositive précédente</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Rechercher…</translation>
    </message>
    <message>
        <source>Guide and assumptions</source>
        <translation>Guide et hypothèses</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Il n’y a aucun travail non enregistré à récupérer.</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nouvelle leçon</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Recover unsaved work…</source>
        <translation>Récupérer le travail non enregistré…</translation>
    </message>
    <message>
        <source>Ready-made lessons…</source>
        <translation>Leçons toutes prêtes…</translation>
    </message>
    <message>
        <source>Practice questions…</source>
        <translation>Exercices d’entraînement…</translation>
    </message>
    <message>
        <source>generate random exercises revision</source>
        <translation>générer aléatoire exercices révisions</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Open a video…</source>
        <translation>Ouvrir une vidéo…</translation>
    </message>
    <message>
        <source>film clip track measure g</source>
        <translation>film séquence pointer pointage suivre mesurer g</translation>
    </message>
    <message>
        <source>Import measurements…</source>
        <translation>Importer des mesures…</translation>
    </message>
    <message>
        <source>Write up the lab…</source>
        <translation>Rédiger le compte rendu…</translation>
    </message>
    <message>
        <source>report analysis gradient error bars uncertainty trials</source>
        <translation>rapport TP analyse pente barres d’erreur incertitude essais</translation>
    </message>
    <message>
        <source>Export a picture…</source>
        <translation>Exporter une image…</translation>
    </message>
    <message>
        <source>save image graphs charts animation</source>
        <translation>enregistrer image courbes graphiques animation</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>Exporter le tableau…</translation>
    </message>
    <message>
        <source>save data spreadsheet Excel CSV</source>
        <translation>enregistrer données tableur Excel CSV</translation>
    </message>
    <message>
        <source>Export a slide deck…</source>
        <translation>Exporter un diaporama…</translation>
    </message>
    <message>
        <source>PowerPoint Impress presentation pptx</source>
        <translation>PowerPoint Impress présentation pptx</translation>
    </message>
    <message>
        <source>Export the video with the model…</source>
        <translation>Exporter la vidéo avec le modèle…</translation>
    </message>
    <message>
        <source>handout print exercises answer key Word docx</source>
        <translation>polycopié imprimer exercices corrigé Word docx</translation>
    </message>
    <message>
        <source>Give to students…</source>
        <translation>Donner aux élèves…</translation>
    </message>
    <message>
        <source>Share as a link…</source>
        <translation>Partager par lien…</translation>
    </message>
    <message>
        <source>Mark homework…</source>
        <translation>Corriger un devoir…</translation>
    </message>
    <message>
        <source>Pool lab results…</source>
        <translation>Regrouper les résultats de TP…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>Tout détacher</translation>
    </message>
    <message>
        <source>Reset the values</source>
        <translation>Réinitialiser les valeurs</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Write a question…</source>
        <translation>Rédiger une question…</translation>
    </message>
    <message>
        <source>exam parts marks versions mark scheme</source>
        <translation>examen contrôle parties points variantes versions barème</translation>
    </message>
    <message>
        <source>Try the lesson as a student</source>
        <translation>Essayer la leçon comme un élève</translation>
    </message>
    <message>
        <source>compare keep several angles speeds</source>
        <translation>comparer garder conserver plusieurs angles vitesses</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Copy the charts</source>
        <translation>Copier les graphiques</translation>
    </message>
    <message>
        <source>Copy the slide</source>
        <translation>Copier la diapositive</translation>
    </message>
    <message>
        <source>question to another lesson</source>
        <translation>question vers une autre leçon</translation>
    </message>
    <message>
        <source>Paste a slide or measurements</source>
        <translation>Coller une diapositive ou des mesures</translation>
    </message>
    <message>
        <source>night mode</source>
        <translation>mode nuit</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Single-key shortcuts</source>
        <translation>Raccourcis à une touche</translation>
    </message>
    <message>
        <source>Use the graphics card</source>
        <translation>Utiliser la carte graphique</translation>
    </message>
    <message>
        <source>Use simple drawing</source>
        <translation>Utiliser le rendu simple</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Selon le système</translation>
    </message>
    <message>
        <source>Course…</source>
        <translation>Programme…</translation>
    </message>
    <message>
        <source>syllabus exam A-level IB AP NCERT JEE notation</source>
        <translation>cursus examen A-level IB AP NCERT JEE notations</translation>
    </message>
    <message>
        <source>Edit the worked solution…</source>
        <translation>Modifier la solution détaillée…</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>The verb: show the lesson to the class</extracomment>
        <translation>Présenter</translation>
    </message>
    <message>
        <source>full screen projector slideshow</source>
        <translation>plein écran vidéoprojecteur diaporama</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>Zoom adapté</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>Vue 3D</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>write quiz vote poll test exercise</source>
        <translation>écrire rédiger quiz QCM vote sondage test contrôle exercice</translation>
    </message>
    <message>
        <source>Video lab…</source>
        <translation>Labo vidéo…</translation>
    </message>
    <message>
        <source>Brushes…</source>
        <translation>Pinceaux…</translation>
    </message>
    <message>
        <source>quadratic parabola roots equation inequality plot</source>
        <translation>second degré trinôme parabole racines équation inéquation tracer</translation>
    </message>
    <message>
        <source>type formula function</source>
        <translation>saisir taper formule fonction</translation>
    </message>
    <message>
        <source>air resistance drag friction wind</source>
        <translation>résistance de l’air traînée frottements vent</translation>
    </message>
    <message>
        <source>Open as a graph of y against x</source>
        <translation>Ouvrir comme courbe de y en fonction de x</translation>
    </message>
    <message>
        <source>Open as a graph of y against t</source>
        <translation>Ouvrir comme courbe de y en fonction de t</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>That panel has nothing to show on this slide yet.</source>
        <translation>Ce panneau n’a encore rien à afficher sur cette diapositive.</translation>
    </message>
    <message>
        <source>Show only the trajectory</source>
        <translation>N’afficher que la trajectoire</translation>
    </message>
    <message>
        <source>Show only the charts</source>
        <translation>N’afficher que les graphiques</translation>
    </message>
    <message>
        <source>Show only the derivation</source>
        <translation>N’afficher que la démonstration</translation>
    </message>
    <message>
        <source>Show the whole solution</source>
        <translation>Afficher toute la solution</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texte plus grand</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texte plus petit</translation>
    </message>
    <message>
        <source>Show the trajectory&apos;s toolbar</source>
        <translation>Afficher les outils de la trajectoire</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes and answers</source>
        <translation>Notes pédagogiques et réponses</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>Permuter les écrans</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Stylo</translation>
    </message>
    <message>
        <source>Highlighter</source>
        <translation>Surligneur</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Erase all ink</source>
        <translation>Effacer toute l’encre</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Arrêter la présentation</translation>
    </message>
    <message>
        <source>There is only one screen, so the class will see your notes and the answers too.</source>
        <translation>Il n’y a qu’un écran&#xa0;: la classe verra donc aussi vos notes pédagogiques et les réponses.</translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation>Afficher quand même</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>Changes made in class</source>
        <translation>Modifications faites en classe</translation>
    </message>
    <message>
        <source>Your earlier work cannot be read: %1</source>
        <translation>Votre travail précédent est illisible&#xa0;: %1</translation>
    </message>
    <message>
        <source>The learning platform has opened this homework for review only, and will store no answers. Start a new attempt in your course.</source>
        <translation>La plateforme pédagogique a ouvert ce devoir en consultation seule, et n’enregistrera aucune réponse. Commencez une nouvelle tentative dans votre cours.</translation>
    </message>
    <message>
        <source>it has no room for answers this long</source>
        <translation>elle n’a pas de place pour des réponses aussi longues</translation>
    </message>
    <message>
        <source>it has opened this homework for review only</source>
        <translation>elle n’a ouvert ce devoir qu’en relecture</translation>
    </message>
    <message>
        <source>Choose a time interval that contains at least %1 points.</source>
        <translation>Choisissez un intervalle de temps qui contient au moins %1 points.</translation>
    </message>
    <message>
        <source>Time interval</source>
        <translation>Intervalle de temps</translation>
    </message>
    <message>
        <source>Your settings could not be saved in “%1”.</source>
        <translation>Vos réglages n’ont pas pu être enregistrés dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>A shot that hits the target</source>
        <translation>Un tir qui atteint la cible</translation>
    </message>
    <message>
        <source>Removed from the slide: %1. Use Undo to restore.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;</extracomment>
        <translation>Éléments retirés de la diapositive&#xa0;: %1. Utilisez «&#xa0;Annuler&#xa0;» pour les restaurer.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Hidden until you choose “%2” again: %1.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;, and %2 is a model&apos;s name</extracomment>
        <translation>Éléments masqués jusqu’à ce que vous choisissiez de nouveau «&#xa0;%2&#xa0;»&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Croquis</translation>
    </message>
    <message>
        <source>Draw a surface</source>
        <translation>Dessiner une surface</translation>
    </message>
    <message>
        <source>Another ball</source>
        <translation>Une autre balle</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Aim B to hit A</source>
        <translation>Viser A avec B</translation>
    </message>
    <message>
        <source>Use this angle</source>
        <translation>Utiliser cet angle</translation>
    </message>
    <message>
        <source>Your formula</source>
        <translation>Votre formule</translation>
    </message>
    <message>
        <source>Check my formula</source>
        <translation>Vérifier ma formule</translation>
    </message>
    <message>
        <source>Use the letters on the screen, such as %1. Greek letters can be spelled out.</source>
        <translation>Utilisez les lettres affichées, comme %1. Les lettres grecques peuvent être écrites en toutes lettres.</translation>
    </message>
    <message>
        <source>Show a counterexample</source>
        <translation>Afficher un contre-exemple</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Match a curve</source>
        <translation>Superposer une courbe</translation>
    </message>
    <message>
        <source>Type the equation of a curve, then adjust its sliders until it matches the trajectory.</source>
        <translation>Saisissez l’équation d’une courbe, puis réglez ses curseurs jusqu’à ce qu’elle se superpose à la trajectoire.</translation>
    </message>
    <message>
        <source>Find the launch that gives this curve</source>
        <translation>Trouver le lancer qui donne cette courbe</translation>
    </message>
    <message>
        <source>Untick to fix this quantity at the slider&apos;s value</source>
        <translation>Décochez pour fixer cette grandeur à la valeur du curseur</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Ajustement…</translation>
    </message>
    <message>
        <source>Drop a video of a projectile on the window, or a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet.</source>
        <translation>Déposez sur la fenêtre la vidéo d’un projectile, ou un tableau de t, x et y issu de Tracker, de Logger Pro, de Capstone ou d’un tableur.</translation>
    </message>
    <message>
        <source>Import a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet. You can also drop the file on the window.</source>
        <translation>Importez un tableau de t, x et y issu de Tracker, de Logger Pro, de Capstone ou d’un tableur. Vous pouvez aussi déposer le fichier sur la fenêtre.</translation>
    </message>
    <message>
        <source>The video “%1” cannot be shown here, but its data points are saved in the lesson.</source>
        <translation>La vidéo «&#xa0;%1&#xa0;» ne peut pas être affichée ici, mais ses points de mesure sont enregistrés dans la leçon.</translation>
    </message>
    <message>
        <source>Export video…</source>
        <translation>Exporter la vidéo…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Find the video…</source>
        <translation>Localiser la vidéo…</translation>
    </message>
    <message>
        <source>Strobe photograph</source>
        <translation>Chronophotographie</translation>
    </message>
    <message>
        <source>Drag across a chart to select a time interval. Click a point on the trajectory to exclude it.</source>
        <translation>Faites glisser le pointeur sur un graphique pour choisir un intervalle de temps. Cliquez sur un point de la trajectoire pour l’exclure.</translation>
    </message>
    <message>
        <source>t = 0 on the charts corresponds to %1 in the file.</source>
        <translation>t = 0 sur les graphiques correspond à %1 dans le fichier.</translation>
    </message>
    <message>
        <source>Student&apos;s mode: hide the program&apos;s fit</source>
        <translation>Mode élève&#xa0;: masquer l’ajustement du logiciel</translation>
    </message>
    <message>
        <source>Fit the model to the data</source>
        <translation>Ajuster le modèle aux données</translation>
    </message>
    <message>
        <source>Curve of best fit for y against t</source>
        <translation>Courbe ajustée de y en fonction de t</translation>
    </message>
    <message>
        <source>Line of best fit for vy against t</source>
        <translation>Droite de régression de vy en fonction de t</translation>
    </message>
    <message>
        <source>Also fit the spin</source>
        <translation>Ajuster aussi la rotation</translation>
    </message>
    <message>
        <source>Fix the data</source>
        <translation>Corriger les données</translation>
    </message>
    <message>
        <source>Use the fitted values</source>
        <translation>Utiliser les valeurs ajustées</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Point d’interrogation</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sans étiquette</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>Le lancement</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le début</translation>
    </message>
    <message>
        <source>The highest point</source>
        <translation>Le sommet</translation>
    </message>
    <message>
        <source>The landing</source>
        <translation>Le point de chute</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>A fraction of the time</source>
        <translation>Une fraction de la durée</translation>
    </message>
    <message>
        <source>A given value of %1</source>
        <translation>Une valeur donnée de %1</translation>
    </message>
    <message>
        <source>Fraction of the time of flight</source>
        <translation>Fraction de la durée du vol</translation>
    </message>
    <message>
        <source>The motion never reaches this point, so the item is not drawn.</source>
        <translation>Le mouvement n’atteint jamais ce point&#xa0;: l’élément n’est donc pas tracé.</translation>
    </message>
    <message>
        <source>Letter or text</source>
        <translation>Lettre ou texte</translation>
    </message>
    <message>
        <source>Attached to</source>
        <translation>Point d’attache</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>Letter and coordinates</source>
        <translation>Lettre et coordonnées</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Composantes</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Non tracé</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Symbol and value</source>
        <translation>Symbole et valeur</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Nouveau point</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>Nouveau texte</translation>
    </message>
    <message>
        <source>Add an arrow</source>
        <translation>Nouvelle flèche</translation>
    </message>
    <message>
        <source>Item to edit</source>
        <translation>Élément à modifier</translation>
    </message>
    <message>
        <source>Label for %1</source>
        <translation>Étiquette de %1</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Your symbol for %1</source>
        <translation>Votre symbole pour %1</translation>
    </message>
    <message>
        <source>letter</source>
        <translation>lettre</translation>
    </message>
    <message>
        <source>The trajectory has been revealed, so it is drawn to scale.</source>
        <translation>La trajectoire a été dévoilée&#xa0;: elle est donc tracée à l’échelle.</translation>
    </message>
    <message>
        <source>Not to scale</source>
        <translation>Pas à l’échelle</translation>
    </message>
    <message>
        <source>Draw the whole trajectory</source>
        <translation>Tracer toute la trajectoire</translation>
    </message>
    <message>
        <source>While the trajectory is hidden, only the launch is marked. Choose “Not to scale” to show the whole diagram with the question.</source>
        <translation>Tant que la trajectoire est masquée, seul le lancement est indiqué. Choisissez «&#xa0;Pas à l’échelle&#xa0;» pour afficher tout le schéma avec la question.</translation>
    </message>
    <message>
        <source>Hide the launcher and the automatic labels</source>
        <translation>Masquer le lanceur et ses étiquettes</translation>
    </message>
    <message>
        <source>Hide the axes and the grid</source>
        <translation>Masquer les axes et la grille</translation>
    </message>
    <message>
        <source>Ask it, and hide the answers</source>
        <translation>Poser la question, réponses masquées</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Virgule décimale</translation>
    </message>
    <message>
        <source>Thousands separator</source>
        <translation>Séparateur de milliers</translation>
    </message>
    <message>
        <source>The data points lie outside the frames of “%1”, so the video was skipped.</source>
        <translation>Les points de mesure sont hors des images de «&#xa0;%1&#xa0;»&#xa0;: la vidéo a donc été ignorée.</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>Importer des mesures</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tableau collé</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>sa taille dépasse la limite de %1 MB</translation>
    </message>
    <message>
        <source>“%1” is not a unit or a scale factor</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une unité ni un facteur d’échelle</translation>
    </message>
    <message>
        <source>Reverse x</source>
        <translation>Inverser x</translation>
    </message>
    <message>
        <source>Reverse y</source>
        <translation>Inverser y</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>Permuter x et y</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>Aperçu du tableau</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>As in the file, otherwise metres</source>
        <translation>Celle du fichier, sinon le mètre</translation>
    </message>
    <message>
        <source>As in the file, otherwise seconds</source>
        <translation>Celle du fichier, sinon la seconde</translation>
    </message>
    <message>
        <source>The first row</source>
        <translation>La première ligne</translation>
    </message>
    <message>
        <source>Unit of position</source>
        <translation>Unité de position</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Unité de temps</translation>
    </message>
    <message>
        <source>Start the clock at</source>
        <translation>Origine des dates</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Axes</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>%1: choose what each column contains. Untick a row to exclude it.</source>
        <translation>%1&#xa0;: choisissez le contenu de chaque colonne. Décochez une ligne pour l’exclure.</translation>
    </message>
    <message>
        <source>Trial (%1 in the file)</source>
        <translation>Essai (%1 dans le fichier)</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Encodage du texte</translation>
    </message>
    <message>
        <source>Cannot import: %1.</source>
        <translation>Importation impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Non utilisée</translation>
    </message>
    <message>
        <source>Time t</source>
        <translation>Temps t</translation>
    </message>
    <message>
        <source>Contents of column %1</source>
        <translation>Contenu de la colonne %1</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre fini</translation>
    </message>
    <message>
        <source>%1 points over %2, covering %3 horizontally and %4 vertically.</source>
        <translation>%1 points sur %2, couvrant %3 horizontalement et %4 verticalement.</translation>
    </message>
    <message>
        <source>Link the answer key to the numbers</source>
        <translation>Lier le corrigé aux valeurs</translation>
    </message>
    <message>
        <source>The answer is true when</source>
        <translation>La réponse est vraie si</translation>
    </message>
    <message>
        <source>Otherwise the answer is</source>
        <translation>Sinon, la réponse est</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>Le sol</translation>
    </message>
    <message>
        <source>A moving observer</source>
        <translation>Un observateur mobile</translation>
    </message>
    <message>
        <source>The falling target</source>
        <translation>La cible qui tombe</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Balle %1</translation>
    </message>
    <message>
        <source>Frame of reference</source>
        <translation>Référentiel</translation>
    </message>
    <message>
        <source>Observer&apos;s horizontal velocity</source>
        <translation>Vitesse horizontale de l’observateur</translation>
    </message>
    <message>
        <source>Observer&apos;s vertical velocity</source>
        <translation>Vitesse verticale de l’observateur</translation>
    </message>
    <message>
        <source>Also show the view from the ground</source>
        <translation>Afficher aussi la vue depuis le sol</translation>
    </message>
    <message>
        <source>The charts and the table use the observer&apos;s frame of reference. The results are still measured from the ground.</source>
        <translation>Les graphiques et le tableau utilisent le référentiel de l’observateur. Les résultats restent mesurés par rapport au sol.</translation>
    </message>
    <message>
        <source>A photograph cannot be used as the background of a 3D view.</source>
        <translation>Une photo ne peut pas servir de décor à une vue 3D.</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Choose a photograph…</source>
        <translation>Choisir une photo…</translation>
    </message>
    <message>
        <source>You can also drop a photograph on the window. For an even scale, point the camera perpendicular to the plane of the motion.</source>
        <translation>Vous pouvez aussi déposer une photo sur la fenêtre. Pour une échelle uniforme, orientez l’appareil perpendiculairement au plan du mouvement.</translation>
    </message>
    <message>
        <source>This slide&apos;s photograph is damaged and cannot be shown.</source>
        <translation>La photo de cette diapositive est endommagée et ne peut pas être affichée.</translation>
    </message>
    <message>
        <source>Drag the two points to the ends of an object of known length, then type that length.</source>
        <translation>Faites glisser les deux points aux extrémités d’un objet de longueur connue, puis saisissez cette longueur.</translation>
    </message>
    <message>
        <source>Distance between the points</source>
        <translation>Distance entre les points</translation>
    </message>
    <message>
        <source>Make the first point the origin</source>
        <translation>Prendre le premier point pour origine</translation>
    </message>
    <message>
        <source>Quantities to find</source>
        <translation>Grandeurs à trouver</translation>
    </message>
    <message>
        <source>Or a value at a given time or point: y at x=4.2</source>
        <translation>Ou une valeur à un instant ou en un point&#xa0;: y at x=4.2</translation>
    </message>
    <message>
        <source>Feedback on this choice</source>
        <translation>Commentaire sur ce choix</translation>
    </message>
    <message>
        <source>Trajectory shown with this choice</source>
        <translation>Trajectoire affichée avec ce choix</translation>
    </message>
    <message>
        <source>No trajectory</source>
        <translation>Aucune trajectoire</translation>
    </message>
    <message>
        <source>The actual trajectory</source>
        <translation>La trajectoire réelle</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Une droite</translation>
    </message>
    <message>
        <source>Straight, then falling</source>
        <translation>Tout droit, puis en chute</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>À la verticale</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Vers l’arrière</translation>
    </message>
    <message>
        <source>My last sketch</source>
        <translation>Mon dernier croquis</translation>
    </message>
    <message>
        <source>First sketch the trajectory while it is hidden.</source>
        <translation>Tracez d’abord l’allure de la trajectoire pendant qu’elle est masquée.</translation>
    </message>
    <message>
        <source>Hide the answer until it is revealed</source>
        <translation>Masquer la réponse jusqu’à son dévoilement</translation>
    </message>
    <message>
        <source>Hidden at first</source>
        <translation>Masqué au départ</translation>
    </message>
    <message>
        <source>Sliders to show</source>
        <translation>Curseurs à afficher</translation>
    </message>
    <message>
        <source>Add an uncertainty to…</source>
        <translation>Ajouter une incertitude sur…</translation>
    </message>
    <message>
        <source>A slide can have at most a million shots. Choose Start again first.</source>
        <translation>Une diapositive peut avoir au plus un million de tirs. Choisissez d’abord «&#xa0;Recommencer&#xa0;».</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>Tirs effectués</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>No launcher is perfectly consistent. Fire many shots with small random errors, and see how the result varies.</source>
        <translation>Aucun lanceur n’est parfaitement régulier. Effectuez de nombreux tirs avec de petites erreurs aléatoires, et observez comment le résultat varie.</translation>
    </message>
    <message>
        <source>Fire 100 shots</source>
        <translation>Effectuer 100 tirs</translation>
    </message>
    <message>
        <source>Result to measure</source>
        <translation>Résultat à mesurer</translation>
    </message>
    <message>
        <source>Radius that counts as a hit</source>
        <translation>Rayon de la zone de réussite</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Compare a game&apos;s numerical approximation with the exact motion, and see its error.</source>
        <translation>Comparez l’approximation numérique d’un jeu au mouvement exact, et observez son erreur.</translation>
    </message>
    <message>
        <source>Duplicate the slide</source>
        <translation>Dupliquer la diapositive</translation>
    </message>
    <message>
        <source>Move the slide earlier</source>
        <translation>Monter la diapositive</translation>
    </message>
    <message>
        <source>Move the slide later</source>
        <translation>Descendre la diapositive</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>Supprimer la diapositive</translation>
    </message>
    <message>
        <source>Write it with parts and marks…</source>
        <translation>Rédiger avec parties et points…</translation>
    </message>
    <message>
        <source>Click the text above the trajectory to edit it. {speed} inserts a value that follows its slider, and $R = v_x T$ a formula.</source>
        <translation>Cliquez sur le texte au-dessus de la trajectoire pour le modifier. {speed} insère une valeur qui suit son curseur, et $R = v_x T$ une formule.</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes, never shown to the class</source>
        <translation>Notes pédagogiques, jamais montrées à la classe</translation>
    </message>
    <message>
        <source>The whole lesson</source>
        <translation>Toute la leçon</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Titre de la leçon</translation>
    </message>
    <message>
        <source>A relation between the values:</source>
        <translation>Une relation entre les valeurs&#xa0;:</translation>
    </message>
    <message>
        <source>Passes through a point</source>
        <translation>Passe par un point</translation>
    </message>
    <message>
        <source>A value at a given time or point</source>
        <translation>Une valeur à un instant ou en un point</translation>
    </message>
    <message>
        <source>Maximum possible:</source>
        <translation>Maximum possible&#xa0;:</translation>
    </message>
    <message>
        <source>Minimum possible:</source>
        <translation>Minimum possible&#xa0;:</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Choose a condition…</source>
        <translation>Choisir une condition…</translation>
    </message>
    <message>
        <source>Add another condition…</source>
        <translation>Ajouter une condition…</translation>
    </message>
    <message>
        <source>when</source>
        <extracomment>Between two lists, as in &quot;Height 5 m when Time 1 s&quot;</extracomment>
        <translation>pour</translation>
    </message>
    <message>
        <source>Use solution %1</source>
        <translation>Utiliser la solution %1</translation>
    </message>
    <message>
        <source>Values at a given: %1</source>
        <translation>Valeurs en fixant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Show the values at a given time or point…</source>
        <translation>Afficher les valeurs à un instant ou en un point…</translation>
    </message>
    <message>
        <source>Given the values on the sliders, and</source>
        <translation>Avec les valeurs des curseurs, et</translation>
    </message>
    <message>
        <source>A value can be an expression, or use another result, such as 2H.</source>
        <translation>Une valeur peut être une expression, ou utiliser un autre résultat, comme 2H.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Trouver</translation>
    </message>
    <message>
        <source>Choose the unknown…</source>
        <translation>Choisir l’inconnue…</translation>
    </message>
    <message>
        <source>Add another unknown…</source>
        <translation>Ajouter une inconnue…</translation>
    </message>
    <message>
        <source>A surface</source>
        <translation>Une surface</translation>
    </message>
    <message>
        <source>Remove the last surface</source>
        <translation>Supprimer la dernière surface</translation>
    </message>
    <message>
        <source>Drag a surface by its middle or by a corner.</source>
        <translation>Faites glisser une surface par son milieu ou par un coin.</translation>
    </message>
    <message>
        <source>Click to place each corner, or drag to draw freehand.</source>
        <translation>Cliquez pour placer chaque coin, ou faites glisser pour dessiner à main levée.</translation>
    </message>
    <message>
        <source>Plot a result against a parameter</source>
        <translation>Tracer un résultat en fonction d’un paramètre</translation>
    </message>
    <message>
        <source>Plot</source>
        <extracomment>The verb, in &quot;Plot (a result) against (a parameter)&quot;</extracomment>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>against</source>
        <translation>en fonction de</translation>
    </message>
    <message>
        <source>Draw the family of trajectories</source>
        <translation>Tracer la famille de trajectoires</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Horizontal position of the target</source>
        <translation>Position horizontale de la cible</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>Hauteur de la cible</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Visée</translation>
    </message>
    <message>
        <source>Manually</source>
        <translation>Manuelle</translation>
    </message>
    <message>
        <source>Directly at the target</source>
        <translation>Droit sur la cible</translation>
    </message>
    <message>
        <source>Hit with the low trajectory</source>
        <translation>Atteindre en tir tendu</translation>
    </message>
    <message>
        <source>Hit with the high trajectory</source>
        <translation>Atteindre en tir en cloche</translation>
    </message>
    <message>
        <source>The target is dropped at launch</source>
        <translation>La cible est lâchée au moment du tir</translation>
    </message>
    <message>
        <source>Make the target a projectile</source>
        <translation>Faire de la cible un projectile</translation>
    </message>
    <message>
        <source>Show the region within reach</source>
        <translation>Afficher la zone accessible</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Horizontal position of the wall</source>
        <translation>Position horizontale du mur</translation>
    </message>
    <message>
        <source>Height of the wall</source>
        <translation>Hauteur du mur</translation>
    </message>
    <message>
        <source>Let the ball bounce off the wall</source>
        <translation>Faire rebondir la balle sur le mur</translation>
    </message>
    <message>
        <source>Target and wall</source>
        <translation>Cible et mur</translation>
    </message>
    <message>
        <source>Vary a parameter</source>
        <translation>Faire varier un paramètre</translation>
    </message>
    <message>
        <source>Numerical methods in games</source>
        <translation>Méthodes numériques des jeux</translation>
    </message>
    <message>
        <source>Slides and questions</source>
        <translation>Diapositives et questions</translation>
    </message>
    <message>
        <source>Bounces and surfaces</source>
        <translation>Rebonds et surfaces</translation>
    </message>
    <message>
        <source>Several balls</source>
        <translation>Plusieurs balles</translation>
    </message>
    <message>
        <source>Close the tool</source>
        <translation>Fermer l’outil</translation>
    </message>
    <message>
        <source>Video frame</source>
        <translation>Image de la vidéo</translation>
    </message>
    <message>
        <source>Left and Right change the frame. Shift with an arrow key moves the cross-hair or the point, Enter clicks, and Delete removes the point.</source>
        <translation>Gauche et Droite changent d’image. Maj avec une touche fléchée déplace le réticule ou le point, Entrée clique, et Suppr supprime le point.</translation>
    </message>
    <message>
        <source>This frame is damaged.</source>
        <translation>Cette image est endommagée.</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Définir l’échelle</translation>
    </message>
    <message>
        <source>Set the origin</source>
        <translation>Définir l’origine</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>Placer un point</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>Supprimer ce point</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Numéro de l’image</translation>
    </message>
    <message>
        <source>Frame %1, at %2 s</source>
        <translation>Image %1, à %2 s</translation>
    </message>
    <message>
        <source>Go to a frame in which the ball is in the air, and click the ball.</source>
        <translation>Allez à une image où la balle est en l’air, et cliquez sur la balle.</translation>
    </message>
    <message numerus="yes">
        <source>The flight has %n points, in frames %1 to %2.</source>
        <translation>
            <numerusform>Le vol compte %n point, dans les images %1 à %2.</numerusform>
            <numerusform>Le vol compte %n points, dans les images %1 à %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check the %n uncertain points, shown in orange.</source>
        <translation>
            <numerusform>Vérifiez %n point incertain, affiché en orange.</numerusform>
            <numerusform>Vérifiez les %n points incertains, affichés en orange.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Common values</source>
        <translation>Valeurs courantes</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Axes and time</source>
        <translation>Axes et temps</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Click the ball</source>
        <translation>Cliquez sur la balle</translation>
    </message>
    <message>
        <source>Tracking the ball…</source>
        <translation>Pointage de la balle…</translation>
    </message>
    <message>
        <source>Drag along an object of known length. It should be the same distance from the camera as the ball.</source>
        <translation>Faites glisser le pointeur le long d’un objet de longueur connue. Cet étalon doit être à la même distance de la caméra que la balle.</translation>
    </message>
    <message>
        <source>Known length</source>
        <translation>Longueur connue</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Images par seconde</translation>
    </message>
    <message>
        <source>The camera stood still</source>
        <translation>La caméra était fixe</translation>
    </message>
    <message>
        <source>Find g yourself: show the graphs, and choose “Write up the lab”.</source>
        <translation>Déterminez g vous-même&#xa0;: affichez les graphiques, puis choisissez «&#xa0;Rédiger le compte rendu&#xa0;».</translation>
    </message>
    <message>
        <source>The uncertainty includes the scatter of the points and the %1% of the scale.</source>
        <translation>L’incertitude comprend la dispersion des points et les %1&#xa0;% de l’échelle.</translation>
    </message>
    <message>
        <source>g ≈ %1, not reliable</source>
        <translation>g ≈ %1, non fiable</translation>
    </message>
    <message>
        <source>Use %1 frames per second</source>
        <translation>Utiliser %1 images par seconde</translation>
    </message>
    <message>
        <source>Next uncertain point</source>
        <translation>Point incertain suivant</translation>
    </message>
    <message>
        <source>Accept this point</source>
        <translation>Accepter ce point</translation>
    </message>
    <message>
        <source>Accept all points</source>
        <translation>Accepter tous les points</translation>
    </message>
    <message>
        <source>Remove all points</source>
        <translation>Supprimer tous les points</translation>
    </message>
    <message>
        <source>Flight starts here</source>
        <translation>Le vol commence ici</translation>
    </message>
    <message>
        <source>Flight ends here</source>
        <translation>Le vol finit ici</translation>
    </message>
    <message>
        <source>Mark points manually</source>
        <translation>Pointer manuellement</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Click the four corners of a rectangle of known size in the plane of the throw, such as a door. Then type its width and height.</source>
        <translation>Cliquez sur les quatre coins d’un rectangle de dimensions connues situé dans le plan du lancer, comme une porte. Saisissez ensuite sa largeur et sa hauteur.</translation>
    </message>
    <message>
        <source>Uncertainty of the length</source>
        <translation>Incertitude sur la longueur</translation>
    </message>
    <message>
        <source>Correct the perspective</source>
        <translation>Corriger la perspective</translation>
    </message>
    <message>
        <source>Below the launch point, level with the lowest point</source>
        <translation>Sous le point de lancement, au niveau du point le plus bas</translation>
    </message>
    <message>
        <source>At the launch point</source>
        <translation>Au point de lancement</translation>
    </message>
    <message>
        <source>At the lower end of the scale</source>
        <translation>À l’extrémité basse de l’étalon</translation>
    </message>
    <message>
        <source>Take the acceleration as vertical</source>
        <translation>Supposer l’accélération verticale</translation>
    </message>
    <message>
        <source>The camera was level</source>
        <translation>La caméra était de niveau</translation>
    </message>
    <message>
        <source>Up is to the left</source>
        <translation>Le haut est à gauche</translation>
    </message>
    <message>
        <source>Up is to the right</source>
        <translation>Le haut est à droite</translation>
    </message>
    <message>
        <source>The video is upside down</source>
        <translation>La vidéo est à l’envers</translation>
    </message>
    <message>
        <source>The scale is vertical</source>
        <translation>L’étalon est vertical</translation>
    </message>
    <message>
        <source>The scale is horizontal</source>
        <translation>L’étalon est horizontal</translation>
    </message>
    <message>
        <source>Use the file&apos;s frame rate</source>
        <translation>Utiliser la fréquence d’images du fichier</translation>
    </message>
    <message>
        <source>Camera tilt</source>
        <translation>Inclinaison de la caméra</translation>
    </message>
    <message>
        <source>Video lab: %1</source>
        <translation>Labo vidéo&#xa0;: %1</translation>
    </message>
    <message>
        <source>Show the graphs</source>
        <translation>Afficher les graphiques</translation>
    </message>
    <message>
        <source>Open a video</source>
        <translation>Ouvrir une vidéo</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Vidéos</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>Ouverture de la vidéo…</translation>
    </message>
    <message>
        <source>This slide&apos;s points were measured in a different video, “%1”.</source>
        <translation>Les points de cette diapositive ont été mesurés sur une autre vidéo, «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Discard them and use this video</source>
        <translation>Les abandonner et utiliser cette vidéo</translation>
    </message>
    <message>
        <source>Measuring the camera&apos;s movement…</source>
        <translation>Mesure du mouvement de la caméra…</translation>
    </message>
    <message>
        <source>Those four points are not the corners of a rectangle. Click them again.</source>
        <translation>Ces quatre points ne sont pas les coins d’un rectangle. Cliquez de nouveau sur les coins.</translation>
    </message>
    <message>
        <source>No moving object was found there. Go to a frame in which the ball is in the air, and click its centre.</source>
        <translation>Aucun objet en mouvement n’a été trouvé à cet endroit. Allez à une image où la balle est en l’air, et cliquez sur son centre.</translation>
    </message>
    <message>
        <source>Track the ball</source>
        <translation>Pointer la balle</translation>
    </message>
    <message>
        <source>Scroll the text</source>
        <translation>Faire défiler le texte</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Root</source>
        <extracomment>The points of a curve. A root is where it meets the horizontal axis</extracomment>
        <translation>Racine</translation>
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
        <translation>Variation brusque</translation>
    </message>
    <message>
        <source>Press L to listen to the curve, comma and full stop to step along it, and N for its next root or turning point.</source>
        <translation>Appuyez sur L pour écouter la courbe, sur la virgule et le point pour la parcourir pas à pas, et sur N pour aller à la racine ou à l’extremum suivant.</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Aucune valeur</translation>
    </message>
    <message>
        <source>This curve has no root or turning point.</source>
        <translation>Cette courbe n’a ni racine ni extremum.</translation>
    </message>
    <message>
        <source>Slider range and unit</source>
        <translation>Plage et unité du curseur</translation>
    </message>
    <message>
        <source>Slider for %1</source>
        <translation>Curseur de %1</translation>
    </message>
    <message>
        <source>No unit</source>
        <translation>Sans unité</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Preview of the equations</source>
        <translation>Aperçu des équations</translation>
    </message>
    <message>
        <source>The angle %1 is in radians. For degrees, write %1° or %1deg.</source>
        <translation>L’angle %1 est en radians. Pour des degrés, écrivez %1° ou %1deg.</translation>
    </message>
    <message>
        <source>That graph is not a parabola, so it cannot be opened.</source>
        <translation>Cette courbe n’est pas une parabole&#xa0;: elle ne peut donc pas être ouverte.</translation>
    </message>
    <message>
        <source>This is a new slide. The slide before it is unchanged.</source>
        <translation>C’est une nouvelle diapositive. La précédente est inchangée.</translation>
    </message>
    <message>
        <source>Throw it as a projectile</source>
        <translation>Lancer comme un projectile</translation>
    </message>
    <message>
        <source>Open as a graph</source>
        <translation>Ouvrir comme courbe</translation>
    </message>
    <message>
        <source>To draw, move with the arrow keys, and press Enter at each point of a smooth line. Shift makes smaller steps, N starts a new line, and Backspace removes the last point.</source>
        <translation>Pour dessiner, déplacez-vous avec les touches fléchées, et appuyez sur Entrée à chaque point d’une ligne lisse. Maj réduit le pas, N commence une nouvelle ligne, et Retour arrière supprime le dernier point.</translation>
    </message>
    <message>
        <source>The next point starts a new line.</source>
        <translation>Le prochain point commence une nouvelle ligne.</translation>
    </message>
    <message>
        <source>The last line is erased.</source>
        <translation>La dernière ligne est effacée.</translation>
    </message>
    <message>
        <source>The last point is removed.</source>
        <translation>Le dernier point est supprimé.</translation>
    </message>
    <message>
        <source>Point added: %1</source>
        <translation>Point ajouté&#xa0;: %1</translation>
    </message>
    <message>
        <source>The launch is no longer aimed at the target. Use Undo to restore the aim.</source>
        <translation>Le tir ne vise plus la cible. Utilisez «&#xa0;Annuler&#xa0;» pour restaurer la visée.</translation>
    </message>
    <message>
        <source>Compare values</source>
        <translation>Comparer des valeurs</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Axis title</source>
        <translation>Titre de l’axe</translation>
    </message>
    <message>
        <source>This model has no parameter whose values could be compared.</source>
        <translation>Ce modèle n’a aucun paramètre dont on puisse comparer les valeurs.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>You can also type such a list into the field beside any slider.</source>
        <translation>Vous pouvez aussi saisir une telle liste dans le champ voisin de n’importe quel curseur.</translation>
    </message>
    <message>
        <source>Type two or more different values, with a comma and a space between them.</source>
        <translation>Saisissez au moins deux valeurs différentes, séparées par une virgule et une espace.</translation>
    </message>
    <message>
        <source>Move the legend</source>
        <translation>Déplacer la légende</translation>
    </message>
    <message>
        <source>Drag to move the legend, or click to edit it</source>
        <translation>Faites glisser la légende pour la déplacer, ou cliquez pour la modifier</translation>
    </message>
    <message>
        <source>Click to edit</source>
        <translation>Cliquez pour modifier</translation>
    </message>
    <message>
        <source>New chart</source>
        <translation>Nouveau graphique</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Axe vertical</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Axe horizontal</translation>
    </message>
    <message>
        <source>Also plot</source>
        <translation>Tracer aussi</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>Custom position</source>
        <translation>Position personnalisée</translation>
    </message>
    <message>
        <source>Edit the graph&apos;s axes</source>
        <translation>Modifier les axes du graphique</translation>
    </message>
    <message>
        <source>Edit the trajectory&apos;s axes</source>
        <translation>Modifier les axes de la trajectoire</translation>
    </message>
    <message>
        <source>Edit the chart</source>
        <translation>Modifier le graphique</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>A title may have a formula such as $v^2$ and a linked value such as %1. An axis uses the unit that its title names.</source>
        <translation>Un titre peut contenir une formule comme $v^2$ et une valeur liée comme %1. Un axe utilise l’unité indiquée dans son titre.</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>No grid</source>
        <translation>Sans grille</translation>
    </message>
    <message>
        <source>Major gridlines</source>
        <translation>Grille principale</translation>
    </message>
    <message>
        <source>Major and minor gridlines</source>
        <translation>Grilles principale et secondaire</translation>
    </message>
    <message>
        <source>Graph paper</source>
        <translation>Papier millimétré</translation>
    </message>
    <message>
        <source>Show the axes</source>
        <translation>Afficher les axes</translation>
    </message>
    <message>
        <source>Change the time axis and the grid of every chart</source>
        <translation>Modifier l’axe des temps et la grille de tous les graphiques</translation>
    </message>
    <message>
        <source>Change the grid of every chart</source>
        <translation>Modifier la grille de tous les graphiques</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marqueurs</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Pourpre</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Solid line</source>
        <translation>Trait plein</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Tirets</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Pointillés</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>Tiret et point</translation>
    </message>
    <message>
        <source>Long dashes</source>
        <translation>Tirets longs</translation>
    </message>
    <message>
        <source>Dash and two dots</source>
        <translation>Tiret et deux points</translation>
    </message>
    <message>
        <source>Short dashes</source>
        <translation>Tirets courts</translation>
    </message>
    <message>
        <source>No markers</source>
        <translation>Sans marqueurs</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Cercles</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Carrés</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triangles</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Losanges</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Cette simulation</translation>
    </message>
    <message>
        <source>Pinned run %1</source>
        <translation>Simulation épinglée %1</translation>
    </message>
    <message>
        <source>Names and colours of the runs</source>
        <translation>Noms et couleurs des simulations</translation>
    </message>
    <message>
        <source>Add or edit a chart</source>
        <translation>Ajouter ou modifier un graphique</translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>%1 en fonction de %2.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Shade the area under the velocity–time graph, up to the cursor</source>
        <translation>Colorer l’aire sous la courbe vitesse–temps, jusqu’au curseur temporel</translation>
    </message>
    <message>
        <source>Draw the tangent at the cursor</source>
        <translation>Tracer la tangente au curseur temporel</translation>
    </message>
    <message>
        <source>Up and Down choose the curve.</source>
        <translation>Haut et Bas permettent de choisir la courbe.</translation>
    </message>
    <message>
        <source>Sketch your prediction</source>
        <translation>Tracez votre prévision</translation>
    </message>
    <message>
        <source>Comparison of the runs</source>
        <translation>Comparaison des simulations</translation>
    </message>
    <message>
        <source>Show the full derivation</source>
        <translation>Afficher toute la démonstration</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>Solution détaillée</translation>
    </message>
    <message>
        <source>How to find: %1</source>
        <translation>Comment trouver&#xa0;: %1</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Beside a step&apos;s title. A click shows every line of the step&apos;s algebra</extracomment>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Hidden until you reveal it.</source>
        <translation>Masqué jusqu’à ce que vous le dévoiliez.</translation>
    </message>
    <message>
        <source>Steps: %1.</source>
        <translation>Étapes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Up and Down read it line by line, and Enter opens the algebra of a step.</source>
        <translation>Haut et Bas permettent de lire ligne par ligne, et Entrée ouvre le détail des calculs d’une étape.</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Calcul…</translation>
    </message>
    <message>
        <source>Copy step %1 for a word processor (MathML)</source>
        <translation>Copier l’étape %1 pour un traitement de texte (MathML)</translation>
    </message>
    <message>
        <source>Copy step %1 as LaTeX</source>
        <translation>Copier l’étape %1 en LaTeX</translation>
    </message>
    <message>
        <source>Copy step %1 as text</source>
        <translation>Copier l’étape %1 en texte</translation>
    </message>
    <message>
        <source>Copy all for a word processor (MathML)</source>
        <translation>Tout copier pour un traitement de texte (MathML)</translation>
    </message>
    <message>
        <source>Copy all as LaTeX</source>
        <translation>Tout copier en LaTeX</translation>
    </message>
    <message>
        <source>Copy all as text</source>
        <translation>Tout copier en texte</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>One equation per line</source>
        <translation>Une équation par ligne</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>Simulations épinglées</translation>
    </message>
    <message>
        <source>Label of pinned run %1</source>
        <translation>Étiquette de la simulation épinglée %1</translation>
    </message>
    <message>
        <source>Restore this run&apos;s values</source>
        <translation>Restaurer les valeurs de cette simulation</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Détacher</translation>
    </message>
    <message>
        <source>Slide title</source>
        <translation>Titre de la diapositive</translation>
    </message>
    <message>
        <source>Answer in words, shown last</source>
        <translation>Réponse rédigée, affichée en dernier</translation>
    </message>
    <message>
        <source>Feedback on the selected choice</source>
        <translation>Commentaire sur le choix sélectionné</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>Précédent (Page précédente)</translation>
    </message>
    <message>
        <source>Undo the last change to the sketches (Ctrl+Z)</source>
        <translation>Annuler la dernière modification des croquis (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Erase the sketches</source>
        <translation>Effacer les croquis</translation>
    </message>
    <message>
        <source>Record a show of hands</source>
        <translation>Saisir un vote à main levée</translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation>Vote à main levée</translation>
    </message>
    <message>
        <source>Replace “%1” with a linked value: %2</source>
        <translation>Remplacez «&#xa0;%1&#xa0;» par une valeur liée&#xa0;: %2</translation>
    </message>
    <message>
        <source>Linked value</source>
        <translation>Valeur liée</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>Diapo suivante</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Dévoiler</translation>
    </message>
    <message>
        <source>Next (Page Down)</source>
        <translation>Suivant (Page suivante)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Hidden until you reveal them.</source>
        <translation>Masqués jusqu’à ce que vous les dévoiliez.</translation>
    </message>
    <message>
        <source>Click to see how this is calculated</source>
        <translation>Cliquez pour voir le calcul</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositives</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Reason for %1</source>
        <translation>Justification de %1</translation>
    </message>
    <message>
        <source>Edit the worked solution</source>
        <translation>Modifier la solution détaillée</translation>
    </message>
    <message>
        <source>Untick a line to leave it out, or type your own reason. The changes are saved with the slide.</source>
        <translation>Décochez une ligne pour l’omettre, ou saisissez votre propre justification. Les modifications sont enregistrées avec la diapositive.</translation>
    </message>
    <message>
        <source>The table is hidden until everything has been revealed.</source>
        <translation>Le tableau est masqué tant que tout n’a pas été dévoilé.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Pas de temps</translation>
    </message>
    <message>
        <source>Contents of the table</source>
        <translation>Contenu du tableau</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Lecture ou pause (Espace)</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Vitesse de lecture</translation>
    </message>
    <message>
        <source>Jump to: %1</source>
        <translation>Aller à&#xa0;: %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>Cette diapositive n’a pas de notes pédagogiques.</translation>
    </message>
    <message>
        <source>Next to be revealed: %1</source>
        <translation>À dévoiler ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>C’est la dernière diapositive.</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>Un mur</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>Une table</translation>
    </message>
    <message>
        <source>A ceiling</source>
        <translation>Un plafond</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Un escalier</translation>
    </message>
    <message>
        <source>A roof</source>
        <translation>Un toit</translation>
    </message>
    <message>
        <source>A target</source>
        <translation>Une cible</translation>
    </message>
    <message>
        <source>A diagram with labels</source>
        <translation>Un schéma annoté</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebonds</translation>
    </message>
    <message>
        <source>Spin, with air resistance</source>
        <translation>Rotation, avec résistance de l’air</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Toile</translation>
    </message>
    <message>
        <source>Arrow keys move the brush, and with Shift the centre. Space paints. Enter opens the nearest particle.</source>
        <translation>Les touches fléchées déplacent le pinceau, et avec Maj le centre. Espace peint. Entrée ouvre la particule la plus proche.</translation>
    </message>
    <message>
        <source>The picture has reached its limit of %1 strokes or %2 particles. Undo a stroke, or clear the picture.</source>
        <translation>L’image a atteint sa limite de %1 traits ou de %2 particules. Annulez un trait, ou effacez l’image.</translation>
    </message>
    <message>
        <source>There is no trail there.</source>
        <translation>Il n’y a pas de trace à cet endroit.</translation>
    </message>
    <message>
        <source>View in the observer&apos;s frame of reference</source>
        <translation>Vue dans le référentiel de l’observateur</translation>
    </message>
    <message>
        <source>%1: move it with the arrow keys.</source>
        <translation>%1&#xa0;: à déplacer avec les touches fléchées.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>My own photograph…</source>
        <translation>Ma propre photo…</translation>
    </message>
    <message>
        <source>Plain graph paper</source>
        <translation>Papier millimétré seul</translation>
    </message>
    <message>
        <source>Using simple drawing, because OpenGL 3.3 is not available.</source>
        <translation>Rendu simple, car OpenGL 3.3 n’est pas disponible.</translation>
    </message>
    <message>
        <source>Using simple drawing, because Qt3D could not be loaded.</source>
        <translation>Rendu simple, car Qt3D n’a pas pu être chargé.</translation>
    </message>
    <message>
        <source>Using simple drawing, because the graphics card showed a blank picture.</source>
        <translation>Rendu simple, car la carte graphique a affiché une image vide.</translation>
    </message>
    <message>
        <source>Add a ball, a target, a surface or an observer</source>
        <translation>Ajouter une balle, une cible, une surface ou un observateur</translation>
    </message>
    <message>
        <source>Lock the axes</source>
        <translation>Verrouiller les axes</translation>
    </message>
    <message>
        <source>Measuring tape</source>
        <translation>Mètre ruban</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Point de vue</translation>
    </message>
    <message>
        <source>Choose what is drawn with the trajectory</source>
        <translation>Choisir ce qui est dessiné avec la trajectoire</translation>
    </message>
    <message>
        <source>Default view</source>
        <translation>Vue par défaut</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Vue de côté</translation>
    </message>
    <message>
        <source>Top view</source>
        <translation>Vue de dessus</translation>
    </message>
    <message>
        <source>Follow the object</source>
        <translation>Suivre l’objet</translation>
    </message>
    <message>
        <source>Action on click</source>
        <translation>Action du clic</translation>
    </message>
    <message>
        <source>Strobe interval</source>
        <translation>Intervalle entre images</translation>
    </message>
    <message>
        <source>End of the measuring tape</source>
        <translation>Extrémité du mètre ruban</translation>
    </message>
    <message>
        <source>Exclude a point</source>
        <translation>Exclure un point</translation>
    </message>
    <message>
        <source>Press M for the next measured point, and Delete to exclude or include it.</source>
        <translation>Appuyez sur M pour aller au point de mesure suivant, et sur Suppr pour l’exclure ou l’inclure.</translation>
    </message>
    <message>
        <source>Point %1 of %2: %3</source>
        <translation>Point %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Point %1 of %2, excluded: %3</source>
        <translation>Point %1 sur %2, exclu&#xa0;: %3</translation>
    </message>
    <message>
        <source>It repeats another file&apos;s result.</source>
        <translation>Elle reprend le résultat d’un autre fichier.</translation>
    </message>
    <message>
        <source>“%1” has the same student&apos;s name.</source>
        <translation>«&#xa0;%1&#xa0;» porte le même nom d’élève.</translation>
    </message>
    <message>
        <source>Pool lab results</source>
        <translation>Regrouper les résultats de TP</translation>
    </message>
    <message>
        <source>No saved lesson in this folder has a value of g.</source>
        <translation>Aucune leçon enregistrée dans ce dossier n’a de valeur de g.</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Afficher les noms</translation>
    </message>
    <message>
        <source>Lessons left out: %1. Tick “Show names” to see why.</source>
        <translation>Leçons écartées&#xa0;: %1. Cochez «&#xa0;Afficher les noms&#xa0;» pour savoir pourquoi.</translation>
    </message>
    <message>
        <source>Choose the folder of the students&apos; lessons</source>
        <translation>Choisir le dossier des leçons des élèves</translation>
    </message>
    <message>
        <source>That would make the text too long, so it was not added.</source>
        <translation>Le texte deviendrait trop long&#xa0;: rien n’a donc été ajouté.</translation>
    </message>
    <message>
        <source>What does a represent?</source>
        <translation>Que représente a&#xa0;?</translation>
    </message>
    <message>
        <source>What does the gradient represent?</source>
        <translation>Que représente la pente&#xa0;?</translation>
    </message>
    <message>
        <source>Write-up</source>
        <translation>Rédaction</translation>
    </message>
    <message>
        <source>A formula in g</source>
        <translation>Une formule en g</translation>
    </message>
    <message>
        <source>Add another trial</source>
        <translation>Ajouter un essai</translation>
    </message>
    <message>
        <source>Each trial has its own slide, for its own video or table.</source>
        <translation>Chaque essai a sa diapositive, pour sa propre vidéo ou son propre tableau.</translation>
    </message>
    <message>
        <source>Calculated columns</source>
        <translation>Colonnes calculées</translation>
    </message>
    <message>
        <source>Write one formula on each line, such as:
t^2
h = 1.5 - y</source>
        <translation>Écrivez une formule par ligne, par exemple&#xa0;:
t^2
h = 1.5 - y</translation>
    </message>
    <message>
        <source>Uncertainty of each reading</source>
        <translation>Incertitude sur chaque mesure</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>These give the error bars. Until you enter one, the scatter of the points is used.</source>
        <translation>Elles donnent les barres d’erreur. Tant que vous n’en saisissez pas, la dispersion des points est utilisée.</translation>
    </message>
    <message>
        <source>Uncertainty of the length scale (%)</source>
        <translation>Incertitude sur l’échelle des longueurs (%)</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Line through the origin</source>
        <translation>Droite passant par l’origine</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parabole</translation>
    </message>
    <message>
        <source>Include the strobe picture</source>
        <translation>Inclure la chronophotographie</translation>
    </message>
    <message>
        <source>The video is not on this computer, so the strobe picture is left out.</source>
        <translation>La vidéo n’est pas sur cet ordinateur&#xa0;: la chronophotographie est donc omise.</translation>
    </message>
    <message>
        <source>Lab write-up</source>
        <translation>Compte rendu de TP</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Compte rendu</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Enregistrer le compte rendu…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Enregistrer le compte rendu</translation>
    </message>
    <message>
        <source>Hidden again: %1</source>
        <translation>De nouveau masqué : %1</translation>
    </message>
    <message>
        <source>%1, ticked</source>
        <translation>%1, cochée</translation>
    </message>
    <message>
        <source>%1, not ticked</source>
        <translation>%1, non cochée</translation>
    </message>
    <message>
        <source>Read roughly from the axes: %1</source>
        <translation>Lecture approximative sur les axes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tab goes on to the blank axes, where you can draw.</source>
        <translation>Tab mène aux axes vides, où vous pouvez dessiner.</translation>
    </message>
    <message>
        <source>Download what they hand in, and choose Assignments &gt; Mark homework.</source>
        <translation>Téléchargez leurs copies, puis choisissez Devoirs &gt; Corriger un devoir.</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Edit the track…</source>
        <translation>Modifier le pointage…</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <extracomment>The verb. Each of these five menus holds one of a teacher&apos;s jobs</extracomment>
        <translation>E&amp;xplorer</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>Ré&amp;soudre</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Leçon</translation>
    </message>
    <message>
        <source>&amp;Assignments</source>
        <extracomment>Worksheets and homework</extracomment>
        <translation>De&amp;voirs</translation>
    </message>
    <message>
        <source>La&amp;b</source>
        <translation>&amp;TP</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Première leçon</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Ajouter un fichier…</translation>
    </message>
    <message>
        <source>The same set always gives the same numbers. Only answers to set 1 can be entered for marking.</source>
        <translation>Le même tirage donne toujours les mêmes valeurs. Seules les réponses au tirage 1 peuvent être saisies pour la correction.</translation>
    </message>
</context>
</TS>

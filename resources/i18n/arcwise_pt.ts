<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AnswerWords</name>
    <message>
        <source>about</source>
        <translation>aproximadamente, aprox, cerca de, por volta de, em torno de, mais ou menos, uns, umas, quase</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou, e</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>para cima, pra cima, ascendente, verticalmente para cima, vertical para cima, de baixo para cima</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>para baixo, pra baixo, descendente, verticalmente para baixo, vertical para baixo, de cima para baixo</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>para a esquerda, para esquerda, pra esquerda, à esquerda, esquerda, da direita para a esquerda</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>para a direita, para direita, pra direita, à direita, direita, da esquerda para a direita</translation>
    </message>
    <message>
        <source>above the horizontal</source>
        <translation>acima da horizontal, acima do eixo horizontal, acima da linha horizontal, acima do plano horizontal, acima</translation>
    </message>
    <message>
        <source>below the horizontal</source>
        <translation>abaixo da horizontal, abaixo do eixo horizontal, abaixo da linha horizontal, abaixo do plano horizontal, abaixo</translation>
    </message>
    <message>
        <source>to the horizontal</source>
        <translation>com a horizontal, em relação à horizontal, com relação à horizontal, a partir da horizontal, com o eixo horizontal, em relação ao eixo horizontal</translation>
    </message>
    <message>
        <source>to the vertical</source>
        <translation>com a vertical, em relação à vertical, com relação à vertical, a partir da vertical, com o eixo vertical, em relação ao eixo vertical</translation>
    </message>
    <message>
        <source>is</source>
        <extracomment>As in &quot;The time is 3 s&quot;. A word of one letter needs the word before it, as in &quot;tempo é&quot;</extracomment>
        <translation>é de, é igual a, são, será, será de, vale, mede, leva, percorre, atinge, tempo é, voo é, alcance é, altura é, máxima é, distância é, velocidade é, ângulo é</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>As in &quot;after 3 s&quot;</extracomment>
        <translation>após, depois de</translation>
    </message>
    <message>
        <source>away</source>
        <extracomment>The words that may follow a length, as in &quot;40 m away&quot; or &quot;5 m high&quot;</extracomment>
        <translation>de distância, de altura, mais tarde, depois</translation>
    </message>
    <message>
        <source>significant figures</source>
        <translation>a.s., a. s., algarismos significativos</translation>
    </message>
</context>
<context>
    <name>Arcwise</name>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>“%1” não é um número finito</translation>
    </message>
    <message>
        <source>it has no unit, but “%1” was given</source>
        <translation>não tem unidade, mas foi informado “%1”</translation>
    </message>
    <message>
        <source>“%1” is not one of its units (%2)</source>
        <translation>“%1” não é uma de suas unidades (%2)</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Write the one that you mean</source>
        <translation>“%1” pode significar %2 ou %3. Escreva o valor que você quer</translation>
    </message>
    <message>
        <source>The formula is longer than %1 characters. Shorten it.</source>
        <translation>A fórmula tem mais de %1 caracteres. Encurte-a.</translation>
    </message>
    <message>
        <source>This closing bracket has no opening bracket. Remove it, or add “(” before it.</source>
        <translation>Este parêntese fecha sem ter sido aberto. Remova-o ou acrescente “(” antes dele.</translation>
    </message>
    <message>
        <source>There is one “=” too many. Remove it.</source>
        <translation>Há um “=” a mais. Remova-o.</translation>
    </message>
    <message>
        <source>An equation needs “=” and a right-hand side.</source>
        <translation>Uma equação precisa de “=” e de um segundo membro.</translation>
    </message>
    <message>
        <source>This symbol is out of place. Remove it.</source>
        <translation>Este símbolo está fora do lugar. Remova-o.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 levels deep. Define part of the formula in a separate equation.</source>
        <translation>Há mais de %1 níveis de parênteses. Defina parte da fórmula em uma equação separada.</translation>
    </message>
    <message>
        <source>An operator is missing before this number. Write * to multiply, or ^ for a power.</source>
        <translation>Falta um operador antes deste número. Escreva * para multiplicar ou ^ para uma potência.</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add “%1”.</source>
        <translation>Este parêntese não foi fechado. Acrescente “%1”.</translation>
    </message>
    <message>
        <source>A number or a letter is missing here.</source>
        <translation>Falta um número ou uma letra aqui.</translation>
    </message>
    <message>
        <source>In “%1”, at character %2: %3</source>
        <translation>Em “%1”, no caractere %2: %3</translation>
    </message>
    <message>
        <source>“%1” is not a function. Did you mean “%2”? If it is a product, put a space before the bracket.</source>
        <translation>“%1” não é uma função. Você quis dizer “%2”? Se for um produto, ponha um espaço antes do parêntese.</translation>
    </message>
    <message>
        <source>“%1” is not a function or a name that is defined. If it is a product, put spaces between its letters.</source>
        <translation>“%1” não é uma função nem um nome definido. Se for um produto, ponha espaços entre as letras.</translation>
    </message>
    <message>
        <source>A comma can appear only inside a number. Put each equation on its own line.</source>
        <translation>A vírgula só pode aparecer dentro de um número. Ponha cada equação em uma linha.</translation>
    </message>
    <message>
        <source>“%1” cannot be used in a formula. Remove it.</source>
        <translation>O símbolo “%1” não pode ser usado em uma fórmula. Remova-o.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Remove it.</source>
        <translation>“%1” não é um número. Remova-o.</translation>
    </message>
    <message>
        <source>“%1” is not defined here. The symbols are: %2.</source>
        <translation>“%1” não está definido aqui. Os símbolos são: %2.</translation>
    </message>
    <message>
        <source>This vector has too many components.</source>
        <translation>Este vetor tem componentes demais.</translation>
    </message>
    <message>
        <source>“%1” is not a vector. Write it as 3i + 5j, or as (3; 5)</source>
        <translation>“%1” não é um vetor. Escreva-o como 3i + 5j ou como (3; 5)</translation>
    </message>
    <message>
        <source>“%1” has no finite value</source>
        <translation>“%1” não tem valor finito</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>Of a brush: how hard its particles are pulled</extracomment>
        <translation>Intensidade</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Particles per second</source>
        <translation>Partículas por segundo</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Random number set</source>
        <translation>Série aleatória</translation>
    </message>
    <message>
        <source>With these values %1 does not exist, so the formula cannot be tested.</source>
        <translation>Com estes valores, %1 não existe, então a fórmula não pode ser testada.</translation>
    </message>
    <message>
        <source>Always true. The formula held in every trial with other slider values.</source>
        <translation>Sempre verdadeira. A fórmula valeu em todos os testes com outros valores dos controles deslizantes.</translation>
    </message>
    <message>
        <source>Not true.</source>
        <translation>Não é verdadeira.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>indefinido</translation>
    </message>
    <message>
        <source>True for these values, but not in general.</source>
        <translation>Verdadeira para estes valores, mas não em geral.</translation>
    </message>
    <message>
        <source>The left-hand side is %1, and the right-hand side is %2.</source>
        <translation>O primeiro membro vale %1, e o segundo vale %2.</translation>
    </message>
    <message>
        <source>When %1, the left-hand side is %2 and the right-hand side is %3.</source>
        <translation>Quando %1, o primeiro membro vale %2 e o segundo vale %3.</translation>
    </message>
    <message>
        <source>The two sides are close, as if a number had been rounded.</source>
        <translation>Os dois membros estão próximos, como se um número tivesse sido arredondado.</translation>
    </message>
    <message>
        <source>The units are consistent.</source>
        <translation>As unidades são coerentes.</translation>
    </message>
    <message>
        <source>The units are not consistent.</source>
        <translation>As unidades não são coerentes.</translation>
    </message>
    <message>
        <source>Horizontal position of the wall</source>
        <translation>Posição horizontal do muro</translation>
    </message>
    <message>
        <source>Height of the wall</source>
        <translation>Altura do muro</translation>
    </message>
    <message>
        <source>Too few points: this fit needs %1 at different times, but there are %2.</source>
        <translation>Poucos pontos: este ajuste precisa de %1 em instantes diferentes, mas há %2.</translation>
    </message>
    <message>
        <source>The model cannot be fitted to these points. Check the columns, the unit and the fixed values.</source>
        <translation>Não é possível ajustar o modelo a estes pontos. Confira as colunas, a unidade e os valores fixos.</translation>
    </message>
    <message>
        <source>The points do not determine every value, so there are no standard errors. Fix one of the values.</source>
        <translation>Os pontos não determinam todos os valores, então não há erros padrão. Fixe um dos valores.</translation>
    </message>
    <message>
        <source>The points show no sign of air resistance.</source>
        <translation>Os pontos não mostram sinal de resistência do ar.</translation>
    </message>
    <message>
        <source>The fitted trajectory</source>
        <translation>A trajetória ajustada</translation>
    </message>
    <message>
        <source>With air resistance the motion is not quadratic in t, so g and k are varied numerically to give the best fit.</source>
        <translation>Com resistência do ar, o movimento não é uma função quadrática de t, então g e k são variados numericamente até o melhor ajuste.</translation>
    </message>
    <message>
        <source>These values are varied numerically to give the best fit to the points.</source>
        <translation>Estes valores são variados numericamente até o melhor ajuste aos pontos.</translation>
    </message>
    <message>
        <source>The fitted quadratic</source>
        <translation>A função quadrática ajustada</translation>
    </message>
    <message>
        <source>The method of least squares gives the quadratic in t that best fits the measured heights.</source>
        <translation>O método dos mínimos quadrados dá a função quadrática de t que melhor se ajusta às alturas medidas.</translation>
    </message>
    <message>
        <source>Finding g from the quadratic</source>
        <translation>Obtenção de g pela função quadrática</translation>
    </message>
    <message>
        <source>In free fall the t² term is −½gt², so compare the coefficients.</source>
        <translation>Na queda livre, o termo em t² é −½gt², então compare os coeficientes.</translation>
    </message>
    <message>
        <source>The camera seems to have been on its side.</source>
        <translation>Parece que a câmera estava deitada.</translation>
    </message>
    <message>
        <source>The x and y columns seem to be swapped.</source>
        <translation>As colunas x e y parecem estar trocadas.</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>Trocar x e y</translation>
    </message>
    <message>
        <source>Rotate the axes</source>
        <translation>Girar os eixos</translation>
    </message>
    <message>
        <source>The positions seem to be in centimetres.</source>
        <translation>As posições parecem estar em centímetros.</translation>
    </message>
    <message>
        <source>Read as centimetres</source>
        <translation>Ler como centímetros</translation>
    </message>
    <message>
        <source>The positions seem to be in millimetres.</source>
        <translation>As posições parecem estar em milímetros.</translation>
    </message>
    <message>
        <source>Read as millimetres</source>
        <translation>Ler como milímetros</translation>
    </message>
    <message>
        <source>The positions seem to be in feet.</source>
        <translation>As posições parecem estar em pés.</translation>
    </message>
    <message>
        <source>Read as feet</source>
        <translation>Ler como pés</translation>
    </message>
    <message>
        <source>The positions seem to be in inches.</source>
        <translation>As posições parecem estar em polegadas.</translation>
    </message>
    <message>
        <source>Read as inches</source>
        <translation>Ler como polegadas</translation>
    </message>
    <message>
        <source>The times seem to be in milliseconds.</source>
        <translation>Os tempos parecem estar em milissegundos.</translation>
    </message>
    <message>
        <source>Read as milliseconds</source>
        <translation>Ler como milissegundos</translation>
    </message>
    <message>
        <source>The times seem to be in microseconds.</source>
        <translation>Os tempos parecem estar em microssegundos.</translation>
    </message>
    <message>
        <source>Read as microseconds</source>
        <translation>Ler como microssegundos</translation>
    </message>
    <message>
        <source>The frame rate may be wrong: the points fit %1 frames per second.</source>
        <translation>A taxa de quadros pode estar errada: os pontos correspondem a %1 quadros por segundo.</translation>
    </message>
    <message>
        <source>Use %1 frames per second</source>
        <translation>Usar %1 quadros por segundo</translation>
    </message>
    <message>
        <source>Make these corrections</source>
        <translation>Fazer estas correções</translation>
    </message>
    <message>
        <source>The positions may be in pixels. If so, give the size of one pixel as their unit.</source>
        <translation>As posições podem estar em pixels. Nesse caso, informe o tamanho de um pixel como unidade.</translation>
    </message>
    <message>
        <source>The y axis seems to point downwards.</source>
        <translation>O eixo y parece apontar para baixo.</translation>
    </message>
    <message>
        <source>Reverse y</source>
        <translation>Inverter y</translation>
    </message>
    <message>
        <source>Air resistance (drag) explains it: with drag and the expected g, the model fits the points better than any parabola.</source>
        <translation>A resistência do ar (arrasto) explica isso: com o arrasto e o g esperado, o modelo se ajusta aos pontos melhor que qualquer parábola.</translation>
    </message>
    <message>
        <source>Air resistance (drag) may have slowed a light object.</source>
        <translation>A resistência do ar (arrasto) pode ter freado um objeto leve.</translation>
    </message>
    <message>
        <source>Include air resistance</source>
        <translation>Incluir a resistência do ar</translation>
    </message>
    <message>
        <source>More than one cause fits the points.</source>
        <translation>Mais de uma causa é compatível com os pontos.</translation>
    </message>
    <message>
        <source>The object is at rest until t = %1.</source>
        <translation>O objeto está em repouso até t = %1.</translation>
    </message>
    <message>
        <source>There is a bounce near t = %1.</source>
        <translation>Há um quique perto de t = %1.</translation>
    </message>
    <message>
        <source>The object is at rest from t = %1.</source>
        <translation>O objeto está em repouso a partir de t = %1.</translation>
    </message>
    <message>
        <source>Only the points from t = %1 to %2 belong to a single flight.</source>
        <translation>Só os pontos de t = %1 a %2 pertencem a um mesmo voo.</translation>
    </message>
    <message>
        <source>Keep only that flight</source>
        <translation>Manter só esse voo</translation>
    </message>
    <message>
        <source>g = %1 is below the expected %2.</source>
        <translation>g = %1 está abaixo do valor esperado, %2.</translation>
    </message>
    <message>
        <source>g = %1 is far from the expected %2.</source>
        <translation>g = %1 está longe do valor esperado, %2.</translation>
    </message>
    <message>
        <source>The length scale, the frame rate or the choice of columns may be wrong.</source>
        <translation>A escala de comprimento, a taxa de quadros ou a escolha das colunas pode estar errada.</translation>
    </message>
    <message>
        <source>The point at t = %1 is an outlier. It may have been tracked wrongly.</source>
        <translation>O ponto em t = %1 é discrepante. Pode ter havido erro no rastreamento.</translation>
    </message>
    <message>
        <source>The acceleration is %1 from the vertical. The camera may have been tilted, or air resistance may be significant.</source>
        <translation>A aceleração forma %1 com a vertical. A câmera podia estar inclinada, ou a resistência do ar pode ser significativa.</translation>
    </message>
    <message>
        <source>A point on the trajectory can be given only for a two-dimensional model.</source>
        <translation>Só é possível dar um ponto da trajetória em um modelo bidimensional.</translation>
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
        <translation>Não há folga sem um muro. Adicione um.</translation>
    </message>
    <message>
        <source>Use two different quantities, such as a height at a given time.</source>
        <translation>Use duas grandezas diferentes, como a altura em um dado instante.</translation>
    </message>
    <message>
        <source>“%1” changes during the motion. Say at what time or point it has this value.</source>
        <translation>“%1” varia durante o movimento. Diga em que instante ou ponto tem esse valor.</translation>
    </message>
    <message>
        <source>The trajectory passes through (%1; %2)</source>
        <translation>A trajetória passa por (%1; %2)</translation>
    </message>
    <message>
        <source>%1 is a maximum</source>
        <translation>%1 tem valor máximo</translation>
    </message>
    <message>
        <source>%1 is a minimum</source>
        <translation>%1 tem valor mínimo</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>Such as &quot;y = 5 m at t = 1 s&quot;</extracomment>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>parâmetro</translation>
    </message>
    <message>
        <source>%1 is a choice, not a number, so it cannot be an unknown.</source>
        <translation>%1 é uma opção, não um número, então não pode ser incógnita.</translation>
    </message>
    <message>
        <source>%1 is a whole number, so it cannot be an unknown.</source>
        <translation>%1 é um número inteiro, então não pode ser incógnita.</translation>
    </message>
    <message>
        <source>Solve for either %1 or %2, but not both.</source>
        <translation>Escolha %1 ou %2 como incógnita, mas não as duas grandezas.</translation>
    </message>
    <message>
        <source>Choose one, two or three different unknowns.</source>
        <translation>Escolha uma, duas ou três incógnitas diferentes.</translation>
    </message>
    <message>
        <source>To find %1, give one condition for each unknown: a result, a value at a given time or point, a point on the trajectory, or at most one maximum or minimum.</source>
        <translation>Para determinar %1, dê uma condição para cada incógnita: um resultado, um valor em um dado instante ou ponto, um ponto da trajetória ou um único máximo ou mínimo.</translation>
    </message>
    <message>
        <source>the trajectory misses the point by %1</source>
        <translation>a trajetória passa a %1 do ponto</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <extracomment>Such as &quot;Range = 40 m instead of 60 m&quot;</extracomment>
        <translation>%1 em vez de %2</translation>
    </message>
    <message>
        <source>No solution was found: none of the values of %1 that were tried meets the conditions.</source>
        <translation>Nenhuma solução foi encontrada: nenhum dos valores testados de %1 satisfaz as condições.</translation>
    </message>
    <message>
        <source>No solution: the point is out of reach. The closest result is at %1: %2.</source>
        <translation>Sem solução: o ponto está fora de alcance. O resultado mais próximo ocorre com %1: %2.</translation>
    </message>
    <message>
        <source>The minimum launch speed is %1.</source>
        <translation>A velocidade inicial mínima é %1.</translation>
    </message>
    <message>
        <source>No solution was found. The closest result is at %1: %2.</source>
        <translation>Nenhuma solução foi encontrada. O resultado mais próximo ocorre com %1: %2.</translation>
    </message>
    <message>
        <source>An angle below the horizontal is negative: with %1 there is a solution.</source>
        <translation>Um ângulo abaixo da horizontal é negativo: com %1 há solução.</translation>
    </message>
    <message>
        <source>There is a solution without the ground.</source>
        <translation>Há solução sem o solo.</translation>
    </message>
    <message>
        <source>There is a solution with the ground.</source>
        <translation>Há solução com o solo.</translation>
    </message>
    <message>
        <source>The conditions do not determine %1: many values fit equally well. Give a condition that depends on it.</source>
        <translation>As condições não determinam %1: muitos valores servem igualmente. Dê uma condição que dependa dessa grandeza.</translation>
    </message>
    <message>
        <source>%1 has no maximum: it keeps increasing as %2 changes.</source>
        <translation>%1 não tem máximo: continua aumentando à medida que %2 varia.</translation>
    </message>
    <message>
        <source>%1 has no minimum: it keeps decreasing as %2 changes.</source>
        <translation>%1 não tem mínimo: continua diminuindo à medida que %2 varia.</translation>
    </message>
    <message>
        <source>The motion has more than 2,000 cycles, too many to search. Shorten its duration.</source>
        <translation>O movimento tem mais de 2000 ciclos, o que é demais para a busca. Reduza a duração.</translation>
    </message>
    <message>
        <source>%1 has that value throughout an interval, so it does not identify a single time.</source>
        <translation>%1 tem esse valor em todo um intervalo, então não identifica um único instante.</translation>
    </message>
    <message>
        <source>step: it must be greater than zero.</source>
        <translation>step: deve ser maior que zero.</translation>
    </message>
    <message>
        <source>step: the table would have more than a million rows. Use %1 or more.</source>
        <translation>step: a tabela teria mais de um milhão de linhas. Use %1 ou mais.</translation>
    </message>
    <message>
        <source>%1: an uncertainty must be between 0 and the width of the parameter&apos;s range.</source>
        <translation>%1: a incerteza deve estar entre 0 e a amplitude do intervalo do parâmetro.</translation>
    </message>
    <message>
        <source>Give either %1 or %2, but not a mixture.</source>
        <translation>Informe %1 ou %2, sem misturar.</translation>
    </message>
    <message>
        <source>count: there can be at most %1 shots.</source>
        <translation>count: pode haver no máximo %1 disparos.</translation>
    </message>
    <message>
        <source>Predicted uncertainty</source>
        <translation>Incerteza prevista</translation>
    </message>
    <message>
        <source>A small error in an input changes the result by the gradient times that error. Independent errors add in quadrature.</source>
        <translation>Um pequeno erro em um dado altera o resultado pelo produto da inclinação por esse erro. Erros independentes somam-se em quadratura.</translation>
    </message>
    <message>
        <source>The range on level ground</source>
        <translation>O alcance em solo horizontal</translation>
    </message>
    <message>
        <source>Derivative with respect to %1, times the uncertainty in radians</source>
        <translation>Derivada em relação a %1, vezes a incerteza em radianos</translation>
    </message>
    <message>
        <source>Derivative with respect to %1, times the uncertainty</source>
        <translation>Derivada em relação a %1, vezes a incerteza</translation>
    </message>
    <message>
        <source>Gradient of %1 against %2, found numerically, times the uncertainty</source>
        <translation>Inclinação de %1 em função de %2, obtida numericamente, vezes a incerteza</translation>
    </message>
    <message>
        <source>Add the squares, and take the square root</source>
        <translation>Some os quadrados e extraia a raiz quadrada</translation>
    </message>
    <message>
        <source>Observed spread</source>
        <translation>Dispersão observada</translation>
    </message>
    <message>
        <source>A single shot has standard deviation s. The mean of n shots has standard error s/√n.</source>
        <translation>Um único disparo tem desvio padrão s. A média de n disparos tem erro padrão s/√n.</translation>
    </message>
    <message>
        <source>The standard deviation of the shots</source>
        <translation>O desvio padrão dos disparos</translation>
    </message>
    <message>
        <source>The standard error of the mean</source>
        <translation>O erro padrão da média</translation>
    </message>
    <message>
        <source>Second-order correction</source>
        <translation>Correção de segunda ordem</translation>
    </message>
    <message>
        <source>Near a maximum or minimum, such as the range at 45°, the gradient is almost zero. An error of either sign then changes the result in the same direction, in proportion to the error squared.</source>
        <translation>Perto de um máximo ou mínimo, como o alcance a 45°, a inclinação é quase nula. Um erro de qualquer sinal altera então o resultado no mesmo sentido, proporcionalmente ao quadrado do erro.</translation>
    </message>
    <message>
        <source>Second derivative, times the square of the uncertainty in radians</source>
        <translation>Derivada segunda, vezes o quadrado da incerteza em radianos</translation>
    </message>
    <message>
        <source>Second derivative, times the square of the uncertainty</source>
        <translation>Derivada segunda, vezes o quadrado da incerteza</translation>
    </message>
    <message>
        <source>The shift in the mean, since the mean squared error is the variance</source>
        <translation>O deslocamento da média, pois o erro quadrático médio é a variância</translation>
    </message>
    <message>
        <source>Add the second-order term in quadrature</source>
        <translation>Some em quadratura o termo de segunda ordem</translation>
    </message>
    <message>
        <source>Uncertainty: %1</source>
        <translation>Incerteza: %1</translation>
    </message>
    <message>
        <source>Miss distance</source>
        <translation>Desvio do alvo</translation>
    </message>
    <message>
        <source>Line of best fit for the velocities</source>
        <translation>Reta de melhor ajuste das velocidades</translation>
    </message>
    <message>
        <source>Each velocity is the change in height between the two neighbouring points, divided by the time between them. Fit a line by least squares, and read it at both ends.</source>
        <translation>Cada velocidade é a variação de altura entre os dois pontos vizinhos, dividida pelo tempo entre eles. Ajuste uma reta por mínimos quadrados e leia seus valores nas duas extremidades.</translation>
    </message>
    <message>
        <source>Read from the line at this time</source>
        <translation>Leia na reta, neste instante</translation>
    </message>
    <message>
        <source>Time of the first point</source>
        <translation>Instante do primeiro ponto</translation>
    </message>
    <message>
        <source>Time of the last point</source>
        <translation>Instante do último ponto</translation>
    </message>
    <message>
        <source>Finding g from the gradient</source>
        <translation>Obtenção de g pela inclinação</translation>
    </message>
    <message>
        <source>The gradient of a velocity–time graph is the acceleration, which in free fall is −g.</source>
        <translation>A inclinação do gráfico velocidade × tempo é a aceleração, que na queda livre vale −g.</translation>
    </message>
    <message>
        <source>Gradient of the line</source>
        <translation>Inclinação da reta</translation>
    </message>
    <message>
        <source>Gravity acts downwards</source>
        <translation>A gravidade atua para baixo</translation>
    </message>
    <message>
        <source>it is open in another program, such as Excel. Close it there and try again</source>
        <translation>está aberto em outro programa, como o Excel. Feche-o lá e tente de novo</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>Não é possível gravar “%1”: %2.</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>a pasta não existe</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>Não é possível ler “%1”: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>é uma pasta</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>excede o limite de %1 MB</translation>
    </message>
    <message>
        <source>Unknown %1 “%2”.</source>
        <translation>Não existe %1 “%2”.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Você quis dizer “%1”?</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Escolha entre: %1.</translation>
    </message>
    <message>
        <source>Unknown encoding “%1”. Choose one such as %2.</source>
        <translation>Codificação desconhecida: “%1”. Escolha uma como %2.</translation>
    </message>
    <message>
        <source>it contains binary data, not text</source>
        <translation>contém dados binários, não texto</translation>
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
        <translation>ou</translation>
    </message>
    <message>
        <source>Chinese text needs %1 and XeLaTeX.</source>
        <translation>Texto em chinês requer %1 e XeLaTeX.</translation>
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
        <translation>graus</translation>
    </message>
    <message>
        <source>metres per second</source>
        <translation>metros por segundo</translation>
    </message>
    <message>
        <source>metres per second squared</source>
        <translation>metros por segundo ao quadrado</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>pés</translation>
    </message>
    <message>
        <source>feet per second</source>
        <translation>pés por segundo</translation>
    </message>
    <message>
        <source>feet per second squared</source>
        <translation>pés por segundo ao quadrado</translation>
    </message>
    <message>
        <source>kilograms</source>
        <translation>quilogramas</translation>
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
        <translation>seno</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>cosseno</translation>
    </message>
    <message>
        <source>tangent</source>
        <comment>the function</comment>
        <translation>tangente</translation>
    </message>
    <message>
        <source>the inverse sine of</source>
        <translation>o arco seno de</translation>
    </message>
    <message>
        <source>the inverse cosine of</source>
        <translation>o arco cosseno de</translation>
    </message>
    <message>
        <source>the inverse tangent of</source>
        <translation>o arco tangente de</translation>
    </message>
    <message>
        <source>the natural logarithm of</source>
        <translation>o logaritmo natural de</translation>
    </message>
    <message>
        <source>the integral of</source>
        <translation>a integral de</translation>
    </message>
    <message>
        <source>vector %1</source>
        <translation>vetor %1</translation>
    </message>
    <message>
        <source>one half</source>
        <translation>um meio</translation>
    </message>
    <message>
        <source>%1 by %2,</source>
        <extracomment>A derivative, as in &quot;d y by d x&quot;</extracomment>
        <translation>%1 sobre %2,</translation>
    </message>
    <message>
        <source>%1 over %2,</source>
        <translation>%1 sobre %2,</translation>
    </message>
    <message>
        <source>the fraction %1 over %2, end of fraction,</source>
        <translation>a fração %1 sobre %2, fim da fração,</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>mais</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <extracomment>Read aloud for a minus sign before a number</extracomment>
        <translation>mais ou menos</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>igual a</translation>
    </message>
    <message>
        <source>is approximately</source>
        <translation>é aproximadamente</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>é menor que</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>é maior que</translation>
    </message>
    <message>
        <source>is less than or equal to</source>
        <translation>é menor ou igual a</translation>
    </message>
    <message>
        <source>is greater than or equal to</source>
        <translation>é maior ou igual a</translation>
    </message>
    <message>
        <source>times</source>
        <translation>vezes</translation>
    </message>
    <message>
        <source>the column vector %1, end of vector,</source>
        <translation>o vetor coluna %1, fim do vetor,</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 ao quadrado</translation>
    </message>
    <message>
        <source>%1 cubed</source>
        <translation>%1 ao cubo</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 elevado a %2,</translation>
    </message>
    <message>
        <source>the square root of %1,</source>
        <translation>a raiz quadrada de %1,</translation>
    </message>
    <message>
        <source>the square root of %1, end of root,</source>
        <translation>a raiz quadrada de %1, fim da raiz,</translation>
    </message>
    <message>
        <source>open bracket %1 close bracket</source>
        <translation>abre parênteses %1 fecha parênteses</translation>
    </message>
    <message>
        <source>the magnitude of %1,</source>
        <translation>o módulo de %1,</translation>
    </message>
    <message>
        <source>This is equation %1</source>
        <translation>Esta é a equação %1</translation>
    </message>
    <message>
        <source>Two of the points have the same x-coordinate, so they do not define a parabola.</source>
        <translation>Dois dos pontos têm a mesma abscissa, então eles não definem uma parábola.</translation>
    </message>
    <message>
        <source>A function that has a domain can take only a linear argument, as in f(2x − 1).</source>
        <translation>Uma função com domínio só aceita um argumento do primeiro grau, como em f(2x − 1).</translation>
    </message>
    <message>
        <source>The lower end of a domain must be less than its upper end, and both must be numbers below 10¹⁵.</source>
        <translation>O limite inferior de um domínio deve ser menor que o superior, e ambos devem ser números menores que 10¹⁵.</translation>
    </message>
    <message>
        <source>A point or a vertical line has a coordinate that is undefined.</source>
        <translation>Um ponto ou uma reta vertical tem uma coordenada indefinida.</translation>
    </message>
    <message>
        <source>At a root, %1 is zero</source>
        <translation>Em uma raiz, %1 é zero</translation>
    </message>
    <message>
        <source>Where the curves meet, their values are equal</source>
        <translation>Onde as curvas se intersectam, seus valores são iguais</translation>
    </message>
    <message>
        <source>The function</source>
        <translation>A função</translation>
    </message>
    <message>
        <source>Differentiate</source>
        <translation>Derive</translation>
    </message>
    <message>
        <source>At a stationary point, the gradient is zero</source>
        <translation>Em um ponto estacionário, a inclinação é zero</translation>
    </message>
    <message>
        <source>The curve turns wherever its gradient changes sign</source>
        <translation>A curva tem um extremo onde a inclinação muda de sinal</translation>
    </message>
    <message>
        <source>If a product is zero, one of its factors is zero</source>
        <translation>Se um produto é zero, um dos fatores é zero</translation>
    </message>
    <message>
        <source>Solve each equation</source>
        <translation>Resolva cada equação</translation>
    </message>
    <message>
        <source>Move the constant term to the right</source>
        <translation>Passe o termo independente para o segundo membro</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Divida os dois membros por %1</translation>
    </message>
    <message>
        <source>Expand, and write in descending powers</source>
        <translation>Desenvolva e ordene por potências decrescentes</translation>
    </message>
    <message>
        <source>Collect all the terms on the left</source>
        <translation>Passe todos os termos para o primeiro membro</translation>
    </message>
    <message>
        <source>Collect the terms in %1 on one side, and the numbers on the other</source>
        <translation>Reúna os termos em %1 em um membro e os números no outro</translation>
    </message>
    <message>
        <source>The two sides are equal throughout an interval, so every value of %1 there is a solution</source>
        <translation>Os dois membros são iguais em todo um intervalo, então todo valor de %1 nele é solução</translation>
    </message>
    <message>
        <source>The two sides are never equal, so there is no solution</source>
        <translation>Os dois membros nunca são iguais, então não há solução</translation>
    </message>
    <message>
        <source>There are %1 solutions. These are the first</source>
        <translation>Há %1 soluções. Estas são as primeiras</translation>
    </message>
    <message>
        <source>Test a value in each interval between the critical values</source>
        <translation>Teste um valor em cada intervalo entre os valores críticos</translation>
    </message>
    <message>
        <source>The graph shows that the inequality holds outside the critical values</source>
        <translation>O gráfico mostra que a inequação é satisfeita fora do intervalo entre os valores críticos</translation>
    </message>
    <message>
        <source>The graph shows that the inequality holds between the critical values</source>
        <translation>O gráfico mostra que a inequação é satisfeita entre os valores críticos</translation>
    </message>
    <message>
        <source>A numerical search finds no solution between %1 and %2</source>
        <translation>Uma busca numérica não encontra solução entre %1 e %2</translation>
    </message>
    <message>
        <source>The solutions between %1 and %2 are found numerically</source>
        <translation>As soluções entre %1 e %2 são obtidas numericamente</translation>
    </message>
    <message>
        <source>The values at which the two sides are equal</source>
        <translation>Os valores para os quais os dois membros são iguais</translation>
    </message>
    <message>
        <source>The real roots of the polynomial</source>
        <translation>As raízes reais do polinômio</translation>
    </message>
    <message>
        <source>No solution lies in the domain</source>
        <translation>Nenhuma solução pertence ao domínio</translation>
    </message>
    <message>
        <source>Keep only what lies in the domain</source>
        <translation>Mantenha só o que pertence ao domínio</translation>
    </message>
    <message>
        <source>The inequality to solve</source>
        <translation>A inequação a resolver</translation>
    </message>
    <message>
        <source>The equation to solve</source>
        <translation>A equação a resolver</translation>
    </message>
    <message>
        <source>Find the critical values, at which the two sides are equal</source>
        <translation>Determine os valores críticos, para os quais os dois membros são iguais</translation>
    </message>
    <message>
        <source>Only values from %1 to %2 are considered</source>
        <translation>Só são considerados os valores de %1 a %2</translation>
    </message>
    <message>
        <source>The inequality is never true there</source>
        <translation>A inequação nunca é satisfeita nesse intervalo</translation>
    </message>
    <message>
        <source>The inequality is never true, so it has no solution</source>
        <translation>A inequação nunca é satisfeita, então não tem solução</translation>
    </message>
    <message>
        <source>The inequality is true for every value of %1</source>
        <translation>A inequação é satisfeita para todo valor de %1</translation>
    </message>
    <message>
        <source>Type a function such as y = x² − 2x − 3, three points, or a vertex V(2, 3) and one other point.</source>
        <translation>Digite uma função, como y = x² − 2x − 3, três pontos, ou um vértice V(2, 3) e mais um ponto.</translation>
    </message>
    <message>
        <source>Only a function of %1 can be graphed. Make y the subject, as in y = 2%1 + 1.</source>
        <translation>Só é possível traçar o gráfico de uma função de %1. Isole y, como em y = 2%1 + 1.</translation>
    </message>
    <message>
        <source>This formula is too long once its functions are written out. Simplify it.</source>
        <translation>Esta fórmula fica longa demais quando suas funções são desenvolvidas. Simplifique-a.</translation>
    </message>
    <message>
        <source>%1 is used before it is defined. Define it on an earlier line, without using itself.</source>
        <translation>%1 aparece antes da sua definição. Escreva a definição em uma linha anterior, sem usar o próprio nome nela.</translation>
    </message>
    <message>
        <source>This must be a number, so it cannot depend on %1.</source>
        <translation>Isto deve ser um número, então não pode depender de %1.</translation>
    </message>
    <message>
        <source>A graph can have at most %1 curves. Remove some.</source>
        <translation>Um gráfico pode ter no máximo %1 curvas. Remova algumas.</translation>
    </message>
    <message>
        <source>Write the domain in the form 0 ≤ %1 ≤ 4.</source>
        <translation>Escreva o domínio na forma 0 ≤ %1 ≤ 4.</translation>
    </message>
    <message>
        <source>There is one sign too many. Put each equation on its own line.</source>
        <translation>Há um sinal a mais. Ponha cada equação em uma linha.</translation>
    </message>
    <message>
        <source>Put this domain on a line of its own.</source>
        <translation>Ponha este domínio em uma linha própria.</translation>
    </message>
    <message>
        <source>These are parametric equations. To draw them, choose the model “Your own equations”.</source>
        <translation>Estas são equações paramétricas. Para desenhá-las, escolha o modelo “Suas próprias equações”.</translation>
    </message>
    <message>
        <source>A vertical line cannot have a domain. Remove it.</source>
        <translation>Uma reta vertical não pode ter domínio. Remova-o.</translation>
    </message>
    <message>
        <source>%1 (for %2 from %3 to %4)</source>
        <extracomment>An equation, and the range in which it was solved</extracomment>
        <translation>%1 (para %2 de %3 a %4)</translation>
    </message>
    <message>
        <source>%1 has no solution.</source>
        <translation>%1 não tem solução.</translation>
    </message>
    <message>
        <source>Every value of %2 is a solution of %1.</source>
        <translation>Todo valor de %2 é solução de %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n separate solutions or intervals.</source>
        <translation>
            <numerusform>%1 tem %n solução ou intervalo isolado.</numerusform>
            <numerusform>%1 tem %n soluções ou intervalos separados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution of %1: %2</source>
        <translation>Solução de %1: %2</translation>
    </message>
    <message>
        <source>The curves do not meet.</source>
        <translation>As curvas não se intersectam.</translation>
    </message>
    <message>
        <source>The curves do not meet in the range that is searched.</source>
        <translation>As curvas não se intersectam no intervalo de busca.</translation>
    </message>
    <message>
        <source>Curves %1 and %2 coincide throughout an interval, so they meet at every point of it.</source>
        <translation>As curvas %1 e %2 coincidem em todo um intervalo, então se intersectam em todos os pontos dele.</translation>
    </message>
    <message>
        <source>The function is zero throughout an interval, so every value of %1 there is a root.</source>
        <translation>A função é nula em todo um intervalo, então todo valor de %1 nele é raiz.</translation>
    </message>
    <message>
        <source>The quadratic has no real roots.</source>
        <translation>A função quadrática não tem raízes reais.</translation>
    </message>
    <message>
        <source>The points lie on a straight line, so no parabola passes through them.</source>
        <translation>Os pontos estão alinhados, então nenhuma parábola passa por eles.</translation>
    </message>
    <message>
        <source>Points are found between %1 = %2 and %1 = %3.</source>
        <translation>Os pontos são procurados entre %1 = %2 e %1 = %3.</translation>
    </message>
    <message>
        <source>Curve %1 is undefined throughout that range.</source>
        <translation>A curva %1 não está definida em nenhum ponto desse intervalo.</translation>
    </message>
    <message>
        <source>Curve %1 oscillates too fast for all its points to be found.</source>
        <translation>A curva %1 oscila rápido demais para que todos os seus pontos sejam encontrados.</translation>
    </message>
    <message>
        <source>Only the first %1 points of each kind are found. Choose a shorter range.</source>
        <translation>Só os primeiros %1 pontos de cada tipo são encontrados. Escolha um intervalo menor.</translation>
    </message>
    <message>
        <source>Start from the basic parabola</source>
        <translation>Parta da parábola básica</translation>
    </message>
    <message>
        <source>Stretch vertically, with scale factor %1</source>
        <translation>Dilate verticalmente, com fator %1</translation>
    </message>
    <message>
        <source>Reflect in the horizontal axis</source>
        <translation>Reflita em relação ao eixo horizontal</translation>
    </message>
    <message>
        <source>Translate by %1 to the right</source>
        <translation>Translade %1 para a direita</translation>
    </message>
    <message>
        <source>Translate by %1 to the left</source>
        <translation>Translade %1 para a esquerda</translation>
    </message>
    <message>
        <source>Translate by %1 upwards</source>
        <translation>Translade %1 para cima</translation>
    </message>
    <message>
        <source>Translate by %1 downwards</source>
        <translation>Translade %1 para baixo</translation>
    </message>
    <message>
        <source>The vertex form, with the given vertex</source>
        <translation>A forma canônica, com o vértice dado</translation>
    </message>
    <message>
        <source>Substitute the other point</source>
        <translation>Substitua o outro ponto</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>Simplifique</translation>
    </message>
    <message>
        <source>Substitute into the vertex form</source>
        <translation>Substitua na forma canônica</translation>
    </message>
    <message>
        <source>The standard form</source>
        <translation>A forma geral</translation>
    </message>
    <message>
        <source>Substitute the point %1</source>
        <translation>Substitua o ponto %1</translation>
    </message>
    <message>
        <source>Subtract the first equation from the second</source>
        <translation>Subtraia a primeira equação da segunda</translation>
    </message>
    <message>
        <source>Subtract the first equation from the third</source>
        <translation>Subtraia a primeira equação da terceira</translation>
    </message>
    <message>
        <source>Substitute into an equation in %1 and %2</source>
        <translation>Substitua em uma equação em %1 e %2</translation>
    </message>
    <message>
        <source>Subtract those two results, to eliminate %1</source>
        <translation>Subtraia esses dois resultados, para eliminar %1</translation>
    </message>
    <message>
        <source>Substitute into the first equation</source>
        <translation>Substitua na primeira equação</translation>
    </message>
    <message>
        <source>Substitute into the standard form</source>
        <translation>Substitua na forma geral</translation>
    </message>
    <message>
        <source>Standard form: the intercept is %1</source>
        <translation>Forma geral: a interseção com o eixo vertical é %1</translation>
    </message>
    <message>
        <source>Vertex form: the vertex is %1</source>
        <translation>Forma canônica: o vértice é %1</translation>
    </message>
    <message>
        <source>Factored form: %1 is a repeated root</source>
        <translation>Forma fatorada: %1 é raiz dupla</translation>
    </message>
    <message>
        <source>Factored form: the roots are %1 and %2</source>
        <translation>Forma fatorada: as raízes são %1 e %2</translation>
    </message>
    <message>
        <source>There is no factored form, because there are no real roots</source>
        <translation>Não há forma fatorada, pois não há raízes reais</translation>
    </message>
    <message>
        <source>Take the factor %1 out of the terms in %2</source>
        <translation>Coloque %1 em evidência nos termos em %2</translation>
    </message>
    <message>
        <source>Half of the coefficient of %1 is %2. Square the bracket, and subtract the extra square</source>
        <translation>A metade do coeficiente de %1 é %2. Forme o quadrado do binômio e subtraia o quadrado que sobra</translation>
    </message>
    <message>
        <source>Multiply out the outer bracket</source>
        <translation>Aplique a distributiva aos parênteses externos</translation>
    </message>
    <message>
        <source>Collect the constants</source>
        <translation>Reúna as constantes</translation>
    </message>
    <message>
        <source>The square has a positive coefficient, so the vertex %1 is a minimum</source>
        <translation>O quadrado tem coeficiente positivo, então o vértice %1 é ponto de mínimo</translation>
    </message>
    <message>
        <source>The square has a negative coefficient, so the vertex %1 is a maximum</source>
        <translation>O quadrado tem coeficiente negativo, então o vértice %1 é ponto de máximo</translation>
    </message>
    <message>
        <source>The other point is level with the vertex, so there is no such parabola</source>
        <translation>O outro ponto está na mesma altura do vértice, então essa parábola não existe</translation>
    </message>
    <message>
        <source>Find two numbers whose product is %1 and whose sum is %2. They are %3 and %4</source>
        <translation>Procure dois números de produto %1 e soma %2. Eles são %3 e %4</translation>
    </message>
    <message>
        <source>Split the middle term</source>
        <translation>Decomponha o termo do meio</translation>
    </message>
    <message>
        <source>Factorise each pair of terms</source>
        <translation>Fatore cada par de termos</translation>
    </message>
    <message>
        <source>Read off the coefficients</source>
        <translation>Identifique os coeficientes</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Multiplique os dois membros por %1</translation>
    </message>
    <message>
        <source>The coefficients are not simple fractions, so use the formula instead</source>
        <translation>Os coeficientes não são frações simples, então use a fórmula</translation>
    </message>
    <message>
        <source>It does not factorise, because b² − 4ac = %1 is negative</source>
        <translation>Não é possível fatorar, pois b² − 4ac = %1 é negativo</translation>
    </message>
    <message>
        <source>It does not factorise with whole numbers, because b² − 4ac = %1 is not a perfect square</source>
        <translation>Não é possível fatorar com números inteiros, pois b² − 4ac = %1 não é um quadrado perfeito</translation>
    </message>
    <message>
        <source>It is a perfect square</source>
        <translation>É um trinômio quadrado perfeito</translation>
    </message>
    <message>
        <source>Only zero has a square of zero</source>
        <translation>Só o zero tem quadrado igual a zero</translation>
    </message>
    <message>
        <source>Take out the common factor</source>
        <translation>Coloque o fator comum em evidência</translation>
    </message>
    <message>
        <source>It is a difference of two squares</source>
        <translation>É uma diferença de dois quadrados</translation>
    </message>
    <message>
        <source>Factorise</source>
        <translation>Fatore</translation>
    </message>
    <message>
        <source>This is a repeated root</source>
        <translation>Esta é uma raiz dupla</translation>
    </message>
    <message>
        <source>A square cannot be negative, so there is no real solution</source>
        <translation>Um quadrado não pode ser negativo, então não há solução real</translation>
    </message>
    <message>
        <source>Take the positive and negative square roots</source>
        <translation>Tome as raízes quadradas positiva e negativa</translation>
    </message>
    <message>
        <source>Subtract %1 from both sides</source>
        <translation>Subtraia %1 dos dois membros</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Some %1 aos dois membros</translation>
    </message>
    <message>
        <source>Take each sign in turn</source>
        <translation>Considere um sinal de cada vez</translation>
    </message>
    <message>
        <source>Half of the coefficient of %1 is %2. Add its square to both sides</source>
        <translation>A metade do coeficiente de %1 é %2. Some o quadrado dela aos dois membros</translation>
    </message>
    <message>
        <source>The left side is now a perfect square</source>
        <translation>O primeiro membro agora é um quadrado perfeito</translation>
    </message>
    <message>
        <source>The quadratic formula</source>
        <translation>A fórmula de Bhaskara</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Substitua</translation>
    </message>
    <message>
        <source>Work out the discriminant</source>
        <translation>Calcule o discriminante</translation>
    </message>
    <message>
        <source>Take the square root</source>
        <translation>Extraia a raiz quadrada</translation>
    </message>
    <message>
        <source>Simplify the surd</source>
        <translation>Simplifique o radical</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>O discriminante</translation>
    </message>
    <message>
        <source>The discriminant is negative, so there are no real roots</source>
        <translation>O discriminante é negativo, então não há raízes reais</translation>
    </message>
    <message>
        <source>The discriminant is zero, so there is one repeated root</source>
        <translation>O discriminante é zero, então há uma raiz dupla</translation>
    </message>
    <message>
        <source>The discriminant is positive, so there are two distinct real roots</source>
        <translation>O discriminante é positivo, então há duas raízes reais distintas</translation>
    </message>
    <message>
        <source>Substitute %2 for %1</source>
        <translation>Substitua %1 por %2</translation>
    </message>
    <message>
        <source>This value does not exist</source>
        <translation>Este valor não existe</translation>
    </message>
    <message>
        <source>Collect all the terms on one side. Then factorise, or use the quadratic formula.</source>
        <translation>Passe todos os termos para um membro. Depois fatore ou use a fórmula de Bhaskara.</translation>
    </message>
    <message>
        <source>Solve that equation.</source>
        <translation>Resolva essa equação.</translation>
    </message>
    <message>
        <source>Which function gives the gradient at any point?</source>
        <translation>Que função dá a inclinação em qualquer ponto?</translation>
    </message>
    <message>
        <source>Which value does the variable have there?</source>
        <translation>Qual é o valor da variável nesse ponto?</translation>
    </message>
    <message>
        <source>Differentiate, and then substitute.</source>
        <translation>Derive e depois substitua.</translation>
    </message>
    <message>
        <source>Substitute it into the function.</source>
        <translation>Substitua esse valor na função.</translation>
    </message>
    <message>
        <source>What is the value of the function at a root? Write that as an equation.</source>
        <translation>Qual é o valor da função em uma raiz? Escreva isso como equação.</translation>
    </message>
    <message>
        <source>Which form of a quadratic shows its vertex?</source>
        <translation>Que forma da função quadrática mostra o vértice?</translation>
    </message>
    <message>
        <source>What is the gradient at a turning point?</source>
        <translation>Qual é a inclinação em um extremo?</translation>
    </message>
    <message>
        <source>Complete the square.</source>
        <translation>Complete o quadrado.</translation>
    </message>
    <message>
        <source>Differentiate, and solve for a gradient of zero.</source>
        <translation>Derive e iguale a inclinação a zero.</translation>
    </message>
    <message>
        <source>Which value does the variable have on the vertical axis?</source>
        <translation>Qual é o valor da variável no eixo vertical?</translation>
    </message>
    <message>
        <source>Write the quadratic in standard form, and read off a, b and c.</source>
        <translation>Escreva a função quadrática na forma geral e identifique a, b e c.</translation>
    </message>
    <message>
        <source>The discriminant is the part of the quadratic formula under the square root.</source>
        <translation>O discriminante é a parte da fórmula de Bhaskara que fica dentro da raiz quadrada.</translation>
    </message>
    <message>
        <source>Aim for the standard form of the quadratic.</source>
        <translation>Procure chegar à forma geral da função quadrática.</translation>
    </message>
    <message>
        <source>Substitute each point, to get equations for the unknown coefficients.</source>
        <translation>Substitua cada ponto, para obter equações para os coeficientes desconhecidos.</translation>
    </message>
    <message>
        <source>Expand the brackets, and collect like terms.</source>
        <translation>Aplique a distributiva e reduza os termos semelhantes.</translation>
    </message>
    <message>
        <source>First find the values at which the two sides are equal.</source>
        <translation>Determine primeiro os valores para os quais os dois membros são iguais.</translation>
    </message>
    <message>
        <source>Use a sketch to see where the inequality holds, and subtract the ends of that interval.</source>
        <translation>Use um esboço para ver onde a inequação é satisfeita e subtraia as extremidades desse intervalo.</translation>
    </message>
    <message>
        <source>What is true of the two functions where their curves meet? Write that as an equation.</source>
        <translation>O que ocorre com as duas funções onde suas curvas se intersectam? Escreva isso como equação.</translation>
    </message>
    <message>
        <source>As decimals</source>
        <translation>Na forma decimal</translation>
    </message>
    <message>
        <source>Roots by factorising</source>
        <translation>Raízes por fatoração</translation>
    </message>
    <message>
        <source>Roots by completing the square</source>
        <translation>Raízes completando o quadrado</translation>
    </message>
    <message>
        <source>Roots by the quadratic formula</source>
        <translation>Raízes pela fórmula de Bhaskara</translation>
    </message>
    <message>
        <source>The discriminant and the number of roots</source>
        <translation>O discriminante e o número de raízes</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>Raízes</translation>
    </message>
    <message>
        <source>The three forms</source>
        <translation>As três formas</translation>
    </message>
    <message>
        <source>The vertex, by completing the square</source>
        <translation>O vértice, completando o quadrado</translation>
    </message>
    <message>
        <source>The parabola through the points</source>
        <translation>A parábola que passa pelos pontos</translation>
    </message>
    <message>
        <source>Transformations of the basic parabola</source>
        <translation>Transformações da parábola básica</translation>
    </message>
    <message>
        <source>Solve the equation</source>
        <translation>Resolva a equação</translation>
    </message>
    <message>
        <source>Solve the inequality</source>
        <translation>Resolva a inequação</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>Interseções</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Extremos</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Ponto mais alto</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Chegada ao solo</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Chegada</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisão</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>Periastro</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>Apoastro</translation>
    </message>
    <message>
        <source>Last impact</source>
        <translation>Último impacto</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Máxima aproximação</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Acerto</translation>
    </message>
    <message>
        <source>The table has no column called %1. Choose what to plot.</source>
        <translation>A tabela não tem coluna chamada %1. Escolha o que traçar.</translation>
    </message>
    <message>
        <source>Choose what to plot, and fit a line or a parabola.</source>
        <translation>Escolha o que traçar e ajuste uma reta ou uma parábola.</translation>
    </message>
    <message>
        <source>The range has too few different points for this fit.</source>
        <translation>O intervalo tem poucos pontos distintos para este ajuste.</translation>
    </message>
    <message>
        <source>To find g, write the coefficient a as a formula in g.</source>
        <translation>Para determinar g, escreva o coeficiente a como uma fórmula em g.</translation>
    </message>
    <message>
        <source>To find g, write the gradient as a formula in g.</source>
        <translation>Para determinar g, escreva a inclinação como uma fórmula em g.</translation>
    </message>
    <message>
        <source>No positive g gives this value. Check the sign.</source>
        <translation>Nenhum g positivo dá este valor. Confira o sinal.</translation>
    </message>
    <message>
        <source>This formula does not match this graph. Compare the axes and their units with an equation of motion, with g in m/s², and look for a pattern in the residuals.</source>
        <translation>Esta fórmula não corresponde a este gráfico. Compare os eixos e suas unidades com uma equação do movimento, com g em m/s², e procure um padrão nos resíduos.</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Resíduo</translation>
    </message>
    <message>
        <source>Result number</source>
        <translation>Número do resultado</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>média</translation>
    </message>
    <message>
        <source>There is already a column called %1.</source>
        <translation>Já existe uma coluna chamada %1.</translation>
    </message>
    <message>
        <source>A table can have at most %1 calculated columns.</source>
        <translation>Uma tabela pode ter no máximo %1 colunas calculadas.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”: %2</translation>
    </message>
    <message>
        <source>A-level Mathematics</source>
        <translation>Matemática A-level</translation>
    </message>
    <message>
        <source>A-level Physics</source>
        <translation>Física A-level</translation>
    </message>
    <message>
        <source>IB Physics</source>
        <translation>Física IB</translation>
    </message>
    <message>
        <source>AP Physics</source>
        <translation>Física AP</translation>
    </message>
    <message>
        <source>Algebra-based US physics</source>
        <translation>Física dos EUA, sem cálculo</translation>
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
        <translation>Física do ensino médio chinês</translation>
    </message>
    <message>
        <source>The web page is not the file arcwise.html of Arcwise %1.</source>
        <translation>A página web não é o arquivo arcwise.html do Arcwise %1.</translation>
    </message>
    <message>
        <source>That page does not contain the program. Use arcwise.html, not index.html.</source>
        <translation>Essa página não contém o programa. Use arcwise.html, não index.html.</translation>
    </message>
    <message>
        <source>your sketches are too detailed to store, so erase some strokes</source>
        <translation>seus esboços são detalhados demais para armazenar, então apague alguns traços</translation>
    </message>
    <message>
        <source>The work that the learning platform kept for you is damaged, and cannot be read.</source>
        <translation>O trabalho que a plataforma de ensino guardou para você está danificado e não pode ser lido.</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Ponto %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Rótulo %1</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Ângulo de lançamento</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>Velocidade inicial</translation>
    </message>
    <message>
        <source>Initial components</source>
        <translation>Componentes iniciais</translation>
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
        <translation>Distância até o muro</translation>
    </message>
    <message>
        <source>Distance to the target</source>
        <translation>Distância até o alvo</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>Altura do alvo</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Ponto</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Seta</translation>
    </message>
    <message>
        <source>a diagram can have only one item of this kind.</source>
        <translation>um diagrama só pode ter um elemento deste tipo.</translation>
    </message>
    <message>
        <source>the diagram</source>
        <translation>o diagrama</translation>
    </message>
    <message>
        <source>a diagram needs a 2D model.</source>
        <translation>um diagrama precisa de um modelo 2D.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale can show only one run of one projectile.</source>
        <translation>Um diagrama fora de escala só pode mostrar uma simulação de um projétil.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale cannot show a surface. For a wall, remove the surface and tick “Height of the wall”.</source>
        <translation>Um diagrama fora de escala não pode mostrar uma superfície. Para um muro, remova a superfície e marque “Altura do muro”.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale cannot show an observer, measurements or the trajectories of a vote.</source>
        <translation>Um diagrama fora de escala não pode mostrar um observador, medidas nem as trajetórias de uma questão de múltipla escolha.</translation>
    </message>
    <message>
        <source>A diagram that is not to scale needs a projectile that flies and then lands.</source>
        <translation>Um diagrama fora de escala precisa de um projétil que voe e depois chegue ao solo.</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>a curva</translation>
    </message>
    <message>
        <source>your equations</source>
        <translation>suas equações</translation>
    </message>
    <message>
        <source>it must be a set of typed equations in two dimensions, on a two-dimensional slide.</source>
        <translation>deve ser um conjunto de equações digitadas em duas dimensões, em um slide bidimensional.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>The curve is undefined here.</source>
        <translation>A curva não está definida aqui.</translation>
    </message>
    <message>
        <source>The trajectory lies on the curve.</source>
        <translation>A trajetória está sobre a curva.</translation>
    </message>
    <message>
        <source>The trajectory is up to %1 from the curve.</source>
        <translation>A trajetória se afasta até %1 da curva.</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>ao alcance</translation>
    </message>
    <message>
        <source>it must be a whole number.</source>
        <translation>deve ser um número inteiro.</translation>
    </message>
    <message>
        <source>it must contain a frame, a time, x and y.</source>
        <translation>deve conter um quadro, um tempo, x e y.</translation>
    </message>
    <message>
        <source>the frames must be in order.</source>
        <translation>os quadros devem estar em ordem.</translation>
    </message>
    <message>
        <source>it is not a movement of the camera.</source>
        <translation>não é um movimento da câmera.</translation>
    </message>
    <message>
        <source>these corners and lengths do not fit a rectangle that the camera could see.</source>
        <translation>estes vértices e comprimentos não correspondem a um retângulo que a câmera pudesse ver.</translation>
    </message>
    <message>
        <source>the video</source>
        <translation>o vídeo</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Resíduos</translation>
    </message>
    <message>
        <source>fit</source>
        <extracomment>The noun, written beside the fitted curve</extracomment>
        <translation>ajuste</translation>
    </message>
    <message numerus="yes">
        <source>The gradient of the line through %n velocities gives g = %1.</source>
        <translation>
            <numerusform>A inclinação da reta ajustada a %n velocidade dá g = %1.</numerusform>
            <numerusform>A inclinação da reta ajustada a %n velocidades dá g = %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points gives g = %1, with an rms residual of %2.</source>
        <translation>
            <numerusform>O ajuste a %n ponto dá g = %1, com resíduo rms de %2.</numerusform>
            <numerusform>O ajuste a %n pontos dá g = %1, com resíduo rms de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points has an rms residual of %1.</source>
        <translation>
            <numerusform>O ajuste a %n ponto tem resíduo rms de %1.</numerusform>
            <numerusform>O ajuste a %n pontos tem resíduo rms de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the fit</source>
        <translation>o ajuste</translation>
    </message>
    <message>
        <source>This result is not reliable.</source>
        <translation>Este resultado não é confiável.</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Os dois membros</translation>
    </message>
    <message>
        <source>actual value</source>
        <translation>valor real</translation>
    </message>
    <message>
        <source>left-hand side</source>
        <translation>primeiro membro</translation>
    </message>
    <message>
        <source>your formula</source>
        <translation>sua fórmula</translation>
    </message>
    <message>
        <source>right-hand side</source>
        <translation>segundo membro</translation>
    </message>
    <message>
        <source>current value</source>
        <translation>valor atual</translation>
    </message>
    <message>
        <source>the formula to check</source>
        <translation>a fórmula a verificar</translation>
    </message>
    <message>
        <source>Formula to check: %1</source>
        <translation>Fórmula a verificar: %1</translation>
    </message>
    <message>
        <source>the measurements</source>
        <translation>as medidas</translation>
    </message>
    <message>
        <source>the earlier measurements</source>
        <translation>as medidas anteriores</translation>
    </message>
    <message>
        <source>it must contain t, x and y.</source>
        <translation>deve conter t, x e y.</translation>
    </message>
    <message>
        <source>the times must not decrease.</source>
        <translation>os tempos não podem diminuir.</translation>
    </message>
    <message>
        <source>it must not be empty.</source>
        <translation>não pode ficar em branco.</translation>
    </message>
    <message>
        <source>%1: the rms residual from this trajectory is %2.</source>
        <translation>%1: o resíduo rms em relação a esta trajetória é %2.</translation>
    </message>
    <message>
        <source>the other bodies</source>
        <translation>os outros corpos</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>Acertou!</translation>
    </message>
    <message>
        <source>%1 and %2 collide at %3.</source>
        <translation>%1 e %2 colidem em %3.</translation>
    </message>
    <message>
        <source>Subtract the observer&apos;s motion. An observer moving at constant velocity measures different velocities, but the same acceleration.</source>
        <translation>Subtraia o movimento do observador. Um observador com velocidade constante mede velocidades diferentes, mas a mesma aceleração.</translation>
    </message>
    <message>
        <source>Subtract that object&apos;s motion. While both are in free fall, their relative acceleration is zero.</source>
        <translation>Subtraia o movimento desse objeto. Enquanto os dois estão em queda livre, a aceleração relativa é nula.</translation>
    </message>
    <message>
        <source>Position relative to the observer</source>
        <translation>Posição em relação ao observador</translation>
    </message>
    <message>
        <source>Subtract the observer&apos;s velocity</source>
        <translation>Subtraia a velocidade do observador</translation>
    </message>
    <message>
        <source>Substitute the motion relative to the ground</source>
        <translation>Substitua o movimento em relação ao solo</translation>
    </message>
    <message>
        <source>the observer</source>
        <translation>o observador</translation>
    </message>
    <message>
        <source>In the observer&apos;s frame</source>
        <translation>No referencial do observador</translation>
    </message>
    <message>
        <source>Relative to %1</source>
        <translation>Em relação a %1</translation>
    </message>
    <message>
        <source>Observer&apos;s horizontal velocity</source>
        <translation>Velocidade horizontal do observador</translation>
    </message>
    <message>
        <source>Observer&apos;s vertical velocity</source>
        <translation>Velocidade vertical do observador</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>it is allowed only at the top level of a slide.</source>
        <translation>só é permitido no nível superior de um slide.</translation>
    </message>
    <message>
        <source>your earlier equations</source>
        <translation>suas equações anteriores</translation>
    </message>
    <message>
        <source>dx/dt = 0, so the tangent is vertical</source>
        <translation>dx/dt = 0, então a tangente é vertical</translation>
    </message>
    <message>
        <source>Gradient of the path</source>
        <translation>Inclinação da trajetória</translation>
    </message>
    <message>
        <source>Both x and y depend on t, so use the chain rule.</source>
        <translation>Tanto x quanto y dependem de t, então use a regra da cadeia.</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Regra da cadeia</translation>
    </message>
    <message>
        <source>These rates of change are the components of the velocity</source>
        <translation>Essas taxas de variação são as componentes da velocidade</translation>
    </message>
    <message>
        <source>the photograph</source>
        <translation>a fotografia</translation>
    </message>
    <message>
        <source>it cannot be used in a 3D scene.</source>
        <translation>não pode ser usado em uma cena 3D.</translation>
    </message>
    <message>
        <source>it must be a JPEG image.</source>
        <translation>deve ser uma imagem JPEG.</translation>
    </message>
    <message>
        <source>First point</source>
        <translation>Primeiro ponto</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>Segundo ponto</translation>
    </message>
    <message>
        <source>Move the photograph</source>
        <translation>Mover a fotografia</translation>
    </message>
    <message>
        <source>the chosen time or point</source>
        <translation>o instante ou ponto escolhido</translation>
    </message>
    <message>
        <source>The motion never reaches that value.</source>
        <translation>O movimento nunca atinge esse valor.</translation>
    </message>
    <message numerus="yes">
        <source>%n later times are not listed.</source>
        <translation>
            <numerusform>%n instante posterior não foi listado.</numerusform>
            <numerusform>%n instantes posteriores não foram listados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial value</source>
        <translation>Valor de teste</translation>
    </message>
    <message>
        <source>Result with this trial value</source>
        <translation>Resultado com este valor de teste</translation>
    </message>
    <message>
        <source>Improved estimate: the vertex of the parabola through the three trials</source>
        <translation>Estimativa melhorada: o vértice da parábola que passa pelos três testes</translation>
    </message>
    <message>
        <source>Improved estimate, by linear interpolation between the two trials</source>
        <translation>Estimativa melhorada, por interpolação linear entre os dois testes</translation>
    </message>
    <message>
        <source>Numerical solution</source>
        <translation>Solução numérica</translation>
    </message>
    <message>
        <source>This problem is solved numerically, by trial and improvement.</source>
        <translation>Este problema é resolvido numericamente, por aproximações sucessivas.</translation>
    </message>
    <message>
        <source>All the unknowns are improved together. One step is shown for the first unknown, with the others at their final values</source>
        <translation>Todas as incógnitas são refinadas juntas. Mostra-se um passo para a primeira, com as outras em seus valores finais</translation>
    </message>
    <message>
        <source>Repeat until the value no longer changes</source>
        <translation>Repita até o valor não mudar mais</translation>
    </message>
    <message>
        <source>the problem</source>
        <translation>o problema</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>Solução: %1</translation>
    </message>
    <message>
        <source>Number of shots</source>
        <translation>Número de disparos</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>previsto</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): mean %1.</source>
        <translation>
            <numerusform>%n disparo: média %1.</numerusform>
            <numerusform>%n disparos: média %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard deviation %1, standard error %2.</source>
        <translation>Desvio padrão %1, erro padrão %2.</translation>
    </message>
    <message>
        <source>Predicted standard deviation: %1.</source>
        <translation>Desvio padrão previsto: %1.</translation>
    </message>
    <message>
        <source>%1% hit the target.</source>
        <translation>%1% acertaram o alvo.</translation>
    </message>
    <message>
        <source>Shots excluded because a value was impossible or the result did not exist: %1.</source>
        <translation>Disparos excluídos porque um valor era impossível ou o resultado não existia: %1.</translation>
    </message>
    <message>
        <source>the scatter</source>
        <translation>a dispersão</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>o cenário</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Cliff over water</source>
        <translation>Penhasco sobre a água</translation>
    </message>
    <message>
        <source>Table top</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Basketball court</source>
        <translation>Quadra de basquete</translation>
    </message>
    <message>
        <source>Football goal</source>
        <translation>Gol de futebol</translation>
    </message>
    <message>
        <source>Monkey in a tree</source>
        <translation>Macaco na árvore</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trem</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Avião</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lua</translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation>Bala de canhão</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Pedra</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banana</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Pacote</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Bola de basquete</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Bola de futebol</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Bola de beisebol</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Bola de tênis</translation>
    </message>
    <message>
        <source>Golf ball</source>
        <translation>Bola de golfe</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Paraquedista</translation>
    </message>
    <message>
        <source>the sketches</source>
        <translation>os esboços</translation>
    </message>
    <message>
        <source>There is no room for more sketches here. Erase some first.</source>
        <translation>Não há espaço para mais esboços aqui. Apague alguns primeiro.</translation>
    </message>
    <message>
        <source>Horizontal position of the target</source>
        <translation>Posição horizontal do alvo</translation>
    </message>
    <message>
        <source>this is available only for a projectile.</source>
        <translation>só está disponível para um projétil.</translation>
    </message>
    <message>
        <source>it must be two different points.</source>
        <translation>devem ser dois pontos distintos.</translation>
    </message>
    <message>
        <source>the surfaces</source>
        <translation>as superfícies</translation>
    </message>
    <message>
        <source>Move the surface</source>
        <translation>Mover a superfície</translation>
    </message>
    <message>
        <source>A corner of the surface</source>
        <translation>Um vértice da superfície</translation>
    </message>
    <message>
        <source>Surface: %1</source>
        <translation>Superfície: %1</translation>
    </message>
    <message>
        <source>Surface, as drawn</source>
        <translation>Superfície, como desenhada</translation>
    </message>
    <message>
        <source>maximum</source>
        <extracomment>Written before the highest value of a curve</extracomment>
        <translation>máximo</translation>
    </message>
    <message>
        <source>the varied parameter</source>
        <translation>o parâmetro variado</translation>
    </message>
    <message>
        <source>Chart of the varied parameter</source>
        <translation>Gráfico do parâmetro variado</translation>
    </message>
    <message>
        <source>The maximum is %1, at %2.</source>
        <translation>O máximo é %1, em %2.</translation>
    </message>
    <message>
        <source>line of sight</source>
        <translation>linha de mira</translation>
    </message>
    <message>
        <source>Aim directly at the target</source>
        <translation>Mirar diretamente no alvo</translation>
    </message>
    <message>
        <source>The launch angle is the angle of elevation of the target.</source>
        <translation>O ângulo de lançamento é o ângulo de elevação do alvo.</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>Deslocamento horizontal</translation>
    </message>
    <message>
        <source>Vertical displacement</source>
        <translation>Deslocamento vertical</translation>
    </message>
    <message>
        <source>Drop below the line of sight</source>
        <translation>Queda abaixo da linha de mira</translation>
    </message>
    <message>
        <source>Without gravity, the projectile would follow the line of sight. With gravity, it falls below that line by the same distance as an object dropped at the moment of launch.</source>
        <translation>Sem gravidade, o projétil seguiria a linha de mira. Com gravidade, ele cai abaixo dessa linha a mesma distância que um objeto abandonado no instante do lançamento.</translation>
    </message>
    <message>
        <source>Distance to the target ÷ launch speed. Gravity does not affect the horizontal motion</source>
        <translation>Distância até o alvo ÷ velocidade inicial. A gravidade não afeta o movimento horizontal</translation>
    </message>
    <message>
        <source>Distance fallen from rest in this time</source>
        <translation>Distância de queda a partir do repouso nesse tempo</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>o alvo</translation>
    </message>
    <message>
        <source>Does the projectile hit the target?</source>
        <translation>O projétil atinge o alvo?</translation>
    </message>
    <message>
        <source>So the projectile passes below the target</source>
        <translation>Logo, o projétil passa abaixo do alvo</translation>
    </message>
    <message>
        <source>So the projectile hits the target</source>
        <translation>Logo, o projétil atinge o alvo</translation>
    </message>
    <message>
        <source>So the projectile passes above the target</source>
        <translation>Logo, o projétil passa acima do alvo</translation>
    </message>
    <message>
        <source>Too slow: the projectile lands before it reaches the falling target.</source>
        <translation>Lento demais: o projétil chega ao solo antes de alcançar o alvo em queda.</translation>
    </message>
    <message>
        <source>The launch speed must be at least %1.</source>
        <translation>A velocidade inicial deve ser de pelo menos %1.</translation>
    </message>
    <message>
        <source>The projectile hits the target after %1.</source>
        <translation>O projétil atinge o alvo após %1.</translation>
    </message>
    <message>
        <source>The projectile falls short of the target.</source>
        <translation>O projétil cai antes do alvo.</translation>
    </message>
    <message>
        <source>The projectile hits the target after %1, when both have fallen %2.</source>
        <translation>O projétil atinge o alvo após %1, quando ambos caíram %2.</translation>
    </message>
    <message>
        <source>The projectile passes %1 above the target.</source>
        <translation>O projétil passa %1 acima do alvo.</translation>
    </message>
    <message>
        <source>The projectile passes %1 below the target.</source>
        <translation>O projétil passa %1 abaixo do alvo.</translation>
    </message>
    <message>
        <source>The ball hits the rim.</source>
        <translation>A bola bate no aro.</translation>
    </message>
    <message>
        <source>Rim!</source>
        <translation>No aro!</translation>
    </message>
    <message>
        <source>The ball hits the backboard.</source>
        <translation>A bola bate na tabela.</translation>
    </message>
    <message>
        <source>Backboard!</source>
        <translation>Na tabela!</translation>
    </message>
    <message>
        <source>The ball does not come down from above the hoop.</source>
        <translation>A bola não chega à cesta por cima.</translation>
    </message>
    <message>
        <source>The ball goes in after %1.</source>
        <translation>A bola entra após %1.</translation>
    </message>
    <message>
        <source>In!</source>
        <translation>Cesta!</translation>
    </message>
    <message>
        <source>The shot is %1 too long.</source>
        <translation>O arremesso passa %1 do ponto certo.</translation>
    </message>
    <message>
        <source>The shot is %1 too short.</source>
        <translation>O arremesso cai %1 antes do ponto certo.</translation>
    </message>
    <message>
        <source>The ball falls short of the goal.</source>
        <translation>A bola cai antes do gol.</translation>
    </message>
    <message>
        <source>The ball hits the crossbar.</source>
        <translation>A bola bate no travessão.</translation>
    </message>
    <message>
        <source>Crossbar!</source>
        <translation>No travessão!</translation>
    </message>
    <message>
        <source>The ball passes %1 above the crossbar.</source>
        <translation>A bola passa %1 acima do travessão.</translation>
    </message>
    <message>
        <source>The ball enters the goal after %1.</source>
        <translation>A bola entra no gol após %1.</translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation>Gol!</translation>
    </message>
    <message>
        <source>Top of the wall</source>
        <translation>Topo do muro</translation>
    </message>
    <message>
        <source>The ball lands before it reaches the wall.</source>
        <translation>A bola chega ao solo antes de alcançar o muro.</translation>
    </message>
    <message>
        <source>The ball clears the wall by %1.</source>
        <translation>A bola passa %1 acima do muro.</translation>
    </message>
    <message>
        <source>The ball hits the wall %1 below the top.</source>
        <translation>A bola bate no muro %1 abaixo do topo.</translation>
    </message>
    <message>
        <source>the wall</source>
        <extracomment>An item of the list in &quot;Removed from the slide: %1&quot;</extracomment>
        <translation>o muro</translation>
    </message>
    <message>
        <source>Does the ball clear the wall?</source>
        <translation>A bola passa por cima do muro?</translation>
    </message>
    <message>
        <source>So the ball hits the wall</source>
        <translation>Logo, a bola bate no muro</translation>
    </message>
    <message>
        <source>So the ball just reaches the top of the wall</source>
        <translation>Logo, a bola chega exatamente ao topo do muro</translation>
    </message>
    <message>
        <source>So the ball clears the wall</source>
        <translation>Logo, a bola passa por cima do muro</translation>
    </message>
    <message>
        <source>it has more than %1 characters.</source>
        <translation>tem mais de %1 caracteres.</translation>
    </message>
    <message>
        <source>the lab write-up</source>
        <translation>a redação do relatório</translation>
    </message>
    <message>
        <source>The video may have been recorded at %1 frames per second.</source>
        <translation>O vídeo pode ter sido gravado a %1 quadros por segundo.</translation>
    </message>
    <message>
        <source>It has no measurements.</source>
        <translation>Não tem medidas.</translation>
    </message>
    <message>
        <source>Its analysis gives no value of g.</source>
        <translation>A análise não dá um valor de g.</translation>
    </message>
    <message>
        <source>The formula in g does not match the graph.</source>
        <translation>A fórmula em g não corresponde ao gráfico.</translation>
    </message>
    <message>
        <source>it was set with Arcwise 2.0, from another lesson or before this lesson was edited. Mark it with the students&apos; copy, or with the lesson as it was then.</source>
        <translation>a tarefa foi passada com o Arcwise 2.0, a partir de outra aula ou antes de esta ser editada. Corrija-a com a cópia dos estudantes ou com a aula como era na época.</translation>
    </message>
    <message>
        <source>The lesson in this link is larger than the limit of %1 MB.</source>
        <translation>A aula deste link excede o limite de %1 MB.</translation>
    </message>
    <message>
        <source>This link is incomplete or damaged. Copy the whole link, or ask for it again.</source>
        <translation>Este link está incompleto ou danificado. Copie o link inteiro ou peça-o de novo.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a lesson stored with the web page, such as week3/cliff.arcwise or cliff.json.</source>
        <translation>“%1” não é o nome de uma aula armazenada com a página web, como week3/cliff.arcwise ou cliff.json.</translation>
    </message>
    <message>
        <source>Enter the address of your school&apos;s Arcwise page, such as https://school.example/arcwise/.</source>
        <translation>Digite o endereço da página do Arcwise da sua escola, como https://school.example/arcwise/.</translation>
    </message>
    <message>
        <source>This lesson is too large to fit in a link. Store its file in the same folder as the web page.</source>
        <translation>Esta aula é grande demais para caber em um link. Armazene o arquivo na mesma pasta da página web.</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>Este link excede o limite de %1 caracteres.</translation>
    </message>
    <message>
        <source>This link does not contain a lesson.</source>
        <translation>Este link não contém uma aula.</translation>
    </message>
    <message>
        <source>it is not an Arcwise lesson: its “format” is not “arcwise-lesson”.</source>
        <translation>não é uma aula do Arcwise: seu “format” não é “arcwise-lesson”.</translation>
    </message>
    <message>
        <source>version: it was saved by a newer version of Arcwise, in format %1. This version reads up to format %2.</source>
        <translation>version: o arquivo foi salvo por uma versão mais recente do Arcwise, no formato %1. Esta versão lê até o formato %2.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>Não é possível abrir “%1”: %2</translation>
    </message>
    <message>
        <source>The lesson would be larger than %1 MB and could not be opened again. Remove some photographs or measurements first.</source>
        <translation>A aula ficaria com mais de %1 MB e não poderia ser aberta de novo. Remova antes algumas fotografias ou medidas.</translation>
    </message>
    <message>
        <source>The lesson was not saved, because it could not be opened again: %1</source>
        <translation>A aula não foi salva, pois não poderia ser aberta de novo: %1</translation>
    </message>
    <message>
        <source>stays level</source>
        <translation>permanece na horizontal</translation>
    </message>
    <message>
        <source>goes straight up</source>
        <translation>sobe na vertical</translation>
    </message>
    <message>
        <source>goes straight down</source>
        <translation>desce na vertical</translation>
    </message>
    <message>
        <source>rises less and less steeply</source>
        <translation>sobe de forma cada vez menos íngreme</translation>
    </message>
    <message>
        <source>rises in a straight line</source>
        <translation>sobe em linha reta</translation>
    </message>
    <message>
        <source>rises more and more steeply</source>
        <translation>sobe de forma cada vez mais íngreme</translation>
    </message>
    <message>
        <source>falls less and less steeply</source>
        <translation>desce de forma cada vez menos íngreme</translation>
    </message>
    <message>
        <source>falls in a straight line</source>
        <translation>desce em linha reta</translation>
    </message>
    <message>
        <source>falls more and more steeply</source>
        <translation>desce de forma cada vez mais íngreme</translation>
    </message>
    <message>
        <source>%1 towards the left</source>
        <extracomment>%1 is such as &quot;falls in a straight line&quot;</extracomment>
        <translation>%1 para a esquerda</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>começa em %1</translation>
    </message>
    <message>
        <source>%1 as far as %2</source>
        <extracomment>%1 is such as &quot;rises in a straight line&quot;, and %2 is a point</extracomment>
        <translation>%1 até %2</translation>
    </message>
    <message numerus="yes">
        <source>turns %n more times</source>
        <translation>
            <numerusform>muda de sentido mais %n vez</numerusform>
            <numerusform>muda de sentido mais %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>; then </source>
        <extracomment>Between two clauses of a curve&apos;s description, such as &quot;stays level&quot; and &quot;goes straight down&quot;</extracomment>
        <translation>; depois </translation>
    </message>
    <message>
        <source>%1: it %2.</source>
        <extracomment>%1 names a curve, and %2 is a list such as &quot;starts at 0 m; then rises in a straight line&quot;</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3.</source>
        <translation>%1 vai de %2 a %3.</translation>
    </message>
    <message>
        <source>The motion starts at x = %1, y = %2.</source>
        <translation>O movimento começa em x = %1, y = %2.</translation>
    </message>
    <message>
        <source>Its highest point is at x = %1, y = %2.</source>
        <translation>O ponto mais alto fica em x = %1, y = %2.</translation>
    </message>
    <message numerus="yes">
        <source>It bounces %n times.</source>
        <translation>
            <numerusform>Quica %n vez.</numerusform>
            <numerusform>Quica %n vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lands at x = %1, y = %2, after %3.</source>
        <translation>Chega ao solo em x = %1, y = %2, após %3.</translation>
    </message>
    <message>
        <source>In three dimensions, the motion starts at %1, passes through %2 and ends at %3.</source>
        <translation>Em três dimensões, o movimento começa em %1, passa por %2 e termina em %3.</translation>
    </message>
    <message>
        <source>Horizontal distance: %1.</source>
        <translation>Distância horizontal: %1.</translation>
    </message>
    <message>
        <source>Vertical distance: %1.</source>
        <translation>Distância vertical: %1.</translation>
    </message>
    <message>
        <source>Distance: %1.</source>
        <translation>Distância: %1.</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>para a direita</translation>
    </message>
    <message>
        <source>up and to the right</source>
        <translation>para cima e para a direita</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>para cima</translation>
    </message>
    <message>
        <source>up and to the left</source>
        <translation>para cima e para a esquerda</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>para a esquerda</translation>
    </message>
    <message>
        <source>down and to the left</source>
        <translation>para baixo e para a esquerda</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>para baixo</translation>
    </message>
    <message>
        <source>down and to the right</source>
        <translation>para baixo e para a direita</translation>
    </message>
    <message>
        <source>An arrow pointing %1: %2.</source>
        <extracomment>%1 is a direction such as &quot;upwards&quot;, and %2 is the arrow&apos;s label</extracomment>
        <translation>Uma seta que aponta %1: %2.</translation>
    </message>
    <message>
        <source>Angle: %1.</source>
        <translation>Ângulo: %1.</translation>
    </message>
    <message>
        <source>The graph</source>
        <translation>O gráfico</translation>
    </message>
    <message>
        <source>The trajectory</source>
        <translation>A trajetória</translation>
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
        <translation>Fora de escala</translation>
    </message>
    <message>
        <source>This value is found numerically from the motion.</source>
        <translation>Este valor é obtido numericamente a partir do movimento.</translation>
    </message>
    <message>
        <source>This quantity does not exist for this motion.</source>
        <translation>Esta grandeza não existe para este movimento.</translation>
    </message>
    <message>
        <source>Trajectories are not to scale</source>
        <translation>Trajetórias fora de escala</translation>
    </message>
    <message>
        <source>Seen from the ground</source>
        <translation>Visto do solo</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta simulação</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>it is the homework&apos;s web page, which holds no answers. The student must choose Hand in</source>
        <translation>é a página web da tarefa, que não contém respostas. O estudante deve escolher Entregar</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MB</source>
        <translation>ao ser descompactado, excede o limite de %1 MB</translation>
    </message>
    <message>
        <source>The multiple-choice question on slide %1 is not marked, because this lesson has no key for the question as it was set. Mark with a lesson that contains the question, with the correct choice ticked.</source>
        <translation>A questão de múltipla escolha do slide %1 não foi corrigida, pois esta aula não tem gabarito para a questão como foi passada. Corrija com uma aula que contenha a questão, com a alternativa correta marcada.</translation>
    </message>
    <message numerus="yes">
        <source>The multiple-choice question on slide %1 is not marked for %n students, because the correct choice may depend on their numbers. Give each choice a condition, and mark again.</source>
        <translation>
            <numerusform>A questão de múltipla escolha do slide %1 não foi corrigida para %n estudante, pois a alternativa correta pode depender dos números que recebeu. Dê uma condição a cada alternativa e corrija de novo.</numerusform>
            <numerusform>A questão de múltipla escolha do slide %1 não foi corrigida para %n estudantes, pois a alternativa correta pode depender dos números que receberam. Dê uma condição a cada alternativa e corrija de novo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1 has been edited since it was set. Its multiple-choice question is marked with the lesson&apos;s current key.</source>
        <translation>O slide %1 foi editado depois de a tarefa ser passada. Sua questão de múltipla escolha é corrigida com o gabarito atual da aula.</translation>
    </message>
    <message>
        <source>no more than %1 hand-ins can be marked at once.</source>
        <translation>só é possível corrigir até %1 entregas de uma vez.</translation>
    </message>
    <message>
        <source>its answers do not match its questions, so it has been altered or damaged.</source>
        <translation>as respostas não correspondem às questões, então o arquivo foi alterado ou danificado.</translation>
    </message>
    <message>
        <source>its questions cannot be read. %1</source>
        <translation>não é possível ler as questões. %1</translation>
    </message>
    <message>
        <source>it belongs to another lesson, “%1”.</source>
        <translation>pertence a outra aula, “%1”.</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The later work, in “%2”, is marked.</source>
        <translation>%1 entregou mais de uma vez. Foi corrigido o trabalho mais recente, em “%2”.</translation>
    </message>
    <message>
        <source>The questions or numbers in these hand-ins differ from the rest of their homework, so the files may have been altered: %1.</source>
        <translation>As questões ou os números destas entregas diferem dos das demais da mesma tarefa, então os arquivos podem ter sido alterados: %1.</translation>
    </message>
    <message>
        <source>The hand-ins answer %1 different sets of questions. Each is marked against its own set.</source>
        <translation>As entregas respondem a %1 conjuntos diferentes de questões. Cada uma é corrigida conforme o seu conjunto.</translation>
    </message>
    <message>
        <source>These hand-ins have the same name but were started separately, so each has its own row: %1.</source>
        <translation>Estas entregas têm o mesmo nome, mas foram iniciadas separadamente, então cada uma tem sua linha: %1.</translation>
    </message>
    <message>
        <source>Answers for you to mark: %1. They score nothing until you do.</source>
        <translation>Respostas para você corrigir: %1. Até lá, elas não valem pontos.</translation>
    </message>
    <message>
        <source>Chose %1: %2</source>
        <translation>Escolheu %1: %2</translation>
    </message>
    <message>
        <source>“%1” was skipped: %2</source>
        <translation>O arquivo “%1” foi ignorado: %2</translation>
    </message>
    <message>
        <source>%1 has changed the answer to %2 since you marked it, so your mark and comment are not used.</source>
        <translation>%1 alterou a resposta de %2 depois da sua correção, então sua nota e seu comentário não são usados.</translation>
    </message>
    <message>
        <source>Your work is larger than %1 MB. Erase some sketches first.</source>
        <translation>Seu trabalho tem mais de %1 MB. Apague antes alguns esboços.</translation>
    </message>
    <message>
        <source>it is not an Arcwise hand-in.</source>
        <translation>não é uma entrega do Arcwise.</translation>
    </message>
    <message>
        <source>it is damaged. Ask the student to send it again. %1</source>
        <translation>está danificado. Peça a quem o enviou que envie de novo. %1</translation>
    </message>
    <message>
        <source>it is a lesson or the unanswered homework. The student must choose Hand in.</source>
        <translation>é uma aula ou a tarefa sem respostas. O estudante deve escolher Entregar.</translation>
    </message>
    <message>
        <source>it was handed in from a newer version of Arcwise.</source>
        <translation>foi entregue com uma versão mais recente do Arcwise.</translation>
    </message>
    <message>
        <source>Question %1: find the mistake</source>
        <translation>Questão %1: encontre o erro</translation>
    </message>
    <message>
        <source>%1 of %2 students: %3</source>
        <translation>%1 de %2 estudantes: %3</translation>
    </message>
    <message>
        <source>A common wrong answer: %1</source>
        <translation>Uma resposta errada comum: %1</translation>
    </message>
    <message>
        <source>What is wrong with this sketch?</source>
        <translation>O que há de errado neste esboço?</translation>
    </message>
    <message>
        <source>A common wrong answer is %1. What went wrong?</source>
        <translation>Uma resposta errada comum é %1. Qual foi o erro?</translation>
    </message>
    <message>
        <source>The wrong answer</source>
        <translation>A resposta errada</translation>
    </message>
    <message>
        <source>Question %1: try it again</source>
        <translation>Questão %1: tente de novo</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>Erros comuns</translation>
    </message>
    <message>
        <source>Common mistakes: %1</source>
        <translation>Erros comuns: %1</translation>
    </message>
    <message>
        <source>there must be from 1 to %1.</source>
        <translation>deve haver de 1 a %1.</translation>
    </message>
    <message>
        <source>to the horizontal</source>
        <translation>com a horizontal</translation>
    </message>
    <message>
        <source>to the vertical</source>
        <translation>com a vertical</translation>
    </message>
    <message>
        <source>Your answer does not contain a value. Type a number with its unit, or a formula.</source>
        <translation>Sua resposta não contém um valor. Digite um número com a unidade ou uma fórmula.</translation>
    </message>
    <message>
        <source>“%1” was not understood. Give a number with no unit.</source>
        <translation>Não foi possível entender “%1”. Informe um número sem unidade.</translation>
    </message>
    <message>
        <source>“%1” was not recognised as a unit. Check its spelling.</source>
        <translation>“%1” não é uma unidade reconhecida. Confira a grafia.</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>Digite sua resposta primeiro.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Between two values, such as &quot;0.23 s or 4.35 s&quot;</extracomment>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>You did not give an answer.</source>
        <translation>Você não deu uma resposta.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correto</translation>
    </message>
    <message>
        <source>Correct.</source>
        <translation>Correto.</translation>
    </message>
    <message>
        <source>Error carried forward</source>
        <translation>Erro carregado</translation>
    </message>
    <message>
        <source>This follows correctly from an earlier wrong answer, so it earns the marks.</source>
        <translation>Isto decorre corretamente de uma resposta errada anterior, então recebe os pontos.</translation>
    </message>
    <message>
        <source>For you to mark</source>
        <translation>Para você corrigir</translation>
    </message>
    <message>
        <source>Your teacher will mark this part.</source>
        <translation>Seu professor vai corrigir este item.</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Sem correção</translation>
    </message>
    <message>
        <source>Your teacher will mark your choice.</source>
        <translation>Seu professor vai corrigir sua escolha.</translation>
    </message>
    <message>
        <source>A value instead of a formula</source>
        <translation>Um valor em vez de uma fórmula</translation>
    </message>
    <message>
        <source>This part asks for a formula. Use letters in place of the numbers.</source>
        <translation>Este item pede uma fórmula. Use letras no lugar dos números.</translation>
    </message>
    <message>
        <source>One component is wrong</source>
        <translation>Uma componente está errada</translation>
    </message>
    <message>
        <source>Only one of the two components is correct.</source>
        <translation>Só uma das duas componentes está correta.</translation>
    </message>
    <message>
        <source>No working</source>
        <translation>Sem resolução</translation>
    </message>
    <message>
        <source>The question gives this result. Write the working that leads to it.</source>
        <translation>O enunciado dá este resultado. Escreva a resolução que leva a ele.</translation>
    </message>
    <message>
        <source>Sketch has a wrong turning point</source>
        <translation>Esboço com extremo errado</translation>
    </message>
    <message>
        <source>Check the turning points: how many there are, and where.</source>
        <translation>Confira os extremos: quantos são e onde ficam.</translation>
    </message>
    <message>
        <source>Sketch has the wrong gradient</source>
        <translation>Esboço com inclinação errada</translation>
    </message>
    <message>
        <source>Check the gradient: where the graph rises, falls or is level.</source>
        <translation>Confira a inclinação: onde o gráfico sobe, desce ou é horizontal.</translation>
    </message>
    <message>
        <source>Sketch has the wrong sign</source>
        <translation>Esboço com sinal errado</translation>
    </message>
    <message>
        <source>Check the sign: where the graph is above the axis, and where below.</source>
        <translation>Confira o sinal: onde o gráfico fica acima do eixo e onde fica abaixo.</translation>
    </message>
    <message>
        <source>Sketch has a wrong intercept</source>
        <translation>Esboço corta um eixo no lugar errado</translation>
    </message>
    <message>
        <source>Check the intercepts: where the graph meets each axis.</source>
        <translation>Confira as interseções com os eixos: onde o gráfico corta cada um.</translation>
    </message>
    <message>
        <source>Sketch has the wrong shape</source>
        <translation>Esboço com forma errada</translation>
    </message>
    <message>
        <source>Check the shape: whether the graph is straight, and which way it curves.</source>
        <translation>Confira a forma: se o gráfico é uma reta e para onde se volta a concavidade.</translation>
    </message>
    <message>
        <source>Wrong choice</source>
        <translation>Alternativa errada</translation>
    </message>
    <message>
        <source>That is not the correct choice.</source>
        <translation>Essa não é a alternativa correta.</translation>
    </message>
    <message>
        <source>Only one of two answers</source>
        <translation>Só uma das duas respostas</translation>
    </message>
    <message>
        <source>That is one of the two answers. Give both.</source>
        <translation>Essa é uma das duas respostas. Dê as duas.</translation>
    </message>
    <message>
        <source>The other of two answers</source>
        <translation>A outra das duas respostas</translation>
    </message>
    <message>
        <source>That is one of the two answers, but this part asks for the other.</source>
        <translation>Essa é uma das duas respostas, mas este item pede a outra.</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Não foi possível ler</translation>
    </message>
    <message>
        <source>Your answer could not be read as a value or a formula.</source>
        <translation>Não foi possível ler sua resposta como valor nem como fórmula.</translation>
    </message>
    <message>
        <source>Missing unit</source>
        <translation>Falta a unidade</translation>
    </message>
    <message>
        <source>Write the unit after the number.</source>
        <translation>Escreva a unidade depois do número.</translation>
    </message>
    <message>
        <source>Wrong unit</source>
        <translation>Unidade errada</translation>
    </message>
    <message>
        <source>The number is correct, but the unit is not.</source>
        <translation>O número está correto, mas a unidade não.</translation>
    </message>
    <message>
        <source>Another root</source>
        <translation>Outra raiz</translation>
    </message>
    <message>
        <source>That is a root, but not the one that this part asks for. Give the roots from the smallest to the largest.</source>
        <translation>Essa é uma raiz, mas não a que este item pede. Dê as raízes da menor para a maior.</translation>
    </message>
    <message>
        <source>Wrong sign</source>
        <translation>Sinal errado</translation>
    </message>
    <message>
        <source>The magnitude is correct, but check the sign. Upwards and to the right are positive.</source>
        <translation>O módulo está correto, mas confira o sinal. Os sentidos positivos são para cima e para a direita.</translation>
    </message>
    <message>
        <source>Sine and cosine swapped</source>
        <translation>Seno e cosseno trocados</translation>
    </message>
    <message>
        <source>You may have swapped sine and cosine. The horizontal component uses the cosine.</source>
        <translation>Talvez você tenha trocado o seno e o cosseno. A componente horizontal usa o cosseno.</translation>
    </message>
    <message>
        <source>Radians instead of degrees</source>
        <translation>Radianos em vez de graus</translation>
    </message>
    <message>
        <source>Your calculator may be set to radians. Set it to degrees.</source>
        <translation>Sua calculadora pode estar em radianos. Mude para graus.</translation>
    </message>
    <message>
        <source>Launch height left out</source>
        <translation>Altura inicial esquecida</translation>
    </message>
    <message>
        <source>You may have left out the launch height.</source>
        <translation>Talvez você tenha esquecido a altura inicial.</translation>
    </message>
    <message>
        <source>Only half of the flight</source>
        <translation>Só metade do voo</translation>
    </message>
    <message>
        <source>Your answer is half of the correct value. Include the way down as well as the way up.</source>
        <translation>Sua resposta é a metade do valor correto. Inclua a descida, além da subida.</translation>
    </message>
    <message>
        <source>Whole flight instead of the way up</source>
        <translation>Voo inteiro em vez da subida</translation>
    </message>
    <message>
        <source>Your answer is twice the correct value. Count only the way up to the highest point.</source>
        <translation>Sua resposta é o dobro do valor correto. Conte só a subida até o ponto mais alto.</translation>
    </message>
    <message>
        <source>Used g = 10 m/s²</source>
        <translation>Usou g = 10 m/s²</translation>
    </message>
    <message>
        <source>You seem to have used g = 10 m/s². Use the value of g that the question gives.</source>
        <translation>Parece que você usou g = 10 m/s². Use o valor de g dado na questão.</translation>
    </message>
    <message>
        <source>Formula has the wrong units</source>
        <translation>Fórmula com unidades erradas</translation>
    </message>
    <message>
        <source>The units of your formula do not match the quantity. Look for a missing or extra factor.</source>
        <translation>As unidades da sua fórmula não correspondem à grandeza. Veja se falta ou sobra um fator.</translation>
    </message>
    <message>
        <source>Formula fits only these values</source>
        <translation>Fórmula só vale para estes valores</translation>
    </message>
    <message>
        <source>Your formula gives the correct value for these numbers, but not for others.</source>
        <translation>Sua fórmula dá o valor correto para estes números, mas não para outros.</translation>
    </message>
    <message>
        <source>Other error</source>
        <translation>Outro erro</translation>
    </message>
    <message>
        <source>That is not correct. Check each step of your working.</source>
        <translation>Não está correto. Confira cada passo da sua resolução.</translation>
    </message>
    <message>
        <source>“%1” is given in the question, so there is nothing to find.</source>
        <translation>“%1” é um dado do enunciado, então não há o que determinar.</translation>
    </message>
    <message>
        <source>“%1” has no answer with these values. Change them, or remove that part.</source>
        <translation>“%1” não tem resposta com estes valores. Altere-os ou remova esse item.</translation>
    </message>
    <message>
        <source>The formula to show, %1, is not true for this motion.</source>
        <translation>A fórmula a demonstrar, %1, não vale para este movimento.</translation>
    </message>
    <message>
        <source>The result to show is %1, but the words do not state it. Write {%2} there.</source>
        <translation>O resultado a demonstrar é %1, mas o enunciado não o informa. Escreva {%2} nele.</translation>
    </message>
    <message>
        <source>Type the formula as the model answer, for the mark scheme.</source>
        <translation>Digite a fórmula como resposta esperada, para o gabarito.</translation>
    </message>
    <message>
        <source>The model answer would be marked wrong: %1.</source>
        <translation>A resposta esperada seria considerada errada: %1.</translation>
    </message>
    <message>
        <source>The two components of a vector must have the same unit.</source>
        <translation>As duas componentes de um vetor devem ter a mesma unidade.</translation>
    </message>
    <message>
        <source>None of the choices is correct with these values.</source>
        <translation>Nenhuma das alternativas está correta com estes valores.</translation>
    </message>
    <message>
        <source>The graph to sketch is not hidden.</source>
        <translation>O gráfico a esboçar não está oculto.</translation>
    </message>
    <message>
        <source>There are no axes with this curve to sketch. Choose another graph, or draw the diagram to scale.</source>
        <translation>Não há eixos com esta curva para esboçar. Escolha outro gráfico ou desenhe o diagrama em escala.</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>Slide %1: %2</translation>
    </message>
    <message>
        <source>The question has no answer with these values. %1</source>
        <translation>A questão não tem resposta com estes valores. %1</translation>
    </message>
    <message>
        <source>This follows correctly from your answer to part %1, so it earns the marks (error carried forward).</source>
        <translation>Isto decorre corretamente da sua resposta ao item %1, então recebe os pontos (erro carregado).</translation>
    </message>
    <message>
        <source>Marks taken off for hints: %1.</source>
        <translation>Pontos descontados por dicas: %1.</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>Escolha primeiro uma das respostas acima.</translation>
    </message>
    <message>
        <source>Draw your sketch on the blank axes first.</source>
        <translation>Faça primeiro seu esboço nos eixos em branco.</translation>
    </message>
    <message>
        <source>A horizontal straight line</source>
        <translation>Uma reta horizontal</translation>
    </message>
    <message numerus="yes">
        <source>A graph with %n turning points</source>
        <translation>
            <numerusform>Um gráfico com %n extremo</numerusform>
            <numerusform>Um gráfico com %n extremos</numerusform>
        </translation>
    </message>
    <message>
        <source>Two straight lines that meet at a corner</source>
        <translation>Duas retas que se encontram em um bico</translation>
    </message>
    <message>
        <source>A smooth curve with one maximum</source>
        <translation>Uma curva suave com um máximo</translation>
    </message>
    <message>
        <source>A smooth curve with one minimum</source>
        <translation>Uma curva suave com um mínimo</translation>
    </message>
    <message>
        <source>A straight line with a positive gradient</source>
        <translation>Uma reta com inclinação positiva</translation>
    </message>
    <message>
        <source>A straight line with a negative gradient</source>
        <translation>Uma reta com inclinação negativa</translation>
    </message>
    <message>
        <source>A rising curve that becomes steeper</source>
        <translation>Uma curva crescente, cada vez mais íngreme</translation>
    </message>
    <message>
        <source>A rising curve that becomes less steep</source>
        <translation>Uma curva crescente, cada vez menos íngreme</translation>
    </message>
    <message>
        <source>A falling curve that becomes steeper</source>
        <translation>Uma curva decrescente, cada vez mais íngreme</translation>
    </message>
    <message>
        <source>A falling curve that becomes less steep</source>
        <translation>Uma curva decrescente, cada vez menos íngreme</translation>
    </message>
    <message>
        <source>It starts below the axis</source>
        <translation>Começa abaixo do eixo</translation>
    </message>
    <message>
        <source>It starts at zero</source>
        <translation>Começa em zero</translation>
    </message>
    <message>
        <source>It starts above the axis</source>
        <translation>Começa acima do eixo</translation>
    </message>
    <message>
        <source>It ends below the axis</source>
        <translation>Termina abaixo do eixo</translation>
    </message>
    <message>
        <source>It ends at zero</source>
        <translation>Termina em zero</translation>
    </message>
    <message>
        <source>It ends above the axis</source>
        <translation>Termina acima do eixo</translation>
    </message>
    <message>
        <source>Its vertical intercept is negative</source>
        <translation>Corta o eixo vertical em um valor negativo</translation>
    </message>
    <message>
        <source>It passes through the origin</source>
        <translation>Passa pela origem</translation>
    </message>
    <message>
        <source>Its vertical intercept is positive</source>
        <translation>Corta o eixo vertical em um valor positivo</translation>
    </message>
    <message>
        <source>Crossings of the horizontal axis: %1 to the left of the origin, and %2 to the right</source>
        <translation>Interseções com o eixo horizontal: %1 à esquerda da origem e %2 à direita</translation>
    </message>
    <message>
        <source>it has %1 entries, more than the limit of %2.</source>
        <translation>tem %1 entradas, acima do limite de %2.</translation>
    </message>
    <message>
        <source>Vertical motion</source>
        <translation>Movimento vertical</translation>
    </message>
    <message>
        <source>Horizontal launch</source>
        <translation>Lançamento horizontal</translation>
    </message>
    <message>
        <source>Launch on level ground</source>
        <translation>Lançamento oblíquo do solo</translation>
    </message>
    <message>
        <source>Launch from a height</source>
        <translation>Lançamento de certa altura</translation>
    </message>
    <message>
        <source>Walls and targets</source>
        <translation>Muros e alvos</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>Rampas</translation>
    </message>
    <message>
        <source>Two bodies</source>
        <translation>Dois corpos</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Vetores</translation>
    </message>
    <message>
        <source>Quadratics</source>
        <translation>Funções quadráticas</translation>
    </message>
    <message>
        <source>Practice questions</source>
        <translation>Questões de treino</translation>
    </message>
    <message>
        <source>“%1” is not a condition. Write a comparison such as range &gt; 38 m, or one of: %2.</source>
        <translation>“%1” não é uma condição. Escreva uma comparação, como range &gt; 38 m, ou uma destas: %2.</translation>
    </message>
    <message>
        <source>Only quantities with the same unit can be compared.</source>
        <translation>Só é possível comparar grandezas com a mesma unidade.</translation>
    </message>
    <message>
        <source>“%1” needs a wall or a target on the slide. Add it first.</source>
        <translation>“%1” precisa de um muro ou de um alvo no slide. Adicione-o primeiro.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because it has measurements.</source>
        <translation>Os números deste slide não variam, pois ele tem medidas.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because a choice has a sketched trajectory.</source>
        <translation>Os números deste slide não variam, pois uma alternativa tem uma trajetória esboçada.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the correct choice is fixed. Give the choice a condition, or type “always”, so that each student can have different numbers.</source>
        <translation>Os números deste slide não variam, pois a alternativa correta é fixa. Dê uma condição à alternativa ou digite “always”, para que cada estudante possa ter números diferentes.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because “%1” is typed into the answer. Replace it with a linked value.</source>
        <translation>Os números deste slide não variam, pois “%1” está digitado na resposta. Substitua-o por um valor vinculado.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the result to show, “%1”, is typed into its part. Replace it with a linked value.</source>
        <translation>Os números deste slide não variam, pois o resultado a demonstrar, “%1”, está digitado no item. Substitua-o por um valor vinculado.</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the answer says yes or no. Give the answer a condition, so that each student can have different numbers.</source>
        <translation>Os números deste slide não variam, pois a resposta diz sim ou não. Dê uma condição à resposta, para que cada estudante possa ter números diferentes.</translation>
    </message>
    <message>
        <source>“%1” does not vary, because a condition or a given refers to its value.</source>
        <translation>“%1” não varia, pois uma condição ou um dado se refere ao seu valor.</translation>
    </message>
    <message>
        <source>“%1” does not vary, because “%2” is typed into the question. Link that number first.</source>
        <translation>“%1” não varia, pois “%2” está digitado no enunciado. Vincule esse número primeiro.</translation>
    </message>
    <message>
        <source>“%1” does not vary, because the question seems to state it in another way. Link it first.</source>
        <translation>“%1” não varia, pois o enunciado parece informar esse valor de outro modo. Vincule-o primeiro.</translation>
    </message>
    <message>
        <source>Find where the graph crosses each axis.</source>
        <translation>Determine onde o gráfico corta cada eixo.</translation>
    </message>
    <message>
        <source>Decide where the function increases and where it decreases, and mark any turning points.</source>
        <translation>Decida onde a função é crescente e onde é decrescente, e marque os extremos, se houver.</translation>
    </message>
    <message>
        <source>Decide whether the value is positive, zero or negative at the start, and at the end.</source>
        <translation>Decida se o valor é positivo, nulo ou negativo no início e no fim.</translation>
    </message>
    <message>
        <source>The gradient is the rate of change. Decide whether it is constant, and whether it changes sign.</source>
        <translation>A inclinação é a taxa de variação. Decida se ela é constante e se muda de sinal.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>Posição inicial</translation>
    </message>
    <message>
        <source>%1, as a negative value</source>
        <translation>%1, como valor negativo</translation>
    </message>
    <message>
        <source>%1, below the horizontal</source>
        <translation>%1, abaixo da horizontal</translation>
    </message>
    <message>
        <source>%1, measured from the vertical</source>
        <translation>%1, a partir da vertical</translation>
    </message>
    <message>
        <source>The result to show: %1</source>
        <translation>O resultado a demonstrar: %1</translation>
    </message>
    <message>
        <source>The answer to this part</source>
        <translation>A resposta deste item</translation>
    </message>
    <message>
        <source>%1 at which this part is asked</source>
        <translation>%1 a que este item se refere</translation>
    </message>
    <message>
        <source>“%1” is not in the words, so it is still %2. Write it in, or change it under Numbers and versions.</source>
        <translation>“%1” não está no enunciado, então continua valendo %2. Escreva esse valor nele ou altere-o em Números e versões.</translation>
    </message>
    <message>
        <source>The answers do not use “%1”. Click that number, and say what it is.</source>
        <translation>As respostas não usam “%1”. Clique nesse número e diga o que ele é.</translation>
    </message>
    <message>
        <source>%1 is not a linked value. Correct it, or write \%1 to print it as it is. %2</source>
        <translation>%1 não é um valor vinculado. Corrija-o ou escreva \%1 para exibi-lo como está. %2</translation>
    </message>
    <message>
        <source>The condition “%1” cannot be used. %2</source>
        <translation>A condição “%1” não pode ser usada. %2</translation>
    </message>
    <message>
        <source>Slide %1 states %2, which is an answer to slide %3.</source>
        <translation>O slide %1 informa %2, que é uma resposta do slide %3.</translation>
    </message>
    <message>
        <source>Replace “%1” with a linked value: %2</source>
        <translation>Substituir “%1” por um valor vinculado: %2</translation>
    </message>
    <message>
        <source>Use the condition: %1</source>
        <translation>Usar a condição: %1</translation>
    </message>
    <message>
        <source>The answer is the same for any numbers</source>
        <translation>A resposta é a mesma para quaisquer números</translation>
    </message>
    <message>
        <source>The formula %1 cannot be read. %2</source>
        <translation>Não é possível ler a fórmula %1. %2</translation>
    </message>
    <message>
        <source>“%1” is not a quantity that can be asked for. Write a name such as range, or a value at a given time or point, such as y at x=4.2.</source>
        <translation>“%1” não é uma grandeza que possa ser pedida. Escreva um nome, como range, ou um valor em um dado instante ou ponto, como y at x=4.2.</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nome</translation>
    </message>
    <message>
        <source>On a graph, a question cannot ask about a pinned run.</source>
        <translation>Em um gráfico, uma questão não pode perguntar sobre uma simulação fixada.</translation>
    </message>
    <message>
        <source>An equation may have several solutions. Add it to the graph on a line of its own, and ask for each intersection.</source>
        <translation>Uma equação pode ter várias soluções. Acrescente-a ao gráfico em uma linha própria e peça cada interseção.</translation>
    </message>
    <message>
        <source>%1 when %2 = %3</source>
        <extracomment>Such as &quot;Height when x = 4.2 m&quot;</extracomment>
        <translation>%1 quando %2 = %3</translation>
    </message>
    <message>
        <source>%1 when %2 = %3 again</source>
        <translation>%1 quando %2 = %3 de novo</translation>
    </message>
    <message>
        <source>On a graph, ask for each value separately.</source>
        <translation>Em um gráfico, peça cada valor separadamente.</translation>
    </message>
    <message>
        <source>Time spent above %1</source>
        <translation>Tempo acima de %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>the other run</source>
        <translation>a outra simulação</translation>
    </message>
    <message>
        <source>“%1” cannot be plotted. Only a length, a time or a velocity can be squared.</source>
        <translation>Não é possível traçar “%1”. Só um comprimento, um tempo ou uma velocidade podem ser elevados ao quadrado.</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>grandeza</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>gráfico</translation>
    </message>
    <message>
        <source>A chart can show up to %1 quantities, each of them once.</source>
        <translation>Um gráfico pode mostrar até %1 grandezas, cada uma só uma vez.</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot share an axis, because their units differ.</source>
        <translation>“%1” e “%2” não podem ficar no mesmo eixo, pois têm unidades diferentes.</translation>
    </message>
    <message>
        <source>At most %1 values can be compared.</source>
        <translation>É possível comparar no máximo %1 valores.</translation>
    </message>
    <message>
        <source>Values cannot be compared while the slide solves for an unknown.</source>
        <translation>Não é possível comparar valores enquanto o slide determina uma incógnita.</translation>
    </message>
    <message>
        <source>A slide can have at most %1 pinned runs. Unpin some first.</source>
        <translation>Um slide pode ter no máximo %1 simulações fixadas. Desafixe algumas primeiro.</translation>
    </message>
    <message>
        <source>Only the first 100 revolutions are drawn.</source>
        <translation>Só as primeiras 100 voltas são desenhadas.</translation>
    </message>
    <message>
        <source>the pinned runs</source>
        <translation>as simulações fixadas</translation>
    </message>
    <message>
        <source>the compared runs</source>
        <translation>as simulações comparadas</translation>
    </message>
    <message>
        <source>the locked axes</source>
        <translation>os eixos travados</translation>
    </message>
    <message>
        <source>the quantities to find</source>
        <translation>as grandezas a determinar</translation>
    </message>
    <message>
        <source>the choice of sliders</source>
        <translation>a escolha dos controles deslizantes</translation>
    </message>
    <message>
        <source>it must be an object in { }.</source>
        <translation>deve ser um objeto entre { }.</translation>
    </message>
    <message>
        <source>it must be a list in [ ].</source>
        <translation>deve ser uma lista entre [ ].</translation>
    </message>
    <message>
        <source>it must be text in quotes.</source>
        <translation>deve ser um texto entre aspas.</translation>
    </message>
    <message>
        <source>it is longer than the limit of 20,000 characters.</source>
        <translation>excede o limite de 20 000 caracteres.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB.</source>
        <translation>excede o limite de %1 MB.</translation>
    </message>
    <message>
        <source>it must be Base64 text.</source>
        <translation>deve ser um texto em Base64.</translation>
    </message>
    <message>
        <source>it must be true or false.</source>
        <translation>deve ser true ou false.</translation>
    </message>
    <message>
        <source>it must be a number from %1 to %2.</source>
        <translation>deve ser um número de %1 a %2.</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vazio</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>linha %1, coluna %2</translation>
    </message>
    <message>
        <source>%1: the file ends unexpectedly. It may not have been copied completely.</source>
        <translation>%1: o arquivo termina inesperadamente. Talvez não tenha sido copiado por completo.</translation>
    </message>
    <message>
        <source>%1: this is not valid JSON (%2).</source>
        <translation>%1: não é um JSON válido (%2).</translation>
    </message>
    <message>
        <source>The lowest value must not be greater than the highest.</source>
        <translation>O valor mínimo não pode ser maior que o máximo.</translation>
    </message>
    <message>
        <source>The step must be positive, and at least a millionth of the range.</source>
        <translation>O passo deve ser positivo e de pelo menos um milionésimo do intervalo.</translation>
    </message>
    <message numerus="yes">
        <source>this kind of part needs %n quantities.</source>
        <translation>
            <numerusform>este tipo de item precisa de %n grandeza.</numerusform>
            <numerusform>este tipo de item precisa de %n grandezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>a question can ask for at most %1 quantities.</source>
        <translation>uma questão pode pedir no máximo %1 grandezas.</translation>
    </message>
    <message>
        <source>a question can have only one multiple-choice part.</source>
        <translation>uma questão só pode ter um item de múltipla escolha.</translation>
    </message>
    <message>
        <source>each list must have the same number of values, and at least one.</source>
        <translation>todas as listas devem ter o mesmo número de valores, e pelo menos um.</translation>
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
        <translation>Vetor</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Múltipla escolha</translation>
    </message>
    <message>
        <source>Show that</source>
        <translation>Mostre que</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Esboço</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicação</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Trajetória</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 versus %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>without surfaces</source>
        <translation>sem superfícies</translation>
    </message>
    <message>
        <source>with surfaces</source>
        <translation>com superfícies</translation>
    </message>
    <message>
        <source>only the models “custom” and “graph” can have equations and slider settings.</source>
        <translation>só os modelos “custom” e “graph” podem ter equações e configurações de controles deslizantes.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>Estroboscópio</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Build the path from x(t) and y(t)</source>
        <translation>Construir a trajetória com x(t) e y(t)</translation>
    </message>
    <message>
        <source>Gradient of the path, dy/dx</source>
        <translation>Inclinação da trajetória, dy/dx</translation>
    </message>
    <message>
        <source>Show the region within reach</source>
        <translation>Mostrar a região ao alcance</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Inclinação</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Strobe interval</source>
        <translation>Intervalo do estroboscópio</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>Simulações fixadas</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Gráfico: %1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>Dedução</translation>
    </message>
    <message>
        <source>it must be two numbers, with the lower one first.</source>
        <translation>devem ser dois números, com o menor primeiro.</translation>
    </message>
    <message>
        <source>a 2D run and a 3D run cannot be shown together.</source>
        <translation>uma simulação 2D e uma 3D não podem ser mostradas juntas.</translation>
    </message>
    <message>
        <source>a graph and a motion cannot be shown together.</source>
        <translation>um gráfico e um movimento não podem ser mostrados juntos.</translation>
    </message>
    <message>
        <source>it must contain x and y.</source>
        <translation>deve conter x e y.</translation>
    </message>
    <message>
        <source>the graph of a function cannot have this.</source>
        <translation>o gráfico de uma função não pode ter isto.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation>O texto excede o limite de %1 caracteres.</translation>
    </message>
    <message>
        <source>This change cannot be saved in a lesson. %1</source>
        <translation>Esta alteração não pode ser salva em uma aula. %1</translation>
    </message>
    <message numerus="yes">
        <source>This lesson has only %n different versions, and none is repeated.</source>
        <translation>
            <numerusform>Esta aula tem apenas %n versão diferente, e nenhuma se repete.</numerusform>
            <numerusform>Esta aula tem apenas %n versões diferentes, e nenhuma se repete.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2. Allowed values: %3.</source>
        <translation>%1: %2. Valores permitidos: %3.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>deve ser um número inteiro</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 está fora do intervalo</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>“%1” não está na forma NOME=VALOR.</translation>
    </message>
    <message>
        <source>There can be at most %1 surfaces, with %2 points in total.</source>
        <translation>Pode haver no máximo %1 superfícies, com %2 pontos no total.</translation>
    </message>
    <message>
        <source>A surface needs two different points.</source>
        <translation>Uma superfície precisa de dois pontos distintos.</translation>
    </message>
    <message>
        <source>A surface must lie within 10⁹ m of the origin.</source>
        <translation>Uma superfície deve ficar a até 10⁹ m da origem.</translation>
    </message>
    <message>
        <source>Surfaces are available only for a projectile.</source>
        <translation>As superfícies só estão disponíveis para um projétil.</translation>
    </message>
    <message>
        <source>These values give numbers that are too large to calculate. Choose less extreme values.</source>
        <translation>Estes valores geram números grandes demais para calcular. Escolha valores menos extremos.</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>The name of a chart, such as &quot;Speed against Time&quot;</extracomment>
        <translation>Barras de energia</translation>
    </message>
    <message>
        <source>The number is too large for an axis.</source>
        <translation>O número é grande demais para um eixo.</translation>
    </message>
    <message>
        <source>The step must be greater than zero.</source>
        <translation>O passo deve ser maior que zero.</translation>
    </message>
    <message>
        <source>The end of the axis must be greater than its start.</source>
        <translation>O fim do eixo deve ser maior que o início.</translation>
    </message>
    <message>
        <source>The range is too narrow to draw.</source>
        <translation>O intervalo é estreito demais para desenhar.</translation>
    </message>
    <message>
        <source>The step must not be larger than the range.</source>
        <translation>O passo não pode ser maior que o intervalo.</translation>
    </message>
    <message>
        <source>The step is too small. An axis can have at most %1 steps.</source>
        <translation>O passo é pequeno demais. Um eixo pode ter no máximo %1 passos.</translation>
    </message>
    <message>
        <source>At the landing, the height is zero</source>
        <translation>Na chegada ao solo, a altura é zero</translation>
    </message>
    <message>
        <source>List the given values, and look for a formula that links them to the unknown.</source>
        <translation>Liste os dados e procure uma fórmula que os relacione à incógnita.</translation>
    </message>
    <message>
        <source>Resolve the initial velocity</source>
        <translation>Decomponha a velocidade inicial</translation>
    </message>
    <message>
        <source>Combine the components, using Pythagoras&apos; theorem</source>
        <translation>Combine as componentes pelo teorema de Pitágoras</translation>
    </message>
    <message>
        <source>The components give the direction</source>
        <translation>As componentes dão a direção</translation>
    </message>
    <message>
        <source>Which forces act on the object, and in which direction?</source>
        <translation>Que forças atuam no objeto, e em que direção e sentido?</translation>
    </message>
    <message>
        <source>Find the horizontal and vertical components of the velocity first.</source>
        <translation>Determine primeiro as componentes horizontal e vertical da velocidade.</translation>
    </message>
    <message>
        <source>There is no horizontal force, so the horizontal velocity is constant</source>
        <translation>Não há força horizontal, então a velocidade horizontal é constante</translation>
    </message>
    <message>
        <source>The horizontal velocity changes only at the bounces</source>
        <translation>A velocidade horizontal só muda nos quiques</translation>
    </message>
    <message>
        <source>There is no horizontal force</source>
        <translation>Não há força horizontal</translation>
    </message>
    <message>
        <source>The only force is the weight</source>
        <translation>A única força é o peso</translation>
    </message>
    <message>
        <source>Only the horizontal component remains, and it is constant</source>
        <translation>Resta só a componente horizontal, que é constante</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity</source>
        <translation>Calcule o módulo do vetor velocidade</translation>
    </message>
    <message>
        <source>What is conserved during the flight?</source>
        <translation>O que se conserva durante o voo?</translation>
    </message>
    <message>
        <source>Energy is conserved, so the speed is the same at the same height</source>
        <translation>A energia se conserva, então o módulo da velocidade é o mesmo na mesma altura</translation>
    </message>
    <message>
        <source>Multiply by 2, and cancel the mass</source>
        <translation>Multiplique por 2 e cancele a massa</translation>
    </message>
    <message>
        <source>Conservation of energy</source>
        <translation>Conservação da energia</translation>
    </message>
    <message>
        <source>The components give the angle to the horizontal</source>
        <translation>As componentes dão o ângulo com a horizontal</translation>
    </message>
    <message>
        <source>The object is still moving vertically upwards</source>
        <translation>O objeto ainda está subindo verticalmente</translation>
    </message>
    <message>
        <source>The object is falling vertically</source>
        <translation>O objeto está caindo verticalmente</translation>
    </message>
    <message>
        <source>The horizontal component of the velocity does not change</source>
        <translation>A componente horizontal da velocidade não varia</translation>
    </message>
    <message>
        <source>What does this energy depend on?</source>
        <translation>De que depende essa energia?</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energia cinética</translation>
    </message>
    <message>
        <source>Gravitational potential energy, measured from y = 0</source>
        <translation>Energia potencial gravitacional, medida a partir de y = 0</translation>
    </message>
    <message>
        <source>The total energy is constant, so use its value at the launch</source>
        <translation>A energia mecânica é constante, então use seu valor no lançamento</translation>
    </message>
    <message>
        <source>The launch is not directed away from the ground, so the object lands at once</source>
        <translation>O lançamento não afasta o objeto do solo, então ele o atinge de imediato</translation>
    </message>
    <message>
        <source>Distance = speed × time</source>
        <translation>Distância = velocidade × tempo</translation>
    </message>
    <message>
        <source>Add the distance risen and the distance fallen</source>
        <translation>Some as distâncias percorridas na subida e na descida</translation>
    </message>
    <message>
        <source>The range is the horizontal component of the distance along the ground</source>
        <translation>O alcance é a componente horizontal da distância ao longo do solo</translation>
    </message>
    <message>
        <source>On level ground, the time to rise equals the time to fall</source>
        <translation>Em solo horizontal, o tempo de subida é igual ao tempo de descida</translation>
    </message>
    <message>
        <source>Use the symmetry of the trajectory.</source>
        <translation>Use a simetria da trajetória.</translation>
    </message>
    <message>
        <source>The object is still rising when it lands, so that is its highest point</source>
        <translation>O objeto ainda está subindo quando chega ao solo, então esse é o ponto mais alto</translation>
    </message>
    <message>
        <source>The object never rises, so the launch point is its highest point</source>
        <translation>O objeto nunca sobe, então o ponto de lançamento é o ponto mais alto</translation>
    </message>
    <message>
        <source>Is the vertical velocity ever zero during the flight?</source>
        <translation>A velocidade vertical se anula em algum instante do voo?</translation>
    </message>
    <message>
        <source>The landing point is on the slope</source>
        <translation>O ponto de queda está na rampa</translation>
    </message>
    <message>
        <source>What links the horizontal and vertical displacements of a point on the slope?</source>
        <translation>O que relaciona os deslocamentos horizontal e vertical de um ponto da rampa?</translation>
    </message>
    <message>
        <source>At the landing, the height of the object equals the height of the slope</source>
        <translation>Na chegada ao solo, a altura do objeto é igual à altura da rampa</translation>
    </message>
    <message>
        <source>Perpendicular to the slope, taking the direction away from the slope as positive</source>
        <translation>Na direção perpendicular à rampa, com sentido positivo para fora dela</translation>
    </message>
    <message>
        <source>Resolve perpendicular to the slope. What is the displacement in that direction at the landing?</source>
        <translation>Decomponha na direção perpendicular à rampa. Qual é o deslocamento nessa direção na chegada ao solo?</translation>
    </message>
    <message>
        <source>Horizontally, the velocity is constant</source>
        <translation>Na horizontal, a velocidade é constante</translation>
    </message>
    <message>
        <source>Consider the horizontal motion. What is the horizontal acceleration?</source>
        <translation>Considere o movimento horizontal. Qual é a aceleração horizontal?</translation>
    </message>
    <message>
        <source>Known values, taking the direction of increasing x as positive</source>
        <translation>Valores conhecidos, adotando como positivo o sentido de x crescente</translation>
    </message>
    <message>
        <source>The object is at its highest point</source>
        <translation>O objeto está no ponto mais alto</translation>
    </message>
    <message>
        <source>The object is moving upwards, so take the positive root</source>
        <translation>O objeto está subindo, então tome a raiz positiva</translation>
    </message>
    <message>
        <source>The object is moving downwards, so take the positive root</source>
        <translation>O objeto está descendo, então tome a raiz positiva</translation>
    </message>
    <message>
        <source>The object is moving downwards, so take the negative root</source>
        <translation>O objeto está descendo, então tome a raiz negativa</translation>
    </message>
    <message>
        <source>The acceleration is constant</source>
        <translation>A aceleração é constante</translation>
    </message>
    <message>
        <source>Choose the equation that does not contain %1</source>
        <translation>Escolha a equação que não contém %1</translation>
    </message>
    <message>
        <source>Subtract the distance fallen from the initial height</source>
        <translation>Subtraia da altura inicial a distância de queda</translation>
    </message>
    <message>
        <source>Add the initial height</source>
        <translation>Some a altura inicial</translation>
    </message>
    <message>
        <source>Vertically, taking down as positive</source>
        <translation>Na vertical, com sentido positivo para baixo</translation>
    </message>
    <message>
        <source>Vertically, taking up as positive. The vertical velocity is zero at the highest point</source>
        <translation>Na vertical, com sentido positivo para cima. A velocidade vertical é nula no ponto mais alto</translation>
    </message>
    <message>
        <source>Vertically, taking up as positive</source>
        <translation>Na vertical, com sentido positivo para cima</translation>
    </message>
    <message>
        <source>What is the vertical velocity at the highest point?</source>
        <translation>Qual é a velocidade vertical no ponto mais alto?</translation>
    </message>
    <message>
        <source>Consider the vertical motion. Which quantities do you know, and which do you need?</source>
        <translation>Considere o movimento vertical. Quais grandezas você conhece, e de quais precisa?</translation>
    </message>
    <message>
        <source>The first component is horizontal, and the second is vertically upwards</source>
        <translation>A primeira componente é horizontal, e a segunda é vertical para cima</translation>
    </message>
    <message>
        <source>The unit vector i is horizontal, and j is vertically upwards</source>
        <translation>O vetor unitário i é horizontal, e j é vertical para cima</translation>
    </message>
    <message>
        <source>Equate the horizontal components</source>
        <translation>Iguale as componentes horizontais</translation>
    </message>
    <message>
        <source>Equate the vertical components</source>
        <translation>Iguale as componentes verticais</translation>
    </message>
    <message>
        <source>Equate the %1 components</source>
        <translation>Iguale as componentes em %1</translation>
    </message>
    <message>
        <source>Compare the time of each bounce with the time of the one before.</source>
        <translation>Compare a duração de cada quique com a do anterior.</translation>
    </message>
    <message>
        <source>The impacts do not change the horizontal velocity</source>
        <translation>Os impactos não alteram a velocidade horizontal</translation>
    </message>
    <message>
        <source>The object does not bounce</source>
        <translation>O objeto não quica</translation>
    </message>
    <message>
        <source>Each bounce multiplies the time in the air by %1, and the horizontal velocity by %2</source>
        <translation>Cada quique multiplica o tempo no ar por %1 e a velocidade horizontal por %2</translation>
    </message>
    <message>
        <source>The horizontal distance of the first bounce</source>
        <translation>A distância horizontal do primeiro quique</translation>
    </message>
    <message>
        <source>The distances of the bounces form a geometric series with ratio %1</source>
        <translation>As distâncias dos quiques formam uma progressão geométrica de razão %1</translation>
    </message>
    <message>
        <source>The rebound multiplies the vertical speed by %1, and so also the time in the air</source>
        <translation>O quique multiplica o módulo da velocidade vertical por %1 e, portanto, também o tempo no ar</translation>
    </message>
    <message>
        <source>The object rebounds at %1 times its vertical speed, and takes equal times to rise and to fall</source>
        <translation>O objeto volta com %1 vezes o módulo da velocidade vertical e leva tempos iguais para subir e descer</translation>
    </message>
    <message>
        <source>The times of the bounces form a geometric series with ratio %1. Add its sum to infinity</source>
        <translation>As durações dos quiques formam uma progressão geométrica de razão %1. Acrescente a soma dos seus infinitos termos</translation>
    </message>
    <message>
        <source>Add the time of the first flight</source>
        <translation>Some o tempo do primeiro voo</translation>
    </message>
    <message>
        <source>The times of the %2 bounces form a geometric series with ratio %1</source>
        <translation>As durações dos %2 quiques formam uma progressão geométrica de razão %1</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution gives the vertical velocity after bounce %1</source>
        <translation>A lei da restituição de Newton dá a velocidade vertical após o quique %1</translation>
    </message>
    <message>
        <source>Let %1 be the time since the last bounce</source>
        <translation>Seja %1 o tempo desde o último quique</translation>
    </message>
    <message>
        <source>Each bounce multiplies the horizontal velocity by %1</source>
        <translation>Cada quique multiplica a velocidade horizontal por %1</translation>
    </message>
    <message>
        <source>Given in the question</source>
        <translation>Dado no enunciado</translation>
    </message>
    <message>
        <source>Combine the horizontal and vertical displacements, using Pythagoras&apos; theorem</source>
        <translation>Combine os deslocamentos horizontal e vertical pelo teorema de Pitágoras</translation>
    </message>
    <message>
        <source>Find the horizontal and vertical displacements first.</source>
        <translation>Determine primeiro os deslocamentos horizontal e vertical.</translation>
    </message>
    <message>
        <source>The angular momentum is the moment of the momentum about the origin, positive anticlockwise</source>
        <translation>O momento angular é o momento da quantidade de movimento em relação à origem, positivo no sentido anti-horário</translation>
    </message>
    <message>
        <source>Find the position and the components of the velocity first.</source>
        <translation>Determine primeiro a posição e as componentes da velocidade.</translation>
    </message>
    <message>
        <source>Which part of the acceleration changes the direction of the motion?</source>
        <translation>Que parte da aceleração muda a direção do movimento?</translation>
    </message>
    <message>
        <source>The component of g perpendicular to the velocity</source>
        <translation>A componente de g perpendicular à velocidade</translation>
    </message>
    <message>
        <source>At the highest point, g is perpendicular to the velocity, so it is the centripetal acceleration</source>
        <translation>No ponto mais alto, g é perpendicular à velocidade, então é a aceleração centrípeta</translation>
    </message>
    <message>
        <source>That component is the centripetal acceleration</source>
        <translation>Essa componente é a aceleração centrípeta</translation>
    </message>
    <message>
        <source>Write each side in terms of %1</source>
        <translation>Escreva cada membro em função de %1</translation>
    </message>
    <message>
        <source>Write each side of the condition in terms of the time.</source>
        <translation>Escreva cada membro da condição em função do tempo.</translation>
    </message>
    <message>
        <source>Known values, taking up as positive</source>
        <translation>Valores conhecidos, com sentido positivo para cima</translation>
    </message>
    <message>
        <source>Write the position of each object at time t. What must be true when they meet?</source>
        <translation>Escreva a posição de cada objeto no instante t. O que deve ocorrer no encontro?</translation>
    </message>
    <message>
        <source>When they meet, their horizontal positions are equal</source>
        <translation>No encontro, as posições horizontais são iguais</translation>
    </message>
    <message>
        <source>Cancel %1, and substitute</source>
        <translation>Cancele %1 e substitua</translation>
    </message>
    <message>
        <source>When they meet, their heights are equal</source>
        <translation>No encontro, as alturas são iguais</translation>
    </message>
    <message>
        <source>They start together at one height, so to meet they need equal vertical velocities</source>
        <translation>Eles partem juntos da mesma altura, então, para se encontrarem, precisam de velocidades verticais iguais</translation>
    </message>
    <message>
        <source>One starts directly above the other, so to meet they need equal horizontal velocities</source>
        <translation>Um parte exatamente acima do outro, então, para se encontrarem, precisam de velocidades horizontais iguais</translation>
    </message>
    <message>
        <source>Both objects have the same acceleration. How does B move relative to A?</source>
        <translation>Os dois objetos têm a mesma aceleração. Como B se move em relação a A?</translation>
    </message>
    <message>
        <source>Horizontal position of B relative to A, when B is launched</source>
        <translation>Posição horizontal de B em relação a A, quando B é lançado</translation>
    </message>
    <message>
        <source>Vertical position of B relative to A, when B is launched</source>
        <translation>Posição vertical de B em relação a A, quando B é lançado</translation>
    </message>
    <message>
        <source>Horizontal velocity of B relative to A</source>
        <translation>Velocidade horizontal de B em relação a A</translation>
    </message>
    <message>
        <source>Vertical velocity of B relative to A. It is constant, since gravity acts on both</source>
        <translation>Velocidade vertical de B em relação a A. É constante, pois a gravidade atua nos dois</translation>
    </message>
    <message>
        <source>At the closest approach, the relative position is perpendicular to the relative velocity</source>
        <translation>Na máxima aproximação, a posição relativa é perpendicular à velocidade relativa</translation>
    </message>
    <message>
        <source>The distance between them at that time</source>
        <translation>A distância entre eles nesse instante</translation>
    </message>
    <message>
        <source>They are still approaching each other when the first one lands</source>
        <translation>Eles ainda estão se aproximando quando o primeiro chega ao solo</translation>
    </message>
    <message>
        <source>They move apart from the moment that both are in flight</source>
        <translation>Eles se afastam desde o instante em que ambos estão em voo</translation>
    </message>
    <message>
        <source>The equation of the trajectory, using sec² = 1 + tan²</source>
        <translation>A equação da trajetória, usando sec² = 1 + tan²</translation>
    </message>
    <message>
        <source>The equation of the trajectory</source>
        <translation>A equação da trajetória</translation>
    </message>
    <message>
        <source>Write one equation for the horizontal motion, and one for the vertical motion.</source>
        <translation>Escreva uma equação para o movimento horizontal e outra para o vertical.</translation>
    </message>
    <message>
        <source>Vertically, the acceleration is constant</source>
        <translation>Na vertical, a aceleração é constante</translation>
    </message>
    <message>
        <source>Eliminate %1</source>
        <translation>Elimine %1</translation>
    </message>
    <message>
        <source>Eliminate %1, and use the identity sec² = 1 + tan²</source>
        <translation>Elimine %1 e use a identidade sec² = 1 + tan²</translation>
    </message>
    <message>
        <source>Divide each equation by its horizontal displacement, and subtract</source>
        <translation>Divida cada equação pelo seu deslocamento horizontal e subtraia</translation>
    </message>
    <message>
        <source>Eliminate the time between the horizontal and vertical equations, at the first point</source>
        <translation>Elimine o tempo entre as equações horizontal e vertical, no primeiro ponto</translation>
    </message>
    <message>
        <source>Do the same at the second point</source>
        <translation>Faça o mesmo no segundo ponto</translation>
    </message>
    <message>
        <source>Both points lie on the trajectory, so each gives an equation.</source>
        <translation>Os dois pontos pertencem à trajetória, então cada um dá uma equação.</translation>
    </message>
    <message>
        <source>Is there a standard result for this kind of launch?</source>
        <translation>Existe uma fórmula conhecida para esse tipo de lançamento?</translation>
    </message>
    <message>
        <source>The time of flight on level ground</source>
        <translation>O tempo de voo em solo horizontal</translation>
    </message>
    <message>
        <source>Multiply by the horizontal velocity, and use the double-angle formula</source>
        <translation>Multiplique pela velocidade horizontal e use a fórmula do arco duplo</translation>
    </message>
    <message>
        <source>Vertically, the displacement at the landing is zero</source>
        <translation>Na vertical, o deslocamento na chegada ao solo é nulo</translation>
    </message>
    <message>
        <source>The time to the highest point</source>
        <translation>O tempo de subida</translation>
    </message>
    <message>
        <source>The highest point is halfway along the range on level ground</source>
        <translation>Em solo horizontal, o ponto mais alto fica na metade do alcance</translation>
    </message>
    <message>
        <source>The maximum height of a projectile</source>
        <translation>A altura máxima de um projétil</translation>
    </message>
    <message>
        <source>The time to fall, with no initial vertical velocity</source>
        <translation>O tempo de queda, sem velocidade vertical inicial</translation>
    </message>
    <message>
        <source>The horizontal velocity times the time to fall</source>
        <translation>A velocidade horizontal vezes o tempo de queda</translation>
    </message>
    <message>
        <source>Write an equation in which the launch angle is the only variable that you can choose.</source>
        <translation>Escreva uma equação em que o ângulo de lançamento seja a única variável que você pode escolher.</translation>
    </message>
    <message>
        <source>The maximum value of the sine is 1</source>
        <translation>O valor máximo do seno é 1</translation>
    </message>
    <message>
        <source>The vertical component of the initial velocity must be as great as possible</source>
        <translation>A componente vertical da velocidade inicial deve ser a maior possível</translation>
    </message>
    <message>
        <source>At the landing, the displacement perpendicular to the ground is zero</source>
        <translation>Na chegada ao solo, o deslocamento perpendicular a ele é nulo</translation>
    </message>
    <message>
        <source>Multiply by the horizontal velocity, and use 2 cos A sin B = sin(A + B) − sin(A − B). The range along the slope is proportional to this</source>
        <translation>Multiplique pela velocidade horizontal e use 2 cos A sen B = sen(A + B) − sen(A − B). O alcance ao longo da rampa é proporcional a isso</translation>
    </message>
    <message>
        <source>At the limit of reach only one angle works, so b² = 4ac for this quadratic in the tangent</source>
        <translation>No limite do alcance só um ângulo serve, então b² = 4ac nesta equação do segundo grau na tangente</translation>
    </message>
    <message>
        <source>The repeated root of the quadratic</source>
        <translation>A raiz dupla da equação do segundo grau</translation>
    </message>
    <message>
        <source>Substitute the given ratio</source>
        <translation>Substitua a razão dada</translation>
    </message>
    <message>
        <source>Divide the first equation by the second</source>
        <translation>Divida a primeira equação pela segunda</translation>
    </message>
    <message>
        <source>Write the maximum height and the range in terms of the launch angle.</source>
        <translation>Escreva a altura máxima e o alcance em função do ângulo de lançamento.</translation>
    </message>
    <message>
        <source>Where to start</source>
        <translation>Por onde começar</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>The clearance is the height of the ball above the top of the wall</source>
        <translation>A folga é a altura da bola acima do topo do muro</translation>
    </message>
    <message>
        <source>How high is the ball when it reaches the wall?</source>
        <translation>A que altura está a bola quando chega ao muro?</translation>
    </message>
    <message>
        <source>The launch is aimed directly at the target</source>
        <translation>O lançamento aponta diretamente para o alvo</translation>
    </message>
    <message>
        <source>The position of the target gives the launch angle.</source>
        <translation>A posição do alvo dá o ângulo de lançamento.</translation>
    </message>
    <message>
        <source>Find the ratio</source>
        <translation>Calcule a razão</translation>
    </message>
    <message>
        <source>Find the difference</source>
        <translation>Calcule a diferença</translation>
    </message>
    <message>
        <source>Find each of the two values first.</source>
        <translation>Determine primeiro cada um dos dois valores.</translation>
    </message>
    <message>
        <source>%1 does not depend on %2</source>
        <translation>%1 não depende de %2</translation>
    </message>
    <message>
        <source>%1 is proportional to %2</source>
        <translation>%1 é proporcional a %2</translation>
    </message>
    <message>
        <source>%1 is inversely proportional to %2</source>
        <translation>%1 é inversamente proporcional a %2</translation>
    </message>
    <message>
        <source>Known values, with a prime for the other launch</source>
        <translation>Valores conhecidos, com uma linha (′) para o outro lançamento</translation>
    </message>
    <message>
        <source>Only one quantity changes. How does the result depend on it?</source>
        <translation>Só uma grandeza muda. Como o resultado depende dela?</translation>
    </message>
    <message>
        <source>Height at that point</source>
        <translation>Altura nesse ponto</translation>
    </message>
    <message>
        <source>Write down each given value with its unit, and name the unknown.</source>
        <translation>Anote cada dado com sua unidade e identifique a incógnita.</translation>
    </message>
    <message>
        <source>Check whether this happens at all during the motion.</source>
        <translation>Verifique se isso chega a acontecer durante o movimento.</translation>
    </message>
    <message>
        <source>Look at the working for the earlier parts.</source>
        <translation>Veja a resolução dos itens anteriores.</translation>
    </message>
    <message>
        <source>No standard formula gives this value. Try values, or follow the motion in small time steps.</source>
        <translation>Nenhuma fórmula conhecida dá esse valor. Teste valores ou acompanhe o movimento em pequenos passos de tempo.</translation>
    </message>
    <message>
        <source>The ball never reaches the wall, so there is no clearance</source>
        <translation>A bola nunca chega ao muro, então não há folga</translation>
    </message>
    <message>
        <source>There is no wall, so there is no clearance</source>
        <translation>Não há muro, então não há folga</translation>
    </message>
    <message>
        <source>There is no single moment at which %1 = %2, so this value does not exist</source>
        <translation>Não há um instante único em que %1 = %2, então este valor não existe</translation>
    </message>
    <message>
        <source>The object never lands, so this value does not exist</source>
        <translation>O objeto nunca chega ao solo, então este valor não existe</translation>
    </message>
    <message>
        <source>This quantity does not exist for this motion</source>
        <translation>Esta grandeza não existe para este movimento</translation>
    </message>
    <message>
        <source>The second value is zero, so the ratio does not exist</source>
        <translation>O segundo valor é zero, então a razão não existe</translation>
    </message>
    <message>
        <source>There is no school-level formula for this value, so it is found numerically</source>
        <translation>Não há fórmula do ensino médio para esse valor, então ele é obtido numericamente</translation>
    </message>
    <message>
        <source>Found numerically</source>
        <translation>Obtido numericamente</translation>
    </message>
    <message>
        <source>Found in an earlier part</source>
        <translation>Obtido em um item anterior</translation>
    </message>
    <message>
        <source>Write down the formula. %1</source>
        <translation>Escreva a fórmula. %1</translation>
    </message>
    <message>
        <source>Known values</source>
        <translation>Valores conhecidos</translation>
    </message>
    <message>
        <source>Make %1 the subject</source>
        <translation>Isole %1</translation>
    </message>
    <message>
        <source>Substitute for %1</source>
        <translation>Substitua %1</translation>
    </message>
    <message>
        <source>%1 (%2 s.f.)</source>
        <extracomment>Such as &quot;Time of flight (3 s.f.)&quot;</extracomment>
        <translation>%1 (%2 alg. sig.)</translation>
    </message>
    <message>
        <source>In the same way, the second solution is %1</source>
        <translation>Do mesmo modo, a segunda solução é %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>Joins two sentences</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Take the inverse sine</source>
        <translation>Aplique o arco seno</translation>
    </message>
    <message>
        <source>Take the inverse cosine</source>
        <translation>Aplique o arco cosseno</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>Aplique o arco tangente</translation>
    </message>
    <message>
        <source>Choose the angle in the correct quadrant</source>
        <translation>Escolha o ângulo do quadrante correto</translation>
    </message>
    <message>
        <source>A negative angle is below the horizontal</source>
        <translation>Um ângulo negativo fica abaixo da horizontal</translation>
    </message>
    <message>
        <source>Reject zero, which is the launch</source>
        <translation>Descarte o zero, que corresponde ao lançamento</translation>
    </message>
    <message>
        <source>Reject the negative root, which is before the launch</source>
        <translation>Descarte a raiz negativa, que é anterior ao lançamento</translation>
    </message>
    <message>
        <source>Reject the other root, which is behind the launch point</source>
        <translation>Descarte a outra raiz, que fica atrás do ponto de lançamento</translation>
    </message>
    <message>
        <source>The other root leads to a second solution</source>
        <translation>A outra raiz leva a uma segunda solução</translation>
    </message>
    <message>
        <source>Reject the smaller root, at which the object is still rising</source>
        <translation>Descarte a raiz menor, em que o objeto ainda está subindo</translation>
    </message>
    <message>
        <source>The smaller root is on the way up, and the larger on the way down</source>
        <translation>A raiz menor corresponde à subida, e a maior, à descida</translation>
    </message>
    <message>
        <source>The smaller root is the first time that this happens</source>
        <translation>A raiz menor é o primeiro instante em que isso acontece</translation>
    </message>
    <message>
        <source>The value cannot be negative</source>
        <translation>O valor não pode ser negativo</translation>
    </message>
    <message>
        <source>The other root does not fit the question</source>
        <translation>A outra raiz não convém ao problema</translation>
    </message>
    <message>
        <source>Raise both sides to the reciprocal power</source>
        <translation>Eleve os dois membros ao inverso do expoente</translation>
    </message>
    <message>
        <source>Take the negative square root</source>
        <translation>Tome a raiz quadrada negativa</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>Tome a raiz quadrada positiva</translation>
    </message>
    <message>
        <source>Rearrange</source>
        <translation>Reorganize</translation>
    </message>
    <message>
        <source>Rearrange into a quadratic equation</source>
        <translation>Reescreva como equação do segundo grau</translation>
    </message>
    <message>
        <source>A square cannot be negative</source>
        <translation>Um quadrado não pode ser negativo</translation>
    </message>
    <message>
        <source>Quadratic formula</source>
        <translation>Fórmula de Bhaskara</translation>
    </message>
    <message>
        <source>Both values are possible</source>
        <translation>Os dois valores são possíveis</translation>
    </message>
    <message>
        <source>Both values are possible. Continue with the last</source>
        <translation>Os dois valores são possíveis. Continue com o último</translation>
    </message>
    <message>
        <source>it is damaged, or was not copied completely</source>
        <translation>está danificado ou não foi copiado por completo</translation>
    </message>
    <message>
        <source>it contains more than the limit of %1 files</source>
        <translation>excede o limite de %1 arquivos</translation>
    </message>
    <message>
        <source>it contains a path that leaves its folder, “%1”</source>
        <translation>contém um caminho que sai da sua pasta, “%1”</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>está protegido por senha</translation>
    </message>
    <message>
        <source>There is not enough memory to make the file.</source>
        <translation>Não há memória suficiente para criar o arquivo.</translation>
    </message>
    <message>
        <source>its formulas have no saved values. Open it in a spreadsheet program, and save it again</source>
        <translation>as fórmulas não têm valores salvos. Abra o arquivo em um programa de planilhas e salve-o de novo</translation>
    </message>
    <message>
        <source>Formulas with no saved values were skipped.</source>
        <translation>As fórmulas sem valores salvos foram ignoradas.</translation>
    </message>
    <message>
        <source>The sheet “%1” was skipped: %2.</source>
        <translation>A planilha “%1” foi ignorada: %2.</translation>
    </message>
    <message>
        <source>it has a table larger than the limit of %1 MB</source>
        <translation>tem uma tabela que excede o limite de %1 MB</translation>
    </message>
    <message>
        <source>%1. Save the table as .xlsx, .ods, CSV or text, with columns t, x and y</source>
        <translation>%1. Salve a tabela como .xlsx, .ods, CSV ou texto, com as colunas t, x e y</translation>
    </message>
    <message>
        <source>it is an old .xls workbook, or is protected by a password. Save it as .xlsx without a password</source>
        <translation>é uma pasta de trabalho .xls antiga ou está protegido por senha. Salve-o como .xlsx sem senha</translation>
    </message>
    <message>
        <source>it is an archive that contains no workbook or Tracker file</source>
        <translation>é um arquivo compactado que não contém pasta de trabalho nem arquivo do Tracker</translation>
    </message>
    <message>
        <source>The heading “%1” was not recognised, so its column is taken to be %2 because of its position.</source>
        <translation>O cabeçalho “%1” não foi reconhecido, então a coluna é considerada %2 pela sua posição.</translation>
    </message>
    <message>
        <source>The heading “%1” was not recognised. If that column is a position, select it (--columns).</source>
        <translation>O cabeçalho “%1” não foi reconhecido. Se essa coluna for uma posição, selecione-a (--columns).</translation>
    </message>
    <message>
        <source>more than one column could be %1. Choose one (--columns)</source>
        <translation>mais de uma coluna pode ser %1. Escolha uma (--columns)</translation>
    </message>
    <message>
        <source>no time column was recognised. Specify what each column contains (--columns t,x,y), or give the time between rows (--time-unit 1/30)</source>
        <translation>nenhuma coluna de tempo foi reconhecida. Indique o que cada coluna contém (--columns t,x,y) ou informe o tempo entre as linhas (--time-unit 1/30)</translation>
    </message>
    <message>
        <source>it has velocities or accelerations but no position y, which a fit needs</source>
        <translation>há velocidades ou acelerações, mas não a posição y, necessária para o ajuste</translation>
    </message>
    <message>
        <source>no column of y positions was recognised. Specify what each column contains (--columns t,x,y)</source>
        <translation>nenhuma coluna de posições y foi reconhecida. Indique o que cada coluna contém (--columns t,x,y)</translation>
    </message>
    <message numerus="yes">
        <source>it has only %n columns, so there is none for %1</source>
        <translation>
            <numerusform>tem apenas %n coluna, então não há nenhuma para %1</numerusform>
            <numerusform>tem apenas %n colunas, então não há nenhuma para %1</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1: “%2” in column %3 is not a number</source>
        <translation>linha %1: “%2” na coluna %3 não é um número</translation>
    </message>
    <message>
        <source>it has frame numbers but no time column. Give the time between frames (--time-unit 1/30)</source>
        <translation>há números de quadro, mas não uma coluna de tempo. Informe o tempo entre os quadros (--time-unit 1/30)</translation>
    </message>
    <message>
        <source>the unit “%1” of column %2 was not recognised. Choose its unit (%3)</source>
        <translation>a unidade “%1” da coluna %2 não foi reconhecida. Escolha a unidade (%3)</translation>
    </message>
    <message>
        <source>column</source>
        <translation>coluna</translation>
    </message>
    <message>
        <source>line %1: the time goes backwards. The headings may be wrong, or there may be two throws. Specify what each column contains (--columns t,x,y)</source>
        <translation>linha %1: o tempo retrocede. Os cabeçalhos podem estar errados, ou pode haver dois lançamentos. Indique o que cada coluna contém (--columns t,x,y)</translation>
    </message>
    <message numerus="yes">
        <source>it has too few points: there are %n complete rows, and a fit needs 4 at different times</source>
        <translation>
            <numerusform>tem poucos pontos: há %n linha completa, e um ajuste precisa de 4 em instantes diferentes</numerusform>
            <numerusform>tem poucos pontos: há %n linhas completas, e um ajuste precisa de 4 em instantes diferentes</numerusform>
        </translation>
    </message>
    <message>
        <source>The rows are not in order of time, so each is taken to be one timed drop.</source>
        <translation>As linhas não estão em ordem de tempo, então cada uma é considerada uma queda cronometrada.</translation>
    </message>
    <message>
        <source>Rows skipped because of an empty cell: %1.</source>
        <translation>Linhas ignoradas por terem uma célula vazia: %1.</translation>
    </message>
    <message>
        <source>x and y were read in different units, as the headings state.</source>
        <translation>x e y foram lidos em unidades diferentes, como indicam os cabeçalhos.</translation>
    </message>
    <message>
        <source>There is no x column, so the motion is taken to be vertical.</source>
        <translation>Não há coluna x, então o movimento é considerado vertical.</translation>
    </message>
    <message>
        <source>line %1: “%2”</source>
        <translation>linha %1: “%2”</translation>
    </message>
    <message>
        <source>%1 could have a decimal comma or a thousands separator. Choose the decimal mark (--decimal)</source>
        <translation>%1 pode ter vírgula decimal ou separador de milhares. Escolha o separador decimal (--decimal)</translation>
    </message>
    <message>
        <source>The file uses both commas and points. %1 was read with a thousands separator.</source>
        <translation>O arquivo usa vírgulas e pontos. %1 foi lido com separador de milhares.</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of 10,000 characters</source>
        <translation>a linha %1 excede o limite de 10 000 caracteres</translation>
    </message>
    <message>
        <source>it has no rows with a time and a position as numbers</source>
        <translation>não há linhas com tempo e posição numéricos</translation>
    </message>
    <message>
        <source>it has more than the limit of a million rows</source>
        <translation>excede o limite de um milhão de linhas</translation>
    </message>
    <message>
        <source>line %1 has more than the limit of 100 columns</source>
        <translation>a linha %1 excede o limite de 100 colunas</translation>
    </message>
    <message>
        <source>it has more than the limit of 30 million cells</source>
        <translation>excede o limite de 30 milhões de células</translation>
    </message>
    <message>
        <source>Lines of text among the data were skipped: %1, starting at line %2.</source>
        <translation>Linhas de texto ignoradas no meio dos dados: %1, a partir da linha %2.</translation>
    </message>
    <message>
        <source>line %1 has more cells than the header. If its commas are decimal marks, save the file with semicolons between the cells</source>
        <translation>a linha %1 tem mais células que o cabeçalho. Se as vírgulas forem decimais, salve o arquivo com ponto e vírgula entre as células</translation>
    </message>
    <message>
        <source>A workbook can have at most %1 rows, and this table has %2. Save it as CSV instead.</source>
        <translation>Uma pasta de trabalho pode ter no máximo %1 linhas, e esta tabela tem %2. Salve-a como CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be created: %1.</source>
        <translation>Não foi possível criar a pasta de trabalho: %1.</translation>
    </message>
    <message>
        <source>it has no axes or no frame rate</source>
        <translation>não tem eixos ou não tem taxa de quadros</translation>
    </message>
    <message>
        <source>no point mass has been tracked in it</source>
        <translation>nenhum ponto de massa foi rastreado nele</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>linhas %1 a %2</translation>
    </message>
    <message>
        <source>The ball does not accelerate downwards. Check the camera tilt, and the first and last frames of the flight.</source>
        <translation>A bola não acelera para baixo. Confira a inclinação da câmera e o primeiro e o último quadro do voo.</translation>
    </message>
    <message>
        <source>If the video was recorded at %1 frames per second, g is %2. Slow-motion files often do not state their true frame rate.</source>
        <translation>Se o vídeo foi gravado a %1 quadros por segundo, g vale %2. Arquivos em câmera lenta muitas vezes não informam a taxa de quadros real.</translation>
    </message>
    <message>
        <source>g is too large if the scale was farther from the camera than the ball, or is shorter than the length you entered.</source>
        <translation>g fica grande demais se a escala estava mais longe da câmera que a bola, ou se é menor que o comprimento informado.</translation>
    </message>
    <message>
        <source>g is too small if the scale was nearer to the camera than the ball, or if the camera pointed up or down.</source>
        <translation>g fica pequeno demais se a escala estava mais perto da câmera que a bola, ou se a câmera apontava para cima ou para baixo.</translation>
    </message>
    <message>
        <source>The camera may have pointed up or down, which you can correct with a rectangle of known size.</source>
        <translation>A câmera podia estar apontada para cima ou para baixo, o que você pode corrigir com um retângulo de tamanho conhecido.</translation>
    </message>
    <message>
        <source>The file&apos;s times are uneven, but the points fit evenly spaced frames better.</source>
        <translation>Os tempos do arquivo são irregulares, mas os pontos se ajustam melhor a quadros igualmente espaçados.</translation>
    </message>
    <message numerus="yes">
        <source>%n uncertain points are left out until you accept them.</source>
        <translation>
            <numerusform>%n ponto incerto fica de fora até você aceitá-lo.</numerusform>
            <numerusform>%n pontos incertos ficam de fora até você aceitá-los.</numerusform>
        </translation>
    </message>
    <message>
        <source>The track may not be the ball&apos;s. Step through the orange points, and accept or correct them.</source>
        <translation>O rastro pode não ser o da bola. Percorra os pontos laranja e aceite-os ou corrija-os.</translation>
    </message>
    <message>
        <source>The flight has too few points to check the result.</source>
        <translation>O voo tem poucos pontos para verificar o resultado.</translation>
    </message>
    <message>
        <source>The points do not lie on one free flight. Check the track, and the first and last frames of the flight.</source>
        <translation>Os pontos não pertencem a um único voo livre. Confira o rastro e o primeiro e o último quadro do voo.</translation>
    </message>
    <message>
        <source>The point in frame %1 is an outlier.</source>
        <translation>O ponto do quadro %1 é discrepante.</translation>
    </message>
    <message>
        <source>The background has too little detail to show whether the camera moved. A movement of a few pixels would change g by several per cent.</source>
        <translation>O fundo tem poucos detalhes para mostrar se a câmera se moveu. Um movimento de poucos pixels alteraria g em vários por cento.</translation>
    </message>
    <message numerus="yes">
        <source>The camera moved by %n pixels. That movement has been removed.</source>
        <translation>
            <numerusform>A câmera se moveu %n pixel. Esse movimento foi removido.</numerusform>
            <numerusform>A câmera se moveu %n pixels. Esse movimento foi removido.</numerusform>
        </translation>
    </message>
    <message>
        <source>The acceleration is %1° from the picture&apos;s vertical, so this may not be a free fall. If the camera was tilted, set its tilt under “Axes and time”.</source>
        <translation>A aceleração forma %1° com a vertical da imagem, então talvez não seja uma queda livre. Se a câmera estava inclinada, defina a inclinação em “Eixos e tempo”.</translation>
    </message>
    <message>
        <source>This video repeats each frame %1 times. Only the first copy is used.</source>
        <translation>Este vídeo repete cada quadro %1 vezes. Só a primeira cópia é usada.</translation>
    </message>
    <message>
        <source>The video has lost a frame before frame %1. The times allow for that.</source>
        <translation>O vídeo perdeu um quadro antes do quadro %1. Os tempos levam isso em conta.</translation>
    </message>
    <message>
        <source>There is no frame %1: the video has frames 0 to %2.</source>
        <translation>Não existe o quadro %1: o vídeo tem os quadros 0 a %2.</translation>
    </message>
    <message>
        <source>That point is outside the frame, which is %1 by %2 pixels.</source>
        <translation>Esse ponto está fora do quadro, que tem %1 por %2 pixels.</translation>
    </message>
    <message>
        <source>The radius must be from 1 to %1 pixels.</source>
        <translation>O raio deve ter de 1 a %1 pixels.</translation>
    </message>
    <message>
        <source>The video cannot be read: %1.</source>
        <translation>Não é possível ler o vídeo: %1.</translation>
    </message>
    <message>
        <source>Tracking was cancelled.</source>
        <translation>O rastreamento foi cancelado.</translation>
    </message>
    <message>
        <source>its frames are %1 by %2 pixels, but each side must be from %3 to %4</source>
        <translation>os quadros têm %1 por %2 pixels, mas cada lado deve ter de %3 a %4</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>não é um arquivo</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>o arquivo não existe</translation>
    </message>
    <message>
        <source>it has sound but no picture</source>
        <translation>tem som, mas não tem imagem</translation>
    </message>
    <message>
        <source>it is not an MP4, MOV, WebM or AVI video</source>
        <translation>não é um vídeo MP4, MOV, WebM ou AVI</translation>
    </message>
    <message>
        <source>its video codec is not supported (%1)</source>
        <translation>o codec de vídeo não é compatível (%1)</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 frames</source>
        <translation>excede o limite de %1 quadros</translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation>o carregamento foi cancelado</translation>
    </message>
    <message>
        <source>its frames are damaged</source>
        <translation>os quadros estão danificados</translation>
    </message>
    <message>
        <source>frame %1 is damaged</source>
        <translation>o quadro %1 está danificado</translation>
    </message>
    <message>
        <source>FFmpeg could not be loaded</source>
        <translation>não foi possível carregar o FFmpeg</translation>
    </message>
    <message>
        <source>this build of Arcwise does not support video</source>
        <translation>esta compilação do Arcwise não tem suporte a vídeo</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2.</source>
        <translation>Não é possível abrir “%1”: %2.</translation>
    </message>
    <message>
        <source>The video “%1” was not found. Put it in the lesson&apos;s folder, or open it again.</source>
        <translation>O vídeo “%1” não foi encontrado. Coloque-o na pasta da aula ou abra-o de novo.</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>%1 maiúsculo</translation>
    </message>
    <message>
        <source>significant figures</source>
        <translation>algarismos significativos</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>Read aloud for the question mark in &quot;t = ?&quot;</extracomment>
        <translation>incógnita</translation>
    </message>
    <message>
        <source>Its first impact is at x = %1, y = %2.</source>
        <translation>O primeiro impacto ocorre em x = %1, y = %2.</translation>
    </message>
    <message>
        <source>The last impact is at x = %1, y = %2, after %3.</source>
        <translation>O último impacto ocorre em x = %1, y = %2, após %3.</translation>
    </message>
    <message>
        <source>Its next branch</source>
        <translation>O ramo seguinte</translation>
    </message>
    <message>
        <source>It meets the x axis at: %1.</source>
        <translation>Encontra o eixo x em: %1.</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>O solo</translation>
    </message>
    <message>
        <source>A wall or surface</source>
        <translation>Um muro ou uma superfície</translation>
    </message>
    <message>
        <source>rises, most steeply in the middle</source>
        <translation>sobe, de forma mais íngreme no meio</translation>
    </message>
    <message>
        <source>rises, least steeply in the middle</source>
        <translation>sobe, de forma menos íngreme no meio</translation>
    </message>
    <message>
        <source>falls, most steeply in the middle</source>
        <translation>desce, de forma mais íngreme no meio</translation>
    </message>
    <message>
        <source>falls, least steeply in the middle</source>
        <translation>desce, de forma menos íngreme no meio</translation>
    </message>
    <message>
        <source>ends where it began</source>
        <translation>termina onde começou</translation>
    </message>
    <message>
        <source>Your mark: %1.</source>
        <translation>Sua marca: %1.</translation>
    </message>
    <message>
        <source>Your sketch</source>
        <translation>Seu esboço</translation>
    </message>
    <message>
        <source>from the sliders</source>
        <extracomment>Written beside the curve that the sliders make, where there is also a fitted one</extracomment>
        <translation>segundo os controles</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>--%1 does not apply to --format %2.</source>
        <translation>--%1 não se aplica a --format %2.</translation>
    </message>
    <message>
        <source>You can also name the file with --page-file.</source>
        <translation>Você também pode indicar o arquivo com --page-file.</translation>
    </message>
    <message>
        <source>“%1” is an input to this command. Choose another name for the output.</source>
        <translation>“%1” é uma entrada deste comando. Escolha outro nome para a saída.</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom accepts at most %2. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>Este link tem %1 caracteres, e o Google Sala de Aula aceita no máximo %2. Para um link curto, armazene a aula em um arquivo na pasta da página web.</translation>
    </message>
    <message>
        <source>Write a homework or a lesson for students, or for a learning platform</source>
        <translation>Gera uma tarefa ou uma aula para os estudantes ou para uma plataforma de ensino</translation>
    </message>
    <message>
        <source>lesson (the default), html, scorm, moodle, or qti for Canvas</source>
        <translation>lesson (o padrão), html, scorm, moodle, ou qti para o Canvas</translation>
    </message>
    <message>
        <source>The number of versions of each question, for moodle and qti</source>
        <translation>O número de versões de cada questão, para moodle e qti</translation>
    </message>
    <message>
        <source>A lesson to explore instead of homework, for lesson and html</source>
        <translation>Uma aula para explorar em vez de uma tarefa, para lesson e html</translation>
    </message>
    <message>
        <source>The web page arcwise.html, if this installation has none</source>
        <translation>A página web arcwise.html, se esta instalação não a tiver</translation>
    </message>
    <message>
        <source>Students&apos; copy</source>
        <translation>Cópia dos estudantes</translation>
    </message>
    <message>
        <source>Print a link that opens the lesson in the web page</source>
        <translation>Exibe um link que abre a aula na página web</translation>
    </message>
    <message>
        <source>Address of your school&apos;s Arcwise page</source>
        <translation>Endereço da página do Arcwise da sua escola</translation>
    </message>
    <message>
        <source>Give the formula with --claim.</source>
        <translation>Informe a fórmula com --claim.</translation>
    </message>
    <message>
        <source>Check a formula against a model</source>
        <translation>Verifica uma fórmula em um modelo</translation>
    </message>
    <message>
        <source>The equation to check, in the model&apos;s symbols</source>
        <translation>A equação a verificar, com os símbolos do modelo</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opções:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Exemplos:</translation>
    </message>
    <message>
        <source>option</source>
        <translation>opção</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Não é possível gravar a saída: %1.</translation>
    </message>
    <message>
        <source>Open the window, with a lesson, a video or a table</source>
        <translation>Abre a janela, com uma aula, um vídeo ou uma tabela</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of projectile motion.</source>
        <translation>O Arcwise ensina a matemática do lançamento de projéteis.</translation>
    </message>
    <message>
        <source>Run any command with --help to see its options and examples.</source>
        <translation>Execute qualquer comando com --help para ver suas opções e exemplos.</translation>
    </message>
    <message>
        <source>Print JSON, at full precision</source>
        <translation>Exibe JSON, com precisão total</translation>
    </message>
    <message>
        <source>Give the output file with -o FILE.</source>
        <translation>Informe o arquivo de saída com -o ARQUIVO.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number from 0 to 2147483647.</source>
        <translation>%1: “%2” não é um número inteiro de 0 a 2147483647.</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>Give the unknown parameter with --find.</source>
        <translation>Informe a incógnita com --find.</translation>
    </message>
    <message>
        <source>A worked solution needs a question. Give --result or --find.</source>
        <translation>Uma resolução comentada precisa de uma questão. Informe --result ou --find.</translation>
    </message>
    <message>
        <source>The symbols for the initial speed and angle</source>
        <translation>Os símbolos da velocidade inicial e do ângulo</translation>
    </message>
    <message>
        <source>Use this course&apos;s letters and equations</source>
        <translation>Usa as letras e as equações deste currículo</translation>
    </message>
    <message>
        <source>Show each step&apos;s result, or every line with its reason</source>
        <translation>Mostra o resultado de cada passo ou todas as linhas com justificativa</translation>
    </message>
    <message>
        <source>Derive from areas under graphs, or by integration</source>
        <translation>Deduz por áreas sob os gráficos ou por integração</translation>
    </message>
    <message>
        <source>The form of the equations in a worked solution</source>
        <translation>A forma das equações em uma resolução comentada</translation>
    </message>
    <message>
        <source>The standard results that a worked solution may quote</source>
        <translation>As fórmulas conhecidas que uma resolução comentada pode citar</translation>
    </message>
    <message>
        <source>Use exact values at special angles</source>
        <translation>Usa valores exatos nos ângulos notáveis</translation>
    </message>
    <message>
        <source>Standard, vertex and factored forms</source>
        <translation>Formas geral, canônica e fatorada</translation>
    </message>
    <message>
        <source>Show only the steps that lead to this result</source>
        <translation>Mostra só os passos que levam a este resultado</translation>
    </message>
    <message>
        <source>Print a worked solution for each --result, or for --find</source>
        <translation>Exibe uma resolução comentada para cada --result ou para --find</translation>
    </message>
    <message>
        <source>Plain text, LaTeX for amsmath, or MathML</source>
        <translation>Texto simples, LaTeX para amsmath ou MathML</translation>
    </message>
    <message>
        <source>Print the derivation with the given values</source>
        <translation>Exibe a dedução com os valores dados</translation>
    </message>
    <message>
        <source>size: write it as WIDTHxHEIGHT in pixels, such as 1600x1000.</source>
        <translation>size: escreva como LARGURAxALTURA em pixels, como 1600x1000.</translation>
    </message>
    <message>
        <source>view: a slide deck takes charts, stage or stage+charts.</source>
        <translation>view: uma apresentação de slides aceita charts, stage ou stage+charts.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with a slide deck.</source>
        <translation>--%1 não pode ser usada com uma apresentação de slides.</translation>
    </message>
    <message>
        <source>time: it must not be negative.</source>
        <translation>time: não pode ser negativo.</translation>
    </message>
    <message>
        <source>A lesson has its own values, so NAME=VALUE cannot be used with it.</source>
        <translation>Uma aula tem seus próprios valores, então NOME=VALOR não pode ser usado com ela.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>Não é possível abrir “%1”: %2</translation>
    </message>
    <message>
        <source>slide: the number must be from 1 to %1.</source>
        <translation>slide: o número deve ser de 1 a %1.</translation>
    </message>
    <message>
        <source>scenery: “%1” is available only for a projectile.</source>
        <translation>scenery: “%1” só está disponível para um projétil.</translation>
    </message>
    <message>
        <source>Export a picture, an animation or a slide deck</source>
        <translation>Exporta uma imagem, uma animação ou uma apresentação de slides</translation>
    </message>
    <message>
        <source>The output file: %1</source>
        <translation>O arquivo de saída: %1</translation>
    </message>
    <message>
        <source>What to draw (default: charts)</source>
        <translation>O que desenhar (padrão: charts)</translation>
    </message>
    <message>
        <source>The charts to draw: channels against t, Y:X, or energy_bars</source>
        <translation>Os gráficos a desenhar: canais em função de t, Y:X ou energy_bars</translation>
    </message>
    <message>
        <source>The printed size, the resolution and the text size for a destination</source>
        <translation>O tamanho impresso, a resolução e o tamanho do texto para um destino</translation>
    </message>
    <message>
        <source>The printed size of the tick labels. Other text is in proportion</source>
        <translation>O tamanho impresso dos números dos eixos. O restante do texto é proporcional</translation>
    </message>
    <message>
        <source>The size in pixels</source>
        <translation>O tamanho em pixels</translation>
    </message>
    <message>
        <source>The printed resolution in dots per inch (default: 200)</source>
        <translation>A resolução de impressão em pontos por polegada (padrão: 200)</translation>
    </message>
    <message>
        <source>The colour theme</source>
        <translation>O tema de cores</translation>
    </message>
    <message>
        <source>The background: the slide&apos;s own, graph paper, or a name such as cliff (default: own, or paper with the print theme)</source>
        <translation>O cenário: o do próprio slide, papel quadriculado ou um nome como cliff (padrão: own, ou paper com o tema print)</translation>
    </message>
    <message>
        <source>The moment to show, with its cursor (default: the end of the motion)</source>
        <translation>O instante a mostrar, com seu cursor (padrão: o fim do movimento)</translation>
    </message>
    <message>
        <source>Show the slide&apos;s video behind the trajectory</source>
        <translation>Mostra o vídeo do slide atrás da trajetória</translation>
    </message>
    <message>
        <source>Hide every answer, leaving blank axes to sketch on</source>
        <translation>Oculta todas as respostas, deixando eixos em branco para esboçar</translation>
    </message>
    <message>
        <source>Show everything that the lesson hides at first</source>
        <translation>Mostra tudo o que a aula oculta no início</translation>
    </message>
    <message>
        <source>Export only this slide, counting from 1</source>
        <translation>Exporta só este slide, contando a partir de 1</translation>
    </message>
    <message>
        <source>A title above the figure</source>
        <translation>Um título acima da figura</translation>
    </message>
    <message>
        <source>List the given values</source>
        <translation>Lista os valores dados</translation>
    </message>
    <message>
        <source>List the equations of the curves</source>
        <translation>Lista as equações das curvas</translation>
    </message>
    <message>
        <source>Show the view from the ground beside the observer&apos;s view</source>
        <translation>Mostra a vista do solo ao lado da vista do observador</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>eixo</translation>
    </message>
    <message>
        <source>%1: no chart has “%2” on an axis. Add one with --charts.</source>
        <translation>%1: nenhum gráfico tem “%2” em um eixo. Adicione um com --charts.</translation>
    </message>
    <message>
        <source>Write the range as LOW..HIGH, such as 0..30.</source>
        <translation>Escreva o intervalo como MÍNIMO..MÁXIMO, como 0..30.</translation>
    </message>
    <message>
        <source>compare: give one parameter and its values, such as angle=30,45,60.</source>
        <translation>compare: informe um parâmetro e seus valores, como angle=30,45,60.</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>parâmetro</translation>
    </message>
    <message>
        <source>Draw one run for each value of a parameter</source>
        <translation>Desenha uma simulação para cada valor de um parâmetro</translation>
    </message>
    <message>
        <source>The range, and optionally the step, of every axis that shows a channel or t</source>
        <translation>O intervalo e, opcionalmente, o passo de todo eixo que mostra um canal ou t</translation>
    </message>
    <message>
        <source>The title of every axis that shows a channel or t</source>
        <translation>O título de todo eixo que mostra um canal ou t</translation>
    </message>
    <message>
        <source>The grid (default: major)</source>
        <translation>A grade (padrão: major)</translation>
    </message>
    <message>
        <source>%1: put the name of a channel and = first, such as y=…</source>
        <translation>%1: ponha antes o nome de um canal e =, como y=…</translation>
    </message>
    <message>
        <source>--from must not be later than --to.</source>
        <translation>--from não pode ser posterior a --to.</translation>
    </message>
    <message>
        <source>it contains %1 trials (%2). Choose one with --run, or choose the columns with --columns</source>
        <translation>contém %1 ensaios (%2). Escolha um com --run ou escolha as colunas com --columns</translation>
    </message>
    <message>
        <source>run: the number must be from 1 to %1.</source>
        <translation>run: o número deve ser de 1 a %1.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>Não é possível ler “%1”: %2.</translation>
    </message>
    <message>
        <source>These values were given but are not used in the fit: %1. To hold a fitted parameter constant, use --fix.</source>
        <translation>Estes valores foram informados, mas não são usados no ajuste: %1. Para manter constante um parâmetro ajustado, use --fix.</translation>
    </message>
    <message>
        <source>Give a file of measurements.</source>
        <translation>Informe um arquivo de medidas.</translation>
    </message>
    <message>
        <source>Only two-dimensional equations with at least one parameter can be fitted.</source>
        <translation>Só é possível ajustar equações bidimensionais com pelo menos um parâmetro.</translation>
    </message>
    <message>
        <source>Fit a model to measured positions</source>
        <translation>Ajusta um modelo a posições medidas</translation>
    </message>
    <message>
        <source>The model to fit</source>
        <translation>O modelo a ajustar</translation>
    </message>
    <message>
        <source>Hold a parameter constant at its given value; may be repeated</source>
        <translation>Mantém um parâmetro constante no valor dado; pode ser repetida</translation>
    </message>
    <message>
        <source>The contents of the columns, in order; - skips a column</source>
        <translation>O conteúdo das colunas, em ordem; - ignora uma coluna</translation>
    </message>
    <message>
        <source>The unit of the positions, or the size of one pixel</source>
        <translation>A unidade das posições ou o tamanho de um pixel</translation>
    </message>
    <message>
        <source>The unit of the times, or the duration of one frame</source>
        <translation>A unidade dos tempos ou a duração de um quadro</translation>
    </message>
    <message>
        <source>Reverse an axis; may be repeated</source>
        <translation>Inverte um eixo; pode ser repetida</translation>
    </message>
    <message>
        <source>The first time to include, as written in the file</source>
        <translation>O primeiro instante a incluir, como escrito no arquivo</translation>
    </message>
    <message>
        <source>The last time to include</source>
        <translation>O último instante a incluir</translation>
    </message>
    <message>
        <source>The trial, sheet or track to use, counting from 1</source>
        <translation>O ensaio, a planilha ou o rastro a usar, contando a partir de 1</translation>
    </message>
    <message>
        <source>The decimal mark, if the file is ambiguous</source>
        <translation>O separador decimal, se o arquivo for ambíguo</translation>
    </message>
    <message>
        <source>The encoding of a text file, if its headings are misread</source>
        <translation>A codificação de um arquivo de texto, se os cabeçalhos forem mal lidos</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>raízes</translation>
    </message>
    <message>
        <source>turning points</source>
        <translation>extremos</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>interseção com o eixo vertical</translation>
    </message>
    <message>
        <source>intersections</source>
        <translation>interseções</translation>
    </message>
    <message>
        <source>Graph functions, and print their roots, turning points and intersections</source>
        <translation>Traça gráficos de funções e exibe suas raízes, extremos e interseções</translation>
    </message>
    <message>
        <source>Where to start looking for the points of a function that is not a polynomial</source>
        <translation>Onde começar a procurar os pontos de uma função não polinomial</translation>
    </message>
    <message>
        <source>Where to stop looking for them</source>
        <translation>Onde parar de procurá-los</translation>
    </message>
    <message>
        <source>“%1” is not of the form %2.</source>
        <translation>“%1” não está na forma %2.</translation>
    </message>
    <message>
        <source>“%1”: the homework has slides 1 to %2.</source>
        <translation>“%1”: a tarefa tem os slides 1 a %2.</translation>
    </message>
    <message>
        <source>“%1”: the number of parts on that slide is %2.</source>
        <translation>“%1”: o número de itens desse slide é %2.</translation>
    </message>
    <message>
        <source>“%1”: the number of choices on that slide is %2.</source>
        <translation>“%1”: o número de alternativas desse slide é %2.</translation>
    </message>
    <message>
        <source>“%1”: that part is not answered by typing. Give a choice with --choice, and mark a sketch in the table of marks.</source>
        <translation>“%1”: esse item não tem resposta digitada. Informe uma alternativa com --choice e corrija os esboços na tabela de notas.</translation>
    </message>
    <message>
        <source>An answer can have at most %1 characters.</source>
        <translation>Uma resposta pode ter no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Give the student&apos;s name with --name NAME.</source>
        <translation>Informe o nome do estudante com --name NOME.</translation>
    </message>
    <message>
        <source>That is a teacher&apos;s lesson. Give the students&apos; copy, which `arcwise assign` writes.</source>
        <translation>Essa é a aula do professor. Informe a cópia dos estudantes, gerada por `arcwise assign`.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 hand-in files, or the folder that contains them.</source>
        <translation>Informe de 1 a %1 arquivos de entrega ou a pasta que os contém.</translation>
    </message>
    <message>
        <source>“%1”: the name must end in .pdf, .docx or .zip.</source>
        <translation>“%1”: o nome deve terminar em .pdf, .docx ou .zip.</translation>
    </message>
    <message>
        <source>Give exactly one lesson file.</source>
        <translation>Informe exatamente um arquivo de aula.</translation>
    </message>
    <message>
        <source>“%1” is the name of a hand-in. Give the marks a name that ends in .csv or .xlsx.</source>
        <translation>“%1” é o nome de uma entrega. Dê às notas um nome terminado em .csv ou .xlsx.</translation>
    </message>
    <message>
        <source>None of the files could be marked.</source>
        <translation>Não foi possível corrigir nenhum dos arquivos.</translation>
    </message>
    <message>
        <source>Write a hand-in from answers that a student gave on paper</source>
        <translation>Gera uma entrega com as respostas que um estudante deu em papel</translation>
    </message>
    <message>
        <source>The student&apos;s name, which determines the numbers in the questions</source>
        <translation>O nome do estudante, que determina os números das questões</translation>
    </message>
    <message>
        <source>An answer exactly as written; slides and parts count from 1</source>
        <translation>Uma resposta exatamente como foi escrita; slides e itens contam a partir de 1</translation>
    </message>
    <message>
        <source>The choice in a multiple-choice question, counting from 1</source>
        <translation>A alternativa de uma questão de múltipla escolha, contando a partir de 1</translation>
    </message>
    <message>
        <source>The hand-in file to write</source>
        <translation>O arquivo de entrega a gravar</translation>
    </message>
    <message>
        <source>Mark the homework that was handed in</source>
        <translation>Corrige as tarefas entregues</translation>
    </message>
    <message>
        <source>The table of marks, as CSV or .xlsx</source>
        <translation>A tabela de notas, em CSV ou .xlsx</translation>
    </message>
    <message>
        <source>The students&apos; feedback sheets, as one PDF or .docx, or as a zip file with a PDF for each</source>
        <translation>As folhas de devolutiva dos estudantes, em um só PDF ou .docx, ou em um arquivo zip com um PDF para cada um</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>em vez de %1</translation>
    </message>
    <message>
        <source>Parameters, with their defaults and allowed values:</source>
        <translation>Parâmetros, com seus valores padrão e permitidos:</translation>
    </message>
    <message>
        <source>Quantities that vary with time (channels):</source>
        <translation>Grandezas que variam com o tempo (canais):</translation>
    </message>
    <message>
        <source>Results:</source>
        <translation>Resultados:</translation>
    </message>
    <message>
        <source>List the models with their parameters, channels and results</source>
        <translation>Lista os modelos com seus parâmetros, canais e resultados</translation>
    </message>
    <message>
        <source>%1: the number must be from 1 to %2.</source>
        <translation>%1: o número deve ser de 1 a %2.</translation>
    </message>
    <message>
        <source>topic</source>
        <translation>assunto</translation>
    </message>
    <message>
        <source>Write a lesson of new practice questions</source>
        <translation>Gera uma aula com novas questões de treino</translation>
    </message>
    <message>
        <source>The level, from 1 to 3</source>
        <translation>O nível, de 1 a 3</translation>
    </message>
    <message>
        <source>The number of questions</source>
        <translation>O número de questões</translation>
    </message>
    <message>
        <source>The same seed always gives the same numbers</source>
        <translation>A mesma semente sempre dá os mesmos números</translation>
    </message>
    <message>
        <source>The lesson file to write</source>
        <translation>O arquivo de aula a gravar</translation>
    </message>
    <message>
        <source>The strobe picture is left out. %1</source>
        <translation>A imagem estroboscópica foi omitida. %1</translation>
    </message>
    <message>
        <source>Write the lab report of a lesson&apos;s measurements</source>
        <translation>Gera o relatório de laboratório das medidas de uma aula</translation>
    </message>
    <message>
        <source>The report, as PDF or .docx</source>
        <translation>O relatório, em PDF ou .docx</translation>
    </message>
    <message>
        <source>The paper size</source>
        <translation>O tamanho do papel</translation>
    </message>
    <message>
        <source>seen-from: an observer is available only for a projectile.</source>
        <translation>seen-from: o observador só está disponível para um projétil.</translation>
    </message>
    <message>
        <source>seen-from: there is no such body. To add it, give it a value such as %1=0.</source>
        <translation>seen-from: esse corpo não existe. Para adicioná-lo, dê a ele um valor como %1=0.</translation>
    </message>
    <message>
        <source>seen-from: the speed must be at most 10⁸ m/s.</source>
        <translation>seen-from: a velocidade deve ser de no máximo 10⁸ m/s.</translation>
    </message>
    <message>
        <source>An equation for the model custom or graph; may be repeated</source>
        <translation>Uma equação para o modelo custom ou graph; pode ser repetida</translation>
    </message>
    <message>
        <source>Only the models custom and graph accept --equation.</source>
        <translation>Só os modelos custom e graph aceitam --equation.</translation>
    </message>
    <message>
        <source>A solid surface through these points; may be repeated</source>
        <translation>Uma superfície sólida que passa por estes pontos; pode ser repetida</translation>
    </message>
    <message>
        <source>A wall at this position and of this height, which adds the result clearance</source>
        <translation>Um muro nesta posição e com esta altura, que acrescenta o resultado clearance</translation>
    </message>
    <message>
        <source>wall: a wall is available only for a projectile.</source>
        <translation>wall: o muro só está disponível para um projétil.</translation>
    </message>
    <message>
        <source>wall: the height cannot be negative, and neither number can exceed 10⁹ m.</source>
        <translation>wall: a altura não pode ser negativa, e nenhum dos números pode exceder 10⁹ m.</translation>
    </message>
    <message>
        <source>Use the frame of reference of an observer with this velocity, or of another body</source>
        <translation>Usa o referencial de um observador com esta velocidade ou o de outro corpo</translation>
    </message>
    <message>
        <source>%1: give pairs of numbers with decimal points, such as 10,2.44.</source>
        <translation>%1: informe pares de números com ponto decimal, como 10,2.44.</translation>
    </message>
    <message>
        <source>Give a model: %1.</source>
        <translation>Informe um modelo: %1.</translation>
    </message>
    <message>
        <source>variant: the number must be from 1 to %1.</source>
        <translation>variant: o número deve ser de 1 a %1.</translation>
    </message>
    <message>
        <source>Give either --pupil, or --variant and --seed.</source>
        <translation>Informe --pupil ou então --variant e --seed.</translation>
    </message>
    <message>
        <source>List a lesson&apos;s questions and answers</source>
        <translation>Lista as questões e respostas de uma aula</translation>
    </message>
    <message>
        <source>Use the numbers of this version of the worksheet, counting from 1</source>
        <translation>Usa os números desta versão da lista de exercícios, contando a partir de 1</translation>
    </message>
    <message>
        <source>Use this student&apos;s homework numbers</source>
        <translation>Usa os números da tarefa deste estudante</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>“%1” não está na forma NOME=VALOR.</translation>
    </message>
    <message>
        <source>%1 changes during the motion, so give a time or a point: “%2 at t=1”.</source>
        <translation>%1 varia durante o movimento, então informe um instante ou um ponto: “%2 at t=1”.</translation>
    </message>
    <message>
        <source>%1 is a parameter, so write “%2” without --given.</source>
        <translation>%1 é um parâmetro, então escreva “%2” sem --given.</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>canal</translation>
    </message>
    <message>
        <source>The ball never reaches the wall, so there is no clearance.</source>
        <translation>A bola nunca chega ao muro, então não há folga.</translation>
    </message>
    <message>
        <source>The motion never has %1.</source>
        <translation>O movimento nunca tem %1.</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>impacto</translation>
    </message>
    <message>
        <source>through: write the point as X,Y with decimal points, such as 10,2.44.</source>
        <translation>through: escreva o ponto como X,Y com ponto decimal, como 10,2.44.</translation>
    </message>
    <message>
        <source>The clearance needs a wall: give --wall X,HEIGHT.</source>
        <translation>A folga precisa de um muro: informe --wall X,ALTURA.</translation>
    </message>
    <message>
        <source>Up to three unknown parameters</source>
        <translation>Até três parâmetros como incógnitas</translation>
    </message>
    <message>
        <source>A known result, a relation such as b_speed=speed, or a value at a given time or point such as “y=5 at t=1”; may be repeated</source>
        <translation>Um resultado conhecido, uma relação como b_speed=speed ou um valor em um dado instante ou ponto, como “y=5 at t=1”; pode ser repetida</translation>
    </message>
    <message>
        <source>A point that the trajectory passes through; may be repeated</source>
        <translation>Um ponto por onde a trajetória passa; pode ser repetida</translation>
    </message>
    <message>
        <source>A result or an unknown to maximise</source>
        <translation>Um resultado ou uma incógnita a maximizar</translation>
    </message>
    <message>
        <source>A result or an unknown to minimise</source>
        <translation>Um resultado ou uma incógnita a minimizar</translation>
    </message>
    <message>
        <source>Print the results, or solve for unknown parameters</source>
        <translation>Exibe os resultados ou determina parâmetros desconhecidos</translation>
    </message>
    <message>
        <source>Also print all values at each time when this holds</source>
        <translation>Exibe também todos os valores em cada instante em que isto vale</translation>
    </message>
    <message>
        <source>count: fire at least one shot.</source>
        <translation>count: faça pelo menos um disparo.</translation>
    </message>
    <message>
        <source>Give the parameters that vary with --vary, and the result to measure with --result.</source>
        <translation>Informe os parâmetros que variam com --vary e o resultado a medir com --result.</translation>
    </message>
    <message>
        <source>None of the shots has a value for %1.</source>
        <translation>Nenhum dos disparos tem valor para %1.</translation>
    </message>
    <message>
        <source>Fire many shots with random errors</source>
        <translation>Faz muitos disparos com erros aleatórios</translation>
    </message>
    <message>
        <source>A parameter&apos;s standard deviation; may be repeated</source>
        <translation>O desvio padrão de um parâmetro; pode ser repetida</translation>
    </message>
    <message>
        <source>The result to measure</source>
        <translation>O resultado a medir</translation>
    </message>
    <message>
        <source>The number of shots, up to ten million (default: 10000)</source>
        <translation>O número de disparos, até dez milhões (padrão: 10000)</translation>
    </message>
    <message>
        <source>The position of the target</source>
        <translation>A posição do alvo</translation>
    </message>
    <message>
        <source>The distance from the target that counts as a hit</source>
        <translation>A distância do alvo que conta como acerto</translation>
    </message>
    <message>
        <source>Also write every shot to a .csv or .xlsx file</source>
        <translation>Grava também todos os disparos em um arquivo .csv ou .xlsx</translation>
    </message>
    <message>
        <source>Print a table of the motion as CSV</source>
        <translation>Exibe uma tabela do movimento em CSV</translation>
    </message>
    <message>
        <source>The time step between rows</source>
        <translation>O passo de tempo entre as linhas</translation>
    </message>
    <message>
        <source>Write the table to a .csv or .xlsx file</source>
        <translation>Grava a tabela em um arquivo .csv ou .xlsx</translation>
    </message>
    <message>
        <source>Give one video, and the ball&apos;s position with --start FRAME --at X,Y.</source>
        <translation>Informe um vídeo e a posição da bola com --start QUADRO --at X,Y.</translation>
    </message>
    <message>
        <source>at: give one point, as X,Y.</source>
        <translation>at: informe um ponto, como X,Y.</translation>
    </message>
    <message>
        <source>fps: the frame rate must be from 0.001 to 1000000.</source>
        <translation>fps: a taxa de quadros deve ser de 0.001 a 1000000.</translation>
    </message>
    <message>
        <source>scale: give two different pixels and the real distance between them, such as 40,300,40,100,1m.</source>
        <translation>scale: informe dois pixels distintos e a distância real entre eles, como 40,300,40,100,1m.</translation>
    </message>
    <message>
        <source>The table would replace the video. Choose another name.</source>
        <translation>A tabela substituiria o vídeo. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Track a ball through a video</source>
        <translation>Rastreia uma bola em um vídeo</translation>
    </message>
    <message>
        <source>The frame in which the ball&apos;s position is given, counting from 0</source>
        <translation>O quadro em que a posição da bola é dada, contando a partir de 0</translation>
    </message>
    <message>
        <source>The ball&apos;s position in pixels, with y measured down from the top</source>
        <translation>A posição da bola em pixels, com y medido de cima para baixo</translation>
    </message>
    <message>
        <source>The ball&apos;s radius in pixels (default: measured from the frame)</source>
        <translation>O raio da bola em pixels (padrão: medido no quadro)</translation>
    </message>
    <message>
        <source>The last frame (default: until the ball leaves or comes to rest)</source>
        <translation>O último quadro (padrão: até a bola sair ou parar)</translation>
    </message>
    <message>
        <source>Also track backwards from the start frame</source>
        <translation>Rastreia também para trás a partir do quadro inicial</translation>
    </message>
    <message>
        <source>Two pixels and the real distance between them</source>
        <translation>Dois pixels e a distância real entre eles</translation>
    </message>
    <message>
        <source>Frames per second (default: the file&apos;s frame rate)</source>
        <translation>Quadros por segundo (padrão: a taxa de quadros do arquivo)</translation>
    </message>
    <message>
        <source>The camera stood still, although the background is too plain to show it</source>
        <translation>A câmera ficou parada, embora o fundo seja uniforme demais para mostrar isso</translation>
    </message>
    <message>
        <source>Write a lesson&apos;s worksheet and its answer key</source>
        <translation>Gera a lista de exercícios de uma aula e seu gabarito</translation>
    </message>
    <message>
        <source>The worksheet, as PDF or .docx</source>
        <translation>A lista de exercícios, em PDF ou .docx</translation>
    </message>
    <message>
        <source>The mark scheme, as PDF or .docx</source>
        <translation>O gabarito, em PDF ou .docx</translation>
    </message>
    <message>
        <source>The number of versions with different numbers, up to 40</source>
        <translation>O número de versões com números diferentes, até 40</translation>
    </message>
    <message>
        <source>Leave no room for working</source>
        <translation>Não deixa espaço para a resolução</translation>
    </message>
    <message>
        <source>command</source>
        <translation>comando</translation>
    </message>
    <message>
        <source>There is no display on which to open the window. Run arcwise --help for the commands that work without one.</source>
        <translation>Não há tela em que abrir a janela. Execute arcwise --help para ver os comandos que funcionam sem ela.</translation>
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
        <translation>arcsen, arcseno, arcosseno, asen</translation>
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
        <translation>cosseno</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>tg, tang, tangente</translation>
    </message>
    <message>
        <source>sqrt</source>
        <translation>raiz</translation>
    </message>
    <message>
        <source>arccos</source>
        <translation>arcocosseno</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English, but the name of this file&apos;s language in that language</extracomment>
        <translation>Português</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Independence of horizontal and vertical motion</source>
        <translation>Independência dos movimentos horizontal e vertical</translation>
    </message>
    <message>
        <source>One ball is dropped as another is launched horizontally.</source>
        <translation>Uma bola é abandonada enquanto outra é lançada horizontalmente.</translation>
    </message>
    <message>
        <source>Treat the horizontal and vertical motions of a projectile separately.</source>
        <translation>Tratar separadamente os movimentos horizontal e vertical de um projétil.</translation>
    </message>
    <message>
        <source>A horizontal velocity keeps an object in the air for longer.</source>
        <translation>Uma velocidade horizontal mantém o objeto mais tempo no ar.</translation>
    </message>
    <message>
        <source>Begin by flicking one coin off a desk as another drops, and ask the class to listen. Take a show of hands on each question before and after a minute&apos;s discussion in pairs.</source>
        <translation>Comece dando um peteleco em uma moeda para fora da mesa enquanto outra cai, e peça à turma que escute. Faça uma votação em cada questão antes e depois de um minuto de discussão em duplas.</translation>
    </message>
    <message>
        <source>Which lands first?</source>
        <translation>Qual chega primeiro ao solo?</translation>
    </message>
    <message>
        <source>One ball is dropped from a height of {height}. At the same instant, another is launched horizontally from the same point at {speed}. Which lands first? Find the time of flight.</source>
        <translation>Uma bola é abandonada de uma altura de {height}. No mesmo instante, outra é lançada horizontalmente do mesmo ponto a {speed}. Qual chega primeiro ao solo? Determine o tempo de voo.</translation>
    </message>
    <message>
        <source>They land together, after {flight_time}. The horizontal velocity does not affect the vertical motion.</source>
        <translation>Elas chegam juntas, após {flight_time}. A velocidade horizontal não afeta o movimento vertical.</translation>
    </message>
    <message>
        <source>Play it slowly: the two balls are at the same height in every strobe image.</source>
        <translation>Reproduza devagar: as duas bolas estão na mesma altura em todas as imagens estroboscópicas.</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>A bola abandonada</translation>
    </message>
    <message>
        <source>Its path is shorter, but the launched ball moves faster. Both have the same vertical motion.</source>
        <translation>O caminho dela é mais curto, mas a bola lançada é mais rápida. As duas têm o mesmo movimento vertical.</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>Chegam juntas</translation>
    </message>
    <message>
        <source>The launched ball</source>
        <translation>A bola lançada</translation>
    </message>
    <message>
        <source>Its initial velocity is horizontal, so it has no effect on the vertical motion.</source>
        <translation>A velocidade inicial dela é horizontal, então não afeta o movimento vertical.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>What shape is the trajectory?</source>
        <translation>Qual é a forma da trajetória?</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}. Which trajectory does it follow? Find how far from the table it lands.</source>
        <translation>Uma bolinha de gude rola para fora de uma mesa de {height} de altura a {speed}. Que trajetória ela segue? Determine a que distância da mesa ela cai.</translation>
    </message>
    <message>
        <source>The trajectory curves from the edge: the horizontal velocity is constant while the downward velocity increases. The marble lands {range} from the table.</source>
        <translation>A trajetória se curva desde a borda: a velocidade horizontal é constante, enquanto a velocidade para baixo aumenta. A bolinha cai a {range} da mesa.</translation>
    </message>
    <message>
        <source>Many students choose the second trajectory, which they know from cartoons. Ask them when gravity starts to act.</source>
        <translation>Muitos estudantes escolhem a segunda trajetória, que conhecem dos desenhos animados. Pergunte quando a gravidade começa a atuar.</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Uma reta</translation>
    </message>
    <message>
        <source>That would need a constant downward velocity, but gravity accelerates the marble.</source>
        <translation>Isso exigiria uma velocidade constante para baixo, mas a gravidade acelera a bolinha.</translation>
    </message>
    <message>
        <source>Horizontal, then vertical</source>
        <translation>Horizontal, depois vertical</translation>
    </message>
    <message>
        <source>The horizontal velocity does not run out, and gravity acts from the start. The two motions happen at the same time.</source>
        <translation>A velocidade horizontal não se esgota, e a gravidade atua desde o início. Os dois movimentos são simultâneos.</translation>
    </message>
    <message>
        <source>A parabola</source>
        <translation>Uma parábola</translation>
    </message>
    <message>
        <source>Four times the height</source>
        <translation>O quádruplo da altura</translation>
    </message>
    <message>
        <source>A ball launched horizontally from a height of {1.height} lands as shown. It is now launched at the same speed from a height of {height}. By what factor does the range increase?</source>
        <translation>Uma bola lançada horizontalmente de uma altura de {1.height} cai como mostrado. Agora ela é lançada com a mesma velocidade de uma altura de {height}. Por qual fator o alcance é multiplicado?</translation>
    </message>
    <message>
        <source>The range increases by a factor of {range / 1.range}, because the time of flight is proportional to the square root of the height.</source>
        <translation>O alcance é multiplicado por {range / 1.range}, pois o tempo de voo é proporcional à raiz quadrada da altura.</translation>
    </message>
    <message>
        <source>Many students answer four. Ask how fast the ball is falling over the extra height.</source>
        <translation>Muitos estudantes respondem quatro. Pergunte com que velocidade a bola cai ao longo da altura adicional.</translation>
    </message>
    <message>
        <source>From the lower height</source>
        <translation>Da altura menor</translation>
    </message>
    <message>
        <source>Strobe photographs and motion graphs</source>
        <translation>Fotografias estroboscópicas e gráficos do movimento</translation>
    </message>
    <message>
        <source>Images at equal time intervals show the two components of the motion.</source>
        <translation>Imagens em intervalos de tempo iguais mostram as duas componentes do movimento.</translation>
    </message>
    <message>
        <source>Sketch graphs of displacement, velocity and acceleration against time, horizontally and vertically.</source>
        <translation>Esboçar gráficos de deslocamento, velocidade e aceleração em função do tempo, na horizontal e na vertical.</translation>
    </message>
    <message>
        <source>At the highest point the ball is at rest and no force acts on it.</source>
        <translation>No ponto mais alto, a bola está em repouso e nenhuma força atua nela.</translation>
    </message>
    <message>
        <source>Ask a student to sketch a prediction on the board before each reveal. The sketch stays on the screen for comparison.</source>
        <translation>Peça a alguém da turma que esboce uma previsão na lousa antes de cada revelação. O esboço fica na tela para comparação.</translation>
    </message>
    <message>
        <source>Horizontal and vertical displacement</source>
        <translation>Deslocamentos horizontal e vertical</translation>
    </message>
    <message>
        <source>A strobe lamp casts a ball’s shadow on the ground and on a wall. Sketch $x$ and $y$ against time. Find the horizontal displacement after 2 s.</source>
        <translation>Uma lâmpada estroboscópica projeta a sombra de uma bola no solo e em um muro. Esboce $x$ e $y$ em função do tempo. Determine o deslocamento horizontal após 2 s.</translation>
    </message>
    <message>
        <source>The shadow on the ground moves at constant velocity, and has travelled {x at t=2}. The shadow on the wall slows down, stops and returns.</source>
        <translation>A sombra no solo se move com velocidade constante e percorreu {x at t=2}. A sombra no muro perde velocidade, para e retorna.</translation>
    </message>
    <message>
        <source>Match each row of dots to its graph.</source>
        <translation>Associe cada fileira de pontos ao seu gráfico.</translation>
    </message>
    <message>
        <source>Is the ball ever at rest?</source>
        <translation>A bola fica em repouso em algum instante?</translation>
    </message>
    <message>
        <source>A ball is launched at {speed}, {angle} above the horizontal. Sketch both components of its velocity against time. Find its speed at the highest point.</source>
        <translation>Uma bola é lançada a {speed}, {angle} acima da horizontal. Esboce as duas componentes da velocidade em função do tempo. Determine o módulo da velocidade no ponto mais alto.</translation>
    </message>
    <message>
        <source>The ball is never at rest. At the highest point only the vertical component is zero, and the horizontal component is still {vx at vy=0}.</source>
        <translation>A bola nunca fica em repouso. No ponto mais alto, só a componente vertical é nula, e a componente horizontal continua valendo {vx at vy=0}.</translation>
    </message>
    <message>
        <source>Jump to the highest point and look at the velocity arrows.</source>
        <translation>Vá para o ponto mais alto e observe as setas da velocidade.</translation>
    </message>
    <message>
        <source>At the highest point</source>
        <translation>No ponto mais alto</translation>
    </message>
    <message>
        <source>What is the ball’s acceleration at the highest point of its trajectory?</source>
        <translation>Qual é a aceleração da bola no ponto mais alto da trajetória?</translation>
    </message>
    <message>
        <source>The acceleration is {gravity} downwards, as it is throughout the flight. The vertical velocity is zero there, but it is still changing.</source>
        <translation>A aceleração é de {gravity} para baixo, como em todo o voo. A velocidade vertical é nula nesse ponto, mas continua variando.</translation>
    </message>
    <message>
        <source>Ask what the ball would do next if its acceleration were zero.</source>
        <translation>Pergunte o que a bola faria em seguida se a aceleração fosse nula.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Zero</translation>
    </message>
    <message>
        <source>Its velocity would then stay constant, and it would never come down.</source>
        <translation>A velocidade ficaria então constante, e a bola nunca desceria.</translation>
    </message>
    <message>
        <source>$g$, downwards</source>
        <translation>$g$, para baixo</translation>
    </message>
    <message>
        <source>Forwards</source>
        <translation>Para a frente</translation>
    </message>
    <message>
        <source>There is no forward force. The horizontal velocity is constant because no horizontal force acts.</source>
        <translation>Não há força para a frente. A velocidade horizontal é constante porque nenhuma força horizontal atua.</translation>
    </message>
    <message>
        <source>Gradients and areas of motion graphs</source>
        <translation>Inclinações e áreas nos gráficos do movimento</translation>
    </message>
    <message>
        <source>Find velocity from a displacement–time graph, and displacement from a velocity–time graph.</source>
        <translation>Obter a velocidade pelo gráfico deslocamento × tempo e o deslocamento pelo gráfico velocidade × tempo.</translation>
    </message>
    <message>
        <source>Velocity is the gradient of a displacement–time graph. Displacement is the area under a velocity–time graph.</source>
        <translation>A velocidade é a inclinação do gráfico deslocamento × tempo. O deslocamento é a área sob o gráfico velocidade × tempo.</translation>
    </message>
    <message>
        <source>A motion graph is a picture of the trajectory.</source>
        <translation>O gráfico de um movimento é um desenho da trajetória.</translation>
    </message>
    <message>
        <source>After each reveal, drag along a chart and compare the two readings.</source>
        <translation>Após cada revelação, arraste ao longo de um gráfico e compare as duas leituras.</translation>
    </message>
    <message>
        <source>From height to velocity</source>
        <translation>Da altura à velocidade</translation>
    </message>
    <message>
        <source>The graph shows a ball’s height against time. Sketch its vertical velocity against time. Find the vertical velocity after 3 s.</source>
        <translation>O gráfico mostra a altura de uma bola em função do tempo. Esboce a velocidade vertical em função do tempo. Determine a velocidade vertical após 3 s.</translation>
    </message>
    <message>
        <source>The vertical velocity is the gradient of the height graph, and decreases at a constant rate. After 3 s it is {vy at t=3}, so the ball is falling.</source>
        <translation>A velocidade vertical é a inclinação do gráfico da altura e diminui a uma taxa constante. Após 3 s ela vale {vy at t=3}, então a bola está descendo.</translation>
    </message>
    <message>
        <source>Many students draw another parabola. Ask where the gradient of the first graph is zero.</source>
        <translation>Muitos estudantes desenham outra parábola. Pergunte onde a inclinação do primeiro gráfico é zero.</translation>
    </message>
    <message>
        <source>From velocity to height</source>
        <translation>Da velocidade à altura</translation>
    </message>
    <message>
        <source>The graph shows a ball’s vertical velocity against time. Sketch its height against time. Find the maximum height.</source>
        <translation>O gráfico mostra a velocidade vertical de uma bola em função do tempo. Esboce a altura em função do tempo. Determine a altura máxima.</translation>
    </message>
    <message>
        <source>The height is the area under the graph. The triangle above the time axis has area {apex_height}, and the equal triangle below it brings the ball back to the ground.</source>
        <translation>A altura é a área sob o gráfico. O triângulo acima do eixo do tempo tem área {apex_height}, e o triângulo igual abaixo dele traz a bola de volta ao solo.</translation>
    </message>
    <message>
        <source>Drag the cursor to watch the area increase and then decrease.</source>
        <translation>Arraste o cursor para ver a área aumentar e depois diminuir.</translation>
    </message>
    <message>
        <source>Launching from a moving vehicle</source>
        <translation>Lançamento de um veículo em movimento</translation>
    </message>
    <message>
        <source>The same projectile, seen from the ground and by an observer who moves with the launcher.</source>
        <translation>O mesmo projétil, visto do solo e por um observador que se move com o lançador.</translation>
    </message>
    <message>
        <source>A released object keeps the velocity of the vehicle that carried it.</source>
        <translation>Um objeto solto mantém a velocidade do veículo que o transportava.</translation>
    </message>
    <message>
        <source>An object released from a moving vehicle is left behind.</source>
        <translation>Um objeto solto de um veículo em movimento fica para trás.</translation>
    </message>
    <message>
        <source>Ask a student to walk across the room at constant speed and throw a ball vertically upwards.</source>
        <translation>Peça a alguém da turma que atravesse a sala com velocidade constante e lance uma bola verticalmente para cima.</translation>
    </message>
    <message>
        <source>Thrown vertically on a train</source>
        <translation>Lançamento vertical em um trem</translation>
    </message>
    <message>
        <source>A train moves at {launcher_vx}. A passenger throws a ball straight up at {speed}. Where does it land? Find its range.</source>
        <translation>Um trem se move a {launcher_vx}. Um passageiro lança uma bola verticalmente para cima a {speed}. Onde ela cai? Determine seu alcance.</translation>
    </message>
    <message>
        <source>It lands next to the passenger. The ball keeps the train’s horizontal velocity, so both travel {range}.</source>
        <translation>Ela cai junto ao passageiro. A bola mantém a velocidade horizontal do trem, então ambos percorrem {range}.</translation>
    </message>
    <message>
        <source>Ask what would happen if the train braked.</source>
        <translation>Pergunte o que aconteceria se o trem freasse.</translation>
    </message>
    <message>
        <source>Behind the passenger</source>
        <translation>Atrás do passageiro</translation>
    </message>
    <message>
        <source>The ball had the train’s velocity before it was thrown, and no horizontal force changes that.</source>
        <translation>A bola já tinha a velocidade do trem antes de ser lançada, e nenhuma força horizontal muda isso.</translation>
    </message>
    <message>
        <source>Next to the passenger</source>
        <translation>Junto ao passageiro</translation>
    </message>
    <message>
        <source>Ahead of the passenger</source>
        <translation>À frente do passageiro</translation>
    </message>
    <message>
        <source>The throw was vertical, so it did not change the horizontal velocity.</source>
        <translation>O lançamento foi vertical, então não alterou a velocidade horizontal.</translation>
    </message>
    <message>
        <source>What does the passenger see?</source>
        <translation>O que o passageiro vê?</translation>
    </message>
    <message>
        <source>Another ball is thrown vertically upwards at {speed}, and is observed from the platform and from the train. Do the two observers measure the same time of flight? Find that time.</source>
        <translation>Outra bola é lançada verticalmente para cima a {speed} e é observada da plataforma e do trem. Os dois observadores medem o mesmo tempo de voo? Determine esse tempo.</translation>
    </message>
    <message>
        <source>One observer sees a parabola and the other a straight line, but both see the same vertical motion, which takes {flight_time}.</source>
        <translation>Um observador vê uma parábola, e o outro, uma reta, mas ambos veem o mesmo movimento vertical, que dura {flight_time}.</translation>
    </message>
    <message>
        <source>Both frames of reference are equally valid.</source>
        <translation>Os dois referenciais são igualmente válidos.</translation>
    </message>
    <message>
        <source>A parcel dropped from a plane</source>
        <translation>Um pacote solto de um avião</translation>
    </message>
    <message>
        <source>A plane flying horizontally at {speed}, at a height of {height}, releases a parcel. Which trajectory does an observer on the ground see? Find the horizontal distance that the parcel travels.</source>
        <translation>Um avião que voa horizontalmente a {speed}, a uma altura de {height}, solta um pacote. Que trajetória um observador no solo vê? Determine a distância horizontal percorrida pelo pacote.</translation>
    </message>
    <message>
        <source>The parcel stays directly below the plane, so it must be released {range} before the target.</source>
        <translation>O pacote fica sempre exatamente abaixo do avião, então deve ser solto {range} antes do alvo.</translation>
    </message>
    <message>
        <source>In a film taken from the plane, the parcel appears to fall straight down or backwards.</source>
        <translation>Em uma filmagem feita do avião, o pacote parece cair na vertical ou para trás.</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Para trás</translation>
    </message>
    <message>
        <source>Air resistance can make it fall behind the plane, but it never moves backwards over the ground.</source>
        <translation>A resistência do ar pode fazê-lo ficar atrás do avião, mas ele nunca se move para trás em relação ao solo.</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>Direto para baixo</translation>
    </message>
    <message>
        <source>That is what the pilot sees. Relative to the ground, the parcel still has the plane’s horizontal velocity.</source>
        <translation>Isso é o que o piloto vê. Em relação ao solo, o pacote ainda tem a velocidade horizontal do avião.</translation>
    </message>
    <message>
        <source>Launching from a cliff</source>
        <translation>Lançamento de um penhasco</translation>
    </message>
    <message>
        <source>Projectiles that land below their launch point.</source>
        <translation>Projéteis que caem abaixo do ponto de lançamento.</translation>
    </message>
    <message>
        <source>Find the time of flight from a quadratic equation, and reject the root that does not apply.</source>
        <translation>Obter o tempo de voo por uma equação do segundo grau e descartar a raiz que não convém.</translation>
    </message>
    <message>
        <source>The time to fall always equals the time to rise.</source>
        <translation>O tempo de descida é sempre igual ao tempo de subida.</translation>
    </message>
    <message>
        <source>When the quadratic has been solved, ask what the negative root means.</source>
        <translation>Depois de resolver a equação do segundo grau, pergunte o que significa a raiz negativa.</translation>
    </message>
    <message>
        <source>Time of flight from a cliff</source>
        <translation>Tempo de voo a partir de um penhasco</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed}, {angle} above the horizontal, from a cliff {height} high. Mark where it lands. Find the time of flight.</source>
        <translation>Uma pedra é lançada a {speed}, {angle} acima da horizontal, de um penhasco de {height} de altura. Marque onde ela cai. Determine o tempo de voo.</translation>
    </message>
    <message>
        <source>The stone rises for {apex_time} and hits the water after {flight_time}. It falls further than it rises, so the highest point is not halfway.</source>
        <translation>A pedra sobe durante {apex_time} e atinge a água após {flight_time}. Ela desce mais do que sobe, então o ponto mais alto não fica na metade do voo.</translation>
    </message>
    <message>
        <source>After twice the time to the highest point, the stone is only level with the top of the cliff.</source>
        <translation>Após o dobro do tempo de subida, a pedra ainda está no nível do topo do penhasco.</translation>
    </message>
    <message>
        <source>Upwards or downwards?</source>
        <translation>Para cima ou para baixo?</translation>
    </message>
    <message>
        <source>Two stones are thrown from a cliff at {speed}, one above the horizontal and one below it. Which hits the water at the greater speed? Find that speed.</source>
        <translation>Duas pedras são lançadas de um penhasco a {speed}, uma acima da horizontal e outra abaixo. Qual atinge a água com maior velocidade? Determine o módulo dessa velocidade.</translation>
    </message>
    <message>
        <source>Both hit the water at {impact_speed}. The first passes the level of the cliff top again at the speed with which the second was thrown.</source>
        <translation>As duas atingem a água a {impact_speed}. A primeira volta a passar pelo nível do topo do penhasco com a velocidade com que a segunda foi lançada.</translation>
    </message>
    <message>
        <source>Conservation of energy gives the same answer in one line.</source>
        <translation>A conservação da energia dá a mesma resposta em uma linha.</translation>
    </message>
    <message>
        <source>The one thrown upwards</source>
        <translation>A lançada para cima</translation>
    </message>
    <message>
        <source>It falls further, but the extra speed that it gains equals the speed that it lost while rising.</source>
        <translation>Ela cai de mais alto, mas a velocidade adicional que ganha é igual à que perdeu na subida.</translation>
    </message>
    <message>
        <source>The one thrown downwards</source>
        <translation>A lançada para baixo</translation>
    </message>
    <message>
        <source>It arrives sooner, but not at a greater speed.</source>
        <translation>Ela chega antes, mas não com maior velocidade.</translation>
    </message>
    <message>
        <source>The speeds are equal</source>
        <translation>As velocidades têm o mesmo módulo</translation>
    </message>
    <message>
        <source>Thrown upwards</source>
        <translation>Lançada para cima</translation>
    </message>
    <message>
        <source>Finding the launch speed</source>
        <translation>Determinando a velocidade inicial</translation>
    </message>
    <message>
        <source>A ball rolls horizontally off a cliff {height} high, and lands {range} from the foot of the cliff. Find its launch speed.</source>
        <translation>Uma bola rola horizontalmente para fora de um penhasco de {height} de altura e cai a {range} da base dele. Determine sua velocidade inicial.</translation>
    </message>
    <message>
        <source>The fall takes {flight_time}, whatever the launch speed. To travel {range} in that time, the ball needs a speed of {speed}.</source>
        <translation>A queda dura {flight_time}, qualquer que seja a velocidade inicial. Para percorrer {range} nesse tempo, a bola precisa de uma velocidade de {speed}.</translation>
    </message>
    <message>
        <source>The time is common to the horizontal and vertical motions, so find it first.</source>
        <translation>O tempo é comum aos movimentos horizontal e vertical, então determine-o primeiro.</translation>
    </message>
    <message>
        <source>The range formula</source>
        <translation>A fórmula do alcance</translation>
    </message>
    <message>
        <source>Derive the formula for the range on level ground, and use it.</source>
        <translation>Deduza e use a fórmula do alcance do lançamento oblíquo em solo horizontal.</translation>
    </message>
    <message>
        <source>Derive R = v₀² sin 2θ / g, and use it to predict how the range changes.</source>
        <translation>Deduzir R = v₀² sen 2θ / g e usá-la para prever como o alcance varia.</translation>
    </message>
    <message>
        <source>Doubling the launch speed doubles the range.</source>
        <translation>Dobrar a velocidade inicial dobra o alcance.</translation>
    </message>
    <message>
        <source>Ctrl+D shows every line of the general derivation. In homework, a formula is accepted as well as a number.</source>
        <translation>Ctrl+D mostra todas as linhas da dedução geral. Na tarefa, aceita-se tanto uma fórmula quanto um número.</translation>
    </message>
    <message>
        <source>Time of flight, then range</source>
        <translation>Tempo de voo, depois alcance</translation>
    </message>
    <message>
        <source>A cannonball is fired at {speed}, {angle} above level ground. Find its time of flight and its range.</source>
        <translation>Uma bala de canhão é disparada a {speed}, formando {angle} com o solo horizontal. Determine o tempo de voo e o alcance.</translation>
    </message>
    <message>
        <source>The vertical motion gives a time of flight of {flight_time}. The horizontal motion then gives $R = v_0^2 sin(2θ)/g = {range}$.</source>
        <translation>O movimento vertical dá um tempo de voo de {flight_time}. O movimento horizontal dá então $R = v_0^2 sin(2θ)/g = {range}$.</translation>
    </message>
    <message>
        <source>Ask the class to combine the two equations before you reveal the formula.</source>
        <translation>Peça à turma que combine as duas equações antes de você revelar a fórmula.</translation>
    </message>
    <message>
        <source>A greater launch speed</source>
        <translation>Uma velocidade inicial maior</translation>
    </message>
    <message>
        <source>The first cannonball was fired at {1.speed}. The second is fired at {speed}, at the same angle. By what factor does the range increase?</source>
        <translation>A primeira bala de canhão foi disparada a {1.speed}. A segunda é disparada a {speed}, com o mesmo ângulo. Por qual fator o alcance é multiplicado?</translation>
    </message>
    <message>
        <source>By a factor of {range / 1.range}: both the horizontal velocity and the time of flight increase, so $R ∝ v_0^2$.</source>
        <translation>Por {range / 1.range}: tanto a velocidade horizontal quanto o tempo de voo aumentam, então $R ∝ v_0^2$.</translation>
    </message>
    <message>
        <source>Point out the two places where the launch speed appears in the working.</source>
        <translation>Aponte os dois lugares em que a velocidade inicial aparece na resolução.</translation>
    </message>
    <message>
        <source>The range doubles</source>
        <translation>O alcance dobra</translation>
    </message>
    <message>
        <source>That allows for the greater horizontal velocity, but not for the longer time of flight.</source>
        <translation>Isso leva em conta a maior velocidade horizontal, mas não o maior tempo de voo.</translation>
    </message>
    <message>
        <source>The range is four times as great</source>
        <translation>O alcance quadruplica</translation>
    </message>
    <message>
        <source>The range less than doubles</source>
        <translation>O alcance não chega a dobrar</translation>
    </message>
    <message>
        <source>Air resistance would reduce the range, but it is ignored here.</source>
        <translation>A resistência do ar reduziria o alcance, mas aqui ela é desprezada.</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>Primeiro disparo</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>Na Lua</translation>
    </message>
    <message>
        <source>The same shot is fired on the Moon, where $g = {gravity}$. Find the ratio of its range there to its range on the Earth.</source>
        <translation>O mesmo disparo é feito na Lua, onde $g = {gravity}$. Determine a razão entre o alcance na Lua e o alcance na Terra.</translation>
    </message>
    <message>
        <source>The ratio is {range / 1.range}, since $R ∝ 1/g$.</source>
        <translation>A razão é {range / 1.range}, pois $R ∝ 1/g$.</translation>
    </message>
    <message>
        <source>The two trajectories are similar: one is an enlargement of the other.</source>
        <translation>As duas trajetórias são semelhantes: uma é uma ampliação da outra.</translation>
    </message>
    <message>
        <source>On the Earth</source>
        <translation>Na Terra</translation>
    </message>
    <message>
        <source>Range and launch angle</source>
        <translation>Alcance e ângulo de lançamento</translation>
    </message>
    <message>
        <source>How the range depends on the launch angle.</source>
        <translation>Como o alcance depende do ângulo de lançamento.</translation>
    </message>
    <message>
        <source>Explain why the range has a maximum, and when the angle for maximum range changes.</source>
        <translation>Explicar por que o alcance tem um máximo e quando o ângulo de alcance máximo muda.</translation>
    </message>
    <message>
        <source>The range is always greatest at 45°.</source>
        <translation>O alcance é sempre máximo a 45°.</translation>
    </message>
    <message>
        <source>All three slides can be demonstrated with a garden hose.</source>
        <translation>Os três slides podem ser demonstrados com uma mangueira de jardim.</translation>
    </message>
    <message>
        <source>Complementary angles</source>
        <translation>Ângulos complementares</translation>
    </message>
    <message>
        <source>One cannonball is fired at {1.angle} to the horizontal. A second is fired at the same speed at {angle}. Where does it land? Find its time of flight.</source>
        <translation>Uma bala de canhão é disparada formando {1.angle} com a horizontal. Outra é disparada com a mesma velocidade, a {angle}. Onde ela cai? Determine seu tempo de voo.</translation>
    </message>
    <message>
        <source>Complementary launch angles give the same range. The second cannonball lands {range} away, after {flight_time}.</source>
        <translation>Ângulos de lançamento complementares dão o mesmo alcance. A segunda bala cai a {range} de distância, após {flight_time}.</translation>
    </message>
    <message>
        <source>The higher trajectory has a longer time of flight and a smaller horizontal velocity, by the same factor.</source>
        <translation>A trajetória mais alta tem tempo de voo maior e velocidade horizontal menor, pelo mesmo fator.</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>Mais perto</translation>
    </message>
    <message>
        <source>Its horizontal velocity is smaller, but its time of flight is longer.</source>
        <translation>A velocidade horizontal é menor, mas o tempo de voo é maior.</translation>
    </message>
    <message>
        <source>At the same point</source>
        <translation>No mesmo ponto</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Mais longe</translation>
    </message>
    <message>
        <source>Its time of flight is longer, but its horizontal velocity is smaller.</source>
        <translation>O tempo de voo é maior, mas a velocidade horizontal é menor.</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation>Ângulo menor</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>Alcance máximo</translation>
    </message>
    <message>
        <source>Sketch the range against the launch angle. For a launch speed of {speed}, find the angle that gives the maximum range.</source>
        <translation>Esboce o alcance em função do ângulo de lançamento. Para uma velocidade inicial de {speed}, determine o ângulo que dá o alcance máximo.</translation>
    </message>
    <message>
        <source>The angle is {angle}, where $sin(2θ)$ is greatest. The maximum range is {range}.</source>
        <translation>O ângulo é {angle}, para o qual $sin(2θ)$ é máximo. O alcance máximo é {range}.</translation>
    </message>
    <message>
        <source>The maximum is flat: an error of a few degrees hardly changes the range.</source>
        <translation>O máximo é achatado: um erro de poucos graus quase não altera o alcance.</translation>
    </message>
    <message>
        <source>The shot put</source>
        <translation>O arremesso de peso</translation>
    </message>
    <message>
        <source>A shot is released {height} above the ground, at {speed}. Which angle gives the maximum range now?</source>
        <translation>Um peso é arremessado de {height} acima do solo, a {speed}. Que ângulo dá agora o alcance máximo?</translation>
    </message>
    <message>
        <source>A slightly smaller angle, {angle}. The launch height lengthens the flight, so a greater horizontal velocity adds more to the range.</source>
        <translation>Um ângulo um pouco menor, {angle}. A altura inicial prolonga o voo, então uma velocidade horizontal maior contribui mais para o alcance.</translation>
    </message>
    <message>
        <source>Increase the launch height, and watch the angle for maximum range decrease.</source>
        <translation>Aumente a altura inicial e veja o ângulo de alcance máximo diminuir.</translation>
    </message>
    <message>
        <source>Smaller than on level ground</source>
        <translation>Menor que no lançamento do solo</translation>
    </message>
    <message>
        <source>The same as on level ground</source>
        <translation>O mesmo que no lançamento do solo</translation>
    </message>
    <message>
        <source>That is true only when the launch and landing points are at the same height.</source>
        <translation>Isso só vale quando os pontos de lançamento e de queda estão na mesma altura.</translation>
    </message>
    <message>
        <source>Larger than on level ground</source>
        <translation>Maior que no lançamento do solo</translation>
    </message>
    <message>
        <source>The launch height already lengthens the flight. A larger angle would reduce the horizontal velocity.</source>
        <translation>A altura inicial já prolonga o voo. Um ângulo maior reduziria a velocidade horizontal.</translation>
    </message>
    <message>
        <source>Three forms of a quadratic</source>
        <translation>Três formas da função quadrática</translation>
    </message>
    <message>
        <source>The trajectory as a quadratic function, for a mathematics class.</source>
        <translation>A trajetória como função quadrática, para uma aula de matemática.</translation>
    </message>
    <message>
        <source>Read the y-intercept, the vertex and the roots from the standard, vertex and factored forms.</source>
        <translation>Ler a interseção com o eixo y, o vértice e as raízes nas formas geral, canônica e fatorada.</translation>
    </message>
    <message>
        <source>The three forms describe three different curves.</source>
        <translation>As três formas descrevem três curvas diferentes.</translation>
    </message>
    <message>
        <source>After the answer, “Show the full derivation” gives the three forms with the current numbers.</source>
        <translation>Depois da resposta, “Mostrar a dedução completa” dá as três formas com os números atuais.</translation>
    </message>
    <message>
        <source>Finding the vertex</source>
        <translation>Determinando o vértice</translation>
    </message>
    <message>
        <source>A ball is thrown from a height of {height} at {speed}, {angle} above the horizontal. Its trajectory is $y = ax^2 + bx + c$. Find the coordinates of the vertex.</source>
        <translation>Uma bola é lançada de uma altura de {height} a {speed}, {angle} acima da horizontal. Sua trajetória é $y = ax^2 + bx + c$. Determine as coordenadas do vértice.</translation>
    </message>
    <message>
        <source>The vertex is at x = {apex_x}, y = {apex_height}. The vertex form $y = a(x - p)^2 + q$ shows both coordinates.</source>
        <translation>O vértice fica em x = {apex_x}, y = {apex_height}. A forma canônica $y = a(x - p)^2 + q$ mostra as duas coordenadas.</translation>
    </message>
    <message>
        <source>The standard form shows the y-intercept: c is the launch height.</source>
        <translation>A forma geral mostra a interseção com o eixo y: c é a altura inicial.</translation>
    </message>
    <message>
        <source>The two roots</source>
        <translation>As duas raízes</translation>
    </message>
    <message>
        <source>The factored form is $y = a(x - r)(x - s)$. Find the root that gives the landing point. Where is the other root?</source>
        <translation>A forma fatorada é $y = a(x - r)(x - s)$. Determine a raiz que dá o ponto de queda. Onde fica a outra raiz?</translation>
    </message>
    <message>
        <source>The ball lands at x = {range}. The other root is behind the thrower, where the parabola would meet the ground if it were extended backwards.</source>
        <translation>A bola cai em x = {range}. A outra raiz fica atrás de quem lança, onde a parábola encontraria o solo se fosse prolongada para trás.</translation>
    </message>
    <message>
        <source>The vertex is midway between the two roots.</source>
        <translation>O vértice fica a meio caminho entre as duas raízes.</translation>
    </message>
    <message>
        <source>At the launch point</source>
        <translation>No ponto de lançamento</translation>
    </message>
    <message>
        <source>The height is zero at a root, and the launch point is above the ground.</source>
        <translation>A altura é zero em uma raiz, e o ponto de lançamento está acima do solo.</translation>
    </message>
    <message>
        <source>Behind the thrower</source>
        <translation>Atrás de quem lança</translation>
    </message>
    <message>
        <source>There is no other root</source>
        <translation>Não há outra raiz</translation>
    </message>
    <message>
        <source>The parabola continues to the left, although the ball was never there.</source>
        <translation>A parábola continua para a esquerda, embora a bola nunca tenha estado lá.</translation>
    </message>
    <message>
        <source>Hitting a target</source>
        <translation>Acertando um alvo</translation>
    </message>
    <message>
        <source>Aiming a projectile, with two one-shot challenges.</source>
        <translation>Como mirar um projétil, com dois desafios de um só disparo.</translation>
    </message>
    <message>
        <source>Find the launch angle or speed for a trajectory that passes through a given point.</source>
        <translation>Determinar o ângulo de lançamento ou a velocidade inicial para que a trajetória passe por um ponto dado.</translation>
    </message>
    <message>
        <source>To hit a target, aim directly at it.</source>
        <translation>Para acertar um alvo, mire diretamente nele.</translation>
    </message>
    <message>
        <source>When set as homework, the last two slides give each student one shot.</source>
        <translation>Quando passados como tarefa, os dois últimos slides dão a cada estudante um só disparo.</translation>
    </message>
    <message>
        <source>Aiming directly at the target</source>
        <translation>Mirando diretamente no alvo</translation>
    </message>
    <message>
        <source>A cannon is aimed directly at the target, and fires at {speed}. Find the height of the cannonball when it has travelled 25 m horizontally.</source>
        <translation>Um canhão é apontado diretamente para o alvo e dispara a {speed}. Determine a altura da bala quando ela tiver percorrido 25 m na horizontal.</translation>
    </message>
    <message>
        <source>The height is {y at x=25}, and the target is at {target_y}. The cannonball has fallen below the line of sight by the distance that a dropped object would fall in that time.</source>
        <translation>A altura é {y at x=25}, e o alvo está a {target_y}. A bala caiu abaixo da linha de mira a distância que um objeto abandonado cairia nesse tempo.</translation>
    </message>
    <message>
        <source>A faster shot misses by less, but it always misses.</source>
        <translation>Um disparo mais rápido erra por menos, mas sempre erra.</translation>
    </message>
    <message>
        <source>Finding the launch angle</source>
        <translation>Determinando o ângulo de lançamento</translation>
    </message>
    <message>
        <source>A target is {target_x} away horizontally, at a height of {target_y}. The cannon fires at {speed}. Find a launch angle that hits the target. Is there only one?</source>
        <translation>Um alvo está a {target_x} de distância na horizontal, a uma altura de {target_y}. O canhão dispara a {speed}. Determine um ângulo de lançamento que acerte o alvo. Existe apenas um?</translation>
    </message>
    <message>
        <source>There are two, because the equation is a quadratic in $tan θ$: a low trajectory at {angle}, and a high one.</source>
        <translation>Existem dois, pois a equação é do segundo grau em $tan θ$: uma trajetória baixa, a {angle}, e uma alta.</translation>
    </message>
    <message>
        <source>Reduce the launch speed until the two trajectories coincide.</source>
        <translation>Reduza a velocidade inicial até as duas trajetórias coincidirem.</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>Um lance livre</translation>
    </message>
    <message>
        <source>A player releases the ball at a height of {height}, {angle} above the horizontal. The hoop is {target_x} away horizontally, at a height of {target_y}. Find the launch speed.</source>
        <translation>Um jogador arremessa a bola de uma altura de {height}, {angle} acima da horizontal. A cesta está a {target_x} de distância na horizontal, a uma altura de {target_y}. Determine a velocidade inicial.</translation>
    </message>
    <message>
        <source>The launch speed is {speed}. An error of more than about one per cent misses the hoop.</source>
        <translation>A velocidade inicial é {speed}. Com um erro maior que cerca de um por cento, a bola não entra.</translation>
    </message>
    <message>
        <source>Ask why good players use a high trajectory.</source>
        <translation>Pergunte por que os bons jogadores usam uma trajetória alta.</translation>
    </message>
    <message>
        <source>The monkey and the banana</source>
        <translation>O macaco e a banana</translation>
    </message>
    <message>
        <source>Fire a banana at a monkey that drops from a branch at the same instant.</source>
        <translation>Dispare uma banana para um macaco que se solta de um galho no mesmo instante.</translation>
    </message>
    <message>
        <source>Two objects in free fall have zero relative acceleration.</source>
        <translation>Dois objetos em queda livre têm aceleração relativa nula.</translation>
    </message>
    <message>
        <source>You must aim below a falling target.</source>
        <translation>É preciso mirar abaixo de um alvo em queda.</translation>
    </message>
    <message>
        <source>After the first slide, set gravity to its minimum: the banana still reaches the monkey.</source>
        <translation>Depois do primeiro slide, ponha a gravidade no mínimo: a banana ainda chega ao macaco.</translation>
    </message>
    <message>
        <source>Where does the banana go?</source>
        <translation>Para onde vai a banana?</translation>
    </message>
    <message>
        <source>A cannon is aimed directly at a monkey, which lets go of its branch as the cannon fires. Where does the banana pass?</source>
        <translation>Um canhão é apontado diretamente para um macaco, que se solta do galho no instante do disparo. Por onde passa a banana?</translation>
    </message>
    <message>
        <source>The monkey catches it. Both fall the same distance below the line of sight in the same time.</source>
        <translation>O macaco a pega. Ambos caem a mesma distância abaixo da linha de mira no mesmo tempo.</translation>
    </message>
    <message>
        <source>Playback pauses at the catch. Compare the two distances fallen.</source>
        <translation>A reprodução pausa quando o macaco pega a banana. Compare as duas distâncias de queda.</translation>
    </message>
    <message>
        <source>Above the monkey</source>
        <translation>Acima do macaco</translation>
    </message>
    <message>
        <source>The monkey falls, but the banana falls just as far below the line of sight.</source>
        <translation>O macaco cai, mas a banana cai a mesma distância abaixo da linha de mira.</translation>
    </message>
    <message>
        <source>Into the monkey’s hands</source>
        <translation>Nas mãos do macaco</translation>
    </message>
    <message>
        <source>Below the monkey</source>
        <translation>Abaixo do macaco</translation>
    </message>
    <message>
        <source>That would happen if the monkey held on.</source>
        <translation>Isso aconteceria se o macaco não se soltasse.</translation>
    </message>
    <message>
        <source>A smaller launch speed</source>
        <translation>Uma velocidade inicial menor</translation>
    </message>
    <message>
        <source>The aim is the same, but the banana is fired at only {speed}. Find its height when it reaches the tree, 20 m away.</source>
        <translation>A mira é a mesma, mas a banana é disparada a apenas {speed}. Determine sua altura ao chegar à árvore, a 20 m de distância.</translation>
    </message>
    <message>
        <source>The banana and the monkey are both at a height of {y at x=20}. With a smaller launch speed they meet lower down.</source>
        <translation>A banana e o macaco estão ambos a uma altura de {y at x=20}. Com velocidade inicial menor, eles se encontram mais embaixo.</translation>
    </message>
    <message>
        <source>Change the launch speed, and watch the meeting point move along the monkey’s path.</source>
        <translation>Altere a velocidade inicial e veja o ponto de encontro se deslocar pela trajetória do macaco.</translation>
    </message>
    <message>
        <source>Can the banana miss?</source>
        <translation>A banana pode errar?</translation>
    </message>
    <message>
        <source>The banana is now fired at {speed}. Find how far from the cannon it lands.</source>
        <translation>Agora a banana é disparada a {speed}. Determine a que distância do canhão ela cai.</translation>
    </message>
    <message>
        <source>It lands {range} away, short of the tree. It misses only because it reaches the ground first.</source>
        <translation>Ela cai a {range} de distância, antes da árvore. Só erra porque chega ao solo primeiro.</translation>
    </message>
    <message>
        <source>Over a deep enough pit, any launch speed would succeed.</source>
        <translation>Sobre um fosso fundo o bastante, qualquer velocidade inicial serviria.</translation>
    </message>
    <message>
        <source>Two projectiles</source>
        <translation>Dois projéteis</translation>
    </message>
    <message>
        <source>When and where two projectiles meet.</source>
        <translation>Quando e onde dois projéteis se encontram.</translation>
    </message>
    <message>
        <source>Use relative motion, in which the acceleration due to gravity cancels.</source>
        <translation>Usar o movimento relativo, em que a aceleração da gravidade se cancela.</translation>
    </message>
    <message>
        <source>If the trajectories cross, the balls collide.</source>
        <translation>Se as trajetórias se cruzam, as bolas colidem.</translation>
    </message>
    <message>
        <source>After the first slide, use Add &gt; A moving observer to view the motion from one of the balls.</source>
        <translation>Depois do primeiro slide, use Adicionar &gt; Um observador em movimento para ver o movimento a partir de uma das bolas.</translation>
    </message>
    <message>
        <source>Do they collide?</source>
        <translation>Elas colidem?</translation>
    </message>
    <message>
        <source>Two cannons fire towards each other at the same instant, at {speed} and {b_speed}. The trajectories cross. Do the balls collide?</source>
        <translation>Dois canhões disparam um na direção do outro no mesmo instante, a {speed} e {b_speed}. As trajetórias se cruzam. As bolas colidem?</translation>
    </message>
    <message>
        <source>No. They pass the crossing point at different times, and the least distance between them is {closest_distance}.</source>
        <translation>Não. Elas passam pelo cruzamento em instantes diferentes, e a menor distância entre elas é {closest_distance}.</translation>
    </message>
    <message>
        <source>They collide only if their initial vertical velocities are equal. Ask the class to find such a pair.</source>
        <translation>Elas só colidem se as velocidades verticais iniciais forem iguais. Peça à turma que encontre um par assim.</translation>
    </message>
    <message>
        <source>Yes, where the trajectories cross</source>
        <translation>Sim, onde as trajetórias se cruzam</translation>
    </message>
    <message>
        <source>A trajectory shows position but not time. The balls must be at the same point at the same time.</source>
        <translation>A trajetória mostra a posição, mas não o tempo. As bolas precisam estar no mesmo ponto no mesmo instante.</translation>
    </message>
    <message>
        <source>No, they miss</source>
        <translation>Não, elas não se encontram</translation>
    </message>
    <message>
        <source>One rising, one falling</source>
        <translation>Uma sobe, outra desce</translation>
    </message>
    <message>
        <source>One ball is fired vertically upwards at {speed}. At the same instant, another is dropped from {b_height} directly above it. Find the time at which they meet.</source>
        <translation>Uma bola é lançada verticalmente para cima a {speed}. No mesmo instante, outra é abandonada de um ponto {b_height} exatamente acima dela. Determine o instante do encontro.</translation>
    </message>
    <message>
        <source>They meet after {closest_time}. Both have the same acceleration, so they approach at a constant relative speed of {speed}.</source>
        <translation>Elas se encontram após {closest_time}. As duas têm a mesma aceleração, então se aproximam com velocidade relativa constante de {speed}.</translation>
    </message>
    <message>
        <source>Change g: the meeting point moves, but the time stays the same.</source>
        <translation>Altere g: o ponto de encontro muda, mas o instante continua o mesmo.</translation>
    </message>
    <message>
        <source>Projectiles on an inclined plane</source>
        <translation>Projéteis em um plano inclinado</translation>
    </message>
    <message>
        <source>Launching up a slope and down a slope.</source>
        <translation>Lançamentos rampa acima e rampa abaixo.</translation>
    </message>
    <message>
        <source>Find where a parabola meets an inclined line.</source>
        <translation>Determinar onde uma parábola encontra uma reta inclinada.</translation>
    </message>
    <message>
        <source>A projectile always lands while falling, at its launch height.</source>
        <translation>Um projétil sempre chega ao solo descendo, na altura em que foi lançado.</translation>
    </message>
    <message>
        <source>The direction for maximum range bisects the angle between the slope and the vertical. Let the class discover this rule.</source>
        <translation>A direção de alcance máximo é a bissetriz do ângulo entre a rampa e a vertical. Deixe a turma descobrir essa regra.</translation>
    </message>
    <message>
        <source>Up the slope</source>
        <translation>Rampa acima</translation>
    </message>
    <message>
        <source>The ground slopes upwards at {slope}. A cannon fires at {speed}, {angle} above the horizontal. Mark where the ball lands. Find the time of flight.</source>
        <translation>O solo forma uma rampa ascendente de {slope}. Um canhão dispara a {speed}, {angle} acima da horizontal. Marque onde a bola cai. Determine o tempo de voo.</translation>
    </message>
    <message>
        <source>The ball meets the slope after {flight_time}, at a horizontal distance of {range}.</source>
        <translation>A bola atinge a rampa após {flight_time}, a uma distância horizontal de {range}.</translation>
    </message>
    <message>
        <source>Make the slope steeper until the ball lands while it is still rising.</source>
        <translation>Deixe a rampa mais íngreme até a bola atingi-la ainda subindo.</translation>
    </message>
    <message>
        <source>Maximum range down a slope</source>
        <translation>Alcance máximo rampa abaixo</translation>
    </message>
    <message>
        <source>The angle of the slope is now {slope}. Find the launch angle that gives the maximum range down the slope.</source>
        <translation>O ângulo da rampa agora é {slope}. Determine o ângulo de lançamento que dá o alcance máximo rampa abaixo.</translation>
    </message>
    <message>
        <source>The angle is {angle}, which bisects the angle between the slope and the vertical.</source>
        <translation>O ângulo é {angle}, na bissetriz do ângulo entre a rampa e a vertical.</translation>
    </message>
    <message>
        <source>Change the slope to zero, and then to a positive angle.</source>
        <translation>Mude o ângulo da rampa para zero e depois para um valor positivo.</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>Uma bola quicando</translation>
    </message>
    <message>
        <source>Each bounce is a scaled copy of the one before.</source>
        <translation>Cada quique é uma cópia em escala do anterior.</translation>
    </message>
    <message>
        <source>Use the coefficient of restitution, and sum a geometric series.</source>
        <translation>Usar o coeficiente de restituição e somar os termos de uma progressão geométrica.</translation>
    </message>
    <message>
        <source>Infinitely many bounces must take an infinite time.</source>
        <translation>Infinitos quiques devem levar um tempo infinito.</translation>
    </message>
    <message>
        <source>First drop a real ball beside a metre rule, and measure its coefficient of restitution.</source>
        <translation>Primeiro solte uma bola de verdade ao lado de uma régua de um metro e meça seu coeficiente de restituição.</translation>
    </message>
    <message>
        <source>The first bounce</source>
        <translation>O primeiro quique</translation>
    </message>
    <message>
        <source>A ball rolls off a ledge {height} high. Each bounce multiplies its vertical speed by the coefficient of restitution, $e = {restitution}$. What fraction of its original height does it reach?</source>
        <translation>Uma bola rola para fora de uma plataforma de {height} de altura. Cada quique multiplica o módulo da velocidade vertical pelo coeficiente de restituição, $e = {restitution}$. Que fração da altura original ela atinge?</translation>
    </message>
    <message>
        <source>The height is proportional to the square of the speed, so the ball reaches $e^2$ of its original height.</source>
        <translation>A altura é proporcional ao quadrado da velocidade, então a bola atinge $e^2$ da altura original.</translation>
    </message>
    <message>
        <source>Read two successive heights from the chart, and find their ratio.</source>
        <translation>Leia no gráfico duas alturas sucessivas e calcule a razão entre elas.</translation>
    </message>
    <message>
        <source>The same fraction, $e$</source>
        <translation>A mesma fração, $e$</translation>
    </message>
    <message>
        <source>That is the ratio of the speeds. Half the speed gives only a quarter of the height.</source>
        <translation>Essa é a razão entre as velocidades. Metade da velocidade dá só um quarto da altura.</translation>
    </message>
    <message>
        <source>A smaller fraction, $e^2$</source>
        <translation>Uma fração menor, $e^2$</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>A altura toda</translation>
    </message>
    <message>
        <source>Each bounce transfers some of the ball’s kinetic energy to thermal energy and sound.</source>
        <translation>Cada quique transforma parte da energia cinética da bola em energia térmica e som.</translation>
    </message>
    <message>
        <source>Does the ball ever stop?</source>
        <translation>A bola chega a parar?</translation>
    </message>
    <message>
        <source>Each bounce lasts {restitution} times as long as the one before. The ball rolls off a ledge {height} high. Find the total time until it stops bouncing.</source>
        <translation>A duração de cada quique é {restitution} vezes a do anterior. A bola rola para fora de uma plataforma de {height} de altura. Determine o tempo total até ela parar de quicar.</translation>
    </message>
    <message>
        <source>The total time is {total_time}. There are infinitely many bounces, but their times form a geometric series with a finite sum.</source>
        <translation>O tempo total é {total_time}. Há infinitos quiques, mas suas durações formam uma progressão geométrica de soma finita.</translation>
    </message>
    <message>
        <source>Listen to a table-tennis ball: the bounces get closer together, and then stop.</source>
        <translation>Escute uma bola de pingue-pongue: os quiques ficam cada vez mais próximos e depois param.</translation>
    </message>
    <message>
        <source>Measuring g</source>
        <translation>Medindo g</translation>
    </message>
    <message>
        <source>Fit a model to the tracked positions of a ball. The data here are simulated.</source>
        <translation>Ajuste um modelo às posições rastreadas de uma bola. Os dados aqui são simulados.</translation>
    </message>
    <message>
        <source>Determine g from measurements, with its uncertainty.</source>
        <translation>Determinar g a partir de medidas, com sua incerteza.</translation>
    </message>
    <message>
        <source>A good fit passes through every point.</source>
        <translation>Um bom ajuste passa por todos os pontos.</translation>
    </message>
    <message>
        <source>To use real data, drop a phone video of a throw, or the class’s own table, onto the window.</source>
        <translation>Para usar dados reais, solte na janela um vídeo de um lançamento feito com o celular ou uma tabela da própria turma.</translation>
    </message>
    <message>
        <source>Fitting by eye</source>
        <translation>Ajuste visual</translation>
    </message>
    <message>
        <source>The points represent a ball tracked in a video. The trajectory does not fit them yet. Which value changes only its curvature?</source>
        <translation>Os pontos representam uma bola rastreada em um vídeo. A trajetória ainda não se ajusta a eles. Que valor altera apenas a curvatura dela?</translation>
    </message>
    <message>
        <source>Gravity. The initial velocity determines how the trajectory starts, and $g$ determines how quickly it curves.</source>
        <translation>A gravidade. A velocidade inicial determina como a trajetória começa, e $g$ determina o quanto ela se curva.</translation>
    </message>
    <message>
        <source>Fit the first few points with the launch speed and angle, and then adjust g.</source>
        <translation>Ajuste os primeiros pontos com a velocidade inicial e o ângulo de lançamento e depois ajuste g.</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>Dados simulados</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Velocidade inicial</translation>
    </message>
    <message>
        <source>It also changes the spacing of the first points.</source>
        <translation>Ela também altera o espaçamento dos primeiros pontos.</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Ângulo de lançamento</translation>
    </message>
    <message>
        <source>It also changes the initial direction.</source>
        <translation>Ele também altera a direção inicial.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>Fitting by least squares</source>
        <translation>Ajuste por mínimos quadrados</translation>
    </message>
    <message>
        <source>Estimate $g$ from the gradient of the vertical velocity graph. If the model is correct, what should the residuals look like?</source>
        <translation>Estime $g$ pela inclinação do gráfico da velocidade vertical. Se o modelo estiver correto, como devem ser os resíduos?</translation>
    </message>
    <message>
        <source>The residuals should be random, with no pattern. The gradient gives $g$, and the scatter gives its uncertainty.</source>
        <translation>Os resíduos devem ser aleatórios, sem padrão. A inclinação dá $g$, e a dispersão dá sua incerteza.</translation>
    </message>
    <message>
        <source>A curve in the residuals would show that the model omits something, such as air resistance.</source>
        <translation>Uma curva nos resíduos mostraria que o modelo omite algo, como a resistência do ar.</translation>
    </message>
    <message>
        <source>All zero</source>
        <translation>Todos nulos</translation>
    </message>
    <message>
        <source>Every measurement has some random error. A curve through every point would fit the errors too.</source>
        <translation>Toda medida tem algum erro aleatório. Uma curva que passasse por todos os pontos se ajustaria também aos erros.</translation>
    </message>
    <message>
        <source>Random, with no pattern</source>
        <translation>Aleatórios, sem padrão</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Resistência do ar</translation>
    </message>
    <message>
        <source>The effect of air resistance on a projectile and on a falling object.</source>
        <translation>O efeito da resistência do ar em um projétil e em um objeto em queda.</translation>
    </message>
    <message>
        <source>Describe a trajectory with air resistance, and find a terminal speed.</source>
        <translation>Descrever uma trajetória com resistência do ar e determinar uma velocidade terminal.</translation>
    </message>
    <message>
        <source>Air resistance only makes the parabola smaller.</source>
        <translation>A resistência do ar apenas deixa a parábola menor.</translation>
    </message>
    <message>
        <source>Tell the class that these trajectories have no simple formula, and are found by numerical integration.</source>
        <translation>Diga à turma que essas trajetórias não têm fórmula simples e são obtidas por integração numérica.</translation>
    </message>
    <message>
        <source>A baseball with air resistance</source>
        <translation>Uma bola de beisebol com resistência do ar</translation>
    </message>
    <message>
        <source>The dashed line is the trajectory of a baseball hit at {speed}, with no air resistance. Sketch the trajectory with air resistance. What is its shape?</source>
        <translation>A linha tracejada é a trajetória de uma bola de beisebol rebatida a {speed}, sem resistência do ar. Esboce a trajetória com resistência do ar. Qual é a forma dela?</translation>
    </message>
    <message>
        <source>The ball descends more steeply than it rises, and its range is {range} instead of {1.range}.</source>
        <translation>A descida da bola é mais íngreme que a subida, e o alcance é {range} em vez de {1.range}.</translation>
    </message>
    <message>
        <source>The chart shows why: the horizontal velocity decreases throughout the flight.</source>
        <translation>O gráfico mostra o motivo: a velocidade horizontal diminui durante todo o voo.</translation>
    </message>
    <message>
        <source>A smaller parabola</source>
        <translation>Uma parábola menor</translation>
    </message>
    <message>
        <source>A parabola needs a constant horizontal velocity, but air resistance keeps reducing it.</source>
        <translation>Uma parábola exige velocidade horizontal constante, mas a resistência do ar a reduz continuamente.</translation>
    </message>
    <message>
        <source>Steeper on the way down</source>
        <translation>Mais íngreme na descida</translation>
    </message>
    <message>
        <source>Steeper on the way up</source>
        <translation>Mais íngreme na subida</translation>
    </message>
    <message>
        <source>The horizontal velocity is greatest at the start, so the trajectory is less steep there.</source>
        <translation>A velocidade horizontal é maior no início, então a trajetória é menos íngreme ali.</translation>
    </message>
    <message>
        <source>No air resistance</source>
        <translation>Sem resistência do ar</translation>
    </message>
    <message>
        <source>The skydiver</source>
        <translation>A paraquedista</translation>
    </message>
    <message>
        <source>A skydiver of mass {mass} steps from a balloon. Sketch her speed against time. Find her terminal speed.</source>
        <translation>Uma paraquedista de massa {mass} deixa-se cair de um balão. Esboce o módulo de sua velocidade em função do tempo. Determine sua velocidade terminal.</translation>
    </message>
    <message>
        <source>Her terminal speed is {terminal_speed}. The drag increases with speed until it equals her weight, and her acceleration is then zero.</source>
        <translation>A velocidade terminal é {terminal_speed}. O arrasto aumenta com a velocidade até igualar o peso, e então a aceleração é nula.</translation>
    </message>
    <message>
        <source>A zero resultant force means constant velocity, not zero velocity.</source>
        <translation>Força resultante nula significa velocidade constante, não velocidade nula.</translation>
    </message>
    <message>
        <source>Spin and the Magnus effect</source>
        <translation>Rotação e efeito Magnus</translation>
    </message>
    <message>
        <source>How spin changes the trajectory of a ball.</source>
        <translation>Como a rotação altera a trajetória de uma bola.</translation>
    </message>
    <message>
        <source>Lift acts perpendicular to the velocity, in a direction set by the spin.</source>
        <translation>A sustentação é perpendicular à velocidade, com sentido determinado pela rotação.</translation>
    </message>
    <message>
        <source>Spin matters only when the ball bounces.</source>
        <translation>A rotação só importa quando a bola quica.</translation>
    </message>
    <message>
        <source>The lift coefficient comes from measurements of baseballs, so the numbers are approximate.</source>
        <translation>O coeficiente de sustentação vem de medidas com bolas de beisebol, então os números são aproximados.</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Backspin</translation>
    </message>
    <message>
        <source>The dashed line is the trajectory of a golf ball hit at {speed} with no spin. Where does it land if it has backspin?</source>
        <translation>A linha tracejada é a trajetória de uma bola de golfe lançada a {speed}, sem rotação. Onde ela cai se tiver backspin (rotação para trás)?</translation>
    </message>
    <message>
        <source>Its range is {range} instead of {1.range}. Backspin deflects the air downwards, so the air pushes the ball upwards.</source>
        <translation>O alcance é {range} em vez de {1.range}. O backspin desvia o ar para baixo, então o ar empurra a bola para cima.</translation>
    </message>
    <message>
        <source>Pause in mid-flight, and look at the three forces.</source>
        <translation>Pause no meio do voo e observe as três forças.</translation>
    </message>
    <message>
        <source>Backspin slows a ball when it bounces, but in the air it produces lift.</source>
        <translation>O backspin freia a bola quando ela quica, mas no ar produz sustentação.</translation>
    </message>
    <message>
        <source>That is true in a vacuum. In air, spin produces a force.</source>
        <translation>Isso vale no vácuo. No ar, a rotação produz uma força.</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>Sem rotação</translation>
    </message>
    <message>
        <source>A free kick</source>
        <translation>Uma cobrança de falta</translation>
    </message>
    <message>
        <source>With no spin, this kick passes over the crossbar. Which spin could bring it under the crossbar?</source>
        <translation>Sem rotação, este chute passa por cima do travessão. Que rotação poderia fazer a bola passar por baixo dele?</translation>
    </message>
    <message>
        <source>Topspin. The Magnus force then acts downwards, so the ball dips even when it is struck hard.</source>
        <translation>O topspin (rotação para a frente). A força de Magnus atua então para baixo, e a bola cai mesmo com um chute forte.</translation>
    </message>
    <message>
        <source>Reduce the spin until the ball hits the crossbar.</source>
        <translation>Reduza a rotação até a bola bater no travessão.</translation>
    </message>
    <message>
        <source>Topspin</source>
        <translation>Topspin</translation>
    </message>
    <message>
        <source>Backspin produces an upward force, so the ball would go even higher.</source>
        <translation>O backspin produz uma força para cima, então a bola subiria ainda mais.</translation>
    </message>
    <message>
        <source>Uncertainty in the range</source>
        <translation>Incerteza no alcance</translation>
    </message>
    <message>
        <source>How small errors in the launch affect the range.</source>
        <translation>Como pequenos erros no lançamento afetam o alcance.</translation>
    </message>
    <message>
        <source>The effect of an error is proportional to the gradient of the result against that quantity.</source>
        <translation>O efeito de um erro é proporcional à inclinação do gráfico do resultado em função dessa grandeza.</translation>
    </message>
    <message>
        <source>The same error in the launch always has the same effect.</source>
        <translation>O mesmo erro no lançamento tem sempre o mesmo efeito.</translation>
    </message>
    <message>
        <source>Compare with the class’s own shots from a spring launcher.</source>
        <translation>Compare com disparos feitos pela própria turma com um lançador de mola.</translation>
    </message>
    <message>
        <source>Uncertainty in the angle</source>
        <translation>Incerteza no ângulo</translation>
    </message>
    <message>
        <source>The launch angle varies by a couple of degrees. Near which angle do the shots land closest together?</source>
        <translation>O ângulo de lançamento varia uns poucos graus. Perto de que ângulo os disparos caem mais próximos uns dos outros?</translation>
    </message>
    <message>
        <source>Near 45°. The range is a maximum there, so a small change in the angle hardly changes it.</source>
        <translation>Perto de 45°. Ali o alcance é máximo, então uma pequena variação do ângulo quase não o altera.</translation>
    </message>
    <message>
        <source>Change the angle to 45°, and watch the histogram become narrower.</source>
        <translation>Mude o ângulo para 45° e veja o histograma ficar mais estreito.</translation>
    </message>
    <message>
        <source>Near 15°</source>
        <translation>Perto de 15°</translation>
    </message>
    <message>
        <source>The range is short, but it changes rapidly with the angle there.</source>
        <translation>O alcance é curto, mas ali varia rapidamente com o ângulo.</translation>
    </message>
    <message>
        <source>Near 45°</source>
        <translation>Perto de 45°</translation>
    </message>
    <message>
        <source>The spread is the same at every angle</source>
        <translation>A dispersão é a mesma em qualquer ângulo</translation>
    </message>
    <message>
        <source>The same error has more effect where the range changes more rapidly.</source>
        <translation>O mesmo erro tem mais efeito onde o alcance varia mais rapidamente.</translation>
    </message>
    <message>
        <source>Uncertainty in the speed</source>
        <translation>Incerteza na velocidade</translation>
    </message>
    <message>
        <source>The angle is now fixed, but the launch speed varies by 2%. By what percentage does the range vary?</source>
        <translation>Agora o ângulo é fixo, mas a velocidade inicial varia em 2%. Em que porcentagem o alcance varia?</translation>
    </message>
    <message>
        <source>By about 4%. The range is proportional to the square of the speed, so the percentage uncertainty doubles.</source>
        <translation>Em cerca de 4%. O alcance é proporcional ao quadrado da velocidade, então a incerteza percentual dobra.</translation>
    </message>
    <message>
        <source>This is the general rule for the uncertainty in a power.</source>
        <translation>Essa é a regra geral para a incerteza de uma potência.</translation>
    </message>
    <message>
        <source>By 2%</source>
        <translation>Em 2%</translation>
    </message>
    <message>
        <source>The speed affects both the horizontal velocity and the time of flight.</source>
        <translation>A velocidade inicial afeta tanto a velocidade horizontal quanto o tempo de voo.</translation>
    </message>
    <message>
        <source>By 4%</source>
        <translation>Em 4%</translation>
    </message>
    <message>
        <source>Parametric equations of motion</source>
        <translation>Equações paramétricas do movimento</translation>
    </message>
    <message>
        <source>Type equations, and see the motion that they describe.</source>
        <translation>Digite equações e veja o movimento que elas descrevem.</translation>
    </message>
    <message>
        <source>Relate each term of an equation to its effect on the trajectory.</source>
        <translation>Relacionar cada termo de uma equação ao seu efeito na trajetória.</translation>
    </message>
    <message>
        <source>The letters in a formula are only labels.</source>
        <translation>As letras de uma fórmula são apenas rótulos.</translation>
    </message>
    <message>
        <source>Afterwards, stop presenting and let students edit the equations on the left.</source>
        <translation>Depois, encerre a apresentação e deixe os estudantes editarem as equações à esquerda.</translation>
    </message>
    <message>
        <source>What motion do these equations describe?</source>
        <translation>Que movimento estas equações descrevem?</translation>
    </message>
    <message>
        <source>A particle has $x = ut$ and $y = h - 1/2gt^2$, where $u = {u}$ and $h = {h}$. Sketch its trajectory. Find where it lands.</source>
        <translation>Uma partícula tem $x = ut$ e $y = h - 1/2gt^2$, com $u = {u}$ e $h = {h}$. Esboce sua trajetória. Determine onde ela cai.</translation>
    </message>
    <message>
        <source>The particle is launched horizontally from a height $h$, and lands at x = {range}.</source>
        <translation>A partícula é lançada horizontalmente de uma altura $h$ e cai em x = {range}.</translation>
    </message>
    <message>
        <source>Ask which term must be added for a launch above the horizontal.</source>
        <translation>Pergunte que termo deve ser acrescentado para um lançamento acima da horizontal.</translation>
    </message>
    <message>
        <source>A sine and a cosine</source>
        <translation>Um seno e um cosseno</translation>
    </message>
    <message>
        <source>Now $x = R cos(ωt)$ and $y = R sin(ωt)$. Sketch the trajectory. Is the particle accelerating?</source>
        <translation>Agora $x = R cos(ωt)$ e $y = R sin(ωt)$. Esboce a trajetória. A partícula tem aceleração?</translation>
    </message>
    <message>
        <source>Yes. It moves in a circle at constant speed, but its direction keeps changing, so it accelerates towards the centre.</source>
        <translation>Sim. Ela descreve uma circunferência com velocidade de módulo constante, mas a direção muda o tempo todo, então há aceleração para o centro.</translation>
    </message>
    <message>
        <source>Play the motion with the acceleration arrow shown.</source>
        <translation>Reproduza o movimento com a seta da aceleração visível.</translation>
    </message>
    <message>
        <source>No, its speed is constant</source>
        <translation>Não, o módulo da velocidade é constante</translation>
    </message>
    <message>
        <source>Velocity is a vector, and its direction is changing.</source>
        <translation>A velocidade é um vetor, e sua direção está mudando.</translation>
    </message>
    <message>
        <source>Yes, towards the centre</source>
        <translation>Sim, para o centro</translation>
    </message>
    <message>
        <source>Yes, away from the centre</source>
        <translation>Sim, para fora do centro</translation>
    </message>
    <message>
        <source>With no force it would move in a straight line. It must accelerate inwards to follow the circle.</source>
        <translation>Sem força, ela se moveria em linha reta. É preciso acelerar para dentro para seguir a circunferência.</translation>
    </message>
    <message>
        <source>An arrow in a computer game</source>
        <translation>Uma flecha em um jogo de computador</translation>
    </message>
    <message>
        <source>Construct an arrow’s trajectory from a quadratic.</source>
        <translation>Construa a trajetória de uma flecha a partir de uma função quadrática.</translation>
    </message>
    <message>
        <source>Add a parabola to a straight line, and find the direction of the tangent.</source>
        <translation>Somar uma parábola a uma reta e determinar a direção da tangente.</translation>
    </message>
    <message>
        <source>The highest point of an arc is always at its middle.</source>
        <translation>O ponto mais alto de um arco fica sempre no meio dele.</translation>
    </message>
    <message>
        <source>Rotate the scene to see that the trajectory lies in a vertical plane.</source>
        <translation>Gire a cena para ver que a trajetória está contida em um plano vertical.</translation>
    </message>
    <message>
        <source>Shooting uphill</source>
        <translation>Atirando morro acima</translation>
    </message>
    <message>
        <source>An arrow’s trajectory rises {arc_height} above the straight line to a higher target. Where is its highest point? Find the maximum height.</source>
        <translation>A trajetória de uma flecha sobe {arc_height} acima da reta que leva a um alvo mais alto. Onde fica o ponto mais alto dela? Determine a altura máxima.</translation>
    </message>
    <message>
        <source>The highest point is beyond the midpoint, at a height of {apex_height}. At the midpoint the arc has stopped rising, but the line beneath it has not.</source>
        <translation>O ponto mais alto fica depois do ponto médio, a uma altura de {apex_height}. No ponto médio o arco parou de subir, mas a reta sob ele não.</translation>
    </message>
    <message>
        <source>Lower the target until the highest point is at the midpoint.</source>
        <translation>Abaixe o alvo até o ponto mais alto ficar no ponto médio.</translation>
    </message>
    <message>
        <source>Before the midpoint</source>
        <translation>Antes do ponto médio</translation>
    </message>
    <message>
        <source>That is true when the target is lower than the archer.</source>
        <translation>Isso vale quando o alvo está mais baixo que o arqueiro.</translation>
    </message>
    <message>
        <source>At the midpoint</source>
        <translation>No ponto médio</translation>
    </message>
    <message>
        <source>There the arrow is furthest above the sloping line, but it is still rising.</source>
        <translation>Ali a flecha está à maior altura acima da reta inclinada, mas ainda está subindo.</translation>
    </message>
    <message>
        <source>Beyond the midpoint</source>
        <translation>Depois do ponto médio</translation>
    </message>
    <message>
        <source>Which way does the arrow point?</source>
        <translation>Para onde a flecha aponta?</translation>
    </message>
    <message>
        <source>Some games rotate the arrow at a constant rate. Sketch its true pitch against time. Find the angle at which it leaves the bow.</source>
        <translation>Alguns jogos giram a flecha a uma taxa constante. Esboce sua elevação real em função do tempo. Determine o ângulo com que ela sai do arco.</translation>
    </message>
    <message>
        <source>The angle is {launch_pitch}. The arrow points along its velocity, so it rotates fastest at the highest point.</source>
        <translation>O ângulo é {launch_pitch}. A flecha aponta na direção da velocidade, então gira mais depressa no ponto mais alto.</translation>
    </message>
    <message>
        <source>The grey arrow rotates at a constant rate. Pause a quarter of the way through the flight.</source>
        <translation>A flecha cinza gira a uma taxa constante. Pause a um quarto do voo.</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>O canhão de Newton</translation>
    </message>
    <message>
        <source>Fire horizontally from a very high mountain, at greater and greater speeds.</source>
        <translation>Dispare horizontalmente de uma montanha muito alta, com velocidades cada vez maiores.</translation>
    </message>
    <message>
        <source>A satellite in orbit is in free fall.</source>
        <translation>Um satélite em órbita está em queda livre.</translation>
    </message>
    <message>
        <source>There is no gravity in orbit.</source>
        <translation>Não há gravidade em órbita.</translation>
    </message>
    <message>
        <source>The mountain is 1,000 km high, so that it is above the atmosphere. After the first reveal, increase the speed slowly.</source>
        <translation>A montanha tem 1000 km de altura, para ficar acima da atmosfera. Depois da primeira revelação, aumente a velocidade devagar.</translation>
    </message>
    <message>
        <source>Increasing the launch speed</source>
        <translation>Aumentando a velocidade inicial</translation>
    </message>
    <message>
        <source>The dashed line shows a cannonball fired from the mountain at {1.speed}. Mark where one fired at {speed} lands. Find the speed needed for a circular orbit.</source>
        <translation>A linha tracejada mostra uma bala de canhão disparada da montanha a {1.speed}. Marque onde cai uma disparada a {speed}. Determine a velocidade necessária para uma órbita circular.</translation>
    </message>
    <message>
        <source>At {circular_speed}, the Earth’s surface curves away as fast as the cannonball falls.</source>
        <translation>A {circular_speed}, a superfície da Terra se curva no mesmo ritmo em que a bala cai.</translation>
    </message>
    <message>
        <source>This is the horizontal launch of the first lesson, on a spherical Earth.</source>
        <translation>Este é o lançamento horizontal da primeira aula, em uma Terra esférica.</translation>
    </message>
    <message>
        <source>Slower shot</source>
        <translation>Disparo mais lento</translation>
    </message>
    <message>
        <source>In orbit</source>
        <translation>Em órbita</translation>
    </message>
    <message>
        <source>A space station orbits the Earth at 7,673 m/s, at a height of 400 km. Does gravity still act on it? Find the period of its orbit.</source>
        <translation>Uma estação espacial orbita a Terra a 7673 m/s, a uma altura de 400 km. A gravidade ainda atua nela? Determine o período de sua órbita.</translation>
    </message>
    <message>
        <source>Gravity acts all the time, and provides the centripetal force. The period is {period}.</source>
        <translation>A gravidade atua o tempo todo e faz o papel de força centrípeta. O período é {period}.</translation>
    </message>
    <message>
        <source>Astronauts feel weightless because they are in free fall together with the station.</source>
        <translation>Os astronautas têm a sensação de ausência de peso porque estão em queda livre junto com a estação.</translation>
    </message>
    <message>
        <source>No, it is weightless</source>
        <translation>Não, ela não tem peso</translation>
    </message>
    <message>
        <source>With no force it would move off in a straight line.</source>
        <translation>Sem força, ela seguiria em linha reta.</translation>
    </message>
    <message>
        <source>Yes, almost as strongly as on the ground</source>
        <translation>Sim, quase tanto quanto no solo</translation>
    </message>
    <message>
        <source>Yes, but the forces are balanced</source>
        <translation>Sim, mas as forças se equilibram</translation>
    </message>
    <message>
        <source>Balanced forces also give motion in a straight line. There is no outward force.</source>
        <translation>Forças equilibradas também resultam em movimento retilíneo. Não há força para fora.</translation>
    </message>
    <message>
        <source>Central forces and oscillations</source>
        <translation>Forças centrais e oscilações</translation>
    </message>
    <message>
        <source>A puck pulled towards a point, and a mass between springs.</source>
        <translation>Um disco puxado para um ponto e uma massa entre molas.</translation>
    </message>
    <message>
        <source>State what is conserved under a central force, and when a Lissajous figure closes.</source>
        <translation>Dizer o que se conserva sob uma força central e quando uma figura de Lissajous se fecha.</translation>
    </message>
    <message>
        <source>A constant inward force makes an object spiral inwards.</source>
        <translation>Uma força constante para o centro faz o objeto se aproximar dele em espiral.</translation>
    </message>
    <message>
        <source>This is extension material.</source>
        <translation>Este é um material de aprofundamento.</translation>
    </message>
    <message>
        <source>A central force of constant magnitude</source>
        <translation>Uma força central de módulo constante</translation>
    </message>
    <message>
        <source>A puck on ice is pulled towards a fixed point by a constant force of {force}. Sketch its trajectory, and describe its motion.</source>
        <translation>Um disco sobre o gelo é puxado para um ponto fixo por uma força constante de {force}. Esboce sua trajetória e descreva seu movimento.</translation>
    </message>
    <message>
        <source>Its distance from the centre oscillates between {min_radius} and {max_radius}. Its energy and angular momentum are conserved, so it can neither reach the centre nor escape.</source>
        <translation>Sua distância ao centro oscila entre {min_radius} e {max_radius}. A energia e o momento angular se conservam, então ele não pode chegar ao centro nem escapar.</translation>
    </message>
    <message>
        <source>It would spiral inwards only if friction removed its energy.</source>
        <translation>Ele só se aproximaria em espiral se o atrito dissipasse sua energia.</translation>
    </message>
    <message>
        <source>It spirals inwards</source>
        <translation>Aproxima-se do centro em espiral</translation>
    </message>
    <message>
        <source>That would need a loss of energy.</source>
        <translation>Isso exigiria perda de energia.</translation>
    </message>
    <message>
        <source>It moves inwards and outwards repeatedly</source>
        <translation>Aproxima-se e afasta-se repetidamente</translation>
    </message>
    <message>
        <source>Two perpendicular oscillations</source>
        <translation>Duas oscilações perpendiculares</translation>
    </message>
    <message>
        <source>A mass oscillates horizontally at {omega_x} and vertically at {omega_y}. Sketch its trajectory. Find the time after which the figure closes.</source>
        <translation>Uma massa oscila na horizontal com {omega_x} e na vertical com {omega_y}. Esboce sua trajetória. Determine após quanto tempo a figura se fecha.</translation>
    </message>
    <message>
        <source>The figure closes after {closing_time}, the first time at which both motions have completed a whole number of oscillations.</source>
        <translation>A figura se fecha após {closing_time}, o primeiro instante em que os dois movimentos completaram um número inteiro de oscilações.</translation>
    </message>
    <message>
        <source>Make the two angular frequencies equal, and change the phase.</source>
        <translation>Iguale as duas frequências angulares e altere a fase.</translation>
    </message>
    <message>
        <source>Great circles</source>
        <translation>Círculos máximos</translation>
    </message>
    <message>
        <source>Why long flights look curved on a map.</source>
        <translation>Por que os voos longos parecem curvos no mapa.</translation>
    </message>
    <message>
        <source>The shortest path between two points on a sphere is an arc of a great circle.</source>
        <translation>O caminho mais curto entre dois pontos de uma esfera é um arco de círculo máximo.</translation>
    </message>
    <message>
        <source>A straight line on a map is the shortest route.</source>
        <translation>Uma reta no mapa é a rota mais curta.</translation>
    </message>
    <message>
        <source>Stretch a piece of string across a real globe.</source>
        <translation>Estique um barbante sobre um globo terrestre de verdade.</translation>
    </message>
    <message>
        <source>Due east?</source>
        <translation>Direto para o leste?</translation>
    </message>
    <message>
        <source>Madrid and Beijing are at almost the same latitude. In which direction should a plane leave Madrid?</source>
        <translation>Madri e Pequim estão quase na mesma latitude. Em que direção um avião deve partir de Madri?</translation>
    </message>
    <message>
        <source>North of east, on a bearing of {initial_bearing}. The shortest route curves towards the pole.</source>
        <translation>Entre o leste e o norte, com azimute de {initial_bearing}. A rota mais curta se curva em direção ao polo.</translation>
    </message>
    <message>
        <source>A line of latitude is a small circle: to follow it, you must keep turning.</source>
        <translation>Um paralelo é um círculo menor: para segui-lo, é preciso fazer curva o tempo todo.</translation>
    </message>
    <message>
        <source>North of east</source>
        <translation>Entre o leste e o norte</translation>
    </message>
    <message>
        <source>Due east</source>
        <translation>Exatamente para o leste</translation>
    </message>
    <message>
        <source>That route looks straight only on a flat map.</source>
        <translation>Essa rota só parece reta em um mapa plano.</translation>
    </message>
    <message>
        <source>South of east</source>
        <translation>Entre o leste e o sul</translation>
    </message>
    <message>
        <source>Circles of latitude are larger towards the equator, so that route is longer.</source>
        <translation>Os paralelos são maiores perto do equador, então essa rota é mais longa.</translation>
    </message>
    <message>
        <source>Across the Pacific</source>
        <translation>Cruzando o Pacífico</translation>
    </message>
    <message>
        <source>Find the distance from Tokyo to San Francisco over the Earth’s surface, and the length of a straight tunnel between them.</source>
        <translation>Determine a distância de Tóquio a São Francisco pela superfície da Terra e o comprimento de um túnel reto entre as cidades.</translation>
    </message>
    <message>
        <source>The distance is {distance} over the surface, and {chord} through the Earth.</source>
        <translation>A distância é de {distance} pela superfície e de {chord} através da Terra.</translation>
    </message>
    <message>
        <source>Both distances follow from the angle at the centre of the Earth.</source>
        <translation>As duas distâncias decorrem do ângulo no centro da Terra.</translation>
    </message>
    <message>
        <source>Solving quadratic equations</source>
        <translation>Resolvendo equações do segundo grau</translation>
    </message>
    <message>
        <source>Factorising, completing the square, the formula and the discriminant, each beside its graph.</source>
        <translation>Fatoração, completamento do quadrado, fórmula de Bhaskara e discriminante, cada um ao lado do seu gráfico.</translation>
    </message>
    <message>
        <source>Solve a quadratic equation by three methods, and connect each method with a feature of the graph.</source>
        <translation>Resolver uma equação do segundo grau por três métodos e relacionar cada método a uma característica do gráfico.</translation>
    </message>
    <message>
        <source>The roots of (x + 1)(x − 3) are 1 and −3.</source>
        <translation>As raízes de (x + 1)(x − 3) são 1 e −3.</translation>
    </message>
    <message>
        <source>Ask for a sketch before each reveal. The working then appears one line at a time.</source>
        <translation>Peça um esboço antes de cada revelação. A resolução aparece então linha por linha.</translation>
    </message>
    <message>
        <source>Factorising</source>
        <translation>Fatoração</translation>
    </message>
    <message>
        <source>Sketch $y = 2x^2 - x - 6$, and find its roots by factorising.</source>
        <translation>Esboce $y = 2x^2 - x - 6$ e determine suas raízes por fatoração.</translation>
    </message>
    <message>
        <source>The roots are {root_1} and {root_2}. The factored form shows where the curve crosses the horizontal axis.</source>
        <translation>As raízes são {root_1} e {root_2}. A forma fatorada mostra onde a curva corta o eixo horizontal.</translation>
    </message>
    <message>
        <source>Ask why each root has the opposite sign to the number in its bracket.</source>
        <translation>Pergunte por que cada raiz tem sinal oposto ao do número entre parênteses.</translation>
    </message>
    <message>
        <source>The vertex, by completing the square</source>
        <translation>O vértice, completando o quadrado</translation>
    </message>
    <message>
        <source>Complete the square to find the vertex of $y = 2x^2 - 12x + 11$.</source>
        <translation>Complete o quadrado para determinar o vértice de $y = 2x^2 - 12x + 11$.</translation>
    </message>
    <message>
        <source>The vertex is ({turning_1_x}, {turning_1_y}). The square is zero there, and positive everywhere else.</source>
        <translation>O vértice é ({turning_1_x}; {turning_1_y}). O quadrado é nulo nesse ponto e positivo em todos os outros.</translation>
    </message>
    <message>
        <source>Afterwards, drag the vertex up until the roots meet and disappear.</source>
        <translation>Depois, arraste o vértice para cima até as raízes se encontrarem e desaparecerem.</translation>
    </message>
    <message>
        <source>Exact roots, by completing the square</source>
        <translation>Raízes exatas, completando o quadrado</translation>
    </message>
    <message>
        <source>Solve $x^2 - 6x + 4 = 0$, giving the roots as surds.</source>
        <translation>Resolva $x^2 - 6x + 4 = 0$, escrevendo as raízes com radicais.</translation>
    </message>
    <message>
        <source>The roots are $3 - sqrt(5)$ and $3 + sqrt(5)$. They lie at equal distances on either side of the vertex.</source>
        <translation>As raízes são $3 - sqrt(5)$ e $3 + sqrt(5)$. Elas ficam à mesma distância do vértice, uma de cada lado.</translation>
    </message>
    <message>
        <source>Ask why this quadratic does not factorise with whole numbers.</source>
        <translation>Pergunte por que esse trinômio não pode ser fatorado com números inteiros.</translation>
    </message>
    <message>
        <source>The quadratic formula</source>
        <translation>A fórmula de Bhaskara</translation>
    </message>
    <message>
        <source>A ball’s height in metres after $t$ seconds is $h = 2 + 12t - 5t^2$. When does it land?</source>
        <translation>A altura de uma bola, em metros, após $t$ segundos é $h = 2 + 12t - 5t^2$. Quando ela chega ao solo?</translation>
    </message>
    <message>
        <source>It lands after {root_1} seconds. The negative root is before the throw, so it is outside the domain.</source>
        <translation>Ela chega ao solo após {root_1} segundos. A raiz negativa é anterior ao lançamento, então está fora do domínio.</translation>
    </message>
    <message>
        <source>Afterwards, choose “Throw it as a projectile” to see the same numbers as a throw.</source>
        <translation>Depois, escolha “Lançar como projétil” para ver os mesmos números como um lançamento.</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>O discriminante</translation>
    </message>
    <message>
        <source>Work out the discriminant of this quadratic. How many real roots does it have?</source>
        <translation>Calcule o discriminante desta função quadrática. Quantas raízes reais ela tem?</translation>
    </message>
    <message>
        <source>The discriminant is {discriminant}. There are two real roots if it is positive, one if it is zero, and none if it is negative.</source>
        <translation>O discriminante é {discriminant}. Há duas raízes reais se ele é positivo, uma se é zero e nenhuma se é negativo.</translation>
    </message>
    <message>
        <source>Move the slider for c, and ask the class to stop you when the discriminant is zero.</source>
        <translation>Mova o controle deslizante de c e peça à turma que avise quando o discriminante for zero.</translation>
    </message>
    <message>
        <source>Inequalities, transformations and fitting a parabola</source>
        <translation>Inequações, transformações e ajuste de uma parábola</translation>
    </message>
    <message>
        <source>When is the ball above a height, how does a parabola move, and which one passes through given points?</source>
        <translation>Quando a bola está acima de certa altura, como uma parábola se desloca e qual delas passa por pontos dados?</translation>
    </message>
    <message>
        <source>Solve a quadratic inequality, describe a parabola as a transformation, and find its equation from points.</source>
        <translation>Resolver uma inequação do segundo grau, descrever uma parábola como transformação e obter sua equação a partir de pontos.</translation>
    </message>
    <message>
        <source>The graph of (x − 3)² lies 3 units to the left of the graph of x².</source>
        <translation>O gráfico de (x − 3)² fica 3 unidades à esquerda do gráfico de x².</translation>
    </message>
    <message>
        <source>Each slide starts with empty axes, on which a student can sketch.</source>
        <translation>Cada slide começa com eixos vazios, nos quais um estudante pode fazer um esboço.</translation>
    </message>
    <message>
        <source>Above a given height</source>
        <translation>Acima de uma dada altura</translation>
    </message>
    <message>
        <source>A ball’s height in metres after $t$ seconds is $h = 20t - 5t^2$. For how long is it more than 15 m high?</source>
        <translation>A altura de uma bola, em metros, após $t$ segundos é $h = 20t - 5t^2$. Durante quanto tempo ela fica a mais de 15 m de altura?</translation>
    </message>
    <message>
        <source>It is above 15 m from {intersection_1_x} s to {intersection_2_x} s, which is {interval_length} s in all.</source>
        <translation>Ela fica acima de 15 m de {intersection_1_x} s a {intersection_2_x} s, ou seja, {interval_length} s ao todo.</translation>
    </message>
    <message>
        <source>The ends of the interval are hollow, because the inequality is strict.</source>
        <translation>As extremidades do intervalo são bolinhas vazias, pois a desigualdade é estrita.</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>Transformações</translation>
    </message>
    <message>
        <source>The parabola $y = x^2$ is stretched, reflected and translated to give $y = -2(x - 3)^2 + 4$. Which way does it move?</source>
        <translation>A parábola $y = x^2$ é dilatada, refletida e transladada, resultando em $y = -2(x - 3)^2 + 4$. Para onde ela se desloca?</translation>
    </message>
    <message>
        <source>It moves 3 to the right and 4 up. The bracket is zero when $x = 3$, so that is where the vertex goes.</source>
        <translation>Ela se desloca 3 para a direita e 4 para cima. A expressão entre parênteses se anula quando $x = 3$, então é para lá que vai o vértice.</translation>
    </message>
    <message>
        <source>Each line of the working draws its own parabola. Afterwards, drag the vertex and watch the steps change.</source>
        <translation>Cada linha da resolução desenha sua própria parábola. Depois, arraste o vértice e veja os passos mudarem.</translation>
    </message>
    <message>
        <source>To the right and up</source>
        <translation>Para a direita e para cima</translation>
    </message>
    <message>
        <source>To the left and up</source>
        <translation>Para a esquerda e para cima</translation>
    </message>
    <message>
        <source>The bracket is zero at x = 3, not at x = −3.</source>
        <translation>A expressão entre parênteses se anula em x = 3, não em x = −3.</translation>
    </message>
    <message>
        <source>To the right and down</source>
        <translation>Para a direita e para baixo</translation>
    </message>
    <message>
        <source>The reflection comes before the translation, so the 4 still moves the curve up.</source>
        <translation>A reflexão vem antes da translação, então o 4 ainda desloca a curva para cima.</translation>
    </message>
    <message>
        <source>Through three points</source>
        <translation>Por três pontos</translation>
    </message>
    <message>
        <source>The parabola $y = ax^2 + bx + c$ passes through the three points. Find $a$, and then the whole equation.</source>
        <translation>A parábola $y = ax^2 + bx + c$ passa pelos três pontos. Determine $a$ e depois a equação completa.</translation>
    </message>
    <message>
        <source>Three points give three equations, which is just enough for the three coefficients.</source>
        <translation>Três pontos dão três equações, exatamente o necessário para os três coeficientes.</translation>
    </message>
    <message>
        <source>Afterwards, drag a point into line with the other two, and ask what happens to a.</source>
        <translation>Depois, arraste um ponto até alinhá-lo com os outros dois e pergunte o que acontece com a.</translation>
    </message>
    <message>
        <source>From the vertex and a point</source>
        <translation>Pelo vértice e um ponto</translation>
    </message>
    <message>
        <source>A jet of water leaves the point A, and is highest at V. Find its equation, and where it meets the ground.</source>
        <translation>Um jato de água sai do ponto A e atinge a altura máxima em V. Determine sua equação e onde ele atinge o solo.</translation>
    </message>
    <message>
        <source>The vertex form needs only one more point. The water meets the ground at {root_2}.</source>
        <translation>A forma canônica precisa de apenas mais um ponto. A água atinge o solo em {root_2}.</translation>
    </message>
    <message>
        <source>Ask why two points are enough here, when the last slide needed three.</source>
        <translation>Pergunte por que dois pontos bastam aqui, se o slide anterior precisou de três.</translation>
    </message>
    <message>
        <source>Parametric equations</source>
        <translation>Equações paramétricas</translation>
    </message>
    <message>
        <source>Two graphs against time build one path, and eliminating t gives its Cartesian equation.</source>
        <translation>Dois gráficos em função do tempo constroem uma trajetória, e a eliminação de t dá sua equação cartesiana.</translation>
    </message>
    <message>
        <source>Plot a parametric curve, eliminate the parameter, and find the gradient with the chain rule.</source>
        <translation>Traçar uma curva paramétrica, eliminar o parâmetro e determinar a inclinação pela regra da cadeia.</translation>
    </message>
    <message>
        <source>The graph of y against t is the path of the ball.</source>
        <translation>O gráfico de y em função de t é a trajetória da bola.</translation>
    </message>
    <message>
        <source>Play each motion slowly, so that the class can follow the guide lines.</source>
        <translation>Reproduza cada movimento devagar, para que a turma acompanhe as linhas auxiliares.</translation>
    </message>
    <message>
        <source>Building a path</source>
        <translation>Construindo uma trajetória</translation>
    </message>
    <message>
        <source>A ball moves with $x = 12t$ and $y = 16t - 5t^2$. Plot its position every half second. Where is it after 2 s?</source>
        <translation>Uma bola se move com $x = 12t$ e $y = 16t - 5t^2$. Marque sua posição a cada meio segundo. Onde ela está após 2 s?</translation>
    </message>
    <message>
        <source>It is at ({x at t=2}, {y at t=2}). Each time gives one value on each graph, and together they give one point of the path.</source>
        <translation>Ela está em ({x at t=2}; {y at t=2}). Cada instante dá um valor em cada gráfico, e juntos eles dão um ponto da trajetória.</translation>
    </message>
    <message>
        <source>Follow the two dashed lines from the graphs to the ball.</source>
        <translation>Siga as duas linhas tracejadas dos gráficos até a bola.</translation>
    </message>
    <message>
        <source>Eliminating the parameter</source>
        <translation>Eliminando o parâmetro</translation>
    </message>
    <message>
        <source>A curve has $x = 2t + 1$ and $y = t^2 - 4t$. Eliminate $t$. What kind of curve is it?</source>
        <translation>Uma curva tem $x = 2t + 1$ e $y = t^2 - 4t$. Elimine $t$. Que tipo de curva é essa?</translation>
    </message>
    <message>
        <source>It is a parabola. Make $t$ the subject of the linear equation, and substitute it into the other.</source>
        <translation>É uma parábola. Isole $t$ na equação do primeiro grau e substitua na outra.</translation>
    </message>
    <message>
        <source>Ask why it is easier to start from the equation for x.</source>
        <translation>Pergunte por que é mais fácil começar pela equação de x.</translation>
    </message>
    <message>
        <source>Only x is linear in t.</source>
        <translation>Só x é do primeiro grau em t.</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>Uma circunferência</translation>
    </message>
    <message>
        <source>A circle needs both coordinates to turn back.</source>
        <translation>Em uma circunferência, as duas coordenadas precisam ir e voltar.</translation>
    </message>
    <message>
        <source>The gradient of a path</source>
        <translation>A inclinação de uma trajetória</translation>
    </message>
    <message>
        <source>For $x = 12t$ and $y = 16t - 5t^2$, find both rates of change after 1 s. Use them to find the gradient of the path.</source>
        <translation>Para $x = 12t$ e $y = 16t - 5t^2$, determine as duas taxas de variação após 1 s. Use-as para obter a inclinação da trajetória.</translation>
    </message>
    <message>
        <source>The rates are {vx at t=1} and {vy at t=1}. Their ratio is the gradient of the path, so the velocity is along the tangent.</source>
        <translation>As taxas são {vx at t=1} e {vy at t=1}. A razão entre elas é a inclinação da trajetória, então a velocidade tem a direção da tangente.</translation>
    </message>
    <message>
        <source>Drag the ball to the highest point, where the gradient is zero.</source>
        <translation>Arraste a bola até o ponto mais alto, onde a inclinação é zero.</translation>
    </message>
    <message>
        <source>Projectiles with vectors</source>
        <translation>Projéteis com vetores</translation>
    </message>
    <message>
        <source>One vector equation describes the whole flight, in two dimensions or in three.</source>
        <translation>Uma única equação vetorial descreve todo o voo, em duas ou em três dimensões.</translation>
    </message>
    <message>
        <source>Use the vector equations of constant acceleration, in i and j.</source>
        <translation>Usar as equações vetoriais do movimento com aceleração constante, com i e j.</translation>
    </message>
    <message>
        <source>The velocity at any moment points along the position vector.</source>
        <translation>A velocidade tem, em qualquer instante, a direção do vetor posição.</translation>
    </message>
    <message>
        <source>To write column vectors instead, choose them in the Style menu.</source>
        <translation>Para escrever com vetores coluna, escolha-os no menu Estilo.</translation>
    </message>
    <message>
        <source>The vector triangle</source>
        <translation>O triângulo de vetores</translation>
    </message>
    <message>
        <source>A ball is thrown from the origin with velocity components {vx0} along i and {vy0} along j. Find its position after 2 s, and its distance from the origin.</source>
        <translation>Uma bola é lançada da origem com componentes de velocidade {vx0} na direção i e {vy0} na direção j. Determine sua posição após 2 s e sua distância à origem.</translation>
    </message>
    <message>
        <source>It is at ({x at t=2}, {y at t=2}), which is {displacement at t=2} from the origin. Without gravity it would follow the line of its initial velocity.</source>
        <translation>Ela está em ({x at t=2}; {y at t=2}), a {displacement at t=2} da origem. Sem gravidade, seguiria a reta da velocidade inicial.</translation>
    </message>
    <message>
        <source>Play the flight. The vertical side is the distance that a dropped ball would fall in the same time.</source>
        <translation>Reproduza o voo. O lado vertical é a distância que uma bola abandonada cairia no mesmo tempo.</translation>
    </message>
    <message>
        <source>As far below as across</source>
        <translation>Tanto para baixo quanto para a frente</translation>
    </message>
    <message>
        <source>A stone is thrown from the edge of a cliff with velocity components {vx0} along i and {vy0} along j. When is it as far below its starting point as it is away from the cliff?</source>
        <translation>Uma pedra é lançada da borda de um penhasco com componentes de velocidade {vx0} na direção i e {vy0} na direção j. Quando sua distância abaixo do ponto de partida é igual à sua distância ao penhasco?</translation>
    </message>
    <message>
        <source>After {t at y=-x}, when its position vector is parallel to i − j.</source>
        <translation>Após {t at y=-x}, quando o vetor posição é paralelo a i − j.</translation>
    </message>
    <message>
        <source>Ask for the condition as an equation in x and y before any calculation.</source>
        <translation>Peça a condição como uma equação em x e y antes de qualquer cálculo.</translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation>Três dimensões</translation>
    </message>
    <message>
        <source>An arrow flies at an angle to all three axes. With the sun overhead, what shape is the shadow of its path on the ground?</source>
        <translation>Uma flecha voa obliquamente aos três eixos. Com o sol a pino, qual é a forma da sombra de sua trajetória no solo?</translation>
    </message>
    <message>
        <source>The shadow on the ground is a straight line, and those on the walls are parabolas. The flight lies in one vertical plane, so it is the same parabola as before.</source>
        <translation>A sombra no solo é uma reta, e as sombras nas paredes são parábolas. O voo ocorre em um único plano vertical, então é a mesma parábola de antes.</translation>
    </message>
    <message>
        <source>Turn the view until the flight is seen side-on, and then from above.</source>
        <translation>Gire a vista até ver o voo de lado e depois de cima.</translation>
    </message>
    <message>
        <source>Gravity acts only vertically, so nothing bends the path sideways.</source>
        <translation>A gravidade atua só na vertical, então nada desvia a trajetória para o lado.</translation>
    </message>
    <message>
        <source>An arc of a circle</source>
        <translation>Um arco de circunferência</translation>
    </message>
    <message>
        <source>Both horizontal components of the velocity are constant.</source>
        <translation>As duas componentes horizontais da velocidade são constantes.</translation>
    </message>
    <message>
        <source>A vertical throw</source>
        <translation>Um lançamento vertical</translation>
    </message>
    <message>
        <source>Find the maximum height above the ground.</source>
        <translation>Determine a altura máxima em relação ao solo.</translation>
    </message>
    <message>
        <source>Find the time of flight.</source>
        <translation>Determine o tempo de voo.</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards from ground level at {speed}.</source>
        <translation>Uma bola é lançada verticalmente para cima, a partir do solo, a {speed}.</translation>
    </message>
    <message>
        <source>A toy rocket leaves the ground vertically at {speed}, and then moves freely under gravity.</source>
        <translation>Um foguete de brinquedo sai do solo verticalmente a {speed} e depois se move apenas sob a ação da gravidade.</translation>
    </message>
    <message>
        <source>A drop from rest</source>
        <translation>Uma queda a partir do repouso</translation>
    </message>
    <message>
        <source>Find the speed just before landing.</source>
        <translation>Determine o módulo da velocidade imediatamente antes do impacto.</translation>
    </message>
    <message>
        <source>A stone is dropped from rest from a bridge {height} above a river.</source>
        <translation>Uma pedra é abandonada do repouso de uma ponte {height} acima de um rio.</translation>
    </message>
    <message>
        <source>A coconut falls from rest from a height of {height}.</source>
        <translation>Um coco cai, a partir do repouso, de uma altura de {height}.</translation>
    </message>
    <message>
        <source>A vertical throw from a height</source>
        <translation>Um lançamento vertical de certa altura</translation>
    </message>
    <message>
        <source>Sketch the graph of vertical velocity against time. Take upwards as positive.</source>
        <translation>Esboce o gráfico da velocidade vertical em função do tempo. Adote o sentido positivo para cima.</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards at {speed} from a balcony {height} above the ground.</source>
        <translation>Uma bola é lançada verticalmente para cima a {speed}, de uma sacada {height} acima do solo.</translation>
    </message>
    <message>
        <source>A flare is fired vertically upwards at {speed} from a platform {height} above the ground.</source>
        <translation>Um sinalizador é disparado verticalmente para cima a {speed}, de uma plataforma {height} acima do solo.</translation>
    </message>
    <message>
        <source>The speed of a vertical throw</source>
        <translation>A velocidade de um lançamento vertical</translation>
    </message>
    <message>
        <source>Find the initial speed.</source>
        <translation>Determine o módulo da velocidade inicial.</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards from a roof {height} above the ground. It reaches the ground after {flight_time}.</source>
        <translation>Uma bola é lançada verticalmente para cima de um telhado {height} acima do solo. Ela chega ao solo após {flight_time}.</translation>
    </message>
    <message>
        <source>An arrow is shot vertically upwards from a tower {height} high. It reaches the ground after {flight_time}.</source>
        <translation>Uma flecha é disparada verticalmente para cima de uma torre de {height} de altura. Ela chega ao solo após {flight_time}.</translation>
    </message>
    <message>
        <source>A horizontal launch</source>
        <translation>Um lançamento horizontal</translation>
    </message>
    <message>
        <source>Find the horizontal distance travelled before landing.</source>
        <translation>Determine a distância horizontal percorrida até o impacto.</translation>
    </message>
    <message>
        <source>A stone is thrown horizontally at {speed} from a cliff {height} high.</source>
        <translation>Uma pedra é lançada horizontalmente a {speed} de um penhasco de {height} de altura.</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}.</source>
        <translation>Uma bolinha de gude rola para fora de uma mesa de {height} de altura a {speed}.</translation>
    </message>
    <message>
        <source>The speed of a horizontal launch</source>
        <translation>A velocidade de um lançamento horizontal</translation>
    </message>
    <message>
        <source>A ball is thrown horizontally from a window {height} above the ground. It lands {range} from the foot of the wall.</source>
        <translation>Uma bola é lançada horizontalmente de uma janela {height} acima do solo. Ela cai a {range} da base da parede.</translation>
    </message>
    <message>
        <source>A stunt car is driven horizontally off a quay {height} above the water. It lands {range} from the quay.</source>
        <translation>O carro de um dublê sai horizontalmente de um cais {height} acima da água. Ele cai a {range} do cais.</translation>
    </message>
    <message>
        <source>The height of a horizontal launch</source>
        <translation>A altura de um lançamento horizontal</translation>
    </message>
    <message>
        <source>Find the height of the launch.</source>
        <translation>Determine a altura do lançamento.</translation>
    </message>
    <message>
        <source>Find the angle between the velocity and the horizontal just before landing. Say whether it is above or below the horizontal.</source>
        <translation>Determine o ângulo entre a velocidade e a horizontal imediatamente antes do impacto. Diga se ele fica acima ou abaixo da horizontal.</translation>
    </message>
    <message>
        <source>A stone is thrown horizontally at {speed} from a cliff. It lands {range} from the foot of the cliff.</source>
        <translation>Uma pedra é lançada horizontalmente a {speed} de um penhasco. Ela cai a {range} da base do penhasco.</translation>
    </message>
    <message>
        <source>An aircraft flying horizontally at {speed} releases a parcel, which travels {range} horizontally before it lands.</source>
        <translation>Um avião que voa horizontalmente a {speed} solta um pacote, que percorre {range} na horizontal até chegar ao solo.</translation>
    </message>
    <message>
        <source>Components of the initial velocity</source>
        <translation>Componentes da velocidade inicial</translation>
    </message>
    <message>
        <source>Find the horizontal component of the initial velocity.</source>
        <translation>Determine a componente horizontal da velocidade inicial.</translation>
    </message>
    <message>
        <source>Find the vertical component of the initial velocity.</source>
        <translation>Determine a componente vertical da velocidade inicial.</translation>
    </message>
    <message>
        <source>Find the time taken to reach the highest point.</source>
        <translation>Determine o tempo gasto para atingir o ponto mais alto.</translation>
    </message>
    <message>
        <source>A football is kicked from level ground at {speed}, {angle} above the horizontal.</source>
        <translation>Uma bola de futebol é chutada de um solo horizontal a {speed}, {angle} acima da horizontal.</translation>
    </message>
    <message>
        <source>A golf ball is hit from level ground at {speed}, {angle} above the horizontal.</source>
        <translation>Uma bola de golfe é lançada de um solo horizontal a {speed}, {angle} acima da horizontal.</translation>
    </message>
    <message>
        <source>Range on level ground</source>
        <translation>Alcance em solo horizontal</translation>
    </message>
    <message>
        <source>Height and speed in flight</source>
        <translation>Altura e velocidade durante o voo</translation>
    </message>
    <message>
        <source>Find the speed {t at t=0.8} after the launch.</source>
        <translation>Determine o módulo da velocidade {t at t=0.8} após o lançamento.</translation>
    </message>
    <message>
        <source>Sketch the graph of height against time.</source>
        <translation>Esboce o gráfico da altura em função do tempo.</translation>
    </message>
    <message>
        <source>The speed for a given range</source>
        <translation>A velocidade para um dado alcance</translation>
    </message>
    <message>
        <source>A football is kicked from level ground at {angle} above the horizontal. It lands {range} away.</source>
        <translation>Uma bola de futebol é chutada de um solo horizontal, {angle} acima da horizontal. Ela cai a {range} de distância.</translation>
    </message>
    <message>
        <source>A frog leaps from level ground at {angle} above the horizontal. It lands {range} away.</source>
        <translation>Um sapo salta de um solo horizontal, {angle} acima da horizontal. Ele cai a {range} de distância.</translation>
    </message>
    <message>
        <source>The angle for a given height</source>
        <translation>O ângulo para uma dada altura</translation>
    </message>
    <message>
        <source>Find the angle of projection above the horizontal.</source>
        <translation>Determine o ângulo de lançamento acima da horizontal.</translation>
    </message>
    <message>
        <source>A ball is kicked forwards from level ground at {speed}. Its maximum height is {apex_height}.</source>
        <translation>Uma bola é chutada para a frente, de um solo horizontal, a {speed}. Sua altura máxima é {apex_height}.</translation>
    </message>
    <message>
        <source>Position at a given time</source>
        <translation>Posição em um dado instante</translation>
    </message>
    <message>
        <source>Find the horizontal distance travelled after {t at t=0.9}.</source>
        <translation>Determine a distância horizontal percorrida após {t at t=0.9}.</translation>
    </message>
    <message>
        <source>Find the height above the ground at that time.</source>
        <translation>Determine a altura em relação ao solo nesse instante.</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed}, {angle} above the horizontal, from the top of a cliff {height} high.</source>
        <translation>Uma pedra é lançada a {speed}, {angle} acima da horizontal, do alto de um penhasco de {height} de altura.</translation>
    </message>
    <message>
        <source>A shot is released {height} above level ground at {speed}, {angle} above the horizontal.</source>
        <translation>Um peso é arremessado de {height} acima de um solo horizontal a {speed}, {angle} acima da horizontal.</translation>
    </message>
    <message>
        <source>A launch from a height</source>
        <translation>Um lançamento de certa altura</translation>
    </message>
    <message>
        <source>A launch below the horizontal</source>
        <translation>Um lançamento abaixo da horizontal</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed}, {-angle} below the horizontal, from a roof {height} above the ground.</source>
        <translation>Uma bola é lançada a {speed}, {-angle} abaixo da horizontal, de um telhado {height} acima do solo.</translation>
    </message>
    <message>
        <source>A volleyball is hit at {speed}, {-angle} below the horizontal, from a height of {height}.</source>
        <translation>Uma bola de vôlei é cortada a {speed}, {-angle} abaixo da horizontal, de uma altura de {height}.</translation>
    </message>
    <message>
        <source>The speed from the time of flight</source>
        <translation>A velocidade a partir do tempo de voo</translation>
    </message>
    <message>
        <source>Find the maximum height above the sea.</source>
        <translation>Determine a altura máxima em relação ao mar.</translation>
    </message>
    <message>
        <source>A stone is thrown at {angle} above the horizontal from a cliff {height} high. It reaches the sea after {flight_time}.</source>
        <translation>Uma pedra é lançada {angle} acima da horizontal, de um penhasco de {height} de altura. Ela chega ao mar após {flight_time}.</translation>
    </message>
    <message>
        <source>Height at a given distance</source>
        <translation>Altura a uma dada distância</translation>
    </message>
    <message>
        <source>Find the time taken to travel {x at x=12} horizontally.</source>
        <translation>Determine o tempo gasto para percorrer {x at x=12} na horizontal.</translation>
    </message>
    <message>
        <source>Clearing a wall</source>
        <translation>Passando sobre um muro</translation>
    </message>
    <message>
        <source>Find the height by which the ball passes above the top.</source>
        <translation>Determine a que altura acima do topo a bola passa.</translation>
    </message>
    <message>
        <source>A ball is kicked from level ground at {speed}, {angle} above the horizontal, towards a wall {wall_height} high and {wall_x} away.</source>
        <translation>Uma bola é chutada de um solo horizontal a {speed}, {angle} acima da horizontal, em direção a um muro de {wall_height} de altura, a {wall_x} de distância.</translation>
    </message>
    <message>
        <source>A rugby ball is kicked from level ground at {speed}, {angle} above the horizontal, towards a crossbar {wall_height} high and {wall_x} away.</source>
        <translation>Uma bola de rúgbi é chutada de um solo horizontal a {speed}, {angle} acima da horizontal, em direção a um travessão a {wall_height} de altura e a {wall_x} de distância.</translation>
    </message>
    <message>
        <source>A basketball is released {height} above the floor at {angle} above the horizontal. It passes through a hoop {target_x} away horizontally and {target_y} above the floor.</source>
        <translation>Uma bola de basquete é arremessada de {height} acima do piso, {angle} acima da horizontal. Ela passa por um aro a {target_x} de distância na horizontal e {target_y} acima do piso.</translation>
    </message>
    <message>
        <source>A jet of water leaves a hose at ground level, {angle} above the horizontal. It enters a window {target_x} away horizontally and {target_y} above the ground.</source>
        <translation>Um jato de água sai de uma mangueira no nível do solo, {angle} acima da horizontal. Ele entra por uma janela a {target_x} de distância na horizontal e {target_y} acima do solo.</translation>
    </message>
    <message>
        <source>A horizontal launch above a slope</source>
        <translation>Um lançamento horizontal sobre uma rampa</translation>
    </message>
    <message>
        <source>A skier leaves a ramp horizontally at {speed}, at the top of a slope that falls at {-slope} to the horizontal.</source>
        <translation>Um esquiador sai horizontalmente de uma plataforma a {speed}, no alto de uma rampa que desce formando {-slope} com a horizontal.</translation>
    </message>
    <message>
        <source>A ball is kicked horizontally at {speed} from the top of a hill that falls at {-slope} to the horizontal.</source>
        <translation>Uma bola é chutada horizontalmente a {speed} do alto de um morro cuja encosta desce formando {-slope} com a horizontal.</translation>
    </message>
    <message>
        <source>A launch up a slope</source>
        <translation>Um lançamento rampa acima</translation>
    </message>
    <message>
        <source>Find the distance along the slope to the landing point.</source>
        <translation>Determine a distância, ao longo da rampa, até o ponto de queda.</translation>
    </message>
    <message>
        <source>A ball is kicked at {speed}, {angle} above the horizontal, up a slope that rises at {slope} to the horizontal.</source>
        <translation>Uma bola é chutada a {speed}, {angle} acima da horizontal, sobre uma rampa que sobe formando {slope} com a horizontal.</translation>
    </message>
    <message>
        <source>A launch down a slope</source>
        <translation>Um lançamento rampa abaixo</translation>
    </message>
    <message>
        <source>A golf ball is hit at {speed}, {angle} above the horizontal, down a slope that falls at {-slope} to the horizontal.</source>
        <translation>Uma bola de golfe é lançada a {speed}, {angle} acima da horizontal, sobre uma rampa que desce formando {-slope} com a horizontal.</translation>
    </message>
    <message>
        <source>Two times of flight</source>
        <translation>Dois tempos de voo</translation>
    </message>
    <message>
        <source>Find the time of flight of A.</source>
        <translation>Determine o tempo de voo de A.</translation>
    </message>
    <message>
        <source>Find the time of flight of B.</source>
        <translation>Determine o tempo de voo de B.</translation>
    </message>
    <message>
        <source>Ball A is thrown horizontally at {speed} from a height of {height}. At the same instant, ball B is dropped from rest from a height of {b_height}.</source>
        <translation>A bola A é lançada horizontalmente a {speed} de uma altura de {height}. No mesmo instante, a bola B é abandonada do repouso de uma altura de {b_height}.</translation>
    </message>
    <message>
        <source>Two bodies meet</source>
        <translation>Encontro de dois corpos</translation>
    </message>
    <message>
        <source>Find the time at which they meet.</source>
        <translation>Determine o instante do encontro.</translation>
    </message>
    <message>
        <source>Ball A is thrown vertically upwards from the ground at {speed}. At the same instant, ball B is dropped from rest from a point {b_height} directly above A.</source>
        <translation>A bola A é lançada verticalmente para cima, a partir do solo, a {speed}. No mesmo instante, a bola B é abandonada do repouso de um ponto {b_height} exatamente acima de A.</translation>
    </message>
    <message>
        <source>A collision in flight</source>
        <translation>Uma colisão no ar</translation>
    </message>
    <message>
        <source>Find the initial speed of B.</source>
        <translation>Determine o módulo da velocidade inicial de B.</translation>
    </message>
    <message>
        <source>Ball A is kicked from level ground at {speed}, {angle} above the horizontal. At the same instant, ball B is thrown vertically upwards from the ground, {b_x0} in front of A. The balls collide.</source>
        <translation>A bola A é chutada de um solo horizontal a {speed}, {angle} acima da horizontal. No mesmo instante, a bola B é lançada verticalmente para cima a partir do solo, {b_x0} à frente de A. As bolas colidem.</translation>
    </message>
    <message>
        <source>Velocity as a vector</source>
        <translation>A velocidade como vetor</translation>
    </message>
    <message>
        <source>Find the velocity after {t at t=1.2}, in terms of i and j.</source>
        <translation>Determine a velocidade após {t at t=1.2}, em função de i e j.</translation>
    </message>
    <message>
        <source>Find the speed at that time.</source>
        <translation>Determine o módulo da velocidade nesse instante.</translation>
    </message>
    <message>
        <source>A particle is projected from the origin, on level ground, with a velocity of {vx0} in the horizontal direction i and {vy0} in the upward direction j.</source>
        <translation>Uma partícula é lançada da origem, em solo horizontal, com velocidade de {vx0} na direção horizontal i e de {vy0} na direção vertical j, para cima.</translation>
    </message>
    <message>
        <source>Position as a vector</source>
        <translation>A posição como vetor</translation>
    </message>
    <message>
        <source>Find the position vector after {t at t=1.5}, in terms of i and j.</source>
        <translation>Determine o vetor posição após {t at t=1.5}, em função de i e j.</translation>
    </message>
    <message>
        <source>Find the distance from the origin at that time.</source>
        <translation>Determine a distância à origem nesse instante.</translation>
    </message>
    <message>
        <source>The velocity on landing</source>
        <translation>A velocidade na chegada ao solo</translation>
    </message>
    <message>
        <source>Find the velocity just before landing, in terms of i and j.</source>
        <translation>Determine a velocidade imediatamente antes do impacto, em função de i e j.</translation>
    </message>
    <message>
        <source>A particle is projected from a point {height} above level ground, with a velocity of {vx0} in the horizontal direction i and {vy0} in the upward direction j.</source>
        <translation>Uma partícula é lançada de um ponto {height} acima de um solo horizontal, com velocidade de {vx0} na direção horizontal i e de {vy0} na direção vertical j, para cima.</translation>
    </message>
    <message>
        <source>Solving by factorising</source>
        <translation>Resolvendo por fatoração</translation>
    </message>
    <message>
        <source>Find the smaller root.</source>
        <translation>Determine a raiz menor.</translation>
    </message>
    <message>
        <source>Find the larger root.</source>
        <translation>Determine a raiz maior.</translation>
    </message>
    <message>
        <source>Solve $x^2 + {b}x + {c} = 0$ by factorising.</source>
        <translation>Resolva $x^2 + {b}x + {c} = 0$ por fatoração.</translation>
    </message>
    <message>
        <source>The vertex of a parabola</source>
        <translation>O vértice de uma parábola</translation>
    </message>
    <message>
        <source>Find the x-coordinate of the vertex.</source>
        <translation>Determine a coordenada x do vértice.</translation>
    </message>
    <message>
        <source>Find the y-coordinate of the vertex.</source>
        <translation>Determine a coordenada y do vértice.</translation>
    </message>
    <message>
        <source>Sketch the curve.</source>
        <translation>Esboce a curva.</translation>
    </message>
    <message>
        <source>A curve has the equation $y = x^2 + {b}x + {c}$.</source>
        <translation>Uma curva tem equação $y = x^2 + {b}x + {c}$.</translation>
    </message>
    <message>
        <source>Find the discriminant.</source>
        <translation>Determine o discriminante.</translation>
    </message>
    <message>
        <source>Solve ${a}x^2 + {b}x + {c} = 0$. Give exact answers, or three significant figures.</source>
        <translation>Resolva ${a}x^2 + {b}x + {c} = 0$. Dê respostas exatas ou com três algarismos significativos.</translation>
    </message>
    <message>
        <source>A line and a parabola</source>
        <translation>Uma reta e uma parábola</translation>
    </message>
    <message>
        <source>Find the x-coordinate of the left-hand point.</source>
        <translation>Determine a coordenada x do ponto da esquerda.</translation>
    </message>
    <message>
        <source>Find the y-coordinate of that point.</source>
        <translation>Determine a coordenada y desse ponto.</translation>
    </message>
    <message>
        <source>The line $y = {m}x + {k}$ meets the curve $y = x^2 + {c}$ at two points.</source>
        <translation>A reta $y = {m}x + {k}$ intersecta a curva $y = x^2 + {c}$ em dois pontos.</translation>
    </message>
    <message>
        <source>A quadratic inequality</source>
        <translation>Uma inequação do segundo grau</translation>
    </message>
    <message>
        <source>Find the first time at which $h = {k}$.</source>
        <translation>Determine o primeiro instante em que $h = {k}$.</translation>
    </message>
    <message>
        <source>Find the length of time for which $h &gt; {k}$.</source>
        <translation>Determine durante quanto tempo $h &gt; {k}$.</translation>
    </message>
    <message>
        <source>The height of a ball, in metres, after t seconds is $h = {u}t - 5t^2$.</source>
        <translation>A altura de uma bola, em metros, após t segundos é $h = {u}t - 5t^2$.</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Clearance above the wall</source>
        <translation>Folga acima do muro</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>Some %1 aos dois membros</translation>
    </message>
    <message>
        <source>Subtract %1 from both sides</source>
        <translation>Subtraia %1 dos dois membros</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>Multiplique os dois membros por %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>Divida os dois membros por %1</translation>
    </message>
    <message>
        <source>Take out the common factor %1</source>
        <translation>Coloque o fator comum %1 em evidência</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>Cancele %1</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2</source>
        <translation>Substitua %1 usando %2</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2 and for %3 from %4</source>
        <translation>Substitua %1 usando %2 e %3 usando %4</translation>
    </message>
    <message>
        <source>Substitute %1 = %2 into %3</source>
        <translation>Substitua %1 = %2 em %3</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Use %1</translation>
    </message>
    <message>
        <source>Make %1 the subject</source>
        <translation>Isole %1</translation>
    </message>
    <message>
        <source>Expand the bracket</source>
        <translation>Aplique a distributiva</translation>
    </message>
    <message>
        <source>Simplify the product</source>
        <translation>Simplifique o produto</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>Reduza os termos semelhantes</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>Tome a raiz quadrada positiva</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem</source>
        <translation>Teorema de Pitágoras</translation>
    </message>
    <message>
        <source>Define a symbol for this expression</source>
        <translation>Defina um símbolo para esta expressão</translation>
    </message>
    <message>
        <source>Found numerically</source>
        <translation>Obtido numericamente</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: F = ma</source>
        <translation>Segunda lei de Newton: F = ma</translation>
    </message>
    <message>
        <source>Quadratic formula, with coefficients %1, %2 and %3</source>
        <translation>Fórmula de Bhaskara, com coeficientes %1, %2 e %3</translation>
    </message>
    <message>
        <source>Tangent = opposite ÷ adjacent</source>
        <translation>Tangente = cateto oposto ÷ cateto adjacente</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>Aplique o arco tangente</translation>
    </message>
    <message>
        <source>One component is zero, so the vector points along an axis</source>
        <translation>Uma componente é nula, então o vetor tem a direção de um eixo</translation>
    </message>
    <message>
        <source>%1 is positive, so the calculator gives the angle in the correct quadrant</source>
        <translation>%1 é maior que zero, então a calculadora dá o ângulo no quadrante correto</translation>
    </message>
    <message>
        <source>The same direction, measured the other way round</source>
        <translation>A mesma direção, medida no sentido contrário</translation>
    </message>
    <message>
        <source>%1 is negative, so the angle is in the quadrant opposite to the calculator&apos;s answer</source>
        <translation>%1 é menor que zero, então o ângulo está no quadrante oposto ao da resposta da calculadora</translation>
    </message>
    <message>
        <source>The equations have more than %1 characters. Shorten them.</source>
        <translation>As equações têm mais de %1 caracteres. Encurte-as.</translation>
    </message>
    <message>
        <source>There are more than %1 equations. Remove some.</source>
        <translation>Há mais de %1 equações. Remova algumas.</translation>
    </message>
    <message>
        <source>Root %1</source>
        <extracomment>The roots are counted from the smallest</extracomment>
        <translation>Raiz %1</translation>
    </message>
    <message>
        <source>Smaller root</source>
        <translation>Raiz menor</translation>
    </message>
    <message>
        <source>Larger root</source>
        <translation>Raiz maior</translation>
    </message>
    <message>
        <source>%1-coordinate of turning point %2</source>
        <translation>Coordenada %1 do extremo %2</translation>
    </message>
    <message>
        <source>%1-coordinate of the vertex</source>
        <translation>Coordenada %1 do vértice</translation>
    </message>
    <message>
        <source>%1-coordinate of the first turning point</source>
        <translation>Coordenada %1 do primeiro extremo</translation>
    </message>
    <message>
        <source>%1-intercept</source>
        <translation>Interseção com o eixo %1</translation>
    </message>
    <message>
        <source>%1-coordinate of intersection %2</source>
        <translation>Coordenada %1 da interseção %2</translation>
    </message>
    <message>
        <source>%1-coordinate of the first intersection</source>
        <translation>Coordenada %1 da primeira interseção</translation>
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
        <translation>Comprimento do intervalo solução</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <extracomment>Such as &quot;Speed squared&quot;</extracomment>
        <translation>%1 ao quadrado</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barras de energia</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>The name of a chart, such as &quot;v against y&quot;</extracomment>
        <translation>%1 versus %2</translation>
    </message>
    <message>
        <source>There is no body %1 to use as the frame of reference.</source>
        <translation>Não existe o corpo %1 para usar como referencial.</translation>
    </message>
    <message>
        <source>With no force the particle moves in a straight line, so there is no maximum distance.</source>
        <translation>Sem força, a partícula se move em linha reta, então não há distância máxima.</translation>
    </message>
    <message>
        <source>The acceleration is too large to compute. Use a smaller force or a larger mass.</source>
        <translation>A aceleração é grande demais para calcular. Use uma força menor ou uma massa maior.</translation>
    </message>
    <message>
        <source>The particle is at rest at the centre, where the force has no direction, so it stays there.</source>
        <translation>A partícula está em repouso no centro, onde a força não tem direção, então permanece ali.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>Central force</source>
        <translation>Força central</translation>
    </message>
    <message>
        <source>A force of constant magnitude towards the origin</source>
        <translation>Uma força de módulo constante dirigida para a origem</translation>
    </message>
    <message>
        <source>Minimum distance</source>
        <translation>Distância mínima</translation>
    </message>
    <message>
        <source>Maximum distance</source>
        <translation>Distância máxima</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Momento angular</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Trajetória</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Rosácea</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Circunferência</translation>
    </message>
    <message>
        <source>Narrow petals</source>
        <translation>Pétalas estreitas</translation>
    </message>
    <message>
        <source>Through the centre</source>
        <translation>Pelo centro</translation>
    </message>
    <message>
        <source>Minimum and maximum distances</source>
        <translation>Distâncias mínima e máxima</translation>
    </message>
    <message>
        <source>With zero angular momentum the particle oscillates through the centre, and is momentarily at rest where all its energy is potential.</source>
        <translation>Com momento angular nulo, a partícula oscila passando pelo centro e fica momentaneamente em repouso onde toda a sua energia é potencial.</translation>
    </message>
    <message>
        <source>Set the speed to zero in %1</source>
        <translation>Iguale a velocidade a zero em %1</translation>
    </message>
    <message>
        <source>The particle passes through the centre</source>
        <translation>A partícula passa pelo centro</translation>
    </message>
    <message>
        <source>At the minimum and maximum distances the radial velocity is zero. This gives a cubic in r, which is solved numerically.</source>
        <translation>Nas distâncias mínima e máxima, a velocidade radial é nula. Isso dá uma equação do terceiro grau em r, resolvida numericamente.</translation>
    </message>
    <message>
        <source>By %1 the speed there is %2. Substitute into %3</source>
        <translation>Por %1, a velocidade ali é %2. Substitua em %3</translation>
    </message>
    <message>
        <source>First approximation: ignore the transverse motion</source>
        <translation>Primeira aproximação: despreze o movimento transversal</translation>
    </message>
    <message>
        <source>Second approximation: find the transverse term from the first approximation. Repeating this step converges to the root</source>
        <translation>Segunda aproximação: obtenha o termo transversal da primeira aproximação. A repetição deste passo converge para a raiz</translation>
    </message>
    <message>
        <source>The other positive root of the cubic</source>
        <translation>A outra raiz positiva da equação do terceiro grau</translation>
    </message>
    <message>
        <source>Newton&apos;s second law</source>
        <translation>Segunda lei de Newton</translation>
    </message>
    <message>
        <source>The force always points towards the centre, and has constant magnitude.</source>
        <translation>A força aponta sempre para o centro e tem módulo constante.</translation>
    </message>
    <message>
        <source>F = ma, multiplied by r. The minus sign shows that the force is towards the centre</source>
        <translation>F = ma, multiplicada por r. O sinal de menos indica que a força aponta para o centro</translation>
    </message>
    <message>
        <source>Magnitude of the acceleration</source>
        <translation>Módulo da aceleração</translation>
    </message>
    <message>
        <source>Conservation of energy</source>
        <translation>Conservação da energia</translation>
    </message>
    <message>
        <source>The work done against the force in moving out to distance r is Fr, so the potential energy is Fr.</source>
        <translation>O trabalho realizado contra a força no afastamento até a distância r é Fr, então a energia potencial é Fr.</translation>
    </message>
    <message>
        <source>Kinetic energy plus potential energy</source>
        <translation>Energia cinética mais energia potencial</translation>
    </message>
    <message>
        <source>Substitute the initial values</source>
        <translation>Substitua os valores iniciais</translation>
    </message>
    <message>
        <source>The trajectory cannot be written with elementary functions, so it is found by numerical integration.</source>
        <translation>A trajetória não pode ser escrita com funções elementares, então é obtida por integração numérica.</translation>
    </message>
    <message>
        <source>Initial x position</source>
        <translation>Posição x inicial</translation>
    </message>
    <message>
        <source>Initial y position</source>
        <translation>Posição y inicial</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>Distância ao centro</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>Posição inicial</translation>
    </message>
    <message>
        <source>duration: that is more than 100,000 revolutions. With these values it can be at most %1.</source>
        <translation>duration: isso dá mais de 100 000 voltas. Com estes valores, o máximo é %1.</translation>
    </message>
    <message>
        <source>Conservation of angular momentum</source>
        <translation>Conservação do momento angular</translation>
    </message>
    <message>
        <source>A central force has no moment about the centre.</source>
        <translation>Uma força central tem momento nulo em relação ao centro.</translation>
    </message>
    <message>
        <source>Mass × distance × transverse component of velocity</source>
        <translation>Massa × distância × componente transversal da velocidade</translation>
    </message>
    <message>
        <source>By %1 the acceleration is parallel to the position vector, so their components are in proportion</source>
        <translation>Por %1, a aceleração é paralela ao vetor posição, então suas componentes são proporcionais</translation>
    </message>
    <message>
        <source>By the product rule these are the derivatives of the two terms in the bracket. They are equal, so the bracket is constant</source>
        <translation>Pela regra do produto, estas são as derivadas dos dois termos entre parênteses. Elas são iguais, então a expressão entre parênteses é constante</translation>
    </message>
    <message>
        <source>So each change in velocity changes both terms in the bracket equally, and the bracket is constant</source>
        <translation>Assim, cada variação da velocidade altera igualmente os dois termos entre parênteses, e a expressão é constante</translation>
    </message>
    <message>
        <source>Initial distance from the centre</source>
        <translation>Distância inicial ao centro</translation>
    </message>
    <message>
        <source>second focus</source>
        <translation>segundo foco</translation>
    </message>
    <message>
        <source>Real orbits</source>
        <translation>Órbitas reais</translation>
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
        <translation>Hipérbole</translation>
    </message>
    <message>
        <source>Newton&apos;s cannon</source>
        <translation>Canhão de Newton</translation>
    </message>
    <message>
        <source>Space station</source>
        <translation>Estação espacial</translation>
    </message>
    <message>
        <source>Halley&apos;s comet</source>
        <translation>Cometa Halley</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Órbita</translation>
    </message>
    <message>
        <source>Inverse-square gravity towards a central body at the origin</source>
        <translation>Gravidade com o inverso do quadrado da distância, dirigida a um corpo central na origem</translation>
    </message>
    <message>
        <source>Radius of the central body</source>
        <translation>Raio do corpo central</translation>
    </message>
    <message>
        <source>At the surface</source>
        <translation>Na superfície</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Atravessar</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Tempo final</translation>
    </message>
    <message>
        <source>Circular orbit speed</source>
        <translation>Velocidade de órbita circular</translation>
    </message>
    <message>
        <source>Escape speed</source>
        <translation>Velocidade de escape</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Excentricidade</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>Periastro</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>Apoastro</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Foci and apsides</source>
        <translation>Focos e apsides</translation>
    </message>
    <message>
        <source>Equal areas in equal times</source>
        <translation>Áreas iguais em tempos iguais</translation>
    </message>
    <message>
        <source>Outside the central body, gravity obeys the inverse-square law. Inside, this model keeps it at its surface value.</source>
        <translation>Fora do corpo central, a gravidade segue a lei do inverso do quadrado. Dentro dele, este modelo a mantém com o valor da superfície.</translation>
    </message>
    <message>
        <source>The gravitational field strength at the surface, directed towards the centre</source>
        <translation>A intensidade do campo gravitacional na superfície, dirigido para o centro</translation>
    </message>
    <message>
        <source>Gravity acts towards the centre and obeys the inverse-square law. The satellite&apos;s mass cancels.</source>
        <translation>A gravidade aponta para o centro e segue a lei do inverso do quadrado. A massa do satélite se cancela.</translation>
    </message>
    <message>
        <source>The magnitude of the force, times the unit vector towards the centre</source>
        <translation>O módulo da força, vezes o vetor unitário dirigido para o centro</translation>
    </message>
    <message>
        <source>The line from the central body to the satellite sweeps out area at a constant rate, because angular momentum is conserved.</source>
        <translation>O segmento que une o corpo central ao satélite varre área a uma taxa constante, pois o momento angular se conserva.</translation>
    </message>
    <message>
        <source>The area swept per second is ½ × distance × transverse velocity. Use %1</source>
        <translation>A área varrida por segundo é ½ × distância × velocidade transversal. Use %1</translation>
    </message>
    <message>
        <source>Integrate a constant rate of change</source>
        <translation>Integre uma taxa de variação constante</translation>
    </message>
    <message>
        <source>Circular orbit speed and escape speed</source>
        <translation>Velocidade de órbita circular e velocidade de escape</translation>
    </message>
    <message>
        <source>In a circular orbit, gravity provides the centripetal force. At the escape speed, the total energy is zero.</source>
        <translation>Em uma órbita circular, a gravidade faz o papel de força centrípeta. Na velocidade de escape, a energia mecânica é nula.</translation>
    </message>
    <message>
        <source>Gravity provides the centripetal force</source>
        <translation>A gravidade faz o papel de força centrípeta</translation>
    </message>
    <message>
        <source>The kinetic energy equals the work needed to reach infinity</source>
        <translation>A energia cinética é igual ao trabalho necessário para chegar ao infinito</translation>
    </message>
    <message>
        <source>Gravitational potential energy is zero at infinity, and negative at any finite distance.</source>
        <translation>A energia potencial gravitacional é nula no infinito e negativa a qualquer distância finita.</translation>
    </message>
    <message>
        <source>The total energy is constant</source>
        <translation>A energia mecânica é constante</translation>
    </message>
    <message>
        <source>At periapsis the radial velocity is zero, so %1 gives the speed. Substitute into the energy equation</source>
        <translation>No periastro, a velocidade radial é nula, então %1 dá a velocidade. Substitua na equação da energia</translation>
    </message>
    <message>
        <source>Write the first term in terms of %1</source>
        <translation>Escreva o primeiro termo em função de %1</translation>
    </message>
    <message>
        <source>Add 1 to complete the square</source>
        <translation>Some 1 para completar o quadrado</translation>
    </message>
    <message>
        <source>Define the eccentricity as the square root of the right-hand side</source>
        <translation>Defina a excentricidade como a raiz quadrada do segundo membro</translation>
    </message>
    <message>
        <source>The positive root gives the periapsis, and the negative root the apoapsis</source>
        <translation>A raiz positiva dá o periastro, e a negativa, o apoastro</translation>
    </message>
    <message>
        <source>For a nearly circular orbit the two terms in e² almost cancel. In terms of the initial values, e² is a sum of squares.</source>
        <translation>Em uma órbita quase circular, os dois termos de e² quase se cancelam. Em função dos valores iniciais, e² é uma soma de quadrados.</translation>
    </message>
    <message>
        <source>Radial component of the initial velocity</source>
        <translation>Componente radial da velocidade inicial</translation>
    </message>
    <message>
        <source>In %1, write the transverse component in terms of %2</source>
        <translation>Em %1, escreva a componente transversal em função de %2</translation>
    </message>
    <message>
        <source>Substitute into %1, and expand</source>
        <translation>Substitua em %1 e desenvolva</translation>
    </message>
    <message>
        <source>Three of the terms form a perfect square</source>
        <translation>Três dos termos formam um quadrado perfeito</translation>
    </message>
    <message>
        <source>Equation of the trajectory</source>
        <translation>Equação da trajetória</translation>
    </message>
    <message>
        <source>With zero angular momentum the satellite moves along a straight line through the centre.</source>
        <translation>Com momento angular nulo, o satélite se move sobre uma reta que passa pelo centro.</translation>
    </message>
    <message>
        <source>The total energy is negative, so the orbit is an ellipse with the central body at one focus.</source>
        <translation>A energia mecânica é negativa, então a órbita é uma elipse com o corpo central em um dos focos.</translation>
    </message>
    <message>
        <source>The total energy is zero, so the trajectory is a parabola and the satellite just escapes.</source>
        <translation>A energia mecânica é nula, então a trajetória é uma parábola e o satélite escapa no limite.</translation>
    </message>
    <message>
        <source>The total energy is positive, so the satellite escapes along a hyperbola.</source>
        <translation>A energia mecânica é positiva, então o satélite escapa ao longo de uma hipérbole.</translation>
    </message>
    <message>
        <source>A straight line is a degenerate conic</source>
        <translation>Uma reta é uma cônica degenerada</translation>
    </message>
    <message>
        <source>The semi-latus rectum: the radius of the circular orbit with this angular momentum</source>
        <translation>O semilatus rectum: o raio da órbita circular com este momento angular</translation>
    </message>
    <message>
        <source>The total energy gives the semi-major axis</source>
        <translation>A energia mecânica dá o semieixo maior</translation>
    </message>
    <message>
        <source>Kepler&apos;s third law</source>
        <translation>Terceira lei de Kepler</translation>
    </message>
    <message>
        <source>The energy determines the semi-major axis, and the semi-major axis determines the period.</source>
        <translation>A energia determina o semieixo maior, e o semieixo maior determina o período.</translation>
    </message>
    <message>
        <source>The major axis is the periapsis distance plus the apoapsis distance</source>
        <translation>O eixo maior é a soma das distâncias do periastro e do apoastro</translation>
    </message>
    <message>
        <source>Add the fractions, and divide by 2</source>
        <translation>Some as frações e divida por 2</translation>
    </message>
    <message>
        <source>Half the distance at which all the energy is potential</source>
        <translation>Metade da distância em que toda a energia é potencial</translation>
    </message>
    <message>
        <source>The rest of the major axis</source>
        <translation>O restante do eixo maior</translation>
    </message>
    <message>
        <source>In one period %1 sweeps out the whole ellipse. Its area is π times the semi-axes, and the semi-minor axis is %2</source>
        <translation>Em um período, %1 varre a elipse inteira. Sua área é π vezes o produto dos semieixos, e o semieixo menor é %2</translation>
    </message>
    <message>
        <source>Write the angular momentum in terms of %1, using %2</source>
        <translation>Escreva o momento angular em função de %1, usando %2</translation>
    </message>
    <message>
        <source>The period depends only on the semi-major axis</source>
        <translation>O período depende só do semieixo maior</translation>
    </message>
    <message>
        <source>Position at time t</source>
        <translation>Posição no instante t</translation>
    </message>
    <message>
        <source>The steps above describe the initial conic. Inside the central body the trajectory leaves it, and is found by numerical integration.</source>
        <translation>Os passos acima descrevem a cônica inicial. Dentro do corpo central, a trajetória se afasta dela e é obtida por integração numérica.</translation>
    </message>
    <message>
        <source>Kepler&apos;s equation gives the time at each position. It cannot be rearranged for the position, so it is solved numerically.</source>
        <translation>A equação de Kepler dá o instante de cada posição. Não é possível isolar a posição, então ela é resolvida numericamente.</translation>
    </message>
    <message>
        <source>Time of impact with the surface</source>
        <translation>Instante do impacto com a superfície</translation>
    </message>
    <message>
        <source>x0, y0: the initial position is at the centre, where gravity has no direction. Move it away from the centre.</source>
        <translation>x0, y0: a posição inicial está no centro, onde a gravidade não tem direção. Afaste-a do centro.</translation>
    </message>
    <message>
        <source>x0, y0: the initial position is inside the central body. Move it outside body_radius, or set surface to pass.</source>
        <translation>x0, y0: a posição inicial está dentro do corpo central. Mova-a para além de body_radius ou defina surface como pass.</translation>
    </message>
    <message>
        <source>Gravity inside the central body is too strong to compute. Use a larger body_radius.</source>
        <translation>A gravidade dentro do corpo central é intensa demais para calcular. Use um body_radius maior.</translation>
    </message>
    <message>
        <source>The orbit is unbound, so it has no apoapsis and no period.</source>
        <translation>A órbita é aberta, então não tem apoastro nem período.</translation>
    </message>
    <message>
        <source>One angular frequency is zero, so there is no oscillation along that axis, no period and no closed figure.</source>
        <translation>Uma frequência angular é nula, então não há oscilação nesse eixo, nem período, nem figura fechada.</translation>
    </message>
    <message>
        <source>The frequencies are not in a simple ratio: the figure does not close within 100 oscillations.</source>
        <translation>As frequências não estão em uma razão simples: a figura não se fecha em 100 oscilações.</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>Amplitudes</translation>
    </message>
    <message>
        <source>Adding to the position instead of setting it</source>
        <translation>Somar à posição em vez de defini-la</translation>
    </message>
    <message>
        <source>At each step the sine is added to the position, instead of replacing it. The sum also oscillates, but with a much larger amplitude.</source>
        <translation>A cada passo, o seno é somado à posição, em vez de substituí-la. A soma também oscila, mas com amplitude muito maior.</translation>
    </message>
    <message>
        <source>The change in phase in one step</source>
        <translation>A variação da fase em um passo</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>O primeiro passo</translation>
    </message>
    <message>
        <source>The sum of sines whose angles form an arithmetic sequence</source>
        <translation>A soma de senos cujos ângulos formam uma progressão aritmética</translation>
    </message>
    <message>
        <source>Amplitude of the sum</source>
        <translation>Amplitude da soma</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oscilador</translation>
    </message>
    <message>
        <source>Simple harmonic motion along each axis</source>
        <translation>Movimento harmônico simples em cada eixo</translation>
    </message>
    <message>
        <source>Amplitude in x</source>
        <translation>Amplitude em x</translation>
    </message>
    <message>
        <source>Amplitude in y</source>
        <translation>Amplitude em y</translation>
    </message>
    <message>
        <source>Angular frequency in x</source>
        <translation>Frequência angular em x</translation>
    </message>
    <message>
        <source>Angular frequency in y</source>
        <translation>Frequência angular em y</translation>
    </message>
    <message>
        <source>Phase in x</source>
        <translation>Fase em x</translation>
    </message>
    <message>
        <source>Phase in y</source>
        <translation>Fase em y</translation>
    </message>
    <message>
        <source>Period in x</source>
        <translation>Período em x</translation>
    </message>
    <message>
        <source>Period in y</source>
        <translation>Período em y</translation>
    </message>
    <message>
        <source>Period of the figure</source>
        <translation>Período da figura</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <translation>Figura em oito</translation>
    </message>
    <message>
        <source>Ratio 3 : 2</source>
        <translation>Razão 3 : 2</translation>
    </message>
    <message>
        <source>Ratio 5 : 4</source>
        <translation>Razão 5 : 4</translation>
    </message>
    <message>
        <source>Irrational ratio</source>
        <translation>Razão irracional</translation>
    </message>
    <message>
        <source>Reference circles</source>
        <translation>Círculos de referência</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Molas</translation>
    </message>
    <message>
        <source>F = ma, with the spring constant written as %1</source>
        <translation>F = ma, com a constante elástica escrita como %1</translation>
    </message>
    <message>
        <source>There is no motion along this axis</source>
        <translation>Não há movimento neste eixo</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position</source>
        <translation>A velocidade é a taxa de variação da posição</translation>
    </message>
    <message>
        <source>Differentiate %1 using the chain rule</source>
        <translation>Derive %1 pela regra da cadeia</translation>
    </message>
    <message>
        <source>The point on the circle has speed %1, perpendicular to the radius. Take the component along the axis</source>
        <translation>O ponto do círculo tem velocidade %1, perpendicular ao raio. Tome a componente na direção do eixo</translation>
    </message>
    <message>
        <source>Differentiate again</source>
        <translation>Derive de novo</translation>
    </message>
    <message>
        <source>Take the component of the centripetal acceleration along the axis</source>
        <translation>Tome a componente da aceleração centrípeta na direção do eixo</translation>
    </message>
    <message>
        <source>By %1 this is equation %2, so the sine is a solution</source>
        <translation>Por %1, esta é a equação %2, então o seno é uma solução</translation>
    </message>
    <message>
        <source>In one period the phase increases by 2π</source>
        <translation>Em um período, a fase aumenta 2π</translation>
    </message>
    <message>
        <source>Add the kinetic and elastic potential energies, using %1 and %2</source>
        <translation>Some as energias cinética e potencial elástica, usando %1 e %2</translation>
    </message>
    <message>
        <source>Use cos² + sin² = 1</source>
        <translation>Use cos² + sen² = 1</translation>
    </message>
    <message>
        <source>Along each axis, the restoring force is proportional to the displacement from equilibrium.</source>
        <translation>Em cada eixo, a força restauradora é proporcional ao deslocamento em relação ao equilíbrio.</translation>
    </message>
    <message>
        <source>A sine function has this acceleration. It is the projection of uniform circular motion onto the axis. The phase is in radians.</source>
        <translation>Uma função seno tem essa aceleração. Ela é a projeção de um movimento circular uniforme sobre o eixo. A fase está em radianos.</translation>
    </message>
    <message>
        <source>Amplitude × sine of the phase</source>
        <translation>Amplitude × seno da fase</translation>
    </message>
    <message>
        <source>Velocity at time t</source>
        <translation>Velocidade no instante t</translation>
    </message>
    <message>
        <source>The velocity is the gradient of the displacement–time graph.</source>
        <translation>A velocidade é a inclinação do gráfico deslocamento × tempo.</translation>
    </message>
    <message>
        <source>One oscillation corresponds to one revolution of the reference circle.</source>
        <translation>Uma oscilação corresponde a uma volta no círculo de referência.</translation>
    </message>
    <message>
        <source>The figure closes when both motions complete a whole number of oscillations at the same time.</source>
        <translation>A figura se fecha quando os dois movimentos completam, ao mesmo tempo, um número inteiro de oscilações.</translation>
    </message>
    <message>
        <source>The ratio of the frequencies, in its lowest terms</source>
        <translation>A razão entre as frequências, na forma irredutível</translation>
    </message>
    <message>
        <source>By the ratio of the frequencies, the figure closes after this many periods of %1</source>
        <translation>Pela razão entre as frequências, a figura se fecha após este número de períodos de %1</translation>
    </message>
    <message>
        <source>Energy is transferred back and forth between kinetic energy and elastic potential energy.</source>
        <translation>A energia se transforma alternadamente em energia cinética e em energia potencial elástica.</translation>
    </message>
    <message>
        <source>Add the energies for the two axes</source>
        <translation>Some as energias dos dois eixos</translation>
    </message>
    <message>
        <source>Search range</source>
        <translation>Intervalo de busca</translation>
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
        <translation>Buscar pontos de</translation>
    </message>
    <message>
        <source>Find points up to</source>
        <translation>Buscar pontos até</translation>
    </message>
    <message>
        <source>Tangent at</source>
        <translation>Tangente em</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Resolução</translation>
    </message>
    <message>
        <source>Shortest method</source>
        <translation>Método mais curto</translation>
    </message>
    <message>
        <source>Factorising</source>
        <translation>Fatoração</translation>
    </message>
    <message>
        <source>Completing the square</source>
        <translation>Completar o quadrado</translation>
    </message>
    <message>
        <source>Quadratic formula</source>
        <translation>Fórmula de Bhaskara</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>Transformações</translation>
    </message>
    <message>
        <source>Every method</source>
        <translation>Todos os métodos</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Inclinação</translation>
    </message>
    <message>
        <source>The upper end of the search range must be greater than its lower end.</source>
        <translation>O limite superior do intervalo de busca deve ser maior que o inferior.</translation>
    </message>
    <message>
        <source>Graph of a function</source>
        <translation>Gráfico de uma função</translation>
    </message>
    <message>
        <source>Functions, equations and inequalities that you type</source>
        <translation>Funções, equações e inequações que você digita</translation>
    </message>
    <message>
        <source>Roots, turning points and intersections</source>
        <translation>Raízes, extremos e interseções</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>Tangente</translation>
    </message>
    <message>
        <source>A quadratic in standard form</source>
        <translation>Função quadrática na forma geral</translation>
    </message>
    <message>
        <source>A quadratic in vertex form</source>
        <translation>Função quadrática na forma canônica</translation>
    </message>
    <message>
        <source>A quadratic in factored form</source>
        <translation>Função quadrática na forma fatorada</translation>
    </message>
    <message>
        <source>An equation, with a domain</source>
        <translation>Uma equação, com domínio</translation>
    </message>
    <message>
        <source>An inequality</source>
        <translation>Uma inequação</translation>
    </message>
    <message>
        <source>A line and a parabola</source>
        <translation>Uma reta e uma parábola</translation>
    </message>
    <message>
        <source>The parabola through three points</source>
        <translation>A parábola por três pontos</translation>
    </message>
    <message>
        <source>The parabola from its vertex and a point</source>
        <translation>A parábola pelo vértice e um ponto</translation>
    </message>
    <message>
        <source>A function and its translation</source>
        <translation>Uma função e sua translação</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Ponto %1</translation>
    </message>
    <message>
        <source>Point of contact of the tangent</source>
        <translation>Ponto de tangência</translation>
    </message>
    <message>
        <source>The gradient is undefined here</source>
        <translation>A inclinação não está definida aqui</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Vértice</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>Raiz</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modelo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Horizontal position</source>
        <translation>Posição horizontal</translation>
    </message>
    <message>
        <source>Vertical position</source>
        <translation>Posição vertical</translation>
    </message>
    <message>
        <source>z position</source>
        <translation>Posição z</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>Velocidade horizontal</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Velocidade vertical</translation>
    </message>
    <message>
        <source>z component of velocity</source>
        <translation>Componente z da velocidade</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Módulo da velocidade</translation>
    </message>
    <message>
        <source>Horizontal acceleration</source>
        <translation>Aceleração horizontal</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Aceleração vertical</translation>
    </message>
    <message>
        <source>z component of acceleration</source>
        <translation>Componente z da aceleração</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energia cinética</translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation>Direção do movimento</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Energia potencial</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Energia mecânica</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forças</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Velocidade inicial</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Ângulo de lançamento</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>Velocidade inicial</translation>
    </message>
    <message>
        <source>Final value minus initial value</source>
        <translation>Valor final menos valor inicial</translation>
    </message>
    <message>
        <source>Euler&apos;s method: over one short time step, treat the velocity and the acceleration as constant</source>
        <translation>Método de Euler: em um passo de tempo curto, considere constantes a velocidade e a aceleração</translation>
    </message>
    <message>
        <source>New position = old position + velocity × time step</source>
        <translation>Nova posição = posição anterior + velocidade × passo de tempo</translation>
    </message>
    <message>
        <source>New velocity = old velocity + acceleration × time step</source>
        <translation>Nova velocidade = velocidade anterior + aceleração × passo de tempo</translation>
    </message>
    <message>
        <source>Recalculate the acceleration and repeat. Arcwise uses a Runge–Kutta method, which is accurate to nine significant figures</source>
        <translation>Recalcule a aceleração e repita. O Arcwise usa um método de Runge–Kutta, com exatidão de nove algarismos significativos</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Euler semi-implícito</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>Evaluate the rates of change four times: at the start of the step, twice at its midpoint and at its end. Then take a weighted mean.</source>
        <translation>Calcule as taxas de variação quatro vezes: no início do passo, duas vezes no meio e no fim. Depois faça uma média ponderada.</translation>
    </message>
    <message>
        <source>Use the old velocity for the whole step. The numbers shown are for the first step.</source>
        <translation>Use a velocidade anterior em todo o passo. Os números mostrados são os do primeiro passo.</translation>
    </message>
    <message>
        <source>Update the velocity first, then use the new velocity, as game engines do. The numbers shown are for the first step.</source>
        <translation>Atualize primeiro a velocidade e depois use a nova, como fazem os motores de jogos. Os números mostrados são os do primeiro passo.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Passo de tempo</translation>
    </message>
    <message>
        <source>Position error</source>
        <translation>Erro de posição</translation>
    </message>
    <message>
        <source>Only the first 20,000 steps are shown. Use a longer time step to see more of the motion.</source>
        <translation>Só os primeiros 20 000 passos são mostrados. Use um passo de tempo maior para ver mais do movimento.</translation>
    </message>
    <message>
        <source>With this time step the method is unstable.</source>
        <translation>Com este passo de tempo, o método é instável.</translation>
    </message>
    <message>
        <source>Maximum error</source>
        <translation>Erro máximo</translation>
    </message>
    <message>
        <source>target_x, target_z: the target is directly above or below the launch point. Move it horizontally.</source>
        <translation>target_x, target_z: o alvo está exatamente acima ou abaixo do ponto de lançamento. Mova-o na horizontal.</translation>
    </message>
    <message>
        <source>Move the archer</source>
        <translation>Mover o arqueiro</translation>
    </message>
    <message>
        <source>Move the target</source>
        <translation>Mover o alvo</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>Altura inicial</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>Altura do alvo</translation>
    </message>
    <message>
        <source>Arc height</source>
        <translation>Altura do arco</translation>
    </message>
    <message>
        <source>Maximum pitch</source>
        <translation>Elevação máxima</translation>
    </message>
    <message>
        <source>Pitch error</source>
        <translation>Erro de elevação</translation>
    </message>
    <message>
        <source>Linear pitch</source>
        <translation>Elevação linear</translation>
    </message>
    <message>
        <source>The pitch decreases at a constant rate, but the angle of the tangent does not, so the arrow does not point along its trajectory.</source>
        <translation>A elevação diminui a uma taxa constante, mas o ângulo da tangente não, então a flecha não aponta na direção da trajetória.</translation>
    </message>
    <message>
        <source>The pitch decreases linearly, and is zero halfway</source>
        <translation>A elevação diminui linearmente e é nula na metade do caminho</translation>
    </message>
    <message>
        <source>The angle between the arrow and the tangent</source>
        <translation>O ângulo entre a flecha e a tangente</translation>
    </message>
    <message>
        <source>Initial z position</source>
        <translation>Posição z inicial</translation>
    </message>
    <message>
        <source>Target&apos;s z position</source>
        <translation>Posição z do alvo</translation>
    </message>
    <message>
        <source>Horizontal speed</source>
        <translation>Velocidade horizontal</translation>
    </message>
    <message>
        <source>Arrow (3D)</source>
        <translation>Flecha (3D)</translation>
    </message>
    <message>
        <source>A parabola of a chosen height, from a launch point to a target</source>
        <translation>Uma parábola de altura escolhida, de um ponto de lançamento a um alvo</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Elevação</translation>
    </message>
    <message>
        <source>Horizontal distance</source>
        <translation>Distância horizontal</translation>
    </message>
    <message>
        <source>Time of flight</source>
        <translation>Tempo de voo</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rumo</translation>
    </message>
    <message>
        <source>Initial pitch</source>
        <translation>Elevação inicial</translation>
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
        <translation>Mesmo nível</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>Morro acima</translation>
    </message>
    <message>
        <source>From a tower</source>
        <translation>De uma torre</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Reta</translation>
    </message>
    <message>
        <source>Shadow on the ground</source>
        <translation>Sombra no solo</translation>
    </message>
    <message>
        <source>Plane of the trajectory</source>
        <translation>Plano da trajetória</translation>
    </message>
    <message>
        <source>Click to place the target</source>
        <translation>Clique para posicionar o alvo</translation>
    </message>
    <message>
        <source>Horizontal motion</source>
        <translation>Movimento horizontal</translation>
    </message>
    <message>
        <source>Seen from above, the arrow moves in a straight line at constant speed.</source>
        <translation>Vista de cima, a flecha se move em linha reta com velocidade constante.</translation>
    </message>
    <message>
        <source>Distance = speed × time</source>
        <translation>Distância = velocidade × tempo</translation>
    </message>
    <message>
        <source>Horizontal distance at time t</source>
        <translation>Distância horizontal no instante t</translation>
    </message>
    <message>
        <source>A quadratic with the required roots</source>
        <translation>Uma função quadrática com as raízes desejadas</translation>
    </message>
    <message>
        <source>This quadratic is zero at the launch point and at the target, and positive between them.</source>
        <translation>Esta função quadrática é nula no ponto de lançamento e no alvo, e positiva entre eles.</translation>
    </message>
    <message>
        <source>One factor is zero at each end</source>
        <translation>Um fator se anula em cada extremidade</translation>
    </message>
    <message>
        <source>The vertex</source>
        <translation>O vértice</translation>
    </message>
    <message>
        <source>The vertex of a parabola is midway between its roots.</source>
        <translation>O vértice de uma parábola fica a meio caminho entre as raízes.</translation>
    </message>
    <message>
        <source>Both factors equal half the distance</source>
        <translation>Os dois fatores são iguais à metade da distância</translation>
    </message>
    <message>
        <source>Scale to the arc height</source>
        <translation>Ajuste à altura do arco</translation>
    </message>
    <message>
        <source>Dividing by the maximum makes the maximum 1. Multiplying by h then makes it h.</source>
        <translation>Dividindo pelo máximo, o máximo passa a ser 1. Multiplicando depois por h, passa a ser h.</translation>
    </message>
    <message>
        <source>Add the straight line</source>
        <translation>Some a reta</translation>
    </message>
    <message>
        <source>The arc is added to the straight line from the launch point to the target, so it passes through both, whatever their heights.</source>
        <translation>O arco é somado à reta que vai do ponto de lançamento ao alvo, então passa pelos dois, quaisquer que sejam suas alturas.</translation>
    </message>
    <message>
        <source>The line has a constant gradient</source>
        <translation>A reta tem inclinação constante</translation>
    </message>
    <message>
        <source>Substitute for the arc, and collect powers of %1</source>
        <translation>Substitua a expressão do arco e agrupe as potências de %1</translation>
    </message>
    <message>
        <source>The arrow points along the tangent, so the tangent of its pitch equals the gradient.</source>
        <translation>A flecha aponta na direção da reta tangente, então a tangente da sua elevação é igual à inclinação.</translation>
    </message>
    <message>
        <source>The tangent to a parabola is parallel to any chord centred on that point. Use the chord from 0 to %1 in %2</source>
        <translation>A tangente a uma parábola é paralela a qualquer corda centrada nesse ponto. Use a corda de 0 a %1 em %2</translation>
    </message>
    <message>
        <source>The gradient of the line %1</source>
        <translation>A inclinação da reta %1</translation>
    </message>
    <message>
        <source>Differentiate %1</source>
        <translation>Derive %1</translation>
    </message>
    <message>
        <source>The gradient is the tangent of the angle</source>
        <translation>A inclinação é a tangente do ângulo</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Ponto mais alto</translation>
    </message>
    <message>
        <source>The gradient is never zero during the flight, so the higher end is the highest point.</source>
        <translation>A inclinação nunca se anula durante o voo, então a extremidade mais elevada é o ponto mais alto.</translation>
    </message>
    <message>
        <source>The gradient is zero at the highest point. With both ends at the same height, this is the midpoint.</source>
        <translation>A inclinação é zero no ponto mais alto. Com as duas extremidades na mesma altura, esse é o ponto médio.</translation>
    </message>
    <message>
        <source>The gradient is zero at the highest point, which lies nearer to the higher end.</source>
        <translation>A inclinação é zero no ponto mais alto, que fica mais perto da extremidade mais elevada.</translation>
    </message>
    <message>
        <source>Set the gradient %1 equal to zero</source>
        <translation>Iguale a inclinação %1 a zero</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2, and cancel</source>
        <translation>Substitua %1 usando %2 e simplifique</translation>
    </message>
    <message>
        <source>Collect like terms: 1 − ½ = ½</source>
        <translation>Reduza os termos semelhantes: 1 − ½ = ½</translation>
    </message>
    <message>
        <source>A real projectile with this trajectory and time of flight would need this value of g.</source>
        <translation>Um projétil real com esta trajetória e este tempo de voo precisaria deste valor de g.</translation>
    </message>
    <message>
        <source>In the second half of the flight the arrow falls through the arc height</source>
        <translation>Na segunda metade do voo, a flecha cai a altura do arco</translation>
    </message>
    <message>
        <source>Square the numerator and the denominator</source>
        <translation>Eleve ao quadrado o numerador e o denominador</translation>
    </message>
    <message>
        <source>The heading is measured from the z axis towards the x axis.</source>
        <translation>O rumo é medido do eixo z para o eixo x.</translation>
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
        <translation>Componentes em i, j e k</translation>
    </message>
    <message>
        <source>Shadows on three planes</source>
        <translation>Sombras em três planos</translation>
    </message>
    <message>
        <source>The points are antipodal, so all great circles between them are equally short. The one that starts northwards is used.</source>
        <translation>Os pontos são antípodas, então todos os círculos máximos entre eles têm o mesmo comprimento. Usa-se o que parte para o norte.</translation>
    </message>
    <message>
        <source>The walker is already at the target, so there is no bearing.</source>
        <translation>O caminhante já está no alvo, então não há azimute.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>Unit sphere</source>
        <translation>Esfera unitária</translation>
    </message>
    <message>
        <source>London to New York</source>
        <translation>De Londres a Nova York</translation>
    </message>
    <message>
        <source>Tokyo to San Francisco</source>
        <translation>De Tóquio a São Francisco</translation>
    </message>
    <message>
        <source>Beijing to New York</source>
        <translation>De Pequim a Nova York</translation>
    </message>
    <message>
        <source>Sydney to Santiago</source>
        <translation>De Sydney a Santiago</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Start latitude</source>
        <translation>Latitude inicial</translation>
    </message>
    <message>
        <source>Start longitude</source>
        <translation>Longitude inicial</translation>
    </message>
    <message>
        <source>Target latitude</source>
        <translation>Latitude do alvo</translation>
    </message>
    <message>
        <source>Target longitude</source>
        <translation>Longitude do alvo</translation>
    </message>
    <message>
        <source>Walker on a sphere (3D)</source>
        <translation>Caminhante na esfera (3D)</translation>
    </message>
    <message>
        <source>The shortest path between two points on a sphere</source>
        <translation>O caminho mais curto entre dois pontos de uma esfera</translation>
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
        <translation>Azimute</translation>
    </message>
    <message>
        <source>Central angle</source>
        <translation>Ângulo central</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Corda</translation>
    </message>
    <message>
        <source>Initial bearing</source>
        <translation>Azimute inicial</translation>
    </message>
    <message>
        <source>Final bearing</source>
        <translation>Azimute final</translation>
    </message>
    <message>
        <source>Travel time</source>
        <translation>Tempo de viagem</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Normal, tangent and binormal</source>
        <translation>Normal, tangente e binormal</translation>
    </message>
    <message>
        <source>Great circle</source>
        <translation>Círculo máximo</translation>
    </message>
    <message>
        <source>Click to walk there</source>
        <translation>Clique para ir até lá</translation>
    </message>
    <message>
        <source>Drag to move the walker</source>
        <translation>Arraste para mover o caminhante</translation>
    </message>
    <message>
        <source>Unit vectors from the centre</source>
        <translation>Vetores unitários a partir do centro</translation>
    </message>
    <message>
        <source>Latitude and longitude give a unit vector for each point.</source>
        <translation>A latitude e a longitude dão um vetor unitário para cada ponto.</translation>
    </message>
    <message>
        <source>The vertical component is the sine of the latitude. The circle of latitude has radius equal to its cosine</source>
        <translation>A componente vertical é o seno da latitude. O paralelo tem raio igual ao cosseno dela</translation>
    </message>
    <message>
        <source>The dot product gives the cosine of the central angle. For a short distance this is almost 1, so half angles are used to keep the calculation accurate.</source>
        <translation>O produto escalar dá o cosseno do ângulo central. Para distâncias curtas ele é quase 1, então usa-se o arco metade para manter a precisão do cálculo.</translation>
    </message>
    <message>
        <source>The dot product of two unit vectors</source>
        <translation>O produto escalar de dois vetores unitários</translation>
    </message>
    <message>
        <source>Multiply corresponding components of %1 and %2, and add</source>
        <translation>Multiplique as componentes correspondentes de %1 e %2 e some</translation>
    </message>
    <message>
        <source>Use the compound angle formula for cos(A − B)</source>
        <translation>Use a fórmula do cosseno da diferença, cos(A − B)</translation>
    </message>
    <message>
        <source>Add and subtract %1, and use the same formula again</source>
        <translation>Some e subtraia %1 e use de novo a mesma fórmula</translation>
    </message>
    <message>
        <source>Write each cosine as 1 − 2 sin² of half its angle, and simplify</source>
        <translation>Escreva cada cosseno como 1 − 2 sen² da metade do ângulo e simplifique</translation>
    </message>
    <message>
        <source>Take the square root and the inverse sine, then multiply by 2</source>
        <translation>Extraia a raiz quadrada, aplique o arco seno e multiplique por 2</translation>
    </message>
    <message>
        <source>Arc length and chord length</source>
        <translation>Comprimentos do arco e da corda</translation>
    </message>
    <message>
        <source>The arc length is the radius times the angle in radians. The chord passes through the sphere, so it is shorter.</source>
        <translation>O comprimento do arco é o raio vezes o ângulo em radianos. A corda atravessa a esfera, então é mais curta.</translation>
    </message>
    <message>
        <source>With the angle %1 in radians</source>
        <translation>Com o ângulo %1 em radianos</translation>
    </message>
    <message>
        <source>Bisecting the angle gives two right-angled triangles</source>
        <translation>A bissetriz do ângulo forma dois triângulos retângulos</translation>
    </message>
    <message>
        <source>Time = distance ÷ speed</source>
        <translation>Tempo = distância ÷ velocidade</translation>
    </message>
    <message>
        <source>Dot product with the unit vector pointing east</source>
        <translation>Produto escalar com o vetor unitário que aponta para o leste</translation>
    </message>
    <message>
        <source>Dot product with the unit vector pointing north</source>
        <translation>Produto escalar com o vetor unitário que aponta para o norte</translation>
    </message>
    <message>
        <source>Spherical interpolation combines the two unit vectors so that the angle increases at a constant rate.</source>
        <translation>A interpolação esférica combina os dois vetores unitários de modo que o ângulo aumente a uma taxa constante.</translation>
    </message>
    <message>
        <source>The fraction of the journey completed</source>
        <translation>A fração do percurso já concluída</translation>
    </message>
    <message>
        <source>The current direction is a linear combination of %1 and %2. Apply the sine rule to the vector triangle</source>
        <translation>A direção atual é uma combinação linear de %1 e %2. Aplique a lei dos senos ao triângulo de vetores</translation>
    </message>
    <message>
        <source>The side opposite the remaining angle</source>
        <translation>O lado oposto ao ângulo que falta percorrer</translation>
    </message>
    <message>
        <source>The side opposite the angle already covered</source>
        <translation>O lado oposto ao ângulo já percorrido</translation>
    </message>
    <message>
        <source>Multiply the unit vector by the radius</source>
        <translation>Multiplique o vetor unitário pelo raio</translation>
    </message>
    <message>
        <source>The walker&apos;s axes</source>
        <translation>Os eixos do caminhante</translation>
    </message>
    <message>
        <source>The normal points upwards. One cross product gives the binormal, and a second gives the tangent.</source>
        <translation>A normal aponta para cima. Um produto vetorial dá a binormal, e outro dá a tangente.</translation>
    </message>
    <message>
        <source>Radially outwards</source>
        <translation>Radial, para fora</translation>
    </message>
    <message>
        <source>Perpendicular to the plane of the great circle</source>
        <translation>Perpendicular ao plano do círculo máximo</translation>
    </message>
    <message>
        <source>Divide by the magnitude to get a unit vector</source>
        <translation>Divida pelo módulo para obter um vetor unitário</translation>
    </message>
    <message>
        <source>Perpendicular to both</source>
        <translation>Perpendicular a ambos</translation>
    </message>
    <message>
        <source>Velocity = speed × unit tangent</source>
        <translation>Velocidade = módulo da velocidade × vetor tangente unitário</translation>
    </message>
    <message>
        <source>The two unit vectors are parallel, so their cross product is zero and does not define a direction.</source>
        <translation>Os dois vetores unitários são paralelos, então seu produto vetorial é nulo e não define uma direção.</translation>
    </message>
    <message>
        <source>Resolve the target&apos;s unit vector into east and north components at the start. A bearing is measured clockwise from north.</source>
        <translation>Decomponha o vetor unitário do alvo nas componentes leste e norte no ponto de partida. O azimute é medido a partir do norte, no sentido horário.</translation>
    </message>
    <message>
        <source>The walker arrives moving away from the start, so resolve the negative of the start&apos;s unit vector at the target.</source>
        <translation>O caminhante chega afastando-se do ponto de partida, então decomponha, no alvo, o oposto do vetor unitário do ponto de partida.</translation>
    </message>
    <message>
        <source>Chord steps projected from the camera</source>
        <translation>Passos pela corda projetados da câmera</translation>
    </message>
    <message>
        <source>Step along the chord towards the target, then project back onto the sphere along the ray from the camera. This moves the path off the great circle.</source>
        <translation>Dê um passo pela corda em direção ao alvo e projete-o de volta na esfera pelo raio que parte da câmera. Isso tira o caminho do círculo máximo.</translation>
    </message>
    <message>
        <source>Distance from the great circle</source>
        <translation>Distância ao círculo máximo</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>câmera</translation>
    </message>
    <message>
        <source>The method is stopped after 4,000 steps, before it reaches the target.</source>
        <translation>O método é interrompido após 4000 passos, antes de chegar ao alvo.</translation>
    </message>
    <message>
        <source>The method stalls: the target is hidden from the camera, so each step is projected back to where it began.</source>
        <translation>O método não avança: o alvo está oculto para a câmera, então cada passo é projetado de volta ao ponto em que começou.</translation>
    </message>
    <message>
        <source>The start is hidden from the camera, so the first step jumps to the near side of the sphere.</source>
        <translation>O ponto de partida está oculto para a câmera, então o primeiro passo salta para o lado visível da esfera.</translation>
    </message>
    <message>
        <source>Distance walked</source>
        <translation>Distância percorrida</translation>
    </message>
    <message>
        <source>Extra distance</source>
        <translation>Distância extra</translation>
    </message>
    <message>
        <source>Step length, in radii</source>
        <translation>Passo, em raios</translation>
    </message>
    <message>
        <source>Camera distance, in radii</source>
        <translation>Distância da câmera, em raios</translation>
    </message>
    <message>
        <source>Camera latitude</source>
        <translation>Latitude da câmera</translation>
    </message>
    <message>
        <source>Camera longitude</source>
        <translation>Longitude da câmera</translation>
    </message>
    <message>
        <source>The air resistance is too large to calculate the motion. Increase the mass or reduce the air density.</source>
        <translation>A resistência do ar é grande demais para calcular o movimento. Aumente a massa ou reduza a densidade do ar.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Such as &quot;B: Launch speed&quot;</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A and B are never in flight at the same time.</source>
        <translation>A e B nunca estão em voo ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Launch delay</source>
        <translation>Atraso do lançamento</translation>
    </message>
    <message>
        <source>Launch point</source>
        <translation>Ponto de lançamento</translation>
    </message>
    <message>
        <source>Least distance between A and B</source>
        <translation>Menor distância entre A e B</translation>
    </message>
    <message>
        <source>Time of closest approach</source>
        <translation>Instante de máxima aproximação</translation>
    </message>
    <message>
        <source>Impact with the surface</source>
        <translation>Impacto com a superfície</translation>
    </message>
    <message>
        <source>The time of impact depends only on the motion perpendicular to the surface.</source>
        <translation>O instante do impacto depende só do movimento perpendicular à superfície.</translation>
    </message>
    <message>
        <source>Perpendicular distance from the launch point to the surface</source>
        <translation>Distância perpendicular do ponto de lançamento à superfície</translation>
    </message>
    <message>
        <source>Component of the initial velocity away from the surface</source>
        <translation>Componente da velocidade inicial para fora da superfície</translation>
    </message>
    <message>
        <source>Component of g towards the surface</source>
        <translation>Componente de g em direção à superfície</translation>
    </message>
    <message>
        <source>At impact, the distance from the surface is zero</source>
        <translation>No impacto, a distância à superfície é zero</translation>
    </message>
    <message>
        <source>Quadratic formula, taking the root at which the ball is approaching the surface</source>
        <translation>Fórmula de Bhaskara, tomando a raiz em que a bola se aproxima da superfície</translation>
    </message>
    <message>
        <source>Horizontal displacement at that time</source>
        <translation>Deslocamento horizontal nesse instante</translation>
    </message>
    <message>
        <source>The rebound</source>
        <translation>O quique</translation>
    </message>
    <message>
        <source>The velocity component parallel to the surface is unchanged. The perpendicular component is reversed and multiplied by e.</source>
        <translation>A componente da velocidade paralela à superfície não muda. A componente perpendicular é invertida e multiplicada por e.</translation>
    </message>
    <message>
        <source>The surface is rough, so it reduces the velocity component parallel to it. The perpendicular component is reversed and multiplied by e.</source>
        <translation>A superfície é áspera, então reduz a componente da velocidade paralela a ela. A componente perpendicular é invertida e multiplicada por e.</translation>
    </message>
    <message>
        <source>Vertical speed just before the first impact</source>
        <translation>Módulo da velocidade vertical logo antes do primeiro impacto</translation>
    </message>
    <message>
        <source>Speed perpendicular to the surface just before the first impact</source>
        <translation>Módulo da velocidade perpendicular à superfície logo antes do primeiro impacto</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution</source>
        <translation>Lei da restituição de Newton</translation>
    </message>
    <message>
        <source>Speed parallel to the surface just before the first impact</source>
        <translation>Módulo da velocidade paralela à superfície logo antes do primeiro impacto</translation>
    </message>
    <message>
        <source>Speed parallel to the surface just after it</source>
        <translation>Módulo da velocidade paralela à superfície logo depois dele</translation>
    </message>
    <message>
        <source>Each component loses kinetic energy</source>
        <translation>Cada componente perde energia cinética</translation>
    </message>
    <message>
        <source>Only the perpendicular component changes</source>
        <translation>Só a componente perpendicular muda</translation>
    </message>
    <message>
        <source>Heights of the bounces</source>
        <translation>Alturas dos quiques</translation>
    </message>
    <message>
        <source>Each rebound speed is e times the previous one, so each height is e² times the previous one: a geometric sequence.</source>
        <translation>A velocidade após cada quique é a anterior multiplicada por e, então cada altura é a anterior multiplicada por e²: uma progressão geométrica.</translation>
    </message>
    <message>
        <source>At the highest point, the component %1 has decreased to zero</source>
        <translation>No ponto mais alto, a componente %1 diminuiu até zero</translation>
    </message>
    <message>
        <source>The ball lands at the speed with which it left, and rebounds at e times that speed</source>
        <translation>A bola chega ao solo com a velocidade com que saiu e volta com essa velocidade multiplicada por e</translation>
    </message>
    <message>
        <source>Multiply by the common ratio again</source>
        <translation>Multiplique de novo pela razão</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Tempo total</translation>
    </message>
    <message>
        <source>Each bounce lasts e times as long as the previous one. The times form a geometric series with a finite sum to infinity.</source>
        <translation>A duração de cada quique é a do anterior multiplicada por e. As durações formam uma progressão geométrica infinita de soma finita.</translation>
    </message>
    <message>
        <source>Each of the N bounces lasts e times as long as the previous one, so the times form a geometric series.</source>
        <translation>A duração de cada um dos N quiques é a do anterior multiplicada por e, então as durações formam uma progressão geométrica.</translation>
    </message>
    <message>
        <source>Time up plus time down</source>
        <translation>Tempo de subida mais tempo de descida</translation>
    </message>
    <message>
        <source>All the bounces take the same time</source>
        <translation>Todos os quiques têm a mesma duração</translation>
    </message>
    <message>
        <source>Let S = t₁ + et₁ + e²t₁ + …</source>
        <translation>Seja S = t₁ + et₁ + e²t₁ + …</translation>
    </message>
    <message>
        <source>Multiplying by e gives the same series without its first term</source>
        <translation>Multiplicando por e, obtém-se a mesma soma sem o primeiro termo</translation>
    </message>
    <message>
        <source>Multiplying by e removes the first term and adds a new last term</source>
        <translation>Multiplicando por e, o primeiro termo sai e entra um novo último termo</translation>
    </message>
    <message>
        <source>Collect the terms in %1 on the left</source>
        <translation>Reúna os termos em %1 no primeiro membro</translation>
    </message>
    <message>
        <source>Add the time of the first flight</source>
        <translation>Some o tempo do primeiro voo</translation>
    </message>
    <message>
        <source>The distances of the bounces form a geometric series with ratio %1</source>
        <translation>As distâncias dos quiques formam uma progressão geométrica de razão %1</translation>
    </message>
    <message>
        <source>The impacts do not change the horizontal velocity</source>
        <translation>Os impactos não alteram a velocidade horizontal</translation>
    </message>
    <message>
        <source>Later bounces</source>
        <translation>Quiques seguintes</translation>
    </message>
    <message>
        <source>Each flight starts with the rebound velocity from the previous impact, and is calculated numerically.</source>
        <translation>Cada voo começa com a velocidade de saída do impacto anterior e é calculado numericamente.</translation>
    </message>
    <message>
        <source>The time of flight and the range are measured to the first impact.</source>
        <translation>O tempo de voo e o alcance são medidos até o primeiro impacto.</translation>
    </message>
    <message>
        <source>The ball does not land after its last bounce, so it has no total time or total range.</source>
        <translation>A bola não volta ao solo após o último quique, então não há tempo total nem alcance total.</translation>
    </message>
    <message>
        <source>Total range</source>
        <translation>Alcance total</translation>
    </message>
    <message>
        <source>Without air resistance there is no terminal speed.</source>
        <translation>Sem resistência do ar, não há velocidade terminal.</translation>
    </message>
    <message>
        <source>The lift coefficient is an empirical formula for baseballs, and is used here for all balls.</source>
        <translation>O coeficiente de sustentação é uma fórmula empírica para bolas de beisebol, usada aqui para todas as bolas.</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Ar</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vento</translation>
    </message>
    <message>
        <source>With spin</source>
        <translation>Com rotação</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Bola de beisebol</translation>
    </message>
    <message>
        <source>Golf ball</source>
        <translation>Bola de golfe</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Bola de tênis</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Bola de futebol</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>Bola de pingue-pongue</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Bola de basquete</translation>
    </message>
    <message>
        <source>Shot put</source>
        <translation>Arremesso de peso</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Paraquedista</translation>
    </message>
    <message>
        <source>Baseball, backspin</source>
        <translation>Beisebol, backspin</translation>
    </message>
    <message>
        <source>Golf drive, backspin</source>
        <translation>Tacada de golfe, backspin</translation>
    </message>
    <message>
        <source>Tennis, topspin</source>
        <translation>Tênis, topspin</translation>
    </message>
    <message>
        <source>Free kick, topspin</source>
        <translation>Cobrança de falta, topspin</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>Nível do mar</translation>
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
        <translation>Sem vento</translation>
    </message>
    <message>
        <source>Headwind</source>
        <translation>Vento contra</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>Vento a favor</translation>
    </message>
    <message>
        <source>no air resistance</source>
        <translation>sem resistência do ar</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>vento</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diâmetro</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coeficiente de arrasto</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Densidade do ar</translation>
    </message>
    <message>
        <source>Drag law</source>
        <translation>Lei do arrasto</translation>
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
        <translation>Coeficiente de arrasto linear</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Rotação</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Resistência do ar</translation>
    </message>
    <message>
        <source>A projectile with air resistance</source>
        <translation>Um projétil com resistência do ar</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Velocidade terminal</translation>
    </message>
    <message>
        <source>Trajectory without air resistance</source>
        <translation>Trajetória sem resistência do ar</translation>
    </message>
    <message>
        <source>A falling body stops accelerating when the drag force equals its weight.</source>
        <translation>Um corpo em queda deixa de acelerar quando a força de arrasto iguala seu peso.</translation>
    </message>
    <message>
        <source>Set the acceleration to zero in %1</source>
        <translation>Iguale a aceleração a zero em %1</translation>
    </message>
    <message>
        <source>Equation %1, written in terms of the limiting velocity</source>
        <translation>A equação %1, escrita em função da velocidade limite</translation>
    </message>
    <message>
        <source>Separate the variables and integrate</source>
        <translation>Separe as variáveis e integre</translation>
    </message>
    <message>
        <source>A quantity that decreases at a rate proportional to itself decays exponentially</source>
        <translation>Uma grandeza que diminui a uma taxa proporcional a ela mesma decai exponencialmente</translation>
    </message>
    <message>
        <source>Integrate the equation of motion from 0 to t</source>
        <translation>Integre a equação do movimento de 0 a t</translation>
    </message>
    <message>
        <source>Take the area under the graph of each side: acceleration gives the change in velocity, and velocity gives the displacement</source>
        <translation>Tome a área sob o gráfico de cada membro: a aceleração dá a variação da velocidade, e a velocidade dá o deslocamento</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag force proportional to the velocity.</source>
        <translation>Atuam duas forças: o peso e uma força de arrasto proporcional à velocidade.</translation>
    </message>
    <message>
        <source>The time constant</source>
        <translation>A constante de tempo</translation>
    </message>
    <message>
        <source>Horizontally, the only force is the drag, which opposes the motion through the air</source>
        <translation>Na horizontal, a única força é o arrasto, que se opõe ao movimento em relação ao ar</translation>
    </message>
    <message>
        <source>Each component approaches its limiting value exponentially.</source>
        <translation>Cada componente tende exponencialmente ao seu valor limite.</translation>
    </message>
    <message>
        <source>The exponential decay factor</source>
        <translation>O fator de decaimento exponencial</translation>
    </message>
    <message>
        <source>The displacement is the area under the velocity–time graph.</source>
        <translation>O deslocamento é a área sob o gráfico velocidade × tempo.</translation>
    </message>
    <message>
        <source>Cross-sectional area of a sphere of diameter %1</source>
        <translation>Área da seção transversal de uma esfera de diâmetro %1</translation>
    </message>
    <message>
        <source>The drag constant</source>
        <translation>A constante de arrasto</translation>
    </message>
    <message>
        <source>The size, shape, mass and air density combine into one constant.</source>
        <translation>O tamanho, a forma, a massa e a densidade do ar se combinam em uma só constante.</translation>
    </message>
    <message>
        <source>Velocity relative to the air</source>
        <translation>Velocidade em relação ao ar</translation>
    </message>
    <message>
        <source>Drag depends on the velocity relative to the air, so subtract the wind velocity.</source>
        <translation>O arrasto depende da velocidade em relação ao ar, então subtraia a velocidade do vento.</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag force proportional to the square of the speed.</source>
        <translation>Atuam duas forças: o peso e uma força de arrasto proporcional ao quadrado da velocidade.</translation>
    </message>
    <message>
        <source>The resultant force is the weight plus the drag, which opposes the motion</source>
        <translation>A força resultante é o peso mais o arrasto, que se opõe ao movimento</translation>
    </message>
    <message>
        <source>Numerical solution</source>
        <translation>Solução numérica</translation>
    </message>
    <message>
        <source>The drag changes with the speed, so the constant-acceleration equations do not apply. The motion is calculated numerically, in small time steps.</source>
        <translation>O arrasto varia com a velocidade, então as equações do movimento uniformemente variado não se aplicam. O movimento é calculado numericamente, em pequenos passos de tempo.</translation>
    </message>
    <message>
        <source>The horizontal and vertical equations both contain the speed, so they cannot be solved separately. The motion is calculated numerically, in small time steps. An exact solution exists when g = 0.</source>
        <translation>As equações horizontal e vertical contêm ambas o módulo da velocidade, então não podem ser resolvidas separadamente. O movimento é calculado numericamente, em pequenos passos de tempo. Existe solução exata quando g = 0.</translation>
    </message>
    <message>
        <source>Drag and lift</source>
        <translation>Arrasto e sustentação</translation>
    </message>
    <message>
        <source>A spinning ball deflects the air, so a lift force acts perpendicular to its velocity (the Magnus effect). The lift coefficient is an empirical formula for baseballs.</source>
        <translation>Uma bola em rotação desvia o ar, então atua uma força de sustentação perpendicular à velocidade (o efeito Magnus). O coeficiente de sustentação é uma fórmula empírica para bolas de beisebol.</translation>
    </message>
    <message>
        <source>Speed relative to the air</source>
        <translation>Módulo da velocidade em relação ao ar</translation>
    </message>
    <message>
        <source>Speed of the ball&apos;s surface due to its spin</source>
        <translation>Velocidade da superfície da bola devida à rotação</translation>
    </message>
    <message>
        <source>Empirical lift coefficient</source>
        <translation>Coeficiente de sustentação empírico</translation>
    </message>
    <message>
        <source>Magnitude of the lift</source>
        <translation>Módulo da sustentação</translation>
    </message>
    <message>
        <source>Magnitude of the drag</source>
        <translation>Módulo do arrasto</translation>
    </message>
    <message>
        <source>Three forces act: the weight, the drag opposite to the velocity, and the lift at 90° anticlockwise from the velocity.</source>
        <translation>Atuam três forças: o peso, o arrasto, oposto à velocidade, e a sustentação, a 90° da velocidade no sentido anti-horário.</translation>
    </message>
    <message>
        <source>Three forces act: the weight, the drag opposite to the velocity, and the lift at 90° clockwise from the velocity.</source>
        <translation>Atuam três forças: o peso, o arrasto, oposto à velocidade, e a sustentação, a 90° da velocidade no sentido horário.</translation>
    </message>
    <message>
        <source>Resolve the forces horizontally</source>
        <translation>Decomponha as forças na horizontal</translation>
    </message>
    <message>
        <source>Resolve the forces vertically</source>
        <translation>Decomponha as forças na vertical</translation>
    </message>
    <message>
        <source>The motion under the three forces is calculated numerically, in small time steps.</source>
        <translation>O movimento sob as três forças é calculado numericamente, em pequenos passos de tempo.</translation>
    </message>
    <message>
        <source>The steady speed at which the three forces balance</source>
        <translation>A velocidade constante em que as três forças se equilibram</translation>
    </message>
    <message>
        <source>Deceleration without gravity</source>
        <translation>Desaceleração sem gravidade</translation>
    </message>
    <message>
        <source>The direction of motion through the air is constant, and the reciprocal of the speed increases at a constant rate.</source>
        <translation>A direção do movimento em relação ao ar é constante, e o inverso do módulo da velocidade aumenta a uma taxa constante.</translation>
    </message>
    <message>
        <source>Initial speed relative to the air</source>
        <translation>Velocidade inicial em relação ao ar</translation>
    </message>
    <message>
        <source>Take the magnitude of each side of %1</source>
        <translation>Tome o módulo de cada membro de %1</translation>
    </message>
    <message>
        <source>Divide by minus the square of the speed, and use the chain rule</source>
        <translation>Divida pelo oposto do quadrado da velocidade e use a regra da cadeia</translation>
    </message>
    <message>
        <source>Take the reciprocal of both sides, and multiply the numerator and the denominator by %1</source>
        <translation>Inverta os dois membros e multiplique o numerador e o denominador por %1</translation>
    </message>
    <message>
        <source>The distance increases logarithmically: more and more slowly, but without limit.</source>
        <translation>A distância cresce logaritmicamente: cada vez mais devagar, mas sem limite.</translation>
    </message>
    <message>
        <source>Integrating %1 gives a logarithm</source>
        <translation>A integração de %1 dá um logaritmo</translation>
    </message>
    <message>
        <source>Component of the displacement through the air</source>
        <translation>Componente do deslocamento em relação ao ar</translation>
    </message>
    <message>
        <source>Drag constant</source>
        <translation>Constante de arrasto</translation>
    </message>
    <message>
        <source>The constant terms</source>
        <translation>Os termos independentes</translation>
    </message>
    <message>
        <source>The coefficient of t: the velocity of B relative to A</source>
        <translation>O coeficiente de t: a velocidade de B em relação a A</translation>
    </message>
    <message>
        <source>Each body moves independently under gravity</source>
        <translation>Cada corpo se move independentemente sob a ação da gravidade</translation>
    </message>
    <message>
        <source>Expand. The terms in t² are equal, so they cancel</source>
        <translation>Desenvolva. Os termos em t² são iguais, então se cancelam</translation>
    </message>
    <message>
        <source>Position of B relative to A</source>
        <translation>Posição de B em relação a A</translation>
    </message>
    <message>
        <source>Both bodies have the same acceleration, so each moves with constant velocity relative to the other.</source>
        <translation>Os dois corpos têm a mesma aceleração, então cada um se move com velocidade constante em relação ao outro.</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Máxima aproximação</translation>
    </message>
    <message>
        <source>The square of the distance is a quadratic in t, with its minimum at the vertex.</source>
        <translation>O quadrado da distância é uma função quadrática de t, com mínimo no vértice.</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem, expanded</source>
        <translation>Teorema de Pitágoras, desenvolvido</translation>
    </message>
    <message>
        <source>The vertex of at² + bt + c is at t = −b/(2a)</source>
        <translation>O vértice de at² + bt + c fica em t = −b/(2a)</translation>
    </message>
    <message>
        <source>The vertex lies outside the interval in which both are in flight, so use the nearer end of that interval</source>
        <translation>O vértice fica fora do intervalo em que ambos estão em voo, então use a extremidade mais próxima desse intervalo</translation>
    </message>
    <message>
        <source>Both components of the relative position are zero at that time</source>
        <translation>As duas componentes da posição relativa são nulas nesse instante</translation>
    </message>
    <message>
        <source>Air resistance or a bounce affects the two bodies differently, so their relative velocity is not constant. The least distance is found numerically.</source>
        <translation>A resistência do ar ou um quique afeta os dois corpos de modo diferente, então a velocidade relativa não é constante. A menor distância é obtida numericamente.</translation>
    </message>
    <message>
        <source>%1: y against %2</source>
        <translation>%1: y em função de %2</translation>
    </message>
    <message>
        <source>Vertex form</source>
        <translation>Forma canônica</translation>
    </message>
    <message>
        <source>Completing the square gives the highest point and the axis of symmetry.</source>
        <translation>Completando o quadrado, obtêm-se o ponto mais alto e o eixo de simetria.</translation>
    </message>
    <message>
        <source>The standard form, from %1</source>
        <translation>A forma geral, de %1</translation>
    </message>
    <message>
        <source>Take out the factor %1 from the first two terms</source>
        <translation>Coloque %1 em evidência nos dois primeiros termos</translation>
    </message>
    <message>
        <source>Add and subtract the square of half the coefficient of %1</source>
        <translation>Some e subtraia o quadrado da metade do coeficiente de %1</translation>
    </message>
    <message>
        <source>The first three terms are a perfect square</source>
        <translation>Os três primeiros termos formam um quadrado perfeito</translation>
    </message>
    <message>
        <source>There is no linear term, so the square is already complete</source>
        <translation>Não há termo do primeiro grau, então o quadrado já está completo</translation>
    </message>
    <message>
        <source>The squared term is zero here, and positive everywhere else</source>
        <translation>O termo ao quadrado é nulo aqui e positivo em todos os outros pontos</translation>
    </message>
    <message>
        <source>The constant term outside the square</source>
        <translation>O termo constante fora do quadrado</translation>
    </message>
    <message>
        <source>The vertex form</source>
        <translation>A forma canônica</translation>
    </message>
    <message>
        <source>%1 is negative, so %2 is the maximum height. Points at equal distances on either side of %3 have equal heights, so that line is the axis of symmetry</source>
        <translation>%1 é negativo, então %2 é a altura máxima. Pontos à mesma distância de %3, um de cada lado, têm a mesma altura, então essa reta é o eixo de simetria</translation>
    </message>
    <message>
        <source>axis of symmetry</source>
        <translation>eixo de simetria</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>vértice</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>O discriminante</translation>
    </message>
    <message>
        <source>The discriminant is positive, so the parabola crosses y = 0 twice.</source>
        <translation>O discriminante é positivo, então a parábola corta y = 0 duas vezes.</translation>
    </message>
    <message>
        <source>The discriminant is zero, so the parabola touches y = 0 at one point.</source>
        <translation>O discriminante é zero, então a parábola tangencia y = 0 em um ponto.</translation>
    </message>
    <message>
        <source>The discriminant is negative, so the parabola never reaches y = 0 and has no real factors.</source>
        <translation>O discriminante é negativo, então a parábola nunca atinge y = 0 e não tem fatores reais.</translation>
    </message>
    <message>
        <source>The expression under the square root in the quadratic formula</source>
        <translation>A expressão dentro da raiz quadrada na fórmula de Bhaskara</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>Parta de %1</translation>
    </message>
    <message>
        <source>Write %1 as a single fraction with denominator %2</source>
        <translation>Escreva %1 como uma só fração de denominador %2</translation>
    </message>
    <message>
        <source>To test whether the projectile reaches a height Y, subtract Y from the constant term. The discriminant is then positive if Y is below the vertex, and negative if it is above</source>
        <translation>Para verificar se o projétil atinge uma altura Y, subtraia Y do termo independente. O discriminante é então positivo se Y estiver abaixo do vértice e negativo se estiver acima</translation>
    </message>
    <message>
        <source>At the height of the vertex, the discriminant is zero</source>
        <translation>Na altura do vértice, o discriminante é zero</translation>
    </message>
    <message>
        <source>Factored form</source>
        <translation>Forma fatorada</translation>
    </message>
    <message>
        <source>Each root makes one factor zero. The vertex lies midway between the roots.</source>
        <translation>Cada raiz anula um fator. O vértice fica a meio caminho entre as raízes.</translation>
    </message>
    <message>
        <source>This root makes the first factor zero</source>
        <translation>Esta raiz anula o primeiro fator</translation>
    </message>
    <message>
        <source>This root makes the bracket zero</source>
        <translation>Esta raiz anula a expressão entre parênteses</translation>
    </message>
    <message>
        <source>The factored form</source>
        <translation>A forma fatorada</translation>
    </message>
    <message>
        <source>There is one repeated root, at the vertex</source>
        <translation>Há uma raiz dupla, no vértice</translation>
    </message>
    <message>
        <source>Substitute y = 0 into %1</source>
        <translation>Substitua y = 0 em %1</translation>
    </message>
    <message>
        <source>Write %1 in terms of the discriminant %2</source>
        <translation>Escreva %1 em função do discriminante %2</translation>
    </message>
    <message>
        <source>Take the square root of both sides</source>
        <translation>Extraia a raiz quadrada dos dois membros</translation>
    </message>
    <message>
        <source>The other root</source>
        <translation>A outra raiz</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Cenas</translation>
    </message>
    <message>
        <source>A cannon on a field</source>
        <translation>Um canhão no campo</translation>
    </message>
    <message>
        <source>From a cliff</source>
        <translation>De um penhasco</translation>
    </message>
    <message>
        <source>Off a table</source>
        <translation>Caindo da mesa</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>Um lance livre</translation>
    </message>
    <message>
        <source>A shot at goal</source>
        <translation>Um chute a gol</translation>
    </message>
    <message>
        <source>The monkey and the hunter</source>
        <translation>O macaco e o caçador</translation>
    </message>
    <message>
        <source>Thrown vertically on a train</source>
        <translation>Lançamento vertical em um trem</translation>
    </message>
    <message>
        <source>A parcel dropped from a plane</source>
        <translation>Um pacote solto de um avião</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>Na Lua</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Projétil</translation>
    </message>
    <message>
        <source>A particle moving freely under gravity</source>
        <translation>Uma partícula apenas sob a ação da gravidade</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Chafariz</translation>
    </message>
    <message>
        <source>Motion without gravity</source>
        <translation>Movimento sem gravidade</translation>
    </message>
    <message>
        <source>Dropped from rest</source>
        <translation>Queda a partir do repouso</translation>
    </message>
    <message>
        <source>Thrown vertically upwards</source>
        <translation>Lançamento vertical para cima</translation>
    </message>
    <message>
        <source>Thrown vertically downwards</source>
        <translation>Lançamento vertical para baixo</translation>
    </message>
    <message>
        <source>Launched horizontally</source>
        <translation>Lançamento horizontal</translation>
    </message>
    <message>
        <source>Launched at an angle</source>
        <translation>Lançamento oblíquo</translation>
    </message>
    <message>
        <source>Launched on an inclined plane</source>
        <translation>Lançamento em plano inclinado</translation>
    </message>
    <message>
        <source>Launched from level ground</source>
        <translation>Lançamento oblíquo do solo</translation>
    </message>
    <message>
        <source>Launched from a height</source>
        <translation>Lançamento de certa altura</translation>
    </message>
    <message>
        <source>Launched to a higher level</source>
        <translation>Lançamento para um nível mais alto</translation>
    </message>
    <message>
        <source>No force acts, so the velocity is constant.</source>
        <translation>Nenhuma força atua, então a velocidade é constante.</translation>
    </message>
    <message>
        <source>The only force is the weight, and the motion is vertical. Take upwards as positive.</source>
        <translation>A única força é o peso, e o movimento é vertical. Adote o sentido positivo para cima.</translation>
    </message>
    <message>
        <source>The only force is the weight, which acts vertically downwards. The initial vertical velocity is zero.</source>
        <translation>A única força é o peso, que é vertical e para baixo. A velocidade vertical inicial é nula.</translation>
    </message>
    <message>
        <source>The only force is the weight, which acts vertically downwards, so the horizontal and vertical motions can be treated separately.</source>
        <translation>A única força é o peso, que é vertical e para baixo, então os movimentos horizontal e vertical podem ser tratados separadamente.</translation>
    </message>
    <message>
        <source>There is no horizontal force</source>
        <translation>Não há força horizontal</translation>
    </message>
    <message>
        <source>Newton&apos;s second law, with the weight acting downwards</source>
        <translation>Segunda lei de Newton, com o peso atuando para baixo</translation>
    </message>
    <message>
        <source>The mass cancels, so all bodies fall with the same acceleration</source>
        <translation>A massa se cancela, então todos os corpos caem com a mesma aceleração</translation>
    </message>
    <message>
        <source>Integrate both sides with respect to t</source>
        <translation>Integre os dois membros em relação a t</translation>
    </message>
    <message>
        <source>A quantity whose derivative is zero is constant</source>
        <translation>Uma grandeza cuja derivada é nula é constante</translation>
    </message>
    <message>
        <source>Increase each power of t by one, and divide by the new power</source>
        <translation>Some um a cada expoente de t e divida pelo novo expoente</translation>
    </message>
    <message>
        <source>Use the initial condition at t = 0</source>
        <translation>Use a condição inicial em t = 0</translation>
    </message>
    <message>
        <source>Substitute the constant of integration</source>
        <translation>Substitua a constante de integração</translation>
    </message>
    <message>
        <source>There is no acceleration, so the velocity is constant.</source>
        <translation>Não há aceleração, então a velocidade é constante.</translation>
    </message>
    <message>
        <source>Integrate the acceleration, and find the constant from the initial velocity.</source>
        <translation>Integre a aceleração e determine a constante pela velocidade inicial.</translation>
    </message>
    <message>
        <source>The upward velocity decreases by g each second.</source>
        <translation>A velocidade para cima diminui de g a cada segundo.</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant. The vertical velocity decreases by g each second.</source>
        <translation>A velocidade horizontal é constante. A velocidade vertical diminui de g a cada segundo.</translation>
    </message>
    <message>
        <source>The horizontal acceleration is zero, from %1</source>
        <translation>A aceleração horizontal é nula, por %1</translation>
    </message>
    <message>
        <source>The vertical acceleration is zero</source>
        <translation>A aceleração vertical é nula</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity; use %1</source>
        <translation>A aceleração é a taxa de variação da velocidade; use %1</translation>
    </message>
    <message>
        <source>v = u + at, taking upwards as positive</source>
        <translation>v = u + at, com sentido positivo para cima</translation>
    </message>
    <message>
        <source>With constant acceleration, the change in velocity is acceleration × time</source>
        <translation>Com aceleração constante, a variação da velocidade é aceleração × tempo</translation>
    </message>
    <message>
        <source>Integrate the velocity, and find the constant from the initial position.</source>
        <translation>Integre a velocidade e determine a constante pela posição inicial.</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position; use %1</source>
        <translation>A velocidade é a taxa de variação da posição; use %1</translation>
    </message>
    <message>
        <source>The velocity %1 is constant, so the area is a rectangle</source>
        <translation>A velocidade %1 é constante, então a área é a de um retângulo</translation>
    </message>
    <message>
        <source>Area of a triangle = ½ × base × height</source>
        <translation>Área do triângulo = ½ × base × altura</translation>
    </message>
    <message>
        <source>Area of a rectangle plus a triangle whose height is the change in velocity</source>
        <translation>Área de um retângulo mais a de um triângulo cuja altura é a variação da velocidade</translation>
    </message>
    <message>
        <source>From %1, the change in velocity is %2</source>
        <translation>Por %1, a variação da velocidade é %2</translation>
    </message>
    <message>
        <source>This is s = ut + ½at², with a = −g</source>
        <translation>Esta é a equação s = ut + ½at², com a = −g</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>retângulo</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triângulo</translation>
    </message>
    <message>
        <source>The motion in vector form</source>
        <translation>O movimento na forma vetorial</translation>
    </message>
    <message>
        <source>The acceleration is a constant vector, so one equation gives both components.</source>
        <translation>A aceleração é um vetor constante, então uma só equação dá as duas componentes.</translation>
    </message>
    <message>
        <source>Substitute, and collect the components</source>
        <translation>Substitua e agrupe as componentes</translation>
    </message>
    <message>
        <source>The acceleration is constant</source>
        <translation>A aceleração é constante</translation>
    </message>
    <message>
        <source>Eliminate t between the equations for x and y. Without gravity, the trajectory is a straight line.</source>
        <translation>Elimine t entre as equações de x e de y. Sem gravidade, a trajetória é uma reta.</translation>
    </message>
    <message>
        <source>Eliminate t between the equations for x and y. The trajectory is a parabola.</source>
        <translation>Elimine t entre as equações de x e de y. A trajetória é uma parábola.</translation>
    </message>
    <message>
        <source>Horizontal displacement from the launch point</source>
        <translation>Deslocamento horizontal a partir do ponto de lançamento</translation>
    </message>
    <message>
        <source>Solve %1 for t</source>
        <translation>Isole t em %1</translation>
    </message>
    <message>
        <source>Substitute into %1</source>
        <translation>Substitua em %1</translation>
    </message>
    <message>
        <source>Expand, and write in descending powers</source>
        <translation>Desenvolva e ordene por potências decrescentes</translation>
    </message>
    <message>
        <source>The coefficient of %1 squared</source>
        <translation>O coeficiente de %1 ao quadrado</translation>
    </message>
    <message>
        <source>The coefficient of %1</source>
        <translation>O coeficiente de %1</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent, which is the gradient at the launch point</source>
        <translation>Seno ÷ cosseno = tangente, que é a inclinação no ponto de lançamento</translation>
    </message>
    <message>
        <source>The constant term</source>
        <translation>O termo independente</translation>
    </message>
    <message>
        <source>The standard form</source>
        <translation>A forma geral</translation>
    </message>
    <message>
        <source>The height as a quadratic in t</source>
        <translation>A altura como função quadrática de t</translation>
    </message>
    <message>
        <source>The graph of y against t is also a parabola, but it is not the trajectory.</source>
        <translation>O gráfico de y em função de t também é uma parábola, mas não é a trajetória.</translation>
    </message>
    <message>
        <source>Compare coefficients with %1</source>
        <translation>Compare os coeficientes com %1</translation>
    </message>
    <message>
        <source>Height above the slope</source>
        <translation>Altura acima da rampa</translation>
    </message>
    <message>
        <source>The height of the ground below the projectile changes as it moves, so subtract that rate of change from the vertical velocity.</source>
        <translation>A altura do solo sob o projétil varia à medida que ele avança, então subtraia essa taxa de variação da velocidade vertical.</translation>
    </message>
    <message>
        <source>Each second the projectile moves %1 horizontally, and the ground below it rises by %2</source>
        <translation>A cada segundo, o projétil avança %1 na horizontal, e o solo abaixo dele sobe %2</translation>
    </message>
    <message>
        <source>Initial rate of increase of the height above the slope</source>
        <translation>Taxa inicial de aumento da altura acima da rampa</translation>
    </message>
    <message>
        <source>At landing, y equals the height of the ground: substitute t = %1 into %2</source>
        <translation>Na chegada ao solo, y é igual à altura do solo: substitua t = %1 em %2</translation>
    </message>
    <message>
        <source>Move all terms to the left, and collect the terms in %1 using %2</source>
        <translation>Passe todos os termos para o primeiro membro e agrupe os termos em %1 usando %2</translation>
    </message>
    <message>
        <source>One of the factors is zero. %1 = 0 is the launch, so use the other factor</source>
        <translation>Um dos fatores é zero. %1 = 0 corresponde ao lançamento, então use o outro fator</translation>
    </message>
    <message>
        <source>Take the factor 4 out of the square root, and cancel 2</source>
        <translation>Tire o fator 4 da raiz quadrada e simplifique por 2</translation>
    </message>
    <message>
        <source>The plus sign gives the later time</source>
        <translation>O sinal de mais dá o instante posterior</translation>
    </message>
    <message>
        <source>The minus sign gives a time before the launch, which is rejected</source>
        <translation>O sinal de menos dá um instante anterior ao lançamento, que é descartado</translation>
    </message>
    <message>
        <source>The minus sign gives the time at which the projectile passes this height on the way up</source>
        <translation>O sinal de menos dá o instante em que o projétil passa por essa altura na subida</translation>
    </message>
    <message>
        <source>The projectile never lands, so the equation for the time of flight has no positive root.</source>
        <translation>O projétil nunca chega ao solo, então a equação do tempo de voo não tem raiz positiva.</translation>
    </message>
    <message>
        <source>The discriminant, with %1 equal to the height of the ground</source>
        <translation>O discriminante, com %1 igual à altura do solo</translation>
    </message>
    <message>
        <source>The projectile starts on the ground and does not rise, so the time of flight is zero.</source>
        <translation>O projétil parte do solo e não sobe, então o tempo de voo é zero.</translation>
    </message>
    <message>
        <source>Without gravity, the height above the ground decreases at a constant rate.</source>
        <translation>Sem gravidade, a altura em relação ao solo diminui a uma taxa constante.</translation>
    </message>
    <message>
        <source>The projectile lands when it returns to the ground. The root T = 0 is the launch.</source>
        <translation>O voo termina quando o projétil retorna ao solo. A raiz T = 0 corresponde ao lançamento.</translation>
    </message>
    <message>
        <source>The body lands when it has fallen through the launch height.</source>
        <translation>O corpo chega ao solo depois de cair toda a altura inicial.</translation>
    </message>
    <message>
        <source>The projectile lands when it has fallen through the launch height. The horizontal velocity does not affect this time.</source>
        <translation>O projétil chega ao solo depois de cair toda a altura inicial. A velocidade horizontal não afeta esse tempo.</translation>
    </message>
    <message>
        <source>Setting y equal to the height of the ground gives a quadratic equation in T. The negative root is rejected, because it is before the launch.</source>
        <translation>Igualando y à altura do solo, obtém-se uma equação do segundo grau em T. A raiz negativa é descartada, pois é anterior ao lançamento.</translation>
    </message>
    <message>
        <source>Setting y equal to the height of the ground gives a quadratic equation in T. The smaller root is rejected, because the projectile is then still rising.</source>
        <translation>Igualando y à altura do solo, obtém-se uma equação do segundo grau em T. A raiz menor é descartada, pois nela o projétil ainda está subindo.</translation>
    </message>
    <message>
        <source>Double-angle formula. This result holds only on level ground</source>
        <translation>Fórmula do arco duplo. Este resultado só vale em solo horizontal</translation>
    </message>
    <message>
        <source>The greatest value of a sine is 1, so the range is a maximum at %1 = 45°. The complementary angles %1 and 90° − %1 give the same range</source>
        <translation>O valor máximo do seno é 1, então o alcance é máximo para %1 = 45°. Os ângulos complementares %1 e 90° − %1 dão o mesmo alcance</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant. On level ground, substituting the time of flight gives the range in terms of the launch speed and angle.</source>
        <translation>A velocidade horizontal é constante. Em solo horizontal, substituindo o tempo de voo, obtém-se o alcance em função da velocidade inicial e do ângulo de lançamento.</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant, so the range is horizontal velocity × time of flight.</source>
        <translation>A velocidade horizontal é constante, então o alcance é velocidade horizontal × tempo de voo.</translation>
    </message>
    <message>
        <source>The distance along the slope is the hypotenuse, and the range is the adjacent side</source>
        <translation>A distância ao longo da rampa é a hipotenusa, e o alcance é o cateto adjacente</translation>
    </message>
    <message>
        <source>The projectile is still rising when it lands, so the landing point is the highest point.</source>
        <translation>O projétil ainda está subindo quando chega ao solo, então o ponto de queda é o ponto mais alto.</translation>
    </message>
    <message>
        <source>The projectile never rises, so the launch point is the highest point.</source>
        <translation>O projétil nunca sobe, então o ponto de lançamento é o ponto mais alto.</translation>
    </message>
    <message>
        <source>The highest point is at one end of the flight</source>
        <translation>O ponto mais alto fica em uma das extremidades do voo</translation>
    </message>
    <message>
        <source>The height is a maximum where its derivative is zero.</source>
        <translation>A altura é máxima onde sua derivada é nula.</translation>
    </message>
    <message>
        <source>At the highest point, the vertical velocity is zero.</source>
        <translation>No ponto mais alto, a velocidade vertical é nula.</translation>
    </message>
    <message>
        <source>Set the derivative equal to zero</source>
        <translation>Iguale a derivada a zero</translation>
    </message>
    <message>
        <source>Expand, and cancel %1</source>
        <translation>Desenvolva e cancele %1</translation>
    </message>
    <message>
        <source>v² = u² + 2as with v = 0 gives the same result directly</source>
        <translation>A equação de Torricelli, v² = u² + 2as, com v = 0 dá diretamente o mesmo resultado</translation>
    </message>
    <message>
        <source>Horizontal position at maximum height</source>
        <translation>Posição horizontal na altura máxima</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant.</source>
        <translation>A velocidade horizontal é constante.</translation>
    </message>
    <message>
        <source>Check by conservation of energy: gain in kinetic energy = loss of potential energy</source>
        <translation>Confira pela conservação da energia: ganho de energia cinética = perda de energia potencial</translation>
    </message>
    <message>
        <source>Cancel the mass and multiply by 2: this is v² = u² + 2as</source>
        <translation>Cancele a massa e multiplique por 2: esta é a equação de Torricelli, v² = u² + 2as</translation>
    </message>
    <message>
        <source>Cancel the mass and multiply by 2</source>
        <translation>Cancele a massa e multiplique por 2</translation>
    </message>
    <message>
        <source>This agrees with the speed found above</source>
        <translation>Isso confere com a velocidade obtida acima</translation>
    </message>
    <message>
        <source>Velocity at impact</source>
        <translation>Velocidade no impacto</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity at landing.</source>
        <translation>Calcule o módulo do vetor velocidade na chegada ao solo.</translation>
    </message>
    <message>
        <source>Combine the horizontal and vertical components of the velocity at landing.</source>
        <translation>Combine as componentes horizontal e vertical da velocidade na chegada ao solo.</translation>
    </message>
    <message>
        <source>Speed is the magnitude of the velocity</source>
        <translation>Calcule o módulo do vetor velocidade</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Distância percorrida</translation>
    </message>
    <message>
        <source>The distance travelled is the area under the speed–time graph.</source>
        <translation>A distância percorrida é a área sob o gráfico do módulo da velocidade em função do tempo.</translation>
    </message>
    <message>
        <source>The magnitude of the velocity, with the vertical component from %1</source>
        <translation>O módulo da velocidade, com a componente vertical de %1</translation>
    </message>
    <message>
        <source>Integrate the speed over the whole flight</source>
        <translation>Integre o módulo da velocidade ao longo de todo o voo</translation>
    </message>
    <message>
        <source>Vertical motion with constant acceleration −g</source>
        <translation>Movimento vertical com aceleração constante −g</translation>
    </message>
    <message>
        <source>Displacement of the target</source>
        <translation>Deslocamento até o alvo</translation>
    </message>
    <message>
        <source>Measure from the launch point: X horizontally and Y vertically upwards.</source>
        <translation>Meça a partir do ponto de lançamento: X na horizontal e Y na vertical, para cima.</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>Deslocamento horizontal</translation>
    </message>
    <message>
        <source>Vertical displacement</source>
        <translation>Deslocamento vertical</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant</source>
        <translation>A velocidade horizontal é constante</translation>
    </message>
    <message>
        <source>Substitute for the time</source>
        <translation>Substitua o tempo</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent. Square the numerator and the denominator</source>
        <translation>Seno ÷ cosseno = tangente. Eleve ao quadrado o numerador e o denominador</translation>
    </message>
    <message>
        <source>Solve for the launch speed</source>
        <translation>Determine a velocidade inicial</translation>
    </message>
    <message>
        <source>Substitute the point into the equation of the trajectory, and rearrange for the speed.</source>
        <translation>Substitua o ponto na equação da trajetória e isole a velocidade.</translation>
    </message>
    <message>
        <source>Isolate the term in %1</source>
        <translation>Isole o termo em %1</translation>
    </message>
    <message>
        <source>Multiply by %1, and divide by the right-hand side</source>
        <translation>Multiplique por %1 e divida pelo segundo membro</translation>
    </message>
    <message>
        <source>The height gained depends only on the vertical component of the initial velocity.</source>
        <translation>A altura ganha depende só da componente vertical da velocidade inicial.</translation>
    </message>
    <message>
        <source>The vertical velocity decreases by g each second until it is zero</source>
        <translation>A velocidade vertical diminui de g a cada segundo até se anular</translation>
    </message>
    <message>
        <source>At the end of the flight, y equals the landing height.</source>
        <translation>No fim do voo, y é igual à altura de chegada.</translation>
    </message>
    <message>
        <source>A quadratic equation in the tangent of the angle</source>
        <translation>Uma equação do segundo grau na tangente do ângulo</translation>
    </message>
    <message>
        <source>Substitute the point into the equation of the trajectory, and write it in terms of the tangent of the angle.</source>
        <translation>Substitua o ponto na equação da trajetória e escreva-a em função da tangente do ângulo.</translation>
    </message>
    <message>
        <source>Use the identity 1/cos² = 1 + tan²</source>
        <translation>Use a identidade 1/cos² = 1 + tan²</translation>
    </message>
    <message>
        <source>If the discriminant is positive there are two angles, if it is zero there is one, and if it is negative the point is out of reach.</source>
        <translation>Se o discriminante é positivo, há dois ângulos; se é zero, há um; se é negativo, o ponto está fora de alcance.</translation>
    </message>
    <message>
        <source>In %1, the coefficients are %2, %3 and %4</source>
        <translation>Em %1, os coeficientes são %2, %3 e %4</translation>
    </message>
    <message>
        <source>Solve for the launch angle</source>
        <translation>Determine o ângulo de lançamento</translation>
    </message>
    <message>
        <source>The point is only just within reach, so there is one repeated root.</source>
        <translation>O ponto está no limite do alcance, então há uma raiz dupla.</translation>
    </message>
    <message>
        <source>One root gives the low trajectory, and the other gives the high trajectory.</source>
        <translation>Uma raiz dá a trajetória baixa, e a outra, a trajetória alta.</translation>
    </message>
    <message>
        <source>The point is to the left, so the angle differs from the calculator&apos;s answer by 180°</source>
        <translation>O ponto está à esquerda, então o ângulo difere em 180° da resposta da calculadora</translation>
    </message>
    <message>
        <source>The solution drawn with a bold line</source>
        <translation>A solução desenhada com linha grossa</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>Alcance máximo</translation>
    </message>
    <message>
        <source>A nearer point can be reached at two angles, and a further point at none. At the maximum range, the discriminant is therefore zero.</source>
        <translation>Um ponto mais próximo pode ser atingido com dois ângulos, e um mais distante, com nenhum. No alcance máximo, portanto, o discriminante é zero.</translation>
    </message>
    <message>
        <source>Set the discriminant of %1 equal to zero</source>
        <translation>Iguale a zero o discriminante de %1</translation>
    </message>
    <message>
        <source>Substitute for the first %1 from %2, and cancel</source>
        <translation>Substitua o primeiro %1 usando %2 e simplifique</translation>
    </message>
    <message>
        <source>Angle for maximum range</source>
        <translation>Ângulo de alcance máximo</translation>
    </message>
    <message>
        <source>The repeated root gives the angle. It is 45° only if the launch and landing points are at the same height.</source>
        <translation>A raiz dupla dá o ângulo. Ele só é 45° se os pontos de lançamento e de queda estiverem na mesma altura.</translation>
    </message>
    <message>
        <source>Quadratic formula for %1, with zero discriminant</source>
        <translation>Fórmula de Bhaskara para %1, com discriminante nulo</translation>
    </message>
    <message>
        <source>Write the range so that the launch angle appears only once.</source>
        <translation>Escreva o alcance de modo que o ângulo de lançamento apareça só uma vez.</translation>
    </message>
    <message>
        <source>Divide by %1, and rearrange</source>
        <translation>Divida por %1 e reorganize</translation>
    </message>
    <message>
        <source>Write each tangent as sine ÷ cosine, and use a common denominator</source>
        <translation>Escreva cada tangente como seno ÷ cosseno e reduza ao mesmo denominador</translation>
    </message>
    <message>
        <source>Use sin(A − B) = sin A cos B − cos A sin B</source>
        <translation>Use sen(A − B) = sen A cos B − cos A sen B</translation>
    </message>
    <message>
        <source>Use 2 cos A sin B = sin(A + B) − sin(A − B)</source>
        <translation>Use 2 cos A sen B = sen(A + B) − sen(A − B)</translation>
    </message>
    <message>
        <source>The sine is greatest at 90°, so the launch direction bisects the angle between the slope and the vertical.</source>
        <translation>O seno é máximo em 90°, então a direção do lançamento é a bissetriz do ângulo entre a rampa e a vertical.</translation>
    </message>
    <message>
        <source>This makes the first sine in %1 equal to 1</source>
        <translation>Isso torna o primeiro seno de %1 igual a 1</translation>
    </message>
    <message>
        <source>The launch speed and g cancel, so the shape of the trajectory depends only on the angle.</source>
        <translation>A velocidade inicial e g se cancelam, então a forma da trajetória depende só do ângulo.</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant, and the time of flight is twice the time to the highest point</source>
        <translation>A velocidade horizontal é constante, e o tempo de voo é o dobro do tempo de subida</translation>
    </message>
    <message>
        <source>Divide the first equation by the second</source>
        <translation>Divida a primeira equação pela segunda</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent</source>
        <translation>Seno ÷ cosseno = tangente</translation>
    </message>
    <message>
        <source>Substitute the given ratio</source>
        <translation>Substitua a razão dada</translation>
    </message>
    <message>
        <source>Components of the initial velocity</source>
        <translation>Componentes da velocidade inicial</translation>
    </message>
    <message>
        <source>The range gives the horizontal component, and the landing height gives the vertical component.</source>
        <translation>O alcance dá a componente horizontal, e a altura de chegada dá a componente vertical.</translation>
    </message>
    <message>
        <source>Launch speed and angle</source>
        <translation>Velocidade inicial e ângulo de lançamento</translation>
    </message>
    <message>
        <source>Combine the two components.</source>
        <translation>Combine as duas componentes.</translation>
    </message>
    <message>
        <source>Landing height</source>
        <translation>Altura de chegada</translation>
    </message>
    <message>
        <source>Angle of the slope</source>
        <translation>Ângulo da rampa</translation>
    </message>
    <message>
        <source>Launcher&apos;s horizontal velocity</source>
        <translation>Velocidade horizontal do lançador</translation>
    </message>
    <message>
        <source>Launcher&apos;s vertical velocity</source>
        <translation>Velocidade vertical do lançador</translation>
    </message>
    <message>
        <source>Coefficient of restitution</source>
        <translation>Coeficiente de restituição</translation>
    </message>
    <message>
        <source>Maximum number of bounces</source>
        <translation>Número máximo de quiques</translation>
    </message>
    <message>
        <source>Fraction of the speed along the surface that is kept</source>
        <translation>Fração mantida da velocidade paralela à superfície</translation>
    </message>
    <message>
        <source>Range along the slope</source>
        <translation>Alcance ao longo da rampa</translation>
    </message>
    <message>
        <source>Time to highest point</source>
        <translation>Tempo de subida</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>Velocidade de impacto</translation>
    </message>
    <message>
        <source>Impact angle</source>
        <translation>Ângulo de impacto</translation>
    </message>
    <message>
        <source>Earth (9.81)</source>
        <translation>Terra (9,81)</translation>
    </message>
    <message>
        <source>Earth (9.8)</source>
        <translation>Terra (9,8)</translation>
    </message>
    <message>
        <source>Earth (10)</source>
        <translation>Terra (10)</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lua</translation>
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
        <translation>Velocidade horizontal inicial</translation>
    </message>
    <message>
        <source>Initial vertical velocity</source>
        <translation>Velocidade vertical inicial</translation>
    </message>
    <message>
        <source>Distance from the launch point</source>
        <translation>Distância ao ponto de lançamento</translation>
    </message>
    <message>
        <source>Radius of curvature</source>
        <translation>Raio de curvatura</translation>
    </message>
    <message>
        <source>Angular momentum about the origin</source>
        <translation>Momento angular em relação à origem</translation>
    </message>
    <message>
        <source>Without a ground, there is no time of flight, range or impact.</source>
        <translation>Sem solo, não há tempo de voo, alcance nem impacto.</translation>
    </message>
    <message>
        <source>The projectile never lands, so there is no time of flight, range or impact. The motion is shown for the chosen duration.</source>
        <translation>O projétil nunca chega ao solo, então não há tempo de voo, alcance nem impacto. O movimento é mostrado pela duração escolhida.</translation>
    </message>
    <message>
        <source>The projectile is still rising at the end, so there is no maximum height.</source>
        <translation>O projétil ainda está subindo no fim, então não há altura máxima.</translation>
    </message>
    <message>
        <source>Resolve the initial velocity into components</source>
        <translation>Decomponha a velocidade inicial</translation>
    </message>
    <message>
        <source>Resolve the launch velocity horizontally and vertically, and add the launcher&apos;s own velocity.</source>
        <translation>Decomponha na horizontal e na vertical a velocidade em relação ao lançador e some a velocidade do próprio lançador.</translation>
    </message>
    <message>
        <source>The initial velocity is the hypotenuse of a right-angled triangle. Its horizontal and vertical components are the other two sides.</source>
        <translation>A velocidade inicial é a hipotenusa de um triângulo retângulo. Suas componentes horizontal e vertical são os catetos.</translation>
    </message>
    <message>
        <source>Component of the launch velocity plus the launcher&apos;s velocity</source>
        <translation>Componente da velocidade em relação ao lançador mais a velocidade do lançador</translation>
    </message>
    <message>
        <source>Cosine = adjacent ÷ hypotenuse</source>
        <translation>Cosseno = cateto adjacente ÷ hipotenusa</translation>
    </message>
    <message>
        <source>Sine = opposite ÷ hypotenuse</source>
        <translation>Seno = cateto oposto ÷ hipotenusa</translation>
    </message>
    <message>
        <source>Landing point and maximum height</source>
        <translation>Ponto de queda e altura máxima</translation>
    </message>
    <message>
        <source>These are found numerically, from the times at which the projectile reaches the ground and stops rising.</source>
        <translation>São obtidos numericamente, pelos instantes em que o projétil chega ao solo e para de subir.</translation>
    </message>
    <message>
        <source>Solve numerically for the time at which the height %1 reaches the ground</source>
        <translation>Determine numericamente o instante em que a altura %1 chega à do solo</translation>
    </message>
    <message>
        <source>Height when the vertical velocity is zero</source>
        <translation>Altura quando a velocidade vertical é nula</translation>
    </message>
    <message>
        <source>Speed at landing</source>
        <translation>Velocidade ao chegar ao solo</translation>
    </message>
    <message>
        <source>Vector triangle</source>
        <translation>Triângulo de vetores</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>Cicloide</translation>
    </message>
    <message>
        <source>Damped oscillation</source>
        <translation>Oscilação amortecida</translation>
    </message>
    <message>
        <source>Charge in crossed fields</source>
        <translation>Carga em campos cruzados</translation>
    </message>
    <message>
        <source>%1 is an initial value, so it cannot depend on time, position or velocity.</source>
        <translation>%1 é um valor inicial, então não pode depender do tempo, da posição nem da velocidade.</translation>
    </message>
    <message>
        <source>Give x and y in terms of t, or y in terms of x, or the accelerations ax and ay.</source>
        <translation>Dê x e y em função de t, ou y em função de x, ou as acelerações ax e ay.</translation>
    </message>
    <message>
        <source>t is the time, and cannot be defined by a formula. Use another letter.</source>
        <translation>t é o tempo e não pode ser definido por uma fórmula. Use outra letra.</translation>
    </message>
    <message>
        <source>%1 is determined by the accelerations, so it cannot also have a formula. Remove this line.</source>
        <translation>%1 decorre das acelerações, então não pode ter também uma fórmula. Remova esta linha.</translation>
    </message>
    <message>
        <source>The definitions are circular: %1. Define one of them without using the others.</source>
        <translation>As definições são circulares: %1. Escreva uma delas sem usar as outras.</translation>
    </message>
    <message>
        <source>An equation starts with a single variable and “=”, as in y = 2x.</source>
        <translation>Uma equação começa com uma única variável e “=”, como em y = 2x.</translation>
    </message>
    <message>
        <source>%1 is defined twice. Remove one of the definitions.</source>
        <translation>%1 tem duas definições. Remova uma delas.</translation>
    </message>
    <message>
        <source>Power rule: multiply by the power, and reduce the power by one</source>
        <translation>Regra da potência: multiplique pelo expoente e subtraia um do expoente</translation>
    </message>
    <message>
        <source>Power rule and chain rule</source>
        <translation>Regra da potência e regra da cadeia</translation>
    </message>
    <message>
        <source>Product rule</source>
        <translation>Regra do produto</translation>
    </message>
    <message>
        <source>Quotient rule</source>
        <translation>Regra do quociente</translation>
    </message>
    <message>
        <source>Standard derivative</source>
        <translation>Derivada elementar</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>Regra da cadeia</translation>
    </message>
    <message>
        <source>The equations of motion are solved by numerical integration.</source>
        <translation>As equações do movimento são resolvidas por integração numérica.</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position, so differentiate each coordinate with respect to t.</source>
        <translation>A velocidade é a taxa de variação da posição, então derive cada coordenada em relação a t.</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity, so differentiate again.</source>
        <translation>A aceleração é a taxa de variação da velocidade, então derive de novo.</translation>
    </message>
    <message>
        <source>Your equations</source>
        <translation>Suas equações</translation>
    </message>
    <message>
        <source>These equations give the acceleration at any time.</source>
        <translation>Estas equações dão a aceleração em qualquer instante.</translation>
    </message>
    <message>
        <source>The point moves along the curve with constant horizontal velocity.</source>
        <translation>O ponto percorre a curva com velocidade horizontal constante.</translation>
    </message>
    <message>
        <source>These equations give the position at any time.</source>
        <translation>Estas equações dão a posição em qualquer instante.</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>Assumed, since no equation was given</source>
        <translation>Valor adotado, pois nenhuma equação foi dada</translation>
    </message>
    <message>
        <source>Cartesian equation</source>
        <translation>Equação cartesiana</translation>
    </message>
    <message>
        <source>One coordinate is linear in t. Make t the subject of its equation, and substitute into the other.</source>
        <translation>Uma coordenada é do primeiro grau em t. Isole t na equação dela e substitua na outra.</translation>
    </message>
    <message>
        <source>Rearrange %1</source>
        <translation>Reorganize %1</translation>
    </message>
    <message>
        <source>Differentiate %1 term by term</source>
        <translation>Derive %1 termo a termo</translation>
    </message>
    <message>
        <source>The derivative is too long to show, so only its value is given</source>
        <translation>A derivada é longa demais para mostrar, então só seu valor é dado</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity.</source>
        <translation>Calcule o módulo do vetor velocidade.</translation>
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
        <translation>Suas próprias equações</translation>
    </message>
    <message>
        <source>Motion defined by equations that you type</source>
        <translation>Movimento definido por equações que você digita</translation>
    </message>
    <message>
        <source>A slider&apos;s maximum must be greater than its minimum, by at least one part in 100,000.</source>
        <translation>O máximo de um controle deslizante deve superar o mínimo em pelo menos uma parte em 100 000.</translation>
    </message>
    <message>
        <source>The motion becomes unbounded at %1, so it ends there.</source>
        <extracomment>%1 is such as &quot;t = 1.00 s&quot;</extracomment>
        <translation>O movimento se torna ilimitado em %1, então termina ali.</translation>
    </message>
    <message>
        <source>The equations are undefined beyond %1, so the motion ends there.</source>
        <translation>As equações não estão definidas além de %1, então o movimento termina ali.</translation>
    </message>
    <message>
        <source>The motion changes too quickly to compute beyond %1, so it ends there. Try smaller values or a shorter duration.</source>
        <translation>O movimento varia rápido demais para ser calculado além de %1, então termina ali. Tente valores menores ou uma duração mais curta.</translation>
    </message>
    <message>
        <source>The equations are undefined at the initial point. Change x₀.</source>
        <translation>As equações não estão definidas no ponto inicial. Altere x₀.</translation>
    </message>
    <message>
        <source>The equations are undefined at the start. Look for a division by zero, or the square root of a negative number.</source>
        <translation>As equações não estão definidas no início. Procure uma divisão por zero ou a raiz quadrada de um número negativo.</translation>
    </message>
    <message>
        <source>The object does not land within the duration.</source>
        <translation>O objeto não chega ao solo dentro da duração.</translation>
    </message>
    <message>
        <source>Write r as a vector, such as r = (3t)i + (4t − 5t²)j, or give x and y in terms of t.</source>
        <translation>Escreva r como vetor, como r = (3t)i + (4t − 5t²)j, ou dê x e y em função de t.</translation>
    </message>
    <message>
        <source>Strength of gravity</source>
        <translation>Intensidade da gravidade</translation>
    </message>
    <message>
        <source>Target&apos;s x position</source>
        <translation>Posição x do alvo</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>%1: a diagram that is not to scale.</source>
        <translation>%1: um diagrama fora de escala.</translation>
    </message>
    <message>
        <source>%1: the scene, without the trajectory.</source>
        <translation>%1: a cena, sem a trajetória.</translation>
    </message>
    <message>
        <source>%1: the trajectory.</source>
        <translation>%1: a trajetória.</translation>
    </message>
    <message>
        <source>Blank axes: %1.</source>
        <translation>Eixos em branco: %1.</translation>
    </message>
    <message>
        <source>Chart: %1.</source>
        <translation>Gráfico: %1.</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>Não foi possível codificar a animação.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>e mais %1</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Inclinação</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>An MP4 cannot be written: %1.</source>
        <translation>Não é possível gravar um MP4: %1.</translation>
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
        <translation>em %1, numérico</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>em %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Turma</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Questão %1</translation>
    </message>
    <message>
        <source>Marked by your teacher.</source>
        <translation>Corrigido pelo seu professor.</translation>
    </message>
    <message>
        <source>This part has not been marked.</source>
        <translation>Este item não foi corrigido.</translation>
    </message>
    <message>
        <source>Your sketch is the thinner line.</source>
        <translation>Seu esboço é a linha mais fina.</translation>
    </message>
    <message>
        <source>Teacher&apos;s comment: %1</source>
        <translation>Comentário do professor: %1</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Resolução</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>%1: %2 out of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>Marks still to be decided: %1.</source>
        <translation>Pontos ainda por decidir: %1.</translation>
    </message>
    <message>
        <source>Answer given:</source>
        <translation>Resposta dada:</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Devolutiva</translation>
    </message>
    <message>
        <source>“%1”: the name must end in .pdf or .docx.</source>
        <translation>“%1”: o nome deve terminar em .pdf ou .docx.</translation>
    </message>
    <message>
        <source>Gradient m</source>
        <translation>Inclinação m</translation>
    </message>
    <message>
        <source>Intercept c</source>
        <translation>Coeficiente linear c</translation>
    </message>
    <message>
        <source>Graph of %1 against %2</source>
        <translation>Gráfico de %1 em função de %2</translation>
    </message>
    <message>
        <source>The uncertainty combines %1 (%2) and that of the length scale (%3) in quadrature.</source>
        <translation>A incerteza combina, em quadratura, %1 (%2) e a incerteza da escala de comprimento (%3).</translation>
    </message>
    <message>
        <source>The uncertainty is %1 (%2). It allows for no error in the length scale.</source>
        <translation>A incerteza é %1 (%2). Ela não considera erro na escala de comprimento.</translation>
    </message>
    <message>
        <source>Repeated trials</source>
        <translation>Ensaios repetidos</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensaio</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Mean: g = %1</source>
        <translation>Média: g = %1</translation>
    </message>
    <message>
        <source>the standard error of the mean</source>
        <translation>o erro padrão da média</translation>
    </message>
    <message>
        <source>Trial %1: %2</source>
        <translation>Ensaio %1: %2</translation>
    </message>
    <message>
        <source>Strobe picture</source>
        <translation>Imagem estroboscópica</translation>
    </message>
    <message>
        <source>The ball at equal intervals of time.</source>
        <translation>A bola em intervalos de tempo iguais.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>Dados: %1.</translation>
    </message>
    <message>
        <source>The scale and the perspective are from a rectangle of %1 m by %2 m.</source>
        <translation>A escala e a perspectiva vêm de um retângulo de %1 m por %2 m.</translation>
    </message>
    <message>
        <source>The scale is from a known length of %1 m.</source>
        <translation>A escala vem de um comprimento conhecido de %1 m.</translation>
    </message>
    <message>
        <source>Each position is uncertain by ±%1 m.</source>
        <translation>Cada posição tem incerteza de ±%1 m.</translation>
    </message>
    <message>
        <source>From their scatter, the positions are uncertain by ±%1 m.</source>
        <translation>Pela dispersão, as posições têm incerteza de ±%1 m.</translation>
    </message>
    <message>
        <source>Each time is uncertain by ±%1 s.</source>
        <translation>Cada tempo tem incerteza de ±%1 s.</translation>
    </message>
    <message>
        <source>Each velocity is calculated from the rows before and after it.</source>
        <translation>Cada velocidade é calculada com as linhas anterior e seguinte.</translation>
    </message>
    <message>
        <source>The table lists one row in %1, and the graph has them all.</source>
        <translation>A tabela lista uma linha a cada %1, e o gráfico tem todas.</translation>
    </message>
    <message>
        <source>The least-squares fit to %1 points, with its residuals below.</source>
        <translation>O ajuste por mínimos quadrados a %1 pontos, com os resíduos abaixo.</translation>
    </message>
    <message>
        <source>The faint points are outside the chosen range.</source>
        <translation>Os pontos esmaecidos estão fora do intervalo escolhido.</translation>
    </message>
    <message>
        <source>Error bars that are smaller than their points do not show.</source>
        <translation>As barras de erro menores que os pontos não aparecem.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>The coefficient a represents %1.</source>
        <translation>O coeficiente a representa %1.</translation>
    </message>
    <message>
        <source>The gradient represents %1.</source>
        <translation>A inclinação representa %1.</translation>
    </message>
    <message>
        <source>g ≈ %1 m/s², not reliable</source>
        <translation>g ≈ %1 m/s², não confiável</translation>
    </message>
    <message>
        <source>the standard error of the fit</source>
        <translation>o erro padrão do ajuste</translation>
    </message>
    <message>
        <source>There are no measurements to report. Track a video or import a table first.</source>
        <translation>Não há medidas para o relatório. Rastreie um vídeo ou importe uma tabela primeiro.</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>Relatório de laboratório</translation>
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
        <translation>Conclusão</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensaios</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>Resultados da turma</translation>
    </message>
    <message>
        <source>The uncertainty is the standard error of the mean of %1 results.</source>
        <translation>A incerteza é o erro padrão da média de %1 resultados.</translation>
    </message>
    <message>
        <source>Accept %1 to %2.</source>
        <translation>Aceite de %1 a %2.</translation>
    </message>
    <message>
        <source>Or any equivalent form.</source>
        <translation>Ou qualquer forma equivalente.</translation>
    </message>
    <message>
        <source>The answer is given, so the working must be shown.</source>
        <translation>A resposta é dada, então a resolução deve ser apresentada.</translation>
    </message>
    <message>
        <source>The other answer. Both are needed for the last mark.</source>
        <translation>A outra resposta. As duas são necessárias para o último ponto.</translation>
    </message>
    <message>
        <source>The other answer, which is also accepted.</source>
        <translation>A outra resposta, que também é aceita.</translation>
    </message>
    <message>
        <source>Take off one mark for each wrong feature, and give none if the graph goes the wrong way. Ignore the scale.</source>
        <translation>Desconte um ponto por característica errada e não dê nenhum se o gráfico for no sentido errado. Ignore a escala.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>Orientações</translation>
    </message>
    <message>
        <source>M marks are for a correct method, A marks for an accurate result of that method, and B marks for a result alone.</source>
        <translation>Os pontos M são por um método correto; os pontos A, por um resultado exato desse método; e os pontos B, apenas por um resultado.</translation>
    </message>
    <message>
        <source>An answer that follows correctly from an earlier wrong answer earns its marks.</source>
        <translation>Uma resposta que decorre corretamente de uma resposta errada anterior recebe seus pontos.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Sketch the graph.</source>
        <translation>Esboce o gráfico.</translation>
    </message>
    <message>
        <source>Sketch the trajectory and the graphs.</source>
        <translation>Esboce a trajetória e os gráficos.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versão %1</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Lista de exercícios</translation>
    </message>
    <message>
        <source>Mark scheme</source>
        <translation>Gabarito</translation>
    </message>
    <message>
        <source>Total marks: %1</source>
        <translation>Total de pontos: %1</translation>
    </message>
    <message>
        <source>Answers to all versions</source>
        <translation>Respostas de todas as versões</translation>
    </message>
    <message>
        <source>variants: the number of versions must be from 1 to %1.</source>
        <translation>variants: o número de versões deve ser de 1 a %1.</translation>
    </message>
    <message>
        <source>The worksheet and its answer key need different file names.</source>
        <translation>A lista de exercícios e o gabarito precisam de nomes de arquivo diferentes.</translation>
    </message>
    <message>
        <source>The mark is computed in the student&apos;s browser, which also has the correct choices. It is for practice, not for an exam.</source>
        <translation>A nota é calculada no navegador do estudante, que também contém as alternativas corretas. Serve para treino, não para prova.</translation>
    </message>
    <message>
        <source>These explanations are sent to the platform&apos;s report, but are not part of the mark: %1.</source>
        <translation>Estas explicações são enviadas ao relatório da plataforma, mas não entram na nota: %1.</translation>
    </message>
    <message>
        <source>A sketch or a proof that only you can judge scores nothing, and the student is told to send you her file.</source>
        <translation>Um esboço ou uma demonstração que só você pode avaliar não recebe pontos, e quem respondeu recebe a orientação de enviar o arquivo a você.</translation>
    </message>
    <message>
        <source>If you answered %1:</source>
        <translation>Se você respondeu %1:</translation>
    </message>
    <message>
        <source>The letter of your choice:</source>
        <translation>A letra da sua alternativa:</translation>
    </message>
    <message>
        <source>The smaller answer:</source>
        <translation>A resposta menor:</translation>
    </message>
    <message>
        <source>The larger answer:</source>
        <translation>A resposta maior:</translation>
    </message>
    <message>
        <source>Answer this part on paper. It is not marked here.</source>
        <translation>Responda a este item no papel. Ele não é corrigido aqui.</translation>
    </message>
    <message>
        <source>Type each answer as a whole number, or as a decimal to three significant figures.</source>
        <translation>Digite cada resposta como número inteiro ou como decimal com três algarismos significativos.</translation>
    </message>
    <message>
        <source>Type only the number, to three significant figures unless the question says otherwise. Upwards and to the right are positive, and an angle below the horizontal is negative.</source>
        <translation>Digite só o número, com três algarismos significativos, a menos que a questão peça outra coisa. Os sentidos para cima e para a direita são positivos, e um ângulo abaixo da horizontal é negativo.</translation>
    </message>
    <message>
        <source>“%1” has no answer that a quiz can mark.</source>
        <translation>“%1” não tem resposta que um questionário possa corrigir.</translation>
    </message>
    <message>
        <source>No slide has a question that a quiz can mark. Add a part that asks for a number, a vector or a choice.</source>
        <translation>Nenhum slide tem uma questão que um questionário possa corrigir. Adicione um item que peça um número, um vetor ou uma alternativa.</translation>
    </message>
    <message>
        <source>Question %1 has no correct choice, so its choices are shown but not marked.</source>
        <translation>A questão %1 não tem alternativa correta, então as alternativas são mostradas, mas não corrigidas.</translation>
    </message>
    <message>
        <source>Question %1 (%2) cannot be marked by the quiz. Students are told to answer it on paper.</source>
        <translation>A questão %1 (%2) não pode ser corrigida pelo questionário. Os estudantes são orientados a respondê-la no papel.</translation>
    </message>
    <message>
        <source>Question %1 needs two boxes, so it is worth two marks.</source>
        <translation>A questão %1 precisa de dois campos, então vale dois pontos.</translation>
    </message>
    <message>
        <source>The marks of question %1 are shared equally among its boxes.</source>
        <translation>Os pontos da questão %1 são divididos igualmente entre seus campos.</translation>
    </message>
    <message>
        <source>Only the numbers and choices of these questions are marked, even if their words ask for a sketch too: %1.</source>
        <translation>Só os números e as alternativas destas questões são corrigidos, mesmo que o enunciado também peça um esboço: %1.</translation>
    </message>
    <message>
        <source>These slides are left out, since they ask for no number or choice: %1.</source>
        <translation>Estes slides ficam de fora, pois não pedem número nem alternativa: %1.</translation>
    </message>
    <message>
        <source>A quiz gives no hints, and no marks for an error carried forward.</source>
        <translation>Um questionário não dá dicas nem pontos em caso de erro carregado.</translation>
    </message>
    <message>
        <source>Different versions of question %1: only %2.</source>
        <translation>Versões diferentes da questão %1: apenas %2.</translation>
    </message>
    <message>
        <source>file extension</source>
        <translation>extensão de arquivo</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pincéis</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>Resolução comentada: %1</translation>
    </message>
    <message>
        <source>Derivation: %1</source>
        <translation>Dedução: %1</translation>
    </message>
    <message>
        <source>Aim: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message>
        <source>Misconception: %1</source>
        <translation>Concepção equivocada: %1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Resposta: %1</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <extracomment>%1 is the title of a step that began on the page before</extracomment>
        <translation>%1 (continuação)</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size. Choose a smaller size.</source>
        <translation>Não há memória suficiente para uma imagem deste tamanho. Escolha um tamanho menor.</translation>
    </message>
    <message>
        <source>There are no charts to export. Switch on a chart first.</source>
        <translation>Não há gráficos para exportar. Ative um gráfico primeiro.</translation>
    </message>
    <message>
        <source>The printer cannot be used. Check that it is connected, or export a PDF instead.</source>
        <translation>Não é possível usar a impressora. Verifique se ela está conectada ou exporte um PDF.</translation>
    </message>
    <message>
        <source>These curves have no simple formula in terms of t.</source>
        <translation>Estas curvas não têm fórmula simples em função de t.</translation>
    </message>
    <message>
        <source>The values and results do not fit on a page with text of this size. Choose smaller text or a larger page.</source>
        <translation>Os valores e resultados não cabem em uma página com texto deste tamanho. Escolha um texto menor ou uma página maior.</translation>
    </message>
    <message>
        <source>In a figure of this size, the text must be from %1 to %2 points.</source>
        <translation>Em uma figura deste tamanho, o texto deve ter de %1 a %2 pontos.</translation>
    </message>
    <message>
        <source>No text size suits a figure of this printed size. Change its size or resolution.</source>
        <translation>Nenhum tamanho de texto serve para uma figura com este tamanho impresso. Altere o tamanho ou a resolução dela.</translation>
    </message>
    <message>
        <source>The resolution must be from 10 to 2400 dpi.</source>
        <translation>A resolução deve ser de 10 a 2400 dpi.</translation>
    </message>
    <message>
        <source>Each side must be from 16 to %1 pixels.</source>
        <translation>Cada lado deve ter de 16 a %1 pixels.</translation>
    </message>
    <message>
        <source>London</source>
        <translation>Londres</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>Nova York</translation>
    </message>
    <message>
        <source>Tokyo</source>
        <translation>Tóquio</translation>
    </message>
    <message>
        <source>San Francisco</source>
        <translation>São Francisco</translation>
    </message>
    <message>
        <source>Beijing</source>
        <translation>Pequim</translation>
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
        <translation>Madri</translation>
    </message>
    <message>
        <source>Cairo</source>
        <translation>Cairo</translation>
    </message>
    <message>
        <source>Lagos</source>
        <translation>Lagos</translation>
    </message>
    <message>
        <source>Nairobi</source>
        <translation>Nairóbi</translation>
    </message>
    <message>
        <source>Cape Town</source>
        <translation>Cidade do Cabo</translation>
    </message>
    <message>
        <source>Delhi</source>
        <translation>Délhi</translation>
    </message>
    <message>
        <source>Singapore</source>
        <translation>Singapura</translation>
    </message>
    <message>
        <source>Moscow</source>
        <translation>Moscou</translation>
    </message>
    <message>
        <source>Mexico City</source>
        <translation>Cidade do México</translation>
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
        <translation>Não é possível abrir “%1”: %2</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG or BMP picture. Save it in one of those formats first.</source>
        <translation>não é uma imagem JPEG, PNG ou BMP. Salve-a primeiro em um desses formatos.</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 megapixels.</source>
        <translation>excede o limite de %1 megapixels.</translation>
    </message>
    <message>
        <source>it is more than 50 times as long as it is wide.</source>
        <translation>o comprimento é mais de 50 vezes a largura.</translation>
    </message>
    <message>
        <source>it is damaged, or too large to decompress.</source>
        <translation>o arquivo está danificado ou é grande demais para descompactar.</translation>
    </message>
    <message>
        <source>this build of Arcwise cannot store photographs.</source>
        <translation>esta compilação do Arcwise não pode armazenar fotografias.</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>both</source>
        <translation>ambos, ambas, os dois instantes, os dois tempos, os dois valores, os dois ângulos, as duas velocidades, as duas distâncias, as duas soluções, os instantes, os tempos, os ângulos, os valores</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positivo, positiva, positivos, positivas</translation>
    </message>
    <message>
        <source>magnitude</source>
        <translation>módulo, intensidade, valor absoluto</translation>
    </message>
    <message>
        <source>the larger</source>
        <translation>o maior dos dois, a maior das duas, o maior entre os dois, a maior entre as duas, o maior dentre os dois, a maior dentre as duas, a raiz maior, a maior raiz, a solução maior, a resposta maior, o maior tempo, o tempo maior, o maior instante, o instante maior, o maior ângulo, o ângulo maior, o maior valor, o valor maior</translation>
    </message>
    <message>
        <source>the smaller</source>
        <translation>o menor dos dois, a menor das duas, o menor entre os dois, a menor entre as duas, o menor dentre os dois, a menor dentre as duas, a raiz menor, a menor raiz, a solução menor, a resposta menor, o menor tempo, o tempo menor, o menor instante, o instante menor, o menor ângulo, o ângulo menor, o menor valor, o valor menor</translation>
    </message>
    <message>
        <source>decimal places</source>
        <translation>casas decimais, casa decimal</translation>
    </message>
    <message>
        <source>above or below</source>
        <translation>acima ou abaixo, abaixo ou acima</translation>
    </message>
    <message>
        <source>below the horizontal</source>
        <translation>abaixo da horizontal</translation>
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
        <translation>quilômetro, quilômetros, kilômetro, kilômetros</translation>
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
        <translation>pé, pés</translation>
    </message>
    <message>
        <source>inch</source>
        <translation>polegada, polegadas, pol</translation>
    </message>
    <message>
        <source>mile</source>
        <translation>milha, milhas</translation>
    </message>
    <message>
        <source>second</source>
        <translation>segundo, segundos, seg, segs</translation>
    </message>
    <message>
        <source>millisecond</source>
        <translation>milissegundo, milissegundos, milisegundo, milisegundos, mseg</translation>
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
        <translation>dia, dias</translation>
    </message>
    <message>
        <source>year</source>
        <translation>ano, anos</translation>
    </message>
    <message>
        <source>knot</source>
        <translation>nós</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>grau, graus</translation>
    </message>
    <message>
        <source>radian</source>
        <translation>radiano, radianos</translation>
    </message>
    <message>
        <source>revolution</source>
        <translation>rotação, rotações, revolução, revoluções, volta, voltas</translation>
    </message>
    <message>
        <source>kilogram</source>
        <translation>quilograma, quilogramas, quilo, quilos, kilograma, kilogramas</translation>
    </message>
    <message>
        <source>gram</source>
        <translation>grama, gramas, gr, grs</translation>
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
        <translation>-</translation>
    </message>
    <message>
        <source>joule</source>
        <translation>-</translation>
    </message>
    <message>
        <source>per</source>
        <translation>por, a cada</translation>
    </message>
    <message>
        <source>squared</source>
        <translation>ao quadrado, quadrado, quadrados</translation>
    </message>
    <message>
        <source>cubed</source>
        <translation>ao cubo, cúbico, cúbicos</translation>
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
        <translation>Este navegador é antigo demais para o Arcwise. Atualize-o ou tente outro.</translation>
    </message>
    <message>
        <source>Arcwise could not be loaded. Check the connection, and load the page again.</source>
        <translation>Não foi possível carregar o Arcwise. Verifique a conexão e recarregue a página.</translation>
    </message>
    <message>
        <source>A font could not be loaded, so some text appears as boxes. Check the connection. Arcwise will keep trying.</source>
        <translation>Não foi possível carregar uma fonte, então parte do texto aparece como quadrados. Verifique a conexão. O Arcwise continuará tentando.</translation>
    </message>
    <message>
        <source>Arcwise has stopped. Load the page again to go on with your work.</source>
        <translation>O Arcwise parou. Recarregue a página para continuar seu trabalho.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Question %1: %2</source>
        <translation>Questão %1: %2</translation>
    </message>
    <message>
        <source>Hints taken: %1. Take %2 off the mark that you give.</source>
        <translation>Dicas usadas: %1. Desconte %2 da nota que você der.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Use the automatic mark</source>
        <translation>Usar a nota automática</translation>
    </message>
    <message>
        <source>Comment for the student</source>
        <translation>Comentário para o estudante</translation>
    </message>
    <message>
        <source>Comment on the whole homework</source>
        <translation>Comentário sobre a tarefa toda</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Save and go to the next</source>
        <translation>Salvar e ir para a próxima</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The answer and its mark scheme</source>
        <translation>A resposta e seu gabarito</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Próxima questão</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>Finalizar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>Não é você?</translation>
    </message>
    <message>
        <source>Save %1&apos;s work and start as another student</source>
        <translation>Salvar o trabalho de %1 e começar como outro estudante</translation>
    </message>
    <message>
        <source>Display and accessibility</source>
        <translation>Exibição e acessibilidade</translation>
    </message>
    <message>
        <source>Show the worked solution</source>
        <translation>Mostrar a resolução comentada</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Hint for %1</source>
        <translation>Dica para %1</translation>
    </message>
    <message>
        <source>Your choice is correct.</source>
        <translation>Sua escolha está correta.</translation>
    </message>
    <message>
        <source>Attempts left: %1.</source>
        <translation>Tentativas restantes: %1.</translation>
    </message>
    <message>
        <source>You have one shot. Calculate before you fire.</source>
        <translation>Você tem um só disparo. Calcule antes de disparar.</translation>
    </message>
    <message>
        <source>Sketch your prediction first. You can check your answer only once.</source>
        <translation>Esboce primeiro sua previsão. Você só pode verificar sua resposta uma vez.</translation>
    </message>
    <message>
        <source>You can check your answers only once.</source>
        <translation>Você só pode verificar suas respostas uma vez.</translation>
    </message>
    <message>
        <source>Marks taken off for each hint: %1.</source>
        <translation>Pontos descontados por dica: %1.</translation>
    </message>
    <message>
        <source>Fully correct so far: %1 of %2.</source>
        <translation>Totalmente corretas até agora: %1 de %2.</translation>
    </message>
    <message>
        <source>Your teacher will give out the solutions.</source>
        <translation>Seu professor vai distribuir as resoluções.</translation>
    </message>
    <message>
        <source>Watch what happens. Your teacher will mark your choice.</source>
        <translation>Veja o que acontece. Seu professor vai corrigir sua escolha.</translation>
    </message>
    <message>
        <source>A rounded answer may just miss the target, but it still earns the mark.</source>
        <translation>Uma resposta arredondada pode errar o alvo por pouco, mas ainda recebe o ponto.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>Verificar resposta</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>Escolha primeiro uma das respostas acima.</translation>
    </message>
    <message>
        <source>You have not answered every part. Use an attempt anyway?</source>
        <translation>Você não respondeu a todos os itens. Usar uma tentativa mesmo assim?</translation>
    </message>
    <message>
        <source>Check anyway</source>
        <translation>Verificar mesmo assim</translation>
    </message>
    <message>
        <source>Draw on the blank axes above.</source>
        <translation>Desenhe nos eixos em branco acima.</translation>
    </message>
    <message>
        <source>Choose one of the answers above.</source>
        <translation>Escolha uma das respostas acima.</translation>
    </message>
    <message>
        <source>Parts of the question</source>
        <translation>Itens da questão</translation>
    </message>
    <message>
        <source>A formula in the question&apos;s letters</source>
        <translation>Uma fórmula com as letras da questão</translation>
    </message>
    <message>
        <source>A vector with its unit, such as (3i − 4j) m/s</source>
        <translation>Um vetor com unidade, como (3i − 4j) m/s</translation>
    </message>
    <message>
        <source>A number or a formula</source>
        <translation>Um número ou uma fórmula</translation>
    </message>
    <message>
        <source>A value with its unit, or a formula</source>
        <translation>Um valor com unidade ou uma fórmula</translation>
    </message>
    <message>
        <source>Your working, one step on each line</source>
        <translation>Sua resolução, um passo por linha</translation>
    </message>
    <message>
        <source>Your explanation</source>
        <translation>Sua explicação</translation>
    </message>
    <message>
        <source>Only the first %1 characters are kept.</source>
        <translation>Só os primeiros %1 caracteres são mantidos.</translation>
    </message>
    <message>
        <source>Compare your sketch with the true graph.</source>
        <translation>Compare seu esboço com o gráfico real.</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Lido como %1</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>Tarefa: %1</translation>
    </message>
    <message>
        <source>As a student sees it</source>
        <translation>Como o estudante vê</translation>
    </message>
    <message>
        <source>Practice questions</source>
        <translation>Questões de treino</translation>
    </message>
    <message>
        <source>This homework was not opened from your course, so no marks can be sent to the learning platform. Open it from the course, or do it here and hand in a file.</source>
        <translation>Esta tarefa não foi aberta pelo seu curso, então nenhuma nota pode ser enviada à plataforma de ensino. Abra-a pelo curso ou faça-a aqui e entregue um arquivo.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Questão %1</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Give your teacher this file from your downloads: %1</source>
        <translation>Entregue ao seu professor este arquivo dos seus downloads: %1</translation>
    </message>
    <message>
        <source>Give this file to your teacher: %1</source>
        <translation>Entregue este arquivo ao seu professor: %1</translation>
    </message>
    <message>
        <source>You have not checked %1 of the %2 questions. Hand in anyway?</source>
        <translation>Você não verificou %1 das %2 questões. Entregar mesmo assim?</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Finalizar</translation>
    </message>
    <message>
        <source>Save a file for your teacher…</source>
        <translation>Salvar um arquivo para o professor…</translation>
    </message>
    <message>
        <source>You have not finished %1 of the %2 questions. If you finish now, they are marked as they stand. To continue another day, just close the page.</source>
        <translation>Você não terminou %1 das %2 questões. Se finalizar agora, elas serão corrigidas como estão. Para continuar outro dia, basta fechar a página.</translation>
    </message>
    <message>
        <source>The learning platform has your answers. You can close this page.</source>
        <translation>A plataforma de ensino recebeu suas respostas. Você pode fechar esta página.</translation>
    </message>
    <message>
        <source>Your marks: %1 of %2. They are computed in your browser, so they are for practice.</source>
        <translation>Seus pontos: %1 de %2. Eles são calculados no seu navegador, então servem para treino.</translation>
    </message>
    <message>
        <source>Marks that only your teacher can give: %1. Choose Finish, and send your teacher the file.</source>
        <translation>Pontos que só seu professor pode dar: %1. Escolha Finalizar e envie o arquivo ao professor.</translation>
    </message>
    <message>
        <source>The learning platform has not stored your latest answers (%1). Keep this page open: Arcwise will keep trying. You can also choose Finish, and save a file for your teacher.</source>
        <translation>A plataforma de ensino não armazenou suas últimas respostas (%1). Mantenha esta página aberta: o Arcwise continuará tentando. Você também pode escolher Finalizar e salvar um arquivo para o professor.</translation>
    </message>
    <message>
        <source>[comment]</source>
        <translation>[comentário]</translation>
    </message>
    <message>
        <source>To mark: %1</source>
        <translation>A corrigir: %1</translation>
    </message>
    <message>
        <source>%1 (not marked)</source>
        <translation>%1 (sem correção)</translation>
    </message>
    <message>
        <source>your mark</source>
        <translation>sua nota</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudante</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>%1 (on paper)</source>
        <translation>%1 (em papel)</translation>
    </message>
    <message>
        <source>%1, and %2 to mark</source>
        <translation>%1, e %2 a corrigir</translation>
    </message>
    <message>
        <source>Correct, out of %1</source>
        <translation>Acertos, de %1</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Correta</translation>
    </message>
    <message>
        <source>Altered questions or numbers</source>
        <translation>Questões ou números alterados</translation>
    </message>
    <message>
        <source>Homework set on %1</source>
        <translation>Tarefa passada em %1</translation>
    </message>
    <message>
        <source>Question set %1</source>
        <translation>Conjunto de questões %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n students</source>
        <translation>
            <numerusform>%1: %n estudante</numerusform>
            <numerusform>%1: %n estudantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Adicionar pasta…</translation>
    </message>
    <message>
        <source>Enter answers from paper…</source>
        <translation>Digitar respostas do papel…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questões</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>Escolha a pasta das entregas</translation>
    </message>
    <message>
        <source>Choose the downloaded submissions</source>
        <translation>Escolha os envios baixados</translation>
    </message>
    <message>
        <source>Zip files and hand-ins</source>
        <translation>Arquivos zip e entregas</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Lendo os arquivos…</translation>
    </message>
    <message>
        <source>The remaining files</source>
        <translation>Os arquivos restantes</translation>
    </message>
    <message>
        <source>reading was cancelled.</source>
        <translation>a leitura foi cancelada.</translation>
    </message>
    <message>
        <source>Add the zip file that you downloaded from your learning platform, or a folder of hand-ins. You can also enter answers that were given on paper.</source>
        <translation>Adicione o arquivo zip que você baixou da plataforma de ensino ou uma pasta de entregas. Você também pode digitar respostas dadas em papel.</translation>
    </message>
    <message>
        <source>Mark the remaining answers…</source>
        <translation>Corrigir as respostas restantes…</translation>
    </message>
    <message>
        <source>Open the answer…</source>
        <translation>Abrir a resposta…</translation>
    </message>
    <message>
        <source>Most common mistakes</source>
        <translation>Erros mais comuns</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Previsões</translation>
    </message>
    <message>
        <source>Open them as slides, with no names</source>
        <translation>Abrir como slides, sem nomes</translation>
    </message>
    <message>
        <source>None of these mistakes can be shown on a slide.</source>
        <translation>Nenhum destes erros pode ser mostrado em um slide.</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Devolutiva</translation>
    </message>
    <message>
        <source>Each student&apos;s sheet has her marks, your comments, and the solutions to the parts on which she lost marks.</source>
        <translation>A folha de cada estudante traz os pontos obtidos, os seus comentários e as resoluções dos itens em que perdeu pontos.</translation>
    </message>
    <message>
        <source>Some answers are not marked yet.</source>
        <translation>Algumas respostas ainda não foram corrigidas.</translation>
    </message>
    <message>
        <source>One file to print…</source>
        <translation>Um arquivo para imprimir…</translation>
    </message>
    <message>
        <source>A PDF for each student…</source>
        <translation>Um PDF por estudante…</translation>
    </message>
    <message>
        <source>Marking notes</source>
        <translation>Observações da correção</translation>
    </message>
    <message>
        <source>Export the marks…</source>
        <translation>Exportar as notas…</translation>
    </message>
    <message>
        <source>Feedback sheets…</source>
        <translation>Folhas de devolutiva…</translation>
    </message>
    <message>
        <source>Questions checked: %1 of %2.</source>
        <translation>Questões verificadas: %1 de %2.</translation>
    </message>
    <message>
        <source>Started on %1.</source>
        <translation>Iniciada em %1.</translation>
    </message>
    <message>
        <source>Your full name</source>
        <translation>Seu nome completo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Each student gets different numbers. Type the same name again to continue where you stopped.</source>
        <translation>Cada estudante recebe números diferentes. Digite o mesmo nome de novo para continuar de onde parou.</translation>
    </message>
    <message>
        <source>This is practice, not a secure exam. There is no account, and your work stays on this computer until you hand it in.</source>
        <translation>Isto é um treino, não uma prova segura. Não há conta, e seu trabalho fica neste computador até você entregá-lo.</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>Digite seu nome primeiro.</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>Continuar como %1</translation>
    </message>
    <message>
        <source>I have the same name: start my own work</source>
        <translation>Tenho o mesmo nome: começar meu trabalho</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <translation>Sou outra pessoa</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Enter answers from paper</source>
        <translation>Digitar respostas do papel</translation>
    </message>
    <message>
        <source>The current lesson</source>
        <translation>A aula atual</translation>
    </message>
    <message>
        <source>The student&apos;s own numbers</source>
        <translation>Os números do próprio estudante</translation>
    </message>
    <message>
        <source>Worksheet version %1, random set 1</source>
        <translation>Versão %1 da lista, série aleatória 1</translation>
    </message>
    <message>
        <source>Save the hand-in…</source>
        <translation>Salvar a entrega…</translation>
    </message>
    <message>
        <source>Student&apos;s name</source>
        <translation>Nome do estudante</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>These answers have not been saved. Discard them?</source>
        <translation>Estas respostas não foram salvas. Descartá-las?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Múltipla escolha</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>You can give this mark in the table of marks</source>
        <translation>Você pode dar esta nota na tabela de notas</translation>
    </message>
    <message>
        <source>“%1” on slide %2 will earn no mark. %3</source>
        <translation>“%1” no slide %2 não receberá pontos. %3</translation>
    </message>
    <message>
        <source>Type the student&apos;s name first.</source>
        <translation>Digite primeiro o nome do estudante.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Salvar mesmo assim</translation>
    </message>
    <message>
        <source>%1 has been added to the marks.</source>
        <translation>%1 agora consta nas notas.</translation>
    </message>
    <message>
        <source>Question for the class</source>
        <translation>Questão para a turma</translation>
    </message>
    <message>
        <source>Each student&apos;s sketch is scaled to the lesson&apos;s own numbers.</source>
        <translation>O esboço de cada estudante é redimensionado para os números da própria aula.</translation>
    </message>
    <message>
        <source>No slide has a numerical or multiple-choice question, so you will get predictions but no marks.</source>
        <translation>Nenhum slide tem questão numérica ou de múltipla escolha, então você receberá previsões, mas não notas.</translation>
    </message>
    <message>
        <source>Total marks: %1.</source>
        <translation>Total de pontos: %1.</translation>
    </message>
    <message>
        <source>Attempts at each question: %1.</source>
        <translation>Tentativas por questão: %1.</translation>
    </message>
    <message>
        <source>Hints are free.</source>
        <translation>As dicas não descontam pontos.</translation>
    </message>
    <message>
        <source>Solutions are withheld.</source>
        <translation>As resoluções ficam retidas.</translation>
    </message>
    <message>
        <source>Solutions are shown after the last attempt.</source>
        <translation>As resoluções são mostradas após a última tentativa.</translation>
    </message>
    <message>
        <source>Every student gets the same numbers on these slides: %1.</source>
        <translation>Todos os estudantes recebem os mesmos números nestes slides: %1.</translation>
    </message>
    <message>
        <source>Attempts, hints and solutions</source>
        <translation>Tentativas, dicas e resoluções</translation>
    </message>
    <message>
        <source>Attempts at each question</source>
        <translation>Tentativas por questão</translation>
    </message>
    <message>
        <source>Marks taken off for each hint</source>
        <translation>Pontos descontados por dica</translation>
    </message>
    <message>
        <source>Shown after the last attempt</source>
        <translation>Mostradas após a última tentativa</translation>
    </message>
    <message>
        <source>Withheld until you return the work</source>
        <translation>Retidas até você devolver o trabalho</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Resoluções</translation>
    </message>
    <message>
        <source>An error carried forward earns the later marks</source>
        <translation>Um erro carregado recebe os pontos seguintes</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Style of working</source>
        <translation>Estilo da resolução</translation>
    </message>
    <message>
        <source>Derivation or table</source>
        <translation>Dedução ou tabela</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>Dedução</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Resolução</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Trajetória</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>Não é possível abrir “%1”: %2</translation>
    </message>
    <message>
        <source>Nothing was saved, because the page that contains Arcwise blocks downloads. Open Arcwise in its own tab, at %1</source>
        <translation>Nada foi salvo, pois a página que contém o Arcwise bloqueia downloads. Abra o Arcwise em uma aba própria, em %1</translation>
    </message>
    <message>
        <source>Arcwise is inside another page, which may block downloads. Was “%1” downloaded?</source>
        <translation>O Arcwise está dentro de outra página, que pode bloquear downloads. O arquivo “%1” foi baixado?</translation>
    </message>
    <message>
        <source>Yes, it was downloaded</source>
        <translation>Sim, foi baixado</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>“%1” is not in the same folder as this page, or the server cannot be reached. Reload the page to try again. If the server refuses .arcwise files, rename the file to end in .json.</source>
        <translation>“%1” não está na mesma pasta desta página, ou o servidor está inacessível. Recarregue a página para tentar de novo. Se o servidor recusar arquivos .arcwise, renomeie o arquivo para terminar em .json.</translation>
    </message>
    <message>
        <source>Nothing was copied, because the browser did not allow it (%1). Open Arcwise in its own tab, or allow it to use the clipboard.</source>
        <translation>Nada foi copiado, pois o navegador não permitiu (%1). Abra o Arcwise em uma aba própria ou permita que ele use a área de transferência.</translation>
    </message>
    <message>
        <source>The file that this link opens has been changed. If you open the new version, you may have to enter your answers again.</source>
        <translation>O arquivo que este link abre foi alterado. Se você abrir a nova versão, talvez precise digitar suas respostas de novo.</translation>
    </message>
    <message>
        <source>Open the new version</source>
        <translation>Abrir a nova versão</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Continuar aqui</translation>
    </message>
    <message>
        <source>No sound can be played. Check that speakers or headphones are connected.</source>
        <translation>Não é possível reproduzir som. Verifique se há alto-falantes ou fones de ouvido conectados.</translation>
    </message>
    <message>
        <source>This browser cannot store your work (%1). Arcwise will keep trying, but save your work or hand it in before you close the page.</source>
        <translation>Este navegador não consegue armazenar seu trabalho (%1). O Arcwise continuará tentando, mas salve ou entregue seu trabalho antes de fechar a página.</translation>
    </message>
    <message>
        <source>The parts of this page could not be loaded. Check the connection, and try again.</source>
        <translation>Não foi possível carregar as partes desta página. Verifique a conexão e tente de novo.</translation>
    </message>
    <message>
        <source>reading was cancelled here, after %1 of the %2 files.</source>
        <translation>a leitura foi cancelada aqui, após %1 dos %2 arquivos.</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1” já existe. Substituir?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>This link refers to a file on a server, “%1”. Open the link in a browser.</source>
        <translation>Este link aponta para um arquivo em um servidor, “%1”. Abra o link em um navegador.</translation>
    </message>
    <message>
        <source>Nothing was copied, because another program is using the clipboard. Try again.</source>
        <translation>Nada foi copiado, pois outro programa está usando a área de transferência. Tente de novo.</translation>
    </message>
    <message>
        <source>The picture cannot be dragged, because a temporary file cannot be made. Use Copy or Save instead.</source>
        <translation>Não é possível arrastar a imagem, pois não foi possível criar um arquivo temporário. Use Copiar ou Salvar.</translation>
    </message>
    <message>
        <source>That folder has more than %1 files, which is the limit. Choose a smaller folder.</source>
        <translation>Essa pasta tem mais de %1 arquivos, que é o limite. Escolha uma pasta menor.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Salvo: %1</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>The printer cannot be used. Check that it is connected, or export a PDF instead.</source>
        <translation>Não é possível usar a impressora. Verifique se ela está conectada ou exporte um PDF.</translation>
    </message>
    <message>
        <source>This copy of Arcwise was built without its web page, arcwise.html. Run scripts/package-web in the source folder, or put that file from a release beside the program.</source>
        <translation>Esta cópia do Arcwise foi compilada sem a página web, arcwise.html. Execute scripts/package-web na pasta do código-fonte ou coloque ao lado do programa esse arquivo de uma versão publicada.</translation>
    </message>
    <message>
        <source>Scroll the page</source>
        <translation>Rolar a página</translation>
    </message>
    <message>
        <source>Move this part earlier</source>
        <translation>Mover este item para antes</translation>
    </message>
    <message>
        <source>The words of part %1</source>
        <translation>O enunciado do item %1</translation>
    </message>
    <message>
        <source>Add an answer choice</source>
        <translation>Adicionar alternativa</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Tipo de resposta</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>Resposta esperada</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Remover este item</translation>
    </message>
    <message>
        <source>Answer choice</source>
        <translation>Alternativa</translation>
    </message>
    <message>
        <source>%1 is correct when</source>
        <translation>%1 é a correta quando</translation>
    </message>
    <message>
        <source>when: always, range &gt; 38 m…</source>
        <translation>quando: always, range &gt; 38 m…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>A question can have only one multiple-choice part.</source>
        <translation>Uma questão só pode ter um item de múltipla escolha.</translation>
    </message>
    <message>
        <source>The formula, such as 2 v0 sin(θ)/g</source>
        <translation>A fórmula, como 2 v0 sin(θ)/g</translation>
    </message>
    <message>
        <source>Model answer, for you to mark against</source>
        <translation>Resposta esperada, para orientar sua correção</translation>
    </message>
    <message>
        <source>Topics (all of them if you tick none)</source>
        <translation>Assuntos (todos, se você não marcar nenhum)</translation>
    </message>
    <message>
        <source>Introductory</source>
        <translation>Introdutório</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Intermediário</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avançado</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Number of questions</source>
        <translation>Número de questões</translation>
    </message>
    <message>
        <source>Practise now</source>
        <translation>Treinar agora</translation>
    </message>
    <message>
        <source>Make a worksheet…</source>
        <translation>Criar lista de exercícios…</translation>
    </message>
    <message>
        <source>Set as homework…</source>
        <translation>Passar como tarefa…</translation>
    </message>
    <message>
        <source>Open as a lesson</source>
        <translation>Abrir como aula</translation>
    </message>
    <message>
        <source>For a class</source>
        <translation>Para uma turma</translation>
    </message>
    <message>
        <source>Time spent above a height…</source>
        <translation>Tempo acima de uma altura…</translation>
    </message>
    <message>
        <source>%1 when…</source>
        <translation>%1 quando…</translation>
    </message>
    <message>
        <source>What this part asks for</source>
        <translation>O que este item pede</translation>
    </message>
    <message>
        <source>The quantity that fixes the moment</source>
        <translation>A grandeza que define o instante</translation>
    </message>
    <message>
        <source>Its value at that moment</source>
        <translation>Seu valor nesse instante</translation>
    </message>
    <message>
        <source>The second time</source>
        <translation>A segunda vez</translation>
    </message>
    <message>
        <source>2nd time</source>
        <translation>2ª vez</translation>
    </message>
    <message>
        <source>Choose what this part asks for.</source>
        <translation>Escolha o que este item pede.</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>Escrever uma questão</translation>
    </message>
    <message>
        <source>Numbers and versions</source>
        <translation>Números e versões</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>Testar como estudante</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Done, and write another</source>
        <translation>Concluir e escrever outra</translation>
    </message>
    <message>
        <source>Discard the changes to this question?</source>
        <translation>Descartar as alterações nesta questão?</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>Título (opcional)</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>Adicionar item</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Respostas: %1</translation>
    </message>
    <message>
        <source>Keep it anyway</source>
        <translation>Manter mesmo assim</translation>
    </message>
    <message>
        <source>Add a slide</source>
        <translation>Adicionar um slide</translation>
    </message>
    <message>
        <source>Type or paste the whole question, with its parts and their marks</source>
        <translation>Digite ou cole a questão inteira, com os itens e seus pontos</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Mark scheme</source>
        <translation>Gabarito</translation>
    </message>
    <message>
        <source>The slide was copied. You can paste it into any lesson.</source>
        <translation>O slide foi copiado. Você pode colá-lo em qualquer aula.</translation>
    </message>
    <message>
        <source>The slide cannot be pasted: %1</source>
        <translation>Não é possível colar o slide: %1</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 slides.</source>
        <translation>Uma aula pode ter no máximo %1 slides.</translation>
    </message>
    <message>
        <source>Paste the slide</source>
        <translation>Colar o slide</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Tick a number to give each student a different value of it.</source>
        <translation>Marque um número para que cada estudante receba um valor diferente dele.</translation>
    </message>
    <message numerus="yes">
        <source>These ranges give only %n versions that have an answer of the same kind, and the same conclusion.</source>
        <translation>
            <numerusform>Estes intervalos dão apenas %n versão com resposta do mesmo tipo e a mesma conclusão.</numerusform>
            <numerusform>Estes intervalos dão apenas %n versões com resposta do mesmo tipo e a mesma conclusão.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers, and those that vary</source>
        <translation>Os números, e quais variam</translation>
    </message>
    <message>
        <source>Versions with their answers</source>
        <translation>Versões com suas respostas</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>Varia</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The interval between two rows of the table</extracomment>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Split into parts</source>
        <translation>Dividir em itens</translation>
    </message>
    <message>
        <source>Say what each number is:</source>
        <translation>Diga o que é cada número:</translation>
    </message>
    <message>
        <source>Say what %1 is</source>
        <translation>Diga o que é %1</translation>
    </message>
    <message>
        <source>No value of this model has that unit</source>
        <translation>Nenhum valor deste modelo tem essa unidade</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>Vídeo MP4</translation>
    </message>
    <message>
        <source>Whole slide</source>
        <translation>Slide inteiro</translation>
    </message>
    <message>
        <source>Half page</source>
        <translation>Meia página</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Uma coluna</translation>
    </message>
    <message>
        <source>Full page</source>
        <translation>Página inteira</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of projectile motion.</source>
        <translation>O Arcwise ensina a matemática do lançamento de projéteis.</translation>
    </message>
    <message>
        <source>It is free software under the GNU GPL, version 3 or later.</source>
        <translation>É software livre sob a GNU GPL, versão 3 ou posterior.</translation>
    </message>
    <message>
        <source>Libraries: %1.</source>
        <translation>Bibliotecas: %1.</translation>
    </message>
    <message>
        <source>Fonts: %1.</source>
        <translation>Fontes: %1.</translation>
    </message>
    <message>
        <source>The globe is made with Natural Earth.</source>
        <translation>O globo foi feito com o Natural Earth.</translation>
    </message>
    <message>
        <source>The Windows package also includes the GCC and MinGW-w64 runtime libraries and the NSIS installer. The web page includes the Emscripten runtime and XZ Utils. Each package comes with the full licences.</source>
        <translation>O pacote para Windows também inclui as bibliotecas de execução do GCC e do MinGW-w64 e o instalador NSIS. A página web inclui o ambiente de execução do Emscripten e o XZ Utils. Cada pacote traz as licenças completas.</translation>
    </message>
    <message>
        <source>About Arcwise</source>
        <translation>Sobre o Arcwise</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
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
        <translation>Pincéis</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Undo a stroke</source>
        <translation>Desfazer um traço</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Examine a particle</source>
        <translation>Examinar uma partícula</translation>
    </message>
    <message>
        <source>Click a trail to open that particle on a new slide</source>
        <translation>Clique em um rastro para abrir essa partícula em um novo slide</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Drag to paint. Drag the green dot to move the centre of force.</source>
        <translation>Arraste para pintar. Arraste o ponto verde para mover o centro de força.</translation>
    </message>
    <message>
        <source>Strokes: %1 of %2</source>
        <translation>Traços: %1 de %2</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Currículo</translation>
    </message>
    <message>
        <source>No particular course</source>
        <translation>Nenhum currículo específico</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Use v₀ and θ</source>
        <translation>Usar v₀ e θ</translation>
    </message>
    <message>
        <source>Use u, α and suvat</source>
        <translation>Usar u, α e suvat</translation>
    </message>
    <message>
        <source>Use vectors i and j</source>
        <translation>Usar os vetores i e j</translation>
    </message>
    <message>
        <source>Use column vectors</source>
        <translation>Usar vetores coluna</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Equações</translation>
    </message>
    <message>
        <source>Results that may be quoted</source>
        <translation>Fórmulas que podem ser citadas</translation>
    </message>
    <message>
        <source>The range on level ground</source>
        <translation>O alcance em solo horizontal</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Range, height, time and trajectory</source>
        <translation>Alcance, altura, tempo e trajetória</translation>
    </message>
    <message>
        <source>Derive from areas under graphs</source>
        <translation>Deduzir por áreas sob os gráficos</translation>
    </message>
    <message>
        <source>Derive with calculus</source>
        <translation>Deduzir com cálculo</translation>
    </message>
    <message>
        <source>g on the Earth</source>
        <translation>g na Terra</translation>
    </message>
    <message>
        <source>Significant figures</source>
        <translation>Algarismos significativos</translation>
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
        <translation>Pés</translation>
    </message>
    <message>
        <source>it must be between 9 and 11 m/s²</source>
        <translation>deve estar entre 9 e 11 m/s²</translation>
    </message>
    <message>
        <source>Check g: %1.</source>
        <translation>Confira g: %1.</translation>
    </message>
    <message>
        <source>This applies to the open lesson, and to each new or ready-made lesson that you start.</source>
        <translation>Isto vale para a aula aberta e para cada aula nova ou pronta que você iniciar.</translation>
    </message>
    <message>
        <source>Slide deck</source>
        <translation>Apresentação</translation>
    </message>
    <message>
        <source>Include the values</source>
        <translation>Incluir os valores</translation>
    </message>
    <message>
        <source>Include the equations</source>
        <translation>Incluir as equações</translation>
    </message>
    <message>
        <source>Show the current time, with its cursor</source>
        <translation>Mostrar o instante atual, com o cursor</translation>
    </message>
    <message>
        <source>Blank axes, with no answers</source>
        <translation>Eixos em branco, sem respostas</translation>
    </message>
    <message>
        <source>Include the background</source>
        <translation>Incluir o cenário</translation>
    </message>
    <message>
        <source>Include the video, and anyone visible in it</source>
        <translation>Incluir o vídeo e quem aparecer nele</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>Todos os gráficos</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Gráfico: %1</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Trajectory and charts</source>
        <translation>Trajetória e gráficos</translation>
    </message>
    <message>
        <source>Question, figures and working</source>
        <translation>Questão, figuras e resolução</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Preto e branco</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Conteúdo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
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
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Printed size: %1 × %2 cm</source>
        <translation>Tamanho impresso: %1 × %2 cm</translation>
    </message>
    <message>
        <source>The text is reduced to fit one picture. Choose PDF for several pages.</source>
        <translation>O texto foi reduzido para caber em uma imagem. Escolha PDF para ter várias páginas.</translation>
    </message>
    <message>
        <source>The picture has been copied to the clipboard.</source>
        <translation>A imagem foi copiada para a área de transferência.</translation>
    </message>
    <message>
        <source>Drag the picture into a document or a folder.</source>
        <translation>Arraste a imagem para um documento ou uma pasta.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Próxima página</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Day %1 · %2 minutes</source>
        <translation>Dia %1 · %2 minutos</translation>
    </message>
    <message>
        <source>Learning objective</source>
        <translation>Objetivo de aprendizagem</translation>
    </message>
    <message>
        <source>Common misconception</source>
        <translation>Concepção equivocada comum</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anotações</translation>
    </message>
    <message>
        <source>Ready-made lessons</source>
        <translation>Aulas prontas</translation>
    </message>
    <message>
        <source>About the lesson</source>
        <translation>Sobre a aula</translation>
    </message>
    <message>
        <source>A ten-day unit in teaching order, and four mathematics lessons. Each lesson opens as a copy that you can edit.</source>
        <translation>Uma sequência didática de dez dias e quatro aulas de matemática. Cada aula abre como uma cópia que você pode editar.</translation>
    </message>
    <message>
        <source>In Google Classroom or Teams, or reached by email</source>
        <translation>No Google Sala de Aula ou no Teams, ou por e-mail</translation>
    </message>
    <message>
        <source>Save the web page…</source>
        <translation>Salvar a página web…</translation>
    </message>
    <message>
        <source>Attach the file to an assignment or a message.</source>
        <translation>Anexe o arquivo a uma atividade ou a uma mensagem.</translation>
    </message>
    <message>
        <source>Students download it and open it on a computer or a Chromebook. It needs no network.</source>
        <translation>Os estudantes baixam o arquivo e o abrem em um computador ou Chromebook. Não é preciso conexão.</translation>
    </message>
    <message>
        <source>In Moodle, Canvas or another platform, with marks in its gradebook</source>
        <translation>No Moodle, no Canvas ou em outra plataforma, com notas no livro de notas</translation>
    </message>
    <message>
        <source>Save the SCORM package…</source>
        <translation>Salvar o pacote SCORM…</translation>
    </message>
    <message>
        <source>In your course, add a SCORM package, and upload the zip file as it is.</source>
        <translation>No seu curso, adicione um pacote SCORM e envie o arquivo zip como está.</translation>
    </message>
    <message>
        <source>Students open it in the course, and can continue on any device.</source>
        <translation>Os estudantes o abrem no curso e podem continuar em qualquer dispositivo.</translation>
    </message>
    <message>
        <source>Each mark appears in the gradebook as a percentage, and the answers in the package&apos;s report.</source>
        <translation>Cada nota aparece no livro de notas como porcentagem, e as respostas, no relatório do pacote.</translation>
    </message>
    <message>
        <source>In a Moodle quiz</source>
        <translation>Em um questionário do Moodle</translation>
    </message>
    <message>
        <source>Save the questions…</source>
        <translation>Salvar as questões…</translation>
    </message>
    <message>
        <source>In the question bank, choose Import, and then Moodle XML format.</source>
        <translation>No banco de questões, escolha Importar e depois Formato Moodle XML.</translation>
    </message>
    <message>
        <source>Each question arrives as a category that holds its versions.</source>
        <translation>Cada questão chega como uma categoria que contém suas versões.</translation>
    </message>
    <message>
        <source>In your quiz, add one random question from each of those categories.</source>
        <translation>No seu questionário, adicione uma questão aleatória de cada uma dessas categorias.</translation>
    </message>
    <message>
        <source>In a Canvas quiz</source>
        <translation>Em um teste do Canvas</translation>
    </message>
    <message>
        <source>In the course&apos;s settings, choose Import Course Content, and then QTI .zip file.</source>
        <translation>Nas configurações do curso, escolha Importar conteúdo do curso e depois Arquivo .zip QTI.</translation>
    </message>
    <message>
        <source>The quiz appears under Quizzes, and gives each student one version of each question.</source>
        <translation>O teste aparece em Testes e dá a cada estudante uma versão de cada questão.</translation>
    </message>
    <message>
        <source>Preview the quiz, and then publish it.</source>
        <translation>Visualize o teste e depois publique-o.</translation>
    </message>
    <message>
        <source>At computers that have Arcwise installed</source>
        <translation>Em computadores com o Arcwise instalado</translation>
    </message>
    <message>
        <source>Save the students&apos; copy…</source>
        <translation>Salvar a cópia dos estudantes…</translation>
    </message>
    <message>
        <source>Put the file where your students can reach it.</source>
        <translation>Coloque o arquivo onde seus estudantes possam acessá-lo.</translation>
    </message>
    <message>
        <source>Students open it with Arcwise.</source>
        <translation>Os estudantes o abrem com o Arcwise.</translation>
    </message>
    <message>
        <source>On any device, through your school&apos;s Arcwise page</source>
        <translation>Em qualquer dispositivo, pela página do Arcwise da sua escola</translation>
    </message>
    <message>
        <source>Make a link…</source>
        <translation>Criar um link…</translation>
    </message>
    <message>
        <source>Give the address at which your school hosts the Arcwise page.</source>
        <translation>Informe o endereço em que sua escola hospeda a página do Arcwise.</translation>
    </message>
    <message>
        <source>Post the link, or show its QR code to the class.</source>
        <translation>Publique o link ou mostre o código QR à turma.</translation>
    </message>
    <message>
        <source>Give to students</source>
        <translation>Passar aos estudantes</translation>
    </message>
    <message>
        <source>Where are your students?</source>
        <translation>Onde estão seus estudantes?</translation>
    </message>
    <message>
        <source>Edit the questions</source>
        <translation>Editar as questões</translation>
    </message>
    <message>
        <source>Students get the slides with their sliders and derivations. Your notes, written answers, correct choices, sketches and video are left out.</source>
        <translation>Os estudantes recebem os slides com os controles deslizantes e as deduções. Suas anotações, respostas escritas, alternativas corretas, esboços e vídeo ficam de fora.</translation>
    </message>
    <message>
        <source>The students&apos; copy has no notes or answers. Your own lesson is then saved with the answer key, and you can continue to edit it. This is practice, not a secure exam.</source>
        <translation>A cópia dos estudantes não tem anotações nem respostas. Sua própria aula é então salva com o gabarito, e você pode continuar a editá-la. Isto é um treino, não uma prova segura.</translation>
    </message>
    <message>
        <source>Students keep their work on the homework set on %1</source>
        <translation>Os estudantes mantêm o que fizeram na tarefa passada em %1</translation>
    </message>
    <message>
        <source>There is nothing to hand in. To keep her changes, a student saves the lesson.</source>
        <translation>Não há nada a entregar. Para manter suas alterações, o estudante salva a aula.</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Questionário</translation>
    </message>
    <message>
        <source>Students&apos; copy</source>
        <translation>Cópia dos estudantes</translation>
    </message>
    <message>
        <source>Homework, with marks</source>
        <translation>Tarefa, com nota</translation>
    </message>
    <message>
        <source>The lesson, to explore</source>
        <translation>A aula, para explorar</translation>
    </message>
    <message>
        <source>Versions of each question</source>
        <translation>Versões de cada questão</translation>
    </message>
    <message>
        <source>What students get</source>
        <translation>O que os estudantes recebem</translation>
    </message>
    <message>
        <source>Attempts, hints and solutions…</source>
        <translation>Tentativas, dicas e resoluções…</translation>
    </message>
    <message>
        <source>Choosing each student&apos;s numbers…</source>
        <translation>Escolhendo os números de cada estudante…</translation>
    </message>
    <message>
        <source>Arcwise help</source>
        <translation>Ajuda do Arcwise</translation>
    </message>
    <message>
        <source>guide</source>
        <extracomment>Not shown: the guide&apos;s file in docs, such as zh_CN/guide. Leave it as it is if there is none in your language</extracomment>
        <translation>pt/guide</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guia</translation>
    </message>
    <message>
        <source>Assumptions: %1</source>
        <translation>Hipóteses: %1</translation>
    </message>
    <message>
        <source>Solve a problem</source>
        <translation>Resolver um problema</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Aulas</translation>
    </message>
    <message>
        <source>Measurements and curve fit</source>
        <translation>Medidas e ajuste de curva</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Share as a link</source>
        <translation>Compartilhar link</translation>
    </message>
    <message>
        <source>New homework, with no notes or answers</source>
        <translation>Nova tarefa, sem anotações nem respostas</translation>
    </message>
    <message>
        <source>For teachers: the lesson with its notes and answers</source>
        <translation>Para professores: a aula com anotações e respostas</translation>
    </message>
    <message>
        <source>In the link itself</source>
        <translation>No próprio link</translation>
    </message>
    <message>
        <source>In a file in the web page&apos;s folder</source>
        <translation>Em um arquivo na pasta da página web</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Address of your school&apos;s Arcwise page</source>
        <translation>Endereço da página do Arcwise da sua escola</translation>
    </message>
    <message>
        <source>Where the lesson is stored</source>
        <translation>Onde a aula fica armazenada</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nome do arquivo</translation>
    </message>
    <message>
        <source>Put the file in the page&apos;s folder on the server.</source>
        <translation>Coloque o arquivo na pasta da página no servidor.</translation>
    </message>
    <message>
        <source>This link is too long for a QR code. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>Este link é longo demais para um código QR. Para um link curto, armazene a aula em um arquivo na pasta da página web.</translation>
    </message>
    <message>
        <source>The link contains the whole lesson, and nothing is uploaded. Storing the lesson in a file gives a simpler QR code, which scans from further away.</source>
        <translation>O link contém a aula inteira, e nada é enviado a um servidor. Armazenar a aula em um arquivo gera um código QR mais simples, legível de mais longe.</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom accepts at most %2. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>Este link tem %1 caracteres, e o Google Sala de Aula aceita no máximo %2. Para um link curto, armazene a aula em um arquivo na pasta da página web.</translation>
    </message>
    <message>
        <source>Do not give this link to students.</source>
        <translation>Não passe este link aos estudantes.</translation>
    </message>
    <message>
        <source>The link has been copied to the clipboard.</source>
        <translation>O link foi copiado para a área de transferência.</translation>
    </message>
    <message>
        <source>The picture could not be created.</source>
        <translation>Não foi possível criar a imagem.</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Salvar a aula</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Salvar o arquivo…</translation>
    </message>
    <message>
        <source>Show the QR code</source>
        <translation>Mostrar o código QR</translation>
    </message>
    <message>
        <source>Save the QR code…</source>
        <translation>Salvar o código QR…</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copiar o link</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Pesquisar</translation>
    </message>
    <message>
        <source>Search for a command, preset or lesson</source>
        <translation>Pesquise um comando, uma predefinição ou uma aula</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados da pesquisa</translation>
    </message>
    <message>
        <source>%1 · not available at the moment</source>
        <translation>%1 · indisponível no momento</translation>
    </message>
    <message>
        <source>No matches. Try another word.</source>
        <translation>Nada encontrado. Tente outra palavra.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Predefinições</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Width (pixels or cm)</source>
        <translation>Largura (pixels ou cm)</translation>
    </message>
    <message>
        <source>Height (pixels or cm)</source>
        <translation>Altura (pixels ou cm)</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>Resolução (dpi)</translation>
    </message>
    <message>
        <source>Text size (points)</source>
        <translation>Tamanho do texto (pontos)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>The printed size of the numbers on the axes. Other text is in proportion.</source>
        <translation>O tamanho impresso dos números dos eixos. O restante do texto é proporcional.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Lista de exercícios</translation>
    </message>
    <message>
        <source>With room to work</source>
        <translation>Com espaço para resolver</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compacto</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Word document, to edit</source>
        <translation>Documento do Word, editável</translation>
    </message>
    <message>
        <source>Also save a mark scheme</source>
        <translation>Salvar também o gabarito</translation>
    </message>
    <message>
        <source>Each slide becomes a question, with blank axes where the slide hides an answer.</source>
        <translation>Cada slide vira uma questão, com eixos em branco onde o slide oculta uma resposta.</translation>
    </message>
    <message>
        <source>Versions with different numbers</source>
        <translation>Versões com números diferentes</translation>
    </message>
    <message>
        <source>Random number set</source>
        <translation>Série aleatória</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Tamanho do papel</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barras de energia</translation>
    </message>
    <message>
        <source>Restore the default appearance</source>
        <translation>Restaurar a aparência padrão</translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation>Novo gráfico…</translation>
    </message>
    <message>
        <source>graph plot against versus squared</source>
        <translation>gráfico traçar plotar em função de versus ao quadrado</translation>
    </message>
    <message>
        <source>Compare values…</source>
        <translation>Comparar valores…</translation>
    </message>
    <message>
        <source>several angles speeds list runs</source>
        <translation>vários ângulos velocidades lista simulações</translation>
    </message>
    <message>
        <source>Draw a diagram</source>
        <translation>Desenhar um diagrama</translation>
    </message>
    <message>
        <source>annotate label arrow dimension point text not to scale</source>
        <translation>anotar rótulo seta cota ponto texto fora de escala</translation>
    </message>
    <message>
        <source>Edit a chart</source>
        <translation>Editar um gráfico</translation>
    </message>
    <message>
        <source>Edit the trajectory&apos;s axes…</source>
        <translation>Editar os eixos da trajetória…</translation>
    </message>
    <message>
        <source>range scale title grid graph paper legend</source>
        <translation>intervalo escala título grade papel quadriculado milimetrado legenda</translation>
    </message>
    <message>
        <source>Names and colours of the runs…</source>
        <translation>Nomes e cores das simulações…</translation>
    </message>
    <message>
        <source>legend label line dashes markers</source>
        <translation>legenda rótulo linha tracejado marcadores</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Slide %1 was skipped. %2</source>
        <translation>O slide %1 foi ignorado. %2</translation>
    </message>
    <message>
        <source>The painting was skipped. %1</source>
        <translation>A pintura foi ignorada. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more parts were skipped.</source>
        <translation>
            <numerusform>Mais %n parte foi ignorada.</numerusform>
            <numerusform>Mais %n partes foram ignoradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of the lesson is open as a copy. The original file has not been changed.</source>
        <translation>O restante da aula está aberto como cópia. O arquivo original não foi alterado.</translation>
    </message>
    <message>
        <source>That is your own lesson, with its notes and answers. Give the students&apos; copy another name.</source>
        <translation>Essa é a sua própria aula, com anotações e respostas. Dê outro nome à cópia dos estudantes.</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Abrir uma aula</translation>
    </message>
    <message>
        <source>Arcwise lessons (*.arcwise);;All files (*)</source>
        <translation>Aulas do Arcwise (*.arcwise);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>“%1” was changed by another program on %2. Saving would replace those changes.</source>
        <translation>O arquivo “%1” foi alterado por outro programa em %2. Salvar substituiria essas alterações.</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Salvar com outro nome…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Salvar as alterações em “%1”?</translation>
    </message>
    <message>
        <source>The file “%1” has been deleted or moved. Save it again?</source>
        <translation>O arquivo “%1” foi excluído ou movido. Salvá-lo de novo?</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Não salvar</translation>
    </message>
    <message>
        <source>Keep the changes</source>
        <translation>Manter as alterações</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>Descartar as alterações</translation>
    </message>
    <message>
        <source>Keep the changes made while presenting?</source>
        <translation>Manter as alterações feitas durante a apresentação?</translation>
    </message>
    <message>
        <source>Arcwise closed with unsaved work on “%1”, from %2. Recover it?</source>
        <translation>O Arcwise foi fechado com trabalho não salvo em “%1”, de %2. Recuperá-lo?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>This is unsaved lesson %1 of %2. The others stay available under File &gt; Recover unsaved work.</source>
        <translation>Esta é a aula não salva %1 de %2. As outras continuam disponíveis em Arquivo &gt; Recuperar trabalho não salvo.</translation>
    </message>
    <message>
        <source>Show the next one</source>
        <translation>Mostrar a próxima</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>O salvamento automático falhou. %1</translation>
    </message>
    <message>
        <source>The lesson is larger than %1 MB. Remove some measurements before you save it.</source>
        <translation>A aula tem mais de %1 MB. Remova algumas medidas antes de salvá-la.</translation>
    </message>
    <message>
        <source>That language could not be loaded. Check the connection, and load the page again.</source>
        <translation>Não foi possível carregar esse idioma. Verifique a conexão e recarregue a página.</translation>
    </message>
    <message>
        <source>A slide can have at most %1 pinned runs. Unpin one first.</source>
        <translation>Um slide pode ter no máximo %1 simulações fixadas. Desafixe uma primeiro.</translation>
    </message>
    <message>
        <source>Pinning this run would show the hidden answer. Reveal the results first.</source>
        <translation>Fixar esta simulação mostraria a resposta oculta. Revele os resultados primeiro.</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>Fixar esta simulação</translation>
    </message>
    <message>
        <source>Edit these equations</source>
        <translation>Editar estas equações</translation>
    </message>
    <message>
        <source>Show every line of algebra</source>
        <translation>Mostrar todas as passagens</translation>
    </message>
    <message>
        <source>Exact values, such as √3/2</source>
        <translation>Valores exatos, como √3/2</translation>
    </message>
    <message>
        <source>Standard, vertex and factored forms</source>
        <translation>Formas geral, canônica e fatorada</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproduzir ou pausar</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Voltar um passo</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Avançar um passo</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Voltar ao início</translation>
    </message>
    <message>
        <source>Reveal, or go to the next slide</source>
        <translation>Revelar ou ir para o próximo slide</translation>
    </message>
    <message>
        <source>Hide again, or go to the previous slide</source>
        <translation>Ocultar de novo ou ir para o slide anterior</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar tudo</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Pesquisar…</translation>
    </message>
    <message>
        <source>Guide and assumptions</source>
        <translation>Guia e hipóteses</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Não há trabalho não salvo para recuperar.</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nova aula</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir recente</translation>
    </message>
    <message>
        <source>Recover unsaved work…</source>
        <translation>Recuperar trabalho não salvo…</translation>
    </message>
    <message>
        <source>Ready-made lessons…</source>
        <translation>Aulas prontas…</translation>
    </message>
    <message>
        <source>Practice questions…</source>
        <translation>Questões de treino…</translation>
    </message>
    <message>
        <source>generate random exercises revision</source>
        <translation>gerar aleatórios exercícios revisão</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Open a video…</source>
        <translation>Abrir um vídeo…</translation>
    </message>
    <message>
        <source>film clip track measure g</source>
        <translation>filme clipe rastrear medir g</translation>
    </message>
    <message>
        <source>Import measurements…</source>
        <translation>Importar medidas…</translation>
    </message>
    <message>
        <source>Write up the lab…</source>
        <translation>Redigir o relatório…</translation>
    </message>
    <message>
        <source>report analysis gradient error bars uncertainty trials</source>
        <translation>relatório análise inclinação barras de erro incerteza ensaios</translation>
    </message>
    <message>
        <source>Export a picture…</source>
        <translation>Exportar uma imagem…</translation>
    </message>
    <message>
        <source>save image graphs charts animation</source>
        <translation>salvar imagem figura gráficos animação</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>Exportar a tabela…</translation>
    </message>
    <message>
        <source>save data spreadsheet Excel CSV</source>
        <translation>salvar dados planilha Excel CSV</translation>
    </message>
    <message>
        <source>Export a slide deck…</source>
        <translation>Exportar apresentação…</translation>
    </message>
    <message>
        <source>PowerPoint Impress presentation pptx</source>
        <translation>PowerPoint Impress apresentação slides pptx</translation>
    </message>
    <message>
        <source>Export the video with the model…</source>
        <translation>Exportar o vídeo com o modelo…</translation>
    </message>
    <message>
        <source>handout print exercises answer key Word docx</source>
        <translation>folha apostila imprimir exercícios gabarito Word docx</translation>
    </message>
    <message>
        <source>Give to students…</source>
        <translation>Passar aos estudantes…</translation>
    </message>
    <message>
        <source>Share as a link…</source>
        <translation>Compartilhar link…</translation>
    </message>
    <message>
        <source>Mark homework…</source>
        <translation>Corrigir tarefas…</translation>
    </message>
    <message>
        <source>Pool lab results…</source>
        <translation>Reunir resultados…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>Desafixar todas</translation>
    </message>
    <message>
        <source>Reset the values</source>
        <translation>Redefinir os valores</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Write a question…</source>
        <translation>Escrever uma questão…</translation>
    </message>
    <message>
        <source>exam parts marks versions mark scheme</source>
        <translation>prova itens pontos versões gabarito</translation>
    </message>
    <message>
        <source>Try the lesson as a student</source>
        <translation>Testar a aula como estudante</translation>
    </message>
    <message>
        <source>compare keep several angles speeds</source>
        <translation>comparar manter vários ângulos velocidades</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Copy the charts</source>
        <translation>Copiar os gráficos</translation>
    </message>
    <message>
        <source>Copy the slide</source>
        <translation>Copiar o slide</translation>
    </message>
    <message>
        <source>question to another lesson</source>
        <translation>questão para outra aula</translation>
    </message>
    <message>
        <source>Paste a slide or measurements</source>
        <translation>Colar um slide ou medidas</translation>
    </message>
    <message>
        <source>night mode</source>
        <translation>modo noturno</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reduzir movimento</translation>
    </message>
    <message>
        <source>Single-key shortcuts</source>
        <translation>Atalhos de uma só tecla</translation>
    </message>
    <message>
        <source>Use the graphics card</source>
        <translation>Usar a placa de vídeo</translation>
    </message>
    <message>
        <source>Use simple drawing</source>
        <translation>Usar desenho simples</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Padrão do sistema</translation>
    </message>
    <message>
        <source>Course…</source>
        <translation>Currículo…</translation>
    </message>
    <message>
        <source>syllabus exam A-level IB AP NCERT JEE notation</source>
        <translation>programa curso exame vestibular A-level IB AP NCERT JEE notação</translation>
    </message>
    <message>
        <source>Edit the worked solution…</source>
        <translation>Editar a resolução comentada…</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>The verb: show the lesson to the class</extracomment>
        <translation>Apresentar</translation>
    </message>
    <message>
        <source>full screen projector slideshow</source>
        <translation>tela cheia projetor apresentação de slides</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>Ajustar o zoom</translation>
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
        <translation>escrever questionário quiz votação enquete teste prova exercício</translation>
    </message>
    <message>
        <source>Video lab…</source>
        <translation>Videoanálise…</translation>
    </message>
    <message>
        <source>Brushes…</source>
        <translation>Pincéis…</translation>
    </message>
    <message>
        <source>quadratic parabola roots equation inequality plot</source>
        <translation>função quadrática segundo grau parábola raízes equação inequação traçar</translation>
    </message>
    <message>
        <source>type formula function</source>
        <translation>digitar fórmula função</translation>
    </message>
    <message>
        <source>air resistance drag friction wind</source>
        <translation>resistência do ar arrasto atrito vento</translation>
    </message>
    <message>
        <source>Open as a graph of y against x</source>
        <translation>Abrir como gráfico de y versus x</translation>
    </message>
    <message>
        <source>Open as a graph of y against t</source>
        <translation>Abrir como gráfico de y versus t</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Exibir</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>That panel has nothing to show on this slide yet.</source>
        <translation>Esse painel ainda não tem nada a mostrar neste slide.</translation>
    </message>
    <message>
        <source>Show only the trajectory</source>
        <translation>Mostrar só a trajetória</translation>
    </message>
    <message>
        <source>Show only the charts</source>
        <translation>Mostrar só os gráficos</translation>
    </message>
    <message>
        <source>Show only the derivation</source>
        <translation>Mostrar só a dedução</translation>
    </message>
    <message>
        <source>Show the whole solution</source>
        <translation>Mostrar toda a resolução</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto maior</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto menor</translation>
    </message>
    <message>
        <source>Show the trajectory&apos;s toolbar</source>
        <translation>Mostrar a barra de ferramentas da trajetória</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes and answers</source>
        <translation>Anotações do professor e respostas</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>Trocar as telas</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Caneta</translation>
    </message>
    <message>
        <source>Highlighter</source>
        <translation>Marca-texto</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Erase all ink</source>
        <translation>Apagar toda a tinta</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Encerrar apresentação</translation>
    </message>
    <message>
        <source>There is only one screen, so the class will see your notes and the answers too.</source>
        <translation>Há só uma tela, então a turma também verá suas anotações e as respostas.</translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation>Mostrar mesmo assim</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>Menus</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fixar</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastar</translation>
    </message>
    <message>
        <source>Changes made in class</source>
        <translation>Alterações feitas em aula</translation>
    </message>
    <message>
        <source>Your earlier work cannot be read: %1</source>
        <translation>Não é possível ler seu trabalho anterior: %1</translation>
    </message>
    <message>
        <source>The learning platform has opened this homework for review only, and will store no answers. Start a new attempt in your course.</source>
        <translation>A plataforma de ensino abriu esta tarefa apenas para revisão e não guardará nenhuma resposta. Inicie uma nova tentativa no seu curso.</translation>
    </message>
    <message>
        <source>it has no room for answers this long</source>
        <translation>ela não tem espaço para respostas tão longas</translation>
    </message>
    <message>
        <source>it has opened this homework for review only</source>
        <translation>ela abriu esta tarefa apenas para revisão</translation>
    </message>
    <message>
        <source>Choose a time interval that contains at least %1 points.</source>
        <translation>Escolha um intervalo de tempo que contenha pelo menos %1 pontos.</translation>
    </message>
    <message>
        <source>Time interval</source>
        <translation>Intervalo de tempo</translation>
    </message>
    <message>
        <source>Your settings could not be saved in “%1”.</source>
        <translation>Não foi possível salvar suas configurações em “%1”.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Sua resposta</translation>
    </message>
    <message>
        <source>A shot that hits the target</source>
        <translation>Um disparo que acerta o alvo</translation>
    </message>
    <message>
        <source>Removed from the slide: %1. Use Undo to restore.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;</extracomment>
        <translation>Elementos removidos do slide: %1. Use Desfazer para restaurar.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>Hidden until you choose “%2” again: %1.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;, and %2 is a model&apos;s name</extracomment>
        <translation>Elementos ocultos até você escolher “%2” de novo: %1.</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Esboço</translation>
    </message>
    <message>
        <source>Draw a surface</source>
        <translation>Desenhar superfície</translation>
    </message>
    <message>
        <source>Another ball</source>
        <translation>Outra bola</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Aim B to hit A</source>
        <translation>Mirar B para atingir A</translation>
    </message>
    <message>
        <source>Use this angle</source>
        <translation>Usar este ângulo</translation>
    </message>
    <message>
        <source>Your formula</source>
        <translation>Sua fórmula</translation>
    </message>
    <message>
        <source>Check my formula</source>
        <translation>Verificar minha fórmula</translation>
    </message>
    <message>
        <source>Use the letters on the screen, such as %1. Greek letters can be spelled out.</source>
        <translation>Use as letras da tela, como %1. As letras gregas podem ser escritas por extenso, em inglês.</translation>
    </message>
    <message>
        <source>Show a counterexample</source>
        <translation>Mostrar um contraexemplo</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Match a curve</source>
        <translation>Sobrepor uma curva</translation>
    </message>
    <message>
        <source>Type the equation of a curve, then adjust its sliders until it matches the trajectory.</source>
        <translation>Digite a equação de uma curva e ajuste seus controles deslizantes até ela coincidir com a trajetória.</translation>
    </message>
    <message>
        <source>Find the launch that gives this curve</source>
        <translation>Determinar o lançamento que dá esta curva</translation>
    </message>
    <message>
        <source>Untick to fix this quantity at the slider&apos;s value</source>
        <translation>Desmarque para fixar esta grandeza no valor do controle deslizante</translation>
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
        <translation>Solte na janela um vídeo de um projétil ou uma tabela de t, x e y do Tracker, do Logger Pro, do Capstone ou de uma planilha.</translation>
    </message>
    <message>
        <source>Import a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet. You can also drop the file on the window.</source>
        <translation>Importe uma tabela de t, x e y do Tracker, do Logger Pro, do Capstone ou de uma planilha. Você também pode soltar o arquivo na janela.</translation>
    </message>
    <message>
        <source>The video “%1” cannot be shown here, but its data points are saved in the lesson.</source>
        <translation>O vídeo “%1” não pode ser mostrado aqui, mas seus pontos estão salvos na aula.</translation>
    </message>
    <message>
        <source>Export video…</source>
        <translation>Exportar vídeo…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Find the video…</source>
        <translation>Localizar o vídeo…</translation>
    </message>
    <message>
        <source>Strobe photograph</source>
        <translation>Foto estroboscópica</translation>
    </message>
    <message>
        <source>Drag across a chart to select a time interval. Click a point on the trajectory to exclude it.</source>
        <translation>Arraste sobre um gráfico para selecionar um intervalo de tempo. Clique em um ponto da trajetória para excluí-lo.</translation>
    </message>
    <message>
        <source>t = 0 on the charts corresponds to %1 in the file.</source>
        <translation>t = 0 nos gráficos corresponde a %1 no arquivo.</translation>
    </message>
    <message>
        <source>Student&apos;s mode: hide the program&apos;s fit</source>
        <translation>Modo estudante: ocultar o ajuste do programa</translation>
    </message>
    <message>
        <source>Fit the model to the data</source>
        <translation>Ajustar o modelo aos dados</translation>
    </message>
    <message>
        <source>Curve of best fit for y against t</source>
        <translation>Curva de melhor ajuste de y versus t</translation>
    </message>
    <message>
        <source>Line of best fit for vy against t</source>
        <translation>Reta de melhor ajuste de vy versus t</translation>
    </message>
    <message>
        <source>Also fit the spin</source>
        <translation>Ajustar também a rotação</translation>
    </message>
    <message>
        <source>Fix the data</source>
        <translation>Corrigir os dados</translation>
    </message>
    <message>
        <source>Use the fitted values</source>
        <translation>Usar os valores ajustados</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>Interrogação</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sem rótulo</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>O lançamento</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>O início</translation>
    </message>
    <message>
        <source>The highest point</source>
        <translation>O ponto mais alto</translation>
    </message>
    <message>
        <source>The landing</source>
        <translation>A chegada ao solo</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>O fim</translation>
    </message>
    <message>
        <source>A fraction of the time</source>
        <translation>Uma fração do tempo</translation>
    </message>
    <message>
        <source>A given value of %1</source>
        <translation>Um dado valor de %1</translation>
    </message>
    <message>
        <source>Fraction of the time of flight</source>
        <translation>Fração do tempo de voo</translation>
    </message>
    <message>
        <source>The motion never reaches this point, so the item is not drawn.</source>
        <translation>O movimento nunca chega a este ponto, então o elemento não é desenhado.</translation>
    </message>
    <message>
        <source>Letter or text</source>
        <translation>Letra ou texto</translation>
    </message>
    <message>
        <source>Attached to</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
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
        <translation>Letra e coordenadas</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Não desenhar</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Symbol and value</source>
        <translation>Símbolo e valor</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Adicionar ponto</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>Adicionar texto</translation>
    </message>
    <message>
        <source>Add an arrow</source>
        <translation>Adicionar seta</translation>
    </message>
    <message>
        <source>Item to edit</source>
        <translation>Elemento a editar</translation>
    </message>
    <message>
        <source>Label for %1</source>
        <translation>Rótulo de %1</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Your symbol for %1</source>
        <translation>Seu símbolo para %1</translation>
    </message>
    <message>
        <source>letter</source>
        <translation>letra</translation>
    </message>
    <message>
        <source>The trajectory has been revealed, so it is drawn to scale.</source>
        <translation>A trajetória foi revelada, então é desenhada em escala.</translation>
    </message>
    <message>
        <source>Not to scale</source>
        <translation>Fora de escala</translation>
    </message>
    <message>
        <source>Draw the whole trajectory</source>
        <translation>Desenhar a trajetória inteira</translation>
    </message>
    <message>
        <source>While the trajectory is hidden, only the launch is marked. Choose “Not to scale” to show the whole diagram with the question.</source>
        <translation>Enquanto a trajetória está oculta, só o lançamento é marcado. Escolha “Fora de escala” para mostrar o diagrama inteiro com a questão.</translation>
    </message>
    <message>
        <source>Hide the launcher and the automatic labels</source>
        <translation>Ocultar o lançador e os rótulos automáticos</translation>
    </message>
    <message>
        <source>Hide the axes and the grid</source>
        <translation>Ocultar os eixos e a grade</translation>
    </message>
    <message>
        <source>Ask it, and hide the answers</source>
        <translation>Perguntar e ocultar as respostas</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>Não é possível ler “%1”: %2.</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Vírgula decimal</translation>
    </message>
    <message>
        <source>Thousands separator</source>
        <translation>Separador de milhares</translation>
    </message>
    <message>
        <source>The data points lie outside the frames of “%1”, so the video was skipped.</source>
        <translation>Os pontos estão fora dos quadros de “%1”, então o vídeo foi ignorado.</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>Importar medidas</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabelas</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tabela colada</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>excede o limite de %1 MB</translation>
    </message>
    <message>
        <source>“%1” is not a unit or a scale factor</source>
        <translation>“%1” não é uma unidade nem um fator de escala</translation>
    </message>
    <message>
        <source>Reverse x</source>
        <translation>Inverter x</translation>
    </message>
    <message>
        <source>Reverse y</source>
        <translation>Inverter y</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>Trocar x e y</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>Prévia da tabela</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensaio</translation>
    </message>
    <message>
        <source>As in the file, otherwise metres</source>
        <translation>Como no arquivo, senão metros</translation>
    </message>
    <message>
        <source>As in the file, otherwise seconds</source>
        <translation>Como no arquivo, senão segundos</translation>
    </message>
    <message>
        <source>The first row</source>
        <translation>A primeira linha</translation>
    </message>
    <message>
        <source>Unit of position</source>
        <translation>Unidade de posição</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Unidade de tempo</translation>
    </message>
    <message>
        <source>Start the clock at</source>
        <translation>Iniciar o tempo em</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Eixos</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>%1: choose what each column contains. Untick a row to exclude it.</source>
        <translation>%1: escolha o que cada coluna contém. Desmarque uma linha para excluí-la.</translation>
    </message>
    <message>
        <source>Trial (%1 in the file)</source>
        <translation>Ensaio (%1 no arquivo)</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Codificação do texto</translation>
    </message>
    <message>
        <source>Cannot import: %1.</source>
        <translation>Não é possível importar: %1.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Não usada</translation>
    </message>
    <message>
        <source>Time t</source>
        <translation>Tempo t</translation>
    </message>
    <message>
        <source>Contents of column %1</source>
        <translation>Conteúdo da coluna %1</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>“%1” não é um número finito</translation>
    </message>
    <message>
        <source>%1 points over %2, covering %3 horizontally and %4 vertically.</source>
        <translation>%1 pontos em %2, abrangendo %3 na horizontal e %4 na vertical.</translation>
    </message>
    <message>
        <source>Link the answer key to the numbers</source>
        <translation>Vincular o gabarito aos números</translation>
    </message>
    <message>
        <source>The answer is true when</source>
        <translation>A resposta é verdadeira quando</translation>
    </message>
    <message>
        <source>Otherwise the answer is</source>
        <translation>Caso contrário, a resposta é</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>O solo</translation>
    </message>
    <message>
        <source>A moving observer</source>
        <translation>Um observador em movimento</translation>
    </message>
    <message>
        <source>The falling target</source>
        <translation>O alvo em queda</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Bola %1</translation>
    </message>
    <message>
        <source>Frame of reference</source>
        <translation>Referencial</translation>
    </message>
    <message>
        <source>Observer&apos;s horizontal velocity</source>
        <translation>Velocidade horizontal do observador</translation>
    </message>
    <message>
        <source>Observer&apos;s vertical velocity</source>
        <translation>Velocidade vertical do observador</translation>
    </message>
    <message>
        <source>Also show the view from the ground</source>
        <translation>Mostrar também a vista do solo</translation>
    </message>
    <message>
        <source>The charts and the table use the observer&apos;s frame of reference. The results are still measured from the ground.</source>
        <translation>Os gráficos e a tabela usam o referencial do observador. Os resultados continuam sendo medidos em relação ao solo.</translation>
    </message>
    <message>
        <source>A photograph cannot be used as the background of a 3D view.</source>
        <translation>Uma fotografia não pode ser usada como cenário de uma vista 3D.</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Fotografia</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Choose a photograph…</source>
        <translation>Escolher fotografia…</translation>
    </message>
    <message>
        <source>You can also drop a photograph on the window. For an even scale, point the camera perpendicular to the plane of the motion.</source>
        <translation>Você também pode soltar uma fotografia na janela. Para uma escala uniforme, aponte a câmera perpendicularmente ao plano do movimento.</translation>
    </message>
    <message>
        <source>This slide&apos;s photograph is damaged and cannot be shown.</source>
        <translation>A fotografia deste slide está danificada e não pode ser mostrada.</translation>
    </message>
    <message>
        <source>Drag the two points to the ends of an object of known length, then type that length.</source>
        <translation>Arraste os dois pontos até as extremidades de um objeto de comprimento conhecido e digite esse comprimento.</translation>
    </message>
    <message>
        <source>Distance between the points</source>
        <translation>Distância entre os pontos</translation>
    </message>
    <message>
        <source>Make the first point the origin</source>
        <translation>Usar o primeiro ponto como origem</translation>
    </message>
    <message>
        <source>Quantities to find</source>
        <translation>Grandezas a determinar</translation>
    </message>
    <message>
        <source>Or a value at a given time or point: y at x=4.2</source>
        <translation>Ou um valor em um dado instante ou ponto: y at x=4.2</translation>
    </message>
    <message>
        <source>Feedback on this choice</source>
        <translation>Devolutiva desta alternativa</translation>
    </message>
    <message>
        <source>Trajectory shown with this choice</source>
        <translation>Trajetória mostrada com esta alternativa</translation>
    </message>
    <message>
        <source>No trajectory</source>
        <translation>Sem trajetória</translation>
    </message>
    <message>
        <source>The actual trajectory</source>
        <translation>A trajetória real</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>Uma reta</translation>
    </message>
    <message>
        <source>Straight, then falling</source>
        <translation>Reta, depois caindo</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>Direto para baixo</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Para trás</translation>
    </message>
    <message>
        <source>My last sketch</source>
        <translation>Meu último esboço</translation>
    </message>
    <message>
        <source>First sketch the trajectory while it is hidden.</source>
        <translation>Primeiro esboce a trajetória enquanto ela está oculta.</translation>
    </message>
    <message>
        <source>Hide the answer until it is revealed</source>
        <translation>Ocultar a resposta até ser revelada</translation>
    </message>
    <message>
        <source>Hidden at first</source>
        <translation>Ocultar no início</translation>
    </message>
    <message>
        <source>Sliders to show</source>
        <translation>Controles a mostrar</translation>
    </message>
    <message>
        <source>Add an uncertainty to…</source>
        <translation>Adicionar incerteza a…</translation>
    </message>
    <message>
        <source>A slide can have at most a million shots. Choose Start again first.</source>
        <translation>Um slide pode ter no máximo um milhão de disparos. Escolha Recomeçar primeiro.</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>Disparos feitos</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Dispersão</translation>
    </message>
    <message>
        <source>No launcher is perfectly consistent. Fire many shots with small random errors, and see how the result varies.</source>
        <translation>Nenhum lançador é perfeitamente regular. Faça muitos disparos com pequenos erros aleatórios e veja como o resultado varia.</translation>
    </message>
    <message>
        <source>Fire 100 shots</source>
        <translation>Fazer 100 disparos</translation>
    </message>
    <message>
        <source>Result to measure</source>
        <translation>Resultado a medir</translation>
    </message>
    <message>
        <source>Radius that counts as a hit</source>
        <translation>Raio que conta como acerto</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Compare a game&apos;s numerical approximation with the exact motion, and see its error.</source>
        <translation>Compare a aproximação numérica de um jogo com o movimento exato e veja o erro dela.</translation>
    </message>
    <message>
        <source>Duplicate the slide</source>
        <translation>Duplicar o slide</translation>
    </message>
    <message>
        <source>Move the slide earlier</source>
        <translation>Mover o slide para antes</translation>
    </message>
    <message>
        <source>Move the slide later</source>
        <translation>Mover o slide para depois</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>Excluir o slide</translation>
    </message>
    <message>
        <source>Write it with parts and marks…</source>
        <translation>Escrever com itens e pontos…</translation>
    </message>
    <message>
        <source>Click the text above the trajectory to edit it. {speed} inserts a value that follows its slider, and $R = v_x T$ a formula.</source>
        <translation>Clique no texto acima da trajetória para editá-lo. {speed} insere um valor que acompanha seu controle deslizante, e $R = v_x T$, uma fórmula.</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes, never shown to the class</source>
        <translation>Anotações do professor, nunca mostradas à turma</translation>
    </message>
    <message>
        <source>The whole lesson</source>
        <translation>A aula inteira</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>Título da aula</translation>
    </message>
    <message>
        <source>A relation between the values:</source>
        <translation>Uma relação entre os valores:</translation>
    </message>
    <message>
        <source>Passes through a point</source>
        <translation>Passa por um ponto</translation>
    </message>
    <message>
        <source>A value at a given time or point</source>
        <translation>Um valor em um dado instante ou ponto</translation>
    </message>
    <message>
        <source>Maximum possible:</source>
        <translation>Máximo possível:</translation>
    </message>
    <message>
        <source>Minimum possible:</source>
        <translation>Mínimo possível:</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Choose a condition…</source>
        <translation>Escolher uma condição…</translation>
    </message>
    <message>
        <source>Add another condition…</source>
        <translation>Adicionar outra condição…</translation>
    </message>
    <message>
        <source>when</source>
        <extracomment>Between two lists, as in &quot;Height 5 m when Time 1 s&quot;</extracomment>
        <translation>quando</translation>
    </message>
    <message>
        <source>Use solution %1</source>
        <translation>Usar a solução %1</translation>
    </message>
    <message>
        <source>Values at a given: %1</source>
        <translation>Valores para um dado valor de: %1</translation>
    </message>
    <message>
        <source>Show the values at a given time or point…</source>
        <translation>Mostrar os valores em um dado instante ou ponto…</translation>
    </message>
    <message>
        <source>Given the values on the sliders, and</source>
        <translation>Dados os valores dos controles, e</translation>
    </message>
    <message>
        <source>A value can be an expression, or use another result, such as 2H.</source>
        <translation>Um valor pode ser uma expressão ou usar outro resultado, como 2H.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Determinar</translation>
    </message>
    <message>
        <source>Choose the unknown…</source>
        <translation>Escolher a incógnita…</translation>
    </message>
    <message>
        <source>Add another unknown…</source>
        <translation>Adicionar outra incógnita…</translation>
    </message>
    <message>
        <source>A surface</source>
        <translation>Uma superfície</translation>
    </message>
    <message>
        <source>Remove the last surface</source>
        <translation>Remover a última superfície</translation>
    </message>
    <message>
        <source>Drag a surface by its middle or by a corner.</source>
        <translation>Arraste uma superfície pelo meio ou por um vértice.</translation>
    </message>
    <message>
        <source>Click to place each corner, or drag to draw freehand.</source>
        <translation>Clique para marcar cada vértice ou arraste para desenhar à mão livre.</translation>
    </message>
    <message>
        <source>Plot a result against a parameter</source>
        <translation>Traçar um resultado em função de um parâmetro</translation>
    </message>
    <message>
        <source>Plot</source>
        <extracomment>The verb, in &quot;Plot (a result) against (a parameter)&quot;</extracomment>
        <translation>Traçar</translation>
    </message>
    <message>
        <source>against</source>
        <translation>versus</translation>
    </message>
    <message>
        <source>Draw the family of trajectories</source>
        <translation>Desenhar a família de trajetórias</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Alvo</translation>
    </message>
    <message>
        <source>Horizontal position of the target</source>
        <translation>Posição horizontal do alvo</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>Altura do alvo</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Mira</translation>
    </message>
    <message>
        <source>Manually</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Directly at the target</source>
        <translation>Diretamente no alvo</translation>
    </message>
    <message>
        <source>Hit with the low trajectory</source>
        <translation>Acertar com a trajetória baixa</translation>
    </message>
    <message>
        <source>Hit with the high trajectory</source>
        <translation>Acertar com a trajetória alta</translation>
    </message>
    <message>
        <source>The target is dropped at launch</source>
        <translation>O alvo é solto no lançamento</translation>
    </message>
    <message>
        <source>Make the target a projectile</source>
        <translation>Tornar o alvo um projétil</translation>
    </message>
    <message>
        <source>Show the region within reach</source>
        <translation>Mostrar a região ao alcance</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Horizontal position of the wall</source>
        <translation>Posição horizontal do muro</translation>
    </message>
    <message>
        <source>Height of the wall</source>
        <translation>Altura do muro</translation>
    </message>
    <message>
        <source>Let the ball bounce off the wall</source>
        <translation>Deixar a bola quicar no muro</translation>
    </message>
    <message>
        <source>Target and wall</source>
        <translation>Alvo e muro</translation>
    </message>
    <message>
        <source>Vary a parameter</source>
        <translation>Variar um parâmetro</translation>
    </message>
    <message>
        <source>Numerical methods in games</source>
        <translation>Métodos numéricos em jogos</translation>
    </message>
    <message>
        <source>Slides and questions</source>
        <translation>Slides e questões</translation>
    </message>
    <message>
        <source>Bounces and surfaces</source>
        <translation>Quiques e superfícies</translation>
    </message>
    <message>
        <source>Several balls</source>
        <translation>Várias bolas</translation>
    </message>
    <message>
        <source>Close the tool</source>
        <translation>Fechar a ferramenta</translation>
    </message>
    <message>
        <source>Video frame</source>
        <translation>Quadro do vídeo</translation>
    </message>
    <message>
        <source>Left and Right change the frame. Shift with an arrow key moves the cross-hair or the point, Enter clicks, and Delete removes the point.</source>
        <translation>As setas para a esquerda e para a direita mudam o quadro. Shift com uma seta move a mira ou o ponto, Enter clica e Delete remove o ponto.</translation>
    </message>
    <message>
        <source>This frame is damaged.</source>
        <translation>Este quadro está danificado.</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Definir a escala</translation>
    </message>
    <message>
        <source>Set the origin</source>
        <translation>Definir a origem</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>Marcar um ponto</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>Remover este ponto</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Número do quadro</translation>
    </message>
    <message>
        <source>Frame %1, at %2 s</source>
        <translation>Quadro %1, em %2 s</translation>
    </message>
    <message>
        <source>Go to a frame in which the ball is in the air, and click the ball.</source>
        <translation>Vá para um quadro em que a bola esteja no ar e clique nela.</translation>
    </message>
    <message numerus="yes">
        <source>The flight has %n points, in frames %1 to %2.</source>
        <translation>
            <numerusform>O voo tem %n ponto, nos quadros %1 a %2.</numerusform>
            <numerusform>O voo tem %n pontos, nos quadros %1 a %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Check the %n uncertain points, shown in orange.</source>
        <translation>
            <numerusform>Confira %n ponto incerto, mostrado em laranja.</numerusform>
            <numerusform>Confira os %n pontos incertos, mostrados em laranja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>Common values</source>
        <translation>Valores comuns</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Axes and time</source>
        <translation>Eixos e tempo</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Click the ball</source>
        <translation>Clique na bola</translation>
    </message>
    <message>
        <source>Tracking the ball…</source>
        <translation>Rastreando a bola…</translation>
    </message>
    <message>
        <source>Drag along an object of known length. It should be the same distance from the camera as the ball.</source>
        <translation>Arraste ao longo de um objeto de comprimento conhecido. Ele deve estar à mesma distância da câmera que a bola.</translation>
    </message>
    <message>
        <source>Known length</source>
        <translation>Comprimento conhecido</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Quadros por segundo</translation>
    </message>
    <message>
        <source>The camera stood still</source>
        <translation>A câmera ficou parada</translation>
    </message>
    <message>
        <source>Find g yourself: show the graphs, and choose “Write up the lab”.</source>
        <translation>Determine g por conta própria: mostre os gráficos e escolha “Redigir o relatório”.</translation>
    </message>
    <message>
        <source>The uncertainty includes the scatter of the points and the %1% of the scale.</source>
        <translation>A incerteza inclui a dispersão dos pontos e %1% da escala.</translation>
    </message>
    <message>
        <source>g ≈ %1, not reliable</source>
        <translation>g ≈ %1, não confiável</translation>
    </message>
    <message>
        <source>Use %1 frames per second</source>
        <translation>Usar %1 quadros por segundo</translation>
    </message>
    <message>
        <source>Next uncertain point</source>
        <translation>Próximo ponto incerto</translation>
    </message>
    <message>
        <source>Accept this point</source>
        <translation>Aceitar este ponto</translation>
    </message>
    <message>
        <source>Accept all points</source>
        <translation>Aceitar todos os pontos</translation>
    </message>
    <message>
        <source>Remove all points</source>
        <translation>Remover todos os pontos</translation>
    </message>
    <message>
        <source>Flight starts here</source>
        <translation>O voo começa aqui</translation>
    </message>
    <message>
        <source>Flight ends here</source>
        <translation>O voo termina aqui</translation>
    </message>
    <message>
        <source>Mark points manually</source>
        <translation>Marcar pontos manualmente</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Click the four corners of a rectangle of known size in the plane of the throw, such as a door. Then type its width and height.</source>
        <translation>Clique nos quatro vértices de um retângulo de tamanho conhecido no plano do lançamento, como uma porta. Depois digite a largura e a altura dele.</translation>
    </message>
    <message>
        <source>Uncertainty of the length</source>
        <translation>Incerteza do comprimento</translation>
    </message>
    <message>
        <source>Correct the perspective</source>
        <translation>Corrigir a perspectiva</translation>
    </message>
    <message>
        <source>Below the launch point, level with the lowest point</source>
        <translation>Abaixo do ponto de lançamento, no nível do ponto mais baixo</translation>
    </message>
    <message>
        <source>At the launch point</source>
        <translation>No ponto de lançamento</translation>
    </message>
    <message>
        <source>At the lower end of the scale</source>
        <translation>Na extremidade inferior da escala</translation>
    </message>
    <message>
        <source>Take the acceleration as vertical</source>
        <translation>Considerar a aceleração vertical</translation>
    </message>
    <message>
        <source>The camera was level</source>
        <translation>A câmera estava nivelada</translation>
    </message>
    <message>
        <source>Up is to the left</source>
        <translation>O alto fica à esquerda</translation>
    </message>
    <message>
        <source>Up is to the right</source>
        <translation>O alto fica à direita</translation>
    </message>
    <message>
        <source>The video is upside down</source>
        <translation>O vídeo está de cabeça para baixo</translation>
    </message>
    <message>
        <source>The scale is vertical</source>
        <translation>A escala é vertical</translation>
    </message>
    <message>
        <source>The scale is horizontal</source>
        <translation>A escala é horizontal</translation>
    </message>
    <message>
        <source>Use the file&apos;s frame rate</source>
        <translation>Usar a taxa de quadros do arquivo</translation>
    </message>
    <message>
        <source>Camera tilt</source>
        <translation>Inclinação da câmera</translation>
    </message>
    <message>
        <source>Video lab: %1</source>
        <translation>Videoanálise: %1</translation>
    </message>
    <message>
        <source>Show the graphs</source>
        <translation>Mostrar os gráficos</translation>
    </message>
    <message>
        <source>Open a video</source>
        <translation>Abrir um vídeo</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Vídeos</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>Abrindo o vídeo…</translation>
    </message>
    <message>
        <source>This slide&apos;s points were measured in a different video, “%1”.</source>
        <translation>Os pontos deste slide foram medidos em outro vídeo, “%1”.</translation>
    </message>
    <message>
        <source>Discard them and use this video</source>
        <translation>Descartá-los e usar este vídeo</translation>
    </message>
    <message>
        <source>Measuring the camera&apos;s movement…</source>
        <translation>Medindo o movimento da câmera…</translation>
    </message>
    <message>
        <source>Those four points are not the corners of a rectangle. Click them again.</source>
        <translation>Esses quatro pontos não são os vértices de um retângulo. Clique neles de novo.</translation>
    </message>
    <message>
        <source>No moving object was found there. Go to a frame in which the ball is in the air, and click its centre.</source>
        <translation>Nenhum objeto em movimento foi encontrado aí. Vá para um quadro em que a bola esteja no ar e clique no centro dela.</translation>
    </message>
    <message>
        <source>Track the ball</source>
        <translation>Rastrear a bola</translation>
    </message>
    <message>
        <source>Scroll the text</source>
        <translation>Rolar o texto</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Root</source>
        <extracomment>The points of a curve. A root is where it meets the horizontal axis</extracomment>
        <translation>Raiz</translation>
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
        <translation>Mudança brusca</translation>
    </message>
    <message>
        <source>Press L to listen to the curve, comma and full stop to step along it, and N for its next root or turning point.</source>
        <translation>Pressione L para ouvir a curva, vírgula e ponto para percorrê-la passo a passo e N para ir à próxima raiz ou ao próximo extremo.</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Sem valor</translation>
    </message>
    <message>
        <source>This curve has no root or turning point.</source>
        <translation>Esta curva não tem raízes nem extremos.</translation>
    </message>
    <message>
        <source>Slider range and unit</source>
        <translation>Intervalo e unidade do controle</translation>
    </message>
    <message>
        <source>Slider for %1</source>
        <translation>Controle deslizante de %1</translation>
    </message>
    <message>
        <source>No unit</source>
        <translation>Sem unidade</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>Preview of the equations</source>
        <translation>Prévia das equações</translation>
    </message>
    <message>
        <source>The angle %1 is in radians. For degrees, write %1° or %1deg.</source>
        <translation>O ângulo %1 está em radianos. Para graus, escreva %1° ou %1deg.</translation>
    </message>
    <message>
        <source>That graph is not a parabola, so it cannot be opened.</source>
        <translation>Esse gráfico não é uma parábola, então não pode ser aberto.</translation>
    </message>
    <message>
        <source>This is a new slide. The slide before it is unchanged.</source>
        <translation>Este é um novo slide. O anterior não foi alterado.</translation>
    </message>
    <message>
        <source>Throw it as a projectile</source>
        <translation>Lançar como projétil</translation>
    </message>
    <message>
        <source>Open as a graph</source>
        <translation>Abrir como gráfico</translation>
    </message>
    <message>
        <source>To draw, move with the arrow keys, and press Enter at each point of a smooth line. Shift makes smaller steps, N starts a new line, and Backspace removes the last point.</source>
        <translation>Para desenhar, mova-se com as teclas de seta e pressione Enter em cada ponto de uma linha suave. Shift diminui os passos, N começa uma nova linha e Backspace remove o último ponto.</translation>
    </message>
    <message>
        <source>The next point starts a new line.</source>
        <translation>O próximo ponto começa uma nova linha.</translation>
    </message>
    <message>
        <source>The last line is erased.</source>
        <translation>A última linha foi apagada.</translation>
    </message>
    <message>
        <source>The last point is removed.</source>
        <translation>O último ponto foi removido.</translation>
    </message>
    <message>
        <source>Point added: %1</source>
        <translation>Ponto adicionado: %1</translation>
    </message>
    <message>
        <source>The launch is no longer aimed at the target. Use Undo to restore the aim.</source>
        <translation>O lançamento não aponta mais para o alvo. Use Desfazer para restaurar a mira.</translation>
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
        <translation>Título do eixo</translation>
    </message>
    <message>
        <source>This model has no parameter whose values could be compared.</source>
        <translation>Este modelo não tem parâmetro cujos valores possam ser comparados.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parâmetro</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>You can also type such a list into the field beside any slider.</source>
        <translation>Você também pode digitar uma lista assim no campo ao lado de qualquer controle deslizante.</translation>
    </message>
    <message>
        <source>Type two or more different values, with a comma and a space between them.</source>
        <translation>Digite dois ou mais valores diferentes, separados por vírgula e espaço.</translation>
    </message>
    <message>
        <source>Move the legend</source>
        <translation>Mover a legenda</translation>
    </message>
    <message>
        <source>Drag to move the legend, or click to edit it</source>
        <translation>Arraste para mover a legenda ou clique para editá-la</translation>
    </message>
    <message>
        <source>Click to edit</source>
        <translation>Clique para editar</translation>
    </message>
    <message>
        <source>New chart</source>
        <translation>Novo gráfico</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Eixo vertical</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Eixo horizontal</translation>
    </message>
    <message>
        <source>Also plot</source>
        <translation>Traçar também</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Superior esquerdo</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Superior direito</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Inferior esquerdo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Inferior direito</translation>
    </message>
    <message>
        <source>Custom position</source>
        <translation>Posição personalizada</translation>
    </message>
    <message>
        <source>Edit the graph&apos;s axes</source>
        <translation>Editar os eixos do gráfico</translation>
    </message>
    <message>
        <source>Edit the trajectory&apos;s axes</source>
        <translation>Editar os eixos da trajetória</translation>
    </message>
    <message>
        <source>Edit the chart</source>
        <translation>Editar o gráfico</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
    </message>
    <message>
        <source>A title may have a formula such as $v^2$ and a linked value such as %1. An axis uses the unit that its title names.</source>
        <translation>Um título pode ter uma fórmula, como $v^2$, e um valor vinculado, como %1. O eixo usa a unidade indicada no título.</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nome: %1</translation>
    </message>
    <message>
        <source>No grid</source>
        <translation>Sem grade</translation>
    </message>
    <message>
        <source>Major gridlines</source>
        <translation>Grade principal</translation>
    </message>
    <message>
        <source>Major and minor gridlines</source>
        <translation>Grades principal e secundária</translation>
    </message>
    <message>
        <source>Graph paper</source>
        <translation>Papel quadriculado</translation>
    </message>
    <message>
        <source>Show the axes</source>
        <translation>Mostrar os eixos</translation>
    </message>
    <message>
        <source>Change the time axis and the grid of every chart</source>
        <translation>Alterar o eixo do tempo e a grade de todos os gráficos</translation>
    </message>
    <message>
        <source>Change the grid of every chart</source>
        <translation>Alterar a grade de todos os gráficos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Branco</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Preto</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Cinza</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Roxo</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Dourado</translation>
    </message>
    <message>
        <source>Solid line</source>
        <translation>Contínua</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Tracejada</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Pontilhada</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>Traço e ponto</translation>
    </message>
    <message>
        <source>Long dashes</source>
        <translation>Traços longos</translation>
    </message>
    <message>
        <source>Dash and two dots</source>
        <translation>Traço e dois pontos</translation>
    </message>
    <message>
        <source>Short dashes</source>
        <translation>Traços curtos</translation>
    </message>
    <message>
        <source>No markers</source>
        <translation>Sem marcadores</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Círculos</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrados</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triângulos</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Losangos</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Cruzes</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta simulação</translation>
    </message>
    <message>
        <source>Pinned run %1</source>
        <translation>Simulação fixada %1</translation>
    </message>
    <message>
        <source>Names and colours of the runs</source>
        <translation>Nomes e cores das simulações</translation>
    </message>
    <message>
        <source>Add or edit a chart</source>
        <translation>Adicionar ou editar gráfico</translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>%1 em função de %2.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Shade the area under the velocity–time graph, up to the cursor</source>
        <translation>Sombrear a área sob o gráfico velocidade × tempo, até o cursor</translation>
    </message>
    <message>
        <source>Draw the tangent at the cursor</source>
        <translation>Desenhar a tangente no cursor</translation>
    </message>
    <message>
        <source>Up and Down choose the curve.</source>
        <translation>As setas para cima e para baixo escolhem a curva.</translation>
    </message>
    <message>
        <source>Sketch your prediction</source>
        <translation>Esboce sua previsão</translation>
    </message>
    <message>
        <source>Comparison of the runs</source>
        <translation>Comparação das simulações</translation>
    </message>
    <message>
        <source>Show the full derivation</source>
        <translation>Mostrar a dedução completa</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>Resolução comentada</translation>
    </message>
    <message>
        <source>How to find: %1</source>
        <translation>Como determinar: %1</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Beside a step&apos;s title. A click shows every line of the step&apos;s algebra</extracomment>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>Hidden until you reveal it.</source>
        <translation>Oculto até você revelar.</translation>
    </message>
    <message>
        <source>Steps: %1.</source>
        <translation>Passos: %1.</translation>
    </message>
    <message>
        <source>Up and Down read it line by line, and Enter opens the algebra of a step.</source>
        <translation>As setas para cima e para baixo leem linha por linha, e Enter abre as passagens algébricas de um passo.</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Copy step %1 for a word processor (MathML)</source>
        <translation>Copiar o passo %1 para editor de texto (MathML)</translation>
    </message>
    <message>
        <source>Copy step %1 as LaTeX</source>
        <translation>Copiar o passo %1 como LaTeX</translation>
    </message>
    <message>
        <source>Copy step %1 as text</source>
        <translation>Copiar o passo %1 como texto</translation>
    </message>
    <message>
        <source>Copy all for a word processor (MathML)</source>
        <translation>Copiar tudo para editor de texto (MathML)</translation>
    </message>
    <message>
        <source>Copy all as LaTeX</source>
        <translation>Copiar tudo como LaTeX</translation>
    </message>
    <message>
        <source>Copy all as text</source>
        <translation>Copiar tudo como texto</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemplos</translation>
    </message>
    <message>
        <source>One equation per line</source>
        <translation>Uma equação por linha</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>Simulações fixadas</translation>
    </message>
    <message>
        <source>Label of pinned run %1</source>
        <translation>Rótulo da simulação fixada %1</translation>
    </message>
    <message>
        <source>Restore this run&apos;s values</source>
        <translation>Restaurar os valores desta simulação</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desafixar</translation>
    </message>
    <message>
        <source>Slide title</source>
        <translation>Título do slide</translation>
    </message>
    <message>
        <source>Answer in words, shown last</source>
        <translation>Resposta em palavras, mostrada por último</translation>
    </message>
    <message>
        <source>Feedback on the selected choice</source>
        <translation>Devolutiva da alternativa selecionada</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>Voltar (Page Up)</translation>
    </message>
    <message>
        <source>Undo the last change to the sketches (Ctrl+Z)</source>
        <translation>Desfazer a última alteração nos esboços (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Erase the sketches</source>
        <translation>Apagar os esboços</translation>
    </message>
    <message>
        <source>Record a show of hands</source>
        <translation>Registrar uma votação</translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation>Votação</translation>
    </message>
    <message>
        <source>Replace “%1” with a linked value: %2</source>
        <translation>Substituir “%1” por um valor vinculado: %2</translation>
    </message>
    <message>
        <source>Linked value</source>
        <translation>Valor vinculado</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>Próximo slide</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Next (Page Down)</source>
        <translation>Avançar (Page Down)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Hidden until you reveal them.</source>
        <translation>Ocultos até você revelar.</translation>
    </message>
    <message>
        <source>Click to see how this is calculated</source>
        <translation>Clique para ver como isto é calculado</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Slides</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observação</translation>
    </message>
    <message>
        <source>Reason for %1</source>
        <translation>Justificativa de %1</translation>
    </message>
    <message>
        <source>Edit the worked solution</source>
        <translation>Editar a resolução comentada</translation>
    </message>
    <message>
        <source>Untick a line to leave it out, or type your own reason. The changes are saved with the slide.</source>
        <translation>Desmarque uma linha para omiti-la ou digite sua própria justificativa. As alterações são salvas com o slide.</translation>
    </message>
    <message>
        <source>The table is hidden until everything has been revealed.</source>
        <translation>A tabela fica oculta até que tudo seja revelado.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>indefinido</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Passo de tempo</translation>
    </message>
    <message>
        <source>Contents of the table</source>
        <translation>Conteúdo da tabela</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Reproduzir ou pausar (Espaço)</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Velocidade de reprodução</translation>
    </message>
    <message>
        <source>Jump to: %1</source>
        <translation>Ir para: %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Depois</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>Este slide não tem anotações.</translation>
    </message>
    <message>
        <source>Next to be revealed: %1</source>
        <translation>A revelar em seguida: %1</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>Este é o último slide.</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>Um muro</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>Uma mesa</translation>
    </message>
    <message>
        <source>A ceiling</source>
        <translation>Um teto</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>A roof</source>
        <translation>Um telhado</translation>
    </message>
    <message>
        <source>A target</source>
        <translation>Um alvo</translation>
    </message>
    <message>
        <source>A diagram with labels</source>
        <translation>Um diagrama com rótulos</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Quiques</translation>
    </message>
    <message>
        <source>Spin, with air resistance</source>
        <translation>Rotação, com resistência do ar</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Tela de pintura</translation>
    </message>
    <message>
        <source>Arrow keys move the brush, and with Shift the centre. Space paints. Enter opens the nearest particle.</source>
        <translation>As setas movem o pincel e, com Shift, o centro. Espaço pinta. Enter abre a partícula mais próxima.</translation>
    </message>
    <message>
        <source>The picture has reached its limit of %1 strokes or %2 particles. Undo a stroke, or clear the picture.</source>
        <translation>A imagem atingiu o limite de %1 traços ou %2 partículas. Desfaça um traço ou limpe a imagem.</translation>
    </message>
    <message>
        <source>There is no trail there.</source>
        <translation>Não há rastro aí.</translation>
    </message>
    <message>
        <source>View in the observer&apos;s frame of reference</source>
        <translation>Vista no referencial do observador</translation>
    </message>
    <message>
        <source>%1: move it with the arrow keys.</source>
        <translation>%1: mova com as teclas de seta.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Cenário</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>My own photograph…</source>
        <translation>Minha fotografia…</translation>
    </message>
    <message>
        <source>Plain graph paper</source>
        <translation>Só papel quadriculado</translation>
    </message>
    <message>
        <source>Using simple drawing, because OpenGL 3.3 is not available.</source>
        <translation>Usando desenho simples, pois o OpenGL 3.3 não está disponível.</translation>
    </message>
    <message>
        <source>Using simple drawing, because Qt3D could not be loaded.</source>
        <translation>Usando desenho simples, pois não foi possível carregar o Qt3D.</translation>
    </message>
    <message>
        <source>Using simple drawing, because the graphics card showed a blank picture.</source>
        <translation>Usando desenho simples, pois a placa de vídeo mostrou uma imagem em branco.</translation>
    </message>
    <message>
        <source>Add a ball, a target, a surface or an observer</source>
        <translation>Adicionar uma bola, um alvo, uma superfície ou um observador</translation>
    </message>
    <message>
        <source>Lock the axes</source>
        <translation>Travar os eixos</translation>
    </message>
    <message>
        <source>Measuring tape</source>
        <translation>Trena</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Ponto de vista</translation>
    </message>
    <message>
        <source>Choose what is drawn with the trajectory</source>
        <translation>Escolher o que é desenhado com a trajetória</translation>
    </message>
    <message>
        <source>Default view</source>
        <translation>Vista padrão</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>Vista lateral</translation>
    </message>
    <message>
        <source>Top view</source>
        <translation>Vista de cima</translation>
    </message>
    <message>
        <source>Follow the object</source>
        <translation>Seguir o objeto</translation>
    </message>
    <message>
        <source>Action on click</source>
        <translation>Ação ao clicar</translation>
    </message>
    <message>
        <source>Strobe interval</source>
        <translation>Intervalo do estroboscópio</translation>
    </message>
    <message>
        <source>End of the measuring tape</source>
        <translation>Ponta da trena</translation>
    </message>
    <message>
        <source>Exclude a point</source>
        <translation>Excluir um ponto</translation>
    </message>
    <message>
        <source>Press M for the next measured point, and Delete to exclude or include it.</source>
        <translation>Pressione M para ir ao próximo ponto medido e Delete para excluí-lo ou incluí-lo.</translation>
    </message>
    <message>
        <source>Point %1 of %2: %3</source>
        <translation>Ponto %1 de %2: %3</translation>
    </message>
    <message>
        <source>Point %1 of %2, excluded: %3</source>
        <translation>Ponto %1 de %2, excluído: %3</translation>
    </message>
    <message>
        <source>It repeats another file&apos;s result.</source>
        <translation>Repete o resultado de outro arquivo.</translation>
    </message>
    <message>
        <source>“%1” has the same student&apos;s name.</source>
        <translation>“%1” tem o mesmo nome de estudante.</translation>
    </message>
    <message>
        <source>Pool lab results</source>
        <translation>Reunir resultados</translation>
    </message>
    <message>
        <source>No saved lesson in this folder has a value of g.</source>
        <translation>Nenhuma aula salva nesta pasta tem um valor de g.</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>Mostrar nomes</translation>
    </message>
    <message>
        <source>Lessons left out: %1. Tick “Show names” to see why.</source>
        <translation>Aulas deixadas de fora: %1. Marque “Mostrar nomes” para ver o motivo.</translation>
    </message>
    <message>
        <source>Choose the folder of the students&apos; lessons</source>
        <translation>Escolha a pasta das aulas dos estudantes</translation>
    </message>
    <message>
        <source>That would make the text too long, so it was not added.</source>
        <translation>Isso deixaria o texto longo demais, então não foi acrescentado.</translation>
    </message>
    <message>
        <source>What does a represent?</source>
        <translation>O que o coeficiente a representa?</translation>
    </message>
    <message>
        <source>What does the gradient represent?</source>
        <translation>O que a inclinação representa?</translation>
    </message>
    <message>
        <source>Write-up</source>
        <translation>Redação</translation>
    </message>
    <message>
        <source>A formula in g</source>
        <translation>Uma fórmula em g</translation>
    </message>
    <message>
        <source>Add another trial</source>
        <translation>Adicionar outro ensaio</translation>
    </message>
    <message>
        <source>Each trial has its own slide, for its own video or table.</source>
        <translation>Cada ensaio tem seu próprio slide, com seu próprio vídeo ou tabela.</translation>
    </message>
    <message>
        <source>Calculated columns</source>
        <translation>Colunas calculadas</translation>
    </message>
    <message>
        <source>Write one formula on each line, such as:
t^2
h = 1.5 - y</source>
        <translation>Escreva uma fórmula por linha, como:
t^2
h = 1.5 - y</translation>
    </message>
    <message>
        <source>Uncertainty of each reading</source>
        <translation>Incerteza de cada leitura</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>These give the error bars. Until you enter one, the scatter of the points is used.</source>
        <translation>Elas definem as barras de erro. Enquanto você não informar uma, usa-se a dispersão dos pontos.</translation>
    </message>
    <message>
        <source>Uncertainty of the length scale (%)</source>
        <translation>Incerteza da escala de comprimento (%)</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Reta</translation>
    </message>
    <message>
        <source>Line through the origin</source>
        <translation>Reta pela origem</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parábola</translation>
    </message>
    <message>
        <source>Include the strobe picture</source>
        <translation>Incluir a imagem estroboscópica</translation>
    </message>
    <message>
        <source>The video is not on this computer, so the strobe picture is left out.</source>
        <translation>O vídeo não está neste computador, então a imagem estroboscópica foi omitida.</translation>
    </message>
    <message>
        <source>Lab write-up</source>
        <translation>Redação do relatório</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Salvar o relatório…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Salvar o relatório</translation>
    </message>
    <message>
        <source>Hidden again: %1</source>
        <translation>Oculto novamente: %1</translation>
    </message>
    <message>
        <source>%1, ticked</source>
        <translation>%1, marcada</translation>
    </message>
    <message>
        <source>%1, not ticked</source>
        <translation>%1, desmarcada</translation>
    </message>
    <message>
        <source>Read roughly from the axes: %1</source>
        <translation>Leitura aproximada nos eixos: %1</translation>
    </message>
    <message>
        <source>Tab goes on to the blank axes, where you can draw.</source>
        <translation>Tab leva aos eixos em branco, onde você pode desenhar.</translation>
    </message>
    <message>
        <source>Download what they hand in, and choose Assignments &gt; Mark homework.</source>
        <translation>Baixe o que eles entregarem e escolha Tarefas &gt; Corrigir tarefas.</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Reprodução</translation>
    </message>
    <message>
        <source>Edit the track…</source>
        <translation>Editar o rastreamento…</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <extracomment>The verb. Each of these five menus holds one of a teacher&apos;s jobs</extracomment>
        <translation>Ex&amp;plorar</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>Re&amp;solver</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>Au&amp;la</translation>
    </message>
    <message>
        <source>&amp;Assignments</source>
        <extracomment>Worksheets and homework</extracomment>
        <translation>&amp;Tarefas</translation>
    </message>
    <message>
        <source>La&amp;b</source>
        <translation>La&amp;boratório</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Primeira aula</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Adicionar um arquivo…</translation>
    </message>
    <message>
        <source>The same set always gives the same numbers. Only answers to set 1 can be entered for marking.</source>
        <translation>A mesma série sempre dá os mesmos números. Só as respostas da série 1 podem ser digitadas para correção.</translation>
    </message>
</context>
</TS>

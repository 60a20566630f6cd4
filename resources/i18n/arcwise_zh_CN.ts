<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Arcwise</name>
    <message>
        <source>Strength</source>
        <extracomment>Of a brush: how hard its particles are pulled</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>发射频率</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Too few points: this fit needs %1 at different times, and has %2.</source>
        <translation>数据点太少：此拟合需要 %1 个不同时刻的点，现有 %2 个。</translation>
    </message>
    <message>
        <source>The model cannot follow these points. Check the columns, the unit and the values held fixed.</source>
        <translation>模型无法拟合这些点。请检查各列、单位和固定不变的值。</translation>
    </message>
    <message>
        <source>The points do not determine every value, so there are no standard errors. Hold one fixed.</source>
        <translation>这些点不足以确定所有的值，因此没有标准误差。请固定其中一个值。</translation>
    </message>
    <message>
        <source>The points show no sign of drag.</source>
        <translation>这些点未显示出阻力的影响。</translation>
    </message>
    <message>
        <source>The fitted path</source>
        <translation>拟合的轨迹</translation>
    </message>
    <message>
        <source>With drag the path is no quadratic, so the solver varies g and k until it passes closest to the points.</source>
        <translation>有阻力时轨迹不再是二次函数，因此求解器不断调整 g 和 k，使轨迹最接近各数据点。</translation>
    </message>
    <message>
        <source>The fitted quadratic</source>
        <translation>拟合的二次函数</translation>
    </message>
    <message>
        <source>Least squares finds the parabola in t that passes closest to the measured heights.</source>
        <translation>用最小二乘法求出最接近实测高度的、关于 t 的抛物线。</translation>
    </message>
    <message>
        <source>From the quadratic to g</source>
        <translation>由二次函数求 g</translation>
    </message>
    <message>
        <source>In free flight the term in t² is −½gt², so compare the two.</source>
        <translation>只受重力时，t² 项为 −½gt²，比较两式即可。</translation>
    </message>
    <message>
        <source>y seems to point downwards.</source>
        <translation>y 轴似乎指向下方。</translation>
    </message>
    <message>
        <source>Flip y</source>
        <translation>翻转 y</translation>
    </message>
    <message>
        <source>The positions seem to be in centimetres.</source>
        <translation>位置的单位似乎是厘米。</translation>
    </message>
    <message>
        <source>Read as centimetres</source>
        <translation>按厘米读取</translation>
    </message>
    <message>
        <source>The positions seem to be in millimetres.</source>
        <translation>位置的单位似乎是毫米。</translation>
    </message>
    <message>
        <source>Read as millimetres</source>
        <translation>按毫米读取</translation>
    </message>
    <message>
        <source>The positions seem to be in centimetres, with y downwards.</source>
        <translation>位置的单位似乎是厘米，且 y 轴向下。</translation>
    </message>
    <message>
        <source>Read as centimetres and flip y</source>
        <translation>按厘米读取并翻转 y</translation>
    </message>
    <message>
        <source>The times seem to be in milliseconds.</source>
        <translation>时间的单位似乎是毫秒。</translation>
    </message>
    <message>
        <source>Read as milliseconds</source>
        <translation>按毫秒读取</translation>
    </message>
    <message>
        <source>The x and y columns seem to be swapped.</source>
        <translation>x 列和 y 列似乎颠倒了。</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>交换 x 和 y</translation>
    </message>
    <message>
        <source>The camera seems to have been on its side.</source>
        <translation>拍摄时相机似乎侧转了。</translation>
    </message>
    <message>
        <source>Turn the axes</source>
        <translation>旋转坐标轴</translation>
    </message>
    <message>
        <source>The frame rate may be wrong: the points fit %1 frames a second.</source>
        <translation>帧率可能有误：这些点符合每秒 %1 帧。</translation>
    </message>
    <message>
        <source>Use %1 frames a second</source>
        <translation>改用每秒 %1 帧</translation>
    </message>
    <message>
        <source>The positions seem to be in feet.</source>
        <translation>位置的单位似乎是英尺。</translation>
    </message>
    <message>
        <source>Read as feet</source>
        <translation>按英尺读取</translation>
    </message>
    <message>
        <source>The positions seem to be in inches.</source>
        <translation>位置的单位似乎是英寸。</translation>
    </message>
    <message>
        <source>Read as inches</source>
        <translation>按英寸读取</translation>
    </message>
    <message>
        <source>g = %1 is far from the expected %2.</source>
        <translation>g = %1 与预期的 %2 相差很大。</translation>
    </message>
    <message>
        <source>Check the length scale, the frame rate and the columns. A light body also needs drag.</source>
        <translation>请检查长度标尺、帧率和各列。较轻的物体还需考虑阻力。</translation>
    </message>
    <message>
        <source>The point at t = %1 lies far from the others&apos; path. It may be mistracked.</source>
        <translation>t = %1 时的点远离其他点的轨迹，可能是追踪有误。</translation>
    </message>
    <message>
        <source>The acceleration leans %1 from the vertical. The camera may have been tilted, or there is drag.</source>
        <translation>加速度偏离竖直方向 %1。可能是相机倾斜，或存在阻力。</translation>
    </message>
    <message>
        <source>What is given does not determine %1: many values fit equally well. Give something that depends on it.</source>
        <translation>已知条件无法确定 %1：许多值都同样符合。请给出一个与它有关的条件。</translation>
    </message>
    <message>
        <source>%1 has no maximum: it keeps growing with %2.</source>
        <translation>%1没有最大值：它随%2不断增大。</translation>
    </message>
    <message>
        <source>it misses the point by %1</source>
        <translation>与该点相差 %1</translation>
    </message>
    <message>
        <source>No solution: out of reach. The nearest miss is at %1: %2.</source>
        <translation>无解：无法达到。最接近的情形是 %1：%2。</translation>
    </message>
    <message>
        <source>The least speed that would do is %1.</source>
        <translation>所需的最小速率为 %1。</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>%1 is a choice, not a number, so it cannot be found.</source>
        <translation>%1 是选项而非数值，无法求解。</translation>
    </message>
    <message>
        <source>A point to pass through needs a model in the plane.</source>
        <translation>只有平面内的模型才能指定要经过的点。</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>more than one column could be %1. Say which (--columns)</source>
        <translation>不止一列可能是 %1。请指明是哪一列 (--columns)</translation>
    </message>
    <message>
        <source>it has velocities or accelerations but no position y, which a fit needs</source>
        <translation>其中有速度或加速度，但没有拟合所需的位置 y</translation>
    </message>
    <message>
        <source>it has no position column y that can be recognised. Say what each column holds (--columns t,x,y)</source>
        <translation>没有可识别的位置列 y。请指明各列的内容 (--columns t,x,y)</translation>
    </message>
    <message>
        <source>line %1: “%2” in column %3 is not a number</source>
        <translation>第 %1 行：第 %3 列的“%2”不是数字</translation>
    </message>
    <message>
        <source>the unit “%1” of column %2 is not known. Choose its unit (%3)</source>
        <translation>无法识别 %2 列的单位“%1”。请选择其单位 (%3)</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>line %1: the time turns back. The header may be wrong, or there may be two throws. Say what each column holds (--columns t,x,y)</source>
        <translation>第 %1 行：时间出现倒退。可能是表头有误，或包含两次抛掷。请指明各列的内容 (--columns t,x,y)</translation>
    </message>
    <message>
        <source>Rows left out for an empty cell: %1.</source>
        <translation>因含空单元格而略去的行数：%1。</translation>
    </message>
    <message>
        <source>There is no x column, so the motion is taken to be vertical.</source>
        <translation>没有 x 列，因此按竖直方向的运动处理。</translation>
    </message>
    <message>
        <source>line %1: “%2”</source>
        <translation>第 %1 行：“%2”</translation>
    </message>
    <message>
        <source>%1 could have a decimal comma or a thousands comma. Choose the decimal mark (--decimal)</source>
        <translation>%1 中的逗号可能是小数点，也可能是千位分隔符。请选择小数点符号 (--decimal)</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of 10,000 characters</source>
        <translation>第 %1 行超过 10,000 个字符的上限</translation>
    </message>
    <message>
        <source>it has no rows with a time and a position as numbers</source>
        <translation>没有任何一行同时含有数字形式的时间和位置</translation>
    </message>
    <message>
        <source>it has more than the limit of a million rows</source>
        <translation>超过一百万行的上限</translation>
    </message>
    <message>
        <source>line %1 has more than the limit of 100 columns</source>
        <translation>第 %1 行超过 100 列的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of 30 million cells</source>
        <translation>超过三千万个单元格的上限</translation>
    </message>
    <message>
        <source>Lines of text among the data were passed over: %1, the first at line %2.</source>
        <translation>已跳过数据中夹杂的 %1 行文字，首次出现在第 %2 行。</translation>
    </message>
    <message>
        <source>line %1 has more cells than the header. If its commas are decimal marks, save it with semicolons between the cells</source>
        <translation>第 %1 行的单元格比表头多。如果其中的逗号是小数点，请改用分号分隔单元格后保存</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>The motion has more than 2,000 cycles, too many to search. Shorten its duration.</source>
        <translation>运动超过 2,000 个周期，无法搜索。请缩短持续时间。</translation>
    </message>
    <message>
        <source>%1 keeps that value over a whole stretch of time, so it marks no single moment.</source>
        <translation>%1在一整段时间内都保持该值，因此无法确定某一时刻。</translation>
    </message>
    <message>
        <source>step: it must be above zero.</source>
        <translation>step：必须大于零。</translation>
    </message>
    <message>
        <source>step: the table would have more than a million rows. Use %1 or more.</source>
        <translation>step：表格将超过一百万行。请使用 %1 或更大的值。</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在的文件夹不存在</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it holds binary data, not text</source>
        <translation>内容是二进制数据，而非文本</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>落地</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>到达</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>近拱点</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>远拱点</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3: write one of those</source>
        <translation>“%1”可能表示 %2 或 %3：请写成其中之一</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>“%1”不是有限的数值</translation>
    </message>
    <message>
        <source>it takes no unit, but has “%1”</source>
        <translation>不应带单位，却带有“%1”</translation>
    </message>
    <message>
        <source>“%1” is not one of its units (%2)</source>
        <translation>“%1”不是它可用的单位（%2）</translation>
    </message>
    <message>
        <source>Unknown %1 “%2”.</source>
        <translation>未知的%1“%2”。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>是否想输入“%1”？</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>可选：%1。</translation>
    </message>
    <message>
        <source>%1: %2. Allowed: %3.</source>
        <translation>%1：%2。允许的值：%3。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 超出范围</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>“%1”不符合 NAME=VALUE 的形式。</translation>
    </message>
    <message>
        <source>These values give numbers too large to compute with. Choose less extreme ones.</source>
        <translation>这些值会使计算中的数过大。请选择不那么极端的值。</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>负</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>加</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>减</translation>
    </message>
    <message>
        <source>times</source>
        <translation>乘</translation>
    </message>
    <message>
        <source>the fraction %1 over %2, end of fraction,</source>
        <translation>分数，分子 %1，分母 %2，分数结束，</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <translation>%1 的平方</translation>
    </message>
    <message>
        <source>%1 to the power %2,</source>
        <translation>%1 的 %2 次方，</translation>
    </message>
    <message>
        <source>the square root of %1, end of root,</source>
        <translation>根号 %1，根号结束，</translation>
    </message>
    <message>
        <source>open bracket %1 close bracket</source>
        <translation>左括号 %1 右括号</translation>
    </message>
    <message>
        <source>the size of %1,</source>
        <translation>%1 的大小，</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>numerical</source>
        <translation>数值解</translation>
    </message>
    <message>
        <source>A numerical answer</source>
        <translation>数值解</translation>
    </message>
    <message>
        <source>Target x</source>
        <translation>目标 x</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>目标高度</translation>
    </message>
    <message>
        <source>Wall position</source>
        <translation>墙的位置</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>墙的高度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>greatest</source>
        <extracomment>Written before the highest value of a curve</extracomment>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>解：%1</translation>
    </message>
    <message>
        <source>It hits the target after %1.</source>
        <translation>经过 %1 击中目标。</translation>
    </message>
    <message>
        <source>Too slow: it comes down before it gets to the falling target.</source>
        <translation>太慢了：还没到达下落的目标就已落地。</translation>
    </message>
    <message>
        <source>It does not get as far as the target.</source>
        <translation>到不了目标处。</translation>
    </message>
    <message>
        <source>It hits the target after %1, when both have fallen %2.</source>
        <translation>经过 %1 击中目标，此时两者都下落了 %2。</translation>
    </message>
    <message>
        <source>It passes %1 above the target.</source>
        <translation>从目标上方 %1 处飞过。</translation>
    </message>
    <message>
        <source>It passes %1 below the target.</source>
        <translation>从目标下方 %1 处飞过。</translation>
    </message>
    <message>
        <source>It does not get as far as the wall.</source>
        <translation>到不了墙的位置。</translation>
    </message>
    <message>
        <source>It clears the wall by %1.</source>
        <translation>越过了墙，比墙顶高 %1。</translation>
    </message>
    <message>
        <source>It hits the wall %1 below the top.</source>
        <translation>撞在墙顶下方 %1 处。</translation>
    </message>
    <message>
        <source>The motion never has that value.</source>
        <translation>运动过程中从未出现该值。</translation>
    </message>
    <message>
        <source>%1: the current run is off by %2 (rms).</source>
        <translation>%1：当前轨迹的偏差为 %2（均方根）。</translation>
    </message>
    <message>
        <source>Only the first 100 turns are drawn.</source>
        <translation>只绘制了前 100 圈。</translation>
    </message>
    <message>
        <source>The greatest is %1, at %2.</source>
        <translation>最大值为 %1，此时 %2。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>aim</source>
        <translation>瞄准线</translation>
    </message>
    <message>
        <source>Top of the wall</source>
        <translation>墙顶</translation>
    </message>
    <message>
        <source>fit</source>
        <extracomment>The noun, written beside the fitted curve</extracomment>
        <translation>拟合</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>可达范围</translation>
    </message>
    <message>
        <source>Aim straight at the target</source>
        <translation>直接瞄准目标</translation>
    </message>
    <message>
        <source>The angle is that of the vector from the launch to the target.</source>
        <translation>该角就是从抛出点指向目标的矢量的方向角。</translation>
    </message>
    <message>
        <source>The fall from the aim line</source>
        <translation>相对瞄准线的下落</translation>
    </message>
    <message>
        <source>Without gravity the shot would follow the aim line. With it, the shot falls below the line just as far as anything dropped at the launch.</source>
        <translation>没有重力时，抛体将沿瞄准线运动。有重力时，它落到瞄准线下方的距离，恰好等于在抛出时释放的物体自由下落的距离。</translation>
    </message>
    <message>
        <source>it must be an object in { }.</source>
        <translation>必须是写在 { } 中的对象。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>it must be a list in [ ].</source>
        <translation>必须是写在 [ ] 中的列表。</translation>
    </message>
    <message>
        <source>it has %1 entries, more than the limit of %2.</source>
        <translation>共有 %1 项，超过 %2 项的上限。</translation>
    </message>
    <message>
        <source>it must be text in quotes.</source>
        <translation>必须是写在引号中的文本。</translation>
    </message>
    <message>
        <source>it is longer than the limit of 20,000 characters.</source>
        <translation>超过 20,000 个字符的上限。</translation>
    </message>
    <message>
        <source>it must be true or false.</source>
        <translation>必须是 true 或 false。</translation>
    </message>
    <message>
        <source>it must be a number from %1 to %2.</source>
        <translation>必须是 %1 至 %2 之间的数。</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行第 %2 个字符</translation>
    </message>
    <message>
        <source>%1: the file ends too early. It has been cut off.</source>
        <translation>%1：文件提前结束，内容已被截断。</translation>
    </message>
    <message>
        <source>%1: this is not valid JSON (%2).</source>
        <translation>%1：不是有效的 JSON（%2）。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>频闪</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>All within reach</source>
        <translation>全部可达范围</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Strobe interval</source>
        <translation>频闪间隔</translation>
    </message>
    <message>
        <source>The path</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>The pinned runs</source>
        <translation>保留的轨迹</translation>
    </message>
    <message>
        <source>The chart: %1</source>
        <translation>图像：%1</translation>
    </message>
    <message>
        <source>The sweep chart</source>
        <translation>参数扫描图</translation>
    </message>
    <message>
        <source>The results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The derivation</source>
        <translation>推导</translation>
    </message>
    <message>
        <source>it must be two numbers, the lower first.</source>
        <translation>必须是两个数，较小的在前。</translation>
    </message>
    <message>
        <source>it must hold t, x and y.</source>
        <translation>必须包含 t、x 和 y。</translation>
    </message>
    <message>
        <source>the times must not decrease.</source>
        <translation>时间不能递减。</translation>
    </message>
    <message>
        <source>it must not be empty.</source>
        <translation>不能为空。</translation>
    </message>
    <message>
        <source>only a thrown body can have it.</source>
        <translation>只适用于抛体。</translation>
    </message>
    <message>
        <source>a 2D run and a 3D run cannot share a stage.</source>
        <translation>二维轨迹和三维轨迹不能放在同一场景中。</translation>
    </message>
    <message>
        <source>it is not an Arcwise lesson: its “format” is not “arcwise-lesson”.</source>
        <translation>这不是 Arcwise 课件：其“format”不是“arcwise-lesson”。</translation>
    </message>
    <message>
        <source>version: it was saved by a newer Arcwise, in format %1. This one reads up to format %2.</source>
        <translation>version：此文件由较新版本的 Arcwise 以格式 %1 保存。当前版本最高只能读取格式 %2。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>无法打开“%1”：%2</translation>
    </message>
    <message>
        <source>%1 is greatest</source>
        <translation>%1最大</translation>
    </message>
    <message>
        <source>x and y were read in different units, as the header has them.</source>
        <translation>按照表头，x 和 y 以不同的单位读取。</translation>
    </message>
    <message>
        <source>The file mixes commas and points. %1 was read as thousands.</source>
        <translation>文件混用了逗号和小数点。%1 已按千位分隔读取。</translation>
    </message>
    <message>
        <source>The lesson was not saved, because it could not be opened again: %1</source>
        <translation>课件未保存，因为保存后将无法再打开：%1</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>偏差距离</translation>
    </message>
    <message>
        <source>The solver varies these values until the path passes closest to the points.</source>
        <translation>求解器不断调整这些值，直到轨迹最接近各数据点。</translation>
    </message>
    <message numerus="yes">
        <source>it has only %n columns, so there is none for %1</source>
        <translation>
            <numerusform>只有 %n 列，没有与 %1 对应的列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has too few points: %n complete rows, where a fit needs 4 at different times</source>
        <translation>
            <numerusform>数据点太少：只有 %n 行完整数据，而拟合需要 4 个不同时刻的点</numerusform>
        </translation>
    </message>
    <message>
        <source>Chinese text needs %1 and XeLaTeX.</source>
        <translation>中文需要 %1，并用 XeLaTeX 编译。</translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points gives g = %1, and is off by %2 (rms).</source>
        <translation>
            <numerusform>拟合 %n 个点得到 g = %1，偏差为 %2（均方根）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points is off by %1 (rms).</source>
        <translation>
            <numerusform>拟合 %n 个点，偏差为 %1（均方根）。</numerusform>
        </translation>
    </message>
    <message>
        <source>the fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>the measurements</source>
        <translation>测量数据</translation>
    </message>
    <message>
        <source>the pinned runs</source>
        <translation>保留的轨迹</translation>
    </message>
    <message>
        <source>the state asked for</source>
        <translation>要查看的状态</translation>
    </message>
    <message numerus="yes">
        <source>%n later moments are not listed.</source>
        <translation>
            <numerusform>之后还有 %n 个时刻未列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>the problem</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>the sketches</source>
        <translation>草图</translation>
    </message>
    <message>
        <source>There is no room for more sketches here. Erase them first.</source>
        <translation>这里画不下更多草图了，请先擦除。</translation>
    </message>
    <message>
        <source>the sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>the wall</source>
        <extracomment>An item of the list in &quot;Taken off the slide: %1&quot;</extracomment>
        <translation>墙</translation>
    </message>
    <message>
        <source>it must hold x and y.</source>
        <translation>必须包含 x 和 y。</translation>
    </message>
    <message>
        <source>A lesson cannot hold that. %1</source>
        <translation>课件中不能这样设置。%1</translation>
    </message>
    <message>
        <source>there must be from 1 to %1.</source>
        <translation>数量必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <extracomment>Read aloud for a minus sign before a number</extracomment>
        <translation>正负</translation>
    </message>
    <message>
        <source>This is read from the motion itself. No step here works it out.</source>
        <translation>这是从运动本身读出的，这里没有推导它的步骤。</translation>
    </message>
    <message>
        <source>This motion has none.</source>
        <translation>这个运动没有此量。</translation>
    </message>
    <message>
        <source>the earlier measurements</source>
        <translation>先前的测量数据</translation>
    </message>
    <message>
        <source>the locked axes</source>
        <translation>锁定的坐标轴</translation>
    </message>
    <message>
        <source>the choice of controls</source>
        <translation>所选的控件</translation>
    </message>
    <message>
        <source>Try a round value</source>
        <translation>试一个整齐的值</translation>
    </message>
    <message>
        <source>Follow the motion with it</source>
        <translation>用它算出运动</translation>
    </message>
    <message>
        <source>A better value is at the vertex of the parabola through the three trials</source>
        <translation>过这三次试算作抛物线，其顶点给出更好的值</translation>
    </message>
    <message>
        <source>A better value is where the straight line through the two trials gives what is wanted</source>
        <translation>过这两次试算作直线，达到所求之处给出更好的值</translation>
    </message>
    <message>
        <source>Repeat until the figures stop changing</source>
        <translation>重复，直到数字不再变化</translation>
    </message>
    <message>
        <source>How far across</source>
        <translation>水平方向有多远</translation>
    </message>
    <message>
        <source>How far above the launch</source>
        <translation>比发射点高多少</translation>
    </message>
    <message>
        <source>The length of the aim line, over the speed. Gravity does not change when it gets across</source>
        <translation>瞄准线的长度除以速率。重力不改变它到达的时刻</translation>
    </message>
    <message>
        <source>The fall from rest in that time</source>
        <translation>这段时间内从静止下落的距离</translation>
    </message>
    <message>
        <source>It is longer than %1 characters. Shorten it.</source>
        <translation>它超过了 %1 个字符。请缩短。</translation>
    </message>
    <message>
        <source>This bracket was never opened. Take it out, or add “(” before.</source>
        <translation>这个括号没有对应的左括号。请删去，或在前面加上“(”。</translation>
    </message>
    <message>
        <source>There is one “=” too many. Take it out.</source>
        <translation>多了一个“=”。请删去。</translation>
    </message>
    <message>
        <source>An equation needs “=” and a right side.</source>
        <translation>方程需要“=”和右边。</translation>
    </message>
    <message>
        <source>This sign has nothing to belong to. Take it out.</source>
        <translation>这个符号没有着落。请删去。</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep. Name a part of it in an equation of its own.</source>
        <translation>嵌套超过了 %1 层。请把其中一部分另写成一个方程。</translation>
    </message>
    <message>
        <source>A sign is missing before this number. Write · to multiply, or ^ for a power.</source>
        <translation>这个数前面缺少符号。相乘请写 ·，乘方请写 ^。</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add “%1”.</source>
        <translation>这个括号没有闭合。请加上“%1”。</translation>
    </message>
    <message>
        <source>A number or a letter is missing here.</source>
        <translation>这里缺少一个数或字母。</translation>
    </message>
    <message>
        <source>In “%1”, at character %2: %3</source>
        <translation>“%1”的第 %2 个字符：%3</translation>
    </message>
    <message>
        <source>“%1” is not a function. Did you mean “%2”? If it is a product, put a space before the bracket.</source>
        <translation>“%1”不是函数。是想写“%2”吗？如果是乘积，请在括号前加空格。</translation>
    </message>
    <message>
        <source>A comma stands only inside a number. Give each equation a line of its own.</source>
        <translation>逗号只能出现在数里。每个方程请单独写一行。</translation>
    </message>
    <message>
        <source>“%1” means nothing in a formula. Take it out.</source>
        <translation>“%1”在公式里没有意义。请删去。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Take it out.</source>
        <translation>“%1”不是数。请删去。</translation>
    </message>
    <message>
        <source>“%1” stands for nothing here. The symbols are: %2.</source>
        <translation>“%1”在这里不代表任何量。可用的符号有：%2。</translation>
    </message>
    <message>
        <source>With these values there is no %1, so the formula cannot be tested.</source>
        <translation>在这些数值下没有 %1，所以无法检验这个公式。</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>True here, but not always.</source>
        <translation>在这里成立，但并非总是成立。</translation>
    </message>
    <message>
        <source>Wrong.</source>
        <translation>不对。</translation>
    </message>
    <message>
        <source>The left side is %1, and the right side is %2.</source>
        <translation>左边是 %1，右边是 %2。</translation>
    </message>
    <message>
        <source>At %1 the left side is %2, and the right side is %3.</source>
        <translation>当 %1 时，左边是 %2，右边是 %3。</translation>
    </message>
    <message>
        <source>Its units agree.</source>
        <translation>两边单位一致。</translation>
    </message>
    <message>
        <source>Its units do not agree.</source>
        <translation>两边单位不一致。</translation>
    </message>
    <message>
        <source>A state needs two different quantities, such as a height at a time.</source>
        <translation>一个状态需要两个不同的量，例如某时刻的高度。</translation>
    </message>
    <message>
        <source>“%1” changes during the motion, so it needs a moment. Give it as a state.</source>
        <translation>“%1”在运动中会变化，所以需要指明时刻。请把它作为状态给出。</translation>
    </message>
    <message>
        <source>It passes through (%1; %2)</source>
        <translation>经过点（%1；%2）</translation>
    </message>
    <message>
        <source>%1 is least</source>
        <translation>%1最小</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>Such as &quot;y = 5 m at t = 1 s&quot;</extracomment>
        <translation>%2 时 %1</translation>
    </message>
    <message>
        <source>Find either %1 or %2, and not both.</source>
        <translation>请求 %1 或 %2，不能同时求两者。</translation>
    </message>
    <message>
        <source>Choose one, two or three different unknowns.</source>
        <translation>请选择一个、两个或三个不同的未知量。</translation>
    </message>
    <message>
        <source>To determine %1, give one fact for each unknown: a result, a state, a point, or at most one greatest or least value.</source>
        <translation>要确定 %1，请为每个未知量给出一个条件：一个结果、一个状态、一个点，或至多一个最大值或最小值。</translation>
    </message>
    <message>
        <source>%1 in place of %2</source>
        <extracomment>Such as &quot;Range = 40 m in place of 60 m&quot;</extracomment>
        <translation>%1，而不是 %2</translation>
    </message>
    <message>
        <source>No solution was found: no value of %1 that was tried gives what is asked.</source>
        <translation>没有找到解：试过的 %1 的值都不满足要求。</translation>
    </message>
    <message>
        <source>No solution was found. The nearest miss is at %1: %2.</source>
        <translation>没有找到解。最接近的是 %1：%2。</translation>
    </message>
    <message>
        <source>%1 has no minimum: it keeps falling with %2.</source>
        <translation>%1 没有最小值：它随 %2 不断减小。</translation>
    </message>
    <message>
        <source>Give either %1 or %2, and not some of each.</source>
        <translation>请给出 %1 或 %2，不要混用。</translation>
    </message>
    <message>
        <source>your equations</source>
        <translation>你的方程</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>it must be typed equations in the plane, over a run in the plane.</source>
        <translation>它必须是平面内的自定义方程，并叠加在平面运动上。</translation>
    </message>
    <message>
        <source>The curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The curve has no value here.</source>
        <translation>曲线在这里没有值。</translation>
    </message>
    <message>
        <source>The path lies on the curve.</source>
        <translation>轨迹与曲线重合。</translation>
    </message>
    <message>
        <source>The path is up to %1 from the curve.</source>
        <translation>轨迹与曲线最多相距 %1。</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>两边</translation>
    </message>
    <message>
        <source>the truth</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>left side</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>your formula</source>
        <translation>你的公式</translation>
    </message>
    <message>
        <source>right side</source>
        <translation>右边</translation>
    </message>
    <message>
        <source>here</source>
        <translation>此处</translation>
    </message>
    <message>
        <source>the formula to check</source>
        <translation>待检验的公式</translation>
    </message>
    <message>
        <source>Claim: %1</source>
        <translation>论断：%1</translation>
    </message>
    <message>
        <source>Arcwise has no algebra for this case. The solver tries values until the motion fits what is given.</source>
        <translation>Arcwise 没有这种情况的代数解法。求解器不断尝试，直到运动符合已知条件。</translation>
    </message>
    <message>
        <source>It improves every unknown in each round. Here is a round for the first, with the rest at their final values</source>
        <translation>每一轮都改进所有未知量。下面是第一个未知量的一轮，其余取最终值</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>点 %1</translation>
    </message>
    <message>
        <source>only the model “%1” can have them.</source>
        <translation>只有模型“%1”才能有这些内容。</translation>
    </message>
    <message>
        <source>%1 is a count, so it cannot be found.</source>
        <translation>%1 是计数，不能作为未知量求解。</translation>
    </message>
    <message>
        <source>%1: a spread must be from 0 to the width of its whole range.</source>
        <translation>%1：离散程度必须在 0 到其整个取值范围的宽度之间。</translation>
    </message>
    <message>
        <source>count: there can be at most %1 shots.</source>
        <translation>count：最多 %1 发。</translation>
    </message>
    <message>
        <source>The spread to expect</source>
        <translation>预计的离散程度</translation>
    </message>
    <message>
        <source>A small error changes the result by the slope times that error. Independent errors add as their squares.</source>
        <translation>小误差使结果改变斜率乘以该误差。独立的误差按平方相加。</translation>
    </message>
    <message>
        <source>The range over level ground</source>
        <translation>平地上的射程</translation>
    </message>
    <message>
        <source>Its derivative by %1, times the spread in radians</source>
        <translation>它对 %1 的导数，乘以以弧度计的标准差</translation>
    </message>
    <message>
        <source>Its derivative by %1, times the spread</source>
        <translation>它对 %1 的导数，乘以标准差</translation>
    </message>
    <message>
        <source>The slope of %1 against %2, found by a tiny change, times the spread</source>
        <translation>由微小变化求出 %1 对 %2 的斜率，再乘以标准差</translation>
    </message>
    <message>
        <source>Add the squares, and take the root</source>
        <translation>平方相加，再开方</translation>
    </message>
    <message>
        <source>The spread that was seen</source>
        <translation>实际的离散程度</translation>
    </message>
    <message>
        <source>One shot strays by about s. The mean of n shots strays √n times less.</source>
        <translation>单发的偏差约为 s。n 发的平均值的偏差是它的 √n 分之一。</translation>
    </message>
    <message>
        <source>The standard deviation of the shots</source>
        <translation>各发的标准差</translation>
    </message>
    <message>
        <source>The standard error of the mean</source>
        <translation>平均值的标准误差</translation>
    </message>
    <message>
        <source>Why the slope is not enough</source>
        <translation>为什么只看斜率不够</translation>
    </message>
    <message>
        <source>Near a greatest or least value, such as the range at 45°, the slope is about zero. Errors either way then move the result the same way, by their square.</source>
        <translation>在最大值或最小值附近（如 45° 时的射程），斜率约为零。这时无论误差朝哪个方向，结果都按误差的平方朝同一方向变化。</translation>
    </message>
    <message>
        <source>The second derivative, times the squared spread in radians</source>
        <translation>二阶导数乘以以弧度计的标准差的平方</translation>
    </message>
    <message>
        <source>The second derivative, times the squared spread</source>
        <translation>二阶导数乘以标准差的平方</translation>
    </message>
    <message>
        <source>The mean shifts by this, since a squared error averages the squared spread</source>
        <translation>平均值偏移这么多，因为误差平方的平均值就是标准差的平方</translation>
    </message>
    <message>
        <source>The squared error has a spread of its own, which adds to the first</source>
        <translation>误差的平方本身也有离散，要加到前一项上</translation>
    </message>
    <message>
        <source>Spread: %1</source>
        <translation>标准差：%1</translation>
    </message>
    <message>
        <source>Last impact</source>
        <translation>最后一次碰撞</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>相撞</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>必须是整数</translation>
    </message>
    <message>
        <source>There can be at most %1 surfaces, with %2 points in all.</source>
        <translation>最多 %1 个表面，共 %2 个点。</translation>
    </message>
    <message>
        <source>A surface needs two different points.</source>
        <translation>一个表面需要两个不同的点。</translation>
    </message>
    <message>
        <source>A surface must lie within 10⁹ m of the origin.</source>
        <translation>表面必须位于距原点 10⁹ m 以内。</translation>
    </message>
    <message>
        <source>Only a thrown body can meet a surface.</source>
        <translation>只有抛体才能碰到表面。</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运动</translation>
    </message>
    <message>
        <source>Seen from the ground</source>
        <translation>从地面看</translation>
    </message>
    <message>
        <source>the other bodies</source>
        <translation>其他物体</translation>
    </message>
    <message>
        <source>%1 and %2 hit at %3.</source>
        <translation>%1 和 %2 在 %3 时相撞。</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>撞上了！</translation>
    </message>
    <message>
        <source>Take away the observer&apos;s own motion. A steady observer sees other velocities, but the same acceleration.</source>
        <translation>减去观察者自身的运动。匀速的观察者看到的速度不同，但加速度相同。</translation>
    </message>
    <message>
        <source>Take away that body&apos;s own motion. While both fall freely, gravity drops out.</source>
        <translation>减去那个物体自身的运动。两者都自由下落时，重力的作用相互抵消。</translation>
    </message>
    <message>
        <source>Measure from the observer</source>
        <translation>从观察者量起</translation>
    </message>
    <message>
        <source>Take away the observer&apos;s velocity</source>
        <translation>减去观察者的速度</translation>
    </message>
    <message>
        <source>Put in the motion that the ground sees</source>
        <translation>代入从地面看到的运动</translation>
    </message>
    <message>
        <source>the observer</source>
        <translation>观察者</translation>
    </message>
    <message>
        <source>Seen by the observer</source>
        <translation>观察者所见</translation>
    </message>
    <message>
        <source>Seen from: %1</source>
        <translation>从 %1 看</translation>
    </message>
    <message>
        <source>Observer, across</source>
        <translation>观察者，水平</translation>
    </message>
    <message>
        <source>Observer, up</source>
        <translation>观察者，竖直</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>发数</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>预计</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均值</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): mean %1.</source>
        <translation>
            <numerusform>%n 发：平均值 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard deviation %1, standard error %2.</source>
        <translation>标准差 %1，标准误差 %2。</translation>
    </message>
    <message>
        <source>%1% hit the target.</source>
        <translation>%1% 命中目标。</translation>
    </message>
    <message>
        <source>Left out, with an impossible value or no such result: %1.</source>
        <translation>因数值不可能或没有该结果而未计入：%1。</translation>
    </message>
    <message>
        <source>the scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>the surfaces</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Move the surface</source>
        <translation>移动表面</translation>
    </message>
    <message>
        <source>A corner of the surface</source>
        <translation>表面的一个顶点</translation>
    </message>
    <message>
        <source>Surface: %1</source>
        <translation>表面：%1</translation>
    </message>
    <message>
        <source>A surface, as drawn</source>
        <translation>如图所示的表面</translation>
    </message>
    <message>
        <source>Always true. It held in every trial with other values of the sliders.</source>
        <translation>恒成立。在滑块取其他值的每次试验中都成立。</translation>
    </message>
    <message>
        <source>The two are close, as if a number had been rounded.</source>
        <translation>两者很接近，像是某个数被四舍五入了。</translation>
    </message>
    <message>
        <source>An angle below the horizontal is negative: with %1 there is a solution.</source>
        <translation>水平线以下的角为负：取 %1 时有解。</translation>
    </message>
    <message>
        <source>With no ground there is a solution.</source>
        <translation>没有地面时有解。</translation>
    </message>
    <message>
        <source>With a ground there is a solution.</source>
        <translation>有地面时有解。</translation>
    </message>
    <message>
        <source>Expected standard deviation: %1.</source>
        <translation>预期标准差：%1。</translation>
    </message>
    <message>
        <source>It needs at least %1.</source>
        <translation>至少需要 %1。</translation>
    </message>
    <message>
        <source>the scenery</source>
        <translation>布景</translation>
    </message>
    <message>
        <source>No scenery</source>
        <translation>无布景</translation>
    </message>
    <message>
        <source>A field</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>A cliff over water</source>
        <translation>水边的悬崖</translation>
    </message>
    <message>
        <source>A table top</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>A basketball court</source>
        <translation>篮球场</translation>
    </message>
    <message>
        <source>A football goal</source>
        <translation>足球门</translation>
    </message>
    <message>
        <source>The monkey&apos;s tree</source>
        <translation>猴子的树</translation>
    </message>
    <message>
        <source>A train</source>
        <translation>火车</translation>
    </message>
    <message>
        <source>A plane</source>
        <translation>飞机</translation>
    </message>
    <message>
        <source>The Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>A cannonball</source>
        <translation>炮弹</translation>
    </message>
    <message>
        <source>A ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>A stone</source>
        <translation>石块</translation>
    </message>
    <message>
        <source>A banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>A parcel</source>
        <translation>包裹</translation>
    </message>
    <message>
        <source>A basketball</source>
        <translation>篮球</translation>
    </message>
    <message>
        <source>A football</source>
        <translation>足球</translation>
    </message>
    <message>
        <source>A baseball</source>
        <translation>棒球</translation>
    </message>
    <message>
        <source>A tennis ball</source>
        <translation>网球</translation>
    </message>
    <message>
        <source>A golf ball</source>
        <translation>高尔夫球</translation>
    </message>
    <message>
        <source>A skydiver</source>
        <translation>跳伞者</translation>
    </message>
    <message>
        <source>the photograph</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>a 3D scene cannot have it.</source>
        <translation>三维场景不能有这一项。</translation>
    </message>
    <message>
        <source>it must be a JPEG picture.</source>
        <translation>它必须是 JPEG 图片。</translation>
    </message>
    <message>
        <source>it must be two points that lie apart.</source>
        <translation>它必须是两个分开的点。</translation>
    </message>
    <message>
        <source>First point</source>
        <translation>第一个点</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>第二个点</translation>
    </message>
    <message>
        <source>Move the photograph</source>
        <translation>移动照片</translation>
    </message>
    <message>
        <source>It hits the rim.</source>
        <translation>碰到了篮圈。</translation>
    </message>
    <message>
        <source>Rim!</source>
        <translation>碰圈！</translation>
    </message>
    <message>
        <source>It hits the backboard.</source>
        <translation>碰到了篮板。</translation>
    </message>
    <message>
        <source>Board!</source>
        <translation>碰板！</translation>
    </message>
    <message>
        <source>It never comes down from above the hoop.</source>
        <translation>它没有从篮圈上方落下。</translation>
    </message>
    <message>
        <source>In, after %1.</source>
        <translation>%1 后入筐。</translation>
    </message>
    <message>
        <source>In!</source>
        <translation>进了！</translation>
    </message>
    <message>
        <source>Too long, by %1.</source>
        <translation>远了 %1。</translation>
    </message>
    <message>
        <source>Too short, by %1.</source>
        <translation>近了 %1。</translation>
    </message>
    <message>
        <source>It does not get as far as the goal.</source>
        <translation>它到不了球门。</translation>
    </message>
    <message>
        <source>It hits the crossbar.</source>
        <translation>击中了横梁。</translation>
    </message>
    <message>
        <source>Crossbar!</source>
        <translation>横梁！</translation>
    </message>
    <message>
        <source>It goes %1 over the bar.</source>
        <translation>它高出横梁 %1。</translation>
    </message>
    <message>
        <source>Goal, after %1.</source>
        <translation>%1 后进球。</translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation>进球！</translation>
    </message>
    <message>
        <source>The lesson would be larger than %1 MB and could not be opened again. Remove some photographs or measurements first.</source>
        <translation>这节课将超过 %1 MB，无法再次打开。请先删除一些照片或测量数据。</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB.</source>
        <translation>它超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>it must be Base64 text.</source>
        <translation>它必须是 Base64 文本。</translation>
    </message>
    <message>
        <source>“%1” is nothing to ask for. Write a name such as range, or a state such as y at x=4.2.</source>
        <translation>“%1”不是可以提问的量。请写 range 这样的名称，或 y at x=4.2 这样的状态。</translation>
    </message>
    <message>
        <source>%1 when %2 = %3</source>
        <extracomment>Such as &quot;Height when x = 4.2 m&quot;</extracomment>
        <translation>%2 = %3 时的%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>the other run</source>
        <translation>另一次运动</translation>
    </message>
    <message>
        <source>Only two things with the same unit can be compared.</source>
        <translation>只有单位相同的两个量才能比较。</translation>
    </message>
    <message>
        <source>%1, as a multiple of the other</source>
        <translation>%1是另一个的几倍</translation>
    </message>
    <message>
        <source>%1, less the other</source>
        <translation>%1比另一个多多少</translation>
    </message>
    <message>
        <source>Put the time into its formula.</source>
        <translation>把时间代入它的公式。</translation>
    </message>
    <message>
        <source>Find when that happens, and put that time in.</source>
        <translation>先求出发生的时刻，再代入这个时间。</translation>
    </message>
    <message>
        <source>Solve the formula above for the time</source>
        <translation>由上面的公式解出时间</translation>
    </message>
    <message>
        <source>Put in that time</source>
        <translation>代入这个时间</translation>
    </message>
    <message>
        <source>Compare the two</source>
        <translation>比较两者</translation>
    </message>
    <message>
        <source>The same working gives the other one.</source>
        <translation>用同样的推导可以得到另一个。</translation>
    </message>
    <message>
        <source>what it asks for</source>
        <translation>它所问的量</translation>
    </message>
    <message>
        <source>Chose %1: %2</source>
        <translation>选了 %1：%2</translation>
    </message>
    <message>
        <source>it was handed in from a newer Arcwise.</source>
        <translation>它是从较新的 Arcwise 提交的。</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Sine and cosine swapped</source>
        <translation>正弦和余弦弄反了</translation>
    </message>
    <message>
        <source>it has a table larger than the limit of %1 MB</source>
        <translation>其中的表格超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>%1. Save the table as .xlsx, .ods, CSV or text, with columns t, x and y</source>
        <translation>%1。请把表格另存为 .xlsx、.ods、CSV 或文本，含 t、x、y 三列</translation>
    </message>
    <message>
        <source>it is an old .xls workbook, or is locked with a password. Save it as .xlsx, with none</source>
        <translation>它是旧的 .xls 工作簿，或者设有密码。请另存为不带密码的 .xlsx</translation>
    </message>
    <message>
        <source>it is an archive with no workbook or Tracker file in it</source>
        <translation>它是压缩包，但里面没有工作簿或 Tracker 文件</translation>
    </message>
    <message>
        <source>it is damaged, or was not copied to its end</source>
        <translation>它已损坏，或者没有复制完整</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 files</source>
        <translation>它包含的文件超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>it is locked with a password</source>
        <translation>它设有密码</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MB</source>
        <translation>它解压后超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it has no axes or no frame rate</source>
        <translation>它没有坐标轴或帧率</translation>
    </message>
    <message>
        <source>no point mass has been tracked in it</source>
        <translation>其中没有追踪过任何质点</translation>
    </message>
    <message>
        <source>The body is at rest until t = %1.</source>
        <translation>物体在 t = %1 之前静止。</translation>
    </message>
    <message>
        <source>There is a bounce near t = %1.</source>
        <translation>t = %1 附近有一次反弹。</translation>
    </message>
    <message>
        <source>The body is at rest from t = %1.</source>
        <translation>物体从 t = %1 起静止。</translation>
    </message>
    <message>
        <source>Only the points from t = %1 to %2 are one free flight.</source>
        <translation>只有 t = %1 到 %2 的点属于同一段自由飞行。</translation>
    </message>
    <message>
        <source>Keep only that flight</source>
        <translation>只保留这段飞行</translation>
    </message>
    <message>
        <source>it has no time column that can be recognised. Say what each column holds (--columns t,x,y), or give the time from one row to the next (--time-unit 1/30)</source>
        <translation>认不出哪一列是时间。请指明各列的内容 (--columns t,x,y)，或给出一行到下一行的时间 (--time-unit 1/30)</translation>
    </message>
    <message>
        <source>it has frame numbers but no time column. Give the time from one frame to the next (--time-unit 1/30)</source>
        <translation>它有帧号，但没有时间列。请给出相邻两帧的时间间隔 (--time-unit 1/30)</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>第 %1 至 %2 行</translation>
    </message>
    <message>
        <source>The line through the velocities</source>
        <translation>穿过各速度点的直线</translation>
    </message>
    <message>
        <source>Each velocity is the change of height between a point&apos;s two neighbours, over the time between them. Least squares finds the closest line. Read it at its two ends.</source>
        <translation>每个速度等于该点前后两点的高度差除以它们的时间差。最小二乘法找出最贴近的直线。读出它两端的值。</translation>
    </message>
    <message>
        <source>From the slope to g</source>
        <translation>由斜率求 g</translation>
    </message>
    <message>
        <source>The slope of velocity against time is the acceleration, which in free flight is −g.</source>
        <translation>速度–时间图像的斜率就是加速度，自由飞行时它等于 −g。</translation>
    </message>
    <message>
        <source>your guess</source>
        <extracomment>Written beside the curve that the sliders make, where there is also a fitted one</extracomment>
        <translation>你的猜测</translation>
    </message>
    <message>
        <source>it must be a whole number.</source>
        <translation>它必须是整数。</translation>
    </message>
    <message>
        <source>it must hold a frame, a time, x and y.</source>
        <translation>它必须包含帧号、时间、x 和 y。</translation>
    </message>
    <message>
        <source>the frames must be in order.</source>
        <translation>各帧必须按顺序排放。</translation>
    </message>
    <message>
        <source>the video</source>
        <translation>视频</translation>
    </message>
    <message numerus="yes">
        <source>The slope of the line through %n velocities gives g = %1.</source>
        <translation>
            <numerusform>穿过 %n 个速度点的直线，其斜率给出 g = %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The ball does not fall downwards. Check the tilt, and which frames are the flight.</source>
        <translation>球不是向下落的。请检查倾斜角，以及哪些帧属于飞行过程。</translation>
    </message>
    <message>
        <source>If it was filmed at %1 pictures a second, g is %2. A clip in slow motion seldom says so.</source>
        <translation>如果拍摄时每秒 %1 帧，g 就是 %2。慢动作视频很少注明这一点。</translation>
    </message>
    <message>
        <source>g comes out too large if the stick was farther from the camera than the ball, or is shorter than you typed.</source>
        <translation>如果标尺比球离相机更远，或者比你输入的长度短，g 就会偏大。</translation>
    </message>
    <message>
        <source>g comes out too small if the stick was nearer to the camera than the ball, if the camera looked up or down, or if air holds back a light ball.</source>
        <translation>如果标尺比球离相机更近、相机仰拍或俯拍，或者轻球受到空气阻碍，g 就会偏小。</translation>
    </message>
    <message>
        <source>This clip holds each picture %1 times. Only the first of them counts.</source>
        <translation>这段视频的每个画面都重复 %1 次。只有第一次计入。</translation>
    </message>
    <message>
        <source>The point in frame %1 lies far from the others&apos; path.</source>
        <translation>第 %1 帧的点远离其他点的轨迹。</translation>
    </message>
    <message>
        <source>There is no frame %1: the clip&apos;s are 0 to %2.</source>
        <translation>没有第 %1 帧：这段视频的帧号是 0 到 %2。</translation>
    </message>
    <message>
        <source>That point is outside the picture, which is %1 by %2 pixels.</source>
        <translation>该点在画面之外。画面为 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>The radius must be from 1 to %1 pixels.</source>
        <translation>半径必须在 1 到 %1 像素之间。</translation>
    </message>
    <message>
        <source>Tracking was cancelled.</source>
        <translation>追踪已取消。</translation>
    </message>
    <message>
        <source>The clip cannot be read: %1.</source>
        <translation>无法读取视频：%1。</translation>
    </message>
    <message>
        <source>its pictures are %1 by %2 pixels, and a side must be from %3 to %4</source>
        <translation>它的画面为 %1 × %2 像素，而每边须在 %3 到 %4 之间</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>它不是文件</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>没有这个文件</translation>
    </message>
    <message>
        <source>it has sound but no picture</source>
        <translation>它只有声音，没有画面</translation>
    </message>
    <message>
        <source>it is not an MP4, MOV, WebM or AVI video</source>
        <translation>它不是 MP4、MOV、WebM 或 AVI 视频</translation>
    </message>
    <message>
        <source>its pictures are compressed in a way that is not known (%1)</source>
        <translation>它的画面采用了未知的压缩方式 (%1)</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 frames</source>
        <translation>它超过了 %1 帧的上限</translation>
    </message>
    <message>
        <source>that was cancelled</source>
        <translation>操作已取消</translation>
    </message>
    <message>
        <source>its pictures are damaged</source>
        <translation>它的画面已损坏</translation>
    </message>
    <message>
        <source>frame %1 is damaged</source>
        <translation>第 %1 帧已损坏</translation>
    </message>
    <message>
        <source>FFmpeg could not be loaded</source>
        <translation>无法加载 FFmpeg</translation>
    </message>
    <message>
        <source>this build of Arcwise has no video</source>
        <translation>这个版本的 Arcwise 不含视频功能</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2.</source>
        <translation>无法打开“%1”：%2。</translation>
    </message>
    <message>
        <source>The video “%1” was not found. Put it in the lesson&apos;s folder, or open it again.</source>
        <translation>找不到视频“%1”。请把它放进课件所在的文件夹，或重新打开它。</translation>
    </message>
    <message>
        <source>it is open in another program, such as Excel. Close it there, and try again</source>
        <translation>它正在另一个程序（如 Excel）中打开。请在那里关闭它，然后重试</translation>
    </message>
    <message>
        <source>The lesson in this link is larger than the limit of %1 MB.</source>
        <translation>此链接中的课件超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>This link is cut short or damaged. Copy the whole of it, or ask for it again.</source>
        <translation>此链接不完整或已损坏。请复制完整的链接，或重新索取。</translation>
    </message>
    <message>
        <source>Give the address at which your school keeps Arcwise&apos;s page, such as https://school.example/arcwise/.</source>
        <translation>请填写学校存放 Arcwise 网页的网址，例如 https://school.example/arcwise/。</translation>
    </message>
    <message>
        <source>This lesson is too large to go into a link. Put its file beside the page.</source>
        <translation>此课件太大，无法放入链接。请把它的文件放在网页旁。</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>此链接超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>This link holds no lesson.</source>
        <translation>此链接中没有课件。</translation>
    </message>
    <message>
        <source>A workbook holds at most %1 rows, and this table has %2. Save it as CSV instead.</source>
        <translation>工作簿最多容纳 %1 行，而此表有 %2 行。请改存为 CSV。</translation>
    </message>
    <message>
        <source>Paths are not to scale</source>
        <translation>轨迹未按比例绘制</translation>
    </message>
    <message>
        <source>only a slide itself can have it.</source>
        <translation>只有幻灯片本身可以有此项。</translation>
    </message>
    <message>
        <source>your earlier equations</source>
        <translation>你之前的方程</translation>
    </message>
    <message>
        <source>Your work is larger than %1 MB. Erase some sketches first.</source>
        <translation>你的作业超过了 %1 MB。请先擦除一些草图。</translation>
    </message>
    <message>
        <source>it is not an Arcwise hand-in.</source>
        <translation>它不是 Arcwise 的作业提交文件。</translation>
    </message>
    <message>
        <source>it is damaged, so ask for it again. %1</source>
        <translation>文件已损坏，请让学生重新提交。%1</translation>
    </message>
    <message>
        <source>it is a lesson or the homework itself, with no answers. The student must choose Hand in.</source>
        <translation>它是课件或作业本身，不含作答。学生必须选择“提交”。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a lesson beside the page, such as week3/cliff.arcwise or cliff.json.</source>
        <translation>“%1”不是网页旁课件的名称。名称应形如 week3/cliff.arcwise 或 cliff.json。</translation>
    </message>
    <message>
        <source>each list must have the same number of values, and at least one.</source>
        <translation>各列表的数值个数必须相同，且至少有一个。</translation>
    </message>
    <message>
        <source>to the horizontal</source>
        <translation>与水平方向的夹角</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>to the vertical</source>
        <translation>与竖直方向的夹角</translation>
    </message>
    <message>
        <source>Your answer has no value in it. Type a number with its unit, or a formula.</source>
        <translation>你的答案中没有数值。请输入带单位的数，或一个公式。</translation>
    </message>
    <message>
        <source>“%1” was not understood. Give a number with no unit.</source>
        <translation>无法理解“%1”。请输入不带单位的数。</translation>
    </message>
    <message>
        <source>“%1” was not recognised as a unit. Check its spelling.</source>
        <translation>无法将“%1”识别为单位。请检查拼写。</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量数据</translation>
    </message>
    <message numerus="yes">
        <source>The vote on slide %1 is not marked for %n students, because their numbers may change its right choice. Tie each choice to a condition, and mark again.</source>
        <translation>
            <numerusform>有 %n 名学生在第 %1 张幻灯片的投票未批改，因为他们的数值可能改变正确选项。请为每个选项设定条件，然后重新批改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1 has been edited since it was set. Its vote is marked by the choice that is right in the lesson now.</source>
        <translation>第 %1 张幻灯片在布置后被修改过。其投票按课件中现在的正确选项批改。</translation>
    </message>
    <message>
        <source>no more than %1 hand-ins can be marked at once.</source>
        <translation>一次最多批改 %1 份作业。</translation>
    </message>
    <message>
        <source>it was set with Arcwise 2.0, from another lesson or before this one was edited. Mark it with the students&apos; copy, or with the lesson as it was.</source>
        <translation>它是用 Arcwise 2.0 布置的，来自另一课件或此课件修改之前。请用学生副本或当时的课件批改。</translation>
    </message>
    <message>
        <source>its answers do not match its questions, so it has been altered or damaged.</source>
        <translation>其作答与题目不符，文件已被改动或损坏。</translation>
    </message>
    <message>
        <source>its questions cannot be read. %1</source>
        <translation>无法读取其中的题目。%1</translation>
    </message>
    <message>
        <source>it answers another lesson, “%1”.</source>
        <translation>它回答的是另一课件“%1”。</translation>
    </message>
    <message>
        <source>%1 handed in more than once, and the later work in “%2” counts.</source>
        <translation>%1 提交了不止一次，以“%2”中较晚的作业为准。</translation>
    </message>
    <message>
        <source>The questions or numbers in these hand-ins differ from the rest of their homework, so the files may have been altered: %1.</source>
        <translation>这些作业的题目或数值与同一作业的其余文件不同，可能已被改动：%1。</translation>
    </message>
    <message>
        <source>The hand-ins answer %1 different sets of questions. Each is marked against its own.</source>
        <translation>这些作业回答了 %1 套不同的题目，每份均按其自身的题目批改。</translation>
    </message>
    <message>
        <source>These hand-ins have the same name but were started separately, so each has its own row: %1.</source>
        <translation>这些作业姓名相同，但是分别开始的，因此各占一行：%1。</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>“%1” was skipped: %2</source>
        <translation>已跳过“%1”：%2</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>请先输入答案。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Between two values, such as &quot;0.23 s or 4.35 s&quot;</extracomment>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>You did not give an answer.</source>
        <translation>你没有作答。</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Correct.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>无法识别</translation>
    </message>
    <message>
        <source>Your answer could not be read as a value or a formula.</source>
        <translation>无法将你的答案识别为数值或公式。</translation>
    </message>
    <message>
        <source>Missing unit</source>
        <translation>缺少单位</translation>
    </message>
    <message>
        <source>Write the unit after the number.</source>
        <translation>请在数字后写上单位。</translation>
    </message>
    <message>
        <source>Wrong unit</source>
        <translation>单位错误</translation>
    </message>
    <message>
        <source>The number is correct, but the unit is not.</source>
        <translation>数字正确，但单位不对。</translation>
    </message>
    <message>
        <source>Wrong sign</source>
        <translation>符号错误</translation>
    </message>
    <message>
        <source>The magnitude is correct, but check the sign. Upwards and to the right are positive.</source>
        <translation>大小正确，但请检查正负号。向上和向右为正。</translation>
    </message>
    <message>
        <source>You may have swapped sine and cosine. The horizontal component uses the cosine.</source>
        <translation>你可能弄反了正弦和余弦。水平分量用余弦。</translation>
    </message>
    <message>
        <source>Radians instead of degrees</source>
        <translation>把角度当成了弧度</translation>
    </message>
    <message>
        <source>Your calculator may be set to radians. Set it to degrees.</source>
        <translation>你的计算器可能设为弧度制，请改为角度制。</translation>
    </message>
    <message>
        <source>Launch height left out</source>
        <translation>漏掉了抛出高度</translation>
    </message>
    <message>
        <source>You may have left out the launch height.</source>
        <translation>你可能漏掉了抛出高度。</translation>
    </message>
    <message>
        <source>Only half of the flight</source>
        <translation>只算了一半的飞行过程</translation>
    </message>
    <message>
        <source>Your answer is half of the correct value. Include the way down as well as the way up.</source>
        <translation>你的答案是正确值的一半。上升和下降过程都要算上。</translation>
    </message>
    <message>
        <source>Whole flight instead of the way up</source>
        <translation>算了全程，而非上升过程</translation>
    </message>
    <message>
        <source>Your answer is twice the correct value. Count only the way up to the highest point.</source>
        <translation>你的答案是正确值的两倍。只需计算上升到最高点的过程。</translation>
    </message>
    <message>
        <source>Used g = 10 m/s²</source>
        <translation>取了 g = 10 m/s²</translation>
    </message>
    <message>
        <source>You seem to have used g = 10 m/s². Use the value of g that the question gives.</source>
        <translation>你似乎取了 g = 10 m/s²。请使用题目给出的 g 值。</translation>
    </message>
    <message>
        <source>Formula has the wrong units</source>
        <translation>公式的单位不对</translation>
    </message>
    <message>
        <source>The units of your formula do not match the quantity. Look for a missing or extra factor.</source>
        <translation>你的公式的单位与所求量不符。请检查是否多了或少了因子。</translation>
    </message>
    <message>
        <source>Formula fits only these values</source>
        <translation>公式只适用于这组数值</translation>
    </message>
    <message>
        <source>Your formula gives the correct value for these numbers, but not for others.</source>
        <translation>你的公式对这组数值给出正确结果，但对其他数值不成立。</translation>
    </message>
    <message>
        <source>Other error</source>
        <translation>其他错误</translation>
    </message>
    <message>
        <source>That is not correct. Check each step of your working.</source>
        <translation>不正确。请检查每一步计算。</translation>
    </message>
    <message>
        <source>“%1” is not a condition. Write a comparison such as range &gt; 38 m, or one of: %2.</source>
        <translation>“%1”不是条件。请写一个比较式，如 range &gt; 38 m，或以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” needs that wall or target on the slide. Add it first.</source>
        <translation>“%1”需要幻灯片上有相应的墙或目标，请先添加。</translation>
    </message>
    <message>
        <source>List what you know</source>
        <translation>列出已知量</translation>
    </message>
    <message>
        <source>Write down each given value with its unit. You need to find: %1.</source>
        <translation>写下每个已知量及其单位。需要求的是：%1。</translation>
    </message>
    <message>
        <source>Choose an equation</source>
        <translation>选择方程</translation>
    </message>
    <message>
        <source>Treat the horizontal and vertical motions separately. They share the same time.</source>
        <translation>分别处理水平运动和竖直运动，两者的时间相同。</translation>
    </message>
    <message>
        <source>Look for an equation of this motion that links the given values to the one that you need.</source>
        <translation>找一个把已知量和所求量联系起来的运动方程。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 is not a live value. Correct it, or write \%1 to print it as it is. %2</source>
        <translation>%1 不是实时数值。请更正，或写成 \%1 以原样显示。%2</translation>
    </message>
    <message>
        <source>The condition “%1” cannot be used. %2</source>
        <translation>无法使用条件“%1”。%2</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>第 %1 张幻灯片：%2</translation>
    </message>
    <message>
        <source>Slide %1 states %2, which is an answer to slide %3.</source>
        <translation>第 %1 张幻灯片给出了 %2，而这是第 %3 张的答案。</translation>
    </message>
    <message>
        <source>Make “%1” follow its value: %2</source>
        <translation>让“%1”随其数值变化：%2</translation>
    </message>
    <message>
        <source>It is right for any numbers</source>
        <translation>对任何数值都正确</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because it has measurements.</source>
        <translation>此幻灯片含有测量数据，因此数值不会变化。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because a choice has a sketched path.</source>
        <translation>此幻灯片有选项带手绘轨迹，因此数值不会变化。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the right choice is only ticked. Tie it to a condition to give each student different numbers.</source>
        <translation>此幻灯片的正确选项只是被勾选，因此数值不会变化。为它设定条件，即可让每名学生得到不同的数值。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the answer says yes or no. Tie it to a condition to give each student different numbers.</source>
        <translation>答案是“是”或“否”，因此此幻灯片的数值不会变化。为它设定条件，即可让每名学生得到不同的数值。</translation>
    </message>
    <message numerus="yes">
        <source>This lesson has only %n different versions, and none is repeated.</source>
        <translation>
            <numerusform>此课件只有 %n 个不同的版本，且不会重复。</numerusform>
        </translation>
    </message>
    <message>
        <source>without surfaces</source>
        <translation>无表面</translation>
    </message>
    <message>
        <source>with surfaces</source>
        <translation>有表面</translation>
    </message>
    <message>
        <source>The vote on slide %1 is not marked, because this lesson has no key to that question as it was set. Mark with a lesson that has the question, with its right choice ticked.</source>
        <translation>第 %1 张幻灯片的投票未批改，因为此课件没有该题布置时的答案。请用含有该题、并已勾选正确选项的课件批改。</translation>
    </message>
    <message>
        <source>Slide %1: “%2” has no answer with these values. Change them, or remove that part.</source>
        <translation>第 %1 张幻灯片：在这组数值下，“%2”没有答案。请修改数值，或删除该小题。</translation>
    </message>
    <message>
        <source>Tie it to: %1</source>
        <translation>设定条件：%1</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because “%1” is typed into the answer. Replace it with a live value.</source>
        <translation>答案中直接写了“%1”，因此此幻灯片的数值不会变化。请换成实时数值。</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Choose one such as %2.</source>
        <translation>未知的编码“%1”。请选择如下之一：%2。</translation>
    </message>
    <message>
        <source>The heading “%1” was not understood, so its column is taken as %2 by its place.</source>
        <translation>无法识别列标题“%1”，已按该列的位置将其视为 %2。</translation>
    </message>
    <message>
        <source>The heading “%1” was not understood. If its column is a position, say so (--columns).</source>
        <translation>无法识别列标题“%1”。如果该列是位置，请指明（--columns）。</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1.</source>
        <translation>无法生成工作簿：%1。</translation>
    </message>
    <message>
        <source>Read from the line at this time</source>
        <translation>从直线上读出此时的值</translation>
    </message>
    <message>
        <source>Time of the first point</source>
        <translation>第一个点的时间</translation>
    </message>
    <message>
        <source>Time of the last point</source>
        <translation>最后一个点的时间</translation>
    </message>
    <message>
        <source>Slope of the line</source>
        <translation>直线的斜率</translation>
    </message>
    <message>
        <source>Gravity acts downwards</source>
        <translation>重力方向向下</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of motion.</source>
        <translation>Arcwise 用于讲授运动中的数学。</translation>
    </message>
    <message>
        <source>Each command has --help with examples.</source>
        <translation>每个命令都可用 --help 查看说明和示例。</translation>
    </message>
    <message>
        <source>Answer in JSON, at full precision</source>
        <translation>以 JSON 格式输出，保留全部精度</translation>
    </message>
    <message>
        <source>Name a model: %1.</source>
        <translation>请指定模型：%1。</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number from 0 to 2147483647.</source>
        <translation>%1：“%2”不是 0 至 2147483647 之间的整数。</translation>
    </message>
    <message>
        <source>Prints the derivation with these values</source>
        <translation>输出代入这些值的推导过程</translation>
    </message>
    <message>
        <source>size: write it as WIDTHxHEIGHT in pixels, such as 1600x1000.</source>
        <translation>size：请以像素为单位写成 WIDTHxHEIGHT，如 1600x1000。</translation>
    </message>
    <message>
        <source>A lesson has its own values, so it takes no NAME=VALUE.</source>
        <translation>课件自带数值，因此不接受 NAME=VALUE。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>无法打开“%1”：%2</translation>
    </message>
    <message>
        <source>slide: it must be from 1 to %1.</source>
        <translation>slide：必须在 1 至 %1 之间。</translation>
    </message>
    <message>
        <source>Name the file to write with -o FILE.</source>
        <translation>请用 -o FILE 指定要写入的文件。</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Writes a picture or an animation</source>
        <translation>生成图片或动画</translation>
    </message>
    <message>
        <source>What to draw (default: charts)</source>
        <translation>绘制的内容（默认：charts）</translation>
    </message>
    <message>
        <source>Which charts</source>
        <translation>要绘制哪些图像</translation>
    </message>
    <message>
        <source>The pixels of the file</source>
        <translation>文件的像素尺寸</translation>
    </message>
    <message>
        <source>Pixels to the inch on paper (default: 200)</source>
        <translation>打印时每英寸的像素数（默认：200）</translation>
    </message>
    <message>
        <source>The colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Hide every answer, leaving axes to sketch on</source>
        <translation>隐藏所有答案，只留坐标轴供作图</translation>
    </message>
    <message>
        <source>Show what the lesson starts with hidden</source>
        <translation>显示课件开始时隐藏的内容</translation>
    </message>
    <message>
        <source>Only this slide of the lesson, from 1</source>
        <translation>只取课件中的这张幻灯片，从 1 起计</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>These values were given but play no part in the fit: %1. Hold a fitted one with --fix.</source>
        <translation>这些给定的值在拟合中不起作用：%1。要固定某个拟合量，请用 --fix。</translation>
    </message>
    <message>
        <source>Name a file of measurements.</source>
        <translation>请指定测量数据文件。</translation>
    </message>
    <message>
        <source>Fits a model to measured positions</source>
        <translation>用模型拟合测得的位置</translation>
    </message>
    <message>
        <source>The model to fit</source>
        <translation>用于拟合的模型</translation>
    </message>
    <message>
        <source>Hold a parameter at its given value; may be repeated</source>
        <translation>将参数固定为给定值；可重复使用</translation>
    </message>
    <message>
        <source>What the columns hold, in order; - skips one</source>
        <translation>依次指明各列的内容；- 表示跳过一列</translation>
    </message>
    <message>
        <source>The unit of the positions, or the size of one pixel</source>
        <translation>位置的单位，或一个像素代表的长度</translation>
    </message>
    <message>
        <source>The unit of the times, or the length of one frame</source>
        <translation>时间的单位，或一帧的时长</translation>
    </message>
    <message>
        <source>The decimal mark, where the file does not show it</source>
        <translation>小数点符号，用于无法从文件判断时</translation>
    </message>
    <message>
        <source>Parameters, with default and domain:</source>
        <translation>参数及其默认值和取值范围：</translation>
    </message>
    <message>
        <source>Channels:</source>
        <translation>物理量：</translation>
    </message>
    <message>
        <source>Results:</source>
        <translation>结果：</translation>
    </message>
    <message>
        <source>Lists the models with their parameters, channels and results</source>
        <translation>列出各模型及其参数、物理量和结果</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>“%1”不符合 NAME=VALUE 的形式。</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>The motion never has %1.</source>
        <translation>运动过程中从未出现 %1。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>through: write the point as X,Y with decimal points, such as 10,2.44.</source>
        <translation>through：请将点写成 X,Y，小数点用“.”，如 10,2.44。</translation>
    </message>
    <message>
        <source>Say which parameter is unknown with --find.</source>
        <translation>请用 --find 指明哪个参数未知。</translation>
    </message>
    <message>
        <source>Prints the results, or finds unknown parameters</source>
        <translation>输出结果，或求解未知参数</translation>
    </message>
    <message>
        <source>Also print the state at each moment that matches</source>
        <translation>同时输出每个符合条件的时刻的状态</translation>
    </message>
    <message>
        <source>Prints the motion as CSV</source>
        <translation>以 CSV 格式输出运动数据</translation>
    </message>
    <message>
        <source>The time between rows</source>
        <translation>相邻两行的时间间隔</translation>
    </message>
    <message>
        <source>Name one lesson file.</source>
        <translation>请指定一个课件文件。</translation>
    </message>
    <message>
        <source>Writes a lesson&apos;s worksheet and its answer key</source>
        <translation>生成课件的学案及参考答案</translation>
    </message>
    <message>
        <source>The worksheet, as PDF</source>
        <translation>学案，PDF 格式</translation>
    </message>
    <message>
        <source>The answer key, as PDF</source>
        <translation>参考答案，PDF 格式</translation>
    </message>
    <message>
        <source>How many versions with different numbers, up to 40</source>
        <translation>生成几套不同的数值，最多 40 套</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers</source>
        <translation>相同的随机种子给出相同的数值</translation>
    </message>
    <message>
        <source>The paper size</source>
        <translation>纸张大小</translation>
    </message>
    <message>
        <source>command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>There is no display for the window. See arcwise --help for the commands that need none.</source>
        <translation>没有可用于显示窗口的显示器。无需显示器的命令请参阅 arcwise --help。</translation>
    </message>
    <message>
        <source>The results of each step, or every line with its reason</source>
        <translation>只给每步的结果，或给出每一行及其理由</translation>
    </message>
    <message>
        <source>By areas, or by integrating</source>
        <translation>用面积，或用积分</translation>
    </message>
    <message>
        <source>The letters of the launch</source>
        <translation>发射量所用的字母</translation>
    </message>
    <message>
        <source>Exact values at special angles</source>
        <translation>特殊角用精确值</translation>
    </message>
    <message>
        <source>The parabola&apos;s three forms</source>
        <translation>抛物线的三种形式</translation>
    </message>
    <message>
        <source>Only the steps that lead to this result</source>
        <translation>只显示得出这个结果的步骤</translation>
    </message>
    <message>
        <source>Plain text, LaTeX for amsmath, or MathML</source>
        <translation>纯文本、amsmath 的 LaTeX，或 MathML</translation>
    </message>
    <message>
        <source>A title above the figure</source>
        <translation>图上方的标题</translation>
    </message>
    <message>
        <source>State the values that made it</source>
        <translation>注明所用的数值</translation>
    </message>
    <message>
        <source>State the equations of its curves</source>
        <translation>注明各曲线的方程</translation>
    </message>
    <message>
        <source>Give the formula with --claim.</source>
        <translation>请用 --claim 给出公式。</translation>
    </message>
    <message>
        <source>Tests a formula against a model</source>
        <translation>用模型检验一个公式</translation>
    </message>
    <message>
        <source>An equation in the model&apos;s own symbols</source>
        <translation>用模型自己的符号写成的方程</translation>
    </message>
    <message>
        <source>An equation of the model %1; may be repeated</source>
        <translation>模型 %1 的一个方程；可重复</translation>
    </message>
    <message>
        <source>Only the model %1 takes --equation.</source>
        <translation>只有模型 %1 接受 --equation。</translation>
    </message>
    <message>
        <source>Only equations in the plane that have a letter can be fitted.</source>
        <translation>只有平面内且含字母的方程才能拟合。</translation>
    </message>
    <message>
        <source>in place of %1</source>
        <translation>代替 %1</translation>
    </message>
    <message>
        <source>%1 changes during the motion, so say when: “%2 at t=1”.</source>
        <translation>%1 在运动中会变化，请指明时刻：“%2 at t=1”。</translation>
    </message>
    <message>
        <source>Up to three unknown parameters</source>
        <translation>至多三个未知参数</translation>
    </message>
    <message>
        <source>A known result, or a state such as “y=5 at t=1”; may be repeated</source>
        <translation>已知的结果，或“y=5 at t=1”这样的状态；可重复</translation>
    </message>
    <message>
        <source>A point that the path must pass through; may be repeated</source>
        <translation>轨迹必须经过的点；可重复</translation>
    </message>
    <message>
        <source>A result or an unknown to make as large as possible</source>
        <translation>要使其尽量大的结果或未知量</translation>
    </message>
    <message>
        <source>A result or an unknown to make as small as possible</source>
        <translation>要使其尽量小的结果或未知量</translation>
    </message>
    <message>
        <source>The ground&apos;s view beside the observer&apos;s</source>
        <translation>地面视角与观察者视角并排</translation>
    </message>
    <message>
        <source>A solid line through these points; may be repeated</source>
        <translation>经过这些点的实体折线；可重复</translation>
    </message>
    <message>
        <source>As seen by an observer with this velocity, or from another body</source>
        <translation>从具有此速度的观察者或另一个物体看</translation>
    </message>
    <message>
        <source>%1: give pairs of numbers with decimal points, such as 10,2.44.</source>
        <translation>%1：请给出成对的数，用小数点，例如 10,2.44。</translation>
    </message>
    <message>
        <source>seen-from: only a thrown body can have an observer.</source>
        <translation>seen-from：只有抛体才能有观察者。</translation>
    </message>
    <message>
        <source>seen-from: there is no such body. Give it a value, such as %1=0.</source>
        <translation>seen-from：没有这个物体。请给它一个值，例如 %1=0。</translation>
    </message>
    <message>
        <source>seen-from: the speed must be at most 10⁸ m/s.</source>
        <translation>seen-from：速率最大为 10⁸ m/s。</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>count: fire at least one shot.</source>
        <translation>count：至少发射一发。</translation>
    </message>
    <message>
        <source>Say what varies with --vary, and what to measure with --result.</source>
        <translation>请用 --vary 指明什么在变化，用 --result 指明测量什么。</translation>
    </message>
    <message>
        <source>No shot has the result %1.</source>
        <translation>没有一发具有结果 %1。</translation>
    </message>
    <message>
        <source>Fires many shots with scattered values</source>
        <translation>用有散布的数值发射多次</translation>
    </message>
    <message>
        <source>A parameter&apos;s standard deviation; may be repeated</source>
        <translation>一个参数的标准差；可重复</translation>
    </message>
    <message>
        <source>The result to measure</source>
        <translation>要测量的结果</translation>
    </message>
    <message>
        <source>How many shots, up to ten million (default: 10000)</source>
        <translation>发数，最多一千万（默认：10000）</translation>
    </message>
    <message>
        <source>A point to hit</source>
        <translation>要命中的点</translation>
    </message>
    <message>
        <source>How near to it counts as a hit</source>
        <translation>离它多近算命中</translation>
    </message>
    <message>
        <source>scenery: only a thrown body can have “%1”.</source>
        <translation>scenery：只有抛体才能使用“%1”。</translation>
    </message>
    <message>
        <source>The slide&apos;s own, graph paper, or one such as cliff (default: own, but paper in print)</source>
        <translation>幻灯片自己的布景、坐标纸，或 cliff 等布景（默认：own，打印时为 paper）</translation>
    </message>
    <message>
        <source>“%1” is read by this command, so it cannot be written too.</source>
        <translation>这个命令要读取“%1”，所以不能同时写入它。</translation>
    </message>
    <message>
        <source>variant: it must be from 1 to %1.</source>
        <translation>variant：必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>Name from 1 to %1 files that were handed in, or their folder.</source>
        <translation>请给出 1 到 %1 个提交的文件，或它们所在的文件夹。</translation>
    </message>
    <message>
        <source>None of the files could be marked.</source>
        <translation>没有一个文件可以批改。</translation>
    </message>
    <message>
        <source>Lists a lesson&apos;s questions and answers</source>
        <translation>列出一节课的问题和答案</translation>
    </message>
    <message>
        <source>With the numbers of this version of the worksheet, from 1</source>
        <translation>使用练习卷这个版本的数值，从 1 开始</translation>
    </message>
    <message>
        <source>Marks the homework that was handed in</source>
        <translation>批改提交的作业</translation>
    </message>
    <message>
        <source>Put the slide&apos;s video behind the stage</source>
        <translation>把幻灯片的视频放在场景后面</translation>
    </message>
    <message>
        <source>--from must not be later than --to.</source>
        <translation>--from 不能晚于 --to。</translation>
    </message>
    <message>
        <source>it holds %1 trials (%2). Choose one with --run, or the columns with --columns</source>
        <translation>它包含 %1 次实验 (%2)。请用 --run 选择一次，或用 --columns 指定各列</translation>
    </message>
    <message>
        <source>run: it must be from 1 to %1.</source>
        <translation>run：它必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>Reverse an axis; may be repeated</source>
        <translation>反转一个坐标轴；可重复使用</translation>
    </message>
    <message>
        <source>The first time that counts, as the file has it</source>
        <translation>计入的最早时刻，以文件中的时间为准</translation>
    </message>
    <message>
        <source>The last time that counts</source>
        <translation>计入的最晚时刻</translation>
    </message>
    <message>
        <source>Which trial, sheet or track, from 1</source>
        <translation>第几次实验、第几张工作表或第几条轨迹，从 1 算起</translation>
    </message>
    <message>
        <source>Write the table to a .csv or .xlsx file</source>
        <translation>把表格写入 .csv 或 .xlsx 文件</translation>
    </message>
    <message>
        <source>Name one video, and say where the ball is with --start FRAME --at X,Y.</source>
        <translation>请指定一个视频，并用 --start FRAME --at X,Y 指出球的位置。</translation>
    </message>
    <message>
        <source>at: give one point, as X,Y.</source>
        <translation>at：请给出一个点，写作 X,Y。</translation>
    </message>
    <message>
        <source>fps: it must be from 0.001 to 1000000.</source>
        <translation>fps：它必须在 0.001 到 1000000 之间。</translation>
    </message>
    <message>
        <source>scale: give two different pixels and the length between them, such as 40,300,40,100,1m.</source>
        <translation>scale：请给出两个不同的像素位置和它们之间的长度，例如 40,300,40,100,1m。</translation>
    </message>
    <message>
        <source>The table would replace the video. Choose another name.</source>
        <translation>表格会覆盖视频。请另选一个名称。</translation>
    </message>
    <message>
        <source>Follows a ball through a video</source>
        <translation>在视频中追踪一个球</translation>
    </message>
    <message>
        <source>The frame in which the ball is pointed out, from 0</source>
        <translation>在哪一帧指出球的位置，从 0 算起</translation>
    </message>
    <message>
        <source>Where it is, in pixels of the upright picture, with y downwards</source>
        <translation>球的位置，以摆正后画面的像素计，y 向下</translation>
    </message>
    <message>
        <source>Its radius in pixels (default: found from the picture)</source>
        <translation>球的半径，以像素计（默认：从画面中测出）</translation>
    </message>
    <message>
        <source>The last frame (default: until the ball is gone or at rest)</source>
        <translation>最后一帧（默认：直到球消失或静止）</translation>
    </message>
    <message>
        <source>Follow it backwards from the start too</source>
        <translation>同时从起始帧向前回溯</translation>
    </message>
    <message>
        <source>Two pixels and the length between them</source>
        <translation>两个像素位置和它们之间的长度</translation>
    </message>
    <message>
        <source>The pictures taken each second (default: as the file says)</source>
        <translation>每秒拍摄的帧数（默认：以文件为准）</translation>
    </message>
    <message>
        <source>Packs a lesson into a link to the web page</source>
        <translation>把课件打包成指向网页的链接</translation>
    </message>
    <message>
        <source>Where your school keeps Arcwise&apos;s page</source>
        <translation>学校存放 Arcwise 网页的网址</translation>
    </message>
    <message>
        <source>Opens the window, with a lesson, a video or a table</source>
        <translation>打开窗口，可带一节课、一段视频或一个表格</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom takes at most %2. Put the file beside the page for a short link.</source>
        <translation>此链接有 %1 个字符，而 Google Classroom 最多接受 %2 个。把文件放在网页旁可得到短链接。</translation>
    </message>
    <message>
        <source>“%1” is not of the form %2.</source>
        <translation>“%1”不符合 %2 的格式。</translation>
    </message>
    <message>
        <source>“%1”: the homework has slides 1 to %2.</source>
        <translation>“%1”：作业的幻灯片编号为 1 到 %2。</translation>
    </message>
    <message>
        <source>“%1”: the number of parts on that slide is %2.</source>
        <translation>“%1”：该幻灯片有 %2 个小题。</translation>
    </message>
    <message>
        <source>“%1”: the number of choices on that slide is %2.</source>
        <translation>“%1”：该幻灯片有 %2 个选项。</translation>
    </message>
    <message>
        <source>An answer can have at most %1 characters.</source>
        <translation>答案最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Give the student&apos;s name with --name NAME.</source>
        <translation>请用 --name NAME 给出学生姓名。</translation>
    </message>
    <message>
        <source>That is a teacher&apos;s lesson. Name the students&apos; copy, which `arcwise assign` writes.</source>
        <translation>那是教师的课件。请指定由 `arcwise assign` 生成的学生副本。</translation>
    </message>
    <message>
        <source>“%1” would be a hand-in. Give the marks a name that ends in .csv or .xlsx.</source>
        <translation>“%1”是作业提交文件的名称。成绩文件名请以 .csv 或 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>Writes a lesson&apos;s copy for students, as a new homework</source>
        <translation>生成课件的学生副本，作为一份新作业</translation>
    </message>
    <message>
        <source>The students&apos; copy</source>
        <translation>学生副本</translation>
    </message>
    <message>
        <source>Writes a hand-in from answers that a student gave on paper</source>
        <translation>根据学生的纸面作答生成提交文件</translation>
    </message>
    <message>
        <source>The student&apos;s name, which chooses her numbers</source>
        <translation>学生姓名，用于确定其数值</translation>
    </message>
    <message>
        <source>An answer as she wrote it. Slides and parts count from 1</source>
        <translation>学生所写的答案。幻灯片和小题从 1 开始编号</translation>
    </message>
    <message>
        <source>Her choice in a vote, from 1</source>
        <translation>学生的投票选项，从 1 开始</translation>
    </message>
    <message>
        <source>The hand-in</source>
        <translation>提交文件</translation>
    </message>
    <message>
        <source>The marks, as CSV or .xlsx</source>
        <translation>成绩，CSV 或 .xlsx 格式</translation>
    </message>
    <message>
        <source>Give either --pupil, or --variant and --seed.</source>
        <translation>请给出 --pupil，或者 --variant 和 --seed，二者取其一。</translation>
    </message>
    <message>
        <source>With the numbers that this student has for homework</source>
        <translation>使用该学生作业中的数值</translation>
    </message>
    <message>
        <source>Also write every shot to a .csv or .xlsx file</source>
        <translation>同时把每次发射写入 .csv 或 .xlsx 文件</translation>
    </message>
    <message>
        <source>The file: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>The encoding of a text file, where its headings come out wrong</source>
        <translation>文本文件的编码，用于列标题显示错误时</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English, but the name of this file&apos;s language in that language</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Which lands first?</source>
        <translation>哪个先落地？</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>自由落体</translation>
    </message>
    <message>
        <source>Four times as high</source>
        <translation>高度变为四倍</translation>
    </message>
    <message>
        <source>At the very top</source>
        <translation>在最高点</translation>
    </message>
    <message>
        <source>From height to velocity</source>
        <translation>由高度求速度</translation>
    </message>
    <message>
        <source>From velocity to height</source>
        <translation>由速度求高度</translation>
    </message>
    <message>
        <source>The shot putter</source>
        <translation>推铅球</translation>
    </message>
    <message>
        <source>Off a cliff</source>
        <translation>从悬崖上抛出</translation>
    </message>
    <message>
        <source>Up and over the edge</source>
        <translation>从崖边斜抛</translation>
    </message>
    <message>
        <source>How fast did it leave?</source>
        <translation>离开时有多快？</translation>
    </message>
    <message>
        <source>Aim straight at it</source>
        <translation>直接瞄准</translation>
    </message>
    <message>
        <source>A slower shot</source>
        <translation>慢一些的发射</translation>
    </message>
    <message>
        <source>Up the hill</source>
        <translation>抛向坡上</translation>
    </message>
    <message>
        <source>The best angle downhill</source>
        <translation>下坡的最佳角度</translation>
    </message>
    <message>
        <source>A baseball in air</source>
        <translation>空气中的棒球</translation>
    </message>
    <message>
        <source>No air</source>
        <translation>无空气</translation>
    </message>
    <message>
        <source>The skydiver</source>
        <translation>跳伞者</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>牛顿大炮</translation>
    </message>
    <message>
        <source>A pull that never weakens</source>
        <translation>永不减弱的拉力</translation>
    </message>
    <message>
        <source>Shooting uphill</source>
        <translation>射向高处</translation>
    </message>
    <message>
        <source>Which way does it point?</source>
        <translation>箭指向哪里？</translation>
    </message>
    <message>
        <source>The shortest way on a globe</source>
        <translation>地球仪上的最短路线</translation>
    </message>
    <message>
        <source>Due east?</source>
        <translation>向正东走？</translation>
    </message>
    <message>
        <source>Across the Pacific</source>
        <translation>横跨太平洋</translation>
    </message>
    <message>
        <source>Match it by hand</source>
        <translation>手动拟合</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>模拟数据</translation>
    </message>
    <message>
        <source>Let least squares do it</source>
        <translation>交给最小二乘法</translation>
    </message>
    <message>
        <source>Two balls leave a ledge</source>
        <translation>两个球同时离开高台</translation>
    </message>
    <message>
        <source>One ball is dropped as another is thrown.</source>
        <translation>一个球落下的同时，另一个球被水平抛出。</translation>
    </message>
    <message>
        <source>Treat the fall and the motion across as two separate motions.</source>
        <translation>把下落和水平运动当作两个独立的运动。</translation>
    </message>
    <message>
        <source>Moving sideways holds a thing up.</source>
        <translation>水平运动能让物体落得慢。</translation>
    </message>
    <message>
        <source>Start with two coins on the edge of a desk, and let the class listen. Take each vote before and after a minute of talk in pairs.</source>
        <translation>先用桌边的两枚硬币演示，让学生听落地声。每次投票在两人讨论一分钟的前后各做一次。</translation>
    </message>
    <message>
        <source>One ball is dropped from {height}. At the same instant another is thrown level at {speed}. Which lands first, and when?</source>
        <translation>一个球从 {height} 高处落下。同一时刻，另一个球以 {speed} 水平抛出。哪个先落地？何时落地？</translation>
    </message>
    <message>
        <source>They land together, after {flight_time}. Going sideways does not change the fall.</source>
        <translation>它们同时落地，用时 {flight_time}。水平运动不改变下落。</translation>
    </message>
    <message>
        <source>Play it slowly: the two balls are level at every flash.</source>
        <translation>慢速播放：每次闪光时两球都在同一高度。</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>落下的球</translation>
    </message>
    <message>
        <source>Its path is shorter, but the thrown ball is faster along its own. Both fall the same height in the same way.</source>
        <translation>它的路径较短，但抛出的球沿自己的路径走得更快。两球以同样的方式下落同样的高度。</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>同时落地</translation>
    </message>
    <message>
        <source>The thrown ball</source>
        <translation>抛出的球</translation>
    </message>
    <message>
        <source>Its extra speed is all sideways, and so does nothing to bring it down.</source>
        <translation>它多出的速度全在水平方向，对下落没有帮助。</translation>
    </message>
    <message>
        <source>What shape is the path?</source>
        <translation>轨迹是什么形状？</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}. Which path does it take, and how far out does it land?</source>
        <translation>弹珠以 {speed} 从 {height} 高的桌面滚落。它走哪条路径？落点有多远？</translation>
    </message>
    <message>
        <source>It curves from the very edge: steady across, and ever faster down. It lands {range} out.</source>
        <translation>它一离开桌边就开始弯曲：水平匀速，竖直越来越快。落点在 {range} 处。</translation>
    </message>
    <message>
        <source>Cartoons have taught the second path well. Ask when gravity would have to switch on.</source>
        <translation>动画片让第二条路径深入人心。问问学生：重力要在什么时候才开始起作用？</translation>
    </message>
    <message>
        <source>A straight slope</source>
        <translation>一条斜线</translation>
    </message>
    <message>
        <source>That needs a steady speed downwards. Gravity makes the fall faster all the time.</source>
        <translation>那需要竖直方向匀速。重力使下落不断加快。</translation>
    </message>
    <message>
        <source>Out, and then down</source>
        <translation>先向前，再下落</translation>
    </message>
    <message>
        <source>The push does not run out, and gravity does not wait. Both motions go on together.</source>
        <translation>推力不会“用完”，重力也不会等待。两个运动同时进行。</translation>
    </message>
    <message>
        <source>A curve</source>
        <translation>一条曲线</translation>
    </message>
    <message>
        <source>A ball thrown level from {1.height} lands as shown. Now it is thrown just as fast from {height}. How many times as far does it go?</source>
        <translation>从 {1.height} 高处水平抛出的球，落点如图。现在以同样的速度从 {height} 高处抛出。射程是原来的几倍？</translation>
    </message>
    <message>
        <source>{range / 1.range} times as far. The time of a fall grows only with the square root of the height.</source>
        <translation>是原来的 {range / 1.range} 倍。下落时间只随高度的平方根增长。</translation>
    </message>
    <message>
        <source>Many say four. Ask how fast the ball is falling in the extra height.</source>
        <translation>很多人会答四倍。问问他们：球在多出的那段高度里下落得有多快？</translation>
    </message>
    <message>
        <source>From lower down</source>
        <translation>从较低处</translation>
    </message>
    <message>
        <source>A throw by flashlight</source>
        <translation>闪光灯下的抛体</translation>
    </message>
    <message>
        <source>Flashes at equal times take a throw apart.</source>
        <translation>等时间间隔的闪光把抛体运动分解开来。</translation>
    </message>
    <message>
        <source>Draw position, velocity and acceleration against time for both directions.</source>
        <translation>画出两个方向的位置、速度和加速度随时间变化的图像。</translation>
    </message>
    <message>
        <source>At the top the ball stops, and nothing acts on it.</source>
        <translation>在最高点球停住了，也不受力。</translation>
    </message>
    <message>
        <source>Have a pupil sketch on the board before each reveal. The sketch stays under the true curve.</source>
        <translation>每次揭示前请一名学生在屏幕上画草图。草图会留在真实曲线的下面。</translation>
    </message>
    <message>
        <source>Two shadows</source>
        <translation>两个影子</translation>
    </message>
    <message>
        <source>A flashing lamp casts the ball’s shadow on the ground and on a wall. Sketch $x$ and $y$ against time. How far across is the ball after 2 s?</source>
        <translation>闪光灯把球的影子投在地面和墙上。画出 $x$ 和 $y$ 随时间变化的草图。2 s 后球的水平位置是多少？</translation>
    </message>
    <message>
        <source>The shadow on the ground moves evenly, and is at {x at t=2}. The one on the wall slows, stops and comes back.</source>
        <translation>地面上的影子匀速移动，此时在 {x at t=2} 处。墙上的影子减速、停下，再返回。</translation>
    </message>
    <message>
        <source>Tie each row of dots to its graph.</source>
        <translation>把每一排点与它的图像对应起来。</translation>
    </message>
    <message>
        <source>Is it ever at rest?</source>
        <translation>它有静止的时刻吗？</translation>
    </message>
    <message>
        <source>The ball leaves at {speed}, {angle} above the ground. Sketch both parts of its velocity. How fast is it going at the top?</source>
        <translation>球以 {speed}、与地面成 {angle} 射出。画出速度两个分量的草图。它在最高点的速度有多大？</translation>
    </message>
    <message>
        <source>It never stops. At the top only the vertical part is zero, and it still goes across at {vx at vy=0}.</source>
        <translation>它从不静止。在最高点只有竖直分量为零，水平速度仍是 {vx at vy=0}。</translation>
    </message>
    <message>
        <source>Jump to the apex and look at the arrows.</source>
        <translation>跳到最高点，观察箭头。</translation>
    </message>
    <message>
        <source>What is the ball’s acceleration at the top of its flight?</source>
        <translation>球在最高点的加速度是多少？</translation>
    </message>
    <message>
        <source>It is {gravity} downwards, at the top as everywhere else. The velocity is passing through zero, not staying there.</source>
        <translation>是 {gravity}，方向向下，与其他各处一样。竖直速度只是经过零，并不停留。</translation>
    </message>
    <message>
        <source>If it were zero, what would the ball do next?</source>
        <translation>如果加速度为零，球接下来会怎样？</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Then its velocity would stay as it is, and it would never come down.</source>
        <translation>那样速度就不再改变，球永远不会落下。</translation>
    </message>
    <message>
        <source>$g$, downwards</source>
        <translation>$g$，向下</translation>
    </message>
    <message>
        <source>Forwards</source>
        <translation>向前</translation>
    </message>
    <message>
        <source>Nothing pushes it on. It keeps its speed across because nothing slows it.</source>
        <translation>没有力推它向前。水平速度不变，是因为没有力使它减速。</translation>
    </message>
    <message>
        <source>From one graph to another</source>
        <translation>从一个图像到另一个图像</translation>
    </message>
    <message>
        <source>Read a velocity from a position graph, and the other way round.</source>
        <translation>从位置图像读出速度，再反过来。</translation>
    </message>
    <message>
        <source>Velocity is a slope, and displacement is an area.</source>
        <translation>速度是斜率，位移是面积。</translation>
    </message>
    <message>
        <source>A graph is a picture of the path.</source>
        <translation>图像就是轨迹的样子。</translation>
    </message>
    <message>
        <source>After each reveal, drag along a chart and compare the two readings.</source>
        <translation>每次揭示后，沿图像拖动并比较两个读数。</translation>
    </message>
    <message>
        <source>Here is the height against time. Sketch the vertical velocity. What is it after 3 s?</source>
        <translation>这是高度随时间变化的图像。画出竖直速度的草图。3 s 时它是多少？</translation>
    </message>
    <message>
        <source>It is the slope of the height graph, and falls steadily. After 3 s it is {vy at t=3}: the ball is on its way down.</source>
        <translation>它是高度图像的斜率，均匀减小。3 s 时为 {vy at t=3}：球正在下落。</translation>
    </message>
    <message>
        <source>Many draw another hill. Ask where the first graph is flat.</source>
        <translation>很多人会再画一个山包。问问第一个图像在哪里是平的。</translation>
    </message>
    <message>
        <source>Here is the vertical velocity against time. Sketch the height. How high does the ball get?</source>
        <translation>这是竖直速度随时间变化的图像。画出高度的草图。球能升多高？</translation>
    </message>
    <message>
        <source>The height is the area under the graph. The triangle up to the top makes {apex_height}, and the one below the axis takes it all back.</source>
        <translation>高度是图像下的面积。到最高点为止的三角形面积是 {apex_height}，轴下方的三角形又把它全部抵消。</translation>
    </message>
    <message>
        <source>Drag the cursor to watch the area rise and fall.</source>
        <translation>拖动光标，观察面积先增后减。</translation>
    </message>
    <message>
        <source>On a train, under a plane</source>
        <translation>在火车上，在飞机下</translation>
    </message>
    <message>
        <source>One throw, seen from the ground and by someone who travels with it.</source>
        <translation>同一个抛体，分别从地面和随行者的角度来看。</translation>
    </message>
    <message>
        <source>A thing that is let go keeps the velocity of whatever carried it.</source>
        <translation>被释放的物体保持着载体的速度。</translation>
    </message>
    <message>
        <source>What you let go of is left behind.</source>
        <translation>松手的东西会被甩在后面。</translation>
    </message>
    <message>
        <source>Let a pupil walk steadily across the room and toss a ball straight up.</source>
        <translation>请一名学生匀速走过教室，同时竖直上抛一个球。</translation>
    </message>
    <message>
        <source>Straight up, on a train</source>
        <translation>在火车上竖直上抛</translation>
    </message>
    <message>
        <source>The train runs at a steady {launcher_vx}. A passenger throws a ball straight up at {speed}. Where does it come down?</source>
        <translation>火车以 {launcher_vx} 匀速行驶。乘客以 {speed} 竖直上抛一个球。球会落在哪里？</translation>
    </message>
    <message>
        <source>Right by the passenger. The ball keeps the train’s speed, so both travel {range}.</source>
        <translation>就落在乘客身边。球保持着火车的速度，两者都前进了 {range}。</translation>
    </message>
    <message>
        <source>Ask what would change if the train braked.</source>
        <translation>问问如果火车刹车，结果会怎样。</translation>
    </message>
    <message>
        <source>Behind the passenger</source>
        <translation>乘客后面</translation>
    </message>
    <message>
        <source>The ball had the train’s speed before it was thrown, and nothing takes that away.</source>
        <translation>球在抛出前就有火车的速度，没有什么把它夺走。</translation>
    </message>
    <message>
        <source>By the passenger</source>
        <translation>乘客身边</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>乘客前面</translation>
    </message>
    <message>
        <source>The throw was straight up, so it added nothing to the speed across.</source>
        <translation>球是竖直上抛的，水平速度没有增加。</translation>
    </message>
    <message>
        <source>What does the passenger see?</source>
        <translation>乘客看到什么？</translation>
    </message>
    <message>
        <source>One sees a parabola and the other a straight line, but both see the same rise and fall, in {flight_time}.</source>
        <translation>一人看到抛物线，另一人看到直线，但看到的升降相同，用时都是 {flight_time}。</translation>
    </message>
    <message>
        <source>Neither view is the wrong one.</source>
        <translation>两种看法都没有错。</translation>
    </message>
    <message>
        <source>A parcel from a plane</source>
        <translation>飞机空投包裹</translation>
    </message>
    <message>
        <source>A plane flies level at {speed}, {height} up, and lets a parcel go. Which path does someone on the ground see, and how far does it go?</source>
        <translation>飞机在 {height} 高处以 {speed} 水平飞行，放下一个包裹。地面上的人看到哪条路径？它能飞多远？</translation>
    </message>
    <message>
        <source>It stays under the plane all the way down, so it must be let go {range} early.</source>
        <translation>它在下落过程中始终位于飞机正下方，所以必须提前 {range} 投放。</translation>
    </message>
    <message>
        <source>Films shot from the plane make it look as if the parcel falls straight down or backwards.</source>
        <translation>从飞机上拍的影片让包裹看起来是竖直下落或向后落的。</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>向后</translation>
    </message>
    <message>
        <source>Only air could push it back, and even then only from the pilot’s point of view.</source>
        <translation>只有空气能把它往后推，而且那也只是从飞行员的角度看。</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>竖直向下</translation>
    </message>
    <message>
        <source>That is what the pilot sees. From the ground it still has the plane’s speed.</source>
        <translation>那是飞行员看到的。从地面看，它仍有飞机的速度。</translation>
    </message>
    <message>
        <source>Throws that land lower than they start.</source>
        <translation>落点低于起点的抛体。</translation>
    </message>
    <message>
        <source>Find a flight time from a quadratic, and choose the root that makes sense.</source>
        <translation>用二次方程求飞行时间，并选出合理的根。</translation>
    </message>
    <message>
        <source>The way down always takes as long as the way up.</source>
        <translation>下落和上升的时间总是相同。</translation>
    </message>
    <message>
        <source>Open the step for the flight time with Why?, and ask what the other root means.</source>
        <translation>用“为什么？”展开飞行时间那一步，问问另一个根是什么意思。</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed} and {angle} from a cliff {height} high. Mark where it meets the water. How long is it in the air?</source>
        <translation>石块以 {speed}、{angle} 从 {height} 高的悬崖抛出。标出它的落水点。它在空中多久？</translation>
    </message>
    <message>
        <source>It rises for {apex_time} and lands after {flight_time}. The way down is longer, so the top is not halfway.</source>
        <translation>它上升 {apex_time}，在 {flight_time} 后落水。下落的路更长，所以最高点不在中间。</translation>
    </message>
    <message>
        <source>Twice the time to the top only brings it back level with the cliff.</source>
        <translation>上升时间的两倍只能让它回到崖顶的高度。</translation>
    </message>
    <message>
        <source>Up or down?</source>
        <translation>向上还是向下？</translation>
    </message>
    <message>
        <source>Two stones leave the cliff at {speed}, one upwards and one downwards. Which hits the water faster, and how fast?</source>
        <translation>两个石块都以 {speed} 离开悬崖，一个斜向上，一个斜向下。哪个入水更快？有多快？</translation>
    </message>
    <message>
        <source>Both hit at {impact_speed}. The first passes the cliff top again just as fast as the second left it.</source>
        <translation>两者入水速度都是 {impact_speed}。第一个石块回到崖顶高度时，速度与第二个出发时一样。</translation>
    </message>
    <message>
        <source>Energy gives the same answer in one line.</source>
        <translation>用能量一行就能得到同样的答案。</translation>
    </message>
    <message>
        <source>The upward one</source>
        <translation>向上抛的</translation>
    </message>
    <message>
        <source>It falls farther, but it lost just that much speed on the way up.</source>
        <translation>它下落得更多，但上升时恰好损失了那么多速度。</translation>
    </message>
    <message>
        <source>The downward one</source>
        <translation>向下抛的</translation>
    </message>
    <message>
        <source>It gets there sooner, which is not the same as faster.</source>
        <translation>它到得更早，但这不等于更快。</translation>
    </message>
    <message>
        <source>Equally fast</source>
        <translation>一样快</translation>
    </message>
    <message>
        <source>Thrown upwards</source>
        <translation>向上抛</translation>
    </message>
    <message>
        <source>A ball rolls off a level cliff {height} high, and lands {range} out. How fast was it going?</source>
        <translation>球从 {height} 高的水平崖顶滚落，落在 {range} 远处。它原来的速度是多少？</translation>
    </message>
    <message>
        <source>The fall takes {flight_time} whatever its speed. To cover {range} in that time it needs {speed}.</source>
        <translation>不论速度多大，下落都需要 {flight_time}。要在这段时间内走完 {range}，速度须为 {speed}。</translation>
    </message>
    <message>
        <source>The time links the two directions. Find it first.</source>
        <translation>时间把两个方向联系起来。先求时间。</translation>
    </message>
    <message>
        <source>How far does it go?</source>
        <translation>它能飞多远？</translation>
    </message>
    <message>
        <source>Build the formula for the range, and use it.</source>
        <translation>推导射程公式并加以运用。</translation>
    </message>
    <message>
        <source>Derive R = v₀² sin 2θ / g, and read from it how the range scales.</source>
        <translation>推导 R = v₀² sin 2θ / g，并从中看出射程如何变化。</translation>
    </message>
    <message>
        <source>Twice the speed gives twice the range.</source>
        <translation>速度加倍，射程也加倍。</translation>
    </message>
    <message>
        <source>Ctrl+D opens every line of the algebra. In homework a formula is as good an answer as a number.</source>
        <translation>Ctrl+D 可展开每一行代数。作业中公式和数值一样可以作为答案。</translation>
    </message>
    <message>
        <source>Time first, then distance</source>
        <translation>先求时间，再求距离</translation>
    </message>
    <message>
        <source>A cannon fires at {speed} and {angle} over level ground. How long is the ball in the air, and how far does it go?</source>
        <translation>大炮以 {speed}、{angle} 在平地上发射。炮弹在空中多久？能飞多远？</translation>
    </message>
    <message>
        <source>The vertical motion gives {flight_time}, and the motion across then gives $R = v_0^2 sin(2θ)/g = {range}$.</source>
        <translation>竖直运动给出 {flight_time}，再由水平运动得到 $R = v_0^2 sin(2θ)/g = {range}$。</translation>
    </message>
    <message>
        <source>Let the class put the two formulas together before you show it.</source>
        <translation>先让学生自己把两个公式合起来，再揭示。</translation>
    </message>
    <message>
        <source>More powder</source>
        <translation>更多火药</translation>
    </message>
    <message>
        <source>The first shot left at {1.speed}. This one leaves at {speed}, at the same angle. How much farther does it go?</source>
        <translation>第一发以 {1.speed} 射出。这一发以 {speed}、同样的角度射出。射程变为多少？</translation>
    </message>
    <message>
        <source>{range / 1.range} times as far: it goes across faster, and stays up longer too. So $R ∝ v_0^2$.</source>
        <translation>是原来的 {range / 1.range} 倍：水平速度更大，在空中也更久。所以 $R ∝ v_0^2$。</translation>
    </message>
    <message>
        <source>Point to the two places where the speed enters the working.</source>
        <translation>指出速度在推导中出现的两处。</translation>
    </message>
    <message>
        <source>Twice as far</source>
        <translation>两倍</translation>
    </message>
    <message>
        <source>That counts the speed across, and forgets the longer time in the air.</source>
        <translation>这只考虑了水平速度，忘了飞行时间也变长了。</translation>
    </message>
    <message>
        <source>Four times as far</source>
        <translation>四倍</translation>
    </message>
    <message>
        <source>Less than twice</source>
        <translation>不到两倍</translation>
    </message>
    <message>
        <source>Air would take some away, but there is none here.</source>
        <translation>空气会使射程减小，但这里没有空气。</translation>
    </message>
    <message>
        <source>The first shot</source>
        <translation>第一发</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>在月球上</translation>
    </message>
    <message>
        <source>The same shot is fired on the Moon, where $g = {gravity}$. How many times as far does it go as on the Earth?</source>
        <translation>同样的炮弹在月球上发射，那里 $g = {gravity}$。射程是地球上的几倍？</translation>
    </message>
    <message>
        <source>{range / 1.range} times as far, since $R ∝ 1/g$.</source>
        <translation>是 {range / 1.range} 倍，因为 $R ∝ 1/g$。</translation>
    </message>
    <message>
        <source>The path keeps its shape. Only its size changes.</source>
        <translation>轨迹形状不变，只是大小改变。</translation>
    </message>
    <message>
        <source>On the Earth</source>
        <translation>在地球上</translation>
    </message>
    <message>
        <source>Choosing the angle</source>
        <translation>选择角度</translation>
    </message>
    <message>
        <source>How the range depends on the launch angle.</source>
        <translation>射程如何随发射角变化。</translation>
    </message>
    <message>
        <source>Explain why the range has a greatest value, and when its angle changes.</source>
        <translation>解释射程为什么有最大值，以及最佳角度何时改变。</translation>
    </message>
    <message>
        <source>The best angle is always 45°.</source>
        <translation>最佳角度总是 45°。</translation>
    </message>
    <message>
        <source>A garden hose shows all three slides.</source>
        <translation>用一根水管就能演示这三张幻灯片。</translation>
    </message>
    <message>
        <source>A low shot and a high one</source>
        <translation>一低一高</translation>
    </message>
    <message>
        <source>The high shot has more time and less speed across, in just the same proportion.</source>
        <translation>高的那一发时间更长、水平速度更小，两者恰好成反比。</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>更近</translation>
    </message>
    <message>
        <source>It goes across more slowly, but it has longer to do so.</source>
        <translation>它的水平速度较小，但飞行时间更长。</translation>
    </message>
    <message>
        <source>In the same place</source>
        <translation>同一处</translation>
    </message>
    <message>
        <source>Farther</source>
        <translation>更远</translation>
    </message>
    <message>
        <source>It stays up longer, but it goes across more slowly.</source>
        <translation>它在空中更久，但水平速度较小。</translation>
    </message>
    <message>
        <source>The low shot</source>
        <translation>低的一发</translation>
    </message>
    <message>
        <source>The farthest shot</source>
        <translation>最远的一发</translation>
    </message>
    <message>
        <source>Sketch the range against the launch angle. At {speed}, which angle fires farthest?</source>
        <translation>画出射程随发射角变化的草图。速度为 {speed} 时，哪个角度射得最远？</translation>
    </message>
    <message>
        <source>{angle}, where $sin(2θ)$ is greatest. It reaches {range}.</source>
        <translation>是 {angle}，此时 $sin(2θ)$ 最大。射程为 {range}。</translation>
    </message>
    <message>
        <source>The peak is flat: a few degrees off costs almost nothing.</source>
        <translation>峰顶很平：偏差几度几乎没有损失。</translation>
    </message>
    <message>
        <source>A shot leaves the hand {height} above the ground, at {speed}. What is the best angle now?</source>
        <translation>铅球在离地 {height} 处以 {speed} 出手。现在的最佳角度是多少？</translation>
    </message>
    <message>
        <source>A little lower: {angle}. The height gives it time for nothing, so more of the speed can go across.</source>
        <translation>略低一些：{angle}。高度白送了一段时间，所以可以把更多速度用在水平方向。</translation>
    </message>
    <message>
        <source>Raise the launch and watch the best angle fall.</source>
        <translation>提高出手点，观察最佳角度变小。</translation>
    </message>
    <message>
        <source>That holds only when it lands at the height that it left.</source>
        <translation>只有落点与起点等高时才是这样。</translation>
    </message>
    <message>
        <source>It already has extra time from the height. What it lacks is speed across.</source>
        <translation>高度已经给了它额外的时间。它缺的是水平速度。</translation>
    </message>
    <message>
        <source>One parabola, three ways</source>
        <translation>一条抛物线，三种写法</translation>
    </message>
    <message>
        <source>The path as a quadratic, for a mathematics class.</source>
        <translation>把轨迹看作二次函数，适合数学课。</translation>
    </message>
    <message>
        <source>Read the start, the top and the landing from the standard, vertex and factored forms.</source>
        <translation>从一般式、顶点式和交点式读出起点、最高点和落点。</translation>
    </message>
    <message>
        <source>The three forms are three different curves.</source>
        <translation>三种形式是三条不同的曲线。</translation>
    </message>
    <message>
        <source>After the answer, All steps shows the three forms with today’s numbers.</source>
        <translation>揭示答案后，“全部步骤”会用当前数值给出三种形式。</translation>
    </message>
    <message>
        <source>Where is the vertex?</source>
        <translation>顶点在哪里？</translation>
    </message>
    <message>
        <source>The path is $y = ax^2 + bx + c$, for a throw from {height} at {speed} and {angle}. Where is its vertex?</source>
        <translation>从 {height} 高处以 {speed}、{angle} 抛出，轨迹为 $y = ax^2 + bx + c$。它的顶点在哪里？</translation>
    </message>
    <message>
        <source>At {apex_x} across and {apex_height} up. The vertex form $y = a(x - p)^2 + q$ shows both at a glance.</source>
        <translation>在水平 {apex_x}、高 {apex_height} 处。顶点式 $y = a(x - p)^2 + q$ 一眼就能看出这两个值。</translation>
    </message>
    <message>
        <source>The standard form shows only the start: c is the launch height.</source>
        <translation>一般式只显示起点：c 就是抛出高度。</translation>
    </message>
    <message>
        <source>Two roots, one landing</source>
        <translation>两个根，一个落点</translation>
    </message>
    <message>
        <source>The factored form is $y = a(x - r)(x - s)$. One root is the landing: find it. What is the other?</source>
        <translation>交点式为 $y = a(x - r)(x - s)$。一个根是落点，把它求出来。另一个根是什么？</translation>
    </message>
    <message>
        <source>It lands at {range}. The other root lies behind the thrower, where the same parabola would have left the ground.</source>
        <translation>它落在 {range} 处。另一个根在投掷者身后，是同一条抛物线本该离开地面的位置。</translation>
    </message>
    <message>
        <source>The vertex lies midway between the two roots.</source>
        <translation>顶点位于两根的正中间。</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>抛出点</translation>
    </message>
    <message>
        <source>A root has a height of zero, and the launch is above the ground.</source>
        <translation>根处的高度为零，而抛出点在地面上方。</translation>
    </message>
    <message>
        <source>Behind the thrower</source>
        <translation>在投掷者身后</translation>
    </message>
    <message>
        <source>There is no other</source>
        <translation>没有另一个根</translation>
    </message>
    <message>
        <source>The parabola goes on to the left, although the ball never did.</source>
        <translation>抛物线向左延伸，只是球没有经过那里。</translation>
    </message>
    <message>
        <source>Hitting a target</source>
        <translation>击中目标</translation>
    </message>
    <message>
        <source>Aiming, and two challenges with one shot each.</source>
        <translation>瞄准，以及两道只有一次机会的挑战。</translation>
    </message>
    <message>
        <source>Find the launch that takes a throw through a given point.</source>
        <translation>求出使抛体经过给定点的发射条件。</translation>
    </message>
    <message>
        <source>To hit a thing, point at it.</source>
        <translation>想击中什么，就对准什么。</translation>
    </message>
    <message>
        <source>The last two slides are challenges when they are set as homework.</source>
        <translation>作为作业布置时，最后两张幻灯片是挑战题。</translation>
    </message>
    <message>
        <source>The cannon points straight at the target, and fires at {speed}. How high is the shot when it has gone 25 m across?</source>
        <translation>大炮正对目标，以 {speed} 发射。炮弹水平前进 25 m 时有多高？</translation>
    </message>
    <message>
        <source>Only {y at x=25}, with the target at {target_y}. It has fallen below the aim line, as far as anything dropped in that time.</source>
        <translation>只有 {y at x=25}，而目标高 {target_y}。它落到了瞄准线下方，下落量与同一时间内的自由落体相同。</translation>
    </message>
    <message>
        <source>A faster shot misses by less, but it always misses.</source>
        <translation>炮弹越快偏得越少，但总是打不中。</translation>
    </message>
    <message>
        <source>Which angle hits it?</source>
        <translation>哪个角度能击中？</translation>
    </message>
    <message>
        <source>The target is {target_x} away and {target_y} up. The cannon fires at {speed}. Find an angle that hits it. Is there only one?</source>
        <translation>目标在 {target_x} 远、{target_y} 高处。大炮以 {speed} 发射。求能击中它的角度。只有一个吗？</translation>
    </message>
    <message>
        <source>There are two, since the equation is a quadratic in $tan θ$: a low arc at {angle}, and a high one.</source>
        <translation>有两个，因为方程是关于 $tan θ$ 的二次方程：{angle} 的低弧线，还有一条高弧线。</translation>
    </message>
    <message>
        <source>Slow the shot until the two arcs become one.</source>
        <translation>减小速度，直到两条弧线合为一条。</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>罚球</translation>
    </message>
    <message>
        <source>She lets go at {height} and {angle}. The hoop is {target_x} away and {target_y} up. How fast must she throw?</source>
        <translation>她在 {height} 高处以 {angle} 出手。篮圈在 {target_x} 远、{target_y} 高处。她该以多大速度投出？</translation>
    </message>
    <message>
        <source>At {speed}. The hoop forgives only about one per cent either way.</source>
        <translation>速度为 {speed}。篮圈只容许大约百分之一的偏差。</translation>
    </message>
    <message>
        <source>Ask why good players throw high.</source>
        <translation>问问为什么好球员都投得高。</translation>
    </message>
    <message>
        <source>The monkey and the banana</source>
        <translation>猴子与香蕉</translation>
    </message>
    <message>
        <source>Feed a monkey that lets go as you fire.</source>
        <translation>给一只在你发射时松手的猴子送香蕉。</translation>
    </message>
    <message>
        <source>Two things that fall together keep their places relative to each other.</source>
        <translation>一起下落的两个物体，相对位置不受重力影响。</translation>
    </message>
    <message>
        <source>You must aim below a falling target.</source>
        <translation>必须瞄准下落目标的下方。</translation>
    </message>
    <message>
        <source>Set gravity to its least after the first slide: the aim still works.</source>
        <translation>第一张之后把重力调到最小：这样瞄准仍然有效。</translation>
    </message>
    <message>
        <source>Where does the banana go?</source>
        <translation>香蕉飞到哪里？</translation>
    </message>
    <message>
        <source>The cannon points straight at the monkey, who lets go just as it fires. Where does the banana pass?</source>
        <translation>大炮正对着猴子，猴子在发射的瞬间松手。香蕉从哪里经过？</translation>
    </message>
    <message>
        <source>The monkey catches it. Both fall the same distance below the aim line in the same time.</source>
        <translation>猴子接住了它。在同样的时间里，两者从瞄准线下落了同样的距离。</translation>
    </message>
    <message>
        <source>Playing pauses at the catch. Compare the two falls there.</source>
        <translation>接住时播放会暂停。在那里比较两者的下落量。</translation>
    </message>
    <message>
        <source>Over its head</source>
        <translation>从头顶飞过</translation>
    </message>
    <message>
        <source>The monkey falls, but the banana falls from its line just as far.</source>
        <translation>猴子在下落，但香蕉也从瞄准线下落了同样多。</translation>
    </message>
    <message>
        <source>Into its hands</source>
        <translation>正好到手里</translation>
    </message>
    <message>
        <source>Under its feet</source>
        <translation>从脚下飞过</translation>
    </message>
    <message>
        <source>That would be so if the monkey held on.</source>
        <translation>猴子不松手才会这样。</translation>
    </message>
    <message>
        <source>The aim is the same, but the banana leaves at only {speed}. How high is it when it gets to the tree, 20 m away?</source>
        <translation>瞄准方向不变，但香蕉的速度只有 {speed}。它到达 20 m 外的树时有多高？</translation>
    </message>
    <message>
        <source>At {y at x=20}, and so is the monkey. A slower shot meets it lower down.</source>
        <translation>在 {y at x=20} 高处，猴子也在那里。速度越慢，相遇点越低。</translation>
    </message>
    <message>
        <source>Drag the speed, and watch the meeting slide down the monkey’s fall.</source>
        <translation>拖动速度，观察相遇点沿猴子的下落路线下移。</translation>
    </message>
    <message>
        <source>Can it fail?</source>
        <translation>会失败吗？</translation>
    </message>
    <message>
        <source>Now the banana leaves at {speed}. Where does it come down?</source>
        <translation>现在香蕉以 {speed} 射出。它落在哪里？</translation>
    </message>
    <message>
        <source>After {range}, short of the tree. The aim fails only because the ground gets in the way.</source>
        <translation>落在 {range} 处，还没到树下。瞄准失败只是因为地面挡住了。</translation>
    </message>
    <message>
        <source>Over a deep enough pit, any speed would do.</source>
        <translation>如果下面有足够深的坑，任何速度都行。</translation>
    </message>
    <message>
        <source>Two balls in the air</source>
        <translation>空中的两个球</translation>
    </message>
    <message>
        <source>When and where two throws meet.</source>
        <translation>两个抛体何时何地相遇。</translation>
    </message>
    <message>
        <source>Use relative motion, in which gravity drops out.</source>
        <translation>运用相对运动，其中重力被消去。</translation>
    </message>
    <message>
        <source>If the paths cross, the balls collide.</source>
        <translation>轨迹相交，两球就会相撞。</translation>
    </message>
    <message>
        <source>After the first slide, use Add &gt; A moving observer to ride on one of the balls.</source>
        <translation>第一张之后，用“添加”里的运动观察者，坐到其中一个球上看。</translation>
    </message>
    <message>
        <source>Do they collide?</source>
        <translation>它们会相撞吗？</translation>
    </message>
    <message>
        <source>Two cannons fire at each other at the same instant, at {speed} and {b_speed}. Their paths cross. Do the balls collide?</source>
        <translation>两门大炮同时对射，速度分别为 {speed} 和 {b_speed}。两条轨迹相交。两球会相撞吗？</translation>
    </message>
    <message>
        <source>No: they pass the crossing at different times, and are never closer than {closest_distance}.</source>
        <translation>不会：它们经过交点的时刻不同，最近也相距 {closest_distance}。</translation>
    </message>
    <message>
        <source>They collide only if their vertical speeds match. Let the class find such a pair.</source>
        <translation>只有竖直速度相同时才会相撞。让学生找出这样的一组值。</translation>
    </message>
    <message>
        <source>Yes, where they cross</source>
        <translation>会，在交点处</translation>
    </message>
    <message>
        <source>A path says where, but not when. They must be there at the same time.</source>
        <translation>轨迹只说明位置，不说明时刻。两球必须同时到达那里。</translation>
    </message>
    <message>
        <source>No, they miss</source>
        <translation>不会，它们错过了</translation>
    </message>
    <message>
        <source>Up meets down</source>
        <translation>一上一下</translation>
    </message>
    <message>
        <source>One ball is fired straight up at {speed}, just as another is dropped from {b_height} above it. When do they meet?</source>
        <translation>一个球以 {speed} 竖直上抛，同时另一个球从它正上方 {b_height} 处落下。它们何时相遇？</translation>
    </message>
    <message>
        <source>After {closest_time}. Gravity pulls both alike, so the gap closes at a steady {speed}.</source>
        <translation>在 {closest_time} 后。重力对两者的作用相同，所以间距以 {speed} 匀速缩小。</translation>
    </message>
    <message>
        <source>Change gravity: the place changes, and the time does not.</source>
        <translation>改变重力：相遇的位置改变，时间不变。</translation>
    </message>
    <message>
        <source>On a hillside</source>
        <translation>在山坡上</translation>
    </message>
    <message>
        <source>Throwing up a hill and down it.</source>
        <translation>向坡上和坡下抛射。</translation>
    </message>
    <message>
        <source>Find where a parabola meets a sloping line.</source>
        <translation>求抛物线与斜线的交点。</translation>
    </message>
    <message>
        <source>A throw always lands on its way down, at its starting height.</source>
        <translation>抛体总是在下落途中、在起点的高度落地。</translation>
    </message>
    <message>
        <source>The best angle halves the angle between the slope and the vertical. Let the class find that rule.</source>
        <translation>最佳方向平分坡面与竖直方向的夹角。让学生自己发现这条规律。</translation>
    </message>
    <message>
        <source>The ground rises at {slope}. The cannon fires at {speed} and {angle}. Mark where the ball lands. How long does it fly?</source>
        <translation>地面以 {slope} 上升。大炮以 {speed}、{angle} 发射。标出落点。它飞行多久？</translation>
    </message>
    <message>
        <source>The hill comes up to meet it after {flight_time}, {range} across.</source>
        <translation>{flight_time} 后它碰到山坡，水平距离为 {range}。</translation>
    </message>
    <message>
        <source>Steepen the hill until the ball lands while it is still rising.</source>
        <translation>加大坡度，直到球还在上升时就落地。</translation>
    </message>
    <message>
        <source>The ground now slopes at {slope}. Which launch angle reaches farthest down it?</source>
        <translation>现在地面坡度为 {slope}。哪个发射角射得最远？</translation>
    </message>
    <message>
        <source>{angle}, which is halfway between the slope and straight up.</source>
        <translation>是 {angle}，正好平分坡面与竖直向上的方向。</translation>
    </message>
    <message>
        <source>Move the slope through zero, and then uphill.</source>
        <translation>把坡度调过零，再调成上坡。</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>弹跳的球</translation>
    </message>
    <message>
        <source>Each bounce is a smaller copy of the last.</source>
        <translation>每次弹跳都是上一次的缩小版。</translation>
    </message>
    <message>
        <source>Use the bounciness, and sum a geometric series.</source>
        <translation>运用恢复系数，并求等比级数的和。</translation>
    </message>
    <message>
        <source>Endless bounces must take for ever.</source>
        <translation>无穷多次弹跳必定永不停止。</translation>
    </message>
    <message>
        <source>Drop a real ball beside a metre rule first, and find its bounciness.</source>
        <translation>先在米尺旁让真实的球落下，测出它的恢复系数。</translation>
    </message>
    <message>
        <source>The first rebound</source>
        <translation>第一次反弹</translation>
    </message>
    <message>
        <source>A ball falls from {height}. It leaves the floor at {restitution} of the speed at which it arrived. How much of its height does it get back?</source>
        <translation>球从 {height} 高处落下。它离开地面的速度是到达时的 {restitution} 倍。它能回到原高度的多少？</translation>
    </message>
    <message>
        <source>Less than that share: the height goes with the square of the speed, so it keeps $e^2$ of it.</source>
        <translation>比这个比例小：高度与速度的平方成正比，所以只保留 $e^2$。</translation>
    </message>
    <message>
        <source>Read two heights from the chart and divide them.</source>
        <translation>从图像上读出两个高度，再相除。</translation>
    </message>
    <message>
        <source>The same share, $e$</source>
        <translation>同样的比例 $e$</translation>
    </message>
    <message>
        <source>That is the share of the speed. Half the speed reaches only a quarter of the height.</source>
        <translation>那是速度的比例。一半的速度只能到达四分之一的高度。</translation>
    </message>
    <message>
        <source>Less, $e^2$</source>
        <translation>更少，$e^2$</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Each bounce turns some of its energy into warmth and sound.</source>
        <translation>每次弹跳都把一部分能量变成热和声。</translation>
    </message>
    <message>
        <source>Does it ever stop?</source>
        <translation>它会停下来吗？</translation>
    </message>
    <message>
        <source>Each bounce lasts {restitution} times as long as the one before. The ball falls from {height}. For how long does it bounce?</source>
        <translation>每次弹跳的时间是上一次的 {restitution} 倍。球从 {height} 高处落下。它一共弹跳多久？</translation>
    </message>
    <message>
        <source>For {total_time}. The bounces never run out, but their times make a geometric series with a finite sum.</source>
        <translation>共 {total_time}。弹跳次数没有尽头，但各次时间构成等比级数，其和有限。</translation>
    </message>
    <message>
        <source>Listen to a table-tennis ball: the clicks run together, and stop.</source>
        <translation>听一听乒乓球：响声越来越密，然后停止。</translation>
    </message>
    <message>
        <source>Measuring g</source>
        <translation>测量 g</translation>
    </message>
    <message>
        <source>Match a model to the points of a tracked throw. The data here are simulated.</source>
        <translation>让模型与跟踪得到的点吻合。这里的数据是模拟的。</translation>
    </message>
    <message>
        <source>Get g from measurements, with its uncertainty.</source>
        <translation>由测量数据求出 g 及其不确定度。</translation>
    </message>
    <message>
        <source>A good fit goes through every point.</source>
        <translation>好的拟合必须经过每一个点。</translation>
    </message>
    <message>
        <source>Gravity: the launch sets how the path starts, and $g$ how quickly it bends away.</source>
        <translation>重力：发射条件决定轨迹如何开始，$g$ 决定它弯得多快。</translation>
    </message>
    <message>
        <source>Match the first few points with the speed and the angle, and only then touch gravity.</source>
        <translation>先用速度和角度对准最初几个点，然后再调重力。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>It also changes how far apart the first points are.</source>
        <translation>它还会改变最初几个点的间距。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>It turns the start of the path as well.</source>
        <translation>它还会改变轨迹起始的方向。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Estimate $g$ from the slope of the vertical velocity. If the model is right, what should be left over?</source>
        <translation>由竖直速度的斜率估计 $g$。如果模型正确，剩下的残差应该是什么样？</translation>
    </message>
    <message>
        <source>Only scatter, with no pattern. The slope gives $g$, and the scatter its uncertainty.</source>
        <translation>只有无规律的散布。斜率给出 $g$，散布给出它的不确定度。</translation>
    </message>
    <message>
        <source>A bow in the residuals would mean that something is missing, such as air.</source>
        <translation>残差若呈弓形，说明漏掉了什么，比如空气。</translation>
    </message>
    <message>
        <source>Nothing at all</source>
        <translation>什么都不剩</translation>
    </message>
    <message>
        <source>Every measurement has some error. A curve through them all would follow the errors too.</source>
        <translation>每次测量都有误差。经过所有点的曲线也会跟着误差走。</translation>
    </message>
    <message>
        <source>Scatter with no pattern</source>
        <translation>无规律的散布</translation>
    </message>
    <message>
        <source>Now with air</source>
        <translation>加上空气</translation>
    </message>
    <message>
        <source>What drag does to a flight and to a fall.</source>
        <translation>空气阻力如何影响飞行和下落。</translation>
    </message>
    <message>
        <source>Describe a flight with drag, and find a terminal speed.</source>
        <translation>描述有阻力的飞行，并求出收尾速度。</translation>
    </message>
    <message>
        <source>Air only makes the same parabola smaller.</source>
        <translation>空气只是让同一条抛物线变小。</translation>
    </message>
    <message>
        <source>No formula gives these paths, so the program follows them in small steps. Say so.</source>
        <translation>这些轨迹没有公式，程序是一小步一小步算出来的。请向学生说明。</translation>
    </message>
    <message>
        <source>The dashed path is a hit at {speed} with no air. Sketch the real one. What is its shape?</source>
        <translation>虚线是没有空气时以 {speed} 击出的轨迹。画出真实的轨迹。它是什么形状？</translation>
    </message>
    <message>
        <source>It comes down more steeply than it went up, and lands at {range} in place of {1.range}.</source>
        <translation>它下落时比上升时更陡，落在 {range} 处，而不是 {1.range}。</translation>
    </message>
    <message>
        <source>The chart shows why: the speed across keeps falling.</source>
        <translation>图像说明了原因：水平速度一直在减小。</translation>
    </message>
    <message>
        <source>A smaller parabola</source>
        <translation>较小的抛物线</translation>
    </message>
    <message>
        <source>A parabola needs a steady speed across, and the air keeps taking that away.</source>
        <translation>抛物线要求水平速度不变，而空气不断使它减小。</translation>
    </message>
    <message>
        <source>Steeper coming down</source>
        <translation>下落时更陡</translation>
    </message>
    <message>
        <source>Steeper going up</source>
        <translation>上升时更陡</translation>
    </message>
    <message>
        <source>It is fastest across at the start, so that is where the path is flattest.</source>
        <translation>开始时水平速度最大，所以那里的轨迹最平。</translation>
    </message>
    <message>
        <source>A skydiver of {mass} steps from a balloon. Sketch her speed against time. What is the fastest that she can fall?</source>
        <translation>质量 {mass} 的跳伞者跨出热气球。画出她的速率随时间变化的草图。她最快能落多快？</translation>
    </message>
    <message>
        <source>{terminal_speed}. Drag grows with speed until it equals her weight, and then she speeds up no more.</source>
        <translation>是 {terminal_speed}。阻力随速度增大，直到等于她的重力，此后她不再加速。</translation>
    </message>
    <message>
        <source>No net force does not mean no motion.</source>
        <translation>合力为零不等于不运动。</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>How a spinning ball leaves its parabola.</source>
        <translation>旋转的球如何偏离抛物线。</translation>
    </message>
    <message>
        <source>Lift acts across the motion, and the spin decides which way.</source>
        <translation>升力垂直于运动方向，旋转决定它朝哪一边。</translation>
    </message>
    <message>
        <source>Spin matters only once the ball bounces.</source>
        <translation>旋转只在球弹起时才起作用。</translation>
    </message>
    <message>
        <source>The lift follows a fit for baseballs, so take the numbers as rough.</source>
        <translation>升力采用的是棒球的拟合公式，所以数值只是大致的。</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>下旋</translation>
    </message>
    <message>
        <source>The dashed path is a golf drive at {speed} with no spin. Now it has backspin. Where does it land?</source>
        <translation>虚线是以 {speed} 击出、不旋转的高尔夫球。现在它带有下旋。它落在哪里？</translation>
    </message>
    <message>
        <source>At {range} in place of {1.range}. Backspin turns the air downwards, so the air holds the ball up.</source>
        <translation>落在 {range} 处，而不是 {1.range}。下旋把空气推向下方，空气就把球托起。</translation>
    </message>
    <message>
        <source>Pause in mid-flight, and look at the three forces.</source>
        <translation>在飞行途中暂停，观察三个力。</translation>
    </message>
    <message>
        <source>Backspin holds a ball back when it bounces. In the air it lifts.</source>
        <translation>下旋在球弹起时使它减速。在空中它产生升力。</translation>
    </message>
    <message>
        <source>In a vacuum, yes. In air the spin gives a force.</source>
        <translation>在真空中是这样。在空气中旋转会产生力。</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>不旋转</translation>
    </message>
    <message>
        <source>A free kick</source>
        <translation>任意球</translation>
    </message>
    <message>
        <source>With no spin this kick goes over the bar. Which spin could bring it under?</source>
        <translation>不旋转时，这一脚会高出横梁。哪种旋转能让它钻入球门？</translation>
    </message>
    <message>
        <source>Topspin. Its lift points down, so the ball can be struck hard and still dip.</source>
        <translation>上旋。它的升力向下，所以球可以踢得很重却仍会下坠。</translation>
    </message>
    <message>
        <source>Bring the spin back towards zero until it hits the bar.</source>
        <translation>把旋转调回零附近，直到球击中横梁。</translation>
    </message>
    <message>
        <source>Topspin</source>
        <translation>上旋</translation>
    </message>
    <message>
        <source>That lifts it, and sends it higher still.</source>
        <translation>那会把球托起，使它飞得更高。</translation>
    </message>
    <message>
        <source>No two shots alike</source>
        <translation>没有两发完全相同</translation>
    </message>
    <message>
        <source>Small errors in the launch, and what they do to the range.</source>
        <translation>发射时的小误差，以及它们对射程的影响。</translation>
    </message>
    <message>
        <source>An error matters as much as the slope of the result against it.</source>
        <translation>误差的影响大小取决于结果对它的斜率。</translation>
    </message>
    <message>
        <source>The same error always does the same harm.</source>
        <translation>同样的误差总是造成同样的偏差。</translation>
    </message>
    <message>
        <source>Compare with the class’s own shots from a spring launcher.</source>
        <translation>与班级用弹簧发射器得到的结果作比较。</translation>
    </message>
    <message>
        <source>An unsteady aim</source>
        <translation>不稳的瞄准</translation>
    </message>
    <message>
        <source>The aim wobbles by a couple of degrees. Near which angle do the shots land closest together?</source>
        <translation>瞄准方向有两度左右的晃动。在哪个角度附近落点最集中？</translation>
    </message>
    <message>
        <source>Near 45°. The range is at its peak there, so a small change of angle hardly changes it.</source>
        <translation>在 45° 附近。那里射程处于峰值，角度稍有变化几乎不影响它。</translation>
    </message>
    <message>
        <source>Near 15°</source>
        <translation>15° 附近</translation>
    </message>
    <message>
        <source>The shots are short, but the range changes fastest with the angle there.</source>
        <translation>那里射程短，但射程随角度变化得最快。</translation>
    </message>
    <message>
        <source>Near 45°</source>
        <translation>45° 附近</translation>
    </message>
    <message>
        <source>It is all the same</source>
        <translation>都一样</translation>
    </message>
    <message>
        <source>The same wobble matters more where the range changes faster.</source>
        <translation>射程变化越快的地方，同样的晃动影响越大。</translation>
    </message>
    <message>
        <source>Uneven powder</source>
        <translation>不均匀的火药</translation>
    </message>
    <message>
        <source>Now the aim is steady, but the speed varies by 2%. By how much does the range vary?</source>
        <translation>现在瞄准稳定，但速度有 2% 的起伏。射程的起伏有多大？</translation>
    </message>
    <message>
        <source>By about 4%. The range goes with the square of the speed, which doubles a small percentage.</source>
        <translation>大约 4%。射程与速度的平方成正比，小的百分比因此加倍。</translation>
    </message>
    <message>
        <source>This is the rule for powers in any uncertainty calculation.</source>
        <translation>这就是不确定度计算中的乘方法则。</translation>
    </message>
    <message>
        <source>By 2%</source>
        <translation>2%</translation>
    </message>
    <message>
        <source>The speed counts twice: once across, and once in the time.</source>
        <translation>速度起了两次作用：一次在水平方向，一次在时间里。</translation>
    </message>
    <message>
        <source>By 4%</source>
        <translation>4%</translation>
    </message>
    <message>
        <source>Your own equations</source>
        <translation>你自己的方程</translation>
    </message>
    <message>
        <source>Type a motion, and see what it does.</source>
        <translation>输入一个运动，看看它会怎样。</translation>
    </message>
    <message>
        <source>Connect each term of an equation with what it does to the path.</source>
        <translation>把方程的每一项与它对轨迹的作用联系起来。</translation>
    </message>
    <message>
        <source>The letters in a formula are only labels.</source>
        <translation>公式里的字母只是标签。</translation>
    </message>
    <message>
        <source>Afterwards leave presenting, and let pupils change the equations on the left.</source>
        <translation>之后退出演示，让学生修改左侧的方程。</translation>
    </message>
    <message>
        <source>What do these describe?</source>
        <translation>它们描述了什么？</translation>
    </message>
    <message>
        <source>A body has $x = ut$ and $y = h - 1/2gt^2$, with $u = {u}$ and $h = {h}$. Sketch its path. Where does it land?</source>
        <translation>一个物体满足 $x = ut$ 和 $y = h - 1/2gt^2$，其中 $u = {u}$，$h = {h}$。画出它的轨迹。它落在哪里？</translation>
    </message>
    <message>
        <source>It is a level throw from a height $h$, and lands at {range}.</source>
        <translation>这是从高度 $h$ 处的平抛，落在 {range} 处。</translation>
    </message>
    <message>
        <source>Ask which term would have to be added for a throw upwards.</source>
        <translation>问问要表示斜上抛，需要加上哪一项。</translation>
    </message>
    <message>
        <source>A sine and a cosine</source>
        <translation>正弦与余弦</translation>
    </message>
    <message>
        <source>Now $x = R cos(ωt)$ and $y = R sin(ωt)$. Sketch the path. Does the body accelerate?</source>
        <translation>现在 $x = R cos(ωt)$，$y = R sin(ωt)$。画出轨迹。物体有加速度吗？</translation>
    </message>
    <message>
        <source>Yes. It goes round a circle at a steady speed, but its direction keeps changing, towards the centre.</source>
        <translation>有。它以不变的速率做圆周运动，但方向不断朝圆心改变。</translation>
    </message>
    <message>
        <source>Play it with the acceleration arrow on.</source>
        <translation>打开加速度箭头再播放。</translation>
    </message>
    <message>
        <source>No, its speed is steady</source>
        <translation>没有，速率不变</translation>
    </message>
    <message>
        <source>Velocity has a direction too, and that is changing.</source>
        <translation>速度还有方向，而方向在改变。</translation>
    </message>
    <message>
        <source>Yes, inwards</source>
        <translation>有，指向圆心</translation>
    </message>
    <message>
        <source>Yes, outwards</source>
        <translation>有，背离圆心</translation>
    </message>
    <message>
        <source>Left alone it would go straight on. It must be turned inwards.</source>
        <translation>不受力它会沿直线前进。必须把它向内拉。</translation>
    </message>
    <message>
        <source>An arrow for a game</source>
        <translation>游戏里的箭</translation>
    </message>
    <message>
        <source>Build an arrow’s flight from one quadratic.</source>
        <translation>用一个二次函数做出箭的飞行。</translation>
    </message>
    <message>
        <source>Add a parabola to a straight line, and point along the tangent.</source>
        <translation>在直线上叠加抛物线，并让箭沿切线方向。</translation>
    </message>
    <message>
        <source>The top of an arc is always in its middle.</source>
        <translation>弧线的最高点总在中间。</translation>
    </message>
    <message>
        <source>Drag the scene round to see that the flight lies in one plane.</source>
        <translation>转动场景，可以看到飞行位于同一平面内。</translation>
    </message>
    <message>
        <source>The arrow bows {arc_height} above the straight line to a higher target. Where is its highest point, and how high?</source>
        <translation>箭飞向较高的靶子，比直线高出 {arc_height}。最高点在哪里？有多高？</translation>
    </message>
    <message>
        <source>Past the middle, at {apex_height}. In the middle the bow has stopped rising, but the line under it has not.</source>
        <translation>在中点之后，高 {apex_height}。在中点处弧已不再升高，但它下面的直线还在升高。</translation>
    </message>
    <message>
        <source>Lower the target until the top is in the middle.</source>
        <translation>降低靶子，直到最高点位于中间。</translation>
    </message>
    <message>
        <source>Before the middle</source>
        <translation>中点之前</translation>
    </message>
    <message>
        <source>That is so for a target lower than the archer.</source>
        <translation>靶子比射手低时才是这样。</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>在中点</translation>
    </message>
    <message>
        <source>There it is farthest above the sloping line, but it is still climbing.</source>
        <translation>那里离斜线最远，但箭仍在上升。</translation>
    </message>
    <message>
        <source>Past the middle</source>
        <translation>中点之后</translation>
    </message>
    <message>
        <source>Some games turn the arrow at a steady rate. Sketch its true pitch against time. At what angle does it leave the bow?</source>
        <translation>有些游戏让箭匀速转动。画出它真实的俯仰角随时间变化的草图。它以多大的角度离弦？</translation>
    </message>
    <message>
        <source>At {launch_pitch}. It points along its velocity, and so turns fastest at the top.</source>
        <translation>角度为 {launch_pitch}。箭指向速度方向，所以在最高点转得最快。</translation>
    </message>
    <message>
        <source>The grey arrow is the game’s. Pause a quarter of the way along.</source>
        <translation>灰色的箭是游戏的做法。在四分之一处暂停。</translation>
    </message>
    <message>
        <source>Fire from a very high mountain, faster and faster.</source>
        <translation>在极高的山上发射，越来越快。</translation>
    </message>
    <message>
        <source>An orbit is a fall that keeps missing the ground.</source>
        <translation>轨道运动就是总也落不到地面的下落。</translation>
    </message>
    <message>
        <source>There is no gravity in orbit.</source>
        <translation>轨道上没有重力。</translation>
    </message>
    <message>
        <source>The mountain is 1,000 km high, to be above the air. Drag the speed slowly after the first reveal.</source>
        <translation>这座山高 1,000 km，以便位于大气之上。第一次揭示后慢慢拖动速度。</translation>
    </message>
    <message>
        <source>Fire it faster</source>
        <translation>射得更快</translation>
    </message>
    <message>
        <source>The dashed shot left the mountain at {1.speed}. Mark where one at {speed} comes down. How fast must it be to go round in a circle?</source>
        <translation>虚线那一发以 {1.speed} 离开山顶。标出 {speed} 那一发的落点。要多快才能绕圆周而永不落地？</translation>
    </message>
    <message>
        <source>At {circular_speed} the ground curves away just as fast as the ball falls.</source>
        <translation>速度为 {circular_speed} 时，地面弯曲的快慢恰好与球的下落相同。</translation>
    </message>
    <message>
        <source>It is the level throw of the first lesson, on a round Earth.</source>
        <translation>这就是第一课的平抛，只是地球是圆的。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>较慢</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>一圈又一圈</translation>
    </message>
    <message>
        <source>It pulls all the time, and that is what bends the path. One orbit takes {period}.</source>
        <translation>重力一直在作用，正是它使轨迹弯曲。绕一圈需要 {period}。</translation>
    </message>
    <message>
        <source>Astronauts float because they fall together with their ship.</source>
        <translation>航天员漂浮，是因为他们与飞船一起下落。</translation>
    </message>
    <message>
        <source>No, it is weightless</source>
        <translation>不，它失重了</translation>
    </message>
    <message>
        <source>With no pull it would fly off in a straight line.</source>
        <translation>没有引力，它会沿直线飞走。</translation>
    </message>
    <message>
        <source>Yes, nearly as hard</source>
        <translation>是的，几乎一样大</translation>
    </message>
    <message>
        <source>Yes, but it is balanced</source>
        <translation>是的，但被平衡了</translation>
    </message>
    <message>
        <source>Balanced forces give a straight line too. Nothing pushes outwards.</source>
        <translation>力平衡时也是直线运动。没有向外的力。</translation>
    </message>
    <message>
        <source>Pulled to the centre</source>
        <translation>被拉向中心</translation>
    </message>
    <message>
        <source>A puck on a string, and a body between springs.</source>
        <translation>系着绳的冰球，和弹簧之间的物体。</translation>
    </message>
    <message>
        <source>Say what stays constant under a pull to the centre, and when a figure closes.</source>
        <translation>说出有心力作用下什么保持不变，以及图形何时闭合。</translation>
    </message>
    <message>
        <source>A steady pull inwards makes a thing spiral in.</source>
        <translation>持续向内的拉力会使物体盘旋而入。</translation>
    </message>
    <message>
        <source>These are for a class that has time to spare.</source>
        <translation>适合时间充裕的班级。</translation>
    </message>
    <message>
        <source>A puck on ice is pulled towards the centre with a steady {force}. Sketch its path. What becomes of it?</source>
        <translation>冰面上的冰球受到指向中心、大小恒为 {force} 的拉力。画出它的轨迹。它最终会怎样？</translation>
    </message>
    <message>
        <source>It swings between {min_radius} and {max_radius} for ever. As it comes in it speeds up, and so is carried out again.</source>
        <translation>它永远在 {min_radius} 与 {max_radius} 之间往返。靠近中心时它加速，于是又被带了出去。</translation>
    </message>
    <message>
        <source>It would spiral in only if friction took its energy.</source>
        <translation>只有摩擦消耗能量时，它才会盘旋而入。</translation>
    </message>
    <message>
        <source>It spirals in</source>
        <translation>盘旋而入</translation>
    </message>
    <message>
        <source>That needs something to take its energy away.</source>
        <translation>那需要有什么把它的能量带走。</translation>
    </message>
    <message>
        <source>It comes in and goes out</source>
        <translation>时近时远</translation>
    </message>
    <message>
        <source>Two springs</source>
        <translation>两根弹簧</translation>
    </message>
    <message>
        <source>The body swings across at {omega_x}, and up and down at {omega_y}. Sketch its path. When does the figure close?</source>
        <translation>物体以 {omega_x} 左右振动，以 {omega_y} 上下振动。画出它的轨迹。图形何时闭合？</translation>
    </message>
    <message>
        <source>After {closing_time}, the first time that both have made a whole number of swings.</source>
        <translation>在 {closing_time} 后，这是两个方向首次都完成整数次振动的时刻。</translation>
    </message>
    <message>
        <source>Make the two rates equal, and change the phase.</source>
        <translation>让两个频率相等，再改变相位。</translation>
    </message>
    <message>
        <source>Why long flights look bent on a map.</source>
        <translation>为什么长途航线在地图上是弯的。</translation>
    </message>
    <message>
        <source>The shortest way over a sphere is an arc of a great circle.</source>
        <translation>球面上的最短路线是大圆的一段弧。</translation>
    </message>
    <message>
        <source>A straight line on the map is the shortest way.</source>
        <translation>地图上的直线就是最短路线。</translation>
    </message>
    <message>
        <source>Stretch a piece of string over a real globe.</source>
        <translation>在真实的地球仪上绷一根线。</translation>
    </message>
    <message>
        <source>Madrid and Beijing lie on nearly the same latitude. Which way should a plane set out?</source>
        <translation>马德里和北京的纬度几乎相同。飞机该朝哪个方向出发？</translation>
    </message>
    <message>
        <source>North of east, on a bearing of {initial_bearing}. The shortest way bends towards the pole.</source>
        <translation>朝东偏北，方位角为 {initial_bearing}。最短路线向极地弯曲。</translation>
    </message>
    <message>
        <source>A line of latitude is a small circle: to follow it you must keep turning.</source>
        <translation>纬线是小圆：沿着它走必须不断转弯。</translation>
    </message>
    <message>
        <source>North of east</source>
        <translation>东偏北</translation>
    </message>
    <message>
        <source>Due east</source>
        <translation>正东</translation>
    </message>
    <message>
        <source>That looks straight only on a flat map.</source>
        <translation>那只是在平面地图上看起来是直的。</translation>
    </message>
    <message>
        <source>South of east</source>
        <translation>东偏南</translation>
    </message>
    <message>
        <source>The Earth is wider towards the equator, so that way is longer.</source>
        <translation>越靠近赤道地球越宽，那样走更远。</translation>
    </message>
    <message>
        <source>How far is it from Tokyo to San Francisco over the surface, and how far by a straight tunnel?</source>
        <translation>从东京到旧金山，沿地表有多远？沿笔直的隧道又有多远？</translation>
    </message>
    <message>
        <source>{distance} over the surface, and {chord} through the Earth.</source>
        <translation>沿地表是 {distance}，穿过地球是 {chord}。</translation>
    </message>
    <message>
        <source>Both come from the one angle at the centre.</source>
        <translation>两者都由同一个圆心角得出。</translation>
    </message>
    <message>
        <source>Drop a phone video of a throw, or the class’s own table, on the window to take the place of these points.</source>
        <translation>把手机拍的抛球视频或班上自己的表格拖到窗口上，就能替换这些点。</translation>
    </message>
    <message>
        <source>Another throw leaves at {speed}, and is watched from the platform and from the train. Do the two observers agree on how long it is in the air? Find that time.</source>
        <translation>另一次以 {speed} 抛出，分别从站台和火车上观察。两位观察者测得的空中时间相同吗？求这段时间。</translation>
    </message>
    <message>
        <source>Lower than on level ground</source>
        <translation>比在平地上小</translation>
    </message>
    <message>
        <source>The same as on level ground</source>
        <translation>与在平地上相同</translation>
    </message>
    <message>
        <source>Higher than on level ground</source>
        <translation>比在平地上大</translation>
    </message>
    <message>
        <source>A space station circles the Earth at 7,673 m/s, 400 km up. Does gravity still pull on it? How long does one orbit take?</source>
        <translation>空间站在 400 km 高处以 7673 m/s 绕地球运行。它还受引力作用吗？绕行一周需要多长时间？</translation>
    </message>
    <message>
        <source>One shot was fired at {1.angle}. The next has the same speed, at {angle}. Where does it land, and when?</source>
        <translation>第一炮以 {1.angle} 射出。第二炮速度相同，角度为 {angle}。它落在哪里？何时落地？</translation>
    </message>
    <message>
        <source>Angles that add up to a right angle have the same range. This one lands at {range}, after {flight_time}.</source>
        <translation>互余的两个角度射程相同。这一炮落在 {range} 处，用时 {flight_time}。</translation>
    </message>
    <message>
        <source>These points stand for a ball tracked in a video. The path does not fit them yet. Which value changes only its bend?</source>
        <translation>这些点代表视频中追踪到的球。轨迹还没有与它们吻合。哪个量只改变轨迹的弯曲程度？</translation>
    </message>
    <message>
        <source>Drag the angle to 45°, and watch the histogram narrow.</source>
        <translation>把角度拖到 45°，观察直方图变窄。</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>With no force it leaves in a straight line, so it has no farthest point.</source>
        <translation>不受力时物体沿直线远去，因此没有最远点。</translation>
    </message>
    <message>
        <source>The pull is too extreme to follow. Use a smaller force or a larger mass.</source>
        <translation>拉力过于极端，无法计算。请减小力或增大质量。</translation>
    </message>
    <message>
        <source>At rest at the centre, the pull has no direction and the body stays there.</source>
        <translation>物体静止在中心时，拉力没有方向，物体将停在原处。</translation>
    </message>
    <message>
        <source>Newton&apos;s second law</source>
        <translation>牛顿第二定律</translation>
    </message>
    <message>
        <source>The force always points at the centre, and its size is the same everywhere.</source>
        <translation>力始终指向中心，且大小处处相同。</translation>
    </message>
    <message>
        <source>Energy is constant</source>
        <translation>机械能守恒</translation>
    </message>
    <message>
        <source>Moving out by r takes work F times r, which the body gets back on its way in.</source>
        <translation>向外移动 r 需克服拉力做功 F 乘 r，物体向内运动时又收回这部分能量。</translation>
    </message>
    <message>
        <source>The turning circles</source>
        <translation>折返圆</translation>
    </message>
    <message>
        <source>With no angular momentum it swings straight through the centre, and stops where all its energy is potential.</source>
        <translation>角动量为零时，物体沿直线穿过中心往复运动，并在能量全部转化为势能处折返。</translation>
    </message>
    <message>
        <source>At its nearest and farthest the body moves only sideways. That gives a cubic in r, whose roots the solver finds.</source>
        <translation>在最近点和最远点，物体只有横向速度。由此得到关于 r 的三次方程，由求解器求根。</translation>
    </message>
    <message>
        <source>The path</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>School functions cannot write this path. The solver follows it in small steps.</source>
        <translation>这条轨迹无法用中学所学的函数表示。求解器以小步长逐步计算。</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Central pull</source>
        <translation>有心力</translation>
    </message>
    <message>
        <source>A pull of constant size towards the origin</source>
        <translation>大小恒定、指向原点的拉力</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近距离</translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation>最远距离</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>角动量</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>花瓣形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Narrow petals</source>
        <translation>窄花瓣</translation>
    </message>
    <message>
        <source>Through the centre</source>
        <translation>穿过中心</translation>
    </message>
    <message>
        <source>Turning circles</source>
        <translation>折返圆</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>初速度</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>抛射角</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>起点 x</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>起点 y</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>到中心的距离</translation>
    </message>
    <message>
        <source>Starting point</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>duration: that is more than 100,000 turns. With these values it can be at most %1.</source>
        <translation>duration：这将超过 100,000 圈。在当前取值下，它最大为 %1。</translation>
    </message>
    <message>
        <source>Angular momentum is constant</source>
        <translation>角动量守恒</translation>
    </message>
    <message>
        <source>A force that points at the centre cannot turn the body about it.</source>
        <translation>指向中心的力对中心不产生力矩。</translation>
    </message>
    <message>
        <source>second focus</source>
        <translation>另一焦点</translation>
    </message>
    <message>
        <source>In space</source>
        <translation>在太空中</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>Hyperbola</source>
        <translation>双曲线</translation>
    </message>
    <message>
        <source>Newton&apos;s cannon</source>
        <translation>牛顿大炮</translation>
    </message>
    <message>
        <source>Space station</source>
        <translation>空间站</translation>
    </message>
    <message>
        <source>Halley&apos;s comet</source>
        <translation>哈雷彗星</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>轨道运动</translation>
    </message>
    <message>
        <source>Inverse-square gravity towards a body at the origin</source>
        <translation>指向原点处天体的平方反比引力</translation>
    </message>
    <message>
        <source>Body&apos;s radius</source>
        <translation>天体半径</translation>
    </message>
    <message>
        <source>At the surface</source>
        <translation>到达表面时</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>穿过</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>结束时刻</translation>
    </message>
    <message>
        <source>Circular speed</source>
        <translation>环绕速度</translation>
    </message>
    <message>
        <source>Escape speed</source>
        <translation>逃逸速度</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>离心率</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>近拱点</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>远拱点</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Foci and apsides</source>
        <translation>焦点和拱点</translation>
    </message>
    <message>
        <source>Equal areas in equal times</source>
        <translation>相等时间扫过相等面积</translation>
    </message>
    <message>
        <source>The shape of the path</source>
        <translation>轨迹的形状</translation>
    </message>
    <message>
        <source>The energy is negative, so the path is an ellipse with the body at one focus.</source>
        <translation>能量为负，所以轨迹是椭圆，天体位于它的一个焦点上。</translation>
    </message>
    <message>
        <source>The energy is exactly zero, so the path is a parabola: it just escapes.</source>
        <translation>能量恰好为零，所以轨迹是抛物线：物体恰能逃逸。</translation>
    </message>
    <message>
        <source>Kepler&apos;s third law</source>
        <translation>开普勒第三定律</translation>
    </message>
    <message>
        <source>The energy alone fixes the size of the ellipse, and the size fixes the period.</source>
        <translation>椭圆的大小只由能量决定，而大小又决定了周期。</translation>
    </message>
    <message>
        <source>Outside the body gravity falls with the square of the distance. Inside, this model holds it at its surface value.</source>
        <translation>在天体外部，引力与距离的平方成反比。在内部，本模型使其保持表面处的大小。</translation>
    </message>
    <message>
        <source>Gravity points at the centre and falls with the square of the distance. The mass cancels.</source>
        <translation>引力指向中心，与距离的平方成反比。物体的质量可以约去。</translation>
    </message>
    <message>
        <source>The line to the body sweeps out area at a steady rate, because the angular momentum is constant.</source>
        <translation>由于角动量守恒，物体与天体的连线在相等时间内扫过相等的面积。</translation>
    </message>
    <message>
        <source>Circular and escape speed</source>
        <translation>环绕速度和逃逸速度</translation>
    </message>
    <message>
        <source>At the first, gravity is just enough to bend the path into a circle. At the second, the energy is zero.</source>
        <translation>达到前者时，引力恰好使轨迹弯成圆。达到后者时，能量为零。</translation>
    </message>
    <message>
        <source>Potential energy is zero far away and negative near the body.</source>
        <translation>势能在无穷远处为零，在天体附近为负。</translation>
    </message>
    <message>
        <source>Position in time</source>
        <translation>位置随时间的变化</translation>
    </message>
    <message>
        <source>The lines above describe the starting conic. The path leaves it inside the body, where the solver follows it in small steps.</source>
        <translation>以上各式描述的是起初的圆锥曲线。进入天体内部后轨迹偏离该曲线，由求解器以小步长逐步计算。</translation>
    </message>
    <message>
        <source>Kepler&apos;s equation gives the time for each place. No formula turns it round, so the solver finds the place for each time.</source>
        <translation>开普勒方程给出到达各位置的时间。它无法用公式反解，所以由求解器求出各时刻的位置。</translation>
    </message>
    <message>
        <source>x0, y0: the start is at the very centre, where gravity has no direction. Move it away.</source>
        <translation>x0, y0：起点恰在中心，此处引力没有方向。请将起点移开。</translation>
    </message>
    <message>
        <source>x0, y0: the start is inside the body. Move it outside body_radius, or set surface to pass.</source>
        <translation>x0, y0：起点在天体内部。请将其移到 body_radius 之外，或将 surface 设为 pass。</translation>
    </message>
    <message>
        <source>The pull inside the body is too extreme to follow. Use a larger body_radius.</source>
        <translation>天体内部的引力过于极端，无法计算。请增大 body_radius。</translation>
    </message>
    <message>
        <source>The orbit is not bound, so it has no apoapsis and no period.</source>
        <translation>这不是束缚轨道，因此没有远拱点和周期。</translation>
    </message>
    <message>
        <source>An axis with a rate of zero stands still: it has no period, and there is no figure to close.</source>
        <translation>角频率为零的轴上没有运动：它没有周期，也没有可闭合的图形。</translation>
    </message>
    <message>
        <source>The rates are in no simple ratio: the figure does not close within 100 swings.</source>
        <translation>两个角频率不成简单整数比：图形在 100 次振动内不会闭合。</translation>
    </message>
    <message>
        <source>On each axis a spring pulls back in proportion to the distance from the middle.</source>
        <translation>每个轴上都有弹簧提供回复力，其大小与偏离平衡位置的距离成正比。</translation>
    </message>
    <message>
        <source>Velocity in time</source>
        <translation>速度随时间的变化</translation>
    </message>
    <message>
        <source>The velocity is the slope of the position graph.</source>
        <translation>速度是位置图像的斜率。</translation>
    </message>
    <message>
        <source>One swing is one whole turn of the reference circle.</source>
        <translation>一次全振动对应参考圆上的一整圈。</translation>
    </message>
    <message>
        <source>When the figure closes</source>
        <translation>图形何时闭合</translation>
    </message>
    <message>
        <source>It closes when both axes have made a whole number of swings at the same moment.</source>
        <translation>当两个轴同时完成整数次全振动时，图形闭合。</translation>
    </message>
    <message>
        <source>It passes back and forth between the motion and the springs.</source>
        <translation>能量在动能和弹性势能之间来回转化。</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Adding instead of setting</source>
        <translation>把赋值写成累加</translation>
    </message>
    <message>
        <source>The sine is added to the position at each step, where it should replace it. The sum swings too, but far wider.</source>
        <translation>每一步本应用正弦值替换位置，却把它加到了位置上。累加的结果也在振动，但幅度大得多。</translation>
    </message>
    <message>
        <source>Amplitude of the sum</source>
        <translation>累加后的振幅</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>振子</translation>
    </message>
    <message>
        <source>Simple harmonic motion on each axis</source>
        <translation>各轴上的简谐运动</translation>
    </message>
    <message>
        <source>Amplitude of x</source>
        <translation>x 的振幅</translation>
    </message>
    <message>
        <source>Amplitude of y</source>
        <translation>y 的振幅</translation>
    </message>
    <message>
        <source>Rate of x</source>
        <translation>x 的角频率</translation>
    </message>
    <message>
        <source>Rate of y</source>
        <translation>y 的角频率</translation>
    </message>
    <message>
        <source>Phase of x</source>
        <translation>x 的初相位</translation>
    </message>
    <message>
        <source>Phase of y</source>
        <translation>y 的初相位</translation>
    </message>
    <message>
        <source>Period of x</source>
        <translation>x 的周期</translation>
    </message>
    <message>
        <source>Period of y</source>
        <translation>y 的周期</translation>
    </message>
    <message>
        <source>Closes after</source>
        <translation>闭合时间</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <translation>8 字形</translation>
    </message>
    <message>
        <source>Three to two</source>
        <translation>三比二</translation>
    </message>
    <message>
        <source>Five to four</source>
        <translation>五比四</translation>
    </message>
    <message>
        <source>Never closing</source>
        <translation>永不闭合</translation>
    </message>
    <message>
        <source>Reference circles</source>
        <translation>参考圆</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Horizontal position</source>
        <translation>水平位置</translation>
    </message>
    <message>
        <source>Vertical position</source>
        <translation>竖直位置</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>纵深位置</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>水平速度</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>竖直速度</translation>
    </message>
    <message>
        <source>Velocity in depth</source>
        <translation>纵深速度</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Horizontal acceleration</source>
        <translation>水平加速度</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>竖直加速度</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>机械能</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>受力</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Launch velocity</source>
        <translation>初速度矢量</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>target_x, target_z: the target is straight above or below the start. Move it along the ground.</source>
        <translation>target_x, target_z：目标位于起点的正上方或正下方。请沿地面移动目标。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Start height</source>
        <translation>起点高度</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>目标高度</translation>
    </message>
    <message>
        <source>Arc height</source>
        <translation>弧高</translation>
    </message>
    <message>
        <source>Greatest pitch</source>
        <translation>最大俯仰角</translation>
    </message>
    <message>
        <source>Pitch error</source>
        <translation>俯仰角误差</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Pitch swept evenly</source>
        <translation>俯仰角均匀变化</translation>
    </message>
    <message>
        <source>The pitch falls at a steady rate, but the tangent&apos;s angle does not, so the arrow flies askew.</source>
        <translation>俯仰角均匀减小，而切线的倾角并非如此，所以箭是歪着飞的。</translation>
    </message>
    <message>
        <source>Arrow (3D)</source>
        <translation>箭（三维）</translation>
    </message>
    <message>
        <source>An arc from a start to a target, shaped by its height</source>
        <translation>从起点到目标的一段弧，形状由弧高决定</translation>
    </message>
    <message>
        <source>Start z</source>
        <translation>起点 z</translation>
    </message>
    <message>
        <source>Target x</source>
        <translation>目标 x</translation>
    </message>
    <message>
        <source>Target z</source>
        <translation>目标 z</translation>
    </message>
    <message>
        <source>Ground speed</source>
        <translation>水平速率</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰角</translation>
    </message>
    <message>
        <source>Ground distance</source>
        <translation>水平距离</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>飞行时间</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>航向角</translation>
    </message>
    <message>
        <source>Launch pitch</source>
        <translation>初始俯仰角</translation>
    </message>
    <message>
        <source>Apex height</source>
        <translation>最大高度</translation>
    </message>
    <message>
        <source>Equivalent gravity</source>
        <translation>等效重力加速度</translation>
    </message>
    <message>
        <source>Level shot</source>
        <translation>等高射击</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>射向高处</translation>
    </message>
    <message>
        <source>From a tower</source>
        <translation>从塔上射出</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Ground shadow</source>
        <translation>地面投影</translation>
    </message>
    <message>
        <source>Plane of flight</source>
        <translation>飞行平面</translation>
    </message>
    <message>
        <source>Click to place the target</source>
        <translation>单击以放置目标</translation>
    </message>
    <message>
        <source>The way over the ground</source>
        <translation>沿地面的路线</translation>
    </message>
    <message>
        <source>Seen from above, the arrow flies straight and at a steady speed.</source>
        <translation>从上方看，箭做匀速直线运动。</translation>
    </message>
    <message>
        <source>A quadratic with the right roots</source>
        <translation>零点合适的二次函数</translation>
    </message>
    <message>
        <source>This one is zero at the start and at the target, and positive between them.</source>
        <translation>这个函数在起点和目标处为零，在两者之间为正。</translation>
    </message>
    <message>
        <source>Its vertex</source>
        <translation>它的顶点</translation>
    </message>
    <message>
        <source>A parabola peaks halfway between its roots.</source>
        <translation>抛物线的顶点位于两个零点的正中间。</translation>
    </message>
    <message>
        <source>Scale it to the arc height</source>
        <translation>缩放到弧高</translation>
    </message>
    <message>
        <source>Dividing by the peak makes the peak 1. Multiplying by h then makes it h.</source>
        <translation>除以峰值，峰值就变为 1；再乘以 h，峰值就变为 h。</translation>
    </message>
    <message>
        <source>Add the straight line</source>
        <translation>叠加直线</translation>
    </message>
    <message>
        <source>The arc sits on the line from the start to the target, so it meets both at any heights.</source>
        <translation>把弧叠加在起点到目标的连线上，无论两端多高，它都经过这两点。</translation>
    </message>
    <message>
        <source>The arrow points along the tangent, so its pitch is the angle of the slope.</source>
        <translation>箭沿切线方向，所以俯仰角就是切线的倾角。</translation>
    </message>
    <message>
        <source>The true apex</source>
        <translation>真正的最高点</translation>
    </message>
    <message>
        <source>The top is where the slope is zero. It lies towards the higher end, and not at the middle.</source>
        <translation>最高点在斜率为零处。它偏向较高的一端，而不在正中间。</translation>
    </message>
    <message>
        <source>The slope is nowhere zero on the way, so the higher end is the highest point.</source>
        <translation>途中斜率处处不为零，所以较高的一端就是最高点。</translation>
    </message>
    <message>
        <source>A real throw with this path and this time would need this g.</source>
        <translation>真实的抛体要有这样的轨迹和时间，就需要这样的 g。</translation>
    </message>
    <message>
        <source>The points are opposite, so every way is equally short. The one that sets out northwards is chosen.</source>
        <translation>两点位于直径的两端，沿任何方向走都一样近。这里选取向北出发的路线。</translation>
    </message>
    <message>
        <source>The walker is already at the target, so there is no bearing.</source>
        <translation>行者已在目标处，因此没有方位角。</translation>
    </message>
    <message>
        <source>The Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>Unit sphere</source>
        <translation>单位球面</translation>
    </message>
    <message>
        <source>London to New York</source>
        <translation>伦敦到纽约</translation>
    </message>
    <message>
        <source>Tokyo to San Francisco</source>
        <translation>东京到旧金山</translation>
    </message>
    <message>
        <source>Beijing to New York</source>
        <translation>北京到纽约</translation>
    </message>
    <message>
        <source>Sydney to Santiago</source>
        <translation>悉尼到圣地亚哥</translation>
    </message>
    <message>
        <source>Walker on a sphere (3D)</source>
        <translation>球面行者（三维）</translation>
    </message>
    <message>
        <source>The shortest way over a sphere, facing forwards</source>
        <translation>面朝前方，沿球面上的最短路线行进</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Start latitude</source>
        <translation>起点纬度</translation>
    </message>
    <message>
        <source>Start longitude</source>
        <translation>起点经度</translation>
    </message>
    <message>
        <source>Target latitude</source>
        <translation>目标纬度</translation>
    </message>
    <message>
        <source>Target longitude</source>
        <translation>目标经度</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>方位角</translation>
    </message>
    <message>
        <source>Central angle</source>
        <translation>圆心角</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>弦长</translation>
    </message>
    <message>
        <source>First bearing</source>
        <translation>起始方位角</translation>
    </message>
    <message>
        <source>Last bearing</source>
        <translation>终点方位角</translation>
    </message>
    <message>
        <source>Travel time</source>
        <translation>行进时间</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Normal, tangent and binormal</source>
        <translation>法线、切线和副法线</translation>
    </message>
    <message>
        <source>Great circle</source>
        <translation>大圆</translation>
    </message>
    <message>
        <source>Click to walk there</source>
        <translation>单击以走到该处</translation>
    </message>
    <message>
        <source>Hold to carry the walker</source>
        <translation>按住以移动行者</translation>
    </message>
    <message>
        <source>Two directions from the centre</source>
        <translation>从球心出发的两个方向</translation>
    </message>
    <message>
        <source>Latitude and longitude give a unit vector for each place.</source>
        <translation>由纬度和经度可得到每个地点的单位矢量。</translation>
    </message>
    <message>
        <source>Arc and chord</source>
        <translation>弧与弦</translation>
    </message>
    <message>
        <source>An arc is the radius times the angle in radians. The chord cuts through the sphere, so it is shorter.</source>
        <translation>弧长等于半径乘以圆心角的弧度数。弦从球的内部穿过，所以更短。</translation>
    </message>
    <message>
        <source>The walker&apos;s frame</source>
        <translation>行者的坐标系</translation>
    </message>
    <message>
        <source>The two directions lie on one line, so their cross product is zero and fixes no way to face.</source>
        <translation>两个方向共线，所以叉积为零，无法确定朝向。</translation>
    </message>
    <message>
        <source>Spherical interpolation mixes the two directions so that the angle grows steadily.</source>
        <translation>球面插值将两个方向加权组合，使角度均匀增大。</translation>
    </message>
    <message>
        <source>Up is the normal. One cross product gives the sideways binormal, and a second gives forwards.</source>
        <translation>向上的方向是法线。做一次叉积得到侧向的副法线，再做一次得到前进方向。</translation>
    </message>
    <message>
        <source>Chord steps cast from an eye</source>
        <translation>沿弦迈步并从视点投影</translation>
    </message>
    <message>
        <source>Step straight towards the target, into the sphere. Then come back out along the ray from the eye, which pulls the way aside.</source>
        <translation>径直朝目标迈一步，进入球的内部，再沿视点发出的射线回到球面，路线因此被带偏。</translation>
    </message>
    <message>
        <source>Off the great circle</source>
        <translation>偏离大圆的距离</translation>
    </message>
    <message>
        <source>eye</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>The shortcut is stopped after 4,000 steps, short of the target.</source>
        <translation>近似算法在 4,000 步后停止，尚未到达目标。</translation>
    </message>
    <message>
        <source>The shortcut stalls: the eye cannot see the target, so each step is cast back to where it began.</source>
        <translation>近似算法停滞不前：从视点看不到目标，所以每一步都被投影回原处。</translation>
    </message>
    <message>
        <source>The eye cannot see the start, so the first step jumps to the near side.</source>
        <translation>从视点看不到起点，所以第一步会跳到靠近视点的一侧。</translation>
    </message>
    <message>
        <source>Distance walked</source>
        <translation>已走路程</translation>
    </message>
    <message>
        <source>Longer by</source>
        <translation>多走的路程</translation>
    </message>
    <message>
        <source>Step, in radii</source>
        <translation>步长/半径</translation>
    </message>
    <message>
        <source>Eye distance, in radii</source>
        <translation>视点距离/半径</translation>
    </message>
    <message>
        <source>Eye latitude</source>
        <translation>视点纬度</translation>
    </message>
    <message>
        <source>Eye longitude</source>
        <translation>视点经度</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>欧拉法</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>半隐式欧拉法</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>RK4</translation>
    </message>
    <message>
        <source>Try the step four times, at its start, twice at its middle and at its end, and take a weighted mean.</source>
        <translation>每步试算四次：起点一次、中点两次、终点一次，再取加权平均。</translation>
    </message>
    <message>
        <source>Move with the old velocity for a whole step. The numbers are those of the first step.</source>
        <translation>整个一步都按原来的速度移动。所示为第一步的数值。</translation>
    </message>
    <message>
        <source>Update the velocity first and move with the new one, as game engines do. The numbers are those of the first step.</source>
        <translation>像游戏引擎那样，先更新速度，再按新速度移动。所示为第一步的数值。</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>Position error</source>
        <translation>位置误差</translation>
    </message>
    <message>
        <source>Only the first 20,000 steps are taken. A longer time step reaches further.</source>
        <translation>只计算了前 20,000 步。增大时间步长可以算得更远。</translation>
    </message>
    <message>
        <source>With this time step the numbers blow up.</source>
        <translation>在此时间步长下，数值会发散。</translation>
    </message>
    <message>
        <source>With no drag there is no terminal speed.</source>
        <translation>没有阻力就没有收尾速度。</translation>
    </message>
    <message>
        <source>The drag is too extreme to follow. Use a larger mass, or thinner air.</source>
        <translation>阻力过于极端，无法计算。请增大质量或减小空气密度。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>棒球</translation>
    </message>
    <message>
        <source>Golf ball</source>
        <translation>高尔夫球</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>乒乓球</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>篮球</translation>
    </message>
    <message>
        <source>Shot put</source>
        <translation>铅球</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>跳伞者</translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation>海平面</translation>
    </message>
    <message>
        <source>Denver (1,600 m)</source>
        <translation>丹佛（1,600 m）</translation>
    </message>
    <message>
        <source>Lhasa (3,650 m)</source>
        <translation>拉萨（3,650 m）</translation>
    </message>
    <message>
        <source>Everest (8,849 m)</source>
        <translation>珠穆朗玛峰（8,849 m）</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>无风</translation>
    </message>
    <message>
        <source>Head wind</source>
        <translation>逆风</translation>
    </message>
    <message>
        <source>Tail wind</source>
        <translation>顺风</translation>
    </message>
    <message>
        <source>no air</source>
        <translation>无空气</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>The same throw in air</source>
        <translation>空气中的抛体运动</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>阻力系数</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>空气密度</translation>
    </message>
    <message>
        <source>Drag law</source>
        <translation>阻力规律</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>二次</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Linear coefficient</source>
        <translation>线性阻力系数</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>收尾速度</translation>
    </message>
    <message>
        <source>Path with no air</source>
        <translation>无空气时的轨迹</translation>
    </message>
    <message>
        <source>Velocity through the air</source>
        <translation>相对空气的速度</translation>
    </message>
    <message>
        <source>Drag depends on how the body moves through the air, so take away the wind.</source>
        <translation>阻力取决于物体相对空气的运动，所以要减去风速。</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag in proportion to the velocity.</source>
        <translation>物体受两个力：重力，以及与速度成正比的阻力。</translation>
    </message>
    <message>
        <source>A falling body stops speeding up when the drag equals its weight.</source>
        <translation>当阻力等于重力时，下落的物体不再加速。</translation>
    </message>
    <message>
        <source>Each part closes on its final value by the same factor in every second.</source>
        <translation>每个分量与其最终值之差，每秒都按相同的比例缩小。</translation>
    </message>
    <message>
        <source>The drag constant</source>
        <translation>阻力常数</translation>
    </message>
    <message>
        <source>Size, shape, air and mass act only through one number.</source>
        <translation>大小、形状、空气和质量的影响都归结为一个数。</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag that grows with the square of the speed.</source>
        <translation>物体受两个力：重力，以及与速率的平方成正比的阻力。</translation>
    </message>
    <message>
        <source>No formula for the path</source>
        <translation>轨迹没有公式可循</translation>
    </message>
    <message>
        <source>The speed ties the x and y equations together, so they have no closed solution. The solver follows them in small steps. With g = 0 there is a formula.</source>
        <translation>速率使 x 和 y 的方程相互关联，因此没有解析解。求解器以小步长逐步计算。g = 0 时则有公式。</translation>
    </message>
    <message>
        <source>Slowing with no gravity</source>
        <translation>无重力时的减速</translation>
    </message>
    <message>
        <source>The direction through the air never changes, and one over the speed grows steadily.</source>
        <translation>相对空气的运动方向始终不变，速率的倒数均匀增大。</translation>
    </message>
    <message>
        <source>The distance grows like a logarithm: ever more slowly, but without end.</source>
        <translation>距离按对数规律增长：越来越慢，但没有上限。</translation>
    </message>
    <message>
        <source>Landing and apex</source>
        <translation>落地点和最高点</translation>
    </message>
    <message>
        <source>These come from the solver, which finds the moments when the path meets the ground and stops rising.</source>
        <translation>这些结果由求解器得出，它会找出轨迹与地面相交以及停止上升的时刻。</translation>
    </message>
    <message>
        <source>Drag constant</source>
        <translation>阻力常数</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>抛体运动</translation>
    </message>
    <message>
        <source>A point under uniform gravity</source>
        <translation>均匀重力场中的质点</translation>
    </message>
    <message>
        <source>Nothing changes the horizontal velocity. The vertical one loses g every second.</source>
        <translation>水平速度保持不变，竖直速度每秒减少 g。</translation>
    </message>
    <message>
        <source>Solve the x equation for t and put it into y. What is left is a parabola.</source>
        <translation>由 x 的方程解出 t，代入 y 的方程，得到一条抛物线。</translation>
    </message>
    <message>
        <source>Solve the x equation for t and put it into y. With no gravity it is a straight line.</source>
        <translation>由 x 的方程解出 t，代入 y 的方程。没有重力时，得到一条直线。</translation>
    </message>
    <message>
        <source>Rising from the slope</source>
        <translation>相对斜面的上升</translation>
    </message>
    <message>
        <source>The ground climbs as the body moves across, so take its climb from the body&apos;s.</source>
        <translation>物体水平前进时地面也在升高，所以要从物体上升的高度中减去地面升高的部分。</translation>
    </message>
    <message>
        <source>The path never comes down on to the ground, so the landing equation has no root after the launch.</source>
        <translation>轨迹不会落到地面上，所以落地方程在抛出之后没有根。</translation>
    </message>
    <message>
        <source>The body starts on the ground and does not rise from it, so it lands at once.</source>
        <translation>物体从地面出发且没有离地上升，所以立即落地。</translation>
    </message>
    <message>
        <source>With no gravity the height above the ground falls steadily to zero.</source>
        <translation>没有重力时，离地高度均匀减小到零。</translation>
    </message>
    <message>
        <source>It lands when it is back on the ground. The other root, zero, is the launch itself.</source>
        <translation>物体回到地面时即落地。另一个根为零，对应抛出的时刻。</translation>
    </message>
    <message>
        <source>It lands when it reaches the ground: a quadratic in T. The other root is dropped, because it lies before the launch.</source>
        <translation>物体到达地面时即落地，由此得到关于 T 的二次方程。另一个根在抛出之前，舍去。</translation>
    </message>
    <message>
        <source>It lands when it reaches the ground: a quadratic in T. The other root is dropped, because there it passes the level on its way up.</source>
        <translation>物体到达地面时即落地，由此得到关于 T 的二次方程。另一个根对应上升途中经过该高度的时刻，舍去。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>It moves across at a steady speed for the whole flight.</source>
        <translation>整个飞行过程中，物体在水平方向做匀速运动。</translation>
    </message>
    <message>
        <source>Apex</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>The body never rises, so its highest point is the launch.</source>
        <translation>物体始终没有上升，所以最高点就是抛出点。</translation>
    </message>
    <message>
        <source>The body is still rising when it lands, so its highest point is the landing.</source>
        <translation>物体落地时仍在上升，所以最高点就是落地点。</translation>
    </message>
    <message>
        <source>At the top the vertical velocity is zero for an instant.</source>
        <translation>在最高点的瞬间，竖直速度为零。</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>落地瞬间</translation>
    </message>
    <message>
        <source>Put the two parts of the velocity at landing back together.</source>
        <translation>将落地时的两个分速度合成。</translation>
    </message>
    <message>
        <source>The point to reach</source>
        <translation>要到达的点</translation>
    </message>
    <message>
        <source>Measure it from the launch: X across and Y up.</source>
        <translation>从抛出点量起：水平距离为 X，高度为 Y。</translation>
    </message>
    <message>
        <source>Solve for the speed</source>
        <translation>求初速度</translation>
    </message>
    <message>
        <source>The path must pass through the point, and the speed appears in its equation only once.</source>
        <translation>轨迹必须经过该点，而初速度在轨迹方程中只出现一次。</translation>
    </message>
    <message>
        <source>The height gained depends only on the vertical part of the launch velocity.</source>
        <translation>上升的高度只取决于初速度的竖直分量。</translation>
    </message>
    <message>
        <source>At the flight time the body is at the landing height.</source>
        <translation>经过飞行时间后，物体位于落点高度。</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>判别式</translation>
    </message>
    <message>
        <source>Above zero there are two angles, at zero one, and below zero the point is out of reach.</source>
        <translation>大于零时有两个角，等于零时有一个，小于零时无法到达该点。</translation>
    </message>
    <message>
        <source>Solve for the angle</source>
        <translation>求抛射角</translation>
    </message>
    <message>
        <source>The point is at the very limit of reach, so the two angles are one.</source>
        <translation>该点恰在可达范围的边界上，所以两个角相同。</translation>
    </message>
    <message>
        <source>The farthest reach</source>
        <translation>最大射程</translation>
    </message>
    <message>
        <source>The best angle</source>
        <translation>最佳角度</translation>
    </message>
    <message>
        <source>That one root gives the angle. It is 45° only when launch and landing are level.</source>
        <translation>由这个根即可求出角度。只有抛出点与落点等高时，它才是 45°。</translation>
    </message>
    <message>
        <source>Write the range with the launch angle in one place only.</source>
        <translation>改写射程公式，使抛射角只出现一次。</translation>
    </message>
    <message>
        <source>The sine is greatest at a right angle: aim halfway between the slope and the vertical.</source>
        <translation>直角的正弦值最大：应沿斜面与竖直方向夹角的平分线抛出。</translation>
    </message>
    <message>
        <source>Each part of the velocity</source>
        <translation>各分速度</translation>
    </message>
    <message>
        <source>The range gives the horizontal part, and the landing height gives the vertical one.</source>
        <translation>由射程求水平分速度，由落点高度求竖直分速度。</translation>
    </message>
    <message>
        <source>Speed and angle</source>
        <translation>速率和角度</translation>
    </message>
    <message>
        <source>Put the two parts back together.</source>
        <translation>将两个分速度合成。</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>抛出高度</translation>
    </message>
    <message>
        <source>Launch position</source>
        <translation>抛出位置</translation>
    </message>
    <message>
        <source>Landing height</source>
        <translation>落点高度</translation>
    </message>
    <message>
        <source>Ground slope</source>
        <translation>地面倾角</translation>
    </message>
    <message>
        <source>Launcher, across</source>
        <translation>发射器水平速度</translation>
    </message>
    <message>
        <source>Launcher, up</source>
        <translation>发射器竖直速度</translation>
    </message>
    <message>
        <source>Range along the slope</source>
        <translation>沿斜面的射程</translation>
    </message>
    <message>
        <source>Time to apex</source>
        <translation>上升时间</translation>
    </message>
    <message>
        <source>Apex position</source>
        <translation>最高点位置</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>落地速率</translation>
    </message>
    <message>
        <source>Impact angle</source>
        <translation>落地角度</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>路程</translation>
    </message>
    <message>
        <source>Earth (9.81)</source>
        <translation>地球（9.81）</translation>
    </message>
    <message>
        <source>Earth (9.8)</source>
        <translation>地球（9.8）</translation>
    </message>
    <message>
        <source>Earth (10)</source>
        <translation>地球（10）</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>火星</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>木星</translation>
    </message>
    <message>
        <source>This shot never lands, so it has no flight time, range or impact. It is shown for its duration.</source>
        <translation>物体不会落地，因此没有飞行时间、射程和落地数据。按设定的持续时间显示。</translation>
    </message>
    <message>
        <source>It is still rising at the end, so it has no apex.</source>
        <translation>结束时物体仍在上升，因此没有最高点。</translation>
    </message>
    <message>
        <source>Split the launch velocity</source>
        <translation>分解初速度</translation>
    </message>
    <message>
        <source>Each part is a side of a right triangle, plus the launcher&apos;s own velocity.</source>
        <translation>每个分量等于直角三角形的一条直角边，再加上发射器自身的速度。</translation>
    </message>
    <message>
        <source>The velocity is the long side of a right triangle. Its parts are the other two.</source>
        <translation>速度是直角三角形的斜边，两个分量是两条直角边。</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>两边同加 %1</translation>
    </message>
    <message>
        <source>Take %1 from both sides</source>
        <translation>两边同减 %1</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>两边同乘 %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>两边同除以 %1</translation>
    </message>
    <message>
        <source>Take out the common factor %1</source>
        <translation>提取公因式 %1</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>约去 %1</translation>
    </message>
    <message>
        <source>Substitute %1 from %2</source>
        <translation>代入 %2 中的 %1</translation>
    </message>
    <message>
        <source>Substitute %1 from %2 and %3 from %4</source>
        <translation>代入 %2 中的 %1 和 %4 中的 %3</translation>
    </message>
    <message>
        <source>Put %1 = %2 into %3</source>
        <translation>把 %1 = %2 代入 %3</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>利用 %1</translation>
    </message>
    <message>
        <source>Leave %1 alone on the left</source>
        <translation>把 %1 单独留在左边</translation>
    </message>
    <message>
        <source>Multiply out the bracket</source>
        <translation>展开括号</translation>
    </message>
    <message>
        <source>Collect the factors</source>
        <translation>整理因式</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>合并同类项</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>取正的平方根</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem</source>
        <translation>勾股定理</translation>
    </message>
    <message>
        <source>A short name for it</source>
        <translation>给它一个简称</translation>
    </message>
    <message>
        <source>Found by the solver</source>
        <translation>由求解器得出</translation>
    </message>
    <message>
        <source>Mass times acceleration is the force</source>
        <translation>质量乘加速度等于力</translation>
    </message>
    <message>
        <source>The quadratic formula, with the coefficients %1, %2 and %3</source>
        <translation>求根公式，系数为 %1、%2 和 %3</translation>
    </message>
    <message>
        <source>A tangent is opposite over adjacent</source>
        <translation>正切是对边比邻边</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>取反正切</translation>
    </message>
    <message>
        <source>One part is zero, so it points along an axis</source>
        <translation>一个分量为零，所以它沿坐标轴方向</translation>
    </message>
    <message>
        <source>%1 is positive, so the calculator&apos;s angle is in the right quadrant</source>
        <translation>%1 为正，所以计算器给出的角就在正确的象限</translation>
    </message>
    <message>
        <source>The same direction, counted the other way round</source>
        <translation>同一个方向，只是反过来计量</translation>
    </message>
    <message>
        <source>%1 is negative, so it lies in the quadrant opposite the calculator&apos;s angle</source>
        <translation>%1 为负，所以它在与计算器所给角相对的象限</translation>
    </message>
    <message>
        <source>Put the speed to zero in %1</source>
        <translation>在 %1 中令速率为零</translation>
    </message>
    <message>
        <source>It passes through the centre</source>
        <translation>它穿过中心</translation>
    </message>
    <message>
        <source>By %1 the speed there is %2. Put that into %3</source>
        <translation>由 %1，那里的速率是 %2。把它代入 %3</translation>
    </message>
    <message>
        <source>A first guess leaves out the sideways motion</source>
        <translation>第一次估计忽略横向运动</translation>
    </message>
    <message>
        <source>A better one allows for it at the first guess. Repeating this closes in on the root</source>
        <translation>按第一次估计计入横向运动，得到更好的值。如此重复便逼近该根</translation>
    </message>
    <message>
        <source>The cubic&apos;s other positive root</source>
        <translation>三次方程的另一个正根</translation>
    </message>
    <message>
        <source>Mass times acceleration is the force, here times r. The minus sign turns it towards the centre</source>
        <translation>质量乘加速度等于力，这里两边乘了 r。负号使它指向中心</translation>
    </message>
    <message>
        <source>The size of the acceleration</source>
        <translation>加速度的大小</translation>
    </message>
    <message>
        <source>Kinetic plus potential energy</source>
        <translation>动能加势能</translation>
    </message>
    <message>
        <source>Put in the values at the start</source>
        <translation>代入起始时的值</translation>
    </message>
    <message>
        <source>Mass times distance times the sideways part of the velocity</source>
        <translation>质量乘距离，再乘速度的横向分量</translation>
    </message>
    <message>
        <source>By %1 the acceleration lies along the line to the centre, so their parts are in proportion</source>
        <translation>由 %1，加速度沿着指向中心的直线，所以二者的分量成比例</translation>
    </message>
    <message>
        <source>By the product rule these are the rates of the bracket&apos;s two terms. They are equal, so the bracket stays the same</source>
        <translation>由乘积法则，它们是括号内两项的变化率。二者相等，所以括号的值不变</translation>
    </message>
    <message>
        <source>So each change of velocity adds the same to both terms of the bracket, and the bracket stays the same</source>
        <translation>所以速度每变一次，括号内两项增加得一样多，括号的值不变</translation>
    </message>
    <message>
        <source>The start&apos;s distance from the centre</source>
        <translation>起点到中心的距离</translation>
    </message>
    <message>
        <source>The pull on each kilogram at the surface. It points at the centre</source>
        <translation>表面上每千克所受的引力，指向中心</translation>
    </message>
    <message>
        <source>The size of the force, times the direction to the centre</source>
        <translation>力的大小乘以指向中心的方向</translation>
    </message>
    <message>
        <source>Each second it sweeps a thin triangle: half the distance times the sideways speed. Use %1</source>
        <translation>它每秒扫过一个细长三角形：距离乘横向速率的一半。利用 %1</translation>
    </message>
    <message>
        <source>A steady rate adds the same amount every second</source>
        <translation>变化率不变，每秒增加的量就相同</translation>
    </message>
    <message>
        <source>The force that a circle needs is that of gravity</source>
        <translation>圆周运动所需的力就是引力</translation>
    </message>
    <message>
        <source>The kinetic energy just pays for the climb to far away</source>
        <translation>动能恰好够它升到无穷远</translation>
    </message>
    <message>
        <source>It keeps that value all the way</source>
        <translation>它一路保持这个值</translation>
    </message>
    <message>
        <source>At its nearest it moves only sideways, so %1 gives its speed. Put that into the energy</source>
        <translation>在最近处它只作横向运动，所以 %1 给出其速率。把它代入能量</translation>
    </message>
    <message>
        <source>Write the first term with %1</source>
        <translation>用 %1 写出第一项</translation>
    </message>
    <message>
        <source>Add 1 to complete the square</source>
        <translation>加 1 以配方</translation>
    </message>
    <message>
        <source>The root of the right side is called the eccentricity</source>
        <translation>右边的平方根叫作离心率</translation>
    </message>
    <message>
        <source>The positive root is the nearest point, and the negative one the farthest</source>
        <translation>正根是最近点，负根是最远点</translation>
    </message>
    <message>
        <source>Near a circle the two terms of its square almost cancel. Written from the start, it is a sum of squares.</source>
        <translation>接近圆时，其平方中的两项几乎抵消。用起始值来写，它是平方和。</translation>
    </message>
    <message>
        <source>The outward part of the first velocity</source>
        <translation>初速度向外的分量</translation>
    </message>
    <message>
        <source>In %1, write the sideways part of the speed with %2</source>
        <translation>在 %1 中，用 %2 写出速率的横向分量</translation>
    </message>
    <message>
        <source>Put that into %1, and multiply out</source>
        <translation>把它代入 %1 并展开</translation>
    </message>
    <message>
        <source>Three of the terms are a perfect square</source>
        <translation>其中三项构成完全平方</translation>
    </message>
    <message>
        <source>With no angular momentum it moves along a straight line through the centre.</source>
        <translation>没有角动量时，它沿过中心的直线运动。</translation>
    </message>
    <message>
        <source>The energy is positive, so it escapes along a hyperbola.</source>
        <translation>能量为正，所以它沿双曲线逃逸。</translation>
    </message>
    <message>
        <source>A line is the thinnest of all conics</source>
        <translation>直线是最扁的圆锥曲线</translation>
    </message>
    <message>
        <source>A length: the radius of the circle that has this angular momentum</source>
        <translation>一个长度：具有这一角动量的圆轨道的半径</translation>
    </message>
    <message>
        <source>The long axis is the nearest distance plus the farthest</source>
        <translation>长轴是最近距离加最远距离</translation>
    </message>
    <message>
        <source>Add the fractions, and halve</source>
        <translation>把分式相加，再取一半</translation>
    </message>
    <message>
        <source>Half the distance at which all its energy is potential</source>
        <translation>能量全为势能之处的距离的一半</translation>
    </message>
    <message>
        <source>The rest of the long axis</source>
        <translation>长轴的其余部分</translation>
    </message>
    <message>
        <source>In one period %1 sweeps the whole ellipse: π times its half axes, of which the short one is %2</source>
        <translation>一个周期内 %1 扫过整个椭圆：π 乘两个半轴，其中半短轴是 %2</translation>
    </message>
    <message>
        <source>Write the angular momentum with %1 from %2</source>
        <translation>用 %2 中的 %1 写出角动量</translation>
    </message>
    <message>
        <source>The same as for any ellipse of this length</source>
        <translation>与同样长的任何椭圆相同</translation>
    </message>
    <message>
        <source>When it meets the surface</source>
        <translation>它碰到表面的时刻</translation>
    </message>
    <message>
        <source>How far the sine&apos;s angle turns in one step</source>
        <translation>每一步正弦的角转过多少</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>The formula for a sum of sines whose angles rise evenly</source>
        <translation>角度均匀增加的正弦之和的公式</translation>
    </message>
    <message>
        <source>Mass times acceleration is the spring&apos;s pull, whose stiffness is written %1</source>
        <translation>质量乘加速度等于弹簧的拉力，其劲度写作 %1</translation>
    </message>
    <message>
        <source>This axis stands still</source>
        <translation>这个轴上静止不动</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position</source>
        <translation>速度是位置的变化率</translation>
    </message>
    <message>
        <source>Differentiate %1 by the chain rule</source>
        <translation>用链式法则对 %1 求导</translation>
    </message>
    <message>
        <source>The point goes round at %1, at right angles to its radius, and this is that velocity&apos;s shadow</source>
        <translation>该点以 %1 绕行，方向垂直于半径，这是该速度的投影</translation>
    </message>
    <message>
        <source>Differentiate again</source>
        <translation>再求一次导</translation>
    </message>
    <message>
        <source>The point accelerates towards the centre, and this is the shadow of that</source>
        <translation>该点的加速度指向圆心，这是它的投影</translation>
    </message>
    <message>
        <source>By %1 this is the law %2, so the sine is right</source>
        <translation>由 %1，这正是规律 %2，所以正弦是对的</translation>
    </message>
    <message>
        <source>In one period the angle grows by a whole turn</source>
        <translation>一个周期内角增加一整圈</translation>
    </message>
    <message>
        <source>Add the kinetic and the spring&apos;s energy, with %1 and %2</source>
        <translation>用 %1 和 %2，把动能与弹性势能相加</translation>
    </message>
    <message>
        <source>A squared cosine and a squared sine add up to 1</source>
        <translation>余弦的平方与正弦的平方之和为 1</translation>
    </message>
    <message>
        <source>A sine has just this acceleration. It is the shadow of a point that goes steadily round a circle. Its angle is in radians.</source>
        <translation>正弦恰好具有这样的加速度。它是匀速圆周运动的点的投影。其角以弧度计。</translation>
    </message>
    <message>
        <source>The radius times the sine of the angle reached</source>
        <translation>半径乘以所转到的角的正弦</translation>
    </message>
    <message>
        <source>The ratio of the rates, in its lowest terms</source>
        <translation>两个角频率之比，化为最简</translation>
    </message>
    <message>
        <source>So many swings of %1</source>
        <translation>%1 振动这么多次</translation>
    </message>
    <message>
        <source>Add the two axes</source>
        <translation>把两个轴相加</translation>
    </message>
    <message>
        <source>Here is the first step by hand. Over so short a time the velocity and the acceleration hardly change</source>
        <translation>这里手算第一步。在这么短的时间内，速度和加速度几乎不变</translation>
    </message>
    <message>
        <source>Move with the present velocity</source>
        <translation>以当前的速度移动</translation>
    </message>
    <message>
        <source>Change the velocity by the present acceleration</source>
        <translation>按当前的加速度改变速度</translation>
    </message>
    <message>
        <source>Find the new acceleration there, and repeat. The solver&apos;s own rule is finer, and keeps nine figures right</source>
        <translation>求出那里的新加速度，再重复。求解器自己的方法更精细，能保持九位数字正确</translation>
    </message>
    <message>
        <source>It falls evenly, and is level halfway</source>
        <translation>它均匀减小，在半程时水平</translation>
    </message>
    <message>
        <source>How far it is from the tangent</source>
        <translation>它与切线相差多少</translation>
    </message>
    <message>
        <source>From the start to the target</source>
        <translation>从起点到目标</translation>
    </message>
    <message>
        <source>Distance is speed times time</source>
        <translation>路程等于速率乘时间</translation>
    </message>
    <message>
        <source>The distance covered so far</source>
        <translation>到目前走过的距离</translation>
    </message>
    <message>
        <source>One factor is zero at each end</source>
        <translation>在两端各有一个因式为零</translation>
    </message>
    <message>
        <source>The bracket is the other half</source>
        <translation>括号是另一半</translation>
    </message>
    <message>
        <source>The line climbs evenly over the distance</source>
        <translation>直线随距离均匀上升</translation>
    </message>
    <message>
        <source>Write out the arc, and collect the powers of %1</source>
        <translation>写出弧线，并按 %1 的幂整理</translation>
    </message>
    <message>
        <source>A parabola&apos;s tangent is parallel to any chord centred on it. Take the one from 0 to %1 in %2</source>
        <translation>抛物线的切线平行于以该点为中心的任一弦。在 %2 中取从 0 到 %1 的弦</translation>
    </message>
    <message>
        <source>The slope of the line %1</source>
        <translation>直线 %1 的斜率</translation>
    </message>
    <message>
        <source>Differentiate %1</source>
        <translation>对 %1 求导</translation>
    </message>
    <message>
        <source>A slope is the tangent of its angle</source>
        <translation>斜率是倾角的正切</translation>
    </message>
    <message>
        <source>The top is where the slope is zero. With both ends level, that is the middle.</source>
        <translation>最高点在斜率为零处。两端等高时，就是中点。</translation>
    </message>
    <message>
        <source>Set the slope %1 to zero</source>
        <translation>令斜率 %1 为零</translation>
    </message>
    <message>
        <source>Substitute %1 from %2, and cancel</source>
        <translation>代入 %2 中的 %1 并约分</translation>
    </message>
    <message>
        <source>A whole less a half is a half</source>
        <translation>一减去一半，剩下一半</translation>
    </message>
    <message>
        <source>In the second half of the flight it falls the arc height</source>
        <translation>在后半程它下落一个弧高</translation>
    </message>
    <message>
        <source>Square the fraction</source>
        <translation>把分式平方</translation>
    </message>
    <message>
        <source>It is counted from the z axis towards the x axis.</source>
        <translation>它从 z 轴向 x 轴计量。</translation>
    </message>
    <message>
        <source>Its height is the latitude&apos;s sine. Its circle of latitude has the cosine as radius</source>
        <translation>它的高度是纬度的正弦，所在纬线圈的半径是纬度的余弦</translation>
    </message>
    <message>
        <source>The dot product gives its cosine. That is almost 1 for any short walk, so half angles are used, which a calculator can tell apart.</source>
        <translation>点积给出它的余弦。路程短时余弦都接近 1，所以改用半角，计算器才分得清。</translation>
    </message>
    <message>
        <source>The dot product of two unit vectors</source>
        <translation>两个单位矢量的点积</translation>
    </message>
    <message>
        <source>Multiply the parts of %1 and %2, and add</source>
        <translation>把 %1 和 %2 的各分量相乘再相加</translation>
    </message>
    <message>
        <source>The bracket is the cosine of a difference</source>
        <translation>括号是两角差的余弦</translation>
    </message>
    <message>
        <source>Add and take away %1, to make the cosine of another difference</source>
        <translation>加上再减去 %1，凑出另一个两角差的余弦</translation>
    </message>
    <message>
        <source>Write each cosine as 1 − 2 sin² of half its angle, and tidy</source>
        <translation>把每个余弦写成 1 − 2 sin²（半角），再整理</translation>
    </message>
    <message>
        <source>Take the root and the inverse sine, and double</source>
        <translation>开平方，取反正弦，再加倍</translation>
    </message>
    <message>
        <source>With the angle %1 in radians</source>
        <translation>角 %1 以弧度计</translation>
    </message>
    <message>
        <source>Halving the angle makes two right triangles</source>
        <translation>平分这个角，得到两个直角三角形</translation>
    </message>
    <message>
        <source>Time is distance over speed</source>
        <translation>时间等于路程除以速率</translation>
    </message>
    <message>
        <source>Its dot product with the unit vector that points east there</source>
        <translation>它与该处指向东的单位矢量的点积</translation>
    </message>
    <message>
        <source>And with the one that points north</source>
        <translation>再与指向北的单位矢量作点积</translation>
    </message>
    <message>
        <source>The share of the way that is done</source>
        <translation>已走完的比例</translation>
    </message>
    <message>
        <source>The present direction is some of %1 plus some of %2. Those three make a triangle, to which the sine rule applies</source>
        <translation>当前方向是若干个 %1 加若干个 %2。三者构成三角形，可用正弦定理</translation>
    </message>
    <message>
        <source>The side opposite the angle still to go</source>
        <translation>尚未走过的角所对的边</translation>
    </message>
    <message>
        <source>The side opposite the angle gone</source>
        <translation>已走过的角所对的边</translation>
    </message>
    <message>
        <source>Scale that direction by the radius</source>
        <translation>把该方向乘以半径</translation>
    </message>
    <message>
        <source>Straight out from the centre</source>
        <translation>从中心径直向外</translation>
    </message>
    <message>
        <source>At right angles to the plane of the walk</source>
        <translation>垂直于行走所在的平面</translation>
    </message>
    <message>
        <source>Scale it to length 1</source>
        <translation>化为单位长度</translation>
    </message>
    <message>
        <source>At right angles to both</source>
        <translation>与二者都垂直</translation>
    </message>
    <message>
        <source>The velocity is the speed times that direction</source>
        <translation>速度是速率乘以该方向</translation>
    </message>
    <message>
        <source>Split the target&apos;s direction into the start&apos;s own east and north. A bearing is counted from north towards east.</source>
        <translation>把目标的方向分解到起点的东和北。方位角从北向东计量。</translation>
    </message>
    <message>
        <source>It arrives heading away from the start, so split the opposite of the start&apos;s direction at the target.</source>
        <translation>到达时它背离起点，所以在目标处分解起点方向的反方向。</translation>
    </message>
    <message>
        <source>Put the acceleration to zero in %1</source>
        <translation>在 %1 中令加速度为零</translation>
    </message>
    <message>
        <source>The law %1, written with the final velocity</source>
        <translation>规律 %1，用最终速度写出</translation>
    </message>
    <message>
        <source>Separate the variables and integrate: the logarithm of the gap falls steadily</source>
        <translation>分离变量并积分：差距的对数均匀减小</translation>
    </message>
    <message>
        <source>What shrinks in proportion to itself decays exponentially</source>
        <translation>减少得与自身成正比的量按指数衰减</translation>
    </message>
    <message>
        <source>Integrate the law from the launch to t</source>
        <translation>把规律从发射时刻积分到 t</translation>
    </message>
    <message>
        <source>Take the area under each side of the law: an acceleration gives a change of velocity, and a velocity a change of position</source>
        <translation>取规律两边图线下的面积：加速度给出速度的变化，速度给出位置的变化</translation>
    </message>
    <message>
        <source>A time: how soon the air takes hold</source>
        <translation>一个时间：空气多快起作用</translation>
    </message>
    <message>
        <source>Across, only the drag acts, against the motion through the air</source>
        <translation>水平方向只有阻力，与相对空气的运动相反</translation>
    </message>
    <message>
        <source>The share of the gap that is left</source>
        <translation>差距还剩下的比例</translation>
    </message>
    <message>
        <source>The change of position is the area under the velocity&apos;s graph.</source>
        <translation>位置的变化等于速度图线下的面积。</translation>
    </message>
    <message>
        <source>The circle that meets the air, whose radius is half of %1</source>
        <translation>迎风的圆，其半径是 %1 的一半</translation>
    </message>
    <message>
        <source>Mass times acceleration is the weight plus the drag, which points against the motion</source>
        <translation>质量乘加速度等于重力加阻力，阻力与运动方向相反</translation>
    </message>
    <message>
        <source>The drag changes with the speed, and the formula for that is beyond school algebra. The solver follows the motion in small steps.</source>
        <translation>阻力随速率变化，其公式超出了中学代数。求解器以小步长跟踪运动。</translation>
    </message>
    <message>
        <source>The first speed through the air</source>
        <translation>相对空气的初速率</translation>
    </message>
    <message>
        <source>The size of each side of %1</source>
        <translation>%1 两边的大小</translation>
    </message>
    <message>
        <source>Divide by minus the squared speed: the left is then the rate of one over the speed</source>
        <translation>除以速率平方的相反数：左边就是速率倒数的变化率</translation>
    </message>
    <message>
        <source>Turn both sides over, and multiply above and below by %1</source>
        <translation>两边取倒数，分子分母同乘 %1</translation>
    </message>
    <message>
        <source>The area under %1, a hyperbola, is a logarithm</source>
        <translation>%1 是双曲线，其下的面积是对数</translation>
    </message>
    <message>
        <source>This direction&apos;s share of the distance through the air</source>
        <translation>相对空气走过的距离中属于这个方向的部分</translation>
    </message>
    <message>
        <source>Narrow down the time at which %1 meets the ground</source>
        <translation>逐步缩小 %1 到达地面的时间范围</translation>
    </message>
    <message>
        <source>How far across it is then</source>
        <translation>那时它水平方向有多远</translation>
    </message>
    <message>
        <source>The height when it stops rising</source>
        <translation>停止上升时的高度</translation>
    </message>
    <message>
        <source>The speed at landing</source>
        <translation>落地时的速率</translation>
    </message>
    <message>
        <source>%1: y against %2</source>
        <translation>%1：y 随 %2 的变化</translation>
    </message>
    <message>
        <source>Vertex form</source>
        <translation>顶点式</translation>
    </message>
    <message>
        <source>Completing the square shows the highest point, and the axis of symmetry through it.</source>
        <translation>配方可以看出最高点，以及过它的对称轴。</translation>
    </message>
    <message>
        <source>The standard form, from %1</source>
        <translation>一般式，来自 %1</translation>
    </message>
    <message>
        <source>Take %1 out of the first two terms</source>
        <translation>从前两项中提出 %1</translation>
    </message>
    <message>
        <source>Add and take away the square of half the coefficient of %1</source>
        <translation>加上再减去 %1 的系数一半的平方</translation>
    </message>
    <message>
        <source>The first three terms are a perfect square</source>
        <translation>前三项是完全平方</translation>
    </message>
    <message>
        <source>There is no linear term, so the square is complete already</source>
        <translation>没有一次项，所以已经是完全平方</translation>
    </message>
    <message>
        <source>The square is zero here, and greater everywhere else</source>
        <translation>平方在这里为零，在别处都更大</translation>
    </message>
    <message>
        <source>What is left outside the square</source>
        <translation>平方之外剩下的部分</translation>
    </message>
    <message>
        <source>The vertex form</source>
        <translation>顶点式</translation>
    </message>
    <message>
        <source>%1 is negative, so %2 is the greatest height. Equal steps to either side of %3 give equal heights: that is the axis of symmetry</source>
        <translation>%1 为负，所以 %2 是最大高度。在 %3 两侧等距处高度相等：这就是对称轴</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>对称轴</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>It is positive, so the parabola is at y = 0 twice.</source>
        <translation>它为正，所以抛物线两次经过 y = 0。</translation>
    </message>
    <message>
        <source>It is zero, so the parabola just touches y = 0.</source>
        <translation>它为零，所以抛物线恰好与 y = 0 相切。</translation>
    </message>
    <message>
        <source>It is negative, so the parabola never gets up to y = 0, and has no factored form.</source>
        <translation>它为负，所以抛物线到不了 y = 0，也没有交点式。</translation>
    </message>
    <message>
        <source>The part under the root in the quadratic formula</source>
        <translation>求根公式中根号下的部分</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>从 %1 出发</translation>
    </message>
    <message>
        <source>Does it get as high as Y? Take Y from the constant term, and look at the discriminant: it is positive below the vertex, and negative above it</source>
        <translation>它能到达高度 Y 吗？从常数项中减去 Y，再看判别式：低于顶点时为正，高于顶点时为负</translation>
    </message>
    <message>
        <source>At the vertex&apos;s own height it is exactly zero</source>
        <translation>在顶点的高度上它恰好为零</translation>
    </message>
    <message>
        <source>Factored form</source>
        <translation>交点式</translation>
    </message>
    <message>
        <source>Each root makes one factor zero. The vertex lies halfway between them.</source>
        <translation>每个根使一个因式为零。顶点在两根的正中间。</translation>
    </message>
    <message>
        <source>This makes the first factor zero</source>
        <translation>这使第一个因式为零</translation>
    </message>
    <message>
        <source>This makes the bracket zero</source>
        <translation>这使括号为零</translation>
    </message>
    <message>
        <source>The factored form</source>
        <translation>交点式</translation>
    </message>
    <message>
        <source>The vertex is the only root, and counts twice</source>
        <translation>顶点是唯一的根，算作二重根</translation>
    </message>
    <message>
        <source>Put y = 0 into %1</source>
        <translation>把 y = 0 代入 %1</translation>
    </message>
    <message>
        <source>Write %1 with the discriminant %2</source>
        <translation>用判别式 %2 写出 %1</translation>
    </message>
    <message>
        <source>Take both square roots</source>
        <translation>取正负两个平方根</translation>
    </message>
    <message>
        <source>The other sign</source>
        <translation>另一个符号</translation>
    </message>
    <message>
        <source>With no gravity</source>
        <translation>没有重力</translation>
    </message>
    <message>
        <source>Dropped from rest</source>
        <translation>从静止下落</translation>
    </message>
    <message>
        <source>Thrown straight up</source>
        <translation>竖直上抛</translation>
    </message>
    <message>
        <source>Thrown straight down</source>
        <translation>竖直下抛</translation>
    </message>
    <message>
        <source>Thrown on a slope</source>
        <translation>在斜坡上抛出</translation>
    </message>
    <message>
        <source>Thrown level</source>
        <translation>平抛</translation>
    </message>
    <message>
        <source>Thrown over level ground</source>
        <translation>在水平地面上斜抛</translation>
    </message>
    <message>
        <source>Thrown from a height</source>
        <translation>从高处抛出</translation>
    </message>
    <message>
        <source>Thrown up to a higher level</source>
        <translation>抛向更高处</translation>
    </message>
    <message>
        <source>No force acts, so the velocity never changes.</source>
        <translation>不受力，所以速度始终不变。</translation>
    </message>
    <message>
        <source>Only gravity acts, and the motion is along one vertical line. Upwards counts as positive.</source>
        <translation>只受重力，运动沿一条竖直线。取向上为正。</translation>
    </message>
    <message>
        <source>Only gravity acts, and it pulls straight down. The throw starts with no vertical velocity.</source>
        <translation>只受重力，方向竖直向下。抛出时没有竖直速度。</translation>
    </message>
    <message>
        <source>Only gravity acts. It pulls straight down, so the motion across and the motion upwards can be followed apart.</source>
        <translation>只受重力。它竖直向下，所以水平运动和竖直运动可以分开研究。</translation>
    </message>
    <message>
        <source>No force acts sideways</source>
        <translation>水平方向不受力</translation>
    </message>
    <message>
        <source>Mass times acceleration is the weight, which points down</source>
        <translation>质量乘加速度等于重力，方向向下</translation>
    </message>
    <message>
        <source>The mass cancels: every body falls alike</source>
        <translation>质量约去：所有物体下落得一样快</translation>
    </message>
    <message>
        <source>Integrate both sides</source>
        <translation>两边积分</translation>
    </message>
    <message>
        <source>What has no rate of change is a constant</source>
        <translation>变化率为零的量是常数</translation>
    </message>
    <message>
        <source>Raise each power of t by one, and divide by the new power</source>
        <translation>把 t 的每个指数加一，再除以新的指数</translation>
    </message>
    <message>
        <source>Put t = 0, where the value is that of the launch</source>
        <translation>令 t = 0，此时取发射时的值</translation>
    </message>
    <message>
        <source>Put the constant in</source>
        <translation>代入常数</translation>
    </message>
    <message>
        <source>With no acceleration it keeps its first value.</source>
        <translation>没有加速度，它保持初始值。</translation>
    </message>
    <message>
        <source>Integrate the acceleration, and fix the constant from the launch.</source>
        <translation>对加速度积分，再由发射时的值确定常数。</translation>
    </message>
    <message>
        <source>Gravity takes g from the upward velocity every second.</source>
        <translation>重力使向上的速度每秒减少 g。</translation>
    </message>
    <message>
        <source>There is no acceleration across, by %1</source>
        <translation>由 %1，水平方向没有加速度</translation>
    </message>
    <message>
        <source>Nothing changes it</source>
        <translation>没有什么改变它</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity, and %1 gives it</source>
        <translation>加速度是速度的变化率，由 %1 给出</translation>
    </message>
    <message>
        <source>v = u + at, upwards</source>
        <translation>v = u + at，向上为正</translation>
    </message>
    <message>
        <source>A steady acceleration adds the same velocity every second</source>
        <translation>加速度不变，每秒增加的速度就相同</translation>
    </message>
    <message>
        <source>Integrate the velocity, and fix the constant from the launch.</source>
        <translation>对速度积分，再由发射时的值确定常数。</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position, and %1 gives it</source>
        <translation>速度是位置的变化率，由 %1 给出</translation>
    </message>
    <message>
        <source>Under the level line %1 lies a rectangle</source>
        <translation>水平线 %1 下方是一个矩形</translation>
    </message>
    <message>
        <source>The area is a triangle: half the base times the height</source>
        <translation>面积是三角形：底乘高的一半</translation>
    </message>
    <message>
        <source>A rectangle, and a triangle whose height is the change of velocity</source>
        <translation>一个矩形，加一个以速度变化量为高的三角形</translation>
    </message>
    <message>
        <source>By %1 that height is %2</source>
        <translation>由 %1，这个高是 %2</translation>
    </message>
    <message>
        <source>This is s = ut + ½at², with a = −g</source>
        <translation>这就是 s = ut + ½at²，其中 a = −g</translation>
    </message>
    <message>
        <source>rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Measure across from the launch</source>
        <translation>从发射点起量水平距离</translation>
    </message>
    <message>
        <source>Solve %1 for t</source>
        <translation>从 %1 解出 t</translation>
    </message>
    <message>
        <source>Put that into %1</source>
        <translation>把它代入 %1</translation>
    </message>
    <message>
        <source>Square the fraction, and write the highest power first</source>
        <translation>把分式平方，并按降幂排列</translation>
    </message>
    <message>
        <source>The coefficient of %1 squared</source>
        <translation>%1 的平方的系数</translation>
    </message>
    <message>
        <source>The coefficient of %1</source>
        <translation>%1 的系数</translation>
    </message>
    <message>
        <source>Sine over cosine is the tangent: the slope at the launch</source>
        <translation>正弦比余弦是正切：即发射处的斜率</translation>
    </message>
    <message>
        <source>The constant term</source>
        <translation>常数项</translation>
    </message>
    <message>
        <source>The standard form</source>
        <translation>一般式</translation>
    </message>
    <message>
        <source>The height as a quadratic in t</source>
        <translation>高度是 t 的二次函数</translation>
    </message>
    <message>
        <source>The graph of y against t is a parabola too, but it is not the path.</source>
        <translation>y 随 t 变化的图线也是抛物线，但它不是轨迹。</translation>
    </message>
    <message>
        <source>Read it from %1</source>
        <translation>从 %1 读出</translation>
    </message>
    <message>
        <source>Each second the body moves %1 across, and the ground under it rises by %2</source>
        <translation>物体每秒水平移动 %1，其下方的地面升高 %2</translation>
    </message>
    <message>
        <source>How fast it leaves the ground at first</source>
        <translation>它起初离开地面有多快</translation>
    </message>
    <message>
        <source>It lands when y is the height of the ground: put t = %1 into %2</source>
        <translation>y 等于地面高度时落地：把 t = %1 代入 %2</translation>
    </message>
    <message>
        <source>Bring every term to the left, and collect those in %1 by %2</source>
        <translation>把各项移到左边，并用 %2 合并含 %1 的项</translation>
    </message>
    <message>
        <source>A product is zero when a factor is. %1 = 0 is the launch, so take the other</source>
        <translation>有一个因式为零，积就为零。%1 = 0 是发射时刻，所以取另一个</translation>
    </message>
    <message>
        <source>Take 4 out of the root as 2, and cancel</source>
        <translation>把根号内的 4 提出成 2，再约分</translation>
    </message>
    <message>
        <source>The plus sign gives the later time</source>
        <translation>取正号得到较晚的时刻</translation>
    </message>
    <message>
        <source>The minus sign gives a time before the launch</source>
        <translation>取负号得到发射之前的时刻</translation>
    </message>
    <message>
        <source>The minus sign gives the time on the way up</source>
        <translation>取负号得到上升途中的时刻</translation>
    </message>
    <message>
        <source>The discriminant, when %1 is set to the height of the ground</source>
        <translation>令 %1 等于地面高度时的判别式</translation>
    </message>
    <message>
        <source>It lands when it has fallen the whole height. Moving across makes no difference.</source>
        <translation>落下全部高度时它就落地，与水平运动无关。</translation>
    </message>
    <message>
        <source>The double-angle formula. This holds on level ground only</source>
        <translation>二倍角公式。只在水平地面上成立</translation>
    </message>
    <message>
        <source>A sine is at most 1, so the range is greatest at %1 = 45°. The angles %1 and 90° − %1 give the same range</source>
        <translation>正弦最大为 1，所以 %1 = 45° 时射程最大。%1 与 90° − %1 的射程相同</translation>
    </message>
    <message>
        <source>It moves across at a steady speed for the whole flight. On level ground, putting in the flight time gives a formula in the speed and the angle.</source>
        <translation>整个飞行中它水平匀速运动。在水平地面上，代入飞行时间就得到只含速率和角度的公式。</translation>
    </message>
    <message>
        <source>The slope is the hypotenuse over the range</source>
        <translation>斜坡是射程上方的斜边</translation>
    </message>
    <message>
        <source>One end of the flight</source>
        <translation>飞行的一端</translation>
    </message>
    <message>
        <source>The height is greatest where its derivative is zero.</source>
        <translation>导数为零处高度最大。</translation>
    </message>
    <message>
        <source>Set the derivative to zero</source>
        <translation>令导数为零</translation>
    </message>
    <message>
        <source>Multiply out, and cancel %1</source>
        <translation>展开，并约去 %1</translation>
    </message>
    <message>
        <source>v² = u² + 2as, with v = 0, gives the same in one line</source>
        <translation>用 v² = u² + 2as，令 v = 0，一行就得到同样的结果</translation>
    </message>
    <message>
        <source>It has moved across at a steady speed until then.</source>
        <translation>在此之前它一直水平匀速运动。</translation>
    </message>
    <message>
        <source>A check by energy: the kinetic energy grows by the weight times the height lost</source>
        <translation>用能量检验：动能的增加等于重力乘下降的高度</translation>
    </message>
    <message>
        <source>Cancel the mass, and double: this is v² = u² + 2as</source>
        <translation>约去质量，再乘 2：这就是 v² = u² + 2as</translation>
    </message>
    <message>
        <source>Cancel the mass, and double</source>
        <translation>约去质量，再乘 2</translation>
    </message>
    <message>
        <source>The same speed as before</source>
        <translation>与前面的速率相同</translation>
    </message>
    <message>
        <source>The speed is the size of the velocity at landing.</source>
        <translation>速率是落地速度的大小。</translation>
    </message>
    <message>
        <source>A speed has no sign</source>
        <translation>速率没有正负</translation>
    </message>
    <message>
        <source>The distance travelled is the area under the graph of the speed.</source>
        <translation>走过的路程等于速率图线下的面积。</translation>
    </message>
    <message>
        <source>The size of the velocity, whose vertical part is %1</source>
        <translation>速度的大小，其竖直分量是 %1</translation>
    </message>
    <message>
        <source>Add up speed times time over the whole flight</source>
        <translation>把整个飞行中的速率乘时间累加起来</translation>
    </message>
    <message>
        <source>The upward part of the launch carries it up, and it falls ½gt² meanwhile</source>
        <translation>初速度向上的分量使它上升，同时它下落 ½gt²</translation>
    </message>
    <message>
        <source>How far across</source>
        <translation>水平方向有多远</translation>
    </message>
    <message>
        <source>How far above the launch</source>
        <translation>比发射点高多少</translation>
    </message>
    <message>
        <source>It moves across at a steady speed</source>
        <translation>它水平匀速运动</translation>
    </message>
    <message>
        <source>Put in the time from above</source>
        <translation>代入上面的时间</translation>
    </message>
    <message>
        <source>Sine over cosine is the tangent. Square the fraction</source>
        <translation>正弦比余弦是正切。把分式平方</translation>
    </message>
    <message>
        <source>Leave the term with %1 alone on the left</source>
        <translation>把含 %1 的项单独留在左边</translation>
    </message>
    <message>
        <source>Multiply by %1, and divide by the right side</source>
        <translation>乘以 %1，再除以右边</translation>
    </message>
    <message>
        <source>It loses g of its upward velocity every second, until none is left</source>
        <translation>它向上的速度每秒减少 g，直到为零</translation>
    </message>
    <message>
        <source>A quadratic in the tangent</source>
        <translation>关于正切的二次方程</translation>
    </message>
    <message>
        <source>Put the point into the path&apos;s equation, and write all of it with the tangent of the angle.</source>
        <translation>把该点代入轨迹方程，并全部用角的正切写出。</translation>
    </message>
    <message>
        <source>One over a squared cosine is one plus the squared tangent</source>
        <translation>余弦平方的倒数等于 1 加正切的平方</translation>
    </message>
    <message>
        <source>Move the terms with %1 across</source>
        <translation>把含 %1 的项移到另一边</translation>
    </message>
    <message>
        <source>In %1 the coefficients are %2, %3 and %4</source>
        <translation>在 %1 中，系数是 %2、%3 和 %4</translation>
    </message>
    <message>
        <source>One sign gives the low arc, and the other the high one.</source>
        <translation>一个符号给出低弧线，另一个给出高弧线。</translation>
    </message>
    <message>
        <source>The point is to the left, so turn the calculator&apos;s angle by 180°</source>
        <translation>该点在左侧，所以把计算器给出的角转 180°</translation>
    </message>
    <message>
        <source>The one that is drawn boldly</source>
        <translation>用粗线画出的那一个</translation>
    </message>
    <message>
        <source>A nearer point can be hit at two angles and a farther one at none. So at the greatest range the discriminant is zero.</source>
        <translation>较近的点可用两个角度击中，较远的点则无法击中。所以在最大射程处判别式为零。</translation>
    </message>
    <message>
        <source>Set the discriminant of %1 to zero</source>
        <translation>令 %1 的判别式为零</translation>
    </message>
    <message>
        <source>Substitute the first %1 from %2, and cancel</source>
        <translation>把第一个 %1 用 %2 代入，再约分</translation>
    </message>
    <message>
        <source>The quadratic formula for %1, with nothing under the root</source>
        <translation>关于 %1 的求根公式，根号下为零</translation>
    </message>
    <message>
        <source>Divide by %1, and leave its last term alone on the left</source>
        <translation>除以 %1，并把最后一项单独留在左边</translation>
    </message>
    <message>
        <source>Write each tangent as sine over cosine, over a common denominator</source>
        <translation>把每个正切写成正弦比余弦，再通分</translation>
    </message>
    <message>
        <source>The bracket is the sine of a difference</source>
        <translation>括号是两角差的正弦</translation>
    </message>
    <message>
        <source>2 cos A sin B = sin(A + B) − sin(A − B)</source>
        <translation>2 cos A sin B = sin(A + B) − sin(A − B)</translation>
    </message>
    <message>
        <source>This makes the first sine in %1 equal to 1</source>
        <translation>这使 %1 中的第一个正弦等于 1</translation>
    </message>
    <message>
        <source>The launch&apos;s own part, plus the launcher&apos;s</source>
        <translation>发射本身的分量，加上发射器的分量</translation>
    </message>
    <message>
        <source>A cosine is adjacent over hypotenuse</source>
        <translation>余弦是邻边比斜边</translation>
    </message>
    <message>
        <source>A sine is opposite over hypotenuse</source>
        <translation>正弦是对边比斜边</translation>
    </message>
    <message>
        <source>Write %1 as one fraction over %2</source>
        <translation>把 %1 写成分母为 %2 的一个分式</translation>
    </message>
    <message>
        <source>It lands when it has fallen the whole height.</source>
        <translation>落下全部高度时它就落地。</translation>
    </message>
    <message>
        <source>Acceleration in depth</source>
        <translation>纵深加速度</translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation>运动方向</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>It lands</source>
        <translation>会落地</translation>
    </message>
    <message>
        <source>No ground</source>
        <translation>没有地面</translation>
    </message>
    <message>
        <source>In free flight</source>
        <translation>自由飞行</translation>
    </message>
    <message>
        <source>Launch, across</source>
        <translation>水平初速度</translation>
    </message>
    <message>
        <source>Launch, up</source>
        <translation>竖直初速度</translation>
    </message>
    <message>
        <source>With no ground it has no flight time, range or impact.</source>
        <translation>没有地面，所以没有飞行时间、射程和落地。</translation>
    </message>
    <message>
        <source>A parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>A cycloid</source>
        <translation>摆线</translation>
    </message>
    <message>
        <source>A spring with damping</source>
        <translation>有阻尼的弹簧</translation>
    </message>
    <message>
        <source>A charge in crossed fields</source>
        <translation>正交电磁场中的电荷</translation>
    </message>
    <message>
        <source>%1 is a starting value, so it cannot depend on the time or the motion.</source>
        <translation>%1 是初始值，不能依赖于时间或运动。</translation>
    </message>
    <message>
        <source>Give x and y in terms of t, or y in terms of x, or the accelerations ax and ay.</source>
        <translation>请用 t 表示 x 和 y，或用 x 表示 y，或给出加速度 ax 和 ay。</translation>
    </message>
    <message>
        <source>t is the time, and cannot be given a formula. Use another letter.</source>
        <translation>t 是时间，不能为它写公式。请换一个字母。</translation>
    </message>
    <message>
        <source>%1 follows from the accelerations, so it cannot have a formula too. Take this line out.</source>
        <translation>%1 由加速度决定，不能再有公式。请删去这一行。</translation>
    </message>
    <message>
        <source>The definitions go round in a circle: %1. Give one of them a formula without the others.</source>
        <translation>这些定义互相循环：%1。请让其中一个的公式不含其余的量。</translation>
    </message>
    <message>
        <source>The equations have more than %1 characters. Shorten them.</source>
        <translation>方程超过了 %1 个字符。请缩短。</translation>
    </message>
    <message>
        <source>There are more than %1 equations. Take some out.</source>
        <translation>方程超过了 %1 个。请删去一些。</translation>
    </message>
    <message>
        <source>An equation starts with one name and “=”, as in y = 2x.</source>
        <translation>方程以一个名称和“=”开头，例如 y = 2x。</translation>
    </message>
    <message>
        <source>%1 has a formula already. Take one of the two out.</source>
        <translation>%1 已经有公式了。请删去其中一个。</translation>
    </message>
    <message>
        <source>Multiply by the power, and lower it by one</source>
        <translation>乘以指数，再把指数减一</translation>
    </message>
    <message>
        <source>Multiply by the power, lower it by one, and multiply by the rate of the inside</source>
        <translation>乘以指数，把指数减一，再乘以内层的变化率</translation>
    </message>
    <message>
        <source>The product rule: each factor&apos;s rate times the other</source>
        <translation>乘法法则：每个因子的变化率乘以另一个因子</translation>
    </message>
    <message>
        <source>The quotient rule</source>
        <translation>除法法则</translation>
    </message>
    <message>
        <source>A standard derivative</source>
        <translation>基本导数公式</translation>
    </message>
    <message>
        <source>The chain rule: the outer derivative times the rate of the inside</source>
        <translation>链式法则：外层的导数乘以内层的变化率</translation>
    </message>
    <message>
        <source>Following the motion</source>
        <translation>追踪运动</translation>
    </message>
    <message>
        <source>Arcwise looks for no formula for the path. The solver follows the law in small steps.</source>
        <translation>Arcwise 不求轨迹的公式。求解器按这一规律小步推进。</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position, so differentiate each formula.</source>
        <translation>速度是位置的变化率，所以对每个公式求导。</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity, so differentiate again.</source>
        <translation>加速度是速度的变化率，所以再求一次导。</translation>
    </message>
    <message>
        <source>Your equations</source>
        <translation>你的方程</translation>
    </message>
    <message>
        <source>They give the acceleration at every moment.</source>
        <translation>它们给出每一时刻的加速度。</translation>
    </message>
    <message>
        <source>The curve is travelled at a steady speed across.</source>
        <translation>沿曲线运动，水平速度不变。</translation>
    </message>
    <message>
        <source>They give the position at every moment.</source>
        <translation>它们给出每一时刻的位置。</translation>
    </message>
    <message>
        <source>As you typed it</source>
        <translation>按你输入的</translation>
    </message>
    <message>
        <source>This goes without saying</source>
        <translation>这是默认的</translation>
    </message>
    <message>
        <source>Differentiate %1 term by term. Constant factors stay, and constant terms go</source>
        <translation>对 %1 逐项求导。常数因子保留，常数项消去</translation>
    </message>
    <message>
        <source>The same rules give it, but its formula is too long to show</source>
        <translation>用同样的法则可以求出，但公式太长，不便显示</translation>
    </message>
    <message>
        <source>Put the parts of the velocity together.</source>
        <translation>把速度的各分量合成。</translation>
    </message>
    <message>
        <source>Speed across</source>
        <translation>水平速度</translation>
    </message>
    <message>
        <source>Last x</source>
        <translation>最后的 x</translation>
    </message>
    <message>
        <source>Last y</source>
        <translation>最后的 y</translation>
    </message>
    <message>
        <source>Own equations</source>
        <translation>自定义方程</translation>
    </message>
    <message>
        <source>A motion from equations that you type</source>
        <translation>由你输入的方程给出的运动</translation>
    </message>
    <message>
        <source>A slider must end above where it starts, by at least a 100,000th of its values.</source>
        <translation>滑块的终点必须大于起点，且至少相差其数值的十万分之一。</translation>
    </message>
    <message>
        <source>It runs away without limit at %1, so it ends there.</source>
        <extracomment>%1 is such as &quot;t = 1.00 s&quot;</extracomment>
        <translation>它在 %1 处无限增大，所以到此结束。</translation>
    </message>
    <message>
        <source>The equations have no value past %1, so it ends there.</source>
        <translation>方程在 %1 之后没有值，所以到此结束。</translation>
    </message>
    <message>
        <source>It changes too fast to be followed past %1, so it ends there. Try gentler values or a shorter duration.</source>
        <translation>%1 之后变化太快，无法追踪，所以到此结束。请试试较缓和的数值或较短的时长。</translation>
    </message>
    <message>
        <source>The equations have no value at the start. Move the start x₀.</source>
        <translation>方程在起点没有值。请移动起点 x₀。</translation>
    </message>
    <message>
        <source>The equations have no value at the start. Look for a division by zero, or the root of a negative number.</source>
        <translation>方程在起点没有值。请检查是否除以零，或对负数开方。</translation>
    </message>
    <message>
        <source>It does not land within its duration.</source>
        <translation>它在这段时长内没有落地。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Such as &quot;B: Launch speed&quot;</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A and B are never in flight together.</source>
        <translation>A 和 B 从未同时在空中。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Closest, A to B</source>
        <translation>A、B 最近距离</translation>
    </message>
    <message>
        <source>Time when closest</source>
        <translation>最近的时刻</translation>
    </message>
    <message>
        <source>There is no body %1 to watch from.</source>
        <translation>没有可作为视角的物体 %1。</translation>
    </message>
    <message>
        <source>Meeting the surface</source>
        <translation>碰到表面</translation>
    </message>
    <message>
        <source>Only the motion square on to the surface decides when the two meet.</source>
        <translation>何时相碰只取决于垂直于表面的运动。</translation>
    </message>
    <message>
        <source>How far the launch is from the surface&apos;s line</source>
        <translation>发射点到表面所在直线的距离</translation>
    </message>
    <message>
        <source>The part of the launch velocity that points away from it</source>
        <translation>初速度背离表面的分量</translation>
    </message>
    <message>
        <source>The part of gravity that points towards it</source>
        <translation>重力指向表面的分量</translation>
    </message>
    <message>
        <source>At the impact the distance from the line is zero</source>
        <translation>碰撞时到该直线的距离为零</translation>
    </message>
    <message>
        <source>The quadratic formula, with the sign for which it is closing in</source>
        <translation>求根公式，取正在靠近的那个根</translation>
    </message>
    <message>
        <source>The rebound</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>The velocity along the surface is kept. The part square on to it turns round, and shrinks by the factor e.</source>
        <translation>沿表面的速度不变。垂直于表面的分量反向，并缩小为 e 倍。</translation>
    </message>
    <message>
        <source>The downward speed at the first impact</source>
        <translation>第一次碰撞时向下的速率</translation>
    </message>
    <message>
        <source>The speed square on to the surface at the first impact</source>
        <translation>第一次碰撞时垂直于表面的速率</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution</source>
        <translation>牛顿碰撞定律</translation>
    </message>
    <message>
        <source>Only that part&apos;s kinetic energy changes</source>
        <translation>只有这个分量的动能改变</translation>
    </message>
    <message>
        <source>The heights of the bounces</source>
        <translation>各次弹起的高度</translation>
    </message>
    <message>
        <source>Each bounce starts e times as fast as the one before, so it is e² times as high: a geometric sequence.</source>
        <translation>每次弹起的初速度是前一次的 e 倍，所以高度是 e² 倍：一个等比数列。</translation>
    </message>
    <message>
        <source>It rises until gravity has taken all of %1</source>
        <translation>它一直上升，直到重力把 %1 减为零</translation>
    </message>
    <message>
        <source>It lands as fast as it left, and rebounds e times as fast</source>
        <translation>落地与弹起时一样快，再以 e 倍的速率弹起</translation>
    </message>
    <message>
        <source>The same factor again</source>
        <translation>再乘同一个因子</translation>
    </message>
    <message>
        <source>The total time</source>
        <translation>总时间</translation>
    </message>
    <message>
        <source>Each bounce lasts e times as long as the one before. There is no last one, yet their times have a finite sum.</source>
        <translation>每次弹跳的时间是前一次的 e 倍。虽然没有最后一次，但时间之和是有限的。</translation>
    </message>
    <message>
        <source>Each of the N bounces lasts e times as long as the one before: a geometric series.</source>
        <translation>N 次弹跳中，每次的时间是前一次的 e 倍：一个等比级数。</translation>
    </message>
    <message>
        <source>Up and down again</source>
        <translation>上升再落下</translation>
    </message>
    <message>
        <source>All the bounces are alike</source>
        <translation>每次弹跳都一样</translation>
    </message>
    <message>
        <source>Call the sum S = t₁ + et₁ + e²t₁ + …</source>
        <translation>记总和为 S = t₁ + et₁ + e²t₁ + …</translation>
    </message>
    <message>
        <source>Multiplying by e moves every term on by one, so only the first is missing</source>
        <translation>乘以 e 使每一项后移一位，所以只少了第一项</translation>
    </message>
    <message>
        <source>Multiplying by e moves every term on by one: the first goes, and a new last one comes</source>
        <translation>乘以 e 使每一项后移一位：少了第一项，多了新的末项</translation>
    </message>
    <message>
        <source>Add the first flight</source>
        <translation>加上第一段飞行</translation>
    </message>
    <message>
        <source>No impact changes the velocity across</source>
        <translation>碰撞不改变水平速度</translation>
    </message>
    <message>
        <source>The later bounces</source>
        <translation>以后的弹跳</translation>
    </message>
    <message>
        <source>Each flight starts from a rebound, and the solver follows them one by one.</source>
        <translation>每段飞行从一次反弹开始，求解器逐段追踪。</translation>
    </message>
    <message>
        <source>After its last bounce it meets nothing more, so it has no total time or range.</source>
        <translation>最后一次弹跳后它不再碰到任何东西，所以没有总时间和总射程。</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>总时间</translation>
    </message>
    <message>
        <source>Total range</source>
        <translation>总射程</translation>
    </message>
    <message>
        <source>The lift follows a fit for baseballs, which is used for all balls.</source>
        <translation>升力采用棒球的拟合公式，并用于所有的球。</translation>
    </message>
    <message>
        <source>With spin</source>
        <translation>带旋转</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>网球</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>足球</translation>
    </message>
    <message>
        <source>Baseball, backspin</source>
        <translation>棒球，下旋</translation>
    </message>
    <message>
        <source>Golf drive, backspin</source>
        <translation>高尔夫开球，下旋</translation>
    </message>
    <message>
        <source>Tennis, topspin</source>
        <translation>网球，上旋</translation>
    </message>
    <message>
        <source>Free kick, topspin</source>
        <translation>任意球，上旋</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Drag and lift</source>
        <translation>阻力和升力</translation>
    </message>
    <message>
        <source>A spinning ball pushes the air aside, and is pushed the other way: square on to its motion. The formula for the lift is a fit for baseballs.</source>
        <translation>旋转的球把空气推向一侧，自己被推向另一侧：方向垂直于运动。升力公式是对棒球的拟合。</translation>
    </message>
    <message>
        <source>The speed through the air</source>
        <translation>相对空气的速率</translation>
    </message>
    <message>
        <source>The speed of the ball&apos;s own surface</source>
        <translation>球面自身的速率</translation>
    </message>
    <message>
        <source>The lift coefficient, from measurements</source>
        <translation>由测量得到的升力系数</translation>
    </message>
    <message>
        <source>The size of the lift</source>
        <translation>升力的大小</translation>
    </message>
    <message>
        <source>The size of the drag</source>
        <translation>阻力的大小</translation>
    </message>
    <message>
        <source>Three forces act. The drag points against the motion, and the lift a quarter turn anticlockwise from it.</source>
        <translation>有三个力。阻力与运动方向相反，升力的方向是运动方向逆时针转 90°。</translation>
    </message>
    <message>
        <source>Three forces act. The drag points against the motion, and the lift a quarter turn clockwise from it.</source>
        <translation>有三个力。阻力与运动方向相反，升力的方向是运动方向顺时针转 90°。</translation>
    </message>
    <message>
        <source>The forces&apos; parts across</source>
        <translation>各力的水平分量</translation>
    </message>
    <message>
        <source>The forces&apos; parts upwards</source>
        <translation>各力的竖直分量</translation>
    </message>
    <message>
        <source>The solver follows the three forces in small steps.</source>
        <translation>求解器按这三个力小步推进。</translation>
    </message>
    <message>
        <source>The speed of the glide in which the three forces balance</source>
        <translation>三力平衡时滑翔的速率</translation>
    </message>
    <message>
        <source>The terms with no t</source>
        <translation>不含 t 的项</translation>
    </message>
    <message>
        <source>The factors of t: the velocity of B as A sees it</source>
        <translation>t 的系数：B 相对于 A 的速度</translation>
    </message>
    <message>
        <source>Each body moves as if it were alone</source>
        <translation>每个物体都像单独运动时一样</translation>
    </message>
    <message>
        <source>Multiply out. Both have the same term in t², so it cancels</source>
        <translation>展开。两者的 t² 项相同，所以抵消</translation>
    </message>
    <message>
        <source>The gap between them</source>
        <translation>两者的间距</translation>
    </message>
    <message>
        <source>Gravity pulls both alike, so it drops out: seen from one, the other moves in a straight line at a steady speed.</source>
        <translation>重力对两者的作用相同，所以相互抵消：从一个看，另一个做匀速直线运动。</translation>
    </message>
    <message>
        <source>The closest approach</source>
        <translation>最近距离</translation>
    </message>
    <message>
        <source>The squared distance is a quadratic in t, which is least at its vertex.</source>
        <translation>距离的平方是 t 的二次函数，在顶点处最小。</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem, multiplied out</source>
        <translation>勾股定理，再展开</translation>
    </message>
    <message>
        <source>The vertex of at² + bt + c is at −b/2a</source>
        <translation>at² + bt + c 的顶点在 −b/2a 处</translation>
    </message>
    <message>
        <source>The vertex is outside the time that both are in flight, so take the nearer end</source>
        <translation>顶点不在两者同时飞行的时间内，所以取较近的端点</translation>
    </message>
    <message>
        <source>Both gaps close at that time</source>
        <translation>两个方向的间距在这一时刻同时为零</translation>
    </message>
    <message>
        <source>The air or a bounce acts on the two differently, so the gap does not change steadily. The solver finds where it is least.</source>
        <translation>空气或弹跳对两者的作用不同，所以间距不是均匀变化的。求解器找出它最小的时刻。</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>Bounciness</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>Most bounces</source>
        <translation>最多弹跳次数</translation>
    </message>
    <message>
        <source>The flight time and the range count only as far as its first impact.</source>
        <translation>飞行时间和射程只算到第一次碰撞为止。</translation>
    </message>
    <message>
        <source>The speed and the gravity cancel, so the shape depends only on the angle.</source>
        <translation>速率和重力加速度都约去了，所以形状只取决于角度。</translation>
    </message>
    <message>
        <source>It moves across at a steady speed, for twice the time to the top</source>
        <translation>水平方向做匀速运动，时间是到达最高点所用时间的两倍</translation>
    </message>
    <message>
        <source>Divide the one by the other</source>
        <translation>两式相除</translation>
    </message>
    <message>
        <source>Sine over cosine is the tangent</source>
        <translation>正弦除以余弦等于正切</translation>
    </message>
    <message>
        <source>Start vx</source>
        <translation>初始 vx</translation>
    </message>
    <message>
        <source>Start vy</source>
        <translation>初始 vy</translation>
    </message>
    <message>
        <source>Start vz</source>
        <translation>初始 vz</translation>
    </message>
    <message>
        <source>Put in the given ratio of the two</source>
        <translation>代入已知的两者之比</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Move the archer</source>
        <translation>移动射手</translation>
    </message>
    <message>
        <source>Move the target</source>
        <translation>移动靶子</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>A cannon on a field</source>
        <translation>草地上的大炮</translation>
    </message>
    <message>
        <source>Off a cliff</source>
        <translation>从悬崖抛出</translation>
    </message>
    <message>
        <source>Off a table</source>
        <translation>从桌面滚落</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>罚球</translation>
    </message>
    <message>
        <source>A shot at goal</source>
        <translation>射门</translation>
    </message>
    <message>
        <source>The monkey and the hunter</source>
        <translation>猴子与猎人</translation>
    </message>
    <message>
        <source>Straight up, on a train</source>
        <translation>在火车上竖直上抛</translation>
    </message>
    <message>
        <source>A parcel from a plane</source>
        <translation>飞机空投包裹</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>在月球上</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>numerical</source>
        <translation>数值解</translation>
    </message>
    <message>
        <source>at %1, numerical</source>
        <extracomment>%1 is a time, such as 1.20 s</extracomment>
        <translation>在 %1 时，数值解</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>在 %1 时</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>无法对动画进行编码。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size.</source>
        <translation>内存不足，无法生成这么大的图片。</translation>
    </message>
    <message>
        <source>file extension</source>
        <translation>文件扩展名</translation>
    </message>
    <message>
        <source>size: each side must be from 16 to %1 pixels.</source>
        <translation>size：每边必须为 16 至 %1 像素。</translation>
    </message>
    <message>
        <source>dpi: it must be from 10 to 2400.</source>
        <translation>dpi：必须在 10 至 2400 之间。</translation>
    </message>
    <message>
        <source>No chart is shown, so there is none to export.</source>
        <translation>当前未显示图像，因此无法导出。</translation>
    </message>
    <message>
        <source>The printer cannot be used.</source>
        <translation>无法使用打印机。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>学案</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Sketch the path and the graphs.</source>
        <translation>画出轨迹和各图像的草图。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>第 %1 套</translation>
    </message>
    <message>
        <source>variants: it must be from 1 to %1.</source>
        <translation>variants：必须在 1 至 %1 之间。</translation>
    </message>
    <message>
        <source>The worksheet and its key need different file names.</source>
        <translation>学案和参考答案须使用不同的文件名。</translation>
    </message>
    <message>
        <source>“%1”: a worksheet is a PDF, so its name must end in .pdf.</source>
        <translation>“%1”：学案是 PDF 文件，文件名必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Grid: %1</source>
        <translation>网格：%1</translation>
    </message>
    <message>
        <source>No simple formula in t gives these curves.</source>
        <translation>这些曲线没有关于 t 的简单公式。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>London</source>
        <translation>伦敦</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>纽约</translation>
    </message>
    <message>
        <source>Tokyo</source>
        <translation>东京</translation>
    </message>
    <message>
        <source>San Francisco</source>
        <translation>旧金山</translation>
    </message>
    <message>
        <source>Beijing</source>
        <translation>北京</translation>
    </message>
    <message>
        <source>Sydney</source>
        <translation>悉尼</translation>
    </message>
    <message>
        <source>Santiago</source>
        <translation>圣地亚哥</translation>
    </message>
    <message>
        <source>Madrid</source>
        <translation>马德里</translation>
    </message>
    <message>
        <source>Cairo</source>
        <translation>开罗</translation>
    </message>
    <message>
        <source>Lagos</source>
        <translation>拉各斯</translation>
    </message>
    <message>
        <source>Nairobi</source>
        <translation>内罗毕</translation>
    </message>
    <message>
        <source>Cape Town</source>
        <translation>开普敦</translation>
    </message>
    <message>
        <source>Delhi</source>
        <translation>德里</translation>
    </message>
    <message>
        <source>Singapore</source>
        <translation>新加坡</translation>
    </message>
    <message>
        <source>Moscow</source>
        <translation>莫斯科</translation>
    </message>
    <message>
        <source>Mexico City</source>
        <translation>墨西哥城</translation>
    </message>
    <message>
        <source>Rio de Janeiro</source>
        <translation>里约热内卢</translation>
    </message>
    <message>
        <source>Anchorage</source>
        <translation>安克雷奇</translation>
    </message>
    <message>
        <source>Honolulu</source>
        <translation>檀香山</translation>
    </message>
    <message>
        <source>Auckland</source>
        <translation>奥克兰</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>无法打开“%1”：%2</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG or BMP picture. Save it as one of those first.</source>
        <translation>它不是 JPEG、PNG 或 BMP 图片。请先另存为其中一种格式。</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 megapixels.</source>
        <translation>它超过了 %1 百万像素的上限。</translation>
    </message>
    <message>
        <source>it is more than 50 times as long as it is wide.</source>
        <translation>它的长度超过宽度的 50 倍。</translation>
    </message>
    <message>
        <source>it is damaged, or too large to be unpacked.</source>
        <translation>它已损坏，或太大而无法解码。</translation>
    </message>
    <message>
        <source>this build of Arcwise cannot keep photographs.</source>
        <translation>这个版本的 Arcwise 不能保存照片。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>An MP4 cannot be written: %1.</source>
        <translation>无法写入 MP4：%1。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>“%1” exists already. Replace it?</source>
        <translation>“%1”已存在。是否替换？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>The printer cannot be used.</source>
        <translation>无法使用打印机。</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Undo a stroke</source>
        <translation>撤销一笔</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Open a particle</source>
        <translation>查看粒子</translation>
    </message>
    <message>
        <source>Then click a trail, to see it on a new slide</source>
        <translation>然后单击一条轨迹，在新幻灯片中查看</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Press and drag to paint. Drag the green centre to move the pull.</source>
        <translation>按住并拖动即可绘画。拖动绿色的中心可移动力心。</translation>
    </message>
    <message>
        <source>Strokes: %1 of %2</source>
        <translation>笔画：%1 / %2</translation>
    </message>
    <message>
        <source>At the playhead, with the cursor</source>
        <translation>当前播放时刻，带光标</translation>
    </message>
    <message>
        <source>Blank axes, with no answers</source>
        <translation>空白坐标轴，不含答案</translation>
    </message>
    <message>
        <source>The chart: %1</source>
        <translation>图像：%1</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Stage and charts</source>
        <translation>场景和图像</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推导</translation>
    </message>
    <message>
        <source>A page with everything</source>
        <translation>包含全部内容的页面</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>宽度（像素）</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高度（像素）</translation>
    </message>
    <message>
        <source>Pixels to the inch</source>
        <translation>每英寸像素数</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>On paper: %1 × %2 cm</source>
        <translation>打印尺寸：%1 × %2 cm</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Ready lessons</source>
        <translation>现成课件</translation>
    </message>
    <message>
        <source>Arcwise help</source>
        <translation>Arcwise 帮助</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>使用指南</translation>
    </message>
    <message>
        <source>Assumptions: %1</source>
        <translation>假设：%1</translation>
    </message>
    <message>
        <source>Solve a problem</source>
        <translation>解题</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课件</translation>
    </message>
    <message>
        <source>Measurements and fit</source>
        <translation>测量与拟合</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Slide %1 was left out. %2</source>
        <translation>第 %1 张幻灯片未能打开。%2</translation>
    </message>
    <message>
        <source>The painting was left out. %1</source>
        <translation>画作未能打开。%1</translation>
    </message>
    <message numerus="yes">
        <source>%n more parts were left out.</source>
        <translation>
            <numerusform>另有 %n 个部分未能打开。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest is open as a copy, and the file is as it was.</source>
        <translation>其余内容已作为副本打开，原文件保持不变。</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课件</translation>
    </message>
    <message>
        <source>Arcwise lessons (*.arcwise);;All files (*)</source>
        <translation>Arcwise 课件 (*.arcwise);;所有文件 (*)</translation>
    </message>
    <message>
        <source>“%1” has been changed elsewhere, last on %2. Saving would replace those changes.</source>
        <translation>“%1”已在别处被修改，最后一次是在 %2。保存将覆盖这些修改。</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课件</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>The file of “%1” has been deleted or moved. Save it again?</source>
        <translation>“%1”的文件已被删除或移走。是否重新保存？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留更改</translation>
    </message>
    <message>
        <source>Go back to the lesson as it was</source>
        <translation>还原为原来的课件</translation>
    </message>
    <message>
        <source>Keep the changes made while presenting?</source>
        <translation>是否保留放映时所做的更改？</translation>
    </message>
    <message>
        <source>Arcwise was stopped with unsaved work on “%1”, from %2. Recover it?</source>
        <translation>Arcwise 上次中止时，“%1”有未保存的内容（%2）。是否恢复？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Derivation or table</source>
        <translation>推导或表格</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建课件</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Ready lessons…</source>
        <translation>现成课件…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Import measurements…</source>
        <translation>导入测量数据…</translation>
    </message>
    <message>
        <source>Export a picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Make a worksheet…</source>
        <translation>制作学案…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>保留此轨迹</translation>
    </message>
    <message>
        <source>A slide holds %1 pinned runs at most. Unpin one first.</source>
        <translation>每张幻灯片最多保留 %1 条轨迹。请先取消保留一条。</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>全部取消保留</translation>
    </message>
    <message>
        <source>Reset the values</source>
        <translation>重置数值</translation>
    </message>
    <message>
        <source>Copy the charts</source>
        <translation>复制图像</translation>
    </message>
    <message>
        <source>Paste measurements</source>
        <translation>粘贴测量数据</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>The verb: show the lesson to the class</extracomment>
        <translation>放映</translation>
    </message>
    <message>
        <source>Fit to the stage</source>
        <translation>缩放至适合场景</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Metres (SI)</source>
        <translation>米（SI）</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Significant figures</source>
        <translation>有效数字</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Reveal, or next slide</source>
        <translation>揭晓，或下一张幻灯片</translation>
    </message>
    <message>
        <source>Hide again, or previous slide</source>
        <translation>重新隐藏，或上一张幻灯片</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Brushes…</source>
        <translation>画笔…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Guide and assumptions</source>
        <translation>指南与假设</translation>
    </message>
    <message>
        <source>About Arcwise</source>
        <translation>关于 Arcwise</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of motion.</source>
        <translation>Arcwise 用于讲授运动中的数学。</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>自动保存失败。%1</translation>
    </message>
    <message>
        <source>The lesson has grown past %1 MB, and cannot be saved until some measurements are removed.</source>
        <translation>课件已超过 %1 MB，需删除部分测量数据后才能保存。</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>学案</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers</source>
        <translation>相同的随机种子给出相同的数值</translation>
    </message>
    <message>
        <source>Also write an answer key</source>
        <translation>同时生成参考答案</translation>
    </message>
    <message>
        <source>Each slide becomes a question, with blank axes where the slide hides an answer.</source>
        <translation>每张幻灯片成为一道题，幻灯片中隐藏答案之处留出空白坐标轴。</translation>
    </message>
    <message>
        <source>Versions with different numbers</source>
        <translation>不同数值的套数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Changes made in class</source>
        <translation>课堂上的更改</translation>
    </message>
    <message>
        <source>Your settings could not be saved in “%1”.</source>
        <translation>无法将设置保存到“%1”。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Taken off the slide: %1. Undo reverses this.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;</extracomment>
        <translation>已从幻灯片中移除：%1。可用“撤销”恢复。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>画草图</translation>
    </message>
    <message>
        <source>Untick to hold it at the slider&apos;s value</source>
        <translation>取消勾选即可固定为滑块的值</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>Bring a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet. You can also drop the file on the window.</source>
        <translation>从 Tracker、Logger Pro、Capstone 或电子表格导入含 t、x、y 的表格。也可以把文件拖放到窗口中。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Fit the model to the points</source>
        <translation>用模型拟合数据点</translation>
    </message>
    <message>
        <source>Mend the data</source>
        <translation>修正数据</translation>
    </message>
    <message>
        <source>Use as the current run</source>
        <translation>用作当前轨迹</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>逗号为小数点</translation>
    </message>
    <message>
        <source>Thousands comma</source>
        <translation>逗号为千位分隔符</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>导入测量数据</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>“%1” is not a unit or a size</source>
        <translation>“%1”不是单位或大小</translation>
    </message>
    <message>
        <source>Flip x</source>
        <translation>翻转 x</translation>
    </message>
    <message>
        <source>Flip y</source>
        <translation>翻转 y</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>交换 x 和 y</translation>
    </message>
    <message>
        <source>The table as it was read</source>
        <translation>读入的表格</translation>
    </message>
    <message>
        <source>As in the file, or else metres</source>
        <translation>以文件为准，否则为米</translation>
    </message>
    <message>
        <source>As in the file, or else seconds</source>
        <translation>以文件为准，否则为秒</translation>
    </message>
    <message>
        <source>The first row</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>Positions are in</source>
        <translation>位置单位</translation>
    </message>
    <message>
        <source>Times are in</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>Time zero is at</source>
        <translation>计时起点</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>%1: say what each column holds. Untick a row to leave it out.</source>
        <translation>%1：请指明各列的内容。取消勾选某一行可将其排除。</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Time t</source>
        <translation>时间 t</translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>第 %1 列的内容</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>“%1”不是有限的数值</translation>
    </message>
    <message>
        <source>Not ready: %1.</source>
        <translation>尚未就绪：%1。</translation>
    </message>
    <message>
        <source>%1 points over %2, spanning %3 across and %4 in height.</source>
        <translation>共 %1 个点，历时 %2，水平跨度 %3，竖直跨度 %4。</translation>
    </message>
    <message>
        <source>Lay a game&apos;s approximation over the exact motion, and see its error.</source>
        <translation>把游戏中的近似算法叠加在精确的运动上，观察其误差。</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a slide</source>
        <translation>添加幻灯片</translation>
    </message>
    <message>
        <source>Copy the slide</source>
        <translation>复制幻灯片</translation>
    </message>
    <message>
        <source>Move the slide earlier</source>
        <translation>前移幻灯片</translation>
    </message>
    <message>
        <source>Move the slide later</source>
        <translation>后移幻灯片</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>删除幻灯片</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>课件标题</translation>
    </message>
    <message>
        <source>Title of the slide</source>
        <translation>幻灯片标题</translation>
    </message>
    <message>
        <source>Question for the class</source>
        <translation>课堂提问</translation>
    </message>
    <message>
        <source>Your own notes, never shown to the class</source>
        <translation>教师备注，不会向学生显示</translation>
    </message>
    <message>
        <source>Starts hidden</source>
        <translation>开始时隐藏</translation>
    </message>
    <message>
        <source>Controls shown</source>
        <translation>显示的控件</translation>
    </message>
    <message>
        <source>It passes through a point</source>
        <translation>经过某一点</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>Keep solution %1</source>
        <translation>采用第 %1 个解</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>求</translation>
    </message>
    <message>
        <source>Chart a result against a parameter</source>
        <translation>绘制结果随参数变化的图像</translation>
    </message>
    <message>
        <source>Chart</source>
        <extracomment>The verb, in &quot;Chart (a result) against (a parameter)&quot;</extracomment>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Draw the family of paths</source>
        <translation>绘制轨迹族</translation>
    </message>
    <message>
        <source>Target x</source>
        <translation>目标 x</translation>
    </message>
    <message>
        <source>Target height</source>
        <translation>目标高度</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Straight at it</source>
        <translation>直接对准目标</translation>
    </message>
    <message>
        <source>Hit it by the low arc</source>
        <translation>沿低轨迹击中</translation>
    </message>
    <message>
        <source>Hit it by the high arc</source>
        <translation>沿高轨迹击中</translation>
    </message>
    <message>
        <source>It drops at the launch</source>
        <translation>目标在抛出时下落</translation>
    </message>
    <message>
        <source>All within reach</source>
        <translation>全部可达范围</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Wall position</source>
        <translation>墙的位置</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>墙的高度</translation>
    </message>
    <message>
        <source>Target and wall</source>
        <translation>目标与墙</translation>
    </message>
    <message>
        <source>Sweep a parameter</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>How a game computes it</source>
        <translation>游戏如何计算</translation>
    </message>
    <message>
        <source>Close the tool</source>
        <translation>关闭工具</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>%1随%2的变化。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The area under a velocity, up to the cursor</source>
        <translation>速度图像下截至光标处的面积</translation>
    </message>
    <message>
        <source>The tangent at the cursor</source>
        <translation>光标处的切线</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3; its least is %4 and its greatest %5.</source>
        <translation>%1从 %2 变到 %3；最小值为 %4，最大值为 %5。</translation>
    </message>
    <message>
        <source>Sketch your prediction</source>
        <translation>画出你的预测</translation>
    </message>
    <message>
        <source>Hidden until you reveal it.</source>
        <translation>揭晓后显示。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Copy step %1 as LaTeX</source>
        <translation>将第 %1 步复制为 LaTeX</translation>
    </message>
    <message>
        <source>Copy step %1 as text</source>
        <translation>将第 %1 步复制为文本</translation>
    </message>
    <message>
        <source>Copy all as LaTeX</source>
        <translation>全部复制为 LaTeX</translation>
    </message>
    <message>
        <source>Copy all as text</source>
        <translation>全部复制为文本</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>保留的轨迹</translation>
    </message>
    <message>
        <source>Label of pinned run %1</source>
        <translation>保留轨迹 %1 的标签</translation>
    </message>
    <message>
        <source>Go back to this run&apos;s values</source>
        <translation>恢复此轨迹的数值</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消保留</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>后退（Page Up）</translation>
    </message>
    <message>
        <source>Erase the sketches</source>
        <translation>擦除草图</translation>
    </message>
    <message>
        <source>Next (Page Down)</source>
        <translation>前进（Page Down）</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>下一张幻灯片</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Hidden until you reveal them.</source>
        <translation>揭晓后显示。</translation>
    </message>
    <message>
        <source>The table is hidden until everything has been revealed.</source>
        <translation>全部揭晓后才显示表格。</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The time between two rows of the table</extracomment>
        <translation>时间间隔</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>保存为 CSV…</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格键）</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Playing speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Jump to: %1</source>
        <translation>跳到：%1</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Arrow keys move the brush, and with Shift the centre. Space paints. Enter opens the nearest particle.</source>
        <translation>方向键移动画笔，同时按住 Shift 则移动中心。空格键绘画。Enter 键查看最近的粒子。</translation>
    </message>
    <message>
        <source>The picture is full: it holds %1 strokes or %2 particles. Undo a stroke, or clear it.</source>
        <translation>画面已满：最多容纳 %1 笔或 %2 个粒子。请撤销一笔或清空画面。</translation>
    </message>
    <message>
        <source>There is no trail there.</source>
        <translation>该处没有轨迹。</translation>
    </message>
    <message>
        <source>%1: move it with the arrow keys.</source>
        <translation>%1：用方向键移动。</translation>
    </message>
    <message>
        <source>Drawn simply: there is no OpenGL 3.3.</source>
        <translation>简化绘制：不支持 OpenGL 3.3。</translation>
    </message>
    <message>
        <source>Drawn simply: Qt3D could not be loaded.</source>
        <translation>简化绘制：无法加载 Qt3D。</translation>
    </message>
    <message>
        <source>Lock the axes</source>
        <translation>锁定坐标轴</translation>
    </message>
    <message>
        <source>Measuring tape</source>
        <translation>卷尺</translation>
    </message>
    <message>
        <source>View from</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Choose what the stage shows</source>
        <translation>选择场景显示的内容</translation>
    </message>
    <message>
        <source>Usual view</source>
        <translation>默认视角</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>What the pointer does</source>
        <translation>指针的作用</translation>
    </message>
    <message>
        <source>Strobe interval</source>
        <translation>频闪间隔</translation>
    </message>
    <message>
        <source>End of the measuring tape</source>
        <translation>卷尺的端点</translation>
    </message>
    <message>
        <source>Leave out a point</source>
        <translation>排除数据点</translation>
    </message>
    <message>
        <source>With the values</source>
        <translation>附上数值</translation>
    </message>
    <message>
        <source>With the equations</source>
        <translation>附上方程</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>写法</translation>
    </message>
    <message>
        <source>Style of working</source>
        <translation>推导的写法</translation>
    </message>
    <message>
        <source>This run is the hidden answer. Reveal the results first.</source>
        <translation>这条轨迹就是隐藏的答案。请先揭示结果。</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全部步骤</translation>
    </message>
    <message>
        <source>Where it comes from: %1</source>
        <translation>它的来历：%1</translation>
    </message>
    <message>
        <source>Every line of algebra</source>
        <translation>每一行推导</translation>
    </message>
    <message>
        <source>Exact values, such as √3/2</source>
        <translation>精确值，如 √3/2</translation>
    </message>
    <message>
        <source>The parabola&apos;s three forms</source>
        <translation>抛物线的三种形式</translation>
    </message>
    <message>
        <source>By areas under graphs</source>
        <translation>用图线下的面积</translation>
    </message>
    <message>
        <source>By calculus</source>
        <translation>用微积分</translation>
    </message>
    <message>
        <source>With v₀ and θ</source>
        <translation>用 v₀ 和 θ</translation>
    </message>
    <message>
        <source>With u, α and suvat</source>
        <translation>用 u、α 和 suvat</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Beside a step&apos;s title. A click shows every line of the step&apos;s algebra</extracomment>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Copy step %1 for a word processor (MathML)</source>
        <translation>复制第 %1 步到文字处理软件（MathML）</translation>
    </message>
    <message>
        <source>Copy all for a word processor (MathML)</source>
        <translation>全部复制到文字处理软件（MathML）</translation>
    </message>
    <message>
        <source>Click to see where it comes from</source>
        <translation>单击查看它的来历</translation>
    </message>
    <message>
        <source>Edit these equations</source>
        <translation>编辑这些方程</translation>
    </message>
    <message>
        <source>Your formula</source>
        <translation>你的公式</translation>
    </message>
    <message>
        <source>Check my formula</source>
        <translation>检验我的公式</translation>
    </message>
    <message>
        <source>Use the letters on the screen, such as %1. Greek ones can be spelt out.</source>
        <translation>请使用屏幕上的字母，如 %1。希腊字母可以拼写出来。</translation>
    </message>
    <message>
        <source>Show where it fails</source>
        <translation>看它在哪里不成立</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Match a curve</source>
        <translation>匹配曲线</translation>
    </message>
    <message>
        <source>Type a curve to lay over the path. Then move the sliders until the two match.</source>
        <translation>输入一条曲线叠加在轨迹上，然后移动滑块使两者重合。</translation>
    </message>
    <message>
        <source>Find the launch that throws it</source>
        <translation>求抛出这条曲线的发射条件</translation>
    </message>
    <message>
        <source>A state during the motion</source>
        <translation>运动中的某个状态</translation>
    </message>
    <message>
        <source>As great as can be:</source>
        <translation>尽可能大：</translation>
    </message>
    <message>
        <source>As small as can be:</source>
        <translation>尽可能小：</translation>
    </message>
    <message>
        <source>a fact about the motion…</source>
        <translation>关于运动的一个条件…</translation>
    </message>
    <message>
        <source>and another fact…</source>
        <translation>再加一个条件…</translation>
    </message>
    <message>
        <source>when</source>
        <extracomment>Between two lists, as in &quot;Height 5 m when Time 1 s&quot;</extracomment>
        <translation>当</translation>
    </message>
    <message>
        <source>The state at: %1</source>
        <translation>状态，按：%1</translation>
    </message>
    <message>
        <source>the state at some moment…</source>
        <translation>某一时刻的状态…</translation>
    </message>
    <message>
        <source>Given the sliders&apos; values, and</source>
        <translation>已知滑块的数值，以及</translation>
    </message>
    <message>
        <source>A value can be a sum, or another result: 2H.</source>
        <translation>数值可以是算式，也可以是另一个结果：2H。</translation>
    </message>
    <message>
        <source>a value that is unknown…</source>
        <translation>一个未知的量…</translation>
    </message>
    <message>
        <source>and another value…</source>
        <translation>再加一个量…</translation>
    </message>
    <message>
        <source>Range and unit</source>
        <translation>范围和单位</translation>
    </message>
    <message>
        <source>The slider of %1</source>
        <translation>%1 的滑块</translation>
    </message>
    <message>
        <source>No unit</source>
        <translation>无单位</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>How it was read</source>
        <translation>识别结果</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>One equation to a line</source>
        <translation>每行一个方程</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉红</translation>
    </message>
    <message>
        <source>Draw a surface</source>
        <translation>画一个表面</translation>
    </message>
    <message>
        <source>Aim B to hit A</source>
        <translation>让 B 撞上 A</translation>
    </message>
    <message>
        <source>Another ball</source>
        <translation>另一个球</translation>
    </message>
    <message>
        <source>Keep this aim</source>
        <translation>保留这个方向</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Fit the spin too</source>
        <translation>同时拟合旋转</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>A moving observer</source>
        <translation>运动的观察者</translation>
    </message>
    <message>
        <source>The falling target</source>
        <translation>下落的目标</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>球 %1</translation>
    </message>
    <message>
        <source>Seen from</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Observer, across</source>
        <translation>观察者，水平</translation>
    </message>
    <message>
        <source>Observer, up</source>
        <translation>观察者，竖直</translation>
    </message>
    <message>
        <source>Beside the ground&apos;s view</source>
        <translation>与地面视角并排</translation>
    </message>
    <message>
        <source>The charts and the table follow the observer. The results stay those that the ground sees.</source>
        <translation>图表和表格跟随观察者。结果仍是从地面看到的。</translation>
    </message>
    <message>
        <source>give a spread to…</source>
        <translation>给某个量加上散布…</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>A slide holds a million shots at most. Start again first.</source>
        <translation>一张幻灯片最多一百万发。请先重新开始。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>已发射</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>No launcher is exact. Fire many shots whose values stray a little, and see how the result strays.</source>
        <translation>没有完全精确的发射器。发射多次，让数值略有偏差，看看结果偏差多少。</translation>
    </message>
    <message>
        <source>Fire a hundred</source>
        <translation>发射一百次</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>A hit is within</source>
        <translation>命中范围</translation>
    </message>
    <message>
        <source>A surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Remove the last one</source>
        <translation>移除最后一个</translation>
    </message>
    <message>
        <source>Drag a surface by its middle, or by a corner.</source>
        <translation>拖动表面的中部或顶点。</translation>
    </message>
    <message>
        <source>Click each corner on the stage, or drag to draw freely.</source>
        <translation>在舞台上点击每个顶点，或拖动以自由绘制。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Give it a launch of its own</source>
        <translation>让它有自己的发射条件</translation>
    </message>
    <message>
        <source>Make it solid</source>
        <translation>变成实体</translation>
    </message>
    <message>
        <source>Bounces and surfaces</source>
        <translation>弹跳和表面</translation>
    </message>
    <message>
        <source>Several balls</source>
        <translation>多个球</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>观察者</translation>
    </message>
    <message>
        <source>The runs compared</source>
        <translation>各次运动的比较</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>桌子</translation>
    </message>
    <message>
        <source>A ceiling</source>
        <translation>天花板</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>A roof</source>
        <translation>屋顶</translation>
    </message>
    <message>
        <source>Draw one</source>
        <translation>自己画</translation>
    </message>
    <message>
        <source>A target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>弹跳</translation>
    </message>
    <message>
        <source>Spin, in air</source>
        <translation>旋转（在空气中）</translation>
    </message>
    <message>
        <source>The observer&apos;s view</source>
        <translation>观察者的视角</translation>
    </message>
    <message>
        <source>Add a ball, a target, a surface or an observer</source>
        <translation>添加球、目标、表面或观察者</translation>
    </message>
    <message>
        <source>The angle %1 is in radians. For degrees, write %1° or %1deg.</source>
        <translation>角 %1 的单位是弧度。若要用度，请写 %1° 或 %1deg。</translation>
    </message>
    <message>
        <source>With the scenery</source>
        <translation>带布景</translation>
    </message>
    <message>
        <source>The globe is made with Natural Earth.</source>
        <translation>地球仪使用 Natural Earth 的数据制作。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束演示</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>笔</translation>
    </message>
    <message>
        <source>Highlighter</source>
        <translation>荧光笔</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Wipe off all the ink</source>
        <translation>擦除全部笔迹</translation>
    </message>
    <message>
        <source>Only the stage</source>
        <translation>只显示舞台</translation>
    </message>
    <message>
        <source>Only the charts</source>
        <translation>只显示图像</translation>
    </message>
    <message>
        <source>Only the derivation</source>
        <translation>只显示推导</translation>
    </message>
    <message>
        <source>This slide shows nothing there yet.</source>
        <translation>这张幻灯片在那里还没有内容。</translation>
    </message>
    <message>
        <source>Larger type</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller type</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>The stage&apos;s buttons</source>
        <translation>舞台的按钮</translation>
    </message>
    <message>
        <source>Your notes and answers</source>
        <translation>你的备注和答案</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>交换屏幕</translation>
    </message>
    <message>
        <source>A photograph cannot stand behind a 3D scene.</source>
        <translation>照片不能放在三维场景后面。</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Choose a photograph…</source>
        <translation>选择照片…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Or drop one on the window. One that is taken square on to the motion has the same scale all over.</source>
        <translation>也可以把照片拖到窗口上。正对运动拍摄的照片各处比例相同。</translation>
    </message>
    <message>
        <source>This slide&apos;s photograph is damaged, and cannot be shown.</source>
        <translation>这张幻灯片的照片已损坏，无法显示。</translation>
    </message>
    <message>
        <source>Drag the two points on to the ends of something whose length you know, and type that length.</source>
        <translation>把两个点拖到已知长度的物体两端，再输入这个长度。</translation>
    </message>
    <message>
        <source>Between the points</source>
        <translation>两点间的距离</translation>
    </message>
    <message>
        <source>First point to the origin</source>
        <translation>第一个点移到原点</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>这张幻灯片没有备注。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The next press shows: %1</source>
        <translation>下一次按键显示：%1</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>这是最后一张幻灯片。</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>布景</translation>
    </message>
    <message>
        <source>What is thrown</source>
        <translation>抛出的物体</translation>
    </message>
    <message>
        <source>My own photograph…</source>
        <translation>我自己的照片…</translation>
    </message>
    <message>
        <source>Plain graph paper</source>
        <translation>只用坐标纸</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>提交…</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A number, or a formula</source>
        <translation>数值或公式</translation>
    </message>
    <message>
        <source>A value with its unit, or a formula</source>
        <translation>带单位的数值，或公式</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>核对</translation>
    </message>
    <message>
        <source>Watch what happens. Your teacher marks your choice.</source>
        <translation>看看会发生什么。你的选择由老师批改。</translation>
    </message>
    <message>
        <source>You have one shot. Work it out first.</source>
        <translation>你只有一次机会。先算一算。</translation>
    </message>
    <message>
        <source>Sketch your prediction first. You can check once.</source>
        <translation>先画出你的预测。只能核对一次。</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>请先选择上面的一个答案。</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>作业：%1</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Your full name</source>
        <translation>你的全名</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Your name gives you your own numbers. Type the same name to go on where you left off.</source>
        <translation>你的名字决定了你的数值。输入同样的名字可以接着上次继续。</translation>
    </message>
    <message>
        <source>This is practice, not a secure exam. There is no account, and your work stays on this computer until you hand it in.</source>
        <translation>这是练习，不是防作弊的考试。不需要账号，提交之前你的作答只保存在这台电脑上。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Give this file to your teacher: %1</source>
        <translation>请把这个文件交给老师：%1</translation>
    </message>
    <message>
        <source>You have not checked %1 of the %2 questions. Hand in all the same?</source>
        <translation>%2 道题中还有 %1 道没有核对。仍然提交吗？</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>满分 %1</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Right, of %1</source>
        <translation>%1 人中答对</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>第 %1 题：%2</translation>
    </message>
    <message>
        <source>Commonest mistakes</source>
        <translation>最常见的错误</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No slide asks for a value or a vote, so there will be predictions but no marks.</source>
        <translation>没有幻灯片要求数值或投票，所以只有预测，没有分数。</translation>
    </message>
    <message>
        <source>Marks to be earned: %1.</source>
        <translation>可得分数：%1。</translation>
    </message>
    <message>
        <source>The folder of what was handed in</source>
        <translation>存放所交作业的文件夹</translation>
    </message>
    <message>
        <source>Day %1 · %2 minutes</source>
        <translation>第 %1 天 · %2 分钟</translation>
    </message>
    <message>
        <source>What the class should learn</source>
        <translation>学习目标</translation>
    </message>
    <message>
        <source>The misconception that it meets</source>
        <translation>针对的错误观念</translation>
    </message>
    <message>
        <source>About the lesson</source>
        <translation>关于这节课</translation>
    </message>
    <message>
        <source>A unit of ten days, in the order of teaching. You open a copy, which is yours to change.</source>
        <translation>十天的单元，按教学顺序排列。你打开的是副本，可以随意修改。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>无法打开“%1”：%2</translation>
    </message>
    <message>
        <source>Set as homework…</source>
        <translation>布置为作业…</translation>
    </message>
    <message>
        <source>Mark homework…</source>
        <translation>批改作业…</translation>
    </message>
    <message>
        <source>Your earlier work cannot be read: %1</source>
        <translation>无法读取你之前的作答：%1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>A shot that hits</source>
        <translation>能击中的一发</translation>
    </message>
    <message>
        <source>To be worked out</source>
        <translation>要求的量</translation>
    </message>
    <message>
        <source>Or a state, such as: y at x=4.2</source>
        <translation>或者一个状态，例如：y at x=4.2</translation>
    </message>
    <message>
        <source>An answer to vote for</source>
        <translation>供投票的答案</translation>
    </message>
    <message>
        <source>Your reply to it</source>
        <translation>你对它的回应</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Its path</source>
        <translation>它的路径</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>无路径</translation>
    </message>
    <message>
        <source>The true path</source>
        <translation>真实路径</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>On, then down</source>
        <translation>先向前再下落</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>竖直向下</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>向后</translation>
    </message>
    <message>
        <source>My last sketch</source>
        <translation>我最后画的草图</translation>
    </message>
    <message>
        <source>Sketch the path on the stage first, while it is hidden.</source>
        <translation>请先在路径隐藏时，在舞台上画出这条路径。</translation>
    </message>
    <message>
        <source>Ask before showing</source>
        <translation>先提问再显示</translation>
    </message>
    <message>
        <source>Add an answer to vote for</source>
        <translation>添加供投票的答案</translation>
    </message>
    <message>
        <source>Click the words above the stage to write them. {speed} is a live value, and $R = v_x T$ a formula.</source>
        <translation>点击舞台上方的文字即可编写。{speed} 是实时数值，$R = v_x T$ 是公式。</translation>
    </message>
    <message>
        <source>The whole lesson</source>
        <translation>整节课</translation>
    </message>
    <message>
        <source>The steps to the answer</source>
        <translation>通向答案的步骤</translation>
    </message>
    <message>
        <source>The answer in a sentence, shown last</source>
        <translation>一句话的答案，最后显示</translation>
    </message>
    <message>
        <source>The reply to that choice</source>
        <translation>对这个选项的回应</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>举手</translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation>举手人数</translation>
    </message>
    <message>
        <source>Make “%1” follow its value: %2</source>
        <translation>让“%1”随数值变化：%2</translation>
    </message>
    <message>
        <source>Live value</source>
        <translation>实时数值</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>讨论前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>讨论后</translation>
    </message>
    <message>
        <source>With the video, and anyone seen in it</source>
        <translation>包含视频及其中出现的人</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Open a video…</source>
        <translation>打开视频…</translation>
    </message>
    <message>
        <source>Export the video with the model…</source>
        <translation>导出叠加模型的视频…</translation>
    </message>
    <message>
        <source>Video lab…</source>
        <translation>视频实验室…</translation>
    </message>
    <message>
        <source>Choose a span that holds at least %1 points.</source>
        <translation>请选择至少包含 %1 个点的时间段。</translation>
    </message>
    <message>
        <source>Span of time</source>
        <translation>时间段</translation>
    </message>
    <message>
        <source>Drop a video of a throw on the window, or a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet.</source>
        <translation>把抛球的视频拖到窗口上，或者拖入来自 Tracker、Logger Pro、Capstone 或电子表格的 t、x、y 表格。</translation>
    </message>
    <message>
        <source>The video “%1” cannot be shown here. Its points are all in the lesson.</source>
        <translation>这里无法显示视频“%1”。它的点都已保存在课件中。</translation>
    </message>
    <message>
        <source>Export it…</source>
        <translation>导出视频…</translation>
    </message>
    <message>
        <source>Video…</source>
        <translation>视频…</translation>
    </message>
    <message>
        <source>Find the video…</source>
        <translation>查找视频…</translation>
    </message>
    <message>
        <source>All the moments in one picture</source>
        <translation>把各个时刻合成一张图</translation>
    </message>
    <message>
        <source>Drag across a chart to choose a span of time. Click a point on the stage to leave it out.</source>
        <translation>在图像上横向拖动，可选择时间段。点击场景中的点，可将它排除。</translation>
    </message>
    <message>
        <source>A curve through y against t</source>
        <translation>用曲线拟合 y–t 图像</translation>
    </message>
    <message>
        <source>A straight line through vy against t</source>
        <translation>用直线拟合 vy–t 图像</translation>
    </message>
    <message>
        <source>The points do not lie in the pictures of “%1”, so it is left out.</source>
        <translation>这些点不在“%1”的画面内，因此没有载入该视频。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Which of its %1 trials</source>
        <translation>选择 %1 次实验中的一次</translation>
    </message>
    <message>
        <source>The video&apos;s picture</source>
        <translation>视频画面</translation>
    </message>
    <message>
        <source>Left and Right step. Shift with an arrow moves the cross or the point, Enter clicks, and Delete removes the point.</source>
        <translation>左右方向键逐帧移动。Shift 加方向键移动十字或点，Enter 相当于点击，Delete 删除该点。</translation>
    </message>
    <message>
        <source>This frame is damaged.</source>
        <translation>这一帧已损坏。</translation>
    </message>
    <message>
        <source>Lay the stick</source>
        <translation>放置标尺</translation>
    </message>
    <message>
        <source>Set the origin</source>
        <translation>设定原点</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>放置一个点</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>删除此点</translation>
    </message>
    <message>
        <source>Nothing that flies was found there. Step to where the ball is in the air, and click on its middle.</source>
        <translation>那里没有找到飞行的物体。请移到球在空中的画面，再点击球的中心。</translation>
    </message>
    <message>
        <source>Track the ball</source>
        <translation>追踪球</translation>
    </message>
    <message>
        <source>Frame of the video</source>
        <translation>视频的帧</translation>
    </message>
    <message>
        <source>Frame %1, at %2 s</source>
        <translation>第 %1 帧，%2 s</translation>
    </message>
    <message>
        <source>Step or slide to where the ball is in the air, and click on it.</source>
        <translation>逐帧或拖动到球在空中的画面，然后点击它。</translation>
    </message>
    <message numerus="yes">
        <source>The flight has %n points, in frames %1 to %2.</source>
        <translation>
            <numerusform>飞行过程有 %n 个点，在第 %1 至 %2 帧。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the %n doubtful ones, in orange.</source>
        <translation>
            <numerusform>请查看 %n 个橙色的可疑点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Points</source>
        <translation>数据点</translation>
    </message>
    <message>
        <source>Axes and time</source>
        <translation>坐标轴与时间</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Likely values</source>
        <translation>常用值</translation>
    </message>
    <message>
        <source>Click the ball</source>
        <translation>点击球</translation>
    </message>
    <message>
        <source>Following the ball…</source>
        <translation>正在追踪球…</translation>
    </message>
    <message>
        <source>Drag along something whose length you know. It should be as far from the camera as the ball is.</source>
        <translation>沿着一个已知长度的物体拖动。它到相机的距离应与球相同。</translation>
    </message>
    <message>
        <source>Its length</source>
        <translation>它的长度</translation>
    </message>
    <message>
        <source>Pictures a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Use %1 pictures a second</source>
        <translation>采用每秒 %1 帧</translation>
    </message>
    <message>
        <source>Next doubtful frame</source>
        <translation>下一个可疑帧</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>位置正确</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>Flight starts here</source>
        <translation>飞行从这里开始</translation>
    </message>
    <message>
        <source>Flight ends here</source>
        <translation>飞行到这里结束</translation>
    </message>
    <message>
        <source>Click each point by hand</source>
        <translation>手动逐点点击</translation>
    </message>
    <message>
        <source>Under the launch, level with the lowest point</source>
        <translation>抛出点正下方，与最低点等高</translation>
    </message>
    <message>
        <source>At the launch</source>
        <translation>在抛出点</translation>
    </message>
    <message>
        <source>At the foot of the stick</source>
        <translation>在标尺下端</translation>
    </message>
    <message>
        <source>The ball falls straight down</source>
        <translation>球竖直下落</translation>
    </message>
    <message>
        <source>The camera was level</source>
        <translation>相机是水平的</translation>
    </message>
    <message>
        <source>Up is to the left</source>
        <translation>画面左侧是上方</translation>
    </message>
    <message>
        <source>Up is to the right</source>
        <translation>画面右侧是上方</translation>
    </message>
    <message>
        <source>It is upside down</source>
        <translation>画面上下颠倒</translation>
    </message>
    <message>
        <source>The stick is upright</source>
        <translation>标尺是竖直的</translation>
    </message>
    <message>
        <source>The stick is level</source>
        <translation>标尺是水平的</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>以文件为准</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>倾斜角</translation>
    </message>
    <message>
        <source>Video lab: %1</source>
        <translation>视频实验室：%1</translation>
    </message>
    <message>
        <source>Show it with the graphs</source>
        <translation>与图像一起显示</translation>
    </message>
    <message>
        <source>Open a video</source>
        <translation>打开视频</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>正在打开视频…</translation>
    </message>
    <message>
        <source>This slide&apos;s points were measured in “%1”, and this is another video.</source>
        <translation>这张幻灯片的点是在“%1”中测得的，而这是另一段视频。</translation>
    </message>
    <message>
        <source>Start afresh with this one</source>
        <translation>用这段视频重新开始</translation>
    </message>
    <message>
        <source>What the table lists</source>
        <translation>表格列出的内容</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Show the working</source>
        <translation>显示解题过程</translation>
    </message>
    <message>
        <source>The charts&apos; t = 0 is the file&apos;s %1.</source>
        <translation>图像中的 t = 0 对应文件中的 %1。</translation>
    </message>
    <message>
        <source>Give your teacher this file from your downloads: %1</source>
        <translation>请把已下载的这个文件交给老师：%1</translation>
    </message>
    <message>
        <source>This link names a file on a server, “%1”. Open the link in a browser.</source>
        <translation>此链接指向服务器上的文件“%1”。请在浏览器中打开链接。</translation>
    </message>
    <message>
        <source>The rest of the page</source>
        <translation>页面的其余部分</translation>
    </message>
    <message>
        <source>Share as a link</source>
        <translation>以链接分享</translation>
    </message>
    <message>
        <source>In the link itself</source>
        <translation>就在链接里</translation>
    </message>
    <message>
        <source>In a file beside the page</source>
        <translation>在网页旁的文件里</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>二维码</translation>
    </message>
    <message>
        <source>Where your school keeps Arcwise&apos;s page</source>
        <translation>学校存放 Arcwise 网页的网址</translation>
    </message>
    <message>
        <source>Where the lesson is</source>
        <translation>课件放在哪里</translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Put the file in the page&apos;s folder on the server.</source>
        <translation>请把文件放到服务器上网页所在的文件夹中。</translation>
    </message>
    <message>
        <source>This link is too long for a QR code. A file beside the page gives a short one.</source>
        <translation>此链接太长，无法生成二维码。把文件放在网页旁可得到短链接。</translation>
    </message>
    <message>
        <source>The link holds the whole lesson, and nothing is uploaded. A file beside the page gives a coarser code, which scans from further away.</source>
        <translation>链接包含整个课件，不会上传任何内容。把文件放在网页旁，二维码会更稀疏，离得远也能扫描。</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>链接已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The picture could not be made.</source>
        <translation>无法生成图片。</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>保存文件…</translation>
    </message>
    <message>
        <source>Save the code…</source>
        <translation>保存二维码…</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Share as a link…</source>
        <translation>以链接分享…</translation>
    </message>
    <message>
        <source>3D scenes</source>
        <translation>三维场景</translation>
    </message>
    <message>
        <source>With the graphics card</source>
        <translation>使用显卡</translation>
    </message>
    <message>
        <source>Drawn simply</source>
        <translation>简化绘制</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Drawn simply: the graphics card drew nothing.</source>
        <translation>简化绘制：显卡没有画出任何内容。</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>搜索…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>A command, a preset or a lesson</source>
        <translation>命令、预设或课件</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>%1 · cannot be used just now</source>
        <translation>%1 · 目前无法使用</translation>
    </message>
    <message>
        <source>guide</source>
        <extracomment>Not shown: the guide&apos;s file in docs, such as zh_CN/guide. Leave it as it is if there is none in your language</extracomment>
        <translation>zh_CN/guide</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>编写问题</translation>
    </message>
    <message>
        <source>write quiz vote poll test exercise</source>
        <translation>出题 编写 测验 投票 考试 练习 题目</translation>
    </message>
    <message>
        <source>compare keep several angles speeds</source>
        <translation>比较 对比 保留 多个 角度 速度</translation>
    </message>
    <message>
        <source>save data spreadsheet Excel CSV</source>
        <translation>保存 数据 电子表格 Excel CSV</translation>
    </message>
    <message>
        <source>handout print exercises answer key</source>
        <translation>讲义 打印 习题 答案</translation>
    </message>
    <message>
        <source>full screen projector slideshow</source>
        <translation>全屏 投影仪 放映</translation>
    </message>
    <message>
        <source>film clip track measure g</source>
        <translation>录像 影片 追踪 测量 重力加速度</translation>
    </message>
    <message>
        <source>air resistance friction wind</source>
        <translation>空气阻力 摩擦 风</translation>
    </message>
    <message>
        <source>type formula function</source>
        <translation>输入 公式 函数</translation>
    </message>
    <message>
        <source>night mode</source>
        <translation>夜间 暗色 模式</translation>
    </message>
    <message>
        <source>Nothing has that name. Try another word.</source>
        <translation>没有找到。请换个词试试。</translation>
    </message>
    <message>
        <source>Slides and questions</source>
        <translation>幻灯片与问题</translation>
    </message>
    <message>
        <source>The ± is from the scatter of the points alone. A stick that is marked 1% wrong moves g by 1% too.</source>
        <translation>± 只反映各点的离散程度。标尺若标错 1%，g 也会差 1%。</translation>
    </message>
    <message>
        <source>The charts</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>不是你？</translation>
    </message>
    <message>
        <source>Keep the work of %1, and start as someone else</source>
        <translation>保留 %1 的作业，以他人身份开始</translation>
    </message>
    <message>
        <source>Hint for %1</source>
        <translation>%1 的提示</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>识别为 %1</translation>
    </message>
    <message>
        <source>%1 (not marked)</source>
        <translation>%1（未批改）</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>%1 (on paper)</source>
        <translation>%1（纸面作答）</translation>
    </message>
    <message>
        <source>Each student&apos;s sketch is scaled to the lesson&apos;s own numbers.</source>
        <translation>每名学生的草图都已按课件本身的数值缩放。</translation>
    </message>
    <message>
        <source>Altered questions or numbers</source>
        <translation>题目或数值被改动</translation>
    </message>
    <message>
        <source>The homework set on %1</source>
        <translation>%1 布置的作业</translation>
    </message>
    <message>
        <source>Set of questions %1</source>
        <translation>第 %1 套题目</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n students</source>
        <translation>
            <numerusform>%1：%n 名学生</numerusform>
        </translation>
    </message>
    <message>
        <source>Add hand-ins…</source>
        <translation>添加提交的作业…</translation>
    </message>
    <message>
        <source>Enter answers from paper…</source>
        <translation>录入纸面作答…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Add the folder of hand-ins, or enter answers that were given on paper.</source>
        <translation>请添加存放提交文件的文件夹，或录入纸面作答。</translation>
    </message>
    <message>
        <source>Notes on the marking</source>
        <translation>批改说明</translation>
    </message>
    <message>
        <source>Questions checked: %1 of %2.</source>
        <translation>已核对 %1 题，共 %2 题。</translation>
    </message>
    <message>
        <source>Started on %1.</source>
        <translation>开始于 %1。</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>请先输入你的姓名。</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>以 %1 的身份继续</translation>
    </message>
    <message>
        <source>I have the same name: start my own</source>
        <translation>我与其同名：开始我自己的作业</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <translation>我是其他人</translation>
    </message>
    <message>
        <source>Answers from paper</source>
        <translation>纸面作答</translation>
    </message>
    <message>
        <source>The lesson as it is now</source>
        <translation>当前的课件</translation>
    </message>
    <message>
        <source>The student&apos;s own</source>
        <translation>该学生自己的</translation>
    </message>
    <message>
        <source>Worksheet version %1, with seed 1</source>
        <translation>学案第 %1 版，种子为 1</translation>
    </message>
    <message>
        <source>Save the hand-in…</source>
        <translation>保存提交文件…</translation>
    </message>
    <message>
        <source>Student&apos;s name</source>
        <translation>学生姓名</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>These answers have not been saved. Discard them?</source>
        <translation>这些作答尚未保存。要放弃吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>“%1” on slide %2 will earn no mark. %3</source>
        <translation>第 %2 张幻灯片上的“%1”不会得分。%3</translation>
    </message>
    <message>
        <source>Type the student&apos;s name first.</source>
        <translation>请先输入学生姓名。</translation>
    </message>
    <message>
        <source>Save it as it is</source>
        <translation>按原样保存</translation>
    </message>
    <message>
        <source>%1 has been added to the marks.</source>
        <translation>已将 %1 加入成绩表。</translation>
    </message>
    <message>
        <source>Every student gets the same numbers on these slides: %1.</source>
        <translation>在这些幻灯片上，所有学生的数值相同：%1。</translation>
    </message>
    <message>
        <source>The students&apos; copy</source>
        <translation>学生副本</translation>
    </message>
    <message>
        <source>The students&apos; copy has no notes or answers. Your lesson is saved next, with the key to this homework, and you can go on editing it. This is practice, not a secure exam.</source>
        <translation>学生副本不含备注和答案。随后将保存你的课件及这份作业的答案，你可以继续编辑。这是练习，不是防作弊的考试。</translation>
    </message>
    <message>
        <source>Save the students&apos; copy…</source>
        <translation>保存学生副本…</translation>
    </message>
    <message>
        <source>Edit the questions</source>
        <translation>编辑题目</translation>
    </message>
    <message>
        <source>Nothing was saved, because the page that contains Arcwise blocks downloads. Open Arcwise in its own tab, at %1</source>
        <translation>未能保存，因为嵌入 Arcwise 的网页阻止了下载。请在单独的标签页中打开 Arcwise：%1</translation>
    </message>
    <message>
        <source>Arcwise is inside another page, which may block downloads. Was “%1” downloaded?</source>
        <translation>Arcwise 嵌在另一个网页中，该网页可能阻止下载。“%1”下载成功了吗？</translation>
    </message>
    <message>
        <source>Yes, I have it</source>
        <translation>是，已下载</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>“%1” is not beside this page, or the server cannot be reached. Reload the page to try again. If the server refuses .arcwise files, rename the file to end in .json.</source>
        <translation>“%1”不在此网页旁，或无法连接服务器。请重新加载页面重试。如果服务器拒绝 .arcwise 文件，请把文件名改为以 .json 结尾。</translation>
    </message>
    <message>
        <source>Nothing was copied, because the browser did not allow it (%1). Open Arcwise in its own tab, or allow it to use the clipboard.</source>
        <translation>未能复制，因为浏览器不允许（%1）。请在单独的标签页中打开 Arcwise，或允许它使用剪贴板。</translation>
    </message>
    <message>
        <source>The file that this link opens has been changed. If you open the new version, you may have to enter your answers again.</source>
        <translation>此链接所打开的文件已更改。如果打开新版本，你可能需要重新输入答案。</translation>
    </message>
    <message>
        <source>Open the new version</source>
        <translation>打开新版本</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>继续作答</translation>
    </message>
    <message>
        <source>This browser cannot store your work (%1). Arcwise will keep trying, but save your work or hand it in before you close the page.</source>
        <translation>此浏览器无法存储你的内容（%1）。Arcwise 会继续尝试，但请在关闭页面前保存或提交。</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Nothing was copied, because another program is using the clipboard. Try again.</source>
        <translation>未能复制，因为另一个程序正在使用剪贴板。请重试。</translation>
    </message>
    <message>
        <source>That folder has more than %1 files, which is the limit. Choose a smaller one.</source>
        <translation>该文件夹的文件数超过了 %1 个的上限。请选择较小的文件夹。</translation>
    </message>
    <message>
        <source>It is free software under the GNU GPL, version 3 or later.</source>
        <translation>它是自由软件，遵循 GNU GPL 第 3 版或更高版本。</translation>
    </message>
    <message>
        <source>Libraries: %1.</source>
        <translation>程序库：%1。</translation>
    </message>
    <message>
        <source>Fonts: %1.</source>
        <translation>字体：%1。</translation>
    </message>
    <message>
        <source>The Windows package also includes the GCC and MinGW-w64 runtime libraries and the NSIS installer. The web page includes the Emscripten runtime and XZ Utils. Each package comes with the full licences.</source>
        <translation>Windows 安装包还包含 GCC 和 MinGW-w64 运行库以及 NSIS 安装程序。网页包含 Emscripten 运行库和 XZ Utils。每个软件包都附有完整的许可证。</translation>
    </message>
    <message>
        <source>New homework, with no notes or answers</source>
        <translation>新作业，不含备注和答案</translation>
    </message>
    <message>
        <source>For teachers: the lesson with its notes and answers</source>
        <translation>供教师使用：含备注和答案的课件</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom takes at most %2. Put the file beside the page for a short link.</source>
        <translation>此链接有 %1 个字符，而 Google Classroom 最多接受 %2 个。把文件放在网页旁可得到短链接。</translation>
    </message>
    <message>
        <source>Do not give this link to students.</source>
        <translation>请勿把此链接发给学生。</translation>
    </message>
    <message>
        <source>Show the QR code</source>
        <translation>显示二维码</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>That is your own lesson, with its notes and answers. Give the students&apos; copy another name.</source>
        <translation>那是你自己的课件，含有备注和答案。请给学生副本另起一个名字。</translation>
    </message>
    <message>
        <source>This is unsaved lesson %1 of %2. The others stay available under File &gt; Recover unsaved work.</source>
        <translation>这是第 %1 个未保存的课件，共 %2 个。其余的可在“文件 &gt; 恢复未保存的内容”中找到。</translation>
    </message>
    <message>
        <source>Show the next</source>
        <translation>显示下一个</translation>
    </message>
    <message>
        <source>Recover unsaved work…</source>
        <translation>恢复未保存的内容…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>没有可恢复的未保存内容。</translation>
    </message>
    <message>
        <source>There is only one screen, so the class will see your notes and the answers too.</source>
        <translation>只有一个屏幕，全班也会看到你的备注和答案。</translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation>仍然显示</translation>
    </message>
    <message>
        <source>Set aside until you choose “%2” again: %1.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;, and %2 is a model&apos;s name</extracomment>
        <translation>以下内容暂时收起，再次选择“%2”时恢复：%1。</translation>
    </message>
    <message>
        <source>Tie the key to the numbers</source>
        <translation>让答案随数值变化</translation>
    </message>
    <message>
        <source>%1 is right when</source>
        <translation>%1 正确的条件</translation>
    </message>
    <message>
        <source>The answer is true when</source>
        <translation>答案成立的条件</translation>
    </message>
    <message>
        <source>Otherwise the answer is</source>
        <translation>否则答案为</translation>
    </message>
    <message>
        <source>The rest of the text</source>
        <translation>其余文字</translation>
    </message>
    <message>
        <source>The launch is no longer aimed at the target. Undo reverses this.</source>
        <translation>发射不再瞄准目标。可用“撤销”恢复。</translation>
    </message>
    <message>
        <source>Undo the last change to the sketches (Ctrl+Z)</source>
        <translation>撤销对草图的上一次更改 (Ctrl+Z)</translation>
    </message>
    <message>
        <source>A rounded value can miss narrowly, and still earns the mark.</source>
        <translation>取近似值可能略微偏离目标，但仍然得分。</translation>
    </message>
    <message>
        <source>reading was cancelled here, after %1 of the %2 files.</source>
        <translation>读取在此处被取消，已读 %1 个文件，共 %2 个。</translation>
    </message>
    <message>
        <source>save image graphs charts animation</source>
        <translation>保存 图片 图像 图表 动画</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文本编码</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AnswerWords</name>
    <message>
        <source>about</source>
        <translation>-</translation>
    </message>
    <message>
        <source>or</source>
        <translation>-</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>-</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>-</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>-</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>-</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>-</translation>
    </message>
    <message>
        <source>above the horizontal</source>
        <translation>-</translation>
    </message>
    <message>
        <source>below the horizontal</source>
        <translation>-</translation>
    </message>
    <message>
        <source>to the horizontal</source>
        <translation>-</translation>
    </message>
    <message>
        <source>to the vertical</source>
        <translation>-</translation>
    </message>
    <message>
        <source>is</source>
        <extracomment>As in &quot;The time is 3 s&quot;. A word of one letter needs the word before it, as in &quot;tempo é&quot;</extracomment>
        <translation>-</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>As in &quot;after 3 s&quot;</extracomment>
        <translation>-</translation>
    </message>
    <message>
        <source>away</source>
        <extracomment>The words that may follow a length, as in &quot;40 m away&quot; or &quot;5 m high&quot;</extracomment>
        <translation>-</translation>
    </message>
    <message>
        <source>significant figures</source>
        <translation>-</translation>
    </message>
</context>
<context>
    <name>Arcwise</name>
    <message>
        <source>Strength</source>
        <extracomment>Of a brush: how hard its particles are pulled</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散程度</translation>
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
        <source>The fitted quadratic</source>
        <translation>拟合的二次函数</translation>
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
        <translation>拍摄时相机似乎是侧放的。</translation>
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
        <translation>g = %1，与预期的 %2 相差很大。</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>it has velocities or accelerations but no position y, which a fit needs</source>
        <translation>其中只有速度或加速度，没有拟合所需的位置 y</translation>
    </message>
    <message>
        <source>line %1: “%2” in column %3 is not a number</source>
        <translation>第 %1 行：%3 列中的“%2”不是数</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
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
        <source>it is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of 10,000 characters</source>
        <translation>第 %1 行超过 10000 个字符的上限</translation>
    </message>
    <message>
        <source>it has no rows with a time and a position as numbers</source>
        <translation>其中没有同时包含时间和位置数值的行</translation>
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
        <source>channel</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>The motion has more than 2,000 cycles, too many to search. Shorten its duration.</source>
        <translation>运动超过 2000 个周期，无法搜索。请缩短时长。</translation>
    </message>
    <message>
        <source>step: the table would have more than a million rows. Use %1 or more.</source>
        <translation>step：表格将超过一百万行。请取 %1 或更大的值。</translation>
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
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>超过了 %1 MB 的上限</translation>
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
        <translation>近心点</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>远心点</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>“%1”不是有限的数</translation>
    </message>
    <message>
        <source>“%1” is not one of its units (%2)</source>
        <translation>“%1”不是该量的单位（%2）</translation>
    </message>
    <message>
        <source>Unknown %1 “%2”.</source>
        <translation>未知的%1“%2”。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>你是想输入“%1”吗？</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>可选：%1。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 超出范围</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>“%1”不符合 NAME=VALUE 的格式。</translation>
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
        <translation>乘以</translation>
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
        <source>equals</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>numerical</source>
        <translation>数值解</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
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
        <source>Target</source>
        <translation>目标</translation>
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
        <translation>可到达的区域</translation>
    </message>
    <message>
        <source>it must be an object in { }.</source>
        <translation>必须是 { } 括起的对象。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>it must be a list in [ ].</source>
        <translation>必须是 [ ] 括起的列表。</translation>
    </message>
    <message>
        <source>it has %1 entries, more than the limit of %2.</source>
        <translation>共有 %1 项，超过了 %2 项的上限。</translation>
    </message>
    <message>
        <source>it must be text in quotes.</source>
        <translation>必须是加引号的文本。</translation>
    </message>
    <message>
        <source>it is longer than the limit of 20,000 characters.</source>
        <translation>超过了 20,000 个字符的上限。</translation>
    </message>
    <message>
        <source>it must be true or false.</source>
        <translation>必须是 true 或 false。</translation>
    </message>
    <message>
        <source>it must be a number from %1 to %2.</source>
        <translation>必须是 %1 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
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
        <source>Numbers</source>
        <translation>数据</translation>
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
        <source>the times must not decrease.</source>
        <translation>时间不能减小。</translation>
    </message>
    <message>
        <source>it must not be empty.</source>
        <translation>不能为空。</translation>
    </message>
    <message>
        <source>it is not an Arcwise lesson: its “format” is not “arcwise-lesson”.</source>
        <translation>这不是 Arcwise 课程：其“format”不是“arcwise-lesson”。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>无法打开“%1”：%2</translation>
    </message>
    <message>
        <source>The lesson was not saved, because it could not be opened again: %1</source>
        <translation>课程未保存，因为保存后将无法再打开：%1</translation>
    </message>
    <message numerus="yes">
        <source>it has only %n columns, so there is none for %1</source>
        <translation>
            <numerusform>只有 %n 列，没有 %1 所在的列</numerusform>
        </translation>
    </message>
    <message>
        <source>Chinese text needs %1 and XeLaTeX.</source>
        <translation>中文需要 %1 和 XeLaTeX。</translation>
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
        <source>the problem</source>
        <translation>待解的问题</translation>
    </message>
    <message>
        <source>the sketches</source>
        <translation>草图</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>the wall</source>
        <extracomment>An item of the list in &quot;Removed from the slide: %1&quot;</extracomment>
        <translation>墙</translation>
    </message>
    <message>
        <source>there must be from 1 to %1.</source>
        <translation>数量须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <extracomment>Read aloud for a minus sign before a number</extracomment>
        <translation>正负</translation>
    </message>
    <message>
        <source>the earlier measurements</source>
        <translation>原有的测量数据</translation>
    </message>
    <message>
        <source>the locked axes</source>
        <translation>锁定的坐标轴</translation>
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
        <translation>“%1”的第 %2 个字符处：%3</translation>
    </message>
    <message>
        <source>“%1” is not a function. Did you mean “%2”? If it is a product, put a space before the bracket.</source>
        <translation>“%1”不是函数。是否想写“%2”？如果是乘积，请在括号前加一个空格。</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>Such as &quot;y = 5 m at t = 1 s&quot;</extracomment>
        <translation>%2 时 %1</translation>
    </message>
    <message>
        <source>Choose one, two or three different unknowns.</source>
        <translation>请选择一至三个不同的未知量。</translation>
    </message>
    <message>
        <source>your equations</source>
        <translation>你输入的方程</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>等式两边</translation>
    </message>
    <message>
        <source>your formula</source>
        <translation>你的公式</translation>
    </message>
    <message>
        <source>the formula to check</source>
        <translation>待检验的公式</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>%1 点</translation>
    </message>
    <message>
        <source>count: there can be at most %1 shots.</source>
        <translation>count：最多发射 %1 次。</translation>
    </message>
    <message>
        <source>The standard deviation of the shots</source>
        <translation>各次发射的标准差</translation>
    </message>
    <message>
        <source>The standard error of the mean</source>
        <translation>平均值的标准误差</translation>
    </message>
    <message>
        <source>Last impact</source>
        <translation>最后一次碰撞</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>必须是整数</translation>
    </message>
    <message>
        <source>A surface needs two different points.</source>
        <translation>表面至少需要两个不同的点。</translation>
    </message>
    <message>
        <source>A surface must lie within 10⁹ m of the origin.</source>
        <translation>表面须位于距原点 10⁹ m 以内。</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>当前轨迹</translation>
    </message>
    <message>
        <source>Seen from the ground</source>
        <translation>以地面为参考系</translation>
    </message>
    <message>
        <source>the other bodies</source>
        <translation>其他物体</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>命中！</translation>
    </message>
    <message>
        <source>the observer</source>
        <translation>观察者</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均值</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): mean %1.</source>
        <translation>
            <numerusform>%n 次发射：平均值 %1。</numerusform>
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
        <translation>表面的顶点</translation>
    </message>
    <message>
        <source>Surface: %1</source>
        <translation>表面：%1</translation>
    </message>
    <message>
        <source>An angle below the horizontal is negative: with %1 there is a solution.</source>
        <translation>水平线以下的角为负：取 %1 时有解。</translation>
    </message>
    <message>
        <source>the photograph</source>
        <translation>照片</translation>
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
        <source>Rim!</source>
        <translation>碰到篮圈！</translation>
    </message>
    <message>
        <source>In!</source>
        <translation>进了！</translation>
    </message>
    <message>
        <source>Crossbar!</source>
        <translation>击中横梁！</translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation>进球！</translation>
    </message>
    <message>
        <source>The lesson would be larger than %1 MB and could not be opened again. Remove some photographs or measurements first.</source>
        <translation>课程将超过 %1 MB，保存后无法再打开。请先删除一些照片或测量数据。</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB.</source>
        <translation>超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>it must be Base64 text.</source>
        <translation>必须是 Base64 文本。</translation>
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
        <translation>另一轨迹</translation>
    </message>
    <message>
        <source>Chose %1: %2</source>
        <translation>选了 %1：%2</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Sine and cosine swapped</source>
        <translation>正弦与余弦用反</translation>
    </message>
    <message>
        <source>it has a table larger than the limit of %1 MB</source>
        <translation>其中的表格超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>%1. Save the table as .xlsx, .ods, CSV or text, with columns t, x and y</source>
        <translation>%1。请把表格另存为 .xlsx、.ods、CSV 或文本文件，并包含 t、x、y 三列</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MB</source>
        <translation>解压后超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it has no axes or no frame rate</source>
        <translation>其中没有坐标轴或帧率</translation>
    </message>
    <message>
        <source>no point mass has been tracked in it</source>
        <translation>其中没有追踪过的质点</translation>
    </message>
    <message>
        <source>There is a bounce near t = %1.</source>
        <translation>在 t = %1 附近有一次反弹。</translation>
    </message>
    <message>
        <source>Keep only that flight</source>
        <translation>只保留这段飞行</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>第 %1 至 %2 行</translation>
    </message>
    <message>
        <source>it must be a whole number.</source>
        <translation>必须是整数。</translation>
    </message>
    <message>
        <source>the frames must be in order.</source>
        <translation>各帧必须按顺序排列。</translation>
    </message>
    <message>
        <source>the video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>The radius must be from 1 to %1 pixels.</source>
        <translation>半径必须在 1 到 %1 像素之间。</translation>
    </message>
    <message>
        <source>Tracking was cancelled.</source>
        <translation>已取消追踪。</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>它不是文件</translation>
    </message>
    <message>
        <source>it has sound but no picture</source>
        <translation>只有声音，没有画面</translation>
    </message>
    <message>
        <source>it is not an MP4, MOV, WebM or AVI video</source>
        <translation>它不是 MP4、MOV、WebM 或 AVI 视频</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 frames</source>
        <translation>超过了 %1 帧的上限</translation>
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
        <source>Cannot open “%1”: %2.</source>
        <translation>无法打开“%1”：%2。</translation>
    </message>
    <message>
        <source>The video “%1” was not found. Put it in the lesson&apos;s folder, or open it again.</source>
        <translation>找不到视频“%1”。请把它放到课程所在的文件夹中，或重新打开。</translation>
    </message>
    <message>
        <source>The lesson in this link is larger than the limit of %1 MB.</source>
        <translation>链接中的课程超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>链接超过 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>your earlier equations</source>
        <translation>你原来输入的方程</translation>
    </message>
    <message>
        <source>Your work is larger than %1 MB. Erase some sketches first.</source>
        <translation>你的作业超过 %1 MB。请先擦除一些草图。</translation>
    </message>
    <message>
        <source>it is not an Arcwise hand-in.</source>
        <translation>这不是 Arcwise 的作业文件。</translation>
    </message>
    <message>
        <source>each list must have the same number of values, and at least one.</source>
        <translation>各列表的元素个数必须相同，且至少有一个。</translation>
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
        <source>“%1” was not understood. Give a number with no unit.</source>
        <translation>无法识别“%1”。请给出不带单位的数。</translation>
    </message>
    <message>
        <source>“%1” was not recognised as a unit. Check its spelling.</source>
        <translation>无法把“%1”识别为单位。请检查拼写。</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量数据</translation>
    </message>
    <message>
        <source>no more than %1 hand-ins can be marked at once.</source>
        <translation>一次最多批改 %1 份作业。</translation>
    </message>
    <message>
        <source>its answers do not match its questions, so it has been altered or damaged.</source>
        <translation>答案与题目不对应，文件已被改动或损坏。</translation>
    </message>
    <message>
        <source>its questions cannot be read. %1</source>
        <translation>无法读取其中的题目。%1</translation>
    </message>
    <message>
        <source>The questions or numbers in these hand-ins differ from the rest of their homework, so the files may have been altered: %1.</source>
        <translation>这些作业中的题目或数据与同批作业不同，文件可能被改动过：%1。</translation>
    </message>
    <message>
        <source>These hand-ins have the same name but were started separately, so each has its own row: %1.</source>
        <translation>这些作业姓名相同，但是分别开始作答的，因此各占一行：%1。</translation>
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
        <translation>无法把你的答案识别为数值或表达式。</translation>
    </message>
    <message>
        <source>Missing unit</source>
        <translation>缺少单位</translation>
    </message>
    <message>
        <source>Write the unit after the number.</source>
        <translation>请在数值后写上单位。</translation>
    </message>
    <message>
        <source>Wrong unit</source>
        <translation>单位错误</translation>
    </message>
    <message>
        <source>The number is correct, but the unit is not.</source>
        <translation>数值正确，但单位不对。</translation>
    </message>
    <message>
        <source>Wrong sign</source>
        <translation>正负号错误</translation>
    </message>
    <message>
        <source>The magnitude is correct, but check the sign. Upwards and to the right are positive.</source>
        <translation>大小正确，但请检查正负号。向上和向右为正。</translation>
    </message>
    <message>
        <source>You may have swapped sine and cosine. The horizontal component uses the cosine.</source>
        <translation>你可能把正弦和余弦用反了。水平分量用余弦。</translation>
    </message>
    <message>
        <source>Radians instead of degrees</source>
        <translation>误用弧度</translation>
    </message>
    <message>
        <source>Your calculator may be set to radians. Set it to degrees.</source>
        <translation>你的计算器可能处于弧度模式。请改为角度模式。</translation>
    </message>
    <message>
        <source>Launch height left out</source>
        <translation>遗漏抛出点的高度</translation>
    </message>
    <message>
        <source>You may have left out the launch height.</source>
        <translation>你可能遗漏了抛出点的高度。</translation>
    </message>
    <message>
        <source>Only half of the flight</source>
        <translation>只算了一半的飞行过程</translation>
    </message>
    <message>
        <source>Your answer is half of the correct value. Include the way down as well as the way up.</source>
        <translation>你的答案是正确值的一半。上升和下落两个阶段都要计入。</translation>
    </message>
    <message>
        <source>Whole flight instead of the way up</source>
        <translation>把全程当成了上升阶段</translation>
    </message>
    <message>
        <source>Your answer is twice the correct value. Count only the way up to the highest point.</source>
        <translation>你的答案是正确值的两倍。只应计算到最高点的上升阶段。</translation>
    </message>
    <message>
        <source>Used g = 10 m/s²</source>
        <translation>误用 g = 10 m/s²</translation>
    </message>
    <message>
        <source>You seem to have used g = 10 m/s². Use the value of g that the question gives.</source>
        <translation>你似乎取了 g = 10 m/s²。请使用题目给出的 g 值。</translation>
    </message>
    <message>
        <source>Formula has the wrong units</source>
        <translation>表达式的单位不对</translation>
    </message>
    <message>
        <source>The units of your formula do not match the quantity. Look for a missing or extra factor.</source>
        <translation>你的表达式的单位与所求量不符。请检查是否多了或少了某个因式。</translation>
    </message>
    <message>
        <source>Formula fits only these values</source>
        <translation>表达式只对这组数值成立</translation>
    </message>
    <message>
        <source>Your formula gives the correct value for these numbers, but not for others.</source>
        <translation>你的表达式对这组数值成立，但对其他数值不成立。</translation>
    </message>
    <message>
        <source>Other error</source>
        <translation>其他错误</translation>
    </message>
    <message>
        <source>That is not correct. Check each step of your working.</source>
        <translation>答案不正确。请逐步检查解题过程。</translation>
    </message>
    <message>
        <source>“%1” is not a condition. Write a comparison such as range &gt; 38 m, or one of: %2.</source>
        <translation>“%1”不是一个条件。请写成 range &gt; 38 m 这样的比较式，或使用下列之一：%2。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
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
        <translation>第 %1 张幻灯片中出现了 %2，它是第 %3 张幻灯片的答案。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because it has measurements.</source>
        <translation>这张幻灯片含有测量数据，因此题中的数据不会变化。</translation>
    </message>
    <message numerus="yes">
        <source>This lesson has only %n different versions, and none is repeated.</source>
        <translation>
            <numerusform>本课程只有 %n 种不同的版本，各版本互不重复。</numerusform>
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
        <source>Read from the line at this time</source>
        <translation>从直线上读出该时刻的值</translation>
    </message>
    <message>
        <source>Time of the first point</source>
        <translation>第一个点的时刻</translation>
    </message>
    <message>
        <source>Time of the last point</source>
        <translation>最后一个点的时刻</translation>
    </message>
    <message>
        <source>Gravity acts downwards</source>
        <translation>重力竖直向下</translation>
    </message>
    <message>
        <source>it has no unit, but “%1” was given</source>
        <translation>该量没有单位，却写了“%1”</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Write the one that you mean</source>
        <translation>“%1”可能表示 %2 或 %3，请写明是哪一个</translation>
    </message>
    <message>
        <source>The formula is longer than %1 characters. Shorten it.</source>
        <translation>表达式超过 %1 个字符。请缩短。</translation>
    </message>
    <message>
        <source>This closing bracket has no opening bracket. Remove it, or add “(” before it.</source>
        <translation>这个右括号没有对应的左括号。请删除它，或在前面加上“(”。</translation>
    </message>
    <message>
        <source>There is one “=” too many. Remove it.</source>
        <translation>多了一个“=”。请删除。</translation>
    </message>
    <message>
        <source>An equation needs “=” and a right-hand side.</source>
        <translation>方程需要有“=”和右边。</translation>
    </message>
    <message>
        <source>This symbol is out of place. Remove it.</source>
        <translation>这个符号位置不对。请删除。</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 levels deep. Define part of the formula in a separate equation.</source>
        <translation>括号嵌套超过 %1 层。请把其中一部分另写成一个方程。</translation>
    </message>
    <message>
        <source>An operator is missing before this number. Write * to multiply, or ^ for a power.</source>
        <translation>这个数前面缺少运算符。乘法用 *，乘方用 ^。</translation>
    </message>
    <message>
        <source>A comma can appear only inside a number. Put each equation on its own line.</source>
        <translation>逗号只能出现在数字中。请每行写一个方程。</translation>
    </message>
    <message>
        <source>“%1” cannot be used in a formula. Remove it.</source>
        <translation>“%1”不能用在表达式中。请删除。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Remove it.</source>
        <translation>“%1”不是数。请删除。</translation>
    </message>
    <message>
        <source>“%1” is not defined here. The symbols are: %2.</source>
        <translation>“%1”在这里没有定义。可用的符号有：%2。</translation>
    </message>
    <message>
        <source>Particles per second</source>
        <translation>每秒粒子数</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>Random number set</source>
        <translation>随机数组</translation>
    </message>
    <message>
        <source>With these values %1 does not exist, so the formula cannot be tested.</source>
        <translation>取这些数值时 %1 不存在，因此无法检验该公式。</translation>
    </message>
    <message>
        <source>Always true. The formula held in every trial with other slider values.</source>
        <translation>恒成立。滑块取其他数值时，每次检验都成立。</translation>
    </message>
    <message>
        <source>Not true.</source>
        <translation>不成立。</translation>
    </message>
    <message>
        <source>True for these values, but not in general.</source>
        <translation>对这些数值成立，但不是恒成立。</translation>
    </message>
    <message>
        <source>The left-hand side is %1, and the right-hand side is %2.</source>
        <translation>左边为 %1，右边为 %2。</translation>
    </message>
    <message>
        <source>When %1, the left-hand side is %2 and the right-hand side is %3.</source>
        <translation>当 %1 时，左边为 %2，右边为 %3。</translation>
    </message>
    <message>
        <source>The two sides are close, as if a number had been rounded.</source>
        <translation>两边很接近，可能是某个数取了近似值。</translation>
    </message>
    <message>
        <source>The units are consistent.</source>
        <translation>两边单位一致。</translation>
    </message>
    <message>
        <source>The units are not consistent.</source>
        <translation>两边单位不一致。</translation>
    </message>
    <message>
        <source>Too few points: this fit needs %1 at different times, but there are %2.</source>
        <translation>数据点太少：此拟合需要 %1 个不同时刻的点，现有 %2 个。</translation>
    </message>
    <message>
        <source>The model cannot be fitted to these points. Check the columns, the unit and the fixed values.</source>
        <translation>无法用该模型拟合这些点。请检查各列、单位和固定的数值。</translation>
    </message>
    <message>
        <source>The points do not determine every value, so there are no standard errors. Fix one of the values.</source>
        <translation>这些点不能确定所有参数，因此没有标准误差。请固定其中一个参数。</translation>
    </message>
    <message>
        <source>The points show no sign of air resistance.</source>
        <translation>数据中看不出空气阻力的影响。</translation>
    </message>
    <message>
        <source>The fitted trajectory</source>
        <translation>拟合的轨迹</translation>
    </message>
    <message>
        <source>With air resistance the motion is not quadratic in t, so g and k are varied numerically to give the best fit.</source>
        <translation>有空气阻力时位移不是 t 的二次函数，因此用数值方法调整 g 和 k，使拟合最好。</translation>
    </message>
    <message>
        <source>These values are varied numerically to give the best fit to the points.</source>
        <translation>用数值方法调整这些参数，使拟合最好。</translation>
    </message>
    <message>
        <source>The method of least squares gives the quadratic in t that best fits the measured heights.</source>
        <translation>用最小二乘法求出与测得的高度最吻合的 t 的二次函数。</translation>
    </message>
    <message>
        <source>Finding g from the quadratic</source>
        <translation>由二次函数求 g</translation>
    </message>
    <message>
        <source>In free fall the t² term is −½gt², so compare the coefficients.</source>
        <translation>只受重力时 t² 项为 −½gt²，比较系数即可。</translation>
    </message>
    <message>
        <source>The y axis seems to point downwards.</source>
        <translation>y 轴的正方向似乎向下。</translation>
    </message>
    <message>
        <source>Reverse y</source>
        <translation>y 轴反向</translation>
    </message>
    <message>
        <source>Rotate the axes</source>
        <translation>旋转坐标轴</translation>
    </message>
    <message>
        <source>The frame rate may be wrong: the points fit %1 frames per second.</source>
        <translation>帧率可能有误：数据与每秒 %1 帧相符。</translation>
    </message>
    <message>
        <source>Use %1 frames per second</source>
        <translation>采用每秒 %1 帧</translation>
    </message>
    <message>
        <source>The object is at rest until t = %1.</source>
        <translation>物体在 t = %1 之前静止。</translation>
    </message>
    <message>
        <source>The object is at rest from t = %1.</source>
        <translation>物体从 t = %1 起静止。</translation>
    </message>
    <message>
        <source>Only the points from t = %1 to %2 belong to a single flight.</source>
        <translation>只有 t = %1 到 %2 之间的点属于同一段飞行。</translation>
    </message>
    <message>
        <source>The point at t = %1 is an outlier. It may have been tracked wrongly.</source>
        <translation>t = %1 处的点明显偏离，可能是追踪有误。</translation>
    </message>
    <message>
        <source>The acceleration is %1 from the vertical. The camera may have been tilted, or air resistance may be significant.</source>
        <translation>加速度偏离竖直方向 %1。可能是相机倾斜，或空气阻力不可忽略。</translation>
    </message>
    <message>
        <source>A point on the trajectory can be given only for a two-dimensional model.</source>
        <translation>只有平面模型可以指定轨迹经过的点。</translation>
    </message>
    <message>
        <source>Use two different quantities, such as a height at a given time.</source>
        <translation>请使用两个不同的量，例如某时刻的高度。</translation>
    </message>
    <message>
        <source>“%1” changes during the motion. Say at what time or point it has this value.</source>
        <translation>“%1”在运动中会变化。请指明它在什么时刻或位置取此值。</translation>
    </message>
    <message>
        <source>The trajectory passes through (%1; %2)</source>
        <translation>轨迹经过 (%1; %2)</translation>
    </message>
    <message>
        <source>%1 is a maximum</source>
        <translation>%1最大</translation>
    </message>
    <message>
        <source>%1 is a minimum</source>
        <translation>%1最小</translation>
    </message>
    <message>
        <source>%1 is a choice, not a number, so it cannot be an unknown.</source>
        <translation>%1 是选项而不是数值，不能作为未知量。</translation>
    </message>
    <message>
        <source>%1 is a whole number, so it cannot be an unknown.</source>
        <translation>%1 是整数，不能作为未知量。</translation>
    </message>
    <message>
        <source>Solve for either %1 or %2, but not both.</source>
        <translation>%1 和 %2 只能求其中一个。</translation>
    </message>
    <message>
        <source>To find %1, give one condition for each unknown: a result, a value at a given time or point, a point on the trajectory, or at most one maximum or minimum.</source>
        <translation>要求出 %1，每个未知量须有一个条件：一个结果、某时刻或某位置的值、轨迹上的一点，或至多一个最大（小）值条件。</translation>
    </message>
    <message>
        <source>the trajectory misses the point by %1</source>
        <translation>轨迹偏离该点 %1</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <extracomment>Such as &quot;Range = 40 m instead of 60 m&quot;</extracomment>
        <translation>%1，而不是 %2</translation>
    </message>
    <message>
        <source>No solution was found: none of the values of %1 that were tried meets the conditions.</source>
        <translation>未找到解：试过的 %1 的值都不满足条件。</translation>
    </message>
    <message>
        <source>No solution: the point is out of reach. The closest result is at %1: %2.</source>
        <translation>无解：该点无法到达。最接近的情况是 %1：%2。</translation>
    </message>
    <message>
        <source>The minimum launch speed is %1.</source>
        <translation>所需的最小初速度为 %1。</translation>
    </message>
    <message>
        <source>No solution was found. The closest result is at %1: %2.</source>
        <translation>未找到解。最接近的情况是 %1：%2。</translation>
    </message>
    <message>
        <source>There is a solution without the ground.</source>
        <translation>去掉地面后有解。</translation>
    </message>
    <message>
        <source>There is a solution with the ground.</source>
        <translation>加上地面后有解。</translation>
    </message>
    <message>
        <source>The conditions do not determine %1: many values fit equally well. Give a condition that depends on it.</source>
        <translation>所给条件不能确定 %1：许多值都同样符合。请给出一个与它有关的条件。</translation>
    </message>
    <message>
        <source>%1 has no maximum: it keeps increasing as %2 changes.</source>
        <translation>%1没有最大值：它随 %2 的变化不断增大。</translation>
    </message>
    <message>
        <source>%1 has no minimum: it keeps decreasing as %2 changes.</source>
        <translation>%1没有最小值：它随 %2 的变化不断减小。</translation>
    </message>
    <message>
        <source>%1 has that value throughout an interval, so it does not identify a single time.</source>
        <translation>%1 在一段时间内都取该值，不能确定唯一的时刻。</translation>
    </message>
    <message>
        <source>step: it must be greater than zero.</source>
        <translation>step：必须大于零。</translation>
    </message>
    <message>
        <source>%1: an uncertainty must be between 0 and the width of the parameter&apos;s range.</source>
        <translation>%1：不确定度必须在 0 与该参数取值范围的宽度之间。</translation>
    </message>
    <message>
        <source>Give either %1 or %2, but not a mixture.</source>
        <translation>请给出 %1 或者 %2，不能混用。</translation>
    </message>
    <message>
        <source>Predicted uncertainty</source>
        <translation>预期的不确定度</translation>
    </message>
    <message>
        <source>A small error in an input changes the result by the gradient times that error. Independent errors add in quadrature.</source>
        <translation>输入量的微小误差引起的结果变化，等于斜率乘以该误差。相互独立的误差按方和根合成。</translation>
    </message>
    <message>
        <source>The range on level ground</source>
        <translation>水平地面上的射程</translation>
    </message>
    <message>
        <source>Derivative with respect to %1, times the uncertainty in radians</source>
        <translation>对 %1 的导数乘以不确定度（弧度）</translation>
    </message>
    <message>
        <source>Derivative with respect to %1, times the uncertainty</source>
        <translation>对 %1 的导数乘以不确定度</translation>
    </message>
    <message>
        <source>Gradient of %1 against %2, found numerically, times the uncertainty</source>
        <translation>%1 对 %2 的斜率（数值求得）乘以不确定度</translation>
    </message>
    <message>
        <source>Add the squares, and take the square root</source>
        <translation>求平方和，再开方</translation>
    </message>
    <message>
        <source>Observed spread</source>
        <translation>实测的离散程度</translation>
    </message>
    <message>
        <source>A single shot has standard deviation s. The mean of n shots has standard error s/√n.</source>
        <translation>单次发射的标准差为 s，n 次发射平均值的标准误差为 s/√n。</translation>
    </message>
    <message>
        <source>Second-order correction</source>
        <translation>二阶修正</translation>
    </message>
    <message>
        <source>Near a maximum or minimum, such as the range at 45°, the gradient is almost zero. An error of either sign then changes the result in the same direction, in proportion to the error squared.</source>
        <translation>在极值附近（如 45° 时的射程），斜率几乎为零。此时无论误差是正是负，结果都向同一方向偏移，偏移量与误差的平方成正比。</translation>
    </message>
    <message>
        <source>Second derivative, times the square of the uncertainty in radians</source>
        <translation>二阶导数乘以不确定度（弧度）的平方</translation>
    </message>
    <message>
        <source>Second derivative, times the square of the uncertainty</source>
        <translation>二阶导数乘以不确定度的平方</translation>
    </message>
    <message>
        <source>The shift in the mean, since the mean squared error is the variance</source>
        <translation>平均值的偏移，因为误差平方的平均值就是方差</translation>
    </message>
    <message>
        <source>Add the second-order term in quadrature</source>
        <translation>按方和根计入二阶项</translation>
    </message>
    <message>
        <source>Uncertainty: %1</source>
        <translation>不确定度：%1</translation>
    </message>
    <message>
        <source>Miss distance</source>
        <translation>偏差距离</translation>
    </message>
    <message>
        <source>Line of best fit for the velocities</source>
        <translation>速度的拟合直线</translation>
    </message>
    <message>
        <source>Each velocity is the change in height between the two neighbouring points, divided by the time between them. Fit a line by least squares, and read it at both ends.</source>
        <translation>每个速度等于相邻两点的高度差除以时间间隔。用最小二乘法拟合直线，再读出两端的值。</translation>
    </message>
    <message>
        <source>Finding g from the gradient</source>
        <translation>由斜率求 g</translation>
    </message>
    <message>
        <source>The gradient of a velocity–time graph is the acceleration, which in free fall is −g.</source>
        <translation>v–t 图像的斜率表示加速度，只受重力时为 −g。</translation>
    </message>
    <message>
        <source>Gradient of the line</source>
        <translation>直线的斜率</translation>
    </message>
    <message>
        <source>it is open in another program, such as Excel. Close it there and try again</source>
        <translation>文件正被其他程序（如 Excel）占用，请关闭后重试</translation>
    </message>
    <message>
        <source>Unknown encoding “%1”. Choose one such as %2.</source>
        <translation>未知的编码“%1”。可选的编码有 %2 等。</translation>
    </message>
    <message>
        <source>it contains binary data, not text</source>
        <translation>其中是二进制数据，不是文本</translation>
    </message>
    <message>
        <source>the magnitude of %1,</source>
        <translation>%1 的大小，</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>最近距离</translation>
    </message>
    <message>
        <source>it must be a set of typed equations in two dimensions, on a two-dimensional slide.</source>
        <translation>必须是二维幻灯片上的一组二维方程。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The curve is undefined here.</source>
        <translation>曲线在这里没有定义。</translation>
    </message>
    <message>
        <source>The trajectory lies on the curve.</source>
        <translation>轨迹与曲线重合。</translation>
    </message>
    <message>
        <source>The trajectory is up to %1 from the curve.</source>
        <translation>轨迹与曲线最多相差 %1。</translation>
    </message>
    <message>
        <source>it must contain a frame, a time, x and y.</source>
        <translation>必须包含帧序号、时间、x 和 y。</translation>
    </message>
    <message numerus="yes">
        <source>The gradient of the line through %n velocities gives g = %1.</source>
        <translation>
            <numerusform>由 %n 个速度的拟合直线的斜率得 g = %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points gives g = %1, with an rms residual of %2.</source>
        <translation>
            <numerusform>拟合 %n 个点得 g = %1，均方根残差为 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points has an rms residual of %1.</source>
        <translation>
            <numerusform>拟合 %n 个点，均方根残差为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>actual value</source>
        <translation>实际值</translation>
    </message>
    <message>
        <source>left-hand side</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>right-hand side</source>
        <translation>右边</translation>
    </message>
    <message>
        <source>current value</source>
        <translation>当前值</translation>
    </message>
    <message>
        <source>Formula to check: %1</source>
        <translation>待检验的公式：%1</translation>
    </message>
    <message>
        <source>it must contain t, x and y.</source>
        <translation>必须包含 t、x 和 y。</translation>
    </message>
    <message>
        <source>%1 and %2 collide at %3.</source>
        <translation>%1 与 %2 在 %3 时相碰。</translation>
    </message>
    <message>
        <source>Subtract the observer&apos;s motion. An observer moving at constant velocity measures different velocities, but the same acceleration.</source>
        <translation>减去观察者自身的运动。匀速运动的观察者测得的速度不同，但加速度相同。</translation>
    </message>
    <message>
        <source>Subtract that object&apos;s motion. While both are in free fall, their relative acceleration is zero.</source>
        <translation>减去该物体的运动。两者都只受重力时，相对加速度为零。</translation>
    </message>
    <message>
        <source>Position relative to the observer</source>
        <translation>相对于观察者的位置</translation>
    </message>
    <message>
        <source>Subtract the observer&apos;s velocity</source>
        <translation>减去观察者的速度</translation>
    </message>
    <message>
        <source>Substitute the motion relative to the ground</source>
        <translation>代入相对于地面的运动</translation>
    </message>
    <message>
        <source>In the observer&apos;s frame</source>
        <translation>以观察者为参考系</translation>
    </message>
    <message>
        <source>Relative to %1</source>
        <translation>以 %1 为参考系</translation>
    </message>
    <message>
        <source>Observer&apos;s horizontal velocity</source>
        <translation>观察者的水平速度</translation>
    </message>
    <message>
        <source>Observer&apos;s vertical velocity</source>
        <translation>观察者的竖直速度</translation>
    </message>
    <message>
        <source>it is allowed only at the top level of a slide.</source>
        <translation>只能出现在幻灯片的顶层。</translation>
    </message>
    <message>
        <source>it cannot be used in a 3D scene.</source>
        <translation>不能用于三维场景。</translation>
    </message>
    <message>
        <source>it must be a JPEG image.</source>
        <translation>必须是 JPEG 图片。</translation>
    </message>
    <message>
        <source>the chosen time or point</source>
        <translation>所选的时刻或位置</translation>
    </message>
    <message>
        <source>The motion never reaches that value.</source>
        <translation>运动过程中没有出现该值。</translation>
    </message>
    <message numerus="yes">
        <source>%n later times are not listed.</source>
        <translation>
            <numerusform>之后还有 %n 个时刻未列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial value</source>
        <translation>试探值</translation>
    </message>
    <message>
        <source>Result with this trial value</source>
        <translation>用此试探值得到的结果</translation>
    </message>
    <message>
        <source>Improved estimate: the vertex of the parabola through the three trials</source>
        <translation>改进的估计值：过三个试探点的抛物线的顶点</translation>
    </message>
    <message>
        <source>Improved estimate, by linear interpolation between the two trials</source>
        <translation>改进的估计值：在两个试探点之间作线性插值</translation>
    </message>
    <message>
        <source>Numerical solution</source>
        <translation>数值解</translation>
    </message>
    <message>
        <source>This problem is solved numerically, by trial and improvement.</source>
        <translation>此题用试探逼近的数值方法求解。</translation>
    </message>
    <message>
        <source>All the unknowns are improved together. One step is shown for the first unknown, with the others at their final values</source>
        <translation>各未知量同时逼近。这里示范第一个未知量的一步，其余未知量取最终值</translation>
    </message>
    <message>
        <source>Repeat until the value no longer changes</source>
        <translation>重复，直到数值不再变化</translation>
    </message>
    <message>
        <source>Number of shots</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Predicted standard deviation: %1.</source>
        <translation>预期的标准差：%1。</translation>
    </message>
    <message>
        <source>Shots excluded because a value was impossible or the result did not exist: %1.</source>
        <translation>因数值不可能或结果不存在而排除的次数：%1。</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Cliff over water</source>
        <translation>临水的悬崖</translation>
    </message>
    <message>
        <source>Table top</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Basketball court</source>
        <translation>篮球场</translation>
    </message>
    <message>
        <source>Football goal</source>
        <translation>足球门</translation>
    </message>
    <message>
        <source>Monkey in a tree</source>
        <translation>树上的猴子</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>火车</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>飞机</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation>炮弹</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石子</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>包裹</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>篮球</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>足球</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>棒球</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>网球</translation>
    </message>
    <message>
        <source>Golf ball</source>
        <translation>高尔夫球</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>跳伞者</translation>
    </message>
    <message>
        <source>There is no room for more sketches here. Erase some first.</source>
        <translation>这里不能再添加草图。请先擦除一些。</translation>
    </message>
    <message>
        <source>this is available only for a projectile.</source>
        <translation>只有抛体模型可以使用此项。</translation>
    </message>
    <message>
        <source>it must be two different points.</source>
        <translation>必须是两个不同的点。</translation>
    </message>
    <message>
        <source>Surface, as drawn</source>
        <translation>表面如图所示</translation>
    </message>
    <message>
        <source>maximum</source>
        <extracomment>Written before the highest value of a curve</extracomment>
        <translation>最大值</translation>
    </message>
    <message>
        <source>the varied parameter</source>
        <translation>所改变的参数</translation>
    </message>
    <message>
        <source>Chart of the varied parameter</source>
        <translation>随参数变化的图像</translation>
    </message>
    <message>
        <source>The maximum is %1, at %2.</source>
        <translation>当 %2 时取最大值 %1。</translation>
    </message>
    <message>
        <source>line of sight</source>
        <translation>瞄准线</translation>
    </message>
    <message>
        <source>Aim directly at the target</source>
        <translation>正对目标发射</translation>
    </message>
    <message>
        <source>The launch angle is the angle of elevation of the target.</source>
        <translation>抛射角等于目标的仰角。</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>水平位移</translation>
    </message>
    <message>
        <source>Vertical displacement</source>
        <translation>竖直位移</translation>
    </message>
    <message>
        <source>Drop below the line of sight</source>
        <translation>偏离瞄准线的下落距离</translation>
    </message>
    <message>
        <source>Without gravity, the projectile would follow the line of sight. With gravity, it falls below that line by the same distance as an object dropped at the moment of launch.</source>
        <translation>若没有重力，物体将沿瞄准线运动。有重力时，它偏离瞄准线下落的距离，等于同时开始的自由落体下落的距离。</translation>
    </message>
    <message>
        <source>Distance to the target ÷ launch speed. Gravity does not affect the horizontal motion</source>
        <translation>到目标的距离 ÷ 初速度。重力不影响水平分运动</translation>
    </message>
    <message>
        <source>Distance fallen from rest in this time</source>
        <translation>这段时间内自由下落的距离</translation>
    </message>
    <message>
        <source>Too slow: the projectile lands before it reaches the falling target.</source>
        <translation>速度太小：抛体还没到达下落的目标就已落地。</translation>
    </message>
    <message>
        <source>The launch speed must be at least %1.</source>
        <translation>初速度至少要 %1。</translation>
    </message>
    <message>
        <source>The projectile hits the target after %1.</source>
        <translation>抛体经过 %1 命中目标。</translation>
    </message>
    <message>
        <source>The projectile falls short of the target.</source>
        <translation>抛体未能到达目标。</translation>
    </message>
    <message>
        <source>The projectile hits the target after %1, when both have fallen %2.</source>
        <translation>抛体经过 %1 命中目标，此时两者都下落了 %2。</translation>
    </message>
    <message>
        <source>The projectile passes %1 above the target.</source>
        <translation>抛体从目标上方 %1 处经过。</translation>
    </message>
    <message>
        <source>The projectile passes %1 below the target.</source>
        <translation>抛体从目标下方 %1 处经过。</translation>
    </message>
    <message>
        <source>The ball hits the rim.</source>
        <translation>球碰到篮圈。</translation>
    </message>
    <message>
        <source>The ball hits the backboard.</source>
        <translation>球碰到篮板。</translation>
    </message>
    <message>
        <source>Backboard!</source>
        <translation>碰到篮板！</translation>
    </message>
    <message>
        <source>The ball does not come down from above the hoop.</source>
        <translation>球没有从篮圈上方落下。</translation>
    </message>
    <message>
        <source>The ball goes in after %1.</source>
        <translation>球经过 %1 入篮。</translation>
    </message>
    <message>
        <source>The shot is %1 too long.</source>
        <translation>投远了 %1。</translation>
    </message>
    <message>
        <source>The shot is %1 too short.</source>
        <translation>投近了 %1。</translation>
    </message>
    <message>
        <source>The ball falls short of the goal.</source>
        <translation>球未能到达球门。</translation>
    </message>
    <message>
        <source>The ball hits the crossbar.</source>
        <translation>球击中横梁。</translation>
    </message>
    <message>
        <source>The ball passes %1 above the crossbar.</source>
        <translation>球从横梁上方 %1 处飞过。</translation>
    </message>
    <message>
        <source>The ball enters the goal after %1.</source>
        <translation>球经过 %1 进门。</translation>
    </message>
    <message>
        <source>The ball lands before it reaches the wall.</source>
        <translation>球在到达墙之前落地。</translation>
    </message>
    <message>
        <source>The ball clears the wall by %1.</source>
        <translation>球越过墙，高出墙顶 %1。</translation>
    </message>
    <message>
        <source>The ball hits the wall %1 below the top.</source>
        <translation>球击中墙，击中点在墙顶以下 %1 处。</translation>
    </message>
    <message>
        <source>it was set with Arcwise 2.0, from another lesson or before this lesson was edited. Mark it with the students&apos; copy, or with the lesson as it was then.</source>
        <translation>这份作业由 Arcwise 2.0 布置，来自另一个课程，或布置后课程已被修改。请用学生版或当时的课程批改。</translation>
    </message>
    <message>
        <source>This link is incomplete or damaged. Copy the whole link, or ask for it again.</source>
        <translation>链接不完整或已损坏。请复制完整的链接，或重新索取。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a lesson stored with the web page, such as week3/cliff.arcwise or cliff.json.</source>
        <translation>“%1”不是与网页放在一起的课程文件名（例如 week3/cliff.arcwise 或 cliff.json）。</translation>
    </message>
    <message>
        <source>Enter the address of your school&apos;s Arcwise page, such as https://school.example/arcwise/.</source>
        <translation>请输入学校的 Arcwise 网页地址，例如 https://school.example/arcwise/。</translation>
    </message>
    <message>
        <source>This lesson is too large to fit in a link. Store its file in the same folder as the web page.</source>
        <translation>课程太大，无法放入链接。请把课程文件与网页放在同一个文件夹中。</translation>
    </message>
    <message>
        <source>This link does not contain a lesson.</source>
        <translation>链接中没有课程。</translation>
    </message>
    <message>
        <source>version: it was saved by a newer version of Arcwise, in format %1. This version reads up to format %2.</source>
        <translation>version：该文件由较新版本的 Arcwise 以格式 %1 保存。本版本最高支持格式 %2。</translation>
    </message>
    <message>
        <source>This quantity does not exist for this motion.</source>
        <translation>此运动没有这个量。</translation>
    </message>
    <message>
        <source>Trajectories are not to scale</source>
        <translation>轨迹未按比例绘制</translation>
    </message>
    <message>
        <source>Your answer does not contain a value. Type a number with its unit, or a formula.</source>
        <translation>答案中没有数值。请输入带单位的数值或表达式。</translation>
    </message>
    <message>
        <source>The multiple-choice question on slide %1 is not marked, because this lesson has no key for the question as it was set. Mark with a lesson that contains the question, with the correct choice ticked.</source>
        <translation>第 %1 张幻灯片的选择题未批改，因为本课程中没有布置时那道题的答案。请用包含该题且已勾选正确选项的课程批改。</translation>
    </message>
    <message numerus="yes">
        <source>The multiple-choice question on slide %1 is not marked for %n students, because the correct choice may depend on their numbers. Give each choice a condition, and mark again.</source>
        <translation>
            <numerusform>第 %1 张幻灯片的选择题有 %n 名学生未批改，因为正确选项可能随各自的数据而变。请为每个选项设定条件，再重新批改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1 has been edited since it was set. Its multiple-choice question is marked with the lesson&apos;s current key.</source>
        <translation>第 %1 张幻灯片在布置后被修改过。其选择题按课程当前的答案批改。</translation>
    </message>
    <message>
        <source>it belongs to another lesson, “%1”.</source>
        <translation>它属于另一个课程“%1”。</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The later work, in “%2”, is marked.</source>
        <translation>%1 多次提交作业，以较晚的“%2”为准。</translation>
    </message>
    <message>
        <source>The hand-ins answer %1 different sets of questions. Each is marked against its own set.</source>
        <translation>这些作业对应 %1 套不同的题目，分别按各自的题目批改。</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>it is damaged. Ask the student to send it again. %1</source>
        <translation>文件已损坏，请让学生重新提交。%1</translation>
    </message>
    <message>
        <source>it is a lesson or the unanswered homework. The student must choose Hand in.</source>
        <translation>这是课程文件或未作答的作业。学生需要选择“提交作业”。</translation>
    </message>
    <message>
        <source>it was handed in from a newer version of Arcwise.</source>
        <translation>它由较新版本的 Arcwise 提交。</translation>
    </message>
    <message>
        <source>Only quantities with the same unit can be compared.</source>
        <translation>只有单位相同的量才能比较。</translation>
    </message>
    <message>
        <source>“%1” needs a wall or a target on the slide. Add it first.</source>
        <translation>“%1”需要幻灯片上有墙或目标。请先添加。</translation>
    </message>
    <message>
        <source>%1 is not a linked value. Correct it, or write \%1 to print it as it is. %2</source>
        <translation>%1 不是可随滑块变化的数值。请改正，或写成 \%1 以原样显示。%2</translation>
    </message>
    <message>
        <source>Use the condition: %1</source>
        <translation>使用条件：%1</translation>
    </message>
    <message>
        <source>The answer is the same for any numbers</source>
        <translation>答案与数据无关</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because a choice has a sketched trajectory.</source>
        <translation>这张幻灯片的某个选项带有手绘的轨迹，因此题中的数据不会变化。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because “%1” is typed into the answer. Replace it with a linked value.</source>
        <translation>答案中直接写了“%1”，因此这张幻灯片的数据不会变化。请把它换成随滑块变化的数值。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the answer says yes or no. Give the answer a condition, so that each student can have different numbers.</source>
        <translation>这张幻灯片的答案是“是”或“否”，因此题中的数据不会变化。为答案设定条件后，每名学生就能得到不同的数据。</translation>
    </message>
    <message>
        <source>“%1” is not a quantity that can be asked for. Write a name such as range, or a value at a given time or point, such as y at x=4.2.</source>
        <translation>“%1”不是可以求的量。请写一个名称（如 range），或某时刻、某位置的值（如 y at x=4.2）。</translation>
    </message>
    <message>
        <source>This value is found numerically from the motion.</source>
        <translation>此值由运动用数值方法求得。</translation>
    </message>
    <message>
        <source>Only the first 100 revolutions are drawn.</source>
        <translation>只画出前 100 圈。</translation>
    </message>
    <message>
        <source>the quantities to find</source>
        <translation>待求量</translation>
    </message>
    <message>
        <source>the choice of sliders</source>
        <translation>所选的滑块</translation>
    </message>
    <message>
        <source>%1: the file ends unexpectedly. It may not have been copied completely.</source>
        <translation>%1：文件意外结束，可能复制不完整。</translation>
    </message>
    <message>
        <source>Show the region within reach</source>
        <translation>显示可到达的区域</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>保留的轨迹</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>图像：%1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推导</translation>
    </message>
    <message>
        <source>it must be two numbers, with the lower one first.</source>
        <translation>必须是两个数，较小的在前。</translation>
    </message>
    <message>
        <source>a 2D run and a 3D run cannot be shown together.</source>
        <translation>二维轨迹和三维轨迹不能同时显示。</translation>
    </message>
    <message>
        <source>it must contain x and y.</source>
        <translation>必须包含 x 和 y。</translation>
    </message>
    <message>
        <source>This change cannot be saved in a lesson. %1</source>
        <translation>此修改无法保存到课程中。%1</translation>
    </message>
    <message>
        <source>%1: %2. Allowed values: %3.</source>
        <translation>%1：%2。允许的值：%3。</translation>
    </message>
    <message>
        <source>There can be at most %1 surfaces, with %2 points in total.</source>
        <translation>最多 %1 个表面，总计 %2 个点。</translation>
    </message>
    <message>
        <source>Surfaces are available only for a projectile.</source>
        <translation>只有抛体模型可以添加表面。</translation>
    </message>
    <message>
        <source>These values give numbers that are too large to calculate. Choose less extreme values.</source>
        <translation>这些数值使结果过大，无法计算。请选择不那么极端的数值。</translation>
    </message>
    <message>
        <source>it is damaged, or was not copied completely</source>
        <translation>文件已损坏或复制不完整</translation>
    </message>
    <message>
        <source>it contains more than the limit of %1 files</source>
        <translation>其中的文件超过 %1 个的上限</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>文件有密码保护</translation>
    </message>
    <message>
        <source>it is an old .xls workbook, or is protected by a password. Save it as .xlsx without a password</source>
        <translation>这是旧式的 .xls 工作簿，或有密码保护。请另存为不带密码的 .xlsx 文件</translation>
    </message>
    <message>
        <source>it is an archive that contains no workbook or Tracker file</source>
        <translation>压缩包中没有工作簿或 Tracker 文件</translation>
    </message>
    <message>
        <source>The heading “%1” was not recognised, so its column is taken to be %2 because of its position.</source>
        <translation>无法识别表头“%1”，按所在位置把该列当作 %2。</translation>
    </message>
    <message>
        <source>The heading “%1” was not recognised. If that column is a position, select it (--columns).</source>
        <translation>无法识别表头“%1”。如果该列是位置，请指定（--columns）。</translation>
    </message>
    <message>
        <source>more than one column could be %1. Choose one (--columns)</source>
        <translation>有多列可能是 %1。请指定其中一列（--columns）</translation>
    </message>
    <message>
        <source>no time column was recognised. Specify what each column contains (--columns t,x,y), or give the time between rows (--time-unit 1/30)</source>
        <translation>未识别出时间列。请指定各列的内容（--columns t,x,y），或给出相邻两行的时间间隔（--time-unit 1/30）</translation>
    </message>
    <message>
        <source>no column of y positions was recognised. Specify what each column contains (--columns t,x,y)</source>
        <translation>未识别出位置 y 所在的列。请指定各列的内容（--columns t,x,y）</translation>
    </message>
    <message>
        <source>it has frame numbers but no time column. Give the time between frames (--time-unit 1/30)</source>
        <translation>其中只有帧序号，没有时间列。请给出相邻两帧的时间间隔（--time-unit 1/30）</translation>
    </message>
    <message>
        <source>the unit “%1” of column %2 was not recognised. Choose its unit (%3)</source>
        <translation>无法识别 %2 列的单位“%1”。请选择单位（%3）</translation>
    </message>
    <message>
        <source>line %1: the time goes backwards. The headings may be wrong, or there may be two throws. Specify what each column contains (--columns t,x,y)</source>
        <translation>第 %1 行：时间倒退了。可能是表头有误，或文件中有两次抛掷。请指定各列的内容（--columns t,x,y）</translation>
    </message>
    <message numerus="yes">
        <source>it has too few points: there are %n complete rows, and a fit needs 4 at different times</source>
        <translation>
            <numerusform>数据点太少：只有 %n 行完整的数据，而拟合需要 4 个不同时刻的点</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows skipped because of an empty cell: %1.</source>
        <translation>因有空单元格而跳过的行数：%1。</translation>
    </message>
    <message>
        <source>x and y were read in different units, as the headings state.</source>
        <translation>已按表头所示，用不同的单位读取 x 和 y。</translation>
    </message>
    <message>
        <source>%1 could have a decimal comma or a thousands separator. Choose the decimal mark (--decimal)</source>
        <translation>%1 中的逗号可能是小数点，也可能是千位分隔符。请选择小数点符号（--decimal）</translation>
    </message>
    <message>
        <source>The file uses both commas and points. %1 was read with a thousands separator.</source>
        <translation>文件中混用了逗号和点。%1 已按千位分隔符读取。</translation>
    </message>
    <message>
        <source>Lines of text among the data were skipped: %1, starting at line %2.</source>
        <translation>已跳过数据中的 %1 行文字，第一处在第 %2 行。</translation>
    </message>
    <message>
        <source>line %1 has more cells than the header. If its commas are decimal marks, save the file with semicolons between the cells</source>
        <translation>第 %1 行的单元格比表头多。如果其中的逗号是小数点，请改用分号分隔单元格后保存</translation>
    </message>
    <message>
        <source>A workbook can have at most %1 rows, and this table has %2. Save it as CSV instead.</source>
        <translation>工作簿最多容纳 %1 行，而此表有 %2 行。请改存为 CSV。</translation>
    </message>
    <message>
        <source>The workbook could not be created: %1.</source>
        <translation>无法生成工作簿：%1。</translation>
    </message>
    <message>
        <source>The ball does not accelerate downwards. Check the camera tilt, and the first and last frames of the flight.</source>
        <translation>球的加速度不是向下的。请检查相机倾角，以及飞行的起止帧。</translation>
    </message>
    <message>
        <source>If the video was recorded at %1 frames per second, g is %2. Slow-motion files often do not state their true frame rate.</source>
        <translation>如果视频是以每秒 %1 帧拍摄的，则 g 为 %2。慢动作视频文件常常不标明真实的帧率。</translation>
    </message>
    <message>
        <source>g is too large if the scale was farther from the camera than the ball, or is shorter than the length you entered.</source>
        <translation>如果比例尺比球离相机更远，或实际长度比输入的短，测得的 g 会偏大。</translation>
    </message>
    <message>
        <source>This video repeats each frame %1 times. Only the first copy is used.</source>
        <translation>此视频中每个画面重复了 %1 次，只采用第一帧。</translation>
    </message>
    <message>
        <source>The point in frame %1 is an outlier.</source>
        <translation>第 %1 帧的点明显偏离。</translation>
    </message>
    <message>
        <source>There is no frame %1: the video has frames 0 to %2.</source>
        <translation>没有第 %1 帧：视频的帧序号为 0 到 %2。</translation>
    </message>
    <message>
        <source>That point is outside the frame, which is %1 by %2 pixels.</source>
        <translation>该点在画面之外，画面为 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>The video cannot be read: %1.</source>
        <translation>无法读取视频：%1。</translation>
    </message>
    <message>
        <source>its frames are %1 by %2 pixels, but each side must be from %3 to %4</source>
        <translation>画面为 %1 × %2 像素，而每边须在 %3 到 %4 之间</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>its video codec is not supported (%1)</source>
        <translation>不支持其视频编码（%1）</translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation>加载已取消</translation>
    </message>
    <message>
        <source>its frames are damaged</source>
        <translation>画面已损坏</translation>
    </message>
    <message>
        <source>this build of Arcwise does not support video</source>
        <translation>此版本的 Arcwise 不支持视频</translation>
    </message>
    <message>
        <source>or</source>
        <extracomment>Between the roots of an equation. It is set in the maths font, so use &quot;,&quot; if your language has no Latin letters</extracomment>
        <translation>,</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>A-level Mathematics</source>
        <translation>A-level 数学</translation>
    </message>
    <message>
        <source>A-level Physics</source>
        <translation>A-level 物理</translation>
    </message>
    <message>
        <source>IB Physics</source>
        <translation>IB 物理</translation>
    </message>
    <message>
        <source>AP Physics</source>
        <translation>AP 物理</translation>
    </message>
    <message>
        <source>Algebra-based US physics</source>
        <translation>美国基础物理（不用微积分）</translation>
    </message>
    <message>
        <source>NCERT</source>
        <translation>NCERT（印度）</translation>
    </message>
    <message>
        <source>JEE</source>
        <translation>JEE（印度）</translation>
    </message>
    <message>
        <source>Chinese senior-school physics</source>
        <translation>中国高中物理</translation>
    </message>
    <message>
        <source>Does the projectile hit the target?</source>
        <translation>抛体能否命中目标？</translation>
    </message>
    <message>
        <source>So the projectile passes below the target</source>
        <translation>所以抛体从目标下方经过</translation>
    </message>
    <message>
        <source>So the projectile hits the target</source>
        <translation>所以抛体命中目标</translation>
    </message>
    <message>
        <source>So the projectile passes above the target</source>
        <translation>所以抛体从目标上方经过</translation>
    </message>
    <message>
        <source>Does the ball clear the wall?</source>
        <translation>球能否越过墙？</translation>
    </message>
    <message>
        <source>So the ball hits the wall</source>
        <translation>所以球会撞到墙上</translation>
    </message>
    <message>
        <source>So the ball just reaches the top of the wall</source>
        <translation>所以球恰好到达墙顶</translation>
    </message>
    <message>
        <source>So the ball clears the wall</source>
        <translation>所以球能越过墙</translation>
    </message>
    <message>
        <source>Replace “%1” with a linked value: %2</source>
        <translation>把“%1”换成随滑块变化的数值：%2</translation>
    </message>
    <message>
        <source>List the given values, and look for a formula that links them to the unknown.</source>
        <translation>列出已知量，再找一个把它们与未知量联系起来的公式。</translation>
    </message>
    <message>
        <source>Resolve the initial velocity</source>
        <translation>分解初速度</translation>
    </message>
    <message>
        <source>Combine the components, using Pythagoras&apos; theorem</source>
        <translation>用勾股定理合成两个分量</translation>
    </message>
    <message>
        <source>The components give the direction</source>
        <translation>由两个分量求方向</translation>
    </message>
    <message>
        <source>Which forces act on the object, and in which direction?</source>
        <translation>物体受哪些力？方向如何？</translation>
    </message>
    <message>
        <source>Find the horizontal and vertical components of the velocity first.</source>
        <translation>先求出水平分速度和竖直分速度。</translation>
    </message>
    <message>
        <source>There is no horizontal force, so the horizontal velocity is constant</source>
        <translation>水平方向不受力，水平分速度不变</translation>
    </message>
    <message>
        <source>There is no horizontal force</source>
        <translation>水平方向不受力</translation>
    </message>
    <message>
        <source>The only force is the weight</source>
        <translation>物体只受重力</translation>
    </message>
    <message>
        <source>Only the horizontal component remains, and it is constant</source>
        <translation>此时只有水平分速度，它保持不变</translation>
    </message>
    <message>
        <source>What is conserved during the flight?</source>
        <translation>飞行过程中什么量守恒？</translation>
    </message>
    <message>
        <source>What does this energy depend on?</source>
        <translation>这种能量与哪些量有关？</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Gravitational potential energy, measured from y = 0</source>
        <translation>重力势能，以 y = 0 处为零势能面</translation>
    </message>
    <message>
        <source>The total energy is constant, so use its value at the launch</source>
        <translation>机械能守恒，取抛出时的值</translation>
    </message>
    <message>
        <source>The range is the horizontal component of the distance along the ground</source>
        <translation>水平射程是沿地面的位移的水平分量</translation>
    </message>
    <message>
        <source>On level ground, the time to rise equals the time to fall</source>
        <translation>落回同一水平面时，上升时间等于下落时间</translation>
    </message>
    <message>
        <source>Use the symmetry of the trajectory.</source>
        <translation>利用轨迹的对称性。</translation>
    </message>
    <message>
        <source>The object is still rising when it lands, so that is its highest point</source>
        <translation>物体落地时仍在上升，所以落点就是最高点</translation>
    </message>
    <message>
        <source>The object never rises, so the launch point is its highest point</source>
        <translation>物体没有上升过程，所以抛出点就是最高点</translation>
    </message>
    <message>
        <source>Is the vertical velocity ever zero during the flight?</source>
        <translation>飞行过程中竖直分速度有为零的时刻吗？</translation>
    </message>
    <message>
        <source>The landing point is on the slope</source>
        <translation>落点在斜面上</translation>
    </message>
    <message>
        <source>What links the horizontal and vertical displacements of a point on the slope?</source>
        <translation>斜面上一点的水平位移和竖直位移有什么关系？</translation>
    </message>
    <message>
        <source>At the landing, the height of the object equals the height of the slope</source>
        <translation>落到斜面上时，物体与斜面在该处的高度相等</translation>
    </message>
    <message>
        <source>Resolve perpendicular to the slope. What is the displacement in that direction at the landing?</source>
        <translation>沿垂直于斜面的方向分解。落到斜面上时，这个方向的位移是多少？</translation>
    </message>
    <message>
        <source>Horizontally, the velocity is constant</source>
        <translation>水平方向做匀速直线运动</translation>
    </message>
    <message>
        <source>Consider the horizontal motion. What is the horizontal acceleration?</source>
        <translation>分析水平方向的分运动。水平加速度是多少？</translation>
    </message>
    <message>
        <source>Known values, taking the direction of increasing x as positive</source>
        <translation>已知量，取 x 增大的方向为正方向</translation>
    </message>
    <message>
        <source>The object is moving upwards, so take the positive root</source>
        <translation>物体向上运动，取正根</translation>
    </message>
    <message>
        <source>The object is moving downwards, so take the positive root</source>
        <translation>物体向下运动，取正根</translation>
    </message>
    <message>
        <source>The object is moving downwards, so take the negative root</source>
        <translation>物体向下运动，取负根</translation>
    </message>
    <message>
        <source>The acceleration is constant</source>
        <translation>加速度不变</translation>
    </message>
    <message>
        <source>Subtract the distance fallen from the initial height</source>
        <translation>初始高度减去下落的高度</translation>
    </message>
    <message>
        <source>Add the initial height</source>
        <translation>加上初始高度</translation>
    </message>
    <message>
        <source>Vertically, taking down as positive</source>
        <translation>竖直方向，取向下为正方向</translation>
    </message>
    <message>
        <source>Vertically, taking up as positive. The vertical velocity is zero at the highest point</source>
        <translation>竖直方向，取向上为正方向。最高点的竖直分速度为零</translation>
    </message>
    <message>
        <source>Vertically, taking up as positive</source>
        <translation>竖直方向，取向上为正方向</translation>
    </message>
    <message>
        <source>What is the vertical velocity at the highest point?</source>
        <translation>最高点的竖直分速度是多少？</translation>
    </message>
    <message>
        <source>Consider the vertical motion. Which quantities do you know, and which do you need?</source>
        <translation>分析竖直方向的分运动。已知哪些量？要求哪个量？</translation>
    </message>
    <message>
        <source>The unit vector i is horizontal, and j is vertically upwards</source>
        <translation>单位矢量 i 沿水平方向，j 竖直向上</translation>
    </message>
    <message>
        <source>Equate the %1 components</source>
        <translation>两边的 %1 分量相等</translation>
    </message>
    <message>
        <source>Compare the time of each bounce with the time of the one before.</source>
        <translation>比较每次反弹与前一次反弹所用的时间。</translation>
    </message>
    <message>
        <source>The impacts do not change the horizontal velocity</source>
        <translation>碰撞不改变水平分速度</translation>
    </message>
    <message>
        <source>The object does not bounce</source>
        <translation>物体不反弹</translation>
    </message>
    <message>
        <source>The object rebounds at %1 times its vertical speed, and takes equal times to rise and to fall</source>
        <translation>反弹后竖直分速度的大小变为原来的 %1 倍，上升和下落的时间相等</translation>
    </message>
    <message>
        <source>The times of the bounces form a geometric series with ratio %1. Add its sum to infinity</source>
        <translation>各次反弹的时间构成公比为 %1 的等比数列，加上它的各项和</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution gives the vertical velocity after bounce %1</source>
        <translation>由恢复系数的定义，求第 %1 次反弹后的竖直分速度</translation>
    </message>
    <message>
        <source>Let %1 be the time since the last bounce</source>
        <translation>设上一次反弹后经过的时间为 %1</translation>
    </message>
    <message>
        <source>Known values, taking up as positive</source>
        <translation>已知量，取向上为正方向</translation>
    </message>
    <message>
        <source>Write the position of each object at time t. What must be true when they meet?</source>
        <translation>写出两个物体在 t 时刻的位置。相遇时应满足什么条件？</translation>
    </message>
    <message>
        <source>When they meet, their horizontal positions are equal</source>
        <translation>相遇时两者的水平位置相同</translation>
    </message>
    <message>
        <source>When they meet, their heights are equal</source>
        <translation>相遇时两者的高度相同</translation>
    </message>
    <message>
        <source>They start together at one height, so to meet they need equal vertical velocities</source>
        <translation>两者从同一高度同时抛出，要相遇，竖直分速度必须相等</translation>
    </message>
    <message>
        <source>One starts directly above the other, so to meet they need equal horizontal velocities</source>
        <translation>两者起初在同一竖直线上，要相遇，水平分速度必须相等</translation>
    </message>
    <message>
        <source>Both objects have the same acceleration. How does B move relative to A?</source>
        <translation>两个物体的加速度相同。B 相对于 A 做什么运动？</translation>
    </message>
    <message>
        <source>Horizontal position of B relative to A, when B is launched</source>
        <translation>B 抛出时相对于 A 的水平位置</translation>
    </message>
    <message>
        <source>Vertical position of B relative to A, when B is launched</source>
        <translation>B 抛出时相对于 A 的竖直位置</translation>
    </message>
    <message>
        <source>Horizontal velocity of B relative to A</source>
        <translation>B 相对于 A 的水平速度</translation>
    </message>
    <message>
        <source>Vertical velocity of B relative to A. It is constant, since gravity acts on both</source>
        <translation>B 相对于 A 的竖直速度。两者加速度相同，所以它不变</translation>
    </message>
    <message>
        <source>At the closest approach, the relative position is perpendicular to the relative velocity</source>
        <translation>相距最近时，相对位置与相对速度垂直</translation>
    </message>
    <message>
        <source>They are still approaching each other when the first one lands</source>
        <translation>先落地的物体落地时，两者仍在靠近</translation>
    </message>
    <message>
        <source>They move apart from the moment that both are in flight</source>
        <translation>从两者都在空中的时刻起，它们就相互远离</translation>
    </message>
    <message>
        <source>The equation of the trajectory</source>
        <translation>轨迹方程</translation>
    </message>
    <message>
        <source>Write one equation for the horizontal motion, and one for the vertical motion.</source>
        <translation>对水平方向和竖直方向的分运动各列一个方程。</translation>
    </message>
    <message>
        <source>Vertically, the acceleration is constant</source>
        <translation>竖直方向做匀变速直线运动</translation>
    </message>
    <message>
        <source>Eliminate %1</source>
        <translation>消去 %1</translation>
    </message>
    <message>
        <source>Divide each equation by its horizontal displacement, and subtract</source>
        <translation>两式分别除以各自的水平位移，再相减</translation>
    </message>
    <message>
        <source>Eliminate the time between the horizontal and vertical equations, at the first point</source>
        <translation>对第一个点，由水平和竖直方向的方程消去时间</translation>
    </message>
    <message>
        <source>Do the same at the second point</source>
        <translation>对第二个点同理</translation>
    </message>
    <message>
        <source>Both points lie on the trajectory, so each gives an equation.</source>
        <translation>两个点都在轨迹上，各可列出一个方程。</translation>
    </message>
    <message>
        <source>Is there a standard result for this kind of launch?</source>
        <translation>这类抛体运动有没有现成的结论？</translation>
    </message>
    <message>
        <source>The time of flight on level ground</source>
        <translation>落回同一水平面的飞行时间</translation>
    </message>
    <message>
        <source>Multiply by the horizontal velocity, and use the double-angle formula</source>
        <translation>乘以水平分速度，再用二倍角公式</translation>
    </message>
    <message>
        <source>Vertically, the displacement at the landing is zero</source>
        <translation>落地时竖直位移为零</translation>
    </message>
    <message>
        <source>The time to the highest point</source>
        <translation>上升到最高点的时间</translation>
    </message>
    <message>
        <source>The maximum height of a projectile</source>
        <translation>斜抛运动的最大高度</translation>
    </message>
    <message>
        <source>The time to fall, with no initial vertical velocity</source>
        <translation>竖直方向做自由落体运动的时间</translation>
    </message>
    <message>
        <source>The horizontal velocity times the time to fall</source>
        <translation>水平分速度乘以下落的时间</translation>
    </message>
    <message>
        <source>Write an equation in which the launch angle is the only variable that you can choose.</source>
        <translation>列出一个方程，其中只有抛射角可以选择。</translation>
    </message>
    <message>
        <source>The vertical component of the initial velocity must be as great as possible</source>
        <translation>初速度的竖直分量应取最大值</translation>
    </message>
    <message>
        <source>The repeated root of the quadratic</source>
        <translation>方程的两个相等的根</translation>
    </message>
    <message>
        <source>Substitute the given ratio</source>
        <translation>代入已知的比值</translation>
    </message>
    <message>
        <source>Divide the first equation by the second</source>
        <translation>两式相除</translation>
    </message>
    <message>
        <source>Write the maximum height and the range in terms of the launch angle.</source>
        <translation>用抛射角表示最大高度和射程。</translation>
    </message>
    <message>
        <source>Given in the question</source>
        <translation>题目已给出</translation>
    </message>
    <message>
        <source>The launch is aimed directly at the target</source>
        <translation>正对目标发射</translation>
    </message>
    <message>
        <source>The position of the target gives the launch angle.</source>
        <translation>由目标的位置可以求出抛射角。</translation>
    </message>
    <message>
        <source>Find the ratio</source>
        <translation>求比值</translation>
    </message>
    <message>
        <source>Find the difference</source>
        <translation>求差</translation>
    </message>
    <message>
        <source>Find each of the two values first.</source>
        <translation>先分别求出这两个值。</translation>
    </message>
    <message>
        <source>%1 is proportional to %2</source>
        <translation>%1 与 %2 成正比</translation>
    </message>
    <message>
        <source>%1 is inversely proportional to %2</source>
        <translation>%1 与 %2 成反比</translation>
    </message>
    <message>
        <source>Only one quantity changes. How does the result depend on it?</source>
        <translation>只有一个量改变。结果与它有什么关系？</translation>
    </message>
    <message>
        <source>This quantity does not exist for this motion</source>
        <translation>这个运动中不存在该量</translation>
    </message>
    <message>
        <source>Height at that point</source>
        <translation>该处的高度</translation>
    </message>
    <message>
        <source>Where to start</source>
        <translation>从何入手</translation>
    </message>
    <message>
        <source>Write down each given value with its unit, and name the unknown.</source>
        <translation>写出各已知量及其单位，并设出未知量。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Look at the working for the earlier parts.</source>
        <translation>看一看前面几问的解题过程。</translation>
    </message>
    <message>
        <source>No standard formula gives this value. Try values, or follow the motion in small time steps.</source>
        <translation>这个量没有现成的公式。可以试探取值，或把运动分成许多很短的时间段来计算。</translation>
    </message>
    <message>
        <source>There is no school-level formula for this value, so it is found numerically</source>
        <translation>这个量不能用中学的公式求出，因此用数值方法求解</translation>
    </message>
    <message>
        <source>Found numerically</source>
        <translation>用数值方法求得</translation>
    </message>
    <message>
        <source>Found in an earlier part</source>
        <translation>前面已经求出</translation>
    </message>
    <message>
        <source>Known values</source>
        <translation>已知量</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>代入数据</translation>
    </message>
    <message>
        <source>Make %1 the subject</source>
        <translation>移项，解出 %1</translation>
    </message>
    <message>
        <source>Substitute for %1</source>
        <translation>代入 %1</translation>
    </message>
    <message>
        <source>%1 (%2 s.f.)</source>
        <extracomment>Such as &quot;Time of flight (3 s.f.)&quot;</extracomment>
        <translation>%1（保留 %2 位有效数字）</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>Joins two sentences</extracomment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Take the inverse sine</source>
        <translation>由正弦值求角</translation>
    </message>
    <message>
        <source>Take the inverse cosine</source>
        <translation>由余弦值求角</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>取反正切</translation>
    </message>
    <message>
        <source>Choose the angle in the correct quadrant</source>
        <translation>按所在象限取角</translation>
    </message>
    <message>
        <source>A negative angle is below the horizontal</source>
        <translation>角为负表示在水平线以下</translation>
    </message>
    <message>
        <source>The other root leads to a second solution</source>
        <translation>另一个根对应第二组解</translation>
    </message>
    <message>
        <source>The smaller root is on the way up, and the larger on the way down</source>
        <translation>较小的根对应上升阶段，较大的根对应下落阶段</translation>
    </message>
    <message>
        <source>The value cannot be negative</source>
        <translation>该量不能为负</translation>
    </message>
    <message>
        <source>The other root does not fit the question</source>
        <translation>另一个根不合题意，舍去</translation>
    </message>
    <message>
        <source>Raise both sides to the reciprocal power</source>
        <translation>两边同时取指数的倒数次方</translation>
    </message>
    <message>
        <source>Take the negative square root</source>
        <translation>开平方，取负根</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>取算术平方根</translation>
    </message>
    <message>
        <source>Rearrange</source>
        <translation>整理得</translation>
    </message>
    <message>
        <source>Factorise</source>
        <translation>因式分解</translation>
    </message>
    <message>
        <source>Rearrange into a quadratic equation</source>
        <translation>整理成一元二次方程</translation>
    </message>
    <message>
        <source>A square cannot be negative</source>
        <translation>平方不能为负</translation>
    </message>
    <message>
        <source>The discriminant is zero, so there is one repeated root</source>
        <translation>判别式为零，方程有两个相等的根</translation>
    </message>
    <message>
        <source>Quadratic formula</source>
        <translation>由求根公式得</translation>
    </message>
    <message>
        <source>Both values are possible</source>
        <translation>两个值都符合题意</translation>
    </message>
    <message>
        <source>Both values are possible. Continue with the last</source>
        <translation>两个值都符合题意，下面取后一个</translation>
    </message>
    <message>
        <source>Horizontal position of the target</source>
        <translation>目标的水平位置</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>目标的高度</translation>
    </message>
    <message>
        <source>Horizontal position of the wall</source>
        <translation>墙的水平位置</translation>
    </message>
    <message>
        <source>Height of the wall</source>
        <translation>墙的高度</translation>
    </message>
    <message>
        <source>At the landing, the height is zero</source>
        <translation>落地时高度为零</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity</source>
        <translation>速率是速度的大小</translation>
    </message>
    <message>
        <source>Energy is conserved, so the speed is the same at the same height</source>
        <translation>机械能守恒，所以同一高度处速率相等</translation>
    </message>
    <message>
        <source>Multiply by 2, and cancel the mass</source>
        <translation>两边乘 2，约去质量</translation>
    </message>
    <message>
        <source>Conservation of energy</source>
        <translation>机械能守恒</translation>
    </message>
    <message>
        <source>The components give the angle to the horizontal</source>
        <translation>由两个分量得速度与水平方向的夹角</translation>
    </message>
    <message>
        <source>The object is still moving vertically upwards</source>
        <translation>物体仍在竖直向上运动</translation>
    </message>
    <message>
        <source>The object is falling vertically</source>
        <translation>物体正在竖直下落</translation>
    </message>
    <message>
        <source>The horizontal component of the velocity does not change</source>
        <translation>水平分速度不变</translation>
    </message>
    <message>
        <source>The launch is not directed away from the ground, so the object lands at once</source>
        <translation>初速度没有离开地面的分量，所以物体立即落地</translation>
    </message>
    <message>
        <source>Distance = speed × time</source>
        <translation>路程 = 速率 × 时间</translation>
    </message>
    <message>
        <source>Add the distance risen and the distance fallen</source>
        <translation>上升的距离加下落的距离</translation>
    </message>
    <message>
        <source>Perpendicular to the slope, taking the direction away from the slope as positive</source>
        <translation>垂直于斜面方向，取离开斜面为正方向</translation>
    </message>
    <message>
        <source>Choose the equation that does not contain %1</source>
        <translation>选用不含 %1 的公式</translation>
    </message>
    <message>
        <source>The rebound multiplies the vertical speed by %1, and so also the time in the air</source>
        <translation>反弹后竖直分速度变为 %1 倍，在空中的时间也是如此</translation>
    </message>
    <message>
        <source>Add the time of the first flight</source>
        <translation>加上第一段飞行的时间</translation>
    </message>
    <message>
        <source>The times of the %2 bounces form a geometric series with ratio %1</source>
        <translation>%2 次反弹的时间构成公比为 %1 的等比数列</translation>
    </message>
    <message>
        <source>The distance between them at that time</source>
        <translation>此时两者间的距离</translation>
    </message>
    <message>
        <source>The equation of the trajectory, using sec² = 1 + tan²</source>
        <translation>轨迹方程，其中利用了 1/cos² = 1 + tan²</translation>
    </message>
    <message>
        <source>Eliminate %1, and use the identity sec² = 1 + tan²</source>
        <translation>消去 %1，并利用 1/cos² = 1 + tan²</translation>
    </message>
    <message>
        <source>The highest point is halfway along the range on level ground</source>
        <translation>最高点在水平地面上射程的中点</translation>
    </message>
    <message>
        <source>The maximum value of the sine is 1</source>
        <translation>正弦的最大值为 1</translation>
    </message>
    <message>
        <source>At the landing, the displacement perpendicular to the ground is zero</source>
        <translation>落地时垂直于地面方向的位移为零</translation>
    </message>
    <message>
        <source>Multiply by the horizontal velocity, and use 2 cos A sin B = sin(A + B) − sin(A − B). The range along the slope is proportional to this</source>
        <translation>乘以水平分速度，再用 2 cos A sin B = sin(A + B) − sin(A − B)。沿斜面的射程与它成正比</translation>
    </message>
    <message>
        <source>At the limit of reach only one angle works, so b² = 4ac for this quadratic in the tangent</source>
        <translation>恰好能到达时只有一个角满足条件，所以这个关于正切的一元二次方程有 b² = 4ac</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>化简</translation>
    </message>
    <message>
        <source>%1 does not depend on %2</source>
        <translation>%1 与 %2 无关</translation>
    </message>
    <message>
        <source>Check whether this happens at all during the motion.</source>
        <translation>先判断运动过程中是否会出现这种情况。</translation>
    </message>
    <message>
        <source>Write down the formula. %1</source>
        <translation>写出公式：%1</translation>
    </message>
    <message>
        <source>In the same way, the second solution is %1</source>
        <translation>同理，第二个解为 %1</translation>
    </message>
    <message>
        <source>Reject zero, which is the launch</source>
        <translation>零根对应抛出点，舍去</translation>
    </message>
    <message>
        <source>Reject the negative root, which is before the launch</source>
        <translation>负根在抛出之前，舍去</translation>
    </message>
    <message>
        <source>Reject the other root, which is behind the launch point</source>
        <translation>另一个根在抛出点后方，舍去</translation>
    </message>
    <message>
        <source>Reject the smaller root, at which the object is still rising</source>
        <translation>较小的根对应上升阶段，舍去</translation>
    </message>
    <message>
        <source>is approximately</source>
        <translation>约等于</translation>
    </message>
    <message>
        <source>There is no single moment at which %1 = %2, so this value does not exist</source>
        <translation>不存在唯一满足 %1 = %2 的时刻，所以该值不存在</translation>
    </message>
    <message>
        <source>The object never lands, so this value does not exist</source>
        <translation>物体不会落地，所以该值不存在</translation>
    </message>
    <message>
        <source>The second value is zero, so the ratio does not exist</source>
        <translation>第二个值为零，所以比值不存在</translation>
    </message>
    <message>
        <source>%1: the rms residual from this trajectory is %2.</source>
        <translation>%1：相对于这条轨迹的均方根残差为 %2。</translation>
    </message>
    <message>
        <source>Known values, with a prime for the other launch</source>
        <translation>已知量（带撇号的是另一次抛射的量）</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>抛射角</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>初速度</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>抛出点高度</translation>
    </message>
    <message>
        <source>Maximum height</source>
        <translation>最大高度</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>水平射程</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>a diagram can have only one item of this kind.</source>
        <translation>示意图中这类标注只能有一个。</translation>
    </message>
    <message>
        <source>the diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>a diagram needs a 2D model.</source>
        <translation>示意图需要二维模型。</translation>
    </message>
    <message>
        <source>Not to scale</source>
        <translation>未按比例绘制</translation>
    </message>
    <message>
        <source>The formula %1 cannot be read. %2</source>
        <translation>无法识别公式 %1。%2</translation>
    </message>
    <message>
        <source>“%1” cannot be plotted. Only a length, a time or a velocity can be squared.</source>
        <translation>无法绘制“%1”。只有长度、时间或速度可以取平方。</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>A chart can show up to %1 quantities, each of them once.</source>
        <translation>一个图像最多显示 %1 个物理量，且不能重复。</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot share an axis, because their units differ.</source>
        <translation>“%1”和“%2”的单位不同，不能共用一条坐标轴。</translation>
    </message>
    <message>
        <source>At most %1 values can be compared.</source>
        <translation>最多可以比较 %1 个数值。</translation>
    </message>
    <message>
        <source>Values cannot be compared while the slide solves for an unknown.</source>
        <translation>幻灯片在求解未知量时，不能比较多个数值。</translation>
    </message>
    <message>
        <source>A slide can have at most %1 pinned runs. Unpin some first.</source>
        <translation>一张幻灯片最多保留 %1 条轨迹。请先移除一些。</translation>
    </message>
    <message>
        <source>There is not enough memory to make the file.</source>
        <translation>内存不足，无法生成文件。</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>标注 %1</translation>
    </message>
    <message>
        <source>Initial components</source>
        <translation>初速度的分量</translation>
    </message>
    <message>
        <source>Distance to the wall</source>
        <translation>到墙的距离</translation>
    </message>
    <message>
        <source>Distance to the target</source>
        <translation>到目标的距离</translation>
    </message>
    <message>
        <source>A diagram that is not to scale can show only one run of one projectile.</source>
        <translation>不按比例的示意图只能显示一个抛体的一条轨迹。</translation>
    </message>
    <message>
        <source>A diagram that is not to scale cannot show a surface. For a wall, remove the surface and tick “Height of the wall”.</source>
        <translation>不按比例的示意图不能显示表面。如果要画墙，请移除表面并勾选“墙的高度”。</translation>
    </message>
    <message>
        <source>A diagram that is not to scale cannot show an observer, measurements or the trajectories of a vote.</source>
        <translation>不按比例的示意图不能显示观察者、测量数据或投票选项的轨迹。</translation>
    </message>
    <message>
        <source>A diagram that is not to scale needs a projectile that flies and then lands.</source>
        <translation>不按比例的示意图需要一个飞行后落地的抛体。</translation>
    </message>
    <message>
        <source>the compared runs</source>
        <translation>用于比较的轨迹</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation>文字超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>The name of a chart, such as &quot;Speed against Time&quot;</extracomment>
        <translation>能量柱状图</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1–%2 图像</translation>
    </message>
    <message>
        <source>The number is too large for an axis.</source>
        <translation>这个数对坐标轴来说太大。</translation>
    </message>
    <message>
        <source>The step must be greater than zero.</source>
        <translation>刻度间隔必须大于零。</translation>
    </message>
    <message>
        <source>The end of the axis must be greater than its start.</source>
        <translation>坐标轴的终点必须大于起点。</translation>
    </message>
    <message>
        <source>The range is too narrow to draw.</source>
        <translation>范围太窄，无法绘制。</translation>
    </message>
    <message>
        <source>The step must not be larger than the range.</source>
        <translation>刻度间隔不能大于范围。</translation>
    </message>
    <message>
        <source>The step is too small. An axis can have at most %1 steps.</source>
        <translation>刻度间隔太小。一条坐标轴最多有 %1 格。</translation>
    </message>
    <message>
        <source>This vector has too many components.</source>
        <translation>这个矢量的分量太多。</translation>
    </message>
    <message>
        <source>“%1” is not a vector. Write it as 3i + 5j, or as (3; 5)</source>
        <translation>“%1”不是矢量。请写成 3i + 5j 或 (3; 5)</translation>
    </message>
    <message>
        <source>“%1” has no finite value</source>
        <translation>“%1”没有有限的值</translation>
    </message>
    <message>
        <source>There is no clearance without a wall. Add one.</source>
        <translation>没有墙就没有越墙高度。请先添加一堵墙。</translation>
    </message>
    <message>
        <source>is less than or equal to</source>
        <translation>小于或等于</translation>
    </message>
    <message>
        <source>is greater than or equal to</source>
        <translation>大于或等于</translation>
    </message>
    <message>
        <source>the column vector %1, end of vector,</source>
        <translation>列矢量 %1，矢量结束，</translation>
    </message>
    <message>
        <source>Two of the points have the same x-coordinate, so they do not define a parabola.</source>
        <translation>其中两个点的横坐标相同，因此不能确定一条抛物线。</translation>
    </message>
    <message>
        <source>The lower end of a domain must be less than its upper end, and both must be numbers below 10¹⁵.</source>
        <translation>定义域的下限必须小于上限，且两者都必须是小于 10¹⁵ 的数。</translation>
    </message>
    <message>
        <source>A point or a vertical line has a coordinate that is undefined.</source>
        <translation>某个点或竖直直线的坐标没有定义。</translation>
    </message>
    <message>
        <source>If a product is zero, one of its factors is zero</source>
        <translation>乘积为零，则至少有一个因式为零</translation>
    </message>
    <message>
        <source>Solve each equation</source>
        <translation>分别解各个方程</translation>
    </message>
    <message>
        <source>Move the constant term to the right</source>
        <translation>把常数项移到右边</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>两边同除以 %1</translation>
    </message>
    <message>
        <source>Expand, and write in descending powers</source>
        <translation>展开，并按降幂排列</translation>
    </message>
    <message>
        <source>Collect all the terms on the left</source>
        <translation>把所有项移到左边</translation>
    </message>
    <message>
        <source>Collect the terms in %1 on one side, and the numbers on the other</source>
        <translation>把含 %1 的项移到一边，常数项移到另一边</translation>
    </message>
    <message>
        <source>The two sides are equal throughout an interval, so every value of %1 there is a solution</source>
        <translation>两边在整个区间上相等，所以该区间内 %1 的每个值都是解</translation>
    </message>
    <message>
        <source>The two sides are never equal, so there is no solution</source>
        <translation>两边永不相等，所以无解</translation>
    </message>
    <message>
        <source>There are %1 solutions. These are the first</source>
        <translation>共有 %1 个解。以下是前几个</translation>
    </message>
    <message>
        <source>The solutions between %1 and %2 are found numerically</source>
        <translation>%1 与 %2 之间的解用数值方法求得</translation>
    </message>
    <message>
        <source>The values at which the two sides are equal</source>
        <translation>使两边相等的值</translation>
    </message>
    <message>
        <source>The real roots of the polynomial</source>
        <translation>多项式的实根</translation>
    </message>
    <message>
        <source>No solution lies in the domain</source>
        <translation>定义域内没有解</translation>
    </message>
    <message>
        <source>Keep only what lies in the domain</source>
        <translation>只保留定义域内的部分</translation>
    </message>
    <message>
        <source>The inequality to solve</source>
        <translation>要解的不等式</translation>
    </message>
    <message>
        <source>The equation to solve</source>
        <translation>要解的方程</translation>
    </message>
    <message>
        <source>Find the critical values, at which the two sides are equal</source>
        <translation>求使两边相等的分界点</translation>
    </message>
    <message>
        <source>The inequality is never true, so it has no solution</source>
        <translation>不等式恒不成立，所以无解</translation>
    </message>
    <message>
        <source>The inequality is true for every value of %1</source>
        <translation>不等式对 %1 的每个值都成立</translation>
    </message>
    <message>
        <source>Type a function such as y = x² − 2x − 3, three points, or a vertex V(2, 3) and one other point.</source>
        <translation>请输入一个函数（如 y = x² − 2x − 3）、三个点，或顶点 V(2, 3) 和另一个点。</translation>
    </message>
    <message>
        <source>This formula is too long once its functions are written out. Simplify it.</source>
        <translation>把其中的函数展开后，这个公式太长。请化简。</translation>
    </message>
    <message>
        <source>%1 is used before it is defined. Define it on an earlier line, without using itself.</source>
        <translation>%1 在定义之前就被使用。请在前面的行中定义它，且定义中不能含有它自身。</translation>
    </message>
    <message>
        <source>Only a function of %1 can be graphed. Make y the subject, as in y = 2%1 + 1.</source>
        <translation>只能画出 %1 的函数的图像。请把 y 单独写在左边，如 y = 2%1 + 1。</translation>
    </message>
    <message>
        <source>This must be a number, so it cannot depend on %1.</source>
        <translation>这里必须是一个数，不能随 %1 变化。</translation>
    </message>
    <message>
        <source>A graph can have at most %1 curves. Remove some.</source>
        <translation>一幅图最多有 %1 条曲线。请删去一些。</translation>
    </message>
    <message>
        <source>Write the domain in the form 0 ≤ %1 ≤ 4.</source>
        <translation>请把定义域写成 0 ≤ %1 ≤ 4 的形式。</translation>
    </message>
    <message>
        <source>There is one sign too many. Put each equation on its own line.</source>
        <translation>多了一个等号或不等号。请每行写一个方程。</translation>
    </message>
    <message>
        <source>The vertex form, with the given vertex</source>
        <translation>由已知顶点写出顶点式</translation>
    </message>
    <message>
        <source>Substitute the other point</source>
        <translation>代入另一个点</translation>
    </message>
    <message>
        <source>Substitute into the vertex form</source>
        <translation>代入顶点式</translation>
    </message>
    <message>
        <source>The standard form</source>
        <translation>一般式</translation>
    </message>
    <message>
        <source>Substitute the point %1</source>
        <translation>代入点 %1</translation>
    </message>
    <message>
        <source>Subtract the first equation from the second</source>
        <translation>第二个方程减去第一个方程</translation>
    </message>
    <message>
        <source>Subtract the first equation from the third</source>
        <translation>第三个方程减去第一个方程</translation>
    </message>
    <message>
        <source>Subtract those two results, to eliminate %1</source>
        <translation>把这两个结果相减，消去 %1</translation>
    </message>
    <message>
        <source>Substitute into an equation in %1 and %2</source>
        <translation>代入含 %1 和 %2 的方程</translation>
    </message>
    <message>
        <source>Substitute into the first equation</source>
        <translation>代入第一个方程</translation>
    </message>
    <message>
        <source>Substitute into the standard form</source>
        <translation>代入一般式</translation>
    </message>
    <message>
        <source>Standard form: the intercept is %1</source>
        <translation>一般式：截距为 %1</translation>
    </message>
    <message>
        <source>Vertex form: the vertex is %1</source>
        <translation>顶点式：顶点为 %1</translation>
    </message>
    <message>
        <source>Factored form: %1 is a repeated root</source>
        <translation>交点式：%1 是重根</translation>
    </message>
    <message>
        <source>Factored form: the roots are %1 and %2</source>
        <translation>交点式：两根为 %1 和 %2</translation>
    </message>
    <message>
        <source>There is no factored form, because there are no real roots</source>
        <translation>没有实根，所以没有交点式</translation>
    </message>
    <message>
        <source>The function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Take the factor %1 out of the terms in %2</source>
        <translation>从含 %2 的项中提出因数 %1</translation>
    </message>
    <message>
        <source>Half of the coefficient of %1 is %2. Square the bracket, and subtract the extra square</source>
        <translation>%1 的系数的一半是 %2。配成完全平方，再减去多出的平方</translation>
    </message>
    <message>
        <source>Multiply out the outer bracket</source>
        <translation>去掉外层括号</translation>
    </message>
    <message>
        <source>Collect the constants</source>
        <translation>合并常数项</translation>
    </message>
    <message>
        <source>Start from the basic parabola</source>
        <translation>从基本抛物线开始</translation>
    </message>
    <message>
        <source>Stretch vertically, with scale factor %1</source>
        <translation>纵坐标变为原来的 %1 倍</translation>
    </message>
    <message>
        <source>Reflect in the horizontal axis</source>
        <translation>关于横轴对称</translation>
    </message>
    <message>
        <source>Translate by %1 to the right</source>
        <translation>向右平移 %1 个单位</translation>
    </message>
    <message>
        <source>Translate by %1 to the left</source>
        <translation>向左平移 %1 个单位</translation>
    </message>
    <message>
        <source>Translate by %1 upwards</source>
        <translation>向上平移 %1 个单位</translation>
    </message>
    <message>
        <source>Translate by %1 downwards</source>
        <translation>向下平移 %1 个单位</translation>
    </message>
    <message>
        <source>The other point is level with the vertex, so there is no such parabola</source>
        <translation>另一个点与顶点等高，所以不存在这样的抛物线</translation>
    </message>
    <message>
        <source>Find two numbers whose product is %1 and whose sum is %2. They are %3 and %4</source>
        <translation>找两个数，使它们的积为 %1，和为 %2。这两个数是 %3 和 %4</translation>
    </message>
    <message>
        <source>Split the middle term</source>
        <translation>拆分一次项</translation>
    </message>
    <message>
        <source>Factorise each pair of terms</source>
        <translation>分组提取公因式</translation>
    </message>
    <message>
        <source>Read off the coefficients</source>
        <translation>写出各项系数</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>两边同乘 %1</translation>
    </message>
    <message>
        <source>The coefficients are not simple fractions, so use the formula instead</source>
        <translation>系数不是简单的分数，所以改用求根公式</translation>
    </message>
    <message>
        <source>It does not factorise, because b² − 4ac = %1 is negative</source>
        <translation>b² − 4ac = %1 是负数，所以不能因式分解</translation>
    </message>
    <message>
        <source>It does not factorise with whole numbers, because b² − 4ac = %1 is not a perfect square</source>
        <translation>b² − 4ac = %1 不是完全平方数，所以不能在整数范围内因式分解</translation>
    </message>
    <message>
        <source>It is a perfect square</source>
        <translation>这是完全平方式</translation>
    </message>
    <message>
        <source>Only zero has a square of zero</source>
        <translation>只有零的平方是零</translation>
    </message>
    <message>
        <source>Take out the common factor</source>
        <translation>提取公因式</translation>
    </message>
    <message>
        <source>It is a difference of two squares</source>
        <translation>用平方差公式</translation>
    </message>
    <message>
        <source>This is a repeated root</source>
        <translation>这是重根</translation>
    </message>
    <message>
        <source>A square cannot be negative, so there is no real solution</source>
        <translation>平方不能是负数，所以没有实数解</translation>
    </message>
    <message>
        <source>Subtract %1 from both sides</source>
        <translation>两边同减 %1</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>两边同加 %1</translation>
    </message>
    <message>
        <source>Take each sign in turn</source>
        <translation>分别取正号和负号</translation>
    </message>
    <message>
        <source>Half of the coefficient of %1 is %2. Add its square to both sides</source>
        <translation>%1 的系数的一半是 %2。两边同加它的平方</translation>
    </message>
    <message>
        <source>The left side is now a perfect square</source>
        <translation>左边已配成完全平方式</translation>
    </message>
    <message>
        <source>The quadratic formula</source>
        <translation>求根公式</translation>
    </message>
    <message>
        <source>Work out the discriminant</source>
        <translation>计算判别式</translation>
    </message>
    <message>
        <source>Take the square root</source>
        <translation>开平方</translation>
    </message>
    <message>
        <source>Simplify the surd</source>
        <translation>化简根式</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>判别式</translation>
    </message>
    <message>
        <source>The discriminant is negative, so there are no real roots</source>
        <translation>判别式小于零，所以没有实根</translation>
    </message>
    <message>
        <source>The discriminant is positive, so there are two distinct real roots</source>
        <translation>判别式大于零，所以有两个相异的实根</translation>
    </message>
    <message>
        <source>%1 has no solution.</source>
        <translation>%1 无解。</translation>
    </message>
    <message>
        <source>Every value of %2 is a solution of %1.</source>
        <translation>%2 的每个值都是 %1 的解。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n separate solutions or intervals.</source>
        <translation>
            <numerusform>%1 有 %n 个互不相连的解或区间。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution of %1: %2</source>
        <translation>%1 的解：%2</translation>
    </message>
    <message>
        <source>The curves do not meet.</source>
        <translation>这些曲线不相交。</translation>
    </message>
    <message>
        <source>The function is zero throughout an interval, so every value of %1 there is a root.</source>
        <translation>函数在整个区间上为零，所以该区间内 %1 的每个值都是根。</translation>
    </message>
    <message>
        <source>The quadratic has no real roots.</source>
        <translation>这个二次函数没有实根。</translation>
    </message>
    <message>
        <source>The points lie on a straight line, so no parabola passes through them.</source>
        <translation>这些点共线，所以没有抛物线经过它们。</translation>
    </message>
    <message>
        <source>Points are found between %1 = %2 and %1 = %3.</source>
        <translation>在 %1 = %2 到 %1 = %3 之间查找各点。</translation>
    </message>
    <message>
        <source>Curve %1 is undefined throughout that range.</source>
        <translation>曲线 %1 在整个范围内都没有定义。</translation>
    </message>
    <message>
        <source>Curve %1 oscillates too fast for all its points to be found.</source>
        <translation>曲线 %1 振荡太快，无法找出所有的点。</translation>
    </message>
    <message>
        <source>Only the first %1 points of each kind are found. Choose a shorter range.</source>
        <translation>每类点只找出了前 %1 个。请缩小范围。</translation>
    </message>
    <message>
        <source>As decimals</source>
        <translation>化为小数</translation>
    </message>
    <message>
        <source>Roots by factorising</source>
        <translation>用因式分解法求根</translation>
    </message>
    <message>
        <source>Roots by completing the square</source>
        <translation>用配方法求根</translation>
    </message>
    <message>
        <source>Roots by the quadratic formula</source>
        <translation>用公式法求根</translation>
    </message>
    <message>
        <source>The discriminant and the number of roots</source>
        <translation>判别式与根的个数</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>根</translation>
    </message>
    <message>
        <source>At a root, %1 is zero</source>
        <translation>在根处，%1 为零</translation>
    </message>
    <message>
        <source>Where the curves meet, their values are equal</source>
        <translation>在交点处，两条曲线的函数值相等</translation>
    </message>
    <message>
        <source>Substitute %2 for %1</source>
        <translation>把 %1 换成 %2</translation>
    </message>
    <message>
        <source>Differentiate</source>
        <translation>求导</translation>
    </message>
    <message>
        <source>At a stationary point, the gradient is zero</source>
        <translation>在驻点处，斜率为零</translation>
    </message>
    <message>
        <source>The curve turns wherever its gradient changes sign</source>
        <translation>斜率变号的地方就是极值点</translation>
    </message>
    <message>
        <source>The three forms</source>
        <translation>三种形式</translation>
    </message>
    <message>
        <source>The vertex, by completing the square</source>
        <translation>用配方法求顶点</translation>
    </message>
    <message>
        <source>This value does not exist</source>
        <translation>这个值不存在</translation>
    </message>
    <message>
        <source>The parabola through the points</source>
        <translation>经过这些点的抛物线</translation>
    </message>
    <message>
        <source>Transformations of the basic parabola</source>
        <translation>基本抛物线的变换</translation>
    </message>
    <message>
        <source>Solve the equation</source>
        <translation>解方程</translation>
    </message>
    <message>
        <source>Solve the inequality</source>
        <translation>解不等式</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>交点</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>极值点</translation>
    </message>
    <message>
        <source>Collect all the terms on one side. Then factorise, or use the quadratic formula.</source>
        <translation>把所有项移到一边，再因式分解或用求根公式。</translation>
    </message>
    <message>
        <source>Solve that equation.</source>
        <translation>解这个方程。</translation>
    </message>
    <message>
        <source>Which function gives the gradient at any point?</source>
        <translation>哪个函数给出任意一点的斜率？</translation>
    </message>
    <message>
        <source>Which value does the variable have there?</source>
        <translation>自变量在那里取什么值？</translation>
    </message>
    <message>
        <source>Differentiate, and then substitute.</source>
        <translation>先求导，再代入。</translation>
    </message>
    <message>
        <source>Substitute it into the function.</source>
        <translation>把它代入函数。</translation>
    </message>
    <message>
        <source>What is the value of the function at a root? Write that as an equation.</source>
        <translation>函数在根处的值是多少？把它写成方程。</translation>
    </message>
    <message>
        <source>Which form of a quadratic shows its vertex?</source>
        <translation>二次函数的哪种形式能看出顶点？</translation>
    </message>
    <message>
        <source>What is the gradient at a turning point?</source>
        <translation>极值点处的斜率是多少？</translation>
    </message>
    <message>
        <source>Complete the square.</source>
        <translation>配方。</translation>
    </message>
    <message>
        <source>Differentiate, and solve for a gradient of zero.</source>
        <translation>求导，再解斜率为零的方程。</translation>
    </message>
    <message>
        <source>Which value does the variable have on the vertical axis?</source>
        <translation>在纵轴上，自变量取什么值？</translation>
    </message>
    <message>
        <source>Write the quadratic in standard form, and read off a, b and c.</source>
        <translation>把二次函数写成一般式，写出 a、b 和 c。</translation>
    </message>
    <message>
        <source>The discriminant is the part of the quadratic formula under the square root.</source>
        <translation>判别式是求根公式中根号下的部分。</translation>
    </message>
    <message>
        <source>Aim for the standard form of the quadratic.</source>
        <translation>目标是写出二次函数的一般式。</translation>
    </message>
    <message>
        <source>Substitute each point, to get equations for the unknown coefficients.</source>
        <translation>代入每个点，得到关于待定系数的方程。</translation>
    </message>
    <message>
        <source>Expand the brackets, and collect like terms.</source>
        <translation>去括号，合并同类项。</translation>
    </message>
    <message>
        <source>First find the values at which the two sides are equal.</source>
        <translation>先求使两边相等的值。</translation>
    </message>
    <message>
        <source>Use a sketch to see where the inequality holds, and subtract the ends of that interval.</source>
        <translation>画草图看不等式在哪里成立，再把该区间的两个端点相减。</translation>
    </message>
    <message>
        <source>What is true of the two functions where their curves meet? Write that as an equation.</source>
        <translation>在曲线的交点处，两个函数有什么关系？把它写成方程。</translation>
    </message>
    <message>
        <source>dx/dt = 0, so the tangent is vertical</source>
        <translation>dx/dt = 0，所以切线是竖直的</translation>
    </message>
    <message>
        <source>Gradient of the path</source>
        <translation>轨迹的斜率</translation>
    </message>
    <message>
        <source>Both x and y depend on t, so use the chain rule.</source>
        <translation>x 和 y 都随 t 变化，所以用链式法则。</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>链式法则</translation>
    </message>
    <message>
        <source>These rates of change are the components of the velocity</source>
        <translation>这两个变化率就是速度的分量</translation>
    </message>
    <message>
        <source>On a graph, a question cannot ask about a pinned run.</source>
        <translation>在函数图像上，问题不能涉及保留的曲线。</translation>
    </message>
    <message>
        <source>An equation may have several solutions. Add it to the graph on a line of its own, and ask for each intersection.</source>
        <translation>方程可能有多个解。请把它单独写成一行加到图中，再分别提问各个交点。</translation>
    </message>
    <message>
        <source>On a graph, ask for each value separately.</source>
        <translation>在函数图像上，请分别提问每个值。</translation>
    </message>
    <message>
        <source>only the models “custom” and “graph” can have equations and slider settings.</source>
        <translation>只有模型“custom”和“graph”可以有方程和滑块设置。</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Build the path from x(t) and y(t)</source>
        <translation>由 x(t) 和 y(t) 作出轨迹</translation>
    </message>
    <message>
        <source>Gradient of the path, dy/dx</source>
        <translation>轨迹的斜率 dy/dx</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>a graph and a motion cannot be shown together.</source>
        <translation>函数图像和运动不能同时显示。</translation>
    </message>
    <message>
        <source>the graph of a function cannot have this.</source>
        <translation>函数图像不能有这一项。</translation>
    </message>
    <message>
        <source>The horizontal velocity changes only at the bounces</source>
        <translation>水平速度只在反弹时改变</translation>
    </message>
    <message>
        <source>The first component is horizontal, and the second is vertically upwards</source>
        <translation>第一个分量沿水平方向，第二个分量竖直向上</translation>
    </message>
    <message>
        <source>Equate the horizontal components</source>
        <translation>水平分量相等</translation>
    </message>
    <message>
        <source>Equate the vertical components</source>
        <translation>竖直分量相等</translation>
    </message>
    <message>
        <source>Each bounce multiplies the time in the air by %1, and the horizontal velocity by %2</source>
        <translation>每次反弹后，空中时间变为原来的 %1 倍，水平速度变为原来的 %2 倍</translation>
    </message>
    <message>
        <source>The horizontal distance of the first bounce</source>
        <translation>第一次反弹的水平距离</translation>
    </message>
    <message>
        <source>The distances of the bounces form a geometric series with ratio %1</source>
        <translation>各次反弹的距离构成公比为 %1 的等比数列</translation>
    </message>
    <message>
        <source>Each bounce multiplies the horizontal velocity by %1</source>
        <translation>每次反弹后，水平速度变为原来的 %1 倍</translation>
    </message>
    <message>
        <source>Combine the horizontal and vertical displacements, using Pythagoras&apos; theorem</source>
        <translation>用勾股定理合成水平位移和竖直位移</translation>
    </message>
    <message>
        <source>Find the horizontal and vertical displacements first.</source>
        <translation>先求水平位移和竖直位移。</translation>
    </message>
    <message>
        <source>The angular momentum is the moment of the momentum about the origin, positive anticlockwise</source>
        <translation>角动量是动量对原点的矩，以逆时针为正</translation>
    </message>
    <message>
        <source>Find the position and the components of the velocity first.</source>
        <translation>先求位置和速度的分量。</translation>
    </message>
    <message>
        <source>Which part of the acceleration changes the direction of the motion?</source>
        <translation>加速度的哪一部分改变运动的方向？</translation>
    </message>
    <message>
        <source>The component of g perpendicular to the velocity</source>
        <translation>g 垂直于速度的分量</translation>
    </message>
    <message>
        <source>At the highest point, g is perpendicular to the velocity, so it is the centripetal acceleration</source>
        <translation>在最高点，g 垂直于速度，所以它就是向心加速度</translation>
    </message>
    <message>
        <source>That component is the centripetal acceleration</source>
        <translation>这个分量就是向心加速度</translation>
    </message>
    <message>
        <source>Write each side in terms of %1</source>
        <translation>把两边都用 %1 表示</translation>
    </message>
    <message>
        <source>Write each side of the condition in terms of the time.</source>
        <translation>把条件的两边都用时间表示。</translation>
    </message>
    <message>
        <source>Cancel %1, and substitute</source>
        <translation>约去 %1，再代入</translation>
    </message>
    <message>
        <source>The clearance is the height of the ball above the top of the wall</source>
        <translation>越墙高度是球高出墙顶的高度</translation>
    </message>
    <message>
        <source>How high is the ball when it reaches the wall?</source>
        <translation>球到达墙时有多高？</translation>
    </message>
    <message>
        <source>The ball never reaches the wall, so there is no clearance</source>
        <translation>球到不了墙，所以没有越墙高度</translation>
    </message>
    <message>
        <source>There is no wall, so there is no clearance</source>
        <translation>没有墙，所以没有越墙高度</translation>
    </message>
    <message>
        <source>“%1” is not a function or a name that is defined. If it is a product, put spaces between its letters.</source>
        <translation>“%1”不是函数，也不是已定义的名称。如果它是乘积，请在字母之间加空格。</translation>
    </message>
    <message>
        <source>A function that has a domain can take only a linear argument, as in f(2x − 1).</source>
        <translation>带定义域的函数只能代入一次式，如 f(2x − 1)。</translation>
    </message>
    <message>
        <source>The graph shows that the inequality holds outside the critical values</source>
        <translation>由图像可知，不等式在两个分界点之外成立</translation>
    </message>
    <message>
        <source>The graph shows that the inequality holds between the critical values</source>
        <translation>由图像可知，不等式在两个分界点之间成立</translation>
    </message>
    <message>
        <source>A numerical search finds no solution between %1 and %2</source>
        <translation>用数值方法在 %1 与 %2 之间没有找到解</translation>
    </message>
    <message>
        <source>Only values from %1 to %2 are considered</source>
        <translation>只考虑从 %1 到 %2 的值</translation>
    </message>
    <message>
        <source>The inequality is never true there</source>
        <translation>不等式在该范围内恒不成立</translation>
    </message>
    <message>
        <source>Put this domain on a line of its own.</source>
        <translation>请把这个定义域单独写成一行。</translation>
    </message>
    <message>
        <source>These are parametric equations. To draw them, choose the model “Your own equations”.</source>
        <translation>这是参数方程。要画出它，请选择模型“自定义方程”。</translation>
    </message>
    <message>
        <source>A vertical line cannot have a domain. Remove it.</source>
        <translation>竖直直线不能有定义域。请删去它。</translation>
    </message>
    <message>
        <source>%1 (for %2 from %3 to %4)</source>
        <extracomment>An equation, and the range in which it was solved</extracomment>
        <translation>%1（%2 从 %3 到 %4）</translation>
    </message>
    <message>
        <source>The curves do not meet in the range that is searched.</source>
        <translation>这些曲线在查找范围内不相交。</translation>
    </message>
    <message>
        <source>Curves %1 and %2 coincide throughout an interval, so they meet at every point of it.</source>
        <translation>曲线 %1 与曲线 %2 在整个区间上重合，所以该区间内处处相交。</translation>
    </message>
    <message>
        <source>The square has a positive coefficient, so the vertex %1 is a minimum</source>
        <translation>平方项的系数为正，所以顶点 %1 是最低点</translation>
    </message>
    <message>
        <source>The square has a negative coefficient, so the vertex %1 is a maximum</source>
        <translation>平方项的系数为负，所以顶点 %1 是最高点</translation>
    </message>
    <message>
        <source>Another root</source>
        <translation>另一个根</translation>
    </message>
    <message>
        <source>That is a root, but not the one that this part asks for. Give the roots from the smallest to the largest.</source>
        <translation>这是一个根，但不是本小题要求的那个。请按从小到大的顺序给出各根。</translation>
    </message>
    <message>
        <source>The object is at its highest point</source>
        <translation>物体位于最高点</translation>
    </message>
    <message>
        <source>The smaller root is the first time that this happens</source>
        <translation>较小的根是第一次出现这种情况的时刻</translation>
    </message>
    <message>
        <source>Test a value in each interval between the critical values</source>
        <translation>在分界点之间的每个区间内取一个值检验</translation>
    </message>
    <message>
        <source>Take the positive and negative square roots</source>
        <translation>取正、负两个平方根</translation>
    </message>
    <message>
        <source>Answers for you to mark: %1. They score nothing until you do.</source>
        <translation>待您批改的答案：%1 个。批改之前不计分。</translation>
    </message>
    <message>
        <source>%1 has changed the answer to %2 since you marked it, so your mark and comment are not used.</source>
        <translation>%1 在您批改之后修改了 %2 的答案，因此不再采用您给的分数和评语。</translation>
    </message>
    <message>
        <source>Question %1: find the mistake</source>
        <translation>第 %1 题：找出错误</translation>
    </message>
    <message>
        <source>%1 of %2 students: %3</source>
        <translation>%2 名学生中有 %1 名：%3</translation>
    </message>
    <message>
        <source>A common wrong answer: %1</source>
        <translation>常见的错误答案：%1</translation>
    </message>
    <message>
        <source>A common wrong answer is %1. What went wrong?</source>
        <translation>常见的错误答案是 %1。错在哪里？</translation>
    </message>
    <message>
        <source>The wrong answer</source>
        <translation>错误的答案</translation>
    </message>
    <message>
        <source>Question %1: try it again</source>
        <translation>第 %1 题：再做一次</translation>
    </message>
    <message>
        <source>Common mistakes: %1</source>
        <translation>常见错误：%1</translation>
    </message>
    <message>
        <source>Error carried forward</source>
        <translation>沿用前面的错误</translation>
    </message>
    <message>
        <source>This follows correctly from an earlier wrong answer, so it earns the marks.</source>
        <translation>此答案由前面的错误答案正确推得，因此得分。</translation>
    </message>
    <message>
        <source>For you to mark</source>
        <translation>待您批改</translation>
    </message>
    <message>
        <source>Your teacher will mark this part.</source>
        <translation>本小题将由老师批改。</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未批改</translation>
    </message>
    <message>
        <source>Your teacher will mark your choice.</source>
        <translation>你的选项将由老师批改。</translation>
    </message>
    <message>
        <source>A value instead of a formula</source>
        <translation>给出了数值而不是公式</translation>
    </message>
    <message>
        <source>This part asks for a formula. Use letters in place of the numbers.</source>
        <translation>本小题要求写出公式。请用字母代替数值。</translation>
    </message>
    <message>
        <source>One component is wrong</source>
        <translation>一个分量有误</translation>
    </message>
    <message>
        <source>Only one of the two components is correct.</source>
        <translation>两个分量中只有一个正确。</translation>
    </message>
    <message>
        <source>No working</source>
        <translation>没有解题过程</translation>
    </message>
    <message>
        <source>The question gives this result. Write the working that leads to it.</source>
        <translation>题目已给出这个结果。请写出得到它的过程。</translation>
    </message>
    <message>
        <source>Sketch has a wrong turning point</source>
        <translation>草图的极值点有误</translation>
    </message>
    <message>
        <source>Check the turning points: how many there are, and where.</source>
        <translation>请检查极值点的个数和位置。</translation>
    </message>
    <message>
        <source>Sketch has the wrong gradient</source>
        <translation>草图的斜率有误</translation>
    </message>
    <message>
        <source>Check the gradient: where the graph rises, falls or is level.</source>
        <translation>请检查斜率：图像在哪里上升、下降或保持水平。</translation>
    </message>
    <message>
        <source>Sketch has the wrong sign</source>
        <translation>草图的正负有误</translation>
    </message>
    <message>
        <source>Check the sign: where the graph is above the axis, and where below.</source>
        <translation>请检查正负：图像在哪里位于横轴上方，在哪里位于下方。</translation>
    </message>
    <message>
        <source>Sketch has a wrong intercept</source>
        <translation>草图的截距有误</translation>
    </message>
    <message>
        <source>Check the intercepts: where the graph meets each axis.</source>
        <translation>请检查截距：图像与各坐标轴在哪里相交。</translation>
    </message>
    <message>
        <source>Sketch has the wrong shape</source>
        <translation>草图的形状有误</translation>
    </message>
    <message>
        <source>Check the shape: whether the graph is straight, and which way it curves.</source>
        <translation>请检查形状：图像是否为直线，向哪一侧弯曲。</translation>
    </message>
    <message>
        <source>“%1” is given in the question, so there is nothing to find.</source>
        <translation>题目已给出“%1”，无需再求。</translation>
    </message>
    <message>
        <source>“%1” has no answer with these values. Change them, or remove that part.</source>
        <translation>取这些数值时“%1”无解。请修改数值，或删除该小题。</translation>
    </message>
    <message>
        <source>The result to show is %1, but the words do not state it. Write {%2} there.</source>
        <translation>要证明的结果是 %1，但题干中没有写出。请在该处写上 {%2}。</translation>
    </message>
    <message>
        <source>Type the formula as the model answer, for the mark scheme.</source>
        <translation>请输入公式作为参考答案，供评分标准使用。</translation>
    </message>
    <message>
        <source>The model answer would be marked wrong: %1.</source>
        <translation>参考答案会被判错：%1。</translation>
    </message>
    <message>
        <source>None of the choices is correct with these values.</source>
        <translation>取这些数值时，没有一个选项是正确的。</translation>
    </message>
    <message>
        <source>The graph to sketch is not hidden.</source>
        <translation>要画的图像没有隐藏。</translation>
    </message>
    <message>
        <source>There are no axes with this curve to sketch. Choose another graph, or draw the diagram to scale.</source>
        <translation>没有可供画出这条曲线的坐标轴。请选择其他图像，或按比例绘制示意图。</translation>
    </message>
    <message>
        <source>The question has no answer with these values. %1</source>
        <translation>取这些数值时本题无解。%1</translation>
    </message>
    <message>
        <source>This follows correctly from your answer to part %1, so it earns the marks (error carried forward).</source>
        <translation>此答案由你在 %1 小题的答案正确推得，因此得分（前面的错误不重复扣分）。</translation>
    </message>
    <message>
        <source>Marks taken off for hints: %1.</source>
        <translation>因提示扣分：%1。</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>请先从上面的选项中选择一个。</translation>
    </message>
    <message>
        <source>Draw your sketch on the blank axes first.</source>
        <translation>请先在空白坐标系中画出草图。</translation>
    </message>
    <message>
        <source>A horizontal straight line</source>
        <translation>一条水平直线</translation>
    </message>
    <message numerus="yes">
        <source>A graph with %n turning points</source>
        <translation>
            <numerusform>有 %n 个极值点的图像</numerusform>
        </translation>
    </message>
    <message>
        <source>Two straight lines that meet at a corner</source>
        <translation>相交成一个折角的两条直线</translation>
    </message>
    <message>
        <source>A smooth curve with one maximum</source>
        <translation>有一个极大值的光滑曲线</translation>
    </message>
    <message>
        <source>A smooth curve with one minimum</source>
        <translation>有一个极小值的光滑曲线</translation>
    </message>
    <message>
        <source>A straight line with a positive gradient</source>
        <translation>斜率为正的直线</translation>
    </message>
    <message>
        <source>A straight line with a negative gradient</source>
        <translation>斜率为负的直线</translation>
    </message>
    <message>
        <source>A rising curve that becomes steeper</source>
        <translation>越来越陡的上升曲线</translation>
    </message>
    <message>
        <source>A rising curve that becomes less steep</source>
        <translation>越来越平缓的上升曲线</translation>
    </message>
    <message>
        <source>A falling curve that becomes steeper</source>
        <translation>越来越陡的下降曲线</translation>
    </message>
    <message>
        <source>A falling curve that becomes less steep</source>
        <translation>越来越平缓的下降曲线</translation>
    </message>
    <message>
        <source>It starts below the axis</source>
        <translation>起点在横轴下方</translation>
    </message>
    <message>
        <source>It starts at zero</source>
        <translation>起点的值为零</translation>
    </message>
    <message>
        <source>It starts above the axis</source>
        <translation>起点在横轴上方</translation>
    </message>
    <message>
        <source>It ends below the axis</source>
        <translation>终点在横轴下方</translation>
    </message>
    <message>
        <source>It ends at zero</source>
        <translation>终点的值为零</translation>
    </message>
    <message>
        <source>It ends above the axis</source>
        <translation>终点在横轴上方</translation>
    </message>
    <message>
        <source>Its vertical intercept is negative</source>
        <translation>纵截距为负</translation>
    </message>
    <message>
        <source>It passes through the origin</source>
        <translation>经过原点</translation>
    </message>
    <message>
        <source>Its vertical intercept is positive</source>
        <translation>纵截距为正</translation>
    </message>
    <message>
        <source>Crossings of the horizontal axis: %1 to the left of the origin, and %2 to the right</source>
        <translation>与横轴的交点：原点左侧 %1 个，右侧 %2 个</translation>
    </message>
    <message>
        <source>Vertical motion</source>
        <translation>竖直运动</translation>
    </message>
    <message>
        <source>Horizontal launch</source>
        <translation>平抛运动</translation>
    </message>
    <message>
        <source>Launch on level ground</source>
        <translation>水平地面上的斜抛</translation>
    </message>
    <message>
        <source>Launch from a height</source>
        <translation>从高处抛出</translation>
    </message>
    <message>
        <source>Walls and targets</source>
        <translation>墙与目标</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Two bodies</source>
        <translation>两个物体</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>矢量</translation>
    </message>
    <message>
        <source>Quadratics</source>
        <translation>二次函数</translation>
    </message>
    <message>
        <source>Practice questions</source>
        <translation>练习题</translation>
    </message>
    <message>
        <source>Find where the graph crosses each axis.</source>
        <translation>求出图像与各坐标轴的交点。</translation>
    </message>
    <message>
        <source>Decide where the function increases and where it decreases, and mark any turning points.</source>
        <translation>判断函数在哪里递增、在哪里递减，并标出极值点。</translation>
    </message>
    <message>
        <source>Decide whether the value is positive, zero or negative at the start, and at the end.</source>
        <translation>判断开始时和结束时的值是正、是零还是负。</translation>
    </message>
    <message>
        <source>The gradient is the rate of change. Decide whether it is constant, and whether it changes sign.</source>
        <translation>斜率就是变化率。判断它是否恒定，以及是否变号。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>%1, as a negative value</source>
        <translation>%1（取负值）</translation>
    </message>
    <message>
        <source>%1, below the horizontal</source>
        <translation>%1（水平面以下）</translation>
    </message>
    <message>
        <source>%1, measured from the vertical</source>
        <translation>%1（从竖直方向量起）</translation>
    </message>
    <message>
        <source>The answer to this part</source>
        <translation>本小题的答案</translation>
    </message>
    <message>
        <source>%1 at which this part is asked</source>
        <translation>本小题所问的%1</translation>
    </message>
    <message>
        <source>The answers do not use “%1”. Click that number, and say what it is.</source>
        <translation>答案没有用到“%1”。请点击该数值，并指明它是什么量。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the result to show, “%1”, is typed into its part. Replace it with a linked value.</source>
        <translation>这张幻灯片的数值不会变化，因为要证明的结果“%1”是直接输入的。请将它替换为关联值。</translation>
    </message>
    <message>
        <source>“%1” does not vary, because a condition or a given refers to its value.</source>
        <translation>“%1”不会变化，因为某个条件或已知量引用了它的值。</translation>
    </message>
    <message>
        <source>“%1” does not vary, because “%2” is typed into the question. Link that number first.</source>
        <translation>“%1”不会变化，因为“%2”是直接输入在题目中的。请先关联该数值。</translation>
    </message>
    <message>
        <source>The lowest value must not be greater than the highest.</source>
        <translation>最小值不能大于最大值。</translation>
    </message>
    <message>
        <source>The step must be positive, and at least a millionth of the range.</source>
        <translation>步长必须为正，且不小于范围的百万分之一。</translation>
    </message>
    <message numerus="yes">
        <source>this kind of part needs %n quantities.</source>
        <translation>
            <numerusform>这类小题需要 %n 个量。</numerusform>
        </translation>
    </message>
    <message>
        <source>a question can ask for at most %1 quantities.</source>
        <translation>一道题最多可以求 %1 个量。</translation>
    </message>
    <message>
        <source>a question can have only one multiple-choice part.</source>
        <translation>一道题只能有一个选择小题。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>矢量</translation>
    </message>
    <message>
        <source>Show that</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>画草图</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>文字说明</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The graph</source>
        <translation>函数图像</translation>
    </message>
    <message>
        <source>The times seem to be in microseconds.</source>
        <translation>时间的单位似乎是微秒。</translation>
    </message>
    <message>
        <source>Read as microseconds</source>
        <translation>按微秒读取</translation>
    </message>
    <message>
        <source>Make these corrections</source>
        <translation>应用这些修正</translation>
    </message>
    <message>
        <source>The positions may be in pixels. If so, give the size of one pixel as their unit.</source>
        <translation>位置的单位可能是像素。如果是，请以一个像素的实际长度作为单位。</translation>
    </message>
    <message>
        <source>Air resistance (drag) explains it: with drag and the expected g, the model fits the points better than any parabola.</source>
        <translation>原因是空气阻力：计入阻力并取 g 的预期值后，模型比任何抛物线都更符合这些点。</translation>
    </message>
    <message>
        <source>Air resistance (drag) may have slowed a light object.</source>
        <translation>空气阻力可能使较轻的物体减速。</translation>
    </message>
    <message>
        <source>Include air resistance</source>
        <translation>计入空气阻力</translation>
    </message>
    <message>
        <source>More than one cause fits the points.</source>
        <translation>不止一种原因与这些点相符。</translation>
    </message>
    <message>
        <source>g = %1 is below the expected %2.</source>
        <translation>g = %1，小于预期的 %2。</translation>
    </message>
    <message>
        <source>The length scale, the frame rate or the choice of columns may be wrong.</source>
        <translation>比例尺、帧率或所选的列可能有误。</translation>
    </message>
    <message>
        <source>The table has no column called %1. Choose what to plot.</source>
        <translation>表中没有名为 %1 的列。请选择作图的量。</translation>
    </message>
    <message>
        <source>Choose what to plot, and fit a line or a parabola.</source>
        <translation>请选择作图的量，再拟合直线或抛物线。</translation>
    </message>
    <message>
        <source>The range has too few different points for this fit.</source>
        <translation>此范围内不同的点太少，无法进行这种拟合。</translation>
    </message>
    <message>
        <source>To find g, write the coefficient a as a formula in g.</source>
        <translation>要求出 g，请把系数 a 写成含 g 的式子。</translation>
    </message>
    <message>
        <source>To find g, write the gradient as a formula in g.</source>
        <translation>要求出 g，请把斜率写成含 g 的式子。</translation>
    </message>
    <message>
        <source>No positive g gives this value. Check the sign.</source>
        <translation>任何正的 g 都得不到这个值。请检查正负号。</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Result number</source>
        <translation>结果编号</translation>
    </message>
    <message>
        <source>There is already a column called %1.</source>
        <translation>已有名为 %1 的列。</translation>
    </message>
    <message>
        <source>A table can have at most %1 calculated columns.</source>
        <translation>一个表最多可有 %1 个计算列。</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>it is not a movement of the camera.</source>
        <translation>它不是有效的相机运动。</translation>
    </message>
    <message>
        <source>these corners and lengths do not fit a rectangle that the camera could see.</source>
        <translation>这些角点和长度不符合相机能拍到的矩形。</translation>
    </message>
    <message>
        <source>This result is not reliable.</source>
        <translation>此结果不可靠。</translation>
    </message>
    <message>
        <source>it has more than %1 characters.</source>
        <translation>它超过了 %1 个字符。</translation>
    </message>
    <message>
        <source>the lab write-up</source>
        <translation>实验报告</translation>
    </message>
    <message>
        <source>The video may have been recorded at %1 frames per second.</source>
        <translation>此视频可能是以每秒 %1 帧拍摄的。</translation>
    </message>
    <message>
        <source>It has no measurements.</source>
        <translation>其中没有测量数据。</translation>
    </message>
    <message>
        <source>Its analysis gives no value of g.</source>
        <translation>其中的分析没有得出 g 的值。</translation>
    </message>
    <message>
        <source>What is wrong with this sketch?</source>
        <translation>这幅草图错在哪里？</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Wrong choice</source>
        <translation>选项错误</translation>
    </message>
    <message>
        <source>That is not the correct choice.</source>
        <translation>这不是正确选项。</translation>
    </message>
    <message>
        <source>Only one of two answers</source>
        <translation>两个答案只给出了一个</translation>
    </message>
    <message>
        <source>That is one of the two answers. Give both.</source>
        <translation>这是两个答案之一。请给出两个答案。</translation>
    </message>
    <message>
        <source>The formula to show, %1, is not true for this motion.</source>
        <translation>要证明的式子 %1 对此运动不成立。</translation>
    </message>
    <message>
        <source>The two components of a vector must have the same unit.</source>
        <translation>矢量的两个分量必须使用相同的单位。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the correct choice is fixed. Give the choice a condition, or type “always”, so that each student can have different numbers.</source>
        <translation>此幻灯片的数值不会变化，因为正确选项是固定的。请为该选项设置条件或输入“always”，使每位学生得到不同的数值。</translation>
    </message>
    <message>
        <source>“%1” does not vary, because the question seems to state it in another way. Link it first.</source>
        <translation>“%1”不会变化，因为题目似乎用另一种方式给出了它。请先关联它。</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>初位置</translation>
    </message>
    <message>
        <source>The result to show: %1</source>
        <translation>要证明的结果：%1</translation>
    </message>
    <message>
        <source>“%1” is not in the words, so it is still %2. Write it in, or change it under Numbers and versions.</source>
        <translation>题干中没有“%1”，所以它仍为 %2。请把它写入题干，或在“数值与版本”中修改。</translation>
    </message>
    <message>
        <source>%1 when %2 = %3 again</source>
        <translation>再次满足 %2 = %3 时的%1</translation>
    </message>
    <message>
        <source>Time spent above %1</source>
        <translation>位于 %1 以上的时间</translation>
    </message>
    <message>
        <source>its formulas have no saved values. Open it in a spreadsheet program, and save it again</source>
        <translation>其中的公式没有保存计算结果。请用电子表格程序打开并重新保存</translation>
    </message>
    <message>
        <source>Formulas with no saved values were skipped.</source>
        <translation>已跳过没有保存计算结果的公式。</translation>
    </message>
    <message>
        <source>The sheet “%1” was skipped: %2.</source>
        <translation>已跳过工作表“%1”：%2。</translation>
    </message>
    <message>
        <source>The rows are not in order of time, so each is taken to be one timed drop.</source>
        <translation>各行未按时间排序，因此每一行视为一次落体计时。</translation>
    </message>
    <message>
        <source>g is too small if the scale was nearer to the camera than the ball, or if the camera pointed up or down.</source>
        <translation>如果比例尺比球更靠近相机，或相机有俯仰，g 会偏小。</translation>
    </message>
    <message>
        <source>The camera may have pointed up or down, which you can correct with a rectangle of known size.</source>
        <translation>相机可能有俯仰，可以用已知尺寸的矩形来校正。</translation>
    </message>
    <message>
        <source>The file&apos;s times are uneven, but the points fit evenly spaced frames better.</source>
        <translation>文件中的时间间隔不均匀，但这些点更符合等间隔的帧。</translation>
    </message>
    <message numerus="yes">
        <source>%n uncertain points are left out until you accept them.</source>
        <translation>
            <numerusform>有 %n 个不确定的点，在你确认之前不参与计算。</numerusform>
        </translation>
    </message>
    <message>
        <source>The track may not be the ball&apos;s. Step through the orange points, and accept or correct them.</source>
        <translation>追踪到的可能不是球。请逐个查看橙色的点，确认或修正。</translation>
    </message>
    <message>
        <source>The flight has too few points to check the result.</source>
        <translation>飞行过程中的点太少，无法检验结果。</translation>
    </message>
    <message>
        <source>The points do not lie on one free flight. Check the track, and the first and last frames of the flight.</source>
        <translation>这些点不属于同一段抛体运动。请检查轨迹以及飞行的首帧和末帧。</translation>
    </message>
    <message>
        <source>The background has too little detail to show whether the camera moved. A movement of a few pixels would change g by several per cent.</source>
        <translation>背景细节太少，无法判断相机是否移动。几个像素的移动就会使 g 相差百分之几。</translation>
    </message>
    <message numerus="yes">
        <source>The camera moved by %n pixels. That movement has been removed.</source>
        <translation>
            <numerusform>相机移动了 %n 个像素。此移动已被消除。</numerusform>
        </translation>
    </message>
    <message>
        <source>The video has lost a frame before frame %1. The times allow for that.</source>
        <translation>视频在第 %1 帧之前丢失了一帧。时间已作相应修正。</translation>
    </message>
    <message>
        <source>This formula does not match this graph. Compare the axes and their units with an equation of motion, with g in m/s², and look for a pattern in the residuals.</source>
        <translation>这个式子与图像不符。请对照运动学公式检查两个坐标轴及其单位（g 以 m/s² 为单位），并观察残差是否有规律。</translation>
    </message>
    <message>
        <source>The formula in g does not match the graph.</source>
        <translation>含 g 的式子与图像不符。</translation>
    </message>
    <message>
        <source>The acceleration is %1° from the picture&apos;s vertical, so this may not be a free fall. If the camera was tilted, set its tilt under “Axes and time”.</source>
        <translation>加速度与画面的竖直方向相差 %1°，因此这可能不是抛体运动。如果相机是倾斜的，请在“坐标轴与时间”中设置倾角。</translation>
    </message>
    <message>
        <source>The web page is not the file arcwise.html of Arcwise %1.</source>
        <translation>该网页不是 Arcwise %1 的 arcwise.html 文件。</translation>
    </message>
    <message>
        <source>That page does not contain the program. Use arcwise.html, not index.html.</source>
        <translation>该页面不含程序。请使用 arcwise.html，而不是 index.html。</translation>
    </message>
    <message>
        <source>your sketches are too detailed to store, so erase some strokes</source>
        <translation>你的草图过于复杂，无法保存，请擦除一些笔画</translation>
    </message>
    <message>
        <source>The work that the learning platform kept for you is damaged, and cannot be read.</source>
        <translation>教学平台为你保存的作业已损坏，无法读取。</translation>
    </message>
    <message>
        <source>it is the homework&apos;s web page, which holds no answers. The student must choose Hand in</source>
        <translation>这是作业的网页本身，其中没有答案。学生必须选择“提交”</translation>
    </message>
    <message>
        <source>it contains a path that leaves its folder, “%1”</source>
        <translation>其中有一个路径超出了所在文件夹：“%1”</translation>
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
        <source>metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>metres per second</source>
        <translation>米每秒</translation>
    </message>
    <message>
        <source>metres per second squared</source>
        <translation>米每二次方秒</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>feet per second</source>
        <translation>英尺每秒</translation>
    </message>
    <message>
        <source>feet per second squared</source>
        <translation>英尺每二次方秒</translation>
    </message>
    <message>
        <source>kilograms</source>
        <translation>千克</translation>
    </message>
    <message>
        <source>newtons</source>
        <translation>牛顿</translation>
    </message>
    <message>
        <source>joules</source>
        <translation>焦耳</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>tangent</source>
        <comment>the function</comment>
        <translation>正切</translation>
    </message>
    <message>
        <source>the inverse sine of</source>
        <translation>反正弦</translation>
    </message>
    <message>
        <source>the inverse cosine of</source>
        <translation>反余弦</translation>
    </message>
    <message>
        <source>the inverse tangent of</source>
        <translation>反正切</translation>
    </message>
    <message>
        <source>the natural logarithm of</source>
        <translation>自然对数</translation>
    </message>
    <message>
        <source>the integral of</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>vector %1</source>
        <translation>矢量 %1</translation>
    </message>
    <message>
        <source>one half</source>
        <translation>二分之一</translation>
    </message>
    <message>
        <source>%1 by %2,</source>
        <extracomment>A derivative, as in &quot;d y by d x&quot;</extracomment>
        <translation>%1 比 %2，</translation>
    </message>
    <message>
        <source>%1 over %2,</source>
        <translation>%2 分之 %1，</translation>
    </message>
    <message>
        <source>%1 cubed</source>
        <translation>%1的立方</translation>
    </message>
    <message>
        <source>the square root of %1,</source>
        <translation>根号 %1，</translation>
    </message>
    <message>
        <source>This is equation %1</source>
        <translation>这是 %1 式</translation>
    </message>
    <message>
        <source>stays level</source>
        <translation>保持水平</translation>
    </message>
    <message>
        <source>goes straight up</source>
        <translation>竖直上升</translation>
    </message>
    <message>
        <source>goes straight down</source>
        <translation>竖直下降</translation>
    </message>
    <message>
        <source>rises less and less steeply</source>
        <translation>越来越平缓地上升</translation>
    </message>
    <message>
        <source>rises in a straight line</source>
        <translation>沿直线上升</translation>
    </message>
    <message>
        <source>rises more and more steeply</source>
        <translation>越来越陡地上升</translation>
    </message>
    <message>
        <source>falls less and less steeply</source>
        <translation>越来越平缓地下降</translation>
    </message>
    <message>
        <source>falls in a straight line</source>
        <translation>沿直线下降</translation>
    </message>
    <message>
        <source>falls more and more steeply</source>
        <translation>越来越陡地下降</translation>
    </message>
    <message>
        <source>%1 towards the left</source>
        <extracomment>%1 is such as &quot;falls in a straight line&quot;</extracomment>
        <translation>向左%1</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>从 %1 开始</translation>
    </message>
    <message>
        <source>%1 as far as %2</source>
        <extracomment>%1 is such as &quot;rises in a straight line&quot;, and %2 is a point</extracomment>
        <translation>%1，直到 %2</translation>
    </message>
    <message numerus="yes">
        <source>turns %n more times</source>
        <translation>
            <numerusform>再转向 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>; then </source>
        <extracomment>Between two clauses of a curve&apos;s description, such as &quot;stays level&quot; and &quot;goes straight down&quot;</extracomment>
        <translation>；然后</translation>
    </message>
    <message>
        <source>%1: it %2.</source>
        <extracomment>%1 names a curve, and %2 is a list such as &quot;starts at 0 m; then rises in a straight line&quot;</extracomment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3.</source>
        <translation>%1的范围是 %2 到 %3。</translation>
    </message>
    <message>
        <source>The motion starts at x = %1, y = %2.</source>
        <translation>运动从 x = %1，y = %2 处开始。</translation>
    </message>
    <message>
        <source>Its highest point is at x = %1, y = %2.</source>
        <translation>最高点在 x = %1，y = %2 处。</translation>
    </message>
    <message numerus="yes">
        <source>It bounces %n times.</source>
        <translation>
            <numerusform>反弹 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>It lands at x = %1, y = %2, after %3.</source>
        <translation>经过 %3，落在 x = %1，y = %2 处。</translation>
    </message>
    <message>
        <source>In three dimensions, the motion starts at %1, passes through %2 and ends at %3.</source>
        <translation>在三维空间中，运动从 %1 开始，经过 %2，在 %3 结束。</translation>
    </message>
    <message>
        <source>Horizontal distance: %1.</source>
        <translation>水平距离：%1。</translation>
    </message>
    <message>
        <source>Vertical distance: %1.</source>
        <translation>竖直距离：%1。</translation>
    </message>
    <message>
        <source>Distance: %1.</source>
        <translation>距离：%1。</translation>
    </message>
    <message>
        <source>up and to the right</source>
        <translation>向右上方</translation>
    </message>
    <message>
        <source>up and to the left</source>
        <translation>向左上方</translation>
    </message>
    <message>
        <source>down and to the left</source>
        <translation>向左下方</translation>
    </message>
    <message>
        <source>down and to the right</source>
        <translation>向右下方</translation>
    </message>
    <message>
        <source>An arrow pointing %1: %2.</source>
        <extracomment>%1 is a direction such as &quot;upwards&quot;, and %2 is the arrow&apos;s label</extracomment>
        <translation>%1的箭头：%2。</translation>
    </message>
    <message>
        <source>Angle: %1.</source>
        <translation>角度：%1。</translation>
    </message>
    <message>
        <source>The trajectory</source>
        <translation>轨迹</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n values from %2 to %3.</source>
        <translation>
            <numerusform>%1：%n 个值，范围是 %2 到 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>The other of two answers</source>
        <translation>答成了另一个答案</translation>
    </message>
    <message>
        <source>That is one of the two answers, but this part asks for the other.</source>
        <translation>这是两个答案之一，但本小题要求的是另一个。</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>大写%1</translation>
    </message>
    <message>
        <source>significant figures</source>
        <translation>位有效数字</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>Read aloud for the question mark in &quot;t = ?&quot;</extracomment>
        <translation>未知</translation>
    </message>
    <message>
        <source>Its first impact is at x = %1, y = %2.</source>
        <translation>第一次碰撞发生在 x = %1，y = %2 处。</translation>
    </message>
    <message>
        <source>The last impact is at x = %1, y = %2, after %3.</source>
        <translation>经过 %3，最后一次碰撞发生在 x = %1，y = %2 处。</translation>
    </message>
    <message>
        <source>Its next branch</source>
        <translation>下一支</translation>
    </message>
    <message>
        <source>It meets the x axis at: %1.</source>
        <translation>与 x 轴的交点：%1。</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>A wall or surface</source>
        <translation>墙或表面</translation>
    </message>
    <message>
        <source>rises, most steeply in the middle</source>
        <translation>上升，中间最陡</translation>
    </message>
    <message>
        <source>rises, least steeply in the middle</source>
        <translation>上升，中间最平缓</translation>
    </message>
    <message>
        <source>falls, most steeply in the middle</source>
        <translation>下降，中间最陡</translation>
    </message>
    <message>
        <source>falls, least steeply in the middle</source>
        <translation>下降，中间最平缓</translation>
    </message>
    <message>
        <source>ends where it began</source>
        <translation>回到起点</translation>
    </message>
    <message>
        <source>Your mark: %1.</source>
        <translation>你的标记：%1。</translation>
    </message>
    <message>
        <source>Your sketch</source>
        <translation>你的草图</translation>
    </message>
    <message>
        <source>from the sliders</source>
        <extracomment>Written beside the curve that the sliders make, where there is also a fitted one</extracomment>
        <translation>按滑块的数值</translation>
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
        <source>%1: “%2” is not a whole number from 0 to 2147483647.</source>
        <translation>%1：“%2”不是 0 到 2147483647 之间的整数。</translation>
    </message>
    <message>
        <source>size: write it as WIDTHxHEIGHT in pixels, such as 1600x1000.</source>
        <translation>size：请写成“宽x高”（像素），如 1600x1000。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>无法打开“%1”：%2</translation>
    </message>
    <message>
        <source>What to draw (default: charts)</source>
        <translation>绘制的内容（默认：charts）</translation>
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
        <source>The model to fit</source>
        <translation>用于拟合的模型</translation>
    </message>
    <message>
        <source>The unit of the positions, or the size of one pixel</source>
        <translation>位置的单位，或一个像素对应的长度</translation>
    </message>
    <message>
        <source>Results:</source>
        <translation>结果：</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>“%1”不符合 NAME=VALUE 的格式。</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>The motion never has %1.</source>
        <translation>运动过程中没有出现 %1。</translation>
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
        <translation>through：请把点写成 X,Y，小数点用“.”，如 10,2.44。</translation>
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
        <source>Plain text, LaTeX for amsmath, or MathML</source>
        <translation>纯文本、LaTeX（amsmath）或 MathML</translation>
    </message>
    <message>
        <source>A title above the figure</source>
        <translation>图上方的标题</translation>
    </message>
    <message>
        <source>Give the formula with --claim.</source>
        <translation>请用 --claim 给出公式。</translation>
    </message>
    <message>
        <source>Up to three unknown parameters</source>
        <translation>未知参数，最多三个</translation>
    </message>
    <message>
        <source>%1: give pairs of numbers with decimal points, such as 10,2.44.</source>
        <translation>%1：请给出成对的数，小数点用“.”，如 10,2.44。</translation>
    </message>
    <message>
        <source>seen-from: the speed must be at most 10⁸ m/s.</source>
        <translation>seen-from：速率不能超过 10⁸ m/s。</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>count: fire at least one shot.</source>
        <translation>count：至少要发射一次。</translation>
    </message>
    <message>
        <source>A parameter&apos;s standard deviation; may be repeated</source>
        <translation>某参数的标准差；可重复使用</translation>
    </message>
    <message>
        <source>The result to measure</source>
        <translation>要测量的结果</translation>
    </message>
    <message>
        <source>None of the files could be marked.</source>
        <translation>没有可以批改的文件。</translation>
    </message>
    <message>
        <source>--from must not be later than --to.</source>
        <translation>--from 不能晚于 --to。</translation>
    </message>
    <message>
        <source>Reverse an axis; may be repeated</source>
        <translation>使坐标轴反向；可重复使用</translation>
    </message>
    <message>
        <source>Write the table to a .csv or .xlsx file</source>
        <translation>把数据表写入 .csv 或 .xlsx 文件</translation>
    </message>
    <message>
        <source>at: give one point, as X,Y.</source>
        <translation>at：请给出一个点，格式为 X,Y。</translation>
    </message>
    <message>
        <source>The table would replace the video. Choose another name.</source>
        <translation>数据表会覆盖视频。请另取一个名称。</translation>
    </message>
    <message>
        <source>“%1” is not of the form %2.</source>
        <translation>“%1”不符合 %2 的格式。</translation>
    </message>
    <message>
        <source>“%1”: the homework has slides 1 to %2.</source>
        <translation>“%1”：此作业只有第 1 到 %2 张幻灯片。</translation>
    </message>
    <message>
        <source>“%1”: the number of parts on that slide is %2.</source>
        <translation>“%1”：该幻灯片共有 %2 个小题。</translation>
    </message>
    <message>
        <source>“%1”: the number of choices on that slide is %2.</source>
        <translation>“%1”：该幻灯片共有 %2 个选项。</translation>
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
        <source>Give either --pupil, or --variant and --seed.</source>
        <translation>请给出 --pupil，或者 --variant 和 --seed，不能同时使用。</translation>
    </message>
    <message>
        <source>Also write every shot to a .csv or .xlsx file</source>
        <translation>同时把每次发射写入 .csv 或 .xlsx 文件</translation>
    </message>
    <message>
        <source>Check a formula against a model</source>
        <translation>用模型检验一个公式</translation>
    </message>
    <message>
        <source>The equation to check, in the model&apos;s symbols</source>
        <translation>要检验的等式，使用模型中的符号</translation>
    </message>
    <message>
        <source>Open the window, with a lesson, a video or a table</source>
        <translation>打开窗口，可同时打开课程、视频或数据表</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of projectile motion.</source>
        <translation>Arcwise 用于讲授抛体运动中的数学。</translation>
    </message>
    <message>
        <source>Run any command with --help to see its options and examples.</source>
        <translation>在任一命令后加 --help 可查看其选项和示例。</translation>
    </message>
    <message>
        <source>Print JSON, at full precision</source>
        <translation>以 JSON 输出，保留全部精度</translation>
    </message>
    <message>
        <source>Give the output file with -o FILE.</source>
        <translation>请用 -o FILE 指定输出文件。</translation>
    </message>
    <message>
        <source>“%1” is an input to this command. Choose another name for the output.</source>
        <translation>“%1”是此命令的输入文件。请为输出另取一个名称。</translation>
    </message>
    <message>
        <source>Give the unknown parameter with --find.</source>
        <translation>请用 --find 指定未知参数。</translation>
    </message>
    <message>
        <source>Show each step&apos;s result, or every line with its reason</source>
        <translation>只显示每步的结果，或显示每一行及其依据</translation>
    </message>
    <message>
        <source>Derive from areas under graphs, or by integration</source>
        <translation>用图像的面积推导，或用积分推导</translation>
    </message>
    <message>
        <source>Use exact values at special angles</source>
        <translation>特殊角使用精确值</translation>
    </message>
    <message>
        <source>Standard, vertex and factored forms</source>
        <translation>抛物线的一般式、顶点式和交点式</translation>
    </message>
    <message>
        <source>Show only the steps that lead to this result</source>
        <translation>只显示求此结果所需的步骤</translation>
    </message>
    <message>
        <source>Print the derivation with the given values</source>
        <translation>输出代入给定数值的推导过程</translation>
    </message>
    <message>
        <source>A lesson has its own values, so NAME=VALUE cannot be used with it.</source>
        <translation>课程自带数值，不能再使用 NAME=VALUE。</translation>
    </message>
    <message>
        <source>slide: the number must be from 1 to %1.</source>
        <translation>slide：序号须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>scenery: “%1” is available only for a projectile.</source>
        <translation>scenery：“%1”只适用于抛体。</translation>
    </message>
    <message>
        <source>The output file: %1</source>
        <translation>输出文件：%1</translation>
    </message>
    <message>
        <source>The size in pixels</source>
        <translation>尺寸（像素）</translation>
    </message>
    <message>
        <source>The printed resolution in dots per inch (default: 200)</source>
        <translation>打印分辨率，每英寸点数（默认：200）</translation>
    </message>
    <message>
        <source>The colour theme</source>
        <translation>配色主题</translation>
    </message>
    <message>
        <source>The background: the slide&apos;s own, graph paper, or a name such as cliff (default: own, or paper with the print theme)</source>
        <translation>背景：幻灯片自带的、坐标纸，或 cliff 等名称（默认：own；print 主题下为 paper）</translation>
    </message>
    <message>
        <source>Show the slide&apos;s video behind the trajectory</source>
        <translation>以幻灯片的视频作为轨迹的背景</translation>
    </message>
    <message>
        <source>Hide every answer, leaving blank axes to sketch on</source>
        <translation>隐藏所有答案，留下可供作图的空白坐标系</translation>
    </message>
    <message>
        <source>Show everything that the lesson hides at first</source>
        <translation>显示课程起初隐藏的全部内容</translation>
    </message>
    <message>
        <source>Export only this slide, counting from 1</source>
        <translation>只导出这一张幻灯片（从 1 开始计数）</translation>
    </message>
    <message>
        <source>List the given values</source>
        <translation>列出已知量</translation>
    </message>
    <message>
        <source>List the equations of the curves</source>
        <translation>列出各曲线的方程</translation>
    </message>
    <message>
        <source>Show the view from the ground beside the observer&apos;s view</source>
        <translation>并排显示地面参考系和观察者参考系</translation>
    </message>
    <message>
        <source>it contains %1 trials (%2). Choose one with --run, or choose the columns with --columns</source>
        <translation>其中有 %1 次实验（%2）。请用 --run 选择一次，或用 --columns 指定各列</translation>
    </message>
    <message>
        <source>run: the number must be from 1 to %1.</source>
        <translation>run：序号须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>These values were given but are not used in the fit: %1. To hold a fitted parameter constant, use --fix.</source>
        <translation>拟合没有用到这些给定值：%1。要固定某个拟合参数，请使用 --fix。</translation>
    </message>
    <message>
        <source>Give a file of measurements.</source>
        <translation>请给出测量数据文件。</translation>
    </message>
    <message>
        <source>Only two-dimensional equations with at least one parameter can be fitted.</source>
        <translation>只能拟合至少含有一个参数的平面运动方程。</translation>
    </message>
    <message>
        <source>Fit a model to measured positions</source>
        <translation>用模型拟合测得的位置</translation>
    </message>
    <message>
        <source>Hold a parameter constant at its given value; may be repeated</source>
        <translation>把参数固定为给定值；可重复使用</translation>
    </message>
    <message>
        <source>The contents of the columns, in order; - skips a column</source>
        <translation>按顺序给出各列的含义；- 表示跳过一列</translation>
    </message>
    <message>
        <source>The unit of the times, or the duration of one frame</source>
        <translation>时间的单位，或一帧的时长</translation>
    </message>
    <message>
        <source>The first time to include, as written in the file</source>
        <translation>起始时刻（按文件中的数值）</translation>
    </message>
    <message>
        <source>The last time to include</source>
        <translation>结束时刻</translation>
    </message>
    <message>
        <source>The trial, sheet or track to use, counting from 1</source>
        <translation>使用第几次实验、第几个工作表或轨迹（从 1 开始计数）</translation>
    </message>
    <message>
        <source>The decimal mark, if the file is ambiguous</source>
        <translation>小数点符号（文件有歧义时使用）</translation>
    </message>
    <message>
        <source>The encoding of a text file, if its headings are misread</source>
        <translation>文本文件的编码（表头乱码时使用）</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom accepts at most %2. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>此链接有 %1 个字符，而 Google Classroom 最多接受 %2 个。把课程存为网页所在文件夹中的文件，可得到短链接。</translation>
    </message>
    <message>
        <source>That is a teacher&apos;s lesson. Give the students&apos; copy, which `arcwise assign` writes.</source>
        <translation>这是教师的课程。请给出由 `arcwise assign` 生成的学生版。</translation>
    </message>
    <message>
        <source>Give from 1 to %1 hand-in files, or the folder that contains them.</source>
        <translation>请给出 1 到 %1 个学生作业文件，或它们所在的文件夹。</translation>
    </message>
    <message>
        <source>Give exactly one lesson file.</source>
        <translation>请给出一个课程文件。</translation>
    </message>
    <message>
        <source>“%1” is the name of a hand-in. Give the marks a name that ends in .csv or .xlsx.</source>
        <translation>“%1”是学生作业的文件名。成绩表的名称应以 .csv 或 .xlsx 结尾。</translation>
    </message>
    <message>
        <source>Students&apos; copy</source>
        <translation>学生版</translation>
    </message>
    <message>
        <source>Print a link that opens the lesson in the web page</source>
        <translation>输出可在网页版中打开课程的链接</translation>
    </message>
    <message>
        <source>Address of your school&apos;s Arcwise page</source>
        <translation>学校的 Arcwise 网页地址</translation>
    </message>
    <message>
        <source>Write a hand-in from answers that a student gave on paper</source>
        <translation>根据学生的纸面答案生成作业文件</translation>
    </message>
    <message>
        <source>The student&apos;s name, which determines the numbers in the questions</source>
        <translation>学生姓名，决定题目中的数据</translation>
    </message>
    <message>
        <source>An answer exactly as written; slides and parts count from 1</source>
        <translation>学生写下的答案；幻灯片和小题均从 1 开始计数</translation>
    </message>
    <message>
        <source>The choice in a multiple-choice question, counting from 1</source>
        <translation>选择题所选的选项（从 1 开始计数）</translation>
    </message>
    <message>
        <source>The hand-in file to write</source>
        <translation>要生成的作业文件</translation>
    </message>
    <message>
        <source>Mark the homework that was handed in</source>
        <translation>批改学生提交的作业</translation>
    </message>
    <message>
        <source>The table of marks, as CSV or .xlsx</source>
        <translation>成绩表（CSV 或 .xlsx）</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>可代替 %1</translation>
    </message>
    <message>
        <source>Parameters, with their defaults and allowed values:</source>
        <translation>参数及其默认值和取值范围：</translation>
    </message>
    <message>
        <source>Quantities that vary with time (channels):</source>
        <translation>随时间变化的量（channels）：</translation>
    </message>
    <message>
        <source>List the models with their parameters, channels and results</source>
        <translation>列出各模型及其参数、变量和结果</translation>
    </message>
    <message>
        <source>seen-from: an observer is available only for a projectile.</source>
        <translation>seen-from：只有抛体模型可以设置观察者。</translation>
    </message>
    <message>
        <source>seen-from: there is no such body. To add it, give it a value such as %1=0.</source>
        <translation>seen-from：没有这个物体。可给它赋值来添加，如 %1=0。</translation>
    </message>
    <message>
        <source>A solid surface through these points; may be repeated</source>
        <translation>经过这些点的固体表面；可重复使用</translation>
    </message>
    <message>
        <source>Use the frame of reference of an observer with this velocity, or of another body</source>
        <translation>以具有此速度的观察者或另一物体为参考系</translation>
    </message>
    <message>
        <source>Give a model: %1.</source>
        <translation>请给出模型：%1。</translation>
    </message>
    <message>
        <source>variant: the number must be from 1 to %1.</source>
        <translation>variant：序号须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>List a lesson&apos;s questions and answers</source>
        <translation>列出课程的题目和答案</translation>
    </message>
    <message>
        <source>Use the numbers of this version of the worksheet, counting from 1</source>
        <translation>使用练习卷这一版的数据（从 1 开始计数）</translation>
    </message>
    <message>
        <source>Use this student&apos;s homework numbers</source>
        <translation>使用这名学生作业中的数据</translation>
    </message>
    <message>
        <source>%1 changes during the motion, so give a time or a point: “%2 at t=1”.</source>
        <translation>%1 在运动中会变化，请指明时刻或位置：“%2 at t=1”。</translation>
    </message>
    <message>
        <source>A point that the trajectory passes through; may be repeated</source>
        <translation>轨迹经过的点；可重复使用</translation>
    </message>
    <message>
        <source>A result or an unknown to maximise</source>
        <translation>要取最大值的结果或未知量</translation>
    </message>
    <message>
        <source>A result or an unknown to minimise</source>
        <translation>要取最小值的结果或未知量</translation>
    </message>
    <message>
        <source>Print the results, or solve for unknown parameters</source>
        <translation>输出结果，或求解未知参数</translation>
    </message>
    <message>
        <source>Also print all values at each time when this holds</source>
        <translation>同时输出满足此条件的各时刻的所有量</translation>
    </message>
    <message>
        <source>Give the parameters that vary with --vary, and the result to measure with --result.</source>
        <translation>请用 --vary 给出变化的参数，用 --result 给出要测量的结果。</translation>
    </message>
    <message>
        <source>None of the shots has a value for %1.</source>
        <translation>所有发射都没有结果 %1。</translation>
    </message>
    <message>
        <source>Fire many shots with random errors</source>
        <translation>加入随机误差多次发射</translation>
    </message>
    <message>
        <source>The number of shots, up to ten million (default: 10000)</source>
        <translation>发射次数，最多一千万（默认：10000）</translation>
    </message>
    <message>
        <source>The position of the target</source>
        <translation>目标的位置</translation>
    </message>
    <message>
        <source>The distance from the target that counts as a hit</source>
        <translation>距目标多近算作命中</translation>
    </message>
    <message>
        <source>Print a table of the motion as CSV</source>
        <translation>以 CSV 输出运动数据表</translation>
    </message>
    <message>
        <source>The time step between rows</source>
        <translation>相邻两行的时间间隔</translation>
    </message>
    <message>
        <source>Give one video, and the ball&apos;s position with --start FRAME --at X,Y.</source>
        <translation>请给出一个视频，并用 --start FRAME --at X,Y 指明球的位置。</translation>
    </message>
    <message>
        <source>fps: the frame rate must be from 0.001 to 1000000.</source>
        <translation>fps：帧率须在 0.001 到 1000000 之间。</translation>
    </message>
    <message>
        <source>scale: give two different pixels and the real distance between them, such as 40,300,40,100,1m.</source>
        <translation>scale：请给出两个不同的像素及其实际距离，如 40,300,40,100,1m。</translation>
    </message>
    <message>
        <source>Track a ball through a video</source>
        <translation>在视频中追踪球</translation>
    </message>
    <message>
        <source>The frame in which the ball&apos;s position is given, counting from 0</source>
        <translation>给出球位置的那一帧（从 0 开始计数）</translation>
    </message>
    <message>
        <source>The ball&apos;s position in pixels, with y measured down from the top</source>
        <translation>球的位置（像素），y 从上往下计</translation>
    </message>
    <message>
        <source>The ball&apos;s radius in pixels (default: measured from the frame)</source>
        <translation>球的半径（像素；默认：从画面测出）</translation>
    </message>
    <message>
        <source>The last frame (default: until the ball leaves or comes to rest)</source>
        <translation>最后一帧（默认：直到球离开画面或静止）</translation>
    </message>
    <message>
        <source>Also track backwards from the start frame</source>
        <translation>同时从起始帧向前回溯</translation>
    </message>
    <message>
        <source>Two pixels and the real distance between them</source>
        <translation>两个像素及其实际距离</translation>
    </message>
    <message>
        <source>Frames per second (default: the file&apos;s frame rate)</source>
        <translation>每秒帧数（默认：文件的帧率）</translation>
    </message>
    <message>
        <source>Write a lesson&apos;s worksheet and its answer key</source>
        <translation>生成课程的练习卷和参考答案</translation>
    </message>
    <message>
        <source>The number of versions with different numbers, up to 40</source>
        <translation>不同数据的版本数，最多 40</translation>
    </message>
    <message>
        <source>There is no display on which to open the window. Run arcwise --help for the commands that work without one.</source>
        <translation>没有可用于打开窗口的显示器。运行 arcwise --help 可查看不需要显示器的命令。</translation>
    </message>
    <message>
        <source>A worked solution needs a question. Give --result or --find.</source>
        <translation>解题过程需要有问题。请给出 --result 或 --find。</translation>
    </message>
    <message>
        <source>Use this course&apos;s letters and equations</source>
        <translation>采用该课程体系的字母和公式</translation>
    </message>
    <message>
        <source>The form of the equations in a worked solution</source>
        <translation>解题过程中公式的形式</translation>
    </message>
    <message>
        <source>The standard results that a worked solution may quote</source>
        <translation>解题过程中可以直接引用的结论</translation>
    </message>
    <message>
        <source>Print a worked solution for each --result, or for --find</source>
        <translation>对每个 --result 或对 --find 输出解题过程</translation>
    </message>
    <message>
        <source>The symbols for the initial speed and angle</source>
        <translation>表示初速度和抛射角的符号</translation>
    </message>
    <message>
        <source>The same seed always gives the same numbers</source>
        <translation>相同的种子总是得到相同的数据</translation>
    </message>
    <message>
        <source>--%1 cannot be used with a slide deck.</source>
        <translation>导出演示文稿时不能使用 --%1。</translation>
    </message>
    <message>
        <source>Export a picture, an animation or a slide deck</source>
        <translation>导出图片、动画或演示文稿</translation>
    </message>
    <message>
        <source>The charts to draw: channels against t, Y:X, or energy_bars</source>
        <translation>要绘制的图像：随 t 变化的量、Y:X 或 energy_bars</translation>
    </message>
    <message>
        <source>The printed size, the resolution and the text size for a destination</source>
        <translation>按用途设定打印尺寸、分辨率和字号</translation>
    </message>
    <message>
        <source>The printed size of the tick labels. Other text is in proportion</source>
        <translation>刻度标签的打印字号，其他文字按比例缩放</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>%1: no chart has “%2” on an axis. Add one with --charts.</source>
        <translation>%1：没有以“%2”为坐标轴的图像。请用 --charts 添加。</translation>
    </message>
    <message>
        <source>compare: give one parameter and its values, such as angle=30,45,60.</source>
        <translation>compare：请给出一个参数及其数值，例如 angle=30,45,60。</translation>
    </message>
    <message>
        <source>Draw one run for each value of a parameter</source>
        <translation>为参数的每个数值各画一条轨迹</translation>
    </message>
    <message>
        <source>The range, and optionally the step, of every axis that shows a channel or t</source>
        <translation>显示某个量或 t 的各坐标轴的范围，可附带刻度间隔</translation>
    </message>
    <message>
        <source>The title of every axis that shows a channel or t</source>
        <translation>显示某个量或 t 的各坐标轴的标题</translation>
    </message>
    <message>
        <source>The grid (default: major)</source>
        <translation>网格（默认：major）</translation>
    </message>
    <message>
        <source>%1: put the name of a channel and = first, such as y=…</source>
        <translation>%1：请先写出量的名称和 =，例如 y=…</translation>
    </message>
    <message>
        <source>view: a slide deck takes charts, stage or stage+charts.</source>
        <translation>view：演示文稿只能使用 charts、stage 或 stage+charts。</translation>
    </message>
    <message>
        <source>time: it must not be negative.</source>
        <translation>time：不能为负。</translation>
    </message>
    <message>
        <source>The moment to show, with its cursor (default: the end of the motion)</source>
        <translation>要显示的时刻及其光标（默认：运动结束时）</translation>
    </message>
    <message>
        <source>Write the range as LOW..HIGH, such as 0..30.</source>
        <translation>请把范围写成 LOW..HIGH，例如 0..30。</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>根</translation>
    </message>
    <message>
        <source>turning points</source>
        <translation>极值点</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>intersections</source>
        <translation>交点</translation>
    </message>
    <message>
        <source>Graph functions, and print their roots, turning points and intersections</source>
        <translation>画出函数图像，并输出根、极值点和交点</translation>
    </message>
    <message>
        <source>Where to start looking for the points of a function that is not a polynomial</source>
        <translation>对于非多项式函数，从哪里开始查找各点</translation>
    </message>
    <message>
        <source>Where to stop looking for them</source>
        <translation>查找到哪里为止</translation>
    </message>
    <message>
        <source>An equation for the model custom or graph; may be repeated</source>
        <translation>模型 custom 或 graph 的方程；可重复使用</translation>
    </message>
    <message>
        <source>Only the models custom and graph accept --equation.</source>
        <translation>只有模型 custom 和 graph 接受 --equation。</translation>
    </message>
    <message>
        <source>A wall at this position and of this height, which adds the result clearance</source>
        <translation>在此位置、具有此高度的墙，会增加结果 clearance</translation>
    </message>
    <message>
        <source>wall: a wall is available only for a projectile.</source>
        <translation>wall：只有抛体可以有墙。</translation>
    </message>
    <message>
        <source>wall: the height cannot be negative, and neither number can exceed 10⁹ m.</source>
        <translation>wall：高度不能为负，两个数都不能超过 10⁹ m。</translation>
    </message>
    <message>
        <source>%1 is a parameter, so write “%2” without --given.</source>
        <translation>%1 是参数，所以请直接写“%2”，不要加 --given。</translation>
    </message>
    <message>
        <source>The ball never reaches the wall, so there is no clearance.</source>
        <translation>球到不了墙，所以没有越墙高度。</translation>
    </message>
    <message>
        <source>The clearance needs a wall: give --wall X,HEIGHT.</source>
        <translation>越墙高度需要一堵墙：请给出 --wall X,HEIGHT。</translation>
    </message>
    <message>
        <source>A known result, a relation such as b_speed=speed, or a value at a given time or point such as “y=5 at t=1”; may be repeated</source>
        <translation>已知的结果、关系式（如 b_speed=speed），或给定时刻或位置的值（如“y=5 at t=1”）；可重复使用</translation>
    </message>
    <message>
        <source>“%1”: that part is not answered by typing. Give a choice with --choice, and mark a sketch in the table of marks.</source>
        <translation>“%1”：该小题不能用文字作答。选项请用 --choice 给出，草图请在成绩表中评分。</translation>
    </message>
    <message>
        <source>“%1”: the name must end in .pdf, .docx or .zip.</source>
        <translation>“%1”：文件名必须以 .pdf、.docx 或 .zip 结尾。</translation>
    </message>
    <message>
        <source>The students&apos; feedback sheets, as one PDF or .docx, or as a zip file with a PDF for each</source>
        <translation>学生的反馈单：一个 PDF 或 .docx 文件，或每人一个 PDF 的 zip 文件</translation>
    </message>
    <message>
        <source>%1: the number must be from 1 to %2.</source>
        <translation>%1：数值必须在 1 到 %2 之间。</translation>
    </message>
    <message>
        <source>topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Write a lesson of new practice questions</source>
        <translation>生成一份由新练习题组成的课程</translation>
    </message>
    <message>
        <source>The level, from 1 to 3</source>
        <translation>难度，从 1 到 3</translation>
    </message>
    <message>
        <source>The number of questions</source>
        <translation>题目数量</translation>
    </message>
    <message>
        <source>The lesson file to write</source>
        <translation>要写入的课程文件</translation>
    </message>
    <message>
        <source>The worksheet, as PDF or .docx</source>
        <translation>练习卷，PDF 或 .docx 格式</translation>
    </message>
    <message>
        <source>The mark scheme, as PDF or .docx</source>
        <translation>评分标准，PDF 或 .docx 格式</translation>
    </message>
    <message>
        <source>Leave no room for working</source>
        <translation>不留解题空间</translation>
    </message>
    <message>
        <source>The strobe picture is left out. %1</source>
        <translation>已省略频闪照片。%1</translation>
    </message>
    <message>
        <source>Write the lab report of a lesson&apos;s measurements</source>
        <translation>根据课程中的测量数据生成实验报告</translation>
    </message>
    <message>
        <source>The report, as PDF or .docx</source>
        <translation>报告文件，PDF 或 .docx</translation>
    </message>
    <message>
        <source>The camera stood still, although the background is too plain to show it</source>
        <translation>相机保持静止，只是背景过于单一，无法判断</translation>
    </message>
    <message>
        <source>--%1 does not apply to --format %2.</source>
        <translation>--%1 不适用于 --format %2。</translation>
    </message>
    <message>
        <source>You can also name the file with --page-file.</source>
        <translation>也可以用 --page-file 指定该文件。</translation>
    </message>
    <message>
        <source>Write a homework or a lesson for students, or for a learning platform</source>
        <translation>为学生或教学平台生成作业或课程</translation>
    </message>
    <message>
        <source>lesson (the default), html, scorm, moodle, or qti for Canvas</source>
        <translation>lesson（默认）、html、scorm、moodle，或用于 Canvas 的 qti</translation>
    </message>
    <message>
        <source>The number of versions of each question, for moodle and qti</source>
        <translation>每道题的版本数，用于 moodle 和 qti</translation>
    </message>
    <message>
        <source>A lesson to explore instead of homework, for lesson and html</source>
        <translation>生成供探究的课程而不是作业，用于 lesson 和 html</translation>
    </message>
    <message>
        <source>The web page arcwise.html, if this installation has none</source>
        <translation>网页 arcwise.html（当本机安装中没有时）</translation>
    </message>
</context>
<context>
    <name>FunctionWords</name>
    <message>
        <source>sin</source>
        <translation>-</translation>
    </message>
    <message>
        <source>arcsin</source>
        <translation>-</translation>
    </message>
    <message>
        <source>arctan</source>
        <translation>-</translation>
    </message>
    <message>
        <source>sinh</source>
        <translation>-</translation>
    </message>
    <message>
        <source>cot</source>
        <translation>-</translation>
    </message>
    <message>
        <source>cos</source>
        <translation>-</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>-</translation>
    </message>
    <message>
        <source>sqrt</source>
        <translation>-</translation>
    </message>
    <message>
        <source>arccos</source>
        <translation>-</translation>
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
        <translation>哪个球先落地？</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>自由下落</translation>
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
        <source>The skydiver</source>
        <translation>跳伞运动员</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>牛顿大炮</translation>
    </message>
    <message>
        <source>Shooting uphill</source>
        <translation>向高处射箭</translation>
    </message>
    <message>
        <source>Due east?</source>
        <translation>向正东飞吗？</translation>
    </message>
    <message>
        <source>Across the Pacific</source>
        <translation>横跨太平洋</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>模拟数据</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>自由下落的球</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>同时落地</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>$g$, downwards</source>
        <translation>$g$，竖直向下</translation>
    </message>
    <message>
        <source>Forwards</source>
        <translation>水平向前</translation>
    </message>
    <message>
        <source>After each reveal, drag along a chart and compare the two readings.</source>
        <translation>每次揭晓后，沿图像拖动光标，比较两个读数。</translation>
    </message>
    <message>
        <source>Behind the passenger</source>
        <translation>乘客后方</translation>
    </message>
    <message>
        <source>What does the passenger see?</source>
        <translation>乘客看到了什么？</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>向后</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>竖直向下</translation>
    </message>
    <message>
        <source>Thrown upwards</source>
        <translation>斜向上抛出</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>在月球上</translation>
    </message>
    <message>
        <source>On the Earth</source>
        <translation>在地球上</translation>
    </message>
    <message>
        <source>How the range depends on the launch angle.</source>
        <translation>射程如何随抛射角变化。</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>更近</translation>
    </message>
    <message>
        <source>Behind the thrower</source>
        <translation>在抛球者身后</translation>
    </message>
    <message>
        <source>Hitting a target</source>
        <translation>命中目标</translation>
    </message>
    <message>
        <source>A faster shot misses by less, but it always misses.</source>
        <translation>初速度越大，偏差越小，但总是打不中。</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>罚球</translation>
    </message>
    <message>
        <source>The monkey and the banana</source>
        <translation>猴子和香蕉</translation>
    </message>
    <message>
        <source>You must aim below a falling target.</source>
        <translation>要命中下落的目标，应瞄准它的下方。</translation>
    </message>
    <message>
        <source>Where does the banana go?</source>
        <translation>香蕉会飞到哪里？</translation>
    </message>
    <message>
        <source>Do they collide?</source>
        <translation>两球会相碰吗？</translation>
    </message>
    <message>
        <source>No, they miss</source>
        <translation>不会相碰</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>反弹的球</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>回到原来的高度</translation>
    </message>
    <message>
        <source>Measuring g</source>
        <translation>测量重力加速度</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>A smaller parabola</source>
        <translation>较小的抛物线</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>下旋</translation>
    </message>
    <message>
        <source>Pause in mid-flight, and look at the three forces.</source>
        <translation>在飞行途中暂停，观察三个力。</translation>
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
        <source>Topspin</source>
        <translation>上旋</translation>
    </message>
    <message>
        <source>Compare with the class’s own shots from a spring launcher.</source>
        <translation>与学生用弹簧发射器得到的实验结果比较。</translation>
    </message>
    <message>
        <source>Near 15°</source>
        <translation>15° 附近</translation>
    </message>
    <message>
        <source>Near 45°</source>
        <translation>45° 附近</translation>
    </message>
    <message>
        <source>By 2%</source>
        <translation>2%</translation>
    </message>
    <message>
        <source>By 4%</source>
        <translation>4%</translation>
    </message>
    <message>
        <source>The letters in a formula are only labels.</source>
        <translation>公式中的字母只是记号。</translation>
    </message>
    <message>
        <source>A sine and a cosine</source>
        <translation>正弦和余弦</translation>
    </message>
    <message>
        <source>There is no gravity in orbit.</source>
        <translation>轨道上没有引力。</translation>
    </message>
    <message>
        <source>No, it is weightless</source>
        <translation>不受，它处于失重状态</translation>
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
        <source>South of east</source>
        <translation>东偏南</translation>
    </message>
    <message>
        <source>The same as on level ground</source>
        <translation>与从地面抛出时相同</translation>
    </message>
    <message>
        <source>Independence of horizontal and vertical motion</source>
        <translation>水平运动与竖直运动的独立性</translation>
    </message>
    <message>
        <source>One ball is dropped as another is launched horizontally.</source>
        <translation>一个球自由下落，另一个球同时水平抛出。</translation>
    </message>
    <message>
        <source>Treat the horizontal and vertical motions of a projectile separately.</source>
        <translation>把抛体运动分解为水平方向和竖直方向的两个分运动。</translation>
    </message>
    <message>
        <source>A horizontal velocity keeps an object in the air for longer.</source>
        <translation>水平速度越大，物体在空中的时间越长。</translation>
    </message>
    <message>
        <source>Begin by flicking one coin off a desk as another drops, and ask the class to listen. Take a show of hands on each question before and after a minute&apos;s discussion in pairs.</source>
        <translation>先在桌边弹出一枚硬币，同时让另一枚落下，请学生听落地的声音。每道题在同桌讨论一分钟的前后各举手表决一次。</translation>
    </message>
    <message>
        <source>One ball is dropped from a height of {height}. At the same instant, another is launched horizontally from the same point at {speed}. Which lands first? Find the time of flight.</source>
        <translation>一个球从 {height} 高处自由下落，同时另一个球从同一点以 {speed} 水平抛出。哪个球先落地？求飞行时间。</translation>
    </message>
    <message>
        <source>They land together, after {flight_time}. The horizontal velocity does not affect the vertical motion.</source>
        <translation>两球经过 {flight_time} 同时落地。水平速度不影响竖直方向的运动。</translation>
    </message>
    <message>
        <source>Play it slowly: the two balls are at the same height in every strobe image.</source>
        <translation>慢速播放：每次闪光时两球都在同一高度。</translation>
    </message>
    <message>
        <source>Its path is shorter, but the launched ball moves faster. Both have the same vertical motion.</source>
        <translation>它的路程较短，但抛出的球速率更大。两球在竖直方向的运动完全相同。</translation>
    </message>
    <message>
        <source>The launched ball</source>
        <translation>水平抛出的球</translation>
    </message>
    <message>
        <source>Its initial velocity is horizontal, so it has no effect on the vertical motion.</source>
        <translation>它的初速度沿水平方向，对竖直方向的运动没有影响。</translation>
    </message>
    <message>
        <source>What shape is the trajectory?</source>
        <translation>轨迹是什么形状？</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}. Which trajectory does it follow? Find how far from the table it lands.</source>
        <translation>一颗弹珠以 {speed} 从高 {height} 的桌面边缘滚出。它沿哪条轨迹运动？求落点到桌边的水平距离。</translation>
    </message>
    <message>
        <source>The trajectory curves from the edge: the horizontal velocity is constant while the downward velocity increases. The marble lands {range} from the table.</source>
        <translation>轨迹从桌边就开始弯曲：水平速度不变，竖直速度不断增大。落点到桌边的水平距离为 {range}。</translation>
    </message>
    <message>
        <source>Many students choose the second trajectory, which they know from cartoons. Ask them when gravity starts to act.</source>
        <translation>许多学生受动画片影响会选第二条轨迹。可以问：重力从什么时候开始起作用？</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>That would need a constant downward velocity, but gravity accelerates the marble.</source>
        <translation>这要求竖直方向做匀速运动，而重力使弹珠加速下落。</translation>
    </message>
    <message>
        <source>Horizontal, then vertical</source>
        <translation>先水平，后竖直</translation>
    </message>
    <message>
        <source>The horizontal velocity does not run out, and gravity acts from the start. The two motions happen at the same time.</source>
        <translation>水平速度不会“用完”，重力也从一开始就起作用。两个分运动同时进行。</translation>
    </message>
    <message>
        <source>A parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>Four times the height</source>
        <translation>高度变为四倍</translation>
    </message>
    <message>
        <source>A ball launched horizontally from a height of {1.height} lands as shown. It is now launched at the same speed from a height of {height}. By what factor does the range increase?</source>
        <translation>从 {1.height} 高处水平抛出的球，落点如图所示。现以相同的速度从 {height} 高处水平抛出，水平射程变为原来的几倍？</translation>
    </message>
    <message>
        <source>The range increases by a factor of {range / 1.range}, because the time of flight is proportional to the square root of the height.</source>
        <translation>水平射程变为原来的 {range / 1.range} 倍，因为飞行时间与高度的平方根成正比。</translation>
    </message>
    <message>
        <source>Many students answer four. Ask how fast the ball is falling over the extra height.</source>
        <translation>许多学生会回答四倍。可以问：在增加的那段高度上，球下落得有多快？</translation>
    </message>
    <message>
        <source>From the lower height</source>
        <translation>从较低处抛出</translation>
    </message>
    <message>
        <source>Strobe photographs and motion graphs</source>
        <translation>频闪照片与运动图像</translation>
    </message>
    <message>
        <source>Images at equal time intervals show the two components of the motion.</source>
        <translation>相等时间间隔的图像显示出两个分运动。</translation>
    </message>
    <message>
        <source>Sketch graphs of displacement, velocity and acceleration against time, horizontally and vertically.</source>
        <translation>画出水平和竖直方向的位移、速度、加速度随时间变化的图像。</translation>
    </message>
    <message>
        <source>At the highest point the ball is at rest and no force acts on it.</source>
        <translation>球在最高点静止，且不受力。</translation>
    </message>
    <message>
        <source>Ask a student to sketch a prediction on the board before each reveal. The sketch stays on the screen for comparison.</source>
        <translation>每次揭晓前，请一名学生在屏幕上画出预测。草图会保留下来，便于比较。</translation>
    </message>
    <message>
        <source>Horizontal and vertical displacement</source>
        <translation>水平位移和竖直位移</translation>
    </message>
    <message>
        <source>A strobe lamp casts a ball’s shadow on the ground and on a wall. Sketch $x$ and $y$ against time. Find the horizontal displacement after 2 s.</source>
        <translation>频闪灯把球的影子投在地面和墙上。画出 $x$ 和 $y$ 随时间变化的图像，并求 2 s 末的水平位移。</translation>
    </message>
    <message>
        <source>The shadow on the ground moves at constant velocity, and has travelled {x at t=2}. The shadow on the wall slows down, stops and returns.</source>
        <translation>地面上的影子做匀速直线运动，位移为 {x at t=2}。墙上的影子先减速上升，速度减为零后再返回。</translation>
    </message>
    <message>
        <source>Match each row of dots to its graph.</source>
        <translation>把每一排点与相应的图像对应起来。</translation>
    </message>
    <message>
        <source>Is the ball ever at rest?</source>
        <translation>球有静止的时刻吗？</translation>
    </message>
    <message>
        <source>A ball is launched at {speed}, {angle} above the horizontal. Sketch both components of its velocity against time. Find its speed at the highest point.</source>
        <translation>一个球以 {speed} 的初速度、与水平方向成 {angle} 角抛出。画出两个分速度随时间变化的图像，并求它在最高点的速率。</translation>
    </message>
    <message>
        <source>The ball is never at rest. At the highest point only the vertical component is zero, and the horizontal component is still {vx at vy=0}.</source>
        <translation>球没有静止的时刻。在最高点只有竖直分速度为零，水平分速度仍为 {vx at vy=0}。</translation>
    </message>
    <message>
        <source>Jump to the highest point and look at the velocity arrows.</source>
        <translation>跳到最高点，观察速度箭头。</translation>
    </message>
    <message>
        <source>At the highest point</source>
        <translation>在最高点</translation>
    </message>
    <message>
        <source>What is the ball’s acceleration at the highest point of its trajectory?</source>
        <translation>球在轨迹最高点的加速度是多少？</translation>
    </message>
    <message>
        <source>The acceleration is {gravity} downwards, as it is throughout the flight. The vertical velocity is zero there, but it is still changing.</source>
        <translation>加速度为 {gravity}，方向竖直向下，与飞行中任何时刻相同。此处竖直分速度为零，但仍在变化。</translation>
    </message>
    <message>
        <source>Ask what the ball would do next if its acceleration were zero.</source>
        <translation>可以问：如果加速度为零，球接下来会怎样运动？</translation>
    </message>
    <message>
        <source>Its velocity would then stay constant, and it would never come down.</source>
        <translation>那样速度将保持不变，球永远不会落下。</translation>
    </message>
    <message>
        <source>There is no forward force. The horizontal velocity is constant because no horizontal force acts.</source>
        <translation>没有向前的力。水平速度不变，是因为水平方向不受力。</translation>
    </message>
    <message>
        <source>Gradients and areas of motion graphs</source>
        <translation>运动图像的斜率和面积</translation>
    </message>
    <message>
        <source>Find velocity from a displacement–time graph, and displacement from a velocity–time graph.</source>
        <translation>由位移–时间图像求速度，由速度–时间图像求位移。</translation>
    </message>
    <message>
        <source>Velocity is the gradient of a displacement–time graph. Displacement is the area under a velocity–time graph.</source>
        <translation>位移–时间图像的斜率表示速度，速度–时间图像与时间轴所围的面积表示位移。</translation>
    </message>
    <message>
        <source>A motion graph is a picture of the trajectory.</source>
        <translation>运动图像就是物体的轨迹。</translation>
    </message>
    <message>
        <source>The graph shows a ball’s height against time. Sketch its vertical velocity against time. Find the vertical velocity after 3 s.</source>
        <translation>图示为球的高度随时间变化的图像。画出竖直分速度随时间变化的图像，并求 3 s 末的竖直分速度。</translation>
    </message>
    <message>
        <source>The vertical velocity is the gradient of the height graph, and decreases at a constant rate. After 3 s it is {vy at t=3}, so the ball is falling.</source>
        <translation>竖直分速度是高度图像的斜率，随时间均匀减小。3 s 末为 {vy at t=3}，说明球正在下落。</translation>
    </message>
    <message>
        <source>Many students draw another parabola. Ask where the gradient of the first graph is zero.</source>
        <translation>许多学生会再画一条抛物线。可以问：第一幅图像在哪里斜率为零？</translation>
    </message>
    <message>
        <source>The graph shows a ball’s vertical velocity against time. Sketch its height against time. Find the maximum height.</source>
        <translation>图示为球的竖直分速度随时间变化的图像。画出高度随时间变化的图像，并求最大高度。</translation>
    </message>
    <message>
        <source>The height is the area under the graph. The triangle above the time axis has area {apex_height}, and the equal triangle below it brings the ball back to the ground.</source>
        <translation>高度等于图线与时间轴所围的面积。时间轴上方三角形的面积为 {apex_height}，下方面积相等的三角形对应球落回地面。</translation>
    </message>
    <message>
        <source>Drag the cursor to watch the area increase and then decrease.</source>
        <translation>拖动光标，观察面积先增大后减小。</translation>
    </message>
    <message>
        <source>Launching from a moving vehicle</source>
        <translation>从运动的交通工具上抛出</translation>
    </message>
    <message>
        <source>The same projectile, seen from the ground and by an observer who moves with the launcher.</source>
        <translation>分别以地面和随抛出者一起运动的观察者为参考系，看同一个抛体。</translation>
    </message>
    <message>
        <source>A released object keeps the velocity of the vehicle that carried it.</source>
        <translation>物体被释放时，具有与交通工具相同的速度。</translation>
    </message>
    <message>
        <source>An object released from a moving vehicle is left behind.</source>
        <translation>从运动的交通工具上释放的物体会落在后面。</translation>
    </message>
    <message>
        <source>Ask a student to walk across the room at constant speed and throw a ball vertically upwards.</source>
        <translation>请一名学生在教室里匀速行走，同时把球竖直向上抛出。</translation>
    </message>
    <message>
        <source>Thrown vertically on a train</source>
        <translation>在火车上竖直上抛</translation>
    </message>
    <message>
        <source>It lands next to the passenger. The ball keeps the train’s horizontal velocity, so both travel {range}.</source>
        <translation>球落在乘客身旁。球保持与火车相同的水平速度，所以两者的水平位移都是 {range}。</translation>
    </message>
    <message>
        <source>Ask what would happen if the train braked.</source>
        <translation>可以问：如果火车刹车，结果会怎样？</translation>
    </message>
    <message>
        <source>The ball had the train’s velocity before it was thrown, and no horizontal force changes that.</source>
        <translation>球抛出前就具有火车的速度，而水平方向不受力，这个速度不会改变。</translation>
    </message>
    <message>
        <source>Next to the passenger</source>
        <translation>乘客身旁</translation>
    </message>
    <message>
        <source>The throw was vertical, so it did not change the horizontal velocity.</source>
        <translation>球是竖直抛出的，水平速度没有改变。</translation>
    </message>
    <message>
        <source>Another ball is thrown vertically upwards at {speed}, and is observed from the platform and from the train. Do the two observers measure the same time of flight? Find that time.</source>
        <translation>另一个球以 {speed} 竖直向上抛出，分别从站台和火车上观察。两个观察者测得的飞行时间相同吗？求这个时间。</translation>
    </message>
    <message>
        <source>One observer sees a parabola and the other a straight line, but both see the same vertical motion, which takes {flight_time}.</source>
        <translation>一个观察者看到抛物线，另一个看到直线，但两人看到的竖直运动相同，历时 {flight_time}。</translation>
    </message>
    <message>
        <source>Both frames of reference are equally valid.</source>
        <translation>两个参考系同样有效。</translation>
    </message>
    <message>
        <source>A parcel dropped from a plane</source>
        <translation>飞机空投物资</translation>
    </message>
    <message>
        <source>A plane flying horizontally at {speed}, at a height of {height}, releases a parcel. Which trajectory does an observer on the ground see? Find the horizontal distance that the parcel travels.</source>
        <translation>飞机在 {height} 高处以 {speed} 水平飞行，释放一个包裹。地面上的观察者看到哪条轨迹？求包裹的水平位移。</translation>
    </message>
    <message>
        <source>The parcel stays directly below the plane, so it must be released {range} before the target.</source>
        <translation>包裹始终在飞机的正下方，所以应在距目标水平距离 {range} 处释放。</translation>
    </message>
    <message>
        <source>In a film taken from the plane, the parcel appears to fall straight down or backwards.</source>
        <translation>在飞机上拍摄的画面中，包裹看起来是竖直下落或向后落下的。</translation>
    </message>
    <message>
        <source>Air resistance can make it fall behind the plane, but it never moves backwards over the ground.</source>
        <translation>空气阻力会使包裹落后于飞机，但它相对地面不会向后运动。</translation>
    </message>
    <message>
        <source>That is what the pilot sees. Relative to the ground, the parcel still has the plane’s horizontal velocity.</source>
        <translation>这是飞行员看到的情况。相对于地面，包裹仍具有飞机的水平速度。</translation>
    </message>
    <message>
        <source>Launching from a cliff</source>
        <translation>从悬崖上抛出</translation>
    </message>
    <message>
        <source>Projectiles that land below their launch point.</source>
        <translation>落点低于抛出点的抛体运动。</translation>
    </message>
    <message>
        <source>Find the time of flight from a quadratic equation, and reject the root that does not apply.</source>
        <translation>用一元二次方程求飞行时间，并舍去不合题意的根。</translation>
    </message>
    <message>
        <source>The time to fall always equals the time to rise.</source>
        <translation>下落的时间总是等于上升的时间。</translation>
    </message>
    <message>
        <source>When the quadratic has been solved, ask what the negative root means.</source>
        <translation>解出方程后，可以问：负根有什么意义？</translation>
    </message>
    <message>
        <source>Time of flight from a cliff</source>
        <translation>从悬崖抛出的飞行时间</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed}, {angle} above the horizontal, from a cliff {height} high. Mark where it lands. Find the time of flight.</source>
        <translation>从高 {height} 的悬崖上，把石子以 {speed} 的初速度、与水平方向成 {angle} 角抛出。标出它的落水点，并求飞行时间。</translation>
    </message>
    <message>
        <source>The stone rises for {apex_time} and hits the water after {flight_time}. It falls further than it rises, so the highest point is not halfway.</source>
        <translation>石子上升 {apex_time}，抛出后经 {flight_time} 落水。下落的高度大于上升的高度，所以最高点不在中间时刻。</translation>
    </message>
    <message>
        <source>After twice the time to the highest point, the stone is only level with the top of the cliff.</source>
        <translation>经过两倍的上升时间，石子只回到与崖顶等高处。</translation>
    </message>
    <message>
        <source>Upwards or downwards?</source>
        <translation>斜向上还是斜向下？</translation>
    </message>
    <message>
        <source>Two stones are thrown from a cliff at {speed}, one above the horizontal and one below it. Which hits the water at the greater speed? Find that speed.</source>
        <translation>从悬崖上以 {speed} 抛出两颗石子，一颗斜向上，一颗斜向下。哪一颗落水时的速率更大？求这个速率。</translation>
    </message>
    <message>
        <source>Both hit the water at {impact_speed}. The first passes the level of the cliff top again at the speed with which the second was thrown.</source>
        <translation>两颗石子落水时的速率都是 {impact_speed}。第一颗回到崖顶高度时，速率与第二颗抛出时相同。</translation>
    </message>
    <message>
        <source>Conservation of energy gives the same answer in one line.</source>
        <translation>用机械能守恒，一步就能得到同样的答案。</translation>
    </message>
    <message>
        <source>The one thrown upwards</source>
        <translation>斜向上抛出的</translation>
    </message>
    <message>
        <source>It falls further, but the extra speed that it gains equals the speed that it lost while rising.</source>
        <translation>它下落的高度更大，但多获得的速率正好等于上升时减小的速率。</translation>
    </message>
    <message>
        <source>The one thrown downwards</source>
        <translation>斜向下抛出的</translation>
    </message>
    <message>
        <source>It arrives sooner, but not at a greater speed.</source>
        <translation>它先落水，但速率并不更大。</translation>
    </message>
    <message>
        <source>The speeds are equal</source>
        <translation>一样大</translation>
    </message>
    <message>
        <source>Finding the launch speed</source>
        <translation>求初速度</translation>
    </message>
    <message>
        <source>A ball rolls horizontally off a cliff {height} high, and lands {range} from the foot of the cliff. Find its launch speed.</source>
        <translation>一个球从高 {height} 的悬崖上水平滚出，落点到崖底的距离为 {range}。求它的初速度。</translation>
    </message>
    <message>
        <source>The fall takes {flight_time}, whatever the launch speed. To travel {range} in that time, the ball needs a speed of {speed}.</source>
        <translation>无论初速度多大，下落都需要 {flight_time}。要在这段时间内水平运动 {range}，初速度应为 {speed}。</translation>
    </message>
    <message>
        <source>The time is common to the horizontal and vertical motions, so find it first.</source>
        <translation>两个分运动具有等时性，所以先求时间。</translation>
    </message>
    <message>
        <source>The range formula</source>
        <translation>射程公式</translation>
    </message>
    <message>
        <source>Derive the formula for the range on level ground, and use it.</source>
        <translation>推导并应用水平地面上的射程公式。</translation>
    </message>
    <message>
        <source>Derive R = v₀² sin 2θ / g, and use it to predict how the range changes.</source>
        <translation>推导 R = v₀² sin 2θ / g，并用它判断射程如何变化。</translation>
    </message>
    <message>
        <source>Doubling the launch speed doubles the range.</source>
        <translation>初速度加倍，射程也加倍。</translation>
    </message>
    <message>
        <source>Ctrl+D shows every line of the general derivation. In homework, a formula is accepted as well as a number.</source>
        <translation>按 Ctrl+D 可显示一般推导的每一步。在作业中，答案可以是数值，也可以是表达式。</translation>
    </message>
    <message>
        <source>Time of flight, then range</source>
        <translation>先求飞行时间，再求射程</translation>
    </message>
    <message>
        <source>A cannonball is fired at {speed}, {angle} above level ground. Find its time of flight and its range.</source>
        <translation>炮弹以 {speed} 的初速度、与水平地面成 {angle} 角射出。求它的飞行时间和射程。</translation>
    </message>
    <message>
        <source>The vertical motion gives a time of flight of {flight_time}. The horizontal motion then gives $R = v_0^2 sin(2θ)/g = {range}$.</source>
        <translation>由竖直分运动得飞行时间为 {flight_time}，再由水平分运动得 $R = v_0^2 sin(2θ)/g = {range}$。</translation>
    </message>
    <message>
        <source>Ask the class to combine the two equations before you reveal the formula.</source>
        <translation>揭晓公式之前，先让学生自己联立两个方程。</translation>
    </message>
    <message>
        <source>A greater launch speed</source>
        <translation>增大初速度</translation>
    </message>
    <message>
        <source>The first cannonball was fired at {1.speed}. The second is fired at {speed}, at the same angle. By what factor does the range increase?</source>
        <translation>第一发炮弹的初速度为 {1.speed}，第二发以 {speed} 沿同一角度射出。射程变为原来的几倍？</translation>
    </message>
    <message>
        <source>By a factor of {range / 1.range}: both the horizontal velocity and the time of flight increase, so $R ∝ v_0^2$.</source>
        <translation>变为原来的 {range / 1.range} 倍：水平速度和飞行时间都增大了，所以 $R ∝ v_0^2$。</translation>
    </message>
    <message>
        <source>Point out the two places where the launch speed appears in the working.</source>
        <translation>指出初速度在解题过程中出现的两处。</translation>
    </message>
    <message>
        <source>The range doubles</source>
        <translation>变为两倍</translation>
    </message>
    <message>
        <source>That allows for the greater horizontal velocity, but not for the longer time of flight.</source>
        <translation>这只考虑了水平速度增大，没有考虑飞行时间变长。</translation>
    </message>
    <message>
        <source>The range is four times as great</source>
        <translation>变为四倍</translation>
    </message>
    <message>
        <source>The range less than doubles</source>
        <translation>不到两倍</translation>
    </message>
    <message>
        <source>Air resistance would reduce the range, but it is ignored here.</source>
        <translation>空气阻力会使射程减小，但这里不计空气阻力。</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>第一发</translation>
    </message>
    <message>
        <source>The same shot is fired on the Moon, where $g = {gravity}$. Find the ratio of its range there to its range on the Earth.</source>
        <translation>在月球上以同样的方式发射，那里 $g = {gravity}$。求月球上与地球上的射程之比。</translation>
    </message>
    <message>
        <source>The ratio is {range / 1.range}, since $R ∝ 1/g$.</source>
        <translation>比值为 {range / 1.range}，因为 $R ∝ 1/g$。</translation>
    </message>
    <message>
        <source>The two trajectories are similar: one is an enlargement of the other.</source>
        <translation>两条轨迹是相似的，只是大小不同。</translation>
    </message>
    <message>
        <source>Range and launch angle</source>
        <translation>射程与抛射角</translation>
    </message>
    <message>
        <source>Explain why the range has a maximum, and when the angle for maximum range changes.</source>
        <translation>解释射程为什么有最大值，以及射程最大时的抛射角何时会改变。</translation>
    </message>
    <message>
        <source>The range is always greatest at 45°.</source>
        <translation>抛射角为 45° 时射程总是最大。</translation>
    </message>
    <message>
        <source>All three slides can be demonstrated with a garden hose.</source>
        <translation>三张幻灯片的内容都可以用水管喷水来演示。</translation>
    </message>
    <message>
        <source>Complementary angles</source>
        <translation>互余的抛射角</translation>
    </message>
    <message>
        <source>One cannonball is fired at {1.angle} to the horizontal. A second is fired at the same speed at {angle}. Where does it land? Find its time of flight.</source>
        <translation>一发炮弹以 {1.angle} 的仰角射出，第二发以相同的速率、{angle} 的仰角射出。第二发落在哪里？求它的飞行时间。</translation>
    </message>
    <message>
        <source>Complementary launch angles give the same range. The second cannonball lands {range} away, after {flight_time}.</source>
        <translation>抛射角互余时射程相同。第二发炮弹经过 {flight_time} 落在 {range} 远处。</translation>
    </message>
    <message>
        <source>The higher trajectory has a longer time of flight and a smaller horizontal velocity, by the same factor.</source>
        <translation>高轨迹的飞行时间较长，水平速度较小，两者变化的倍数相同。</translation>
    </message>
    <message>
        <source>Its horizontal velocity is smaller, but its time of flight is longer.</source>
        <translation>它的水平速度较小，但飞行时间较长。</translation>
    </message>
    <message>
        <source>At the same point</source>
        <translation>同一点</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>更远</translation>
    </message>
    <message>
        <source>Its time of flight is longer, but its horizontal velocity is smaller.</source>
        <translation>它的飞行时间较长，但水平速度较小。</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation>较小的仰角</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>最大射程</translation>
    </message>
    <message>
        <source>Sketch the range against the launch angle. For a launch speed of {speed}, find the angle that gives the maximum range.</source>
        <translation>画出射程随抛射角变化的图像。初速度为 {speed} 时，求射程最大时的抛射角。</translation>
    </message>
    <message>
        <source>The angle is {angle}, where $sin(2θ)$ is greatest. The maximum range is {range}.</source>
        <translation>抛射角为 {angle}，此时 $sin(2θ)$ 最大。最大射程为 {range}。</translation>
    </message>
    <message>
        <source>The maximum is flat: an error of a few degrees hardly changes the range.</source>
        <translation>最大值附近曲线很平缓：角度相差几度，射程几乎不变。</translation>
    </message>
    <message>
        <source>The shot put</source>
        <translation>推铅球</translation>
    </message>
    <message>
        <source>A shot is released {height} above the ground, at {speed}. Which angle gives the maximum range now?</source>
        <translation>铅球在离地 {height} 处以 {speed} 出手。此时射程最大的抛射角是多大？</translation>
    </message>
    <message>
        <source>Increase the launch height, and watch the angle for maximum range decrease.</source>
        <translation>增大出手高度，观察射程最大时的抛射角如何减小。</translation>
    </message>
    <message>
        <source>Smaller than on level ground</source>
        <translation>比从地面抛出时小</translation>
    </message>
    <message>
        <source>That is true only when the launch and landing points are at the same height.</source>
        <translation>只有抛出点与落点等高时才是这样。</translation>
    </message>
    <message>
        <source>Larger than on level ground</source>
        <translation>比从地面抛出时大</translation>
    </message>
    <message>
        <source>The launch height already lengthens the flight. A larger angle would reduce the horizontal velocity.</source>
        <translation>出手高度已经延长了飞行时间，再增大角度会使水平速度减小。</translation>
    </message>
    <message>
        <source>Three forms of a quadratic</source>
        <translation>二次函数的三种形式</translation>
    </message>
    <message>
        <source>The trajectory as a quadratic function, for a mathematics class.</source>
        <translation>把轨迹看作二次函数，适用于数学课。</translation>
    </message>
    <message>
        <source>Read the y-intercept, the vertex and the roots from the standard, vertex and factored forms.</source>
        <translation>从一般式、顶点式和交点式中读出 y 轴截距、顶点和零点。</translation>
    </message>
    <message>
        <source>The three forms describe three different curves.</source>
        <translation>三种形式表示三条不同的曲线。</translation>
    </message>
    <message>
        <source>After the answer, “Show the full derivation” gives the three forms with the current numbers.</source>
        <translation>揭晓答案后，选择“显示完整推导”可以看到代入当前数值的三种形式。</translation>
    </message>
    <message>
        <source>Finding the vertex</source>
        <translation>求顶点</translation>
    </message>
    <message>
        <source>A ball is thrown from a height of {height} at {speed}, {angle} above the horizontal. Its trajectory is $y = ax^2 + bx + c$. Find the coordinates of the vertex.</source>
        <translation>一个球从 {height} 高处以 {speed} 的初速度、与水平方向成 {angle} 角抛出，轨迹为 $y = ax^2 + bx + c$。求顶点的坐标。</translation>
    </message>
    <message>
        <source>The vertex is at x = {apex_x}, y = {apex_height}. The vertex form $y = a(x - p)^2 + q$ shows both coordinates.</source>
        <translation>顶点在 x = {apex_x}，y = {apex_height} 处。顶点式 $y = a(x - p)^2 + q$ 直接给出这两个坐标。</translation>
    </message>
    <message>
        <source>The standard form shows the y-intercept: c is the launch height.</source>
        <translation>一般式给出 y 轴截距：c 就是抛出点的高度。</translation>
    </message>
    <message>
        <source>The two roots</source>
        <translation>两个零点</translation>
    </message>
    <message>
        <source>The factored form is $y = a(x - r)(x - s)$. Find the root that gives the landing point. Where is the other root?</source>
        <translation>交点式为 $y = a(x - r)(x - s)$。求表示落点的那个零点。另一个零点在哪里？</translation>
    </message>
    <message>
        <source>The ball lands at x = {range}. The other root is behind the thrower, where the parabola would meet the ground if it were extended backwards.</source>
        <translation>落点在 x = {range} 处。另一个零点在抛球者身后，是抛物线反向延长后与地面的交点。</translation>
    </message>
    <message>
        <source>The vertex is midway between the two roots.</source>
        <translation>顶点的横坐标是两个零点的平均值。</translation>
    </message>
    <message>
        <source>At the launch point</source>
        <translation>抛出点</translation>
    </message>
    <message>
        <source>The height is zero at a root, and the launch point is above the ground.</source>
        <translation>零点处的高度为零，而抛出点在地面上方。</translation>
    </message>
    <message>
        <source>There is no other root</source>
        <translation>没有另一个零点</translation>
    </message>
    <message>
        <source>The parabola continues to the left, although the ball was never there.</source>
        <translation>抛物线向左继续延伸，虽然球并没有经过那里。</translation>
    </message>
    <message>
        <source>Aiming a projectile, with two one-shot challenges.</source>
        <translation>瞄准问题，含两道只能发射一次的挑战题。</translation>
    </message>
    <message>
        <source>Find the launch angle or speed for a trajectory that passes through a given point.</source>
        <translation>求使轨迹经过给定点的抛射角或初速度。</translation>
    </message>
    <message>
        <source>To hit a target, aim directly at it.</source>
        <translation>要命中目标，就应正对目标发射。</translation>
    </message>
    <message>
        <source>When set as homework, the last two slides give each student one shot.</source>
        <translation>作为作业布置时，最后两张幻灯片每名学生只能发射一次。</translation>
    </message>
    <message>
        <source>Aiming directly at the target</source>
        <translation>正对目标发射</translation>
    </message>
    <message>
        <source>A cannon is aimed directly at the target, and fires at {speed}. Find the height of the cannonball when it has travelled 25 m horizontally.</source>
        <translation>大炮正对目标，以 {speed} 发射。求炮弹水平运动 25 m 时的高度。</translation>
    </message>
    <message>
        <source>The height is {y at x=25}, and the target is at {target_y}. The cannonball has fallen below the line of sight by the distance that a dropped object would fall in that time.</source>
        <translation>高度为 {y at x=25}，而目标高 {target_y}。炮弹偏离瞄准线的距离，等于这段时间内自由落体下落的距离。</translation>
    </message>
    <message>
        <source>Finding the launch angle</source>
        <translation>求抛射角</translation>
    </message>
    <message>
        <source>A target is {target_x} away horizontally, at a height of {target_y}. The cannon fires at {speed}. Find a launch angle that hits the target. Is there only one?</source>
        <translation>目标的水平距离为 {target_x}，高度为 {target_y}。大炮以 {speed} 发射。求能命中目标的抛射角。这样的角只有一个吗？</translation>
    </message>
    <message>
        <source>There are two, because the equation is a quadratic in $tan θ$: a low trajectory at {angle}, and a high one.</source>
        <translation>有两个，因为方程是关于 $tan θ$ 的一元二次方程：一条是 {angle} 的低轨迹，另一条是高轨迹。</translation>
    </message>
    <message>
        <source>Reduce the launch speed until the two trajectories coincide.</source>
        <translation>减小初速度，直到两条轨迹重合。</translation>
    </message>
    <message>
        <source>A player releases the ball at a height of {height}, {angle} above the horizontal. The hoop is {target_x} away horizontally, at a height of {target_y}. Find the launch speed.</source>
        <translation>运动员在 {height} 高处、与水平方向成 {angle} 角把球投出。篮圈的水平距离为 {target_x}，高度为 {target_y}。求出手速度。</translation>
    </message>
    <message>
        <source>The launch speed is {speed}. An error of more than about one per cent misses the hoop.</source>
        <translation>出手速度为 {speed}。误差超过约百分之一就投不进。</translation>
    </message>
    <message>
        <source>Ask why good players use a high trajectory.</source>
        <translation>可以问：优秀的运动员为什么投高弧线？</translation>
    </message>
    <message>
        <source>Fire a banana at a monkey that drops from a branch at the same instant.</source>
        <translation>向猴子发射香蕉，猴子同时松手下落。</translation>
    </message>
    <message>
        <source>Two objects in free fall have zero relative acceleration.</source>
        <translation>两个只受重力的物体，相对加速度为零。</translation>
    </message>
    <message>
        <source>After the first slide, set gravity to its minimum: the banana still reaches the monkey.</source>
        <translation>讲完第一张幻灯片后，把重力加速度调到最小：香蕉仍能到达猴子处。</translation>
    </message>
    <message>
        <source>A cannon is aimed directly at a monkey, which lets go of its branch as the cannon fires. Where does the banana pass?</source>
        <translation>大炮正对猴子，发射的同时猴子松手下落。香蕉会从哪里经过？</translation>
    </message>
    <message>
        <source>The monkey catches it. Both fall the same distance below the line of sight in the same time.</source>
        <translation>猴子正好接住香蕉。在相同的时间内，两者偏离瞄准线下落的距离相同。</translation>
    </message>
    <message>
        <source>Playback pauses at the catch. Compare the two distances fallen.</source>
        <translation>播放会在接住时暂停。比较两者下落的距离。</translation>
    </message>
    <message>
        <source>Above the monkey</source>
        <translation>猴子上方</translation>
    </message>
    <message>
        <source>The monkey falls, but the banana falls just as far below the line of sight.</source>
        <translation>猴子在下落，但香蕉偏离瞄准线的距离与它相同。</translation>
    </message>
    <message>
        <source>Into the monkey’s hands</source>
        <translation>正好到猴子手中</translation>
    </message>
    <message>
        <source>Below the monkey</source>
        <translation>猴子下方</translation>
    </message>
    <message>
        <source>That would happen if the monkey held on.</source>
        <translation>如果猴子不松手，才会是这样。</translation>
    </message>
    <message>
        <source>A smaller launch speed</source>
        <translation>减小初速度</translation>
    </message>
    <message>
        <source>The aim is the same, but the banana is fired at only {speed}. Find its height when it reaches the tree, 20 m away.</source>
        <translation>瞄准方向不变，但香蕉的初速度只有 {speed}。求它到达 20 m 外的树时的高度。</translation>
    </message>
    <message>
        <source>The banana and the monkey are both at a height of {y at x=20}. With a smaller launch speed they meet lower down.</source>
        <translation>香蕉和猴子的高度都是 {y at x=20}。初速度越小，相遇的位置越低。</translation>
    </message>
    <message>
        <source>Change the launch speed, and watch the meeting point move along the monkey’s path.</source>
        <translation>改变初速度，观察相遇点沿猴子下落的路线移动。</translation>
    </message>
    <message>
        <source>Can the banana miss?</source>
        <translation>香蕉会落空吗？</translation>
    </message>
    <message>
        <source>The banana is now fired at {speed}. Find how far from the cannon it lands.</source>
        <translation>现在香蕉的初速度为 {speed}。求落点到大炮的距离。</translation>
    </message>
    <message>
        <source>It lands {range} away, short of the tree. It misses only because it reaches the ground first.</source>
        <translation>它落在 {range} 远处，没有到达树。落空只是因为它先落地了。</translation>
    </message>
    <message>
        <source>Over a deep enough pit, any launch speed would succeed.</source>
        <translation>如果下方的坑足够深，任何初速度都能命中。</translation>
    </message>
    <message>
        <source>Two projectiles</source>
        <translation>两个抛体</translation>
    </message>
    <message>
        <source>When and where two projectiles meet.</source>
        <translation>两个抛体何时、何地相遇。</translation>
    </message>
    <message>
        <source>Use relative motion, in which the acceleration due to gravity cancels.</source>
        <translation>用相对运动分析，重力加速度相互抵消。</translation>
    </message>
    <message>
        <source>If the trajectories cross, the balls collide.</source>
        <translation>轨迹相交，两球就会相碰。</translation>
    </message>
    <message>
        <source>After the first slide, use Add &gt; A moving observer to view the motion from one of the balls.</source>
        <translation>讲完第一张幻灯片后，用“添加 &gt; 运动的观察者”以其中一个球为参考系观察。</translation>
    </message>
    <message>
        <source>Two cannons fire towards each other at the same instant, at {speed} and {b_speed}. The trajectories cross. Do the balls collide?</source>
        <translation>两门大炮同时相向发射，初速度分别为 {speed} 和 {b_speed}，两条轨迹相交。两球会相碰吗？</translation>
    </message>
    <message>
        <source>No. They pass the crossing point at different times, and the least distance between them is {closest_distance}.</source>
        <translation>不会。两球在不同时刻经过交点，最小距离为 {closest_distance}。</translation>
    </message>
    <message>
        <source>They collide only if their initial vertical velocities are equal. Ask the class to find such a pair.</source>
        <translation>只有竖直分初速度相等时两球才会相碰。请学生找出这样的一组数值。</translation>
    </message>
    <message>
        <source>Yes, where the trajectories cross</source>
        <translation>会，在轨迹的交点相碰</translation>
    </message>
    <message>
        <source>A trajectory shows position but not time. The balls must be at the same point at the same time.</source>
        <translation>轨迹只表示位置，不表示时间。两球必须同时到达同一点才会相碰。</translation>
    </message>
    <message>
        <source>One rising, one falling</source>
        <translation>上抛与下落的相遇</translation>
    </message>
    <message>
        <source>One ball is fired vertically upwards at {speed}. At the same instant, another is dropped from {b_height} directly above it. Find the time at which they meet.</source>
        <translation>一个球以 {speed} 竖直上抛，同时另一个球从其正上方 {b_height} 处自由下落。求两球相遇的时间。</translation>
    </message>
    <message>
        <source>They meet after {closest_time}. Both have the same acceleration, so they approach at a constant relative speed of {speed}.</source>
        <translation>两球经过 {closest_time} 相遇。两球加速度相同，所以以 {speed} 的相对速度匀速靠近。</translation>
    </message>
    <message>
        <source>Change g: the meeting point moves, but the time stays the same.</source>
        <translation>改变 g：相遇的位置改变，但时间不变。</translation>
    </message>
    <message>
        <source>Projectiles on an inclined plane</source>
        <translation>斜面上的抛体运动</translation>
    </message>
    <message>
        <source>Launching up a slope and down a slope.</source>
        <translation>沿斜面向上和向下抛出。</translation>
    </message>
    <message>
        <source>Find where a parabola meets an inclined line.</source>
        <translation>求抛物线与斜线的交点。</translation>
    </message>
    <message>
        <source>A projectile always lands while falling, at its launch height.</source>
        <translation>抛体总是在下落阶段、在抛出点的高度落地。</translation>
    </message>
    <message>
        <source>The direction for maximum range bisects the angle between the slope and the vertical. Let the class discover this rule.</source>
        <translation>射程最大时，初速度的方向平分斜面与竖直方向的夹角。让学生自己发现这个规律。</translation>
    </message>
    <message>
        <source>Up the slope</source>
        <translation>沿斜面向上</translation>
    </message>
    <message>
        <source>The ground slopes upwards at {slope}. A cannon fires at {speed}, {angle} above the horizontal. Mark where the ball lands. Find the time of flight.</source>
        <translation>斜面的倾角为 {slope}。大炮以 {speed} 的初速度、与水平方向成 {angle} 角发射。标出落点，并求飞行时间。</translation>
    </message>
    <message>
        <source>The ball meets the slope after {flight_time}, at a horizontal distance of {range}.</source>
        <translation>球经过 {flight_time} 落在斜面上，水平位移为 {range}。</translation>
    </message>
    <message>
        <source>Make the slope steeper until the ball lands while it is still rising.</source>
        <translation>增大倾角，直到球在上升阶段就落到斜面上。</translation>
    </message>
    <message>
        <source>Maximum range down a slope</source>
        <translation>沿斜面向下的最大射程</translation>
    </message>
    <message>
        <source>The angle of the slope is now {slope}. Find the launch angle that gives the maximum range down the slope.</source>
        <translation>现在斜面的倾角为 {slope}。求沿斜面向下射程最大时的抛射角。</translation>
    </message>
    <message>
        <source>The angle is {angle}, which bisects the angle between the slope and the vertical.</source>
        <translation>抛射角为 {angle}，此方向平分斜面与竖直方向的夹角。</translation>
    </message>
    <message>
        <source>Change the slope to zero, and then to a positive angle.</source>
        <translation>把倾角调到零，再调成正值。</translation>
    </message>
    <message>
        <source>Each bounce is a scaled copy of the one before.</source>
        <translation>每次反弹都是前一次按比例缩小的结果。</translation>
    </message>
    <message>
        <source>Use the coefficient of restitution, and sum a geometric series.</source>
        <translation>应用恢复系数，并求等比数列的和。</translation>
    </message>
    <message>
        <source>Infinitely many bounces must take an infinite time.</source>
        <translation>无数次反弹必定需要无限长的时间。</translation>
    </message>
    <message>
        <source>First drop a real ball beside a metre rule, and measure its coefficient of restitution.</source>
        <translation>先让一个真实的球在米尺旁落下，测出它的恢复系数。</translation>
    </message>
    <message>
        <source>The first bounce</source>
        <translation>第一次反弹</translation>
    </message>
    <message>
        <source>The height is proportional to the square of the speed, so the ball reaches $e^2$ of its original height.</source>
        <translation>高度与速率的平方成正比，所以球能上升到原来高度的 $e^2$。</translation>
    </message>
    <message>
        <source>Read two successive heights from the chart, and find their ratio.</source>
        <translation>从图像上读出相邻两次的高度，求比值。</translation>
    </message>
    <message>
        <source>The same fraction, $e$</source>
        <translation>同样的比例，$e$</translation>
    </message>
    <message>
        <source>That is the ratio of the speeds. Half the speed gives only a quarter of the height.</source>
        <translation>这是速率之比。速率减半，高度只有四分之一。</translation>
    </message>
    <message>
        <source>A smaller fraction, $e^2$</source>
        <translation>更小，$e^2$</translation>
    </message>
    <message>
        <source>Each bounce transfers some of the ball’s kinetic energy to thermal energy and sound.</source>
        <translation>每次碰撞都有一部分动能转化为内能和声能。</translation>
    </message>
    <message>
        <source>Does the ball ever stop?</source>
        <translation>球会停下来吗？</translation>
    </message>
    <message>
        <source>The total time is {total_time}. There are infinitely many bounces, but their times form a geometric series with a finite sum.</source>
        <translation>总时间为 {total_time}。反弹有无数次，但各次的时间构成等比数列，其和是有限的。</translation>
    </message>
    <message>
        <source>Listen to a table-tennis ball: the bounces get closer together, and then stop.</source>
        <translation>听一听乒乓球的声音：反弹越来越密，然后停止。</translation>
    </message>
    <message>
        <source>Fit a model to the tracked positions of a ball. The data here are simulated.</source>
        <translation>用模型拟合追踪得到的球的位置。这里的数据是模拟的。</translation>
    </message>
    <message>
        <source>Determine g from measurements, with its uncertainty.</source>
        <translation>由测量数据求出 g 及其不确定度。</translation>
    </message>
    <message>
        <source>A good fit passes through every point.</source>
        <translation>好的拟合曲线应经过每一个点。</translation>
    </message>
    <message>
        <source>To use real data, drop a phone video of a throw, or the class’s own table, onto the window.</source>
        <translation>要使用真实数据，可以把手机拍摄的抛球视频或学生自己的数据表拖到窗口中。</translation>
    </message>
    <message>
        <source>Fitting by eye</source>
        <translation>目测拟合</translation>
    </message>
    <message>
        <source>The points represent a ball tracked in a video. The trajectory does not fit them yet. Which value changes only its curvature?</source>
        <translation>这些点表示视频中追踪到的球。轨迹还没有与它们吻合。哪个量只改变轨迹的弯曲程度？</translation>
    </message>
    <message>
        <source>Gravity. The initial velocity determines how the trajectory starts, and $g$ determines how quickly it curves.</source>
        <translation>重力加速度。初速度决定轨迹如何开始，$g$ 决定它弯曲得多快。</translation>
    </message>
    <message>
        <source>Fit the first few points with the launch speed and angle, and then adjust g.</source>
        <translation>先调整初速度和抛射角，使前几个点吻合，再调整 g。</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>初速度大小</translation>
    </message>
    <message>
        <source>It also changes the spacing of the first points.</source>
        <translation>它还会改变前几个点的间距。</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>抛射角</translation>
    </message>
    <message>
        <source>It also changes the initial direction.</source>
        <translation>它还会改变起始的方向。</translation>
    </message>
    <message>
        <source>Fitting by least squares</source>
        <translation>用最小二乘法拟合</translation>
    </message>
    <message>
        <source>Estimate $g$ from the gradient of the vertical velocity graph. If the model is correct, what should the residuals look like?</source>
        <translation>由竖直分速度图像的斜率估算 $g$。如果模型正确，残差应该是什么样的？</translation>
    </message>
    <message>
        <source>The residuals should be random, with no pattern. The gradient gives $g$, and the scatter gives its uncertainty.</source>
        <translation>残差应当是随机的，没有规律。由斜率得到 $g$，由离散程度得到它的不确定度。</translation>
    </message>
    <message>
        <source>A curve in the residuals would show that the model omits something, such as air resistance.</source>
        <translation>如果残差呈弯曲的趋势，说明模型遗漏了某个因素，例如空气阻力。</translation>
    </message>
    <message>
        <source>All zero</source>
        <translation>全部为零</translation>
    </message>
    <message>
        <source>Every measurement has some random error. A curve through every point would fit the errors too.</source>
        <translation>每次测量都有偶然误差。经过所有点的曲线会把误差也拟合进去。</translation>
    </message>
    <message>
        <source>Random, with no pattern</source>
        <translation>随机分布，没有规律</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>The effect of air resistance on a projectile and on a falling object.</source>
        <translation>空气阻力对抛体和落体的影响。</translation>
    </message>
    <message>
        <source>Describe a trajectory with air resistance, and find a terminal speed.</source>
        <translation>描述有空气阻力时的轨迹，并求收尾速度。</translation>
    </message>
    <message>
        <source>Air resistance only makes the parabola smaller.</source>
        <translation>空气阻力只是使抛物线变小。</translation>
    </message>
    <message>
        <source>Tell the class that these trajectories have no simple formula, and are found by numerical integration.</source>
        <translation>告诉学生：这些轨迹没有简单的公式，是用数值积分求出的。</translation>
    </message>
    <message>
        <source>A baseball with air resistance</source>
        <translation>受空气阻力的棒球</translation>
    </message>
    <message>
        <source>The dashed line is the trajectory of a baseball hit at {speed}, with no air resistance. Sketch the trajectory with air resistance. What is its shape?</source>
        <translation>虚线是不计空气阻力时以 {speed} 击出的棒球的轨迹。画出有空气阻力时的轨迹。它是什么形状？</translation>
    </message>
    <message>
        <source>The ball descends more steeply than it rises, and its range is {range} instead of {1.range}.</source>
        <translation>下落段比上升段更陡，射程为 {range}，而不是 {1.range}。</translation>
    </message>
    <message>
        <source>The chart shows why: the horizontal velocity decreases throughout the flight.</source>
        <translation>图像说明了原因：水平速度在整个飞行过程中不断减小。</translation>
    </message>
    <message>
        <source>A parabola needs a constant horizontal velocity, but air resistance keeps reducing it.</source>
        <translation>抛物线要求水平速度不变，而空气阻力使它不断减小。</translation>
    </message>
    <message>
        <source>Steeper on the way down</source>
        <translation>下落段更陡</translation>
    </message>
    <message>
        <source>Steeper on the way up</source>
        <translation>上升段更陡</translation>
    </message>
    <message>
        <source>The horizontal velocity is greatest at the start, so the trajectory is less steep there.</source>
        <translation>开始时水平速度最大，所以那里的轨迹较平缓。</translation>
    </message>
    <message>
        <source>No air resistance</source>
        <translation>无空气阻力</translation>
    </message>
    <message>
        <source>A skydiver of mass {mass} steps from a balloon. Sketch her speed against time. Find her terminal speed.</source>
        <translation>质量为 {mass} 的跳伞运动员从热气球上跳下。画出她的速率随时间变化的图像，并求收尾速度。</translation>
    </message>
    <message>
        <source>Her terminal speed is {terminal_speed}. The drag increases with speed until it equals her weight, and her acceleration is then zero.</source>
        <translation>收尾速度为 {terminal_speed}。阻力随速率增大，直到与重力相等，此时加速度为零。</translation>
    </message>
    <message>
        <source>A zero resultant force means constant velocity, not zero velocity.</source>
        <translation>合力为零意味着速度不变，而不是速度为零。</translation>
    </message>
    <message>
        <source>Spin and the Magnus effect</source>
        <translation>旋转与马格努斯效应</translation>
    </message>
    <message>
        <source>How spin changes the trajectory of a ball.</source>
        <translation>旋转如何改变球的轨迹。</translation>
    </message>
    <message>
        <source>Lift acts perpendicular to the velocity, in a direction set by the spin.</source>
        <translation>升力与速度垂直，方向由旋转方向决定。</translation>
    </message>
    <message>
        <source>Spin matters only when the ball bounces.</source>
        <translation>旋转只在球反弹时才起作用。</translation>
    </message>
    <message>
        <source>The lift coefficient comes from measurements of baseballs, so the numbers are approximate.</source>
        <translation>升力系数来自对棒球的测量，所以数值只是近似的。</translation>
    </message>
    <message>
        <source>The dashed line is the trajectory of a golf ball hit at {speed} with no spin. Where does it land if it has backspin?</source>
        <translation>虚线是以 {speed} 击出、不旋转的高尔夫球的轨迹。如果球带下旋，它会落在哪里？</translation>
    </message>
    <message>
        <source>Its range is {range} instead of {1.range}. Backspin deflects the air downwards, so the air pushes the ball upwards.</source>
        <translation>射程为 {range}，而不是 {1.range}。下旋使空气向下偏转，空气就对球产生向上的力。</translation>
    </message>
    <message>
        <source>Backspin slows a ball when it bounces, but in the air it produces lift.</source>
        <translation>下旋使球在反弹时减速，但在空中会产生升力。</translation>
    </message>
    <message>
        <source>That is true in a vacuum. In air, spin produces a force.</source>
        <translation>在真空中是这样。在空气中，旋转会产生力。</translation>
    </message>
    <message>
        <source>With no spin, this kick passes over the crossbar. Which spin could bring it under the crossbar?</source>
        <translation>不旋转时，这个球从横梁上方飞过。哪种旋转能使它从横梁下方进门？</translation>
    </message>
    <message>
        <source>Topspin. The Magnus force then acts downwards, so the ball dips even when it is struck hard.</source>
        <translation>上旋。此时马格努斯力向下，即使大力射门，球也会迅速下坠。</translation>
    </message>
    <message>
        <source>Reduce the spin until the ball hits the crossbar.</source>
        <translation>减小转速，直到球击中横梁。</translation>
    </message>
    <message>
        <source>Backspin produces an upward force, so the ball would go even higher.</source>
        <translation>下旋产生向上的力，球会飞得更高。</translation>
    </message>
    <message>
        <source>Uncertainty in the range</source>
        <translation>射程的不确定度</translation>
    </message>
    <message>
        <source>How small errors in the launch affect the range.</source>
        <translation>发射时的微小误差如何影响射程。</translation>
    </message>
    <message>
        <source>The effect of an error is proportional to the gradient of the result against that quantity.</source>
        <translation>误差的影响与结果对该量的变化率成正比。</translation>
    </message>
    <message>
        <source>The same error in the launch always has the same effect.</source>
        <translation>同样大小的发射误差，影响总是相同的。</translation>
    </message>
    <message>
        <source>Uncertainty in the angle</source>
        <translation>抛射角的不确定度</translation>
    </message>
    <message>
        <source>The launch angle varies by a couple of degrees. Near which angle do the shots land closest together?</source>
        <translation>抛射角有一两度的随机偏差。在哪个角度附近，落点最集中？</translation>
    </message>
    <message>
        <source>Near 45°. The range is a maximum there, so a small change in the angle hardly changes it.</source>
        <translation>在 45° 附近。此处射程最大，角度的微小变化几乎不改变射程。</translation>
    </message>
    <message>
        <source>Change the angle to 45°, and watch the histogram become narrower.</source>
        <translation>把抛射角调到 45°，观察直方图变窄。</translation>
    </message>
    <message>
        <source>The range is short, but it changes rapidly with the angle there.</source>
        <translation>此处射程较短，但随角度变化得很快。</translation>
    </message>
    <message>
        <source>The spread is the same at every angle</source>
        <translation>各个角度都一样</translation>
    </message>
    <message>
        <source>The same error has more effect where the range changes more rapidly.</source>
        <translation>射程变化越快的地方，同样的误差影响越大。</translation>
    </message>
    <message>
        <source>Uncertainty in the speed</source>
        <translation>初速度的不确定度</translation>
    </message>
    <message>
        <source>The angle is now fixed, but the launch speed varies by 2%. By what percentage does the range vary?</source>
        <translation>现在抛射角不变，但初速度有 2% 的偏差。射程的偏差是百分之几？</translation>
    </message>
    <message>
        <source>By about 4%. The range is proportional to the square of the speed, so the percentage uncertainty doubles.</source>
        <translation>约为 4%。射程与初速度的平方成正比，所以相对不确定度加倍。</translation>
    </message>
    <message>
        <source>This is the general rule for the uncertainty in a power.</source>
        <translation>这是幂函数的不确定度的一般规律。</translation>
    </message>
    <message>
        <source>The speed affects both the horizontal velocity and the time of flight.</source>
        <translation>初速度既影响水平速度，又影响飞行时间。</translation>
    </message>
    <message>
        <source>Parametric equations of motion</source>
        <translation>运动的参数方程</translation>
    </message>
    <message>
        <source>Type equations, and see the motion that they describe.</source>
        <translation>输入方程，观察它们描述的运动。</translation>
    </message>
    <message>
        <source>Relate each term of an equation to its effect on the trajectory.</source>
        <translation>把方程中的每一项与它对轨迹的影响联系起来。</translation>
    </message>
    <message>
        <source>Afterwards, stop presenting and let students edit the equations on the left.</source>
        <translation>之后退出演示，让学生修改左侧的方程。</translation>
    </message>
    <message>
        <source>What motion do these equations describe?</source>
        <translation>这组方程描述什么运动？</translation>
    </message>
    <message>
        <source>A particle has $x = ut$ and $y = h - 1/2gt^2$, where $u = {u}$ and $h = {h}$. Sketch its trajectory. Find where it lands.</source>
        <translation>质点的运动方程为 $x = ut$，$y = h - 1/2gt^2$，其中 $u = {u}$，$h = {h}$。画出它的轨迹，并求落点的位置。</translation>
    </message>
    <message>
        <source>The particle is launched horizontally from a height $h$, and lands at x = {range}.</source>
        <translation>质点从高 $h$ 处做平抛运动，落在 x = {range} 处。</translation>
    </message>
    <message>
        <source>Ask which term must be added for a launch above the horizontal.</source>
        <translation>可以问：如果是斜向上抛出，需要添加哪一项？</translation>
    </message>
    <message>
        <source>Now $x = R cos(ωt)$ and $y = R sin(ωt)$. Sketch the trajectory. Is the particle accelerating?</source>
        <translation>现在 $x = R cos(ωt)$，$y = R sin(ωt)$。画出轨迹。质点有加速度吗？</translation>
    </message>
    <message>
        <source>Yes. It moves in a circle at constant speed, but its direction keeps changing, so it accelerates towards the centre.</source>
        <translation>有。质点做匀速圆周运动，速度方向不断改变，加速度指向圆心。</translation>
    </message>
    <message>
        <source>Play the motion with the acceleration arrow shown.</source>
        <translation>播放时显示加速度箭头。</translation>
    </message>
    <message>
        <source>No, its speed is constant</source>
        <translation>没有，速率不变</translation>
    </message>
    <message>
        <source>Velocity is a vector, and its direction is changing.</source>
        <translation>速度是矢量，它的方向在变化。</translation>
    </message>
    <message>
        <source>Yes, towards the centre</source>
        <translation>有，指向圆心</translation>
    </message>
    <message>
        <source>Yes, away from the centre</source>
        <translation>有，背离圆心</translation>
    </message>
    <message>
        <source>With no force it would move in a straight line. It must accelerate inwards to follow the circle.</source>
        <translation>不受力时它将沿直线运动。要沿圆周运动，加速度必须指向内侧。</translation>
    </message>
    <message>
        <source>An arrow in a computer game</source>
        <translation>电子游戏中的箭</translation>
    </message>
    <message>
        <source>Construct an arrow’s trajectory from a quadratic.</source>
        <translation>用二次函数构造箭的轨迹。</translation>
    </message>
    <message>
        <source>Add a parabola to a straight line, and find the direction of the tangent.</source>
        <translation>把抛物线叠加到直线上，并求切线的方向。</translation>
    </message>
    <message>
        <source>The highest point of an arc is always at its middle.</source>
        <translation>弧的最高点总在正中间。</translation>
    </message>
    <message>
        <source>Rotate the scene to see that the trajectory lies in a vertical plane.</source>
        <translation>旋转场景，可以看到轨迹在一个竖直平面内。</translation>
    </message>
    <message>
        <source>An arrow’s trajectory rises {arc_height} above the straight line to a higher target. Where is its highest point? Find the maximum height.</source>
        <translation>箭射向较高的目标，轨迹比两点间的直线最多高出 {arc_height}。最高点在哪里？求最大高度。</translation>
    </message>
    <message>
        <source>The highest point is beyond the midpoint, at a height of {apex_height}. At the midpoint the arc has stopped rising, but the line beneath it has not.</source>
        <translation>最高点在中点之后，高度为 {apex_height}。在中点处弧已不再升高，但它下面的直线仍在升高。</translation>
    </message>
    <message>
        <source>Lower the target until the highest point is at the midpoint.</source>
        <translation>降低目标，直到最高点位于中点。</translation>
    </message>
    <message>
        <source>Before the midpoint</source>
        <translation>中点之前</translation>
    </message>
    <message>
        <source>That is true when the target is lower than the archer.</source>
        <translation>目标低于射手时才是这样。</translation>
    </message>
    <message>
        <source>At the midpoint</source>
        <translation>正好在中点</translation>
    </message>
    <message>
        <source>There the arrow is furthest above the sloping line, but it is still rising.</source>
        <translation>此处箭高出斜线最多，但它仍在上升。</translation>
    </message>
    <message>
        <source>Beyond the midpoint</source>
        <translation>中点之后</translation>
    </message>
    <message>
        <source>Which way does the arrow point?</source>
        <translation>箭指向哪里？</translation>
    </message>
    <message>
        <source>Some games rotate the arrow at a constant rate. Sketch its true pitch against time. Find the angle at which it leaves the bow.</source>
        <translation>有些游戏让箭匀速转动。画出真实的俯仰角随时间变化的图像，并求箭离弦时的角度。</translation>
    </message>
    <message>
        <source>The angle is {launch_pitch}. The arrow points along its velocity, so it rotates fastest at the highest point.</source>
        <translation>角度为 {launch_pitch}。箭沿速度方向，所以在最高点转动得最快。</translation>
    </message>
    <message>
        <source>The grey arrow rotates at a constant rate. Pause a quarter of the way through the flight.</source>
        <translation>灰色的箭是匀速转动的。在飞行到四分之一时暂停。</translation>
    </message>
    <message>
        <source>Fire horizontally from a very high mountain, at greater and greater speeds.</source>
        <translation>从很高的山上水平发射，速度越来越大。</translation>
    </message>
    <message>
        <source>A satellite in orbit is in free fall.</source>
        <translation>轨道上的卫星只受引力，一直在“下落”。</translation>
    </message>
    <message>
        <source>The mountain is 1,000 km high, so that it is above the atmosphere. After the first reveal, increase the speed slowly.</source>
        <translation>山高 1000 km，以高出大气层。第一次揭晓后，慢慢增大速度。</translation>
    </message>
    <message>
        <source>Increasing the launch speed</source>
        <translation>增大发射速度</translation>
    </message>
    <message>
        <source>The dashed line shows a cannonball fired from the mountain at {1.speed}. Mark where one fired at {speed} lands. Find the speed needed for a circular orbit.</source>
        <translation>虚线表示从山顶以 {1.speed} 射出的炮弹。标出以 {speed} 射出的炮弹的落点，并求做圆周运动所需的速度。</translation>
    </message>
    <message>
        <source>At {circular_speed}, the Earth’s surface curves away as fast as the cannonball falls.</source>
        <translation>速度为 {circular_speed} 时，地面向下弯曲的程度恰好与炮弹下落的程度相同。</translation>
    </message>
    <message>
        <source>This is the horizontal launch of the first lesson, on a spherical Earth.</source>
        <translation>这就是第一课的平抛运动，只是地球是球形的。</translation>
    </message>
    <message>
        <source>In orbit</source>
        <translation>在轨道上</translation>
    </message>
    <message>
        <source>A space station orbits the Earth at 7,673 m/s, at a height of 400 km. Does gravity still act on it? Find the period of its orbit.</source>
        <translation>空间站以 7,673 m/s 的速度在 400 km 高处绕地球运行。它还受引力吗？求它的周期。</translation>
    </message>
    <message>
        <source>Gravity acts all the time, and provides the centripetal force. The period is {period}.</source>
        <translation>它始终受到引力，引力提供向心力。周期为 {period}。</translation>
    </message>
    <message>
        <source>Astronauts feel weightless because they are in free fall together with the station.</source>
        <translation>航天员处于失重状态，是因为他们与空间站一起只在引力作用下运动。</translation>
    </message>
    <message>
        <source>With no force it would move off in a straight line.</source>
        <translation>如果不受力，它将沿直线飞出。</translation>
    </message>
    <message>
        <source>Yes, almost as strongly as on the ground</source>
        <translation>受，几乎与地面上一样大</translation>
    </message>
    <message>
        <source>Yes, but the forces are balanced</source>
        <translation>受，但各力平衡</translation>
    </message>
    <message>
        <source>Balanced forces also give motion in a straight line. There is no outward force.</source>
        <translation>受力平衡时也做直线运动。并不存在向外的力。</translation>
    </message>
    <message>
        <source>Central forces and oscillations</source>
        <translation>有心力与振动</translation>
    </message>
    <message>
        <source>A puck pulled towards a point, and a mass between springs.</source>
        <translation>受指向定点的拉力的冰球，以及弹簧之间的物体。</translation>
    </message>
    <message>
        <source>State what is conserved under a central force, and when a Lissajous figure closes.</source>
        <translation>说出有心力作用下的守恒量，以及李萨如图形闭合的条件。</translation>
    </message>
    <message>
        <source>A constant inward force makes an object spiral inwards.</source>
        <translation>大小不变、指向中心的力会使物体螺旋式地靠近中心。</translation>
    </message>
    <message>
        <source>This is extension material.</source>
        <translation>本课为拓展内容。</translation>
    </message>
    <message>
        <source>A central force of constant magnitude</source>
        <translation>大小恒定的有心力</translation>
    </message>
    <message>
        <source>It would spiral inwards only if friction removed its energy.</source>
        <translation>只有摩擦使机械能减少时，它才会螺旋式地靠近中心。</translation>
    </message>
    <message>
        <source>It spirals inwards</source>
        <translation>螺旋式地靠近中心</translation>
    </message>
    <message>
        <source>That would need a loss of energy.</source>
        <translation>这需要有机械能的损失。</translation>
    </message>
    <message>
        <source>It moves inwards and outwards repeatedly</source>
        <translation>反复靠近又远离</translation>
    </message>
    <message>
        <source>Two perpendicular oscillations</source>
        <translation>两个相互垂直的振动</translation>
    </message>
    <message>
        <source>A mass oscillates horizontally at {omega_x} and vertically at {omega_y}. Sketch its trajectory. Find the time after which the figure closes.</source>
        <translation>物体在水平方向以 {omega_x}、在竖直方向以 {omega_y} 的角频率振动。画出它的轨迹，并求图形闭合所需的时间。</translation>
    </message>
    <message>
        <source>The figure closes after {closing_time}, the first time at which both motions have completed a whole number of oscillations.</source>
        <translation>经过 {closing_time} 图形闭合，这是两个振动第一次同时完成整数次全振动的时刻。</translation>
    </message>
    <message>
        <source>Make the two angular frequencies equal, and change the phase.</source>
        <translation>使两个角频率相等，再改变初相。</translation>
    </message>
    <message>
        <source>Great circles</source>
        <translation>大圆航线</translation>
    </message>
    <message>
        <source>Why long flights look curved on a map.</source>
        <translation>为什么远程航线在地图上是弯曲的。</translation>
    </message>
    <message>
        <source>The shortest path between two points on a sphere is an arc of a great circle.</source>
        <translation>球面上两点间的最短路径是大圆的一段弧。</translation>
    </message>
    <message>
        <source>A straight line on a map is the shortest route.</source>
        <translation>地图上的直线就是最短的路线。</translation>
    </message>
    <message>
        <source>Stretch a piece of string across a real globe.</source>
        <translation>在地球仪上拉紧一根线来演示。</translation>
    </message>
    <message>
        <source>Madrid and Beijing are at almost the same latitude. In which direction should a plane leave Madrid?</source>
        <translation>马德里和北京的纬度几乎相同。飞机从马德里出发时应朝哪个方向？</translation>
    </message>
    <message>
        <source>North of east, on a bearing of {initial_bearing}. The shortest route curves towards the pole.</source>
        <translation>朝东偏北，方位角为 {initial_bearing}。最短路线向极点一侧弯曲。</translation>
    </message>
    <message>
        <source>A line of latitude is a small circle: to follow it, you must keep turning.</source>
        <translation>纬线是小圆：沿纬线前进必须不断转弯。</translation>
    </message>
    <message>
        <source>That route looks straight only on a flat map.</source>
        <translation>这条路线只在平面地图上看起来是直的。</translation>
    </message>
    <message>
        <source>Circles of latitude are larger towards the equator, so that route is longer.</source>
        <translation>越靠近赤道纬线圈越大，所以这条路线更长。</translation>
    </message>
    <message>
        <source>Find the distance from Tokyo to San Francisco over the Earth’s surface, and the length of a straight tunnel between them.</source>
        <translation>求东京到旧金山的球面距离，以及连接两地的直线隧道的长度。</translation>
    </message>
    <message>
        <source>The distance is {distance} over the surface, and {chord} through the Earth.</source>
        <translation>球面距离为 {distance}，穿过地球的直线距离为 {chord}。</translation>
    </message>
    <message>
        <source>Both distances follow from the angle at the centre of the Earth.</source>
        <translation>两个距离都由圆心角求得。</translation>
    </message>
    <message>
        <source>Ahead of the passenger</source>
        <translation>乘客前方</translation>
    </message>
    <message>
        <source>A slightly smaller angle, {angle}. The launch height lengthens the flight, so a greater horizontal velocity adds more to the range.</source>
        <translation>略小一些，为 {angle}。出手高度延长了飞行时间，因此增大水平速度对射程更有利。</translation>
    </message>
    <message>
        <source>A ball rolls off a ledge {height} high. Each bounce multiplies its vertical speed by the coefficient of restitution, $e = {restitution}$. What fraction of its original height does it reach?</source>
        <translation>一个球从高 {height} 的平台上滚下，每次反弹后竖直分速度的大小变为原来的 $e = {restitution}$ 倍。它能上升到原来高度的几分之几？</translation>
    </message>
    <message>
        <source>Each bounce lasts {restitution} times as long as the one before. The ball rolls off a ledge {height} high. Find the total time until it stops bouncing.</source>
        <translation>每次反弹的时间是前一次的 {restitution} 倍。球从高 {height} 的平台上滚下，求它停止反弹前经过的总时间。</translation>
    </message>
    <message>
        <source>Slower shot</source>
        <translation>较慢的一发</translation>
    </message>
    <message>
        <source>A puck on ice is pulled towards a fixed point by a constant force of {force}. Sketch its trajectory, and describe its motion.</source>
        <translation>冰面上的冰球受到大小恒为 {force}、指向定点的拉力。画出它的轨迹，并描述它的运动。</translation>
    </message>
    <message>
        <source>Its distance from the centre oscillates between {min_radius} and {max_radius}. Its energy and angular momentum are conserved, so it can neither reach the centre nor escape.</source>
        <translation>它到中心的距离在 {min_radius} 和 {max_radius} 之间往复变化。机械能和角动量都守恒，所以它既不能到达中心，也不能逃逸。</translation>
    </message>
    <message>
        <source>A train moves at {launcher_vx}. A passenger throws a ball straight up at {speed}. Where does it land? Find its range.</source>
        <translation>火车以 {launcher_vx} 匀速行驶，乘客把球以 {speed} 竖直向上抛出。球落在哪里？求球的水平位移。</translation>
    </message>
    <message>
        <source>Solving quadratic equations</source>
        <translation>解一元二次方程</translation>
    </message>
    <message>
        <source>Factorising, completing the square, the formula and the discriminant, each beside its graph.</source>
        <translation>因式分解法、配方法、公式法和判别式，每种都配有图像。</translation>
    </message>
    <message>
        <source>Solve a quadratic equation by three methods, and connect each method with a feature of the graph.</source>
        <translation>用三种方法解一元二次方程，并把每种方法与图像的特征联系起来。</translation>
    </message>
    <message>
        <source>The roots of (x + 1)(x − 3) are 1 and −3.</source>
        <translation>(x + 1)(x − 3) 的根是 1 和 −3。</translation>
    </message>
    <message>
        <source>Ask for a sketch before each reveal. The working then appears one line at a time.</source>
        <translation>每次揭晓前先让学生画草图。之后解题过程会逐行出现。</translation>
    </message>
    <message>
        <source>Factorising</source>
        <translation>因式分解法</translation>
    </message>
    <message>
        <source>Sketch $y = 2x^2 - x - 6$, and find its roots by factorising.</source>
        <translation>画出 $y = 2x^2 - x - 6$ 的草图，并用因式分解法求根。</translation>
    </message>
    <message>
        <source>The roots are {root_1} and {root_2}. The factored form shows where the curve crosses the horizontal axis.</source>
        <translation>两根为 {root_1} 和 {root_2}。由交点式可以看出曲线与横轴的交点。</translation>
    </message>
    <message>
        <source>Ask why each root has the opposite sign to the number in its bracket.</source>
        <translation>提问：为什么每个根与括号中的数符号相反？</translation>
    </message>
    <message>
        <source>The vertex, by completing the square</source>
        <translation>用配方法求顶点</translation>
    </message>
    <message>
        <source>Complete the square to find the vertex of $y = 2x^2 - 12x + 11$.</source>
        <translation>用配方法求 $y = 2x^2 - 12x + 11$ 的顶点。</translation>
    </message>
    <message>
        <source>The vertex is ({turning_1_x}, {turning_1_y}). The square is zero there, and positive everywhere else.</source>
        <translation>顶点是 ({turning_1_x}, {turning_1_y})。平方项在那里为零，在其他地方都为正。</translation>
    </message>
    <message>
        <source>Afterwards, drag the vertex up until the roots meet and disappear.</source>
        <translation>之后向上拖动顶点，直到两根重合并消失。</translation>
    </message>
    <message>
        <source>Exact roots, by completing the square</source>
        <translation>用配方法求精确的根</translation>
    </message>
    <message>
        <source>Solve $x^2 - 6x + 4 = 0$, giving the roots as surds.</source>
        <translation>解方程 $x^2 - 6x + 4 = 0$，结果保留根号。</translation>
    </message>
    <message>
        <source>The roots are $3 - sqrt(5)$ and $3 + sqrt(5)$. They lie at equal distances on either side of the vertex.</source>
        <translation>两根为 $3 - sqrt(5)$ 和 $3 + sqrt(5)$。它们位于顶点两侧，与顶点的距离相等。</translation>
    </message>
    <message>
        <source>Ask why this quadratic does not factorise with whole numbers.</source>
        <translation>提问：为什么这个二次式不能在整数范围内因式分解？</translation>
    </message>
    <message>
        <source>The quadratic formula</source>
        <translation>求根公式</translation>
    </message>
    <message>
        <source>A ball’s height in metres after $t$ seconds is $h = 2 + 12t - 5t^2$. When does it land?</source>
        <translation>球在 $t$ 秒后的高度（单位：米）为 $h = 2 + 12t - 5t^2$。它何时落地？</translation>
    </message>
    <message>
        <source>It lands after {root_1} seconds. The negative root is before the throw, so it is outside the domain.</source>
        <translation>球在 {root_1} 秒后落地。负根对应抛出之前，不在定义域内。</translation>
    </message>
    <message>
        <source>Afterwards, choose “Throw it as a projectile” to see the same numbers as a throw.</source>
        <translation>之后选择“作为抛体抛出”，看同样的数如何描述一次抛体运动。</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>判别式</translation>
    </message>
    <message>
        <source>Work out the discriminant of this quadratic. How many real roots does it have?</source>
        <translation>计算这个二次函数的判别式。它有几个实根？</translation>
    </message>
    <message>
        <source>The discriminant is {discriminant}. There are two real roots if it is positive, one if it is zero, and none if it is negative.</source>
        <translation>判别式为 {discriminant}。判别式为正时有两个实根，为零时有一个，为负时没有。</translation>
    </message>
    <message>
        <source>Move the slider for c, and ask the class to stop you when the discriminant is zero.</source>
        <translation>移动 c 的滑块，让学生在判别式为零时叫停。</translation>
    </message>
    <message>
        <source>Inequalities, transformations and fitting a parabola</source>
        <translation>不等式、图像变换与求抛物线</translation>
    </message>
    <message>
        <source>When is the ball above a height, how does a parabola move, and which one passes through given points?</source>
        <translation>球何时高于某个高度？抛物线如何移动？哪条抛物线经过给定的点？</translation>
    </message>
    <message>
        <source>Solve a quadratic inequality, describe a parabola as a transformation, and find its equation from points.</source>
        <translation>解一元二次不等式，用图像变换描述抛物线，并由点求它的方程。</translation>
    </message>
    <message>
        <source>The graph of (x − 3)² lies 3 units to the left of the graph of x².</source>
        <translation>(x − 3)² 的图像在 x² 的图像左边 3 个单位。</translation>
    </message>
    <message>
        <source>Each slide starts with empty axes, on which a student can sketch.</source>
        <translation>每张幻灯片开始时只有坐标轴，学生可以在上面画草图。</translation>
    </message>
    <message>
        <source>Above a given height</source>
        <translation>高于给定的高度</translation>
    </message>
    <message>
        <source>A ball’s height in metres after $t$ seconds is $h = 20t - 5t^2$. For how long is it more than 15 m high?</source>
        <translation>球在 $t$ 秒后的高度（单位：米）为 $h = 20t - 5t^2$。它高于 15 m 的时间有多长？</translation>
    </message>
    <message>
        <source>It is above 15 m from {intersection_1_x} s to {intersection_2_x} s, which is {interval_length} s in all.</source>
        <translation>从 {intersection_1_x} s 到 {intersection_2_x} s，球高于 15 m，共 {interval_length} s。</translation>
    </message>
    <message>
        <source>The ends of the interval are hollow, because the inequality is strict.</source>
        <translation>不等式不含等号，所以区间的端点是空心的。</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>图像变换</translation>
    </message>
    <message>
        <source>The parabola $y = x^2$ is stretched, reflected and translated to give $y = -2(x - 3)^2 + 4$. Which way does it move?</source>
        <translation>抛物线 $y = x^2$ 经过伸缩、对称和平移得到 $y = -2(x - 3)^2 + 4$。它向哪个方向移动？</translation>
    </message>
    <message>
        <source>It moves 3 to the right and 4 up. The bracket is zero when $x = 3$, so that is where the vertex goes.</source>
        <translation>向右移动 3 个单位，向上移动 4 个单位。$x = 3$ 时括号内为零，所以顶点移到那里。</translation>
    </message>
    <message>
        <source>Each line of the working draws its own parabola. Afterwards, drag the vertex and watch the steps change.</source>
        <translation>解题过程的每一行都会画出对应的抛物线。之后拖动顶点，观察各步如何变化。</translation>
    </message>
    <message>
        <source>To the right and up</source>
        <translation>向右、向上</translation>
    </message>
    <message>
        <source>To the left and up</source>
        <translation>向左、向上</translation>
    </message>
    <message>
        <source>The bracket is zero at x = 3, not at x = −3.</source>
        <translation>括号内在 x = 3 时为零，而不是在 x = −3 时。</translation>
    </message>
    <message>
        <source>To the right and down</source>
        <translation>向右、向下</translation>
    </message>
    <message>
        <source>The reflection comes before the translation, so the 4 still moves the curve up.</source>
        <translation>先对称再平移，所以 4 仍使曲线向上移动。</translation>
    </message>
    <message>
        <source>Through three points</source>
        <translation>经过三个点</translation>
    </message>
    <message>
        <source>The parabola $y = ax^2 + bx + c$ passes through the three points. Find $a$, and then the whole equation.</source>
        <translation>抛物线 $y = ax^2 + bx + c$ 经过这三个点。先求 $a$，再求整个方程。</translation>
    </message>
    <message>
        <source>Three points give three equations, which is just enough for the three coefficients.</source>
        <translation>三个点给出三个方程，恰好能确定三个系数。</translation>
    </message>
    <message>
        <source>Afterwards, drag a point into line with the other two, and ask what happens to a.</source>
        <translation>之后拖动一个点，使它与另外两点共线，提问 a 会怎样变化。</translation>
    </message>
    <message>
        <source>From the vertex and a point</source>
        <translation>由顶点和一个点</translation>
    </message>
    <message>
        <source>A jet of water leaves the point A, and is highest at V. Find its equation, and where it meets the ground.</source>
        <translation>一股水流从点 A 射出，最高点是 V。求它的方程以及落地的位置。</translation>
    </message>
    <message>
        <source>The vertex form needs only one more point. The water meets the ground at {root_2}.</source>
        <translation>顶点式只需要再知道一个点。水在 {root_2} 处落地。</translation>
    </message>
    <message>
        <source>Ask why two points are enough here, when the last slide needed three.</source>
        <translation>提问：上一张幻灯片需要三个点，为什么这里两个点就够了？</translation>
    </message>
    <message>
        <source>Parametric equations</source>
        <translation>参数方程</translation>
    </message>
    <message>
        <source>Two graphs against time build one path, and eliminating t gives its Cartesian equation.</source>
        <translation>两个关于时间的图像合成一条轨迹，消去 t 就得到它的普通方程。</translation>
    </message>
    <message>
        <source>Plot a parametric curve, eliminate the parameter, and find the gradient with the chain rule.</source>
        <translation>描点画出参数曲线，消去参数，并用链式法则求斜率。</translation>
    </message>
    <message>
        <source>The graph of y against t is the path of the ball.</source>
        <translation>y 随 t 变化的图像就是球的轨迹。</translation>
    </message>
    <message>
        <source>Play each motion slowly, so that the class can follow the guide lines.</source>
        <translation>慢速播放每个运动，让学生能跟上辅助线。</translation>
    </message>
    <message>
        <source>Building a path</source>
        <translation>作出轨迹</translation>
    </message>
    <message>
        <source>A ball moves with $x = 12t$ and $y = 16t - 5t^2$. Plot its position every half second. Where is it after 2 s?</source>
        <translation>球按 $x = 12t$、$y = 16t - 5t^2$ 运动。每隔半秒描出它的位置。2 s 后它在哪里？</translation>
    </message>
    <message>
        <source>It is at ({x at t=2}, {y at t=2}). Each time gives one value on each graph, and together they give one point of the path.</source>
        <translation>它在 ({x at t=2}, {y at t=2})。每个时刻在两个图像上各对应一个值，合起来就是轨迹上的一个点。</translation>
    </message>
    <message>
        <source>Follow the two dashed lines from the graphs to the ball.</source>
        <translation>沿两条虚线从图像看到球。</translation>
    </message>
    <message>
        <source>Eliminating the parameter</source>
        <translation>消去参数</translation>
    </message>
    <message>
        <source>A curve has $x = 2t + 1$ and $y = t^2 - 4t$. Eliminate $t$. What kind of curve is it?</source>
        <translation>曲线的参数方程为 $x = 2t + 1$、$y = t^2 - 4t$。消去 $t$。它是什么曲线？</translation>
    </message>
    <message>
        <source>It is a parabola. Make $t$ the subject of the linear equation, and substitute it into the other.</source>
        <translation>是抛物线。由一次方程解出 $t$，再代入另一个方程。</translation>
    </message>
    <message>
        <source>Ask why it is easier to start from the equation for x.</source>
        <translation>提问：为什么从 x 的方程入手更容易？</translation>
    </message>
    <message>
        <source>Only x is linear in t.</source>
        <translation>只有 x 是 t 的一次式。</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>A circle needs both coordinates to turn back.</source>
        <translation>圆要求两个坐标都有增有减。</translation>
    </message>
    <message>
        <source>The gradient of a path</source>
        <translation>轨迹的斜率</translation>
    </message>
    <message>
        <source>For $x = 12t$ and $y = 16t - 5t^2$, find both rates of change after 1 s. Use them to find the gradient of the path.</source>
        <translation>已知 $x = 12t$、$y = 16t - 5t^2$，求 1 s 后的两个变化率，并由此求轨迹的斜率。</translation>
    </message>
    <message>
        <source>The rates are {vx at t=1} and {vy at t=1}. Their ratio is the gradient of the path, so the velocity is along the tangent.</source>
        <translation>两个变化率是 {vx at t=1} 和 {vy at t=1}。它们的比就是轨迹的斜率，所以速度沿切线方向。</translation>
    </message>
    <message>
        <source>Drag the ball to the highest point, where the gradient is zero.</source>
        <translation>把球拖到最高点，那里的斜率为零。</translation>
    </message>
    <message>
        <source>Projectiles with vectors</source>
        <translation>用矢量研究抛体运动</translation>
    </message>
    <message>
        <source>One vector equation describes the whole flight, in two dimensions or in three.</source>
        <translation>一个矢量方程就能描述整个飞行过程，二维和三维都适用。</translation>
    </message>
    <message>
        <source>Use the vector equations of constant acceleration, in i and j.</source>
        <translation>用 i 和 j 写出并应用匀变速运动的矢量方程。</translation>
    </message>
    <message>
        <source>The velocity at any moment points along the position vector.</source>
        <translation>任意时刻的速度都沿位置矢量的方向。</translation>
    </message>
    <message>
        <source>To write column vectors instead, choose them in the Style menu.</source>
        <translation>如果要改用列矢量，请在“格式”菜单中选择。</translation>
    </message>
    <message>
        <source>The vector triangle</source>
        <translation>矢量三角形</translation>
    </message>
    <message>
        <source>A ball is thrown from the origin with velocity components {vx0} along i and {vy0} along j. Find its position after 2 s, and its distance from the origin.</source>
        <translation>从原点抛出一个球，初速度沿 i 的分量为 {vx0}，沿 j 的分量为 {vy0}。求 2 s 后它的位置以及到原点的距离。</translation>
    </message>
    <message>
        <source>Play the flight. The vertical side is the distance that a dropped ball would fall in the same time.</source>
        <translation>播放飞行过程。竖直的那条边是自由下落的球在相同时间内下落的距离。</translation>
    </message>
    <message>
        <source>As far below as across</source>
        <translation>下落距离等于水平距离</translation>
    </message>
    <message>
        <source>A stone is thrown from the edge of a cliff with velocity components {vx0} along i and {vy0} along j. When is it as far below its starting point as it is away from the cliff?</source>
        <translation>从悬崖边抛出一块石头，初速度沿 i 的分量为 {vx0}，沿 j 的分量为 {vy0}。何时它低于抛出点的距离等于它到悬崖的水平距离？</translation>
    </message>
    <message>
        <source>After {t at y=-x}, when its position vector is parallel to i − j.</source>
        <translation>在 {t at y=-x} 后，此时它的位置矢量与 i − j 平行。</translation>
    </message>
    <message>
        <source>Ask for the condition as an equation in x and y before any calculation.</source>
        <translation>计算之前，先让学生把条件写成关于 x 和 y 的方程。</translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation>三维空间</translation>
    </message>
    <message>
        <source>An arrow flies at an angle to all three axes. With the sun overhead, what shape is the shadow of its path on the ground?</source>
        <translation>一支箭的飞行方向与三条坐标轴都不平行。太阳在正上方时，它的轨迹在地面上的影子是什么形状？</translation>
    </message>
    <message>
        <source>The shadow on the ground is a straight line, and those on the walls are parabolas. The flight lies in one vertical plane, so it is the same parabola as before.</source>
        <translation>地面上的影子是直线，墙上的影子是抛物线。整个飞行过程在一个竖直平面内，所以仍是之前的抛物线。</translation>
    </message>
    <message>
        <source>Turn the view until the flight is seen side-on, and then from above.</source>
        <translation>转动视角，先从侧面看，再从上方看。</translation>
    </message>
    <message>
        <source>Gravity acts only vertically, so nothing bends the path sideways.</source>
        <translation>重力只沿竖直方向，所以轨迹不会向侧面弯曲。</translation>
    </message>
    <message>
        <source>An arc of a circle</source>
        <translation>圆弧</translation>
    </message>
    <message>
        <source>Both horizontal components of the velocity are constant.</source>
        <translation>速度的两个水平分量都不变。</translation>
    </message>
    <message>
        <source>It is at ({x at t=2}, {y at t=2}), which is {displacement at t=2} from the origin. Without gravity it would follow the line of its initial velocity.</source>
        <translation>它在 ({x at t=2}, {y at t=2})，距原点 {displacement at t=2}。如果没有重力，它会沿初速度所在的直线运动。</translation>
    </message>
    <message>
        <source>A vertical throw</source>
        <translation>竖直上抛</translation>
    </message>
    <message>
        <source>Find the maximum height above the ground.</source>
        <translation>求离地面的最大高度。</translation>
    </message>
    <message>
        <source>Find the time of flight.</source>
        <translation>求飞行时间。</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards from ground level at {speed}.</source>
        <translation>一个球以 {speed} 的速度从地面竖直向上抛出。</translation>
    </message>
    <message>
        <source>A toy rocket leaves the ground vertically at {speed}, and then moves freely under gravity.</source>
        <translation>一枚玩具火箭以 {speed} 的速度竖直离开地面，之后只受重力作用。</translation>
    </message>
    <message>
        <source>A drop from rest</source>
        <translation>自由落体</translation>
    </message>
    <message>
        <source>Find the speed just before landing.</source>
        <translation>求落地前瞬间的速率。</translation>
    </message>
    <message>
        <source>A stone is dropped from rest from a bridge {height} above a river.</source>
        <translation>一块石头从高出河面 {height} 的桥上由静止落下。</translation>
    </message>
    <message>
        <source>A coconut falls from rest from a height of {height}.</source>
        <translation>一个椰子从 {height} 高处由静止落下。</translation>
    </message>
    <message>
        <source>A vertical throw from a height</source>
        <translation>从高处竖直上抛</translation>
    </message>
    <message>
        <source>Sketch the graph of vertical velocity against time. Take upwards as positive.</source>
        <translation>画出竖直速度随时间变化的草图。取向上为正。</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards at {speed} from a balcony {height} above the ground.</source>
        <translation>一个球以 {speed} 的速度从离地 {height} 的阳台竖直向上抛出。</translation>
    </message>
    <message>
        <source>A flare is fired vertically upwards at {speed} from a platform {height} above the ground.</source>
        <translation>一枚信号弹以 {speed} 的速度从离地 {height} 的平台竖直向上发射。</translation>
    </message>
    <message>
        <source>The speed of a vertical throw</source>
        <translation>竖直上抛的初速度</translation>
    </message>
    <message>
        <source>Find the initial speed.</source>
        <translation>求初速度的大小。</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards from a roof {height} above the ground. It reaches the ground after {flight_time}.</source>
        <translation>一个球从离地 {height} 的屋顶竖直向上抛出，经过 {flight_time} 落地。</translation>
    </message>
    <message>
        <source>An arrow is shot vertically upwards from a tower {height} high. It reaches the ground after {flight_time}.</source>
        <translation>一支箭从高 {height} 的塔上竖直向上射出，经过 {flight_time} 落地。</translation>
    </message>
    <message>
        <source>A horizontal launch</source>
        <translation>平抛运动</translation>
    </message>
    <message>
        <source>Find the horizontal distance travelled before landing.</source>
        <translation>求落地前通过的水平距离。</translation>
    </message>
    <message>
        <source>A stone is thrown horizontally at {speed} from a cliff {height} high.</source>
        <translation>一块石头以 {speed} 的速度从高 {height} 的悬崖水平抛出。</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}.</source>
        <translation>一颗弹珠以 {speed} 的速度从高 {height} 的桌面滚落。</translation>
    </message>
    <message>
        <source>The speed of a horizontal launch</source>
        <translation>平抛运动的初速度</translation>
    </message>
    <message>
        <source>A ball is thrown horizontally from a window {height} above the ground. It lands {range} from the foot of the wall.</source>
        <translation>一个球从离地 {height} 的窗口水平抛出，落点距墙脚 {range}。</translation>
    </message>
    <message>
        <source>A stunt car is driven horizontally off a quay {height} above the water. It lands {range} from the quay.</source>
        <translation>一辆特技车从高出水面 {height} 的码头水平驶出，落点距码头 {range}。</translation>
    </message>
    <message>
        <source>The height of a horizontal launch</source>
        <translation>平抛运动的抛出高度</translation>
    </message>
    <message>
        <source>Find the height of the launch.</source>
        <translation>求抛出点的高度。</translation>
    </message>
    <message>
        <source>Find the angle between the velocity and the horizontal just before landing. Say whether it is above or below the horizontal.</source>
        <translation>求落地前瞬间速度与水平方向的夹角，并说明速度方向在水平面以上还是以下。</translation>
    </message>
    <message>
        <source>A stone is thrown horizontally at {speed} from a cliff. It lands {range} from the foot of the cliff.</source>
        <translation>一块石头以 {speed} 的速度从悬崖水平抛出，落点距崖脚 {range}。</translation>
    </message>
    <message>
        <source>An aircraft flying horizontally at {speed} releases a parcel, which travels {range} horizontally before it lands.</source>
        <translation>一架以 {speed} 的速度水平飞行的飞机投下一个包裹，包裹落地前水平前进了 {range}。</translation>
    </message>
    <message>
        <source>Components of the initial velocity</source>
        <translation>初速度的分量</translation>
    </message>
    <message>
        <source>Find the horizontal component of the initial velocity.</source>
        <translation>求初速度的水平分量。</translation>
    </message>
    <message>
        <source>Find the vertical component of the initial velocity.</source>
        <translation>求初速度的竖直分量。</translation>
    </message>
    <message>
        <source>Find the time taken to reach the highest point.</source>
        <translation>求到达最高点所用的时间。</translation>
    </message>
    <message>
        <source>A football is kicked from level ground at {speed}, {angle} above the horizontal.</source>
        <translation>一个足球以 {speed} 的速度、{angle} 的仰角从水平地面踢出。</translation>
    </message>
    <message>
        <source>A golf ball is hit from level ground at {speed}, {angle} above the horizontal.</source>
        <translation>一个高尔夫球以 {speed} 的速度、{angle} 的仰角从水平地面击出。</translation>
    </message>
    <message>
        <source>Range on level ground</source>
        <translation>水平地面上的射程</translation>
    </message>
    <message>
        <source>Height and speed in flight</source>
        <translation>飞行中的高度与速率</translation>
    </message>
    <message>
        <source>Find the speed {t at t=0.8} after the launch.</source>
        <translation>求抛出 {t at t=0.8} 后的速率。</translation>
    </message>
    <message>
        <source>Sketch the graph of height against time.</source>
        <translation>画出高度随时间变化的草图。</translation>
    </message>
    <message>
        <source>The speed for a given range</source>
        <translation>由射程求初速度</translation>
    </message>
    <message>
        <source>A football is kicked from level ground at {angle} above the horizontal. It lands {range} away.</source>
        <translation>一个足球以 {angle} 的仰角从水平地面踢出，落在 {range} 远处。</translation>
    </message>
    <message>
        <source>A frog leaps from level ground at {angle} above the horizontal. It lands {range} away.</source>
        <translation>一只青蛙以 {angle} 的仰角从水平地面跳起，落在 {range} 远处。</translation>
    </message>
    <message>
        <source>The angle for a given height</source>
        <translation>由最大高度求抛射角</translation>
    </message>
    <message>
        <source>Find the angle of projection above the horizontal.</source>
        <translation>求抛出时的仰角。</translation>
    </message>
    <message>
        <source>A ball is kicked forwards from level ground at {speed}. Its maximum height is {apex_height}.</source>
        <translation>一个球以 {speed} 的速度从水平地面向前踢出，最大高度为 {apex_height}。</translation>
    </message>
    <message>
        <source>Position at a given time</source>
        <translation>某一时刻的位置</translation>
    </message>
    <message>
        <source>Find the horizontal distance travelled after {t at t=0.9}.</source>
        <translation>求经过 {t at t=0.9} 通过的水平距离。</translation>
    </message>
    <message>
        <source>Find the height above the ground at that time.</source>
        <translation>求此时离地面的高度。</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed}, {angle} above the horizontal, from the top of a cliff {height} high.</source>
        <translation>一块石头以 {speed} 的速度、{angle} 的仰角从高 {height} 的悬崖顶抛出。</translation>
    </message>
    <message>
        <source>A shot is released {height} above level ground at {speed}, {angle} above the horizontal.</source>
        <translation>一个铅球在离水平地面 {height} 处以 {speed} 的速度、{angle} 的仰角推出。</translation>
    </message>
    <message>
        <source>A launch from a height</source>
        <translation>从高处斜抛</translation>
    </message>
    <message>
        <source>A launch below the horizontal</source>
        <translation>斜向下抛</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed}, {-angle} below the horizontal, from a roof {height} above the ground.</source>
        <translation>一个球以 {speed} 的速度、{-angle} 的俯角从离地 {height} 的屋顶抛出。</translation>
    </message>
    <message>
        <source>A volleyball is hit at {speed}, {-angle} below the horizontal, from a height of {height}.</source>
        <translation>一个排球以 {speed} 的速度、{-angle} 的俯角从 {height} 高处击出。</translation>
    </message>
    <message>
        <source>The speed from the time of flight</source>
        <translation>由飞行时间求初速度</translation>
    </message>
    <message>
        <source>A stone is thrown at {angle} above the horizontal from a cliff {height} high. It reaches the sea after {flight_time}.</source>
        <translation>一块石头以 {angle} 的仰角从高 {height} 的悬崖抛出，经过 {flight_time} 落入海中。</translation>
    </message>
    <message>
        <source>Height at a given distance</source>
        <translation>某一距离处的高度</translation>
    </message>
    <message>
        <source>Find the time taken to travel {x at x=12} horizontally.</source>
        <translation>求水平前进 {x at x=12} 所用的时间。</translation>
    </message>
    <message>
        <source>Clearing a wall</source>
        <translation>越过一堵墙</translation>
    </message>
    <message>
        <source>Find the height by which the ball passes above the top.</source>
        <translation>求球经过时高出其顶端多少。</translation>
    </message>
    <message>
        <source>A ball is kicked from level ground at {speed}, {angle} above the horizontal, towards a wall {wall_height} high and {wall_x} away.</source>
        <translation>一个球以 {speed} 的速度、{angle} 的仰角从水平地面踢向一堵墙，墙高 {wall_height}，相距 {wall_x}。</translation>
    </message>
    <message>
        <source>A rugby ball is kicked from level ground at {speed}, {angle} above the horizontal, towards a crossbar {wall_height} high and {wall_x} away.</source>
        <translation>一个橄榄球以 {speed} 的速度、{angle} 的仰角从水平地面踢向横杆，横杆高 {wall_height}，相距 {wall_x}。</translation>
    </message>
    <message>
        <source>A basketball is released {height} above the floor at {angle} above the horizontal. It passes through a hoop {target_x} away horizontally and {target_y} above the floor.</source>
        <translation>一个篮球在离地板 {height} 处以 {angle} 的仰角投出，穿过水平距离为 {target_x}、离地板 {target_y} 的篮圈。</translation>
    </message>
    <message>
        <source>A jet of water leaves a hose at ground level, {angle} above the horizontal. It enters a window {target_x} away horizontally and {target_y} above the ground.</source>
        <translation>一股水流从地面的水管以 {angle} 的仰角射出，进入水平距离为 {target_x}、离地 {target_y} 的窗口。</translation>
    </message>
    <message>
        <source>A horizontal launch above a slope</source>
        <translation>斜面上方的平抛</translation>
    </message>
    <message>
        <source>A skier leaves a ramp horizontally at {speed}, at the top of a slope that falls at {-slope} to the horizontal.</source>
        <translation>一名滑雪者以 {speed} 的速度从坡顶的跳台水平飞出，下坡与水平面成 {-slope} 角。</translation>
    </message>
    <message>
        <source>A ball is kicked horizontally at {speed} from the top of a hill that falls at {-slope} to the horizontal.</source>
        <translation>一个球以 {speed} 的速度从山顶水平踢出，下坡与水平面成 {-slope} 角。</translation>
    </message>
    <message>
        <source>A launch up a slope</source>
        <translation>沿斜面向上抛出</translation>
    </message>
    <message>
        <source>Find the distance along the slope to the landing point.</source>
        <translation>求沿斜面到落点的距离。</translation>
    </message>
    <message>
        <source>A ball is kicked at {speed}, {angle} above the horizontal, up a slope that rises at {slope} to the horizontal.</source>
        <translation>一个球以 {speed} 的速度、{angle} 的仰角踢向上坡，坡面与水平面成 {slope} 角。</translation>
    </message>
    <message>
        <source>A launch down a slope</source>
        <translation>沿斜面向下抛出</translation>
    </message>
    <message>
        <source>A golf ball is hit at {speed}, {angle} above the horizontal, down a slope that falls at {-slope} to the horizontal.</source>
        <translation>一个高尔夫球以 {speed} 的速度、{angle} 的仰角击向下坡，坡面与水平面成 {-slope} 角。</translation>
    </message>
    <message>
        <source>Two times of flight</source>
        <translation>两个飞行时间</translation>
    </message>
    <message>
        <source>Find the time of flight of A.</source>
        <translation>求 A 的飞行时间。</translation>
    </message>
    <message>
        <source>Find the time of flight of B.</source>
        <translation>求 B 的飞行时间。</translation>
    </message>
    <message>
        <source>Ball A is thrown horizontally at {speed} from a height of {height}. At the same instant, ball B is dropped from rest from a height of {b_height}.</source>
        <translation>球 A 以 {speed} 的速度从 {height} 高处水平抛出。同一时刻，球 B 从 {b_height} 高处由静止落下。</translation>
    </message>
    <message>
        <source>Two bodies meet</source>
        <translation>两个物体相遇</translation>
    </message>
    <message>
        <source>Find the time at which they meet.</source>
        <translation>求它们相遇的时刻。</translation>
    </message>
    <message>
        <source>Ball A is thrown vertically upwards from the ground at {speed}. At the same instant, ball B is dropped from rest from a point {b_height} directly above A.</source>
        <translation>球 A 以 {speed} 的速度从地面竖直向上抛出。同一时刻，球 B 从 A 正上方 {b_height} 处由静止落下。</translation>
    </message>
    <message>
        <source>A collision in flight</source>
        <translation>空中相碰</translation>
    </message>
    <message>
        <source>Find the initial speed of B.</source>
        <translation>求 B 的初速度大小。</translation>
    </message>
    <message>
        <source>Ball A is kicked from level ground at {speed}, {angle} above the horizontal. At the same instant, ball B is thrown vertically upwards from the ground, {b_x0} in front of A. The balls collide.</source>
        <translation>球 A 以 {speed} 的速度、{angle} 的仰角从水平地面踢出。同一时刻，球 B 在 A 前方 {b_x0} 处从地面竖直向上抛出。两球相碰。</translation>
    </message>
    <message>
        <source>Velocity as a vector</source>
        <translation>用矢量表示速度</translation>
    </message>
    <message>
        <source>Find the velocity after {t at t=1.2}, in terms of i and j.</source>
        <translation>求经过 {t at t=1.2} 时的速度，用 i 和 j 表示。</translation>
    </message>
    <message>
        <source>Find the speed at that time.</source>
        <translation>求此时的速率。</translation>
    </message>
    <message>
        <source>A particle is projected from the origin, on level ground, with a velocity of {vx0} in the horizontal direction i and {vy0} in the upward direction j.</source>
        <translation>一个质点从水平地面上的原点抛出，速度沿水平方向 i 的分量为 {vx0}，沿向上方向 j 的分量为 {vy0}。</translation>
    </message>
    <message>
        <source>Position as a vector</source>
        <translation>用矢量表示位置</translation>
    </message>
    <message>
        <source>Find the position vector after {t at t=1.5}, in terms of i and j.</source>
        <translation>求经过 {t at t=1.5} 时的位置矢量，用 i 和 j 表示。</translation>
    </message>
    <message>
        <source>Find the distance from the origin at that time.</source>
        <translation>求此时到原点的距离。</translation>
    </message>
    <message>
        <source>The velocity on landing</source>
        <translation>落地时的速度</translation>
    </message>
    <message>
        <source>Find the velocity just before landing, in terms of i and j.</source>
        <translation>求落地前瞬间的速度，用 i 和 j 表示。</translation>
    </message>
    <message>
        <source>A particle is projected from a point {height} above level ground, with a velocity of {vx0} in the horizontal direction i and {vy0} in the upward direction j.</source>
        <translation>一个质点从离水平地面 {height} 处抛出，速度沿水平方向 i 的分量为 {vx0}，沿向上方向 j 的分量为 {vy0}。</translation>
    </message>
    <message>
        <source>Solving by factorising</source>
        <translation>用因式分解法解方程</translation>
    </message>
    <message>
        <source>Find the smaller root.</source>
        <translation>求较小的根。</translation>
    </message>
    <message>
        <source>Find the larger root.</source>
        <translation>求较大的根。</translation>
    </message>
    <message>
        <source>Solve $x^2 + {b}x + {c} = 0$ by factorising.</source>
        <translation>用因式分解法解 $x^2 + {b}x + {c} = 0$。</translation>
    </message>
    <message>
        <source>The vertex of a parabola</source>
        <translation>抛物线的顶点</translation>
    </message>
    <message>
        <source>Find the x-coordinate of the vertex.</source>
        <translation>求顶点的 x 坐标。</translation>
    </message>
    <message>
        <source>Find the y-coordinate of the vertex.</source>
        <translation>求顶点的 y 坐标。</translation>
    </message>
    <message>
        <source>Sketch the curve.</source>
        <translation>画出曲线的草图。</translation>
    </message>
    <message>
        <source>A curve has the equation $y = x^2 + {b}x + {c}$.</source>
        <translation>一条曲线的方程为 $y = x^2 + {b}x + {c}$。</translation>
    </message>
    <message>
        <source>Find the discriminant.</source>
        <translation>求判别式。</translation>
    </message>
    <message>
        <source>Solve ${a}x^2 + {b}x + {c} = 0$. Give exact answers, or three significant figures.</source>
        <translation>解 ${a}x^2 + {b}x + {c} = 0$。给出精确值，或保留三位有效数字。</translation>
    </message>
    <message>
        <source>A line and a parabola</source>
        <translation>直线与抛物线</translation>
    </message>
    <message>
        <source>Find the x-coordinate of the left-hand point.</source>
        <translation>求左侧交点的 x 坐标。</translation>
    </message>
    <message>
        <source>Find the y-coordinate of that point.</source>
        <translation>求该点的 y 坐标。</translation>
    </message>
    <message>
        <source>The line $y = {m}x + {k}$ meets the curve $y = x^2 + {c}$ at two points.</source>
        <translation>直线 $y = {m}x + {k}$ 与曲线 $y = x^2 + {c}$ 相交于两点。</translation>
    </message>
    <message>
        <source>A quadratic inequality</source>
        <translation>一元二次不等式</translation>
    </message>
    <message>
        <source>Find the first time at which $h = {k}$.</source>
        <translation>求第一次满足 $h = {k}$ 的时刻。</translation>
    </message>
    <message>
        <source>Find the length of time for which $h &gt; {k}$.</source>
        <translation>求满足 $h &gt; {k}$ 的时间长度。</translation>
    </message>
    <message>
        <source>The height of a ball, in metres, after t seconds is $h = {u}t - 5t^2$.</source>
        <translation>一个球经过 t 秒时的高度（单位：米）为 $h = {u}t - 5t^2$。</translation>
    </message>
    <message>
        <source>Find the maximum height above the sea.</source>
        <translation>求距海面的最大高度。</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Newton&apos;s second law</source>
        <translation>牛顿第二定律</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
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
        <source>Rosette</source>
        <translation>玫瑰形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Narrow petals</source>
        <translation>细花瓣形</translation>
    </message>
    <message>
        <source>Through the centre</source>
        <translation>穿过力心</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>初速度大小</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>抛射角</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>到中心的距离</translation>
    </message>
    <message>
        <source>second focus</source>
        <translation>另一个焦点</translation>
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
        <translation>轨道</translation>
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
        <source>Escape speed</source>
        <translation>逃逸速度</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>离心率</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>近心点</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>远心点</translation>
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
        <translation>相等时间内扫过相等面积</translation>
    </message>
    <message>
        <source>Kepler&apos;s third law</source>
        <translation>开普勒第三定律</translation>
    </message>
    <message>
        <source>Amplitudes</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Amplitude of the sum</source>
        <translation>和的振幅</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>简谐运动</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <translation>8 字形</translation>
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
        <source>Horizontal velocity</source>
        <translation>水平分速度</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>竖直分速度</translation>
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
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Arc height</source>
        <translation>弧高</translation>
    </message>
    <message>
        <source>Pitch error</source>
        <translation>俯仰角误差</translation>
    </message>
    <message>
        <source>Arrow (3D)</source>
        <translation>箭（三维）</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰角</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>方位角</translation>
    </message>
    <message>
        <source>Uphill</source>
        <translation>向高处射击</translation>
    </message>
    <message>
        <source>From a tower</source>
        <translation>从塔上射击</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Click to place the target</source>
        <translation>点击以放置目标</translation>
    </message>
    <message>
        <source>Add the straight line</source>
        <translation>叠加直线</translation>
    </message>
    <message>
        <source>The walker is already at the target, so there is no bearing.</source>
        <translation>行走者已在目标处，因此没有方位角。</translation>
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
        <translation>球面上的行走者（三维）</translation>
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
        <translation>终点纬度</translation>
    </message>
    <message>
        <source>Target longitude</source>
        <translation>终点经度</translation>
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
        <source>Travel time</source>
        <translation>行进时间</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Normal, tangent and binormal</source>
        <translation>法向量、切向量和副法向量</translation>
    </message>
    <message>
        <source>Great circle</source>
        <translation>大圆</translation>
    </message>
    <message>
        <source>Click to walk there</source>
        <translation>点击以走到该处</translation>
    </message>
    <message>
        <source>Distance walked</source>
        <translation>走过的路程</translation>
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
        <translation>四阶龙格–库塔法</translation>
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
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风速</translation>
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
        <translation>丹佛（1600 m）</translation>
    </message>
    <message>
        <source>Lhasa (3,650 m)</source>
        <translation>拉萨（3650 m）</translation>
    </message>
    <message>
        <source>Everest (8,849 m)</source>
        <translation>珠穆朗玛峰（8849 m）</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>风</translation>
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
        <source>Terminal speed</source>
        <translation>收尾速度</translation>
    </message>
    <message>
        <source>The drag constant</source>
        <translation>阻力常数</translation>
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
        <source>Range</source>
        <translation>水平射程</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>判别式</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>抛出点高度</translation>
    </message>
    <message>
        <source>Landing height</source>
        <translation>落点高度</translation>
    </message>
    <message>
        <source>Range along the slope</source>
        <translation>沿斜面的射程</translation>
    </message>
    <message>
        <source>Impact speed</source>
        <translation>落地速率</translation>
    </message>
    <message>
        <source>Impact angle</source>
        <translation>落地角</translation>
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
        <source>Add %1 to both sides</source>
        <translation>两边同加 %1</translation>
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
        <source>Use %1</source>
        <translation>利用 %1 式</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>合并同类项</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>取算术平方根</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem</source>
        <translation>勾股定理</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>取反正切</translation>
    </message>
    <message>
        <source>Add 1 to complete the square</source>
        <translation>两边加 1，配方</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position</source>
        <translation>速度是位置的变化率</translation>
    </message>
    <message>
        <source>Differentiate again</source>
        <translation>再次求导</translation>
    </message>
    <message>
        <source>One factor is zero at each end</source>
        <translation>两端各有一个因式为零</translation>
    </message>
    <message>
        <source>Differentiate %1</source>
        <translation>对 %1 式求导</translation>
    </message>
    <message>
        <source>The dot product of two unit vectors</source>
        <translation>两个单位向量的数量积</translation>
    </message>
    <message>
        <source>With the angle %1 in radians</source>
        <translation>把 %1 式的角化为弧度</translation>
    </message>
    <message>
        <source>%1: y against %2</source>
        <translation>%1：y 关于 %2 的函数</translation>
    </message>
    <message>
        <source>Vertex form</source>
        <translation>顶点式</translation>
    </message>
    <message>
        <source>The standard form, from %1</source>
        <translation>一般式，见 %1 式</translation>
    </message>
    <message>
        <source>The first three terms are a perfect square</source>
        <translation>前三项是完全平方式</translation>
    </message>
    <message>
        <source>The vertex form</source>
        <translation>顶点式</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>由 %1 式</translation>
    </message>
    <message>
        <source>Factored form</source>
        <translation>交点式</translation>
    </message>
    <message>
        <source>The factored form</source>
        <translation>交点式</translation>
    </message>
    <message>
        <source>Dropped from rest</source>
        <translation>自由落体运动</translation>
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
        <source>Solve %1 for t</source>
        <translation>由 %1 式解出 t</translation>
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
        <source>The plus sign gives the later time</source>
        <translation>取正号，得到较晚的时刻</translation>
    </message>
    <message>
        <source>This makes the first sine in %1 equal to 1</source>
        <translation>这使 %1 式中的第一个正弦等于 1</translation>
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
        <source>Give x and y in terms of t, or y in terms of x, or the accelerations ax and ay.</source>
        <translation>请给出 x、y 关于 t 的表达式，或 y 关于 x 的表达式，或加速度 ax 和 ay。</translation>
    </message>
    <message>
        <source>The equations have more than %1 characters. Shorten them.</source>
        <translation>方程超过 %1 个字符。请缩短。</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity, so differentiate again.</source>
        <translation>加速度是速度的变化率，再求一次导。</translation>
    </message>
    <message>
        <source>Your equations</source>
        <translation>你输入的方程</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Such as &quot;B: Launch speed&quot;</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The rebound</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution</source>
        <translation>牛顿碰撞定律</translation>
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
        <translation>角速度</translation>
    </message>
    <message>
        <source>Drag and lift</source>
        <translation>阻力与升力</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>喷泉</translation>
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
        <translation>移动目标</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>A cannon on a field</source>
        <translation>平地上的大炮</translation>
    </message>
    <message>
        <source>Off a table</source>
        <translation>从桌面平抛</translation>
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
        <translation>猎人与猴子</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>在月球上</translation>
    </message>
    <message>
        <source>Subtract %1 from both sides</source>
        <translation>两边同减 %1</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2</source>
        <translation>由 %2 式代入 %1</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2 and for %3 from %4</source>
        <translation>由 %2 式代入 %1，由 %4 式代入 %3</translation>
    </message>
    <message>
        <source>Substitute %1 = %2 into %3</source>
        <translation>把 %1 = %2 代入 %3 式</translation>
    </message>
    <message>
        <source>Make %1 the subject</source>
        <translation>移项，解出 %1</translation>
    </message>
    <message>
        <source>Expand the bracket</source>
        <translation>去括号</translation>
    </message>
    <message>
        <source>Simplify the product</source>
        <translation>整理各因式</translation>
    </message>
    <message>
        <source>Define a symbol for this expression</source>
        <translation>用一个符号表示此式</translation>
    </message>
    <message>
        <source>Found numerically</source>
        <translation>用数值方法求得</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: F = ma</source>
        <translation>牛顿第二定律：F = ma</translation>
    </message>
    <message>
        <source>Quadratic formula, with coefficients %1, %2 and %3</source>
        <translation>求根公式，系数为 %1、%2 和 %3</translation>
    </message>
    <message>
        <source>Tangent = opposite ÷ adjacent</source>
        <translation>正切 = 对边 ÷ 邻边</translation>
    </message>
    <message>
        <source>One component is zero, so the vector points along an axis</source>
        <translation>有一个分量为零，所以该矢量沿坐标轴方向</translation>
    </message>
    <message>
        <source>%1 is positive, so the calculator gives the angle in the correct quadrant</source>
        <translation>%1 为正，所以计算器给出的角就在正确的象限</translation>
    </message>
    <message>
        <source>The same direction, measured the other way round</source>
        <translation>同一方向，改为反向量度</translation>
    </message>
    <message>
        <source>%1 is negative, so the angle is in the quadrant opposite to the calculator&apos;s answer</source>
        <translation>%1 为负，所以该角与计算器给出的角相差 180°</translation>
    </message>
    <message>
        <source>There is no body %1 to use as the frame of reference.</source>
        <translation>没有可作为参考系的物体 %1。</translation>
    </message>
    <message>
        <source>With no force the particle moves in a straight line, so there is no maximum distance.</source>
        <translation>不受力时质点沿直线运动，因此没有最大距离。</translation>
    </message>
    <message>
        <source>The acceleration is too large to compute. Use a smaller force or a larger mass.</source>
        <translation>加速度太大，无法计算。请减小力或增大质量。</translation>
    </message>
    <message>
        <source>The particle is at rest at the centre, where the force has no direction, so it stays there.</source>
        <translation>质点静止在力心处，这里的力没有确定的方向，因此保持静止。</translation>
    </message>
    <message>
        <source>Central force</source>
        <translation>有心力</translation>
    </message>
    <message>
        <source>A force of constant magnitude towards the origin</source>
        <translation>大小恒定、指向原点的力</translation>
    </message>
    <message>
        <source>Minimum distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>Maximum distance</source>
        <translation>最大距离</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Minimum and maximum distances</source>
        <translation>最小距离和最大距离</translation>
    </message>
    <message>
        <source>With zero angular momentum the particle oscillates through the centre, and is momentarily at rest where all its energy is potential.</source>
        <translation>角动量为零时，质点穿过力心往复运动，在能量全部为势能处速度为零。</translation>
    </message>
    <message>
        <source>Set the speed to zero in %1</source>
        <translation>在 %1 式中令速率为零</translation>
    </message>
    <message>
        <source>The particle passes through the centre</source>
        <translation>质点经过力心</translation>
    </message>
    <message>
        <source>At the minimum and maximum distances the radial velocity is zero. This gives a cubic in r, which is solved numerically.</source>
        <translation>距离最小和最大时径向速度为零。由此得到关于 r 的三次方程，用数值方法求解。</translation>
    </message>
    <message>
        <source>By %1 the speed there is %2. Substitute into %3</source>
        <translation>由 %1 式，此处的速率为 %2，代入 %3 式</translation>
    </message>
    <message>
        <source>First approximation: ignore the transverse motion</source>
        <translation>一级近似：忽略横向运动</translation>
    </message>
    <message>
        <source>The other positive root of the cubic</source>
        <translation>三次方程的另一个正根</translation>
    </message>
    <message>
        <source>The force always points towards the centre, and has constant magnitude.</source>
        <translation>力始终指向力心，大小不变。</translation>
    </message>
    <message>
        <source>F = ma, multiplied by r. The minus sign shows that the force is towards the centre</source>
        <translation>F = ma 两边乘 r，负号表示力指向力心</translation>
    </message>
    <message>
        <source>Magnitude of the acceleration</source>
        <translation>加速度的大小</translation>
    </message>
    <message>
        <source>Conservation of energy</source>
        <translation>机械能守恒</translation>
    </message>
    <message>
        <source>The work done against the force in moving out to distance r is Fr, so the potential energy is Fr.</source>
        <translation>运动到距离 r 处要克服力做功 Fr，因此势能为 Fr。</translation>
    </message>
    <message>
        <source>Kinetic energy plus potential energy</source>
        <translation>动能加势能</translation>
    </message>
    <message>
        <source>Substitute the initial values</source>
        <translation>代入初始值</translation>
    </message>
    <message>
        <source>The trajectory cannot be written with elementary functions, so it is found by numerical integration.</source>
        <translation>轨迹不能用初等函数表示，因此用数值积分求得。</translation>
    </message>
    <message>
        <source>Initial x position</source>
        <translation>初始位置 x</translation>
    </message>
    <message>
        <source>Initial y position</source>
        <translation>初始位置 y</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>初始位置</translation>
    </message>
    <message>
        <source>duration: that is more than 100,000 revolutions. With these values it can be at most %1.</source>
        <translation>duration：超过 100000 圈。取这些数值时最多为 %1。</translation>
    </message>
    <message>
        <source>Conservation of angular momentum</source>
        <translation>角动量守恒</translation>
    </message>
    <message>
        <source>A central force has no moment about the centre.</source>
        <translation>有心力对力心的力矩为零。</translation>
    </message>
    <message>
        <source>Mass × distance × transverse component of velocity</source>
        <translation>质量 × 距离 × 速度的横向分量</translation>
    </message>
    <message>
        <source>By %1 the acceleration is parallel to the position vector, so their components are in proportion</source>
        <translation>由 %1 式，加速度与位置矢量共线，因此各分量成比例</translation>
    </message>
    <message>
        <source>By the product rule these are the derivatives of the two terms in the bracket. They are equal, so the bracket is constant</source>
        <translation>由乘积求导法则，这是括号内两项的导数。两者相等，所以括号内的值不变</translation>
    </message>
    <message>
        <source>So each change in velocity changes both terms in the bracket equally, and the bracket is constant</source>
        <translation>所以速度的每次变化使括号内两项的改变量相同，括号内的值不变</translation>
    </message>
    <message>
        <source>Initial distance from the centre</source>
        <translation>初始位置到中心的距离</translation>
    </message>
    <message>
        <source>Real orbits</source>
        <translation>真实的轨道</translation>
    </message>
    <message>
        <source>Inverse-square gravity towards a central body at the origin</source>
        <translation>指向原点处中心天体的万有引力</translation>
    </message>
    <message>
        <source>Radius of the central body</source>
        <translation>中心天体的半径</translation>
    </message>
    <message>
        <source>Circular orbit speed</source>
        <translation>环绕速度</translation>
    </message>
    <message>
        <source>Outside the central body, gravity obeys the inverse-square law. Inside, this model keeps it at its surface value.</source>
        <translation>在中心天体外，引力与距离的平方成反比。在天体内部，本模型取表面处的值。</translation>
    </message>
    <message>
        <source>The gravitational field strength at the surface, directed towards the centre</source>
        <translation>表面处的重力加速度，方向指向中心</translation>
    </message>
    <message>
        <source>Gravity acts towards the centre and obeys the inverse-square law. The satellite&apos;s mass cancels.</source>
        <translation>引力指向中心，与距离的平方成反比。卫星的质量可以约去。</translation>
    </message>
    <message>
        <source>The magnitude of the force, times the unit vector towards the centre</source>
        <translation>力的大小乘以指向中心的单位矢量</translation>
    </message>
    <message>
        <source>The line from the central body to the satellite sweeps out area at a constant rate, because angular momentum is conserved.</source>
        <translation>由于角动量守恒，中心天体与卫星的连线在单位时间内扫过的面积不变。</translation>
    </message>
    <message>
        <source>The area swept per second is ½ × distance × transverse velocity. Use %1</source>
        <translation>每秒扫过的面积为 ½ × 距离 × 横向速度，再利用 %1 式</translation>
    </message>
    <message>
        <source>Integrate a constant rate of change</source>
        <translation>对恒定的变化率积分</translation>
    </message>
    <message>
        <source>Circular orbit speed and escape speed</source>
        <translation>环绕速度和逃逸速度</translation>
    </message>
    <message>
        <source>In a circular orbit, gravity provides the centripetal force. At the escape speed, the total energy is zero.</source>
        <translation>做圆周运动时，万有引力提供向心力。达到逃逸速度时，总能量为零。</translation>
    </message>
    <message>
        <source>Gravity provides the centripetal force</source>
        <translation>万有引力提供向心力</translation>
    </message>
    <message>
        <source>The kinetic energy equals the work needed to reach infinity</source>
        <translation>动能恰好等于到达无穷远处所需的功</translation>
    </message>
    <message>
        <source>Gravitational potential energy is zero at infinity, and negative at any finite distance.</source>
        <translation>取无穷远处引力势能为零，有限距离处的势能为负。</translation>
    </message>
    <message>
        <source>The total energy is constant</source>
        <translation>总能量保持不变</translation>
    </message>
    <message>
        <source>At periapsis the radial velocity is zero, so %1 gives the speed. Substitute into the energy equation</source>
        <translation>在近心点径向速度为零，由 %1 式得到速率，代入能量方程</translation>
    </message>
    <message>
        <source>Write the first term in terms of %1</source>
        <translation>用 %1 表示第一项</translation>
    </message>
    <message>
        <source>Define the eccentricity as the square root of the right-hand side</source>
        <translation>右边的平方根就是离心率</translation>
    </message>
    <message>
        <source>The positive root gives the periapsis, and the negative root the apoapsis</source>
        <translation>正根对应近心点，负根对应远心点</translation>
    </message>
    <message>
        <source>For a nearly circular orbit the two terms in e² almost cancel. In terms of the initial values, e² is a sum of squares.</source>
        <translation>轨道接近圆时，e² 中的两项几乎抵消。用初始值表示时，e² 是两个平方之和。</translation>
    </message>
    <message>
        <source>Radial component of the initial velocity</source>
        <translation>初速度的径向分量</translation>
    </message>
    <message>
        <source>In %1, write the transverse component in terms of %2</source>
        <translation>在 %1 式中，用 %2 表示横向分量</translation>
    </message>
    <message>
        <source>Substitute into %1, and expand</source>
        <translation>代入 %1 式并展开</translation>
    </message>
    <message>
        <source>Three of the terms form a perfect square</source>
        <translation>其中三项构成完全平方式</translation>
    </message>
    <message>
        <source>Equation of the trajectory</source>
        <translation>轨迹方程</translation>
    </message>
    <message>
        <source>With zero angular momentum the satellite moves along a straight line through the centre.</source>
        <translation>角动量为零时，卫星沿过中心的直线运动。</translation>
    </message>
    <message>
        <source>The total energy is negative, so the orbit is an ellipse with the central body at one focus.</source>
        <translation>总能量为负，所以轨道是椭圆，中心天体位于一个焦点上。</translation>
    </message>
    <message>
        <source>The total energy is zero, so the trajectory is a parabola and the satellite just escapes.</source>
        <translation>总能量为零，所以轨道是抛物线，卫星恰好能逃逸。</translation>
    </message>
    <message>
        <source>The total energy is positive, so the satellite escapes along a hyperbola.</source>
        <translation>总能量为正，所以卫星沿双曲线逃逸。</translation>
    </message>
    <message>
        <source>A straight line is a degenerate conic</source>
        <translation>直线是退化的圆锥曲线</translation>
    </message>
    <message>
        <source>The semi-latus rectum: the radius of the circular orbit with this angular momentum</source>
        <translation>半通径：具有此角动量的圆轨道的半径</translation>
    </message>
    <message>
        <source>The energy determines the semi-major axis, and the semi-major axis determines the period.</source>
        <translation>能量决定半长轴，半长轴决定周期。</translation>
    </message>
    <message>
        <source>The major axis is the periapsis distance plus the apoapsis distance</source>
        <translation>长轴等于近心点距离与远心点距离之和</translation>
    </message>
    <message>
        <source>Add the fractions, and divide by 2</source>
        <translation>通分相加，再除以 2</translation>
    </message>
    <message>
        <source>Half the distance at which all the energy is potential</source>
        <translation>能量全部为势能时距离的一半</translation>
    </message>
    <message>
        <source>The rest of the major axis</source>
        <translation>长轴减去近心点距离</translation>
    </message>
    <message>
        <source>In one period %1 sweeps out the whole ellipse. Its area is π times the semi-axes, and the semi-minor axis is %2</source>
        <translation>一个周期内 %1 式扫过整个椭圆。椭圆面积为 π 乘两个半轴，半短轴为 %2</translation>
    </message>
    <message>
        <source>Write the angular momentum in terms of %1, using %2</source>
        <translation>由 %2 式，用 %1 表示角动量</translation>
    </message>
    <message>
        <source>Position at time t</source>
        <translation>t 时刻的位置</translation>
    </message>
    <message>
        <source>The steps above describe the initial conic. Inside the central body the trajectory leaves it, and is found by numerical integration.</source>
        <translation>以上各步描述的是起始的圆锥曲线。进入中心天体后轨迹偏离该曲线，用数值积分求得。</translation>
    </message>
    <message>
        <source>Kepler&apos;s equation gives the time at each position. It cannot be rearranged for the position, so it is solved numerically.</source>
        <translation>开普勒方程给出到达各位置的时刻。它不能解出位置的表达式，因此用数值方法求解。</translation>
    </message>
    <message>
        <source>Time of impact with the surface</source>
        <translation>撞到表面的时刻</translation>
    </message>
    <message>
        <source>x0, y0: the initial position is at the centre, where gravity has no direction. Move it away from the centre.</source>
        <translation>x0, y0：初始位置在中心，这里的引力没有确定的方向。请把它移开。</translation>
    </message>
    <message>
        <source>x0, y0: the initial position is inside the central body. Move it outside body_radius, or set surface to pass.</source>
        <translation>x0, y0：初始位置在中心天体内部。请移到 body_radius 之外，或把 surface 设为 pass。</translation>
    </message>
    <message>
        <source>Gravity inside the central body is too strong to compute. Use a larger body_radius.</source>
        <translation>中心天体内部的引力太强，无法计算。请增大 body_radius。</translation>
    </message>
    <message>
        <source>The orbit is unbound, so it has no apoapsis and no period.</source>
        <translation>轨道不闭合，因此没有远心点和周期。</translation>
    </message>
    <message>
        <source>One angular frequency is zero, so there is no oscillation along that axis, no period and no closed figure.</source>
        <translation>有一个角频率为零，该方向上没有振动，也就没有周期和闭合的图形。</translation>
    </message>
    <message>
        <source>The frequencies are not in a simple ratio: the figure does not close within 100 oscillations.</source>
        <translation>两个频率不成简单整数比：图形在 100 次振动内不闭合。</translation>
    </message>
    <message>
        <source>Adding to the position instead of setting it</source>
        <translation>累加位置而不是设定位置</translation>
    </message>
    <message>
        <source>At each step the sine is added to the position, instead of replacing it. The sum also oscillates, but with a much larger amplitude.</source>
        <translation>每一步都把正弦值加到位置上，而不是用它代替位置。所得的和也在振动，但振幅大得多。</translation>
    </message>
    <message>
        <source>The change in phase in one step</source>
        <translation>每一步相位的变化</translation>
    </message>
    <message>
        <source>The sum of sines whose angles form an arithmetic sequence</source>
        <translation>角成等差数列的正弦求和公式</translation>
    </message>
    <message>
        <source>Simple harmonic motion along each axis</source>
        <translation>两个方向上的简谐运动</translation>
    </message>
    <message>
        <source>Amplitude in x</source>
        <translation>x 方向振幅</translation>
    </message>
    <message>
        <source>Amplitude in y</source>
        <translation>y 方向振幅</translation>
    </message>
    <message>
        <source>Angular frequency in x</source>
        <translation>x 方向角频率</translation>
    </message>
    <message>
        <source>Angular frequency in y</source>
        <translation>y 方向角频率</translation>
    </message>
    <message>
        <source>Phase in x</source>
        <translation>x 方向初相</translation>
    </message>
    <message>
        <source>Phase in y</source>
        <translation>y 方向初相</translation>
    </message>
    <message>
        <source>Period in x</source>
        <translation>x 方向周期</translation>
    </message>
    <message>
        <source>Period in y</source>
        <translation>y 方向周期</translation>
    </message>
    <message>
        <source>Period of the figure</source>
        <translation>图形的周期</translation>
    </message>
    <message>
        <source>Ratio 3 : 2</source>
        <translation>频率比 3 : 2</translation>
    </message>
    <message>
        <source>Ratio 5 : 4</source>
        <translation>频率比 5 : 4</translation>
    </message>
    <message>
        <source>Irrational ratio</source>
        <translation>频率比为无理数</translation>
    </message>
    <message>
        <source>F = ma, with the spring constant written as %1</source>
        <translation>F = ma，劲度系数记为 %1</translation>
    </message>
    <message>
        <source>There is no motion along this axis</source>
        <translation>这个方向上没有运动</translation>
    </message>
    <message>
        <source>Differentiate %1 using the chain rule</source>
        <translation>用链式法则对 %1 式求导</translation>
    </message>
    <message>
        <source>The point on the circle has speed %1, perpendicular to the radius. Take the component along the axis</source>
        <translation>参考圆上的点速率为 %1，方向与半径垂直，取它在该轴上的分量</translation>
    </message>
    <message>
        <source>Take the component of the centripetal acceleration along the axis</source>
        <translation>取向心加速度在该轴上的分量</translation>
    </message>
    <message>
        <source>By %1 this is equation %2, so the sine is a solution</source>
        <translation>由 %1 式，这正是 %2 式，所以正弦函数是方程的解</translation>
    </message>
    <message>
        <source>In one period the phase increases by 2π</source>
        <translation>一个周期内相位增加 2π</translation>
    </message>
    <message>
        <source>Add the kinetic and elastic potential energies, using %1 and %2</source>
        <translation>利用 %1 式和 %2 式，求动能与弹性势能之和</translation>
    </message>
    <message>
        <source>Use cos² + sin² = 1</source>
        <translation>利用 cos² + sin² = 1</translation>
    </message>
    <message>
        <source>Along each axis, the restoring force is proportional to the displacement from equilibrium.</source>
        <translation>每个方向上的回复力都与偏离平衡位置的位移成正比。</translation>
    </message>
    <message>
        <source>A sine function has this acceleration. It is the projection of uniform circular motion onto the axis. The phase is in radians.</source>
        <translation>正弦函数恰好具有这样的加速度。它是匀速圆周运动在坐标轴上的投影，相位以弧度为单位。</translation>
    </message>
    <message>
        <source>Amplitude × sine of the phase</source>
        <translation>振幅 × 相位的正弦</translation>
    </message>
    <message>
        <source>Velocity at time t</source>
        <translation>t 时刻的速度</translation>
    </message>
    <message>
        <source>The velocity is the gradient of the displacement–time graph.</source>
        <translation>速度是位移–时间图像的斜率。</translation>
    </message>
    <message>
        <source>One oscillation corresponds to one revolution of the reference circle.</source>
        <translation>一次全振动对应参考圆上转过一周。</translation>
    </message>
    <message>
        <source>The figure closes when both motions complete a whole number of oscillations at the same time.</source>
        <translation>两个方向同时完成整数次全振动时，图形闭合。</translation>
    </message>
    <message>
        <source>The ratio of the frequencies, in its lowest terms</source>
        <translation>频率的最简整数比</translation>
    </message>
    <message>
        <source>Energy is transferred back and forth between kinetic energy and elastic potential energy.</source>
        <translation>动能和弹性势能相互转化。</translation>
    </message>
    <message>
        <source>Add the energies for the two axes</source>
        <translation>把两个方向的能量相加</translation>
    </message>
    <message>
        <source>z position</source>
        <translation>z 方向位置</translation>
    </message>
    <message>
        <source>z component of velocity</source>
        <translation>z 方向分速度</translation>
    </message>
    <message>
        <source>z component of acceleration</source>
        <translation>z 方向加速度</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>初速度</translation>
    </message>
    <message>
        <source>Final value minus initial value</source>
        <translation>末值减初值</translation>
    </message>
    <message>
        <source>Euler&apos;s method: over one short time step, treat the velocity and the acceleration as constant</source>
        <translation>欧拉法：在很短的时间步长内，把速度和加速度看作不变</translation>
    </message>
    <message>
        <source>New position = old position + velocity × time step</source>
        <translation>新位置 = 原位置 + 速度 × 时间步长</translation>
    </message>
    <message>
        <source>New velocity = old velocity + acceleration × time step</source>
        <translation>新速度 = 原速度 + 加速度 × 时间步长</translation>
    </message>
    <message>
        <source>Recalculate the acceleration and repeat. Arcwise uses a Runge–Kutta method, which is accurate to nine significant figures</source>
        <translation>重新计算加速度，再重复以上步骤。Arcwise 使用龙格–库塔法，可精确到九位有效数字</translation>
    </message>
    <message>
        <source>Evaluate the rates of change four times: at the start of the step, twice at its midpoint and at its end. Then take a weighted mean.</source>
        <translation>在一步的起点、中点（两次）和终点共计算四次变化率，再取加权平均。</translation>
    </message>
    <message>
        <source>Use the old velocity for the whole step. The numbers shown are for the first step.</source>
        <translation>整步都使用原来的速度。所示数值为第一步的数值。</translation>
    </message>
    <message>
        <source>Update the velocity first, then use the new velocity, as game engines do. The numbers shown are for the first step.</source>
        <translation>先更新速度，再用新的速度更新位置，游戏引擎就是这样做的。所示数值为第一步的数值。</translation>
    </message>
    <message>
        <source>Only the first 20,000 steps are shown. Use a longer time step to see more of the motion.</source>
        <translation>只显示前 20000 步。增大时间步长可以看到更多的运动过程。</translation>
    </message>
    <message>
        <source>With this time step the method is unstable.</source>
        <translation>取这个时间步长时，该方法不稳定。</translation>
    </message>
    <message>
        <source>Maximum error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>target_x, target_z: the target is directly above or below the launch point. Move it horizontally.</source>
        <translation>target_x, target_z：目标在发射点的正上方或正下方。请沿水平方向移动目标。</translation>
    </message>
    <message>
        <source>Maximum pitch</source>
        <translation>最大俯仰角</translation>
    </message>
    <message>
        <source>The pitch decreases at a constant rate, but the angle of the tangent does not, so the arrow does not point along its trajectory.</source>
        <translation>俯仰角均匀减小，而切线的倾角并非如此，所以箭的指向偏离轨迹。</translation>
    </message>
    <message>
        <source>The pitch decreases linearly, and is zero halfway</source>
        <translation>俯仰角线性减小，在中途为零</translation>
    </message>
    <message>
        <source>The angle between the arrow and the tangent</source>
        <translation>箭与切线的夹角</translation>
    </message>
    <message>
        <source>Initial z position</source>
        <translation>初始位置 z</translation>
    </message>
    <message>
        <source>Target&apos;s z position</source>
        <translation>目标的位置 z</translation>
    </message>
    <message>
        <source>Horizontal speed</source>
        <translation>水平速率</translation>
    </message>
    <message>
        <source>A parabola of a chosen height, from a launch point to a target</source>
        <translation>从发射点到目标、弧高给定的抛物线</translation>
    </message>
    <message>
        <source>Horizontal distance</source>
        <translation>水平距离</translation>
    </message>
    <message>
        <source>Time of flight</source>
        <translation>飞行时间</translation>
    </message>
    <message>
        <source>Initial pitch</source>
        <translation>初始俯仰角</translation>
    </message>
    <message>
        <source>Maximum height</source>
        <translation>最大高度</translation>
    </message>
    <message>
        <source>Equivalent g</source>
        <translation>等效重力加速度</translation>
    </message>
    <message>
        <source>Same level</source>
        <translation>等高射击</translation>
    </message>
    <message>
        <source>Shadow on the ground</source>
        <translation>地面上的投影</translation>
    </message>
    <message>
        <source>Plane of the trajectory</source>
        <translation>轨迹所在平面</translation>
    </message>
    <message>
        <source>Horizontal motion</source>
        <translation>水平方向的运动</translation>
    </message>
    <message>
        <source>Seen from above, the arrow moves in a straight line at constant speed.</source>
        <translation>从上方看，箭做匀速直线运动。</translation>
    </message>
    <message>
        <source>Distance = speed × time</source>
        <translation>路程 = 速率 × 时间</translation>
    </message>
    <message>
        <source>Horizontal distance at time t</source>
        <translation>t 时刻的水平距离</translation>
    </message>
    <message>
        <source>A quadratic with the required roots</source>
        <translation>以两端为零点的二次函数</translation>
    </message>
    <message>
        <source>This quadratic is zero at the launch point and at the target, and positive between them.</source>
        <translation>这个二次函数在发射点和目标处为零，在两者之间为正。</translation>
    </message>
    <message>
        <source>The vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>The vertex of a parabola is midway between its roots.</source>
        <translation>抛物线的顶点在两个零点的正中间。</translation>
    </message>
    <message>
        <source>Both factors equal half the distance</source>
        <translation>两个因式都等于距离的一半</translation>
    </message>
    <message>
        <source>Scale to the arc height</source>
        <translation>按弧高缩放</translation>
    </message>
    <message>
        <source>Dividing by the maximum makes the maximum 1. Multiplying by h then makes it h.</source>
        <translation>除以最大值，使最大值变为 1；再乘 h，使最大值变为 h。</translation>
    </message>
    <message>
        <source>The arc is added to the straight line from the launch point to the target, so it passes through both, whatever their heights.</source>
        <translation>把弧叠加在发射点到目标的直线上，因此无论两点多高，轨迹都经过这两点。</translation>
    </message>
    <message>
        <source>The line has a constant gradient</source>
        <translation>直线的斜率不变</translation>
    </message>
    <message>
        <source>Substitute for the arc, and collect powers of %1</source>
        <translation>代入弧的表达式，按 %1 的幂合并同类项</translation>
    </message>
    <message>
        <source>The arrow points along the tangent, so the tangent of its pitch equals the gradient.</source>
        <translation>箭沿切线方向，所以俯仰角的正切等于斜率。</translation>
    </message>
    <message>
        <source>The tangent to a parabola is parallel to any chord centred on that point. Use the chord from 0 to %1 in %2</source>
        <translation>抛物线的切线平行于以该点为中点的任意弦。在 %2 式中取从 0 到 %1 的弦</translation>
    </message>
    <message>
        <source>The gradient of the line %1</source>
        <translation>直线 %1 的斜率</translation>
    </message>
    <message>
        <source>The gradient is the tangent of the angle</source>
        <translation>斜率等于倾角的正切</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>The gradient is never zero during the flight, so the higher end is the highest point.</source>
        <translation>飞行中斜率始终不为零，所以较高的一端就是最高点。</translation>
    </message>
    <message>
        <source>The gradient is zero at the highest point. With both ends at the same height, this is the midpoint.</source>
        <translation>最高点处斜率为零。两端等高时，最高点在正中间。</translation>
    </message>
    <message>
        <source>The gradient is zero at the highest point, which lies nearer to the higher end.</source>
        <translation>最高点处斜率为零，它更靠近较高的一端。</translation>
    </message>
    <message>
        <source>Set the gradient %1 equal to zero</source>
        <translation>令斜率 %1 式为零</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2, and cancel</source>
        <translation>由 %2 式代入 %1，再约分</translation>
    </message>
    <message>
        <source>Collect like terms: 1 − ½ = ½</source>
        <translation>合并同类项：1 − ½ = ½</translation>
    </message>
    <message>
        <source>A real projectile with this trajectory and time of flight would need this value of g.</source>
        <translation>真实的抛体要有这样的轨迹和飞行时间，g 就必须取这个值。</translation>
    </message>
    <message>
        <source>In the second half of the flight the arrow falls through the arc height</source>
        <translation>后半段飞行中，箭下落了一个弧高</translation>
    </message>
    <message>
        <source>Square the numerator and the denominator</source>
        <translation>分子、分母分别平方</translation>
    </message>
    <message>
        <source>The heading is measured from the z axis towards the x axis.</source>
        <translation>方位角从 z 轴起向 x 轴量度。</translation>
    </message>
    <message>
        <source>The points are antipodal, so all great circles between them are equally short. The one that starts northwards is used.</source>
        <translation>两点是对跖点，经过它们的大圆都一样短。这里取向北出发的那一条。</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>The shortest path between two points on a sphere</source>
        <translation>球面上两点间的最短路径</translation>
    </message>
    <message>
        <source>Initial bearing</source>
        <translation>起始方位角</translation>
    </message>
    <message>
        <source>Final bearing</source>
        <translation>终止方位角</translation>
    </message>
    <message>
        <source>Drag to move the walker</source>
        <translation>拖动以移动行走者</translation>
    </message>
    <message>
        <source>Unit vectors from the centre</source>
        <translation>从球心出发的单位向量</translation>
    </message>
    <message>
        <source>Latitude and longitude give a unit vector for each point.</source>
        <translation>由纬度和经度得到每个点的单位向量。</translation>
    </message>
    <message>
        <source>The vertical component is the sine of the latitude. The circle of latitude has radius equal to its cosine</source>
        <translation>竖直分量是纬度的正弦，纬线圈的半径是纬度的余弦</translation>
    </message>
    <message>
        <source>The dot product gives the cosine of the central angle. For a short distance this is almost 1, so half angles are used to keep the calculation accurate.</source>
        <translation>由数量积得到圆心角的余弦。距离很短时余弦几乎为 1，因此改用半角，以保证计算精度。</translation>
    </message>
    <message>
        <source>Multiply corresponding components of %1 and %2, and add</source>
        <translation>把 %1 式和 %2 式的对应分量相乘，再相加</translation>
    </message>
    <message>
        <source>Use the compound angle formula for cos(A − B)</source>
        <translation>利用两角差的余弦公式</translation>
    </message>
    <message>
        <source>Add and subtract %1, and use the same formula again</source>
        <translation>加上再减去 %1，再次利用两角差的余弦公式</translation>
    </message>
    <message>
        <source>Write each cosine as 1 − 2 sin² of half its angle, and simplify</source>
        <translation>用二倍角公式把每个余弦写成 1 − 2 sin²，再化简</translation>
    </message>
    <message>
        <source>Take the square root and the inverse sine, then multiply by 2</source>
        <translation>开方，取反正弦，再乘 2</translation>
    </message>
    <message>
        <source>Arc length and chord length</source>
        <translation>弧长和弦长</translation>
    </message>
    <message>
        <source>The arc length is the radius times the angle in radians. The chord passes through the sphere, so it is shorter.</source>
        <translation>弧长等于半径乘圆心角的弧度数。弦穿过球体，所以比弧短。</translation>
    </message>
    <message>
        <source>Bisecting the angle gives two right-angled triangles</source>
        <translation>平分圆心角，得到两个直角三角形</translation>
    </message>
    <message>
        <source>Time = distance ÷ speed</source>
        <translation>时间 = 路程 ÷ 速率</translation>
    </message>
    <message>
        <source>Dot product with the unit vector pointing east</source>
        <translation>与指向正东的单位向量的数量积</translation>
    </message>
    <message>
        <source>Dot product with the unit vector pointing north</source>
        <translation>与指向正北的单位向量的数量积</translation>
    </message>
    <message>
        <source>Spherical interpolation combines the two unit vectors so that the angle increases at a constant rate.</source>
        <translation>球面插值把两个单位向量组合起来，使转过的角均匀增大。</translation>
    </message>
    <message>
        <source>The fraction of the journey completed</source>
        <translation>已走过的路程所占的比例</translation>
    </message>
    <message>
        <source>The current direction is a linear combination of %1 and %2. Apply the sine rule to the vector triangle</source>
        <translation>当前方向是 %1 与 %2 的线性组合，对向量三角形应用正弦定理</translation>
    </message>
    <message>
        <source>The side opposite the remaining angle</source>
        <translation>剩余的角所对的边</translation>
    </message>
    <message>
        <source>The side opposite the angle already covered</source>
        <translation>已转过的角所对的边</translation>
    </message>
    <message>
        <source>Multiply the unit vector by the radius</source>
        <translation>单位向量乘以半径</translation>
    </message>
    <message>
        <source>The walker&apos;s axes</source>
        <translation>行走者的坐标架</translation>
    </message>
    <message>
        <source>The normal points upwards. One cross product gives the binormal, and a second gives the tangent.</source>
        <translation>法向量指向上方。作一次向量积得到副法向量，再作一次得到切向量。</translation>
    </message>
    <message>
        <source>Radially outwards</source>
        <translation>沿半径向外</translation>
    </message>
    <message>
        <source>Perpendicular to the plane of the great circle</source>
        <translation>垂直于大圆所在的平面</translation>
    </message>
    <message>
        <source>Divide by the magnitude to get a unit vector</source>
        <translation>除以模，得到单位向量</translation>
    </message>
    <message>
        <source>Perpendicular to both</source>
        <translation>与两者都垂直</translation>
    </message>
    <message>
        <source>Velocity = speed × unit tangent</source>
        <translation>速度 = 速率 × 单位切向量</translation>
    </message>
    <message>
        <source>The two unit vectors are parallel, so their cross product is zero and does not define a direction.</source>
        <translation>两个单位向量共线，向量积为零，不能确定方向。</translation>
    </message>
    <message>
        <source>Resolve the target&apos;s unit vector into east and north components at the start. A bearing is measured clockwise from north.</source>
        <translation>把终点的单位向量沿起点处的正东和正北方向分解。方位角从正北起顺时针量度。</translation>
    </message>
    <message>
        <source>The walker arrives moving away from the start, so resolve the negative of the start&apos;s unit vector at the target.</source>
        <translation>行走者到达时背向起点，因此在终点处分解起点单位向量的相反向量。</translation>
    </message>
    <message>
        <source>Chord steps projected from the camera</source>
        <translation>从相机投影的弦上步进</translation>
    </message>
    <message>
        <source>Step along the chord towards the target, then project back onto the sphere along the ray from the camera. This moves the path off the great circle.</source>
        <translation>沿弦向目标走一步，再沿相机发出的射线投影回球面。这会使路径偏离大圆。</translation>
    </message>
    <message>
        <source>Distance from the great circle</source>
        <translation>偏离大圆的距离</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>The method is stopped after 4,000 steps, before it reaches the target.</source>
        <translation>该方法走了 4000 步仍未到达目标，已停止。</translation>
    </message>
    <message>
        <source>The method stalls: the target is hidden from the camera, so each step is projected back to where it began.</source>
        <translation>该方法停滞不前：相机看不到目标，每一步都被投影回原处。</translation>
    </message>
    <message>
        <source>The start is hidden from the camera, so the first step jumps to the near side of the sphere.</source>
        <translation>相机看不到起点，所以第一步跳到了球面朝向相机的一侧。</translation>
    </message>
    <message>
        <source>Extra distance</source>
        <translation>多走的路程</translation>
    </message>
    <message>
        <source>Step length, in radii</source>
        <translation>步长（以半径为单位）</translation>
    </message>
    <message>
        <source>Camera distance, in radii</source>
        <translation>相机距离（以半径为单位）</translation>
    </message>
    <message>
        <source>Camera latitude</source>
        <translation>相机纬度</translation>
    </message>
    <message>
        <source>Camera longitude</source>
        <translation>相机经度</translation>
    </message>
    <message>
        <source>The air resistance is too large to calculate the motion. Increase the mass or reduce the air density.</source>
        <translation>空气阻力过大，无法计算运动。请增大质量或减小空气密度。</translation>
    </message>
    <message>
        <source>A and B are never in flight at the same time.</source>
        <translation>A 和 B 没有同时在空中的时刻。</translation>
    </message>
    <message>
        <source>Launch delay</source>
        <translation>发射延迟</translation>
    </message>
    <message>
        <source>Launch point</source>
        <translation>抛出点</translation>
    </message>
    <message>
        <source>Least distance between A and B</source>
        <translation>A、B 间的最小距离</translation>
    </message>
    <message>
        <source>Time of closest approach</source>
        <translation>相距最近的时刻</translation>
    </message>
    <message>
        <source>Impact with the surface</source>
        <translation>与表面碰撞</translation>
    </message>
    <message>
        <source>The time of impact depends only on the motion perpendicular to the surface.</source>
        <translation>碰撞的时刻只取决于垂直于表面的分运动。</translation>
    </message>
    <message>
        <source>Perpendicular distance from the launch point to the surface</source>
        <translation>抛出点到表面的垂直距离</translation>
    </message>
    <message>
        <source>Component of the initial velocity away from the surface</source>
        <translation>初速度背离表面的分量</translation>
    </message>
    <message>
        <source>Component of g towards the surface</source>
        <translation>g 指向表面的分量</translation>
    </message>
    <message>
        <source>At impact, the distance from the surface is zero</source>
        <translation>碰撞时到表面的距离为零</translation>
    </message>
    <message>
        <source>Quadratic formula, taking the root at which the ball is approaching the surface</source>
        <translation>求根公式，取球正在靠近表面的那个根</translation>
    </message>
    <message>
        <source>Horizontal displacement at that time</source>
        <translation>该时刻的水平位移</translation>
    </message>
    <message>
        <source>The velocity component parallel to the surface is unchanged. The perpendicular component is reversed and multiplied by e.</source>
        <translation>平行于表面的分速度不变；垂直于表面的分速度反向，大小变为 e 倍。</translation>
    </message>
    <message>
        <source>Vertical speed just before the first impact</source>
        <translation>第一次碰撞前的竖直分速度大小</translation>
    </message>
    <message>
        <source>Speed perpendicular to the surface just before the first impact</source>
        <translation>第一次碰撞前垂直于表面的分速度大小</translation>
    </message>
    <message>
        <source>Only the perpendicular component changes</source>
        <translation>只有垂直分量改变</translation>
    </message>
    <message>
        <source>Heights of the bounces</source>
        <translation>各次反弹的高度</translation>
    </message>
    <message>
        <source>Each rebound speed is e times the previous one, so each height is e² times the previous one: a geometric sequence.</source>
        <translation>每次反弹的速率是上一次的 e 倍，所以高度是上一次的 e² 倍，构成等比数列。</translation>
    </message>
    <message>
        <source>At the highest point, the component %1 has decreased to zero</source>
        <translation>到最高点时，分速度 %1 减为零</translation>
    </message>
    <message>
        <source>The ball lands at the speed with which it left, and rebounds at e times that speed</source>
        <translation>球落地的速率等于弹起时的速率，再以其 e 倍反弹</translation>
    </message>
    <message>
        <source>Multiply by the common ratio again</source>
        <translation>再乘一次公比</translation>
    </message>
    <message>
        <source>Each bounce lasts e times as long as the previous one. The times form a geometric series with a finite sum to infinity.</source>
        <translation>每次反弹的时间是上一次的 e 倍。这些时间构成无穷等比数列，其和是有限的。</translation>
    </message>
    <message>
        <source>Each of the N bounces lasts e times as long as the previous one, so the times form a geometric series.</source>
        <translation>N 次反弹中，每次的时间是上一次的 e 倍，构成等比数列。</translation>
    </message>
    <message>
        <source>Time up plus time down</source>
        <translation>上升时间加下落时间</translation>
    </message>
    <message>
        <source>All the bounces take the same time</source>
        <translation>各次反弹的时间相同</translation>
    </message>
    <message>
        <source>Let S = t₁ + et₁ + e²t₁ + …</source>
        <translation>设 S = t₁ + et₁ + e²t₁ + …</translation>
    </message>
    <message>
        <source>Multiplying by e gives the same series without its first term</source>
        <translation>乘以 e 后，得到去掉首项的同一数列</translation>
    </message>
    <message>
        <source>Multiplying by e removes the first term and adds a new last term</source>
        <translation>乘以 e 后，去掉了首项，并多出一个末项</translation>
    </message>
    <message>
        <source>Collect the terms in %1 on the left</source>
        <translation>把含 %1 的项移到左边</translation>
    </message>
    <message>
        <source>Add the time of the first flight</source>
        <translation>加上第一段飞行的时间</translation>
    </message>
    <message>
        <source>The impacts do not change the horizontal velocity</source>
        <translation>碰撞不改变水平分速度</translation>
    </message>
    <message>
        <source>Later bounces</source>
        <translation>之后的反弹</translation>
    </message>
    <message>
        <source>Each flight starts with the rebound velocity from the previous impact, and is calculated numerically.</source>
        <translation>每段飞行都以上一次碰撞后的速度开始，用数值方法计算。</translation>
    </message>
    <message>
        <source>The time of flight and the range are measured to the first impact.</source>
        <translation>飞行时间和射程都只算到第一次碰撞。</translation>
    </message>
    <message>
        <source>The ball does not land after its last bounce, so it has no total time or total range.</source>
        <translation>最后一次反弹后球不再落地，所以没有总时间和总射程。</translation>
    </message>
    <message>
        <source>Without air resistance there is no terminal speed.</source>
        <translation>没有空气阻力，就没有收尾速度。</translation>
    </message>
    <message>
        <source>The lift coefficient is an empirical formula for baseballs, and is used here for all balls.</source>
        <translation>升力系数采用棒球的经验公式，这里对所有球都适用此式。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>No wind</source>
        <translation>无风</translation>
    </message>
    <message>
        <source>Headwind</source>
        <translation>逆风</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>顺风</translation>
    </message>
    <message>
        <source>no air resistance</source>
        <translation>无空气阻力</translation>
    </message>
    <message>
        <source>Proportional to v²</source>
        <translation>与 v² 成正比</translation>
    </message>
    <message>
        <source>Proportional to v</source>
        <translation>与 v 成正比</translation>
    </message>
    <message>
        <source>Linear drag coefficient</source>
        <translation>线性阻力系数</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>A projectile with air resistance</source>
        <translation>受空气阻力的抛体运动</translation>
    </message>
    <message>
        <source>Trajectory without air resistance</source>
        <translation>无空气阻力时的轨迹</translation>
    </message>
    <message>
        <source>A falling body stops accelerating when the drag force equals its weight.</source>
        <translation>阻力等于重力时，下落的物体不再加速。</translation>
    </message>
    <message>
        <source>Set the acceleration to zero in %1</source>
        <translation>在 %1 式中令加速度为零</translation>
    </message>
    <message>
        <source>Equation %1, written in terms of the limiting velocity</source>
        <translation>用极限速度改写 %1 式</translation>
    </message>
    <message>
        <source>Separate the variables and integrate</source>
        <translation>分离变量并积分</translation>
    </message>
    <message>
        <source>A quantity that decreases at a rate proportional to itself decays exponentially</source>
        <translation>减小的速率与自身成正比的量按指数衰减</translation>
    </message>
    <message>
        <source>Integrate the equation of motion from 0 to t</source>
        <translation>对运动方程从 0 到 t 积分</translation>
    </message>
    <message>
        <source>Take the area under the graph of each side: acceleration gives the change in velocity, and velocity gives the displacement</source>
        <translation>两边分别取图像下的面积：加速度对应速度的变化量，速度对应位移</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag force proportional to the velocity.</source>
        <translation>物体受两个力：重力，以及与速度成正比的阻力。</translation>
    </message>
    <message>
        <source>The time constant</source>
        <translation>时间常数</translation>
    </message>
    <message>
        <source>Horizontally, the only force is the drag, which opposes the motion through the air</source>
        <translation>水平方向只受阻力，方向与相对空气的运动方向相反</translation>
    </message>
    <message>
        <source>Each component approaches its limiting value exponentially.</source>
        <translation>每个分速度都按指数规律趋近于极限值。</translation>
    </message>
    <message>
        <source>The exponential decay factor</source>
        <translation>指数衰减因子</translation>
    </message>
    <message>
        <source>The displacement is the area under the velocity–time graph.</source>
        <translation>位移等于 v–t 图像与时间轴围成的面积。</translation>
    </message>
    <message>
        <source>Cross-sectional area of a sphere of diameter %1</source>
        <translation>直径为 %1 的球的横截面积</translation>
    </message>
    <message>
        <source>The size, shape, mass and air density combine into one constant.</source>
        <translation>大小、形状、质量和空气密度可合并为一个常数。</translation>
    </message>
    <message>
        <source>Velocity relative to the air</source>
        <translation>相对于空气的速度</translation>
    </message>
    <message>
        <source>Drag depends on the velocity relative to the air, so subtract the wind velocity.</source>
        <translation>阻力取决于相对于空气的速度，所以要减去风速。</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag force proportional to the square of the speed.</source>
        <translation>物体受两个力：重力，以及与速率的平方成正比的阻力。</translation>
    </message>
    <message>
        <source>The resultant force is the weight plus the drag, which opposes the motion</source>
        <translation>合力是重力与阻力的矢量和，阻力与运动方向相反</translation>
    </message>
    <message>
        <source>Numerical solution</source>
        <translation>数值解</translation>
    </message>
    <message>
        <source>The drag changes with the speed, so the constant-acceleration equations do not apply. The motion is calculated numerically, in small time steps.</source>
        <translation>阻力随速率变化，匀变速运动的公式不再适用。运动用数值方法按很小的时间步长计算。</translation>
    </message>
    <message>
        <source>The horizontal and vertical equations both contain the speed, so they cannot be solved separately. The motion is calculated numerically, in small time steps. An exact solution exists when g = 0.</source>
        <translation>水平和竖直方向的方程都含有速率，不能分别求解。运动用数值方法按很小的时间步长计算。g = 0 时有精确解。</translation>
    </message>
    <message>
        <source>A spinning ball deflects the air, so a lift force acts perpendicular to its velocity (the Magnus effect). The lift coefficient is an empirical formula for baseballs.</source>
        <translation>旋转的球使气流偏转，因而受到垂直于速度的升力（马格努斯效应）。升力系数采用棒球的经验公式。</translation>
    </message>
    <message>
        <source>Speed relative to the air</source>
        <translation>相对于空气的速率</translation>
    </message>
    <message>
        <source>Speed of the ball&apos;s surface due to its spin</source>
        <translation>球面因旋转而具有的线速度</translation>
    </message>
    <message>
        <source>Empirical lift coefficient</source>
        <translation>升力系数的经验公式</translation>
    </message>
    <message>
        <source>Magnitude of the lift</source>
        <translation>升力的大小</translation>
    </message>
    <message>
        <source>Magnitude of the drag</source>
        <translation>阻力的大小</translation>
    </message>
    <message>
        <source>Three forces act: the weight, the drag opposite to the velocity, and the lift at 90° anticlockwise from the velocity.</source>
        <translation>物体受三个力：重力、与速度反向的阻力，以及由速度方向逆时针转 90° 的升力。</translation>
    </message>
    <message>
        <source>Three forces act: the weight, the drag opposite to the velocity, and the lift at 90° clockwise from the velocity.</source>
        <translation>物体受三个力：重力、与速度反向的阻力，以及由速度方向顺时针转 90° 的升力。</translation>
    </message>
    <message>
        <source>Resolve the forces horizontally</source>
        <translation>沿水平方向分解各力</translation>
    </message>
    <message>
        <source>Resolve the forces vertically</source>
        <translation>沿竖直方向分解各力</translation>
    </message>
    <message>
        <source>The motion under the three forces is calculated numerically, in small time steps.</source>
        <translation>这三个力作用下的运动用数值方法按很小的时间步长计算。</translation>
    </message>
    <message>
        <source>The steady speed at which the three forces balance</source>
        <translation>三力平衡时的稳定速率</translation>
    </message>
    <message>
        <source>Deceleration without gravity</source>
        <translation>无重力时的减速运动</translation>
    </message>
    <message>
        <source>The direction of motion through the air is constant, and the reciprocal of the speed increases at a constant rate.</source>
        <translation>相对于空气的运动方向不变，速率的倒数均匀增大。</translation>
    </message>
    <message>
        <source>Initial speed relative to the air</source>
        <translation>相对于空气的初速率</translation>
    </message>
    <message>
        <source>Take the magnitude of each side of %1</source>
        <translation>对 %1 式两边取大小</translation>
    </message>
    <message>
        <source>Divide by minus the square of the speed, and use the chain rule</source>
        <translation>两边同除以速率平方的相反数，再用链式法则</translation>
    </message>
    <message>
        <source>Take the reciprocal of both sides, and multiply the numerator and the denominator by %1</source>
        <translation>两边取倒数，分子分母同乘 %1</translation>
    </message>
    <message>
        <source>The distance increases logarithmically: more and more slowly, but without limit.</source>
        <translation>路程按对数规律增大：越来越慢，但没有上限。</translation>
    </message>
    <message>
        <source>Integrating %1 gives a logarithm</source>
        <translation>对 %1 式积分，得到对数</translation>
    </message>
    <message>
        <source>Component of the displacement through the air</source>
        <translation>相对于空气的位移在此方向的分量</translation>
    </message>
    <message>
        <source>The constant terms</source>
        <translation>常数项</translation>
    </message>
    <message>
        <source>The coefficient of t: the velocity of B relative to A</source>
        <translation>t 的系数，即 B 相对于 A 的速度</translation>
    </message>
    <message>
        <source>Each body moves independently under gravity</source>
        <translation>两物体各自只在重力作用下运动</translation>
    </message>
    <message>
        <source>Expand. The terms in t² are equal, so they cancel</source>
        <translation>展开。两个 t² 项相同，相互抵消</translation>
    </message>
    <message>
        <source>Position of B relative to A</source>
        <translation>B 相对于 A 的位置</translation>
    </message>
    <message>
        <source>Both bodies have the same acceleration, so each moves with constant velocity relative to the other.</source>
        <translation>两物体的加速度相同，所以彼此相对做匀速直线运动。</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>最近距离</translation>
    </message>
    <message>
        <source>The square of the distance is a quadratic in t, with its minimum at the vertex.</source>
        <translation>距离的平方是 t 的二次函数，在顶点处取最小值。</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem, expanded</source>
        <translation>勾股定理，展开</translation>
    </message>
    <message>
        <source>The vertex of at² + bt + c is at t = −b/(2a)</source>
        <translation>at² + bt + c 的顶点在 t = −b/(2a) 处</translation>
    </message>
    <message>
        <source>The vertex lies outside the interval in which both are in flight, so use the nearer end of that interval</source>
        <translation>顶点不在两者同时飞行的时间段内，所以取较近的端点</translation>
    </message>
    <message>
        <source>Both components of the relative position are zero at that time</source>
        <translation>该时刻相对位置的两个分量都为零</translation>
    </message>
    <message>
        <source>Air resistance or a bounce affects the two bodies differently, so their relative velocity is not constant. The least distance is found numerically.</source>
        <translation>空气阻力或反弹对两物体的影响不同，相对速度不再恒定。最小距离用数值方法求得。</translation>
    </message>
    <message>
        <source>Completing the square gives the highest point and the axis of symmetry.</source>
        <translation>配方可得最高点和对称轴。</translation>
    </message>
    <message>
        <source>Take out the factor %1 from the first two terms</source>
        <translation>从前两项中提取 %1</translation>
    </message>
    <message>
        <source>Add and subtract the square of half the coefficient of %1</source>
        <translation>加上再减去 %1 的系数一半的平方</translation>
    </message>
    <message>
        <source>There is no linear term, so the square is already complete</source>
        <translation>没有一次项，无需配方</translation>
    </message>
    <message>
        <source>The squared term is zero here, and positive everywhere else</source>
        <translation>平方项在此处为零，在其他位置都为正</translation>
    </message>
    <message>
        <source>The constant term outside the square</source>
        <translation>平方项以外的常数项</translation>
    </message>
    <message>
        <source>%1 is negative, so %2 is the maximum height. Points at equal distances on either side of %3 have equal heights, so that line is the axis of symmetry</source>
        <translation>%1 为负，所以 %2 是最大高度。在 %3 两侧等距的点高度相同，所以该直线是对称轴</translation>
    </message>
    <message>
        <source>axis of symmetry</source>
        <translation>对称轴</translation>
    </message>
    <message>
        <source>The discriminant is positive, so the parabola crosses y = 0 twice.</source>
        <translation>判别式为正，所以抛物线与 y = 0 有两个交点。</translation>
    </message>
    <message>
        <source>The discriminant is zero, so the parabola touches y = 0 at one point.</source>
        <translation>判别式为零，所以抛物线与 y = 0 相切。</translation>
    </message>
    <message>
        <source>The discriminant is negative, so the parabola never reaches y = 0 and has no real factors.</source>
        <translation>判别式为负，所以抛物线与 y = 0 没有交点，不能写成交点式。</translation>
    </message>
    <message>
        <source>The expression under the square root in the quadratic formula</source>
        <translation>求根公式中根号下的式子</translation>
    </message>
    <message>
        <source>Write %1 as a single fraction with denominator %2</source>
        <translation>把 %1 式通分，分母为 %2</translation>
    </message>
    <message>
        <source>To test whether the projectile reaches a height Y, subtract Y from the constant term. The discriminant is then positive if Y is below the vertex, and negative if it is above</source>
        <translation>要判断物体能否到达高度 Y，可从常数项中减去 Y：Y 低于顶点时判别式为正，高于顶点时为负</translation>
    </message>
    <message>
        <source>At the height of the vertex, the discriminant is zero</source>
        <translation>在顶点的高度处，判别式为零</translation>
    </message>
    <message>
        <source>Each root makes one factor zero. The vertex lies midway between the roots.</source>
        <translation>每个根使一个因式为零。顶点位于两根的正中间。</translation>
    </message>
    <message>
        <source>This root makes the first factor zero</source>
        <translation>此根使第一个因式为零</translation>
    </message>
    <message>
        <source>This root makes the bracket zero</source>
        <translation>此根使括号内的式子为零</translation>
    </message>
    <message>
        <source>There is one repeated root, at the vertex</source>
        <translation>只有一个重根，位于顶点</translation>
    </message>
    <message>
        <source>Substitute y = 0 into %1</source>
        <translation>把 y = 0 代入 %1 式</translation>
    </message>
    <message>
        <source>Write %1 in terms of the discriminant %2</source>
        <translation>用判别式 %2 表示 %1</translation>
    </message>
    <message>
        <source>Take the square root of both sides</source>
        <translation>两边开平方</translation>
    </message>
    <message>
        <source>The other root</source>
        <translation>另一个根</translation>
    </message>
    <message>
        <source>From a cliff</source>
        <translation>从悬崖上抛出</translation>
    </message>
    <message>
        <source>Thrown vertically on a train</source>
        <translation>在火车上竖直上抛</translation>
    </message>
    <message>
        <source>A parcel dropped from a plane</source>
        <translation>飞机空投物资</translation>
    </message>
    <message>
        <source>A particle moving freely under gravity</source>
        <translation>只受重力的质点</translation>
    </message>
    <message>
        <source>Motion without gravity</source>
        <translation>无重力时的运动</translation>
    </message>
    <message>
        <source>Thrown vertically upwards</source>
        <translation>竖直上抛运动</translation>
    </message>
    <message>
        <source>Thrown vertically downwards</source>
        <translation>竖直下抛运动</translation>
    </message>
    <message>
        <source>Launched horizontally</source>
        <translation>平抛运动</translation>
    </message>
    <message>
        <source>Launched at an angle</source>
        <translation>斜抛运动</translation>
    </message>
    <message>
        <source>Launched on an inclined plane</source>
        <translation>斜面上的抛体运动</translation>
    </message>
    <message>
        <source>Launched from level ground</source>
        <translation>水平地面上的斜抛运动</translation>
    </message>
    <message>
        <source>Launched from a height</source>
        <translation>从高处斜抛</translation>
    </message>
    <message>
        <source>Launched to a higher level</source>
        <translation>抛向高处</translation>
    </message>
    <message>
        <source>No force acts, so the velocity is constant.</source>
        <translation>物体不受力，所以速度保持不变。</translation>
    </message>
    <message>
        <source>The only force is the weight, and the motion is vertical. Take upwards as positive.</source>
        <translation>物体只受重力，沿竖直方向运动。取竖直向上为正方向。</translation>
    </message>
    <message>
        <source>The only force is the weight, which acts vertically downwards. The initial vertical velocity is zero.</source>
        <translation>物体只受竖直向下的重力，竖直方向的初速度为零。</translation>
    </message>
    <message>
        <source>The only force is the weight, which acts vertically downwards, so the horizontal and vertical motions can be treated separately.</source>
        <translation>物体只受竖直向下的重力，所以可以把运动分解为水平和竖直两个分运动。</translation>
    </message>
    <message>
        <source>There is no horizontal force</source>
        <translation>水平方向不受力</translation>
    </message>
    <message>
        <source>Newton&apos;s second law, with the weight acting downwards</source>
        <translation>牛顿第二定律，重力竖直向下</translation>
    </message>
    <message>
        <source>The mass cancels, so all bodies fall with the same acceleration</source>
        <translation>质量被约去，所以一切物体下落的加速度都相同</translation>
    </message>
    <message>
        <source>Integrate both sides with respect to t</source>
        <translation>两边对 t 积分</translation>
    </message>
    <message>
        <source>A quantity whose derivative is zero is constant</source>
        <translation>导数为零的量是常量</translation>
    </message>
    <message>
        <source>Increase each power of t by one, and divide by the new power</source>
        <translation>t 的每个幂次加一，再除以新的幂次</translation>
    </message>
    <message>
        <source>Use the initial condition at t = 0</source>
        <translation>利用 t = 0 时的初始条件</translation>
    </message>
    <message>
        <source>Substitute the constant of integration</source>
        <translation>代入积分常数</translation>
    </message>
    <message>
        <source>There is no acceleration, so the velocity is constant.</source>
        <translation>没有加速度，所以速度不变。</translation>
    </message>
    <message>
        <source>Integrate the acceleration, and find the constant from the initial velocity.</source>
        <translation>对加速度积分，由初速度确定常数。</translation>
    </message>
    <message>
        <source>The upward velocity decreases by g each second.</source>
        <translation>向上的速度每秒减小 g。</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant. The vertical velocity decreases by g each second.</source>
        <translation>水平分速度不变，竖直分速度每秒减小 g。</translation>
    </message>
    <message>
        <source>The horizontal acceleration is zero, from %1</source>
        <translation>由 %1 式，水平加速度为零</translation>
    </message>
    <message>
        <source>The vertical acceleration is zero</source>
        <translation>竖直加速度为零</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity; use %1</source>
        <translation>加速度是速度的变化率，利用 %1 式</translation>
    </message>
    <message>
        <source>v = u + at, taking upwards as positive</source>
        <translation>v = u + at，取向上为正</translation>
    </message>
    <message>
        <source>With constant acceleration, the change in velocity is acceleration × time</source>
        <translation>加速度恒定时，速度的变化量 = 加速度 × 时间</translation>
    </message>
    <message>
        <source>Integrate the velocity, and find the constant from the initial position.</source>
        <translation>对速度积分，由初位置确定常数。</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position; use %1</source>
        <translation>速度是位置的变化率，利用 %1 式</translation>
    </message>
    <message>
        <source>The velocity %1 is constant, so the area is a rectangle</source>
        <translation>由 %1 式，速度不变，所以面积是矩形</translation>
    </message>
    <message>
        <source>Area of a triangle = ½ × base × height</source>
        <translation>三角形面积 = ½ × 底 × 高</translation>
    </message>
    <message>
        <source>Area of a rectangle plus a triangle whose height is the change in velocity</source>
        <translation>矩形面积加三角形面积，三角形的高是速度的变化量</translation>
    </message>
    <message>
        <source>From %1, the change in velocity is %2</source>
        <translation>由 %1 式，速度的变化量为 %2</translation>
    </message>
    <message>
        <source>Eliminate t between the equations for x and y. Without gravity, the trajectory is a straight line.</source>
        <translation>从 x 和 y 的方程中消去 t。没有重力时，轨迹是直线。</translation>
    </message>
    <message>
        <source>Eliminate t between the equations for x and y. The trajectory is a parabola.</source>
        <translation>从 x 和 y 的方程中消去 t，可知轨迹是抛物线。</translation>
    </message>
    <message>
        <source>Horizontal displacement from the launch point</source>
        <translation>相对于抛出点的水平位移</translation>
    </message>
    <message>
        <source>Substitute into %1</source>
        <translation>代入 %1 式</translation>
    </message>
    <message>
        <source>Expand, and write in descending powers</source>
        <translation>展开，按降幂排列</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent, which is the gradient at the launch point</source>
        <translation>正弦 ÷ 余弦 = 正切，即抛出点处轨迹的斜率</translation>
    </message>
    <message>
        <source>The graph of y against t is also a parabola, but it is not the trajectory.</source>
        <translation>y–t 图像也是抛物线，但它不是轨迹。</translation>
    </message>
    <message>
        <source>Compare coefficients with %1</source>
        <translation>与 %1 式比较系数</translation>
    </message>
    <message>
        <source>Height above the slope</source>
        <translation>距斜面的高度</translation>
    </message>
    <message>
        <source>Each second the projectile moves %1 horizontally, and the ground below it rises by %2</source>
        <translation>物体每秒水平移动 %1，其下方的斜面升高 %2</translation>
    </message>
    <message>
        <source>Initial rate of increase of the height above the slope</source>
        <translation>距斜面的高度起初增大的速率</translation>
    </message>
    <message>
        <source>At landing, y equals the height of the ground: substitute t = %1 into %2</source>
        <translation>落地时 y 等于地面的高度：把 t = %1 代入 %2 式</translation>
    </message>
    <message>
        <source>Move all terms to the left, and collect the terms in %1 using %2</source>
        <translation>各项移到左边，利用 %2 式合并含 %1 的项</translation>
    </message>
    <message>
        <source>One of the factors is zero. %1 = 0 is the launch, so use the other factor</source>
        <translation>其中一个因式为零。%1 = 0 对应抛出时刻，所以取另一个因式</translation>
    </message>
    <message>
        <source>Take the factor 4 out of the square root, and cancel 2</source>
        <translation>把因数 4 移到根号外，再约去 2</translation>
    </message>
    <message>
        <source>The minus sign gives a time before the launch, which is rejected</source>
        <translation>取负号得到抛出之前的时刻，舍去</translation>
    </message>
    <message>
        <source>The minus sign gives the time at which the projectile passes this height on the way up</source>
        <translation>取负号得到上升过程中经过此高度的时刻</translation>
    </message>
    <message>
        <source>The projectile never lands, so the equation for the time of flight has no positive root.</source>
        <translation>物体不会落地，所以飞行时间的方程没有正根。</translation>
    </message>
    <message>
        <source>The discriminant, with %1 equal to the height of the ground</source>
        <translation>令 %1 式等于地面的高度所得方程的判别式</translation>
    </message>
    <message>
        <source>The projectile starts on the ground and does not rise, so the time of flight is zero.</source>
        <translation>物体从地面出发且没有升起，所以飞行时间为零。</translation>
    </message>
    <message>
        <source>Without gravity, the height above the ground decreases at a constant rate.</source>
        <translation>没有重力时，距地面的高度均匀减小。</translation>
    </message>
    <message>
        <source>The projectile lands when it returns to the ground. The root T = 0 is the launch.</source>
        <translation>物体回到地面时落地。T = 0 这个根对应抛出时刻。</translation>
    </message>
    <message>
        <source>The body lands when it has fallen through the launch height.</source>
        <translation>物体下落的高度等于抛出高度时落地。</translation>
    </message>
    <message>
        <source>The projectile lands when it has fallen through the launch height. The horizontal velocity does not affect this time.</source>
        <translation>物体下落的高度等于抛出高度时落地，这段时间与水平分速度无关。</translation>
    </message>
    <message>
        <source>Setting y equal to the height of the ground gives a quadratic equation in T. The negative root is rejected, because it is before the launch.</source>
        <translation>令 y 等于地面的高度，得到关于 T 的一元二次方程。负根在抛出之前，舍去。</translation>
    </message>
    <message>
        <source>Setting y equal to the height of the ground gives a quadratic equation in T. The smaller root is rejected, because the projectile is then still rising.</source>
        <translation>令 y 等于地面的高度，得到关于 T 的一元二次方程。较小的根对应上升过程，舍去。</translation>
    </message>
    <message>
        <source>Double-angle formula. This result holds only on level ground</source>
        <translation>二倍角公式。此结果只适用于水平地面</translation>
    </message>
    <message>
        <source>The greatest value of a sine is 1, so the range is a maximum at %1 = 45°. The complementary angles %1 and 90° − %1 give the same range</source>
        <translation>正弦的最大值为 1，所以 %1 = 45° 时射程最大。互余的两个角 %1 和 90° − %1 射程相同</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant. On level ground, substituting the time of flight gives the range in terms of the launch speed and angle.</source>
        <translation>水平方向做匀速直线运动。在水平地面上代入飞行时间，可用初速度和抛射角表示射程。</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant, so the range is horizontal velocity × time of flight.</source>
        <translation>水平方向做匀速直线运动，所以射程 = 水平分速度 × 飞行时间。</translation>
    </message>
    <message>
        <source>The distance along the slope is the hypotenuse, and the range is the adjacent side</source>
        <translation>沿斜面的距离是斜边，水平射程是邻边</translation>
    </message>
    <message>
        <source>The projectile is still rising when it lands, so the landing point is the highest point.</source>
        <translation>物体落地时仍在上升，所以落点就是最高点。</translation>
    </message>
    <message>
        <source>The projectile never rises, so the launch point is the highest point.</source>
        <translation>物体没有上升，所以抛出点就是最高点。</translation>
    </message>
    <message>
        <source>The highest point is at one end of the flight</source>
        <translation>最高点在飞行过程的一端</translation>
    </message>
    <message>
        <source>The height is a maximum where its derivative is zero.</source>
        <translation>高度的导数为零时，高度最大。</translation>
    </message>
    <message>
        <source>At the highest point, the vertical velocity is zero.</source>
        <translation>在最高点，竖直分速度为零。</translation>
    </message>
    <message>
        <source>Set the derivative equal to zero</source>
        <translation>令导数为零</translation>
    </message>
    <message>
        <source>Expand, and cancel %1</source>
        <translation>展开，约去 %1</translation>
    </message>
    <message>
        <source>v² = u² + 2as with v = 0 gives the same result directly</source>
        <translation>在 v² = u² + 2as 中令 v = 0，可直接得到同一结果</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant.</source>
        <translation>水平方向做匀速直线运动。</translation>
    </message>
    <message>
        <source>Check by conservation of energy: gain in kinetic energy = loss of potential energy</source>
        <translation>用机械能守恒检验：动能的增加量 = 重力势能的减少量</translation>
    </message>
    <message>
        <source>Cancel the mass and multiply by 2: this is v² = u² + 2as</source>
        <translation>约去质量，两边乘 2：这就是 v² = u² + 2as</translation>
    </message>
    <message>
        <source>Cancel the mass and multiply by 2</source>
        <translation>约去质量，两边乘 2</translation>
    </message>
    <message>
        <source>This agrees with the speed found above</source>
        <translation>与上面求得的速率一致</translation>
    </message>
    <message>
        <source>Velocity at impact</source>
        <translation>落地速度</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity at landing.</source>
        <translation>落地速率就是落地速度的大小。</translation>
    </message>
    <message>
        <source>Combine the horizontal and vertical components of the velocity at landing.</source>
        <translation>把落地时的水平分速度和竖直分速度合成。</translation>
    </message>
    <message>
        <source>Speed is the magnitude of the velocity</source>
        <translation>速率是速度的大小</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>路程</translation>
    </message>
    <message>
        <source>The distance travelled is the area under the speed–time graph.</source>
        <translation>路程等于速率–时间图像与时间轴围成的面积。</translation>
    </message>
    <message>
        <source>The magnitude of the velocity, with the vertical component from %1</source>
        <translation>速度的大小，竖直分速度由 %1 式给出</translation>
    </message>
    <message>
        <source>Integrate the speed over the whole flight</source>
        <translation>对整个飞行过程的速率积分</translation>
    </message>
    <message>
        <source>Vertical motion with constant acceleration −g</source>
        <translation>竖直方向做加速度为 −g 的匀变速运动</translation>
    </message>
    <message>
        <source>Displacement of the target</source>
        <translation>目标的位移</translation>
    </message>
    <message>
        <source>Measure from the launch point: X horizontally and Y vertically upwards.</source>
        <translation>从抛出点量起：水平方向为 X，竖直向上为 Y。</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>水平位移</translation>
    </message>
    <message>
        <source>Vertical displacement</source>
        <translation>竖直位移</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant</source>
        <translation>水平分速度不变</translation>
    </message>
    <message>
        <source>Substitute for the time</source>
        <translation>代入时间</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent. Square the numerator and the denominator</source>
        <translation>正弦 ÷ 余弦 = 正切；分子、分母分别平方</translation>
    </message>
    <message>
        <source>Solve for the launch speed</source>
        <translation>求初速度</translation>
    </message>
    <message>
        <source>Substitute the point into the equation of the trajectory, and rearrange for the speed.</source>
        <translation>把该点代入轨迹方程，解出初速度。</translation>
    </message>
    <message>
        <source>Isolate the term in %1</source>
        <translation>把含 %1 的项单独放在左边</translation>
    </message>
    <message>
        <source>Multiply by %1, and divide by the right-hand side</source>
        <translation>两边同乘 %1，再除以右边的式子</translation>
    </message>
    <message>
        <source>The height gained depends only on the vertical component of the initial velocity.</source>
        <translation>上升的高度只取决于初速度的竖直分量。</translation>
    </message>
    <message>
        <source>The vertical velocity decreases by g each second until it is zero</source>
        <translation>竖直分速度每秒减小 g，直到为零</translation>
    </message>
    <message>
        <source>At the end of the flight, y equals the landing height.</source>
        <translation>飞行结束时，y 等于落点的高度。</translation>
    </message>
    <message>
        <source>A quadratic equation in the tangent of the angle</source>
        <translation>关于抛射角正切的一元二次方程</translation>
    </message>
    <message>
        <source>Substitute the point into the equation of the trajectory, and write it in terms of the tangent of the angle.</source>
        <translation>把该点代入轨迹方程，再用抛射角的正切表示。</translation>
    </message>
    <message>
        <source>Use the identity 1/cos² = 1 + tan²</source>
        <translation>利用恒等式 1/cos² = 1 + tan²</translation>
    </message>
    <message>
        <source>If the discriminant is positive there are two angles, if it is zero there is one, and if it is negative the point is out of reach.</source>
        <translation>判别式为正时有两个角，为零时有一个角，为负时无法到达该点。</translation>
    </message>
    <message>
        <source>In %1, the coefficients are %2, %3 and %4</source>
        <translation>%1 式的系数为 %2、%3 和 %4</translation>
    </message>
    <message>
        <source>Solve for the launch angle</source>
        <translation>求抛射角</translation>
    </message>
    <message>
        <source>The point is only just within reach, so there is one repeated root.</source>
        <translation>该点恰好可以到达，所以只有一个重根。</translation>
    </message>
    <message>
        <source>One root gives the low trajectory, and the other gives the high trajectory.</source>
        <translation>一个根对应低轨迹，另一个根对应高轨迹。</translation>
    </message>
    <message>
        <source>The point is to the left, so the angle differs from the calculator&apos;s answer by 180°</source>
        <translation>该点在左侧，所以抛射角与计算器给出的角相差 180°</translation>
    </message>
    <message>
        <source>The solution drawn with a bold line</source>
        <translation>图中粗线所示的解</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>最大射程</translation>
    </message>
    <message>
        <source>A nearer point can be reached at two angles, and a further point at none. At the maximum range, the discriminant is therefore zero.</source>
        <translation>较近的点可用两个角到达，更远的点无法到达，所以射程最大时判别式为零。</translation>
    </message>
    <message>
        <source>Set the discriminant of %1 equal to zero</source>
        <translation>令 %1 式的判别式为零</translation>
    </message>
    <message>
        <source>Substitute for the first %1 from %2, and cancel</source>
        <translation>由 %2 式代入第一个 %1，再约分</translation>
    </message>
    <message>
        <source>Angle for maximum range</source>
        <translation>射程最大时的抛射角</translation>
    </message>
    <message>
        <source>The repeated root gives the angle. It is 45° only if the launch and landing points are at the same height.</source>
        <translation>重根给出抛射角。只有抛出点与落点等高时，它才是 45°。</translation>
    </message>
    <message>
        <source>Quadratic formula for %1, with zero discriminant</source>
        <translation>对 %1 式用求根公式，判别式为零</translation>
    </message>
    <message>
        <source>Write the range so that the launch angle appears only once.</source>
        <translation>改写射程的表达式，使抛射角只出现一次。</translation>
    </message>
    <message>
        <source>Divide by %1, and rearrange</source>
        <translation>两边同除以 %1，再移项</translation>
    </message>
    <message>
        <source>Write each tangent as sine ÷ cosine, and use a common denominator</source>
        <translation>把正切写成正弦 ÷ 余弦，再通分</translation>
    </message>
    <message>
        <source>Use sin(A − B) = sin A cos B − cos A sin B</source>
        <translation>利用 sin(A − B) = sin A cos B − cos A sin B</translation>
    </message>
    <message>
        <source>Use 2 cos A sin B = sin(A + B) − sin(A − B)</source>
        <translation>利用 2 cos A sin B = sin(A + B) − sin(A − B)</translation>
    </message>
    <message>
        <source>The sine is greatest at 90°, so the launch direction bisects the angle between the slope and the vertical.</source>
        <translation>角为 90° 时正弦最大，所以初速度方向平分斜面与竖直方向的夹角。</translation>
    </message>
    <message>
        <source>The launch speed and g cancel, so the shape of the trajectory depends only on the angle.</source>
        <translation>初速度和 g 都被约去，所以轨迹的形状只取决于抛射角。</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant, and the time of flight is twice the time to the highest point</source>
        <translation>水平分速度不变，飞行时间是上升时间的两倍</translation>
    </message>
    <message>
        <source>Divide the first equation by the second</source>
        <translation>两式相除</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent</source>
        <translation>正弦 ÷ 余弦 = 正切</translation>
    </message>
    <message>
        <source>Substitute the given ratio</source>
        <translation>代入已知的比值</translation>
    </message>
    <message>
        <source>Components of the initial velocity</source>
        <translation>初速度的两个分量</translation>
    </message>
    <message>
        <source>The range gives the horizontal component, and the landing height gives the vertical component.</source>
        <translation>由射程求水平分量，由落点高度求竖直分量。</translation>
    </message>
    <message>
        <source>Launch speed and angle</source>
        <translation>初速度的大小和方向</translation>
    </message>
    <message>
        <source>Combine the two components.</source>
        <translation>把两个分量合成。</translation>
    </message>
    <message>
        <source>Angle of the slope</source>
        <translation>斜面倾角</translation>
    </message>
    <message>
        <source>Launcher&apos;s horizontal velocity</source>
        <translation>发射器的水平速度</translation>
    </message>
    <message>
        <source>Launcher&apos;s vertical velocity</source>
        <translation>发射器的竖直速度</translation>
    </message>
    <message>
        <source>Coefficient of restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>Maximum number of bounces</source>
        <translation>最多反弹次数</translation>
    </message>
    <message>
        <source>Time to highest point</source>
        <translation>上升时间</translation>
    </message>
    <message>
        <source>Initial horizontal velocity</source>
        <translation>初速度的水平分量</translation>
    </message>
    <message>
        <source>Initial vertical velocity</source>
        <translation>初速度的竖直分量</translation>
    </message>
    <message>
        <source>Without a ground, there is no time of flight, range or impact.</source>
        <translation>没有地面，所以没有飞行时间、射程和落地速度。</translation>
    </message>
    <message>
        <source>The projectile never lands, so there is no time of flight, range or impact. The motion is shown for the chosen duration.</source>
        <translation>物体不会落地，所以没有飞行时间、射程和落地速度。运动按所设的持续时间显示。</translation>
    </message>
    <message>
        <source>The projectile is still rising at the end, so there is no maximum height.</source>
        <translation>结束时物体仍在上升，所以没有最大高度。</translation>
    </message>
    <message>
        <source>Resolve the initial velocity into components</source>
        <translation>分解初速度</translation>
    </message>
    <message>
        <source>Resolve the launch velocity horizontally and vertically, and add the launcher&apos;s own velocity.</source>
        <translation>把发射速度沿水平和竖直方向分解，再加上发射器自身的速度。</translation>
    </message>
    <message>
        <source>The initial velocity is the hypotenuse of a right-angled triangle. Its horizontal and vertical components are the other two sides.</source>
        <translation>初速度是直角三角形的斜边，它的水平分量和竖直分量是两条直角边。</translation>
    </message>
    <message>
        <source>Component of the launch velocity plus the launcher&apos;s velocity</source>
        <translation>发射速度的分量加上发射器的速度</translation>
    </message>
    <message>
        <source>Cosine = adjacent ÷ hypotenuse</source>
        <translation>余弦 = 邻边 ÷ 斜边</translation>
    </message>
    <message>
        <source>Sine = opposite ÷ hypotenuse</source>
        <translation>正弦 = 对边 ÷ 斜边</translation>
    </message>
    <message>
        <source>Landing point and maximum height</source>
        <translation>落点和最大高度</translation>
    </message>
    <message>
        <source>These are found numerically, from the times at which the projectile reaches the ground and stops rising.</source>
        <translation>先用数值方法求出落地和停止上升的时刻，再得到这些量。</translation>
    </message>
    <message>
        <source>Height when the vertical velocity is zero</source>
        <translation>竖直分速度为零时的高度</translation>
    </message>
    <message>
        <source>Speed at landing</source>
        <translation>落地时的速率</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>摆线</translation>
    </message>
    <message>
        <source>Damped oscillation</source>
        <translation>阻尼振动</translation>
    </message>
    <message>
        <source>Charge in crossed fields</source>
        <translation>正交电磁场中的带电粒子</translation>
    </message>
    <message>
        <source>%1 is an initial value, so it cannot depend on time, position or velocity.</source>
        <translation>%1 是初始值，不能与时间、位置或速度有关。</translation>
    </message>
    <message>
        <source>t is the time, and cannot be defined by a formula. Use another letter.</source>
        <translation>t 表示时间，不能用表达式定义。请换一个字母。</translation>
    </message>
    <message>
        <source>%1 is determined by the accelerations, so it cannot also have a formula. Remove this line.</source>
        <translation>%1 由加速度决定，不能再用表达式定义。请删除这一行。</translation>
    </message>
    <message>
        <source>The definitions are circular: %1. Define one of them without using the others.</source>
        <translation>出现了循环定义：%1。请让其中一个不依赖其余各量。</translation>
    </message>
    <message>
        <source>There are more than %1 equations. Remove some.</source>
        <translation>方程超过 %1 个。请删除一些。</translation>
    </message>
    <message>
        <source>An equation starts with a single variable and “=”, as in y = 2x.</source>
        <translation>方程应以一个变量和“=”开头，例如 y = 2x。</translation>
    </message>
    <message>
        <source>%1 is defined twice. Remove one of the definitions.</source>
        <translation>%1 被定义了两次。请删除其中一个。</translation>
    </message>
    <message>
        <source>Power rule: multiply by the power, and reduce the power by one</source>
        <translation>幂函数求导：乘以指数，指数减 1</translation>
    </message>
    <message>
        <source>Power rule and chain rule</source>
        <translation>幂函数求导法则和链式法则</translation>
    </message>
    <message>
        <source>Product rule</source>
        <translation>乘积的求导法则</translation>
    </message>
    <message>
        <source>Quotient rule</source>
        <translation>商的求导法则</translation>
    </message>
    <message>
        <source>Standard derivative</source>
        <translation>基本求导公式</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>链式法则</translation>
    </message>
    <message>
        <source>The equations of motion are solved by numerical integration.</source>
        <translation>用数值积分求解运动方程。</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position, so differentiate each coordinate with respect to t.</source>
        <translation>速度是位置的变化率，把各坐标对 t 求导。</translation>
    </message>
    <message>
        <source>These equations give the acceleration at any time.</source>
        <translation>这些方程给出任意时刻的加速度。</translation>
    </message>
    <message>
        <source>The point moves along the curve with constant horizontal velocity.</source>
        <translation>质点沿曲线运动，水平速度不变。</translation>
    </message>
    <message>
        <source>These equations give the position at any time.</source>
        <translation>这些方程给出任意时刻的位置。</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>Assumed, since no equation was given</source>
        <translation>未给出方程，取默认值</translation>
    </message>
    <message>
        <source>Differentiate %1 term by term</source>
        <translation>对 %1 式逐项求导</translation>
    </message>
    <message>
        <source>The derivative is too long to show, so only its value is given</source>
        <translation>导数的表达式太长，只给出数值</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity.</source>
        <translation>速率是速度的大小。</translation>
    </message>
    <message>
        <source>Initial vx</source>
        <translation>初速度 vx</translation>
    </message>
    <message>
        <source>Initial vy</source>
        <translation>初速度 vy</translation>
    </message>
    <message>
        <source>Initial vz</source>
        <translation>初速度 vz</translation>
    </message>
    <message>
        <source>Final x</source>
        <translation>末位置 x</translation>
    </message>
    <message>
        <source>Final y</source>
        <translation>末位置 y</translation>
    </message>
    <message>
        <source>Your own equations</source>
        <translation>自定义方程</translation>
    </message>
    <message>
        <source>Motion defined by equations that you type</source>
        <translation>由你输入的方程确定的运动</translation>
    </message>
    <message>
        <source>A slider&apos;s maximum must be greater than its minimum, by at least one part in 100,000.</source>
        <translation>滑块的最大值必须大于最小值，且至少相差十万分之一。</translation>
    </message>
    <message>
        <source>The motion becomes unbounded at %1, so it ends there.</source>
        <extracomment>%1 is such as &quot;t = 1.00 s&quot;</extracomment>
        <translation>运动在 %1 处趋于无穷，因此到此结束。</translation>
    </message>
    <message>
        <source>The equations are undefined beyond %1, so the motion ends there.</source>
        <translation>方程在 %1 之后没有定义，因此运动到此结束。</translation>
    </message>
    <message>
        <source>The motion changes too quickly to compute beyond %1, so it ends there. Try smaller values or a shorter duration.</source>
        <translation>运动在 %1 之后变化太快，无法计算，因此到此结束。请减小数值或缩短时长。</translation>
    </message>
    <message>
        <source>The equations are undefined at the initial point. Change x₀.</source>
        <translation>方程在起点处没有定义。请修改 x₀。</translation>
    </message>
    <message>
        <source>The equations are undefined at the start. Look for a division by zero, or the square root of a negative number.</source>
        <translation>方程在起始时刻没有定义。请检查是否除以零，或对负数开平方。</translation>
    </message>
    <message>
        <source>The object does not land within the duration.</source>
        <translation>物体在设定的时长内没有落地。</translation>
    </message>
    <message>
        <source>Linear pitch</source>
        <translation>俯仰角均匀变化</translation>
    </message>
    <message>
        <source>The total energy gives the semi-major axis</source>
        <translation>由总能量求半长轴</translation>
    </message>
    <message>
        <source>By the ratio of the frequencies, the figure closes after this many periods of %1</source>
        <translation>由频率之比，图形在 %1 完成这么多个周期后闭合</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>目标的高度</translation>
    </message>
    <message>
        <source>The height of the ground below the projectile changes as it moves, so subtract that rate of change from the vertical velocity.</source>
        <translation>抛体下方地面的高度随水平运动而变化，所以从竖直分速度中减去这个变化率。</translation>
    </message>
    <message>
        <source>Solve numerically for the time at which the height %1 reaches the ground</source>
        <translation>用数值方法求 %1 式的高度等于地面高度的时刻</translation>
    </message>
    <message>
        <source>Second approximation: find the transverse term from the first approximation. Repeating this step converges to the root</source>
        <translation>二级近似：用一级近似计算横向项。反复进行这一步，即收敛到方程的根</translation>
    </message>
    <message>
        <source>The period depends only on the semi-major axis</source>
        <translation>周期只由半长轴决定</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>有地面</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Horizontal position at maximum height</source>
        <translation>最高点的水平位置</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <extracomment>Such as &quot;Speed squared&quot;</extracomment>
        <translation>%1的平方</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>能量柱状图</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>The name of a chart, such as &quot;v against y&quot;</extracomment>
        <translation>%1–%2 图像</translation>
    </message>
    <message>
        <source>Clearance above the wall</source>
        <translation>越墙高度</translation>
    </message>
    <message>
        <source>Discriminant</source>
        <translation>判别式</translation>
    </message>
    <message>
        <source>Length of the solution interval</source>
        <translation>解区间的长度</translation>
    </message>
    <message>
        <source>Find points from</source>
        <translation>查找起点</translation>
    </message>
    <message>
        <source>Find points up to</source>
        <translation>查找终点</translation>
    </message>
    <message>
        <source>Tangent at</source>
        <translation>切点位置</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>解题过程</translation>
    </message>
    <message>
        <source>Shortest method</source>
        <translation>最简方法</translation>
    </message>
    <message>
        <source>Factorising</source>
        <translation>因式分解法</translation>
    </message>
    <message>
        <source>Completing the square</source>
        <translation>配方法</translation>
    </message>
    <message>
        <source>Quadratic formula</source>
        <translation>公式法</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>图像变换</translation>
    </message>
    <message>
        <source>Every method</source>
        <translation>所有方法</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Graph of a function</source>
        <translation>函数图像</translation>
    </message>
    <message>
        <source>Functions, equations and inequalities that you type</source>
        <translation>你输入的函数、方程和不等式</translation>
    </message>
    <message>
        <source>Roots, turning points and intersections</source>
        <translation>根、极值点和交点</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>切线</translation>
    </message>
    <message>
        <source>A quadratic in standard form</source>
        <translation>二次函数的一般式</translation>
    </message>
    <message>
        <source>A quadratic in vertex form</source>
        <translation>二次函数的顶点式</translation>
    </message>
    <message>
        <source>A quadratic in factored form</source>
        <translation>二次函数的交点式</translation>
    </message>
    <message>
        <source>An equation, with a domain</source>
        <translation>带定义域的方程</translation>
    </message>
    <message>
        <source>An inequality</source>
        <translation>不等式</translation>
    </message>
    <message>
        <source>A line and a parabola</source>
        <translation>直线与抛物线</translation>
    </message>
    <message>
        <source>The parabola through three points</source>
        <translation>经过三个点的抛物线</translation>
    </message>
    <message>
        <source>The parabola from its vertex and a point</source>
        <translation>由顶点和一个点确定的抛物线</translation>
    </message>
    <message>
        <source>A function and its translation</source>
        <translation>函数及其平移</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>点 %1</translation>
    </message>
    <message>
        <source>Point of contact of the tangent</source>
        <translation>切点</translation>
    </message>
    <message>
        <source>The gradient is undefined here</source>
        <translation>这里的斜率没有定义</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Root</source>
        <translation>根</translation>
    </message>
    <message>
        <source>yz-plane</source>
        <translation>yz 平面</translation>
    </message>
    <message>
        <source>xz-plane</source>
        <translation>xz 平面</translation>
    </message>
    <message>
        <source>xy-plane</source>
        <translation>xy 平面</translation>
    </message>
    <message>
        <source>Components in i, j and k</source>
        <translation>沿 i、j、k 的分量</translation>
    </message>
    <message>
        <source>Shadows on three planes</source>
        <translation>三个平面上的投影</translation>
    </message>
    <message>
        <source>The surface is rough, so it reduces the velocity component parallel to it. The perpendicular component is reversed and multiplied by e.</source>
        <translation>表面粗糙，所以平行于表面的速度分量减小。垂直分量反向，并乘以 e。</translation>
    </message>
    <message>
        <source>Speed parallel to the surface just before the first impact</source>
        <translation>第一次碰撞前瞬间平行于表面的速率</translation>
    </message>
    <message>
        <source>Speed parallel to the surface just after it</source>
        <translation>碰撞后瞬间平行于表面的速率</translation>
    </message>
    <message>
        <source>Each component loses kinetic energy</source>
        <translation>两个分量都损失动能</translation>
    </message>
    <message>
        <source>The distances of the bounces form a geometric series with ratio %1</source>
        <translation>各次反弹的距离构成公比为 %1 的等比数列</translation>
    </message>
    <message>
        <source>The motion in vector form</source>
        <translation>运动的矢量形式</translation>
    </message>
    <message>
        <source>The acceleration is a constant vector, so one equation gives both components.</source>
        <translation>加速度是恒定的矢量，所以一个方程同时给出两个分量。</translation>
    </message>
    <message>
        <source>Substitute, and collect the components</source>
        <translation>代入，并合并各分量</translation>
    </message>
    <message>
        <source>The acceleration is constant</source>
        <translation>加速度不变</translation>
    </message>
    <message>
        <source>Fraction of the speed along the surface that is kept</source>
        <translation>沿表面的速率保留的比例</translation>
    </message>
    <message>
        <source>Distance from the launch point</source>
        <translation>到抛出点的距离</translation>
    </message>
    <message>
        <source>Radius of curvature</source>
        <translation>曲率半径</translation>
    </message>
    <message>
        <source>Angular momentum about the origin</source>
        <translation>对原点的角动量</translation>
    </message>
    <message>
        <source>Vector triangle</source>
        <translation>矢量三角形</translation>
    </message>
    <message>
        <source>Cartesian equation</source>
        <translation>普通方程</translation>
    </message>
    <message>
        <source>One coordinate is linear in t. Make t the subject of its equation, and substitute into the other.</source>
        <translation>有一个坐标是 t 的一次式。由它的方程解出 t，再代入另一个方程。</translation>
    </message>
    <message>
        <source>Rearrange %1</source>
        <translation>将 %1 式变形</translation>
    </message>
    <message>
        <source>Write r as a vector, such as r = (3t)i + (4t − 5t²)j, or give x and y in terms of t.</source>
        <translation>请把 r 写成矢量，如 r = (3t)i + (4t − 5t²)j，或用 t 表示 x 和 y。</translation>
    </message>
    <message>
        <source>Root %1</source>
        <extracomment>The roots are counted from the smallest</extracomment>
        <translation>第 %1 个根</translation>
    </message>
    <message>
        <source>Smaller root</source>
        <translation>较小的根</translation>
    </message>
    <message>
        <source>Larger root</source>
        <translation>较大的根</translation>
    </message>
    <message>
        <source>%1-coordinate of turning point %2</source>
        <translation>第 %2 个极值点的 %1 坐标</translation>
    </message>
    <message>
        <source>%1-coordinate of the vertex</source>
        <translation>顶点的 %1 坐标</translation>
    </message>
    <message>
        <source>%1-coordinate of the first turning point</source>
        <translation>第一个极值点的 %1 坐标</translation>
    </message>
    <message>
        <source>%1-intercept</source>
        <translation>%1 轴上的截距</translation>
    </message>
    <message>
        <source>%1-coordinate of intersection %2</source>
        <translation>第 %2 个交点的 %1 坐标</translation>
    </message>
    <message>
        <source>%1-coordinate of the first intersection</source>
        <translation>第一个交点的 %1 坐标</translation>
    </message>
    <message>
        <source>Coefficient %1</source>
        <translation>系数 %1</translation>
    </message>
    <message>
        <source>Search range</source>
        <translation>搜索范围</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>The upper end of the search range must be greater than its lower end.</source>
        <translation>搜索范围的上限必须大于下限。</translation>
    </message>
    <message>
        <source>Strength of gravity</source>
        <translation>引力强度</translation>
    </message>
    <message>
        <source>Target&apos;s x position</source>
        <translation>目标的位置 x</translation>
    </message>
</context>
<context>
    <name>Pages</name>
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
        <translation>%1 时，数值解</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 时</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>无法编码动画。</translation>
    </message>
    <message>
        <source>file extension</source>
        <translation>文件扩展名</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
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
        <source>Version %1</source>
        <translation>第 %1 版</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>粒子画笔</translation>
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
        <source>it has more than the limit of %1 megapixels.</source>
        <translation>超过了 %1 百万像素的上限。</translation>
    </message>
    <message>
        <source>it is more than 50 times as long as it is wide.</source>
        <translation>其长宽比超过 50。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>An MP4 cannot be written: %1.</source>
        <translation>无法写入 MP4：%1。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size. Choose a smaller size.</source>
        <translation>内存不足，无法生成这么大的图片。请减小尺寸。</translation>
    </message>
    <message>
        <source>There are no charts to export. Switch on a chart first.</source>
        <translation>没有可导出的图像。请先打开一个图像。</translation>
    </message>
    <message>
        <source>The printer cannot be used. Check that it is connected, or export a PDF instead.</source>
        <translation>无法使用打印机。请检查连接，或改为导出 PDF。</translation>
    </message>
    <message>
        <source>These curves have no simple formula in terms of t.</source>
        <translation>这些曲线不能用 t 的简单表达式表示。</translation>
    </message>
    <message>
        <source>variants: the number of versions must be from 1 to %1.</source>
        <translation>variants：版本数须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>The worksheet and its answer key need different file names.</source>
        <translation>练习卷和参考答案须使用不同的文件名。</translation>
    </message>
    <message>
        <source>Sketch the trajectory and the graphs.</source>
        <translation>画出轨迹和各图像的草图。</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG or BMP picture. Save it in one of those formats first.</source>
        <translation>它不是 JPEG、PNG 或 BMP 图片。请先转存为其中一种格式。</translation>
    </message>
    <message>
        <source>it is damaged, or too large to decompress.</source>
        <translation>图片已损坏，或太大而无法解压。</translation>
    </message>
    <message>
        <source>this build of Arcwise cannot store photographs.</source>
        <translation>此版本的 Arcwise 不能保存照片。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>%1: the scene, without the trajectory.</source>
        <translation>%1：场景，不含轨迹。</translation>
    </message>
    <message>
        <source>%1: the trajectory.</source>
        <translation>%1：轨迹。</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>解题过程：%1</translation>
    </message>
    <message>
        <source>Derivation: %1</source>
        <translation>推导：%1</translation>
    </message>
    <message>
        <source>Aim: %1</source>
        <translation>教学目标：%1</translation>
    </message>
    <message>
        <source>Misconception: %1</source>
        <translation>常见误解：%1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <extracomment>%1 is the title of a step that began on the page before</extracomment>
        <translation>%1（续）</translation>
    </message>
    <message>
        <source>The values and results do not fit on a page with text of this size. Choose smaller text or a larger page.</source>
        <translation>按此字号，一页放不下这些数值和结果。请减小字号或增大页面。</translation>
    </message>
    <message>
        <source>In a figure of this size, the text must be from %1 to %2 points.</source>
        <translation>对于此尺寸的插图，字号必须在 %1 到 %2 磅之间。</translation>
    </message>
    <message>
        <source>No text size suits a figure of this printed size. Change its size or resolution.</source>
        <translation>没有适合此打印尺寸的字号。请更改尺寸或分辨率。</translation>
    </message>
    <message>
        <source>The resolution must be from 10 to 2400 dpi.</source>
        <translation>分辨率必须在 10 到 2400 dpi 之间。</translation>
    </message>
    <message>
        <source>Each side must be from 16 to %1 pixels.</source>
        <translation>每边必须在 16 到 %1 像素之间。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: a diagram that is not to scale.</source>
        <translation>%1：未按比例绘制的示意图。</translation>
    </message>
    <message>
        <source>Blank axes: %1.</source>
        <translation>空白坐标轴：%1。</translation>
    </message>
    <message>
        <source>Chart: %1.</source>
        <translation>图像：%1。</translation>
    </message>
    <message>
        <source>Sketch the graph.</source>
        <translation>画出函数图像的草图。</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Marked by your teacher.</source>
        <translation>由老师评分。</translation>
    </message>
    <message>
        <source>This part has not been marked.</source>
        <translation>本小题尚未批改。</translation>
    </message>
    <message>
        <source>Teacher&apos;s comment: %1</source>
        <translation>老师评语：%1</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>%1: %2 out of %3</source>
        <translation>%1：%2 分（满分 %3 分）</translation>
    </message>
    <message>
        <source>Answer given:</source>
        <translation>所给答案：</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>“%1”: the name must end in .pdf or .docx.</source>
        <translation>“%1”：文件名必须以 .pdf 或 .docx 结尾。</translation>
    </message>
    <message>
        <source>Accept %1 to %2.</source>
        <translation>%1 至 %2 均可。</translation>
    </message>
    <message>
        <source>Or any equivalent form.</source>
        <translation>或任何等价形式。</translation>
    </message>
    <message>
        <source>The answer is given, so the working must be shown.</source>
        <translation>答案已给出，必须写出过程。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>评分说明</translation>
    </message>
    <message>
        <source>Mark scheme</source>
        <translation>评分标准</translation>
    </message>
    <message>
        <source>Total marks: %1</source>
        <translation>总分：%1</translation>
    </message>
    <message>
        <source>Answers to all versions</source>
        <translation>各版本的答案</translation>
    </message>
    <message>
        <source>Your sketch is the thinner line.</source>
        <translation>较细的线是你的草图。</translation>
    </message>
    <message>
        <source>Marks still to be decided: %1.</source>
        <translation>尚待评定的分数：%1。</translation>
    </message>
    <message>
        <source>Gradient m</source>
        <translation>斜率 m</translation>
    </message>
    <message>
        <source>Intercept c</source>
        <translation>截距 c</translation>
    </message>
    <message>
        <source>Graph of %1 against %2</source>
        <translation>%1–%2 图像</translation>
    </message>
    <message>
        <source>Strobe picture</source>
        <translation>频闪照片</translation>
    </message>
    <message>
        <source>The ball at equal intervals of time.</source>
        <translation>球在相等时间间隔的位置。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>实验数据</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>数据：%1。</translation>
    </message>
    <message>
        <source>Each position is uncertain by ±%1 m.</source>
        <translation>每个位置的不确定度为 ±%1 m。</translation>
    </message>
    <message>
        <source>From their scatter, the positions are uncertain by ±%1 m.</source>
        <translation>由数据的离散程度估计，位置的不确定度为 ±%1 m。</translation>
    </message>
    <message>
        <source>Each time is uncertain by ±%1 s.</source>
        <translation>每个时间的不确定度为 ±%1 s。</translation>
    </message>
    <message>
        <source>Each velocity is calculated from the rows before and after it.</source>
        <translation>每个速度由其前后两行算出。</translation>
    </message>
    <message>
        <source>The table lists one row in %1, and the graph has them all.</source>
        <translation>表中每 %1 行列出一行，图像包含全部数据。</translation>
    </message>
    <message>
        <source>The least-squares fit to %1 points, with its residuals below.</source>
        <translation>对 %1 个点的最小二乘拟合，下方为残差。</translation>
    </message>
    <message>
        <source>The faint points are outside the chosen range.</source>
        <translation>浅色的点在所选范围之外。</translation>
    </message>
    <message>
        <source>Error bars that are smaller than their points do not show.</source>
        <translation>比数据点还小的误差棒不会显示出来。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>数据分析</translation>
    </message>
    <message>
        <source>The coefficient a represents %1.</source>
        <translation>系数 a 表示 %1。</translation>
    </message>
    <message>
        <source>The gradient represents %1.</source>
        <translation>斜率表示 %1。</translation>
    </message>
    <message>
        <source>g ≈ %1 m/s², not reliable</source>
        <translation>g ≈ %1 m/s²，不可靠</translation>
    </message>
    <message>
        <source>the standard error of the fit</source>
        <translation>拟合的标准误差</translation>
    </message>
    <message>
        <source>The uncertainty combines %1 (%2) and that of the length scale (%3) in quadrature.</source>
        <translation>不确定度由%1（%2）和比例尺的不确定度（%3）按方和根合成。</translation>
    </message>
    <message>
        <source>The uncertainty is %1 (%2). It allows for no error in the length scale.</source>
        <translation>不确定度为%1（%2），未计入比例尺的误差。</translation>
    </message>
    <message>
        <source>Repeated trials</source>
        <translation>重复实验</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Mean: g = %1</source>
        <translation>平均值：g = %1</translation>
    </message>
    <message>
        <source>the standard error of the mean</source>
        <translation>平均值的标准误差</translation>
    </message>
    <message>
        <source>There are no measurements to report. Track a video or import a table first.</source>
        <translation>没有可写入报告的测量数据。请先追踪视频或导入表格。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>实验次数</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>全班结果</translation>
    </message>
    <message>
        <source>The uncertainty is the standard error of the mean of %1 results.</source>
        <translation>不确定度为 %1 个结果的平均值的标准误差。</translation>
    </message>
    <message>
        <source>The other answer. Both are needed for the last mark.</source>
        <translation>另一个答案。两个都给出才能得到最后一分。</translation>
    </message>
    <message>
        <source>The other answer, which is also accepted.</source>
        <translation>另一个答案，同样正确。</translation>
    </message>
    <message>
        <source>Take off one mark for each wrong feature, and give none if the graph goes the wrong way. Ignore the scale.</source>
        <translation>每个错误特征扣一分；图像趋势相反则不给分。不考虑刻度。</translation>
    </message>
    <message>
        <source>M marks are for a correct method, A marks for an accurate result of that method, and B marks for a result alone.</source>
        <translation>M 分给正确的方法，A 分给由该方法得出的准确结果，B 分只看结果。</translation>
    </message>
    <message>
        <source>An answer that follows correctly from an earlier wrong answer earns its marks.</source>
        <translation>由前面的错误答案正确推出的答案照常得分。</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>实验目的</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>实验方法</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>实验结论</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>实验报告</translation>
    </message>
    <message>
        <source>Trial %1: %2</source>
        <translation>第 %1 次：%2</translation>
    </message>
    <message>
        <source>The scale and the perspective are from a rectangle of %1 m by %2 m.</source>
        <translation>比例尺和透视校正来自一个 %1 m × %2 m 的矩形。</translation>
    </message>
    <message>
        <source>The scale is from a known length of %1 m.</source>
        <translation>比例尺来自 %1 m 的已知长度。</translation>
    </message>
    <message>
        <source>The mark is computed in the student&apos;s browser, which also has the correct choices. It is for practice, not for an exam.</source>
        <translation>分数在学生的浏览器中计算，浏览器中也有正确选项。它适用于练习，不适用于考试。</translation>
    </message>
    <message>
        <source>These explanations are sent to the platform&apos;s report, but are not part of the mark: %1.</source>
        <translation>以下简答会发送到平台的报告中，但不计入分数：%1。</translation>
    </message>
    <message>
        <source>If you answered %1:</source>
        <translation>如果你的答案是 %1：</translation>
    </message>
    <message>
        <source>The smaller answer:</source>
        <translation>较小的答案：</translation>
    </message>
    <message>
        <source>The larger answer:</source>
        <translation>较大的答案：</translation>
    </message>
    <message>
        <source>Answer this part on paper. It is not marked here.</source>
        <translation>请在纸上作答本小题。此处不评分。</translation>
    </message>
    <message>
        <source>Type each answer as a whole number, or as a decimal to three significant figures.</source>
        <translation>请将每个答案写成整数，或保留三位有效数字的小数。</translation>
    </message>
    <message>
        <source>“%1” has no answer that a quiz can mark.</source>
        <translation>“%1”没有测验可以评分的答案。</translation>
    </message>
    <message>
        <source>No slide has a question that a quiz can mark. Add a part that asks for a number, a vector or a choice.</source>
        <translation>没有一张幻灯片含有测验可以评分的题目。请添加一个求数值、矢量或选择的小题。</translation>
    </message>
    <message>
        <source>Question %1 has no correct choice, so its choices are shown but not marked.</source>
        <translation>第 %1 题没有正确选项，因此只显示选项而不评分。</translation>
    </message>
    <message>
        <source>Question %1 (%2) cannot be marked by the quiz. Students are told to answer it on paper.</source>
        <translation>测验无法为第 %1 题（%2）评分。学生会被告知在纸上作答。</translation>
    </message>
    <message>
        <source>Question %1 needs two boxes, so it is worth two marks.</source>
        <translation>第 %1 题需要两个填空，因此计两分。</translation>
    </message>
    <message>
        <source>The marks of question %1 are shared equally among its boxes.</source>
        <translation>第 %1 题的分数平均分配给各个填空。</translation>
    </message>
    <message>
        <source>These slides are left out, since they ask for no number or choice: %1.</source>
        <translation>以下幻灯片不求数值也没有选择题，因此不包含在内：%1。</translation>
    </message>
    <message>
        <source>A quiz gives no hints, and no marks for an error carried forward.</source>
        <translation>测验不提供提示，也不给沿用先前错误结果的答案计分。</translation>
    </message>
    <message>
        <source>Different versions of question %1: only %2.</source>
        <translation>第 %1 题的不同版本：只有 %2 个。</translation>
    </message>
    <message>
        <source>A sketch or a proof that only you can judge scores nothing, and the student is told to send you her file.</source>
        <translation>只能由您评判的草图或证明不计分，系统会提示学生把文件发给您。</translation>
    </message>
    <message>
        <source>The letter of your choice:</source>
        <translation>所选选项的字母：</translation>
    </message>
    <message>
        <source>Type only the number, to three significant figures unless the question says otherwise. Upwards and to the right are positive, and an angle below the horizontal is negative.</source>
        <translation>只输入数值；除非题目另有要求，否则保留三位有效数字。向上、向右为正，水平方向以下的角为负。</translation>
    </message>
    <message>
        <source>Only the numbers and choices of these questions are marked, even if their words ask for a sketch too: %1.</source>
        <translation>以下题目即使还要求画草图，也只对数值和选项评分：%1。</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>both</source>
        <translation>-</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>-</translation>
    </message>
    <message>
        <source>magnitude</source>
        <translation>-</translation>
    </message>
    <message>
        <source>the larger</source>
        <translation>-</translation>
    </message>
    <message>
        <source>the smaller</source>
        <translation>-</translation>
    </message>
    <message>
        <source>decimal places</source>
        <translation>-</translation>
    </message>
    <message>
        <source>above or below</source>
        <translation>-</translation>
    </message>
    <message>
        <source>below the horizontal</source>
        <translation>-</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>-</translation>
    </message>
    <message>
        <source>no</source>
        <translation>-</translation>
    </message>
</context>
<context>
    <name>UnitWords</name>
    <message>
        <source>metre</source>
        <translation>-</translation>
    </message>
    <message>
        <source>kilometre</source>
        <translation>-</translation>
    </message>
    <message>
        <source>centimetre</source>
        <translation>-</translation>
    </message>
    <message>
        <source>millimetre</source>
        <translation>-</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>-</translation>
    </message>
    <message>
        <source>inch</source>
        <translation>-</translation>
    </message>
    <message>
        <source>mile</source>
        <translation>-</translation>
    </message>
    <message>
        <source>second</source>
        <translation>-</translation>
    </message>
    <message>
        <source>millisecond</source>
        <translation>-</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>-</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>-</translation>
    </message>
    <message>
        <source>day</source>
        <translation>-</translation>
    </message>
    <message>
        <source>year</source>
        <translation>-</translation>
    </message>
    <message>
        <source>knot</source>
        <translation>-</translation>
    </message>
    <message>
        <source>degree</source>
        <translation>-</translation>
    </message>
    <message>
        <source>radian</source>
        <translation>-</translation>
    </message>
    <message>
        <source>revolution</source>
        <translation>-</translation>
    </message>
    <message>
        <source>kilogram</source>
        <translation>-</translation>
    </message>
    <message>
        <source>gram</source>
        <translation>-</translation>
    </message>
    <message>
        <source>tonne</source>
        <translation>-</translation>
    </message>
    <message>
        <source>pound</source>
        <translation>-</translation>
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
        <translation>-</translation>
    </message>
    <message>
        <source>squared</source>
        <translation>-</translation>
    </message>
    <message>
        <source>cubed</source>
        <translation>-</translation>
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
        <translation>此浏览器版本过旧，无法运行 Arcwise。请更新或换用其他浏览器。</translation>
    </message>
    <message>
        <source>Arcwise could not be loaded. Check the connection, and load the page again.</source>
        <translation>无法加载 Arcwise。请检查网络连接，然后重新加载页面。</translation>
    </message>
    <message>
        <source>A font could not be loaded, so some text appears as boxes. Check the connection. Arcwise will keep trying.</source>
        <translation>有一种字体无法加载，部分文字会显示为方框。请检查网络连接。Arcwise 会继续尝试加载。</translation>
    </message>
    <message>
        <source>Arcwise has stopped. Load the page again to go on with your work.</source>
        <translation>Arcwise 已停止运行。请重新加载页面以继续。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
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
        <source>Brushes</source>
        <translation>粒子画笔</translation>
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
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Strokes: %1 of %2</source>
        <translation>笔画：%1 / %2</translation>
    </message>
    <message>
        <source>Blank axes, with no answers</source>
        <translation>空白坐标系，不含答案</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推导</translation>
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
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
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
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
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
        <translation>模型假设：%1</translation>
    </message>
    <message>
        <source>Solve a problem</source>
        <translation>解题</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Arcwise lessons (*.arcwise);;All files (*)</source>
        <translation>Arcwise 课程 (*.arcwise);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>以其他名称保存…</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的修改吗？</translation>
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
        <source>Keep the changes made while presenting?</source>
        <translation>要保留演示过程中所做的修改吗？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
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
        <translation>新建课程</translation>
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
        <translation>制作练习卷…</translation>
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
        <source>Unpin all</source>
        <translation>移除所有保留的轨迹</translation>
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
        <source>Present</source>
        <extracomment>The verb: show the lesson to the class</extracomment>
        <translation>演示</translation>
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
        <translation>米（国际单位制）</translation>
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
        <translation>回到起点</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Brushes…</source>
        <translation>粒子画笔…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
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
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Guide and assumptions</source>
        <translation>使用指南与模型假设</translation>
    </message>
    <message>
        <source>About Arcwise</source>
        <translation>关于 Arcwise</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>自动保存失败。%1</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Each slide becomes a question, with blank axes where the slide hides an answer.</source>
        <translation>每张幻灯片生成一道题；幻灯片隐藏答案之处显示空白坐标系。</translation>
    </message>
    <message>
        <source>Versions with different numbers</source>
        <translation>不同数据的版本数</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Changes made in class</source>
        <translation>课堂上所做的修改</translation>
    </message>
    <message>
        <source>Your settings could not be saved in “%1”.</source>
        <translation>无法把设置保存到“%1”。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>草图</translation>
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
        <source>Cannot read “%1”: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>逗号是小数点</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>导入测量数据</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>粘贴的数据表</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>交换 x 和 y</translation>
    </message>
    <message>
        <source>The first row</source>
        <translation>第一行</translation>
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
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Time t</source>
        <translation>时间 t</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>“%1”不是有限的数</translation>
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
        <source>Move the slide earlier</source>
        <translation>幻灯片前移</translation>
    </message>
    <message>
        <source>Move the slide later</source>
        <translation>幻灯片后移</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>删除幻灯片</translation>
    </message>
    <message>
        <source>Question for the class</source>
        <translation>向全班提出的问题</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>求</translation>
    </message>
    <message>
        <source>against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准方式</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Target and wall</source>
        <translation>目标与墙</translation>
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
        <source>Sketch your prediction</source>
        <translation>画出你的预测</translation>
    </message>
    <message>
        <source>Hidden until you reveal it.</source>
        <translation>显示答案前保持隐藏。</translation>
    </message>
    <message>
        <source>Copy step %1 as LaTeX</source>
        <translation>以 LaTeX 格式复制第 %1 步</translation>
    </message>
    <message>
        <source>Copy step %1 as text</source>
        <translation>以文本格式复制第 %1 步</translation>
    </message>
    <message>
        <source>Copy all as LaTeX</source>
        <translation>以 LaTeX 格式全部复制</translation>
    </message>
    <message>
        <source>Copy all as text</source>
        <translation>以文本格式全部复制</translation>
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
        <translation>第 %1 条保留轨迹的标签</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>上一步（Page Up）</translation>
    </message>
    <message>
        <source>Erase the sketches</source>
        <translation>擦除草图</translation>
    </message>
    <message>
        <source>Next (Page Down)</source>
        <translation>下一步（Page Down）</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>下一张</translation>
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
        <translation>显示答案前保持隐藏。</translation>
    </message>
    <message>
        <source>The table is hidden until everything has been revealed.</source>
        <translation>显示全部答案后才显示表格。</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格键）</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环播放</translation>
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
        <translation>方向键移动画笔，按住 Shift 时移动力心。空格键作画，Enter 查看最近的粒子。</translation>
    </message>
    <message>
        <source>There is no trail there.</source>
        <translation>该处没有轨迹。</translation>
    </message>
    <message>
        <source>%1: move it with the arrow keys.</source>
        <translation>%1：可用方向键移动。</translation>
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
        <source>Show</source>
        <translation>显示</translation>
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
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Style of working</source>
        <translation>解题格式</translation>
    </message>
    <message>
        <source>Exact values, such as √3/2</source>
        <translation>精确值，如 √3/2</translation>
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
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Match a curve</source>
        <translation>曲线匹配</translation>
    </message>
    <message>
        <source>when</source>
        <extracomment>Between two lists, as in &quot;Height 5 m when Time 1 s&quot;</extracomment>
        <translation>当</translation>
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
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Draw a surface</source>
        <translation>绘制表面</translation>
    </message>
    <message>
        <source>Aim B to hit A</source>
        <translation>让 B 瞄准 A</translation>
    </message>
    <message>
        <source>Another ball</source>
        <translation>另一个球</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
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
        <source>Fire</source>
        <translation>发射</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>已发射次数</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>落点散布</translation>
    </message>
    <message>
        <source>A surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Bounces and surfaces</source>
        <translation>反弹与表面</translation>
    </message>
    <message>
        <source>Several balls</source>
        <translation>多个球</translation>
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
        <translation>台阶</translation>
    </message>
    <message>
        <source>A roof</source>
        <translation>屋顶</translation>
    </message>
    <message>
        <source>A target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Add a ball, a target, a surface or an observer</source>
        <translation>添加球、目标、表面或观察者</translation>
    </message>
    <message>
        <source>The angle %1 is in radians. For degrees, write %1° or %1deg.</source>
        <translation>角度 %1 的单位是弧度。如需使用度，请写 %1° 或 %1deg。</translation>
    </message>
    <message>
        <source>The globe is made with Natural Earth.</source>
        <translation>地球图形使用 Natural Earth 数据制作。</translation>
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
        <translation>画笔</translation>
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
        <source>Swap the screens</source>
        <translation>交换屏幕</translation>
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
        <source>This slide has no notes.</source>
        <translation>这张幻灯片没有备注。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>This is the last slide.</source>
        <translation>这是最后一张幻灯片。</translation>
    </message>
    <message>
        <source>My own photograph…</source>
        <translation>我自己的照片…</translation>
    </message>
    <message>
        <source>Plain graph paper</source>
        <translation>纯坐标纸</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>提交作业…</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A value with its unit, or a formula</source>
        <translation>带单位的数值或表达式</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>请先在上面选择一个答案。</translation>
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
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>This is practice, not a secure exam. There is no account, and your work stays on this computer until you hand it in.</source>
        <translation>这是练习，不是防作弊的考试。无需账号，提交之前你的作业只保存在这台电脑上。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>提交作业</translation>
    </message>
    <message>
        <source>Give this file to your teacher: %1</source>
        <translation>请把这个文件交给老师：%1</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>得分（满分 %1）</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示次数</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>第 %1 题：%2</translation>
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
        <source>Day %1 · %2 minutes</source>
        <translation>第 %1 课时 · %2 分钟</translation>
    </message>
    <message>
        <source>About the lesson</source>
        <translation>课程简介</translation>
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
        <translation>无法读取你之前的作业：%1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>直线</translation>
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
        <translation>我最近的草图</translation>
    </message>
    <message>
        <source>The whole lesson</source>
        <translation>整节课程</translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation>举手人数</translation>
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
        <translation>视频实验…</translation>
    </message>
    <message>
        <source>Find the video…</source>
        <translation>查找视频…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>数据表</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>实验次序</translation>
    </message>
    <message>
        <source>This frame is damaged.</source>
        <translation>这一帧已损坏。</translation>
    </message>
    <message>
        <source>Set the origin</source>
        <translation>设定原点</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>标记数据点</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>删除此点</translation>
    </message>
    <message>
        <source>Track the ball</source>
        <translation>追踪球</translation>
    </message>
    <message>
        <source>Frame %1, at %2 s</source>
        <translation>第 %1 帧，%2 s</translation>
    </message>
    <message numerus="yes">
        <source>The flight has %n points, in frames %1 to %2.</source>
        <translation>
            <numerusform>飞行过程共 %n 个数据点，位于第 %1 至 %2 帧。</numerusform>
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
        <source>Click the ball</source>
        <translation>点击球</translation>
    </message>
    <message>
        <source>Flight starts here</source>
        <translation>飞行从此帧开始</translation>
    </message>
    <message>
        <source>Flight ends here</source>
        <translation>飞行到此帧结束</translation>
    </message>
    <message>
        <source>The camera was level</source>
        <translation>相机是水平的</translation>
    </message>
    <message>
        <source>Up is to the left</source>
        <translation>画面左侧朝上</translation>
    </message>
    <message>
        <source>Up is to the right</source>
        <translation>画面右侧朝上</translation>
    </message>
    <message>
        <source>Video lab: %1</source>
        <translation>视频实验：%1</translation>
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
        <source>Measured</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Give your teacher this file from your downloads: %1</source>
        <translation>请把下载文件夹中的这个文件交给老师：%1</translation>
    </message>
    <message>
        <source>Share as a link</source>
        <translation>以链接分享</translation>
    </message>
    <message>
        <source>In the link itself</source>
        <translation>包含在链接中</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>二维码</translation>
    </message>
    <message>
        <source>Put the file in the page&apos;s folder on the server.</source>
        <translation>请把文件放到服务器上网页所在的文件夹中。</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>保存文件…</translation>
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
        <source>Menus</source>
        <translation>菜单</translation>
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
        <source>guide</source>
        <extracomment>Not shown: the guide&apos;s file in docs, such as zh_CN/guide. Leave it as it is if there is none in your language</extracomment>
        <translation>zh_CN/guide</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>编写题目</translation>
    </message>
    <message>
        <source>write quiz vote poll test exercise</source>
        <translation>编写 测验 投票 选择题 考试 习题</translation>
    </message>
    <message>
        <source>compare keep several angles speeds</source>
        <translation>比较 保留 多个 角度 速度</translation>
    </message>
    <message>
        <source>save data spreadsheet Excel CSV</source>
        <translation>保存 数据 电子表格 Excel CSV</translation>
    </message>
    <message>
        <source>full screen projector slideshow</source>
        <translation>全屏 投影 放映</translation>
    </message>
    <message>
        <source>film clip track measure g</source>
        <translation>录像 视频 追踪 测量 g 重力加速度</translation>
    </message>
    <message>
        <source>type formula function</source>
        <translation>输入 公式 函数</translation>
    </message>
    <message>
        <source>night mode</source>
        <translation>夜间模式</translation>
    </message>
    <message>
        <source>Slides and questions</source>
        <translation>幻灯片与题目</translation>
    </message>
    <message>
        <source>Not you?</source>
        <translation>不是你？</translation>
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
        <translation>每名学生的草图都已按课程中的数据缩放。</translation>
    </message>
    <message>
        <source>Altered questions or numbers</source>
        <translation>题目或数据被改动</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n students</source>
        <translation>
            <numerusform>%1：%n 名学生</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter answers from paper…</source>
        <translation>录入纸面答案…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题目</translation>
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
        <translation>请先输入姓名。</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>以 %1 的身份继续</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <translation>我是另一名学生</translation>
    </message>
    <message>
        <source>Save the hand-in…</source>
        <translation>保存学生作业…</translation>
    </message>
    <message>
        <source>Student&apos;s name</source>
        <translation>学生姓名</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>These answers have not been saved. Discard them?</source>
        <translation>这些答案尚未保存。要放弃吗？</translation>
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
        <translation>第 %2 张幻灯片的“%1”不能得分。%3</translation>
    </message>
    <message>
        <source>Type the student&apos;s name first.</source>
        <translation>请先输入学生姓名。</translation>
    </message>
    <message>
        <source>%1 has been added to the marks.</source>
        <translation>已将 %1 加入成绩表。</translation>
    </message>
    <message>
        <source>Every student gets the same numbers on these slides: %1.</source>
        <translation>在这些幻灯片上，所有学生的数据都相同：%1。</translation>
    </message>
    <message>
        <source>Save the students&apos; copy…</source>
        <translation>保存学生版…</translation>
    </message>
    <message>
        <source>Edit the questions</source>
        <translation>编辑题目</translation>
    </message>
    <message>
        <source>Nothing was saved, because the page that contains Arcwise blocks downloads. Open Arcwise in its own tab, at %1</source>
        <translation>未能保存，因为嵌入 Arcwise 的网页禁止下载。请在单独的标签页中打开 Arcwise：%1</translation>
    </message>
    <message>
        <source>Arcwise is inside another page, which may block downloads. Was “%1” downloaded?</source>
        <translation>Arcwise 嵌在另一个网页中，该网页可能禁止下载。“%1”下载成功了吗？</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Nothing was copied, because the browser did not allow it (%1). Open Arcwise in its own tab, or allow it to use the clipboard.</source>
        <translation>浏览器不允许复制（%1）。请在单独的标签页中打开 Arcwise，或允许它使用剪贴板。</translation>
    </message>
    <message>
        <source>The file that this link opens has been changed. If you open the new version, you may have to enter your answers again.</source>
        <translation>此链接指向的文件已更改。如果打开新版本，可能需要重新输入答案。</translation>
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
        <translation>此浏览器无法保存你的内容（%1）。Arcwise 会继续尝试，但请在关闭网页前保存或提交。</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Nothing was copied, because another program is using the clipboard. Try again.</source>
        <translation>另一个程序正在使用剪贴板，未能复制。请重试。</translation>
    </message>
    <message>
        <source>It is free software under the GNU GPL, version 3 or later.</source>
        <translation>这是自由软件，按 GNU GPL 第 3 版或更新版本授权。</translation>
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
        <translation>Windows 安装包还包含 GCC 和 MinGW-w64 运行库以及 NSIS 安装程序。网页版包含 Emscripten 运行库和 XZ Utils。每个发行包都附有完整的许可证。</translation>
    </message>
    <message>
        <source>New homework, with no notes or answers</source>
        <translation>新作业，不含备注和答案</translation>
    </message>
    <message>
        <source>For teachers: the lesson with its notes and answers</source>
        <translation>教师用：含备注和答案的课程</translation>
    </message>
    <message>
        <source>Do not give this link to students.</source>
        <translation>不要把此链接发给学生。</translation>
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
        <translation>这是你自己的课程，含有备注和答案。请给学生版另取一个名称。</translation>
    </message>
    <message>
        <source>This is unsaved lesson %1 of %2. The others stay available under File &gt; Recover unsaved work.</source>
        <translation>这是第 %1 份未保存的课程，共 %2 份。其余的可在“文件 &gt; 恢复未保存的内容”中找到。</translation>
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
        <translation>只有一个屏幕，学生也会看到你的备注和答案。</translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation>仍然显示</translation>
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
        <source>Undo the last change to the sketches (Ctrl+Z)</source>
        <translation>撤销对草图的上一次修改（Ctrl+Z）</translation>
    </message>
    <message>
        <source>reading was cancelled here, after %1 of the %2 files.</source>
        <translation>读取已在此处取消，%2 个文件中已读取 %1 个。</translation>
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
    <message>
        <source>Save %1&apos;s work and start as another student</source>
        <translation>保存 %1 的作业，换一名学生开始</translation>
    </message>
    <message>
        <source>Show the worked solution</source>
        <translation>显示解题过程</translation>
    </message>
    <message>
        <source>A number or a formula</source>
        <translation>数值或表达式</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>核对答案</translation>
    </message>
    <message>
        <source>You have one shot. Calculate before you fire.</source>
        <translation>只有一次发射机会，请先计算再发射。</translation>
    </message>
    <message>
        <source>Sketch your prediction first. You can check your answer only once.</source>
        <translation>请先画出你的预测。答案只能核对一次。</translation>
    </message>
    <message>
        <source>Watch what happens. Your teacher will mark your choice.</source>
        <translation>请观察运动过程。你的选择由老师批改。</translation>
    </message>
    <message>
        <source>A rounded answer may just miss the target, but it still earns the mark.</source>
        <translation>取近似值的答案可能略微偏离目标，但仍然得分。</translation>
    </message>
    <message>
        <source>You have not checked %1 of the %2 questions. Hand in anyway?</source>
        <translation>共 %2 题，其中 %1 题尚未核对。仍要提交吗？</translation>
    </message>
    <message>
        <source>Correct, out of %1</source>
        <translation>答对人数（共 %1 人）</translation>
    </message>
    <message>
        <source>Homework set on %1</source>
        <translation>%1 布置的作业</translation>
    </message>
    <message>
        <source>Question set %1</source>
        <translation>第 %1 套题</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>选择存放学生作业的文件夹</translation>
    </message>
    <message>
        <source>Most common mistakes</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Marking notes</source>
        <translation>批改说明</translation>
    </message>
    <message>
        <source>Each student gets different numbers. Type the same name again to continue where you stopped.</source>
        <translation>每名学生的题目数据各不相同。再次输入相同的姓名即可继续上次的作业。</translation>
    </message>
    <message>
        <source>I have the same name: start my own work</source>
        <translation>我与其同名：开始我自己的作业</translation>
    </message>
    <message>
        <source>Enter answers from paper</source>
        <translation>录入纸面答案</translation>
    </message>
    <message>
        <source>The current lesson</source>
        <translation>当前课程</translation>
    </message>
    <message>
        <source>The student&apos;s own numbers</source>
        <translation>该学生自己的数据</translation>
    </message>
    <message>
        <source>Worksheet version %1, random set 1</source>
        <translation>练习卷第 %1 版（第 1 组随机数）</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>No slide has a numerical or multiple-choice question, so you will get predictions but no marks.</source>
        <translation>没有幻灯片包含计算题或选择题，因此只会收到预测，没有分数。</translation>
    </message>
    <message>
        <source>Total marks: %1.</source>
        <translation>满分：%1。</translation>
    </message>
    <message>
        <source>Students&apos; copy</source>
        <translation>学生版</translation>
    </message>
    <message>
        <source>The students&apos; copy has no notes or answers. Your own lesson is then saved with the answer key, and you can continue to edit it. This is practice, not a secure exam.</source>
        <translation>学生版不含备注和答案。随后会保存你自己的课程及本次作业的答案，你仍可继续编辑。这是练习，不是防作弊的考试。</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Yes, it was downloaded</source>
        <translation>是，已下载</translation>
    </message>
    <message>
        <source>“%1” is not in the same folder as this page, or the server cannot be reached. Reload the page to try again. If the server refuses .arcwise files, rename the file to end in .json.</source>
        <translation>“%1”不在本网页所在的文件夹中，或无法连接服务器。请刷新网页重试。如果服务器不接受 .arcwise 文件，请把扩展名改为 .json。</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>This link refers to a file on a server, “%1”. Open the link in a browser.</source>
        <translation>此链接指向服务器上的文件“%1”。请在浏览器中打开链接。</translation>
    </message>
    <message>
        <source>That folder has more than %1 files, which is the limit. Choose a smaller folder.</source>
        <translation>该文件夹中的文件超过 %1 个的上限。请选择较小的文件夹。</translation>
    </message>
    <message>
        <source>The printer cannot be used. Check that it is connected, or export a PDF instead.</source>
        <translation>无法使用打印机。请检查连接，或改为导出 PDF。</translation>
    </message>
    <message>
        <source>Scroll the page</source>
        <translation>滚动页面</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of projectile motion.</source>
        <translation>Arcwise 用于讲授抛体运动中的数学。</translation>
    </message>
    <message>
        <source>Examine a particle</source>
        <translation>查看一个粒子</translation>
    </message>
    <message>
        <source>Click a trail to open that particle on a new slide</source>
        <translation>点击一条轨迹，在新的幻灯片中查看该粒子</translation>
    </message>
    <message>
        <source>Drag to paint. Drag the green dot to move the centre of force.</source>
        <translation>拖动即可作画。拖动绿点可移动力心。</translation>
    </message>
    <message>
        <source>Include the values</source>
        <translation>包含数值</translation>
    </message>
    <message>
        <source>Include the equations</source>
        <translation>包含方程</translation>
    </message>
    <message>
        <source>Show the current time, with its cursor</source>
        <translation>显示当前时刻及时间光标</translation>
    </message>
    <message>
        <source>Include the background</source>
        <translation>包含背景</translation>
    </message>
    <message>
        <source>Include the video, and anyone visible in it</source>
        <translation>包含视频（及其中出现的人）</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>全部图像</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>图像：%1</translation>
    </message>
    <message>
        <source>Trajectory and charts</source>
        <translation>轨迹和图像</translation>
    </message>
    <message>
        <source>Full page</source>
        <translation>整页</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>分辨率（dpi）</translation>
    </message>
    <message>
        <source>Printed size: %1 × %2 cm</source>
        <translation>打印尺寸：%1 × %2 cm</translation>
    </message>
    <message>
        <source>The picture has been copied to the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Learning objective</source>
        <translation>教学目标</translation>
    </message>
    <message>
        <source>Common misconception</source>
        <translation>常见误解</translation>
    </message>
    <message>
        <source>Ready-made lessons</source>
        <translation>现成课程</translation>
    </message>
    <message>
        <source>Measurements and curve fit</source>
        <translation>测量与拟合</translation>
    </message>
    <message>
        <source>In a file in the web page&apos;s folder</source>
        <translation>在网页所在文件夹的文件中</translation>
    </message>
    <message>
        <source>Address of your school&apos;s Arcwise page</source>
        <translation>学校的 Arcwise 网页地址</translation>
    </message>
    <message>
        <source>Where the lesson is stored</source>
        <translation>课程的存放位置</translation>
    </message>
    <message>
        <source>This link is too long for a QR code. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>此链接太长，无法生成二维码。把课程存为网页所在文件夹中的文件，可得到短链接。</translation>
    </message>
    <message>
        <source>The link contains the whole lesson, and nothing is uploaded. Storing the lesson in a file gives a simpler QR code, which scans from further away.</source>
        <translation>链接包含整节课程，不会上传任何内容。把课程存为文件，二维码更简单，远处也能扫描。</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom accepts at most %2. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>此链接有 %1 个字符，而 Google Classroom 最多接受 %2 个。把课程存为网页所在文件夹中的文件，可得到短链接。</translation>
    </message>
    <message>
        <source>The link has been copied to the clipboard.</source>
        <translation>链接已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The picture could not be created.</source>
        <translation>无法生成图片。</translation>
    </message>
    <message>
        <source>Save the QR code…</source>
        <translation>保存二维码…</translation>
    </message>
    <message>
        <source>Search for a command, preset or lesson</source>
        <translation>搜索命令、预设或课程</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>%1 · not available at the moment</source>
        <translation>%1 · 当前不可用</translation>
    </message>
    <message>
        <source>No matches. Try another word.</source>
        <translation>没有匹配项。请换一个词。</translation>
    </message>
    <message>
        <source>Random number set</source>
        <translation>随机数组</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>纸张大小</translation>
    </message>
    <message>
        <source>Slide %1 was skipped. %2</source>
        <translation>已跳过第 %1 张幻灯片。%2</translation>
    </message>
    <message>
        <source>The painting was skipped. %1</source>
        <translation>已跳过粒子画。%1</translation>
    </message>
    <message numerus="yes">
        <source>%n more parts were skipped.</source>
        <translation>
            <numerusform>另有 %n 个部分被跳过。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of the lesson is open as a copy. The original file has not been changed.</source>
        <translation>课程的其余部分已作为副本打开，原文件未改动。</translation>
    </message>
    <message>
        <source>“%1” was changed by another program on %2. Saving would replace those changes.</source>
        <translation>“%1”已于 %2 被其他程序修改。保存会覆盖这些修改。</translation>
    </message>
    <message>
        <source>The file “%1” has been deleted or moved. Save it again?</source>
        <translation>文件“%1”已被删除或移动。要重新保存吗？</translation>
    </message>
    <message>
        <source>Keep the changes</source>
        <translation>保留修改</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>放弃修改</translation>
    </message>
    <message>
        <source>Arcwise closed with unsaved work on “%1”, from %2. Recover it?</source>
        <translation>Arcwise 关闭时，“%1”还有未保存的内容（%2）。要恢复吗？</translation>
    </message>
    <message>
        <source>Show the next one</source>
        <translation>显示下一份</translation>
    </message>
    <message>
        <source>The lesson is larger than %1 MB. Remove some measurements before you save it.</source>
        <translation>课程已超过 %1 MB。请先删除部分测量数据再保存。</translation>
    </message>
    <message>
        <source>A slide can have at most %1 pinned runs. Unpin one first.</source>
        <translation>每张幻灯片最多保留 %1 条轨迹。请先移除一条。</translation>
    </message>
    <message>
        <source>Pinning this run would show the hidden answer. Reveal the results first.</source>
        <translation>保留此轨迹会显示隐藏的答案。请先显示结果。</translation>
    </message>
    <message>
        <source>Show every line of algebra</source>
        <translation>显示每一步代数运算</translation>
    </message>
    <message>
        <source>Standard, vertex and factored forms</source>
        <translation>抛物线的一般式、顶点式和交点式</translation>
    </message>
    <message>
        <source>Derive from areas under graphs</source>
        <translation>用图像的面积推导</translation>
    </message>
    <message>
        <source>Derive with calculus</source>
        <translation>用微积分推导</translation>
    </message>
    <message>
        <source>Use v₀ and θ</source>
        <translation>使用 v₀ 和 θ</translation>
    </message>
    <message>
        <source>Use u, α and suvat</source>
        <translation>使用 u、α 和 suvat</translation>
    </message>
    <message>
        <source>Reveal, or go to the next slide</source>
        <translation>揭晓下一项或转到下一张</translation>
    </message>
    <message>
        <source>Hide again, or go to the previous slide</source>
        <translation>重新隐藏或转到上一张</translation>
    </message>
    <message>
        <source>Ready-made lessons…</source>
        <translation>现成课程…</translation>
    </message>
    <message>
        <source>Use the graphics card</source>
        <translation>使用显卡</translation>
    </message>
    <message>
        <source>Use simple drawing</source>
        <translation>使用简易绘图</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>缩放至适合</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>三维视图</translation>
    </message>
    <message>
        <source>air resistance drag friction wind</source>
        <translation>空气阻力 摩擦 风</translation>
    </message>
    <message>
        <source>That panel has nothing to show on this slide yet.</source>
        <translation>在这张幻灯片上，该面板还没有可显示的内容。</translation>
    </message>
    <message>
        <source>Show only the trajectory</source>
        <translation>只显示轨迹</translation>
    </message>
    <message>
        <source>Show only the charts</source>
        <translation>只显示图像</translation>
    </message>
    <message>
        <source>Show only the derivation</source>
        <translation>只显示推导</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Show the trajectory&apos;s toolbar</source>
        <translation>显示轨迹工具栏</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes and answers</source>
        <translation>教师备注与答案</translation>
    </message>
    <message>
        <source>Erase all ink</source>
        <translation>擦除全部笔迹</translation>
    </message>
    <message>
        <source>Choose a time interval that contains at least %1 points.</source>
        <translation>请选择至少包含 %1 个数据点的时间区间。</translation>
    </message>
    <message>
        <source>Time interval</source>
        <translation>时间区间</translation>
    </message>
    <message>
        <source>A shot that hits the target</source>
        <translation>命中目标的轨迹</translation>
    </message>
    <message>
        <source>Removed from the slide: %1. Use Undo to restore.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;</extracomment>
        <translation>已从幻灯片中移除：%1。可用“撤销”恢复。</translation>
    </message>
    <message>
        <source>Hidden until you choose “%2” again: %1.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;, and %2 is a model&apos;s name</extracomment>
        <translation>重新选择“%2”之前暂时隐藏：%1。</translation>
    </message>
    <message>
        <source>Use this angle</source>
        <translation>采用此角度</translation>
    </message>
    <message>
        <source>Use the letters on the screen, such as %1. Greek letters can be spelled out.</source>
        <translation>请使用屏幕上的字母，如 %1。希腊字母可用英文拼写。</translation>
    </message>
    <message>
        <source>Show a counterexample</source>
        <translation>显示反例</translation>
    </message>
    <message>
        <source>Type the equation of a curve, then adjust its sliders until it matches the trajectory.</source>
        <translation>输入曲线方程，再调节滑块，使它与轨迹重合。</translation>
    </message>
    <message>
        <source>Find the launch that gives this curve</source>
        <translation>求产生此曲线的初速度</translation>
    </message>
    <message>
        <source>Untick to fix this quantity at the slider&apos;s value</source>
        <translation>取消勾选可把此量固定为滑块的值</translation>
    </message>
    <message>
        <source>Drop a video of a projectile on the window, or a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet.</source>
        <translation>把抛体运动的视频拖入窗口，或拖入来自 Tracker、Logger Pro、Capstone 或电子表格的 t、x、y 数据表。</translation>
    </message>
    <message>
        <source>Import a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet. You can also drop the file on the window.</source>
        <translation>导入来自 Tracker、Logger Pro、Capstone 或电子表格的 t、x、y 数据表，也可以把文件拖入窗口。</translation>
    </message>
    <message>
        <source>The video “%1” cannot be shown here, but its data points are saved in the lesson.</source>
        <translation>此处无法显示视频“%1”，但它的数据点已保存在课程中。</translation>
    </message>
    <message>
        <source>Export video…</source>
        <translation>导出视频…</translation>
    </message>
    <message>
        <source>Strobe photograph</source>
        <translation>频闪照片</translation>
    </message>
    <message>
        <source>Drag across a chart to select a time interval. Click a point on the trajectory to exclude it.</source>
        <translation>在图像上拖动可选择时间区间。点击轨迹上的数据点可将其排除。</translation>
    </message>
    <message>
        <source>t = 0 on the charts corresponds to %1 in the file.</source>
        <translation>图像中的 t = 0 对应文件中的 %1。</translation>
    </message>
    <message>
        <source>Fit the model to the data</source>
        <translation>用模型拟合数据</translation>
    </message>
    <message>
        <source>Curve of best fit for y against t</source>
        <translation>对 y–t 图像作曲线拟合</translation>
    </message>
    <message>
        <source>Line of best fit for vy against t</source>
        <translation>对 vy–t 图像作直线拟合</translation>
    </message>
    <message>
        <source>Also fit the spin</source>
        <translation>同时拟合转速</translation>
    </message>
    <message>
        <source>Fix the data</source>
        <translation>修正数据</translation>
    </message>
    <message>
        <source>Use the fitted values</source>
        <translation>采用拟合值</translation>
    </message>
    <message>
        <source>Thousands separator</source>
        <translation>逗号是千位分隔符</translation>
    </message>
    <message>
        <source>The data points lie outside the frames of “%1”, so the video was skipped.</source>
        <translation>数据点不在“%1”的画面内，因此未导入该视频。</translation>
    </message>
    <message>
        <source>“%1” is not a unit or a scale factor</source>
        <translation>“%1”不是单位或比例系数</translation>
    </message>
    <message>
        <source>Reverse x</source>
        <translation>x 轴反向</translation>
    </message>
    <message>
        <source>Reverse y</source>
        <translation>y 轴反向</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>数据表预览</translation>
    </message>
    <message>
        <source>As in the file, otherwise metres</source>
        <translation>按文件所示，否则为米</translation>
    </message>
    <message>
        <source>As in the file, otherwise seconds</source>
        <translation>按文件所示，否则为秒</translation>
    </message>
    <message>
        <source>Unit of position</source>
        <translation>位置的单位</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>时间的单位</translation>
    </message>
    <message>
        <source>Start the clock at</source>
        <translation>计时起点</translation>
    </message>
    <message>
        <source>%1: choose what each column contains. Untick a row to exclude it.</source>
        <translation>%1：请选择每一列的含义。取消勾选某一行可将其排除。</translation>
    </message>
    <message>
        <source>Trial (%1 in the file)</source>
        <translation>实验次序（文件中共 %1 次）</translation>
    </message>
    <message>
        <source>Cannot import: %1.</source>
        <translation>无法导入：%1。</translation>
    </message>
    <message>
        <source>Contents of column %1</source>
        <translation>第 %1 列的内容</translation>
    </message>
    <message>
        <source>%1 points over %2, covering %3 horizontally and %4 vertically.</source>
        <translation>共 %1 个数据点，历时 %2，水平范围 %3，竖直范围 %4。</translation>
    </message>
    <message>
        <source>Link the answer key to the numbers</source>
        <translation>让答案随数据变化</translation>
    </message>
    <message>
        <source>%1 is correct when</source>
        <translation>%1 正确的条件</translation>
    </message>
    <message>
        <source>Frame of reference</source>
        <translation>参考系</translation>
    </message>
    <message>
        <source>Observer&apos;s horizontal velocity</source>
        <translation>观察者的水平速度</translation>
    </message>
    <message>
        <source>Observer&apos;s vertical velocity</source>
        <translation>观察者的竖直速度</translation>
    </message>
    <message>
        <source>Also show the view from the ground</source>
        <translation>同时显示地面参考系</translation>
    </message>
    <message>
        <source>The charts and the table use the observer&apos;s frame of reference. The results are still measured from the ground.</source>
        <translation>图像和表格采用观察者的参考系，结果仍以地面为参考系。</translation>
    </message>
    <message>
        <source>A photograph cannot be used as the background of a 3D view.</source>
        <translation>三维视图不能用照片作背景。</translation>
    </message>
    <message>
        <source>You can also drop a photograph on the window. For an even scale, point the camera perpendicular to the plane of the motion.</source>
        <translation>也可以把照片拖入窗口。拍摄方向应垂直于运动平面，这样各处的比例才一致。</translation>
    </message>
    <message>
        <source>This slide&apos;s photograph is damaged and cannot be shown.</source>
        <translation>这张幻灯片的照片已损坏，无法显示。</translation>
    </message>
    <message>
        <source>Drag the two points to the ends of an object of known length, then type that length.</source>
        <translation>把两个点拖到长度已知的物体两端，再输入该长度。</translation>
    </message>
    <message>
        <source>Distance between the points</source>
        <translation>两点间的距离</translation>
    </message>
    <message>
        <source>Make the first point the origin</source>
        <translation>以第一个点为原点</translation>
    </message>
    <message>
        <source>Quantities to find</source>
        <translation>待求量</translation>
    </message>
    <message>
        <source>Or a value at a given time or point: y at x=4.2</source>
        <translation>或某时刻、某位置的值：y at x=4.2</translation>
    </message>
    <message>
        <source>Answer choice</source>
        <translation>选项内容</translation>
    </message>
    <message>
        <source>Feedback on this choice</source>
        <translation>对此选项的讲解</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Trajectory shown with this choice</source>
        <translation>此选项对应的轨迹</translation>
    </message>
    <message>
        <source>No trajectory</source>
        <translation>不显示轨迹</translation>
    </message>
    <message>
        <source>The actual trajectory</source>
        <translation>实际轨迹</translation>
    </message>
    <message>
        <source>Straight, then falling</source>
        <translation>先直线，后下落</translation>
    </message>
    <message>
        <source>First sketch the trajectory while it is hidden.</source>
        <translation>请先在轨迹隐藏时画出草图。</translation>
    </message>
    <message>
        <source>Hide the answer until it is revealed</source>
        <translation>先提问，再显示答案</translation>
    </message>
    <message>
        <source>Hidden at first</source>
        <translation>起初隐藏</translation>
    </message>
    <message>
        <source>Add an answer choice</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>Sliders to show</source>
        <translation>显示的滑块</translation>
    </message>
    <message>
        <source>Add an uncertainty to…</source>
        <translation>为某个量添加不确定度…</translation>
    </message>
    <message>
        <source>A slide can have at most a million shots. Choose Start again first.</source>
        <translation>每张幻灯片最多发射一百万次。请先选择“重新开始”。</translation>
    </message>
    <message>
        <source>No launcher is perfectly consistent. Fire many shots with small random errors, and see how the result varies.</source>
        <translation>任何发射器都有误差。加入微小的随机误差多次发射，观察结果如何变化。</translation>
    </message>
    <message>
        <source>Fire 100 shots</source>
        <translation>发射 100 次</translation>
    </message>
    <message>
        <source>Result to measure</source>
        <translation>测量的结果</translation>
    </message>
    <message>
        <source>Radius that counts as a hit</source>
        <translation>命中半径</translation>
    </message>
    <message>
        <source>Compare a game&apos;s numerical approximation with the exact motion, and see its error.</source>
        <translation>把游戏中的数值近似与精确运动相比较，观察其误差。</translation>
    </message>
    <message>
        <source>Duplicate the slide</source>
        <translation>复制幻灯片</translation>
    </message>
    <message>
        <source>Click the text above the trajectory to edit it. {speed} inserts a value that follows its slider, and $R = v_x T$ a formula.</source>
        <translation>点击轨迹上方的文字即可编辑。{speed} 插入随滑块变化的数值，$R = v_x T$ 插入公式。</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes, never shown to the class</source>
        <translation>教师备注，不会向学生显示</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Passes through a point</source>
        <translation>经过某一点</translation>
    </message>
    <message>
        <source>A value at a given time or point</source>
        <translation>某时刻或某位置的值</translation>
    </message>
    <message>
        <source>Maximum possible:</source>
        <translation>取最大值：</translation>
    </message>
    <message>
        <source>Minimum possible:</source>
        <translation>取最小值：</translation>
    </message>
    <message>
        <source>Choose a condition…</source>
        <translation>选择一个条件…</translation>
    </message>
    <message>
        <source>Add another condition…</source>
        <translation>再添加一个条件…</translation>
    </message>
    <message>
        <source>Use solution %1</source>
        <translation>采用第 %1 个解</translation>
    </message>
    <message>
        <source>Values at a given: %1</source>
        <translation>给定“%1”时的各量</translation>
    </message>
    <message>
        <source>Show the values at a given time or point…</source>
        <translation>显示某时刻或某位置的各量…</translation>
    </message>
    <message>
        <source>Given the values on the sliders, and</source>
        <translation>已知滑块上的数值，且</translation>
    </message>
    <message>
        <source>A value can be an expression, or use another result, such as 2H.</source>
        <translation>数值可以是表达式，也可以含有其他结果，如 2H。</translation>
    </message>
    <message>
        <source>Choose the unknown…</source>
        <translation>选择未知量…</translation>
    </message>
    <message>
        <source>Add another unknown…</source>
        <translation>再添加一个未知量…</translation>
    </message>
    <message>
        <source>Remove the last surface</source>
        <translation>移除最后一个表面</translation>
    </message>
    <message>
        <source>Drag a surface by its middle or by a corner.</source>
        <translation>拖动表面的中部或端点可移动它。</translation>
    </message>
    <message>
        <source>Click to place each corner, or drag to draw freehand.</source>
        <translation>点击放置各个顶点，或拖动鼠标自由绘制。</translation>
    </message>
    <message>
        <source>Plot a result against a parameter</source>
        <translation>绘制结果随参数变化的图像</translation>
    </message>
    <message>
        <source>Plot</source>
        <extracomment>The verb, in &quot;Plot (a result) against (a parameter)&quot;</extracomment>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Draw the family of trajectories</source>
        <translation>绘制轨迹族</translation>
    </message>
    <message>
        <source>Manually</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>Directly at the target</source>
        <translation>正对目标</translation>
    </message>
    <message>
        <source>Hit with the low trajectory</source>
        <translation>以低轨迹命中</translation>
    </message>
    <message>
        <source>Hit with the high trajectory</source>
        <translation>以高轨迹命中</translation>
    </message>
    <message>
        <source>The target is dropped at launch</source>
        <translation>发射时目标开始自由下落</translation>
    </message>
    <message>
        <source>Make the target a projectile</source>
        <translation>把目标改为抛体</translation>
    </message>
    <message>
        <source>Show the region within reach</source>
        <translation>显示可到达的区域</translation>
    </message>
    <message>
        <source>Let the ball bounce off the wall</source>
        <translation>让球与墙碰撞</translation>
    </message>
    <message>
        <source>Vary a parameter</source>
        <translation>改变一个参数</translation>
    </message>
    <message>
        <source>Numerical methods in games</source>
        <translation>游戏中的数值方法</translation>
    </message>
    <message>
        <source>Video frame</source>
        <translation>视频画面</translation>
    </message>
    <message>
        <source>Left and Right change the frame. Shift with an arrow key moves the cross-hair or the point, Enter clicks, and Delete removes the point.</source>
        <translation>左、右方向键切换帧。Shift 加方向键移动十字线或数据点，Enter 相当于点击，Delete 删除数据点。</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>设定比例尺</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>帧序号</translation>
    </message>
    <message>
        <source>Go to a frame in which the ball is in the air, and click the ball.</source>
        <translation>转到球在空中的某一帧，然后点击球。</translation>
    </message>
    <message numerus="yes">
        <source>Check the %n uncertain points, shown in orange.</source>
        <translation>
            <numerusform>请检查 %n 个不确定的点（橙色）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Common values</source>
        <translation>常用值</translation>
    </message>
    <message>
        <source>Tracking the ball…</source>
        <translation>正在追踪球…</translation>
    </message>
    <message>
        <source>Drag along an object of known length. It should be the same distance from the camera as the ball.</source>
        <translation>沿长度已知的物体拖动。该物体到相机的距离应与球相同。</translation>
    </message>
    <message>
        <source>Known length</source>
        <translation>已知长度</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Use %1 frames per second</source>
        <translation>采用每秒 %1 帧</translation>
    </message>
    <message>
        <source>Next uncertain point</source>
        <translation>下一个不确定的点</translation>
    </message>
    <message>
        <source>Accept this point</source>
        <translation>确认此点</translation>
    </message>
    <message>
        <source>Remove all points</source>
        <translation>删除所有点</translation>
    </message>
    <message>
        <source>Below the launch point, level with the lowest point</source>
        <translation>抛出点正下方，与最低点等高</translation>
    </message>
    <message>
        <source>At the launch point</source>
        <translation>抛出点</translation>
    </message>
    <message>
        <source>At the lower end of the scale</source>
        <translation>比例尺的下端</translation>
    </message>
    <message>
        <source>Take the acceleration as vertical</source>
        <translation>以加速度方向为竖直方向</translation>
    </message>
    <message>
        <source>The video is upside down</source>
        <translation>画面上下颠倒</translation>
    </message>
    <message>
        <source>The scale is vertical</source>
        <translation>比例尺是竖直的</translation>
    </message>
    <message>
        <source>The scale is horizontal</source>
        <translation>比例尺是水平的</translation>
    </message>
    <message>
        <source>Use the file&apos;s frame rate</source>
        <translation>采用文件的帧率</translation>
    </message>
    <message>
        <source>Camera tilt</source>
        <translation>相机倾角</translation>
    </message>
    <message>
        <source>Show the graphs</source>
        <translation>显示图像</translation>
    </message>
    <message>
        <source>This slide&apos;s points were measured in a different video, “%1”.</source>
        <translation>这张幻灯片的数据点测自另一个视频“%1”。</translation>
    </message>
    <message>
        <source>Discard them and use this video</source>
        <translation>放弃这些点，改用此视频</translation>
    </message>
    <message>
        <source>No moving object was found there. Go to a frame in which the ball is in the air, and click its centre.</source>
        <translation>此处没有找到运动的物体。请转到球在空中的某一帧，然后点击球心。</translation>
    </message>
    <message>
        <source>Scroll the text</source>
        <translation>滚动文字</translation>
    </message>
    <message>
        <source>Slider range and unit</source>
        <translation>滑块范围和单位</translation>
    </message>
    <message>
        <source>Slider for %1</source>
        <translation>%1 的滑块</translation>
    </message>
    <message>
        <source>Preview of the equations</source>
        <translation>方程预览</translation>
    </message>
    <message>
        <source>The launch is no longer aimed at the target. Use Undo to restore the aim.</source>
        <translation>发射已不再瞄准目标。可用“撤销”恢复。</translation>
    </message>
    <message>
        <source>Shade the area under the velocity–time graph, up to the cursor</source>
        <translation>标出 v–t 图像与时间轴围成的面积（到光标处）</translation>
    </message>
    <message>
        <source>Draw the tangent at the cursor</source>
        <translation>画出光标处的切线</translation>
    </message>
    <message>
        <source>Comparison of the runs</source>
        <translation>各轨迹的比较</translation>
    </message>
    <message>
        <source>Show the full derivation</source>
        <translation>显示完整推导</translation>
    </message>
    <message>
        <source>How to find: %1</source>
        <translation>求解过程：%1</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>One equation per line</source>
        <translation>每行一个方程</translation>
    </message>
    <message>
        <source>Restore this run&apos;s values</source>
        <translation>恢复此轨迹的数值</translation>
    </message>
    <message>
        <source>Slide title</source>
        <translation>幻灯片标题</translation>
    </message>
    <message>
        <source>Answer in words, shown last</source>
        <translation>文字答案（最后显示）</translation>
    </message>
    <message>
        <source>Feedback on the selected choice</source>
        <translation>对所选选项的讲解</translation>
    </message>
    <message>
        <source>Record a show of hands</source>
        <translation>记录举手人数</translation>
    </message>
    <message>
        <source>Linked value</source>
        <translation>随滑块变化的数值</translation>
    </message>
    <message>
        <source>Click to see how this is calculated</source>
        <translation>点击查看求解过程</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>Contents of the table</source>
        <translation>表格内容</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Next to be revealed: %1</source>
        <translation>下一项显示：%1</translation>
    </message>
    <message>
        <source>Spin, with air resistance</source>
        <translation>旋转（含空气阻力）</translation>
    </message>
    <message>
        <source>The picture has reached its limit of %1 strokes or %2 particles. Undo a stroke, or clear the picture.</source>
        <translation>画面已达到 %1 笔或 %2 个粒子的上限。请撤销一笔或清空画面。</translation>
    </message>
    <message>
        <source>View in the observer&apos;s frame of reference</source>
        <translation>观察者参考系中的运动</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Using simple drawing, because OpenGL 3.3 is not available.</source>
        <translation>OpenGL 3.3 不可用，已改用简易绘图。</translation>
    </message>
    <message>
        <source>Using simple drawing, because Qt3D could not be loaded.</source>
        <translation>无法加载 Qt3D，已改用简易绘图。</translation>
    </message>
    <message>
        <source>Using simple drawing, because the graphics card showed a blank picture.</source>
        <translation>显卡输出空白画面，已改用简易绘图。</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Choose what is drawn with the trajectory</source>
        <translation>选择与轨迹一起显示的内容</translation>
    </message>
    <message>
        <source>Default view</source>
        <translation>默认视角</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>Top view</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Follow the object</source>
        <translation>跟随物体</translation>
    </message>
    <message>
        <source>Action on click</source>
        <translation>点击时的操作</translation>
    </message>
    <message>
        <source>Exclude a point</source>
        <translation>排除数据点</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程体系</translation>
    </message>
    <message>
        <source>No particular course</source>
        <translation>不指定</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Use vectors i and j</source>
        <translation>使用单位矢量 i 和 j</translation>
    </message>
    <message>
        <source>Results that may be quoted</source>
        <translation>可直接引用的结论</translation>
    </message>
    <message>
        <source>The range on level ground</source>
        <translation>水平地面上的射程</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Range, height, time and trajectory</source>
        <translation>射程、高度、时间和轨迹方程</translation>
    </message>
    <message>
        <source>g on the Earth</source>
        <translation>地球上的 g</translation>
    </message>
    <message>
        <source>it must be between 9 and 11 m/s²</source>
        <translation>必须在 9 到 11 m/s² 之间</translation>
    </message>
    <message>
        <source>Check g: %1.</source>
        <translation>请检查 g：%1。</translation>
    </message>
    <message>
        <source>This applies to the open lesson, and to each new or ready-made lesson that you start.</source>
        <translation>此设置用于当前的课程，以及之后新建的课程和打开的现成课程。</translation>
    </message>
    <message>
        <source>Course…</source>
        <translation>课程体系…</translation>
    </message>
    <message>
        <source>syllabus exam A-level IB AP NCERT JEE notation</source>
        <translation>教材 大纲 考试 高考 A-level IB AP NCERT JEE 符号</translation>
    </message>
    <message>
        <source>Edit the worked solution…</source>
        <translation>编辑解题过程…</translation>
    </message>
    <message>
        <source>Show the whole solution</source>
        <translation>显示完整的解题过程</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>解题过程</translation>
    </message>
    <message>
        <source>Replace “%1” with a linked value: %2</source>
        <translation>把“%1”换成随滑块变化的数值：%2</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Reason for %1</source>
        <translation>%1 的依据</translation>
    </message>
    <message>
        <source>Edit the worked solution</source>
        <translation>编辑解题过程</translation>
    </message>
    <message>
        <source>Untick a line to leave it out, or type your own reason. The changes are saved with the slide.</source>
        <translation>取消勾选可以略去一行，也可以输入你自己的依据。修改会随幻灯片一起保存。</translation>
    </message>
    <message>
        <source>Horizontal position of the target</source>
        <translation>目标的水平位置</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>目标的高度</translation>
    </message>
    <message>
        <source>Horizontal position of the wall</source>
        <translation>墙的水平位置</translation>
    </message>
    <message>
        <source>Height of the wall</source>
        <translation>墙的高度</translation>
    </message>
    <message>
        <source>The picture cannot be dragged, because a temporary file cannot be made. Use Copy or Save instead.</source>
        <translation>无法创建临时文件，因此不能拖动图片。请改用“复制”或“保存”。</translation>
    </message>
    <message>
        <source>Whole slide</source>
        <translation>整张幻灯片</translation>
    </message>
    <message>
        <source>Half page</source>
        <translation>半页</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Slide deck</source>
        <translation>演示文稿</translation>
    </message>
    <message>
        <source>The text is reduced to fit one picture. Choose PDF for several pages.</source>
        <translation>文字已缩小，以放入一张图片。如需分页，请选择 PDF。</translation>
    </message>
    <message>
        <source>Drag the picture into a document or a folder.</source>
        <translation>可将图片拖入文档或文件夹。</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Width (pixels or cm)</source>
        <translation>宽度（像素或 cm）</translation>
    </message>
    <message>
        <source>Height (pixels or cm)</source>
        <translation>高度（像素或 cm）</translation>
    </message>
    <message>
        <source>Text size (points)</source>
        <translation>字号（磅）</translation>
    </message>
    <message>
        <source>The printed size of the numbers on the axes. Other text is in proportion.</source>
        <translation>坐标轴上数字的打印字号。其他文字按比例缩放。</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>能量柱状图</translation>
    </message>
    <message>
        <source>Restore the default appearance</source>
        <translation>恢复默认外观</translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation>新建图像…</translation>
    </message>
    <message>
        <source>graph plot against versus squared</source>
        <translation>图像 作图 关系 平方</translation>
    </message>
    <message>
        <source>Compare values…</source>
        <translation>比较多个数值…</translation>
    </message>
    <message>
        <source>several angles speeds list runs</source>
        <translation>多个 角度 速度 列表 轨迹</translation>
    </message>
    <message>
        <source>Draw a diagram</source>
        <translation>绘制示意图</translation>
    </message>
    <message>
        <source>annotate label arrow dimension point text not to scale</source>
        <translation>标注 标签 箭头 尺寸 点 文字 不按比例</translation>
    </message>
    <message>
        <source>Edit a chart</source>
        <translation>编辑图像</translation>
    </message>
    <message>
        <source>Edit the trajectory&apos;s axes…</source>
        <translation>编辑轨迹的坐标轴…</translation>
    </message>
    <message>
        <source>range scale title grid graph paper legend</source>
        <translation>范围 刻度 标题 网格 坐标纸 图例</translation>
    </message>
    <message>
        <source>Names and colours of the runs…</source>
        <translation>轨迹的名称和颜色…</translation>
    </message>
    <message>
        <source>legend label line dashes markers</source>
        <translation>图例 标签 线型 虚线 标记</translation>
    </message>
    <message>
        <source>Export a slide deck…</source>
        <translation>导出演示文稿…</translation>
    </message>
    <message>
        <source>PowerPoint Impress presentation pptx</source>
        <translation>PowerPoint Impress 幻灯片 课程 PPT pptx</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>不加标注</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Symbol and value</source>
        <translation>符号和数值</translation>
    </message>
    <message>
        <source>Label for %1</source>
        <translation>%1的标注</translation>
    </message>
    <message>
        <source>Your symbol for %1</source>
        <translation>%1的自定义符号</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>抛出点</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The highest point</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>The landing</source>
        <translation>落地点</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>A given value of %1</source>
        <translation>给定的 %1 值</translation>
    </message>
    <message>
        <source>Letter or text</source>
        <translation>字母或文字</translation>
    </message>
    <message>
        <source>Attached to</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Letter and coordinates</source>
        <translation>字母和坐标</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>不画出</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>添加文字</translation>
    </message>
    <message>
        <source>Add an arrow</source>
        <translation>添加箭头</translation>
    </message>
    <message>
        <source>Item to edit</source>
        <translation>要编辑的标注</translation>
    </message>
    <message>
        <source>Not to scale</source>
        <translation>未按比例绘制</translation>
    </message>
    <message>
        <source>While the trajectory is hidden, only the launch is marked. Choose “Not to scale” to show the whole diagram with the question.</source>
        <translation>轨迹隐藏时，只标出抛出点的信息。选择“未按比例绘制”可以随题目显示整幅示意图。</translation>
    </message>
    <message>
        <source>Hide the axes and the grid</source>
        <translation>隐藏坐标轴和网格</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>Compare values</source>
        <translation>比较多个数值</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The interval between two rows of the table</extracomment>
        <translation>刻度间隔</translation>
    </message>
    <message>
        <source>Axis title</source>
        <translation>坐标轴标题</translation>
    </message>
    <message>
        <source>This model has no parameter whose values could be compared.</source>
        <translation>这个模型没有可以比较数值的参数。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>You can also type such a list into the field beside any slider.</source>
        <translation>也可以在任一滑块旁的输入框中键入这样一组数值。</translation>
    </message>
    <message>
        <source>Move the legend</source>
        <translation>移动图例</translation>
    </message>
    <message>
        <source>Drag to move the legend, or click to edit it</source>
        <translation>拖动可移动图例，点击可编辑</translation>
    </message>
    <message>
        <source>Click to edit</source>
        <translation>点击以编辑</translation>
    </message>
    <message>
        <source>New chart</source>
        <translation>新建图像</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Also plot</source>
        <translation>同时绘制</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Edit the trajectory&apos;s axes</source>
        <translation>编辑轨迹的坐标轴</translation>
    </message>
    <message>
        <source>Edit the chart</source>
        <translation>编辑图像</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Show the axes</source>
        <translation>显示坐标轴</translation>
    </message>
    <message>
        <source>Change the time axis and the grid of every chart</source>
        <translation>同时修改所有图像的时间轴和网格</translation>
    </message>
    <message>
        <source>Change the grid of every chart</source>
        <translation>同时修改所有图像的网格</translation>
    </message>
    <message>
        <source>No grid</source>
        <translation>无网格</translation>
    </message>
    <message>
        <source>Graph paper</source>
        <translation>坐标纸</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线型</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>Solid line</source>
        <translation>实线</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点线</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>点划线</translation>
    </message>
    <message>
        <source>Long dashes</source>
        <translation>长虚线</translation>
    </message>
    <message>
        <source>Dash and two dots</source>
        <translation>双点划线</translation>
    </message>
    <message>
        <source>Short dashes</source>
        <translation>短虚线</translation>
    </message>
    <message>
        <source>No markers</source>
        <translation>无标记</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>叉号</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>当前轨迹</translation>
    </message>
    <message>
        <source>Pinned run %1</source>
        <translation>保留的轨迹 %1</translation>
    </message>
    <message>
        <source>Names and colours of the runs</source>
        <translation>轨迹的名称和颜色</translation>
    </message>
    <message>
        <source>Add or edit a chart</source>
        <translation>添加或编辑图像</translation>
    </message>
    <message>
        <source>A diagram with labels</source>
        <translation>带标注的示意图</translation>
    </message>
    <message>
        <source>Question, figures and working</source>
        <translation>题目、插图和解题过程</translation>
    </message>
    <message>
        <source>A fraction of the time</source>
        <translation>总时间的某一比例处</translation>
    </message>
    <message>
        <source>Fraction of the time of flight</source>
        <translation>占飞行时间的比例</translation>
    </message>
    <message>
        <source>The motion never reaches this point, so the item is not drawn.</source>
        <translation>运动不会到达这一点，所以不画出这个标注。</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>letter</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>The trajectory has been revealed, so it is drawn to scale.</source>
        <translation>轨迹已经揭示，所以按比例绘制。</translation>
    </message>
    <message>
        <source>Draw the whole trajectory</source>
        <translation>画出完整的轨迹</translation>
    </message>
    <message>
        <source>Hide the launcher and the automatic labels</source>
        <translation>隐藏发射器和自动标注</translation>
    </message>
    <message>
        <source>Ask it, and hide the answers</source>
        <translation>设为问题并隐藏答案</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Type two or more different values, with a comma and a space between them.</source>
        <translation>请键入两个或更多不同的数值，用逗号和空格分隔。</translation>
    </message>
    <message>
        <source>Custom position</source>
        <translation>自定义位置</translation>
    </message>
    <message>
        <source>A title may have a formula such as $v^2$ and a linked value such as %1. An axis uses the unit that its title names.</source>
        <translation>标题可以包含公式，如 $v^2$，也可以包含随滑块变化的数值，如 %1。坐标轴使用其标题中写明的单位。</translation>
    </message>
    <message>
        <source>Major gridlines</source>
        <translation>主网格线</translation>
    </message>
    <message>
        <source>Major and minor gridlines</source>
        <translation>主网格线和次网格线</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>名称：%1</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>解题过程</translation>
    </message>
    <message>
        <source>Use column vectors</source>
        <translation>使用列矢量</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>A ten-day unit in teaching order, and four mathematics lessons. Each lesson opens as a copy that you can edit.</source>
        <translation>按教学顺序排列的十天单元，以及四节数学课。每节课都以可编辑的副本打开。</translation>
    </message>
    <message>
        <source>quadratic parabola roots equation inequality plot</source>
        <translation>二次函数 抛物线 根 方程 不等式 作图</translation>
    </message>
    <message>
        <source>Open as a graph of y against x</source>
        <translation>作为 y 关于 x 的函数图像打开</translation>
    </message>
    <message>
        <source>Open as a graph of y against t</source>
        <translation>作为 y 关于 t 的函数图像打开</translation>
    </message>
    <message>
        <source>A relation between the values:</source>
        <translation>各值之间的关系：</translation>
    </message>
    <message>
        <source>That graph is not a parabola, so it cannot be opened.</source>
        <translation>这个图像不是抛物线，所以无法打开。</translation>
    </message>
    <message>
        <source>This is a new slide. The slide before it is unchanged.</source>
        <translation>这是一张新的幻灯片。前一张没有改变。</translation>
    </message>
    <message>
        <source>Throw it as a projectile</source>
        <translation>作为抛体抛出</translation>
    </message>
    <message>
        <source>Open as a graph</source>
        <translation>作为函数图像打开</translation>
    </message>
    <message>
        <source>Edit the graph&apos;s axes</source>
        <translation>编辑图像的坐标轴</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Use the automatic mark</source>
        <translation>采用自动评分</translation>
    </message>
    <message>
        <source>Comment for the student</source>
        <translation>给学生的评语</translation>
    </message>
    <message>
        <source>Comment on the whole homework</source>
        <translation>对整份作业的评语</translation>
    </message>
    <message>
        <source>Save and go to the next</source>
        <translation>保存并转到下一个</translation>
    </message>
    <message>
        <source>The answer and its mark scheme</source>
        <translation>答案及其评分标准</translation>
    </message>
    <message>
        <source>Attempts left: %1.</source>
        <translation>剩余作答次数：%1。</translation>
    </message>
    <message>
        <source>You can check your answers only once.</source>
        <translation>答案只能检查一次。</translation>
    </message>
    <message>
        <source>Marks taken off for each hint: %1.</source>
        <translation>每条提示扣分：%1。</translation>
    </message>
    <message>
        <source>Fully correct so far: %1 of %2.</source>
        <translation>目前全对的题数：%1，共 %2 题。</translation>
    </message>
    <message>
        <source>Your teacher will give out the solutions.</source>
        <translation>解答将由老师公布。</translation>
    </message>
    <message>
        <source>You have not answered every part. Use an attempt anyway?</source>
        <translation>还有小题没有作答。仍要使用一次作答机会吗？</translation>
    </message>
    <message>
        <source>Check anyway</source>
        <translation>仍然检查</translation>
    </message>
    <message>
        <source>Draw on the blank axes above.</source>
        <translation>请在上方的空白坐标系中作图。</translation>
    </message>
    <message>
        <source>Choose one of the answers above.</source>
        <translation>请从上面的选项中选择一个。</translation>
    </message>
    <message>
        <source>Parts of the question</source>
        <translation>各小题</translation>
    </message>
    <message>
        <source>A vector with its unit, such as (3i − 4j) m/s</source>
        <translation>带单位的矢量，例如 (3i − 4j) m/s</translation>
    </message>
    <message>
        <source>Your working, one step on each line</source>
        <translation>解题过程，每行一步</translation>
    </message>
    <message>
        <source>Your explanation</source>
        <translation>你的解释</translation>
    </message>
    <message>
        <source>Only the first %1 characters are kept.</source>
        <translation>只保留前 %1 个字符。</translation>
    </message>
    <message>
        <source>Compare your sketch with the true graph.</source>
        <translation>请将你的草图与正确的图像比较。</translation>
    </message>
    <message>
        <source>As a student sees it</source>
        <translation>学生视角</translation>
    </message>
    <message>
        <source>Practice questions</source>
        <translation>练习题</translation>
    </message>
    <message>
        <source>[comment]</source>
        <translation>[有评语]</translation>
    </message>
    <message>
        <source>To mark: %1</source>
        <translation>待批改：%1</translation>
    </message>
    <message>
        <source>your mark</source>
        <translation>您给的分数</translation>
    </message>
    <message>
        <source>Mark the remaining answers…</source>
        <translation>批改其余答案…</translation>
    </message>
    <message>
        <source>Open the answer…</source>
        <translation>打开答案…</translation>
    </message>
    <message>
        <source>Open them as slides, with no names</source>
        <translation>作为幻灯片打开（不含姓名）</translation>
    </message>
    <message>
        <source>None of these mistakes can be shown on a slide.</source>
        <translation>这些错误都无法用幻灯片展示。</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>Each student&apos;s sheet has her marks, your comments, and the solutions to the parts on which she lost marks.</source>
        <translation>每名学生的反馈单上有其得分、您的评语，以及失分小题的解答。</translation>
    </message>
    <message>
        <source>Some answers are not marked yet.</source>
        <translation>还有一些答案尚未批改。</translation>
    </message>
    <message>
        <source>One file to print…</source>
        <translation>一个文件，用于打印…</translation>
    </message>
    <message>
        <source>A PDF for each student…</source>
        <translation>每名学生一个 PDF…</translation>
    </message>
    <message>
        <source>Export the marks…</source>
        <translation>导出成绩…</translation>
    </message>
    <message>
        <source>Feedback sheets…</source>
        <translation>反馈单…</translation>
    </message>
    <message>
        <source>You can give this mark in the table of marks</source>
        <translation>可以在成绩表中给本小题评分</translation>
    </message>
    <message>
        <source>Attempts at each question: %1.</source>
        <translation>每题作答次数：%1。</translation>
    </message>
    <message>
        <source>Hints are free.</source>
        <translation>提示不扣分。</translation>
    </message>
    <message>
        <source>Solutions are withheld.</source>
        <translation>暂不公布解答。</translation>
    </message>
    <message>
        <source>Solutions are shown after the last attempt.</source>
        <translation>最后一次作答后显示解答。</translation>
    </message>
    <message>
        <source>Attempts, hints and solutions</source>
        <translation>作答次数、提示与解答</translation>
    </message>
    <message>
        <source>Attempts at each question</source>
        <translation>每题作答次数</translation>
    </message>
    <message>
        <source>Marks taken off for each hint</source>
        <translation>每条提示扣分</translation>
    </message>
    <message>
        <source>Shown after the last attempt</source>
        <translation>最后一次作答后显示</translation>
    </message>
    <message>
        <source>Withheld until you return the work</source>
        <translation>发还作业前不公布</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>An error carried forward earns the later marks</source>
        <translation>前面的错误不在后面的小题重复扣分</translation>
    </message>
    <message>
        <source>Attempts, hints and solutions…</source>
        <translation>作答次数、提示与解答…</translation>
    </message>
    <message>
        <source>Move this part earlier</source>
        <translation>将本小题前移</translation>
    </message>
    <message>
        <source>The words of part %1</source>
        <translation>%1 小题的题干</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>答案类型</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>删除本小题</translation>
    </message>
    <message>
        <source>when: always, range &gt; 38 m…</source>
        <translation>条件：always、range &gt; 38 m…</translation>
    </message>
    <message>
        <source>A question can have only one multiple-choice part.</source>
        <translation>一道题只能有一个选择小题。</translation>
    </message>
    <message>
        <source>The formula, such as 2 v0 sin(θ)/g</source>
        <translation>公式，例如 2 v0 sin(θ)/g</translation>
    </message>
    <message>
        <source>Model answer, for you to mark against</source>
        <translation>参考答案，供您批改时对照</translation>
    </message>
    <message>
        <source>Topics (all of them if you tick none)</source>
        <translation>主题（不勾选则包含全部）</translation>
    </message>
    <message>
        <source>Introductory</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>提高</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Number of questions</source>
        <translation>题目数量</translation>
    </message>
    <message>
        <source>Practise now</source>
        <translation>开始练习</translation>
    </message>
    <message>
        <source>Open as a lesson</source>
        <translation>作为课程打开</translation>
    </message>
    <message>
        <source>For a class</source>
        <translation>供全班使用</translation>
    </message>
    <message>
        <source>%1 when…</source>
        <translation>某时刻的%1…</translation>
    </message>
    <message>
        <source>What this part asks for</source>
        <translation>本小题所求的量</translation>
    </message>
    <message>
        <source>The quantity that fixes the moment</source>
        <translation>用来确定时刻的量</translation>
    </message>
    <message>
        <source>Its value at that moment</source>
        <translation>该量在此时刻的值</translation>
    </message>
    <message>
        <source>Choose what this part asks for.</source>
        <translation>请选择本小题所求的量。</translation>
    </message>
    <message>
        <source>Numbers and versions</source>
        <translation>数值与版本</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>以学生身份试做</translation>
    </message>
    <message>
        <source>Done, and write another</source>
        <translation>完成并再出一题</translation>
    </message>
    <message>
        <source>Discard the changes to this question?</source>
        <translation>要放弃对这道题的修改吗？</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>标题（可不填）</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>添加小题</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Keep it anyway</source>
        <translation>仍然保留</translation>
    </message>
    <message>
        <source>Type or paste the whole question, with its parts and their marks</source>
        <translation>输入或粘贴整道题，包括各小题及其分值</translation>
    </message>
    <message>
        <source>Mark scheme</source>
        <translation>评分标准</translation>
    </message>
    <message>
        <source>The slide was copied. You can paste it into any lesson.</source>
        <translation>幻灯片已复制，可以粘贴到任何课程中。</translation>
    </message>
    <message>
        <source>The slide cannot be pasted: %1</source>
        <translation>无法粘贴幻灯片：%1</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 slides.</source>
        <translation>一个课程最多可以有 %1 张幻灯片。</translation>
    </message>
    <message>
        <source>Paste the slide</source>
        <translation>粘贴幻灯片</translation>
    </message>
    <message>
        <source>Tick a number to give each student a different value of it.</source>
        <translation>勾选一个数值，每名学生就会得到不同的值。</translation>
    </message>
    <message numerus="yes">
        <source>These ranges give only %n versions that have an answer of the same kind, and the same conclusion.</source>
        <translation>
            <numerusform>在这些范围内，答案类型和结论都相同的版本只有 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers, and those that vary</source>
        <translation>各数值，以及哪些会变化</translation>
    </message>
    <message>
        <source>Versions with their answers</source>
        <translation>各版本及其答案</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Split into parts</source>
        <translation>拆分为小题</translation>
    </message>
    <message>
        <source>Say what each number is:</source>
        <translation>指明每个数值是什么量：</translation>
    </message>
    <message>
        <source>Say what %1 is</source>
        <translation>指明 %1 是什么量</translation>
    </message>
    <message>
        <source>No value of this model has that unit</source>
        <translation>此模型中没有使用该单位的量</translation>
    </message>
    <message>
        <source>With room to work</source>
        <translation>留出解题空间</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>版式</translation>
    </message>
    <message>
        <source>Word document, to edit</source>
        <translation>Word 文档，可编辑</translation>
    </message>
    <message>
        <source>Also save a mark scheme</source>
        <translation>同时保存评分标准</translation>
    </message>
    <message>
        <source>Practice questions…</source>
        <translation>练习题…</translation>
    </message>
    <message>
        <source>generate random exercises revision</source>
        <translation>生成 随机 习题 复习</translation>
    </message>
    <message>
        <source>handout print exercises answer key Word docx</source>
        <translation>讲义 打印 习题 答案 Word docx</translation>
    </message>
    <message>
        <source>Write a question…</source>
        <translation>出题…</translation>
    </message>
    <message>
        <source>exam parts marks versions mark scheme</source>
        <translation>考试 小题 分值 版本 评分标准</translation>
    </message>
    <message>
        <source>Try the lesson as a student</source>
        <translation>以学生身份试做本课</translation>
    </message>
    <message>
        <source>Copy the slide</source>
        <translation>复制幻灯片</translation>
    </message>
    <message>
        <source>question to another lesson</source>
        <translation>题目 复制到另一个课程</translation>
    </message>
    <message>
        <source>Paste a slide or measurements</source>
        <translation>粘贴幻灯片或测量数据</translation>
    </message>
    <message>
        <source>Write it with parts and marks…</source>
        <translation>按小题和分值出题…</translation>
    </message>
    <message>
        <source>Hints taken: %1. Take %2 off the mark that you give.</source>
        <translation>已用提示：%1。请从所给分数中扣除 %2。</translation>
    </message>
    <message>
        <source>A formula in the question&apos;s letters</source>
        <translation>用题中字母表示的式子</translation>
    </message>
    <message>
        <source>%1, and %2 to mark</source>
        <translation>%1，另有 %2 待批改</translation>
    </message>
    <message>
        <source>Time spent above a height…</source>
        <translation>位于某高度以上的时间…</translation>
    </message>
    <message>
        <source>The second time</source>
        <translation>第二次</translation>
    </message>
    <message>
        <source>2nd time</source>
        <translation>第二次</translation>
    </message>
    <message>
        <source>Write up the lab…</source>
        <translation>撰写实验报告…</translation>
    </message>
    <message>
        <source>report analysis gradient error bars uncertainty trials</source>
        <translation>报告 分析 斜率 误差棒 不确定度 重复实验</translation>
    </message>
    <message>
        <source>Pool lab results…</source>
        <translation>汇总实验结果…</translation>
    </message>
    <message>
        <source>Student&apos;s mode: hide the program&apos;s fit</source>
        <translation>学生模式：隐藏程序的拟合结果</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>The camera stood still</source>
        <translation>相机保持静止</translation>
    </message>
    <message>
        <source>Find g yourself: show the graphs, and choose “Write up the lab”.</source>
        <translation>请自己求出 g：显示图像，再选择“撰写实验报告”。</translation>
    </message>
    <message>
        <source>The uncertainty includes the scatter of the points and the %1% of the scale.</source>
        <translation>不确定度包含各点的离散程度和比例尺的 %1%。</translation>
    </message>
    <message>
        <source>g ≈ %1, not reliable</source>
        <translation>g ≈ %1，不可靠</translation>
    </message>
    <message>
        <source>Accept all points</source>
        <translation>确认所有点</translation>
    </message>
    <message>
        <source>Mark points manually</source>
        <translation>手动标记各点</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Uncertainty of the length</source>
        <translation>长度的不确定度</translation>
    </message>
    <message>
        <source>Correct the perspective</source>
        <translation>校正透视</translation>
    </message>
    <message>
        <source>Measuring the camera&apos;s movement…</source>
        <translation>正在测量相机的移动…</translation>
    </message>
    <message>
        <source>Those four points are not the corners of a rectangle. Click them again.</source>
        <translation>这四个点不是矩形的四个角。请重新点击。</translation>
    </message>
    <message>
        <source>It repeats another file&apos;s result.</source>
        <translation>它与另一个文件的结果相同。</translation>
    </message>
    <message>
        <source>Pool lab results</source>
        <translation>汇总实验结果</translation>
    </message>
    <message>
        <source>No saved lesson in this folder has a value of g.</source>
        <translation>此文件夹中没有得出 g 值的课程。</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示姓名</translation>
    </message>
    <message>
        <source>Lessons left out: %1. Tick “Show names” to see why.</source>
        <translation>未计入的课程：%1 个。勾选“显示姓名”可查看原因。</translation>
    </message>
    <message>
        <source>Choose the folder of the students&apos; lessons</source>
        <translation>选择存放学生课程的文件夹</translation>
    </message>
    <message>
        <source>What does a represent?</source>
        <translation>a 表示什么？</translation>
    </message>
    <message>
        <source>What does the gradient represent?</source>
        <translation>斜率表示什么？</translation>
    </message>
    <message>
        <source>Write-up</source>
        <translation>实验报告</translation>
    </message>
    <message>
        <source>Calculated columns</source>
        <translation>计算列</translation>
    </message>
    <message>
        <source>Uncertainty of each reading</source>
        <translation>每个读数的不确定度</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>These give the error bars. Until you enter one, the scatter of the points is used.</source>
        <translation>它们决定误差棒。未输入时，按各点的离散程度估计。</translation>
    </message>
    <message>
        <source>Uncertainty of the length scale (%)</source>
        <translation>比例尺的不确定度（%）</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Line through the origin</source>
        <translation>过原点的直线</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>Include the strobe picture</source>
        <translation>包含频闪照片</translation>
    </message>
    <message>
        <source>The video is not on this computer, so the strobe picture is left out.</source>
        <translation>此电脑上没有该视频，因此省略频闪照片。</translation>
    </message>
    <message>
        <source>Lab write-up</source>
        <translation>实验报告</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Click the four corners of a rectangle of known size in the plane of the throw, such as a door. Then type its width and height.</source>
        <translation>请点击抛体所在平面内一个已知尺寸的矩形（如门）的四个角，再输入它的宽和高。</translation>
    </message>
    <message>
        <source>“%1” has the same student&apos;s name.</source>
        <translation>“%1”中的学生姓名与它相同。</translation>
    </message>
    <message>
        <source>That would make the text too long, so it was not added.</source>
        <translation>加入后文字会过长，因此未加入。</translation>
    </message>
    <message>
        <source>A formula in g</source>
        <translation>含 g 的式子</translation>
    </message>
    <message>
        <source>Add another trial</source>
        <translation>再做一次实验</translation>
    </message>
    <message>
        <source>Each trial has its own slide, for its own video or table.</source>
        <translation>每次实验各占一张幻灯片，用于各自的视频或表格。</translation>
    </message>
    <message>
        <source>Write one formula on each line, such as:
t^2
h = 1.5 - y</source>
        <translation>每行写一个式子，例如：
t^2
h = 1.5 - y</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>完成…</translation>
    </message>
    <message>
        <source>Your choice is correct.</source>
        <translation>你的选择正确。</translation>
    </message>
    <message>
        <source>This homework was not opened from your course, so no marks can be sent to the learning platform. Open it from the course, or do it here and hand in a file.</source>
        <translation>本作业不是从你的课程中打开的，因此无法向教学平台发送分数。请从课程中打开，或在此完成后提交文件。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Save a file for your teacher…</source>
        <translation>保存文件交给老师…</translation>
    </message>
    <message>
        <source>You have not finished %1 of the %2 questions. If you finish now, they are marked as they stand. To continue another day, just close the page.</source>
        <translation>共 %2 道题，你还有 %1 道没有完成。如果现在完成，将按现有答案评分。若要改天继续，直接关闭页面即可。</translation>
    </message>
    <message>
        <source>The learning platform has your answers. You can close this page.</source>
        <translation>教学平台已收到你的答案。你可以关闭此页面。</translation>
    </message>
    <message>
        <source>Your marks: %1 of %2. They are computed in your browser, so they are for practice.</source>
        <translation>你的得分：%1 分（满分 %2 分）。分数在你的浏览器中计算，仅供练习。</translation>
    </message>
    <message>
        <source>The learning platform has not stored your latest answers (%1). Keep this page open: Arcwise will keep trying. You can also choose Finish, and save a file for your teacher.</source>
        <translation>教学平台尚未保存你最新的答案（%1）。请保持此页面打开，Arcwise 会继续重试。你也可以选择“完成”，保存文件交给老师。</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Choose the downloaded submissions</source>
        <translation>选择已下载的学生作业</translation>
    </message>
    <message>
        <source>Zip files and hand-ins</source>
        <translation>zip 文件和提交的作业</translation>
    </message>
    <message>
        <source>The remaining files</source>
        <translation>其余文件</translation>
    </message>
    <message>
        <source>reading was cancelled.</source>
        <translation>读取已取消。</translation>
    </message>
    <message>
        <source>Add the zip file that you downloaded from your learning platform, or a folder of hand-ins. You can also enter answers that were given on paper.</source>
        <translation>请添加从教学平台下载的 zip 文件，或存放已提交作业的文件夹。也可以录入纸上的答案。</translation>
    </message>
    <message>
        <source>The parts of this page could not be loaded. Check the connection, and try again.</source>
        <translation>无法加载此页面的组成部分。请检查网络连接后重试。</translation>
    </message>
    <message>
        <source>This copy of Arcwise was built without its web page, arcwise.html. Run scripts/package-web in the source folder, or put that file from a release beside the program.</source>
        <translation>此 Arcwise 在构建时未包含网页 arcwise.html。请在源代码文件夹中运行 scripts/package-web，或将发行版中的该文件放在程序旁边。</translation>
    </message>
    <message>
        <source>In Google Classroom or Teams, or reached by email</source>
        <translation>在 Google Classroom 或 Teams 中，或通过电子邮件联系</translation>
    </message>
    <message>
        <source>Save the web page…</source>
        <translation>保存网页…</translation>
    </message>
    <message>
        <source>Attach the file to an assignment or a message.</source>
        <translation>将该文件附加到作业或消息中。</translation>
    </message>
    <message>
        <source>Students download it and open it on a computer or a Chromebook. It needs no network.</source>
        <translation>学生下载后在电脑或 Chromebook 上打开，无需联网。</translation>
    </message>
    <message>
        <source>In Moodle, Canvas or another platform, with marks in its gradebook</source>
        <translation>在 Moodle、Canvas 或其他平台中，分数记入成绩簿</translation>
    </message>
    <message>
        <source>Save the SCORM package…</source>
        <translation>保存 SCORM 包…</translation>
    </message>
    <message>
        <source>In your course, add a SCORM package, and upload the zip file as it is.</source>
        <translation>在课程中添加 SCORM 包，并直接上传该 zip 文件。</translation>
    </message>
    <message>
        <source>Students open it in the course, and can continue on any device.</source>
        <translation>学生在课程中打开，并可在任何设备上继续。</translation>
    </message>
    <message>
        <source>Each mark appears in the gradebook as a percentage, and the answers in the package&apos;s report.</source>
        <translation>分数以百分比记入成绩簿，答案见该包的报告。</translation>
    </message>
    <message>
        <source>In a Moodle quiz</source>
        <translation>在 Moodle 测验中</translation>
    </message>
    <message>
        <source>Save the questions…</source>
        <translation>保存题目…</translation>
    </message>
    <message>
        <source>In the question bank, choose Import, and then Moodle XML format.</source>
        <translation>在题库中选择“导入”，再选择“Moodle XML 格式”。</translation>
    </message>
    <message>
        <source>Each question arrives as a category that holds its versions.</source>
        <translation>每道题导入为一个类别，其中包含它的各个版本。</translation>
    </message>
    <message>
        <source>In your quiz, add one random question from each of those categories.</source>
        <translation>在测验中，从每个类别各添加一道随机题。</translation>
    </message>
    <message>
        <source>In a Canvas quiz</source>
        <translation>在 Canvas 测验中</translation>
    </message>
    <message>
        <source>In the course&apos;s settings, choose Import Course Content, and then QTI .zip file.</source>
        <translation>在课程设置中选择“导入课程内容”，再选择“QTI .zip 文件”。</translation>
    </message>
    <message>
        <source>The quiz appears under Quizzes, and gives each student one version of each question.</source>
        <translation>测验会出现在“测验”中，每位学生得到每道题的一个版本。</translation>
    </message>
    <message>
        <source>Preview the quiz, and then publish it.</source>
        <translation>预览测验，然后发布。</translation>
    </message>
    <message>
        <source>At computers that have Arcwise installed</source>
        <translation>在已安装 Arcwise 的电脑上</translation>
    </message>
    <message>
        <source>Put the file where your students can reach it.</source>
        <translation>将该文件放在学生可以获取的位置。</translation>
    </message>
    <message>
        <source>Students open it with Arcwise.</source>
        <translation>学生用 Arcwise 打开该文件。</translation>
    </message>
    <message>
        <source>On any device, through your school&apos;s Arcwise page</source>
        <translation>在任何设备上，通过学校的 Arcwise 网页</translation>
    </message>
    <message>
        <source>Make a link…</source>
        <translation>生成链接…</translation>
    </message>
    <message>
        <source>Give the address at which your school hosts the Arcwise page.</source>
        <translation>填写学校的 Arcwise 网页地址。</translation>
    </message>
    <message>
        <source>Post the link, or show its QR code to the class.</source>
        <translation>发布链接，或向全班展示二维码。</translation>
    </message>
    <message>
        <source>Give to students</source>
        <translation>发给学生</translation>
    </message>
    <message>
        <source>Where are your students?</source>
        <translation>你的学生在哪里？</translation>
    </message>
    <message>
        <source>Students get the slides with their sliders and derivations. Your notes, written answers, correct choices, sketches and video are left out.</source>
        <translation>学生会得到带有滑块和推导的幻灯片。你的备注、文字答案、正确选项、草图和视频不包含在内。</translation>
    </message>
    <message>
        <source>There is nothing to hand in. To keep her changes, a student saves the lesson.</source>
        <translation>无需提交。学生如需保留修改，可保存课程。</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>Homework, with marks</source>
        <translation>作业（计分）</translation>
    </message>
    <message>
        <source>The lesson, to explore</source>
        <translation>供探究的课程</translation>
    </message>
    <message>
        <source>Versions of each question</source>
        <translation>每道题的版本数</translation>
    </message>
    <message>
        <source>What students get</source>
        <translation>学生得到的内容</translation>
    </message>
    <message>
        <source>Choosing each student&apos;s numbers…</source>
        <translation>正在为每位学生选取数值…</translation>
    </message>
    <message>
        <source>Give to students…</source>
        <translation>发给学生…</translation>
    </message>
    <message>
        <source>it has no room for answers this long</source>
        <translation>没有空间保存这么长的答案</translation>
    </message>
    <message>
        <source>it has opened this homework for review only</source>
        <translation>本作业仅以回顾模式打开</translation>
    </message>
    <message>
        <source>Display and accessibility</source>
        <translation>显示与无障碍</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Marks that only your teacher can give: %1. Choose Finish, and send your teacher the file.</source>
        <translation>只能由老师评定的分数：%1 分。请选择“完成”，并把文件发给老师。</translation>
    </message>
    <message>
        <source>No sound can be played. Check that speakers or headphones are connected.</source>
        <translation>无法播放声音。请检查扬声器或耳机是否已连接。</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Students keep their work on the homework set on %1</source>
        <translation>学生保留 %1 布置的作业中的作答内容</translation>
    </message>
    <message>
        <source>That language could not be loaded. Check the connection, and load the page again.</source>
        <translation>无法加载该语言。请检查网络连接，然后重新加载页面。</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>Single-key shortcuts</source>
        <translation>单键快捷键</translation>
    </message>
    <message>
        <source>The learning platform has opened this homework for review only, and will store no answers. Start a new attempt in your course.</source>
        <translation>教学平台以仅供回顾的方式打开了此作业，不会保存任何答案。请在你的课程中开始新一次作答。</translation>
    </message>
    <message>
        <source>Root</source>
        <extracomment>The points of a curve. A root is where it meets the horizontal axis</extracomment>
        <translation>根</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>极大值</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>极小值</translation>
    </message>
    <message>
        <source>Sudden change</source>
        <translation>突变</translation>
    </message>
    <message>
        <source>Press L to listen to the curve, comma and full stop to step along it, and N for its next root or turning point.</source>
        <translation>按 L 聆听曲线，按逗号键和句号键沿曲线逐步移动，按 N 跳到下一个根或极值点。</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>没有值</translation>
    </message>
    <message>
        <source>This curve has no root or turning point.</source>
        <translation>此曲线没有根或极值点。</translation>
    </message>
    <message>
        <source>To draw, move with the arrow keys, and press Enter at each point of a smooth line. Shift makes smaller steps, N starts a new line, and Backspace removes the last point.</source>
        <translation>绘图时，用方向键移动，并在平滑线条经过的每个点按 Enter。按住 Shift 可减小步长，按 N 开始新线条，按 Backspace 删除上一个点。</translation>
    </message>
    <message>
        <source>The next point starts a new line.</source>
        <translation>下一个点将开始一条新线条。</translation>
    </message>
    <message>
        <source>The last line is erased.</source>
        <translation>已擦除上一条线条。</translation>
    </message>
    <message>
        <source>The last point is removed.</source>
        <translation>已删除上一个点。</translation>
    </message>
    <message>
        <source>Point added: %1</source>
        <translation>已添加点：%1</translation>
    </message>
    <message>
        <source>Up and Down choose the curve.</source>
        <translation>按上、下方向键选择曲线。</translation>
    </message>
    <message>
        <source>Steps: %1.</source>
        <translation>共 %1 步。</translation>
    </message>
    <message>
        <source>Up and Down read it line by line, and Enter opens the algebra of a step.</source>
        <translation>按上、下方向键逐行朗读，按 Enter 展开某一步的代数运算。</translation>
    </message>
    <message>
        <source>Press M for the next measured point, and Delete to exclude or include it.</source>
        <translation>按 M 跳到下一个数据点，按 Delete 排除或恢复该点。</translation>
    </message>
    <message>
        <source>Point %1 of %2: %3</source>
        <translation>第 %1 个点，共 %2 个：%3</translation>
    </message>
    <message>
        <source>Point %1 of %2, excluded: %3</source>
        <translation>第 %1 个点，共 %2 个，已排除：%3</translation>
    </message>
    <message>
        <source>Hidden again: %1</source>
        <translation>已再次隐藏：%1</translation>
    </message>
    <message>
        <source>%1, ticked</source>
        <translation>%1，已勾选</translation>
    </message>
    <message>
        <source>%1, not ticked</source>
        <translation>%1，未勾选</translation>
    </message>
    <message>
        <source>Read roughly from the axes: %1</source>
        <translation>从坐标轴上粗略读出：%1</translation>
    </message>
    <message>
        <source>Tab goes on to the blank axes, where you can draw.</source>
        <translation>按 Tab 键转到空白坐标系，可在其中作图。</translation>
    </message>
    <message>
        <source>Download what they hand in, and choose Assignments &gt; Mark homework.</source>
        <translation>下载学生提交的文件，然后选择“作业 &gt; 批改作业”。</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Edit the track…</source>
        <translation>编辑跟踪点…</translation>
    </message>
    <message>
        <source>E&amp;xplore</source>
        <extracomment>The verb. Each of these five menus holds one of a teacher&apos;s jobs</extracomment>
        <translation>探究(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Assignments</source>
        <extracomment>Worksheets and homework</extracomment>
        <translation>作业(&amp;A)</translation>
    </message>
    <message>
        <source>La&amp;b</source>
        <translation>实验(&amp;B)</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>第一节课</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>The same set always gives the same numbers. Only answers to set 1 can be entered for marking.</source>
        <translation>相同的随机数组总是得到相同的数据。只有第 1 组的答案可以录入批改。</translation>
    </message>
</context>
</TS>

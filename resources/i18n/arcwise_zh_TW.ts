<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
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
        <translation>強度</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>離散程度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>The fitted quadratic</source>
        <translation>擬合的二次函數</translation>
    </message>
    <message>
        <source>The positions seem to be in centimetres.</source>
        <translation>位置的單位似乎是公分。</translation>
    </message>
    <message>
        <source>Read as centimetres</source>
        <translation>按公分讀取</translation>
    </message>
    <message>
        <source>The positions seem to be in millimetres.</source>
        <translation>位置的單位似乎是毫米。</translation>
    </message>
    <message>
        <source>Read as millimetres</source>
        <translation>按毫米讀取</translation>
    </message>
    <message>
        <source>The times seem to be in milliseconds.</source>
        <translation>時間的單位似乎是毫秒。</translation>
    </message>
    <message>
        <source>Read as milliseconds</source>
        <translation>按毫秒讀取</translation>
    </message>
    <message>
        <source>The x and y columns seem to be swapped.</source>
        <translation>x 欄和 y 欄似乎顛倒了。</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>交換 x 和 y</translation>
    </message>
    <message>
        <source>The camera seems to have been on its side.</source>
        <translation>拍攝時相機似乎是側放的。</translation>
    </message>
    <message>
        <source>The positions seem to be in feet.</source>
        <translation>位置的單位似乎是英呎。</translation>
    </message>
    <message>
        <source>Read as feet</source>
        <translation>按英呎讀取</translation>
    </message>
    <message>
        <source>The positions seem to be in inches.</source>
        <translation>位置的單位似乎是英吋。</translation>
    </message>
    <message>
        <source>Read as inches</source>
        <translation>按英吋讀取</translation>
    </message>
    <message>
        <source>g = %1 is far from the expected %2.</source>
        <translation>g = %1，與預期的 %2 相差很大。</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>it has velocities or accelerations but no position y, which a fit needs</source>
        <translation>其中只有速度或加速度，沒有擬合所需的位置 y</translation>
    </message>
    <message>
        <source>line %1: “%2” in column %3 is not a number</source>
        <translation>第 %1 行：%3 欄中的「%2」不是數</translation>
    </message>
    <message>
        <source>column</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>There is no x column, so the motion is taken to be vertical.</source>
        <translation>沒有 x 欄，因此按鉛直方向的運動處理。</translation>
    </message>
    <message>
        <source>line %1: “%2”</source>
        <translation>第 %1 行：「%2」</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>檔案是空的</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of 10,000 characters</source>
        <translation>第 %1 行超過 10000 個字元的上限</translation>
    </message>
    <message>
        <source>it has no rows with a time and a position as numbers</source>
        <translation>其中沒有同時包含時間和位置數值的列</translation>
    </message>
    <message>
        <source>it has more than the limit of a million rows</source>
        <translation>超過一百萬列的上限</translation>
    </message>
    <message>
        <source>line %1 has more than the limit of 100 columns</source>
        <translation>第 %1 行超過 100 欄的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of 30 million cells</source>
        <translation>超過三千萬個儲存格的上限</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>變數</translation>
    </message>
    <message>
        <source>The motion has more than 2,000 cycles, too many to search. Shorten its duration.</source>
        <translation>運動超過 2000 個週期，無法搜尋。請縮短時長。</translation>
    </message>
    <message>
        <source>step: the table would have more than a million rows. Use %1 or more.</source>
        <translation>step：表格將超過一百萬列。請取 %1 或更大的值。</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>所在的資料夾不存在</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>無法寫入「%1」：%2。</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>無法讀取「%1」：%2。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是資料夾</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>超過了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>落地</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>到達</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>近拱點</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>遠拱點</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>「%1」不是有限的數</translation>
    </message>
    <message>
        <source>“%1” is not one of its units (%2)</source>
        <translation>「%1」不是該量的單位（%2）</translation>
    </message>
    <message>
        <source>Unknown %1 “%2”.</source>
        <translation>未知的%1「%2」。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>你是想輸入「%1」嗎？</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>可選：%1。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 超出範圍</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>「%1」不符合 NAME=VALUE 的格式。</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>負</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>加</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>減</translation>
    </message>
    <message>
        <source>times</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>the fraction %1 over %2, end of fraction,</source>
        <translation>分數，分子 %1，分母 %2，分數結束，</translation>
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
        <translation>根號 %1，根號結束，</translation>
    </message>
    <message>
        <source>open bracket %1 close bracket</source>
        <translation>左括號 %1 右括號</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>等於</translation>
    </message>
    <message>
        <source>numerical</source>
        <translation>數值解</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>殘差</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>解：%1</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Top of the wall</source>
        <translation>牆頂</translation>
    </message>
    <message>
        <source>fit</source>
        <extracomment>The noun, written beside the fitted curve</extracomment>
        <translation>擬合</translation>
    </message>
    <message>
        <source>within reach</source>
        <translation>可到達的區域</translation>
    </message>
    <message>
        <source>it must be an object in { }.</source>
        <translation>必須是 { } 括起的對象。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>it must be a list in [ ].</source>
        <translation>必須是 [ ] 括起的列表。</translation>
    </message>
    <message>
        <source>it has %1 entries, more than the limit of %2.</source>
        <translation>共有 %1 項，超過了 %2 項的上限。</translation>
    </message>
    <message>
        <source>it must be text in quotes.</source>
        <translation>必須是加引號的文字。</translation>
    </message>
    <message>
        <source>it is longer than the limit of 20,000 characters.</source>
        <translation>超過了 20,000 個字元的上限。</translation>
    </message>
    <message>
        <source>it must be true or false.</source>
        <translation>必須是 true 或 false。</translation>
    </message>
    <message>
        <source>it must be a number from %1 to %2.</source>
        <translation>必須是 %1 到 %2 之間的數。</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第 %1 行第 %2 欄</translation>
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
        <translation>頻閃</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數據</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>Strobe interval</source>
        <translation>頻閃間隔</translation>
    </message>
    <message>
        <source>the times must not decrease.</source>
        <translation>時間不能減小。</translation>
    </message>
    <message>
        <source>it must not be empty.</source>
        <translation>不能為空。</translation>
    </message>
    <message>
        <source>it is not an Arcwise lesson: its “format” is not “arcwise-lesson”.</source>
        <translation>這不是 Arcwise 課程：其「format」不是「arcwise-lesson」。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>無法開啟「%1」：%2</translation>
    </message>
    <message>
        <source>The lesson was not saved, because it could not be opened again: %1</source>
        <translation>課程未儲存，因為儲存後將無法再開啟：%1</translation>
    </message>
    <message numerus="yes">
        <source>it has only %n columns, so there is none for %1</source>
        <translation>
            <numerusform>只有 %n 欄，沒有 %1 所在的欄</numerusform>
        </translation>
    </message>
    <message>
        <source>Chinese text needs %1 and XeLaTeX.</source>
        <translation>中文需要 %1 和 XeLaTeX。</translation>
    </message>
    <message>
        <source>the fit</source>
        <translation>擬合</translation>
    </message>
    <message>
        <source>the measurements</source>
        <translation>測量數據</translation>
    </message>
    <message>
        <source>the pinned runs</source>
        <translation>保留的軌跡</translation>
    </message>
    <message>
        <source>the problem</source>
        <translation>待解的問題</translation>
    </message>
    <message>
        <source>the sketches</source>
        <translation>草圖</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>the wall</source>
        <extracomment>An item of the list in &quot;Removed from the slide: %1&quot;</extracomment>
        <translation>牆</translation>
    </message>
    <message>
        <source>there must be from 1 to %1.</source>
        <translation>數量須在 1 到 %1 之間。</translation>
    </message>
    <message>
        <source>plus or minus</source>
        <extracomment>Read aloud for a minus sign before a number</extracomment>
        <translation>正負</translation>
    </message>
    <message>
        <source>the earlier measurements</source>
        <translation>原有的測量數據</translation>
    </message>
    <message>
        <source>the locked axes</source>
        <translation>鎖定的坐標軸</translation>
    </message>
    <message>
        <source>This bracket is never closed. Add “%1”.</source>
        <translation>這個括號沒有閉合。請加上「%1」。</translation>
    </message>
    <message>
        <source>A number or a letter is missing here.</source>
        <translation>這裡缺少一個數或字母。</translation>
    </message>
    <message>
        <source>In “%1”, at character %2: %3</source>
        <translation>「%1」的第 %2 個字元處：%3</translation>
    </message>
    <message>
        <source>“%1” is not a function. Did you mean “%2”? If it is a product, put a space before the bracket.</source>
        <translation>「%1」不是函數。是否想寫「%2」？如果是乘積，請在括號前加一個空格。</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>無定義</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>Such as &quot;y = 5 m at t = 1 s&quot;</extracomment>
        <translation>%2 時 %1</translation>
    </message>
    <message>
        <source>Choose one, two or three different unknowns.</source>
        <translation>請選擇一至三個不同的未知量。</translation>
    </message>
    <message>
        <source>your equations</source>
        <translation>你輸入的方程式</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>等式兩邊</translation>
    </message>
    <message>
        <source>your formula</source>
        <translation>你的公式</translation>
    </message>
    <message>
        <source>the formula to check</source>
        <translation>待檢驗的公式</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>%1 點</translation>
    </message>
    <message>
        <source>count: there can be at most %1 shots.</source>
        <translation>count：最多發射 %1 次。</translation>
    </message>
    <message>
        <source>The standard deviation of the shots</source>
        <translation>各次發射的標準差</translation>
    </message>
    <message>
        <source>The standard error of the mean</source>
        <translation>平均值的標準誤差</translation>
    </message>
    <message>
        <source>Last impact</source>
        <translation>最後一次碰撞</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>必須是整數</translation>
    </message>
    <message>
        <source>A surface needs two different points.</source>
        <translation>表面至少需要兩個不同的點。</translation>
    </message>
    <message>
        <source>A surface must lie within 10⁹ m of the origin.</source>
        <translation>表面須位於距原點 10⁹ m 以內。</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>當前軌跡</translation>
    </message>
    <message>
        <source>Seen from the ground</source>
        <translation>以地面為參考坐標系</translation>
    </message>
    <message>
        <source>the other bodies</source>
        <translation>其他物體</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>命中！</translation>
    </message>
    <message>
        <source>the observer</source>
        <translation>觀察者</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均值</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s): mean %1.</source>
        <translation>
            <numerusform>%n 次發射：平均值 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Standard deviation %1, standard error %2.</source>
        <translation>標準差 %1，標準誤差 %2。</translation>
    </message>
    <message>
        <source>%1% hit the target.</source>
        <translation>%1% 命中目標。</translation>
    </message>
    <message>
        <source>the scatter</source>
        <translation>散佈</translation>
    </message>
    <message>
        <source>the surfaces</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Move the surface</source>
        <translation>移動表面</translation>
    </message>
    <message>
        <source>A corner of the surface</source>
        <translation>表面的頂點</translation>
    </message>
    <message>
        <source>Surface: %1</source>
        <translation>表面：%1</translation>
    </message>
    <message>
        <source>An angle below the horizontal is negative: with %1 there is a solution.</source>
        <translation>水平線以下的角為負：取 %1 時有解。</translation>
    </message>
    <message>
        <source>the photograph</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>First point</source>
        <translation>第一個點</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>第二個點</translation>
    </message>
    <message>
        <source>Move the photograph</source>
        <translation>移動照片</translation>
    </message>
    <message>
        <source>Rim!</source>
        <translation>碰到籃圈！</translation>
    </message>
    <message>
        <source>In!</source>
        <translation>進了！</translation>
    </message>
    <message>
        <source>Crossbar!</source>
        <translation>擊中橫樑！</translation>
    </message>
    <message>
        <source>Goal!</source>
        <translation>進球！</translation>
    </message>
    <message>
        <source>The lesson would be larger than %1 MB and could not be opened again. Remove some photographs or measurements first.</source>
        <translation>課程將超過 %1 MB，儲存後無法再開啟。請先刪除一些照片或測量數據。</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB.</source>
        <translation>超過了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>it must be Base64 text.</source>
        <translation>必須是 Base64 文字。</translation>
    </message>
    <message>
        <source>%1 when %2 = %3</source>
        <extracomment>Such as &quot;Height when x = 4.2 m&quot;</extracomment>
        <translation>%2 = %3 時的%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>the other run</source>
        <translation>另一軌跡</translation>
    </message>
    <message>
        <source>Chose %1: %2</source>
        <translation>選了 %1：%2</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Sine and cosine swapped</source>
        <translation>正弦與餘弦用反</translation>
    </message>
    <message>
        <source>it has a table larger than the limit of %1 MB</source>
        <translation>其中的表格超過 %1 MB 的上限</translation>
    </message>
    <message>
        <source>%1. Save the table as .xlsx, .ods, CSV or text, with columns t, x and y</source>
        <translation>%1。請把表格另存為 .xlsx、.ods、CSV 或文字檔案，幷包含 t、x、y 三欄</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 MB</source>
        <translation>解壓後超過 %1 MB 的上限</translation>
    </message>
    <message>
        <source>it has no axes or no frame rate</source>
        <translation>其中沒有坐標軸或影格率</translation>
    </message>
    <message>
        <source>no point mass has been tracked in it</source>
        <translation>其中沒有追蹤過的質點</translation>
    </message>
    <message>
        <source>There is a bounce near t = %1.</source>
        <translation>在 t = %1 附近有一次反彈。</translation>
    </message>
    <message>
        <source>Keep only that flight</source>
        <translation>只保留這段飛行</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>第 %1 至 %2 行</translation>
    </message>
    <message>
        <source>it must be a whole number.</source>
        <translation>必須是整數。</translation>
    </message>
    <message>
        <source>the frames must be in order.</source>
        <translation>各影格必須按順序排列。</translation>
    </message>
    <message>
        <source>the video</source>
        <translation>影片</translation>
    </message>
    <message>
        <source>The radius must be from 1 to %1 pixels.</source>
        <translation>半徑必須在 1 到 %1 像素之間。</translation>
    </message>
    <message>
        <source>Tracking was cancelled.</source>
        <translation>已取消追蹤。</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>它不是檔案</translation>
    </message>
    <message>
        <source>it has sound but no picture</source>
        <translation>只有聲音，沒有畫面</translation>
    </message>
    <message>
        <source>it is not an MP4, MOV, WebM or AVI video</source>
        <translation>它不是 MP4、MOV、WebM 或 AVI 影片</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 frames</source>
        <translation>超過了 %1 影格的上限</translation>
    </message>
    <message>
        <source>frame %1 is damaged</source>
        <translation>第 %1 影格已損壞</translation>
    </message>
    <message>
        <source>FFmpeg could not be loaded</source>
        <translation>無法載入 FFmpeg</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2.</source>
        <translation>無法開啟「%1」：%2。</translation>
    </message>
    <message>
        <source>The video “%1” was not found. Put it in the lesson&apos;s folder, or open it again.</source>
        <translation>找不到影片「%1」。請把它放到課程所在的資料夾中，或重新開啟。</translation>
    </message>
    <message>
        <source>The lesson in this link is larger than the limit of %1 MB.</source>
        <translation>連結中的課程超過 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>This link is longer than the limit of %1 characters.</source>
        <translation>連結超過 %1 個字元的上限。</translation>
    </message>
    <message>
        <source>your earlier equations</source>
        <translation>你原來輸入的方程式</translation>
    </message>
    <message>
        <source>Your work is larger than %1 MB. Erase some sketches first.</source>
        <translation>你的作業超過 %1 MB。請先擦除一些草圖。</translation>
    </message>
    <message>
        <source>it is not an Arcwise hand-in.</source>
        <translation>這不是 Arcwise 的作業檔案。</translation>
    </message>
    <message>
        <source>each list must have the same number of values, and at least one.</source>
        <translation>各列表的元素個數必須相同，且至少有一個。</translation>
    </message>
    <message>
        <source>to the horizontal</source>
        <translation>與水平方向的夾角</translation>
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
        <translation>與鉛直方向的夾角</translation>
    </message>
    <message>
        <source>“%1” was not understood. Give a number with no unit.</source>
        <translation>無法辨識「%1」。請給出不帶單位的數。</translation>
    </message>
    <message>
        <source>“%1” was not recognised as a unit. Check its spelling.</source>
        <translation>無法把「%1」辨識為單位。請檢查拼寫。</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>測量數據</translation>
    </message>
    <message>
        <source>no more than %1 hand-ins can be marked at once.</source>
        <translation>一次最多批改 %1 份作業。</translation>
    </message>
    <message>
        <source>its answers do not match its questions, so it has been altered or damaged.</source>
        <translation>答案與題目不對應，檔案已被改動或損壞。</translation>
    </message>
    <message>
        <source>its questions cannot be read. %1</source>
        <translation>無法讀取其中的題目。%1</translation>
    </message>
    <message>
        <source>The questions or numbers in these hand-ins differ from the rest of their homework, so the files may have been altered: %1.</source>
        <translation>這些作業中的題目或數據與同批作業不同，檔案可能被改動過：%1。</translation>
    </message>
    <message>
        <source>These hand-ins have the same name but were started separately, so each has its own row: %1.</source>
        <translation>這些作業姓名相同，但是分別開始作答的，因此各佔一列：%1。</translation>
    </message>
    <message>
        <source>“%1” was skipped: %2</source>
        <translation>已跳過「%1」：%2</translation>
    </message>
    <message>
        <source>Type your answer first.</source>
        <translation>請先輸入答案。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Between two values, such as &quot;0.23 s or 4.35 s&quot;</extracomment>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>You did not give an answer.</source>
        <translation>你沒有作答。</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Correct.</source>
        <translation>正確。</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>無法辨識</translation>
    </message>
    <message>
        <source>Your answer could not be read as a value or a formula.</source>
        <translation>無法把你的答案辨識為數值或算式。</translation>
    </message>
    <message>
        <source>Missing unit</source>
        <translation>缺少單位</translation>
    </message>
    <message>
        <source>Write the unit after the number.</source>
        <translation>請在數值後寫上單位。</translation>
    </message>
    <message>
        <source>Wrong unit</source>
        <translation>單位錯誤</translation>
    </message>
    <message>
        <source>The number is correct, but the unit is not.</source>
        <translation>數值正確，但單位不對。</translation>
    </message>
    <message>
        <source>Wrong sign</source>
        <translation>正負號錯誤</translation>
    </message>
    <message>
        <source>The magnitude is correct, but check the sign. Upwards and to the right are positive.</source>
        <translation>大小正確，但請檢查正負號。向上和向右為正。</translation>
    </message>
    <message>
        <source>You may have swapped sine and cosine. The horizontal component uses the cosine.</source>
        <translation>你可能把正弦和餘弦用反了。水平分量用餘弦。</translation>
    </message>
    <message>
        <source>Radians instead of degrees</source>
        <translation>誤用弧度</translation>
    </message>
    <message>
        <source>Your calculator may be set to radians. Set it to degrees.</source>
        <translation>你的計算器可能處於弧度模式。請改為角度模式。</translation>
    </message>
    <message>
        <source>Launch height left out</source>
        <translation>遺漏拋出點的高度</translation>
    </message>
    <message>
        <source>You may have left out the launch height.</source>
        <translation>你可能遺漏了拋出點的高度。</translation>
    </message>
    <message>
        <source>Only half of the flight</source>
        <translation>只算了一半的飛行過程</translation>
    </message>
    <message>
        <source>Your answer is half of the correct value. Include the way down as well as the way up.</source>
        <translation>你的答案是正確值的一半。上升和下落兩個階段都要計入。</translation>
    </message>
    <message>
        <source>Whole flight instead of the way up</source>
        <translation>把全程當成了上升階段</translation>
    </message>
    <message>
        <source>Your answer is twice the correct value. Count only the way up to the highest point.</source>
        <translation>你的答案是正確值的兩倍。只應計算到最高點的上升階段。</translation>
    </message>
    <message>
        <source>Used g = 10 m/s²</source>
        <translation>誤用 g = 10 m/s²</translation>
    </message>
    <message>
        <source>You seem to have used g = 10 m/s². Use the value of g that the question gives.</source>
        <translation>你似乎取了 g = 10 m/s²。請使用題目給出的 g 值。</translation>
    </message>
    <message>
        <source>Formula has the wrong units</source>
        <translation>算式的單位不對</translation>
    </message>
    <message>
        <source>The units of your formula do not match the quantity. Look for a missing or extra factor.</source>
        <translation>你的算式的單位與所求量不符。請檢查是否多了或少了某個因式。</translation>
    </message>
    <message>
        <source>Formula fits only these values</source>
        <translation>算式只對這組數值成立</translation>
    </message>
    <message>
        <source>Your formula gives the correct value for these numbers, but not for others.</source>
        <translation>你的算式對這組數值成立，但對其他數值不成立。</translation>
    </message>
    <message>
        <source>Other error</source>
        <translation>其他錯誤</translation>
    </message>
    <message>
        <source>That is not correct. Check each step of your working.</source>
        <translation>答案不正確。請逐步檢查解題過程。</translation>
    </message>
    <message>
        <source>“%1” is not a condition. Write a comparison such as range &gt; 38 m, or one of: %2.</source>
        <translation>「%1」不是一個條件。請寫成 range &gt; 38 m 這樣的比較式，或使用下列之一：%2。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The condition “%1” cannot be used. %2</source>
        <translation>無法使用條件「%1」。%2</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>第 %1 張投影片：%2</translation>
    </message>
    <message>
        <source>Slide %1 states %2, which is an answer to slide %3.</source>
        <translation>第 %1 張投影片中出現了 %2，它是第 %3 張投影片的答案。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because it has measurements.</source>
        <translation>這張投影片含有測量數據，因此題中的數據不會變化。</translation>
    </message>
    <message numerus="yes">
        <source>This lesson has only %n different versions, and none is repeated.</source>
        <translation>
            <numerusform>本課程只有 %n 種不同的版本，各版本互不重複。</numerusform>
        </translation>
    </message>
    <message>
        <source>without surfaces</source>
        <translation>無表面</translation>
    </message>
    <message>
        <source>with surfaces</source>
        <translation>有表面</translation>
    </message>
    <message>
        <source>Read from the line at this time</source>
        <translation>從直線上讀出該時刻的值</translation>
    </message>
    <message>
        <source>Time of the first point</source>
        <translation>第一個點的時刻</translation>
    </message>
    <message>
        <source>Time of the last point</source>
        <translation>最後一個點的時刻</translation>
    </message>
    <message>
        <source>Gravity acts downwards</source>
        <translation>重力鉛直向下</translation>
    </message>
    <message>
        <source>it has no unit, but “%1” was given</source>
        <translation>該量沒有單位，卻寫了「%1」</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Write the one that you mean</source>
        <translation>「%1」可能表示 %2 或 %3，請寫明是哪一個</translation>
    </message>
    <message>
        <source>The formula is longer than %1 characters. Shorten it.</source>
        <translation>算式超過 %1 個字元。請縮短。</translation>
    </message>
    <message>
        <source>This closing bracket has no opening bracket. Remove it, or add “(” before it.</source>
        <translation>這個右括號沒有對應的左括號。請刪除它，或在前面加上「(」。</translation>
    </message>
    <message>
        <source>There is one “=” too many. Remove it.</source>
        <translation>多了一個「=」。請刪除。</translation>
    </message>
    <message>
        <source>An equation needs “=” and a right-hand side.</source>
        <translation>方程式需要有「=」和右邊。</translation>
    </message>
    <message>
        <source>This symbol is out of place. Remove it.</source>
        <translation>這個符號位置不對。請刪除。</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 levels deep. Define part of the formula in a separate equation.</source>
        <translation>括號巢狀超過 %1 層。請把其中一部分另寫成一個方程式。</translation>
    </message>
    <message>
        <source>An operator is missing before this number. Write * to multiply, or ^ for a power.</source>
        <translation>這個數前面缺少運算子。乘法用 *，乘方用 ^。</translation>
    </message>
    <message>
        <source>A comma can appear only inside a number. Put each equation on its own line.</source>
        <translation>逗號只能出現在數字中。請每行寫一個方程式。</translation>
    </message>
    <message>
        <source>“%1” cannot be used in a formula. Remove it.</source>
        <translation>「%1」不能用在算式中。請刪除。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Remove it.</source>
        <translation>「%1」不是數。請刪除。</translation>
    </message>
    <message>
        <source>“%1” is not defined here. The symbols are: %2.</source>
        <translation>「%1」在這裡沒有定義。可用的符號有：%2。</translation>
    </message>
    <message>
        <source>Particles per second</source>
        <translation>每秒粒子數</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>壽命</translation>
    </message>
    <message>
        <source>Random number set</source>
        <translation>亂數組</translation>
    </message>
    <message>
        <source>With these values %1 does not exist, so the formula cannot be tested.</source>
        <translation>取這些數值時 %1 不存在，因此無法檢驗該公式。</translation>
    </message>
    <message>
        <source>Always true. The formula held in every trial with other slider values.</source>
        <translation>恆成立。滑桿取其他數值時，每次檢驗都成立。</translation>
    </message>
    <message>
        <source>Not true.</source>
        <translation>不成立。</translation>
    </message>
    <message>
        <source>True for these values, but not in general.</source>
        <translation>對這些數值成立，但不是恆成立。</translation>
    </message>
    <message>
        <source>The left-hand side is %1, and the right-hand side is %2.</source>
        <translation>左邊為 %1，右邊為 %2。</translation>
    </message>
    <message>
        <source>When %1, the left-hand side is %2 and the right-hand side is %3.</source>
        <translation>當 %1 時，左邊為 %2，右邊為 %3。</translation>
    </message>
    <message>
        <source>The two sides are close, as if a number had been rounded.</source>
        <translation>兩邊很接近，可能是某個數取了近似值。</translation>
    </message>
    <message>
        <source>The units are consistent.</source>
        <translation>兩邊單位一致。</translation>
    </message>
    <message>
        <source>The units are not consistent.</source>
        <translation>兩邊單位不一致。</translation>
    </message>
    <message>
        <source>Too few points: this fit needs %1 at different times, but there are %2.</source>
        <translation>數據點太少：此擬合需要 %1 個不同時刻的點，現有 %2 個。</translation>
    </message>
    <message>
        <source>The model cannot be fitted to these points. Check the columns, the unit and the fixed values.</source>
        <translation>無法用該模型擬合這些點。請檢查各欄、單位和固定的數值。</translation>
    </message>
    <message>
        <source>The points do not determine every value, so there are no standard errors. Fix one of the values.</source>
        <translation>這些點不能確定所有參數，因此沒有標準誤差。請固定其中一個參數。</translation>
    </message>
    <message>
        <source>The points show no sign of air resistance.</source>
        <translation>數據中看不出空氣阻力的影響。</translation>
    </message>
    <message>
        <source>The fitted trajectory</source>
        <translation>擬合的軌跡</translation>
    </message>
    <message>
        <source>With air resistance the motion is not quadratic in t, so g and k are varied numerically to give the best fit.</source>
        <translation>有空氣阻力時位移不是 t 的二次函數，因此用數值方法調整 g 和 k，使擬合最好。</translation>
    </message>
    <message>
        <source>These values are varied numerically to give the best fit to the points.</source>
        <translation>用數值方法調整這些參數，使擬合最好。</translation>
    </message>
    <message>
        <source>The method of least squares gives the quadratic in t that best fits the measured heights.</source>
        <translation>用最小平方法求出與測得的高度最吻合的 t 的二次函數。</translation>
    </message>
    <message>
        <source>Finding g from the quadratic</source>
        <translation>由二次函數求 g</translation>
    </message>
    <message>
        <source>In free fall the t² term is −½gt², so compare the coefficients.</source>
        <translation>只受重力時 t² 項為 −½gt²，比較係數即可。</translation>
    </message>
    <message>
        <source>The y axis seems to point downwards.</source>
        <translation>y 軸的正方向似乎向下。</translation>
    </message>
    <message>
        <source>Reverse y</source>
        <translation>y 軸反向</translation>
    </message>
    <message>
        <source>Rotate the axes</source>
        <translation>旋轉坐標軸</translation>
    </message>
    <message>
        <source>The frame rate may be wrong: the points fit %1 frames per second.</source>
        <translation>影格率可能有誤：數據與每秒 %1 影格相符。</translation>
    </message>
    <message>
        <source>Use %1 frames per second</source>
        <translation>採用每秒 %1 影格</translation>
    </message>
    <message>
        <source>The object is at rest until t = %1.</source>
        <translation>物體在 t = %1 之前靜止。</translation>
    </message>
    <message>
        <source>The object is at rest from t = %1.</source>
        <translation>物體從 t = %1 起靜止。</translation>
    </message>
    <message>
        <source>Only the points from t = %1 to %2 belong to a single flight.</source>
        <translation>只有 t = %1 到 %2 之間的點屬於同一段飛行。</translation>
    </message>
    <message>
        <source>The point at t = %1 is an outlier. It may have been tracked wrongly.</source>
        <translation>t = %1 處的點明顯偏離，可能是追蹤有誤。</translation>
    </message>
    <message>
        <source>The acceleration is %1 from the vertical. The camera may have been tilted, or air resistance may be significant.</source>
        <translation>加速度偏離鉛直方向 %1。可能是相機傾斜，或空氣阻力不可忽略。</translation>
    </message>
    <message>
        <source>A point on the trajectory can be given only for a two-dimensional model.</source>
        <translation>只有平面模型可以指定軌跡經過的點。</translation>
    </message>
    <message>
        <source>Use two different quantities, such as a height at a given time.</source>
        <translation>請使用兩個不同的量，例如某時刻的高度。</translation>
    </message>
    <message>
        <source>“%1” changes during the motion. Say at what time or point it has this value.</source>
        <translation>「%1」在運動中會變化。請指明它在什麼時刻或位置取此值。</translation>
    </message>
    <message>
        <source>The trajectory passes through (%1; %2)</source>
        <translation>軌跡經過 (%1; %2)</translation>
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
        <translation>%1 是選項而不是數值，不能作為未知量。</translation>
    </message>
    <message>
        <source>%1 is a whole number, so it cannot be an unknown.</source>
        <translation>%1 是整數，不能作為未知量。</translation>
    </message>
    <message>
        <source>Solve for either %1 or %2, but not both.</source>
        <translation>%1 和 %2 只能求其中一個。</translation>
    </message>
    <message>
        <source>To find %1, give one condition for each unknown: a result, a value at a given time or point, a point on the trajectory, or at most one maximum or minimum.</source>
        <translation>要求出 %1，每個未知量須有一個條件：一個結果、某時刻或某位置的值、軌跡上的一點，或至多一個最大（小）值條件。</translation>
    </message>
    <message>
        <source>the trajectory misses the point by %1</source>
        <translation>軌跡偏離該點 %1</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <extracomment>Such as &quot;Range = 40 m instead of 60 m&quot;</extracomment>
        <translation>%1，而不是 %2</translation>
    </message>
    <message>
        <source>No solution was found: none of the values of %1 that were tried meets the conditions.</source>
        <translation>未找到解：試過的 %1 的值都不滿足條件。</translation>
    </message>
    <message>
        <source>No solution: the point is out of reach. The closest result is at %1: %2.</source>
        <translation>無解：該點無法到達。最接近的情況是 %1：%2。</translation>
    </message>
    <message>
        <source>The minimum launch speed is %1.</source>
        <translation>所需的最小初速度為 %1。</translation>
    </message>
    <message>
        <source>No solution was found. The closest result is at %1: %2.</source>
        <translation>未找到解。最接近的情況是 %1：%2。</translation>
    </message>
    <message>
        <source>There is a solution without the ground.</source>
        <translation>去掉地面後有解。</translation>
    </message>
    <message>
        <source>There is a solution with the ground.</source>
        <translation>加上地面後有解。</translation>
    </message>
    <message>
        <source>The conditions do not determine %1: many values fit equally well. Give a condition that depends on it.</source>
        <translation>所給條件不能確定 %1：許多值都同樣符合。請給出一個與它有關的條件。</translation>
    </message>
    <message>
        <source>%1 has no maximum: it keeps increasing as %2 changes.</source>
        <translation>%1沒有最大值：它隨 %2 的變化不斷增大。</translation>
    </message>
    <message>
        <source>%1 has no minimum: it keeps decreasing as %2 changes.</source>
        <translation>%1沒有最小值：它隨 %2 的變化不斷減小。</translation>
    </message>
    <message>
        <source>%1 has that value throughout an interval, so it does not identify a single time.</source>
        <translation>%1 在一段時間內都取該值，不能確定唯一的時刻。</translation>
    </message>
    <message>
        <source>step: it must be greater than zero.</source>
        <translation>step：必須大於零。</translation>
    </message>
    <message>
        <source>%1: an uncertainty must be between 0 and the width of the parameter&apos;s range.</source>
        <translation>%1：不確定度必須在 0 與該參數取值範圍的寬度之間。</translation>
    </message>
    <message>
        <source>Give either %1 or %2, but not a mixture.</source>
        <translation>請給出 %1 或者 %2，不能混用。</translation>
    </message>
    <message>
        <source>Predicted uncertainty</source>
        <translation>預期的不確定度</translation>
    </message>
    <message>
        <source>A small error in an input changes the result by the gradient times that error. Independent errors add in quadrature.</source>
        <translation>輸入量的微小誤差引起的結果變化，等於斜率乘以該誤差。相互獨立的誤差按方和根合成。</translation>
    </message>
    <message>
        <source>The range on level ground</source>
        <translation>水平地面上的射程</translation>
    </message>
    <message>
        <source>Derivative with respect to %1, times the uncertainty in radians</source>
        <translation>對 %1 的導數乘以不確定度（弧度）</translation>
    </message>
    <message>
        <source>Derivative with respect to %1, times the uncertainty</source>
        <translation>對 %1 的導數乘以不確定度</translation>
    </message>
    <message>
        <source>Gradient of %1 against %2, found numerically, times the uncertainty</source>
        <translation>%1 對 %2 的斜率（數值求得）乘以不確定度</translation>
    </message>
    <message>
        <source>Add the squares, and take the square root</source>
        <translation>求平方和，再開方</translation>
    </message>
    <message>
        <source>Observed spread</source>
        <translation>實測的離散程度</translation>
    </message>
    <message>
        <source>A single shot has standard deviation s. The mean of n shots has standard error s/√n.</source>
        <translation>單次發射的標準差為 s，n 次發射平均值的標準誤差為 s/√n。</translation>
    </message>
    <message>
        <source>Second-order correction</source>
        <translation>二階修正</translation>
    </message>
    <message>
        <source>Near a maximum or minimum, such as the range at 45°, the gradient is almost zero. An error of either sign then changes the result in the same direction, in proportion to the error squared.</source>
        <translation>在極值附近（如 45° 時的射程），斜率幾乎為零。此時無論誤差是正是負，結果都向同一方向偏移，偏移量與誤差的平方成正比。</translation>
    </message>
    <message>
        <source>Second derivative, times the square of the uncertainty in radians</source>
        <translation>二階導數乘以不確定度（弧度）的平方</translation>
    </message>
    <message>
        <source>Second derivative, times the square of the uncertainty</source>
        <translation>二階導數乘以不確定度的平方</translation>
    </message>
    <message>
        <source>The shift in the mean, since the mean squared error is the variance</source>
        <translation>平均值的偏移，因為誤差平方的平均值就是方差</translation>
    </message>
    <message>
        <source>Add the second-order term in quadrature</source>
        <translation>按方和根計入二階項</translation>
    </message>
    <message>
        <source>Uncertainty: %1</source>
        <translation>不確定度：%1</translation>
    </message>
    <message>
        <source>Miss distance</source>
        <translation>偏差距離</translation>
    </message>
    <message>
        <source>Line of best fit for the velocities</source>
        <translation>速度的擬合直線</translation>
    </message>
    <message>
        <source>Each velocity is the change in height between the two neighbouring points, divided by the time between them. Fit a line by least squares, and read it at both ends.</source>
        <translation>每個速度等於相鄰兩點的高度差除以時間間隔。用最小平方法擬合直線，再讀出兩端的值。</translation>
    </message>
    <message>
        <source>Finding g from the gradient</source>
        <translation>由斜率求 g</translation>
    </message>
    <message>
        <source>The gradient of a velocity–time graph is the acceleration, which in free fall is −g.</source>
        <translation>v–t 圖形的斜率表示加速度，只受重力時為 −g。</translation>
    </message>
    <message>
        <source>Gradient of the line</source>
        <translation>直線的斜率</translation>
    </message>
    <message>
        <source>it is open in another program, such as Excel. Close it there and try again</source>
        <translation>檔案正被其他程式（如 Excel）佔用，請關閉後重試</translation>
    </message>
    <message>
        <source>Unknown encoding “%1”. Choose one such as %2.</source>
        <translation>未知的編碼「%1」。可選的編碼有 %2 等。</translation>
    </message>
    <message>
        <source>it contains binary data, not text</source>
        <translation>其中是二進位數據，不是文字</translation>
    </message>
    <message>
        <source>the magnitude of %1,</source>
        <translation>%1 的大小，</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>最高點</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>最近距離</translation>
    </message>
    <message>
        <source>it must be a set of typed equations in two dimensions, on a two-dimensional slide.</source>
        <translation>必須是二維投影片上的一組二維方程式。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>The curve is undefined here.</source>
        <translation>曲線在這裡沒有定義。</translation>
    </message>
    <message>
        <source>The trajectory lies on the curve.</source>
        <translation>軌跡與曲線重合。</translation>
    </message>
    <message>
        <source>The trajectory is up to %1 from the curve.</source>
        <translation>軌跡與曲線最多相差 %1。</translation>
    </message>
    <message>
        <source>it must contain a frame, a time, x and y.</source>
        <translation>必須包含影格編號、時間、x 和 y。</translation>
    </message>
    <message numerus="yes">
        <source>The gradient of the line through %n velocities gives g = %1.</source>
        <translation>
            <numerusform>由 %n 個速度的擬合直線的斜率得 g = %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points gives g = %1, with an rms residual of %2.</source>
        <translation>
            <numerusform>擬合 %n 個點得 g = %1，均方根殘差為 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fit to %n points has an rms residual of %1.</source>
        <translation>
            <numerusform>擬合 %n 個點，均方根殘差為 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>actual value</source>
        <translation>實際值</translation>
    </message>
    <message>
        <source>left-hand side</source>
        <translation>左邊</translation>
    </message>
    <message>
        <source>right-hand side</source>
        <translation>右邊</translation>
    </message>
    <message>
        <source>current value</source>
        <translation>當前值</translation>
    </message>
    <message>
        <source>Formula to check: %1</source>
        <translation>待檢驗的公式：%1</translation>
    </message>
    <message>
        <source>it must contain t, x and y.</source>
        <translation>必須包含 t、x 和 y。</translation>
    </message>
    <message>
        <source>%1 and %2 collide at %3.</source>
        <translation>%1 與 %2 在 %3 時相碰。</translation>
    </message>
    <message>
        <source>Subtract the observer&apos;s motion. An observer moving at constant velocity measures different velocities, but the same acceleration.</source>
        <translation>減去觀察者自身的運動。等速運動的觀察者測得的速度不同，但加速度相同。</translation>
    </message>
    <message>
        <source>Subtract that object&apos;s motion. While both are in free fall, their relative acceleration is zero.</source>
        <translation>減去該物體的運動。兩者都只受重力時，相對加速度為零。</translation>
    </message>
    <message>
        <source>Position relative to the observer</source>
        <translation>相對於觀察者的位置</translation>
    </message>
    <message>
        <source>Subtract the observer&apos;s velocity</source>
        <translation>減去觀察者的速度</translation>
    </message>
    <message>
        <source>Substitute the motion relative to the ground</source>
        <translation>代入相對於地面的運動</translation>
    </message>
    <message>
        <source>In the observer&apos;s frame</source>
        <translation>以觀察者為參考坐標系</translation>
    </message>
    <message>
        <source>Relative to %1</source>
        <translation>以 %1 為參考坐標系</translation>
    </message>
    <message>
        <source>Observer&apos;s horizontal velocity</source>
        <translation>觀察者的水平速度</translation>
    </message>
    <message>
        <source>Observer&apos;s vertical velocity</source>
        <translation>觀察者的鉛直速度</translation>
    </message>
    <message>
        <source>it is allowed only at the top level of a slide.</source>
        <translation>只能出現在投影片的頂層。</translation>
    </message>
    <message>
        <source>it cannot be used in a 3D scene.</source>
        <translation>不能用於三維場景。</translation>
    </message>
    <message>
        <source>it must be a JPEG image.</source>
        <translation>必須是 JPEG 圖片。</translation>
    </message>
    <message>
        <source>the chosen time or point</source>
        <translation>所選的時刻或位置</translation>
    </message>
    <message>
        <source>The motion never reaches that value.</source>
        <translation>運動過程中沒有出現該值。</translation>
    </message>
    <message numerus="yes">
        <source>%n later times are not listed.</source>
        <translation>
            <numerusform>之後還有 %n 個時刻未列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial value</source>
        <translation>試探值</translation>
    </message>
    <message>
        <source>Result with this trial value</source>
        <translation>用此試探值得到的結果</translation>
    </message>
    <message>
        <source>Improved estimate: the vertex of the parabola through the three trials</source>
        <translation>改進的估計值：過三個試探點的拋物線的頂點</translation>
    </message>
    <message>
        <source>Improved estimate, by linear interpolation between the two trials</source>
        <translation>改進的估計值：在兩個試探點之間作線性插值</translation>
    </message>
    <message>
        <source>Numerical solution</source>
        <translation>數值解</translation>
    </message>
    <message>
        <source>This problem is solved numerically, by trial and improvement.</source>
        <translation>此題用試探逼近的數值方法求解。</translation>
    </message>
    <message>
        <source>All the unknowns are improved together. One step is shown for the first unknown, with the others at their final values</source>
        <translation>各未知量同時逼近。這裡示範第一個未知量的一步，其餘未知量取最終值</translation>
    </message>
    <message>
        <source>Repeat until the value no longer changes</source>
        <translation>重複，直到數值不再變化</translation>
    </message>
    <message>
        <source>Number of shots</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>預期</translation>
    </message>
    <message>
        <source>Predicted standard deviation: %1.</source>
        <translation>預期的標準差：%1。</translation>
    </message>
    <message>
        <source>Shots excluded because a value was impossible or the result did not exist: %1.</source>
        <translation>因數值不可能或結果不存在而排除的次數：%1。</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Cliff over water</source>
        <translation>臨水的懸崖</translation>
    </message>
    <message>
        <source>Table top</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Basketball court</source>
        <translation>籃球場</translation>
    </message>
    <message>
        <source>Football goal</source>
        <translation>足球門</translation>
    </message>
    <message>
        <source>Monkey in a tree</source>
        <translation>樹上的猴子</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>火車</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>飛機</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation>炮彈</translation>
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
        <translation>籃球</translation>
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
        <translation>網球</translation>
    </message>
    <message>
        <source>Golf ball</source>
        <translation>高爾夫球</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>跳傘者</translation>
    </message>
    <message>
        <source>There is no room for more sketches here. Erase some first.</source>
        <translation>這裡不能再新增草圖。請先擦除一些。</translation>
    </message>
    <message>
        <source>this is available only for a projectile.</source>
        <translation>只有拋體模型可以使用此項。</translation>
    </message>
    <message>
        <source>it must be two different points.</source>
        <translation>必須是兩個不同的點。</translation>
    </message>
    <message>
        <source>Surface, as drawn</source>
        <translation>表面如圖所示</translation>
    </message>
    <message>
        <source>maximum</source>
        <extracomment>Written before the highest value of a curve</extracomment>
        <translation>最大值</translation>
    </message>
    <message>
        <source>the varied parameter</source>
        <translation>所改變的參數</translation>
    </message>
    <message>
        <source>Chart of the varied parameter</source>
        <translation>隨參數變化的圖形</translation>
    </message>
    <message>
        <source>The maximum is %1, at %2.</source>
        <translation>當 %2 時取最大值 %1。</translation>
    </message>
    <message>
        <source>line of sight</source>
        <translation>瞄準線</translation>
    </message>
    <message>
        <source>Aim directly at the target</source>
        <translation>正對目標發射</translation>
    </message>
    <message>
        <source>The launch angle is the angle of elevation of the target.</source>
        <translation>拋射角等於目標的仰角。</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>水平位移</translation>
    </message>
    <message>
        <source>Vertical displacement</source>
        <translation>鉛直位移</translation>
    </message>
    <message>
        <source>Drop below the line of sight</source>
        <translation>偏離瞄準線的下落距離</translation>
    </message>
    <message>
        <source>Without gravity, the projectile would follow the line of sight. With gravity, it falls below that line by the same distance as an object dropped at the moment of launch.</source>
        <translation>若沒有重力，物體將沿瞄準線運動。有重力時，它偏離瞄準線下落的距離，等於同時開始的自由落體下落的距離。</translation>
    </message>
    <message>
        <source>Distance to the target ÷ launch speed. Gravity does not affect the horizontal motion</source>
        <translation>到目標的距離 ÷ 初速度。重力不影響水平分運動</translation>
    </message>
    <message>
        <source>Distance fallen from rest in this time</source>
        <translation>這段時間內自由下落的距離</translation>
    </message>
    <message>
        <source>Too slow: the projectile lands before it reaches the falling target.</source>
        <translation>速度太小：拋體還沒到達下落的目標就已落地。</translation>
    </message>
    <message>
        <source>The launch speed must be at least %1.</source>
        <translation>初速度至少要 %1。</translation>
    </message>
    <message>
        <source>The projectile hits the target after %1.</source>
        <translation>拋體經過 %1 命中目標。</translation>
    </message>
    <message>
        <source>The projectile falls short of the target.</source>
        <translation>拋體未能到達目標。</translation>
    </message>
    <message>
        <source>The projectile hits the target after %1, when both have fallen %2.</source>
        <translation>拋體經過 %1 命中目標，此時兩者都下落了 %2。</translation>
    </message>
    <message>
        <source>The projectile passes %1 above the target.</source>
        <translation>拋體從目標上方 %1 處經過。</translation>
    </message>
    <message>
        <source>The projectile passes %1 below the target.</source>
        <translation>拋體從目標下方 %1 處經過。</translation>
    </message>
    <message>
        <source>The ball hits the rim.</source>
        <translation>球碰到籃圈。</translation>
    </message>
    <message>
        <source>The ball hits the backboard.</source>
        <translation>球碰到籃板。</translation>
    </message>
    <message>
        <source>Backboard!</source>
        <translation>碰到籃板！</translation>
    </message>
    <message>
        <source>The ball does not come down from above the hoop.</source>
        <translation>球沒有從籃圈上方落下。</translation>
    </message>
    <message>
        <source>The ball goes in after %1.</source>
        <translation>球經過 %1 入籃。</translation>
    </message>
    <message>
        <source>The shot is %1 too long.</source>
        <translation>投遠了 %1。</translation>
    </message>
    <message>
        <source>The shot is %1 too short.</source>
        <translation>投近了 %1。</translation>
    </message>
    <message>
        <source>The ball falls short of the goal.</source>
        <translation>球未能到達球門。</translation>
    </message>
    <message>
        <source>The ball hits the crossbar.</source>
        <translation>球擊中橫樑。</translation>
    </message>
    <message>
        <source>The ball passes %1 above the crossbar.</source>
        <translation>球從橫樑上方 %1 處飛過。</translation>
    </message>
    <message>
        <source>The ball enters the goal after %1.</source>
        <translation>球經過 %1 進門。</translation>
    </message>
    <message>
        <source>The ball lands before it reaches the wall.</source>
        <translation>球在到達牆之前落地。</translation>
    </message>
    <message>
        <source>The ball clears the wall by %1.</source>
        <translation>球越過牆，高出牆頂 %1。</translation>
    </message>
    <message>
        <source>The ball hits the wall %1 below the top.</source>
        <translation>球擊中牆，擊中點在牆頂以下 %1 處。</translation>
    </message>
    <message>
        <source>it was set with Arcwise 2.0, from another lesson or before this lesson was edited. Mark it with the students&apos; copy, or with the lesson as it was then.</source>
        <translation>這份作業由 Arcwise 2.0 指派，來自另一個課程，或指派後課程已被修改。請用學生版或當時的課程批改。</translation>
    </message>
    <message>
        <source>This link is incomplete or damaged. Copy the whole link, or ask for it again.</source>
        <translation>連結不完整或已損壞。請複製完整的連結，或重新索取。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a lesson stored with the web page, such as week3/cliff.arcwise or cliff.json.</source>
        <translation>「%1」不是與網頁放在一起的課程檔名（例如 week3/cliff.arcwise 或 cliff.json）。</translation>
    </message>
    <message>
        <source>Enter the address of your school&apos;s Arcwise page, such as https://school.example/arcwise/.</source>
        <translation>請輸入學校的 Arcwise 網頁地址，例如 https://school.example/arcwise/。</translation>
    </message>
    <message>
        <source>This lesson is too large to fit in a link. Store its file in the same folder as the web page.</source>
        <translation>課程太大，無法放入連結。請把課程檔案與網頁放在同一個資料夾中。</translation>
    </message>
    <message>
        <source>This link does not contain a lesson.</source>
        <translation>連結中沒有課程。</translation>
    </message>
    <message>
        <source>version: it was saved by a newer version of Arcwise, in format %1. This version reads up to format %2.</source>
        <translation>version：該檔案由較新版本的 Arcwise 以格式 %1 儲存。本版本最高支援格式 %2。</translation>
    </message>
    <message>
        <source>This quantity does not exist for this motion.</source>
        <translation>此運動沒有這個量。</translation>
    </message>
    <message>
        <source>Trajectories are not to scale</source>
        <translation>軌跡未按比例繪製</translation>
    </message>
    <message>
        <source>Your answer does not contain a value. Type a number with its unit, or a formula.</source>
        <translation>答案中沒有數值。請輸入帶單位的數值或算式。</translation>
    </message>
    <message>
        <source>The multiple-choice question on slide %1 is not marked, because this lesson has no key for the question as it was set. Mark with a lesson that contains the question, with the correct choice ticked.</source>
        <translation>第 %1 張投影片的選擇題未批改，因為本課程中沒有指派時那道題的答案。請用包含該題且已勾選正確選項的課程批改。</translation>
    </message>
    <message numerus="yes">
        <source>The multiple-choice question on slide %1 is not marked for %n students, because the correct choice may depend on their numbers. Give each choice a condition, and mark again.</source>
        <translation>
            <numerusform>第 %1 張投影片的選擇題有 %n 名學生未批改，因為正確選項可能隨各自的數據而變。請為每個選項設定條件，再重新批改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Slide %1 has been edited since it was set. Its multiple-choice question is marked with the lesson&apos;s current key.</source>
        <translation>第 %1 張投影片在指派後被修改過。其選擇題按課程當前的答案批改。</translation>
    </message>
    <message>
        <source>it belongs to another lesson, “%1”.</source>
        <translation>它屬於另一個課程「%1」。</translation>
    </message>
    <message>
        <source>%1 handed in more than once. The later work, in “%2”, is marked.</source>
        <translation>%1 多次繳交作業，以較晚的「%2」為準。</translation>
    </message>
    <message>
        <source>The hand-ins answer %1 different sets of questions. Each is marked against its own set.</source>
        <translation>這些作業對應 %1 套不同的題目，分別按各自的題目批改。</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>選擇題</translation>
    </message>
    <message>
        <source>it is damaged. Ask the student to send it again. %1</source>
        <translation>檔案已損壞，請讓學生重新繳交。%1</translation>
    </message>
    <message>
        <source>it is a lesson or the unanswered homework. The student must choose Hand in.</source>
        <translation>這是課程檔案或未作答的作業。學生需要選擇「繳交作業」。</translation>
    </message>
    <message>
        <source>it was handed in from a newer version of Arcwise.</source>
        <translation>它由較新版本的 Arcwise 繳交。</translation>
    </message>
    <message>
        <source>Only quantities with the same unit can be compared.</source>
        <translation>只有單位相同的量才能比較。</translation>
    </message>
    <message>
        <source>“%1” needs a wall or a target on the slide. Add it first.</source>
        <translation>「%1」需要投影片上有牆或目標。請先新增。</translation>
    </message>
    <message>
        <source>%1 is not a linked value. Correct it, or write \%1 to print it as it is. %2</source>
        <translation>%1 不是可隨滑桿變化的數值。請改正，或寫成 \%1 以原樣顯示。%2</translation>
    </message>
    <message>
        <source>Use the condition: %1</source>
        <translation>使用條件：%1</translation>
    </message>
    <message>
        <source>The answer is the same for any numbers</source>
        <translation>答案與數據無關</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because a choice has a sketched trajectory.</source>
        <translation>這張投影片的某個選項帶有手繪的軌跡，因此題中的數據不會變化。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because “%1” is typed into the answer. Replace it with a linked value.</source>
        <translation>答案中直接寫了「%1」，因此這張投影片的數據不會變化。請把它換成隨滑桿變化的數值。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the answer says yes or no. Give the answer a condition, so that each student can have different numbers.</source>
        <translation>這張投影片的答案是「是」或「否」，因此題中的數據不會變化。為答案設定條件後，每名學生就能得到不同的數據。</translation>
    </message>
    <message>
        <source>“%1” is not a quantity that can be asked for. Write a name such as range, or a value at a given time or point, such as y at x=4.2.</source>
        <translation>「%1」不是可以求的量。請寫一個名稱（如 range），或某時刻、某位置的值（如 y at x=4.2）。</translation>
    </message>
    <message>
        <source>This value is found numerically from the motion.</source>
        <translation>此值由運動用數值方法求得。</translation>
    </message>
    <message>
        <source>Only the first 100 revolutions are drawn.</source>
        <translation>只畫出前 100 圈。</translation>
    </message>
    <message>
        <source>the quantities to find</source>
        <translation>待求量</translation>
    </message>
    <message>
        <source>the choice of sliders</source>
        <translation>所選的滑桿</translation>
    </message>
    <message>
        <source>%1: the file ends unexpectedly. It may not have been copied completely.</source>
        <translation>%1：檔案意外結束，可能複製不完整。</translation>
    </message>
    <message>
        <source>Show the region within reach</source>
        <translation>顯示可到達的區域</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Pinned runs</source>
        <translation>保留的軌跡</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>圖形：%1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推導</translation>
    </message>
    <message>
        <source>it must be two numbers, with the lower one first.</source>
        <translation>必須是兩個數，較小的在前。</translation>
    </message>
    <message>
        <source>a 2D run and a 3D run cannot be shown together.</source>
        <translation>二維軌跡和三維軌跡不能同時顯示。</translation>
    </message>
    <message>
        <source>it must contain x and y.</source>
        <translation>必須包含 x 和 y。</translation>
    </message>
    <message>
        <source>This change cannot be saved in a lesson. %1</source>
        <translation>此修改無法儲存到課程中。%1</translation>
    </message>
    <message>
        <source>%1: %2. Allowed values: %3.</source>
        <translation>%1：%2。允許的值：%3。</translation>
    </message>
    <message>
        <source>There can be at most %1 surfaces, with %2 points in total.</source>
        <translation>最多 %1 個表面，總計 %2 個點。</translation>
    </message>
    <message>
        <source>Surfaces are available only for a projectile.</source>
        <translation>只有拋體模型可以新增表面。</translation>
    </message>
    <message>
        <source>These values give numbers that are too large to calculate. Choose less extreme values.</source>
        <translation>這些數值使結果過大，無法計算。請選擇不那麼極端的數值。</translation>
    </message>
    <message>
        <source>it is damaged, or was not copied completely</source>
        <translation>檔案已損壞或複製不完整</translation>
    </message>
    <message>
        <source>it contains more than the limit of %1 files</source>
        <translation>其中的檔案超過 %1 個的上限</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>檔案有密碼保護</translation>
    </message>
    <message>
        <source>it is an old .xls workbook, or is protected by a password. Save it as .xlsx without a password</source>
        <translation>這是舊式的 .xls 活頁簿，或有密碼保護。請另存為不帶密碼的 .xlsx 檔案</translation>
    </message>
    <message>
        <source>it is an archive that contains no workbook or Tracker file</source>
        <translation>壓縮包中沒有活頁簿或 Tracker 檔案</translation>
    </message>
    <message>
        <source>The heading “%1” was not recognised, so its column is taken to be %2 because of its position.</source>
        <translation>無法辨識標題列「%1」，按所在位置把該欄當作 %2。</translation>
    </message>
    <message>
        <source>The heading “%1” was not recognised. If that column is a position, select it (--columns).</source>
        <translation>無法辨識標題列「%1」。如果該欄是位置，請指定（--columns）。</translation>
    </message>
    <message>
        <source>more than one column could be %1. Choose one (--columns)</source>
        <translation>有多欄可能是 %1。請指定其中一欄（--columns）</translation>
    </message>
    <message>
        <source>no time column was recognised. Specify what each column contains (--columns t,x,y), or give the time between rows (--time-unit 1/30)</source>
        <translation>未辨識出時間欄。請指定各欄的內容（--columns t,x,y），或給出相鄰兩列的時間間隔（--time-unit 1/30）</translation>
    </message>
    <message>
        <source>no column of y positions was recognised. Specify what each column contains (--columns t,x,y)</source>
        <translation>未辨識出位置 y 所在的欄。請指定各欄的內容（--columns t,x,y）</translation>
    </message>
    <message>
        <source>it has frame numbers but no time column. Give the time between frames (--time-unit 1/30)</source>
        <translation>其中只有影格編號，沒有時間欄。請給出相鄰兩影格的時間間隔（--time-unit 1/30）</translation>
    </message>
    <message>
        <source>the unit “%1” of column %2 was not recognised. Choose its unit (%3)</source>
        <translation>無法辨識 %2 欄的單位「%1」。請選擇單位（%3）</translation>
    </message>
    <message>
        <source>line %1: the time goes backwards. The headings may be wrong, or there may be two throws. Specify what each column contains (--columns t,x,y)</source>
        <translation>第 %1 行：時間倒退了。可能是標題列有誤，或檔案中有兩次拋擲。請指定各欄的內容（--columns t,x,y）</translation>
    </message>
    <message numerus="yes">
        <source>it has too few points: there are %n complete rows, and a fit needs 4 at different times</source>
        <translation>
            <numerusform>數據點太少：只有 %n 列完整的數據，而擬合需要 4 個不同時刻的點</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows skipped because of an empty cell: %1.</source>
        <translation>因有空儲存格而跳過的列數：%1。</translation>
    </message>
    <message>
        <source>x and y were read in different units, as the headings state.</source>
        <translation>已按標題列所示，用不同的單位讀取 x 和 y。</translation>
    </message>
    <message>
        <source>%1 could have a decimal comma or a thousands separator. Choose the decimal mark (--decimal)</source>
        <translation>%1 中的逗號可能是小數點，也可能是千位分隔符。請選擇小數點符號（--decimal）</translation>
    </message>
    <message>
        <source>The file uses both commas and points. %1 was read with a thousands separator.</source>
        <translation>檔案中混用了逗號和點。%1 已按千位分隔符讀取。</translation>
    </message>
    <message>
        <source>Lines of text among the data were skipped: %1, starting at line %2.</source>
        <translation>已跳過數據中的 %1 列文字，第一處在第 %2 列。</translation>
    </message>
    <message>
        <source>line %1 has more cells than the header. If its commas are decimal marks, save the file with semicolons between the cells</source>
        <translation>第 %1 列的儲存格比標題列多。如果其中的逗號是小數點，請改用分號分隔儲存格後儲存</translation>
    </message>
    <message>
        <source>A workbook can have at most %1 rows, and this table has %2. Save it as CSV instead.</source>
        <translation>活頁簿最多容納 %1 列，而此表有 %2 列。請改存為 CSV。</translation>
    </message>
    <message>
        <source>The workbook could not be created: %1.</source>
        <translation>無法生成活頁簿：%1。</translation>
    </message>
    <message>
        <source>The ball does not accelerate downwards. Check the camera tilt, and the first and last frames of the flight.</source>
        <translation>球的加速度不是向下的。請檢查相機傾角，以及飛行的起止影格。</translation>
    </message>
    <message>
        <source>If the video was recorded at %1 frames per second, g is %2. Slow-motion files often do not state their true frame rate.</source>
        <translation>如果影片是以每秒 %1 影格拍攝的，則 g 為 %2。慢動作影片檔案常常不標明真實的影格率。</translation>
    </message>
    <message>
        <source>g is too large if the scale was farther from the camera than the ball, or is shorter than the length you entered.</source>
        <translation>如果比例尺比球離相機更遠，或實際長度比輸入的短，測得的 g 會偏大。</translation>
    </message>
    <message>
        <source>This video repeats each frame %1 times. Only the first copy is used.</source>
        <translation>此影片中每個畫面重複了 %1 次，只採用第一影格。</translation>
    </message>
    <message>
        <source>The point in frame %1 is an outlier.</source>
        <translation>第 %1 影格的點明顯偏離。</translation>
    </message>
    <message>
        <source>There is no frame %1: the video has frames 0 to %2.</source>
        <translation>沒有第 %1 影格：影片的影格編號為 0 到 %2。</translation>
    </message>
    <message>
        <source>That point is outside the frame, which is %1 by %2 pixels.</source>
        <translation>該點在畫面之外，畫面為 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>The video cannot be read: %1.</source>
        <translation>無法讀取影片：%1。</translation>
    </message>
    <message>
        <source>its frames are %1 by %2 pixels, but each side must be from %3 to %4</source>
        <translation>畫面為 %1 × %2 像素，而每邊須在 %3 到 %4 之間</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>檔案不存在</translation>
    </message>
    <message>
        <source>its video codec is not supported (%1)</source>
        <translation>不支援其影片編碼（%1）</translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation>載入已取消</translation>
    </message>
    <message>
        <source>its frames are damaged</source>
        <translation>畫面已損壞</translation>
    </message>
    <message>
        <source>this build of Arcwise does not support video</source>
        <translation>此版本的 Arcwise 不支援影片</translation>
    </message>
    <message>
        <source>or</source>
        <extracomment>Between the roots of an equation. It is set in the maths font, so use &quot;,&quot; if your language has no Latin letters</extracomment>
        <translation>,</translation>
    </message>
    <message>
        <source>is greater than</source>
        <translation>大於</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>小於</translation>
    </message>
    <message>
        <source>A-level Mathematics</source>
        <translation>A-level 數學</translation>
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
        <translation>美國基礎物理（不用微積分）</translation>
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
        <translation>中國高中物理</translation>
    </message>
    <message>
        <source>Does the projectile hit the target?</source>
        <translation>拋體能否命中目標？</translation>
    </message>
    <message>
        <source>So the projectile passes below the target</source>
        <translation>所以拋體從目標下方經過</translation>
    </message>
    <message>
        <source>So the projectile hits the target</source>
        <translation>所以拋體命中目標</translation>
    </message>
    <message>
        <source>So the projectile passes above the target</source>
        <translation>所以拋體從目標上方經過</translation>
    </message>
    <message>
        <source>Does the ball clear the wall?</source>
        <translation>球能否越過牆？</translation>
    </message>
    <message>
        <source>So the ball hits the wall</source>
        <translation>所以球會撞到牆上</translation>
    </message>
    <message>
        <source>So the ball just reaches the top of the wall</source>
        <translation>所以球恰好到達牆頂</translation>
    </message>
    <message>
        <source>So the ball clears the wall</source>
        <translation>所以球能越過牆</translation>
    </message>
    <message>
        <source>Replace “%1” with a linked value: %2</source>
        <translation>把「%1」換成隨滑桿變化的數值：%2</translation>
    </message>
    <message>
        <source>List the given values, and look for a formula that links them to the unknown.</source>
        <translation>列出已知量，再找一個把它們與未知量聯繫起來的公式。</translation>
    </message>
    <message>
        <source>Resolve the initial velocity</source>
        <translation>分解初速度</translation>
    </message>
    <message>
        <source>Combine the components, using Pythagoras&apos; theorem</source>
        <translation>用畢氏定理合成兩個分量</translation>
    </message>
    <message>
        <source>The components give the direction</source>
        <translation>由兩個分量求方向</translation>
    </message>
    <message>
        <source>Which forces act on the object, and in which direction?</source>
        <translation>物體受哪些力？方向如何？</translation>
    </message>
    <message>
        <source>Find the horizontal and vertical components of the velocity first.</source>
        <translation>先求出水平分速度和鉛直分速度。</translation>
    </message>
    <message>
        <source>There is no horizontal force, so the horizontal velocity is constant</source>
        <translation>水平方向不受力，水平分速度不變</translation>
    </message>
    <message>
        <source>There is no horizontal force</source>
        <translation>水平方向不受力</translation>
    </message>
    <message>
        <source>The only force is the weight</source>
        <translation>物體只受重力</translation>
    </message>
    <message>
        <source>Only the horizontal component remains, and it is constant</source>
        <translation>此時只有水平分速度，它保持不變</translation>
    </message>
    <message>
        <source>What is conserved during the flight?</source>
        <translation>飛行過程中什麼量守恆？</translation>
    </message>
    <message>
        <source>What does this energy depend on?</source>
        <translation>這種能量與哪些量有關？</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>動能</translation>
    </message>
    <message>
        <source>Gravitational potential energy, measured from y = 0</source>
        <translation>重力位能，以 y = 0 處為零位能面</translation>
    </message>
    <message>
        <source>The total energy is constant, so use its value at the launch</source>
        <translation>力學能守恆，取拋出時的值</translation>
    </message>
    <message>
        <source>The range is the horizontal component of the distance along the ground</source>
        <translation>水平射程是沿地面的位移的水平分量</translation>
    </message>
    <message>
        <source>On level ground, the time to rise equals the time to fall</source>
        <translation>落回同一水平面時，上升時間等於下落時間</translation>
    </message>
    <message>
        <source>Use the symmetry of the trajectory.</source>
        <translation>利用軌跡的對稱性。</translation>
    </message>
    <message>
        <source>The object is still rising when it lands, so that is its highest point</source>
        <translation>物體落地時仍在上升，所以落點就是最高點</translation>
    </message>
    <message>
        <source>The object never rises, so the launch point is its highest point</source>
        <translation>物體沒有上升過程，所以拋出點就是最高點</translation>
    </message>
    <message>
        <source>Is the vertical velocity ever zero during the flight?</source>
        <translation>飛行過程中鉛直分速度有為零的時刻嗎？</translation>
    </message>
    <message>
        <source>The landing point is on the slope</source>
        <translation>落點在斜面上</translation>
    </message>
    <message>
        <source>What links the horizontal and vertical displacements of a point on the slope?</source>
        <translation>斜面上一點的水平位移和鉛直位移有什麼關係？</translation>
    </message>
    <message>
        <source>At the landing, the height of the object equals the height of the slope</source>
        <translation>落到斜面上時，物體與斜面在該處的高度相等</translation>
    </message>
    <message>
        <source>Resolve perpendicular to the slope. What is the displacement in that direction at the landing?</source>
        <translation>沿垂直於斜面的方向分解。落到斜面上時，這個方向的位移是多少？</translation>
    </message>
    <message>
        <source>Horizontally, the velocity is constant</source>
        <translation>水平方向做等速直線運動</translation>
    </message>
    <message>
        <source>Consider the horizontal motion. What is the horizontal acceleration?</source>
        <translation>分析水平方向的分運動。水平加速度是多少？</translation>
    </message>
    <message>
        <source>Known values, taking the direction of increasing x as positive</source>
        <translation>已知量，取 x 增大的方向為正方向</translation>
    </message>
    <message>
        <source>The object is moving upwards, so take the positive root</source>
        <translation>物體向上運動，取正根</translation>
    </message>
    <message>
        <source>The object is moving downwards, so take the positive root</source>
        <translation>物體向下運動，取正根</translation>
    </message>
    <message>
        <source>The object is moving downwards, so take the negative root</source>
        <translation>物體向下運動，取負根</translation>
    </message>
    <message>
        <source>The acceleration is constant</source>
        <translation>加速度不變</translation>
    </message>
    <message>
        <source>Subtract the distance fallen from the initial height</source>
        <translation>初始高度減去下落的高度</translation>
    </message>
    <message>
        <source>Add the initial height</source>
        <translation>加上初始高度</translation>
    </message>
    <message>
        <source>Vertically, taking down as positive</source>
        <translation>鉛直方向，取向下為正方向</translation>
    </message>
    <message>
        <source>Vertically, taking up as positive. The vertical velocity is zero at the highest point</source>
        <translation>鉛直方向，取向上為正方向。最高點的鉛直分速度為零</translation>
    </message>
    <message>
        <source>Vertically, taking up as positive</source>
        <translation>鉛直方向，取向上為正方向</translation>
    </message>
    <message>
        <source>What is the vertical velocity at the highest point?</source>
        <translation>最高點的鉛直分速度是多少？</translation>
    </message>
    <message>
        <source>Consider the vertical motion. Which quantities do you know, and which do you need?</source>
        <translation>分析鉛直方向的分運動。已知哪些量？要求哪個量？</translation>
    </message>
    <message>
        <source>The unit vector i is horizontal, and j is vertically upwards</source>
        <translation>單位向量 i 沿水平方向，j 鉛直向上</translation>
    </message>
    <message>
        <source>Equate the %1 components</source>
        <translation>兩邊的 %1 分量相等</translation>
    </message>
    <message>
        <source>Compare the time of each bounce with the time of the one before.</source>
        <translation>比較每次反彈與前一次反彈所用的時間。</translation>
    </message>
    <message>
        <source>The impacts do not change the horizontal velocity</source>
        <translation>碰撞不改變水平分速度</translation>
    </message>
    <message>
        <source>The object does not bounce</source>
        <translation>物體不反彈</translation>
    </message>
    <message>
        <source>The object rebounds at %1 times its vertical speed, and takes equal times to rise and to fall</source>
        <translation>反彈後鉛直分速度的大小變為原來的 %1 倍，上升和下落的時間相等</translation>
    </message>
    <message>
        <source>The times of the bounces form a geometric series with ratio %1. Add its sum to infinity</source>
        <translation>各次反彈的時間構成公比為 %1 的等比數列，加上它的各項和</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution gives the vertical velocity after bounce %1</source>
        <translation>由恢復係數的定義，求第 %1 次反彈後的鉛直分速度</translation>
    </message>
    <message>
        <source>Let %1 be the time since the last bounce</source>
        <translation>設上一次反彈後經過的時間為 %1</translation>
    </message>
    <message>
        <source>Known values, taking up as positive</source>
        <translation>已知量，取向上為正方向</translation>
    </message>
    <message>
        <source>Write the position of each object at time t. What must be true when they meet?</source>
        <translation>寫出兩個物體在 t 時刻的位置。相遇時應滿足什麼條件？</translation>
    </message>
    <message>
        <source>When they meet, their horizontal positions are equal</source>
        <translation>相遇時兩者的水平位置相同</translation>
    </message>
    <message>
        <source>When they meet, their heights are equal</source>
        <translation>相遇時兩者的高度相同</translation>
    </message>
    <message>
        <source>They start together at one height, so to meet they need equal vertical velocities</source>
        <translation>兩者從同一高度同時拋出，要相遇，鉛直分速度必須相等</translation>
    </message>
    <message>
        <source>One starts directly above the other, so to meet they need equal horizontal velocities</source>
        <translation>兩者起初在同一鉛直線上，要相遇，水平分速度必須相等</translation>
    </message>
    <message>
        <source>Both objects have the same acceleration. How does B move relative to A?</source>
        <translation>兩個物體的加速度相同。B 相對於 A 做什麼運動？</translation>
    </message>
    <message>
        <source>Horizontal position of B relative to A, when B is launched</source>
        <translation>B 拋出時相對於 A 的水平位置</translation>
    </message>
    <message>
        <source>Vertical position of B relative to A, when B is launched</source>
        <translation>B 拋出時相對於 A 的鉛直位置</translation>
    </message>
    <message>
        <source>Horizontal velocity of B relative to A</source>
        <translation>B 相對於 A 的水平速度</translation>
    </message>
    <message>
        <source>Vertical velocity of B relative to A. It is constant, since gravity acts on both</source>
        <translation>B 相對於 A 的鉛直速度。兩者加速度相同，所以它不變</translation>
    </message>
    <message>
        <source>At the closest approach, the relative position is perpendicular to the relative velocity</source>
        <translation>相距最近時，相對位置與相對速度垂直</translation>
    </message>
    <message>
        <source>They are still approaching each other when the first one lands</source>
        <translation>先落地的物體落地時，兩者仍在靠近</translation>
    </message>
    <message>
        <source>They move apart from the moment that both are in flight</source>
        <translation>從兩者都在空中的時刻起，它們就相互遠離</translation>
    </message>
    <message>
        <source>The equation of the trajectory</source>
        <translation>軌跡方程式</translation>
    </message>
    <message>
        <source>Write one equation for the horizontal motion, and one for the vertical motion.</source>
        <translation>對水平方向和鉛直方向的分運動各欄一個方程式。</translation>
    </message>
    <message>
        <source>Vertically, the acceleration is constant</source>
        <translation>鉛直方向做等加速直線運動</translation>
    </message>
    <message>
        <source>Eliminate %1</source>
        <translation>消去 %1</translation>
    </message>
    <message>
        <source>Divide each equation by its horizontal displacement, and subtract</source>
        <translation>兩式分別除以各自的水平位移，再相減</translation>
    </message>
    <message>
        <source>Eliminate the time between the horizontal and vertical equations, at the first point</source>
        <translation>對第一個點，由水平和鉛直方向的方程式消去時間</translation>
    </message>
    <message>
        <source>Do the same at the second point</source>
        <translation>對第二個點同理</translation>
    </message>
    <message>
        <source>Both points lie on the trajectory, so each gives an equation.</source>
        <translation>兩個點都在軌跡上，各可列出一個方程式。</translation>
    </message>
    <message>
        <source>Is there a standard result for this kind of launch?</source>
        <translation>這類拋體運動有沒有現成的結論？</translation>
    </message>
    <message>
        <source>The time of flight on level ground</source>
        <translation>落回同一水平面的飛行時間</translation>
    </message>
    <message>
        <source>Multiply by the horizontal velocity, and use the double-angle formula</source>
        <translation>乘以水平分速度，再用二倍角公式</translation>
    </message>
    <message>
        <source>Vertically, the displacement at the landing is zero</source>
        <translation>落地時鉛直位移為零</translation>
    </message>
    <message>
        <source>The time to the highest point</source>
        <translation>上升到最高點的時間</translation>
    </message>
    <message>
        <source>The maximum height of a projectile</source>
        <translation>斜拋運動的最大高度</translation>
    </message>
    <message>
        <source>The time to fall, with no initial vertical velocity</source>
        <translation>鉛直方向做自由落體運動的時間</translation>
    </message>
    <message>
        <source>The horizontal velocity times the time to fall</source>
        <translation>水平分速度乘以下落的時間</translation>
    </message>
    <message>
        <source>Write an equation in which the launch angle is the only variable that you can choose.</source>
        <translation>列出一個方程式，其中只有拋射角可以選擇。</translation>
    </message>
    <message>
        <source>The vertical component of the initial velocity must be as great as possible</source>
        <translation>初速度的鉛直分量應取最大值</translation>
    </message>
    <message>
        <source>The repeated root of the quadratic</source>
        <translation>方程式的兩個相等的根</translation>
    </message>
    <message>
        <source>Substitute the given ratio</source>
        <translation>代入已知的比值</translation>
    </message>
    <message>
        <source>Divide the first equation by the second</source>
        <translation>兩式相除</translation>
    </message>
    <message>
        <source>Write the maximum height and the range in terms of the launch angle.</source>
        <translation>用拋射角表示最大高度和射程。</translation>
    </message>
    <message>
        <source>Given in the question</source>
        <translation>題目已給出</translation>
    </message>
    <message>
        <source>The launch is aimed directly at the target</source>
        <translation>正對目標發射</translation>
    </message>
    <message>
        <source>The position of the target gives the launch angle.</source>
        <translation>由目標的位置可以求出拋射角。</translation>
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
        <translation>先分別求出這兩個值。</translation>
    </message>
    <message>
        <source>%1 is proportional to %2</source>
        <translation>%1 與 %2 成正比</translation>
    </message>
    <message>
        <source>%1 is inversely proportional to %2</source>
        <translation>%1 與 %2 成反比</translation>
    </message>
    <message>
        <source>Only one quantity changes. How does the result depend on it?</source>
        <translation>只有一個量改變。結果與它有什麼關係？</translation>
    </message>
    <message>
        <source>This quantity does not exist for this motion</source>
        <translation>這個運動中不存在該量</translation>
    </message>
    <message>
        <source>Height at that point</source>
        <translation>該處的高度</translation>
    </message>
    <message>
        <source>Where to start</source>
        <translation>從何入手</translation>
    </message>
    <message>
        <source>Write down each given value with its unit, and name the unknown.</source>
        <translation>寫出各已知量及其單位，並設出未知量。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Look at the working for the earlier parts.</source>
        <translation>看一看前面幾問的解題過程。</translation>
    </message>
    <message>
        <source>No standard formula gives this value. Try values, or follow the motion in small time steps.</source>
        <translation>這個量沒有現成的公式。可以試探取值，或把運動分成許多很短的時間段來計算。</translation>
    </message>
    <message>
        <source>There is no school-level formula for this value, so it is found numerically</source>
        <translation>這個量不能用中學的公式求出，因此用數值方法求解</translation>
    </message>
    <message>
        <source>Found numerically</source>
        <translation>用數值方法求得</translation>
    </message>
    <message>
        <source>Found in an earlier part</source>
        <translation>前面已經求出</translation>
    </message>
    <message>
        <source>Known values</source>
        <translation>已知量</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>代入數據</translation>
    </message>
    <message>
        <source>Make %1 the subject</source>
        <translation>移項，解出 %1</translation>
    </message>
    <message>
        <source>Substitute for %1</source>
        <translation>代入 %1</translation>
    </message>
    <message>
        <source>%1 (%2 s.f.)</source>
        <extracomment>Such as &quot;Time of flight (3 s.f.)&quot;</extracomment>
        <translation>%1（保留 %2 位有效數字）</translation>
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
        <translation>角為負表示在水平線以下</translation>
    </message>
    <message>
        <source>The other root leads to a second solution</source>
        <translation>另一個根對應第二組解</translation>
    </message>
    <message>
        <source>The smaller root is on the way up, and the larger on the way down</source>
        <translation>較小的根對應上升階段，較大的根對應下落階段</translation>
    </message>
    <message>
        <source>The value cannot be negative</source>
        <translation>該量不能為負</translation>
    </message>
    <message>
        <source>The other root does not fit the question</source>
        <translation>另一個根不合題意，捨去</translation>
    </message>
    <message>
        <source>Raise both sides to the reciprocal power</source>
        <translation>兩邊同時取指數的倒數次方</translation>
    </message>
    <message>
        <source>Take the negative square root</source>
        <translation>開平方，取負根</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>取算術平方根</translation>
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
        <translation>整理成一元二次方程式</translation>
    </message>
    <message>
        <source>A square cannot be negative</source>
        <translation>平方不能為負</translation>
    </message>
    <message>
        <source>The discriminant is zero, so there is one repeated root</source>
        <translation>判別式為零，方程式有兩個相等的根</translation>
    </message>
    <message>
        <source>Quadratic formula</source>
        <translation>由公式解得</translation>
    </message>
    <message>
        <source>Both values are possible</source>
        <translation>兩個值都符合題意</translation>
    </message>
    <message>
        <source>Both values are possible. Continue with the last</source>
        <translation>兩個值都符合題意，下面取後一個</translation>
    </message>
    <message>
        <source>Horizontal position of the target</source>
        <translation>目標的水平位置</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>目標的高度</translation>
    </message>
    <message>
        <source>Horizontal position of the wall</source>
        <translation>牆的水平位置</translation>
    </message>
    <message>
        <source>Height of the wall</source>
        <translation>牆的高度</translation>
    </message>
    <message>
        <source>At the landing, the height is zero</source>
        <translation>落地時高度為零</translation>
    </message>
    <message>
        <source>The speed is the magnitude of the velocity</source>
        <translation>速率是速度的大小</translation>
    </message>
    <message>
        <source>Energy is conserved, so the speed is the same at the same height</source>
        <translation>力學能守恆，所以同一高度處速率相等</translation>
    </message>
    <message>
        <source>Multiply by 2, and cancel the mass</source>
        <translation>兩邊乘 2，約去質量</translation>
    </message>
    <message>
        <source>Conservation of energy</source>
        <translation>力學能守恆</translation>
    </message>
    <message>
        <source>The components give the angle to the horizontal</source>
        <translation>由兩個分量得速度與水平方向的夾角</translation>
    </message>
    <message>
        <source>The object is still moving vertically upwards</source>
        <translation>物體仍在鉛直向上運動</translation>
    </message>
    <message>
        <source>The object is falling vertically</source>
        <translation>物體正在鉛直下落</translation>
    </message>
    <message>
        <source>The horizontal component of the velocity does not change</source>
        <translation>水平分速度不變</translation>
    </message>
    <message>
        <source>The launch is not directed away from the ground, so the object lands at once</source>
        <translation>初速度沒有離開地面的分量，所以物體立即落地</translation>
    </message>
    <message>
        <source>Distance = speed × time</source>
        <translation>路徑長 = 速率 × 時間</translation>
    </message>
    <message>
        <source>Add the distance risen and the distance fallen</source>
        <translation>上升的距離加下落的距離</translation>
    </message>
    <message>
        <source>Perpendicular to the slope, taking the direction away from the slope as positive</source>
        <translation>垂直於斜面方向，取離開斜面為正方向</translation>
    </message>
    <message>
        <source>Choose the equation that does not contain %1</source>
        <translation>選用不含 %1 的公式</translation>
    </message>
    <message>
        <source>The rebound multiplies the vertical speed by %1, and so also the time in the air</source>
        <translation>反彈後鉛直分速度變為 %1 倍，在空中的時間也是如此</translation>
    </message>
    <message>
        <source>Add the time of the first flight</source>
        <translation>加上第一段飛行的時間</translation>
    </message>
    <message>
        <source>The times of the %2 bounces form a geometric series with ratio %1</source>
        <translation>%2 次反彈的時間構成公比為 %1 的等比數列</translation>
    </message>
    <message>
        <source>The distance between them at that time</source>
        <translation>此時兩者間的距離</translation>
    </message>
    <message>
        <source>The equation of the trajectory, using sec² = 1 + tan²</source>
        <translation>軌跡方程式，其中利用了 1/cos² = 1 + tan²</translation>
    </message>
    <message>
        <source>Eliminate %1, and use the identity sec² = 1 + tan²</source>
        <translation>消去 %1，並利用 1/cos² = 1 + tan²</translation>
    </message>
    <message>
        <source>The highest point is halfway along the range on level ground</source>
        <translation>最高點在水平地面上射程的中點</translation>
    </message>
    <message>
        <source>The maximum value of the sine is 1</source>
        <translation>正弦的最大值為 1</translation>
    </message>
    <message>
        <source>At the landing, the displacement perpendicular to the ground is zero</source>
        <translation>落地時垂直於地面方向的位移為零</translation>
    </message>
    <message>
        <source>Multiply by the horizontal velocity, and use 2 cos A sin B = sin(A + B) − sin(A − B). The range along the slope is proportional to this</source>
        <translation>乘以水平分速度，再用 2 cos A sin B = sin(A + B) − sin(A − B)。沿斜面的射程與它成正比</translation>
    </message>
    <message>
        <source>At the limit of reach only one angle works, so b² = 4ac for this quadratic in the tangent</source>
        <translation>恰好能到達時只有一個角滿足條件，所以這個關於正切的一元二次方程式有 b² = 4ac</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>化簡</translation>
    </message>
    <message>
        <source>%1 does not depend on %2</source>
        <translation>%1 與 %2 無關</translation>
    </message>
    <message>
        <source>Check whether this happens at all during the motion.</source>
        <translation>先判斷運動過程中是否會出現這種情況。</translation>
    </message>
    <message>
        <source>Write down the formula. %1</source>
        <translation>寫出公式：%1</translation>
    </message>
    <message>
        <source>In the same way, the second solution is %1</source>
        <translation>同理，第二個解為 %1</translation>
    </message>
    <message>
        <source>Reject zero, which is the launch</source>
        <translation>零根對應拋出點，捨去</translation>
    </message>
    <message>
        <source>Reject the negative root, which is before the launch</source>
        <translation>負根在拋出之前，捨去</translation>
    </message>
    <message>
        <source>Reject the other root, which is behind the launch point</source>
        <translation>另一個根在拋出點後方，捨去</translation>
    </message>
    <message>
        <source>Reject the smaller root, at which the object is still rising</source>
        <translation>較小的根對應上升階段，捨去</translation>
    </message>
    <message>
        <source>is approximately</source>
        <translation>約等於</translation>
    </message>
    <message>
        <source>There is no single moment at which %1 = %2, so this value does not exist</source>
        <translation>不存在唯一滿足 %1 = %2 的時刻，所以該值不存在</translation>
    </message>
    <message>
        <source>The object never lands, so this value does not exist</source>
        <translation>物體不會落地，所以該值不存在</translation>
    </message>
    <message>
        <source>The second value is zero, so the ratio does not exist</source>
        <translation>第二個值為零，所以比值不存在</translation>
    </message>
    <message>
        <source>%1: the rms residual from this trajectory is %2.</source>
        <translation>%1：相對於這條軌跡的均方根殘差為 %2。</translation>
    </message>
    <message>
        <source>Known values, with a prime for the other launch</source>
        <translation>已知量（帶撇號的是另一次拋射的量）</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>拋射角</translation>
    </message>
    <message>
        <source>Initial velocity</source>
        <translation>初速度</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>拋出點高度</translation>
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
        <translation>點</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭頭</translation>
    </message>
    <message>
        <source>a diagram can have only one item of this kind.</source>
        <translation>示意圖中這類標註只能有一個。</translation>
    </message>
    <message>
        <source>the diagram</source>
        <translation>示意圖</translation>
    </message>
    <message>
        <source>a diagram needs a 2D model.</source>
        <translation>示意圖需要二維模型。</translation>
    </message>
    <message>
        <source>Not to scale</source>
        <translation>未按比例繪製</translation>
    </message>
    <message>
        <source>The formula %1 cannot be read. %2</source>
        <translation>無法辨識公式 %1。%2</translation>
    </message>
    <message>
        <source>“%1” cannot be plotted. Only a length, a time or a velocity can be squared.</source>
        <translation>無法繪製「%1」。只有長度、時間或速度可以取平方。</translation>
    </message>
    <message>
        <source>quantity</source>
        <translation>物理量</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>圖形</translation>
    </message>
    <message>
        <source>A chart can show up to %1 quantities, each of them once.</source>
        <translation>一個圖形最多顯示 %1 個物理量，且不能重複。</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot share an axis, because their units differ.</source>
        <translation>「%1」和「%2」的單位不同，不能共用一條坐標軸。</translation>
    </message>
    <message>
        <source>At most %1 values can be compared.</source>
        <translation>最多可以比較 %1 個數值。</translation>
    </message>
    <message>
        <source>Values cannot be compared while the slide solves for an unknown.</source>
        <translation>投影片在求解未知量時，不能比較多個數值。</translation>
    </message>
    <message>
        <source>A slide can have at most %1 pinned runs. Unpin some first.</source>
        <translation>一張投影片最多保留 %1 條軌跡。請先移除一些。</translation>
    </message>
    <message>
        <source>There is not enough memory to make the file.</source>
        <translation>記憶體不足，無法產生檔案。</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>標註 %1</translation>
    </message>
    <message>
        <source>Initial components</source>
        <translation>初速度的分量</translation>
    </message>
    <message>
        <source>Distance to the wall</source>
        <translation>到牆的距離</translation>
    </message>
    <message>
        <source>Distance to the target</source>
        <translation>到目標的距離</translation>
    </message>
    <message>
        <source>A diagram that is not to scale can show only one run of one projectile.</source>
        <translation>不按比例的示意圖只能顯示一個拋體的一條軌跡。</translation>
    </message>
    <message>
        <source>A diagram that is not to scale cannot show a surface. For a wall, remove the surface and tick “Height of the wall”.</source>
        <translation>不按比例的示意圖不能顯示表面。如果要畫牆，請移除表面並勾選「牆的高度」。</translation>
    </message>
    <message>
        <source>A diagram that is not to scale cannot show an observer, measurements or the trajectories of a vote.</source>
        <translation>不按比例的示意圖不能顯示觀察者、測量數據或投票選項的軌跡。</translation>
    </message>
    <message>
        <source>A diagram that is not to scale needs a projectile that flies and then lands.</source>
        <translation>不按比例的示意圖需要一個飛行後落地的拋體。</translation>
    </message>
    <message>
        <source>the compared runs</source>
        <translation>用於比較的軌跡</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation>文字超過了 %1 個字元的上限。</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>The name of a chart, such as &quot;Speed against Time&quot;</extracomment>
        <translation>能量長條圖</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1–%2 關係圖</translation>
    </message>
    <message>
        <source>The number is too large for an axis.</source>
        <translation>這個數對坐標軸來說太大。</translation>
    </message>
    <message>
        <source>The step must be greater than zero.</source>
        <translation>刻度間隔必須大於零。</translation>
    </message>
    <message>
        <source>The end of the axis must be greater than its start.</source>
        <translation>坐標軸的終點必須大於起點。</translation>
    </message>
    <message>
        <source>The range is too narrow to draw.</source>
        <translation>範圍太窄，無法繪製。</translation>
    </message>
    <message>
        <source>The step must not be larger than the range.</source>
        <translation>刻度間隔不能大於範圍。</translation>
    </message>
    <message>
        <source>The step is too small. An axis can have at most %1 steps.</source>
        <translation>刻度間隔太小。一條坐標軸最多有 %1 格。</translation>
    </message>
    <message>
        <source>This vector has too many components.</source>
        <translation>這個向量的分量太多。</translation>
    </message>
    <message>
        <source>“%1” is not a vector. Write it as 3i + 5j, or as (3; 5)</source>
        <translation>「%1」不是向量。請寫成 3i + 5j 或 (3; 5)</translation>
    </message>
    <message>
        <source>“%1” has no finite value</source>
        <translation>「%1」沒有有限的值</translation>
    </message>
    <message>
        <source>There is no clearance without a wall. Add one.</source>
        <translation>沒有牆就沒有越牆高度。請先新增一堵牆。</translation>
    </message>
    <message>
        <source>is less than or equal to</source>
        <translation>小於或等於</translation>
    </message>
    <message>
        <source>is greater than or equal to</source>
        <translation>大於或等於</translation>
    </message>
    <message>
        <source>the column vector %1, end of vector,</source>
        <translation>行向量 %1，向量結束，</translation>
    </message>
    <message>
        <source>Two of the points have the same x-coordinate, so they do not define a parabola.</source>
        <translation>其中兩個點的橫坐標相同，因此不能確定一條拋物線。</translation>
    </message>
    <message>
        <source>The lower end of a domain must be less than its upper end, and both must be numbers below 10¹⁵.</source>
        <translation>定義域的下限必須小於上限，且兩者都必須是小於 10¹⁵ 的數。</translation>
    </message>
    <message>
        <source>A point or a vertical line has a coordinate that is undefined.</source>
        <translation>某個點或鉛直直線的坐標沒有定義。</translation>
    </message>
    <message>
        <source>If a product is zero, one of its factors is zero</source>
        <translation>乘積為零，則至少有一個因式為零</translation>
    </message>
    <message>
        <source>Solve each equation</source>
        <translation>分別解各個方程式</translation>
    </message>
    <message>
        <source>Move the constant term to the right</source>
        <translation>把常數項移到右邊</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>兩邊同除以 %1</translation>
    </message>
    <message>
        <source>Expand, and write in descending powers</source>
        <translation>展開，並按降冪排列</translation>
    </message>
    <message>
        <source>Collect all the terms on the left</source>
        <translation>把所有項移到左邊</translation>
    </message>
    <message>
        <source>Collect the terms in %1 on one side, and the numbers on the other</source>
        <translation>把含 %1 的項移到一邊，常數項移到另一邊</translation>
    </message>
    <message>
        <source>The two sides are equal throughout an interval, so every value of %1 there is a solution</source>
        <translation>兩邊在整個區間上相等，所以該區間內 %1 的每個值都是解</translation>
    </message>
    <message>
        <source>The two sides are never equal, so there is no solution</source>
        <translation>兩邊永不相等，所以無解</translation>
    </message>
    <message>
        <source>There are %1 solutions. These are the first</source>
        <translation>共有 %1 個解。以下是前幾個</translation>
    </message>
    <message>
        <source>The solutions between %1 and %2 are found numerically</source>
        <translation>%1 與 %2 之間的解用數值方法求得</translation>
    </message>
    <message>
        <source>The values at which the two sides are equal</source>
        <translation>使兩邊相等的值</translation>
    </message>
    <message>
        <source>The real roots of the polynomial</source>
        <translation>多項式的實根</translation>
    </message>
    <message>
        <source>No solution lies in the domain</source>
        <translation>定義域內沒有解</translation>
    </message>
    <message>
        <source>Keep only what lies in the domain</source>
        <translation>只保留定義域內的部分</translation>
    </message>
    <message>
        <source>The inequality to solve</source>
        <translation>要解的不等式</translation>
    </message>
    <message>
        <source>The equation to solve</source>
        <translation>要解的方程式</translation>
    </message>
    <message>
        <source>Find the critical values, at which the two sides are equal</source>
        <translation>求使兩邊相等的臨界值</translation>
    </message>
    <message>
        <source>The inequality is never true, so it has no solution</source>
        <translation>不等式恆不成立，所以無解</translation>
    </message>
    <message>
        <source>The inequality is true for every value of %1</source>
        <translation>不等式對 %1 的每個值都成立</translation>
    </message>
    <message>
        <source>Type a function such as y = x² − 2x − 3, three points, or a vertex V(2, 3) and one other point.</source>
        <translation>請輸入一個函數（如 y = x² − 2x − 3）、三個點，或頂點 V(2, 3) 和另一個點。</translation>
    </message>
    <message>
        <source>This formula is too long once its functions are written out. Simplify it.</source>
        <translation>把其中的函數展開後，這個公式太長。請化簡。</translation>
    </message>
    <message>
        <source>%1 is used before it is defined. Define it on an earlier line, without using itself.</source>
        <translation>%1 在定義之前就被使用。請在前面的行中定義它，且定義中不能含有它自身。</translation>
    </message>
    <message>
        <source>Only a function of %1 can be graphed. Make y the subject, as in y = 2%1 + 1.</source>
        <translation>只能畫出 %1 的函數的圖形。請把 y 單獨寫在左邊，如 y = 2%1 + 1。</translation>
    </message>
    <message>
        <source>This must be a number, so it cannot depend on %1.</source>
        <translation>這裡必須是一個數，不能隨 %1 變化。</translation>
    </message>
    <message>
        <source>A graph can have at most %1 curves. Remove some.</source>
        <translation>一幅圖最多有 %1 條曲線。請刪去一些。</translation>
    </message>
    <message>
        <source>Write the domain in the form 0 ≤ %1 ≤ 4.</source>
        <translation>請把定義域寫成 0 ≤ %1 ≤ 4 的形式。</translation>
    </message>
    <message>
        <source>There is one sign too many. Put each equation on its own line.</source>
        <translation>多了一個等號或不等號。請每行寫一個方程式。</translation>
    </message>
    <message>
        <source>The vertex form, with the given vertex</source>
        <translation>由已知頂點寫出頂點式</translation>
    </message>
    <message>
        <source>Substitute the other point</source>
        <translation>代入另一個點</translation>
    </message>
    <message>
        <source>Substitute into the vertex form</source>
        <translation>代入頂點式</translation>
    </message>
    <message>
        <source>The standard form</source>
        <translation>一般式</translation>
    </message>
    <message>
        <source>Substitute the point %1</source>
        <translation>代入點 %1</translation>
    </message>
    <message>
        <source>Subtract the first equation from the second</source>
        <translation>第二個方程式減去第一個方程式</translation>
    </message>
    <message>
        <source>Subtract the first equation from the third</source>
        <translation>第三個方程式減去第一個方程式</translation>
    </message>
    <message>
        <source>Subtract those two results, to eliminate %1</source>
        <translation>把這兩個結果相減，消去 %1</translation>
    </message>
    <message>
        <source>Substitute into an equation in %1 and %2</source>
        <translation>代入含 %1 和 %2 的方程式</translation>
    </message>
    <message>
        <source>Substitute into the first equation</source>
        <translation>代入第一個方程式</translation>
    </message>
    <message>
        <source>Substitute into the standard form</source>
        <translation>代入一般式</translation>
    </message>
    <message>
        <source>Standard form: the intercept is %1</source>
        <translation>一般式：截距為 %1</translation>
    </message>
    <message>
        <source>Vertex form: the vertex is %1</source>
        <translation>頂點式：頂點為 %1</translation>
    </message>
    <message>
        <source>Factored form: %1 is a repeated root</source>
        <translation>因式分解式：%1 是重根</translation>
    </message>
    <message>
        <source>Factored form: the roots are %1 and %2</source>
        <translation>因式分解式：兩根為 %1 和 %2</translation>
    </message>
    <message>
        <source>There is no factored form, because there are no real roots</source>
        <translation>沒有實根，所以沒有因式分解式</translation>
    </message>
    <message>
        <source>The function</source>
        <translation>函數</translation>
    </message>
    <message>
        <source>Take the factor %1 out of the terms in %2</source>
        <translation>從含 %2 的項中提出因數 %1</translation>
    </message>
    <message>
        <source>Half of the coefficient of %1 is %2. Square the bracket, and subtract the extra square</source>
        <translation>%1 的係數的一半是 %2。配成完全平方，再減去多出的平方</translation>
    </message>
    <message>
        <source>Multiply out the outer bracket</source>
        <translation>去掉外層括號</translation>
    </message>
    <message>
        <source>Collect the constants</source>
        <translation>合併常數項</translation>
    </message>
    <message>
        <source>Start from the basic parabola</source>
        <translation>從基本拋物線開始</translation>
    </message>
    <message>
        <source>Stretch vertically, with scale factor %1</source>
        <translation>縱坐標變為原來的 %1 倍</translation>
    </message>
    <message>
        <source>Reflect in the horizontal axis</source>
        <translation>關於橫軸對稱</translation>
    </message>
    <message>
        <source>Translate by %1 to the right</source>
        <translation>向右平移 %1 個單位</translation>
    </message>
    <message>
        <source>Translate by %1 to the left</source>
        <translation>向左平移 %1 個單位</translation>
    </message>
    <message>
        <source>Translate by %1 upwards</source>
        <translation>向上平移 %1 個單位</translation>
    </message>
    <message>
        <source>Translate by %1 downwards</source>
        <translation>向下平移 %1 個單位</translation>
    </message>
    <message>
        <source>The other point is level with the vertex, so there is no such parabola</source>
        <translation>另一個點與頂點等高，所以不存在這樣的拋物線</translation>
    </message>
    <message>
        <source>Find two numbers whose product is %1 and whose sum is %2. They are %3 and %4</source>
        <translation>找兩個數，使它們的積為 %1，和為 %2。這兩個數是 %3 和 %4</translation>
    </message>
    <message>
        <source>Split the middle term</source>
        <translation>拆分一次項</translation>
    </message>
    <message>
        <source>Factorise each pair of terms</source>
        <translation>分組提取公因式</translation>
    </message>
    <message>
        <source>Read off the coefficients</source>
        <translation>寫出各項係數</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>兩邊同乘 %1</translation>
    </message>
    <message>
        <source>The coefficients are not simple fractions, so use the formula instead</source>
        <translation>係數不是簡單的分數，所以改用公式解</translation>
    </message>
    <message>
        <source>It does not factorise, because b² − 4ac = %1 is negative</source>
        <translation>b² − 4ac = %1 是負數，所以不能因式分解</translation>
    </message>
    <message>
        <source>It does not factorise with whole numbers, because b² − 4ac = %1 is not a perfect square</source>
        <translation>b² − 4ac = %1 不是完全平方數，所以不能在整數範圍內因式分解</translation>
    </message>
    <message>
        <source>It is a perfect square</source>
        <translation>這是完全平方式</translation>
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
        <translation>這是重根</translation>
    </message>
    <message>
        <source>A square cannot be negative, so there is no real solution</source>
        <translation>平方不能是負數，所以沒有實數解</translation>
    </message>
    <message>
        <source>Subtract %1 from both sides</source>
        <translation>兩邊同減 %1</translation>
    </message>
    <message>
        <source>Add %1 to both sides</source>
        <translation>兩邊同加 %1</translation>
    </message>
    <message>
        <source>Take each sign in turn</source>
        <translation>分別取正號和負號</translation>
    </message>
    <message>
        <source>Half of the coefficient of %1 is %2. Add its square to both sides</source>
        <translation>%1 的係數的一半是 %2。兩邊同加它的平方</translation>
    </message>
    <message>
        <source>The left side is now a perfect square</source>
        <translation>左邊已配成完全平方式</translation>
    </message>
    <message>
        <source>The quadratic formula</source>
        <translation>公式解</translation>
    </message>
    <message>
        <source>Work out the discriminant</source>
        <translation>計算判別式</translation>
    </message>
    <message>
        <source>Take the square root</source>
        <translation>開平方</translation>
    </message>
    <message>
        <source>Simplify the surd</source>
        <translation>化簡根式</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>判別式</translation>
    </message>
    <message>
        <source>The discriminant is negative, so there are no real roots</source>
        <translation>判別式小於零，所以沒有實根</translation>
    </message>
    <message>
        <source>The discriminant is positive, so there are two distinct real roots</source>
        <translation>判別式大於零，所以有兩個相異的實根</translation>
    </message>
    <message>
        <source>%1 has no solution.</source>
        <translation>%1 無解。</translation>
    </message>
    <message>
        <source>Every value of %2 is a solution of %1.</source>
        <translation>%2 的每個值都是 %1 的解。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n separate solutions or intervals.</source>
        <translation>
            <numerusform>%1 有 %n 個互不相連的解或區間。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solution of %1: %2</source>
        <translation>%1 的解：%2</translation>
    </message>
    <message>
        <source>The curves do not meet.</source>
        <translation>這些曲線不相交。</translation>
    </message>
    <message>
        <source>The function is zero throughout an interval, so every value of %1 there is a root.</source>
        <translation>函數在整個區間上為零，所以該區間內 %1 的每個值都是根。</translation>
    </message>
    <message>
        <source>The quadratic has no real roots.</source>
        <translation>這個二次函數沒有實根。</translation>
    </message>
    <message>
        <source>The points lie on a straight line, so no parabola passes through them.</source>
        <translation>這些點共線，所以沒有拋物線經過它們。</translation>
    </message>
    <message>
        <source>Points are found between %1 = %2 and %1 = %3.</source>
        <translation>在 %1 = %2 到 %1 = %3 之間尋找各點。</translation>
    </message>
    <message>
        <source>Curve %1 is undefined throughout that range.</source>
        <translation>曲線 %1 在整個範圍內都沒有定義。</translation>
    </message>
    <message>
        <source>Curve %1 oscillates too fast for all its points to be found.</source>
        <translation>曲線 %1 振盪太快，無法找出所有的點。</translation>
    </message>
    <message>
        <source>Only the first %1 points of each kind are found. Choose a shorter range.</source>
        <translation>每類點只找出了前 %1 個。請縮小範圍。</translation>
    </message>
    <message>
        <source>As decimals</source>
        <translation>化為小數</translation>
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
        <translation>用公式解求根</translation>
    </message>
    <message>
        <source>The discriminant and the number of roots</source>
        <translation>判別式與根的個數</translation>
    </message>
    <message>
        <source>Roots</source>
        <translation>根</translation>
    </message>
    <message>
        <source>At a root, %1 is zero</source>
        <translation>在根處，%1 為零</translation>
    </message>
    <message>
        <source>Where the curves meet, their values are equal</source>
        <translation>在交點處，兩條曲線的函數值相等</translation>
    </message>
    <message>
        <source>Substitute %2 for %1</source>
        <translation>把 %1 換成 %2</translation>
    </message>
    <message>
        <source>Differentiate</source>
        <translation>微分</translation>
    </message>
    <message>
        <source>At a stationary point, the gradient is zero</source>
        <translation>在駐點處，斜率為零</translation>
    </message>
    <message>
        <source>The curve turns wherever its gradient changes sign</source>
        <translation>斜率變號的地方就是極值點</translation>
    </message>
    <message>
        <source>The three forms</source>
        <translation>三種形式</translation>
    </message>
    <message>
        <source>The vertex, by completing the square</source>
        <translation>用配方法求頂點</translation>
    </message>
    <message>
        <source>This value does not exist</source>
        <translation>這個值不存在</translation>
    </message>
    <message>
        <source>The parabola through the points</source>
        <translation>經過這些點的拋物線</translation>
    </message>
    <message>
        <source>Transformations of the basic parabola</source>
        <translation>基本拋物線的變換</translation>
    </message>
    <message>
        <source>Solve the equation</source>
        <translation>解方程式</translation>
    </message>
    <message>
        <source>Solve the inequality</source>
        <translation>解不等式</translation>
    </message>
    <message>
        <source>Intersections</source>
        <translation>交點</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>極值點</translation>
    </message>
    <message>
        <source>Collect all the terms on one side. Then factorise, or use the quadratic formula.</source>
        <translation>把所有項移到一邊，再因式分解或用公式解。</translation>
    </message>
    <message>
        <source>Solve that equation.</source>
        <translation>解這個方程式。</translation>
    </message>
    <message>
        <source>Which function gives the gradient at any point?</source>
        <translation>哪個函數給出任意一點的斜率？</translation>
    </message>
    <message>
        <source>Which value does the variable have there?</source>
        <translation>自變數在那裡取什麼值？</translation>
    </message>
    <message>
        <source>Differentiate, and then substitute.</source>
        <translation>先微分，再代入。</translation>
    </message>
    <message>
        <source>Substitute it into the function.</source>
        <translation>把它代入函數。</translation>
    </message>
    <message>
        <source>What is the value of the function at a root? Write that as an equation.</source>
        <translation>函數在根處的值是多少？把它寫成方程式。</translation>
    </message>
    <message>
        <source>Which form of a quadratic shows its vertex?</source>
        <translation>二次函數的哪種形式能看出頂點？</translation>
    </message>
    <message>
        <source>What is the gradient at a turning point?</source>
        <translation>極值點處的斜率是多少？</translation>
    </message>
    <message>
        <source>Complete the square.</source>
        <translation>配方。</translation>
    </message>
    <message>
        <source>Differentiate, and solve for a gradient of zero.</source>
        <translation>微分，再解斜率為零的方程式。</translation>
    </message>
    <message>
        <source>Which value does the variable have on the vertical axis?</source>
        <translation>在縱軸上，自變數取什麼值？</translation>
    </message>
    <message>
        <source>Write the quadratic in standard form, and read off a, b and c.</source>
        <translation>把二次函數寫成一般式，寫出 a、b 和 c。</translation>
    </message>
    <message>
        <source>The discriminant is the part of the quadratic formula under the square root.</source>
        <translation>判別式是公式解中根號下的部分。</translation>
    </message>
    <message>
        <source>Aim for the standard form of the quadratic.</source>
        <translation>目標是寫出二次函數的一般式。</translation>
    </message>
    <message>
        <source>Substitute each point, to get equations for the unknown coefficients.</source>
        <translation>代入每個點，得到關於待定係數的方程式。</translation>
    </message>
    <message>
        <source>Expand the brackets, and collect like terms.</source>
        <translation>去括號，合併同類項。</translation>
    </message>
    <message>
        <source>First find the values at which the two sides are equal.</source>
        <translation>先求使兩邊相等的值。</translation>
    </message>
    <message>
        <source>Use a sketch to see where the inequality holds, and subtract the ends of that interval.</source>
        <translation>畫草圖看不等式在哪裡成立，再把該區間的兩個端點相減。</translation>
    </message>
    <message>
        <source>What is true of the two functions where their curves meet? Write that as an equation.</source>
        <translation>在曲線的交點處，兩個函數有什麼關係？把它寫成方程式。</translation>
    </message>
    <message>
        <source>dx/dt = 0, so the tangent is vertical</source>
        <translation>dx/dt = 0，所以切線是鉛直的</translation>
    </message>
    <message>
        <source>Gradient of the path</source>
        <translation>軌跡的斜率</translation>
    </message>
    <message>
        <source>Both x and y depend on t, so use the chain rule.</source>
        <translation>x 和 y 都隨 t 變化，所以用連鎖律。</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>連鎖律</translation>
    </message>
    <message>
        <source>These rates of change are the components of the velocity</source>
        <translation>這兩個變化率就是速度的分量</translation>
    </message>
    <message>
        <source>On a graph, a question cannot ask about a pinned run.</source>
        <translation>在函數圖形上，問題不能涉及保留的曲線。</translation>
    </message>
    <message>
        <source>An equation may have several solutions. Add it to the graph on a line of its own, and ask for each intersection.</source>
        <translation>方程式可能有多個解。請把它單獨寫成一行加到圖中，再分別提問各個交點。</translation>
    </message>
    <message>
        <source>On a graph, ask for each value separately.</source>
        <translation>在函數圖形上，請分別提問每個值。</translation>
    </message>
    <message>
        <source>only the models “custom” and “graph” can have equations and slider settings.</source>
        <translation>只有模型「custom」和「graph」可以有方程式和滑桿設定。</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐標</translation>
    </message>
    <message>
        <source>Build the path from x(t) and y(t)</source>
        <translation>由 x(t) 和 y(t) 作出軌跡</translation>
    </message>
    <message>
        <source>Gradient of the path, dy/dx</source>
        <translation>軌跡的斜率 dy/dx</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>a graph and a motion cannot be shown together.</source>
        <translation>函數圖形和運動不能同時顯示。</translation>
    </message>
    <message>
        <source>the graph of a function cannot have this.</source>
        <translation>函數圖形不能有這一項。</translation>
    </message>
    <message>
        <source>The horizontal velocity changes only at the bounces</source>
        <translation>水平速度只在反彈時改變</translation>
    </message>
    <message>
        <source>The first component is horizontal, and the second is vertically upwards</source>
        <translation>第一個分量沿水平方向，第二個分量鉛直向上</translation>
    </message>
    <message>
        <source>Equate the horizontal components</source>
        <translation>水平分量相等</translation>
    </message>
    <message>
        <source>Equate the vertical components</source>
        <translation>鉛直分量相等</translation>
    </message>
    <message>
        <source>Each bounce multiplies the time in the air by %1, and the horizontal velocity by %2</source>
        <translation>每次反彈後，空中時間變為原來的 %1 倍，水平速度變為原來的 %2 倍</translation>
    </message>
    <message>
        <source>The horizontal distance of the first bounce</source>
        <translation>第一次反彈的水平距離</translation>
    </message>
    <message>
        <source>The distances of the bounces form a geometric series with ratio %1</source>
        <translation>各次反彈的距離構成公比為 %1 的等比數列</translation>
    </message>
    <message>
        <source>Each bounce multiplies the horizontal velocity by %1</source>
        <translation>每次反彈後，水平速度變為原來的 %1 倍</translation>
    </message>
    <message>
        <source>Combine the horizontal and vertical displacements, using Pythagoras&apos; theorem</source>
        <translation>用畢氏定理合成水平位移和鉛直位移</translation>
    </message>
    <message>
        <source>Find the horizontal and vertical displacements first.</source>
        <translation>先求水平位移和鉛直位移。</translation>
    </message>
    <message>
        <source>The angular momentum is the moment of the momentum about the origin, positive anticlockwise</source>
        <translation>角動量是動量對原點的矩，以逆時針為正</translation>
    </message>
    <message>
        <source>Find the position and the components of the velocity first.</source>
        <translation>先求位置和速度的分量。</translation>
    </message>
    <message>
        <source>Which part of the acceleration changes the direction of the motion?</source>
        <translation>加速度的哪一部分改變運動的方向？</translation>
    </message>
    <message>
        <source>The component of g perpendicular to the velocity</source>
        <translation>g 垂直於速度的分量</translation>
    </message>
    <message>
        <source>At the highest point, g is perpendicular to the velocity, so it is the centripetal acceleration</source>
        <translation>在最高點，g 垂直於速度，所以它就是向心加速度</translation>
    </message>
    <message>
        <source>That component is the centripetal acceleration</source>
        <translation>這個分量就是向心加速度</translation>
    </message>
    <message>
        <source>Write each side in terms of %1</source>
        <translation>把兩邊都用 %1 表示</translation>
    </message>
    <message>
        <source>Write each side of the condition in terms of the time.</source>
        <translation>把條件的兩邊都用時間表示。</translation>
    </message>
    <message>
        <source>Cancel %1, and substitute</source>
        <translation>約去 %1，再代入</translation>
    </message>
    <message>
        <source>The clearance is the height of the ball above the top of the wall</source>
        <translation>越牆高度是球高出牆頂的高度</translation>
    </message>
    <message>
        <source>How high is the ball when it reaches the wall?</source>
        <translation>球到達牆時有多高？</translation>
    </message>
    <message>
        <source>The ball never reaches the wall, so there is no clearance</source>
        <translation>球到不了牆，所以沒有越牆高度</translation>
    </message>
    <message>
        <source>There is no wall, so there is no clearance</source>
        <translation>沒有牆，所以沒有越牆高度</translation>
    </message>
    <message>
        <source>“%1” is not a function or a name that is defined. If it is a product, put spaces between its letters.</source>
        <translation>「%1」不是函數，也不是已定義的名稱。如果它是乘積，請在字母之間加空格。</translation>
    </message>
    <message>
        <source>A function that has a domain can take only a linear argument, as in f(2x − 1).</source>
        <translation>帶定義域的函數只能代入一次式，如 f(2x − 1)。</translation>
    </message>
    <message>
        <source>The graph shows that the inequality holds outside the critical values</source>
        <translation>由圖形可知，不等式在兩個臨界值之外成立</translation>
    </message>
    <message>
        <source>The graph shows that the inequality holds between the critical values</source>
        <translation>由圖形可知，不等式在兩個臨界值之間成立</translation>
    </message>
    <message>
        <source>A numerical search finds no solution between %1 and %2</source>
        <translation>用數值方法在 %1 與 %2 之間沒有找到解</translation>
    </message>
    <message>
        <source>Only values from %1 to %2 are considered</source>
        <translation>只考慮從 %1 到 %2 的值</translation>
    </message>
    <message>
        <source>The inequality is never true there</source>
        <translation>不等式在該範圍內恆不成立</translation>
    </message>
    <message>
        <source>Put this domain on a line of its own.</source>
        <translation>請把這個定義域單獨寫成一行。</translation>
    </message>
    <message>
        <source>These are parametric equations. To draw them, choose the model “Your own equations”.</source>
        <translation>這是參數式。要畫出它，請選擇模型「自定義方程式」。</translation>
    </message>
    <message>
        <source>A vertical line cannot have a domain. Remove it.</source>
        <translation>鉛直直線不能有定義域。請刪去它。</translation>
    </message>
    <message>
        <source>%1 (for %2 from %3 to %4)</source>
        <extracomment>An equation, and the range in which it was solved</extracomment>
        <translation>%1（%2 從 %3 到 %4）</translation>
    </message>
    <message>
        <source>The curves do not meet in the range that is searched.</source>
        <translation>這些曲線在尋找範圍內不相交。</translation>
    </message>
    <message>
        <source>Curves %1 and %2 coincide throughout an interval, so they meet at every point of it.</source>
        <translation>曲線 %1 與曲線 %2 在整個區間上重合，所以該區間內處處相交。</translation>
    </message>
    <message>
        <source>The square has a positive coefficient, so the vertex %1 is a minimum</source>
        <translation>平方項的係數為正，所以頂點 %1 是最低點</translation>
    </message>
    <message>
        <source>The square has a negative coefficient, so the vertex %1 is a maximum</source>
        <translation>平方項的係數為負，所以頂點 %1 是最高點</translation>
    </message>
    <message>
        <source>Another root</source>
        <translation>另一個根</translation>
    </message>
    <message>
        <source>That is a root, but not the one that this part asks for. Give the roots from the smallest to the largest.</source>
        <translation>這是一個根，但不是本小題要求的那個。請按從小到大的順序給出各根。</translation>
    </message>
    <message>
        <source>The object is at its highest point</source>
        <translation>物體位於最高點</translation>
    </message>
    <message>
        <source>The smaller root is the first time that this happens</source>
        <translation>較小的根是第一次出現這種情況的時刻</translation>
    </message>
    <message>
        <source>Test a value in each interval between the critical values</source>
        <translation>在臨界值之間的每個區間內取一個值檢驗</translation>
    </message>
    <message>
        <source>Take the positive and negative square roots</source>
        <translation>取正、負兩個平方根</translation>
    </message>
    <message>
        <source>Answers for you to mark: %1. They score nothing until you do.</source>
        <translation>待您批改的答案：%1 個。批改之前不計分。</translation>
    </message>
    <message>
        <source>%1 has changed the answer to %2 since you marked it, so your mark and comment are not used.</source>
        <translation>%1 在您批改之後修改了 %2 的答案，因此不再採用您給的分數和評語。</translation>
    </message>
    <message>
        <source>Question %1: find the mistake</source>
        <translation>第 %1 題：找出錯誤</translation>
    </message>
    <message>
        <source>%1 of %2 students: %3</source>
        <translation>%2 名學生中有 %1 名：%3</translation>
    </message>
    <message>
        <source>A common wrong answer: %1</source>
        <translation>常見的錯誤答案：%1</translation>
    </message>
    <message>
        <source>A common wrong answer is %1. What went wrong?</source>
        <translation>常見的錯誤答案是 %1。錯在哪裡？</translation>
    </message>
    <message>
        <source>The wrong answer</source>
        <translation>錯誤的答案</translation>
    </message>
    <message>
        <source>Question %1: try it again</source>
        <translation>第 %1 題：再做一次</translation>
    </message>
    <message>
        <source>Common mistakes: %1</source>
        <translation>常見錯誤：%1</translation>
    </message>
    <message>
        <source>Error carried forward</source>
        <translation>沿用前面的錯誤</translation>
    </message>
    <message>
        <source>This follows correctly from an earlier wrong answer, so it earns the marks.</source>
        <translation>此答案由前面的錯誤答案正確推得，因此得分。</translation>
    </message>
    <message>
        <source>For you to mark</source>
        <translation>待您批改</translation>
    </message>
    <message>
        <source>Your teacher will mark this part.</source>
        <translation>本小題將由老師批改。</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未批改</translation>
    </message>
    <message>
        <source>Your teacher will mark your choice.</source>
        <translation>你的選項將由老師批改。</translation>
    </message>
    <message>
        <source>A value instead of a formula</source>
        <translation>給出了數值而不是公式</translation>
    </message>
    <message>
        <source>This part asks for a formula. Use letters in place of the numbers.</source>
        <translation>本小題要求寫出公式。請用字母代替數值。</translation>
    </message>
    <message>
        <source>One component is wrong</source>
        <translation>一個分量有誤</translation>
    </message>
    <message>
        <source>Only one of the two components is correct.</source>
        <translation>兩個分量中只有一個正確。</translation>
    </message>
    <message>
        <source>No working</source>
        <translation>沒有解題過程</translation>
    </message>
    <message>
        <source>The question gives this result. Write the working that leads to it.</source>
        <translation>題目已給出這個結果。請寫出得到它的過程。</translation>
    </message>
    <message>
        <source>Sketch has a wrong turning point</source>
        <translation>草圖的極值點有誤</translation>
    </message>
    <message>
        <source>Check the turning points: how many there are, and where.</source>
        <translation>請檢查極值點的個數和位置。</translation>
    </message>
    <message>
        <source>Sketch has the wrong gradient</source>
        <translation>草圖的斜率有誤</translation>
    </message>
    <message>
        <source>Check the gradient: where the graph rises, falls or is level.</source>
        <translation>請檢查斜率：圖形在哪裡上升、下降或保持水平。</translation>
    </message>
    <message>
        <source>Sketch has the wrong sign</source>
        <translation>草圖的正負有誤</translation>
    </message>
    <message>
        <source>Check the sign: where the graph is above the axis, and where below.</source>
        <translation>請檢查正負：圖形在哪裡位於橫軸上方，在哪裡位於下方。</translation>
    </message>
    <message>
        <source>Sketch has a wrong intercept</source>
        <translation>草圖的截距有誤</translation>
    </message>
    <message>
        <source>Check the intercepts: where the graph meets each axis.</source>
        <translation>請檢查截距：圖形與各坐標軸在哪裡相交。</translation>
    </message>
    <message>
        <source>Sketch has the wrong shape</source>
        <translation>草圖的形狀有誤</translation>
    </message>
    <message>
        <source>Check the shape: whether the graph is straight, and which way it curves.</source>
        <translation>請檢查形狀：圖形是否為直線，向哪一側彎曲。</translation>
    </message>
    <message>
        <source>“%1” is given in the question, so there is nothing to find.</source>
        <translation>題目已給出「%1」，無需再求。</translation>
    </message>
    <message>
        <source>“%1” has no answer with these values. Change them, or remove that part.</source>
        <translation>取這些數值時「%1」無解。請修改數值，或刪除該小題。</translation>
    </message>
    <message>
        <source>The result to show is %1, but the words do not state it. Write {%2} there.</source>
        <translation>要證明的結果是 %1，但題幹中沒有寫出。請在該處寫上 {%2}。</translation>
    </message>
    <message>
        <source>Type the formula as the model answer, for the mark scheme.</source>
        <translation>請輸入公式作為參考答案，供評分標準使用。</translation>
    </message>
    <message>
        <source>The model answer would be marked wrong: %1.</source>
        <translation>參考答案會被判錯：%1。</translation>
    </message>
    <message>
        <source>None of the choices is correct with these values.</source>
        <translation>取這些數值時，沒有一個選項是正確的。</translation>
    </message>
    <message>
        <source>The graph to sketch is not hidden.</source>
        <translation>要畫的圖形沒有隱藏。</translation>
    </message>
    <message>
        <source>There are no axes with this curve to sketch. Choose another graph, or draw the diagram to scale.</source>
        <translation>沒有可供畫出這條曲線的坐標軸。請選擇其他圖形，或按比例繪製示意圖。</translation>
    </message>
    <message>
        <source>The question has no answer with these values. %1</source>
        <translation>取這些數值時本題無解。%1</translation>
    </message>
    <message>
        <source>This follows correctly from your answer to part %1, so it earns the marks (error carried forward).</source>
        <translation>此答案由你在 %1 小題的答案正確推得，因此得分（前面的錯誤不重複扣分）。</translation>
    </message>
    <message>
        <source>Marks taken off for hints: %1.</source>
        <translation>因提示扣分：%1。</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>請先從上面的選項中選擇一個。</translation>
    </message>
    <message>
        <source>Draw your sketch on the blank axes first.</source>
        <translation>請先在空白坐標系中畫出草圖。</translation>
    </message>
    <message>
        <source>A horizontal straight line</source>
        <translation>一條水平直線</translation>
    </message>
    <message numerus="yes">
        <source>A graph with %n turning points</source>
        <translation>
            <numerusform>有 %n 個極值點的圖形</numerusform>
        </translation>
    </message>
    <message>
        <source>Two straight lines that meet at a corner</source>
        <translation>相交成一個折角的兩條直線</translation>
    </message>
    <message>
        <source>A smooth curve with one maximum</source>
        <translation>有一個極大值的光滑曲線</translation>
    </message>
    <message>
        <source>A smooth curve with one minimum</source>
        <translation>有一個極小值的光滑曲線</translation>
    </message>
    <message>
        <source>A straight line with a positive gradient</source>
        <translation>斜率為正的直線</translation>
    </message>
    <message>
        <source>A straight line with a negative gradient</source>
        <translation>斜率為負的直線</translation>
    </message>
    <message>
        <source>A rising curve that becomes steeper</source>
        <translation>越來越陡的上升曲線</translation>
    </message>
    <message>
        <source>A rising curve that becomes less steep</source>
        <translation>越來越平緩的上升曲線</translation>
    </message>
    <message>
        <source>A falling curve that becomes steeper</source>
        <translation>越來越陡的下降曲線</translation>
    </message>
    <message>
        <source>A falling curve that becomes less steep</source>
        <translation>越來越平緩的下降曲線</translation>
    </message>
    <message>
        <source>It starts below the axis</source>
        <translation>起點在橫軸下方</translation>
    </message>
    <message>
        <source>It starts at zero</source>
        <translation>起點的值為零</translation>
    </message>
    <message>
        <source>It starts above the axis</source>
        <translation>起點在橫軸上方</translation>
    </message>
    <message>
        <source>It ends below the axis</source>
        <translation>終點在橫軸下方</translation>
    </message>
    <message>
        <source>It ends at zero</source>
        <translation>終點的值為零</translation>
    </message>
    <message>
        <source>It ends above the axis</source>
        <translation>終點在橫軸上方</translation>
    </message>
    <message>
        <source>Its vertical intercept is negative</source>
        <translation>y 截距為負</translation>
    </message>
    <message>
        <source>It passes through the origin</source>
        <translation>經過原點</translation>
    </message>
    <message>
        <source>Its vertical intercept is positive</source>
        <translation>y 截距為正</translation>
    </message>
    <message>
        <source>Crossings of the horizontal axis: %1 to the left of the origin, and %2 to the right</source>
        <translation>與橫軸的交點：原點左側 %1 個，右側 %2 個</translation>
    </message>
    <message>
        <source>Vertical motion</source>
        <translation>鉛直運動</translation>
    </message>
    <message>
        <source>Horizontal launch</source>
        <translation>平拋運動</translation>
    </message>
    <message>
        <source>Launch on level ground</source>
        <translation>水平地面上的斜拋</translation>
    </message>
    <message>
        <source>Launch from a height</source>
        <translation>從高處拋出</translation>
    </message>
    <message>
        <source>Walls and targets</source>
        <translation>牆與目標</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Two bodies</source>
        <translation>兩個物體</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Quadratics</source>
        <translation>二次函數</translation>
    </message>
    <message>
        <source>Practice questions</source>
        <translation>練習題</translation>
    </message>
    <message>
        <source>Find where the graph crosses each axis.</source>
        <translation>求出圖形與各坐標軸的交點。</translation>
    </message>
    <message>
        <source>Decide where the function increases and where it decreases, and mark any turning points.</source>
        <translation>判斷函數在哪裡遞增、在哪裡遞減，並標出極值點。</translation>
    </message>
    <message>
        <source>Decide whether the value is positive, zero or negative at the start, and at the end.</source>
        <translation>判斷開始時和結束時的值是正、是零還是負。</translation>
    </message>
    <message>
        <source>The gradient is the rate of change. Decide whether it is constant, and whether it changes sign.</source>
        <translation>斜率就是變化率。判斷它是否恆定，以及是否變號。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>%1, as a negative value</source>
        <translation>%1（取負值）</translation>
    </message>
    <message>
        <source>%1, below the horizontal</source>
        <translation>%1（水平面以下）</translation>
    </message>
    <message>
        <source>%1, measured from the vertical</source>
        <translation>%1（從鉛直方向量起）</translation>
    </message>
    <message>
        <source>The answer to this part</source>
        <translation>本小題的答案</translation>
    </message>
    <message>
        <source>%1 at which this part is asked</source>
        <translation>本小題所問的%1</translation>
    </message>
    <message>
        <source>The answers do not use “%1”. Click that number, and say what it is.</source>
        <translation>答案沒有用到「%1」。請點選該數值，並指明它是什麼量。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the result to show, “%1”, is typed into its part. Replace it with a linked value.</source>
        <translation>這張投影片的數值不會變化，因為要證明的結果「%1」是直接輸入的。請將它替換為關聯值。</translation>
    </message>
    <message>
        <source>“%1” does not vary, because a condition or a given refers to its value.</source>
        <translation>「%1」不會變化，因為某個條件或已知量引用了它的值。</translation>
    </message>
    <message>
        <source>“%1” does not vary, because “%2” is typed into the question. Link that number first.</source>
        <translation>「%1」不會變化，因為「%2」是直接輸入在題目中的。請先關聯該數值。</translation>
    </message>
    <message>
        <source>The lowest value must not be greater than the highest.</source>
        <translation>最小值不能大於最大值。</translation>
    </message>
    <message>
        <source>The step must be positive, and at least a millionth of the range.</source>
        <translation>步長必須為正，且不小於範圍的百萬分之一。</translation>
    </message>
    <message numerus="yes">
        <source>this kind of part needs %n quantities.</source>
        <translation>
            <numerusform>這類小題需要 %n 個量。</numerusform>
        </translation>
    </message>
    <message>
        <source>a question can ask for at most %1 quantities.</source>
        <translation>一道題最多可以求 %1 個量。</translation>
    </message>
    <message>
        <source>a question can have only one multiple-choice part.</source>
        <translation>一道題只能有一個選擇小題。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Show that</source>
        <translation>證明</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>畫草圖</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>文字說明</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The graph</source>
        <translation>函數圖形</translation>
    </message>
    <message>
        <source>The times seem to be in microseconds.</source>
        <translation>時間的單位似乎是微秒。</translation>
    </message>
    <message>
        <source>Read as microseconds</source>
        <translation>按微秒讀取</translation>
    </message>
    <message>
        <source>Make these corrections</source>
        <translation>應用這些修正</translation>
    </message>
    <message>
        <source>The positions may be in pixels. If so, give the size of one pixel as their unit.</source>
        <translation>位置的單位可能是畫素。如果是，請以一個畫素的實際長度作為單位。</translation>
    </message>
    <message>
        <source>Air resistance (drag) explains it: with drag and the expected g, the model fits the points better than any parabola.</source>
        <translation>原因是空氣阻力：計入阻力並取 g 的預期值後，模型比任何拋物線都更符合這些點。</translation>
    </message>
    <message>
        <source>Air resistance (drag) may have slowed a light object.</source>
        <translation>空氣阻力可能使較輕的物體減速。</translation>
    </message>
    <message>
        <source>Include air resistance</source>
        <translation>計入空氣阻力</translation>
    </message>
    <message>
        <source>More than one cause fits the points.</source>
        <translation>不止一種原因與這些點相符。</translation>
    </message>
    <message>
        <source>g = %1 is below the expected %2.</source>
        <translation>g = %1，小於預期的 %2。</translation>
    </message>
    <message>
        <source>The length scale, the frame rate or the choice of columns may be wrong.</source>
        <translation>比例尺、幀率或所選的列可能有誤。</translation>
    </message>
    <message>
        <source>The table has no column called %1. Choose what to plot.</source>
        <translation>表中沒有名為 %1 的列。請選擇作圖的量。</translation>
    </message>
    <message>
        <source>Choose what to plot, and fit a line or a parabola.</source>
        <translation>請選擇作圖的量，再擬合直線或拋物線。</translation>
    </message>
    <message>
        <source>The range has too few different points for this fit.</source>
        <translation>此範圍內不同的點太少，無法進行這種擬合。</translation>
    </message>
    <message>
        <source>To find g, write the coefficient a as a formula in g.</source>
        <translation>要求出 g，請把係數 a 寫成含 g 的式子。</translation>
    </message>
    <message>
        <source>To find g, write the gradient as a formula in g.</source>
        <translation>要求出 g，請把斜率寫成含 g 的式子。</translation>
    </message>
    <message>
        <source>No positive g gives this value. Check the sign.</source>
        <translation>任何正的 g 都得不到這個值。請檢查正負號。</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>殘差</translation>
    </message>
    <message>
        <source>Result number</source>
        <translation>結果編號</translation>
    </message>
    <message>
        <source>There is already a column called %1.</source>
        <translation>已有名為 %1 的列。</translation>
    </message>
    <message>
        <source>A table can have at most %1 calculated columns.</source>
        <translation>一個表最多可有 %1 個計算列。</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>「%1」：%2</translation>
    </message>
    <message>
        <source>it is not a movement of the camera.</source>
        <translation>它不是有效的相機運動。</translation>
    </message>
    <message>
        <source>these corners and lengths do not fit a rectangle that the camera could see.</source>
        <translation>這些角點和長度不符合相機能拍到的矩形。</translation>
    </message>
    <message>
        <source>This result is not reliable.</source>
        <translation>此結果不可靠。</translation>
    </message>
    <message>
        <source>it has more than %1 characters.</source>
        <translation>它超過了 %1 個字元。</translation>
    </message>
    <message>
        <source>the lab write-up</source>
        <translation>實驗報告</translation>
    </message>
    <message>
        <source>The video may have been recorded at %1 frames per second.</source>
        <translation>此影片可能是以每秒 %1 幀拍攝的。</translation>
    </message>
    <message>
        <source>It has no measurements.</source>
        <translation>其中沒有測量資料。</translation>
    </message>
    <message>
        <source>Its analysis gives no value of g.</source>
        <translation>其中的分析沒有得出 g 的值。</translation>
    </message>
    <message>
        <source>What is wrong with this sketch?</source>
        <translation>這幅草圖錯在哪裡？</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>常見錯誤</translation>
    </message>
    <message>
        <source>Wrong choice</source>
        <translation>選項錯誤</translation>
    </message>
    <message>
        <source>That is not the correct choice.</source>
        <translation>這不是正確選項。</translation>
    </message>
    <message>
        <source>Only one of two answers</source>
        <translation>兩個答案只給出了一個</translation>
    </message>
    <message>
        <source>That is one of the two answers. Give both.</source>
        <translation>這是兩個答案之一。請給出兩個答案。</translation>
    </message>
    <message>
        <source>The formula to show, %1, is not true for this motion.</source>
        <translation>要證明的式子 %1 對此運動不成立。</translation>
    </message>
    <message>
        <source>The two components of a vector must have the same unit.</source>
        <translation>向量的兩個分量必須使用相同的單位。</translation>
    </message>
    <message>
        <source>The numbers on this slide do not vary, because the correct choice is fixed. Give the choice a condition, or type “always”, so that each student can have different numbers.</source>
        <translation>此投影片的數值不會變化，因為正確選項是固定的。請為該選項設定條件或輸入「always」，使每位學生得到不同的數值。</translation>
    </message>
    <message>
        <source>“%1” does not vary, because the question seems to state it in another way. Link it first.</source>
        <translation>「%1」不會變化，因為題目似乎用另一種方式給出了它。請先關聯它。</translation>
    </message>
    <message>
        <source>Initial position</source>
        <translation>初位置</translation>
    </message>
    <message>
        <source>The result to show: %1</source>
        <translation>要證明的結果：%1</translation>
    </message>
    <message>
        <source>“%1” is not in the words, so it is still %2. Write it in, or change it under Numbers and versions.</source>
        <translation>題幹中沒有「%1」，所以它仍為 %2。請把它寫入題幹，或在「數值與版本」中修改。</translation>
    </message>
    <message>
        <source>%1 when %2 = %3 again</source>
        <translation>再次滿足 %2 = %3 時的%1</translation>
    </message>
    <message>
        <source>Time spent above %1</source>
        <translation>位於 %1 以上的時間</translation>
    </message>
    <message>
        <source>its formulas have no saved values. Open it in a spreadsheet program, and save it again</source>
        <translation>其中的公式沒有儲存計算結果。請用電子表格程式開啟並重新儲存</translation>
    </message>
    <message>
        <source>Formulas with no saved values were skipped.</source>
        <translation>已跳過沒有儲存計算結果的公式。</translation>
    </message>
    <message>
        <source>The sheet “%1” was skipped: %2.</source>
        <translation>已跳過工作表「%1」：%2。</translation>
    </message>
    <message>
        <source>The rows are not in order of time, so each is taken to be one timed drop.</source>
        <translation>各行未按時間排序，因此每一行視為一次落體計時。</translation>
    </message>
    <message>
        <source>g is too small if the scale was nearer to the camera than the ball, or if the camera pointed up or down.</source>
        <translation>如果比例尺比球更靠近相機，或相機有俯仰，g 會偏小。</translation>
    </message>
    <message>
        <source>The camera may have pointed up or down, which you can correct with a rectangle of known size.</source>
        <translation>相機可能有俯仰，可以用已知尺寸的矩形來校正。</translation>
    </message>
    <message>
        <source>The file&apos;s times are uneven, but the points fit evenly spaced frames better.</source>
        <translation>檔案中的時間間隔不均勻，但這些點更符合等間隔的幀。</translation>
    </message>
    <message numerus="yes">
        <source>%n uncertain points are left out until you accept them.</source>
        <translation>
            <numerusform>有 %n 個不確定的點，在你確認之前不參與計算。</numerusform>
        </translation>
    </message>
    <message>
        <source>The track may not be the ball&apos;s. Step through the orange points, and accept or correct them.</source>
        <translation>追蹤到的可能不是球。請逐個查看橙色的點，確認或修正。</translation>
    </message>
    <message>
        <source>The flight has too few points to check the result.</source>
        <translation>飛行過程中的點太少，無法檢驗結果。</translation>
    </message>
    <message>
        <source>The points do not lie on one free flight. Check the track, and the first and last frames of the flight.</source>
        <translation>這些點不屬於同一段拋體運動。請檢查軌跡以及飛行的首幀和末幀。</translation>
    </message>
    <message>
        <source>The background has too little detail to show whether the camera moved. A movement of a few pixels would change g by several per cent.</source>
        <translation>背景細節太少，無法判斷相機是否移動。幾個畫素的移動就會使 g 相差百分之幾。</translation>
    </message>
    <message numerus="yes">
        <source>The camera moved by %n pixels. That movement has been removed.</source>
        <translation>
            <numerusform>相機移動了 %n 個畫素。此移動已被消除。</numerusform>
        </translation>
    </message>
    <message>
        <source>The video has lost a frame before frame %1. The times allow for that.</source>
        <translation>影片在第 %1 幀之前丟失了一幀。時間已作相應修正。</translation>
    </message>
    <message>
        <source>This formula does not match this graph. Compare the axes and their units with an equation of motion, with g in m/s², and look for a pattern in the residuals.</source>
        <translation>這個式子與圖形不符。請對照運動學公式檢查兩個坐標軸及其單位（g 以 m/s² 為單位），並觀察殘差是否有規律。</translation>
    </message>
    <message>
        <source>The formula in g does not match the graph.</source>
        <translation>含 g 的式子與圖形不符。</translation>
    </message>
    <message>
        <source>The acceleration is %1° from the picture&apos;s vertical, so this may not be a free fall. If the camera was tilted, set its tilt under “Axes and time”.</source>
        <translation>加速度與畫面的鉛直方向相差 %1°，因此這可能不是拋體運動。如果相機是傾斜的，請在「坐標軸與時間」中設定傾角。</translation>
    </message>
    <message>
        <source>The web page is not the file arcwise.html of Arcwise %1.</source>
        <translation>該網頁不是 Arcwise %1 的 arcwise.html 檔案。</translation>
    </message>
    <message>
        <source>That page does not contain the program. Use arcwise.html, not index.html.</source>
        <translation>該頁面不含程式。請使用 arcwise.html，而不是 index.html。</translation>
    </message>
    <message>
        <source>your sketches are too detailed to store, so erase some strokes</source>
        <translation>你的草圖過於複雜，無法儲存，請擦除一些筆畫</translation>
    </message>
    <message>
        <source>The work that the learning platform kept for you is damaged, and cannot be read.</source>
        <translation>教學平臺為你儲存的作業已損壞，無法讀取。</translation>
    </message>
    <message>
        <source>it is the homework&apos;s web page, which holds no answers. The student must choose Hand in</source>
        <translation>這是作業的網頁本身，其中沒有答案。學生必須選擇「提交」</translation>
    </message>
    <message>
        <source>it contains a path that leaves its folder, “%1”</source>
        <translation>其中有一個路徑超出了所在資料夾：「%1」</translation>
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
        <translation>公尺</translation>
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
        <translation>公尺每秒</translation>
    </message>
    <message>
        <source>metres per second squared</source>
        <translation>公尺每秒平方</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>英呎</translation>
    </message>
    <message>
        <source>feet per second</source>
        <translation>英呎每秒</translation>
    </message>
    <message>
        <source>feet per second squared</source>
        <translation>英呎每秒平方</translation>
    </message>
    <message>
        <source>kilograms</source>
        <translation>公斤</translation>
    </message>
    <message>
        <source>newtons</source>
        <translation>牛頓</translation>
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
        <translation>餘弦</translation>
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
        <translation>反餘弦</translation>
    </message>
    <message>
        <source>the inverse tangent of</source>
        <translation>反正切</translation>
    </message>
    <message>
        <source>the natural logarithm of</source>
        <translation>自然對數</translation>
    </message>
    <message>
        <source>the integral of</source>
        <translation>積分</translation>
    </message>
    <message>
        <source>vector %1</source>
        <translation>向量 %1</translation>
    </message>
    <message>
        <source>one half</source>
        <translation>二分之一</translation>
    </message>
    <message>
        <source>%1 by %2,</source>
        <extracomment>A derivative, as in &quot;d y by d x&quot;</extracomment>
        <translation>%1 除以 %2，</translation>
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
        <translation>根號 %1，</translation>
    </message>
    <message>
        <source>This is equation %1</source>
        <translation>這是 %1 式</translation>
    </message>
    <message>
        <source>stays level</source>
        <translation>保持水平</translation>
    </message>
    <message>
        <source>goes straight up</source>
        <translation>鉛直上升</translation>
    </message>
    <message>
        <source>goes straight down</source>
        <translation>鉛直下降</translation>
    </message>
    <message>
        <source>rises less and less steeply</source>
        <translation>越來越平緩地上升</translation>
    </message>
    <message>
        <source>rises in a straight line</source>
        <translation>沿直線上升</translation>
    </message>
    <message>
        <source>rises more and more steeply</source>
        <translation>越來越陡地上升</translation>
    </message>
    <message>
        <source>falls less and less steeply</source>
        <translation>越來越平緩地下降</translation>
    </message>
    <message>
        <source>falls in a straight line</source>
        <translation>沿直線下降</translation>
    </message>
    <message>
        <source>falls more and more steeply</source>
        <translation>越來越陡地下降</translation>
    </message>
    <message>
        <source>%1 towards the left</source>
        <extracomment>%1 is such as &quot;falls in a straight line&quot;</extracomment>
        <translation>向左%1</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>從 %1 開始</translation>
    </message>
    <message>
        <source>%1 as far as %2</source>
        <extracomment>%1 is such as &quot;rises in a straight line&quot;, and %2 is a point</extracomment>
        <translation>%1，直到 %2</translation>
    </message>
    <message numerus="yes">
        <source>turns %n more times</source>
        <translation>
            <numerusform>再轉向 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>; then </source>
        <extracomment>Between two clauses of a curve&apos;s description, such as &quot;stays level&quot; and &quot;goes straight down&quot;</extracomment>
        <translation>；然後</translation>
    </message>
    <message>
        <source>%1: it %2.</source>
        <extracomment>%1 names a curve, and %2 is a list such as &quot;starts at 0 m; then rises in a straight line&quot;</extracomment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 runs from %2 to %3.</source>
        <translation>%1的範圍是 %2 到 %3。</translation>
    </message>
    <message>
        <source>The motion starts at x = %1, y = %2.</source>
        <translation>運動從 x = %1，y = %2 處開始。</translation>
    </message>
    <message>
        <source>Its highest point is at x = %1, y = %2.</source>
        <translation>最高點在 x = %1，y = %2 處。</translation>
    </message>
    <message numerus="yes">
        <source>It bounces %n times.</source>
        <translation>
            <numerusform>反彈 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>It lands at x = %1, y = %2, after %3.</source>
        <translation>經過 %3，落在 x = %1，y = %2 處。</translation>
    </message>
    <message>
        <source>In three dimensions, the motion starts at %1, passes through %2 and ends at %3.</source>
        <translation>在三維空間中，運動從 %1 開始，經過 %2，在 %3 結束。</translation>
    </message>
    <message>
        <source>Horizontal distance: %1.</source>
        <translation>水平距離：%1。</translation>
    </message>
    <message>
        <source>Vertical distance: %1.</source>
        <translation>鉛直距離：%1。</translation>
    </message>
    <message>
        <source>Distance: %1.</source>
        <translation>距離：%1。</translation>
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
        <translation>%1的箭頭：%2。</translation>
    </message>
    <message>
        <source>Angle: %1.</source>
        <translation>角度：%1。</translation>
    </message>
    <message>
        <source>The trajectory</source>
        <translation>軌跡</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n values from %2 to %3.</source>
        <translation>
            <numerusform>%1：%n 個值，範圍是 %2 到 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>The other of two answers</source>
        <translation>答成了另一個答案</translation>
    </message>
    <message>
        <source>That is one of the two answers, but this part asks for the other.</source>
        <translation>這是兩個答案之一，但本小題要求的是另一個。</translation>
    </message>
    <message>
        <source>capital %1</source>
        <translation>大寫%1</translation>
    </message>
    <message>
        <source>significant figures</source>
        <translation>位有效數字</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>Read aloud for the question mark in &quot;t = ?&quot;</extracomment>
        <translation>未知</translation>
    </message>
    <message>
        <source>Its first impact is at x = %1, y = %2.</source>
        <translation>第一次碰撞發生在 x = %1，y = %2 處。</translation>
    </message>
    <message>
        <source>The last impact is at x = %1, y = %2, after %3.</source>
        <translation>經過 %3，最後一次碰撞發生在 x = %1，y = %2 處。</translation>
    </message>
    <message>
        <source>Its next branch</source>
        <translation>下一支</translation>
    </message>
    <message>
        <source>It meets the x axis at: %1.</source>
        <translation>與 x 軸的交點：%1。</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>A wall or surface</source>
        <translation>牆或表面</translation>
    </message>
    <message>
        <source>rises, most steeply in the middle</source>
        <translation>上升，中間最陡</translation>
    </message>
    <message>
        <source>rises, least steeply in the middle</source>
        <translation>上升，中間最平緩</translation>
    </message>
    <message>
        <source>falls, most steeply in the middle</source>
        <translation>下降，中間最陡</translation>
    </message>
    <message>
        <source>falls, least steeply in the middle</source>
        <translation>下降，中間最平緩</translation>
    </message>
    <message>
        <source>ends where it began</source>
        <translation>回到起點</translation>
    </message>
    <message>
        <source>Your mark: %1.</source>
        <translation>你的標記：%1。</translation>
    </message>
    <message>
        <source>Your sketch</source>
        <translation>你的草圖</translation>
    </message>
    <message>
        <source>from the sliders</source>
        <extracomment>Written beside the curve that the sliders make, where there is also a fitted one</extracomment>
        <translation>依滑桿的數值</translation>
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
        <translation>選項：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>option</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>無法寫入輸出：%1。</translation>
    </message>
    <message>
        <source>%1: “%2” is not a whole number from 0 to 2147483647.</source>
        <translation>%1：「%2」不是 0 到 2147483647 之間的整數。</translation>
    </message>
    <message>
        <source>size: write it as WIDTHxHEIGHT in pixels, such as 1600x1000.</source>
        <translation>size：請寫成「寬x高」（像素），如 1600x1000。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>無法開啟「%1」：%2</translation>
    </message>
    <message>
        <source>What to draw (default: charts)</source>
        <translation>繪製的內容（預設：charts）</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>無法讀取「%1」：%2。</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>The model to fit</source>
        <translation>用於擬合的模型</translation>
    </message>
    <message>
        <source>The unit of the positions, or the size of one pixel</source>
        <translation>位置的單位，或一個像素對應的長度</translation>
    </message>
    <message>
        <source>Results:</source>
        <translation>結果：</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=VALUE.</source>
        <translation>「%1」不符合 NAME=VALUE 的格式。</translation>
    </message>
    <message>
        <source>channel</source>
        <translation>變數</translation>
    </message>
    <message>
        <source>The motion never has %1.</source>
        <translation>運動過程中沒有出現 %1。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>through: write the point as X,Y with decimal points, such as 10,2.44.</source>
        <translation>through：請把點寫成 X,Y，小數點用「.」，如 10,2.44。</translation>
    </message>
    <message>
        <source>The paper size</source>
        <translation>紙張大小</translation>
    </message>
    <message>
        <source>command</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Plain text, LaTeX for amsmath, or MathML</source>
        <translation>純文字、LaTeX（amsmath）或 MathML</translation>
    </message>
    <message>
        <source>A title above the figure</source>
        <translation>圖上方的標題</translation>
    </message>
    <message>
        <source>Give the formula with --claim.</source>
        <translation>請用 --claim 給出公式。</translation>
    </message>
    <message>
        <source>Up to three unknown parameters</source>
        <translation>未知參數，最多三個</translation>
    </message>
    <message>
        <source>%1: give pairs of numbers with decimal points, such as 10,2.44.</source>
        <translation>%1：請給出成對的數，小數點用「.」，如 10,2.44。</translation>
    </message>
    <message>
        <source>seen-from: the speed must be at most 10⁸ m/s.</source>
        <translation>seen-from：速率不能超過 10⁸ m/s。</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>count: fire at least one shot.</source>
        <translation>count：至少要發射一次。</translation>
    </message>
    <message>
        <source>A parameter&apos;s standard deviation; may be repeated</source>
        <translation>某參數的標準差；可重複使用</translation>
    </message>
    <message>
        <source>The result to measure</source>
        <translation>要測量的結果</translation>
    </message>
    <message>
        <source>None of the files could be marked.</source>
        <translation>沒有可以批改的檔案。</translation>
    </message>
    <message>
        <source>--from must not be later than --to.</source>
        <translation>--from 不能晚於 --to。</translation>
    </message>
    <message>
        <source>Reverse an axis; may be repeated</source>
        <translation>使坐標軸反向；可重複使用</translation>
    </message>
    <message>
        <source>Write the table to a .csv or .xlsx file</source>
        <translation>把數據表寫入 .csv 或 .xlsx 檔案</translation>
    </message>
    <message>
        <source>at: give one point, as X,Y.</source>
        <translation>at：請給出一個點，格式為 X,Y。</translation>
    </message>
    <message>
        <source>The table would replace the video. Choose another name.</source>
        <translation>數據表會覆蓋影片。請另取一個名稱。</translation>
    </message>
    <message>
        <source>“%1” is not of the form %2.</source>
        <translation>「%1」不符合 %2 的格式。</translation>
    </message>
    <message>
        <source>“%1”: the homework has slides 1 to %2.</source>
        <translation>「%1」：此作業只有第 1 到 %2 張投影片。</translation>
    </message>
    <message>
        <source>“%1”: the number of parts on that slide is %2.</source>
        <translation>「%1」：該投影片共有 %2 個小題。</translation>
    </message>
    <message>
        <source>“%1”: the number of choices on that slide is %2.</source>
        <translation>「%1」：該投影片共有 %2 個選項。</translation>
    </message>
    <message>
        <source>An answer can have at most %1 characters.</source>
        <translation>答案最多 %1 個字元。</translation>
    </message>
    <message>
        <source>Give the student&apos;s name with --name NAME.</source>
        <translation>請用 --name NAME 給出學生姓名。</translation>
    </message>
    <message>
        <source>Give either --pupil, or --variant and --seed.</source>
        <translation>請給出 --pupil，或者 --variant 和 --seed，不能同時使用。</translation>
    </message>
    <message>
        <source>Also write every shot to a .csv or .xlsx file</source>
        <translation>同時把每次發射寫入 .csv 或 .xlsx 檔案</translation>
    </message>
    <message>
        <source>Check a formula against a model</source>
        <translation>用模型檢驗一個公式</translation>
    </message>
    <message>
        <source>The equation to check, in the model&apos;s symbols</source>
        <translation>要檢驗的等式，使用模型中的符號</translation>
    </message>
    <message>
        <source>Open the window, with a lesson, a video or a table</source>
        <translation>開啟視窗，可同時開啟課程、影片或數據表</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of projectile motion.</source>
        <translation>Arcwise 用於講授拋體運動中的數學。</translation>
    </message>
    <message>
        <source>Run any command with --help to see its options and examples.</source>
        <translation>在任一指令後加 --help 可查看其選項和示例。</translation>
    </message>
    <message>
        <source>Print JSON, at full precision</source>
        <translation>以 JSON 輸出，保留全部精度</translation>
    </message>
    <message>
        <source>Give the output file with -o FILE.</source>
        <translation>請用 -o FILE 指定輸出檔案。</translation>
    </message>
    <message>
        <source>“%1” is an input to this command. Choose another name for the output.</source>
        <translation>「%1」是此指令的輸入檔案。請為輸出另取一個名稱。</translation>
    </message>
    <message>
        <source>Give the unknown parameter with --find.</source>
        <translation>請用 --find 指定未知參數。</translation>
    </message>
    <message>
        <source>Show each step&apos;s result, or every line with its reason</source>
        <translation>只顯示每步的結果，或顯示每一行及其依據</translation>
    </message>
    <message>
        <source>Derive from areas under graphs, or by integration</source>
        <translation>用圖形的面積推導，或用積分推導</translation>
    </message>
    <message>
        <source>Use exact values at special angles</source>
        <translation>特殊角使用精確值</translation>
    </message>
    <message>
        <source>Standard, vertex and factored forms</source>
        <translation>拋物線的一般式、頂點式和交點式</translation>
    </message>
    <message>
        <source>Show only the steps that lead to this result</source>
        <translation>只顯示求此結果所需的步驟</translation>
    </message>
    <message>
        <source>Print the derivation with the given values</source>
        <translation>輸出代入給定數值的推導過程</translation>
    </message>
    <message>
        <source>A lesson has its own values, so NAME=VALUE cannot be used with it.</source>
        <translation>課程自帶數值，不能再使用 NAME=VALUE。</translation>
    </message>
    <message>
        <source>slide: the number must be from 1 to %1.</source>
        <translation>slide：序號須在 1 到 %1 之間。</translation>
    </message>
    <message>
        <source>scenery: “%1” is available only for a projectile.</source>
        <translation>scenery：「%1」只適用於拋體。</translation>
    </message>
    <message>
        <source>The output file: %1</source>
        <translation>輸出檔案：%1</translation>
    </message>
    <message>
        <source>The size in pixels</source>
        <translation>尺寸（像素）</translation>
    </message>
    <message>
        <source>The printed resolution in dots per inch (default: 200)</source>
        <translation>列印解析度，每英吋點數（預設：200）</translation>
    </message>
    <message>
        <source>The colour theme</source>
        <translation>配色主題</translation>
    </message>
    <message>
        <source>The background: the slide&apos;s own, graph paper, or a name such as cliff (default: own, or paper with the print theme)</source>
        <translation>背景：投影片自帶的、坐標紙，或 cliff 等名稱（預設：own；print 主題下為 paper）</translation>
    </message>
    <message>
        <source>Show the slide&apos;s video behind the trajectory</source>
        <translation>以投影片的影片作為軌跡的背景</translation>
    </message>
    <message>
        <source>Hide every answer, leaving blank axes to sketch on</source>
        <translation>隱藏所有答案，留下可供作圖的空白坐標系</translation>
    </message>
    <message>
        <source>Show everything that the lesson hides at first</source>
        <translation>顯示課程起初隱藏的全部內容</translation>
    </message>
    <message>
        <source>Export only this slide, counting from 1</source>
        <translation>只匯出這一張投影片（從 1 開始計數）</translation>
    </message>
    <message>
        <source>List the given values</source>
        <translation>列出已知量</translation>
    </message>
    <message>
        <source>List the equations of the curves</source>
        <translation>列出各曲線的方程式</translation>
    </message>
    <message>
        <source>Show the view from the ground beside the observer&apos;s view</source>
        <translation>並排顯示地面參考坐標系和觀察者參考坐標系</translation>
    </message>
    <message>
        <source>it contains %1 trials (%2). Choose one with --run, or choose the columns with --columns</source>
        <translation>其中有 %1 次實驗（%2）。請用 --run 選擇一次，或用 --columns 指定各欄</translation>
    </message>
    <message>
        <source>run: the number must be from 1 to %1.</source>
        <translation>run：序號須在 1 到 %1 之間。</translation>
    </message>
    <message>
        <source>These values were given but are not used in the fit: %1. To hold a fitted parameter constant, use --fix.</source>
        <translation>擬合沒有用到這些給定值：%1。要固定某個擬合參數，請使用 --fix。</translation>
    </message>
    <message>
        <source>Give a file of measurements.</source>
        <translation>請給出測量數據檔案。</translation>
    </message>
    <message>
        <source>Only two-dimensional equations with at least one parameter can be fitted.</source>
        <translation>只能擬合至少含有一個參數的平面運動方程式。</translation>
    </message>
    <message>
        <source>Fit a model to measured positions</source>
        <translation>用模型擬合測得的位置</translation>
    </message>
    <message>
        <source>Hold a parameter constant at its given value; may be repeated</source>
        <translation>把參數固定為給定值；可重複使用</translation>
    </message>
    <message>
        <source>The contents of the columns, in order; - skips a column</source>
        <translation>按順序給出各欄的含義；- 表示跳過一欄</translation>
    </message>
    <message>
        <source>The unit of the times, or the duration of one frame</source>
        <translation>時間的單位，或一影格的時長</translation>
    </message>
    <message>
        <source>The first time to include, as written in the file</source>
        <translation>起始時刻（按檔案中的數值）</translation>
    </message>
    <message>
        <source>The last time to include</source>
        <translation>結束時刻</translation>
    </message>
    <message>
        <source>The trial, sheet or track to use, counting from 1</source>
        <translation>使用第幾次實驗、第幾個工作表或軌跡（從 1 開始計數）</translation>
    </message>
    <message>
        <source>The decimal mark, if the file is ambiguous</source>
        <translation>小數點符號（檔案有歧義時使用）</translation>
    </message>
    <message>
        <source>The encoding of a text file, if its headings are misread</source>
        <translation>文字檔案的編碼（標題列亂碼時使用）</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom accepts at most %2. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>此連結有 %1 個字元，而 Google Classroom 最多接受 %2 個。把課程存為網頁所在資料夾中的檔案，可得到短連結。</translation>
    </message>
    <message>
        <source>That is a teacher&apos;s lesson. Give the students&apos; copy, which `arcwise assign` writes.</source>
        <translation>這是教師的課程。請給出由 `arcwise assign` 生成的學生版。</translation>
    </message>
    <message>
        <source>Give from 1 to %1 hand-in files, or the folder that contains them.</source>
        <translation>請給出 1 到 %1 個學生作業檔案，或它們所在的資料夾。</translation>
    </message>
    <message>
        <source>Give exactly one lesson file.</source>
        <translation>請給出一個課程檔案。</translation>
    </message>
    <message>
        <source>“%1” is the name of a hand-in. Give the marks a name that ends in .csv or .xlsx.</source>
        <translation>「%1」是學生作業的檔名。成績表的名稱應以 .csv 或 .xlsx 結尾。</translation>
    </message>
    <message>
        <source>Students&apos; copy</source>
        <translation>學生版</translation>
    </message>
    <message>
        <source>Print a link that opens the lesson in the web page</source>
        <translation>輸出可在網頁版中開啟課程的連結</translation>
    </message>
    <message>
        <source>Address of your school&apos;s Arcwise page</source>
        <translation>學校的 Arcwise 網頁地址</translation>
    </message>
    <message>
        <source>Write a hand-in from answers that a student gave on paper</source>
        <translation>根據學生的紙面答案生成作業檔案</translation>
    </message>
    <message>
        <source>The student&apos;s name, which determines the numbers in the questions</source>
        <translation>學生姓名，決定題目中的數據</translation>
    </message>
    <message>
        <source>An answer exactly as written; slides and parts count from 1</source>
        <translation>學生寫下的答案；投影片和小題均從 1 開始計數</translation>
    </message>
    <message>
        <source>The choice in a multiple-choice question, counting from 1</source>
        <translation>選擇題所選的選項（從 1 開始計數）</translation>
    </message>
    <message>
        <source>The hand-in file to write</source>
        <translation>要生成的作業檔案</translation>
    </message>
    <message>
        <source>Mark the homework that was handed in</source>
        <translation>批改學生繳交的作業</translation>
    </message>
    <message>
        <source>The table of marks, as CSV or .xlsx</source>
        <translation>成績表（CSV 或 .xlsx）</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>可代替 %1</translation>
    </message>
    <message>
        <source>Parameters, with their defaults and allowed values:</source>
        <translation>參數及其預設值和取值範圍：</translation>
    </message>
    <message>
        <source>Quantities that vary with time (channels):</source>
        <translation>隨時間變化的量（channels）：</translation>
    </message>
    <message>
        <source>List the models with their parameters, channels and results</source>
        <translation>列出各模型及其參數、變數和結果</translation>
    </message>
    <message>
        <source>seen-from: an observer is available only for a projectile.</source>
        <translation>seen-from：只有拋體模型可以設定觀察者。</translation>
    </message>
    <message>
        <source>seen-from: there is no such body. To add it, give it a value such as %1=0.</source>
        <translation>seen-from：沒有這個物體。可給它賦值來新增，如 %1=0。</translation>
    </message>
    <message>
        <source>A solid surface through these points; may be repeated</source>
        <translation>經過這些點的固體表面；可重複使用</translation>
    </message>
    <message>
        <source>Use the frame of reference of an observer with this velocity, or of another body</source>
        <translation>以具有此速度的觀察者或另一物體為參考坐標系</translation>
    </message>
    <message>
        <source>Give a model: %1.</source>
        <translation>請給出模型：%1。</translation>
    </message>
    <message>
        <source>variant: the number must be from 1 to %1.</source>
        <translation>variant：序號須在 1 到 %1 之間。</translation>
    </message>
    <message>
        <source>List a lesson&apos;s questions and answers</source>
        <translation>列出課程的題目和答案</translation>
    </message>
    <message>
        <source>Use the numbers of this version of the worksheet, counting from 1</source>
        <translation>使用練習卷這一版的數據（從 1 開始計數）</translation>
    </message>
    <message>
        <source>Use this student&apos;s homework numbers</source>
        <translation>使用這名學生作業中的數據</translation>
    </message>
    <message>
        <source>%1 changes during the motion, so give a time or a point: “%2 at t=1”.</source>
        <translation>%1 在運動中會變化，請指明時刻或位置：「%2 at t=1」。</translation>
    </message>
    <message>
        <source>A point that the trajectory passes through; may be repeated</source>
        <translation>軌跡經過的點；可重複使用</translation>
    </message>
    <message>
        <source>A result or an unknown to maximise</source>
        <translation>要取最大值的結果或未知量</translation>
    </message>
    <message>
        <source>A result or an unknown to minimise</source>
        <translation>要取最小值的結果或未知量</translation>
    </message>
    <message>
        <source>Print the results, or solve for unknown parameters</source>
        <translation>輸出結果，或求解未知參數</translation>
    </message>
    <message>
        <source>Also print all values at each time when this holds</source>
        <translation>同時輸出滿足此條件的各時刻的所有量</translation>
    </message>
    <message>
        <source>Give the parameters that vary with --vary, and the result to measure with --result.</source>
        <translation>請用 --vary 給出變化的參數，用 --result 給出要測量的結果。</translation>
    </message>
    <message>
        <source>None of the shots has a value for %1.</source>
        <translation>所有發射都沒有結果 %1。</translation>
    </message>
    <message>
        <source>Fire many shots with random errors</source>
        <translation>加入隨機誤差多次發射</translation>
    </message>
    <message>
        <source>The number of shots, up to ten million (default: 10000)</source>
        <translation>發射次數，最多一千萬（預設：10000）</translation>
    </message>
    <message>
        <source>The position of the target</source>
        <translation>目標的位置</translation>
    </message>
    <message>
        <source>The distance from the target that counts as a hit</source>
        <translation>距目標多近算作命中</translation>
    </message>
    <message>
        <source>Print a table of the motion as CSV</source>
        <translation>以 CSV 輸出運動數據表</translation>
    </message>
    <message>
        <source>The time step between rows</source>
        <translation>相鄰兩列的時間間隔</translation>
    </message>
    <message>
        <source>Give one video, and the ball&apos;s position with --start FRAME --at X,Y.</source>
        <translation>請給出一個影片，並用 --start FRAME --at X,Y 指明球的位置。</translation>
    </message>
    <message>
        <source>fps: the frame rate must be from 0.001 to 1000000.</source>
        <translation>fps：影格率須在 0.001 到 1000000 之間。</translation>
    </message>
    <message>
        <source>scale: give two different pixels and the real distance between them, such as 40,300,40,100,1m.</source>
        <translation>scale：請給出兩個不同的像素及其實際距離，如 40,300,40,100,1m。</translation>
    </message>
    <message>
        <source>Track a ball through a video</source>
        <translation>在影片中追蹤球</translation>
    </message>
    <message>
        <source>The frame in which the ball&apos;s position is given, counting from 0</source>
        <translation>給出球位置的那一影格（從 0 開始計數）</translation>
    </message>
    <message>
        <source>The ball&apos;s position in pixels, with y measured down from the top</source>
        <translation>球的位置（像素），y 從上往下計</translation>
    </message>
    <message>
        <source>The ball&apos;s radius in pixels (default: measured from the frame)</source>
        <translation>球的半徑（像素；預設：從畫面測出）</translation>
    </message>
    <message>
        <source>The last frame (default: until the ball leaves or comes to rest)</source>
        <translation>最後一影格（預設：直到球離開畫面或靜止）</translation>
    </message>
    <message>
        <source>Also track backwards from the start frame</source>
        <translation>同時從起始影格向前回溯</translation>
    </message>
    <message>
        <source>Two pixels and the real distance between them</source>
        <translation>兩個像素及其實際距離</translation>
    </message>
    <message>
        <source>Frames per second (default: the file&apos;s frame rate)</source>
        <translation>每秒影格數（預設：檔案的影格率）</translation>
    </message>
    <message>
        <source>Write a lesson&apos;s worksheet and its answer key</source>
        <translation>生成課程的練習卷和參考答案</translation>
    </message>
    <message>
        <source>The number of versions with different numbers, up to 40</source>
        <translation>不同數據的版本數，最多 40</translation>
    </message>
    <message>
        <source>There is no display on which to open the window. Run arcwise --help for the commands that work without one.</source>
        <translation>沒有可用於開啟視窗的螢幕。運行 arcwise --help 可查看不需要螢幕的指令。</translation>
    </message>
    <message>
        <source>A worked solution needs a question. Give --result or --find.</source>
        <translation>解題過程需要有問題。請給出 --result 或 --find。</translation>
    </message>
    <message>
        <source>Use this course&apos;s letters and equations</source>
        <translation>採用該課程體系的字母和公式</translation>
    </message>
    <message>
        <source>The form of the equations in a worked solution</source>
        <translation>解題過程中公式的形式</translation>
    </message>
    <message>
        <source>The standard results that a worked solution may quote</source>
        <translation>解題過程中可以直接引用的結論</translation>
    </message>
    <message>
        <source>Print a worked solution for each --result, or for --find</source>
        <translation>對每個 --result 或對 --find 輸出解題過程</translation>
    </message>
    <message>
        <source>The symbols for the initial speed and angle</source>
        <translation>表示初速度和拋射角的符號</translation>
    </message>
    <message>
        <source>The same seed always gives the same numbers</source>
        <translation>相同的種子總是得到相同的數據</translation>
    </message>
    <message>
        <source>--%1 cannot be used with a slide deck.</source>
        <translation>匯出簡報時不能使用 --%1。</translation>
    </message>
    <message>
        <source>Export a picture, an animation or a slide deck</source>
        <translation>匯出圖片、動畫或簡報</translation>
    </message>
    <message>
        <source>The charts to draw: channels against t, Y:X, or energy_bars</source>
        <translation>要繪製的圖形：隨 t 變化的量、Y:X 或 energy_bars</translation>
    </message>
    <message>
        <source>The printed size, the resolution and the text size for a destination</source>
        <translation>依用途設定列印尺寸、解析度和字級</translation>
    </message>
    <message>
        <source>The printed size of the tick labels. Other text is in proportion</source>
        <translation>刻度標籤的列印字級，其他文字按比例縮放</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>坐標軸</translation>
    </message>
    <message>
        <source>%1: no chart has “%2” on an axis. Add one with --charts.</source>
        <translation>%1：沒有以「%2」為坐標軸的圖形。請用 --charts 新增。</translation>
    </message>
    <message>
        <source>compare: give one parameter and its values, such as angle=30,45,60.</source>
        <translation>compare：請給出一個參數及其數值，例如 angle=30,45,60。</translation>
    </message>
    <message>
        <source>Draw one run for each value of a parameter</source>
        <translation>為參數的每個數值各畫一條軌跡</translation>
    </message>
    <message>
        <source>The range, and optionally the step, of every axis that shows a channel or t</source>
        <translation>顯示某個量或 t 的各坐標軸的範圍，可附帶刻度間隔</translation>
    </message>
    <message>
        <source>The title of every axis that shows a channel or t</source>
        <translation>顯示某個量或 t 的各坐標軸的標題</translation>
    </message>
    <message>
        <source>The grid (default: major)</source>
        <translation>格線（預設：major）</translation>
    </message>
    <message>
        <source>%1: put the name of a channel and = first, such as y=…</source>
        <translation>%1：請先寫出量的名稱和 =，例如 y=…</translation>
    </message>
    <message>
        <source>view: a slide deck takes charts, stage or stage+charts.</source>
        <translation>view：簡報只能使用 charts、stage 或 stage+charts。</translation>
    </message>
    <message>
        <source>time: it must not be negative.</source>
        <translation>time：不能為負。</translation>
    </message>
    <message>
        <source>The moment to show, with its cursor (default: the end of the motion)</source>
        <translation>要顯示的時刻及其游標（預設：運動結束時）</translation>
    </message>
    <message>
        <source>Write the range as LOW..HIGH, such as 0..30.</source>
        <translation>請把範圍寫成 LOW..HIGH，例如 0..30。</translation>
    </message>
    <message>
        <source>roots</source>
        <translation>根</translation>
    </message>
    <message>
        <source>turning points</source>
        <translation>極值點</translation>
    </message>
    <message>
        <source>intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>intersections</source>
        <translation>交點</translation>
    </message>
    <message>
        <source>Graph functions, and print their roots, turning points and intersections</source>
        <translation>畫出函數圖形，並輸出根、極值點和交點</translation>
    </message>
    <message>
        <source>Where to start looking for the points of a function that is not a polynomial</source>
        <translation>對於非多項式函數，從哪裡開始尋找各點</translation>
    </message>
    <message>
        <source>Where to stop looking for them</source>
        <translation>尋找到哪裡為止</translation>
    </message>
    <message>
        <source>An equation for the model custom or graph; may be repeated</source>
        <translation>模型 custom 或 graph 的方程式；可重複使用</translation>
    </message>
    <message>
        <source>Only the models custom and graph accept --equation.</source>
        <translation>只有模型 custom 和 graph 接受 --equation。</translation>
    </message>
    <message>
        <source>A wall at this position and of this height, which adds the result clearance</source>
        <translation>在此位置、具有此高度的牆，會增加結果 clearance</translation>
    </message>
    <message>
        <source>wall: a wall is available only for a projectile.</source>
        <translation>wall：只有拋體可以有牆。</translation>
    </message>
    <message>
        <source>wall: the height cannot be negative, and neither number can exceed 10⁹ m.</source>
        <translation>wall：高度不能為負，兩個數都不能超過 10⁹ m。</translation>
    </message>
    <message>
        <source>%1 is a parameter, so write “%2” without --given.</source>
        <translation>%1 是參數，所以請直接寫「%2」，不要加 --given。</translation>
    </message>
    <message>
        <source>The ball never reaches the wall, so there is no clearance.</source>
        <translation>球到不了牆，所以沒有越牆高度。</translation>
    </message>
    <message>
        <source>The clearance needs a wall: give --wall X,HEIGHT.</source>
        <translation>越牆高度需要一堵牆：請給出 --wall X,HEIGHT。</translation>
    </message>
    <message>
        <source>A known result, a relation such as b_speed=speed, or a value at a given time or point such as “y=5 at t=1”; may be repeated</source>
        <translation>已知的結果、關係式（如 b_speed=speed），或給定時刻或位置的值（如「y=5 at t=1」）；可重複使用</translation>
    </message>
    <message>
        <source>“%1”: that part is not answered by typing. Give a choice with --choice, and mark a sketch in the table of marks.</source>
        <translation>「%1」：該小題不能用文字作答。選項請用 --choice 給出，草圖請在成績表中評分。</translation>
    </message>
    <message>
        <source>“%1”: the name must end in .pdf, .docx or .zip.</source>
        <translation>「%1」：檔名必須以 .pdf、.docx 或 .zip 結尾。</translation>
    </message>
    <message>
        <source>The students&apos; feedback sheets, as one PDF or .docx, or as a zip file with a PDF for each</source>
        <translation>學生的反饋單：一個 PDF 或 .docx 檔案，或每人一個 PDF 的 zip 檔案</translation>
    </message>
    <message>
        <source>%1: the number must be from 1 to %2.</source>
        <translation>%1：數值必須在 1 到 %2 之間。</translation>
    </message>
    <message>
        <source>topic</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Write a lesson of new practice questions</source>
        <translation>生成一份由新練習題組成的課程</translation>
    </message>
    <message>
        <source>The level, from 1 to 3</source>
        <translation>難度，從 1 到 3</translation>
    </message>
    <message>
        <source>The number of questions</source>
        <translation>題目數量</translation>
    </message>
    <message>
        <source>The lesson file to write</source>
        <translation>要寫入的課程檔案</translation>
    </message>
    <message>
        <source>The worksheet, as PDF or .docx</source>
        <translation>練習卷，PDF 或 .docx 格式</translation>
    </message>
    <message>
        <source>The mark scheme, as PDF or .docx</source>
        <translation>評分標準，PDF 或 .docx 格式</translation>
    </message>
    <message>
        <source>Leave no room for working</source>
        <translation>不留解題空間</translation>
    </message>
    <message>
        <source>The strobe picture is left out. %1</source>
        <translation>已省略頻閃照片。%1</translation>
    </message>
    <message>
        <source>Write the lab report of a lesson&apos;s measurements</source>
        <translation>根據課程中的測量資料生成實驗報告</translation>
    </message>
    <message>
        <source>The report, as PDF or .docx</source>
        <translation>報告檔案，PDF 或 .docx</translation>
    </message>
    <message>
        <source>The camera stood still, although the background is too plain to show it</source>
        <translation>相機保持靜止，只是背景過於單一，無法判斷</translation>
    </message>
    <message>
        <source>--%1 does not apply to --format %2.</source>
        <translation>--%1 不適用於 --format %2。</translation>
    </message>
    <message>
        <source>You can also name the file with --page-file.</source>
        <translation>也可以用 --page-file 指定該檔案。</translation>
    </message>
    <message>
        <source>Write a homework or a lesson for students, or for a learning platform</source>
        <translation>為學生或教學平臺生成作業或課程</translation>
    </message>
    <message>
        <source>lesson (the default), html, scorm, moodle, or qti for Canvas</source>
        <translation>lesson（預設）、html、scorm、moodle，或用於 Canvas 的 qti</translation>
    </message>
    <message>
        <source>The number of versions of each question, for moodle and qti</source>
        <translation>每道題的版本數，用於 moodle 和 qti</translation>
    </message>
    <message>
        <source>A lesson to explore instead of homework, for lesson and html</source>
        <translation>生成供探究的課程而不是作業，用於 lesson 和 html</translation>
    </message>
    <message>
        <source>The web page arcwise.html, if this installation has none</source>
        <translation>網頁 arcwise.html（當本機安裝中沒有時）</translation>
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
        <translation>繁體中文</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Which lands first?</source>
        <translation>哪個球先落地？</translation>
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
        <translation>跳傘運動員</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>牛頓大炮</translation>
    </message>
    <message>
        <source>Shooting uphill</source>
        <translation>向高處射箭</translation>
    </message>
    <message>
        <source>Due east?</source>
        <translation>向正東飛嗎？</translation>
    </message>
    <message>
        <source>Across the Pacific</source>
        <translation>橫跨太平洋</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>模擬數據</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>自由下落的球</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>同時落地</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>$g$, downwards</source>
        <translation>$g$，鉛直向下</translation>
    </message>
    <message>
        <source>Forwards</source>
        <translation>水平向前</translation>
    </message>
    <message>
        <source>After each reveal, drag along a chart and compare the two readings.</source>
        <translation>每次揭曉後，沿圖形拖動游標，比較兩個讀數。</translation>
    </message>
    <message>
        <source>Behind the passenger</source>
        <translation>乘客後方</translation>
    </message>
    <message>
        <source>What does the passenger see?</source>
        <translation>乘客看到了什麼？</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>向後</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>鉛直向下</translation>
    </message>
    <message>
        <source>Thrown upwards</source>
        <translation>斜向上拋出</translation>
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
        <translation>射程如何隨拋射角變化。</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>更近</translation>
    </message>
    <message>
        <source>Behind the thrower</source>
        <translation>在拋球者身後</translation>
    </message>
    <message>
        <source>Hitting a target</source>
        <translation>命中目標</translation>
    </message>
    <message>
        <source>A faster shot misses by less, but it always misses.</source>
        <translation>初速度越大，偏差越小，但總是打不中。</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>罰球</translation>
    </message>
    <message>
        <source>The monkey and the banana</source>
        <translation>猴子和香蕉</translation>
    </message>
    <message>
        <source>You must aim below a falling target.</source>
        <translation>要命中下落的目標，應瞄準它的下方。</translation>
    </message>
    <message>
        <source>Where does the banana go?</source>
        <translation>香蕉會飛到哪裡？</translation>
    </message>
    <message>
        <source>Do they collide?</source>
        <translation>兩球會相碰嗎？</translation>
    </message>
    <message>
        <source>No, they miss</source>
        <translation>不會相碰</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>反彈的球</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>回到原來的高度</translation>
    </message>
    <message>
        <source>Measuring g</source>
        <translation>測量重力加速度</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>A smaller parabola</source>
        <translation>較小的拋物線</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>下旋</translation>
    </message>
    <message>
        <source>Pause in mid-flight, and look at the three forces.</source>
        <translation>在飛行途中暫停，觀察三個力。</translation>
    </message>
    <message>
        <source>No spin</source>
        <translation>不旋轉</translation>
    </message>
    <message>
        <source>A free kick</source>
        <translation>自由球</translation>
    </message>
    <message>
        <source>Topspin</source>
        <translation>上旋</translation>
    </message>
    <message>
        <source>Compare with the class’s own shots from a spring launcher.</source>
        <translation>與學生用彈簧發射器得到的實驗結果比較。</translation>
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
        <translation>公式中的字母只是記號。</translation>
    </message>
    <message>
        <source>A sine and a cosine</source>
        <translation>正弦和餘弦</translation>
    </message>
    <message>
        <source>There is no gravity in orbit.</source>
        <translation>軌道上沒有引力。</translation>
    </message>
    <message>
        <source>No, it is weightless</source>
        <translation>不受，它處於失重狀態</translation>
    </message>
    <message>
        <source>North of east</source>
        <translation>東偏北</translation>
    </message>
    <message>
        <source>Due east</source>
        <translation>正東</translation>
    </message>
    <message>
        <source>South of east</source>
        <translation>東偏南</translation>
    </message>
    <message>
        <source>The same as on level ground</source>
        <translation>與從地面拋出時相同</translation>
    </message>
    <message>
        <source>Independence of horizontal and vertical motion</source>
        <translation>水平運動與鉛直運動的獨立性</translation>
    </message>
    <message>
        <source>One ball is dropped as another is launched horizontally.</source>
        <translation>一個球自由下落，另一個球同時水水平拋射出。</translation>
    </message>
    <message>
        <source>Treat the horizontal and vertical motions of a projectile separately.</source>
        <translation>把拋體運動分解為水平方向和鉛直方向的兩個分運動。</translation>
    </message>
    <message>
        <source>A horizontal velocity keeps an object in the air for longer.</source>
        <translation>水平速度越大，物體在空中的時間越長。</translation>
    </message>
    <message>
        <source>Begin by flicking one coin off a desk as another drops, and ask the class to listen. Take a show of hands on each question before and after a minute&apos;s discussion in pairs.</source>
        <translation>先在桌邊彈出一枚硬幣，同時讓另一枚落下，請學生聽落地的聲音。每道題在鄰座討論一分鐘的前後各舉手表決一次。</translation>
    </message>
    <message>
        <source>One ball is dropped from a height of {height}. At the same instant, another is launched horizontally from the same point at {speed}. Which lands first? Find the time of flight.</source>
        <translation>一個球從 {height} 高處自由下落，同時另一個球從同一點以 {speed} 水水平拋射出。哪個球先落地？求飛行時間。</translation>
    </message>
    <message>
        <source>They land together, after {flight_time}. The horizontal velocity does not affect the vertical motion.</source>
        <translation>兩球經過 {flight_time} 同時落地。水平速度不影響鉛直方向的運動。</translation>
    </message>
    <message>
        <source>Play it slowly: the two balls are at the same height in every strobe image.</source>
        <translation>慢速播放：每次閃光時兩球都在同一高度。</translation>
    </message>
    <message>
        <source>Its path is shorter, but the launched ball moves faster. Both have the same vertical motion.</source>
        <translation>它的路徑長較短，但拋出的球速率更大。兩球在鉛直方向的運動完全相同。</translation>
    </message>
    <message>
        <source>The launched ball</source>
        <translation>水水平拋射出的球</translation>
    </message>
    <message>
        <source>Its initial velocity is horizontal, so it has no effect on the vertical motion.</source>
        <translation>它的初速度沿水平方向，對鉛直方向的運動沒有影響。</translation>
    </message>
    <message>
        <source>What shape is the trajectory?</source>
        <translation>軌跡是什麼形狀？</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}. Which trajectory does it follow? Find how far from the table it lands.</source>
        <translation>一顆彈珠以 {speed} 從高 {height} 的桌面邊緣滾出。它沿哪條軌跡運動？求落點到桌邊的水平距離。</translation>
    </message>
    <message>
        <source>The trajectory curves from the edge: the horizontal velocity is constant while the downward velocity increases. The marble lands {range} from the table.</source>
        <translation>軌跡從桌邊就開始彎曲：水平速度不變，鉛直速度不斷增大。落點到桌邊的水平距離為 {range}。</translation>
    </message>
    <message>
        <source>Many students choose the second trajectory, which they know from cartoons. Ask them when gravity starts to act.</source>
        <translation>許多學生受卡通影響會選第二條軌跡。可以問：重力從什麼時候開始起作用？</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>That would need a constant downward velocity, but gravity accelerates the marble.</source>
        <translation>這要求鉛直方向做等速運動，而重力使彈珠加速下落。</translation>
    </message>
    <message>
        <source>Horizontal, then vertical</source>
        <translation>先水平，後鉛直</translation>
    </message>
    <message>
        <source>The horizontal velocity does not run out, and gravity acts from the start. The two motions happen at the same time.</source>
        <translation>水平速度不會「用完」，重力也從一開始就起作用。兩個分運動同時進行。</translation>
    </message>
    <message>
        <source>A parabola</source>
        <translation>拋物線</translation>
    </message>
    <message>
        <source>Four times the height</source>
        <translation>高度變為四倍</translation>
    </message>
    <message>
        <source>A ball launched horizontally from a height of {1.height} lands as shown. It is now launched at the same speed from a height of {height}. By what factor does the range increase?</source>
        <translation>從 {1.height} 高處水水平拋射出的球，落點如圖所示。現以相同的速度從 {height} 高處水水平拋射出，水平射程變為原來的幾倍？</translation>
    </message>
    <message>
        <source>The range increases by a factor of {range / 1.range}, because the time of flight is proportional to the square root of the height.</source>
        <translation>水平射程變為原來的 {range / 1.range} 倍，因為飛行時間與高度的平方根成正比。</translation>
    </message>
    <message>
        <source>Many students answer four. Ask how fast the ball is falling over the extra height.</source>
        <translation>許多學生會回答四倍。可以問：在增加的那段高度上，球下落得有多快？</translation>
    </message>
    <message>
        <source>From the lower height</source>
        <translation>從較低處拋出</translation>
    </message>
    <message>
        <source>Strobe photographs and motion graphs</source>
        <translation>頻閃照片與運動圖形</translation>
    </message>
    <message>
        <source>Images at equal time intervals show the two components of the motion.</source>
        <translation>相等時間間隔的圖形顯示出兩個分運動。</translation>
    </message>
    <message>
        <source>Sketch graphs of displacement, velocity and acceleration against time, horizontally and vertically.</source>
        <translation>畫出水平和鉛直方向的位移、速度、加速度隨時間變化的圖形。</translation>
    </message>
    <message>
        <source>At the highest point the ball is at rest and no force acts on it.</source>
        <translation>球在最高點靜止，且不受力。</translation>
    </message>
    <message>
        <source>Ask a student to sketch a prediction on the board before each reveal. The sketch stays on the screen for comparison.</source>
        <translation>每次揭曉前，請一名學生在螢幕上畫出預測。草圖會保留下來，便於比較。</translation>
    </message>
    <message>
        <source>Horizontal and vertical displacement</source>
        <translation>水平位移和鉛直位移</translation>
    </message>
    <message>
        <source>A strobe lamp casts a ball’s shadow on the ground and on a wall. Sketch $x$ and $y$ against time. Find the horizontal displacement after 2 s.</source>
        <translation>頻閃燈把球的影子投在地面和牆上。畫出 $x$ 和 $y$ 隨時間變化的圖形，並求 2 s 末的水平位移。</translation>
    </message>
    <message>
        <source>The shadow on the ground moves at constant velocity, and has travelled {x at t=2}. The shadow on the wall slows down, stops and returns.</source>
        <translation>地面上的影子做等速直線運動，位移為 {x at t=2}。牆上的影子先減速上升，速度減為零後再返回。</translation>
    </message>
    <message>
        <source>Match each row of dots to its graph.</source>
        <translation>把每一排點與相應的圖形對應起來。</translation>
    </message>
    <message>
        <source>Is the ball ever at rest?</source>
        <translation>球有靜止的時刻嗎？</translation>
    </message>
    <message>
        <source>A ball is launched at {speed}, {angle} above the horizontal. Sketch both components of its velocity against time. Find its speed at the highest point.</source>
        <translation>一個球以 {speed} 的初速度、與水平方向成 {angle} 角拋出。畫出兩個分速度隨時間變化的圖形，並求它在最高點的速率。</translation>
    </message>
    <message>
        <source>The ball is never at rest. At the highest point only the vertical component is zero, and the horizontal component is still {vx at vy=0}.</source>
        <translation>球沒有靜止的時刻。在最高點只有鉛直分速度為零，水平分速度仍為 {vx at vy=0}。</translation>
    </message>
    <message>
        <source>Jump to the highest point and look at the velocity arrows.</source>
        <translation>跳到最高點，觀察速度箭頭。</translation>
    </message>
    <message>
        <source>At the highest point</source>
        <translation>在最高點</translation>
    </message>
    <message>
        <source>What is the ball’s acceleration at the highest point of its trajectory?</source>
        <translation>球在軌跡最高點的加速度是多少？</translation>
    </message>
    <message>
        <source>The acceleration is {gravity} downwards, as it is throughout the flight. The vertical velocity is zero there, but it is still changing.</source>
        <translation>加速度為 {gravity}，方向鉛直向下，與飛行中任何時刻相同。此處鉛直分速度為零，但仍在變化。</translation>
    </message>
    <message>
        <source>Ask what the ball would do next if its acceleration were zero.</source>
        <translation>可以問：如果加速度為零，球接下來會怎樣運動？</translation>
    </message>
    <message>
        <source>Its velocity would then stay constant, and it would never come down.</source>
        <translation>那樣速度將保持不變，球永遠不會落下。</translation>
    </message>
    <message>
        <source>There is no forward force. The horizontal velocity is constant because no horizontal force acts.</source>
        <translation>沒有向前的力。水平速度不變，是因為水平方向不受力。</translation>
    </message>
    <message>
        <source>Gradients and areas of motion graphs</source>
        <translation>運動圖形的斜率和麵積</translation>
    </message>
    <message>
        <source>Find velocity from a displacement–time graph, and displacement from a velocity–time graph.</source>
        <translation>由位移–時間圖形求速度，由速度–時間圖形求位移。</translation>
    </message>
    <message>
        <source>Velocity is the gradient of a displacement–time graph. Displacement is the area under a velocity–time graph.</source>
        <translation>位移–時間圖形的斜率表示速度，速度–時間圖形與時間軸所圍的面積表示位移。</translation>
    </message>
    <message>
        <source>A motion graph is a picture of the trajectory.</source>
        <translation>運動圖形就是物體的軌跡。</translation>
    </message>
    <message>
        <source>The graph shows a ball’s height against time. Sketch its vertical velocity against time. Find the vertical velocity after 3 s.</source>
        <translation>圖示為球的高度隨時間變化的圖形。畫出鉛直分速度隨時間變化的圖形，並求 3 s 末的鉛直分速度。</translation>
    </message>
    <message>
        <source>The vertical velocity is the gradient of the height graph, and decreases at a constant rate. After 3 s it is {vy at t=3}, so the ball is falling.</source>
        <translation>鉛直分速度是高度圖形的斜率，隨時間均勻減小。3 s 末為 {vy at t=3}，說明球正在下落。</translation>
    </message>
    <message>
        <source>Many students draw another parabola. Ask where the gradient of the first graph is zero.</source>
        <translation>許多學生會再畫一條拋物線。可以問：第一幅圖形在哪裡斜率為零？</translation>
    </message>
    <message>
        <source>The graph shows a ball’s vertical velocity against time. Sketch its height against time. Find the maximum height.</source>
        <translation>圖示為球的鉛直分速度隨時間變化的圖形。畫出高度隨時間變化的圖形，並求最大高度。</translation>
    </message>
    <message>
        <source>The height is the area under the graph. The triangle above the time axis has area {apex_height}, and the equal triangle below it brings the ball back to the ground.</source>
        <translation>高度等於圖線與時間軸所圍的面積。時間軸上方三角形的面積為 {apex_height}，下方面積相等的三角形對應球落回地面。</translation>
    </message>
    <message>
        <source>Drag the cursor to watch the area increase and then decrease.</source>
        <translation>拖動游標，觀察面積先增大後減小。</translation>
    </message>
    <message>
        <source>Launching from a moving vehicle</source>
        <translation>從運動的交通工具上拋出</translation>
    </message>
    <message>
        <source>The same projectile, seen from the ground and by an observer who moves with the launcher.</source>
        <translation>分別以地面和隨拋出者一起運動的觀察者為參考坐標系，看同一個拋體。</translation>
    </message>
    <message>
        <source>A released object keeps the velocity of the vehicle that carried it.</source>
        <translation>物體被釋放時，具有與交通工具相同的速度。</translation>
    </message>
    <message>
        <source>An object released from a moving vehicle is left behind.</source>
        <translation>從運動的交通工具上釋放的物體會落在後面。</translation>
    </message>
    <message>
        <source>Ask a student to walk across the room at constant speed and throw a ball vertically upwards.</source>
        <translation>請一名學生在教室裡等速行走，同時把球鉛直向上拋出。</translation>
    </message>
    <message>
        <source>Thrown vertically on a train</source>
        <translation>在火車上鉛直上拋</translation>
    </message>
    <message>
        <source>It lands next to the passenger. The ball keeps the train’s horizontal velocity, so both travel {range}.</source>
        <translation>球落在乘客身旁。球保持與火車相同的水平速度，所以兩者的水平位移都是 {range}。</translation>
    </message>
    <message>
        <source>Ask what would happen if the train braked.</source>
        <translation>可以問：如果火車剎車，結果會怎樣？</translation>
    </message>
    <message>
        <source>The ball had the train’s velocity before it was thrown, and no horizontal force changes that.</source>
        <translation>球拋出前就具有火車的速度，而水平方向不受力，這個速度不會改變。</translation>
    </message>
    <message>
        <source>Next to the passenger</source>
        <translation>乘客身旁</translation>
    </message>
    <message>
        <source>The throw was vertical, so it did not change the horizontal velocity.</source>
        <translation>球是鉛直拋出的，水平速度沒有改變。</translation>
    </message>
    <message>
        <source>Another ball is thrown vertically upwards at {speed}, and is observed from the platform and from the train. Do the two observers measure the same time of flight? Find that time.</source>
        <translation>另一個球以 {speed} 鉛直向上拋出，分別從站臺和火車上觀察。兩個觀察者測得的飛行時間相同嗎？求這個時間。</translation>
    </message>
    <message>
        <source>One observer sees a parabola and the other a straight line, but both see the same vertical motion, which takes {flight_time}.</source>
        <translation>一個觀察者看到拋物線，另一個看到直線，但兩人看到的鉛直運動相同，歷時 {flight_time}。</translation>
    </message>
    <message>
        <source>Both frames of reference are equally valid.</source>
        <translation>兩個參考坐標系同樣有效。</translation>
    </message>
    <message>
        <source>A parcel dropped from a plane</source>
        <translation>飛機空投物資</translation>
    </message>
    <message>
        <source>A plane flying horizontally at {speed}, at a height of {height}, releases a parcel. Which trajectory does an observer on the ground see? Find the horizontal distance that the parcel travels.</source>
        <translation>飛機在 {height} 高處以 {speed} 水平飛行，釋放一個包裹。地面上的觀察者看到哪條軌跡？求包裹的水平位移。</translation>
    </message>
    <message>
        <source>The parcel stays directly below the plane, so it must be released {range} before the target.</source>
        <translation>包裹始終在飛機的正下方，所以應在距目標水平距離 {range} 處釋放。</translation>
    </message>
    <message>
        <source>In a film taken from the plane, the parcel appears to fall straight down or backwards.</source>
        <translation>在飛機上拍攝的畫面中，包裹看起來是鉛直下落或向後落下的。</translation>
    </message>
    <message>
        <source>Air resistance can make it fall behind the plane, but it never moves backwards over the ground.</source>
        <translation>空氣阻力會使包裹落後于飛機，但它相對地面不會向後運動。</translation>
    </message>
    <message>
        <source>That is what the pilot sees. Relative to the ground, the parcel still has the plane’s horizontal velocity.</source>
        <translation>這是飛行員看到的情況。相對於地面，包裹仍具有飛機的水平速度。</translation>
    </message>
    <message>
        <source>Launching from a cliff</source>
        <translation>從懸崖上拋出</translation>
    </message>
    <message>
        <source>Projectiles that land below their launch point.</source>
        <translation>落點低於拋出點的拋體運動。</translation>
    </message>
    <message>
        <source>Find the time of flight from a quadratic equation, and reject the root that does not apply.</source>
        <translation>用一元二次方程式求飛行時間，並捨去不合題意的根。</translation>
    </message>
    <message>
        <source>The time to fall always equals the time to rise.</source>
        <translation>下落的時間總是等於上升的時間。</translation>
    </message>
    <message>
        <source>When the quadratic has been solved, ask what the negative root means.</source>
        <translation>解出方程式後，可以問：負根有什麼意義？</translation>
    </message>
    <message>
        <source>Time of flight from a cliff</source>
        <translation>從懸崖拋出的飛行時間</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed}, {angle} above the horizontal, from a cliff {height} high. Mark where it lands. Find the time of flight.</source>
        <translation>從高 {height} 的懸崖上，把石子以 {speed} 的初速度、與水平方向成 {angle} 角拋出。標出它的落水點，並求飛行時間。</translation>
    </message>
    <message>
        <source>The stone rises for {apex_time} and hits the water after {flight_time}. It falls further than it rises, so the highest point is not halfway.</source>
        <translation>石子上升 {apex_time}，拋出後經 {flight_time} 落水。下落的高度大於上升的高度，所以最高點不在中間時刻。</translation>
    </message>
    <message>
        <source>After twice the time to the highest point, the stone is only level with the top of the cliff.</source>
        <translation>經過兩倍的上升時間，石子只回到與崖頂等高處。</translation>
    </message>
    <message>
        <source>Upwards or downwards?</source>
        <translation>斜向上還是斜向下？</translation>
    </message>
    <message>
        <source>Two stones are thrown from a cliff at {speed}, one above the horizontal and one below it. Which hits the water at the greater speed? Find that speed.</source>
        <translation>從懸崖上以 {speed} 拋出兩顆石子，一顆斜向上，一顆斜向下。哪一顆落水時的速率更大？求這個速率。</translation>
    </message>
    <message>
        <source>Both hit the water at {impact_speed}. The first passes the level of the cliff top again at the speed with which the second was thrown.</source>
        <translation>兩顆石子落水時的速率都是 {impact_speed}。第一顆回到崖頂高度時，速率與第二顆拋出時相同。</translation>
    </message>
    <message>
        <source>Conservation of energy gives the same answer in one line.</source>
        <translation>用力學能守恆，一步就能得到同樣的答案。</translation>
    </message>
    <message>
        <source>The one thrown upwards</source>
        <translation>斜向上拋出的</translation>
    </message>
    <message>
        <source>It falls further, but the extra speed that it gains equals the speed that it lost while rising.</source>
        <translation>它下落的高度更大，但多獲得的速率正好等於上升時減小的速率。</translation>
    </message>
    <message>
        <source>The one thrown downwards</source>
        <translation>斜向下拋出的</translation>
    </message>
    <message>
        <source>It arrives sooner, but not at a greater speed.</source>
        <translation>它先落水，但速率並不更大。</translation>
    </message>
    <message>
        <source>The speeds are equal</source>
        <translation>一樣大</translation>
    </message>
    <message>
        <source>Finding the launch speed</source>
        <translation>求初速度</translation>
    </message>
    <message>
        <source>A ball rolls horizontally off a cliff {height} high, and lands {range} from the foot of the cliff. Find its launch speed.</source>
        <translation>一個球從高 {height} 的懸崖上水平滾出，落點到崖底的距離為 {range}。求它的初速度。</translation>
    </message>
    <message>
        <source>The fall takes {flight_time}, whatever the launch speed. To travel {range} in that time, the ball needs a speed of {speed}.</source>
        <translation>無論初速度多大，下落都需要 {flight_time}。要在這段時間內水平運動 {range}，初速度應為 {speed}。</translation>
    </message>
    <message>
        <source>The time is common to the horizontal and vertical motions, so find it first.</source>
        <translation>兩個分運動具有等時性，所以先求時間。</translation>
    </message>
    <message>
        <source>The range formula</source>
        <translation>射程公式</translation>
    </message>
    <message>
        <source>Derive the formula for the range on level ground, and use it.</source>
        <translation>推導並應用水平地面上的射程公式。</translation>
    </message>
    <message>
        <source>Derive R = v₀² sin 2θ / g, and use it to predict how the range changes.</source>
        <translation>推導 R = v₀² sin 2θ / g，並用它判斷射程如何變化。</translation>
    </message>
    <message>
        <source>Doubling the launch speed doubles the range.</source>
        <translation>初速度加倍，射程也加倍。</translation>
    </message>
    <message>
        <source>Ctrl+D shows every line of the general derivation. In homework, a formula is accepted as well as a number.</source>
        <translation>按 Ctrl+D 可顯示一般推導的每一步。在作業中，答案可以是數值，也可以是算式。</translation>
    </message>
    <message>
        <source>Time of flight, then range</source>
        <translation>先求飛行時間，再求射程</translation>
    </message>
    <message>
        <source>A cannonball is fired at {speed}, {angle} above level ground. Find its time of flight and its range.</source>
        <translation>炮彈以 {speed} 的初速度、與水平地面成 {angle} 角射出。求它的飛行時間和射程。</translation>
    </message>
    <message>
        <source>The vertical motion gives a time of flight of {flight_time}. The horizontal motion then gives $R = v_0^2 sin(2θ)/g = {range}$.</source>
        <translation>由鉛直分運動得飛行時間為 {flight_time}，再由水平分運動得 $R = v_0^2 sin(2θ)/g = {range}$。</translation>
    </message>
    <message>
        <source>Ask the class to combine the two equations before you reveal the formula.</source>
        <translation>揭曉公式之前，先讓學生自己聯立兩個方程式。</translation>
    </message>
    <message>
        <source>A greater launch speed</source>
        <translation>增大初速度</translation>
    </message>
    <message>
        <source>The first cannonball was fired at {1.speed}. The second is fired at {speed}, at the same angle. By what factor does the range increase?</source>
        <translation>第一發炮彈的初速度為 {1.speed}，第二發以 {speed} 沿同一角度射出。射程變為原來的幾倍？</translation>
    </message>
    <message>
        <source>By a factor of {range / 1.range}: both the horizontal velocity and the time of flight increase, so $R ∝ v_0^2$.</source>
        <translation>變為原來的 {range / 1.range} 倍：水平速度和飛行時間都增大了，所以 $R ∝ v_0^2$。</translation>
    </message>
    <message>
        <source>Point out the two places where the launch speed appears in the working.</source>
        <translation>指出初速度在解題過程中出現的兩處。</translation>
    </message>
    <message>
        <source>The range doubles</source>
        <translation>變為兩倍</translation>
    </message>
    <message>
        <source>That allows for the greater horizontal velocity, but not for the longer time of flight.</source>
        <translation>這隻考慮了水平速度增大，沒有考慮飛行時間變長。</translation>
    </message>
    <message>
        <source>The range is four times as great</source>
        <translation>變為四倍</translation>
    </message>
    <message>
        <source>The range less than doubles</source>
        <translation>不到兩倍</translation>
    </message>
    <message>
        <source>Air resistance would reduce the range, but it is ignored here.</source>
        <translation>空氣阻力會使射程減小，但這裡不計空氣阻力。</translation>
    </message>
    <message>
        <source>First shot</source>
        <translation>第一發</translation>
    </message>
    <message>
        <source>The same shot is fired on the Moon, where $g = {gravity}$. Find the ratio of its range there to its range on the Earth.</source>
        <translation>在月球上以同樣的方式發射，那裡 $g = {gravity}$。求月球上與地球上的射程之比。</translation>
    </message>
    <message>
        <source>The ratio is {range / 1.range}, since $R ∝ 1/g$.</source>
        <translation>比值為 {range / 1.range}，因為 $R ∝ 1/g$。</translation>
    </message>
    <message>
        <source>The two trajectories are similar: one is an enlargement of the other.</source>
        <translation>兩條軌跡是相似的，只是大小不同。</translation>
    </message>
    <message>
        <source>Range and launch angle</source>
        <translation>射程與拋射角</translation>
    </message>
    <message>
        <source>Explain why the range has a maximum, and when the angle for maximum range changes.</source>
        <translation>解釋射程為什麼有最大值，以及射程最大時的拋射角何時會改變。</translation>
    </message>
    <message>
        <source>The range is always greatest at 45°.</source>
        <translation>拋射角為 45° 時射程總是最大。</translation>
    </message>
    <message>
        <source>All three slides can be demonstrated with a garden hose.</source>
        <translation>三張投影片的內容都可以用水管噴水來示範。</translation>
    </message>
    <message>
        <source>Complementary angles</source>
        <translation>互餘的拋射角</translation>
    </message>
    <message>
        <source>One cannonball is fired at {1.angle} to the horizontal. A second is fired at the same speed at {angle}. Where does it land? Find its time of flight.</source>
        <translation>一發炮彈以 {1.angle} 的仰角射出，第二發以相同的速率、{angle} 的仰角射出。第二發落在哪裡？求它的飛行時間。</translation>
    </message>
    <message>
        <source>Complementary launch angles give the same range. The second cannonball lands {range} away, after {flight_time}.</source>
        <translation>拋射角互餘時射程相同。第二發炮彈經過 {flight_time} 落在 {range} 遠處。</translation>
    </message>
    <message>
        <source>The higher trajectory has a longer time of flight and a smaller horizontal velocity, by the same factor.</source>
        <translation>高軌跡的飛行時間較長，水平速度較小，兩者變化的倍數相同。</translation>
    </message>
    <message>
        <source>Its horizontal velocity is smaller, but its time of flight is longer.</source>
        <translation>它的水平速度較小，但飛行時間較長。</translation>
    </message>
    <message>
        <source>At the same point</source>
        <translation>同一點</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>更遠</translation>
    </message>
    <message>
        <source>Its time of flight is longer, but its horizontal velocity is smaller.</source>
        <translation>它的飛行時間較長，但水平速度較小。</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation>較小的仰角</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>最大射程</translation>
    </message>
    <message>
        <source>Sketch the range against the launch angle. For a launch speed of {speed}, find the angle that gives the maximum range.</source>
        <translation>畫出射程隨拋射角變化的圖形。初速度為 {speed} 時，求射程最大時的拋射角。</translation>
    </message>
    <message>
        <source>The angle is {angle}, where $sin(2θ)$ is greatest. The maximum range is {range}.</source>
        <translation>拋射角為 {angle}，此時 $sin(2θ)$ 最大。最大射程為 {range}。</translation>
    </message>
    <message>
        <source>The maximum is flat: an error of a few degrees hardly changes the range.</source>
        <translation>最大值附近曲線很平緩：角度相差幾度，射程幾乎不變。</translation>
    </message>
    <message>
        <source>The shot put</source>
        <translation>推鉛球</translation>
    </message>
    <message>
        <source>A shot is released {height} above the ground, at {speed}. Which angle gives the maximum range now?</source>
        <translation>鉛球在離地 {height} 處以 {speed} 出手。此時射程最大的拋射角是多大？</translation>
    </message>
    <message>
        <source>Increase the launch height, and watch the angle for maximum range decrease.</source>
        <translation>增大出手高度，觀察射程最大時的拋射角如何減小。</translation>
    </message>
    <message>
        <source>Smaller than on level ground</source>
        <translation>比從地面拋出時小</translation>
    </message>
    <message>
        <source>That is true only when the launch and landing points are at the same height.</source>
        <translation>只有拋出點與落點等高時才是這樣。</translation>
    </message>
    <message>
        <source>Larger than on level ground</source>
        <translation>比從地面拋出時大</translation>
    </message>
    <message>
        <source>The launch height already lengthens the flight. A larger angle would reduce the horizontal velocity.</source>
        <translation>出手高度已經延長了飛行時間，再增大角度會使水平速度減小。</translation>
    </message>
    <message>
        <source>Three forms of a quadratic</source>
        <translation>二次函數的三種形式</translation>
    </message>
    <message>
        <source>The trajectory as a quadratic function, for a mathematics class.</source>
        <translation>把軌跡看作二次函數，適用於數學課。</translation>
    </message>
    <message>
        <source>Read the y-intercept, the vertex and the roots from the standard, vertex and factored forms.</source>
        <translation>從一般式、頂點式和交點式中讀出 y 軸截距、頂點和零點。</translation>
    </message>
    <message>
        <source>The three forms describe three different curves.</source>
        <translation>三種形式表示三條不同的曲線。</translation>
    </message>
    <message>
        <source>After the answer, “Show the full derivation” gives the three forms with the current numbers.</source>
        <translation>揭曉答案後，選擇「顯示完整推導」可以看到代入當前數值的三種形式。</translation>
    </message>
    <message>
        <source>Finding the vertex</source>
        <translation>求頂點</translation>
    </message>
    <message>
        <source>A ball is thrown from a height of {height} at {speed}, {angle} above the horizontal. Its trajectory is $y = ax^2 + bx + c$. Find the coordinates of the vertex.</source>
        <translation>一個球從 {height} 高處以 {speed} 的初速度、與水平方向成 {angle} 角拋出，軌跡為 $y = ax^2 + bx + c$。求頂點的坐標。</translation>
    </message>
    <message>
        <source>The vertex is at x = {apex_x}, y = {apex_height}. The vertex form $y = a(x - p)^2 + q$ shows both coordinates.</source>
        <translation>頂點在 x = {apex_x}，y = {apex_height} 處。頂點式 $y = a(x - p)^2 + q$ 直接給出這兩個坐標。</translation>
    </message>
    <message>
        <source>The standard form shows the y-intercept: c is the launch height.</source>
        <translation>一般式給出 y 軸截距：c 就是拋出點的高度。</translation>
    </message>
    <message>
        <source>The two roots</source>
        <translation>兩個零點</translation>
    </message>
    <message>
        <source>The factored form is $y = a(x - r)(x - s)$. Find the root that gives the landing point. Where is the other root?</source>
        <translation>交點式為 $y = a(x - r)(x - s)$。求表示落點的那個零點。另一個零點在哪裡？</translation>
    </message>
    <message>
        <source>The ball lands at x = {range}. The other root is behind the thrower, where the parabola would meet the ground if it were extended backwards.</source>
        <translation>落點在 x = {range} 處。另一個零點在拋球者身後，是拋物線反向延長後與地面的交點。</translation>
    </message>
    <message>
        <source>The vertex is midway between the two roots.</source>
        <translation>頂點的橫坐標是兩個零點的平均值。</translation>
    </message>
    <message>
        <source>At the launch point</source>
        <translation>拋出點</translation>
    </message>
    <message>
        <source>The height is zero at a root, and the launch point is above the ground.</source>
        <translation>零點處的高度為零，而拋出點在地面上方。</translation>
    </message>
    <message>
        <source>There is no other root</source>
        <translation>沒有另一個零點</translation>
    </message>
    <message>
        <source>The parabola continues to the left, although the ball was never there.</source>
        <translation>拋物線向左繼續延伸，雖然球並沒有經過那裡。</translation>
    </message>
    <message>
        <source>Aiming a projectile, with two one-shot challenges.</source>
        <translation>瞄準問題，含兩道只能發射一次的挑戰題。</translation>
    </message>
    <message>
        <source>Find the launch angle or speed for a trajectory that passes through a given point.</source>
        <translation>求使軌跡經過給定點的拋射角或初速度。</translation>
    </message>
    <message>
        <source>To hit a target, aim directly at it.</source>
        <translation>要命中目標，就應正對目標發射。</translation>
    </message>
    <message>
        <source>When set as homework, the last two slides give each student one shot.</source>
        <translation>作為作業指派時，最後兩張投影片每名學生只能發射一次。</translation>
    </message>
    <message>
        <source>Aiming directly at the target</source>
        <translation>正對目標發射</translation>
    </message>
    <message>
        <source>A cannon is aimed directly at the target, and fires at {speed}. Find the height of the cannonball when it has travelled 25 m horizontally.</source>
        <translation>大炮正對目標，以 {speed} 發射。求炮彈水平運動 25 m 時的高度。</translation>
    </message>
    <message>
        <source>The height is {y at x=25}, and the target is at {target_y}. The cannonball has fallen below the line of sight by the distance that a dropped object would fall in that time.</source>
        <translation>高度為 {y at x=25}，而目標高 {target_y}。炮彈偏離瞄準線的距離，等於這段時間內自由落體下落的距離。</translation>
    </message>
    <message>
        <source>Finding the launch angle</source>
        <translation>求拋射角</translation>
    </message>
    <message>
        <source>A target is {target_x} away horizontally, at a height of {target_y}. The cannon fires at {speed}. Find a launch angle that hits the target. Is there only one?</source>
        <translation>目標的水平距離為 {target_x}，高度為 {target_y}。大炮以 {speed} 發射。求能命中目標的拋射角。這樣的角只有一個嗎？</translation>
    </message>
    <message>
        <source>There are two, because the equation is a quadratic in $tan θ$: a low trajectory at {angle}, and a high one.</source>
        <translation>有兩個，因為方程式是關於 $tan θ$ 的一元二次方程式：一條是 {angle} 的低軌跡，另一條是高軌跡。</translation>
    </message>
    <message>
        <source>Reduce the launch speed until the two trajectories coincide.</source>
        <translation>減小初速度，直到兩條軌跡重合。</translation>
    </message>
    <message>
        <source>A player releases the ball at a height of {height}, {angle} above the horizontal. The hoop is {target_x} away horizontally, at a height of {target_y}. Find the launch speed.</source>
        <translation>運動員在 {height} 高處、與水平方向成 {angle} 角把球投出。籃圈的水平距離為 {target_x}，高度為 {target_y}。求出手速度。</translation>
    </message>
    <message>
        <source>The launch speed is {speed}. An error of more than about one per cent misses the hoop.</source>
        <translation>出手速度為 {speed}。誤差超過約百分之一就投不進。</translation>
    </message>
    <message>
        <source>Ask why good players use a high trajectory.</source>
        <translation>可以問：優秀的運動員為什麼投高弧線？</translation>
    </message>
    <message>
        <source>Fire a banana at a monkey that drops from a branch at the same instant.</source>
        <translation>向猴子發射香蕉，猴子同時鬆手下落。</translation>
    </message>
    <message>
        <source>Two objects in free fall have zero relative acceleration.</source>
        <translation>兩個只受重力的物體，相對加速度為零。</translation>
    </message>
    <message>
        <source>After the first slide, set gravity to its minimum: the banana still reaches the monkey.</source>
        <translation>講完第一張投影片後，把重力加速度調到最小：香蕉仍能到達猴子處。</translation>
    </message>
    <message>
        <source>A cannon is aimed directly at a monkey, which lets go of its branch as the cannon fires. Where does the banana pass?</source>
        <translation>大炮正對猴子，發射的同時猴子鬆手下落。香蕉會從哪裡經過？</translation>
    </message>
    <message>
        <source>The monkey catches it. Both fall the same distance below the line of sight in the same time.</source>
        <translation>猴子正好接住香蕉。在相同的時間內，兩者偏離瞄準線下落的距離相同。</translation>
    </message>
    <message>
        <source>Playback pauses at the catch. Compare the two distances fallen.</source>
        <translation>播放會在接住時暫停。比較兩者下落的距離。</translation>
    </message>
    <message>
        <source>Above the monkey</source>
        <translation>猴子上方</translation>
    </message>
    <message>
        <source>The monkey falls, but the banana falls just as far below the line of sight.</source>
        <translation>猴子在下落，但香蕉偏離瞄準線的距離與它相同。</translation>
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
        <translation>如果猴子不鬆手，才會是這樣。</translation>
    </message>
    <message>
        <source>A smaller launch speed</source>
        <translation>減小初速度</translation>
    </message>
    <message>
        <source>The aim is the same, but the banana is fired at only {speed}. Find its height when it reaches the tree, 20 m away.</source>
        <translation>瞄準方向不變，但香蕉的初速度只有 {speed}。求它到達 20 m 外的樹時的高度。</translation>
    </message>
    <message>
        <source>The banana and the monkey are both at a height of {y at x=20}. With a smaller launch speed they meet lower down.</source>
        <translation>香蕉和猴子的高度都是 {y at x=20}。初速度越小，相遇的位置越低。</translation>
    </message>
    <message>
        <source>Change the launch speed, and watch the meeting point move along the monkey’s path.</source>
        <translation>改變初速度，觀察相遇點沿猴子下落的路線移動。</translation>
    </message>
    <message>
        <source>Can the banana miss?</source>
        <translation>香蕉會落空嗎？</translation>
    </message>
    <message>
        <source>The banana is now fired at {speed}. Find how far from the cannon it lands.</source>
        <translation>現在香蕉的初速度為 {speed}。求落點到大炮的距離。</translation>
    </message>
    <message>
        <source>It lands {range} away, short of the tree. It misses only because it reaches the ground first.</source>
        <translation>它落在 {range} 遠處，沒有到達樹。落空只是因為它先落地了。</translation>
    </message>
    <message>
        <source>Over a deep enough pit, any launch speed would succeed.</source>
        <translation>如果下方的坑足夠深，任何初速度都能命中。</translation>
    </message>
    <message>
        <source>Two projectiles</source>
        <translation>兩個拋體</translation>
    </message>
    <message>
        <source>When and where two projectiles meet.</source>
        <translation>兩個拋體何時、何地相遇。</translation>
    </message>
    <message>
        <source>Use relative motion, in which the acceleration due to gravity cancels.</source>
        <translation>用相對運動分析，重力加速度相互抵消。</translation>
    </message>
    <message>
        <source>If the trajectories cross, the balls collide.</source>
        <translation>軌跡相交，兩球就會相碰。</translation>
    </message>
    <message>
        <source>After the first slide, use Add &gt; A moving observer to view the motion from one of the balls.</source>
        <translation>講完第一張投影片後，用「新增 &gt; 運動的觀察者」以其中一個球為參考坐標系觀察。</translation>
    </message>
    <message>
        <source>Two cannons fire towards each other at the same instant, at {speed} and {b_speed}. The trajectories cross. Do the balls collide?</source>
        <translation>兩門大炮同時相向發射，初速度分別為 {speed} 和 {b_speed}，兩條軌跡相交。兩球會相碰嗎？</translation>
    </message>
    <message>
        <source>No. They pass the crossing point at different times, and the least distance between them is {closest_distance}.</source>
        <translation>不會。兩球在不同時刻經過交點，最小距離為 {closest_distance}。</translation>
    </message>
    <message>
        <source>They collide only if their initial vertical velocities are equal. Ask the class to find such a pair.</source>
        <translation>只有鉛直分初速度相等時兩球才會相碰。請學生找出這樣的一組數值。</translation>
    </message>
    <message>
        <source>Yes, where the trajectories cross</source>
        <translation>會，在軌跡的交點相碰</translation>
    </message>
    <message>
        <source>A trajectory shows position but not time. The balls must be at the same point at the same time.</source>
        <translation>軌跡只表示位置，不表示時間。兩球必須同時到達同一點才會相碰。</translation>
    </message>
    <message>
        <source>One rising, one falling</source>
        <translation>上拋與下落的相遇</translation>
    </message>
    <message>
        <source>One ball is fired vertically upwards at {speed}. At the same instant, another is dropped from {b_height} directly above it. Find the time at which they meet.</source>
        <translation>一個球以 {speed} 鉛直上拋，同時另一個球從其正上方 {b_height} 處自由下落。求兩球相遇的時間。</translation>
    </message>
    <message>
        <source>They meet after {closest_time}. Both have the same acceleration, so they approach at a constant relative speed of {speed}.</source>
        <translation>兩球經過 {closest_time} 相遇。兩球加速度相同，所以以 {speed} 的相對速度等速靠近。</translation>
    </message>
    <message>
        <source>Change g: the meeting point moves, but the time stays the same.</source>
        <translation>改變 g：相遇的位置改變，但時間不變。</translation>
    </message>
    <message>
        <source>Projectiles on an inclined plane</source>
        <translation>斜面上的拋體運動</translation>
    </message>
    <message>
        <source>Launching up a slope and down a slope.</source>
        <translation>沿斜面向上和向下拋出。</translation>
    </message>
    <message>
        <source>Find where a parabola meets an inclined line.</source>
        <translation>求拋物線與斜線的交點。</translation>
    </message>
    <message>
        <source>A projectile always lands while falling, at its launch height.</source>
        <translation>拋體總是在下落階段、在拋出點的高度落地。</translation>
    </message>
    <message>
        <source>The direction for maximum range bisects the angle between the slope and the vertical. Let the class discover this rule.</source>
        <translation>射程最大時，初速度的方向平分斜面與鉛直方向的夾角。讓學生自己發現這個規律。</translation>
    </message>
    <message>
        <source>Up the slope</source>
        <translation>沿斜面向上</translation>
    </message>
    <message>
        <source>The ground slopes upwards at {slope}. A cannon fires at {speed}, {angle} above the horizontal. Mark where the ball lands. Find the time of flight.</source>
        <translation>斜面的傾角為 {slope}。大炮以 {speed} 的初速度、與水平方向成 {angle} 角發射。標出落點，並求飛行時間。</translation>
    </message>
    <message>
        <source>The ball meets the slope after {flight_time}, at a horizontal distance of {range}.</source>
        <translation>球經過 {flight_time} 落在斜面上，水平位移為 {range}。</translation>
    </message>
    <message>
        <source>Make the slope steeper until the ball lands while it is still rising.</source>
        <translation>增大傾角，直到球在上升階段就落到斜面上。</translation>
    </message>
    <message>
        <source>Maximum range down a slope</source>
        <translation>沿斜面向下的最大射程</translation>
    </message>
    <message>
        <source>The angle of the slope is now {slope}. Find the launch angle that gives the maximum range down the slope.</source>
        <translation>現在斜面的傾角為 {slope}。求沿斜面向下射程最大時的拋射角。</translation>
    </message>
    <message>
        <source>The angle is {angle}, which bisects the angle between the slope and the vertical.</source>
        <translation>拋射角為 {angle}，此方向平分斜面與鉛直方向的夾角。</translation>
    </message>
    <message>
        <source>Change the slope to zero, and then to a positive angle.</source>
        <translation>把傾角調到零，再調成正值。</translation>
    </message>
    <message>
        <source>Each bounce is a scaled copy of the one before.</source>
        <translation>每次反彈都是前一次按比例縮小的結果。</translation>
    </message>
    <message>
        <source>Use the coefficient of restitution, and sum a geometric series.</source>
        <translation>應用恢復係數，並求等比數列的和。</translation>
    </message>
    <message>
        <source>Infinitely many bounces must take an infinite time.</source>
        <translation>無數次反彈必定需要無限長的時間。</translation>
    </message>
    <message>
        <source>First drop a real ball beside a metre rule, and measure its coefficient of restitution.</source>
        <translation>先讓一個真實的球在直尺旁落下，測出它的恢復係數。</translation>
    </message>
    <message>
        <source>The first bounce</source>
        <translation>第一次反彈</translation>
    </message>
    <message>
        <source>The height is proportional to the square of the speed, so the ball reaches $e^2$ of its original height.</source>
        <translation>高度與速率的平方成正比，所以球能上升到原來高度的 $e^2$。</translation>
    </message>
    <message>
        <source>Read two successive heights from the chart, and find their ratio.</source>
        <translation>從圖形上讀出相鄰兩次的高度，求比值。</translation>
    </message>
    <message>
        <source>The same fraction, $e$</source>
        <translation>同樣的比例，$e$</translation>
    </message>
    <message>
        <source>That is the ratio of the speeds. Half the speed gives only a quarter of the height.</source>
        <translation>這是速率之比。速率減半，高度只有四分之一。</translation>
    </message>
    <message>
        <source>A smaller fraction, $e^2$</source>
        <translation>更小，$e^2$</translation>
    </message>
    <message>
        <source>Each bounce transfers some of the ball’s kinetic energy to thermal energy and sound.</source>
        <translation>每次碰撞都有一部分動能轉化為熱能和聲能。</translation>
    </message>
    <message>
        <source>Does the ball ever stop?</source>
        <translation>球會停下來嗎？</translation>
    </message>
    <message>
        <source>The total time is {total_time}. There are infinitely many bounces, but their times form a geometric series with a finite sum.</source>
        <translation>總時間為 {total_time}。反彈有無數次，但各次的時間構成等比數列，其和是有限的。</translation>
    </message>
    <message>
        <source>Listen to a table-tennis ball: the bounces get closer together, and then stop.</source>
        <translation>聽一聽桌球的聲音：反彈越來越密，然後停止。</translation>
    </message>
    <message>
        <source>Fit a model to the tracked positions of a ball. The data here are simulated.</source>
        <translation>用模型擬合追蹤得到的球的位置。這裡的數據是模擬的。</translation>
    </message>
    <message>
        <source>Determine g from measurements, with its uncertainty.</source>
        <translation>由測量數據求出 g 及其不確定度。</translation>
    </message>
    <message>
        <source>A good fit passes through every point.</source>
        <translation>好的擬合曲線應經過每一個點。</translation>
    </message>
    <message>
        <source>To use real data, drop a phone video of a throw, or the class’s own table, onto the window.</source>
        <translation>要使用真實數據，可以把手機拍攝的拋球影片或學生自己的數據表拖到視窗中。</translation>
    </message>
    <message>
        <source>Fitting by eye</source>
        <translation>目測擬合</translation>
    </message>
    <message>
        <source>The points represent a ball tracked in a video. The trajectory does not fit them yet. Which value changes only its curvature?</source>
        <translation>這些點表示影片中追蹤到的球。軌跡還沒有與它們吻合。哪個量只改變軌跡的彎曲程度？</translation>
    </message>
    <message>
        <source>Gravity. The initial velocity determines how the trajectory starts, and $g$ determines how quickly it curves.</source>
        <translation>重力加速度。初速度決定軌跡如何開始，$g$ 決定它彎曲得多快。</translation>
    </message>
    <message>
        <source>Fit the first few points with the launch speed and angle, and then adjust g.</source>
        <translation>先調整初速度和拋射角，使前幾個點吻合，再調整 g。</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>初速度大小</translation>
    </message>
    <message>
        <source>It also changes the spacing of the first points.</source>
        <translation>它還會改變前幾個點的間距。</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>拋射角</translation>
    </message>
    <message>
        <source>It also changes the initial direction.</source>
        <translation>它還會改變起始的方向。</translation>
    </message>
    <message>
        <source>Fitting by least squares</source>
        <translation>用最小平方法擬合</translation>
    </message>
    <message>
        <source>Estimate $g$ from the gradient of the vertical velocity graph. If the model is correct, what should the residuals look like?</source>
        <translation>由鉛直分速度圖形的斜率估算 $g$。如果模型正確，殘差應該是什麼樣的？</translation>
    </message>
    <message>
        <source>The residuals should be random, with no pattern. The gradient gives $g$, and the scatter gives its uncertainty.</source>
        <translation>殘差應當是隨機的，沒有規律。由斜率得到 $g$，由離散程度得到它的不確定度。</translation>
    </message>
    <message>
        <source>A curve in the residuals would show that the model omits something, such as air resistance.</source>
        <translation>如果殘差呈彎曲的趨勢，說明模型遺漏了某個因素，例如空氣阻力。</translation>
    </message>
    <message>
        <source>All zero</source>
        <translation>全部為零</translation>
    </message>
    <message>
        <source>Every measurement has some random error. A curve through every point would fit the errors too.</source>
        <translation>每次測量都有隨機誤差。經過所有點的曲線會把誤差也擬合進去。</translation>
    </message>
    <message>
        <source>Random, with no pattern</source>
        <translation>隨機分佈，沒有規律</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>空氣阻力</translation>
    </message>
    <message>
        <source>The effect of air resistance on a projectile and on a falling object.</source>
        <translation>空氣阻力對拋體和落體的影響。</translation>
    </message>
    <message>
        <source>Describe a trajectory with air resistance, and find a terminal speed.</source>
        <translation>描述有空氣阻力時的軌跡，並求終端速度。</translation>
    </message>
    <message>
        <source>Air resistance only makes the parabola smaller.</source>
        <translation>空氣阻力只是使拋物線變小。</translation>
    </message>
    <message>
        <source>Tell the class that these trajectories have no simple formula, and are found by numerical integration.</source>
        <translation>告訴學生：這些軌跡沒有簡單的公式，是用數值積分求出的。</translation>
    </message>
    <message>
        <source>A baseball with air resistance</source>
        <translation>受空氣阻力的棒球</translation>
    </message>
    <message>
        <source>The dashed line is the trajectory of a baseball hit at {speed}, with no air resistance. Sketch the trajectory with air resistance. What is its shape?</source>
        <translation>虛線是不計空氣阻力時以 {speed} 擊出的棒球的軌跡。畫出有空氣阻力時的軌跡。它是什麼形狀？</translation>
    </message>
    <message>
        <source>The ball descends more steeply than it rises, and its range is {range} instead of {1.range}.</source>
        <translation>下落段比上升段更陡，射程為 {range}，而不是 {1.range}。</translation>
    </message>
    <message>
        <source>The chart shows why: the horizontal velocity decreases throughout the flight.</source>
        <translation>圖形說明了原因：水平速度在整個飛行過程中不斷減小。</translation>
    </message>
    <message>
        <source>A parabola needs a constant horizontal velocity, but air resistance keeps reducing it.</source>
        <translation>拋物線要求水平速度不變，而空氣阻力使它不斷減小。</translation>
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
        <translation>開始時水平速度最大，所以那裡的軌跡較平緩。</translation>
    </message>
    <message>
        <source>No air resistance</source>
        <translation>無空氣阻力</translation>
    </message>
    <message>
        <source>A skydiver of mass {mass} steps from a balloon. Sketch her speed against time. Find her terminal speed.</source>
        <translation>質量為 {mass} 的跳傘運動員從熱氣球上跳下。畫出她的速率隨時間變化的圖形，並求終端速度。</translation>
    </message>
    <message>
        <source>Her terminal speed is {terminal_speed}. The drag increases with speed until it equals her weight, and her acceleration is then zero.</source>
        <translation>終端速度為 {terminal_speed}。阻力隨速率增大，直到與重力相等，此時加速度為零。</translation>
    </message>
    <message>
        <source>A zero resultant force means constant velocity, not zero velocity.</source>
        <translation>合力為零意味著速度不變，而不是速度為零。</translation>
    </message>
    <message>
        <source>Spin and the Magnus effect</source>
        <translation>旋轉與馬格努斯效應</translation>
    </message>
    <message>
        <source>How spin changes the trajectory of a ball.</source>
        <translation>旋轉如何改變球的軌跡。</translation>
    </message>
    <message>
        <source>Lift acts perpendicular to the velocity, in a direction set by the spin.</source>
        <translation>升力與速度垂直，方向由旋轉方向決定。</translation>
    </message>
    <message>
        <source>Spin matters only when the ball bounces.</source>
        <translation>旋轉只在球反彈時才起作用。</translation>
    </message>
    <message>
        <source>The lift coefficient comes from measurements of baseballs, so the numbers are approximate.</source>
        <translation>升力係數來自對棒球的測量，所以數值只是近似的。</translation>
    </message>
    <message>
        <source>The dashed line is the trajectory of a golf ball hit at {speed} with no spin. Where does it land if it has backspin?</source>
        <translation>虛線是以 {speed} 擊出、不旋轉的高爾夫球的軌跡。如果球帶下旋，它會落在哪裡？</translation>
    </message>
    <message>
        <source>Its range is {range} instead of {1.range}. Backspin deflects the air downwards, so the air pushes the ball upwards.</source>
        <translation>射程為 {range}，而不是 {1.range}。下旋使空氣向下偏轉，空氣就對球產生向上的力。</translation>
    </message>
    <message>
        <source>Backspin slows a ball when it bounces, but in the air it produces lift.</source>
        <translation>下旋使球在反彈時減速，但在空中會產生升力。</translation>
    </message>
    <message>
        <source>That is true in a vacuum. In air, spin produces a force.</source>
        <translation>在真空中是這樣。在空氣中，旋轉會產生力。</translation>
    </message>
    <message>
        <source>With no spin, this kick passes over the crossbar. Which spin could bring it under the crossbar?</source>
        <translation>不旋轉時，這個球從橫樑上方飛過。哪種旋轉能使它從橫樑下方進門？</translation>
    </message>
    <message>
        <source>Topspin. The Magnus force then acts downwards, so the ball dips even when it is struck hard.</source>
        <translation>上旋。此時馬格努斯力向下，即使大力射門，球也會迅速下墜。</translation>
    </message>
    <message>
        <source>Reduce the spin until the ball hits the crossbar.</source>
        <translation>減小轉速，直到球擊中橫樑。</translation>
    </message>
    <message>
        <source>Backspin produces an upward force, so the ball would go even higher.</source>
        <translation>下旋產生向上的力，球會飛得更高。</translation>
    </message>
    <message>
        <source>Uncertainty in the range</source>
        <translation>射程的不確定度</translation>
    </message>
    <message>
        <source>How small errors in the launch affect the range.</source>
        <translation>發射時的微小誤差如何影響射程。</translation>
    </message>
    <message>
        <source>The effect of an error is proportional to the gradient of the result against that quantity.</source>
        <translation>誤差的影響與結果對該量的變化率成正比。</translation>
    </message>
    <message>
        <source>The same error in the launch always has the same effect.</source>
        <translation>同樣大小的發射誤差，影響總是相同的。</translation>
    </message>
    <message>
        <source>Uncertainty in the angle</source>
        <translation>拋射角的不確定度</translation>
    </message>
    <message>
        <source>The launch angle varies by a couple of degrees. Near which angle do the shots land closest together?</source>
        <translation>拋射角有一兩度的隨機偏差。在哪個角度附近，落點最集中？</translation>
    </message>
    <message>
        <source>Near 45°. The range is a maximum there, so a small change in the angle hardly changes it.</source>
        <translation>在 45° 附近。此處射程最大，角度的微小變化幾乎不改變射程。</translation>
    </message>
    <message>
        <source>Change the angle to 45°, and watch the histogram become narrower.</source>
        <translation>把拋射角調到 45°，觀察直方圖變窄。</translation>
    </message>
    <message>
        <source>The range is short, but it changes rapidly with the angle there.</source>
        <translation>此處射程較短，但隨角度變化得很快。</translation>
    </message>
    <message>
        <source>The spread is the same at every angle</source>
        <translation>各個角度都一樣</translation>
    </message>
    <message>
        <source>The same error has more effect where the range changes more rapidly.</source>
        <translation>射程變化越快的地方，同樣的誤差影響越大。</translation>
    </message>
    <message>
        <source>Uncertainty in the speed</source>
        <translation>初速度的不確定度</translation>
    </message>
    <message>
        <source>The angle is now fixed, but the launch speed varies by 2%. By what percentage does the range vary?</source>
        <translation>現在拋射角不變，但初速度有 2% 的偏差。射程的偏差是百分之幾？</translation>
    </message>
    <message>
        <source>By about 4%. The range is proportional to the square of the speed, so the percentage uncertainty doubles.</source>
        <translation>約為 4%。射程與初速度的平方成正比，所以相對不確定度加倍。</translation>
    </message>
    <message>
        <source>This is the general rule for the uncertainty in a power.</source>
        <translation>這是冪函數的不確定度的一般規律。</translation>
    </message>
    <message>
        <source>The speed affects both the horizontal velocity and the time of flight.</source>
        <translation>初速度既影響水平速度，又影響飛行時間。</translation>
    </message>
    <message>
        <source>Parametric equations of motion</source>
        <translation>運動的參數式</translation>
    </message>
    <message>
        <source>Type equations, and see the motion that they describe.</source>
        <translation>輸入方程式，觀察它們描述的運動。</translation>
    </message>
    <message>
        <source>Relate each term of an equation to its effect on the trajectory.</source>
        <translation>把方程式中的每一項與它對軌跡的影響聯繫起來。</translation>
    </message>
    <message>
        <source>Afterwards, stop presenting and let students edit the equations on the left.</source>
        <translation>之後退出簡報，讓學生修改左側的方程式。</translation>
    </message>
    <message>
        <source>What motion do these equations describe?</source>
        <translation>這組方程式描述什麼運動？</translation>
    </message>
    <message>
        <source>A particle has $x = ut$ and $y = h - 1/2gt^2$, where $u = {u}$ and $h = {h}$. Sketch its trajectory. Find where it lands.</source>
        <translation>質點的運動方程式為 $x = ut$，$y = h - 1/2gt^2$，其中 $u = {u}$，$h = {h}$。畫出它的軌跡，並求落點的位置。</translation>
    </message>
    <message>
        <source>The particle is launched horizontally from a height $h$, and lands at x = {range}.</source>
        <translation>質點從高 $h$ 處做水平拋射，落在 x = {range} 處。</translation>
    </message>
    <message>
        <source>Ask which term must be added for a launch above the horizontal.</source>
        <translation>可以問：如果是斜向上拋出，需要新增哪一項？</translation>
    </message>
    <message>
        <source>Now $x = R cos(ωt)$ and $y = R sin(ωt)$. Sketch the trajectory. Is the particle accelerating?</source>
        <translation>現在 $x = R cos(ωt)$，$y = R sin(ωt)$。畫出軌跡。質點有加速度嗎？</translation>
    </message>
    <message>
        <source>Yes. It moves in a circle at constant speed, but its direction keeps changing, so it accelerates towards the centre.</source>
        <translation>有。質點做等速圓周運動，速度方向不斷改變，加速度指向圓心。</translation>
    </message>
    <message>
        <source>Play the motion with the acceleration arrow shown.</source>
        <translation>播放時顯示加速度箭頭。</translation>
    </message>
    <message>
        <source>No, its speed is constant</source>
        <translation>沒有，速率不變</translation>
    </message>
    <message>
        <source>Velocity is a vector, and its direction is changing.</source>
        <translation>速度是向量，它的方向在變化。</translation>
    </message>
    <message>
        <source>Yes, towards the centre</source>
        <translation>有，指向圓心</translation>
    </message>
    <message>
        <source>Yes, away from the centre</source>
        <translation>有，背離圓心</translation>
    </message>
    <message>
        <source>With no force it would move in a straight line. It must accelerate inwards to follow the circle.</source>
        <translation>不受力時它將沿直線運動。要沿圓周運動，加速度必須指向內側。</translation>
    </message>
    <message>
        <source>An arrow in a computer game</source>
        <translation>電子遊戲中的箭</translation>
    </message>
    <message>
        <source>Construct an arrow’s trajectory from a quadratic.</source>
        <translation>用二次函數構造箭的軌跡。</translation>
    </message>
    <message>
        <source>Add a parabola to a straight line, and find the direction of the tangent.</source>
        <translation>把拋物線疊加到直線上，並求切線的方向。</translation>
    </message>
    <message>
        <source>The highest point of an arc is always at its middle.</source>
        <translation>弧的最高點總在正中間。</translation>
    </message>
    <message>
        <source>Rotate the scene to see that the trajectory lies in a vertical plane.</source>
        <translation>旋轉場景，可以看到軌跡在一個鉛直平面內。</translation>
    </message>
    <message>
        <source>An arrow’s trajectory rises {arc_height} above the straight line to a higher target. Where is its highest point? Find the maximum height.</source>
        <translation>箭射向較高的目標，軌跡比兩點間的直線最多高出 {arc_height}。最高點在哪裡？求最大高度。</translation>
    </message>
    <message>
        <source>The highest point is beyond the midpoint, at a height of {apex_height}. At the midpoint the arc has stopped rising, but the line beneath it has not.</source>
        <translation>最高點在中點之後，高度為 {apex_height}。在中點處弧已不再升高，但它下面的直線仍在升高。</translation>
    </message>
    <message>
        <source>Lower the target until the highest point is at the midpoint.</source>
        <translation>降低目標，直到最高點位於中點。</translation>
    </message>
    <message>
        <source>Before the midpoint</source>
        <translation>中點之前</translation>
    </message>
    <message>
        <source>That is true when the target is lower than the archer.</source>
        <translation>目標低於射手時才是這樣。</translation>
    </message>
    <message>
        <source>At the midpoint</source>
        <translation>正好在中點</translation>
    </message>
    <message>
        <source>There the arrow is furthest above the sloping line, but it is still rising.</source>
        <translation>此處箭高出斜線最多，但它仍在上升。</translation>
    </message>
    <message>
        <source>Beyond the midpoint</source>
        <translation>中點之後</translation>
    </message>
    <message>
        <source>Which way does the arrow point?</source>
        <translation>箭指向哪裡？</translation>
    </message>
    <message>
        <source>Some games rotate the arrow at a constant rate. Sketch its true pitch against time. Find the angle at which it leaves the bow.</source>
        <translation>有些遊戲讓箭等速轉動。畫出真實的俯仰角隨時間變化的圖形，並求箭離弦時的角度。</translation>
    </message>
    <message>
        <source>The angle is {launch_pitch}. The arrow points along its velocity, so it rotates fastest at the highest point.</source>
        <translation>角度為 {launch_pitch}。箭沿速度方向，所以在最高點轉動得最快。</translation>
    </message>
    <message>
        <source>The grey arrow rotates at a constant rate. Pause a quarter of the way through the flight.</source>
        <translation>灰色的箭是等速轉動的。在飛行到四分之一時暫停。</translation>
    </message>
    <message>
        <source>Fire horizontally from a very high mountain, at greater and greater speeds.</source>
        <translation>從很高的山上水平發射，速度越來越大。</translation>
    </message>
    <message>
        <source>A satellite in orbit is in free fall.</source>
        <translation>軌道上的衛星只受引力，一直在「下落」。</translation>
    </message>
    <message>
        <source>The mountain is 1,000 km high, so that it is above the atmosphere. After the first reveal, increase the speed slowly.</source>
        <translation>山高 1000 km，以高出大氣層。第一次揭曉後，慢慢增大速度。</translation>
    </message>
    <message>
        <source>Increasing the launch speed</source>
        <translation>增大發射速度</translation>
    </message>
    <message>
        <source>The dashed line shows a cannonball fired from the mountain at {1.speed}. Mark where one fired at {speed} lands. Find the speed needed for a circular orbit.</source>
        <translation>虛線表示從山頂以 {1.speed} 射出的炮彈。標出以 {speed} 射出的炮彈的落點，並求做圓周運動所需的速度。</translation>
    </message>
    <message>
        <source>At {circular_speed}, the Earth’s surface curves away as fast as the cannonball falls.</source>
        <translation>速度為 {circular_speed} 時，地面向下彎曲的程度恰好與炮彈下落的程度相同。</translation>
    </message>
    <message>
        <source>This is the horizontal launch of the first lesson, on a spherical Earth.</source>
        <translation>這就是第一課的水平拋射，只是地球是球形的。</translation>
    </message>
    <message>
        <source>In orbit</source>
        <translation>在軌道上</translation>
    </message>
    <message>
        <source>A space station orbits the Earth at 7,673 m/s, at a height of 400 km. Does gravity still act on it? Find the period of its orbit.</source>
        <translation>太空站以 7,673 m/s 的速度在 400 km 高處繞地球運行。它還受引力嗎？求它的週期。</translation>
    </message>
    <message>
        <source>Gravity acts all the time, and provides the centripetal force. The period is {period}.</source>
        <translation>它始終受到引力，引力提供向心力。週期為 {period}。</translation>
    </message>
    <message>
        <source>Astronauts feel weightless because they are in free fall together with the station.</source>
        <translation>太空人處於失重狀態，是因為他們與太空站一起只在引力作用下運動。</translation>
    </message>
    <message>
        <source>With no force it would move off in a straight line.</source>
        <translation>如果不受力，它將沿直線飛出。</translation>
    </message>
    <message>
        <source>Yes, almost as strongly as on the ground</source>
        <translation>受，幾乎與地面上一樣大</translation>
    </message>
    <message>
        <source>Yes, but the forces are balanced</source>
        <translation>受，但各力平衡</translation>
    </message>
    <message>
        <source>Balanced forces also give motion in a straight line. There is no outward force.</source>
        <translation>受力平衡時也做直線運動。並不存在向外的力。</translation>
    </message>
    <message>
        <source>Central forces and oscillations</source>
        <translation>連心力與振動</translation>
    </message>
    <message>
        <source>A puck pulled towards a point, and a mass between springs.</source>
        <translation>受指向定點的拉力的冰球，以及彈簧之間的物體。</translation>
    </message>
    <message>
        <source>State what is conserved under a central force, and when a Lissajous figure closes.</source>
        <translation>說出連心力作用下的守恆量，以及利薩如圖形閉合的條件。</translation>
    </message>
    <message>
        <source>A constant inward force makes an object spiral inwards.</source>
        <translation>大小不變、指向中心的力會使物體螺旋式地靠近中心。</translation>
    </message>
    <message>
        <source>This is extension material.</source>
        <translation>本課為拓展內容。</translation>
    </message>
    <message>
        <source>A central force of constant magnitude</source>
        <translation>大小恆定的連心力</translation>
    </message>
    <message>
        <source>It would spiral inwards only if friction removed its energy.</source>
        <translation>只有摩擦使力學能減少時，它才會螺旋式地靠近中心。</translation>
    </message>
    <message>
        <source>It spirals inwards</source>
        <translation>螺旋式地靠近中心</translation>
    </message>
    <message>
        <source>That would need a loss of energy.</source>
        <translation>這需要有力學能的損失。</translation>
    </message>
    <message>
        <source>It moves inwards and outwards repeatedly</source>
        <translation>反覆靠近又遠離</translation>
    </message>
    <message>
        <source>Two perpendicular oscillations</source>
        <translation>兩個相互垂直的振動</translation>
    </message>
    <message>
        <source>A mass oscillates horizontally at {omega_x} and vertically at {omega_y}. Sketch its trajectory. Find the time after which the figure closes.</source>
        <translation>物體在水平方向以 {omega_x}、在鉛直方向以 {omega_y} 的角頻率振動。畫出它的軌跡，並求圖形閉合所需的時間。</translation>
    </message>
    <message>
        <source>The figure closes after {closing_time}, the first time at which both motions have completed a whole number of oscillations.</source>
        <translation>經過 {closing_time} 圖形閉合，這是兩個振動第一次同時完成整數次全振動的時刻。</translation>
    </message>
    <message>
        <source>Make the two angular frequencies equal, and change the phase.</source>
        <translation>使兩個角頻率相等，再改變初相位。</translation>
    </message>
    <message>
        <source>Great circles</source>
        <translation>大圓航線</translation>
    </message>
    <message>
        <source>Why long flights look curved on a map.</source>
        <translation>為什麼遠程航線在地圖上是彎曲的。</translation>
    </message>
    <message>
        <source>The shortest path between two points on a sphere is an arc of a great circle.</source>
        <translation>球面上兩點間的最短路徑是大圓的一段弧。</translation>
    </message>
    <message>
        <source>A straight line on a map is the shortest route.</source>
        <translation>地圖上的直線就是最短的路線。</translation>
    </message>
    <message>
        <source>Stretch a piece of string across a real globe.</source>
        <translation>在地球儀上拉緊一根線來示範。</translation>
    </message>
    <message>
        <source>Madrid and Beijing are at almost the same latitude. In which direction should a plane leave Madrid?</source>
        <translation>馬德里和北京的緯度幾乎相同。飛機從馬德里出發時應朝哪個方向？</translation>
    </message>
    <message>
        <source>North of east, on a bearing of {initial_bearing}. The shortest route curves towards the pole.</source>
        <translation>朝東偏北，方位角為 {initial_bearing}。最短路線向極點一側彎曲。</translation>
    </message>
    <message>
        <source>A line of latitude is a small circle: to follow it, you must keep turning.</source>
        <translation>緯線是小圓：沿緯線前進必須不斷轉彎。</translation>
    </message>
    <message>
        <source>That route looks straight only on a flat map.</source>
        <translation>這條路線只在平面地圖上看起來是直的。</translation>
    </message>
    <message>
        <source>Circles of latitude are larger towards the equator, so that route is longer.</source>
        <translation>越靠近赤道緯線圈越大，所以這條路線更長。</translation>
    </message>
    <message>
        <source>Find the distance from Tokyo to San Francisco over the Earth’s surface, and the length of a straight tunnel between them.</source>
        <translation>求東京到舊金山的球面距離，以及連接兩地的直線隧道的長度。</translation>
    </message>
    <message>
        <source>The distance is {distance} over the surface, and {chord} through the Earth.</source>
        <translation>球面距離為 {distance}，穿過地球的直線距離為 {chord}。</translation>
    </message>
    <message>
        <source>Both distances follow from the angle at the centre of the Earth.</source>
        <translation>兩個距離都由圓心角求得。</translation>
    </message>
    <message>
        <source>Ahead of the passenger</source>
        <translation>乘客前方</translation>
    </message>
    <message>
        <source>A slightly smaller angle, {angle}. The launch height lengthens the flight, so a greater horizontal velocity adds more to the range.</source>
        <translation>略小一些，為 {angle}。出手高度延長了飛行時間，因此增大水平速度對射程更有利。</translation>
    </message>
    <message>
        <source>A ball rolls off a ledge {height} high. Each bounce multiplies its vertical speed by the coefficient of restitution, $e = {restitution}$. What fraction of its original height does it reach?</source>
        <translation>一個球從高 {height} 的平臺上滾下，每次反彈後鉛直分速度的大小變為原來的 $e = {restitution}$ 倍。它能上升到原來高度的幾分之幾？</translation>
    </message>
    <message>
        <source>Each bounce lasts {restitution} times as long as the one before. The ball rolls off a ledge {height} high. Find the total time until it stops bouncing.</source>
        <translation>每次反彈的時間是前一次的 {restitution} 倍。球從高 {height} 的平臺上滾下，求它停止反彈前經過的總時間。</translation>
    </message>
    <message>
        <source>Slower shot</source>
        <translation>較慢的一發</translation>
    </message>
    <message>
        <source>A puck on ice is pulled towards a fixed point by a constant force of {force}. Sketch its trajectory, and describe its motion.</source>
        <translation>冰面上的冰球受到大小恆為 {force}、指向定點的拉力。畫出它的軌跡，並描述它的運動。</translation>
    </message>
    <message>
        <source>Its distance from the centre oscillates between {min_radius} and {max_radius}. Its energy and angular momentum are conserved, so it can neither reach the centre nor escape.</source>
        <translation>它到中心的距離在 {min_radius} 和 {max_radius} 之間往復變化。力學能和角動量都守恆，所以它既不能到達中心，也不能脫離。</translation>
    </message>
    <message>
        <source>A train moves at {launcher_vx}. A passenger throws a ball straight up at {speed}. Where does it land? Find its range.</source>
        <translation>火車以 {launcher_vx} 等速行駛，乘客把球以 {speed} 鉛直向上拋出。球落在哪裡？求球的水平位移。</translation>
    </message>
    <message>
        <source>Solving quadratic equations</source>
        <translation>解一元二次方程式</translation>
    </message>
    <message>
        <source>Factorising, completing the square, the formula and the discriminant, each beside its graph.</source>
        <translation>因式分解法、配方法、公式解和判別式，每種都配有圖形。</translation>
    </message>
    <message>
        <source>Solve a quadratic equation by three methods, and connect each method with a feature of the graph.</source>
        <translation>用三種方法解一元二次方程式，並把每種方法與圖形的特徵聯繫起來。</translation>
    </message>
    <message>
        <source>The roots of (x + 1)(x − 3) are 1 and −3.</source>
        <translation>(x + 1)(x − 3) 的根是 1 和 −3。</translation>
    </message>
    <message>
        <source>Ask for a sketch before each reveal. The working then appears one line at a time.</source>
        <translation>每次揭曉前先讓學生畫草圖。之後解題過程會逐行出現。</translation>
    </message>
    <message>
        <source>Factorising</source>
        <translation>因式分解法</translation>
    </message>
    <message>
        <source>Sketch $y = 2x^2 - x - 6$, and find its roots by factorising.</source>
        <translation>畫出 $y = 2x^2 - x - 6$ 的草圖，並用因式分解法求根。</translation>
    </message>
    <message>
        <source>The roots are {root_1} and {root_2}. The factored form shows where the curve crosses the horizontal axis.</source>
        <translation>兩根為 {root_1} 和 {root_2}。由因式分解式可以看出曲線與橫軸的交點。</translation>
    </message>
    <message>
        <source>Ask why each root has the opposite sign to the number in its bracket.</source>
        <translation>提問：為什麼每個根與括號中的數符號相反？</translation>
    </message>
    <message>
        <source>The vertex, by completing the square</source>
        <translation>用配方法求頂點</translation>
    </message>
    <message>
        <source>Complete the square to find the vertex of $y = 2x^2 - 12x + 11$.</source>
        <translation>用配方法求 $y = 2x^2 - 12x + 11$ 的頂點。</translation>
    </message>
    <message>
        <source>The vertex is ({turning_1_x}, {turning_1_y}). The square is zero there, and positive everywhere else.</source>
        <translation>頂點是 ({turning_1_x}, {turning_1_y})。平方項在那裡為零，在其他地方都為正。</translation>
    </message>
    <message>
        <source>Afterwards, drag the vertex up until the roots meet and disappear.</source>
        <translation>之後向上拖動頂點，直到兩根重合並消失。</translation>
    </message>
    <message>
        <source>Exact roots, by completing the square</source>
        <translation>用配方法求精確的根</translation>
    </message>
    <message>
        <source>Solve $x^2 - 6x + 4 = 0$, giving the roots as surds.</source>
        <translation>解方程式 $x^2 - 6x + 4 = 0$，結果保留根號。</translation>
    </message>
    <message>
        <source>The roots are $3 - sqrt(5)$ and $3 + sqrt(5)$. They lie at equal distances on either side of the vertex.</source>
        <translation>兩根為 $3 - sqrt(5)$ 和 $3 + sqrt(5)$。它們位於頂點兩側，與頂點的距離相等。</translation>
    </message>
    <message>
        <source>Ask why this quadratic does not factorise with whole numbers.</source>
        <translation>提問：為什麼這個二次式不能在整數範圍內因式分解？</translation>
    </message>
    <message>
        <source>The quadratic formula</source>
        <translation>公式解</translation>
    </message>
    <message>
        <source>A ball’s height in metres after $t$ seconds is $h = 2 + 12t - 5t^2$. When does it land?</source>
        <translation>球在 $t$ 秒後的高度（單位：公尺）為 $h = 2 + 12t - 5t^2$。它何時落地？</translation>
    </message>
    <message>
        <source>It lands after {root_1} seconds. The negative root is before the throw, so it is outside the domain.</source>
        <translation>球在 {root_1} 秒後落地。負根對應拋出之前，不在定義域內。</translation>
    </message>
    <message>
        <source>Afterwards, choose “Throw it as a projectile” to see the same numbers as a throw.</source>
        <translation>之後選擇「作為拋體拋出」，看同樣的數如何描述一次拋體運動。</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>判別式</translation>
    </message>
    <message>
        <source>Work out the discriminant of this quadratic. How many real roots does it have?</source>
        <translation>計算這個二次函數的判別式。它有幾個實根？</translation>
    </message>
    <message>
        <source>The discriminant is {discriminant}. There are two real roots if it is positive, one if it is zero, and none if it is negative.</source>
        <translation>判別式為 {discriminant}。判別式為正時有兩個實根，為零時有一個，為負時沒有。</translation>
    </message>
    <message>
        <source>Move the slider for c, and ask the class to stop you when the discriminant is zero.</source>
        <translation>移動 c 的滑桿，讓學生在判別式為零時叫停。</translation>
    </message>
    <message>
        <source>Inequalities, transformations and fitting a parabola</source>
        <translation>不等式、圖形變換與求拋物線</translation>
    </message>
    <message>
        <source>When is the ball above a height, how does a parabola move, and which one passes through given points?</source>
        <translation>球何時高於某個高度？拋物線如何移動？哪條拋物線經過給定的點？</translation>
    </message>
    <message>
        <source>Solve a quadratic inequality, describe a parabola as a transformation, and find its equation from points.</source>
        <translation>解一元二次不等式，用圖形變換描述拋物線，並由點求它的方程式。</translation>
    </message>
    <message>
        <source>The graph of (x − 3)² lies 3 units to the left of the graph of x².</source>
        <translation>(x − 3)² 的圖形在 x² 的圖形左邊 3 個單位。</translation>
    </message>
    <message>
        <source>Each slide starts with empty axes, on which a student can sketch.</source>
        <translation>每張投影片開始時只有坐標軸，學生可以在上面畫草圖。</translation>
    </message>
    <message>
        <source>Above a given height</source>
        <translation>高於給定的高度</translation>
    </message>
    <message>
        <source>A ball’s height in metres after $t$ seconds is $h = 20t - 5t^2$. For how long is it more than 15 m high?</source>
        <translation>球在 $t$ 秒後的高度（單位：公尺）為 $h = 20t - 5t^2$。它高於 15 m 的時間有多長？</translation>
    </message>
    <message>
        <source>It is above 15 m from {intersection_1_x} s to {intersection_2_x} s, which is {interval_length} s in all.</source>
        <translation>從 {intersection_1_x} s 到 {intersection_2_x} s，球高於 15 m，共 {interval_length} s。</translation>
    </message>
    <message>
        <source>The ends of the interval are hollow, because the inequality is strict.</source>
        <translation>不等式不含等號，所以區間的端點是空心的。</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>圖形變換</translation>
    </message>
    <message>
        <source>The parabola $y = x^2$ is stretched, reflected and translated to give $y = -2(x - 3)^2 + 4$. Which way does it move?</source>
        <translation>拋物線 $y = x^2$ 經過伸縮、對稱和平移得到 $y = -2(x - 3)^2 + 4$。它向哪個方向移動？</translation>
    </message>
    <message>
        <source>It moves 3 to the right and 4 up. The bracket is zero when $x = 3$, so that is where the vertex goes.</source>
        <translation>向右移動 3 個單位，向上移動 4 個單位。$x = 3$ 時括號內為零，所以頂點移到那裡。</translation>
    </message>
    <message>
        <source>Each line of the working draws its own parabola. Afterwards, drag the vertex and watch the steps change.</source>
        <translation>解題過程的每一行都會畫出對應的拋物線。之後拖動頂點，觀察各步如何變化。</translation>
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
        <translation>括號內在 x = 3 時為零，而不是在 x = −3 時。</translation>
    </message>
    <message>
        <source>To the right and down</source>
        <translation>向右、向下</translation>
    </message>
    <message>
        <source>The reflection comes before the translation, so the 4 still moves the curve up.</source>
        <translation>先對稱再平移，所以 4 仍使曲線向上移動。</translation>
    </message>
    <message>
        <source>Through three points</source>
        <translation>經過三個點</translation>
    </message>
    <message>
        <source>The parabola $y = ax^2 + bx + c$ passes through the three points. Find $a$, and then the whole equation.</source>
        <translation>拋物線 $y = ax^2 + bx + c$ 經過這三個點。先求 $a$，再求整個方程式。</translation>
    </message>
    <message>
        <source>Three points give three equations, which is just enough for the three coefficients.</source>
        <translation>三個點給出三個方程式，恰好能確定三個係數。</translation>
    </message>
    <message>
        <source>Afterwards, drag a point into line with the other two, and ask what happens to a.</source>
        <translation>之後拖動一個點，使它與另外兩點共線，提問 a 會怎樣變化。</translation>
    </message>
    <message>
        <source>From the vertex and a point</source>
        <translation>由頂點和一個點</translation>
    </message>
    <message>
        <source>A jet of water leaves the point A, and is highest at V. Find its equation, and where it meets the ground.</source>
        <translation>一股水流從點 A 射出，最高點是 V。求它的方程式以及落地的位置。</translation>
    </message>
    <message>
        <source>The vertex form needs only one more point. The water meets the ground at {root_2}.</source>
        <translation>頂點式只需要再知道一個點。水在 {root_2} 處落地。</translation>
    </message>
    <message>
        <source>Ask why two points are enough here, when the last slide needed three.</source>
        <translation>提問：上一張投影片需要三個點，為什麼這裡兩個點就夠了？</translation>
    </message>
    <message>
        <source>Parametric equations</source>
        <translation>參數式</translation>
    </message>
    <message>
        <source>Two graphs against time build one path, and eliminating t gives its Cartesian equation.</source>
        <translation>兩個關於時間的圖形合成一條軌跡，消去 t 就得到它的直角坐標方程式。</translation>
    </message>
    <message>
        <source>Plot a parametric curve, eliminate the parameter, and find the gradient with the chain rule.</source>
        <translation>描點畫出參數曲線，消去參數，並用連鎖律求斜率。</translation>
    </message>
    <message>
        <source>The graph of y against t is the path of the ball.</source>
        <translation>y 隨 t 變化的圖形就是球的軌跡。</translation>
    </message>
    <message>
        <source>Play each motion slowly, so that the class can follow the guide lines.</source>
        <translation>慢速播放每個運動，讓學生能跟上輔助線。</translation>
    </message>
    <message>
        <source>Building a path</source>
        <translation>作出軌跡</translation>
    </message>
    <message>
        <source>A ball moves with $x = 12t$ and $y = 16t - 5t^2$. Plot its position every half second. Where is it after 2 s?</source>
        <translation>球按 $x = 12t$、$y = 16t - 5t^2$ 運動。每隔半秒描出它的位置。2 s 後它在哪裡？</translation>
    </message>
    <message>
        <source>It is at ({x at t=2}, {y at t=2}). Each time gives one value on each graph, and together they give one point of the path.</source>
        <translation>它在 ({x at t=2}, {y at t=2})。每個時刻在兩個圖形上各對應一個值，合起來就是軌跡上的一個點。</translation>
    </message>
    <message>
        <source>Follow the two dashed lines from the graphs to the ball.</source>
        <translation>沿兩條虛線從圖形看到球。</translation>
    </message>
    <message>
        <source>Eliminating the parameter</source>
        <translation>消去參數</translation>
    </message>
    <message>
        <source>A curve has $x = 2t + 1$ and $y = t^2 - 4t$. Eliminate $t$. What kind of curve is it?</source>
        <translation>曲線的參數式為 $x = 2t + 1$、$y = t^2 - 4t$。消去 $t$。它是什麼曲線？</translation>
    </message>
    <message>
        <source>It is a parabola. Make $t$ the subject of the linear equation, and substitute it into the other.</source>
        <translation>是拋物線。由一次方程式解出 $t$，再代入另一個方程式。</translation>
    </message>
    <message>
        <source>Ask why it is easier to start from the equation for x.</source>
        <translation>提問：為什麼從 x 的方程式入手更容易？</translation>
    </message>
    <message>
        <source>Only x is linear in t.</source>
        <translation>只有 x 是 t 的一次式。</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>圓</translation>
    </message>
    <message>
        <source>A circle needs both coordinates to turn back.</source>
        <translation>圓要求兩個坐標都有增有減。</translation>
    </message>
    <message>
        <source>The gradient of a path</source>
        <translation>軌跡的斜率</translation>
    </message>
    <message>
        <source>For $x = 12t$ and $y = 16t - 5t^2$, find both rates of change after 1 s. Use them to find the gradient of the path.</source>
        <translation>已知 $x = 12t$、$y = 16t - 5t^2$，求 1 s 後的兩個變化率，並由此求軌跡的斜率。</translation>
    </message>
    <message>
        <source>The rates are {vx at t=1} and {vy at t=1}. Their ratio is the gradient of the path, so the velocity is along the tangent.</source>
        <translation>兩個變化率是 {vx at t=1} 和 {vy at t=1}。它們的比就是軌跡的斜率，所以速度沿切線方向。</translation>
    </message>
    <message>
        <source>Drag the ball to the highest point, where the gradient is zero.</source>
        <translation>把球拖到最高點，那裡的斜率為零。</translation>
    </message>
    <message>
        <source>Projectiles with vectors</source>
        <translation>用向量研究拋體運動</translation>
    </message>
    <message>
        <source>One vector equation describes the whole flight, in two dimensions or in three.</source>
        <translation>一個向量方程式就能描述整個飛行過程，二維和三維都適用。</translation>
    </message>
    <message>
        <source>Use the vector equations of constant acceleration, in i and j.</source>
        <translation>用 i 和 j 寫出並應用等加速度運動的向量方程式。</translation>
    </message>
    <message>
        <source>The velocity at any moment points along the position vector.</source>
        <translation>任意時刻的速度都沿位置向量的方向。</translation>
    </message>
    <message>
        <source>To write column vectors instead, choose them in the Style menu.</source>
        <translation>如果要改用行向量，請在「格式」選單中選擇。</translation>
    </message>
    <message>
        <source>The vector triangle</source>
        <translation>向量三角形</translation>
    </message>
    <message>
        <source>A ball is thrown from the origin with velocity components {vx0} along i and {vy0} along j. Find its position after 2 s, and its distance from the origin.</source>
        <translation>從原點拋出一個球，初速度沿 i 的分量為 {vx0}，沿 j 的分量為 {vy0}。求 2 s 後它的位置以及到原點的距離。</translation>
    </message>
    <message>
        <source>Play the flight. The vertical side is the distance that a dropped ball would fall in the same time.</source>
        <translation>播放飛行過程。鉛直的那條邊是自由下落的球在相同時間內下落的距離。</translation>
    </message>
    <message>
        <source>As far below as across</source>
        <translation>下落距離等於水平距離</translation>
    </message>
    <message>
        <source>A stone is thrown from the edge of a cliff with velocity components {vx0} along i and {vy0} along j. When is it as far below its starting point as it is away from the cliff?</source>
        <translation>從懸崖邊拋出一塊石頭，初速度沿 i 的分量為 {vx0}，沿 j 的分量為 {vy0}。何時它低於拋出點的距離等於它到懸崖的水平距離？</translation>
    </message>
    <message>
        <source>After {t at y=-x}, when its position vector is parallel to i − j.</source>
        <translation>在 {t at y=-x} 後，此時它的位置向量與 i − j 平行。</translation>
    </message>
    <message>
        <source>Ask for the condition as an equation in x and y before any calculation.</source>
        <translation>計算之前，先讓學生把條件寫成關於 x 和 y 的方程式。</translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation>三維空間</translation>
    </message>
    <message>
        <source>An arrow flies at an angle to all three axes. With the sun overhead, what shape is the shadow of its path on the ground?</source>
        <translation>一支箭的飛行方向與三條坐標軸都不平行。太陽在正上方時，它的軌跡在地面上的影子是什麼形狀？</translation>
    </message>
    <message>
        <source>The shadow on the ground is a straight line, and those on the walls are parabolas. The flight lies in one vertical plane, so it is the same parabola as before.</source>
        <translation>地面上的影子是直線，牆上的影子是拋物線。整個飛行過程在一個鉛直平面內，所以仍是之前的拋物線。</translation>
    </message>
    <message>
        <source>Turn the view until the flight is seen side-on, and then from above.</source>
        <translation>轉動視角，先從側面看，再從上方看。</translation>
    </message>
    <message>
        <source>Gravity acts only vertically, so nothing bends the path sideways.</source>
        <translation>重力只沿鉛直方向，所以軌跡不會向側面彎曲。</translation>
    </message>
    <message>
        <source>An arc of a circle</source>
        <translation>圓弧</translation>
    </message>
    <message>
        <source>Both horizontal components of the velocity are constant.</source>
        <translation>速度的兩個水平分量都不變。</translation>
    </message>
    <message>
        <source>It is at ({x at t=2}, {y at t=2}), which is {displacement at t=2} from the origin. Without gravity it would follow the line of its initial velocity.</source>
        <translation>它在 ({x at t=2}, {y at t=2})，距原點 {displacement at t=2}。如果沒有重力，它會沿初速度所在的直線運動。</translation>
    </message>
    <message>
        <source>A vertical throw</source>
        <translation>鉛直上拋</translation>
    </message>
    <message>
        <source>Find the maximum height above the ground.</source>
        <translation>求離地面的最大高度。</translation>
    </message>
    <message>
        <source>Find the time of flight.</source>
        <translation>求飛行時間。</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards from ground level at {speed}.</source>
        <translation>一個球以 {speed} 的速度從地面鉛直向上拋出。</translation>
    </message>
    <message>
        <source>A toy rocket leaves the ground vertically at {speed}, and then moves freely under gravity.</source>
        <translation>一枚玩具火箭以 {speed} 的速度鉛直離開地面，之後只受重力作用。</translation>
    </message>
    <message>
        <source>A drop from rest</source>
        <translation>自由落體</translation>
    </message>
    <message>
        <source>Find the speed just before landing.</source>
        <translation>求落地前瞬間的速率。</translation>
    </message>
    <message>
        <source>A stone is dropped from rest from a bridge {height} above a river.</source>
        <translation>一塊石頭從高出河面 {height} 的橋上由靜止落下。</translation>
    </message>
    <message>
        <source>A coconut falls from rest from a height of {height}.</source>
        <translation>一個椰子從 {height} 高處由靜止落下。</translation>
    </message>
    <message>
        <source>A vertical throw from a height</source>
        <translation>從高處鉛直上拋</translation>
    </message>
    <message>
        <source>Sketch the graph of vertical velocity against time. Take upwards as positive.</source>
        <translation>畫出鉛直速度隨時間變化的草圖。取向上為正。</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards at {speed} from a balcony {height} above the ground.</source>
        <translation>一個球以 {speed} 的速度從離地 {height} 的陽臺鉛直向上拋出。</translation>
    </message>
    <message>
        <source>A flare is fired vertically upwards at {speed} from a platform {height} above the ground.</source>
        <translation>一枚訊號彈以 {speed} 的速度從離地 {height} 的平臺鉛直向上發射。</translation>
    </message>
    <message>
        <source>The speed of a vertical throw</source>
        <translation>鉛直上拋的初速度</translation>
    </message>
    <message>
        <source>Find the initial speed.</source>
        <translation>求初速度的大小。</translation>
    </message>
    <message>
        <source>A ball is thrown vertically upwards from a roof {height} above the ground. It reaches the ground after {flight_time}.</source>
        <translation>一個球從離地 {height} 的屋頂鉛直向上拋出，經過 {flight_time} 落地。</translation>
    </message>
    <message>
        <source>An arrow is shot vertically upwards from a tower {height} high. It reaches the ground after {flight_time}.</source>
        <translation>一支箭從高 {height} 的塔上鉛直向上射出，經過 {flight_time} 落地。</translation>
    </message>
    <message>
        <source>A horizontal launch</source>
        <translation>平拋運動</translation>
    </message>
    <message>
        <source>Find the horizontal distance travelled before landing.</source>
        <translation>求落地前透過的水平距離。</translation>
    </message>
    <message>
        <source>A stone is thrown horizontally at {speed} from a cliff {height} high.</source>
        <translation>一塊石頭以 {speed} 的速度從高 {height} 的懸崖水平拋出。</translation>
    </message>
    <message>
        <source>A marble rolls off a table {height} high at {speed}.</source>
        <translation>一顆彈珠以 {speed} 的速度從高 {height} 的桌面滾落。</translation>
    </message>
    <message>
        <source>The speed of a horizontal launch</source>
        <translation>平拋運動的初速度</translation>
    </message>
    <message>
        <source>A ball is thrown horizontally from a window {height} above the ground. It lands {range} from the foot of the wall.</source>
        <translation>一個球從離地 {height} 的視窗水平拋出，落點距牆腳 {range}。</translation>
    </message>
    <message>
        <source>A stunt car is driven horizontally off a quay {height} above the water. It lands {range} from the quay.</source>
        <translation>一輛特技車從高出水面 {height} 的碼頭水平駛出，落點距碼頭 {range}。</translation>
    </message>
    <message>
        <source>The height of a horizontal launch</source>
        <translation>平拋運動的拋出高度</translation>
    </message>
    <message>
        <source>Find the height of the launch.</source>
        <translation>求拋出點的高度。</translation>
    </message>
    <message>
        <source>Find the angle between the velocity and the horizontal just before landing. Say whether it is above or below the horizontal.</source>
        <translation>求落地前瞬間速度與水平方向的夾角，並說明速度方向在水平面以上還是以下。</translation>
    </message>
    <message>
        <source>A stone is thrown horizontally at {speed} from a cliff. It lands {range} from the foot of the cliff.</source>
        <translation>一塊石頭以 {speed} 的速度從懸崖水平拋出，落點距崖腳 {range}。</translation>
    </message>
    <message>
        <source>An aircraft flying horizontally at {speed} releases a parcel, which travels {range} horizontally before it lands.</source>
        <translation>一架以 {speed} 的速度水平飛行的飛機投下一個包裹，包裹落地前水平前進了 {range}。</translation>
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
        <translation>求初速度的鉛直分量。</translation>
    </message>
    <message>
        <source>Find the time taken to reach the highest point.</source>
        <translation>求到達最高點所用的時間。</translation>
    </message>
    <message>
        <source>A football is kicked from level ground at {speed}, {angle} above the horizontal.</source>
        <translation>一個足球以 {speed} 的速度、{angle} 的仰角從水平地面踢出。</translation>
    </message>
    <message>
        <source>A golf ball is hit from level ground at {speed}, {angle} above the horizontal.</source>
        <translation>一個高爾夫球以 {speed} 的速度、{angle} 的仰角從水平地面擊出。</translation>
    </message>
    <message>
        <source>Range on level ground</source>
        <translation>水平地面上的射程</translation>
    </message>
    <message>
        <source>Height and speed in flight</source>
        <translation>飛行中的高度與速率</translation>
    </message>
    <message>
        <source>Find the speed {t at t=0.8} after the launch.</source>
        <translation>求拋出 {t at t=0.8} 後的速率。</translation>
    </message>
    <message>
        <source>Sketch the graph of height against time.</source>
        <translation>畫出高度隨時間變化的草圖。</translation>
    </message>
    <message>
        <source>The speed for a given range</source>
        <translation>由射程求初速度</translation>
    </message>
    <message>
        <source>A football is kicked from level ground at {angle} above the horizontal. It lands {range} away.</source>
        <translation>一個足球以 {angle} 的仰角從水平地面踢出，落在 {range} 遠處。</translation>
    </message>
    <message>
        <source>A frog leaps from level ground at {angle} above the horizontal. It lands {range} away.</source>
        <translation>一隻青蛙以 {angle} 的仰角從水平地面跳起，落在 {range} 遠處。</translation>
    </message>
    <message>
        <source>The angle for a given height</source>
        <translation>由最大高度求拋射角</translation>
    </message>
    <message>
        <source>Find the angle of projection above the horizontal.</source>
        <translation>求拋出時的仰角。</translation>
    </message>
    <message>
        <source>A ball is kicked forwards from level ground at {speed}. Its maximum height is {apex_height}.</source>
        <translation>一個球以 {speed} 的速度從水平地面向前踢出，最大高度為 {apex_height}。</translation>
    </message>
    <message>
        <source>Position at a given time</source>
        <translation>某一時刻的位置</translation>
    </message>
    <message>
        <source>Find the horizontal distance travelled after {t at t=0.9}.</source>
        <translation>求經過 {t at t=0.9} 透過的水平距離。</translation>
    </message>
    <message>
        <source>Find the height above the ground at that time.</source>
        <translation>求此時離地面的高度。</translation>
    </message>
    <message>
        <source>A stone is thrown at {speed}, {angle} above the horizontal, from the top of a cliff {height} high.</source>
        <translation>一塊石頭以 {speed} 的速度、{angle} 的仰角從高 {height} 的懸崖頂拋出。</translation>
    </message>
    <message>
        <source>A shot is released {height} above level ground at {speed}, {angle} above the horizontal.</source>
        <translation>一個鉛球在離水平地面 {height} 處以 {speed} 的速度、{angle} 的仰角推出。</translation>
    </message>
    <message>
        <source>A launch from a height</source>
        <translation>從高處斜拋</translation>
    </message>
    <message>
        <source>A launch below the horizontal</source>
        <translation>斜向下拋</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed}, {-angle} below the horizontal, from a roof {height} above the ground.</source>
        <translation>一個球以 {speed} 的速度、{-angle} 的俯角從離地 {height} 的屋頂拋出。</translation>
    </message>
    <message>
        <source>A volleyball is hit at {speed}, {-angle} below the horizontal, from a height of {height}.</source>
        <translation>一個排球以 {speed} 的速度、{-angle} 的俯角從 {height} 高處擊出。</translation>
    </message>
    <message>
        <source>The speed from the time of flight</source>
        <translation>由飛行時間求初速度</translation>
    </message>
    <message>
        <source>A stone is thrown at {angle} above the horizontal from a cliff {height} high. It reaches the sea after {flight_time}.</source>
        <translation>一塊石頭以 {angle} 的仰角從高 {height} 的懸崖拋出，經過 {flight_time} 落入海中。</translation>
    </message>
    <message>
        <source>Height at a given distance</source>
        <translation>某一距離處的高度</translation>
    </message>
    <message>
        <source>Find the time taken to travel {x at x=12} horizontally.</source>
        <translation>求水平前進 {x at x=12} 所用的時間。</translation>
    </message>
    <message>
        <source>Clearing a wall</source>
        <translation>越過一堵牆</translation>
    </message>
    <message>
        <source>Find the height by which the ball passes above the top.</source>
        <translation>求球經過時高出其頂端多少。</translation>
    </message>
    <message>
        <source>A ball is kicked from level ground at {speed}, {angle} above the horizontal, towards a wall {wall_height} high and {wall_x} away.</source>
        <translation>一個球以 {speed} 的速度、{angle} 的仰角從水平地面踢向一堵牆，牆高 {wall_height}，相距 {wall_x}。</translation>
    </message>
    <message>
        <source>A rugby ball is kicked from level ground at {speed}, {angle} above the horizontal, towards a crossbar {wall_height} high and {wall_x} away.</source>
        <translation>一個橄欖球以 {speed} 的速度、{angle} 的仰角從水平地面踢向橫杆，橫杆高 {wall_height}，相距 {wall_x}。</translation>
    </message>
    <message>
        <source>A basketball is released {height} above the floor at {angle} above the horizontal. It passes through a hoop {target_x} away horizontally and {target_y} above the floor.</source>
        <translation>一個籃球在離地板 {height} 處以 {angle} 的仰角投出，穿過水平距離為 {target_x}、離地板 {target_y} 的籃圈。</translation>
    </message>
    <message>
        <source>A jet of water leaves a hose at ground level, {angle} above the horizontal. It enters a window {target_x} away horizontally and {target_y} above the ground.</source>
        <translation>一股水流從地面的水管以 {angle} 的仰角射出，進入水平距離為 {target_x}、離地 {target_y} 的視窗。</translation>
    </message>
    <message>
        <source>A horizontal launch above a slope</source>
        <translation>斜面上方的平拋</translation>
    </message>
    <message>
        <source>A skier leaves a ramp horizontally at {speed}, at the top of a slope that falls at {-slope} to the horizontal.</source>
        <translation>一名滑雪者以 {speed} 的速度從坡頂的跳臺水平飛出，下坡與水平面成 {-slope} 角。</translation>
    </message>
    <message>
        <source>A ball is kicked horizontally at {speed} from the top of a hill that falls at {-slope} to the horizontal.</source>
        <translation>一個球以 {speed} 的速度從山頂水平踢出，下坡與水平面成 {-slope} 角。</translation>
    </message>
    <message>
        <source>A launch up a slope</source>
        <translation>沿斜面向上拋出</translation>
    </message>
    <message>
        <source>Find the distance along the slope to the landing point.</source>
        <translation>求沿斜面到落點的距離。</translation>
    </message>
    <message>
        <source>A ball is kicked at {speed}, {angle} above the horizontal, up a slope that rises at {slope} to the horizontal.</source>
        <translation>一個球以 {speed} 的速度、{angle} 的仰角踢向上坡，坡面與水平面成 {slope} 角。</translation>
    </message>
    <message>
        <source>A launch down a slope</source>
        <translation>沿斜面向下拋出</translation>
    </message>
    <message>
        <source>A golf ball is hit at {speed}, {angle} above the horizontal, down a slope that falls at {-slope} to the horizontal.</source>
        <translation>一個高爾夫球以 {speed} 的速度、{angle} 的仰角擊向下坡，坡面與水平面成 {-slope} 角。</translation>
    </message>
    <message>
        <source>Two times of flight</source>
        <translation>兩個飛行時間</translation>
    </message>
    <message>
        <source>Find the time of flight of A.</source>
        <translation>求 A 的飛行時間。</translation>
    </message>
    <message>
        <source>Find the time of flight of B.</source>
        <translation>求 B 的飛行時間。</translation>
    </message>
    <message>
        <source>Ball A is thrown horizontally at {speed} from a height of {height}. At the same instant, ball B is dropped from rest from a height of {b_height}.</source>
        <translation>球 A 以 {speed} 的速度從 {height} 高處水平拋出。同一時刻，球 B 從 {b_height} 高處由靜止落下。</translation>
    </message>
    <message>
        <source>Two bodies meet</source>
        <translation>兩個物體相遇</translation>
    </message>
    <message>
        <source>Find the time at which they meet.</source>
        <translation>求它們相遇的時刻。</translation>
    </message>
    <message>
        <source>Ball A is thrown vertically upwards from the ground at {speed}. At the same instant, ball B is dropped from rest from a point {b_height} directly above A.</source>
        <translation>球 A 以 {speed} 的速度從地面鉛直向上拋出。同一時刻，球 B 從 A 正上方 {b_height} 處由靜止落下。</translation>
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
        <translation>球 A 以 {speed} 的速度、{angle} 的仰角從水平地面踢出。同一時刻，球 B 在 A 前方 {b_x0} 處從地面鉛直向上拋出。兩球相碰。</translation>
    </message>
    <message>
        <source>Velocity as a vector</source>
        <translation>用向量表示速度</translation>
    </message>
    <message>
        <source>Find the velocity after {t at t=1.2}, in terms of i and j.</source>
        <translation>求經過 {t at t=1.2} 時的速度，用 i 和 j 表示。</translation>
    </message>
    <message>
        <source>Find the speed at that time.</source>
        <translation>求此時的速率。</translation>
    </message>
    <message>
        <source>A particle is projected from the origin, on level ground, with a velocity of {vx0} in the horizontal direction i and {vy0} in the upward direction j.</source>
        <translation>一個質點從水平地面上的原點拋出，速度沿水平方向 i 的分量為 {vx0}，沿向上方向 j 的分量為 {vy0}。</translation>
    </message>
    <message>
        <source>Position as a vector</source>
        <translation>用向量表示位置</translation>
    </message>
    <message>
        <source>Find the position vector after {t at t=1.5}, in terms of i and j.</source>
        <translation>求經過 {t at t=1.5} 時的位置向量，用 i 和 j 表示。</translation>
    </message>
    <message>
        <source>Find the distance from the origin at that time.</source>
        <translation>求此時到原點的距離。</translation>
    </message>
    <message>
        <source>The velocity on landing</source>
        <translation>落地時的速度</translation>
    </message>
    <message>
        <source>Find the velocity just before landing, in terms of i and j.</source>
        <translation>求落地前瞬間的速度，用 i 和 j 表示。</translation>
    </message>
    <message>
        <source>A particle is projected from a point {height} above level ground, with a velocity of {vx0} in the horizontal direction i and {vy0} in the upward direction j.</source>
        <translation>一個質點從離水平地面 {height} 處拋出，速度沿水平方向 i 的分量為 {vx0}，沿向上方向 j 的分量為 {vy0}。</translation>
    </message>
    <message>
        <source>Solving by factorising</source>
        <translation>用因式分解法解方程式</translation>
    </message>
    <message>
        <source>Find the smaller root.</source>
        <translation>求較小的根。</translation>
    </message>
    <message>
        <source>Find the larger root.</source>
        <translation>求較大的根。</translation>
    </message>
    <message>
        <source>Solve $x^2 + {b}x + {c} = 0$ by factorising.</source>
        <translation>用因式分解法解 $x^2 + {b}x + {c} = 0$。</translation>
    </message>
    <message>
        <source>The vertex of a parabola</source>
        <translation>拋物線的頂點</translation>
    </message>
    <message>
        <source>Find the x-coordinate of the vertex.</source>
        <translation>求頂點的 x 坐標。</translation>
    </message>
    <message>
        <source>Find the y-coordinate of the vertex.</source>
        <translation>求頂點的 y 坐標。</translation>
    </message>
    <message>
        <source>Sketch the curve.</source>
        <translation>畫出曲線的草圖。</translation>
    </message>
    <message>
        <source>A curve has the equation $y = x^2 + {b}x + {c}$.</source>
        <translation>一條曲線的方程式為 $y = x^2 + {b}x + {c}$。</translation>
    </message>
    <message>
        <source>Find the discriminant.</source>
        <translation>求判別式。</translation>
    </message>
    <message>
        <source>Solve ${a}x^2 + {b}x + {c} = 0$. Give exact answers, or three significant figures.</source>
        <translation>解 ${a}x^2 + {b}x + {c} = 0$。給出精確值，或保留三位有效數字。</translation>
    </message>
    <message>
        <source>A line and a parabola</source>
        <translation>直線與拋物線</translation>
    </message>
    <message>
        <source>Find the x-coordinate of the left-hand point.</source>
        <translation>求左側交點的 x 坐標。</translation>
    </message>
    <message>
        <source>Find the y-coordinate of that point.</source>
        <translation>求該點的 y 坐標。</translation>
    </message>
    <message>
        <source>The line $y = {m}x + {k}$ meets the curve $y = x^2 + {c}$ at two points.</source>
        <translation>直線 $y = {m}x + {k}$ 與曲線 $y = x^2 + {c}$ 相交於兩點。</translation>
    </message>
    <message>
        <source>A quadratic inequality</source>
        <translation>一元二次不等式</translation>
    </message>
    <message>
        <source>Find the first time at which $h = {k}$.</source>
        <translation>求第一次滿足 $h = {k}$ 的時刻。</translation>
    </message>
    <message>
        <source>Find the length of time for which $h &gt; {k}$.</source>
        <translation>求滿足 $h &gt; {k}$ 的時間長度。</translation>
    </message>
    <message>
        <source>The height of a ball, in metres, after t seconds is $h = {u}t - 5t^2$.</source>
        <translation>一個球經過 t 秒時的高度（單位：公尺）為 $h = {u}t - 5t^2$。</translation>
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
        <translation>牛頓第二定律</translation>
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
        <translation>角動量</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>玫瑰形</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圓</translation>
    </message>
    <message>
        <source>Narrow petals</source>
        <translation>細花瓣形</translation>
    </message>
    <message>
        <source>Through the centre</source>
        <translation>穿過力心</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>初速度大小</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>拋射角</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>到中心的距離</translation>
    </message>
    <message>
        <source>second focus</source>
        <translation>另一個焦點</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>橢圓</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>拋物線</translation>
    </message>
    <message>
        <source>Hyperbola</source>
        <translation>雙曲線</translation>
    </message>
    <message>
        <source>Newton&apos;s cannon</source>
        <translation>牛頓大炮</translation>
    </message>
    <message>
        <source>Space station</source>
        <translation>太空站</translation>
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
        <translation>軌道</translation>
    </message>
    <message>
        <source>At the surface</source>
        <translation>到達表面時</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>穿過</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>結束時刻</translation>
    </message>
    <message>
        <source>Escape speed</source>
        <translation>脫離速度</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>離心率</translation>
    </message>
    <message>
        <source>Periapsis</source>
        <translation>近拱點</translation>
    </message>
    <message>
        <source>Apoapsis</source>
        <translation>遠拱點</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>週期</translation>
    </message>
    <message>
        <source>Foci and apsides</source>
        <translation>焦點和拱點</translation>
    </message>
    <message>
        <source>Equal areas in equal times</source>
        <translation>相等時間內掃過相等面積</translation>
    </message>
    <message>
        <source>Kepler&apos;s third law</source>
        <translation>克卜勒第三定律</translation>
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
        <translation>簡諧運動</translation>
    </message>
    <message>
        <source>Figure of eight</source>
        <translation>8 字形</translation>
    </message>
    <message>
        <source>Reference circles</source>
        <translation>參考圓</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Horizontal position</source>
        <translation>水平位置</translation>
    </message>
    <message>
        <source>Vertical position</source>
        <translation>鉛直位置</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>水平分速度</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>鉛直分速度</translation>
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
        <translation>鉛直加速度</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>動能</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>位能</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>力學能</translation>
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
        <translation>質量</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持續時間</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Arc height</source>
        <translation>弧高</translation>
    </message>
    <message>
        <source>Pitch error</source>
        <translation>俯仰角誤差</translation>
    </message>
    <message>
        <source>Arrow (3D)</source>
        <translation>箭（三維）</translation>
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
        <translation>向高處射擊</translation>
    </message>
    <message>
        <source>From a tower</source>
        <translation>從塔上射擊</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Click to place the target</source>
        <translation>點按以放置目標</translation>
    </message>
    <message>
        <source>Add the straight line</source>
        <translation>疊加直線</translation>
    </message>
    <message>
        <source>The walker is already at the target, so there is no bearing.</source>
        <translation>行走者已在目標處，因此沒有方位角。</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球面</translation>
    </message>
    <message>
        <source>Unit sphere</source>
        <translation>單位球面</translation>
    </message>
    <message>
        <source>London to New York</source>
        <translation>倫敦到紐約</translation>
    </message>
    <message>
        <source>Tokyo to San Francisco</source>
        <translation>東京到舊金山</translation>
    </message>
    <message>
        <source>Beijing to New York</source>
        <translation>北京到紐約</translation>
    </message>
    <message>
        <source>Sydney to Santiago</source>
        <translation>雪梨到聖地牙哥</translation>
    </message>
    <message>
        <source>Walker on a sphere (3D)</source>
        <translation>球面上的行走者（三維）</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半徑</translation>
    </message>
    <message>
        <source>Start latitude</source>
        <translation>起點緯度</translation>
    </message>
    <message>
        <source>Start longitude</source>
        <translation>起點經度</translation>
    </message>
    <message>
        <source>Target latitude</source>
        <translation>終點緯度</translation>
    </message>
    <message>
        <source>Target longitude</source>
        <translation>終點經度</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>緯度</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>經度</translation>
    </message>
    <message>
        <source>Bearing</source>
        <translation>方位角</translation>
    </message>
    <message>
        <source>Central angle</source>
        <translation>圓心角</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>弦長</translation>
    </message>
    <message>
        <source>Travel time</source>
        <translation>行進時間</translation>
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
        <translation>大圓</translation>
    </message>
    <message>
        <source>Click to walk there</source>
        <translation>點按以走到該處</translation>
    </message>
    <message>
        <source>Distance walked</source>
        <translation>走過的路徑長</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>尤拉法</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>半隱式尤拉法</translation>
    </message>
    <message>
        <source>RK4</source>
        <translation>四階龍格–庫塔法</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>時間步長</translation>
    </message>
    <message>
        <source>Position error</source>
        <translation>位置誤差</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空氣</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風速</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>棒球</translation>
    </message>
    <message>
        <source>Golf ball</source>
        <translation>高爾夫球</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>桌球</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>籃球</translation>
    </message>
    <message>
        <source>Shot put</source>
        <translation>鉛球</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>跳傘者</translation>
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
        <translation>拉薩（3650 m）</translation>
    </message>
    <message>
        <source>Everest (8,849 m)</source>
        <translation>珠穆朗瑪峰（8849 m）</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直徑</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>阻力系數</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>空氣密度</translation>
    </message>
    <message>
        <source>Drag law</source>
        <translation>阻力規律</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>終端速度</translation>
    </message>
    <message>
        <source>The drag constant</source>
        <translation>阻力常數</translation>
    </message>
    <message>
        <source>Drag constant</source>
        <translation>阻力常數</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>拋體運動</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>水平射程</translation>
    </message>
    <message>
        <source>The discriminant</source>
        <translation>判別式</translation>
    </message>
    <message>
        <source>Launch height</source>
        <translation>拋出點高度</translation>
    </message>
    <message>
        <source>Landing height</source>
        <translation>落點高度</translation>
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
        <translation>兩邊同加 %1</translation>
    </message>
    <message>
        <source>Multiply both sides by %1</source>
        <translation>兩邊同乘 %1</translation>
    </message>
    <message>
        <source>Divide both sides by %1</source>
        <translation>兩邊同除以 %1</translation>
    </message>
    <message>
        <source>Take out the common factor %1</source>
        <translation>提取公因式 %1</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>約去 %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>利用 %1 式</translation>
    </message>
    <message>
        <source>Collect like terms</source>
        <translation>合併同類項</translation>
    </message>
    <message>
        <source>Take the positive square root</source>
        <translation>取算術平方根</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem</source>
        <translation>畢氏定理</translation>
    </message>
    <message>
        <source>Take the inverse tangent</source>
        <translation>取反正切</translation>
    </message>
    <message>
        <source>Add 1 to complete the square</source>
        <translation>兩邊加 1，配方</translation>
    </message>
    <message>
        <source>The first step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position</source>
        <translation>速度是位置的變化率</translation>
    </message>
    <message>
        <source>Differentiate again</source>
        <translation>再次微分</translation>
    </message>
    <message>
        <source>One factor is zero at each end</source>
        <translation>兩端各有一個因式為零</translation>
    </message>
    <message>
        <source>Differentiate %1</source>
        <translation>對 %1 式微分</translation>
    </message>
    <message>
        <source>The dot product of two unit vectors</source>
        <translation>兩個單位向量的內積</translation>
    </message>
    <message>
        <source>With the angle %1 in radians</source>
        <translation>把 %1 式的角化為弧度</translation>
    </message>
    <message>
        <source>%1: y against %2</source>
        <translation>%1：y 關於 %2 的函數</translation>
    </message>
    <message>
        <source>Vertex form</source>
        <translation>頂點式</translation>
    </message>
    <message>
        <source>The standard form, from %1</source>
        <translation>一般式，見 %1 式</translation>
    </message>
    <message>
        <source>The first three terms are a perfect square</source>
        <translation>前三項是完全平方式</translation>
    </message>
    <message>
        <source>The vertex form</source>
        <translation>頂點式</translation>
    </message>
    <message>
        <source>vertex</source>
        <translation>頂點</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>由 %1 式</translation>
    </message>
    <message>
        <source>Factored form</source>
        <translation>交點式</translation>
    </message>
    <message>
        <source>The factored form</source>
        <translation>交點式</translation>
    </message>
    <message>
        <source>Dropped from rest</source>
        <translation>自由落體運動</translation>
    </message>
    <message>
        <source>This is s = ut + ½at², with a = −g</source>
        <translation>這就是 s = ut + ½at²，其中 a = −g</translation>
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
        <translation>%1 的平方的係數</translation>
    </message>
    <message>
        <source>The coefficient of %1</source>
        <translation>%1 的係數</translation>
    </message>
    <message>
        <source>The constant term</source>
        <translation>常數項</translation>
    </message>
    <message>
        <source>The standard form</source>
        <translation>一般式</translation>
    </message>
    <message>
        <source>The height as a quadratic in t</source>
        <translation>高度是 t 的二次函數</translation>
    </message>
    <message>
        <source>The plus sign gives the later time</source>
        <translation>取正號，得到較晚的時刻</translation>
    </message>
    <message>
        <source>This makes the first sine in %1 equal to 1</source>
        <translation>這使 %1 式中的第一個正弦等於 1</translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation>運動方向</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Give x and y in terms of t, or y in terms of x, or the accelerations ax and ay.</source>
        <translation>請給出 x、y 關於 t 的算式，或 y 關於 x 的算式，或加速度 ax 和 ay。</translation>
    </message>
    <message>
        <source>The equations have more than %1 characters. Shorten them.</source>
        <translation>方程式超過 %1 個字元。請縮短。</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity, so differentiate again.</source>
        <translation>加速度是速度的變化率，再微分一次。</translation>
    </message>
    <message>
        <source>Your equations</source>
        <translation>你輸入的方程式</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Such as &quot;B: Launch speed&quot;</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The rebound</source>
        <translation>反彈</translation>
    </message>
    <message>
        <source>Newton&apos;s law of restitution</source>
        <translation>牛頓碰撞定律</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>總時間</translation>
    </message>
    <message>
        <source>Total range</source>
        <translation>總射程</translation>
    </message>
    <message>
        <source>With spin</source>
        <translation>帶旋轉</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>網球</translation>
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
        <translation>高爾夫開球，下旋</translation>
    </message>
    <message>
        <source>Tennis, topspin</source>
        <translation>網球，上旋</translation>
    </message>
    <message>
        <source>Free kick, topspin</source>
        <translation>自由球，上旋</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>Drag and lift</source>
        <translation>阻力與升力</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>噴泉</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>彈簧</translation>
    </message>
    <message>
        <source>Move the archer</source>
        <translation>移動射手</translation>
    </message>
    <message>
        <source>Move the target</source>
        <translation>移動目標</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>A cannon on a field</source>
        <translation>平地上的大炮</translation>
    </message>
    <message>
        <source>Off a table</source>
        <translation>從桌面水平拋射</translation>
    </message>
    <message>
        <source>A free throw</source>
        <translation>罰球</translation>
    </message>
    <message>
        <source>A shot at goal</source>
        <translation>射門</translation>
    </message>
    <message>
        <source>The monkey and the hunter</source>
        <translation>獵人與猴子</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>在月球上</translation>
    </message>
    <message>
        <source>Subtract %1 from both sides</source>
        <translation>兩邊同減 %1</translation>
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
        <translation>移項，解出 %1</translation>
    </message>
    <message>
        <source>Expand the bracket</source>
        <translation>去括號</translation>
    </message>
    <message>
        <source>Simplify the product</source>
        <translation>整理各因式</translation>
    </message>
    <message>
        <source>Define a symbol for this expression</source>
        <translation>用一個符號表示此式</translation>
    </message>
    <message>
        <source>Found numerically</source>
        <translation>用數值方法求得</translation>
    </message>
    <message>
        <source>Newton&apos;s second law: F = ma</source>
        <translation>牛頓第二定律：F = ma</translation>
    </message>
    <message>
        <source>Quadratic formula, with coefficients %1, %2 and %3</source>
        <translation>公式解，係數為 %1、%2 和 %3</translation>
    </message>
    <message>
        <source>Tangent = opposite ÷ adjacent</source>
        <translation>正切 = 對邊 ÷ 鄰邊</translation>
    </message>
    <message>
        <source>One component is zero, so the vector points along an axis</source>
        <translation>有一個分量為零，所以該向量沿坐標軸方向</translation>
    </message>
    <message>
        <source>%1 is positive, so the calculator gives the angle in the correct quadrant</source>
        <translation>%1 為正，所以計算器給出的角就在正確的象限</translation>
    </message>
    <message>
        <source>The same direction, measured the other way round</source>
        <translation>同一方向，改為反向量度</translation>
    </message>
    <message>
        <source>%1 is negative, so the angle is in the quadrant opposite to the calculator&apos;s answer</source>
        <translation>%1 為負，所以該角與計算器給出的角相差 180°</translation>
    </message>
    <message>
        <source>There is no body %1 to use as the frame of reference.</source>
        <translation>沒有可作為參考坐標系的物體 %1。</translation>
    </message>
    <message>
        <source>With no force the particle moves in a straight line, so there is no maximum distance.</source>
        <translation>不受力時質點沿直線運動，因此沒有最大距離。</translation>
    </message>
    <message>
        <source>The acceleration is too large to compute. Use a smaller force or a larger mass.</source>
        <translation>加速度太大，無法計算。請減小力或增大質量。</translation>
    </message>
    <message>
        <source>The particle is at rest at the centre, where the force has no direction, so it stays there.</source>
        <translation>質點靜止在力心處，這裡的力沒有確定的方向，因此保持靜止。</translation>
    </message>
    <message>
        <source>Central force</source>
        <translation>連心力</translation>
    </message>
    <message>
        <source>A force of constant magnitude towards the origin</source>
        <translation>大小恆定、指向原點的力</translation>
    </message>
    <message>
        <source>Minimum distance</source>
        <translation>最小距離</translation>
    </message>
    <message>
        <source>Maximum distance</source>
        <translation>最大距離</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Minimum and maximum distances</source>
        <translation>最小距離和最大距離</translation>
    </message>
    <message>
        <source>With zero angular momentum the particle oscillates through the centre, and is momentarily at rest where all its energy is potential.</source>
        <translation>角動量為零時，質點穿過力心往復運動，在能量全部為位能處速度為零。</translation>
    </message>
    <message>
        <source>Set the speed to zero in %1</source>
        <translation>在 %1 式中令速率為零</translation>
    </message>
    <message>
        <source>The particle passes through the centre</source>
        <translation>質點經過力心</translation>
    </message>
    <message>
        <source>At the minimum and maximum distances the radial velocity is zero. This gives a cubic in r, which is solved numerically.</source>
        <translation>距離最小和最大時徑向速度為零。由此得到關於 r 的三次方程式，用數值方法求解。</translation>
    </message>
    <message>
        <source>By %1 the speed there is %2. Substitute into %3</source>
        <translation>由 %1 式，此處的速率為 %2，代入 %3 式</translation>
    </message>
    <message>
        <source>First approximation: ignore the transverse motion</source>
        <translation>一級近似：忽略橫向運動</translation>
    </message>
    <message>
        <source>The other positive root of the cubic</source>
        <translation>三次方程式的另一個正根</translation>
    </message>
    <message>
        <source>The force always points towards the centre, and has constant magnitude.</source>
        <translation>力始終指向力心，大小不變。</translation>
    </message>
    <message>
        <source>F = ma, multiplied by r. The minus sign shows that the force is towards the centre</source>
        <translation>F = ma 兩邊乘 r，負號表示力指向力心</translation>
    </message>
    <message>
        <source>Magnitude of the acceleration</source>
        <translation>加速度的大小</translation>
    </message>
    <message>
        <source>Conservation of energy</source>
        <translation>力學能守恆</translation>
    </message>
    <message>
        <source>The work done against the force in moving out to distance r is Fr, so the potential energy is Fr.</source>
        <translation>運動到距離 r 處要克服力做功 Fr，因此位能為 Fr。</translation>
    </message>
    <message>
        <source>Kinetic energy plus potential energy</source>
        <translation>動能加位能</translation>
    </message>
    <message>
        <source>Substitute the initial values</source>
        <translation>代入初始值</translation>
    </message>
    <message>
        <source>The trajectory cannot be written with elementary functions, so it is found by numerical integration.</source>
        <translation>軌跡不能用初等函數表示，因此用數值積分求得。</translation>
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
        <translation>duration：超過 100000 圈。取這些數值時最多為 %1。</translation>
    </message>
    <message>
        <source>Conservation of angular momentum</source>
        <translation>角動量守恆</translation>
    </message>
    <message>
        <source>A central force has no moment about the centre.</source>
        <translation>連心力對力心的力矩為零。</translation>
    </message>
    <message>
        <source>Mass × distance × transverse component of velocity</source>
        <translation>質量 × 距離 × 速度的橫向分量</translation>
    </message>
    <message>
        <source>By %1 the acceleration is parallel to the position vector, so their components are in proportion</source>
        <translation>由 %1 式，加速度與位置向量共線，因此各分量成比例</translation>
    </message>
    <message>
        <source>By the product rule these are the derivatives of the two terms in the bracket. They are equal, so the bracket is constant</source>
        <translation>由乘積微分法則，這是括號內兩項的導數。兩者相等，所以括號內的值不變</translation>
    </message>
    <message>
        <source>So each change in velocity changes both terms in the bracket equally, and the bracket is constant</source>
        <translation>所以速度的每次變化使括號內兩項的改變數相同，括號內的值不變</translation>
    </message>
    <message>
        <source>Initial distance from the centre</source>
        <translation>初始位置到中心的距離</translation>
    </message>
    <message>
        <source>Real orbits</source>
        <translation>真實的軌道</translation>
    </message>
    <message>
        <source>Inverse-square gravity towards a central body at the origin</source>
        <translation>指向原點處中心天體的萬有引力</translation>
    </message>
    <message>
        <source>Radius of the central body</source>
        <translation>中心天體的半徑</translation>
    </message>
    <message>
        <source>Circular orbit speed</source>
        <translation>圓軌道速率</translation>
    </message>
    <message>
        <source>Outside the central body, gravity obeys the inverse-square law. Inside, this model keeps it at its surface value.</source>
        <translation>在中心天體外，引力與距離的平方成反比。在天體內部，本模型取表面處的值。</translation>
    </message>
    <message>
        <source>The gravitational field strength at the surface, directed towards the centre</source>
        <translation>表面處的重力加速度，方向指向中心</translation>
    </message>
    <message>
        <source>Gravity acts towards the centre and obeys the inverse-square law. The satellite&apos;s mass cancels.</source>
        <translation>引力指向中心，與距離的平方成反比。衛星的質量可以約去。</translation>
    </message>
    <message>
        <source>The magnitude of the force, times the unit vector towards the centre</source>
        <translation>力的大小乘以指向中心的單位向量</translation>
    </message>
    <message>
        <source>The line from the central body to the satellite sweeps out area at a constant rate, because angular momentum is conserved.</source>
        <translation>由於角動量守恆，中心天體與衛星的連線在單位時間內掃過的面積不變。</translation>
    </message>
    <message>
        <source>The area swept per second is ½ × distance × transverse velocity. Use %1</source>
        <translation>每秒掃過的面積為 ½ × 距離 × 橫向速度，再利用 %1 式</translation>
    </message>
    <message>
        <source>Integrate a constant rate of change</source>
        <translation>對恆定的變化率積分</translation>
    </message>
    <message>
        <source>Circular orbit speed and escape speed</source>
        <translation>圓軌道速率和脫離速度</translation>
    </message>
    <message>
        <source>In a circular orbit, gravity provides the centripetal force. At the escape speed, the total energy is zero.</source>
        <translation>做圓周運動時，萬有引力提供向心力。達到脫離速度時，總能量為零。</translation>
    </message>
    <message>
        <source>Gravity provides the centripetal force</source>
        <translation>萬有引力提供向心力</translation>
    </message>
    <message>
        <source>The kinetic energy equals the work needed to reach infinity</source>
        <translation>動能恰好等於到達無窮遠處所需的功</translation>
    </message>
    <message>
        <source>Gravitational potential energy is zero at infinity, and negative at any finite distance.</source>
        <translation>取無窮遠處引力位能為零，有限距離處的位能為負。</translation>
    </message>
    <message>
        <source>The total energy is constant</source>
        <translation>總能量保持不變</translation>
    </message>
    <message>
        <source>At periapsis the radial velocity is zero, so %1 gives the speed. Substitute into the energy equation</source>
        <translation>在近拱點徑向速度為零，由 %1 式得到速率，代入能量方程式</translation>
    </message>
    <message>
        <source>Write the first term in terms of %1</source>
        <translation>用 %1 表示第一項</translation>
    </message>
    <message>
        <source>Define the eccentricity as the square root of the right-hand side</source>
        <translation>右邊的平方根就是離心率</translation>
    </message>
    <message>
        <source>The positive root gives the periapsis, and the negative root the apoapsis</source>
        <translation>正根對應近拱點，負根對應遠拱點</translation>
    </message>
    <message>
        <source>For a nearly circular orbit the two terms in e² almost cancel. In terms of the initial values, e² is a sum of squares.</source>
        <translation>軌道接近圓時，e² 中的兩項幾乎抵消。用初始值表示時，e² 是兩個平方之和。</translation>
    </message>
    <message>
        <source>Radial component of the initial velocity</source>
        <translation>初速度的徑向分量</translation>
    </message>
    <message>
        <source>In %1, write the transverse component in terms of %2</source>
        <translation>在 %1 式中，用 %2 表示橫向分量</translation>
    </message>
    <message>
        <source>Substitute into %1, and expand</source>
        <translation>代入 %1 式並展開</translation>
    </message>
    <message>
        <source>Three of the terms form a perfect square</source>
        <translation>其中三項構成完全平方式</translation>
    </message>
    <message>
        <source>Equation of the trajectory</source>
        <translation>軌跡方程式</translation>
    </message>
    <message>
        <source>With zero angular momentum the satellite moves along a straight line through the centre.</source>
        <translation>角動量為零時，衛星沿過中心的直線運動。</translation>
    </message>
    <message>
        <source>The total energy is negative, so the orbit is an ellipse with the central body at one focus.</source>
        <translation>總能量為負，所以軌道是橢圓，中心天體位於一個焦點上。</translation>
    </message>
    <message>
        <source>The total energy is zero, so the trajectory is a parabola and the satellite just escapes.</source>
        <translation>總能量為零，所以軌道是拋物線，衛星恰好能脫離。</translation>
    </message>
    <message>
        <source>The total energy is positive, so the satellite escapes along a hyperbola.</source>
        <translation>總能量為正，所以衛星沿雙曲線脫離。</translation>
    </message>
    <message>
        <source>A straight line is a degenerate conic</source>
        <translation>直線是退化的圓錐曲線</translation>
    </message>
    <message>
        <source>The semi-latus rectum: the radius of the circular orbit with this angular momentum</source>
        <translation>半通徑：具有此角動量的圓軌道的半徑</translation>
    </message>
    <message>
        <source>The energy determines the semi-major axis, and the semi-major axis determines the period.</source>
        <translation>能量決定半長軸，半長軸決定週期。</translation>
    </message>
    <message>
        <source>The major axis is the periapsis distance plus the apoapsis distance</source>
        <translation>長軸等於近拱點距離與遠拱點距離之和</translation>
    </message>
    <message>
        <source>Add the fractions, and divide by 2</source>
        <translation>通分相加，再除以 2</translation>
    </message>
    <message>
        <source>Half the distance at which all the energy is potential</source>
        <translation>能量全部為位能時距離的一半</translation>
    </message>
    <message>
        <source>The rest of the major axis</source>
        <translation>長軸減去近拱點距離</translation>
    </message>
    <message>
        <source>In one period %1 sweeps out the whole ellipse. Its area is π times the semi-axes, and the semi-minor axis is %2</source>
        <translation>一個週期內 %1 式掃過整個橢圓。橢圓面積為 π 乘兩個半軸，半短軸為 %2</translation>
    </message>
    <message>
        <source>Write the angular momentum in terms of %1, using %2</source>
        <translation>由 %2 式，用 %1 表示角動量</translation>
    </message>
    <message>
        <source>Position at time t</source>
        <translation>t 時刻的位置</translation>
    </message>
    <message>
        <source>The steps above describe the initial conic. Inside the central body the trajectory leaves it, and is found by numerical integration.</source>
        <translation>以上各步描述的是起始的圓錐曲線。進入中心天體後軌跡偏離該曲線，用數值積分求得。</translation>
    </message>
    <message>
        <source>Kepler&apos;s equation gives the time at each position. It cannot be rearranged for the position, so it is solved numerically.</source>
        <translation>克卜勒方程式給出到達各位置的時刻。它不能解出位置的算式，因此用數值方法求解。</translation>
    </message>
    <message>
        <source>Time of impact with the surface</source>
        <translation>撞到表面的時刻</translation>
    </message>
    <message>
        <source>x0, y0: the initial position is at the centre, where gravity has no direction. Move it away from the centre.</source>
        <translation>x0, y0：初始位置在中心，這裡的引力沒有確定的方向。請把它移開。</translation>
    </message>
    <message>
        <source>x0, y0: the initial position is inside the central body. Move it outside body_radius, or set surface to pass.</source>
        <translation>x0, y0：初始位置在中心天體內部。請移到 body_radius 之外，或把 surface 設為 pass。</translation>
    </message>
    <message>
        <source>Gravity inside the central body is too strong to compute. Use a larger body_radius.</source>
        <translation>中心天體內部的引力太強，無法計算。請增大 body_radius。</translation>
    </message>
    <message>
        <source>The orbit is unbound, so it has no apoapsis and no period.</source>
        <translation>軌道不閉合，因此沒有遠拱點和週期。</translation>
    </message>
    <message>
        <source>One angular frequency is zero, so there is no oscillation along that axis, no period and no closed figure.</source>
        <translation>有一個角頻率為零，該方向上沒有振動，也就沒有周期和閉合的圖形。</translation>
    </message>
    <message>
        <source>The frequencies are not in a simple ratio: the figure does not close within 100 oscillations.</source>
        <translation>兩個頻率不成簡單整數比：圖形在 100 次振動內不閉合。</translation>
    </message>
    <message>
        <source>Adding to the position instead of setting it</source>
        <translation>累加位置而不是設定位置</translation>
    </message>
    <message>
        <source>At each step the sine is added to the position, instead of replacing it. The sum also oscillates, but with a much larger amplitude.</source>
        <translation>每一步都把正弦值加到位置上，而不是用它代替位置。所得的和也在振動，但振幅大得多。</translation>
    </message>
    <message>
        <source>The change in phase in one step</source>
        <translation>每一步相位的變化</translation>
    </message>
    <message>
        <source>The sum of sines whose angles form an arithmetic sequence</source>
        <translation>角成等差數列的正弦求和公式</translation>
    </message>
    <message>
        <source>Simple harmonic motion along each axis</source>
        <translation>兩個方向上的簡諧運動</translation>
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
        <translation>x 方向角頻率</translation>
    </message>
    <message>
        <source>Angular frequency in y</source>
        <translation>y 方向角頻率</translation>
    </message>
    <message>
        <source>Phase in x</source>
        <translation>x 方向初相位</translation>
    </message>
    <message>
        <source>Phase in y</source>
        <translation>y 方向初相位</translation>
    </message>
    <message>
        <source>Period in x</source>
        <translation>x 方向週期</translation>
    </message>
    <message>
        <source>Period in y</source>
        <translation>y 方向週期</translation>
    </message>
    <message>
        <source>Period of the figure</source>
        <translation>圖形的週期</translation>
    </message>
    <message>
        <source>Ratio 3 : 2</source>
        <translation>頻率比 3 : 2</translation>
    </message>
    <message>
        <source>Ratio 5 : 4</source>
        <translation>頻率比 5 : 4</translation>
    </message>
    <message>
        <source>Irrational ratio</source>
        <translation>頻率比為無理數</translation>
    </message>
    <message>
        <source>F = ma, with the spring constant written as %1</source>
        <translation>F = ma，彈性常數記為 %1</translation>
    </message>
    <message>
        <source>There is no motion along this axis</source>
        <translation>這個方向上沒有運動</translation>
    </message>
    <message>
        <source>Differentiate %1 using the chain rule</source>
        <translation>用連鎖律對 %1 式微分</translation>
    </message>
    <message>
        <source>The point on the circle has speed %1, perpendicular to the radius. Take the component along the axis</source>
        <translation>參考圓上的點速率為 %1，方向與半徑垂直，取它在該軸上的分量</translation>
    </message>
    <message>
        <source>Take the component of the centripetal acceleration along the axis</source>
        <translation>取向心加速度在該軸上的分量</translation>
    </message>
    <message>
        <source>By %1 this is equation %2, so the sine is a solution</source>
        <translation>由 %1 式，這正是 %2 式，所以正弦函數是方程式的解</translation>
    </message>
    <message>
        <source>In one period the phase increases by 2π</source>
        <translation>一個週期內相位增加 2π</translation>
    </message>
    <message>
        <source>Add the kinetic and elastic potential energies, using %1 and %2</source>
        <translation>利用 %1 式和 %2 式，求動能與彈性位能之和</translation>
    </message>
    <message>
        <source>Use cos² + sin² = 1</source>
        <translation>利用 cos² + sin² = 1</translation>
    </message>
    <message>
        <source>Along each axis, the restoring force is proportional to the displacement from equilibrium.</source>
        <translation>每個方向上的恢復力都與偏離平衡位置的位移成正比。</translation>
    </message>
    <message>
        <source>A sine function has this acceleration. It is the projection of uniform circular motion onto the axis. The phase is in radians.</source>
        <translation>正弦函數恰好具有這樣的加速度。它是等速圓周運動在坐標軸上的投影，相位以弧度為單位。</translation>
    </message>
    <message>
        <source>Amplitude × sine of the phase</source>
        <translation>振幅 × 相位的正弦</translation>
    </message>
    <message>
        <source>Velocity at time t</source>
        <translation>t 時刻的速度</translation>
    </message>
    <message>
        <source>The velocity is the gradient of the displacement–time graph.</source>
        <translation>速度是位移–時間圖形的斜率。</translation>
    </message>
    <message>
        <source>One oscillation corresponds to one revolution of the reference circle.</source>
        <translation>一次全振動對應參考圓上轉過一週。</translation>
    </message>
    <message>
        <source>The figure closes when both motions complete a whole number of oscillations at the same time.</source>
        <translation>兩個方向同時完成整數次全振動時，圖形閉合。</translation>
    </message>
    <message>
        <source>The ratio of the frequencies, in its lowest terms</source>
        <translation>頻率的最簡整數比</translation>
    </message>
    <message>
        <source>Energy is transferred back and forth between kinetic energy and elastic potential energy.</source>
        <translation>動能和彈性位能相互轉化。</translation>
    </message>
    <message>
        <source>Add the energies for the two axes</source>
        <translation>把兩個方向的能量相加</translation>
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
        <translation>末值減初值</translation>
    </message>
    <message>
        <source>Euler&apos;s method: over one short time step, treat the velocity and the acceleration as constant</source>
        <translation>尤拉法：在很短的時間步長內，把速度和加速度看作不變</translation>
    </message>
    <message>
        <source>New position = old position + velocity × time step</source>
        <translation>新位置 = 原位置 + 速度 × 時間步長</translation>
    </message>
    <message>
        <source>New velocity = old velocity + acceleration × time step</source>
        <translation>新速度 = 原速度 + 加速度 × 時間步長</translation>
    </message>
    <message>
        <source>Recalculate the acceleration and repeat. Arcwise uses a Runge–Kutta method, which is accurate to nine significant figures</source>
        <translation>重新計算加速度，再重複以上步驟。Arcwise 使用龍格–庫塔法，可精確到九位有效數字</translation>
    </message>
    <message>
        <source>Evaluate the rates of change four times: at the start of the step, twice at its midpoint and at its end. Then take a weighted mean.</source>
        <translation>在一步的起點、中點（兩次）和終點共計算四次變化率，再取加權平均。</translation>
    </message>
    <message>
        <source>Use the old velocity for the whole step. The numbers shown are for the first step.</source>
        <translation>整步都使用原來的速度。所示數值為第一步的數值。</translation>
    </message>
    <message>
        <source>Update the velocity first, then use the new velocity, as game engines do. The numbers shown are for the first step.</source>
        <translation>先更新速度，再用新的速度更新位置，遊戲引擎就是這樣做的。所示數值為第一步的數值。</translation>
    </message>
    <message>
        <source>Only the first 20,000 steps are shown. Use a longer time step to see more of the motion.</source>
        <translation>只顯示前 20000 步。增大時間步長可以看到更多的運動過程。</translation>
    </message>
    <message>
        <source>With this time step the method is unstable.</source>
        <translation>取這個時間步長時，該方法不穩定。</translation>
    </message>
    <message>
        <source>Maximum error</source>
        <translation>最大誤差</translation>
    </message>
    <message>
        <source>target_x, target_z: the target is directly above or below the launch point. Move it horizontally.</source>
        <translation>target_x, target_z：目標在發射點的正上方或正下方。請沿水平方向移動目標。</translation>
    </message>
    <message>
        <source>Maximum pitch</source>
        <translation>最大俯仰角</translation>
    </message>
    <message>
        <source>The pitch decreases at a constant rate, but the angle of the tangent does not, so the arrow does not point along its trajectory.</source>
        <translation>俯仰角均勻減小，而切線的傾角並非如此，所以箭的指向偏離軌跡。</translation>
    </message>
    <message>
        <source>The pitch decreases linearly, and is zero halfway</source>
        <translation>俯仰角線性減小，在中途為零</translation>
    </message>
    <message>
        <source>The angle between the arrow and the tangent</source>
        <translation>箭與切線的夾角</translation>
    </message>
    <message>
        <source>Initial z position</source>
        <translation>初始位置 z</translation>
    </message>
    <message>
        <source>Target&apos;s z position</source>
        <translation>目標的位置 z</translation>
    </message>
    <message>
        <source>Horizontal speed</source>
        <translation>水平速率</translation>
    </message>
    <message>
        <source>A parabola of a chosen height, from a launch point to a target</source>
        <translation>從發射點到目標、弧高給定的拋物線</translation>
    </message>
    <message>
        <source>Horizontal distance</source>
        <translation>水平距離</translation>
    </message>
    <message>
        <source>Time of flight</source>
        <translation>飛行時間</translation>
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
        <translation>等高射擊</translation>
    </message>
    <message>
        <source>Shadow on the ground</source>
        <translation>地面上的投影</translation>
    </message>
    <message>
        <source>Plane of the trajectory</source>
        <translation>軌跡所在平面</translation>
    </message>
    <message>
        <source>Horizontal motion</source>
        <translation>水平方向的運動</translation>
    </message>
    <message>
        <source>Seen from above, the arrow moves in a straight line at constant speed.</source>
        <translation>從上方看，箭做等速直線運動。</translation>
    </message>
    <message>
        <source>Distance = speed × time</source>
        <translation>路徑長 = 速率 × 時間</translation>
    </message>
    <message>
        <source>Horizontal distance at time t</source>
        <translation>t 時刻的水平距離</translation>
    </message>
    <message>
        <source>A quadratic with the required roots</source>
        <translation>以兩端為零點的二次函數</translation>
    </message>
    <message>
        <source>This quadratic is zero at the launch point and at the target, and positive between them.</source>
        <translation>這個二次函數在發射點和目標處為零，在兩者之間為正。</translation>
    </message>
    <message>
        <source>The vertex</source>
        <translation>頂點</translation>
    </message>
    <message>
        <source>The vertex of a parabola is midway between its roots.</source>
        <translation>拋物線的頂點在兩個零點的正中間。</translation>
    </message>
    <message>
        <source>Both factors equal half the distance</source>
        <translation>兩個因式都等於距離的一半</translation>
    </message>
    <message>
        <source>Scale to the arc height</source>
        <translation>按弧高縮放</translation>
    </message>
    <message>
        <source>Dividing by the maximum makes the maximum 1. Multiplying by h then makes it h.</source>
        <translation>除以最大值，使最大值變為 1；再乘 h，使最大值變為 h。</translation>
    </message>
    <message>
        <source>The arc is added to the straight line from the launch point to the target, so it passes through both, whatever their heights.</source>
        <translation>把弧疊加在發射點到目標的直線上，因此無論兩點多高，軌跡都經過這兩點。</translation>
    </message>
    <message>
        <source>The line has a constant gradient</source>
        <translation>直線的斜率不變</translation>
    </message>
    <message>
        <source>Substitute for the arc, and collect powers of %1</source>
        <translation>代入弧的算式，按 %1 的冪合併同類項</translation>
    </message>
    <message>
        <source>The arrow points along the tangent, so the tangent of its pitch equals the gradient.</source>
        <translation>箭沿切線方向，所以俯仰角的正切等於斜率。</translation>
    </message>
    <message>
        <source>The tangent to a parabola is parallel to any chord centred on that point. Use the chord from 0 to %1 in %2</source>
        <translation>拋物線的切線平行於以該點為中點的任意弦。在 %2 式中取從 0 到 %1 的弦</translation>
    </message>
    <message>
        <source>The gradient of the line %1</source>
        <translation>直線 %1 的斜率</translation>
    </message>
    <message>
        <source>The gradient is the tangent of the angle</source>
        <translation>斜率等於傾角的正切</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>最高點</translation>
    </message>
    <message>
        <source>The gradient is never zero during the flight, so the higher end is the highest point.</source>
        <translation>飛行中斜率始終不為零，所以較高的一端就是最高點。</translation>
    </message>
    <message>
        <source>The gradient is zero at the highest point. With both ends at the same height, this is the midpoint.</source>
        <translation>最高點處斜率為零。兩端等高時，最高點在正中間。</translation>
    </message>
    <message>
        <source>The gradient is zero at the highest point, which lies nearer to the higher end.</source>
        <translation>最高點處斜率為零，它更靠近較高的一端。</translation>
    </message>
    <message>
        <source>Set the gradient %1 equal to zero</source>
        <translation>令斜率 %1 式為零</translation>
    </message>
    <message>
        <source>Substitute for %1 from %2, and cancel</source>
        <translation>由 %2 式代入 %1，再約分</translation>
    </message>
    <message>
        <source>Collect like terms: 1 − ½ = ½</source>
        <translation>合併同類項：1 − ½ = ½</translation>
    </message>
    <message>
        <source>A real projectile with this trajectory and time of flight would need this value of g.</source>
        <translation>真實的拋體要有這樣的軌跡和飛行時間，g 就必須取這個值。</translation>
    </message>
    <message>
        <source>In the second half of the flight the arrow falls through the arc height</source>
        <translation>後半段飛行中，箭下落了一個弧高</translation>
    </message>
    <message>
        <source>Square the numerator and the denominator</source>
        <translation>分子、分母分別平方</translation>
    </message>
    <message>
        <source>The heading is measured from the z axis towards the x axis.</source>
        <translation>方位角從 z 軸起向 x 軸量度。</translation>
    </message>
    <message>
        <source>The points are antipodal, so all great circles between them are equally short. The one that starts northwards is used.</source>
        <translation>兩點是對蹠點，經過它們的大圓都一樣短。這裡取向北出發的那一條。</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>The shortest path between two points on a sphere</source>
        <translation>球面上兩點間的最短路徑</translation>
    </message>
    <message>
        <source>Initial bearing</source>
        <translation>起始方位角</translation>
    </message>
    <message>
        <source>Final bearing</source>
        <translation>終止方位角</translation>
    </message>
    <message>
        <source>Drag to move the walker</source>
        <translation>拖動以移動行走者</translation>
    </message>
    <message>
        <source>Unit vectors from the centre</source>
        <translation>從球心出發的單位向量</translation>
    </message>
    <message>
        <source>Latitude and longitude give a unit vector for each point.</source>
        <translation>由緯度和經度得到每個點的單位向量。</translation>
    </message>
    <message>
        <source>The vertical component is the sine of the latitude. The circle of latitude has radius equal to its cosine</source>
        <translation>鉛直分量是緯度的正弦，緯線圈的半徑是緯度的餘弦</translation>
    </message>
    <message>
        <source>The dot product gives the cosine of the central angle. For a short distance this is almost 1, so half angles are used to keep the calculation accurate.</source>
        <translation>由內積得到圓心角的餘弦。距離很短時餘弦幾乎為 1，因此改用半角，以保證計算精度。</translation>
    </message>
    <message>
        <source>Multiply corresponding components of %1 and %2, and add</source>
        <translation>把 %1 式和 %2 式的對應分量相乘，再相加</translation>
    </message>
    <message>
        <source>Use the compound angle formula for cos(A − B)</source>
        <translation>利用兩角差的餘弦公式</translation>
    </message>
    <message>
        <source>Add and subtract %1, and use the same formula again</source>
        <translation>加上再減去 %1，再次利用兩角差的餘弦公式</translation>
    </message>
    <message>
        <source>Write each cosine as 1 − 2 sin² of half its angle, and simplify</source>
        <translation>用二倍角公式把每個餘弦寫成 1 − 2 sin²，再化簡</translation>
    </message>
    <message>
        <source>Take the square root and the inverse sine, then multiply by 2</source>
        <translation>開方，取反正弦，再乘 2</translation>
    </message>
    <message>
        <source>Arc length and chord length</source>
        <translation>弧長和絃長</translation>
    </message>
    <message>
        <source>The arc length is the radius times the angle in radians. The chord passes through the sphere, so it is shorter.</source>
        <translation>弧長等於半徑乘圓心角的弧度數。弦穿過球體，所以比弧短。</translation>
    </message>
    <message>
        <source>Bisecting the angle gives two right-angled triangles</source>
        <translation>平分圓心角，得到兩個直角三角形</translation>
    </message>
    <message>
        <source>Time = distance ÷ speed</source>
        <translation>時間 = 路徑長 ÷ 速率</translation>
    </message>
    <message>
        <source>Dot product with the unit vector pointing east</source>
        <translation>與指向正東的單位向量的內積</translation>
    </message>
    <message>
        <source>Dot product with the unit vector pointing north</source>
        <translation>與指向正北的單位向量的內積</translation>
    </message>
    <message>
        <source>Spherical interpolation combines the two unit vectors so that the angle increases at a constant rate.</source>
        <translation>球面插值把兩個單位向量組合起來，使轉過的角均勻增大。</translation>
    </message>
    <message>
        <source>The fraction of the journey completed</source>
        <translation>已走過的路徑長所佔的比例</translation>
    </message>
    <message>
        <source>The current direction is a linear combination of %1 and %2. Apply the sine rule to the vector triangle</source>
        <translation>當前方向是 %1 與 %2 的線性組合，對向量三角形應用正弦定理</translation>
    </message>
    <message>
        <source>The side opposite the remaining angle</source>
        <translation>剩餘的角所對的邊</translation>
    </message>
    <message>
        <source>The side opposite the angle already covered</source>
        <translation>已轉過的角所對的邊</translation>
    </message>
    <message>
        <source>Multiply the unit vector by the radius</source>
        <translation>單位向量乘以半徑</translation>
    </message>
    <message>
        <source>The walker&apos;s axes</source>
        <translation>行走者的坐標架</translation>
    </message>
    <message>
        <source>The normal points upwards. One cross product gives the binormal, and a second gives the tangent.</source>
        <translation>法向量指向上方。作一次外積得到副法向量，再作一次得到切向量。</translation>
    </message>
    <message>
        <source>Radially outwards</source>
        <translation>沿半徑向外</translation>
    </message>
    <message>
        <source>Perpendicular to the plane of the great circle</source>
        <translation>垂直於大圓所在的平面</translation>
    </message>
    <message>
        <source>Divide by the magnitude to get a unit vector</source>
        <translation>除以模，得到單位向量</translation>
    </message>
    <message>
        <source>Perpendicular to both</source>
        <translation>與兩者都垂直</translation>
    </message>
    <message>
        <source>Velocity = speed × unit tangent</source>
        <translation>速度 = 速率 × 單位切向量</translation>
    </message>
    <message>
        <source>The two unit vectors are parallel, so their cross product is zero and does not define a direction.</source>
        <translation>兩個單位向量共線，外積為零，不能確定方向。</translation>
    </message>
    <message>
        <source>Resolve the target&apos;s unit vector into east and north components at the start. A bearing is measured clockwise from north.</source>
        <translation>把終點的單位向量沿起點處的正東和正北方向分解。方位角從正北起順時針量度。</translation>
    </message>
    <message>
        <source>The walker arrives moving away from the start, so resolve the negative of the start&apos;s unit vector at the target.</source>
        <translation>行走者到達時背向起點，因此在終點處分解起點單位向量的相反向量。</translation>
    </message>
    <message>
        <source>Chord steps projected from the camera</source>
        <translation>從相機投影的弦上步進</translation>
    </message>
    <message>
        <source>Step along the chord towards the target, then project back onto the sphere along the ray from the camera. This moves the path off the great circle.</source>
        <translation>沿弦向目標走一步，再沿相機發出的射線投影回球面。這會使路徑偏離大圓。</translation>
    </message>
    <message>
        <source>Distance from the great circle</source>
        <translation>偏離大圓的距離</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>相機</translation>
    </message>
    <message>
        <source>The method is stopped after 4,000 steps, before it reaches the target.</source>
        <translation>該方法走了 4000 步仍未到達目標，已停止。</translation>
    </message>
    <message>
        <source>The method stalls: the target is hidden from the camera, so each step is projected back to where it began.</source>
        <translation>該方法停滯不前：相機看不到目標，每一步都被投影回原處。</translation>
    </message>
    <message>
        <source>The start is hidden from the camera, so the first step jumps to the near side of the sphere.</source>
        <translation>相機看不到起點，所以第一步跳到了球面朝向相機的一側。</translation>
    </message>
    <message>
        <source>Extra distance</source>
        <translation>多走的路徑長</translation>
    </message>
    <message>
        <source>Step length, in radii</source>
        <translation>步長（以半徑為單位）</translation>
    </message>
    <message>
        <source>Camera distance, in radii</source>
        <translation>相機距離（以半徑為單位）</translation>
    </message>
    <message>
        <source>Camera latitude</source>
        <translation>相機緯度</translation>
    </message>
    <message>
        <source>Camera longitude</source>
        <translation>相機經度</translation>
    </message>
    <message>
        <source>The air resistance is too large to calculate the motion. Increase the mass or reduce the air density.</source>
        <translation>空氣阻力過大，無法計算運動。請增大質量或減小空氣密度。</translation>
    </message>
    <message>
        <source>A and B are never in flight at the same time.</source>
        <translation>A 和 B 沒有同時在空中的時刻。</translation>
    </message>
    <message>
        <source>Launch delay</source>
        <translation>發射延遲</translation>
    </message>
    <message>
        <source>Launch point</source>
        <translation>拋出點</translation>
    </message>
    <message>
        <source>Least distance between A and B</source>
        <translation>A、B 間的最小距離</translation>
    </message>
    <message>
        <source>Time of closest approach</source>
        <translation>相距最近的時刻</translation>
    </message>
    <message>
        <source>Impact with the surface</source>
        <translation>與表面碰撞</translation>
    </message>
    <message>
        <source>The time of impact depends only on the motion perpendicular to the surface.</source>
        <translation>碰撞的時刻只取決於垂直於表面的分運動。</translation>
    </message>
    <message>
        <source>Perpendicular distance from the launch point to the surface</source>
        <translation>拋出點到表面的垂直距離</translation>
    </message>
    <message>
        <source>Component of the initial velocity away from the surface</source>
        <translation>初速度背離表面的分量</translation>
    </message>
    <message>
        <source>Component of g towards the surface</source>
        <translation>g 指向表面的分量</translation>
    </message>
    <message>
        <source>At impact, the distance from the surface is zero</source>
        <translation>碰撞時到表面的距離為零</translation>
    </message>
    <message>
        <source>Quadratic formula, taking the root at which the ball is approaching the surface</source>
        <translation>公式解，取球正在靠近表面的那個根</translation>
    </message>
    <message>
        <source>Horizontal displacement at that time</source>
        <translation>該時刻的水平位移</translation>
    </message>
    <message>
        <source>The velocity component parallel to the surface is unchanged. The perpendicular component is reversed and multiplied by e.</source>
        <translation>平行於表面的分速度不變；垂直於表面的分速度反向，大小變為 e 倍。</translation>
    </message>
    <message>
        <source>Vertical speed just before the first impact</source>
        <translation>第一次碰撞前的鉛直分速度大小</translation>
    </message>
    <message>
        <source>Speed perpendicular to the surface just before the first impact</source>
        <translation>第一次碰撞前垂直於表面的分速度大小</translation>
    </message>
    <message>
        <source>Only the perpendicular component changes</source>
        <translation>只有垂直分量改變</translation>
    </message>
    <message>
        <source>Heights of the bounces</source>
        <translation>各次反彈的高度</translation>
    </message>
    <message>
        <source>Each rebound speed is e times the previous one, so each height is e² times the previous one: a geometric sequence.</source>
        <translation>每次反彈的速率是上一次的 e 倍，所以高度是上一次的 e² 倍，構成等比數列。</translation>
    </message>
    <message>
        <source>At the highest point, the component %1 has decreased to zero</source>
        <translation>到最高點時，分速度 %1 減為零</translation>
    </message>
    <message>
        <source>The ball lands at the speed with which it left, and rebounds at e times that speed</source>
        <translation>球落地的速率等於彈起時的速率，再以其 e 倍反彈</translation>
    </message>
    <message>
        <source>Multiply by the common ratio again</source>
        <translation>再乘一次公比</translation>
    </message>
    <message>
        <source>Each bounce lasts e times as long as the previous one. The times form a geometric series with a finite sum to infinity.</source>
        <translation>每次反彈的時間是上一次的 e 倍。這些時間構成無窮等比數列，其和是有限的。</translation>
    </message>
    <message>
        <source>Each of the N bounces lasts e times as long as the previous one, so the times form a geometric series.</source>
        <translation>N 次反彈中，每次的時間是上一次的 e 倍，構成等比數列。</translation>
    </message>
    <message>
        <source>Time up plus time down</source>
        <translation>上升時間加下落時間</translation>
    </message>
    <message>
        <source>All the bounces take the same time</source>
        <translation>各次反彈的時間相同</translation>
    </message>
    <message>
        <source>Let S = t₁ + et₁ + e²t₁ + …</source>
        <translation>設 S = t₁ + et₁ + e²t₁ + …</translation>
    </message>
    <message>
        <source>Multiplying by e gives the same series without its first term</source>
        <translation>乘以 e 後，得到去掉首項的同一數列</translation>
    </message>
    <message>
        <source>Multiplying by e removes the first term and adds a new last term</source>
        <translation>乘以 e 後，去掉了首項，並多出一個末項</translation>
    </message>
    <message>
        <source>Collect the terms in %1 on the left</source>
        <translation>把含 %1 的項移到左邊</translation>
    </message>
    <message>
        <source>Add the time of the first flight</source>
        <translation>加上第一段飛行的時間</translation>
    </message>
    <message>
        <source>The impacts do not change the horizontal velocity</source>
        <translation>碰撞不改變水平分速度</translation>
    </message>
    <message>
        <source>Later bounces</source>
        <translation>之後的反彈</translation>
    </message>
    <message>
        <source>Each flight starts with the rebound velocity from the previous impact, and is calculated numerically.</source>
        <translation>每段飛行都以上一次碰撞後的速度開始，用數值方法計算。</translation>
    </message>
    <message>
        <source>The time of flight and the range are measured to the first impact.</source>
        <translation>飛行時間和射程都只算到第一次碰撞。</translation>
    </message>
    <message>
        <source>The ball does not land after its last bounce, so it has no total time or total range.</source>
        <translation>最後一次反彈後球不再落地，所以沒有總時間和總射程。</translation>
    </message>
    <message>
        <source>Without air resistance there is no terminal speed.</source>
        <translation>沒有空氣阻力，就沒有終端速度。</translation>
    </message>
    <message>
        <source>The lift coefficient is an empirical formula for baseballs, and is used here for all balls.</source>
        <translation>升力係數採用棒球的經驗公式，這裡對所有球都適用此式。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物體</translation>
    </message>
    <message>
        <source>No wind</source>
        <translation>無風</translation>
    </message>
    <message>
        <source>Headwind</source>
        <translation>逆風</translation>
    </message>
    <message>
        <source>Tailwind</source>
        <translation>順風</translation>
    </message>
    <message>
        <source>no air resistance</source>
        <translation>無空氣阻力</translation>
    </message>
    <message>
        <source>Proportional to v²</source>
        <translation>與 v² 成正比</translation>
    </message>
    <message>
        <source>Proportional to v</source>
        <translation>與 v 成正比</translation>
    </message>
    <message>
        <source>Linear drag coefficient</source>
        <translation>線性阻力系數</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>空氣阻力</translation>
    </message>
    <message>
        <source>A projectile with air resistance</source>
        <translation>受空氣阻力的拋體運動</translation>
    </message>
    <message>
        <source>Trajectory without air resistance</source>
        <translation>無空氣阻力時的軌跡</translation>
    </message>
    <message>
        <source>A falling body stops accelerating when the drag force equals its weight.</source>
        <translation>阻力等於重力時，下落的物體不再加速。</translation>
    </message>
    <message>
        <source>Set the acceleration to zero in %1</source>
        <translation>在 %1 式中令加速度為零</translation>
    </message>
    <message>
        <source>Equation %1, written in terms of the limiting velocity</source>
        <translation>用極限速度改寫 %1 式</translation>
    </message>
    <message>
        <source>Separate the variables and integrate</source>
        <translation>分離變數並積分</translation>
    </message>
    <message>
        <source>A quantity that decreases at a rate proportional to itself decays exponentially</source>
        <translation>減小的速率與自身成正比的量按指數衰減</translation>
    </message>
    <message>
        <source>Integrate the equation of motion from 0 to t</source>
        <translation>對運動方程式從 0 到 t 積分</translation>
    </message>
    <message>
        <source>Take the area under the graph of each side: acceleration gives the change in velocity, and velocity gives the displacement</source>
        <translation>兩邊分別取圖形下的面積：加速度對應速度的變化量，速度對應位移</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag force proportional to the velocity.</source>
        <translation>物體受兩個力：重力，以及與速度成正比的阻力。</translation>
    </message>
    <message>
        <source>The time constant</source>
        <translation>時間常數</translation>
    </message>
    <message>
        <source>Horizontally, the only force is the drag, which opposes the motion through the air</source>
        <translation>水平方向只受阻力，方向與相對空氣的運動方向相反</translation>
    </message>
    <message>
        <source>Each component approaches its limiting value exponentially.</source>
        <translation>每個分速度都按指數規律趨近於極限值。</translation>
    </message>
    <message>
        <source>The exponential decay factor</source>
        <translation>指數衰減因子</translation>
    </message>
    <message>
        <source>The displacement is the area under the velocity–time graph.</source>
        <translation>位移等於 v–t 圖形與時間軸圍成的面積。</translation>
    </message>
    <message>
        <source>Cross-sectional area of a sphere of diameter %1</source>
        <translation>直徑為 %1 的球的橫截面積</translation>
    </message>
    <message>
        <source>The size, shape, mass and air density combine into one constant.</source>
        <translation>大小、形狀、質量和空氣密度可合併為一個常數。</translation>
    </message>
    <message>
        <source>Velocity relative to the air</source>
        <translation>相對於空氣的速度</translation>
    </message>
    <message>
        <source>Drag depends on the velocity relative to the air, so subtract the wind velocity.</source>
        <translation>阻力取決於相對於空氣的速度，所以要減去風速。</translation>
    </message>
    <message>
        <source>Two forces act: the weight, and a drag force proportional to the square of the speed.</source>
        <translation>物體受兩個力：重力，以及與速率的平方成正比的阻力。</translation>
    </message>
    <message>
        <source>The resultant force is the weight plus the drag, which opposes the motion</source>
        <translation>合力是重力與阻力的向量和，阻力與運動方向相反</translation>
    </message>
    <message>
        <source>Numerical solution</source>
        <translation>數值解</translation>
    </message>
    <message>
        <source>The drag changes with the speed, so the constant-acceleration equations do not apply. The motion is calculated numerically, in small time steps.</source>
        <translation>阻力隨速率變化，等加速運動的公式不再適用。運動用數值方法按很小的時間步長計算。</translation>
    </message>
    <message>
        <source>The horizontal and vertical equations both contain the speed, so they cannot be solved separately. The motion is calculated numerically, in small time steps. An exact solution exists when g = 0.</source>
        <translation>水平和鉛直方向的方程式都含有速率，不能分別求解。運動用數值方法按很小的時間步長計算。g = 0 時有精確解。</translation>
    </message>
    <message>
        <source>A spinning ball deflects the air, so a lift force acts perpendicular to its velocity (the Magnus effect). The lift coefficient is an empirical formula for baseballs.</source>
        <translation>旋轉的球使氣流偏轉，因而受到垂直於速度的升力（馬格努斯效應）。升力係數採用棒球的經驗公式。</translation>
    </message>
    <message>
        <source>Speed relative to the air</source>
        <translation>相對於空氣的速率</translation>
    </message>
    <message>
        <source>Speed of the ball&apos;s surface due to its spin</source>
        <translation>球面因旋轉而具有的線速度</translation>
    </message>
    <message>
        <source>Empirical lift coefficient</source>
        <translation>升力係數的經驗公式</translation>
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
        <translation>物體受三個力：重力、與速度反向的阻力，以及由速度方向逆時針轉 90° 的升力。</translation>
    </message>
    <message>
        <source>Three forces act: the weight, the drag opposite to the velocity, and the lift at 90° clockwise from the velocity.</source>
        <translation>物體受三個力：重力、與速度反向的阻力，以及由速度方向順時針轉 90° 的升力。</translation>
    </message>
    <message>
        <source>Resolve the forces horizontally</source>
        <translation>沿水平方向分解各力</translation>
    </message>
    <message>
        <source>Resolve the forces vertically</source>
        <translation>沿鉛直方向分解各力</translation>
    </message>
    <message>
        <source>The motion under the three forces is calculated numerically, in small time steps.</source>
        <translation>這三個力作用下的運動用數值方法按很小的時間步長計算。</translation>
    </message>
    <message>
        <source>The steady speed at which the three forces balance</source>
        <translation>三力平衡時的穩定速率</translation>
    </message>
    <message>
        <source>Deceleration without gravity</source>
        <translation>無重力時的減速運動</translation>
    </message>
    <message>
        <source>The direction of motion through the air is constant, and the reciprocal of the speed increases at a constant rate.</source>
        <translation>相對於空氣的運動方向不變，速率的倒數均勻增大。</translation>
    </message>
    <message>
        <source>Initial speed relative to the air</source>
        <translation>相對於空氣的初速率</translation>
    </message>
    <message>
        <source>Take the magnitude of each side of %1</source>
        <translation>對 %1 式兩邊取大小</translation>
    </message>
    <message>
        <source>Divide by minus the square of the speed, and use the chain rule</source>
        <translation>兩邊同除以速率平方的相反數，再用連鎖律</translation>
    </message>
    <message>
        <source>Take the reciprocal of both sides, and multiply the numerator and the denominator by %1</source>
        <translation>兩邊取倒數，分子分母同乘 %1</translation>
    </message>
    <message>
        <source>The distance increases logarithmically: more and more slowly, but without limit.</source>
        <translation>路徑長按對數規律增大：越來越慢，但沒有上限。</translation>
    </message>
    <message>
        <source>Integrating %1 gives a logarithm</source>
        <translation>對 %1 式積分，得到對數</translation>
    </message>
    <message>
        <source>Component of the displacement through the air</source>
        <translation>相對於空氣的位移在此方向的分量</translation>
    </message>
    <message>
        <source>The constant terms</source>
        <translation>常數項</translation>
    </message>
    <message>
        <source>The coefficient of t: the velocity of B relative to A</source>
        <translation>t 的係數，即 B 相對於 A 的速度</translation>
    </message>
    <message>
        <source>Each body moves independently under gravity</source>
        <translation>兩物體各自只在重力作用下運動</translation>
    </message>
    <message>
        <source>Expand. The terms in t² are equal, so they cancel</source>
        <translation>展開。兩個 t² 項相同，相互抵消</translation>
    </message>
    <message>
        <source>Position of B relative to A</source>
        <translation>B 相對於 A 的位置</translation>
    </message>
    <message>
        <source>Both bodies have the same acceleration, so each moves with constant velocity relative to the other.</source>
        <translation>兩物體的加速度相同，所以彼此相對做等速直線運動。</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>最近距離</translation>
    </message>
    <message>
        <source>The square of the distance is a quadratic in t, with its minimum at the vertex.</source>
        <translation>距離的平方是 t 的二次函數，在頂點處取最小值。</translation>
    </message>
    <message>
        <source>Pythagoras&apos; theorem, expanded</source>
        <translation>畢氏定理，展開</translation>
    </message>
    <message>
        <source>The vertex of at² + bt + c is at t = −b/(2a)</source>
        <translation>at² + bt + c 的頂點在 t = −b/(2a) 處</translation>
    </message>
    <message>
        <source>The vertex lies outside the interval in which both are in flight, so use the nearer end of that interval</source>
        <translation>頂點不在兩者同時飛行的時間段內，所以取較近的端點</translation>
    </message>
    <message>
        <source>Both components of the relative position are zero at that time</source>
        <translation>該時刻相對位置的兩個分量都為零</translation>
    </message>
    <message>
        <source>Air resistance or a bounce affects the two bodies differently, so their relative velocity is not constant. The least distance is found numerically.</source>
        <translation>空氣阻力或反彈對兩物體的影響不同，相對速度不再恆定。最小距離用數值方法求得。</translation>
    </message>
    <message>
        <source>Completing the square gives the highest point and the axis of symmetry.</source>
        <translation>配方可得最高點和對稱軸。</translation>
    </message>
    <message>
        <source>Take out the factor %1 from the first two terms</source>
        <translation>從前兩項中提取 %1</translation>
    </message>
    <message>
        <source>Add and subtract the square of half the coefficient of %1</source>
        <translation>加上再減去 %1 的係數一半的平方</translation>
    </message>
    <message>
        <source>There is no linear term, so the square is already complete</source>
        <translation>沒有一次項，無需配方</translation>
    </message>
    <message>
        <source>The squared term is zero here, and positive everywhere else</source>
        <translation>平方項在此處為零，在其他位置都為正</translation>
    </message>
    <message>
        <source>The constant term outside the square</source>
        <translation>平方項以外的常數項</translation>
    </message>
    <message>
        <source>%1 is negative, so %2 is the maximum height. Points at equal distances on either side of %3 have equal heights, so that line is the axis of symmetry</source>
        <translation>%1 為負，所以 %2 是最大高度。在 %3 兩側等距的點高度相同，所以該直線是對稱軸</translation>
    </message>
    <message>
        <source>axis of symmetry</source>
        <translation>對稱軸</translation>
    </message>
    <message>
        <source>The discriminant is positive, so the parabola crosses y = 0 twice.</source>
        <translation>判別式為正，所以拋物線與 y = 0 有兩個交點。</translation>
    </message>
    <message>
        <source>The discriminant is zero, so the parabola touches y = 0 at one point.</source>
        <translation>判別式為零，所以拋物線與 y = 0 相切。</translation>
    </message>
    <message>
        <source>The discriminant is negative, so the parabola never reaches y = 0 and has no real factors.</source>
        <translation>判別式為負，所以拋物線與 y = 0 沒有交點，不能寫成交點式。</translation>
    </message>
    <message>
        <source>The expression under the square root in the quadratic formula</source>
        <translation>公式解中根號下的式子</translation>
    </message>
    <message>
        <source>Write %1 as a single fraction with denominator %2</source>
        <translation>把 %1 式通分，分母為 %2</translation>
    </message>
    <message>
        <source>To test whether the projectile reaches a height Y, subtract Y from the constant term. The discriminant is then positive if Y is below the vertex, and negative if it is above</source>
        <translation>要判斷物體能否到達高度 Y，可從常數項中減去 Y：Y 低於頂點時判別式為正，高於頂點時為負</translation>
    </message>
    <message>
        <source>At the height of the vertex, the discriminant is zero</source>
        <translation>在頂點的高度處，判別式為零</translation>
    </message>
    <message>
        <source>Each root makes one factor zero. The vertex lies midway between the roots.</source>
        <translation>每個根使一個因式為零。頂點位於兩根的正中間。</translation>
    </message>
    <message>
        <source>This root makes the first factor zero</source>
        <translation>此根使第一個因式為零</translation>
    </message>
    <message>
        <source>This root makes the bracket zero</source>
        <translation>此根使括號內的式子為零</translation>
    </message>
    <message>
        <source>There is one repeated root, at the vertex</source>
        <translation>只有一個重根，位於頂點</translation>
    </message>
    <message>
        <source>Substitute y = 0 into %1</source>
        <translation>把 y = 0 代入 %1 式</translation>
    </message>
    <message>
        <source>Write %1 in terms of the discriminant %2</source>
        <translation>用判別式 %2 表示 %1</translation>
    </message>
    <message>
        <source>Take the square root of both sides</source>
        <translation>兩邊開平方</translation>
    </message>
    <message>
        <source>The other root</source>
        <translation>另一個根</translation>
    </message>
    <message>
        <source>From a cliff</source>
        <translation>從懸崖上拋出</translation>
    </message>
    <message>
        <source>Thrown vertically on a train</source>
        <translation>在火車上鉛直上拋</translation>
    </message>
    <message>
        <source>A parcel dropped from a plane</source>
        <translation>飛機空投物資</translation>
    </message>
    <message>
        <source>A particle moving freely under gravity</source>
        <translation>只受重力的質點</translation>
    </message>
    <message>
        <source>Motion without gravity</source>
        <translation>無重力時的運動</translation>
    </message>
    <message>
        <source>Thrown vertically upwards</source>
        <translation>鉛直上拋運動</translation>
    </message>
    <message>
        <source>Thrown vertically downwards</source>
        <translation>鉛直下拋運動</translation>
    </message>
    <message>
        <source>Launched horizontally</source>
        <translation>水平拋射</translation>
    </message>
    <message>
        <source>Launched at an angle</source>
        <translation>斜拋運動</translation>
    </message>
    <message>
        <source>Launched on an inclined plane</source>
        <translation>斜面上的拋體運動</translation>
    </message>
    <message>
        <source>Launched from level ground</source>
        <translation>水平地面上的斜拋運動</translation>
    </message>
    <message>
        <source>Launched from a height</source>
        <translation>從高處斜拋</translation>
    </message>
    <message>
        <source>Launched to a higher level</source>
        <translation>拋向高處</translation>
    </message>
    <message>
        <source>No force acts, so the velocity is constant.</source>
        <translation>物體不受力，所以速度保持不變。</translation>
    </message>
    <message>
        <source>The only force is the weight, and the motion is vertical. Take upwards as positive.</source>
        <translation>物體只受重力，沿鉛直方向運動。取鉛直向上為正方向。</translation>
    </message>
    <message>
        <source>The only force is the weight, which acts vertically downwards. The initial vertical velocity is zero.</source>
        <translation>物體只受鉛直向下的重力，鉛直方向的初速度為零。</translation>
    </message>
    <message>
        <source>The only force is the weight, which acts vertically downwards, so the horizontal and vertical motions can be treated separately.</source>
        <translation>物體只受鉛直向下的重力，所以可以把運動分解為水平和鉛直兩個分運動。</translation>
    </message>
    <message>
        <source>There is no horizontal force</source>
        <translation>水平方向不受力</translation>
    </message>
    <message>
        <source>Newton&apos;s second law, with the weight acting downwards</source>
        <translation>牛頓第二定律，重力鉛直向下</translation>
    </message>
    <message>
        <source>The mass cancels, so all bodies fall with the same acceleration</source>
        <translation>質量被約去，所以一切物體下落的加速度都相同</translation>
    </message>
    <message>
        <source>Integrate both sides with respect to t</source>
        <translation>兩邊對 t 積分</translation>
    </message>
    <message>
        <source>A quantity whose derivative is zero is constant</source>
        <translation>導數為零的量是常數</translation>
    </message>
    <message>
        <source>Increase each power of t by one, and divide by the new power</source>
        <translation>t 的每個冪次加一，再除以新的冪次</translation>
    </message>
    <message>
        <source>Use the initial condition at t = 0</source>
        <translation>利用 t = 0 時的初始條件</translation>
    </message>
    <message>
        <source>Substitute the constant of integration</source>
        <translation>代入積分常數</translation>
    </message>
    <message>
        <source>There is no acceleration, so the velocity is constant.</source>
        <translation>沒有加速度，所以速度不變。</translation>
    </message>
    <message>
        <source>Integrate the acceleration, and find the constant from the initial velocity.</source>
        <translation>對加速度積分，由初速度確定常數。</translation>
    </message>
    <message>
        <source>The upward velocity decreases by g each second.</source>
        <translation>向上的速度每秒減小 g。</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant. The vertical velocity decreases by g each second.</source>
        <translation>水平分速度不變，鉛直分速度每秒減小 g。</translation>
    </message>
    <message>
        <source>The horizontal acceleration is zero, from %1</source>
        <translation>由 %1 式，水平加速度為零</translation>
    </message>
    <message>
        <source>The vertical acceleration is zero</source>
        <translation>鉛直加速度為零</translation>
    </message>
    <message>
        <source>Acceleration is the rate of change of velocity; use %1</source>
        <translation>加速度是速度的變化率，利用 %1 式</translation>
    </message>
    <message>
        <source>v = u + at, taking upwards as positive</source>
        <translation>v = u + at，取向上為正</translation>
    </message>
    <message>
        <source>With constant acceleration, the change in velocity is acceleration × time</source>
        <translation>加速度恆定時，速度的變化量 = 加速度 × 時間</translation>
    </message>
    <message>
        <source>Integrate the velocity, and find the constant from the initial position.</source>
        <translation>對速度積分，由初位置確定常數。</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position; use %1</source>
        <translation>速度是位置的變化率，利用 %1 式</translation>
    </message>
    <message>
        <source>The velocity %1 is constant, so the area is a rectangle</source>
        <translation>由 %1 式，速度不變，所以面積是矩形</translation>
    </message>
    <message>
        <source>Area of a triangle = ½ × base × height</source>
        <translation>三角形面積 = ½ × 底 × 高</translation>
    </message>
    <message>
        <source>Area of a rectangle plus a triangle whose height is the change in velocity</source>
        <translation>矩形面積加三角形面積，三角形的高是速度的變化量</translation>
    </message>
    <message>
        <source>From %1, the change in velocity is %2</source>
        <translation>由 %1 式，速度的變化量為 %2</translation>
    </message>
    <message>
        <source>Eliminate t between the equations for x and y. Without gravity, the trajectory is a straight line.</source>
        <translation>從 x 和 y 的方程式中消去 t。沒有重力時，軌跡是直線。</translation>
    </message>
    <message>
        <source>Eliminate t between the equations for x and y. The trajectory is a parabola.</source>
        <translation>從 x 和 y 的方程式中消去 t，可知軌跡是拋物線。</translation>
    </message>
    <message>
        <source>Horizontal displacement from the launch point</source>
        <translation>相對於拋出點的水平位移</translation>
    </message>
    <message>
        <source>Substitute into %1</source>
        <translation>代入 %1 式</translation>
    </message>
    <message>
        <source>Expand, and write in descending powers</source>
        <translation>展開，按降冪排列</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent, which is the gradient at the launch point</source>
        <translation>正弦 ÷ 餘弦 = 正切，即拋出點處軌跡的斜率</translation>
    </message>
    <message>
        <source>The graph of y against t is also a parabola, but it is not the trajectory.</source>
        <translation>y–t 圖形也是拋物線，但它不是軌跡。</translation>
    </message>
    <message>
        <source>Compare coefficients with %1</source>
        <translation>與 %1 式比較係數</translation>
    </message>
    <message>
        <source>Height above the slope</source>
        <translation>距斜面的高度</translation>
    </message>
    <message>
        <source>Each second the projectile moves %1 horizontally, and the ground below it rises by %2</source>
        <translation>物體每秒水平移動 %1，其下方的斜面升高 %2</translation>
    </message>
    <message>
        <source>Initial rate of increase of the height above the slope</source>
        <translation>距斜面的高度起初增大的速率</translation>
    </message>
    <message>
        <source>At landing, y equals the height of the ground: substitute t = %1 into %2</source>
        <translation>落地時 y 等於地面的高度：把 t = %1 代入 %2 式</translation>
    </message>
    <message>
        <source>Move all terms to the left, and collect the terms in %1 using %2</source>
        <translation>各項移到左邊，利用 %2 式合併含 %1 的項</translation>
    </message>
    <message>
        <source>One of the factors is zero. %1 = 0 is the launch, so use the other factor</source>
        <translation>其中一個因式為零。%1 = 0 對應拋出時刻，所以取另一個因式</translation>
    </message>
    <message>
        <source>Take the factor 4 out of the square root, and cancel 2</source>
        <translation>把因數 4 移到根號外，再約去 2</translation>
    </message>
    <message>
        <source>The minus sign gives a time before the launch, which is rejected</source>
        <translation>取負號得到拋出之前的時刻，捨去</translation>
    </message>
    <message>
        <source>The minus sign gives the time at which the projectile passes this height on the way up</source>
        <translation>取負號得到上升過程中經過此高度的時刻</translation>
    </message>
    <message>
        <source>The projectile never lands, so the equation for the time of flight has no positive root.</source>
        <translation>物體不會落地，所以飛行時間的方程式沒有正根。</translation>
    </message>
    <message>
        <source>The discriminant, with %1 equal to the height of the ground</source>
        <translation>令 %1 式等於地面的高度所得方程式的判別式</translation>
    </message>
    <message>
        <source>The projectile starts on the ground and does not rise, so the time of flight is zero.</source>
        <translation>物體從地面出發且沒有升起，所以飛行時間為零。</translation>
    </message>
    <message>
        <source>Without gravity, the height above the ground decreases at a constant rate.</source>
        <translation>沒有重力時，距地面的高度均勻減小。</translation>
    </message>
    <message>
        <source>The projectile lands when it returns to the ground. The root T = 0 is the launch.</source>
        <translation>物體回到地面時落地。T = 0 這個根對應拋出時刻。</translation>
    </message>
    <message>
        <source>The body lands when it has fallen through the launch height.</source>
        <translation>物體下落的高度等於拋出高度時落地。</translation>
    </message>
    <message>
        <source>The projectile lands when it has fallen through the launch height. The horizontal velocity does not affect this time.</source>
        <translation>物體下落的高度等於拋出高度時落地，這段時間與水平分速度無關。</translation>
    </message>
    <message>
        <source>Setting y equal to the height of the ground gives a quadratic equation in T. The negative root is rejected, because it is before the launch.</source>
        <translation>令 y 等於地面的高度，得到關於 T 的一元二次方程式。負根在拋出之前，捨去。</translation>
    </message>
    <message>
        <source>Setting y equal to the height of the ground gives a quadratic equation in T. The smaller root is rejected, because the projectile is then still rising.</source>
        <translation>令 y 等於地面的高度，得到關於 T 的一元二次方程式。較小的根對應上升過程，捨去。</translation>
    </message>
    <message>
        <source>Double-angle formula. This result holds only on level ground</source>
        <translation>二倍角公式。此結果只適用於水平地面</translation>
    </message>
    <message>
        <source>The greatest value of a sine is 1, so the range is a maximum at %1 = 45°. The complementary angles %1 and 90° − %1 give the same range</source>
        <translation>正弦的最大值為 1，所以 %1 = 45° 時射程最大。互餘的兩個角 %1 和 90° − %1 射程相同</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant. On level ground, substituting the time of flight gives the range in terms of the launch speed and angle.</source>
        <translation>水平方向做等速直線運動。在水平地面上代入飛行時間，可用初速度和拋射角表示射程。</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant, so the range is horizontal velocity × time of flight.</source>
        <translation>水平方向做等速直線運動，所以射程 = 水平分速度 × 飛行時間。</translation>
    </message>
    <message>
        <source>The distance along the slope is the hypotenuse, and the range is the adjacent side</source>
        <translation>沿斜面的距離是斜邊，水平射程是鄰邊</translation>
    </message>
    <message>
        <source>The projectile is still rising when it lands, so the landing point is the highest point.</source>
        <translation>物體落地時仍在上升，所以落點就是最高點。</translation>
    </message>
    <message>
        <source>The projectile never rises, so the launch point is the highest point.</source>
        <translation>物體沒有上升，所以拋出點就是最高點。</translation>
    </message>
    <message>
        <source>The highest point is at one end of the flight</source>
        <translation>最高點在飛行過程的一端</translation>
    </message>
    <message>
        <source>The height is a maximum where its derivative is zero.</source>
        <translation>高度的導數為零時，高度最大。</translation>
    </message>
    <message>
        <source>At the highest point, the vertical velocity is zero.</source>
        <translation>在最高點，鉛直分速度為零。</translation>
    </message>
    <message>
        <source>Set the derivative equal to zero</source>
        <translation>令導數為零</translation>
    </message>
    <message>
        <source>Expand, and cancel %1</source>
        <translation>展開，約去 %1</translation>
    </message>
    <message>
        <source>v² = u² + 2as with v = 0 gives the same result directly</source>
        <translation>在 v² = u² + 2as 中令 v = 0，可直接得到同一結果</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant.</source>
        <translation>水平方向做等速直線運動。</translation>
    </message>
    <message>
        <source>Check by conservation of energy: gain in kinetic energy = loss of potential energy</source>
        <translation>用力學能守恆檢驗：動能的增加量 = 重力位能的減少量</translation>
    </message>
    <message>
        <source>Cancel the mass and multiply by 2: this is v² = u² + 2as</source>
        <translation>約去質量，兩邊乘 2：這就是 v² = u² + 2as</translation>
    </message>
    <message>
        <source>Cancel the mass and multiply by 2</source>
        <translation>約去質量，兩邊乘 2</translation>
    </message>
    <message>
        <source>This agrees with the speed found above</source>
        <translation>與上面求得的速率一致</translation>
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
        <translation>把落地時的水平分速度和鉛直分速度合成。</translation>
    </message>
    <message>
        <source>Speed is the magnitude of the velocity</source>
        <translation>速率是速度的大小</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>路徑長</translation>
    </message>
    <message>
        <source>The distance travelled is the area under the speed–time graph.</source>
        <translation>路徑長等於速率–時間圖形與時間軸圍成的面積。</translation>
    </message>
    <message>
        <source>The magnitude of the velocity, with the vertical component from %1</source>
        <translation>速度的大小，鉛直分速度由 %1 式給出</translation>
    </message>
    <message>
        <source>Integrate the speed over the whole flight</source>
        <translation>對整個飛行過程的速率積分</translation>
    </message>
    <message>
        <source>Vertical motion with constant acceleration −g</source>
        <translation>鉛直方向做加速度為 −g 的等加速運動</translation>
    </message>
    <message>
        <source>Displacement of the target</source>
        <translation>目標的位移</translation>
    </message>
    <message>
        <source>Measure from the launch point: X horizontally and Y vertically upwards.</source>
        <translation>從拋出點量起：水平方向為 X，鉛直向上為 Y。</translation>
    </message>
    <message>
        <source>Horizontal displacement</source>
        <translation>水平位移</translation>
    </message>
    <message>
        <source>Vertical displacement</source>
        <translation>鉛直位移</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant</source>
        <translation>水平分速度不變</translation>
    </message>
    <message>
        <source>Substitute for the time</source>
        <translation>代入時間</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent. Square the numerator and the denominator</source>
        <translation>正弦 ÷ 餘弦 = 正切；分子、分母分別平方</translation>
    </message>
    <message>
        <source>Solve for the launch speed</source>
        <translation>求初速度</translation>
    </message>
    <message>
        <source>Substitute the point into the equation of the trajectory, and rearrange for the speed.</source>
        <translation>把該點代入軌跡方程式，解出初速度。</translation>
    </message>
    <message>
        <source>Isolate the term in %1</source>
        <translation>把含 %1 的項單獨放在左邊</translation>
    </message>
    <message>
        <source>Multiply by %1, and divide by the right-hand side</source>
        <translation>兩邊同乘 %1，再除以右邊的式子</translation>
    </message>
    <message>
        <source>The height gained depends only on the vertical component of the initial velocity.</source>
        <translation>上升的高度只取決於初速度的鉛直分量。</translation>
    </message>
    <message>
        <source>The vertical velocity decreases by g each second until it is zero</source>
        <translation>鉛直分速度每秒減小 g，直到為零</translation>
    </message>
    <message>
        <source>At the end of the flight, y equals the landing height.</source>
        <translation>飛行結束時，y 等於落點的高度。</translation>
    </message>
    <message>
        <source>A quadratic equation in the tangent of the angle</source>
        <translation>關於拋射角正切的一元二次方程式</translation>
    </message>
    <message>
        <source>Substitute the point into the equation of the trajectory, and write it in terms of the tangent of the angle.</source>
        <translation>把該點代入軌跡方程式，再用拋射角的正切表示。</translation>
    </message>
    <message>
        <source>Use the identity 1/cos² = 1 + tan²</source>
        <translation>利用恆等式 1/cos² = 1 + tan²</translation>
    </message>
    <message>
        <source>If the discriminant is positive there are two angles, if it is zero there is one, and if it is negative the point is out of reach.</source>
        <translation>判別式為正時有兩個角，為零時有一個角，為負時無法到達該點。</translation>
    </message>
    <message>
        <source>In %1, the coefficients are %2, %3 and %4</source>
        <translation>%1 式的係數為 %2、%3 和 %4</translation>
    </message>
    <message>
        <source>Solve for the launch angle</source>
        <translation>求拋射角</translation>
    </message>
    <message>
        <source>The point is only just within reach, so there is one repeated root.</source>
        <translation>該點恰好可以到達，所以只有一個重根。</translation>
    </message>
    <message>
        <source>One root gives the low trajectory, and the other gives the high trajectory.</source>
        <translation>一個根對應低軌跡，另一個根對應高軌跡。</translation>
    </message>
    <message>
        <source>The point is to the left, so the angle differs from the calculator&apos;s answer by 180°</source>
        <translation>該點在左側，所以拋射角與計算器給出的角相差 180°</translation>
    </message>
    <message>
        <source>The solution drawn with a bold line</source>
        <translation>圖中粗線所示的解</translation>
    </message>
    <message>
        <source>Maximum range</source>
        <translation>最大射程</translation>
    </message>
    <message>
        <source>A nearer point can be reached at two angles, and a further point at none. At the maximum range, the discriminant is therefore zero.</source>
        <translation>較近的點可用兩個角到達，更遠的點無法到達，所以射程最大時判別式為零。</translation>
    </message>
    <message>
        <source>Set the discriminant of %1 equal to zero</source>
        <translation>令 %1 式的判別式為零</translation>
    </message>
    <message>
        <source>Substitute for the first %1 from %2, and cancel</source>
        <translation>由 %2 式代入第一個 %1，再約分</translation>
    </message>
    <message>
        <source>Angle for maximum range</source>
        <translation>射程最大時的拋射角</translation>
    </message>
    <message>
        <source>The repeated root gives the angle. It is 45° only if the launch and landing points are at the same height.</source>
        <translation>重根給出拋射角。只有拋出點與落點等高時，它才是 45°。</translation>
    </message>
    <message>
        <source>Quadratic formula for %1, with zero discriminant</source>
        <translation>對 %1 式用公式解，判別式為零</translation>
    </message>
    <message>
        <source>Write the range so that the launch angle appears only once.</source>
        <translation>改寫射程的算式，使拋射角只出現一次。</translation>
    </message>
    <message>
        <source>Divide by %1, and rearrange</source>
        <translation>兩邊同除以 %1，再移項</translation>
    </message>
    <message>
        <source>Write each tangent as sine ÷ cosine, and use a common denominator</source>
        <translation>把正切寫成正弦 ÷ 餘弦，再通分</translation>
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
        <translation>角為 90° 時正弦最大，所以初速度方向平分斜面與鉛直方向的夾角。</translation>
    </message>
    <message>
        <source>The launch speed and g cancel, so the shape of the trajectory depends only on the angle.</source>
        <translation>初速度和 g 都被約去，所以軌跡的形狀只取決於拋射角。</translation>
    </message>
    <message>
        <source>The horizontal velocity is constant, and the time of flight is twice the time to the highest point</source>
        <translation>水平分速度不變，飛行時間是上升時間的兩倍</translation>
    </message>
    <message>
        <source>Divide the first equation by the second</source>
        <translation>兩式相除</translation>
    </message>
    <message>
        <source>Sine ÷ cosine = tangent</source>
        <translation>正弦 ÷ 餘弦 = 正切</translation>
    </message>
    <message>
        <source>Substitute the given ratio</source>
        <translation>代入已知的比值</translation>
    </message>
    <message>
        <source>Components of the initial velocity</source>
        <translation>初速度的兩個分量</translation>
    </message>
    <message>
        <source>The range gives the horizontal component, and the landing height gives the vertical component.</source>
        <translation>由射程求水平分量，由落點高度求鉛直分量。</translation>
    </message>
    <message>
        <source>Launch speed and angle</source>
        <translation>初速度的大小和方向</translation>
    </message>
    <message>
        <source>Combine the two components.</source>
        <translation>把兩個分量合成。</translation>
    </message>
    <message>
        <source>Angle of the slope</source>
        <translation>斜面傾角</translation>
    </message>
    <message>
        <source>Launcher&apos;s horizontal velocity</source>
        <translation>發射器的水平速度</translation>
    </message>
    <message>
        <source>Launcher&apos;s vertical velocity</source>
        <translation>發射器的鉛直速度</translation>
    </message>
    <message>
        <source>Coefficient of restitution</source>
        <translation>恢復係數</translation>
    </message>
    <message>
        <source>Maximum number of bounces</source>
        <translation>最多反彈次數</translation>
    </message>
    <message>
        <source>Time to highest point</source>
        <translation>上升時間</translation>
    </message>
    <message>
        <source>Initial horizontal velocity</source>
        <translation>初速度的水平分量</translation>
    </message>
    <message>
        <source>Initial vertical velocity</source>
        <translation>初速度的鉛直分量</translation>
    </message>
    <message>
        <source>Without a ground, there is no time of flight, range or impact.</source>
        <translation>沒有地面，所以沒有飛行時間、射程和落地速度。</translation>
    </message>
    <message>
        <source>The projectile never lands, so there is no time of flight, range or impact. The motion is shown for the chosen duration.</source>
        <translation>物體不會落地，所以沒有飛行時間、射程和落地速度。運動按所設的持續時間顯示。</translation>
    </message>
    <message>
        <source>The projectile is still rising at the end, so there is no maximum height.</source>
        <translation>結束時物體仍在上升，所以沒有最大高度。</translation>
    </message>
    <message>
        <source>Resolve the initial velocity into components</source>
        <translation>分解初速度</translation>
    </message>
    <message>
        <source>Resolve the launch velocity horizontally and vertically, and add the launcher&apos;s own velocity.</source>
        <translation>把發射速度沿水平和鉛直方向分解，再加上發射器自身的速度。</translation>
    </message>
    <message>
        <source>The initial velocity is the hypotenuse of a right-angled triangle. Its horizontal and vertical components are the other two sides.</source>
        <translation>初速度是直角三角形的斜邊，它的水平分量和鉛直分量是兩條直角邊。</translation>
    </message>
    <message>
        <source>Component of the launch velocity plus the launcher&apos;s velocity</source>
        <translation>發射速度的分量加上發射器的速度</translation>
    </message>
    <message>
        <source>Cosine = adjacent ÷ hypotenuse</source>
        <translation>餘弦 = 鄰邊 ÷ 斜邊</translation>
    </message>
    <message>
        <source>Sine = opposite ÷ hypotenuse</source>
        <translation>正弦 = 對邊 ÷ 斜邊</translation>
    </message>
    <message>
        <source>Landing point and maximum height</source>
        <translation>落點和最大高度</translation>
    </message>
    <message>
        <source>These are found numerically, from the times at which the projectile reaches the ground and stops rising.</source>
        <translation>先用數值方法求出落地和停止上升的時刻，再得到這些量。</translation>
    </message>
    <message>
        <source>Height when the vertical velocity is zero</source>
        <translation>鉛直分速度為零時的高度</translation>
    </message>
    <message>
        <source>Speed at landing</source>
        <translation>落地時的速率</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>擺線</translation>
    </message>
    <message>
        <source>Damped oscillation</source>
        <translation>阻尼振動</translation>
    </message>
    <message>
        <source>Charge in crossed fields</source>
        <translation>正交電磁場中的帶電粒子</translation>
    </message>
    <message>
        <source>%1 is an initial value, so it cannot depend on time, position or velocity.</source>
        <translation>%1 是初始值，不能與時間、位置或速度有關。</translation>
    </message>
    <message>
        <source>t is the time, and cannot be defined by a formula. Use another letter.</source>
        <translation>t 表示時間，不能用算式定義。請換一個字母。</translation>
    </message>
    <message>
        <source>%1 is determined by the accelerations, so it cannot also have a formula. Remove this line.</source>
        <translation>%1 由加速度決定，不能再用算式定義。請刪除這一行。</translation>
    </message>
    <message>
        <source>The definitions are circular: %1. Define one of them without using the others.</source>
        <translation>出現了循環定義：%1。請讓其中一個不依賴其餘各量。</translation>
    </message>
    <message>
        <source>There are more than %1 equations. Remove some.</source>
        <translation>方程式超過 %1 個。請刪除一些。</translation>
    </message>
    <message>
        <source>An equation starts with a single variable and “=”, as in y = 2x.</source>
        <translation>方程式應以一個變數和「=」開頭，例如 y = 2x。</translation>
    </message>
    <message>
        <source>%1 is defined twice. Remove one of the definitions.</source>
        <translation>%1 被定義了兩次。請刪除其中一個。</translation>
    </message>
    <message>
        <source>Power rule: multiply by the power, and reduce the power by one</source>
        <translation>冪函數微分：乘以指數，指數減 1</translation>
    </message>
    <message>
        <source>Power rule and chain rule</source>
        <translation>冪函數微分法則和連鎖律</translation>
    </message>
    <message>
        <source>Product rule</source>
        <translation>乘積的微分法則</translation>
    </message>
    <message>
        <source>Quotient rule</source>
        <translation>商的微分法則</translation>
    </message>
    <message>
        <source>Standard derivative</source>
        <translation>基本微分公式</translation>
    </message>
    <message>
        <source>Chain rule</source>
        <translation>連鎖律</translation>
    </message>
    <message>
        <source>The equations of motion are solved by numerical integration.</source>
        <translation>用數值積分求解運動方程式。</translation>
    </message>
    <message>
        <source>Velocity is the rate of change of position, so differentiate each coordinate with respect to t.</source>
        <translation>速度是位置的變化率，把各坐標對 t 微分。</translation>
    </message>
    <message>
        <source>These equations give the acceleration at any time.</source>
        <translation>這些方程式給出任意時刻的加速度。</translation>
    </message>
    <message>
        <source>The point moves along the curve with constant horizontal velocity.</source>
        <translation>質點沿曲線運動，水平速度不變。</translation>
    </message>
    <message>
        <source>These equations give the position at any time.</source>
        <translation>這些方程式給出任意時刻的位置。</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>Assumed, since no equation was given</source>
        <translation>未給出方程式，取預設值</translation>
    </message>
    <message>
        <source>Differentiate %1 term by term</source>
        <translation>對 %1 式逐項微分</translation>
    </message>
    <message>
        <source>The derivative is too long to show, so only its value is given</source>
        <translation>導數的算式太長，只給出數值</translation>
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
        <translation>自定義方程式</translation>
    </message>
    <message>
        <source>Motion defined by equations that you type</source>
        <translation>由你輸入的方程式確定的運動</translation>
    </message>
    <message>
        <source>A slider&apos;s maximum must be greater than its minimum, by at least one part in 100,000.</source>
        <translation>滑桿的最大值必須大於最小值，且至少相差十萬分之一。</translation>
    </message>
    <message>
        <source>The motion becomes unbounded at %1, so it ends there.</source>
        <extracomment>%1 is such as &quot;t = 1.00 s&quot;</extracomment>
        <translation>運動在 %1 處趨於無窮，因此到此結束。</translation>
    </message>
    <message>
        <source>The equations are undefined beyond %1, so the motion ends there.</source>
        <translation>方程式在 %1 之後沒有定義，因此運動到此結束。</translation>
    </message>
    <message>
        <source>The motion changes too quickly to compute beyond %1, so it ends there. Try smaller values or a shorter duration.</source>
        <translation>運動在 %1 之後變化太快，無法計算，因此到此結束。請減小數值或縮短時長。</translation>
    </message>
    <message>
        <source>The equations are undefined at the initial point. Change x₀.</source>
        <translation>方程式在起點處沒有定義。請修改 x₀。</translation>
    </message>
    <message>
        <source>The equations are undefined at the start. Look for a division by zero, or the square root of a negative number.</source>
        <translation>方程式在起始時刻沒有定義。請檢查是否除以零，或對負數開平方。</translation>
    </message>
    <message>
        <source>The object does not land within the duration.</source>
        <translation>物體在設定的時長內沒有落地。</translation>
    </message>
    <message>
        <source>Linear pitch</source>
        <translation>俯仰角均勻變化</translation>
    </message>
    <message>
        <source>The total energy gives the semi-major axis</source>
        <translation>由總能量求半長軸</translation>
    </message>
    <message>
        <source>By the ratio of the frequencies, the figure closes after this many periods of %1</source>
        <translation>由頻率之比，圖形在 %1 完成這麼多個週期後閉合</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>目標的高度</translation>
    </message>
    <message>
        <source>The height of the ground below the projectile changes as it moves, so subtract that rate of change from the vertical velocity.</source>
        <translation>拋體下方地面的高度隨水平運動而變化，所以從鉛直分速度中減去這個變化率。</translation>
    </message>
    <message>
        <source>Solve numerically for the time at which the height %1 reaches the ground</source>
        <translation>用數值方法求 %1 式的高度等於地面高度的時刻</translation>
    </message>
    <message>
        <source>Second approximation: find the transverse term from the first approximation. Repeating this step converges to the root</source>
        <translation>二級近似：用一級近似計算橫向項。反覆進行這一步，即收斂到方程式的根</translation>
    </message>
    <message>
        <source>The period depends only on the semi-major axis</source>
        <translation>週期只由半長軸決定</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>有地面</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Horizontal position at maximum height</source>
        <translation>最高點的水平位置</translation>
    </message>
    <message>
        <source>%1 squared</source>
        <extracomment>Such as &quot;Speed squared&quot;</extracomment>
        <translation>%1的平方</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>能量長條圖</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>The name of a chart, such as &quot;v against y&quot;</extracomment>
        <translation>%1–%2 關係圖</translation>
    </message>
    <message>
        <source>Clearance above the wall</source>
        <translation>越牆高度</translation>
    </message>
    <message>
        <source>Discriminant</source>
        <translation>判別式</translation>
    </message>
    <message>
        <source>Length of the solution interval</source>
        <translation>解區間的長度</translation>
    </message>
    <message>
        <source>Find points from</source>
        <translation>尋找起點</translation>
    </message>
    <message>
        <source>Find points up to</source>
        <translation>尋找終點</translation>
    </message>
    <message>
        <source>Tangent at</source>
        <translation>切點位置</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>解題過程</translation>
    </message>
    <message>
        <source>Shortest method</source>
        <translation>最簡方法</translation>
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
        <translation>公式解</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>圖形變換</translation>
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
        <translation>函數圖形</translation>
    </message>
    <message>
        <source>Functions, equations and inequalities that you type</source>
        <translation>你輸入的函數、方程式和不等式</translation>
    </message>
    <message>
        <source>Roots, turning points and intersections</source>
        <translation>根、極值點和交點</translation>
    </message>
    <message>
        <source>Tangent</source>
        <translation>切線</translation>
    </message>
    <message>
        <source>A quadratic in standard form</source>
        <translation>二次函數的一般式</translation>
    </message>
    <message>
        <source>A quadratic in vertex form</source>
        <translation>二次函數的頂點式</translation>
    </message>
    <message>
        <source>A quadratic in factored form</source>
        <translation>二次函數的因式分解式</translation>
    </message>
    <message>
        <source>An equation, with a domain</source>
        <translation>帶定義域的方程式</translation>
    </message>
    <message>
        <source>An inequality</source>
        <translation>不等式</translation>
    </message>
    <message>
        <source>A line and a parabola</source>
        <translation>直線與拋物線</translation>
    </message>
    <message>
        <source>The parabola through three points</source>
        <translation>經過三個點的拋物線</translation>
    </message>
    <message>
        <source>The parabola from its vertex and a point</source>
        <translation>由頂點和一個點確定的拋物線</translation>
    </message>
    <message>
        <source>A function and its translation</source>
        <translation>函數及其平移</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>點 %1</translation>
    </message>
    <message>
        <source>Point of contact of the tangent</source>
        <translation>切點</translation>
    </message>
    <message>
        <source>The gradient is undefined here</source>
        <translation>這裡的斜率沒有定義</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>頂點</translation>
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
        <translation>三個平面上的投影</translation>
    </message>
    <message>
        <source>The surface is rough, so it reduces the velocity component parallel to it. The perpendicular component is reversed and multiplied by e.</source>
        <translation>表面粗糙，所以平行於表面的速度分量減小。垂直分量反向，並乘以 e。</translation>
    </message>
    <message>
        <source>Speed parallel to the surface just before the first impact</source>
        <translation>第一次碰撞前瞬間平行於表面的速率</translation>
    </message>
    <message>
        <source>Speed parallel to the surface just after it</source>
        <translation>碰撞後瞬間平行於表面的速率</translation>
    </message>
    <message>
        <source>Each component loses kinetic energy</source>
        <translation>兩個分量都損失動能</translation>
    </message>
    <message>
        <source>The distances of the bounces form a geometric series with ratio %1</source>
        <translation>各次反彈的距離構成公比為 %1 的等比數列</translation>
    </message>
    <message>
        <source>The motion in vector form</source>
        <translation>運動的向量形式</translation>
    </message>
    <message>
        <source>The acceleration is a constant vector, so one equation gives both components.</source>
        <translation>加速度是恆定的向量，所以一個方程式同時給出兩個分量。</translation>
    </message>
    <message>
        <source>Substitute, and collect the components</source>
        <translation>代入，並合併各分量</translation>
    </message>
    <message>
        <source>The acceleration is constant</source>
        <translation>加速度不變</translation>
    </message>
    <message>
        <source>Fraction of the speed along the surface that is kept</source>
        <translation>沿表面的速率保留的比例</translation>
    </message>
    <message>
        <source>Distance from the launch point</source>
        <translation>到拋出點的距離</translation>
    </message>
    <message>
        <source>Radius of curvature</source>
        <translation>曲率半徑</translation>
    </message>
    <message>
        <source>Angular momentum about the origin</source>
        <translation>對原點的角動量</translation>
    </message>
    <message>
        <source>Vector triangle</source>
        <translation>向量三角形</translation>
    </message>
    <message>
        <source>Cartesian equation</source>
        <translation>直角坐標方程式</translation>
    </message>
    <message>
        <source>One coordinate is linear in t. Make t the subject of its equation, and substitute into the other.</source>
        <translation>有一個坐標是 t 的一次式。由它的方程式解出 t，再代入另一個方程式。</translation>
    </message>
    <message>
        <source>Rearrange %1</source>
        <translation>將 %1 式變形</translation>
    </message>
    <message>
        <source>Write r as a vector, such as r = (3t)i + (4t − 5t²)j, or give x and y in terms of t.</source>
        <translation>請把 r 寫成向量，如 r = (3t)i + (4t − 5t²)j，或用 t 表示 x 和 y。</translation>
    </message>
    <message>
        <source>Root %1</source>
        <extracomment>The roots are counted from the smallest</extracomment>
        <translation>第 %1 個根</translation>
    </message>
    <message>
        <source>Smaller root</source>
        <translation>較小的根</translation>
    </message>
    <message>
        <source>Larger root</source>
        <translation>較大的根</translation>
    </message>
    <message>
        <source>%1-coordinate of turning point %2</source>
        <translation>第 %2 個極值點的 %1 坐標</translation>
    </message>
    <message>
        <source>%1-coordinate of the vertex</source>
        <translation>頂點的 %1 坐標</translation>
    </message>
    <message>
        <source>%1-coordinate of the first turning point</source>
        <translation>第一個極值點的 %1 坐標</translation>
    </message>
    <message>
        <source>%1-intercept</source>
        <translation>%1 軸上的截距</translation>
    </message>
    <message>
        <source>%1-coordinate of intersection %2</source>
        <translation>第 %2 個交點的 %1 坐標</translation>
    </message>
    <message>
        <source>%1-coordinate of the first intersection</source>
        <translation>第一個交點的 %1 坐標</translation>
    </message>
    <message>
        <source>Coefficient %1</source>
        <translation>係數 %1</translation>
    </message>
    <message>
        <source>Search range</source>
        <translation>搜尋範圍</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定義</translation>
    </message>
    <message>
        <source>The upper end of the search range must be greater than its lower end.</source>
        <translation>搜尋範圍的上限必須大於下限。</translation>
    </message>
    <message>
        <source>Strength of gravity</source>
        <translation>重力強度</translation>
    </message>
    <message>
        <source>Target&apos;s x position</source>
        <translation>目標的位置 x</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Area</source>
        <translation>面積</translation>
    </message>
    <message>
        <source>numerical</source>
        <translation>數值解</translation>
    </message>
    <message>
        <source>at %1, numerical</source>
        <extracomment>%1 is a time, such as 1.20 s</extracomment>
        <translation>%1 時，數值解</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 時</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>無法編碼動畫。</translation>
    </message>
    <message>
        <source>file extension</source>
        <translation>檔案副檔名</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>練習卷</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班級</translation>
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
        <translation>粒子畫筆</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 項</translation>
    </message>
    <message>
        <source>London</source>
        <translation>倫敦</translation>
    </message>
    <message>
        <source>New York</source>
        <translation>紐約</translation>
    </message>
    <message>
        <source>Tokyo</source>
        <translation>東京</translation>
    </message>
    <message>
        <source>San Francisco</source>
        <translation>舊金山</translation>
    </message>
    <message>
        <source>Beijing</source>
        <translation>北京</translation>
    </message>
    <message>
        <source>Sydney</source>
        <translation>雪梨</translation>
    </message>
    <message>
        <source>Santiago</source>
        <translation>聖地牙哥</translation>
    </message>
    <message>
        <source>Madrid</source>
        <translation>馬德里</translation>
    </message>
    <message>
        <source>Cairo</source>
        <translation>開羅</translation>
    </message>
    <message>
        <source>Lagos</source>
        <translation>拉各斯</translation>
    </message>
    <message>
        <source>Nairobi</source>
        <translation>內羅畢</translation>
    </message>
    <message>
        <source>Cape Town</source>
        <translation>開普敦</translation>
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
        <translation>里約熱內盧</translation>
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
        <translation>奧克蘭</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>無法開啟「%1」：%2</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 megapixels.</source>
        <translation>超過了 %1 百萬像素的上限。</translation>
    </message>
    <message>
        <source>it is more than 50 times as long as it is wide.</source>
        <translation>其長寬比超過 50。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>An MP4 cannot be written: %1.</source>
        <translation>無法寫入 MP4：%1。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size. Choose a smaller size.</source>
        <translation>記憶體不足，無法生成這麼大的圖片。請減小尺寸。</translation>
    </message>
    <message>
        <source>There are no charts to export. Switch on a chart first.</source>
        <translation>沒有可匯出的圖形。請先開啟一個圖形。</translation>
    </message>
    <message>
        <source>The printer cannot be used. Check that it is connected, or export a PDF instead.</source>
        <translation>無法使用印表機。請檢查連接，或改為匯出 PDF。</translation>
    </message>
    <message>
        <source>These curves have no simple formula in terms of t.</source>
        <translation>這些曲線不能用 t 的簡單算式表示。</translation>
    </message>
    <message>
        <source>variants: the number of versions must be from 1 to %1.</source>
        <translation>variants：版本數須在 1 到 %1 之間。</translation>
    </message>
    <message>
        <source>The worksheet and its answer key need different file names.</source>
        <translation>練習卷和參考答案須使用不同的檔名。</translation>
    </message>
    <message>
        <source>Sketch the trajectory and the graphs.</source>
        <translation>畫出軌跡和各圖形的草圖。</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG or BMP picture. Save it in one of those formats first.</source>
        <translation>它不是 JPEG、PNG 或 BMP 圖片。請先轉存為其中一種格式。</translation>
    </message>
    <message>
        <source>it is damaged, or too large to decompress.</source>
        <translation>圖片已損壞，或太大而無法解壓。</translation>
    </message>
    <message>
        <source>this build of Arcwise cannot store photographs.</source>
        <translation>此版本的 Arcwise 不能儲存照片。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插圖</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>%1: the scene, without the trajectory.</source>
        <translation>%1：場景，不含軌跡。</translation>
    </message>
    <message>
        <source>%1: the trajectory.</source>
        <translation>%1：軌跡。</translation>
    </message>
    <message>
        <source>Worked solution: %1</source>
        <translation>解題過程：%1</translation>
    </message>
    <message>
        <source>Derivation: %1</source>
        <translation>推導：%1</translation>
    </message>
    <message>
        <source>Aim: %1</source>
        <translation>教學目標：%1</translation>
    </message>
    <message>
        <source>Misconception: %1</source>
        <translation>迷思概念：%1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <extracomment>%1 is the title of a step that began on the page before</extracomment>
        <translation>%1（續）</translation>
    </message>
    <message>
        <source>The values and results do not fit on a page with text of this size. Choose smaller text or a larger page.</source>
        <translation>以此字級，一頁放不下這些數值和結果。請縮小字級或加大頁面。</translation>
    </message>
    <message>
        <source>In a figure of this size, the text must be from %1 to %2 points.</source>
        <translation>對於此尺寸的插圖，字級必須在 %1 到 %2 點之間。</translation>
    </message>
    <message>
        <source>No text size suits a figure of this printed size. Change its size or resolution.</source>
        <translation>沒有適合此列印尺寸的字級。請變更尺寸或解析度。</translation>
    </message>
    <message>
        <source>The resolution must be from 10 to 2400 dpi.</source>
        <translation>解析度必須在 10 到 2400 dpi 之間。</translation>
    </message>
    <message>
        <source>Each side must be from 16 to %1 pixels.</source>
        <translation>每邊必須在 16 到 %1 像素之間。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: a diagram that is not to scale.</source>
        <translation>%1：未按比例繪製的示意圖。</translation>
    </message>
    <message>
        <source>Blank axes: %1.</source>
        <translation>空白坐標軸：%1。</translation>
    </message>
    <message>
        <source>Chart: %1.</source>
        <translation>圖形：%1。</translation>
    </message>
    <message>
        <source>Sketch the graph.</source>
        <translation>畫出函數圖形的草圖。</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>第 %1 題</translation>
    </message>
    <message>
        <source>Marked by your teacher.</source>
        <translation>由老師評分。</translation>
    </message>
    <message>
        <source>This part has not been marked.</source>
        <translation>本小題尚未批改。</translation>
    </message>
    <message>
        <source>Teacher&apos;s comment: %1</source>
        <translation>老師評語：%1</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>%1: %2 out of %3</source>
        <translation>%1：%2 分（滿分 %3 分）</translation>
    </message>
    <message>
        <source>Answer given:</source>
        <translation>所給答案：</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反饋</translation>
    </message>
    <message>
        <source>“%1”: the name must end in .pdf or .docx.</source>
        <translation>「%1」：檔名必須以 .pdf 或 .docx 結尾。</translation>
    </message>
    <message>
        <source>Accept %1 to %2.</source>
        <translation>%1 至 %2 均可。</translation>
    </message>
    <message>
        <source>Or any equivalent form.</source>
        <translation>或任何等價形式。</translation>
    </message>
    <message>
        <source>The answer is given, so the working must be shown.</source>
        <translation>答案已給出，必須寫出過程。</translation>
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
        <translation>評分說明</translation>
    </message>
    <message>
        <source>Mark scheme</source>
        <translation>評分標準</translation>
    </message>
    <message>
        <source>Total marks: %1</source>
        <translation>總分：%1</translation>
    </message>
    <message>
        <source>Answers to all versions</source>
        <translation>各版本的答案</translation>
    </message>
    <message>
        <source>Your sketch is the thinner line.</source>
        <translation>較細的線是你的草圖。</translation>
    </message>
    <message>
        <source>Marks still to be decided: %1.</source>
        <translation>尚待評定的分數：%1。</translation>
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
        <translation>%1–%2 圖形</translation>
    </message>
    <message>
        <source>Strobe picture</source>
        <translation>頻閃照片</translation>
    </message>
    <message>
        <source>The ball at equal intervals of time.</source>
        <translation>球在相等時間間隔的位置。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>實驗資料</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>資料：%1。</translation>
    </message>
    <message>
        <source>Each position is uncertain by ±%1 m.</source>
        <translation>每個位置的不確定度為 ±%1 m。</translation>
    </message>
    <message>
        <source>From their scatter, the positions are uncertain by ±%1 m.</source>
        <translation>由資料的離散程度估計，位置的不確定度為 ±%1 m。</translation>
    </message>
    <message>
        <source>Each time is uncertain by ±%1 s.</source>
        <translation>每個時間的不確定度為 ±%1 s。</translation>
    </message>
    <message>
        <source>Each velocity is calculated from the rows before and after it.</source>
        <translation>每個速度由其前後兩行算出。</translation>
    </message>
    <message>
        <source>The table lists one row in %1, and the graph has them all.</source>
        <translation>表中每 %1 行列出一行，圖形包含全部資料。</translation>
    </message>
    <message>
        <source>The least-squares fit to %1 points, with its residuals below.</source>
        <translation>對 %1 個點的最小二乘擬合，下方為殘差。</translation>
    </message>
    <message>
        <source>The faint points are outside the chosen range.</source>
        <translation>淺色的點在所選範圍之外。</translation>
    </message>
    <message>
        <source>Error bars that are smaller than their points do not show.</source>
        <translation>比資料點還小的誤差棒不會顯示出來。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>資料分析</translation>
    </message>
    <message>
        <source>The coefficient a represents %1.</source>
        <translation>係數 a 表示 %1。</translation>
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
        <translation>擬合的標準誤差</translation>
    </message>
    <message>
        <source>The uncertainty combines %1 (%2) and that of the length scale (%3) in quadrature.</source>
        <translation>不確定度由%1（%2）和比例尺的不確定度（%3）按方和根合成。</translation>
    </message>
    <message>
        <source>The uncertainty is %1 (%2). It allows for no error in the length scale.</source>
        <translation>不確定度為%1（%2），未計入比例尺的誤差。</translation>
    </message>
    <message>
        <source>Repeated trials</source>
        <translation>重複實驗</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>次數</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>資料</translation>
    </message>
    <message>
        <source>Mean: g = %1</source>
        <translation>平均值：g = %1</translation>
    </message>
    <message>
        <source>the standard error of the mean</source>
        <translation>平均值的標準誤差</translation>
    </message>
    <message>
        <source>There are no measurements to report. Track a video or import a table first.</source>
        <translation>沒有可寫入報告的測量資料。請先追蹤影片或匯入表格。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>實驗次數</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>全班結果</translation>
    </message>
    <message>
        <source>The uncertainty is the standard error of the mean of %1 results.</source>
        <translation>不確定度為 %1 個結果的平均值的標準誤差。</translation>
    </message>
    <message>
        <source>The other answer. Both are needed for the last mark.</source>
        <translation>另一個答案。兩個都給出才能得到最後一分。</translation>
    </message>
    <message>
        <source>The other answer, which is also accepted.</source>
        <translation>另一個答案，同樣正確。</translation>
    </message>
    <message>
        <source>Take off one mark for each wrong feature, and give none if the graph goes the wrong way. Ignore the scale.</source>
        <translation>每個錯誤特徵扣一分；圖形趨勢相反則不給分。不考慮刻度。</translation>
    </message>
    <message>
        <source>M marks are for a correct method, A marks for an accurate result of that method, and B marks for a result alone.</source>
        <translation>M 分給正確的方法，A 分給由該方法得出的準確結果，B 分只看結果。</translation>
    </message>
    <message>
        <source>An answer that follows correctly from an earlier wrong answer earns its marks.</source>
        <translation>由前面的錯誤答案正確推出的答案照常得分。</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>實驗目的</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>實驗方法</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>實驗結論</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>實驗報告</translation>
    </message>
    <message>
        <source>Trial %1: %2</source>
        <translation>第 %1 次：%2</translation>
    </message>
    <message>
        <source>The scale and the perspective are from a rectangle of %1 m by %2 m.</source>
        <translation>比例尺和透視校正來自一個 %1 m × %2 m 的矩形。</translation>
    </message>
    <message>
        <source>The scale is from a known length of %1 m.</source>
        <translation>比例尺來自 %1 m 的已知長度。</translation>
    </message>
    <message>
        <source>The mark is computed in the student&apos;s browser, which also has the correct choices. It is for practice, not for an exam.</source>
        <translation>分數在學生的瀏覽器中計算，瀏覽器中也有正確選項。它適用於練習，不適用於考試。</translation>
    </message>
    <message>
        <source>These explanations are sent to the platform&apos;s report, but are not part of the mark: %1.</source>
        <translation>以下簡答會發送到平臺的報告中，但不計入分數：%1。</translation>
    </message>
    <message>
        <source>If you answered %1:</source>
        <translation>如果你的答案是 %1：</translation>
    </message>
    <message>
        <source>The smaller answer:</source>
        <translation>較小的答案：</translation>
    </message>
    <message>
        <source>The larger answer:</source>
        <translation>較大的答案：</translation>
    </message>
    <message>
        <source>Answer this part on paper. It is not marked here.</source>
        <translation>請在紙上作答本小題。此處不評分。</translation>
    </message>
    <message>
        <source>Type each answer as a whole number, or as a decimal to three significant figures.</source>
        <translation>請將每個答案寫成整數，或保留三位有效數字的小數。</translation>
    </message>
    <message>
        <source>“%1” has no answer that a quiz can mark.</source>
        <translation>「%1」沒有測驗可以評分的答案。</translation>
    </message>
    <message>
        <source>No slide has a question that a quiz can mark. Add a part that asks for a number, a vector or a choice.</source>
        <translation>沒有一張投影片含有測驗可以評分的題目。請新增一個求數值、向量或選擇的小題。</translation>
    </message>
    <message>
        <source>Question %1 has no correct choice, so its choices are shown but not marked.</source>
        <translation>第 %1 題沒有正確選項，因此只顯示選項而不評分。</translation>
    </message>
    <message>
        <source>Question %1 (%2) cannot be marked by the quiz. Students are told to answer it on paper.</source>
        <translation>測驗無法為第 %1 題（%2）評分。學生會被告知在紙上作答。</translation>
    </message>
    <message>
        <source>Question %1 needs two boxes, so it is worth two marks.</source>
        <translation>第 %1 題需要兩個填空，因此計兩分。</translation>
    </message>
    <message>
        <source>The marks of question %1 are shared equally among its boxes.</source>
        <translation>第 %1 題的分數平均分配給各個填空。</translation>
    </message>
    <message>
        <source>These slides are left out, since they ask for no number or choice: %1.</source>
        <translation>以下投影片不求數值也沒有選擇題，因此不包含在內：%1。</translation>
    </message>
    <message>
        <source>A quiz gives no hints, and no marks for an error carried forward.</source>
        <translation>測驗不提供提示，也不給沿用先前錯誤結果的答案計分。</translation>
    </message>
    <message>
        <source>Different versions of question %1: only %2.</source>
        <translation>第 %1 題的不同版本：只有 %2 個。</translation>
    </message>
    <message>
        <source>A sketch or a proof that only you can judge scores nothing, and the student is told to send you her file.</source>
        <translation>只能由您評判的草圖或證明不計分，系統會提示學生把檔案傳給您。</translation>
    </message>
    <message>
        <source>The letter of your choice:</source>
        <translation>所選選項的字母：</translation>
    </message>
    <message>
        <source>Type only the number, to three significant figures unless the question says otherwise. Upwards and to the right are positive, and an angle below the horizontal is negative.</source>
        <translation>只輸入數值；除非題目另有要求，否則保留三位有效數字。向上、向右為正，水平方向以下的角為負。</translation>
    </message>
    <message>
        <source>Only the numbers and choices of these questions are marked, even if their words ask for a sketch too: %1.</source>
        <translation>以下題目即使還要求畫草圖，也只對數值和選項評分：%1。</translation>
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
        <translation>此瀏覽器版本過舊，無法執行 Arcwise。請更新或改用其他瀏覽器。</translation>
    </message>
    <message>
        <source>Arcwise could not be loaded. Check the connection, and load the page again.</source>
        <translation>無法載入 Arcwise。請檢查網路連線，然後重新載入頁面。</translation>
    </message>
    <message>
        <source>A font could not be loaded, so some text appears as boxes. Check the connection. Arcwise will keep trying.</source>
        <translation>有一種字型無法載入，部分文字會顯示為方框。請檢查網路連線。Arcwise 會繼續嘗試載入。</translation>
    </message>
    <message>
        <source>Arcwise has stopped. Load the page again to go on with your work.</source>
        <translation>Arcwise 已停止執行。請重新載入頁面以繼續。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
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
        <translation>替換</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在匯出…</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>粒子畫筆</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Undo a stroke</source>
        <translation>復原一筆</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Strokes: %1 of %2</source>
        <translation>筆畫：%1 / %2</translation>
    </message>
    <message>
        <source>Blank axes, with no answers</source>
        <translation>空白坐標系，不含答案</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推導</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 動畫</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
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
        <translation>顏色</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>列印…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>Arcwise help</source>
        <translation>Arcwise 幫助</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>使用指南</translation>
    </message>
    <message>
        <source>Assumptions: %1</source>
        <translation>模型假設：%1</translation>
    </message>
    <message>
        <source>Solve a problem</source>
        <translation>解題</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>開啟課程</translation>
    </message>
    <message>
        <source>Arcwise lessons (*.arcwise);;All files (*)</source>
        <translation>Arcwise 課程 (*.arcwise);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>以其他名稱儲存…</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>儲存課程</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要儲存對「%1」的修改嗎？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>不儲存</translation>
    </message>
    <message>
        <source>Keep the changes made while presenting?</source>
        <translation>要保留簡報過程中所做的修改嗎？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢復</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暫不</translation>
    </message>
    <message>
        <source>Derivation or table</source>
        <translation>推導或表格</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建課程</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近開啟</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存為…</translation>
    </message>
    <message>
        <source>Import measurements…</source>
        <translation>匯入測量數據…</translation>
    </message>
    <message>
        <source>Export a picture…</source>
        <translation>匯出圖片…</translation>
    </message>
    <message>
        <source>Export the table…</source>
        <translation>匯出表格…</translation>
    </message>
    <message>
        <source>Make a worksheet…</source>
        <translation>製作練習卷…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>保留此軌跡</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>移除所有保留的軌跡</translation>
    </message>
    <message>
        <source>Reset the values</source>
        <translation>重置數值</translation>
    </message>
    <message>
        <source>Copy the charts</source>
        <translation>複製圖形</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>The verb: show the lesson to the class</extracomment>
        <translation>簡報</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>單位</translation>
    </message>
    <message>
        <source>Metres (SI)</source>
        <translation>米（國際單位制）</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英呎</translation>
    </message>
    <message>
        <source>Significant figures</source>
        <translation>有效數字</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>後退一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前進一步</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>回到起點</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部顯示</translation>
    </message>
    <message>
        <source>Brushes…</source>
        <translation>粒子畫筆…</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>預設</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>幫助(&amp;H)</translation>
    </message>
    <message>
        <source>Guide and assumptions</source>
        <translation>使用指南與模型假設</translation>
    </message>
    <message>
        <source>About Arcwise</source>
        <translation>關於 Arcwise</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>自動儲存失敗。%1</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>練習卷</translation>
    </message>
    <message>
        <source>Each slide becomes a question, with blank axes where the slide hides an answer.</source>
        <translation>每張投影片生成一道題；投影片隱藏答案之處顯示空白坐標系。</translation>
    </message>
    <message>
        <source>Versions with different numbers</source>
        <translation>不同數據的版本數</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖動</translation>
    </message>
    <message>
        <source>Changes made in class</source>
        <translation>課堂上所做的修改</translation>
    </message>
    <message>
        <source>Your settings could not be saved in “%1”.</source>
        <translation>無法把設定儲存到「%1」。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>草圖</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>擬合</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在擬合…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>匯入…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>無法讀取「%1」：%2。</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>逗號是小數點</translation>
    </message>
    <message>
        <source>Import measurements</source>
        <translation>匯入測量數據</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>貼上的數據表</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>超過了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>Swap x and y</source>
        <translation>交換 x 和 y</translation>
    </message>
    <message>
        <source>The first row</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐標軸</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Time t</source>
        <translation>時間 t</translation>
    </message>
    <message>
        <source>“%1” is not a finite number</source>
        <translation>「%1」不是有限的數</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>投影片</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Add a slide</source>
        <translation>新增投影片</translation>
    </message>
    <message>
        <source>Move the slide earlier</source>
        <translation>投影片前移</translation>
    </message>
    <message>
        <source>Move the slide later</source>
        <translation>投影片後移</translation>
    </message>
    <message>
        <source>Delete the slide</source>
        <translation>刪除投影片</translation>
    </message>
    <message>
        <source>Question for the class</source>
        <translation>向全班提出的問題</translation>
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
        <translation>橫軸</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄準方式</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Target and wall</source>
        <translation>目標與牆</translation>
    </message>
    <message>
        <source>Close the tool</source>
        <translation>關閉工具</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>圖形</translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>%1隨%2的變化。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Sketch your prediction</source>
        <translation>畫出你的預測</translation>
    </message>
    <message>
        <source>Hidden until you reveal it.</source>
        <translation>顯示答案前保持隱藏。</translation>
    </message>
    <message>
        <source>Copy step %1 as LaTeX</source>
        <translation>以 LaTeX 格式複製第 %1 步</translation>
    </message>
    <message>
        <source>Copy step %1 as text</source>
        <translation>以文字格式複製第 %1 步</translation>
    </message>
    <message>
        <source>Copy all as LaTeX</source>
        <translation>以 LaTeX 格式全部複製</translation>
    </message>
    <message>
        <source>Copy all as text</source>
        <translation>以文字格式全部複製</translation>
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
        <translation>保留的軌跡</translation>
    </message>
    <message>
        <source>Label of pinned run %1</source>
        <translation>第 %1 條保留軌跡的標籤</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>上一步（Page Up）</translation>
    </message>
    <message>
        <source>Erase the sketches</source>
        <translation>擦除草圖</translation>
    </message>
    <message>
        <source>Next (Page Down)</source>
        <translation>下一步（Page Down）</translation>
    </message>
    <message>
        <source>Next slide</source>
        <translation>下一張</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭曉</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Hidden until you reveal them.</source>
        <translation>顯示答案前保持隱藏。</translation>
    </message>
    <message>
        <source>The table is hidden until everything has been revealed.</source>
        <translation>顯示全部答案後才顯示錶格。</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暫停（空格鍵）</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循環播放</translation>
    </message>
    <message>
        <source>Jump to: %1</source>
        <translation>跳到：%1</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>畫布</translation>
    </message>
    <message>
        <source>Arrow keys move the brush, and with Shift the centre. Space paints. Enter opens the nearest particle.</source>
        <translation>方向鍵移動畫筆，按住 Shift 時移動力心。空格鍵作畫，Enter 查看最近的粒子。</translation>
    </message>
    <message>
        <source>There is no trail there.</source>
        <translation>該處沒有軌跡。</translation>
    </message>
    <message>
        <source>%1: move it with the arrow keys.</source>
        <translation>%1：可用方向鍵移動。</translation>
    </message>
    <message>
        <source>Lock the axes</source>
        <translation>鎖定坐標軸</translation>
    </message>
    <message>
        <source>Measuring tape</source>
        <translation>捲尺</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>顯示</translation>
    </message>
    <message>
        <source>Strobe interval</source>
        <translation>頻閃間隔</translation>
    </message>
    <message>
        <source>End of the measuring tape</source>
        <translation>捲尺的端點</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Style of working</source>
        <translation>解題格式</translation>
    </message>
    <message>
        <source>Exact values, such as √3/2</source>
        <translation>精確值，如 √3/2</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Beside a step&apos;s title. A click shows every line of the step&apos;s algebra</extracomment>
        <translation>為什麼？</translation>
    </message>
    <message>
        <source>Copy step %1 for a word processor (MathML)</source>
        <translation>複製第 %1 步到文字處理軟體（MathML）</translation>
    </message>
    <message>
        <source>Copy all for a word processor (MathML)</source>
        <translation>全部複製到文字處理軟體（MathML）</translation>
    </message>
    <message>
        <source>Edit these equations</source>
        <translation>編輯這些方程式</translation>
    </message>
    <message>
        <source>Your formula</source>
        <translation>你的公式</translation>
    </message>
    <message>
        <source>Check my formula</source>
        <translation>檢驗我的公式</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>Match a curve</source>
        <translation>曲線相符</translation>
    </message>
    <message>
        <source>when</source>
        <extracomment>Between two lists, as in &quot;Height 5 m when Time 1 s&quot;</extracomment>
        <translation>當</translation>
    </message>
    <message>
        <source>No unit</source>
        <translation>無單位</translation>
    </message>
    <message>
        <source>From</source>
        <translation>從</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>單位</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>方程式</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍色</translation>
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
        <translation>繪製表面</translation>
    </message>
    <message>
        <source>Aim B to hit A</source>
        <translation>讓 B 瞄準 A</translation>
    </message>
    <message>
        <source>Another ball</source>
        <translation>另一個球</translation>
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
        <translation>運動的觀察者</translation>
    </message>
    <message>
        <source>The falling target</source>
        <translation>下落的目標</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>球 %1</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>發射</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Shots fired</source>
        <translation>已發射次數</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>落點散佈</translation>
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
        <translation>反彈與表面</translation>
    </message>
    <message>
        <source>Several balls</source>
        <translation>多個球</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>牆</translation>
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
        <translation>臺階</translation>
    </message>
    <message>
        <source>A roof</source>
        <translation>屋頂</translation>
    </message>
    <message>
        <source>A target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>反彈</translation>
    </message>
    <message>
        <source>Add a ball, a target, a surface or an observer</source>
        <translation>新增球、目標、表面或觀察者</translation>
    </message>
    <message>
        <source>The angle %1 is in radians. For degrees, write %1° or %1deg.</source>
        <translation>角度 %1 的單位是弧度。如需使用度，請寫 %1° 或 %1deg。</translation>
    </message>
    <message>
        <source>The globe is made with Natural Earth.</source>
        <translation>地球圖形使用 Natural Earth 數據製作。</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>結束簡報</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>畫筆</translation>
    </message>
    <message>
        <source>Highlighter</source>
        <translation>熒光筆</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>交換螢幕</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Choose a photograph…</source>
        <translation>選擇照片…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>圖片</translation>
    </message>
    <message>
        <source>This slide has no notes.</source>
        <translation>這張投影片沒有備註。</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備註</translation>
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
        <translation>這是最後一張投影片。</translation>
    </message>
    <message>
        <source>My own photograph…</source>
        <translation>我自己的照片…</translation>
    </message>
    <message>
        <source>Plain graph paper</source>
        <translation>純坐標紙</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>繳交作業…</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A value with its unit, or a formula</source>
        <translation>帶單位的數值或算式</translation>
    </message>
    <message>
        <source>Choose one of the answers above first.</source>
        <translation>請先在上面選擇一個答案。</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>作業：%1</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>Your full name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>This is practice, not a secure exam. There is no account, and your work stays on this computer until you hand it in.</source>
        <translation>這是練習，不是防作弊的考試。無需賬號，繳交之前你的作業只儲存在這臺電腦上。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>繳交作業</translation>
    </message>
    <message>
        <source>Give this file to your teacher: %1</source>
        <translation>請把這個檔案交給老師：%1</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>得分（滿分 %1）</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示次數</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>第 %1 題：%2</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>預測</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Day %1 · %2 minutes</source>
        <translation>第 %1 課時 · %2 分鐘</translation>
    </message>
    <message>
        <source>About the lesson</source>
        <translation>課程簡介</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>無法開啟「%1」：%2</translation>
    </message>
    <message>
        <source>Set as homework…</source>
        <translation>指派為作業…</translation>
    </message>
    <message>
        <source>Mark homework…</source>
        <translation>批改作業…</translation>
    </message>
    <message>
        <source>Your earlier work cannot be read: %1</source>
        <translation>無法讀取你之前的作業：%1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>A straight line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Straight down</source>
        <translation>鉛直向下</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>向後</translation>
    </message>
    <message>
        <source>My last sketch</source>
        <translation>我最近的草圖</translation>
    </message>
    <message>
        <source>The whole lesson</source>
        <translation>整節課程</translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation>舉手人數</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>討論前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>討論後</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 影片</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>影片</translation>
    </message>
    <message>
        <source>Open a video…</source>
        <translation>開啟影片…</translation>
    </message>
    <message>
        <source>Export the video with the model…</source>
        <translation>匯出疊加模型的影片…</translation>
    </message>
    <message>
        <source>Video lab…</source>
        <translation>影片實驗…</translation>
    </message>
    <message>
        <source>Find the video…</source>
        <translation>尋找影片…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>數據表</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>實驗次序</translation>
    </message>
    <message>
        <source>This frame is damaged.</source>
        <translation>這一影格已損壞。</translation>
    </message>
    <message>
        <source>Set the origin</source>
        <translation>設定原點</translation>
    </message>
    <message>
        <source>Place a point</source>
        <translation>標記數據點</translation>
    </message>
    <message>
        <source>Remove this point</source>
        <translation>刪除此點</translation>
    </message>
    <message>
        <source>Track the ball</source>
        <translation>追蹤球</translation>
    </message>
    <message>
        <source>Frame %1, at %2 s</source>
        <translation>第 %1 影格，%2 s</translation>
    </message>
    <message numerus="yes">
        <source>The flight has %n points, in frames %1 to %2.</source>
        <translation>
            <numerusform>飛行過程共 %n 個數據點，位於第 %1 至 %2 影格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Points</source>
        <translation>數據點</translation>
    </message>
    <message>
        <source>Axes and time</source>
        <translation>坐標軸與時間</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選擇</translation>
    </message>
    <message>
        <source>Click the ball</source>
        <translation>點按球</translation>
    </message>
    <message>
        <source>Flight starts here</source>
        <translation>飛行從此影格開始</translation>
    </message>
    <message>
        <source>Flight ends here</source>
        <translation>飛行到此影格結束</translation>
    </message>
    <message>
        <source>The camera was level</source>
        <translation>相機是水平的</translation>
    </message>
    <message>
        <source>Up is to the left</source>
        <translation>畫面左側朝上</translation>
    </message>
    <message>
        <source>Up is to the right</source>
        <translation>畫面右側朝上</translation>
    </message>
    <message>
        <source>Video lab: %1</source>
        <translation>影片實驗：%1</translation>
    </message>
    <message>
        <source>Open a video</source>
        <translation>開啟影片</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>影片</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>正在開啟影片…</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>測量值</translation>
    </message>
    <message>
        <source>Give your teacher this file from your downloads: %1</source>
        <translation>請把下載資料夾中的這個檔案交給老師：%1</translation>
    </message>
    <message>
        <source>Share as a link</source>
        <translation>以連結分享</translation>
    </message>
    <message>
        <source>In the link itself</source>
        <translation>包含在連結中</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation> QR 碼</translation>
    </message>
    <message>
        <source>Put the file in the page&apos;s folder on the server.</source>
        <translation>請把檔案放到伺服器上網頁所在的資料夾中。</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>儲存檔案…</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>複製連結</translation>
    </message>
    <message>
        <source>Share as a link…</source>
        <translation>以連結分享…</translation>
    </message>
    <message>
        <source>Menus</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>搜尋…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>guide</source>
        <extracomment>Not shown: the guide&apos;s file in docs, such as zh_CN/guide. Leave it as it is if there is none in your language</extracomment>
        <translation>zh_TW/guide</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>編寫題目</translation>
    </message>
    <message>
        <source>write quiz vote poll test exercise</source>
        <translation>編寫 測驗 投票 選擇題 考試 習題</translation>
    </message>
    <message>
        <source>compare keep several angles speeds</source>
        <translation>比較 保留 多個 角度 速度</translation>
    </message>
    <message>
        <source>save data spreadsheet Excel CSV</source>
        <translation>儲存 數據 電子表格 Excel CSV</translation>
    </message>
    <message>
        <source>full screen projector slideshow</source>
        <translation>全螢幕 投影 放映</translation>
    </message>
    <message>
        <source>film clip track measure g</source>
        <translation>錄影 影片 追蹤 測量 g 重力加速度</translation>
    </message>
    <message>
        <source>type formula function</source>
        <translation>輸入 公式 函數</translation>
    </message>
    <message>
        <source>night mode</source>
        <translation>夜間模式</translation>
    </message>
    <message>
        <source>Slides and questions</source>
        <translation>投影片與題目</translation>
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
        <translation>辨識為 %1</translation>
    </message>
    <message>
        <source>%1 (not marked)</source>
        <translation>%1（未批改）</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>學生</translation>
    </message>
    <message>
        <source>%1 (on paper)</source>
        <translation>%1（紙面作答）</translation>
    </message>
    <message>
        <source>Each student&apos;s sketch is scaled to the lesson&apos;s own numbers.</source>
        <translation>每名學生的草圖都已按課程中的數據縮放。</translation>
    </message>
    <message>
        <source>Altered questions or numbers</source>
        <translation>題目或數據被改動</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n students</source>
        <translation>
            <numerusform>%1：%n 名學生</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter answers from paper…</source>
        <translation>錄入紙面答案…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>題目</translation>
    </message>
    <message>
        <source>Questions checked: %1 of %2.</source>
        <translation>已核對 %1 題，共 %2 題。</translation>
    </message>
    <message>
        <source>Started on %1.</source>
        <translation>開始於 %1。</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>請先輸入姓名。</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>以 %1 的身份繼續</translation>
    </message>
    <message>
        <source>I am someone else</source>
        <translation>我是另一名學生</translation>
    </message>
    <message>
        <source>Save the hand-in…</source>
        <translation>儲存學生作業…</translation>
    </message>
    <message>
        <source>Student&apos;s name</source>
        <translation>學生姓名</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>數據</translation>
    </message>
    <message>
        <source>These answers have not been saved. Discard them?</source>
        <translation>這些答案尚未儲存。要放棄嗎？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>“%1” on slide %2 will earn no mark. %3</source>
        <translation>第 %2 張投影片的「%1」不能得分。%3</translation>
    </message>
    <message>
        <source>Type the student&apos;s name first.</source>
        <translation>請先輸入學生姓名。</translation>
    </message>
    <message>
        <source>%1 has been added to the marks.</source>
        <translation>已將 %1 加入成績表。</translation>
    </message>
    <message>
        <source>Every student gets the same numbers on these slides: %1.</source>
        <translation>在這些投影片上，所有學生的數據都相同：%1。</translation>
    </message>
    <message>
        <source>Save the students&apos; copy…</source>
        <translation>儲存學生版…</translation>
    </message>
    <message>
        <source>Edit the questions</source>
        <translation>編輯題目</translation>
    </message>
    <message>
        <source>Nothing was saved, because the page that contains Arcwise blocks downloads. Open Arcwise in its own tab, at %1</source>
        <translation>未能儲存，因為嵌入 Arcwise 的網頁禁止下載。請在單獨的標籤頁中開啟 Arcwise：%1</translation>
    </message>
    <message>
        <source>Arcwise is inside another page, which may block downloads. Was “%1” downloaded?</source>
        <translation>Arcwise 嵌在另一個網頁中，該網頁可能禁止下載。「%1」下載成功了嗎？</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Nothing was copied, because the browser did not allow it (%1). Open Arcwise in its own tab, or allow it to use the clipboard.</source>
        <translation>瀏覽器不允許複製（%1）。請在單獨的標籤頁中開啟 Arcwise，或允許它使用剪貼簿。</translation>
    </message>
    <message>
        <source>The file that this link opens has been changed. If you open the new version, you may have to enter your answers again.</source>
        <translation>此連結指向的檔案已更改。如果開啟新版本，可能需要重新輸入答案。</translation>
    </message>
    <message>
        <source>Open the new version</source>
        <translation>開啟新版本</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>繼續作答</translation>
    </message>
    <message>
        <source>This browser cannot store your work (%1). Arcwise will keep trying, but save your work or hand it in before you close the page.</source>
        <translation>此瀏覽器無法儲存你的內容（%1）。Arcwise 會繼續嘗試，但請在關閉網頁前儲存或繳交。</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在讀取檔案…</translation>
    </message>
    <message>
        <source>Nothing was copied, because another program is using the clipboard. Try again.</source>
        <translation>另一個程式正在使用剪貼簿，未能複製。請重試。</translation>
    </message>
    <message>
        <source>It is free software under the GNU GPL, version 3 or later.</source>
        <translation>這是自由軟體，按 GNU GPL 第 3 版或更新版本授權。</translation>
    </message>
    <message>
        <source>Libraries: %1.</source>
        <translation>程式庫：%1。</translation>
    </message>
    <message>
        <source>Fonts: %1.</source>
        <translation>字型：%1。</translation>
    </message>
    <message>
        <source>The Windows package also includes the GCC and MinGW-w64 runtime libraries and the NSIS installer. The web page includes the Emscripten runtime and XZ Utils. Each package comes with the full licences.</source>
        <translation>Windows 安裝包還包含 GCC 和 MinGW-w64 運行庫以及 NSIS 安裝程式。網頁版包含 Emscripten 運行庫和 XZ Utils。每個發行包都附有完整的許可證。</translation>
    </message>
    <message>
        <source>New homework, with no notes or answers</source>
        <translation>新作業，不含備註和答案</translation>
    </message>
    <message>
        <source>For teachers: the lesson with its notes and answers</source>
        <translation>教師用：含備註和答案的課程</translation>
    </message>
    <message>
        <source>Do not give this link to students.</source>
        <translation>不要把此連結發給學生。</translation>
    </message>
    <message>
        <source>Show the QR code</source>
        <translation>顯示 QR 碼</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>檔名</translation>
    </message>
    <message>
        <source>That is your own lesson, with its notes and answers. Give the students&apos; copy another name.</source>
        <translation>這是你自己的課程，含有備註和答案。請給學生版另取一個名稱。</translation>
    </message>
    <message>
        <source>This is unsaved lesson %1 of %2. The others stay available under File &gt; Recover unsaved work.</source>
        <translation>這是第 %1 份未儲存的課程，共 %2 份。其餘的可在「檔案 &gt; 恢復未儲存的內容」中找到。</translation>
    </message>
    <message>
        <source>Recover unsaved work…</source>
        <translation>恢復未儲存的內容…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>沒有可恢復的未儲存內容。</translation>
    </message>
    <message>
        <source>There is only one screen, so the class will see your notes and the answers too.</source>
        <translation>只有一個螢幕，學生也會看到你的備註和答案。</translation>
    </message>
    <message>
        <source>Show them anyway</source>
        <translation>仍然顯示</translation>
    </message>
    <message>
        <source>The answer is true when</source>
        <translation>答案成立的條件</translation>
    </message>
    <message>
        <source>Otherwise the answer is</source>
        <translation>否則答案為</translation>
    </message>
    <message>
        <source>Undo the last change to the sketches (Ctrl+Z)</source>
        <translation>復原對草圖的上一次修改（Ctrl+Z）</translation>
    </message>
    <message>
        <source>reading was cancelled here, after %1 of the %2 files.</source>
        <translation>讀取已在此處取消，%2 個檔案中已讀取 %1 個。</translation>
    </message>
    <message>
        <source>save image graphs charts animation</source>
        <translation>儲存 圖片 圖形 圖表 動畫</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文字編碼</translation>
    </message>
    <message>
        <source>Save %1&apos;s work and start as another student</source>
        <translation>儲存 %1 的作業，換一名學生開始</translation>
    </message>
    <message>
        <source>Show the worked solution</source>
        <translation>顯示解題過程</translation>
    </message>
    <message>
        <source>A number or a formula</source>
        <translation>數值或算式</translation>
    </message>
    <message>
        <source>Check my answer</source>
        <translation>核對答案</translation>
    </message>
    <message>
        <source>You have one shot. Calculate before you fire.</source>
        <translation>只有一次發射機會，請先計算再發射。</translation>
    </message>
    <message>
        <source>Sketch your prediction first. You can check your answer only once.</source>
        <translation>請先畫出你的預測。答案只能核對一次。</translation>
    </message>
    <message>
        <source>Watch what happens. Your teacher will mark your choice.</source>
        <translation>請觀察運動過程。你的選擇由老師批改。</translation>
    </message>
    <message>
        <source>A rounded answer may just miss the target, but it still earns the mark.</source>
        <translation>取近似值的答案可能略微偏離目標，但仍然得分。</translation>
    </message>
    <message>
        <source>You have not checked %1 of the %2 questions. Hand in anyway?</source>
        <translation>共 %2 題，其中 %1 題尚未核對。仍要繳交嗎？</translation>
    </message>
    <message>
        <source>Correct, out of %1</source>
        <translation>答對人數（共 %1 人）</translation>
    </message>
    <message>
        <source>Homework set on %1</source>
        <translation>%1 指派的作業</translation>
    </message>
    <message>
        <source>Question set %1</source>
        <translation>第 %1 套題</translation>
    </message>
    <message>
        <source>Choose the folder of hand-ins</source>
        <translation>選擇存放學生作業的資料夾</translation>
    </message>
    <message>
        <source>Most common mistakes</source>
        <translation>常見錯誤</translation>
    </message>
    <message>
        <source>Marking notes</source>
        <translation>批改說明</translation>
    </message>
    <message>
        <source>Each student gets different numbers. Type the same name again to continue where you stopped.</source>
        <translation>每名學生的題目數據各不相同。再次輸入相同的姓名即可繼續上次的作業。</translation>
    </message>
    <message>
        <source>I have the same name: start my own work</source>
        <translation>我與其同名：開始我自己的作業</translation>
    </message>
    <message>
        <source>Enter answers from paper</source>
        <translation>錄入紙面答案</translation>
    </message>
    <message>
        <source>The current lesson</source>
        <translation>當前課程</translation>
    </message>
    <message>
        <source>The student&apos;s own numbers</source>
        <translation>該學生自己的數據</translation>
    </message>
    <message>
        <source>Worksheet version %1, random set 1</source>
        <translation>練習卷第 %1 版（第 1 組隨機數）</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>選擇題</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>仍然儲存</translation>
    </message>
    <message>
        <source>No slide has a numerical or multiple-choice question, so you will get predictions but no marks.</source>
        <translation>沒有投影片包含計算題或選擇題，因此只會收到預測，沒有分數。</translation>
    </message>
    <message>
        <source>Total marks: %1.</source>
        <translation>滿分：%1。</translation>
    </message>
    <message>
        <source>Students&apos; copy</source>
        <translation>學生版</translation>
    </message>
    <message>
        <source>The students&apos; copy has no notes or answers. Your own lesson is then saved with the answer key, and you can continue to edit it. This is practice, not a secure exam.</source>
        <translation>學生版不含備註和答案。隨後會儲存你自己的課程及本次作業的答案，你仍可繼續編輯。這是練習，不是防作弊的考試。</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>軌跡</translation>
    </message>
    <message>
        <source>Yes, it was downloaded</source>
        <translation>是，已下載</translation>
    </message>
    <message>
        <source>“%1” is not in the same folder as this page, or the server cannot be reached. Reload the page to try again. If the server refuses .arcwise files, rename the file to end in .json.</source>
        <translation>「%1」不在本網頁所在的資料夾中，或無法連接伺服器。請重新整理網頁重試。如果伺服器不接受 .arcwise 檔案，請把副檔名改為 .json。</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>「%1」已存在。要替換嗎？</translation>
    </message>
    <message>
        <source>This link refers to a file on a server, “%1”. Open the link in a browser.</source>
        <translation>此連結指向伺服器上的檔案「%1」。請在瀏覽器中開啟連結。</translation>
    </message>
    <message>
        <source>That folder has more than %1 files, which is the limit. Choose a smaller folder.</source>
        <translation>該資料夾中的檔案超過 %1 個的上限。請選擇較小的資料夾。</translation>
    </message>
    <message>
        <source>The printer cannot be used. Check that it is connected, or export a PDF instead.</source>
        <translation>無法使用印表機。請檢查連接，或改為匯出 PDF。</translation>
    </message>
    <message>
        <source>Scroll the page</source>
        <translation>滾動頁面</translation>
    </message>
    <message>
        <source>Arcwise teaches the mathematics of projectile motion.</source>
        <translation>Arcwise 用於講授拋體運動中的數學。</translation>
    </message>
    <message>
        <source>Examine a particle</source>
        <translation>查看一個粒子</translation>
    </message>
    <message>
        <source>Click a trail to open that particle on a new slide</source>
        <translation>點按一條軌跡，在新的投影片中查看該粒子</translation>
    </message>
    <message>
        <source>Drag to paint. Drag the green dot to move the centre of force.</source>
        <translation>拖動即可作畫。拖動綠點可移動力心。</translation>
    </message>
    <message>
        <source>Include the values</source>
        <translation>包含數值</translation>
    </message>
    <message>
        <source>Include the equations</source>
        <translation>包含方程式</translation>
    </message>
    <message>
        <source>Show the current time, with its cursor</source>
        <translation>顯示當前時刻及時間游標</translation>
    </message>
    <message>
        <source>Include the background</source>
        <translation>包含背景</translation>
    </message>
    <message>
        <source>Include the video, and anyone visible in it</source>
        <translation>包含影片（及其中出現的人）</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>全部圖形</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>圖形：%1</translation>
    </message>
    <message>
        <source>Trajectory and charts</source>
        <translation>軌跡和圖形</translation>
    </message>
    <message>
        <source>Full page</source>
        <translation>整頁</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>內容</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>解析度（dpi）</translation>
    </message>
    <message>
        <source>Printed size: %1 × %2 cm</source>
        <translation>列印尺寸：%1 × %2 cm</translation>
    </message>
    <message>
        <source>The picture has been copied to the clipboard.</source>
        <translation>圖片已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>Learning objective</source>
        <translation>教學目標</translation>
    </message>
    <message>
        <source>Common misconception</source>
        <translation>常見誤解</translation>
    </message>
    <message>
        <source>Ready-made lessons</source>
        <translation>現成課程</translation>
    </message>
    <message>
        <source>Measurements and curve fit</source>
        <translation>測量與擬合</translation>
    </message>
    <message>
        <source>In a file in the web page&apos;s folder</source>
        <translation>在網頁所在資料夾的檔案中</translation>
    </message>
    <message>
        <source>Address of your school&apos;s Arcwise page</source>
        <translation>學校的 Arcwise 網頁地址</translation>
    </message>
    <message>
        <source>Where the lesson is stored</source>
        <translation>課程的存放位置</translation>
    </message>
    <message>
        <source>This link is too long for a QR code. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>此連結太長，無法生成 QR 碼。把課程存為網頁所在資料夾中的檔案，可得到短連結。</translation>
    </message>
    <message>
        <source>The link contains the whole lesson, and nothing is uploaded. Storing the lesson in a file gives a simpler QR code, which scans from further away.</source>
        <translation>連結包含整節課程，不會上傳任何內容。把課程存為檔案， QR 碼更簡單，遠處也能掃描。</translation>
    </message>
    <message>
        <source>This link has %1 characters, and Google Classroom accepts at most %2. For a short link, store the lesson in a file in the web page&apos;s folder.</source>
        <translation>此連結有 %1 個字元，而 Google Classroom 最多接受 %2 個。把課程存為網頁所在資料夾中的檔案，可得到短連結。</translation>
    </message>
    <message>
        <source>The link has been copied to the clipboard.</source>
        <translation>連結已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>The picture could not be created.</source>
        <translation>無法生成圖片。</translation>
    </message>
    <message>
        <source>Save the QR code…</source>
        <translation>儲存 QR 碼…</translation>
    </message>
    <message>
        <source>Search for a command, preset or lesson</source>
        <translation>搜尋指令、預設或課程</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜尋結果</translation>
    </message>
    <message>
        <source>%1 · not available at the moment</source>
        <translation>%1 · 當前不可用</translation>
    </message>
    <message>
        <source>No matches. Try another word.</source>
        <translation>沒有相符項。請換一個詞。</translation>
    </message>
    <message>
        <source>Random number set</source>
        <translation>亂數組</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>紙張大小</translation>
    </message>
    <message>
        <source>Slide %1 was skipped. %2</source>
        <translation>已跳過第 %1 張投影片。%2</translation>
    </message>
    <message>
        <source>The painting was skipped. %1</source>
        <translation>已跳過粒子畫。%1</translation>
    </message>
    <message numerus="yes">
        <source>%n more parts were skipped.</source>
        <translation>
            <numerusform>另有 %n 個部分被跳過。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of the lesson is open as a copy. The original file has not been changed.</source>
        <translation>課程的其餘部分已作為副本開啟，原檔案未改動。</translation>
    </message>
    <message>
        <source>“%1” was changed by another program on %2. Saving would replace those changes.</source>
        <translation>「%1」已於 %2 被其他程式修改。儲存會覆蓋這些修改。</translation>
    </message>
    <message>
        <source>The file “%1” has been deleted or moved. Save it again?</source>
        <translation>檔案「%1」已被刪除或移動。要重新儲存嗎？</translation>
    </message>
    <message>
        <source>Keep the changes</source>
        <translation>保留修改</translation>
    </message>
    <message>
        <source>Discard the changes</source>
        <translation>放棄修改</translation>
    </message>
    <message>
        <source>Arcwise closed with unsaved work on “%1”, from %2. Recover it?</source>
        <translation>Arcwise 關閉時，「%1」還有未儲存的內容（%2）。要恢復嗎？</translation>
    </message>
    <message>
        <source>Show the next one</source>
        <translation>顯示下一份</translation>
    </message>
    <message>
        <source>The lesson is larger than %1 MB. Remove some measurements before you save it.</source>
        <translation>課程已超過 %1 MB。請先刪除部分測量數據再儲存。</translation>
    </message>
    <message>
        <source>A slide can have at most %1 pinned runs. Unpin one first.</source>
        <translation>每張投影片最多保留 %1 條軌跡。請先移除一條。</translation>
    </message>
    <message>
        <source>Pinning this run would show the hidden answer. Reveal the results first.</source>
        <translation>保留此軌跡會顯示隱藏的答案。請先顯示結果。</translation>
    </message>
    <message>
        <source>Show every line of algebra</source>
        <translation>顯示每一步代數運算</translation>
    </message>
    <message>
        <source>Standard, vertex and factored forms</source>
        <translation>拋物線的一般式、頂點式和交點式</translation>
    </message>
    <message>
        <source>Derive from areas under graphs</source>
        <translation>用圖形的面積推導</translation>
    </message>
    <message>
        <source>Derive with calculus</source>
        <translation>用微積分推導</translation>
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
        <translation>揭曉下一項或轉到下一張</translation>
    </message>
    <message>
        <source>Hide again, or go to the previous slide</source>
        <translation>重新隱藏或轉到上一張</translation>
    </message>
    <message>
        <source>Ready-made lessons…</source>
        <translation>現成課程…</translation>
    </message>
    <message>
        <source>Use the graphics card</source>
        <translation>使用顯示卡</translation>
    </message>
    <message>
        <source>Use simple drawing</source>
        <translation>使用簡易繪圖</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>縮放至適合</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>三維檢視</translation>
    </message>
    <message>
        <source>air resistance drag friction wind</source>
        <translation>空氣阻力 摩擦 風</translation>
    </message>
    <message>
        <source>That panel has nothing to show on this slide yet.</source>
        <translation>在這張投影片上，該面板還沒有可顯示的內容。</translation>
    </message>
    <message>
        <source>Show only the trajectory</source>
        <translation>只顯示軌跡</translation>
    </message>
    <message>
        <source>Show only the charts</source>
        <translation>只顯示圖形</translation>
    </message>
    <message>
        <source>Show only the derivation</source>
        <translation>只顯示推導</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>縮小文字</translation>
    </message>
    <message>
        <source>Show the trajectory&apos;s toolbar</source>
        <translation>顯示軌跡工具欄</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes and answers</source>
        <translation>教師備註與答案</translation>
    </message>
    <message>
        <source>Erase all ink</source>
        <translation>擦除全部筆跡</translation>
    </message>
    <message>
        <source>Choose a time interval that contains at least %1 points.</source>
        <translation>請選擇至少包含 %1 個數據點的時間區間。</translation>
    </message>
    <message>
        <source>Time interval</source>
        <translation>時間區間</translation>
    </message>
    <message>
        <source>A shot that hits the target</source>
        <translation>命中目標的軌跡</translation>
    </message>
    <message>
        <source>Removed from the slide: %1. Use Undo to restore.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;</extracomment>
        <translation>已從投影片中移除：%1。可用「復原」恢復。</translation>
    </message>
    <message>
        <source>Hidden until you choose “%2” again: %1.</source>
        <extracomment>%1 is a list such as &quot;the target, the wall&quot;, and %2 is a model&apos;s name</extracomment>
        <translation>重新選擇「%2」之前暫時隱藏：%1。</translation>
    </message>
    <message>
        <source>Use this angle</source>
        <translation>採用此角度</translation>
    </message>
    <message>
        <source>Use the letters on the screen, such as %1. Greek letters can be spelled out.</source>
        <translation>請使用螢幕上的字母，如 %1。希臘字母可用英文拼寫。</translation>
    </message>
    <message>
        <source>Show a counterexample</source>
        <translation>顯示反例</translation>
    </message>
    <message>
        <source>Type the equation of a curve, then adjust its sliders until it matches the trajectory.</source>
        <translation>輸入曲線方程式，再調節滑桿，使它與軌跡重合。</translation>
    </message>
    <message>
        <source>Find the launch that gives this curve</source>
        <translation>求產生此曲線的初速度</translation>
    </message>
    <message>
        <source>Untick to fix this quantity at the slider&apos;s value</source>
        <translation>取消勾選可把此量固定為滑桿的值</translation>
    </message>
    <message>
        <source>Drop a video of a projectile on the window, or a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet.</source>
        <translation>把拋體運動的影片拖入視窗，或拖入來自 Tracker、Logger Pro、Capstone 或電子表格的 t、x、y 數據表。</translation>
    </message>
    <message>
        <source>Import a table of t, x and y from Tracker, Logger Pro, Capstone or a spreadsheet. You can also drop the file on the window.</source>
        <translation>匯入來自 Tracker、Logger Pro、Capstone 或電子表格的 t、x、y 數據表，也可以把檔案拖入視窗。</translation>
    </message>
    <message>
        <source>The video “%1” cannot be shown here, but its data points are saved in the lesson.</source>
        <translation>此處無法顯示影片「%1」，但它的數據點已儲存在課程中。</translation>
    </message>
    <message>
        <source>Export video…</source>
        <translation>匯出影片…</translation>
    </message>
    <message>
        <source>Strobe photograph</source>
        <translation>頻閃照片</translation>
    </message>
    <message>
        <source>Drag across a chart to select a time interval. Click a point on the trajectory to exclude it.</source>
        <translation>在圖形上拖動可選擇時間區間。點按軌跡上的數據點可將其排除。</translation>
    </message>
    <message>
        <source>t = 0 on the charts corresponds to %1 in the file.</source>
        <translation>圖形中的 t = 0 對應檔案中的 %1。</translation>
    </message>
    <message>
        <source>Fit the model to the data</source>
        <translation>用模型擬合數據</translation>
    </message>
    <message>
        <source>Curve of best fit for y against t</source>
        <translation>對 y–t 圖形作曲線擬合</translation>
    </message>
    <message>
        <source>Line of best fit for vy against t</source>
        <translation>對 vy–t 圖形作直線擬合</translation>
    </message>
    <message>
        <source>Also fit the spin</source>
        <translation>同時擬合轉速</translation>
    </message>
    <message>
        <source>Fix the data</source>
        <translation>修正數據</translation>
    </message>
    <message>
        <source>Use the fitted values</source>
        <translation>採用擬合值</translation>
    </message>
    <message>
        <source>Thousands separator</source>
        <translation>逗號是千位分隔符</translation>
    </message>
    <message>
        <source>The data points lie outside the frames of “%1”, so the video was skipped.</source>
        <translation>數據點不在「%1」的畫面內，因此未匯入該影片。</translation>
    </message>
    <message>
        <source>“%1” is not a unit or a scale factor</source>
        <translation>「%1」不是單位或比例係數</translation>
    </message>
    <message>
        <source>Reverse x</source>
        <translation>x 軸反向</translation>
    </message>
    <message>
        <source>Reverse y</source>
        <translation>y 軸反向</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>數據表預覽</translation>
    </message>
    <message>
        <source>As in the file, otherwise metres</source>
        <translation>按檔案所示，否則為公尺</translation>
    </message>
    <message>
        <source>As in the file, otherwise seconds</source>
        <translation>按檔案所示，否則為秒</translation>
    </message>
    <message>
        <source>Unit of position</source>
        <translation>位置的單位</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>時間的單位</translation>
    </message>
    <message>
        <source>Start the clock at</source>
        <translation>計時起點</translation>
    </message>
    <message>
        <source>%1: choose what each column contains. Untick a row to exclude it.</source>
        <translation>%1：請選擇每一欄的含義。取消勾選某一列可將其排除。</translation>
    </message>
    <message>
        <source>Trial (%1 in the file)</source>
        <translation>實驗次序（檔案中共 %1 次）</translation>
    </message>
    <message>
        <source>Cannot import: %1.</source>
        <translation>無法匯入：%1。</translation>
    </message>
    <message>
        <source>Contents of column %1</source>
        <translation>第 %1 欄的內容</translation>
    </message>
    <message>
        <source>%1 points over %2, covering %3 horizontally and %4 vertically.</source>
        <translation>共 %1 個數據點，歷時 %2，水平範圍 %3，鉛直範圍 %4。</translation>
    </message>
    <message>
        <source>Link the answer key to the numbers</source>
        <translation>讓答案隨數據變化</translation>
    </message>
    <message>
        <source>%1 is correct when</source>
        <translation>%1 正確的條件</translation>
    </message>
    <message>
        <source>Frame of reference</source>
        <translation>參考坐標系</translation>
    </message>
    <message>
        <source>Observer&apos;s horizontal velocity</source>
        <translation>觀察者的水平速度</translation>
    </message>
    <message>
        <source>Observer&apos;s vertical velocity</source>
        <translation>觀察者的鉛直速度</translation>
    </message>
    <message>
        <source>Also show the view from the ground</source>
        <translation>同時顯示地面參考坐標系</translation>
    </message>
    <message>
        <source>The charts and the table use the observer&apos;s frame of reference. The results are still measured from the ground.</source>
        <translation>圖形和表格採用觀察者的參考坐標系，結果仍以地面為參考坐標系。</translation>
    </message>
    <message>
        <source>A photograph cannot be used as the background of a 3D view.</source>
        <translation>三維檢視不能用照片作背景。</translation>
    </message>
    <message>
        <source>You can also drop a photograph on the window. For an even scale, point the camera perpendicular to the plane of the motion.</source>
        <translation>也可以把照片拖入視窗。拍攝方向應垂直於運動平面，這樣各處的比例才一致。</translation>
    </message>
    <message>
        <source>This slide&apos;s photograph is damaged and cannot be shown.</source>
        <translation>這張投影片的照片已損壞，無法顯示。</translation>
    </message>
    <message>
        <source>Drag the two points to the ends of an object of known length, then type that length.</source>
        <translation>把兩個點拖到長度已知的物體兩端，再輸入該長度。</translation>
    </message>
    <message>
        <source>Distance between the points</source>
        <translation>兩點間的距離</translation>
    </message>
    <message>
        <source>Make the first point the origin</source>
        <translation>以第一個點為原點</translation>
    </message>
    <message>
        <source>Quantities to find</source>
        <translation>待求量</translation>
    </message>
    <message>
        <source>Or a value at a given time or point: y at x=4.2</source>
        <translation>或某時刻、某位置的值：y at x=4.2</translation>
    </message>
    <message>
        <source>Answer choice</source>
        <translation>選項內容</translation>
    </message>
    <message>
        <source>Feedback on this choice</source>
        <translation>對此選項的講解</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Trajectory shown with this choice</source>
        <translation>此選項對應的軌跡</translation>
    </message>
    <message>
        <source>No trajectory</source>
        <translation>不顯示軌跡</translation>
    </message>
    <message>
        <source>The actual trajectory</source>
        <translation>實際軌跡</translation>
    </message>
    <message>
        <source>Straight, then falling</source>
        <translation>先直線，後下落</translation>
    </message>
    <message>
        <source>First sketch the trajectory while it is hidden.</source>
        <translation>請先在軌跡隱藏時畫出草圖。</translation>
    </message>
    <message>
        <source>Hide the answer until it is revealed</source>
        <translation>先提問，再顯示答案</translation>
    </message>
    <message>
        <source>Hidden at first</source>
        <translation>起初隱藏</translation>
    </message>
    <message>
        <source>Add an answer choice</source>
        <translation>新增選項</translation>
    </message>
    <message>
        <source>Sliders to show</source>
        <translation>顯示的滑桿</translation>
    </message>
    <message>
        <source>Add an uncertainty to…</source>
        <translation>為某個量新增不確定度…</translation>
    </message>
    <message>
        <source>A slide can have at most a million shots. Choose Start again first.</source>
        <translation>每張投影片最多發射一百萬次。請先選擇「重新開始」。</translation>
    </message>
    <message>
        <source>No launcher is perfectly consistent. Fire many shots with small random errors, and see how the result varies.</source>
        <translation>任何發射器都有誤差。加入微小的隨機誤差多次發射，觀察結果如何變化。</translation>
    </message>
    <message>
        <source>Fire 100 shots</source>
        <translation>發射 100 次</translation>
    </message>
    <message>
        <source>Result to measure</source>
        <translation>測量的結果</translation>
    </message>
    <message>
        <source>Radius that counts as a hit</source>
        <translation>命中半徑</translation>
    </message>
    <message>
        <source>Compare a game&apos;s numerical approximation with the exact motion, and see its error.</source>
        <translation>把遊戲中的數值近似與精確運動相比較，觀察其誤差。</translation>
    </message>
    <message>
        <source>Duplicate the slide</source>
        <translation>複製投影片</translation>
    </message>
    <message>
        <source>Click the text above the trajectory to edit it. {speed} inserts a value that follows its slider, and $R = v_x T$ a formula.</source>
        <translation>點按軌跡上方的文字即可編輯。{speed} 插入隨滑桿變化的數值，$R = v_x T$ 插入公式。</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes, never shown to the class</source>
        <translation>教師備註，不會向學生顯示</translation>
    </message>
    <message>
        <source>Lesson title</source>
        <translation>課程標題</translation>
    </message>
    <message>
        <source>Passes through a point</source>
        <translation>經過某一點</translation>
    </message>
    <message>
        <source>A value at a given time or point</source>
        <translation>某時刻或某位置的值</translation>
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
        <translation>選擇一個條件…</translation>
    </message>
    <message>
        <source>Add another condition…</source>
        <translation>再新增一個條件…</translation>
    </message>
    <message>
        <source>Use solution %1</source>
        <translation>採用第 %1 個解</translation>
    </message>
    <message>
        <source>Values at a given: %1</source>
        <translation>給定「%1」時的各量</translation>
    </message>
    <message>
        <source>Show the values at a given time or point…</source>
        <translation>顯示某時刻或某位置的各量…</translation>
    </message>
    <message>
        <source>Given the values on the sliders, and</source>
        <translation>已知滑桿上的數值，且</translation>
    </message>
    <message>
        <source>A value can be an expression, or use another result, such as 2H.</source>
        <translation>數值可以是算式，也可以含有其他結果，如 2H。</translation>
    </message>
    <message>
        <source>Choose the unknown…</source>
        <translation>選擇未知量…</translation>
    </message>
    <message>
        <source>Add another unknown…</source>
        <translation>再新增一個未知量…</translation>
    </message>
    <message>
        <source>Remove the last surface</source>
        <translation>移除最後一個表面</translation>
    </message>
    <message>
        <source>Drag a surface by its middle or by a corner.</source>
        <translation>拖動表面的中部或端點可移動它。</translation>
    </message>
    <message>
        <source>Click to place each corner, or drag to draw freehand.</source>
        <translation>點按放置各個頂點，或拖動滑鼠自由繪製。</translation>
    </message>
    <message>
        <source>Plot a result against a parameter</source>
        <translation>繪製結果隨參數變化的圖形</translation>
    </message>
    <message>
        <source>Plot</source>
        <extracomment>The verb, in &quot;Plot (a result) against (a parameter)&quot;</extracomment>
        <translation>縱軸</translation>
    </message>
    <message>
        <source>Draw the family of trajectories</source>
        <translation>繪製軌跡族</translation>
    </message>
    <message>
        <source>Manually</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>Directly at the target</source>
        <translation>正對目標</translation>
    </message>
    <message>
        <source>Hit with the low trajectory</source>
        <translation>以低軌跡命中</translation>
    </message>
    <message>
        <source>Hit with the high trajectory</source>
        <translation>以高軌跡命中</translation>
    </message>
    <message>
        <source>The target is dropped at launch</source>
        <translation>發射時目標開始自由下落</translation>
    </message>
    <message>
        <source>Make the target a projectile</source>
        <translation>把目標改為拋體</translation>
    </message>
    <message>
        <source>Show the region within reach</source>
        <translation>顯示可到達的區域</translation>
    </message>
    <message>
        <source>Let the ball bounce off the wall</source>
        <translation>讓球與牆碰撞</translation>
    </message>
    <message>
        <source>Vary a parameter</source>
        <translation>改變一個參數</translation>
    </message>
    <message>
        <source>Numerical methods in games</source>
        <translation>遊戲中的數值方法</translation>
    </message>
    <message>
        <source>Video frame</source>
        <translation>影片畫面</translation>
    </message>
    <message>
        <source>Left and Right change the frame. Shift with an arrow key moves the cross-hair or the point, Enter clicks, and Delete removes the point.</source>
        <translation>左、右方向鍵切換影格。Shift 加方向鍵移動十字線或數據點，Enter 相當於點按，Delete 刪除數據點。</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>設定比例尺</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>影格編號</translation>
    </message>
    <message>
        <source>Go to a frame in which the ball is in the air, and click the ball.</source>
        <translation>轉到球在空中的某一影格，然後點按球。</translation>
    </message>
    <message numerus="yes">
        <source>Check the %n uncertain points, shown in orange.</source>
        <translation>
            <numerusform>請檢查 %n 個不確定的點（橙色）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Common values</source>
        <translation>常用值</translation>
    </message>
    <message>
        <source>Tracking the ball…</source>
        <translation>正在追蹤球…</translation>
    </message>
    <message>
        <source>Drag along an object of known length. It should be the same distance from the camera as the ball.</source>
        <translation>沿長度已知的物體拖動。該物體到相機的距離應與球相同。</translation>
    </message>
    <message>
        <source>Known length</source>
        <translation>已知長度</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒影格數</translation>
    </message>
    <message>
        <source>Use %1 frames per second</source>
        <translation>採用每秒 %1 影格</translation>
    </message>
    <message>
        <source>Next uncertain point</source>
        <translation>下一個不確定的點</translation>
    </message>
    <message>
        <source>Accept this point</source>
        <translation>確認此點</translation>
    </message>
    <message>
        <source>Remove all points</source>
        <translation>刪除所有點</translation>
    </message>
    <message>
        <source>Below the launch point, level with the lowest point</source>
        <translation>拋出點正下方，與最低點等高</translation>
    </message>
    <message>
        <source>At the launch point</source>
        <translation>拋出點</translation>
    </message>
    <message>
        <source>At the lower end of the scale</source>
        <translation>比例尺的下端</translation>
    </message>
    <message>
        <source>Take the acceleration as vertical</source>
        <translation>以加速度方向為鉛直方向</translation>
    </message>
    <message>
        <source>The video is upside down</source>
        <translation>畫面上下顛倒</translation>
    </message>
    <message>
        <source>The scale is vertical</source>
        <translation>比例尺是鉛直的</translation>
    </message>
    <message>
        <source>The scale is horizontal</source>
        <translation>比例尺是水平的</translation>
    </message>
    <message>
        <source>Use the file&apos;s frame rate</source>
        <translation>採用檔案的影格率</translation>
    </message>
    <message>
        <source>Camera tilt</source>
        <translation>相機傾角</translation>
    </message>
    <message>
        <source>Show the graphs</source>
        <translation>顯示圖形</translation>
    </message>
    <message>
        <source>This slide&apos;s points were measured in a different video, “%1”.</source>
        <translation>這張投影片的數據點測自另一個影片「%1」。</translation>
    </message>
    <message>
        <source>Discard them and use this video</source>
        <translation>放棄這些點，改用此影片</translation>
    </message>
    <message>
        <source>No moving object was found there. Go to a frame in which the ball is in the air, and click its centre.</source>
        <translation>此處沒有找到運動的物體。請轉到球在空中的某一影格，然後點按球心。</translation>
    </message>
    <message>
        <source>Scroll the text</source>
        <translation>滾動文字</translation>
    </message>
    <message>
        <source>Slider range and unit</source>
        <translation>滑桿範圍和單位</translation>
    </message>
    <message>
        <source>Slider for %1</source>
        <translation>%1 的滑桿</translation>
    </message>
    <message>
        <source>Preview of the equations</source>
        <translation>方程式預覽</translation>
    </message>
    <message>
        <source>The launch is no longer aimed at the target. Use Undo to restore the aim.</source>
        <translation>發射已不再瞄準目標。可用「復原」恢復。</translation>
    </message>
    <message>
        <source>Shade the area under the velocity–time graph, up to the cursor</source>
        <translation>標出 v–t 圖形與時間軸圍成的面積（到游標處）</translation>
    </message>
    <message>
        <source>Draw the tangent at the cursor</source>
        <translation>畫出游標處的切線</translation>
    </message>
    <message>
        <source>Comparison of the runs</source>
        <translation>各軌跡的比較</translation>
    </message>
    <message>
        <source>Show the full derivation</source>
        <translation>顯示完整推導</translation>
    </message>
    <message>
        <source>How to find: %1</source>
        <translation>求解過程：%1</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在計算…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>One equation per line</source>
        <translation>每行一個方程式</translation>
    </message>
    <message>
        <source>Restore this run&apos;s values</source>
        <translation>恢復此軌跡的數值</translation>
    </message>
    <message>
        <source>Slide title</source>
        <translation>投影片標題</translation>
    </message>
    <message>
        <source>Answer in words, shown last</source>
        <translation>文字答案（最後顯示）</translation>
    </message>
    <message>
        <source>Feedback on the selected choice</source>
        <translation>對所選選項的講解</translation>
    </message>
    <message>
        <source>Record a show of hands</source>
        <translation>記錄舉手人數</translation>
    </message>
    <message>
        <source>Linked value</source>
        <translation>隨滑桿變化的數值</translation>
    </message>
    <message>
        <source>Click to see how this is calculated</source>
        <translation>點按查看求解過程</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>時間步長</translation>
    </message>
    <message>
        <source>Contents of the table</source>
        <translation>表格內容</translation>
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
        <translation>下一項顯示：%1</translation>
    </message>
    <message>
        <source>Spin, with air resistance</source>
        <translation>旋轉（含空氣阻力）</translation>
    </message>
    <message>
        <source>The picture has reached its limit of %1 strokes or %2 particles. Undo a stroke, or clear the picture.</source>
        <translation>畫面已達到 %1 筆或 %2 個粒子的上限。請復原一筆或清空畫面。</translation>
    </message>
    <message>
        <source>View in the observer&apos;s frame of reference</source>
        <translation>觀察者參考坐標系中的運動</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物體</translation>
    </message>
    <message>
        <source>Using simple drawing, because OpenGL 3.3 is not available.</source>
        <translation>OpenGL 3.3 不可用，已改用簡易繪圖。</translation>
    </message>
    <message>
        <source>Using simple drawing, because Qt3D could not be loaded.</source>
        <translation>無法載入 Qt3D，已改用簡易繪圖。</translation>
    </message>
    <message>
        <source>Using simple drawing, because the graphics card showed a blank picture.</source>
        <translation>顯示卡輸出空白畫面，已改用簡易繪圖。</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>視角</translation>
    </message>
    <message>
        <source>Choose what is drawn with the trajectory</source>
        <translation>選擇與軌跡一起顯示的內容</translation>
    </message>
    <message>
        <source>Default view</source>
        <translation>預設視角</translation>
    </message>
    <message>
        <source>Side view</source>
        <translation>側視</translation>
    </message>
    <message>
        <source>Top view</source>
        <translation>俯視</translation>
    </message>
    <message>
        <source>Follow the object</source>
        <translation>跟隨物體</translation>
    </message>
    <message>
        <source>Action on click</source>
        <translation>點按時的操作</translation>
    </message>
    <message>
        <source>Exclude a point</source>
        <translation>排除數據點</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>課程體系</translation>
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
        <translation>使用單位向量 i 和 j</translation>
    </message>
    <message>
        <source>Results that may be quoted</source>
        <translation>可直接引用的結論</translation>
    </message>
    <message>
        <source>The range on level ground</source>
        <translation>水平地面上的射程</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Range, height, time and trajectory</source>
        <translation>射程、高度、時間和軌跡方程式</translation>
    </message>
    <message>
        <source>g on the Earth</source>
        <translation>地球上的 g</translation>
    </message>
    <message>
        <source>it must be between 9 and 11 m/s²</source>
        <translation>必須在 9 到 11 m/s² 之間</translation>
    </message>
    <message>
        <source>Check g: %1.</source>
        <translation>請檢查 g：%1。</translation>
    </message>
    <message>
        <source>This applies to the open lesson, and to each new or ready-made lesson that you start.</source>
        <translation>此設定用於當前的課程，以及之後新建的課程和開啟的現成課程。</translation>
    </message>
    <message>
        <source>Course…</source>
        <translation>課程體系…</translation>
    </message>
    <message>
        <source>syllabus exam A-level IB AP NCERT JEE notation</source>
        <translation>教材 大綱 考試 高考 A-level IB AP NCERT JEE 符號</translation>
    </message>
    <message>
        <source>Edit the worked solution…</source>
        <translation>編輯解題過程…</translation>
    </message>
    <message>
        <source>Show the whole solution</source>
        <translation>顯示完整的解題過程</translation>
    </message>
    <message>
        <source>Worked solution</source>
        <translation>解題過程</translation>
    </message>
    <message>
        <source>Replace “%1” with a linked value: %2</source>
        <translation>把「%1」換成隨滑桿變化的數值：%2</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>Reason for %1</source>
        <translation>%1 的依據</translation>
    </message>
    <message>
        <source>Edit the worked solution</source>
        <translation>編輯解題過程</translation>
    </message>
    <message>
        <source>Untick a line to leave it out, or type your own reason. The changes are saved with the slide.</source>
        <translation>取消勾選可以略去一行，也可以輸入你自己的依據。修改會隨投影片一起儲存。</translation>
    </message>
    <message>
        <source>Horizontal position of the target</source>
        <translation>目標的水平位置</translation>
    </message>
    <message>
        <source>Height of the target</source>
        <translation>目標的高度</translation>
    </message>
    <message>
        <source>Horizontal position of the wall</source>
        <translation>牆的水平位置</translation>
    </message>
    <message>
        <source>Height of the wall</source>
        <translation>牆的高度</translation>
    </message>
    <message>
        <source>The picture cannot be dragged, because a temporary file cannot be made. Use Copy or Save instead.</source>
        <translation>無法建立暫存檔，因此不能拖曳圖片。請改用「複製」或「儲存」。</translation>
    </message>
    <message>
        <source>Whole slide</source>
        <translation>整張投影片</translation>
    </message>
    <message>
        <source>Half page</source>
        <translation>半頁</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>單欄</translation>
    </message>
    <message>
        <source>Slide deck</source>
        <translation>簡報</translation>
    </message>
    <message>
        <source>The text is reduced to fit one picture. Choose PDF for several pages.</source>
        <translation>文字已縮小，以放入一張圖片。如需分頁，請選擇 PDF。</translation>
    </message>
    <message>
        <source>Drag the picture into a document or a folder.</source>
        <translation>可將圖片拖曳到文件或資料夾中。</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 頁，共 %2 頁</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>預設</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Width (pixels or cm)</source>
        <translation>寬度（像素或 cm）</translation>
    </message>
    <message>
        <source>Height (pixels or cm)</source>
        <translation>高度（像素或 cm）</translation>
    </message>
    <message>
        <source>Text size (points)</source>
        <translation>字級（點）</translation>
    </message>
    <message>
        <source>The printed size of the numbers on the axes. Other text is in proportion.</source>
        <translation>坐標軸上數字的列印字級。其他文字按比例縮放。</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>能量長條圖</translation>
    </message>
    <message>
        <source>Restore the default appearance</source>
        <translation>還原預設外觀</translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation>新增圖形…</translation>
    </message>
    <message>
        <source>graph plot against versus squared</source>
        <translation>圖形 作圖 關係 平方</translation>
    </message>
    <message>
        <source>Compare values…</source>
        <translation>比較多個數值…</translation>
    </message>
    <message>
        <source>several angles speeds list runs</source>
        <translation>多個 角度 速度 清單 軌跡</translation>
    </message>
    <message>
        <source>Draw a diagram</source>
        <translation>繪製示意圖</translation>
    </message>
    <message>
        <source>annotate label arrow dimension point text not to scale</source>
        <translation>標註 標籤 箭頭 尺寸 點 文字 不按比例</translation>
    </message>
    <message>
        <source>Edit a chart</source>
        <translation>編輯圖形</translation>
    </message>
    <message>
        <source>Edit the trajectory&apos;s axes…</source>
        <translation>編輯軌跡的坐標軸…</translation>
    </message>
    <message>
        <source>range scale title grid graph paper legend</source>
        <translation>範圍 刻度 標題 格線 方格紙 圖例</translation>
    </message>
    <message>
        <source>Names and colours of the runs…</source>
        <translation>軌跡的名稱和顏色…</translation>
    </message>
    <message>
        <source>legend label line dashes markers</source>
        <translation>圖例 標籤 線型 虛線 標記</translation>
    </message>
    <message>
        <source>Export a slide deck…</source>
        <translation>匯出簡報…</translation>
    </message>
    <message>
        <source>PowerPoint Impress presentation pptx</source>
        <translation>PowerPoint Impress 投影片 簡報 PPT pptx</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插圖</translation>
    </message>
    <message>
        <source>Question mark</source>
        <translation>問號</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>不加標註</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>符號</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>Symbol and value</source>
        <translation>符號和數值</translation>
    </message>
    <message>
        <source>Label for %1</source>
        <translation>%1的標註</translation>
    </message>
    <message>
        <source>Your symbol for %1</source>
        <translation>%1的自訂符號</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>拋出點</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>The highest point</source>
        <translation>最高點</translation>
    </message>
    <message>
        <source>The landing</source>
        <translation>落地點</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>A given value of %1</source>
        <translation>給定的 %1 值</translation>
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
        <translation>坐標</translation>
    </message>
    <message>
        <source>Letter and coordinates</source>
        <translation>字母和坐標</translation>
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
        <translation>不畫出</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>新增點</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>新增文字</translation>
    </message>
    <message>
        <source>Add an arrow</source>
        <translation>新增箭頭</translation>
    </message>
    <message>
        <source>Item to edit</source>
        <translation>要編輯的標註</translation>
    </message>
    <message>
        <source>Not to scale</source>
        <translation>未按比例繪製</translation>
    </message>
    <message>
        <source>While the trajectory is hidden, only the launch is marked. Choose “Not to scale” to show the whole diagram with the question.</source>
        <translation>軌跡隱藏時，只標出拋出點的資訊。選擇「未按比例繪製」可以隨題目顯示整幅示意圖。</translation>
    </message>
    <message>
        <source>Hide the axes and the grid</source>
        <translation>隱藏坐標軸和格線</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>示意圖</translation>
    </message>
    <message>
        <source>Compare values</source>
        <translation>比較多個數值</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>The interval between two rows of the table</extracomment>
        <translation>刻度間隔</translation>
    </message>
    <message>
        <source>Axis title</source>
        <translation>坐標軸標題</translation>
    </message>
    <message>
        <source>This model has no parameter whose values could be compared.</source>
        <translation>這個模型沒有可以比較數值的參數。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>You can also type such a list into the field beside any slider.</source>
        <translation>也可以在任一滑桿旁的輸入框中鍵入這樣一組數值。</translation>
    </message>
    <message>
        <source>Move the legend</source>
        <translation>移動圖例</translation>
    </message>
    <message>
        <source>Drag to move the legend, or click to edit it</source>
        <translation>拖動可移動圖例，點按可編輯</translation>
    </message>
    <message>
        <source>Click to edit</source>
        <translation>點按以編輯</translation>
    </message>
    <message>
        <source>New chart</source>
        <translation>新增圖形</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>縱軸</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>橫軸</translation>
    </message>
    <message>
        <source>Also plot</source>
        <translation>同時繪製</translation>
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
        <translation>編輯軌跡的坐標軸</translation>
    </message>
    <message>
        <source>Edit the chart</source>
        <translation>編輯圖形</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>格線</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>圖例</translation>
    </message>
    <message>
        <source>Show the axes</source>
        <translation>顯示坐標軸</translation>
    </message>
    <message>
        <source>Change the time axis and the grid of every chart</source>
        <translation>同時修改所有圖形的時間軸和格線</translation>
    </message>
    <message>
        <source>Change the grid of every chart</source>
        <translation>同時修改所有圖形的格線</translation>
    </message>
    <message>
        <source>No grid</source>
        <translation>無格線</translation>
    </message>
    <message>
        <source>Graph paper</source>
        <translation>方格紙</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>線型</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>標記</translation>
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
        <translation>實線</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虛線</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>點線</translation>
    </message>
    <message>
        <source>Dash and dot</source>
        <translation>點劃線</translation>
    </message>
    <message>
        <source>Long dashes</source>
        <translation>長虛線</translation>
    </message>
    <message>
        <source>Dash and two dots</source>
        <translation>雙點劃線</translation>
    </message>
    <message>
        <source>Short dashes</source>
        <translation>短虛線</translation>
    </message>
    <message>
        <source>No markers</source>
        <translation>無標記</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>圓形</translation>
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
        <translation>叉號</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>當前軌跡</translation>
    </message>
    <message>
        <source>Pinned run %1</source>
        <translation>保留的軌跡 %1</translation>
    </message>
    <message>
        <source>Names and colours of the runs</source>
        <translation>軌跡的名稱和顏色</translation>
    </message>
    <message>
        <source>Add or edit a chart</source>
        <translation>新增或編輯圖形</translation>
    </message>
    <message>
        <source>A diagram with labels</source>
        <translation>帶標註的示意圖</translation>
    </message>
    <message>
        <source>Question, figures and working</source>
        <translation>題目、插圖和解題過程</translation>
    </message>
    <message>
        <source>A fraction of the time</source>
        <translation>總時間的某一比例處</translation>
    </message>
    <message>
        <source>Fraction of the time of flight</source>
        <translation>占飛行時間的比例</translation>
    </message>
    <message>
        <source>The motion never reaches this point, so the item is not drawn.</source>
        <translation>運動不會到達這一點，所以不畫出這個標註。</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>兩者</translation>
    </message>
    <message>
        <source>letter</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>The trajectory has been revealed, so it is drawn to scale.</source>
        <translation>軌跡已經揭示，所以按比例繪製。</translation>
    </message>
    <message>
        <source>Draw the whole trajectory</source>
        <translation>畫出完整的軌跡</translation>
    </message>
    <message>
        <source>Hide the launcher and the automatic labels</source>
        <translation>隱藏發射器和自動標註</translation>
    </message>
    <message>
        <source>Ask it, and hide the answers</source>
        <translation>設為問題並隱藏答案</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Type two or more different values, with a comma and a space between them.</source>
        <translation>請鍵入兩個或更多不同的數值，用逗號和空格分隔。</translation>
    </message>
    <message>
        <source>Custom position</source>
        <translation>自訂位置</translation>
    </message>
    <message>
        <source>A title may have a formula such as $v^2$ and a linked value such as %1. An axis uses the unit that its title names.</source>
        <translation>標題可以包含公式，如 $v^2$，也可以包含隨滑桿變化的數值，如 %1。坐標軸使用其標題中寫明的單位。</translation>
    </message>
    <message>
        <source>Major gridlines</source>
        <translation>主格線</translation>
    </message>
    <message>
        <source>Major and minor gridlines</source>
        <translation>主格線和次格線</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>名稱：%1</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>解題過程</translation>
    </message>
    <message>
        <source>Use column vectors</source>
        <translation>使用行向量</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>圖形</translation>
    </message>
    <message>
        <source>A ten-day unit in teaching order, and four mathematics lessons. Each lesson opens as a copy that you can edit.</source>
        <translation>按教學順序排列的十天單元，以及四節數學課。每節課都以可編輯的副本開啟。</translation>
    </message>
    <message>
        <source>quadratic parabola roots equation inequality plot</source>
        <translation>二次函數 拋物線 根 方程式 不等式 作圖</translation>
    </message>
    <message>
        <source>Open as a graph of y against x</source>
        <translation>作為 y 關於 x 的函數圖形開啟</translation>
    </message>
    <message>
        <source>Open as a graph of y against t</source>
        <translation>作為 y 關於 t 的函數圖形開啟</translation>
    </message>
    <message>
        <source>A relation between the values:</source>
        <translation>各值之間的關係：</translation>
    </message>
    <message>
        <source>That graph is not a parabola, so it cannot be opened.</source>
        <translation>這個圖形不是拋物線，所以無法開啟。</translation>
    </message>
    <message>
        <source>This is a new slide. The slide before it is unchanged.</source>
        <translation>這是一張新的投影片。前一張沒有改變。</translation>
    </message>
    <message>
        <source>Throw it as a projectile</source>
        <translation>作為拋體拋出</translation>
    </message>
    <message>
        <source>Open as a graph</source>
        <translation>作為函數圖形開啟</translation>
    </message>
    <message>
        <source>Edit the graph&apos;s axes</source>
        <translation>編輯圖形的坐標軸</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>無定義</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Use the automatic mark</source>
        <translation>採用自動評分</translation>
    </message>
    <message>
        <source>Comment for the student</source>
        <translation>給學生的評語</translation>
    </message>
    <message>
        <source>Comment on the whole homework</source>
        <translation>對整份作業的評語</translation>
    </message>
    <message>
        <source>Save and go to the next</source>
        <translation>儲存並轉到下一個</translation>
    </message>
    <message>
        <source>The answer and its mark scheme</source>
        <translation>答案及其評分標準</translation>
    </message>
    <message>
        <source>Attempts left: %1.</source>
        <translation>剩餘作答次數：%1。</translation>
    </message>
    <message>
        <source>You can check your answers only once.</source>
        <translation>答案只能檢查一次。</translation>
    </message>
    <message>
        <source>Marks taken off for each hint: %1.</source>
        <translation>每條提示扣分：%1。</translation>
    </message>
    <message>
        <source>Fully correct so far: %1 of %2.</source>
        <translation>目前全對的題數：%1，共 %2 題。</translation>
    </message>
    <message>
        <source>Your teacher will give out the solutions.</source>
        <translation>解答將由老師公佈。</translation>
    </message>
    <message>
        <source>You have not answered every part. Use an attempt anyway?</source>
        <translation>還有小題沒有作答。仍要使用一次作答機會嗎？</translation>
    </message>
    <message>
        <source>Check anyway</source>
        <translation>仍然檢查</translation>
    </message>
    <message>
        <source>Draw on the blank axes above.</source>
        <translation>請在上方的空白坐標系中作圖。</translation>
    </message>
    <message>
        <source>Choose one of the answers above.</source>
        <translation>請從上面的選項中選擇一個。</translation>
    </message>
    <message>
        <source>Parts of the question</source>
        <translation>各小題</translation>
    </message>
    <message>
        <source>A vector with its unit, such as (3i − 4j) m/s</source>
        <translation>帶單位的向量，例如 (3i − 4j) m/s</translation>
    </message>
    <message>
        <source>Your working, one step on each line</source>
        <translation>解題過程，每行一步</translation>
    </message>
    <message>
        <source>Your explanation</source>
        <translation>你的解釋</translation>
    </message>
    <message>
        <source>Only the first %1 characters are kept.</source>
        <translation>只保留前 %1 個字元。</translation>
    </message>
    <message>
        <source>Compare your sketch with the true graph.</source>
        <translation>請將你的草圖與正確的圖形比較。</translation>
    </message>
    <message>
        <source>As a student sees it</source>
        <translation>學生視角</translation>
    </message>
    <message>
        <source>Practice questions</source>
        <translation>練習題</translation>
    </message>
    <message>
        <source>[comment]</source>
        <translation>[有評語]</translation>
    </message>
    <message>
        <source>To mark: %1</source>
        <translation>待批改：%1</translation>
    </message>
    <message>
        <source>your mark</source>
        <translation>您給的分數</translation>
    </message>
    <message>
        <source>Mark the remaining answers…</source>
        <translation>批改其餘答案…</translation>
    </message>
    <message>
        <source>Open the answer…</source>
        <translation>開啟答案…</translation>
    </message>
    <message>
        <source>Open them as slides, with no names</source>
        <translation>作為投影片開啟（不含姓名）</translation>
    </message>
    <message>
        <source>None of these mistakes can be shown on a slide.</source>
        <translation>這些錯誤都無法用投影片展示。</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反饋</translation>
    </message>
    <message>
        <source>Each student&apos;s sheet has her marks, your comments, and the solutions to the parts on which she lost marks.</source>
        <translation>每名學生的反饋單上有其得分、您的評語，以及失分小題的解答。</translation>
    </message>
    <message>
        <source>Some answers are not marked yet.</source>
        <translation>還有一些答案尚未批改。</translation>
    </message>
    <message>
        <source>One file to print…</source>
        <translation>一個檔案，用於列印…</translation>
    </message>
    <message>
        <source>A PDF for each student…</source>
        <translation>每名學生一個 PDF…</translation>
    </message>
    <message>
        <source>Export the marks…</source>
        <translation>匯出成績…</translation>
    </message>
    <message>
        <source>Feedback sheets…</source>
        <translation>反饋單…</translation>
    </message>
    <message>
        <source>You can give this mark in the table of marks</source>
        <translation>可以在成績表中給本小題評分</translation>
    </message>
    <message>
        <source>Attempts at each question: %1.</source>
        <translation>每題作答次數：%1。</translation>
    </message>
    <message>
        <source>Hints are free.</source>
        <translation>提示不扣分。</translation>
    </message>
    <message>
        <source>Solutions are withheld.</source>
        <translation>暫不公佈解答。</translation>
    </message>
    <message>
        <source>Solutions are shown after the last attempt.</source>
        <translation>最後一次作答後顯示解答。</translation>
    </message>
    <message>
        <source>Attempts, hints and solutions</source>
        <translation>作答次數、提示與解答</translation>
    </message>
    <message>
        <source>Attempts at each question</source>
        <translation>每題作答次數</translation>
    </message>
    <message>
        <source>Marks taken off for each hint</source>
        <translation>每條提示扣分</translation>
    </message>
    <message>
        <source>Shown after the last attempt</source>
        <translation>最後一次作答後顯示</translation>
    </message>
    <message>
        <source>Withheld until you return the work</source>
        <translation>發還作業前不公佈</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>An error carried forward earns the later marks</source>
        <translation>前面的錯誤不在後面的小題重複扣分</translation>
    </message>
    <message>
        <source>Attempts, hints and solutions…</source>
        <translation>作答次數、提示與解答…</translation>
    </message>
    <message>
        <source>Move this part earlier</source>
        <translation>將本小題前移</translation>
    </message>
    <message>
        <source>The words of part %1</source>
        <translation>%1 小題的題幹</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>答案類型</translation>
    </message>
    <message>
        <source>Model answer</source>
        <translation>參考答案</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>刪除本小題</translation>
    </message>
    <message>
        <source>when: always, range &gt; 38 m…</source>
        <translation>條件：always、range &gt; 38 m…</translation>
    </message>
    <message>
        <source>A question can have only one multiple-choice part.</source>
        <translation>一道題只能有一個選擇小題。</translation>
    </message>
    <message>
        <source>The formula, such as 2 v0 sin(θ)/g</source>
        <translation>公式，例如 2 v0 sin(θ)/g</translation>
    </message>
    <message>
        <source>Model answer, for you to mark against</source>
        <translation>參考答案，供您批改時對照</translation>
    </message>
    <message>
        <source>Topics (all of them if you tick none)</source>
        <translation>主題（不勾選則包含全部）</translation>
    </message>
    <message>
        <source>Introductory</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>提高</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Number of questions</source>
        <translation>題目數量</translation>
    </message>
    <message>
        <source>Practise now</source>
        <translation>開始練習</translation>
    </message>
    <message>
        <source>Open as a lesson</source>
        <translation>作為課程開啟</translation>
    </message>
    <message>
        <source>For a class</source>
        <translation>供全班使用</translation>
    </message>
    <message>
        <source>%1 when…</source>
        <translation>某時刻的%1…</translation>
    </message>
    <message>
        <source>What this part asks for</source>
        <translation>本小題所求的量</translation>
    </message>
    <message>
        <source>The quantity that fixes the moment</source>
        <translation>用來確定時刻的量</translation>
    </message>
    <message>
        <source>Its value at that moment</source>
        <translation>該量在此時刻的值</translation>
    </message>
    <message>
        <source>Choose what this part asks for.</source>
        <translation>請選擇本小題所求的量。</translation>
    </message>
    <message>
        <source>Numbers and versions</source>
        <translation>數值與版本</translation>
    </message>
    <message>
        <source>Try it as a student</source>
        <translation>以學生身份試做</translation>
    </message>
    <message>
        <source>Done, and write another</source>
        <translation>完成並再出一題</translation>
    </message>
    <message>
        <source>Discard the changes to this question?</source>
        <translation>要放棄對這道題的修改嗎？</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>標題（可不填）</translation>
    </message>
    <message>
        <source>Add a part</source>
        <translation>新增小題</translation>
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
        <translation>輸入或貼上整道題，包括各小題及其分值</translation>
    </message>
    <message>
        <source>Mark scheme</source>
        <translation>評分標準</translation>
    </message>
    <message>
        <source>The slide was copied. You can paste it into any lesson.</source>
        <translation>投影片已複製，可以貼上到任何課程中。</translation>
    </message>
    <message>
        <source>The slide cannot be pasted: %1</source>
        <translation>無法貼上投影片：%1</translation>
    </message>
    <message>
        <source>A lesson can have at most %1 slides.</source>
        <translation>一個課程最多可以有 %1 張投影片。</translation>
    </message>
    <message>
        <source>Paste the slide</source>
        <translation>貼上投影片</translation>
    </message>
    <message>
        <source>Tick a number to give each student a different value of it.</source>
        <translation>勾選一個數值，每名學生就會得到不同的值。</translation>
    </message>
    <message numerus="yes">
        <source>These ranges give only %n versions that have an answer of the same kind, and the same conclusion.</source>
        <translation>
            <numerusform>在這些範圍內，答案類型和結論都相同的版本只有 %n 個。</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbers, and those that vary</source>
        <translation>各數值，以及哪些會變化</translation>
    </message>
    <message>
        <source>Versions with their answers</source>
        <translation>各版本及其答案</translation>
    </message>
    <message>
        <source>Varies</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>Split into parts</source>
        <translation>拆分為小題</translation>
    </message>
    <message>
        <source>Say what each number is:</source>
        <translation>指明每個數值是什麼量：</translation>
    </message>
    <message>
        <source>Say what %1 is</source>
        <translation>指明 %1 是什麼量</translation>
    </message>
    <message>
        <source>No value of this model has that unit</source>
        <translation>此模型中沒有使用該單位的量</translation>
    </message>
    <message>
        <source>With room to work</source>
        <translation>留出解題空間</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>緊湊</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>版式</translation>
    </message>
    <message>
        <source>Word document, to edit</source>
        <translation>Word 文件，可編輯</translation>
    </message>
    <message>
        <source>Also save a mark scheme</source>
        <translation>同時儲存評分標準</translation>
    </message>
    <message>
        <source>Practice questions…</source>
        <translation>練習題…</translation>
    </message>
    <message>
        <source>generate random exercises revision</source>
        <translation>生成 隨機 習題 複習</translation>
    </message>
    <message>
        <source>handout print exercises answer key Word docx</source>
        <translation>講義 列印 習題 答案 Word docx</translation>
    </message>
    <message>
        <source>Write a question…</source>
        <translation>出題…</translation>
    </message>
    <message>
        <source>exam parts marks versions mark scheme</source>
        <translation>考試 小題 分值 版本 評分標準</translation>
    </message>
    <message>
        <source>Try the lesson as a student</source>
        <translation>以學生身份試做本課</translation>
    </message>
    <message>
        <source>Copy the slide</source>
        <translation>複製投影片</translation>
    </message>
    <message>
        <source>question to another lesson</source>
        <translation>題目 複製到另一個課程</translation>
    </message>
    <message>
        <source>Paste a slide or measurements</source>
        <translation>貼上投影片或測量資料</translation>
    </message>
    <message>
        <source>Write it with parts and marks…</source>
        <translation>按小題和分值出題…</translation>
    </message>
    <message>
        <source>Hints taken: %1. Take %2 off the mark that you give.</source>
        <translation>已用提示：%1。請從所給分數中扣除 %2。</translation>
    </message>
    <message>
        <source>A formula in the question&apos;s letters</source>
        <translation>用題中字母表示的式子</translation>
    </message>
    <message>
        <source>%1, and %2 to mark</source>
        <translation>%1，另有 %2 待批改</translation>
    </message>
    <message>
        <source>Time spent above a height…</source>
        <translation>位於某高度以上的時間…</translation>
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
        <translation>撰寫實驗報告…</translation>
    </message>
    <message>
        <source>report analysis gradient error bars uncertainty trials</source>
        <translation>報告 分析 斜率 誤差棒 不確定度 重複實驗</translation>
    </message>
    <message>
        <source>Pool lab results…</source>
        <translation>彙總實驗結果…</translation>
    </message>
    <message>
        <source>Student&apos;s mode: hide the program&apos;s fit</source>
        <translation>學生模式：隱藏程式的擬合結果</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>The camera stood still</source>
        <translation>相機保持靜止</translation>
    </message>
    <message>
        <source>Find g yourself: show the graphs, and choose “Write up the lab”.</source>
        <translation>請自己求出 g：顯示圖形，再選擇「撰寫實驗報告」。</translation>
    </message>
    <message>
        <source>The uncertainty includes the scatter of the points and the %1% of the scale.</source>
        <translation>不確定度包含各點的離散程度和比例尺的 %1%。</translation>
    </message>
    <message>
        <source>g ≈ %1, not reliable</source>
        <translation>g ≈ %1，不可靠</translation>
    </message>
    <message>
        <source>Accept all points</source>
        <translation>確認所有點</translation>
    </message>
    <message>
        <source>Mark points manually</source>
        <translation>手動標記各點</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Uncertainty of the length</source>
        <translation>長度的不確定度</translation>
    </message>
    <message>
        <source>Correct the perspective</source>
        <translation>校正透視</translation>
    </message>
    <message>
        <source>Measuring the camera&apos;s movement…</source>
        <translation>正在測量相機的移動…</translation>
    </message>
    <message>
        <source>Those four points are not the corners of a rectangle. Click them again.</source>
        <translation>這四個點不是矩形的四個角。請重新點選。</translation>
    </message>
    <message>
        <source>It repeats another file&apos;s result.</source>
        <translation>它與另一個檔案的結果相同。</translation>
    </message>
    <message>
        <source>Pool lab results</source>
        <translation>彙總實驗結果</translation>
    </message>
    <message>
        <source>No saved lesson in this folder has a value of g.</source>
        <translation>此資料夾中沒有得出 g 值的課程。</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>顯示姓名</translation>
    </message>
    <message>
        <source>Lessons left out: %1. Tick “Show names” to see why.</source>
        <translation>未計入的課程：%1 個。勾選「顯示姓名」可查看原因。</translation>
    </message>
    <message>
        <source>Choose the folder of the students&apos; lessons</source>
        <translation>選擇存放學生課程的資料夾</translation>
    </message>
    <message>
        <source>What does a represent?</source>
        <translation>a 表示什麼？</translation>
    </message>
    <message>
        <source>What does the gradient represent?</source>
        <translation>斜率表示什麼？</translation>
    </message>
    <message>
        <source>Write-up</source>
        <translation>實驗報告</translation>
    </message>
    <message>
        <source>Calculated columns</source>
        <translation>計算列</translation>
    </message>
    <message>
        <source>Uncertainty of each reading</source>
        <translation>每個讀數的不確定度</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>These give the error bars. Until you enter one, the scatter of the points is used.</source>
        <translation>它們決定誤差棒。未輸入時，按各點的離散程度估計。</translation>
    </message>
    <message>
        <source>Uncertainty of the length scale (%)</source>
        <translation>比例尺的不確定度（%）</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Line through the origin</source>
        <translation>過原點的直線</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>拋物線</translation>
    </message>
    <message>
        <source>Include the strobe picture</source>
        <translation>包含頻閃照片</translation>
    </message>
    <message>
        <source>The video is not on this computer, so the strobe picture is left out.</source>
        <translation>此電腦上沒有該影片，因此省略頻閃照片。</translation>
    </message>
    <message>
        <source>Lab write-up</source>
        <translation>實驗報告</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>報告</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>儲存報告…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>儲存報告</translation>
    </message>
    <message>
        <source>Click the four corners of a rectangle of known size in the plane of the throw, such as a door. Then type its width and height.</source>
        <translation>請點選拋體所在平面內一個已知尺寸的矩形（如門）的四個角，再輸入它的寬和高。</translation>
    </message>
    <message>
        <source>“%1” has the same student&apos;s name.</source>
        <translation>「%1」中的學生姓名與它相同。</translation>
    </message>
    <message>
        <source>That would make the text too long, so it was not added.</source>
        <translation>加入後文字會過長，因此未加入。</translation>
    </message>
    <message>
        <source>A formula in g</source>
        <translation>含 g 的式子</translation>
    </message>
    <message>
        <source>Add another trial</source>
        <translation>再做一次實驗</translation>
    </message>
    <message>
        <source>Each trial has its own slide, for its own video or table.</source>
        <translation>每次實驗各佔一張投影片，用於各自的影片或表格。</translation>
    </message>
    <message>
        <source>Write one formula on each line, such as:
t^2
h = 1.5 - y</source>
        <translation>每行寫一個式子，例如：
t^2
h = 1.5 - y</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>完成…</translation>
    </message>
    <message>
        <source>Your choice is correct.</source>
        <translation>你的選擇正確。</translation>
    </message>
    <message>
        <source>This homework was not opened from your course, so no marks can be sent to the learning platform. Open it from the course, or do it here and hand in a file.</source>
        <translation>本作業不是從你的課程中開啟的，因此無法向教學平臺傳送分數。請從課程中開啟，或在此完成後提交檔案。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Save a file for your teacher…</source>
        <translation>儲存檔案交給老師…</translation>
    </message>
    <message>
        <source>You have not finished %1 of the %2 questions. If you finish now, they are marked as they stand. To continue another day, just close the page.</source>
        <translation>共 %2 道題，你還有 %1 道沒有完成。如果現在完成，將按現有答案評分。若要改天繼續，直接關閉頁面即可。</translation>
    </message>
    <message>
        <source>The learning platform has your answers. You can close this page.</source>
        <translation>教學平臺已收到你的答案。你可以關閉此頁面。</translation>
    </message>
    <message>
        <source>Your marks: %1 of %2. They are computed in your browser, so they are for practice.</source>
        <translation>你的得分：%1 分（滿分 %2 分）。分數在你的瀏覽器中計算，僅供練習。</translation>
    </message>
    <message>
        <source>The learning platform has not stored your latest answers (%1). Keep this page open: Arcwise will keep trying. You can also choose Finish, and save a file for your teacher.</source>
        <translation>教學平臺尚未儲存你最新的答案（%1）。請保持此頁面開啟，Arcwise 會繼續重試。你也可以選擇「完成」，儲存檔案交給老師。</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>新增資料夾…</translation>
    </message>
    <message>
        <source>Choose the downloaded submissions</source>
        <translation>選擇已下載的學生作業</translation>
    </message>
    <message>
        <source>Zip files and hand-ins</source>
        <translation>zip 檔案和提交的作業</translation>
    </message>
    <message>
        <source>The remaining files</source>
        <translation>其餘檔案</translation>
    </message>
    <message>
        <source>reading was cancelled.</source>
        <translation>讀取已取消。</translation>
    </message>
    <message>
        <source>Add the zip file that you downloaded from your learning platform, or a folder of hand-ins. You can also enter answers that were given on paper.</source>
        <translation>請新增從教學平臺下載的 zip 檔案，或存放已提交作業的資料夾。也可以錄入紙上的答案。</translation>
    </message>
    <message>
        <source>The parts of this page could not be loaded. Check the connection, and try again.</source>
        <translation>無法載入此頁面的組成部分。請檢查網路連線後重試。</translation>
    </message>
    <message>
        <source>This copy of Arcwise was built without its web page, arcwise.html. Run scripts/package-web in the source folder, or put that file from a release beside the program.</source>
        <translation>此 Arcwise 在構建時未包含網頁 arcwise.html。請在原始碼資料夾中執行 scripts/package-web，或將發行版中的該檔案放在程式旁邊。</translation>
    </message>
    <message>
        <source>In Google Classroom or Teams, or reached by email</source>
        <translation>在 Google Classroom 或 Teams 中，或透過電子郵件聯繫</translation>
    </message>
    <message>
        <source>Save the web page…</source>
        <translation>儲存網頁…</translation>
    </message>
    <message>
        <source>Attach the file to an assignment or a message.</source>
        <translation>將該檔案附加到作業或訊息中。</translation>
    </message>
    <message>
        <source>Students download it and open it on a computer or a Chromebook. It needs no network.</source>
        <translation>學生下載後在電腦或 Chromebook 上開啟，無需聯網。</translation>
    </message>
    <message>
        <source>In Moodle, Canvas or another platform, with marks in its gradebook</source>
        <translation>在 Moodle、Canvas 或其他平臺中，分數記入成績簿</translation>
    </message>
    <message>
        <source>Save the SCORM package…</source>
        <translation>儲存 SCORM 包…</translation>
    </message>
    <message>
        <source>In your course, add a SCORM package, and upload the zip file as it is.</source>
        <translation>在課程中新增 SCORM 包，並直接上傳該 zip 檔案。</translation>
    </message>
    <message>
        <source>Students open it in the course, and can continue on any device.</source>
        <translation>學生在課程中開啟，並可在任何裝置上繼續。</translation>
    </message>
    <message>
        <source>Each mark appears in the gradebook as a percentage, and the answers in the package&apos;s report.</source>
        <translation>分數以百分比記入成績簿，答案見該包的報告。</translation>
    </message>
    <message>
        <source>In a Moodle quiz</source>
        <translation>在 Moodle 測驗中</translation>
    </message>
    <message>
        <source>Save the questions…</source>
        <translation>儲存題目…</translation>
    </message>
    <message>
        <source>In the question bank, choose Import, and then Moodle XML format.</source>
        <translation>在題庫中選擇「匯入」，再選擇「Moodle XML 格式」。</translation>
    </message>
    <message>
        <source>Each question arrives as a category that holds its versions.</source>
        <translation>每道題匯入為一個類別，其中包含它的各個版本。</translation>
    </message>
    <message>
        <source>In your quiz, add one random question from each of those categories.</source>
        <translation>在測驗中，從每個類別各新增一道隨機題。</translation>
    </message>
    <message>
        <source>In a Canvas quiz</source>
        <translation>在 Canvas 測驗中</translation>
    </message>
    <message>
        <source>In the course&apos;s settings, choose Import Course Content, and then QTI .zip file.</source>
        <translation>在課程設定中選擇「匯入課程內容」，再選擇「QTI .zip 檔案」。</translation>
    </message>
    <message>
        <source>The quiz appears under Quizzes, and gives each student one version of each question.</source>
        <translation>測驗會出現在「測驗」中，每位學生得到每道題的一個版本。</translation>
    </message>
    <message>
        <source>Preview the quiz, and then publish it.</source>
        <translation>預覽測驗，然後釋出。</translation>
    </message>
    <message>
        <source>At computers that have Arcwise installed</source>
        <translation>在已安裝 Arcwise 的電腦上</translation>
    </message>
    <message>
        <source>Put the file where your students can reach it.</source>
        <translation>將該檔案放在學生可以獲取的位置。</translation>
    </message>
    <message>
        <source>Students open it with Arcwise.</source>
        <translation>學生用 Arcwise 開啟該檔案。</translation>
    </message>
    <message>
        <source>On any device, through your school&apos;s Arcwise page</source>
        <translation>在任何裝置上，透過學校的 Arcwise 網頁</translation>
    </message>
    <message>
        <source>Make a link…</source>
        <translation>生成連結…</translation>
    </message>
    <message>
        <source>Give the address at which your school hosts the Arcwise page.</source>
        <translation>填寫學校的 Arcwise 網頁地址。</translation>
    </message>
    <message>
        <source>Post the link, or show its QR code to the class.</source>
        <translation>釋出連結，或向全班展示二維碼。</translation>
    </message>
    <message>
        <source>Give to students</source>
        <translation>發給學生</translation>
    </message>
    <message>
        <source>Where are your students?</source>
        <translation>你的學生在哪裡？</translation>
    </message>
    <message>
        <source>Students get the slides with their sliders and derivations. Your notes, written answers, correct choices, sketches and video are left out.</source>
        <translation>學生會得到帶有滑桿和推導的投影片。你的備註、文字答案、正確選項、草圖和影片不包含在內。</translation>
    </message>
    <message>
        <source>There is nothing to hand in. To keep her changes, a student saves the lesson.</source>
        <translation>無需提交。學生如需保留修改，可儲存課程。</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>測驗</translation>
    </message>
    <message>
        <source>Homework, with marks</source>
        <translation>作業（計分）</translation>
    </message>
    <message>
        <source>The lesson, to explore</source>
        <translation>供探究的課程</translation>
    </message>
    <message>
        <source>Versions of each question</source>
        <translation>每道題的版本數</translation>
    </message>
    <message>
        <source>What students get</source>
        <translation>學生得到的內容</translation>
    </message>
    <message>
        <source>Choosing each student&apos;s numbers…</source>
        <translation>正在為每位學生選取數值…</translation>
    </message>
    <message>
        <source>Give to students…</source>
        <translation>發給學生…</translation>
    </message>
    <message>
        <source>it has no room for answers this long</source>
        <translation>沒有空間儲存這麼長的答案</translation>
    </message>
    <message>
        <source>it has opened this homework for review only</source>
        <translation>本作業僅以回顧模式開啟</translation>
    </message>
    <message>
        <source>Display and accessibility</source>
        <translation>顯示與協助工具</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>第 %1 題</translation>
    </message>
    <message>
        <source>Marks that only your teacher can give: %1. Choose Finish, and send your teacher the file.</source>
        <translation>只能由老師評定的分數：%1 分。請選擇「完成」，並把檔案傳給老師。</translation>
    </message>
    <message>
        <source>No sound can be played. Check that speakers or headphones are connected.</source>
        <translation>無法播放聲音。請檢查喇叭或耳機是否已連接。</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>Students keep their work on the homework set on %1</source>
        <translation>學生保留 %1 指派的作業中的作答內容</translation>
    </message>
    <message>
        <source>That language could not be loaded. Check the connection, and load the page again.</source>
        <translation>無法載入該語言。請檢查網路連線，然後重新載入頁面。</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>減少動態效果</translation>
    </message>
    <message>
        <source>Single-key shortcuts</source>
        <translation>單鍵快速鍵</translation>
    </message>
    <message>
        <source>The learning platform has opened this homework for review only, and will store no answers. Start a new attempt in your course.</source>
        <translation>教學平臺以僅供檢閱的方式開啟了此作業，不會儲存任何答案。請在你的課程中開始新一次作答。</translation>
    </message>
    <message>
        <source>Root</source>
        <extracomment>The points of a curve. A root is where it meets the horizontal axis</extracomment>
        <translation>根</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>極大值</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>極小值</translation>
    </message>
    <message>
        <source>Sudden change</source>
        <translation>驟變</translation>
    </message>
    <message>
        <source>Press L to listen to the curve, comma and full stop to step along it, and N for its next root or turning point.</source>
        <translation>按 L 聆聽曲線，按逗號鍵和句號鍵沿曲線逐步移動，按 N 跳到下一個根或極值點。</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>沒有值</translation>
    </message>
    <message>
        <source>This curve has no root or turning point.</source>
        <translation>此曲線沒有根或極值點。</translation>
    </message>
    <message>
        <source>To draw, move with the arrow keys, and press Enter at each point of a smooth line. Shift makes smaller steps, N starts a new line, and Backspace removes the last point.</source>
        <translation>繪圖時，用方向鍵移動，並在平滑線條經過的每個點按 Enter。按住 Shift 可縮小移動幅度，按 N 開始新線條，按 Backspace 刪除上一個點。</translation>
    </message>
    <message>
        <source>The next point starts a new line.</source>
        <translation>下一個點將開始一條新線條。</translation>
    </message>
    <message>
        <source>The last line is erased.</source>
        <translation>已擦除上一條線條。</translation>
    </message>
    <message>
        <source>The last point is removed.</source>
        <translation>已刪除上一個點。</translation>
    </message>
    <message>
        <source>Point added: %1</source>
        <translation>已新增點：%1</translation>
    </message>
    <message>
        <source>Up and Down choose the curve.</source>
        <translation>按上、下方向鍵選擇曲線。</translation>
    </message>
    <message>
        <source>Steps: %1.</source>
        <translation>共 %1 步。</translation>
    </message>
    <message>
        <source>Up and Down read it line by line, and Enter opens the algebra of a step.</source>
        <translation>按上、下方向鍵逐行朗讀，按 Enter 展開某一步的代數運算。</translation>
    </message>
    <message>
        <source>Press M for the next measured point, and Delete to exclude or include it.</source>
        <translation>按 M 跳到下一個數據點，按 Delete 排除或恢復該點。</translation>
    </message>
    <message>
        <source>Point %1 of %2: %3</source>
        <translation>第 %1 個點，共 %2 個：%3</translation>
    </message>
    <message>
        <source>Point %1 of %2, excluded: %3</source>
        <translation>第 %1 個點，共 %2 個，已排除：%3</translation>
    </message>
    <message>
        <source>Hidden again: %1</source>
        <translation>已再次隱藏：%1</translation>
    </message>
    <message>
        <source>%1, ticked</source>
        <translation>%1，已勾選</translation>
    </message>
    <message>
        <source>%1, not ticked</source>
        <translation>%1，未勾選</translation>
    </message>
    <message>
        <source>Read roughly from the axes: %1</source>
        <translation>從坐標軸上粗略讀出：%1</translation>
    </message>
    <message>
        <source>Tab goes on to the blank axes, where you can draw.</source>
        <translation>按 Tab 鍵移到空白坐標系，可在其中作圖。</translation>
    </message>
    <message>
        <source>Download what they hand in, and choose Assignments &gt; Mark homework.</source>
        <translation>下載學生提交的檔案，然後選擇「作業 &gt; 批改作業」。</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Edit the track…</source>
        <translation>編輯追蹤點…</translation>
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
        <translation>課程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Assignments</source>
        <extracomment>Worksheets and homework</extracomment>
        <translation>作業(&amp;A)</translation>
    </message>
    <message>
        <source>La&amp;b</source>
        <translation>實驗(&amp;B)</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>第一堂課</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>加入檔案…</translation>
    </message>
    <message>
        <source>The same set always gives the same numbers. Only answers to set 1 can be entered for marking.</source>
        <translation>相同的亂數組總是得到相同的數據。只有第 1 組的答案可以輸入批改。</translation>
    </message>
</context>
</TS>
